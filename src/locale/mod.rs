//! Every word that a player reads, by way of Fluent.

mod language;
#[cfg(test)]
mod tests;

use std::{borrow::Cow, fmt};

use fluent_bundle::{FluentArgs, FluentValue};

use serde::{Deserialize, Serialize};

pub use self::language::Language;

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
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub struct Phrase {
    id: Cow<'static, str>,
    arguments: Vec<(Cow<'static, str>, Argument)>,
}

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub enum Argument {
    Number(f64),
    Text(String),
    Phrase(Phrase),
}

impl Phrase {
    pub fn new(id: impl Into<Cow<'static, str>>, arguments: Vec<(&'static str, Argument)>) -> Self {
        Self { id: id.into(), arguments: arguments.into_iter().map(|(name, value)| (name.into(), value)).collect() }
    }

    pub fn id(self) -> String {
        self.id.into()
    }
}

impl fmt::Display for Phrase {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let mut arguments = FluentArgs::new();
        for (name, argument) in &self.arguments {
            let value = match argument {
                Argument::Number(number) => FluentValue::from(*number),
                Argument::Text(text) => plain(text).into(),
                Argument::Phrase(phrase) => phrase.to_string().into(),
            };
            arguments.set(name.as_ref(), value);
        }
        let words =
            [Language::current(), Language::english()].into_iter().find_map(|it| it.format(&self.id, &arguments));
        out.write_str(words.as_deref().unwrap_or(&self.id))
    }
}

/// A name or a description from a mod, in the player's language if that has it. Its message is named
/// after its words, so a text that has been edited stays as it was written.
pub fn translated(text: &str) -> String {
    Language::current().format(&text_id(text), &FluentArgs::new()).unwrap_or_else(|| plain(text))
}

fn text_id(text: &str) -> String {
    let words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    words.fold("text".to_owned(), |id, word| id + "-" + &word.to_lowercase())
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
