//! On a desktop, a thread answers.

use std::sync::{Arc, Mutex, mpsc};

use super::{Answer, Question, answer};
use crate::{replay::Tape, storage::Wake};

pub struct Elsewhere {
    questions: mpsc::Sender<(Question, Option<Arc<Tape>>)>,
    answers: Mutex<mpsc::Receiver<Option<Answer>>>,
}

impl Elsewhere {
    pub fn new(wake: Wake) -> Self {
        let ((questions, inbox), (outbox, answers)) = (mpsc::channel(), mpsc::channel());
        std::thread::spawn(move || {
            for (question, tape) in inbox {
                _ = outbox.send(answer(question, tape));
                wake();
            }
        });
        Self { questions, answers: Mutex::new(answers) }
    }

    pub fn ask(&self, question: Question, tape: Option<Arc<Tape>>) {
        _ = self.questions.send((question, tape));
    }

    /// In the order of the questions.
    pub fn receive(&self) -> Option<Option<Answer>> {
        self.answers.lock().ok()?.try_recv().ok()
    }
}
