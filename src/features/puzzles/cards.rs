//! The card under a puzzle: its author's word while it is played, and the way on once it is solved.

use bevy::prelude::*;

use super::ShownPuzzle;
use crate::{
    board::{Phase, Viewport},
    commands::Intent,
    content::{languages::translated, mods::Mods, settings::KeyAction, setup::Options},
    frame_order::UiSet,
    game::{ChooseGame, CurrentGame, MainBoard, Mode, SameBoard},
    game_store::Solution,
    logic::message::{say, seconds},
    theme::Icon,
    ui::{BODY, Cards, Dialog, Element, GAP, SMALL, Shortcuts, ShowDialog, Slot, Slots, Urgency, Weight, Widgets},
};

pub fn plugin(app: &mut App) {
    let offers = (offer_word, offer_result.run_if(in_state(Phase::Won)));
    app.add_systems(Update, offers.run_if(in_state(Mode::Play)).in_set(UiSet::Describe));
}

/// It gives way to the buttons that zoom, and a long word to the board once play has begun.
fn offer_word(
    ui: Widgets,
    game: CurrentGame,
    viewport: Single<&Viewport, With<MainBoard>>,
    shown: Res<ShownPuzzle>,
    slots: Res<Slots>,
    mut cards: ResMut<Cards>,
) {
    if game.board.rules().puzzle.is_none() || !game.board.takes_moves() || viewport.is_zoomed() {
        return;
    }
    let word = shown.file.as_ref().and_then(|file| file.description.as_deref()).map(translated);
    let word = word.map(|word| ui.text(word, SMALL, ui.colors().text));
    let word =
        word.map(|word| if game.board.log.has_begun() { word.fitted(1.7 * (ui.panel_width() - 120.0)) } else { word });
    let author =
        shown.file.as_ref().and_then(|file| file.author.as_ref()).map(|name| say!("puzzle-author", name = name));
    let verdict = shown.assessment.as_ref().map(|assessment| match assessment.grade() {
        Some(grade) => say!("puzzle-needs", needs = grade.needs()),
        None => say!("puzzle-allows-guesses"),
    });
    let note = author.into_iter().chain(verdict).reduce(|first, rest| say!("sentences", first = first, rest = rest));
    let words = Element::column(0.0).with(word).with(ui.note(note.map_or(" ".into(), String::from)));
    cards.offer(Urgency::Puzzle, words, slots.get(Slot::KeepButton));
}

/// The next puzzle of its pack, or the first of the next chapter.
fn following(options: &Options, mods: &Mods) -> Option<Options> {
    let (id, number) = options.puzzle.as_ref()?;
    if *number < mods.pack(id)?.puzzles.len() {
        return Some(Options::of_puzzle(id, number + 1));
    }
    let chapters = mods.packs().filter(|(.., is_chapter)| *is_chapter);
    chapters.skip_while(|(own, ..)| own != id).nth(1).map(|(next, ..)| Options::of_puzzle(next, 1))
}

fn offer_result(
    ui: Widgets,
    game: CurrentGame,
    mods: Res<Mods>,
    slots: Res<Slots>,
    mut cards: ResMut<Cards>,
    mut shortcuts: ResMut<Shortcuts>,
) {
    if game.board.rules().puzzle.is_none() {
        return;
    }
    let (colors, solution) = (ui.colors(), game.info.standing.practice.solution());
    let (icon, title, note) = match solution {
        Some(Solution::Flawless) => (Icon::Star, say!("puzzle-flawless"), seconds(game.board.clock.ms(default()))),
        Some(Solution::WithHelp) => (Icon::Check, say!("puzzle-solved"), say!("puzzle-try-for-star")),
        None => (Icon::Info, say!("result-won"), say!("puzzle-not-counted")),
    };
    let words = Element::column(0.0).growing().with(ui.bold(title, BODY, colors.accent)).with(ui.note(note));
    let next = game.info.options.as_ref().and_then(|options| following(options, &mods));
    let (label, onward): (_, Intent) = match next {
        Some(next) => (say!("puzzle-next"), ChooseGame(next).into()),
        None => (say!("puzzles"), ShowDialog(Dialog::Puzzles).into()),
    };
    let buttons = [
        Some(ui.captioned_icon(
            Icon::Chart,
            say!("details"),
            ShowDialog(Dialog::Details),
            Weight::Plain,
            KeyAction::Details,
        )),
        Some(ui.captioned_icon(Icon::Repeat, say!("same-board"), SameBoard, Weight::Plain, KeyAction::SameBoard)),
        slots.get(Slot::KeepButton),
        Some(ui.keyed_button(label, onward.clone(), Weight::Strong, KeyAction::Accept)),
    ];
    cards.offer(
        Urgency::PuzzleSolved,
        Element::row(GAP).with(ui.icon(icon, colors.accent)).with(words),
        buttons.into_iter().flatten(),
    );
    shortcuts.offer(Urgency::PuzzleSolved, KeyAction::Accept, onward);
}
