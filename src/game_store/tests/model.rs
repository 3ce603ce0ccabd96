//! Two windows play, export and import on one store, through a full disk, a lost connection and a crash at any
//! write. After every step the store is held against a plain list of what must be there.

use std::collections::BTreeMap;

use proptest::{collection::vec, prelude::*};

use super::*;
use crate::{platform::storage::memory::Memory, testing::seeded};

#[derive(Clone, Copy, Debug)]
enum Step {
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
enum State {
    #[default]
    Absent,
    Saved(usize),
    Ended,
}

type States = BTreeMap<u64, State>;

struct Player {
    window: Window<Memory>,
    /// The game on screen, and its flags.
    playing: Option<(u64, usize)>,
    /// What it has done that the store has yet to confirm.
    unconfirmed: States,
}

struct World {
    disk: Memory,
    players: Vec<Player>,
    /// How far each game must have got at least. `may` says how far at most.
    must: States,
    may: States,
    exports: Vec<(Vec<u8>, States)>,
}

/// Settings and bests cannot be written there, which keeps the test off the disk.
fn open(backend: Memory) -> Window<Memory> {
    Window::open(backend, Store::at(std::env::current_exe().unwrap()))
}

fn raise(states: &mut States, id: u64, state: State) {
    let known = states.entry(id).or_default();
    *known = state.max(*known);
}

/// What a new window finds in a copy of the files, with each game once and the best time that follows.
fn found_in(disk: &Memory, needs_replays: bool) -> States {
    let copy = Memory::default();
    copy.medium.borrow_mut().files.clone_from(&disk.medium.borrow().files);
    let (mut window, mut states) = (open(copy), States::new());
    let records = window.history().records;
    for record in &records {
        assert_eq!(states.insert(record.id, State::Ended), None, "{} is recorded twice", record.id);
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
        let state = State::Saved(save.replay.log.moves() - 1);
        assert_eq!(states.insert(save.id, state), None, "{} has ended, and came back", save.id);
        seen.push(save.id);
    }
    assert!(!window.notices().iter().any(|it| it.contains("damaged")), "{:?}", window.notices());
    states
}

impl World {
    fn new(crash: Option<(usize, bool)>) -> Self {
        let mut world = Self {
            disk: Memory::default(),
            players: Vec::new(),
            must: States::new(),
            may: States::new(),
            exports: Vec::new(),
        };
        world.disk.medium.borrow_mut().crash = crash;
        world.players = vec![world.launch(), world.launch()];
        world
    }

    fn launch(&self) -> Player {
        let window = open(Memory { medium: self.disk.medium.clone(), ..Memory::default() });
        Player { window, playing: None, unconfirmed: States::new() }
    }

    fn take(&mut self, who: usize, step: Step) {
        let player = &mut self.players[who];
        let mut reach = |id, state| {
            raise(&mut player.unconfirmed, id, state);
            raise(&mut self.may, id, state);
        };
        match (step, player.playing) {
            (Step::Move, Some((id, flags))) => {
                reach(id, State::Saved(flags + 1));
                let progress = Progress { time_ms: 0, saved: 0, standing: Standing::default() };
                let events = vec![(0, LogEvent::Acted(Action::Flag(0)))];
                player.window.send(StoreCommand::Extend { id, before: flags + 1, events, progress });
                player.playing = Some((id, flags + 1));
            }
            (Step::Win(_) | Step::Abandon, Some((id, flags))) => {
                reach(id, State::Ended);
                let ms = if let Step::Win(ms) = step { Some(ms) } else { None };
                player.window.send(ending(id, game(flags, ms.is_some(), ms.unwrap_or(0)), ms.is_none()));
                player.playing = None;
            }
            (Step::Begin | Step::Move | Step::Win(_) | Step::Abandon, _) => {
                // Few files, so that games share them.
                let id = (self.may.len() as u64 + 1) << 12 | self.may.len() as u64 & 1;
                raise(&mut player.unconfirmed, id, State::Saved(0));
                raise(&mut self.may, id, State::Saved(0));
                player.window.send(StoreCommand::Show(id)).send(save(id, game(0, false, 0)));
                player.playing = Some((id, 0));
            }
            (Step::Resume, playing) => {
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
            (Step::Export, _) => self.export(who),
            (Step::Import(which, tenths), _) => self.import(who, which, tenths),
            (Step::FillDisk(is_full), _) => self.disk.medium.borrow_mut().is_full = is_full,
            (Step::Disconnect(is_gone), _) => self.disk.medium.borrow_mut().is_disconnected = is_gone,
            (Step::Kill, _) => self.players[who] = self.launch(),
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
        assert_eq!(exported.is_err(), self.disk.medium.borrow().is_disconnected);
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
            raise(&mut self.must, id, if state == State::Ended { state } else { State::Saved(0) });
        }
    }
}

fn step() -> impl Strategy<Value = Step> {
    prop_oneof![
        2 => Just(Step::Begin),
        4 => Just(Step::Move),
        3 => (1..100_u64).prop_map(Step::Win),
        1 => Just(Step::Abandon),
        3 => Just(Step::Resume),
        2 => Just(Step::Export),
        3 => (0..9_usize, prop_oneof![Just(10), 3..10_usize]).prop_map(|(which, tenths)| Step::Import(which, tenths)),
        2 => prop::bool::weighted(0.4).prop_map(Step::FillDisk),
        2 => prop::bool::weighted(0.3).prop_map(Step::Disconnect),
        1 => Just(Step::Kill),
    ]
}

/// Takes the steps, and gives the number of writes. At the end every fault is mended, and nothing may wait any more.
fn play(steps: &[(usize, Step)], crash: Option<(usize, bool)>) -> usize {
    let mut world = World::new(crash);
    let mending = [(0, Step::FillDisk(false)), (0, Step::Disconnect(false)), (1, Step::Disconnect(false))];
    steps.iter().chain(&mending).for_each(|&(who, step)| world.take(who, step));
    assert!(world.players.iter().all(|player| player.unconfirmed.is_empty()));
    world.disk.medium.borrow().writes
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
