//! Reading and writing files: their kinds, encodings, RON with places, boards, positions and stored lines.

mod board;
mod board_link;
mod bytes;
pub mod checksummed_lines;
mod color;
mod file;
mod kind;
mod mbf;
mod position;
pub mod ron;
mod rows;
mod text;

pub use self::{
    board::{BoardFile, position_text},
    bytes::{Bytes, push_varying},
    color::parse_color,
    file::{
        MAX_EXPORT_BYTES, MAX_FILE_BYTES, MAX_REPLAY_BYTES, parse_file, read_file, require_within, unreadable,
        unwritable,
    },
    kind::{EXPORT_EXTENSION, EXPORT_HEAD, FileKind, REPLAY_LINE, ReplayFormat, extension, replay_extensions},
    mbf::byte_sized,
    position::PositionReader,
    rows::check_size,
    text::{Lines, decode, decode_any, decode_utf8},
};
