//! The mouse and fingers on the interface: pressing controls, dragging sliders and scrolling dialogs.

use bevy::{ecs::system::SystemParam, input::touch::TouchPhase, prelude::*, window::WindowEvent};

use super::{focus::FieldTapped, second_press::LastPress};
use crate::{
    board::{Fingers, InputQueue, MouseState, PointerPosition, Screen, TAP_SLOP, TouchMode, wheel_distance},
    commands::{Intent, Submit},
    frame_order::{FrameSet, InputSchedule, InputSet},
    game::MainBoard,
    platform::clock::Now,
    ui::{
        dialog::Dialog,
        targets::{DialogScroll, Target, Targets},
        text_field::TextField,
    },
};

#[derive(Resource, Default)]
pub struct UiPointer {
    pub hovered: Option<Entity>,
    /// The control that is held down. It acts if it is released where it was pressed.
    pub pressed: Option<Entity>,
    /// A key has been pressed since the pointer last moved.
    pub is_resting: bool,
    /// The left button went down on the interface, so the board sees nothing of the mouse until it is up.
    has_mouse: bool,
    /// The fingers that came down on the interface, each with its id and where it last counted.
    fingers: Vec<(u64, Vec2)>,
    is_scrolling: bool,
}

/// A slider is being dragged, and the pointer is this share of the way across it and down it.
#[derive(Event)]
pub struct SliderMoved {
    pub intent: Intent,
    pub share: Vec2,
}

/// What a press, a drag and a release do to a control, for the mouse and a finger alike.
#[derive(SystemParam)]
struct ControlPresser<'w, 's> {
    pointer: ResMut<'w, UiPointer>,
    targets: Res<'w, Targets>,
    last: ResMut<'w, LastPress>,
    screen: Res<'w, Screen>,
    now: Res<'w, Now>,
    commands: Commands<'w, 's>,
}

/// The pointer has gone down on a control, or with `is_drag` has moved on from there.
#[derive(Event)]
pub struct ControlPressed {
    pub control: Entity,
    pub at: Vec2,
    pub is_drag: bool,
}

impl ControlPresser<'_, '_> {
    fn is_stray(&self, point: Vec2) -> bool {
        self.last.is_stray_press(point, &self.targets, &self.screen, self.now.get())
    }

    fn pressed(&self) -> Option<&Target> {
        self.targets.get(self.pointer.pressed?)
    }

    fn is_sliding(&self) -> bool {
        self.pressed().and_then(Target::control).is_some_and(|control| control.is_slider)
    }

    fn press(&mut self, at: Vec2) {
        self.pointer.pressed =
            self.targets.at(at).filter(|target| target.intent().is_some()).map(|target| target.entity);
        self.follow(at, false);
    }

    fn follow(&mut self, at: Vec2, is_drag: bool) {
        let Some(target) = self.pointer.pressed.and_then(|entity| self.targets.get(entity)) else { return };
        let Some(control) = target.control() else { return };
        self.commands.trigger(ControlPressed { control: target.entity, at, is_drag });
        if control.is_slider {
            self.commands.trigger(SliderMoved {
                intent: control.intent.clone(),
                share: (at - target.rect.min) / target.rect.size(),
            });
        }
    }

    /// Gives the control that acts, and its intent.
    fn release(&mut self, at: Option<Vec2>) -> Option<(Entity, Intent)> {
        let is_on_it = at.and_then(|at| self.targets.at(at)).map(|target| target.entity) == self.pointer.pressed;
        let acting = self
            .pressed()
            .filter(|_| is_on_it || self.is_sliding())
            .and_then(|target| Some((target.entity, target.intent()?)));
        self.pointer.pressed = None;
        if let (Some((control, _)), Some(at)) = (&acting, at) {
            self.last.note_pointer(*control, at, self.now.get());
        }
        acting
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<UiPointer>()
        .add_systems(InputSchedule, note_resting.in_set(InputSet::Track))
        .add_systems(InputSchedule, (use_mouse, turn_wheel, use_finger).chain().in_set(InputSet::Interface))
        .add_systems(PreUpdate, find_hovered.in_set(FrameSet::Respond));
}

fn note_resting(input: Res<InputQueue>, mut pointer: ResMut<UiPointer>) {
    match input.event() {
        Some(WindowEvent::KeyboardInput(_)) => pointer.is_resting = true,
        Some(WindowEvent::CursorMoved(_)) => pointer.is_resting = false,
        _ => {}
    }
}

fn use_mouse(
    mut input: ResMut<InputQueue>,
    position: Res<PointerPosition>,
    board: Single<&MouseState, With<MainBoard>>,
    fields: Query<(), With<TextField>>,
    mut presser: ControlPresser,
) {
    let (is_left, is_down) = match (input.event(), position.0) {
        (Some(WindowEvent::MouseButtonInput(click)), _) => {
            (click.button == MouseButton::Left, click.state.is_pressed())
        }
        (Some(WindowEvent::CursorMoved(_)), Some(at)) => return presser.follow(at, true),
        (Some(WindowEvent::WindowFocused(focus)), _) if !focus.focused => return *presser.pointer = default(),
        _ => return,
    };
    match position.0 {
        at if presser.pointer.has_mouse => {
            if is_left && !is_down {
                presser.pointer.has_mouse = false;
                if let Some((_, intent)) = presser.release(at).filter(|(control, _)| !fields.contains(*control)) {
                    presser.commands.trigger(Submit(intent));
                }
            }
        }
        // A button that joins another on the board belongs to the board, wherever the pointer has strayed.
        _ if !is_down || !board.is_idle() => return,
        Some(at) if presser.is_stray(at) => {}
        Some(at) if presser.targets.at(at).is_some() => {
            if is_left {
                presser.pointer.has_mouse = true;
                presser.press(at);
            }
        }
        _ => return,
    }
    input.consume();
}

fn turn_wheel(
    mut input: ResMut<InputQueue>,
    dialog: Res<State<Dialog>>,
    screen: Res<Screen>,
    mut scroll: DialogScroll,
) {
    if let Some(WindowEvent::MouseWheel(wheel)) = input.event().filter(|_| *dialog != Dialog::Closed) {
        scroll.scroll(-wheel_distance(wheel, &screen).y);
        input.consume();
    }
}

fn use_finger(
    mut input: ResMut<InputQueue>,
    board: Single<&Fingers, With<MainBoard>>,
    fields: Query<(), With<TextField>>,
    mut mode: ResMut<TouchMode>,
    mut scroll: DialogScroll,
    mut presser: ControlPresser,
) {
    let Some(&WindowEvent::TouchInput(TouchInput { phase, id, position, .. })) = input.event() else { return };
    mode.has_touch_screen = true;
    let at = position * presser.screen.pixel_ratio;
    let known = presser.pointer.fingers.iter().position(|&(finger, _)| finger == id);
    if let (TouchPhase::Started | TouchPhase::Ended | TouchPhase::Canceled, Some(index)) = (phase, known) {
        let (_, from) = presser.pointer.fingers.remove(index);
        match presser.release(Some(from).filter(|_| phase == TouchPhase::Ended)) {
            Some((field, _)) if fields.contains(field) => presser.commands.trigger(FieldTapped(field)),
            Some((_, intent)) => presser.commands.trigger(Submit(intent)),
            None => {}
        }
    }
    match (phase, known) {
        (TouchPhase::Started, _) => {
            let (is_alone, is_stray) = (presser.pointer.fingers.is_empty(), presser.is_stray(at));
            if !board.is_idle() || (is_alone && !is_stray && presser.targets.at(at).is_none()) {
                return;
            }
            presser.pointer.fingers.push((id, at));
            presser.pointer.is_scrolling = false;
            presser.pointer.pressed = None;
            if is_alone && !is_stray {
                presser.press(at);
            }
        }
        (TouchPhase::Moved, Some(0)) if presser.is_sliding() => presser.follow(at, true),
        (TouchPhase::Moved, Some(0)) => {
            let from = presser.pointer.fingers[0].1;
            presser.pointer.is_scrolling |= from.distance(at) > TAP_SLOP * presser.screen.scale;
            if presser.pointer.is_scrolling {
                presser.pointer.pressed = None;
                presser.pointer.fingers[0].1 = at;
                scroll.scroll(from.y - at.y);
            }
        }
        (_, Some(_)) => {}
        (_, None) => return,
    }
    input.consume();
}

fn find_hovered(
    position: Res<PointerPosition>,
    board: Single<&MouseState, With<MainBoard>>,
    targets: Res<Targets>,
    mut pointer: ResMut<UiPointer>,
) {
    pointer.hovered = position.0.filter(|_| board.is_idle()).and_then(|at| targets.at(at)).map(|target| target.entity);
}
