//! Seeded input generators for the benchmarks.

use crate::brute::{self, Dice};

/// Generates `hdu1175` input. Every query names two matching tiles, so each requires a search.
pub fn queries(
    boards: usize,
    (height, width): (usize, usize),
    tiles: usize,
    count: usize,
) -> String {
    let (mut dice, mut text) = (Dice(1), String::new());
    for _ in 0..boards {
        let rows = dice.paired_rows(height, width, tiles / 2, 4);
        text += &format!("{height} {width}\n");
        for row in &rows {
            let kinds = row.iter().map(|&cell| cell.saturating_sub(b'A' - 1).to_string());
            text += &(Vec::from_iter(kinds).join(" ") + "\n");
        }
        let tiles = brute::tiles(&rows);
        let pairs = std::iter::repeat_with(|| (dice.pick(&tiles), dice.pick(&tiles)));
        let equal =
            pairs.filter(|&(a, b)| a != b && brute::tile(&rows, a) == brute::tile(&rows, b));
        text += &format!("{count}\n");
        text.extend(equal.take(count).map(|(a, b)| format!("{} {} {} {}\n", a.0, a.1, b.0, b.1)));
    }
    text + "0 0\n"
}

/// Generates a 20 by 20 board with four tile types and 15% empty cells.
pub fn shuffled_board(seed: u64) -> String {
    brute::text(&Dice(seed).paired_rows(20, 20, 170, 4))
}

/// Generates an open map, or one with costs from 1 to 9 and 20% walls. The center is never a wall.
pub fn map(side: usize, is_rough: bool) -> Vec<u8> {
    let rough = [b"123456789".repeat(4), b"#".repeat(9)].concat();
    let mut rows = Dice(1).rows(side, side, if is_rough { &rough } else { b"." });
    rows[side / 2][side / 2] = b'.';
    rows.join(&b'\n')
}

/// Generates a checkerboard of A and B whose bottom-right 2 by 2 block is empty. Without the
/// ring, it must be cleared starting from that block.
pub fn checkered_board(side: usize) -> String {
    let cell = |row: usize, col: usize| {
        if row.min(col) + 2 >= side { b'-' } else { b"AB"[(row + col) % 2] }
    };
    brute::text(&Vec::from_iter((0..side).map(|row| (0..side).map(|col| cell(row, col)).collect())))
}
