//! Helpers for building and inspecting boards. Tile types are represented as integers.

use crate::course::assignment::Legality;
use crate::grid::Grid;
use crate::tiles::board::{Board, Notation, TileType};
use crate::tiles::link::moves::{is_legal, legal_moves, test_tiles};
use crate::tiles::occupancy::Axis;
use crate::tiles::pos::{Direction, Move, Path, Pos, Ring};

pub const EMPTY: i64 = 0;

pub fn board_of(rows: i32, cols: i32, mut kind: impl FnMut(Pos) -> i64) -> Board {
    Board::from_fn(rows, cols, Notation::Numbers, |pos| TileType::from_number(kind(pos)))
}

/// Returns a grid of zeros that covers the board and its ring.
pub fn zeros(board: &Board) -> Grid<u8> {
    Grid::filled(board.rows() as usize + 2, board.cols() as usize + 2, 0)
}

/// Parses a board such as `AB/-A`, where `/` separates rows. Letter case is ignored.
pub fn from_picture(picture: &str) -> Board {
    let rows: Vec<&[u8]> = picture.split('/').map(str::as_bytes).collect();
    let cell = |pos: Pos| TileType::from_letter(rows[pos.row as usize - 1][pos.col as usize - 1]);
    Board::from_fn(rows.len() as i32, rows[0].len() as i32, Notation::Numbers, cell)
}

/// Clears both cells without checking that the move is legal.
pub fn remove(board: &mut Board, pair: Move) {
    pair.ends().into_iter().for_each(|pos| board.set_number(pos, EMPTY));
}

pub fn has_equal_tiles(board: &Board, pair: Move) -> bool {
    test_tiles(board, pair) == Legality::Legal
}

/// Returns all pairs of tiles in lexicographic order of their coordinates.
pub fn pairs(board: &Board) -> impl Iterator<Item = Move> + '_ {
    let next = |pos: &Pos| board.occupancy().tile_after(*pos);
    board.tiles().flat_map(move |from| {
        std::iter::successors(next(&from), next).map(move |to| Move::new(from, to))
    })
}

pub fn first_move(board: &Board, ring: Ring) -> Option<Move> {
    legal_moves(board, ring).next()
}

pub fn is_correct_hint(board: &Board, ring: Ring, hint: Option<Move>) -> bool {
    hint.map_or_else(|| first_move(board, ring).is_none(), |pair| is_legal(board, ring, pair))
}

/// Returns all paths with at most two corners between the two cells, including paths through the
/// ring and ignoring obstacles. A path with one corner is returned twice.
pub fn routes(board: &Board, pair: Move) -> impl Iterator<Item = Path> + '_ {
    Axis::BOTH.into_iter().flat_map(move |axis| {
        let lines = pair.ends().map(|end| axis.split(end).0);
        let count = if lines[0] == lines[1] { 0 } else { board.occupancy().line(axis, 0).last + 2 };
        (0..count).map(move |lane| Path::through(pair, lines.map(|line| axis.join(line, lane))))
    })
}

pub fn is_clear(board: &Board, ring: Ring, path: &Path) -> bool {
    path.cells().all(|pos| board.occupancy().is_free(pos, ring))
}

/// Returns `true` if `pos` is in the outermost row or column on any of `sides`.
pub fn is_along(board: &Board, pos: Pos, sides: &[Direction]) -> bool {
    board.contains(pos) && sides.iter().any(|&side| !board.contains(pos.step(side)))
}
