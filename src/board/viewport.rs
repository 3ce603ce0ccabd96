//! Where the board lies in the window: fitting, zooming, panning, and the cell at a point.

use bevy::prelude::*;

use super::{cells::BoardReset, component::Board, screen::Screen, totals};
use crate::{
    frame_order::{FrameSet, Turn, TurnSet},
    logic::rules::{Cell, Grid, Plane, Rules},
};

/// A board whose cells are at least this wide is never turned.
const FINGER: f32 = 32.0;
const SMALLEST_IN_LINE: f32 = 22.0;
const LARGEST_CELL: f32 = 128.0;
/// Below this many pixels a cell, or with more cells than this in view, a cell is one texel.
const SMALLEST_SPRITE: f32 = 7.0;
const MOST_SPRITES: f32 = 24_000.0;

/// The part of the primary window that a board is fitted into, and takes its clicks from. By default that is all of it.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct BoardArea {
    share: Rect,
    /// Kept free at the left and the top, and at the right and the bottom, in logical pixels.
    pub(crate) margins: [Vec2; 2],
    /// The width that cells have wherever they fit, in the units of the window. `None` makes them fill the area.
    pub(crate) cell_size: Option<f32>,
}

impl BoardArea {
    /// `share` runs from (0, 0) at the window's top left to (1, 1) at its bottom right.
    pub fn new(share: Rect) -> Self {
        Self { share, margins: [Vec2::splat(16.0); 2], cell_size: None }
    }
}

impl Default for BoardArea {
    fn default() -> Self {
        Self::new(Rect::new(0.0, 0.0, 1.0, 1.0))
    }
}

/// A board's area in physical pixels.
#[derive(Clone, Copy, Default, PartialEq)]
struct Room {
    whole: Rect,
    within_margins: Rect,
    screen: Screen,
    cell_size: Option<f32>,
}

impl Room {
    fn new(area: BoardArea, screen: Screen) -> Self {
        let whole = Rect { min: area.share.min * screen.size, max: area.share.max * screen.size };
        let cell_size = area.cell_size.map(|size| (size * screen.pixel_ratio).round());
        let (min, max) = (whole.min + area.margins[0] * screen.scale, whole.max - area.margins[1] * screen.scale);
        Self { whole, within_margins: Rect { min, max: max.max(min + 1.0) }, screen, cell_size }
    }
}

/// Where a board's cells are on the screen, in physical pixels.
#[derive(Component, Clone, Copy, Default, PartialEq)]
pub(crate) struct Viewport {
    /// The top left corner of the board.
    pub origin: Vec2,
    /// A cell's width: a whole number, unless the board is too large for one pixel a cell.
    pub cell: f32,
    /// Rows run down the screen, so that a wide board fills an upright phone.
    pub turned: bool,
    room: Room,
    /// The board's size on screen, in cells.
    extent: Vec2,
    /// How much of `extent` lies around the board, on each side.
    border: f32,
    layers_across: u32,
    fitted_cell: f32,
    /// The cell's width before rounding, so that many small zooms add up.
    exact_cell: f32,
    /// The zoom is the game's doing and not the player's.
    is_zoomed_for_play: bool,
}

impl Viewport {
    fn fitted(rules: &Rules, room: Room) -> Self {
        let grid = rules.grid();
        let (screen, size, border) = (room.screen, room.within_margins.size(), totals::border(rules));
        let extent = |across| Vec2::from(Plane::new(grid, across).size()) + 2.0 * border;
        let comfortable = room.cell_size.unwrap_or((64.0 * screen.scale).max(size.min_element() / 10.0));
        let fit = |across| (size / extent(across)).min_element().min(comfortable);
        // Floors stand in one row or one column, so that each is beside the next, unless that makes cells too small.
        let largest = |choices: Vec<u32>| choices.into_iter().max_by(|&a, &b| fit(a).total_cmp(&fit(b))).unwrap_or(1);
        let in_line = Some(largest(vec![1, grid.layers])).filter(|&it| fit(it) >= SMALLEST_IN_LINE * screen.scale);
        // Of equals the narrowest, which has the fullest rows.
        let layers_across = in_line.unwrap_or_else(|| largest((1..=grid.layers).rev().collect()));
        let (upright, extent) = (fit(layers_across), extent(layers_across));
        let sideways = (size / extent.yx()).min_element();
        let can_turn = rules.can_turn() && screen.is_narrow() && extent.element_product() <= MOST_SPRITES;
        let turned = can_turn
            && room.cell_size.is_none()
            && upright < FINGER * screen.scale
            && sideways >= (1.2 * upright).max(SMALLEST_SPRITE);
        let (cell, extent) = if turned { (sideways, extent.yx()) } else { (upright, extent) };
        let cell = whole_pixels(cell.min(comfortable));
        let mut fitted = Self {
            origin: Vec2::ZERO,
            cell,
            turned,
            room,
            extent,
            border,
            layers_across,
            fitted_cell: cell,
            exact_cell: cell,
            is_zoomed_for_play: false,
        };
        fitted.pan(Vec2::ZERO);
        fitted
    }

    pub fn plane<'a>(&self, grid: &'a Grid) -> Plane<'a> {
        Plane::new(grid, self.layers_across)
    }

    /// All of the board's area, with its margins.
    pub fn area(&self) -> Rect {
        self.room.whole
    }

    /// The top left corner of the part of its area that no panel covers.
    pub fn corner_in_view(&self) -> Vec2 {
        self.room.within_margins.min
    }

    /// Where the board's lower edge is.
    pub fn bottom(&self) -> f32 {
        self.origin.y + (self.extent.y - self.border) * self.cell
    }

    /// The size of the board with its border, in cells.
    pub fn extent(&self) -> Vec2 {
        self.extent
    }

    /// Physical pixels to a logical one.
    pub fn scale(&self) -> f32 {
        self.room.screen.scale
    }

    /// How far the ground reaches beyond the cells, in whole pixels.
    pub fn rim(&self) -> f32 {
        let most = if self.room.screen.is_narrow() { 4.0 } else { 8.0 };
        (self.cell * 0.14).clamp(2.0 * self.scale(), most * self.scale()).round()
    }

    /// The part of the plane that no panel covers.
    pub fn part_in_view(&self) -> Rect {
        let Rect { min, max } = self.room.within_margins;
        Rect::from_corners(self.board_point(min), self.board_point(max))
    }

    /// Whether its cells are as wide as the player has asked.
    pub fn has_chosen_size(&self) -> bool {
        self.room.cell_size == Some(self.cell)
    }

    pub fn is_zoomed(&self) -> bool {
        self.cell > self.fitted_cell
    }

    pub fn can_zoom_in(&self) -> bool {
        self.cell < self.largest_cell()
    }

    pub fn shows_sprites(&self) -> bool {
        let in_view = self.extent.min(self.area().size() / self.cell).element_product();
        self.cell >= SMALLEST_SPRITE && in_view <= MOST_SPRITES
    }

    /// From the window's pixels to cell widths.
    pub fn board_point(&self, point: Vec2) -> Vec2 {
        self.turn((point - self.origin) / self.cell)
    }

    /// Between the board's axes and the screen's, either way.
    pub fn turn(&self, pair: Vec2) -> Vec2 {
        if self.turned { pair.yx() } else { pair }
    }

    pub fn cell_at(&self, grid: &Grid, point: Vec2) -> Option<Cell> {
        self.plane(grid).cell_at(self.board_point(point).into())
    }

    /// The box on screen of a box on the board.
    pub fn place(&self, corner: Vec2, size: Vec2) -> Rect {
        let min = (self.origin + self.turn(corner) * self.cell).round();
        Rect { min, max: min + (self.turn(size) * self.cell).ceil() }
    }

    pub fn cell_rect(&self, grid: &Grid, cell: Cell) -> Rect {
        let plane = self.plane(grid);
        self.place(plane.corner(cell).into(), plane.cell_size(cell).into())
    }

    /// The square in which a cell's number is drawn.
    pub fn inner_rect(&self, grid: &Grid, cell: Cell) -> Rect {
        match grid.patch() {
            Some(_) => self.place(Vec2::from(self.plane(grid).centre(cell)) - 0.5, Vec2::ONE),
            None => self.cell_rect(grid, cell),
        }
    }

    pub fn visible_cells<'a>(&self, grid: &'a Grid) -> impl Iterator<Item = Cell> + use<'a> {
        self.plane(grid)
            .cells_within(self.board_point(self.area().min).into(), self.board_point(self.area().max).into())
    }

    /// A board that fits stays centred, and one that does not cannot be pushed past its edge.
    pub fn pan(&mut self, by: Vec2) {
        let area = self.room.within_margins;
        let (spare, corner) = (area.size() - self.extent * self.cell, area.min + self.border * self.cell);
        let (mut least, mut most) = (spare.min(spare / 2.0), (spare / 2.0).max(Vec2::ZERO));
        if self.is_zoomed_for_play {
            // It may lie past its edge already, and should not jump back.
            (least, most) = (least.min(self.origin - corner), most.max(self.origin - corner));
        }
        let within = (self.origin + by - corner).clamp(least, most);
        self.origin = (corner + within).round();
    }

    /// Keeps the board's point under `pivot` where it is. The pivot is by default the middle.
    pub fn zoom(&mut self, factor: f32, pivot: Option<Vec2>) {
        self.scale_about(factor, pivot.unwrap_or(self.room.within_margins.center()));
        self.is_zoomed_for_play = false;
        self.pan(Vec2::ZERO);
    }

    /// Zooms until a finger can hit a cell. `cell` stays just where it is, even if that leaves a side of the window bare.
    pub fn zoom_for_play(&mut self, grid: &Grid, cell: Cell) {
        let centre = self.origin + self.turn(self.plane(grid).centre(cell).into()) * self.cell;
        self.scale_about(self.cell_for_a_finger() / self.exact_cell, centre);
        (self.origin, self.is_zoomed_for_play) = (self.origin.round(), true);
    }

    fn scale_about(&mut self, factor: f32, pivot: Vec2) {
        let anchor = (pivot - self.origin) / self.cell;
        self.exact_cell = (self.exact_cell * factor).clamp(self.fitted_cell, self.largest_cell());
        self.cell = whole_pixels(self.exact_cell);
        self.origin = pivot - anchor * self.cell;
    }

    /// Pans just enough to bring `rect` into view.
    pub fn reveal(&mut self, rect: Rect) {
        let area = self.room.within_margins;
        self.pan((area.min - rect.min).max(Vec2::ZERO) + (area.max - rect.max).min(Vec2::ZERO));
    }

    /// Zooms until numbers can be read, and pans until `cell` and those around it show.
    pub fn close_in_on(&mut self, grid: &Grid, cell: Cell) {
        if !self.shows_sprites() {
            self.zoom(FINGER * self.room.screen.scale / self.cell, Some(self.cell_rect(grid, cell).center()));
        }
        self.reveal(self.cell_rect(grid, cell).inflate(2.0 * self.cell));
    }

    /// As [`zoom_for_play`](Self::zoom_for_play), where no pointer rests on `cell`, so that no side need be bare.
    pub fn zoom_for_resuming(&mut self, grid: &Grid, cell: Cell) {
        self.zoom(self.cell_for_a_finger() / self.exact_cell, Some(self.cell_rect(grid, cell).center()));
        self.close_in_on(grid, cell);
        self.is_zoomed_for_play = true;
    }

    /// Brings `cells` into view, zooming out as far as a finger allows. Where not all fit, the first wins.
    pub fn show_cells(&mut self, grid: &Grid, cells: &[Cell]) {
        let room = self.room.within_margins.size();
        let bounds = |view: &Self| cells.iter().map(|&cell| view.cell_rect(grid, cell)).reduce(|a, b| a.union(b));
        let Some(all) = bounds(self) else { return };
        let wanted = (room / (all.size() / self.cell + 1.0)).min_element().max(self.cell_for_a_finger());
        if wanted < self.cell && self.is_zoomed() {
            self.zoom(wanted / self.exact_cell, None);
        }
        cells.iter().rev().for_each(|&cell| self.close_in_on(grid, cell));
        if let Some(all) = bounds(self).filter(|all| all.size().cmple(room).all()) {
            self.reveal(all.inflate(((room - all.size()).min_element() / 2.0).min(self.cell / 2.0)));
        }
    }

    /// A little over, so that it does not round down.
    fn cell_for_a_finger(&self) -> f32 {
        FINGER * self.scale() + 0.01
    }

    fn largest_cell(&self) -> f32 {
        whole_pixels(LARGEST_CELL * self.room.screen.scale).max(self.fitted_cell)
    }
}

fn whole_pixels(width: f32) -> f32 {
    if width >= 1.0 { width.floor() } else { width }
}

pub fn plugin(app: &mut App) {
    // A turn's animation needs the viewport of its own game, and the window or the area may change with no turn.
    app.add_systems(Turn, fit_new_boards.after(super::cells::follow_log).in_set(TurnSet::LayOut))
        .add_systems(PreUpdate, fit_resized_boards.in_set(FrameSet::Fit));
}

fn fit_new_boards(
    mut resets: MessageReader<BoardReset>,
    mut boards: Query<(&Board, &BoardArea, &mut Viewport)>,
    screen: Res<Screen>,
) -> Result {
    for reset in resets.read().filter(|reset| reset.is_new_game) {
        let (board, area, mut viewport) = boards.get_mut(reset.board)?;
        let kept = if viewport.is_zoomed_for_play { default() } else { *viewport };
        *viewport = refitted(kept, board.rules(), Room::new(*area, *screen));
    }
    Ok(())
}

fn fit_resized_boards(mut boards: Query<(&Board, &BoardArea, &mut Viewport)>, screen: Res<Screen>) {
    for (board, area, mut viewport) in &mut boards {
        let room = Room::new(*area, *screen);
        if viewport.room != room {
            *viewport = refitted(*viewport, board.rules(), room);
        }
    }
}

/// The player's zoom outlasts a resize, and a new game on a board of the same size.
fn refitted(old: Viewport, rules: &Rules, room: Room) -> Viewport {
    let mut new = Viewport::fitted(rules, room);
    if old.is_zoomed() && old.extent == new.extent {
        new.zoom((old.cell + 0.01) / new.cell, None);
        new.pan(old.origin - new.origin);
        new.is_zoomed_for_play = old.is_zoomed_for_play;
    }
    new
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::logic::rules::testing;

    fn room(screen: Screen) -> Room {
        Room::new(BoardArea { margins: [Vec2::new(8.0, 64.0), Vec2::new(8.0, 124.0)], ..default() }, screen)
    }

    #[test]
    fn any_board_fits_any_window_and_its_corners_can_be_hit() {
        let grids = testing::grids().into_iter().chain([Grid::square(30, 16), Grid::square(100, 3)]);
        for grid in grids {
            for (size, scale) in [([360, 640], 1.0), ([540, 960], 1.5), ([1080, 1920], 3.0), ([3840, 2160], 1.0)] {
                let screen = Screen { size: UVec2::from(size).as_vec2(), scale, ..default() };
                let viewport = Viewport::fitted(&Rules::plain(grid.clone(), 0), room(screen));
                assert_eq!((viewport.cell.fract(), viewport.origin.fract()), (0.0, Vec2::ZERO));
                for cell in grid.cells() {
                    let rect = viewport.cell_rect(&grid, cell);
                    assert_eq!(room(screen).within_margins.inflate(1.5).intersect(rect), rect);
                    assert_eq!(viewport.cell_at(&grid, viewport.inner_rect(&grid, cell).center()), Some(cell));
                }
            }
        }
    }

    #[test]
    fn expert_is_turned_on_an_upright_phone_and_nowhere_else() {
        let turned = |grid: Grid, width, height| {
            Viewport::fitted(
                &Rules::plain(grid.clone(), 0),
                room(Screen { size: Vec2::new(width, height), ..default() }),
            )
            .turned
        };
        assert!(turned(Grid::square(30, 16), 360.0, 640.0));
        assert!(!turned(Grid::square(30, 16), 640.0, 360.0) && !turned(Grid::square(8, 6), 360.0, 640.0));
    }

    #[test]
    fn zooming_keeps_the_cell_under_the_pointer_and_panning_stops_at_the_edge() {
        let (grid, screen) = (Grid::square(1000, 1000), Screen { size: Vec2::new(800.0, 900.0), ..default() });
        let (mut viewport, pivot) =
            (Viewport::fitted(&Rules::plain(grid.clone(), 0), room(screen)), Vec2::new(300.2, 400.3));
        let before = viewport.cell_at(&grid, pivot);
        viewport.zoom(40.0, Some(pivot));
        assert_eq!(viewport.cell_at(&grid, pivot), before);
        viewport.pan(Vec2::splat(1e6));
        assert_eq!(viewport.origin, room(screen).within_margins.min);
        viewport.zoom(0.0, None);
        assert!(viewport == Viewport::fitted(&Rules::plain(grid.clone(), 0), room(screen)));
    }
}
