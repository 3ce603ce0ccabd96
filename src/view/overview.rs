//! A board seen from far away: one image, with one texel for each cell.

use bevy::{image::ImageSampler, prelude::*};

use super::{Viewport, board::Sight};
use crate::{
    content::mods::{Colors, Rgb},
    logic::rules::{Cell, Face, Plane},
    play::{Dealt, Revealed, Rewound, TurnEnded},
    skin::{Painter, image_of},
};

#[derive(Resource, Default)]
pub struct Overview {
    /// Present only while the board is too far away for sprites.
    pub image: Option<Handle<Image>>,
    hidden: bool,
}

fn texels(plane: Plane) -> UVec2 {
    let [width, height] = plane.size();
    Vec2::new(width, height / plane.pitch()).as_uvec2()
}

fn shade(face: Face, colors: &Colors) -> [u8; 4] {
    let Rgb([r, g, b]) = match face {
        Face::Covered | Face::Question => colors.covered,
        Face::Open(0) | Face::Blank => colors.open,
        Face::Open(count) => {
            let (Rgb(ground), Rgb(ink)) = (colors.open, colors.number(count));
            Rgb([0, 1, 2].map(|channel| ground[channel].midpoint(ink[channel])))
        }
        Face::Flag | Face::WrongFlag => colors.flag,
        Face::Mine => colors.mine,
        Face::Exploded => colors.exploded,
    };
    [r, g, b, u8::MAX]
}

pub fn paint_overview(
    sight: Sight,
    viewport: Res<Viewport>,
    (mut dealt, mut reveals, mut turns): (MessageReader<Dealt>, MessageReader<Revealed>, MessageReader<TurnEnded>),
    mut rewound: MessageReader<Rewound>,
    mut painter: Painter,
    mut overview: ResMut<Overview>,
) {
    let (is_new, reveals, turns) = (dealt.read().count() + rewound.read().count() > 0, reveals.read(), turns.read());
    if viewport.shows_sprites() {
        reveals.count();
        turns.count();
        overview.image = None;
        return;
    }
    let (round, colors) = (&sight.round, &painter.skin.theme.colors);
    let (grid, plane) = (round.rules().grid(), viewport.plane(round.rules().grid()));
    let size = texels(plane);
    let paint = |rgba: &mut [u8], cell: Cell| {
        let [x, y] = plane.corner(cell);
        let at = 4 * ((y / plane.pitch() + 0.5) as usize * size.x as usize + x as usize);
        if let Some(texel) = rgba.get_mut(at..at + 4) {
            texel.copy_from_slice(&shade(sight.face(cell), colors));
        }
    };

    let turns: Vec<_> = turns.collect();
    let beyond_one_cell = turns.iter().any(|turn| turn.action.cell().is_none() || round.game.status().is_over());
    let stale = is_new || beyond_one_cell || painter.skin.is_changed() || overview.hidden != round.paused;
    let kept = overview
        .image
        .as_ref()
        .filter(|&image| !stale && painter.images.get(image).is_some_and(|it| it.size() == size));
    let waves: Vec<_> = reveals.collect();
    if let Some(image) = kept {
        if !turns.is_empty()
            && let Some(mut image) = painter.images.get_mut(image)
            && let Some(rgba) = &mut image.data
        {
            let opened = waves.iter().flat_map(|wave| wave.cells.iter().copied());
            opened.chain(turns.iter().filter_map(|turn| turn.action.cell())).for_each(|cell| paint(rgba, cell));
        }
        return;
    }
    let mut rgba = vec![0; 4 * size.element_product() as usize];
    grid.cells().for_each(|cell| paint(&mut rgba, cell));
    let image = Image { sampler: ImageSampler::nearest(), ..image_of(size, rgba) };
    *overview = Overview { image: Some(painter.images.add(image)), hidden: round.paused };
}
