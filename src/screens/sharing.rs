//! What leaves the game: a link, a copy of a preset, a replay or a board as a file, and the daily line.

use bevy::prelude::*;

use super::{Errand, obey::Reach};
use crate::{
    locale::say,
    mods::preset_key,
    play::{Download, Request},
    setup::{Options, link, today},
};

impl Reach<'_> {
    pub(super) fn copy_link(&mut self) {
        let (round, chosen) = (&self.round, &self.choice.options);
        let is_chosen = chosen.resolve(&self.mods).is_ok_and(|setup| setup.id == round.setup.id);
        // A replay's board, or that of a preset which is gone, can only be spelled out.
        let options = match is_chosen && self.viewer.is_none() {
            true => chosen.clone(),
            false => Options { board: round.is_dealt().then(|| self.tape().board().into()), ..default() },
        };
        self.errands.write(Errand::Copy(link::naming(options, &self.mods, round.rules(), round.seed, round.start)));
        // Whoever has the link can look the mines up.
        self.round.helped |= !self.round.game.status().is_over();
        self.sheets.copied = true;
    }

    pub(super) fn copy_preset(&mut self) {
        let id = self.choice.options.preset_id();
        let Some(preset) = self.mods.presets.get(id).cloned() else { return };
        if cfg!(target_family = "wasm") {
            self.downloads.write(Download { name: format!("my-{id}.ron"), bytes: preset.starting_point().into() });
            return;
        }
        match self.mods.keep(&preset.file.name, &preset.starting_point()) {
            Ok(id) => {
                let file = self.profile.store.locate(&preset_key(&id));
                self.profile.tell(say!("mods-copied", file = file));
                self.play(Request::Choose(Options::of_preset(&id)));
            }
            Err(notice) => {
                self.profile.tell(notice);
                self.close();
            }
        }
    }

    pub(super) fn save_as(&mut self, extension: &str) {
        let tape = self.tape();
        let name = format!("surefoot-{}-{}ms.{extension}", today(), tape.label.time_ms);
        match tape.write(&name) {
            Ok(bytes) => _ = self.downloads.write(Download { name, bytes }),
            Err(problem) => self.profile.tell(problem.within(name)),
        }
        self.close();
    }

    pub(super) fn share_daily(&mut self) {
        let line = self.round.setup.date().and_then(|date| self.profile.days.line_to_share(date));
        self.errands.write_batch(line.map(|line| Errand::CopyText(line.into())));
        self.sheets.copied = true;
    }
}
