//! The player's own presets and themes: making, removing and putting back their files.

mod problems;
#[cfg(test)]
mod tests;
#[cfg(not(target_family = "wasm"))]
mod watcher;

use bevy::prelude::*;

use crate::{
    commands::{Intent, Submit, player_commands},
    content::{
        mods::{Layer, Mods, PRESETS, own_files, preset_key, put_back_own_file, remove_own_file, removed_files},
        setup::Options,
    },
    frame_order::UiSet,
    game::{ChooseGame, ChosenGame, CurrentGame, MainQueue, PickFile, Profile},
    logic::{
        message::{Phrase, plain, say},
        preset::{PresetFile, copy_name},
    },
    notices::Notices,
    platform::{messages::PlatformRequest, storage::Store},
    ui::{
        AddDialog, AddMenuLine, CloseDialog, Dialog, Element, GAP, MenuPlace, ShowDialog, Slot, Slots, Weight, Widgets,
    },
};

const WIDTH: f32 = 420.0;

/// Gives the player the preset that is being played, as a file to edit.
#[derive(Event, Clone, Debug, PartialEq)]
struct CopyPreset;

#[derive(Event, Clone, Debug, PartialEq)]
struct ShowModsFolder;

/// Each names one of the player's own files by its key in the store.
#[derive(Event, Clone, Debug, PartialEq)]
enum MoveMod {
    Remove(String),
    PutBack(String),
}

/// Chooses the default game if the chosen preset is gone. It waits its turn, and so for the presets to be read again.
#[derive(Event, Clone, Debug, PartialEq)]
struct LeaveRemovedPreset;

player_commands!(AtOnce: CopyPreset, ShowModsFolder, MoveMod);
player_commands!(ReplacesGame: LeaveRemovedPreset);

/// The keys of the player's files, listed as their dialog opens.
#[derive(Resource, Default)]
struct ModLists {
    own: Vec<String>,
    removed: Vec<String>,
}

pub fn plugin(app: &mut App) {
    #[cfg(not(target_family = "wasm"))]
    app.add_plugins(watcher::plugin);
    // On a desktop a preset is a file, and its owner deletes that.
    if cfg!(target_family = "wasm") {
        app.add_systems(Update, offer_forget_button.run_if(in_state(Dialog::Presets)).in_set(UiSet::Offer));
    }
    app.init_resource::<ModLists>()
        .add_plugins(problems::plugin)
        .add_dialog(Dialog::Mods, describe_mods)
        .add_menu_line(MenuPlace::Mods, say!("mods"), ShowDialog(Dialog::Mods), None)
        .add_systems(OnEnter(Dialog::Mods), |profile: Res<Profile>, mut lists: ResMut<ModLists>| {
            *lists = ModLists::of(&profile.store)
        })
        .add_observer(copy_preset)
        .add_observer(show_folder)
        .add_observer(move_mod)
        .add_observer(leave_removed_preset);
}

impl ModLists {
    fn of(store: &Store) -> Self {
        Self { own: own_files(store), removed: removed_files(store) }
    }
}

/// A preset of the player's own needs no second copy.
fn copy_preset(
    _: On<CopyPreset>,
    game: CurrentGame,
    profile: Res<Profile>,
    mut mods: ResMut<Mods>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    let setup = &game.info.setup;
    let is_played = game.info.options.as_ref().is_some_and(|it| it.names_same_game(&Options::of_preset(&setup.id)));
    let preset = mods.presets.versions(&setup.id).next().filter(|(_, it)| is_played || it.rules == setup.rules);
    let (name, text) = match preset {
        Some((Layer::Own | Layer::Opened, preset)) if cfg!(target_family = "wasm") => {
            return profile.download(&format!("{}.ron", setup.id), preset.text.as_bytes(), &mut notices);
        }
        Some((Layer::Own | Layer::Opened, preset)) => {
            notices.tell(say!("mods-own-already", file = &preset.source));
            return commands.trigger(CloseDialog);
        }
        Some((_, preset)) => (preset.file.name.clone(), preset.starting_point()),
        None => {
            let name = format!("{}×{}", setup.rules.grid().width, setup.rules.grid().height);
            let text = PresetFile { name: copy_name(&name), ..PresetFile::of(&setup.rules) }.text();
            (name, text)
        }
    };
    if cfg!(target_family = "wasm") {
        return profile.download(&format!("{}.ron", mods.free_id(&name)), text.as_bytes(), &mut notices);
    }
    match mods.save_new(&name, &text) {
        Ok(id) => {
            notices.tell(say!("mods-copied", file = profile.store.locate(&preset_key(&id))));
            commands.trigger(Submit::new(ChooseGame::preset(&id)));
        }
        Err(notice) => notices.tell(notice),
    }
    commands.trigger(CloseDialog);
}

/// What is saved in that folder shows on the board, and its mistakes under it, so the dialog closes.
fn show_folder(_: On<ShowModsFolder>, mut requests: MessageWriter<PlatformRequest>, mut commands: Commands) {
    requests.write(PlatformRequest::ShowFolder(PRESETS));
    commands.trigger(CloseDialog);
}

fn move_mod(
    command: On<MoveMod>,
    profile: Res<Profile>,
    mut mods: ResMut<Mods>,
    mut lists: ResMut<ModLists>,
    mut notices: ResMut<Notices>,
    mut queue: MainQueue,
    mut commands: Commands,
) {
    let moved = match &*command {
        MoveMod::Remove(key) => {
            queue.push(LeaveRemovedPreset);
            remove_own_file(&profile.store, key)
        }
        MoveMod::PutBack(key) => put_back_own_file(&profile.store, key),
    };
    moved.unwrap_or_else(|notice| notices.tell(notice));
    mods.reload();
    *lists = ModLists::of(&profile.store);
    commands.trigger(ShowDialog(Dialog::Mods));
}

/// A game of that preset which is under way waits among the unfinished ones.
fn leave_removed_preset(_: On<LeaveRemovedPreset>, mods: Res<Mods>, choice: Res<ChosenGame>, mut commands: Commands) {
    if mods.presets.get(choice.options.preset_id()).is_none() {
        commands.trigger(ChooseGame(default()));
    }
}

fn offer_forget_button(ui: Widgets, game: CurrentGame, mods: Res<Mods>, mut slots: ResMut<Slots>) {
    if let Some((Layer::Own, preset)) = mods.presets.versions(&game.info.setup.id).next() {
        slots.fill(
            Slot::ForgetPresetButton,
            ui.button(say!("forget-preset"), MoveMod::Remove(preset.source.clone()), Weight::Plain).stretched(),
        );
    }
}

fn describe_mods(ui: Widgets, profile: Res<Profile>, lists: Res<ModLists>) -> Element {
    let line = |label, intent: Intent| ui.line(ui.body(label), intent, None);
    let (about, lines) = match cfg!(target_family = "wasm") {
        true => (say!("mods-about-web"), vec![line(say!("mods-download"), CopyPreset.into())]),
        false => (
            say!("mods-about", folder = profile.store.locate(PRESETS)),
            vec![line(say!("mods-copy"), CopyPreset.into()), line(say!("mods-open-folder"), ShowModsFolder.into())],
        ),
    };
    let body = Element::column(0.0)
        .with(ui.note(about).padded(GAP, GAP).styled(|node| node.margin.bottom = px(GAP)))
        .with_all(lines)
        .with(line(say!("open-file"), PickFile.into()))
        .with_all(file_lines(&ui, say!("mods-own"), &lists.own, say!("mods-remove"), MoveMod::Remove))
        .with_all(file_lines(&ui, say!("mods-removed"), &lists.removed, say!("mods-put-back"), MoveMod::PutBack));
    ui.dialog(say!("mods"), WIDTH, body)
}

/// A heading, and a line for each file with one thing to do to it.
fn file_lines(
    ui: &Widgets,
    heading: Phrase,
    keys: &[String],
    action: Phrase,
    command: fn(String) -> MoveMod,
) -> Vec<Element> {
    let mut lines = Vec::from_iter((!keys.is_empty()).then(|| ui.heading(heading).padded(GAP, GAP)));
    lines.extend(keys.iter().map(|key| {
        let button = ui.button(action.clone(), command(key.clone()), Weight::Plain).spoken(say!(
            "speech-action-on",
            action = action.clone(),
            name = key
        ));
        ui.labelled(ui.body(plain(key)).fitted(ui.dialog_room(WIDTH) - 120.0), button).padded(GAP, 2.0)
    }));
    lines
}
