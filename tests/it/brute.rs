//! Brute-force implementations used as test oracles. They share no code with the program.

use std::collections::{BTreeMap, HashSet};

/// Rows of letters and `-`.
pub type Rows = Vec<Vec<u8>>;
/// A 1-based row and column.
pub type At = (i32, i32);

const STEPS: [At; 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];

/// A linear congruential generator, which is random enough for test data.
pub struct Dice(pub u64);

impl Dice {
    pub fn roll(&mut self, sides: usize) -> usize {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (self.0 >> 33) as usize % sides
    }

    pub fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.roll(items.len())].clone()
    }

    /// Generates independent random cells, so a tile type may occur an odd number of times.
    pub fn rows(&mut self, height: usize, width: usize, symbols: &[u8]) -> Rows {
        (0..height).map(|_| (0..width).map(|_| self.pick(symbols)).collect()).collect()
    }

    /// Generates a uniformly shuffled board with `pairs` pairs of `kinds` tile types.
    pub fn paired_rows(&mut self, height: usize, width: usize, pairs: usize, kinds: usize) -> Rows {
        let mut cells: Vec<u8> = (0..2 * pairs).map(|n| b'A' + (n / 2 % kinds) as u8).collect();
        cells.resize(height * width, b'-');
        for last in 1..cells.len() {
            cells.swap(last, self.roll(last + 1));
        }
        cells.chunks(width).map(<[u8]>::to_vec).collect()
    }
}

/// Parses rows separated by slashes, such as `AB/BA`.
pub fn rows(picture: &str) -> Rows {
    picture.split('/').map(|row| row.bytes().collect()).collect()
}

/// Formats a board in the output format of `deal`.
pub fn text(rows: &Rows) -> String {
    let lines: String = rows.iter().map(|row| String::from_utf8_lossy(row) + "\n").collect();
    format!("{} {}\n{lines}", rows.len(), rows[0].len())
}

pub fn tile(rows: &Rows, (row, col): At) -> Option<u8> {
    let cell = rows.get(usize::try_from(row - 1).ok()?)?.get(usize::try_from(col - 1).ok()?)?;
    (*cell != b'-').then_some(*cell)
}

pub fn tiles(rows: &Rows) -> Vec<At> {
    let all = (1..=rows.len() as i32).flat_map(|r| (1..=rows[0].len() as i32).map(move |c| (r, c)));
    all.filter(|&at| tile(rows, at).is_some()).collect()
}

/// Returns the corners of the best path to each cell reachable with at most `max_corners`
/// corners. Paths are ranked by number of corners, then by length, then lexicographically.
/// Each iteration extends the paths by one straight segment.
pub fn paths_from(rows: &Rows, ring: bool, start: At, max_corners: usize) -> BTreeMap<At, Vec<At>> {
    let margin = i32::from(ring);
    let (last_row, last_col) = (rows.len() as i32 + margin, rows[0].len() as i32 + margin);
    let inside =
        |(row, col): At| row > -margin && row <= last_row && col > -margin && col <= last_col;
    let mut is_done = vec![vec![false; rows[0].len() + 2]; rows.len() + 2];
    is_done[start.0 as usize][start.1 as usize] = true;
    let mut best = BTreeMap::new();
    let mut ends: BTreeMap<At, (i32, Vec<At>)> = BTreeMap::from([(start, (0, Vec::new()))]);
    for _ in 0..=max_corners {
        let mut longer: BTreeMap<At, (i32, Vec<At>)> = BTreeMap::new();
        for (&from, (length, corners)) in &ends {
            let mut corners = corners.clone();
            corners.extend((from != start).then_some(from));
            for (down, right) in STEPS {
                let (mut at, mut length) = ((from.0 + down, from.1 + right), length + 1);
                while inside(at) {
                    let is_better = |old: &(i32, Vec<At>)| (length, &corners) < (old.0, &old.1);
                    if !is_done[at.0 as usize][at.1 as usize]
                        && longer.get(&at).is_none_or(is_better)
                    {
                        longer.insert(at, (length, corners.clone()));
                    }
                    if tile(rows, at).is_some() {
                        break;
                    }
                    (at, length) = ((at.0 + down, at.1 + right), length + 1);
                }
            }
        }
        for (&at, (_, corners)) in &longer {
            is_done[at.0 as usize][at.1 as usize] = true;
            best.insert(at, corners.clone());
        }
        longer.retain(|&at, _| tile(rows, at).is_none());
        if longer.is_empty() {
            break;
        }
        ends = longer;
    }
    best
}

/// Returns all legal moves, sorted and without duplicates.
pub fn moves(rows: &Rows, ring: bool) -> Vec<(At, At)> {
    let moves_of = |from: At| {
        let reached = paths_from(rows, ring, from, 2).into_keys();
        reached
            .filter(move |&to| to > from && tile(rows, to) == tile(rows, from))
            .map(move |to| (from, to))
    };
    tiles(rows).into_iter().flat_map(moves_of).collect()
}

pub fn is_legal(rows: &Rows, ring: bool, (from, to): (At, At)) -> bool {
    let equal = tile(rows, from).is_some() && tile(rows, from) == tile(rows, to);
    equal && paths_from(rows, ring, from, 2).contains_key(&to)
}

pub fn fallen(mut rows: Rows, gravity: bool) -> Rows {
    for col in (0..rows[0].len()).filter(|_| gravity) {
        let mut column: Vec<u8> = rows.iter().map(|row| row[col]).collect();
        column.sort_by_key(|&cell| cell != b'-');
        rows.iter_mut().zip(column).for_each(|(row, cell)| row[col] = cell);
    }
    rows
}

pub fn after(rows: &Rows, gravity: bool, (from, to): (At, At)) -> Rows {
    let mut rows = rows.clone();
    for (row, col) in [from, to] {
        rows[row as usize - 1][col as usize - 1] = b'-';
    }
    fallen(rows, gravity)
}

/// Decides solvability by exhaustive depth-first search.
pub fn is_solvable(rows: &Rows, ring: bool, gravity: bool) -> bool {
    let mut seen = HashSet::new();
    let mut stack = vec![fallen(rows.clone(), gravity)];
    while let Some(rows) = stack.pop() {
        if tiles(&rows).is_empty() {
            return true;
        }
        let next = moves(&rows, ring).into_iter().map(|pair| after(&rows, gravity, pair));
        stack.extend(next.filter(|next| seen.insert(next.clone())));
    }
    false
}

/// Returns whether the moves are legal in the given order and clear the board.
pub fn clears(rows: &Rows, ring: bool, gravity: bool, moves: &[(At, At)]) -> bool {
    let play = |rows: Rows, &pair| is_legal(&rows, ring, pair).then(|| after(&rows, gravity, pair));
    moves
        .iter()
        .try_fold(fallen(rows.clone(), gravity), play)
        .is_some_and(|end| tiles(&end).is_empty())
}

/// Returns the lowest path cost to each cell of a map of `.`, digits and `#`, using the
/// Bellman-Ford algorithm.
pub fn cheapest(map: &Rows, (x, y): (usize, usize)) -> Vec<Vec<Option<i32>>> {
    let mut best = vec![vec![None; map[0].len()]; map.len()];
    best[y][x] = Some(0);
    loop {
        let before = best.clone();
        for (y, x) in (0..map.len()).flat_map(|y| (0..map[0].len()).map(move |x| (y, x))) {
            let cost = match map[y][x] {
                b'#' => continue,
                b'.' => 1,
                digit => i32::from(digit - b'0'),
            };
            let neighbors =
                [(y.wrapping_sub(1), x), (y + 1, x), (y, x.wrapping_sub(1)), (y, x + 1)];
            let candidates =
                neighbors.iter().filter_map(|&(y, x)| Some((*before.get(y)?.get(x)?)? + cost));
            best[y][x] = candidates.chain(before[y][x]).min();
        }
        if best == before {
            return best;
        }
    }
}
