//! What the records of one preset add up to.

use std::collections::HashSet;

use super::{History, Record, bests::Styles};
use crate::content::setup::is_puzzle_key;

pub const MASTERY_GAMES: usize = 100;

/// The games that can be compared: one preset, under one set of rules.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct RecordGroup {
    pub preset: String,
    pub rules: String,
    pub name: String,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Summary {
    /// The table's games as indices into the history, the oldest first.
    pub games: Vec<usize>,
    /// The times of the wins in milliseconds, the oldest first.
    pub times: Vec<u64>,
    pub bests: Styles,
    pub streak: usize,
    pub longest_streak: usize,
    /// The wins among the last [`MASTERY_GAMES`] games, and the most that there have ever been.
    pub mastery: usize,
    pub best_mastery: usize,
}

impl RecordGroup {
    pub fn is(&self, preset: &str, rules: &str) -> bool {
        self.preset == preset && self.rules == rules
    }
}

impl History {
    /// A table for each preset and set of rules, the one played last first.
    pub fn groups(&self) -> Vec<RecordGroup> {
        let mut seen = HashSet::new();
        let newest = self
            .records
            .iter()
            .rev()
            .filter(|record| !is_puzzle_key(&record.rules) && seen.insert((&record.preset, &record.rules)));
        newest.cloned().map(|Record { preset, rules, name, .. }| RecordGroup { preset, rules, name }).collect()
    }

    pub fn summary(&self, group: &RecordGroup, assisted: bool) -> Summary {
        let mut summary = Summary::default();
        let belongs = |record: &Record| record.assisted == assisted && group.is(&record.preset, &record.rules);
        for (index, Record { tally, .. }) in self.records.iter().enumerate().filter(|(_, record)| belongs(record)) {
            summary.games.push(index);
            summary.streak = if tally.won { summary.streak + 1 } else { 0 };
            summary.longest_streak = summary.longest_streak.max(summary.streak);
            let dropped = summary.games.len().checked_sub(MASTERY_GAMES + 1).map(|it| &self.records[summary.games[it]]);
            summary.mastery += usize::from(tally.won);
            summary.mastery -= usize::from(dropped.is_some_and(|it| it.tally.won));
            summary.best_mastery = summary.best_mastery.max(summary.mastery);
            if tally.won {
                summary.times.push(tally.time_ms);
                summary.bests.merge(Styles::of(tally));
            }
        }
        summary
    }
}

impl Summary {
    /// The mean time of the last `count` wins, if there are so many.
    pub fn average(&self, count: usize) -> Option<u64> {
        let last = &self.times[self.times.len().checked_sub(count)?..];
        Some((last.iter().map(|&ms| ms as f64).sum::<f64>() / count as f64).round() as u64)
    }

    /// The median time of each of at most `count` runs of wins, from the first to the latest, with how many wins it
    /// has.
    pub fn progress(&self, count: usize) -> Vec<(u64, usize)> {
        let median = |run: &[u64]| (*run.to_vec().select_nth_unstable(run.len() / 2).1, run.len());
        self.times.chunks(self.times.len().div_ceil(count).max(1)).map(median).collect()
    }

    /// How many wins fall in each of `count` equal spans of time, with where the first begins and the
    /// last ends. The slowest twentieth go into the last, so that one long game cannot flatten the rest.
    pub fn histogram(&self, count: usize) -> Option<(Vec<usize>, [u64; 2])> {
        let fastest = *self.times.iter().min()?;
        let slow = *self.times.clone().select_nth_unstable(self.times.len() * 19 / 20).1;
        let (width, mut spans) = ((slow - fastest) / count as u64 + 1, vec![0; count]);
        self.times.iter().for_each(|time| spans[((time - fastest) / width).min(count as u64 - 1) as usize] += 1);
        Some((spans, [fastest, slow]))
    }
}
