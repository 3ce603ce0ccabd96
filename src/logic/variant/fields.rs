//! The fields of a preset that invent a game, as they are written. `docs/rules.md` explains each.

use std::collections::BTreeMap;

use serde::{Deserialize, Deserializer, Serialize, de};

use crate::logic::{message::say, rules::Neighbours};

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct VariantFields {
    pub counts: Counts,
    pub weights: Option<Vec<Vec<i32>>>,
    pub shown: Shown,
    pub silent: Option<f64>,
    pub laws: Vec<Law>,
    pub totals: Vec<TotalField>,
}

/// What a number's value is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
pub enum Counts {
    #[default]
    Sum,
    Runs,
    LongestRun,
    RunLengths,
    Sight,
}

/// How a value becomes a label.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
pub enum Shown {
    #[default]
    Exact,
    Absolute,
    Modulo(u32),
    OffBy(u32),
    Table(#[serde(deserialize_with = "table_without_repeats")] Table),
}

type Table = BTreeMap<i32, Vec<String>>;

/// A map by itself would keep the last of two entries for a value, and say nothing.
fn table_without_repeats<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Table, D::Error> {
    struct Entries;
    impl<'de> de::Visitor<'de> for Entries {
        type Value = Table;

        fn expecting(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
            out.write_str("a table")
        }

        fn visit_map<A: de::MapAccess<'de>>(self, mut entries: A) -> Result<Table, A::Error> {
            let mut table = Table::new();
            while let Some((value, labels)) = entries.next_entry()? {
                if table.insert(value, labels).is_some() {
                    return Err(de::Error::custom(say!("table-repeated", value = value)));
                }
            }
            Ok(table)
        }
    }
    deserializer.deserialize_map(Entries)
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub enum Law {
    Never {
        pattern: Vec<String>,
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        turned: bool,
    },
    EachMine {
        among: Neighbours,
        has: Vec<u32>,
        #[serde(skip_serializing_if = "Option::is_none")]
        on: Option<Vec<String>>,
    },
    EachRow {
        #[serde(skip_serializing_if = "Option::is_none")]
        has: Option<Vec<u32>>,
        #[serde(skip_serializing_if = "Option::is_none")]
        runs: Option<Vec<u32>>,
    },
    EachColumn {
        #[serde(skip_serializing_if = "Option::is_none")]
        has: Option<Vec<u32>>,
        #[serde(skip_serializing_if = "Option::is_none")]
        runs: Option<Vec<u32>>,
    },
    Groups {
        of: Members,
        joined: Neighbours,
        #[serde(skip_serializing_if = "Option::is_none")]
        count: Option<Vec<u32>>,
        #[serde(skip_serializing_if = "Option::is_none")]
        size: Option<Vec<u32>>,
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        at_edge: bool,
    },
}

/// The cells that form groups.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub enum Members {
    Mines,
    Safe,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub enum TotalField {
    Rows,
    Columns,
    Region {
        cells: Vec<(u32, u32)>,
        color: String,
    },
    /// Its figure stands before its first cell.
    Line {
        cells: Vec<(u32, u32)>,
    },
}

/// The entry for a cell in rows that repeat over the board. They must be of one length, and not empty.
pub fn repeated<Row: AsRef<[T]>, T: Copy>(rows: &[Row], (x, y): (u32, u32)) -> T {
    let row = rows[y as usize % rows.len()].as_ref();
    row[x as usize % row.len()]
}

/// Whether a count is among those that a law allows. A list that is left out allows any.
pub fn allows(list: &Option<Vec<u32>>, count: u32) -> bool {
    list.as_ref().is_none_or(|list| list.contains(&count))
}

impl VariantFields {
    /// Whether a value only packs several counts into one number, and so means little to a player.
    pub fn packs_counts(&self) -> bool {
        self.counts == Counts::RunLengths || self.weights.is_some() && matches!(self.shown, Shown::Table(_))
    }
}
