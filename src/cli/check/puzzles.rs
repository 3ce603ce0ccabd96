//! Whether logic clears a puzzle, how hard that is, and otherwise where it sticks.

use serde::Serialize;

use crate::logic::{
    message::{Phrase, say},
    preset::PresetFile,
    puzzle::{Layout, assess},
    rules::{Reasoning, Rules},
};

#[derive(Serialize)]
pub struct PuzzleReport {
    solvable: bool,
    reasoning: Option<&'static str>,
    difficulty: Option<u32>,
    /// For each grade, the easiest first.
    rounds: [u32; 4],
    undecided: Vec<(u32, u32)>,
    exact: bool,
    #[serde(skip)]
    pub lines: Vec<String>,
}

impl PuzzleReport {
    /// It fails where the file states a grade that the puzzle does not have.
    pub fn new(file: &PresetFile, rules: &Rules) -> Result<Self, Phrase> {
        let (grid, deal) = (rules.grid(), rules.puzzle.as_deref().cloned().unwrap_or_default());
        let assessment = assess(rules, &deal);
        if let Some(stated) = file.reasoning.filter(|&stated| assessment.is_sure && assessment.grade() != Some(stated))
        {
            let found = assessment.grade().map_or("none".into(), |grade| format!("{grade:?}"));
            return Err(say!("check-other-grade", stated = format!("{stated:?}"), found = found));
        }
        let mut lines = vec![assessment.sentence().into()];
        if grid.patch().is_some() && grid.rows() == 1 && !assessment.undecided.is_empty() {
            let cells = Vec::from_iter(assessment.undecided.iter().map(u32::to_string));
            lines.push(say!("check-undecided-tiles", cells = cells.join(" ")).into());
        } else if !assessment.undecided.is_empty() {
            let mut marks: Vec<_> = Layout::of(grid, &deal).marks.into_iter().map(|mark| mark.char()).collect();
            assessment.undecided.iter().for_each(|&cell| marks[cell as usize] = '#');
            lines.push(say!("check-undecided").into());
            lines.extend(marks.chunks(grid.width as usize).map(|row| format!("    {}", String::from_iter(row))));
        }
        Ok(Self {
            solvable: assessment.is_solvable,
            reasoning: assessment.grade().map(Reasoning::word),
            difficulty: assessment.difficulty(),
            rounds: assessment.rounds,
            undecided: assessment.undecided.iter().map(|&cell| grid.position(cell)).collect(),
            exact: assessment.is_sure,
            lines,
        })
    }
}
