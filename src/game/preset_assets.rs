//! Presets as assets. They load with everything else, and load again whenever `Mods` says that they may have changed.

use std::{
    collections::{HashMap, hash_map::Entry},
    io,
    path::Path,
    pin::Pin,
    sync::Arc,
    task,
};

use bevy::{
    asset::{
        AssetLoader, AssetPath, LoadContext,
        io::{
            AssetReader, AssetReaderError, AssetSourceBuilder, AssetSourceId, PathStream, Reader,
            ReaderNotSeekableError, SeekableReader, VecReader,
        },
    },
    ecs::system::SystemParam,
    prelude::*,
    tasks::futures_lite::AsyncRead,
};
use bevy_asset_loader::prelude::*;

use super::states::AppState;
use crate::{
    content::mods::{Layer, ModFile, Mods},
    frame_order::FrameSet,
    logic::{preset::ReadPreset, problem::Problem},
    platform::{redraw::RedrawRequests, storage::Store},
};

/// The asset source of each layer of presets. The default source has the shipped fonts and pictures too.
const SOURCES: [(Layer, Option<&str>); 3] =
    [(Layer::Shipped, None), (Layer::Own, Some("player")), (Layer::Opened, Some("opened"))];

/// A modder's mistake is the asset's value and not a failure, so that it cannot stop the loading.
#[derive(Asset, TypePath)]
pub struct PresetAsset(Result<Arc<ReadPreset>, Problem>);

#[derive(TypePath)]
struct PresetLoader(Store);

impl AssetLoader for PresetLoader {
    type Asset = PresetAsset;
    type Settings = ();
    type Error = io::Error;

    async fn load(&self, reader: &mut dyn Reader, (): &(), context: &mut LoadContext<'_>) -> io::Result<PresetAsset> {
        let (source, mut bytes) = (context.path().source().as_str(), Vec::new());
        let (layer, _) = SOURCES.into_iter().find(|(_, name)| *name == source).ok_or(io::ErrorKind::NotFound)?;
        let read = reader.read_to_end(&mut bytes).await.map(|_| bytes);
        Ok(PresetAsset(ModFile { layer, path: context.path().path().into() }.parse(&self.0, read, ReadPreset::parse)))
    }
}

/// Reads the files of one layer, under the limits and checks that the commands apply.
#[derive(Clone)]
struct LayerReader(Layer, Store);

impl AssetReader for LayerReader {
    async fn read<'a>(&'a self, path: &'a Path) -> Result<Box<dyn Reader>, AssetReaderError> {
        Ok(match (ModFile { layer: self.0, path: path.into() }).read(&self.1) {
            Ok(bytes) => Box::new(VecReader::new(bytes)),
            Err(error) => Box::new(FailedRead(Some(error))),
        })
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

/// Hands an error on to the asset's loader, which decides whether it is a failure.
struct FailedRead(Option<io::Error>);

impl AsyncRead for FailedRead {
    fn poll_read(mut self: Pin<&mut Self>, _: &mut task::Context, _: &mut [u8]) -> task::Poll<io::Result<usize>> {
        task::Poll::Ready(self.0.take().map_or(Ok(0), Err))
    }
}

impl Reader for FailedRead {
    fn seekable(&mut self) -> Result<&mut dyn SeekableReader, ReaderNotSeekableError> {
        Err(ReaderNotSeekableError)
    }
}

/// Must be called before Bevy's `AssetPlugin` is added.
pub fn add_asset_sources(app: &mut App, store: &Store) {
    for (layer, name) in SOURCES {
        let reader = LayerReader(layer, store.clone());
        app.register_asset_source(AssetSourceId::new(name), AssetSourceBuilder::new(move || Box::new(reader.clone())));
    }
}

#[derive(Resource, Default)]
pub struct PresetAssets {
    /// Each file that has ever been loaded. The handles are kept, so that the server has something to reload.
    handles: HashMap<ModFile, Handle<PresetAsset>>,
    /// The files that are being loaded, each with its preset's id.
    loading: Option<Vec<(String, ModFile)>>,
}

impl PresetAssets {
    fn load_all(&mut self, mods: &Mods, server: &AssetServer) {
        for (_, file) in self.loading.insert(mods.preset_files()) {
            let source = SOURCES.into_iter().find(|(layer, _)| *layer == file.layer).and_then(|(_, name)| name);
            let path = AssetPath::from_path_buf(file.path.clone()).with_source(AssetSourceId::new(source));
            match self.handles.entry(file.clone()) {
                Entry::Occupied(_) => server.reload(path),
                Entry::Vacant(entry) => _ = entry.insert(server.load(path)),
            }
        }
    }
}

impl AssetCollection for PresetAssets {
    fn load(world: &mut World) -> Vec<UntypedHandle> {
        world.resource_mut::<Mods>().has_stale_presets = false;
        Self::create(world).handles.into_values().map(Handle::untyped).collect()
    }

    /// The server gives the handles that `load` got, and reads nothing twice.
    fn create(world: &mut World) -> Self {
        let mut presets = Self::default();
        presets.load_all(world.resource(), world.resource());
        presets
    }
}

/// Tells whether the presets in `Mods` are those that are in their files.
#[derive(SystemParam)]
pub struct PresetLoading<'w> {
    mods: Res<'w, Mods>,
    assets: Option<Res<'w, PresetAssets>>,
}

impl PresetLoading<'_> {
    pub fn is_done(&self) -> bool {
        !self.mods.has_stale_presets && self.assets.as_ref().is_some_and(|assets| assets.loading.is_none())
    }
}

pub fn plugin(app: &mut App) {
    let loader = PresetLoader(app.world().resource::<Store>().clone());
    let is_running = in_state(AppState::Running);
    app.init_asset::<PresetAsset>()
        .register_asset_loader(loader)
        .configure_loading_state(LoadingStateConfig::new(AppState::Loading).load_collection::<PresetAssets>())
        .add_systems(OnEnter(AppState::Running), take_loaded_presets)
        .add_systems(PreUpdate, take_loaded_presets.run_if(is_running.clone()).in_set(FrameSet::Receive))
        .add_systems(PreUpdate, reload_stale_presets.run_if(is_running).in_set(FrameSet::Respond));
}

/// One reload follows another, so that an old reading of a file never arrives after a new one.
fn reload_stale_presets(
    mut mods: ResMut<Mods>,
    mut presets: ResMut<PresetAssets>,
    server: Res<AssetServer>,
    mut redraw: ResMut<RedrawRequests>,
) {
    if mods.has_stale_presets && presets.loading.is_none() {
        mods.has_stale_presets = false;
        presets.load_all(&mods, &server);
    }
    // The asset server cannot wake the window.
    if presets.loading.is_some() {
        redraw.next_frame();
    }
}

/// Once every file has loaded, moves the presets into `Mods`. An asset is thus present only when it is new.
pub fn take_loaded_presets(
    mut presets: ResMut<PresetAssets>,
    mut assets: ResMut<Assets<PresetAsset>>,
    server: Res<AssetServer>,
    mut mods: ResMut<Mods>,
) {
    let PresetAssets { handles, loading } = &mut *presets;
    let has_come = |(_, file): &(String, ModFile)| {
        assets.contains(&handles[file]) || server.load_state(&handles[file]).is_failed()
    };
    let Some(files) = loading.take_if(|files| files.iter().all(has_come)) else { return };
    let loaded = files.into_iter().filter_map(|(id, file)| Some((id, assets.remove(&handles[&file])?.0, file.layer)));
    mods.replace_presets(loaded.collect());
}
