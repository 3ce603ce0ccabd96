//! Adds what is new in an export, a line at a time, and loses nothing that is here. Doing it again mends an interrupted
//! one.

use std::{
    collections::{BTreeMap, HashMap, HashSet},
    io,
};

use super::{
    Bests, Days, History, Save,
    export::{END, FILE, HAS_END, MAX_LINES, require_few_files},
    history::read_body,
    record::{CONTINUATION, Precedence, RECORD, REPLAY, records_key, replays_key, split_id},
    save::{ASIDE, MOVES, SAVE, SAVES},
};
use crate::{
    content::{drafts::Drafts, mods, settings::Settings},
    logic::{
        formats::{
            self, Lines, MAX_EXPORT_BYTES, MAX_REPLAY_BYTES,
            checksummed_lines::{self, CheckedLine},
        },
        message::{Phrase, say},
        problem::Problem,
    },
    platform::storage::{Backend, Document, Stored, Write, WriteQueue},
};

/// The longest line of an export. A save's line has a replay, and up to two boards of a million cells.
const LONGEST_LINE: u64 = MAX_REPLAY_BYTES + (8 << 20);
/// Lines are gathered up to this size before they are written.
const BATCH_BYTES: usize = 8 << 20;

#[derive(Debug, Default)]
pub struct Imported {
    /// Every one of the replays was refused.
    #[cfg_attr(target_family = "wasm", allow(dead_code))]
    pub has_read_nothing: bool,
    pub games: usize,
    pub known: usize,
    /// Replays of games that were here without them.
    pub replays: usize,
    /// Unfinished games that were new, or further on than here.
    pub saves: usize,
    pub mods: usize,
    pub took_settings: bool,
    pub notices: Vec<Phrase>,
    /// Why it stopped short of a whole export.
    pub failure: Option<Problem>,
}

impl Imported {
    /// What was imported, as a sentence. `None` where the import failed before it found a game.
    pub fn summary(&self) -> Option<Phrase> {
        let games = say!("imported", count = self.games, known = self.known);
        let summary =
            if self.replays > 0 { say!("imported-replays", games = games, count = self.replays) } else { games };
        let summary =
            if self.saves > 0 { say!("imported-saves", games = summary, count = self.saves) } else { summary };
        let summary = if self.mods > 0 { say!("imported-mods", games = summary, count = self.mods) } else { summary };
        let summary = if self.took_settings { say!("imported-settings", games = summary) } else { summary };
        (self.failure.is_none() || self.games + self.known + self.saves + self.mods > 0).then_some(summary)
    }
}

struct Importer<'a, B> {
    files: &'a mut WriteQueue<B>,
    report: Imported,
    /// The keys of the stored files and documents that have been looked at.
    looked_at: HashSet<String>,
    endings: HashMap<u64, Precedence>,
    /// The replays that are stored or gathered, each as its game's id and a checksum.
    replays: HashSet<(u64, u32)>,
    new_games: HashSet<u64>,
    saves: HashSet<String>,
    /// The id and the text so far of the save whose lines are being read.
    save: Option<(u64, String)>,
    appends: BTreeMap<String, String>,
    gathered: usize,
    file_count: usize,
    damaged: usize,
    newer: usize,
    saves_left: usize,
    /// Whether the head promises an end, and whether the last line so far could be the last of a whole file.
    has_end: Option<bool>,
    is_whole: bool,
}

/// Imports a file. `next` gives its bytes, and none at its end. What came before a failure stays imported.
pub async fn import(files: &mut WriteQueue<impl Backend>, next: impl AsyncFnMut() -> io::Result<Vec<u8>>) -> Imported {
    let mut importer = Importer {
        files,
        report: Imported::default(),
        looked_at: HashSet::new(),
        endings: HashMap::new(),
        replays: HashSet::new(),
        new_games: HashSet::new(),
        saves: HashSet::new(),
        save: None,
        appends: BTreeMap::new(),
        gathered: 0,
        file_count: 0,
        damaged: 0,
        newer: 0,
        saves_left: 0,
        has_end: None,
        is_whole: false,
    };
    let read = importer.read(next).await;
    let written = importer.write_gathered().await;
    let Importer { mut report, damaged, newer, saves_left, .. } = importer;
    if saves_left > 0 {
        report.notices.push(say!("import-saves-left", count = saves_left));
    }
    if damaged > 0 {
        report.notices.push(say!("import-damaged", count = damaged));
    }
    if newer > 0 {
        report.notices.push(say!("import-newer", count = newer));
    }
    report.failure = written.map_err(Problem::from).and(read).err();
    report
}

/// The text to store where `theirs` goes on from `own`, and `None` where it adds nothing. Fails where the two have
/// parted.
fn further_save(own: &str, theirs: &str) -> Result<Option<String>, ()> {
    if checksummed_lines::lines(theirs)
        .zip(checksummed_lines::lines(own).chain([""]))
        .all(|(theirs, own)| theirs == own)
    {
        return Ok(None);
    }
    let (Ok(own), Ok(mut theirs)) = (Save::read(own), Save::read(theirs)) else { return Err(()) };
    if own.goes_on_from(&theirs) {
        return Ok(None);
    }
    theirs.standing.practice.note_all(&own.standing.practice);
    theirs.text().ok().filter(|_| theirs.goes_on_from(&own)).map(Some).ok_or(())
}

impl<B: Backend> Importer<'_, B> {
    async fn read(&mut self, mut next: impl AsyncFnMut() -> io::Result<Vec<u8>>) -> Result<(), Problem> {
        if self.files.is_newer() {
            return Err(say!("import-refused").into());
        }
        self.saves = self.files.list(SAVES).await?.into_iter().collect();
        let (mut lines, mut size) = (Lines::new(LONGEST_LINE), 0);
        while !lines.is_over() {
            let bytes = next().await.map_err(|error| formats::unreadable(&error))?;
            size += bytes.len() as u64;
            formats::require_within(size, MAX_EXPORT_BYTES)?;
            lines.push(&bytes);
            while let Some(line) = lines.next_line()? {
                if !line.trim_ascii().is_empty() {
                    self.take(line.trim_ascii()).await?;
                }
            }
            if lines.number > MAX_LINES {
                return Err(say!("export-too-many-lines", limit = MAX_LINES).into());
            }
        }
        self.write_save().await?;
        match self.has_end {
            None => Err(say!("file-damaged").into()),
            Some(_) if self.is_whole => Ok(()),
            Some(_) => {
                // The torn line at the cut is no damage of its own.
                self.damaged = self.damaged.saturating_sub(1);
                Err(say!("import-cut").into())
            }
        }
    }

    async fn take(&mut self, line: &str) -> Result<(), Phrase> {
        let Some(has_end) = self.has_end else {
            let has_end = formats::EXPORT_HEAD.only(line)? == HAS_END;
            self.has_end = Some(has_end);
            self.is_whole = !has_end;
            return Ok(());
        };
        let kinds = [RECORD, CONTINUATION, REPLAY, SAVE, MOVES, FILE, END];
        let kind = kinds.into_iter().find(|kind| line.split(' ').next() == Some(kind.name)).unwrap_or(ASIDE);
        let checked = kind.check(line);
        self.is_whole = checked != CheckedLine::Damaged && (kind == END || !has_end);
        match checked {
            CheckedLine::Damaged => self.damaged += 1,
            CheckedLine::Newer => self.newer += 1,
            CheckedLine::Other => {}
            CheckedLine::Body(body) => match (kind, split_id(body)) {
                (RECORD | CONTINUATION, _) => self.take_record(body, line).await?,
                (REPLAY, Some((id, _))) => self.take_replay(id, line).await?,
                (SAVE, Some((id, _))) => {
                    self.write_save().await?;
                    self.count_file()?;
                    self.save = Some((id, format!("\n{line}\n")));
                }
                (MOVES, Some((id, _))) if let Some((_, text)) = self.save.as_mut().filter(|save| save.0 == id) => {
                    text.extend([line, "\n"]);
                    formats::require_within(text.len() as u64, 2 * MAX_REPLAY_BYTES)?;
                }
                (FILE, _) if let Ok((key, text)) = serde_json::from_str::<(String, String)>(body) => {
                    self.count_file()?;
                    self.take_file(&key, &text)?;
                }
                _ => {}
            },
        }
        if self.gathered >= BATCH_BYTES { self.write_gathered().await } else { Ok(()) }
    }

    fn count_file(&mut self) -> Result<(), Phrase> {
        self.file_count += 1;
        require_few_files(self.file_count)
    }

    /// A stored file's text, the first time that it is asked for.
    async fn unseen(&mut self, key: &str) -> Result<String, Phrase> {
        if self.looked_at.insert(key.into()) { self.files.read(key).await } else { Ok(String::new()) }
    }

    async fn ending(&mut self, id: u64) -> Result<Option<Precedence>, Phrase> {
        let history = History::read(&self.unseen(&records_key(id)).await?);
        self.endings.extend(history.endings().map(|record| (record.id, record.precedence())));
        Ok(self.endings.get(&id).copied())
    }

    async fn take_record(&mut self, body: &str, line: &str) -> Result<(), Phrase> {
        let Some(record) = read_body(body) else {
            self.damaged += 1;
            return Ok(());
        };
        let is_new = self.ending(record.id).await?.is_none_or(|known| record.precedence() < known);
        if is_new {
            self.endings.insert(record.id, record.precedence());
            self.gather(records_key(record.id), line);
        }
        match (record.standing.counted || self.new_games.contains(&record.id), is_new) {
            (true, _) => {}
            (false, true) => self.report.games += usize::from(self.new_games.insert(record.id)),
            (false, false) => self.report.known += 1,
        }
        Ok(())
    }

    async fn take_replay(&mut self, id: u64, line: &str) -> Result<(), Phrase> {
        let stored = self.unseen(&replays_key(id)).await?;
        for line in checksummed_lines::lines(&stored) {
            if let CheckedLine::Body(body) = REPLAY.check(line) {
                self.replays.extend(split_id(body).map(|(id, _)| id).zip(checksummed_lines::checksum_of(line)));
            }
        }
        if checksummed_lines::checksum_of(line).is_some_and(|checksum| self.replays.insert((id, checksum))) {
            self.report.replays += usize::from(self.endings.contains_key(&id) && !self.new_games.contains(&id));
            self.gather(replays_key(id), line);
        }
        Ok(())
    }

    fn gather(&mut self, key: String, line: &str) {
        self.appends.entry(key).or_default().extend(["\n", line, "\n"]);
        self.gathered += line.len();
    }

    async fn write_gathered(&mut self) -> Result<(), Phrase> {
        self.gathered = 0;
        for (key, text) in std::mem::take(&mut self.appends) {
            if let Err(cause) = self.files.write_now(&Write::Append(key, text)).await {
                // Nobody knows how many of those that were counted are there.
                self.report = Imported {
                    notices: std::mem::take(&mut self.report.notices),
                    took_settings: self.report.took_settings,
                    ..Imported::default()
                };
                return Err(cause);
            }
        }
        Ok(())
    }

    /// Stores the save that has been read among the unfinished games, unless that game has ended here.
    async fn write_save(&mut self) -> Result<(), Phrase> {
        let Some((id, text)) = self.save.take() else { return Ok(()) };
        let key = Save::key(id);
        if self.ending(id).await?.is_some() || !self.looked_at.insert(key.clone()) {
            return Ok(());
        }
        let (is_here, lock) = (self.saves.contains(&key), self.files.backend.lock(&key).await);
        match if is_here { further_save(&self.files.read(&key).await?, &text) } else { Ok(Some(text)) } {
            Ok(None) => {}
            Ok(Some(text)) if lock.is_some() || !is_here => {
                self.files.write_now(&Write::Replace(key, text + &ASIDE.line_of(&id.to_string()))).await?;
                self.report.saves += 1;
            }
            Ok(Some(_)) | Err(()) => self.saves_left += 1,
        }
        Ok(())
    }

    fn take_file(&mut self, key: &str, text: &str) -> Result<(), Phrase> {
        if text.len() as u64 > formats::MAX_FILE_BYTES || !self.looked_at.insert(format!("file {key}")) {
            return Ok(());
        }
        match key {
            Bests::KEY => _ = self.merge(text, Bests::merge),
            Days::KEY => _ = self.merge(text, Days::merge),
            Drafts::KEY => _ = self.merge(text, Drafts::merge),
            Settings::KEY => {
                let take = |own: &mut Settings, theirs: &Settings| {
                    if own.is_untouched() {
                        own.clone_from(theirs);
                    }
                };
                self.report.took_settings = self.merge(text, take);
            }
            _ => {
                let notice = mods::add_own_file(&self.files.store, key, text, &mut self.report.mods)?;
                self.report.notices.extend(notice);
            }
        }
        Ok(())
    }

    /// Merges an imported document into the stored one, and says whether that changed it.
    fn merge<T: Stored + PartialEq>(&mut self, text: &str, merge: impl Fn(&mut T, &T)) -> bool {
        let (store, notices) = (&self.files.store, &mut self.report.notices);
        let Some(theirs) = Document::<T>::parse(text) else {
            notices.push(say!("import-file-left-out", file = T::KEY));
            return false;
        };
        let mut own = Document::<T>::open(store, notices);
        let mut merged = own.clone();
        merge(&mut merged, &theirs);
        let is_changed = merged != *own;
        if is_changed {
            own.update(store, notices, |own| merge(own, &theirs));
        }
        is_changed
    }
}
