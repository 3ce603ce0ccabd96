//! The languages, one Fluent file each, and the one that the game speaks.

#[cfg(feature = "fluent")]
mod fluent;
#[cfg(test)]
mod tests;

use std::sync::LazyLock;

use crate::logic::message::{self, Translator, Value, plain};

/// Each file of `assets/locales`, by its name.
const FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/locales.rs"));

static ALL: LazyLock<Vec<Language>> =
    LazyLock::new(|| FILES.iter().map(|&(tag, source)| Language::new(tag, source)).collect());

pub struct Language {
    pub tag: &'static str,
    source: &'static str,
    #[cfg(feature = "fluent")]
    bundle: fluent::Bundle,
}

impl Language {
    fn new(tag: &'static str, source: &'static str) -> Self {
        Self {
            tag,
            source,
            #[cfg(feature = "fluent")]
            bundle: fluent::Bundle::new(),
        }
    }

    pub fn all() -> &'static [Self] {
        &ALL
    }

    pub fn english() -> &'static Self {
        ALL.iter().find(|language| language.tag == "en").unwrap_or(&ALL[0])
    }

    pub fn current() -> &'static Self {
        let tag = message::translator().map(Translator::tag);
        ALL.iter().find(|language| Some(language.tag) == tag).unwrap_or_else(Self::english)
    }

    /// Makes it the language of all that the program says from now on.
    pub fn speak(&'static self) {
        message::set_translator(self);
    }

    /// For a tag such as `zh-Hant-HK` or `zh_CN.UTF-8`: the language that claims the most of it.
    pub fn find(tag: &str) -> Option<&'static Self> {
        let tag = tag.split(['.', '@']).next()?.replace('_', "-");
        let mut beginnings = std::iter::successors(Some(tag.as_str()), |tag| Some(tag.rsplit_once('-')?.0));
        beginnings.find_map(|tag| ALL.iter().find(|it| it.tags().any(|own| own.eq_ignore_ascii_case(tag))))
    }

    /// The first that the system prefers.
    pub fn of_system() -> &'static Self {
        let mut preferred = sys_locale::get_locales().filter(|_| !cfg!(test));
        preferred.find_map(|tag| Self::find(&tag)).unwrap_or_else(Self::english)
    }

    /// What its own speakers call it.
    pub fn name(&self) -> &'static str {
        self.line("language-name").unwrap_or(self.tag)
    }

    /// A file among the assets, where the usual font lacks its letters.
    pub fn font(&self) -> Option<&'static str> {
        self.line("language-font")
    }

    /// The same in bold. It need have no more than the letters of this language's own words.
    pub fn bold_font(&self) -> Option<&'static str> {
        self.line("language-bold-font")
    }

    /// False on the web until its font has been fetched, which asking begins.
    pub fn has_font(&self) -> bool {
        self.font().is_none_or(super::builtin_assets::has_or_fetch)
    }

    fn tags(&self) -> impl Iterator<Item = &'static str> {
        [self.tag].into_iter().chain(self.line("language-tags").unwrap_or_default().split_whitespace())
    }

    /// Read without parsing the file, which only the language in use needs.
    fn line(&self, id: &str) -> Option<&'static str> {
        self.source.lines().find_map(|line| Some(line.strip_prefix(id)?.strip_prefix(" = ")?.trim()))
    }
}

impl Translator for Language {
    fn translate(&self, id: &str, arguments: &[(&str, Value)]) -> Option<String> {
        cfg_select! {
            feature = "fluent" => fluent::format(self, id, arguments),
            _ => message::template::fill(self.source, id, arguments),
        }
    }

    fn domain(&self) -> Option<&'static str> {
        self.line("language-domain")
    }

    fn tag(&self) -> &'static str {
        self.tag
    }
}

/// A name or a description from a mod, in the player's language if that has it. Its message is named
/// after its words, so a text that has been edited stays as it was written.
pub fn translated(text: &str) -> String {
    Language::current().translate(&text_id(text), &[]).unwrap_or_else(|| plain(text))
}

fn text_id(text: &str) -> String {
    let words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    words.fold("text".to_owned(), |id, word| id + "-" + &word.to_lowercase())
}
