//! Validates moves and computes hints and labels for the game.
//!
//! `for_reference_solution` selects the implementation: the reference solution in
//! `course/assignment.rs` if the board fits in its arrays, or the code in `link/` otherwise.

use super::board::{Board, TileType};
use super::link::{moves, rounds};
use super::pos::{Move, Path, Pos, Ring};
use crate::course::assignment::{self, Legality, MAX_SIDE, SIZE};
use crate::grid::Grid;
use crate::lang::t;

/// The label of each cell of the board and its ring, or 0 if the cell was not reached.
pub type Labels = Grid<u8>;

/// The reason that a move is illegal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Illegal {
    OffBoard(Pos),
    SameCell(Pos),
    EmptyCell(Pos),
    DifferentTypes(Move),
    TooManyCorners(Path),
    NoPath(Move),
}

/// Copies the board into the reference solution's arrays. Returns `None` if it does not fit.
fn for_reference_solution(board: &Board, ring: Ring) -> Option<assignment::Board> {
    let (rows, cols) = (board.rows(), board.cols());
    if rows.max(cols) > MAX_SIDE as i32 {
        return None;
    }
    let mut cell = [[assignment::EMPTY; SIZE]; SIZE];
    for pos in board.tiles() {
        cell[pos.row as usize][pos.col as usize] = board.number(pos).try_into().ok()?;
    }
    Some(assignment::Board { rows, cols, ring: ring == Ring::Open, cell })
}

pub fn test_move(board: &Board, ring: Ring, pair: Move) -> Legality {
    let Move { from, to } = pair;
    match for_reference_solution(board, ring) {
        Some(small) => assignment::test_move(&small, from.row, from.col, to.row, to.col),
        None => moves::test_move(board, ring, pair),
    }
}

/// Returns the lexicographically first legal move.
pub fn hint(board: &Board, ring: Ring) -> Option<Move> {
    match for_reference_solution(board, ring) {
        Some(small) => assignment::hint(&small).map(Move::from_numbers),
        None => moves::legal_moves(board, ring).next(),
    }
}

/// Returns the labels assigned by the three search rounds from `tile`.
pub fn labels(board: &Board, ring: Ring, tile: Pos) -> Labels {
    match for_reference_solution(board, ring) {
        Some(small) => {
            Grid::from_cells(SIZE, assignment::label(&small, tile.row, tile.col).concat())
        }
        None => {
            let reached = rounds::label(board.occupancy(), ring, tile, rounds::ROUNDS);
            let labels = reached.cells().iter().map(|&(label, _)| label as u8);
            Grid::from_cells(reached.width(), labels.collect())
        }
    }
}

/// Like [`test_move`], but returns the tile type and path of a legal move, or the details of why
/// the move is illegal.
pub fn judge(board: &Board, ring: Ring, pair: Move) -> Result<(TileType, Path), Illegal> {
    let Move { from, to } = pair;
    let path = || rounds::best_path(board.occupancy(), ring, pair).ok_or(Illegal::NoPath(pair));
    Err(match test_move(board, ring, pair) {
        Legality::Legal => return Ok((tile_at(board, from)?, path()?)),
        Legality::OffBoard => Illegal::OffBoard(if board.contains(from) { to } else { from }),
        Legality::SameCell => Illegal::SameCell(from),
        Legality::EmptyCell => {
            Illegal::EmptyCell(if board.cell(from).is_some() { to } else { from })
        }
        Legality::DifferentTypes => Illegal::DifferentTypes(pair),
        Legality::NoLink => Illegal::TooManyCorners(path()?),
    })
}

pub fn tile_at(board: &Board, pos: Pos) -> Result<TileType, Illegal> {
    if !board.contains(pos) {
        return Err(Illegal::OffBoard(pos));
    }
    board.cell(pos).ok_or(Illegal::EmptyCell(pos))
}

impl Illegal {
    pub fn describe(&self, board: &Board) -> String {
        match *self {
            Self::OffBoard(pos) => {
                let last = Pos::new(board.rows(), board.cols());
                t!("{pos} is off the board, which runs from (1,1) to {last}", pos, last)
            }
            Self::SameCell(pos) => t!("{pos} is the same cell twice", pos),
            Self::EmptyCell(pos) => t!("{pos} is an empty cell", pos),
            Self::DifferentTypes(Move { from, to }) => {
                let [first, second] = [from, to].map(|pos| board.symbol(board.cell(pos)));
                t!("{from} is {first} but {to} is {second}", from, first, to, second)
            }
            Self::TooManyCorners(Path { pair: Move { from, to }, ref corners }) => {
                let count = corners.len();
                t!("{from} to {to} needs {count} corners; two is the most", from, to, count)
            }
            Self::NoPath(Move { from, to }) => t!("no path joins {from} and {to}", from, to),
        }
    }
}
