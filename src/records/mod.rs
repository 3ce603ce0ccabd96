//! What is kept of a player's games: saves, records with their replays, bests and daily boards. No Bevy here.

mod bests;
mod book;
mod daily;
mod export;
mod game_store;
mod import;
mod ranking;
mod record;
mod save;
pub mod service;
mod standings;
mod summary;

#[cfg(test)]
mod tests;

pub use self::{
    bests::{Bests, NewBests},
    book::Book,
    daily::{DailyTry, Days},
    export::export,
    game_store::{Command, GameStore, Outcome, Reply, Wanted},
    import::{Imported, import},
    ranking::{Practice, Ranking},
    record::{Ending, Record, Standing},
    save::{Progress, Save, SaveHead},
    summary::{Summary, Table},
};
