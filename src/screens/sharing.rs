//! What leaves the game: a link, a copy of a preset, a replay or a board as a file, and the daily line.

use super::{Errand, obey::Reach};
use crate::{
    content::{
        mods::{Layer, preset_key},
        setup::{Options, link},
    },
    logic::{
        message::say,
        preset::{PresetFile, copy_name},
    },
    platform::calendar::today,
    play::{Purpose, Request},
};

impl Reach<'_> {
    pub(super) fn copy_link(&mut self) {
        let round = &self.round;
        let game = link::Game {
            chosen: round.options.as_ref(),
            preset: &round.setup.id,
            rules: round.rules(),
            seed: round.seed,
            start: round.start_to_share(),
            board: round.is_dealt().then(|| self.replay().board()),
        };
        let Some(options) = link::naming(&game, &self.mods) else {
            self.profile.tell(say!("link-impossible"));
            return self.close();
        };
        self.errands.write(Errand::Copy(options));
        if self.round.purpose == Purpose::Play {
            self.round.share();
        }
        self.sheets.copied = true;
    }

    /// Of the game on the table. A preset of the player's own needs no second copy.
    pub(super) fn copy_preset(&mut self) {
        let setup = &self.round.setup;
        let is_played =
            self.round.options.as_ref().is_some_and(|it| it.names_same_game(&Options::of_preset(&setup.id)));
        let preset =
            self.mods.presets.versions(&setup.id).next().filter(|(_, it)| is_played || it.rules == setup.rules);
        let (name, text) = match preset.map(|(layer, preset)| (layer, preset.clone())) {
            Some((Layer::Own | Layer::Opened, preset)) if cfg!(target_family = "wasm") => {
                let name = format!("{}.ron", setup.id);
                return self.profile.download(&name, preset.text.as_bytes());
            }
            Some((Layer::Own | Layer::Opened, preset)) => {
                self.profile.tell(say!("mods-own-already", file = &preset.source));
                return self.close();
            }
            Some((_, preset)) => (preset.file.name.clone(), preset.starting_point()),
            None => {
                let grid = setup.rules.grid();
                let name = format!("{}×{}", grid.width, grid.height);
                (name.clone(), PresetFile { name: copy_name(&name), ..PresetFile::of(&setup.rules) }.text())
            }
        };
        if cfg!(target_family = "wasm") {
            return self.profile.download(&format!("{}.ron", self.mods.free_id(&name)), text.as_bytes());
        }
        match self.mods.keep(&name, &text) {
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
        let replay = self.replay();
        let name = format!("surefoot-{}-{}ms.{extension}", today(), replay.label.time_ms);
        match replay.write(&name) {
            Ok(bytes) => self.profile.download(&name, &bytes),
            Err(problem) => self.profile.tell(problem.within(name)),
        }
        self.close();
    }

    pub(super) fn share_daily(&mut self) {
        let line = self.round.date().and_then(|date| self.profile.days.line_to_share(date));
        self.errands.write_batch(line.map(|line| Errand::CopyText(line.into())));
        self.sheets.copied = true;
    }
}
