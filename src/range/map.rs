//! Maps, terrain and coordinates.

use crate::grid::{Grid, Place};
use std::fmt;

pub const MAX_MAP_SIDE: i32 = 4096;
pub const MAX_COST: u8 = 9;
pub const MAX_MOVE_NUM: i32 = 1_000_000_000;

/// A zero-based coordinate on a map. As in the lesson, `x` is the column and `y` is the row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

impl Point {
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// Returns the four adjacent points in the lesson's order: up, down, left, right.
    pub fn neighbors(self) -> [Self; 4] {
        let Self { x, y } = self;
        [Self::new(x, y - 1), Self::new(x, y + 1), Self::new(x - 1, y), Self::new(x + 1, y)]
    }
}

impl Place for Point {
    fn row_and_column(self) -> (usize, usize) {
        (self.y as usize, self.x as usize)
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({},{})", self.x, self.y)
    }
}

/// The cost of entering a cell, or `None` for a wall.
pub type Terrain = Option<std::num::NonZeroU8>;

pub const PLAIN: Terrain = std::num::NonZeroU8::new(1);

/// The lesson's `MapMoveData`: the remaining MoveNum at each cell, or 0 if it is unreachable.
pub type MoveData = Grid<i32>;

pub struct Map {
    terrain: Grid<Terrain>,
    width: i32,
    height: i32,
}

impl Map {
    pub fn new(terrain: Grid<Terrain>) -> Self {
        let (width, height) = (terrain.width() as i32, terrain.height() as i32);
        Self { terrain, width, height }
    }

    /// Creates a map like the lesson's, with no walls and a cost of 1 for every cell.
    pub fn open(width: i32, height: i32) -> Self {
        Self::new(Grid::filled(height as usize, width as usize, PLAIN))
    }

    pub fn width(&self) -> i32 {
        self.width
    }

    pub fn height(&self) -> i32 {
        self.height
    }

    pub fn terrain(&self) -> &Grid<Terrain> {
        &self.terrain
    }

    /// Returns `true` if the map has no walls and every cell costs 1.
    pub fn is_open(&self) -> bool {
        self.terrain.cells().iter().all(|&terrain| terrain == PLAIN)
    }

    pub fn center(&self) -> Point {
        Point::new(self.width / 2, self.height / 2)
    }

    pub fn contains(&self, point: Point) -> bool {
        (0..self.width).contains(&point.x) && (0..self.height).contains(&point.y)
    }

    /// Returns the cost of entering `point`, or `None` if it is a wall or outside the map.
    pub fn cost(&self, point: Point) -> Option<i32> {
        let terrain = if self.contains(point) { self.terrain[point] } else { None };
        terrain.map(|cost| cost.get().into())
    }

    /// Returns a MoveNum large enough to cover every reachable cell. A shortest path never enters a
    /// cell twice, so its cost is at most the sum of all cell costs.
    pub fn unlimited_move_num(&self) -> i32 {
        let costs = self.terrain.cells().iter().flatten();
        costs.map(|cost| i32::from(cost.get())).sum::<i32>() + 1
    }

    /// Returns a zero-filled grid with the same dimensions as the map.
    pub fn zeros<T: Clone + Default>(&self) -> Grid<T> {
        Grid::filled(self.height as usize, self.width as usize, T::default())
    }
}
