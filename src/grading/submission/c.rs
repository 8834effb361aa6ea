//! Compiles C and C++, trying each [`Plan`] from `build_plan` until one succeeds.
//!
//! Optimization is off: that compiles faster, and matches the default of the students' IDEs.

use super::build_plan::{FailedPlan, Plan, Unit, candidate_plans, most_relevant_error};
use super::compat::{CompatFixes, with_real_names};
use super::compiler_messages::missing_header;
use super::language::Language::{C, Cpp};
use super::work_folder::{
    BuildError, Built, DebugBuild, WorkFolder, compile_all, missing_dependency,
};
use crate::error::{Error, Result};
use crate::grading::run::folder::FileCopy;
use crate::grading::run::process::Program;
use crate::os;
use crate::text::show::name_of;
use std::env::consts::EXE_SUFFIX;

/// `-g1` adds line numbers to stack traces. `-fcommon` allows a header to define a variable, as
/// older compilers did by default.
const FLAGS: [&str; 6] =
    ["-DONLINE_JUDGE", "-g1", "-fcommon", "-Wall", "-Wempty-body", "-Wno-narrowing"];
/// Newer compilers trap when a function is missing its `return`. These options disable the trap in
/// GCC and clang respectively.
const NO_TRAP_OPTIONS: [&str; 2] = ["-fno-unreachable-traps", "-fno-strict-return"];
/// Options that make a program abort at its first runtime error and report the location.
const CHECKS: [&str; 5] = [
    "-fno-common",
    "-fsanitize=address,bounds,integer-divide-by-zero,signed-integer-overflow",
    "-fno-sanitize-recover=all",
    "-fsanitize-recover=signed-integer-overflow",
    "-D_GLIBCXX_ASSERTIONS",
];

/// The optimizer's analysis finds more uninitialized variables. clang ignores `-Wlogical-op`.
const MORE_WARNINGS: [&str; 2] = ["-O2", "-Wlogical-op"];

pub fn build(work: &WorkFolder, start: &FileCopy) -> Result<Built, BuildError> {
    let mut failed: Vec<FailedPlan<'_>> = Vec::new();
    for plan in candidate_plans(start, &work.files) {
        if failed.iter().any(|earlier| earlier.rules_out(&plan)) {
            continue;
        }
        match plan.build(work) {
            Ok(mut built) => {
                built.compat_fixes.extend(plan.portability_note(&failed));
                return Ok(built);
            }
            Err(error) => failed.push(FailedPlan::new(plan, error)),
        }
        if os::is_interrupted() {
            break;
        }
    }
    Err(error_to_report(failed))
}

/// A missing header is reported as a problem with this machine, not as a compile error.
fn error_to_report(failed: Vec<FailedPlan<'_>>) -> BuildError {
    match most_relevant_error(failed) {
        Some(BuildError::DoesNotCompile(errors)) => {
            let missing = errors.iter().find(|line| missing_header(line).is_some());
            missing
                .map(|line| missing_dependency(line).into())
                .unwrap_or(BuildError::DoesNotCompile(errors))
        }
        other => other.unwrap_or(BuildError::DoesNotCompile(Vec::new())),
    }
}

impl Plan<'_> {
    fn build(&self, work: &WorkFolder) -> Result<Built, BuildError> {
        let start = self.main_file();
        let files: Vec<_> = self.units.iter().map(|unit| unit.file).collect();
        let mut compat_fixes = CompatFixes::new(work, &files);
        let warnings = self.compile(work, &mut compat_fixes)?;
        let trap_flag = self.no_trap_option(work, &warnings);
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
            sources: compat_fixes.files.iter().map(named).collect(),
            compat_fixes: compat_fixes.describe(&warnings),
            warnings,
            debug_build: DebugBuild::new(debug_commands, program("checked")),
            optimized_build: self.commands(work, &MORE_WARNINGS, "optimized")?,
        })
    }

    fn debug_commands(&self, work: &WorkFolder, flags: &[&str]) -> Result<Vec<Program>> {
        let output = work.output_folder(self.main_file());
        FileCopy::new("checks.c", include_str!("checks.c")).write_in(&work.place(&output))?;
        let mut commands = self.commands(work, flags, "checked")?;
        let linking = commands.pop().map(|last| last.with([format!("{output}/checks.c")]));
        Ok(commands.into_iter().chain(linking).collect())
    }

    /// Rebuilds the program with one of [`NO_TRAP_OPTIONS`] if needed, and returns the option used.
    fn no_trap_option(&self, work: &WorkFolder, warnings: &[String]) -> Option<&'static str> {
        let is_needed = self.units.iter().any(|unit| unit.is_cpp)
            && warnings.iter().any(|line| line.contains("-Wreturn-type"));
        let builds = |flag: &&str| {
            self.commands(work, &[flag], "program").is_ok_and(|all| compile_all(&all).is_ok())
        };
        NO_TRAP_OPTIONS.into_iter().find(|flag| is_needed && builds(flag))
    }

    /// Compiles the source, applying compatibility fixes and recompiling until no further fix
    /// applies. Returns the warnings.
    fn compile(
        &self,
        work: &WorkFolder,
        compat_fixes: &mut CompatFixes<'_>,
    ) -> Result<Vec<String>, BuildError> {
        let output = work.place(&work.output_folder(self.main_file()));
        loop {
            FileCopy::new("compat.h", compat_fixes.header()).write_in(&output)?;
            for file in &compat_fixes.files {
                let name = work.number_of(file).to_string();
                FileCopy::new(name, compat_fixes.text_of(file).0).write_in(&output)?;
            }
            match compile_all(&self.commands(work, &[], "program")?) {
                Ok(messages) | Err(BuildError::DoesNotCompile(messages))
                    if compat_fixes.learn_from(&messages) => {}
                Err(BuildError::DoesNotCompile(errors)) => {
                    let errors = errors.iter().map(|line| with_real_names(line)).collect();
                    return Err(BuildError::DoesNotCompile(errors));
                }
                outcome => return outcome,
            }
        }
    }

    /// Returns the build commands. One is enough unless C and C++ are mixed, in which case each C
    /// file is compiled separately first.
    fn commands(&self, work: &WorkFolder, flags: &[&str], name: &str) -> Result<Vec<Program>> {
        let output = work.output_folder(self.main_file());
        let compiler = |unit: &Unit<'_>| {
            let compiler = work.compiler(if unit.is_cpp { Cpp } else { C })?;
            let has_standard =
                compiler.arguments.iter().any(|flag| flag.as_encoded_bytes().starts_with(b"-std="));
            let compiler = compiler
                .with(if has_standard { &[][..] } else { unit.standard })
                .with(FLAGS)
                .with(flags);
            Ok::<_, Error>(compiler.with(["-include", &format!("{output}/compat.h")]))
        };
        let link_unit = self.units.iter().find(|unit| unit.is_cpp).unwrap_or(&self.units[0]);
        let (mut commands, mut last) = (Vec::new(), compiler(link_unit)?);
        for unit in &self.units {
            let source = format!("{output}/{}", work.number_of(unit.file));
            if unit.is_cpp == link_unit.is_cpp {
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
}
