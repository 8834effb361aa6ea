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
pub struct Mark {
    /// Which reply it is, from 0.
    pub at: usize,
    pub check: Check,
    pub is_right: bool,
    /// Another check whose failure would explain this one. One mistake must not cost twice.
    pub excused_by: Option<Check>,
}

impl Mark {
    pub fn new(at: usize, check: Check, is_right: bool) -> Self {
        Self { at, check, is_right, excused_by: None }
    }
}

pub struct Requirement {
    /// It names a column of the spreadsheet, so it is the same in every language.
    pub name: &'static str,
    pub about: Phrase,
    pub accepts: &'static [Check],
    /// With nothing to refuse, luck could earn points. So then a check must hold in every case.
    pub refuses: &'static [Check],
}

/// An exercise's requirements, each with its points. They add up to 100, and the last is [`ENDING`].
pub type Scheme = Vec<(Requirement, usize)>;

/// It is all or nothing.
pub const ENDING: Requirement = Requirement {
    name: "ending",
    about: Phrase("Exits with code 0; no extra output after the last response"),
    accepts: &[],
    refuses: &[],
};

/// `cases` holds the marks of each case. For each case that got all its replies, `endings` says
/// whether the program then ended well.
pub fn items(scheme: &Scheme, cases: &[&[Mark]], endings: &[bool]) -> Vec<Item> {
    let failed: Vec<_> = cases
        .iter()
        .copied()
        .flatten()
        .filter(|mark| !mark.is_right)
        .map(|mark| mark.check)
        .collect();
    let counts = |mark: &&Mark| {
        mark.is_right || mark.excused_by.is_none_or(|check| !failed.contains(&check))
    };
    let cases: Vec<_> =
        cases.iter().map(|marks| marks.iter().filter(counts).collect::<Vec<_>>()).collect();
    let mut items: Vec<_> = scheme.iter().map(|(one, points)| one.item(*points, &cases)).collect();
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
fn credits(check: Check, cases: &[Vec<&Mark>]) -> Vec<f64> {
    let credit = |marks: &Vec<&Mark>| {
        let own = || marks.iter().filter(|mark| mark.check == check);
        match (own().filter(|mark| mark.is_right).count(), own().count()) {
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

impl Requirement {
    fn item(&self, possible: usize, cases: &[Vec<&Mark>]) -> Item {
        let share = self.share_of(self.accepts, cases).min(self.share_of(self.refuses, cases));
        // We round down, so that any wrong reply costs a point. But 14.999999 must not become 14.
        let earned = (possible as f64 * share + 1e-9) as usize;
        let mut detail = String::new();
        for &check in self.accepts.iter().chain(self.refuses) {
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
    fn share_of(&self, checks: &[Check], cases: &[Vec<&Mark>]) -> f64 {
        let shares = checks.iter().filter_map(|&check| mean(&credits(check, cases)));
        let is_all_or_nothing = self.refuses.is_empty();
        let shares = shares.map(|share| if is_all_or_nothing && share < 1.0 { 0.0 } else { share });
        mean(&shares.into_iter().collect::<Vec<_>>()).unwrap_or(1.0)
    }
}

/// The scheme as a statement gives it.
pub fn in_words(scheme: &Scheme) -> String {
    let line = |(Requirement { name, about, .. }, points): &(Requirement, usize)| {
        beside(&format!("  {name:12}{points:3}"), 19, &about.to_string())
    };
    let rule = t!(
        "Each response counts toward one rubric item. An item tests both what the program must \
         accept and what it must reject. Its score is its points multiplied by the lower of the \
         two pass rates, rounded down, so always printing the same response scores 0. In a pass \
         rate, a test case gets full credit if all of its relevant responses are correct. \
         Otherwise, its credit is half the fraction that are correct."
    );
    scheme.iter().map(line).collect::<String>() + "\n" + &wrapped(&rule)
}

#[cfg(test)]
mod tests {
    use super::*;

    // The wording is the same on purpose.
    const ACCEPT: Check = Check::new("accept", Phrase("up"));
    const REFUSE: Check = Check::new("refuse", Phrase("up"));
    const REFUSE_TOO: Check = Check::new("refuse-too", Phrase("up"));
    const SCHEME: [(Requirement, usize); 2] = [
        (Requirement { accepts: &[ACCEPT], refuses: &[REFUSE, REFUSE_TOO], ..ENDING }, 80),
        (ENDING, 5),
    ];

    /// Each word is a case. A capital is a right reply, and a small letter a wrong one.
    fn graded(cases: &str, ends_well: bool) -> Vec<Item> {
        let mark = |letter: char| {
            let check =
                [ACCEPT, REFUSE, REFUSE_TOO]["ABC".find(letter.to_ascii_uppercase()).unwrap()];
            Mark::new(0, check, letter.is_uppercase())
        };
        let cases: Vec<_> =
            cases.split(' ').map(|case| case.chars().map(mark).collect::<Vec<_>>()).collect();
        items(&SCHEME.into(), &cases.iter().map(Vec::as_slice).collect::<Vec<_>>(), &[ends_well])
    }

    fn earned(items: &[Item]) -> Vec<usize> {
        items.iter().map(|item| item.earned).collect()
    }

    #[test]
    fn points_are_as_the_statement_says() {
        for (cases, ends_well, expected) in [
            ("ABC A", true, [80, 5]),
            ("ABC", false, [80, 0]),
            ("Abc", true, [0, 0]),
            ("aBC", true, [0, 0]),
            ("ABc", true, [40, 5]),
            ("AAAaBC", true, [30, 5]),
            ("AAAaBC A", true, [55, 5]),
            ("A a A B", true, [53, 5]),
        ] {
            assert_eq!(earned(&graded(cases, ends_well)), expected, "{cases}");
        }
        assert_eq!(graded("Aa A AB", true)[0].detail, "Correct in 2 of 3 test cases: up\n");
    }

    #[test]
    fn a_wrong_reply_is_excused_only_if_its_cause_has_failed_too() {
        let scheme = vec![
            (Requirement { accepts: &[ACCEPT], ..ENDING }, 40),
            (Requirement { refuses: &[REFUSE], ..ENDING }, 40),
            (ENDING, 5),
        ];
        let follower = Mark { excused_by: Some(ACCEPT), ..Mark::new(0, REFUSE, false) };
        for (cause_is_right, expected) in [(true, [40, 0, 5]), (false, [0, 40, 5])] {
            let marks = [Mark::new(0, ACCEPT, cause_is_right), follower.clone()];
            assert_eq!(earned(&items(&scheme, &[&marks], &[true])), expected);
        }
    }
}
