//! The focus in a dialog, and the keys that move it. These keys are fixed, so that no binding can lock a player out.

use bevy::{
    ecs::system::SystemParam,
    input::keyboard::Key,
    input_focus::{
        FocusCause, InputFocus, InputFocusVisible,
        tab_navigation::{NavAction, TabNavigation, TabNavigationError},
    },
    prelude::*,
    text::TextEdit,
    ui::widget::TextScroll,
};

use super::{pointer::ControlPressed, second_press::LastPress, shortcuts::pressed_key};
use crate::{
    board::{InputQueue, Modifiers, Screen},
    commands::Submit,
    frame_order::{InputSchedule, InputSet},
    platform::{clock::Now, messages::PlatformRequest},
    ui::{
        dialog::{CloseDialog, Dialog, DialogTrail, GoBack, ShowDialog},
        targets::{AfterLayout, DialogScroll, Target, Targets, find_targets},
        text_field::FieldEditor,
    },
};

/// How far an arrow scrolls where there is no control to move to, in logical pixels.
const SCROLL_STEP: f32 = 80.0;

/// A finger has tapped a text field.
#[derive(Event)]
pub struct FieldTapped(pub Entity);

#[derive(SystemParam)]
pub struct FocusMover<'w, 's> {
    focus: ResMut<'w, InputFocus>,
    scroll: DialogScroll<'w, 's>,
    editor: FieldEditor<'w, 's>,
}

impl FocusMover<'_, '_> {
    /// What is typed next replaces a field's text.
    fn move_to(&mut self, target: &Target) {
        self.focus.set(target.entity, FocusCause::Navigated);
        self.scroll.bring_into_view(target.rect);
        self.editor.edit(target.entity, TextEdit::SelectAll);
    }
}

pub fn plugin(app: &mut App) {
    app.add_observer(focus_pressed_control)
        .add_observer(ask_for_text)
        .add_systems(InputSchedule, press_dialog_key.run_if(not(in_state(Dialog::Closed))).in_set(InputSet::Interface))
        .add_systems(
            PostUpdate,
            focus_opened_dialog.after(find_targets).run_if(state_changed::<Dialog>).in_set(AfterLayout),
        );
}

/// Going back leads to the control that led away. Otherwise the dialog's own choice, or its first control, is focused.
pub fn focus_opened_dialog(
    dialog: Res<State<Dialog>>,
    trail: Res<DialogTrail>,
    targets: Res<Targets>,
    mut mover: FocusMover,
) {
    let led_away = trail.left.and_then(|left| targets.find(ShowDialog(left)));
    let chosen = targets.reachable().find(|(_, control)| control.is_first_focus).map(|(target, _)| target);
    match (led_away.or(chosen), targets.first_in_scroll_area().or(targets.find(CloseDialog))) {
        _ if *dialog == Dialog::Closed => mover.focus.clear(),
        (Some(target), _) => mover.move_to(target),
        (None, Some(first)) => mover.focus.set(first.entity, FocusCause::Navigated),
        (None, None) => {}
    }
}

/// A click selects all of a number, and a double click a word. Otherwise it puts the caret, and a drag selects from
/// there.
fn focus_pressed_control(
    press: On<ControlPressed>,
    dialog: Res<State<Dialog>>,
    boxes: Query<(&ComputedNode, &UiGlobalTransform, &TextScroll)>,
    last: Res<LastPress>,
    now: Res<Now>,
    mut visible: ResMut<InputFocusVisible>,
    mut mover: FocusMover,
    mut drag_selects: Local<bool>,
) {
    let ControlPressed { control, at, is_drag } = *press;
    if !is_drag {
        visible.0 = false;
        if *dialog != Dialog::Closed {
            mover.focus.set(control, FocusCause::Pressed);
        }
    }
    let (Ok((node, transform, scroll)), Some(field)) = (boxes.get(control), mover.editor.field(control)) else {
        return;
    };
    let point = at - transform.translation - node.content_box().min + scroll.0;
    let edit = match is_drag {
        true if *drag_selects => TextEdit::ExtendSelectionToPoint(point),
        true => return,
        false if field.is_number => TextEdit::SelectAll,
        false if last.is_double_click(control, now.get()) => TextEdit::SelectWordAtPoint(point),
        false => TextEdit::MoveToPoint(point),
    };
    *drag_selects = is_drag || matches!(edit, TextEdit::MoveToPoint(_));
    mover.editor.edit(control, edit);
}

/// A phone shows its keyboard only for the page's own prompt, whose answer replaces the text.
fn ask_for_text(tap: On<FieldTapped>, mut editor: FieldEditor, mut requests: MessageWriter<PlatformRequest>) {
    if let Some(field) = editor.field(tap.0) {
        requests.write(PlatformRequest::AskForText(field.label.to_string()));
        editor.edit(tap.0, TextEdit::SelectAll);
    }
}

pub fn press_dialog_key(
    mut input: ResMut<InputQueue>,
    modifiers: Res<Modifiers>,
    targets: Res<Targets>,
    tabs: TabNavigation,
    screen: Res<Screen>,
    now: Res<Now>,
    mut last: ResMut<LastPress>,
    mut visible: ResMut<InputFocusVisible>,
    mut mover: FocusMover,
    mut commands: Commands,
) {
    let Some(key) = pressed_key(&input, &modifiers) else { return };
    let focused = mover.focus.get().and_then(|entity| targets.get(entity));
    let in_turn = |action| match tabs.navigate(&mover.focus, action) {
        // The second is for a focused control that has gone, as the line of a removed mod does.
        Ok(entity) | Err(TabNavigationError::NoTabGroupForCurrentFocus { new_focus: entity, .. }) => {
            targets.get(entity)
        }
        Err(_) => None,
    };
    let next = match (&key.logical_key, direction_of(&key.logical_key), focused) {
        (Key::Tab, ..) => in_turn(if modifiers.holds(Key::Shift) { NavAction::Previous } else { NavAction::Next }),
        (_, Some(_), None) => in_turn(NavAction::First),
        (_, Some(direction), Some(from)) => {
            let nearest = nearest_towards(&targets, from.rect, direction);
            if nearest.is_none() {
                mover.scroll.scroll(direction.y * SCROLL_STEP * screen.scale);
            }
            nearest
        }
        (Key::Escape | Key::Enter, ..) if key.repeat => None,
        (Key::Escape, ..) => {
            commands.trigger(Submit::new(GoBack));
            None
        }
        (Key::Enter | Key::Space, ..) => {
            if let Some(intent) = focused.and_then(Target::intent) {
                commands.trigger(Submit(intent));
            }
            last.note_key(key.logical_key.clone(), now.get());
            None
        }
        _ => return,
    };
    if let Some(next) = next {
        mover.move_to(next);
    }
    visible.0 = true;
    input.consume();
}

fn direction_of(key: &Key) -> Option<Vec2> {
    match key {
        Key::ArrowLeft => Some(Vec2::NEG_X),
        Key::ArrowRight => Some(Vec2::X),
        Key::ArrowUp => Some(Vec2::NEG_Y),
        Key::ArrowDown => Some(Vec2::Y),
        _ => None,
    }
}

/// Left and right stay on their line. Up and down go to the nearest line, wherever its control is.
fn nearest_towards(targets: &Targets, from: Rect, direction: Vec2) -> Option<&Target> {
    let cost = |rect: Rect| {
        let (gap, offset) = ((rect.min - from.max).max(from.min - rect.max), rect.center() - from.center());
        let (ahead, aside) = (gap.dot(direction.abs()), gap.dot(direction.abs().yx()));
        let fits = offset.dot(direction) > 0.0 && ahead >= -1.0 && (direction.x == 0.0 || aside < 0.0);
        fits.then(|| ahead * 100.0 + offset.perp_dot(direction).abs())
    };
    let costs = targets.reachable().filter_map(|(target, _)| Some((cost(target.rect)?, target)));
    costs.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, target)| target)
}
