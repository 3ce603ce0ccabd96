use std::{
    io::{BufRead, BufReader, Read, Write},
    process::Stdio,
};

use serde_json::json;

use crate::Home;

const TRIAL: &str = "(name: \"Café\\u{1b} 扫雷\",\n width: 7, height: 5,\n mines: 6)";

#[test]
fn a_seed_gives_the_board_that_it_always_gave() {
    let home = Home::new();
    for line in include_str!("../stored/seeds.txt").lines().filter(|line| !line.starts_with('#')) {
        let (arguments, board) = line.split_once(" => ").unwrap();
        let printed = home.run(&format!("generate {arguments}"));
        assert_eq!(printed.lines().skip(1).collect::<Vec<_>>().join("/"), board, "{arguments}");
    }
}

#[test]
fn a_seed_gives_a_variant_the_givens_and_labels_that_it_always_gave() {
    let home = Home::new();
    for line in include_str!("../stored/variant-seeds.txt").lines().filter(|line| !line.starts_with('#')) {
        let (arguments, stored) = line.split_once(" => ").unwrap();
        let board: serde_json::Value =
            serde_json::from_str(&home.run(&format!("generate --json {arguments}"))).unwrap();
        let rows = |field: &str| board[field].as_array().unwrap().iter();
        let layout: Vec<_> = rows("layout").map(|row| row.as_str().unwrap()).collect();
        let labels: String =
            rows("labels").flat_map(|row| row.as_array().unwrap()).filter_map(|it| it.as_str()).collect();
        assert_eq!(format!("{} {labels}", layout.join("/")), stored, "{arguments}");
    }
}

#[test]
fn boards_follow_on_from_the_seed_and_name_one_that_was_not_given() {
    let home = Home::new();
    let both = format!("{}\n{}", home.run("generate --seed 4"), home.run("generate --seed 5"));
    assert_eq!(home.run("generate --seed 4 --count 2"), both);
    let unseeded = home.run("generate");
    let (comment, board) = unseeded.split_once('\n').unwrap();
    assert_eq!(home.run(&comment.replace('#', "generate")), board);
    assert_ne!(home.run("generate"), unseeded);
}

#[test]
fn a_players_preset_is_listed_as_plain_text_and_overrides_a_shipped_one() {
    let home = Home::new();
    home.write("presets/expert.ron", TRIAL);
    let listed: Vec<_> =
        home.run("presets").lines().map(|line| line.split_whitespace().collect::<Vec<_>>().join(" ")).collect();
    assert_eq!(listed[..3], ["beginner Beginner", "intermediate Intermediate", "expert Café 扫雷"]);
    assert!(home.run("generate --preset expert --seed 1").starts_with("7x5/6\n"));
}

#[test]
fn a_board_saved_by_notepad_prints_as_it_is() {
    let home = Home::new();
    let saved = "\u{feff}# mine\r\nS.* \r\n...\r\n\r\n".encode_utf16().flat_map(u16::to_le_bytes);
    home.write("board.txt", saved.collect::<Vec<_>>());
    assert_eq!(home.run("generate --board board.txt --first-click opening"), "3x2/1\nS.*\n...\n");
}

#[test]
fn what_cannot_be_used_is_refused_with_its_place_and_limit() {
    let home = Home::new();
    home.write("presets/expert.ron", TRIAL.replace("6)", "35)"));
    home.write("short.txt", "3x2/1\n...\n..");
    home.write("huge.ron", " ".repeat(5 << 20));
    for (arguments, status, wanted) in [
        ("generate --size 5x5 --mines 25", 1, "--mines: 25 cells hold at most 24"),
        ("generate --size 5x5 --mines 4294967297", 1, "at most 24"),
        ("generate --size 5x5 --mines 17 --first-click opening", 1, "at most 16"),
        ("generate --size 0x5", 1, "--size: a side is 1 to 1000"),
        ("generate --size 65536x65536", 1, "1 to 1000"),
        ("--size 10000x10000", 1, "1 to 1000"),
        ("generate --start 9,0", 1, "from 0,0 to 8,8"),
        ("generate --preset intermedite", 1, "Did you mean `intermediate`?"),
        ("generate --preset absent.ron", 1, "absent.ron: there is no such file"),
        ("generate --preset expert", 1, "expert.ron:3:9: 35 cells"),
        ("check presets", 1, "expert.ron:3:9: 35 cells"),
        ("check huge.ron", 1, "huge.ron: the file is larger than the limit of 4 MiB"),
        ("solve short.txt", 1, "short.txt:3:3: this row has 2 cells"),
        ("generate --size 2x30 --mines 9 --guessing never", 1, "No board was found"),
        ("generate --size big", 2, "as in 30x16"),
        ("generate --first-click openning", 2, "Did you mean `opening`?"),
        ("genrate", 2, "Did you mean `generate`?"),
    ] {
        let refusal = home.refusal(arguments);
        assert!(refusal.0 == status && refusal.1.contains(wanted), "{arguments}: {refusal:?}");
    }
}

#[test]
fn a_closed_pipe_ends_a_command_silently() {
    let home = Home::new();
    let mut command = home.command("generate --count 1000000000");
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0]).unwrap();
    let ended = child.wait_with_output().unwrap();
    assert!(ended.status.success() && ended.stderr.is_empty());
}

#[test]
fn solve_draws_the_pages_of_a_hint() {
    let home = Home::new();
    home.write("position.txt", "7x2/3\n.......\n1111111\n");
    let drawn = home.run(&format!("solve --explain {}", home.0.path().join("position.txt").display()));
    assert!(
        drawn.contains("     0 │    a    a   ok    .\n     1 │  A=1  B=1    1    1\n   a: exactly 1 mine\n"),
        "{drawn}"
    );
}

#[test]
fn solve_answers_each_position_before_the_next_is_sent() {
    let home = Home::new();
    let mut command = home.command("solve --json --explain --move");
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    let mut ask = |position: &str| -> serde_json::Value {
        child.stdin.as_ref().unwrap().write_all(position.as_bytes()).unwrap();
        serde_json::from_str(&answers.next().unwrap().unwrap()).unwrap()
    };
    let answer = ask("\u{feff}4x3/2\r\n001.\r\n111.\r\n.F..\r\n");
    assert_eq!(answer["mine_probability"][0], json!([null, null, null, 0.5]));
    assert_eq!((&answer["safe"], &answer["mines"]), (&json!([[1, 2], [2, 2], [3, 2]]), &json!([[0, 2]])));
    assert_eq!((&answer["move"], &answer["steps"][0]["clues"]), (&json!([1, 2]), &json!([[2, 0], [2, 1]])));
    let page = ask("7x2/3\n.......\n1111111\n")["pages"][2].take();
    assert_eq!((&page["clues"], &page["safe"]), (&json!([[0, 1], [1, 1]]), &json!([[2, 0]])));
    assert_eq!(page["groups"], json!([{"letter": "A", "cells": [[0, 0], [1, 0]], "least": 1, "most": 1}]));
    assert_eq!(ask("2x1/1\n1.\n")["move"], json!(null));
    assert_eq!(ask("2x1/1\n2.\n"), json!({"contradiction": true}));
    drop(child.stdin.take());
    assert_eq!(child.wait().unwrap().code(), Some(1));
}

#[test]
fn autoplay_gives_each_seed_its_own_game() {
    let home = Home::new();
    let wins = |seed, games| {
        let report = home.run(&format!("autoplay --preset nostalgia --json --seed {seed} --games {games}"));
        serde_json::from_str::<serde_json::Value>(&report).unwrap()["wins"].as_u64().unwrap()
    };
    assert!((1..20).contains(&wins(0, 20)));
    assert_eq!(wins(0, 20), (0..20).map(|seed| wins(seed, 1)).sum::<u64>());
}

#[test]
fn check_describes_a_preset_and_tells_themes_from_presets() {
    let home = Home::new();
    home.write("mod/themes/moss.ron", "(name: \"Moss\", extends: \"dark\")");
    home.write("mod/presets/a.ron", TRIAL.replace("6)", "7, theme: \"moss\")"));
    let report = home.run("check mod");
    for wanted in
        ["the theme Moss", "Density: 20.0%", "Typical 3BV", "auto-player wins", "No-guess boards: can be found"]
    {
        assert!(report.contains(wanted), "{report}");
    }
    home.write("mod/presets/a.ron", TRIAL.replace("6)", "7, theme: \"mos\")"));
    assert!(home.refusal("check mod").1.contains("a.ron:3:19: there is no theme `mos`. Did you mean `moss`?"));
}

#[test]
fn a_replay_is_reported_and_converted_and_a_bad_one_is_named() {
    let home = Home::new();
    let events = "0.0 lc (8 40)\n0.0 lr (8 40)\n1.5 lc (24 8)\n1.5 lr (24 8)\n";
    home.write("a.rawvf", format!("Width: 2\r\nHeight: 3\r\nMines: 1\r\nBoard:\n*0\n00\n00\n{events}"));
    for files in ["a.rawvf a.sfr", "a.sfr a.evf", "a.evf a.mbf"] {
        home.run(&format!("convert {files}"));
    }
    let report: serde_json::Value = serde_json::from_str(&home.run("replay a.evf --json")).unwrap();
    let figures = ["layout", "won", "time_ms", "bbbv", "left"].map(|name| report[name].clone());
    assert_eq!(json!(figures), json!([["*.", "..", ".."], true, 1500, 2, 2]));
    assert_eq!(report["review"]["moves"][1]["grade"], "forced_guess");
    assert!(home.run("replay a.sfr").contains("1.500 s  1,0  Forced guess, 50% a mine"));
    assert_eq!(home.run("generate --board a.mbf"), "2x3/1\n*.\n..\n..\n");

    home.write("cut.evf", [4, 0, 0, 3]);
    assert_eq!(home.refusal("replay cut.evf"), (1, "cut.evf: at byte 4: the file ends too soon\n".into()));
    assert_eq!(home.refusal("convert a.mbf b.evf"), (1, "b.evf: a board has no moves to make a replay of\n".into()));
    std::fs::File::create(home.write("big.avf", "")).unwrap().set_len(65 << 20).unwrap();
    assert!(home.refusal("big.avf").1.contains("64 MiB"));
}

#[test]
fn records_come_as_a_table_json_and_csv_and_move_between_homes() {
    let (home, other) = (Home::new(), Home::new());
    assert_eq!((home.run("records --json").trim(), home.run("records --csv").lines().count()), ("[]", 1));
    home.write("a.surefoot", include_str!("../stored/export-1.surefoot"));
    assert_eq!(
        home.run("records --import a.surefoot"),
        "Imported 2 games. Already here: 0. Unfinished games brought in: 1. Mods brought in: 1. The settings were taken too.\n"
    );
    assert!(cfg!(not(unix)) || home.run("records --export /dev/fd/1").starts_with("surefoot-export 1"));
    home.run("records --export b.surefoot");
    other.write("backup", std::fs::read(home.0.path().join("b.surefoot")).unwrap());
    other.run("records --import backup");
    assert_eq!(other.run("records --json"), home.run("records --json"));
    assert!(other.run("records --csv").contains(",tiny,'=Tiny,4x3/1,false,true,"));
    assert!(other.run("records").lines().last().unwrap().contains("Lost (practice)"));
}

#[test]
fn commands_speak_the_language_of_the_flag_or_the_system() {
    let home = Home::new();
    assert!(home.run("--lang zh presets").starts_with("beginner       初级"));
    assert_eq!(home.refusal("replay a.evf --lang=zh-TW"), (1, "a.evf: 找不到此檔案\n".into()));
    assert_eq!(home.refusal("presets --lang xx").0, 2);
    let output = home.command("--help").env("LC_ALL", "zh_CN.UTF-8").output().unwrap();
    assert!(String::from_utf8(output.stdout).unwrap().contains("扫雷"));
}

#[test]
fn a_crowded_or_huge_board_is_dealt_or_refused_alike_from_a_flag_and_a_file() {
    let home = Home::new();
    for (width, height, mines, first_click, refusal) in [
        (5, 5, 16, "Opening", None),
        (5, 5, 17, "Opening", Some("at most 16")),
        (5, 5, 17, "Safe", None),
        (5, 5, 24, "Safe", None),
        (5, 5, 25, "Safe", Some("at most 24")),
        (5, 5, 99, "Risky", Some("at most 24")),
        (10_000, 10_000, 1, "Safe", Some("1 to 1000")),
        (65_536, 65_536, 1, "Safe", Some("1 to 1000")),
        (0, 5, 1, "Safe", Some("1 to 1000")),
    ] {
        home.write(
            "p.ron",
            format!("(name: \"P\", width: {width}, height: {height}, mines: {mines}, first_click: {first_click})"),
        );
        let flags = format!("--size {width}x{height} --mines {mines} --first-click {}", first_click.to_lowercase());
        for arguments in [format!("generate {flags}"), "generate --preset p.ron".into()] {
            match refusal {
                None => assert_eq!(home.run(&arguments).matches('*').count(), mines),
                Some(limit) => assert!(home.refusal(&arguments).1.contains(limit), "{flags}"),
            }
        }
    }
}
