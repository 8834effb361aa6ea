//! Shrinks a puzzle's board while preserving the cells that its queries refer to.

use super::boards::{EMPTY, board_of};
use super::puzzle::Puzzle;
use crate::exercises::diagnose::shrink::parts_to_drop;
use crate::tiles::pos::{Move, Pos};
use std::ops::Range;

/// Returns smaller puzzles, starting with the largest reductions: cropping to the queried cells and
/// removing all other tiles. Later candidates remove some rows, columns or tiles.
pub fn smaller_boards(puzzle: &Puzzle) -> impl Iterator<Item = Puzzle> + '_ {
    let windows = [0, 1, 2, 4, 8].into_iter().filter_map(|margin| window(puzzle, margin));
    let bands = |count: i32| {
        parts_to_drop(count as usize).map(|part| part.start as i32 + 1..part.end as i32 + 1)
    };
    let fewer_rows =
        bands(puzzle.board.rows()).filter_map(|rows| without_bands(puzzle, rows, 0..0));
    let fewer_cols =
        bands(puzzle.board.cols()).filter_map(|cols| without_bands(puzzle, 0..0, cols));
    let plainer = std::iter::once_with(|| fewer_tiles(puzzle).chain([with_low_kinds(puzzle)]));
    let no_others = fewer_tiles(puzzle).take(1);
    windows.chain(no_others).chain(fewer_rows).chain(fewer_cols).chain(plainer.flatten())
}

/// Returns the positions of the tiles that no query refers to.
pub fn bystanders(puzzle: &Puzzle) -> Vec<Pos> {
    puzzle.board.tiles().filter(|&pos| !is_asked_about(puzzle, pos)).collect()
}

pub fn is_asked_about(puzzle: &Puzzle, pos: Pos) -> bool {
    puzzle.pairs().any(|pair| pair.ends().contains(&pos))
}

fn window(puzzle: &Puzzle, margin: i32) -> Option<Puzzle> {
    let asked = || puzzle.pairs().flat_map(Move::ends).filter(|&pos| puzzle.board.contains(pos));
    let (rows, cols) = (|| asked().map(|pos| pos.row), || asked().map(|pos| pos.col));
    let (top, left) = ((rows().min()? - margin).max(1), (cols().min()? - margin).max(1));
    let (end_row, end_col) = (puzzle.board.rows() + 1, puzzle.board.cols() + 1);
    let below = (rows().max()? + margin + 1).min(end_row)..end_row;
    let right = (cols().max()? + margin + 1).min(end_col)..end_col;
    without_bands(&without_bands(puzzle, below, right)?, 1..top, 1..left)
}

/// Removes `rows` and `cols`. Returns `None` if that would remove a queried cell or every cell.
fn without_bands(puzzle: &Puzzle, rows: Range<i32>, cols: Range<i32>) -> Option<Puzzle> {
    let is_cut = |pos: Pos| rows.contains(&pos.row) || cols.contains(&pos.col);
    let (height, width) =
        (puzzle.board.rows() - rows.len() as i32, puzzle.board.cols() - cols.len() as i32);
    if height < 1 || width < 1 || puzzle.pairs().flat_map(Move::ends).any(is_cut) {
        return None;
    }
    let closed_up =
        |at: i32, band: &Range<i32>| if at >= band.end { at - band.len() as i32 } else { at };
    Some(puzzle.moved(height, width, EMPTY, |pos| {
        if is_cut(pos) {
            Pos::new(0, 0)
        } else {
            Pos::new(closed_up(pos.row, &rows), closed_up(pos.col, &cols))
        }
    }))
}

fn fewer_tiles(puzzle: &Puzzle) -> impl Iterator<Item = Puzzle> + '_ {
    let bystanders = bystanders(puzzle);
    let parts = std::iter::once(0..bystanders.len()).chain(parts_to_drop(bystanders.len()));
    parts.map(move |part| {
        let mut fewer = puzzle.clone();
        bystanders[part].iter().for_each(|&pos| fewer.board.set_number(pos, EMPTY));
        fewer
    })
}

/// Renumbers the tile types. The types in the last queried pair become 1 and, if they differ, 2.
/// All other types become the next number.
pub fn with_low_kinds(puzzle: &Puzzle) -> Puzzle {
    let old = &puzzle.board;
    let ends = puzzle.pairs().last().into_iter().flat_map(Move::ends);
    let mut special: Vec<_> = ends.map(|pos| old.number(pos)).collect();
    special.retain(|&kind| kind != EMPTY);
    special.dedup();
    let board = board_of(old.rows(), old.cols(), |pos| match old.number(pos) {
        EMPTY => EMPTY,
        kind => 1 + special.iter().position(|&other| other == kind).unwrap_or(special.len()) as i64,
    });
    Puzzle { board, questions: puzzle.questions.clone() }
}
