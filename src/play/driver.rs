//! Carries out the player's requests, in the order in which they were made.

use std::{collections::VecDeque, time::Duration};

use bevy::prelude::*;

use super::{
    Coach, Help, Now, Pace, Phase, Playlist, Purpose, Round, Saves, Stage, Step, Study, Transport, coach, dealing,
    moves, presets, school, table, turn, viewer,
};
use crate::{
    content::setup::Options,
    game_store::Practice,
    logic::{
        random::fresh_seed,
        rules::{Action, Cell, Forfeit, LogEvent},
    },
};

#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    Act(Action),
    /// Something for the log alone.
    Note(LogEvent),
    Undo,
    Help(Help),
    Pause(bool),
    CancelDeal,
    NewGame,
    SameBoard,
    Choose(Options),
    /// A game that is waiting.
    Resume(u64),
    Watch(Playlist),
    Transport(Transport),
    Study(Study),
    /// Back from a replay or a lesson to the chosen game.
    Leave,
}

impl Request {
    fn is_move(&self) -> bool {
        matches!(self, Self::Act(_) | Self::Note(_))
    }

    fn cell(&self) -> Option<Cell> {
        match self {
            Self::Act(action) => action.cell(),
            Self::Note(LogEvent::Pointer { at, .. }) => at.map(|spot| spot.cell),
            _ => None,
        }
    }

    /// Whether it may put another board on the table.
    fn changes_board(&self) -> bool {
        use Request::*;
        matches!(self, NewGame | SameBoard | Choose(_) | Resume(_) | Watch(_) | Study(_) | Leave)
            || *self == Transport(super::Transport::NextGame)
    }

    pub(super) fn ends_a_deal(&self) -> bool {
        self.changes_board() || *self == Self::CancelDeal
    }
}

#[derive(Resource, Default, Deref, DerefMut)]
pub struct Requests(VecDeque<Request>);

impl Requests {
    /// Whether nothing here can change the game.
    pub fn is_settled(&self) -> bool {
        self.iter().all(|request| matches!(request, Request::Note(_)))
    }

    /// Until it has, a click cannot be told which cell it is on.
    pub fn will_change_board(&self) -> bool {
        self.iter().any(Request::changes_board)
    }

    pub(super) fn drop_leading_moves(&mut self) {
        while self.pop_front_if(|request| request.is_move()).is_some() {}
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Requests>()
        .add_message::<table::Dealt>()
        .add_message::<table::Rewound>()
        .add_systems(OnEnter(Stage::Running), table::end_switch.after(presets::shelve_shipped_presets))
        .add_systems(PreUpdate, serve_requests.in_set(Step::Play));
}

fn serve_requests(world: &mut World) {
    let is_over = |world: &World| world.resource::<Round>().game.status().is_over();
    loop {
        table::end_switch(world);
        if world.resource::<Saves>().is_switching() {
            return;
        }
        // Moves wait for their board.
        if world.resource::<Round>().search.is_some()
            && !world.run_system_cached(dealing::go_on_dealing).unwrap_or(true)
        {
            return;
        }
        let (was_over, now) = (is_over(world), world.resource::<Now>().get());
        let deadline = world.resource::<Round>().deadline(now);
        if let Some(deadline) = deadline.filter(|&deadline| deadline <= now) {
            turn::take_turn(world, Action::Forfeit(Forfeit::TimeUp), deadline);
        } else if let Some(request) = world.resource_mut::<Requests>().pop_front() {
            if !serve(world, request, now) {
                return;
            }
        } else {
            return deadline.into_iter().for_each(|deadline| world.resource_mut::<Pace>().frame_at(deadline));
        }
        // The result is recorded, and its state entered, before anything can replace it.
        if is_over(world) && !was_over {
            world.resource_mut::<Requests>().drop_leading_moves();
            return world.resource_mut::<Pace>().next_frame();
        }
    }
}

/// False where the request must wait for the solver, and all that follow it.
fn serve(world: &mut World, request: Request, now: Duration) -> bool {
    let round = world.resource::<Round>();
    match request {
        _ if request.cell().is_some_and(|cell| !round.rules().grid().has(cell)) => {}
        Request::Leave if round.purpose == Purpose::Play => {}
        Request::Act(_) | Request::Undo if round.paused => {}
        Request::Act(_) if round.purpose == Purpose::Replay => {}
        Request::Pause(_) | Request::Help(Help::ToggleWatching) if round.purpose != Purpose::Play => {}
        Request::Help(Help::Hint)
            if round.purpose == Purpose::Replay
                && !world.resource::<Coach>().is_thinking()
                && world.resource::<Coach>().page().is_none() =>
        {
            viewer::obey(world, Transport::Explain)
        }
        Request::Act(Action::Open(cell) | Action::OpenOrChord(cell)) if !round.is_dealt() => {
            if world.run_system_cached_with(dealing::begin_deal, cell).unwrap_or(false) {
                world.resource_mut::<Requests>().push_front(request);
            }
        }
        // Nobody waits for the ruling on a move in a game that they are leaving.
        Request::Act(action) => {
            if !moves::make(world, action, now) {
                if world.resource::<Requests>().will_change_board() {
                    world.resource_mut::<Requests>().drop_leading_moves();
                    return true;
                }
                world.resource_mut::<Requests>().push_front(request);
                return false;
            }
        }
        Request::Note(event) if round.takes_moves() => {
            world.resource_mut::<Round>().bypass_change_detection().record(now, event)
        }
        Request::Note(_) | Request::CancelDeal => {}
        Request::Undo => undo(world, now),
        Request::Help(help) => _ = world.run_system_cached_with(coach::give_help, help),
        Request::Pause(pause) => _ = world.run_system_cached_with(set_paused, pause),
        Request::NewGame => table::new_game(world),
        Request::SameBoard => table::same_board(world),
        Request::Choose(options) => table::choose(world, options),
        Request::Resume(id) => table::resume(world, id),
        Request::Leave => viewer::leave(world),
        Request::Watch(playlist) => viewer::open(world, playlist),
        Request::Study(study) => school::obey(world, study),
        Request::Transport(transport) => viewer::obey(world, transport),
    }
    true
}

fn undo(world: &mut World, now: Duration) {
    let mut round = world.resource_mut::<Round>();
    if round.can_undo() {
        // What goes on from a game that has been filed is another game, which adds no record.
        if std::mem::take(&mut round.is_filed) {
            round.id = fresh_seed();
            round.standing.counted = true;
        }
        round.record(now, LogEvent::Undone);
        round.standing.practice.note(Practice::Undo);
        table::follow_log(world);
        world.resource_mut::<Round>().wind_clock(now);
    }
}

fn set_paused(In(pause): In<bool>, mut round: ResMut<Round>, now: Res<Now>, mut phase: ResMut<NextState<Phase>>) {
    if matches!(round.phase(), Phase::Playing | Phase::Paused) {
        round.paused = pause;
        if pause {
            round.make_practice(Practice::Paused);
        }
        round.wind_clock(now.get());
        phase.set(round.phase());
    }
}
