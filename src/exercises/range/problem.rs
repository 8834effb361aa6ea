//! Finds the array in a program's output, judges it, and explains a wrong row.

use super::checks::check_row;
use super::input::{RangeInput, random_numbers, range, rows_of};
use super::mistakes;
use crate::exercises::diagnose::diagnosable::{Diagnosable, Mistake, Size, WrongResponse, shown};
use crate::exercises::problem::{MAX_EXTRA, Output, Scorable, printed_lines};
use crate::exercises::rubric::CheckResult;
use crate::exercises::sides;
use crate::lang::{Phrase, t};
use crate::random::Random;
use crate::range::map::Point;
use crate::text::columns::texts_side_by_side;
use crate::text::show::joined;

impl Scorable for RangeInput {
    /// The digits of one row.
    type Response = String;

    fn input(&self) -> Vec<u8> {
        (joined(self.numbers(), " ") + "\n").into()
    }

    fn expected_count(&self) -> usize {
        self.height as usize
    }

    /// Treats each line of digits as a response. If rows are missing, also checks lines with other
    /// text, since a prompt may precede the first row or a pause message may follow the last.
    fn find_responses(&self, output: &[u8]) -> Output<Self::Response> {
        const MAX_OTHER_LINES: usize = 1000;
        let lines = printed_lines(output).filter(|line| !line.trim().is_empty());
        let lines: Vec<_> = lines.take(self.expected_count() + MAX_OTHER_LINES).collect();
        let is_row = |line: &str| !line.contains(is_text);
        let rows_found = lines.iter().filter(|line| is_row(line)).count();
        let mut missing = self.expected_count().saturating_sub(rows_found);
        let row_in = |line: &String| match missing {
            _ if is_row(line) => Some(line.split_whitespace().collect()),
            0 => None,
            _ => self.row_beside_text(line).inspect(|_| missing -= 1),
        };
        let responses =
            lines.iter().filter_map(row_in).take(self.expected_count() + MAX_EXTRA).collect();
        let stray_text = lines.iter().find(|line| !is_row(line)).map(|line| line.trim().to_owned());
        Output { responses, stray_text }
    }

    fn judge(&self, responses: &[String]) -> Vec<CheckResult> {
        let rows = self.correct_responses();
        let check_results = |y: usize| check_row(self, y, &rows[y], responses.get(y));
        (0..rows.len()).flat_map(check_results).collect()
    }
}

impl Diagnosable for RangeInput {
    const RESPONSES: Phrase = Phrase("rows");

    fn correct_responses(&self) -> Vec<String> {
        rows_of(&self.filled())
    }

    fn explain(&self, responses: &[String], at: usize) -> WrongResponse {
        const LARGEST_SHOWN: i32 = 9;
        let rows = self.correct_responses();
        let arrays =
            [(t!("Expected array"), rows.join("\n")), (t!("Actual array"), responses.join("\n"))];
        let is_shown = self.height > 1 && self.width.max(self.height) <= LARGEST_SHOWN;
        let (count, width) = (responses.get(at).map_or(0, String::len), rows[at].len());
        WrongResponse {
            place: if count == width || count == 0 {
                t!("The first difference is in row y = {at}:", at)
            } else {
                t!("Row y = {at} has {count|digit} instead of {width}:", at, count, width)
            },
            expected: shown(rows.get(at)),
            actual: shown(responses.get(at)),
            more: if is_shown { texts_side_by_side(&arrays) } else { String::new() },
        }
    }

    fn size(&self) -> Size {
        [self.width * self.height, self.move_num, self.at.x, self.at.y]
            .map(|number| number as usize)
    }

    fn simpler(&self, _at: Option<usize>) -> impl Iterator<Item = Self> {
        let (numbers, Point { x, y }) = (self.numbers(), self.at);
        let (half_width, half_height) = (self.width / 2, self.height / 2);
        let changes = [
            [half_width, half_height, x - x / 2, y - y / 2, 0],
            [half_width, 0, 0, 0, 0],
            [0, half_height, 0, 0, 0],
        ];
        let by_one = (1..32).map(|bits: i32| [0, 1, 2, 3, 4].map(|bit| bits >> bit & 1));
        let less = changes.into_iter().chain(by_one);
        let smaller =
            less.map(move |less| range(std::array::from_fn(|part| numbers[part] - less[part])));
        smaller.filter(Self::is_valid)
    }

    fn mistakes(&self) -> Vec<Mistake<Self>> {
        if self.is_valid() { mistakes::all() } else { Vec::new() }
    }

    fn similar_inputs(&self) -> Vec<(Phrase, Self)> {
        let [width, height, x, y, move_num] = self.numbers();
        let all = [
            (sides::ONE_ROW_MORE, [width, height + 1, x, y, move_num]),
            (sides::ONE_COLUMN_MORE, [width + 1, height, x, y, move_num]),
        ];
        let changed = all.into_iter().map(|(change, numbers)| (change, range(numbers)));
        changed.filter(|(_, other)| other.is_valid()).collect()
    }

    fn random(&self, random: &mut Random) -> Option<Self> {
        Some(range(random_numbers(random, 8)))
    }
}

impl RangeInput {
    /// Returns a complete row of digits from the end or the start of `line`, if there is one.
    fn row_beside_text(&self, line: &str) -> Option<String> {
        let ends = [line.rsplit(is_text).next()?, line.split(is_text).next()?];
        let mut rows = ends.into_iter().map(|end| end.split_whitespace().collect::<String>());
        rows.find(|row| row.len() == self.width as usize)
    }
}

fn is_text(symbol: char) -> bool {
    !symbol.is_ascii_digit() && !symbol.is_whitespace()
}
