//! The daily board's results: the streak, and a line to share.

use std::collections::BTreeMap;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::Standing;
use crate::{
    logic::message::{Phrase, say, seconds},
    platform::{calendar, storage::Stored},
};

/// What makes a game a try at a day's board.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
pub struct DailyTry {
    pub date: NaiveDate,
    /// When the try began, in milliseconds since 1970.
    pub began: i64,
    /// Whether that was on its date, where the player then was. Only such a try can clear the day.
    pub on_its_day: bool,
}

impl DailyTry {
    pub fn begun_at(date: NaiveDate, began: i64) -> Self {
        Self { date, began, on_its_day: calendar::local_time(began).date_naive() == date }
    }
}

#[derive(Clone, Copy)]
pub struct Win {
    /// When the game ended, in milliseconds since 1970.
    pub ended: i64,
    pub time_ms: u64,
}

/// The stored file has only the days whose records do not name them.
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
    /// Adds games, ended or not. Any that began before a win had ended, in whatever window, counts towards it.
    pub fn with_games<'a>(mut self, games: impl Iterator<Item = (&'a Standing, Option<Win>)>) -> Self {
        let mut tries: Vec<_> = games.filter_map(|(standing, won)| Some((standing.daily?, standing, won))).collect();
        tries.sort_by_key(|(daily, _, won)| (won.map_or(daily.began, |win| win.ended), won.is_some()));
        for (daily, standing, won) in tries {
            let day = self.0.entry(daily.date).or_default();
            if day.time_ms.is_none() {
                day.tries = day.tries.saturating_add((!standing.counted).into());
                day.helped |= standing.practice.was_helped();
                day.time_ms = won.filter(|_| daily.on_its_day).map(|win| win.time_ms);
            }
        }
        self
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

    /// The day's result as a line of text for sharing. It tells nothing of the board.
    pub fn line_to_share(&self, date: NaiveDate) -> Option<Phrase> {
        let Day { tries, time_ms, helped } = *self.0.get(&date)?;
        let (time, streak, help) = (seconds(time_ms?), self.streak(date), if helped { "yes" } else { "no" });
        Some(say!("daily-line", date = date.to_string(), time = time, tries = tries, streak = streak, help = help))
    }
}
