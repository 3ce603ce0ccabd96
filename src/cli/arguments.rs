//! The commands and their options, as `--help` shows them.

use std::{ffi::OsString, path::PathBuf};

use clap::{Arg, ArgAction, ArgGroup, Command, value_parser};

use crate::{
    content::{
        languages::Language,
        settings::CELL_SIZES,
        setup::{NAMES, Options},
    },
    logic::message::{Phrase, say},
};

fn text(phrase: Phrase) -> String {
    phrase.into()
}

fn option(name: &'static str, value: &'static str, help: Phrase) -> Arg {
    Arg::new(name).long(name).value_name(value).help(text(help))
}

fn switch(name: &'static str, help: Phrase) -> Arg {
    Arg::new(name).long(name).action(ArgAction::SetTrue).help(text(help))
}

fn path(name: &'static str, help: Phrase) -> Arg {
    Arg::new(name).value_parser(value_parser!(PathBuf)).help(text(help))
}

/// The options that [`Options::set`] reads.
pub(super) fn game_fields() -> [Arg; 12] {
    [
        option("preset", "ID|FILE.ron", say!("help-preset")),
        option("size", "WxH", say!("help-size")),
        option("mines", "N", say!("help-mines")),
        option("seed", "N", say!("help-seed")),
        option("start", "X,Y", say!("help-start")),
        option("first-click", "risky|safe|opening|given", say!("help-first-click")),
        option("guessing", "allowed|never|rescued|punished", say!("help-guessing")),
        option("reasoning", "single|pairs|chains|counting", say!("help-reasoning")),
        option("bbbv", "LEAST-MOST", say!("help-bbbv")).allow_hyphen_values(true),
        option("daily", "YYYY-MM-DD", say!("help-daily"))
            .num_args(0..=1)
            .default_missing_value("today")
            .conflicts_with_all(NAMES.into_iter().filter(|&name| name != "daily")),
        option("puzzle", "PACK/N", say!("help-puzzle")).conflicts_with_all(["preset", "link"]),
        option("daily-puzzle", "YYYY-MM-DD", say!("help-daily-puzzle"))
            .num_args(0..=1)
            .default_missing_value("today")
            .conflicts_with_all(NAMES.into_iter().filter(|&name| name != "daily-puzzle")),
    ]
}

fn with_game(command: Command) -> Command {
    let fields = game_fields().map(|field| {
        let name = field.get_id().clone();
        let check =
            move |value: &str| Options::default().set(name.as_str(), value).map(|()| value.to_owned()).map_err(text);
        field.value_parser(check)
    });
    let board = option("board", "FILE", say!("help-board")).value_parser(value_parser!(PathBuf));
    let link = option("link", "LINK", say!("help-link")).conflicts_with("preset");
    command.args(fields).args([link, board.conflicts_with_all(["size", "mines"])])
}

fn languages() -> String {
    Language::all().iter().map(|language| language.tag).collect::<Vec<_>>().join(", ")
}

fn check_language(tag: &str) -> Result<String, String> {
    Language::find(tag).map(|_| tag.into()).ok_or_else(|| say!("choose-from", names = languages()).into())
}

/// The language that was asked for, and the arguments without it. The help is in that language, so it
/// cannot wait for the parser; and that way it may stand before a command too.
pub fn without_language(mut arguments: Vec<OsString>) -> (Option<&'static Language>, Vec<OsString>) {
    let words: Vec<_> = arguments.iter().map(|word| word.to_string_lossy()).take_while(|word| word != "--").collect();
    let found = words.iter().enumerate().find_map(|(at, word)| match word.strip_prefix("--lang")? {
        "" => Some((Language::find(words.get(at + 1)?)?, at..at + 2)),
        rest => Some((Language::find(rest.strip_prefix('=')?)?, at..at + 1)),
    });
    let Some((language, words)) = found else { return (None, arguments) };
    arguments.drain(words);
    (Some(language), arguments)
}

pub fn command() -> Command {
    let named = |name, about| Command::new(name).about(text(about));
    let count = option("count", "N", say!("help-count")).value_parser(value_parser!(u64)).default_value("1");
    let games =
        option("games", "N", say!("help-games")).value_parser(value_parser!(u64).range(1..)).default_value("1000");
    let command =
        with_game(named("surefoot", say!("help-about")))
            .version(env!("CARGO_PKG_VERSION"))
            .max_term_width(100)
            .after_help(text(say!("help-examples")))
            .args_conflicts_with_subcommands(true)
            .arg(
                option("lang", "LANGUAGE", say!("help-lang", known = languages()))
                    .global(true)
                    .value_parser(check_language),
            )
            .arg(path("FILE", say!("help-file")))
            .arg(
                option("cell-size", "N", say!("help-cell-size"))
                    .value_parser(value_parser!(u32).range(i64::from(CELL_SIZES[0])..=CELL_SIZES[1].into())),
            )
            .arg(switch("console", say!("help-console")))
            .subcommand(named("presets", say!("help-presets")))
            .subcommand(named("check", say!("help-check")).args([
                path("PATH", say!("help-path")).num_args(1..).required(true),
                switch("json", say!("help-json")),
            ]))
            .subcommand(
                with_game(named("generate", say!("help-generate")))
                    .args([count, switch("json", say!("help-generate-json"))]),
            )
            .subcommand(named("solve", say!("help-solve")).args([
                path("POSITIONS", say!("help-positions")).value_name("FILE"),
                option("preset", "ID|FILE.ron", say!("help-solve-preset")),
                switch("json", say!("help-solve-json")),
                switch("explain", say!("help-explain")),
                switch("move", say!("help-move")),
            ]))
            .subcommand(
                with_game(named("autoplay", say!("help-autoplay"))).args([games, switch("json", say!("help-json"))]),
            )
            .subcommand(with_game(named("measure", say!("help-measure"))).args([
                path("FILE", say!("help-measure-file")).conflicts_with("board"),
                switch("json", say!("help-json")),
            ]))
            .subcommand(named("replay", say!("help-replay")).args([
                path("REPLAY", say!("help-replay-file")).value_name("FILE").required(true),
                switch("json", say!("help-json")),
            ]))
            .subcommand(named("convert", say!("help-convert")).args([
                path("IN", say!("help-convert-in")).required(true),
                path("OUT", say!("help-convert-out")).required(true),
            ]))
            .subcommand(
                named("records", say!("help-records"))
                    .args([
                        switch("json", say!("help-json")),
                        switch("csv", say!("help-csv")),
                        option("export", "FILE", say!("help-export")).value_parser(value_parser!(PathBuf)),
                        option("import", "FILE|FOLDER", say!("help-import")).value_parser(value_parser!(PathBuf)),
                    ])
                    .group(ArgGroup::new("task").args(["json", "csv", "export", "import"])),
            );
    #[cfg(feature = "bench")]
    let command = command
        .subcommand(Command::new("bench").arg(Arg::new("PART").value_parser(crate::bench::PARTS).required(true)));
    command.disable_help_subcommand(true)
}
