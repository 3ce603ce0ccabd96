//! Formats messages with Fluent, which knows the plurals of any language.

use std::sync::OnceLock;

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};

use super::Language;
use crate::logic::message::Value;

/// A language's messages, parsed when it is first spoken.
pub type Bundle = OnceLock<FluentBundle<FluentResource>>;

pub fn format(language: &Language, id: &str, arguments: &[(&str, Value)]) -> Option<String> {
    let bundle = language.bundle.get_or_init(|| {
        let tag: unic_langid::LanguageIdentifier = language.tag.parse().unwrap_or_default();
        let mut bundle = FluentBundle::new_concurrent(vec![tag]);
        // Isolation marks would show as boxes in the window, and end up in scripts' input.
        bundle.set_use_isolating(false);
        let messages = FluentResource::try_new(language.source.into()).unwrap_or_else(|(readable, _)| readable);
        bundle.add_resource_overriding(messages);
        bundle
    });
    let arguments = FluentArgs::from_iter(arguments.iter().map(|(name, value)| match value {
        Value::Number(number) => (*name, FluentValue::from(*number)),
        Value::Text(text) => (*name, text.as_str().into()),
    }));
    Some(bundle.format_pattern(bundle.get_message(id)?.value()?, Some(&arguments), &mut Vec::new()).into())
}
