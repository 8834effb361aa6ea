//! Locates the source line that caused a failure, using a debug run or a stack trace.
//! Diagnostics never affect the score.

use super::causes::{Cause, ERRORS, OVERFLOW, STOPPED};
use super::language::Language;
use super::tokens::{Source, TokenType};
use super::work_folder::{Built, DebugBuild, TOOL_LIMITS, compile_all};
use crate::grading::case::{Case, Verdict};
use crate::grading::run::folder::FileCopy;
use crate::grading::run::process::{Limits, Program, Run};
use crate::grading::run::transcode::transcoded;
use crate::lang::t;
use crate::text::decode::decode;
use crate::text::fold;
use crate::text::show::{escaped, name_of, quoted};
use crate::text::wrap::{LINE_WIDTH, beside, cut_to, wrapped};
use std::time::Duration;

pub struct Diagnostic {
    pub meaning: Cause,
    /// A message that starts with `FILE:LINE`, followed by that source line.
    pub text: String,
    /// The output that the program printed before the error.
    pub output: Vec<u8>,
}

/// An index into [`Built::sources`] and a line number.
type Place = (usize, usize);

/// Reruns a test case to explain the verdict `symptom`. Returns the first error, located at the
/// innermost stack frame in the submission.
pub fn error<J>(built: &Built, case: &Case<J>, symptom: Verdict) -> Option<Diagnostic> {
    let mut run = run_again(built, case, symptom, "halt_on_error=0")?;
    // An integer overflow is often harmless, as in a hash, so it must not hide another error.
    let overflows = run.errors.extract_if(.., |line| line.contains(OVERFLOW)).count();
    match locate(built, run, symptom) {
        None if overflows > 0 => {
            locate(built, run_again(built, case, symptom, "halt_on_error=1")?, symptom)
        }
        found => found,
    }
}

fn locate(built: &Built, Run { errors, output, .. }: Run, symptom: Verdict) -> Option<Diagnostic> {
    let (message, mut meaning) = ERRORS.iter().find_map(|&(signs, meaning)| {
        let says_so = |line: &&String| {
            !line.starts_with([' ', '\t']) && signs.iter().any(|sign| line.contains(sign))
        };
        Some((errors.iter().find(says_so)?, meaning))
    })?;
    let stack = stack_in(built, &errors);
    let mut place = *stack.first()?;
    match meaning {
        // The program stopped only because of the debug checks, so this message would be false.
        Cause::OtherError if symptom != Verdict::RuntimeError => return None,
        Cause::StillRunning => place = loop_in(built, &errors)?,
        Cause::EndlessRecursion => {
            // For infinite recursion, report the call that appears most often in the stack trace.
            let count = |place: &Place| stack.iter().filter(|&other| other == place).count();
            place = stack.iter().copied().rev().max_by_key(count)?;
            meaning = if count(&place) > 2 { meaning } else { Cause::StackFull };
        }
        _ => {}
    }
    let words = match message.rsplit(": ").next().filter(|words| words.contains("out of bounds")) {
        Some(detail) => t!("{meaning} ({detail})", meaning, detail = escaped(detail)),
        None => meaning.to_string(),
    };
    Some(Diagnostic {
        meaning,
        text: with_source_line(&built.sources[place.0].1, place.1, words)?,
        output,
    })
}

fn run_again<J>(
    built: &Built,
    case: &Case<J>,
    symptom: Verdict,
    ubsan_options: &str,
) -> Option<Run> {
    const LIMITS: Limits = Limits { time: Duration::from_secs(3), ..TOOL_LIMITS };
    let mut program = match (built.language, symptom) {
        (Language::Java | Language::Python, Verdict::RuntimeError) => built.program.clone(),
        // Java always checks array bounds, so a second run would reveal nothing new.
        (Language::Java, Verdict::WrongAnswer) => return None,
        _ => debug_program(&built.debug_build)?,
    };
    // Memory leaks are not treated as errors.
    let options = "detect_leaks=0:handle_abort=1:verify_asan_link_order=0";
    program.variables.push(("ASAN_OPTIONS", options.into()));
    program.variables.push(("UBSAN_OPTIONS", ubsan_options.into()));
    if !matches!(symptom, Verdict::RuntimeError | Verdict::WrongAnswer) {
        program.variables.push(("STOP_SOON", "1".into()));
    }
    let (program, input) =
        transcoded(&program, &case.input).ok()?.unwrap_or((program, case.input.clone()));
    program.unbuffered().run(&input, LIMITS).ok()
}

/// Builds the debug program on first use. Returns `None` if the compiler lacks sanitizers.
fn debug_program(DebugBuild { commands, program, is_built }: &DebugBuild) -> Option<Program> {
    is_built.get_or_init(|| compile_all(commands).is_ok()).then(|| program.clone())
}

/// Returns the stack frames that belong to the submission, innermost first.
fn stack_in(built: &Built, errors: &[String]) -> Vec<Place> {
    let mut places: Vec<Place> = errors.iter().filter_map(|line| place_in(built, line)).collect();
    if errors.iter().any(|line| line.starts_with("Traceback (most recent call last)")) {
        places.reverse();
    }
    places
}

/// Locates an infinite loop from stack samples. The calls that lead to the loop are the same in
/// every sample, so the loop is in the first frame that differs. The lowest line number in that
/// frame is closest to the loop condition.
fn loop_in(built: &Built, errors: &[String]) -> Option<Place> {
    let samples = errors.split(|line| line == STOPPED).map(|sample| stack_in(built, sample));
    let mut stacks: Vec<Vec<Place>> = samples.filter(|stack| !stack.is_empty()).collect();
    loop {
        let calls: Vec<Place> = stacks.iter_mut().filter_map(Vec::pop).collect();
        let lowest = *calls.iter().min()?;
        if calls.iter().any(|&call| call != lowest) || stacks.iter().any(Vec::is_empty) {
            return Some(lowest);
        }
    }
}

/// Reports a full-width character in the code. Chinese and Japanese input methods produce
/// punctuation that resembles ASCII, and compilers report only its raw bytes.
pub fn full_width_character(file: &FileCopy, errors: &[String]) -> Option<String> {
    let text = decode(&file.bytes);
    let (source, mut number) = (Source::new(text.as_bytes()), 1);
    // The tokenizer handles only C and Java syntax, so use the line number that Python reports.
    let is_code = |number: usize| {
        !Language::Python.has(&file.path)
            || (errors.iter().any(|line| line.ends_with(&format!(", line {number}")))
                && errors.iter().any(|line| line.contains("invalid") && line.contains("character")))
    };
    for token in source.tokens() {
        let part = String::from_utf8_lossy(token.bytes);
        let mut marks = part.chars().filter(|mark| !mark.is_ascii()).map(String::from);
        if token.kind == TokenType::Word
            && is_code(number)
            && let Some(mark) = marks.find(|mark| fold(mark).len() == 1 && mark != "ー")
        {
            let (plain, mark) = (quoted(&fold(&mark)), format!("\"{mark}\""));
            let words =
                t!("{mark} is a full-width character; replace it with {plain}", mark, plain);
            return with_source_line(file, number, words);
        }
        number += part.matches('\n').count();
    }
    None
}

pub fn place_in(built: &Built, message: &str) -> Option<Place> {
    built.sources.iter().enumerate().find_map(|(index, (name, _))| {
        let (before, after) = message.split_once(name.as_str())?;
        let number = after.strip_prefix(':').or(after.strip_prefix("\", line "))?;
        let number = number.split(|symbol: char| !symbol.is_ascii_digit()).next()?.parse().ok()?;
        let is_whole_name =
            !before.ends_with(|symbol: char| symbol.is_alphanumeric() || symbol == '_');
        is_whole_name.then_some((index, number))
    })
}

pub fn with_source_line(file: &FileCopy, number: usize, meaning: String) -> Option<String> {
    let line = file.bytes.split(|&byte| byte == b'\n').nth(number.checked_sub(1)?)?;
    let code = escaped(decode(line).replace('\t', " ").trim_ascii());
    let place = format!("{}:{number}", name_of(&file.path));
    let sentence = t!("{place}: {meaning}.", place, meaning);
    Some(wrapped(&sentence) + &beside("", 4, cut_to(&code, 2 * LINE_WIDTH)))
}
