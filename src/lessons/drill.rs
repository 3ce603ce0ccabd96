//! Fresh positions that need a chosen pattern.

use super::{Lesson, Step, Task};
use crate::{
    generate::scatter,
    locale::say,
    rules::{Action, Cells, Event, FirstClick, Game, Grid, Log, Mark, Reasoning, Rules},
    solver::{self, Budget, Field, Known, Position},
};

pub const PATTERNS: [&str; 4] = ["1-1", "1-2", "1-2-1", "1-2-2-1"];
/// The rarest pattern comes about once in a thousand deals.
const MOST_DEALS: u64 = 200_000;

/// All that one number at a time can do has been done, and every way on from there is `pattern`.
pub fn drill(pattern: &'static str, seed: u64) -> Option<Lesson> {
    let rules = Rules { first_click: FirstClick::Opening, ..Rules::plain(Grid::square(8, 5), 8) };
    let start = rules.grid().cell(4, 4)?;
    let log = (0..MOST_DEALS).find_map(|deal| {
        let mines = scatter(&rules, seed, deal, start);
        let (mut game, mut cells) = Game::flat(&rules, &mines);
        let (mut log, mut moves) = (Log::of(Some(mines), []), vec![Action::Open(start)]);
        while !moves.is_empty() {
            for action in moves {
                game.play(&mut cells, action);
                log.push(0, Event::Acted(action));
            }
            let mut field = Field::of(&Position::of(&game, &cells));
            field.deduce(Reasoning::Single, &mut Budget::default()).ok()?;
            let unplayed =
                field.decided().iter().filter(|&&cell| cells.get(cell).covered && cells.get(cell).mark == Mark::None);
            moves = unplayed
                .map(|&cell| if field.known(cell) == Known::Mine { Action::Flag(cell) } else { Action::Open(cell) })
                .collect();
        }
        let position = Position::of(&game, &cells);
        let ways_on = solver::patterns(&position);
        let suits = !ways_on.is_empty() && ways_on.iter().all(|&name| name == Some(pattern));
        (suits && solver::analyse(&position).ok()?.safe(&position).next().is_some()).then_some(log)
    })?;
    let step = Step { text: say!("drill-task").id(), look: Vec::new(), task: Task::OpenAny };
    Some(Lesson {
        id: pattern.into(),
        title: say!("drill").id(),
        rules,
        log,
        steps: vec![step],
        ending: say!("drill-solved").id(),
    })
}
