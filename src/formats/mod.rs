//! Reading and writing text: encodings, RON with places, boards and positions.

mod board;
mod decode;
mod position;
pub mod ron;

pub use self::{
    board::{Board, check_size, position_text},
    decode::{MAX_FILE_BYTES, decode, parse_file, read_bounded, read_file, too_large, unreadable},
    position::{PositionReader, PositionText},
};
