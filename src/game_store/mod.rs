//! The store of a player's games: saves, records with their replays, bests and daily boards.

mod bests;
mod bests_and_days;
mod daily;
mod export;
mod history;
mod import;
mod listing;
mod ranking;
mod record;
mod replay_import;
mod save;
pub mod service;
mod solved;
mod store;
mod summary;

#[cfg(test)]
mod tests;

pub use self::{
    bests::{Bests, NewBests},
    daily::{DailyTry, Days},
    export::export,
    history::History,
    import::{Imported, import},
    listing::{Filter, Listing, Order, View},
    ranking::{Practice, Ranking},
    record::{Ending, Record, Standing},
    replay_import::import_replays,
    save::{Progress, Save, SaveHead},
    solved::{Solution, Solved, Task},
    store::{GameStore, RecordedGame, SaveFilter, StoreCommand, StoreReply},
    summary::{MASTERY_GAMES, RecordGroup, Summary},
};
