//! Replays in every format, and what is measured of them.

use super::*;
use crate::{
    generate,
    random::Random,
    rules::{
        Button, Effect, Event, Game, Gesture, Grid, Marks, Mouse, OnMine, Signal, Spot,
        testing::{grids, random_action},
    },
};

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

pub fn tape(rows: &[&str], script: &str) -> Tape {
    Tape::read("a.rawvf", rawvf(rows, "Off", script).as_bytes()).unwrap()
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
        let tally = Tally::of(&tape(&FIELD, &format!("{early}, lc 3 0, lr 0 0, {script}")));
        assert_eq!([tally.left, tally.right, tally.double, tally.effective], wanted, "{script}");
    }
}

#[test]
fn figures_follow_from_the_counts_and_none_divides_by_zero() {
    let lost = serde_json::to_value(Statistics::of(&tape(&FIELD, &clicks(&[(0, 0), (3, 0), (1, 1)])))).unwrap();
    let figures = ["time_ms", "bbbv", "bbbv_solved", "bbbv_per_second", "estimated_time_ms", "throughput"];
    assert_eq!(figures.map(|name| lost[name].as_f64().unwrap()), [400.0, 7.0, 2.0, 5.0, 1400.0, 1.0]);
    let at_once = serde_json::to_value(Statistics::of(&tape(&["*00"], &clicks(&[(2, 0)])))).unwrap();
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
    let tape = Tape::read("a.rawvf", text.as_bytes()).unwrap();
    let ours = ["a.evf", "a.sfr"].map(|name| (name, tape.write(name).unwrap()));
    [("old.EVF", evf), ("a.avf", avf), ("a.rmv", rmv), ("a.mvf", mvf), ("a.rawvf", text.into())]
        .into_iter()
        .chain(ours)
        .collect()
}

#[test]
fn every_format_tells_the_same_game() {
    let wanted = Tally { time_ms: 1_500, bbbv: 7, bbbv_solved: 1, left: 2, effective: 1, ..Tally::default() };
    for (name, file) in samples() {
        let tape = Tape::read(name, &file).unwrap_or_else(|problem| panic!("{name}: {problem}"));
        assert_eq!((Tally::of(&tape), tape.board().line().as_str()), (wanted, "S.../.*../...*"), "{name}");
        assert_eq!(tape.label.player.as_deref(), Some("玩家"), "{name}");
    }
}

#[test]
fn the_oldest_mvf_ends_at_its_leftovers_and_lets_go() {
    let samples =
        [[0, 0, 1, 0, 8, 0, 8, 0], [0, 1, 0, 0, 8, 0, 8, 0], [2, 1, 1, 0, 24, 0, 24, 0], [1, 0, 0, 0, 8, 0, 8, 0]];
    let file = [&[8, 8, 0, 1, 1, 1, 0, 0][..], samples.as_flattened(), &[0, 3, 0], &[b' '; 122]].concat();
    let tally = Tally::of(&Tape::read("a.mvf", &file).unwrap());
    assert_eq!((tally.time_ms, tally.left, tally.bbbv_solved), (2_000, 2, 1));
}

fn mutated(file: &[u8], random: &mut Random) -> Vec<u8> {
    let mut file = file.to_vec();
    for _ in 0..=random.below(3) {
        let (at, byte) =
            (random.below(file.len() as u32) as usize, [0, 1, 255, random.below(256) as u8][random.below(4) as usize]);
        match random.below(8) {
            0 => file.truncate(at + 1),
            1 => file.insert(at, byte),
            _ => file[at] = byte,
        }
    }
    file
}

/// All that is ever done with a tape that has been read.
fn use_fully(tape: Tape) {
    if tape.rules.grid().span() < 2_000 {
        _ = (Statistics::of(&tape), tape.write("a.evf"), tape.write("a.mbf"), Review::of(&tape));
    }
}

#[test]
fn damaged_files_are_read_or_refused() {
    let (mut random, mut refused) = (Random::new(6, 0), 0);
    let rounds = std::env::var("SUREFOOT_FUZZ_ROUNDS").map_or(400, |rounds| rounds.parse().unwrap());
    for (name, file) in samples() {
        for _ in 0..rounds {
            refused += usize::from(Tape::read(name, &mutated(&file, &mut random)).map(use_fully).is_err());
        }
    }
    // Past the checksum, as only a file made on purpose would get.
    for tape in variant_tapes() {
        (0..rounds / 8).for_each(|_| _ = Tape::from_bytes(&mutated(&tape.bytes(), &mut random)).map(use_fully));
    }
    let mbf = tape(&FIELD, "mv 0 0").write("a.mbf").unwrap();
    assert_eq!(mbf, [4, 3, 0, 2, 1, 1, 3, 2]);
    refused += (0..rounds).filter(|_| Board::from_mbf(&mutated(&mbf, &mut random)).is_err()).count();
    assert!(refused > rounds);
}

fn variant_tapes() -> Vec<Tape> {
    let mut random = Random::new(7, 0);
    let tape = |grid: Grid| {
        let rules = Rules { on_mine: OnMine::Lives(3), ..Rules::plain(grid.clone(), 3) };
        let mines: Vec<_> = grid.cells().skip(2).step_by(5).take(3).collect();
        let events = (0..20).map(|step| match random_action(&mut random, &grid) {
            _ if step == 3 => Event::Relaid(vec![0, mines[0]]),
            _ if step % 7 == 6 => Event::Undone,
            action if step % 3 == 0 => Event::Pointer { at: action.cell().map(Spot::centre), signal: Signal::LetGo },
            action => Event::Acted(action),
        });
        let log = Log::of(Some(mines.clone()), (0..).step_by(300).zip(events));
        Tape { label: Label { time_ms: 9_000, ..Label::default() }, rules, log }
    };
    grids().into_iter().map(tape).collect()
}

#[test]
fn our_own_format_holds_every_grid_and_every_shipped_preset() {
    let home = tempfile::tempdir().unwrap();
    let library = crate::mods::Library::new(crate::storage::Store::at(home.path().into()));
    let presets = library.presets.iter().map(|(_, preset)| {
        let mut mines = generate::scatter(&preset.rules, 1, 0, generate::usual_start(&preset.rules));
        mines.sort_unstable();
        Tape { label: Label::default(), rules: preset.rules.clone(), log: Log::of(Some(mines), []) }
    });
    for tape in variant_tapes().into_iter().chain(presets) {
        assert_eq!(Tape::read("a.sfr", &tape.write("a.sfr").unwrap()).as_ref(), Ok(&tape));
    }
    assert!(variant_tapes().iter().all(|tape| tape.write("a.evf").is_err()));
}

#[test]
fn evf_keeps_a_game_of_keys_question_marks_and_chords_by_left_click() {
    let mut random = Random::new(8, 0);
    for seed in 0..300 {
        let rules = Rules::plain(Grid::square(6, 4), 3);
        let (mines, has_questions) = (generate::scatter(&rules, seed, 0, 0), seed % 3 == 0);
        let ((mut game, mut cells), mut mouse) = (Game::flat(&rules, &mines), Mouse::default());
        let (mut log, mut ms) = (Log::of(Some(mines), []), 0);
        for _ in 0..40 {
            let [left, right, middle] =
                [Button::Left, Button::Right, Button::Middle].map(|it| [Signal::Down(it), Signal::Up(it)]);
            let keys = [Gesture::Open, Gesture::Flag].map(Signal::Direct);
            let burst = [&left[..], &right, &middle, &keys[..1], &keys[1..], &[right[0], left[0], left[1], right[1]]];
            ms += if game.status() == crate::rules::Status::Playing { u64::from(random.below(70_000)) } else { 0 };
            for &signal in burst[random.below(6) as usize].iter().take(if game.status().is_over() { 0 } else { 4 }) {
                let at = Some(Spot::centre(random.below(24))).filter(|_| random.below(9) > 0);
                if game.status().is_over() {
                    break;
                }
                log.push(ms, Event::Pointer { at, signal });
                let gesture = mouse.take(signal).zip(at);
                let action =
                    gesture.and_then(|(it, at)| it.action(at.cell, Marks::with_questions_if(has_questions), true));
                action
                    .filter(|&it| game.play(&mut cells, it) != Effect::Nothing)
                    .into_iter()
                    .for_each(|it| log.push(ms, Event::Acted(it)));
            }
        }
        let tape = Tape { label: Label { time_ms: ms, ..Label::default() }, rules, log };
        let [ours, theirs] = [&tape, &Tape::read("a.evf", &tape.write("a.evf").unwrap()).unwrap()].map(Tally::of);
        let right = if has_questions { theirs.right } else { ours.right };
        assert_eq!(Tally { right, ..ours }, theirs, "{seed}");
    }
}

#[test]
fn a_review_tells_proofs_from_guesses_and_names_what_took_longest() {
    let review = |rows: &[&str], script: &str| Review::of(&tape(rows, script));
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
    let needless = review(&["00", "*0", "00", "00"], &clicks(&[(0, 3), (0, 1)]));
    assert_eq!((marks(&needless)[1].clone(), needless.luck), ((Grade::NeedlessGuess, 0.5, None), -0.5));

    // The chord opens two cells, of which the mine is one in two layouts of three.
    let chord = review(&["00", "*0"], "lc 0 0, lr 0 0, rc 0 1, rr 0 1, mc 0 0, mr 0 0");
    assert!((chord.moves[1].risk - 2.0 / 3.0).abs() < 1e-9 && chord.moves[1].spent_ms == 400);
}
