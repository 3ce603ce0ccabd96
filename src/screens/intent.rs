//! What a control or a key asks for, and carrying it out.

use bevy::prelude::*;

use super::{
    Attention, Change, Field, Form, Sheet, Sheets,
    records::{Browse, Browsing},
};
use crate::{
    lessons::Lesson,
    play::{
        Archive, Choice, Download, Filing, Help, Mods, Now, Pace, Profile, Request, Requests, Round, Transport, Viewer,
    },
    replay::Statistics,
    setup::{Options, link},
    storage::Control,
    view::{Hand, Viewport},
};

const ZOOM_STEP: f32 = 1.5;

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
    Rebind(Control),
    Edit(Field),
    Step(Field, i64),
    PlayCustom,
    KeepCustom,
    DismissNotice,
    TapsFlag(bool),
    CopyLink,
    /// As a file for the player to edit.
    CopyPreset,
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
    /// Remove a preset that the browser holds.
    Forget(String),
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

pub fn obey(
    mut intents: ResMut<Intents>,
    (mut sheets, mut attention, mut form): (ResMut<Sheets>, ResMut<Attention>, ResMut<Form>),
    (mut requests, mut profile, mut mods): (ResMut<Requests>, ResMut<Profile>, ResMut<Mods>),
    (mut viewport, mut hand): (ResMut<Viewport>, ResMut<Hand>),
    (mut round, choice, mut pace): (ResMut<Round>, Res<Choice>, ResMut<Pace>),
    (mut errands, mut exit, mut downloads): (MessageWriter<Errand>, MessageWriter<AppExit>, MessageWriter<Download>),
    (mut archive, mut browsing, viewer, now): (ResMut<Archive>, ResMut<Browsing>, Option<Res<Viewer>>, Res<Now>),
) {
    let tape =
        |round: &Round| viewer.as_ref().map_or_else(|| round.tape(now.get()).into(), |viewer| viewer.tape.clone());
    for intent in intents.drain(..) {
        let before = sheets.current();
        let mut focus = None;
        (sheets.rebinding, sheets.displaced, sheets.copied) = (None, None, false);
        match intent {
            Intent::Play(request) => {
                requests.push_back(request);
                sheets.trail.clear();
            }
            Intent::Show(sheet) => {
                match sheet {
                    Sheet::Custom => *form = Form::new(profile.settings.custom),
                    Sheet::Lessons => {
                        Change::LessonsOffered.make(&mut profile);
                        sheets.lessons = Lesson::all()
                            .filter_map(|lesson| lesson.map_err(|problem| profile.tell(problem)).ok())
                            .collect();
                    }
                    Sheet::Details => sheets.statistics = Some(Statistics::of(&tape(&round))),
                    Sheet::Records => {
                        *browsing = Browsing::of(&round);
                        archive.ask(Filing::Browse);
                    }
                    _ => {}
                }
                sheets.trail.push(sheet);
            }
            Intent::Back => focus = sheets.trail.pop().map(Intent::Show),
            Intent::Close | Intent::Dismiss => sheets.trail.clear(),
            Intent::Change(change) => {
                // The screen is measured as a frame begins.
                pace.next_frame();
                if let Change::Bind(control, key) = &change {
                    sheets.displaced =
                        profile.settings.control(key).filter(|other| other != control).map(|other| (*control, other));
                }
                change.make(&mut profile);
            }
            Intent::Zoom(steps) => viewport.zoom(ZOOM_STEP.powi(steps), None),
            Intent::ZoomToFit => viewport.zoom(0.0, None),
            Intent::Rebind(control) => sheets.rebinding = Some(control),
            Intent::Edit(field) => {
                form.select_all();
                errands.write_batch(hand.touches.then_some(Errand::Ask(field)));
            }
            Intent::TapsFlag(flags) => hand.taps_flag = flags,
            Intent::CopyLink => {
                let is_chosen = choice.options.resolve(&mods).is_ok_and(|setup| setup.id == round.setup.id);
                // A replay's board, or that of a preset which is gone, can only be spelled out.
                let chosen = match is_chosen && viewer.is_none() {
                    true => choice.options.clone(),
                    false => Options { board: round.is_dealt().then(|| tape(&round).board().into()), ..default() },
                };
                errands.write(Errand::Copy(link::naming(chosen, &mods, round.rules(), round.seed, round.start)));
                // Whoever has the link can look the mines up.
                round.helped |= !round.game.status().is_over();
                sheets.copied = true;
            }
            Intent::CopyPreset => {
                let Some(preset) = mods.presets.get(choice.options.preset_id()).cloned() else { continue };
                if cfg!(target_family = "wasm") {
                    let name = format!("my-{}.ron", choice.options.preset_id());
                    downloads.write(Download { name, bytes: preset.starting_point().into() });
                    continue;
                }
                let kept = mods.keep(&preset.file.name, &preset.starting_point());
                let locate = |id| profile.store.locate(&format!("{}/{id}.ron", crate::mods::PRESETS));
                let notice =
                    kept.as_ref().map_or_else(Clone::clone, |id| crate::locale::say!("mods-copied", file = locate(id)));
                profile.notices.push(notice);
                requests.extend(kept.map(|id| Request::Choose(Options::of_preset(&id))));
                sheets.trail.clear();
            }
            Intent::Errand(errand) => _ = errands.write(errand),
            Intent::Scrub => requests.push_back(Request::Transport(Transport::Settle)),
            Intent::WatchReplay => {
                requests.push_back(Request::Watch(tape(&round)));
                sheets.trail.clear();
            }
            Intent::SaveAs(extension) => {
                let tape = tape(&round);
                let name = format!("surefoot-{}-{}ms.{extension}", crate::setup::today(), tape.label.time_ms);
                match tape.write(&name) {
                    Ok(bytes) => _ = downloads.write(Download { name, bytes }),
                    Err(problem) => profile.tell(problem.within(name)),
                }
                sheets.trail.clear();
            }
            Intent::ShareDaily => {
                let line = round.setup.date().and_then(|date| profile.days.line_to_share(date));
                errands.write_batch(line.map(|line| Errand::CopyText(line.into())));
                sheets.copied = true;
            }
            Intent::File(filing) => {
                archive.ask(filing);
                sheets.trail.clear();
            }
            Intent::Browse(browse) => browsing.obey(browse),
            Intent::Step(field, by) => form.step(field, by),
            Intent::PlayCustom | Intent::KeepCustom => {
                let Ok((game, file)) = form.check() else { continue };
                profile.change(|settings| settings.custom = game);
                let mut options = Options { size: file.width.zip(file.height), mines: Some(file.mines), ..default() };
                if intent == Intent::KeepCustom {
                    match mods.keep(&file.name, &file.plain_text()) {
                        Ok(id) => options = Options::of_preset(&id),
                        Err(notice) => profile.notices.push(notice),
                    }
                }
                requests.push_back(Request::Choose(options));
                sheets.trail.clear();
            }
            Intent::DismissNotice => _ = profile.notices.pop(),
            Intent::Quit => _ = exit.write(AppExit::Success),
        }
        if sheets.current() != before {
            *attention = Attention { focused: focus, focus_shows: attention.focus_shows, ..default() };
        }
    }
}
