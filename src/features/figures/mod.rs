//! The panel of figures beside the board, live in play and in replays.

#[cfg(test)]
mod tests;

use std::time::Duration;

use bevy::prelude::*;

use crate::{
    board::{Board, Screen},
    frame_order::{FrameSet, UiSet},
    game::{CurrentGame, GameRefItem, MainBoard, Mode, Profile},
    logic::{
        message::seconds,
        replay::{Replay, ReplayLabel, Statistic, Statistics},
        rules::LogEvent,
    },
    platform::{clock::Now, redraw::RedrawRequests},
    ui::{
        BAR_HEIGHT, Claim, Element, GAP, Role, RoomBesideBoard, SMALL, SMALL_GAP, SidePanel, Slot, Slots, Widgets,
        leave_room_for_panels,
    },
};

const WIDTH: f32 = 176.0;
const ROW: f32 = 22.0;
/// Between two measurements, where no move is made.
const TICK: Duration = Duration::from_millis(100);
/// A game with more cells, or more events, takes too long to measure in a frame.
const MOST_CELLS: u32 = 10_000;
const MOST_EVENTS: usize = 100_000;

#[derive(Resource, Default)]
struct Panel {
    /// In order. There are none while it is hidden.
    shown: Vec<Statistic>,
    is_at_side: bool,
    statistics: Option<Statistics>,
    /// When it was measured, with the game's id, its count of actions and its clock.
    measured: Option<(Duration, (u64, usize), u64)>,
    is_stale: bool,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Panel>()
        .add_systems(PreUpdate, (claim_room.before(leave_room_for_panels), measure).chain().in_set(FrameSet::Respond))
        .add_systems(Update, describe_panel.in_set(UiSet::Describe));
}

/// On a phone it lies in two columns above the board.
fn claim_room(
    game: CurrentGame,
    mode: Res<State<Mode>>,
    profile: Res<Profile>,
    screen: Res<Screen>,
    mut panel: ResMut<Panel>,
    mut room: ResMut<RoomBesideBoard>,
) {
    let applies = matches!(mode.get(), Mode::Play | Mode::Replay) && game.board.grid().span() <= MOST_CELLS;
    panel.shown =
        profile.settings.figures.iter().copied().filter(|_| applies && profile.settings.shows_figures).collect();
    panel.is_at_side = !screen.is_narrow() || profile.fits_window();
    let height = |rows: usize| rows as f32 * ROW + 2.0 * GAP;
    let claim = match panel.shown.len() {
        0 => Claim::default(),
        count if panel.is_at_side => Claim { margins: [Vec2::ZERO, Vec2::X * (WIDTH + GAP)], height: height(count) },
        count => Claim { margins: [Vec2::Y * (height(count.div_ceil(2)) + SMALL_GAP), Vec2::ZERO], height: 0.0 },
    };
    room.claim(SidePanel::Figures, claim);
}

/// The player's game, or as much of a replay as has been played.
fn game_so_far(game: &GameRefItem, now: Duration) -> Replay {
    let Some(whole) = &game.info.watched else { return game.replay(now) };
    let (time_ms, mut actions) = (game.board.clock.ms(now), 0);
    let played = whole.log.events().iter().take_while(|(ms, event)| {
        actions += usize::from(matches!(event, LogEvent::Acted(_)));
        *ms <= time_ms && actions <= game.board.log.actions()
    });
    let log = whole.log.up_to(played.count());
    let path = whole.label.path.filter(|_| log.events().len() == whole.log.events().len());
    Replay { label: ReplayLabel { time_ms, path, ..whole.label.clone() }, rules: whole.rules.clone(), log }
}

fn measure(
    game: CurrentGame,
    board: Single<Ref<Board>, With<MainBoard>>,
    profile: Res<Profile>,
    now: Res<Now>,
    mut panel: ResMut<Panel>,
    mut redraw: ResMut<RedrawRequests>,
) {
    let (now, events) = (now.get(), game.info.watched.as_ref().map_or(&board.log, |it| &it.log).events().len());
    if panel.shown.is_empty() || events > MOST_EVENTS {
        return (panel.statistics, panel.measured) = (None, None);
    }
    let (moves, ms) = ((game.info.id, board.log.actions()), board.clock.ms(now));
    panel.is_stale |= board.is_changed() || profile.is_changed() || panel.measured.is_none_or(|(.., then)| then != ms);
    let due = panel.measured.filter(|&(_, then, _)| then == moves).map_or(now, |(when, ..)| when + TICK);
    if panel.is_stale && due <= now {
        let wants_zini = panel.shown.contains(&Statistic::Zini) && may_tell_of_mines(&game);
        panel.statistics = Some(Statistics::with_ending(&game_so_far(&game, now), wants_zini).0);
        (panel.measured, panel.is_stale) = (Some((now, moves, ms)), false);
    }
    if panel.is_stale || board.clock.is_running() {
        redraw.frame_at(if panel.is_stale { due } else { due.max(now + TICK) });
    }
}

/// A daily board counts for the streak and a puzzle for its star, though both are practice.
fn may_tell_of_mines(game: &GameRefItem) -> bool {
    let GameRefItem { board, info, .. } = game;
    let counts =
        info.standing.practice.is_ranked() || info.setup.daily_date().is_some() || board.rules().puzzle.is_some();
    board.is_dealt() && (board.is_over() || info.watched.is_some() || !counts)
}

fn describe_panel(
    ui: Widgets,
    game: CurrentGame,
    panel: Res<Panel>,
    room: Res<RoomBesideBoard>,
    now: Res<Now>,
    mut slots: ResMut<Slots>,
) {
    if panel.shown.is_empty() {
        return;
    }
    let (colors, tells) = (ui.colors(), may_tell_of_mines(&game));
    let width = if panel.is_at_side { WIDTH } else { ui.screen.logical().x - 2.0 * GAP };
    let column = (if panel.is_at_side { width - 4.0 } else { (width - 4.0) / 2.0 }).floor();
    let row = |&statistic: &Statistic| {
        let statistics = panel.statistics.as_ref().filter(|_| tells || !statistic.tells_of_mines());
        let value = match statistic {
            Statistic::Time => seconds(game.board.clock.ms(now.get())).into(),
            _ => statistics.map_or("–".into(), |it| it.show(statistic)),
        };
        let name = ui.note(statistic.short_label()).fitted(column - 28.0 - 7.5 * value.chars().count() as f32);
        let value = ui.bold(value, SMALL, colors.text).unbroken();
        Element::row(SMALL_GAP).sized(column, ROW).padded(10.0, 0.0).with(name.unbroken().pushing()).with(value)
    };
    let top = BAR_HEIGHT + room.of(SidePanel::Rules).margins[0].y + if panel.is_at_side { GAP } else { 0.0 };
    let content = Element::row(0.0).wrapping().with_all(panel.shown.iter().map(row)).padded(0.0, GAP - 2.0);
    let content = content.styled(|node| node.width = px(width)).pinned([auto(), px(GAP), px(top), auto()]);
    // A screen reader would be told of every tick.
    slots.fill(Slot::Figures, ui.raised(content.acting_as(Role::Panel), colors.panel, 14.0).spoken(""));
}
