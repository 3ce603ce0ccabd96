//! From what a player asked for, in flags or a dialog, to the game that is played.

mod carried;
pub mod daily_puzzle;
mod key;
pub mod link;
mod options;

use std::sync::Arc;

use chrono::{Datelike, NaiveDate};

use crate::{
    content::pack::translated_name,
    logic::{
        autoplay::{self, AutoplayResult},
        generate::Dealer,
        message::{Phrase, say},
        preset::size_label,
        rules::{Cell, Deal, FirstClick, Grid, Guessing, Rules},
    },
};

pub use self::{
    carried::Carried,
    key::{describe_key, hash, is_puzzle_key, rules_key},
    options::{NAMES, Options},
};

const DEFAULT_PRESET: &str = "beginner";
/// The id under which games of a size of their own are recorded.
const CUSTOM: &str = "custom";
const DAILY: &str = "daily";
/// The id under which the game of a link, or of any other text that is not among the mods, is recorded.
const LINK: &str = "link";

/// The id and the name under which imported replays are recorded. No file's id has a slash.
pub const IMPORTED: &str = "imported/";

/// Likewise the id of races against a ghost.
pub const RACE: &str = "race/";

/// A game that can be played.
#[derive(Clone, Debug, PartialEq)]
pub struct Setup {
    pub id: String,
    pub name: String,
    pub theme: Option<String>,
    pub rules: Rules,
    pub seed: Option<u64>,
    pub start: Option<Cell>,
    /// A board that is known, and not dealt.
    pub layout: Option<Arc<Deal>>,
}

/// A game's stored name, as it is shown.
pub fn title(name: &str) -> String {
    match name {
        DAILY => say!("daily").into(),
        IMPORTED => say!("imported-history").into(),
        daily_puzzle::DAILY_PUZZLE => say!("daily-puzzle").into(),
        _ => translated_name(name),
    }
}

/// A day's seed is the digits of its date.
fn seed_of(date: NaiveDate) -> u64 {
    (date.year() as u32 * 10_000 + date.month() * 100 + date.day()).into()
}

impl Setup {
    /// It takes nothing from any preset, since those can be edited.
    fn daily(date: NaiveDate) -> Self {
        let plain = Rules::plain(Grid::square(16, 16), 50);
        let rules = Rules { first_click: FirstClick::Opening, guessing: Guessing::Never, ..plain };
        let (seed, start) = (seed_of(date), rules.grid().centre());
        let name = DAILY.into();
        Self { id: DAILY.into(), name, theme: None, rules, seed: Some(seed), start: Some(start), layout: None }
    }

    /// A game that no preset names.
    pub fn nameless(rules: Rules) -> Self {
        let layout = rules.puzzle.clone();
        Self { id: String::new(), name: String::new(), theme: None, rules, seed: None, start: None, layout }
    }

    pub fn title(&self) -> String {
        if self.id.is_empty() || self.id == CUSTOM { size_label(&self.rules).into() } else { title(&self.name) }
    }

    /// Lets the auto-player play the board that `seed` gives.
    pub fn autoplay(&self, seed: u64) -> Result<AutoplayResult, Phrase> {
        let start = self.start.unwrap_or_else(|| autoplay::first_move(&self.rules));
        let deal = match &self.layout {
            Some(deal) => Deal::clone(deal),
            None => Dealer::new(&self.rules, seed, start).with_named_seed(self.seed.is_some()).finish()?,
        };
        Ok(autoplay::play_layout(&self.rules, &deal, start, seed))
    }

    /// The date whose board or puzzle this is.
    pub fn daily_date(&self) -> Option<NaiveDate> {
        self.daily_board_date().or_else(|| daily_puzzle::date_of(&self.id))
    }

    /// The date whose board this is, if it is a daily one.
    pub fn daily_board_date(&self) -> Option<NaiveDate> {
        let digits = u32::try_from(self.seed?).ok().filter(|_| self.id == DAILY)?;
        let date = NaiveDate::from_ymd_opt((digits / 10_000) as i32, digits / 100 % 100, digits % 100)?;
        (Self::daily(date).rules == self.rules).then_some(date)
    }
}

/// What the rules promise about guessing, if anything.
pub fn guessing_label(rules: &Rules) -> Option<Phrase> {
    match rules.guessing {
        Guessing::Allowed => None,
        Guessing::Never => Some(say!("guessing-never")),
        Guessing::Rescued => Some(say!("guessing-rescued")),
        Guessing::Punished => Some(say!("guessing-punished")),
    }
}
