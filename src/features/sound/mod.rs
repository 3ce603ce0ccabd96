//! One short sound for each move, and one for a best time.

use bevy::prelude::*;

use crate::{
    board::Phase,
    content::{mods::Media, settings::Settings},
    game::{BestTimeSet, GameMessages, Profile},
    logic::rules::Effect,
    platform::messages::PlaySound,
    theme::ActiveTheme,
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, play_move).add_observer(play_best);
}

fn play_move(
    mut news: GameMessages,
    theme: Res<ActiveTheme>,
    profile: Res<Profile>,
    mut to_play: MessageWriter<PlaySound>,
) {
    // Moves in one frame would sound as one, only louder.
    let Some(turn) = news.last_turn() else { return };
    let sounds = &theme.sounds;
    let file = match turn.effect {
        _ if turn.phase == Phase::Won => &sounds.win,
        Effect::Hit => &sounds.explosion,
        Effect::Flooded => &sounds.flood,
        Effect::Chorded => &sounds.chord,
        Effect::Opened => &sounds.open,
        Effect::Marked => &sounds.flag,
        Effect::Nothing | Effect::Answered => return,
    };
    to_play.write_batch(sound_of(file, &profile.settings));
}

fn play_best(
    _: On<BestTimeSet>,
    theme: Res<ActiveTheme>,
    profile: Res<Profile>,
    mut to_play: MessageWriter<PlaySound>,
) {
    to_play.write_batch(sound_of(&theme.sounds.best, &profile.settings));
}

fn sound_of(file: &Media, settings: &Settings) -> Option<PlaySound> {
    // Squared, since the ear hears ratios.
    let volume = (settings.volume.min(100) as f32 / 100.0).powi(2);
    (!settings.muted && volume > 0.0 && !file.path.is_empty())
        .then(|| PlaySound { wav: file.contents().into(), volume })
}
