//! A replay's review, as it shows among the details: its counts, its guesses and blunders, and its conclusions.

use bevy::prelude::*;

use super::{PlaybackCommand, player::ReplayPlayer, wasted_clicks};
use crate::{
    frame_order::UiSet,
    game::Mode,
    logic::{
        message::{say, seconds},
        replay::Grade,
    },
    ui::{BODY, Dialog, Element, GAP, SMALL, SMALL_GAP, Slot, Slots, Widgets},
};

const MOST_MARKS: usize = 40;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        offer_review.run_if(in_state(Mode::Replay).and_then(in_state(Dialog::Details))).in_set(UiSet::Offer),
    );
}

/// A grade's sign, as in chess. The sign tells them apart, and the colour only helps.
pub fn badge(ui: &Widgets, grade: Grade) -> Option<Element> {
    let (sign, ink) = match grade {
        Grade::Proven | Grade::Unjudged => return None,
        Grade::ForcedGuess => ("?", ui.colors().accent),
        Grade::NeedlessGuess => ("?!", ui.colors().more),
        Grade::Blunder => ("??", ui.colors().danger),
    };
    Some(ui.bold(sign, SMALL, ink).unbroken().spoken(""))
}

fn offer_review(ui: Widgets, player: Res<ReplayPlayer>, mut slots: ResMut<Slots>) {
    if player.replay.label.knew_mines {
        return slots.fill(Slot::Review, ui.body(say!("best-line-note")).padded(GAP, SMALL_GAP));
    }
    let Some(review) = &player.review else {
        return slots.fill(Slot::Review, ui.note(say!("reviewing")).padded(GAP, SMALL_GAP));
    };
    let graded = |grade| Element::row(GAP).with(Element::row(0.0).sized(22.0, 20.0).with(badge(&ui, grade)));
    let counts = review.counts().map(|(grade, count)| {
        graded(grade).padded(GAP, SMALL_GAP).with(ui.body(grade.label()).unbroken().pushing()).with(ui.bold(
            count.to_string(),
            BODY,
            ui.colors().text,
        ))
    });
    let marks = review.moves.iter().enumerate().filter(|(_, it)| it.grade > Grade::Unjudged).take(MOST_MARKS).map(
        |(index, it)| {
            ui.line(
                graded(it.grade).with(ui.body(it.summary()).growing()),
                PlaybackCommand::ShowMove(index),
                ui.note(seconds(it.time_ms)).unbroken(),
            )
        },
    );
    let name =
        player.replay.label.player.as_ref().map(|name| ui.note(say!("played-by", name = name)).padded(GAP, SMALL_GAP));
    let conclusions =
        Element::column(GAP).padded(GAP, GAP).with_all(review.conclusions().into_iter().map(|line| ui.body(line)));
    slots.fill(
        Slot::Review,
        Element::column(0.0)
            .with(name)
            .with_all(counts)
            .with(ui.rule())
            .with_all(marks)
            .with(conclusions)
            .with(wasted_clicks::describe(&ui, &player)),
    );
}
