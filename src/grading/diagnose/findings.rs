//! Turns many failed cases into few things to fix. A second slip shows once the first is mended.

use super::shrink::{Fails, smallest};
use super::{evidence, naming};
use crate::grading::exercise::Exercise;
use crate::grading::marks::problem::Slip;
use crate::grading::marks::report::Finding;
use crate::grading::marks::runner::{Runner, Tested};
use crate::grading::marks::trial::{Trial, Verdict};
use crate::grading::run::process::{CLEAN_EXIT, MOST_OUTPUT};
use crate::lang::{Phrase, t};
use std::fmt::Display;

/// A shrunk input is run again this often, to see that it fails every time.
const REPEATS: usize = 6;
const SMALLEST: Phrase = Phrase("The smallest input found that shows it:");

pub struct Diagnosis<'a> {
    pub runner: Runner<'a>,
    pub exercise: &'a Exercise,
}

impl Diagnosis<'_> {
    pub fn findings(&mut self, tested: &[Tested]) -> Vec<Finding> {
        let mut by_size = Vec::from_iter(tested);
        by_size.sort_by_cached_key(|one| one.case.problem.size());
        if let Some(finding) = by_size.iter().find_map(|one| against_the_teacher(one)) {
            return vec![finding];
        }
        let (given, deals): (Vec<&Tested>, Vec<&Tested>) =
            by_size.iter().partition(|one| one.case.problem.is_repeatable());
        let trials = Vec::from_iter(given.iter().map(|one| &one.trial));
        // After either of these, nothing else that we could say would be sure.
        if let Some(finding) =
            self.ignores_the_exercise(&trials).or_else(|| self.out_of_step(&trials))
        {
            return vec![finding];
        }
        let mut found = Vec::from_iter(self.extra_replies(&trials));
        let ending = if found.is_empty() { self.bad_ending(&by_size) } else { None };
        found.extend(self.smallest_failure(&given, &trials));
        found.extend(self.wrong_deal(&deals, found.is_empty()));
        found.extend(ending.filter(|_| found.len() < 2));
        found
    }

    /// The program never gives a reply, or always prints the same.
    fn ignores_the_exercise(&self, trials: &[&Trial]) -> Option<Finding> {
        let (&first, name) =
            (trials.iter().find(|trial| !trial.has_right_replies())?, self.exercise.name);
        if trials.iter().all(|trial| trial.replies.is_empty() && trial.ending == CLEAN_EXIT) {
            let heading = t!("The program's output holds no reply that we know, for any input.");
            let advice = t!(r#""lianliankan task {name}" gives the form of the replies."#, name);
            return Some(self.with_outputs(t!("no replies at all"), heading, first).and(&advice));
        }
        let is_same = |trial: &&Trial| trial.printed == first.printed && trial.is_all_printed();
        (trials.len() > 2 && !first.replies.is_empty() && trials.iter().all(is_same)).then(|| {
            let heading = t!("The program's output is the same for every input.");
            let advice = t!("It must read its input. A program that has no input is marked with \
                             \"lianliankan grade golden\".");
            self.with_outputs(t!("the same output for every input"), heading, first).and(&advice)
        })
    }

    /// Shrinks the first failures, and has `explain` tell of the smallest. But first we run that
    /// again, because any cause that we gave for a random failure would be false.
    fn shrunk(
        &mut self,
        trials: &[&Trial],
        fails: Fails<'_>,
        explain: impl FnOnce(&mut Self, &Trial) -> Finding,
    ) -> Option<Finding> {
        let failure = smallest(&mut self.runner, trials, fails)?;
        let repeats = if failure.has_exited() { REPEATS } else { 0 };
        let mut again =
            (0..repeats).map_while(|_| self.runner.experiment(&failure.problem, &failure));
        if again.any(|trial| trial.has_exited() && !fails(&trial)) {
            let heading =
                t!("The program's runs differ. Given this input twice, it did not do the same:");
            let advice =
                t!("Look for a variable that is read before it is set, a cell outside an \
                             array, or random numbers.");
            return Some(with_difference(t!("runs that differ"), heading, &failure).and(&advice));
        }
        let finding = explain(self, &failure);
        Some(Finding { like: evidence::like_input(&mut self.runner, &failure), ..finding })
    }

    /// Too many replies or too few, so that we cannot tell which question each one answers.
    fn out_of_step(&mut self, trials: &[&Trial]) -> Option<Finding> {
        let start =
            trials.iter().find(|trial| !trial.is_in_step() && !trial.has_right_replies())?;
        let is_alike =
            |trial: &Trial| !trial.is_in_step() && trial.is_answered() == start.is_answered();
        self.shrunk(trials, &is_alike, |this, trial| {
            if !trial.replies.is_empty() {
                let larger = evidence::larger_failure(trial, trials, this.exercise);
                return this.with_count(trial).showing(&larger);
            }
            let place = trial.problem.explain(&[], 0).place;
            let why = t!("This reply is missing, or is not in the form that the statement gives.");
            this.with_count(trial).and(&in_turn(place, why))
        })
    }

    /// Replies that are not due, before or after the others. They spoil no other reply.
    fn extra_replies(&mut self, trials: &[&Trial]) -> Option<Finding> {
        let has_extra = |trial: &Trial| trial.extra_replies() > 0 && trial.has_right_replies();
        let trial = smallest(&mut self.runner, trials, &has_extra)?;
        Some(self.with_count(&trial).and(&match trial.extra_before.unwrap_or(0) {
            0 => in_turn(t!("The extra ones come last."), self.exercise.how_to_end),
            _ => t!("The extra ones come first. Print nothing that reads as a reply before the \
                     first question has been read."),
        }))
    }

    fn with_count(&self, trial: &Trial) -> Finding {
        let (due, extra) = (trial.problem.replies_due(), trial.extra_replies());
        if extra == 0 {
            let count = trial.replies.len();
            let heading = t!(
                "Too few replies. For this input we found {count}, and the right number is {due}:",
                count,
                due
            );
            return self.with_outputs(t!("too few replies"), heading, trial);
        }
        let heading = match trial.has_countless_replies() {
            true => t!("Too many replies. For this input the right number is {due}:", due),
            false => t!("Too many replies. For this input there should be {extra} fewer:", extra),
        };
        self.with_outputs(t!("too many replies"), heading, trial)
    }

    fn smallest_failure(&mut self, given: &[&Tested], trials: &[&Trial]) -> Option<Finding> {
        // A case that was stopped early may only have needed the rest of its time.
        let failed =
            given.iter().filter(|one| !one.trial.has_right_replies() && !one.was_stopped_early);
        // A timeout is slow to shrink, so any other failure comes before it.
        let smallest = failed.min_by_key(|one| one.trial.has_hung())?;
        match smallest.trial.broke_off() {
            true => self.breaking_off(smallest, trials),
            false => self.wrong_answer(trials),
        }
    }

    fn wrong_answer(&mut self, trials: &[&Trial]) -> Option<Finding> {
        let is_wrong = |trial: &Trial| trial.wrong_answer_at().is_some();
        self.shrunk(trials, &is_wrong, |this, failure| {
            let heading = in_turn(t!("Wrong answer."), SMALLEST);
            let finding = with_difference(t!("wrong answer"), heading, failure);
            let slip = naming::name(this, failure, trials);
            let Some(Slip { mistake, advice, .. }) = slip else {
                return finding.showing(&evidence::larger_failure(failure, trials, this.exercise));
            };
            let finding = finding.and(&t!("Likely mistake: {mistake}. {advice}", mistake, advice));
            Finding { cause: Some(mistake), ..finding }
        })
    }

    /// Explains a crash, or a limit that was passed, before all the replies were given.
    fn breaking_off(
        &mut self,
        Tested { case, trial, .. }: &Tested,
        trials: &[&Trial],
    ) -> Option<Finding> {
        let (verdict, limits) = (trial.verdict(), self.runner.limits);
        let (name, seconds) = (&case.name, limits.time.as_secs_f64());
        if verdict == Verdict::Timeout && case.is_at_the_limit {
            let heading = t!(
                "Too slow at the size limit: {name} was not done in {seconds} s. Look for work \
                 that is repeated for every query.",
                name,
                seconds
            );
            return Some(Finding::new(t!("too slow at the size limit"), &heading));
        }
        let (memory, output) = (limits.memory >> 20, MOST_OUTPUT >> 20);
        let summary = match verdict {
            Verdict::Timeout => t!("Timeout: {name} was not done in {seconds} s.", name, seconds),
            Verdict::TooMuchMemory => t!("Too much memory: over {memory} MB.", memory),
            Verdict::TooMuchOutput => t!("Too much output: over {output} MiB.", output),
            _ => t!("Crash."),
        };
        let heading = in_turn(summary, SMALLEST);
        // Each run into a limit is slow. If no input at all was answered, a smaller one shows nothing.
        if verdict != Verdict::Crash && !trials.iter().any(|trial| trial.is_answered()) {
            return Some(self.with_outputs(verdict.to_string(), heading, trial));
        }
        let is_alike = |other: &Trial| other.broke_off() && other.verdict() == verdict;
        self.shrunk(&[trial], &is_alike, |this, failure| {
            this.with_outputs(verdict.to_string(), heading, failure)
        })
    }

    /// Beside another finding, we tell only of the board itself. A wrong hint on it is most
    /// likely that other slip again.
    fn wrong_deal(&self, deals: &[&Tested], is_alone: bool) -> Option<Finding> {
        let mut trials = deals.iter().map(|one| &one.trial);
        if let Some(trial) = trials.clone().find(|trial| trial.first_wrong() == Some(0)) {
            let finding =
                Finding::new(t!("a wrong deal"), &t!("The program's deal does not pass."));
            let finding = finding.about(trial).showing(&trial.explain());
            return Some(match is_alone && trial.replies.is_empty() {
                true => finding.showing(&evidence::outputs(trial, self.exercise)),
                false => finding,
            });
        }
        let trial = trials.find(|trial| is_alone && !trial.has_right_replies())?;
        let heading = t!("After 0 0, the dealt board is missing, or a reply is missing or wrong:");
        let finding = self.with_outputs(trial.verdict().to_string(), heading, trial);
        Some(finding.showing(&trial.first_wrong().map_or(String::new(), |_| trial.explain())))
    }

    /// Explains a program that gives the right replies, and then does not end as it should.
    fn bad_ending(&self, tested: &[&Tested]) -> Option<Finding> {
        let mut trials = tested.iter().map(|one| &one.trial);
        let trial = trials.find(|trial| trial.has_right_replies() && !trial.ends_well())?;
        let (summary, advice) = match trial.ending {
            CLEAN_EXIT => (t!("text round the answer"), t!("Print no prompts and no pauses.")),
            _ => (t!("a bad ending"), self.exercise.how_to_end.to_string()),
        };
        let heading = t!("The replies to this input are right, but there is another fault:");
        let lines = evidence::input(&trial.problem) + &trial.how_it_ended();
        Some(Finding::new(summary, &heading).about(trial).showing(&lines).and(&advice))
    }

    fn with_outputs(&self, summary: String, heading: String, trial: &Trial) -> Finding {
        // We may have stopped it only because we had seen enough.
        let is_telling = trial.has_hung() || trial.verdict() == Verdict::Crash;
        let ending = if is_telling { trial.how_it_ended() } else { String::new() };
        let lines = evidence::outputs(trial, self.exercise) + &ending;
        Finding::new(summary, &heading).about(trial).showing(&lines)
    }
}

fn against_the_teacher(Tested { case, trial, .. }: &Tested) -> Option<Finding> {
    (case.problem.is_the_teachers_word() && trial.first_wrong().is_some()).then(|| {
        let name = &case.name;
        let heading = t!("The output for {name} differs from its expected file. The input:", name);
        with_difference(t!("wrong answer"), heading, trial).showing(&trial.how_it_ended())
    })
}

/// Chinese and Japanese put no space between two sentences.
fn in_turn(first: String, second: impl Display) -> String {
    t!("{first} {second}", first, second)
}

fn with_difference(summary: String, heading: String, trial: &Trial) -> Finding {
    let lines = evidence::input(&trial.problem) + &trial.explain();
    Finding::new(summary, &heading).about(trial).showing(&lines)
}
