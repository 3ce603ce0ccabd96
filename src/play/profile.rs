//! The player's settings and best times, and what they should be told about them.

use bevy::prelude::*;

use super::{Choice, Dealt, Now, Phase, Round, Step};
use crate::{
    locale::Phrase,
    rules::Rules,
    setup::rules_key,
    storage::{BestTimes, Document, Settings, Store},
};

#[derive(Resource)]
pub struct Profile {
    pub store: Store,
    pub settings: Document<Settings>,
    times: Document<BestTimes>,
    /// Shown until the player dismisses them.
    pub notices: Vec<Phrase>,
    /// The game that has just been won set a best time.
    pub new_best: bool,
}

impl Profile {
    pub fn open(store: Store) -> Self {
        let mut notices = Vec::new();
        let (settings, times) = (Document::open(&store, &mut notices), Document::open(&store, &mut notices));
        Self { store, settings, times, notices, new_best: false }
    }

    /// `change` runs more than once, so it must set values and not step them.
    pub fn change(&mut self, change: impl Fn(&mut Settings)) {
        self.settings.update(&self.store, &mut self.notices, change);
    }

    pub fn best_time(&self, preset: &str, rules: &Rules) -> Option<u64> {
        self.times.best(preset, &rules_key(rules))
    }
}

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Phase::Won), record_time)
        .add_systems(PreUpdate, remember_preset.run_if(on_message::<Dealt>).in_set(Step::Record));
}

fn record_time(round: Res<Round>, now: Res<Now>, mut profile: ResMut<Profile>) {
    let (id, ms) = (&round.setup.id, round.clock.ms(now.get()));
    profile.new_best = !round.assisted && profile.best_time(id, round.rules()).is_none_or(|best| ms < best);
    if profile.new_best {
        let Profile { store, times, notices, .. } = &mut *profile;
        times.update(store, notices, |times| times.offer(id, &rules_key(round.rules()), ms));
    }
}

fn remember_preset(choice: Res<Choice>, mut profile: ResMut<Profile>) {
    let preset = &choice.options.preset;
    let is_plain = preset.is_some() && choice.problem.is_none() && !choice.options.is_custom();
    if is_plain && profile.settings.last_preset != *preset {
        profile.change(|settings| settings.last_preset.clone_from(preset));
    }
}
