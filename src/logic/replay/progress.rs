//! How a game's 3BV was solved over time, and where one game gained on another.

use crate::logic::rules::{Deal, Log, LogEvent, Rules, ThreeBv};

/// Into how many equal parts of the 3BV a race is split.
const PARTS: u32 = 5;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Progress {
    /// When each piece of 3BV was solved, in that order.
    times: Vec<u64>,
    three_bv: u32,
}

/// One part of a race, with the time that each of two games took over it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Split {
    /// The 3BV that is solved at its end.
    pub solved: u32,
    pub own_ms: u64,
    pub other_ms: u64,
}

impl Progress {
    /// The log's mines must stay where they were dealt.
    pub fn of(rules: &Rules, log: &Log) -> Self {
        let three_bv = ThreeBv::of(rules, log.deal.as_ref().unwrap_or(&Deal::default()));
        let ((mut game, mut cells), mut times) = (log.beginning(rules), Vec::new());
        let mut is_solved = vec![false; three_bv.count as usize];
        for index in log.events_in_force() {
            let (ms, LogEvent::Acted(action)) = log.events()[index] else { continue };
            game.play_and_watch(&mut cells, action, |opened, _| {
                let is_new = |piece: &u32| !std::mem::replace(&mut is_solved[*piece as usize], true);
                times.extend(three_bv.piece_of(opened).filter(is_new).map(|_| ms));
            });
        }
        Self { times, three_bv: three_bv.count }
    }

    /// From 0 to 1.
    pub fn share_at(&self, ms: u64) -> f32 {
        self.times.partition_point(|&time| time <= ms) as f32 / self.three_bv.max(1) as f32
    }

    /// How much of the 3BV was solved, and how much there is.
    pub fn solved(&self) -> (usize, usize) {
        (self.times.len(), self.three_bv as usize)
    }

    /// How much sooner than `other` this game came to where it is at `now_ms`, less the longer it stays there. `None`
    /// where that one never came so far.
    pub fn lead_ms(&self, other: &Self, now_ms: u64) -> Option<i64> {
        let count = self.times.len();
        let so_far =
            count.checked_sub(1).and_then(|last| Some(*other.times.get(last)? as i64 - self.times[last] as i64));
        let at_best = other.times.get(count).map(|&next| next as i64 - now_ms as i64);
        so_far.into_iter().chain(at_best).min()
    }

    /// The parts that both games got through.
    pub fn splits(&self, other: &Self) -> Vec<Split> {
        let mut ends: Vec<_> = (1..=PARTS).map(|part| (part * self.three_bv).div_ceil(PARTS)).collect();
        ends.dedup();
        let mut before = [0; 2];
        let split = |solved: u32| {
            let last = (solved as usize).checked_sub(1)?;
            let reached = [*self.times.get(last)?, *other.times.get(last)?];
            let [own, theirs] = std::mem::replace(&mut before, reached);
            Some(Split { solved, own_ms: reached[0] - own, other_ms: reached[1] - theirs })
        };
        ends.into_iter().map_while(split).collect()
    }
}
