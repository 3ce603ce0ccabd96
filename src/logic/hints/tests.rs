//! Hints and verdicts, in the words that a player reads.

use super::{
    verdict::{LosingMove, verdict},
    *,
};
use crate::logic::{rules::Guessing, solver::tests::position};

fn pages(text: &str) -> Vec<Page> {
    let position = position(text);
    hint(&position.rules, &position, None)
}

fn ids(pages: Vec<Page>) -> Vec<String> {
    pages.into_iter().map(|page| page.text.id()).collect()
}

#[test]
fn a_hint_says_whether_then_where_and_only_then_which() {
    let pages = pages("3x3/1 1.. 11. ...");
    assert_eq!(pages[0], Page::new(say!("hint-exists"), []));
    assert!(!pages[1].clues.is_empty() && pages[1].safe.is_empty());
    assert!(pages[2].mines == [1] && pages[3].shows_mine(1) && !pages[3].safe.is_empty());
}

#[test]
fn a_pattern_that_shows_only_less_the_flags_is_said_to() {
    assert_eq!(pages("5x3/2 ..... 11211 00000")[1].text.clone().id(), "hint-where-pattern");
    assert_eq!(pages("5x3/3 ..... 12321 01F10")[1].text.clone().id(), "hint-where-reduced-pattern");
}

#[test]
fn wrong_flags_are_named() {
    let wrong = pages("3x3/1 1F. 11. F..");
    assert_eq!((&wrong[0], wrong.len()), (&Page::new(say!("hint-wrong-flag"), [6]), 2));
    assert_eq!(pages("2x2/1 FF .1")[0], Page::new(say!("hint-too-many-flags"), [3]));
}

#[test]
fn a_forced_guess_shows_two_layouts_that_fit_and_the_chances_of_winning() {
    let pages = pages("2x2/1 .. .1");
    for (page, is_mine) in pages[1..3].iter().zip([false, true]) {
        let mines: Vec<_> = page.marks.iter().filter(|mark| mark.is_mine).map(|mark| mark.cell).collect();
        assert_eq!((page.marks.len(), mines.len(), mines == page.focus), (3, 1, is_mine));
    }
    assert_eq!(pages[3].text, say!("hint-guess", percent = 33));
    assert!(pages[4].text.to_string().ends_with(" is 33% at A, 33% at B, 33% at C."));
}

/// An end tells where the mine is, and the middle does not.
#[test]
fn a_guess_that_is_as_safe_but_tells_nothing_is_no_good_guess() {
    let last = pages("6x1/2 ...F10").pop().unwrap();
    assert!(last.text.to_string().ends_with(" is 67% at A, 67% at B."), "{}", last.text);
    assert!(!last.focus.contains(&1));
}

/// Both sides of this coin toss are as safe, but one opens the more telling numbers.
#[test]
fn the_best_guess_is_the_one_that_wins_most() {
    let [.., best, chances] = &pages("5x5/8 112F1 2.322 ..3.. .4..2 ....1")[..] else { panic!() };
    assert!(chances.text.to_string().contains(" is 45% at A") && !chances.text.to_string().contains("25%"));
    assert_eq!(best.focus[0], chances.letters[0].0);
}

#[test]
fn a_guess_avoids_the_players_flags_or_else_doubts_them() {
    let one_flag = pages("2x2/1 F. .1");
    assert!(one_flag.iter().any(|page| page.text.clone().id() == "hint-guess" && page.focus != [0]));
    let all_flagged = pages("3x1/1 F1F");
    let doubt = all_flagged.iter().position(|page| page.text == say!("step-doubted-flags", count = 2)).unwrap();
    assert!(all_flagged[doubt..].iter().all(|page| page.doubted_flags == [0, 2]));
}

#[test]
fn a_coin_toss_is_named_and_rules_that_spare_a_guess_say_so() {
    let mut position = position("4x3/3 .100 .310 FF10");
    let toss = hint(&position.rules, &position, None);
    assert_eq!(toss[3], Page::new(say!("hint-coin-toss"), [0, 4]));
    position.rules.guessing = Guessing::Rescued;
    assert_eq!(ids(hint(&position.rules, &position, None))[3..], ["hint-coin-toss", "hint-guess-rescued"]);
}

#[test]
fn a_loss_is_provable_needless_forced_or_a_wrong_flags() {
    let judged = |text, hit, wrong_flags: &[Cell]| {
        let (position, lost) = (
            position(text),
            LosingMove { opened: vec![hit], hits: vec![hit], wrong_flags: wrong_flags.into(), counter: 1 },
        );
        verdict(&position.rules, &position, None, lost).unwrap()
    };
    assert_eq!(judged("9x2/3 .10002... .10002...", 0, &[]).summary, say!("verdict-coin-toss"));
    let provable = judged("3x3/1 1.. 11. ...", 1, &[]);
    assert_eq!((provable.summary, &provable.pages[1].mines), (say!("verdict-provable"), &vec![1]));
    let needless = judged("4x3/2 001. 111. ....", 7, &[]);
    assert_eq!((needless.summary, needless.pages[0].safe.is_empty()), (say!("verdict-needless"), false));
    assert_eq!(judged("2x2/1 .. .1", 0, &[]).summary, say!("verdict-forced", percent = 33));
    assert_eq!(ids(judged("2x2/1 .F .1", 0, &[1]).pages), ["verdict-wrong-flag-page", "verdict-unproven-flag-page"]);
    assert!(judged("3x3/1 1.F 11. ...", 1, &[2]).pages.pop().unwrap().safe.contains(&2));
}
