//! The commands that a speed player uses.

use serde_json::Value;

use crate::Home;

fn json(home: &Home, arguments: &str) -> Value {
    serde_json::from_str(&home.run(arguments)).unwrap()
}

/// Two clicks clear it, so many tenths of a second apart.
fn replay(tenths: u32) -> String {
    let events = format!("0 lc (8 8)\n0 lr (8 8)\n0.{tenths} lc (40 8)\n0.{tenths} lr (40 8)");
    format!("Width: 3\nHeight: 1\nTimestamp: 2021-05-23T17:55:4{tenths}\nBoard:\n0*0\n{events}")
}

#[test]
fn a_board_a_seed_and_a_replay_are_measured() {
    let home = Home::new();
    let ring = json(&home, "measure --json --board .../.*./...");
    assert_eq!(["bbbv", "zini", "fewest_clicks"].map(|field| ring[field].as_u64().unwrap()), [8, 5, 5]);
    assert!(ring["exact"] == true && ring["clicks"][1] == serde_json::json!(["flag", 1, 1]));
    for seed in 0..5 {
        let dealt = json(&home, &format!("measure --json --preset expert --bbbv 200- --seed {seed}"));
        assert!(dealt["bbbv"].as_u64() >= Some(200) && dealt["fewest_clicks"].as_u64() <= dealt["zini"].as_u64());
    }
    home.write("a.rawvf", replay(5));
    assert_eq!(
        json(&home, "measure --json a.rawvf")["fewest_clicks"],
        json(&home, "replay --json a.rawvf")["fewest_clicks"]
    );
    assert!(json(&home, "measure --json --preset fibber")["fewest_clicks"].is_null());
    assert!(home.refusal("generate --bbbv 80-90").1.contains("--bbbv: a range of 3BV"));
}

#[test]
fn a_folder_of_replays_is_imported_once_with_its_dates_and_a_bad_file_is_named() {
    let home = Home::new();
    for (name, text) in
        [("a.rawvf", replay(5)), ("old/b.RAWVF", replay(3)), ("c.avf", "?".into()), ("d.txt", "?".into())]
    {
        home.write(&format!("clone/{name}"), text);
    }
    home.run("convert clone/a.rawvf clone/a.evf");
    for wanted in ["Imported 2 games. Already here: 1.\n", "Imported 0 games. Already here: 3.\n"] {
        let done = home.command("records --import clone").output().unwrap();
        let [report, complaints] = [done.stdout, done.stderr].map(|it| String::from_utf8(it).unwrap());
        assert_eq!(report, wanted);
        assert!(complaints.contains("c.avf") && complaints.lines().count() == 1, "{complaints}");
    }
    let records = json(&home, "records --json");
    let rows = records
        .as_array()
        .unwrap()
        .iter()
        .map(|it| (it["time_ms"].as_u64().unwrap(), &it["date"].as_str().unwrap()[..10]));
    assert_eq!(Vec::from_iter(rows), [(300, "2021-05-23"), (500, "2021-05-23")]);
    assert!(records[0]["preset"] == "imported/" && records[0]["path"] == 32.0 && records[0]["assisted"] == false);
    home.write("empty/a.txt", "");
    assert!(home.refusal("records --import empty").1.contains("has no replays"));
}
