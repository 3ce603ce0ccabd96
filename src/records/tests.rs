//! What is kept is kept whole.

use std::sync::Arc;

use chrono::NaiveDate;

use super::*;
use crate::{
    replay::{
        Figure,
        tests::{clicks, tape},
    },
    storage::Vault,
};

fn record(id: u64, won: bool, time_ms: u64) -> Record {
    let tally = Tally { won, time_ms, bbbv: 20, bbbv_solved: 20, left: 25, ..Tally::default() };
    Record {
        id,
        ended: id as i64,
        preset: "a".into(),
        name: "A".into(),
        rules: "9x9/10".into(),
        assisted: false,
        tally,
    }
}

fn text(records: &[Record]) -> String {
    records.iter().map(|record| record.line().1).collect()
}

struct Home {
    store: Store,
    vault: Vault,
    papers: Papers,
    notices: Vec<Phrase>,
}

impl Home {
    fn at(folder: &tempfile::TempDir) -> Self {
        let (store, mut notices) = (Store::at(folder.path().into()), Vec::new());
        let (vault, papers) = (Vault::open(&store, Arc::new(|| {}), &mut notices), Papers::open(&store, &mut notices));
        Self { store, vault, papers, notices }
    }

    fn read(&mut self, job: Job) -> String {
        self.vault.ask_and_wait(job, &mut self.notices)
    }

    fn import(&mut self, file: &str) -> Result<String, Phrase> {
        let games = self.read(bundle::before_import());
        let (jobs, report) = bundle::import(file, &games, (&mut self.papers, &self.store), &mut self.notices)?;
        jobs.into_iter().for_each(|job| self.vault.send(job));
        Ok(report.into())
    }
}

#[test]
fn a_summary_keeps_practice_and_edited_presets_apart() {
    let mut records: Vec<_> =
        (0..).zip([true, true, true, false, true]).map(|(id, won)| record(id, won, 9_000 - 1_000 * id)).collect();
    records.extend([
        Record { assisted: true, ..record(5, true, 1) },
        Record { rules: "9x9/11".into(), ..record(6, true, 2) },
    ]);
    let book = Book::read(&text(&records));
    let [edited, original] = &book.tables()[..] else { panic!() };
    let summary = book.summary(original, false);
    assert_eq!((summary.games.len(), summary.streak, summary.longest_streak), (5, 1, 3));
    assert_eq!(summary.bests.0, [[None; 3], [Some(5_000.0), Some(4.0), Some(0.8)]]);
    assert_eq!((summary.progress(2), summary.histogram(2)), (vec![9_000, 7_000], Some((vec![2, 2], [5_000, 9_000]))));
    assert_eq!([book.summary(original, true).times, book.summary(edited, false).times], [[1], [2]]);
}

#[test]
fn damage_costs_only_the_damaged_record() {
    let whole = text(&[record(1, true, 5), record(2, true, 6)]);
    for cut in 1..whole.len() / 2 - 1 {
        let torn = format!("{}{}", &whole[..whole.len() - 1 - cut], record(3, false, 7).line().1);
        let ids: Vec<_> = Book::read(&torn).records.iter().map(|record| record.id).collect();
        assert_eq!(ids, [1, 3]);
    }
    let book = Book::read(&(whole.replacen(":5,", ":4,", 1) + "record 2 0 anything"));
    assert_eq!((book.records.len(), book.complaints().count()), (1, 2));
}

#[test]
fn bests_are_kept_for_each_style_and_old_times_carry_over() {
    let mut bests = Document::<Bests>::parse(include_str!("../../tests/stored/times-1.ron")).unwrap();
    let expert = |time_ms, right| {
        let record = record(0, true, time_ms);
        Record { preset: "expert".into(), rules: "30x16/99".into(), tally: Tally { right, ..record.tally }, ..record }
    };
    assert_eq!(bests.offer(&expert(90_000, 5)), NewBests { time: false, in_style: Figure::ALL.into() });
    assert_eq!(bests.offer(&expert(95_000, 1)).in_style, [Figure::Efficiency]);
    assert_eq!(bests.time("expert", "30x16/99"), Some(81_250));
    assert_eq!(bests.offer(&expert(80_000, 0)), NewBests { time: true, in_style: Figure::ALL.into() });
    assert_eq!(bests.offer(&Record { assisted: true, ..expert(1, 0) }), NewBests::default());
}

#[test]
fn an_export_carries_everything_and_importing_twice_adds_nothing() {
    let folders = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let [mut here, mut there] = folders.each_ref().map(Home::at);
    let game = tape(&["*00"], &clicks(&[(2, 0)]));
    Record::of(7, &game).filing(&game).into_iter().for_each(|job| here.vault.send(job));
    here.papers.settings.update(&here.store, &mut here.notices, |it| it.volume = 10);
    here.store.write("presets/a.ron", "mine").unwrap();
    here.store.write("presets/b.ron", "mine").unwrap();
    there.store.write("presets/b.ron", "theirs").unwrap();
    let file = bundle::export(&here.read(bundle::before_export()), &here.papers, &here.store).replace('\n', "\r\n");

    assert_eq!(there.import(&file).unwrap(), "Imported 1 game. Already here: 0.");
    let once = there.read(bundle::before_export());
    assert_eq!(there.import(&file.replace('\n', "")).unwrap(), "Imported 0 games. Already here: 1.");
    assert_eq!((there.read(bundle::before_export()), find_replay(&once, 7)), (once, Ok(game)));
    assert_eq!(
        [there.store.read("presets/a.ron").unwrap(), there.store.read("presets/b.ron").unwrap()],
        [&b"mine"[..], b"theirs"]
    );
    assert_eq!((there.papers.settings.volume, there.notices.len()), (10, 0));
    assert_eq!(there.import("(name: 1)"), Err(say!("file-damaged")));
}

#[test]
fn an_import_writes_only_among_the_mods() {
    let folder = tempfile::tempdir().unwrap();
    let file = |key| Kind { name: "file", version: 1 }.seal(&format!("[\"{key}\", \"x\"]"));
    let keys = ["presets/../a.ron", "a.ron", "presets/a.txt", "games/version", "/presets/a.ron"];
    Home::at(&folder)
        .import(&(Kind { name: "surefoot-export", version: 1 }.seal("-") + &keys.map(file).concat()))
        .unwrap();
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}

#[test]
fn a_newer_or_unwritable_vault_is_reported_once_and_left_as_it_is() {
    for key in ["games/version", "games"] {
        let folder = tempfile::tempdir().unwrap();
        Store::at(folder.path().into()).write(key, "2").unwrap();
        let mut home = Home::at(&folder);
        (0..3).map(|id| record(id, true, 1).line()).for_each(|(key, line)| home.vault.send(Job::Append(key, line)));
        assert_eq!((home.read(bundle::before_export()).trim(), home.notices.len()), ("", 1));
        assert_eq!(home.store.read(key).unwrap(), b"2");
    }
}

#[test]
fn a_streak_counts_days_cleared_on_their_day() {
    let (mut days, day) = (daily::Days::default(), |day| NaiveDate::from_ymd_opt(2027, 3, day).unwrap());
    for (date, today, won) in [(1, 1, true), (2, 9, true), (3, 4, true), (4, 4, false), (4, 4, true), (4, 4, false)] {
        days.add(day(date), day(today), &record(0, won, 61_500).tally, false);
    }
    assert_eq!([2, 4, 5, 6].map(|today| days.streak(day(today))), [1, 2, 2, 0]);
    let line = days.line_to_share(day(4)).unwrap().to_string();
    assert_eq!(line, "Surefoot daily 2027-03-04: cleared in 61.500 s on try 2. Streak: 2.");
}

/// The export holds a sample of each kind of line and of each small file.
#[test]
fn the_first_formats_still_open() {
    let folder = tempfile::tempdir().unwrap();
    let mut home = Home::at(&folder);
    home.import(include_str!("../../tests/stored/export-1.surefoot")).unwrap();
    let games = home.read(bundle::before_export());
    let records = Book::read(&games).records;
    assert_eq!(
        records.iter().map(|it| (it.preset.as_str(), it.tally.won)).collect::<Vec<_>>(),
        [("tiny", true), ("daily", false)]
    );
    assert!(records.iter().all(|record| Record::of(record.id, &find_replay(&games, record.id).unwrap()) == *record));
    assert_eq!(home.papers.bests.time("tiny", "4x3/1"), Some(records[0].tally.time_ms));
    assert_ne!(*home.papers.days, daily::Days::default());
    let save = Save::read(&home.vault.saves(SAVES)[0].1).unwrap();
    assert_eq!((save.options.preset_id(), save.tape.log.moves(), home.notices.len()), ("hex", 2, 0));
    let replay = Tape::read("a.sfr", include_bytes!("../../tests/stored/replay-1.sfr")).unwrap();
    assert_eq!(Tally::of(&replay), records[1].tally);
}
