//! Reads EVFS, Metasweeper's set of games: EVF files, one after another.

use super::{Tape, evf, limits::MAX_EVENTS};
use crate::{formats::Bytes, locale::say, problem::Problem};

/// Over 4,000 Expert games.
const MAX_CELLS_IN_ALL: u32 = 2_000_000;
const MAX_GAMES: usize = 25_000;

pub(super) fn read(file: &[u8]) -> Result<Vec<Tape>, Problem> {
    let bytes = &mut Bytes::new(file);
    if let version @ 1.. = bytes.byte()? {
        return Err(bytes.fault(say!("replay-version", format = "EVFS", version = version)));
    }
    let checksum = bytes.number(2)?;
    let (mut tapes, mut cells, mut events) = (Vec::new(), 0, 0);
    while !bytes.rest().is_empty() {
        bytes.terminated()?;
        let tape = evf::read(bytes.counted(4)?).and_then(|recording| recording.play());
        let tape = tape.map_err(|problem| say!("replay-in-set", number = tapes.len() + 1, cause = problem.cause))?;
        bytes.take(checksum as usize)?;
        cells += tape.rules.grid().span();
        events += tape.log.events().len();
        if tapes.len() == MAX_GAMES || cells > MAX_CELLS_IN_ALL || events > MAX_EVENTS {
            return Err(
                say!("replay-set-too-large", games = MAX_GAMES, cells = MAX_CELLS_IN_ALL, events = MAX_EVENTS).into()
            );
        }
        tapes.push(tape);
    }
    if tapes.is_empty() { Err(say!("replay-no-events").into()) } else { Ok(tapes) }
}
