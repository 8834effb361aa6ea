//! Board positions, moves and paths.

use crate::grid::Place;
use std::fmt;

/// A one-based position on the board. Row 0 and column 0 belong to the ring. Positions sort in
/// row-major order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pos {
    pub row: i32,
    pub col: i32,
}

/// The row and column offsets of a single step.
pub type Direction = (i32, i32);

pub const UP: Direction = (-1, 0);
pub const DOWN: Direction = (1, 0);
pub const LEFT: Direction = (0, -1);
pub const RIGHT: Direction = (0, 1);
pub const DIRECTIONS: [Direction; 4] = [UP, DOWN, LEFT, RIGHT];

impl Pos {
    pub const fn new(row: i32, col: i32) -> Self {
        Self { row, col }
    }

    /// Returns every position on a board of the given size, in row-major order.
    pub fn all(rows: i32, cols: i32) -> impl Iterator<Item = Self> {
        (1..=rows).flat_map(move |row| (1..=cols).map(move |col| Self::new(row, col)))
    }

    pub fn step(self, (down, right): Direction) -> Self {
        Self::new(self.row.saturating_add(down), self.col.saturating_add(right))
    }

    /// Returns an infinite iterator over the cells in `direction`, starting with the adjacent one.
    pub fn ray(self, direction: Direction) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self), move |pos| Some(pos.step(direction))).skip(1)
    }

    pub fn direction_to(self, other: Self) -> Direction {
        ((other.row - self.row).signum(), (other.col - self.col).signum())
    }

    pub fn steps_to(self, other: Self) -> u32 {
        self.row.abs_diff(other.row).saturating_add(self.col.abs_diff(other.col))
    }
}

impl Place for Pos {
    fn row_and_column(self) -> (usize, usize) {
        (self.row as usize, self.col as usize)
    }
}

impl fmt::Display for Pos {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({},{})", self.row, self.col)
    }
}

/// Two cells selected by the player. They are not validated and may be outside the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Move {
    pub from: Pos,
    pub to: Pos,
}

impl Move {
    pub const fn new(from: Pos, to: Pos) -> Self {
        Self { from, to }
    }

    pub const fn from_numbers([r1, c1, r2, c2]: [i32; 4]) -> Self {
        Self::new(Pos::new(r1, c1), Pos::new(r2, c2))
    }

    pub fn reversed(self) -> Self {
        Self::new(self.to, self.from)
    }

    pub fn ends(self) -> [Pos; 2] {
        [self.from, self.to]
    }

    pub fn map(self, change: impl Fn(Pos) -> Pos) -> Self {
        Self::new(change(self.from), change(self.to))
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { from, to } = self;
        write!(f, "{} {} {} {}", from.row, from.col, to.row, to.col)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Path {
    pub pair: Move,
    /// The corners, in order from `pair.from` to `pair.to`.
    pub corners: Vec<Pos>,
}

impl Path {
    /// Creates a path through two turning points, omitting any that coincide with an endpoint.
    pub fn through(pair: Move, turns: [Pos; 2]) -> Self {
        let corners = turns.into_iter().filter(|turn| !pair.ends().contains(turn));
        Self { pair, corners: corners.collect() }
    }

    /// Returns the straight segments of the path in order.
    pub fn segments(&self) -> impl Iterator<Item = Move> + '_ {
        let corners = self.corners.iter().copied();
        let starts = [self.pair.from].into_iter().chain(corners.clone());
        let ends = corners.chain([self.pair.to]);
        starts.zip(ends).map(|(from, to)| Move::new(from, to))
    }

    pub fn length(&self) -> u32 {
        self.segments().map(|segment| segment.from.steps_to(segment.to)).sum()
    }

    /// Returns the cells of the path, including the corners but not the endpoints.
    pub fn cells(&self) -> impl Iterator<Item = Pos> + '_ {
        let cells_of = |Move { from, to }| {
            let ray = Pos::ray(from, from.direction_to(to));
            ray.take(from.steps_to(to) as usize)
        };
        let cells = self.segments().flat_map(cells_of);
        cells.take((self.length() as usize).saturating_sub(1))
    }
}

/// Whether paths may use the cells just outside the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ring {
    Open,
    Closed,
}
