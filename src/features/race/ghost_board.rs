//! Shows the ghost: on a board of its own where there is room, and otherwise as a pointer on the player's.

use std::{sync::Arc, time::Duration};

use bevy::prelude::*;

use super::{CurrentRace, ghost_time};
use crate::{
    board::{Board, BoardArea, BoardPainter, MoveQueue, Queued, Screen, Viewport, redraw_boards},
    frame_order::{DrawSet, FrameSet, UiSet},
    game::{CurrentGame, MainBoard, Mode, Profile},
    logic::{replay::Replay, rules::LogEvent},
    platform::{clock::Now, redraw::RedrawRequests},
    ui::{
        BAR_HEIGHT, Claim, Element, GAP, LARGE_GAP, RoomBesideBoard, SMALL, SMALL_GAP, SidePanel, Slot, Slots, Widgets,
        leave_room_for_panels,
    },
};

const NARROWEST_WINDOW: f32 = 760.0;
const LEAST_WIDTH: f32 = 256.0;
const LEAST_HEIGHT: f32 = 160.0;
const SHARE_OF_WINDOW: f32 = 0.24;
const CAPTION: f32 = 22.0;
const BELOW_BOARD: f32 = 72.0;
/// Between two places of the pointer.
const POINTER_STEP: Duration = Duration::from_millis(33);

#[derive(Component)]
pub struct GhostBoard {
    ghost: Arc<Replay>,
    /// How many of its moves have been made or queued.
    played: usize,
}

pub fn plugin(app: &mut App) {
    let shows_pointer =
        |race: Res<CurrentRace>, boards: Query<(), With<GhostBoard>>| race.0.is_some() && boards.is_empty();
    let pointer = (redraw_boards.before(DrawSet::Invalidate), draw_pointer.in_set(DrawSet::Trail));
    app.add_systems(PreUpdate, make_due_moves.in_set(FrameSet::Queue))
        .add_systems(PreUpdate, place_board.before(leave_room_for_panels).in_set(FrameSet::Respond))
        .add_systems(Update, pointer.run_if(shows_pointer))
        .add_systems(Update, offer_caption.in_set(UiSet::Offer));
}

fn moves_by(ghost: &Replay, ms: Option<u64>) -> usize {
    ghost.log.events().partition_point(|&(at, _)| Some(at) <= ms)
}

fn board_after(ghost: &Replay, moves: usize) -> Board {
    let mut board = Board::new(ghost.rules.clone());
    (board.log, board.dealing_for, board.is_layout_given) = (ghost.log.up_to(moves), None, true);
    Mode::Replay.apply_to(&mut board);
    board
}

/// A board that the player has zoomed would run under it.
fn place_board(
    game: CurrentGame,
    viewport: Single<&Viewport, With<MainBoard>>,
    race: Res<CurrentRace>,
    screen: Res<Screen>,
    profile: Res<Profile>,
    now: Res<Now>,
    shown: Option<Single<(Entity, &GhostBoard, &mut BoardArea)>>,
    mut room: ResMut<RoomBesideBoard>,
    mut redraw: ResMut<RedrawRequests>,
    mut commands: Commands,
) {
    let window = screen.logical();
    let race = race.0.as_ref().filter(|_| window.x >= NARROWEST_WINDOW || profile.fits_window());
    let width = if profile.cell_size().is_some() { LEAST_WIDTH } else { LEAST_WIDTH.max(SHARE_OF_WINDOW * window.x) };
    // It lies under the figures, in the same column.
    let figures = room.of(SidePanel::Figures);
    let more = (width + LARGE_GAP - figures.margins[1].x).max(0.0);
    room.claim(
        SidePanel::Ghost,
        race.map_or(default(), |_| Claim {
            margins: [Vec2::ZERO, Vec2::X * more],
            height: figures.height + LEAST_HEIGHT,
        }),
    );
    let min = Vec2::new(window.x - GAP - width, BAR_HEIGHT + 2.0 * GAP + figures.height);
    let max = Vec2::new(window.x - GAP, (window.y - BELOW_BOARD).max(min.y + 1.0));
    let mut wanted = BoardArea::new(Rect { min: min / window, max: max / window });
    wanted.margins = [Vec2::new(GAP, CAPTION + SMALL_GAP), Vec2::splat(GAP)];
    match (race.filter(|_| !viewport.is_zoomed()), shown.map(Single::into_inner)) {
        (Some(race), Some((_, shown, mut area))) if Arc::ptr_eq(&race.ghost, &shown.ghost) => {
            _ = area.set_if_neq(wanted)
        }
        (race, shown) => {
            shown.into_iter().for_each(|(entity, ..)| commands.entity(entity).despawn());
            if let Some(race) = race {
                let (ghost, played) = (race.ghost.clone(), moves_by(&race.ghost, ghost_time(&game, &now)));
                commands.spawn((board_after(&ghost, played), wanted, GhostBoard { ghost, played }));
                redraw.next_frame();
            }
        }
    }
}

fn offer_caption(
    ui: Widgets,
    race: Res<CurrentRace>,
    viewport: Single<&Viewport, With<GhostBoard>>,
    mut slots: ResMut<Slots>,
) {
    let (Some(race), scale) = (&race.0, ui.screen.scale) else { return };
    let (area, top) = (viewport.area(), viewport.origin.y - viewport.rim());
    let name = ui.bold(race.ghost_name(), SMALL, ui.colors().more).fitted(area.width() / scale).unbroken();
    let caption = Element::row(0.0).sized(area.width() / scale, CAPTION).justified(JustifyContent::Center).with(name);
    slots.fill(Slot::GhostCaption, caption.pinned([px(area.min.x / scale), auto(), px(top / scale - CAPTION), auto()]));
}

fn make_due_moves(
    game: CurrentGame,
    now: Res<Now>,
    shown: Single<(&mut GhostBoard, &mut MoveQueue, Entity)>,
    mut redraw: ResMut<RedrawRequests>,
    mut commands: Commands,
) {
    let ((mut shown, mut queue, entity), ms) = (shown.into_inner(), ghost_time(&game, &now));
    // A pause hides it too, since it shows the same numbers.
    let due = moves_by(&shown.ghost, ms.filter(|_| !game.board.is_paused));
    match shown.ghost.log.events().get(shown.played..due) {
        Some(moves) => {
            moves.iter().filter_map(|(_, event)| event.action()).for_each(|it| queue.push(Queued::Forced(it)))
        }
        None => _ = commands.entity(entity).insert(board_after(&shown.ghost, due)),
    }
    shown.played = due;
    if let Some((&(next, _), ms)) = shown.ghost.log.events().get(due).zip(ms).filter(|_| game.board.clock.is_running())
    {
        redraw.frame_at(now.get() + Duration::from_millis(next.saturating_sub(ms)));
    }
}

/// It glides from the cell of each move to that of the next.
fn draw_pointer(
    game: CurrentGame,
    race: Res<CurrentRace>,
    now: Res<Now>,
    mut painter: BoardPainter,
    mut redraw: ResMut<RedrawRequests>,
) {
    let Some((race, ms)) = race.0.as_ref().zip(ghost_time(&game, &now)).filter(|_| game.board.takes_moves()) else {
        return;
    };
    let Some(mut scene) = painter.overlay(game.entity) else { return };
    let (made, coming) = race.ghost.log.events().split_at(moves_by(&race.ghost, Some(ms)));
    let place = |(at, event): &(u64, LogEvent)| Some((*at, event.action()?.cell()?));
    let Some((until, to)) = coming.iter().find_map(place) else { return };
    let (since, from) = made.iter().rev().find_map(place).unwrap_or((0, to));
    let [from, middle] = [from, to].map(|cell| Vec2::from(scene.viewport.plane(scene.grid()).centre(cell)));
    let middle = from.lerp(middle, (ms - since) as f32 / (until - since) as f32);
    scene.put_pointer(middle, scene.colors().more);
    redraw.frame_at(now.get() + POINTER_STEP);
}
