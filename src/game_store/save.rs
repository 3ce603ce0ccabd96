//! A game under way, as it is stored: one line for the game as it stood, and one more for each change since.

use serde::{Deserialize, Serialize};

use super::{DailyTry, Practice, Standing, record::split_id};
use crate::{
    content::setup::Options,
    logic::{
        formats::checksummed_lines::{self, LineKind},
        message::{Phrase, say},
        preset::PresetFile,
        problem::Problem,
        replay::{self, Replay, ReplayHead, ReplayLabel},
        rules::LogEvent,
    },
};

pub(super) const SAVES: &str = "games/saves";
/// The first line of a save. Version 1 has no standing, and no lines after it.
pub(super) const SAVE: LineKind = LineKind { name: "save", version: 2 };
pub(super) const MOVES: LineKind = LineKind { name: "moves", version: 1 };
/// A line that, as the last of a save, says that another game has been on screen since.
pub(super) const ASIDE: LineKind = LineKind { name: "aside", version: 1 };

#[derive(Clone, Debug, PartialEq)]
pub struct Save {
    pub id: u64,
    pub replay: Replay,
    /// What had been chosen when it was dealt. A game that came from a replay has none.
    pub options: Option<Options>,
    pub standing: Standing,
}

/// What changes in a save beside its events.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub struct Progress {
    pub time_ms: u64,
    /// When it was saved, in milliseconds since 1970.
    pub saved: i64,
    pub standing: Standing,
}

/// Enough of a save to list it and to choose it, without its mines and moves.
#[derive(Clone, Debug, PartialEq)]
pub struct SaveHead {
    pub id: u64,
    pub preset: String,
    pub name: String,
    pub rules: PresetFile,
    pub options: Option<Options>,
    pub progress: Progress,
    pub is_aside: bool,
}

#[derive(Deserialize, Serialize)]
struct Details {
    options: Vec<(String, String)>,
    #[serde(default)]
    from_replay: bool,
    #[serde(default)]
    counted: bool,
    standing: Option<Standing>,
}

/// The parts of a save's first line.
struct FirstLine<'a> {
    id: u64,
    replay: &'a str,
    options: Option<Options>,
    details: Details,
}

impl<'a> FirstLine<'a> {
    fn read(text: &'a str) -> Result<Self, Phrase> {
        let parts = split_id(SAVE.only(text)?).and_then(|(id, rest)| {
            let (replay, details) = rest.split_once(' ')?;
            Some((id, replay, serde_json::from_str::<Details>(details).ok()?))
        });
        let (id, replay, details) = parts.ok_or(say!("file-damaged"))?;
        let mut options = Options::default();
        details.options.iter().try_for_each(|(name, value)| options.set(name, value))?;
        Ok(Self { id, replay, options: Some(options).filter(|_| !details.from_replay), details })
    }

    /// How the game counts. A save that names no standing has only whether it was practice, and when it was written.
    fn standing(&self, label: &ReplayLabel) -> Standing {
        self.details.standing.clone().unwrap_or_else(|| {
            let date = self.options.as_ref().and_then(|options| options.daily);
            let daily = date.map(|date| DailyTry::begun_at(date, label.ended.saturating_sub_unsigned(label.time_ms)));
            let mut standing = Standing { daily, counted: self.details.counted, ..Standing::default() };
            if label.assisted {
                standing.practice.note(Practice::Other);
            }
            standing
        })
    }
}

/// The changes after a save's first line. Each has the number of events before its own, its own packed, and the
/// progress.
fn changes(text: &str) -> impl Iterator<Item = (usize, &str, Progress)> {
    MOVES.bodies(text).filter_map(|body| {
        let (before, rest) = split_id(split_id(body)?.1)?;
        let (events, progress) = rest.split_once(' ')?;
        Some((before.try_into().ok()?, events, serde_json::from_str(progress).ok()?))
    })
}

impl Save {
    pub(super) fn key(id: u64) -> String {
        format!("{SAVES}/{id:x}.log")
    }

    pub(super) fn id_of(key: &str) -> Option<u64> {
        u64::from_str_radix(key.strip_prefix(SAVES)?.strip_prefix('/')?.strip_suffix(".log")?, 16).ok()
    }

    pub fn text(&self) -> Result<String, Phrase> {
        let options = self.options.iter().flat_map(Options::pairs).map(|(name, value)| (name.into(), value)).collect();
        let (from_replay, counted) = (self.options.is_none(), self.standing.counted);
        let details = Details { options, from_replay, counted, standing: Some(self.standing.clone()) };
        let details = serde_json::to_string(&details).unwrap_or_default();
        Ok(SAVE.line_of(&format!("{} {} {details}", self.id, self.replay.packed()?)))
    }

    /// The line for `events`, which follow the first `before` of the game's.
    pub(super) fn change(id: u64, before: usize, events: &[(u64, LogEvent)], progress: &Progress) -> String {
        let progress = serde_json::to_string(progress).unwrap_or_default();
        MOVES.line_of(&format!("{id} {before} {} {progress}", replay::pack_events(events)))
    }

    pub(super) fn is_newer(text: &str) -> bool {
        SAVE.only(text) == Err(say!("file-newer"))
    }

    /// Whether this has all the moves of `other`, and perhaps more. The pointer's trail does not matter.
    pub(super) fn goes_on_from(&self, other: &Self) -> bool {
        let [mut own, mut theirs] = [self, other].map(|save| {
            save.replay.log.events().iter().map(|(_, event)| event).filter(|it| !matches!(it, LogEvent::Pointer { .. }))
        });
        theirs.all(|event| own.next() == Some(event))
    }

    /// Reads a save with all its changes. A line that does not follow on from the last is a repeat, or comes after a
    /// damaged one, and is passed over.
    pub fn read(text: &str) -> Result<Self, Problem> {
        let first = FirstLine::read(text)?;
        let mut replay = Replay::unpack(first.replay)?;
        let mut standing = first.standing(&replay.label);
        for (before, events, progress) in changes(text) {
            if before == replay.log.events().len() {
                replay::append_events(&mut replay, events)?;
                replay.end_at(progress.time_ms);
                replay.label.ended = progress.saved;
                standing = progress.standing;
            }
        }
        replay.label.assisted = !standing.practice.is_ranked();
        Ok(Self { id: first.id, replay, options: first.options, standing })
    }
}

impl SaveHead {
    pub fn read(text: &str) -> Result<Self, Problem> {
        let first = FirstLine::read(text)?;
        let ReplayHead { label, rules } = ReplayHead::unpack(first.replay)?;
        let at_first = || Progress { time_ms: label.time_ms, saved: label.ended, standing: first.standing(&label) };
        let progress = changes(text).last().map_or_else(at_first, |(.., progress)| progress);
        let is_aside =
            checksummed_lines::lines(text).next_back().is_some_and(|line| ASIDE.bodies(line).next().is_some());
        let ReplayLabel { preset, name, .. } = label;
        Ok(Self { id: first.id, preset, name, rules, options: first.options, progress, is_aside })
    }
}
