//! Puts questions to the solver, hands out the answers, and cancels the questions that nobody waits for any more.
//! No frame waits for an answer.

use std::{mem, sync::Arc};

use bevy::prelude::*;

use super::{Coach, EcsCells, Pace, Profile, Request, Requests, Round, Step, Viewer, school};
use crate::{
    logic::{
        message::say,
        replay::Replay,
        rules::{Action, Forfeit, Rules},
        solver::{self, Position, fairness::Ruling},
    },
    platform::background::Wake,
    thinking::{self, Answer, Asked, Elsewhere, Question, Ticket},
};

/// The board, and its revision where that matters.
type Stamp = (u64, Option<u64>);

struct Out {
    ticket: Ticket,
    question: Question,
    stamp: Stamp,
    _asked: Asked,
}

#[derive(Resource)]
pub struct Thinker {
    pub solver: Elsewhere,
    out: Vec<Out>,
    last_ticket: Ticket,
    /// On the move at the head of the queue.
    ruling: Option<(Stamp, Ruling)>,
}

/// Whether a board is small enough even to be looked at within a frame.
pub(super) fn fits_a_frame(rules: &Rules) -> bool {
    rules.grid().span() <= 2_500 && rules.topology.most_neighbours() <= 26
}

impl Thinker {
    pub fn new(wake: Wake) -> Self {
        Self { solver: Elsewhere::new(wake), out: Vec::new(), last_ticket: 0, ruling: None }
    }

    /// Whether a question of this kind is out.
    pub fn is_busy_with(&self, kind: &Question) -> bool {
        self.out.iter().any(|out| mem::discriminant(&out.question) == mem::discriminant(kind))
    }

    #[cfg(test)]
    pub fn is_idle(&self) -> bool {
        self.out.is_empty()
    }

    /// It takes the place of any question of its kind.
    pub fn ask(&mut self, question: Question, round: &Round) {
        let revision = Some(round.revision).filter(|_| !matches!(question, Question::Drill(..)));
        self.send(question, round.is_dealt().then(|| round.replay(default()).into()), (round.id, revision));
    }

    /// The clock may have ended the game since it came.
    pub(super) fn take_ruling(&mut self, round: &Round) -> Option<Ruling> {
        self.ruling.take().filter(|(stamp, _)| *stamp == (round.id, Some(round.revision))).map(|(_, ruling)| ruling)
    }

    pub fn review(&mut self, replay: Arc<Replay>, round: &Round) {
        self.send(Question::Review, Some(replay), (round.id, None));
    }

    /// For an answer that belongs in the very frame of a move. Nearly every position takes microseconds.
    pub fn at_once(question: &Question, round: &Round, cells: &EcsCells) -> Option<Answer> {
        let is_easy = fits_a_frame(round.rules()) && solver::is_easy(&Position::of(&round.game, cells));
        is_easy.then(|| thinking::answer(question.clone(), Some(&round.replay(default())), &drop))
    }

    fn send(&mut self, question: Question, replay: Option<Arc<Replay>>, stamp: Stamp) {
        self.out.retain(|out| mem::discriminant(&out.question) != mem::discriminant(&question));
        self.last_ticket = self.last_ticket.wrapping_add(1);
        let asked = self.solver.ask(self.last_ticket, question.clone(), replay);
        self.out.push(Out { ticket: self.last_ticket, question, stamp, _asked: asked });
    }

    /// The next answer to a question that is still out.
    fn receive(&mut self) -> Option<(Question, Stamp, Answer)> {
        loop {
            let (ticket, answer) = self.solver.receive()?;
            let Some(index) = self.out.iter().position(|out| out.ticket == ticket) else { continue };
            let Out { question, stamp, .. } = &self.out[index];
            let answered = (question.clone(), *stamp, answer);
            if !matches!(answered.2, Answer::Searching(_)) {
                self.out.remove(index);
            }
            return Some(answered);
        }
    }
}

/// Ends `Step::Record`, so that it comes after everything that asks.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Answers;

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, (cancel_unwanted, hand_out_answers).chain().in_set(Answers).in_set(Step::Record));
}

fn cancel_unwanted(
    mut thinker: ResMut<Thinker>,
    (round, coach, viewer): (Res<Round>, Res<Coach>, Option<Res<Viewer>>),
    mut pace: ResMut<Pace>,
) {
    let before = thinker.out.len();
    thinker.out.retain(|Out { question, stamp: (id, revision), .. }| {
        let is_wanted = match question {
            Question::Odds => coach.shows_odds,
            Question::Hint | Question::Explain(_) => coach.is_thinking(),
            Question::Plan(_) => coach.is_watching(),
            Question::Review => viewer.is_some(),
            Question::Search { .. } => round.search.is_some(),
            Question::Verdict | Question::Ruling(_) | Question::Blocked | Question::Drill(..) => true,
        };
        is_wanted && *id == round.id && revision.is_none_or(|revision| revision == round.revision)
    });
    // Whoever held back a question behind one of those can put it now.
    if thinker.out.len() < before {
        pace.next_frame();
    }
}

fn hand_out_answers(world: &mut World) {
    while let Some((question, stamp, answer)) = world.resource_mut::<Thinker>().receive() {
        world.resource_mut::<Pace>().next_frame();
        if answer == Answer::Failed {
            world.resource_mut::<Profile>().tell(say!("solver-failed"));
        }
        match (question, answer) {
            (Question::Ruling(_), answer) => world.resource_mut::<Thinker>().ruling = Some((stamp, answer.ruling())),
            (Question::Search { .. }, answer) => {
                if let Some(search) = &mut world.resource_mut::<Round>().search {
                    search.take(answer);
                }
            }
            (Question::Review, answer) => {
                if let Some(mut viewer) = world.get_resource_mut::<Viewer>() {
                    viewer.review = Some(if let Answer::Review(review) = answer { review } else { default() });
                }
            }
            (_, Answer::Blocked) => {
                world.resource_mut::<Requests>().push_front(Request::Act(Action::Forfeit(Forfeit::Blocked)));
            }
            (_, Answer::Drill(drill)) => school::begin_drill(world, &drill),
            (question, answer) => world.resource_mut::<Coach>().take(&question, answer),
        }
    }
}
