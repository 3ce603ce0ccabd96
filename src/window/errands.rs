//! The desktop's clipboard, file dialog and dropped files.

use std::{
    env,
    path::{Path, PathBuf},
    sync::{Arc, Mutex},
    thread,
};

use bevy::{clipboard::Clipboard, ecs::system::NonSendMarker, prelude::*};

use super::pacing;
use crate::{
    formats::{self, Board},
    link,
    locale::say,
    mods::{PRESETS, THEMES, ThemeFile, id_of},
    play::{Mods, Profile, Request, Step},
    problem::Problem,
    screens::{Errand, Intent, Intents, Sheets},
    setup::Options,
    storage::Store,
};

#[derive(Resource, Clone)]
struct Dialog {
    picked: Arc<Mutex<Option<PathBuf>>>,
    wake: Arc<dyn Fn() + Send + Sync>,
}

pub fn plugin(app: &mut App) {
    app.insert_resource(Dialog { picked: default(), wake: Arc::new(pacing::waker(app)) })
        .add_systems(PreUpdate, open_files.in_set(Step::Input))
        .add_systems(PreUpdate, run_errands.in_set(Step::Record));
}

/// Where the web build is hosted, as set when the game is run or else when it was built.
fn site() -> Option<String> {
    env::var("SUREFOOT_SITE").ok().or(option_env!("SUREFOOT_SITE").map(Into::into)).filter(|site| !site.is_empty())
}

/// On the main thread, where macOS wants its dialogs made.
fn run_errands(
    mut errands: MessageReader<Errand>,
    (mut clipboard, dialog): (ResMut<Clipboard>, Res<Dialog>),
    (mut profile, mut sheets): (ResMut<Profile>, ResMut<Sheets>),
    _: NonSendMarker,
) {
    for errand in errands.read() {
        match errand {
            Errand::Copy(options) => {
                let text = site().map_or_else(|| link::command(options), |site| link::url(&site, options));
                if clipboard.set_text(&text).is_err() {
                    sheets.copied = false;
                    profile.notices.push(say!("copy-failed", link = text));
                }
            }
            Errand::OpenFile => {
                let (choice, dialog) = (rfd::AsyncFileDialog::new().pick_file(), dialog.clone());
                thread::spawn(move || {
                    if let (Some(file), Ok(mut picked)) =
                        (bevy::tasks::futures_lite::future::block_on(choice), dialog.picked.lock())
                    {
                        *picked = Some(file.path().into());
                    }
                    (dialog.wake)();
                });
            }
            Errand::OpenModsFolder => {
                if show_folder(&profile.store.path(PRESETS)).is_err() {
                    let folder = profile.store.locate(PRESETS);
                    profile.notices.push(say!("mods-folder-failed", folder = folder));
                }
            }
            Errand::Vibrate | Errand::Ask(_) | Errand::Forget(_) | Errand::Download(..) => {}
        }
    }
}

fn show_folder(folder: &Path) -> std::io::Result<()> {
    std::fs::create_dir_all(folder)?;
    let opener = match env::consts::OS {
        "windows" => "explorer",
        "macos" => "open",
        _ => "xdg-open",
    };
    let mut child = std::process::Command::new(opener).arg(std::path::absolute(folder)?).spawn()?;
    thread::spawn(move || child.wait());
    Ok(())
}

fn open_files(
    mut drops: MessageReader<FileDragAndDrop>,
    dialog: Res<Dialog>,
    (mut mods, mut profile, mut intents): (ResMut<Mods>, ResMut<Profile>, ResMut<Intents>),
) {
    let dropped = drops.read().filter_map(|drop| match drop {
        FileDragAndDrop::DroppedFile { path_buf, .. } => Some(path_buf.clone()),
        _ => None,
    });
    for path in dropped.chain(dialog.picked.lock().ok().and_then(|mut picked| picked.take())) {
        match game_in(&path, &mut mods, &profile.store) {
            Ok(options) => intents.push(Intent::Play(Request::Choose(options))),
            Err(problem) => profile.notices.push(problem.into()),
        }
    }
}

fn game_in(path: &Path, mods: &mut Mods, store: &Store) -> Result<Options, Problem> {
    if formats::parse_file(path, formats::decode).is_ok_and(|text| ThemeFile::recognises(&text)) {
        return Err(Problem::of(path.display(), say!("theme-dropped", folder = store.locate(THEMES))));
    }
    if id_of(&path.to_string_lossy()).is_some() {
        return Ok(Options::of_preset(&mods.open(path)));
    }
    Ok(Options { board: Some(Arc::new(formats::parse_file(path, Board::decode)?)), ..default() })
}
