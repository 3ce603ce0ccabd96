//! Puts questions to the solver, and hands out the answers that are still wanted. No frame waits for one.

use std::{collections::VecDeque, mem, sync::Arc};

use bevy::prelude::*;

use super::{Coach, EcsCells, Pace, Request, Requests, Round, Step, Viewer, school};
use crate::{
    background::Wake,
    replay::Tape,
    rules::{Action, Forfeit},
    solver::{self, Position, fairness::Ruling},
    thinking::{Answer, Elsewhere, Mind, Question},
};

/// A larger board is not even looked at within a frame.
pub(super) const LARGEST_EASY: u32 = 2_500;

/// The game, and its revision where that matters.
type Stamp = (u64, Option<u64>);

enum Seat {
    Elsewhere(Elsewhere),
    /// Without a window there is no frame to keep, and questions are answered as they are put.
    Here(Box<Mind>, VecDeque<Answer>),
}

#[derive(Resource)]
pub struct Thinker {
    seat: Seat,
    asked: VecDeque<(Question, Stamp)>,
    /// On the move at the head of the queue.
    ruling: Option<(Stamp, Ruling)>,
}

impl Thinker {
    pub fn new(wake: Option<Wake>) -> Self {
        let seat = wake.map_or_else(|| Seat::Here(default(), default()), |wake| Seat::Elsewhere(Elsewhere::new(wake)));
        Self { seat, asked: default(), ruling: None }
    }

    /// Whether a question of this kind is out, if only a stale one.
    pub fn is_busy_with(&self, kind: &Question) -> bool {
        self.asked.iter().any(|(asked, _)| mem::discriminant(asked) == mem::discriminant(kind))
    }

    pub fn ask(&mut self, question: Question, round: &Round) {
        let revision = Some(round.revision).filter(|_| !matches!(question, Question::Drill(..)));
        self.send(question, round.is_dealt().then(|| round.tape(default()).into()), (round.id, revision));
    }

    /// The clock may have ended the game since it came.
    pub(super) fn take_ruling(&mut self, round: &Round) -> Option<Ruling> {
        self.ruling.take().filter(|(stamp, _)| *stamp == (round.id, Some(round.revision))).map(|(_, ruling)| ruling)
    }

    pub fn review(&mut self, tape: Arc<Tape>, round: &Round) {
        self.send(Question::Review, Some(tape), (round.id, None));
    }

    /// For an answer that belongs in the very frame of a move. Nearly every position takes microseconds.
    pub fn at_once(question: &Question, round: &Round, cells: &EcsCells) -> Option<Answer> {
        let is_easy = round.rules().grid().span() <= LARGEST_EASY && solver::is_easy(&Position::of(&round.game, cells));
        is_easy.then(|| Mind::default().answer(question.clone(), Some(round.tape(default()).into())))
    }

    fn send(&mut self, question: Question, tape: Option<Arc<Tape>>, stamp: Stamp) {
        self.asked.push_back((question.clone(), stamp));
        match &mut self.seat {
            Seat::Elsewhere(elsewhere) => elsewhere.ask(question, tape),
            Seat::Here(mind, answers) => answers.push_back(mind.answer(question, tape)),
        }
    }

    fn receive(&mut self) -> Option<((Question, Stamp), Answer)> {
        let answer = match &mut self.seat {
            Seat::Elsewhere(elsewhere) => elsewhere.receive(),
            Seat::Here(_, answers) => answers.pop_front(),
        }?;
        Some((self.asked.pop_front()?, answer))
    }
}

/// Ends `Step::Record`, so that it comes after everything that asks.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Answers;

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, hand_out_answers.in_set(Answers).in_set(Step::Record));
}

fn hand_out_answers(world: &mut World) {
    while let Some(((question, (id, revision)), answer)) = world.resource_mut::<Thinker>().receive() {
        // Whoever held back a question behind this one can put it now.
        world.resource_mut::<Pace>().next_frame();
        let round = world.resource::<Round>();
        if round.id != id || revision.is_some_and(|revision| revision != round.revision) {
            continue;
        }
        match (question, answer) {
            (Question::Ruling(_), answer) => {
                world.resource_mut::<Thinker>().ruling = Some(((id, revision), answer.ruling()));
            }
            (Question::Search(..) | Question::SearchOn, answer) => {
                if let Some(search) = &mut world.resource_mut::<Round>().search {
                    search.take(answer);
                }
            }
            (_, Answer::Blocked) => {
                world.resource_mut::<Requests>().push_front(Request::Act(Action::Forfeit(Forfeit::Blocked)));
            }
            (_, Answer::Review(review)) => {
                if let Some(mut viewer) = world.get_resource_mut::<Viewer>() {
                    viewer.review = Some(review);
                }
            }
            (_, Answer::Drill(drill)) => school::begin_drill(world, &drill),
            (question, answer) => world.resource_mut::<Coach>().take(&question, answer),
        }
    }
}
