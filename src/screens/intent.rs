//! What a control or a key asks for.

use bevy::prelude::*;

use super::{Change, Field, Sheet, records::Browse};
use crate::{
    content::{settings::KeyAction, setup::Options},
    play::{Filing, Help, Request},
};

#[derive(Clone, Debug, PartialEq)]
pub enum Intent {
    Play(Request),
    Show(Sheet),
    Back,
    Close,
    /// As `Close`, by a press outside the sheet.
    Dismiss,
    Change(Change),
    /// Steps in, or out where negative.
    Zoom(i32),
    ZoomToFit,
    Rebind(KeyAction),
    Edit(Field),
    Step(Field, i64),
    PlayCustom,
    KeepCustom,
    DismissNotice,
    TapsFlag(bool),
    CopyLink,
    /// As a file for the player to edit.
    CopyPreset,
    /// One of the player's own files, by its key.
    RemoveMod(String),
    PutBackMod(String),
    Errand(Errand),
    /// A replay's timeline. Pressing and dragging are input's own matter, and this is the release.
    Scrub,
    /// Of the game that has just ended.
    WatchReplay,
    /// The game or its board, in the format with this extension.
    SaveAs(&'static str),
    ShareDaily,
    File(Filing),
    Browse(Browse),
    Quit,
}

/// Something that only the desktop or the page can do.
#[derive(Message, Clone, Debug, PartialEq)]
pub enum Errand {
    Copy(Options),
    OpenFile,
    OpenModsFolder,
    CopyText(String),
    Vibrate,
    /// Ask for a field's text in a way that brings up a phone's keyboard.
    Ask(Field),
}

impl Intent {
    pub fn help(help: Help) -> Self {
        Self::Play(Request::Help(help))
    }

    pub fn choose(preset: &str) -> Self {
        Self::Play(Request::Choose(Options::of_preset(preset)))
    }
}

#[derive(Resource, Default, Deref, DerefMut)]
pub struct Intents(Vec<Intent>);
