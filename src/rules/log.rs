//! All that happened in a game. With the rules, it is enough to play the game again.

use super::{Action, Button, Cell, FlatCells, Game, Rules};

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// The pointer moved, or a button went down or up, at a point in cell widths. Wasted clicks too.
    Pointer {
        at: [f32; 2],
        button: Option<(Button, bool)>,
    },
    Acted(Action),
    /// For the move that follows, these cells became mines or stopped being mines.
    Relaid(Vec<Cell>),
    /// The last move on a cell was taken back, with all that came of it.
    Undone,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Log {
    /// The mines as they were first laid.
    pub deal: Option<Vec<Cell>>,
    /// Each with the game's clock in milliseconds.
    events: Vec<(u64, Event)>,
    moves: usize,
}

fn is_move(event: &Event) -> bool {
    matches!(event, Event::Acted(action) if action.cell().is_some())
}

impl Log {
    pub fn push(&mut self, ms: u64, event: Event) {
        self.moves = (self.moves + usize::from(is_move(&event))).saturating_sub((event == Event::Undone).into());
        self.events.push((ms, event));
    }

    /// How many moves on cells still stand.
    pub fn moves(&self) -> usize {
        self.moves
    }

    pub fn replay(&self, rules: &Rules) -> (Game, FlatCells) {
        let mut standing = Vec::new();
        for (_, event) in &self.events {
            match event {
                Event::Pointer { .. } => {}
                Event::Undone => {
                    standing.truncate(standing.iter().copied().rposition(is_move).unwrap_or(0));
                    standing.pop_if(|event| matches!(event, Event::Relaid(_)));
                }
                _ => standing.push(event),
            }
        }
        let (mut game, mut cells) = match &self.deal {
            Some(mines) => Game::flat(rules, mines),
            None => (Game::new(rules.clone()), FlatCells::new(rules.grid().span())),
        };
        for event in standing {
            match event {
                Event::Acted(action) => _ = game.play(&mut cells, *action),
                Event::Relaid(toggled) => game.toggle_mines(&mut cells, toggled),
                Event::Pointer { .. } | Event::Undone => {}
            }
        }
        (game, cells)
    }
}
