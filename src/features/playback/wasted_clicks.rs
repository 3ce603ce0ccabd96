//! A replay's wasted clicks: their counts in the review, their places on the board, and the line that wastes none.

use std::{collections::BTreeMap, sync::Arc};

use bevy::prelude::*;

use super::{PlaybackCommand, player::ReplayPlayer};
use crate::{
    board::{BoardPainter, Depth, redraw_boards},
    commands::{Submit, player_commands},
    frame_order::{DrawSet, FrameSet},
    game::{Advice, CurrentGame, Mode, Playlist, WatchReplay},
    logic::{
        message::say,
        replay::{ClickReview, Waste},
    },
    solver_jobs::{Pending, ReviewClicks, SolverQueue},
    theme::{Tile, color},
    ui::{Dialog, Element, GAP, SMALL_GAP, Weight, Widgets},
};

/// It takes a second or so, and so is asked for only once the review is opened.
#[derive(Default)]
pub struct WastedClicks {
    job: Option<Pending<Option<ClickReview>>>,
    review: Option<ClickReview>,
    are_shown: bool,
}

/// Shows them, from the replay's end, or hides them.
#[derive(Event, Clone, Debug, PartialEq)]
struct ToggleWaste;

#[derive(Event, Clone, Debug, PartialEq)]
struct WatchBestLine;

player_commands!(InTurn: ToggleWaste);
player_commands!(ReplacesGame: WatchBestLine);

pub fn plugin(app: &mut App) {
    let drawing = (
        redraw_boards.run_if(resource_exists_and_changed::<ReplayPlayer>).before(DrawSet::Invalidate),
        draw_waste.in_set(DrawSet::Assists),
    );
    app.add_observer(toggle_waste)
        .add_observer(watch_best_line)
        .add_systems(PreUpdate, review_clicks.in_set(FrameSet::Respond))
        .add_systems(OnEnter(Dialog::Details), ask_for_review)
        .add_systems(Update, drawing.run_if(in_state(Mode::Replay)));
}

fn ask_for_review(mut player: If<ResMut<ReplayPlayer>>, mut solver: ResMut<SolverQueue>) {
    if player.wasted.job.is_none() && player.replay.rules.has_zini() {
        player.wasted.job = Some(solver.start(ReviewClicks(player.replay.clone())));
    }
}

fn review_clicks(mut player: If<ResMut<ReplayPlayer>>) {
    if let Some(review) = player.wasted.job.as_ref().and_then(Pending::take_answer) {
        player.wasted.review = review;
    }
}

fn toggle_waste(_: On<ToggleWaste>, mut player: If<ResMut<ReplayPlayer>>, mut commands: Commands) {
    player.wasted.are_shown ^= true;
    if player.wasted.are_shown {
        commands.trigger(Submit::new(PlaybackCommand::Scrub(1.0)));
    }
}

/// The game itself is the next in the playlist.
fn watch_best_line(_: On<WatchBestLine>, player: If<Res<ReplayPlayer>>, mut commands: Commands) {
    if let Some(review) = &player.wasted.review {
        let (Playlist { replays, index }, best) = (&player.playlist, Arc::new(review.best.replay(&player.replay)));
        let mut replays = replays.to_vec();
        let index = replays.iter().position(|it| *it == best).unwrap_or_else(|| {
            replays.insert(*index, best);
            *index
        });
        commands.trigger(WatchReplay(Playlist { replays: replays.into(), index }));
    }
}

/// The review's part on clicks. `None` under rules that have no fewest.
pub fn describe(ui: &Widgets, player: &ReplayPlayer) -> Option<Element> {
    let section = player.replay.rules.has_zini().then(|| Element::column(0.0))?;
    let section = section.with(ui.heading(say!("clicks")).padded(GAP, SMALL_GAP));
    let Some(ClickReview { best, wasted }) = &player.wasted.review else {
        return Some(section.with(ui.note(say!("thinking")).padded(GAP, SMALL_GAP)));
    };
    let summary = match wasted {
        Some(wasted) => say!("waste-summary", fewest = best.clicks.len(), count = wasted.len()),
        None => say!("waste-unjudged", fewest = best.show()),
    };
    let counts = Waste::ALL.map(|kind| (kind, wasted.iter().flatten().filter(|it| it.kind == kind).count()));
    let counts = counts
        .into_iter()
        .filter(|&(_, count)| count > 0)
        .map(|(kind, count)| ui.figure(kind.label(), count.to_string()));
    let label = if player.wasted.are_shown { say!("waste-hide") } else { say!("waste-show") };
    let show =
        wasted.as_ref().filter(|it| !it.is_empty()).map(|_| ui.button(label, ToggleWaste, Weight::Plain).stretched());
    let watch = ui.button(say!("waste-best-line"), WatchBestLine, Weight::Plain).stretched();
    let buttons = Element::row(GAP).wrapping().padded(0.0, SMALL_GAP).with(show).with(watch);
    Some(section.with(ui.body(summary).padded(GAP, SMALL_GAP)).with_all(counts).with(buttons))
}

/// How many clicks have been wasted so far, while those show.
pub fn count_shown(player: &ReplayPlayer) -> Option<usize> {
    let wasted = player.wasted.review.as_ref().filter(|_| player.wasted.are_shown)?.wasted.as_ref()?;
    Some(wasted.partition_point(|it| it.time_ms as f64 <= player.moment.ms))
}

/// A cell is ringed, and the more clicks it has wasted, the darker it is shaded.
fn draw_waste(player: Res<ReplayPlayer>, game: CurrentGame, advice: Res<Advice>, mut painter: BoardPainter) {
    let Some(count) = count_shown(&player).filter(|_| advice.page().is_none()) else { return };
    let Some(mut scene) = painter.overlay(game.entity).filter(|it| *it.board.rules() == player.replay.rules) else {
        return;
    };
    let (mut by_cell, ink) = (BTreeMap::new(), color(scene.colors().more));
    let wasted = player.wasted.review.iter().flat_map(|review| review.wasted.iter().flatten()).take(count);
    wasted.filter_map(|it| it.cell).for_each(|cell| *by_cell.entry(cell).or_insert(0.0) += 1.0);
    for (cell, clicks) in by_cell {
        scene.put(cell, Tile::Wash, Depth::Highlight).tint = ink.with_alpha(f32::min(0.18 * clicks, 0.6));
        scene.put(cell, Tile::Ring, Depth::Ring).tint = ink;
    }
}
