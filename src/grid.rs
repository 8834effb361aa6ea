//! A two-dimensional array stored in a flat vector in row-major order.

use std::ops::{Index, IndexMut};

/// A type that can index a [`Grid`]. Boards and maps use different coordinate systems, so each has
/// its own index type.
pub trait Place: Copy {
    /// Returns the zero-based row and column.
    fn row_and_column(self) -> (usize, usize);
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid<T> {
    width: usize,
    cells: Vec<T>,
}

impl<T: Clone> Grid<T> {
    pub fn filled(height: usize, width: usize, value: T) -> Self {
        Self::from_cells(width, vec![value; height * width])
    }
}

impl<T> Grid<T> {
    /// Creates a grid from cells in row-major order. `width` must be nonzero and must
    /// divide `cells.len()`.
    pub fn from_cells(width: usize, cells: Vec<T>) -> Self {
        assert!(width > 0 && cells.len().is_multiple_of(width));
        Self { width, cells }
    }

    pub fn width(&self) -> usize {
        self.width
    }

    pub fn height(&self) -> usize {
        self.cells.len() / self.width
    }

    pub fn cells(&self) -> &[T] {
        &self.cells
    }

    pub fn rows(&self) -> impl Iterator<Item = &[T]> {
        self.cells.chunks(self.width)
    }

    fn offset(&self, place: impl Place) -> usize {
        let (row, column) = place.row_and_column();
        assert!(column < self.width, "a row's end must not wrap");
        row * self.width + column
    }
}

impl<T, P: Place> Index<P> for Grid<T> {
    type Output = T;

    fn index(&self, place: P) -> &T {
        &self.cells[self.offset(place)]
    }
}

impl<T, P: Place> IndexMut<P> for Grid<T> {
    fn index_mut(&mut self, place: P) -> &mut T {
        let offset = self.offset(place);
        &mut self.cells[offset]
    }
}
