//! Which of a table's games are listed, and in what order.

use std::collections::{BTreeMap, BTreeSet};

use chrono::NaiveDate;

use super::Record;
use crate::logic::{
    message::{Phrase, say},
    replay::{Figure, Statistic},
};

const TOP: usize = 10;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum View {
    #[default]
    All,
    TopTen,
    /// The best win for each 3BV, the lowest 3BV first.
    ByThreeBv,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Order {
    #[default]
    Date,
    Best(Figure),
    Stnb,
    ThreeBv,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Filter {
    Won,
    NoFlags,
    Today,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Listing {
    pub view: View,
    order: Order,
    pub is_reversed: bool,
    pub filters: BTreeSet<Filter>,
}

impl Order {
    pub const ALL: [Self; 6] = [
        Self::Date,
        Self::Best(Figure::Time),
        Self::Best(Figure::Rate),
        Self::Best(Figure::Efficiency),
        Self::Stnb,
        Self::ThreeBv,
    ];

    pub fn label(self) -> Phrase {
        match self {
            Self::Date => say!("records-date"),
            Self::Best(figure) => figure.label(),
            Self::Stnb => Statistic::Stnb.label(),
            Self::ThreeBv => Statistic::ThreeBv.label(),
        }
    }

    /// The latest, the best or the largest has the least.
    fn key(self, record: &Record) -> f64 {
        match self {
            Self::Date => -(record.ended as f64),
            Self::Best(Figure::Time) => record.tally.time_ms as f64,
            Self::Best(figure) => -figure.of(&record.tally).unwrap_or(0.0),
            Self::Stnb => -record.stnb(),
            Self::ThreeBv => -f64::from(record.tally.bbbv),
        }
    }
}

impl Listing {
    /// Only a whole list can go by date, and the bests for each 3BV cannot go by that.
    pub fn allows(&self, order: Order) -> bool {
        !matches!((self.view, order), (View::TopTen | View::ByThreeBv, Order::Date) | (View::ByThreeBv, Order::ThreeBv))
    }

    pub fn order(&self) -> Order {
        if self.allows(self.order) { self.order } else { Order::Best(Figure::Time) }
    }

    /// Choosing the order of a whole list again reverses it.
    pub fn sort_by(&mut self, order: Order) {
        self.is_reversed = self.view == View::All && self.order == order && !self.is_reversed;
        self.order = order;
    }

    /// Those of `games` that it lists. They are indices into `records`, the oldest first. In any order but that of
    /// dates, wins come first, and of equals the earlier.
    pub fn of(&self, records: &[Record], games: &[usize], today: NaiveDate) -> Vec<usize> {
        let passes = |record: &Record, filter: &Filter| match filter {
            Filter::Won => record.tally.won,
            Filter::NoFlags => record.tally.is_flagless(),
            Filter::Today => record.day() == today,
        };
        let filters: Vec<_> =
            self.filters.iter().copied().chain((self.view != View::All).then_some(Filter::Won)).collect();
        let (order, sign) = (self.order(), if self.is_reversed && self.view == View::All { -1.0 } else { 1.0 });
        let listed = games
            .iter()
            .map(|&index| (index, &records[index]))
            .filter(|(_, it)| filters.iter().all(|filter| passes(it, filter)));
        let mut keyed: Vec<_> =
            listed.map(|(index, it)| (order != Order::Date && !it.tally.won, sign * order.key(it), index)).collect();
        if order == Order::Date && sign > 0.0 {
            keyed.reverse();
        }
        keyed.sort_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)));
        let sorted = keyed.into_iter().map(|(.., index)| index);
        match self.view {
            View::All => sorted.collect(),
            View::TopTen => sorted.take(TOP).collect(),
            View::ByThreeBv => BTreeMap::from_iter(sorted.rev().map(|index| (records[index].tally.bbbv, index)))
                .into_values()
                .collect(),
        }
    }
}
