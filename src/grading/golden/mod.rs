//! Golden-output tests, which compare a program's output with an expected output file.

mod finding;

use super::case::{Case, Judge, describe_termination, is_expected_exit};
use super::case_files::FromFiles;
use super::compare::difference::Difference;
use super::compare::{Comparison, DifferenceKind, cleaned};
use super::report::results::{Answer, CaseResult, Results};
use super::run::process::{Input, NORMAL_EXIT, Run, Termination};
use super::runner::Runner;
use super::submission::work_folder::Built;
use super::suite::Suite;
use crate::error::{Error, Result};
use crate::lang::t;
use crate::text::charset::has_converters;
use crate::text::decode::decode_alike;
use crate::text::show::conjunction;
use finding::{Judged, most_instructive};

/// The expected output and the rules for comparing against it.
#[derive(Clone)]
pub struct Expected {
    text: Vec<u8>,
    comparison: Comparison,
    /// If this is set, any other way of exiting fails the test case outright.
    exit_code: Option<u8>,
}

/// Describes how the actual output differs from the expected output.
pub struct Mismatch {
    /// A description such as "differs only in whitespace", if the texts are nearly equal.
    pub nearly_equal: Option<String>,
    pub difference: Difference,
}

impl Expected {
    pub fn new(bytes: &[u8], comparison: Comparison) -> Self {
        Self { text: cleaned(bytes), comparison, exit_code: None }
    }

    /// Returns `None` if the output is correct, or an error if this machine cannot decode the
    /// texts.
    pub fn check(&self, output: &[u8], is_colored: bool) -> Result<Option<Mismatch>> {
        let Some([expected, output]) = self.differing_texts(output)? else { return Ok(None) };
        let kinds = self.comparison.only_differences(&expected, &output);
        // Different words can reverse the meaning, so do not describe such output as nearly
        // correct.
        let nearly_equal = if kinds.contains(&DifferenceKind::Words) {
            t!("Wrong Answer (the numbers match, but the text differs)")
        } else {
            t!("differs only in {kinds}", kinds = conjunction(&kinds))
        };
        Ok(Some(Mismatch {
            nearly_equal: (!kinds.is_empty()).then_some(nearly_equal),
            difference: Difference::first(&self.comparison, &expected, &output, is_colored),
        }))
    }

    fn differing_texts(&self, output: &[u8]) -> Result<Option<[String; 2]>> {
        let output = cleaned(output);
        if output == self.text {
            return Ok(None);
        }
        let both = [&self.text, &output];
        let needs_a_converter = both.iter().all(|text| !text.is_ascii())
            && both.iter().any(|text| str::from_utf8(text).is_err());
        if needs_a_converter && !has_converters() {
            return Err(Error::Machine(t!(
                "no encoding converter for GBK and Shift-JIS is available on this machine"
            )));
        }
        let texts = decode_alike(&self.text, &output);
        Ok((!self.comparison.accepts(&texts[0], &texts[1])).then_some(texts))
    }
}

impl Judge for Expected {
    fn is_complete(&self, output: &[u8]) -> bool {
        matches!(self.differing_texts(output), Ok(None))
    }

    fn is_normal_exit(&self, termination: Termination) -> bool {
        is_expected_exit(termination, self.exit_code)
    }
}

#[derive(Default)]
pub struct Golden {
    pub cases: Vec<Case<Expected>>,
    /// Whether to highlight differences in color.
    pub is_colored: bool,
}

impl Golden {
    /// Skips test cases that have no expected output file, which `case_files` has already rejected.
    pub fn new(
        from_files: Vec<Case<FromFiles>>,
        comparison: &Comparison,
        is_colored: bool,
    ) -> Self {
        let case = |Case { name, input, judge: files }: Case<FromFiles>| {
            let expected = Expected::new(&files.expected?, comparison.clone());
            Some(Case { name, input, judge: Expected { exit_code: files.exit_code, ..expected } })
        };
        Self { cases: from_files.into_iter().filter_map(case).collect(), is_colored }
    }

    fn judge<'a>(&self, case: &'a Case<Expected>, run: Run) -> Result<Judged<'a>> {
        let Expected { text, exit_code, .. } = &case.judge;
        let mismatch = case.judge.check(&run.output, self.is_colored)?;
        let (is_normal, error) = (case.judge.is_normal_exit(run.termination), run.error_line());
        let exit = describe_termination(run.termination, *exit_code, error.as_deref());
        let answer = match &mismatch {
            // Empty output does not count as correct after a crash, which also prints nothing.
            None if !is_normal && (exit_code.is_some() || text.is_empty()) => {
                Answer::Wrong(exit.lines().next().map(str::to_owned))
            }
            None => Answer::Correct,
            Some(Mismatch { nearly_equal: Some(how), .. }) if is_normal => {
                Answer::NearlyCorrect(how.clone())
            }
            Some(mismatch) => Answer::Wrong(Some(mismatch.difference.in_one_line.clone())),
        };
        let termination = if is_normal { NORMAL_EXIT } else { run.termination };
        let result = CaseResult { name: case.name.clone(), termination, answer, error };
        let details =
            mismatch.map_or(String::new(), |mismatch| mismatch.difference.in_full) + &exit;
        Ok(Judged { case, result, details, printed: run.output.len() })
    }
}

impl Suite for Golden {
    fn cases(&self) -> Vec<(&str, &Input)> {
        self.cases.iter().map(|case| (case.name.as_str(), &case.input)).collect()
    }

    fn is_answered_by(&self, runner: &Runner<'_>) -> bool {
        let Some(case) = self.cases.first() else { return false };
        let judged = runner.run(case, runner.limits.time).and_then(|run| self.judge(case, run));
        judged.is_ok_and(|judged| !judged.result.is_wrong())
    }

    fn run(&self, runner: &Runner<'_>, built: Option<&Built>) -> Result<Results> {
        let cases: Vec<&Case<Expected>> = self.cases.iter().collect();
        let all = runner.run_all(&cases, |&case, run| {
            let judged = self.judge(case, run)?;
            let failure = judged.result.failure();
            Ok((judged, failure))
        })?;
        let findings = Vec::from_iter(most_instructive(&all).map(|one| one.explain(runner, built)));
        let cases = all.into_iter().map(|judged| judged.result).collect();
        Ok(Results { cases, findings, ..Results::default() })
    }
}
