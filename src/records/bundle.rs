//! Everything that a player has, in one file, to carry between machines.

use std::collections::{BTreeMap, HashSet};

use super::{
    Bests, Book, FILED_REPLAY, Papers, RECORDS, REPLAYS, Record, SAVES, Save, daily::Days, replays_key, save::SAVE,
    split_id,
};
use crate::{
    formats::{
        self,
        sealed::{self, Kind, Unsealed},
    },
    locale::{Phrase, say},
    mods::{PRESETS, THEMES, id_of},
    storage::{Document, Job, Settings, Store, Stored},
};

pub const EXTENSION: &str = "surefoot";
/// A browser holds no longer text.
pub const MAX_BYTES: u64 = if cfg!(target_family = "wasm") { 500 << 20 } else { 4 << 30 };
const HEAD: Kind = Kind { name: "surefoot-export", version: 1 };
const FILE: Kind = Kind { name: "file", version: 1 };

/// Its answer is the `games` that [`export`] takes.
pub fn before_export() -> Job {
    Job::Read([RECORDS, REPLAYS, SAVES].map(Into::into).into())
}

/// Its answer is the `games` that [`import`] takes.
pub fn before_import() -> Job {
    Job::Read([RECORDS, SAVES].map(Into::into).into())
}

pub fn export(games: &str, papers: &Papers, store: &Store) -> String {
    let papers =
        [(Settings::KEY, papers.settings.text()), (Bests::KEY, papers.bests.text()), (Days::KEY, papers.days.text())];
    let mods = [PRESETS, THEMES].into_iter().flat_map(|folder| store.list(folder)).filter(|key| is_mod(key));
    let mods = mods.filter_map(|key| Some((key.clone(), formats::decode(&store.read(&key).ok()?).ok()?)));
    let files = papers.into_iter().map(|(key, text)| (key.to_owned(), text)).chain(mods);
    let files: String = files.map(|file| FILE.seal(&serde_json::to_string(&file).unwrap_or_default())).collect();
    [HEAD.seal("-").trim_start(), &files, games].concat()
}

/// Only a plain name in one of the mods' folders, so that a file cannot reach anywhere else.
fn is_mod(key: &str) -> bool {
    let is_plain = |name: &str| id_of(name).is_some() && !name.contains(['/', '\\', ':']);
    key.split_once('/').is_some_and(|(folder, name)| [PRESETS, THEMES].contains(&folder) && is_plain(name))
}

/// Adds what is new, and replaces nothing. It gives the vault's part of the work, and a report.
pub fn import(
    bundle: &str,
    games: &str,
    (papers, store): (&mut Papers, &Store),
    notices: &mut Vec<Phrase>,
) -> Result<(Vec<Job>, Phrase), Phrase> {
    HEAD.only(bundle)?;
    let known: HashSet<_> = Book::read(games).records.iter().map(|record| record.id).collect();
    let known_saves: HashSet<_> = bodies(games, SAVE).filter_map(split_id).map(|(id, _)| id).collect();
    let book = Book::read(bundle);
    notices.extend(book.complaints());
    let new: Vec<&Record> = book.records.iter().filter(|record| !known.contains(&record.id)).collect();

    let mut replays = BTreeMap::<String, String>::new();
    for (id, body) in bodies(bundle, FILED_REPLAY).filter_map(|body| Some((split_id(body)?.0, body))) {
        if !known.contains(&id) {
            replays.entry(replays_key(id)).or_default().push_str(&FILED_REPLAY.seal(body));
        }
    }
    let mut records = BTreeMap::<String, String>::new();
    new.iter().map(|record| record.line()).for_each(|(key, line)| records.entry(key).or_default().push_str(&line));
    let mut jobs: Vec<_> = replays.into_iter().chain(records).map(|(key, text)| Job::Append(key, text)).collect();
    let saves = bodies(bundle, SAVE).filter_map(|body| Some((split_id(body)?.0, SAVE.seal(body))));
    jobs.extend(saves.filter(|(id, _)| !known_saves.contains(id)).map(|(id, text)| Job::Write(Save::key(id), text)));

    for (key, text) in bodies(bundle, FILE).filter_map(|body| serde_json::from_str::<(String, String)>(body).ok()) {
        import_file(&key, &text, papers, store, notices);
    }
    Ok((jobs, say!("imported", count = new.len(), known = book.records.len() - new.len())))
}

fn bodies(text: &str, kind: Kind) -> impl Iterator<Item = &str> {
    sealed::lines(text)
        .filter_map(move |line| if let Unsealed::Body(body) = kind.unseal(line) { Some(body) } else { None })
}

fn import_file(key: &str, text: &str, papers: &mut Papers, store: &Store, notices: &mut Vec<Phrase>) {
    match key {
        Bests::KEY if let Some(bests) = Document::<Bests>::parse(text) => {
            papers.bests.update(store, notices, |own| own.merge(&bests));
        }
        Days::KEY if let Some(days) = Document::<Days>::parse(text) => {
            papers.days.update(store, notices, |own| own.merge(&days));
        }
        Settings::KEY
            if papers.settings.is_untouched()
                && let Some(settings) = Document::<Settings>::parse(text) =>
        {
            papers.settings.update(store, notices, |own| own.clone_from(&settings));
        }
        _ if is_mod(key) && !store.contains(key) => {
            notices.extend(store.write(key, text).err().map(|error| store.unwritable(key, &error)));
        }
        _ => {}
    }
}
