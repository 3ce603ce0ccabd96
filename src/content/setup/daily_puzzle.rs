//! The daily puzzle: a board that the date deals under the rules of its weekday.

use std::sync::Mutex;

use chrono::{Datelike, NaiveDate};

use super::seed_of;
use crate::{
    content::builtin_assets,
    logic::{
        generate::Dealer,
        message::{Phrase, say},
        preset::{Preset, PresetFile},
        puzzle::Layout,
    },
};

pub const DAILY_PUZZLE: &str = "daily-puzzle";

/// The id under which that day's puzzle is recorded.
pub fn id_of(date: NaiveDate) -> String {
    format!("{DAILY_PUZZLE}-{date}")
}

pub fn date_of(id: &str) -> Option<NaiveDate> {
    id.strip_prefix(DAILY_PUZZLE)?.strip_prefix('-')?.parse().ok()
}

/// The preset for that day of the week. It is always the binary's own, so that everybody has the same puzzle.
pub fn rules_on(date: NaiveDate) -> Option<Preset> {
    let path = builtin_assets::embedded_in("daily").nth(date.weekday().num_days_from_monday() as usize)?;
    Preset::parse(builtin_assets::embedded(path)?, path).ok()
}

/// The last one is remembered, since choosing a game asks for it several times.
pub fn puzzle_on(date: NaiveDate) -> Result<PresetFile, Phrase> {
    static LAST: Mutex<Option<(NaiveDate, PresetFile)>> = Mutex::new(None);
    if let Some((_, file)) = LAST.lock().ok().and_then(|last| last.clone()).filter(|(day, _)| *day == date) {
        return Ok(file);
    }
    let Preset { file, rules, .. } = rules_on(date).ok_or(say!("no-fair-board"))?;
    let layout = Layout::of(rules.grid(), &Dealer::new(&rules, seed_of(date), 0).finish()?).rows();
    let file = PresetFile {
        name: DAILY_PUZZLE.into(),
        layout: Some(layout),
        reasoning: file.reasoning,
        ..file.without_board()
    };
    _ = LAST.lock().map(|mut last| *last = Some((date, file.clone())));
    Ok(file)
}
