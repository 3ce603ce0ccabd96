//! A game's figures, as the ranking sites define them.

use serde::{Deserialize, Serialize};

use super::Replay;
use crate::logic::{
    formats::BoardFile,
    rules::{
        Action, Cell, Cells, ClickButton, Deal, Effect, FlatCells, GameState, Gesture, Log, LogEvent, Mark, Mouse,
        Plane, RankedSize, Signal, Spot, Status, ThreeBv,
    },
};

/// The width of a cell in the pixels that a path is measured in.
pub(super) const PATH_CELL: f64 = 16.0;

/// One thing that the player did with the pointer or a key, with the events that came of it.
pub(super) struct Click<'a> {
    pub ms: u64,
    pub at: Option<Spot>,
    pub signal: Signal,
    pub gesture: Option<Gesture>,
    /// Left and right were both down before it.
    held_both: bool,
    pub events: &'a [(u64, LogEvent)],
}

impl<'a> Click<'a> {
    /// The clicks in a log. A move with no signal before it, as the auto-player makes, gets the one that would have
    /// made it.
    pub fn all(log: &'a Log) -> impl Iterator<Item = Self> {
        let (mut mouse, mut rest) = (Mouse::default(), log.events());
        std::iter::from_fn(move || {
            let (ms, held_both) = (rest.first()?.0, mouse.holds_both());
            let pointer = if let LogEvent::Pointer { at, signal } = rest[0].1 { Some((at, signal)) } else { None };
            rest = &rest[pointer.is_some().into()..];
            let relaid = usize::from(matches!(rest.first(), Some((_, LogEvent::Relaid(_)))));
            let action = rest.get(relaid).and_then(|(_, event)| event.action());
            let (at, signal) = pointer.unwrap_or_else(|| {
                let signal = match action {
                    Some(Action::Flag(_) | Action::CycleMark(_)) => Signal::Direct(Gesture::Flag),
                    Some(Action::Open(_) | Action::OpenOrChord(_)) => Signal::Direct(Gesture::Open),
                    Some(Action::Chord(_)) => Signal::Direct(Gesture::Chord),
                    _ => Signal::Move,
                };
                (action.and_then(Action::cell).map(Spot::centre), signal)
            });
            let gesture = mouse.take(signal);
            let is_caused = gesture.and(at).is_some_and(|at| action.and_then(Action::cell) == Some(at.cell));
            let count = if is_caused { relaid + 1 } else { pointer.is_none().into() };
            Some(Self { ms, at, signal, gesture, held_both, events: rest.split_off(..count)? })
        })
    }
}

/// The counts that every other figure follows from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, Serialize)]
pub struct Tally {
    pub won: bool,
    pub time_ms: u64,
    pub bbbv: u32,
    pub bbbv_solved: u32,
    pub left: u32,
    pub right: u32,
    pub double: u32,
    /// Clicks that changed the board for the better.
    pub effective: u32,
}

impl Tally {
    pub fn of(replay: &Replay) -> Self {
        Self::with_board(replay, |_, _, _, _, _| {}).0
    }

    /// The tally, with the mines as they lay at the end, their 3BV, and how the game stood. After each click, `watch`
    /// gets that, whether its cell was open, the clicks so far, and the game.
    pub(super) fn with_board(
        replay: &Replay,
        mut watch: impl FnMut(&Click, bool, u64, &GameState, &FlatCells),
    ) -> (Self, Vec<Cell>, ThreeBv, Status) {
        let (mut game, mut cells) = replay.log.beginning(&replay.rules);
        let mut tally = Self::default();
        // A right press that changed nothing may turn out to be half of a chord.
        let (mut refund_owed, mut ever_flagged) = (false, std::collections::HashSet::new());
        let (in_force, mut index) = (replay.log.events_in_force(), 0);
        for click in Click::all(&replay.log) {
            let Click { at, signal, gesture, held_both, events, .. } = click;
            index += usize::from(matches!(replay.log.events()[index].1, LogEvent::Pointer { .. }));
            let was_open = at.is_some_and(|at| !cells.get(at.cell).covered) && game.walker().is_none();
            let mut effect = Effect::Nothing;
            for (offset, (_, event)) in events.iter().enumerate() {
                match event {
                    _ if in_force.binary_search(&(index + offset)).is_err() => {}
                    LogEvent::Acted(action) => effect = game.play(&mut cells, *action),
                    other => other.apply(&mut game, &mut cells),
                }
            }
            index += events.len();
            match gesture {
                Some(Gesture::Open | Gesture::Flag) if was_open && !events.is_empty() => tally.double += 1,
                Some(Gesture::Open) => tally.left += 1,
                Some(Gesture::Flag) => tally.right += 1,
                Some(Gesture::Chord) => tally.double += u32::from(at.is_some()),
                None => {}
            }
            match signal {
                Signal::Down(ClickButton::Right) if gesture.is_some() => refund_owed = events.is_empty(),
                Signal::Up(ClickButton::Left | ClickButton::Right) if held_both => {
                    tally.right = tally.right.saturating_sub(std::mem::take(&mut refund_owed).into());
                }
                Signal::Up(ClickButton::Right) | Signal::LetGo => refund_owed = false,
                _ => {}
            }
            tally.effective += u32::from(match effect {
                Effect::Opened | Effect::Chorded | Effect::Flooded => true,
                Effect::Marked => at.is_some_and(|Spot { cell, .. }| {
                    cells.get(cell).mine && cells.get(cell).mark == Mark::Flag && ever_flagged.insert(cell)
                }),
                Effect::Nothing | Effect::Hit | Effect::Answered => false,
            });
            if game.is_untouched() {
                (tally, refund_owed) = (Self::default(), false);
                ever_flagged.clear();
            }
            watch(&click, was_open, tally.clicks(), &game, &cells);
        }
        let mines: Vec<_> = replay.rules.grid().cells().filter(|&cell| cells.get(cell).mine).collect();
        let deal = Deal { mines, ..replay.log.deal.clone().unwrap_or_default() };
        let three_bv = ThreeBv::of(&replay.rules, &deal);
        let (won, time_ms) = (game.status() == Status::Won, replay.label.time_ms);
        (
            Self { won, time_ms, bbbv: three_bv.count, bbbv_solved: three_bv.solved(&cells), ..tally },
            deal.mines,
            three_bv,
            game.status(),
        )
    }

    pub fn clicks(&self) -> u64 {
        [self.left, self.right, self.double].map(u64::from).iter().sum()
    }

    pub fn is_flagless(&self) -> bool {
        self.right == 0
    }

    /// The 3BV solved in a second, which players call 3BV/s.
    pub fn rate(&self) -> Option<f64> {
        ratio(f64::from(self.bbbv_solved) * 1e3, self.time_ms as f64)
    }

    pub fn click_rate(&self) -> Option<f64> {
        ratio(self.clicks() as f64 * 1e3, self.time_ms as f64)
    }

    /// STNB, which compares games of the three ranked sizes. It is 0 for any other `size`, which is written as
    /// [`Rules::size_key`](crate::logic::rules::Rules::size_key) does.
    pub fn stnb(&self, size: &str) -> f64 {
        let level = RankedSize::of(size).map_or(0.0, |size| size.stnb_level);
        let (solved, seconds) = (f64::from(self.bbbv_solved), self.time_ms as f64 / 1e3);
        let share = ratio(solved, self.bbbv.into()).unwrap_or(0.0);
        ratio(level * solved * share.sqrt(), seconds.powf(1.7)).unwrap_or(0.0)
    }

    /// The 3BV solved with a click, which players call IOE.
    pub fn efficiency(&self) -> Option<f64> {
        ratio(self.bbbv_solved.into(), self.clicks() as f64)
    }
}

impl Replay {
    /// How far the pointer went from the first open on, in sixteenths of a cell. Where it left the board, the way back
    /// is straight.
    pub(crate) fn path(&self) -> f64 {
        let (plane, events) = (Plane::new(self.rules.grid(), 1), self.log.events());
        let opens =
            |(_, event): &(u64, LogEvent)| matches!(event, LogEvent::Acted(Action::Open(_) | Action::OpenOrChord(_)));
        let first = events.iter().position(opens).map_or(events.len(), |open| open.saturating_sub(1));
        let spots = events[first..]
            .iter()
            .filter_map(|(_, event)| if let LogEvent::Pointer { at, .. } = event { *at } else { None });
        self.label.path.unwrap_or_else(|| PATH_CELL * length(spots.map(|spot| plane.point_of(spot).map(f64::from))))
    }
}

/// The length of the line through these points.
pub(super) fn length(points: impl Iterator<Item = [f64; 2]> + Clone) -> f64 {
    points.clone().zip(points.skip(1)).fold(0.0, |sum, (from, to)| sum + (to[0] - from[0]).hypot(to[1] - from[1]))
}

fn ratio(above: f64, below: f64) -> Option<f64> {
    (below > 0.0).then(|| above / below)
}

/// The figures of a game, as the ranking sites define them. It serializes as `surefoot replay --json` prints them.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Statistics {
    #[serde(flatten)]
    pub(crate) tally: Tally,
    /// Like each ratio below, it is missing where it would divide by zero.
    bbbv_per_second: Option<f64>,
    pub(super) estimated_time_ms: Option<u64>,
    ioe: Option<f64>,
    pub(super) correctness: Option<f64>,
    pub(super) throughput: Option<f64>,
    pub(super) rqp: Option<f64>,
    pub(super) stnb: f64,
    pub(super) path: f64,
    pub(crate) openings: u32,
    pub(crate) islands: u32,
    pub(crate) zini: Option<u32>,
    no_flags: bool,
}

impl Statistics {
    pub(crate) fn of(replay: &Replay) -> Self {
        Self::with_ending(replay, true).0
    }

    /// The figures, with the board and the status at the end from the same playing of the replay. ZiNi takes longest,
    /// and is left out unless it is wanted.
    pub(crate) fn with_ending(replay: &Replay, wants_zini: bool) -> (Self, BoardFile, Status) {
        let ((tally, mines, three_bv, status), rules) = (Tally::with_board(replay, |_, _, _, _, _| {}), &replay.rules);
        let (time, solved, effective) =
            (tally.time_ms as f64, f64::from(tally.bbbv_solved), f64::from(tally.effective));

        let statistics = Self {
            tally,
            bbbv_per_second: tally.rate(),
            estimated_time_ms: ratio(time * f64::from(tally.bbbv), solved).map(|ms| ms.round() as u64),
            ioe: tally.efficiency(),
            correctness: ratio(effective, tally.clicks() as f64),
            throughput: ratio(solved, effective),
            rqp: ratio(time * time / 1e6, solved),
            stnb: tally.stnb(&rules.size_key()),
            path: replay.path(),
            openings: three_bv.openings,
            islands: three_bv.islands(rules),
            zini: (wants_zini && rules.has_zini()).then(|| three_bv.zini(rules, &mines).len() as u32),
            no_flags: tally.is_flagless(),
        };
        (statistics, BoardFile { grid: rules.grid().clone(), mines, start: None }, status)
    }
}
