//! The keyboard in a sheet. These keys are fixed, so that no binding can lock a player out.

use bevy::{
    input::keyboard::{Key, KeyboardInput},
    prelude::*,
};

use super::{Desk, second_press::Press};
use crate::screens::{Field, Intent, Sheet};

/// How far an arrow scrolls where there is no control to move to, in logical pixels.
const SCROLL_STEP: f32 = 80.0;

impl Desk<'_, '_> {
    /// Gives a sheet that has just opened a control to begin from.
    pub(super) fn settle_focus(&mut self) {
        if self.sheets.current().is_none() || self.attention.focused.is_some() {
            return;
        }
        let (usual, first) = match self.sheets.current() {
            Some(Sheet::Custom) => (Some(Intent::Edit(Field::Width)), None),
            Some(Sheet::Presets) => (Some(Intent::choose(&self.round.setup.id)), self.targets.first_in_sheet()),
            _ => (None, self.targets.first_in_sheet()),
        };
        let usual = usual.and_then(|intent| Some((self.targets.place_of(&intent)?, intent)));
        self.attention.focused = first.cloned().or(Some(Intent::Close));
        if let Some((rect, intent)) = usual {
            self.attention.focused = Some(intent);
            self.targets.scroll_into_view(&mut self.attention, rect);
        }
    }

    /// Whether the sheet had a use for the key.
    pub(super) fn key_in_sheet(&mut self, input: &KeyboardInput) -> bool {
        let field = match self.attention.focused {
            Some(Intent::Edit(field)) => Some(field),
            _ => None,
        };
        match (&input.logical_key, field) {
            (Key::Tab, _) => self.focus_in_turn(if self.keyboard.holds_shift() { -1 } else { 1 }),
            (Key::ArrowLeft, _) => self.focus_towards(Vec2::NEG_X),
            (Key::ArrowRight, _) => self.focus_towards(Vec2::X),
            (Key::ArrowUp, _) => self.focus_towards(Vec2::NEG_Y),
            (Key::ArrowDown, _) => self.focus_towards(Vec2::Y),
            (Key::Escape | Key::Enter, _) if input.repeat => {}
            (Key::Escape, _) => self.intend(Intent::Back),
            (Key::Enter, Some(Field::Name)) => self.intend(Intent::KeepCustom),
            (Key::Enter, Some(_)) => self.intend(Intent::PlayCustom),
            (Key::Backspace | Key::Delete, Some(field)) => self.form.erase(field),
            (Key::Character(_) | Key::Space, Some(field)) => {
                self.form.type_text(field, input.text.as_deref().unwrap_or_default())
            }
            (Key::Enter | Key::Space, None) => {
                let focused = self.attention.focused.clone();
                let is_reachable =
                    |focused: &Intent| self.targets.reachable().iter().any(|(intent, _)| *intent == focused);
                self.intents.extend(focused.filter(is_reachable));
                self.last_control.set(Press::Key(input.logical_key.clone()), self.now.get());
            }
            _ => return false,
        }
        self.attention.focus_shows = true;
        true
    }

    fn focus_in_turn(&mut self, step: isize) {
        let mut reachable = self.targets.reachable();
        // Tab goes from field to field; the arrows reach the buttons beside them.
        reachable.retain(|(intent, _)| !matches!(intent, Intent::Step(..)));
        let at = reachable.iter().position(|(intent, _)| Some(*intent) == self.attention.focused.as_ref());
        let next = at.map_or(0, |at| (at as isize + step).rem_euclid(reachable.len() as isize) as usize);
        self.focus(reachable.get(next).map(|&(intent, rect)| (intent.clone(), rect)));
    }

    fn focus_towards(&mut self, direction: Vec2) {
        let reachable = self.targets.reachable();
        let Some(&(_, from)) = reachable.iter().find(|(intent, _)| Some(*intent) == self.attention.focused.as_ref())
        else {
            return self.focus_in_turn(1);
        };
        let cost = |rect: Rect| {
            let gap = (rect.min - from.max).max(from.min - rect.max);
            let offset = rect.center() - from.center();
            let (ahead, aside) = (gap.dot(direction.abs()), gap.dot(direction.abs().yx()));
            // Left and right stay on their line; up and down go to the nearest line, wherever its control is.
            let fits = offset.dot(direction) > 0.0 && ahead >= -1.0 && (direction.x == 0.0 || aside < 0.0);
            fits.then(|| ahead * 100.0 + offset.perp_dot(direction).abs())
        };
        let costs = reachable.iter().filter_map(|&(intent, rect)| Some((cost(rect)?, intent, rect)));
        let nearest = costs.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, intent, rect)| (intent.clone(), rect));
        if nearest.is_none() {
            self.targets.scroll(&mut self.attention, direction.y * SCROLL_STEP * self.screen.scale);
        }
        self.focus(nearest);
    }

    fn focus(&mut self, control: Option<(Intent, Rect)>) {
        if let Some((intent, rect)) = control {
            self.attention.focused = Some(intent);
            self.targets.scroll_into_view(&mut self.attention, rect);
            self.form.select_all();
        }
    }
}
