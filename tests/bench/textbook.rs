//! Baseline implementations: textbook algorithms in plain Rust, with buffered output.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::fs;
use std::io::{self, BufWriter, Write};

type At = (usize, usize);

/// Returns whether `a` and `b` can be connected. Tries every row and column as the middle
/// segment of the path, and checks each path cell by cell.
fn links(cells: &[Vec<i32>], a: At, b: At) -> bool {
    let is_clear = |from: At, to: At| {
        let (rows, cols) =
            (from.0.min(to.0)..=from.0.max(to.0), from.1.min(to.1)..=from.1.max(to.1));
        let mut segment = rows.flat_map(|row| cols.clone().map(move |col| (row, col)));
        segment.all(|at| cells[at.0][at.1] == 0 || at == a || at == b)
    };
    let by = |first: At, second: At| {
        is_clear(a, first) && is_clear(second, b) && is_clear(first, second)
    };
    (0..cells.len()).any(|row| by((row, a.1), (row, b.1)))
        || (0..cells[0].len()).any(|col| by((a.0, col), (b.0, col)))
}

pub fn answer_queries() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let mut words = text.split_ascii_whitespace();
    let mut next = || words.next().unwrap().parse::<i32>().unwrap();
    let mut out = BufWriter::new(io::stdout().lock());
    while let (height @ 1.., width) = (next(), next()) {
        let cells: Vec<Vec<i32>> =
            (0..height).map(|_| (0..width).map(|_| next()).collect()).collect();
        for _ in 0..next() {
            let [a, b] = [(); 2].map(|()| (next() as usize - 1, next() as usize - 1));
            let equal = a != b && cells[a.0][a.1] != 0 && cells[a.0][a.1] == cells[b.0][b.1];
            writeln!(out, "{}", if equal && links(&cells, a, b) { "YES" } else { "NO" }).unwrap();
        }
    }
}

/// Returns the first tile of `kind` found by a breadth-first search of up to three segments.
fn partner(cells: &[Vec<u8>], start: At, kind: u8) -> Option<At> {
    let mut ends = vec![(start, (0, 0))];
    for _ in 0..3 {
        for (from, (came_down, came_right)) in std::mem::take(&mut ends) {
            let is_turn = |way: &(isize, isize)| way.0 * came_down + way.1 * came_right == 0;
            for way in [(0, 1), (1, 0), (0, -1), (-1, 0)].into_iter().filter(is_turn) {
                let mut at = from;
                loop {
                    at = (at.0.wrapping_add_signed(way.0), at.1.wrapping_add_signed(way.1));
                    match cells.get(at.0).and_then(|row| row.get(at.1)) {
                        Some(b'-') => ends.push((at, way)),
                        Some(&found) if found == kind => return Some(at),
                        _ => break,
                    }
                }
            }
        }
    }
    None
}

/// Greedily removes pairs until no move remains, without backtracking.
pub fn play_greedily(files: &[&str]) {
    let mut out = BufWriter::new(io::stdout().lock());
    for file in files {
        let text = fs::read_to_string(file).unwrap();
        let mut cells: Vec<Vec<u8>> =
            text.lines().skip(1).map(|row| format!("-{row}-").into()).collect();
        let width = cells[0].len();
        cells.insert(0, vec![b'-'; width]);
        cells.push(vec![b'-'; width]);
        let mut has_moved = true;
        while std::mem::take(&mut has_moved) {
            for (row, col) in (0..cells.len()).flat_map(|row| (0..width).map(move |col| (row, col)))
            {
                let kind = cells[row][col];
                if let Some(other) =
                    (kind != b'-').then(|| partner(&cells, (row, col), kind)).flatten()
                {
                    (cells[row][col], cells[other.0][other.1], has_moved) = (b'-', b'-', true);
                }
            }
        }
        let is_cleared = cells.iter().flatten().all(|&cell| cell == b'-');
        writeln!(out, "{file}: {}", if is_cleared { "solvable" } else { "undecided" }).unwrap();
    }
}

/// Runs Dijkstra's algorithm with a binary heap, starting from the center of the map.
pub fn dijkstra(file: &str, move_num: i32) {
    let text = fs::read_to_string(file).unwrap();
    let map: Vec<&[u8]> = text.lines().map(str::as_bytes).collect();
    let mut best = vec![vec![move_num; map[0].len()]; map.len()];
    let (y, x) = (map.len() / 2, map[0].len() / 2);
    best[y][x] = 0;
    let mut heap = BinaryHeap::from([Reverse((0, y, x))]);
    while let Some(Reverse((so_far, y, x))) = heap.pop() {
        for (y, x) in [(y.wrapping_sub(1), x), (y + 1, x), (y, x.wrapping_sub(1)), (y, x + 1)] {
            let cost = match map.get(y).and_then(|row| row.get(x)) {
                None | Some(b'#') => continue,
                Some(b'.') => so_far + 1,
                Some(digit) => so_far + i32::from(digit - b'0'),
            };
            if cost < best[y][x] {
                best[y][x] = cost;
                heap.push(Reverse((cost, y, x)));
            }
        }
    }
    let (mut out, width) = (BufWriter::new(io::stdout().lock()), move_num.to_string().len());
    for row in best {
        for (x, cost) in row.iter().enumerate() {
            write!(
                out,
                "{:width$}{}",
                move_num - cost,
                if x + 1 == row.len() { '\n' } else { ' ' }
            )
            .unwrap();
        }
    }
}
