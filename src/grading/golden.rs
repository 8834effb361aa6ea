//! Golden-output tests, which compare a program's output with an expected output file.

use super::case::{Case, Judge, Verdict, describe_termination, is_expected_exit, shown_input};
use super::case_files::FromFiles;
use super::compare::difference::Difference;
use super::compare::{Comparison, cleaned};
use super::report::results::{Answer, CaseResult, Finding, Results};
use super::run::process::{Input, NORMAL_EXIT, Run, Termination};
use super::runner::Runner;
use super::submission::causes::Cause;
use super::submission::diagnostics;
use super::submission::work_folder::Built;
use super::suite::Suite;
use crate::error::{Error, Result};
use crate::lang::t;
use crate::text::charset::has_converters;
use crate::text::decode::{decode, decode_alike};
use crate::text::show::{conjunction, joined, quoted_up_to};
use crate::text::wrap::wrapped;

/// The expected output and the rules for comparing against it.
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
        let nearly_equal = t!("differs only in {kinds}", kinds = conjunction(&kinds));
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

/// The result of judging one run.
struct Judged<'a> {
    case: &'a Case<Expected>,
    result: CaseResult,
    /// A description of any difference in the output, and of any abnormal exit.
    details: String,
    /// How many bytes the program printed.
    printed: usize,
}

impl Golden {
    /// Skips any test case without an expected output file. `case_files` has rejected those.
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

impl Judged<'_> {
    fn is_wrong(&self) -> bool {
        matches!(self.result.answer, Answer::Wrong(_))
    }

    /// Describes the failure in detail, including the source line identified by a debug run.
    fn explain(&self, built: Option<&Built>) -> Finding {
        let Self { case, result, details, printed } = self;
        let (name, label, verdict) = (&result.name, result.label(), result.verdict());
        let mut text = wrapped(&t!("Test case {name}: {label}. Input:", name, label));
        text += &shown_input(&case.input.stdin);
        if !case.input.arguments.is_empty() {
            let words = case.input.arguments.iter().map(|word| quoted_up_to(100, &decode(word)));
            text += &wrapped(&t!("Arguments: {list}", list = joined(words, " ")));
        }
        text += details;
        let diagnostic = built
            .filter(|_| !matches!(result.answer, Answer::NearlyCorrect(_)))
            .and_then(|built| diagnostics::error(built, case, verdict))
            // An error that occurs after all output was printed cannot explain a wrong answer.
            .filter(|diagnostic| {
                verdict != Verdict::WrongAnswer || diagnostic.output.len() < *printed
            });
        text.extend(diagnostic.as_ref().map(|diagnostic| diagnostic.text.as_str()));
        // `StillRunning` is only meaningful together with its source line.
        let cause = diagnostic
            .map(|diagnostic| diagnostic.meaning)
            .filter(|&cause| cause != Cause::StillRunning);
        let cause = cause.as_ref().map(Cause::to_string);
        Finding { summary: label, cause, input: case.input.stdin.clone(), text }
    }
}

impl Suite for Golden {
    fn cases(&self) -> Vec<(&str, &Input)> {
        self.cases.iter().map(|case| (case.name.as_str(), &case.input)).collect()
    }

    fn is_answered_by(&self, runner: &Runner<'_>) -> bool {
        let Some(case) = self.cases.first() else { return false };
        let judged = runner.run(case, runner.limits.time).and_then(|run| self.judge(case, run));
        judged.is_ok_and(|judged| !judged.is_wrong())
    }

    fn run(&self, runner: &Runner<'_>, built: Option<&Built>) -> Result<Results> {
        let cases: Vec<&Case<Expected>> = self.cases.iter().collect();
        let all = runner.run_all(&cases, |&case, run| {
            let judged = self.judge(case, run)?;
            let has_passed = judged.result.has_passed();
            Ok((judged, has_passed))
        })?;
        let failed = all.iter().filter(|judged| !judged.result.has_passed());
        // Prefer a wrong answer to a formatting difference, and then prefer the shortest input.
        let worst = failed.min_by_key(|one| (!one.is_wrong(), one.case.input.stdin.len()));
        let findings = worst.map(|judged| judged.explain(built)).into_iter().collect();
        let cases = all.into_iter().map(|judged| judged.result).collect();
        Ok(Results { cases, findings, ..Results::default() })
    }
}
