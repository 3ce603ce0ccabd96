//! The one slim bar: the preset's name, the counter, the face, the clock and the menu.

use std::time::Duration;

use bevy::prelude::*;

use super::{
    dialog::{Dialog, ShowDialog},
    element::{Element, Role},
    entities::Layers,
    slots::{Slot, Slots},
    widgets::{BODY, CONTROL_SIZE, GAP, LARGE, SMALL, SMALL_GAP, Weight, Widgets},
};
use crate::{
    board::{Board, Phase, Pointing, Viewport},
    commands::Intent,
    content::{settings::KeyAction, setup::guessing_label},
    frame_order::UiSet,
    game::{Advice, CurrentGame, Explain, GameRefItem, MainBoard, Mode, NewGame, Pause, SameBoard},
    logic::message::say,
    platform::{clock::Now, redraw::RedrawRequests},
    theme::{Icon, Mood, Picture, ui_color},
};

pub const BAR_HEIGHT: f32 = 56.0;
const SEGMENT_HEIGHT: f32 = 32.0;
const HUNDREDTHS: i64 = 100;
const DECIMALS_WIDTH: f32 = 24.0;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, describe_bar.in_set(UiSet::Compose));
}

fn describe_bar(
    ui: Widgets,
    game: CurrentGame,
    main: Single<(&Pointing, &Viewport), With<MainBoard>>,
    mode: Res<State<Mode>>,
    advice: Res<Advice>,
    now: Res<Now>,
    mut redraw: ResMut<RedrawRequests>,
    mut slots: ResMut<Slots>,
    mut layers: ResMut<Layers>,
) {
    let ((pointing, viewport), narrow) = (*main, ui.screen.is_narrow());
    let ticks = if ui.settings().clock_decimals { HUNDREDTHS } else { 1 };
    let time = (ticks_shown(game.board, ticks, now.get(), &mut redraw), ticks);
    let (middle, middle_width) = counters_and_face(&ui, game.board, pointing, *mode.get(), time, &advice);
    let can_explain =
        game.board.takes_moves() && *mode != Mode::Editor || advice.verdict.is_some() || *mode == Mode::Replay;
    let right = buttons(&ui, game.board, can_explain);
    let beside_middle = ui.screen.logical().x - middle_width - 2.0 * GAP;
    let (name_room, right) = match narrow {
        true => (beside_middle - CONTROL_SIZE * right.children.len() as f32 - 22.0, right),
        false => (beside_middle / 2.0 - 92.0, right.growing()),
    };
    let left = Element::row(0.0).growing().with(preset_button(&ui, &game, *mode.get(), name_room));
    let bar = Element::row(0.0).with(left).with(middle).with(right).padded(if narrow { SMALL_GAP } else { GAP }, 0.0);
    let bar =
        bar.acting_as(Role::Panel).pinned([px(0), px(0), px(0), auto()]).styled(|node| node.height = px(BAR_HEIGHT));
    // A zoomed board runs under it, and a mod's picture may be of any colour.
    let bar = if viewport.is_zoomed() || ui.theme.sprites.background.is_modded() {
        bar.filled(ui.colors().background)
    } else {
        bar
    };
    layers.bar = Some(
        bar.with(slots.take(Slot::RulesPanel)).with(slots.take(Slot::Figures)).with(slots.take(Slot::GhostCaption)),
    );
}

/// The clock, where a second has so many `ticks`. Also asks for a frame at the next.
fn ticks_shown(board: &Board, ticks: i64, now: Duration, redraw: &mut RedrawRequests) -> i64 {
    let (elapsed, tick) = (board.clock.elapsed(now), 1_000_000 / ticks as u64);
    // Against a limit the clock counts down, and shows 0 only when the time is up.
    let (shown, to_next) = match board.rules().time_limit.map(|limit| limit.saturating_sub(elapsed).as_micros() as u64)
    {
        Some(left) => (left.div_ceil(tick), (left + tick - 1) % tick + 1),
        None => (elapsed.as_micros() as u64 / tick, tick - elapsed.as_micros() as u64 % tick),
    };
    if board.clock.is_running() {
        redraw.frame_at(now + Duration::from_micros(to_next));
    }
    shown as i64
}

/// The middle of the bar, and its width.
fn counters_and_face(
    ui: &Widgets,
    board: &Board,
    pointing: &Pointing,
    mode: Mode,
    (time, ticks): (i64, i64),
    advice: &Advice,
) -> (Element, f32) {
    let (colors, narrow, seconds) = (ui.colors(), ui.screen.is_narrow(), time / ticks);
    let mines = i64::from(advice.open_verdict().map_or(board.mines_left(), |verdict| verdict.counter));
    let is_counter_lit = advice.lit_page().is_some_and(|page| page.uses_counter) && !board.is_paused;
    let clock_ink = if board.rules().time_limit.is_some() { colors.danger } else { colors.muted };
    // Both are as wide as either may need to be, which keeps the face in the middle.
    let places = [mines, seconds, board.rules().mines.into()]
        .map(|value| value.to_string().len())
        .into_iter()
        .fold(3, usize::max);
    let (counter_width, flag, clock) = match ui.is_bevelled() || narrow {
        true if ui.is_bevelled() => (places as f32 * SEGMENT_HEIGHT * Picture::Segments(0).aspect() + 4.0, None, None),
        true => (
            places as f32 * 13.5,
            Some(Element::picture(Picture::Flag, 14.0)),
            Some(Element::picture(Picture::Icon(Icon::Clock, clock_ink), 14.0)),
        ),
        false => (
            places as f32 * 13.5 + 28.0,
            Some(Element::picture(Picture::Flag, 22.0)),
            Some(Element::picture(Picture::Icon(Icon::Clock, clock_ink), 22.0)),
        ),
    };
    let counter = |value, icon, justify| {
        counter(ui, value, places, icon).justified(justify).styled(|node| node.width = px(counter_width))
    };

    let mood = match board.phase() {
        Phase::Won => Mood::Won,
        Phase::Lost => Mood::Lost,
        Phase::Asking => Mood::Tense,
        _ if pointing.pressing.is_some() && board.takes_moves() => Mood::Tense,
        _ => Mood::Calm,
    };

    let weight = if ui.is_bevelled() { Weight::Plain } else { Weight::Quiet };
    let face = Element::picture(Picture::Face(mood), 32.0);
    let face = match mode {
        Mode::Lesson | Mode::Trial => {
            ui.picture_button(face, ui.named(say!("lesson-again"), KeyAction::SameBoard), SameBoard, weight)
        }
        _ => ui.picture_button(face, ui.named(say!("new-game"), KeyAction::NewGame), NewGame, weight),
    };
    let ring = is_counter_lit.then(|| {
        let ring = Element { edges: Some(BorderColor::all(ui_color(colors.accent))), ..default() };
        ring.pinned([px(-6); 4])
            .styled(|node| (node.border, node.border_radius) = (UiRect::all(px(2)), BorderRadius::all(px(10))))
    });
    let gap = if narrow { SMALL_GAP } else { 12.0 };
    let decimals = (ticks > 1).then(|| ui.bold(format!(".{:02}", time % ticks), SMALL, colors.text).unbroken());
    let decimals =
        decimals.map(|it| it.styled(|node| node.margin.top = px(if narrow && !ui.is_bevelled() { 19 } else { 5 })));
    // A narrow bar has no room to keep the face in the middle.
    let wider = if ticks > 1 { [if narrow { 0.0 } else { DECIMALS_WIDTH }, DECIMALS_WIDTH] } else { [0.0; 2] };
    let clock = board.canvas.is_none().then(|| {
        let whole = counter(seconds, clock, JustifyContent::Start).styled(|node| node.width = auto());
        Element::row(0.0).with(whole).with(decimals)
    });
    let clock = clock.unwrap_or_default().styled(|node| node.width = px(counter_width + wider[1]));
    let mines = counter(mines, flag, JustifyContent::End).styled(|node| node.margin.left = px(wider[0]));
    let middle = Element::row(gap).with(mines.with(ring)).with(face).with(clock);

    (middle, 2.0 * (counter_width + gap) + CONTROL_SIZE + wider[0] + wider[1])
}

fn buttons(ui: &Widgets, board: &Board, can_explain: bool) -> Element {
    let colors = ui.colors();
    let lives = board.game.lives().map(|lives| {
        let heart = Element::picture(Picture::Icon(Icon::Heart, colors.danger), 18.0);
        Element::row(2.0)
            .padded(SMALL_GAP, 0.0)
            .with(heart)
            .with(ui.bold(lives.min(99).to_string(), BODY, colors.text).unbroken())
    });
    let button = |icon, label, intent: Intent, key| ui.keyed_icon(icon, label, intent, Weight::Quiet, key);
    let pause = match board.phase() {
        Phase::Paused => button(Icon::Play, say!("resume"), Pause(false).into(), KeyAction::Pause),
        _ => button(Icon::Pause, say!("pause"), Pause(true).into(), KeyAction::Pause).enabled_if(board.can_pause()),
    };
    Element::row(0.0)
        .justified(JustifyContent::End)
        .with(lives)
        .with((!ui.screen.is_narrow() && board.canvas.is_none()).then_some(pause))
        .with(button(Icon::Hint, say!("hint"), Explain.into(), KeyAction::Hint).enabled_if(can_explain))
        .with(button(Icon::Menu, say!("menu"), ShowDialog(Dialog::Menu).into(), KeyAction::Decline))
}

/// The game's name, over its date or what it promises about guessing. `room` is the width that they may take.
fn preset_button(ui: &Widgets, game: &GameRefItem, mode: Mode, room: f32) -> Element {
    let (colors, narrow, title) = (ui.colors(), ui.screen.is_narrow(), game.title());
    // A board that goes by its size and its mines does without the mines, rather than cut their word short.
    let short_title = title.split([',', '，']).next().unwrap_or_default();
    let (name, note) = match game.info.setup.daily_date() {
        // Where there is no room for the year, the day and the month still tell the days apart.
        Some(date) => (short_title, Some(ui.note(date.to_string()).or_shorter(&date.to_string()["2000-".len()..]))),
        None => (
            title.as_str(),
            guessing_label(game.board.rules()).filter(|_| mode != Mode::Lesson).map(|label| ui.note(label)),
        ),
    };
    let name = ui.bold(name, if narrow { SMALL } else { BODY }, colors.text).or_shorter(short_title);
    let words = Element::column(0.0)
        .with_all([Some(name), note].into_iter().flatten().map(|line| line.fitted(room).unbroken()));
    let mark =
        Element::picture(Picture::Icon(Icon::Mark, colors.accent), 24.0).styled(|node| node.margin.right = px(6));
    ui.raised(ui.control(ShowDialog(Dialog::Presets), Weight::Plain), colors.panel, 10.0)
        .styled(|node| {
            (node.column_gap, node.padding) =
                (px(2), UiRect::new(px(if narrow { 6 } else { 10 }), px(if narrow { 0 } else { 6 }), px(0), px(0)))
        })
        .with((!narrow).then_some(mark))
        .with(words)
        .with(Element::picture(Picture::Icon(Icon::Down, colors.muted), if narrow { 16.0 } else { 20.0 }))
        .spoken(ui.named(say!("bar-presets", name = &title), KeyAction::Presets))
}

fn counter(ui: &Widgets, value: i64, places: usize, icon: Option<Element>) -> Element {
    if !ui.is_bevelled() {
        let figure = ui.bold(value.to_string().replace('-', "−"), LARGE, ui.colors().text).unbroken();
        let both = match ui.screen.is_narrow() {
            true => Element::column(0.0).styled(|node| node.align_items = AlignItems::Center),
            false => Element::row(6.0),
        };
        return Element::row(0.0).with(both.with(icon).with(figure));
    }
    let segments = |digit: char| Element::picture(Picture::Segments(digit.to_digit(10).unwrap_or(10)), SEGMENT_HEIGHT);
    ui.surface(
        Element::row(0.0).with_all(format!("{value:0places$}").chars().map(segments)),
        ui.colors().text,
        0.0,
        false,
    )
}
