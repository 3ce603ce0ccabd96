//! Why a lesson takes a move back: logic does not back it, or the step asks for another.

use super::{Lesson, Task, cell_at};
use crate::logic::{
    explanation::{Page, explain},
    message::{percent, say},
    rules::{Action, Cell, Cells, GameState, Mark},
    solver::{self, Position},
};

impl Lesson {
    /// `shown` is the index of the step that shows. A move is held against the next step that asks for one.
    pub fn objection(&self, shown: usize, game: &GameState, cells: &impl Cells, action: Action) -> Option<Vec<Page>> {
        let mut tasks = self.steps.iter().skip(shown).map(|step| &step.task);
        let task = tasks.find(|&task| *task != Task::Read).unwrap_or(&Task::Clear);
        let (position, cell, targets) = (Position::of(game, cells), action.cell()?, game.targets(cells, action));
        let analysis = solver::analyse(&position).ok()?;
        let explained = |text, focus, goals: Vec<Cell>| {
            Some(
                [Page::new(text, [focus])]
                    .into_iter()
                    .chain(explain(&position, &analysis, goals, Some(cell)))
                    .collect(),
            )
        };
        let off_task = |text| {
            let text = if self.steps[shown].task == Task::Read { say!("wrong-too-soon") } else { text };
            Some(vec![self.page(shown, text)])
        };
        let (chance, at) = (|cell| percent(analysis.chance(cell)), |point| cell_at(&self.rules, point));

        if matches!(action, Action::Flag(_) | Action::CycleMark(_)) {
            return match (chance(cell), task) {
                _ if !cells.get(cell).covered => None,
                _ if cells.get(cell).mark == Mark::Flag => explained(say!("wrong-unflag"), cell, Vec::new()),
                (100, Task::Flag(points)) if points.iter().any(|point| at(point) == cell) => None,
                (100, Task::Open(_) | Task::Flag(_) | Task::Chord(_)) => off_task(say!("wrong-other-mine")),
                (100, _) => None,
                (0, _) => explained(say!("wrong-flag-safe"), cell, vec![cell]),
                (percent, _) => explained(say!("wrong-flag-unsure", percent = percent), cell, Vec::new()),
            };
        }
        let worst = targets.iter().copied().max_by_key(|&cell| chance(cell))?;
        let least = position.openable().map(chance).min()?;
        match (chance(worst), task) {
            (100, _) => explained(say!("wrong-mine"), worst, vec![worst]),
            (_, Task::Open(point)) if targets == [at(point)] => None,
            (0, Task::Chord(point)) if at(point) == cell => None,
            (0, Task::Chord(_)) => off_task(say!("wrong-not-a-chord")),
            (0, Task::Flag(_)) => off_task(say!("wrong-not-a-flag")),
            (0, Task::Open(_)) => off_task(say!("wrong-other-cell")),
            (0, _) => None,
            (percent, Task::Guess | Task::Clear) if percent == least => None,
            (percent, _) if least == 0 => {
                explained(say!("wrong-needless", percent = percent), worst, analysis.safe(&position).collect())
            }
            (percent, Task::Guess | Task::Clear) => {
                explained(say!("wrong-riskier", percent = percent, least = least), worst, Vec::new())
            }
            _ => explained(say!("wrong-not-yet"), worst, Vec::new()),
        }
    }
}
