//! The window's side of the game store, which works on a thread of its own: sends its commands and takes in its
//! replies.

use std::{
    collections::BTreeMap,
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering},
    },
    time::Duration,
};

use bevy::{
    prelude::*,
    window::{WindowEvent, WindowFocused},
};

use super::{
    current::{GameInfo, MainQueue},
    play_commands::WatchReplay,
    profile::Profile,
    start_game::GameSwitch,
};
use crate::{
    board::InputQueue,
    content::{mods::Mods, setup::rules_key},
    frame_order::{FrameSet, InputSchedule, InputSet},
    game_store::{
        Bests, Days, History, RecordedGame, SaveHead, Solved, StoreCommand, StoreReply,
        service::{self, ServiceJob, ServiceReply, Transfer},
    },
    logic::{message::say, rules::Rules, solver::Position},
    notices::Notices,
    platform::{
        background::{Cancel, Wake, Worker},
        clock::Now,
        redraw::{RedrawRequests, Waker},
        storage::{Store, Upload},
    },
};

/// Between two tries at what could not be written.
const RETRY: Duration = Duration::from_secs(5);

/// The way to the game store, and what it last reported.
#[derive(Resource)]
pub struct GameStoreClient {
    pub worker: Worker<ServiceJob, ServiceReply>,
    pub bests: Bests,
    pub days: Days,
    pub solved: Solved,
    /// The saved games, the latest first, with the one on the board among them.
    pub unfinished: Vec<Arc<SaveHead>>,
    /// What some of them show, as of the last `StoreCommand::FindPositions`.
    pub positions: BTreeMap<u64, Arc<Position>>,
    /// All the records, from the reply to `StoreCommand::Browse` until somebody takes them.
    pub history: Option<History>,
    last_recorded: Option<RecordedGame>,
    /// How many games have writes that failed, and wait to be tried again.
    pub unwritten: usize,
    /// How many exports and imports are under way.
    pub transfers: usize,
    cancel_transfers: Cancel,
    /// How many replays have been read by the imports that are under way, and how many those have in all.
    replays: (Arc<AtomicUsize>, usize),
}

/// The game store has failed and been opened anew, and knows nothing of this window's game.
#[derive(Event)]
pub struct StoreRestarted;

/// The game on the board has been found to be a best time.
#[derive(Event)]
pub struct BestTimeSet;

impl GameStoreClient {
    pub fn open(store: Store, wake: Wake) -> Self {
        Self {
            worker: service::start(store, wake),
            bests: default(),
            days: default(),
            solved: default(),
            unfinished: Vec::new(),
            positions: default(),
            history: None,
            last_recorded: None,
            unwritten: 0,
            transfers: 0,
            cancel_transfers: default(),
            replays: default(),
        }
    }

    pub fn send(&self, command: StoreCommand) {
        self.worker.send(ServiceJob::Command(command));
    }

    pub fn import_replays(&mut self, uploads: Vec<Upload>) {
        self.replays.1 += uploads.len();
        self.start_transfer(Transfer::Replays(uploads, self.replays.0.clone()));
    }

    /// While replays are being imported: how many have been read, and how many there are.
    pub fn replays_read(&self) -> Option<(usize, usize)> {
        Some((self.replays.0.load(Ordering::Relaxed), self.replays.1)).filter(|&(_, count)| count > 0)
    }

    pub fn start_transfer(&mut self, transfer: Transfer) {
        self.transfers += 1;
        self.worker.send(ServiceJob::Transfer(transfer, self.cancel_transfers.clone()));
    }

    pub fn cancel_transfers(&mut self) {
        std::mem::take(&mut self.cancel_transfers).now();
    }

    /// A game's figures and new bests, once it has ended and been measured.
    pub fn recorded(&self, game: &GameInfo) -> Option<&RecordedGame> {
        self.last_recorded.as_ref().filter(|recorded| recorded.id == game.id)
    }

    /// Whether this game is known to have set a best time.
    pub fn has_set_best_time(&self, game: &GameInfo) -> bool {
        self.recorded(game).is_some_and(|recorded| recorded.bests.time)
    }

    pub fn best_time(&self, preset: &str, rules: &Rules) -> Option<u64> {
        self.bests.time(preset, &rules_key(rules))
    }
}

/// Closing the window waits for the disk, and says so if games are still not on it.
#[cfg(not(target_family = "wasm"))]
impl Drop for GameStoreClient {
    fn drop(&mut self) {
        self.cancel_transfers();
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
            crate::platform::desktop::terminal::complain(say!("games-lost", count = self.unwritten));
        }
    }
}

pub fn plugin(app: &mut App) {
    let client =
        GameStoreClient::open(app.world().resource::<Store>().clone(), app.world().resource::<Waker>().0.clone());
    app.insert_resource(client)
        .add_systems(PreUpdate, (take_replies, restart_if_gone).chain().in_set(FrameSet::Receive))
        .add_systems(InputSchedule, refresh_on_focus.in_set(InputSet::Track))
        .add_systems(PreUpdate, retry_writes.in_set(FrameSet::Respond));
}

fn take_replies(
    mut client: ResMut<GameStoreClient>,
    mut switch: ResMut<GameSwitch>,
    mut profile: ResMut<Profile>,
    mut mods: ResMut<Mods>,
    mut notices: ResMut<Notices>,
    mut queue: MainQueue,
    info: Option<Single<&GameInfo>>,
    mut commands: Commands,
) {
    while let Some(reply) = client.worker.receive() {
        match reply {
            ServiceReply::Store(StoreReply::Resumed(save)) => switch.take_answer(save),
            ServiceReply::Store(StoreReply::Recorded(recorded)) => {
                if recorded.bests.time && info.as_ref().is_some_and(|info| info.id == recorded.id) {
                    commands.trigger(BestTimeSet);
                }
                client.last_recorded = Some(recorded);
            }
            ServiceReply::Store(StoreReply::BestsAndDays { bests, days, solved, saves }) => {
                client.bests = bests;
                client.days = days;
                client.solved = solved;
                client.unfinished = saves;
            }
            ServiceReply::Store(StoreReply::Unwritten(count)) => client.unwritten = count,
            ServiceReply::Store(StoreReply::Positions(positions)) => client.positions = positions,
            ServiceReply::Store(StoreReply::History(history)) => client.history = Some(history),
            ServiceReply::Store(StoreReply::Replay(replay)) => queue.push(WatchReplay::one(replay)),
            ServiceReply::Store(StoreReply::Notice(notice)) => notices.tell(notice),
            ServiceReply::Transferred { notices: told, took_settings } => {
                client.transfers = client.transfers.saturating_sub(1);
                if client.transfers == 0 {
                    client.replays = default();
                }
                if took_settings {
                    profile.reload_settings(&mut notices);
                }
                told.into_iter().for_each(|notice| notices.tell(notice));
                mods.reload();
                client.send(StoreCommand::Refresh);
            }
        }
    }
}

fn restart_if_gone(
    mut client: ResMut<GameStoreClient>,
    mut switch: ResMut<GameSwitch>,
    profile: Res<Profile>,
    waker: Res<Waker>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    if client.worker.is_gone() {
        client.worker = service::start(profile.store.clone(), waker.0.clone());
        (client.transfers, client.replays) = default();
        switch.take_answer(None);
        notices.tell(say!("store-failed"));
        commands.trigger(StoreRestarted);
    }
}

/// Another window may have stored something meanwhile.
fn refresh_on_focus(input: Res<InputQueue>, client: Res<GameStoreClient>) {
    if let Some(WindowEvent::WindowFocused(WindowFocused { focused: true, .. })) = input.event() {
        client.send(StoreCommand::Refresh);
    }
}

fn retry_writes(
    client: Res<GameStoreClient>,
    mut profile: ResMut<Profile>,
    mut notices: ResMut<Notices>,
    now: Res<Now>,
    mut redraw: ResMut<RedrawRequests>,
    mut next_try: Local<Option<Duration>>,
) {
    if client.unwritten == 0 && !profile.settings.is_unwritten() {
        *next_try = None;
        return;
    }
    if next_try.take_if(|due| *due <= now.get()).is_some() {
        client.send(StoreCommand::Retry);
        if profile.settings.is_unwritten() {
            profile.change(&mut notices, |_| {});
        }
    }
    redraw.frame_at(*next_try.get_or_insert(now.get() + RETRY));
}
