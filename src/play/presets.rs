//! Presets as assets, and the game that the player has chosen among them.

use std::{io, path::Path, sync::Arc};

use bevy::{
    asset::{
        AssetLoader, LoadContext,
        io::{AssetReader, AssetReaderError, AssetSourceBuilder, PathStream, Reader, VecReader},
    },
    prelude::*,
};
use bevy_asset_loader::prelude::*;

use super::{Profile, Purpose, Request, Requests, Round, Saves, Stage, Step};
use crate::{
    content::{
        builtin_assets,
        mods::{Layer, Mods, PRESETS, id_of, shipped_files},
        settings::Settings,
        setup::{Options, Setup},
    },
    logic::{
        formats,
        preset::Preset,
        problem::Problem,
        rules::{Grid, Guessing, Rules},
    },
};

/// What the player asked for. It stays while its preset is broken or gone, so that saving the file
/// brings the game back.
#[derive(Resource)]
pub struct Choice {
    pub options: Options,
    /// Why something else is being played.
    pub problem: Option<Problem>,
    /// What the options came to when they were last dealt.
    pub dealt: Option<Setup>,
}

impl Choice {
    /// The player's no-guess switch yields to options that say otherwise, or that name a board, and to a
    /// preset that shows no numbers.
    fn with_settings(&self, mods: &Mods, settings: &Settings) -> Options {
        let Options { guessing, seed, board, .. } = &self.options;
        let is_blind = mods.presets.get(self.options.preset_id()).is_some_and(|it| !it.rules.shows_numbers());
        let applies = settings.no_guessing && seed.is_none() && board.is_none() && !is_blind;
        let switched = applies.then_some(Guessing::Never);
        Options { guessing: guessing.or(switched), ..self.options.clone() }
    }

    pub fn resolve(&mut self, mods: &Mods, settings: &Settings) -> Setup {
        let chosen = self.with_settings(mods, settings).resolve(mods);
        self.problem = chosen.as_ref().err().cloned();
        let chosen = chosen.or_else(|_| self.options.resolve(mods));
        // The binary carries the default preset, so only a broken build gets to the last resort.
        chosen.or_else(|_| Options::default().resolve(mods)).unwrap_or_else(|_| Setup {
            id: String::new(),
            name: String::new(),
            theme: None,
            rules: Rules::plain(Grid::square(9, 9), 10),
            seed: None,
            start: None,
            layout: None,
        })
    }
}

/// A modder's mistake is the asset's value and not a failure, so that it cannot stop the loading.
#[derive(Asset, TypePath)]
struct PresetAsset(Result<Arc<Preset>, Problem>);

#[derive(Default, TypePath)]
struct PresetLoader;

impl AssetLoader for PresetLoader {
    type Asset = PresetAsset;
    type Settings = ();
    type Error = io::Error;

    async fn load(&self, reader: &mut dyn Reader, (): &(), context: &mut LoadContext<'_>) -> io::Result<PresetAsset> {
        let mut bytes = Vec::new();
        reader.read_to_end(&mut bytes).await?;
        let source = builtin_assets::locate(&context.path().to_string());
        Ok(PresetAsset(Preset::parse(&bytes, &source).map(Arc::new).map_err(|problem| problem.within(source))))
    }
}

#[derive(Resource)]
pub(super) struct ShippedPresets(Vec<(String, Handle<PresetAsset>)>);

impl AssetCollection for ShippedPresets {
    fn create(world: &mut World) -> Self {
        let server = world.resource::<AssetServer>();
        // A file that cannot even be opened would fail the collection, so it is only reported.
        let readable = shipped_files(PRESETS).into_iter().filter(|path| builtin_assets::read(path).is_ok());
        let load = |path: String| Some((id_of(&path)?.to_owned(), server.load(std::path::PathBuf::from(path))));
        Self(readable.filter_map(load).collect())
    }

    fn load(world: &mut World) -> Vec<UntypedHandle> {
        Self::create(world).0.into_iter().map(|(_, handle)| handle.untyped()).collect()
    }
}

/// Reads assets as [`builtin_assets::read`] does.
pub fn asset_source() -> AssetSourceBuilder {
    AssetSourceBuilder::new(|| Box::new(ShippedReader))
}

struct ShippedReader;

impl AssetReader for ShippedReader {
    async fn read<'a>(&'a self, path: &'a Path) -> Result<VecReader, AssetReaderError> {
        Ok(VecReader::new(builtin_assets::read(&path.to_string_lossy().replace('\\', "/"))?.into()))
    }

    async fn read_meta<'a>(&'a self, path: &'a Path) -> Result<VecReader, AssetReaderError> {
        Err(AssetReaderError::NotFound(path.into()))
    }

    async fn read_directory<'a>(&'a self, path: &'a Path) -> Result<Box<PathStream>, AssetReaderError> {
        Err(AssetReaderError::NotFound(path.into()))
    }

    async fn is_directory<'a>(&'a self, _: &'a Path) -> Result<bool, AssetReaderError> {
        Ok(false)
    }
}

pub fn plugin(app: &mut App) {
    app.init_asset::<PresetAsset>()
        .init_asset_loader::<PresetLoader>()
        .configure_loading_state(LoadingStateConfig::new(Stage::Loading).load_collection::<ShippedPresets>())
        .add_systems(OnEnter(Stage::Running), shelve_shipped_presets)
        .add_systems(
            PreUpdate,
            follow_edits
                .run_if(resource_changed::<Mods>.or_eager(resource_changed::<Profile>))
                .after(Step::Command)
                .before(Step::Play),
        );
}

pub(super) fn shelve_shipped_presets(world: &mut World) {
    let (ShippedPresets(handles), assets) = (world.resource(), world.resource::<Assets<PresetAsset>>());
    let loaded: Vec<_> =
        handles.iter().filter_map(|(id, handle)| Some((id.clone(), assets.get(handle)?.0.clone()))).collect();
    let unreadable = shipped_files(PRESETS).into_iter().filter_map(|path| {
        let cause = formats::unreadable(&builtin_assets::read(&path).err()?);
        Some((id_of(&path)?.to_owned(), Err(Problem::of(builtin_assets::locate(&path), cause))))
    });
    world.resource_mut::<Mods>().presets.replace_layer(Layer::Shipped, loaded.into_iter().chain(unreadable));
}

/// An untouched board is dealt again when its preset changes. Any other game is left to its end.
fn follow_edits(
    (mods, profile): (Res<Mods>, Res<Profile>),
    mut choice: ResMut<Choice>,
    round: Option<Res<Round>>,
    (mut requests, saves): (ResMut<Requests>, Res<Saves>),
) {
    let Some(round) = round else { return };
    let new = choice.resolve(&mods, &profile.settings);
    let old = choice.dealt.as_ref().unwrap_or(&round.setup);
    let changed = (&new.rules, new.title(), &new.theme) != (&old.rules, old.title(), &old.theme);
    let is_chosen = round.purpose == Purpose::Play && round.options.is_some();
    let is_untouched = round.game.is_untouched() && !round.is_under_way();
    if changed && is_chosen && is_untouched && requests.is_settled() && !saves.is_switching() {
        requests.push_back(Request::Choose(choice.options.clone()));
    }
}
