//! Tests of the game store: a model of two windows, the sums of the records, and exports and imports.

mod model;
mod summing;
mod transfers;

use std::{cell::RefCell, rc::Rc};

use futures_lite::future::block_on;

use super::*;
use crate::{
    content::settings::Settings,
    logic::{
        message::Phrase,
        replay::{Replay, ReplayLabel},
        rules::{Action, Grid, Log, LogEvent, Rules},
    },
    platform::storage::{Backend, Store, WriteQueue},
};

/// A game of `ms` on the board `*../..*`: an open, then `flags` turns at one flag, and with `wins` the other safe
/// cells.
fn game(flags: usize, wins: bool, ms: u64) -> Replay {
    let rest = [2, 3, 4].map(Action::Open).into_iter().filter(|_| wins);
    let actions = [Action::Open(1)].into_iter().chain(vec![Action::Flag(0); flags]).chain(rest);
    let log = Log::of(Some(vec![0, 5].into()), actions.map(|action| (0, LogEvent::Acted(action))));
    let label =
        ReplayLabel { preset: "a".into(), name: "A".into(), time_ms: ms, ended: ms as i64, ..ReplayLabel::default() };
    Replay { label, rules: Rules::plain(Grid::square(3, 2), 2), log }
}

fn ending(id: u64, replay: Replay, abandoned: bool) -> StoreCommand {
    StoreCommand::Record(Box::new(Ending { id, replay, standing: Standing::default(), abandoned }))
}

fn save(id: u64, replay: Replay) -> StoreCommand {
    StoreCommand::Save(Box::new(Save { id, replay, options: None, standing: Standing::default() }))
}

/// A game store, with all that it has said.
struct TestWindow<B: Backend> {
    games: GameStore<B>,
    replies: Rc<RefCell<Vec<StoreReply>>>,
}

impl<B: Backend> TestWindow<B> {
    fn open(backend: B, store: Store) -> Self {
        let replies = Rc::<RefCell<Vec<_>>>::default();
        let heard = replies.clone();
        Self {
            games: GameStore::open(WriteQueue::new(backend, store), move |reply| heard.borrow_mut().push(reply)),
            replies,
        }
    }

    fn send(&mut self, command: StoreCommand) -> &mut Self {
        block_on(self.games.handle(command));
        self
    }

    /// The latest reply that `pick` takes.
    fn last<T>(&self, pick: impl Fn(&StoreReply) -> Option<T>) -> Option<T> {
        self.replies.borrow().iter().rev().find_map(pick)
    }

    fn notices(&self) -> Vec<String> {
        let replies = self.replies.borrow();
        replies
            .iter()
            .filter_map(|reply| if let StoreReply::Notice(it) = reply { Some(it.to_string()) } else { None })
            .collect()
    }

    fn history(&self) -> History {
        block_on(History::load(&self.games.files))
    }

    fn bests(&mut self) -> Bests {
        self.send(StoreCommand::Refresh)
            .last(|it| if let StoreReply::BestsAndDays { bests, .. } = it { Some(bests.clone()) } else { None })
            .unwrap()
    }

    fn resume(&mut self, wanted: impl Fn(&SaveHead) -> bool + Send + Sync + 'static) -> Option<Save> {
        let resumed = |reply: &StoreReply| {
            if let StoreReply::Resumed(save) = reply { Some(save.as_deref().cloned()) } else { None }
        };
        self.send(StoreCommand::Resume(Box::new(wanted))).last(resumed).unwrap()
    }

    fn replay(&mut self, record: &Record) -> Option<Replay> {
        match self.send(StoreCommand::FindReplay(record.clone().into())).replies.borrow_mut().pop() {
            Some(StoreReply::Replay(replay)) => Some(*replay),
            _ => None,
        }
    }

    fn export(&self) -> Result<Vec<u8>, Phrase> {
        let mut file = Vec::new();
        let settings = Settings { volume: 10, ..Settings::default() };
        block_on(export(&self.games.files, &settings, &mut file, &mut Vec::new())).map(|()| file)
    }

    fn import(&self, file: &[u8]) -> Imported {
        let mut pieces = file.chunks(300);
        block_on(import(&mut self.games.files.clone(), async || Ok(pieces.next().unwrap_or_default().into())))
    }
}
