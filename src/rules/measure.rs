//! How much work a board is.

use super::{Action, Cell, Cells, Game, Rules};

/// 3BV: the fewest clicks that clear the board without flags. Each opening takes one, and so does each other safe cell.
pub fn three_bv(rules: &Rules, mines: &[Cell]) -> u32 {
    let (mut game, mut cells) = Game::flat(&Rules { walk: None, ..rules.clone() }, mines);
    let mut clicks = 0;
    for cell in rules.grid().cells() {
        if let super::CellState { count: 0, covered: true, mine: false, .. } = cells.get(cell) {
            game.play(&mut cells, Action::Open(cell));
            clicks += 1;
        }
    }
    clicks + game.safe_left()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats::Board;

    #[test]
    fn known_boards_have_their_3bv() {
        let large = "...*...*/....*.../...*.**./.*.*..*./.*....**/.**...*./*..*..../*.*....*";
        for (rows, wanted) in
            [(".../.*./...", 8), ("*../.../...", 1), ("..*..", 2), (".*.../**.../...../...**/...*.", 4), (large, 31)]
        {
            let Board { grid, mines, .. } = Board::from_line(rows).unwrap();
            assert_eq!(three_bv(&Rules::plain(grid, mines.len() as u32), &mines), wanted);
        }
    }
}
