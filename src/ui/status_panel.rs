//! The panel under the board: a question, a result or a notice, or else the tools for touch and zoom.

use std::{collections::BTreeMap, time::Duration};

use bevy::prelude::*;

use super::{
    board_tools::{flag_switch, tools},
    dialog::Dialog,
    element::{Element, Role},
    entities::Layers,
    input::Shortcuts,
    slots::{Slot, Slots},
    widgets::{BODY, CONTROL_SIZE, GAP, LARGE_GAP, SMALL, SMALL_GAP, Weight, Widgets, with_quotes},
};
use crate::{
    board::{Board, CellReader, DealSearch, Phase, TouchMode, Viewport},
    commands::{Intent, player_commands},
    content::{mods::Rgb, settings::KeyAction},
    frame_order::UiSet,
    game::{CancelDeal, GameMessages, MainBoard, MakeMove, Mode, Pause, ReturnToGame},
    logic::{
        message::{Phrase, say},
        rules::{Action, Guessing},
    },
    notices::Notices,
    platform::clock::Now,
    theme::Icon,
};

const WIDTH: f32 = 720.0;
const WIDTH_WITH_MANY_BUTTONS: f32 = 860.0;
/// Windows that are no phone's, and yet leave no room for words beside many buttons.
pub(super) const CRAMPED_WIDTHS: std::ops::Range<f32> = 600.0..720.0;
/// A notice or a warning is cut where it would be this wide on one line.
const MOST_TEXT: f32 = 1_500.0;

/// A notice that has shown for this long goes when another game comes.
const TIME_TO_READ: Duration = Duration::from_secs(8);

/// Who wants the player's attention, the most urgent first. That one's card shows, and its keys win.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Urgency {
    /// This and `Transfer` lie above any other card, and do not take its place.
    Notice,
    Transfer,
    Replay,
    Dealing,
    Hint,
    Lesson,
    Autoplay,
    SecondChance,
    /// Before a race on a board that starts open, and after one.
    RaceStartOrEnd,
    Paused,
    PuzzleSolved,
    Result,
    RefusedStep,
    Pencil,
    Canvas,
    ModProblem,
    EstimatedOdds,
    Race,
    Puzzle,
    Keep,
    MarkedStart,
    FarBoard,
    UsualOdds,
    LessonOffer,
}

struct Card {
    words: Element,
    buttons: Vec<Element>,
}

/// Filled in `UiSet::Offer` and `UiSet::Describe`, anew in each frame.
#[derive(Resource, Default)]
pub struct Cards(BTreeMap<Urgency, Card>);

impl Cards {
    pub fn offer(&mut self, urgency: Urgency, words: Element, buttons: impl IntoIterator<Item = Element>) {
        self.0.insert(urgency, Card { words, buttons: buttons.into_iter().collect() });
    }
}

/// The notice whose card shows.
#[derive(Resource, Default)]
pub struct ShownNotice {
    /// The notice, how many had been told by then, and when it came to show.
    since: Option<(Phrase, usize, Duration)>,
    /// The key that accepts is the notice's, so no other button should name it.
    pub(super) has_accept_key: bool,
}

#[derive(Event, Clone, Debug, PartialEq)]
pub struct DismissNotice;

player_commands!(AtOnce: DismissNotice);

impl Widgets<'_> {
    /// A card's words, where they are only a heading.
    pub fn card_title(&self, title: Phrase) -> Element {
        Element::column(0.0).with(self.bold(title, BODY, self.colors().text))
    }

    /// A card's words, where they are a message of any length after an icon.
    pub fn card_message(&self, icon: Icon, ink: Rgb, message: &impl ToString) -> Element {
        let text = self.text(with_quotes(message), SMALL, self.colors().text).fitted(MOST_TEXT).growing();
        Element::row(12.0).with(self.icon(icon, ink)).with(text)
    }

    /// The panel of the editor or the analyser: what the solver says, the tools, and the buttons.
    pub fn canvas_panel(&self, words: Element, tools: Vec<Element>, buttons: Vec<Element>) -> Element {
        let leave = self.icon_button(Icon::Close, say!("leave"), ReturnToGame, Weight::Quiet);
        let head = Element::row(GAP).with(words.growing().padded(6.0, 0.0)).with(leave);
        let row = |controls: Vec<Element>| Element::row(3.0).with_all(controls.into_iter().map(Element::stretched));
        Element::column(3.0).padded(SMALL_GAP, SMALL_GAP).with(head).with(row(tools)).with(row(buttons))
    }

    /// A tool of such a panel. Its `label` shows where there is room.
    pub fn tool_button(
        &self,
        picture: Element,
        name: Phrase,
        label: Phrase,
        tool: impl Into<Intent>,
        weight: Weight,
    ) -> Element {
        let label = (self.panel_width() >= WIDTH).then(|| self.text(label, SMALL, self.ink(weight)).unbroken());
        self.picture_button(picture, name, tool, weight).styled(|node| node.width = auto()).with(label)
    }

    pub fn panel_width(&self) -> f32 {
        self.card_width(0)
    }

    fn card_width(&self, buttons: usize) -> f32 {
        if buttons > 3 { WIDTH_WITH_MANY_BUTTONS } else { WIDTH }.min(self.screen.logical().x - 2.0 * GAP)
    }

    /// Whether a card has room for five buttons with words.
    pub fn fits_five_buttons(&self) -> bool {
        self.screen.is_narrow() || self.card_width(5) == WIDTH_WITH_MANY_BUTTONS
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Cards>()
        .init_resource::<ShownNotice>()
        .add_systems(Update, follow_notices.in_set(UiSet::Clear))
        .add_observer(|_: On<DismissNotice>, mut notices: ResMut<Notices>| _ = notices.pop())
        .add_systems(Update, (offer_notice, offer_game_cards).in_set(UiSet::Offer))
        .add_systems(Update, describe_panel.in_set(UiSet::Compose));
}

fn follow_notices(
    mut news: GameMessages,
    mut notices: ResMut<Notices>,
    mut shown: ResMut<ShownNotice>,
    dialog: Res<State<Dialog>>,
    phase: Res<State<Phase>>,
    now: Res<Now>,
) {
    let has_been_read = |(notice, told, since): &(Phrase, usize, Duration)| {
        (Some(notice), *told) == (notices.last(), notices.told()) && now.get() >= *since + TIME_TO_READ
    };
    if news.has_new_game() && shown.since.as_ref().is_some_and(has_been_read) {
        notices.pop();
    }
    let showing = notices.last().filter(|_| *dialog == Dialog::Closed);
    shown.since.take_if(|(notice, told, _)| (Some(&*notice), *told) != (showing, notices.told()));
    if let Some(notice) = showing {
        shown.since.get_or_insert_with(|| (notice.clone(), notices.told(), now.get()));
    }
    shown.has_accept_key = showing.is_some() && *phase != Phase::Asking;
}

fn offer_notice(ui: Widgets, notices: Res<Notices>, mut cards: ResMut<Cards>, mut shortcuts: ResMut<Shortcuts>) {
    let Some(notice) = notices.last() else { return };
    let mut ok = ui.button(say!("ok"), DismissNotice, Weight::Plain);
    if ui.notice.has_accept_key {
        ok = ui.with_key(ok, Weight::Plain, KeyAction::Accept);
        shortcuts.offer(Urgency::Notice, KeyAction::Accept, DismissNotice);
    }
    cards.offer(Urgency::Notice, ui.card_message(Icon::Info, ui.colors().accent, notice), [ok]);
}

/// The cards that follow from the board alone.
fn offer_game_cards(
    ui: Widgets,
    main: Single<(Entity, &Board, &DealSearch, &Viewport), With<MainBoard>>,
    cells: CellReader,
    mut cards: ResMut<Cards>,
    mut shortcuts: ResMut<Shortcuts>,
) {
    let (entity, board, search, viewport) = *main;
    let mut button = |urgency, label, intent: Intent, weight, key| {
        shortcuts.offer(urgency, key, intent.clone());
        ui.keyed_button(label, intent, weight, key)
    };
    if board.dealing_for.is_some() {
        let is_for_range = board.rules().three_bv.is_some() && board.rules().guessing != Guessing::Never;
        let title = if is_for_range { say!("dealing-in-range") } else { say!("dealing") };
        let track = ui.progress_bar(search.progress(), ui.colors().accent);
        let words = ui.card_title(title).styled(|node| node.row_gap = px(6)).with(track);
        cards.offer(
            Urgency::Dealing,
            words,
            [button(Urgency::Dealing, say!("cancel"), CancelDeal.into(), Weight::Plain, KeyAction::Decline)],
        );
    } else if board.phase() == Phase::Asking {
        let buttons = [
            button(
                Urgency::SecondChance,
                say!("give-up"),
                MakeMove(Action::GiveUp).into(),
                Weight::Plain,
                KeyAction::Decline,
            ),
            button(
                Urgency::SecondChance,
                say!("go-on"),
                MakeMove(Action::GoOn).into(),
                Weight::Strong,
                KeyAction::Accept,
            ),
        ];
        cards.offer(
            Urgency::SecondChance,
            ui.card_title(say!("second-chance")).with(ui.note(say!("second-chance-note"))),
            buttons,
        );
    } else if board.is_paused {
        let resume = button(Urgency::Paused, say!("resume"), Pause(false).into(), Weight::Strong, KeyAction::Pause);
        let note = board.rules().puzzle.is_none().then(|| ui.note(say!("paused-note")));
        cards.offer(Urgency::Paused, ui.card_title(say!("paused")).with(note), [resume]);
        shortcuts.offer(Urgency::Paused, KeyAction::Accept, Pause(false));
    } else if board.marked_start(&cells.of(entity)).is_some() && !viewport.is_zoomed() {
        let words = Element::row(12.0)
            .with(ui.icon(Icon::Goal, ui.colors().accent))
            .with(ui.body(say!("hint-marked-start")).growing());
        cards.offer(Urgency::MarkedStart, words, []);
    }
}

fn describe_panel(
    ui: Widgets,
    main: Single<(&Board, &Viewport), With<MainBoard>>,
    dialog: Res<State<Dialog>>,
    mode: Res<State<Mode>>,
    touch: Res<TouchMode>,
    mut cards: ResMut<Cards>,
    mut slots: ResMut<Slots>,
    mut layers: ResMut<Layers>,
) {
    let ((board, viewport), of_mode) = (*main, slots.take(Slot::ModePanel));
    let mut notices = std::mem::take(&mut cards.0);
    let others = notices.split_off(&Urgency::Replay);
    let notice = notices.into_values().next();
    // It would only peep out from behind a dialog.
    if *dialog != Dialog::Closed {
        return;
    }
    let most_urgent = others.into_values().next().filter(|_| of_mode.is_none());
    let mut shown: Vec<_> = [notice, most_urgent].into_iter().flatten().collect();
    // The switch shows wherever it applies.
    if let (Some(last), Some(switch)) = (shown.last_mut(), flag_switch(&ui, &touch, board, CONTROL_SIZE))
        && board.takes_moves()
    {
        last.buttons.insert(0, switch);
    }
    let stack =
        Element::column(GAP).with_all(shown.into_iter().map(|it| card(&ui, it))).with(of_mode.map(|it| panel(&ui, it)));
    layers.status_panel = Some(if stack.children.is_empty() {
        tools(&ui, &touch, board, viewport, slots.take(Slot::Map))
    } else if *mode == Mode::Lesson {
        under_board(&ui, stack, viewport)
    } else {
        at_bottom(Some(stack), JustifyContent::Center)
    });
}

pub(super) fn at_bottom(content: Option<Element>, justify: JustifyContent) -> Element {
    Element::row(0.0).pinned([px(GAP), px(GAP), auto(), px(GAP)]).justified(justify).with(content)
}

/// Right under the board, or as near to that as there is room for.
fn under_board(ui: &Widgets, content: Element, viewport: &Viewport) -> Element {
    let above = Element::default().styled(|node| node.height = px(viewport.bottom() / ui.screen.scale + LARGE_GAP));
    let column = Element::column(0.0).pinned([px(GAP), px(GAP), px(0), px(GAP)]);
    column
        .styled(|node| node.align_items = AlignItems::Center)
        .with(above)
        .with(content.styled(|node| node.flex_shrink = 0.0))
}

fn card(ui: &Widgets, Card { words, buttons }: Card) -> Element {
    let is_cramped = CRAMPED_WIDTHS.contains(&ui.screen.logical().x) && buttons.len() > 4;
    let width = ui.card_width(buttons.len());
    let card = match ui.screen.is_narrow() || is_cramped {
        true => {
            let buttons = Element::row(SMALL_GAP).with_all(buttons.into_iter().map(Element::stretched));
            Element::column(6.0).padded(6.0, 6.0).with(words.padded(6.0, 2.0)).with(buttons)
        }
        false => Element::row(GAP).padded(6.0, SMALL_GAP).with(words.growing().padded(10.0, 0.0)).with_all(buttons),
    };
    panel(ui, card).styled(|node| node.width = px(width))
}

fn panel(ui: &Widgets, mut content: Element) -> Element {
    content.node.width = px(ui.panel_width());
    content.node.min_height = px(56);
    ui.raised(content.acting_as(Role::Panel), ui.colors().panel, LARGE_GAP)
}
