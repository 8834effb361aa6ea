//! The exercise, with its marking scheme and its statement.

use super::problem;
use crate::grading::exercise::{Exercise, Model};
use crate::grading::exercises::linking::checks::{one_corner, ring, tiles, two_corners};
use crate::grading::exercises::statement::Statement;
use crate::grading::marks::problem::Variant;
use crate::grading::marks::scheme::Requirement;
use crate::lang::{Phrase, t};
use crate::tiles::pos::Ring;
use std::time::Duration;

const SCHEME: &[Requirement] =
    &[tiles(20), one_corner(25), two_corners(35), ring(15, Ring::Closed)];

pub const HDU1175: Exercise = Exercise {
    name: "hdu1175",
    about: Phrase("The link rule alone, as the online judge HDU sets it"),
    statement,
    how_to_end: Phrase(
        r#"Stop at the line "0 0", and end with status 0. In C, return 0 from int main."#,
    ),
    scheme: |_| SCHEME,
    variant: Variant { ring: Ring::Closed, deals: false },
    timeout: Duration::from_secs(10),
    patience: 2.2,
    model: Some(Model { read: problem::read, answer: problem::answer, cases: problem::cases }),
};

const PICTURE: &str = "  1 2 3 4
1 7 * + 5
2 3 3 * 4
3 5 4 + 7";

fn statement(exercise: &Exercise) -> String {
    let statement = Statement {
        task: vec![t!("For each query, say whether two cells hold equal tiles that a path \
                       joins. A path runs along rows and columns, through empty cells only, \
                       with at most two corners. It may not leave the board. Nothing is \
                       removed, so queries do not affect each other. Rows and columns count \
                       from 1, row first.")],
        on_marking: None,
        picture: PICTURE,
        caption: t!("Here (1,1) and (3,4) pair. The path is *, and its two corners are +."),
        input: vec![
            ("", t!(r#"Boards, one after another, until a line "0 0". Each is:"#)),
            ("n m", t!("the rows (1 to 1000) and columns (1 to 999)")),
            (
                "a a a ...",
                t!("n lines of m integers: 0 is an empty cell, and a positive number (at most \
                    1000000000) is a kind of tile"),
            ),
            ("q", t!("the number of queries, 1 to 49")),
            ("r1 c1 r2 c2", t!("q lines, each with two different cells of the board")),
        ],
        output: vec![("", t!("YES or NO, one line a query, and nothing else."))],
        example: &[
            ("2 3", ""),
            ("7 5 7", ""),
            ("0 0 5", ""),
            ("2", ""),
            ("1 1 1 3", "NO"),
            ("1 2 2 3", "YES"),
            ("0 0", ""),
        ],
    };
    statement.laid_out(exercise)
}
