//! Runs a program on many inputs, without long waits and without losing its right replies.

use super::case::Case;
use super::problem::AnyProblem;
use super::trial::{Trial, whole_lines};
use crate::grading::run::process::{Ending, IsEnough, Job, Limits, Program};
use crate::lang::t;
use std::io;
use std::time::Duration;

pub struct Runner<'a> {
    program: &'a Program,
    pub limits: Limits,
    pub progress: &'a mut dyn FnMut(String),
    /// The program once broke off, so its replies may be stuck in its buffer.
    line_by_line: bool,
    /// The program once ran on after its last reply, so we no longer wait for it to end.
    never_ends: bool,
    /// The time that all runs have taken so far.
    pub spent: Duration,
}

/// A case with its trial, and the time that the trial was allowed.
pub struct Tested {
    pub case: Case,
    pub trial: Trial,
    pub allowed: Duration,
}

impl<'a> Runner<'a> {
    pub fn new(program: &'a Program, limits: Limits, progress: &'a mut dyn FnMut(String)) -> Self {
        Self {
            program,
            limits,
            progress,
            line_by_line: false,
            never_ends: false,
            spent: Duration::ZERO,
        }
    }

    pub fn run(&mut self, problem: &AnyProblem, time: Duration) -> io::Result<Trial> {
        let mut trial = self.run_once(problem, time, self.never_ends)?;
        if trial.broke_off() && trial.ending != Ending::TooMuchOutput && !self.line_by_line {
            self.line_by_line = true;
            let again = self.run_once(
                problem,
                time.min(self.limits.time / 4),
                trial.ending == Ending::TimedOut,
            )?;
            if again.ending == trial.ending && again.replies.len() > trial.replies.len() {
                trial = Trial { time: trial.time, ..again };
            }
        }
        self.never_ends |= trial.is_answered() && !matches!(trial.ending, Ending::Exited(_));
        Ok(trial)
    }

    fn run_once(
        &mut self,
        problem: &AnyProblem,
        time: Duration,
        stops_early: bool,
    ) -> io::Result<Trial> {
        let is_answered = |output: &[u8]| {
            problem.find_replies(whole_lines(output)).replies.len() >= problem.replies_due()
        };
        let is_enough: Option<IsEnough<'_>> = if stops_early { Some(&is_answered) } else { None };
        let limits = Limits { time, ..self.limits };
        let run = self.program.run(Job {
            input: problem.input(),
            limits,
            line_by_line: self.line_by_line,
            is_enough,
        })?;
        self.spent += run.time;
        Ok(Trial::new(problem.clone(), &run, self.program.folder.as_deref()))
    }

    /// Runs every case. Until one runs into a limit, each has the whole timeout.
    ///
    /// After that, the cases share what is left of `patience`. A case that ends uses none of
    /// it, so the later and larger cases get more. If some is left over at the end, the cases
    /// that were stopped early are run again with that.
    pub fn run_cases(&mut self, cases: &[Case], patience: Duration) -> io::Result<Vec<Tested>> {
        let count = cases.len();
        let mut waiting =
            Waiting { full: self.limits.time, left: patience, times: Vec::new(), is_shared: false };
        let mut tested = Vec::new();
        for (index, case) in cases.iter().cloned().enumerate() {
            (self.progress)(t!(
                "case {number} of {count}: {name}",
                count,
                number = index + 1,
                name = case.name
            ));
            let allowed = waiting.share(count - index);
            let trial = self.run(&case.problem, allowed)?;
            waiting.count(&trial);
            tested.push(Tested { case, trial, allowed });
        }
        let stopped = Vec::from_iter(tested.iter_mut().filter(|one| {
            one.trial.broke_off()
                && one.trial.ending == Ending::TimedOut
                && one.allowed < waiting.full
        }));
        for (remaining, one) in (1..=stopped.len()).rev().zip(stopped) {
            let allowed = waiting.share(remaining);
            if allowed > one.allowed * 3 / 2 {
                (self.progress)(t!("again, with more time: {name}", name = one.case.name));
                (one.trial, one.allowed) = (self.run(&one.case.problem, allowed)?, allowed);
                waiting.count(&one.trial);
            }
        }
        Ok(tested)
    }
}

/// The time that we are still willing to spend on runs that do not end.
struct Waiting {
    full: Duration,
    left: Duration,
    /// How long the program took on each case where it ended, in order of length.
    times: Vec<Duration>,
    is_shared: bool,
}

impl Waiting {
    /// A slow program always gets more than its usual time, even if the report is then late.
    fn share(&self, cases: usize) -> Duration {
        let usual = self.times.get(self.times.len() / 2).copied().unwrap_or_default();
        let share = (self.left / cases as u32).max(usual * 3 / 2).max(self.full / 40);
        if self.is_shared { share.min(self.full) } else { self.full }
    }

    fn count(&mut self, trial: &Trial) {
        if let Ending::Exited(_) = trial.ending {
            self.times.insert(self.times.partition_point(|&time| time < trial.time), trial.time);
        } else {
            self.left = self.left.saturating_sub(trial.time);
            self.is_shared |= !trial.is_answered();
        }
    }
}
