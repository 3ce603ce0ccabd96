//! Lays the mines: at the first open, and again where the rules rescue or punish a guess.

use std::time::Duration;

use bevy::{platform::time::Instant, prelude::*};

use super::{EcsCells, Now, Profile, Request, Requests, Round, Thinker};
use crate::{
    generate::Dealer,
    locale::say,
    rules::{Action, Cell, Event, Status},
    thinking::{Answer, Question},
};

/// How long a frame may search for a board. Slices need no threads, which the web lacks.
const DEALING_SLICE: Duration = Duration::from_millis(12);

/// Whether it began: a flag keeps a cell shut, and then the first open is still to come.
pub fn begin_deal(In(start): In<Cell>, mut round: ResMut<Round>, cells: EcsCells) -> bool {
    // A walker's field is dealt at once, and is still to come only if that failed or was cancelled.
    let opens = round.rules().walk.is_some() || !round.game.targets(&cells, Action::Open(start)).is_empty();
    round.dealer = opens.then(|| Dealer::new(round.rules(), round.seed, start));
    opens
}

/// Whether the search is over, with a board or without.
pub fn go_on_dealing(
    mut round: ResMut<Round>,
    mut cells: EcsCells,
    mut requests: ResMut<Requests>,
    mut profile: ResMut<Profile>,
) -> bool {
    let (Some(dealer), began) = (&mut round.dealer, Instant::now()) else { return true };
    let mut result = dealer.work();
    let given_up = requests.iter().position(Request::ends_a_deal);
    while result.is_none() && given_up.is_none() && began.elapsed() < DEALING_SLICE {
        result = dealer.work();
    }
    match (result, given_up) {
        (None, None) => return false,
        (Some(Ok(mines)), _) => {
            round.deal(&mut cells, mines);
            return true;
        }
        (Some(Err(reason)), _) => profile.notices.push(reason),
        (None, Some(at)) => _ = requests.drain(..at),
    }
    requests.drop_leading_moves();
    (round.dealer, round.start) = (None, None);
    true
}

/// Whether the move can be made now. If not, it is with the solver.
pub fn judge_guess(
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
    let ruling = match given
        .map(|ruling| Some(Answer::Ruling(ruling)))
        .or_else(|| Thinker::at_once(&question, &round, &cells))
    {
        Some(Some(Answer::Ruling(ruling))) => ruling,
        Some(_) => return true,
        None => {
            thinker.ask(question, &round);
            return false;
        }
    };
    if ruling.undecided {
        profile.tell(say!("ruling-undecided"));
    }
    if !ruling.toggled.is_empty() {
        round.game.toggle_mines(&mut cells, &ruling.toggled);
        round.record(now.get(), Event::Relaid(ruling.toggled));
    }
    true
}
