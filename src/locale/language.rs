//! The languages, one Fluent file each, and the one that is being spoken.

use std::sync::{LazyLock, OnceLock};

use fluent_bundle::{FluentArgs, FluentResource, concurrent::FluentBundle};

/// Each file of `assets/locales`, by its name.
const FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/locales.rs"));

static ALL: LazyLock<Vec<Language>> =
    LazyLock::new(|| FILES.iter().map(|&(tag, source)| Language { tag, source, bundle: OnceLock::new() }).collect());

cfg_select! {
    // Tests share a process, and each must keep its own language.
    test => {
        thread_local!(static CURRENT: std::cell::Cell<Option<&'static Language>> = const { std::cell::Cell::new(None) });
    }
    _ => {
        static CURRENT: std::sync::RwLock<Option<&'static Language>> = std::sync::RwLock::new(None);
    }
}

pub struct Language {
    pub tag: &'static str,
    pub(super) source: &'static str,
    bundle: OnceLock<FluentBundle<FluentResource>>,
}

impl Language {
    pub fn all() -> &'static [Self] {
        &ALL
    }

    pub fn english() -> &'static Self {
        ALL.iter().find(|language| language.tag == "en").unwrap_or(&ALL[0])
    }

    pub fn current() -> &'static Self {
        let chosen = cfg_select! {
            test => CURRENT.get(),
            _ => CURRENT.read().ok().and_then(|current| *current),
        };
        chosen.unwrap_or_else(Self::english)
    }

    pub fn speak(&'static self) {
        cfg_select! {
            test => CURRENT.set(Some(self)),
            _ => _ = CURRENT.write().map(|mut current| *current = Some(self)),
        }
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

    /// In itself.
    pub fn name(&self) -> &'static str {
        self.line("language-name").unwrap_or(self.tag)
    }

    /// A file among the assets, where the usual font lacks its letters.
    pub fn font(&self) -> Option<&'static str> {
        self.line("language-font")
    }

    /// The top-level domain of its speakers, which hints at the code page of a name in another program's file.
    pub fn domain(&self) -> Option<&'static str> {
        self.line("language-domain")
    }

    fn tags(&self) -> impl Iterator<Item = &'static str> {
        [self.tag].into_iter().chain(self.line("language-tags").unwrap_or_default().split_whitespace())
    }

    /// Read without parsing the file, which only the language in use needs.
    fn line(&self, id: &str) -> Option<&'static str> {
        self.source.lines().find_map(|line| Some(line.strip_prefix(id)?.strip_prefix(" = ")?.trim()))
    }

    pub(super) fn format(&self, id: &str, arguments: &FluentArgs) -> Option<String> {
        let bundle = self.bundle.get_or_init(|| {
            let tag: unic_langid::LanguageIdentifier = self.tag.parse().unwrap_or_default();
            let mut bundle = FluentBundle::new_concurrent(vec![tag]);
            // Isolation marks would show as boxes in the window, and end up in scripts' input.
            bundle.set_use_isolating(false);
            let messages = FluentResource::try_new(self.source.into()).unwrap_or_else(|(readable, _)| readable);
            bundle.add_resource_overriding(messages);
            bundle
        });
        Some(bundle.format_pattern(bundle.get_message(id)?.value()?, Some(arguments), &mut Vec::new()).into())
    }
}
