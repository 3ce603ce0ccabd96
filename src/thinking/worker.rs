//! In a browser, a second copy of the game answers, in a worker. See `assets/web/questions.js`.

use std::sync::Arc;

use wasm_bindgen::closure::Closure;

use super::{Answer, Question, answer};
use crate::{page, replay::Tape, storage::Wake};

/// Offers the page this copy's answers, and says whether that is all that it was started for.
pub fn serves_as_worker() -> bool {
    let think = |text: String| {
        let question = serde_json::from_str::<(Question, Option<String>)>(&text).ok();
        let answer = question
            .and_then(|(question, tape)| answer(question, tape.and_then(|it| Tape::unpack(&it).ok()).map(Arc::new)));
        serde_json::to_string(&answer).unwrap_or_default()
    };
    page::answer_with(Closure::<dyn Fn(String) -> String>::new(think).into_js_value())
}

pub struct Elsewhere;

impl Elsewhere {
    /// The page wakes the game by itself.
    pub fn new(_: Wake) -> Self {
        Self
    }

    pub fn ask(&self, question: Question, tape: Option<Arc<Tape>>) {
        page::ask_thinker(&serde_json::to_string(&(question, tape.map(|tape| tape.packed()))).unwrap_or_default());
    }

    /// In the order of the questions.
    pub fn receive(&self) -> Option<Option<Answer>> {
        page::thinker_answer().map(|text| serde_json::from_str(&text).ok().flatten())
    }
}
