//! The confetti that is thrown over the board for a best time.

use std::{f32::consts::TAU, time::Duration};

use bevy::prelude::*;

use crate::{
    board::{BoardPainter, BoardSettings, Depth, Phase, redraw_boards},
    frame_order::DrawSet,
    game::{CurrentGame, GameStoreClient},
    logic::random::Random,
    platform::{clock::Now, redraw::RedrawRequests},
    theme::color,
};

const PIECES: usize = 110;
const LENGTH: Duration = Duration::from_millis(1_900);
/// In heights of the window, for each square of that length of time.
const GRAVITY: f32 = 2.7;

#[derive(Resource, Default)]
struct Confetti {
    /// The last game that had any.
    game: Option<u64>,
    /// When it was thrown, while it flies.
    thrown: Option<Duration>,
}

pub fn plugin(app: &mut App) {
    let flying = (redraw_boards.before(DrawSet::Invalidate), draw.in_set(DrawSet::Trail));
    app.init_resource::<Confetti>()
        .add_systems(Update, throw.run_if(in_state(Phase::Won)))
        .add_systems(Update, flying.after(throw).run_if(|confetti: Res<Confetti>| confetti.thrown.is_some()));
}

fn throw(
    game: CurrentGame,
    store: Res<GameStoreClient>,
    settings: Res<BoardSettings>,
    now: Res<Now>,
    mut confetti: ResMut<Confetti>,
) {
    if store.has_set_best_time(game.info) && confetti.game.replace(game.info.id) != Some(game.info.id) {
        confetti.thrown = (!settings.reduced_motion).then(|| now.get());
    }
}

/// It flies from the window's two lower corners, and flutters as it turns.
fn draw(
    game: CurrentGame,
    now: Res<Now>,
    mut confetti: ResMut<Confetti>,
    mut painter: BoardPainter,
    mut redraw: ResMut<RedrawRequests>,
) {
    let is_wanted = confetti.game == Some(game.info.id) && game.board.phase() == Phase::Won;
    confetti.thrown.take_if(|thrown| !is_wanted || now.get() >= *thrown + LENGTH);
    let Some((thrown, mut scene)) = confetti.thrown.zip(painter.scene(game.entity)) else { return };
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
