//! Everything that a player has, in one file, to carry between machines. It is written a stored file at a time.

use std::io;

use super::{
    Bests, Days,
    bests_and_days::BestsAndDays,
    record::{RECORDS, REPLAYS},
    save::{SAVE, SAVES},
};
use crate::{
    content::{drafts::Drafts, mods, settings::Settings},
    logic::{
        formats::{
            self, EXPORT_HEAD, MAX_EXPORT_BYTES,
            checksummed_lines::{self, LineKind},
        },
        message::{Phrase, say},
        problem::Problem,
    },
    platform::storage::{Backend, Document, Stored, WriteQueue},
};

/// The head's body where the file closes with an [`END`] line. Without that, a cut between lines would not show.
pub(super) const HAS_END: &str = "to-end";
pub(super) const END: LineKind = LineKind { name: "end", version: 1 };
pub(super) const FILE: LineKind = LineKind { name: "file", version: 1 };
/// The most lines in an export, blank ones too: room for a million games.
pub(super) const MAX_LINES: usize = 4_500_000;

/// The most saves and mods in one, since each becomes a file of its own.
const MAX_FILES: usize = 2_000;
/// Besides those it has the settings, the bests, the days and the drafts.
const DOCUMENTS: usize = 4;

/// Refuses an export with too many `file` and `save` lines.
pub(super) fn require_few_files(count: usize) -> Result<(), Phrase> {
    if count > MAX_FILES + DOCUMENTS { Err(say!("import-too-many-files", limit = MAX_FILES)) } else { Ok(()) }
}

/// Writes an export to `out`. An export is whole or it fails. `settings` are the window's own, where they are ahead of
/// their file.
pub async fn export(
    files: &WriteQueue<impl Backend>,
    settings: &Settings,
    out: &mut dyn io::Write,
    notices: &mut Vec<Phrase>,
) -> Result<(), Phrase> {
    let (store, mut bytes, mut lines, mut file_count) = (&files.store, 0, 0, 0);
    let mut put = |text: &str| {
        let text: String = checksummed_lines::lines(text).flat_map(|line| [line, "\n"]).collect();
        bytes += text.len() as u64;
        lines += text.matches('\n').count();
        formats::require_within(bytes, MAX_EXPORT_BYTES)?;
        if lines > MAX_LINES {
            return Err(say!("export-too-many-lines", limit = MAX_LINES));
        }
        let is_file = |line: &&str| [FILE, SAVE].iter().any(|kind| line.split(' ').next() == Some(kind.name));
        file_count += text.lines().filter(is_file).count();
        require_few_files(file_count)?;
        out.write_all(text.as_bytes()).map_err(formats::unwritable)
    };
    let file = |key: &str, text: &str| FILE.line_of(&serde_json::to_string(&(key, text)).unwrap_or_default());

    let mut bests_and_days = BestsAndDays::open(store, notices);
    bests_and_days.refresh(files, notices).await;
    put(&EXPORT_HEAD.line_of(HAS_END))?;
    put(&file(Settings::KEY, &Document::text(settings)))?;
    put(&file(Bests::KEY, &Document::text(&bests_and_days.bests())))?;
    put(&file(Days::KEY, &Document::text(bests_and_days.stored_days())))?;
    let drafts = Document::<Drafts>::open(store, notices);
    if !drafts.0.is_empty() {
        put(&file(Drafts::KEY, &Document::text(&*drafts)))?;
    }
    for key in mods::own_files(store) {
        let bytes = store.read(&key).map_err(|error| Problem::of(store.locate(&key), formats::unreadable(&error)))?;
        match formats::decode(&bytes) {
            Ok(text) => put(&file(&key, &text))?,
            Err(problem) => {
                notices.push(say!("export-left-out", problem = Phrase::from(problem.within(store.locate(&key)))))
            }
        }
    }
    // A game that ends meanwhile goes from the first of these folders to the others, and so is not missed.
    for folder in [SAVES, RECORDS, REPLAYS] {
        for key in files.list(folder).await? {
            put(&files.read(&key).await?)?;
        }
    }
    put(&END.line_of("-"))
}
