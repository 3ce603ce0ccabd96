//! The statistics of a game that has ended, or of a replay.

use bevy::prelude::*;

use crate::{
    commands::player_commands,
    content::settings::KeyAction,
    frame_order::{FrameSet, UiSet},
    game::{CurrentGame, GameInfo, GameStoreClient, Profile, WatchReplay},
    logic::{
        clicks::BestLine,
        message::say,
        replay::{Figure, Statistics},
    },
    platform::clock::Now,
    solver_jobs::{FindBestLine, Pending, SolverQueue},
    ui::{AddDialog, Dialog, Element, GAP, SMALL_GAP, Shortcuts, ShowDialog, Slot, Slots, Urgency, Weight, Widgets},
};

const WIDTH: f32 = 460.0;

#[derive(Event, Clone, Debug, PartialEq)]
struct WatchThisGame;

player_commands!(ReplacesGame: WatchThisGame);

/// Worked out as the dialog opens.
#[derive(Resource, Default)]
struct ShownStatistics {
    figures: Option<Statistics>,
    best: Option<BestLine>,
    finding_best: Option<Pending<Option<BestLine>>>,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<ShownStatistics>()
        .add_dialog(Dialog::Details, describe_details)
        .add_observer(
            |_: On<WatchThisGame>, game: CurrentGame, now: Res<Now>, profile: Res<Profile>, mut commands: Commands| {
                commands.trigger(WatchReplay::one(game.signed_replay(now.get(), &profile)))
            },
        )
        .add_systems(OnEnter(Dialog::Details), measure_game)
        .add_systems(OnExit(Dialog::Details), |mut shown: ResMut<ShownStatistics>| *shown = default())
        .add_systems(PreUpdate, take_best_line.in_set(FrameSet::Respond))
        .add_systems(Update, offer_key.in_set(UiSet::Offer));
}

fn measure_game(game: CurrentGame, now: Res<Now>, mut shown: ResMut<ShownStatistics>, mut solver: ResMut<SolverQueue>) {
    let replay = game.whole_replay(now.get());
    let figures = Some(Statistics::of(&replay));
    // A replay's review gives the fewest clicks itself.
    let finding_best =
        (replay.rules.has_zini() && game.info.watched.is_none()).then(|| solver.start(FindBestLine(replay)));
    *shown = ShownStatistics { figures, best: None, finding_best };
}

fn take_best_line(mut shown: ResMut<ShownStatistics>) {
    if let Some(best) = shown.finding_best.as_ref().and_then(Pending::take_answer) {
        shown.best = best;
    }
}

fn offer_key(game: CurrentGame, mut shortcuts: ResMut<Shortcuts>) {
    if game.info.is_recorded || game.info.watched.is_some() {
        shortcuts.offer(Urgency::Result, KeyAction::Details, ShowDialog(Dialog::Details));
    }
}

fn describe_details(
    ui: Widgets,
    info: Single<&GameInfo>,
    shown: Res<ShownStatistics>,
    store: Res<GameStoreClient>,
    mut slots: ResMut<Slots>,
) -> Element {
    let new_bests = store.recorded(&info).map_or(&[][..], |recorded| &recorded.bests.in_style);
    let fewest = shown.best.as_ref().map_or("…".into(), BestLine::show);
    let fewest = shown.finding_best.is_some().then(|| (say!("figure-fewest-clicks"), fewest));
    let lines =
        shown.figures.iter().flat_map(|it| it.lines()).chain(fewest).enumerate().map(|(index, (name, value))| {
            let is_best = Figure::ALL.get(index).is_some_and(|figure| new_bests.contains(figure));
            let mark = || Element::row(SMALL_GAP).with(ui.star()).with(ui.note(say!("personal-best")).unbroken());
            ui.marked_figure(name, is_best.then(mark), value)
        });
    let (body, figures) = (Element::column(GAP), Element::column(0.0).with_all(lines));
    let (share, saves) = (slots.get(Slot::ShareButton), slots.take(Slot::SaveButtons));
    let race = slots.take(Slot::Race);
    match slots.take(Slot::Review) {
        // A review and the figures would together push the buttons out of sight, so those come between them.
        Some(review) => {
            let heading = ui.heading(say!("details")).padded(GAP, 0.0);
            ui.dialog(
                say!("review"),
                WIDTH,
                body.with(race).with(review).with(share).with(saves).with(heading).with(figures),
            )
        }
        None => {
            let watch = ui.button(say!("watch-replay"), WatchThisGame, Weight::Strong);
            ui.dialog(say!("details"), WIDTH, body.with(watch).with(race).with(share).with(figures).with(saves))
        }
    }
}
