//! What the records add up to.

use chrono::NaiveDate;

use super::*;
use crate::{
    logic::replay::{Figure, Tally},
    platform::storage::{Document, Write},
};

fn record(id: u64, won: bool, time_ms: u64) -> Record {
    let tally = Tally { won, time_ms, bbbv: 20, bbbv_solved: 20, left: 25, ..Tally::default() };
    let ending = Ending { id, replay: game(0, false, id), standing: Standing::default(), abandoned: false };
    Record { tally, ..Record::of(&ending) }
}

fn text(records: &[Record]) -> String {
    records.iter().filter_map(|it| if let Write::Append(_, line) = it.line() { Some(line) } else { None }).collect()
}

#[test]
fn a_summary_keeps_practice_and_edited_presets_apart() {
    let mut records: Vec<_> =
        (0..).zip([true, true, true, false, true]).map(|(id, won)| record(id, won, 9_000 - 1_000 * id)).collect();
    records.extend([
        Record { rules: "9x9/11".into(), ..record(5, true, 2) },
        Record { assisted: true, ..record(6, true, 1) },
    ]);
    let history = History::read(&text(&records));
    let [original, edited] = &history.groups()[..] else { panic!() };
    let summary = history.summary(original, false);
    assert_eq!((summary.games.len(), summary.streak, summary.longest_streak), (5, 1, 3));
    assert_eq!(summary.bests.0, [[None; 3], [Some(5_000.0), Some(4.0), Some(0.8)]]);
    assert_eq!(summary.progress(2), [(9_000, 2), (7_000, 2)]);
    assert_eq!(summary.histogram(2), Some((vec![2, 2], [5_000, 9_000])));
    assert_eq!([history.summary(original, true).times, history.summary(edited, false).times], [[1], [2]]);
}

#[test]
fn damage_costs_only_the_damaged_record() {
    let whole = text(&[record(1, true, 5), record(2, true, 6)]);
    for cut in 1..whole.len() / 2 - 1 {
        let torn = format!("{}{}", &whole[..whole.len() - 1 - cut], text(&[record(3, false, 7)]));
        assert_eq!(Vec::from_iter(History::read(&torn).records.iter().map(|record| record.id)), [1, 3]);
    }
    let history = History::read(&(whole.replacen(":5,", ":4,", 1) + "record 2 0 anything"));
    assert_eq!((history.records.len(), history.complaints().count()), (1, 2));
}

#[test]
fn a_game_that_ended_in_two_places_counts_as_finished_in_either_order() {
    let mut both = [Record { abandoned: true, ..record(1, false, 5) }, Record { ended: 99, ..record(1, true, 6) }];
    for _ in 0..2 {
        assert_eq!(Vec::from_iter(History::read(&text(&both)).records.iter().map(|it| it.tally.won)), [true]);
        both.reverse();
    }
}

#[test]
fn bests_are_kept_for_each_style_and_old_times_carry_over() {
    let mut bests = Document::<Bests>::parse(include_str!("../../../tests/stored/times-1.ron")).unwrap();
    let expert = |time_ms, right| {
        let record = record(0, true, time_ms);
        Record { preset: "expert".into(), rules: "30x16/99".into(), tally: Tally { right, ..record.tally }, ..record }
    };
    assert_eq!(
        bests.offer(&expert(90_000, 5)),
        NewBests { time: false, earlier_ms: Some(81_250), in_style: Figure::ALL.into() }
    );
    assert_eq!(bests.offer(&expert(95_000, 1)).in_style, [Figure::Efficiency]);
    assert_eq!(bests.time("expert", "30x16/99"), Some(81_250));
    assert_eq!(
        bests.offer(&expert(80_000, 0)),
        NewBests { time: true, earlier_ms: Some(81_250), in_style: Figure::ALL.into() }
    );
    assert_eq!(bests.offer(&Record { assisted: true, ..expert(1, 0) }), NewBests::default());
}

#[test]
fn a_streak_counts_days_cleared_by_a_try_that_began_on_them() {
    let day = |day| NaiveDate::from_ymd_opt(2027, 3, day).unwrap();
    let tries =
        [(1, true, true), (2, false, true), (3, true, true), (4, true, false), (4, true, true), (4, true, false)];
    let games = (0..).zip(tries).map(|(began, (date, on_its_day, won))| {
        let daily = Some(DailyTry { date: day(date), began, on_its_day });
        (Standing { daily, ..Standing::default() }, won.then_some(daily::Win { ended: began, time_ms: 61_500 }))
    });
    let games = Vec::from_iter(games);
    let days = Days::default().with_games(games.iter().rev().map(|(standing, won)| (standing, *won)));
    assert_eq!([2, 4, 5, 6].map(|today| days.streak(day(today))), [1, 2, 2, 0]);
    let line = days.line_to_share(day(4)).unwrap().to_string();
    assert_eq!(line, "Surefoot daily 2027-03-04: cleared in 61.500 s on try 2. Streak: 2.");
}

#[test]
fn a_try_in_a_second_window_counts_if_it_began_before_the_win() {
    let date = NaiveDate::from_ymd_opt(2027, 3, 4).unwrap();
    let [winner, mut meanwhile, afterwards] = [0, 5, 20]
        .map(|began| Standing { daily: Some(DailyTry { date, began, on_its_day: true }), ..Standing::default() });
    meanwhile.practice.note(Practice::Hint);
    let games = [(&winner, Some(daily::Win { ended: 10, time_ms: 10 })), (&meanwhile, None), (&afterwards, None)];
    let line = Days::default().with_games(games.into_iter()).line_to_share(date).unwrap().to_string();
    assert!(line.contains("on try 2") && line.contains("help"), "{line}");
}

#[test]
fn averages_are_of_the_last_wins_and_mastery_of_the_last_hundred_games() {
    let records: Vec<_> = (0..130).map(|id| record(id, !(60..100).contains(&id), 1_000 * id)).collect();
    let mut history = History::default();
    history.records = records;
    let summary = history.summary(&history.groups()[0], false);
    assert_eq!([5, 12, 100].map(|count| summary.average(count)), [Some(127_000), Some(123_500), None]);
    assert_eq!((summary.mastery, summary.best_mastery), (60, 60));
}

#[test]
fn a_list_is_sorted_filtered_and_cut_to_its_bests() {
    let game = |(id, (won, time_ms, bbbv, right))| {
        let record = record(id, won, time_ms);
        Record {
            ended: id as i64 * 86_400_000,
            tally: Tally { bbbv, bbbv_solved: bbbv, right, ..record.tally },
            ..record
        }
    };
    let games = [(true, 9_000, 30, 0), (false, 1_000, 10, 0), (true, 5_000, 10, 2), (true, 8_000, 30, 1)];
    let records: Vec<_> = (0..).zip(games).map(game).collect();
    let mut listing = Listing::default();
    let listed = |listing: &Listing| listing.of(&records, &[0, 1, 2, 3], records[2].day());
    assert_eq!(listed(&listing), [3, 2, 1, 0]);
    listing.sort_by(Order::Best(Figure::Time));
    assert_eq!(listed(&listing), [2, 3, 0, 1]);
    listing.sort_by(Order::Best(Figure::Time));
    assert_eq!(listed(&listing), [0, 3, 2, 1]);
    listing.view = View::ByThreeBv;
    assert_eq!(listed(&listing), [2, 3]);
    listing.view = View::TopTen;
    listing.sort_by(Order::Best(Figure::Rate));
    assert_eq!(listed(&listing), [3, 0, 2]);
    listing.filters = [Filter::NoFlags].into();
    assert_eq!(listed(&listing), [0]);
    listing.filters = [Filter::Today].into();
    assert_eq!(listed(&listing), [2]);
}
