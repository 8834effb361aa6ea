//! Turns many failed cases into a few things to fix, each told once.

use super::experiments::Experiments;
use super::naming::{self, LEAST_EVIDENCE};
use super::observing;
use super::shrink::{Failure, shrink, time_to_fail};
use crate::grading::marks::problem::{Conclusion, Scale};
use crate::grading::marks::report::Finding;
use crate::grading::marks::runner::Tested;
use crate::grading::marks::scheme::Mark;
use crate::grading::marks::trial::{Trial, Verdict};
use crate::grading::run::process::{CLEAN_EXIT, Ending, Limits, MOST_OUTPUT};
use crate::lang::{Phrase, t};
use crate::text::wrap::wrapped;
use std::time::{Duration, Instant};

const OTHER_STARTS: usize = 2;
const ON_LOOPS: Phrase = Phrase("Check that every loop and every recursion ends.");

/// What the findings need to know about the grading so far.
pub struct Context {
    pub exercise: &'static str,
    /// The statement's words on how a program must end.
    pub how_to_end: Phrase,
    pub limits: Limits,
    pub started: Instant,
}

pub fn findings(
    experiments: &mut Experiments<'_, '_>,
    tested: &[Tested],
    context: &Context,
) -> Vec<Finding> {
    let mut by_size = Vec::from_iter(tested);
    by_size.sort_by_cached_key(|one| one.case.problem.size());
    let against_the_teacher = by_size
        .iter()
        .find(|one| one.case.problem.is_the_teachers_word() && one.trial.first_wrong().is_some());
    if let Some(Tested { case, trial, .. }) = against_the_teacher {
        let heading = t!(
            "The output for {name} differs from its expected file. The input:",
            name = case.name
        );
        let detail = trial.explain() + &trial.how_it_ended();
        return vec![Finding { detail, ..finding(t!("wrong answer"), heading, trial) }];
    }
    let all = Vec::from_iter(by_size.iter().map(|one| &one.trial));
    let (trials, deals): (Vec<&Trial>, Vec<&Trial>) =
        all.iter().partition(|trial| trial.problem.is_repeatable());
    let is_silent = |trial: &&Trial| {
        trial.replies.is_empty() && trial.ending == CLEAN_EXIT && trial.first_wrong().is_some()
    };
    if let Some(silent) = all.first()
        && all.iter().all(is_silent)
    {
        return vec![no_replies(silent, context)];
    }
    if let Some(finding) = runs_differ(experiments, &trials) {
        return vec![finding];
    }
    let mut found = wrong_answers(experiments, &trials, context);
    for verdict in
        [Verdict::Crash, Verdict::TooMuchMemory, Verdict::TooMuchOutput, Verdict::Timeout]
    {
        // A case that was stopped early may only have needed the rest of its time.
        let had_its_time =
            |one: &Tested| verdict != Verdict::Timeout || one.allowed == context.limits.time;
        let mut broken = by_size.iter().filter(|one| {
            one.trial.broke_off() && one.trial.verdict() == verdict && had_its_time(one)
        });
        found.extend(
            broken.next().map(|smallest| breaking_off(experiments, smallest, &all, context)),
        );
    }
    // A program that seeds its random numbers from the clock repeats itself for a second.
    let is_unexplained = |finding: &Finding| finding.mistake.is_none();
    if found.iter().any(is_unexplained) {
        std::thread::sleep(Duration::from_secs(1).saturating_sub(context.started.elapsed()));
        if let Some(finding) = runs_differ(experiments, &trials) {
            return vec![finding];
        }
    }
    let wrong_deal = deals.iter().find(|trial| trial.first_wrong().is_some());
    found.extend(wrong_deal.map(|trial| Finding {
        detail: trial.explain(),
        ..finding(
            t!("a wrong deal"),
            t!("Wrong answer on the board that the program deals, for this input:"),
            trial,
        )
    }));
    found.extend(bad_ending(&all, context));
    found
}

fn finding(summary: String, heading: String, trial: &Trial) -> Finding {
    Finding {
        summary,
        heading,
        input: Some((trial.problem.size(), trial.problem.input())),
        ..Finding::default()
    }
}

fn no_replies(trial: &Trial, context: &Context) -> Finding {
    let heading = t!("The program gave no replies at all, even to this input:");
    Finding {
        detail: first_output(trial),
        advice: see_the_statement(context),
        ..finding(t!("no replies at all"), heading, trial)
    }
}

fn see_the_statement(context: &Context) -> String {
    wrapped(&t!(
        r#""lianliankan task {exercise}" gives the form and the number of the replies."#,
        exercise = context.exercise
    ))
}

fn first_output(trial: &Trial) -> String {
    wrapped(&match &trial.first_output {
        Some(line) => t!("Its output begins {line}", line),
        None => t!("It printed nothing."),
    })
}

/// Runs the smallest failures again. Any cause that we gave for a random failure would be false.
fn runs_differ(experiments: &mut Experiments<'_, '_>, trials: &[&Trial]) -> Option<Finding> {
    const REPEATS: usize = 8;
    let outcome = |trial: &Trial| (trial.first_wrong(), trial.broke_off());
    let has_exited = |trial: &Trial| matches!(trial.ending, Ending::Exited(_));
    let failed = trials.iter().filter(|trial| has_exited(trial) && outcome(trial) != (None, false));
    let reserve = experiments.time_left() * 4 / 5;
    for first in failed.take(REPEATS / 2).cycle().take(REPEATS) {
        let again = experiments.run_for(&first.problem, time_to_fail(experiments, first))?;
        // A crash can swallow a wrong reply that an earlier run lost in its buffer.
        let both_crash = first.broke_off() && again.broke_off();
        if has_exited(&again) && outcome(&again) != outcome(first) && !both_crash {
            let heading =
                t!("The program's runs differ. Given this input twice, it did not do the same:");
            let advice = t!("No cause can be named until it repeats itself. Look for a \
                             variable that is read before it is set, a cell outside an array, \
                             or random numbers.");
            return Some(Finding {
                advice: wrapped(&advice),
                ..finding(t!("runs that differ"), heading, first)
            });
        }
        if experiments.time_left() < reserve {
            break;
        }
    }
    None
}

fn wrong_answers(
    experiments: &mut Experiments<'_, '_>,
    trials: &[&Trial],
    context: &Context,
) -> Vec<Finding> {
    let mut failed = trials.iter().filter(|trial| trial.first_wrong().is_some());
    let Some(smallest) = failed.next() else {
        return Vec::new();
    };
    let failure = shrink(experiments, smallest, Failure::WrongReply(&Trial::first_wrong));
    let wrong: Vec<&Mark> = trials.iter().flat_map(|trial| trial.wrong_marks()).collect();
    let named = if wrong.len() >= LEAST_EVIDENCE {
        naming::name(experiments, &failure, trials)
    } else {
        Vec::new()
    };
    let (mistake, advice) = match &named[..] {
        [] => without_a_model(experiments, &wrong, trials),
        [(slip, _)] => (Some(slip.to_string()), String::new()),
        _ => {
            return named
                .iter()
                .map(|(slip, trial)| wrong_answer(trial, Some(slip.to_string())))
                .collect();
        }
    };
    // Shrinking can get stuck, so we start again from other failures while there is time.
    let others = failed
        .take(OTHER_STARTS)
        .map(|trial| shrink(experiments, trial, Failure::WrongReply(&Trial::first_wrong)));
    let failure = others.fold(failure, |best, other| {
        std::cmp::min_by_key(best, other, |trial| trial.problem.size())
    });
    let on_format = if failure.is_answered() || failure.broke_off() {
        String::new()
    } else {
        first_output(&failure) + &see_the_statement(context)
    };
    vec![Finding { advice: advice + &on_format, ..wrong_answer(&failure, mistake) }]
}

/// Gives a cause that an experiment shows, or else only what was seen.
fn without_a_model(
    experiments: &mut Experiments<'_, '_>,
    wrong: &[&Mark],
    trials: &[&Trial],
) -> (Option<String>, String) {
    let seen = observing::in_common(wrong, trials);
    match observing::by_experiment(experiments, trials) {
        Some(Conclusion::Mistake(cause)) => (Some(cause.to_string()), String::new()),
        Some(Conclusion::Observation(more)) => (None, seen + &wrapped(&more.to_string())),
        None => (None, seen),
    }
}

fn wrong_answer(trial: &Trial, mistake: Option<String>) -> Finding {
    let heading = t!("Wrong answer. The smallest input found that shows it:");
    Finding {
        detail: trial.explain(),
        mistake,
        ..finding(t!("a wrong answer whose cause is not named"), heading, trial)
    }
}

/// Explains a crash, or a limit that was passed, before all the replies were given.
fn breaking_off(
    experiments: &mut Experiments<'_, '_>,
    smallest: &Tested,
    trials: &[&Trial],
    context: &Context,
) -> Finding {
    let Tested { case, trial, allowed } = smallest;
    let (verdict, name, seconds) = (trial.verdict(), &case.name, allowed.as_secs_f64());
    if verdict == Verdict::Timeout && case.scale == Scale::AtTheLimit {
        let heading = t!(
            "Too slow at the size limit: {name} was not done in {seconds} s. Look for work \
             that is repeated for every query.",
            name,
            seconds
        );
        return Finding {
            summary: t!("too slow at the size limit"),
            heading,
            ..Finding::default()
        };
    }
    // Each run into a limit is slow. If no input at all was answered, a smaller one shows nothing.
    let is_worth_shrinking =
        verdict == Verdict::Crash || trials.iter().any(|trial| trial.is_answered());
    let shrunk = if is_worth_shrinking {
        shrink(experiments, trial, Failure::BreaksOff)
    } else {
        trial.clone()
    };
    let heading = match verdict {
        Verdict::Timeout => t!(
            "Timeout: {name} was not done in {seconds} s. The smallest input found on which it \
             had to be stopped:",
            name,
            seconds
        ),
        Verdict::TooMuchMemory => t!(
            "Too much memory: over {size} MB. The smallest input found that shows it:",
            size = context.limits.memory >> 20
        ),
        Verdict::TooMuchOutput => t!(
            "Too much output: over {size} MiB. The smallest input found that shows it:",
            size = MOST_OUTPUT >> 20
        ),
        _ => t!("Crash. The smallest input found that shows it:"),
    };
    let (detail, advice) = match verdict {
        Verdict::Crash => (shrunk.how_it_ended(), String::new()),
        Verdict::TooMuchOutput => (first_output(&shrunk), wrapped(&ON_LOOPS.to_string())),
        _ => (String::new(), wrapped(&ON_LOOPS.to_string())),
    };
    Finding {
        detail,
        advice: common_to_breaks(trials, verdict) + &advice,
        ..finding(verdict.to_string(), heading, &shrunk)
    }
}

/// Looks at the first question that each run with this verdict left unanswered.
fn common_to_breaks(trials: &[&Trial], verdict: Verdict) -> String {
    let broken = trials.iter().filter(|trial| trial.broke_off() && trial.verdict() == verdict);
    let unanswered =
        broken.filter_map(|trial| trial.marks.iter().find(|mark| mark.at == trial.replies.len()));
    let heading = Phrase("Seen at the first unanswered question of every run that ended so:");
    observing::listed(heading, &Vec::from_iter(unanswered), &observing::right_marks(trials, None))
}

/// Explains a program that gives all its replies, and then does not end as it should.
fn bad_ending(trials: &[&Trial], context: &Context) -> Option<Finding> {
    let answered = Vec::from_iter(trials.iter().filter(|trial| trial.is_answered()));
    let trial = answered.iter().find(|trial| !trial.ends_well())?;
    let goes_on =
        |trial: &Trial| !matches!(trial.ending, Ending::Exited(_)) || trial.extra_reply().is_some();
    // Extra replies can also come from inside the input, but then the right ones are out of step.
    let going_on =
        answered.iter().filter(|trial| goes_on(trial) && trial.first_wrong().is_none()).count();
    let reads_on = trial.problem.reads_to_the_end()
        && going_on >= LEAST_EVIDENCE
        && 2 * going_on > answered.len();
    let mut detail = trial.how_it_ended();
    if !matches!(trial.ending, Ending::Exited(_)) {
        detail += &wrapped(&t!("It did not end by itself, and had to be stopped."));
    }
    let is_only_stray_text = trial.ending == CLEAN_EXIT && !goes_on(trial);
    let advice = if is_only_stray_text {
        Phrase("Remove that text: print no prompts and no pauses, only the answer.")
    } else {
        context.how_to_end
    };
    let (summary, heading) = match is_only_stray_text {
        true => (
            t!("text round the answer"),
            t!("Extra text. The program prints more than its replies, as for this input:"),
        ),
        false => (
            t!("a bad ending"),
            t!("Bad ending. The program gives its replies and then ends wrongly, as for this \
                input:"),
        ),
    };
    let mistake = reads_on.then(|| t!("the program reads on past the end of its input."));
    Some(Finding {
        detail,
        mistake,
        advice: wrapped(&advice.to_string()),
        ..finding(summary, heading, trial)
    })
}
