//! The benchmark's inputs, all from seeds.

use crate::brute::{self, Dice};

/// An `hdu1175` input. Every query is about two equal tiles, so none is refused cheaply.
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

/// 20 by 20, four kinds, 15% empty.
pub fn shuffled_board(seed: u64) -> String {
    brute::text(&Dice(seed).paired_rows(20, 20, 170, 4))
}

/// Open, or costs of 1 to 9 with 20% walls. The centre is never a wall.
pub fn map(side: usize, is_rough: bool) -> Vec<u8> {
    let rough = [b"123456789".repeat(4), b"#".repeat(9)].concat();
    let mut rows = Dice(1).rows(side, side, if is_rough { &rough } else { b"." });
    rows[side / 2][side / 2] = b'.';
    rows.join(&b'\n')
}

/// A and B in turn, with the last 2 by 2 empty. Without the ring it clears from that corner.
pub fn chequered_board(side: usize) -> String {
    let cell = |row: usize, col: usize| {
        if row.min(col) + 2 >= side { b'-' } else { b"AB"[(row + col) % 2] }
    };
    brute::text(&Vec::from_iter((0..side).map(|row| (0..side).map(|col| cell(row, col)).collect())))
}
