//! The text under which a set of rules is recorded.

use std::fmt::Write;

use crate::logic::{
    formats::ron,
    message::say,
    rules::{Clues, FirstClick, Guessing, Neighbours, OnMine, Rules, Tiling, Walk, Wrap},
    variant::VariantFields,
};

const PUZZLE: &str = "Puzzle";

/// The key of a set of rules, which tells apart rules whose times cannot be compared. It is stored, so it names only
/// what differs from the defaults: a rule added later then leaves every old key as it was.
pub fn rules_key(rules: &Rules) -> String {
    let grid = rules.grid();
    let mut key = rules.size_key();
    let mut add = |differs: bool, value: String| {
        if differs {
            _ = write!(key, " {}", value.split_whitespace().collect::<String>());
        }
    };
    add(rules.first_click != FirstClick::Safe, ron::write(&rules.first_click));
    add(rules.on_mine != OnMine::Lose, ron::write(&rules.on_mine));
    add(rules.guessing != Guessing::Allowed, ron::write(&rules.guessing));
    add(rules.reasoning.is_some(), ron::write(&rules.reasoning));
    add(grid.layers > 1, format!("Layers({})", grid.layers));
    add(grid.tiling == Tiling::Hex, "Hex".into());
    add(grid.patch().is_some(), hashed("Tiles", &grid.patch().map(|patch| &patch.written)));
    add(grid.wrap == Wrap::All, "Wrap".into());
    add(grid.wrap == Wrap::Horizontal, "WrapHorizontal".into());
    add(grid.wrap == Wrap::Vertical, "WrapVertical".into());
    add(grid.neighbours != Neighbours::Adjacent, ron::write(&grid.neighbours));
    let shape = hash(grid.holes.iter().map(|&hole| hole.into()));
    add(!grid.holes.is_empty(), format!("Shape({shape:x})"));
    if let Some(Walk { from, to, steps, sure_route, jump_back }) = &rules.walk {
        add(true, format!("Cross({from},{to},{},{sure_route},{jump_back})", ron::write(&steps.grid().neighbours)));
    }
    add(rules.clues != Clues::Lasting, ron::write(&rules.clues));
    add(rules.time_limit.is_some(), format!("Within({})", rules.time_limit.unwrap_or_default().as_millis()));
    add(rules.marks.is_some(), ron::write(&rules.marks));
    let VariantFields { counts, weights, shown, silent, laws, totals } = &rules.variant.fields;
    add(!rules.variant.has_plain_numbers(), hashed("Numbers", &(counts, weights, shown)));
    add(silent.is_some(), format!("Silent({})", silent.unwrap_or_default()));
    add(!laws.is_empty(), hashed("Laws", laws));
    add(!totals.is_empty(), hashed("Totals", &Vec::from_iter(rules.variant.totals.iter().map(|total| &total.cells))));
    add(rules.puzzle.is_some(), hashed(PUZZLE, &rules.puzzle.as_deref()));
    key
}

pub fn is_puzzle_key(key: &str) -> bool {
    key.rsplit(' ').next().is_some_and(|last| last.starts_with(PUZZLE))
}

/// FNV-1a, for what is too long to stand in a key: a shape may have a million cells.
pub fn hash(bytes: impl IntoIterator<Item = u8>) -> u64 {
    bytes.into_iter().fold(0xcbf2_9ce4_8422_2325, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
}

fn hashed(name: &str, value: &impl serde::Serialize) -> String {
    format!("{name}({:x})", hash(serde_json::to_vec(value).unwrap_or_default()))
}

/// A stored key in the player's words. The rules behind it may be gone, so it is read and not made again.
pub fn describe_key(key: &str) -> String {
    let describe = |part: &str| {
        let (name, value) = part.trim_end_matches(')').split_once('(').unwrap_or((part, ""));
        let count = value.parse::<u64>().unwrap_or(0);
        match name.split_once('/').and_then(|(size, mines)| Some((size, mines.parse::<u64>().ok()?))) {
            Some((size, mines)) => say!("size-and-mines", size = describe_size(size, key), mines = mines),
            None => say!("rule", name = name, count = count, seconds = (count as f64 / 1e3).to_string()),
        }
    };
    // A board that needs no guess always begins with an opening.
    let parts = key.split(' ').filter(|&part| part != "Opening" || !key.contains(" Never"));
    parts.map(|part| describe(part).to_string()).collect::<Vec<_>>().join(" · ")
}

/// The columns and rows in which tiles are stored are not those that show, so tiles are counted.
fn describe_size(size: &str, key: &str) -> String {
    let is_counted = key.contains(" Tiles(") && !key.contains(" Shape(");
    let count = size.split('x').try_fold(1_u32, |count, side| count.checked_mul(side.parse().ok()?));
    count.filter(|_| is_counted).map_or(size.replace('x', "×"), |count| say!("size-in-cells", count = count).into())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::logic::rules::Grid;

    #[test]
    fn stored_keys_stay_as_they_are() {
        let plain = Rules::plain(Grid::square(30, 16), 99);
        assert_eq!(rules_key(&plain), "30x16/99");
        let other = Rules { first_click: FirstClick::Opening, on_mine: OnMine::Lives(3), ..plain };
        assert_eq!(rules_key(&other), "30x16/99 Opening Lives(3)");
    }

    #[test]
    fn every_shipped_presets_key_reads_as_words() {
        assert_eq!(describe_key("9x9/10 Opening Never Single"), "9×9, 10 mines · no guessing · one number at a time");
        assert_eq!(describe_key("4x3/1 Lives(2) Within(1500)"), "4×3, 1 mine · 2 lives · within 1.5 s");
        assert_eq!(describe_key("32x4/22 Tiles(1)"), "128 cells, 22 mines · tiles");
        let home = tempfile::tempdir().unwrap();
        for (id, preset) in
            crate::content::mods::Mods::new(crate::platform::storage::Store::at(home.path().into())).presets.iter()
        {
            let words = describe_key(&rules_key(&preset.rules));
            assert!(!words.contains(char::is_uppercase), "{id}: {words}");
        }
    }
}
