//! What the solver has to say about the main board. Hints, odds, lessons and replays fill it in, and it is drawn,
//! spoken and forgotten in one way for all of them.

use std::collections::BTreeSet;

use bevy::prelude::*;

use super::current::{CurrentGame, GameMessages};
use crate::{
    board::{CellReader, Phase},
    commands::player_commands,
    frame_order::{FrameSet, Turn, TurnSet},
    logic::{
        explanation::{Odds, Page},
        hints::Verdict,
        rules::{Cell, Cells, Effect, Mark},
    },
    solver_jobs::Pending,
};

#[derive(Resource, Default)]
pub struct Advice {
    pages: Vec<Page>,
    /// The index of the page that shows. While the pages are awaited, presses for the next are only counted here.
    shown: Option<usize>,
    awaited: Option<Pending<Vec<Page>>>,
    /// Goes up whenever a page comes to show, even one that showed before.
    pub page_turns: u32,
    pub odds: Option<Odds>,
    /// On the move that lost the game.
    pub verdict: Option<Verdict>,
    /// What a lesson points at, while no page shows.
    pub backdrop: Option<Page>,
}

/// Shows the next page of the explanation, or asks for one if none shows.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct Explain;

#[derive(Event, Clone, Debug, PartialEq)]
pub struct CloseExplanation;

/// Shows the page before.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct ExplainAgain;

player_commands!(InTurn: Explain, ExplainAgain, CloseExplanation);

/// The player wants an explanation. Whichever feature has one for the present mode puts it in [`Advice`].
#[derive(Event)]
pub struct ExplanationWanted;

impl Advice {
    pub fn page(&self) -> Option<&Page> {
        self.pages.get(self.shown?)
    }

    pub fn has_next_page(&self) -> bool {
        self.shown.is_some_and(|index| index + 1 < self.pages.len())
    }

    /// The number of the page that shows, from 1, and how many there are.
    pub fn page_number(&self) -> Option<(usize, usize)> {
        self.page().and(self.shown).map(|index| (index + 1, self.pages.len()))
    }

    /// The flags that the page takes for covered cells: those that nothing proves, and those that later pages will.
    pub fn doubted_flags(&self) -> BTreeSet<Cell> {
        let later =
            self.shown.into_iter().flat_map(|index| self.pages.iter().skip(index + 1)).flat_map(|page| &page.mines);
        self.page().into_iter().flat_map(|page| &page.doubted_flags).chain(later).copied().collect()
    }

    /// Opens on the first of these pages.
    pub fn show(&mut self, pages: Vec<Page>) {
        self.turn_to((!pages.is_empty()).then_some(0));
        self.pages = pages;
        self.awaited = None;
    }

    fn turn_to(&mut self, index: Option<usize>) {
        self.shown = index;
        self.page_turns += 1;
    }

    pub fn show_when_found(&mut self, pages: Pending<Vec<Page>>) {
        self.pages.clear();
        self.shown = Some(0);
        self.awaited = Some(pages);
    }

    pub fn close(&mut self) {
        self.show(Vec::new());
    }

    /// The verdict whose pages show. They are about the position before the last move.
    pub fn open_verdict(&self) -> Option<&Verdict> {
        self.verdict.as_ref().filter(|_| self.page().is_some())
    }

    /// Whether pages show, or are awaited.
    pub fn is_open(&self) -> bool {
        self.shown.is_some()
    }

    pub fn is_awaited(&self) -> bool {
        self.awaited.is_some()
    }

    /// The page whose cells are lit on the board.
    pub fn lit_page(&self) -> Option<&Page> {
        self.page().or(self.verdict.as_ref().and_then(|verdict| verdict.pages.first())).or(self.backdrop.as_ref())
    }

    /// The odds that are written on the board.
    pub fn shown_odds(&self) -> Option<&Odds> {
        self.odds.as_ref().or(self.lit_page().and_then(|page| page.odds.as_ref()))
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Advice>()
        .add_observer(turn_page)
        .add_observer(turn_back)
        .add_observer(|_: On<CloseExplanation>, mut advice: ResMut<Advice>| advice.close())
        .add_systems(Turn, forget_stale_advice.in_set(TurnSet::Forget))
        .add_systems(PreUpdate, take_pages.in_set(FrameSet::Respond));
}

fn turn_page(_: On<Explain>, game: CurrentGame, mut advice: ResMut<Advice>, mut commands: Commands) {
    match advice.shown {
        Some(_) if game.board.phase() == Phase::Paused => {}
        Some(index) if advice.has_next_page() || advice.is_awaited() => advice.turn_to(Some(index + 1)),
        Some(_) => advice.close(),
        None => commands.trigger(ExplanationWanted),
    }
}

fn turn_back(_: On<ExplainAgain>, game: CurrentGame, mut advice: ResMut<Advice>) {
    if let Some(index @ 1..) = advice.shown.filter(|_| game.board.phase() != Phase::Paused) {
        advice.turn_to(Some(index - 1));
    }
}

/// A hint outlasts a flag on a mine that it has shown, but no other move. One that is still awaited is asked for again.
fn forget_stale_advice(
    mut news: GameMessages,
    game: CurrentGame,
    cells: CellReader,
    mut advice: ResMut<Advice>,
    mut commands: Commands,
) {
    if let Some(turn) = news.last_turn() {
        let is_shown = |cell| advice.page().is_some_and(|page| page.shows_mine(cell));
        if turn.effect != Effect::Marked {
            advice.close();
            advice.odds = None;
        } else if advice.is_awaited() {
            commands.trigger(ExplanationWanted);
        } else if turn.action.cell().is_some_and(is_shown) {
            let (counter, cells) = (game.board.mines_left(), cells.of(game.entity));
            for page in &mut advice.pages {
                page.read_counter(counter, |cell| cells.get(cell).mark == Mark::Flag);
            }
        } else {
            advice.close();
        }
    }
    if news.reset().is_some() {
        *advice = default();
    }
}

fn take_pages(mut advice: ResMut<Advice>) {
    let Some(pages) = advice.awaited.as_ref().and_then(Pending::take_answer) else { return };
    let wanted = advice.shown.unwrap_or(0);
    advice.show(pages);
    advice.shown = advice.pages.len().checked_sub(1).map(|last| wanted.min(last));
}
