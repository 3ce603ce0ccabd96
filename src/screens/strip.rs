//! The strip under the board: a question, a result or a notice. The board stays in view.

use bevy::prelude::*;

use super::{
    Intent, Model, Sheet,
    element::{El, Role},
    kit::{BODY, GAP, HAIR, Kit, SMALL, SPACE, TARGET, Weight, shortened, typeset},
    lessons, result, transport,
};
use crate::{
    content::settings::KeyAction,
    logic::{message::say, rules::Action},
    play::{Filing, Help, Phase, Purpose, Request},
    skin::Icon,
};

const WIDTH: f32 = 720.0;
/// Cells smaller than this are hard to hit, so the zoom buttons are offered.
const SMALL_CELL: f32 = 18.0;

/// A notice has the strip to itself if that is free, and otherwise lies above what is there.
pub(super) fn strip(kit: Kit, model: &Model) -> El {
    let notice = model.profile.notices.last().map(|notice| {
        let words = kit.text(shortened(&typeset(notice), 1_500.0, SMALL), SMALL, kit.colors().text).growing();
        let words = El::row(12.0).with(kit.icon(Icon::Info, kit.colors().accent)).with(words);
        (words, vec![kit.keyed_button(say!("ok"), Intent::DismissNotice, Weight::Plain, KeyAction::Accept)])
    });
    let transfer = (model.archive.transfers > 0).then(|| {
        let cancel = kit.button(say!("cancel"), Intent::File(Filing::CancelTransfers), Weight::Plain);
        (El::column(0.0).with(kit.bold(say!("transferring"), BODY, kit.colors().text)), vec![cancel])
    });
    let notice = notice.or(transfer);
    // Anything else would only peep out from behind a sheet.
    if model.sheets.current().is_some() {
        return at_bottom(notice.map(|(words, buttons)| card(kit, words, buttons)), JustifyContent::Center);
    }
    let mut cards: Vec<_> =
        notice.into_iter().chain(model.viewer.is_none().then(|| occupant(kit, model)).flatten()).collect();
    match cards.last_mut() {
        None if model.viewer.is_none() => return tools(kit, model),
        // The switch shows wherever it applies.
        Some((_, buttons)) if model.round.takes_moves() => _ = buttons.splice(..0, flag_switch(kit, model, TARGET)),
        _ => {}
    }
    let transport = model.viewer.as_ref().map(|viewer| {
        let inset = if kit.is_bevelled() { 16.0 } else { 12.0 };
        panel(kit, transport::transport(kit, model, viewer, width(kit) - inset).padded(6.0, 6.0))
    });
    let stack =
        El::column(GAP).with_all(cards.into_iter().map(|(words, buttons)| card(kit, words, buttons))).with(transport);
    at_bottom(Some(stack), JustifyContent::Center)
}

/// The words, and the buttons.
fn occupant(kit: Kit, model: &Model) -> Option<(El, Vec<El>)> {
    let (play, is_marked) = (Intent::Play, model.round.marked_start(&model.cells).is_some());
    let title = |text| kit.bold(text, BODY, kit.colors().text);
    let icon = |icon, label, control, intent| kit.icon_button(icon, kit.named(label, control), intent, Weight::Plain);
    Some(match model.phase.get() {
        _ if let Some(search) = &model.round.search => {
            let done = El::default()
                .styled(|node| node.width = percent((search.progress * 100.0).ceil()))
                .filled(kit.colors().accent);
            let track = El::default().styled(|node| node.height = px(HAIR)).filled(kit.colors().control).with(done);
            let cancel = kit.keyed_button(say!("cancel"), play(Request::CancelDeal), Weight::Plain, KeyAction::Decline);
            (El::column(6.0).with(title(say!("dealing"))).with(track), vec![cancel])
        }
        Phase::Ready | Phase::Playing | Phase::Lost if let Some((page, index, count)) = model.coach.page() => {
            // Either key does it, and a lesson names one key throughout.
            let key = if model.school.is_some() { KeyAction::Accept } else { KeyAction::Hint };
            let next = (index + 1 < count)
                .then(|| kit.keyed_button(say!("hint-next"), Intent::help(Help::Hint), Weight::Strong, key));
            let close = icon(Icon::Close, say!("close"), KeyAction::Decline, Intent::help(Help::CloseHint));
            let text = page.text.to_string();
            let size = if text.len() > if kit.screen.is_narrow() { 80 } else { 120 } { SMALL } else { BODY };
            (El::column(0.0).with(kit.text(text, size, kit.colors().text)), next.into_iter().chain([close]).collect())
        }
        // On an ordinary board it would only flash.
        _ if model.coach.is_thinking() && model.round.rules().grid().span() > 2_000 => {
            (El::column(0.0).with(title(say!("thinking"))), Vec::new())
        }
        _ if let Some(school) = &model.school => lessons::lesson(kit, model, school),
        _ if model.coach.is_watching() => (
            El::column(0.0).with(title(say!("watching"))),
            vec![kit.keyed_button(say!("stop"), Intent::help(Help::ToggleWatching), Weight::Plain, KeyAction::Decline)],
        ),
        Phase::Asking => (
            El::column(0.0).with(title(say!("second-chance"))).with(kit.note(say!("second-chance-note"))),
            vec![
                kit.keyed_button(
                    say!("give-up"),
                    play(Request::Act(Action::GiveUp)),
                    Weight::Plain,
                    KeyAction::Decline,
                ),
                kit.keyed_button(say!("go-on"), play(Request::Act(Action::GoOn)), Weight::Strong, KeyAction::Accept),
            ],
        ),
        Phase::Paused => (
            El::column(0.0).with(title(say!("paused"))).with(kit.note(say!("paused-note"))),
            vec![kit.keyed_button(say!("resume"), play(Request::Pause(false)), Weight::Strong, KeyAction::Pause)],
        ),
        Phase::Won | Phase::Lost => result::result(kit, model),
        Phase::Ready | Phase::Playing => match model.problems.first() {
            Some(problem) => {
                let file = problem.source.rsplit(['/', '\\']).next().unwrap_or_default();
                let details = say!("problems-count", count = model.problems.len());
                let button = kit.button(details, Intent::Show(Sheet::Problems), Weight::Plain);
                (warning(kit, &typeset(&problem.clone().within(file))), vec![button])
            }
            _ if model.coach.odds.as_ref().is_some_and(|odds| !odds.exact) => {
                (warning(kit, &say!("odds-estimated").to_string()), Vec::new())
            }
            _ if model.round.purpose == Purpose::Play && is_marked && !model.viewport.is_zoomed() => {
                let words = kit.body(say!("hint-marked-start")).growing();
                (El::row(12.0).with(kit.icon(Icon::Goal, kit.colors().accent)).with(words), Vec::new())
            }
            _ if model.profile.notices.is_empty() && !model.viewport.is_zoomed() => lessons::offer(kit, model)?,
            _ => return None,
        },
    })
}

fn at_bottom(content: Option<El>, justify: JustifyContent) -> El {
    El::row(0.0).pinned([px(GAP), px(GAP), auto(), px(GAP)]).justified(justify).with(content)
}

fn card(kit: Kit, words: El, buttons: Vec<El>) -> El {
    let card = match kit.screen.is_narrow() {
        true => {
            let buttons =
                El::row(HAIR).with_all(buttons.into_iter().map(|button| button.styled(|node| node.flex_grow = 1.0)));
            El::column(6.0).padded(6.0, 6.0).with(words.padded(6.0, 2.0)).with(buttons)
        }
        false => El::row(GAP).padded(6.0, HAIR).with(words.growing().padded(10.0, 0.0)).with_all(buttons),
    };
    panel(kit, card)
}

fn width(kit: Kit) -> f32 {
    WIDTH.min(kit.screen.logical().x - 2.0 * GAP)
}

fn panel(kit: Kit, content: El) -> El {
    let content =
        content.acting_as(Role::Panel).styled(|node| (node.width, node.min_height) = (px(width(kit)), px(56)));
    kit.surface(content, kit.colors().panel, SPACE, true)
}

fn warning(kit: Kit, text: &str) -> El {
    let text = kit.text(shortened(text, 1_500.0, SMALL), SMALL, kit.colors().text).growing();
    El::row(12.0).with(kit.icon(Icon::Warning, kit.colors().danger)).with(text)
}

fn tools(kit: Kit, model: &Model) -> El {
    let tray = |tools: El| kit.surface(tools.padded(HAIR, HAIR).acting_as(Role::Panel), kit.colors().panel, 14.0, true);
    let zoom = zoom_buttons(kit, model).map(tray);
    match (flag_switch(kit, model, 64.0).map(tray), zoom) {
        (Some(switch), None) => at_bottom(Some(switch), JustifyContent::Center),
        (Some(switch), zoom) => at_bottom(Some(switch), JustifyContent::SpaceBetween).with(zoom),
        (None, zoom) => at_bottom(zoom, JustifyContent::End),
    }
}

/// What a tap does. Holding does the other.
fn flag_switch(kit: Kit, model: &Model, half_width: f32) -> Option<El> {
    let half = |icon, name, flags| {
        let weight = Weight::strong_if(model.hand.taps_flag == flags);
        kit.icon_button(icon, name, Intent::TapsFlag(flags), weight).sized(half_width, TARGET)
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
        .with(button(Icon::Minus, say!("zoom-out"), KeyAction::ZoomOut, Intent::Zoom(-1), viewport.is_zoomed()))
        .with(button(Icon::Plus, say!("zoom-in"), KeyAction::ZoomIn, Intent::Zoom(1), viewport.can_zoom_in()))
        .with(button(Icon::Fit, say!("zoom-to-fit"), KeyAction::ZoomToFit, Intent::ZoomToFit, viewport.is_zoomed()));

    (viewport.is_zoomed() || viewport.cell < SMALL_CELL * kit.screen.scale).then_some(buttons)
}
