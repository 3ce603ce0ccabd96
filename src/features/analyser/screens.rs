//! The analyser's panel, its keys and its dialog.

use bevy::prelude::*;

use super::{AnalyseBoard, Analyser, Analysing, Study, Tool, refitted};
use crate::{
    board::{InputQueue, KeyboardCursor, Modifiers, MoveQueue, Paint},
    commands::player_commands,
    content::settings::KeyAction,
    frame_order::{InputSchedule, InputSet, UiSet},
    game::{Advice, CurrentGame, Explain, MainBoard, Mode, Paste, Profile, Redo, ReturnToGame, Undo},
    logic::{
        message::{Phrase, say},
        preset::PresetFile,
        rules::{Face, Grid, Rules},
        solver::Position,
    },
    solver_jobs::Findings,
    theme::{Icon, Picture, Tile},
    ui::{
        AddDialog, Dialog, Element, FieldEdited, Menu, MenuPlace, SMALL, SMALL_GAP, Shortcuts, ShowDialog, Slot, Slots,
        TextField, Urgency, Weight, Widgets, key_name, pressed_key,
    },
};

const WIDTH: f32 = 400.0;

#[derive(Event, Clone, Copy, Debug, PartialEq)]
enum ChooseFace {
    Next,
    Previous,
    Number(u8),
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub(super) enum Adjust {
    /// By so many columns, rows and mines.
    Board(i32, i32, i32),
    CoverAll,
    /// To plain squares and plain numbers, with no cell open.
    MakePlain,
}

/// The fields of the dialog.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
enum Entry {
    Mines,
    Totals,
}

player_commands!(InTurn: ChooseFace);
player_commands!(AtOnce: Adjust, Entry);

pub fn plugin(app: &mut App) {
    let takes_keys = in_state(Mode::Analyser).and_then(in_state(Dialog::Closed));
    let offers = (offer_panel.run_if(in_state(Mode::Analyser)), offer_menu_line.run_if(in_state(Dialog::Menu)));
    app.add_dialog(Dialog::Analyser, describe_dialog)
        .add_observer(choose_face)
        .add_observer(adjust)
        .add_observer(take_edit)
        .add_systems(OnEnter(Dialog::Analyser), |mut analyser: If<ResMut<Analyser>>| analyser.reset_entries())
        .add_systems(InputSchedule, press_digit.run_if(takes_keys).in_set(InputSet::Capture))
        .add_systems(Update, offers.in_set(UiSet::Offer));
}

impl Analyser {
    fn reset_entries(&mut self) {
        let Position { totals, rules, .. } = &self.study.position;
        self.entries = [rules.mines.to_string(), Vec::from_iter(totals.iter().map(u32::to_string)).join(" ")];
        self.study.end_step();
    }
}

/// A digit chooses its number, and writes it where the cursor shows. A key that the player has bound keeps that meaning.
fn press_digit(
    mut input: ResMut<InputQueue>,
    modifiers: Res<Modifiers>,
    analyser: Res<Analyser>,
    profile: Res<Profile>,
    mut main: Single<(&KeyboardCursor, &mut MoveQueue), With<MainBoard>>,
) {
    let Some(key) = pressed_key(&input, &modifiers).filter(|key| !key.repeat).map(key_name) else { return };
    match key.as_str() {
        _ if profile.settings.keys.values().any(|bound| *bound == key) => return,
        "," => main.1.push(ChooseFace::Previous),
        "." => main.1.push(ChooseFace::Next),
        digit
            if let (Ok(number), Some(_)) = (digit.parse(), analyser.study.position.rules.variant.face_with(digit)) =>
        {
            main.1.push(ChooseFace::Number(number));
            if let Some(cell) = main.0.shown() {
                main.1.push(Paint { cell, begins: true, is_secondary: false });
            }
        }
        _ => return,
    }
    input.consume();
}

fn choose_face(choose: On<ChooseFace>, mut analyser: If<ResMut<Analyser>>) {
    let (faces, variant) = (analyser.faces(), &analyser.study.position.rules.variant);
    let face = match *choose {
        ChooseFace::Next => Some(analyser.face + 1),
        ChooseFace::Previous => Some(analyser.face + faces.len() - 1),
        ChooseFace::Number(number) => faces.iter().position(|&it| Some(it) == variant.face_with(&number.to_string())),
    };
    analyser.face = face.unwrap_or(analyser.face) % faces.len();
    analyser.tool = Tool::Write;
}

fn resize(study: &mut Study, (columns, rows): (i32, i32), mines: u64) -> Result<(), Phrase> {
    let grid = study.position.rules.grid();
    let step = PresetFile::of(&study.position.rules).grid.cells_per_repeat() as i32;
    let size = (grid.width.saturating_add_signed(columns * step), grid.height.saturating_add_signed(rows));
    *study = Study { position: refitted(&study.position, size, mines)?, solved: None };
    Ok(())
}

fn adjust(adjust: On<Adjust>, analysing: If<Analysing>) {
    let mut analysing = analysing.0;
    analysing.change(true, |study| {
        let Position { rules, faces, .. } = &mut study.position;
        match *adjust {
            Adjust::Board(columns, rows, more) => {
                let mines = rules.mines.saturating_add_signed(more);
                return resize(study, (columns, rows), mines.into());
            }
            Adjust::CoverAll => faces.fill(Face::Covered),
            Adjust::MakePlain => {
                let plain = Rules::plain(Grid::square(rules.grid().width, rules.grid().rows()), rules.mines);
                let blank = Position::showing(&plain, vec![Face::Covered; faces.len()]);
                *study = Study {
                    position: refitted(&blank, (plain.grid().width, plain.grid().height), plain.mines.into())?,
                    solved: None,
                };
            }
        }
        Ok(())
    });
    analysing.analyser.reset_entries();
}

/// The mines that a field gives, unless they do not fit.
fn typed_mines(text: &str, rules: &Rules) -> Option<u64> {
    text.parse().ok().filter(|&mines| mines < rules.grid().cell_count().into())
}

/// The totals that a field gives: all of them, or none.
fn typed_totals(text: &str, rules: &Rules) -> Option<Vec<u32>> {
    let words = text.split([' ', ',', '，']).filter(|word| !word.is_empty());
    let totals: Vec<u16> = words.map(|word| word.parse::<u16>().ok()).collect::<Option<_>>()?;
    [0, rules.variant.totals.len()].contains(&totals.len()).then(|| totals.into_iter().map(u32::from).collect())
}

fn take_edit(edit: On<FieldEdited>, analysing: If<Analysing>) {
    let (mut analysing, Some(&entry)) = (analysing.0, edit.intent.get::<Entry>()) else { return };
    analysing.analyser.entries[entry as usize].clone_from(&edit.text);
    analysing.change(false, |study| {
        let rules = &study.position.rules;
        match entry {
            Entry::Mines if let Some(mines) = typed_mines(&edit.text, rules) => resize(study, (0, 0), mines)?,
            Entry::Totals if let Some(totals) = typed_totals(&edit.text, rules) => study.position.totals = totals,
            _ => {}
        }
        Ok(())
    });
}

fn summary(Findings { odds, safe, mines, guess }: &Findings) -> Phrase {
    let found = match guess {
        _ if *safe > 0 => say!("analyser-certain", safe = *safe, mines = *mines),
        Some(cell) => say!("analyser-guess", percent = odds.percent(*cell)),
        None => say!("analyser-finished"),
    };
    if odds.exact { found } else { say!("sentences", first = found, rest = say!("analyser-estimated")) }
}

/// An explanation's card takes its place.
fn offer_panel(
    ui: Widgets,
    analyser: Res<Analyser>,
    advice: Res<Advice>,
    mut slots: ResMut<Slots>,
    mut shortcuts: ResMut<Shortcuts>,
) {
    if advice.is_open() {
        return;
    }
    let (colors, variant) = (ui.colors(), &analyser.study.position.rules.variant);
    let (text, ink) = match &analyser.findings {
        None => (say!("thinking"), colors.muted),
        Some(None) => (say!("analyser-contradiction"), colors.danger),
        Some(Some(_)) if analyser.study.position.is_blank() => (say!("analyser-begin"), colors.text),
        Some(Some(findings)) => (summary(findings), colors.text),
    };
    let words = Element::column(0.0).with(ui.text(text, SMALL, ink).fitted(2.6 * (ui.panel_width() - 76.0)));
    let tool = |tool: Tool, picture, name: Phrase| {
        let weight = Weight::strong_if(analyser.tool == tool);
        ui.tool_button(picture, name, say!("analyser-tool-short", tool = format!("{tool:?}")), tool, weight)
    };
    let tile = |tile| Element::picture(Picture::Tile(tile), 28.0);
    let label = variant.text_of(analyser.chosen_face());
    let write =
        label.clone().map_or(say!("editor-tool-short", tool = "Silent"), |label| say!("analyser-write", label = label));
    let step = |icon, name, key: &str, choose: ChooseFace| {
        ui.icon_button(icon, say!("name-and-key", name = name, key = key), choose, Weight::Plain)
    };
    let spade = ui.icon(Icon::Spade, ui.ink(Weight::strong_if(analyser.tool == Tool::Reveal)));
    let tools = [
        analyser.study.solved.is_some().then(|| tool(Tool::Reveal, spade, say!("analyser-reveal"))),
        Some(tool(Tool::Cover, tile(Tile::Face(Face::Covered)), say!("analyser-cover"))),
        Some(tool(Tool::Flag, tile(Tile::Face(Face::Flag)), say!("analyser-flag"))),
        Some(step(Icon::Minus, say!("less"), ",", ChooseFace::Previous)),
        Some(tool(Tool::Write, tile(label.map_or(Tile::Silent, |label| Tile::Label(label.into()))), write)),
        Some(step(Icon::Plus, say!("more"), ".", ChooseFace::Next)),
        Some(
            ui.keyed_icon(Icon::Undo, say!("undo"), Undo, Weight::Plain, KeyAction::Undo)
                .enabled_if(analyser.study.can_undo()),
        ),
        (!ui.screen.is_narrow()).then(|| {
            ui.icon_button(Icon::Redo, say!("redo"), Redo, Weight::Plain).enabled_if(analyser.study.can_redo())
        }),
    ];
    let can_explain = matches!(&analyser.findings, Some(Some(it)) if it.safe > 0 || it.guess.is_some());
    let more = ShowDialog(Dialog::Analyser);
    let buttons = vec![
        ui.button(say!("paste-short"), Paste, Weight::Plain),
        ui.keyed_button(say!("analyser-more"), more.clone(), Weight::Plain, KeyAction::Details),
        ui.keyed_button(say!("analyser-explain"), Explain, Weight::Strong, KeyAction::Hint).enabled_if(can_explain),
    ];
    slots.fill(Slot::ModePanel, ui.canvas_panel(words, tools.into_iter().flatten().collect(), buttons));
    shortcuts.offer(Urgency::Canvas, KeyAction::Details, more);
}

fn offer_menu_line(game: CurrentGame, mut menu: ResMut<Menu>) {
    menu.offer(MenuPlace::Analyse, say!("analyser-open"), AnalyseBoard).enabled = game.board.canvas.is_none();
}

fn describe_dialog(ui: Widgets, analyser: Option<Res<Analyser>>, mode: Res<State<Mode>>) -> Element {
    let Some(analyser) = analyser.filter(|_| *mode == Mode::Analyser) else {
        let open = ui.button(say!("analyser-open"), AnalyseBoard, Weight::Strong);
        return ui.dialog(say!("analyser"), WIDTH, Element::column(0.0).with(open));
    };
    let rules = &analyser.study.position.rules;
    let steps = |[columns, rows, mines]: [i32; 3], can_lessen| {
        [(Adjust::Board(-columns, -rows, -mines), can_lessen), (Adjust::Board(columns, rows, mines), true)]
    };
    let size = |label, value: u32, by| ui.dial(label, say!("number", value = value), steps(by, value > 1));
    let field = |entry: Entry, label, width| {
        let text = analyser.entries[entry as usize].clone();
        let is_number = entry == Entry::Mines;
        let is_wrong =
            if is_number { typed_mines(&text, rules).is_none() } else { typed_totals(&text, rules).is_none() };
        let most_letters = if is_number { 5 } else { 4_000 };
        ui.text_field(
            TextField { label, text, placeholder: String::new(), is_number, is_wrong, most_letters },
            entry,
            width,
        )
    };
    let count = rules.variant.totals.len();
    let totals = (count > 0).then(|| {
        let label = say!("analyser-totals", count = count);
        Element::column(SMALL_GAP).with(ui.note(label.clone())).with(field(Entry::Totals, label, ui.dialog_room(WIDTH)))
    });
    let repeat = PresetFile::of(rules).grid.cells_per_repeat() as u32;
    let is_plain = rules.grid().is_plain() && rules.variant.is_plain();
    let body = Element::column(SMALL_GAP)
        .with(size(say!("custom-width"), rules.grid().width / repeat, [1, 0, 0]))
        .with(size(say!("custom-height"), rules.grid().height, [0, 1, 0]))
        .with(ui.stepper(
            say!("custom-mines"),
            field(Entry::Mines, say!("custom-mines"), 72.0),
            steps([0, 0, 1], rules.mines > 0),
        ))
        .with(totals)
        .with(ui.button(say!("analyser-cover-all"), Adjust::CoverAll, Weight::Plain))
        .with((!is_plain).then(|| ui.button(say!("analyser-plain"), Adjust::MakePlain, Weight::Plain)))
        .with(ui.button(say!("leave"), ReturnToGame, Weight::Plain));
    ui.dialog(say!("analyser"), WIDTH, body)
}
