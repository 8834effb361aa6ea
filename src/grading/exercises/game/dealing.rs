//! Judges the board that a program deals after `0 0`, by the rules of `check`.
//!
//! The board counts as the program's first reply, and is kept as text like the others.

use crate::grading::marks::problem::{Difference, printed_lines};
use crate::grading::marks::scheme::{Check, Mark, Requirement};
use crate::lang::{Phrase, t};
use crate::text::Lines;
use crate::text::show::joined;
use crate::tiles::board::Board;
use crate::tiles::check::{check, inside_empty_rim};
use crate::tiles::read::read_homework;
use std::slice;

/// These are in the order of [`check`].
const RULES: [Check; 4] = [
    Check(Phrase("the board must be at least 20 by 20")),
    Check(Phrase("10% to 20% of the cells must be empty")),
    Check(Phrase("the cells must be A, B, C, D and -")),
    Check(Phrase("each kind must come an even number of times")),
];

pub const DEALING: Requirement = Requirement {
    name: "dealing",
    about: Phrase("5 each for size, empty cells, kinds and even counts"),
    accepts: &RULES,
    refuses: &[],
};

/// The first board in `output`. Students frame and label their boards in many ways, so we also
/// try its bare rows. That reading counts only if it finds more cells, and keeps every rule.
pub fn find_board(output: &[u8]) -> Option<String> {
    let as_printed = read(output);
    let is_better = |bare: &String| {
        bare.len() > as_printed.as_ref().map_or(0, String::len)
            && marks(slice::from_ref(bare)).iter().all(|mark| mark.is_right)
    };
    read(bare_rows(output).as_bytes()).filter(is_better).or(as_printed)
}

/// In each line, a row is the longest run of cells that no other letter or digit breaks.
fn bare_rows(output: &[u8]) -> String {
    const SHORTEST_ROW: usize = 20;
    let row_in = |line: String| {
        let runs = line.split(|symbol: char| symbol.is_alphanumeric() && !"ABCD".contains(symbol));
        let rows = runs.map(|run| String::from_iter(run.matches(['A', 'B', 'C', 'D', '-'])));
        rows.max_by_key(String::len)
            .filter(|row| row.len() >= SHORTEST_ROW && row.contains(char::is_alphabetic))
    };
    let lines = printed_lines(output).filter(|line| line.contains(char::is_alphanumeric));
    joined(lines.map(row_in).skip_while(Option::is_none).map_while(|row| row), "\n")
}

/// The board is in small letters if the program did not write it in capitals and `-`.
fn read(output: &[u8]) -> Option<String> {
    let homework = read_homework(&mut Lines::of_output(output)).ok()?;
    let board = inside_empty_rim(&homework.board).unwrap_or(homework.board).to_string();
    Some(if homework.other_symbols_on.is_some() { board.to_lowercase() } else { board })
}

pub fn board_in(replies: &[String]) -> Option<Board> {
    read_homework(&mut Lines::new(replies.first()?.as_bytes())).ok().map(|homework| homework.board)
}

fn is_in_capitals(replies: &[String]) -> bool {
    replies.first().is_some_and(|board| !board.contains(char::is_lowercase))
}

pub fn marks(replies: &[String]) -> Vec<Mark> {
    let mut passed = match board_in(replies) {
        // A board with no tiles at all has not been dealt.
        Some(board) if !board.is_cleared() => check(&board).map(|rule| rule.passed),
        _ => [false; 4],
    };
    passed[2] &= is_in_capitals(replies);
    RULES.iter().zip(passed).map(|(&check, is_right)| Mark::new(0, check, is_right)).collect()
}

pub fn explain(replies: &[String]) -> Difference {
    let rules = board_in(replies).into_iter().flat_map(|board| check(&board));
    let mut faults = Vec::from_iter(rules.filter(|rule| !rule.passed).map(|rule| rule.text));
    if replies.is_empty() {
        faults.push(t!(
            r#"no board was found in the output; "lianliankan check" shows how it is read"#
        ));
    } else if !is_in_capitals(replies) {
        faults.push(t!("the assignment asks for capitals, and - for an empty cell"));
    }
    let place = t!("The board that it deals after 0 0:");
    let expected = t!("a board that keeps the four rules for dealing");
    Difference { place, expected, actual: faults.join("; "), more: String::new() }
}
