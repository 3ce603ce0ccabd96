//! The whole game with no window and no renderer, for the tests. The solver and the store run on their threads.

mod devices;

use std::{sync::Arc, time::Duration};

use bevy::{
    ecs::system::RunSystemOnce,
    prelude::*,
    render::{RenderPlugin, settings::WgpuSettings},
    ui::UiStack,
    winit::WinitPlugin,
};

use super::{add_game, engine};
use crate::{
    board::{Board, CellReader, MoveQueue, Phase, Queued},
    commands::{Intent, Submit},
    content::{mods::Mods, settings::Settings, setup::Options},
    game::{
        AppState, CurrentGame, GameInfo, GameRefItem, GameStoreClient, GameSwitch, Launch, MainBoard, Mode, Profile,
        WatchReplay, add_asset_sources,
    },
    game_store::{History, Practice, Record, StoreCommand},
    logic::{
        formats,
        replay::Replay,
        rules::{Action, Cell, CellState, Cells, FlatCells, Guessing},
    },
    platform::{
        clock::Now,
        messages::{FilesOpened, OpenedFile, PlatformRequest},
        redraw::RedrawRequests,
        storage::{GameFiles, Store, WriteQueue},
    },
    solver_jobs::SolverQueue,
    ui::Dialog,
};

/// Three rows with two mines, which no single click clears.
pub const FIELD: &str = "..../.*../...*";

pub struct Player {
    pub app: App,
    pub store: Store,
    pub window: Entity,
    main: Entity,
    home: Arc<tempfile::TempDir>,
}

/// The options for a board on which logic alone needs no guess.
pub fn no_guess(size: (u64, u64), mines: u64) -> Options {
    Options { size: Some(size), mines: Some(mines), guessing: Some(Guessing::Never), ..default() }
}

impl Player {
    pub fn new(options: Options) -> Self {
        Self::launch(Arc::new(tempfile::tempdir().unwrap()), options, |_| {})
    }

    pub fn extended(extend: fn(&mut App)) -> Self {
        Self::launch(Arc::new(tempfile::tempdir().unwrap()), default(), extend)
    }

    /// Another launch by the same player.
    pub fn relaunch(&self, options: Options) -> Self {
        Self::launch(self.home.clone(), options, |_| {})
    }

    /// A launch after this one has been killed, with no frame in which to save anything more.
    pub fn restart(&mut self, options: Options) -> Self {
        self.app = App::new();
        self.relaunch(options)
    }

    fn launch(home: Arc<tempfile::TempDir>, options: Options, extend: fn(&mut App)) -> Self {
        let (store, mut app) = (Store::at(home.path().into()), App::new());
        let no_renderer =
            RenderPlugin { render_creation: WgpuSettings { backends: None, ..default() }.into(), ..default() };
        add_asset_sources(&mut app, &store);
        app.insert_resource(Now::Fixed(Duration::ZERO))
            .add_plugins(engine::plugins(default(), no_renderer).disable::<WinitPlugin>());
        add_game(&mut app, store.clone(), Mods::without_presets(store.clone()), Launch { options, ..default() });
        extend(&mut app);
        app.finish();
        app.cleanup();
        while *app.world().resource::<State<AppState>>() == AppState::Loading {
            app.update();
        }
        let world = app.world_mut();
        let window = world.query_filtered::<Entity, With<Window>>().single(world).unwrap();
        let main = world.query_filtered::<Entity, With<MainBoard>>().single(world).unwrap();
        let mut player = Self { app, store, window, main, home };
        player.settle();
        player
    }
}

// Time and frames.
impl Player {
    /// Waits for the threads, and says whether they, or presets that are loading, would wake the window.
    fn is_woken(&self) -> bool {
        let store = self.get::<GameStoreClient>();
        let is_loading = self.main::<MoveQueue>().is_held && self.get::<GameSwitch>().is_idle();
        store.worker.has_replies() | self.get::<SolverQueue>().worker.0.has_replies()
            || (store.transfers > 0 && !store.worker.is_late)
            || (is_loading && *self.get::<State<AppState>>() == AppState::Running)
    }

    /// All that was asked before this frame is answered in it, however slow the threads are.
    pub fn frame(&mut self) -> &mut Self {
        self.is_woken();
        self.app.update();
        self
    }

    /// Runs frames for as long as the game asks for the next at once, with time standing still.
    pub fn settle(&mut self) -> &mut Self {
        for _ in 0..40 {
            if self.frame().get::<RedrawRequests>().due != Some(Duration::ZERO) && !self.is_woken() {
                break;
            }
        }
        self
    }

    /// Moves the clock on, with no frame.
    pub fn pass(&mut self, ms: u64) -> &mut Self {
        let later = self.get::<Now>().get() + Duration::from_millis(ms);
        self.app.insert_resource(Now::Fixed(later));
        self
    }

    /// Moves the clock on, and runs a frame and those that the threads' answers would bring.
    pub fn wait(&mut self, ms: u64) -> &mut Self {
        self.pass(ms).app.update();
        while self.is_woken() {
            self.app.update();
        }
        self
    }

    /// Keeps back the answers of the solver, and of the store, until it is called again.
    pub fn answer_late(&mut self, [solver, store]: [bool; 2]) -> &mut Self {
        self.app.world_mut().resource_mut::<SolverQueue>().worker.0.is_late = solver;
        self.app.world_mut().resource_mut::<GameStoreClient>().worker.is_late = store;
        self
    }
}

// Acting on the game without a device.
impl Player {
    /// Queues a move or a command for the next frame.
    pub fn queue(&mut self, queued: impl Into<Queued>) -> &mut Self {
        self.app.world_mut().get_mut::<MoveQueue>(self.main).unwrap().push(queued);
        self
    }

    /// Queues it, and waits for what follows.
    pub fn request(&mut self, queued: impl Into<Queued>) -> &mut Self {
        self.queue(queued).wait(0)
    }

    /// Asks for it as a control would.
    pub fn submit(&mut self, intent: impl Into<Intent>) -> &mut Self {
        self.app.world_mut().trigger(Submit(intent.into()));
        self.app.world_mut().flush();
        self.settle()
    }

    /// Queues the opening of every safe cell.
    pub fn queue_win(&mut self) -> &mut Self {
        self.cells_where(false).into_iter().for_each(|cell| _ = self.queue(Action::Open(cell)));
        self
    }

    pub fn win(&mut self) -> &mut Self {
        assert_eq!(self.queue_win().wait(0).phase(), Phase::Won);
        self
    }

    pub fn watch_own_game(&mut self) -> &mut Self {
        let replay = self.main::<GameInfo>().watched.clone().unwrap_or_else(|| self.replay().into());
        self.submit(WatchReplay::one(replay))
    }

    pub fn ask_store(&mut self, command: StoreCommand) -> &mut Self {
        self.get::<GameStoreClient>().send(command);
        self.wait(0)
    }

    pub fn change_settings(&mut self, change: impl Fn(&mut Settings)) -> &mut Self {
        let mut profile = self.app.world_mut().resource_mut::<Profile>();
        profile.change(&mut default(), change);
        profile.use_language();
        self.settle()
    }

    pub fn paste(&mut self, text: &str) -> &mut Self {
        self.app.world_mut().write_message(FilesOpened(vec![Ok(OpenedFile::Pasted(text.into()))]));
        self.frame().settle()
    }

    /// Presses a control, and gives what that copies.
    pub fn copy_with(&mut self, label: &str) -> String {
        let (intent, world) = (self.labelled(label), self.app.world_mut());
        world.resource_mut::<Messages<PlatformRequest>>().clear();
        world.trigger(Submit(intent));
        world.flush();
        match world.resource_mut::<Messages<PlatformRequest>>().drain().next() {
            Some(PlatformRequest::CopyText(text)) => text,
            other => panic!("{label} asked for {other:?}"),
        }
    }

    pub fn save_preset(&mut self, id: &str, fields: &str) -> &mut Self {
        self.save_mod(&format!("presets/{id}.ron"), &format!("(name: \"Trial\", {fields})"))
    }

    pub fn save_mod(&mut self, key: &str, text: &str) -> &mut Self {
        self.store.write(key, text).unwrap();
        self.app.world_mut().resource_mut::<Mods>().reload();
        self.wait(0)
    }
}

// Looking at the game.
impl Player {
    pub fn get<R: Resource>(&self) -> &R {
        self.app.world().resource()
    }

    /// A component of the main board.
    pub fn main<C: Component>(&self) -> &C {
        self.app.world().get(self.main).unwrap()
    }

    pub fn board(&self) -> &Board {
        self.main()
    }

    pub fn phase(&self) -> Phase {
        *self.get::<State<Phase>>().get()
    }

    pub fn mode(&self) -> Mode {
        *self.get::<State<Mode>>().get()
    }

    pub fn dialog(&self) -> Dialog {
        *self.get::<State<Dialog>>().get()
    }

    pub fn ms(&self) -> u64 {
        self.board().clock.ms(self.get::<Now>().get())
    }

    /// Why the game on the board is practice.
    pub fn practice(&self) -> Option<Practice> {
        self.main::<GameInfo>().standing.practice.first_reason()
    }

    pub fn replay(&self) -> Replay {
        GameRefItem { entity: self.main, board: self.board(), info: self.main() }.replay(self.get::<Now>().get())
    }

    /// As the store has them, the oldest first.
    pub fn records(&mut self) -> Vec<Record> {
        let files = WriteQueue::new(GameFiles::new(&self.wait(0).store), self.store.clone());
        futures_lite::future::block_on(History::load(&files)).records
    }

    /// How many games wait beside the one on the board.
    pub fn games_waiting(&mut self) -> usize {
        let own = self.ask_store(StoreCommand::Refresh).main::<GameInfo>().id;
        self.get::<GameStoreClient>().unfinished.iter().filter(|it| it.id != own).count()
    }

    fn flat_cells(&mut self) -> FlatCells {
        self.app
            .world_mut()
            .run_system_once(|game: CurrentGame, cells: CellReader| cells.snapshot(game.entity, game.board).cells)
            .unwrap()
    }

    /// By index.
    pub fn cells(&mut self) -> Vec<CellState> {
        let cells = self.flat_cells();
        (0..self.board().grid().span()).map(|cell| cells.get(cell)).collect()
    }

    /// The cells that have a mine, or with `false` those that have none.
    pub fn cells_where(&mut self, mine: bool) -> Vec<Cell> {
        (0..).zip(self.cells()).filter(|(_, state)| state.mine == mine).map(|(cell, _)| cell).collect()
    }

    pub fn assert_cells_follow_log(&mut self) {
        let (entities, board) = (self.flat_cells(), self.board());
        let (game, cells) = board.wanted_state();
        assert!(board.grid().cells().all(|cell| cells.get(cell) == entities.get(cell)));
        assert_eq!((game.status(), game.mines_left()), (board.game.status(), board.mines_left()));
        assert_eq!(self.phase(), board.phase());
    }

    /// The position, its rows joined by `/`.
    pub fn rows(&mut self) -> String {
        let (cells, board) = (self.flat_cells(), self.board());
        let text = formats::position_text(board.rules(), &[], |cell| board.game.face(&cells, cell));
        text.lines().skip(1).collect::<Vec<_>>().join("/")
    }

    /// Every piece of text on the screen, in reading order.
    pub fn words(&mut self) -> String {
        let world = self.app.world();
        world
            .resource::<UiStack>()
            .uinodes
            .iter()
            .filter_map(|&node| Some(format!("{}\n", world.get::<Text>(node)?.0)))
            .collect()
    }
}
