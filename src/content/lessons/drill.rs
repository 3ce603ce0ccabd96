//! Fresh positions that need a chosen pattern.

use serde::{Deserialize, Serialize};

use super::{Lesson, LessonStep, Task};
use crate::logic::{
    generate::scatter,
    message::say,
    rules::{Action, Cell, Cells, FirstClick, GameState, Grid, Log, LogEvent, Mark, Reasoning, Rules},
    solver::{self, Budget, Knowledge, Known, Position},
};

pub const PATTERNS: [&str; 4] = ["1-1", "1-2", "1-2-1", "1-2-2-1"];
const MOST_DEALS: u64 = 200_000;
/// The first cell opened on a drill's board, in the middle of the bottom row.
const START: Cell = 36;

/// All that one number at a time can do has been done, and every way on with two is the pattern.
#[derive(Debug, PartialEq, Deserialize, Serialize)]
pub struct Drill {
    pub pattern: String,
    mines: Vec<Cell>,
    moves: Vec<Action>,
}

fn rules() -> Rules {
    Rules { first_click: FirstClick::Opening, ..Rules::plain(Grid::square(8, 5), 8) }
}

impl Drill {
    pub fn find(pattern: String, seed: u64) -> Option<Self> {
        let rules = rules();
        (0..MOST_DEALS).find_map(|deal| {
            let mines = scatter(&rules, seed, deal, START);
            let (moves, position) = play_single_numbers(&rules, &mines)?;
            let ways_on = solver::patterns(&position);
            let suits = !ways_on.is_empty() && ways_on.iter().all(|&name| name == Some(&pattern));
            (suits && solver::analyse(&position).ok()?.safe(&position).next().is_some()).then(|| Self {
                pattern: pattern.clone(),
                mines,
                moves,
            })
        })
    }

    pub fn lesson(&self) -> Lesson {
        let log =
            Log::of(Some(self.mines.clone().into()), self.moves.iter().map(|&action| (0, LogEvent::Acted(action))));
        let steps = vec![LessonStep { text: say!("drill-task").id(), task: Task::OpenAny, ..LessonStep::default() }];
        let (title, ending) = (say!("drill").id(), say!("drill-solved").id());
        Lesson { id: self.pattern.clone(), title, rules: rules(), log, letters: Vec::new(), steps, ending }
    }
}

fn play_single_numbers(rules: &Rules, mines: &[Cell]) -> Option<(Vec<Action>, Position)> {
    let ((mut game, mut cells), mut moves, mut made) = (GameState::flat(rules, mines), vec![Action::Open(START)], 0);
    while made < moves.len() {
        moves[made..].iter().for_each(|&action| _ = game.play(&mut cells, action));
        made = moves.len();
        let mut field = Knowledge::of(&Position::of(&game, &cells));
        field.deduce(Reasoning::Single, &mut Budget::default()).ok()?;
        let unplayed =
            field.decided().iter().filter(|&&cell| cells.get(cell).covered && cells.get(cell).mark == Mark::None);
        moves.extend(
            unplayed
                .map(|&cell| if field.known(cell) == Known::Mine { Action::Flag(cell) } else { Action::Open(cell) }),
        );
    }
    Some((moves, Position::of(&game, &cells)))
}
