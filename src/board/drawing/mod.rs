//! Draws each board as a list of quads, which a pool of sprites shows. Features add quads of their own through
//! [`BoardPainter`].

mod animation;
mod cells;
mod ground;
mod overview;
mod sprites;
mod variants;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    cells::{BoardCells, CellReader},
    component::{Board, CellSync},
    picking::Pointing,
    screen::Screen,
    viewport::Viewport,
};
use crate::{
    content::mods::{Colors, Rgb},
    frame_order::{DrawSet, FrameSet},
    logic::rules::{Cell, CellShape, Face, Grid},
    theme::{ActiveTheme, Background, Painter, Tile, use_builtin_theme},
};

pub(crate) use self::{
    animation::Animation,
    overview::Overview,
    sprites::{Depth, Quad},
};

/// What is being drawn of a board in this frame.
#[derive(Component, Default)]
pub(crate) struct Drawing {
    /// False where the last frame's sprites are still right.
    is_due: bool,
    quads: Vec<Quad>,
    sprites: Vec<Entity>,
}

/// One board, to be drawn on.
pub(crate) struct Scene<'a, 'w, 's> {
    pub board: &'a Board,
    pub cells: BoardCells<'a, 'w, 's>,
    pub viewport: &'a Viewport,
    pub painter: &'a mut Painter<'w>,
    quads: &'a mut Vec<Quad>,
}

impl<'a> Scene<'a, '_, '_> {
    pub fn grid(&self) -> &'a Grid {
        self.board.grid()
    }

    pub fn colors(&self) -> &Colors {
        &self.painter.theme.colors
    }

    pub fn face(&self, cell: Cell) -> Face {
        self.board.shown_face(&self.cells, cell)
    }

    pub fn visible_cells(&self) -> impl Iterator<Item = Cell> + use<'a> {
        self.viewport.visible_cells(self.grid())
    }

    /// Puts a tile on a cell, and gives its quad to be tinted or moved.
    pub fn put(&mut self, cell: Cell, tile: Tile, depth: Depth) -> &mut Quad {
        let shape = self.viewport.plane(self.grid()).shape(cell);
        self.put_at(self.viewport.cell_rect(self.grid(), cell), shape, tile, depth)
    }

    /// The tile that shows a face under this board's rules.
    #[inline]
    pub fn tile_of(&self, face: Face) -> Tile {
        Tile::of(face, self.board.rules())
    }

    /// Puts a tile that belongs to no cell, and is square whatever the cells are.
    pub fn put_label(&mut self, rect: Rect, tile: Tile, depth: Depth) -> &mut Quad {
        self.put_at(rect, CellShape::Square, tile, depth)
    }

    fn put_at(&mut self, rect: Rect, shape: CellShape, tile: Tile, depth: Depth) -> &mut Quad {
        let image = self.painter.tile(tile, shape, rect.size().as_uvec2(), self.viewport.cell as u32);
        self.quads.push_mut(Quad { image, rect, tint: Color::WHITE, depth })
    }

    /// Puts an arrow whose tip is at this point of the plane.
    pub fn put_pointer(&mut self, at: Vec2, ink: Rgb) {
        let side = (self.viewport.cell * 1.2).clamp(32.0 * self.viewport.scale(), 56.0 * self.viewport.scale()).round();
        let min = (self.viewport.place(at, Vec2::ZERO).min - side / 2.0).round();
        self.put_label(Rect { min, max: min + side }, Tile::Pointer(ink), Depth::Label);
    }

    /// Covers the board's whole area with the theme's background, where it has one.
    pub fn put_background(&mut self) {
        if let Some(Background { image, size, tint }) = self.painter.background() {
            let area = self.viewport.area();
            let rect = Rect::from_center_size(area.center(), size * (area.size() / size).max_element());
            self.quads.push(Quad { image, rect, tint, depth: Depth::Background });
        }
    }

    pub fn erase(&mut self, depth: Depth) {
        self.quads.retain(|quad| quad.depth != depth);
    }

    pub fn put_plain(&mut self, rect: Rect, tint: Color, depth: Depth) {
        self.quads.push(Quad { image: default(), rect, tint, depth });
    }
}

#[derive(SystemParam)]
pub(crate) struct BoardPainter<'w, 's> {
    boards: Query<'w, 's, (&'static Board, &'static Viewport, &'static mut Drawing)>,
    cells: CellReader<'w, 's>,
    painter: Painter<'w>,
}

impl<'w, 's> BoardPainter<'w, 's> {
    /// `None` where the board is not being drawn in this frame, or is too far away to show anything on its cells.
    pub fn overlay(&mut self, board: Entity) -> Option<Scene<'_, 'w, 's>> {
        self.scene(board).filter(|scene| scene.viewport.shows_sprites())
    }

    /// `None` where the board is not being drawn in this frame.
    pub fn scene(&mut self, entity: Entity) -> Option<Scene<'_, 'w, 's>> {
        let (board, viewport, drawing) = self.boards.get_mut(entity).ok().filter(|(.., drawing)| drawing.is_due)?;
        Some(Scene {
            board,
            cells: self.cells.of(entity),
            viewport,
            painter: &mut self.painter,
            quads: &mut drawing.into_inner().quads,
        })
    }
}

pub fn plugin(app: &mut App) {
    let has_images = resource_exists::<Assets<Image>>;
    app.add_plugins((animation::plugin, overview::plugin))
        .add_observer(sprites::despawn_sprites)
        .add_systems(PreUpdate, use_builtin_theme.run_if(any_with_component::<Board>).in_set(FrameSet::Fit))
        .add_systems(Update, redraw_changed_boards.after(animation::advance).in_set(DrawSet::Invalidate))
        .add_systems(
            Update,
            (
                (overview::paint_overview, cells::draw_cells).chain().in_set(DrawSet::Cells),
                variants::draw_variants.in_set(DrawSet::Variants),
                cells::draw_cursor.in_set(DrawSet::Pointer),
                sprites::show_quads.in_set(DrawSet::Show),
            )
                .run_if(has_images),
        );
}

/// For a feature to run when what it draws on the boards has changed.
pub(crate) fn redraw_boards(mut drawings: Query<&mut Drawing>) {
    for mut drawing in &mut drawings {
        drawing.is_due = true;
    }
}

fn redraw_changed_boards(
    mut boards: Query<(Ref<Board>, Ref<Viewport>, Ref<Pointing>, Ref<Animation>, &mut Drawing)>,
    theme: Res<ActiveTheme>,
    screen: Res<Screen>,
) {
    for (board, viewport, pointing, animation, mut drawing) in &mut boards {
        let has_changed =
            board.is_changed() || viewport.is_changed() || pointing.is_changed() || animation.is_changed();
        // A board that was inserted after this frame's turns has no cells yet, and keeps its old sprites.
        drawing.is_due = board.cell_sync == CellSync::UpToDate
            && (drawing.is_due || has_changed || theme.is_changed() || screen.is_changed());
    }
}
