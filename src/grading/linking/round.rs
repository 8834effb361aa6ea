//! One board and what is asked about it, and the same turned, mirrored or framed.

use super::scene::{EMPTY, Scene};
use crate::grading::problem::Size;
use crate::tiles::pos::{Move, Pos};

/// The mirrors of [`Round::oriented`], which can be combined with `|`.
pub const UPSIDE_DOWN: u8 = 1;
pub const RIGHT_TO_LEFT: u8 = 2;
pub const TRANSPOSED: u8 = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ask {
    Pair(Move),
    Hint,
}

impl Ask {
    pub fn pair(self) -> Option<Move> {
        match self {
            Self::Pair(pair) => Some(pair),
            Self::Hint => None,
        }
    }

    pub fn map(self, change: impl Fn(Move) -> Move) -> Self {
        self.pair().map_or(Self::Hint, |pair| Self::Pair(change(pair)))
    }
}

#[derive(Clone, PartialEq, Eq)]
pub struct Round {
    pub scene: Scene,
    pub asks: Vec<Ask>,
}

impl Round {
    pub fn pairs(&self) -> impl Iterator<Item = Move> + '_ {
        self.asks.iter().filter_map(|ask| ask.pair())
    }

    pub fn size(&self) -> Size {
        let scene = &self.scene;
        let kinds = scene.tiles().map(|pos| scene.kind(pos).unsigned_abs().min(1000) as usize);
        // A hint counts double, as a move that shows the same fault is plainer.
        let lines = 2 * self.asks.len() - self.pairs().count();
        [(scene.rows() * scene.cols()) as usize, lines, scene.tiles().count(), kinds.sum()]
    }

    pub fn sides(&self) -> (i32, i32) {
        (self.scene.rows(), self.scene.cols())
    }

    pub fn with_asks(&self, asks: Vec<Ask>) -> Self {
        Self { scene: self.scene.clone(), asks }
    }

    /// On a board of a new size, each cell going to `place(cell)` if that is on it.
    /// Cells that nothing goes to hold `filler`.
    pub fn moved(&self, rows: i32, cols: i32, filler: i64, place: impl Fn(Pos) -> Pos) -> Self {
        let mut scene = Scene::from_fn(rows, cols, |_| filler);
        self.scene.cells().for_each(|pos| scene.set(place(pos), self.scene.kind(pos)));
        let asks = self.asks.iter().map(|ask| ask.map(|pair| pair.map(&place)));
        Self { scene, asks: asks.collect() }
    }

    /// With one more cell on every side.
    pub fn framed(&self, filler: i64) -> Self {
        self.moved(self.scene.rows() + 2, self.scene.cols() + 2, filler, |pos| pos.step((1, 1)))
    }

    /// Each pair given the other way round.
    pub fn reversed(&self) -> Self {
        self.with_asks(self.asks.iter().map(|ask| ask.map(Move::reversed)).collect())
    }

    /// One of the eight rotations and reflections. Each bit of `number` is one mirror.
    pub fn oriented(&self, number: u8) -> Self {
        let (rows, cols) = self.sides();
        let [flip_rows, flip_cols, transpose] =
            [UPSIDE_DOWN, RIGHT_TO_LEFT, TRANSPOSED].map(|bit| number & bit != 0);
        let (new_rows, new_cols) = if transpose { (cols, rows) } else { (rows, cols) };
        self.moved(new_rows, new_cols, EMPTY, |Pos { row, col }| {
            let row = if flip_rows { (rows + 1).saturating_sub(row) } else { row };
            let col = if flip_cols { (cols + 1).saturating_sub(col) } else { col };
            if transpose { Pos::new(col, row) } else { Pos::new(row, col) }
        })
    }

    /// Every orientation in both directions, once each. A search that depends on the order
    /// of its directions is wrong in only some of them.
    pub fn in_every_way(&self) -> Vec<Self> {
        let mut ways: Vec<Self> = Vec::new();
        for way in
            (0..8).map(|number| self.oriented(number)).flat_map(|way| [way.clone(), way.reversed()])
        {
            if !ways.contains(&way) {
                ways.push(way);
            }
        }
        ways
    }

    /// A kind that the last pair asked about is not.
    pub fn wall_kind(&self) -> i64 {
        let ends = self.pairs().last().map(|pair| pair.ends().map(|pos| self.scene.kind(pos)));
        (1..).find(|kind| ends.is_none_or(|kinds| !kinds.contains(kind))).unwrap_or(1)
    }
}
