//! Exports, imports, and files that cannot be read or written, on a real disk.

use std::fs;

use super::*;
use crate::{
    logic::replay::Tally,
    platform::storage::{Document, GameFiles},
};

fn home() -> (tempfile::TempDir, Store, TestWindow<GameFiles>) {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::at(folder.path().into());
    (folder, store.clone(), window(&store))
}

fn window(store: &Store) -> TestWindow<GameFiles> {
    TestWindow::open(GameFiles::new(store), store.clone())
}

fn told(imported: Imported) -> String {
    let all = imported.summary().into_iter().chain(imported.notices).chain(imported.failure.map(Into::into));
    all.map(String::from).collect::<Vec<_>>().join(" | ")
}

#[test]
fn an_export_carries_everything_and_importing_twice_adds_nothing() {
    let [(_a, here, mut from), (_b, there, mut to)] = [home(), home()];
    from.send(ending(7, game(1, true, 5), false)).send(save(8, game(2, false, 5)));
    for (store, key, text) in [(&here, "a", "mine"), (&here, "b", "mine"), (&there, "b", "theirs")] {
        store.write(&format!("presets/{key}.ron"), text).unwrap();
    }
    let file = String::from_utf8(from.export().unwrap()).unwrap();
    let others = "Unfinished games brought in: 1. Mods brought in: 2. The settings were taken too.";
    let beside = "You have another presets/b.ron, so the imported one is kept as presets/b-2.ron";
    assert_eq!(
        told(to.import(file.replace('\n', "\r\n").as_bytes())),
        format!("Imported 1 game. Already here: 0. {others} | {beside}")
    );
    let once = to.export();
    let wide: Vec<_> = file.replace('\n', "\r").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!((told(to.import(&wide)).as_str(), to.export()), ("Imported 0 games. Already here: 1.", once));

    let record = to.history().records.remove(0);
    assert_eq!(
        (to.replay(&record), to.resume(|_| true).map(|it| it.replay)),
        (Some(game(1, true, 5)), Some(game(2, false, 5)))
    );
    assert_eq!(
        ["a", "b", "b-2"].map(|id| there.read(&format!("presets/{id}.ron")).unwrap()),
        [&b"mine"[..], b"theirs", b"mine"]
    );
    assert_eq!(Document::<Settings>::open(&there, &mut Vec::new()).volume, 10);
    assert_eq!(told(to.import(b"(name: 1)")), "this is damaged, or was not written by Surefoot");
}

#[test]
fn a_file_cut_anywhere_is_called_cut_and_a_whole_one_mends_it() {
    let (_folder, _, mut from) = home();
    let file = from.send(ending(1, game(0, true, 5), false)).send(ending(2, game(0, true, 6), false)).export().unwrap();
    let line_ends = (100..file.len() - 20).filter(|&at| file[at] == b'\n');
    for cut in line_ends.flat_map(|at| [at - 9, at]) {
        let (_folder, _, mut to) = home();
        assert!(told(to.import(&file[..cut])).contains("cut short"), "{cut}");
        assert_eq!(to.import(&file).failure, None);
        assert_eq!(to.history().records.iter().filter_map(|record| to.replay(record)).count(), 2);
    }
}

#[test]
fn an_import_brings_a_save_further_and_names_one_that_it_cannot() {
    let [(_a, _, mut from), (_b, there, to)] = [home(), home()];
    let mut import = |replay| told(to.import(&from.send(save(8, replay)).export().unwrap()));
    let stored = || window(&there).resume(|_| true).unwrap().replay.log.moves();
    for (flags, is_taken, moves) in [(1, true, 2), (3, true, 4), (2, false, 4), (3, false, 4)] {
        let told = import(game(flags, false, 0));
        assert_eq!((told.contains("games brought in: 1."), told.contains('|'), stored()), (is_taken, false, moves));
    }
    let mut parted = game(0, false, 0);
    (0..5).for_each(|_| parted.log.push(0, LogEvent::Acted(Action::Flag(5))));
    assert!(import(parted).contains("left as they are here: 1") && stored() == 4);
    let mut playing = window(&there);
    playing.resume(|_| true);
    assert!(import(game(5, false, 0)).contains("left as they are here: 1"));
}

#[test]
fn an_import_writes_only_among_the_mods_and_over_no_save() {
    use crate::logic::formats::checksummed_lines::LineKind;
    let [(folder, store, to), (_other, _, mut from)] = [home(), home()];
    let file = |key| LineKind { name: "file", version: 1 }.line_of(&format!("[\"{key}\", \"x\"]"));
    let keys = ["presets/../a.ron", "a.ron", "presets/a.txt", "games/version", "/presets/a.ron"];
    to.import((LineKind { name: "surefoot-export", version: 1 }.line_of("-") + &keys.map(file).concat()).as_bytes());
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);

    store.write("games/saves/8.log", "save 3 0 newer").unwrap();
    to.import(&from.send(save(8, game(0, false, 0))).export().unwrap());
    assert_eq!(
        (window(&store).resume(|_| true), store.read("games/saves/8.log").unwrap()),
        (None, b"save 3 0 newer".into())
    );
}

#[test]
fn a_file_that_cannot_be_read_fails_the_export_and_is_named_in_the_records() {
    let (_folder, store, mut window) = home();
    window.send(ending(1, game(0, true, 5), false));
    fs::create_dir(store.path("games/records/02.log")).unwrap();
    assert!(window.export().unwrap_err().to_string().contains("02.log could not be read"));
    let history = window.history();
    assert!(history.records.len() == 1 && history.complaints().any(|it| it.to_string().contains("02.log")));
}

#[test]
fn a_newer_store_is_reported_once_and_left_as_it_is() {
    let (folder, store, _) = home();
    store.write("games/version", "2").unwrap();
    let mut window = window(&store);
    window.send(save(1, game(0, false, 0))).send(ending(1, game(0, true, 5), false));
    assert_eq!((window.notices().len(), folder.path().join("games").read_dir().unwrap().count()), (1, 1));
    assert!(told(window.import(b"")).contains("newer"));
}

#[test]
fn a_damaged_save_stays_until_its_copy_is_safe() {
    let (_folder, store, mut window) = home();
    store.write("games/saves/1.log", "save 1 00 1 AAAA").unwrap();
    store.write("games/damaged", "in the way").unwrap();
    assert!(window.resume(|_| true).is_none() && store.contains("games/saves/1.log"));
    fs::remove_file(store.path("games/damaged")).unwrap();
    window.send(StoreCommand::Retry);
    assert_eq!([store.contains("games/saves/1.log"), store.contains("games/damaged/1.log")], [false, true]);
}

#[test]
fn damaged_bests_are_rebuilt_from_the_records() {
    let (_folder, store, mut first) = home();
    first.send(ending(1, game(0, true, 5), false));
    store.write("times.ron", "(version: 2, da").unwrap();
    assert_eq!(window(&store).bests().time("a", "3x2/2"), Some(5));
    assert_eq!(Document::<Bests>::open(&store, &mut Vec::new()).time("a", "3x2/2"), Some(5));
}

/// Each export holds a sample of every kind of line and small file that its release wrote.
#[test]
fn the_first_formats_still_open() {
    let (_folder, _, mut window) = home();
    let imported = window.import(include_bytes!("../../../tests/stored/export-1.surefoot"));
    assert_eq!(
        told(imported),
        "Imported 2 games. Already here: 0. Unfinished games brought in: 1. Mods brought in: 1. The settings were taken too."
    );
    let records = window.history().records;
    assert_eq!(
        Vec::from_iter(records.iter().map(|it| (it.preset.as_str(), it.tally.won))),
        [("tiny", true), ("daily", false)]
    );
    assert!(records.iter().all(|record| Tally::of(&window.replay(record).unwrap()) == record.tally));
    assert_eq!(window.bests().time("tiny", "4x3/1"), Some(records[0].tally.time_ms));
    assert_eq!(
        window.last(|it| if let StoreReply::BestsAndDays { days, .. } = it {
            Some(*days == Days::default())
        } else {
            None
        }),
        Some(false)
    );
    let save = window.resume(|_| true).unwrap();
    assert_eq!((save.options.unwrap().preset_id(), save.replay.log.moves(), window.notices().len()), ("hex", 2, 0));
    let replay = Replay::read_all("a.sfr", include_bytes!("../../../tests/stored/replay-1.sfr")).unwrap();
    assert_eq!(Tally::of(&replay[0]), records[1].tally);
}

#[test]
fn an_export_with_an_end_and_saves_in_parts_still_opens() {
    let (_folder, store, mut window) = home();
    let imported = window.import(include_bytes!("../../../tests/stored/export-1-to-end.surefoot"));
    assert_eq!(
        told(imported),
        "Imported 4 games. Already here: 0. Unfinished games brought in: 2. Mods brought in: 2. The settings were taken too."
    );
    assert_eq!((window.history().endings().count(), crate::content::mods::own_files(&store).len()), (5, 2));
    let save = window.resume(|head| head.preset == "daily").unwrap();
    assert_eq!((save.replay.log.moves(), save.replay.label.time_ms), (2, 1_259));
    assert!(save.standing.practice.was_helped() && save.standing.daily.is_some_and(|it| !it.on_its_day));
}
