//! Whether a game is ranked, and if not, why. Nothing else decides that.

use serde::{Deserialize, Serialize};

use super::Solution;
use crate::{
    content::setup::{RACE, Setup},
    logic::message::{Phrase, say},
};

/// Something that makes a game practice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Practice {
    KnownBoard,
    Shared,
    TakenOver,
    Paused,
    Resumed,
    Hint,
    Odds,
    Autoplay,
    Assist,
    Undo,
    SecondChance,
    /// A puzzle refused a move, or a mine went off in one.
    Mistake,
    /// Its board was picked by its 3BV.
    PickedBoard,
    /// A ghost showed safe cells.
    Race,
    /// One that another release gave, or did not name.
    #[serde(other)]
    Other,
}

impl Practice {
    pub fn label(self) -> Phrase {
        match self {
            Self::KnownBoard => say!("practice-known-board"),
            Self::Shared => say!("practice-shared"),
            Self::TakenOver => say!("practice-taken-over"),
            Self::Paused => say!("practice-paused"),
            Self::Resumed => say!("practice-resumed"),
            Self::Hint => say!("practice-hint"),
            Self::Odds => say!("practice-odds"),
            Self::Autoplay => say!("practice-autoplay"),
            Self::Assist => say!("practice-assist"),
            Self::Undo => say!("practice-undo"),
            Self::SecondChance => say!("practice-second-chance"),
            Self::Mistake => say!("practice-mistake"),
            Self::PickedBoard => say!("practice-picked-board"),
            Self::Race => say!("practice-race"),
            Self::Other => say!("practice-other"),
        }
    }
}

/// All that has made a game practice, in the order in which it happened. With nothing, the game is ranked.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(transparent)]
pub struct Ranking(Vec<Practice>);

impl Ranking {
    /// How a game of this setup counts before its first move.
    pub fn of(setup: &Setup) -> Self {
        let known = (setup.seed.is_some() || setup.layout.is_some()).then_some(Practice::KnownBoard);
        let (race, picked) = (
            (setup.id == RACE).then_some(Practice::Race),
            setup.rules.picks_three_bv().then_some(Practice::PickedBoard),
        );
        Self([race, known, picked].into_iter().flatten().collect())
    }

    /// How a replay counts that was imported. Only our own files say whether they were practice.
    pub fn of_import(was_practice: bool) -> Self {
        Self(Vec::from_iter(was_practice.then_some(Practice::Other)))
    }

    pub fn note(&mut self, reason: Practice) {
        if !self.0.contains(&reason) {
            self.0.push(reason);
        }
    }

    pub fn note_all(&mut self, other: &Self) {
        other.0.iter().for_each(|&reason| self.note(reason));
    }

    pub fn is_ranked(&self) -> bool {
        self.0.is_empty()
    }

    pub fn first_reason(&self) -> Option<Practice> {
        self.0.first().copied()
    }

    /// Whether the game told the player something, or let them take something back.
    pub fn was_helped(&self) -> bool {
        use Practice::*;
        self.0.iter().any(|reason| matches!(reason, Hint | Odds | Autoplay | Assist | Undo | SecondChance))
    }

    /// How a win solves a puzzle. `None` where somebody else made its moves.
    pub fn solution(&self) -> Option<Solution> {
        use Practice::*;
        let has = |reasons: &[Practice]| reasons.iter().any(|reason| self.0.contains(reason));
        let solution = if has(&[Hint, Odds, Mistake, Race]) { Solution::WithHelp } else { Solution::Flawless };
        (!has(&[Autoplay, TakenOver])).then_some(solution)
    }

    /// A break only spoils a time, so taking one before quitting does not spare a streak.
    pub fn when_abandoned(mut self) -> Self {
        self.0.retain(|reason| !matches!(reason, Practice::Paused | Practice::Resumed));
        self
    }
}
