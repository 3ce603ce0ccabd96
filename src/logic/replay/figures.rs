//! The figures by name, and as they are shown.

use serde::{Deserialize, Serialize};

use super::{Statistics, Tally};
use crate::logic::message::{Phrase, say, seconds};

/// The figures that have personal bests.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Figure {
    Time,
    Rate,
    Efficiency,
}

impl Figure {
    pub const ALL: [Self; 3] = [Self::Time, Self::Rate, Self::Efficiency];

    pub fn label(self) -> Phrase {
        match self {
            Self::Time => say!("figure-time"),
            Self::Rate => say!("figure-rate"),
            Self::Efficiency => say!("figure-efficiency"),
        }
    }

    pub fn of(self, tally: &Tally) -> Option<f64> {
        match self {
            Self::Time => Some(tally.time_ms as f64),
            Self::Rate => tally.rate(),
            Self::Efficiency => tally.efficiency(),
        }
    }

    pub fn beats(self, new: f64, old: f64) -> bool {
        if self == Self::Time { new < old } else { new > old }
    }

    pub fn show(self, value: Option<f64>) -> String {
        value.map_or("–".into(), |value| match self {
            Self::Time => seconds(value as u64).into(),
            Self::Rate => format!("{value:.2}"),
            Self::Efficiency => say!("percent", value = format!("{:.0}", 100.0 * value)).into(),
        })
    }
}

/// Any figure of a game. Those with personal bests come first, in the order of [`Figure`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
pub enum Statistic {
    Time,
    Rate,
    Efficiency,
    ThreeBv,
    EstimatedTime,
    Stnb,
    Clicks,
    ClickRate,
    Effective,
    Correctness,
    Throughput,
    Rqp,
    Path,
    Zini,
    Openings,
    Islands,
    Style,
}

impl Statistic {
    pub const ALL: [Self; 17] = {
        use Statistic::*;
        [
            Time,
            Rate,
            Efficiency,
            ThreeBv,
            EstimatedTime,
            Stnb,
            Clicks,
            ClickRate,
            Effective,
            Correctness,
            Throughput,
            Rqp,
            Path,
            Zini,
            Openings,
            Islands,
            Style,
        ]
    };

    pub fn label(self) -> Phrase {
        match self {
            Self::Time | Self::Rate | Self::Efficiency => Figure::ALL[self as usize].label(),
            Self::ThreeBv => say!("figure-3bv"),
            Self::EstimatedTime => say!("figure-estimated-time"),
            Self::Stnb => say!("figure-stnb"),
            Self::Clicks => say!("figure-clicks"),
            Self::ClickRate => say!("figure-click-rate"),
            Self::Effective => say!("figure-effective"),
            Self::Correctness => say!("figure-correctness"),
            Self::Throughput => say!("figure-throughput"),
            Self::Rqp => say!("figure-rqp"),
            Self::Path => say!("figure-path"),
            Self::Zini => say!("figure-zini"),
            Self::Openings => say!("figure-openings"),
            Self::Islands => say!("figure-islands"),
            Self::Style => say!("figure-style"),
        }
    }

    pub fn short_label(self) -> Phrase {
        match self {
            Self::Clicks => say!("clicks"),
            Self::EstimatedTime => say!("figure-estimate"),
            _ => self.label(),
        }
    }

    /// Whether it could tell a player something of the covered cells. A number counts as 3BV only if no covered zero
    /// touches it, and a flag as effective only if it is right.
    pub fn tells_of_mines(self) -> bool {
        !matches!(self, Self::Time | Self::Clicks | Self::ClickRate | Self::Path | Self::Style)
    }
}

impl Statistics {
    pub(crate) fn show(&self, statistic: Statistic) -> String {
        let Tally { bbbv, bbbv_solved, left, right, double, effective, won, .. } = self.tally;
        let (decimal, share) = (|value| Figure::Rate.show(value), |value| Figure::Efficiency.show(value));
        match statistic {
            Statistic::Time | Statistic::Rate | Statistic::Efficiency => {
                let figure = Figure::ALL[statistic as usize];
                figure.show(figure.of(&self.tally))
            }
            Statistic::ThreeBv if won => bbbv.to_string(),
            Statistic::ThreeBv => format!("{bbbv_solved} / {bbbv}"),
            Statistic::EstimatedTime => Figure::Time.show(self.estimated_time_ms.map(|ms| ms as f64)),
            Statistic::Stnb => decimal(Some(self.stnb).filter(|&stnb| stnb > 0.0)),
            Statistic::Clicks => format!("{left} + {right} + {double}"),
            Statistic::ClickRate => decimal(self.tally.click_rate()),
            Statistic::Effective => effective.to_string(),
            Statistic::Correctness => share(self.correctness),
            Statistic::Throughput => decimal(self.throughput),
            Statistic::Rqp => decimal(self.rqp),
            Statistic::Path => format!("{:.0}", self.path),
            Statistic::Zini => self.zini.map_or(decimal(None), |zini| zini.to_string()),
            Statistic::Openings => self.openings.to_string(),
            Statistic::Islands => self.islands.to_string(),
            Statistic::Style => if self.tally.is_flagless() { say!("no-flags") } else { say!("with-flags") }.into(),
        }
    }

    /// Names and values, without those that say nothing of this game.
    pub(crate) fn lines(&self) -> Vec<(Phrase, String)> {
        let says_something = |statistic: &Statistic| match statistic {
            Statistic::EstimatedTime => !self.tally.won,
            Statistic::Stnb => self.stnb > 0.0,
            _ => true,
        };
        Statistic::ALL.into_iter().filter(says_something).map(|it| (it.label(), self.show(it))).collect()
    }
}
