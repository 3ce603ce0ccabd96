//! What a move passes through on its way to a turn: the assists, a lesson, and rules that rescue or punish.

use std::time::Duration;

use bevy::prelude::*;

use super::{EcsCells, Now, Profile, Request, Requests, Round, Thinker, school, turn};
use crate::{
    content::settings::Assist,
    game_store::Practice,
    logic::{
        message::say,
        rules::{Action, Cells, Forfeit, LogEvent, Mark, Marks, Status},
    },
    thinking::{Answer, Question},
};

/// False where the move must wait for the solver.
pub(super) fn make(world: &mut World, action: Action, now: Duration) -> bool {
    if world.run_system_cached_with(assist, action).unwrap_or(false)
        || world.run_system_cached_with(school::refuse, action).unwrap_or(false)
    {
        return true;
    }
    if !world.run_system_cached_with(judge_guess, action).unwrap_or(true) {
        return false;
    }
    turn::take_turn(world, action, now);
    if world.run_system_cached(is_proven_blocked).unwrap_or(false) {
        turn::take_turn(world, Action::Forfeit(Forfeit::Blocked), now);
    }
    true
}

/// Whether the move was a chord that has become flags instead. Playing with any assist is practice.
fn assist(
    In(action): In<Action>,
    mut round: ResMut<Round>,
    cells: EcsCells,
    profile: Res<Profile>,
    mut requests: ResMut<Requests>,
) -> bool {
    let assists = &profile.settings.assists;
    if !assists.is_empty() {
        round.make_practice(Practice::Assist);
    }
    let (Action::Chord(cell) | Action::OpenOrChord(cell)) = action else { return false };
    let (rules, around) = (round.rules(), round.game.surroundings(&cells, cell));
    let may_flag = assists.contains(&Assist::FlagAll) && rules.marks != Some(Marks::Nothing) && rules.walk.is_none();
    let needs_all = may_flag && around.is_some_and(|it| it.flags + it.unflagged == it.count);
    let unflagged = rules
        .topology
        .around(cell)
        .filter(|&it| needs_all && cells.get(it).covered && cells.get(it).mark != Mark::Flag);
    unflagged.for_each(|cell| requests.push_front(Request::Act(Action::Flag(cell))));
    needs_all
}

/// Where that is too much work to know at once, the answer forfeits the game when it comes.
fn is_proven_blocked(round: Res<Round>, cells: EcsCells, mut thinker: ResMut<Thinker>) -> bool {
    let walk = round.rules().walk.as_ref().filter(|_| round.game.status() == Status::Playing);
    if walk.is_none_or(|walk| walk.has_route(|cell| cells.get(cell).mine)) {
        return false;
    }
    let answer = Thinker::at_once(&Question::Blocked, &round, &cells);
    if answer.is_none() {
        thinker.ask(Question::Blocked, &round);
    }
    answer == Some(Answer::Blocked)
}

/// Whether the move can be made now. If not, it is with the solver.
fn judge_guess(
    In(action): In<Action>,
    (mut round, mut cells, now): (ResMut<Round>, EcsCells, Res<Now>),
    (mut thinker, mut profile): (ResMut<Thinker>, ResMut<Profile>),
) -> bool {
    let (question, given) = (Question::Ruling(action), thinker.take_ruling(&round));
    let is_given_start =
        round.game.status() == Status::Ready && round.setup.layout.is_some() && round.rules().walk.is_none();
    if !round.rules().guessing.moves_mines() || is_given_start || round.game.targets(&cells, action).is_empty() {
        return true;
    }
    if thinker.is_busy_with(&question) {
        return false;
    }
    let Some(ruling) = given.or_else(|| Thinker::at_once(&question, &round, &cells).map(Answer::ruling)) else {
        thinker.ask(question, &round);
        return false;
    };
    if ruling.undecided {
        profile.tell(say!("ruling-undecided"));
    }
    if !ruling.toggled.is_empty() {
        round.game.toggle_mines(&mut cells, &ruling.toggled);
        round.record(now.get(), LogEvent::Relaid(ruling.toggled.into()));
    }
    true
}
