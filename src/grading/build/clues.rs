//! Asks a program's own tools for the line at fault: the compiler's warnings, a sanitizer's
//! first error, or a stack trace. No score depends on any of this.

use super::c::run_all;
use super::workshop::{Built, TOOL_LIMITS};
use crate::grading::marks::trial::{Trial, Verdict};
use crate::grading::run::process::Limits;
use crate::grading::run::quote;
use crate::lang::{Phrase, t};
use crate::os;
use crate::text::show::{escaped, name_of};
use crate::text::wrap::{LINE_WIDTH, beside, cut_to, wrapped};
use std::time::Duration;

/// Words of a tool's message, and what they mean.
type Meaning = (&'static [&'static str], Phrase);

/// Only the warnings that are nearly always bugs, in the words of GCC and of clang.
const WARNINGS: [Meaning; 8] = [
    (
        &["used as truth value", "assignment as a condition"],
        Phrase("a condition assigns with =, where == would compare"),
    ),
    (
        &["X<=Y<=Z", "chained comparison"],
        Phrase("a < b < c does not test a range; that is a < b && b < c"),
    ),
    (
        &["expects argument of type", "format specifies type"],
        Phrase("an argument does not fit its % format; scanf needs & before a variable"),
    ),
    (
        &["is used uninitialized", "is uninitialized when"],
        Phrase("a variable is read before it is set"),
    ),
    (
        &["-Wmisleading-indentation", "-Wempty-body"],
        Phrase(
            "a statement seems to belong to an if or a loop, but it does not; check ; and braces",
        ),
    ),
    (
        &["has no effect", "comparison result unused"],
        Phrase("a statement, or a part of one, has no effect"),
    ),
    (&["-Wsizeof-", "-Wmemset-"], Phrase("a size in bytes is not the size of the whole array")),
    (
        &["control reaches end", "no return statement", "does not return a value"],
        Phrase("the function that ends here can reach its end without a return"),
    ),
];

const ENDLESS_RECURSION: Phrase =
    Phrase("the recursion never ends, or goes too deep for the stack");
const STACK_FULL: Phrase = Phrase("the stack is full; a large array should be global");

/// The errors of a sanitizer, of Java and of Python.
const ERRORS: [Meaning; 9] = [
    (&["stack-overflow", "StackOverflowError", "RecursionError"], ENDLESS_RECURSION),
    (
        &[
            "out of bounds",
            "buffer-overflow",
            "buffer-underflow",
            "OutOfBounds",
            "IndexError",
            "size()' failed",
            "out_of_range",
        ],
        Phrase("an index is outside its array"),
    ),
    (
        &["division by zero", "/ by zero", "ZeroDivisionError"],
        Phrase("a number is divided by zero"),
    ),
    (
        &["NumberFormat", "InputMismatch", "invalid literal", "invalid_argument"],
        Phrase("text that is no number is read as one"),
    ),
    (&["EOFError", "NoSuchElement"], Phrase("the program reads on after the end of its input")),
    (&["NullPointer", "NoneType"], Phrase("a value is used that is null or None")),
    (
        &["AddressSanitizer: SEGV", "use-after-"],
        Phrase("the program uses memory that is not its own"),
    ),
    (&["lianliankan: stopped"], Phrase("the program was still running here when it was stopped")),
    (&["AddressSanitizer", "Error", "Exception"], Phrase("the program stops with an error")),
];

pub struct Clue {
    pub meaning: Phrase,
    /// A sentence that starts with `FILE:LINE`, and then that line of the source.
    pub text: String,
}

/// The weightiest warning. A format that is given `&array` is wrong, but works.
pub fn warning(built: &Built) -> Option<Clue> {
    let lines =
        || built.warnings.iter().filter(|line| line.contains("warning:") && !line.contains("(*)"));
    WARNINGS.iter().find_map(|&(signs, meaning)| {
        let mut found = lines().filter(|line| signs.iter().any(|sign| line.contains(sign)));
        found.find_map(|line| clue(built, meaning, place_in(built, line)?, None))
    })
}

/// The first error on the input of `trial`, at the innermost line of the student's own.
pub fn error(built: &Built, trial: &Trial) -> Option<Clue> {
    let errors = match built.with_checks {
        Some(_) => errors_with_checks(built, trial)?,
        None if trial.verdict() == Verdict::Crash => trial.errors.clone(),
        None => return None,
    };
    let mut places = Vec::from_iter(errors.iter().filter_map(|line| place_in(built, line)));
    if built.toolchain.is_innermost_last {
        places.reverse();
    }
    let (message, mut meaning) = ERRORS.iter().find_map(|&(signs, meaning)| {
        let says_so = |line: &&String| {
            !line.starts_with([' ', '\t']) && signs.iter().any(|sign| line.contains(sign))
        };
        Some((errors.iter().find(says_so)?, meaning))
    })?;
    let count = |place: &&(usize, usize)| places.iter().filter(|other| other == place).count();
    let mut place = places.first()?;
    // The line of an endless recursion is the call that comes again and again.
    if meaning == ENDLESS_RECURSION {
        place = places.iter().rev().max_by_key(count)?;
        meaning = if count(&place) > 2 { meaning } else { STACK_FULL };
    }
    let detail = message.rsplit(": ").next().filter(|words| words.contains("out of bounds"));
    clue(built, meaning, *place, detail)
}

/// It is linked into a program that does not end, and stops it with a stack trace.
const STOPPER: &str = r#"
#include <signal.h>
#include <stdlib.h>
#include <sys/time.h>
#include <unistd.h>
static void stop(int signal) { write(2, "lianliankan: stopped\n", 21); abort(); }
__attribute__((constructor)) static void start(void) {
    struct itimerval when = {{0, 0}, {0, 30000}};
    signal(SIGVTALRM, stop);
    setitimer(ITIMER_VIRTUAL, &when, 0);
}
"#;

/// Gives `None` if the compiler has no sanitizers.
fn errors_with_checks(built: &Built, trial: &Trial) -> Option<Vec<String>> {
    const TIME: Duration = Duration::from_secs(3);
    let (mut commands, mut program) = built.with_checks.clone()?;
    if trial.has_hung() {
        let stopper = program.path.with_file_name("stopper.c");
        std::fs::write(&stopper, STOPPER).ok()?;
        let last = commands.pop()?;
        commands.push(last.with([stopper]));
    }
    run_all(&commands).ok()?;
    // A leak is no fault here.
    program.variables.push(("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1".into()));
    let run = program.run(trial.problem.input(), Limits { time: TIME, ..TOOL_LIMITS }).ok()?;
    Some(quote::lines_of(&run.errors, program.folder.as_deref(), usize::MAX))
}

/// Which of the student's files a message names, and which line of it.
fn place_in(built: &Built, message: &str) -> Option<(usize, usize)> {
    built.sources.iter().enumerate().find_map(|(index, (name, _))| {
        let (before, after) = message.split_once(name.as_str())?;
        let number = after.strip_prefix(':').or(after.strip_prefix("\", line "))?;
        let number = number.split(|symbol: char| !symbol.is_ascii_digit()).next()?.parse().ok()?;
        let is_whole_name =
            !before.ends_with(|symbol: char| symbol.is_alphanumeric() || symbol == '_');
        is_whole_name.then_some((index, number))
    })
}

/// `detail` is the tool's own words, if they name an index.
fn clue(built: &Built, meaning: Phrase, at: (usize, usize), detail: Option<&str>) -> Option<Clue> {
    let (file, number) = (&built.sources[at.0].1, at.1);
    let line = file.bytes.split(|&byte| byte == b'\n').nth(number.checked_sub(1)?)?;
    let code = escaped(os::text_of(line).replace('\t', " ").trim());
    let place = format!("{}:{number}", name_of(&file.path));
    let sentence = match detail.map(escaped) {
        Some(detail) => t!("{place}: {meaning} ({detail}).", place, meaning, detail),
        None => t!("{place}: {meaning}.", place, meaning),
    };
    Some(Clue { meaning, text: wrapped(&sentence) + &beside("", 4, cut_to(&code, 2 * LINE_WIDTH)) })
}
