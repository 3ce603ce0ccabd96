//! Making rules, asking about their board, and dealing it.

use super::{AutoplayResult, Error, FirstClick, Guessing, Label, Point, Rules};
use crate::logic::{
    autoplay,
    generate::{self, Dealer},
    preset::{Preset, PresetFile},
    rules::{Cell, Deal},
};

impl Rules {
    /// The classic rules on a board of squares: the first click is safe, and a guess may be needed.
    ///
    /// # Errors
    ///
    /// If a side is not from 1 to 1000, or the mines leave no cell safe.
    pub fn new(width: u32, height: u32, mines: u32) -> Result<Self, Error> {
        let file = PresetFile::plain("-".into(), width.into(), height.into(), mines.into());
        file.rules(None).map_err(|fault| Error::new(fault.cause))
    }

    /// The rules of a preset file, which can describe any variant. `docs/modding.md` lists its fields.
    ///
    /// ```
    /// use surefoot::logic::{Point, Rules};
    ///
    /// let rules = Rules::from_ron(r#"(name: "Honeycomb", width: 9, height: 9, mines: 12, grid: Hex)"#)?;
    /// assert_eq!(rules.neighbours(Point::new(4, 4)).count(), 6);
    /// # Ok::<(), surefoot::logic::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the text is no preset, or `extends` another, or its game cannot be played.
    pub fn from_ron(text: &str) -> Result<Self, Error> {
        Preset::parse(text.as_bytes(), "").map(|preset| preset.rules).map_err(Error::new)
    }

    /// These rules with another promise for the first click. Under [`Guessing::Never`] it is an opening,
    /// unless it is [`FirstClick::Given`]. A puzzle's rules stay as they are, since its board is not dealt.
    ///
    /// # Errors
    ///
    /// If the mines leave no room for that promise.
    pub fn with_first_click(&self, first_click: FirstClick) -> Result<Self, Error> {
        self.for_dealing(first_click, self.guessing).map_err(|fault| Error::new(fault.cause))
    }

    /// These rules with another promise about guessing. [`Guessing::Never`] also makes the first click an opening.
    /// A puzzle's rules stay as they are.
    ///
    /// # Errors
    ///
    /// If the mines leave no room for that opening, or the variant cannot be played without a guess.
    pub fn with_guessing(&self, guessing: Guessing) -> Result<Self, Error> {
        self.for_dealing(self.first_click, guessing).map_err(|fault| Error::new(fault.cause))
    }

    /// How many columns there are.
    pub fn width(&self) -> u32 {
        self.grid().width
    }

    /// How many rows there are, in all layers together.
    pub fn height(&self) -> u32 {
        self.grid().rows()
    }

    /// How many mines there are.
    pub fn mines(&self) -> u32 {
        self.mines
    }

    /// What the first cell opened is sure to be.
    pub fn first_click(&self) -> FirstClick {
        self.first_click
    }

    /// What is promised about guessing.
    pub fn guessing(&self) -> Guessing {
        self.guessing
    }

    /// Every cell, row after row. The holes of a shaped board are no cells.
    pub fn points(&self) -> impl Iterator<Item = Point> {
        self.grid().cells().map(|cell| Point::of(self.grid(), cell))
    }

    /// The cells that the number at `point` counts, row after row. There are none where `point` is no cell.
    pub fn neighbours(&self, point: Point) -> impl Iterator<Item = Point> {
        let around = self.grid().cell(point.x, point.y).map(|cell| self.topology.around(cell));
        around.into_iter().flatten().map(|cell| Point::of(self.grid(), cell))
    }

    /// The text of a label that a game under these rules has shown, such as `1,1,2`.
    pub fn label_text(&self, label: Label) -> Option<&str> {
        self.variant.label_text(label).map(|text| &**text)
    }

    /// Where `surefoot generate` begins a game unless it is told: the centre, or where a walker stands.
    pub fn usual_start(&self) -> Point {
        Point::of(self.grid(), generate::usual_start(self))
    }

    /// The mines of the board that `seed` gives when the game begins at `start`, row after row. They are the same on
    /// every platform and in every release, and the same as from `surefoot generate --seed`.
    ///
    /// # Errors
    ///
    /// If `start` is no cell or not where a walker stands, or if no board is found that keeps the rules' promises.
    /// The search for a no-guess board that is very dense can take minutes to give up.
    pub fn deal(&self, seed: u64, start: Point) -> Result<Vec<Point>, Error> {
        let start = generate::start_at(self, start.x.into(), start.y.into()).map_err(Error::new)?;
        let mut mines = self.dealable()?.deal_cells(seed, start)?.mines;
        mines.sort_unstable();
        Ok(mines.into_iter().map(|cell| Point::of(self.grid(), cell)).collect())
    }

    /// Lets the auto-player play the board of `seed` to its end, as `surefoot autoplay --seed` does.
    ///
    /// ```
    /// use surefoot::logic::{Guessing, Rules};
    ///
    /// let result = Rules::new(16, 16, 40)?.with_guessing(Guessing::Never)?.autoplay(1)?;
    /// assert!(result.won && result.guesses == 0);
    /// # Ok::<(), surefoot::logic::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If no board is found that keeps the rules' promises.
    pub fn autoplay(&self, seed: u64) -> Result<AutoplayResult, Error> {
        let rules = self.dealable()?;
        let start = autoplay::first_move(&rules);
        Ok(autoplay::play_layout(&rules, &rules.deal_cells(seed, start)?, start, seed))
    }

    /// These rules, once it is checked that they leave room for their mines.
    pub(super) fn dealable(&self) -> Result<Self, Error> {
        self.with_guessing(self.guessing)
    }

    /// A seed's board. The rules must be [`dealable`](Self::dealable).
    pub(super) fn deal_cells(&self, seed: u64, start: Cell) -> Result<Deal, Error> {
        Dealer::new(self, seed, start).with_named_seed(true).finish().map_err(Error::new)
    }
}
