//! Compatibility fixes for C and C++ code that was written for other compilers.
//!
//! Most fixes are shims in `compat.h`, whose sections are listed in `shims`. The others are applied
//! to a copy of each source file. The copy has a numeric name, and a `#line` directive preserves
//! the original name in compiler messages.

use super::compiler_messages::{clashing_names, missing_header, names, undeclared_names};
use super::files::source_text;
use super::rewrite::{Rewrite, marked_in};
use super::shims::{self, Enabled, HEADER, SHIM_PREFIX, SHIMS, Shim};
use super::tokens::{Source, Token, TokenType};
use super::work_folder::WorkFolder;
use crate::grading::run::folder::FileCopy;
use crate::lang::t;
use crate::text::show::{escaped, name_of};
use std::collections::BTreeSet;

/// The prefix added to user-defined names that conflict with a system header, such as `index`.
const OWN: &str = "programs_own_";

/// Returns the submission's files that `units` include, directly or transitively.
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

/// Resolves a quoted `#include` to a submission file. Angle brackets mean a system header, even if
/// the submission has a file with the same name.
fn own_header<'a>(token: &Token<'_>, file: &FileCopy, all: &'a [FileCopy]) -> Option<&'a FileCopy> {
    (token.kind == TokenType::Include && token.bytes.ends_with(b"\""))
        .then(|| file.find(token.inside(), all))?
}

/// Returns the name of a file as it appears in compiler messages.
pub fn shown_name(file: &FileCopy) -> String {
    name_of(&file.path).replace(['\\', '"'], "/")
}

/// Restores the original identifiers in a compiler message.
pub fn with_real_names(message: &str) -> String {
    message.replace(SHIM_PREFIX, "").replace(OWN, "")
}

pub struct CompatFixes<'a> {
    work: &'a WorkFolder,
    /// The translation units and all files that they include.
    pub files: Vec<&'a FileCopy>,
    /// All tokens used in `files`, and the names that those files define.
    used: BTreeSet<String>,
    defined: BTreeSet<String>,
    /// The names and headers that the compiler reported as missing and that a shim can supply.
    undeclared: BTreeSet<String>,
    /// The headers that the compiler could not find, as written in the source.
    missing: BTreeSet<String>,
    /// The user-defined names that conflict with a system header.
    clashing: BTreeSet<String>,
}

impl<'a> CompatFixes<'a> {
    pub fn new(work: &'a WorkFolder, units: &[&'a FileCopy]) -> Self {
        let (files, used, defined, undeclared, missing, clashing) = Default::default();
        let mut compat_fixes = Self { work, files, used, defined, undeclared, missing, clashing };
        compat_fixes.add(units);
        compat_fixes
    }

    fn add(&mut self, files: &[&'a FileCopy]) {
        let text = |word: &[u8]| String::from_utf8_lossy(word).into_owned();
        for file in [files, &included_by(files, &self.work.files)].concat() {
            let source = Source::new(&file.bytes);
            self.used.extend(source.code().into_iter().map(text));
            self.defined.extend(source.definitions().into_iter().map(text));
            self.files.push(file);
        }
    }

    /// Enables the fixes that the compiler messages call for. Returns `true` if any of them are
    /// new.
    pub fn learn_from(&mut self, messages: &[String]) -> bool {
        let count = |this: &Self| this.undeclared.len() + this.missing.len() + this.clashing.len();
        let before = count(self);
        if let Some(header) = messages.iter().find_map(|line| missing_header(line)) {
            self.learn_of_header(header);
        }
        let is_own = |name: &&str| self.defined.contains(*name);
        let used = undeclared_names(messages).filter(|&name| self.used.contains(name));
        let undeclared = used.filter(|name| !is_own(name) && shims::can_supply(name));
        self.undeclared.extend(undeclared.map(str::to_owned));
        let clashing = clashing_names(messages).filter(|name| is_own(name) && *name != "main");
        self.clashing.extend(clashing.map(str::to_owned));
        count(self) > before
    }

    fn learn_of_header(&mut self, header: &str) {
        let (own, name) = (self.own(header), portable(header));
        let can_be_resolved = own.is_some() || name != header || shims::can_supply(header);
        if can_be_resolved && self.missing.insert(header.to_owned()) {
            self.add(own.as_slice());
            self.undeclared.extend(Some(name).filter(|name| shims::can_supply(name)));
        }
    }

    fn own(&self, header: &str) -> Option<&'a FileCopy> {
        self.files[0].find(header.as_bytes(), &self.work.files)
    }

    fn enabled_shims(&self) -> impl Iterator<Item = &'static Shim> {
        SHIMS.iter().filter(|shim| {
            let seen = match shim.enabled {
                Enabled::WhenMissing => &self.undeclared,
                Enabled::WhenUsed => &self.used,
            };
            shim.triggers.iter().any(|&name| seen.contains(name) && !self.defined.contains(name))
        })
    }

    /// Returns `compat.h` with the required shims enabled. Macros that conflict with the program's
    /// own names are undefined at the end.
    pub fn header(&self) -> String {
        let switches = self.enabled_shims().map(|shim| format!("#define {}\n", shim.switch));
        let macros = HEADER.lines().filter_map(|line| names(line.strip_prefix("#define ")?).next());
        let taken = macros.filter(|&name| self.defined.contains(name));
        switches
            .chain([HEADER.to_owned()])
            .chain(taken.map(|name| format!("#undef {name}\n")))
            .collect()
    }

    /// Lists the applied compatibility fixes for the report.
    pub fn describe(&self, warnings: &[String]) -> Vec<String> {
        let mut all: Vec<_> = self.files.iter().flat_map(|file| self.text_of(file).1).collect();
        all.extend(self.missing.iter().map(|header| format!("<{header}>")));
        all.extend(self.undeclared.iter().filter(|name| !name.ends_with(".h")).cloned());
        all.extend(self.clashing.iter().cloned());
        all.extend(warnings.iter().filter_map(|line| marked_in(line)).map(str::to_owned));
        if warnings
            .iter()
            .any(|line| line.contains("-Wimplicit-function") || line.contains("-Wimplicit-int]"))
        {
            all.push(t!("an implicit function declaration or implicit int"));
        }
        let mut told = BTreeSet::new();
        all.retain(|words| told.insert(words.clone()));
        all
    }

    /// Returns the rewritten source of `file` and descriptions of the fixes applied to it.
    pub fn text_of(&self, file: &FileCopy) -> (Vec<u8>, Vec<String>) {
        let bytes = source_text(&file.bytes);
        let (source, mut notes) = (Source::new(&bytes), Vec::new());
        let mut text = Rewrite::new(&source);
        for (token, piece) in text.tokens.iter().zip(&mut text.pieces) {
            if token.kind == TokenType::Include {
                *piece = self.include_line(token, file, &mut notes);
            }
        }
        self.rename(&mut text);
        text.use_standard_formats();
        if !self.defined.contains("locale") {
            text.use_available_locale();
        }
        if !self.defined.contains("freopen") && !self.defined.contains("freopen_s") {
            text.ignore_redirection(|name| self.may_be_data_file(name, file));
        }
        notes.extend(text.make_main_return_int().map(str::to_owned));
        let name = shown_name(file);
        ([format!("#line 1 \"{name}\"\n").into(), text.into_text()].concat(), notes)
    }

    fn rename(&self, text: &mut Rewrite<'_>) {
        let shims: BTreeSet<_> =
            self.enabled_shims().flat_map(|shim| shim.replaces).copied().collect();
        text.rename(|name| match str::from_utf8(name).ok()? {
            name if self.defined.contains(name) => self.clashing.contains(name).then_some(OWN),
            name => shims.contains(name).then_some(SHIM_PREFIX),
        });
    }

    /// Returns `true` if `name` may refer to a data file. An unknown name (`None`) matches any
    /// file.
    fn may_be_data_file(&self, name: Option<&[u8]>, user: &FileCopy) -> bool {
        let mut all = self.work.data_files.iter();
        all.any(|files| name.is_none_or(|name| user.find(name, files).is_some()))
    }

    fn include_line(&self, token: &Token<'_>, file: &FileCopy, notes: &mut Vec<String>) -> Vec<u8> {
        let name = String::from_utf8_lossy(token.inside());
        let is_missing = self.missing.contains(&*name);
        let own = own_header(token, file, &self.work.files);
        if own.is_some_and(|own| !own.is_spelled(token.inside()) && name.is_ascii()) {
            notes.push(format!("\"{}\"", escaped(&name)));
        }
        match own.or_else(|| self.own(&name).filter(|_| is_missing)) {
            Some(own) => format!("#include \"{}\"", self.work.number_of(own)).into(),
            None if !is_missing => token.bytes.to_vec(),
            None if shims::can_supply(&portable(&name)) => Vec::new(),
            None => format!("#include <{}>", portable(&name)).into(),
        }
    }
}

fn portable(header: &str) -> String {
    header.to_lowercase().replace('\\', "/")
}
