//! Preset files: their fields as they are written, and the checks that make rules of them.

mod checks;
mod extending;
mod puzzle;

use serde::{Deserialize, Serialize};

pub use self::{
    checks::{MAX_DESCRIPTION, MAX_NAME, check_length, check_name, check_offsets, require},
    extending::ReadPreset,
};

use crate::logic::{
    formats::ron,
    message::{Phrase, say},
    problem::Problem,
    puzzle::Layout,
    rules::{Clues, Corner, FirstClick, Guessing, Marks, Neighbours, OnMine, Reasoning, Rules, Tiling, Wrap},
    variant::{Counts, Law, Shown, TotalField, VariantFields},
};

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(rename = "Preset", deny_unknown_fields)]
pub struct PresetFile {
    /// Only a pack's puzzles may leave it out.
    #[serde(default)]
    pub name: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub author: Option<String>,
    /// It is gone once the file has been laid over the preset that it names.
    #[serde(default, skip_serializing)]
    pub extends: Option<String>,
    pub width: Option<u64>,
    pub height: Option<u64>,
    pub mines: Option<u64>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub density: Option<f64>,
    #[serde(default)]
    pub first_click: FirstClick,
    #[serde(default)]
    pub on_mine: OnMine,
    #[serde(default)]
    pub guessing: Guessing,
    pub reasoning: Option<Reasoning>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub bbbv: Option<(u32, u32)>,
    #[serde(default)]
    pub grid: TilingField,
    #[serde(default)]
    pub wrap: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub wrap_only: Option<WrapOnly>,
    #[serde(default)]
    pub neighbours: Neighbours,
    pub shape: Option<Vec<String>>,
    pub layers: Option<u64>,
    #[serde(default)]
    pub goal: Goal,
    #[serde(default)]
    pub clues: Clues,
    /// The time limit, in seconds.
    pub time_limit: Option<f64>,
    pub marks: Option<Marks>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub counts: Counts,
    #[serde(default, skip_serializing_if = "is_default")]
    pub weights: Option<Vec<Vec<i32>>>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub shown: Shown,
    #[serde(default, skip_serializing_if = "is_default")]
    pub silent: Option<f64>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub laws: Vec<Law>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub totals: Vec<TotalField>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub layout: Option<Vec<String>>,
    pub description: Option<String>,
    pub theme: Option<String>,
    pub group: Option<String>,
    pub order: Option<f32>,
}

/// Defaults are left out, so that older releases can read a replay that uses no newer field.
fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub enum TilingField {
    #[default]
    Square,
    Hex,
    Tiles {
        across: Corner,
        down: Corner,
        cells: Vec<Vec<Corner>>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
pub enum WrapOnly {
    Horizontal,
    Vertical,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub enum Goal {
    #[default]
    Clear,
    Cross {
        from: (u32, u32),
        to: (u32, u32),
        steps: Option<Neighbours>,
        sure_route: Option<bool>,
        jump_back: Option<bool>,
    },
}

/// For `#[serde(with)]`: a game's rules as the fields of a preset.
pub mod rules_as_fields {
    use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

    use super::{PresetFile, Rules};

    pub fn serialize<S: Serializer>(rules: &Rules, serializer: S) -> Result<S::Ok, S::Error> {
        PresetFile::of(rules).serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Rules, D::Error> {
        PresetFile::deserialize(deserializer)?.rules_as_played().map_err(|fault| Error::custom(fault.cause))
    }
}

/// A preset that can be played.
#[derive(Clone, Debug, PartialEq)]
pub struct Preset {
    pub file: PresetFile,
    pub rules: Rules,
    pub text: String,
    pub source: String,
}

/// Why a preset cannot be played, and the field to blame.
#[derive(Clone, Debug, PartialEq)]
pub struct Fault {
    pub field: &'static str,
    /// The entry of its list.
    pub item: Option<usize>,
    pub cause: Phrase,
}

impl Fault {
    pub fn new(field: &'static str, cause: Phrase) -> Self {
        Self { field, item: None, cause }
    }

    pub fn at_item(self, index: usize) -> Self {
        Self { item: Some(index), ..self }
    }

    pub fn in_text(self, text: &str) -> Problem {
        let of_item = self.item.map(|index| ron::place_of_item(text, self.field, index));
        Problem::at(of_item.unwrap_or_else(|| ron::place_of(text, &[self.field])), self.cause)
    }
}

impl Preset {
    /// A problem at one of this file's fields.
    pub fn blame(&self, field: &str, cause: Phrase) -> Problem {
        Problem::at(ron::place_of(&self.text, &[field]), cause).within(&self.source)
    }

    /// This file under a name and a heading of the player's own, with every field explained below it.
    pub fn starting_point(&self) -> String {
        let quoted = |name: &str| ron::write(&name).trim_end().to_owned();
        let name = copy_name(&self.file.name);
        let is_placement = |line: &&str| {
            ["group:", "order:"]
                .iter()
                .any(|field| line.trim().starts_with(field) && line.matches(':').count() == 1 && line.ends_with(','))
        };
        let kept: Vec<_> = self.text.lines().filter(|line| !is_placement(line)).collect();
        with_guide(&kept.join("\n").replacen(
            &format!("name: {}", quoted(&self.file.name)),
            &format!("name: {}", quoted(&name)),
            1,
        ))
    }
}

/// The name of a game that has no preset, such as "9×9, 10 mines".
pub fn size_label(rules: &Rules) -> Phrase {
    let grid = rules.grid();
    let layers = if grid.layers > 1 { format!("×{}", grid.layers) } else { String::new() };
    let size = match grid.patch() {
        Some(_) => say!("size-in-cells", count = grid.cells().count()).into(),
        None => format!("{}×{}{layers}", grid.width, grid.height),
    };
    say!("size-and-mines", size = size, mines = rules.mines)
}

pub fn copy_name(name: &str) -> String {
    say!("preset-copy-name", name = name.chars().take(60).collect::<String>()).into()
}

fn with_guide(text: &str) -> String {
    say!("preset-guide").to_string().lines().fold(format!("{text}\n\n"), |text, line| format!("{text}// {line}\n"))
}

impl TilingField {
    /// How many cells of a row one unit of `width` stands for.
    pub fn cells_per_repeat(&self) -> u64 {
        if let Self::Tiles { cells, .. } = self { cells.len().max(1) as u64 } else { 1 }
    }
}

impl PresetFile {
    pub fn plain(name: String, width: u64, height: u64, mines: u64) -> Self {
        Self { name, width: Some(width), height: Some(height), mines: Some(mines), ..Self::default() }
    }

    /// The fields that give these rules.
    pub fn of(rules: &Rules) -> Self {
        let grid = rules.grid();
        let rows = grid.holes.chunks(grid.width as usize);
        let shape: Vec<_> = rows.map(|row| row.iter().map(|&hole| if hole { '-' } else { '#' }).collect()).collect();
        let goal = rules.walk.as_ref().map_or(Goal::Clear, |walk| Goal::Cross {
            from: grid.position(walk.from),
            to: grid.position(walk.to),
            steps: Some(walk.steps.grid().neighbours.clone()),
            sure_route: Some(walk.sure_route),
            jump_back: Some(walk.jump_back),
        });
        let tiling = match &grid.tiling {
            Tiling::Square => TilingField::Square,
            Tiling::Hex => TilingField::Hex,
            Tiling::Tiles(patch) => {
                let (across, down, cells) = patch.written.clone();
                TilingField::Tiles { across, down, cells }
            }
        };
        let VariantFields { counts, weights, shown, silent, laws, totals } = rules.variant.fields.clone();
        let width = u64::from(grid.width) / tiling.cells_per_repeat();
        let file = Self {
            first_click: rules.first_click,
            on_mine: rules.on_mine,
            guessing: rules.guessing,
            reasoning: rules.reasoning,
            bbbv: rules.three_bv,
            grid: tiling,
            wrap: grid.wrap == Wrap::All,
            wrap_only: match grid.wrap {
                Wrap::Horizontal => Some(WrapOnly::Horizontal),
                Wrap::Vertical => Some(WrapOnly::Vertical),
                Wrap::None | Wrap::All => None,
            },
            neighbours: grid.neighbours.clone(),
            shape: Some(shape).filter(|rows| !rows.is_empty()),
            layers: Some(grid.layers.into()),
            goal,
            clues: rules.clues,
            time_limit: rules.time_limit.map(|limit| limit.as_secs_f64()),
            marks: rules.marks,
            counts,
            weights,
            shown,
            silent,
            laws,
            totals,
            ..Self::plain("-".into(), width, grid.height.into(), rules.mines.into())
        };
        match &rules.puzzle {
            Some(deal) => Self { layout: Some(Layout::of(grid, deal).rows()), ..file.without_board() },
            None => file,
        }
    }

    /// A file with the fields that differ from their defaults, and every field explained below it.
    pub fn text(&self) -> String {
        with_guide(&self.bare_text())
    }

    /// For a position that names no rules, and brings its own size and mines.
    pub fn of_plain_squares() -> Self {
        Self::plain("-".into(), 0, 0, 0)
    }

    /// As it is saved to a file.
    pub fn file_text(&self) -> String {
        self.bare_text() + "\n"
    }

    /// The fields that differ from their defaults.
    pub fn bare_text(&self) -> String {
        let usual = ron::write_flat(&Self { layers: Some(1), ..Self::default() });
        let own = ron::write_flat(self);
        let is_default =
            |line: &str| line.ends_with(": None,") || (line.starts_with(' ') && usual.lines().any(|it| it == line));
        own.lines().filter(|line| !is_default(line)).collect::<Vec<_>>().join("\n")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const GOOD: &str = "// 初级\n(\n    name: \"Café\",\n    width: 7,\n    height: 5,\n    mines: 6,\n)\n";

    #[test]
    fn mistakes_name_their_place_and_cause() {
        for (right, wrong, wanted) in [
            ("width", "widht", "p:4:5: there is no field `widht`. Did you mean `width`?"),
            ("5,", "-5,", "p:5:13: expected a whole number"),
            ("5,", "0,", "p:5:13: a side is 1 to 1000"),
            ("7,", "65536,", "p:4:12: a side is 1 to 1000"),
            ("7,", "7", "p:5:5: a comma is missing"),
            ("6,", "35,", "p:6:12: 35 cells hold at most 34"),
            ("6,", "27, first_click: Opening", "p:6:12: to leave room for an opening, this board holds at most 26"),
            ("6,", "6, first_click: opning", "p:6:28: there is no value `opning` here. Did you mean `Opening`?"),
            ("6,", "6, on_mine: Lives(0)", "p:6:24: `Lives` needs"),
            ("6,", "6, neighbours: Offsets([(0, 0)])", "p:6:27: `Offsets` needs"),
            ("6,", "6, neighbours: Offsets([(-2147483648, 0)])", "p:6:27: `Offsets` takes at most 120"),
            ("6,", "6, grid: Hex, wrap: true", "p:6:32: wrapped hexagons need an even"),
            ("6,", "0.15,", "p:6:12: this takes a whole number"),
            ("6,", "15%,", "p:6:12: this takes a whole number"),
            ("6,", "1,000,", "p:6:13: a number is written without commas"),
            ("// 初级", "# mine", "p:1:1: a comment begins with `//`"),
            ("7,", "7, # wide", "p:4:15: a comment begins with `//`"),
            ("7,", "7;", "p:4:13: fields are parted by commas"),
            ("7,", "7，", "p:4:13: `，` is a full-width mark"),
            ("(\n", "{\n", "p:2:1: RON has round brackets"),
            ("6,", "6, time_limit: 1e-9", "p:6:27: a time limit is from 0.001"),
            ("6,", "6, bbbv: (9, 3)", "p:6:21: a range of 3BV"),
            ("6,", "6, bbbv: (30, 40)", "p:6:21: a range of 3BV"),
            ("6,", "6, layers: 1001", "p:6:23: a side is 1 to 1000"),
            ("6,", "6, shape: [\"##\"]", "p:4:12: this differs from the `shape`"),
            ("6,", "6, clues: Hidden, guessing: Never", "p:6:22: logic needs numbers"),
            ("6,", "6, clues: Underfoot", "p:6:22: `Underfoot` needs"),
            ("6,", "6, time_limit: NaN", "p:6:27: a time limit is"),
            ("6,", "6, goal: Cross(from: (0, 0), to: (7, 0))", "p:6:21: 7,0 is not a cell"),
            (
                "6,",
                "29, goal: Cross(from: (0, 0), to: (6, 0))",
                "p:6:12: to leave room for the walker, this board holds at most 28",
            ),
            ("6,", "6, goal: Cross(from: (0, 0), to: (0, 1), steps: Offsets([(1, 0)]))", "p:6:21: no steps lead"),
            ("    width: 7,\n", "", "p:2:1: the field `width` is missing"),
            ("    mines: 6,\n", "", "p:2:1: the field `mines` is missing"),
            ("\"Café\"", "Café", "p:3:11: expected text in"),
            ("\"Café\"", "\" \"", "p:3:11: the name is empty"),
            (")\n", "", "p:6:14: a bracket is not closed"),
        ] {
            let problem = Preset::parse(GOOD.replace(right, wrong).as_bytes(), "p").unwrap_err();
            let message = problem.within("p").to_string();
            assert!(message.starts_with(wanted), "{message}\n{wanted}");
        }
    }

    #[test]
    fn any_name_survives_being_kept() {
        let name = r#"a "b" \ 雷 ), mines: 1"#.to_owned();
        let file = PresetFile::plain(name, 4, 3, 2);
        assert_eq!(Preset::parse(file.text().as_bytes(), "").unwrap().file, file);
    }

    proptest::proptest! {
        #![proptest_config(crate::testing::seeded(2_000))]

        #[test]
        fn a_mistake_in_a_damaged_file_has_a_place(damage in crate::testing::damage()) {
            let problem = Preset::parse(&damage.done_to(GOOD.as_bytes()), "").err();
            assert!(problem.is_none_or(|problem| problem.place.is_some()));
        }
    }
}
