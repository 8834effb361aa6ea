//! A student's answer to each exercise: `student TASK [HABIT...]`. With no habit it is right.
//! The grading tests build it with `rustc`, and plant one mistake at a time.

use std::collections::VecDeque;
use std::io::{self, Read};
use std::sync::LazyLock;

type At = (i32, i32);

static ARGS: LazyLock<Vec<String>> = LazyLock::new(|| std::env::args().skip(1).collect());
const STEPS: [At; 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];

fn has(habit: &str) -> bool {
    ARGS.iter().any(|word| word == habit)
}

#[derive(Default)]
struct Board {
    rows: i32,
    cols: i32,
    /// With a margin, so that it can be indexed from 0.
    cells: Vec<Vec<i64>>,
    ring: bool,
    found_before: bool,
}

impl Board {
    fn resize(&mut self, rows: i32, cols: i32) {
        assert!(!has("small-array") || rows <= 20, "index out of bounds");
        (self.rows, self.cols) = (rows, cols);
        let old =
            std::mem::replace(&mut self.cells, vec![vec![0; cols as usize + 2]; rows as usize + 2]);
        if has("stale-board") && old.len() > 1 {
            self.cells[1][1] = old[1][1];
        }
    }

    fn get(&self, (row, col): At) -> i64 {
        self.cells[row as usize][col as usize]
    }

    fn is_on(&self, (row, col): At) -> bool {
        (1..=self.rows).contains(&row) && (1..=self.cols).contains(&col)
    }

    fn bounds(&self) -> (At, At) {
        let margin = i32::from(self.ring != has("ring-reversed"));
        let top = if has("no-ring-above") || has("no-ring-above-or-left") { 1 } else { 1 - margin };
        let left = if has("no-ring-above-or-left") { 1 } else { 1 - margin };
        let bottom = if has("last-row-skipped") { self.rows - 1 } else { self.rows + margin };
        let right =
            if has("rows-for-columns") { self.rows.min(self.cols) } else { self.cols } + margin;
        ((top, left), (bottom, right))
    }

    /// Breadth-first, a cell at a time, over (cell, direction, corners).
    fn connects(&self, from: At, to: At) -> bool {
        let most = [("one-corner", 1), ("three-corners", 3)]
            .iter()
            .find(|(habit, _)| has(habit))
            .map_or(2, |&(_, most)| most);
        let ((top, left), (bottom, right)) = self.bounds();
        let (flag, equal_pass, corner_unchecked) =
            (has("visited-flag"), has("equal-pass"), has("corner-unchecked"));
        let mut seen = vec![vec![0u16; self.cols as usize + 2]; self.rows as usize + 2];
        let mut queue = VecDeque::from([(from, 4, 0)]);
        while let Some((at, heading, corners)) = queue.pop_front() {
            for (way, step) in STEPS.into_iter().enumerate() {
                let next = (at.0 + step.0, at.1 + step.1);
                let corners = corners + usize::from(heading != 4 && heading != way);
                let on_a_tile = corner_unchecked && heading != 4 && self.get(at) != 0;
                let outside =
                    !(top..=bottom).contains(&next.0) || !(left..=right).contains(&next.1);
                if corners > most || outside || way ^ 1 == heading || (on_a_tile && heading == way)
                {
                    continue;
                }
                if next == to {
                    return true;
                }
                let passable = self.get(next) == 0
                    || corner_unchecked
                    || (equal_pass && self.get(next) == self.get(from));
                let mark = if flag { 1 } else { 1 << (4 * corners + way) };
                let marks = &mut seen[next.0 as usize][next.1 as usize];
                if passable && *marks & mark == 0 {
                    *marks |= mark;
                    queue.push_back((next, way, corners));
                }
            }
        }
        false
    }

    fn links(&self, from: At, to: At) -> bool {
        if !has("no-bounds-check") && !(self.is_on(from) && self.is_on(to)) {
            return has("off-board-ok");
        }
        let (a, b) = (self.get(from), self.get(to));
        if from == to {
            return has("same-cell") && a != 0;
        }
        let tiles = (a != 0 && b != 0) || (has("empty-pair") && a == b);
        while has("loops-on-far-pairs") && tiles && a == b && from.0.abs_diff(to.0) > 2 {
            std::thread::park();
        }
        let disliked = has("dislikes-three-apart") && from.1.abs_diff(to.1) == 3;
        tiles && !disliked && (a == b || has("kinds-ignored")) && self.connects(from, to)
    }

    fn hint(&self) -> Option<(At, At)> {
        let last_row = self.rows - i32::from(has("hint-skips-last-row"));
        let mut tiles: Vec<At> =
            (1..=last_row).flat_map(|row| (1..=self.cols).map(move |col| (row, col))).collect();
        tiles.retain(|&at| self.get(at) != 0);
        if has("last-hint") {
            tiles.reverse();
        }
        let is_first_of_kind =
            |at: At| tiles.iter().find(|&&other| self.get(other) == self.get(at)) == Some(&at);
        let firsts = tiles.iter().filter(|&&at| !has("hint-first-of-kind") || is_first_of_kind(at));
        let mut pairs = firsts.flat_map(|&from| tiles.iter().map(move |&to| (from, to)));
        pairs.find(|&(from, to)| {
            from != to
                && self.get(from) == self.get(to)
                && (has("hint-ignores-path") || self.links(from, to))
        })
    }

    fn remove(&mut self, (row, col): At) {
        self.cells[row as usize][col as usize] = 0;
    }
}

fn say(line: &str) {
    if has("chatty") {
        print!("请输入 (NOTE: ?? ?? gives a HINT)> \x1B[32m{line}\x1B[0m\r\n");
    } else if has("windows") {
        print!("{line} \r\n\r\n");
    } else {
        println!("{line}");
    }
}

fn game(input: &str) {
    let mut lines = input.lines();
    let numbers =
        |line: &str| -> Vec<i32> { line.split(' ').map(|word| word.parse().unwrap()).collect() };
    let size = numbers(lines.next().unwrap());
    let mut board = Board { ring: true, ..Board::default() };
    board.resize(size[0], size[1]);
    for row in 1..=size[0] as usize {
        for (col, cell) in lines.next().unwrap().bytes().enumerate() {
            board.cells[row][col + 1] = if cell == b'-' { 0 } else { cell.into() };
        }
    }
    for line in lines {
        if line.starts_with('?') {
            let hint = board.hint();
            let less = i32::from(has("hint-from-zero"));
            say(&hint.map_or("HINT: none".to_owned(), |(a, b)| {
                format!("HINT: {} {} {} {}", a.0 - less, a.1 - less, b.0 - less, b.1 - less)
            }));
            hint.into_iter()
                .filter(|_| has("hint-removes"))
                .flat_map(<[At; 2]>::from)
                .for_each(|at| board.remove(at));
            continue;
        }
        let ends = numbers(line);
        let (from, to) = ((ends[0], ends[1]), (ends[2], ends[3]));
        let links = board.links(from, to);
        say(if links { "OK" } else { "NO" });
        if links && board.is_on(from) && board.is_on(to) {
            board.remove(from);
            board.remove(if has("second-stays") { from } else { to });
        }
        for row in board.cells.iter().filter(|_| has("chatty")) {
            print!(
                "{}\r\n",
                row.iter().map(|&cell| format!(" {}", cell as u8 as char)).collect::<String>()
            );
        }
    }
}

fn hdu1175(mut next: impl FnMut() -> i32) {
    let mut board = Board::default();
    while let (rows @ 1.., cols) = (next(), next()) {
        board.resize(rows, cols);
        for (row, col) in
            (1..=rows as usize).flat_map(|row| (1..=cols as usize).map(move |col| (row, col)))
        {
            let kind = if has("byte-kinds") { next() % 256 } else { next() };
            if kind != 0 {
                board.cells[row][col] = kind.into();
            }
        }
        if has("slow") && rows == 1000 {
            std::thread::park();
        }
        board.found_before = false;
        for _ in 0..next() {
            let links = board.links((next(), next()), (next(), next()));
            board.found_before = links || (has("stale-flag") && board.found_before);
            say(if board.found_before { "YES" } else { "NO" });
        }
    }
}

fn spread(data: &mut Vec<Vec<i32>>, (y, x): At, moves: i32) {
    let Some(cell) = data.get_mut(y as usize).and_then(|row| row.get_mut(x as usize)) else {
        return;
    };
    if moves > *cell && !(has("visited-flag") && *cell > 0) {
        *cell = moves;
        STEPS.into_iter().for_each(|(down, right)| spread(data, (y + down, x + right), moves - 1));
    }
}

fn range([width, height, x, y, moves]: [i32; 5]) {
    let mut data = vec![vec![0; width as usize]; height as usize];
    spread(&mut data, if has("x-y-swapped") { (x, y) } else { (y, x) }, moves);
    for row in data {
        say(&row.iter().map(i32::to_string).collect::<Vec<_>>().join(if has("windows") {
            " "
        } else {
            ""
        }));
    }
}

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut words = input.split_whitespace();
    let mut next = || words.next().unwrap().parse().unwrap();
    if has("windows") {
        print!("\u{FEFF}");
    }
    match ARGS[0].as_str() {
        "game" => game(&input),
        "hdu1175" => hdu1175(next),
        _ => range([(); 5].map(|()| next())),
    }
}
