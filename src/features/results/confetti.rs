//! The confetti that is thrown over the board for a best time.

use std::{f32::consts::TAU, time::Duration};

use bevy::prelude::*;

use crate::{
    board::{BoardPainter, BoardSettings, Depth, Phase, redraw_boards},
    frame_order::DrawSet,
    game::{BestTimeSet, CurrentGame},
    logic::random::Random,
    platform::{clock::Now, redraw::RedrawRequests},
    theme::color,
};

const PIECES: usize = 110;
const LENGTH: Duration = Duration::from_millis(1_900);
/// In heights of the window, for each square of that length of time.
const GRAVITY: f32 = 2.7;

/// The game that it flies for, and when it was thrown.
#[derive(Resource, Default)]
struct Confetti(Option<(u64, Duration)>);

pub fn plugin(app: &mut App) {
    let flying = (redraw_boards.before(DrawSet::Invalidate), draw.in_set(DrawSet::Trail));
    app.init_resource::<Confetti>()
        .add_observer(throw)
        .add_systems(Update, flying.run_if(|confetti: Res<Confetti>| confetti.0.is_some()));
}

fn throw(
    _: On<BestTimeSet>,
    game: CurrentGame,
    settings: Res<BoardSettings>,
    now: Res<Now>,
    mut confetti: ResMut<Confetti>,
) {
    confetti.0 = (!settings.reduced_motion).then(|| (game.info.id, now.get()));
}

/// It flies from the window's two lower corners, and flutters as it turns.
fn draw(
    game: CurrentGame,
    now: Res<Now>,
    mut confetti: ResMut<Confetti>,
    mut painter: BoardPainter,
    mut redraw: ResMut<RedrawRequests>,
) {
    let is_won = |id| id == game.info.id && game.board.phase() == Phase::Won;
    confetti.0.take_if(|&mut (id, thrown)| !is_won(id) || now.get() >= thrown + LENGTH);
    let Some(((_, thrown), mut scene)) = confetti.0.zip(painter.scene(game.entity)) else { return };
    let (area, colors, time) = (scene.viewport.area(), scene.colors(), (now.get() - thrown).div_duration_f32(LENGTH));
    let inks = [colors.reward, colors.accent, colors.reward, colors.exploded, colors.shade_d].map(color);
    let mut random = Random::new(0, 0);
    for piece in 0..PIECES {
        let [across, up, turn] = [(); 3].map(|()| random.below(1_000) as f32 / 1e3);
        let out = (0.1 + 0.75 * across) * (1.0 - (1.0 - time).powi(3));
        let height = (1.9 + 1.3 * up) * time - GRAVITY * time * time * (1.0 + 0.2 * up);
        let share = Vec2::new(if piece % 2 == 0 { out } else { 1.0 - out }, 1.0 - height);
        let size = Vec2::new(8.0, 3.0 + 9.0 * (TAU * (turn + 3.0 * time)).sin().abs()) * scene.viewport.scale();
        let ink = inks[piece % inks.len()].with_alpha((5.0 * (1.0 - time)).min(1.0));
        scene.put_plain(Rect::from_center_size(area.min + share * area.size(), size), ink, Depth::Label);
    }
    redraw.next_frame();
}
