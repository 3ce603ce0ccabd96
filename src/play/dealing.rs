//! Lays the mines at the first open: at once where that is quick, and otherwise by a search off the frame.

use bevy::prelude::*;

use super::{EcsCells, Profile, Request, Requests, Round, Thinker, thinker::fits_a_frame};
use crate::{
    logic::{
        generate::Dealer,
        message::{Phrase, say},
        preset::PresetFile,
        rules::{Action, Cell, Guessing, Rules},
    },
    thinking::{Answer, Question},
};

/// Enough for nearly every no-guess Expert board to appear in the frame of its click.
const SLICES_AT_ONCE: u32 = 6;

type Found = Result<Vec<Cell>, Phrase>;

pub struct Search {
    pub start: Cell,
    /// From 0 to 1.
    pub progress: f32,
    state: State,
}

enum State {
    New,
    Asked,
    Over(Found),
}

impl Search {
    pub fn new(start: Cell) -> Self {
        Self { start, progress: 0.0, state: State::New }
    }

    pub(super) fn take(&mut self, answer: Answer) {
        match answer {
            _ if !matches!(self.state, State::Asked) => {}
            Answer::Searching(progress) => self.progress = progress,
            Answer::Found(found) => self.state = State::Over(found),
            _ => self.state = State::Over(Err(say!("no-fair-board"))),
        }
    }
}

fn deal_at_once(rules: &Rules, seed: u64, start: Cell) -> Option<Found> {
    let needs_no_search = rules.guessing != Guessing::Never && rules.walk.is_none();
    let is_quick = needs_no_search || fits_a_frame(rules);
    is_quick.then(|| Dealer::new(rules, seed, start))?.work_for(SLICES_AT_ONCE)
}

/// Whether it began: a flag keeps a cell shut, and then the first open is still to come.
pub fn begin_deal(In(start): In<Cell>, mut round: ResMut<Round>, cells: EcsCells) -> bool {
    // A walker's field is dealt at once, and is still to come only if that failed or was cancelled.
    let opens = round.rules().walk.is_some() || !round.game.targets(&cells, Action::Open(start)).is_empty();
    round.search = opens.then(|| Search::new(start));
    opens
}

/// What the search has found, if it is over. If not, the solver is at it.
fn advance(round: &mut Round, thinker: &mut Thinker) -> Option<Found> {
    let search = round.search.as_mut()?;
    let start = search.start;
    match std::mem::replace(&mut search.state, State::Asked) {
        State::New if let Some(found) = deal_at_once(round.rules(), round.seed, start) => return Some(found),
        State::New => {
            let (rules, is_named) = (PresetFile::of(round.rules()).into(), round.setup.seed.is_some());
            thinker.ask(Question::Search { rules, seed: round.seed, is_named, start }, round);
        }
        State::Asked => {}
        State::Over(found) => return Some(found),
    }
    None
}

/// Whether the search is over, with a board or without.
pub fn go_on_dealing(
    (mut round, mut cells): (ResMut<Round>, EcsCells),
    (mut thinker, mut requests, mut profile): (ResMut<Thinker>, ResMut<Requests>, ResMut<Profile>),
) -> bool {
    match (advance(&mut round, &mut thinker), requests.iter().position(Request::ends_a_deal)) {
        (None, None) => return false,
        (Some(Ok(mines)), _) => {
            round.deal(&mut cells, mines);
            return true;
        }
        (Some(Err(reason)), _) => profile.tell(reason),
        (None, Some(given_up)) => _ = requests.drain(..given_up),
    }
    requests.drop_leading_moves();
    (round.search, round.start) = (None, None);
    true
}
