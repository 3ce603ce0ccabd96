//! Whatever the window wants from the solver, as questions that can be answered elsewhere. No Bevy here.

#[cfg_attr(not(target_family = "wasm"), path = "thread.rs")]
#[cfg_attr(target_family = "wasm", path = "worker.rs")]
mod elsewhere;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub use self::elsewhere::*;
use crate::{
    advice::{
        autoplay,
        hints::{self, Odds, Page, Verdict},
    },
    lessons,
    random::Random,
    replay::{Move, Review, Tape},
    rules::{Action, Cell, Event},
    solver::{self, Position, fairness},
};

/// About the game as its tape ends.
#[derive(Clone, Debug, Deserialize, Serialize)]
pub enum Question {
    Odds,
    Hint,
    /// On the move that lost.
    Verdict,
    /// The auto-player's next moves, beginning at any marked start.
    Plan(Option<Cell>),
    /// What rules that rescue or punish make of a move.
    Ruling(Action),
    /// Whether the mines that the numbers prove cut the walker off from the goal.
    Blocked,
    Review,
    /// The review's pages for the move that comes next.
    Explain(Move),
    /// The deal of this seed that makes a drill for a pattern. It needs no tape.
    Drill(String, u64),
}

#[derive(Debug, PartialEq, Deserialize, Serialize)]
pub enum Answer {
    Odds(Odds),
    Pages(Vec<Page>),
    Verdict(Verdict),
    Plan(Vec<Action>),
    Ruling(fairness::Ruling),
    Blocked,
    Review(Review),
    Drill(lessons::Drill),
}

/// `None` where there is nothing to tell.
pub fn answer(question: Question, tape: Option<Arc<Tape>>) -> Option<Answer> {
    if let Question::Drill(pattern, seed) = question {
        return lessons::Drill::find(pattern, seed).map(Answer::Drill);
    }
    let tape = tape?;
    let (rules, (game, cells)) = (&tape.rules, tape.log.replay(&tape.rules));
    let position = Position::of(&game, &cells);
    Some(match question {
        Question::Odds => Answer::Odds(Odds::of(&position, &solver::analyse(&position).ok()?)),
        Question::Hint => Answer::Pages(hints::hint(rules, &position)),
        Question::Verdict => {
            let mut log = tape.log.clone();
            log.push(0, Event::Undone);
            let (before, cells) = log.replay(rules);
            Answer::Verdict(hints::verdict(
                &Position::of(&before, &cells),
                game.exploded().get(before.exploded().len()..)?,
            )?)
        }
        Question::Plan(start) => Answer::Plan(autoplay::plan(&game, &cells, start)),
        Question::Ruling(action) => {
            let random = &mut Random::for_rulings(tape.label.seed, tape.log.moves() as u64);
            Answer::Ruling(fairness::judge(game, cells, action, random))
        }
        Question::Blocked => {
            let (walk, analysis) = (rules.walk.as_ref()?, solver::analyse(&position).ok()?);
            (!walk.has_route(|cell| analysis.chance(cell) == 1.0)).then_some(Answer::Blocked)?
        }
        Question::Review => Answer::Review(Review::of(&tape)),
        Question::Explain(coming) => Answer::Pages(coming.pages(&position)),
        Question::Drill(..) => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::replay::tests::{clicks, tape};

    #[test]
    fn every_answer_survives_the_way_back_from_a_worker() {
        let [playing, lost] =
            [1, 2].map(|count| Arc::new(tape(&["*0*", "000", "000"], &clicks(&[(0, 2), (0, 0)][..count]))));
        let questions = [Question::Odds, Question::Hint, Question::Plan(None), Question::Ruling(Action::Open(1))];
        let others = [Question::Verdict, Question::Review, Question::Drill("1-1".into(), 3)];
        for (question, tape) in questions.map(|it| (it, &playing)).into_iter().chain(others.map(|it| (it, &lost))) {
            let answer = answer(question, Some(tape.clone())).unwrap();
            assert_eq!(serde_json::from_str::<Answer>(&serde_json::to_string(&answer).unwrap()).unwrap(), answer);
        }
    }
}
