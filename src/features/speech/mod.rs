//! What a screen reader says. Menus are read from the very trees that draw them, so none can be mute.

mod board_news;
mod narration;
#[cfg(not(target_family = "wasm"))]
mod screen_reader;
#[cfg(test)]
mod tests;

use bevy::{input_focus::InputFocus, prelude::*};

use self::{board_news::tell_board_news, narration::Narrator};
use crate::{
    board::CellReader,
    commands::Intent,
    frame_order::UiSet,
    game::{Advice, CurrentGame, GameStoreClient},
    logic::message::{Phrase, say},
    ui::{Dialog, Element, Layers, TapsFlag, Targets},
};

#[derive(Resource, Default)]
pub struct Speech {
    pub latest: String,
    /// Goes up with each announcement, even of the same words.
    pub count: u32,
    /// The dialog or the status panel, line by line, to be read at leisure.
    pub screen: Vec<String>,
}

/// What was on the screen in the last frame.
#[derive(Default)]
struct LastScreen {
    dialog: Dialog,
    /// Its text, without the controls.
    prose: Vec<String>,
    page_turns: u32,
    focused: Option<(Entity, String)>,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Speech>()
        .add_plugins(board_news::plugin)
        .add_systems(Update, tell_board_news.pipe(speak).in_set(UiSet::Speak));
    #[cfg(not(target_family = "wasm"))]
    app.add_plugins(screen_reader::plugin);
    #[cfg(target_family = "wasm")]
    app.add_systems(PostUpdate, tell_page.run_if(resource_changed::<Speech>));
}

#[cfg(target_family = "wasm")]
fn tell_page(speech: Res<Speech>) {
    crate::platform::web::page::speak(speech.count, &speech.latest, speech.screen.clone());
}

fn has_controls(element: &Element) -> bool {
    element.control().is_some() || element.children.iter().any(has_controls)
}

/// In reading order, each with its intent if it is a control. A row of plain text is one line.
fn lines_of(element: &Element) -> Vec<(Option<&Intent>, String)> {
    let is_row = element.node.flex_direction == FlexDirection::Row && !has_controls(element);
    let line = match element.control() {
        Some(control) => control.enabled.then(|| (Some(&control.intent), element.words())),
        None if is_row || element.speech.is_some() => {
            Some((None, element.words())).filter(|(_, words)| !words.is_empty())
        }
        None => return element.children.iter().flat_map(lines_of).collect(),
    };
    Vec::from_iter(line)
}

/// Says what is new on the board, then on the screen, then under the focus.
fn speak(
    In(board_news): In<Vec<Phrase>>,
    game: CurrentGame,
    cells: CellReader,
    advice: Res<Advice>,
    store: Res<GameStoreClient>,
    layers: Res<Layers>,
    dialog: Res<State<Dialog>>,
    focus: Res<InputFocus>,
    targets: Res<Targets>,
    mut speech: ResMut<Speech>,
    mut last: Local<LastScreen>,
) {
    let dialog = *dialog.get();
    let tree = match dialog {
        // A result is spoken once, when all of it is known.
        Dialog::Closed if game.info.is_recorded && store.recorded(game.info).is_none() => None,
        Dialog::Closed => layers.status_panel.as_ref(),
        _ => layers.dialog.as_ref(),
    };
    let lines = tree.map(lines_of).unwrap_or_default();
    let prose = || lines.iter().filter(|(intent, _)| intent.is_none()).map(|(_, text)| text.clone());
    let mut said: Vec<String> = board_news.into_iter().map(Into::into).collect();
    // A page may say just what the last one did, of other cells.
    let is_page_new = dialog == Dialog::Closed && advice.page().is_some() && advice.page_turns != last.page_turns;
    let new_prose: Vec<_> =
        prose().filter(|text| dialog != last.dialog || is_page_new || !last.prose.contains(text)).collect();
    let is_panel_new = dialog == Dialog::Closed && !new_prose.is_empty();
    said.extend(new_prose);
    if is_panel_new && let Some(page) = advice.lit_page() {
        let narrator = Narrator { game: &game.board.game, cells: &cells.of(game.entity), odds: advice.shown_odds() };
        said.extend(narrator.page(page).into_iter().map(Into::into));
    }
    // The panel's buttons take no focus, so they are named with their keys. The switch for taps is no part of a card.
    if is_panel_new && game.info.watched.is_none() {
        let buttons = lines.iter().filter(|(intent, _)| intent.is_some_and(|it| it.get::<TapsFlag>().is_none()));
        said.extend(buttons.map(|(_, text)| text.clone()));
    }
    if dialog == Dialog::Closed && last.dialog != Dialog::Closed && said.is_empty() {
        said.push(say!("speech-board").into());
    }
    let focused = focus.get().filter(|_| dialog != Dialog::Closed && dialog == last.dialog).and_then(|entity| {
        let intent = &targets.get(entity)?.control()?.intent;
        Some((entity, lines.iter().find(|(other, _)| *other == Some(intent))?.1.clone()))
    });
    if let Some((_, words)) = focused.as_ref().filter(|_| focused != last.focused) {
        // Focus comes a frame after its dialog, and must not cut off the dialog's own words.
        if last.focused.is_none() && said.is_empty() {
            said.push(speech.latest.clone());
        }
        said.push(words.clone());
    }
    if !said.is_empty() {
        speech.latest = as_sentences(&said);
        speech.count += 1;
    }
    *last = LastScreen { dialog, prose: prose().collect(), page_turns: advice.page_turns, focused };
    speech.map_unchanged(|speech| &mut speech.screen).set_if_neq(lines.into_iter().map(|(_, text)| text).collect());
}

fn as_sentences(texts: &[String]) -> String {
    let pause = |text: &String| if text.ends_with(['.', '?', '!', '…', '。', '？', '！']) { " " } else { ". " };
    texts.iter().flat_map(|text| [text.as_str(), pause(text)]).collect::<String>().trim_end().into()
}
