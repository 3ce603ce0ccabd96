//! Puts another game on the main board: a new one, a saved one, or one that a feature brings.
//!
//! A command leaves its wish in [`GameSwitch`], and the sets from `TurnSet::FindSave` to `TurnSet::Start` carry it out.

use bevy::prelude::*;

use super::{
    chosen_game::ChosenGame,
    current::{CurrentGame, GameInfo, MainBoard, MainQueue},
    preset_assets::PresetLoading,
    profile::Profile,
    states::Mode,
};
use crate::{
    board::{Board, TurnProgress},
    content::{mods::Mods, settings::Settings, setup::Setup},
    frame_order::{Turn, TurnSet},
    game_store::{Practice, Save, SaveFilter, SaveHead},
    logic::{
        message::say,
        replay::{Replay, ReplayLabel},
        rules::Clock,
    },
    notices::Notices,
    platform::clock::Now,
};

/// How far the change to another game has got. The main board's queue waits until it is `Idle` again.
#[derive(Resource, Default)]
pub enum GameSwitch {
    #[default]
    Idle,
    /// A saved game is wanted, and the store has yet to be asked.
    WantsSave(SaveFilter, IfNoSave),
    AwaitsSave(IfNoSave),
    Answered(Option<Box<Save>>, IfNoSave),
    Ready(Box<NextGame>),
}

/// What to do where no such save is to be had.
#[derive(Clone, Copy, PartialEq)]
pub enum IfNoSave {
    Deal,
    Stay,
}

/// What becomes of a game under way that another replaces.
#[derive(Clone, Copy, PartialEq)]
pub enum OldGame {
    /// It is recorded as abandoned.
    Abandon,
    /// It waits among the unfinished games.
    Save,
    /// It was saved before the store was asked for another.
    AlreadySaved,
}

pub struct NextGame {
    pub board: Board,
    pub info: GameInfo,
    pub mode: Mode,
    pub old_game: OldGame,
}

/// The player's own game, while another mode has its place.
#[derive(Resource, Default)]
pub struct SetAsideGame {
    pub id: Option<u64>,
    /// All of it, where no save has it: a game that had ended, or a puzzle without a move.
    pub unsaved: Option<(Board, GameInfo)>,
}

impl NextGame {
    pub fn new(setup: Setup, old_game: OldGame) -> Self {
        let mut board = Board::new(setup.rules.clone());
        board.seed = setup.seed.unwrap_or(board.seed);
        board.is_seed_named = setup.seed.is_some();
        board.start = setup.start;
        board.log.deal = setup.layout.as_deref().cloned();
        board.is_layout_given = setup.layout.is_some();
        board.dealing_for = setup.start.or(board.dealing_for).filter(|_| setup.layout.is_none());
        Self { board, info: GameInfo::new(setup), mode: Mode::Play, old_game }
    }

    /// A new board of the game that is chosen.
    pub fn chosen(choice: &mut ChosenGame, mods: &Mods, settings: &Settings, old_game: OldGame) -> Self {
        let setup = choice.resolve(mods, settings);
        choice.dealt = Some(setup.clone());
        let mut next = Self::new(setup, old_game);
        next.info.options = Some(choice.options.clone());
        next
    }

    /// The replay's board, before its first event.
    pub fn of_replay(replay: &Replay, mode: Mode) -> Self {
        let ReplayLabel { preset, name, theme, seed, start, .. } = replay.label.clone();
        let layout = replay.log.deal.clone().map(Into::into);
        let setup = Setup { id: preset, name, theme, rules: replay.rules.clone(), seed: Some(seed), start, layout };
        Self { mode, ..Self::new(setup, OldGame::Save) }
    }

    /// A saved game, paused where it was left.
    fn resumed(Save { id, replay, options, standing }: Save) -> Self {
        let Self { mut board, info, .. } = Self::of_replay(&replay, Mode::Play);
        board.is_paused = replay.log.has_begun();
        board.clock = Clock::stopped_at(replay.label.time_ms);
        board.log = replay.log;
        board.record_let_go();
        let mut info = GameInfo { id, options, standing, ..info };
        info.standing.practice.note(Practice::Resumed);
        Self { board, info, mode: Mode::Play, old_game: OldGame::AlreadySaved }
    }
}

impl GameSwitch {
    pub fn is_idle(&self) -> bool {
        matches!(self, Self::Idle)
    }

    pub fn start(&mut self, next: NextGame) {
        *self = Self::Ready(Box::new(next));
    }

    /// Goes on with the latest save that is `wanted`.
    pub fn find_save(&mut self, wanted: impl Fn(&SaveHead) -> bool + Send + Sync + 'static, otherwise: IfNoSave) {
        *self = Self::WantsSave(Box::new(wanted), otherwise);
    }

    /// Gives the filter of a save that is wanted. The caller must ask the store with it.
    pub fn take_filter(&mut self) -> Option<SaveFilter> {
        let &mut Self::WantsSave(_, otherwise) = self else { return None };
        match std::mem::replace(self, Self::AwaitsSave(otherwise)) {
            Self::WantsSave(filter, _) => Some(filter),
            _ => None,
        }
    }

    pub fn take_answer(&mut self, save: Option<Box<Save>>) {
        if let Self::AwaitsSave(otherwise) = *self {
            *self = Self::Answered(save, otherwise);
        }
    }

    /// In `TurnSet::StoreOldGame`, what is to become of the game on the board.
    pub fn old_game(&self) -> Option<OldGame> {
        if let Self::Ready(next) = self { Some(next.old_game) } else { None }
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<GameSwitch>()
        .init_resource::<SetAsideGame>()
        .add_systems(Turn, hold_queue.in_set(TurnSet::Hold))
        .add_systems(Turn, settle_next_game.in_set(TurnSet::Switch))
        .add_systems(Turn, (note_own_game, start_next_game).chain().in_set(TurnSet::Start));
}

/// A command may name a preset that has only just been saved, so commands wait for the presets too.
pub(super) fn hold_queue(switch: Res<GameSwitch>, presets: PresetLoading, mut queue: MainQueue) {
    queue.is_held = !switch.is_idle() || !presets.is_done();
}

fn settle_next_game(
    mut switch: ResMut<GameSwitch>,
    mut choice: ResMut<ChosenGame>,
    mods: Res<Mods>,
    profile: Res<Profile>,
    presets: PresetLoading,
    board: Option<Single<&mut Board, With<MainBoard>>>,
    now: Res<Now>,
    mut notices: ResMut<Notices>,
    mut progress: ResMut<TurnProgress>,
) {
    let (save, otherwise) = match &mut *switch {
        _ if !presets.is_done() => return,
        // Nothing has asked the store, so games are not saved.
        GameSwitch::WantsSave(_, otherwise) => (None, *otherwise),
        GameSwitch::Answered(save, otherwise) => (save.take(), *otherwise),
        _ => return,
    };
    match (save, otherwise, board) {
        (Some(save), ..) => {
            // Its preset may have come from a file that this window was not given.
            if let Some(options) = save.options.clone().filter(|options| options.resolve(&mods).is_ok()) {
                *choice = ChosenGame { options, ..default() };
            }
            switch.start(NextGame::resumed(*save));
        }
        (None, IfNoSave::Stay, Some(mut board)) => {
            board.update_clock(now.get());
            notices.tell(say!("save-in-use"));
            *switch = GameSwitch::Idle;
            progress.mark();
        }
        (None, ..) => switch.start(NextGame::chosen(&mut choice, &mods, &profile.settings, OldGame::AlreadySaved)),
    }
}

fn note_own_game(switch: Res<GameSwitch>, game: CurrentGame, mode: Res<State<Mode>>, mut own: ResMut<SetAsideGame>) {
    let GameSwitch::Ready(next) = &*switch else { return };
    if *mode == Mode::Play {
        own.id = Some(game.info.id);
        let is_fresh_puzzle = game.board.rules().puzzle.is_some() && !game.board.log.has_begun();
        own.unsaved = (game.info.is_recorded || is_fresh_puzzle).then(|| (game.board.copy(), game.info.clone()));
    }
    own.unsaved.take_if(|(_, info)| next.mode == Mode::Play || info.is_recorded && next.mode != Mode::Replay);
}

fn start_next_game(
    mut switch: ResMut<GameSwitch>,
    main: Single<Entity, With<MainBoard>>,
    mut next_mode: ResMut<NextState<Mode>>,
    mut commands: Commands,
) {
    if switch.old_game().is_some()
        && let GameSwitch::Ready(next) = std::mem::take(&mut *switch)
    {
        let NextGame { mut board, info, mode, .. } = *next;
        mode.apply_to(&mut board);
        commands.entity(*main).insert((board, info));
        NextState::set_if_neq(&mut next_mode, mode);
    }
}
