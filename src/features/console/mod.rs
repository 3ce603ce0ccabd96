//! The console view: the game as text, for scripts, bots and tests.

use bevy::prelude::*;

use crate::{
    board::{Board, CellReader, Screen, Viewport},
    frame_order::DrawSet,
    game::{GameInfo, Launch, Mode},
    logic::formats,
    platform::clock::Now,
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, print_view.after(DrawSet::Show));
}

/// `printed` is the last block, less its time.
fn print_view(
    launch: Res<Launch>,
    main: Single<(Entity, Ref<Board>, Ref<Viewport>, &GameInfo)>,
    cells: CellReader,
    mode: Res<State<Mode>>,
    screen: Res<Screen>,
    now: Res<Now>,
    mut printed: Local<String>,
) {
    let (entity, board, viewport, info) = main.into_inner();
    let is_still_to_come = board.dealing_for.is_some() && (info.setup.start.is_some() || board.rules().starts_open());
    let Some(print) = launch.print.filter(|_| !is_still_to_come && (board.is_changed() || viewport.is_changed()))
    else {
        return;
    };
    let (game, cells) = (&board.game, cells.of(entity));
    let state = format!("# {} mines_left={}", format!("{:?}", board.phase()).to_lowercase(), game.mines_left());
    // A page is measured in CSS pixels.
    let unit = if cfg!(target_family = "wasm") { screen.pixel_ratio } else { 1.0 };
    let origin = viewport.origin / unit;
    let fields = [
        Some(format!("origin={},{} cell={}", origin.x, origin.y, viewport.cell / unit)),
        game.lives().map(|lives| format!("lives={lives}")),
        game.walker().map(|cell| board.grid().position(cell)).map(|(x, y)| format!("walker={x},{y}")),
        (*mode == Mode::Replay).then(|| "replay=true".into()),
        matches!(mode.get(), Mode::Editor | Mode::Trial | Mode::Analyser)
            .then(|| format!("mode={:?}", mode.get()).to_lowercase()),
        viewport.turned.then(|| "turned=true".into()),
    ];
    let position = formats::position_text(board.rules(), game.totals(), |cell| game.face(&cells, cell));
    let rest = format!("{}\n{position}", Vec::from_iter(fields.into_iter().flatten()).join(" "));
    let block = format!("{state}{rest}");
    if *printed != block {
        print(&format!("{state} time_ms={} {rest}", board.clock.ms(now.get())));
        *printed = block;
    }
}
