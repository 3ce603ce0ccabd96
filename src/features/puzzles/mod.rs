//! Playing a puzzle: refusing its guesses, and its cards. `lists.rs` has the dialogs that lead to one.

mod cards;
mod lists;
#[cfg(test)]
mod tests;

use bevy::prelude::*;

use crate::{
    board::CellReader,
    content::mods::Mods,
    frame_order::{FrameSet, Turn, TurnSet},
    game::{Advice, CurrentGame, CurrentGameMut, GameMessages, GameRefItem, MainQueue},
    game_store::Practice,
    logic::{
        explanation::Page,
        preset::PresetFile,
        puzzle::{Assessment, Layout},
        rules::{Action, Effect},
    },
    solver_jobs::{AssessPuzzle, Pending, RefuseGuess, SolverQueue},
};

/// What is known of the puzzle on the board.
#[derive(Resource, Default)]
struct ShownPuzzle {
    /// Its file, where that can still be found.
    file: Option<PresetFile>,
    assessment: Option<Assessment>,
    assessing: Option<Pending<Assessment>>,
    /// The move that waits, with the revision of the board that it was made on.
    judging: Option<((Action, u64), Pending<Vec<Page>>)>,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<ShownPuzzle>()
        .add_plugins((cards::plugin, lists::plugin))
        .add_systems(Turn, refuse_guess.in_set(TurnSet::Check))
        .add_systems(Turn, follow_game.in_set(TurnSet::React))
        .add_systems(
            PreUpdate,
            (take_assessment, follow_edits.run_if(resource_changed::<Mods>)).in_set(FrameSet::Respond),
        );
}

/// `None` where the file that its options name has come to hold another puzzle.
fn file_of(game: &GameRefItem, mods: &Mods) -> Option<PresetFile> {
    let puzzle = game.board.rules().puzzle.as_ref()?;
    let file = game.info.options.as_ref()?.preset_file(mods).ok()?;
    (Layout::read(file.layout.as_ref()?).ok()?.deal() == **puzzle).then_some(file)
}

fn follow_game(
    mut news: GameMessages,
    mut game: CurrentGameMut,
    mods: Res<Mods>,
    mut shown: ResMut<ShownPuzzle>,
    mut solver: ResMut<SolverQueue>,
) {
    let is_puzzle = game.board.rules().puzzle.is_some();
    if news.has_new_game() {
        *shown = ShownPuzzle { file: file_of(&game.as_ref(), &mods), ..default() };
    }
    // A replay that is taken over begins to take input without being a new game.
    if is_puzzle && game.board.takes_input && shown.assessing.is_none() {
        shown.assessing = Some(solver.start(AssessPuzzle(game.board.rules().clone())));
    }
    if news.last_turn().is_some_and(|turn| turn.effect == Effect::Hit) && is_puzzle {
        game.info.standing.practice.note(Practice::Mistake);
    }
}

fn follow_edits(game: CurrentGame, mods: Res<Mods>, mut shown: ResMut<ShownPuzzle>) {
    shown.file = file_of(&game, &mods).or(shown.file.take());
}

fn take_assessment(mut shown: ResMut<ShownPuzzle>) {
    if let Some(assessment) = shown.assessing.as_ref().and_then(Pending::take_answer) {
        shown.assessment = Some(assessment);
    }
}

/// A guess is explained instead of made. Until the solver has answered, the move and all after it wait.
fn refuse_guess(
    mut game: CurrentGameMut,
    cells: CellReader,
    mut queue: MainQueue,
    mut shown: ResMut<ShownPuzzle>,
    mut solver: ResMut<SolverQueue>,
    mut advice: ResMut<Advice>,
) {
    let board = &*game.board;
    let Some(action) = queue.move_to_check().filter(|_| board.rules().puzzle.is_some()) else { return };
    if board.game.targets(&cells.of(game.entity), action).is_empty() {
        return;
    }
    let (about, is_known_solvable) =
        ((action, board.revision), shown.assessment.as_ref().is_some_and(|it| it.is_solvable));
    shown.judging.take_if(|(judged, _)| *judged != about);
    let job = || RefuseGuess { snapshot: cells.snapshot(game.entity, board), action, is_known_solvable };
    let answer = shown.judging.get_or_insert_with(|| (about, solver.start(job()))).1.take_answer();
    if answer.is_none() && queue.hold_move() {
        return;
    }
    shown.judging = None;
    if let Some(pages) = answer.filter(|pages| !pages.is_empty()) {
        advice.show(pages);
        queue.cancel_move();
        // They were made as if this one had been.
        queue.drop_leading_moves();
        game.make_practice(Practice::Mistake);
    }
}
