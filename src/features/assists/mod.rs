//! The assists that a player can switch on: a chord that flags, and numbers that are dimmed, marked or reduced.

#[cfg(test)]
mod tests;

use bevy::prelude::*;

use crate::{
    board::{Board, BoardPainter, CellReader, Depth, redraw_boards},
    content::settings::Assist,
    frame_order::{DrawSet, Turn, TurnSet},
    game::{Advice, CurrentGame, CurrentGameMut, MainQueue, Profile},
    game_store::Practice,
    logic::rules::{Action, Cells, Face, Mark, Surroundings},
    theme::{Tile, color},
};

pub fn plugin(app: &mut App) {
    app.add_systems(Turn, assist_move.in_set(TurnSet::Assist))
        .add_systems(Update, redraw_boards.run_if(resource_changed::<Profile>).before(DrawSet::Invalidate))
        .add_systems(Update, note_assists_seen)
        .add_systems(Update, draw_assists.in_set(DrawSet::Assists));
}

/// Assists need plain numbers to work on.
fn has_assists(board: &Board, profile: &Profile) -> bool {
    !profile.settings.assists.is_empty() && board.rules().variant.has_plain_numbers()
}

/// Seeing an assist makes a game practice, even if it is switched off again before the next move.
fn note_assists_seen(mut game: CurrentGameMut, profile: Res<Profile>) {
    let is_seen = has_assists(&game.board, &profile) && game.board.is_under_way() && !game.board.is_paused;
    if is_seen && !game.info.standing.practice.was_helped() {
        game.make_practice(Practice::Assist);
    }
}

/// A chord on a number that needs all its covered neighbours may become flags.
fn assist_move(mut game: CurrentGameMut, mut queue: MainQueue, cells: CellReader, profile: Res<Profile>) {
    let assists = &profile.settings.assists;
    let Some(action) = queue.move_to_check().filter(|_| has_assists(&game.board, &profile)) else { return };
    game.make_practice(Practice::Assist);
    let (Action::Chord(cell) | Action::OpenOrChord(cell)) = action else { return };
    let (rules, cells) = (game.board.rules(), cells.of(game.entity));
    let may_flag = assists.contains(&Assist::FlagAll) && rules.has_flags() && rules.walk.is_none();
    if may_flag && game.board.game.surroundings(&cells, cell).is_some_and(|it| it.flags + it.unflagged == it.count) {
        queue.cancel_move();
        for unflagged in
            rules.topology.around(cell).filter(|&it| cells.get(it).covered && cells.get(it).mark != Mark::Flag)
        {
            queue.push_front(Action::Flag(unflagged));
        }
    }
}

fn draw_assists(game: CurrentGame, profile: Res<Profile>, advice: Res<Advice>, mut painter: BoardPainter) {
    let assists = &profile.settings.assists;
    let applies = !assists.is_empty() && !game.board.is_paused && !game.board.is_over() && game.board.canvas.is_none();
    let Some(mut scene) = painter.overlay(game.entity).filter(|_| applies) else { return };
    let [ground, danger] = [scene.colors().open, scene.colors().danger].map(color);
    let doubted = advice.doubted_flags();
    for cell in scene.visible_cells() {
        let Some(Surroundings { count: count @ 1.., flags, unflagged }) =
            game.board.game.surroundings(&scene.cells, cell)
        else {
            continue;
        };
        // A number must agree with a hint that leaves some flags aside.
        let is_aside = |other: &u32| doubted.contains(other) && scene.face(*other) == Face::Flag;
        let aside = game.board.rules().topology.around(cell).filter(is_aside).count() as u8;
        let (flags, unflagged) = (flags - aside, unflagged + aside);
        let is_reduced = assists.contains(&Assist::Reduce) && flags > 0;
        // A number that a page names is dimmed, where it would be reduced to a blank.
        let is_named = advice.lit_page().is_some_and(|page| page.letter(cell).is_some() || page.clues.contains(&cell));
        let is_kept = is_reduced && flags == count && is_named;
        let is_reduced = is_reduced && !is_kept;
        if is_reduced {
            scene.put(cell, Tile::Face(Face::Open(count.saturating_sub(flags))), Depth::Cover);
        }
        if is_kept || (assists.contains(&Assist::DimFinished) && flags == count && unflagged == 0 && !is_reduced) {
            scene.put(cell, Tile::Wash, Depth::Highlight).tint = ground.with_alpha(0.7);
        }
        // A reduced number has no way to show that it is below zero.
        if flags > count && (is_reduced || assists.contains(&Assist::MarkOverflagged)) {
            scene.put(cell, Tile::Ring, Depth::Cursor).tint = danger;
        }
    }
}
