//! Updates the sprites from the cells' components.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    Hand, Screen, Viewport,
    motion::Motion,
    overview::Overview,
    sprites::{Depth, Quad, SpritePool},
};
use crate::{
    content::mods::Style,
    logic::rules::{Action, Cell, Face, Grid, Pressure, Status, Tiling},
    play::{Coach, EcsCells, Pace, Profile, Round, Viewer},
    skin::{Painter, Tile, color},
};

/// Wide enough to show around a finger, in logical pixels.
const HALO: f32 = 96.0;

/// The board as the player may see it.
#[derive(SystemParam)]
pub struct Sight<'w, 's> {
    pub round: Res<'w, Round>,
    pub cells: EcsCells<'w, 's>,
}

impl Sight<'_, '_> {
    pub fn face(&self, cell: Cell) -> Face {
        if self.round.paused { Face::Covered } else { self.round.game.face(&self.cells, cell) }
    }

    /// The cells that are held down.
    pub fn sunken(&self, hand: &Hand) -> Vec<Cell> {
        let Some((cell, pressure)) = hand.pressing.filter(|_| self.round.takes_moves()) else { return Vec::new() };
        let around = self.round.rules().topology.around(cell).filter(|_| pressure == Pressure::Neighbours);
        if self.round.game.walker().is_some() {
            return self.round.game.targets(&self.cells, Action::Open(cell));
        }
        around.chain([cell]).filter(|&cell| matches!(self.face(cell), Face::Covered | Face::Question)).collect()
    }
}

pub(super) struct Scene<'a, 'w> {
    pub grid: &'a Grid,
    pub viewport: &'a Viewport,
    pub painter: &'a mut Painter<'w>,
    pub quads: Vec<Quad>,
}

impl Scene<'_, '_> {
    pub fn put(&mut self, cell: Cell, tile: Tile, depth: Depth) -> &mut Quad {
        let rect = self.viewport.cell_rect(self.grid, cell);
        let image = self.painter.tile(tile, self.grid.tiling, rect.size().as_uvec2());
        self.quads.push_mut(Quad { image, rect, tint: Color::WHITE, depth })
    }

    fn put_plain(&mut self, rect: Rect, tint: Color, depth: Depth) {
        self.quads.push(Quad { image: default(), rect, tint, depth });
    }

    /// What lies under the tiles, and in the bevelled style the frame around them.
    fn ground(&mut self) {
        let (plane, theme) = (self.viewport.plane(self.grid), self.painter.skin.theme.clone());
        let is_framed = theme.style == Style::Bevel
            && self.grid.tiling == Tiling::Square
            && self.grid.holes.is_empty()
            && !self.grid.wrap;
        for layer in 0..self.grid.layers {
            let rect = self.viewport.place(plane.layer_corner(layer).into(), plane.layer_size().into());
            self.put_plain(rect, color(theme.colors.board), Depth::Ground);
            if is_framed {
                let outer = rect.inflate((self.viewport.cell / 10.0).round().clamp(1.0, 5.0));
                let (shadow, light) = (color(theme.colors.shadow), color(theme.colors.light));
                let sides = [
                    (outer.min, Vec2::new(outer.max.x, rect.min.y), shadow),
                    (Vec2::new(outer.min.x, rect.min.y), Vec2::new(rect.min.x, outer.max.y), shadow),
                    (Vec2::new(rect.max.x, rect.min.y), outer.max, light),
                    (Vec2::new(rect.min.x, rect.max.y), outer.max, light),
                ];
                sides.into_iter().for_each(|(min, max, tint)| self.put_plain(Rect { min, max }, tint, Depth::Ground));
            }
        }
    }

    fn cell(&mut self, cell: Cell, face: Face, status: Status, motion: &Motion) {
        let plane = self.viewport.plane(self.grid);
        let ending = motion.ending(|from| {
            Vec2::from(plane.centre(from)).distance(plane.centre(cell).into()) / Vec2::from(plane.size()).length()
        });
        if face == Face::Flag
            && let Some(progress) = motion.dropping(cell)
        {
            self.put(cell, Tile::Face(Face::Covered), Depth::Tile);
            let flag = self.put(cell, Tile::LooseFlag, Depth::Cover);
            let lift = Vec2::Y * flag.rect.height() * 0.22 * (1.0 - progress).powi(2);
            flag.rect = Rect { min: flag.rect.min - lift, max: flag.rect.max - lift };
            return;
        }
        let is_waiting_to_go_off = face == Face::Mine && ending == Some(0.0);
        self.put(cell, Tile::Face(if is_waiting_to_go_off { Face::Covered } else { face }), Depth::Tile);
        if let Some(progress) = motion.uncovering(cell) {
            let cover = self.put(cell, Tile::Face(Face::Covered), Depth::Cover);
            cover.rect = Rect::from_center_size(cover.rect.center(), cover.rect.size() * (1.0 - 0.5 * progress));
            cover.tint.set_alpha(1.0 - progress);
        }
        let colors = &self.painter.skin.theme.colors;
        let flare = match (ending.filter(|&progress| progress > 0.0), status) {
            (Some(progress), Status::Won) => {
                color(colors.accent).with_alpha(0.35 * (progress * std::f32::consts::PI).sin())
            }
            (Some(progress), _) if face == Face::Mine => color(colors.exploded).with_alpha(0.85 * (1.0 - progress)),
            _ => return,
        };
        self.put(cell, Tile::Wash, Depth::Highlight).tint = flare;
    }
}

pub fn draw_board(
    sight: Sight,
    (viewport, hand, motion, overview): (Res<Viewport>, Res<Hand>, Res<Motion>, Res<Overview>),
    (screen, coach, viewer): (Res<Screen>, Res<Coach>, Option<Res<Viewer>>),
    profile: Res<Profile>,
    mut painter: Painter,
    mut pool: SpritePool,
    mut pace: ResMut<Pace>,
) {
    if motion.is_active() {
        pace.next_frame();
    }
    let round = &sight.round;
    if !(round.is_changed()
        || viewport.is_changed()
        || hand.is_changed()
        || coach.is_changed()
        || profile.is_changed()
        || motion.is_changed()
        || painter.skin.is_changed())
    {
        return;
    }
    let (grid, status, accent) = (round.rules().grid(), round.game.status(), color(painter.skin.theme.colors.accent));
    let mut scene = Scene { grid, viewport: &viewport, painter: &mut painter, quads: Vec::new() };
    scene.ground();
    if let Some(image) = overview.image.clone() {
        let rect = viewport.place(Vec2::ZERO, viewport.plane(grid).size().into());
        scene.quads.push(Quad { image, rect, tint: Color::WHITE, depth: Depth::Tile });
        for cell in hand.cursor.into_iter().chain(round.game.walker()).chain(round.marked_start(&sight.cells)) {
            scene.put_plain(viewport.cell_rect(grid, cell).inflate(2.0), accent, Depth::Cursor);
        }
    } else {
        let (sunken, start) = (sight.sunken(&hand), round.marked_start(&sight.cells));
        for cell in viewport.visible_cells(grid) {
            match sight.face(cell) {
                _ if sunken.contains(&cell) => _ = scene.put(cell, Tile::Face(Face::Open(0)), Depth::Tile),
                Face::Covered if start == Some(cell) => _ = scene.put(cell, Tile::Start, Depth::Tile),
                face => scene.cell(cell, face, status, &motion),
            }
        }
        scene.assists(&sight, &profile.settings.assists);
        scene.variant(&sight, &hand);
        let odds = coach.odds.as_ref().or(coach.lit().and_then(|page| page.odds.as_ref()));
        odds.into_iter().filter(|_| !round.paused).for_each(|odds| scene.odds(&sight, odds));
        // The pointer would lie on the very figure that matters.
        viewer.iter().filter(|_| odds.is_none()).for_each(|viewer| scene.trail(viewer));
        coach.lit().into_iter().filter(|_| !round.paused).for_each(|page| scene.page(&sight, page));
        if let Some(cursor) = hand.cursor {
            scene.put(cursor, Tile::Ring, Depth::Cursor).tint = accent;
        }
    }
    if round.paused {
        // Or it would pass for a new game.
        let veil = color(scene.painter.skin.theme.colors.background).with_alpha(0.65);
        scene.put_plain(viewport.window(), veil, Depth::Highlight);
    }
    if let Some(finger) = hand.holding {
        let size = Vec2::splat(HALO * screen.scale).round();
        let (image, rect) = (scene.painter.halo(size.x as u32), Rect::from_center_size(finger.round(), size));
        scene.quads.push(Quad { image, rect, tint: accent, depth: Depth::Cursor });
    }
    pool.show(scene.quads);
}
