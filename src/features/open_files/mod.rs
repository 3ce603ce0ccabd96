//! Opens files that are dropped on the window or picked in its dialog, and text that is pasted.

mod positions;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    board::{InputQueue, Modifiers},
    commands::{Intent, Submit},
    content::{
        lessons::Lesson,
        mods::{LESSONS, Mods, PACKS},
        setup::{Options, link},
    },
    frame_order::{FrameSet, InputSchedule, InputSet},
    game::{Analyse, ChooseGame, CurrentGame, GameStoreClient, Mode, Paste, PickFile, Playlist, Profile, WatchReplay},
    game_store::service::Transfer,
    logic::{
        formats::{self, BoardFile, FileKind},
        message::{Phrase, say},
        problem::Problem,
        puzzle::read_tametsi,
        replay::Replay,
    },
    notices::Notices,
    platform::messages::{FilesOpened, OpenedFile, PlatformRequest},
    ui::{AddMenuLine, CloseDialog, Dialog, MenuPlace, ShowDialog, pressed_with_command},
};

/// What the files of one drop have come to. Replays that come together make one playlist.
#[derive(Default)]
struct ToShow {
    replays: Vec<Replay>,
    /// What shows anything else.
    command: Option<Intent>,
}

#[derive(SystemParam)]
struct FileOpener<'w, 's> {
    game: CurrentGame<'w, 's>,
    mode: Res<'w, State<Mode>>,
    mods: ResMut<'w, Mods>,
    profile: ResMut<'w, Profile>,
    store: ResMut<'w, GameStoreClient>,
    notices: ResMut<'w, Notices>,
    requests: MessageWriter<'w, PlatformRequest>,
}

pub fn plugin(app: &mut App) {
    app.add_menu_line(MenuPlace::OpenFile, say!("open-file"), PickFile, None)
        .add_menu_line(MenuPlace::Paste, say!("paste"), Paste, None)
        .add_systems(PreUpdate, open_files.in_set(FrameSet::Queue));
    // A page hears of a paste by itself.
    if cfg!(not(target_family = "wasm")) {
        app.add_systems(InputSchedule, paste_by_key.in_set(InputSet::Boards));
    }
}

fn paste_by_key(input: Res<InputQueue>, modifiers: Res<Modifiers>, mut commands: Commands) {
    if pressed_with_command(&input, &modifiers).is_some_and(|key| key == "V") {
        commands.trigger(Paste);
    }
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
        match (to_show.command, Playlist::of(to_show.replays)) {
            (Some(command), _) => commands.trigger(Submit(command)),
            (None, Some(playlist)) => commands.trigger(Submit::new(WatchReplay(playlist))),
            (None, None) => commands.trigger(Submit::new(CloseDialog)),
        }
    }
}

impl FileOpener<'_, '_> {
    fn open(&mut self, file: OpenedFile, to_show: &mut ToShow) -> Result<(), Problem> {
        match file {
            OpenedFile::Export(upload) => {
                self.store.start_transfer(Transfer::Import(upload));
                self.requests.write(PlatformRequest::KeepStorage);
            }
            OpenedFile::Replays(uploads) => {
                self.store.import_replays(uploads);
                self.requests.write(PlatformRequest::KeepStorage);
            }
            OpenedFile::Pasted(text) => {
                let pasted = self.read_pasted(&text).map_err(|problem| problem.within(say!("clipboard")));
                to_show.command = Some(pasted?);
            }
            OpenedFile::Read { name, bytes } => {
                self.read(&name, &bytes, to_show).map_err(|problem| problem.within(name))?
            }
        }
        Ok(())
    }

    /// Only one thing can show, so any other game is refused by name.
    fn read(&mut self, name: &str, bytes: &[u8], to_show: &mut ToShow) -> Result<(), Problem> {
        let command = match FileKind::of(name, bytes) {
            FileKind::Replay(_) if to_show.command.is_some() => return Err(say!("file-not-shown").into()),
            FileKind::Replay(_) => return Replay::read_all(name, bytes).map(|read| to_show.replays.extend(read)),
            FileKind::Theme => return self.open_theme(name, bytes),
            FileKind::Preset => ChooseGame::preset(&self.open_preset(name, bytes)?).into(),
            FileKind::Pack => {
                self.mods.parse_pack(bytes)?;
                ChooseGame(Options::of_puzzle(&self.open_mod(PACKS, name, bytes)?, 1)).into()
            }
            FileKind::Lesson => {
                Lesson::parse("", bytes)?;
                self.open_mod(LESSONS, name, bytes).map(|_| ShowDialog(Dialog::Lessons).into())?
            }
            _ => self.read_board(name, bytes)?,
        };
        if to_show.command.is_some() || !to_show.replays.is_empty() {
            return Err(say!("file-not-shown").into());
        }
        to_show.command = Some(command);
        Ok(())
    }

    /// A preset that is pasted is played as a link's is, and not kept unless the player says so.
    fn read_pasted(&self, text: &str) -> Result<Intent, Problem> {
        formats::require_within(text.len() as u64, formats::MAX_FILE_BYTES)?;
        if let Some(options) = link::from_text(text, &self.mods) {
            return self.show(options?);
        }
        match FileKind::of("", text.as_bytes()) {
            _ if text.trim().is_empty() => Err(say!("paste-empty").into()),
            FileKind::Preset => self.show(Options::carrying(&self.mods.parse_preset(text.as_bytes(), "")?.file)?),
            FileKind::Pack | FileKind::Lesson | FileKind::Theme => Err(say!("paste-needs-file").into()),
            _ => self.read_board("", text.as_bytes()),
        }
    }

    /// A board, a position or a level.
    fn read_board(&self, name: &str, bytes: &[u8]) -> Result<Intent, Problem> {
        match FileKind::of(name, bytes) {
            FileKind::Tametsi => self.show(Options::carrying(&read_tametsi(bytes)?)?),
            FileKind::Position => Ok(self.read_position(&formats::decode(bytes)?)?.into()),
            _ => self.show(Options { board: Some(Arc::new(BoardFile::decode(name, bytes)?)), ..default() }),
        }
    }

    /// While the analyser is open, a board goes there too.
    fn show(&self, options: Options) -> Result<Intent, Problem> {
        Ok(match options.position() {
            Some(position) => Analyse::from(position.clone()).into(),
            None if options.board.is_some() && *self.mode == Mode::Analyser => self.analysis_of_board(&options)?.into(),
            None => ChooseGame(options).into(),
        })
    }
}

/// A desktop follows a preset where it lies, mistakes and all, so that saving it mends them.
#[cfg(not(target_family = "wasm"))]
impl FileOpener<'_, '_> {
    fn open_preset(&mut self, name: &str, _: &[u8]) -> Result<String, Problem> {
        Ok(self.mods.open(std::path::Path::new(name)))
    }

    fn open_mod(&mut self, folder: &'static str, name: &str, _: &[u8]) -> Result<String, Problem> {
        Ok(self.mods.open_course(folder, std::path::Path::new(name)))
    }

    fn open_theme(&mut self, _: &str, _: &[u8]) -> Result<(), Problem> {
        Err(say!("theme-dropped", folder = self.profile.store.locate(crate::content::mods::THEMES)).into())
    }
}

/// A page keeps a copy, and only of a good mod, since there is no editor here to mend a broken one.
#[cfg(target_family = "wasm")]
impl FileOpener<'_, '_> {
    fn open_preset(&mut self, name: &str, bytes: &[u8]) -> Result<String, Problem> {
        self.mods.check_theme_of(&*self.mods.parse_preset(bytes, name)?)?;
        self.open_mod(crate::content::mods::PRESETS, name, bytes)
    }

    fn open_mod(&mut self, folder: &'static str, name: &str, bytes: &[u8]) -> Result<String, Problem> {
        let (id, text) = (crate::content::mods::id_of_opened(name), formats::decode(bytes)?);
        self.mods.save(folder, &id, &text).unwrap_or_else(|notice| self.notices.tell(notice));
        Ok(id)
    }

    fn open_theme(&mut self, name: &str, bytes: &[u8]) -> Result<(), Problem> {
        let (id, text) = (crate::content::mods::id_of_opened(name), formats::decode(bytes)?);
        if let Some(notice) = self.mods.save_theme(&id, &text)? {
            self.notices.tell(notice);
        }
        self.profile.change(&mut self.notices, |settings| settings.theme = Some(id.clone()));
        Ok(())
    }
}
