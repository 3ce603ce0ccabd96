//! The window's side of the game store: files each game that ends, and takes in what the store answers.

use std::{sync::Arc, time::Duration};

use bevy::prelude::*;

use super::{Mods, Now, Pace, Profile, Purpose, Request, Requests, Round, Saves, Step};
use crate::{
    game_store::{
        Ending, History, Outcome, Record, StoreCommand, StoreReply,
        service::{self, Cancel, ServiceJob, ServiceReply, Transfer},
    },
    logic::message::say,
    platform::{
        background::{Wake, Worker},
        storage::{Store, Upload},
    },
};

/// Between two tries at what could not be written.
const RETRY: Duration = Duration::from_secs(5);

#[derive(Clone, Debug, PartialEq)]
pub enum Filing {
    /// Read the records into [`Archive::history`].
    Browse,
    /// Look at what other windows have stored.
    Refresh,
    Watch(Box<Record>),
    Export,
    Import(Upload),
    CancelTransfers,
}

#[derive(Resource)]
pub struct Archive {
    pub worker: Worker<ServiceJob, ServiceReply>,
    wake: Wake,
    /// Until the records screen takes it.
    pub history: Option<Arc<History>>,
    /// Of the game that was filed last.
    outcome: Option<Outcome>,
    /// How many games have writes that failed, and wait to be tried again.
    pub unwritten: usize,
    retry: Option<Duration>,
    /// How many exports and imports are under way.
    pub transfers: usize,
    cancel: Cancel,
}

impl Archive {
    pub fn open(store: Store, wake: Wake) -> Self {
        let worker = service::start(store, wake.clone());
        Self { worker, wake, history: None, outcome: None, unwritten: 0, retry: None, transfers: 0, cancel: default() }
    }

    pub fn send(&self, command: StoreCommand) {
        self.worker.send(ServiceJob::Command(command));
    }

    pub fn ask(&mut self, filing: Filing, profile: &Profile) {
        match filing {
            Filing::Browse => [StoreCommand::Refresh, StoreCommand::Browse].into_iter().for_each(|it| self.send(it)),
            Filing::Refresh => self.send(StoreCommand::Refresh),
            Filing::Watch(record) => self.send(StoreCommand::FindReplay(record)),
            Filing::Export => self.transfer(Transfer::Export(Box::new(profile.settings.clone()))),
            Filing::Import(upload) => self.transfer(Transfer::Import(upload)),
            Filing::CancelTransfers => std::mem::take(&mut self.cancel).now(),
        }
    }

    /// Present once the game has ended and been measured.
    pub fn outcome(&self, round: &Round) -> Option<&Outcome> {
        self.outcome.as_ref().filter(|outcome| outcome.id == round.id)
    }

    /// A game counts once, by how it first ended, so taking back a loss does not erase it.
    pub(super) fn file(&self, round: &mut Round, now: Duration) {
        round.is_filed = true;
        let (replay, standing, abandoned) = (round.replay(now), round.standing.clone(), round.is_under_way());
        self.send(StoreCommand::File(Box::new(Ending { id: round.id, replay, standing, abandoned })));
    }

    fn transfer(&mut self, transfer: Transfer) {
        self.transfers += 1;
        self.worker.send(ServiceJob::Transfer(transfer, self.cancel.clone()));
    }
}

/// Closing the window waits for the disk, and says so if games are still not on it.
#[cfg(not(target_family = "wasm"))]
impl Drop for Archive {
    fn drop(&mut self) {
        self.cancel.now();
        self.send(StoreCommand::Retry);
        self.worker.finish();
        loop {
            match self.worker.receive() {
                Some(ServiceReply::Store(StoreReply::Unwritten(count))) => self.unwritten = count,
                Some(ServiceReply::Transferred { .. }) => self.transfers -= 1,
                Some(ServiceReply::Store(_)) => {}
                None if self.transfers == 0 || self.worker.is_gone() => break,
                None => std::thread::sleep(Duration::from_millis(1)),
            }
        }
        if self.unwritten > 0 {
            use std::io::Write;
            _ = writeln!(std::io::stderr(), "{}", say!("games-lost", count = self.unwritten));
        }
    }
}

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, take_news.before(Step::Input))
        .add_systems(PreUpdate, (file_result, retry_writes).in_set(Step::Record));
}

fn file_result(mut round: ResMut<Round>, now: Res<Now>, archive: Res<Archive>) {
    if round.game.status().is_over() && !round.is_filed && round.purpose == Purpose::Play {
        archive.file(&mut round, now.get());
    }
}

fn retry_writes(mut archive: ResMut<Archive>, mut profile: ResMut<Profile>, now: Res<Now>, mut pace: ResMut<Pace>) {
    if archive.unwritten == 0 && !profile.settings.is_unwritten() {
        return archive.retry = None;
    }
    if archive.retry.take_if(|due| *due <= now.get()).is_some() {
        archive.send(StoreCommand::Retry);
        if profile.settings.is_unwritten() {
            profile.change(|_| {});
        }
    }
    pace.frame_at(*archive.retry.get_or_insert(now.get() + RETRY));
}

fn take_news(
    (mut archive, mut saves): (ResMut<Archive>, ResMut<Saves>),
    (mut profile, mut mods): (ResMut<Profile>, ResMut<Mods>),
    mut requests: ResMut<Requests>,
) {
    while let Some(news) = archive.worker.receive() {
        match news {
            ServiceReply::Store(StoreReply::Resumed(save)) => saves.take_answer(save),
            ServiceReply::Store(StoreReply::Filed(outcome)) => archive.outcome = Some(outcome),
            ServiceReply::Store(StoreReply::Standings { bests, days, saves: unfinished }) => {
                saves.unfinished = unfinished;
                if (&profile.bests, &profile.days) != (&bests, &days) {
                    profile.bests = bests;
                    profile.days = days;
                }
            }
            ServiceReply::Store(StoreReply::Unwritten(count)) => archive.unwritten = count,
            ServiceReply::Store(StoreReply::History(history)) => archive.history = Some(history.into()),
            ServiceReply::Store(StoreReply::Replay(replay)) => requests.push_back(Request::Watch((*replay).into())),
            ServiceReply::Store(StoreReply::Notice(notice)) => profile.tell(notice),
            ServiceReply::Transferred { notices, took_settings } => {
                archive.transfers = archive.transfers.saturating_sub(1);
                if took_settings {
                    profile.reload_settings();
                }
                notices.into_iter().for_each(|notice| profile.tell(notice));
                mods.reload();
                archive.send(StoreCommand::Refresh);
            }
        }
    }
    if archive.worker.is_gone() {
        archive.worker = service::start(profile.store.clone(), archive.wake.clone());
        archive.transfers = 0;
        saves.start_afresh();
        profile.tell(say!("store-failed"));
    }
}
