//! Hints during a game, the verdict on the move that lost one, and the card that shows an explanation's pages.

#[cfg(test)]
mod tests;

use bevy::prelude::*;

use crate::{
    board::{CellReader, Phase},
    content::settings::KeyAction,
    frame_order::{FrameSet, UiSet},
    game::{Advice, CloseExplanation, CurrentGame, CurrentGameMut, Explain, ExplainAgain, ExplanationWanted, Mode},
    game_store::Practice,
    logic::{
        hints::{Verdict, before_the_first_move},
        message::say,
    },
    solver_jobs::{FindHint, FindVerdict, Pending, SolverQueue},
    theme::Icon,
    ui::{AddShortcut, BODY, Cards, Element, SMALL, Shortcuts, Urgency, Weight, Widgets},
};

/// On a board of fewer cells, a card that says that the solver is thinking would only flash.
const FEWEST_CELLS_TO_WAIT_FOR: u32 = 2_000;
const FEWEST_VARIANT_CELLS_TO_WAIT_FOR: u32 = 100;

#[derive(Resource, Default)]
struct AwaitedVerdict(Option<Pending<Option<Verdict>>>);

pub fn plugin(app: &mut App) {
    app.init_resource::<AwaitedVerdict>()
        .add_shortcut(KeyAction::Hint, Explain)
        .add_shortcut(KeyAction::HintBack, ExplainAgain)
        .add_observer(give_hint)
        .add_systems(OnEnter(Phase::Lost), ask_for_verdict)
        .add_systems(OnExit(Phase::Lost), |mut awaited: ResMut<AwaitedVerdict>| awaited.0 = None)
        .add_systems(PreUpdate, take_verdict.in_set(FrameSet::Respond))
        .add_systems(Update, offer_card.in_set(UiSet::Offer));
}

fn give_hint(
    _: On<ExplanationWanted>,
    mut game: CurrentGameMut,
    mode: Res<State<Mode>>,
    cells: CellReader,
    mut advice: ResMut<Advice>,
    mut solver: ResMut<SolverQueue>,
) {
    match (advice.verdict.as_ref().map(|verdict| verdict.pages.clone()), game.board.phase()) {
        _ if matches!(mode.get(), Mode::Replay | Mode::Editor) => {}
        (Some(pages), _) => advice.show(pages),
        (_, Phase::Ready) if game.board.rules().starts_open() && !game.board.is_dealt() => {}
        (_, Phase::Ready) if !game.board.rules().starts_open() => {
            let lessons_cell = advice.backdrop.as_ref().and_then(|page| page.focus.first().copied());
            let start = lessons_cell.or(game.board.marked_start(&cells.of(game.entity)));
            advice.show(vec![before_the_first_move(game.board.rules(), start)]);
        }
        (_, Phase::Ready | Phase::Playing) => {
            game.make_practice(Practice::Hint);
            let last_played = game.board.log.last_move().and_then(|action| action.cell());
            let (snapshot, nudges) = (cells.snapshot(game.entity, &game.board), *mode != Mode::Analyser);
            advice.show_when_found(solver.start(FindHint { snapshot, last_played, nudges }));
        }
        _ => {}
    }
}

fn ask_for_verdict(game: CurrentGame, mut awaited: ResMut<AwaitedVerdict>, mut solver: ResMut<SolverQueue>) {
    if game.board.game.forfeit().is_none() {
        awaited.0 = Some(solver.start(FindVerdict(game.replay(default()).into())));
    }
}

fn take_verdict(mut awaited: ResMut<AwaitedVerdict>, mut advice: ResMut<Advice>) {
    if let Some(verdict) = awaited.0.as_ref().and_then(Pending::take_answer) {
        advice.verdict = verdict;
        awaited.0 = None;
    }
}

fn offer_card(
    ui: Widgets,
    game: CurrentGame,
    mode: Res<State<Mode>>,
    advice: Res<Advice>,
    mut cards: ResMut<Cards>,
    mut shortcuts: ResMut<Shortcuts>,
) {
    let fewest = if game.board.rules().variant.has_conditions() {
        FEWEST_VARIANT_CELLS_TO_WAIT_FOR
    } else {
        FEWEST_CELLS_TO_WAIT_FOR
    };
    if advice.is_awaited() && game.board.grid().span() > fewest {
        cards.offer(Urgency::Hint, ui.card_title(say!("thinking")), []);
    }
    let Some(page) =
        advice.page().filter(|_| matches!(game.board.phase(), Phase::Ready | Phase::Playing | Phase::Lost))
    else {
        return;
    };
    // Either key turns the page, and a lesson names one key throughout.
    let key = if *mode == Mode::Lesson { KeyAction::Accept } else { KeyAction::Hint };
    let (number, count) = advice.page_number().unwrap_or_default();
    // The buttons keep their places from page to page, so that a second press cannot land on another.
    let turning = (count > 1).then(|| {
        [
            ui.keyed_icon(Icon::Back, say!("back"), ExplainAgain, Weight::Plain, KeyAction::HintBack)
                .enabled_if(number > 1),
            ui.keyed_button(say!("hint-next"), Explain, Weight::strong_if(number < count), key)
                .enabled_if(number < count),
        ]
    });
    let close = ui.keyed_icon(Icon::Close, say!("close"), CloseExplanation, Weight::Plain, KeyAction::Decline);
    let text = page.text.to_string();
    let is_long = text.len() > if ui.screen.is_narrow() { 80 } else { 110 };
    let words = Element::column(0.0).with(ui.text(text, if is_long { SMALL } else { BODY }, ui.colors().text));
    cards.offer(Urgency::Hint, words, turning.into_iter().flatten().chain([close]));
    shortcuts.offer(Urgency::Hint, KeyAction::Accept, Explain);
    shortcuts.offer(Urgency::Hint, KeyAction::HintBack, ExplainAgain);
    shortcuts.offer(Urgency::Hint, KeyAction::Decline, CloseExplanation);
}
