//! Animation. The game has already changed; these only say how far the picture has caught up.

use std::{collections::HashMap, time::Duration};

use bevy::prelude::*;

use super::Viewport;
use crate::{
    logic::rules::{Cell, Effect},
    play::{Dealt, Now, Phase, Profile, Revealed, Rewound, Round, TurnEnded},
};

const fn ms(ms: u64) -> Duration {
    Duration::from_millis(ms)
}

/// A ripple's waves start this far apart, or closer so that the last starts within `RIPPLE`.
const WAVE: Duration = ms(16);
const RIPPLE: Duration = ms(130);
const UNCOVER: Duration = ms(110);
const FLAG_DROP: Duration = ms(130);
/// An ending spreads over the board in `SWEEP`, and takes `FLARE` at each cell.
const SWEEP: Duration = ms(450);
const FLARE: Duration = ms(300);

#[derive(Resource, Default)]
pub struct Motion {
    /// This frame's time.
    now: Duration,
    until: Duration,
    uncovering: HashMap<Cell, Duration>,
    dropping: HashMap<Cell, Duration>,
    /// When the game ended, and at which cell.
    ending: Option<(Duration, Cell)>,
}

impl Motion {
    pub fn is_active(&self) -> bool {
        self.now < self.until
    }

    /// How far the cell's cover has gone, from 0 to 1, while it is going.
    pub fn uncovering(&self, cell: Cell) -> Option<f32> {
        self.progress(*self.uncovering.get(&cell)?, UNCOVER)
    }

    pub fn dropping(&self, cell: Cell) -> Option<f32> {
        self.progress(*self.dropping.get(&cell)?, FLAG_DROP)
    }

    /// How far the ending has got at a cell; `distance` gives its share of the way across the board.
    pub fn ending(&self, distance: impl FnOnce(Cell) -> f32) -> Option<f32> {
        let (start, from) = self.ending?;
        self.progress(start + SWEEP.mul_f32(distance(from).clamp(0.0, 1.0)), FLARE)
    }

    fn progress(&self, start: Duration, length: Duration) -> Option<f32> {
        Some(self.now.saturating_sub(start).div_duration_f32(length)).filter(|&progress| progress < 1.0)
    }

    fn run_for(&mut self, length: Duration) {
        self.until = self.until.max(self.now + length);
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Motion>()
        .add_systems(OnEnter(Phase::Won), start_ending)
        .add_systems(OnEnter(Phase::Lost), start_ending);
}

fn is_wanted(profile: &Profile, viewport: &Viewport) -> bool {
    !profile.reduces_motion() && viewport.shows_sprites()
}

fn start_ending(
    (now, round, profile, viewport): (Res<Now>, Res<Round>, Res<Profile>, Res<Viewport>),
    mut turns: MessageReader<TurnEnded>,
    mut motion: ResMut<Motion>,
) {
    let last_played = turns.read().filter_map(|turn| turn.action.cell()).last();
    if is_wanted(&profile, &viewport) {
        let hit = round.game.exploded().last().copied().filter(|_| round.phase() == Phase::Lost);
        motion.now = now.get();
        motion.ending = Some((motion.now, hit.or(last_played).unwrap_or_default()));
        motion.run_for(SWEEP + FLARE);
    }
}

pub fn start_animations(
    (now, round, profile, viewport): (Res<Now>, Res<Round>, Res<Profile>, Res<Viewport>),
    (mut dealt, mut reveals, mut turns): (MessageReader<Dealt>, MessageReader<Revealed>, MessageReader<TurnEnded>),
    mut rewound: MessageReader<Rewound>,
    mut motion: ResMut<Motion>,
) {
    let waves: Vec<_> = reveals.read().collect();
    let marked: Vec<_> =
        turns.read().filter(|turn| turn.effect == Effect::Marked).filter_map(|turn| turn.action.cell()).collect();
    let was_active = motion.is_active();
    if dealt.read().count() + rewound.read().count() > 0 || (was_active && now.get() >= motion.until) {
        *motion = default();
    }
    if !motion.is_active() && (waves.is_empty() && marked.is_empty() || !is_wanted(&profile, &viewport)) {
        return;
    }
    motion.now = now.get();
    let (now, grid) = (motion.now, round.rules().grid());
    for cell in marked {
        motion.dropping.insert(cell, now);
        motion.run_for(FLAG_DROP);
    }
    // The cells that were clicked open at once: only the flood from them ripples.
    let Some(deepest) = waves.iter().map(|wave| wave.depth).max().filter(|&depth| depth > 0) else { return };
    let (step, window) = (WAVE.min(RIPPLE / deepest), viewport.window());
    for wave in waves.iter().filter(|wave| wave.depth > 0) {
        let in_view = |&&cell: &&Cell| !window.intersect(viewport.cell_rect(grid, cell)).is_empty();
        motion.uncovering.extend(wave.cells.iter().filter(in_view).map(|&cell| (cell, now + step * (wave.depth - 1))));
    }
    motion.run_for(step * deepest + UNCOVER);
}
