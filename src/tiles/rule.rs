//! Whether a move is legal and, if it is not, the first reason why.

use super::board::{Board, Kind};
use super::pos::{Move, Path, Pos, Ring};
use super::{labels, link};
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Illegal {
    OffBoard { pos: Pos, rows: i32, cols: i32 },
    SameCell(Pos),
    EmptyCell(Pos),
    DifferentKinds(Move, [Kind; 2]),
    TooManyCorners(Move, u32),
    NoPath(Move),
}

/// The kind and the path of a legal move.
pub fn judge(board: &Board, ring: Ring, pair: Move) -> Result<(Kind, Path), Illegal> {
    let kind = equal_tiles(board, pair)?;
    if let Some(path) = link::best_path(board.occupancy(), ring, pair) {
        return Ok((kind, path));
    }
    Err(match labels::corners_needed(board.occupancy(), ring, pair) {
        Some(corners) => Illegal::TooManyCorners(pair, corners),
        None => Illegal::NoPath(pair),
    })
}

/// [`judge`], for callers that need neither the path nor the reason.
pub fn is_legal(board: &Board, ring: Ring, pair: Move) -> bool {
    equal_tiles(board, pair).is_ok() && link::links(board.occupancy(), ring, pair)
}

pub fn equal_tiles(board: &Board, pair: Move) -> Result<Kind, Illegal> {
    on_board(board, pair.from)?;
    on_board(board, pair.to)?;
    if pair.from == pair.to {
        return Err(Illegal::SameCell(pair.from));
    }
    match [tile_at(board, pair.from)?, tile_at(board, pair.to)?] {
        [first, second] if first == second => Ok(first),
        kinds => Err(Illegal::DifferentKinds(pair, kinds)),
    }
}

pub fn tile_at(board: &Board, pos: Pos) -> Result<Kind, Illegal> {
    on_board(board, pos)?;
    board.cell(pos).ok_or(Illegal::EmptyCell(pos))
}

fn on_board(board: &Board, pos: Pos) -> Result<(), Illegal> {
    if board.occupancy().is_on_board(pos) {
        return Ok(());
    }
    let (rows, cols) = (board.rows(), board.cols());
    Err(Illegal::OffBoard { pos, rows, cols })
}

impl fmt::Display for Illegal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::OffBoard { pos, rows, cols } => {
                write!(f, "{pos} is off the board, which runs from (1,1) to ({rows},{cols})")
            }
            Self::SameCell(pos) => write!(f, "{pos} is the same cell twice"),
            Self::EmptyCell(pos) => write!(f, "{pos} is an empty cell"),
            Self::DifferentKinds(Move { from, to }, [first, second]) => {
                write!(f, "{from} is {first} but {to} is {second}")
            }
            Self::TooManyCorners(Move { from, to }, corners) => {
                write!(f, "{from} to {to} needs {corners} corners; two is the most")
            }
            Self::NoPath(Move { from, to }) => write!(f, "no path joins {from} and {to}"),
        }
    }
}
