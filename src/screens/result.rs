//! How a game ended: its time first, and what it means for the records.

use super::{
    Intent, Model, Sheet,
    element::El,
    kit::{BODY, HAIR, Kit, LARGE, SPACE, Weight},
};
use crate::{
    content::settings::KeyAction,
    game_store::Outcome,
    logic::{
        message::{Phrase, say, seconds},
        replay::Figure,
        rules::Forfeit,
    },
    platform::calendar::today,
    play::{Help, Phase, Request},
    skin::{Icon, Picture},
};

/// The words, and the buttons.
pub(super) fn result(kit: Kit, model: &Model) -> (El, Vec<El>) {
    let (round, colors) = (&model.round, kit.colors());
    let won = *model.phase.get() == Phase::Won;
    let verdict = match round.game.forfeit() {
        None if won && round.game.walker().is_some() => say!("result-crossed"),
        None if won => say!("result-won"),
        Some(Forfeit::TimeUp) => say!("result-time-up"),
        Some(Forfeit::Blocked) => say!("result-blocked"),
        None => model.coach.verdict.as_ref().map_or(say!("result-lost"), |verdict| verdict.summary.clone()),
    };
    let verdict = kit.bold(verdict, BODY, if won { colors.accent } else { colors.danger });
    let outcome = model.archive.outcome(round).filter(|_| won);
    let figures =
        outcome.filter(|it| round.game.walker().is_none() && it.tally.time_ms > 0).map(|Outcome { tally, .. }| {
            let [rate, efficiency] = [Figure::Rate, Figure::Efficiency].map(|figure| figure.show(figure.of(tally)));
            kit.note(say!("result-figures", rate = rate, efficiency = efficiency)).unbroken()
        });
    let new_best = outcome.and_then(|outcome| new_best(outcome, round.game.walker().is_some()));
    let star = new_best.is_some().then(|| El::picture(Picture::Icon(Icon::Star, colors.accent), 14.0));
    // Until the store has answered, nobody knows whether this is a best.
    let standing = model.archive.outcome(round).map(|_| new_best.unwrap_or_else(|| standing(model)));
    let record = El::row(HAIR).with(star).with(kit.note(standing.map_or(" ".into(), String::from)));
    let time = kit.bold(seconds(round.clock.ms(model.now.get())), LARGE, colors.text).unbroken();
    let words = El::column(0.0).growing().with(El::row(12.0).with(verdict).with(figures)).with(record);
    (El::row(if kit.screen.is_narrow() { 12.0 } else { SPACE }).with(time).with(words), buttons(kit, model, won))
}

fn new_best(Outcome { tally, bests, .. }: &Outcome, is_walk: bool) -> Option<Phrase> {
    let style = if tally.is_flagless() { "none" } else { "flags" };
    let in_style = bests
        .in_style
        .first()
        .filter(|_| !is_walk)
        .map(|it| say!("result-new-best-in-style", figure = it.label(), style = style));
    bests.time.then(|| say!("result-new-best")).or(in_style)
}

fn standing(model: &Model) -> Phrase {
    let round = &model.round;
    match (round.standing.daily, round.standing.practice.first_reason()) {
        (Some(daily), _) if daily.on_its_day => say!("daily-streak", count = model.profile.days.streak(today())),
        (Some(daily), _) => say!("daily-other-day", date = daily.date.to_string()),
        (None, Some(reason)) => say!("result-practice", reason = reason.label()),
        (None, None) => match model.profile.best_time(&round.setup.id, round.rules()) {
            Some(best) => say!("result-best", time = seconds(best)),
            None => say!("result-no-best"),
        },
    }
}

fn buttons(kit: Kit, model: &Model, won: bool) -> Vec<El> {
    let icon = |icon, label, control, intent| kit.icon_button(icon, kit.named(label, control), intent, Weight::Plain);
    let can_share = won && model.round.date().is_some_and(|date| model.profile.days.is_cleared(date));
    let share = if model.sheets.copied { say!("copied") } else { say!("daily-share") };
    // There is only one daily board, so after a loss the next thing to do is to try it again.
    let tries_again = !won && model.round.date().is_some();
    let (label, request, control) = match tries_again {
        true => (say!("same-board"), Request::SameBoard, KeyAction::SameBoard),
        false => (say!("new-game"), Request::NewGame, KeyAction::NewGame),
    };
    let buttons = [
        model.coach.verdict.is_some().then(|| icon(Icon::Hint, say!("why"), KeyAction::Hint, Intent::help(Help::Hint))),
        (!won && model.round.can_undo())
            .then(|| icon(Icon::Undo, say!("undo"), KeyAction::Undo, Intent::Play(Request::Undo))),
        can_share.then(|| kit.button(share, Intent::ShareDaily, Weight::Plain)),
        Some(icon(Icon::Chart, say!("details"), KeyAction::Details, Intent::Show(Sheet::Details))),
        (!can_share && !tries_again)
            .then(|| icon(Icon::Repeat, say!("same-board"), KeyAction::SameBoard, Intent::Play(Request::SameBoard))),
        Some(kit.keyed_button(label, Intent::Play(request), Weight::Strong, control)),
    ];
    buttons.into_iter().flatten().collect()
}
