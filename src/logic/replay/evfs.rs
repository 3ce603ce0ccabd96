//! Reads EVFS, Metasweeper's set of games: EVF files, one after another.

use super::{Replay, evf, limits::MAX_EVENTS};
use crate::logic::{formats::Bytes, message::say, problem::Problem};

/// The most cells that the games of one set may have together: over 4,000 Expert games.
const MAX_CELLS_IN_ALL: u32 = 2_000_000;
const MAX_GAMES: usize = 25_000;

pub(super) fn read(file: &[u8]) -> Result<Vec<Replay>, Problem> {
    let bytes = &mut Bytes::new(file);
    if let version @ 1.. = bytes.byte()? {
        return Err(bytes.fault(say!("replay-version", format = "EVFS", version = version)));
    }
    let checksum = bytes.number(2)?;
    let (mut replays, mut cells, mut events) = (Vec::new(), 0, 0);
    while !bytes.rest().is_empty() {
        bytes.terminated()?;
        let replay = evf::read(bytes.counted(4)?).and_then(|recording| recording.play());
        let replay =
            replay.map_err(|problem| say!("replay-in-set", number = replays.len() + 1, cause = problem.cause))?;
        bytes.take(checksum as usize)?;
        cells += replay.rules.grid().span();
        events += replay.log.events().len();
        if replays.len() == MAX_GAMES || cells > MAX_CELLS_IN_ALL || events > MAX_EVENTS {
            return Err(
                say!("replay-set-too-large", games = MAX_GAMES, cells = MAX_CELLS_IN_ALL, events = MAX_EVENTS).into()
            );
        }
        replays.push(replay);
    }
    if replays.is_empty() { Err(say!("replay-no-events").into()) } else { Ok(replays) }
}
