//! Replays in every format, and what is measured of them.

use proptest::{collection::vec, option, prelude::*};

use super::*;
use crate::{
    logic::{
        generate,
        rules::{
            Action, ClickButton, Effect, GameState, Gesture, Grid, LogEvent, Marks, Mouse, OnMine, Signal, Spot,
            Status,
            testing::{actions, boards, is_on},
        },
    },
    testing::seeded,
};

fn read(name: &str, file: &[u8]) -> Result<Replay, Problem> {
    Replay::read_all(name, file).map(|mut replays| replays.remove(0))
}

/// Two mines, of which the one at 1,1 has only lone numbers around it.
const FIELD: [&str; 3] = ["0000", "0*00", "000*"];

/// `script` has events such as `lc 0 0`, by cell and a tenth of a second apart.
fn rawvf(rows: &[&str], marks: &str, script: &str) -> String {
    let (width, height, mines) = (rows[0].len(), rows.len(), rows.concat().matches('*').count());
    let events = (0..).zip(script.split(", ")).map(|(tenths, event)| {
        let [name, x, y] = event.split(' ').collect::<Vec<_>>()[..] else { panic!("{event}") };
        let [x, y] = [x, y].map(|cell| cell.parse::<i32>().unwrap() * 16 + 8);
        format!("{}.{} {name} ({x} {y})\n", tenths / 10, tenths % 10)
    });
    let board = rows.join("\n");
    format!(
        "Player: 玩家\nWidth: {width}\nHeight: {height}\nMines: {mines}\nMarks: {marks}\nBoard:\n{board}\n{}",
        events.collect::<String>()
    )
}

pub fn replay(rows: &[&str], script: &str) -> Replay {
    read("a.rawvf", rawvf(rows, "Off", script).as_bytes()).unwrap()
}

/// The script for left clicks on these cells.
pub fn clicks(cells: &[(u32, u32)]) -> String {
    cells.iter().map(|(x, y)| format!("lc {x} {y}, lr {x} {y}")).collect::<Vec<_>>().join(", ")
}

#[test]
fn clicks_count_as_the_ranking_sites_count_them() {
    for (script, wanted) in [
        ("rc 1 1, lc 0 0, lr 0 0, rr 0 0", [1, 1, 1, 3]),
        ("rc 0 0, lc 0 0, lr 0 0, lc 0 0, lr 0 0, rr 0 0", [1, 0, 2, 1]),
        ("rc 0 0, rr 0 0, lc 0 0, rc 0 0, rr 0 0, lr 0 0", [1, 1, 1, 1]),
        ("lc 9 9, lr 9 9, mc 0 0, mr -1 0, rc -1 0, rr 0 0", [2, 1, 0, 1]),
        ("rc 1 1, rr 1 1, rc 1 1, rr 1 1, rc 1 1, rr 1 1, sc 0 0, lr 0 0", [1, 3, 1, 3]),
        ("lr 3 0, rr 3 0, lc 1 1, lc 1 1, lr 1 1", [2, 0, 0, 1]),
    ] {
        let early = "mc 0 0, mr 0 0, rc 2 0, rr 2 0, rc 2 0, rr 2 0";
        let tally = Tally::of(&replay(&FIELD, &format!("{early}, lc 3 0, lr 0 0, {script}")));
        assert_eq!([tally.left, tally.right, tally.double, tally.effective], wanted, "{script}");
    }
}

#[test]
fn figures_follow_from_the_counts_and_none_divides_by_zero() {
    let lost = serde_json::to_value(Statistics::of(&replay(&FIELD, &clicks(&[(0, 0), (3, 0), (1, 1)])))).unwrap();
    let figures = ["time_ms", "bbbv", "bbbv_solved", "bbbv_per_second", "estimated_time_ms", "throughput"];
    assert_eq!(figures.map(|name| lost[name].as_f64().unwrap()), [400.0, 7.0, 2.0, 5.0, 1400.0, 1.0]);
    let at_once = serde_json::to_value(Statistics::of(&replay(&["*00"], &clicks(&[(2, 0)])))).unwrap();
    assert!(at_once["won"] == true && at_once["time_ms"] == 0 && at_once["bbbv_per_second"].is_null());
}

/// One game in every format: on `FIELD`, open 0,0 and then, 1.5 s later, the mine at 1,1.
fn samples() -> Vec<(&'static str, Vec<u8>)> {
    let events = [(2, 0_u32, 8_u8), (3, 0, 8), (2, 1_500, 24), (3, 1_500, 24)];
    let each = |record: &dyn Fn(u8, u32, u8) -> Vec<u8>| {
        events.iter().flat_map(|&(a, b, c)| record(a, b, c)).collect::<Vec<_>>()
    };
    let u24 = |ms: u32| ms.to_be_bytes()[1..].to_vec();
    let gbk = b"\xcd\xe6\xbc\xd2";

    let evf_events = each(&|code, ms, at| [vec![code], u24(ms), vec![0, at, 0, at]].concat());
    let evf =
        [&[3, 0, 0, 3, 4, 0, 2, 16, 0, 0, 0, 0, 0, 0, 0, 0][..], gbk, &[0; 7], &[0x04, 0x10], &evf_events, &[255]]
            .concat();
    let avf_events =
        each(&|code, ms, at| vec![2 * code - 1, 0, 1 + (ms / 1_000) as u8, at, (ms % 1_000 / 10) as u8, 0, 0, at]);
    let avf_head = b"\x34....\x06\x03\x02\x00\x02\x02\x02\x03\x04[x\x7f\x09[3|B7T2.5]zz";
    let avf = [&avf_head[..], &avf_events, &[0; 8], b"cs=0123456789abcdef\r", gbk, b"\rArbiter"].concat();
    let rmv_events = [
        each(&|code, ms, at| [vec![code], u24(ms), vec![0, 0, at + 12, 0, at + 56]].concat())[9..].to_vec(),
        vec![15, 0, 0, 0],
    ]
    .concat();
    let rmv_head =
        [0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 7, 0, 12, 0, 0, 0, 4, 0, 0, 0, rmv_events.len() as u8, 0, 0, 0, 1, 4];
    let rmv = [b"*rmv", &rmv_head[..], gbk, &[0, 0, 0, 0, 4, 3, 0, 2, 1, 1, 3, 2, 0, 0, 0, 3], &rmv_events].concat();
    let order = mvf::bit_order(77, 5);
    let mvf_samples = each(&|code, ms, at| {
        let time = u64::from(ms / 1_000) << 28 | u64::from(ms % 1_000 / 10) << 21;
        let bits = time | u64::from(at) << 12 | u64::from(at) << 3 | u64::from(code == 2) << 2;
        (0..).zip(&order).map(|(from, to)| (bits >> from & 1) << to).sum::<u64>().to_le_bytes()[..5].to_vec()
    });
    let mvf = [&[0x11, 0x4d][..], &[b'5'; 94], &[0, 4, 3, 0, 2, 2, 2, 4, 3, 4], gbk, &[0, 77, 0, 0, 4], &mvf_samples]
        .concat();
    let text = rawvf(&FIELD, "Off", &clicks(&[(0, 0), (1, 1)])).replace("0.1 ", "-0.001 ").replace("0.3 ", "1.499 ");
    let replay = read("a.rawvf", text.as_bytes()).unwrap();
    let ours = ["a.evf", "a.sfr"].map(|name| (name, replay.to_file(name).unwrap()));
    [("old.EVF", evf), ("a.avf", avf), ("a.rmv", rmv), ("a.mvf", mvf), ("a.rawvf", text.into())]
        .into_iter()
        .chain(ours)
        .collect()
}

#[test]
fn every_format_tells_the_same_game() {
    let wanted = Tally { time_ms: 1_500, bbbv: 7, bbbv_solved: 1, left: 2, effective: 1, ..Tally::default() };
    for (name, file) in samples() {
        let replay = read(name, &file).unwrap_or_else(|problem| panic!("{name}: {problem}"));
        assert_eq!((Tally::of(&replay), replay.board().line().as_str()), (wanted, "S.../.*../...*"), "{name}");
        assert_eq!(replay.label.player.as_deref(), Some("玩家"), "{name}");
    }
}

#[test]
fn the_oldest_mvf_ends_at_its_leftovers_and_lets_go() {
    let samples =
        [[0, 0, 1, 0, 8, 0, 8, 0], [0, 1, 0, 0, 8, 0, 8, 0], [2, 1, 1, 0, 24, 0, 24, 0], [1, 0, 0, 0, 8, 0, 8, 0]];
    let file = [&[8, 8, 0, 1, 1, 1, 0, 0][..], samples.as_flattened(), &[0, 3, 0], &[b' '; 122]].concat();
    let tally = Tally::of(&read("a.mvf", &file).unwrap());
    assert_eq!((tally.time_ms, tally.left, tally.bbbv_solved), (2_000, 2, 1));
}

#[test]
fn a_set_holds_each_of_its_games_and_names_a_damaged_one() {
    let file = |cell| replay(&FIELD, &clicks(&[cell])).to_file("a.evf").unwrap();
    let entry = |game: Vec<u8>| [&b"name\0"[..], &(game.len() as u32).to_be_bytes(), &game, b"sum"].concat();
    let set = |second| [vec![0, 0, 3], entry(file((0, 0))), entry(second)].concat();
    let starts: Vec<_> =
        Replay::read_all("a.evfs", &set(file((3, 0)))).unwrap().iter().map(|it| it.label.start).collect();
    assert_eq!(starts, [Some(0), Some(3)]);
    assert!(Replay::read_all("a.evfs", &set(vec![4])).unwrap_err().to_string().starts_with("game 2: "));
}

#[test]
fn a_left_click_chords_where_the_file_says_so_and_the_mines_need_no_line() {
    let text = rawvf(&FIELD, "Off", "lc 0 0, lr 0 0, rc 1 1, rr 1 1, lc 0 0, lr 0 0");
    let counts = |text: &str| {
        read("a.rawvf", text.as_bytes()).map(|it| Tally::of(&it)).map(|it| [it.left, it.double, it.bbbv_solved])
    };
    assert_eq!([counts(&text), counts(&text.replace("Mines: 2", "SuperClick: On"))], [Ok([2, 0, 1]), Ok([1, 1, 3])]);
}

#[test]
fn a_game_that_could_not_be_read_is_not_written() {
    let mut long = replay(&FIELD, &clicks(&[(0, 0)]));
    let head = |name: &str| {
        Replay { label: ReplayLabel { preset: name.into(), ..long.label.clone() }, ..long.clone() }.bytes()
    };
    assert!(Replay::from_bytes(&head("a")).is_ok() && Replay::from_bytes(&head(&"a".repeat(6 << 20))).is_err());
    let many: std::sync::Arc<[_]> = vec![0; 1_000_000].into();
    (0..65).for_each(|_| long.log.push(0, LogEvent::Relaid(many.clone())));
    assert_eq!(long.to_file("a.sfr"), Err(say!("replay-too-much-work").into()));
}

#[test]
fn a_replay_is_written_as_its_board() {
    assert_eq!(replay(&FIELD, "mv 0 0").to_file("a.mbf").unwrap(), [4, 3, 0, 2, 1, 1, 3, 2]);
}

/// What a player does in one go, after a wait, with a place for each of its signals.
fn bursts() -> impl Strategy<Value = (u64, Vec<(Signal, Option<Spot>)>)> {
    let [left, right, middle] =
        [ClickButton::Left, ClickButton::Right, ClickButton::Middle].map(|it| vec![Signal::Down(it), Signal::Up(it)]);
    let [open, flag] = [Gesture::Open, Gesture::Flag].map(|gesture| vec![Signal::Direct(gesture)]);
    let both = vec![right[0], left[0], left[1], right[1]];
    let places = vec(option::weighted(0.9, (0..24_u32).prop_map(Spot::centre)), 4);
    let signals = proptest::sample::select(vec![left, right, middle, open, flag, both]);
    (0..70_000_u64, (signals, places).prop_map(|(signals, places)| signals.into_iter().zip(places).collect()))
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn our_own_format_holds_any_game_on_any_grid((rules, mut mines) in boards(3..4), actions in vec(actions(), 4..20)) {
        mines.sort_unstable();
        let events = (0..).zip(actions).filter(|&(_, it)| is_on(rules.grid(), it)).map(|(step, action): (u32, Action)| match action {
            _ if step == 3 => LogEvent::Relaid([0, mines[0]].into()),
            _ if step % 7 == 6 => LogEvent::Undone,
            _ if step % 3 == 0 => LogEvent::Pointer { at: action.cell().map(Spot::centre), signal: Signal::LetGo },
            _ => LogEvent::Acted(action),
        });
        let log = Log::of(Some(mines.clone().into()), (0..).step_by(300).zip(events));
        let replay = Replay { label: ReplayLabel { time_ms: 9_000, ..ReplayLabel::default() }, rules: rules.clone(), log };
        assert_eq!(read("a.sfr", &replay.to_file("a.sfr").unwrap()).as_ref(), Ok(&replay));
        let has_undo = replay.log.events().iter().any(|(_, event)| *event == LogEvent::Undone);
        let fits_evf = rules.grid().is_plain() && rules.on_mine == OnMine::Lose && !has_undo;
        assert_eq!(replay.to_file("a.evf").is_ok(), fits_evf);
    }

    #[test]
    fn evf_keeps_a_game_of_keys_question_marks_and_chords_by_left_click(seed: u64, has_questions: bool, bursts in vec(bursts(), 1..40)) {
        let rules = Rules::plain(Grid::square(6, 4), 3);
        let (mines, marks) = (generate::scatter(&rules, seed, 0, 0), Marks::with_questions_if(has_questions));
        let ((mut game, mut cells), mut mouse) = (GameState::flat(&rules, &mines), Mouse::default());
        let (mut log, mut ms) = (Log::of(Some(mines.into()), []), 0);
        for (wait, burst) in bursts {
            ms += if game.status() == Status::Playing { wait } else { 0 };
            for (signal, at) in burst {
                if game.status().is_over() {
                    break;
                }
                log.push(ms, LogEvent::Pointer { at, signal });
                let action = mouse.take(signal).zip(at).and_then(|(gesture, at)| gesture.action(at.cell, marks, true));
                if let Some(action) = action.filter(|&it| game.play(&mut cells, it) != Effect::Nothing) {
                    log.push(ms, LogEvent::Acted(action));
                }
            }
        }
        let replay = Replay { label: ReplayLabel { time_ms: ms, ..ReplayLabel::default() }, rules, log };
        let [ours, theirs] = [&replay, &read("a.evf", &replay.to_file("a.evf").unwrap()).unwrap()].map(Tally::of);
        let right = if has_questions { theirs.right } else { ours.right };
        assert_eq!(Tally { right, ..ours }, theirs);
    }
}

#[test]
fn a_review_tells_proofs_from_guesses_and_names_what_took_longest() {
    let review = |rows: &[&str], script: &str| Review::of(&replay(rows, script));
    let marks =
        |review: &Review| review.moves.iter().map(|it| (it.grade, it.risk, it.pattern.clone())).collect::<Vec<_>>();
    let start = (Grade::Proven, 0.0, None);

    let wall = ["*0*", "000", "000"];
    let proven = review(&wall, &clicks(&[(0, 2), (1, 0)]));
    assert_eq!(marks(&proven), [start, (Grade::Proven, 0.0, Some("1-2-1".into()))]);
    assert_eq!(
        proven.conclusions()[1].to_string(),
        "The most time went on moves proven by the 1-2-1 pattern: 0.200 s in 1 move."
    );
    assert_eq!(marks(&review(&wall, &clicks(&[(0, 2), (0, 0)])))[1], (Grade::Blunder, 1.0, None));

    let lucky = review(&["*0", "00", "00"], &clicks(&[(0, 2), (1, 0)]));
    assert_eq!((marks(&lucky)[1].clone(), lucky.survival, lucky.luck), ((Grade::ForcedGuess, 0.5, None), 0.5, 0.5));
    let needless = review(&["000*", "0000", "*000"], &clicks(&[(0, 0), (3, 0)]));
    assert_eq!((marks(&needless)[1].clone(), needless.luck), ((Grade::NeedlessGuess, 0.5, None), -0.5));
    // The right end has safe cells, but no number there could settle the left.
    let toss = review(&["*00000*00", "000000*00"], &clicks(&[(3, 0), (0, 0)]));
    assert_eq!(marks(&toss)[1], (Grade::ForcedGuess, 0.5, None));

    // The chord opens two cells, of which the mine is one in two layouts of three.
    let chord = review(&["00", "*0"], "lc 0 0, lr 0 0, rc 0 1, rr 0 1, mc 0 0, mr 0 0");
    assert!((chord.moves[1].risk - 2.0 / 3.0).abs() < 1e-9 && chord.moves[1].spent_ms == 400);
}

#[test]
fn stnb_and_the_path_are_those_of_the_ranking_sites() {
    let game = |time_ms, bbbv, bbbv_solved| Tally { time_ms, bbbv, bbbv_solved, ..Tally::default() };
    let figures =
        [game(46_480, 166, 166).stnb("30x16/99"), game(15_080, 16, 13).stnb("8x8/10"), game(9, 9, 9).stnb("9x9/10")];
    assert_eq!(figures.map(|stnb| (stnb * 1e4).round()), [1_057_414.0, 41_867.0, 0.0]);
    let mut played = replay(&FIELD, "mv 3 1, lc 0 0, lr 0 0, mv 9 9, mv 3 0, mv 3 2");
    assert_eq!(played.path(), 80.0);
    played.label.path = None;
    assert_eq!(played.path(), 80.0);
}

#[test]
fn a_file_gives_its_date() {
    let text = format!("Timestamp: 17.4.2018.19:45:57:5503\n{}", rawvf(&FIELD, "Off", &clicks(&[(0, 0), (1, 0)])));
    let played = read("a.rawvf", text.as_bytes()).unwrap();
    assert_eq!(
        crate::platform::calendar::local_time(played.label.ended).naive_local().to_string(),
        "2018-04-17 19:45:57.200"
    );
    assert_eq!(read("a.evf", &played.to_file("a.evf").unwrap()).unwrap().label.ended, played.label.ended);
}

#[test]
fn each_wasted_click_is_named_where_it_was_made() {
    let script = "lc 0 0, lr 0 0, lc 0 0, lr 0 0, rc 2 2, rr 2 2, rc 2 2, rr 2 2, rc 1 1, lc 0 0, lr 0 0, rr 0 0";
    let review = ClickReview::of(&replay(&["000", "0*0", "000"], script)).unwrap();
    let wasted = Vec::from_iter(review.wasted.unwrap().into_iter().map(|it| (it.kind, it.cell.unwrap())));
    assert_eq!(
        (review.best.clicks.len(), &wasted[..3]),
        (5, &[(Waste::Idle, 0), (Waste::Flag, 8), (Waste::Flag, 8)][..])
    );
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn the_waste_of_a_win_is_its_clicks_less_the_fewest((rules, mines) in boards(1..7), moves in vec(actions(), 0..20)) {
        let (mut game, mut cells) = GameState::flat(&rules, &mines);
        let mut log = Log::of(Some(mines.clone().into()), []);
        let unflag = |cell| [Action::CycleMark(cell), Action::Open(cell)];
        let finish: Vec<_> = rules.grid().cells().filter(|cell| !mines.contains(cell)).flat_map(unflag).collect();
        for action in moves.into_iter().filter(|&it| is_on(rules.grid(), it) && it.cell().is_some()).chain(finish) {
            let is_safe = game.targets(&cells, action).iter().all(|cell| !mines.contains(cell));
            if is_safe && game.play(&mut cells, action) != Effect::Nothing {
                log.push(0, LogEvent::Acted(action));
            }
        }
        let played = Replay { label: ReplayLabel::default(), rules, log };
        let (review, tally) = (ClickReview::of(&played).unwrap(), Tally::of(&played));
        if let (Some(wasted), true) = (&review.wasted, tally.won) {
            prop_assert_eq!(wasted.len() + review.best.clicks.len(), tally.clicks() as usize);
            prop_assert_eq!(ClickReview::of(&review.best.replay(&played)).unwrap().wasted, Some(Vec::new()));
        }
    }

    #[test]
    fn a_ghost_comes_back_from_its_bytes_and_damage_to_those_is_harmless(
        (rules, mines) in boards(1..7), moves in vec((0..900_u64, actions()), 1..30), damage in crate::testing::damage(),
    ) {
        let mut ms = 0;
        let events = moves.into_iter().filter(|&(_, it)| is_on(rules.grid(), it)).map(|(gap, action)| {
            ms += gap;
            (ms, LogEvent::Acted(action))
        });
        let log = Log::of(Some(mines.into()), [(0, LogEvent::Acted(Action::Open(0)))].into_iter().chain(events));
        let ghost = Replay { label: ReplayLabel { player: Some("玩家".into()), ..ReplayLabel::default() }, rules, log }.ghost().unwrap();
        prop_assert_ne!(ghost.log.replay(&ghost.rules).0.status(), Status::Lost);
        prop_assert_eq!(&Replay::from_ghost_bytes(&ghost.rules, &ghost.ghost_bytes()).unwrap(), &ghost);
        prop_assert!(Replay::from_ghost_bytes(&ghost.rules, &damage.done_to(&ghost.ghost_bytes())).ok().is_none_or(|it| it.is_sound()));
    }
}

#[test]
fn splits_add_up_to_the_lead() {
    let ring = [(0, 0), (1, 0), (2, 0), (2, 1), (2, 2), (1, 2), (0, 2), (0, 1)];
    let slow_start = format!("lc 0 0, lr 0 0, mv 1 1, mv 1 1, {}", clicks(&ring[1..]));
    let [quick, slow] = [clicks(&ring), slow_start].map(|script| replay(&["000", "0*0", "000"], &script));
    let [quick, slow] = [quick, slow].map(|game| Progress::of(&game.rules, &game.log));
    let gains = quick.splits(&slow).into_iter().map(|it| (it.solved, it.other_ms - it.own_ms));
    assert_eq!(Vec::from_iter(gains), [(2, 200), (4, 0), (5, 0), (7, 0), (8, 0)]);
    assert_eq!((quick.lead_ms(&slow, 1_400), quick.share_at(600)), (Some(200), 0.5));
    let stuck = replay(&["000", "0*0", "000"], &clicks(&ring[..1]));
    assert_eq!([100, 900].map(|ms| Progress::of(&stuck.rules, &stuck.log).lead_ms(&quick, ms)), [Some(0), Some(-700)]);
}
