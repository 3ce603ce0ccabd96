//! Playing puzzles, and the progress that is kept.

use bevy::prelude::*;

use crate::{
    app::testing::Player,
    board::Phase,
    content::{
        mods::Mods,
        setup::{Options, rules_key},
    },
    game::{ChooseGame, Explain, GameInfo, GameStoreClient, NewGame, ReturnToGame, SameBoard},
    game_store::{Solution, Task},
    logic::rules::Action::*,
    platform::calendar::today,
};

fn solution(player: &mut Player) -> Option<Solution> {
    let key = rules_key(player.settle().board().rules());
    player.get::<GameStoreClient>().solved.puzzle(&key)
}

#[test]
fn a_mistake_is_refused_with_the_moves_behind_it_and_costs_the_star() {
    let mut player = Player::new(Options::of_puzzle("two-at-a-time", 1));

    assert!(
        player.settle().words().contains("The first 1 has its mine") && player.words().contains("two clues together")
    );
    assert!(player.queue(Open(0)).request(Open(2)).settle().words().contains("proves that the ringed cell is a mine"));
    assert_eq!(player.rows(), "..../1111");
    assert!(player.request(Open(2)).request(Open(1)).settle().words().contains("A star takes no mistake"));
    assert_eq!(solution(&mut player), Some(Solution::WithHelp));
    player.request(SameBoard).request(Open(2)).request(Open(1));
    assert_eq!(solution(&mut player), Some(Solution::Flawless));
    assert_eq!(player.keys("Enter").settle().main::<GameInfo>().setup.id, "two-at-a-time/2");
}

#[test]
fn a_look_at_the_answer_costs_the_star_even_before_the_first_move() {
    for label in ["Analyse a position", "Make a puzzle"] {
        let mut player = Player::new(Options::of_puzzle("first-steps", 1));
        if label == "Make a puzzle" {
            player.request(Open(1)).settle().keys("Esc").settle();
        }
        player.keys("Esc").settle().click(label).request(ReturnToGame).settle();
        assert!(player.wait(1_000).ms() >= 1_000);
        assert_eq!(solution(player.request(Open(2)).request(Open(5))), Some(Solution::WithHelp), "{label}");
    }
}

#[test]
fn a_refusal_says_the_same_of_a_mine_and_of_a_safe_cell() {
    let mut player = Player::new(default());
    player.save_preset("two", r#"layout: ["*?.", "oo?"]"#).request(ChooseGame::preset("two"));
    let [mine, safe] = [0, 1].map(|cell| player.request(Open(cell)).settle().words());
    assert!(mine == safe && mine.contains("that would be a guess") && player.rows() == ".../11.");
}

#[test]
fn moves_wait_for_a_late_ruling_and_nobody_waits_in_a_game_that_they_leave() {
    let mut player = Player::new(Options::of_puzzle("the-count", 1));
    player.answer_late([true, false]).queue(Open(3)).queue(Flag(1)).frame().frame();
    assert_eq!(player.rows(), "1.-./11-.");
    assert_eq!(player.answer_late([false, false]).settle().phase(), Phase::Won);
    player.request(SameBoard).answer_late([true, false]).queue(Open(3)).frame().queue(NewGame).frame().frame();
    assert_eq!(player.answer_late([false, false]).settle().rows(), "1.-./11-.");
}

#[test]
fn a_puzzle_that_logic_cannot_clear_says_so_and_takes_guesses() {
    let mut player = Player::new(default());
    player.save_preset("toss", r#"layout: ["o*?", "_.."]"#).request(ChooseGame::preset("toss"));
    assert!(player.settle().words().contains("a guess is allowed"));
    assert_eq!(player.request(Open(1)).phase(), Phase::Lost);
    assert_eq!(solution(player.keys("u").settle().win()), Some(Solution::WithHelp));
}

#[test]
fn a_puzzle_and_its_hint_outlast_a_restart_and_the_list_goes_on_from_what_is_solved() {
    let mut player = Player::new(default());
    player.keys("z").settle().click("Play First steps · 1").request(Flag(1)).request(Explain).settle();
    let mut player = player.restart(default());
    player.keys("p").settle().request(Open(2)).request(Open(5));
    assert_eq!((player.phase(), solution(&mut player)), (Phase::Won, Some(Solution::WithHelp)));
    assert!(player.restart(default()).keys("z").settle().words().contains("Play First steps · 2"));
}

#[test]
fn a_pack_and_a_lesson_of_the_players_own_follow_their_files() {
    let mut player = Player::new(default());
    let pack = |row: &str| format!(r#"(title: "Mine", puzzles: [(layout: ["{row}"], description: "{{ $x }} <b>")])"#);
    player.save_mod("packs/mine.ron", &pack("o*.")).request(ChooseGame(Options::of_puzzle("mine", 1)));
    assert!(player.settle().words().contains("{ $x } <b>"));
    assert_eq!(player.save_mod("packs/mine.ron", &pack("o*..")).settle().rows(), "1...");
    let lesson =
        |text: &str| format!(r#"(title: "Own", board: ["o*."], steps: [(text: "{text}", task: Read)], ending: "End")"#);
    player.save_mod("lessons/own.ron", &lesson("First words")).keys("l").settle();
    let own = player.labelled("14");
    player.submit(own);
    assert!(player.words().contains("First words"));
    assert!(player.save_mod("lessons/own.ron", &lesson("Other words")).settle().words().contains("Other words"));
    assert_eq!(player.save_mod("lessons/own.ron", "(title: 1)").get::<Mods>().problems().len(), 1);
}

#[test]
fn the_calendar_leads_to_a_past_puzzle_and_marks_it() {
    let mut player = Player::new(default());
    player.keys("z").settle().click("Past days").click("The month before");
    let day = chrono::Datelike::with_day(&today(), 1).unwrap() - chrono::Months::new(1);
    player.click(&day.to_string());
    while player.phase() != Phase::Won {
        // Each round opens what is proven, and has the rest refused.
        player.cells_where(false).into_iter().for_each(|cell| _ = player.request(Open(cell)));
    }
    assert_eq!(player.settle().get::<GameStoreClient>().solved.get(&Task::DailyPuzzle(day)), Some(Solution::WithHelp));
    assert_eq!(player.get::<GameStoreClient>().days.streak(today()), 0);
}

#[test]
fn a_puzzle_that_is_taken_over_from_a_replay_is_assessed() {
    let mut player = Player::new(Options::of_puzzle("two-at-a-time", 1));
    player.request(Open(2)).request(Open(1)).watch_own_game().settle().keys("Enter").settle();
    assert!(player.settle().words().contains("two clues together"));
}
