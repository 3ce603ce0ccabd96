//! Saves, records and replays, in the headless app.

use crate::{
    game_store::Practice,
    logic::{
        replay::tests::{clicks, replay},
        rules::Action::*,
    },
    platform::{calendar::today, storage::Upload},
    play::{
        Request::*,
        testing::{Headless, board},
        *,
    },
};

const FIELD: &str = "..../.*../...*";

/// How many games wait beside the one on the table.
fn waiting(game: &mut Headless) -> usize {
    let own = game.file(Filing::Refresh).get::<Round>().id;
    game.get::<Saves>().unfinished.iter().filter(|it| it.id != own).count()
}

fn finish(game: &mut Headless) -> &mut Headless {
    let safe = (0..).zip(game.cells()).filter(|(_, cell)| !cell.mine).map(|(cell, _)| Act(Open(cell)));
    assert_eq!(game.request(Vec::from_iter(safe)).phase(), Phase::Won);
    game
}

fn export(game: &mut Headless) -> Filing {
    let folder = game.file(Filing::Export).store.path("exports");
    Filing::Import(Upload(folder.read_dir().unwrap().next().unwrap().unwrap().path()))
}

#[test]
fn a_game_resumes_paused_for_the_same_options_or_none_and_outlasts_another() {
    let mut first = Headless::new(board(FIELD));
    first.request([Act(Open(0)), Act(Flag(5))]).wait(2_500);
    let mut other = first.restart(Options::of_preset("expert"));
    assert_eq!((other.phase(), waiting(&mut other)), (Phase::Ready, 1));
    other.request([NewGame]);
    let mut game = other.restart(board(FIELD));
    assert_eq!((game.phase(), game.ms()), (Phase::Paused, 2_500));
    let mut game = game.restart(default());
    assert_eq!(game.request([Pause(false)]).wait(100).ms(), 2_600);
    assert_eq!((game.rows().as_str(), game.practice()), ("1.../.F../....", Some(Practice::KnownBoard)));
    game.request([NewGame]);
    assert_eq!(game.restart(default()).phase(), Phase::Ready);
}

#[test]
fn a_game_that_went_on_after_a_mine_comes_back_playable() {
    let mut game = Headless::new(Options { preset: Some("nostalgia".into()), ..board(FIELD) });
    game.request([Act(Open(5))]).wait(500);
    let mut game = game.restart(default());
    assert_eq!(game.request([Pause(false)]).phase(), Phase::Asking);
    game.request([Act(GoOn)]).wait(1_000);
    let mut game = game.restart(default());
    assert_eq!(game.request([Pause(false), Act(Open(0))]).wait(7).ms(), 1_007);
    assert_eq!(game.rows(), "1.../..../....");
}

#[test]
fn choosing_another_game_leaves_this_one_waiting_and_no_two_windows_share_one() {
    let mut game = Headless::new(board(FIELD));
    game.request([Act(Open(0))]).wait(500);
    assert_eq!(game.relaunch(default()).phase(), Phase::Ready);
    assert_eq!(game.request([Choose(Options::of_preset("hex"))]).phase(), Phase::Ready);
    assert_eq!(game.request([Choose(board(FIELD))]).phase(), Phase::Paused);
    assert_eq!(game.rows(), "1.../..../....");
}

#[test]
fn a_damaged_save_is_set_aside_and_told_once() {
    let mut game = Headless::new(board(FIELD));
    game.store.write("games/saves/1.log", "save 1 00 1 AAAA").unwrap();
    let mut game = game.restart(default());
    assert_eq!(game.get::<Profile>().notices.len(), 1);
    let game = game.restart(default());
    assert!(game.get::<Profile>().notices.is_empty() && game.store.contains("games/damaged/1.log"));
}

#[test]
fn a_game_counts_once_however_often_it_is_taken_back_and_its_replay_opens() {
    let mut game = Headless::new(board("*../..*"));
    game.request([Act(Open(1))]).wait(300).request([Act(Open(0))]).request([Undo]).wait(500);
    let mut game = game.restart(default());
    game.request([Pause(false), Act(Open(2)), Act(Open(3)), Act(Open(4))]);
    assert_eq!(game.phase(), Phase::Won);
    let history = game.file(Filing::Browse).get::<Archive>().history.clone().unwrap();
    assert_eq!(history.records.iter().map(|it| (it.tally.won, it.tally.time_ms)).collect::<Vec<_>>(), [(false, 300)]);
    assert_eq!(game.file(Filing::Watch(history.records[0].clone().into())).wait(0).wait(299).rows(), ".2./...");
    assert_eq!(game.wait(1).rows(), "X2./..*");
    assert_eq!(game.file(Filing::Browse).get::<Archive>().history.as_ref().unwrap().records.len(), 1);
}

#[test]
fn a_replay_plays_steps_scrubs_and_can_be_taken_over() {
    use viewer::Transport::*;
    let mut game = Headless::new(board(FIELD));
    game.request([Act(Open(0))]);
    let replay = replay(&["00", "*0", "00", "00"], &clicks(&[(0, 3), (1, 1), (0, 0), (1, 0)]));
    game.request([Watch(replay.into()), Act(Open(2)), Transport(Speed(1))]);
    assert_eq!(game.wait(100).rows(), "../.1/11/00");
    assert_eq!(game.wait(200).phase(), Phase::Won);
    assert_eq!(game.request([Transport(Scrub(0.2)), Transport(Step(1))]).rows(), "../../11/00");
    let (page, ..) = game.get::<Coach>().page().unwrap();
    assert!(page.text.to_string().starts_with("Forced guess, 50% a mine") && page.odds.is_some());
    assert_eq!(game.request([Transport(Step(1)), Transport(Step(1)), Transport(Step(-1))]).ms(), 400);
    assert_eq!(game.request([Transport(TakeOver), Act(Open(1))]).wait(50).ms(), 450);
    assert_eq!((game.rows().as_str(), game.practice()), (".1/.1/11/00", Some(Practice::TakenOver)));
    game.assert_cells_follow_log();
    assert_eq!(waiting(&mut game), 1);
    assert_eq!((game.request([Choose(board(FIELD))]).phase(), waiting(&mut game)), (Phase::Paused, 1));
}

#[test]
fn a_replays_board_played_again_outlasts_a_change_of_settings() {
    let mut game = Headless::new(board(FIELD));
    game.request([Act(Open(0))]).wait(500);
    let mut game = game.restart(default());
    game.request([Watch(replay(&["00", "*0"], &clicks(&[(1, 1)])).into())]).request([SameBoard]);
    game.app.world_mut().resource_mut::<Profile>().change(|settings| settings.muted = true);
    assert_eq!(game.wait(0).wait(0).rows(), "../..");
}

#[test]
fn the_daily_board_ignores_mods_and_starts_a_streak() {
    let mut game = Headless::new(default());
    game.save_preset("beginner", "width: 4, height: 4, mines: 2, grid: Hex").request([Choose(Options::of_today())]);
    while !game.get::<Round>().is_dealt() {
        game.wait(0);
    }
    let safe: Vec<_> =
        (0..).zip(game.cells()).filter(|(_, cell)| !cell.mine).map(|(cell, _)| Act(Open(cell))).collect();
    assert_eq!(safe.len(), 16 * 16 - 50);
    assert_eq!(game.request(safe).get::<Profile>().days.streak(today()), 1);
    assert_eq!(game.request([NewGame]).get::<Round>().setup.id, "beginner");
}

#[test]
fn a_finished_game_never_comes_back_from_an_export_or_a_save_that_was_left() {
    for is_taken_back in [false, true] {
        let mut game = Headless::new(board(FIELD));
        game.request([Act(Open(0))]);
        if is_taken_back {
            game.request([Act(Open(5))]).request([Undo]);
        }
        let (import, save) =
            (export(&mut game), game.store.list("games/saves").into_iter().find(|it| it.ends_with("log")).unwrap());
        let text = game.store.read(&save).unwrap();
        finish(&mut game).file(import).store.write(&save, text).unwrap();
        let mut game = game.restart(board(FIELD));
        assert_eq!((game.phase(), waiting(&mut game), game.records().len()), (Phase::Ready, 0, 1));
    }
}

#[test]
fn a_best_in_one_window_is_known_to_another_that_was_open_already() {
    let mut first = Headless::new(Options::of_preset("expert"));
    let mut second = first.relaunch(Options::of_preset("expert"));
    let is_best = |game: &mut Headless, ms| {
        finish(game.request([Act(Open(0))]).wait(ms));
        game.get::<Archive>().outcome(game.get()).unwrap().bests.time
    };
    assert_eq!([is_best(&mut first, 9_000), is_best(&mut second, 13_000)], [true, false]);
}

#[test]
fn games_that_cannot_be_written_wait_in_sight_and_are_written_later() {
    let mut game = Headless::new(board(FIELD));
    game.store.write("games/replays", "in the way").unwrap();
    finish(game.request([Act(Open(0))])).request([NewGame]);
    finish(game.request([Act(Open(0))]));
    assert_eq!((game.get::<Archive>().unwritten, game.get::<Profile>().notices.len()), (2, 1));
    assert_eq!(game.store.list("games/saves").iter().filter(|key| key.ends_with("log")).count(), 2);
    std::fs::remove_file(game.store.path("games/replays")).unwrap();
    assert_eq!((game.wait(5_000).get::<Archive>().unwritten, game.records().len()), (0, 2));
    assert_eq!(waiting(&mut game), 0);
}

#[test]
fn a_save_grows_by_what_changed() {
    let mut game = Headless::new(Options { size: Some((300, 300)), mines: Some(30_000), ..default() });
    let size = |game: &mut Headless| {
        game.store.list("games/saves").iter().map(|key| game.store.read(key).unwrap().len()).sum::<usize>()
    };
    let before = size(game.request([Act(Open(0))]));
    let after = size(game.request([Act(Flag(45_000))]).wait(1_000));
    assert!(before > 10_000 && (1..400).contains(&(after - before)), "{before} {after}");
}

#[test]
fn only_a_new_game_discards_one_and_it_then_counts_as_abandoned() {
    let mut game = Headless::new(default());
    let fields = "width: 9, height: 9, mines: 60";
    game.save_preset("trial", fields).request([Choose(Options::of_preset("trial")), Act(Open(0))]).wait(0);
    let id = game.get::<Round>().id;
    game.request([Choose(Options::of_preset("trial")), Leave]);
    assert_eq!((game.get::<Round>().id, game.phase(), game.practice()), (id, Phase::Playing, None));

    game.save_preset("trial", "width: 8, height: 8, mines: 50").request([Choose(Options::of_preset("trial"))]);
    assert_eq!((game.phase(), waiting(&mut game), game.records().len()), (Phase::Ready, 1, 0));
    game.request([NewGame, Resume(id), Pause(false), NewGame, NewGame]).wait(0);
    let records = Vec::from_iter(game.records().iter().map(|it| (it.id, it.abandoned, it.assisted)));
    assert_eq!((records, waiting(&mut game)), (vec![(id, true, false)], 0));
}

#[test]
fn a_game_that_is_open_elsewhere_leaves_this_one_as_it_is() {
    let mut first = Headless::new(board(FIELD));
    let taken = first.request([Act(Open(0))]).get::<Round>().id;
    let mut second = first.relaunch(Options::of_preset("summit"));
    second.request([Act(Open(0))]).wait(0).wait(10).request([Resume(taken)]);
    assert_eq!((second.phase(), second.practice(), second.wait(10).ms()), (Phase::Playing, None, 20));
    assert_eq!(second.get::<Profile>().notices, [crate::logic::message::say!("save-in-use")]);
}

#[test]
fn a_launch_opens_what_was_on_screen_or_what_its_options_name() {
    let shown = |game: &Headless| (game.get::<Round>().setup.id.clone(), game.phase());
    let mut game = Headless::new(Options::of_preset("beginner"));
    game.request([Choose(Options::of_preset("summit")), Act(Open(0))]).wait(0);
    let mut game = game.restart(Options::of_preset("beginner"));
    assert_eq!(shown(&game), ("beginner".into(), Phase::Ready));
    game.request([Choose(Options::of_preset("expert")), Act(Open(0)), NewGame]).wait(0);
    let mut game = game.restart(default());
    assert_eq!(shown(&game), ("expert".into(), Phase::Ready));
    assert_eq!(shown(&game.restart(Options::of_preset("summit"))), ("summit".into(), Phase::Paused));

    let link = Options { seed: Some(7), start: Some((3, 3)), ..Options::of_preset("expert") };
    let mut game = game.restart(link.clone());
    game.request([NewGame, Act(Open(0))]);
    let game = game.restart(link);
    assert_eq!((game.phase(), game.get::<Round>().seed), (Phase::Ready, 7));
}

#[test]
fn help_and_tries_belong_to_the_days_board_and_no_other_way_to_it_adds_anything() {
    let line = |game: &Headless| game.get::<Profile>().days.line_to_share(today()).map(String::from);
    let mut game = Headless::new(Options { daily: today().pred_opt(), ..default() });
    assert_eq!(finish(game.wait(0)).get::<Profile>().days.streak(today()), 0);

    game.request([Choose(Options::of_today())]).wait(0).request([Act(Open(136)), Help(coach::Help::Hint)]);
    let replay = game.get::<Round>().replay(default());
    finish(game.request([Watch(replay.into()), Transport(viewer::Transport::TakeOver)]));
    assert_eq!(line(finish(game.request([SameBoard]))), None);

    game.request([Choose(Options::of_today()), SameBoard, Act(Open(136)), SameBoard]).wait(0);
    let mut game = game.restart(Options::of_today());
    assert!(line(finish(game.wait(0))).unwrap().ends_with("on try 3, with help. Streak: 1."));
}

#[test]
fn an_import_speaks_the_language_that_it_brings() {
    let mut there = Headless::new(default());
    there.app.world_mut().resource_mut::<Profile>().change(|settings| settings.language = Some("zh".into()));
    let import = export(&mut there);
    assert!(Headless::new(default()).file(import).get::<Profile>().notices[0].to_string().contains("导入"));
}
