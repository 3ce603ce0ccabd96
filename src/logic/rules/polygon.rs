//! The outline of one cell of a board of `Tiles`.

pub type Position2 = [f32; 2];

pub fn minus(a: Position2, b: Position2) -> Position2 {
    [a[0] - b[0], a[1] - b[1]]
}

pub fn plus(a: Position2, b: Position2) -> Position2 {
    [a[0] + b[0], a[1] + b[1]]
}

pub fn times(a: Position2, factor: f32) -> Position2 {
    a.map(|part| part * factor)
}

fn dot(a: Position2, b: Position2) -> f32 {
    a[0] * b[0] + a[1] * b[1]
}

pub fn cross(a: Position2, b: Position2) -> f32 {
    a[0] * b[1] - a[1] * b[0]
}

/// Not `hypot`, which platforms round differently.
pub fn length(a: Position2) -> f32 {
    dot(a, a).sqrt()
}

type Edge = [Position2; 2];

/// How far `point` lies to one side of the line through an edge.
fn aside([from, to]: Edge, point: Position2) -> f32 {
    cross(minus(to, from), minus(point, from)) / length(minus(to, from))
}

/// Whether each edge has its ends on both sides of the other, by more than `tolerance`.
fn edges_cross(a: Edge, b: Edge, tolerance: f32) -> bool {
    let straddles = |line, ends: Edge| {
        let [one, other] = ends.map(|end| aside(line, end));
        one.min(other) < -tolerance && one.max(other) > tolerance
    };
    straddles(a, b) && straddles(b, a)
}

/// A polygon that does not cross itself. It may be concave.
#[derive(Clone, Debug, PartialEq)]
pub struct Polygon(pub Vec<Position2>);

impl Polygon {
    fn edges(&self) -> impl Iterator<Item = Edge> + Clone {
        self.0.iter().zip(self.0.iter().cycle().skip(1)).map(|(&from, &to)| [from, to])
    }

    pub fn edge_lengths(&self) -> impl Iterator<Item = f32> {
        self.edges().map(|[from, to]| length(minus(to, from)))
    }

    pub fn mapped(&self, change: impl Fn(Position2) -> Position2) -> Self {
        Self(self.0.iter().copied().map(change).collect())
    }

    /// The top left and the bottom right of the box around it.
    pub fn bounds(&self) -> [Position2; 2] {
        let along = |axis: usize| self.0.iter().map(move |corner| corner[axis]);
        [
            [0, 1].map(|axis| along(axis).fold(f32::MAX, f32::min)),
            [0, 1].map(|axis| along(axis).fold(f32::MIN, f32::max)),
        ]
    }

    /// The distance to its outline, which is negative inside.
    pub fn distance(&self, point: Position2) -> f32 {
        let (mut nearest, mut is_inside) = (f32::MAX, false);
        for [from, to] in self.edges() {
            let (along, offset) = (minus(to, from), minus(point, from));
            let away = minus(offset, times(along, (dot(offset, along) / dot(along, along)).clamp(0.0, 1.0)));
            nearest = nearest.min(dot(away, away));
            let spans_row = (from[1] > point[1]) != (to[1] > point[1]);
            is_inside ^= spans_row && (cross(along, offset) > 0.0) == (along[1] > 0.0);
        }
        if is_inside { -nearest.sqrt() } else { nearest.sqrt() }
    }

    /// The centre of the largest circle inside it, found on ever finer grids.
    pub fn middle(&self) -> Position2 {
        let [low, high] = self.bounds();
        let (centre, mut step) = (times(plus(low, high), 0.5), times(minus(high, low), 1.0 / 12.0));
        // Of equal circles, as a rectangle has, the one nearest to the centre wins.
        let cost = |point: Position2| self.distance(point) + 0.01 * length(minus(point, centre));
        let mut best = centre;
        for _ in 0..4 {
            let grid = (-5..=5).flat_map(|x| (-5..=5).map(move |y| [x as f32 * step[0], y as f32 * step[1]]));
            let points = grid.map(|offset| plus(best, offset)).map(|point| (cost(point), point));
            best = points.min_by(|a, b| a.0.total_cmp(&b.0)).map_or(best, |(_, point)| point);
            step = times(step, 0.2);
        }
        best
    }

    pub fn crosses_itself(&self) -> bool {
        let tolerance = self.edge_lengths().fold(f32::MAX, f32::min) / 1e3;
        self.edges().any(|a| self.edges().any(|b| edges_cross(a, b, tolerance)))
    }

    /// Whether it reaches into `other` by more than `tolerance`. `middle` is a point inside it.
    pub fn reaches_into(&self, middle: Position2, other: &Self, tolerance: f32) -> bool {
        let mut points = self.edges().flat_map(|[from, to]| [from, times(plus(from, to), 0.5)]).chain([middle]);
        points.any(|point| other.distance(point) < -tolerance)
            || self.edges().any(|a| other.edges().any(|b| edges_cross(a, b, tolerance)))
    }

    pub fn touches(&self, other: &Self, tolerance: f32) -> bool {
        let has_corner_on = |a: &Self, b: &Self| a.0.iter().any(|&corner| b.distance(corner) <= tolerance);
        has_corner_on(self, other) || has_corner_on(other, self)
    }

    /// The length of outline that it shares with `other`.
    pub fn shared_length(&self, other: &Self, tolerance: f32) -> f32 {
        let shared = |[from, to]: Edge, theirs: Edge| {
            let (along, size) = (minus(to, from), length(minus(to, from)));
            let [one, two] = theirs.map(|end| (dot(minus(end, from), along) / size).clamp(0.0, size));
            let is_on_theirs = |at: f32| aside(theirs, plus(from, times(along, at / size))).abs() <= tolerance;
            if is_on_theirs(one) && is_on_theirs(two) && (one - two).abs() > 3.0 * tolerance {
                (one - two).abs()
            } else {
                0.0
            }
        };
        self.edges().flat_map(|own| other.edges().map(move |theirs| shared(own, theirs))).sum()
    }
}
