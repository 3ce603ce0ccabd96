//! A speed player's settings, and the one switch that sets them all.

use bevy::prelude::*;

use crate::{
    board::Viewport,
    commands::player_commands,
    content::settings::{CELL_SIZES, Settings, switch},
    game::{ChooseGame, CurrentGame, MainBoard, MainQueue, Mode, Profile},
    logic::{message::say, replay::Statistic},
    notices::Notices,
    ui::{AddDialog, Dialog, Element, FieldEdited, GAP, SMALL_GAP, TextField, Widgets},
};

const WIDTH: f32 = 480.0;
const COMPETITION_CELL: u32 = 24;
const CELL_STEP: i32 = 2;
const LONGEST_NAME: usize = 60;
/// Beginner as we have it, and as the ranking sites do.
const BEGINNERS: [&str; 2] = ["beginner", "beginner-8x8"];

#[derive(Event, Clone, Copy, Debug, PartialEq)]
enum Change {
    Competition,
    FixedCells,
    CellSize(i32),
    Decimals,
    LeastThreeBv,
    Panel,
    Figure(Statistic),
}

#[derive(Event, Clone, Debug, PartialEq)]
struct NameField;

player_commands!(AtOnce: Change, NameField);

pub fn plugin(app: &mut App) {
    app.add_dialog(Dialog::Speed, describe_dialog).add_observer(change).add_observer(take_name);
}

fn is_competition(settings: &Settings) -> bool {
    settings.cell_size.is_some() && settings.clock_decimals && settings.shows_figures && settings.least_three_bv
}

pub fn competition_switch(ui: &Widgets) -> Element {
    let note = ui.note(say!("setting-competition-note")).padded(GAP, SMALL_GAP);
    Element::column(0.0)
        .with(ui.switch(say!("setting-competition"), is_competition(ui.settings()), Change::Competition))
        .with(note)
}

fn change(
    change: On<Change>,
    game: CurrentGame,
    mode: Res<State<Mode>>,
    viewport: Single<&Viewport, With<MainBoard>>,
    window: Single<&Window>,
    mut profile: ResMut<Profile>,
    mut notices: ResMut<Notices>,
    mut queue: MainQueue,
) {
    let (before, size): (Settings, _) = (profile.settings.clone(), profile.cell_size());
    let (is_on, present) = (!is_competition(&before), (viewport.cell / window.scale_factor()) as u32);
    let within = |size: u32| Some(size.clamp(CELL_SIZES[0], CELL_SIZES[1]));
    if matches!(*change, Change::Competition | Change::FixedCells | Change::CellSize(_)) {
        profile.launch_cell_size = None;
    }
    profile.change(&mut notices, |to| match *change {
        Change::Competition => {
            // A size of the player's own outlasts the switch.
            to.cell_size = size.filter(|&size| size != COMPETITION_CELL).or(is_on.then_some(COMPETITION_CELL));
            (to.clock_decimals, to.shows_figures, to.least_three_bv) = (is_on, is_on, is_on);
        }
        Change::FixedCells => to.cell_size = within(present).filter(|_| size.is_none()),
        Change::CellSize(step) => to.cell_size = within(size.unwrap_or(present).saturating_add_signed(step)),
        Change::Decimals => to.clock_decimals = !before.clock_decimals,
        Change::LeastThreeBv => to.least_three_bv = !before.least_three_bv,
        Change::Panel => to.shows_figures = !before.shows_figures,
        Change::Figure(figure) => switch(&mut to.figures, figure, !before.figures.contains(&figure)),
    });
    let [left, wanted] = [!is_on, is_on].map(|is_ranked| BEGINNERS[usize::from(is_ranked)]);
    if *change == Change::Competition && *mode == Mode::Play && game.info.setup.id == left && !game.board.is_under_way()
    {
        queue.push(ChooseGame::preset(wanted));
    }
}

fn take_name(edit: On<FieldEdited>, mut profile: ResMut<Profile>, mut notices: ResMut<Notices>) {
    if edit.intent.get::<NameField>().is_some() {
        profile.change(&mut notices, |settings| settings.name.clone_from(&edit.text));
    }
}

fn describe_dialog(ui: Widgets, profile: Res<Profile>) -> Element {
    let (settings, size) = (ui.settings(), profile.cell_size());
    let dial = size.map(|size| {
        let steps =
            [(Change::CellSize(-CELL_STEP), size > CELL_SIZES[0]), (Change::CellSize(CELL_STEP), size < CELL_SIZES[1])];
        ui.dial(say!("setting-cell-size"), say!("pixels", count = size), steps)
    });
    let name = TextField {
        label: say!("setting-name"),
        text: settings.name.clone(),
        placeholder: String::new(),
        is_number: false,
        is_wrong: false,
        most_letters: LONGEST_NAME,
    };
    let name = ui.labelled(ui.body(name.label.clone()), ui.text_field(name, NameField, ui.dialog_room(WIDTH) / 2.0));
    let choice =
        |it: Statistic| ui.choice(it.short_label(), Change::Figure(it), settings.figures.contains(&it)).stretched();
    let figures = settings.shows_figures.then(|| {
        let note = ui.note(say!("setting-figures-note")).padded(GAP, SMALL_GAP);
        Element::column(SMALL_GAP)
            .with(note)
            .with(Element::row(SMALL_GAP).wrapping().with_all(Statistic::ALL.map(choice)))
    });
    let body = Element::column(0.0)
        .with(competition_switch(&ui))
        .with(ui.rule())
        .with(name)
        .with(ui.switch(say!("setting-fixed-cells"), size.is_some(), Change::FixedCells))
        .with(dial)
        .with(ui.switch(say!("setting-decimals"), settings.clock_decimals, Change::Decimals))
        .with(ui.switch(say!("setting-least-3bv"), settings.least_three_bv, Change::LeastThreeBv))
        .with(ui.switch(say!("setting-figures"), settings.shows_figures, Change::Panel))
        .with(figures);
    ui.dialog_at_top(say!("settings-speed"), WIDTH, body)
}
