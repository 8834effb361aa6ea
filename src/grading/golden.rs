//! The plain golden-file test: the output must be the text of the expected file.

use super::case::{Case, Judge, Verdict, how_it_ended};
use super::case_files::FromFiles;
use super::compare::cleaned;
use super::difference;
use super::grade::Suite;
use super::report::{CaseResult, Report};
use super::run::process::{CLEAN_EXIT, Run};
use super::runner::Runner;
use super::submission::clues;
use super::submission::work_folder::Built;
use crate::lang::t;
use crate::text::show::name_of;
use crate::text::wrap::wrapped;

/// The text of an expected file, less all that never matters.
pub struct Expected(Vec<u8>);

impl Expected {
    pub fn new(bytes: &[u8]) -> Self {
        Self(cleaned(bytes))
    }
}

impl Judge for Expected {
    fn is_complete(&self, output: &[u8]) -> bool {
        cleaned(output).len() >= self.0.len()
    }
}

pub struct Golden {
    pub cases: Vec<Case<Expected>>,
}

impl Golden {
    pub fn new(from_files: Vec<Case<FromFiles>>) -> Result<Self, String> {
        let mut cases = Vec::new();
        for Case { name, input, files, judge: FromFiles { path, expected } } in from_files {
            let why = t!("it has no expected file, so nothing can be compared");
            let expected = expected.ok_or_else(|| format!("{}: {why}", name_of(path)))?;
            cases.push(Case { name, input, files, judge: Expected::new(&expected) });
        }
        Ok(Self { cases })
    }
}

pub fn judge(case: &Case<Expected>, run: Run) -> CaseResult {
    let (expected, output) = (&case.judge.0, cleaned(&run.output));
    let is_equal = *expected == output;
    // A program that only fails prints nothing too.
    let is_answer_right = is_equal && (run.ending == CLEAN_EXIT || !expected.is_empty());
    let mut result = CaseResult {
        name: case.name.clone(),
        ending: run.ending,
        verdict: Verdict::of(run.ending, is_equal),
        is_answer_right,
        difference: None,
        detail: how_it_ended(run.ending, &run.errors),
    };
    result.difference = Some(result.label());
    if !is_equal {
        let words = difference::in_one_line(expected, &output);
        result.detail.insert_str(0, &wrapped(&words));
        if run.ending == CLEAN_EXIT {
            result.difference = Some(words);
        }
    }
    result
}

impl Suite for Golden {
    fn is_answered_by(&self, runner: &Runner<'_>) -> bool {
        let Some(case) = self.cases.first() else { return false };
        runner.run(case, runner.limits.time).is_ok_and(|run| judge(case, run).is_answer_right)
    }

    fn report(&self, runner: &Runner<'_>, built: Option<&Built>) -> Result<Report, String> {
        let judged = runner.run_all(&self.cases, |case, run| {
            let result = judge(case, run);
            let has_passed = result.verdict == Verdict::Pass;
            Ok(((case.input.clone(), result), has_passed))
        })?;
        let mut report = self.empty_report();
        let failed = judged.iter().filter(|(_, result)| result.verdict != Verdict::Pass);
        if let Some((input, result)) = failed.min_by_key(|(input, _)| input.len()) {
            let (name, label) = (&result.name, result.label());
            let mut text = wrapped(&t!("Case {name}: {label}. Its input:", name, label));
            text += &(difference::input(input) + &result.detail);
            let clue = built.and_then(|built| clues::error(built, input, &[], result.verdict));
            text.extend(clue.map(|clue| clue.text));
            (report.findings, report.summaries) = (vec![text], vec![label]);
            report.failing_input = Some(input.to_vec());
        }
        report.results = judged.into_iter().map(|(_, result)| result).collect();
        Ok(report)
    }

    fn empty_report(&self) -> Report {
        let results = self.cases.iter().map(|case| CaseResult::not_run(&case.name)).collect();
        Report { title: "golden".to_owned(), results, ..Report::default() }
    }

    fn is_an_input(&self, text: &[u8]) -> bool {
        self.cases.iter().any(|case| *case.input == *text)
    }

    fn has_files(&self) -> bool {
        self.cases.iter().any(|case| !case.files.is_empty())
    }
}
