//! A board seen from far away: one image, with one texel for each cell.

use bevy::{image::ImageSampler, prelude::*};

use super::Drawing;
use crate::{
    board::{
        cells::{BoardReset, CellReader},
        component::Board,
        turn::{Revealed, TurnEnded},
        viewport::Viewport,
    },
    content::mods::Rgb,
    frame_order::{Turn, TurnSet},
    logic::rules::{Cell, Face, Plane},
    theme::{ActiveTheme, image_of},
};

/// How many squares of its chequering lie along a board.
const SQUARES: u32 = 30;

#[derive(Component, Default)]
pub(crate) struct Overview {
    /// Present only while the board is too far away for sprites.
    pub(super) image: Option<Handle<Image>>,
    /// The cells that have changed since it was painted. `None` where any may have.
    changed: Option<Vec<Cell>>,
    is_of_paused_board: bool,
}

fn texels(plane: Plane) -> UVec2 {
    let [width, height] = plane.size();
    Vec2::new(width, height / plane.pitch()).as_uvec2().max(UVec2::ONE)
}

pub fn plugin(app: &mut App) {
    app.add_systems(Turn, note_changes.in_set(TurnSet::React));
}

fn note_changes(
    mut resets: MessageReader<BoardReset>,
    mut turns: MessageReader<TurnEnded>,
    mut reveals: MessageReader<Revealed>,
    mut boards: Query<(&Board, &mut Overview)>,
) -> Result {
    for reset in resets.read() {
        boards.get_mut(reset.board)?.1.changed = None;
    }
    for turn in turns.read() {
        let (board, mut overview) = boards.get_mut(turn.board)?;
        match (turn.action.cell(), &mut overview.changed) {
            (Some(cell), Some(changed)) if !board.is_over() => changed.push(cell),
            (_, changed) => *changed = None,
        }
    }
    for wave in reveals.read() {
        if let Some(changed) = &mut boards.get_mut(wave.board)?.1.changed {
            changed.extend(&wave.cells);
        }
    }
    Ok(())
}

pub(super) fn paint_overview(
    mut boards: Query<(Entity, &Board, &Viewport, &Drawing, &mut Overview)>,
    cells: CellReader,
    theme: Res<ActiveTheme>,
    mut images: ResMut<Assets<Image>>,
) {
    for (entity, board, viewport, _, mut overview) in boards.iter_mut().filter(|(.., drawing, _)| drawing.is_due) {
        if viewport.shows_sprites() {
            *overview = default();
            continue;
        }
        let (cells, plane) = (cells.of(entity), viewport.plane(board.grid()));
        let size = texels(plane);
        // Covered ground is chequered, so that it does not pass for one huge cell.
        let (square, darker) =
            (size.max_element().div_ceil(SQUARES) as usize, theme.colors.covered.mix(theme.colors.shadow, 0.3));
        let paint = |rgba: &mut [u8], cell: Cell| {
            let ([x, y], face) = (plane.corner(cell), board.shown_face(&cells, cell));
            let (left, top) = (x as usize, (y / plane.pitch() + 0.5) as usize);
            let is_dark_square = face == Face::Covered && (left / square + top / square) % 2 == 1;
            let Rgb([r, g, b]) = if is_dark_square { darker } else { theme.colors.dot(face) };
            // A polygon may be larger than a texel.
            let [across, down] =
                board.grid().patch().map_or([1; 2], |_| plane.cell_size(cell).map(|it| it.ceil() as usize));
            for (x, y) in
                (top..top + down).flat_map(|y| (left..(left + across).min(size.x as usize)).map(move |x| (x, y)))
            {
                if let Some(texel) = rgba.as_chunks_mut().0.get_mut(y * size.x as usize + x) {
                    *texel = [r, g, b, u8::MAX];
                }
            }
        };
        let is_stale = theme.is_changed() || overview.is_of_paused_board != board.is_paused;
        let kept =
            overview.image.clone().filter(|image| !is_stale && images.get(image).is_some_and(|it| it.size() == size));
        match (kept, overview.changed.replace(Vec::new())) {
            (Some(_), Some(changed)) if changed.is_empty() => {}
            (Some(image), Some(changed)) => {
                if let Some(mut image) = images.get_mut(&image)
                    && let Some(rgba) = &mut image.data
                {
                    changed.into_iter().for_each(|cell| paint(rgba, cell));
                }
            }
            _ => {
                let mut rgba = vec![0; 4 * size.element_product() as usize];
                board.grid().cells().for_each(|cell| paint(&mut rgba, cell));
                overview.image = Some(images.add(Image { sampler: ImageSampler::nearest(), ..image_of(size, rgba) }));
                overview.is_of_paused_board = board.is_paused;
            }
        }
    }
}
