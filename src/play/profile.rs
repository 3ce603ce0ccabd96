//! The player's settings and bests, and what they should be told about them.

use std::io::Write;

use bevy::prelude::*;

use super::{Choice, Dealt, Step};
use crate::{
    content::{
        builtin_assets,
        languages::Language,
        mods::Mods,
        settings::Settings,
        setup::{Options, rules_key},
    },
    game_store::{Bests, Days},
    logic::{message::Phrase, rules::Rules},
    platform::storage::{Document, Download, Store},
};

/// What the desktop or the browser says that the player prefers.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct System {
    pub dark: bool,
    pub high_contrast: bool,
    pub reduced_motion: bool,
}

#[derive(Resource)]
pub struct Profile {
    pub store: Store,
    pub settings: Document<Settings>,
    /// As the game store last reported them.
    pub bests: Bests,
    pub days: Days,
    /// Shown until the player dismisses them.
    pub notices: Vec<Phrase>,
    /// The one asked for at launch.
    pub language: Option<&'static Language>,
    pub system: System,
}

impl Profile {
    pub fn open(store: Store) -> Self {
        let mut notices = Vec::new();
        let settings = Document::open(&store, &mut notices);
        Self { settings, bests: default(), days: default(), store, notices, language: None, system: default() }
    }

    /// `change` runs more than once, so it must set values and not step them.
    pub fn change(&mut self, change: impl Fn(&mut Settings)) {
        self.settings.update(&self.store, &mut self.notices, change);
    }

    pub fn reload_settings(&mut self) {
        self.settings.reload(&self.store, &mut self.notices);
        self.speak();
    }

    /// The preset that was played last, if it is still there.
    pub fn usual_game(&self, mods: &Mods) -> Options {
        Options { preset: self.settings.last_preset.clone().filter(|id| mods.presets.get(id).is_some()), ..default() }
    }

    /// Gives the player a file, and tells them what became of it.
    pub fn download(&mut self, name: &str, bytes: &[u8]) {
        let saved =
            Download::begin(&self.store, name).and_then(|mut file| file.write_all(bytes).and_then(|()| file.finish()));
        let notice = saved.unwrap_or_else(|error| Some(self.store.unwritable(name, &error)));
        notice.into_iter().for_each(|notice| self.tell(notice));
    }

    /// `None` follows the system.
    pub fn chosen_language(&self) -> Option<&'static Language> {
        self.language.or_else(|| Language::find(self.settings.language.as_deref()?))
    }

    pub fn wanted_language(&self) -> &'static Language {
        self.chosen_language().unwrap_or_else(Language::of_system)
    }

    /// English stands in for a language whose font the page has yet to fetch.
    pub fn speak(&self) {
        let wanted = self.wanted_language();
        if wanted.font().is_none_or(builtin_assets::has_or_fetch) { wanted } else { Language::english() }.speak();
    }

    pub fn reduces_motion(&self) -> bool {
        self.settings.reduced_motion.unwrap_or(self.system.reduced_motion)
    }

    pub fn best_time(&self, preset: &str, rules: &Rules) -> Option<u64> {
        self.bests.time(preset, &rules_key(rules))
    }

    /// Unless the same is waiting to be read already.
    pub fn tell(&mut self, notice: impl Into<Phrase>) {
        let notice = notice.into();
        if !self.notices.contains(&notice) {
            self.notices.push(notice);
        }
    }
}

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, remember_preset.run_if(on_message::<Dealt>).in_set(Step::Record));
}

fn remember_preset(choice: Res<Choice>, mut profile: ResMut<Profile>) {
    let preset = &choice.options.preset;
    let is_plain = preset.is_some() && choice.problem.is_none() && !choice.options.is_custom();
    if is_plain && profile.settings.last_preset != *preset {
        profile.change(|settings| settings.last_preset.clone_from(preset));
    }
}
