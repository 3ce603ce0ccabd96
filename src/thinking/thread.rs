//! On a desktop, a thread answers.

use std::sync::Arc;

use super::{Answer, Mind, Question};
use crate::{
    background::{Wake, Worker},
    replay::Tape,
};

pub struct Elsewhere(Worker<(Question, Option<Arc<Tape>>), Answer>);

impl Elsewhere {
    pub fn new(wake: Wake) -> Self {
        let mut mind = Mind::default();
        Self(Worker::start(wake, move |(question, tape), reply| reply(mind.answer(question, tape))))
    }

    pub fn ask(&self, question: Question, tape: Option<Arc<Tape>>) {
        self.0.send((question, tape));
    }

    /// In the order of the questions.
    pub fn receive(&self) -> Option<Answer> {
        self.0.receive()
    }
}
