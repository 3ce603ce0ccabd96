//! The packs and the lessons that a player has.

use std::{collections::BTreeMap, sync::Arc};

use super::{LESSONS, Layer, ModFile, Mods, PACKS, id_of};
use crate::{
    content::{builtin_assets, lessons::Lesson, pack::Pack},
    logic::{
        message::{Phrase, say},
        preset::PresetFile,
        problem::{Problem, excerpt, suggestion},
    },
};

/// A pack's id: its file's, less the number that puts it in order.
fn unnumbered(id: &str) -> &str {
    id.split_once('-').filter(|(number, rest)| number.parse::<u8>().is_ok() && !rest.is_empty()).map_or(id, |it| it.1)
}

impl Mods {
    /// The files of one kind outside the binary, a layer at a time. One that is just as the binary has it is left out.
    fn files_in(&self, folder: &'static str) -> [(Layer, Vec<(String, ModFile)>); 3] {
        let is_edited = |(_, file): &(String, ModFile)| {
            let built = builtin_assets::embedded(&file.path.to_string_lossy());
            built.is_none() || file.read(&self.store).ok().as_deref() != built
        };
        let opened = self.opened_courses.iter().filter(|((kind, _), _)| *kind == folder);
        let opened = opened.map(|((_, id), path)| (id.clone(), ModFile { layer: Layer::Opened, path: path.clone() }));
        [
            (
                Layer::Shipped,
                ModFile::list(Layer::Shipped, folder, &self.store).into_iter().filter(is_edited).collect(),
            ),
            (Layer::Own, ModFile::list(Layer::Own, folder, &self.store)),
            (Layer::Opened, opened.collect()),
        ]
    }

    /// A pack may extend presets, so this follows their reading.
    pub(super) fn read_courses(&mut self) {
        for (layer, files) in self.files_in(PACKS) {
            let load = |(id, file): (String, ModFile)| (id, file.load(&self.store, |bytes, _| self.parse_pack(bytes)));
            let packs: Vec<_> = files.into_iter().map(load).collect();
            self.packs.replace_layer(layer, packs);
        }
        for (layer, files) in self.files_in(LESSONS) {
            let load = |(id, file): (String, ModFile)| {
                let lesson = file.load(&self.store, |bytes, _| Lesson::parse(unnumbered(&id), bytes));
                (id, lesson)
            };
            let lessons: Vec<_> = files.into_iter().map(load).collect();
            self.lessons.replace_layer(layer, lessons);
        }
    }

    pub fn parse_pack(&self, bytes: &[u8]) -> Result<Pack, Problem> {
        Pack::parse(bytes, &|id| match (self.presets.get(id), self.presets.problem(id)) {
            (Some(preset), _) => Ok(preset.file.clone()),
            (None, Some(problem)) => Err(say!("extends-broken-at", problem = Phrase::from(problem.clone()))),
            (None, None) => Err(super::unknown_preset(id, self.presets.ids())),
        })
    }

    /// The packs inside the binary, by their files' ids. They are read when first needed, since most games need none.
    fn campaign(&self) -> &BTreeMap<String, Arc<Pack>> {
        let read = |path| Some((id_of(path)?.into(), self.parse_pack(builtin_assets::embedded(path)?).ok()?.into()));
        self.campaign.get_or_init(|| builtin_assets::embedded_in(PACKS).filter_map(read).collect())
    }

    /// Each pack with its id, and whether it is a chapter of the campaign. Those come first.
    pub fn packs(&self) -> impl Iterator<Item = (&str, &Arc<Pack>, bool)> {
        let chapters =
            self.campaign().iter().map(|(id, pack)| (unnumbered(id), self.packs.get(id).unwrap_or(pack), true));
        let own = self.packs.iter().filter(|(id, _)| !self.campaign().contains_key(*id));
        chapters.chain(own.map(|(id, pack)| (id, pack, false)))
    }

    /// A pack of the player's own wins over a chapter with its id.
    pub fn pack(&self, id: &str) -> Option<&Arc<Pack>> {
        self.packs.get(id).or_else(|| self.packs().find(|(own, ..)| *own == id).map(|(_, pack, _)| pack))
    }

    /// The puzzle with this number, from 1.
    pub fn packed_puzzle(&self, id: &str, number: usize) -> Result<&PresetFile, Problem> {
        let unknown = || say!("pack-unknown", id = excerpt(id), advice = suggestion(id, self.packs().map(|it| it.0)));
        if let Some(problem) = self.packs.problem(id).filter(|_| self.packs.get(id).is_none()) {
            return Err(problem.clone());
        }
        let pack = self.pack(id).ok_or_else(unknown)?;
        let puzzle = pack.puzzles.get(number.wrapping_sub(1));
        Ok(&puzzle.ok_or_else(|| say!("pack-no-such-puzzle", id = excerpt(id), count = pack.puzzles.len()))?.file)
    }

    /// Whether anybody who has the game has this very puzzle under this id and number.
    pub fn is_in_campaign(&self, id: &str, number: usize, key: &str) -> bool {
        let chapter = self.campaign().iter().find(|(file, _)| unnumbered(file) == id);
        chapter.and_then(|(_, pack)| pack.puzzles.get(number.wrapping_sub(1))).is_some_and(|it| it.key == key)
    }

    /// The shipped lessons and then the player's own, each in the order of their files' names.
    pub fn lessons(&self) -> Vec<Arc<Lesson>> {
        let built = ModFile::list(Layer::Embedded, LESSONS, &self.store);
        let load = |(id, file): &(String, ModFile)| {
            let built = || file.load(&self.store, |bytes, _| Lesson::parse(unnumbered(id), bytes)).ok();
            self.lessons.get(id).cloned().or_else(built)
        };
        let own = self.lessons.iter().filter(|(id, _)| !built.iter().any(|(other, _)| other == id));
        built.iter().filter_map(load).chain(own.map(|(_, lesson)| lesson.clone())).collect()
    }

    /// Adds the file of a pack or a lesson from anywhere, and returns its id.
    #[cfg(not(target_family = "wasm"))]
    pub fn open_course(&mut self, folder: &'static str, path: &std::path::Path) -> String {
        let id = super::id_of_opened(&path.to_string_lossy());
        self.opened_courses.insert((folder, id.clone()), path.into());
        self.has_stale_presets = true;
        id
    }
}
