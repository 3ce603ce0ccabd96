//! How long a game may be. Writing and reading hold to the same limits, so whatever is written can be read.

use crate::logic::{
    message::{Phrase, say},
    rules::{Log, Rules},
};

/// The most events in a log, which is hours of play. It bounds what a small, tightly packed file can make us hold.
pub(super) const MAX_EVENTS: usize = 4_000_000;
/// The most cells that a log may lay again, in all. Each takes four bytes of memory.
const MAX_RELAID: u64 = 64_000_000;
/// The cells that playing a log once may touch: about a second.
const MAX_TOUCHES: u64 = 600_000_000;
const LABEL_TOUCHES: u64 = 10_000;

pub fn check_length(rules: &Rules, log: &Log) -> Result<(), Phrase> {
    if log.events().len() > MAX_EVENTS {
        return Err(say!("replay-too-long", limit = MAX_EVENTS));
    }
    // A chord looks at its neighbours three times.
    let touches = (3 * log.actions() as u64 + log.relaid()) * u64::from(rules.topology.most_neighbours() + 1);
    // A label takes long to read, and laying mines again labels the whole board.
    let span = u64::from(rules.grid().span());
    let of_labels = log.actions() as u64 * (LABEL_TOUCHES + span) + log.relaid() * span;
    let touches = touches + log.erasures() * span + if rules.variant.has_plain_numbers() { 0 } else { of_labels };
    if log.relaid() > MAX_RELAID || touches > MAX_TOUCHES { Err(say!("replay-too-much-work")) } else { Ok(()) }
}
