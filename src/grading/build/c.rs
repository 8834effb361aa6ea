//! Builds C and C++. We do not optimise: that builds sooner, and is what the students' IDEs do.
//!
//! An IDE knows which files belong to a program, and which version of the language they are
//! in. We do not, so we try each likely [`Plan`] until one builds.

use super::files::OwnFile;
use super::forgiving::{self, Forgiven};
use super::languages::Toolchain;
use super::tokens::has_main;
use super::workshop::{Built, Trouble, Workshop, compile, write};
use crate::grading::run::process::Program;
use crate::lang::t;
use crate::os;
use crate::text::show::name_of;
use std::env::consts::EXE_SUFFIX;
use std::slice;

/// Its trivial program is no C++, so that only a working C compiler can build it.
pub const C: Toolchain = Toolchain {
    name: "C",
    endings: &["c"],
    variable: Some("CC"),
    compilers: &["cc", "gcc", "clang"],
    trivial: "#include <stdio.h>\nint main(void) { int new = 1; printf(\"%d\", new); }",
    can_start: has_main,
    imports: |_| Vec::new(),
    build,
    is_innermost_last: false,
};

pub const CPP: Toolchain = Toolchain {
    name: "C++",
    endings: &["cpp", "cc", "cxx", "c++"],
    variable: Some("CXX"),
    compilers: &["c++", "g++", "clang++"],
    trivial: "#include <iostream>\nint main() { std::cout << 1; }",
    ..C
};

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
    file: &'a OwnFile,
    is_cpp: bool,
    version: &'static [&'static str],
}

fn build(workshop: &Workshop, start: &OwnFile) -> Result<Built, Trouble> {
    let mut first_errors = None;
    for plan in plans(workshop, start) {
        match plan.build(workshop) {
            Ok(built) => return Ok(built),
            Err(errors) => first_errors = first_errors.or(Some(errors)),
        }
        if os::is_interrupted() {
            break;
        }
    }
    Err(first_errors.unwrap_or(Trouble::DoesNotCompile(Vec::new())))
}

/// First with every file that is no other program, then with those in the start's own folder,
/// and then with the start alone. A `.c` file is also tried as C++, as some IDEs build it.
fn plans<'a>(workshop: &'a Workshop, start: &'a OwnFile) -> Vec<Plan<'a>> {
    let is_unit =
        |file: &&OwnFile| (C.has(&file.path) || CPP.has(&file.path)) && !has_main(&file.bytes);
    let mut others = Vec::from_iter(workshop.files.iter().filter(is_unit));
    let included = forgiving::included_by(&[&[start][..], &others].concat(), &workshop.files);
    others.retain(|file| !included.contains(file));
    let near =
        others.iter().copied().filter(|file| file.path.starts_with(start.folder())).collect();
    let mut plans = Vec::new();
    for others in [others, near, Vec::new()] {
        let files = [vec![start], others].concat();
        let ways = VERSIONS.iter().map(|version| (version, false)).chain([(&VERSIONS[0], true)]);
        for (&(for_c, for_cpp), is_all_cpp) in ways {
            let unit = |&file: &&'a OwnFile| match is_all_cpp || CPP.has(&file.path) {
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
    fn build(&self, workshop: &Workshop) -> Result<Built, Trouble> {
        let start = self.units[0].file;
        let mut forgiven =
            Forgiven::new(workshop, &Vec::from_iter(self.units.iter().map(|unit| unit.file)));
        let warnings = self.compile(workshop, &mut forgiven)?;
        let mut flags = forgiven.flags();
        let has_cpp = self.units.iter().any(|unit| unit.is_cpp);
        if has_cpp && warnings.iter().any(|line| line.contains("-Wreturn-type")) {
            let is_known = |flag: &String| {
                let flags = [&flags[..], slice::from_ref(flag)].concat();
                self.commands(workshop, &flags, "program").is_ok_and(|all| run_all(&all).is_ok())
            };
            flags.extend(AGAINST_TRAPS.map(str::to_owned).into_iter().find(is_known));
        }
        flags.extend(CHECKS.map(str::to_owned));
        let program = |name: &str| {
            let path = workshop.place(&format!("{}/{name}{EXE_SUFFIX}", workshop.bench(start)));
            workshop.run_beside(start, workshop.program(path))
        };
        let named =
            |&file: &&OwnFile| (name_of(file.path.file_name().unwrap_or_default()), file.clone());
        Ok(Built {
            toolchain: if C.has(&start.path) { &C } else { &CPP },
            chosen: None,
            program: program("program")?,
            sources: forgiven.files.iter().map(named).collect(),
            forgiven: forgiven.in_words(&warnings).into_iter().chain(self.in_words()).collect(),
            warnings,
            with_checks: Some((self.commands(workshop, &flags, "checked")?, program("checked")?)),
        })
    }

    /// Compiles the source as it is. For as long as the compiler complains of something that we
    /// can forgive, we forgive that and compile again. Returns the warnings.
    fn compile(
        &self,
        workshop: &Workshop,
        forgiven: &mut Forgiven<'_>,
    ) -> Result<Vec<String>, Trouble> {
        let bench = workshop.place(&workshop.bench(self.units[0].file));
        write(&bench.join("forgiving.h"), forgiving::HEADER.as_bytes())?;
        loop {
            for file in &forgiven.files {
                let copy = bench.join(workshop.number_of(file).to_string());
                write(&copy, &forgiven.text_of(file).0)?;
            }
            match run_all(&self.commands(workshop, &forgiven.flags(), "program")?) {
                Ok(messages) | Err(Trouble::DoesNotCompile(messages))
                    if forgiven.learn_from(&messages) => {}
                Err(Trouble::DoesNotCompile(errors)) => return Err(forgiven.blame(errors)),
                outcome => return outcome,
            }
        }
    }

    /// One command builds it all. But beside C++, each C file is first compiled by itself.
    fn commands(
        &self,
        workshop: &Workshop,
        flags: &[String],
        name: &str,
    ) -> Result<Vec<Program>, String> {
        let bench = workshop.bench(self.units[0].file);
        let compiler = |unit: &CFile<'_>| {
            let compiler = workshop.compiler(if unit.is_cpp { &CPP } else { &C })?;
            let has_a_version =
                compiler.arguments.iter().any(|flag| flag.as_encoded_bytes().starts_with(b"-std="));
            let compiler = compiler
                .with(if has_a_version { &[][..] } else { unit.version })
                .with(FLAGS)
                .with(flags);
            Ok::<_, String>(compiler.with(["-include", &format!("{bench}/forgiving.h")]))
        };
        let leader = self.units.iter().find(|unit| unit.is_cpp).unwrap_or(&self.units[0]);
        let (mut commands, mut last) = (Vec::new(), compiler(leader)?);
        for unit in &self.units {
            let source = format!("{bench}/{}", workshop.number_of(unit.file));
            if unit.is_cpp == leader.is_cpp {
                last = last.with(["-x", if unit.is_cpp { "c++" } else { "c" }, &source]);
            } else {
                let object = format!("{source}.o");
                commands.push(compiler(unit)?.with(["-c", "-o", &object, "-x", "c", &source]));
                last = last.with(["-x", "none", &object]);
            }
        }
        commands
            .push(last.with(["-o", &format!("{bench}/{name}{EXE_SUFFIX}")]).with(os::LINKER_FLAGS));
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

/// Returns all their warnings.
pub fn run_all(commands: &[Program]) -> Result<Vec<String>, Trouble> {
    let mut warnings = Vec::new();
    for command in commands {
        warnings.extend(compile(command)?.1);
    }
    Ok(warnings)
}
