//! Classifies array cells by the check that they test, and groups the checks into rubric items.

use super::input::RangeInput;
use crate::exercises::rubric::{Check, CheckResult, RubricItem};
use crate::lang::Phrase;

const OWN_CELL: Check = Check::new("own-cell", Phrase("the cell is the unit's starting cell"));
const FAR_AWAY: Check = Check::new("far-away", Phrase("the cell is far out of range"));
const IN_LINE: Check = Check::new("in-line", Phrase("the cell is in range, in a straight line"));
const PAST_THE_LINE: Check =
    Check::new("past-the-line", Phrase("the cell is just out of range, in a straight line"));
const AROUND_A_CORNER: Check =
    Check::new("round-a-corner", Phrase("the cell is in range, around a corner"));
const PAST_THE_CORNER: Check =
    Check::new("past-the-corner", Phrase("the cell is just out of range, around a corner"));
const ON_THE_EDGE: Check =
    Check::new("on-the-edge", Phrase("the cell is in range, on the edge of the map"));
const EDGE_OUT_OF_REACH: Check =
    Check::new("edge-out-of-reach", Phrase("the cell is out of range, on the edge of the map"));

pub const START: RubricItem = RubricItem {
    name: "start",
    about: Phrase("The starting cell contains MoveNum; distant cells are 0"),
    accepts: &[OWN_CELL],
    rejects: &[FAR_AWAY],
};
pub const LINES: RubricItem = RubricItem {
    name: "lines",
    about: Phrase("Each step up, down, left or right costs one move"),
    accepts: &[IN_LINE],
    rejects: &[PAST_THE_LINE],
};
pub const CORNERS: RubricItem = RubricItem {
    name: "corners",
    about: Phrase("Cells around a corner get the highest possible value"),
    accepts: &[AROUND_A_CORNER],
    rejects: &[PAST_THE_CORNER],
};
pub const EDGE: RubricItem = RubricItem {
    name: "edge",
    about: Phrase("The range extends to the edge of the map, but not past it"),
    accepts: &[ON_THE_EDGE],
    rejects: &[EDGE_OUT_OF_REACH],
};

fn check_of(input: &RangeInput, x: i32, y: i32) -> Check {
    let left = input.move_num - (x - input.at.x).abs() - (y - input.at.y).abs();
    let is_on_edge = [0, input.width - 1].contains(&x) || [0, input.height - 1].contains(&y);
    match (left, x == input.at.x || y == input.at.y) {
        (1.., _) if left == input.move_num => OWN_CELL,
        (1.., _) if is_on_edge => ON_THE_EDGE,
        _ if is_on_edge => EDGE_OUT_OF_REACH,
        (1.., true) => IN_LINE,
        (1.., false) => AROUND_A_CORNER,
        (0, true) => PAST_THE_LINE,
        (0, false) => PAST_THE_CORNER,
        _ => FAR_AWAY,
    }
}

/// Judges row `y` and returns each distinct check result once. If the row has the wrong length, all
/// of its cells count as wrong.
pub fn check_row(
    input: &RangeInput,
    y: usize,
    expected: &str,
    actual: Option<&String>,
) -> Vec<CheckResult> {
    let actual = actual.filter(|row| row.len() == expected.len()).map(String::as_bytes);
    let mut check_results: Vec<CheckResult> = Vec::new();
    for x in 0..input.width as usize {
        // If MoveNum exceeds 9, values can have multiple digits, so compare whole rows.
        let digits = if input.move_num <= 9 { x..x + 1 } else { 0..expected.len() };
        let is_correct =
            actual.is_some_and(|row| row[digits.clone()] == expected.as_bytes()[digits]);
        let check = check_of(input, x as i32, y as i32);
        if !check_results.iter().any(|check_result| {
            (check_result.check, check_result.is_correct) == (check, is_correct)
        }) {
            check_results.push(CheckResult::new(y, check, is_correct));
        }
    }
    check_results
}
