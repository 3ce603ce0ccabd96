//! The player's settings and keys.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

pub use super::keys::KeyAction;
use crate::{logic::replay::Statistic, platform::storage::Stored};

/// The least and the most pixels that a cell may be given.
pub const CELL_SIZES: [u32; 2] = [8, 128];

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[serde(default)]
pub struct Settings {
    /// `None` follows the system.
    pub theme: Option<String>,
    /// Per cent.
    pub volume: u32,
    pub muted: bool,
    /// `None` follows the system.
    pub reduced_motion: Option<bool>,
    /// `None` follows the system.
    pub language: Option<String>,
    /// Of the interface, in per cent.
    pub scale: u32,
    pub swapped_buttons: bool,
    pub assists: BTreeSet<Assist>,
    /// The lessons have been opened or declined, and are offered no more.
    pub lessons_offered: bool,
    pub lessons_done: BTreeSet<String>,
    /// By pattern.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub drills_solved: BTreeMap<String, u32>,
    pub question_marks: bool,
    /// Deal any preset so that logic alone clears it.
    pub no_guessing: bool,
    /// Opening an open cell chords.
    pub open_chords: bool,
    pub vsync: bool,
    /// How long a finger rests before it flags.
    pub hold_ms: u32,
    /// In logical pixels. `None` fits the board to the window.
    pub cell_size: Option<u32>,
    pub clock_decimals: bool,
    pub shows_figures: bool,
    /// Those of the panel.
    pub figures: BTreeSet<Statistic>,
    /// Deal the ranked sizes with at least the 3BV that the ranking sites ask for.
    pub least_three_bv: bool,
    /// The player's name, for their replays.
    pub name: String,
    pub last_preset: Option<String>,
    pub custom: CustomGame,
    /// Only the keys that were changed.
    pub keys: BTreeMap<KeyAction, String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
pub struct CustomGame {
    pub width: u32,
    pub height: u32,
    pub mines: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
pub enum Assist {
    /// A chord on a number that needs all its covered neighbours flags them.
    FlagAll,
    DimFinished,
    MarkOverflagged,
    /// Numbers show less the flags around them.
    Reduce,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            theme: None,
            volume: 60,
            muted: false,
            reduced_motion: None,
            language: None,
            scale: 100,
            swapped_buttons: false,
            assists: BTreeSet::new(),
            lessons_offered: false,
            lessons_done: BTreeSet::new(),
            drills_solved: BTreeMap::new(),
            question_marks: false,
            no_guessing: false,
            open_chords: true,
            vsync: true,
            hold_ms: 250,
            cell_size: None,
            clock_decimals: false,
            shows_figures: false,
            figures: {
                use Statistic::*;
                [Rate, Efficiency, ThreeBv, Stnb, Clicks, ClickRate, Path].into()
            },
            least_three_bv: false,
            name: String::new(),
            last_preset: None,
            custom: CustomGame { width: 20, height: 14, mines: 50 },
            keys: BTreeMap::new(),
        }
    }
}

/// Puts `item` in a set, or takes it out. The others stay, since another window may have changed them.
pub fn switch<T: Ord>(set: &mut BTreeSet<T>, item: T, is_on: bool) {
    _ = if is_on { set.insert(item) } else { set.remove(&item) };
}

impl Stored for Settings {
    const KEY: &str = "settings.ron";
    const VERSION: u32 = 1;
}

impl Settings {
    /// Whether the player has chosen nothing but what to play.
    pub fn is_untouched(&self) -> bool {
        Self { last_preset: None, lessons_offered: false, ..self.clone() } == Self::default()
    }

    pub fn key(&self, action: KeyAction) -> &str {
        self.keys.get(&action).map_or(action.usual_key(), String::as_str)
    }

    /// A key that the player chose wins over one that is only the usual key of something else.
    pub fn action_of(&self, key: &str) -> Option<KeyAction> {
        self.keys.keys().chain(KeyAction::ALL).copied().find(|&action| self.key(action) == key)
    }

    /// Whatever had `key` gets the one that `action` gives up, so that nothing is left without.
    pub fn bind(&mut self, action: KeyAction, key: &str) {
        if let Some(other) = self.action_of(key) {
            self.keys.insert(other, self.key(action).into());
        }
        self.keys.insert(action, key.into());
        self.keys.retain(|action, key| key != action.usual_key());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn binding_a_taken_key_swaps_the_two() {
        let mut settings = Settings::default();
        settings.bind(KeyAction::Flag, "Space");
        assert_eq!((settings.key(KeyAction::Open), settings.key(KeyAction::Flag)), ("F", "Space"));
        for &action in KeyAction::ALL {
            assert_eq!(settings.action_of(settings.key(action)), Some(action));
        }
    }
}
