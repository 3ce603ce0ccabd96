//! Positions and boards for the analyser.

use super::FileOpener;
use crate::{
    content::setup::Options,
    game::{Analyse, Mode},
    logic::{
        preset::PresetFile,
        problem::Problem,
        rules::{Action, Cells, Face, GameState},
        solver::Position,
    },
};

impl FileOpener<'_, '_> {
    /// A position's text does not name its rules. It gets those on the board where it has that board's size, where the
    /// analyser is open, or where plain rules cannot read it.
    pub(super) fn read_position(&self, text: &str) -> Result<Analyse, Problem> {
        let rules = self.game.board.rules();
        let own = Position::read_first(text, &PresetFile::of(rules).for_analysis());
        let size = |position: &Position| (position.rules.grid().width, position.rules.grid().rows());
        let read = match own {
            Ok(own) if size(&own) == (rules.grid().width, rules.grid().rows()) || *self.mode == Mode::Analyser => {
                Ok(own)
            }
            own => Position::read_first(text, &PresetFile::of_plain_squares()).or_else(|it| own.map_err(|_| it)),
        };
        read.map(Analyse::from)
    }

    /// A board has only its mines. The analyser begins after its start, or else its first opening, and can uncover
    /// more.
    pub(super) fn analysis_of_board(&self, options: &Options) -> Result<Analyse, Problem> {
        let setup = options.resolve(&self.mods)?;
        let (mut game, mut cells) =
            GameState::dealt(&setup.rules, &setup.layout.as_deref().cloned().unwrap_or_default());
        let grid = setup.rules.grid();
        let shown =
            |cell| if cells.get(cell).mine { Face::Flag } else { game.face_when_open(cell, cells.get(cell).count) };
        let solved = Some((0..grid.span()).map(shown).collect());
        if let Some(start) = setup.start.or_else(|| grid.cells().find(|&cell| game.floods(cell, cells.get(cell)))) {
            game.play(&mut cells, Action::Open(start));
        }
        Ok(Analyse { position: Position::of(&game, &cells).into(), solved })
    }
}
