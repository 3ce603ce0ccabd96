//! Sentences as data: the id of a message in `assets/locales`, and its arguments.
//!
//! They show in English, unless the program has set a [`Translator`].

pub mod template;

use std::{borrow::Cow, fmt};

use serde::{Deserialize, Serialize};

const ENGLISH: &str = include_str!("../../../assets/locales/en.ftl");

/// The player's language.
pub trait Translator: Sync {
    /// `None` where the language lacks this message.
    fn translate(&self, id: &str, arguments: &[(&str, Value)]) -> Option<String>;

    /// The top-level domain of its speakers, which hints at the code page of a name in another program's file.
    fn domain(&self) -> Option<&'static str>;

    /// Such as `zh-TW`.
    fn tag(&self) -> &'static str;
}

/// An argument, ready to be put into its message.
pub enum Value {
    Number(f64),
    Text(String),
}

cfg_select! {
    // Tests share a process, and each must keep its own language.
    test => {
        thread_local!(static TRANSLATOR: std::cell::Cell<Option<&'static dyn Translator>> = const { std::cell::Cell::new(None) });
    }
    _ => {
        static TRANSLATOR: std::sync::RwLock<Option<&'static dyn Translator>> = std::sync::RwLock::new(None);
    }
}

pub fn translator() -> Option<&'static dyn Translator> {
    cfg_select! {
        test => TRANSLATOR.get(),
        _ => TRANSLATOR.read().ok().and_then(|current| *current),
    }
}

pub fn set_translator(translator: &'static dyn Translator) {
    cfg_select! {
        test => TRANSLATOR.set(Some(translator)),
        _ => _ = TRANSLATOR.write().map(|mut current| *current = Some(translator)),
    }
}

/// Builds a [`Phrase`] from a message id and its arguments.
macro_rules! say {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::logic::message::Phrase::new(
            $id,
            vec![$((stringify!($name), $crate::logic::message::Argument::from($value))),*],
        )
    };
}
pub(crate) use say;

/// A message that becomes words only when it is shown.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub struct Phrase {
    id: Cow<'static, str>,
    arguments: Vec<(Cow<'static, str>, Argument)>,
    is_capitalised: bool,
}

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub enum Argument {
    Number(f64),
    Text(String),
    Phrase(Phrase),
}

impl Phrase {
    pub fn new(id: impl Into<Cow<'static, str>>, arguments: Vec<(&'static str, Argument)>) -> Self {
        let arguments = arguments.into_iter().map(|(name, value)| (name.into(), value)).collect();
        Self { id: id.into(), arguments, is_capitalised: false }
    }

    /// For a message that can also stand within a sentence, where it begins one.
    pub fn capitalised(self) -> Self {
        Self { is_capitalised: true, ..self }
    }

    pub fn id(self) -> String {
        self.id.into()
    }
}

impl fmt::Display for Phrase {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let value = |argument: &Argument| match argument {
            Argument::Number(number) => Value::Number(*number),
            Argument::Text(text) => Value::Text(plain(text)),
            Argument::Phrase(phrase) => Value::Text(phrase.to_string()),
        };
        let arguments: Vec<_> =
            self.arguments.iter().map(|(name, argument)| (name.as_ref(), value(argument))).collect();
        let translated = translator().and_then(|language| language.translate(&self.id, &arguments));
        let words = translated.or_else(|| template::fill(ENGLISH, &self.id, &arguments));
        let mut letters = words.as_deref().unwrap_or(&self.id).chars();
        if self.is_capitalised
            && let Some(first) = letters.next()
        {
            write!(out, "{}", first.to_uppercase())?;
        }
        out.write_str(letters.as_str())
    }
}

/// Somebody else's text, on one line and with no power over a terminal.
pub fn plain(text: &str) -> String {
    text.replace(char::is_control, " ")
}

/// As [`plain`], with single spaces between its words.
pub fn tidy(text: &str) -> String {
    plain(text).split_whitespace().collect::<Vec<_>>().join(" ")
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
