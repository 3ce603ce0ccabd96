//! What the window needs from a page: its wake-ups, its files, its preferences and its clipboard.

use std::time::Duration;

use bevy::{
    input::{gestures::PinchGesture, keyboard::Key},
    prelude::*,
    render::error_handler::{RenderErrorHandler, RenderErrorPolicy},
    window::{Ime, WindowEvent},
};
use wasm_bindgen::closure::Closure;

use super::{page, sound};
use crate::{
    frame_order::FrameSet,
    logic::{
        formats::{self, FileKind},
        message::say,
        problem::Problem,
    },
    notices::Notices,
    platform::{
        clock::Now,
        current::Upload,
        messages::{FilesOpened, JustCopied, OpenedFile, PlatformRequest, PlatformTraits, SystemPreferences},
        redraw::{self, Waker},
    },
};

pub fn plugin(app: &mut App) {
    let wake = app.world().resource::<Waker>().0.clone();
    page::on_wake(Closure::<dyn Fn()>::new(move || wake()).into_js_value());
    // Timers round down, and one that came early would cost a second frame.
    redraw::sleep_between_frames(app, |delay| page::wake_after(delay.map(|delay| delay.as_secs_f64() * 1e3 + 2.0)));
    app.insert_resource(Now::without(|| Duration::from_secs_f64(page::seconds_hidden())))
        .insert_resource(PlatformTraits { is_mac: page::is_mac(), is_wayland: false })
        .add_plugins(sound::plugin)
        .insert_resource(RenderErrorHandler(|error, _, _| {
            page::crashed(&error.description);
            RenderErrorPolicy::StopRendering
        }))
        .add_systems(
            PreUpdate,
            (follow_preferences, pass_on_pinch, pass_on_text, read_opened_files, warn_of_erasing)
                .in_set(FrameSet::Receive),
        )
        .add_systems(PreUpdate, handle_requests.in_set(FrameSet::Respond))
        .add_systems(Last, follow_text_field);
}

fn follow_preferences(mut preferences: ResMut<SystemPreferences>) {
    let [dark, high_contrast, reduced_motion] =
        ["color-scheme: dark", "contrast: more", "reduced-motion: reduce"].map(page::prefers);
    preferences.set_if_neq(SystemPreferences { dark, high_contrast, reduced_motion });
}

/// Makes window events of a touchpad's pinch, which winit does not see on a page.
fn pass_on_pinch(window: Single<Entity, With<Window>>, mut events: MessageWriter<WindowEvent>) {
    let window = *window;
    if let Some(&[factor, x, y]) = page::take_pinch().as_deref() {
        events.write(CursorMoved { window, position: Vec2::new(x, y), delta: None }.into());
        events.write(PinchGesture(factor - 1.0).into());
    }
}

/// Puts composed or pasted text in the place of the Paste key that the page pressed for it.
fn pass_on_text(mut events: MessageMutator<WindowEvent>) {
    for event in events.read() {
        if let WindowEvent::KeyboardInput(key) = event
            && key.logical_key == Key::Paste
            && key.state.is_pressed()
            && let Some([kind, text]) = page::take_typed_text().as_deref()
        {
            let (window, value, cursor) = (key.window, text.clone(), Some((text.len(), text.len())));
            *event = WindowEvent::Ime(match kind.as_str() {
                "commit" => Ime::Commit { window, value },
                _ => Ime::Preedit { window, value, cursor },
            });
        }
    }
}

fn warn_of_erasing(mut notices: ResMut<Notices>) {
    if page::take_storage_refusal() {
        notices.tell(say!("storage-not-kept"));
    }
}

fn follow_text_field(window: Single<&Window, Changed<Window>>) {
    page::edit_text(window.ime_enabled, window.ime_position.x, window.ime_position.y);
}

fn handle_requests(mut requests: MessageReader<PlatformRequest>, mut just_copied: ResMut<JustCopied>) {
    for request in requests.read() {
        match request {
            PlatformRequest::CopyText(text) => {
                page::copy(text);
                just_copied.is_copied = true;
            }
            PlatformRequest::Paste => page::paste(),
            PlatformRequest::PickFile => page::pick_file(false),
            PlatformRequest::PickFolder => page::pick_file(true),
            PlatformRequest::Vibrate => page::vibrate(),
            PlatformRequest::AskForText(question) => page::ask_for_text(question),
            PlatformRequest::KeepStorage => page::keep_storage(),
            PlatformRequest::ShowFolder(_) => {}
        }
    }
}

fn read_opened_files(mut opened: MessageWriter<FilesOpened>) {
    let pasted = page::take_pasted().map(|text| Ok(OpenedFile::Pasted(text)));
    let files: Vec<_> =
        page::take_files().into_iter().map(read).chain(page::take_folder().map(replays_among)).chain(pasted).collect();
    if !files.is_empty() {
        opened.write(FilesOpened(files));
    }
}

fn upload(file: &page::PageFile) -> Upload {
    Upload { number: file.number(), name: file.name(), size: file.size() as u64, modified_ms: file.modified() as i64 }
}

fn replays_among(files: Vec<page::PageFile>) -> Result<OpenedFile, Problem> {
    let replays: Vec<_> =
        files.iter().map(upload).filter(|it| matches!(FileKind::of(&it.name, &[]), FileKind::Replay(_))).collect();
    if replays.is_empty() {
        return Err(say!("import-no-replays", known = formats::replay_extensions()).into());
    }
    Ok(OpenedFile::Replays(replays))
}

fn read(file: page::PageFile) -> Result<OpenedFile, Problem> {
    let (name, size, bytes) = (file.name(), file.size() as u64, file.bytes());
    match FileKind::of(&name, bytes.as_deref().unwrap_or_default()) {
        FileKind::Export => Ok(OpenedFile::Export(upload(&file))),
        kind => {
            formats::require_within(size, kind.limit()).map_err(|cause| Problem::of(&name, cause))?;
            let bytes = bytes.ok_or_else(|| Problem::of(&name, say!("file-not-plain")))?;
            Ok(OpenedFile::Read { name, bytes })
        }
    }
}
