//! The rules of a variant on the board's screen, in sentences and small pictures, and a dialog with all of them.

#[cfg(test)]
mod tests;

use bevy::prelude::*;

use crate::{
    board::{Board, CellReader, Screen},
    commands::player_commands,
    content::{
        languages::{Language, translated},
        mods::Mods,
        settings::KeyAction,
    },
    frame_order::{FrameSet, UiSet},
    game::{Advice, CurrentGame, GameInfo, MainBoard, Mode, Profile},
    logic::{
        message::say,
        rules::{Face, Plane, Rules},
        variant::{Statement, Topic},
    },
    theme::{Icon, Picture, Tile, ui_color},
    ui::{
        AddDialog, AddShortcut, BAR_HEIGHT, BODY, CONTROL_SIZE, Claim, Dialog, Element, GAP, LARGE_GAP, Menu,
        MenuPlace, Role, RoomBesideBoard, SMALL, SMALL_GAP, ShowDialog, SidePanel, Slot, Slots, Weight, Widgets,
        leave_room_for_panels, status_panel_height,
    },
};

const SIDE_WIDTH: f32 = 290.0;
const DIALOG_WIDTH: f32 = 520.0;
/// The height of a sketch, and of its row: beside the board, where long text may make it more, and above it.
const SIDE_ROW: [f32; 2] = [54.0, 84.0];
const TOP_ROW: [f32; 2] = [42.0, 56.0];
/// A statement with more characters than this, such as a large table, shows only in the dialog.
const LONGEST_IN_PANEL: usize = 220;
const DESCRIPTION: f32 = 36.0;
/// What a fourth line adds to a row above the board.
const LINE: f32 = 17.0;
/// About what the picture and the buttons take of such a row's width, and what a byte of its text takes.
const BESIDE_TEXT: f32 = 150.0;
const BYTE_WIDTH: f32 = 6.4;

#[derive(Resource, Default)]
struct RulesPanel {
    /// The rules that the statements are of, and the language that they were worded in.
    source: Option<(Rules, &'static str)>,
    statements: Vec<Statement>,
    /// The preset's own words, which can say at once what several laws come to.
    description: Option<String>,
    /// The laws that the player's flags or pencil marks break.
    broken: Vec<usize>,
    is_at_side: bool,
    /// How many statements there is room for.
    shown: usize,
    has_room_for_description: bool,
    /// The only statement needs four lines above the board, and not three.
    has_long_row: bool,
}

/// As `ShowDialog`, for a second control on the same screen.
#[derive(Event, Clone, Debug, PartialEq)]
struct ShowAll;

player_commands!(AtOnce: ShowAll);

pub fn plugin(app: &mut App) {
    app.init_resource::<RulesPanel>()
        .add_dialog(Dialog::Rules, describe_dialog)
        .add_observer(|_: On<ShowAll>, mut commands: Commands| commands.trigger(ShowDialog(Dialog::Rules)))
        .add_shortcut(KeyAction::Rules, ShowDialog(Dialog::Rules))
        .add_systems(
            PreUpdate,
            (follow_board, claim_room).chain().before(leave_room_for_panels).in_set(FrameSet::Respond),
        )
        .add_systems(Update, offer_menu_line.run_if(in_state(Dialog::Menu)).in_set(UiSet::Offer))
        .add_systems(Update, describe_panel.in_set(UiSet::Describe));
}

fn follow_board(
    main: Single<(Entity, Ref<Board>), With<MainBoard>>,
    info: Single<&GameInfo>,
    cells: CellReader,
    mods: Res<Mods>,
    mode: Res<State<Mode>>,
    mut panel: ResMut<RulesPanel>,
) {
    let (entity, board) = main.into_inner();
    let language = Language::current().tag;
    if !board.is_changed() && panel.source.as_ref().is_some_and(|source| source.1 == language) && !mods.is_changed() {
        return;
    }
    let source = Some((board.rules().clone(), language));
    if panel.source != source {
        // A panel that grew with a stroke would move the board from under the pointer.
        let rules = if *mode == Mode::Editor { board.rules().without_painted_clues() } else { board.rules().clone() };
        panel.statements = if rules.needs_stating() { rules.statements() } else { Vec::new() };
        panel.source = source;
    }
    let carried = info.options.as_ref().and_then(|options| Some(&options.link.as_ref()?.preset));
    let preset = carried.or_else(|| mods.presets.get(&info.setup.id).map(|preset| &**preset));
    // A puzzle's own words are on its card.
    let preset = preset.filter(|preset| preset.rules.variant == board.rules().variant && preset.rules.puzzle.is_none());
    panel.description = preset.and_then(|preset| preset.file.description.as_deref()).map(translated);
    panel.broken = board.breaches(&cells.of(entity)).into_iter().map(|(law, _)| law).collect();
}

/// The panel stands at the side of a wide window, and otherwise above the board, with as many rows as leave that its
/// size.
fn claim_room(
    game: CurrentGame,
    screen: Res<Screen>,
    mode: Res<State<Mode>>,
    profile: Res<Profile>,
    mut panel: ResMut<RulesPanel>,
    mut room: ResMut<RoomBesideBoard>,
) {
    let is_short = |statement: &&Statement| statement.text.to_string().chars().count() <= LONGEST_IN_PANEL;
    let count = panel.statements.iter().take(1).chain(panel.statements.iter().skip(1).take_while(is_short)).count();
    let window = screen.logical();
    let (grid, is_wide) = (game.board.grid(), window.x >= 2.0 * SIDE_WIDTH + 60.0 && window.x > 1.15 * window.y);
    let [across, down] = Plane::new(grid, if is_wide { grid.layers } else { 1 }).size();
    // A row of floors needs the whole width.
    panel.is_at_side = is_wide && grid.layers == 1;
    panel.has_room_for_description = panel.is_at_side;
    let margins = if count == 0 {
        [Vec2::ZERO; 2]
    } else if panel.is_at_side {
        let below = status_panel_height(**mode, false);
        let height = window.y - BAR_HEIGHT - below - CONTROL_SIZE - DESCRIPTION - 3.0 * GAP;
        panel.shown = count.min((height / SIDE_ROW[1]) as usize).max(1);
        // The board stays in the middle of the window where that costs it nothing.
        let (left, needed) = (SIDE_WIDTH + GAP, (window.y - BAR_HEIGHT - 80.0) * across / down);
        let is_alone = [SidePanel::Figures, SidePanel::Ghost].iter().all(|&other| room.of(other).margins[1].x == 0.0);
        let most = if is_alone && profile.cell_size().is_none() { left } else { 0.0 };
        [Vec2::X * left, Vec2::X * (window.x - 2.0 * LARGE_GAP - left - needed).clamp(0.0, most)]
    } else {
        let below = status_panel_height(**mode, true);
        let spare = window.y - BAR_HEIGHT - below - 2.0 * GAP - (window.x - 2.0 * GAP) * down / across;
        let fits_two_rows = window.y >= 560.0 + 3.0 * (below - status_panel_height(Mode::Play, true));
        panel.shown = count.min(((spare / TOP_ROW[1]) as usize).max(if fits_two_rows { 2 } else { 1 }));
        let fits = spare >= panel.shown as f32 * TOP_ROW[1] + DESCRIPTION;
        // Where not all can show, the description says more than one further row would.
        let replaces_row = panel.description.is_some() && !fits && (2..panel.statements.len()).contains(&panel.shown);
        panel.shown -= usize::from(replaces_row);
        panel.has_room_for_description = panel.description.is_some() && (fits || replaces_row);
        let is_long = |it: &Statement| it.text.to_string().len() as f32 * BYTE_WIDTH > 2.7 * (window.x - BESIDE_TEXT);
        panel.has_long_row = fits_two_rows && matches!(&panel.statements[..], [only] if is_long(only));
        let rows = panel.shown as f32 * TOP_ROW[1] + f32::from(panel.has_long_row) * LINE;
        let description = if panel.has_room_for_description { DESCRIPTION } else { 0.0 };
        [Vec2::Y * (rows + description + GAP + SMALL_GAP), Vec2::ZERO]
    };
    room.claim(SidePanel::Rules, Claim { margins, height: 0.0 });
}

/// Up to three pieces, each `side` wide.
fn stock_picture(ui: &Widgets, topic: Option<Topic>, side: f32) -> Vec<Element> {
    let tile = |tile| Element::picture(Picture::Tile(tile), side);
    let face = |face| tile(Tile::Face(face));
    let icon = |icon| Element::picture(Picture::Icon(icon, ui.colors().muted), side);
    match topic {
        Some(Topic::Walk) => vec![tile(Tile::Walker(None)), face(Face::Covered), tile(Tile::Goal)],
        Some(Topic::Wrap) => vec![face(Face::Open(1)), icon(Icon::Repeat), face(Face::Flag)],
        Some(Topic::Floors) => vec![Element::picture(Picture::Tile(Tile::Floor { index: 1, count: 3 }), 2.0 * side)],
        Some(Topic::Totals) => {
            let total = Element::row(0.0).sized(side, side).justified(JustifyContent::Center);
            vec![total.with(ui.bold("1", BODY, ui.colors().text).unbroken()), face(Face::Flag), face(Face::Blank)]
        }
        None => vec![ui.icon(Icon::Info, ui.colors().muted)],
    }
}

fn row(ui: &Widgets, statement: &Statement, sketch_height: f32, text: Element) -> Element {
    let sketch = match &statement.sketch {
        Some(sketch) => Element::picture(Picture::Sketch(sketch.clone()), sketch_height),
        None => {
            let width = sketch_height * Picture::WIDE;
            Element::row(0.0).sized(width, sketch_height).justified(JustifyContent::Center).with_all(stock_picture(
                ui,
                statement.topic,
                (width / 3.0).floor(),
            ))
        }
    };
    Element::row(GAP).with(sketch).with(text).spoken(statement.in_words())
}

fn describe_panel(ui: Widgets, panel: Res<RulesPanel>, advice: Res<Advice>, mut slots: ResMut<Slots>) {
    if panel.statements.is_empty() {
        return;
    }
    let (colors, is_at_side) = (ui.colors(), panel.is_at_side);
    let is_broken = |statement: &Statement| statement.law.is_some_and(|law| panel.broken.contains(&law));
    let is_cited = |statement: &Statement| {
        advice.lit_page().zip(statement.law).is_some_and(|(page, law)| page.laws.contains(&law))
    };
    // A law that matters just now takes the last place, where it would be out of sight.
    let mut shown: Vec<_> = panel.statements.iter().take(panel.shown).collect();
    if let Some(urgent) = panel.statements.iter().skip(panel.shown).find(|it| is_cited(it) || is_broken(it)) {
        shown.pop();
        shown.push(urgent);
    }
    let width = if is_at_side { SIDE_WIDTH } else { ui.screen.logical().x - 2.0 * GAP };
    let [sketch_height, row_height] = if is_at_side { SIDE_ROW } else { TOP_ROW };
    let more_lines = f32::from(panel.has_long_row);
    let has_more = panel.shown < panel.statements.len();
    let is_low = panel.shown == 1 && !panel.has_room_for_description;
    let buttons_across = if is_at_side { 0.0 } else { 1.0 + f32::from(has_more && is_low) };
    let list_width = width - 2.0 * SMALL_GAP - 4.0 - buttons_across * (CONTROL_SIZE + SMALL_GAP);
    let text_width = list_width - sketch_height * Picture::WIDE - 2.0 * GAP;
    let rows = shown.into_iter().map(|statement| {
        let text =
            ui.text(statement.text.clone(), SMALL, if is_broken(statement) { colors.danger } else { colors.text });
        let text = text
            .fitted(text_width * if is_at_side { 6.0 } else { 2.7 + more_lines })
            .styled(|node| node.width = px(text_width));
        let row = row(&ui, statement, sketch_height, text).padded(SMALL_GAP, if is_at_side { GAP } else { 0.0 });
        let row = row.styled(|node| {
            node.height = if is_at_side { auto() } else { px(row_height + more_lines * LINE) };
            node.border_radius = BorderRadius::all(px(GAP));
        });
        Element { fill: is_cited(statement).then(|| ui_color(colors.accent).with_alpha(0.14)), ..row }
    });
    let list = ui.control(ShowDialog(Dialog::Rules), Weight::Quiet).with(Element::column(0.0).with_all(rows));
    let more =
        has_more.then(|| ui.keyed_icon(Icon::Down, say!("rules-more"), ShowAll, Weight::Quiet, KeyAction::Rules));
    let description = panel.description.as_ref().filter(|_| panel.has_room_for_description).map(|text| {
        let (lines, height) = if is_at_side { (2.7, auto()) } else { (1.7, px(DESCRIPTION)) };
        let note = ui.note(text).fitted(lines * list_width).padded(GAP, SMALL_GAP);
        note.styled(|node| (node.width, node.height) = (px(list_width), height))
    });
    let pencil = slots.take(Slot::PencilButton);
    let content = match is_at_side {
        true => {
            let title = ui.bold(say!("rules"), BODY, colors.text).growing().padded(GAP, 0.0);
            Element::column(0.0)
                .with(Element::row(0.0).with(title).with(more).with(pencil))
                .with(description)
                .with(list)
        }
        false => Element::row(SMALL_GAP)
            .with(Element::column(0.0).with(description).with(list))
            .with(if is_low { Element::row(SMALL_GAP) } else { Element::column(0.0) }.with(pencil).with(more)),
    };
    let top = px(BAR_HEIGHT + if is_at_side { GAP } else { 0.0 });
    let content = content.padded(SMALL_GAP, SMALL_GAP).styled(|node| node.width = px(width)).pinned([
        px(GAP),
        auto(),
        top,
        auto(),
    ]);
    slots.fill(Slot::RulesPanel, ui.raised(content.acting_as(Role::Panel), colors.panel, 14.0));
}

fn offer_menu_line(mut menu: ResMut<Menu>) {
    menu.offer(MenuPlace::Rules, say!("rules"), ShowDialog(Dialog::Rules)).with_key(KeyAction::Rules);
}

fn describe_dialog(ui: Widgets, game: CurrentGame, panel: Res<RulesPanel>) -> Element {
    const SKETCH: f32 = 72.0;
    let width = ui.dialog_room(DIALOG_WIDTH) - SKETCH * Picture::WIDE - GAP;
    let description = panel.description.as_ref().map(|text| ui.note(text).padded(GAP, 0.0));
    let usual = if panel.statements.is_empty() { game.board.rules().statements() } else { Vec::new() };
    let rows = panel.statements.iter().chain(&usual).map(|statement| {
        row(&ui, statement, SKETCH, ui.body(statement.text.clone()).styled(|node| node.width = px(width)))
    });
    ui.dialog(say!("rules"), DIALOG_WIDTH, Element::column(LARGE_GAP).with(description).with_all(rows))
}
