//! What lies under a replay: a line on the coming move, the timeline, and the buttons.

use bevy::prelude::*;

use super::{PlaybackCommand, TakeOver, WatchNextGame, player::ReplayPlayer, review::badge, wasted_clicks};
use crate::{
    commands::Intent,
    content::settings::KeyAction,
    frame_order::UiSet,
    game::{Advice, Explain, ExplainAgain, Mode, Playlist, ReturnToGame},
    logic::{message::say, replay::Grade},
    theme::{Icon, Picture},
    ui::{
        CONTROL_SIZE, Control, Dialog, Element, GAP, Role, SMALL, SMALL_GAP, Shortcuts, ShowDialog, Slot, Slots, TINY,
        Target, Targets, Urgency, Weight, Widgets,
    },
};

/// The timeline is cut into slices about this wide, and marks keep this far apart.
const SLICE: f32 = 4.0;
const MARK_WIDTH: f32 = 18.0;
/// The room that a time above it needs.
const TIME_WIDTH: f32 = 72.0;
const TALLEST_BAR: f32 = 24.0;

const KEYS: [(KeyAction, PlaybackCommand); 6] = [
    (KeyAction::Open, PlaybackCommand::PlayOrPause),
    (KeyAction::Pause, PlaybackCommand::PlayOrPause),
    (KeyAction::Left, PlaybackCommand::Step(-1)),
    (KeyAction::Right, PlaybackCommand::Step(1)),
    (KeyAction::Up, PlaybackCommand::Speed(1)),
    (KeyAction::Down, PlaybackCommand::Speed(-1)),
];

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (offer_panel, offer_keys, offer_playhead).run_if(in_state(Mode::Replay)).in_set(UiSet::Offer),
    );
}

fn offer_keys(mut shortcuts: ResMut<Shortcuts>) {
    for (key, command) in KEYS {
        shortcuts.offer(Urgency::Replay, key, command);
    }
    shortcuts.offer(Urgency::Replay, KeyAction::Accept, TakeOver);
    shortcuts.offer(Urgency::Replay, KeyAction::Decline, ReturnToGame);
}

fn offer_panel(ui: Widgets, player: Res<ReplayPlayer>, advice: Res<Advice>, mut slots: ResMut<Slots>) {
    let inset = 2.0 * GAP + if ui.is_bevelled() { 16.0 } else { 12.0 };
    let parts =
        [commentary(&ui, &player, &advice), timeline(&ui, &player, ui.panel_width() - inset), buttons(&ui, &player)];
    slots.fill(Slot::ModePanel, Element::column(0.0).padded(6.0, 6.0).with_all(parts));
}

fn buttons(ui: &Widgets, player: &ReplayPlayer) -> Element {
    let is_narrow = ui.screen.is_narrow();
    let quiet = |icon, label, intent: Intent, key| ui.keyed_icon(icon, label, intent, Weight::Quiet, key);
    let worded = |icon, label, intent: Intent, key| {
        if is_narrow { quiet(icon, label, intent, key) } else { ui.keyed_button(label, intent, Weight::Plain, key) }
    };
    let (icon, label) =
        if player.is_playing() { (Icon::Pause, say!("pause")) } else { (Icon::Play, say!("replay-play")) };
    let speed = ui.bold(format!("{}×", player.speed()), SMALL, ui.colors().text).unbroken();
    let speed_name = ui.named(say!("replay-speed", speed = player.speed().to_string()), KeyAction::Up);
    Element::row(if is_narrow { 0.0 } else { SMALL_GAP }).with_all([
        quiet(Icon::Back, say!("replay-back"), PlaybackCommand::Step(-1).into(), KeyAction::Left),
        ui.keyed_icon(icon, label, PlaybackCommand::PlayOrPause, Weight::Strong, KeyAction::Open),
        quiet(Icon::Next, say!("replay-on"), PlaybackCommand::Step(1).into(), KeyAction::Right),
        ui.picture_button(speed, speed_name, PlaybackCommand::Speed(1), Weight::Quiet),
        Element::default().growing(),
        worded(Icon::Chart, say!("review"), ShowDialog(Dialog::Details).into(), KeyAction::Details),
        worded(Icon::Spade, say!("take-over"), TakeOver.into(), KeyAction::Accept),
        quiet(Icon::Close, say!("close"), ReturnToGame.into(), KeyAction::Decline),
    ])
}

fn commentary(ui: &Widgets, player: &ReplayPlayer, advice: &Advice) -> Element {
    let text = match (advice.page(), &player.review) {
        (Some(page), _) => page.text.to_string(),
        _ if player.replay.label.knew_mines => say!("best-line-note").into(),
        (_, None) => say!("reviewing").into(),
        _ if let Some(count) = wasted_clicks::count_shown(player) => say!("waste-so-far", count = count).into(),
        _ if player.is_playing() => {
            player.replay.label.player.as_ref().map_or(say!("replay"), |name| say!("played-by", name = name)).into()
        }
        _ if let Some(coming) = player.moves().get(player.coming()) => coming.summary().into(),
        (_, Some(review)) => review
            .conclusions()
            .iter()
            .take(if ui.screen.is_narrow() { 1 } else { 2 })
            .map(|it| format!("{it} "))
            .collect(),
    };
    let has_more =
        if advice.page().is_some() { advice.has_next_page() } else { !player.is_playing() && !player.is_at_end() };
    let why = ui.keyed_icon(Icon::Hint, say!("why"), Explain, Weight::Quiet, KeyAction::Hint).enabled_if(has_more);
    let why = (has_more || advice.page().is_some()).then_some(why);
    let back = advice.page_number().filter(|&(number, _)| number > 1);
    let back = back.map(|_| ui.keyed_icon(Icon::Undo, say!("back"), ExplainAgain, Weight::Quiet, KeyAction::HintBack));
    let text = ui.text(text, SMALL, ui.colors().text).growing().padded(GAP, 0.0);
    let Playlist { replays, index } = &player.playlist;
    let next = (replays.len() > 1).then(|| {
        let button = ui.button(format!("{} / {}", index + 1, replays.len()), WatchNextGame, Weight::Plain);
        button.with(Element::picture(Picture::Icon(Icon::Next, ui.colors().text), 16.0)).spoken(say!(
            "replay-next-game",
            number = index + 1,
            count = replays.len()
        ))
    });
    Element::row(SMALL_GAP).styled(|node| node.min_height = px(CONTROL_SIZE)).with(text).with(back).with(why).with(next)
}

/// Each move's bar is as wide as the time that it took, and taller the longer that was.
fn timeline(ui: &Widgets, player: &ReplayPlayer, width: f32) -> Element {
    let (moves, end) = (player.moves(), player.replay.label.time_ms.max(1) as f32);
    let longest = moves.iter().map(|it| it.spent_ms).max().unwrap_or(0).max(1) as f32;
    let slices = (width / SLICE) as usize;
    let bars = (0..slices).map(|slice| {
        let ms = (slice as f32 + 0.5) / slices as f32 * end;
        let spent =
            moves.get(moves.partition_point(|it| (it.time_ms as f32) < ms)).map_or(0.0, |it| it.spent_ms as f32);
        let height = (2.0 + (TALLEST_BAR - 2.0) * spent / longest).round();
        Element::default().growing().filled(ui.theme.solid_color()).styled(|node| node.height = px(height))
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
        let mark =
            Element::row(0.0).sized(MARK_WIDTH, 18.0).justified(JustifyContent::Center).with(badge(ui, it.grade));
        Some(mark.pinned([px(left), auto(), px(0), auto()]))
    });
    let marks: Vec<_> = marks.collect();
    let times = round_times(end as u64, (width / TIME_WIDTH) as u64).filter_map(|ms| {
        let left = ms as f32 / end * width;
        let is_clear = left + TIME_WIDTH / 2.0 < width
            && taken.iter().all(|mark| !(-MARK_WIDTH..TIME_WIDTH / 2.0).contains(&(mark - left)));
        let tick = Element::default().sized(1.0, 12.0).filled(ui.colors().muted);
        let time = ui.text(format!("{}:{:02}", ms / 60_000, ms / 1_000 % 60), TINY, ui.colors().muted).unbroken();
        is_clear.then(|| Element::row(3.0).with(tick).with(time).pinned([px(left.round()), auto(), px(1), auto()]))
    });
    let slider = Control { is_slider: true, ..Control::new(PlaybackCommand::EndScrub) };
    let mut timeline =
        Element::row(0.0).acting_as(Role::Control(slider)).sized(width, CONTROL_SIZE).spoken(say!("timeline"));
    timeline.node.align_items = AlignItems::End;
    timeline.node.margin = UiRect::new(px(GAP), px(GAP), px(0), px(SMALL_GAP));
    timeline.with_all(bars).with_all(times).with_all(marks)
}

/// At most `count` evenly spaced whole seconds before `end_ms`, in milliseconds.
fn round_times(end_ms: u64, count: u64) -> impl Iterator<Item = u64> {
    let least = end_ms.div_ceil(1_000 * count.max(1));
    let step = [1, 2, 5, 10, 15, 30].into_iter().find(|&step| step >= least).unwrap_or(least.next_multiple_of(60));
    (0..end_ms).step_by(1_000 * step as usize)
}

/// The playhead floats over the timeline, so that its moving changes no other entity.
fn offer_playhead(
    ui: Widgets,
    player: Res<ReplayPlayer>,
    targets: Res<Targets>,
    dialog: Res<State<Dialog>>,
    mut slots: ResMut<Slots>,
) {
    let Some(&Target { rect, .. }) = targets.find(PlaybackCommand::EndScrub).filter(|_| *dialog == Dialog::Closed)
    else {
        return;
    };
    let share = if player.is_at_end() { 1.0 } else { (player.moment.ms / player.length_ms().max(1.0)) as f32 };
    let foot = Vec2::new(rect.min.x + share * rect.width(), rect.max.y) / ui.screen.scale;
    let line = Element::default().sized(2.0, TALLEST_BAR + SMALL_GAP).filled(ui.colors().accent);
    slots.fill(
        Slot::Floating,
        line.pinned([px((foot.x - 1.0).round()), auto(), px(foot.y - TALLEST_BAR - 2.0), auto()]),
    );
}
