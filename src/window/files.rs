//! What to do with a file that was dropped or picked, whichever platform it came from.

use std::sync::Arc;

use crate::{
    formats::{self, Board},
    play::{Filing, Request},
    problem::Problem,
    records::bundle,
    replay::{self, Tape},
    screens::Intent,
    setup::Options,
};

pub fn size_limit(name: &str) -> u64 {
    match () {
        _ if formats::extension(name) == bundle::EXTENSION => bundle::MAX_BYTES,
        _ if replay::is_replay(name) => replay::MAX_REPLAY_BYTES,
        _ => formats::MAX_FILE_BYTES,
    }
}

/// An export, a replay or a board. Mods are each platform's own matter.
pub fn open(name: &str, bytes: &[u8]) -> Result<Intent, Problem> {
    if formats::extension(name) == bundle::EXTENSION {
        return Ok(Intent::File(Filing::Import(name.into(), String::from_utf8_lossy(bytes).into())));
    }
    Ok(Intent::Play(match replay::is_replay(name) {
        true => Request::Watch(Arc::new(Tape::read(name, bytes)?)),
        false => Request::Choose(Options { board: Some(Arc::new(Board::decode(name, bytes)?)), ..Options::default() }),
    }))
}
