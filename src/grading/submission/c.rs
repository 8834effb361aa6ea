//! Builds C and C++. We do not optimise: that builds sooner, and is what the students' IDEs do.
//!
//! An IDE knows which files belong to a program, and which version of the language they are
//! in. We do not, so we try each likely [`Plan`] until one builds. What went wrong with
//! one plan rules out most of the others.

use super::entry_point::has_main;
use super::forgiving::{self, Forgiven, shown_name, with_real_names};
use super::language::Language::{C, Cpp};
use super::messages::{ErrorKind, is_error, missing_header};
use super::tokens::Source;
use super::work_folder::{BuildError, Built, DebugBuild, WorkFolder, compile_all, lacking};
use crate::error::{Error, Result};
use crate::grading::run::folder::FileCopy;
use crate::grading::run::process::Program;
use crate::lang::t;
use crate::os;
use crate::text::show::name_of;
use std::env::consts::EXE_SUFFIX;

/// The versions of C and C++ that GCC 12, Visual Studio, Dev-C++ and CLion start in.
const VERSIONS: [(&[&str], &[&str]); 4] = [
    (USUAL_C, &["-std=gnu++17"]),
    (USUAL_C, &["-std=gnu++14"]),
    (OLD_C, &["-std=gnu++98"]),
    (USUAL_C, NEWEST),
];
/// C17 only mends the text of C11, and GCC 7 does not know its name.
const USUAL_C: &[&str] = &["-std=gnu11"];
const OLD_C: &[&str] = &["-std=gnu11", "-fgnu89-inline"];
const NEWEST: &[&str] = &["-std=gnu++2a"];
/// `-g1` gives messages their lines. `-fcommon` lets a header define a variable, as it once could.
const FLAGS: [&str; 6] =
    ["-DONLINE_JUDGE", "-g1", "-fcommon", "-Wall", "-Wempty-body", "-Wno-narrowing"];
/// Newer compilers stop a program whose function lacks its `return`. Each knows one of these.
const AGAINST_TRAPS: [&str; 2] = ["-fno-unreachable-traps", "-fno-strict-return"];
/// These make a program stop at its first error, and say where it is.
const CHECKS: [&str; 4] = [
    "-fno-common",
    "-fsanitize=address,bounds,integer-divide-by-zero",
    "-fno-sanitize-recover=all",
    "-D_GLIBCXX_ASSERTIONS",
];

#[derive(PartialEq)]
struct Plan<'a> {
    /// The start comes first.
    units: Vec<CFile<'a>>,
}

/// A file that is compiled by itself.
#[derive(PartialEq)]
struct CFile<'a> {
    file: &'a FileCopy,
    is_cpp: bool,
    version: &'static [&'static str],
}

/// A plan that did not build.
struct Failure<'a> {
    plan: Plan<'a>,
    error: BuildError,
    /// That of the first error. The others often only follow from it.
    kind: ErrorKind,
    is_in_start: bool,
}

pub fn build(work: &WorkFolder, start: &FileCopy) -> Result<Built, BuildError> {
    let mut failures: Vec<Failure<'_>> = Vec::new();
    for plan in plans(work, start) {
        if failures.iter().any(|failure| failure.rules_out(&plan)) {
            continue;
        }
        match plan.build(work) {
            Ok(mut built) => {
                built.forgiven.extend(plan.in_words(&failures));
                return Ok(built);
            }
            Err(error) => failures.push(Failure::new(plan, error)),
        }
        if os::is_interrupted() {
            break;
        }
    }
    Err(error_to_report(failures))
}

/// We report the first plan that could read the source. For C++ in a `.c` file, that is not the
/// one that lacked `<iostream>`.
fn error_to_report(failures: Vec<Failure<'_>>) -> BuildError {
    let rank = |failure: &Failure<'_>| match (failure.kind, &failure.error) {
        (ErrorKind::UnknownVersion, _) => 2,
        (ErrorKind::MissingHeader, _) if !failure.plan.units[0].is_cpp => 1,
        (_, BuildError::CannotBeJudged(_)) => 1,
        _ => 0,
    };
    match failures.into_iter().min_by_key(rank).map(|failure| failure.error) {
        Some(BuildError::DoesNotCompile(errors)) => {
            let missing = errors.iter().find(|line| missing_header(line).is_some());
            missing.map(|line| lacking(line).into()).unwrap_or(BuildError::DoesNotCompile(errors))
        }
        other => other.unwrap_or(BuildError::DoesNotCompile(Vec::new())),
    }
}

impl<'a> Failure<'a> {
    fn new(plan: Plan<'a>, error: BuildError) -> Self {
        let first = match &error {
            BuildError::DoesNotCompile(messages) => messages.iter().find(|line| is_error(line)),
            BuildError::CannotBeJudged(_) => None,
        };
        let first = first.map_or("", String::as_str);
        let is_in_start = first.starts_with(&format!("{}:", shown_name(plan.units[0].file)));
        Self { kind: ErrorKind::of(first), is_in_start, plan, error }
    }

    /// Whether that plan would surely fail in the same way. Compiling is slow, so we skip it.
    fn rules_out(&self, other: &Plan<'_>) -> bool {
        let has_the_fault = self.is_in_start
            || self.kind == ErrorKind::UnknownVersion
            || self.plan.units.len() == other.units.len();
        let (languages, versions) = self.plan.differences(other);
        has_the_fault && !languages && !(versions && self.may_be_cured_by_version_of(other))
    }

    fn may_be_cured_by_version_of(&self, other: &Plan<'_>) -> bool {
        let is_newest = other.units.iter().any(|unit| unit.version == NEWEST);
        match self.kind {
            ErrorKind::MissingHeader => false,
            ErrorKind::Syntax => is_newest && other.units.iter().any(has_new_syntax),
            ErrorKind::UnknownName => is_newest,
            // In old C, `inline` also makes a function that the linker can find.
            ErrorKind::Linking => other.units.iter().any(|unit| unit.version == OLD_C),
            _ => true,
        }
    }
}

/// Whether an older version could take this source for a syntax error.
fn has_new_syntax(unit: &CFile<'_>) -> bool {
    Source::new(&unit.file.bytes).code().windows(3).any(|words| {
        matches!(
            words,
            [b"<", b"=", b">"]
                | [b"using", b"enum", _]
                | [b"concept" | b"requires" | b"consteval" | b"constinit" | b"co_await", ..]
        )
    })
}

/// First with every file that is no other program, then with those in the start's own folder,
/// and then with the start alone. A `.c` file is also tried as C++, as some IDEs build it.
fn plans<'a>(work: &'a WorkFolder, start: &'a FileCopy) -> Vec<Plan<'a>> {
    let is_unit =
        |file: &&FileCopy| (C.has(&file.path) || Cpp.has(&file.path)) && !has_main(&file.bytes);
    let mut others: Vec<_> = work.files.iter().filter(is_unit).collect();
    let included = forgiving::included_by(&[&[start][..], &others].concat(), &work.files);
    others.retain(|file| !included.contains(file));
    let near =
        others.iter().copied().filter(|file| file.path.starts_with(start.folder())).collect();
    let mut plans = Vec::new();
    for others in [others, near, Vec::new()] {
        let files = [vec![start], others].concat();
        let ways = [false, true].map(|is_all_cpp| VERSIONS.map(|version| (version, is_all_cpp)));
        for ((for_c, for_cpp), is_all_cpp) in ways.concat() {
            let unit = |&file: &&'a FileCopy| {
                let is_cpp = is_all_cpp || Cpp.has(&file.path);
                CFile { file, is_cpp, version: if is_cpp { for_cpp } else { for_c } }
            };
            let plan = Plan { units: files.iter().map(unit).collect() };
            if !plans.contains(&plan) {
                plans.push(plan);
            }
        }
    }
    plans
}

impl Plan<'_> {
    fn build(&self, work: &WorkFolder) -> Result<Built, BuildError> {
        let start = self.units[0].file;
        let files: Vec<_> = self.units.iter().map(|unit| unit.file).collect();
        let mut forgiven = Forgiven::new(work, &files);
        let warnings = self.compile(work, &mut forgiven)?;
        let trap_flag = self.flag_against_traps(work, &warnings);
        let debug_commands =
            self.debug_commands(work, &[trap_flag.as_slice(), &CHECKS].concat())?;
        let program = |name: &str| {
            let path = work.place(&format!("{}/{name}{EXE_SUFFIX}", work.output_folder(start)));
            work.run_beside(start, work.program(path).with_short_name())
        };
        let named =
            |&file: &&FileCopy| (name_of(file.path.file_name().unwrap_or_default()), file.clone());
        Ok(Built {
            language: if C.has(&start.path) { C } else { Cpp },
            chosen: None,
            program: program("program"),
            sources: forgiven.files.iter().map(named).collect(),
            forgiven: forgiven.in_words(&warnings),
            warnings,
            debug_build: DebugBuild::new(debug_commands, program("checked")),
        })
    }

    fn debug_commands(&self, work: &WorkFolder, flags: &[&str]) -> Result<Vec<Program>> {
        let output = work.output_folder(self.units[0].file);
        FileCopy::new("checks.c", include_str!("checks.c")).write_in(&work.place(&output))?;
        let mut commands = self.commands(work, flags, "checked")?;
        let linking = commands.pop().map(|last| last.with([format!("{output}/checks.c")]));
        Ok(commands.into_iter().chain(linking).collect())
    }

    /// Builds the program again if it needs such a flag, and returns the one that worked.
    fn flag_against_traps(&self, work: &WorkFolder, warnings: &[String]) -> Option<&'static str> {
        let is_needed = self.units.iter().any(|unit| unit.is_cpp)
            && warnings.iter().any(|line| line.contains("-Wreturn-type"));
        let builds = |flag: &&str| {
            self.commands(work, &[flag], "program").is_ok_and(|all| compile_all(&all).is_ok())
        };
        AGAINST_TRAPS.into_iter().find(|flag| is_needed && builds(flag))
    }

    /// Compiles the source as it is. For as long as the compiler complains of something that we
    /// can forgive, we forgive that and compile again. Returns the warnings.
    fn compile(
        &self,
        work: &WorkFolder,
        forgiven: &mut Forgiven<'_>,
    ) -> Result<Vec<String>, BuildError> {
        let output = work.place(&work.output_folder(self.units[0].file));
        loop {
            FileCopy::new("forgiving.h", forgiven.header()).write_in(&output)?;
            for file in &forgiven.files {
                let name = work.number_of(file).to_string();
                FileCopy::new(name, forgiven.text_of(file).0).write_in(&output)?;
            }
            match compile_all(&self.commands(work, &[], "program")?) {
                Ok(messages) | Err(BuildError::DoesNotCompile(messages))
                    if forgiven.learn_from(&messages) => {}
                Err(BuildError::DoesNotCompile(errors)) => {
                    let errors = errors.iter().map(|line| with_real_names(line)).collect();
                    return Err(BuildError::DoesNotCompile(errors));
                }
                outcome => return outcome,
            }
        }
    }

    /// One command builds it all. But beside C++, each C file is first compiled by itself.
    fn commands(&self, work: &WorkFolder, flags: &[&str], name: &str) -> Result<Vec<Program>> {
        let output = work.output_folder(self.units[0].file);
        let compiler = |unit: &CFile<'_>| {
            let compiler = work.compiler(if unit.is_cpp { Cpp } else { C })?;
            let has_a_version =
                compiler.arguments.iter().any(|flag| flag.as_encoded_bytes().starts_with(b"-std="));
            let compiler = compiler
                .with(if has_a_version { &[][..] } else { unit.version })
                .with(FLAGS)
                .with(flags);
            Ok::<_, Error>(compiler.with(["-include", &format!("{output}/forgiving.h")]))
        };
        let leader = self.units.iter().find(|unit| unit.is_cpp).unwrap_or(&self.units[0]);
        let (mut commands, mut last) = (Vec::new(), compiler(leader)?);
        for unit in &self.units {
            let source = format!("{output}/{}", work.number_of(unit.file));
            if unit.is_cpp == leader.is_cpp {
                last = last.with(["-x", if unit.is_cpp { "c++" } else { "c" }, &source]);
            } else {
                let object = format!("{source}.o");
                commands.push(compiler(unit)?.with(["-c", "-o", &object, "-x", "c", &source]));
                last = last.with(["-x", "none", &object]);
            }
        }
        commands.push(
            last.with(["-o", &format!("{output}/{name}{EXE_SUFFIX}")]).with(os::LINKER_FLAGS),
        );
        Ok(commands)
    }

    /// Whether the files that both plans have differ in their language, and in its version.
    fn differences(&self, other: &Plan<'_>) -> (bool, bool) {
        let mut differences = (false, false);
        for ours in &self.units {
            if let Some(theirs) = other.units.iter().find(|unit| unit.file.path == ours.file.path) {
                differences.0 |= ours.is_cpp != theirs.is_cpp;
                differences.1 |= ours.version != theirs.version;
            }
        }
        differences
    }

    /// What this plan forgives, if it is not the usual one for this compiler.
    fn in_words(&self, failures: &[Failure<'_>]) -> Option<String> {
        if self.units.iter().any(|unit| unit.is_cpp && C.has(&unit.file.path)) {
            return Some(t!("C++ in a .c file"));
        }
        let usual =
            &failures.iter().find(|failure| failure.kind != ErrorKind::UnknownVersion)?.plan;
        let is_unusual = |flag: &&&str| usual.units.iter().all(|unit| !unit.version.contains(flag));
        let flag = self.units.iter().flat_map(|unit| unit.version).find(is_unusual)?;
        Some(t!("code that needs {flag}", flag))
    }
}
