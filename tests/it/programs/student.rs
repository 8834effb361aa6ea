//! A simulated student solution to every exercise: `student TASK [HABIT...]`.
//!
//! Each habit injects a bug or an output quirk; without any, the solution is correct.
//! With no arguments, the task is `range`.

use std::collections::VecDeque;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Read, Write};
use std::sync::LazyLock;
use std::time::{SystemTime, UNIX_EPOCH};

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
    /// Includes a border, so row 0 and column 0 are valid indices.
    cells: Vec<Vec<i64>>,
    ring: bool,
    found_before: bool,
}

impl Board {
    fn resize(&mut self, rows: i32, cols: i32) {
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

    /// Breadth-first search over (cell, direction, corners) states, one cell per step.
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
        if !(has("no-bounds-check") || (self.is_on(from) && self.is_on(to))) {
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
        let is_equal = a == b || has("kinds-ignored");
        tiles && !disliked && is_equal && (has("no-path-search") || self.connects(from, to))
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
        let firsts = firsts.take(if has("hint-gives-up") { 100 } else { usize::MAX });
        let mut pairs = firsts.flat_map(|&from| tiles.iter().map(move |&to| (from, to)));
        pairs.find(|&(from, to)| {
            !has("hint-is-none")
                && from != to
                && self.get(from) == self.get(to)
                && (has("hint-ignores-path") || self.links(from, to))
        })
    }

    fn remove(&mut self, (row, col): At) {
        self.cells[row as usize][col as usize] = 0;
    }
}

fn is_unlucky() -> bool {
    RandomState::new().hash_one(0).is_multiple_of(3)
}

fn say(line: &str) {
    let line =
        ["OK", "NO", "YES"].into_iter().find(|word| has(&format!("always-{word}"))).unwrap_or(line);
    let prompts: [(&str, &[u8]); 5] = [
        ("cp1252", b"move \xBB"),
        ("cp437", b"\xB3\xB3\xB3"),
        ("katakana", b"\xC3\xA6\xC4\xDE\xB3"),
        ("gb18030", b"\xC7\xEB\x81\x30\x89\x38"),
        ("terminal-codes", b"\x1Bc\x1B]0;OK\x07\x1B[1m\x1B(B\x1B[m"),
    ];
    for (_, bytes) in prompts.iter().filter(|(habit, _)| has(habit)) {
        io::stdout().write_all(bytes).unwrap();
    }
    if has("chatty") {
        print!("请输入 (NOTE: ?? ?? gives a HINT)> \x1B[32m{line}\x1B[0m\r\n");
    } else if has("windows") {
        print!("{line} \r\n\r\n");
    } else {
        println!("{line}");
    }
}

/// Prints a board that satisfies the dealing rules, unless a habit violates one.
fn deal() -> Vec<String> {
    let row = if has("deals-no-gaps") { "AABBCCDDAABBCCDDAABB" } else { "AABBCCDD----CCDDAABB" };
    let mut rows = vec![row.to_owned(); if has("deals-small") { 10 } else { 20 }];
    let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap();
    if has("deals-odd") || (has("deals-by-the-clock") && now.as_secs().is_multiple_of(2)) {
        rows[0].replace_range(..1, "B");
    }
    let text = rows.join("\n");
    println!(
        "Welcome to my game\n{}",
        if has("deals-lower-case") { text.to_lowercase() } else { text }
    );
    rows
}

fn game(input: &str) {
    let mut lines = input.lines();
    let numbers =
        |line: &str| -> Vec<i32> { line.split(' ').map(|word| word.parse().unwrap()).collect() };
    let mut rows = Vec::from_iter(
        lines
            .by_ref()
            .take(1 + numbers(input.lines().next().unwrap())[0] as usize)
            .skip(1)
            .map(str::to_owned),
    );
    if rows.is_empty() {
        rows = deal();
    }
    let mut board = Board { ring: true, ..Board::default() };
    board.resize(rows.len() as i32, rows[0].len() as i32);
    for (row, text) in rows.iter().enumerate() {
        for (col, cell) in text.bytes().enumerate() {
            board.cells[row + 1][col + 1] = if cell == b'-' { 0 } else { cell.into() };
        }
    }
    for line in lines {
        if line.starts_with('?') {
            let hint = board.hint();
            let less = i32::from(has("hint-from-zero"));
            let reply = hint.map_or("HINT: none".to_owned(), |(a, b)| {
                format!("HINT: {} {} {} {}", a.0 - less, a.1 - less, b.0 - less, b.1 - less)
            });
            say(if has("hint-is-garbled") { "HINT: {r1} {c1} {r2} {c2}" } else { &reply });
            for _ in 0..usize::from(has("hint-twice")) + 99 * usize::from(has("hint-100-times")) {
                say(&reply);
            }
            hint.into_iter()
                .filter(|_| has("hint-removes"))
                .flat_map(<[At; 2]>::from)
                .for_each(|at| board.remove(at));
            continue;
        }
        let ends = numbers(line);
        let (from, to) = ((ends[0], ends[1]), (ends[2], ends[3]));
        let links = board.links(from, to) != (has("flips-at-random") && is_unlucky());
        assert!(!has("crashes-at-random") || !is_unlucky());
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
            match board.found_before {
                true if has("small-letters") => say("Yes"),
                true if has("yes-twice") => say("YES\nYES"),
                true => say("YES"),
                false if has("no-no") => {}
                false => say("NO"),
            }
        }
    }
}

fn spread(data: &mut [Vec<i32>], (mut y, mut x): At, moves: i32) {
    let (height, width) = (data.len() as i32, data[0].len() as i32);
    if has("rows-wrap") {
        (y, x) = (y + x.div_euclid(width), x.rem_euclid(width));
    }
    if has("runs-on-at-50") && x < 0 && y > 0 && x + 50 < width {
        (y, x) = (y - 1, x + 50);
    }
    let is_off =
        !(0..height - i32::from(has("last-row-skipped"))).contains(&y) || !(0..width).contains(&x);
    if is_off || moves <= i32::from(has("stops-at-one")) {
        return;
    }
    let cell = &mut data[y as usize][x as usize];
    if (*cell >= moves && !has("no-guard")) || (has("visited-flag") && *cell > 0) {
        return;
    }
    *cell = moves;
    let diagonals = [(-1, -1), (-1, 1), (1, -1), (1, 1)].into_iter().filter(|_| has("diagonals"));
    for (down, right) in STEPS.into_iter().skip(has("never-up").into()).chain(diagonals) {
        spread(data, (y + down, x + right), moves - 1);
    }
}

fn range([width, height, x, y, moves]: [i32; 5]) {
    let (rows, cols) = if has("transposed") { (width, height) } else { (height, width) };
    let mut data = vec![vec![0; cols as usize]; rows as usize];
    let less = i32::from(has("counts-from-one"));
    let start = if has("x-y-swapped") || has("transposed") { (x, y) } else { (y - less, x - less) };
    spread(&mut data, start, moves - i32::from(has("one-move-less")));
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
    if has("banner") {
        println!("Homework NO.2026001 - press OK to start");
    }
    if has("menu") {
        return println!("1. New game\n2. Quit");
    }
    if has("prompts") {
        print!("Enter 5 numbers: ");
    }
    while has("hangs-on-wide-boards") && input.lines().nth(1).is_some_and(|row| row.len() == 6) {
        std::thread::park();
    }
    match ARGS.first().map_or("range", String::as_str) {
        "game" | "assignment" => game(&input),
        "hdu1175" => hdu1175(next),
        _ => range([(); 5].map(|()| next())),
    }
    end();
}

fn end() {
    if has("pauses") {
        print!("Press any key to continue . . . ");
    }
    if has("one-reply-more") {
        println!("NO");
    }
    while has("replies-for-ever") {
        print!("{}", "NO\n".repeat(1000));
    }
    while has("never-ends") {
        std::thread::park();
    }
    assert!(!has("crashes-at-the-end"));
    std::process::exit(if has("ends-with-3") { 3 } else { 0 });
}
