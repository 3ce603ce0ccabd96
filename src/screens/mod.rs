//! Everything around the board: the bar, the strip under it, and the sheets that open over it.
//!
//! Each frame describes these as plain trees of [`element::El`], and only a tree that differs from
//! the last one is spawned again. So no screen holds state of its own that could go stale.

mod bar;
mod change;
mod chart;
mod controls;
mod custom;
mod details;
mod element;
mod intent;
mod kit;
mod lessons;
mod menu;
mod mods;
mod narration;
mod obey;
mod presets;
mod records;
mod result;
mod settings;
mod sharing;
mod speech;
mod strip;
mod targets;
mod transport;

#[cfg(test)]
mod tests;

use std::sync::Arc;

use bevy::{ecs::system::SystemParam, prelude::*, ui::UiSystems};

pub use self::{
    change::Change,
    custom::{Field, Form},
    intent::{Errand, Intent, Intents},
    speech::{Ask, Speech},
    targets::{Attention, Targets},
};
use self::{element::El, kit::Kit};
use crate::{
    content::{lessons::Lesson, mods::Mods, settings::KeyAction},
    logic::{message::say, problem::Problem, replay::Statistics},
    play::{Archive, Choice, Coach, EcsCells, Now, Pace, Phase, Profile, Round, Saves, School, Stage, Step, Viewer},
    skin::Skin,
    view::{Hand, Screen, Viewport},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sheet {
    Menu,
    Presets,
    Custom,
    Settings,
    Controls,
    Mods,
    Problems,
    Records,
    Lessons,
    Language,
    /// The statistics of the game that has ended, or those of a replay with its review.
    Details,
}

#[cfg(test)]
impl Sheet {
    pub const ALL: [Self; 11] = [
        Self::Menu,
        Self::Presets,
        Self::Custom,
        Self::Settings,
        Self::Controls,
        Self::Mods,
        Self::Problems,
        Self::Records,
        Self::Lessons,
        Self::Language,
        Self::Details,
    ];
}

#[derive(Resource, Default)]
pub struct Sheets {
    /// The last is showing, and going back leads to the one before it.
    trail: Vec<Sheet>,
    /// The control that the next key will be bound to.
    pub rebinding: Option<KeyAction>,
    /// The control that was just bound, and the one that it took its key from.
    displaced: Option<(KeyAction, KeyAction)>,
    /// The last thing done was to copy a link.
    pub copied: bool,
    /// Worked out as their sheet opens.
    statistics: Option<Statistics>,
    lessons: Vec<Arc<Lesson>>,
    own_mods: Vec<String>,
    removed_mods: Vec<String>,
}

impl Sheets {
    fn can_go_back(&self) -> bool {
        self.trail.len() > 1
    }

    pub fn current(&self) -> Option<Sheet> {
        self.trail.last().copied()
    }
}

/// What is wrong with the mods or the chosen game, for as long as it is.
#[derive(Resource, Default, Deref)]
struct Problems(Vec<Problem>);

/// All that a screen may show.
#[derive(SystemParam)]
struct Model<'w, 's> {
    cells: EcsCells<'w, 's>,
    round: Res<'w, Round>,
    coach: Res<'w, Coach>,
    phase: Res<'w, State<Phase>>,
    now: Res<'w, Now>,
    profile: Res<'w, Profile>,
    mods: Res<'w, Mods>,
    problems: Res<'w, Problems>,
    sheets: Res<'w, Sheets>,
    form: Res<'w, Form>,
    hand: Res<'w, Hand>,
    viewport: Res<'w, Viewport>,
    attention: Res<'w, Attention>,
    viewer: Option<Res<'w, Viewer>>,
    saves: Res<'w, Saves>,
    archive: Res<'w, Archive>,
    school: Option<Res<'w, School>>,
    browsing: Res<'w, records::Browsing>,
}

impl Model<'_, '_> {
    fn title(&self) -> String {
        match (&self.school, self.round.setup.date()) {
            (Some(school), _) => school.title().into(),
            (None, Some(date)) => say!("daily-dated", date = date.to_string()).into(),
            (None, None) => self.round.setup.title(),
        }
    }
}

/// The trees, from the back to the front.
#[derive(Resource, Default)]
struct Wanted([Option<El>; 4]);

pub fn plugin(app: &mut App) {
    let running = || in_state(Stage::Running).and_then(Viewport::is_laid_out);
    app.add_message::<Errand>()
        .add_message::<Ask>()
        .init_resource::<Speech>()
        .init_resource::<Sheets>()
        .init_resource::<Problems>()
        .init_resource::<Form>()
        .init_resource::<records::Browsing>()
        .init_resource::<Intents>()
        .init_resource::<Attention>()
        .init_resource::<Targets>()
        .init_resource::<Wanted>()
        .add_systems(PreUpdate, obey::obey_intents.in_set(Step::Command))
        .add_systems(PreUpdate, (list_problems, records::follow_book).in_set(Step::Record))
        .add_systems(
            Update,
            (describe, speech::speak, element::spawn_changed, targets::show_attention).chain().run_if(running()),
        )
        .add_systems(
            PostUpdate,
            targets::collect.after(UiSystems::PostLayout).after(UiSystems::Stack).run_if(running()),
        );
}

fn list_problems(mods: Res<Mods>, choice: Res<Choice>, mut problems: ResMut<Problems>) {
    if mods.is_changed() || choice.is_changed() {
        problems.0 = mods.problems();
        problems.0.retain(|problem| Some(problem) != choice.problem.as_ref());
        problems.0.splice(..0, choice.problem.clone());
    }
}

fn describe(
    model: Model,
    skin: Res<Skin>,
    screen: Res<Screen>,
    targets: Res<Targets>,
    mut wanted: ResMut<Wanted>,
    mut pace: ResMut<Pace>,
) {
    let kit = Kit { theme: &skin.theme, screen: *screen, settings: &model.profile.settings };
    let sheet = model.sheets.current().map(|sheet| match sheet {
        Sheet::Menu => menu::menu(kit, &model),
        Sheet::Presets => presets::presets(kit, &model),
        Sheet::Custom => custom::custom(kit, &model),
        Sheet::Settings => settings::settings(kit, &model),
        Sheet::Controls => controls::controls(kit, &model),
        Sheet::Mods => mods::mods(kit, &model),
        Sheet::Problems => mods::problems(kit, &model),
        Sheet::Records => records::records(kit, &model),
        Sheet::Lessons => lessons::lessons(kit, &model),
        Sheet::Language => settings::language(kit, &model),
        Sheet::Details => details::details(kit, &model),
    });
    let floating = targets::floating(kit, &targets, &model.attention).with(transport::playhead(kit, &model, &targets));
    wanted.0 = [Some(bar::bar(kit, &model, &mut pace)), Some(strip::strip(kit, &model)), sheet, Some(floating)];
}
