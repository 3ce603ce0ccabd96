//! The desktop's clipboard, file dialog and dropped files.

use std::{
    env,
    path::{Path, PathBuf},
    sync::{Arc, Mutex},
    thread,
};

use bevy::{clipboard::Clipboard, ecs::system::NonSendMarker, prelude::*};

use super::{files, pacing};
use crate::{
    background::Wake,
    formats,
    locale::say,
    mods::{PRESETS, THEMES, ThemeFile, id_of},
    play::{Download, Mods, Profile, Step},
    problem::Problem,
    screens::{Errand, Intent, Intents, Sheets},
    setup::link,
    storage::Store,
};

#[derive(Resource, Clone)]
struct Dialog {
    picked: Arc<Mutex<Option<PathBuf>>>,
    wake: Wake,
}

pub fn plugin(app: &mut App) {
    app.insert_resource(Dialog { picked: default(), wake: Arc::new(pacing::waker(app)) })
        .add_systems(PreUpdate, open_files.in_set(Step::Input))
        .add_systems(PreUpdate, (run_errands, save_downloads).in_set(Step::Record));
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
        let mut copy = |text: String| {
            if clipboard.set_text(&text).is_err() {
                sheets.copied = false;
                profile.tell(say!("copy-failed", link = text));
            }
        };
        match errand {
            Errand::Copy(options) => {
                copy(site().map_or_else(|| link::command(options), |site| link::url(&site, options)));
            }
            Errand::CopyText(text) => copy(text.clone()),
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
            Errand::Vibrate | Errand::Ask(_) | Errand::Forget(_) => {}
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
        match open(&path, &mut mods, &profile.store) {
            Ok(intent) => intents.push(intent),
            Err(problem) => {
                profile.tell(problem);
                intents.push(Intent::Close);
            }
        }
    }
}

fn open(path: &Path, mods: &mut Mods, store: &Store) -> Result<Intent, Problem> {
    let name = path.to_string_lossy();
    if id_of(&name).is_none() {
        return formats::parse_file(path, files::size_limit(&name), |bytes| files::open(&name, bytes));
    }
    if formats::parse_file(path, formats::MAX_FILE_BYTES, formats::decode)
        .is_ok_and(|text| ThemeFile::recognises(&text))
    {
        return Err(Problem::of(path.display(), say!("theme-dropped", folder = store.locate(THEMES))));
    }
    Ok(Intent::choose(&mods.open(path)))
}

/// As a browser would: among the downloads, and over nothing. `SUREFOOT_HOME` keeps them to itself.
fn save_downloads(mut downloads: MessageReader<Download>, mut profile: ResMut<Profile>) {
    for Download { name, bytes } in downloads.read() {
        let usual = directories::UserDirs::new().and_then(|user| Some(user.download_dir()?.to_owned()));
        let folder = usual.filter(|_| env::var_os("SUREFOOT_HOME").is_none()).unwrap_or(profile.store.path("exports"));
        let store = Store::at(folder);
        let mut names = [name.clone()].into_iter().chain((2..).map(|number| format!("{number}-{name}")));
        let name = names.find(|name| !store.contains(name)).unwrap_or_default();
        let written = store.write(&name, bytes);
        profile.tell(
            written.map_or_else(
                |error| store.unwritable(&name, &error),
                |()| say!("saved-as", file = store.locate(&name)),
            ),
        );
    }
}
