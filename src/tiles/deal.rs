//! Generates (deals) a random solvable board.
//!
//! ```text
//! $ lianliankan deal --seed 1 --rows 3 --cols 6
//! 3 6
//! DACCAD
//! A--BAC
//! BBBCDD
//! ```
//!
//! The tiles are shuffled uniformly, and the board is then played to completion. Whenever no legal
//! move remains, two tiles are swapped to create one. Most deals need no swaps.
//!
//! SEEDS DEPEND ON THIS FILE. Do not change which random numbers are drawn or how they are used.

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
    /// The board parameters from the assignment's fourth requirement.
    pub const ASSIGNMENT: Self =
        Self { rows: 20, cols: 20, kinds: 4, empty_percent: 15, gaps: Gaps::Scattered };

    /// Returns the number of cells to leave empty. The result is as close as possible to the
    /// requested percentage while leaving an even number of tiles. If the request is between 10%
    /// and 20%, a result in that range is preferred.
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

    /// Returns all cells, in the order in which they are chosen to be empty.
    fn cells_with_gaps_first(&self, random: &mut Random) -> Vec<Pos> {
        let Self { rows, cols, .. } = *self;
        let mut cells: Vec<Pos> = Pos::all(rows, cols).collect();
        match self.gaps {
            Gaps::Scattered => random.shuffle(&mut cells),
            // Scale the distances so that the empty region has the board's aspect ratio.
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

/// Shuffles the tiles among the occupied cells so that the board is solvable. The board must be
/// settled and must have an even count of every tile type.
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

/// Makes the board solvable by playing a copy and swapping two tiles on both boards whenever no
/// move remains. Earlier moves stay legal, because they involve other tiles and a swap does not
/// change which cells are occupied.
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

/// Returns two tiles whose swap creates a legal move, or `None` if the board is cleared.
///
/// A tile is always connected to its nearest tile, because no other tile lies between them. The
/// swap gives those two tiles the same type.
fn swap_that_frees_a_pair(board: &Board, random: &mut Random) -> Option<[Pos; 2]> {
    let mut others: Vec<Pos> = board.tiles().collect();
    let tile = match board.notation {
        Notation::Letters => random.pick(&others)?,
        // With many tile types, scattered gaps open few paths, so grow one gap from the top left.
        Notation::Numbers => *others.first()?,
    };
    others.retain(|&pos| pos != tile);
    let nearest = *others.iter().min_by_key(|pos| pos.steps_to(tile))?;
    others.retain(|&pos| board.cell(pos) == board.cell(tile));
    Some([nearest, random.pick(&others)?])
}

/// Tracks the original position of each tile, which changes only under gravity.
struct Origins {
    gravity: bool,
    rows: i32,
    /// For each column, the original row of each tile, from bottom to top.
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
