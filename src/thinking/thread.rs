//! On a desktop, a thread answers.

use std::{
    panic::{self, AssertUnwindSafe},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
};

use super::{Answer, Question, Ticket, answer};
use crate::{
    logic::{replay::Replay, work},
    platform::background::{Wake, Worker},
};

pub struct Job {
    ticket: Ticket,
    question: Question,
    replay: Option<Arc<Replay>>,
    is_cancelled: Arc<AtomicBool>,
}

pub struct Elsewhere(pub Worker<Job, (Ticket, Answer)>);

/// A question that is out. Dropping it stops the work on it.
pub struct Asked(Arc<AtomicBool>);

impl Drop for Asked {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

impl Elsewhere {
    pub fn new(wake: Wake) -> Self {
        Self(Worker::start(wake, |jobs, replies| async move {
            while let Some(Job { ticket, question, replay, is_cancelled }) = jobs.next().await {
                let reply = |answer| replies.send((ticket, answer));
                let think = || answer(question, replay.as_deref(), &reply);
                let think = || work::cancellable(move || is_cancelled.load(Ordering::Relaxed), think);
                panic::catch_unwind(AssertUnwindSafe(think)).unwrap_or(Some(Answer::Failed)).map(reply);
            }
        }))
    }

    pub fn ask(&self, ticket: Ticket, question: Question, replay: Option<Arc<Replay>>) -> Asked {
        let is_cancelled = Arc::<AtomicBool>::default();
        self.0.send(Job { ticket, question, replay, is_cancelled: is_cancelled.clone() });
        Asked(is_cancelled)
    }

    pub fn receive(&self) -> Option<(Ticket, Answer)> {
        self.0.receive()
    }
}
