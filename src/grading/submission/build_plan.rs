//! Decides which build configurations to try for C and C++. This module does not run a compiler.
//!
//! An IDE knows which files belong to a program and which language standard they use. A submission
//! does not record this, so [`candidate_plans`] lists the likely combinations. Compiling is slow,
//! so each [`FailedPlan`] rules out the remaining plans that would fail for the same reason.

use super::compat::{included_by, shown_name};
use super::compiler_messages::{ErrorKind, is_error};
use super::entry_point::has_main;
use super::language::Language::{C, Cpp};
use super::tokens::Source;
use super::work_folder::BuildError;
use crate::grading::run::folder::FileCopy;
use crate::lang::t;

/// The compiler options that select a language standard.
type Standard = &'static [&'static str];

/// C17 only corrects defects in C11, and GCC 7 does not recognize its name.
const C11: Standard = &["-std=gnu11"];
const C11_OLD_INLINE: Standard = &["-std=gnu11", "-fgnu89-inline"];
const CPP98: Standard = &["-std=gnu++98"];
const CPP14: Standard = &["-std=gnu++14"];
const CPP17: Standard = &["-std=gnu++17"];
const CPP20: Standard = &["-std=gnu++2a"];

/// The default C and C++ standards of GCC 12, Visual Studio, Dev-C++ and CLion.
const STANDARDS: [(Standard, Standard); 4] =
    [(C11, CPP17), (C11, CPP14), (C11_OLD_INLINE, CPP98), (C11, CPP20)];

/// One way to build a program: which files to compile, and how.
#[derive(PartialEq)]
pub struct Plan<'a> {
    /// Never empty. The file that defines `main` comes first.
    pub units: Vec<Unit<'a>>,
}

/// A translation unit: a source file that is passed to the compiler rather than included.
#[derive(PartialEq)]
pub struct Unit<'a> {
    pub file: &'a FileCopy,
    pub is_cpp: bool,
    pub standard: Standard,
}

/// Returns all plans for the program in `main_file`, in the order in which to try them.
pub fn candidate_plans<'a>(main_file: &'a FileCopy, files: &'a [FileCopy]) -> Vec<Plan<'a>> {
    let mut plans = Vec::new();
    for sources in source_sets(main_file, files) {
        // Some IDEs compile `.c` files as C++.
        for force_cpp in [false, true] {
            for standards in STANDARDS {
                let plan = Plan::new(&sources, force_cpp, standards);
                if !plans.contains(&plan) {
                    plans.push(plan);
                }
            }
        }
    }
    plans
}

/// Returns three sets: the main file with all supporting sources, with only those under its folder,
/// and alone. A supporting source has no `main` and is not included by another file.
fn source_sets<'a>(main_file: &'a FileCopy, files: &'a [FileCopy]) -> [Vec<&'a FileCopy>; 3] {
    let is_supporting =
        |file: &&FileCopy| (C.has(&file.path) || Cpp.has(&file.path)) && !has_main(&file.bytes);
    let mut all: Vec<_> = files.iter().filter(is_supporting).collect();
    let included = included_by(&[&[main_file][..], &all].concat(), files);
    all.retain(|file| !included.contains(file));
    let nearby =
        all.iter().copied().filter(|file| file.path.starts_with(main_file.folder())).collect();
    [all, nearby, Vec::new()].map(|supporting| [vec![main_file], supporting].concat())
}

impl<'a> Plan<'a> {
    fn new(sources: &[&'a FileCopy], force_cpp: bool, (c, cpp): (Standard, Standard)) -> Self {
        let unit = |&file: &&'a FileCopy| {
            let is_cpp = force_cpp || Cpp.has(&file.path);
            Unit { file, is_cpp, standard: if is_cpp { cpp } else { c } }
        };
        Self { units: sources.iter().map(unit).collect() }
    }

    pub fn main_file(&self) -> &'a FileCopy {
        self.units[0].file
    }

    fn uses(&self, standard: Standard) -> bool {
        self.units.iter().any(|unit| unit.standard == standard)
    }

    /// Returns `true` if `property` is equal for every file that both plans compile.
    fn agrees_with<T: PartialEq>(&self, other: &Self, property: fn(&Unit<'_>) -> T) -> bool {
        self.units.iter().all(|ours| {
            let theirs = other.units.iter().find(|unit| unit.file.path == ours.file.path);
            theirs.is_none_or(|theirs| property(ours) == property(theirs))
        })
    }

    /// Describes how this plan differs from the first one that the compiler supported.
    pub fn portability_note(&self, failed: &[FailedPlan<'_>]) -> Option<String> {
        if self.units.iter().any(|unit| unit.is_cpp && C.has(&unit.file.path)) {
            return Some(t!("C++ code in a .c file"));
        }
        let usual = &failed.iter().find(|failed| failed.kind != ErrorKind::UnknownVersion)?.plan;
        let is_unusual =
            |flag: &&&str| usual.units.iter().all(|unit| !unit.standard.contains(flag));
        let flag = self.units.iter().flat_map(|unit| unit.standard).find(is_unusual)?;
        Some(t!("code that requires {flag}", flag))
    }
}

/// A plan that failed to build, and its error.
pub struct FailedPlan<'a> {
    plan: Plan<'a>,
    error: BuildError,
    /// The kind of the first error. Later errors are often only its consequences.
    kind: ErrorKind,
    /// Whether the first error is in the main file.
    is_in_main_file: bool,
}

impl<'a> FailedPlan<'a> {
    pub fn new(plan: Plan<'a>, error: BuildError) -> Self {
        let first = match &error {
            BuildError::DoesNotCompile(messages) => messages.iter().find(|line| is_error(line)),
            BuildError::Ungraded(_) => None,
        };
        let first = first.map_or("", String::as_str);
        let is_in_main_file = first.starts_with(&format!("{}:", shown_name(plan.main_file())));
        Self { kind: ErrorKind::of(first), is_in_main_file, plan, error }
    }

    /// Returns `true` if `later` can be skipped because it changes nothing that could fix this
    /// error.
    pub fn rules_out(&self, later: &Plan<'a>) -> bool {
        let may_be_fixed = self.may_be_fixed_by_files(later)
            || self.may_be_fixed_by_language(later)
            || self.may_be_fixed_by_standard(later);
        !may_be_fixed
    }

    /// Omitting files cannot fix an error in the main file or an unsupported compiler option.
    fn may_be_fixed_by_files(&self, later: &Plan<'a>) -> bool {
        // Each source set is a subset of the previous one, so comparing their sizes is enough.
        let omits_files = later.units.len() != self.plan.units.len();
        omits_files && !self.is_in_main_file && self.kind != ErrorKind::UnknownVersion
    }

    /// Switching a file between C and C++ may fix any kind of error.
    fn may_be_fixed_by_language(&self, later: &Plan<'a>) -> bool {
        !self.plan.agrees_with(later, |unit| unit.is_cpp)
    }

    fn may_be_fixed_by_standard(&self, later: &Plan<'a>) -> bool {
        if self.plan.agrees_with(later, |unit| unit.standard) {
            return false;
        }
        match self.kind {
            ErrorKind::MissingHeader => false,
            ErrorKind::Syntax => later.uses(CPP20) && later.units.iter().any(has_cpp20_syntax),
            ErrorKind::UnknownName => later.uses(CPP20),
            // In GNU C89, `inline` also emits a definition that the linker can find.
            ErrorKind::Linking => later.uses(C11_OLD_INLINE),
            ErrorKind::Clash | ErrorKind::UnknownVersion | ErrorKind::Other => true,
        }
    }
}

/// Returns `true` if the file uses C++20 constructs that are syntax errors in older standards.
fn has_cpp20_syntax(unit: &Unit<'_>) -> bool {
    Source::new(&unit.file.bytes).code().windows(3).any(|words| {
        matches!(
            words,
            [b"<", b"=", b">"]
                | [b"using", b"enum", _]
                | [b"concept" | b"requires" | b"consteval" | b"constinit" | b"co_await", ..]
        )
    })
}

/// Returns the error from the first plan under which the compiler could parse the source. For C++
/// in a `.c` file, for example, this skips the C compiler's error about a missing `<iostream>`.
pub fn most_relevant_error(failed: Vec<FailedPlan<'_>>) -> Option<BuildError> {
    let rank = |failed: &FailedPlan<'_>| match (failed.kind, &failed.error) {
        (ErrorKind::UnknownVersion, _) => 2,
        (ErrorKind::MissingHeader, _) if !failed.plan.units[0].is_cpp => 1,
        (_, BuildError::Ungraded(_)) => 1,
        _ => 0,
    };
    failed.into_iter().min_by_key(rank).map(|failed| failed.error)
}

#[cfg(test)]
mod tests {
    use super::*;

    const MAIN: &str = "int main() {}";

    /// Formats a plan as, for example, `a.c b.c: gnu11`, using the standard of the main file.
    fn describe(plan: &Plan<'_>) -> String {
        let names = Vec::from_iter(plan.units.iter().map(|unit| shown_name(unit.file)));
        format!("{}: {}", names.join(" "), plan.units[0].standard.join(" ").replace("-std=", ""))
    }

    fn fail<'a>(plan: Plan<'a>, message: &str) -> FailedPlan<'a> {
        FailedPlan::new(plan, BuildError::DoesNotCompile(vec![message.to_owned()]))
    }

    /// Returns the plans that are tried if each fails with `message`. `files[0]` is the main file.
    fn attempts(files: &[(&str, &str)], message: &str) -> Vec<String> {
        let files = Vec::from_iter(files.iter().map(|&(name, text)| FileCopy::new(name, text)));
        let mut failed: Vec<FailedPlan<'_>> = Vec::new();
        for plan in candidate_plans(&files[0], &files) {
            if !failed.iter().any(|failed| failed.rules_out(&plan)) {
                failed.push(fail(plan, message));
            }
        }
        failed.iter().map(|failed| describe(&failed.plan)).collect()
    }

    #[test]
    fn a_c_file_is_tried_as_c_and_then_as_cpp() {
        let files = [FileCopy::new("a.c", MAIN)];
        let plans = Vec::from_iter(candidate_plans(&files[0], &files).iter().map(describe));
        let standards =
            ["gnu11", "gnu11 -fgnu89-inline", "gnu++17", "gnu++14", "gnu++98", "gnu++2a"];
        assert_eq!(plans, standards.map(|standard| format!("a.c: {standard}")));
    }

    #[test]
    fn other_programs_and_included_files_are_not_compiled() {
        let files = [
            FileCopy::new("x/a.c", "#include \"included.c\"\nint main() {}"),
            FileCopy::new("x/included.c", ""),
            FileCopy::new("x/other_program.c", MAIN),
            FileCopy::new("x/b.c", ""),
            FileCopy::new("x/b.h", ""),
            FileCopy::new("y/c.cpp", ""),
        ];
        let sets = source_sets(&files[0], &files)
            .map(|set| Vec::from_iter(set.into_iter().map(shown_name)).join(" "));
        assert_eq!(sets, ["x/a.c x/b.c y/c.cpp", "x/a.c x/b.c", "x/a.c"]);
    }

    #[test]
    fn only_standards_that_may_fix_the_error_are_tried() {
        let rows = [
            (MAIN, "fatal error: a.h: No such file", "17"),
            (MAIN, "error: expected ';'", "17"),
            ("int main() { 1 <=> 2; }", "error: expected ';'", "17 2a"),
            (MAIN, "error: 'x' was not declared", "17 2a"),
            (MAIN, "error: ld returned 1", "17"),
            (MAIN, "error: redefinition of 'x'", "17 14 98 2a"),
            (MAIN, "error: lvalue required", "17 14 98 2a"),
        ];
        let actual = rows.map(|(source, error, _)| {
            let tried = attempts(&[("a.cpp", source)], &format!("a.cpp:1:1: {error}"));
            (source, error, tried.join(" ").replace("a.cpp: gnu++", ""))
        });
        assert_eq!(actual, rows.map(|(source, error, tried)| (source, error, tried.to_owned())));
    }

    #[test]
    fn a_linker_error_in_c_is_retried_with_old_inline_and_as_cpp() {
        let tried = attempts(&[("a.c", MAIN)], "collect2: error: ld returned 1");
        assert_eq!(tried, ["a.c: gnu11", "a.c: gnu11 -fgnu89-inline", "a.c: gnu++17"]);
    }

    #[test]
    fn files_are_omitted_only_if_the_error_is_outside_the_main_file() {
        let tried = |message| attempts(&[("a.cpp", MAIN), ("b.cpp", "")], message);
        assert_eq!(tried("a.cpp:1:1: error: expected ';'"), ["a.cpp b.cpp: gnu++17"]);
        assert_eq!(
            tried("b.cpp:1:1: error: expected ';'"),
            ["a.cpp b.cpp: gnu++17", "a.cpp: gnu++17"]
        );
        let unsupported = tried("g++: error: unrecognized option '-std=gnu++17'");
        assert_eq!(unsupported, ["17", "14", "98", "2a"].map(|n| format!("a.cpp b.cpp: gnu++{n}")));
    }

    #[test]
    fn the_reported_error_is_the_first_one_about_the_code() {
        let file = FileCopy::new("a.c", MAIN);
        let plan = |force_cpp| Plan::new(&[&file], force_cpp, STANDARDS[0]);
        let expected = "a.c:2:1: error: expected ';'";
        let error = most_relevant_error(vec![
            fail(plan(false), "a.c:1:1: fatal error: iostream: No such file"),
            fail(plan(true), "g++: error: unrecognized option '-std=gnu++17'"),
            fail(plan(true), expected),
            fail(plan(true), "a.c:3:1: error: lvalue required"),
        ]);
        assert!(matches!(error, Some(BuildError::DoesNotCompile(lines)) if lines == [expected]));
    }

    #[test]
    fn a_standard_is_noted_only_if_the_code_needed_it() {
        let file = FileCopy::new("a.cpp", MAIN);
        let plan = |index: usize| Plan::new(&[&file], false, STANDARDS[index]);
        let note = |message| plan(1).portability_note(&[fail(plan(0), message)]);
        assert_eq!(plan(0).portability_note(&[]), None);
        assert_eq!(note("g++: error: unrecognized option '-std=gnu++17'"), None);
        assert!(note("a.cpp:1:1: error: x").is_some_and(|note| note.contains("-std=gnu++14")));
    }
}
