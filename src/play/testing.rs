//! A headless app for the tests. The solver and the store run on their threads, as in a window.

use std::{sync::Arc, time::Duration};

use bevy::{asset::io::AssetSourceId, ecs::system::RunSystemOnce, prelude::*, state::app::StatesPlugin};

use super::*;
use crate::{
    game_store::{History, Practice, Record},
    logic::{
        formats::{self, BoardFile},
        rules::{CellState, Cells},
    },
    platform::storage::{GameFiles, WriteQueue},
};

pub struct Headless {
    pub app: App,
    pub store: Store,
    _home: Arc<tempfile::TempDir>,
}

/// Options for rows joined by `/`.
pub fn board(rows: &str) -> Options {
    Options { board: Some(Arc::new(BoardFile::from_line(rows).unwrap())), ..default() }
}

fn without_screens(app: &mut App, launch: Launch) {
    app.register_asset_source(AssetSourceId::Default, asset_source());
    add(app.add_plugins((TaskPoolPlugin::default(), StatesPlugin, AssetPlugin::default())), launch);
}

impl Headless {
    pub fn new(options: Options) -> Self {
        Self::with(options, without_screens)
    }

    pub fn with(options: Options, build: fn(&mut App, Launch)) -> Self {
        Self::launch(Arc::new(tempfile::tempdir().unwrap()), options, build)
    }

    /// Another launch by the same player.
    pub fn relaunch(&self, options: Options) -> Self {
        Self::launch(self._home.clone(), options, without_screens)
    }

    /// A launch after this one has been killed, with no frame in which to save anything more.
    pub fn restart(&mut self, options: Options) -> Self {
        self.app = App::new();
        self.relaunch(options)
    }

    /// Asks the archive, and waits for its answer.
    pub fn file(&mut self, filing: Filing) -> &mut Self {
        self.app.world_mut().resource_scope(|world, mut archive: Mut<Archive>| archive.ask(filing, world.resource()));
        self.catch_up()
    }

    /// As the store has them, the oldest first.
    pub fn records(&mut self) -> Vec<Record> {
        let files = WriteQueue::new(GameFiles::new(&self.catch_up().store), self.store.clone());
        futures_lite::future::block_on(History::load(&files)).records
    }

    /// Why the game on the table is practice.
    pub fn practice(&self) -> Option<Practice> {
        self.get::<Round>().standing.practice.first_reason()
    }

    /// Keeps back the answers of the solver, and of the store, until it is called again.
    pub fn answer_late(&mut self, [solver, store]: [bool; 2]) -> &mut Self {
        self.app.world_mut().resource_mut::<Thinker>().solver.0.is_late = solver;
        self.app.world_mut().resource_mut::<Archive>().worker.is_late = store;
        self
    }

    /// Waits for the threads, and says whether they would wake the window.
    pub fn is_woken(&self) -> bool {
        let (archive, solver) = (self.get::<Archive>(), &self.get::<Thinker>().solver.0);
        archive.worker.has_replies() | solver.has_replies() || (archive.transfers > 0 && !archive.worker.is_late)
    }

    /// Runs the frames that the threads' answers would bring.
    pub fn catch_up(&mut self) -> &mut Self {
        while self.is_woken() {
            self.app.update();
        }
        self
    }

    fn launch(home: Arc<tempfile::TempDir>, options: Options, build: fn(&mut App, Launch)) -> Self {
        let store = Store::at(home.path().into());
        let mut app = App::new();
        app.insert_resource(Now::Fixed(Duration::ZERO));
        build(
            &mut app,
            Launch { store: store.clone(), mods: Mods::new(store.clone()), options, playlist: None, language: None },
        );
        app.finish();
        app.cleanup();
        while matches!(app.world().resource::<State<Stage>>().get(), Stage::Loading | Stage::Restoring) {
            app.update();
        }
        let mut game = Self { app, store, _home: home };
        game.wait(0);
        game
    }

    /// Makes these requests in one frame, and waits for any answers.
    pub fn request(&mut self, requests: impl IntoIterator<Item = Request>) -> &mut Self {
        self.app.world_mut().resource_mut::<Requests>().extend(requests);
        self.wait(0)
    }

    pub fn wait(&mut self, ms: u64) -> &mut Self {
        let later = self.get::<Now>().get() + Duration::from_millis(ms);
        self.app.insert_resource(Now::Fixed(later)).update();
        self.catch_up()
    }

    pub fn save_preset(&mut self, id: &str, fields: &str) -> &mut Self {
        self.store.write(&format!("presets/{id}.ron"), format!("(name: \"Trial\", {fields})")).unwrap();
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
        let read = |cells: EcsCells, round: Res<Round>| -> Vec<_> {
            let grid = round.rules().grid();
            (0..grid.span()).map(|cell| if grid.is_hole(cell) { CellState::FRESH } else { cells.get(cell) }).collect()
        };
        self.app.world_mut().run_system_once(read).unwrap()
    }

    pub fn assert_cells_follow_log(&mut self) {
        let (entities, round) = (self.cells(), self.get::<Round>());
        let (game, cells) = round.log.replay(round.rules());
        assert!(round.rules().grid().cells().all(|cell| cells.get(cell) == entities[cell as usize]));
        assert_eq!((game.status(), game.mines_left()), (round.game.status(), round.game.mines_left()));
    }

    /// The position, its rows joined by `/`.
    pub fn rows(&mut self) -> String {
        let (entities, round) = (self.cells(), self.get::<Round>());
        let mut cells = crate::logic::rules::FlatCells::new(entities.len() as u32);
        (0..).zip(entities).for_each(|(cell, state)| cells.set(cell, state));
        let text = formats::position_text(round.rules().grid(), 0, |cell| round.game.face(&cells, cell));
        text.lines().skip(1).collect::<Vec<_>>().join("/")
    }
}
