//! A game as a link or a command, and back.

use std::fmt::Write;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use super::{Carried, LINK, NAMES, Options, carried::file_of, options::blame, rules_key};
use crate::{
    content::mods::Mods,
    logic::{
        formats::BoardFile,
        message::say,
        preset::PresetFile,
        problem::{Problem, TYPO, likeness},
        rules::{Cell, Rules},
    },
    platform::current::site_address,
};

/// A full stop too, which a chat would not take as the end of a link.
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_').remove(b',').remove(b'/');

/// A game that is to be shared.
pub struct SharedGame<'a> {
    /// The options that dealt it, if any did.
    pub chosen: Option<&'a Options>,
    pub preset: &'a str,
    pub name: &'a str,
    pub rules: &'a Rules,
    pub seed: u64,
    pub start: Option<Cell>,
    /// Where its mines have been laid.
    pub board: Option<BoardFile>,
}

/// The options that give somebody else this board under these rules. They carry the rules where no shipped preset has
/// them.
pub fn naming(game: &SharedGame, mods: &Mods) -> Option<Options> {
    let carrying = || {
        let about = game.chosen.and_then(|chosen| chosen.preset_file(mods).ok()).unwrap_or_default();
        let (name, PresetFile { author, description, .. }) = (super::title(game.name), about);
        Options::carrying(&PresetFile { name, author, description, ..file_of(game.rules) }).ok()
    };
    if let Some(race) = game.chosen.filter(|chosen| chosen.ghost().is_some()) {
        return Some(race.clone());
    }
    if game.rules.puzzle.is_none() {
        return naming_deal(game, None, mods).or_else(|| naming_deal(game, Some(carrying()?), mods));
    }
    let is_known = |chosen: &&Options| {
        let is_shipped = |(pack, number): &(String, usize)| mods.is_in_campaign(pack, *number, &rules_key(game.rules));
        chosen.daily_puzzle.is_some() || chosen.puzzle.as_ref().is_some_and(is_shipped)
    };
    game.chosen.filter(is_known).cloned().or_else(carrying)
}

/// `carried` has the rules, or else a shipped preset must.
fn naming_deal(game: &SharedGame, carried: Option<Options>, mods: &Mods) -> Option<Options> {
    let SharedGame { chosen, preset, rules, seed, start, board, .. } = game;
    let start = start.map(|cell| rules.grid().position(cell)).map(|(x, y)| (x.into(), y.into()));
    // The switch for no guessing may have moved since this board was dealt.
    let with_guessing = |options: Options| [options.clone(), Options { guessing: Some(rules.guessing), ..options }];
    let gives =
        |options: &Options, wanted: &Rules| options.resolve_elsewhere(mods).is_some_and(|it| it.rules == *wanted);
    // Only a seed can name given and silent cells, and a replay has kept that.
    let of_replay = Options::of_preset(preset);
    match chosen.or(board.is_none().then_some(&of_replay)) {
        Some(chosen) if chosen.daily.is_some() => Some(chosen.clone()),
        Some(chosen) if chosen.board.is_none() => {
            let named =
                carried.unwrap_or(Options { preset: Some(chosen.preset_id().into()), link: None, ..chosen.clone() });
            // The setting for the least 3BV is in no options.
            let ranged = Options { bbbv: rules.three_bv, ..named.clone() };
            let all = [named, ranged].into_iter().flat_map(with_guessing).chain([Options::of_rules(rules)]);
            all.map(|options| Options { seed: Some(*seed), start, ..options }).find(|options| gives(options, rules))
        }
        _ => {
            let given = Options { board: Some(board.clone()?.into()), ..Options::default() };
            let named = carried.unwrap_or(Options::of_preset(chosen.map_or(*preset, Options::preset_id)));
            let named = Options { board: given.board.clone(), ..named };
            let wanted = rules.with_given_mines();
            [named, given].into_iter().flat_map(with_guessing).find(|options| gives(options, &wanted))
        }
    }
}

/// A link to the site, or a command where this build knows of none.
pub fn text(options: &Options) -> String {
    site_address().map_or_else(|| command(options), |site| url(&site, options))
}

pub fn url(site: &str, options: &Options) -> String {
    let mut url = site.to_owned();
    for (name, value) in options.pairs() {
        let (joint, value) = (if url.contains('?') { '&' } else { '?' }, utf8_percent_encode(&value, ESCAPED));
        _ = if name == LINK { write!(url, "#{value}") } else { write!(url, "{joint}{name}={value}") };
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

/// The option that a parameter gives or misspells, if any.
fn option_name(parameter: &str) -> Option<String> {
    Some(parameter.to_lowercase().replace('_', "-"))
        .filter(|name| NAMES.iter().any(|&known| known != LINK && likeness(name, known) >= TYPO))
}

/// Whether a parameter has a part in naming the game.
#[cfg(target_family = "wasm")]
pub fn is_game_parameter(parameter: &str) -> bool {
    option_name(parameter).is_some() || ["b", "m"].contains(&parameter)
}

/// The parameter that an address's fragment stands for. Any other fragment is somebody else's.
pub fn fragment_parameter(fragment: &str) -> Option<(String, String)> {
    let word = percent_decode_str(fragment).decode_utf8_lossy();
    Carried::recognises(&word).then(|| (LINK.into(), word.into()))
}

/// Reads what [`text`] gave, or any other address, as it was pasted. `None` for any other text.
pub fn from_text(text: &str, mods: &Mods) -> Option<Result<Options, Problem>> {
    let text = text.trim().trim_start_matches(['<', '"', '\'']).trim_end_matches(['>', '"', '\'']);
    // Some chats escape a whole link, or just the mark before its fragment.
    let is_escaped = !text.contains('#') && text.contains("%23sf");
    let text = &*if is_escaped { percent_decode_str(text).decode_utf8_lossy() } else { text.into() };
    let parameters: Vec<_> = if let Some(flags) = text.strip_prefix("surefoot --") {
        let pairs = flags.split(" --").map(|flag| flag.split_once([' ', '=']).unwrap_or((flag, "")));
        pairs.map(|(name, value)| (name.into(), value.trim().trim_matches('\'').into())).collect()
    } else {
        let (address, fragment) = text.split_once('#').filter(|_| !Carried::recognises(text)).unwrap_or((text, text));
        let is_address = address.split_once("://").is_some_and(|(scheme, _)| scheme.chars().all(char::is_alphabetic));
        let fragment = fragment_parameter(fragment);
        (is_address || fragment.is_some()).then_some(())?;
        let query = address.split_once('?').into_iter().flat_map(|(_, query)| query.split('&'));
        let decoded = |text: &str| percent_decode_str(&text.replace('+', " ")).decode_utf8_lossy().into_owned();
        let pairs = query.map(|pair| pair.split_once('=').unwrap_or((pair, "")));
        pairs.map(|(name, value)| (decoded(name), decoded(value))).chain(fragment).collect()
    };
    let named = |options| if options == Options::default() { Err(say!("link-empty").into()) } else { Ok(options) };
    Some(read(&parameters, mods).and_then(named))
}

/// Reads a link's parameters, and checks that they name a game.
pub fn read(parameters: &[(String, String)], mods: &Mods) -> Result<Options, Problem> {
    let mut options = Options::default();
    let value = |wanted| parameters.iter().find(|(name, _)| name == wanted).map(|(_, value)| value);
    if let Some((size, mines)) = value("b").zip(value("m")) {
        options.board = Some(BoardFile::from_link_parameters(size, mines).map_err(|cause| blame("m", cause))?.into());
    }
    for (name, value) in parameters {
        // Other sites have parameters of that name too.
        if name == LINK && Carried::recognises(value) {
            options.set(name, value)?;
        } else if let Some(name) = option_name(name) {
            options.set(&name, value).map_err(|cause| blame(&name, cause))?;
        }
    }
    options.resolve(mods).map(|_| options)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::platform::storage::Store;

    fn board(rows: &str) -> Options {
        Options { board: Some(BoardFile::from_line(rows).unwrap().into()), ..Options::default() }
    }

    fn parse(query: &str, mods: &Mods) -> Result<Options, Problem> {
        let pairs = query.split('&').filter_map(|pair| pair.split_once('='));
        read(&pairs.map(|(name, value)| (name.into(), value.into())).collect::<Vec<_>>(), mods)
    }

    #[test]
    fn a_link_gives_the_same_rules_to_somebody_without_the_preset() {
        let homes = [(); 2].map(|()| tempfile::tempdir().unwrap());
        let [mut mine, theirs] = [0, 1].map(|index| Mods::new(Store::at(homes[index].path().into())));
        mine.save("presets", "own", "(name: \"O\", width: 7, height: 5, mines: 6, first_click: Opening)").unwrap();
        mine.read_presets(|_| true);
        for id in ["expert", "own"] {
            let rules = &mine.presets.get(id).unwrap().rules;
            let game = SharedGame {
                chosen: Some(&Options::of_preset(id)),
                preset: id,
                name: id,
                rules,
                seed: 9,
                start: Some(8),
                board: None,
            };
            let link = url("", &naming(&game, &mine).unwrap());
            let setup = parse(&link[1..], &theirs).unwrap().resolve(&theirs).unwrap();
            assert_eq!((&setup.rules, setup.seed, setup.start), (rules, Some(9), Some(8)));
        }
    }

    #[test]
    fn the_replay_of_a_board_with_given_cells_is_named_by_its_seed() {
        let home = tempfile::tempdir().unwrap();
        let mods = Mods::new(Store::at(home.path().into()));
        let rules = &mods.presets.get("couples").unwrap().rules;
        let game =
            SharedGame { chosen: None, preset: "couples", name: "Couples", rules, seed: 9, start: None, board: None };
        assert_eq!(url("", &naming(&game, &mods).unwrap()), "?preset=couples&seed=9");
    }

    #[test]
    fn typos_are_explained_and_other_peoples_parameters_are_not() {
        let home = tempfile::tempdir().unwrap();
        let mods = Mods::new(Store::at(home.path().into()));
        assert_eq!(parse("utm_source=x&console=&preset=expert", &mods), Ok(Options::of_preset("expert")));
        assert_eq!(parse("b=21&m=g", &mods), Ok(board("*.")));
        assert!(parse("presett=expert", &mods).unwrap_err().to_string().contains("Did you mean `preset`?"));
        assert!(parse("size=10000x10000", &mods).unwrap_err().to_string().contains("1 to 1000"));
    }

    #[test]
    fn a_link_survives_what_chats_do_to_it() {
        let home = tempfile::tempdir().unwrap();
        let mods = Mods::new(Store::at(home.path().into()));
        let options = Options { seed: Some(5), ..Options::carrying(&PresetFile::plain("A".into(), 6, 3, 4)).unwrap() };
        let link = url("https://example.org/", &options);
        let (head, tail) = link.split_at(link.len() - 9);
        let altered = [
            link.replace('#', "%23"),
            link.replace('-', "%2D"),
            format!("{link} #puzzle"),
            utf8_percent_encode(&link, NON_ALPHANUMERIC).to_string(),
        ];
        let broken = ["\n> ", "%0A", "\u{200b}", "\u{ad}"].map(|gap| format!("{head}{gap}{tail}"));
        for text in altered.into_iter().chain(broken) {
            assert_eq!(from_text(&text, &mods), Some(Ok(options.clone())), "{text}");
        }
    }

    #[test]
    fn a_name_stays_text_in_a_link_and_a_command() {
        let options = Options { preset: Some("a'; rm &x".into()), seed: Some(1), ..board("*./..") };
        assert_eq!(url("/", &options), "/?preset=a%27%3B%20rm%20%26x&seed=1&board=%2A%2E/%2E%2E");
        assert_eq!(command(&options), r"surefoot --preset='a'\''; rm &x' --seed 1 --board='*./..'");
    }
}
