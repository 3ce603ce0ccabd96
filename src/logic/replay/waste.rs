//! Where a game's clicks were wasted, against the fewest that its board takes.
//!
//! A click wastes as much as it adds to the clicks made and the fewest still needed, so the waste of a won game is
//! exactly its clicks less the fewest.

use serde::{Deserialize, Serialize};

use super::{Replay, ReplayLabel, Tally, statistics::Click};
use crate::logic::{
    clicks::BestLine,
    message::{Phrase, say},
    rules::{Action, Cell, Cells, FlatCells, GameState, Log, LogEvent, Mark, Rules},
    work::Allowance,
};

/// The work for one game: some seconds.
const ALLOWANCE: u64 = 1_500_000_000;
/// How far apart the clicks of the best line are played.
const PACE_MS: u64 = 300;

/// What a click did that wasted something.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
pub enum Waste {
    Idle,
    Open,
    Flag,
    Chord,
}

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub struct WastedClick {
    pub time_ms: u64,
    /// `None` off the board.
    pub cell: Option<Cell>,
    pub kind: Waste,
}

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub struct ClickReview {
    pub best: BestLine,
    /// A click that must be undone, as a wrong flag, is there twice. `None` where mines moved, a move was taken back,
    /// or the board is too large.
    pub wasted: Option<Vec<WastedClick>>,
}

impl Waste {
    pub const ALL: [Self; 4] = [Self::Idle, Self::Open, Self::Flag, Self::Chord];

    pub fn label(self) -> Phrase {
        say!("waste-kind", kind = format!("{self:?}"))
    }
}

impl BestLine {
    /// Its length, as a figure.
    pub fn show(&self) -> String {
        if self.is_exact { self.clicks.len().to_string() } else { say!("at-most", count = self.clicks.len()).into() }
    }

    /// This line as a replay on the board of `game`.
    pub fn replay(&self, game: &Replay) -> Replay {
        let events = (0..).map(|index| index * PACE_MS).zip(self.clicks.iter().copied().map(LogEvent::Acted));
        let log = Log::of(Some(game.board().mines.into()), events);
        let (time_ms, start) =
            (log.events().last().map_or(0, |last| last.0), self.clicks.first().and_then(|it| it.cell()));
        let player = Some(say!("best-line-player").into());
        let label =
            ReplayLabel { player, start, time_ms, assisted: true, knew_mines: true, path: None, ..game.label.clone() };
        Replay { label, rules: game.rules.cleared_freely(), log }
    }
}

impl Replay {
    pub(crate) fn best_line(&self, allowance: Allowance) -> Option<BestLine> {
        self.rules.has_zini().then(|| BestLine::within(&self.rules, &self.board().mines, allowance))?
    }
}

impl ClickReview {
    pub fn of(replay: &Replay) -> Option<Self> {
        let allowance = Allowance::of(ALLOWANCE);
        let best = replay.best_line(allowance)?;
        let is_straight = |(_, event): &(u64, LogEvent)| !matches!(event, LogEvent::Undone | LogEvent::Relaid(_));
        let can_judge = best.is_exact && replay.rules.walk.is_none() && replay.log.events().iter().all(is_straight);
        Some(Self { wasted: can_judge.then(|| find_waste(replay, &best, allowance)).flatten(), best })
    }
}

/// It ends at the first mine.
fn find_waste(replay: &Replay, best: &BestLine, allowance: Allowance) -> Option<Vec<WastedClick>> {
    let rules = replay.rules.cleared_freely();
    let (mut wasted, mut rest) = (Vec::new(), Some((best.clicks.clone(), 0)));
    Tally::with_board(replay, |click: &Click, was_on_open_cell, clicks, game, cells| {
        let Some((line, wrong_flags)) = rest.as_mut().filter(|_| game.exploded().is_empty()) else { return };
        let made = click.events.iter().find_map(|(_, event)| match event {
            LogEvent::Acted(action) => action.cell().filter(|_| !action.is_pencil()),
            _ => None,
        });

        let (kind, action) = match made {
            None => (Waste::Idle, None),
            Some(cell) if cells.get(cell).covered => (Waste::Flag, Some(Action::Flag(cell))),
            Some(cell) if was_on_open_cell => (Waste::Chord, Some(Action::Chord(cell))),
            Some(cell) => (Waste::Open, Some(Action::Open(cell))),
        };
        // After a click of the best line, the rest of that line is still the best.
        match line.iter().position(|&it| Some(it) == action && *wrong_flags == 0 && !left_no_flag(cells, it)) {
            Some(index) => _ = line.swap_remove(index),
            None if action.is_some() => rest = clicks_needed(&rules, cells, allowance),
            None => {}
        }
        let Some((line, wrong_flags)) = &rest else { return };
        let waste = (clicks as usize + line.len() + wrong_flags).saturating_sub(best.clicks.len());
        wasted.resize(waste, WastedClick { time_ms: click.ms, cell: click.at.map(|at| at.cell), kind });
    });
    rest.map(|_| wasted)
}

/// As a click does that takes a question mark away.
fn left_no_flag(cells: &FlatCells, action: Action) -> bool {
    matches!(action, Action::Flag(cell) if cells.get(cell).mark != Mark::Flag)
}

/// The best line from here without the wrong flags, and how many of those there are to take off.
fn clicks_needed(rules: &Rules, cells: &FlatCells, allowance: Allowance) -> Option<(Vec<Action>, usize)> {
    let (grid, mut wrong_flags) = (rules.grid(), 0);
    let mines: Vec<_> = grid.cells().filter(|&cell| cells.get(cell).mine).collect();
    let (mut game, mut clean) = GameState::flat(rules, &mines);
    for (cell, state) in grid.cells().map(|cell| (cell, cells.get(cell))) {
        match (state.covered, state.mark == Mark::Flag, state.mine) {
            (false, _, false) => _ = game.play(&mut clean, Action::Open(cell)),
            (true, true, true) => _ = game.play(&mut clean, Action::Flag(cell)),
            (true, true, false) => wrong_flags += 1,
            _ => {}
        }
    }
    let line = BestLine::from_position(game, clean, allowance).filter(|it| it.is_exact && !allowance.is_used_up())?;
    Some((line.clicks, wrong_flags))
}
