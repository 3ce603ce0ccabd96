//! What the game asks of the desktop or the page, and what those tell it.

use std::sync::Arc;

use bevy::prelude::*;

use crate::{
    commands::Intent,
    logic::{
        message::{Phrase, say},
        problem::Problem,
    },
    platform::current::Upload,
};

/// Something that only the desktop or the page can do. Each ignores those that mean nothing to it.
#[derive(Message, Clone, Debug, PartialEq)]
pub enum PlatformRequest {
    CopyText(String),
    /// Reads the clipboard. Its text arrives as [`FilesOpened`].
    Paste,
    /// Shows a file dialog. The choice arrives as [`FilesOpened`].
    PickFile,
    /// Likewise for a folder of replays.
    PickFolder,
    /// Shows this folder of the player's in a file manager.
    ShowFolder(&'static str),
    Vibrate,
    /// Asks this question in a way that brings up a phone's keyboard. The answer arrives as if typed.
    AskForText(String),
    /// Asks a browser not to erase what the game has stored.
    KeepStorage,
}

#[derive(Message, Clone)]
pub struct PlaySound {
    pub wav: Arc<[u8]>,
    /// From 0 to 1, by which the samples are multiplied.
    pub volume: f32,
}

/// Where a platform's ways differ, so that the controls and their help must.
#[derive(Resource, Clone, Copy, Default)]
pub struct PlatformTraits {
    /// Ctrl makes a click a right one, and Command does what Ctrl does elsewhere.
    pub is_mac: bool,
    /// The window hears neither of dropped files nor of being minimised.
    pub is_wayland: bool,
}

/// The size in logical pixels that a desktop's window should take to fit its board. `None` leaves it to the player.
#[derive(Resource, Default, PartialEq)]
pub struct FittedWindow(pub Option<Vec2>);

/// The player's last command, and whether something has been copied since.
#[derive(Resource, Default)]
pub struct JustCopied {
    pub command: Option<Intent>,
    pub is_copied: bool,
}

impl JustCopied {
    /// The label of a control that copies: `usual`, or that it has just done so.
    pub fn label(&self, command: impl Into<Intent>, usual: Phrase) -> Phrase {
        if self.is_copied && self.command == Some(command.into()) { say!("copied") } else { usual }
    }
}

/// Files that were dropped on the window together, or picked in its file dialog, or text that was pasted.
#[derive(Message)]
pub struct FilesOpened(pub Vec<Result<OpenedFile, Problem>>);

pub enum OpenedFile {
    /// An export may be far too large to hold, and is read later.
    Export(Upload),
    /// The replays of a folder, likewise.
    Replays(Vec<Upload>),
    Pasted(String),
    Read {
        name: String,
        bytes: Vec<u8>,
    },
}

/// What the desktop or the browser says that the player prefers.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub struct SystemPreferences {
    pub dark: bool,
    pub high_contrast: bool,
    pub reduced_motion: bool,
}

pub fn plugin(app: &mut App) {
    app.add_message::<PlatformRequest>()
        .add_message::<FilesOpened>()
        .add_message::<PlaySound>()
        .init_resource::<PlatformTraits>()
        .init_resource::<JustCopied>()
        .init_resource::<FittedWindow>()
        .init_resource::<SystemPreferences>();
}
