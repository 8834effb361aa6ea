//! Forgives C and C++ what the students' own compilers forgive.
//!
//! Most of that is in `forgiving.h`, whose parts we switch on. For the rest the compiler gets a
//! changed copy of each file. That copy is named by its number, and a `#line` in it keeps the
//! real name in every message.

use super::files::source_text;
use super::language::ending_of;
use super::tokens::{Charset, Source, Token, TokenType};
use super::work_folder::{BuildError, WorkFolder, lacking};
use crate::grading::run::folder::FileCopy;
use crate::lang::t;
use crate::text::show::{escaped, name_of, quoted_up_to};

pub const HEADER: &str = include_str!("forgiving.h");

/// How GCC and clang speak of a name that they do not know.
const UNKNOWN_NAME: [&str; 6] = [
    "not declared",
    "undeclared",
    "implicit declaration",
    "unknown type name",
    "not name a type",
    "specifier is required",
];
/// How they speak of C++ that only Visual C++ accepts.
const ONLY_VISUAL_CPP: [&str; 3] =
    ["extra qualification", "bind non-const lvalue reference", "cannot bind to a temporary"];

/// Each part of the header: the name that switches it on, and the names that it is for.
fn parts() -> impl Iterator<Item = (&'static str, Vec<&'static str>)> {
    HEADER.split("\n#ifdef ").filter_map(|part| {
        let (switch, rest) =
            part.split_once(" /* ").filter(|(switch, _)| !switch.contains('\n'))?;
        Some((switch, rest.split_once("*/")?.0.split_whitespace().collect()))
    })
}

fn has_a_part_for(name: &str) -> bool {
    parts().any(|(switch, names)| switch.starts_with("LACKING") && names.contains(&name))
}

/// The student's own files that these include, directly or through others.
pub fn included_by<'a>(units: &[&'a FileCopy], all: &'a [FileCopy]) -> Vec<&'a FileCopy> {
    let (mut found, mut waiting) = (Vec::new(), units.to_vec());
    while let Some(file) = waiting.pop() {
        for token in Source::new(&source_text(&file.bytes)).tokens() {
            if let Some(own) = own_header(&token, file, all).filter(|own| !found.contains(own)) {
                found.push(own);
                waiting.push(own);
            }
        }
    }
    found
}

/// In angle brackets, a name such as `<time.h>` is the system's even if the student has one too.
fn own_header<'a>(token: &Token<'_>, file: &FileCopy, all: &'a [FileCopy]) -> Option<&'a FileCopy> {
    (token.sort == TokenType::Include && token.bytes.ends_with(b"\""))
        .then(|| file.find(token.inside(), all))?
}

pub struct Forgiven<'a> {
    work: &'a WorkFolder,
    /// The units, and all that they include.
    pub files: Vec<&'a FileCopy>,
    /// The names that the compiler complained of, and for which the header has a part.
    names: Vec<String>,
    /// The headers that the compiler could not find, as the source spells them.
    missing: Vec<String>,
}

impl<'a> Forgiven<'a> {
    pub fn new(work: &'a WorkFolder, units: &[&'a FileCopy]) -> Self {
        let files = [units, &included_by(units, &work.files)].concat();
        Self { work, files, names: Vec::new(), missing: Vec::new() }
    }

    /// Returns whether these messages show something new that we can forgive.
    pub fn learn_from(&mut self, messages: &[String]) -> bool {
        let before = self.names.len() + self.missing.len();
        let mut names = Vec::from_iter(
            messages.iter().flat_map(|line| names_complained_of(line)).map(str::to_owned),
        );
        if let Some(header) = messages.iter().find_map(|line| missing_header(line))
            && !self.missing.iter().any(|known| known == header)
            && (portable(header) != header || has_a_part_for(header) || self.own(header).is_some())
        {
            self.missing.push(header.to_owned());
            names.push(portable(header));
            let own = Vec::from_iter(self.own(header));
            self.files.extend([own.clone(), included_by(&own, &self.work.files)].concat());
        }
        for name in names {
            if has_a_part_for(&name) && !self.names.contains(&name) {
                self.names.push(name);
            }
        }
        self.names.len() + self.missing.len() > before
    }

    fn own(&self, header: &str) -> Option<&'a FileCopy> {
        self.files[0].find(header.as_bytes(), &self.work.files)
    }

    /// The flags that switch on the parts of the header.
    pub fn flags(&self) -> Vec<String> {
        let sources = Vec::from_iter(self.files.iter().map(|file| Source::new(&file.bytes)));
        let words = Vec::from_iter(sources.iter().flat_map(Source::code));
        let is_needed = |(switch, names): &(&str, Vec<&str>)| match switch.starts_with("USING") {
            true => names.iter().any(|name| words.contains(&name.as_bytes())),
            false => self.names.iter().any(|name| names.contains(&name.as_str())),
        };
        parts().filter(is_needed).map(|(switch, _)| format!("-D{switch}")).collect()
    }

    /// All that was forgiven, for the report.
    pub fn in_words(&self, warnings: &[String]) -> Vec<String> {
        let mut all = Vec::from_iter(self.files.iter().flat_map(|file| self.text_of(file).1));
        all.extend(self.missing.iter().map(|header| format!("<{header}>")));
        all.extend(self.names.iter().filter(|name| !name.ends_with(".h")).cloned());
        if warnings.iter().any(|line| line.contains("-Wimplicit-")) {
            all.push(t!("a function or a variable that is not declared in full"));
        }
        all.dedup();
        all
    }

    /// It is our trouble if a header is missing, or if Visual C++ may well accept the source.
    pub fn blame(&self, errors: Vec<String>) -> BuildError {
        let is_forgiven = |header: &str| self.names.iter().any(|name| name == header);
        let is_microsofts = |name: &str| {
            let may_be_in_windows_h =
                is_forgiven("windows.h") && name.starts_with(char::is_uppercase);
            name.ends_with("_s") || name.starts_with('_') || may_be_in_windows_h
        };
        // Visual C++ 6 is older than the standard, and accepts much that no other compiler does.
        let is_for_version_6 = is_forgiven("iostream.h")
            || self.work.files.iter().any(|file| ending_of(&file.path) == "dsp");
        let may_build_there = |line: &&String| {
            let says = |signs: &[&str]| signs.iter().any(|sign| line.contains(sign));
            says(&ONLY_VISUAL_CPP)
                || (says(&UNKNOWN_NAME)
                    && (is_for_version_6 || names_complained_of(line).any(is_microsofts)))
        };
        if let Some(line) = errors.iter().find(|line| missing_header(line).is_some()) {
            return lacking(line).into();
        }
        match errors.iter().filter(|line| !line.contains("note: ")).find(may_build_there) {
            Some(line) => {
                let error = quoted_up_to(150, line);
                t!("it does not build here, but it may in Visual C++ or on Windows: {error}", error)
                    .into()
            }
            None => BuildError::DoesNotCompile(errors),
        }
    }

    /// Returns the text for the compiler, and what it forgives.
    pub fn text_of(&self, file: &FileCopy) -> (Vec<u8>, Vec<String>) {
        let bytes = source_text(&file.bytes);
        let (source, mut notes) = (Source::new(&bytes), Vec::new());
        let tokens = source.tokens();
        let mut pieces = Vec::from_iter(tokens.iter().map(|token| match token.sort {
            TokenType::Include => self.include_line(token, file, &mut notes),
            _ if source.encoding == Charset::Utf8 => token.bytes.to_vec(),
            // A string keeps its very bytes, and a name stays different from every other.
            TokenType::Quoted => token.in_ascii(|byte| format!("\\{byte:o}")),
            _ => token.in_ascii(|byte| format!("_{byte:x}")),
        }));
        notes.extend(make_main_an_int(&tokens, &mut pieces));
        let name = name_of(&file.path).replace(['\\', '"'], "/");
        ([format!("#line 1 \"{name}\"\n").into(), pieces.concat()].concat(), notes)
    }

    fn include_line(&self, token: &Token<'_>, file: &FileCopy, notes: &mut Vec<String>) -> Vec<u8> {
        let name = String::from_utf8_lossy(token.inside());
        let is_missing = self.missing.iter().any(|header| *header == name);
        let own = own_header(token, file, &self.work.files);
        if own.is_some_and(|own| !own.is_spelled(token.inside()) && name.is_ascii()) {
            notes.push(format!("\"{}\"", escaped(&name)));
        }
        match own.or_else(|| self.own(&name).filter(|_| is_missing)) {
            Some(own) => format!("#include \"{}\"", self.work.number_of(own)).into(),
            None if !is_missing => token.bytes.to_vec(),
            None if has_a_part_for(&portable(&name)) => Vec::new(),
            None => format!("#include <{}>", portable(&name)).into(),
        }
    }
}

fn portable(header: &str) -> String {
    header.to_lowercase().replace('\\', "/")
}

/// GCC says `fatal error: a.h: No such file`, and clang says `fatal error: 'a.h' file not found`.
fn missing_header(message: &str) -> Option<&str> {
    let (_, rest) = message.split_once("error: ")?;
    let (name, _) = rest.split_once(": No such file").or(rest.split_once(" file not found"))?;
    Some(name.trim_matches('\''))
}

/// The names in the first thing that an error quotes. In C, a call of an unknown function is
/// only a warning.
fn names_complained_of(message: &str) -> impl Iterator<Item = &str> {
    let is_complaint = message.contains("error: ") || message.contains("-Wimplicit-function");
    let quoted = if is_complaint { message.split(['\'', '‘', '’']).nth(1) } else { None };
    quoted.unwrap_or_default().split(|symbol: char| !symbol.is_alphanumeric() && symbol != '_')
}

/// Visual C++ lets `main` be `void`, and then ends with status 0. Old C lets it have no type.
fn make_main_an_int(tokens: &[Token<'_>], pieces: &mut [Vec<u8>]) -> Option<String> {
    let code = Vec::from_iter((0..tokens.len()).filter(|&at| tokens[at].sort != TokenType::Blank));
    let words = Vec::from_iter(code.iter().map(|&at| tokens[at].bytes));
    let main = super::tokens::main_in(&words)?;
    pieces[code[main]] = b"main".to_vec();
    let line_before = tokens[..code[main]].iter().rev().take_while(|token| token.bytes != b"\n");
    let starts_its_line = line_before.into_iter().all(|token| token.sort == TokenType::Blank);
    let note = match main.checked_sub(1).map(|before| words[before]) {
        Some(b"void") => {
            pieces[code[main - 1]] = b"int".to_vec();
            "void main()"
        }
        Some(b"int" | b"signed") => return None,
        before if starts_its_line || matches!(before, Some(b";" | b"}")) => {
            pieces[code[main]] = b"int main".to_vec();
            "main()"
        }
        _ => return None,
    };
    let mut depth = 0;
    for at in main..words.len() {
        match words[at..] {
            [b"{", ..] => depth += 1,
            [b"}", ..] if depth <= 1 => break,
            [b"}", ..] => depth -= 1,
            [b"return", b";", ..] => pieces[code[at]] = b"return 0".to_vec(),
            _ => {}
        }
    }
    Some(note.to_owned())
}
