//! Keeps the game under way in the vault, and finds it again.

use std::time::Duration;

use bevy::prelude::*;

use super::{Archive, Choice, Now, Pace, Profile, Purpose, Round, Stage};
use crate::{
    locale::{Phrase, say},
    records::{SAVES, Save},
    rules::Status,
    setup::Options,
    storage::{Job, Vault},
};

/// A move is saved this long after it is made, along with all that have followed it.
const DELAY: Duration = Duration::from_millis(400);
/// The clock alone is saved in the frames that show it tick.
const CLOCK_SLACK_MS: u64 = 900;

#[derive(Resource)]
pub struct Saves {
    launch: Options,
    /// The unfinished games besides the one on the table, the latest first.
    pub waiting: Vec<Save>,
    written: Option<Written>,
    due: Option<Duration>,
}

/// How far the game on the table has been saved.
#[derive(Clone, Copy, PartialEq)]
struct Written {
    id: u64,
    events: usize,
    ms: u64,
}

impl Saves {
    pub fn new(launch: Options) -> Self {
        Self { launch, waiting: Vec::new(), written: None, due: None }
    }

    /// A damaged save is moved aside, so that it is reported once.
    pub fn look_again(&mut self, vault: &mut Vault, notices: &mut Vec<Phrase>) {
        self.waiting.clear();
        for (key, text) in vault.saves(SAVES) {
            match Save::read(&text) {
                Ok(save) if self.written.is_some_and(|written| written.id == save.id) => {}
                Ok(save) => self.waiting.push(save),
                Err(_) if Save::is_newer(&text) || !vault.is_writable() => {}
                Err(_) => {
                    let aside = key.replace(SAVES, "games/damaged");
                    notices.push(say!("save-damaged", aside = &aside));
                    [Job::Write(aside, text), Job::Remove(key)].into_iter().for_each(|job| vault.send(job));
                }
            }
        }
        self.waiting.sort_by_key(|save| std::cmp::Reverse(save.tape.label.ended));
    }

    /// Whether starting as this window did should go on with `save`.
    pub fn follows_launch(&self) -> impl Fn(&Save) -> bool + use<> {
        let launch = self.launch.clone();
        move |save| [&default(), &save.options, &save.launch].contains(&&launch)
    }

    fn write(&mut self, vault: &mut Vault, round: &Round, options: &Options, now: Duration) -> Save {
        let (id, tape, counted) = (round.id, round.tape(now), round.counted);
        (self.written, self.due) =
            (Some(Written { id, events: tape.log.events().len(), ms: tape.label.time_ms }), None);
        let save = Save { id, tape, options: options.clone(), launch: self.launch.clone(), counted };
        vault.claim(Some(&Save::key(id)));
        vault.send(Job::Write(Save::key(id), save.text()));
        save
    }

    fn remove(&mut self, vault: &mut Vault) {
        self.due = None;
        if let Some(written) = self.written.take() {
            vault.send(Job::Remove(Save::key(written.id)));
            vault.claim(None);
        }
    }
}

pub fn plugin(app: &mut App) {
    app.add_systems(Last, keep_saving.before(super::pace::Pacing).run_if(in_state(Stage::Running)));
}

fn is_under_way(round: &Round) -> bool {
    round.purpose == Purpose::Play && matches!(round.game.status(), Status::Playing | Status::Asking)
}

fn keep_saving(
    (round, choice, now): (Res<Round>, Res<Choice>, Res<Now>),
    (mut saves, mut archive, mut pace): (ResMut<Saves>, ResMut<Archive>, ResMut<Pace>),
    exits: MessageReader<AppExit>,
) {
    let (now, ms) = (now.get(), round.clock.ms(now.get()));
    if !is_under_way(&round) {
        // A large board's result is filed a frame late, and until then the save is all there is.
        if round.outcome.is_some() || !round.game.status().is_over() {
            saves.remove(&mut archive.vault);
        }
        return;
    }
    if saves.written.is_none_or(|written| written.events != round.log.events().len()) {
        saves.due.get_or_insert(now + DELAY);
    }
    let slack = if round.clock.is_running() { CLOCK_SLACK_MS } else { 1 };
    let clock_moved = saves.written.is_some_and(|written| ms >= written.ms + slack);
    if clock_moved || !exits.is_empty() || saves.due.is_some_and(|due| due <= now) {
        saves.write(&mut archive.vault, &round, &choice.options, now);
    }
    saves.due.into_iter().for_each(|due| pace.frame_at(due));
}

/// For a game that the player has asked to be rid of.
pub fn discard(mut saves: ResMut<Saves>, mut archive: ResMut<Archive>) {
    saves.remove(&mut archive.vault);
}

/// For a game that makes way for another, and can be taken up again.
pub fn put_aside(
    (round, choice, now): (Option<Res<Round>>, Res<Choice>, Res<Now>),
    (mut saves, mut archive, mut profile): (ResMut<Saves>, ResMut<Archive>, ResMut<Profile>),
) {
    // Looking waits for the disk, so it comes before the write.
    saves.look_again(&mut archive.vault, &mut profile.notices);
    match round.filter(|round| is_under_way(round)) {
        Some(round) => {
            let save = saves.write(&mut archive.vault, &round, &choice.options, now.get());
            saves.waiting.insert(0, save);
        }
        None => saves.remove(&mut archive.vault),
    }
    saves.written = None;
    archive.vault.claim(None);
}

/// Takes up the latest of the waiting games that is `wanted`, unless another window has it.
pub fn take_up(world: &mut World, wanted: impl Fn(&Save) -> bool) -> Option<Save> {
    world.resource_scope(|world, mut saves: Mut<Saves>| {
        let vault = &mut world.resource_mut::<Archive>().into_inner().vault;
        let index = saves.waiting.iter().position(|save| wanted(save) && vault.claim(Some(&Save::key(save.id))))?;
        let save = saves.waiting.remove(index);
        saves.written =
            Some(Written { id: save.id, events: save.tape.log.events().len(), ms: save.tape.label.time_ms });
        Some(save)
    })
}
