//! `surefoot::logic`, used as another crate uses it.

use std::{fs, path::Path};

use proptest::{collection::vec, prelude::*, sample::select, test_runner::RngSeed};
use serde_json::Value;
use surefoot::logic::{
    Error, Face, FirstClick, Game, Guessing, Move, Point, Position, Replay, Rules, Statistics, Status,
};

use super::Home;

fn shipped_presets() -> Vec<(String, Rules)> {
    let files = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/presets")).unwrap();
    let read = |path: &Path| {
        let id = path.file_stem().unwrap().to_str().unwrap().to_owned();
        (id, Rules::from_ron(&fs::read_to_string(path).unwrap()).unwrap())
    };
    let presets: Vec<_> = files.map(|file| read(&file.unwrap().path())).collect();
    assert!(presets.len() >= 20);
    presets
}

fn variant(fields: &str) -> Rules {
    Rules::from_ron(&format!("(name: \"V\", width: 5, height: 4, mines: 4, {fields})")).unwrap()
}

fn points<const COUNT: usize>(pairs: [(u32, u32); COUNT]) -> [Point; COUNT] {
    pairs.map(|(x, y)| Point::new(x, y))
}

fn open(x: u32, y: u32) -> Move {
    Move::Open(Point::new(x, y))
}

fn play_to_the_end(game: &mut Game) {
    for _ in 0..10_000 {
        let Some(next) = game.best_move() else { return };
        game.play(next).unwrap();
    }
    panic!("the best moves go round in a circle");
}

fn complaint<T: std::fmt::Debug>(result: Result<T, Error>) -> String {
    result.unwrap_err().to_string()
}

#[test]
fn a_seed_gives_the_board_that_the_generate_command_prints() {
    let home = Home::new();
    let printed = |arguments: &str| -> Vec<Point> {
        let text = home.run(&format!("generate --seed 7 {arguments}"));
        let rows = (0..).zip(text.lines().skip(1));
        rows.flat_map(|(y, row)| row.match_indices('*').map(move |(x, _)| Point::new(x as u32, y))).collect()
    };
    for (id, rules) in shipped_presets() {
        let mines = rules.deal(7, rules.usual_start()).unwrap();
        assert_eq!(mines.len(), rules.mines() as usize, "{id}");
        assert_eq!(mines, printed(&format!("--preset {id}")), "{id}");

        let mut game = Game::new(&rules, 7).unwrap();
        game.play(Move::Open(rules.usual_start())).unwrap();
        assert_eq!(game.replay().unwrap().mines(), mines, "{id}");
    }
    let no_guess = Rules::new(12, 7, 15).unwrap().with_guessing(Guessing::Never).unwrap();
    assert_eq!(no_guess.first_click(), FirstClick::Opening);
    let mines = no_guess.deal(7, Point::new(1, 5)).unwrap();
    assert_eq!(mines, printed("--size 12x7 --mines 15 --guessing never --start 1,5"));
}

#[test]
fn the_auto_player_wins_the_games_that_the_autoplay_command_wins() {
    let rules = Rules::new(9, 8, 16).unwrap();
    let wins = (5..65).filter(|&seed| rules.autoplay(seed).unwrap().won).count();
    let report = Home::new().run("autoplay --size 9x8 --mines 16 --seed 5 --games 60 --json");
    assert_eq!(serde_json::from_str::<Value>(&report).unwrap()["wins"], wins);
    assert!((10..55).contains(&wins));
}

#[test]
fn a_game_opens_flags_and_chords_and_shows_its_mines_only_when_lost() {
    let mut game = Game::with_mines(&Rules::new(4, 2, 7).unwrap(), &points([(0, 0), (3, 1), (0, 0)])).unwrap();
    assert_eq!((game.status(), game.rules().mines()), (Status::Ready, 2));
    let [corner, number, other_mine] = points([(0, 0), (1, 0), (3, 1)]);
    for wasted_or_not in [Move::Open(number), Move::Chord(number), Move::Flag(corner), Move::Open(corner)] {
        assert_eq!(game.play(wasted_or_not), Ok(Status::Playing));
    }
    assert_eq!(game.position().to_string(), "4x2/2\nF1..\n....\n");
    game.play(Move::Chord(number)).unwrap();
    assert_eq!(game.position().to_string(), "4x2/2\nF11.\n111.\n");

    let mut lost = game.clone();
    lost.play(Move::Flag(corner)).unwrap();
    assert_eq!(lost.play(Move::Open(other_mine)), Ok(Status::Lost));
    assert_eq!([lost.face(corner), lost.face(other_mine)], [Some(Face::Mine), Some(Face::Exploded)]);
    assert_eq!((lost.position().face(corner), lost.best_move()), (Some(Face::Covered), None));
    assert_eq!(game.play(open(3, 0)), Ok(Status::Won));
}

#[test]
fn a_flag_before_the_first_click_neither_deals_nor_is_lost() {
    let (rules, corner) = (Rules::new(9, 9, 10).unwrap(), Point::new(0, 0));
    let mut game = Game::new(&rules, 3).unwrap();
    for early in [Move::Flag(corner), Move::Open(corner), Move::Chord(corner)] {
        assert_eq!((game.play(early), game.replay()), (Ok(Status::Ready), None));
    }
    assert_eq!(game.best_move(), Some(Move::Flag(corner)));
    game.play(open(8, 8)).unwrap();
    assert_eq!(game.face(corner), Some(Face::Flag));
    assert_eq!(game.replay().unwrap().mines(), rules.deal(3, Point::new(8, 8)).unwrap());
}

#[test]
fn variants_keep_their_rules() {
    let mut second_chance = Game::with_mines(&variant("on_mine: SecondChance"), &points([(0, 0)])).unwrap();
    assert_eq!((second_chance.play(open(0, 0)), second_chance.best_move()), (Ok(Status::Asking), Some(Move::GiveUp)));
    assert_eq!(second_chance.play(Move::GoOn), Ok(Status::Playing));

    let mut no_flags = Game::new(&variant("marks: Nothing"), 0).unwrap();
    no_flags.play(Move::Flag(Point::new(0, 0))).unwrap();
    assert_eq!(no_flags.face(Point::new(0, 0)), Some(Face::Covered));

    let crossing = variant("goal: Cross(from: (0, 0), to: (4, 0))");
    let mut walled = Game::with_mines(&crossing, &points([(2, 0), (2, 1), (2, 2), (2, 3)])).unwrap();
    walled.play(open(4, 0)).unwrap();
    assert_eq!(walled.walker(), Some(Point::new(0, 0)));
    play_to_the_end(&mut walled);
    assert_eq!(walled.status(), Status::Lost);
    assert!(crossing.points().all(|point| walled.face(point) != Some(Face::Exploded)));

    let rescued = Rules::new(6, 5, 12).unwrap().with_guessing(Guessing::Rescued).unwrap();
    for seed in 0..20 {
        let mut game = Game::new(&rescued, seed).unwrap();
        play_to_the_end(&mut game);
        assert!(game.status() == Status::Won && game.replay().unwrap().statistics().won(), "{seed}");
    }
}

#[test]
fn the_best_moves_end_every_shipped_preset_and_its_replay_reads_back() {
    for (id, rules) in shipped_presets() {
        let mut game = Game::new(&rules, 2).unwrap();
        play_to_the_end(&mut game);
        assert!(game.status().is_over(), "{id}");
        if rules.guessing() != Guessing::Allowed {
            assert_eq!(game.status(), Status::Won, "{id}");
        }
        let replay = game.replay().unwrap();
        assert_eq!((replay.rules(), replay.statistics().won()), (&rules, game.status() == Status::Won), "{id}");
        assert_eq!(Replay::read("a.sfr", &replay.write("a.sfr").unwrap()), Ok(vec![replay]), "{id}");
    }
}

#[test]
fn the_solver_gives_safe_cells_mines_and_odds() {
    let position = Position::from_text("# a comment\n4x3/2\n001.\n111.\nF...").unwrap();
    assert_eq!(Position::from_text(&position.to_string()).as_ref(), Ok(&position));
    assert_eq!(Position::from_faces(position.rules(), |point| position.face(point).unwrap()).unwrap(), position);

    let analysis = Position::from_text("5x2/2\n1....\n11...").unwrap().analyse().unwrap();
    assert_eq!(analysis.mines().collect::<Vec<_>>(), points([(1, 0)]));
    assert_eq!(analysis.safe_cells().collect::<Vec<_>>(), points([(2, 0), (2, 1)]));
    assert!((analysis.chance(Point::new(4, 1)).unwrap() - 0.25).abs() < 1e-12 && analysis.is_exact());
    assert_eq!((analysis.best_cell(), analysis.chance(Point::new(5, 0))), (Some(Point::new(2, 0)), None));
}

#[test]
fn a_replay_has_the_figures_that_the_replay_command_prints() {
    let (home, file) = (Home::new(), include_bytes!("../fuzz/inputs/avf/a.avf"));
    home.write("a.avf", file);
    let printed: Value = serde_json::from_str(&home.run("replay a.avf --json")).unwrap();
    let statistics = Replay::read("a.avf", file).unwrap()[0].statistics();
    for (name, figure) in [
        ("time_ms", statistics.time().as_millis() as u32),
        ("bbbv", statistics.three_bv()),
        ("bbbv_solved", statistics.three_bv_solved()),
        ("openings", statistics.openings()),
        ("islands", statistics.islands()),
        ("zini", statistics.zini().unwrap()),
    ] {
        assert_eq!(printed[name], figure, "{name}");
    }
}

#[test]
fn bad_input_is_an_error_that_says_why() {
    let (rules, outside) = (Rules::new(2, 8, 3).unwrap(), Point::new(u32::MAX, 0));
    let crossing = variant("goal: Cross(from: (0, 0), to: (4, 0))");
    let impossible = rules.with_guessing(Guessing::Never).unwrap();
    let crowded = Game::with_mines(&impossible, &rules.points().skip(1).collect::<Vec<_>>()).unwrap();
    let mut game = Game::new(&impossible, 1).unwrap();
    for (complaint, wanted) in [
        (complaint(Rules::new(0, 9, 1)), "1 to 1000"),
        (complaint(Rules::new(u32::MAX, u32::MAX, u32::MAX)), "1 to 1000"),
        (complaint(Rules::new(3, 3, 9)), "at most 8"),
        (complaint(Rules::new(3, 3, 1).unwrap().with_first_click(FirstClick::Opening)), "room for an opening"),
        (complaint(variant("clues: Hidden").with_guessing(Guessing::Never)), "logic needs numbers"),
        (complaint(Rules::from_ron("(name: \"A\",\n widht: 1)")), "2:2: there is no field"),
        (complaint(rules.deal(0, outside)), "not a cell"),
        (complaint(crossing.deal(0, Point::new(1, 1))), "starts at 0,0"),
        (complaint(impossible.autoplay(1)), "No board was found"),
        (complaint(crowded.rules().with_guessing(Guessing::Never)), "room for an opening"),
        (complaint(Game::with_mines(&rules, &[outside])), "not a cell"),
        (complaint(Game::with_mines(&rules, &rules.points().collect::<Vec<_>>())), "one safe cell"),
        (complaint(Game::with_mines(&crossing, &points([(4, 0)]))), "a mine on"),
        (complaint(game.play(Move::Chord(outside))), "not a cell"),
        (complaint(game.play(open(0, 0))), "No board was found"),
        (complaint(Position::from_text("")), "no board here"),
        (complaint(Position::from_text("2x2/1\n1.")), "1:1: "),
        (complaint(Position::from_text("2x1/2\n..")), "at most 1"),
        (complaint(Position::from_text("2x1/1\n3.").unwrap().analyse()), "No layout"),
        (complaint(Replay::read("a.sfr", b"nonsense")), "damaged"),
        (complaint(crowded.replay().unwrap().write("a.doc")), "must end in"),
    ] {
        assert!(complaint.contains(wanted), "{complaint}");
    }
    assert_eq!((game.status(), game.face(outside), rules.neighbours(outside).count()), (Status::Ready, None, 0));
}

#[test]
fn the_types_cross_threads_and_the_error_is_a_standard_one() {
    fn is_shareable<T: Clone + Send + Sync + 'static>() {}
    is_shareable::<(Rules, Game, Position, surefoot::logic::Analysis, Replay, Statistics, Error)>();
    let boxed: Box<dyn std::error::Error + Send + Sync> = Rules::new(1, 1, 1).unwrap_err().into();
    assert!(boxed.to_string().contains("at most 0"));
}

fn variants() -> impl Strategy<Value = Rules> {
    select(vec![
        "",
        "first_click: Risky, on_mine: Lives(2), guessing: Punished",
        "grid: Hex, wrap: true, on_mine: SecondChance",
        "layers: 2, clues: Hidden",
        "neighbours: Offsets([(1, 0), (0, 2)]), guessing: Rescued",
        "shape: [\"#-###\", \"#####\", \"##-##\", \"#####\"], layers: 2",
        "goal: Cross(from: (0, 0), to: (4, 3), sure_route: false), clues: Underfoot",
        "goal: Cross(from: (0, 0), to: (4, 3), jump_back: true), on_mine: Lives(2)",
    ])
    .prop_map(variant)
}

/// The same cases at every run.
fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn any_moves_leave_a_game_that_fits_its_position_and_its_replay(
        rules in variants(),
        seed: u64,
        moves in vec((0..6, 0..6_u32, 0..5_u32), 0..25),
    ) {
        let mut game = Game::new(&rules, seed).unwrap();
        for (kind, x, y) in moves {
            let at = Point::new(x, y);
            let kinds = [Move::GoOn, Move::GiveUp, Move::Flag(at), Move::Chord(at), Move::Open(at), Move::Open(at)];
            assert_eq!(game.play(kinds[kind as usize]).is_ok(), kind < 2 || game.face(at).is_some());
        }
        let analysis = game.position().analyse().unwrap();
        if let Some(replay) = game.replay() {
            let mines = replay.mines();
            assert!(analysis.mines().all(|point| mines.contains(&point)));
            assert!(analysis.safe_cells().all(|point| !mines.contains(&point)));
            assert_eq!(replay.statistics().won(), game.status() == Status::Won);
            assert_eq!(Replay::read("a.sfr", &replay.write("a.sfr").unwrap()), Ok(vec![replay]));
        }
        play_to_the_end(&mut game);
    }

    #[test]
    fn any_faces_are_analysed_or_refused(
        rules in variants(),
        shown in vec((0..40_usize, 0..10_usize), 0..12),
    ) {
        use Face::*;
        let kinds = [Flag, Question, Blank, Exploded, Mine, WrongFlag, Open(0), Open(1), Open(2), Open(255)];
        let face = |point: Point| {
            let given = shown.iter().find(|&&(index, _)| index == (point.y * 5 + point.x) as usize);
            given.map_or(Covered, |&(_, kind)| kinds[kind])
        };
        if let Ok(analysis) = Position::from_faces(&rules, face).and_then(|it| it.analyse()) {
            assert!(rules.points().all(|point| (0.0..=1.0).contains(&analysis.chance(point).unwrap())));
            assert!(analysis.best_cell().is_none_or(|point| analysis.chance(point).is_some()));
        }
    }
}

#[test]
fn a_number_is_read_as_the_label_of_rules_that_have_labels() {
    let liar = Rules::from_ron(r#"(name: "Liar", width: 3, height: 1, mines: 1, shown: OffBy(1))"#).unwrap();
    let showing = |number| Position::from_faces(&liar, |at| if at.x == 0 { Face::Open(number) } else { Face::Covered });
    assert_eq!(Vec::from_iter(showing(0).unwrap().analyse().unwrap().mines()), [Point::new(1, 0)]);
    assert!(showing(77).is_err());
}

#[test]
fn points_are_ordered_as_the_library_lists_them() {
    assert!(Rules::new(4, 3, 2).unwrap().points().is_sorted());
}

#[test]
fn given_mines_keep_no_promise_of_a_deal_and_no_other_layout() {
    let puzzle = Rules::from_ron(r#"(name: "A", layout: ["o.*", "..."])"#).unwrap();
    let sure = Rules::new(9, 9, 1).unwrap().with_guessing(Guessing::Never).unwrap();
    for rules in [puzzle, sure] {
        let mut game = Game::with_mines(&rules, &[Point::new(1, 1)]).unwrap();
        assert_eq!((game.rules().first_click(), game.rules().guessing()), (FirstClick::Risky, Guessing::Allowed));
        game.play(Move::Open(Point::new(0, 0))).unwrap();
        let bytes = game.replay().unwrap().write("a.sfr").unwrap();
        assert_eq!(Replay::read("a.sfr", &bytes).unwrap()[0].mines(), [Point::new(1, 1)]);
    }
}
