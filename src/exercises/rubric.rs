//! Rubric-based scoring.
//!
//! Each response tests one [`Check`]. A test case gets full credit for a check if all of the
//! relevant responses are correct. Otherwise, its credit is half the fraction that are correct. A
//! rubric item has checks that a program must accept and checks that it must reject. Its score uses
//! the lower of the two pass rates, so always printing the same response scores 0.

use crate::grading::report::results::Item;
use crate::lang::{Phrase, t};
use crate::text::wrap::{beside, wrapped};

/// A category of query. Checks are compared by `id`, so editing a description cannot change a
/// score.
#[derive(Clone, Copy, Debug)]
pub struct Check {
    id: &'static str,
    /// A description of the queries in this category.
    about: Phrase,
}

impl Check {
    pub const fn new(id: &'static str, about: Phrase) -> Self {
        Self { id, about }
    }
}

impl PartialEq for Check {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

/// The result of judging one response.
#[derive(Clone)]
pub struct CheckResult {
    /// The zero-based index of the response.
    pub at: usize,
    pub check: Check,
    pub is_correct: bool,
    /// Another check whose failure would explain this one, used to avoid penalizing a mistake
    /// twice.
    pub excused_by: Option<Check>,
}

impl CheckResult {
    pub fn new(at: usize, check: Check, is_correct: bool) -> Self {
        Self { at, check, is_correct, excused_by: None }
    }
}

pub struct RubricItem {
    /// The item's name. It is used as a CSV column name, so it is never translated.
    pub name: &'static str,
    pub about: Phrase,
    pub accepts: &'static [Check],
    /// The checks that the program must reject. If there are none, each check in `accepts` must
    /// pass in every test case, so that guessing cannot score points.
    pub rejects: &'static [Check],
}

/// An exercise's rubric items and their points. The points total 100, and the last item is
/// [`ENDING`].
pub type Rubric = Vec<(RubricItem, usize)>;

/// The rubric item for exiting normally. It has no partial credit.
pub const ENDING: RubricItem = RubricItem {
    name: "ending",
    about: Phrase("Exits with code 0; no extra output after the last response"),
    accepts: &[],
    rejects: &[],
};

/// Scores each rubric item. `cases` contains the check results for each test case. `endings`
/// records whether the program exited normally in each test case that it answered completely.
pub fn items(rubric: &Rubric, cases: &[&[CheckResult]], endings: &[bool]) -> Vec<Item> {
    let failed: Vec<_> = cases
        .iter()
        .copied()
        .flatten()
        .filter(|check_result| !check_result.is_correct)
        .map(|check_result| check_result.check)
        .collect();
    let counts = |check_result: &&CheckResult| {
        check_result.is_correct
            || check_result.excused_by.is_none_or(|check| !failed.contains(&check))
    };
    let cases: Vec<_> = cases
        .iter()
        .map(|check_results| check_results.iter().filter(counts).collect::<Vec<_>>())
        .collect();
    let mut items: Vec<_> = rubric.iter().map(|(one, points)| one.item(*points, &cases)).collect();
    // Exiting normally scores points only if the program also scores on another item.
    if let Some((ending, others)) = items.split_last_mut()
        && (endings.is_empty()
            || endings.contains(&false)
            || others.iter().all(|item| item.earned == 0))
    {
        ending.earned = 0;
    }
    items
}

/// Returns the credit, from 0 to 1, for each test case that includes `check`.
fn credits(check: Check, cases: &[Vec<&CheckResult>]) -> Vec<f64> {
    let credit = |check_results: &Vec<&CheckResult>| {
        let own = || check_results.iter().filter(|check_result| check_result.check == check);
        match (own().filter(|check_result| check_result.is_correct).count(), own().count()) {
            (_, 0) => None,
            (right, all) if right == all => Some(1.0),
            (right, all) => Some(right as f64 / all as f64 / 2.0),
        }
    };
    cases.iter().filter_map(credit).collect()
}

/// Returns the arithmetic mean, or `None` if `values` is empty.
fn mean(values: &[f64]) -> Option<f64> {
    (!values.is_empty()).then(|| values.iter().sum::<f64>() / values.len() as f64)
}

impl RubricItem {
    fn item(&self, possible: usize, cases: &[Vec<&CheckResult>]) -> Item {
        let share = self.share_of(self.accepts, cases).min(self.share_of(self.rejects, cases));
        // Round down so that any wrong response costs a point. The epsilon prevents floating-point
        // error from turning 15 into 14.
        let earned = (possible as f64 * share + 1e-9) as usize;
        let mut detail = String::new();
        for &check in self.accepts.iter().chain(self.rejects) {
            let credits = credits(check, cases);
            let passed = credits.iter().filter(|&&credit| credit == 1.0).count();
            let (count, about) = (credits.len(), check.about);
            if passed < count {
                let line =
                    t!("Correct in {passed} of {count|test case}: {about}", passed, count, about);
                detail += &wrapped(&line);
            }
        }
        Item { name: self.name.to_owned(), about: self.about.to_string(), earned, possible, detail }
    }

    /// Returns the pass rate for `checks`, from 0 to 1, with each check weighted equally.
    fn share_of(&self, checks: &[Check], cases: &[Vec<&CheckResult>]) -> f64 {
        let shares = checks.iter().filter_map(|&check| mean(&credits(check, cases)));
        let is_all_or_nothing = self.rejects.is_empty();
        let shares = shares.map(|share| if is_all_or_nothing && share < 1.0 { 0.0 } else { share });
        mean(&shares.into_iter().collect::<Vec<_>>()).unwrap_or(1.0)
    }
}

/// Formats the rubric for a problem statement.
pub fn describe(rubric: &Rubric) -> String {
    let line = |(RubricItem { name, about, .. }, points): &(RubricItem, usize)| {
        beside(&format!("  {name:12}{points:3}"), 19, &about.to_string())
    };
    let rule = t!(
        "Each response counts toward one rubric item. An item tests both what the program must \
         accept and what it must reject. Its score is its points multiplied by the lower of the \
         two pass rates, rounded down, so always printing the same response scores 0. In a pass \
         rate, a test case gets full credit if all of its relevant responses are correct. \
         Otherwise, its credit is half the fraction that are correct."
    );
    rubric.iter().map(line).collect::<String>() + "\n" + &wrapped(&rule)
}

#[cfg(test)]
mod tests {
    use super::*;

    // The descriptions are identical to verify that checks are compared by ID.
    const ACCEPT: Check = Check::new("accept", Phrase("up"));
    const REJECT: Check = Check::new("refuse", Phrase("up"));
    const REJECT_TOO: Check = Check::new("refuse-too", Phrase("up"));
    const RUBRIC: [(RubricItem, usize); 2] = [
        (RubricItem { accepts: &[ACCEPT], rejects: &[REJECT, REJECT_TOO], ..ENDING }, 80),
        (ENDING, 5),
    ];

    /// Grades `cases`, in which each word is a test case. An uppercase letter is a correct
    /// response, and a lowercase letter is a wrong one.
    fn graded(cases: &str, exits_normally: bool) -> Vec<Item> {
        let check_result = |letter: char| {
            let check =
                [ACCEPT, REJECT, REJECT_TOO]["ABC".find(letter.to_ascii_uppercase()).unwrap()];
            CheckResult::new(0, check, letter.is_uppercase())
        };
        let cases: Vec<_> = cases
            .split(' ')
            .map(|case| case.chars().map(check_result).collect::<Vec<_>>())
            .collect();
        items(
            &RUBRIC.into(),
            &cases.iter().map(Vec::as_slice).collect::<Vec<_>>(),
            &[exits_normally],
        )
    }

    fn earned(items: &[Item]) -> Vec<usize> {
        items.iter().map(|item| item.earned).collect()
    }

    #[test]
    fn points_are_as_the_statement_says() {
        for (cases, exits_normally, expected) in [
            ("ABC A", true, [80, 5]),
            ("ABC", false, [80, 0]),
            ("Abc", true, [0, 0]),
            ("aBC", true, [0, 0]),
            ("ABc", true, [40, 5]),
            ("AAAaBC", true, [30, 5]),
            ("AAAaBC A", true, [55, 5]),
            ("A a A B", true, [53, 5]),
        ] {
            assert_eq!(earned(&graded(cases, exits_normally)), expected, "{cases}");
        }
        assert_eq!(graded("Aa A AB", true)[0].detail, "Correct in 2 of 3 test cases: up\n");
    }

    #[test]
    fn a_wrong_response_is_excused_only_if_its_cause_has_failed_too() {
        let rubric = vec![
            (RubricItem { accepts: &[ACCEPT], ..ENDING }, 40),
            (RubricItem { rejects: &[REJECT], ..ENDING }, 40),
            (ENDING, 5),
        ];
        let follower =
            CheckResult { excused_by: Some(ACCEPT), ..CheckResult::new(0, REJECT, false) };
        for (cause_is_right, expected) in [(true, [40, 0, 5]), (false, [0, 40, 5])] {
            let check_results = [CheckResult::new(0, ACCEPT, cause_is_right), follower.clone()];
            assert_eq!(earned(&items(&rubric, &[&check_results], &[true])), expected);
        }
    }
}
