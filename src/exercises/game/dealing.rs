//! Validates the board that a program deals after `0 0`, using the rules of the `check` command.

use crate::exercises::diagnose::diagnosable::WrongResponse;
use crate::exercises::problem::printed_lines;
use crate::exercises::rubric::{Check, CheckResult, RubricItem};
use crate::lang::{Phrase, t};
use crate::text::Lines;
use crate::text::show::joined;
use crate::tiles::board::Board;
use crate::tiles::check::{check, inside_empty_rim};
use crate::tiles::read::read_homework;

/// The dealing rules, in the order returned by [`check`].
const RULES: [Check; 4] = [
    Check::new("size", Phrase("the board must be at least 20 by 20")),
    Check::new("empty-share", Phrase("10% to 20% of the cells must be empty")),
    Check::new("tile-types", Phrase("each cell must be A, B, C, D or -")),
    Check::new("even-counts", Phrase("each tile type must appear an even number of times")),
];

pub const DEALING: RubricItem = RubricItem {
    name: "dealing",
    about: Phrase("5 points each: size, empty cells, tile types, even counts"),
    accepts: &RULES,
    rejects: &[],
};

/// A board dealt by a program.
#[derive(Clone, PartialEq, Eq)]
pub struct Deal {
    pub board: Board,
    /// Whether the board was printed using only uppercase letters and `-`.
    is_in_capitals: bool,
}

/// Returns the first board in `output`.
///
/// Students add many kinds of borders and labels, so the output is also parsed with those removed.
/// That result is used only if it has more cells and satisfies every rule.
pub fn find_deal(output: &[u8]) -> Option<Deal> {
    let as_printed = read(output);
    let is_better = |bare: &Deal| {
        as_printed.as_ref().is_none_or(|deal| bare.board.area() > deal.board.area())
            && check_results(Some(bare)).iter().all(|check_result| check_result.is_correct)
    };
    read(bare_rows(output).as_bytes()).filter(is_better).or(as_printed)
}

/// Extracts the board's rows without borders or labels. A row is the longest sequence of cells in a
/// line that is not interrupted by another letter or a digit.
fn bare_rows(output: &[u8]) -> String {
    const SHORTEST_ROW: usize = 20;
    let row_in = |line: String| {
        let runs = line.split(|symbol: char| symbol.is_alphanumeric() && !"ABCD".contains(symbol));
        let rows = runs.map(|run| run.matches(['A', 'B', 'C', 'D', '-']).collect::<String>());
        rows.max_by_key(String::len)
            .filter(|row| row.len() >= SHORTEST_ROW && row.contains(char::is_alphabetic))
    };
    let lines = printed_lines(output).filter(|line| line.contains(char::is_alphanumeric));
    joined(lines.map(row_in).skip_while(Option::is_none).map_while(|row| row), "\n")
}

fn read(output: &[u8]) -> Option<Deal> {
    let homework = read_homework(&mut Lines::of_output(output)).ok()?;
    let board = inside_empty_rim(&homework.board).unwrap_or(homework.board);
    Some(Deal { board, is_in_capitals: homework.other_symbols_on.is_none() })
}

pub fn check_results(deal: Option<&Deal>) -> Vec<CheckResult> {
    let mut passed = [false; 4];
    // A board without any tiles fails every rule.
    if let Some(deal) = deal.filter(|deal| !deal.board.is_cleared()) {
        passed = check(&deal.board).map(|rule| rule.passed);
        passed[2] &= deal.is_in_capitals;
    }
    RULES
        .iter()
        .zip(passed)
        .map(|(&check, is_correct)| CheckResult::new(0, check, is_correct))
        .collect()
}

pub fn explain(deal: Option<&Deal>) -> WrongResponse {
    let rules = deal.into_iter().flat_map(|deal| check(&deal.board));
    let mut faults: Vec<_> = rules.filter(|rule| !rule.passed).map(|rule| rule.text).collect();
    if deal.is_none() {
        faults.push(t!(
            "no board found in the output; run \"lianliankan check\" to see how the output is \
             parsed"
        ));
    } else if deal.is_some_and(|deal| !deal.is_in_capitals) {
        faults
            .push(t!("the assignment requires uppercase letters for tiles and - for empty cells"));
    }
    let place = t!(r#"The board dealt after "0 0":"#);
    let expected = t!("a board that satisfies all four dealing rules");
    WrongResponse { place, expected, actual: faults.join("; "), more: String::new() }
}
