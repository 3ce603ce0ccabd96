//! A game of each preset part of the way through, for its card. The solver makes them while the dialog is open.

use std::{collections::HashMap, sync::Arc};

use bevy::prelude::*;

use crate::{
    content::mods::Mods,
    frame_order::FrameSet,
    logic::preset::Preset,
    solver_jobs::{Pending, SampleGames, Snapshot, SolverQueue},
    theme::Miniature,
    ui::Dialog,
};

/// So many are made at once, and painted in one frame.
const BATCH: usize = 8;

#[derive(Resource, Default)]
pub struct Samples {
    /// By id, each with the preset that it was made from.
    made: HashMap<String, (Arc<Preset>, Option<Miniature>)>,
    making: Option<(Vec<(String, Arc<Preset>)>, Pending<Vec<Option<Snapshot>>>)>,
}

impl Samples {
    pub fn of(&self, id: &str) -> Option<Miniature> {
        self.made.get(id)?.1.clone()
    }
}

pub fn plugin(app: &mut App) {
    let is_due = |mods: Res<Mods>, samples: Res<Samples>| mods.is_changed() || samples.making.is_some();
    app.init_resource::<Samples>()
        .add_systems(
            PreUpdate,
            make_samples.run_if(in_state(Dialog::Presets).and_then(is_due)).in_set(FrameSet::Respond),
        )
        .add_systems(OnEnter(Dialog::Presets), make_samples)
        .add_systems(OnExit(Dialog::Presets), |mut samples: ResMut<Samples>| samples.making = None);
}

fn make_samples(mods: Res<Mods>, mut samples: ResMut<Samples>, mut solver: ResMut<SolverQueue>) {
    let Samples { made, making } = &mut *samples;
    if let Some((presets, job)) = making {
        let Some(mut games) = job.take_answer().map(Vec::into_iter) else { return };
        for (id, preset) in presets.drain(..) {
            made.insert(id, (preset, games.next().flatten().map(|game| Miniature::of(&game.game, &game.cells))));
        }
    }
    made.retain(|id, (old, _)| mods.presets.get(id).is_some_and(|new| Arc::ptr_eq(old, new) || old.rules == new.rules));
    let listed = mods.groups().into_iter().flat_map(|(_, presets)| presets);
    let missing = listed.filter(|(id, _)| !made.contains_key(*id)).map(|(id, preset)| (id.to_owned(), preset.clone()));
    let presets: Vec<_> = missing.take(BATCH).collect();
    let job = SampleGames::of(presets.iter().map(|(_, preset)| &preset.rules));
    *making = (!presets.is_empty()).then(|| (presets, solver.start(job)));
}
