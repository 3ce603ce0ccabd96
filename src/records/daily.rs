//! The daily board's results: the streak, and a line to share.

use std::collections::BTreeMap;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use crate::{
    locale::{Phrase, say, seconds},
    replay::Tally,
    storage::Stored,
};

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(transparent)]
pub struct Days(BTreeMap<NaiveDate, Day>);

/// Up to the first win; later tries change nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, Serialize)]
struct Day {
    tries: u32,
    time_ms: Option<u64>,
    helped: bool,
}

impl Stored for Days {
    const KEY: &str = "games/daily.ron";
    const VERSION: u32 = 1;
}

impl Days {
    /// A board counts on its own day, and on the next for a game that ran past midnight.
    pub fn add(&mut self, date: NaiveDate, today: NaiveDate, tally: &Tally, helped: bool) {
        if (date == today || date.succ_opt() == Some(today)) && !self.is_cleared(date) {
            let day = self.0.entry(date).or_default();
            *day = Day { tries: day.tries.saturating_add(1), time_ms: tally.won.then_some(tally.time_ms), helped };
        }
    }

    pub fn merge(&mut self, other: &Self) {
        for (&date, &day) in &other.0 {
            if self.0.get(&date).is_none_or(|own| own.time_ms.is_none() && day.time_ms.is_some()) {
                self.0.insert(date, day);
            }
        }
    }

    pub fn is_cleared(&self, date: NaiveDate) -> bool {
        self.0.get(&date).is_some_and(|day| day.time_ms.is_some())
    }

    /// A day that is not over yet does not break it.
    pub fn streak(&self, today: NaiveDate) -> usize {
        let days = std::iter::successors(Some(today), NaiveDate::pred_opt).skip((!self.is_cleared(today)).into());
        days.take_while(|&date| self.is_cleared(date)).count()
    }

    /// It tells nothing of the board.
    pub fn line_to_share(&self, date: NaiveDate) -> Option<Phrase> {
        let Day { tries, time_ms, helped } = *self.0.get(&date)?;
        let (time, streak, help) = (seconds(time_ms?), self.streak(date), if helped { "yes" } else { "no" });
        Some(say!("daily-line", date = date.to_string(), time = time, tries = tries, streak = streak, help = help))
    }
}
