//! Files as people and other programs leave them, and stores that are not as they should be.

use serde_json::{Value, json};

use crate::Home;

const EXPORT: &str = include_str!("../stored/export-1-to-end.surefoot");

fn records(home: &Home) -> Vec<Value> {
    serde_json::from_str(&home.run("records --json")).unwrap()
}

#[test]
fn a_position_reads_the_same_with_any_separator_and_as_a_mine_file() {
    let home = Home::new();
    home.write("clean.txt", "4x3/2\n001.\n111.\nF...\n");
    home.write("a.mine", "4x3x2\n001H\n111H\nFHHH\n");
    let clean = home.run("solve --json clean.txt");
    assert_eq!(home.run("solve --json a.mine"), clean);
    for separator in [" ", "\t", ",", ";", " | "] {
        home.write("a.txt", "4x3/2\n0_0_1_.\n1_1_1_.\nF_._._.\n".replace('_', separator));
        assert_eq!(home.run("solve --json a.txt"), clean, "{separator:?}");
    }
}

#[test]
fn a_refusal_names_the_real_cause() {
    let home = Home::new();
    for (command, name, contents, wanted) in [
        ("solve", "a.txt", &b"3x2/1\n1xx\nxxx\n"[..], "a.txt:2:2: `x` was read as a mine that went off"),
        ("solve", "a.txt", b"1x1/2\n.\n", "1 cell"),
        ("generate --board", "a.txt", b"3x2/1\n#..\n...\n", "a line that begins with `#` is a comment"),
        ("generate --board", "a.txt", b"%PDF-1.7\n", "of the type PDF"),
        ("check", "a.ron", b"(name: \"A\", width: 9, height: 9, mines: 0.2)", "a whole number"),
        ("check", "a.ron", b"# mine\n(name: \"A\")", "a comment begins with `//`"),
        ("check", "a.ron", b"(name: \"A\", width: 9, height: 9, mines: 2, time_limit: 1e-9)", "from 0.001"),
        ("replay", "a.ron", b"(name: \"A\", mines: 2)", "this is a preset"),
    ] {
        home.write(name, contents);
        let (status, complaint) = home.refusal(&format!("{command} {name}"));
        assert!(status == 1 && complaint.contains(wanted), "{wanted}: {complaint}");
    }
}

#[test]
fn a_set_of_replays_gives_a_line_for_each_game() {
    let home = Home::new();
    home.write("a.evf", include_bytes!("../fuzz/inputs/evf/a.evf"));
    let game = std::fs::read(home.0.path().join("a.evf")).unwrap();
    let entry = [&b"a\0"[..], &(game.len() as u32).to_be_bytes(), &game].concat();
    home.write("a.evfs", [&[0, 0, 0][..], &entry, &entry].concat());
    assert_eq!(home.run("replay a.evfs --json"), home.run("replay a.evf --json").repeat(2));
    assert!(home.refusal("convert a.evfs a.sfr").1.contains("holds 2 games"));
}

#[test]
fn a_cut_export_is_called_cut_and_a_whole_one_adds_the_rest() {
    let (home, whole) = (Home::new(), Home::new());
    home.write("cut.surefoot", &EXPORT[..EXPORT.rfind("\nrecord ").unwrap()]);
    let (status, complaint) = home.refusal("records --import cut.surefoot");
    assert!(status == 1 && complaint.contains("cut short"), "{complaint}");
    assert_eq!(records(&home).len(), 3);
    for home in [&home, &whole] {
        home.write("whole.surefoot", EXPORT);
        home.run("records --import whole.surefoot");
    }
    assert_eq!(records(&home), records(&whole));
    let ends: Vec<_> = records(&home).iter().map(|it| json!([it["abandoned"], it["practice"]])).collect();
    assert_eq!(json!(ends), json!([[true, null], [true, "hint"], [false, "known_board"], [true, null]]));
    assert!(home.run("records --csv").starts_with("\u{feff}id,"));
}

#[test]
fn a_date_past_any_calendar_is_listed_in_any_time_zone() {
    let home = Home::new();
    let body = EXPORT.lines().find_map(|line| line.strip_prefix("record 1 ")).unwrap().split_once(' ').unwrap().1;
    let mut record: Value = serde_json::from_str(body).unwrap();
    for (ended, zone) in [(8_210_266_876_799_999, "CET-1"), (i64::MIN, "EST5"), (i64::MAX, "UTC")] {
        record["ended"] = ended.into();
        let body = record.to_string();
        home.write("games/records/00.log", format!("record 1 {:08x} {body}\n", crc32fast::hash(body.as_bytes())));
        for command in ["records", "records --csv"] {
            let listed = home.command(command).env("TZ", zone).output().unwrap();
            assert!(
                listed.status.success() && listed.stdout.iter().filter(|&&it| it == b'\n').count() == 2,
                "{listed:?}"
            );
        }
    }
}

#[test]
fn a_file_of_records_that_cannot_be_read_fails_the_list_and_the_export() {
    let home = Home::new();
    home.write("games/records/00.log/a folder in its place", "");
    home.write("a.surefoot", "the last backup");
    for command in ["records --json", "records --export a.surefoot"] {
        let (status, complaint) = home.refusal(command);
        assert!(status == 1 && complaint.contains("00.log"), "{complaint}");
    }
    assert_eq!(std::fs::read(home.0.path().join("a.surefoot")).unwrap(), b"the last backup");
}

#[cfg(unix)]
#[test]
fn a_link_to_its_own_folder_and_a_pipe_hold_nothing_up() {
    let home = Home::new();
    let preset = home.write("mod/a.ron", "(name: \"A\", width: 3, height: 3, mines: 1)");
    std::os::unix::fs::symlink(".", preset.with_file_name("again")).unwrap();
    assert_eq!(home.run("check mod").matches("Density").count(), 1);
    let made = std::process::Command::new("mkfifo").arg(home.0.path().join("settings.ron")).status();
    assert!(made.unwrap().success());
    home.run("records --export a.surefoot");
}

#[test]
fn an_import_that_reads_no_replay_fails_and_says_why() {
    let home = Home::new();
    home.write("bad.evf", "no");
    let (status, complaint) = home.refusal("records --import bad.evf");
    assert!(status == 1 && complaint.contains("bad.evf"), "{complaint}");
    assert!(!home.refusal("records --import missing.evf").1.contains("no replays"));
}

#[test]
fn an_export_that_could_not_be_imported_is_not_written() {
    let home = Home::new();
    (0..2_002).for_each(|index| _ = home.write(&format!("presets/p{index}.ron"), "()"));
    assert!(home.refusal("records --export all.surefoot").1.contains("2000"));
    assert!(!home.0.path().join("all.surefoot").exists());
}

#[test]
#[cfg(unix)]
fn output_goes_through_a_link_and_has_the_usual_permissions() {
    let home = Home::new();
    let (board, old) = (home.write("board.txt", "2x1/1\n*."), home.write("old.txt", ""));
    std::os::unix::fs::symlink(&old, home.0.path().join("link.txt")).unwrap();
    home.run("convert board.txt link.txt");
    home.run("convert board.txt new.txt");
    assert!(std::fs::read_to_string(old).unwrap().contains("*."));
    let log = home.write("log.txt", "kept\n");
    let output = std::fs::File::options().append(true).open(&log).unwrap();
    assert!(home.command("records --export /dev/stdout").stdout(output).status().unwrap().success());
    assert!(std::fs::read_to_string(log).unwrap().starts_with("kept\nsurefoot-export"));
    let permissions = |path: std::path::PathBuf| path.metadata().unwrap().permissions();
    assert_eq!(permissions(home.0.path().join("new.txt")), permissions(board));
}

#[test]
fn the_files_of_a_data_folder_upset_neither_check_nor_solve() {
    let home = Home::new();
    home.write("window.ron", "(version: 1, data: ())");
    home.write("position.txt", "3x3/1\n1..\n...\n...");
    let on_squares = home.run("solve position.txt");
    home.write("presets/beginner.ron", r#"(name: "Mine", width: 9, height: 9, mines: 10, grid: Hex)"#);
    assert_eq!(home.run("solve position.txt"), on_squares);
    home.run("check .");
}
