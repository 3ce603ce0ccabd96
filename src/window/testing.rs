//! The whole game with no window and no renderer, driven by the events that a window would send.

use std::ops::{Deref, DerefMut};

use bevy::{
    audio::AudioPlugin,
    input::{
        ButtonState,
        keyboard::{Key, KeyboardInput, NativeKeyCode},
        mouse::MouseButtonInput,
        touch::TouchPhase,
    },
    prelude::*,
    render::{RenderPlugin, settings::WgpuSettings},
    window::WindowEvent,
    winit::WinitPlugin,
};

use crate::{
    content::setup::Options,
    play::{Launch, Now, Round, testing::Headless},
    screens::{Intent, Targets},
    view::Viewport,
};

pub struct Player {
    game: Headless,
    pub window: Entity,
}

impl Deref for Player {
    type Target = Headless;

    fn deref(&self) -> &Headless {
        &self.game
    }
}

impl DerefMut for Player {
    fn deref_mut(&mut self) -> &mut Headless {
        &mut self.game
    }
}

pub fn without_renderer(app: &mut App, launch: Launch) {
    let no_renderer =
        RenderPlugin { render_creation: WgpuSettings { backends: None, ..default() }.into(), ..default() };
    let engine = super::engine::plugins(app, default()).set(no_renderer).disable::<WinitPlugin>();
    app.add_plugins(engine.disable::<AudioPlugin>())
        .init_asset::<AudioSource>()
        .init_asset_loader::<bevy::audio::AudioLoader>();
    super::add_game(app, launch);
}

impl Player {
    pub fn new(options: Options) -> Self {
        Self::with(options, without_renderer)
    }

    pub fn with(options: Options, build: fn(&mut App, Launch)) -> Self {
        let mut game = Headless::with(options, build);
        let world = game.app.world_mut();
        let window = world.query_filtered::<Entity, With<Window>>().single(world).unwrap();
        let mut player = Self { game, window };
        player.settle();
        player
    }

    /// Queues an event for the next frame.
    pub fn send(&mut self, event: impl Into<WindowEvent>) -> &mut Self {
        self.app.world_mut().write_message(event.into());
        self
    }

    pub fn frame(&mut self) -> &mut Self {
        // All that was asked before this frame is answered by now, however slow the threads are.
        self.is_woken();
        self.app.update();
        self
    }

    /// Runs frames for as long as the game asks for the next at once, with time standing still.
    pub fn settle(&mut self) -> &mut Self {
        for _ in 0..40 {
            let due = self.frame().app.world_mut().resource_mut::<crate::play::Pace>().take_due();
            if due != Some(default()) && !self.is_woken() {
                break;
            }
        }
        self
    }

    /// Moves the clock on, with no frame.
    pub fn pass(&mut self, ms: u64) -> &mut Self {
        let later = self.get::<Now>().get() + std::time::Duration::from_millis(ms);
        self.app.insert_resource(Now::Fixed(later));
        self
    }

    pub fn resize(&mut self, width: u32, height: u32) -> &mut Self {
        let window = self.window;
        self.app.world_mut().get_mut::<Window>(window).unwrap().resolution.set_physical_resolution(width, height);
        self.app.world_mut().write_message(bevy::window::WindowResized {
            window,
            width: width as f32,
            height: height as f32,
        });
        self.frame().settle()
    }

    pub fn centre_of(&self, x: u32, y: u32) -> Vec2 {
        let grid = self.get::<Round>().rules().grid();
        self.get::<Viewport>().cell_rect(grid, grid.cell(x, y).unwrap()).center()
    }

    pub fn move_to(&mut self, position: Vec2) -> &mut Self {
        let window = self.window;
        self.send(CursorMoved { window, position, delta: None })
    }

    /// Over a cell, capitals press and small letters release: `L`eft, `M`iddle, `R`ight, `B`ack.
    pub fn mouse(&mut self, x: u32, y: u32, events: &str) -> &mut Self {
        let position = self.centre_of(x, y);
        self.move_to(position).buttons(events)
    }

    pub fn buttons(&mut self, events: &str) -> &mut Self {
        for event in events.chars() {
            let button = match event.to_ascii_lowercase() {
                'l' => MouseButton::Left,
                'm' => MouseButton::Middle,
                'r' => MouseButton::Right,
                _ => MouseButton::Back,
            };
            let (state, window) =
                (if event.is_uppercase() { ButtonState::Pressed } else { ButtonState::Released }, self.window);
            self.send(MouseButtonInput { button, state, window });
        }
        self
    }

    pub fn touch(&mut self, id: u64, phase: TouchPhase, position: Vec2) -> &mut Self {
        let window = self.window;
        self.send(TouchInput { phase, position, window, force: None, id })
    }

    pub fn tap(&mut self, position: Vec2) -> &mut Self {
        self.touch(0, TouchPhase::Started, position).touch(0, TouchPhase::Ended, position)
    }

    pub fn place_of(&self, wanted: &Intent) -> Option<Rect> {
        self.get::<Targets>().place_of(wanted)
    }

    /// As if a control had asked for it.
    pub fn obey(&mut self, intent: Intent) -> &mut Self {
        self.app.world_mut().resource_mut::<crate::screens::Intents>().push(intent);
        self.frame().frame().catch_up();
        self
    }

    pub fn click_on(&mut self, intent: Intent) -> &mut Self {
        let place = self.place_of(&intent).unwrap_or_else(|| panic!("nothing offers {intent:?}"));
        // It is meant, however soon it follows the last.
        self.app.insert_resource(crate::input::LastControl::default());
        self.move_to(place.center()).buttons("Ll").settle()
    }

    /// Presses the keys that `names` lists, with spaces between them.
    pub fn keys(&mut self, names: &str) -> &mut Self {
        for name in names.split(' ') {
            let logical_key = match name {
                "Left" => Key::ArrowLeft,
                "Right" => Key::ArrowRight,
                "Up" => Key::ArrowUp,
                "Down" => Key::ArrowDown,
                "Space" => Key::Space,
                "Enter" => Key::Enter,
                "Esc" => Key::Escape,
                "Tab" => Key::Tab,
                "Backspace" => Key::Backspace,
                "F1" => Key::F1,
                "F2" => Key::F2,
                "F3" => Key::F3,
                text => Key::Character(text.into()),
            };
            let (key_code, window) = (KeyCode::Unidentified(NativeKeyCode::Unidentified), self.window);
            for state in [ButtonState::Pressed, ButtonState::Released] {
                let (logical_key, text) = (logical_key.clone(), Some(name.into()));
                self.send(KeyboardInput { key_code, logical_key, state, text, repeat: false, window });
            }
        }
        self
    }

    /// Every piece of text on the screen.
    pub fn words(&mut self) -> String {
        let world = self.app.world_mut();
        world.query::<&Text>().iter(world).map(|text| format!("{}\n", text.0)).collect()
    }
}
