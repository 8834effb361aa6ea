//! The results of running a test suite on a program.

use crate::grading::case::Verdict;
use crate::grading::run::process::{NORMAL_EXIT, Termination};
use crate::lang::t;
use std::collections::HashSet;
use std::sync::Arc;

#[derive(Default)]
pub struct Results {
    /// The test cases that were run.
    pub cases: Vec<CaseResult>,
    /// The points for each rubric item. Without a rubric, the test cases share the points equally.
    pub rubric: Option<Vec<Item>>,
    pub findings: Vec<Finding>,
    /// Notes about the entry point and the compatibility fixes used in the build.
    pub notes: Vec<String>,
    /// The compiler warning that is most likely to be a bug.
    pub warning: Option<String>,
    /// Reasons to doubt the score. When grading a class, such a submission is left ungraded.
    pub doubt: Option<Vec<String>>,
    /// A reason for the teacher to review the submission, although it has a score.
    pub review: Option<String>,
}

pub struct CaseResult {
    pub name: String,
    pub termination: Termination,
    pub answer: Answer,
    /// The most informative line of standard error, after an abnormal exit.
    pub error: Option<String>,
}

/// How the output compares with the expected output, regardless of how the program exited.
#[derive(Clone, PartialEq, Eq)]
pub enum Answer {
    Correct,
    CorrectWithExtraOutput,
    /// Contains a description such as "differs only in whitespace".
    NearlyCorrect(String),
    /// Contains a one-line summary of the first difference, if the output was compared as text.
    Wrong(Option<String>),
}

/// A problem for the student to fix, with supporting evidence.
pub struct Finding {
    /// A short description of the type of failure.
    pub summary: String,
    /// The cause of the failure, if the evidence identifies one.
    pub cause: Option<String>,
    /// An input that reproduces the failure.
    pub input: Arc<[u8]>,
    pub text: String,
}

/// One part of a score: a rubric item, or one of a teacher's test cases.
#[derive(Clone)]
pub struct Item {
    pub name: String,
    pub about: String,
    /// The points earned and the points possible, in a unit that all items share.
    pub earned: usize,
    pub possible: usize,
    /// A description of the failure.
    pub detail: String,
}

impl Item {
    /// The points for one test case when there is no rubric.
    pub const CASE_POINTS: usize = 100;

    pub fn new(name: &str, about: String, earned: usize, possible: usize) -> Self {
        Self { name: name.to_owned(), about, earned, possible, detail: String::new() }
    }
}

/// Returns the fraction of the points that `items` earn, from 0 to 1.
pub fn fraction(items: &[Item]) -> f64 {
    let earned: usize = items.iter().map(|item| item.earned).sum();
    let possible: usize = items.iter().map(|item| item.possible).sum();
    earned as f64 / possible.max(1) as f64
}

/// Rounds down, except that floating-point error must not turn 95 into 94.
pub fn percentage(fraction: f64) -> usize {
    (100.0 * fraction + 1e-11) as usize
}

impl CaseResult {
    pub fn verdict(&self) -> Verdict {
        Verdict::of(self.termination, self.answer == Answer::Correct)
    }

    pub fn has_passed(&self) -> bool {
        self.verdict() == Verdict::Accepted
    }

    pub fn is_answer_correct(&self) -> bool {
        matches!(self.answer, Answer::Correct | Answer::CorrectWithExtraOutput)
    }

    /// Returns `true` unless the answer is correct or nearly correct.
    pub fn is_wrong(&self) -> bool {
        matches!(self.answer, Answer::Wrong(_))
    }

    /// Returns the label of a failed test case.
    pub fn failure(&self) -> Option<String> {
        (!self.has_passed()).then(|| self.label())
    }

    /// Returns a short description of the verdict that does not reveal the test case's contents.
    pub fn label(&self) -> String {
        match (self.verdict(), &self.answer) {
            (Verdict::WrongAnswer, Answer::NearlyCorrect(how)) => how.clone(),
            (Verdict::WrongAnswer, Answer::CorrectWithExtraOutput) => t!("extra output"),
            (verdict, _) if self.has_passed() || !self.is_answer_correct() => verdict.to_string(),
            (Verdict::TimeLimitExceeded, _) => t!("still running after the last response"),
            (verdict, _) => t!("{verdict} after the last response", verdict),
        }
    }

    /// Scores this test case. A correct answer with an abnormal exit or extra output gets 95%.
    fn item(&self) -> Item {
        let earned = match self.is_answer_correct() {
            true if self.has_passed() => Item::CASE_POINTS,
            true => 95,
            false => 0,
        };
        Item::new(&self.name, self.label(), earned, Item::CASE_POINTS)
    }
}

impl Results {
    pub fn items(&self) -> Vec<Item> {
        self.rubric.clone().unwrap_or_else(|| self.cases.iter().map(CaseResult::item).collect())
    }

    pub fn failures(&self) -> impl Iterator<Item = &CaseResult> {
        self.cases.iter().filter(|case| !case.has_passed())
    }

    /// Returns `true` if the program exited normally on any test case or has a nonzero score.
    pub fn has_run(&self) -> bool {
        self.cases.iter().any(|case| case.termination == NORMAL_EXIT)
            || percentage(fraction(&self.items())) > 0
    }

    /// Returns a short description of each problem. With a rubric, the findings replace the labels
    /// of the individual test cases.
    pub fn summaries(&self) -> Vec<String> {
        let labels = self.failures().filter(|_| self.rubric.is_none()).map(CaseResult::label);
        let findings = self.findings.iter().map(|one| one.cause.as_ref().unwrap_or(&one.summary));
        let for_the_teacher = self.doubt.iter().flatten().chain(&self.review);
        distinct(labels.chain(findings.chain(for_the_teacher).cloned()))
    }

    pub fn causes(&self) -> Vec<String> {
        let near_misses = self.failures().filter(|case| {
            case.termination == NORMAL_EXIT && matches!(case.answer, Answer::NearlyCorrect(_))
        });
        let causes = self.findings.iter().filter_map(|finding| finding.cause.clone());
        distinct(near_misses.map(CaseResult::label).chain(causes))
    }
}

fn distinct(lines: impl Iterator<Item = String>) -> Vec<String> {
    let mut seen = HashSet::new();
    lines.filter(|line| seen.insert(line.clone())).collect()
}

#[cfg(test)]
pub mod tests {
    use super::*;
    use crate::os::Exit;

    /// Creates one result per letter: `P` passes, `W` is a wrong answer, `X` has extra output, `C`
    /// crashes, and `c` crashes after printing the correct answer.
    pub fn results(letters: &str) -> Results {
        let case = |(number, letter): (usize, char)| {
            let crashes = letter.eq_ignore_ascii_case(&'C');
            let termination = Termination::Exited(Exit::Status(crashes.into()));
            let answer = match letter {
                'P' | 'c' => Answer::Correct,
                'X' => Answer::CorrectWithExtraOutput,
                _ => Answer::Wrong(Some(format!("secret {number}"))),
            };
            CaseResult { name: number.to_string(), termination, answer, error: None }
        };
        Results { cases: letters.chars().enumerate().map(case).collect(), ..Results::default() }
    }

    #[test]
    fn test_cases_share_the_points_and_the_score_is_rounded_down() {
        let scores = ["P", "W", "C", "c", "X", "PPW", ""]
            .map(|row| percentage(fraction(&results(row).items())));
        assert_eq!(scores, [100, 0, 0, 95, 95, 66, 0]);
    }

    #[test]
    fn a_program_that_only_crashes_has_not_run() {
        assert_eq!(["CC", "Cc", "CW"].map(|row| results(row).has_run()), [false, true, true]);
    }

    #[test]
    fn each_summary_appears_once() {
        let mut results = results("WPWC");
        let finding = || {
            let (summary, text, input) = Default::default();
            Finding { summary, cause: Some("the cause".to_owned()), input, text }
        };
        results.findings = vec![finding(), finding()];
        let expected = [
            Verdict::WrongAnswer.to_string(),
            Verdict::RuntimeError.to_string(),
            "the cause".to_owned(),
        ];
        assert_eq!(results.summaries(), expected);
    }
}
