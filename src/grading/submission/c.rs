//! Builds C and C++. We do not optimise: that builds sooner, and is what the students' IDEs do.
//!
//! An IDE knows which files belong to a program, and which version of the language they are
//! in. We do not, so we try each likely [`Plan`] until one builds.

use super::forgiving::{self, Forgiven};
use super::language::Language::{C, Cpp};
use super::tokens::has_main;
use super::work_folder::{BuildError, Built, DebugBuild, WorkFolder, compile_all};
use crate::grading::run::folder::FileCopy;
use crate::grading::run::process::Program;
use crate::lang::t;
use crate::os;
use crate::text::show::name_of;
use std::env::consts::EXE_SUFFIX;
use std::slice;

/// The versions of C and C++ that GCC 12, Visual Studio, Dev-C++ and CLion start in.
const VERSIONS: [(&[&str], &[&str]); 4] = [
    (&["-std=gnu17"], &["-std=gnu++17"]),
    (&["-std=gnu17"], &["-std=gnu++14"]),
    (&["-std=gnu17", "-fgnu89-inline"], &["-std=gnu++98"]),
    (&["-std=gnu17"], &["-std=gnu++2a"]),
];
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
    units: Vec<CFile<'a>>,
}

/// A file that is compiled by itself.
#[derive(PartialEq)]
struct CFile<'a> {
    file: &'a FileCopy,
    is_cpp: bool,
    version: &'static [&'static str],
}

pub fn build(work: &WorkFolder, start: &FileCopy) -> Result<Built, BuildError> {
    let mut first_errors = None;
    for plan in plans(work, start) {
        match plan.build(work) {
            Ok(built) => return Ok(built),
            Err(errors) => first_errors = first_errors.or(Some(errors)),
        }
        if os::is_interrupted() {
            break;
        }
    }
    Err(first_errors.unwrap_or(BuildError::DoesNotCompile(Vec::new())))
}

/// First with every file that is no other program, then with those in the start's own folder,
/// and then with the start alone. A `.c` file is also tried as C++, as some IDEs build it.
fn plans<'a>(work: &'a WorkFolder, start: &'a FileCopy) -> Vec<Plan<'a>> {
    let is_unit =
        |file: &&FileCopy| (C.has(&file.path) || Cpp.has(&file.path)) && !has_main(&file.bytes);
    let mut others = Vec::from_iter(work.files.iter().filter(is_unit));
    let included = forgiving::included_by(&[&[start][..], &others].concat(), &work.files);
    others.retain(|file| !included.contains(file));
    let near =
        others.iter().copied().filter(|file| file.path.starts_with(start.folder())).collect();
    let mut plans = Vec::new();
    for others in [others, near, Vec::new()] {
        let files = [vec![start], others].concat();
        let ways = VERSIONS.iter().map(|version| (version, false)).chain([(&VERSIONS[0], true)]);
        for (&(for_c, for_cpp), is_all_cpp) in ways {
            let unit = |&file: &&'a FileCopy| match is_all_cpp || Cpp.has(&file.path) {
                true => CFile { file, is_cpp: true, version: for_cpp },
                false => CFile { file, is_cpp: false, version: for_c },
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
        let mut forgiven =
            Forgiven::new(work, &Vec::from_iter(self.units.iter().map(|unit| unit.file)));
        let warnings = self.compile(work, &mut forgiven)?;
        let mut flags = forgiven.flags();
        let has_cpp = self.units.iter().any(|unit| unit.is_cpp);
        if has_cpp && warnings.iter().any(|line| line.contains("-Wreturn-type")) {
            let is_known = |flag: &String| {
                let flags = [&flags[..], slice::from_ref(flag)].concat();
                self.commands(work, &flags, "program").is_ok_and(|all| compile_all(&all).is_ok())
            };
            flags.extend(AGAINST_TRAPS.map(str::to_owned).into_iter().find(is_known));
        }
        flags.extend(CHECKS.map(str::to_owned));
        let program = |name: &str| {
            let path = work.place(&format!("{}/{name}{EXE_SUFFIX}", work.output_folder(start)));
            work.run_beside(start, work.program(path))
        };
        let named =
            |&file: &&FileCopy| (name_of(file.path.file_name().unwrap_or_default()), file.clone());
        Ok(Built {
            language: if C.has(&start.path) { C } else { Cpp },
            chosen: None,
            program: program("program"),
            sources: forgiven.files.iter().map(named).collect(),
            forgiven: forgiven.in_words(&warnings).into_iter().chain(self.in_words()).collect(),
            warnings,
            debug_build: DebugBuild::new(
                self.commands(work, &flags, "checked")?,
                program("checked"),
            ),
        })
    }

    /// Compiles the source as it is. For as long as the compiler complains of something that we
    /// can forgive, we forgive that and compile again. Returns the warnings.
    fn compile(
        &self,
        work: &WorkFolder,
        forgiven: &mut Forgiven<'_>,
    ) -> Result<Vec<String>, BuildError> {
        let output = work.place(&work.output_folder(self.units[0].file));
        FileCopy::new("forgiving.h", forgiving::HEADER).write_in(&output)?;
        loop {
            for file in &forgiven.files {
                let name = work.number_of(file).to_string();
                FileCopy::new(name, forgiven.text_of(file).0).write_in(&output)?;
            }
            match compile_all(&self.commands(work, &forgiven.flags(), "program")?) {
                Ok(messages) | Err(BuildError::DoesNotCompile(messages))
                    if forgiven.learn_from(&messages) => {}
                Err(BuildError::DoesNotCompile(errors)) => return Err(forgiven.blame(errors)),
                outcome => return outcome,
            }
        }
    }

    /// One command builds it all. But beside C++, each C file is first compiled by itself.
    fn commands(
        &self,
        work: &WorkFolder,
        flags: &[String],
        name: &str,
    ) -> Result<Vec<Program>, String> {
        let output = work.output_folder(self.units[0].file);
        let compiler = |unit: &CFile<'_>| {
            let compiler = work.compiler(if unit.is_cpp { Cpp } else { C })?;
            let has_a_version =
                compiler.arguments.iter().any(|flag| flag.as_encoded_bytes().starts_with(b"-std="));
            let compiler = compiler
                .with(if has_a_version { &[][..] } else { unit.version })
                .with(FLAGS)
                .with(flags);
            Ok::<_, String>(compiler.with(["-include", &format!("{output}/forgiving.h")]))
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

    /// What this plan forgives, if it is not the usual one.
    fn in_words(&self) -> Option<String> {
        let (for_c, for_cpp) = VERSIONS[0];
        if self.units.iter().any(|unit| unit.is_cpp && C.has(&unit.file.path)) {
            return Some(t!("C++ in a .c file"));
        }
        let mut flags = self.units.iter().flat_map(|unit| unit.version);
        let flag = flags.find(|flag| !for_cpp.contains(flag) && !for_c.contains(flag))?;
        Some(t!("code that needs {flag}", flag))
    }
}
