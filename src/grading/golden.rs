//! Golden-output tests, which compare a program's output with an expected output file.

use super::case::{Case, Judge, Verdict, describe_termination, shown_input};
use super::case_files::FromFiles;
use super::compare::difference::Difference;
use super::compare::{Comparison, cleaned};
use super::report::results::{Answer, CaseResult, Finding, Results};
use super::run::process::{Input, NORMAL_EXIT, Run};
use super::runner::Runner;
use super::submission::causes::Cause;
use super::submission::diagnostics;
use super::submission::work_folder::Built;
use super::suite::Suite;
use crate::error::{Error, Result};
use crate::lang::t;
use crate::text::charset::has_converters;
use crate::text::decode::decode_alike;
use crate::text::show::{conjunction, name_of};
use crate::text::wrap::wrapped;

/// The expected output and the rules for comparing against it.
pub struct Expected {
    text: Vec<u8>,
    comparison: Comparison,
}

/// Describes how the actual output differs from the expected output.
pub struct Mismatch {
    /// A description such as "differs only in whitespace", if the texts are nearly equal.
    pub nearly_equal: Option<String>,
    pub difference: Difference,
}

impl Expected {
    pub fn new(bytes: &[u8], comparison: Comparison) -> Self {
        Self { text: cleaned(bytes), comparison }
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
    /// The expected and the actual output side by side, if they differ.
    difference: Option<String>,
    /// How many bytes the program printed.
    printed: usize,
}

impl Golden {
    pub fn new(from_files: Vec<Case<FromFiles>>, comparison: &Comparison) -> Result<Self> {
        let mut cases = Vec::new();
        for Case { name, input, judge: FromFiles { path, expected } } in from_files {
            let why = t!(
                "missing expected output file; use --record to generate one from a reference solution"
            );
            let expected =
                expected.ok_or_else(|| Error::Input(format!("{}: {why}", name_of(path))))?;
            let judge = Expected::new(&expected, comparison.clone());
            cases.push(Case { name, input, judge });
        }
        Ok(Self { cases, is_colored: false })
    }

    fn judge<'a>(&self, case: &'a Case<Expected>, run: Run) -> Result<Judged<'a>> {
        let mismatch = case.judge.check(&run.output, self.is_colored)?;
        let answer = match &mismatch {
            // Empty output does not count as correct after a crash, which also prints nothing.
            None if run.termination != NORMAL_EXIT && case.judge.text.is_empty() => {
                Answer::Wrong(None)
            }
            None => Answer::Correct,
            Some(Mismatch { nearly_equal: Some(how), .. }) if run.termination == NORMAL_EXIT => {
                Answer::NearlyCorrect(how.clone())
            }
            Some(mismatch) => Answer::Wrong(Some(mismatch.difference.in_one_line.clone())),
        };
        let (name, error) = (case.name.clone(), run.error_line());
        let result = CaseResult { name, termination: run.termination, answer, error };
        let difference = mismatch.map(|mismatch| mismatch.difference.in_full);
        Ok(Judged { case, result, difference, printed: run.output.len() })
    }
}

impl Judged<'_> {
    fn is_wrong(&self) -> bool {
        matches!(self.result.answer, Answer::Wrong(_))
    }

    /// Describes the failure in detail, including the source line identified by a debug run.
    fn explain(&self, built: Option<&Built>) -> Finding {
        let Self { case, result, difference, printed } = self;
        let (name, label, verdict) = (&result.name, result.label(), result.verdict());
        let mut text = wrapped(&t!("Test case {name}: {label}. Input:", name, label));
        text += &shown_input(&case.input.stdin);
        text += difference.as_deref().unwrap_or_default();
        text += &describe_termination(result.termination, result.error.as_deref());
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
