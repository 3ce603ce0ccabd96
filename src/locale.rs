//! Every word that a player reads, by way of Fluent.

use std::{fmt, sync::LazyLock};

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};

const ENGLISH: &str = include_str!("../assets/locales/en.ftl");

static BUNDLE: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| {
    let english: unic_langid::LanguageIdentifier = "en".parse().unwrap_or_default();
    let mut bundle = FluentBundle::new_concurrent(vec![english]);
    // Isolation marks would show as boxes in the window, and end up in scripts' input.
    bundle.set_use_isolating(false);
    let messages = FluentResource::try_new(ENGLISH.into()).unwrap_or_else(|(readable, _)| readable);
    bundle.add_resource_overriding(messages);
    bundle
});

/// Builds a [`Phrase`] from a message id and its arguments.
macro_rules! say {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::locale::Phrase::new(
            $id,
            vec![$((stringify!($name), $crate::locale::Argument::from($value))),*],
        )
    };
}
pub(crate) use say;

/// A message that becomes words only when it is shown.
#[derive(Clone, Debug, PartialEq)]
pub struct Phrase {
    id: &'static str,
    arguments: Vec<(&'static str, Argument)>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Argument {
    Number(f64),
    Text(String),
    Phrase(Phrase),
}

impl Phrase {
    pub fn new(id: &'static str, arguments: Vec<(&'static str, Argument)>) -> Self {
        Self { id, arguments }
    }
}

impl fmt::Display for Phrase {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Some(pattern) = BUNDLE.get_message(self.id).and_then(|message| message.value()) else {
            return out.write_str(self.id);
        };
        let mut arguments = FluentArgs::new();
        for (name, argument) in &self.arguments {
            let value = match argument {
                Argument::Number(number) => FluentValue::from(*number),
                Argument::Text(text) => plain(text).into(),
                Argument::Phrase(phrase) => phrase.to_string().into(),
            };
            arguments.set(*name, value);
        }
        out.write_str(&BUNDLE.format_pattern(pattern, Some(&arguments), &mut Vec::new()))
    }
}

/// Somebody else's text, on one line and with no power over a terminal.
pub fn plain(text: &str) -> String {
    text.replace(char::is_control, " ")
}

/// Seconds with three decimals, as players quote their times.
pub fn seconds(ms: u64) -> Phrase {
    say!("seconds", seconds = format!("{}.{:03}", ms / 1000, ms % 1000))
}

/// A chance in whole per cent. Only a certainty is 0 or 100.
pub fn percent(chance: f64) -> u8 {
    if chance == 0.0 || chance == 1.0 {
        (chance * 100.0) as u8
    } else {
        (chance * 100.0).round().clamp(1.0, 99.0) as u8
    }
}

impl From<Phrase> for String {
    fn from(phrase: Phrase) -> Self {
        phrase.to_string()
    }
}

macro_rules! arguments_from {
    ($($kind:ty),* => |$value:ident| $argument:expr) => {
        $(impl From<$kind> for Argument {
            fn from($value: $kind) -> Self {
                $argument
            }
        })*
    };
}
arguments_from!(u8, u32, u64, usize, i32 => |number| Self::Number(number as f64));
arguments_from!(&str, &String, String, char => |text| Self::Text(text.to_string()));
arguments_from!(Phrase => |phrase| Self::Phrase(phrase));

#[cfg(test)]
mod tests {
    use std::{collections::BTreeSet, fs, path::Path};

    use super::*;

    fn ids_used_in(folder: &Path, ids: &mut BTreeSet<String>) {
        for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            if path.is_dir() {
                ids_used_in(&path, ids);
                continue;
            }
            for call in fs::read_to_string(path).unwrap().split(concat!("say", "!(")).skip(1) {
                ids.extend(call.split('"').nth(1).map(str::to_owned));
            }
        }
    }

    #[test]
    fn the_code_and_the_english_file_have_the_same_messages() {
        FluentResource::try_new(ENGLISH.into()).unwrap();
        let mut used = BTreeSet::new();
        ids_used_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &mut used);
        let defined: BTreeSet<String> = ENGLISH
            .lines()
            .filter(|line| line.starts_with(char::is_alphabetic) && !line.starts_with("page-"))
            .filter_map(|line| Some(line.split_once(" =")?.0.to_owned()))
            .collect();
        let unmatched: Vec<_> = used.symmetric_difference(&defined).collect();
        assert!(unmatched.is_empty(), "{unmatched:?}");
    }

    #[test]
    fn foreign_text_cannot_steer_a_terminal() {
        assert_eq!(say!("seconds", seconds = "\u{1b}[2J\n{ $x }").to_string(), " [2J { $x } s");
    }
}
