//! Whether logic clears a puzzle, how hard that is, and otherwise where it sticks.

use serde::{Deserialize, Serialize};

use super::solving::Solving;
use crate::logic::{
    message::{Phrase, say},
    rules::{Cell, Cells, Deal, GameState, Reasoning, Rules},
};

/// What a round of each grade adds to a puzzle's difficulty.
const ROUND_WEIGHTS: [u32; 4] = [1, 5, 15, 10];

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
pub struct Assessment {
    pub is_solvable: bool,
    /// How often each grade was the easiest that opened anything. A round opens all that its deduction finds.
    pub rounds: [u32; 4],
    /// The cells that may be either, where logic sticks.
    pub undecided: Vec<Cell>,
    /// False where the solver gave up, so that logic might have gone further.
    pub is_sure: bool,
}

/// Judges a deal that obeys the laws, from its given cells.
pub fn assess(rules: &Rules, deal: &Deal) -> Assessment {
    let Some(mut solving) = Solving::new(rules, deal) else { return Assessment::default() };
    let (mut assessment, (_, cells)) = (Assessment::default(), GameState::dealt(rules, deal));
    rules.grid().cells().filter(|&cell| !cells.get(cell).covered).for_each(|cell| solving.clearing.open(cell));
    while !solving.clearing.is_cleared() {
        let grade = match Reasoning::ALL.into_iter().find(|&grade| solving.open_next(grade)) {
            Some(grade) => grade,
            None if solving.allowance.is_used_up() => return assessment,
            None => match solving.open_by_analysis() {
                Ok(()) => Reasoning::Counting,
                Err(None) => return assessment,
                Err(Some(analysis)) => {
                    let is_undecided = |&cell: &Cell| !solving.clearing.is_open(cell) && analysis.chance(cell) < 1.0;
                    let undecided = rules.grid().cells().filter(is_undecided).collect();
                    return Assessment { undecided, is_sure: analysis.is_complete, ..assessment };
                }
            },
        };
        assessment.rounds[grade as usize] += 1;
    }
    Assessment { is_solvable: true, is_sure: true, ..assessment }
}

impl Assessment {
    /// The hardest step that it needs, if logic clears it.
    pub fn grade(&self) -> Option<Reasoning> {
        let hardest = Reasoning::ALL.into_iter().rfind(|&grade| self.rounds[grade as usize] > 0);
        self.is_solvable.then(|| hardest.unwrap_or(Reasoning::Single))
    }

    pub fn difficulty(&self) -> Option<u32> {
        self.is_solvable.then(|| self.rounds.iter().zip(ROUND_WEIGHTS).map(|(rounds, weight)| rounds * weight).sum())
    }

    pub fn sentence(&self) -> Phrase {
        match self.grade().zip(self.difficulty()) {
            Some((_, 0)) => say!("puzzle-nothing-to-do"),
            Some((grade, difficulty)) => say!("puzzle-solvable", needs = grade.needs(), difficulty = difficulty),
            None if self.is_sure => say!("puzzle-sticks", count = self.undecided.len()),
            None => say!("puzzle-too-tangled"),
        }
    }
}

impl Reasoning {
    /// Such as "two clues at a time".
    pub fn needs(self) -> Phrase {
        say!("reasoning-needs", grade = self.word())
    }
}
