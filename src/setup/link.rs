//! A game as a link or a command, and back.

use std::fmt::Write;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use super::{NAMES, Options, options::blame};
use crate::{
    mods::{Layer, Library},
    problem::{Problem, likeness},
    rules::{Cell, Rules},
};

/// A parameter this like one of ours is a typo. Any other is somebody else's, such as a tracking tag.
const TYPO: f64 = 0.85;
/// A full stop too, which a chat would not take as the end of a link.
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_').remove(b',').remove(b'/');

/// The options that give somebody else the board that was dealt from `chosen`.
pub fn naming(chosen: Options, library: &Library, rules: &Rules, seed: u64, start: Option<Cell>) -> Options {
    let (grid, id) = (rules.grid(), chosen.preset_id().to_owned());
    let start = start.map(|cell| grid.position(cell)).map(|(x, y)| (x.into(), y.into()));
    // Others lack the player's own presets, so those are spelled out as far as options can.
    let spelled_out = library.presets.layer(&id) >= Some(Layer::Own) && rules.walk.is_none() && grid.is_plain();
    match chosen.board {
        _ if chosen.daily.is_some() => chosen,
        Some(_) => Options { preset: Some(id).filter(|_| !spelled_out), seed: None, ..chosen },
        None if spelled_out => Options { seed: Some(seed), start, ..Options::of_rules(rules) },
        None => {
            // The switch for no guessing may have moved since this board was dealt.
            let usual = library.presets.get(&id).map(|preset| preset.rules.guessing);
            let guessing = Some(rules.guessing).filter(|&guessing| Some(guessing) != usual);
            Options { preset: Some(id), seed: Some(seed), start, guessing, ..chosen }
        }
    }
}

pub fn url(site: &str, options: &Options) -> String {
    let mut url = site.to_owned();
    for (name, value) in options.pairs() {
        let (joint, value) = (if url.contains('?') { '&' } else { '?' }, utf8_percent_encode(&value, ESCAPED));
        _ = write!(url, "{joint}{name}={value}");
    }
    url
}

pub fn command(options: &Options) -> String {
    let words = options.pairs().into_iter().map(|(name, value)| {
        let is_bare = value.starts_with(char::is_alphanumeric)
            && value.chars().all(|c| c.is_ascii_alphanumeric() || "-_,.".contains(c));
        if is_bare { format!(" --{name} {value}") } else { format!(" --{name}='{}'", value.replace('\'', r"'\''")) }
    });
    words.fold("surefoot".to_owned(), |command, word| command + &word)
}

/// Reads a link's parameters, and checks that they name a game.
#[cfg_attr(not(target_family = "wasm"), allow(dead_code))]
pub fn read(parameters: &[(String, String)], library: &Library) -> Result<Options, Problem> {
    let mut options = Options::default();
    for (name, value) in parameters {
        let name = name.to_lowercase().replace('_', "-");
        if NAMES.iter().any(|known| likeness(&name, known) >= TYPO) {
            options.set(&name, value).map_err(|cause| blame(&name, cause))?;
        }
    }
    options.resolve(library).map(|_| options)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{play::testing::board, storage::Store};

    fn parse(query: &str, library: &Library) -> Result<Options, Problem> {
        let pairs = query.split('&').filter_map(|pair| pair.split_once('='));
        read(&pairs.map(|(name, value)| (name.into(), value.into())).collect::<Vec<_>>(), library)
    }

    #[test]
    fn a_link_gives_the_same_rules_to_somebody_without_the_preset() {
        let homes = [(); 2].map(|()| tempfile::tempdir().unwrap());
        let [mut mine, theirs] = [0, 1].map(|index| Library::complete(Store::at(homes[index].path().into())));
        mine.save("own", "(name: \"O\", width: 7, height: 5, mines: 6, first_click: Opening)").unwrap();
        for id in ["expert", "own"] {
            let rules = &mine.presets.get(id).unwrap().rules;
            let link = url("", &naming(Options::of_preset(id), &mine, rules, 9, Some(8)));
            let setup = parse(&link[1..], &theirs).unwrap().resolve(&theirs).unwrap();
            assert_eq!((&setup.rules, setup.seed, setup.start), (rules, Some(9), Some(8)));
        }
    }

    #[test]
    fn typos_are_explained_and_other_peoples_parameters_are_not() {
        let home = tempfile::tempdir().unwrap();
        let library = Library::complete(Store::at(home.path().into()));
        assert_eq!(parse("utm_source=x&console=&preset=expert", &library), Ok(Options::of_preset("expert")));
        assert!(parse("presett=expert", &library).unwrap_err().to_string().contains("Did you mean `preset`?"));
        assert!(parse("size=10000x10000", &library).unwrap_err().to_string().contains("1 to 1000"));
    }

    #[test]
    fn a_name_stays_text_in_a_link_and_a_command() {
        let options = Options { preset: Some("a'; rm &x".into()), seed: Some(1), ..board("*./..") };
        assert_eq!(url("/", &options), "/?preset=a%27%3B%20rm%20%26x&seed=1&board=%2A%2E/%2E%2E");
        assert_eq!(command(&options), r"surefoot --preset='a'\''; rm &x' --seed 1 --board='*./..'");
    }
}
