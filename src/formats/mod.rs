//! Reading and writing text: encodings, RON with places, boards and positions.

mod board;
mod decode;
mod position;
pub mod ron;

pub use self::{
    board::{Board, check_size, position_text},
    decode::{decode, parse_file, read_bounded, read_file, unreadable},
    position::{PositionReader, PositionText},
};
