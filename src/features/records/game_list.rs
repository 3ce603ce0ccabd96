//! The list of a table's games, with the ways to sort and filter it.

use bevy::prelude::*;

use super::{
    RecordsCommand,
    browser::{Browse, RecordsBrowser},
};
use crate::{
    game_store::{Filter, History, Listing, Order, Record, View},
    logic::{
        message::{Phrase, say, seconds},
        replay::Figure,
    },
    theme::{Icon, Picture},
    ui::{Element, GAP, SMALL, SMALL_GAP, TINY, Weight, Widgets},
};

const PAGE: usize = 10;

pub fn describe(ui: &Widgets, browser: &RecordsBrowser, history: &History) -> Vec<Element> {
    let RecordsBrowser { listing, listed, page, .. } = browser;
    if browser.summary.games.is_empty() {
        let none = if browser.assisted { say!("records-no-practice") } else { say!("records-none") };
        let elsewhere = (browser.groups.len() > 1).then(|| say!("records-elsewhere"));
        return [none].into_iter().chain(elsewhere).map(|text| ui.note(text).padded(GAP, 0.0)).collect();
    }
    let shown = listed.iter().enumerate().skip(page * PAGE).take(PAGE);
    let shown = shown.map(|(place, &index)| game(ui, listing, place + 1, &history.records[index]));
    let turn = |label, step, enabled| ui.button(label, Browse::Page(step), Weight::Plain).enabled_if(enabled).growing();
    let [back, on] = match (listing.order(), listing.is_reversed) {
        (Order::Date, false) => [say!("records-newer-games"), say!("records-older-games")],
        _ => [say!("back"), say!("more")],
    };
    let pages = Element::row(GAP).with(turn(back, -1, *page > 0)).with(turn(on, 1, (page + 1) * PAGE < listed.len()));
    let none = listed.is_empty().then(|| ui.note(say!("records-none-listed")).padded(GAP, GAP));
    let list = [controls(ui, listing), Element::column(0.0).with_all(shown).with(none)];
    list.into_iter().chain((listed.len() > PAGE).then_some(pages)).collect()
}

fn controls(ui: &Widgets, listing: &Listing) -> Element {
    let views = [
        (View::All, say!("records-games")),
        (View::TopTen, say!("records-top-ten")),
        (View::ByThreeBv, say!("records-by-3bv")),
    ];
    let views = views.map(|(view, label)| ui.choice(label, Browse::View(view), listing.view == view).stretched());
    let chip = |label: String, browse, is_chosen: bool| {
        let (ink, speech) =
            if is_chosen { (ui.colors().accent, say!("speech-on")) } else { (ui.colors().muted, say!("speech-off")) };
        let chip = ui.control(browse, Weight::Plain);
        let chip = if is_chosen { chip.filled(ui.colors().panel.mix(ui.colors().accent, 0.16)) } else { chip };
        let chip = chip.padded(if ui.screen.is_narrow() { 5.0 } else { GAP }, 0.0);
        chip.justified(JustifyContent::Center)
            .with(ui.bold(&label, if ui.screen.is_narrow() { TINY } else { SMALL }, ink).unbroken())
            .spoken(format!("{label}, {speech}"))
    };
    let orders = Order::ALL.map(|order| {
        let is_chosen = listing.order() == order;
        let arrow = if is_chosen && listing.is_reversed && listing.view == View::All { " ↑" } else { "" };
        chip(format!("{}{arrow}", order.label()), Browse::Sort(order), is_chosen).enabled_if(listing.allows(order))
    });
    let filters = [
        (Filter::Won, say!("result-won")),
        (Filter::NoFlags, say!("no-flags")),
        (Filter::Today, say!("records-today")),
    ];
    let filters = filters.map(|(it, label)| chip(label.into(), Browse::Filter(it), listing.filters.contains(&it)));
    let line = |label: Phrase| {
        let label = Element::row(0.0).sized(48.0, 20.0).padded(GAP, 0.0).with(ui.note(label).unbroken());
        // Chips that wrap stay clear of the label's column.
        let label = label.styled(|node| node.margin.left = px(-50));
        Element::row(2.0).wrapping().styled(|node| node.padding.left = px(50)).with(label)
    };
    Element::column(2.0)
        .with(Element::row(SMALL_GAP).padded(0.0, SMALL_GAP).with_all(views))
        .with(line(say!("records-sort")).with_all(orders))
        .with(line(say!("records-only")).with_all(filters))
}

/// A narrow window has room for one figure beside the time: the one that the list goes by.
fn figures(ui: &Widgets, listing: &Listing, record: &Record) -> Vec<Phrase> {
    let (tally, order) = (&record.tally, listing.order());
    let figure = match order {
        Order::Best(Figure::Efficiency) => {
            say!("records-efficiency", value = Figure::Efficiency.show(tally.efficiency()))
        }
        Order::Stnb => say!("records-stnb", value = Figure::Rate.show(Some(record.stnb()).filter(|&stnb| stnb > 0.0))),
        _ => say!("rate", value = Figure::Rate.show(tally.rate())),
    };
    let three_bv = say!("records-3bv", value = tally.bbbv);
    match ui.screen.is_narrow() {
        _ if record.abandoned => vec![record.result()],
        false => vec![three_bv, figure],
        true if listing.view == View::ByThreeBv || order == Order::ThreeBv => vec![three_bv],
        true => vec![figure],
    }
}

fn game(ui: &Widgets, listing: &Listing, place: usize, record: &Record) -> Element {
    let (colors, tally) = (ui.colors(), &record.tally);
    let icon = |icon, ink| Element::picture(Picture::Icon(icon, ink), 18.0);
    let mark = match (tally.won, record.abandoned) {
        _ if listing.view == View::TopTen => {
            Element::row(0.0).sized(18.0, 18.0).with(ui.note(place.to_string()).unbroken())
        }
        (true, _) => icon(Icon::Check, colors.accent),
        (false, true) => icon(Icon::Minus, colors.muted),
        (false, false) => icon(Icon::Close, colors.danger),
    };
    let figures = figures(ui, listing, record);
    let name =
        say!("records-game", result = record.result(), time = seconds(tally.time_ms), date = record.day_and_time());
    let name = figures.iter().cloned().fold(name, |first, rest| say!("list", first = first, rest = rest));
    let label = Element::row(GAP)
        .with(mark)
        .with(ui.body(seconds(tally.time_ms)).unbroken().styled(|node| node.min_width = px(76)))
        .with_all(figures.into_iter().map(|figure| ui.note(figure).unbroken().styled(|node| node.min_width = px(64))));
    let date = if ui.screen.is_narrow() { record.day().to_string() } else { record.day_and_time() };
    let line = ui.line(label, RecordsCommand::Watch(record.clone().into()), ui.note(date).unbroken());
    let play = (!ui.screen.is_narrow()).then(|| Element::default().sized(16.0, 16.0));
    match record.has_replay() {
        true => line
            .with(play.map(|_| Element::picture(Picture::Icon(Icon::Play, colors.muted), 16.0)))
            .spoken(say!("records-watch", game = name)),
        false => Element { role: None, ..line }.with(play).spoken(name),
    }
}
