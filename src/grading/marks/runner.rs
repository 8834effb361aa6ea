//! Runs a program on many inputs, without long waits and without losing its right replies.

use super::problem::{AnyProblem, Case};
use super::trial::{Trial, Verdict, whole_lines};
use crate::grading::run::process::{Ending, Limits, Program, Watch};
use crate::lang::t;
use std::io;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

/// A deal that ignores even counts is right by luck one time in eight. So we want to see this
/// many different boards.
const DEALS_WANTED: usize = 3;

pub struct Runner<'a> {
    program: &'a Program,
    pub limits: Limits,
    progress: &'a mut dyn FnMut(String),
    /// The time that we will still spend on runs that do not end.
    pub patience: Duration,
    /// How long the program took on each run that ended, the shortest first.
    times: Vec<Duration>,
    /// The program once broke off, so its replies may be stuck in its buffer.
    line_by_line: bool,
    /// The program once ran on after its last reply, so we no longer wait for it to end.
    never_ends: bool,
    /// The program gives extra replies for every input, and so many of them come first.
    extra_before: Option<usize>,
}

pub struct Tested {
    pub case: Case,
    pub trial: Trial,
    /// Whether it timed out with only a share of the timeout.
    pub was_stopped_early: bool,
}

impl<'a> Runner<'a> {
    pub fn new(
        program: &'a Program,
        limits: Limits,
        patience: Duration,
        progress: &'a mut dyn FnMut(String),
    ) -> Self {
        Self {
            program,
            limits,
            progress,
            patience,
            times: Vec::new(),
            line_by_line: false,
            never_ends: false,
            extra_before: None,
        }
    }

    /// The time for a run. It is within the timeout, and always plenty for the program's usual run.
    fn allowing(&self, wanted: Duration) -> Duration {
        let usual = self.times.get(self.times.len() / 2).copied().unwrap_or_default();
        wanted.max(usual * 2).clamp(self.limits.time / 40, self.limits.time)
    }

    /// An extra run, to find a cause. Gives `None` once our patience is spent.
    ///
    /// The program gets enough time to do again what it did in `earlier`, unless that was to
    /// hang. That time is short, because a small input that takes longer is a hang.
    pub fn experiment(&mut self, problem: &AnyProblem, earlier: &Trial) -> Option<Trial> {
        if self.patience.is_zero() {
            return None;
        }
        (self.progress)(t!("looking for the cause, run {number}", number = self.times.len()));
        let before = if earlier.ending == Ending::TimedOut { Duration::ZERO } else { earlier.time };
        let trial = self.run(problem, self.allowing(before * 2)).ok()?;
        self.patience = self.patience.saturating_sub(trial.time);
        Some(trial)
    }

    fn run(&mut self, problem: &AnyProblem, time: Duration) -> io::Result<Trial> {
        let mut trial = self.run_once(problem, time, self.never_ends)?;
        if trial.broke_off() && trial.ending != Ending::TooMuchOutput && !self.line_by_line {
            self.line_by_line = true;
            let time = time.min(self.limits.time / 4);
            let again = self.run_once(problem, time, trial.ending == Ending::TimedOut)?;
            if again.ending == trial.ending && again.printed.len() > trial.printed.len() {
                trial = Trial { time: trial.time, ..again };
            }
        }
        self.never_ends |= trial.is_answered() && !trial.has_exited();
        if trial.has_exited() {
            self.times.insert(self.times.partition_point(|&time| time < trial.time), trial.time);
        }
        if let Some(count) = self.extra_before {
            trial.set_aside(count);
        }
        Ok(trial)
    }

    fn run_once(
        &self,
        problem: &AnyProblem,
        time: Duration,
        stops_early: bool,
    ) -> io::Result<Trial> {
        let due = problem.replies_due() + self.extra_before.unwrap_or(0);
        let is_enough = &|output: &[u8]| {
            stops_early && problem.find_replies(whole_lines(output)).replies.len() >= due
        };
        let watch = Watch { line_by_line: self.line_by_line, is_enough };
        let run =
            self.program.run_watched(problem.input(), Limits { time, ..self.limits }, watch)?;
        Ok(Trial::new(problem.clone(), &run, self.program.folder.as_deref()))
    }

    /// Runs every case. Until one runs into a limit, each has the whole timeout.
    ///
    /// After that, the cases share what is left of our patience. A case that ends uses none of
    /// it, so the later and larger cases get more. If some is left over at the end, the cases
    /// that were stopped early are run again with that.
    pub fn run_cases(&mut self, cases: &[Case]) -> io::Result<Vec<Tested>> {
        let count = cases.len();
        let mut tested: Vec<Tested> = Vec::new();
        for (index, case) in cases.iter().enumerate() {
            let (number, name) = (index + 1, &case.name);
            (self.progress)(t!("case {number} of {count}: {name}", count, number, name));
            let has_hung = tested.iter().any(|one| one.trial.has_hung());
            let share =
                if has_hung { self.patience / (count - index) as u32 } else { self.limits.time };
            tested.push(self.test(case, share)?);
        }
        let stopped = Vec::from_iter(tested.iter_mut().filter(|one| one.was_stopped_early));
        for (remaining, one) in (1..=stopped.len() as u32).rev().zip(stopped) {
            let share = self.patience / remaining;
            if share > one.trial.time * 3 / 2 {
                (self.progress)(t!("again, with more time: {name}", name = one.case.name));
                *one = self.test(&one.case, share)?;
            }
        }
        self.deal_again(&mut tested)?;
        self.set_extra_replies_aside(&mut tested);
        Ok(tested)
    }

    fn test(&mut self, case: &Case, share: Duration) -> io::Result<Tested> {
        let time = self.allowing(share);
        let trial = self.run(&case.problem, time)?;
        if !trial.has_exited() {
            self.patience = self.patience.saturating_sub(trial.time);
        }
        let has_timed_out = trial.broke_off() && trial.verdict() == Verdict::Timeout;
        let was_stopped_early = has_timed_out && time < self.limits.time;
        Ok(Tested { case: case.clone(), trial, was_stopped_early })
    }

    /// A program that seeds its random numbers from the clock deals one board for a whole
    /// second. So we run a repeated deal again in the next second.
    fn deal_again(&mut self, tested: &mut [Tested]) -> io::Result<()> {
        let mut boards: Vec<String> = Vec::new();
        let trials = tested.iter_mut().map(|one| &mut one.trial);
        let deals =
            trials.filter(|trial| !trial.problem.is_repeatable() && !trial.replies.is_empty());
        for trial in deals.take(DEALS_WANTED) {
            if boards.contains(&trial.replies[0]) {
                let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
                // The clock that C reads may be a few milliseconds behind ours.
                std::thread::sleep(Duration::from_millis(1020 - u64::from(now.subsec_millis())));
                *trial = self.run(&trial.problem, self.limits.time)?;
            }
            match trial.replies.first() {
                Some(board) if !boards.contains(board) => boards.push(board.clone()),
                _ => break,
            }
        }
        Ok(())
    }

    /// A banner puts extra replies first, and a loop past the end of input puts them last. If
    /// every case has the same number, we judge each reading and keep the best.
    fn set_extra_replies_aside(&mut self, tested: &mut [Tested]) {
        let trials = tested.iter().map(|one| &one.trial);
        let trials = trials.filter(|trial| trial.problem.is_repeatable() && !trial.broke_off());
        let least = trials.clone().map(Trial::extra_replies).min().unwrap_or(0);
        let is_usual =
            |trial: &Trial| trial.extra_replies() == least || trial.has_countless_replies();
        if least == 0 || !trials.clone().all(is_usual) {
            return;
        }
        let wrong_marks = |&skipped: &usize| {
            let marks =
                trials.clone().flat_map(|trial| trial.problem.judge(&trial.replies[skipped..]));
            marks.filter(|mark| !mark.is_right).count()
        };
        let count = (0..=least).min_by_key(wrong_marks).unwrap_or(0);
        self.extra_before = Some(count);
        tested.iter_mut().for_each(|one| one.trial.set_aside(count));
    }
}
