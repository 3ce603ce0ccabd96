//! One function for each parser, for the targets of `tests/fuzz` and for the tests. Any bytes may be given to any of
//! them, which does with the result all that the game would. It panics only on a fault.

use futures_lite::future::block_on;

use crate::{
    content::{
        lessons::Lesson,
        mods::{Mods, ThemeFile},
        pack::Pack,
        settings::Settings,
        setup::{describe_key, link, rules_key},
    },
    game_store::{self, History, Save, SaveHead},
    logic::{
        formats::{self, BoardFile, FileKind, Lines, PositionReader, checksummed_lines::LineKind},
        generate::{self, Dealer},
        preset::{Preset, PresetFile},
        puzzle::{assess, read_tametsi},
        replay::{Replay, Review, Statistics},
        rules::Rules,
        solver::Position,
    },
    platform::storage::{Document, Store, WriteQueue, memory::Memory},
};

/// Larger boards are read but not played, which would only slow the search for faults.
const LARGEST_PLAYED: u32 = 1_000;

/// Runs the target of this name.
pub fn run(target: &str, bytes: &[u8]) {
    match target {
        "avf" | "evf" | "evfs" | "mvf" | "rawvf" | "rmv" => replay(target, bytes),
        "tape" => _ = Replay::from_bytes(bytes).map(|replay| use_replay(&replay)),
        "board" => board(bytes),
        "position" => position(bytes),
        "mod" => mod_file(bytes),
        "link" => link(bytes),
        "stored" => stored(bytes),
        other => panic!("there is no target {other}"),
    }
}

/// A store in which nothing is, and nothing can be written.
fn nowhere() -> Store {
    Store::at(std::env::current_exe().unwrap_or_default())
}

fn replay(extension: &str, bytes: &[u8]) {
    match Replay::read_all(&format!("a.{extension}"), bytes) {
        Ok(replays) => replays.iter().for_each(use_replay),
        Err(problem) => _ = problem.to_string(),
    }
}

fn use_replay(replay: &Replay) {
    if replay.rules.grid().span() > LARGEST_PLAYED {
        return;
    }
    let (statistics, review) = (Statistics::of(replay), Review::of(replay));
    _ = (statistics.lines(), review.conclusions(), replay.to_file("a.mbf"), describe_key(&rules_key(&replay.rules)));
    _ = replay.to_file("a.evf");
    if let Ok(written) = replay.to_file("a.sfr") {
        assert!(Replay::read_all("a.sfr", &written).is_ok(), "what was written cannot be read");
    }
    let (game, cells) = replay.log.replay(&replay.rules);
    _ = crate::logic::hints::hint(&replay.rules, &Position::of(&game, &cells), None);
}

fn board(bytes: &[u8]) {
    let boards = [
        BoardFile::decode("a.txt", bytes),
        BoardFile::decode("a.mbf", bytes),
        BoardFile::from_line(&formats::decode_any(bytes)),
    ];
    for board in boards.into_iter().flatten() {
        assert_eq!(BoardFile::from_line(&board.line()).as_ref(), Ok(&board));
    }
}

fn position(bytes: &[u8]) {
    let (mut lines, mut reader) = (Lines::new(1_000), PositionReader::new(1));
    for piece in bytes.chunks(7).chain([&[][..]]) {
        lines.push(piece);
        while let Ok(Some(line)) = lines.next_line() {
            let Ok(Some(text)) = reader.push(1, line) else { continue };
            let file = PresetFile::plain("A".into(), 1, 1, 0);
            let Ok(rules) = file.rules_on(&text.grid, text.mines) else { continue };
            if let Some(position) = text.under(&rules).ok().filter(|_| rules.grid().span() <= LARGEST_PLAYED) {
                _ = crate::logic::hints::hint(&rules, &position, None);
            }
        }
    }
}

/// Reads the bytes as every kind of RON file, and as a level of Tametsi.
fn mod_file(bytes: &[u8]) {
    _ = (
        FileKind::of("a.ron", bytes),
        Lesson::parse("a", bytes),
        Pack::parse(bytes, &|_| Ok(PresetFile::default())),
        read_tametsi(bytes),
        Document::<Settings>::parse(&formats::decode_any(bytes)),
    );
    _ = ThemeFile::parse(bytes, "a", &|_| Err(std::io::ErrorKind::NotFound.into())).map_err(|it| it.to_string());
    match Preset::parse(bytes, "a") {
        Ok(preset) => {
            _ = (preset.starting_point(), preset.rules.statements());
            deal(&preset.rules);
        }
        Err(problem) => _ = problem.to_string(),
    }
}

fn deal(rules: &Rules) {
    if rules.grid().span() * rules.topology.most_neighbours() <= LARGEST_PLAYED {
        assert_eq!(PresetFile::of(rules).rules_as_played().as_ref(), Ok(rules));
        _ = Dealer::new(rules, 1, generate::usual_start(rules)).work();
        _ = rules.puzzle.as_ref().map(|deal| assess(rules, deal).sentence());
    }
}

fn link(bytes: &[u8]) {
    static LIBRARY: std::sync::LazyLock<Mods> = std::sync::LazyLock::new(|| Mods::new(nowhere()));
    let text = formats::decode_any(bytes);
    _ = link::from_text(&text, &LIBRARY);
    let pairs =
        text.split('&').filter_map(|pair| pair.split_once('=')).map(|(name, value)| (name.into(), value.into()));
    if let Ok(setup) = link::read(&Vec::from_iter(pairs), &LIBRARY).and_then(|options| options.resolve(&LIBRARY)) {
        _ = (setup.title(), setup.daily_board_date());
    }
}

/// Stored lines as `KIND BODY`, which get their checksums here. A fuzzer would never find one.
fn stored(bytes: &[u8]) {
    let kinds = ["surefoot-export", "record", "continuation", "replay", "save", "moves", "aside", "file", "end"];
    let with_checksum = |line: &str| {
        let checksummed = line.split_once(' ').and_then(|(name, body)| {
            Some(LineKind { name: kinds.into_iter().find(|&known| known == name)?, version: 1 }.line_of(body))
        });
        checksummed.unwrap_or_else(|| format!("{line}\n"))
    };
    let text: String = formats::decode_utf8(bytes).lines().map(with_checksum).collect();
    _ = (SaveHead::read(&text), Save::read(&text).map(|save| use_replay(&save.replay)));

    let (mut files, mut pieces) = (WriteQueue::new(Memory::default(), nowhere()), text.as_bytes().chunks(100));
    _ = block_on(game_store::import(&mut files, async || Ok(pieces.next().unwrap_or_default().into()))).summary();
    for history in [History::read(&text), block_on(History::load(&files))] {
        history.records.iter().for_each(|record| _ = (record.day_and_time(), describe_key(&record.rules)));
        for summary in history.groups().iter().flat_map(|table| [true, false].map(|it| history.summary(table, it))) {
            _ = (summary.progress(30), summary.histogram(15));
        }
    }
}

#[cfg(test)]
mod tests {
    use std::{fs, path::Path};

    use proptest::{prelude::*, sample::select};

    use super::*;
    use crate::testing::{damage, seeded};

    /// The files of `tests/fuzz/inputs`, each with its target: samples to begin from, and all that a fuzzer has found.
    fn inputs() -> Vec<(String, Vec<u8>)> {
        let list = |folder: &Path| {
            std::collections::BTreeSet::from_iter(fs::read_dir(folder).unwrap().map(|it| it.unwrap().path()))
        };
        let targets = list(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fuzz/inputs"));
        let files = targets.iter().flat_map(|folder| list(folder).into_iter().map(move |file| (folder, file)));
        files
            .map(|(folder, file)| (folder.file_name().unwrap().to_string_lossy().into(), fs::read(file).unwrap()))
            .collect()
    }

    #[test]
    fn no_kept_input_finds_a_fault() {
        assert!(inputs().len() >= 12);
        inputs().iter().for_each(|(target, bytes)| run(target, bytes));
    }

    proptest! {
        #![proptest_config(seeded(3_000))]

        #[test]
        fn a_damaged_file_is_read_or_refused((target, bytes) in select(inputs()), damage in damage()) {
            run(&target, &damage.done_to(&bytes));
        }
    }
}
