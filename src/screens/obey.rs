//! Carries out what the controls and the keys have asked for.

use std::sync::Arc;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Attention, Change, Errand, Form, Intent, Intents, Sheet, Sheets, records::Browsing};
use crate::{
    content::{
        lessons::Lesson,
        mods::{self, Mods},
        setup::Options,
    },
    logic::{
        message::Phrase,
        replay::{Replay, Statistics},
    },
    platform::storage::Store,
    play::{Archive, Choice, Filing, Now, Pace, Profile, Request, Requests, Round, Transport, Viewer},
    view::{Hand, Viewport},
};

const ZOOM_STEP: f32 = 1.5;

/// Everything that an intent may need to know or change.
#[derive(SystemParam)]
pub(super) struct Reach<'w> {
    pub sheets: ResMut<'w, Sheets>,
    pub profile: ResMut<'w, Profile>,
    pub mods: ResMut<'w, Mods>,
    pub round: ResMut<'w, Round>,
    pub choice: Res<'w, Choice>,
    pub viewer: Option<Res<'w, Viewer>>,
    pub errands: MessageWriter<'w, Errand>,
    requests: ResMut<'w, Requests>,
    form: ResMut<'w, Form>,
    viewport: ResMut<'w, Viewport>,
    hand: ResMut<'w, Hand>,
    archive: ResMut<'w, Archive>,
    browsing: ResMut<'w, Browsing>,
    now: Res<'w, Now>,
    pace: ResMut<'w, Pace>,
    exit: MessageWriter<'w, AppExit>,
}

pub(super) fn obey_intents(mut intents: ResMut<Intents>, mut attention: ResMut<Attention>, mut reach: Reach) {
    for intent in intents.drain(..) {
        let before = reach.sheets.current();
        // Going back leads to the control that led away.
        let focused = before.filter(|_| intent == Intent::Back).map(Intent::Show);
        (reach.sheets.rebinding, reach.sheets.displaced, reach.sheets.copied) = (None, None, false);
        reach.obey(intent);
        if reach.sheets.current() != before {
            *attention = Attention { focused, focus_shows: attention.focus_shows, ..default() };
        }
    }
}

impl Reach<'_> {
    fn obey(&mut self, intent: Intent) {
        match intent {
            Intent::Play(request) => self.play(request),
            Intent::Show(sheet) => self.show(sheet),
            Intent::Back => _ = self.sheets.trail.pop(),
            Intent::Close | Intent::Dismiss => self.close(),
            Intent::Change(change) => self.change(&change),
            Intent::Zoom(steps) => self.viewport.zoom(ZOOM_STEP.powi(steps), None),
            Intent::ZoomToFit => self.viewport.zoom(0.0, None),
            Intent::Rebind(control) => self.sheets.rebinding = Some(control),
            Intent::Edit(field) => {
                self.form.select_all();
                self.errands.write_batch(self.hand.touches.then_some(Errand::Ask(field)));
            }
            Intent::Step(field, by) => self.form.step(field, by),
            Intent::PlayCustom => self.play_custom(false),
            Intent::KeepCustom => self.play_custom(true),
            Intent::DismissNotice => _ = self.profile.notices.pop(),
            Intent::TapsFlag(flags) => self.hand.taps_flag = flags,
            Intent::CopyLink => self.copy_link(),
            Intent::CopyPreset => self.copy_preset(),
            Intent::RemoveMod(key) => self.remove_mod(&key),
            Intent::PutBackMod(key) => self.move_mod(&key, mods::put_back_own_file),
            Intent::SaveAs(extension) => self.save_as(extension),
            Intent::ShareDaily => self.share_daily(),
            Intent::Errand(errand) => {
                // What is saved in that folder shows on the board, and its mistakes under it.
                if errand == Errand::OpenModsFolder {
                    self.close();
                }
                self.errands.write(errand);
            }
            Intent::Scrub => self.requests.push_back(Request::Transport(Transport::Settle)),
            Intent::WatchReplay => self.play(Request::Watch(self.replay().into())),
            Intent::File(filing) => {
                self.archive.ask(filing, &self.profile);
                self.close();
            }
            Intent::Browse(browse) => self.browsing.obey(browse),
            Intent::Quit => _ = self.exit.write(AppExit::Success),
        }
    }

    /// Of the replay or the game that is on the table.
    pub fn replay(&self) -> Arc<Replay> {
        self.viewer.as_ref().map_or_else(|| self.round.replay(self.now.get()).into(), |viewer| viewer.replay.clone())
    }

    pub fn close(&mut self) {
        self.sheets.trail.clear();
    }

    pub fn play(&mut self, request: Request) {
        self.requests.push_back(request);
        self.close();
    }

    fn show(&mut self, sheet: Sheet) {
        match sheet {
            Sheet::Custom => *self.form = Form::new(self.profile.settings.custom),
            Sheet::Lessons => {
                Change::LessonsOffered.make(&mut self.profile);
                let sound =
                    Lesson::all().filter_map(|lesson| lesson.map_err(|problem| self.profile.tell(problem)).ok());
                self.sheets.lessons = sound.collect();
            }
            Sheet::Details => self.sheets.statistics = Some(Statistics::of(&self.replay())),
            Sheet::Records => {
                *self.browsing = Browsing::of(&self.round);
                self.archive.ask(Filing::Browse, &self.profile);
            }
            Sheet::Presets => self.archive.ask(Filing::Refresh, &self.profile),
            Sheet::Mods => self.list_mods(),
            _ => {}
        }
        self.sheets.trail.push(sheet);
    }

    fn list_mods(&mut self) {
        self.sheets.own_mods = mods::own_files(&self.profile.store);
        self.sheets.removed_mods = mods::removed_files(&self.profile.store);
    }

    fn move_mod(&mut self, key: &str, move_file: fn(&Store, &str) -> Result<(), Phrase>) {
        move_file(&self.profile.store, key).unwrap_or_else(|notice| self.profile.tell(notice));
        self.mods.reload();
        self.list_mods();
    }

    /// A game of that preset which is under way waits among the unfinished ones.
    fn remove_mod(&mut self, key: &str) {
        self.move_mod(key, mods::remove_own_file);
        if self.mods.presets.get(self.choice.options.preset_id()).is_none() {
            self.requests.push_back(Request::Choose(default()));
        }
        if self.sheets.current() != Some(Sheet::Mods) {
            self.show(Sheet::Mods);
        }
    }

    fn change(&mut self, change: &Change) {
        // The screen is measured as a frame begins.
        self.pace.next_frame();
        if let Change::Bind(control, key) = change {
            let other = self.profile.settings.control(key).filter(|other| other != control);
            self.sheets.displaced = other.map(|other| (*control, other));
        }
        change.make(&mut self.profile);
    }

    fn play_custom(&mut self, is_kept: bool) {
        let Ok((game, file)) = self.form.check() else { return };
        self.profile.change(|settings| settings.custom = game);
        let mut options = Options { size: file.width.zip(file.height), mines: Some(file.mines), ..default() };
        if is_kept {
            match self.mods.keep(&file.name, &file.text()) {
                Ok(id) => options = Options::of_preset(&id),
                Err(notice) => self.profile.tell(notice),
            }
        }
        self.play(Request::Choose(options));
    }
}
