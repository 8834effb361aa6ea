//! Parses GCC and clang messages.

/// Substrings that identify a syntax error.
const SYNTAX: [&str; 3] = ["error: expected ", "error: stray ", "missing terminating"];
/// Substrings that identify an undeclared name.
const UNKNOWN_NAME: [&str; 2] = ["not declared", "undeclared"];
/// Substrings that identify conflicting declarations.
const CLASH: [&str; 6] =
    ["redeclar", "redefinition", "conflict", "ambiguating", "be overloaded", "non-static decl"];
/// Substrings that identify a linker failure.
const LINKING: [&str; 2] = ["ld returned", "linker command failed"];
/// Substrings that identify an unsupported language standard.
const UNKNOWN_VERSION: [&str; 2] = ["option '-std=", "in '-std="];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ErrorKind {
    Syntax,
    UnknownName,
    Clash,
    Linking,
    UnknownVersion,
    MissingHeader,
    Other,
}

impl ErrorKind {
    pub fn of(message: &str) -> Self {
        let message = message.replace('‘', "'");
        let kinds: [(&[&str], Self); 5] = [
            (&SYNTAX, Self::Syntax),
            (&UNKNOWN_NAME, Self::UnknownName),
            (&CLASH, Self::Clash),
            (&LINKING, Self::Linking),
            (&UNKNOWN_VERSION, Self::UnknownVersion),
        ];
        match kinds.iter().find(|(signs, _)| signs.iter().any(|sign| message.contains(sign))) {
            Some(&(_, kind)) => kind,
            None if missing_header(&message).is_some() => Self::MissingHeader,
            None => Self::Other,
        }
    }
}

/// Returns `true` for an error message. Quoted source lines are indented or lack the error marker.
pub fn is_error(message: &str) -> bool {
    !message.starts_with(' ') && [": error: ", " fatal error: "].iter().any(|s| message.contains(s))
}

/// Returns the name of the missing header in GCC's `fatal error: a.h: No such file` or clang's
/// `fatal error: 'a.h' file not found`.
pub fn missing_header(message: &str) -> Option<&str> {
    let (_, rest) = message.split_once("error: ")?;
    let (name, _) = rest.split_once(": No such file").or(rest.split_once(" file not found"))?;
    Some(name.trim_matches('\''))
}

/// Returns the names that may be undeclared. In C, calling an undeclared function is only a
/// warning.
pub fn undeclared_names(messages: &[String]) -> impl Iterator<Item = &str> {
    let is_complaint = |message: &&String| {
        (is_error(message) || message.contains("-Wimplicit-function"))
            && matches!(ErrorKind::of(message), ErrorKind::UnknownName | ErrorKind::Other)
    };
    let quotes = messages.iter().filter(is_complaint).filter_map(|message| first_quote(message));
    // A `stringstream` is called `basic_stringstream` inside the library.
    quotes.flat_map(names).map(|name| name.trim_start_matches("basic_"))
}

/// Returns the names in conflicting declarations. Clang sometimes shows them only on the next line.
pub fn clashing_names(messages: &[String]) -> impl Iterator<Item = &str> {
    let declarations = messages.windows(2).filter_map(|pair| {
        if is_error(&pair[0]) && ErrorKind::of(&pair[0]) == ErrorKind::Clash {
            return first_quote(&pair[0]).or(Some(&pair[1]));
        }
        // On Windows, only the linker detects a conflict with a C program's own `Sleep`.
        pair[0].split_once("multiple definition of `")?.1.split('\'').next()
    });
    declarations.flat_map(names)
}

pub fn first_quote(message: &str) -> Option<&str> {
    message.split_once(": ")?.1.split(['\'', '‘', '’']).nth(1)
}

pub fn names(text: &str) -> impl Iterator<Item = &str> {
    text.split(|symbol: char| !symbol.is_alphanumeric() && symbol != '_')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn gcc_and_clang_errors_are_classified() {
        let rows = [
            ("a.c:1:2: error: expected ‘;’ before ‘}’ token", ErrorKind::Syntax),
            ("a.cpp:1:2: error: ‘x’ was not declared in this scope", ErrorKind::UnknownName),
            ("a.c:1:2: error: use of undeclared identifier 'x'", ErrorKind::UnknownName),
            ("a.c:1:2: error: conflicting types for ‘f’", ErrorKind::Clash),
            ("collect2: error: ld returned 1 exit status", ErrorKind::Linking),
            ("g++: error: unrecognized option ‘-std=gnu++2a’", ErrorKind::UnknownVersion),
            ("a.c:1:2: fatal error: 'a.h' file not found", ErrorKind::MissingHeader),
            ("a.c:1:2: error: lvalue required", ErrorKind::Other),
        ];
        assert_eq!(rows.map(|(message, _)| (message, ErrorKind::of(message))), rows);
    }

    #[test]
    fn warnings_and_quoted_source_are_not_errors() {
        let lines = ["a.c:1:2: error: x", "a.c:1:2: warning: x", "  1 | puts(\"a: error: b\");"];
        assert_eq!(lines.map(is_error), [true, false, false]);
    }

    #[test]
    fn the_missing_header_is_extracted() {
        let lines = [
            "a.c:1:2: fatal error: sys/a.h: No such file or directory",
            "a.c:1:2: fatal error: 'sys/a.h' file not found",
            "a.c:1:2: error: lvalue required",
        ];
        assert_eq!(lines.map(missing_header), [Some("sys/a.h"), Some("sys/a.h"), None]);
    }

    #[test]
    fn undeclared_and_conflicting_names_are_extracted() {
        let messages = [
            "a.c:1:2: warning: implicit declaration of ‘gets’ [-Wimplicit-function-declaration]",
            "a.c:2:2: warning: unused variable ‘unused’",
            "a.c:3:2: error: ‘index’ redeclared as different kind of symbol",
            "a.c:(.text+0x0): multiple definition of `Sleep'; first defined here",
            "a.cpp:4:2: error: implicit instantiation of undefined template 'basic_stringstream'",
        ]
        .map(String::from);
        assert_eq!(Vec::from_iter(undeclared_names(&messages)), ["gets", "stringstream"]);
        assert_eq!(Vec::from_iter(clashing_names(&messages)), ["index", "Sleep"]);
    }
}
