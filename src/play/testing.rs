//! A headless app for the tests.

use std::{sync::Arc, time::Duration};

use bevy::{asset::io::AssetSourceId, ecs::system::RunSystemOnce, prelude::*, state::app::StatesPlugin};

use super::*;
use crate::{
    formats::{self, Board},
    rules::{CellState, Cells},
};

pub struct Headless {
    pub app: App,
    pub store: Store,
    _home: Arc<tempfile::TempDir>,
}

/// Options for rows joined by `/`.
pub fn board(rows: &str) -> Options {
    Options { board: Some(Arc::new(Board::parse(&rows.replace('/', "\n")).unwrap())), ..default() }
}

impl Headless {
    pub fn new(options: Options) -> Self {
        Self::with(options, |_| {})
    }

    pub fn with(options: Options, extend: impl FnOnce(&mut App)) -> Self {
        Self::launch(Arc::new(tempfile::tempdir().unwrap()), options, extend)
    }

    /// Another launch by the same player.
    pub fn relaunch(&self, options: Options) -> Self {
        Self::launch(self._home.clone(), options, |_| {})
    }

    fn launch(home: Arc<tempfile::TempDir>, options: Options, extend: impl FnOnce(&mut App)) -> Self {
        let store = Store::at(home.path().into());
        let mut app = App::new();
        app.register_asset_source(AssetSourceId::Default, asset_source())
            .add_plugins((TaskPoolPlugin::default(), StatesPlugin, AssetPlugin::default()))
            .insert_resource(Now::Fixed(Duration::ZERO));
        add(&mut app, Launch { store: store.clone(), library: Library::new(store.clone()), options });
        extend(&mut app);
        app.finish();
        while *app.world().resource::<State<Stage>>() == Stage::Loading {
            app.update();
        }
        app.update();
        Self { app, store, _home: home }
    }

    /// Makes these requests in one frame.
    pub fn request(&mut self, requests: impl IntoIterator<Item = Request>) -> &mut Self {
        self.app.world_mut().resource_mut::<Requests>().extend(requests);
        self.app.update();
        self
    }

    pub fn wait(&mut self, ms: u64) -> &mut Self {
        let later = self.get::<Now>().get() + Duration::from_millis(ms);
        self.app.insert_resource(Now::Fixed(later)).update();
        self
    }

    pub fn save_preset(&mut self, id: &str, fields: &str) -> &mut Self {
        self.store.write(&format!("presets/{id}.ron"), &format!("(name: \"Trial\", {fields})")).unwrap();
        self.app.world_mut().resource_mut::<Mods>().reload();
        self.wait(0)
    }

    pub fn get<R: Resource>(&self) -> &R {
        self.app.world().resource()
    }

    pub fn phase(&self) -> Phase {
        *self.get::<State<Phase>>().get()
    }

    pub fn ms(&self) -> u64 {
        self.get::<Round>().clock.ms(self.get::<Now>().get())
    }

    /// By index.
    pub fn cells(&mut self) -> Vec<CellState> {
        let read = |cells: EcsCells, round: Res<Round>| {
            let grid = round.rules().grid();
            (0..grid.span()).map(|cell| if grid.is_hole(cell) { CellState::FRESH } else { cells.get(cell) }).collect()
        };
        self.app.world_mut().run_system_once(read).unwrap()
    }

    /// The position, its rows joined by `/`.
    pub fn rows(&mut self) -> String {
        let (cells, round) = (self.cells(), self.get::<Round>());
        let text =
            formats::position_text(round.rules().grid(), 0, |cell| cells[cell as usize].face(round.game.status()));
        text.lines().skip(1).collect::<Vec<_>>().join("/")
    }
}
