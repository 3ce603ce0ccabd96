//! The records of one preset: bests, win rate, progress, and its games.

use bevy::prelude::*;

use super::{
    RecordsCommand,
    browser::{Browse, RecordsBrowser},
    chart, game_list,
};
use crate::{
    commands::Intent,
    content::{
        settings::KeyAction,
        setup::{RACE, describe_key, title},
    },
    game::{GameStoreClient, PickFile},
    game_store::{MASTERY_GAMES, RecordGroup, Summary},
    logic::{
        message::{Phrase, percent, say, seconds},
        replay::Figure,
    },
    theme::Icon,
    ui::{
        AddDialog, AddMenuLine, BODY, Dialog, Element, GAP, LARGE, MenuPlace, SMALL, SMALL_GAP, ShowDialog, Weight,
        Widgets,
    },
};

const WIDTH: f32 = 560.0;
/// Of how many of the last wins the averages are.
const AVERAGES: [usize; 3] = [5, 12, 100];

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
            let button = |label, intent: Intent| ui.button(label, intent, Weight::Plain).stretched();
            let files = Element::row(GAP)
                .wrapping()
                .with(button(say!("export"), RecordsCommand::Export.into()))
                .with(button(say!("import"), PickFile.into()))
                .with(button(say!("import-folder"), RecordsCommand::PickFolder.into()));
            Element::column(GAP)
                .with(chooser(ui, browser, group))
                .with_all(warnings)
                .with(totals(ui, &browser.summary, best))
                .with(form(ui, browser))
                .with(progress(ui, browser))
                .with_all(game_list::describe(ui, browser, history))
                .with_all(figures(ui, browser))
                .with(ui.rule())
                .with(ui.note(say!("export-note")).padded(GAP, 0.0))
                .with(files)
        }
        None => Element::column(0.0).with(ui.note(say!("records-reading")).padded(GAP, GAP)),
    };
    ui.dialog_at_top(say!("records"), WIDTH, body)
}

fn chooser(ui: &Widgets, browser: &RecordsBrowser, group: &RecordGroup) -> Element {
    let step = |icon, name, step| {
        ui.icon_button(icon, name, Browse::Group(step), Weight::Plain).enabled_if(browser.groups.len() > 1)
    };
    let room = ui.dialog_room(WIDTH) - 120.0;
    let name = title(&group.name);
    let name = if group.preset == RACE { say!("races", name = name).into() } else { name };
    let name = Element::column(0.0)
        .growing()
        .styled(|node| node.align_items = AlignItems::Center)
        .with(ui.bold(name, BODY, ui.colors().text).fitted(room).unbroken())
        .with(ui.note(describe_key(&group.rules)).fitted(3.0 * room).styled(|node| node.max_width = px(room)));
    let tab = |label, assisted| ui.choice(label, Browse::Assisted(assisted), browser.assisted == assisted).growing();
    let presets = Element::row(GAP)
        .styled(|node| node.align_items = AlignItems::Start)
        .with(step(Icon::Back, say!("records-previous"), -1))
        .with(name)
        .with(step(Icon::Next, say!("records-next"), 1));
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

/// How the latest games have gone.
fn form(ui: &Widgets, RecordsBrowser { summary, today: (games, wins, best), .. }: &RecordsBrowser) -> Option<Element> {
    let cell = |value: String, note: Phrase| {
        third(ui).with(ui.bold(value, BODY, ui.colors().text).unbroken()).with(ui.note(note))
    };
    let time = |ms: Option<u64>| Figure::Time.show(ms.map(|ms| ms as f64));
    let row = |cells: [Element; 3]| {
        Element::row(GAP).padded(GAP, 0.0).styled(|node| node.align_items = AlignItems::Start).with_all(cells)
    };
    let averages = AVERAGES.map(|count| cell(time(summary.average(count)), say!("records-average", count = count)));
    let mastery = say!("records-mastery", count = MASTERY_GAMES, best = summary.best_mastery);
    let recent = [
        cell(summary.mastery.to_string(), mastery),
        cell(format!("{wins} / {games}"), say!("records-won-today")),
        cell(time(*best), say!("records-best-today")),
    ];
    (!summary.games.is_empty()).then(|| Element::column(GAP).with(row(averages)).with(row(recent)))
}

fn figures(ui: &Widgets, browser: &RecordsBrowser) -> Vec<Element> {
    let Some((spans, range)) = &browser.histogram else { return Vec::new() };
    let row = |cells: [Element; 3]| Element::row(GAP).padded(GAP, 0.0).with_all(cells.map(|cell| third(ui).with(cell)));
    let heading = row([say!("records-bests"), say!("with-flags"), say!("no-flags")].map(|text| ui.heading(text)));
    let bests = Figure::ALL.map(|figure| {
        let [with, without] = browser.summary.bests.0.map(|style| ui.body(figure.show(style[figure as usize])));
        row([ui.body(figure.label()), with, without])
    });
    let histogram = titled(ui, say!("records-histogram"), chart::bars(ui, spans, range.map(|ms| seconds(ms).into())));
    [heading].into_iter().chain(bests).chain((browser.progress.len() > 1).then_some(histogram)).collect()
}

fn titled(ui: &Widgets, title: Phrase, chart: Element) -> Element {
    Element::column(GAP).padded(GAP, 0.0).with(ui.heading(title)).with(chart)
}

fn progress(ui: &Widgets, browser: &RecordsBrowser) -> Option<Element> {
    let &[first, .., latest] = &browser.progress[..] else { return None };
    let values: Vec<_> = browser.progress.iter().map(|&(ms, _)| ms as f64 / 1e3).collect();
    let title = if first.1 > 1 { say!("records-progress-medians", count = first.1) } else { say!("records-progress") };
    let ends = [
        say!("records-first", time = seconds(first.0), count = first.1),
        say!("records-latest", time = seconds(latest.0), count = latest.1),
    ];
    Some(titled(ui, title, chart::times(ui, &values, ui.dialog_room(WIDTH) - 2.0 * GAP, ends.map(Into::into))))
}
