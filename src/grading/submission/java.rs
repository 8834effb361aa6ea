//! Builds Java programs. Course platforms rename uploaded files, so each file's path is
//! reconstructed from its package and class declarations.

use super::entry_point::main_in;
use super::language::Language::Java;
use super::tokens::{Source, Token, TokenType};
use super::work_folder::{BuildError, Built, DebugBuild, WorkFolder, compile, missing_dependency};
use crate::grading::run::folder::FileCopy;
use crate::grading::run::process::{Folder, Program};
use crate::text::charset::Charset;

/// JVM options that reduce startup time and make the heap size independent of the machine.
const JAVA_FLAGS: [&str; 6] = [
    "-XX:+UseSerialGC",
    "-XX:TieredStopAtLevel=1",
    "-XX:-UsePerfData",
    "-Xms64m",
    "-Xmn16m",
    "-Duser.language=en",
];
const RUN_FLAGS: [&str; 5] = [
    "-Xss64m",
    "-DONLINE_JUDGE=true",
    "-Dfile.encoding=UTF-8",
    "-Dstdin.encoding=UTF-8",
    "-Dstdout.encoding=UTF-8",
];
/// The memory that the JVM needs in addition to the heap.
const OVERHEAD_MB: u64 = 48;
/// The qualifier that redirects a call to the shim class in `compat.java`.
const SHIM_PREFIX: &str = "compat.Shim.";

pub fn build(work: &WorkFolder, start: &FileCopy) -> Result<Built, BuildError> {
    let output = work.place(&work.output_folder(start));
    // If two files define the same class, the one closest to the main file is written last and
    // wins.
    let mut files: Vec<_> = work.files.iter().filter(|file| Java.has(&file.path)).collect();
    files.sort_by_key(|file| (*file == start, file.folder() == start.folder()));
    let units: Vec<_> = files.iter().map(|file| JavaFile::of(file)).collect();
    let has_own_thread =
        units.iter().any(|unit| unit.path.rsplit('/').next() == Some("Thread.java"));
    for unit in &units {
        let text = if has_own_thread { unit.text.clone() } else { without_pauses(&unit.text) };
        FileCopy::new(&unit.path, text).write_in(&output)?;
    }
    FileCopy::new("compat/Shim.java", include_str!("compat.java")).write_in(&output)?;
    FileCopy::new("StackSampler.java", include_str!("checks.java")).write_in(&output)?;
    let mut encodings = units.iter().map(|unit| Charset::of(&unit.text));
    let encoding = encodings.rfind(|&one| one != Charset::Utf8).unwrap_or(Charset::Utf8);
    let javac = Program { folder: Folder::At(output.clone()), ..work.compiler(Java)? }
        .with(JAVA_FLAGS.iter().chain(&["-Xmx1g"]).map(|flag| format!("-J{flag}")))
        .with(["-nowarn", "-proc:none", "-cp", ".", "-d", ".", "-encoding", encoding.name()]);
    // Given only the main file, `javac` finds the classes it needs and skips tests and old copies.
    // However, a class that shares a file with another is found only if that file is listed.
    let (main, others) = (JavaFile::of(start), units.iter().filter(|unit| !unit.is_apart));
    compile(&javac.clone().with([&main.path]))
        .or_else(|_| compile(&javac.clone().with([&main.path]).with(others.map(|unit| &unit.path))))
        .map_err(explain)?;
    let heap = (work.memory >> 20).saturating_sub(OVERHEAD_MB).max(64);
    let java = work.tool(Java, &["java"])?.with(JAVA_FLAGS).with(RUN_FLAGS);
    let java = work.run_beside(start, java.with([&format!("-Xmx{heap}m"), "-cp"]).with([output]));
    let name = |unit: &JavaFile| unit.path.rsplit('/').next().unwrap_or_default().to_owned();
    let sources = units.iter().zip(files).rev().map(|(unit, file)| (name(unit), file.clone()));
    Ok(Built {
        language: Java,
        chosen: None,
        sources: sources.collect(),
        warnings: Vec::new(),
        optimized_build: Vec::new(),
        compat_fixes: Vec::new(),
        debug_build: DebugBuild::new(
            vec![javac.with(["StackSampler.java"])],
            java.clone().with(["StackSampler", &main.class]),
        ),
        program: java.with([main.class]),
    })
}

/// Distinguishes a missing library from a compile error. `javac` also reports a missing package for
/// typos such as `system.out`, so only imports from outside the standard library count.
fn explain(error: BuildError) -> BuildError {
    let BuildError::DoesNotCompile(messages) = error else { return error };
    let messages: Vec<_> = messages.iter().map(|line| line.replace(SHIM_PREFIX, "")).collect();
    let lacks_a_library = |pair: &&[String]| {
        pair[0].ends_with("does not exist")
            && pair[1].trim().starts_with("import ")
            && !pair[1].contains(" java.")
    };
    match messages.windows(2).find(lacks_a_library) {
        Some(pair) => missing_dependency(&pair[1]).into(),
        None => BuildError::DoesNotCompile(messages),
    }
}

/// Redirects calls such as `Thread.sleep` and `TimeUnit.SECONDS.sleep` to `compat.java`.
fn without_pauses(text: &[u8]) -> Vec<u8> {
    let source = Source::new(text);
    if source.code().windows(2).any(|pair| matches!(pair, [b"class", b"Thread"])) {
        return text.to_vec();
    }
    let changed = |token: &Token<'_>| match token.bytes {
        b"Thread.sleep" | b"TimeUnit.SECONDS.sleep" | b"TimeUnit.MILLISECONDS.sleep" => {
            [SHIM_PREFIX.as_bytes(), token.bytes].concat()
        }
        bytes => bytes.to_vec(),
    };
    source.tokens().iter().flat_map(changed).collect()
}

/// A source file prepared for `javac`.
struct JavaFile {
    text: Vec<u8>,
    /// The path that `javac` requires, based on the package and the public class name.
    path: String,
    /// The binary name of the class that contains `main`.
    class: String,
    /// Whether the file is a test, a module declaration or a separate program.
    is_apart: bool,
}

impl JavaFile {
    fn of(file: &FileCopy) -> Self {
        let text = plain_text(&file.bytes);
        let source = Source::new(&text);
        let code = source.code();
        let word_after =
            |at: usize| String::from_utf8_lossy(code.get(at + 1).unwrap_or(&&[][..])).into_owned();
        let (mut package, mut name, mut class) = (String::new(), None, String::new());
        // A stack of open braces, each with its class name if it opens a class body.
        let (mut open, mut next_class): (Vec<Option<String>>, _) = (Vec::new(), None);
        let (main, mut is_public) = (main_in(&code), false);
        for (at, &word) in code.iter().enumerate() {
            match word {
                b"package" => package = word_after(at) + ".",
                b"public" if open.is_empty() => is_public = true,
                b"class" | b"interface" | b"enum" | b"record"
                    if word_after(at)
                        .starts_with(|first: char| first.is_alphabetic() || first == '_') =>
                {
                    next_class = Some(word_after(at));
                    if std::mem::take(&mut is_public) || name.is_none() {
                        name = next_class.clone();
                    }
                }
                b"{" => open.push(next_class.take()),
                b"}" => _ = open.pop(),
                _ if main == Some(at) => {
                    class = open.iter().flatten().cloned().collect::<Vec<_>>().join("$");
                    class = inheriting_class(&code, at, &class).unwrap_or(class);
                }
                _ => {}
            }
        }
        let is_apart = main.is_some() || name.is_none() || code.contains(&&b"Test"[..]);
        let name = name.unwrap_or("Main".to_owned());
        let class = package.clone() + if class.is_empty() { &name } else { &class };
        Self { path: format!("{}{name}.java", package.replace('.', "/")), class, is_apart, text }
    }
}

/// Returns a concrete class to launch in place of `owner`. This is needed when `main` is an
/// instance method and `owner` is an abstract class or an interface, which cannot be instantiated.
fn inheriting_class(code: &[&[u8]], main: usize, owner: &str) -> Option<String> {
    let is_boundary = |word: &&[u8]| matches!(*word, b";" | b"{" | b"}");
    let is_static = code[..main].rsplit(is_boundary).next()?.contains(&&b"static"[..]);
    let is_abstract = code.windows(3).any(|words| {
        matches!(words, [b"abstract", b"class", name] | [b"interface", name, _]
            if *name == owner.as_bytes())
    });
    if is_static || !is_abstract {
        return None;
    }
    code.split(is_boundary).find_map(|header| {
        let at = header.iter().position(|&word| word == b"class")?;
        let (name, supertypes) = header[at + 1..].split_first()?;
        supertypes.contains(&owner.as_bytes()).then(|| String::from_utf8_lossy(name).into_owned())
    })
}

/// Converts the source to ASCII, except for strings in a legacy encoding. This lets files in
/// different encodings compile together, tolerates corrupt comments, and makes class names valid on
/// any file system.
fn plain_text(bytes: &[u8]) -> Vec<u8> {
    let (source, mut text) = (Source::new(bytes), Vec::new());
    for token in source.tokens() {
        text.extend(match (token.kind, str::from_utf8(token.bytes)) {
            (TokenType::Blank, _) => token.in_ascii(|_| "?".to_owned()),
            (TokenType::Word, Ok(word))
                if !word.chars().all(|one| one.is_ascii() || one.is_alphanumeric()) =>
            {
                escaped(word)
            }
            (TokenType::Word, _) => token.in_ascii(|byte| format!("_{byte:x}")),
            (_, Ok(part))
                if source.encoding == Charset::Utf8 || part.chars().any(|one| one > '\u{7FF}') =>
            {
                escaped(part)
            }
            _ => token.bytes.to_vec(),
        });
    }
    text
}

/// Replaces non-ASCII characters with escapes such as `\u8fde`, which Java accepts anywhere.
fn escaped(text: &str) -> Vec<u8> {
    let spelled = |unit: u16| match u8::try_from(unit) {
        Ok(byte @ ..0x80) => vec![byte],
        _ => format!("\\u{unit:04x}").into(),
    };
    text.encode_utf16().flat_map(spelled).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    const MAIN: &str = "public static void main(String[] args) {}";

    /// `MAIN` in the source stands for a `main` method.
    fn parse(source: &str) -> JavaFile {
        JavaFile::of(&FileCopy::new("renamed.java", source.replace("MAIN", MAIN)))
    }

    #[test]
    fn the_path_and_main_class_come_from_the_source() {
        let rows = [
            ("class A { MAIN }", "A.java", "A"),
            ("package x.y; public class A { MAIN }", "x/y/A.java", "x.y.A"),
            ("class A {} public class B { MAIN }", "B.java", "B"),
            ("public class A {} class B { MAIN }", "A.java", "B"),
            ("class A { public static class B { MAIN } }", "A.java", "A$B"),
            ("/* package x; class B */ public enum A { ONE; MAIN }", "A.java", "A"),
            ("abstract class A { void main() {} } public class B extends A {}", "B.java", "B"),
            ("interface A { default void main() {} } class B implements A {}", "A.java", "B"),
            ("interface A { MAIN } class B implements A {}", "A.java", "A"),
            ("class A { void main() {} } class B extends A {}", "A.java", "A"),
            ("void main() {}", "Main.java", "Main"),
            ("", "Main.java", "Main"),
        ];
        let files = rows.map(|(source, ..)| (source, parse(source)));
        let actual = files.each_ref().map(|(source, file)| (*source, &*file.path, &*file.class));
        assert_eq!(actual, rows);
    }

    #[test]
    fn programs_tests_and_modules_are_not_supporting_files() {
        let rows = [
            ("class A {}", false),
            ("class A { MAIN }", true),
            ("class A { @Test void f() {} }", true),
            ("module a {}", true),
        ];
        assert_eq!(rows.map(|(source, _)| (source, parse(source).is_apart)), rows);
    }

    #[test]
    fn a_non_ascii_class_gets_an_ascii_file_name() {
        assert_eq!(parse("public class 连 { MAIN }").path, "_e8_bf_9e.java");
    }
}
