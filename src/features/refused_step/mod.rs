//! Says why a click does not move a walker.

#[cfg(test)]
mod tests;

use bevy::prelude::*;

use crate::{
    board::CellReader,
    frame_order::{Turn, TurnSet, UiSet},
    game::{CurrentGame, GameMessages, MainQueue},
    logic::{
        message::{Phrase, say},
        rules::{Action, Cells, Mark},
    },
    theme::Icon,
    ui::{Cards, Urgency, Widgets},
};

/// It shows until the next move.
#[derive(Resource, Default)]
struct RefusedStep(Option<Phrase>);

pub fn plugin(app: &mut App) {
    app.init_resource::<RefusedStep>()
        .add_systems(Turn, note_refusal.in_set(TurnSet::Check))
        .add_systems(Turn, forget_refusal.in_set(TurnSet::Forget))
        .add_systems(Update, offer_card.in_set(UiSet::Offer));
}

fn note_refusal(game: CurrentGame, cells: CellReader, queue: MainQueue, mut refused: ResMut<RefusedStep>) {
    let (state, cells) = (&game.board.game, cells.of(game.entity));
    let Some(Action::Open(cell) | Action::OpenOrChord(cell)) = queue.move_to_check() else { return };
    if state.walker().is_some_and(|walker| walker != cell) && game.board.takes_moves() && !state.can_step(&cells, cell)
    {
        let target = cells.get(cell);
        let is_barred = target.mark == Mark::Flag || target.mine && !target.covered;
        refused.0 = Some(if is_barred { say!("step-barred") } else { say!("step-too-far") });
    }
}

fn forget_refusal(mut news: GameMessages, mut refused: ResMut<RefusedStep>) {
    if news.reset().is_some() | news.last_turn().is_some() {
        refused.0 = None;
    }
}

fn offer_card(ui: Widgets, refused: Res<RefusedStep>, mut cards: ResMut<Cards>) {
    if let Some(reason) = &refused.0 {
        cards.offer(Urgency::RefusedStep, ui.card_message(Icon::Walker, ui.colors().accent, reason), []);
    }
}
