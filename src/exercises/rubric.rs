//! Marking by requirement.
//!
//! Each reply tests one [`Check`]. For a check, a case counts in full if all those replies are
//! right, and otherwise as half of the share that is. A requirement has checks that a program
//! must accept and checks that it must refuse, and it earns the lower of the two results. So a
//! constant reply earns nothing.

use crate::grading::report::results::Item;
use crate::lang::{Phrase, t};
use crate::text::wrap::{beside, wrapped};

/// One type of question. Checks are compared by `id`, so rewording one cannot change a score.
#[derive(Clone, Copy, Debug)]
pub struct Check {
    id: &'static str,
    /// What is true of every question of this type.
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

/// The judgement of one reply.
#[derive(Clone)]
pub struct CheckResult {
    /// Which reply it is, from 0.
    pub at: usize,
    pub check: Check,
    pub is_correct: bool,
    /// Another check whose failure would explain this one. One mistake must not cost twice.
    pub excused_by: Option<Check>,
}

impl CheckResult {
    pub fn new(at: usize, check: Check, is_correct: bool) -> Self {
        Self { at, check, is_correct, excused_by: None }
    }
}

pub struct RubricItem {
    /// It names a column of the spreadsheet, so it is the same in every language.
    pub name: &'static str,
    pub about: Phrase,
    pub accepts: &'static [Check],
    /// With nothing to refuse, luck could earn points. So then a check must hold in every case.
    pub rejects: &'static [Check],
}

/// An exercise's requirements, each with its points. They add up to 100, and the last is [`ENDING`].
pub type Rubric = Vec<(RubricItem, usize)>;

/// It is all or nothing.
pub const ENDING: RubricItem = RubricItem {
    name: "ending",
    about: Phrase("Exits with code 0; no extra output after the last response"),
    accepts: &[],
    rejects: &[],
};

/// `cases` holds the marks of each case. For each case that got all its replies, `endings` says
/// whether the program then ended well.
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
    // Ending well is worth nothing in a program that does nothing else.
    if let Some((ending, others)) = items.split_last_mut()
        && (endings.is_empty()
            || endings.contains(&false)
            || others.iter().all(|item| item.earned == 0))
    {
        ending.earned = 0;
    }
    items
}

/// What each case that has this check counts for it, from 0 to 1.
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

/// Gives `None` if there are no values.
fn mean(values: &[f64]) -> Option<f64> {
    (!values.is_empty()).then(|| values.iter().sum::<f64>() / values.len() as f64)
}

impl RubricItem {
    fn item(&self, possible: usize, cases: &[Vec<&CheckResult>]) -> Item {
        let share = self.share_of(self.accepts, cases).min(self.share_of(self.rejects, cases));
        // We round down, so that any wrong reply costs a point. But 14.999999 must not become 14.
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

    /// The result on these checks, from 0 to 1. They count equally.
    fn share_of(&self, checks: &[Check], cases: &[Vec<&CheckResult>]) -> f64 {
        let shares = checks.iter().filter_map(|&check| mean(&credits(check, cases)));
        let is_all_or_nothing = self.rejects.is_empty();
        let shares = shares.map(|share| if is_all_or_nothing && share < 1.0 { 0.0 } else { share });
        mean(&shares.into_iter().collect::<Vec<_>>()).unwrap_or(1.0)
    }
}

/// The scheme as a statement gives it.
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

    // The wording is the same on purpose.
    const ACCEPT: Check = Check::new("accept", Phrase("up"));
    const REJECT: Check = Check::new("refuse", Phrase("up"));
    const REJECT_TOO: Check = Check::new("refuse-too", Phrase("up"));
    const RUBRIC: [(RubricItem, usize); 2] = [
        (RubricItem { accepts: &[ACCEPT], rejects: &[REJECT, REJECT_TOO], ..ENDING }, 80),
        (ENDING, 5),
    ];

    /// Each word is a case. A capital is a right reply, and a small letter a wrong one.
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
