//! The player's settings and bests, and what they should be told about them.

use bevy::prelude::*;

use super::{Choice, Dealt, Step};
use crate::{
    locale::{Language, Phrase},
    records::Papers,
    rules::Rules,
    setup::rules_key,
    storage::{Settings, Store},
};

/// What the desktop or the browser says that the player prefers.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct System {
    pub dark: bool,
    pub high_contrast: bool,
    pub reduced_motion: bool,
}

#[derive(Resource, Deref)]
pub struct Profile {
    pub store: Store,
    #[deref]
    pub papers: Papers,
    /// Shown until the player dismisses them.
    pub notices: Vec<Phrase>,
    /// The one asked for at launch.
    pub language: Option<&'static Language>,
    pub system: System,
}

impl Profile {
    pub fn open(store: Store) -> Self {
        let mut notices = Vec::new();
        Self { papers: Papers::open(&store, &mut notices), store, notices, language: None, system: default() }
    }

    /// `change` runs more than once, so it must set values and not step them.
    pub fn change(&mut self, change: impl Fn(&mut Settings)) {
        self.papers.settings.update(&self.store, &mut self.notices, change);
    }

    /// `None` follows the system.
    pub fn chosen_language(&self) -> Option<&'static Language> {
        self.language.or_else(|| Language::find(self.settings.language.as_deref()?))
    }

    pub fn speak(&self) {
        self.chosen_language().unwrap_or_else(Language::of_system).speak();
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
