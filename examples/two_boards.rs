//! Two boards side by side in a bare Bevy app. A board that is won or lost is dealt again at the press of any key.
//!
//! `cargo run --example two_boards`

use bevy::prelude::*;
use surefoot::{
    board::{Board, BoardArea, BoardPlugin, Covered, Mine, Phase, Place, TurnEnded},
    logic::Rules,
};

fn main() -> AppExit {
    App::new()
        .add_plugins((DefaultPlugins, BoardPlugin))
        .add_systems(Startup, spawn_boards)
        .add_systems(Update, (report_turns, deal_again))
        .run()
}

fn spawn_boards(mut commands: Commands) -> Result {
    let hexagons =
        Rules::from_ron(r#"(name: "Hexagons", width: 9, height: 10, mines: 12, grid: Hex, guessing: Never)"#)?;
    commands.spawn(Camera2d);
    commands.spawn((
        Name::new("Left"),
        Board::new(Rules::new(9, 9, 10)?),
        BoardArea::new(Rect::new(0.0, 0.0, 0.5, 1.0)),
    ));
    commands.spawn((Name::new("Right"), Board::new(hexagons), BoardArea::new(Rect::new(0.5, 0.0, 1.0, 1.0))));
    Ok(())
}

/// Messages name their board, and cells know theirs.
fn report_turns(
    mut turns: MessageReader<TurnEnded>,
    names: Query<&Name>,
    cells: Query<(&Place, &Covered, &Mine)>,
) -> Result {
    for turn in turns.read() {
        let safe_left =
            cells.iter().filter(|(place, covered, mine)| place.board() == turn.board && covered.get() && !mine.get());
        println!("{}: {:?}, {} safe cells left", names.get(turn.board)?, turn.phase, safe_left.count());
    }
    Ok(())
}

fn deal_again(keys: Res<ButtonInput<KeyCode>>, boards: Query<(Entity, &Board)>, mut commands: Commands) {
    for (entity, board) in &boards {
        if keys.get_just_pressed().next().is_some() && matches!(board.phase(), Phase::Won | Phase::Lost) {
            commands.entity(entity).insert(Board::new(board.rules().clone()));
        }
    }
}
