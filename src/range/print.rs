//! Prints a grid of numbers in the lesson's format, extended to values with several digits.

use crate::grid::Grid;
use std::io::{self, Write};

/// A formatted value padded with spaces. A 16-byte array can be copied in a single instruction.
type Field = [u8; 16];

const MAX_PREPARED: usize = 1 << 15;

/// Writes `grid` to `out`. Every value must be in `0..=largest`.
///
/// If `largest` is a single digit, values are written without separators. Otherwise, they are
/// right-aligned to its width and separated by spaces.
pub fn write_grid(grid: &Grid<i32>, largest: i32, out: &mut impl Write) -> io::Result<()> {
    let width = largest.to_string().len();
    let stride = if width == 1 { 1 } else { width + 1 };
    let length = (grid.width() - 1) * stride + width;
    // Most cells contain 0 or a value near `largest`, so format those values in advance.
    // `prepared[0]` is 0, `prepared[1]` is `largest`, `prepared[2]` is `largest - 1`, and so on.
    let near_largest = (1..=largest).rev().take(grid.cells().len().min(MAX_PREPARED));
    let prepared: Vec<Field> =
        [0].into_iter().chain(near_largest).map(|value| field(value, width)).collect();
    let mut line = vec![0; length + size_of::<Field>()];
    for row in grid.rows() {
        for (x, &value) in row.iter().enumerate() {
            let index = usize::from(value != 0) * (largest - value + 1) as usize;
            let text = prepared.get(index).copied().unwrap_or_else(|| field(value, width));
            line[x * stride..][..text.len()].copy_from_slice(&text);
        }
        line[length] = b'\n';
        out.write_all(&line[..=length])?;
    }
    Ok(())
}

fn field(mut value: i32, width: usize) -> Field {
    let mut text = [b' '; 16];
    for digit in text[..width].iter_mut().rev() {
        *digit = b'0' + (value % 10) as u8;
        value /= 10;
        if value == 0 {
            break;
        }
    }
    text
}
