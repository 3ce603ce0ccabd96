//! The calendar of past daily boards and puzzles.

use bevy::prelude::*;
use chrono::{Datelike, Months, NaiveDate};

use crate::{
    commands::player_commands,
    content::{
        languages::translated,
        setup::{Options, daily_puzzle},
    },
    frame_order::UiSet,
    game::{ChooseGame, GameStoreClient},
    game_store::{Solution, StoreCommand, Task},
    logic::message::say,
    platform::calendar::today,
    theme::Icon,
    ui::{AddDialog, BODY, CONTROL_SIZE, Dialog, Element, GAP, SMALL_GAP, ShowDialog, Slot, Slots, Weight, Widgets},
};

const WIDTH: f32 = 400.0;

/// Opens the calendar, or turns it to its other kind.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct ShowCalendar {
    pub of_puzzles: bool,
}

/// Goes a month back, or with `false` on.
#[derive(Event, Clone, Debug, PartialEq)]
struct TurnMonth(bool);

player_commands!(AtOnce: ShowCalendar, TurnMonth);

#[derive(Resource, Default)]
struct Calendar {
    of_puzzles: bool,
    months_back: u32,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Calendar>()
        .add_dialog(Dialog::Calendar, describe_calendar)
        .add_observer(|show: On<ShowCalendar>, mut calendar: ResMut<Calendar>, mut commands: Commands| {
            calendar.of_puzzles = show.of_puzzles;
            commands.trigger(ShowDialog(Dialog::Calendar));
        })
        .add_observer(|turn: On<TurnMonth>, mut calendar: ResMut<Calendar>| {
            calendar.months_back = calendar.months_back.saturating_add_signed(if turn.0 { 1 } else { -1 });
        })
        .add_systems(OnEnter(Dialog::Calendar), |store: Res<GameStoreClient>| store.send(StoreCommand::Refresh))
        .add_systems(Update, offer_daily_puzzle.run_if(in_state(Dialog::Puzzles)).in_set(UiSet::Offer));
}

pub fn choose(date: NaiveDate, of_puzzles: bool) -> ChooseGame {
    ChooseGame(Options { daily: (!of_puzzles).then_some(date), daily_puzzle: of_puzzles.then_some(date), ..default() })
}

fn offer_daily_puzzle(
    ui: Widgets,
    store: Res<GameStoreClient>,
    mut slots: ResMut<Slots>,
    mut rule: Local<(Option<NaiveDate>, String)>,
) {
    let date = today();
    if rule.0 != Some(date) {
        *rule = (Some(date), daily_puzzle::rules_on(date).and_then(|it| it.file.description).unwrap_or_default());
    }
    let title = ui.bold(say!("daily-puzzle"), BODY, ui.colors().text);
    let words = Element::column(0.0).growing().with(title).with(ui.note(translated(&rule.1)));
    let mark = store.solved.get(&Task::DailyPuzzle(date)).map(|it| ui.solution_mark(it, ui.colors().accent));
    let play = ui.control(choose(date, true), Weight::Plain).padded(12.0, GAP).growing().with(words).with(mark);
    let calendar = ui.icon_button(Icon::Calendar, say!("calendar"), ShowCalendar { of_puzzles: true }, Weight::Plain);
    let row = Element::row(SMALL_GAP).styled(|node| node.align_items = AlignItems::Stretch);
    slots.fill(Slot::DailyPuzzle, row.with(play).with(calendar.styled(|node| node.height = auto())));
}

fn describe_calendar(ui: Widgets, calendar: Res<Calendar>, store: Res<GameStoreClient>) -> Element {
    let (today, of_puzzles) = (today(), calendar.of_puzzles);
    let first =
        today.with_day(1).and_then(|it| it.checked_sub_months(Months::new(calendar.months_back))).unwrap_or(today);
    let tab = |label, wanted| ui.choice(label, ShowCalendar { of_puzzles: wanted }, of_puzzles == wanted).growing();
    let tabs = Element::row(SMALL_GAP).with(tab(say!("daily"), false)).with(tab(say!("daily-puzzle"), true));
    let month = say!("calendar-month", month = first.month(), year = first.year().to_string());
    let months = Element::row(GAP)
        .justified(JustifyContent::SpaceBetween)
        .with(
            ui.icon_button(Icon::Back, say!("calendar-earlier"), TurnMonth(true), Weight::Quiet)
                .enabled_if(first.year() > 1),
        )
        .with(ui.bold(month, BODY, ui.colors().text).unbroken())
        .with(
            ui.icon_button(Icon::Next, say!("calendar-later"), TurnMonth(false), Weight::Quiet)
                .enabled_if(calendar.months_back > 0),
        );
    let gap = if ui.screen.is_narrow() { 1.0 } else { SMALL_GAP };
    let width = ((ui.dialog_room(WIDTH) + gap) / 7.0 - gap).floor();
    let weekday = |day: u32| {
        let name = ui.note(say!("calendar-weekday", day = day)).unbroken();
        Element::row(0.0).sized(width, 20.0).justified(JustifyContent::Center).with(name)
    };
    let day = |place: u32| {
        let date = (place + 1).checked_sub(first.weekday().num_days_from_monday()).and_then(|day| first.with_day(day));
        let Some(date) = date else { return Element::default().sized(width, CONTROL_SIZE) };
        let solution = match of_puzzles {
            true => store.solved.get(&Task::DailyPuzzle(date)),
            false if store.days.is_cleared(date) => Some(Solution::Flawless),
            false => store.solved.get(&Task::DailyBoard(date)).map(|_| Solution::WithHelp),
        };
        let state = solution.map_or("open", |it| if it == Solution::Flawless { "star" } else { "tick" });
        let speech = say!("calendar-day", date = date.to_string(), state = state);
        let square = ui.numbered(date.day(), solution, choose(date, of_puzzles), date == today);
        square.sized(width, CONTROL_SIZE).enabled_if(date <= today).spoken(speech)
    };
    // Always six, so that the arrows stay under the pointer from month to month.
    let weeks = (0..6).map(|week| Element::row(gap).with_all((7 * week..7 * week + 7).map(day)));
    let days = Element::column(gap).with(Element::row(gap).with_all((1..=7).map(weekday)).spoken("")).with_all(weeks);
    let legend = ui.note(if of_puzzles { say!("puzzles-legend") } else { say!("calendar-legend") });
    let legend = Element::column(0.0).styled(|node| node.min_height = px(36)).with(legend);
    ui.dialog(say!("calendar"), WIDTH, Element::column(SMALL_GAP).with(tabs).with(months).with(days).with(legend))
}
