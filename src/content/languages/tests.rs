//! The code, the languages and the fonts agree.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use super::*;
use crate::{content::mods::Mods, logic::message::say, platform::storage::Store};

/// Each message's id, with the arguments that it uses.
fn messages(language: &Language) -> BTreeMap<String, BTreeSet<String>> {
    #[cfg(feature = "fluent")]
    fluent_bundle::FluentResource::try_new(language.source.into()).unwrap();
    let (mut messages, mut id) = (BTreeMap::<_, BTreeSet<_>>::new(), "");
    for line in language.source.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        id = line.split_once(" =").filter(|_| line.starts_with(char::is_alphabetic)).map_or(id, |(id, _)| id);
        let arguments = line.split('$').skip(1).map(|rest| rest.split(' ').next().unwrap().to_owned());
        messages.entry(id.to_owned()).or_default().extend(arguments);
    }
    messages
}

fn quoted_after(marker: &str, folder: &Path, ids: &mut BTreeSet<String>) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            quoted_after(marker, &path, ids);
            continue;
        }
        for call in fs::read_to_string(path).unwrap().split(marker).skip(1) {
            ids.extend(call.split('"').nth(1).map(str::to_owned));
        }
    }
}

#[test]
fn the_code_and_the_english_file_have_the_same_messages() {
    let (root, mut used) = (Path::new(env!("CARGO_MANIFEST_DIR")), BTreeSet::new());
    quoted_after(concat!("say", "!("), &root.join("src"), &mut used);
    ["title:", "text:", "ending:"]
        .iter()
        .for_each(|field| quoted_after(field, &root.join("assets/lessons"), &mut used));
    let defined = messages(Language::english()).into_keys();
    let defined: BTreeSet<_> = defined.filter(|id| !id.starts_with("page-") && !id.starts_with("language-")).collect();
    let unmatched: Vec<_> = used.symmetric_difference(&defined).collect();
    assert!(unmatched.is_empty(), "{unmatched:?}");
}

#[test]
fn every_language_has_every_message_and_every_shipped_name() {
    let (english, home) = (messages(Language::english()), tempfile::tempdir().unwrap());
    let mods = Mods::new(Store::at(home.path().into()));
    let presets = mods.presets.iter().flat_map(|(_, it)| [Some(&it.file.name), it.file.description.as_ref()]).flatten();
    let of_puzzles = mods.packs().flat_map(|(_, pack, _)| pack.puzzles.iter().map(|it| it.file.description.as_ref()));
    let of_packs = mods.packs().flat_map(|(_, pack, _)| [Some(&pack.title), pack.description.as_ref()]);
    let week = chrono::NaiveDate::default().iter_days().take(7);
    let daily: Vec<_> =
        week.filter_map(|day| crate::content::setup::daily_puzzle::rules_on(day)?.file.description).collect();
    let presets = presets.chain(of_puzzles.chain(of_packs).flatten()).chain(&daily);
    let texts = presets.chain(mods.themes.iter().map(|(_, theme)| &theme.name)).map(|text| text_id(text));
    let wanted: BTreeSet<_> = texts.chain(english.keys().cloned()).filter(|id| !id.starts_with("language-")).collect();
    assert!(Language::all().len() >= 3);
    for language in Language::all().iter().filter(|language| language.tag != "en") {
        let mut own = messages(language);
        own.retain(|id, _| !id.starts_with("language-"));
        let ids = own.keys().cloned().collect();
        let unmatched: Vec<_> = wanted.symmetric_difference(&ids).collect();
        assert!(unmatched.is_empty(), "{}: {unmatched:?}", language.tag);
        for (id, arguments) in own.iter().filter(|(id, _)| english.contains_key(*id)) {
            assert!(arguments.is_subset(&english[id]), "{}: {id}", language.tag);
        }
    }
}

#[test]
#[cfg(feature = "window")]
fn the_fonts_have_every_glyph() {
    for language in Language::all() {
        language.speak();
        let names: String = Language::all().iter().map(Language::name).collect();
        for line in language
            .source
            .lines()
            .filter(|line| !line.starts_with('#'))
            .chain([names.as_str(), "扫雷 0123456789×–−·←↑→↓…“”"])
        {
            let font = crate::ui::language_of_font(line).and_then(Language::font).unwrap_or(crate::ui::TEXT_FONT);
            let file = crate::content::builtin_assets::embedded(font).unwrap();
            let glyphs = skrifa::MetadataProvider::charmap(&skrifa::FontRef::new(file).unwrap());
            let missing: String = line.chars().filter(|&letter| glyphs.map(letter).is_none()).collect();
            assert_eq!(missing, "", "{}", language.tag);
        }
    }
}

#[test]
fn a_systems_tag_finds_its_language() {
    let found = ["zh_CN.UTF-8", "zh-Hans-HK", "zh-hant-CN", "zh_HK", "ZH-tw", "en-GB", "fr", "C"]
        .map(|it| Language::find(it).map(|it| it.tag));
    assert_eq!(found.map(Option::unwrap_or_default), ["zh", "zh", "zh-TW", "zh-TW", "zh-TW", "en", "", ""]);
}

#[test]
fn a_phrase_follows_the_language_and_an_edited_name_does_not() {
    let title = say!("guessing-never");
    Language::find("zh").unwrap().speak();
    assert_eq!([title.to_string(), translated("Expert"), translated("Expert 2")], ["无猜", "高级", "Expert 2"]);
}

#[test]
fn foreign_text_cannot_steer_a_terminal() {
    assert_eq!(say!("seconds", seconds = "\u{1b}[2J\n{ $x }").to_string(), " [2J { $x } s");
}

#[test]
#[cfg(feature = "fluent")]
fn a_build_without_fluent_says_the_same() {
    for language in Language::all() {
        let keys: BTreeSet<_> = language.source.split('[').filter_map(|rest| Some(rest.split_once(']')?.0)).collect();
        let numbers = [-1.0, 0.0, 1.0, 2.0, 8.0, 1_000_000.0].map(Err);
        for (id, names) in messages(language) {
            for value in keys.iter().filter(|key| **key != "one" && key.parse::<u8>().is_err()).map(Ok).chain(numbers) {
                let value = || value.map_or_else(Value::Number, |&key| Value::Text(key.into()));
                let arguments: Vec<_> = names.iter().map(|name| (name.as_str(), value())).collect();
                let filled = message::template::fill(language.source, &id, &arguments);
                assert_eq!(filled, language.translate(&id, &arguments), "{}: {id}", language.tag);
            }
        }
    }
}
