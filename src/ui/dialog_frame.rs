//! What every dialog has: the veil, the panel, its head, and the part that scrolls.

use bevy::prelude::*;

use super::{
    dialog::{CloseDialog, GoBack},
    element::{Element, Role},
    entities::Layers,
    widgets::{GAP, LARGE, LARGE_GAP, SMALL_GAP, Weight, Widgets},
};
use crate::{
    content::mods::Rgb,
    frame_order::UiSet,
    logic::message::say,
    notices::Notices,
    platform::blending::blends_in_srgb,
    theme::{Icon, ui_color},
};

impl Widgets<'_> {
    fn dialog_limits(&self) -> Vec2 {
        self.screen.logical() - 2.0 * if self.screen.is_narrow() { GAP } else { LARGE_GAP }
    }

    /// The width that the body gets in a dialog that asks for `width`.
    pub fn dialog_room(&self, width: f32) -> f32 {
        width.min(self.dialog_limits().x) - if self.is_bevelled() { 28.0 } else { 24.0 }
    }

    /// The width of each of so many columns of that body.
    pub fn column_width(&self, dialog_width: f32, columns: usize) -> f32 {
        ((self.dialog_room(dialog_width) + GAP) / columns as f32 - GAP).floor()
    }

    /// A panel over the dimmed game, whose body scrolls.
    pub fn dialog(&self, title: impl Into<String>, width: f32, body: Element) -> Element {
        self.dialog_with_head(self.bold(title, LARGE, self.colors().text).unbroken(), width, body)
    }

    /// As [`dialog`](Self::dialog), but at the top of the window, so that its controls stay under the pointer when
    /// they change its height.
    pub fn dialog_at_top(&self, title: impl Into<String>, width: f32, body: Element) -> Element {
        let top = px((self.screen.logical().y - self.dialog_limits().y) / 2.0);
        self.dialog(title, width, body).styled(|node| (node.align_items, node.padding.top) = (AlignItems::Start, top))
    }

    /// `head` must not wrap, or the dialog would be measured as if it did so at every letter.
    pub fn dialog_with_head(&self, head: Element, width: f32, body: Element) -> Element {
        let can_go_back = self.trail.can_go_back();
        let back = can_go_back.then(|| self.icon_button(Icon::Back, say!("back"), GoBack, Weight::Quiet));
        let title = head.growing().styled(|node| node.margin.left = px(if can_go_back { 0.0 } else { GAP }));
        let close = self.icon_button(Icon::Close, say!("close"), CloseDialog, Weight::Quiet);
        let header = Element::row(SMALL_GAP).with(back).with(title).with(close).padded(12.0, GAP);

        let body = body.styled(|node| {
            (node.flex_shrink, node.padding) = (0.0, UiRect::new(px(12), px(12), px(SMALL_GAP), px(12)))
        });
        // Its height is measured at its own width only if that is given outright.
        let body = body.styled(|node| node.width = px(self.dialog_room(width) + 24.0));
        let scroller = Element::column(0.0).acting_as(Role::Scroller).with(body);
        let scroller = scroller.styled(|node| (node.overflow, node.min_height) = (Overflow::scroll_y(), px(0)));

        let room = self.dialog_limits();
        let panel = Element::column(0.0).acting_as(Role::Panel).with(header).with(scroller);
        let panel = panel.styled(|node| (node.width, node.max_height) = (px(width.min(room.x)), px(room.y)));
        let scrim = Element::row(0.0).acting_as(Role::Scrim).pinned([px(0); 4]).justified(JustifyContent::Center);
        let veil = ui_color(self.colors().accent.mix(Rgb::BLACK, if self.theme.is_dark() { 0.95 } else { 0.3 }));
        Element { fill: Some(veil.with_alpha(if blends_in_srgb() { 0.7 } else { 0.86 })), ..scrim }.with(self.surface(
            panel,
            self.colors().panel,
            LARGE_GAP,
            true,
        ))
    }
}

pub fn plugin(app: &mut App) {
    app.add_systems(Update, show_new_notice.in_set(UiSet::Compose));
}

/// A notice that comes while a dialog is open is shown under its head, since the veil would hide it. `before` is how
/// many had been told until then.
fn show_new_notice(ui: Widgets, notices: Res<Notices>, mut layers: ResMut<Layers>, mut before: Local<usize>) {
    let Some(panel) = layers.dialog.as_mut().and_then(|scrim| scrim.children.first_mut()) else {
        *before = notices.told();
        return;
    };
    if let Some(notice) = notices.last().filter(|_| notices.told() > *before) {
        let message = ui.card_message(Icon::Info, ui.colors().accent, notice).padded(20.0, GAP);
        // Its height is measured at its own width only if that is given outright.
        let width = if let Val::Px(width) = panel.node.width {
            px(width - if ui.is_bevelled() { 4.0 } else { 0.0 })
        } else {
            auto()
        };
        let message = message.filled(ui.colors().background);
        panel.children.insert(1, message.styled(|node| (node.flex_shrink, node.width) = (0.0, width)));
    }
}
