//! The choice of a language.

use bevy::prelude::*;

use crate::{
    commands::player_commands,
    content::languages::Language,
    game::Profile,
    logic::message::say,
    notices::Notices,
    ui::{AddDialog, AddMenuLine, Dialog, Element, MenuPlace, ShowDialog, Widgets, language_of_font},
};

/// `None` follows the system.
#[derive(Event, Clone, Debug, PartialEq)]
struct ChooseLanguage(Option<&'static str>);

player_commands!(AtOnce: ChooseLanguage);

pub fn plugin(app: &mut App) {
    app.add_dialog(Dialog::Language, describe_languages)
        .add_menu_line(MenuPlace::Language, say!("language"), ShowDialog(Dialog::Language), None)
        .add_observer(choose_language);
}

fn choose_language(choice: On<ChooseLanguage>, mut profile: ResMut<Profile>, mut notices: ResMut<Notices>) {
    profile.change(&mut notices, |settings| settings.language = choice.0.map(Into::into));
    profile.launch_language = None;
    profile.use_language();
}

fn describe_languages(ui: Widgets, profile: Res<Profile>) -> Element {
    let chosen = profile.chosen_language().map(|language| language.tag);
    let mark = || match chosen {
        Some(tag) if tag != profile.usable_language().tag => ui.note(say!("font-awaited")).unbroken(),
        _ => ui.tick(say!("speech-chosen")),
    };
    let line = |tag, name: String| ui.line(ui.body(name), ChooseLanguage(tag), (tag == chosen).then(mark));
    // A tag stands in for a name whose font the page has yet to fetch.
    let name =
        |it: &Language| if language_of_font(it.name()).is_none_or(Language::has_font) { it.name() } else { it.tag };
    let languages = Language::all().iter().map(|language| line(Some(language.tag), name(language).into()));
    ui.dialog(
        say!("language"),
        344.0,
        Element::column(0.0).with(line(None, say!("as-the-system").into())).with_all(languages),
    )
}
