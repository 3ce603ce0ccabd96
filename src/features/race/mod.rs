//! A race against a ghost: any replay, which plays on a small board while the player plays the same one.
//!
//! A race is the game of a link that carries its ghost, so it is saved, resumed and shared as any other is.

mod ghost_board;
mod screens;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use bevy::prelude::*;

use crate::{
    commands::player_commands,
    content::setup::{Carried, Options, link},
    frame_order::{Turn, TurnSet},
    game::{ChooseGame, CurrentGame, CurrentGameMut, GameMessages, GameRefItem, Profile},
    logic::{
        message::{Phrase, say, seconds},
        replay::{Progress, Replay},
    },
    notices::Notices,
    platform::{clock::Now, messages::PlatformRequest},
    ui::CloseDialog,
};

/// Races the game that has ended, or the replay that is being watched.
#[derive(Event, Clone, Debug, PartialEq)]
struct RaceThisGame;

/// Copies a link to that race.
#[derive(Event, Clone, Debug, PartialEq)]
struct CopyRaceLink;

player_commands!(ReplacesGame: RaceThisGame);
player_commands!(AtOnce: CopyRaceLink);

/// The race on the main board, if there is one.
#[derive(Resource, Default)]
struct CurrentRace(Option<Race>);

struct Race {
    ghost: Arc<Replay>,
    own_progress: Progress,
    ghost_progress: Progress,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<CurrentRace>()
        .add_plugins((ghost_board::plugin, screens::plugin))
        .add_observer(start_race)
        .add_observer(copy_link)
        .add_systems(Turn, follow_game.in_set(TurnSet::React));
}

impl Race {
    fn ghost_name(&self) -> Phrase {
        self.ghost.label.player.as_ref().map_or(say!("race-ghost"), |name| say!("race-named", name = name))
    }

    /// How the ghost's game went.
    fn ghost_result(&self) -> Phrase {
        let (name, time) = (self.ghost_name(), seconds(self.ghost.label.time_ms));
        match self.ghost_progress.solved() {
            (solved, all) if solved < all => {
                say!("race-ghost-stopped", name = name, solved = solved, count = all, time = time)
            }
            _ => say!("race-ghost-cleared", name = name, time = time),
        }
    }
}

/// The ghost's time is the player's clock, from their first open on.
fn ghost_time(game: &GameRefItem, now: &Now) -> Option<u64> {
    let has_begun = game.board.log.has_begun() || game.board.is_against_clock() && !game.board.is_paused;
    has_begun.then(|| game.board.clock.ms(now.get()))
}

fn race_of(game: &GameRefItem, profile: &Profile, now: &Now) -> Result<Options, Phrase> {
    let carried = Carried::of_race(&game.signed_replay(now.get(), profile));
    Ok(Options { link: Some(carried.map_err(|cause| say!("race-impossible", cause = cause))?.into()), ..default() })
}

fn start_race(
    _: On<RaceThisGame>,
    game: CurrentGame,
    profile: Res<Profile>,
    now: Res<Now>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    match race_of(&game, &profile, &now) {
        Ok(options) => commands.trigger(ChooseGame(options)),
        Err(cause) => notices.tell(cause),
    }
}

fn copy_link(
    _: On<CopyRaceLink>,
    game: CurrentGame,
    profile: Res<Profile>,
    now: Res<Now>,
    mut requests: MessageWriter<PlatformRequest>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    match race_of(&game, &profile, &now) {
        Ok(options) => _ = requests.write(PlatformRequest::CopyText(link::text(&options))),
        Err(cause) => {
            notices.tell(cause);
            commands.trigger(CloseDialog);
        }
    }
}

fn follow_game(mut news: GameMessages, mut game: CurrentGameMut, mut race: ResMut<CurrentRace>, now: Res<Now>) {
    let (reset, turn) = (news.reset(), news.last_turn());
    if reset.is_some_and(|it| it.is_new_game) {
        let ghost = game.info.options.as_ref().and_then(Options::ghost).filter(|it| it.rules == *game.board.rules());
        let progress = |ghost: &Replay| Progress::of(&ghost.rules, &ghost.log);
        race.0 =
            ghost.map(|ghost| Race { ghost: ghost.clone(), own_progress: default(), ghost_progress: progress(ghost) });
        // Where the clock would run from the deal, it waits for the player's word.
        if race.0.is_some() && game.board.is_against_clock() && !game.board.log.has_begun() {
            game.board.is_paused = true;
            game.board.update_clock(now.get());
        }
    }
    if (reset.is_some() || turn.is_some())
        && let Some(race) = &mut race.0
    {
        race.own_progress = Progress::of(game.board.rules(), &game.board.log);
    }
}
