//! What lies under a replay: a line on the coming move, the timeline, and the buttons.

use bevy::prelude::*;

use super::{
    Intent, Model, Sheet, Targets,
    element::El,
    kit::{GAP, HAIR, Kit, SMALL, TARGET, Weight},
};
use crate::{
    content::settings::KeyAction,
    logic::{message::say, replay::Grade},
    play::{Help, Playlist, Request, Transport, Viewer},
    skin::{Icon, Picture},
};

/// The timeline is cut into slices about this wide, and marks keep this far apart.
const SLICE: f32 = 4.0;
const MARK_WIDTH: f32 = 18.0;
const TALLEST_BAR: f32 = 24.0;

/// As in chess. The sign tells them apart, and the colour only helps.
pub(super) fn badge(kit: Kit, grade: Grade) -> Option<El> {
    let colors = kit.colors();
    let (sign, ink) = match grade {
        Grade::Proven | Grade::Unjudged => return None,
        Grade::ForcedGuess => ("?", colors.accent),
        Grade::NeedlessGuess => ("?!", colors.more),
        Grade::Blunder => ("??", colors.danger),
    };
    Some(kit.bold(sign, SMALL, ink).unbroken().spoken(""))
}

pub(super) fn transport(kit: Kit, model: &Model, viewer: &Viewer, width: f32) -> El {
    let send = |transport| Intent::Play(Request::Transport(transport));
    let button = |icon, label, control, intent| kit.icon_button(icon, kit.named(label, control), intent, Weight::Quiet);
    let (icon, label) =
        if viewer.is_playing() { (Icon::Pause, say!("pause")) } else { (Icon::Play, say!("replay-play")) };
    let speed = kit.bold(format!("{}×", viewer.speed()), SMALL, kit.colors().text).unbroken();
    let speed_name = kit.named(say!("replay-speed", speed = viewer.speed().to_string()), KeyAction::Up);
    let mut buttons = vec![
        button(Icon::Back, say!("replay-back"), KeyAction::Left, send(Transport::Step(-1))),
        kit.icon_button(icon, kit.named(label, KeyAction::Open), send(Transport::PlayOrPause), Weight::Strong),
        button(Icon::Next, say!("replay-on"), KeyAction::Right, send(Transport::Step(1))),
        kit.picture_button(speed, speed_name, send(Transport::Speed(1)), Weight::Quiet),
        El::default().growing(),
    ];
    for (icon, label, control, intent) in [
        (Icon::Chart, say!("review"), KeyAction::Details, Intent::Show(Sheet::Details)),
        (Icon::Spade, say!("take-over"), KeyAction::Accept, send(Transport::TakeOver)),
    ] {
        buttons.push(match kit.screen.is_narrow() {
            true => button(icon, label, control, intent),
            false => kit.keyed_button(label, intent, Weight::Plain, control),
        });
    }
    buttons.push(button(Icon::Close, say!("close"), KeyAction::Decline, Intent::Play(Request::Leave)));
    let buttons = El::row(if kit.screen.is_narrow() { 0.0 } else { HAIR }).with_all(buttons);
    El::column(0.0).with(commentary(kit, model, viewer)).with(timeline(kit, viewer, width - 2.0 * GAP)).with(buttons)
}

fn commentary(kit: Kit, model: &Model, viewer: &Viewer) -> El {
    let page = model.coach.page();
    let text = match (page, &viewer.review) {
        (Some((page, ..)), _) => page.text.to_string(),
        (_, None) => say!("reviewing").into(),
        _ if viewer.is_playing() => {
            viewer.replay.label.player.as_ref().map_or(say!("replay"), |name| say!("played-by", name = name)).into()
        }
        _ if let Some(coming) = viewer.moves().get(viewer.coming()) => coming.summary().into(),
        (_, Some(review)) => review
            .conclusions()
            .iter()
            .take(if kit.screen.is_narrow() { 1 } else { 2 })
            .map(|it| format!("{it} "))
            .collect(),
    };
    let has_more = page.map_or(!viewer.is_playing() && !viewer.is_at_end(), |(_, index, count)| index + 1 < count);
    let why = has_more.then(|| {
        kit.icon_button(Icon::Hint, kit.named(say!("why"), KeyAction::Hint), Intent::help(Help::Hint), Weight::Quiet)
    });
    let text = kit.text(text, SMALL, kit.colors().text).growing().padded(GAP, 0.0);
    let Playlist { replays, index } = &viewer.playlist;
    let next = (replays.len() > 1).then(|| {
        let button = kit.button(
            format!("{} / {}", index + 1, replays.len()),
            Intent::Play(Request::Transport(Transport::NextGame)),
            Weight::Plain,
        );
        button.with(El::picture(Picture::Icon(Icon::Next, kit.colors().text), 16.0)).spoken(say!(
            "replay-next-game",
            number = index + 1,
            count = replays.len()
        ))
    });
    El::row(HAIR).styled(|node| node.min_height = px(TARGET)).with(text).with(why).with(next)
}

/// Each move's bar is as wide as the time that it took, and taller the longer that was.
fn timeline(kit: Kit, viewer: &Viewer, width: f32) -> El {
    let (moves, end) = (viewer.moves(), viewer.replay.label.time_ms.max(1) as f32);
    let longest = moves.iter().map(|it| it.spent_ms).max().unwrap_or(0).max(1) as f32;
    let slices = (width / SLICE) as usize;
    let bars = (0..slices).map(|slice| {
        let ms = (slice as f32 + 0.5) / slices as f32 * end;
        let spent =
            moves.get(moves.partition_point(|it| (it.time_ms as f32) < ms)).map_or(0.0, |it| it.spent_ms as f32);
        let height = (2.0 + (TALLEST_BAR - 2.0) * spent / longest).round();
        El::default().growing().filled(kit.theme.solid_color()).styled(|node| node.height = px(height))
    });
    let left = |ms: u64| (ms as f32 / end * width - MARK_WIDTH / 2.0).clamp(0.0, (width - MARK_WIDTH).max(0.0));
    // Where marks crowd, the worst shows.
    let (mut notable, mut taken): (Vec<_>, _) =
        (moves.iter().filter(|it| it.grade > Grade::Unjudged).collect(), Vec::new());
    notable.sort_by_key(|it| std::cmp::Reverse((it.hit, it.grade)));
    let marks = notable.into_iter().filter_map(|it| {
        let left = Some(left(it.time_ms))
            .filter(|left| taken.iter().all(|other: &f32| (other - left).abs() >= MARK_WIDTH * 0.7))?;
        taken.push(left);
        let mark = El::row(0.0).sized(MARK_WIDTH, 18.0).justified(JustifyContent::Center).with(badge(kit, it.grade));
        Some(mark.pinned([px(left), auto(), px(0), auto()]))
    });
    let control =
        El::row(0.0).acting_as(super::element::Role::Control { intent: Intent::Scrub, enabled: true, name: None });
    let control = control.sized(width, TARGET).spoken(say!("timeline")).with_all(bars).with_all(marks);
    control.styled(|node| {
        (node.align_items, node.margin) = (AlignItems::End, UiRect::new(px(GAP), px(GAP), px(0), px(HAIR)))
    })
}

/// It floats over the timeline, so that its moving makes nothing else anew.
pub(super) fn playhead(kit: Kit, model: &Model, targets: &Targets) -> Option<El> {
    let (viewer, timeline) = model.viewer.as_ref().zip(targets.place_of(&Intent::Scrub))?;
    let share = if viewer.is_at_end() { 1.0 } else { viewer.ms as f32 / viewer.replay.label.time_ms.max(1) as f32 };
    let foot = Vec2::new(timeline.min.x + share * timeline.width(), timeline.max.y) / kit.screen.scale;
    let line = El::default().sized(2.0, TALLEST_BAR + HAIR).filled(kit.colors().accent);
    Some(line.pinned([px((foot.x - 1.0).round()), auto(), px(foot.y - TALLEST_BAR - 2.0), auto()]))
}
