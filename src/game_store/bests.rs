//! Personal bests. They follow from the records, and a file holds them too, with those from before there were records.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Record;
use crate::{
    logic::replay::{Figure, Tally},
    platform::storage::Stored,
};

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(from = "Vec<Best>", into = "Vec<Best>")]
pub struct Bests(BTreeMap<(String, String), Best>);

impl From<Vec<Best>> for Bests {
    fn from(list: Vec<Best>) -> Self {
        let mut bests = Self::default();
        list.into_iter().for_each(|best| _ = bests.take(best));
        bests
    }
}

impl From<Bests> for Vec<Best> {
    fn from(bests: Bests) -> Self {
        bests.0.into_values().collect()
    }
}

/// The rules are part of the key, so that an edited preset does not inherit its old self's bests.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
struct Best {
    preset: String,
    rules: String,
    /// The best time, with flags or without. It is all that version 1 of the file has.
    time_ms: u64,
    #[serde(default)]
    styles: Styles,
}

/// The best of each [`Figure`], first for games with flags and then for games without.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, Serialize)]
pub struct Styles(pub [[Option<f64>; 3]; 2]);

impl Styles {
    pub fn of(tally: &Tally) -> Self {
        let mut styles = Self::default();
        styles.0[usize::from(tally.is_flagless())] = Figure::ALL.map(|figure| figure.of(tally));
        styles
    }

    /// Takes what is better in `other`, and names it.
    pub fn merge(&mut self, other: Self) -> Vec<Figure> {
        let pairs = self.0.as_flattened_mut().iter_mut().zip(other.0.into_iter().flatten());
        let beaten = pairs.zip(Figure::ALL.into_iter().cycle()).filter_map(|((old, new), figure)| {
            *old = Some(new.filter(|&new| new.is_finite() && old.is_none_or(|old| figure.beats(new, old)))?);
            Some(figure)
        });
        beaten.collect()
    }
}

/// The personal bests that a game has beaten.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct NewBests {
    /// Whether it set the best time, with flags or without.
    pub time: bool,
    /// The best time before it, if there was one.
    pub earlier_ms: Option<u64>,
    /// Among games played, like it, with flags or without.
    pub in_style: Vec<Figure>,
}

impl Stored for Bests {
    const KEY: &str = "times.ron";
    const VERSION: u32 = 2;
}

impl Bests {
    pub fn time(&self, preset: &str, rules: &str) -> Option<u64> {
        self.0.get(&(preset.into(), rules.into())).map(|best| best.time_ms)
    }

    /// Takes whatever bests the game sets, and names them. Only a game won without help counts.
    pub fn offer(&mut self, record: &Record) -> NewBests {
        let Record { preset, rules, tally, .. } = record;
        if record.assisted || !tally.won {
            return NewBests::default();
        }
        self.take(Best {
            preset: preset.clone(),
            rules: rules.clone(),
            time_ms: tally.time_ms,
            styles: Styles::of(tally),
        })
    }

    pub fn merge(&mut self, other: &Self) {
        other.0.values().for_each(|best| _ = self.take(best.clone()));
    }

    fn take(&mut self, new: Best) -> NewBests {
        let unbeaten = || Best { time_ms: u64::MAX, styles: Styles::default(), ..new.clone() };
        let best = self.0.entry((new.preset.clone(), new.rules.clone())).or_insert_with(unbeaten);
        let (time, earlier_ms) = (new.time_ms < best.time_ms, Some(best.time_ms).filter(|&ms| ms < u64::MAX));
        best.time_ms = best.time_ms.min(new.time_ms);
        NewBests { time, earlier_ms, in_style: best.styles.merge(new.styles) }
    }
}
