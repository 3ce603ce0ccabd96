//! The records of one preset: bests, win rate, progress, and its games.

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    Errand, Intent, Model, Sheet, Sheets, chart,
    element::El,
    kit::{BODY, GAP, HAIR, Kit, LARGE, SMALL, Weight, shortened},
};
use crate::{
    content::setup::{describe_key, rules_key, title},
    game_store::{History, Record, Summary, Table},
    logic::{
        message::{percent, say, seconds},
        replay::Figure,
    },
    play::{Archive, Filing, Round},
    skin::{Icon, Picture},
};

const WIDTH: f32 = 560.0;
const PAGE: usize = 10;
const BARS: usize = 30;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Browse {
    /// To the next preset, or the one before.
    Table(isize),
    Assisted(bool),
    /// To older games, or newer ones.
    Page(isize),
}

#[derive(Resource, Default)]
pub struct Browsing {
    history: Option<Arc<History>>,
    /// That of the game on the table comes first, whether or not it has any records.
    tables: Vec<Table>,
    table: usize,
    assisted: bool,
    page: usize,
    summary: Summary,
    progress: Vec<(u64, usize)>,
    histogram: Option<(Vec<usize>, [u64; 2])>,
}

impl Browsing {
    pub fn of(round: &Round) -> Self {
        let (preset, rules, name) = (round.setup.id.clone(), rules_key(round.rules()), round.setup.name.clone());
        Self { tables: vec![Table { preset, rules, name }], ..default() }
    }

    pub fn obey(&mut self, browse: Browse) {
        match browse {
            Browse::Page(step) => return self.page = self.page.saturating_add_signed(step),
            Browse::Table(step) => {
                self.table = (self.table as isize + step).rem_euclid(self.tables.len().max(1) as isize) as usize;
                self.show_latest_game();
            }
            Browse::Assisted(assisted) => self.assisted = assisted,
        }
        self.sum_up();
    }

    /// Opens the tab that holds it.
    fn show_latest_game(&mut self) {
        let Some((history, table)) = self.history.as_ref().zip(self.tables.get(self.table)) else { return };
        self.assisted =
            history.records.iter().rfind(|it| table.is(&it.preset, &it.rules)).is_some_and(|it| it.assisted);
    }

    fn sum_up(&mut self) {
        let Some((history, table)) = self.history.as_ref().zip(self.tables.get(self.table)) else { return };
        (self.summary, self.page) = (history.summary(table, self.assisted), 0);
        (self.progress, self.histogram) = (self.summary.progress(BARS), self.summary.histogram(BARS / 2));
    }
}

/// The history is held only while it shows.
pub(super) fn follow_book(mut archive: ResMut<Archive>, sheets: Res<Sheets>, mut browsing: ResMut<Browsing>) {
    if let Some(history) = archive.history.take() {
        let others =
            history.tables().into_iter().filter(|it| !browsing.tables.iter().any(|own| own.is(&it.preset, &it.rules)));
        let others: Vec<_> = others.collect();
        browsing.tables.extend(others);
        browsing.history = Some(history);
        browsing.show_latest_game();
        browsing.sum_up();
    }
    if browsing.history.is_some() && sheets.current() != Some(Sheet::Records) {
        *browsing = default();
    }
}

pub(super) fn records(kit: Kit, model: &Model) -> El {
    let browsing = &*model.browsing;
    let body = match browsing.history.as_ref().zip(browsing.tables.get(browsing.table)) {
        Some((history, table)) => {
            let unwritten =
                (model.archive.unwritten > 0).then(|| say!("records-unwritten", count = model.archive.unwritten));
            let warnings = unwritten
                .into_iter()
                .chain(history.complaints())
                .map(|text| kit.text(text, SMALL, kit.colors().danger).padded(GAP, 0.0));
            let best = model.profile.bests.time(&table.preset, &table.rules).filter(|_| !browsing.assisted);
            let button = |label, intent| kit.button(label, intent, Weight::Plain).growing();
            let files = El::row(GAP)
                .with(button(say!("export"), Intent::File(Filing::Export)))
                .with(button(say!("import"), Intent::Errand(Errand::OpenFile)));
            El::column(GAP)
                .with(chooser(kit, browsing, table))
                .with_all(warnings)
                .with(totals(kit, &browsing.summary, best))
                .with_all(figures(kit, browsing))
                .with_all(games(kit, browsing, history))
                .with(kit.rule())
                .with(kit.note(say!("export-note")).padded(GAP, 0.0))
                .with(files)
        }
        None => El::column(0.0).with(kit.note(say!("records-reading")).padded(GAP, GAP)),
    };
    kit.sheet(say!("records"), WIDTH, model.sheets.can_go_back(), body)
}

fn chooser(kit: Kit, browsing: &Browsing, table: &Table) -> El {
    let step = |icon, name, step| {
        kit.icon_button(icon, name, Intent::Browse(Browse::Table(step)), Weight::Plain)
            .enabled_if(browsing.tables.len() > 1)
    };
    let room = kit.sheet_room(WIDTH) - 120.0;
    let name = El::column(0.0)
        .growing()
        .styled(|node| node.align_items = AlignItems::Center)
        .with(kit.bold(shortened(&title(&table.name), room, BODY), BODY, kit.colors().text).unbroken())
        .with(
            kit.note(shortened(&describe_key(&table.rules), 3.0 * room, SMALL))
                .styled(|node| node.max_width = px(room)),
        );
    let tab = |label, assisted| {
        kit.choice(label, Intent::Browse(Browse::Assisted(assisted)), browsing.assisted == assisted).growing()
    };
    let presets = El::row(GAP).with(step(Icon::Back, say!("records-previous"), -1)).with(name).with(step(
        Icon::Next,
        say!("records-next"),
        1,
    ));
    El::column(GAP)
        .with(presets)
        .with(El::row(HAIR).with(tab(say!("records-ranked"), false)).with(tab(say!("records-practice"), true)))
}

fn third(kit: Kit) -> El {
    El::column(0.0).styled(|node| node.width = px(((kit.sheet_room(WIDTH) - 4.0 * GAP) / 3.0).floor()))
}

fn totals(kit: Kit, summary: &Summary, best: Option<u64>) -> El {
    let (wins, games) = (summary.times.len(), summary.games.len());
    let total = |value: String, note| {
        third(kit).with(kit.bold(value, LARGE, kit.colors().text).unbroken()).with(kit.note(note))
    };
    let rate = (games > 0).then(|| say!("percent", value = percent(wins as f64 / games as f64)).to_string());
    let best = best.into_iter().chain(summary.times.iter().copied()).min();
    El::row(GAP)
        .padded(GAP, GAP)
        .styled(|node| node.align_items = AlignItems::Start)
        .with(total(Figure::Time.show(best.map(|ms| ms as f64)), say!("records-best")))
        .with(total(rate.unwrap_or("–".into()), say!("records-wins", wins = wins, games = games)))
        .with(total(summary.streak.to_string(), say!("records-streak", longest = summary.longest_streak)))
}

fn figures(kit: Kit, browsing: &Browsing) -> Vec<El> {
    let Some((spans, range)) = &browsing.histogram else { return Vec::new() };
    let row = |cells: [El; 3]| El::row(GAP).padded(GAP, 0.0).with_all(cells.map(|cell| third(kit).with(cell)));
    let heading = row([say!("records-bests"), say!("with-flags"), say!("no-flags")].map(|text| kit.heading(text)));
    let bests = Figure::ALL.map(|figure| {
        let [with, without] = browsing.summary.bests.0.map(|style| kit.body(figure.show(style[figure as usize])));
        row([kit.body(figure.label()), with, without])
    });
    let titled = |title, chart: El| El::column(GAP).padded(GAP, 0.0).with(kit.heading(title)).with(chart);
    let times = &browsing.progress;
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
        titled(progress, chart::bars(kit, &values, fastest, ends.map(Into::into))),
        titled(say!("records-histogram"), chart::bars(kit, &counts, None, range.map(|ms| seconds(ms).into()))),
    ];
    [heading].into_iter().chain(bests).chain(charts.into_iter().filter(|_| times.len() > 1)).collect()
}

fn games(kit: Kit, browsing: &Browsing, history: &History) -> Vec<El> {
    let (all, page) = (&browsing.summary.games, browsing.page);
    if all.is_empty() {
        return vec![
            kit.note(if browsing.assisted { say!("records-no-practice") } else { say!("records-none") })
                .padded(GAP, 0.0),
        ];
    }
    let shown = all.iter().rev().skip(page * PAGE).take(PAGE).map(|&index| game(kit, &history.records[index]));
    let turn = |label, step, enabled| {
        kit.button(label, Intent::Browse(Browse::Page(step)), Weight::Plain).enabled_if(enabled).growing()
    };
    let pages = El::row(GAP).with(turn(say!("records-newer-games"), -1, page > 0)).with(turn(
        say!("records-older-games"),
        1,
        (page + 1) * PAGE < all.len(),
    ));
    let list = [kit.heading(say!("records-games")).padded(GAP, 0.0), El::column(0.0).with_all(shown)];
    list.into_iter().chain((all.len() > PAGE).then_some(pages)).collect()
}

fn game(kit: Kit, record: &Record) -> El {
    let (colors, tally) = (kit.colors(), &record.tally);
    let (icon, ink) = match (tally.won, record.abandoned) {
        (true, _) => (Icon::Check, colors.accent),
        (false, true) => (Icon::Minus, colors.muted),
        (false, false) => (Icon::Close, colors.danger),
    };
    let rate = if record.abandoned { record.result() } else { say!("rate", value = Figure::Rate.show(tally.rate())) };
    let rate = (!kit.screen.is_narrow()).then(|| kit.note(rate).unbroken());
    let label = El::row(GAP)
        .with(El::picture(Picture::Icon(icon, ink), 18.0))
        .with(kit.body(seconds(tally.time_ms)).unbroken().styled(|node| node.min_width = px(84)))
        .with(rate);
    let name =
        say!("records-game", result = record.result(), time = seconds(tally.time_ms), date = record.day_and_time());
    let line =
        kit.line(label, Intent::File(Filing::Watch(record.clone().into())), kit.note(record.day_and_time()).unbroken());
    match record.has_replay() {
        true => line
            .with(El::picture(Picture::Icon(Icon::Play, colors.muted), 16.0))
            .spoken(say!("records-watch", game = name)),
        false => El { role: None, ..line }.with(El::default().sized(16.0, 16.0)).spoken(name),
    }
}
