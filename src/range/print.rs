//! Prints a grid of numbers the way the lesson does, however large they are.

use crate::grid::Grid;
use std::io::{self, Write};

/// A value's text and the spaces after it. The processor copies 16 bytes in one step.
type Field = [u8; 16];

const MAX_PREPARED: usize = 1 << 15;

/// Single digits stand side by side. If `largest` has more, values are right-aligned
/// to its width, one space apart. No value is negative or above `largest`.
pub fn write_grid(grid: &Grid<i32>, largest: i32, out: &mut impl Write) -> io::Result<()> {
    let width = largest.to_string().len();
    let stride = if width == 1 { 1 } else { width + 1 };
    let length = (grid.width() - 1) * stride + width;
    // Most cells hold 0 or a value near `largest`, so we make those texts once.
    // `prepared[0]` is for 0, `prepared[1]` for `largest`, `prepared[2]` for one less, and so on.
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
