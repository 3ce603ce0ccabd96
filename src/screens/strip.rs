//! The strip under the board: a question, a result or a notice. The board stays in view.

use bevy::prelude::*;

use super::{
    Intent, Model, Sheet,
    element::{El, Role},
    kit::{BODY, GAP, HAIR, Kit, LARGE, SMALL, SPACE, TARGET, Weight, shortened, typeset},
};
use crate::{
    locale::{say, seconds},
    play::{Help, Phase, Request},
    rules::{Action, Forfeit},
    skin::{Icon, Picture},
    storage::Control,
};

const WIDTH: f32 = 720.0;
/// Cells smaller than this are hard to hit, so the zoom buttons are offered.
const SMALL_CELL: f32 = 18.0;

pub(super) fn strip(kit: Kit, model: &Model) -> Option<El> {
    let play = |request| Intent::Play(request);
    let title = |text| kit.bold(text, BODY, kit.colors().text);
    let icon = |icon, label, control, intent| kit.icon_button(icon, kit.named(label, control), intent, Weight::Plain);
    let (words, buttons) = match model.phase.get() {
        _ if let Some(dealer) = &model.round.dealer => {
            let done = El::default()
                .styled(|node| node.width = percent((dealer.progress() * 100.0).ceil()))
                .filled(kit.colors().accent);
            let track = El::default().styled(|node| node.height = px(HAIR)).filled(kit.colors().control).with(done);
            let cancel = kit.keyed_button(say!("cancel"), play(Request::CancelDeal), Weight::Plain, Control::Decline);
            (El::column(6.0).with(title(say!("dealing"))).with(track), vec![cancel])
        }
        Phase::Ready | Phase::Playing | Phase::Lost if let Some((page, index, count)) = model.coach.page() => {
            let next = (index + 1 < count)
                .then(|| kit.keyed_button(say!("hint-next"), Intent::help(Help::Hint), Weight::Strong, Control::Hint));
            let close = icon(Icon::Close, say!("close"), Control::Decline, Intent::help(Help::CloseHint));
            let text = page.text.to_string();
            let size = if text.len() > if kit.screen.is_narrow() { 80 } else { 120 } { SMALL } else { BODY };
            (El::column(0.0).with(kit.text(text, size, kit.colors().text)), next.into_iter().chain([close]).collect())
        }
        _ if model.coach.is_watching() => (
            El::column(0.0).with(title(say!("watching"))),
            vec![kit.keyed_button(say!("stop"), Intent::help(Help::ToggleWatching), Weight::Plain, Control::Decline)],
        ),
        Phase::Asking => (
            El::column(0.0).with(title(say!("second-chance"))).with(kit.note(say!("second-chance-note"))),
            vec![
                kit.keyed_button(say!("give-up"), play(Request::Act(Action::GiveUp)), Weight::Plain, Control::Decline),
                kit.keyed_button(say!("go-on"), play(Request::Act(Action::GoOn)), Weight::Strong, Control::Accept),
            ],
        ),
        Phase::Paused => (
            El::column(0.0).with(title(say!("paused"))).with(kit.note(say!("paused-note"))),
            vec![kit.keyed_button(say!("resume"), play(Request::Pause(false)), Weight::Strong, Control::Pause)],
        ),
        phase @ (Phase::Won | Phase::Lost) => {
            let why = model
                .coach
                .verdict
                .as_ref()
                .map(|_| icon(Icon::Hint, say!("why"), Control::Hint, Intent::help(Help::Hint)));
            let undo =
                (*phase == Phase::Lost).then(|| icon(Icon::Undo, say!("undo"), Control::Undo, play(Request::Undo)));
            let again = icon(Icon::Repeat, say!("same-board"), Control::SameBoard, play(Request::SameBoard));
            let new = kit.keyed_button(say!("new-game"), play(Request::NewGame), Weight::Strong, Control::NewGame);
            (result(kit, model), why.into_iter().chain(undo).chain([again, new]).collect())
        }
        Phase::Ready | Phase::Playing => match (model.profile.notices.last(), model.problems.first()) {
            (Some(notice), _) => (
                warning(kit, &typeset(notice)),
                vec![kit.keyed_button(say!("ok"), Intent::DismissNotice, Weight::Plain, Control::Accept)],
            ),
            (_, Some(problem)) => {
                let file = problem.source.rsplit(['/', '\\']).next().unwrap_or_default();
                let details = say!("problems-count", count = model.problems.len());
                let button = kit.button(details, Intent::Show(Sheet::Problems), Weight::Plain);
                (
                    warning(kit, &typeset(&problem.clone().within(file))),
                    flag_switch(kit, model).into_iter().chain([button]).collect(),
                )
            }
            _ if model.coach.odds.as_ref().is_some_and(|odds| !odds.exact) => {
                (warning(kit, &say!("odds-estimated").to_string()), Vec::new())
            }
            _ => return Some(tools(kit, model)),
        },
    };
    Some(card(kit, words, buttons))
}

fn at_bottom(content: Option<El>, justify: JustifyContent) -> El {
    El::row(0.0).pinned([px(GAP), px(GAP), auto(), px(GAP)]).justified(justify).with(content)
}

fn card(kit: Kit, words: El, buttons: Vec<El>) -> El {
    let card = match kit.screen.is_narrow() {
        true => {
            let buttons =
                El::row(GAP).with_all(buttons.into_iter().map(|button| button.styled(|node| node.flex_grow = 1.0)));
            El::column(6.0).padded(6.0, 6.0).with(words.padded(6.0, 0.0)).with(buttons)
        }
        false => El::row(GAP).padded(6.0, HAIR).with(words.growing().padded(10.0, 0.0)).with_all(buttons),
    };
    let width = WIDTH.min(kit.screen.logical().x - 2.0 * GAP);
    let card = card.acting_as(Role::Panel).styled(|node| (node.width, node.min_height) = (px(width), px(56)));
    at_bottom(Some(kit.surface(card, kit.colors().panel, SPACE, true)), JustifyContent::Center)
}

fn result(kit: Kit, model: &Model) -> El {
    let (round, colors) = (&model.round, kit.colors());
    let won = *model.phase.get() == Phase::Won;
    let (verdict, ink) = match won {
        true if round.game.walker().is_some() => (say!("result-crossed"), colors.accent),
        true => (say!("result-won"), colors.accent),
        false if round.game.forfeit() == Some(Forfeit::TimeUp) => (say!("result-time-up"), colors.danger),
        false if round.game.forfeit() == Some(Forfeit::Blocked) => (say!("result-blocked"), colors.danger),
        false => {
            (model.coach.verdict.as_ref().map_or(say!("result-lost"), |verdict| verdict.summary.clone()), colors.danger)
        }
    };
    let best = model.profile.best_time(&round.setup.id, round.rules());
    let record = match (won && round.assisted, best) {
        _ if won && model.profile.new_best => say!("result-new-best"),
        (true, Some(best)) => say!("result-practice-and-best", time = seconds(best)),
        (true, None) => say!("result-practice"),
        (false, Some(best)) => say!("result-best", time = seconds(best)),
        (false, None) => say!("result-no-best"),
    };
    let time = kit.bold(seconds(round.clock.ms(model.now.get())), LARGE, colors.text).unbroken();
    let star = (won && model.profile.new_best).then(|| El::picture(Picture::Icon(Icon::Star, colors.accent), 14.0));
    let record = El::row(HAIR).with(star).with(kit.note(record));
    El::row(SPACE).with(time).with(El::column(0.0).growing().with(kit.bold(verdict, BODY, ink)).with(record))
}

fn warning(kit: Kit, text: &str) -> El {
    let text = kit.text(shortened(text, 1_500.0, SMALL), SMALL, kit.colors().text).growing();
    El::row(12.0).with(kit.icon(Icon::Warning, kit.colors().danger)).with(text)
}

fn tools(kit: Kit, model: &Model) -> El {
    let tray = |tools: El| kit.surface(tools.padded(HAIR, HAIR).acting_as(Role::Panel), kit.colors().panel, 14.0, true);
    let zoom = zoom_buttons(kit, model).map(tray);
    match (flag_switch(kit, model).map(tray), zoom) {
        (Some(switch), None) => at_bottom(Some(switch), JustifyContent::Center),
        (Some(switch), zoom) => at_bottom(Some(switch), JustifyContent::SpaceBetween).with(zoom),
        (None, zoom) => at_bottom(zoom, JustifyContent::End),
    }
}

/// What a tap does. Holding does the other.
fn flag_switch(kit: Kit, model: &Model) -> Option<El> {
    let half = |icon, name, flags| {
        let weight = Weight::strong_if(model.hand.taps_flag == flags);
        kit.icon_button(icon, name, Intent::TapsFlag(flags), weight).sized(64.0, TARGET)
    };
    let halves = [half(Icon::Spade, say!("taps-open"), false), half(Icon::Flag, say!("taps-flag"), true)];
    model.hand.touches.then(|| El::row(HAIR).with_all(halves))
}

fn zoom_buttons(kit: Kit, model: &Model) -> Option<El> {
    let viewport = &model.viewport;
    let button = |icon, label, control, intent, enabled| {
        kit.icon_button(icon, kit.named(label, control), intent, Weight::Plain).enabled_if(enabled)
    };
    let buttons = El::row(HAIR)
        .with(button(Icon::Minus, say!("zoom-out"), Control::ZoomOut, Intent::Zoom(-1), viewport.is_zoomed()))
        .with(button(Icon::Plus, say!("zoom-in"), Control::ZoomIn, Intent::Zoom(1), viewport.can_zoom_in()))
        .with(button(Icon::Fit, say!("zoom-to-fit"), Control::ZoomToFit, Intent::ZoomToFit, viewport.is_zoomed()));

    (viewport.is_zoomed() || viewport.cell < SMALL_CELL * kit.screen.scale).then_some(buttons)
}
