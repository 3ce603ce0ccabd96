//! In a browser, a second copy of the game answers, in a worker. See `assets/web/questions.js`.

use std::sync::Arc;

use wasm_bindgen::closure::Closure;

use super::{Answer, Question, Ticket, answer};
use crate::{
    logic::replay::Replay,
    platform::{background::Wake, web::page},
};

/// Offers the page this copy's answers, and says whether that is all that it was started for.
pub fn serves_as_worker() -> bool {
    let think = |text: String| {
        let Ok((ticket, question, replay)) = serde_json::from_str::<(Ticket, Question, Option<String>)>(&text) else {
            return;
        };
        let give = |answer: Answer| page::give_answer(ticket, &serde_json::to_string(&answer).unwrap_or_default());
        give(answer(question, replay.and_then(|replay| Replay::unpack(&replay).ok()).as_ref(), &give));
    };
    page::answer_with(Closure::<dyn Fn(String)>::new(think).into_js_value())
}

pub struct Elsewhere;

/// A question that is out. Dropping it stops the work on it.
pub struct Asked(Ticket);

impl Drop for Asked {
    fn drop(&mut self) {
        page::cancel_question(self.0);
    }
}

impl Elsewhere {
    /// The page wakes the game by itself.
    pub fn new(_: Wake) -> Self {
        Self
    }

    pub fn ask(&self, ticket: Ticket, question: Question, replay: Option<Arc<Replay>>) -> Asked {
        let replay = replay.and_then(|replay| replay.packed().ok());
        page::ask_thinker(ticket, &serde_json::to_string(&(ticket, question, replay)).unwrap_or_default());
        Asked(ticket)
    }

    pub fn receive(&self) -> Option<(Ticket, Answer)> {
        let [ticket, answer] = page::thinker_answer()?.try_into().ok()?;
        Some((ticket.parse().ok()?, serde_json::from_str(&answer).unwrap_or(Answer::Failed)))
    }
}
