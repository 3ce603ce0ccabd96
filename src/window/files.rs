//! What to do with files that were dropped or picked, whichever platform they came from.

use std::sync::Arc;

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    content::{mods::Mods, setup::Options},
    logic::{
        formats::{BoardFile, FileKind},
        message::{Phrase, say},
        problem::Problem,
        replay::Replay,
    },
    platform::storage::Upload,
    play::{Filing, Playlist, Profile, Request},
    screens::{Intent, Intents},
};

pub enum File {
    /// It may be far too large to hold, and is read later.
    Export(Upload),
    Read {
        name: String,
        bytes: Vec<u8>,
    },
}

/// A preset or a theme. The platforms differ in whether they follow its file or keep a copy.
pub type OpenMod = fn(FileKind, &str, &[u8], &mut Mods, &mut Profile) -> Result<Intent, Problem>;

#[derive(SystemParam)]
pub struct FileOpener<'w, 's> {
    mods: ResMut<'w, Mods>,
    profile: ResMut<'w, Profile>,
    intents: ResMut<'w, Intents>,
    /// About the files that were opened last.
    complaints: Local<'s, Vec<Phrase>>,
}

impl FileOpener<'_, '_> {
    /// Replays that come together make one playlist. Only one thing can show, so any other game is named.
    pub fn open(&mut self, files: Vec<Result<File, Problem>>, open_mod: OpenMod) {
        if files.is_empty() {
            return;
        }
        let earlier = std::mem::take(&mut *self.complaints);
        self.profile.notices.retain(|notice| !earlier.contains(notice));
        self.intents.push(Intent::Close);
        let (mut replays, mut shows_a_game) = (Vec::new(), false);
        for file in files {
            let problem = match file {
                Err(problem) => Some(problem),
                Ok(File::Export(upload)) => {
                    self.intents.push(Intent::File(Filing::Import(upload)));
                    None
                }
                Ok(File::Read { name, bytes }) => self
                    .open_one(&name, &bytes, (&mut replays, &mut shows_a_game), open_mod)
                    .err()
                    .map(|it| it.within(name)),
            };
            self.complaints.extend(problem.map(Phrase::from));
        }
        self.intents.extend(Playlist::of(replays).map(|playlist| Intent::Play(Request::Watch(playlist))));
        self.complaints.iter().for_each(|complaint| self.profile.tell(complaint.clone()));
    }

    fn open_one(
        &mut self,
        name: &str,
        bytes: &[u8],
        (replays, shows_a_game): (&mut Vec<Replay>, &mut bool),
        open_mod: OpenMod,
    ) -> Result<(), Problem> {
        let intent = match FileKind::of(name, bytes) {
            FileKind::Replay(_) if !*shows_a_game => {
                return Replay::read_all(name, bytes).map(|read| replays.extend(read));
            }
            FileKind::Replay(_) => return Err(say!("file-not-shown").into()),
            kind @ (FileKind::Preset | FileKind::Theme) => {
                open_mod(kind, name, bytes, &mut self.mods, &mut self.profile)?
            }
            _ => Intent::Play(Request::Choose(Options {
                board: Some(Arc::new(BoardFile::decode(name, bytes)?)),
                ..default()
            })),
        };
        if matches!(intent, Intent::Play(_)) && (!replays.is_empty() || std::mem::replace(shows_a_game, true)) {
            return Err(say!("file-not-shown").into());
        }
        self.intents.push(intent);
        Ok(())
    }
}
