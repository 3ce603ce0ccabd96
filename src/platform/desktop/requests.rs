//! The desktop's clipboard, file dialog, file manager and dropped files.

use std::{
    env,
    path::{Path, PathBuf},
    sync::{Arc, Mutex},
    thread,
};

use bevy::{clipboard::Clipboard, ecs::system::NonSendMarker, prelude::*};
use rfd::{AsyncFileDialog, FileHandle};

use crate::{
    frame_order::FrameSet,
    logic::{
        formats::{self, FileKind},
        message::say,
        problem::Problem,
    },
    notices::Notices,
    platform::{
        background::Wake,
        current::Upload,
        messages::{FilesOpened, JustCopied, OpenedFile, PlatformRequest},
        redraw::{RedrawRequests, Waker},
        storage::Store,
    },
};

/// Where the file dialog's thread leaves the player's choice, or why there was no dialog.
#[derive(Resource, Clone, Default)]
struct PickedFile(Arc<Mutex<Option<Result<PathBuf, Problem>>>>);

pub fn plugin(app: &mut App) {
    app.init_resource::<PickedFile>()
        .add_systems(PreUpdate, read_opened_files.in_set(FrameSet::Receive))
        .add_systems(PreUpdate, handle_requests.in_set(FrameSet::Respond));
}

/// Runs on the main thread, where macOS wants its dialogs made.
fn handle_requests(
    mut requests: MessageReader<PlatformRequest>,
    mut clipboard: ResMut<Clipboard>,
    mut just_copied: ResMut<JustCopied>,
    mut notices: ResMut<Notices>,
    picked: Res<PickedFile>,
    waker: Res<Waker>,
    store: Res<Store>,
    mut opened: MessageWriter<FilesOpened>,
    mut redraw: ResMut<RedrawRequests>,
    _: NonSendMarker,
) {
    for request in requests.read() {
        match request {
            PlatformRequest::CopyText(text) => match clipboard.set_text(text) {
                Ok(()) => just_copied.is_copied = true,
                Err(_) => notices.tell(say!("copy-failed", link = text)),
            },
            PlatformRequest::Paste => {
                let text = clipboard.fetch_text().poll_result().and_then(Result::ok).unwrap_or_default();
                opened.write(FilesOpened(vec![Ok(OpenedFile::Pasted(text))]));
                redraw.next_frame();
            }
            // A dialog that is open holds the other reference.
            PlatformRequest::PickFile | PlatformRequest::PickFolder if Arc::strong_count(&picked.0) > 1 => {}
            PlatformRequest::PickFile => {
                await_choice(AsyncFileDialog::new().pick_file(), picked.clone(), waker.0.clone())
            }
            PlatformRequest::PickFolder => {
                await_choice(AsyncFileDialog::new().pick_folder(), picked.clone(), waker.0.clone())
            }
            PlatformRequest::ShowFolder(key) => {
                if show_folder(&store.path(key)).is_err() {
                    notices.tell(say!("mods-folder-failed", folder = store.locate(key)));
                }
            }
            PlatformRequest::Vibrate | PlatformRequest::AskForText(_) | PlatformRequest::KeepStorage => {}
        }
    }
}

fn await_choice(choice: impl Future<Output = Option<FileHandle>> + Send + 'static, picked: PickedFile, wake: Wake) {
    thread::spawn(move || {
        let outcome = match futures_lite::future::block_on(choice) {
            Some(file) => Some(Ok(file.path().into())),
            None => (!has_file_dialog()).then(|| Err(say!("no-file-dialog").into())),
        };
        if let Ok(mut picked) = picked.0.lock() {
            *picked = outcome;
        }
        wake();
    });
}

/// A dialog that is missing gives the same answer as one that was cancelled.
fn has_file_dialog() -> bool {
    cfg_select! {
        target_os = "linux" => {
            super::preferences::portal("FileChooser").and_then(|portal| portal.get_property::<u32>("version")).is_ok()
                || std::process::Command::new("zenity").arg("--version").output().is_ok()
        }
        _ => true,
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

fn read_opened_files(
    mut drops: MessageReader<FileDragAndDrop>,
    picked: Res<PickedFile>,
    mut opened: MessageWriter<FilesOpened>,
) {
    let dropped = drops.read().filter_map(|drop| match drop {
        FileDragAndDrop::DroppedFile { path_buf, .. } => Some(Ok(path_buf.clone())),
        _ => None,
    });
    let paths = dropped.chain(picked.0.lock().ok().and_then(|mut picked| picked.take()));
    let files: Vec<_> = paths.map(|path| path.and_then(read)).collect();
    if !files.is_empty() {
        opened.write(FilesOpened(files));
    }
}

fn read(path: PathBuf) -> Result<OpenedFile, Problem> {
    match FileKind::of_path(&path) {
        _ if path.is_dir() => {
            Upload::replays_in(&path).map(OpenedFile::Replays).map_err(|it| Problem::of(path.display(), it))
        }
        _ if path.exists() && !path.is_file() => Err(Problem::of(path.display(), say!("file-not-plain"))),
        FileKind::Export => Ok(OpenedFile::Export(Upload(path))),
        _ => formats::parse_file(&path, |name, bytes| Ok(OpenedFile::Read { name: name.into(), bytes: bytes.into() })),
    }
}
