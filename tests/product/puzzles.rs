//! The commands, with puzzles, packs and levels.

use serde_json::{Value, json};
use surefoot::logic::{Game, Move, Point, Rules, Status};

use crate::Home;

const TOSS: &str = r#"(name: "Toss", layout: ["o?*", "???"])"#;

fn checked(home: &Home, file: &str) -> Value {
    serde_json::from_str(&home.run(&format!("check --json {file}"))).unwrap()
}

#[test]
fn check_says_whether_logic_clears_a_puzzle_and_otherwise_where_it_sticks() {
    let home = Home::new();
    home.write("a.ron", TOSS.replace("o?*", "o*?"));
    let report = checked(&home, "a.ron");
    assert_eq!((&report["solvable"], &report["undecided"]), (&json!(false), &json!([[1, 0], [0, 1], [1, 1]])));
    assert!(home.run("check a.ron").ends_with("o#?\n        ##?\n"));
    home.write("a.ron", TOSS.replace("layout", "totals: [Rows], layout"));
    assert_eq!(checked(&home, "a.ron")["reasoning"], "single");
    home.write("a.ron", TOSS.replace("layout", "totals: [Rows], reasoning: Pairs, layout"));
    assert!(
        home.refusal("check a.ron").1.contains("a.ron:1:43: `reasoning` says Pairs, but this puzzle’s grade is Single")
    );
}

#[test]
fn a_pack_is_checked_a_puzzle_at_a_time_and_each_can_be_named() {
    let home = Home::new();
    home.write("p.ron", format!(r#"(title: "P", puzzles: [{TOSS}, (layout: ["o*.", "oo."])])"#));
    assert_eq!(checked(&home, "p.ron")["puzzles"][1]["solvable"], true);
    assert!(home.run("generate --json --puzzle p.ron/2").starts_with(r#"{"layout":["o*.","oo."]"#));
    assert!(home.refusal("generate --puzzle first-step/1").1.contains("first-steps"));
}

#[test]
fn a_level_of_tametsi_converts_to_a_puzzle() {
    let home = Home::new();
    home.write("a.puz", include_str!("../fuzz/inputs/mod/level"));
    home.run("convert a.puz a.ron");
    assert!(home.run("generate --json --preset a.ron").starts_with(r#"{"layout":["o*."]"#));
    assert_eq!(checked(&home, "a.puz")["solvable"], true);
    assert!(home.refusal("convert a.puz a.mbf").1.contains("only to a puzzle"));
}

#[test]
fn the_library_deals_a_puzzle_its_own_board_for_any_seed() {
    let rules = Rules::from_ron(r#"(name: "A", layout: ["o*."])"#).unwrap();
    for seed in [1, 2] {
        let mut game = Game::new(&rules, seed).unwrap();
        game.play(Move::Open(Point::new(2, 0))).unwrap();
        assert_eq!(game.status(), Status::Won);
    }
}
