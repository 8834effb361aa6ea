//! The plain golden-file test: the output must be the text of the expected file.

use super::case::{Case, Judge, Verdict, how_it_ended, shown_input};
use super::case_files::FromFiles;
use super::compare::difference::Difference;
use super::compare::{Comparison, cleaned};
use super::grade::Suite;
use super::report::{CaseResult, Report};
use super::run::folder::Files;
use super::run::process::{CLEAN_EXIT, Run};
use super::runner::Runner;
use super::submission::clues;
use super::submission::work_folder::Built;
use crate::error::{Error, Result};
use crate::lang::t;
use crate::text::charset::has_converters;
use crate::text::decode::decode_alike;
use crate::text::show::{all_of, name_of};
use crate::text::wrap::wrapped;

/// The text of an expected file, and how an output is compared with it.
pub struct Expected {
    text: Vec<u8>,
    comparison: Comparison,
}

/// How an output fails.
pub struct Failure {
    /// Such as "differs only in spacing", if the texts are nearly equal.
    pub nearly_equal: Option<String>,
    pub difference: Difference,
}

impl Expected {
    pub fn new(bytes: &[u8], comparison: Comparison) -> Self {
        Self { text: cleaned(bytes), comparison }
    }

    /// Gives `None` for a right output. It fails if this machine cannot read the texts.
    pub fn check(&self, output: &[u8], is_coloured: bool) -> Result<Option<Failure>> {
        let Some([expected, output]) = self.differing_texts(output)? else { return Ok(None) };
        let aspects = self.comparison.only_differences(&expected, &output);
        let nearly_equal = t!("differs only in {aspects}", aspects = all_of(&aspects));
        Ok(Some(Failure {
            nearly_equal: (!aspects.is_empty()).then_some(nearly_equal),
            difference: Difference::first(&self.comparison, &expected, &output, is_coloured),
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
            return Err(Error::Machine(t!("this machine has no converter for GBK and Shift-JIS")));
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
    /// Whether a report marks a difference in colour.
    pub is_coloured: bool,
}

/// One run, judged.
struct Judged<'a> {
    case: &'a Case<Expected>,
    result: CaseResult,
    is_nearly_right: bool,
    /// How many bytes the program printed.
    printed: usize,
}

impl Golden {
    pub fn new(from_files: Vec<Case<FromFiles>>, comparison: &Comparison) -> Result<Self> {
        let mut cases = Vec::new();
        for Case { name, input, judge: FromFiles { path, expected } } in from_files {
            let why = t!("it has no expected file; --record writes one from a model program");
            let expected =
                expected.ok_or_else(|| Error::Input(format!("{}: {why}", name_of(path))))?;
            let judge = Expected::new(&expected, comparison.clone());
            cases.push(Case { name, input, judge });
        }
        Ok(Self { cases, is_coloured: false })
    }

    fn judge<'a>(&self, case: &'a Case<Expected>, run: Run) -> Result<Judged<'a>> {
        let failure = case.judge.check(&run.output, self.is_coloured)?;
        let ended_well = run.ending == CLEAN_EXIT;
        let mut result = CaseResult {
            name: case.name.clone(),
            ending: run.ending,
            verdict: Verdict::of(run.ending, failure.is_none()),
            // A program that only fails prints nothing too.
            is_answer_right: failure.is_none() && (ended_well || !case.judge.text.is_empty()),
            nearly_equal: None,
            difference: None,
            error: run.error_line(),
            detail: how_it_ended(run.ending, run.error_line().as_deref()),
        };
        result.difference = Some(result.label());
        let mut is_nearly_right = result.is_answer_right;
        if let Some(Failure { nearly_equal, difference }) = failure {
            result.detail.insert_str(0, &difference.in_full);
            if ended_well {
                is_nearly_right = nearly_equal.is_some();
                result.difference = Some(nearly_equal.clone().unwrap_or(difference.in_one_line));
                result.nearly_equal = nearly_equal;
            }
        }
        Ok(Judged { case, result, is_nearly_right, printed: run.output.len() })
    }
}

/// Shows one failure in full, and adds the line of the source that its run points at.
fn explain(
    Judged { case, result, printed, .. }: &Judged<'_>,
    built: Option<&Built>,
    report: &mut Report,
) {
    let (name, label) = (&result.name, result.label());
    let mut text = wrapped(&t!("Case {name}: {label}. Its input:", name, label));
    text += &(shown_input(&case.input.stdin) + &result.detail);
    if result.nearly_equal.is_none()
        && let Some(built) = built
        && let Some(clue) = clues::error(built, case, result.verdict)
        // An error that comes after all the output cannot have made it wrong.
        && (result.verdict != Verdict::WrongAnswer || clue.output.len() < *printed)
    {
        text += &clue.text;
        report.causes.push(clue.meaning.to_string());
    }
    report.findings.push(text);
    report.failing_input = Some(case.input.stdin.to_vec());
}

impl Suite for Golden {
    fn is_answered_by(&self, runner: &Runner<'_>) -> bool {
        let Some(case) = self.cases.first() else { return false };
        let judged = runner.run(case, runner.limits.time).and_then(|run| self.judge(case, run));
        judged.is_ok_and(|judged| judged.is_nearly_right)
    }

    fn report(&self, runner: &Runner<'_>, built: Option<&Built>) -> Result<Report> {
        let cases: Vec<&Case<Expected>> = self.cases.iter().collect();
        let all = runner.run_all(&cases, |&case, run| {
            let judged = self.judge(case, run)?;
            let has_passed = judged.result.verdict == Verdict::Pass;
            Ok((judged, has_passed))
        })?;
        let mut report = self.empty_report();
        let failed = all.iter().filter(|judged| judged.result.verdict != Verdict::Pass);
        // A wrong result matters more than a wrong space, and a short input is easier to follow.
        let worst =
            failed.clone().min_by_key(|one| (one.is_nearly_right, one.case.input.stdin.len()));
        if let Some(judged) = worst {
            explain(judged, built, &mut report);
        }
        for Judged { result, .. } in failed {
            if !report.summaries.contains(&result.label()) {
                report.summaries.push(result.label());
                report.causes.extend(result.nearly_equal.clone());
            }
        }
        report.results = all.into_iter().map(|judged| judged.result).collect();
        Ok(report)
    }

    fn empty_report(&self) -> Report {
        let results = self.cases.iter().map(|case| CaseResult::not_run(&case.name)).collect();
        Report { task: "golden", results, ..Report::default() }
    }

    fn is_an_input(&self, text: &[u8]) -> bool {
        self.cases.iter().any(|case| *case.input.stdin == *text)
    }

    fn data_files(&self) -> Vec<Files> {
        self.cases.iter().flat_map(|case| case.input.files.clone()).collect()
    }
}
