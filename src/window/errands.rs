//! The desktop's clipboard, file dialog and dropped files.

use std::{
    env,
    path::{Path, PathBuf},
    sync::{Arc, Mutex},
    thread,
};

use bevy::{clipboard::Clipboard, ecs::system::NonSendMarker, prelude::*};

use super::{
    files::{File, FileOpener},
    pacing,
};
use crate::{
    content::{
        mods::{Mods, PRESETS, THEMES},
        setup::link,
    },
    logic::{
        formats::{self, FileKind},
        message::say,
        problem::Problem,
    },
    platform::{background::Wake, storage::Upload},
    play::{Profile, Step},
    screens::{Errand, Intent, Sheets},
};

#[derive(Resource, Clone)]
struct Dialog {
    picked: Arc<Mutex<Option<PathBuf>>>,
    wake: Wake,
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
            Errand::Vibrate | Errand::Ask(_) => {}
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

fn open_files(mut drops: MessageReader<FileDragAndDrop>, dialog: Res<Dialog>, mut opener: FileOpener) {
    let dropped = drops.read().filter_map(|drop| match drop {
        FileDragAndDrop::DroppedFile { path_buf, .. } => Some(path_buf.clone()),
        _ => None,
    });
    let paths = dropped.chain(dialog.picked.lock().ok().and_then(|mut picked| picked.take()));
    opener.open(paths.map(read).collect(), open_mod);
}

fn read(path: PathBuf) -> Result<File, Problem> {
    match FileKind::of_path(&path) {
        _ if path.exists() && !path.is_file() => Err(Problem::of(path.display(), say!("file-not-plain"))),
        FileKind::Export => Ok(File::Export(Upload(path))),
        _ => formats::parse_file(&path, |name, bytes| Ok(File::Read { name: name.into(), bytes: bytes.into() })),
    }
}

/// A preset is followed where it lies, mistakes and all, so that saving it mends them.
fn open_mod(kind: FileKind, name: &str, _: &[u8], mods: &mut Mods, profile: &mut Profile) -> Result<Intent, Problem> {
    match kind {
        FileKind::Theme => Err(say!("theme-dropped", folder = profile.store.locate(THEMES)).into()),
        _ => Ok(Intent::choose(&mods.open(Path::new(name)))),
    }
}
