//! Reading and writing files: encodings, RON with places, boards, positions and stored lines.

mod board;
mod bytes;
mod decode;
mod mbf;
mod position;
pub mod ron;
pub mod sealed;

pub use self::{
    board::{Board, check_size, position_text},
    bytes::{Bytes, push_varying},
    decode::{MAX_FILE_BYTES, decode, extension, parse_file, read_bounded, read_file, require_within, unreadable},
    mbf::byte_sized,
    position::{PositionReader, PositionText},
};
