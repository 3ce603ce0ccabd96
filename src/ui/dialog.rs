//! Which dialog is open, as a state, and the way back from it.

use bevy::prelude::*;

use super::{element::Element, entities::Layers};
use crate::{
    commands::{Submit, Timing, player_commands},
    frame_order::UiSet,
};

/// A feature gives its dialog a screen with [`AddDialog::add_dialog`], and prepares it in `OnEnter`.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Dialog {
    #[default]
    Closed,
    Menu,
    Presets,
    UnfinishedGames,
    CustomGame,
    Settings,
    /// The settings for speed.
    Speed,
    Controls,
    Mods,
    Problems,
    Records,
    Lessons,
    Language,
    Rules,
    Puzzles,
    /// The puzzles of one pack.
    Pack,
    Calendar,
    Editor,
    Analyser,
    /// The statistics of the game that has ended, or those of a replay with its review.
    Details,
}

#[derive(Event, Clone, Debug, PartialEq)]
pub struct ShowDialog(pub Dialog);

/// Goes to the dialog that this one was opened from, or closes it if there was none.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct GoBack;

#[derive(Event, Clone, Debug, PartialEq)]
pub struct CloseDialog;

player_commands!(AtOnce: ShowDialog, GoBack, CloseDialog);

#[derive(Resource, Default)]
pub struct DialogTrail {
    /// Each was opened from the one before it, and the last shows.
    open: Vec<Dialog>,
    /// The dialog that the player has just come back from.
    pub(super) left: Option<Dialog>,
}

impl DialogTrail {
    pub fn can_go_back(&self) -> bool {
        self.open.len() > 1
    }
}

/// The dialogs that some feature has a screen for.
#[derive(Resource, Default, Deref)]
pub struct KnownDialogs(Vec<Dialog>);

pub trait AddDialog {
    /// `describe` runs in each frame in which the dialog is open.
    fn add_dialog<M>(&mut self, dialog: Dialog, describe: impl IntoSystem<(), Element, M>) -> &mut Self;
}

impl AddDialog for App {
    fn add_dialog<M>(&mut self, dialog: Dialog, describe: impl IntoSystem<(), Element, M>) -> &mut Self {
        self.world_mut().get_resource_or_init::<KnownDialogs>().0.push(dialog);
        let keep = |In(tree): In<Element>, mut layers: ResMut<Layers>| layers.dialog = Some(tree);
        self.add_systems(
            Update,
            IntoSystem::into_system(describe.pipe(keep)).run_if(in_state(dialog)).in_set(UiSet::Describe),
        )
    }
}

pub fn plugin(app: &mut App) {
    app.init_state::<Dialog>()
        .init_resource::<DialogTrail>()
        .add_observer(show)
        .add_observer(go_back)
        .add_observer(close)
        .add_observer(close_for_game_command);
}

fn show(
    show: On<ShowDialog>,
    known: Res<KnownDialogs>,
    mut trail: ResMut<DialogTrail>,
    mut next: ResMut<NextState<Dialog>>,
) {
    if known.contains(&show.0) && trail.open.last() != Some(&show.0) {
        trail.open.push(show.0);
        trail.left = None;
        next.set(show.0);
    }
}

fn go_back(_: On<GoBack>, mut trail: ResMut<DialogTrail>, mut next: ResMut<NextState<Dialog>>) {
    trail.left = trail.open.pop();
    NextState::set_if_neq(&mut next, trail.open.last().copied().unwrap_or_default());
}

fn close(_: On<CloseDialog>, mut trail: ResMut<DialogTrail>, mut next: ResMut<NextState<Dialog>>) {
    *trail = default();
    NextState::set_if_neq(&mut next, Dialog::Closed);
}

/// What a command does to the game should be seen.
fn close_for_game_command(submit: On<Submit>, mut commands: Commands) {
    if submit.0.timing() != Timing::AtOnce {
        commands.trigger(CloseDialog);
    }
}
