//! The solver at the player's side: hints, the odds, the verdict on a loss, and playing by itself.

use std::{collections::VecDeque, time::Duration};

use bevy::prelude::*;

use super::{Dealt, EcsCells, Now, Pace, Phase, Request, Requests, Rewound, Round, Step, TurnEnded};
use crate::{
    autoplay,
    hints::{self, Page, Verdict},
    rules::{Action, Effect, Face},
    solver::{self, Analysis, Position},
};

/// The time between the auto-player's moves, and how many a whole board should take at most.
const BEAT: Duration = Duration::from_millis(90);
const MOST_BEATS: u32 = 500;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Help {
    /// One step further.
    Hint,
    CloseHint,
    ToggleOdds,
    ToggleWatching,
}

#[derive(Resource, Default)]
pub struct Coach {
    pages: Vec<Page>,
    shown: Option<usize>,
    pub shows_odds: bool,
    /// Present while the odds show.
    pub odds: Option<Analysis>,
    pub verdict: Option<Verdict>,
    /// What a lesson points at, while no page shows.
    pub backdrop: Option<Page>,
    /// When the auto-player moves next, and what it has planned.
    watching: Option<(Duration, VecDeque<Action>)>,
}

impl Coach {
    /// The page that is showing, its index, and how many there are.
    pub fn page(&self) -> Option<(&Page, usize, usize)> {
        self.shown.and_then(|index| Some((self.pages.get(index)?, index, self.pages.len())))
    }

    /// Opens on the first of these pages.
    pub fn show(&mut self, pages: Vec<Page>) {
        (self.shown, self.pages) = ((!pages.is_empty()).then_some(0), pages);
    }

    /// What to light on the board.
    pub fn lit(&self) -> Option<&Page> {
        self.page()
            .map(|(page, ..)| page)
            .or(self.verdict.as_ref().and_then(|verdict| verdict.pages.first()))
            .or(self.backdrop.as_ref())
    }

    pub fn is_watching(&self) -> bool {
        self.watching.is_some()
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Coach>()
        .add_systems(PreUpdate, play_by_itself.in_set(Step::Command))
        .add_systems(PreUpdate, follow_game.in_set(Step::Record))
        .add_systems(OnEnter(Phase::Lost), judge_loss);
}

pub fn give_help(
    In(help): In<Help>,
    mut coach: ResMut<Coach>,
    mut round: ResMut<Round>,
    cells: EcsCells,
    mut pace: ResMut<Pace>,
) {
    match help {
        Help::CloseHint => coach.shown = None,
        Help::Hint if coach.shown.is_some() => {
            coach.shown = coach.shown.map(|index| index + 1).filter(|&next| next < coach.pages.len())
        }
        Help::Hint => {
            coach.pages = match (&coach.verdict, round.phase()) {
                (Some(verdict), _) => verdict.pages.clone(),
                (_, Phase::Ready) if round.game.walker().is_none() => {
                    vec![hints::before_the_first_move(round.rules(), round.marked_start(&cells))]
                }
                (_, Phase::Ready | Phase::Playing) => {
                    round.helped = true;
                    hints::hint(round.rules(), &Position::of(&round.game, &cells))
                }
                _ => return,
            };
            coach.shown = Some(0);
        }
        Help::ToggleOdds => coach.shows_odds ^= true,
        Help::ToggleWatching => {
            coach.watching = (coach.watching.is_none() && round.takes_moves()).then(default);
            coach.shown = None;
            pace.next_frame();
        }
    }
}

/// A hint outlasts the flags that it leads the player to place, but nothing else.
pub fn drop_stale_hint(mut turns: MessageReader<TurnEnded>, mut coach: ResMut<Coach>) {
    if turns.read().filter(|turn| turn.effect != Effect::Marked).count() > 0 {
        (coach.shown, coach.odds) = (None, None);
    }
}

pub(super) fn follow_game(
    mut dealt: MessageReader<Dealt>,
    mut rewound: MessageReader<Rewound>,
    mut coach: ResMut<Coach>,
    mut round: ResMut<Round>,
    cells: EcsCells,
) {
    if dealt.read().count() + rewound.read().count() > 0 {
        *coach = Coach { shows_odds: coach.shows_odds, ..default() };
    }
    let wants_odds =
        coach.shows_odds && round.game.status().takes_moves() && round.game.safe_left() < round.rules().safe_cells();
    if wants_odds != coach.odds.is_some() {
        coach.odds = wants_odds.then(|| solver::analyse(&Position::of(&round.game, &cells)).ok()).flatten();
        round.helped |= wants_odds;
    }
}

fn judge_loss(round: Res<Round>, mut coach: ResMut<Coach>) {
    if round.game.forfeit().is_some() {
        coach.shown = None;
        return;
    }
    let mut log = round.log.clone();
    log.push(0, crate::rules::Event::Undone);
    let (before, cells) = log.replay(round.rules());
    let hits = round.game.exploded().get(before.exploded().len()..).unwrap_or_default();
    (coach.verdict, coach.shown) = (hints::verdict(&Position::of(&before, &cells), hits), None);
}

fn play_by_itself(
    mut coach: ResMut<Coach>,
    (mut round, cells, now): (ResMut<Round>, EcsCells, Res<Now>),
    (mut requests, mut pace): (ResMut<Requests>, ResMut<Pace>),
) {
    if coach.is_watching() && !round.takes_moves() {
        coach.watching = None;
    }
    let Some((due, plan)) = &mut coach.bypass_change_detection().watching else { return };
    if now.get() >= *due && requests.is_settled() {
        round.helped = true;
        if plan.is_empty() {
            *plan = plan_moves(&round, &cells);
            // A walker may have no step left that is not a mine.
            requests.extend(plan.is_empty().then_some(Request::Help(Help::ToggleWatching)));
        }
        // A flood or the player may have done some of the plan already.
        let is_left = |action: &Action| {
            round.game.walker().is_some()
                || matches!(action, Action::Flag(_))
                || !round.game.targets(&cells, *action).is_empty()
        };
        let moves = std::iter::from_fn(|| plan.pop_front()).filter(is_left);
        requests.extend(moves.take(round.rules().grid().span().div_ceil(MOST_BEATS) as usize).map(Request::Act));
        *due = now.get() + BEAT;
    }
    pace.frame_at(*due);
}

fn plan_moves(round: &Round, cells: &EcsCells) -> VecDeque<Action> {
    let position = Position::of(&round.game, cells);
    let Ok(analysis) = solver::analyse(&position) else { return default() };
    let is_flagged = |cell: &u32| position.faces[*cell as usize] == Face::Flag;
    let may_flag = round.rules().marks != Some(crate::rules::Marks::Nothing);
    let mut plan: VecDeque<_> =
        analysis.mines(&position).filter(|cell| may_flag && !is_flagged(cell)).map(Action::Flag).collect();
    let mut opens: Vec<_> = round.marked_start(cells).into_iter().chain(analysis.safe(&position)).collect();
    if opens.is_empty() || round.game.walker().is_some() {
        opens = Vec::from_iter(autoplay::next_move(round.rules(), &position, &analysis));
    }
    for cell in opens {
        plan.extend(is_flagged(&cell).then_some(Action::Flag(cell)));
        plan.extend(autoplay::moves_to(&round.game, cells, cell));
    }
    plan
}
