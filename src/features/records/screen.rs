//! The records of one preset: bests, win rate, progress, and its games.

use bevy::prelude::*;

use super::{
    RecordsCommand,
    browser::{Browse, RecordsBrowser},
    chart::bars,
};
use crate::{
    commands::Intent,
    content::{
        settings::KeyAction,
        setup::{describe_key, title},
    },
    game::{GameStoreClient, PickFile},
    game_store::{History, Record, RecordGroup, Summary},
    logic::{
        message::{percent, say, seconds},
        replay::Figure,
    },
    theme::{Icon, Picture},
    ui::{
        AddDialog, AddMenuLine, BODY, Dialog, Element, GAP, LARGE, MenuPlace, SMALL, SMALL_GAP, ShowDialog, Weight,
        Widgets,
    },
};

const WIDTH: f32 = 560.0;
const PAGE: usize = 10;
pub fn plugin(app: &mut App) {
    app.add_dialog(Dialog::Records, describe_records).add_menu_line(
        MenuPlace::Records,
        say!("records"),
        ShowDialog(Dialog::Records),
        Some(KeyAction::Records),
    );
}

fn describe_records(ui: Widgets, browser: Res<RecordsBrowser>, store: Res<GameStoreClient>) -> Element {
    let (ui, browser) = (&ui, &*browser);
    let body = match browser.shown() {
        Some((history, group)) => {
            let unwritten = (store.unwritten > 0).then(|| say!("records-unwritten", count = store.unwritten));
            let warnings = unwritten
                .into_iter()
                .chain(history.complaints())
                .map(|text| ui.text(text, SMALL, ui.colors().danger).padded(GAP, 0.0));
            let best = store.bests.time(&group.preset, &group.rules).filter(|_| !browser.assisted);
            let button = |label, intent: Intent| ui.button(label, intent, Weight::Plain).growing();
            let files = Element::row(GAP)
                .with(button(say!("export"), RecordsCommand::Export.into()))
                .with(button(say!("import"), PickFile.into()));
            Element::column(GAP)
                .with(chooser(ui, browser, group))
                .with_all(warnings)
                .with(totals(ui, &browser.summary, best))
                .with_all(figures(ui, browser))
                .with_all(games(ui, browser, history))
                .with(ui.rule())
                .with(ui.note(say!("export-note")).padded(GAP, 0.0))
                .with(files)
        }
        None => Element::column(0.0).with(ui.note(say!("records-reading")).padded(GAP, GAP)),
    };
    ui.dialog(say!("records"), WIDTH, body)
}

fn chooser(ui: &Widgets, browser: &RecordsBrowser, group: &RecordGroup) -> Element {
    let step = |icon, name, step| {
        ui.icon_button(icon, name, Browse::Group(step), Weight::Plain).enabled_if(browser.groups.len() > 1)
    };
    let room = ui.dialog_room(WIDTH) - 120.0;
    let name = Element::column(0.0)
        .growing()
        .styled(|node| node.align_items = AlignItems::Center)
        .with(ui.bold(title(&group.name), BODY, ui.colors().text).fitted(room).unbroken())
        .with(ui.note(describe_key(&group.rules)).fitted(3.0 * room).styled(|node| node.max_width = px(room)));
    let tab = |label, assisted| ui.choice(label, Browse::Assisted(assisted), browser.assisted == assisted).growing();
    let presets = Element::row(GAP).with(step(Icon::Back, say!("records-previous"), -1)).with(name).with(step(
        Icon::Next,
        say!("records-next"),
        1,
    ));
    Element::column(GAP).with(presets).with(
        Element::row(SMALL_GAP).with(tab(say!("records-ranked"), false)).with(tab(say!("records-practice"), true)),
    )
}

fn third(ui: &Widgets) -> Element {
    Element::column(0.0).styled(|node| node.width = px(((ui.dialog_room(WIDTH) - 4.0 * GAP) / 3.0).floor()))
}

fn totals(ui: &Widgets, summary: &Summary, best: Option<u64>) -> Element {
    let (wins, games) = (summary.times.len(), summary.games.len());
    let total =
        |value: String, note| third(ui).with(ui.bold(value, LARGE, ui.colors().text).unbroken()).with(ui.note(note));
    let rate = (games > 0).then(|| say!("percent", value = percent(wins as f64 / games as f64)).to_string());
    let best = best.into_iter().chain(summary.times.iter().copied()).min();
    Element::row(GAP)
        .padded(GAP, GAP)
        .styled(|node| node.align_items = AlignItems::Start)
        .with(total(Figure::Time.show(best.map(|ms| ms as f64)), say!("records-best")))
        .with(total(rate.unwrap_or("–".into()), say!("records-wins", wins = wins, games = games)))
        .with(total(summary.streak.to_string(), say!("records-streak", longest = summary.longest_streak)))
}

fn figures(ui: &Widgets, browser: &RecordsBrowser) -> Vec<Element> {
    let Some((spans, range)) = &browser.histogram else { return Vec::new() };
    let row = |cells: [Element; 3]| Element::row(GAP).padded(GAP, 0.0).with_all(cells.map(|cell| third(ui).with(cell)));
    let heading = row([say!("records-bests"), say!("with-flags"), say!("no-flags")].map(|text| ui.heading(text)));
    let bests = Figure::ALL.map(|figure| {
        let [with, without] = browser.summary.bests.0.map(|style| ui.body(figure.show(style[figure as usize])));
        row([ui.body(figure.label()), with, without])
    });
    let titled = |title, chart: Element| Element::column(GAP).padded(GAP, 0.0).with(ui.heading(title)).with(chart);
    let times = &browser.progress;
    let (values, fastest): (Vec<_>, _) =
        (times.iter().map(|&(ms, _)| ms as f64).collect(), (0..times.len()).min_by_key(|&it| times[it]));
    let (first, latest) = (times[0], times[times.len() - 1]);
    let progress =
        if first.1 > 1 { say!("records-progress-medians", count = first.1) } else { say!("records-progress") };
    let ends = [
        say!("records-first", time = seconds(first.0), count = first.1),
        say!("records-latest", time = seconds(latest.0), count = latest.1),
    ];
    let counts: Vec<_> = spans.iter().map(|&count| count as f64).collect();
    let charts = [
        titled(progress, bars(ui, &values, fastest, ends.map(Into::into))),
        titled(say!("records-histogram"), bars(ui, &counts, None, range.map(|ms| seconds(ms).into()))),
    ];
    [heading].into_iter().chain(bests).chain(charts.into_iter().filter(|_| times.len() > 1)).collect()
}

fn games(ui: &Widgets, browser: &RecordsBrowser, history: &History) -> Vec<Element> {
    let (all, page) = (&browser.summary.games, browser.page);
    if all.is_empty() {
        return vec![
            ui.note(if browser.assisted { say!("records-no-practice") } else { say!("records-none") }).padded(GAP, 0.0),
        ];
    }
    let shown = all.iter().rev().skip(page * PAGE).take(PAGE).map(|&index| game(ui, &history.records[index]));
    let turn = |label, step, enabled| ui.button(label, Browse::Page(step), Weight::Plain).enabled_if(enabled).growing();
    let pages = Element::row(GAP).with(turn(say!("records-newer-games"), -1, page > 0)).with(turn(
        say!("records-older-games"),
        1,
        (page + 1) * PAGE < all.len(),
    ));
    let list = [ui.heading(say!("records-games")).padded(GAP, 0.0), Element::column(0.0).with_all(shown)];
    list.into_iter().chain((all.len() > PAGE).then_some(pages)).collect()
}

fn game(ui: &Widgets, record: &Record) -> Element {
    let (colors, tally) = (ui.colors(), &record.tally);
    let (icon, ink) = match (tally.won, record.abandoned) {
        (true, _) => (Icon::Check, colors.accent),
        (false, true) => (Icon::Minus, colors.muted),
        (false, false) => (Icon::Close, colors.danger),
    };
    let rate = if record.abandoned { record.result() } else { say!("rate", value = Figure::Rate.show(tally.rate())) };
    let rate = (!ui.screen.is_narrow()).then(|| ui.note(rate).unbroken());
    let label = Element::row(GAP)
        .with(Element::picture(Picture::Icon(icon, ink), 18.0))
        .with(ui.body(seconds(tally.time_ms)).unbroken().styled(|node| node.min_width = px(84)))
        .with(rate);
    let name =
        say!("records-game", result = record.result(), time = seconds(tally.time_ms), date = record.day_and_time());
    let line = ui.line(label, RecordsCommand::Watch(record.clone().into()), ui.note(record.day_and_time()).unbroken());
    match record.has_replay() {
        true => line
            .with(Element::picture(Picture::Icon(Icon::Play, colors.muted), 16.0))
            .spoken(say!("records-watch", game = name)),
        false => Element { role: None, ..line }.with(Element::default().sized(16.0, 16.0)).spoken(name),
    }
}
