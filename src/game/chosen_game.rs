//! The game that the player has chosen, and what it comes to under the present presets and settings.

use bevy::prelude::*;

use super::{
    current::{CurrentGame, GameMessages, MainQueue},
    play_commands::ChooseGame,
    profile::Profile,
    start_game::hold_queue,
};
use crate::{
    content::{
        mods::Mods,
        settings::Settings,
        setup::{Options, Setup},
    },
    frame_order::{Turn, TurnSet},
    logic::{
        problem::Problem,
        rules::{Clues, Grid, Guessing, Rules},
    },
    notices::Notices,
};

/// What the player asked for. It stays while its preset is broken or gone, so that saving the file brings the game
/// back.
#[derive(Resource, Default)]
pub struct ChosenGame {
    pub options: Options,
    /// Why something else is being played.
    pub problem: Option<Problem>,
    /// What the options came to when they were last dealt.
    pub dealt: Option<Setup>,
}

impl ChosenGame {
    /// The player's no-guess switch yields to options that say otherwise, or that name a board, and to a preset that
    /// shows no numbers. The least 3BV likewise.
    fn with_settings(&self, mods: &Mods, settings: &Settings) -> Options {
        let Options { guessing, seed, board, bbbv, .. } = &self.options;
        let rules = || self.options.resolve(mods).ok().map(|setup| setup.rules);
        let is_dealt = seed.is_none() && board.is_none() && self.options.ghost().is_none();
        let is_blind = || self.options.preset_file(mods).is_ok_and(|it| it.clues == Clues::Hidden);
        let never = (settings.no_guessing && is_dealt && !is_blind()).then_some(Guessing::Never);
        let ranked =
            (settings.least_three_bv && is_dealt).then(rules).flatten().filter(|rules| rules.three_bv.is_none());
        let least = ranked.and_then(|rules| rules.least_ranked_three_bv()).map(|least| (least, u32::MAX));
        Options { guessing: guessing.or(never), bbbv: bbbv.or(least), ..self.options.clone() }
    }

    pub fn resolve(&mut self, mods: &Mods, settings: &Settings) -> Setup {
        let chosen = self.with_settings(mods, settings).resolve(mods);
        self.problem = chosen.as_ref().err().cloned();
        let chosen = chosen.or_else(|_| self.options.resolve(mods));
        // The binary carries the default preset, so only a broken build gets to the last resort.
        chosen
            .or_else(|_| Options::default().resolve(mods))
            .unwrap_or_else(|_| Setup::nameless(Rules::plain(Grid::square(9, 9), 10)))
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<ChosenGame>()
        .add_systems(Turn, follow_edits.after(hold_queue).in_set(TurnSet::Hold))
        .add_systems(Turn, remember_preset.in_set(TurnSet::React));
}

/// Deals an untouched board again when its preset or the settings change. Any other game is left to its end.
fn follow_edits(
    game: CurrentGame,
    mods: Res<Mods>,
    profile: Res<Profile>,
    mut choice: ResMut<ChosenGame>,
    mut queue: MainQueue,
    mut is_due: Local<bool>,
) {
    *is_due |= mods.is_changed() || profile.is_changed();
    if !*is_due || !queue.is_settled() {
        return;
    }
    *is_due = false;
    let new = choice.resolve(&mods, &profile.settings);
    let old = choice.dealt.as_ref().unwrap_or(&game.info.setup);
    let has_changed = (&new.rules, new.title(), &new.theme) != (&old.rules, old.title(), &old.theme);
    let is_untouched = game.board.game.is_untouched() && !game.board.is_under_way();
    if has_changed && game.info.options.is_some() && is_untouched {
        queue.push(ChooseGame(choice.options.clone()));
    }
}

fn remember_preset(
    mut news: GameMessages,
    choice: Res<ChosenGame>,
    mut profile: ResMut<Profile>,
    mut notices: ResMut<Notices>,
) {
    let preset = &choice.options.preset;
    let is_plain = preset.is_some() && choice.problem.is_none() && !choice.options.is_custom();
    if news.has_new_game() && is_plain && profile.settings.last_preset != *preset {
        profile.change(&mut notices, |settings| settings.last_preset.clone_from(preset));
    }
}
