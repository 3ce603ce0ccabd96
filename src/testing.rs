//! What the property tests share.

use proptest::{
    collection::vec,
    prelude::*,
    sample::Index,
    test_runner::{RngSeed, TestRunner},
};

/// The same cases at every run.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        max_shrink_iters: 200,
        ..Default::default()
    }
}

/// For a test that keeps something from case to case, such as an app, or a note of what it has covered.
pub fn for_all<S: Strategy>(cases: u32, values: S, test: impl FnMut(S::Value)) {
    let test = std::cell::RefCell::new(test);
    let run = |value| {
        test.borrow_mut()(value);
        Ok(())
    };
    TestRunner::new(seeded(cases)).run(&values, run).unwrap_or_else(|failure| panic!("{failure}"));
}

/// A few bytes changed or added, or an end cut off.
#[derive(Clone, Debug)]
pub struct Damage(Vec<(u8, Index, u8)>);

pub fn damage() -> impl Strategy<Value = Damage> {
    vec((0..8_u8, any::<Index>(), prop_oneof![Just(0), Just(1), Just(255), any::<u8>()]), 1..4).prop_map(Damage)
}

impl Damage {
    pub fn done_to(&self, file: &[u8]) -> Vec<u8> {
        let mut file = file.to_vec();
        for &(kind, at, byte) in &self.0 {
            let at = at.index(file.len());
            match kind {
                0 => file.truncate(at + 1),
                1 => file.insert(at, byte),
                _ => file[at] = byte,
            }
        }
        file
    }
}

/// The options that give the board with these rows, joined by `/`.
pub fn board(rows: &str) -> crate::content::setup::Options {
    let board = crate::logic::formats::BoardFile::from_line(rows).unwrap();
    crate::content::setup::Options { board: Some(board.into()), ..Default::default() }
}

/// The mods of a player who has none of their own.
pub fn shipped_mods() -> crate::content::mods::Mods {
    crate::content::mods::Mods::new(crate::platform::storage::Store::at(tempfile::tempdir().unwrap().path().into()))
}
