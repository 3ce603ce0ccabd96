//! All the presets, themes, packs and lessons that a player has.

mod catalog;
mod courses;
mod extended;
mod mod_file;
mod own_files;
mod theme;
mod theme_media;

use std::{
    collections::BTreeMap,
    io,
    path::{Path, PathBuf},
    sync::{Arc, OnceLock},
};

use self::{catalog::Catalog, extended::ReadFile};
#[cfg(not(target_family = "wasm"))]
use crate::platform::desktop::folder_of;
use crate::{
    content::{builtin_assets, lessons::Lesson, pack::Pack},
    logic::{
        formats,
        message::{Phrase, say},
        preset::{Preset, ReadPreset},
        problem::{Problem, excerpt, suggestion},
    },
    platform::storage::Store,
};

pub use self::{
    catalog::Layer,
    mod_file::ModFile,
    own_files::{add_own_file, own_files, put_back_own_file, remove_own_file, removed_files},
    theme::{Colors, Rgb, Sprites, Style, Theme, ThemeFile},
    theme_media::Media,
};

pub const PRESETS: &str = "presets";
pub const THEMES: &str = "themes";
pub const PACKS: &str = "packs";
pub const LESSONS: &str = "lessons";
/// The folders of a player's own mods.
const FOLDERS: [&str; 4] = [PRESETS, THEMES, PACKS, LESSONS];

/// The shipped groups, in the order in which they are shown.
const GROUPS: [&str; 8] = ["classic", "no-guess", "variants", "ancestors", "numbers", "laws", "tiles", "mixes"];

#[cfg_attr(feature = "window", derive(bevy::prelude::Resource))]
pub struct Mods {
    pub presets: Catalog<Preset>,
    pub themes: Catalog<ThemeFile>,
    /// Only those that are not as the binary has them.
    packs: Catalog<Pack>,
    lessons: Catalog<Lesson>,
    campaign: OnceLock<BTreeMap<String, Arc<Pack>>>,
    store: Store,
    opened: BTreeMap<String, PathBuf>,
    /// By their folder and their id.
    opened_courses: BTreeMap<(&'static str, String), PathBuf>,
    /// A preset's file may have changed since the presets were read. The window then has its asset server read them
    /// again, and a command calls [`read_presets`](Self::read_presets).
    pub has_stale_presets: bool,
}

/// A mod's id: its file's name less `.ron`, or less the `.ron.txt` that Notepad makes. Editors' hidden drafts have
/// none.
pub fn id_of(path: &str) -> Option<&str> {
    let name = path.rsplit(['/', '\\']).next().filter(|name| formats::extension(name) == "ron")?;
    let stem = &name[..name.to_ascii_lowercase().rfind(".ron")?];
    (!stem.is_empty() && !stem.starts_with(['.', '~'])).then_some(stem)
}

/// The id of a mod that was opened by name, whatever its extension.
pub fn id_of_opened(name: &str) -> String {
    id_of(name).map_or_else(|| Path::new(name).file_stem().unwrap_or_default().to_string_lossy().into(), Into::into)
}

pub fn preset_key(id: &str) -> String {
    format!("{PRESETS}/{id}.ron")
}

/// For an id that no preset has.
pub fn unknown_preset<'a>(id: &str, known: impl IntoIterator<Item = &'a str>) -> Phrase {
    say!("preset-unknown", id = excerpt(id), advice = suggestion(id, known))
}

#[cfg(not(target_family = "wasm"))]
fn read_theme(folder: &Store, path: &Path) -> Result<ThemeFile, Problem> {
    formats::parse_file(path, |source, bytes| ThemeFile::parse(bytes, source, &|name| folder.read_within(".", name)))
}

impl Mods {
    /// With every preset and theme read.
    pub fn new(store: Store) -> Self {
        let mut mods = Self::without_presets(store);
        mods.read_presets(|_| true);
        mods
    }

    /// With only the themes read.
    pub fn without_presets(store: Store) -> Self {
        let mut mods = Self {
            presets: Catalog::default(),
            themes: Catalog::default(),
            packs: Catalog::default(),
            lessons: Catalog::default(),
            campaign: OnceLock::new(),
            store,
            opened: BTreeMap::new(),
            opened_courses: BTreeMap::new(),
            has_stale_presets: true,
        };
        mods.read_themes(Layer::Embedded);
        mods.reload();
        mods
    }

    /// Reads the themes again, and marks the presets as stale.
    pub fn reload(&mut self) {
        self.read_themes(Layer::Shipped);
        self.read_themes(Layer::Own);
        self.has_stale_presets = true;
    }

    /// Every preset's file outside the binary, with its id.
    pub fn preset_files(&self) -> Vec<(String, ModFile)> {
        let listed =
            [Layer::Shipped, Layer::Own].into_iter().flat_map(|layer| ModFile::list(layer, PRESETS, &self.store));
        let opened =
            self.opened.iter().map(|(id, path)| (id.clone(), ModFile { layer: Layer::Opened, path: path.clone() }));
        listed.chain(opened).collect()
    }

    /// Reads the presets with the `wanted` ids, in place of all that were read before. Where one of them extends
    /// another, all are read.
    pub fn read_presets(&mut self, wanted: impl Fn(&str) -> bool) {
        let mut read = self.read_files(&wanted);
        if read.iter().any(|(_, file, _)| matches!(file.as_deref(), Ok(ReadPreset::Extending(..)))) {
            read.extend(self.read_files(&|id| !wanted(id)));
        }
        self.replace_presets(read);
        self.has_stale_presets = false;
    }

    fn read_files(&self, wanted: &dyn Fn(&str) -> bool) -> Vec<ReadFile> {
        let files = self.preset_files().into_iter().filter(|(id, _)| wanted(id));
        files.map(|(id, file)| (id, file.load(&self.store, ReadPreset::parse), file.layer)).collect()
    }

    /// Takes what was read from the [`preset_files`](Self::preset_files). Behind a shipped one that has been edited or
    /// broken goes its copy from inside the binary.
    pub fn replace_presets(&mut self, mut read: Vec<ReadFile>) {
        let needs_copy = |(id, file): &(String, ModFile)| {
            let is_as_built =
                |read: &ReadPreset| file.read(&self.store).is_ok_and(|bytes| bytes == read.text().as_bytes());
            read.iter().any(|(other, read, layer)| {
                *layer == Layer::Shipped && other == id && !read.as_deref().is_ok_and(is_as_built)
            })
        };
        let copies: Vec<_> =
            ModFile::list(Layer::Embedded, PRESETS, &self.store).into_iter().filter(needs_copy).collect();
        read.extend(copies.into_iter().map(|(id, file)| (id, file.load(&self.store, ReadPreset::parse), file.layer)));
        let presets = extended::resolve_all(&read);
        for layer in [Layer::Embedded, Layer::Shipped, Layer::Own, Layer::Opened] {
            let of_layer = read.iter().zip(&presets).filter(|(file, _)| file.2 == layer);
            self.presets.replace_layer(layer, of_layer.map(|(file, preset)| (file.0.clone(), preset.clone())));
        }
        self.read_courses();
    }

    /// A preset that is not among the player's, laid over the one of theirs that it extends, if any.
    pub fn parse_preset(&self, bytes: &[u8], source: &str) -> Result<Arc<Preset>, Problem> {
        let (id, draft) = match ReadPreset::parse(bytes, source)? {
            ReadPreset::Whole(preset) => return Ok(preset),
            ReadPreset::Extending(id, draft) => (id, draft),
        };
        // A file that has the id which it extends replaces the shipped preset, and means that.
        let is_base = |(layer, _): &(Layer, _)| id_of(source) != Some(&id) || *layer <= Layer::Shipped;
        match self.presets.versions(&id).find(is_base) {
            Some((_, base)) => draft.over(&base.file).map(Arc::new),
            None if let Some(problem) = self.presets.problem(&id) => {
                Err(draft.blame_base(say!("extends-broken-at", problem = Phrase::from(problem.clone()))))
            }
            None => Err(draft.blame_base(unknown_preset(&id, self.presets.ids()))),
        }
    }

    /// Adds a preset's file from anywhere, with any that it extends beside it, and returns its id.
    #[cfg(not(target_family = "wasm"))]
    pub fn open(&mut self, path: &Path) -> String {
        let id = id_of_opened(&path.to_string_lossy());
        self.opened.extend(extended::bases_beside(path));
        self.opened.insert(id.clone(), path.into());
        self.has_stale_presets = true;
        id
    }

    /// Saves a file among the player's presets, under an id that is still free.
    pub fn save_new(&mut self, name: &str, text: &str) -> Result<String, Phrase> {
        let id = self.free_id(name);
        self.save(PRESETS, &id, text).map(|()| id)
    }

    /// Writes the player's mod `id` into one of their folders, in place of any that they have.
    pub fn save(&mut self, folder: &str, id: &str, text: &str) -> Result<(), Phrase> {
        let key = format!("{folder}/{id}.ron");
        self.has_stale_presets = true;
        self.store.write(&key, text).map_err(|error| self.store.unwritable(&key, &error))
    }

    /// Keeps a theme unless it has a mistake, and gives any complaint of the store's.
    #[cfg(target_family = "wasm")]
    pub fn save_theme(&mut self, id: &str, text: &str) -> Result<Option<Phrase>, Problem> {
        let key = format!("{THEMES}/{id}.ron");
        let file = ThemeFile::parse(text.as_bytes(), &key, &|name| builtin_assets::read_within(THEMES, name))?;
        self.themes.replace_layer(Layer::Opened, [(id.to_owned(), Ok(Arc::new(file)))]);
        let resolved = Theme::resolve(&self.themes, id);
        self.themes.replace_layer(Layer::Opened, []);
        let written = resolved.map(|_| self.store.write(&key, text))?;
        self.read_themes(Layer::Own);
        Ok(written.err().map(|error| self.store.unwritable(&key, &error)))
    }

    pub fn free_id(&self, name: &str) -> String {
        let name = name.to_lowercase();
        let words: Vec<_> = name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
        let stem: String = format!("my-{}", words.join("-").trim_start_matches("my-")).chars().take(40).collect();
        let mut ids = std::iter::once(stem.clone()).chain((2..).map(|number| format!("{stem}-{number}")));
        ids.find(|id| self.presets.get(id).is_none() && !self.store.contains(&preset_key(id))).unwrap_or_default()
    }

    /// The files and folders whose changes call for a [`reload`](Self::reload).
    #[cfg(not(target_family = "wasm"))]
    pub fn sources(&self) -> Vec<PathBuf> {
        let stores = [Some(&self.store), crate::platform::desktop::asset_folder::folder()].into_iter().flatten();
        let folders = stores.flat_map(|store| FOLDERS.map(|folder| store.path(folder)));
        folders.chain(self.opened.values().chain(self.opened_courses.values()).cloned()).collect()
    }

    /// The presets under their headings, in the order in which they are shown.
    pub fn groups(&self) -> Vec<(String, Vec<(&str, &Arc<Preset>)>)> {
        let mut groups = BTreeMap::<_, Vec<_>>::new();
        for (id, preset) in self.presets.iter() {
            let usual = self.presets.versions(id).find_map(|(_, version)| version.file.group.as_deref());
            let rank = GROUPS.iter().position(|known| usual.is_some_and(|group| known.eq_ignore_ascii_case(group)));
            let heading = match (rank, usual) {
                (Some(0), _) => say!("group-classic").into(),
                (Some(1), _) => say!("group-no-guess").into(),
                (Some(2), _) => say!("group-variants").into(),
                (Some(3), _) => say!("group-ancestors").into(),
                (Some(4), _) => say!("group-numbers").into(),
                (Some(5), _) => say!("group-laws").into(),
                (Some(6), _) => say!("group-tiles").into(),
                (Some(_), _) => say!("group-mixes").into(),
                (None, Some(group)) => group.to_owned(),
                (None, None) => say!("group-own").into(),
            };
            groups.entry((rank.unwrap_or(GROUPS.len()), usual.is_none(), heading)).or_default().push((id, preset));
        }
        let order =
            |id: &str| self.presets.versions(id).find_map(|(_, version)| version.file.order).unwrap_or(f32::MAX);
        for presets in groups.values_mut() {
            presets.sort_by(|a, b| order(a.0).total_cmp(&order(b.0)));
        }
        groups.into_iter().map(|((.., heading), presets)| (heading, presets)).collect()
    }

    pub fn theme(&self, id: &str) -> Option<Theme> {
        Theme::resolve(&self.themes, id).ok()
    }

    pub fn check_theme_of(&self, preset: &Preset) -> Result<(), Problem> {
        let Some(id) = preset.file.theme.as_ref().filter(|id| self.themes.get(id).is_none()) else { return Ok(()) };
        Err(preset.blame("theme", say!("theme-unknown", id = excerpt(id), advice = suggestion(id, self.themes.ids()))))
    }

    /// Adds the themes of some other folder, in place of any that were borrowed before.
    #[cfg(not(target_family = "wasm"))]
    pub fn borrow_themes(&mut self, folder: &Path) {
        let store = Store::at(folder.into());
        let load =
            |key: String| Some((id_of(&key)?.to_owned(), read_theme(&store, &folder.join(&key[2..])).map(Arc::new)));
        self.themes.replace_layer(Layer::Opened, store.list(".").into_iter().filter_map(load).collect::<Vec<_>>());
    }

    /// Where the preset at `path` extends another, adds those of its bases that lie beside it, in place of any that
    /// were opened before.
    #[cfg(not(target_family = "wasm"))]
    pub fn borrow_bases_of(&mut self, path: &Path) {
        let bases = extended::bases_beside(path);
        if bases != self.opened {
            self.opened = bases;
            self.presets = Catalog::default();
            self.read_presets(|_| true);
        }
    }

    /// Checks a theme anywhere, with those beside it to extend, and gives its name.
    #[cfg(not(target_family = "wasm"))]
    pub fn check_theme(&mut self, path: &Path) -> Result<String, Problem> {
        let folder = folder_of(path);
        let file = read_theme(&Store::at(folder.into()), path)?;
        self.borrow_themes(folder);
        id_of(&path.to_string_lossy())
            .map_or(Ok(()), |id| Theme::resolve(&self.themes, id).map(drop))
            .map(|()| file.name)
    }

    pub fn problems(&self) -> Vec<Problem> {
        let unresolved = self.themes.ids().filter_map(|id| Theme::resolve(&self.themes, id).err());
        let of_courses = self.packs.problems().chain(self.lessons.problems());
        let mut problems: Vec<_> =
            self.presets.problems().chain(self.themes.problems()).chain(of_courses).cloned().collect();
        for problem in unresolved.chain(self.presets.iter().filter_map(|(_, preset)| self.check_theme_of(preset).err()))
        {
            if !problems.contains(&problem) {
                problems.push(problem);
            }
        }
        problems
    }

    fn read_themes(&mut self, layer: Layer) {
        let folder = |name: &str| match layer {
            Layer::Shipped => builtin_assets::read_within(THEMES, name),
            Layer::Own => self.store.read_within(THEMES, name),
            Layer::Embedded | Layer::Opened => Err(io::ErrorKind::NotFound.into()),
        };
        let parse = |bytes: &[u8], source: &str| ThemeFile::parse(bytes, source, &folder);
        let files = ModFile::list(layer, THEMES, &self.store).into_iter();
        self.themes.replace_layer(layer, files.map(|(id, file)| (id, file.load(&self.store, parse))));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_broken_file_keeps_its_last_good_version_until_it_is_deleted() {
        let home = tempfile::tempdir().unwrap();
        let store = Store::at(home.path().into());
        let mut mods = Mods::new(store.clone());
        let mut mines_after = |text: Option<&str>| {
            match text {
                Some(text) => store.write("presets/expert.ron", text).unwrap(),
                None => std::fs::remove_file(store.path("presets/expert.ron")).unwrap(),
            }
            mods.read_presets(|_| true);
            (mods.presets.get("expert").unwrap().rules.mines, mods.problems().len())
        };
        assert_eq!(mines_after(Some("(name: ")), (99, 1));
        assert_eq!(mines_after(Some("(name: \"E\", width: 7, height: 5, mines: 6)")), (6, 0));
        assert_eq!(mines_after(Some("(name: ")), (6, 1));
        assert_eq!(mines_after(None), (99, 0));
    }

    #[test]
    fn an_opened_preset_finds_its_base_beside_it_and_brings_no_other() {
        let [home, folder] = [(); 2].map(|()| tempfile::tempdir().unwrap());
        let (mut mods, beside) = (Mods::new(Store::at(home.path().into())), Store::at(folder.path().into()));
        beside.write("kid.ron", "(name: \"K\", extends: \"base\", mines: 3)").unwrap();
        for id in ["base", "expert"] {
            beside.write(&format!("{id}.ron"), "(name: \"B\", width: 3, height: 3, mines: 1)").unwrap();
        }
        mods.open(&beside.path("kid.ron"));
        mods.read_presets(|_| true);
        assert_eq!(["kid", "expert"].map(|id| mods.presets.get(id).unwrap().rules.grid().span()), [9, 480]);
    }

    #[test]
    fn keeping_a_game_never_replaces_another_or_leaves_the_folder() {
        let home = tempfile::tempdir().unwrap();
        let mut mods = Mods::new(Store::at(home.path().into()));
        let file = crate::logic::preset::PresetFile::plain("../Big One".into(), 4, 3, 2);
        assert_eq!([(); 2].map(|()| mods.save_new(&file.name, &file.text()).unwrap()), ["my-big-one", "my-big-one-2"]);
        mods.read_presets(|_| true);
        assert_eq!(mods.groups().last().unwrap().1.len(), 2);
    }

    #[test]
    fn a_copy_of_any_shipped_preset_has_its_rules_and_is_the_players_own() {
        let home = tempfile::tempdir().unwrap();
        let mods = Mods::new(Store::at(home.path().into()));
        for (_, preset) in mods.presets.iter() {
            let copy = Arc::unwrap_or_clone(mods.parse_preset(preset.starting_point().as_bytes(), "").unwrap());
            assert_eq!(
                Preset::parse(crate::logic::preset::PresetFile::of(&preset.rules).text().as_bytes(), "").unwrap().rules,
                preset.rules
            );
            assert_eq!(
                (copy.rules, copy.file.group, copy.file.name),
                (preset.rules.clone(), None, format!("My {}", preset.file.name))
            );
        }
    }

    #[test]
    fn the_modding_guides_examples_load() {
        let home = tempfile::tempdir().unwrap();
        let store = Store::at(home.path().into());
        let guide = concat!(include_str!("../../../docs/modding.md"), include_str!("../../../docs/rules.md"));
        let examples: Vec<_> = guide.split("```ron\n").skip(1).map(|rest| rest.split_once("```").unwrap().0).collect();
        assert!(examples.len() >= 3);
        for (number, example) in examples.iter().enumerate() {
            let folder = if example.contains("colors:") { THEMES } else { PRESETS };
            store.write(&format!("{folder}/example-{number}.ron"), example).unwrap();
        }
        let mods = Mods::new(store);
        assert_eq!(mods.problems(), []);
        let loaded = mods.presets.ids().chain(mods.themes.ids()).filter(|id| id.starts_with("example-"));
        assert_eq!(loaded.count(), examples.len());
    }
}
