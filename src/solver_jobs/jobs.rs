//! The jobs. A web worker must know each by name, so a new one is also listed in `web_worker.rs`.

use std::sync::Arc;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    Snapshot, SolverJob,
    snapshot::{fits_a_frame, packed_replay},
};
use crate::{
    content::lessons::Drill,
    logic::{
        autoplay,
        clicks::BestLine,
        explanation::{Odds, Page},
        generate::Dealer,
        hints::{self, Verdict},
        message::Phrase,
        preset::rules_as_fields,
        random::Random,
        replay::{ClickReview, Replay, Review, ReviewedMove},
        rules::{Action, Cell, Deal, Guessing, Rules},
        solver::{
            self,
            fairness::{self, Ruling},
        },
        work::Allowance,
    },
};

/// Slices of a search between two reports of its progress: about a tenth of a second.
const SLICES_PER_REPORT: u32 = 100;
const VARIANT_SLICES_PER_REPORT: u32 = 10;
/// Enough for nearly every no-guess Expert board to appear in the frame of its click.
const SLICES_IN_A_FRAME: u32 = 6;

/// Finds the mines of the board that these rules, seed and first cell give.
#[derive(Deserialize, Serialize)]
pub struct FindDeal {
    #[serde(with = "rules_as_fields")]
    pub rules: Rules,
    pub seed: u64,
    pub is_seed_named: bool,
    pub start: Cell,
}

impl FindDeal {
    /// The rules of a replay may have more mines than a deal has room for.
    fn check_room(&self) -> Result<(), Phrase> {
        self.rules.for_dealing(self.rules.first_click, self.rules.guessing).map(drop).map_err(|fault| fault.cause)
    }
}

impl SolverJob for FindDeal {
    type Answer = Option<Result<Deal, Phrase>>;

    fn run(&self, report_progress: &dyn Fn(f32)) -> Self::Answer {
        if let Err(cause) = self.check_room() {
            return Some(Err(cause));
        }
        let mut dealer = Dealer::new(&self.rules, self.seed, self.start).with_named_seed(self.is_seed_named);
        loop {
            match dealer.work_for(if self.rules.has_plain_deals() {
                SLICES_PER_REPORT
            } else {
                VARIANT_SLICES_PER_REPORT
            }) {
                None => report_progress(dealer.progress()),
                found => return found,
            }
        }
    }

    fn try_quickly(&self) -> Option<Self::Answer> {
        if !self.rules.has_plain_deals() {
            return None;
        }
        let needs_no_search =
            self.rules.guessing != Guessing::Never && self.rules.walk.is_none() && self.rules.three_bv.is_none();
        let is_quick = needs_no_search || fits_a_frame(&self.rules);
        let mut dealer =
            (is_quick && self.check_room().is_ok()).then(|| Dealer::new(&self.rules, self.seed, self.start))?;
        dealer.work_for(SLICES_IN_A_FRAME).map(Some)
    }
}

#[derive(Deserialize, Serialize)]
pub struct FindOdds(pub Snapshot);

impl SolverJob for FindOdds {
    type Answer = Option<Odds>;

    fn run(&self, _: &dyn Fn(f32)) -> Self::Answer {
        let position = self.0.position();
        Some(Odds::of(&position, &solver::analyse(&position).ok()?))
    }

    fn try_quickly(&self) -> Option<Self::Answer> {
        self.0.is_easy().then(|| self.run(&drop))
    }
}

#[derive(Deserialize, Serialize)]
pub struct FindHint {
    pub snapshot: Snapshot,
    pub last_played: Option<Cell>,
    /// It begins with pages that only say where to look.
    pub nudges: bool,
}

impl SolverJob for FindHint {
    type Answer = Vec<Page>;

    fn run(&self, _: &dyn Fn(f32)) -> Self::Answer {
        let hint = if self.nudges { hints::hint } else { hints::hint_from_proof };
        hint(self.snapshot.game.rules(), &self.snapshot.position(), self.last_played)
    }
}

/// Judges the move that lost a game. It needs the position before that move, which only the log has.
#[derive(Deserialize, Serialize)]
pub struct FindVerdict(#[serde(with = "packed_replay")] pub Arc<Replay>);

impl SolverJob for FindVerdict {
    type Answer = Option<Verdict>;

    fn run(&self, _: &dyn Fn(f32)) -> Self::Answer {
        hints::verdict_on_loss(&self.0)
    }
}

/// Plans the auto-player's next moves.
#[derive(Deserialize, Serialize)]
pub struct PlanMoves {
    pub snapshot: Snapshot,
    pub marked_start: Option<Cell>,
}

impl SolverJob for PlanMoves {
    type Answer = Vec<Action>;

    fn run(&self, _: &dyn Fn(f32)) -> Self::Answer {
        autoplay::plan(&self.snapshot.game, &self.snapshot.cells, self.marked_start)
    }
}

/// Finds what rules that rescue or punish make of a move.
#[derive(Deserialize, Serialize)]
pub struct JudgeMove {
    pub snapshot: Snapshot,
    pub action: Action,
    pub seed: u64,
    pub moves_made: usize,
}

impl SolverJob for JudgeMove {
    type Answer = Ruling;

    fn run(&self, _: &dyn Fn(f32)) -> Self::Answer {
        let Snapshot { game, cells } = self.snapshot.clone();
        fairness::judge(game, cells, self.action, &mut Random::for_rulings(self.seed, self.moves_made as u64))
    }

    fn try_quickly(&self) -> Option<Self::Answer> {
        self.snapshot.is_easy().then(|| self.run(&drop))
    }
}

/// Answers true where the mines that the numbers prove cut the walker off from the goal.
#[derive(Deserialize, Serialize)]
pub struct CheckRoutes(pub Snapshot);

impl SolverJob for CheckRoutes {
    type Answer = bool;

    fn run(&self, _: &dyn Fn(f32)) -> bool {
        solver::is_blocked(&self.0.position())
    }

    fn try_quickly(&self) -> Option<bool> {
        self.0.is_easy().then(|| self.run(&drop))
    }
}

#[derive(Deserialize, Serialize)]
pub struct ReviewGame(#[serde(with = "packed_replay")] pub Arc<Replay>);

impl SolverJob for ReviewGame {
    type Answer = Review;

    fn run(&self, _: &dyn Fn(f32)) -> Review {
        Review::of(&self.0)
    }
}

#[derive(Deserialize, Serialize)]
pub struct FindBestLine(#[serde(with = "packed_replay")] pub Arc<Replay>);

impl SolverJob for FindBestLine {
    type Answer = Option<BestLine>;

    fn run(&self, _: &dyn Fn(f32)) -> Self::Answer {
        self.0.best_line(Allowance::UNLIMITED)
    }
}

#[derive(Deserialize, Serialize)]
pub struct ReviewClicks(#[serde(with = "packed_replay")] pub Arc<Replay>);

impl SolverJob for ReviewClicks {
    type Answer = Option<ClickReview>;

    fn run(&self, _: &dyn Fn(f32)) -> Self::Answer {
        ClickReview::of(&self.0)
    }
}

/// Makes a review's pages for the move that comes next.
#[derive(Deserialize, Serialize)]
pub struct ExplainMove {
    pub snapshot: Snapshot,
    pub coming: ReviewedMove,
}

impl SolverJob for ExplainMove {
    type Answer = Vec<Page>;

    fn run(&self, _: &dyn Fn(f32)) -> Self::Answer {
        self.coming.pages(&self.snapshot.position())
    }
}

/// Finds the deal of this seed that makes a drill for a pattern.
#[derive(Deserialize, Serialize)]
pub struct FindDrill {
    pub pattern: String,
    pub seed: u64,
}

impl SolverJob for FindDrill {
    type Answer = Option<Drill>;

    fn run(&self, _: &dyn Fn(f32)) -> Self::Answer {
        Drill::find(self.pattern.clone(), self.seed)
    }
}

/// Works out a position for the analyser. There is no answer where no layout fits it.
#[derive(Deserialize, Serialize)]
pub struct StudyPosition(pub Snapshot);

#[derive(Deserialize, Serialize)]
pub struct Findings {
    pub odds: Odds,
    pub safe: usize,
    pub mines: usize,
    /// Where no cell is safe.
    pub guess: Option<Cell>,
}

impl SolverJob for StudyPosition {
    type Answer = Option<Findings>;

    fn run(&self, _: &dyn Fn(f32)) -> Self::Answer {
        let position = self.0.position();
        let analysis = solver::analyse(&position).ok()?;
        let (safe, mines) = (analysis.safe(&position).count(), analysis.mines(&position).count());
        let guess = (safe == 0).then(|| hints::best_guess(&position.rules, &position, &analysis)).flatten();
        Some(Findings { odds: Odds::of(&position, &analysis), safe, mines, guess: guess.map(|(cell, _)| cell) })
    }
}
