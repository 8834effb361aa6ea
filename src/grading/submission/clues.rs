//! Asks a program's own tools for the line at fault: the compiler's warnings, a sanitizer's
//! first error, or a stack trace. No score depends on any of this.

use super::language::Language;
use super::work_folder::{Built, DebugBuild, TOOL_LIMITS, compile_all};
use crate::grading::case::Verdict;
use crate::grading::run::folder::Files;
use crate::grading::run::process::Limits;
use crate::lang::{Phrase, t};
use crate::text::decode::decode;
use crate::text::show::{escaped, name_of};
use crate::text::wrap::{LINE_WIDTH, beside, cut_to, wrapped};
use std::sync::Arc;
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
pub fn warning(built: &Built) -> Option<String> {
    let lines =
        || built.warnings.iter().filter(|line| line.contains("warning:") && !line.contains("(*)"));
    WARNINGS
        .iter()
        .find_map(|&(signs, meaning)| {
            let mut found = lines().filter(|line| signs.iter().any(|sign| line.contains(sign)));
            found.find_map(|line| clue(built, meaning, place_in(built, line)?, None))
        })
        .map(|clue| clue.text)
}

/// The first error on this input, at the innermost line of the student's own.
pub fn error(built: &Built, input: &Arc<[u8]>, files: &[Files], verdict: Verdict) -> Option<Clue> {
    let errors = errors_with_checks(built, input, files, verdict)?;
    let mut places = Vec::from_iter(errors.iter().filter_map(|line| place_in(built, line)));
    if built.language == Language::Python {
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
    if (!getenv("STOP_SOON")) return;
    signal(SIGVTALRM, stop);
    setitimer(ITIMER_VIRTUAL, &when, 0);
}
"#;

/// Gives `None` if the compiler has no sanitizers.
fn errors_with_checks(
    built: &Built,
    input: &Arc<[u8]>,
    files: &[Files],
    verdict: Verdict,
) -> Option<Vec<String>> {
    const TIME: Duration = Duration::from_secs(3);
    let DebugBuild { commands, program, is_built } = &built.debug_build;
    if commands.is_empty() && verdict != Verdict::Crash {
        return None;
    }
    let build = || {
        let mut commands = commands.clone();
        let Some(last) = commands.pop() else { return true };
        let stopper = program.path.with_file_name("stopper.c");
        commands.push(last.with([&stopper]));
        std::fs::write(&stopper, STOPPER).is_ok() && compile_all(&commands).is_ok()
    };
    is_built.get_or_init(build).then_some(())?;
    let mut program = program.clone();
    // A leak is no fault here.
    program.variables.push(("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1".into()));
    if matches!(verdict, Verdict::Timeout | Verdict::TooMuchOutput) {
        program.variables.push(("STOP_SOON", "1".into()));
    }
    Some(program.run(input, files, Limits { time: TIME, ..TOOL_LIMITS }).ok()?.errors)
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
    let code = escaped(decode(line).replace('\t', " ").trim());
    let place = format!("{}:{number}", name_of(&file.path));
    let sentence = match detail.map(escaped) {
        Some(detail) => t!("{place}: {meaning} ({detail}).", place, meaning, detail),
        None => t!("{place}: {meaning}.", place, meaning),
    };
    Some(Clue { meaning, text: wrapped(&sentence) + &beside("", 4, cut_to(&code, 2 * LINE_WIDTH)) })
}
