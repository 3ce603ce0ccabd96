//! Animation. The game has already changed; these only say how far the picture has caught up.

use std::{collections::HashMap, time::Duration};

use bevy::prelude::*;

use crate::{
    board::{
        BoardSettings,
        cells::BoardReset,
        component::{Board, Phase},
        turn::{Revealed, TurnEnded},
        viewport::Viewport,
    },
    frame_order::{DrawSet, Turn, TurnSet},
    logic::rules::{Cell, Effect},
    platform::{clock::Now, redraw::RedrawRequests},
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

#[derive(Component, Default)]
pub(crate) struct Animation {
    /// This frame's time.
    now: Duration,
    until: Duration,
    uncovering: HashMap<Cell, Duration>,
    dropping: HashMap<Cell, Duration>,
    /// When the game ended, and at which cell.
    ending: Option<(Duration, Cell)>,
}

impl Animation {
    fn is_active(&self) -> bool {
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
    app.add_systems(Turn, start_animations.in_set(TurnSet::React))
        .add_systems(Update, advance.in_set(DrawSet::Invalidate));
}

fn start_animations(
    mut resets: MessageReader<BoardReset>,
    mut reveals: MessageReader<Revealed>,
    mut turns: MessageReader<TurnEnded>,
    mut boards: Query<(&Board, &Viewport, &mut Animation)>,
    settings: Res<BoardSettings>,
    now: Res<Now>,
) -> Result {
    for reset in resets.read() {
        *boards.get_mut(reset.board)?.2 = default();
    }
    // The cells that were clicked open at once: only the flood from them ripples.
    let waves: Vec<_> = reveals.read().filter(|wave| wave.depth > 0).collect();
    for turn in turns.read() {
        let (board, viewport, mut animation) = boards.get_mut(turn.board)?;
        if settings.reduced_motion || !viewport.shows_sprites() {
            continue;
        }
        let now = now.get();
        animation.now = now;
        if let (Effect::Marked, Some(cell)) = (turn.effect, turn.action.cell()) {
            animation.dropping.insert(cell, now);
            animation.run_for(FLAG_DROP);
        }
        if board.is_over() {
            let hit = board.game.exploded().last().copied().filter(|_| turn.phase == Phase::Lost);
            animation.ending = Some((now, hit.or(turn.action.cell()).unwrap_or_default()));
            animation.run_for(SWEEP + FLARE);
        }
        let own_waves = || waves.iter().filter(|wave| wave.board == turn.board);
        let Some(deepest) = own_waves().map(|wave| wave.depth).max() else { continue };
        let step = WAVE.min(RIPPLE / deepest);
        let in_view = |&&cell: &&Cell| !viewport.area().intersect(viewport.cell_rect(board.grid(), cell)).is_empty();
        for wave in own_waves() {
            animation
                .uncovering
                .extend(wave.cells.iter().filter(in_view).map(|&cell| (cell, now + step * (wave.depth - 1))));
        }
        animation.run_for(step * deepest + UNCOVER);
    }
    Ok(())
}

pub(super) fn advance(mut animations: Query<&mut Animation>, now: Res<Now>, mut redraw: ResMut<RedrawRequests>) {
    for mut animation in animations.iter_mut().filter(|animation| animation.is_active()) {
        animation.now = now.get();
        if animation.is_active() {
            redraw.next_frame();
        } else {
            *animation = default();
        }
    }
}
