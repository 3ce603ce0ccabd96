//! Makes rules of a preset's fields, or says why they cannot be played.

use std::{sync::Arc, time::Duration};

use super::{Fault, Goal, PresetFile, TilingField, WrapOnly};
use crate::logic::{
    formats::{self, BoardFile},
    generate,
    message::{Phrase, say},
    rules::{
        Cell, Clues, Deal, FirstClick, Grid, Guessing, MAX_SIDE, Neighbours, OnMine, Patch, Rules, Tiling, Topology,
        Walk, Wrap,
    },
    variant::{MAX_VARIANT_CELLS, Variant, VariantFields},
};

pub const MAX_NAME: usize = 80;
pub const MAX_DESCRIPTION: usize = 400;
const MAX_OFFSETS: usize = 120;
const MAX_REACH: u32 = 100;
const MAX_SECONDS: u32 = 86_400;
/// The limit on cells times `Offsets` for a board with holes, where each cell may need a list of neighbours of its own.
const MAX_SHAPED_LINKS: usize = 10_000_000;

pub fn require(holds: bool, field: &'static str, cause: Phrase) -> Result<(), Fault> {
    if holds { Ok(()) } else { Err(Fault::new(field, cause)) }
}

pub fn check_name(name: &str) -> Result<(), Fault> {
    require(!name.trim().is_empty(), "name", say!("name-empty"))?;
    check_length("name", name, MAX_NAME)
}

pub fn check_length(field: &'static str, text: &str, limit: usize) -> Result<(), Fault> {
    require(text.chars().count() <= limit, field, say!("text-too-long", limit = limit))
}

pub fn check_offsets(field: &'static str, neighbours: &Neighbours, outline: &Grid) -> Result<(), Fault> {
    require(*neighbours != Neighbours::Knight || outline.patch().is_none(), field, say!("knight-on-tiles"))?;
    if let Neighbours::Listed(lists) = neighbours {
        let count = outline.patch().ok_or_else(|| Fault::new(field, say!("listed-needs-tiles")))?.cells.len();
        let is_sound = |list: &Vec<u32>| list.len() <= MAX_OFFSETS && list.iter().all(|&it| (it as usize) < count);
        let cause = say!("listed-wrong", count = count, last = count - 1, limit = MAX_OFFSETS);
        require(lists.len() == count && lists.iter().all(is_sound), field, cause)?;
    }
    let Neighbours::Offsets(offsets) = neighbours else { return Ok(()) };
    require(offsets.iter().any(|&offset| offset != (0, 0)), field, say!("preset-no-offsets"))?;
    let is_near = |&(x, y): &(i32, i32)| x.unsigned_abs().max(y.unsigned_abs()) <= MAX_REACH;
    let cause = say!("preset-offsets-limit", limit = MAX_OFFSETS, reach = MAX_REACH);
    require(offsets.len() <= MAX_OFFSETS && offsets.iter().all(is_near), field, cause)?;
    let most = MAX_SHAPED_LINKS / outline.holes.len().max(1);
    require(offsets.len() <= most, field, say!("preset-offsets-on-shape", limit = most))
}

/// Refuses rules whose laws are soon shown to leave no layout, at the first law that is one too many.
pub(super) fn with_a_layout(rules: Rules) -> Result<Rules, Fault> {
    let Some(law) = rules.puzzle.is_none().then(|| generate::impossible_law(&rules)).flatten() else {
        return Ok(rules);
    };
    let cause = if law == 0 {
        say!("law-impossible", mines = rules.mines)
    } else {
        say!("laws-impossible", mines = rules.mines)
    };
    Err(Fault::new("laws", cause).at_item(law))
}

impl Rules {
    /// Checks that mines which were not dealt obey the laws.
    pub(crate) fn check_layout(&self, mines: &[Cell]) -> Result<(), Phrase> {
        let mined = || Deal::from(mines.to_vec()).mined(self.grid().span());
        let broken = (!self.law_conditions().is_empty()).then(|| self.broken_law(&mined())).flatten();
        broken.map_or(Ok(()), |law| Err(say!("layout-breaks-law", law = self.law_sentence(law))))
    }

    /// These rules with other promises, checked as a preset is. Those of a replay or of given mines have not been
    /// checked for dealing.
    pub(crate) fn for_dealing(&self, first_click: FirstClick, guessing: Guessing) -> Result<Self, Fault> {
        if self.puzzle.is_some() {
            return Ok(self.clone());
        }
        let reasoning = self.reasoning.filter(|_| guessing == Guessing::Never);
        let file = PresetFile { first_click, guessing, reasoning, ..PresetFile::of(self) };
        file.check_combinations()?;
        let rules = file.checked_on(self.topology.clone(), self.mines.into(), file.first_click(), guessing)?;
        Ok(Self { time_limit: self.time_limit, variant: self.variant.clone(), ..rules })
    }
}

impl PresetFile {
    /// The rules that these fields give. A `board` brings its own size and mines.
    pub fn rules(&self, board: Option<&BoardFile>) -> Result<Rules, Fault> {
        let Some(board) = board else {
            if let Some(rows) = &self.layout {
                return self.puzzle_rules(rows);
            }
            let outline = self.outline()?;
            let mines = self.mines_among(outline.cell_count())?;
            let rules = self.checked(outline, mines, self.first_click(), self.guessing);
            let blame_density = |fault: Fault| {
                if fault.field == "mines" && self.mines.is_none() { Fault { field: "density", ..fault } } else { fault }
            };
            return rules.map_err(blame_density);
        };
        let rules = self.rules_on(&board.grid, board.mines.len() as u64)?;
        let ends_are_safe = rules.walk.as_ref().is_none_or(|walk| !walk.has_an_end_among(&board.mines));
        require(ends_are_safe, "goal", say!("preset-end-on-mine"))?;
        rules.check_layout(&board.mines).map_err(|cause| Fault::new("laws", cause)).map(|()| rules)
    }

    fn mines_among(&self, cells: u32) -> Result<u64, Fault> {
        match (self.mines, self.density) {
            (Some(_), Some(_)) => {
                Err(Fault::new("density", say!("preset-either", first = "mines", second = "density")))
            }
            (Some(mines), None) => Ok(mines),
            (None, Some(density)) if (0.0..1.0).contains(&density) => Ok((density * f64::from(cells)).round() as u64),
            (None, Some(_)) => Err(Fault::new("density", say!("preset-density"))),
            (None, None) => Err(Fault::new("mines", say!("ron-missing-field", name = "mines"))),
        }
    }

    /// The rules for mines that are given and not dealt, so that nothing can be promised about them.
    pub fn rules_on(&self, outline: &Grid, mines: u64) -> Result<Rules, Fault> {
        let mut outline = outline.clone();
        // Text without a header cannot say where one layer ends.
        if let Some(layers) =
            self.layers.filter(|&layers| outline.layers == 1 && u64::from(outline.height).is_multiple_of(layers))
        {
            outline.height /= layers as u32;
            outline.layers = layers as u32;
        }
        let mut file = if self.layout.is_some() { self.clone().without_board() } else { self.clone() };
        file.bbbv = None;
        if let Goal::Cross { sure_route, .. } = &mut file.goal {
            *sure_route = Some(false);
        }
        file.checked(
            outline,
            mines,
            FirstClick::Risky,
            if self.guessing == Guessing::Never { Guessing::Allowed } else { self.guessing },
        )
    }

    /// The rules that [`of`](Self::of) was given. The mines have been laid already, so it does not ask whether they
    /// could be.
    pub fn rules_as_played(&self) -> Result<Rules, Fault> {
        if let Some(rows) = &self.layout {
            return self.puzzle_rules(rows);
        }
        let mut outline = Self { shape: None, ..self.clone() }.outline()?;
        // A given board's layers may each have holes of their own, so the shape has the rows of them all.
        outline.holes = self.shape.iter().flatten().flat_map(|row| row.chars().map(|mark| mark != '#')).collect();
        require(
            outline.holes.is_empty() || outline.holes.len() == outline.span() as usize,
            "shape",
            say!("file-damaged"),
        )?;
        let mut rules = self.rules_on(&outline, self.mines_among(outline.cell_count())?)?;
        rules.first_click = self.first_click;
        rules.guessing = self.guessing;
        rules.reasoning = self.reasoning;
        rules.three_bv = self.bbbv;
        if let (Some(walk), Goal::Cross { sure_route, .. }) = (&mut rules.walk, &self.goal) {
            walk.sure_route = *sure_route == Some(true);
        }
        Ok(rules)
    }

    pub fn first_click(&self) -> FirstClick {
        if self.guessing == Guessing::Never { self.first_click.without_guessing() } else { self.first_click }
    }

    /// A grid of plain squares with the preset's size and holes.
    fn outline(&self) -> Result<Grid, Fault> {
        let drawn = self
            .shape
            .as_ref()
            .map(|rows| (rows.iter().map(|row| row.chars().count()).max().unwrap_or(0) as u64, rows.len() as u64));
        let side = |field, given: Option<u64>, drawn: Option<u64>| {
            require(
                given.zip(drawn).is_none_or(|(a, b)| a == b),
                field,
                say!("preset-shape-size", side = drawn.unwrap_or(0)),
            )?;
            given.or(drawn).ok_or(Fault::new(field, say!("ron-missing-field", name = field)))
        };
        let columns = self.width.map(|width| width.saturating_mul(self.grid.cells_per_repeat()));
        let (width, height) =
            (side("width", columns, drawn.map(|it| it.0))?, side("height", self.height, drawn.map(|it| it.1))?);
        let layers = self.layers.unwrap_or(1);
        let sides = [("width", width), ("height", height)]
            .map(|(field, side)| (if drawn.is_some() { "shape" } else { field }, side));
        let field = sides
            .into_iter()
            .find(|(_, side)| !(1..=MAX_SIDE.into()).contains(side))
            .map_or("layers", |(field, _)| field);
        formats::check_size(width, height, layers).map_err(|cause| Fault::new(field, cause))?;

        let mut grid = Grid { layers: layers as u32, ..Grid::square(width as u32, height as u32) };
        for (number, row) in (1_u32..).zip(self.shape.iter().flatten()) {
            if let Some(mark) = row.chars().find(|mark| !"#-. ".contains(*mark)) {
                return Err(Fault::new("shape", say!("preset-shape-mark", row = number, found = mark)));
            }
            grid.holes.extend(row.chars().map(|mark| mark != '#').chain(std::iter::repeat(true)).take(width as usize));
        }
        grid.holes = grid.holes.repeat(layers as usize);
        grid.forget_holes_if_none();
        Ok(grid)
    }

    pub(super) fn checked(
        &self,
        outline: Grid,
        mines: u64,
        first_click: FirstClick,
        guessing: Guessing,
    ) -> Result<Rules, Fault> {
        self.check_combinations()?;
        let wrap = match self.wrap_only {
            None if self.wrap => Wrap::All,
            None => Wrap::None,
            Some(WrapOnly::Horizontal) => Wrap::Horizontal,
            Some(WrapOnly::Vertical) => Wrap::Vertical,
        };
        let grid = Grid { tiling: self.tiling(&outline, wrap)?, wrap, neighbours: self.neighbours.clone(), ..outline };
        check_offsets("neighbours", &self.neighbours, &grid)?;
        require(grid.cell_count() > 0, "shape", say!("text-no-safe-cell"))?;
        let is_odd_hex = wrap.axes()[1] && grid.tiling == Tiling::Hex && grid.height % 2 == 1;
        require(!is_odd_hex, if self.wrap { "wrap" } else { "wrap_only" }, say!("preset-odd-hex"))?;
        self.checked_on(Arc::new(Topology::new(grid)), mines, first_click, guessing)
    }

    fn tiling(&self, outline: &Grid, wrap: Wrap) -> Result<Tiling, Fault> {
        let (across, down, cells) = match &self.grid {
            TilingField::Square => return Ok(Tiling::Square),
            TilingField::Hex => return Ok(Tiling::Hex),
            TilingField::Tiles { across, down, cells } => (*across, *down, cells),
        };
        let each = self.grid.cells_per_repeat() as u32;
        require(outline.span() <= MAX_VARIANT_CELLS, "grid", say!("variant-too-large", limit = MAX_VARIANT_CELLS))?;
        require(outline.width.is_multiple_of(each), "grid", say!("tiles-width", count = each))?;
        let [wraps_across, wraps_down, _] = wrap.axes();
        let patch = Patch::new(
            (across, down, cells.clone()),
            [outline.width / each, outline.height],
            [wraps_across, wraps_down],
        );
        patch.map(|patch| Tiling::Tiles(patch.into())).map_err(|(item, cause)| Fault { field: "grid", item, cause })
    }

    fn variant(&self, topology: &Topology, mines: u64, first_click: FirstClick) -> Result<Variant, Fault> {
        let Self { counts, weights, shown, silent, laws, totals, .. } = self;
        let fields = VariantFields {
            counts: *counts,
            weights: weights.clone(),
            shown: shown.clone(),
            silent: silent.filter(|&share| share != 0.0),
            laws: laws.clone(),
            totals: totals.clone(),
        };
        let is_plain = fields == VariantFields::default() && first_click != FirstClick::Given;
        let field = if self.width.is_some() { "width" } else { "shape" };
        require(
            is_plain || topology.grid().span() <= MAX_VARIANT_CELLS,
            field,
            say!("variant-too-large", limit = MAX_VARIANT_CELLS),
        )?;
        Variant::new(fields, topology, mines.try_into().unwrap_or(u32::MAX))
    }

    fn checked_on(
        &self,
        topology: Arc<Topology>,
        mines: u64,
        first_click: FirstClick,
        guessing: Guessing,
    ) -> Result<Rules, Fault> {
        let cells = topology.grid().cell_count();
        let rules = Rules {
            mines: 0,
            first_click,
            guessing,
            reasoning: self.reasoning.filter(|_| guessing == Guessing::Never),
            three_bv: None,
            on_mine: self.on_mine,
            walk: self.walk(&topology, guessing)?,
            clues: self.clues,
            time_limit: self.time_limit.map(Duration::from_secs_f64),
            marks: self.marks,
            puzzle: None,
            variant: self.variant(&topology, mines, first_click)?.into(),
            topology,
        };
        let (most, cause) = match (&rules.walk, first_click) {
            (Some(walk), _) => {
                let most = generate::candidates_beside_route(&rules, walk).len() as u32;
                (most, say!("preset-too-full-to-cross", limit = most))
            }
            (None, FirstClick::Opening) => {
                let most = cells - 1 - rules.topology.most_neighbours();
                (most, say!("preset-too-full-for-opening", limit = most))
            }
            (None, _) => (cells - 1, say!("preset-too-many-mines", cells = cells, limit = cells - 1)),
        };
        require(mines <= most.into(), "mines", cause)?;
        let safe = cells - mines as u32;
        let three_bv = self.bbbv.map(|(least, most)| (least, most.min(safe)));
        require(three_bv.is_none_or(|(least, most)| least <= most), "bbbv", say!("preset-3bv-range", limit = safe))?;
        Ok(Rules { mines: mines as u32, three_bv, ..rules })
    }

    fn check_combinations(&self) -> Result<(), Fault> {
        check_name(&self.name)?;
        check_length("author", self.author.as_deref().unwrap_or_default(), MAX_NAME)?;
        check_length("description", self.description.as_deref().unwrap_or_default(), MAX_DESCRIPTION)?;
        check_length("group", self.group.as_deref().unwrap_or_default(), MAX_NAME)?;
        let is_no_guess = self.guessing == Guessing::Never;
        require(
            !(self.wrap && self.wrap_only.is_some()),
            "wrap_only",
            say!("preset-either", first = "wrap", second = "wrap_only"),
        )?;
        require(
            self.first_click != FirstClick::Given || self.goal == Goal::Clear,
            "first_click",
            say!("given-for-walker"),
        )?;
        require(self.on_mine != OnMine::Lives(0), "on_mine", say!("preset-no-lives"))?;
        require(self.reasoning.is_none() || is_no_guess, "reasoning", say!("preset-reasoning-alone"))?;
        require(!(is_no_guess && self.clues == Clues::Hidden), "clues", say!("preset-logic-needs-clues"))?;
        require(self.clues != Clues::Underfoot || self.goal != Goal::Clear, "clues", say!("preset-underfoot-alone"))?;
        let is_sensible = |seconds: f64| (0.001..=MAX_SECONDS.into()).contains(&seconds);
        require(self.time_limit.is_none_or(is_sensible), "time_limit", say!("preset-time-limit", limit = MAX_SECONDS))
    }

    fn walk(&self, topology: &Arc<Topology>, guessing: Guessing) -> Result<Option<Walk>, Fault> {
        let grid = topology.grid();
        let Goal::Cross { from, to, steps, sure_route, jump_back } = &self.goal else { return Ok(None) };
        let cell = |&(x, y): &(u32, u32)| {
            grid.cell(x, y).ok_or(Fault::new("goal", say!("preset-end-off-board", x = x, y = y)))
        };
        let neighbours = steps.clone().unwrap_or_else(|| self.neighbours.clone());
        check_offsets("goal", &neighbours, grid)?;
        let steps = match neighbours == grid.neighbours {
            true => topology.clone(),
            false => Arc::new(Topology::new(Grid { neighbours, ..grid.clone() })),
        };
        let walk = Walk {
            from: cell(from)?,
            to: cell(to)?,
            steps,
            sure_route: sure_route.unwrap_or(true),
            jump_back: jump_back.unwrap_or(false),
        };
        require(walk.from != walk.to, "goal", say!("preset-ends-equal"))?;
        require(walk.has_route(|_| false), "goal", say!("preset-no-route"))?;
        let can_go_back = walk.jump_back || !walk.steps.is_lopsided();
        require(can_go_back || guessing != Guessing::Never, "goal", say!("preset-one-way")).map(|()| Some(walk))
    }
}
