//! A race's cards, and its splits and buttons among a game's statistics.

use std::cmp::Ordering;

use bevy::prelude::*;

use super::{CopyRaceLink, CurrentRace, Race, RaceThisGame, ghost_time};
use crate::{
    board::Phase,
    content::{mods::Mods, settings::KeyAction},
    frame_order::UiSet,
    game::{ChooseGame, CurrentGame, Pause, Profile, SameBoard},
    logic::{
        message::{Phrase, say, seconds},
        replay::Split,
    },
    platform::{clock::Now, messages::JustCopied},
    theme::Icon,
    ui::{
        BODY, Cards, Dialog, Element, GAP, LARGE, LARGE_GAP, SMALL, SMALL_GAP, Shortcuts, ShowDialog, Slot, Slots,
        Urgency, Weight, Widgets,
    },
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (offer_card, offer_details.run_if(in_state(Dialog::Details))).in_set(UiSet::Offer));
}

/// By how much the player is ahead, or with a negative `lead_ms` behind.
fn lead_in_words(lead_ms: i64) -> Phrase {
    let state = ["behind", "level", "ahead"][(lead_ms.signum() + 1) as usize];
    say!("race-lead", state = state, time = seconds(lead_ms.unsigned_abs()))
}

fn offer_card(
    ui: Widgets,
    game: CurrentGame,
    race: Res<CurrentRace>,
    mods: Res<Mods>,
    profile: Res<Profile>,
    now: Res<Now>,
    mut cards: ResMut<Cards>,
    mut shortcuts: ResMut<Shortcuts>,
) {
    let Some(race) = &race.0 else { return };
    let (colors, lead) = (ui.colors(), race.own_progress.lead_ms(&race.ghost_progress, game.board.clock.ms(now.get())));
    let leave = ui.button(say!("leave"), ChooseGame(profile.usual_game(&mods)), Weight::Plain);
    if game.board.phase() == Phase::Won {
        let ink = if lead.is_some_and(|lead| lead < 0) { colors.danger } else { colors.accent };
        let verdict = ui.bold(lead.map_or(say!("race-only-finisher"), lead_in_words), BODY, ink);
        let words = Element::column(0.0).growing().with(verdict).with(ui.note(race.ghost_result()).fitted(440.0));
        let time = ui.bold(seconds(game.board.clock.ms(default())), LARGE, colors.text).unbroken();
        let buttons = [
            leave,
            ui.keyed_button(say!("race-splits"), ShowDialog(Dialog::Details), Weight::Plain, KeyAction::Details),
            ui.keyed_button(say!("race-again"), SameBoard, Weight::Strong, KeyAction::Accept),
        ];
        cards.offer(Urgency::RaceStartOrEnd, Element::row(LARGE_GAP).with(time).with(words), buttons);
        return shortcuts.offer(Urgency::RaceStartOrEnd, KeyAction::Accept, SameBoard);
    }
    let Some(ms) = ghost_time(&game, &now) else {
        let (ghost, is_waiting) = (race.ghost_result(), game.board.is_paused);
        let words = if is_waiting { ghost } else { say!("sentences", first = ghost, rest = say!("race-ready")) };
        let start =
            is_waiting.then(|| ui.keyed_button(say!("race-start"), Pause(false), Weight::Strong, KeyAction::Accept));
        let urgency = if is_waiting { Urgency::RaceStartOrEnd } else { Urgency::Race };
        return cards.offer(
            urgency,
            ui.card_message(Icon::Goal, colors.accent, &words),
            [leave].into_iter().chain(start),
        );
    };
    let lane = |name: Phrase, share, ink| {
        let name = Element::row(0.0).sized(88.0, 18.0).with(ui.note(name).fitted(84.0).unbroken());
        Element::row(GAP).with(name).with(ui.progress_bar(share, ink).growing())
    };
    let lanes = Element::column(2.0)
        .growing()
        .with(lane(say!("race-you"), race.own_progress.share_at(u64::MAX), colors.accent))
        .with(lane(race.ghost_name(), race.ghost_progress.share_at(ms), colors.more));
    let lead = Element::row(0.0)
        .sized(112.0, 20.0)
        .justified(JustifyContent::End)
        .with(lead.map(|it| ui.note(lead_in_words(it)).unbroken()));
    // A screen reader would be told of every move twice.
    cards.offer(Urgency::Race, Element::row(GAP).with(lanes).with(lead).spoken(""), []);
}

fn splits(ui: &Widgets, race: &Race) -> Option<Element> {
    let (splits, colors) = (race.own_progress.splits(&race.ghost_progress), ui.colors());
    let row = |cells: [Element; 4]| {
        let cell = |(index, it): (usize, Element)| {
            let side = if index == 0 { JustifyContent::Start } else { JustifyContent::End };
            Element::row(0.0).growing().justified(side).with(it.unbroken())
        };
        Element::row(0.0).padded(GAP, SMALL_GAP).with_all(cells.into_iter().enumerate().map(cell))
    };
    let heading = [say!("figure-3bv"), say!("race-you"), race.ghost_name(), say!("race-gap")];
    let firsts = [0].into_iter().chain(splits.iter().map(|it| it.solved));
    let rows = firsts.zip(&splits).map(|(before, &Split { solved, own_ms, other_ms })| {
        let (sign, ink) = match own_ms.cmp(&other_ms) {
            Ordering::Less => ("−", colors.accent),
            Ordering::Equal => ("", colors.muted),
            Ordering::Greater => ("+", colors.danger),
        };
        let gap = ui.bold(format!("{sign}{}", seconds(own_ms.abs_diff(other_ms))), SMALL, ink);
        let part = if before + 1 == solved { solved.to_string() } else { format!("{}–{solved}", before + 1) };
        row([
            ui.body(part),
            ui.text(seconds(own_ms), SMALL, colors.text),
            ui.text(seconds(other_ms), SMALL, colors.text),
            gap,
        ])
    });
    let table = Element::column(0.0).with(row(heading.map(|it| ui.heading(it).fitted(76.0)))).with_all(rows);
    (!splits.is_empty()).then_some(table)
}

fn offer_details(ui: Widgets, race: Res<CurrentRace>, copied: Res<JustCopied>, mut slots: ResMut<Slots>) {
    let link = copied.label(CopyRaceLink, say!("race-copy-link"));
    let buttons = Element::row(GAP)
        .wrapping()
        .with(ui.button(say!("race-this"), RaceThisGame, Weight::Plain).stretched())
        .with(ui.button(link, CopyRaceLink, Weight::Plain).stretched());
    slots.fill(Slot::Race, Element::column(GAP).with(race.0.as_ref().and_then(|race| splits(&ui, race))).with(buttons));
}
