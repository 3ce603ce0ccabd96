//! Records, as they are read from their files.

use std::collections::HashSet;

use super::{
    Record,
    record::{CONTINUATION, RECORD, RECORDS},
};
use crate::{
    logic::{
        formats::checksummed_lines::{self, CheckedLine},
        message::{Phrase, say},
    },
    platform::storage::{Backend, WriteQueue},
};

/// The most bytes in a record's body, far more than any name and rules take.
const LONGEST_RECORD: usize = 16_384;

#[derive(Debug, Default)]
pub struct History {
    /// One record for each game, the oldest first.
    pub records: Vec<Record>,
    pub(super) continuations: Vec<Record>,
    /// Why some files could not be read at all.
    pub failures: Vec<Phrase>,
    damaged: usize,
    newer: usize,
}

/// Reads the line of a record or a continuation. The error says what any other line is.
fn read_line(line: &str) -> Result<Record, CheckedLine<'_>> {
    let kind = if line.starts_with(CONTINUATION.name) { CONTINUATION } else { RECORD };
    match kind.check(line) {
        CheckedLine::Body(body) => read_body(body).ok_or(CheckedLine::Damaged),
        other => Err(other),
    }
}

/// Reads the body of such a line, whose checksum has been checked.
pub(super) fn read_body(body: &str) -> Option<Record> {
    if body.len() <= LONGEST_RECORD { serde_json::from_str(body).ok() } else { None }
}

impl History {
    /// The records in the text of one file.
    pub fn read(text: &str) -> Self {
        let mut history = Self::default();
        history.add(text);
        history
    }

    /// Reads the records of the whole store.
    pub async fn load(files: &WriteQueue<impl Backend>) -> Self {
        let mut history = Self::default();
        let keys = files.list(RECORDS).await.map_err(|cause| history.failures.push(cause)).unwrap_or_default();
        for read in Vec::from_iter(keys.iter().map(|key| files.read(key))) {
            match read.await {
                Ok(text) => history.add(&text),
                Err(cause) => history.failures.push(cause),
            }
        }
        history.records.sort_by_cached_key(|record| (record.ended, record.id));
        history
    }

    /// Adds the records of one file, each game once. All the lines of a game are in one file, so a file's repeats are
    /// all that there are.
    fn add(&mut self, text: &str) {
        let mut read = Vec::new();
        for line in checksummed_lines::lines(text) {
            match read_line(line) {
                Ok(record) => read.push(record),
                Err(CheckedLine::Damaged) => self.damaged += 1,
                Err(CheckedLine::Newer) => self.newer += 1,
                Err(_) => {}
            }
        }
        read.sort_by_key(Record::precedence);
        let mut seen = HashSet::new();
        for record in read.into_iter().filter(|record| seen.insert(record.id)) {
            if record.standing.counted { &mut self.continuations } else { &mut self.records }.push(record);
        }
    }

    /// Every game that has ended, whether or not it is in a table.
    pub(super) fn endings(&self) -> impl Iterator<Item = &Record> {
        self.records.iter().chain(&self.continuations)
    }

    /// Messages about the files and lines that could not be read.
    pub fn complaints(&self) -> impl Iterator<Item = Phrase> {
        let failed = self.failures.first().map(|first| say!("records-incomplete", cause = first.clone()));
        let damaged = (self.damaged > 0).then(|| say!("records-damaged", count = self.damaged));
        [failed, damaged, (self.newer > 0).then(|| say!("records-newer", count = self.newer))].into_iter().flatten()
    }
}
