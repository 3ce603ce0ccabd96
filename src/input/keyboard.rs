//! The keyboard on the board: the cursor, and the keys as the player has bound them.

use bevy::{
    input::keyboard::{Key, KeyboardInput},
    prelude::*,
    window::WindowEvent,
};

use super::Desk;
use crate::{
    content::settings::KeyAction,
    logic::rules::{Action, Cell, Gesture, LogEvent, Signal, Spot},
    play::{Help, Phase, Purpose, Request, Study, Transport},
    screens::{Ask, Change, Intent, Sheet},
};

#[derive(Resource, Default)]
pub struct Keyboard {
    pub cursor: Option<Cell>,
    /// The mouse was used last.
    cursor_hidden: bool,
    modifiers: Vec<(KeyCode, Key)>,
}

impl Keyboard {
    pub fn shown_cursor(&self) -> Option<Cell> {
        self.cursor.filter(|_| !self.cursor_hidden)
    }

    pub fn hide_cursor(&mut self) {
        self.cursor_hidden = true;
    }

    /// Ctrl, or a Mac's Command.
    pub fn holds_command(&self) -> bool {
        self.holds(&Key::Control) || self.holds(&Key::Super)
    }

    pub fn holds_shift(&self) -> bool {
        self.holds(&Key::Shift)
    }

    pub fn release_modifiers(&mut self) {
        self.modifiers.clear();
    }

    fn holds(&self, modifier: &Key) -> bool {
        self.modifiers.iter().any(|(_, held)| held == modifier)
    }
}

/// The name under which a key is bound. A letter of another alphabet goes by its place instead.
fn key_name(input: &KeyboardInput) -> String {
    match &input.logical_key {
        Key::Character(text) if text == "=" => "+".into(),
        Key::Character(text) if text.is_ascii() => text.to_uppercase(),
        Key::Character(_) | Key::Dead(_) | Key::Unidentified(_) => {
            format!("{:?}", input.key_code).trim_start_matches("Key").trim_start_matches("Digit").into()
        }
        named => format!("{named:?}"),
    }
}

/// The keys that mean something else while a replay shows.
fn in_replay(control: KeyAction) -> Option<Request> {
    Some(Request::Transport(match control {
        KeyAction::Open | KeyAction::Pause => Transport::PlayOrPause,
        KeyAction::Left => Transport::Step(-1),
        KeyAction::Right => Transport::Step(1),
        KeyAction::Up => Transport::Speed(1),
        KeyAction::Down => Transport::Speed(-1),
        KeyAction::Accept => Transport::TakeOver,
        KeyAction::Decline => return Some(Request::Leave),
        _ => return None,
    }))
}

impl Desk<'_, '_> {
    /// Whether the event means different things as the game stands, and so must wait for earlier moves.
    pub(super) fn depends_on_game(&self, event: &WindowEvent) -> bool {
        let WindowEvent::KeyboardInput(input) = event else { return false };
        let control = self.profile.settings.control(&key_name(input));
        let is_about_state = matches!(control, Some(KeyAction::Pause | KeyAction::Accept | KeyAction::Decline));
        // A walker's arrows start from wherever the last one led.
        input.state.is_pressed() && (is_about_state || self.round.game.walker().is_some())
    }

    pub(super) fn press_key(&mut self, input: &KeyboardInput) {
        self.keyboard.modifiers.retain(|(code, _)| *code != input.key_code);
        if !input.state.is_pressed() {
            return;
        }
        if matches!(input.logical_key, Key::Control | Key::Super | Key::Alt | Key::AltGraph | Key::Shift) {
            return self.keyboard.modifiers.push((input.key_code, input.logical_key.clone()));
        }
        // Shortcuts belong to the desktop and the browser. Windows reports AltGr as Ctrl too.
        if (self.keyboard.holds_command() || self.keyboard.holds(&Key::Alt)) && !self.keyboard.holds(&Key::AltGraph) {
            return;
        }
        let name = key_name(input);
        if let Some(control) = self.sheets.rebinding {
            let keeps_old_key = input.logical_key == Key::Escape;
            let key = if keeps_old_key { self.profile.settings.key(control).into() } else { name };
            return if !input.repeat {
                self.intend(Intent::Change(Change::Bind(control, key)))
            };
        }
        let control = self.profile.settings.control(&name);
        if self.is_stray_key(&input.logical_key) && matches!(control, Some(KeyAction::Open | KeyAction::Flag)) {
            return;
        }
        let in_sheet = self.sheets.current().is_some();
        if in_sheet && self.key_in_sheet(input) {
            return;
        }
        match control {
            Some(control @ (KeyAction::NewGame | KeyAction::SameBoard | KeyAction::Mute)) => {
                self.obey_key(control, input.repeat)
            }
            Some(control) if !in_sheet => self.obey_key(control, input.repeat),
            _ => {}
        }
    }

    fn obey_key(&mut self, control: KeyAction, is_repeat: bool) {
        let phase = self.round.phase();
        let intent = match control {
            KeyAction::Accept if !is_repeat && !self.profile.notices.is_empty() && phase != Phase::Asking => {
                Intent::DismissNotice
            }
            _ if self.round.purpose == Purpose::Replay
                && let Some(request) = in_replay(control) =>
            {
                if is_repeat && !matches!(control, KeyAction::Left | KeyAction::Right) {
                    return;
                }
                Intent::Play(request)
            }
            // A held arrow would run a walker into the first mine.
            KeyAction::Left | KeyAction::Right | KeyAction::Up | KeyAction::Down if is_repeat && self.arrows_walk() => {
                return;
            }
            KeyAction::Left => return self.move_cursor([-1, 0]),
            KeyAction::Right => return self.move_cursor([1, 0]),
            KeyAction::Up => return self.move_cursor([0, -1]),
            KeyAction::Down => return self.move_cursor([0, 1]),
            KeyAction::ZoomIn => Intent::Zoom(1),
            KeyAction::ZoomOut => Intent::Zoom(-1),
            _ if is_repeat => return,
            KeyAction::Open => return self.move_at_cursor(Gesture::Open),
            KeyAction::Flag => return self.move_at_cursor(Gesture::Flag),
            KeyAction::NewGame => Intent::Play(Request::NewGame),
            KeyAction::SameBoard => Intent::Play(Request::SameBoard),
            KeyAction::Pause => Intent::Play(Request::Pause(phase != Phase::Paused)),
            KeyAction::Hint => Intent::help(Help::Hint),
            KeyAction::Odds => Intent::help(Help::ToggleOdds),
            KeyAction::Undo => Intent::Play(Request::Undo),
            KeyAction::Presets => Intent::Show(Sheet::Presets),
            KeyAction::Lessons => Intent::Show(Sheet::Lessons),
            KeyAction::Help => Intent::Show(Sheet::Controls),
            KeyAction::Around => return self.ask(Ask::Around),
            KeyAction::Status => return self.ask(Ask::Status),
            KeyAction::Records => Intent::Show(Sheet::Records),
            KeyAction::Details if self.round.has_statistics() => Intent::Show(Sheet::Details),
            KeyAction::Details => return,
            KeyAction::ZoomToFit => Intent::ZoomToFit,
            KeyAction::Mute => Intent::Change(Change::Mute),
            KeyAction::Accept if self.coach.page().is_some() && phase != Phase::Paused => Intent::help(Help::Hint),
            KeyAction::Accept if self.round.purpose == Purpose::Lesson => Intent::Play(Request::Study(Study::GoOn)),
            KeyAction::Accept => match phase {
                Phase::Asking => Intent::Play(Request::Act(Action::GoOn)),
                Phase::Paused => Intent::Play(Request::Pause(false)),
                Phase::Lost if self.round.date().is_some() => Intent::Play(Request::SameBoard),
                Phase::Won | Phase::Lost => Intent::Play(Request::NewGame),
                Phase::Ready | Phase::Playing => return,
            },
            KeyAction::Decline if phase == Phase::Asking => Intent::Play(Request::Act(Action::GiveUp)),
            KeyAction::Decline if self.round.search.is_some() => Intent::Play(Request::CancelDeal),
            KeyAction::Decline if self.coach.is_watching() => Intent::help(Help::ToggleWatching),
            KeyAction::Decline if self.coach.page().is_some() => Intent::help(Help::CloseHint),
            KeyAction::Decline if self.round.purpose == Purpose::Lesson => Intent::Play(Request::Leave),
            KeyAction::Decline => Intent::Show(Sheet::Menu),
        };
        self.attention.focus_shows = true;
        self.intend(intent);
    }

    fn ask(&mut self, question: Ask) {
        self.questions.write(question);
    }

    /// With Shift they aim the cursor instead, for a diagonal step or a flag.
    fn arrows_walk(&self) -> bool {
        self.round.game.walker().is_some() && !self.keyboard.holds_shift()
    }

    /// Without a walker to start from, the first press only shows the cursor.
    fn move_cursor(&mut self, step: [i32; 2]) {
        let (grid, walker) = (self.round.rules().grid(), self.round.game.walker());
        let walks = self.arrows_walk() && step != [0, 0];
        let step = self.viewport.turn(IVec2::from(step).as_vec2()).as_ivec2().into();
        let cursor = match self.keyboard.shown_cursor().filter(|_| !walks).or(walker) {
            Some(cell) => self.viewport.plane(grid).next_cell(cell, step).or(Some(cell)),
            None => self.keyboard.cursor.or_else(|| grid.cells().next()),
        };
        let is_stopped = cursor == self.keyboard.shown_cursor();
        self.questions.write(if walks {
            Ask::Outcome
        } else if is_stopped {
            Ask::Edge
        } else {
            Ask::Cell
        });
        (self.keyboard.cursor, self.keyboard.cursor_hidden) = (cursor, walks);
        if let Some(cell) = cursor.filter(|_| walks) {
            self.requests.push_back(Request::Act(Action::Open(cell)));
        }
        if let Some(rect) = cursor.map(|cell| self.viewport.cell_rect(grid, cell)) {
            self.viewport.reveal(rect);
        }
    }

    fn move_at_cursor(&mut self, gesture: Gesture) {
        self.ask(Ask::Outcome);
        if let Some(at) = self.keyboard.shown_cursor().map(Spot::centre) {
            self.requests.push_back(Request::Note(LogEvent::Pointer { at: Some(at), signal: Signal::Direct(gesture) }));
        }
        match self.keyboard.shown_cursor() {
            Some(cell) if gesture == Gesture::Open => self.open_or_chord(cell),
            Some(cell) => self.make_move(gesture, cell),
            None => self.move_cursor([0, 0]),
        }
    }
}
