//! All that happened in a game. With the rules, it is enough to play the game again.

use super::{Action, Button, Cell, Cells, FlatCells, Game, Rules};

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// The pointer moved, or a button went down or up, at a point in cell widths. Wasted clicks too.
    Pointer {
        at: [f32; 2],
        button: Option<(Button, bool)>,
    },
    Acted(Action),
    /// These cells became mines, or stopped being mines. The deal is the first such event.
    MinesToggled(Vec<Cell>),
}

/// Events, each with the game's clock in milliseconds.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Log(Vec<(u64, Event)>);

impl Log {
    pub fn push(&mut self, ms: u64, event: Event) {
        self.0.push((ms, event));
    }

    /// The mines as they were first dealt.
    pub fn deal(&self) -> Option<&[Cell]> {
        self.0.iter().find_map(|(_, event)| match event {
            Event::MinesToggled(mines) => Some(mines.as_slice()),
            _ => None,
        })
    }

    #[cfg_attr(not(test), allow(dead_code))]
    pub fn replay(&self, rules: &Rules) -> (Game, impl Cells + use<>) {
        let (mut game, mut cells) = (Game::new(rules.clone()), FlatCells::new(rules.grid().span()));
        for (_, event) in &self.0 {
            match event {
                Event::Pointer { .. } => {}
                Event::Acted(action) => _ = game.play(&mut cells, *action),
                Event::MinesToggled(toggled) => game.toggle_mines(&mut cells, toggled),
            }
        }
        (game, cells)
    }
}
