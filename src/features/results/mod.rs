//! The card that tells how a game ended: its time first, and what it means for the records.

mod confetti;
mod details;
#[cfg(test)]
mod tests;

use bevy::prelude::*;

use crate::{
    board::Phase,
    commands::Intent,
    content::settings::KeyAction,
    frame_order::UiSet,
    game::{Advice, CurrentGame, Explain, GameInfo, GameRefItem, GameStoreClient, Mode, NewGame, SameBoard, Undo},
    game_store::RecordedGame,
    logic::{
        message::{Phrase, say, seconds},
        replay::Figure,
        rules::{Forfeit, Status},
    },
    platform::calendar::today,
    theme::{Icon, Picture},
    ui::{
        BODY, Cards, Dialog, Element, GAP, HUGE, LARGE, LARGE_GAP, SMALL, SMALL_GAP, Shortcuts, ShowDialog, Slot,
        Slots, Urgency, Weight, Widgets,
    },
};

pub fn plugin(app: &mut App) {
    let has_ended = in_state(Phase::Won).or_else(in_state(Phase::Lost));
    app.add_plugins((confetti::plugin, details::plugin))
        .add_systems(Update, offer_result.run_if(has_ended.and_then(in_state(Mode::Play))).in_set(UiSet::Describe));
}

fn offer_result(
    ui: Widgets,
    game: CurrentGame,
    advice: Res<Advice>,
    store: Res<GameStoreClient>,
    slots: Res<Slots>,
    mut cards: ResMut<Cards>,
    mut shortcuts: ResMut<Shortcuts>,
) {
    let won = game.board.phase() == Phase::Won;
    // There is only one daily board, so after a loss the next thing to do is to try it again.
    let tries_again = !won && game.info.daily_date().is_some();
    let (label, next, key) = match tries_again {
        true => (say!("same-board"), Intent::from(SameBoard), KeyAction::SameBoard),
        false => (say!("new-game"), NewGame.into(), KeyAction::NewGame),
    };
    let icon = |icon, label, intent: Intent, key| ui.captioned_icon(icon, label, intent, Weight::Plain, key);
    let share = slots.get(Slot::ShareButton).filter(|_| won);
    let same_board = (share.is_none() && !tries_again && (won || ui.fits_five_buttons()))
        .then(|| icon(Icon::Repeat, say!("same-board"), SameBoard.into(), KeyAction::SameBoard));
    let buttons = [
        advice.verdict.is_some().then(|| icon(Icon::Hint, say!("why"), Explain.into(), KeyAction::Hint)),
        (!won && game.can_undo()).then(|| icon(Icon::Undo, say!("undo"), Undo.into(), KeyAction::Undo)),
        share,
        Some(icon(Icon::Chart, say!("details"), ShowDialog(Dialog::Details).into(), KeyAction::Details)),
        same_board,
        Some(match ui.screen.is_narrow() {
            true => ui.captioned_icon(
                if tries_again { Icon::Repeat } else { Icon::Play },
                label,
                next.clone(),
                Weight::Strong,
                key,
            ),
            false => ui.keyed_button(label, next.clone(), Weight::Strong, key),
        }),
    ];
    cards.offer(Urgency::Result, words(&ui, &game, &advice, &store), buttons.into_iter().flatten());
    shortcuts.offer(Urgency::Result, KeyAction::Accept, next);
}

fn words(ui: &Widgets, game: &GameRefItem, advice: &Advice, store: &GameStoreClient) -> Element {
    let (state, colors) = (&game.board.game, ui.colors());
    let (won, is_walk) = (state.status() == Status::Won, state.walker().is_some());
    let verdict = match state.forfeit() {
        None if won && is_walk => say!("result-crossed"),
        None if won => say!("result-won"),
        Some(Forfeit::TimeUp) => say!("result-time-up"),
        Some(Forfeit::Blocked) => say!("result-blocked"),
        None => advice.verdict.as_ref().map_or(say!("result-lost"), |verdict| verdict.summary.clone()),
    };
    let recorded = store.recorded(game.info);
    let new_best = recorded.filter(|_| won).and_then(|recorded| new_best(recorded, is_walk));
    let is_best_time = won && store.has_set_best_time(game.info);
    let verdict = match is_best_time {
        true => best_badge(ui),
        false => ui.bold(verdict, BODY, if won { colors.accent } else { colors.danger }),
    };
    let has_room = !is_best_time || !ui.screen.is_narrow();
    let figures = recorded.filter(|it| won && has_room && !is_walk && it.tally.time_ms > 0).map(
        |RecordedGame { tally, .. }| {
            let [rate, efficiency] = [Figure::Rate, Figure::Efficiency].map(|figure| figure.show(figure.of(tally)));
            ui.note(say!("result-figures", rate = rate, efficiency = efficiency)).unbroken()
        },
    );
    let star = (new_best.is_some() && !is_best_time).then(|| ui.star());
    // Until the store has answered, nobody knows whether this is a best.
    let standing = recorded.map(|recorded| new_best.unwrap_or_else(|| standing(game.info, store, recorded)));
    let record = Element::row(SMALL_GAP).with(star).with(ui.note(standing.map_or(" ".into(), String::from)));
    let size = if won && !ui.screen.is_narrow() { HUGE } else { LARGE };
    let time = ui.bold(seconds(game.board.clock.ms(default())), size, colors.text).unbroken();
    let words = Element::column(0.0).growing().with(Element::row(12.0).with(verdict).with(figures)).with(record);
    Element::row(if ui.screen.is_narrow() { 12.0 } else { LARGE_GAP }).with(time).with(words)
}

fn best_badge(ui: &Widgets) -> Element {
    let ink = ui.colors().on_shade;
    let badge = Element::row(SMALL_GAP)
        .padded(GAP, 1.0)
        .styled(|node| node.flex_shrink = 0.0)
        .with(Element::picture(Picture::Icon(Icon::Star, ink), 14.0))
        .with(ui.bold(say!("result-new-best"), SMALL, ink).unbroken());
    ui.surface(badge, ui.colors().reward, GAP, true)
}

fn new_best(RecordedGame { tally, bests, .. }: &RecordedGame, is_walk: bool) -> Option<Phrase> {
    let style = if tally.is_flagless() { "none" } else { "flags" };
    let in_style = bests
        .in_style
        .first()
        .filter(|_| !is_walk)
        .map(|it| say!("result-new-best-in-style", figure = it.label(), style = style));
    let against = |earlier: u64| say!("result-faster", time = seconds(earlier.saturating_sub(tally.time_ms)));
    bests.time.then(|| bests.earlier_ms.map_or(say!("result-first-win"), against)).or(in_style)
}

fn standing(info: &GameInfo, store: &GameStoreClient, RecordedGame { tally, .. }: &RecordedGame) -> Phrase {
    match (info.standing.daily, info.standing.practice.first_reason()) {
        (Some(daily), _) if daily.on_its_day => say!("daily-streak", count = store.days.streak(today())),
        (Some(daily), _) => say!("daily-other-day", date = daily.date.to_string()),
        (None, Some(reason)) => say!("result-practice", reason = reason.label()),
        (None, None) => match store.best_time(&info.setup.id, &info.setup.rules) {
            Some(best) if tally.won && tally.time_ms > best => {
                say!("result-behind", gap = seconds(tally.time_ms - best), time = seconds(best))
            }
            Some(best) => say!("result-best", time = seconds(best)),
            None => say!("result-no-best"),
        },
    }
}
