//! Two windows play, export and import on one store, through a full disk, a lost connection and a crash at any
//! write. After every step the store is held against a plain list of what must be there.

use std::collections::BTreeMap;

use proptest::{collection::vec, prelude::*};

use super::*;
use crate::{platform::storage::memory::Memory, testing::seeded};

#[derive(Clone, Copy, Debug)]
enum Operation {
    Begin,
    Move,
    Win(u64),
    Abandon,
    Resume,
    Export,
    /// One of the exports so far, cut to this many tenths.
    Import(usize, usize),
    FillDisk(bool),
    Disconnect(bool),
    Kill,
}

/// How far a game has got.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
enum GameStage {
    #[default]
    Absent,
    Saved(usize),
    Ended,
}

type GameStages = BTreeMap<u64, GameStage>;

struct ModelPlayer {
    window: TestWindow<Memory>,
    /// The game on screen, and its flags.
    playing: Option<(u64, usize)>,
    /// What it has done that the store has yet to confirm.
    unconfirmed: GameStages,
}

struct StoreModel {
    disk: Memory,
    players: Vec<ModelPlayer>,
    /// How far each game must have got at least. `may` says how far at most.
    must: GameStages,
    may: GameStages,
    exports: Vec<(Vec<u8>, GameStages)>,
}

/// Settings and bests cannot be written there, which keeps the test off the disk.
fn open(backend: Memory) -> TestWindow<Memory> {
    TestWindow::open(backend, Store::at(std::env::current_exe().unwrap()))
}

fn raise(states: &mut GameStages, id: u64, state: GameStage) {
    let known = states.entry(id).or_default();
    *known = state.max(*known);
}

/// What a new window finds in a copy of the files, with each game once and the best time that follows.
fn found_in(disk: &Memory, needs_replays: bool) -> GameStages {
    let copy = Memory::default();
    copy.state.borrow_mut().files.clone_from(&disk.state.borrow().files);
    let (mut window, mut states) = (open(copy), GameStages::new());
    let records = window.history().records;
    for record in &records {
        assert_eq!(states.insert(record.id, GameStage::Ended), None, "{} is recorded twice", record.id);
        let replay = (needs_replays && record.tally.won).then(|| window.replay(record).map(|it| it.label.time_ms));
        assert!(replay.is_none_or(|ms| ms == Some(record.tally.time_ms)), "{} lacks its replay", record.id);
    }
    let best = records.iter().filter(|it| it.tally.won).map(|it| it.tally.time_ms).min();
    assert_eq!(window.bests().time("a", "3x2/2"), best);
    let mut seen = Vec::new();
    while let Some(save) = window.resume({
        let seen = seen.clone();
        move |head| !seen.contains(&head.id)
    }) {
        let state = GameStage::Saved(save.replay.log.moves() - 1);
        assert_eq!(states.insert(save.id, state), None, "{} has ended, and came back", save.id);
        seen.push(save.id);
    }
    assert!(!window.notices().iter().any(|it| it.contains("damaged")), "{:?}", window.notices());
    states
}

impl StoreModel {
    fn new(crash: Option<(usize, bool)>) -> Self {
        let mut world = Self {
            disk: Memory::default(),
            players: Vec::new(),
            must: GameStages::new(),
            may: GameStages::new(),
            exports: Vec::new(),
        };
        world.disk.state.borrow_mut().crash = crash;
        world.players = vec![world.launch(), world.launch()];
        world
    }

    fn launch(&self) -> ModelPlayer {
        let window = open(Memory { state: self.disk.state.clone(), ..Memory::default() });
        ModelPlayer { window, playing: None, unconfirmed: GameStages::new() }
    }

    fn take(&mut self, who: usize, step: Operation) {
        let player = &mut self.players[who];
        let mut reach = |id, state| {
            raise(&mut player.unconfirmed, id, state);
            raise(&mut self.may, id, state);
        };
        match (step, player.playing) {
            (Operation::Move, Some((id, flags))) => {
                reach(id, GameStage::Saved(flags + 1));
                let progress = Progress { time_ms: 0, saved: 0, standing: Standing::default() };
                let events = vec![(0, LogEvent::Acted(Action::Flag(0)))];
                player.window.send(StoreCommand::Extend { id, before: flags + 1, events, progress });
                player.playing = Some((id, flags + 1));
            }
            (Operation::Win(_) | Operation::Abandon, Some((id, flags))) => {
                reach(id, GameStage::Ended);
                let ms = if let Operation::Win(ms) = step { Some(ms) } else { None };
                player.window.send(ending(id, game(flags, ms.is_some(), ms.unwrap_or(0)), ms.is_none()));
                player.playing = None;
            }
            (Operation::Begin | Operation::Move | Operation::Win(_) | Operation::Abandon, _) => {
                // Few files, so that games share them.
                let id = (self.may.len() as u64 + 1) << 12 | self.may.len() as u64 & 1;
                raise(&mut player.unconfirmed, id, GameStage::Saved(0));
                raise(&mut self.may, id, GameStage::Saved(0));
                player.window.send(StoreCommand::Show(id)).send(save(id, game(0, false, 0)));
                player.playing = Some((id, 0));
            }
            (Operation::Resume, playing) => {
                if let Some(found) = player.window.resume(move |head| Some(head.id) != playing.map(|it| it.0)) {
                    player.playing = Some((found.id, found.replay.log.moves() - 1));
                    player.window.send(StoreCommand::Show(found.id)).send(save(found.id, found.replay));
                    assert_ne!(
                        self.players[1 - who].playing.map(|it| it.0),
                        Some(found.id),
                        "two windows share a game"
                    );
                }
            }
            (Operation::Export, _) => self.export(who),
            (Operation::Import(which, tenths), _) => self.import(who, which, tenths),
            (Operation::FillDisk(is_full), _) => self.disk.state.borrow_mut().is_full = is_full,
            (Operation::Disconnect(is_gone), _) => self.disk.state.borrow_mut().is_disconnected = is_gone,
            (Operation::Kill, _) => self.players[who] = self.launch(),
        }
        self.confirm(who);
        let found = found_in(&self.disk, self.exports.is_empty());
        for (id, may) in &self.may {
            let [must, found] = [&self.must, &found].map(|states| states.get(id).copied().unwrap_or_default());
            assert!(must <= found && found <= *may, "{id} is {found:?}, and not from {must:?} to {may:?}");
        }
    }

    /// What a window no longer shows as waiting must be there.
    fn confirm(&mut self, who: usize) {
        let player = &mut self.players[who];
        player.window.send(StoreCommand::Retry);
        if player.window.games.files.backend.has_crashed.get() {
            self.players[who] = self.launch();
        } else if player
            .window
            .last(|it| if let StoreReply::Unwritten(count) = it { Some(*count) } else { None })
            .unwrap_or(0)
            == 0
        {
            std::mem::take(&mut player.unconfirmed)
                .into_iter()
                .for_each(|(id, state)| raise(&mut self.must, id, state));
        }
    }

    /// An export has all that is stored and all that waits in its window, or it fails.
    fn export(&mut self, who: usize) {
        let exported = self.players[who].window.export();
        assert_eq!(exported.is_err(), self.disk.state.borrow().is_disconnected);
        let Ok(file) = exported else { return };
        let elsewhere = Memory::default();
        assert_eq!(open(elsewhere.clone()).import(&file).failure, None);
        let states = found_in(&elsewhere, self.exports.is_empty());
        for (id, state) in self.must.iter().chain(&self.players[who].unconfirmed) {
            assert!(states.get(id) >= Some(state), "the export lacks {id}");
        }
        self.exports.push((file, states));
    }

    fn import(&mut self, who: usize, which: usize, tenths: usize) {
        let Some((file, states)) = self.exports.get(which % self.exports.len().max(1)) else { return };
        let imported = self.players[who].window.import(&file[..file.len() * tenths / 10]);
        assert!(tenths == 10 || imported.failure.is_some(), "a cut file passed for whole");
        // What waits in this window is here already, and is confirmed when it has been written.
        let waiting = &self.players[who].unconfirmed;
        for (&id, &state) in states.iter().filter(|(id, _)| imported.failure.is_none() && !waiting.contains_key(id)) {
            raise(&mut self.must, id, if state == GameStage::Ended { state } else { GameStage::Saved(0) });
        }
    }
}

fn step() -> impl Strategy<Value = Operation> {
    prop_oneof![
        2 => Just(Operation::Begin),
        4 => Just(Operation::Move),
        3 => (1..100_u64).prop_map(Operation::Win),
        1 => Just(Operation::Abandon),
        3 => Just(Operation::Resume),
        2 => Just(Operation::Export),
        3 => (0..9_usize, prop_oneof![Just(10), 3..10_usize]).prop_map(|(which, tenths)| Operation::Import(which, tenths)),
        2 => prop::bool::weighted(0.4).prop_map(Operation::FillDisk),
        2 => prop::bool::weighted(0.3).prop_map(Operation::Disconnect),
        1 => Just(Operation::Kill),
    ]
}

/// Takes the steps, and gives the number of writes. At the end every fault is mended, and nothing may wait any more.
fn play(steps: &[(usize, Operation)], crash: Option<(usize, bool)>) -> usize {
    let mut world = StoreModel::new(crash);
    let mending =
        [(0, Operation::FillDisk(false)), (0, Operation::Disconnect(false)), (1, Operation::Disconnect(false))];
    steps.iter().chain(&mending).for_each(|&(who, step)| world.take(who, step));
    assert!(world.players.iter().all(|player| player.unconfirmed.is_empty()));
    world.disk.state.borrow().writes
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn every_game_is_there_once(steps in vec((0..2_usize, step()), 20..40)) {
        play(&steps, None);
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn every_game_is_there_once_after_a_crash_at_any_write(steps in vec((0..2_usize, step()), 12..22)) {
        for write in 0..play(&steps, None) {
            play(&steps, Some((write, false)));
            play(&steps, Some((write, true)));
        }
    }
}
