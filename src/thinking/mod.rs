//! Whatever the window wants from the solver, as questions that can be answered elsewhere.

#[cfg_attr(not(target_family = "wasm"), path = "thread.rs")]
#[cfg_attr(target_family = "wasm", path = "worker.rs")]
mod elsewhere;

use serde::{Deserialize, Serialize};

pub use self::elsewhere::*;
use crate::{
    content::lessons,
    logic::{
        autoplay,
        generate::Dealer,
        hints::{self, Odds, Page, Verdict},
        message::Phrase,
        preset::PresetFile,
        random::Random,
        replay::{Replay, Review, ReviewedMove},
        rules::{Action, Cell, LogEvent},
        solver::{self, Position, fairness},
    },
};

/// Of a search for a board between two reports: about a tenth of a second.
const SLICES: u32 = 100;

/// Names a question, and its answers.
pub type Ticket = u32;

/// Most are about the game as its replay ends.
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
    Explain(ReviewedMove),
    /// The deal of this seed that makes a drill for a pattern. It needs no replay.
    Drill(String, u64),
    /// The board of these rules, seed and first cell. Nor does this need a replay.
    Search {
        rules: Box<PresetFile>,
        seed: u64,
        is_named: bool,
        start: Cell,
    },
}

#[derive(Debug, Default, PartialEq, Deserialize, Serialize)]
pub enum Answer {
    #[default]
    Nothing,
    /// The solver met a fault of its own.
    Failed,
    Odds(Odds),
    Pages(Vec<Page>),
    Verdict(Verdict),
    Plan(Vec<Action>),
    Ruling(fairness::Ruling),
    Blocked,
    Review(Review),
    Drill(lessons::Drill),
    /// A search's progress. It is the only answer that another follows.
    Searching(f32),
    Found(Result<Vec<Cell>, Phrase>),
}

impl Answer {
    /// Any other answer leaves the mines where they lie.
    pub fn ruling(self) -> fairness::Ruling {
        if let Self::Ruling(ruling) = self { ruling } else { fairness::Ruling::default() }
    }
}

/// A search tells `report` of its progress on the way.
pub fn answer(question: Question, replay: Option<&Replay>, report: &dyn Fn(Answer)) -> Answer {
    let answer = match question {
        Question::Drill(pattern, seed) => lessons::Drill::find(pattern, seed).map(Answer::Drill),
        Question::Search { rules, seed, is_named, start } => rules.rules_as_played().ok().map(|rules| {
            let mut dealer = Dealer::new(&rules, seed, start).with_named_seed(is_named);
            loop {
                match dealer.work_for(SLICES) {
                    Some(found) => break Answer::Found(found),
                    None => report(Answer::Searching(dealer.progress())),
                }
            }
        }),
        question => replay.and_then(|replay| about_a_game(question, replay)),
    };
    answer.unwrap_or_default()
}

fn about_a_game(question: Question, replay: &Replay) -> Option<Answer> {
    if matches!(question, Question::Review) {
        return Some(Answer::Review(Review::of(replay)));
    }
    let (rules, (game, cells)) = (&replay.rules, replay.log.replay(&replay.rules));
    let position = Position::of(&game, &cells);
    Some(match question {
        Question::Odds => Answer::Odds(Odds::of(&position, &solver::analyse(&position).ok()?)),
        Question::Hint => Answer::Pages(hints::hint(rules, &position)),
        Question::Verdict => {
            let mut log = replay.log.clone();
            log.push(0, LogEvent::Undone);
            let (before, cells) = log.replay(rules);
            let start = replay.label.start.filter(|&start| before.can_start_at(&cells, start));
            let hits = game.exploded().get(before.exploded().len()..)?;
            Answer::Verdict(hints::verdict(rules, &Position::of(&before, &cells), start, hits)?)
        }
        Question::Plan(start) => Answer::Plan(autoplay::plan(&game, &cells, start)),
        Question::Ruling(action) => {
            let random = &mut Random::for_rulings(replay.label.seed, replay.log.moves() as u64);
            Answer::Ruling(fairness::judge(game, cells, action, random))
        }
        Question::Blocked => {
            let (walk, analysis) = (rules.walk.as_ref()?, solver::analyse(&position).ok()?);
            (!walk.has_route(|cell| analysis.chance(cell) == 1.0)).then_some(Answer::Blocked)?
        }
        Question::Explain(coming) => Answer::Pages(coming.pages(&position)),
        Question::Review | Question::Drill(..) | Question::Search { .. } => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        content::mods::Mods,
        logic::replay::tests::{clicks, replay},
        platform::storage::Store,
    };

    #[test]
    fn every_answer_survives_the_way_back_from_a_worker() {
        let [playing, lost] = [1, 2].map(|count| replay(&["*0*", "000", "000"], &clicks(&[(0, 2), (0, 0)][..count])));
        let questions = [Question::Odds, Question::Hint, Question::Plan(None), Question::Ruling(Action::Open(1))];
        let others = [Question::Verdict, Question::Review, Question::Drill("1-1".into(), 3)];
        for (question, replay) in questions.map(|it| (it, &playing)).into_iter().chain(others.map(|it| (it, &lost))) {
            let answer = answer(question, Some(replay), &drop);
            assert_ne!(answer, Answer::Nothing);
            assert_eq!(serde_json::from_str::<Answer>(&serde_json::to_string(&answer).unwrap()).unwrap(), answer);
        }
    }

    #[test]
    fn a_search_by_question_finds_the_seeds_own_board_for_every_shipped_preset() {
        let home = tempfile::tempdir().unwrap();
        for (id, preset) in Mods::new(Store::at(home.path().into())).presets.iter() {
            let (rules, start) = (&preset.rules, crate::logic::generate::usual_start(&preset.rules));
            let sent = serde_json::to_string(&Question::Search {
                rules: PresetFile::of(rules).into(),
                seed: 7,
                is_named: false,
                start,
            })
            .unwrap();
            let found = answer(serde_json::from_str(&sent).unwrap(), None, &drop);
            assert_eq!(found, Answer::Found(Dealer::new(rules, 7, start).finish()), "{id}");
        }
    }
}
