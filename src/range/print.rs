//! Prints a grid of numbers the way the lesson does, however large they are.

use crate::grid::Grid;
use std::io::{self, Write};

/// Single digits stand side by side. If `largest` has more, values are right-aligned
/// to its width, one space apart. No value is negative or above `largest`.
pub fn write_grid(grid: &Grid<i32>, largest: i32, out: &mut impl Write) -> io::Result<()> {
    let width = largest.to_string().len();
    let stride = if width == 1 { 1 } else { width + 1 };
    let mut line = vec![b' '; (grid.width() - 1) * stride + width + 1];
    for row in grid.rows() {
        line.fill(b' ');
        for (field, &value) in line.chunks_mut(stride).zip(row) {
            write_digits(value as u32, &mut field[..width]);
        }
        line.pop();
        line.push(b'\n');
        out.write_all(&line)?;
    }
    Ok(())
}

fn write_digits(mut value: u32, field: &mut [u8]) {
    for digit in field.iter_mut().rev() {
        *digit = b'0' + (value % 10) as u8;
        value /= 10;
        if value == 0 {
            break;
        }
    }
}
