//! What a screen reader says. Menus are read from the very trees that draw them, so none can be mute.

use bevy::prelude::*;

use super::{
    Intent, Model, Sheet, Wanted,
    element::{Content, El, Role},
    kit::key_name,
    narration::Narrator,
};
use crate::{
    content::settings::KeyAction,
    logic::{
        message::{Phrase, say},
        preset::size_label,
    },
    play::{Dealt, Revealed, TurnEnded},
};

#[derive(Resource, Default)]
pub struct Speech {
    pub latest: String,
    /// Goes up with each announcement, even of the same words.
    pub count: u32,
    /// The sheet or the strip, line by line, to be read at leisure.
    pub screen: Vec<String>,
}

/// What the player wants to hear.
#[derive(Message, Clone, Copy, PartialEq)]
pub enum Ask {
    Cell,
    /// The cursor could not move.
    Edge,
    /// Of a move, even one that did nothing.
    Outcome,
    Around,
    Status,
}

impl El {
    pub fn words(&self) -> String {
        match (&self.speech, &self.role, &self.content) {
            (Some(speech), ..) | (_, Some(Role::Control { name: Some(speech), .. }), _) => speech.clone(),
            (.., Some(Content::Text { text, .. })) => text.clone(),
            _ => self.children.iter().map(Self::words).filter(|it| !it.is_empty()).collect::<Vec<_>>().join(", "),
        }
    }

    fn has_controls(&self) -> bool {
        matches!(self.role, Some(Role::Control { .. })) || self.children.iter().any(Self::has_controls)
    }

    /// In reading order, each with its intent if it is a control. A row of plain text is one line.
    fn lines<'a>(&'a self, lines: &mut Vec<(Option<&'a Intent>, String)>) {
        let is_row = self.node.flex_direction == FlexDirection::Row && !self.has_controls();
        match &self.role {
            Some(Role::Control { enabled: false, .. }) => {}
            Some(Role::Control { intent, .. }) => lines.push((Some(intent), self.words())),
            _ if is_row || self.speech.is_some() => {
                lines.extend(Some((None, self.words())).filter(|it| !it.1.is_empty()))
            }
            _ => self.children.iter().for_each(|child| child.lines(lines)),
        }
    }
}

#[derive(Default)]
pub(super) struct Heard {
    sheet: Option<Sheet>,
    /// The text of the sheet or the strip, without the controls.
    prose: Vec<String>,
    focused: Option<(Intent, String)>,
    /// A move has been asked for, and its board is still being dealt.
    awaits_outcome: bool,
}

pub(super) fn speak(
    (model, wanted): (Model, Res<Wanted>),
    (mut dealt, mut turns, mut reveals): (MessageReader<Dealt>, MessageReader<TurnEnded>, MessageReader<Revealed>),
    mut questions: MessageReader<Ask>,
    (mut speech, mut heard): (ResMut<Speech>, Local<Heard>),
) {
    let (round, sheet) = (&model.round, model.sheets.current());
    // A result is spoken once, when all of it is known.
    let awaits_result = sheet.is_none() && round.is_filed && model.archive.outcome(round).is_none();
    let narrator = Narrator {
        game: &round.game,
        cells: &model.cells,
        odds: model.coach.odds.as_ref().or(model.coach.lit().and_then(|it| it.odds.as_ref())),
    };
    let mut board: Vec<Phrase> = Vec::new();
    if dealt.read().count() > 0 {
        let (name, size) = (model.title(), size_label(round.rules()).to_string());
        board.push(if name == size {
            say!("speech-sentence", text = size)
        } else {
            say!("speech-new-game", name = name, size = size)
        });
        board.extend(
            round
                .setup
                .start
                .filter(|_| model.viewer.is_none())
                .map(|cell| say!("speech-start", place = narrator.place(cell))),
        );
        let [open, flag, around, help] = [KeyAction::Open, KeyAction::Flag, KeyAction::Around, KeyAction::Help]
            .map(|it| key_name(&model.profile.settings, it));
        board.extend(
            (speech.count == 0).then(|| say!("speech-welcome", open = open, flag = flag, around = around, help = help)),
        );
    }
    let opened: Vec<_> = reveals.read().map(|wave| &wave.cells[..]).collect();
    let turn = turns.read().filter(|turn| turn.action.cell().is_some()).last().filter(|_| model.viewer.is_none());
    board.extend(
        turn.into_iter()
            .flat_map(|turn| narrator.outcome(turn.effect, turn.action.cell().unwrap_or_default(), &opened.concat())),
    );
    let here = model.hand.cursor.or(round.game.walker()).filter(|_| !round.paused);
    for question in questions.read() {
        match question {
            Ask::Cell | Ask::Edge => {
                board.extend((*question == Ask::Edge).then(|| say!("speech-edge")));
                board.extend(here.into_iter().flat_map(|cell| narrator.cell(cell)));
            }
            Ask::Outcome => heard.awaits_outcome = true,
            Ask::Around => board.push(here.map_or(say!("speech-no-cursor"), |cell| narrator.neighbours(cell))),
            Ask::Status => board.extend(narrator.status(round.clock.ms(model.now.get()))),
        }
    }
    if round.search.is_none()
        && std::mem::take(&mut heard.awaits_outcome)
        && board.is_empty()
        && model.coach.page().is_none()
    {
        board.push(say!("speech-nothing"));
    }

    let mut lines = Vec::new();
    wanted.0[if sheet.is_some() { 2 } else { 1 }]
        .iter()
        .filter(|_| !awaits_result)
        .for_each(|tree| tree.lines(&mut lines));
    let prose: Vec<_> = lines.iter().filter(|(intent, _)| intent.is_none()).map(|(_, text)| text.clone()).collect();
    let is_news = |text: &&String| sheet != heard.sheet || !heard.prose.contains(text);
    let mut said: Vec<String> =
        board.into_iter().map(Into::into).chain(prose.iter().filter(is_news).cloned()).collect();
    if sheet.is_none() && prose.iter().any(|text| is_news(&text)) {
        said.extend(model.coach.lit().into_iter().flat_map(|page| narrator.page(page)).map(Into::into));
        // The strip's buttons take no focus, so they are named with their keys.
        said.extend(
            lines.iter().filter(|(intent, _)| intent.is_some() && model.viewer.is_none()).map(|(_, text)| text.clone()),
        );
    }
    if sheet.is_none() && heard.sheet.is_some() && said.is_empty() {
        said.push(say!("speech-board").into());
    }
    let focused = lines
        .iter()
        .find(|(intent, _)| sheet.is_some() && intent.is_some() && *intent == model.attention.focused.as_ref());
    let focused = focused.and_then(|(intent, text)| Some(((*intent)?.clone(), text.clone())));
    if focused != heard.focused {
        // Focus comes a frame after its sheet, and must not cut off the sheet's own words.
        let sheet_words = (heard.focused.is_none() && said.is_empty()).then(|| speech.latest.clone());
        said.extend(focused.iter().flat_map(|(_, text)| sheet_words.clone().into_iter().chain([text.clone()])));
    }

    let screen: Vec<_> = lines.into_iter().map(|(_, text)| text).collect();
    if !said.is_empty() {
        let pause =
            |text: &String| if text.ends_with(['.', '?', '!', '…', '。', '？', '！']) { " " } else { ". " };
        speech.latest = said.iter().flat_map(|text| [text.as_str(), pause(text)]).collect::<String>().trim_end().into();
        speech.count += 1;
    }
    if speech.screen != screen {
        speech.screen = screen;
    }
    *heard = Heard { sheet, prose, focused, awaits_outcome: heard.awaits_outcome };
}
