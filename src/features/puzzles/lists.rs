//! The dialogs of puzzles: the campaign's chapters and the player's packs, and the puzzles of one of them.

use std::{collections::HashMap, sync::Arc};

use bevy::prelude::*;

use crate::{
    commands::player_commands,
    content::{
        languages::translated,
        mods::Mods,
        pack::{Pack, PackedPuzzle, translated_name},
        settings::KeyAction,
        setup::{Options, rules_key},
    },
    frame_order::UiSet,
    game::{ChooseGame, CurrentGame, GameStoreClient},
    game_store::{Solution, Solved, StoreCommand},
    logic::{message::say, rules::GameState},
    theme::Miniature,
    ui::{
        AddDialog, AddMenuLine, BODY, CardPicture, Dialog, Element, GAP, LARGE, MenuPlace, SMALL_GAP, ShowDialog, Slot,
        Slots, Weight, Widgets,
    },
};

const WIDTH: f32 = 620.0;
const PACK_WIDTH: f32 = 400.0;
const PUZZLES_IN_A_ROW: usize = 5;

#[derive(Event, Clone, Debug, PartialEq)]
struct ShowPack(String);

player_commands!(AtOnce: ShowPack);

/// The id of the pack whose dialog was opened last.
#[derive(Resource, Default)]
struct ShownPack(String);

pub fn plugin(app: &mut App) {
    app.init_resource::<ShownPack>()
        .init_resource::<Pictures>()
        .add_dialog(Dialog::Puzzles, describe_packs)
        .add_dialog(Dialog::Pack, describe_pack)
        .add_menu_line(MenuPlace::Puzzles, say!("puzzles"), ShowDialog(Dialog::Puzzles), Some(KeyAction::Puzzles))
        .add_observer(|show: On<ShowPack>, mut shown: ResMut<ShownPack>, mut commands: Commands| {
            shown.0.clone_from(&show.0);
            commands.trigger(ShowDialog(Dialog::Pack));
        })
        .add_systems(OnEnter(Dialog::Puzzles), |store: Res<GameStoreClient>| store.send(StoreCommand::Refresh))
        .add_systems(Update, offer_to_presets.run_if(in_state(Dialog::Presets)).in_set(UiSet::Offer));
}

/// The pictures of puzzles as they begin, by the puzzles' keys.
#[derive(Resource, Default)]
struct Pictures(HashMap<String, Option<Miniature>>);

impl Pictures {
    fn of(&mut self, puzzle: &PackedPuzzle) -> CardPicture {
        let make = || {
            let rules = puzzle.file.rules(None).ok()?;
            let (game, cells) = GameState::dealt(&rules, rules.puzzle.as_ref()?);
            Some(Miniature::of(&game, &cells))
        };
        self.0.entry(puzzle.key.clone()).or_insert_with(make).clone().into()
    }
}

fn offer_to_presets(
    ui: Widgets,
    mods: Res<Mods>,
    store: Res<GameStoreClient>,
    mut slots: ResMut<Slots>,
    mut pictures: ResMut<Pictures>,
) {
    slots.fill(Slot::PuzzlesButton, ui.button(say!("puzzles"), ShowDialog(Dialog::Puzzles), Weight::Plain).stretched());
    if let Some((choose, puzzle)) = next_puzzle(&mods, &store.solved) {
        slots.fill(
            Slot::NextPuzzle,
            ui.suggestion(choose, pictures.of(puzzle), say!("puzzle-next"), translated_name(&puzzle.file.name)),
        );
    }
}

/// The campaign's first puzzle that is not solved.
fn next_puzzle<'a>(mods: &'a Mods, solved: &Solved) -> Option<(ChooseGame, &'a PackedPuzzle)> {
    mods.packs().filter(|(.., is_chapter)| *is_chapter).find_map(|(id, pack, _)| {
        let index = first_unsolved(pack, solved)?;
        Some((ChooseGame(Options::of_puzzle(id, index + 1)), &pack.puzzles[index]))
    })
}

/// The index of the pack's first puzzle that is not solved.
fn first_unsolved(pack: &Pack, solved: &Solved) -> Option<usize> {
    pack.puzzles.iter().position(|puzzle| solved.puzzle(&puzzle.key).is_none())
}

fn describe_packs(
    ui: Widgets,
    mods: Res<Mods>,
    store: Res<GameStoreClient>,
    mut slots: ResMut<Slots>,
    mut pictures: ResMut<Pictures>,
) -> Element {
    let (chapters, own): (Vec<_>, Vec<_>) = mods.packs().partition(|(.., is_chapter)| *is_chapter);
    let go_on = next_puzzle(&mods, &store.solved).map(|(choose, puzzle)| {
        let label = say!("puzzles-go-on", name = translated_name(&puzzle.file.name));
        let label = ui.text(label, BODY, ui.ink(Weight::Strong)).fitted(ui.dialog_room(WIDTH) - 32.0).unbroken();
        let button = ui.control(choose, Weight::Strong);
        button.justified(JustifyContent::Center).with(label).focused_first_if(true)
    });
    let columns = if ui.screen.is_narrow() { 1 } else { 2 };
    let width = ui.column_width(WIDTH, columns);
    let mut section = |heading, packs: &[(&str, &Arc<Pack>, bool)]| {
        let row = |row: &[(&str, &Arc<Pack>, bool)]| {
            Element::row(GAP).with_all(
                row.iter()
                    .map(|(id, pack, _)| pack_card(&ui, id, pack, pictures.of(&pack.puzzles[0]), &store.solved, width)),
            )
        };
        let list = Element::column(GAP).with(ui.heading(heading).padded(GAP, 0.0));
        (!packs.is_empty()).then(|| list.with_all(packs.chunks(columns).map(row)))
    };
    let singles = mods.presets.iter().filter(|(_, preset)| preset.rules.puzzle.is_some()).map(|(id, preset)| {
        let mark = store.solved.puzzle(&rules_key(&preset.rules)).map(|it| ui.solution_mark(it, ui.colors().accent));
        let name = ui.body(translated(&preset.file.name)).fitted(ui.dialog_room(WIDTH) - 60.0).unbroken();
        ui.line(name, ChooseGame::preset(id), mark)
    });
    let singles = Element::column(0.0).with_all(singles);
    let heading = ui.heading(say!("puzzles-single")).padded(GAP, 0.0);
    let singles = (!singles.children.is_empty()).then(|| Element::column(GAP).with(heading).with(singles));
    let body = Element::column(GAP)
        .with(go_on)
        .with(slots.take(Slot::DailyPuzzle))
        .with(section(say!("puzzles-campaign"), &chapters))
        .with(section(say!("puzzles-own"), &own))
        .with(singles)
        .with(slots.take(Slot::MakingButtons));
    ui.dialog(say!("puzzles"), WIDTH, body)
}

fn pack_card(ui: &Widgets, id: &str, pack: &Pack, picture: CardPicture, solved: &Solved, width: f32) -> Element {
    let colors = ui.colors();
    let count = |least| pack.puzzles.iter().filter(|puzzle| solved.puzzle(&puzzle.key) >= Some(least)).count();
    let (done, stars, all) = (count(Solution::WithHelp), count(Solution::Flawless), pack.puzzles.len());
    let title = translated(&pack.title);
    let speech = say!("puzzles-progress", name = &title, solved = done, count = all, stars = stars);
    let stars = (stars > 0).then(|| Element::row(2.0).with(ui.star()).with(ui.note(stars.to_string()).unbroken()));
    let figures = Element::row(GAP).with(ui.note(format!("{done}/{all}")).unbroken().pushing()).with(stars);
    let words = |room| {
        Element::column(2.0)
            .with(ui.bold(title, BODY, colors.text).fitted(room).unbroken())
            .with(figures)
            .with(ui.progress_bar(done as f32 / all as f32, colors.accent))
    };
    ui.game_card(ShowPack(id.into()), picture, width, words).spoken(speech)
}

fn describe_pack(
    ui: Widgets,
    game: CurrentGame,
    shown: Res<ShownPack>,
    mods: Res<Mods>,
    store: Res<GameStoreClient>,
) -> Element {
    let id = shown.0.as_str();
    let Some(pack) = mods.pack(id) else {
        return ui.dialog(say!("puzzles"), PACK_WIDTH, Element::column(0.0).with(ui.note(say!("pack-gone"))));
    };
    let played = game.info.options.as_ref().and_then(|it| it.puzzle.as_ref()).filter(|(pack, _)| pack == id);
    let unsolved = || first_unsolved(pack, &store.solved).map(|index| index + 1);
    let current = played.filter(|_| !game.board.is_over()).map(|&(_, number)| number).or_else(unsolved);
    let width = ui.column_width(PACK_WIDTH, PUZZLES_IN_A_ROW);
    let squares = (1..).zip(&pack.puzzles).map(|(number, puzzle)| {
        let (solution, choose) = (store.solved.puzzle(&puzzle.key), ChooseGame(Options::of_puzzle(id, number)));
        let square = ui.numbered(number as u32, solution, choose, current == Some(number)).sized(width, 52.0);
        let name = translated_name(&puzzle.file.name);
        let speech = say!("list", first = &name, rest = square.words());
        square.with_control(|control| control.name = Some(name)).spoken(speech)
    });
    let squares: Vec<_> = squares.collect();
    let rows = squares.chunks(PUZZLES_IN_A_ROW).map(|row| Element::row(GAP).with_all(row.iter().cloned()));
    let title = ui.bold(translated(&pack.title), LARGE, ui.colors().text).fitted(ui.dialog_room(PACK_WIDTH) - 100.0);
    let body = Element::column(GAP)
        .with(pack.description.as_deref().map(|text| ui.body(translated(text)).padded(0.0, SMALL_GAP)))
        .with(pack.author.as_ref().map(|name| ui.note(say!("puzzle-author", name = name))))
        .with_all(rows)
        .with(ui.note(say!("puzzles-legend")));
    ui.dialog_with_head(title.unbroken(), PACK_WIDTH, body)
}
