//! A game to race against: a replay cut down to its board and its moves, small enough for a link.

use super::{
    Replay, ReplayLabel,
    limits::check_length,
    native::{ACTIONS, code_of, push_deal, read_deal},
    recording::player_name,
};
use crate::logic::{
    formats::{Bytes, push_varying},
    message::{Phrase, say},
    problem::Problem,
    rules::{Action, Cell, Deal, Effect, FirstClick, Guessing, Log, LogEvent, Rules, Status},
};

const MAX_CELLS: u32 = 10_000;
const MAX_MOVES: usize = 20_000;
/// Every move but the last is timed to this.
const TICK_MS: u64 = 10;
/// The longest race: a day.
const LONGEST_MS: u64 = 86_400_000;

impl Replay {
    /// Its moves that still stand, on the mines as they lay at the end. It stops short of a move that lost, which would
    /// show every mine.
    pub(crate) fn ghost(&self) -> Result<Self, Phrase> {
        let mut rules = Rules { guessing: Guessing::Allowed, ..self.rules.with_given_mines() };
        rules.first_click =
            if self.rules.first_click == FirstClick::Given { FirstClick::Given } else { rules.first_click };
        if rules.grid().span() > MAX_CELLS || self.log.moves() > MAX_MOVES || self.label.time_ms > LONGEST_MS {
            return Err(say!("ghost-too-large", cells = MAX_CELLS, moves = MAX_MOVES));
        }
        let deal = self.last_deal();
        let moves = self.log.events_in_force().into_iter().filter_map(|index| match self.log.events()[index] {
            (ms, LogEvent::Acted(action)) if !action.is_pencil() => Some((ms, action)),
            _ => None,
        });
        Self::ghost_of(rules, deal, self.label.player.clone(), moves.collect()).ok_or(say!("ghost-no-moves"))
    }

    /// `None` where it opens nothing.
    fn ghost_of(rules: Rules, deal: Deal, player: Option<String>, moves: Vec<(u64, Action)>) -> Option<Self> {
        let mut log = Log::of(Some(deal), []);
        let ((mut game, mut cells), mut start, mut kept) = (log.beginning(&rules), None, Vec::new());
        for (ms, action) in moves {
            match game.play(&mut cells, action) {
                _ if game.status() == Status::Lost => break,
                Effect::Nothing => continue,
                Effect::Opened | Effect::Flooded | Effect::Chorded => start = start.or(action.cell()),
                _ => {}
            }
            kept.push((ms, action));
        }
        let time_ms = kept.last()?.0;
        for (index, &(ms, action)) in kept.iter().enumerate() {
            log.push(if index + 1 == kept.len() { ms } else { ms / TICK_MS * TICK_MS }, LogEvent::Acted(action));
        }
        let start = Some(start?).filter(|_| !rules.starts_open()).or(rules.walk.as_ref().map(|walk| walk.from));
        Some(Self {
            label: ReplayLabel { player, start, time_ms, assisted: true, ..ReplayLabel::default() },
            rules,
            log,
        })
    }

    /// A [ghost](Self::ghost) without its rules. Like is kept with like, which deflates better.
    pub(crate) fn ghost_bytes(&self) -> Vec<u8> {
        let mut out: Vec<_> = self.label.player.as_deref().unwrap_or_default().bytes().chain([0]).collect();
        push_deal(&mut out, self.log.deal.as_ref());
        push_varying(&mut out, self.log.events().len() as u64);
        let (mut steps, mut ticks, mut last) = (Vec::new(), Vec::new(), (0, 0));
        for (ms, event) in self.log.events() {
            let &LogEvent::Acted(action) = event else { continue };
            let cell = action.cell().unwrap_or(last.0);
            let step = if cell >= last.0 { 2 * (cell - last.0) } else { 2 * (last.0 - cell) - 1 };
            out.push(code_of(action));
            push_varying(&mut steps, step.into());
            push_varying(&mut ticks, ms / TICK_MS - last.1);
            last = (cell, ms / TICK_MS);
        }
        [out, steps, ticks, vec![(self.label.time_ms % TICK_MS) as u8]].concat()
    }

    pub(crate) fn from_ghost_bytes(rules: &Rules, all: &[u8]) -> Result<Self, Problem> {
        let (bytes, damaged) = (&mut Bytes::new(all), || Problem::from(say!("link-damaged")));
        let player = player_name(&String::from_utf8_lossy(bytes.terminated()?));
        let (deal, count) = (read_deal(bytes, rules.grid())?.ok_or_else(damaged)?, bytes.varying()?);
        if rules.grid().span() > MAX_CELLS || count > MAX_MOVES as u64 {
            return Err(say!("ghost-too-large", cells = MAX_CELLS, moves = MAX_MOVES).into());
        }
        let (mut moves, mut cell, mut ms): (_, Cell, u64) = (Vec::new(), 0, 0);
        for &code in bytes.take(count as usize)? {
            let (make, step) = (ACTIONS.get(usize::from(code)).ok_or_else(damaged)?, bytes.varying()? as i64);
            cell = (i64::from(cell) + if step % 2 == 0 { step / 2 } else { -(step + 1) / 2 })
                .try_into()
                .map_err(|_| damaged())?;
            moves.push((
                0,
                Some(make(cell)).filter(|it| rules.grid().has(cell) && !it.is_pencil()).ok_or_else(damaged)?,
            ));
        }
        for (time, _) in &mut moves {
            ms = (ms + bytes.varying()? * TICK_MS).min(LONGEST_MS);
            *time = ms;
        }
        moves.last_mut().ok_or_else(damaged)?.0 += u64::from(bytes.byte()?) % TICK_MS;
        let events = moves.iter().map(|&(ms, action)| (ms, LogEvent::Acted(action)));
        let unplayed =
            Self { label: ReplayLabel::default(), rules: rules.clone(), log: Log::of(Some(deal.clone()), events) };
        check_length(rules, &unplayed.log)?;
        let is_own_board = rules.puzzle.as_ref().is_none_or(|puzzle| **puzzle == deal) && !rules.guessing.moves_mines();
        (unplayed.is_sound() && is_own_board)
            .then(|| Self::ghost_of(rules.clone(), deal, player, moves))
            .flatten()
            .ok_or_else(damaged)
    }
}
