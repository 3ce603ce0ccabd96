//! How a cell is painted, in either style and in any shape.

mod ground;
mod hints;
mod variants;

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    ActiveTheme, Icon,
    artwork::Artwork,
    pixmap::{Pixmap, coverage, paint},
};
use crate::{
    content::mods::{Rgb, Style},
    logic::{
        explanation::{Bound, Letter},
        rules::{CellShape, Clues, Face, Rules},
        variant::Tint,
    },
};

/// The digits' strip holds 0 to 9 and a question mark.
const DIGIT_FRAMES: u32 = 11;
/// The chance of a mine, in per cent, that has no tint.
const USUAL_RISK: f32 = 21.0;
const SAFE: Rgb = Rgb([0x3e, 0xcf, 0x78]);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Tile {
    Face(Face),
    /// Covered, and marked as the place to begin.
    Start,
    /// Covered, with its chance of a mine in per cent.
    Odds(u8),
    /// Likewise, where that is only an estimate.
    EstimatedOdds(u8),
    /// Likewise, with only the tint of that chance and no figure.
    Risk(u8),
    /// A flag of a game that is won.
    WonFlag,
    /// An arrow whose tip is in the middle of the tile.
    Pointer(Rgb),
    /// A stack of so many floors, with one picked out.
    Floor {
        index: u32,
        count: u32,
    },
    /// What lies under a cell and reaches so many pixels beyond it, in white for the sprite to colour.
    Ground(u32),
    /// Open, with this text. A 0 is written too, which a face leaves out.
    Label(Arc<str>),
    /// Open, in a variant where it has no number.
    Silent,
    /// What lies over a cell that the rules single out.
    Tint(Tint),
    /// A total or a label with no tile under it, in white for the sprite to colour.
    Figure(Arc<str>),
    /// A mine in the picture of a rule.
    SketchedMine,
    /// Covered, and the walker's goal.
    Goal,
    /// With the number underfoot, if that shows.
    Walker(Option<Arc<str>>),
    /// A flag with no tile under it.
    LooseFlag,
    /// Covered, and in the group of the number with this letter.
    Shaded(Letter),
    /// Covered, and supposed to be a mine or safe.
    Pencilled {
        is_mine: bool,
    },
    /// A small disc with a number's letter, in the middle of an empty tile.
    Letter(Letter),
    /// Likewise a label with a group's count of mines.
    Count(Bound),
    /// The keyboard's cursor: the tile's corners, so that it cannot be taken for a ring.
    Cursor,
    /// An outline, in white for the sprite to colour.
    Ring,
    /// The tile's whole shape, in white too.
    Wash,
    /// A disc that fills the tile's box, in white too.
    Dot,
}

/// A tile's outline, as a signed distance.
#[derive(Clone, Copy)]
struct TileShape<'a> {
    shape: CellShape<'a>,
    area: Rect,
    /// The middle and the width of the square that a number is drawn in.
    centre: Vec2,
    width: f32,
    /// From the centre to an edge.
    reach: f32,
    rounding: f32,
}

impl<'a> TileShape<'a> {
    fn new(style: Style, shape: CellShape<'a>, area: Rect) -> Self {
        let width = match shape {
            CellShape::Polygon(outline) => area.width() / outline.size[0] * outline.room,
            _ => area.width(),
        };
        let gap = (width / 20.0).round().max(1.0).min(width / 4.0);
        let (gap, rounding) = match (style, shape) {
            (Style::Bevel, CellShape::Square) => (0.0, 0.0),
            (Style::Bevel, _) => (0.5, 0.0),
            // A polygon's corners fall anywhere within a pixel, which a wider gap hides.
            (Style::Flat, CellShape::Polygon(_)) => (gap * 1.3, 0.0),
            (Style::Flat, _) => (gap, width * 0.14),
        };
        // An odd gap lies to one side, so that every edge stays on a whole pixel.
        let centre = match shape {
            CellShape::Polygon(outline) => {
                area.min + Vec2::from(outline.middle) / Vec2::from(outline.size) * area.size()
            }
            _ => area.center() - (gap / 2.0).fract(),
        };
        Self { shape, area, centre, width, reach: (width - gap) / 2.0, rounding }
    }

    fn distance(self, point: Vec2) -> f32 {
        let (from_centre, reach) = ((point - self.centre).abs(), self.reach - self.rounding);
        let sharp = match self.shape {
            CellShape::Polygon(outline) => {
                let scale = self.area.size() / Vec2::from(outline.size);
                outline.polygon.distance(((point - self.area.min) / scale).into()) * scale.x + self.width / 2.0
                    - self.reach
            }
            CellShape::Square => {
                (from_centre - reach).max(Vec2::ZERO).length() + (from_centre - reach).max_element().min(0.0)
            }
            CellShape::Hex => {
                // Folds the slanted edge onto the upright one.
                let mirror = Vec2::new(0.5, -0.866_025_4);
                let folded = from_centre - 2.0 * mirror.dot(from_centre).min(0.0) * mirror;
                let beyond = Vec2::new(folded.x - reach, (folded.y.abs() - reach * 0.577_350_3).max(0.0));
                beyond.length().copysign(beyond.x)
            }
        };
        sharp - self.rounding
    }

    /// 1 where the nearest edge faces up or left, and 0 where it faces down or right.
    fn lit(self, point: Vec2) -> f32 {
        let slant = Vec2::splat(0.25);
        (0.5 + 3.0 * (self.distance(point - slant) - self.distance(point + slant))).clamp(0.0, 1.0)
    }
}

impl Tile {
    /// The tile that shows a face under these rules.
    #[inline]
    pub fn of(face: Face, rules: &Rules) -> Self {
        match face {
            Face::Label(label) => rules.variant.label_text(label).cloned().map_or(Self::Silent, Self::Label),
            Face::Blank if rules.clues == Clues::Lasting => Self::Silent,
            face => Self::Face(face),
        }
    }

    pub(super) fn paint(&self, theme: &ActiveTheme, shape: CellShape, size: UVec2) -> Pixmap {
        let pixmap = Pixmap::new(size);
        let outline = TileShape::new(theme.style, shape, pixmap.bounds());
        let mut painter = TilePainter { pixmap, theme, outline, width: outline.width };
        let colors = &theme.colors;
        match *self {
            Self::Face(face) => painter.face(face),
            Self::Start => {
                painter.raised();
                painter.icon(Icon::Goal, 0.55, colors.accent);
            }
            Self::Risk(percent) => painter.risk(percent),
            Self::WonFlag => {
                painter.raised_in(colors.reward, colors.reward.mix(Rgb::BLACK, 0.22));
                painter.sprite(&theme.flag, colors.on_shade);
            }
            Self::Pointer(ink) => painter.pointer(ink),
            Self::Floor { index, count } => painter.floor(index, count),
            Self::Ground(rim) => painter.ground(rim as f32),
            Self::Odds(percent) => painter.odds(percent, false),
            Self::EstimatedOdds(percent) => painter.odds(percent, true),
            Self::Label(ref label) => painter.label(label),
            Self::Silent => painter.silent(),
            Self::Tint(tint) => painter.tint(tint),
            Self::Figure(ref text) => painter.figure(text, 1.0, Rgb([255; 3])),
            Self::SketchedMine => {
                painter.sunken(colors.covered);
                painter.pixmap.stamp(&theme.mine, (0, 1), painter.middle(1.1), colors.mine);
            }
            Self::Goal => {
                painter.raised();
                painter.icon(Icon::Star, 0.7, colors.accent);
            }
            Self::Walker(ref label) => painter.walker(label.as_deref()),
            Self::LooseFlag => painter.sprite(&theme.flag, colors.flag),
            Self::Shaded(letter) => painter.shaded(letter),
            Self::Pencilled { is_mine } => painter.pencilled(is_mine),
            Self::Letter(letter) => painter.letter(letter),
            Self::Count(bound) => painter.count(bound),
            Self::Cursor => painter.cursor(),
            Self::Ring => {
                let half = (painter.width / 14.0).round().max(1.0) / 2.0;
                painter.pixmap.fill(Vec4::ONE, |point| (outline.distance(point) + half).abs() - half);
            }
            Self::Dot => {
                let half = painter.pixmap.bounds().half_size();
                painter.pixmap.fill(Vec4::ONE, |point| ((point / half - 1.0).length() - 1.0) * half.x);
            }
            Self::Wash => painter.pixmap.fill(Vec4::ONE, |point| outline.distance(point)),
        }
        painter.pixmap
    }
}

struct TilePainter<'a> {
    pixmap: Pixmap,
    theme: &'a ActiveTheme,
    outline: TileShape<'a>,
    width: f32,
}

impl TilePainter<'_> {
    fn face(&mut self, face: Face) {
        let (theme, colors) = (self.theme, &self.theme.colors);
        match face {
            Face::Covered | Face::Flag | Face::Question => self.raised(),
            // A lost position still shows what was open, but for the bevelled style, which keeps to tradition.
            Face::Mine | Face::WrongFlag if theme.style == Style::Flat => self.raised(),
            Face::Exploded => self.sunken(colors.exploded),
            Face::Open(_) | Face::Label(_) | Face::Blank | Face::Mine | Face::WrongFlag => self.open(),
        }
        match face {
            Face::Covered | Face::Open(0) | Face::Label(_) | Face::Blank => {}
            Face::Flag => self.sprite(&theme.flag, colors.flag),
            Face::Question => self.pixmap.stamp(&theme.digits, (10, DIGIT_FRAMES), self.middle(1.0), colors.mine),
            Face::Open(count) => self.number(count, [1.0, 0.8, 0.56][count.ilog10() as usize], colors.number(count)),
            Face::Mine => self.sprite(&theme.mine, colors.mine),
            Face::Exploded => {
                // A ring too, so that it does not differ from the other mines by colour alone.
                let (outline, half) = (self.outline, (self.width / 16.0).round().max(1.0) / 2.0);
                self.pixmap.fill(paint(colors.mine), |point| (outline.distance(point) + half).abs() - half);
                self.sprite(&theme.mine, colors.mine);
            }
            Face::WrongFlag => {
                self.sprite(&theme.flag, colors.mine.mix(colors.covered, 0.45));
                self.icon(Icon::Close, 1.05, colors.flag);
            }
        }
    }

    fn raised(&mut self) {
        let (outline, colors) = (self.outline, &self.theme.colors);
        self.raised_in(colors.covered, colors.shadow);
        self.pixmap.stamp_within(&self.theme.covered, outline.area, colors.light, |point| outline.distance(point));
    }

    fn open(&mut self) {
        let (outline, colors) = (self.outline, &self.theme.colors);
        self.sunken(colors.open);
        self.pixmap.stamp_within(&self.theme.open, outline.area, colors.shadow, |point| outline.distance(point));
    }

    fn raised_in(&mut self, top: Rgb, shadow: Rgb) {
        let outline = self.outline;
        let (top, light, shadow) = (paint(top), paint(self.theme.colors.light), paint(shadow));
        match self.theme.style {
            Style::Flat => {
                let lip = Vec2::Y * (self.width / 15.0).round();
                self.pixmap.shade(self.pixmap.bounds(), |point| {
                    shadow.lerp(top, coverage(outline.distance(point + lip))) * coverage(outline.distance(point))
                });
            }
            Style::Bevel => self.bevel(top, (self.width / 10.0).round().max(1.0), light, shadow),
        }
    }

    fn sunken(&mut self, ground: Rgb) {
        let (outline, ground) = (self.outline, paint(ground));
        match self.theme.style {
            Style::Flat => self.pixmap.fill(ground, |point| outline.distance(point)),
            Style::Bevel => {
                let line = paint(self.theme.colors.shadow);
                self.bevel(ground, (self.width / 32.0).round().max(1.0), line, ground);
            }
        }
    }

    fn bevel(&mut self, top: Vec4, thickness: f32, upper: Vec4, lower: Vec4) {
        let outline = self.outline;
        self.pixmap.shade(self.pixmap.bounds(), |point| {
            let distance = outline.distance(point);
            lower.lerp(upper, outline.lit(point)).lerp(top, coverage(distance + thickness)) * coverage(distance)
        });
    }

    fn cursor(&mut self) {
        let (outline, width) = (self.outline, self.width);
        let (half, gap) = ((width / 10.0).round().max(2.0) / 2.0, width * 0.2);
        let gap = if matches!(outline.shape, CellShape::Polygon(_)) { gap / 2.0 } else { gap };
        self.pixmap.fill(paint(self.theme.colors.text), |point| {
            ((outline.distance(point) + half).abs() - half).max(gap - (point - outline.centre).abs().min_element())
        });
    }

    fn walker(&mut self, label: Option<&str>) {
        let colors = &self.theme.colors;
        self.sunken(colors.accent);
        let Some(label) = label else { return self.icon(Icon::Walker, 0.72, colors.on_accent) };
        self.outline.centre.x -= self.width * 0.19;
        self.icon(Icon::Walker, 0.56, colors.on_accent);
        self.outline.centre.x += self.width * 0.39;
        self.figure(label, if label.len() == 1 { 0.8 } else { 0.56 }, colors.on_accent);
    }

    fn pointer(&mut self, ink: Rgb) {
        // The arrow's tip is at 4,3 of its icon's 24.
        let side = self.width * 0.55;
        let min = self.outline.centre - Vec2::new(4.0, 3.0) / 24.0 * side;
        for (icon, ink) in [(Icon::PointerEdge, self.theme.colors.panel), (Icon::Pointer, ink)] {
            self.pixmap.stamp(&self.theme.icons, icon.frame(), Rect { min, max: min + side }, ink);
        }
    }

    /// The tile's own colour at a usual risk, paler below that, and warmer above.
    fn risk(&mut self, percent: u8) {
        let (colors, percent) = (&self.theme.colors, f32::from(percent));
        let safe = SAFE.mix(colors.open, 0.5);
        let [to_warm, to_hot] = if self.theme.is_dark() { [0.6, 0.5] } else { [0.15, 0.45] };
        let warm = colors.shade_a.mix(colors.open, to_warm);
        let tint = match percent {
            ..USUAL_RISK => paint(safe) * (1.0 - percent / USUAL_RISK).powf(1.3),
            ..50.0 => paint(warm) * ((percent - USUAL_RISK) / 20.0).min(1.0),
            // Short of the colour of a mine that has gone off.
            _ => paint(warm.mix(colors.exploded.mix(colors.open, to_hot), percent / 50.0 - 1.0)),
        };
        let outline = self.outline;
        self.raised();
        self.pixmap.fill(tint * 0.9, |point| outline.distance(point));
    }

    /// Small figures on a raised tile, so that they cannot be taken for a count.
    fn odds(&mut self, percent: u8, is_estimate: bool) {
        let colors = &self.theme.colors;
        self.risk(percent);
        match percent {
            0 => self.icon(Icon::Check, 0.62, colors.mine),
            100 => self.pixmap.stamp(&self.theme.mine, (0, 1), self.middle(0.75), colors.mine),
            _ if is_estimate => {
                self.pixmap.write(&format!("~{percent}"), self.middle(0.76), 0.3 * self.width, colors.mine)
            }
            _ => self.number(percent, 0.52, colors.mine),
        }
    }

    fn number(&mut self, number: u8, scale: f32, ink: Rgb) {
        let digits = number.to_string();
        let advance = self.middle(scale).width() * if self.theme.style == Style::Flat { 0.42 } else { 0.56 };
        for (place, digit) in digits.bytes().enumerate() {
            let shift = Vec2::X * (advance * (place as f32 - (digits.len() - 1) as f32 / 2.0)).round();
            let area = self.middle(scale);
            let area = Rect { min: area.min + shift, max: area.max + shift };
            let frame = (u32::from(digit - b'0'), DIGIT_FRAMES);
            self.pixmap.stamp(&self.theme.digits, frame, area, ink);
        }
    }

    fn sprite(&mut self, sprite: &Artwork, ink: Rgb) {
        self.pixmap.stamp(sprite, (0, 1), self.middle(1.0), ink);
    }

    fn icon(&mut self, icon: Icon, scale: f32, ink: Rgb) {
        self.pixmap.stamp(&self.theme.icons, icon.frame(), self.middle(scale), ink);
    }

    fn middle(&self, scale: f32) -> Rect {
        let room = if self.outline.shape == CellShape::Hex { 0.92 } else { 1.0 };
        Rect::from_center_size(self.outline.centre, Vec2::splat(self.width * scale * room))
    }
}
