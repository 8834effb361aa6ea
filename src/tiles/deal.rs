//! Deals a board that can be cleared.
//!
//! ```text
//! $ lianliankan deal --seed 1 --rows 3 --cols 6
//! 3 6
//! DACCAD
//! A--BAC
//! BBBCDD
//! ```
//!
//! We shuffle the tiles fairly, and then play the board to its end. We swap two tiles only
//! when no move is left, so most deals are a plain shuffle.
//!
//! SEEDS DEPEND ON THIS FILE. Nothing may change which random numbers are drawn, or their use.

use super::board::{Board, Cell, Notation, Rules, TileType, upper_first};
use super::pos::{Move, Pos};
use super::solver::playout::play_out;
use crate::random::Random;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gaps {
    Scattered,
    Center,
}

#[derive(Clone, Copy, Debug)]
pub struct Recipe {
    pub rows: i32,
    pub cols: i32,
    pub kinds: usize,
    pub empty_percent: usize,
    pub gaps: Gaps,
}

impl Recipe {
    /// The assignment's fourth requirement.
    pub const ASSIGNMENT: Self =
        Self { rows: 20, cols: 20, kinds: 4, empty_percent: 15, gaps: Gaps::Scattered };

    /// The nearest count that leaves the tiles even, staying within the assignment's
    /// 10% to 20% if that was asked for and can be done.
    fn gap_count(&self) -> usize {
        let area = (self.rows * self.cols) as usize;
        let is_in_range = |gaps: usize| (10 * area..=20 * area).contains(&(100 * gaps));
        let is_range_asked = (10..=20).contains(&self.empty_percent);
        let error_of = |&gaps: &usize| {
            let distance = (100 * gaps).abs_diff(self.empty_percent * area);
            (is_range_asked && !is_in_range(gaps), distance)
        };
        (area % 2..=area).step_by(2).min_by_key(error_of).unwrap_or(area)
    }

    /// Every cell, in the order in which we choose the empty ones.
    fn cells_with_gaps_first(&self, random: &mut Random) -> Vec<Pos> {
        let Self { rows, cols, .. } = *self;
        let mut cells: Vec<Pos> = Pos::all(rows, cols).collect();
        match self.gaps {
            Gaps::Scattered => random.shuffle(&mut cells),
            // Distances are scaled so that the hollow has the board's own shape.
            Gaps::Center => cells.sort_by_key(|pos| {
                let down = (2 * pos.row - rows - 1).abs() * cols;
                let across = (2 * pos.col - cols - 1).abs() * rows;
                (down.max(across), down + across)
            }),
        }
        let is_on_rim =
            |pos: &Pos| pos.row == 1 || pos.row == rows || pos.col == 1 || pos.col == cols;
        let (rim, inside): (Vec<Pos>, Vec<Pos>) = cells.into_iter().partition(is_on_rim);
        [inside, rim].concat()
    }
}

pub fn deal(recipe: Recipe, rules: Rules, seed: u64) -> Board {
    let mut random = Random::new(seed);
    let cells = recipe.cells_with_gaps_first(&mut random);
    let kinds_in_turn = TileType::all().take(recipe.kinds).cycle();
    let notation =
        if recipe.kinds > TileType::LETTERS { Notation::Numbers } else { Notation::Letters };
    let mut board = Board::empty(recipe.rows, recipe.cols, notation);
    for (pair, kind) in cells[recipe.gap_count()..].chunks(2).zip(kinds_in_turn) {
        pair.iter().for_each(|&pos| board.set(pos, Some(kind)));
    }
    shuffled(board.settled(rules), rules, &mut random)
}

/// The same tiles over the same cells, in a new order that can be cleared.
/// The board is settled, and has an even count of every kind.
pub fn shuffled(mut board: Board, rules: Rules, random: &mut Random) -> Board {
    let places: Vec<Pos> = board.tiles().collect();
    let mut tiles: Vec<Cell> = places.iter().map(|&pos| board.cell(pos)).collect();
    random.shuffle(&mut tiles);
    for (pos, tile) in places.into_iter().zip(tiles) {
        board.set(pos, tile);
    }
    make_clearable(&mut board, rules, random);
    board
}

/// Plays a copy of the board. Whenever play is stuck, two tiles are swapped on both boards.
/// The moves already made stay legal: they took other tiles, and a swap leaves the same cells
/// filled.
fn make_clearable(board: &mut Board, rules: Rules, random: &mut Random) {
    let mut copy = board.clone();
    let mut origins = Origins::new(board, rules);
    loop {
        for pair in play_out(&mut copy, rules) {
            origins.remove(pair);
        }
        let Some([a, b]) = swap_that_frees_a_pair(&copy, random) else {
            return;
        };
        copy.swap(a, b);
        board.swap(origins.of(a), origins.of(b));
    }
}

/// No tile lies between a tile and its nearest, so the two always link. The swap makes
/// them equal. Gives `None` if the board is cleared.
fn swap_that_frees_a_pair(board: &Board, random: &mut Random) -> Option<[Pos; 2]> {
    let mut others: Vec<Pos> = board.tiles().collect();
    let tile = match board.notation {
        Notation::Letters => random.pick(&others)?,
        // With many kinds, small holes open few paths. So we grow one hole from a corner.
        Notation::Numbers => *others.first()?,
    };
    others.retain(|&pos| pos != tile);
    let nearest = *others.iter().min_by_key(|pos| pos.steps_to(tile))?;
    others.retain(|&pos| board.cell(pos) == board.cell(tile));
    Some([nearest, random.pick(&others)?])
}

/// The cell that each tile started in. Only gravity moves tiles.
struct Origins {
    gravity: bool,
    rows: i32,
    /// For each column, the first row of each tile in it, from the bottom up.
    columns: Vec<Vec<i32>>,
}

impl Origins {
    fn new(board: &Board, Rules { gravity, .. }: Rules) -> Self {
        let rows = board.rows();
        let columns = vec![(1..=rows).rev().collect(); board.cols() as usize + 1];
        Self { gravity, rows, columns }
    }

    fn remove(&mut self, pair: Move) {
        if !self.gravity {
            return;
        }
        for pos in upper_first(pair) {
            self.columns[pos.col as usize].remove((self.rows - pos.row) as usize);
        }
    }

    fn of(&self, pos: Pos) -> Pos {
        let row = self.columns[pos.col as usize][(self.rows - pos.row) as usize];
        Pos::new(row, pos.col)
    }
}
