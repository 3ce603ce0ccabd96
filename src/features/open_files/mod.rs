//! Opens files that are dropped on the window or picked in its dialog: replays, boards, presets, themes and exports.

#[cfg(test)]
mod tests;

use std::sync::Arc;

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    commands::Submit,
    content::{mods::Mods, setup::Options},
    frame_order::FrameSet,
    game::{ChooseGame, GameStoreClient, PickFile, Playlist, Profile, WatchReplay},
    game_store::service::Transfer,
    logic::{
        formats::{BoardFile, FileKind},
        message::{Phrase, say},
        problem::Problem,
        replay::Replay,
    },
    notices::Notices,
    platform::messages::{FilesOpened, OpenedFile, PlatformRequest},
    ui::{AddMenuLine, CloseDialog, MenuPlace},
};

/// What the files of one drop have come to. Replays that come together make one playlist.
#[derive(Default)]
struct ToShow {
    replays: Vec<Replay>,
    game: Option<Options>,
}

#[derive(SystemParam)]
struct FileOpener<'w> {
    mods: ResMut<'w, Mods>,
    profile: ResMut<'w, Profile>,
    store: ResMut<'w, GameStoreClient>,
    notices: ResMut<'w, Notices>,
    requests: MessageWriter<'w, PlatformRequest>,
}

pub fn plugin(app: &mut App) {
    app.add_menu_line(MenuPlace::OpenFile, say!("open-file"), PickFile, None)
        .add_systems(PreUpdate, open_files.in_set(FrameSet::Queue));
}

/// `complaints` are about the files that were opened last, and give way to those about the next.
fn open_files(
    mut opened: ResMut<Messages<FilesOpened>>,
    mut opener: FileOpener,
    mut complaints: Local<Vec<Phrase>>,
    mut commands: Commands,
) {
    for FilesOpened(files) in opened.drain() {
        let mut to_show = ToShow::default();
        opener.notices.retain(|notice| !complaints.contains(notice));
        *complaints = files
            .into_iter()
            .filter_map(|file| file.and_then(|file| opener.open(file, &mut to_show)).err())
            .map(Phrase::from)
            .collect();
        complaints.iter().for_each(|complaint| opener.notices.tell(complaint.clone()));
        match (to_show.game, Playlist::of(to_show.replays)) {
            (Some(options), _) => commands.trigger(Submit::new(ChooseGame(options))),
            (None, Some(playlist)) => commands.trigger(Submit::new(WatchReplay(playlist))),
            (None, None) => commands.trigger(Submit::new(CloseDialog)),
        }
    }
}

impl FileOpener<'_> {
    fn open(&mut self, file: OpenedFile, to_show: &mut ToShow) -> Result<(), Problem> {
        match file {
            OpenedFile::Export(upload) => {
                self.store.start_transfer(Transfer::Import(upload));
                self.requests.write(PlatformRequest::KeepStorage);
            }
            OpenedFile::Read { name, bytes } => {
                self.read(&name, &bytes, to_show).map_err(|problem| problem.within(name))?
            }
        }
        Ok(())
    }

    /// Only one thing can show, so any other game is refused by name.
    fn read(&mut self, name: &str, bytes: &[u8], to_show: &mut ToShow) -> Result<(), Problem> {
        let options = match FileKind::of(name, bytes) {
            FileKind::Replay(_) if to_show.game.is_some() => return Err(say!("file-not-shown").into()),
            FileKind::Replay(_) => return Replay::read_all(name, bytes).map(|read| to_show.replays.extend(read)),
            FileKind::Theme => return self.open_theme(name, bytes),
            FileKind::Preset => Options::of_preset(&self.open_preset(name, bytes)?),
            _ => Options { board: Some(Arc::new(BoardFile::decode(name, bytes)?)), ..default() },
        };
        if to_show.game.is_some() || !to_show.replays.is_empty() {
            return Err(say!("file-not-shown").into());
        }
        to_show.game = Some(options);
        Ok(())
    }
}

/// A desktop follows a preset where it lies, mistakes and all, so that saving it mends them.
#[cfg(not(target_family = "wasm"))]
impl FileOpener<'_> {
    fn open_preset(&mut self, name: &str, _: &[u8]) -> Result<String, Problem> {
        Ok(self.mods.open(std::path::Path::new(name)))
    }

    fn open_theme(&mut self, _: &str, _: &[u8]) -> Result<(), Problem> {
        Err(say!("theme-dropped", folder = self.profile.store.locate(crate::content::mods::THEMES)).into())
    }
}

/// A page keeps a copy, and only of a good mod, since there is no editor here to mend a broken one.
#[cfg(target_family = "wasm")]
impl FileOpener<'_> {
    fn open_preset(&mut self, name: &str, bytes: &[u8]) -> Result<String, Problem> {
        let (id, text) = (crate::content::mods::id_of_opened(name), crate::logic::formats::decode(bytes)?);
        self.mods.check_theme_of(&*self.mods.parse_preset(bytes, name)?)?;
        self.mods.save(&id, &text).unwrap_or_else(|notice| self.notices.tell(notice));
        Ok(id)
    }

    fn open_theme(&mut self, name: &str, bytes: &[u8]) -> Result<(), Problem> {
        let (id, text) = (crate::content::mods::id_of_opened(name), crate::logic::formats::decode(bytes)?);
        if let Some(notice) = self.mods.save_theme(&id, &text)? {
            self.notices.tell(notice);
        }
        self.profile.change(&mut self.notices, |settings| settings.theme = Some(id.clone()));
        Ok(())
    }
}
