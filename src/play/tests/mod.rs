//! The game without its screens.

mod keeping;
mod thinking;

use proptest::collection::vec;

use super::{
    Request::{Help, *},
    testing::{Headless, board},
    *,
};
use crate::{
    content::setup::Setup,
    game_store::Practice,
    logic::{
        autoplay, generate,
        rules::{
            Action::*,
            Cells, Guessing,
            testing::{Table, actions, boards, is_on},
        },
    },
    testing::for_all,
};

#[test]
fn entities_and_flat_cells_agree_under_random_batching() {
    let mut game = Headless::new(default());
    for_all(120, (boards(3..4), vec(vec(actions(), 0..8), 12)), |((rules, mines), batches)| {
        let grid = rules.grid();
        let setup =
            Setup { rules: rules.clone(), layout: Some(mines.as_slice().into()), ..game.get::<Round>().setup.clone() };
        table::start(game.app.world_mut(), Round::new(setup));
        let mut flat = Table::new(rules.clone(), &mines);
        for mut batch in batches {
            batch.retain(|&action| is_on(grid, action));
            batch.iter().for_each(|&action| _ = flat.game.play(&mut flat.cells, action));
            let entities = game.request(batch.into_iter().map(Act)).cells();
            let round = game.get::<Round>();
            assert!(grid.cells().all(|cell| flat.cells.get(cell) == entities[cell as usize]));
            let summary = |it: &crate::logic::rules::GameState| (it.status(), it.mines_left(), it.safe_left());
            assert_eq!(summary(&round.game), summary(&flat.game));
            assert_eq!(game.phase(), round.phase());
            game.assert_cells_follow_log();
        }
    });
}

#[test]
fn every_cell_is_one_entity_whatever_was_played_before() {
    let mut game = Headless::new(Options::of_preset("expert"));
    for (options, wanted) in [(board("*-./..."), 5), (Options::of_preset("beginner"), 81)] {
        let world = game.request([Choose(options)]).app.world_mut();
        let mut cells = world.query::<(&cells::Mine, &cells::Count, &cells::Covered, &cells::Flagged)>();
        assert_eq!(cells.iter(world).count(), wanted);
    }
}

#[test]
fn the_components_are_the_truth() {
    let mut game = Headless::new(board("*../..."));
    let world = game.app.world_mut();
    world
        .query::<&mut cells::Flagged>()
        .iter_mut(world)
        .for_each(|mut flagged| flagged.0 = crate::logic::rules::Mark::Flag);
    assert_eq!(game.request([Act(Open(5))]).rows(), "FFF/FFF");
}

#[test]
fn flags_placed_before_the_deal_stay_and_do_not_use_up_the_safe_click() {
    let options = Options { size: Some((5, 4)), mines: Some(19), ..default() };
    let mut game = Headless::new(options);
    game.request([Act(Flag(0)), Act(Open(0)), Act(Open(19))]);
    assert_eq!((game.phase(), game.ms()), (Phase::Won, 0));
}

#[test]
fn the_clock_runs_from_the_first_open_and_stands_while_paused_asking_or_over() {
    let mut game = Headless::new(Options { preset: Some("nostalgia".into()), ..board("*../..*") });
    assert_eq!(game.request([Act(Flag(2))]).wait(900).request([Act(Open(1))]).wait(100).ms(), 100);
    game.request([Pause(true), Act(Open(3))]).wait(5_000);
    assert_eq!((game.phase(), game.ms(), game.rows().as_str()), (Phase::Paused, 100, ".2F/..."));
    assert_eq!(game.request([Pause(false)]).wait(20).request([Act(Open(0))]).wait(700).phase(), Phase::Asking);
    game.request([Act(GoOn)]).wait(3).request([Act(Open(0)), Act(GiveUp)]).wait(50);
    assert_eq!((game.phase(), game.ms()), (Phase::Lost, 123));
}

/// Wins a fresh game in `ms`, with `midway` requested after the first open.
fn win(game: &mut Headless, ms: u64, midway: Vec<Request>) -> Option<u64> {
    game.request([Act(Open(0))]).wait(ms).request(midway);
    let safe: Vec<_> =
        (0..).zip(game.cells()).filter(|(_, state)| !state.mine).map(|(cell, _)| Act(Open(cell))).collect();
    assert_eq!(game.request(safe.into_iter().chain([NewGame])).phase(), Phase::Ready);
    assert!(game.records().iter().any(|record| record.tally.won));
    let setup = &game.get::<Round>().setup;
    game.get::<Profile>().best_time(&setup.id, &setup.rules)
}

#[test]
fn only_unassisted_wins_set_best_times_and_those_last() {
    let mut game = Headless::new(Options { seed: Some(1), ..Options::of_preset("expert") });
    assert_eq!(win(&mut game, 10, vec![]), None);
    assert_eq!(win(&mut game, 10, vec![Pause(true), Pause(false)]), None);
    assert_eq!(win(&mut game, 500, vec![]), Some(500));
    assert_eq!(win(&mut game, 10, vec![SameBoard, Act(Open(0))]), Some(500));
    assert_eq!(win(&mut game.relaunch(default()), 900, vec![]), Some(500));
}

#[test]
fn the_same_board_comes_again_and_a_new_game_differs() {
    let mut game = Headless::new(Options::of_preset("expert"));
    let mut mines_after =
        |request| game.request([request, Act(Open(40))]).cells().iter().map(|state| state.mine).collect::<Vec<_>>();
    let first = mines_after(NewGame);
    assert_eq!(mines_after(SameBoard), first);
    assert_ne!(mines_after(NewGame), first);
}

#[test]
fn an_edit_deals_an_untouched_board_again_and_waits_for_any_other() {
    let mut game = Headless::new(Options::of_preset("trial"));
    assert!(game.get::<Choice>().problem.is_some());
    assert_eq!(game.save_preset("trial", "width: 3, height: 1, mines: 1").rows(), "...");
    assert_eq!(game.save_preset("trial", "width: ").rows(), "...");
    assert_eq!(game.request([Act(Flag(0))]).save_preset("trial", "width: 2, height: 2, mines: 1").rows(), "F..");
    assert_eq!(game.request([NewGame]).rows(), "../..");
    assert!(game.get::<Choice>().problem.is_none());
}

#[test]
fn undo_goes_back_out_of_a_loss_and_past_a_rescue() {
    let mut game = Headless::new(Options { guessing: Some(Guessing::Rescued), ..board("*./..") });
    let before = game.request([Act(Open(3))]).cells();
    assert_eq!(game.request([Act(Open(0))]).rows(), "1./.1");
    assert_eq!(game.request([Undo]).cells(), before);

    let mut game = Headless::new(board("*./.."));
    game.request([Act(Open(3))]).wait(50).request([Act(Open(0))]).wait(500);
    assert_eq!(game.get::<Coach>().verdict.as_ref().unwrap().summary.to_string(), "A forced guess, 33% a mine");
    assert_eq!((game.request([Undo]).wait(7).ms(), game.phase(), game.rows().as_str()), (57, Phase::Playing, "../.1"));
    assert!(game.get::<Coach>().verdict.is_none());
    assert_eq!(game.request([Undo, Undo]).phase(), Phase::Ready);
}

#[test]
fn any_help_makes_a_game_practice() {
    let mut game = Headless::new(Options::of_preset("expert"));
    for (help, reason) in [
        (Help(super::Help::Hint), Practice::Hint),
        (Undo, Practice::Undo),
        (Help(super::Help::ToggleOdds), Practice::Odds),
    ] {
        assert_eq!(win(&mut game, 10, vec![help]), None);
        assert!(game.records().iter().any(|record| record.standing.practice.first_reason() == Some(reason)));
    }
}

#[test]
fn the_switch_makes_a_preset_no_guess_and_the_solver_can_be_watched_clearing_it() {
    let mut game = Headless::new(Options::of_preset("nostalgia"));
    game.app.world_mut().resource_mut::<Profile>().change(|settings| settings.no_guessing = true);
    assert_eq!(game.wait(0).get::<Round>().rules().guessing, Guessing::Never);
    game.request([Help(super::Help::ToggleWatching)]);
    for _ in 0..300 {
        game.wait(100);
    }
    assert_eq!((game.phase(), game.get::<Coach>().is_watching()), (Phase::Won, false));
}

fn variant(fields: &str, rows: &str) -> Headless {
    let mut game = Headless::new(default());
    game.save_preset("trial", &format!("width: 9, height: 9, mines: 1, {fields}"));
    game.request([Choose(Options { preset: Some("trial".into()), ..board(rows) })]);
    assert_eq!(game.get::<Choice>().problem, None);
    game
}

#[test]
fn a_walker_opens_one_near_cell_at_a_time_and_wins_at_the_goal() {
    let mut game = variant("goal: Cross(from: (0, 0), to: (3, 2)), clues: Underfoot", "...*/..../*...");
    assert_eq!((game.rows().as_str(), game.phase()), ("0.../..../....", Phase::Ready));
    game.request([Act(Open(11)), Act(Flag(1)), Act(Open(1)), Act(Open(5)), Act(Chord(5))]);
    assert_eq!(game.rows(), "_F../.1../....");
    assert_eq!(game.request([Act(Open(10)), Act(Open(0)), Undo, Act(Open(0))]).rows(), "0F../._../....");
    assert_eq!(game.request([Act(Open(5)), Act(Open(10)), Act(Open(11))]).phase(), Phase::Won);
    game.assert_cells_follow_log();
}

#[test]
fn a_field_with_every_route_mined_is_lost_once_that_is_proven() {
    let mut game = variant("goal: Cross(from: (0, 0), to: (4, 1), sure_route: false)", "...*./...*.");
    assert_eq!(game.request([Act(Open(1))]).phase(), Phase::Playing);
    assert_eq!(game.request([Act(Open(2))]).get::<Round>().game.forfeit(), Some(crate::logic::rules::Forfeit::Blocked));
}

#[test]
fn time_runs_out_at_its_limit_and_no_late_click_counts() {
    let mut game = variant("time_limit: 2", "..../.*..");
    assert_eq!(game.request([Act(Open(0))]).wait(1_999).phase(), Phase::Playing);
    game.app.insert_resource(Now::Fixed(std::time::Duration::from_secs(3)));
    assert_eq!((game.request([Act(Open(1))]).ms(), game.rows().as_str()), (2_000, "1.../.*.."));
    assert_eq!((game.request([Undo]).phase(), game.rows().as_str()), (Phase::Lost, "1.../.*.."));
}

#[test]
fn every_shipped_preset_deals_keeps_its_promises_and_can_be_played_to_its_end() {
    let game = Headless::new(default());
    for (id, preset) in game.get::<Mods>().presets.iter() {
        let (rules, start) = (&preset.rules, autoplay::first_move(&preset.rules));
        for seed in 0..3 {
            let mines = generate::Dealer::new(rules, seed, start).finish().unwrap();
            assert!(
                rules.walk.iter().all(|walk| !walk.sure_route || walk.has_route(|cell| mines.contains(&cell))),
                "{id}"
            );
            assert!(
                autoplay::play_layout(rules, &mines, start, seed).won || rules.guessing == Guessing::Allowed,
                "{id}"
            );
        }
    }
}

#[test]
fn a_no_guess_crossing_needs_no_guess_and_the_fullest_field_still_has_its_route() {
    let mut game = Headless::new(default());
    let goal = "width: 9, height: 6, goal: Cross(from: (0, 0), to: (8, 5))";
    game.save_preset("fair", &format!("{goal}, mines: 12, guessing: Never"))
        .save_preset("full", &format!("{goal}, mines: 45"));
    let [fair, full] = ["fair", "full"].map(|id| game.get::<Mods>().presets.get(id).unwrap().rules.clone());
    for seed in 0..10 {
        let mines = generate::Dealer::new(&fair, seed, 0).finish().unwrap();
        assert_eq!(autoplay::play_layout(&fair, &mines, 0, 0), autoplay::Played { won: true, guesses: 0 });
    }
    let mines = generate::Dealer::new(&full, 1, 0).finish().unwrap();
    assert!(mines.len() == 45 && full.walk.unwrap().has_route(|cell| mines.contains(&cell)));
}

#[test]
fn the_largest_board_floods_through_its_entities() {
    let mut game = Headless::new(Options { size: Some((1000, 1000)), mines: Some(1), seed: Some(1), ..default() });
    assert_eq!(game.request([Act(Open(500_500))]).phase(), Phase::Won);
}
