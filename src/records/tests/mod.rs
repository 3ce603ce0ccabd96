//! What is kept is kept whole.

mod model;
mod summing;
mod transfers;

use std::{cell::RefCell, rc::Rc};

use futures_lite::future::block_on;

use super::*;
use crate::{
    locale::Phrase,
    replay::{Label, Tape},
    rules::{Action, Event, Grid, Log, Rules},
    storage::{Backend, Settings, Store, WriteQueue},
};

/// On `*..` over `..*`: an open, then `flags` turns at one flag, and with `wins` the rest. It takes `ms`.
fn game(flags: usize, wins: bool, ms: u64) -> Tape {
    let rest = [2, 3, 4].map(Action::Open).into_iter().filter(|_| wins);
    let actions = [Action::Open(1)].into_iter().chain(vec![Action::Flag(0); flags]).chain(rest);
    let log = Log::of(Some(vec![0, 5]), actions.map(|action| (0, Event::Acted(action))));
    let label = Label { preset: "a".into(), name: "A".into(), time_ms: ms, ended: ms as i64, ..Label::default() };
    Tape { label, rules: Rules::plain(Grid::square(3, 2), 2), log }
}

fn ending(id: u64, tape: Tape, abandoned: bool) -> Command {
    Command::File(Box::new(Ending { id, tape, standing: Standing::default(), abandoned }))
}

fn save(id: u64, tape: Tape) -> Command {
    Command::Save(Box::new(Save { id, tape, options: None, standing: Standing::default() }))
}

/// A game store, with all that it has said.
struct Window<B: Backend> {
    games: GameStore<B>,
    replies: Rc<RefCell<Vec<Reply>>>,
}

impl<B: Backend> Window<B> {
    fn open(backend: B, store: Store) -> Self {
        let replies = Rc::<RefCell<Vec<_>>>::default();
        let heard = replies.clone();
        Self {
            games: GameStore::open(WriteQueue::new(backend, store), move |reply| heard.borrow_mut().push(reply)),
            replies,
        }
    }

    fn send(&mut self, command: Command) -> &mut Self {
        block_on(self.games.handle(command));
        self
    }

    /// The latest reply that `pick` takes.
    fn last<T>(&self, pick: impl Fn(&Reply) -> Option<T>) -> Option<T> {
        self.replies.borrow().iter().rev().find_map(pick)
    }

    fn notices(&self) -> Vec<String> {
        let replies = self.replies.borrow();
        replies
            .iter()
            .filter_map(|reply| if let Reply::Notice(it) = reply { Some(it.to_string()) } else { None })
            .collect()
    }

    fn book(&self) -> Book {
        block_on(Book::load(&self.games.files))
    }

    fn bests(&mut self) -> Bests {
        self.send(Command::Refresh)
            .last(|it| if let Reply::Standings { bests, .. } = it { Some(bests.clone()) } else { None })
            .unwrap()
    }

    fn resume(&mut self, wanted: impl Fn(&SaveHead) -> bool + Send + Sync + 'static) -> Option<Save> {
        let resumed =
            |reply: &Reply| if let Reply::Resumed(save) = reply { Some(save.as_deref().cloned()) } else { None };
        self.send(Command::Resume(Box::new(wanted))).last(resumed).unwrap()
    }

    fn replay(&mut self, record: &Record) -> Option<Tape> {
        match self.send(Command::FindReplay(record.clone().into())).replies.borrow_mut().pop() {
            Some(Reply::Replay(tape)) => Some(*tape),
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
