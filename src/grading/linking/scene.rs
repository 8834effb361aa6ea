//! A board whose kinds are any integers, as HDU 1175's are. 0 is empty.

use crate::grid::Grid;
use crate::tiles::link::links;
use crate::tiles::occupancy::{Axis, Occupancy};
use crate::tiles::pos::{Move, Path, Pos, Ring};
use std::collections::BTreeMap;

pub const EMPTY: i64 = 0;
const ELSEWHERE: u8 = u8::MAX;

#[derive(Clone, PartialEq, Eq)]
pub struct Scene {
    /// A byte a cell, as clearing eight times the memory was most of the time to read a
    /// large board. Kinds that do not fit are marked [`ELSEWHERE`], and kept in `large_kinds`.
    kinds: Grid<u8>,
    large_kinds: BTreeMap<Pos, i64>,
    occupancy: Occupancy,
}

impl Scene {
    pub fn empty(rows: i32, cols: i32) -> Self {
        let kinds = Grid::filled(rows as usize + 1, cols as usize + 1, 0);
        Self { kinds, large_kinds: BTreeMap::new(), occupancy: Occupancy::new(rows, cols) }
    }

    pub fn from_fn(rows: i32, cols: i32, mut kind: impl FnMut(Pos) -> i64) -> Self {
        let mut scene = Self::empty(rows, cols);
        Pos::all(rows, cols).for_each(|pos| scene.set(pos, kind(pos)));
        scene
    }

    /// From `AB/-A`, where A is 1 in either case.
    pub fn from_picture(picture: &str) -> Self {
        let rows: Vec<&[u8]> = picture.split('/').map(str::as_bytes).collect();
        Self::from_fn(rows.len() as i32, rows[0].len() as i32, |pos| {
            match rows[pos.row as usize - 1][pos.col as usize - 1].to_ascii_uppercase() {
                b'-' => EMPTY,
                letter => i64::from(letter - b'A') + 1,
            }
        })
    }

    pub fn rows(&self) -> i32 {
        self.occupancy.rows()
    }

    pub fn cols(&self) -> i32 {
        self.occupancy.cols()
    }

    pub fn occupancy(&self) -> &Occupancy {
        &self.occupancy
    }

    pub fn cells(&self) -> impl Iterator<Item = Pos> + use<> {
        Pos::all(self.rows(), self.cols())
    }

    pub fn tiles(&self) -> impl Iterator<Item = Pos> + '_ {
        self.occupancy.tiles()
    }

    pub fn contains(&self, pos: Pos) -> bool {
        self.occupancy.is_on_board(pos)
    }

    /// Off the board is empty too.
    #[inline]
    pub fn kind(&self, pos: Pos) -> i64 {
        match self.contains(pos).then(|| self.kinds[pos]) {
            None => EMPTY,
            Some(ELSEWHERE) => self.large_kinds[&pos],
            Some(kind) => kind.into(),
        }
    }

    /// Does nothing off the board.
    pub fn set(&mut self, pos: Pos, kind: i64) {
        if self.contains(pos) {
            self.kinds[pos] = u8::try_from(kind).unwrap_or(ELSEWHERE);
            match self.kinds[pos] {
                ELSEWHERE => self.large_kinds.insert(pos, kind),
                _ => self.large_kinds.remove(&pos),
            };
            self.occupancy.set(pos, kind != EMPTY);
        }
    }

    pub fn remove(&mut self, pair: Move) {
        pair.ends().into_iter().for_each(|pos| self.set(pos, EMPTY));
    }

    #[inline(always)]
    pub fn has_equal_tiles(&self, Move { from, to }: Move) -> bool {
        from != to && self.kind(from) != EMPTY && self.kind(from) == self.kind(to)
    }

    #[inline(always)]
    pub fn is_legal(&self, ring: Ring, pair: Move) -> bool {
        self.has_equal_tiles(pair) && links(&self.occupancy, ring, pair)
    }

    /// Every two tiles, sorted as four numbers.
    pub fn pairs(&self) -> impl Iterator<Item = Move> + '_ {
        self.tiles().flat_map(|from| {
            let later = std::iter::successors(self.occupancy.tile_after(from), |&pos| {
                self.occupancy.tile_after(pos)
            });
            later.map(move |to| Move::new(from, to))
        })
    }

    pub fn first_move(&self, ring: Ring) -> Option<Move> {
        self.pairs().find(|&pair| self.is_legal(ring, pair))
    }

    /// Every line of at most two corners between two cells of the board, within its ring,
    /// whatever stands in the way. One with a single corner comes twice.
    pub fn routes(&self, pair: Move) -> impl Iterator<Item = Path> + '_ {
        Axis::BOTH.into_iter().flat_map(move |axis| {
            let lines = pair.ends().map(|end| axis.split(end).0);
            let lanes = 0..=self.occupancy.line(axis, 0).last + 1;
            let lanes = lanes.filter(move |_| lines[0] != lines[1]);
            lanes.map(move |lane| Path::through(pair, lines.map(|line| axis.join(line, lane))))
        })
    }

    pub fn is_clear(&self, ring: Ring, path: &Path) -> bool {
        path.cells().all(|pos| self.occupancy.is_free(pos, ring))
    }
}
