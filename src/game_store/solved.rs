//! Which puzzles and daily boards the player has solved. It follows from the records, and is not stored apart from
//! them.

use std::collections::BTreeMap;

use chrono::NaiveDate;

use super::Record;
use crate::content::setup::{daily_puzzle, is_puzzle_key};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Solution {
    WithHelp,
    /// Without a mistake or a hint.
    Flawless,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Task {
    /// By the key of its rules, so that it counts under any name, and from a link too.
    Puzzle(String),
    DailyPuzzle(NaiveDate),
    /// Won on any day.
    DailyBoard(NaiveDate),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Solved(BTreeMap<Task, Solution>);

impl Solved {
    pub fn offer(&mut self, record: &Record) {
        let task = match (record.standing.daily, daily_puzzle::date_of(&record.preset)) {
            (Some(daily), _) => Task::DailyBoard(daily.date),
            _ if !is_puzzle_key(&record.rules) => return,
            (None, Some(date)) => Task::DailyPuzzle(date),
            (None, None) => Task::Puzzle(record.rules.clone()),
        };
        if let Some(solution) = record.standing.practice.solution().filter(|_| record.tally.won) {
            self.note(task, solution);
        }
    }

    fn note(&mut self, task: Task, solution: Solution) {
        let best = self.0.entry(task).or_insert(solution);
        *best = solution.max(*best);
    }

    pub fn merge(&mut self, other: &Self) {
        other.0.iter().for_each(|(task, &solution)| self.note(task.clone(), solution));
    }

    pub fn get(&self, task: &Task) -> Option<Solution> {
        self.0.get(task).copied()
    }

    pub fn puzzle(&self, key: &str) -> Option<Solution> {
        self.get(&Task::Puzzle(key.into()))
    }
}
