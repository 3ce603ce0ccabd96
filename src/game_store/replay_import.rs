//! Imports replay files, such as another clone's, as a history of their own. They are turned into the lines of an
//! export.

use std::{collections::HashSet, io};

use super::{
    Ending, Imported, Ranking, Record, Standing,
    export::{END, HAS_END},
    import,
};
use crate::{
    content::setup::{IMPORTED, hash, rules_key},
    logic::{
        formats::{self, EXPORT_HEAD, MAX_REPLAY_BYTES},
        message::{Phrase, say},
        problem::Problem,
        replay::{Replay, ReplayLabel},
    },
    platform::storage::{Backend, Upload, Write, WriteQueue},
};

/// So many files that cannot be read are named, and the rest are only counted.
const MOST_NAMED: usize = 3;

/// The games that one import has met so far.
#[derive(Default)]
struct SeenGames {
    ids: HashSet<u64>,
    repeats: usize,
}

/// `before_each` is called for each file, and stops the import by failing.
pub async fn import_replays(
    files: &mut WriteQueue<impl Backend>,
    uploads: Vec<Upload>,
    mut before_each: impl FnMut() -> io::Result<()>,
) -> Imported {
    let (mut head, mut end) = (Some(EXPORT_HEAD.line_of(HAS_END)), Some(END.line_of("-")));
    let count = uploads.len();
    let (mut uploads, mut unread, mut seen) = (uploads.into_iter(), Vec::new(), SeenGames::default());
    let next = async || {
        if let Some(head) = head.take() {
            return Ok(head.into_bytes());
        }
        for upload in uploads.by_ref() {
            before_each()?;
            match lines_of(&upload, &mut seen).await {
                Ok(lines) if lines.is_empty() => {}
                Ok(lines) => return Ok(lines.into_bytes()),
                Err(problem) => unread.push(Phrase::from(problem.within(upload.name()))),
            }
        }
        Ok(end.take().unwrap_or_default().into_bytes())
    };
    let mut imported = import(files, next).await;
    imported.known += seen.repeats;
    imported.has_read_nothing = unread.len() == count;
    imported.notices.extend((unread.len() > MOST_NAMED).then(|| say!("import-unread", count = unread.len())));
    imported.notices.extend(unread.into_iter().take(MOST_NAMED));
    imported
}

async fn lines_of(upload: &Upload, seen: &mut SeenGames) -> Result<String, Problem> {
    let (mut next, mut bytes) = (upload.open()?, Vec::new());
    while let piece @ [_, ..] = &next().await.map_err(|error| formats::unreadable(&error))?[..] {
        bytes.extend(piece);
        formats::require_within(bytes.len() as u64, MAX_REPLAY_BYTES)?;
    }
    let (mut lines, mut ids) = (String::new(), Vec::new());
    for replay in Replay::read_all(&upload.name(), &bytes)? {
        let ending = ending_of(replay, upload.modified_ms());
        if seen.ids.contains(&ending.id) {
            seen.repeats += 1;
            continue;
        }
        let record = Record::of(&ending);
        for write in [record.line(), record.replay_line(&ending.replay)?] {
            if let Write::Append(_, line) = write {
                lines += &line;
            }
        }
        ids.push(ending.id);
    }
    seen.ids.extend(ids);
    Ok(lines)
}

/// Its id follows from its mines and its moves, so that a second import adds nothing, even in another format.
fn ending_of(mut replay: Replay, modified_ms: i64) -> Ending {
    let label = std::mem::take(&mut replay.label);
    let moves = replay.log.events().iter().filter_map(|(ms, event)| Some([*ms, event.action()?.cell()?.into()]));
    let mines = replay.log.deal.iter().flat_map(|deal| &deal.mines).map(|&mine| u64::from(mine));
    let id = hash(rules_key(&replay.rules).bytes().chain(mines.chain(moves.flatten()).flat_map(u64::to_le_bytes)));
    let ended = if label.ended > 0 { label.ended } else { modified_ms };
    let practice = Ranking::of_import(label.assisted);
    replay.label = ReplayLabel { preset: IMPORTED.into(), name: IMPORTED.into(), ended, ..label };
    Ending { id, replay, standing: Standing { practice, ..Standing::default() }, abandoned: false }
}
