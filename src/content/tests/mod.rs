//! The shipped presets and languages, tried against the logic that they feed.

mod puzzles;

use std::collections::BTreeSet;

use super::{languages::Language, mods::Mods};
use crate::{
    logic::{
        autoplay::{self, AutoplayResult},
        formats::decode_any,
        generate::Dealer,
        replay::{Replay, ReplayLabel},
        rules::{Action, Cell, Deal, FirstClick, GameState, Guessing, Log, Rules, Status},
    },
    platform::storage::Store,
};

fn shipped_rules() -> Vec<(String, Rules)> {
    let home = tempfile::tempdir().unwrap();
    let mods = Mods::new(Store::at(home.path().into()));
    let all: Vec<_> = mods.presets.iter().map(|(id, preset)| (id.to_owned(), preset.rules.clone())).collect();
    assert!(all.len() >= 20);
    all
}

/// The board of `seed`, begun where the auto-player begins.
fn deal(rules: &Rules, seed: u64) -> (Deal, Cell) {
    let start = autoplay::first_move(rules);
    (Dealer::new(rules, seed, start).finish().unwrap(), start)
}

#[test]
fn every_shipped_preset_deals_what_it_promises_and_is_won_by_a_player_who_sees_the_mines() {
    for (id, rules) in shipped_rules() {
        for seed in 0..3 {
            let (dealt, start) = deal(&rules, seed);
            let mined: BTreeSet<_> = dealt.mines.iter().copied().filter(|&mine| rules.grid().has(mine)).collect();
            assert_eq!((dealt.mines.len(), mined.len()), (rules.mines as usize, rules.mines as usize), "{id}");
            assert!(dealt.given.clone().unwrap_or(vec![start]).iter().all(|cell| !mined.contains(cell)), "{id}");
            assert_eq!(rules.check_layout(&dealt.mines), Ok(()), "{id}");
            if rules.first_click == FirstClick::Opening {
                assert!(rules.topology.around(start).all(|cell| !mined.contains(&cell)), "{id}");
            }

            let is_safe = |cell: Cell| !mined.contains(&cell);
            let to_open = match &rules.walk {
                Some(walk) if !walk.sure_route && !walk.has_route(|cell| !is_safe(cell)) => continue,
                Some(walk) => walk.ways([walk.from], is_safe).route_to(walk.to),
                None => rules.grid().cells().filter(|&cell| is_safe(cell)).collect(),
            };
            let (mut game, mut cells) = GameState::dealt(&rules, &dealt);
            for cell in to_open {
                game.play(&mut cells, Action::Open(cell));
            }
            assert_eq!(game.status(), Status::Won, "{id}");
        }
    }
}

#[test]
fn the_auto_player_wins_every_shipped_preset_and_loses_only_by_a_guess_that_the_rules_allow() {
    for (id, rules) in shipped_rules() {
        let play = |seed| {
            let (dealt, start) = deal(&rules, seed);
            autoplay::play_layout(&rules, &dealt, start, seed)
        };
        for played in (0..3).map(play) {
            match rules.guessing {
                Guessing::Never => assert_eq!(played, AutoplayResult { won: true, guesses: 0 }, "{id}"),
                Guessing::Rescued | Guessing::Punished => assert!(played.won, "{id}"),
                Guessing::Allowed => assert_ne!(played, AutoplayResult { won: false, guesses: 0 }, "{id}"),
            }
        }
        assert!((0..30).any(|seed| play(seed).won), "{id}");
    }
}

#[test]
fn our_own_replay_format_holds_every_shipped_preset() {
    for (id, rules) in shipped_rules() {
        let (mut dealt, _) = deal(&rules, 1);
        dealt.mines.sort_unstable();
        let replay = Replay { label: ReplayLabel::default(), rules, log: Log::of(Some(dealt), []) };
        assert_eq!(Replay::read_all("a.sfr", &replay.to_file("a.sfr").unwrap()), Ok(vec![replay]), "{id}");
    }
}

#[test]
fn a_name_is_read_in_the_code_page_of_the_players_language() {
    for (language, bytes, name) in [
        ("en", &b"J\xfcrgen M\xfcller"[..], "Jürgen Müller"),
        ("en", b"\xd5\xc5\xc8\xfd", "张三"),
        ("zh", b"\xd5\xc5\xc8\xfd", "张三"),
        ("zh-TW", b"\xb1\x69\xa4\x54", "張三"),
    ] {
        Language::find(language).unwrap().speak();
        assert_eq!(decode_any(&[b"Player: ", bytes, b"\n"].concat()), format!("Player: {name}\n"));
    }
}
