//! The campaign, the daily puzzle, packs and links.

use std::collections::BTreeSet;

use chrono::NaiveDate;

use crate::{
    content::{
        builtin_assets,
        mods::{Mods, PACKS},
        setup::{Carried, Options, daily_puzzle, link},
    },
    logic::{
        generate::Dealer,
        hints::hint,
        preset::PresetFile,
        puzzle::{Assessment, Layout, assess, refusal},
        rules::{Action, GameState, Reasoning, Rules, Status},
        solver::Position,
    },
    platform::storage::Store,
    testing::shipped_mods,
};

fn assessed(file: &PresetFile) -> (Rules, Assessment) {
    let rules = file.rules(None).unwrap();
    let assessment = assess(&rules, rules.puzzle.as_ref().unwrap());
    (rules, assessment)
}

#[test]
fn each_puzzle_of_the_campaign_has_its_grade_and_they_rise_in_difficulty() {
    let (mods, mut keys) = (shipped_mods(), BTreeSet::new());
    assert_eq!(mods.packs().count(), builtin_assets::embedded_in(PACKS).count());
    for (id, pack, _) in mods.packs() {
        let mut difficulties = Vec::new();
        for puzzle in &pack.puzzles {
            let (_, assessment) = assessed(&puzzle.file);
            assert_eq!(assessment.grade(), Some(puzzle.file.reasoning.unwrap()), "{}", puzzle.file.name);
            assert!(keys.insert(&puzzle.key), "{} is a repeat", puzzle.file.name);
            difficulties.push(assessment.difficulty().unwrap());
        }
        let opener = &pack.puzzles[0].file;
        assert!(assessed(opener).0.grid().span() <= 16 && opener.description != pack.description, "{id}");
        assert!(difficulties[0] > 0 && difficulties[1..].is_sorted(), "{id}: {difficulties:?}");
    }
    assert!(keys.len() >= 120);
}

#[test]
fn hints_lead_through_each_puzzle_of_the_campaign_and_none_of_their_moves_is_refused() {
    for puzzle in shipped_mods().packs().flat_map(|(_, pack, _)| &pack.puzzles) {
        let (rules, name) = (puzzle.file.rules(None).unwrap(), &puzzle.file.name);
        let (mut game, mut cells) = GameState::dealt(&rules, rules.puzzle.as_ref().unwrap());
        while game.status().takes_moves() {
            let pages = hint(&rules, &Position::of(&game, &cells), None);
            let safe = &pages.last().unwrap().safe;
            assert!(!safe.is_empty() && pages.len() <= 12, "{name}: {} pages", pages.len());
            assert_eq!(refusal(&game, &cells, Action::Open(safe[0]), true), [], "{name}");
            pages.iter().flat_map(|page| &page.mines).for_each(|&mine| _ = game.play(&mut cells, Action::Flag(mine)));
            safe.iter().for_each(|&cell| _ = game.play(&mut cells, Action::Open(cell)));
        }
        assert_eq!(game.status(), Status::Won, "{name}");
    }
}

#[test]
fn each_day_has_a_puzzle_under_the_rules_of_its_weekday_and_keeps_it() {
    let days = || NaiveDate::from_ymd_opt(2027, 1, 4).unwrap().iter_days();
    let files: Vec<_> = days().take(21).map(|day| daily_puzzle::puzzle_on(day).unwrap()).collect();
    assert!(files.iter().all(|file| assessed(file).1.grade() == Some(Reasoning::Pairs)));
    assert_eq!(BTreeSet::from_iter(files.iter().map(|file| &file.description)).len(), 7);
    assert!(files.iter().zip(&files[7..]).all(|(a, b)| a.description == b.description && a.layout != b.layout));
    let stored = include_str!("../../../tests/stored/daily-puzzles.txt").lines().filter(|line| !line.starts_with('#'));
    let found =
        days().zip(&files).take(7).map(|(day, file)| format!("{day} {}", file.layout.as_ref().unwrap().join("/")));
    assert_eq!(Vec::from_iter(found), Vec::from_iter(stored));
}

#[test]
fn a_packs_puzzles_share_its_rules_and_its_mistakes_are_named_where_they_stand() {
    let mods = shipped_mods();
    let pack = |rules: &str, second: &str| {
        let text = format!(
            "(title: \"T\", author: \"Me\",\nrules: ({rules}),\npuzzles: [(layout: [\"o.\"]), // (\n  ({second}),\n])"
        );
        mods.parse_pack(text.as_bytes()).map_err(|problem| problem.within("a").to_string())
    };
    let good = pack("extends: \"fibber\", grid: Hex", "name: \"B\", grid: Square, layout: [\"o*.\"]").unwrap();
    let [first, second] = [0, 1].map(|index| &good.puzzles[index].file);
    assert_eq!((first.name.as_str(), second.name.as_str(), second.author.as_deref()), ("T · 1", "B", Some("Me")));
    assert!(first.grid != second.grid && first.shown == second.shown && first.shown != Default::default());
    let wrapped = mods.parse_pack(br#"(title: "T", rules: Some((grid: Hex)), puzzles: [(layout: ["o."])])"#).unwrap();
    assert_eq!(wrapped.puzzles[0].file.grid, first.grid);
    for (rules, second, wanted) in [
        ("", "layout: [\"o.\", \"x.\"]", "a:4:19: `x` is no mark"),
        ("", "name: \"B\"", "a:4:3: the field `layout` is missing"),
        ("extends: \"snak\"", "layout: [\"o.\"]", "a:2:18: there is no preset `snak`"),
        ("totals: [Line(cells: [(1, 0)])]", "layout: [\".\"]", "a:4:3: this puzzle does not go with the `totals`"),
    ] {
        let found = pack(rules, second).unwrap_err();
        assert!(found.starts_with(wanted), "{found}");
    }
}

#[test]
fn a_pack_that_breaks_keeps_its_last_good_version_and_is_named() {
    let home = tempfile::tempdir().unwrap();
    let (store, options) = (Store::at(home.path().into()), Options::of_puzzle("own", 1));
    store.write("packs/own.ron", r#"(title: "T", puzzles: [(layout: ["o*."])])"#).unwrap();
    let mut mods = Mods::new(store.clone());
    store.write("packs/own.ron", r#"(title: "T", puzzles: [(layout: ["o!."])])"#).unwrap();
    mods.read_presets(|_| true);
    assert_eq!((options.resolve(&mods).unwrap().rules.mines, mods.problems().len()), (1, 1));
    assert!(Options::of_puzzle("own", 2).resolve(&mods).unwrap_err().to_string().contains("has puzzles 1 to 1"));
}

#[test]
fn a_link_carries_any_preset_and_an_eight_by_eight_puzzle_with_laws_in_under_500_characters() {
    let mods = shipped_mods();
    for (id, preset) in mods.presets.iter() {
        let url = link::url("https://example.org/games/surefoot/", &Options::carrying(&preset.file).unwrap());
        assert_eq!(link::from_text(&url, &mods).unwrap().unwrap().resolve(&mods).unwrap().rules, preset.rules, "{id}");
        if !preset.file.laws.is_empty() {
            let deal = Dealer::new(&preset.rules, 1, 0).finish().unwrap();
            let layout = Some(Layout::of(preset.rules.grid(), &deal).rows());
            let puzzle = PresetFile { layout, ..preset.file.clone().without_board() };
            let length = link::url("https://example.org/games/surefoot/", &Options::carrying(&puzzle).unwrap()).len();
            assert!(length < 500, "{id}: {length}");
        }
    }
}

#[test]
fn a_link_reads_as_people_paste_it_and_a_damaged_one_is_explained() {
    let mods = shipped_mods();
    let word = include_str!("../../../tests/stored/link-1.txt").trim();
    let read = |text: &str| link::from_text(text, &mods).unwrap().map_err(|problem| problem.to_string());
    let (options, (front, back)) = (read(word).unwrap(), word.split_at(30));
    assert_eq!(options.preset_file(&mods).unwrap().layout.unwrap(), ["o**?", "__??"]);
    for text in [
        format!("<https://example.org/?utm=1#{word}>"),
        format!("https://example.org/#{word}. Try it!"),
        format!("https://example.org/#{word} is good"),
        format!("https://example.org/#{front}\r\n{back}"),
        link::command(&options),
    ] {
        assert_eq!(read(&text), Ok(options.clone()), "{text}");
    }
    for cut in 4..word.len() - 1 {
        assert!(read(&word[..cut]).unwrap_err().contains("damaged"), "{cut}");
    }
    assert!(read(&word.replacen(&word[4..5], "-", 1)).is_err());
    assert!(read(&word.replacen("sf1", "sf2", 1)).unwrap_err().contains("newer"));
    assert!(read("https://example.org/?link=elsewhere#top").unwrap_err().contains("names no game"));
    let bomb = [vec![0; 4], miniz_oxide::deflate::compress_to_vec(&vec![b' '; 5 << 20], 1)].concat();
    let bomb = base64::Engine::encode(&base64::prelude::BASE64_URL_SAFE_NO_PAD, bomb);
    assert!(read(&format!("sf1-{bomb}")).unwrap_err().contains("more than 4 MiB"));
}

#[test]
fn a_link_carries_a_position_with_its_rules() {
    let fleet = shipped_mods().presets.get("fleet").unwrap().file.clone().for_analysis();
    let position = Position::read_first("3x2/2\n= 2 0 1 1 0\nF..\n_2-", &fleet).unwrap();
    assert_eq!(Carried::read(&Carried::of_position(&position).unwrap().word).unwrap().position, Some(position));
}
