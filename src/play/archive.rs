//! Files each finished game, and fetches records, replays and exports when they are asked for.

use std::{collections::VecDeque, sync::Arc};

use bevy::prelude::*;

use super::{Mods, Now, Outcome, Pace, Profile, Purpose, Request, Requests, Round, Saves, Step};
use crate::{
    background::Wake,
    locale::say,
    problem::Problem,
    random::fresh_seed,
    records::{self, Book, Record, bundle},
    setup::today,
    storage::{Job, Vault},
};

/// Measuring a board larger than this would show in the frame that ends the game, so it waits for the next.
const MEASURED_AT_ONCE: u32 = 40_000;

#[derive(Clone, Debug, PartialEq)]
pub enum Filing {
    /// Read the records into [`Archive::book`].
    Browse,
    /// A record's replay.
    Watch(u64),
    Export,
    /// A file's name and text.
    Import(String, Arc<str>),
}

/// A file for the player to keep.
#[derive(Message)]
pub struct Download {
    pub name: String,
    pub bytes: Vec<u8>,
}

#[derive(Resource)]
pub struct Archive {
    pub vault: Vault,
    /// What the vault's next answers are for.
    awaited: VecDeque<Filing>,
    /// Present while the records show.
    pub book: Option<Arc<Book>>,
}

impl Archive {
    pub fn open(profile: &mut Profile, wake: Wake) -> Self {
        Self { vault: Vault::open(&profile.store, wake, &mut profile.notices), awaited: default(), book: None }
    }

    pub fn ask(&mut self, filing: Filing) {
        self.vault.send(match filing {
            Filing::Browse => Job::Read(vec![records::RECORDS.into()]),
            Filing::Watch(id) => Job::Read(vec![records::replays_key(id)]),
            Filing::Export => bundle::before_export(),
            Filing::Import(..) => bundle::before_import(),
        });
        self.awaited.push_back(filing);
    }
}

pub fn plugin(app: &mut App) {
    let is_small = |round: Option<Res<Round>>| round.is_some_and(|it| it.rules().grid().span() <= MEASURED_AT_ONCE);
    app.add_message::<Download>()
        .add_systems(PreUpdate, (file_result, take_answers).in_set(Step::Command))
        .add_systems(PreUpdate, file_result.run_if(is_small).in_set(Step::Record));
}

/// A game counts once, by how it first ended, so taking back a loss does not erase it.
fn file_result(mut round: ResMut<Round>, now: Res<Now>, mut profile: ResMut<Profile>, mut archive: ResMut<Archive>) {
    if !round.game.status().is_over() || round.outcome.is_some() || round.purpose != Purpose::Play {
        return;
    }
    let tape = round.tape(now.get());
    let record = Record::of(fresh_seed(), &tape);
    let Profile { store, papers, notices, .. } = &mut *profile;
    let bests = papers.bests.clone().offer(&record);
    if bests != default() {
        papers.bests.update(store, notices, |bests| _ = bests.offer(&record));
    }
    if let Some(date) = round.setup.date() {
        papers.days.update(store, notices, |days| days.add(date, today(), &record.tally, round.helped));
    }
    if !std::mem::replace(&mut round.counted, true) {
        record.filing(&tape).into_iter().for_each(|job| archive.vault.send(job));
    }
    round.outcome = Some(Outcome { tally: record.tally, bests });
}

fn take_answers(
    (mut archive, mut saves): (ResMut<Archive>, ResMut<Saves>),
    (mut profile, mut mods): (ResMut<Profile>, ResMut<Mods>),
    (mut requests, mut pace): (ResMut<Requests>, ResMut<Pace>),
    mut downloads: MessageWriter<Download>,
) {
    let mut notices = Vec::new();
    while let Some(text) = archive.vault.receive(&mut notices) {
        match archive.awaited.pop_front() {
            Some(Filing::Browse) => archive.book = Some(Arc::new(Book::read(&text))),
            Some(Filing::Watch(id)) => match records::find_replay(&text, id) {
                Ok(tape) => requests.push_back(Request::Watch(tape.into())),
                Err(problem) => notices.push(problem.into()),
            },
            Some(Filing::Export) => {
                let bytes = bundle::export(&text, &profile.papers, &profile.store).into();
                downloads.write(Download { name: format!("surefoot-{}.{}", today(), bundle::EXTENSION), bytes });
            }
            Some(Filing::Import(name, _)) if !archive.vault.is_writable() => {
                notices.push(Problem::of(name, say!("import-refused")).into());
            }
            Some(Filing::Import(name, file)) => {
                let Profile { store, papers, .. } = &mut *profile;
                match bundle::import(&file, &text, (papers, store), &mut notices) {
                    Ok((jobs, report)) => {
                        jobs.into_iter().for_each(|job| archive.vault.send(job));
                        notices.push(report);
                        saves.look_again(&mut archive.vault, &mut notices);
                        mods.reload();
                    }
                    Err(cause) => notices.push(Problem::of(name, cause).into()),
                }
            }
            None => {}
        }
        pace.next_frame();
    }
    notices.into_iter().for_each(|notice| profile.tell(notice));
}
