//! The jobs about puzzles.

use serde::{Deserialize, Serialize};

use super::{Snapshot, SolverJob};
use crate::logic::{
    explanation::Page,
    preset::rules_as_fields,
    puzzle::{self, Assessment, ClueChange},
    rules::{Action, Reasoning, Rules},
};

/// The largest puzzle whose easy moves are judged within their frame.
const MOST_CELLS_IN_A_FRAME: u32 = 400;

/// Judges the puzzle that has these rules.
#[derive(Deserialize, Serialize)]
pub struct AssessPuzzle(#[serde(with = "rules_as_fields")] pub Rules);

impl SolverJob for AssessPuzzle {
    type Answer = Assessment;

    fn run(&self, _: &dyn Fn(f32)) -> Assessment {
        self.0.puzzle.as_ref().map(|deal| puzzle::assess(&self.0, deal)).unwrap_or_default()
    }
}

/// Gives the pages that refuse a move, or none.
#[derive(Deserialize, Serialize)]
pub struct RefuseGuess {
    pub snapshot: Snapshot,
    pub action: Action,
    pub is_known_solvable: bool,
}

impl SolverJob for RefuseGuess {
    type Answer = Vec<Page>;

    fn run(&self, _: &dyn Fn(f32)) -> Self::Answer {
        puzzle::refusal(&self.snapshot.game, &self.snapshot.cells, self.action, self.is_known_solvable)
    }

    fn try_quickly(&self) -> Option<Self::Answer> {
        let Snapshot { game, cells } = &self.snapshot;
        let is_small = game.rules().grid().span() <= MOST_CELLS_IN_A_FRAME;
        (is_small && puzzle::is_plainly_safe(game, cells, self.action)).then(Vec::new)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
pub enum ClueTask {
    OpenFewest,
    RemoveSpare,
}

#[derive(Deserialize, Serialize)]
pub struct ChangeClues {
    #[serde(with = "rules_as_fields")]
    pub rules: Rules,
    pub task: ClueTask,
    pub limit: Reasoning,
}

impl SolverJob for ChangeClues {
    type Answer = Option<ClueChange>;

    fn run(&self, _: &dyn Fn(f32)) -> Self::Answer {
        let change = match self.task {
            ClueTask::OpenFewest => puzzle::fewest_openings,
            ClueTask::RemoveSpare => puzzle::without_spare_clues,
        };
        change(&self.rules, self.rules.puzzle.as_ref()?, self.limit)
    }
}
