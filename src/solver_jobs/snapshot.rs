//! A copy of a game as it stands, and how that, rules and replays are written for a web worker.

use std::sync::Arc;

use base64::{Engine, prelude::BASE64_STANDARD};
use bevy::prelude::*;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};

use crate::logic::{
    generate,
    replay::Replay,
    rules::{CellState, Cells, CellsMut, FlatCells, GameState, Mark, Rules},
    solver::{self, Position},
};

/// The largest board that is even looked at within a frame.
const MOST_CELLS_IN_A_FRAME: u32 = 2_500;

#[derive(Clone, Debug, PartialEq)]
pub struct Snapshot {
    pub game: GameState,
    pub cells: FlatCells,
}

pub fn fits_a_frame(rules: &Rules) -> bool {
    rules.grid().span() <= MOST_CELLS_IN_A_FRAME && rules.topology.most_neighbours() <= generate::MOST_USUAL_NEIGHBOURS
}

impl Snapshot {
    pub fn position(&self) -> Position {
        Position::of(&self.game, &self.cells)
    }

    /// Whether the solver takes only microseconds over it, as it does over nearly every position.
    pub fn is_easy(&self) -> bool {
        fits_a_frame(self.game.rules()) && solver::is_easy(&self.position())
    }
}

const MARKS: [Mark; 5] = [Mark::None, Mark::Flag, Mark::Question, Mark::PencilMine, Mark::PencilSafe];

/// Its cells are two bytes each, in Base64: the count, and then the rest.
impl Serialize for Snapshot {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let states = (0..self.game.rules().grid().span()).map(|cell| self.cells.get(cell));
        let bytes =
            states.flat_map(|it| [it.count, u8::from(it.mine) | u8::from(it.covered) << 1 | (it.mark as u8) << 2]);
        (&self.game, BASE64_STANDARD.encode(Vec::from_iter(bytes))).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Snapshot {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (game, text) = <(GameState, String)>::deserialize(deserializer)?;
        let (bytes, span) = (BASE64_STANDARD.decode(text).map_err(de::Error::custom)?, game.rules().grid().span());
        let mut cells = FlatCells::new(span);
        for (cell, &[count, rest]) in (0..span).zip(bytes.as_chunks().0) {
            let mark = MARKS[usize::from(rest >> 2) % MARKS.len()];
            cells.set(cell, CellState { count, mine: rest & 1 != 0, covered: rest & 2 != 0, mark });
        }
        Ok(Self { game, cells })
    }
}

/// For `#[serde(with)]`: a replay in its stored form.
pub mod packed_replay {
    use super::*;

    pub fn serialize<S: Serializer>(replay: &Replay, serializer: S) -> Result<S::Ok, S::Error> {
        replay.packed().map_err(ser::Error::custom)?.serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Arc<Replay>, D::Error> {
        Replay::unpack(&String::deserialize(deserializer)?).map(Arc::new).map_err(de::Error::custom)
    }
}
