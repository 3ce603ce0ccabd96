//! The puzzle editor: a draft that is painted on the main board, with the solver's verdict on it.

mod dialog;
mod drawing;
mod panel;
mod storing;
#[cfg(test)]
mod tests;
mod verdict;

use bevy::{ecs::system::SystemParam, prelude::*};

use self::verdict::Verdict;
use crate::{
    board::Paint,
    commands::player_commands,
    content::{drafts::Origin, mods::Mods, setup::Setup},
    game::{Canvas, GameSwitch, Mode, NextGame, OldGame, Redo, SameBoard, Undo, UndoHistory},
    game_store::Practice,
    logic::{
        message::{Phrase, say},
        preset::{Preset, PresetFile},
        puzzle::{Brush, Draft, REGION_COLORS},
        rules::{Cells, Face, GameState, Reasoning, Rules},
        solver::Position,
    },
    notices::Notices,
    platform::{calendar, redraw::RedrawRequests},
};

#[derive(Event, Clone, Debug, PartialEq)]
enum OpenEditor {
    /// With the draft that was worked on last in this window, or else as `New`.
    Again,
    /// With the latest draft, in this window or stored, if that has the rules that are being played. Otherwise as
    /// `New`.
    Fitting,
    /// With an empty board under the rules that are being played.
    New,
    /// With the puzzle that is being played.
    Played,
    /// With the stored draft that has this id.
    Stored(u64),
}

#[derive(Event, Clone, Debug, PartialEq)]
struct TryPuzzle;

/// Choosing the brush for regions again takes the next colour.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
enum Tool {
    Mine,
    Open,
    Silent,
    Hole,
    Region,
}

player_commands!(ReplacesGame: OpenEditor, TryPuzzle);
player_commands!(InTurn: Tool);

/// It stays while the player is elsewhere, so that they can come back.
#[derive(Resource)]
struct Editor {
    draft: UndoHistory<Draft>,
    /// Among the stored drafts.
    id: u64,
    tool: Tool,
    region: usize,
    /// Whether the stroke under way gives what its brush paints, or takes it away.
    stroke_adds: bool,
    /// The hardest step that the buttons for clues may count on.
    limit: Reasoning,
    /// The share of mines to scatter on a board that has none.
    density: f32,
    /// What each cell would say if it were open.
    labels: Vec<Option<String>>,
    /// Whether each cell is open as the puzzle begins, if only through a flood.
    is_open: Vec<bool>,
    verdict: Verdict,
    stored: storing::Stored,
}

pub fn plugin(app: &mut App) {
    app.add_plugins((dialog::plugin, drawing::plugin, panel::plugin, storing::plugin, verdict::plugin))
        .add_observer(open)
        .add_observer(paint)
        .add_observer(choose_tool)
        .add_observer(try_puzzle)
        .add_observer(|_: On<Undo>, editing: If<Editing>| editing.0.go_back(true))
        .add_observer(|_: On<Redo>, editing: If<Editing>| editing.0.go_back(false))
        .add_observer(|_: On<SameBoard>, mode: Res<State<Mode>>, mut commands: Commands| {
            if *mode == Mode::Trial {
                commands.trigger(TryPuzzle);
            }
        });
}

impl Editor {
    fn brush(&self) -> Brush {
        match self.tool {
            Tool::Mine => Brush::Mine,
            Tool::Open => Brush::Open,
            Tool::Silent => Brush::Silent,
            Tool::Hole => Brush::Hole,
            Tool::Region => Brush::Region(self.region),
        }
    }

    /// The draft as a preset that can be played.
    fn preset(&self) -> Result<Preset, Phrase> {
        let mut file = self.draft.puzzle_file();
        if file.name.trim().is_empty() {
            file.name = say!("editor-usual-name").into();
        }
        Preset::parse(file.file_text().as_bytes(), "").map_err(|it| say!("editor-unplayable", cause = it.cause))
    }

    /// Puts the draft on the board, and has it judged anew.
    fn show(&mut self, canvas: &mut Canvas) {
        let Ok(canvas_rules) = self.draft.canvas_rules() else { return };
        let (rules, marks) = (self.draft.rules(), &self.draft.layout.marks);
        let dealt = rules.as_ref().ok().map(|rules| GameState::dealt(rules, &self.draft.layout.deal()));
        let label = |cell| {
            let (game, cells) = dealt.as_ref()?;
            game.rules().variant.text_of(game.face_when_open(cell, cells.get(cell).count))
        };
        self.labels = (0..marks.len() as u32).map(label).collect();
        let is_open = |cell| dealt.as_ref().is_some_and(|(_, cells)| !cells.get(cell).covered);
        self.is_open = (0..marks.len() as u32).map(is_open).collect();
        let faces = marks.iter().zip(&self.labels).map(|(mark, label)| match label {
            _ if !mark.is_open() => Face::Covered,
            Some(text) => canvas_rules.variant.face_with(text).unwrap_or(Face::Blank),
            None => Face::Blank,
        });
        let mut position = Position::showing(&canvas_rules, faces.collect());
        position.totals = dealt.as_ref().map_or(Vec::new(), |(game, _)| game.totals().into());
        self.verdict.renew(rules);
        canvas.show(position, Mode::Editor, say!("editor"));
    }
}

/// The editor, for a system that changes its draft.
#[derive(SystemParam)]
struct Editing<'w, 's> {
    editor: ResMut<'w, Editor>,
    canvas: Canvas<'w, 's>,
    notices: ResMut<'w, Notices>,
    redraw: ResMut<'w, RedrawRequests>,
}

impl Editing<'_, '_> {
    /// With `begins_step` it is undone apart from the last change. One that leaves no board to paint on is refused.
    fn change(&mut self, begins_step: bool, change: impl FnOnce(&mut Draft)) {
        let mut draft = Draft::clone(&self.editor.draft);
        change(&mut draft);
        if begins_step {
            self.editor.draft.end_step();
        }
        match draft.canvas_rules() {
            _ if *self.canvas.mode != Mode::Editor => {}
            Err(fault) => self.notices.tell(say!("editor-refused", cause = fault.cause)),
            Ok(_) if self.editor.draft.set(draft) => self.show(),
            Ok(_) => {}
        }
    }

    fn go_back(mut self, is_back: bool) {
        if *self.canvas.mode == Mode::Editor && self.editor.draft.go_back(is_back) {
            self.show();
        }
    }

    fn show(&mut self) {
        self.editor.show(&mut self.canvas);
        self.redraw.next_frame();
    }
}

fn open(
    open: On<OpenEditor>,
    mut editor: Option<ResMut<Editor>>,
    mut canvas: Canvas,
    mut drafts: storing::DraftStore,
    mods: Res<Mods>,
    mut commands: Commands,
) {
    let (rules, options) = (canvas.game.board.rules().clone(), canvas.game.info.options.clone());
    let blank = Draft::of(&Rules { puzzle: None, ..rules.clone() }, String::new());
    let is_in_editor = canvas.mode.is_of_editor();
    let wanted = match (&*open, &editor) {
        (OpenEditor::Fitting, Some(editor)) if is_in_editor || editor.draft.is_like(&blank) => OpenEditor::Again,
        (OpenEditor::Fitting, _) => drafts.latest_like(&blank).map_or(OpenEditor::New, OpenEditor::Stored),
        (other, _) => other.clone(),
    };
    let (id, draft) = match (&wanted, &mut editor) {
        (OpenEditor::Again, Some(editor)) => return editor.show(&mut canvas),
        (&OpenEditor::Stored(id), Some(editor)) if editor.id == id => return editor.show(&mut canvas),
        (&OpenEditor::Stored(id), _) => (Some(id), drafts.read(id)),
        (OpenEditor::Played, _) => {
            // The editor shows its mines.
            canvas.game.make_practice(Practice::Hint);
            let file = options.as_ref().and_then(|it| it.preset_file(&mods).ok()).unwrap_or_default();
            // Only a file that is just as the editor writes it has this checksum.
            let origin = options.and_then(|it| it.preset).map(|id| Origin::new(&id, &file.file_text()));
            let mut draft = Draft::of(&rules, canvas.game.info.setup.title());
            draft.file = PresetFile { author: file.author, description: file.description, ..draft.file };
            (None, Some((draft, origin)))
        }
        _ => (None, Some((blank, None))),
    };
    let checked =
        draft.ok_or(say!("file-damaged")).and_then(|it| it.0.canvas_rules().map(|_| it).map_err(|it| it.cause));
    let (draft, origin) = match checked {
        Ok(found) => found,
        Err(cause) => return drafts.notices.tell(say!("editor-cannot-open", cause = cause)),
    };
    if let Some(old) = &mut editor {
        drafts.store(old);
    }
    let mut new = Editor {
        stored: storing::Stored::new(&draft, id.is_some(), origin),
        draft: UndoHistory::new(draft),
        id: id.unwrap_or(calendar::now_ms() as u64),
        tool: Tool::Mine,
        region: 0,
        stroke_adds: true,
        limit: editor.map_or(Reasoning::Counting, |old| old.limit),
        density: Some(rules.mines as f32 / rules.grid().cell_count() as f32).filter(|&it| it > 0.0).unwrap_or(0.2),
        labels: Vec::new(),
        is_open: Vec::new(),
        verdict: Verdict::default(),
    };
    new.show(&mut canvas);
    commands.insert_resource(new);
}

fn paint(paint: On<Paint>, editing: If<Editing>) {
    let (mut editing, Paint { cell, begins, is_secondary }) = (editing.0, *paint);
    let brush = editing.editor.brush();
    if *editing.canvas.mode != Mode::Editor || cell as usize >= editing.editor.draft.layout.marks.len() {
        return;
    }
    if begins {
        editing.editor.stroke_adds = !editing.editor.draft.has(cell, brush);
    }
    let adds = editing.editor.stroke_adds;
    editing.change(begins, |draft| if is_secondary { draft.erase(cell) } else { draft.paint(cell, brush, adds) });
}

fn choose_tool(tool: On<Tool>, mut editor: If<ResMut<Editor>>) {
    if std::mem::replace(&mut editor.tool, *tool) == Tool::Region && *tool == Tool::Region {
        editor.region = (editor.region + 1) % REGION_COLORS.len();
    }
}

fn try_puzzle(_: On<TryPuzzle>, editor: If<Res<Editor>>, mut switch: ResMut<GameSwitch>, mut notices: ResMut<Notices>) {
    match editor.preset() {
        Ok(Preset { file, rules, .. }) => {
            let mut next = NextGame { mode: Mode::Trial, ..NextGame::new(Setup::nameless(rules), OldGame::Save) };
            next.info.title = Some(say!("editor-trying", name = file.name));
            switch.start(next);
        }
        Err(cause) => notices.tell(cause),
    }
}
