//! The console view: the game as text, for scripts, bots and tests.

use std::fmt::Write;

use bevy::prelude::*;

use super::{Screen, Viewport, board::Sight};
use crate::{
    logic::formats,
    play::{Now, Phase, Purpose},
};

/// Present when the view is wanted.
#[derive(Resource)]
pub struct Console {
    print: fn(&str),
    /// The last block, less its time.
    shown: String,
}

impl Console {
    pub fn new(print: fn(&str)) -> Self {
        Self { print, shown: String::new() }
    }
}

pub fn print_view(
    console: Option<ResMut<Console>>,
    sight: Sight,
    (viewport, screen): (Res<Viewport>, Res<Screen>),
    phase: Res<State<Phase>>,
    now: Res<Now>,
) {
    let (round, game) = (&sight.round, &sight.round.game);
    let is_dealing = round.search.is_some() && round.setup.start.is_some();
    let Some(mut console) = console.filter(|_| !is_dealing && (round.is_changed() || viewport.is_changed())) else {
        return;
    };
    let state = format!("# {} mines_left={}", format!("{:?}", phase.get()).to_lowercase(), game.mines_left());
    // A page is measured in CSS pixels.
    let unit = if cfg!(target_family = "wasm") { screen.pixel_ratio } else { 1.0 };
    let (Vec2 { x, y }, cell) = (viewport.origin / unit, viewport.cell / unit);
    let mut rest = format!("origin={x},{y} cell={cell}");
    if let Some(lives) = game.lives() {
        _ = write!(rest, " lives={lives}");
    }
    if let Some((x, y)) = game.walker().map(|cell| round.rules().grid().position(cell)) {
        _ = write!(rest, " walker={x},{y}");
    }
    if round.purpose == Purpose::Replay {
        rest.push_str(" replay=true");
    }
    if viewport.turned {
        rest.push_str(" turned=true");
    }
    let face = |cell| game.face(&sight.cells, cell);
    _ = write!(rest, "\n{}", formats::position_text(round.rules().grid(), round.rules().mines, face));
    let block = format!("{state}{rest}");
    if console.shown != block {
        (console.print)(&format!("{state} time_ms={} {rest}", round.clock.ms(now.get())));
        console.shown = block;
    }
}
