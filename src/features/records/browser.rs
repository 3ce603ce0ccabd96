//! Which records the dialog shows, and their sums. The history is held only while the dialog is open.

use bevy::prelude::*;

use crate::{
    commands::player_commands,
    content::{mods::Mods, setup::rules_key},
    frame_order::FrameSet,
    game::{CurrentGame, GameStoreClient, Mode, Profile},
    game_store::{Filter, History, Listing, Order, RecordGroup, StoreCommand, Summary, View},
    platform::calendar::today,
    ui::Dialog,
};

/// The most points in the chart of progress, and the bars of the histogram.
const POINTS: usize = 60;
const BARS: usize = 15;

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum Browse {
    /// Goes to the next preset, or the one before.
    Group(isize),
    /// Shows the practice games, or with `false` the ranked ones.
    Assisted(bool),
    /// Goes to older games, or newer ones.
    Page(isize),
    View(View),
    Sort(Order),
    /// Turns a filter on or off.
    Filter(Filter),
}

player_commands!(AtOnce: Browse);

#[derive(Resource, Default)]
pub struct RecordsBrowser {
    pub history: Option<History>,
    /// That of the game on the board comes first, whether or not it has any records.
    pub groups: Vec<RecordGroup>,
    pub group: usize,
    pub assisted: bool,
    pub page: usize,
    pub summary: Summary,
    pub listing: Listing,
    /// The games that are listed, as indices into the history.
    pub listed: Vec<usize>,
    /// How many games ended today, how many of those were won, and the best of their times.
    pub today: (usize, usize, Option<u64>),
    pub progress: Vec<(u64, usize)>,
    pub histogram: Option<(Vec<usize>, [u64; 2])>,
}

impl RecordsBrowser {
    /// `None` until the store has answered.
    pub fn shown(&self) -> Option<(&History, &RecordGroup)> {
        self.history.as_ref().zip(self.groups.get(self.group))
    }

    /// Opens the tab that holds the group's latest game.
    fn show_latest_game(&mut self) {
        let Some((history, group)) = self.shown() else { return };
        self.assisted =
            history.records.iter().rfind(|it| group.is(&it.preset, &it.rules)).is_some_and(|it| it.assisted);
        self.sum_up();
    }

    fn list(&mut self) {
        let records = self.history.as_ref().map_or(&[][..], |history| &history.records);
        self.listed = self.listing.of(records, &self.summary.games, today());
        self.page = 0;
    }

    fn sum_up(&mut self) {
        let Some((history, group)) = self.shown() else { return };
        let summary = history.summary(group, self.assisted);
        let (date, latest) = (today(), summary.games.iter().rev().map(|&index| &history.records[index]));
        let of_today: Vec<_> =
            latest.skip_while(|it| it.day() > date).take_while(|it| it.day() == date).map(|it| it.tally).collect();
        let wins = || of_today.iter().filter(|tally| tally.won).map(|tally| tally.time_ms);
        self.today = (of_today.len(), wins().count(), wins().min());
        self.summary = summary;
        self.list();
        self.progress = self.summary.progress(POINTS);
        self.histogram = self.summary.histogram(BARS);
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<RecordsBrowser>()
        .add_observer(browse)
        .add_systems(OnEnter(Dialog::Records), ask_for_history)
        .add_systems(OnExit(Dialog::Records), |mut browser: ResMut<RecordsBrowser>| *browser = default())
        .add_systems(PreUpdate, take_history.in_set(FrameSet::Respond));
}

/// The editor, the analyser and lessons have no records, so there the player's usual game comes first.
fn ask_for_history(
    game: CurrentGame,
    mode: Res<State<Mode>>,
    mods: Res<Mods>,
    profile: Res<Profile>,
    store: Res<GameStoreClient>,
    mut browser: ResMut<RecordsBrowser>,
) {
    let has_records = matches!(mode.get(), Mode::Play | Mode::Replay);
    let usual = (!has_records).then(|| profile.usual_game(&mods).resolve(&mods).ok()).flatten();
    let setup = usual.as_ref().unwrap_or(&game.info.setup);
    browser.groups =
        vec![RecordGroup { preset: setup.id.clone(), rules: rules_key(&setup.rules), name: setup.name.clone() }];
    store.send(StoreCommand::Refresh);
    store.send(StoreCommand::Browse);
}

fn take_history(mut store: ResMut<GameStoreClient>, dialog: Res<State<Dialog>>, mut browser: ResMut<RecordsBrowser>) {
    let Some(history) = store.history.take().filter(|_| *dialog == Dialog::Records) else { return };
    let mut others = history.groups();
    others.retain(|it| !browser.groups.iter().any(|own| own.is(&it.preset, &it.rules)));
    browser.groups.extend(others);
    browser.history = Some(history);
    browser.show_latest_game();
}

fn browse(browse: On<Browse>, mut browser: ResMut<RecordsBrowser>) {
    match *browse {
        Browse::Page(step) => browser.page = browser.page.saturating_add_signed(step),
        Browse::Group(step) => {
            browser.group = (browser.group as isize + step).rem_euclid(browser.groups.len().max(1) as isize) as usize;
            browser.show_latest_game();
        }
        Browse::View(view) => {
            browser.listing.view = view;
            browser.list();
        }
        Browse::Sort(order) => {
            browser.listing.sort_by(order);
            browser.list();
        }
        Browse::Filter(filter) => {
            browser.listing.filters = &browser.listing.filters ^ &[filter].into();
            browser.list();
        }
        Browse::Assisted(assisted) => {
            browser.assisted = assisted;
            browser.sum_up();
        }
    }
}
