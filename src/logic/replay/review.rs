//! Judges each move of a game by what could be known before it.

use serde::{Deserialize, Serialize};

use super::Replay;
use crate::logic::{
    explanation::{Odds, Page, explain, graded_proof},
    hints,
    message::{Phrase, percent, say, seconds},
    rules::{Cell, Cells, Effect, FirstClick, FlatCells, GameState, Guessing, LogEvent, Reasoning, Status},
    solver::{self, Position},
    work::{self, Allowance},
};

/// The work that the review of one file may take: some seconds. Moves past it are not judged.
const ALLOWANCE: u64 = 400_000_000;
/// What any move costs beside the solver's own steps.
const MOVE_COST: usize = 2_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Grade {
    Proven,
    /// The position was too tangled, or the game too long.
    Unjudged,
    ForcedGuess,
    NeedlessGuess,
    /// The numbers showed that it would hit a mine.
    Blunder,
}

impl Grade {
    pub fn label(self) -> Phrase {
        match self {
            Self::Proven => say!("grade-proven"),
            Self::Unjudged => say!("grade-unjudged"),
            Self::ForcedGuess => say!("grade-forced"),
            Self::NeedlessGuess => say!("grade-needless"),
            Self::Blunder => say!("grade-blunder"),
        }
    }
}

/// A move that opened cells. Flags are only thinking, and their time goes to the move after them.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub struct ReviewedMove {
    /// The index of its event in the log.
    pub event: usize,
    pub opened: Vec<Cell>,
    pub cell: (u32, u32),
    pub time_ms: u64,
    /// The time since the move before.
    pub spent_ms: u64,
    pub grade: Grade,
    /// The chance that it would hit a mine.
    pub risk: f64,
    pub hit: bool,
    /// What proved it: a pattern's name, or else `single`, `pairs`, `chains` or `counting`.
    pub pattern: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
pub struct Review {
    pub moves: Vec<ReviewedMove>,
    /// The chance of coming through all of the game's guesses.
    pub survival: f64,
    /// The mines that those guesses hit on average, less those that they did hit.
    pub luck: f64,
    pub costliest: Option<Cost>,
}

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub struct Cost {
    pattern: String,
    moves: u32,
    spent_ms: u64,
}

fn pattern_label(pattern: &str) -> Phrase {
    match Reasoning::ALL.into_iter().find(|grade| grade.word() == pattern) {
        Some(Reasoning::Single) => say!("pattern-single"),
        Some(Reasoning::Pairs) => say!("pattern-pairs"),
        Some(Reasoning::Chains) => say!("pattern-chains"),
        Some(Reasoning::Counting) => say!("pattern-counting"),
        None => say!("pattern-named", pattern = pattern),
    }
}

impl ReviewedMove {
    pub fn summary(&self) -> Phrase {
        let (grade, time) = (self.grade.label(), seconds(self.spent_ms));
        match (self.grade, &self.pattern) {
            (Grade::Proven, Some(pattern)) => say!("move-proven", pattern = pattern_label(pattern), time = time),
            (Grade::ForcedGuess | Grade::NeedlessGuess, _) => {
                say!("move-guess", grade = grade, percent = percent(self.risk), time = time)
            }
            _ => say!("move-plain", grade = grade, time = time),
        }
    }

    /// The summary, and then the proof: of this move, of the mine that it hit, or of the safe cell that it passed by.
    pub fn pages(&self, position: &Position) -> Vec<Page> {
        let mut pages = vec![Page::new(self.summary(), self.opened.iter().copied())];
        let Ok(analysis) = solver::analyse(position) else { return pages };
        let with_chance =
            |chance: f64| self.opened.iter().copied().filter(|&cell| analysis.chance(cell) == chance).collect();
        let goals: Vec<_> = match self.grade {
            Grade::Proven => with_chance(0.0),
            Grade::Blunder => with_chance(1.0),
            Grade::NeedlessGuess => analysis.safe(position).collect(),
            Grade::ForcedGuess | Grade::Unjudged => Vec::new(),
        };
        pages.extend(explain(position, &analysis, goals, self.opened.first().copied()));
        pages[0].odds = (self.grade > Grade::Unjudged).then(|| Odds::of(position, &analysis));
        pages
    }
}

/// Reviews the games of one file, which share its allowance.
pub struct Reviews(u64);

impl Default for Reviews {
    fn default() -> Self {
        Self(ALLOWANCE)
    }
}

impl Reviews {
    pub fn of(&mut self, replay: &Replay) -> Review {
        let before = work::spent();
        let review = Review::within(replay, Allowance::of(self.0));
        self.0 = self.0.saturating_sub(work::spent() - before);
        review
    }
}

impl Review {
    pub fn of(replay: &Replay) -> Self {
        Reviews::default().of(replay)
    }

    fn within(replay: &Replay, allowance: Allowance) -> Self {
        let ((game, cells), review) = (replay.log.beginning(&replay.rules), Self { survival: 1.0, ..Self::default() });
        let mut reviewer = Reviewer { replay, game, cells, allowance, review };
        replay.log.events_in_force().into_iter().for_each(|event| reviewer.take(event));
        Self { costliest: reviewer.review.find_costliest(), ..reviewer.review }
    }

    pub fn count(&self, grade: Grade) -> usize {
        self.moves.iter().filter(|it| it.grade == grade).count()
    }

    /// How many moves have each grade that is worth a mention.
    pub fn counts(&self) -> impl Iterator<Item = (Grade, usize)> {
        let grades = [Grade::Proven, Grade::ForcedGuess, Grade::NeedlessGuess, Grade::Blunder, Grade::Unjudged];
        let counts = grades.into_iter().map(|grade| (grade, self.count(grade)));
        counts.filter(|&(grade, count)| grade != Grade::Unjudged || count > 0)
    }

    /// How much was luck, and what cost the most time.
    pub fn conclusions(&self) -> Vec<Phrase> {
        let guesses: Vec<_> =
            self.moves.iter().filter(|it| matches!(it.grade, Grade::ForcedGuess | Grade::NeedlessGuess)).collect();
        let (count, percent) = (guesses.len(), percent(self.survival));
        let luck = match guesses.iter().filter(|it| it.hit).count() {
            _ if self.survival == 1.0 && self.count(Grade::Unjudged) > 0 => say!("luck-unknown"),
            _ if self.survival == 1.0 => say!("luck-none"),
            0 => say!("luck-good", count = count, percent = percent),
            hits => say!("luck-bad", count = count, percent = percent, hits = hits),
        };
        let cost = |Cost { pattern, moves, spent_ms }: Cost| {
            say!("costliest", pattern = pattern_label(&pattern), count = moves, time = seconds(spent_ms))
        };
        [luck].into_iter().chain(self.costliest.clone().map(cost)).collect()
    }

    /// The kind of reasoning that took the most time. Single numbers are most of any game, so they are named only where
    /// nothing else was needed.
    fn find_costliest(&self) -> Option<Cost> {
        let mut costs = std::collections::BTreeMap::new();
        for (pattern, spent_ms) in self.moves.iter().filter_map(|it| Some((it.pattern.as_ref()?, it.spent_ms))) {
            let cost = costs.entry(pattern).or_insert(Cost { pattern: pattern.clone(), moves: 0, spent_ms: 0 });
            cost.moves += 1;
            cost.spent_ms += spent_ms;
        }
        costs.into_values().max_by_key(|cost| (cost.pattern != Reasoning::Single.word(), cost.spent_ms))
    }
}

struct Reviewer<'a> {
    replay: &'a Replay,
    game: GameState,
    cells: FlatCells,
    allowance: Allowance,
    review: Review,
}

impl Reviewer<'_> {
    fn take(&mut self, event: usize) {
        work::charge(20);
        match self.replay.log.events()[event] {
            (time_ms, LogEvent::Acted(action))
                if let (Some(cell), opened @ [_, ..]) =
                    (action.cell(), &self.game.targets(&self.cells, action)[..]) =>
            {
                let (grade, risk, pattern) = self.judge(opened);
                let hit = self.game.play(&mut self.cells, action) == Effect::Hit;
                let spent_ms = time_ms - self.review.moves.last().map_or(0, |last| last.time_ms);
                let (cell, opened, pattern) =
                    (self.replay.rules.grid().position(cell), opened.to_vec(), pattern.map(Into::into));
                self.add(ReviewedMove { event, opened, cell, time_ms, spent_ms, grade, risk, hit, pattern });
            }
            (_, ref other) => other.apply(&mut self.game, &mut self.cells),
        }
    }

    fn add(&mut self, judged: ReviewedMove) {
        // Where the rules decide a guess, chance has no part in it.
        let is_chance = match judged.grade {
            Grade::ForcedGuess => !self.replay.rules.guessing.moves_mines(),
            Grade::NeedlessGuess => self.replay.rules.guessing != Guessing::Punished,
            _ => false,
        };
        if is_chance {
            self.review.survival *= 1.0 - judged.risk;
            self.review.luck += judged.risk - f64::from(judged.hit);
        }
        self.review.moves.push(judged);
    }

    fn judge(&mut self, opened: &[Cell]) -> (Grade, f64, Option<&'static str>) {
        let rules = &self.replay.rules;
        if self.replay.label.knew_mines {
            return (Grade::Unjudged, 0.0, None);
        }
        let is_first = self.game.status() == Status::Ready && !rules.starts_open();
        let is_promised = rules.first_click != FirstClick::Risky || self.replay.label.assisted;
        if is_first && is_promised && !self.cells.get(opened[0]).mine {
            return (Grade::Proven, 0.0, None);
        }
        let unjudged = (Grade::Unjudged, 0.0, None);
        if self.allowance.is_used_up() {
            return unjudged;
        }
        work::charge(MOVE_COST);
        let position = Position::of(&self.game, &self.cells);
        let Ok(analysis) = solver::analyse(&position) else { return unjudged };
        let is_forced = |cell: &Cell| {
            analysis.chance(*cell) == 0.0 || hints::is_forced_sooner_or_later(rules, &position, &analysis, *cell)
        };
        let has_safe_cell = analysis.safe(&position).next().is_some()
            || self.replay.label.start.is_some_and(|start| self.game.can_start_at(&self.cells, start));
        match solver::risk(&position, &analysis, opened) {
            None => unjudged,
            Some(0.0) if !analysis.is_complete => (Grade::Proven, 0.0, None),
            Some(0.0) => {
                let steps = graded_proof(&position, &analysis, opened.iter().copied());
                let grade = steps.iter().map(solver::ProofStep::grade).max().map(Reasoning::word);
                let name = solver::pattern(&position, &steps).filter(|_| grade == Some(Reasoning::Pairs.word()));
                (Grade::Proven, 0.0, name.or(grade))
            }
            Some(1.0) => (Grade::Blunder, 1.0, None),
            Some(risk) if has_safe_cell && !opened.iter().all(is_forced) => (Grade::NeedlessGuess, risk, None),
            Some(risk) => (Grade::ForcedGuess, risk, None),
        }
    }
}
