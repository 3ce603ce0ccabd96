//! In a browser, a second copy of the game answers, in a worker. See `assets/web/questions.js`.

use std::sync::Arc;

use wasm_bindgen::closure::Closure;

use super::{Answer, Mind, Question};
use crate::{background::Wake, page, replay::Tape};

/// Offers the page this copy's answers, and says whether that is all that it was started for.
pub fn serves_as_worker() -> bool {
    let mut mind = Mind::default();
    let think = move |text: String| {
        let asked = serde_json::from_str::<(Question, Option<String>)>(&text);
        let unpack = |tape: String| Tape::unpack(&tape).ok().map(Arc::new);
        let answer = asked.map(|(question, tape)| mind.answer(question, tape.and_then(unpack)));
        serde_json::to_string(&answer.unwrap_or_default()).unwrap_or_default()
    };
    page::answer_with(Closure::<dyn FnMut(String) -> String>::new(think).into_js_value())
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
    pub fn receive(&self) -> Option<Answer> {
        page::thinker_answer().map(|text| serde_json::from_str(&text).unwrap_or_default())
    }
}
