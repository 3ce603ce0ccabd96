//! The solver at the player's side: hints, the odds, the verdict on a loss, and playing by itself.

use std::{collections::VecDeque, time::Duration};

use bevy::prelude::*;

use super::{
    Dealt, EcsCells, Now, Pace, Phase, Request, Requests, Rewound, Round, Saves, Step, Thinker, TurnEnded,
    thinker::Answers,
};
use crate::{
    game_store::Practice,
    logic::{
        autoplay,
        hints::{self, Odds, Page, Verdict},
        rules::{Action, Effect, Status},
    },
    thinking::{Answer, Question},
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
    pub odds: Option<Odds>,
    has_asked_for_odds: bool,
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

    /// Until they come, a press for the next page is only counted.
    pub(super) fn ask_for_pages(&mut self, thinker: &mut Thinker, question: Question, round: &Round) {
        (self.pages, self.shown) = (Vec::new(), Some(0));
        thinker.ask(question, round);
    }

    pub fn is_thinking(&self) -> bool {
        self.shown.is_some() && self.pages.is_empty()
    }

    pub(super) fn take(&mut self, question: &Question, answer: Answer) {
        match (question, answer) {
            (_, Answer::Odds(odds)) => self.odds = Some(odds).filter(|_| self.shows_odds),
            (_, Answer::Verdict(verdict)) => self.verdict = Some(verdict),
            (_, Answer::Pages(pages)) => {
                self.shown = self.shown.zip(pages.len().checked_sub(1)).map(|(index, last)| index.min(last));
                self.pages = pages;
            }
            (_, Answer::Plan(plan)) if !plan.is_empty() => {
                self.watching.iter_mut().for_each(|(_, planned)| planned.extend(&plan));
            }
            // A walker may have no step left that is not a mine.
            (Question::Plan(_), _) => self.watching = None,
            (Question::Hint | Question::Explain(_), _) => self.shown = None,
            _ => {}
        }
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
        .add_systems(PreUpdate, follow_game.in_set(Step::Record).before(Answers));
}

pub fn give_help(
    In(help): In<Help>,
    (mut coach, mut thinker): (ResMut<Coach>, ResMut<Thinker>),
    (mut round, cells): (ResMut<Round>, EcsCells),
    mut pace: ResMut<Pace>,
) {
    match (help, coach.shown) {
        (Help::CloseHint, _) => coach.shown = None,
        (Help::Hint, Some(index)) => {
            coach.shown = Some(index + 1).filter(|&next| next < coach.pages.len() || coach.pages.is_empty());
        }
        (Help::Hint, None) => match (coach.verdict.as_ref().map(|verdict| verdict.pages.clone()), round.phase()) {
            (Some(pages), _) => coach.show(pages),
            (_, Phase::Ready) if round.game.walker().is_none() => {
                let lessons_cell = coach.backdrop.as_ref().and_then(|page| page.focus.first().copied());
                coach.show(vec![hints::before_the_first_move(
                    round.rules(),
                    lessons_cell.or(round.marked_start(&cells)),
                )]);
            }
            (_, Phase::Ready | Phase::Playing) => {
                round.make_practice(Practice::Hint);
                coach.ask_for_pages(&mut thinker, Question::Hint, &round);
            }
            _ => {}
        },
        (Help::ToggleOdds, _) => {
            (coach.shows_odds, coach.odds, coach.has_asked_for_odds) = (!coach.shows_odds, None, false)
        }
        (Help::ToggleWatching, _) => {
            coach.watching = (coach.watching.is_none() && round.takes_moves()).then(default);
            coach.shown = None;
            pace.next_frame();
        }
    }
}

/// A hint outlasts the flags that it leads the player to place, but nothing else.
pub fn drop_stale_hint(mut turns: MessageReader<TurnEnded>, mut coach: ResMut<Coach>) {
    if turns.read().filter(|turn| turn.effect != Effect::Marked).count() > 0 {
        (coach.shown, coach.odds, coach.has_asked_for_odds) = (None, None, false);
    }
}

pub(super) fn follow_game(
    (mut dealt, mut rewound): (MessageReader<Dealt>, MessageReader<Rewound>),
    mut turns: MessageReader<TurnEnded>,
    (mut coach, mut thinker): (ResMut<Coach>, ResMut<Thinker>),
    (mut round, cells): (ResMut<Round>, EcsCells),
) {
    let has_jumped = dealt.read().count() + rewound.read().count() > 0;
    if has_jumped {
        *coach = Coach { shows_odds: coach.shows_odds, ..default() };
    }
    let is_news = turns.read().count() > 0 || has_jumped;
    if is_news && round.game.status() == Status::Lost && round.game.forfeit().is_none() {
        thinker.ask(Question::Verdict, &round);
    }
    let has_begun = round.game.safe_left() < round.rules().safe_cells();
    let wants_odds = coach.shows_odds && round.game.status().takes_moves() && has_begun;
    if wants_odds && !coach.has_asked_for_odds {
        coach.has_asked_for_odds = true;
        round.make_practice(Practice::Odds);
        match Thinker::at_once(&Question::Odds, &round, &cells) {
            Some(answer) => coach.take(&Question::Odds, answer),
            None => thinker.ask(Question::Odds, &round),
        }
    }
}

fn play_by_itself(
    (mut coach, mut thinker): (ResMut<Coach>, ResMut<Thinker>),
    (mut round, cells, now): (ResMut<Round>, EcsCells, Res<Now>),
    (mut requests, saves, mut pace): (ResMut<Requests>, Res<Saves>, ResMut<Pace>),
) {
    if coach.is_watching() && !round.takes_moves() {
        coach.watching = None;
    }
    let Some((due, plan)) = &mut coach.bypass_change_detection().watching else { return };
    if !requests.is_settled() || saves.is_switching() || thinker.is_busy_with(&Question::Plan(None)) {
        return;
    }
    round.make_practice(Practice::Autoplay);
    if plan.is_empty() && !round.is_dealt() {
        plan.push_back(Action::Open(autoplay::first_move(round.rules())));
    } else if plan.is_empty() {
        return thinker.ask(Question::Plan(round.marked_start(&cells)), &round);
    }
    if now.get() >= *due {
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
