//! Smaller boards for the same questions, for shrinking. The cells asked about are kept.

use super::round::{Ask, Round, TRANSPOSED, UPSIDE_DOWN};
use super::scene::{EMPTY, Scene};
use crate::grading::shrink::runs_to_drop;
use crate::tiles::pos::{Move, Pos};
use std::ops::Range;

/// Boldest first: a window on the cells asked about, fewer rows, fewer columns, fewer tiles.
pub fn smaller_boards(round: &Round) -> impl Iterator<Item = Round> + '_ {
    let windows = [0, 1, 2, 4, 8].into_iter().filter_map(|margin| window(round, margin));
    let bands = |count: i32| {
        runs_to_drop(count as usize).map(|run| run.start as i32 + 1..run.end as i32 + 1)
    };
    let fewer_rows = bands(round.scene.rows()).filter_map(|rows| without_bands(round, rows, 0..0));
    let fewer_cols = bands(round.scene.cols()).filter_map(|cols| without_bands(round, 0..0, cols));
    let first_and_last = [false, true].into_iter().flat_map(|last| {
        let (row, col) = if last { (round.scene.rows(), round.scene.cols()) } else { (1, 1) };
        [without_bands(round, row..row + 1, 0..0), without_bands(round, 0..0, col..col + 1)]
    });
    let plainer = std::iter::once_with(|| fewer_tiles(round).chain([with_low_kinds(round)]));
    windows
        .chain(single_lines(round))
        .chain(fewer_rows)
        .chain(fewer_cols)
        .chain(first_and_last.flatten())
        .chain(plainer.flatten())
}

/// The tiles that no line asks about.
pub fn bystanders(round: &Round) -> Vec<Pos> {
    round.scene.tiles().filter(|&pos| !is_asked_about(round, pos)).collect()
}

pub fn is_asked_about(round: &Round, pos: Pos) -> bool {
    round.pairs().any(|pair| pair.ends().contains(&pos))
}

/// One column as tall as the board, or one row as wide, with a pair at either end.
/// That is enough for a program that fails on size alone.
fn single_lines(round: &Round) -> impl Iterator<Item = Round> + use<> {
    let lines = [(round.scene.rows(), 0), (round.scene.cols(), TRANSPOSED)].into_iter();
    lines.filter(|&(length, _)| length >= 2).flat_map(|(length, orientation)| {
        let scene = Scene::from_fn(length, 1, |pos| (pos.row <= 2).into());
        let column = Round { scene, asks: vec![Ask::Pair(Move::from_numbers([1, 1, 2, 1]))] };
        [orientation, orientation | UPSIDE_DOWN].map(|number| column.oriented(number))
    })
}

fn window(round: &Round, margin: i32) -> Option<Round> {
    let asked = || round.pairs().flat_map(Move::ends).filter(|&pos| round.scene.contains(pos));
    let (rows, cols) = (|| asked().map(|pos| pos.row), || asked().map(|pos| pos.col));
    let (top, left) = ((rows().min()? - margin).max(1), (cols().min()? - margin).max(1));
    let (end_row, end_col) = (round.scene.rows() + 1, round.scene.cols() + 1);
    let below = (rows().max()? + margin + 1).min(end_row)..end_row;
    let right = (cols().max()? + margin + 1).min(end_col)..end_col;
    without_bands(&without_bands(round, below, right)?, 1..top, 1..left)
}

/// `None` if that would take a cell that is asked about, or the whole board.
fn without_bands(round: &Round, rows: Range<i32>, cols: Range<i32>) -> Option<Round> {
    let is_cut = |pos: Pos| rows.contains(&pos.row) || cols.contains(&pos.col);
    let (height, width) =
        (round.scene.rows() - rows.len() as i32, round.scene.cols() - cols.len() as i32);
    if height < 1 || width < 1 || round.pairs().flat_map(Move::ends).any(is_cut) {
        return None;
    }
    let closed_up =
        |at: i32, band: &Range<i32>| if at >= band.end { at - band.len() as i32 } else { at };
    Some(round.moved(height, width, EMPTY, |pos| match is_cut(pos) {
        true => Pos::new(0, 0),
        false => Pos::new(closed_up(pos.row, &rows), closed_up(pos.col, &cols)),
    }))
}

fn fewer_tiles(round: &Round) -> impl Iterator<Item = Round> + '_ {
    let bystanders = bystanders(round);
    let runs = std::iter::once(0..bystanders.len()).chain(runs_to_drop(bystanders.len()));
    runs.map(move |run| {
        let mut fewer = round.clone();
        bystanders[run].iter().for_each(|&pos| fewer.scene.set(pos, EMPTY));
        fewer
    })
}

/// The pair's kind becomes 1, its partner's 2 if that differs, and every other kind the next.
fn with_low_kinds(round: &Round) -> Round {
    let old = &round.scene;
    let mut special: Vec<i64> =
        round.pairs().last().iter().flat_map(|pair| pair.ends()).map(|pos| old.kind(pos)).collect();
    special.retain(|&kind| kind != EMPTY);
    special.dedup();
    let scene = Scene::from_fn(old.rows(), old.cols(), |pos| match old.kind(pos) {
        EMPTY => EMPTY,
        kind => 1 + special.iter().position(|&other| other == kind).unwrap_or(special.len()) as i64,
    });
    Round { scene, asks: round.asks.clone() }
}
