//! Bests, solved puzzles and daily results, as they follow from the records now. Only files that have changed are read
//! again.

use std::collections::BTreeMap;

use super::{Bests, Days, History, SaveHead, Solved, Standing, daily::Win, record::RECORDS};
use crate::{
    logic::message::Phrase,
    platform::storage::{Backend, Document, Store, WriteQueue},
};

/// What one file of records adds to them.
struct FileResults {
    size: Option<u64>,
    bests: Bests,
    solved: Solved,
    /// The tries at daily boards, each with its win if it had one.
    tries: Vec<(Standing, Option<Win>)>,
}

pub(super) struct BestsAndDays {
    stored_bests: Document<Bests>,
    stored_days: Document<Days>,
    by_file: BTreeMap<String, FileResults>,
}

impl BestsAndDays {
    pub fn open(store: &Store, notices: &mut Vec<Phrase>) -> Self {
        Self {
            stored_bests: Document::open(store, notices),
            stored_days: Document::open(store, notices),
            by_file: BTreeMap::new(),
        }
    }

    /// Reads the files of records that have changed. One that cannot be read adds what it added last.
    pub async fn refresh(&mut self, files: &WriteQueue<impl Backend>, notices: &mut Vec<Phrase>) {
        self.stored_bests.reload(&files.store, notices);
        self.stored_days.reload(&files.store, notices);
        let Ok(sizes) = files.sizes(RECORDS).await else { return };
        self.by_file.retain(|key, _| sizes.contains_key(key));
        let is_known =
            |key: &String, size: Option<u64>| size.is_some() && self.by_file.get(key).is_some_and(|it| it.size == size);
        let changed = sizes.iter().filter(|&(key, &size)| !is_known(key, size));
        for (key, size, read) in Vec::from_iter(changed.map(|(key, &size)| (key, size, files.read(key)))) {
            let Ok(history) = read.await.map(|text| History::read(&text)) else { continue };
            let mut bests = Bests::default();
            history.records.iter().for_each(|record| _ = bests.offer(record));
            let mut solved = Solved::default();
            history.endings().for_each(|record| solved.offer(record));
            let tries = history.endings().filter(|record| record.standing.daily.is_some());
            let tries = tries
                .map(|it| {
                    (it.standing.clone(), it.tally.won.then_some(Win { ended: it.ended, time_ms: it.tally.time_ms }))
                })
                .collect();
            self.by_file.insert(key.clone(), FileResults { size, bests, solved, tries });
        }
    }

    pub fn bests(&self) -> Bests {
        let mut bests = self.stored_bests.clone();
        self.by_file.values().for_each(|file| bests.merge(&file.bests));
        bests
    }

    pub fn solved(&self) -> Solved {
        let mut solved = Solved::default();
        self.by_file.values().for_each(|file| solved.merge(&file.solved));
        solved
    }

    pub fn stored_days(&self) -> &Days {
        &self.stored_days
    }

    /// The results at the daily boards. A try that is still under way counts too, with any help that it has had.
    pub fn days<'a>(&'a self, unfinished: impl Iterator<Item = &'a SaveHead>) -> Days {
        let ended = self.by_file.values().flat_map(|file| &file.tries).map(|(standing, won)| (standing, *won));
        self.stored_days.clone().with_games(ended.chain(unfinished.map(|save| (&save.progress.standing, None))))
    }

    /// Brings the file of bests up to the records, so that the next start has them at once.
    pub fn store_bests(&mut self, store: &Store, notices: &mut Vec<Phrase>) {
        let bests = self.bests();
        if bests != *self.stored_bests || self.stored_bests.is_unwritten() {
            self.stored_bests.update(store, notices, |stored| stored.merge(&bests));
        }
    }
}
