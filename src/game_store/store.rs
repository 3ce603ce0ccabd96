//! One window's access to the stored games: its save, its records, and what other windows have left.
//!
//! A game's id names its save and then its record. The record is written before the save is removed, and a save
//! whose id has a record is never offered, so an interruption at any point leaves the game there once.

use std::{collections::BTreeMap, sync::Arc};

use super::{
    Bests, Days, Ending, History, NewBests, Progress, Record, Save, SaveHead, Solved,
    bests_and_days::BestsAndDays,
    record::{records_key, replays_key},
    save::{ASIDE, SAVES},
};
use crate::{
    logic::{
        message::{Phrase, say},
        replay::{Replay, Tally},
        rules::LogEvent,
        solver::Position,
    },
    platform::{
        calendar,
        storage::{Backend, Write, WriteQueue},
    },
};

const DAMAGED: &str = "games/damaged";
/// The most cells of a save that is played through for its picture.
const LARGEST_POSITION: u32 = 10_000;

pub type SaveFilter = Box<dyn Fn(&SaveHead) -> bool + Send + Sync>;

pub enum StoreCommand {
    /// This game is on screen now, saved or not.
    Show(u64),
    /// Writes the whole of the game on screen.
    Save(Box<Save>),
    /// Adds to a save what has happened since it was written.
    Extend {
        id: u64,
        before: usize,
        events: Vec<(u64, LogEvent)>,
        progress: Progress,
    },
    Record(Box<Ending>),
    /// Resumes the latest such save that no other window has.
    Resume(SaveFilter),
    /// Records a save as abandoned, unless a window has it.
    Discard(u64),
    /// Asks what so many of the latest saves show.
    FindPositions(usize),
    /// Reads what other windows have written.
    Refresh,
    /// Tries again the writes that failed.
    Retry,
    Browse,
    FindReplay(Box<Record>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct RecordedGame {
    pub id: u64,
    pub tally: Tally,
    pub bests: NewBests,
}

pub enum StoreReply {
    Resumed(Option<Box<Save>>),
    Recorded(RecordedGame),
    /// The personal bests, the daily results and the unfinished games, the latest first.
    BestsAndDays {
        bests: Bests,
        days: Days,
        solved: Solved,
        saves: Vec<Arc<SaveHead>>,
    },
    /// How many games have writes waiting.
    Unwritten(usize),
    /// By the ids of saves.
    Positions(BTreeMap<u64, Arc<Position>>),
    History(History),
    Replay(Box<Replay>),
    Notice(Phrase),
}

pub struct GameStore<B: Backend> {
    pub files: WriteQueue<B>,
    bests_and_days: BestsAndDays,
    /// The heads of the stored saves by key, each with the size that its file had.
    saves: BTreeMap<String, (Option<u64>, Arc<SaveHead>)>,
    /// What some of them show, each with the head that it had then.
    positions: Vec<(Arc<SaveHead>, Arc<Position>)>,
    shown: Option<u64>,
    /// This window's locks: on the save that is on screen, and on any whose writes still wait.
    locks: BTreeMap<u64, B::Lock>,
    unwritten: usize,
    /// The notices already given about files that cannot be read, which fail again at every refresh.
    told: Vec<Phrase>,
    reply: Box<dyn Fn(StoreReply)>,
}

impl<B: Backend> GameStore<B> {
    pub fn open(files: WriteQueue<B>, reply: impl Fn(StoreReply) + 'static) -> Self {
        let mut notices = Vec::from_iter(files.newer_notice());
        let bests_and_days = BestsAndDays::open(&files.store, &mut notices);
        let (saves, locks, reply) = (BTreeMap::new(), BTreeMap::new(), Box::new(reply));
        let store = Self {
            files,
            bests_and_days,
            saves,
            positions: Vec::new(),
            shown: None,
            locks,
            unwritten: 0,
            told: Vec::new(),
            reply,
        };
        store.tell(notices);
        store.report_bests_and_days();
        store
    }

    pub async fn handle(&mut self, command: StoreCommand) {
        match command {
            StoreCommand::Show(id) => {
                self.shown = Some(id);
                self.put_others_aside().await;
                self.refresh().await;
            }
            StoreCommand::Save(save) => self.save(&save).await,
            StoreCommand::Extend { id, before, events, progress } => {
                self.files.push(id, Write::Append(Save::key(id), Save::change(id, before, &events, &progress)));
            }
            StoreCommand::Record(ending) => self.record(&ending).await,
            StoreCommand::Resume(wanted) => {
                let save = self.resume(wanted).await;
                (self.reply)(StoreReply::Resumed(save.map(Box::new)));
            }
            StoreCommand::Discard(id) => self.discard(id).await,
            StoreCommand::FindPositions(count) => self.find_positions(count).await,
            StoreCommand::Refresh => self.refresh().await,
            StoreCommand::Retry => {}
            StoreCommand::Browse => (self.reply)(StoreReply::History(History::load(&self.files).await)),
            StoreCommand::FindReplay(record) => {
                let text = self.files.read(&replays_key(record.id)).await;
                let replay = text.and_then(|text| Ok(record.find_replay(&text)?));
                (self.reply)(replay.map_or_else(StoreReply::Notice, |replay| StoreReply::Replay(replay.into())));
            }
        }
        self.flush().await;
    }

    /// Writes all that waits. A failure comes back with every move, and so is told only once.
    async fn flush(&mut self) {
        let outcome = self.files.flush().await;
        let waiting: Vec<_> = self.files.waiting_games().collect();
        self.locks.retain(|id, _| Some(*id) == self.shown || waiting.contains(id));
        let unwritten = if outcome.is_err() { waiting.len() } else { 0 };
        if let (Err(cause), 0) = (outcome, self.unwritten) {
            self.tell([say!("games-unwritten", cause = cause)]);
        }
        if std::mem::replace(&mut self.unwritten, unwritten) != unwritten {
            (self.reply)(StoreReply::Unwritten(unwritten));
        }
    }

    async fn save(&mut self, save: &Save) {
        self.lock(save.id).await;
        match save.text() {
            Ok(text) => {
                self.files.forget(save.id, &Save::key(save.id));
                self.files.push(save.id, Write::Replace(Save::key(save.id), text));
            }
            Err(cause) => self.tell([say!("save-refused", cause = cause)]),
        }
    }

    /// Queues the writes that make a save a record.
    async fn write_ending(&mut self, ending: &Ending) -> RecordedGame {
        let (id, record) = (ending.id, Record::of(ending));
        self.refresh_bests_and_days().await;
        let bests = self.bests_and_days.bests().offer(&record);
        self.files.forget(id, &Save::key(id));
        match record.has_replay().then(|| record.replay_line(&ending.replay)) {
            Some(Ok(line)) => self.files.push(id, line),
            Some(Err(cause)) => self.tell([say!("replay-refused", cause = cause)]),
            None => {}
        }
        self.files.push(id, record.line());
        self.files.push(id, Write::Remove(Save::key(id)));
        RecordedGame { id, tally: record.tally, bests }
    }

    async fn record(&mut self, ending: &Ending) {
        // The result shows at once, unless its words wait for the day's streak.
        let recorded = StoreReply::Recorded(self.write_ending(ending).await);
        if ending.standing.daily.is_some() {
            self.refresh().await;
        }
        (self.reply)(recorded);
        self.flush().await;
        self.refresh().await;
    }

    async fn resume(&mut self, wanted: SaveFilter) -> Option<Save> {
        self.refresh_saves().await;
        for id in self.unfinished().iter().filter(|head| wanted(head)).map(|head| head.id) {
            if self.claim(id).await
                && let Some(save) = self.read_save(id).await
            {
                self.shown = Some(id);
                return Some(save);
            }
        }
        None
    }

    /// Takes a saved game for this window. Another may have it, or may have ended it just before letting go.
    async fn claim(&mut self, id: u64) -> bool {
        self.lock(id).await && !self.has_ended(id).await
    }

    /// A damaged one is set aside.
    async fn read_save(&mut self, id: u64) -> Option<Save> {
        match self.files.read(&Save::key(id)).await.map(|text| (text.is_empty(), Save::read(&text))) {
            Ok((true, _)) => {}
            Ok((_, Ok(save))) => return Some(save),
            Ok((_, Err(_))) => self.set_damaged_aside(id, &Save::key(id)),
            Err(cause) => self.tell([cause]),
        }
        None
    }

    async fn discard(&mut self, id: u64) {
        if Some(id) == self.shown || !self.claim(id).await {
            self.tell([say!("save-in-use")]);
            return self.refresh().await;
        }
        if let Some(Save { mut replay, standing, .. }) = self.read_save(id).await {
            // It ends now, and so ends the present streak and no earlier one.
            replay.label.ended = calendar::now_ms();
            self.write_ending(&Ending { id, replay, standing, abandoned: true }).await;
        }
        self.flush().await;
        self.refresh().await;
    }

    /// Plays through the latest `count` saves that are not on screen, unless they are as they were last time.
    async fn find_positions(&mut self, count: usize) {
        self.refresh_saves().await;
        let heads = self.unfinished();
        self.positions.retain(|(played, _)| heads.iter().any(|head| Arc::ptr_eq(head, played)));
        for head in heads.iter().filter(|head| Some(head.id) != self.shown).take(count) {
            if self.positions.iter().all(|(played, _)| played.id != head.id)
                && head.rules.rules(None).is_ok_and(|rules| rules.grid().span() <= LARGEST_POSITION)
                && let Ok(Ok(Save { replay, .. })) =
                    self.files.read(&Save::key(head.id)).await.map(|text| Save::read(&text))
            {
                let (game, cells) = replay.log.replay(&replay.rules);
                self.positions.push((head.clone(), Position::of(&game, &cells).into()));
            }
        }
        (self.reply)(StoreReply::Positions(
            self.positions.iter().map(|(head, shown)| (head.id, shown.clone())).collect(),
        ));
    }

    /// Marks the saves that no window shows as put aside, so that the next start opens what was on screen last.
    async fn put_others_aside(&mut self) {
        self.refresh_saves().await;
        for head in self.unfinished() {
            if !head.is_aside
                && Some(head.id) != self.shown
                && self.lock(head.id).await
                && !self.has_ended(head.id).await
            {
                self.files.push(head.id, Write::Append(Save::key(head.id), ASIDE.line_of(&head.id.to_string())));
            }
        }
    }

    async fn refresh(&mut self) {
        self.refresh_saves().await;
        self.refresh_bests_and_days().await;
        if self.files.waiting_games().next().is_none() {
            let mut notices = Vec::new();
            self.bests_and_days.store_bests(&self.files.store, &mut notices);
            self.tell(notices);
        }
        self.report_bests_and_days();
    }

    async fn refresh_bests_and_days(&mut self) {
        let mut notices = Vec::new();
        self.bests_and_days.refresh(&self.files, &mut notices).await;
        self.tell(notices);
    }

    /// Reads the heads of the saves that have changed, and clears away those of games that have ended.
    async fn refresh_saves(&mut self) {
        let Ok(sizes) = self.files.sizes(SAVES).await.map_err(|cause| self.tell_once(cause)) else { return };
        self.saves.retain(|key, (size, _)| size.is_some() && sizes.get(key) == Some(size));
        for (key, size) in sizes {
            let Some(id) = Save::id_of(&key) else { continue };
            if self.has_ended(id).await {
                self.saves.remove(&key);
                if Some(id) != self.shown && self.lock(id).await {
                    self.files.push(id, Write::Remove(key));
                }
            } else if !self.saves.contains_key(&key) {
                let read = self.files.read(&key).await;
                let Ok(text) = read.map_err(|cause| self.tell_once(cause)) else { continue };
                match SaveHead::read(&text) {
                    Ok(head) if head.id == id => _ = self.saves.insert(key, (size, head.into())),
                    _ if text.is_empty() || Save::is_newer(&text) || self.files.is_newer() => {}
                    _ if self.lock(id).await => self.set_damaged_aside(id, &key),
                    _ => {}
                }
            }
        }
    }

    fn set_damaged_aside(&mut self, id: u64, key: &str) {
        let aside = key.replace(SAVES, DAMAGED);
        self.saves.remove(key);
        self.tell([say!("save-damaged", aside = &aside)]);
        self.files.push(id, Write::Rename(key.into(), aside));
    }

    async fn has_ended(&self, id: u64) -> bool {
        let (text, digits) = (self.files.read(&records_key(id)).await.unwrap_or_default(), id.to_string());
        text.contains(&digits) && History::read(&text).endings().any(|record| record.id == id)
    }

    /// Takes the lock on a game's save, and says whether this window has it now.
    async fn lock(&mut self, id: u64) -> bool {
        if !self.locks.contains_key(&id) && !self.files.is_newer() {
            let Some(lock) = self.files.backend.lock(&Save::key(id)).await else { return false };
            self.locks.insert(id, lock);
        }
        true
    }

    /// The unfinished games, the latest first.
    fn unfinished(&self) -> Vec<Arc<SaveHead>> {
        let mut heads: Vec<_> = self.saves.values().map(|(_, head)| head.clone()).collect();
        heads.sort_by_key(|head| std::cmp::Reverse(head.progress.saved));
        heads
    }

    fn report_bests_and_days(&self) {
        let saves = self.unfinished();
        let days = self.bests_and_days.days(saves.iter().map(Arc::as_ref));
        (self.reply)(StoreReply::BestsAndDays {
            bests: self.bests_and_days.bests(),
            days,
            solved: self.bests_and_days.solved(),
            saves,
        });
    }

    fn tell_once(&mut self, notice: Phrase) {
        if !self.told.contains(&notice) {
            self.tell([notice.clone()]);
            self.told.push(notice);
        }
    }

    fn tell(&self, notices: impl IntoIterator<Item = Phrase>) {
        notices.into_iter().for_each(|notice| (self.reply)(StoreReply::Notice(notice)));
    }
}
