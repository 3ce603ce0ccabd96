//! The player's settings, and the language that follows from them.

use std::io::Write;

use bevy::prelude::*;

use super::first_game::Launch;
use crate::{
    board::BoardSettings,
    content::{
        languages::Language,
        mods::Mods,
        settings::{CELL_SIZES, Settings},
        setup::Options,
    },
    frame_order::FrameSet,
    logic::replay::{Replay, player_name},
    notices::Notices,
    platform::{
        messages::SystemPreferences,
        storage::{Document, Download, Store},
    },
};

#[derive(Resource)]
pub struct Profile {
    pub store: Store,
    pub settings: Document<Settings>,
    /// The language asked for at launch, which wins until the player chooses one.
    pub launch_language: Option<&'static Language>,
    /// Likewise.
    pub launch_cell_size: Option<u32>,
}

impl Profile {
    pub fn open(store: Store, launch_language: Option<&'static Language>, notices: &mut Notices) -> Self {
        let profile =
            Self { settings: Document::open(&store, notices), store, launch_language, launch_cell_size: None };
        profile.use_language();
        profile
    }

    /// Changes the settings and stores them. `change` runs more than once, so it must set values and not step them.
    pub fn change(&mut self, notices: &mut Notices, change: impl Fn(&mut Settings)) {
        self.settings.update(&self.store, notices, change);
    }

    pub fn reload_settings(&mut self, notices: &mut Notices) {
        self.settings.reload(&self.store, notices);
        self.use_language();
    }

    /// In logical pixels. `None` where the board is fitted to the window.
    pub fn cell_size(&self) -> Option<u32> {
        self.launch_cell_size.or(self.settings.cell_size).map(|size| size.clamp(CELL_SIZES[0], CELL_SIZES[1]))
    }

    /// Whether the window takes its size from the board and its panels.
    pub fn fits_window(&self) -> bool {
        self.cell_size().is_some() && cfg!(not(target_family = "wasm"))
    }

    /// A game of the player's own, with their name.
    pub fn signed(&self, mut replay: Replay) -> Replay {
        replay.label.player = player_name(&self.settings.name);
        replay
    }

    /// The preset that was played last, if it is still there.
    pub fn usual_game(&self, mods: &Mods) -> Options {
        Options { preset: self.settings.last_preset.clone().filter(|id| mods.presets.get(id).is_some()), ..default() }
    }

    /// Gives the player a file, and tells them what became of it.
    pub fn download(&self, name: &str, bytes: &[u8], notices: &mut Notices) {
        let saved =
            Download::begin(&self.store, name).and_then(|mut file| file.write_all(bytes).and_then(|()| file.finish()));
        if let Some(notice) = saved.unwrap_or_else(|error| Some(self.store.unwritable(name, &error))) {
            notices.tell(notice);
        }
    }

    /// `None` follows the system.
    pub fn chosen_language(&self) -> Option<&'static Language> {
        self.launch_language.or_else(|| Language::find(self.settings.language.as_deref()?))
    }

    /// The language to show. English stands in for one whose font the page has yet to fetch.
    pub fn usable_language(&self) -> &'static Language {
        let wanted = self.chosen_language().unwrap_or_else(Language::of_system);
        if wanted.has_font() { wanted } else { Language::english() }
    }

    pub fn use_language(&self) {
        self.usable_language().speak();
    }
}

pub fn plugin(app: &mut App) {
    let world = app.world_mut();
    let (store, language) = (world.resource::<Store>().clone(), world.resource::<Launch>().language);
    let launch_cell_size = world.resource::<Launch>().cell_size;
    let profile = Profile { launch_cell_size, ..Profile::open(store, language, &mut world.resource_mut()) };
    app.insert_resource(profile).add_systems(PreUpdate, pass_settings_to_boards.in_set(FrameSet::Respond));
}

fn pass_settings_to_boards(profile: Res<Profile>, system: Res<SystemPreferences>, mut boards: ResMut<BoardSettings>) {
    let reduced_motion = profile.settings.reduced_motion.unwrap_or(system.reduced_motion);
    boards.set_if_neq(BoardSettings::of(&profile.settings, reduced_motion));
}
