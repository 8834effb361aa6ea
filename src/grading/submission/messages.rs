//! Reads the messages of GCC and clang.

/// How they speak of source that breaks the grammar.
const SYNTAX: [&str; 3] = ["error: expected ", "error: stray ", "missing terminating"];
/// Of a name that they do not know.
const UNKNOWN_NAME: [&str; 2] = ["not declared", "undeclared"];
/// Of two declarations of one name.
const CLASH: [&str; 6] =
    ["redeclar", "redefinition", "conflict", "ambiguating", "be overloaded", "non-static decl"];
/// Of a linker that failed.
const LINKING: [&str; 2] = ["ld returned", "linker command failed"];
/// Of a version of the language that is newer than they are.
const UNKNOWN_VERSION: [&str; 2] = ["option '-std=", "in '-std="];

#[derive(Clone, Copy, PartialEq, Eq)]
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

/// A message may also quote a line of the source, but that line is indented or has no such colons.
pub fn is_error(message: &str) -> bool {
    !message.starts_with(' ') && [": error: ", " fatal error: "].iter().any(|s| message.contains(s))
}

/// GCC says `fatal error: a.h: No such file`, and clang says `fatal error: 'a.h' file not found`.
pub fn missing_header(message: &str) -> Option<&str> {
    let (_, rest) = message.split_once("error: ")?;
    let (name, _) = rest.split_once(": No such file").or(rest.split_once(" file not found"))?;
    Some(name.trim_matches('\''))
}

/// The names that may be unknown. In C, a call of an unknown function is only a warning.
pub fn lacking_names(messages: &[String]) -> impl Iterator<Item = &str> {
    let is_complaint = |message: &&String| {
        (is_error(message) || message.contains("-Wimplicit-function"))
            && matches!(ErrorKind::of(message), ErrorKind::UnknownName | ErrorKind::Other)
    };
    let quotes = messages.iter().filter(is_complaint).filter_map(|message| first_quote(message));
    // A `stringstream` is called `basic_stringstream` inside the library.
    quotes.flat_map(names).map(|name| name.trim_start_matches("basic_"))
}

/// The names in each declaration that clashes. Sometimes clang shows it only on the next line.
pub fn clashing_names(messages: &[String]) -> impl Iterator<Item = &str> {
    let declarations = messages.windows(2).filter_map(|pair| {
        if is_error(&pair[0]) && ErrorKind::of(&pair[0]) == ErrorKind::Clash {
            return first_quote(&pair[0]).or(Some(&pair[1]));
        }
        // On Windows only the linker sees that a C program's own `Sleep` is taken.
        pair[0].split_once("multiple definition of `")?.1.split('\'').next()
    });
    declarations.flat_map(names)
}

fn first_quote(message: &str) -> Option<&str> {
    message.split_once(": ")?.1.split(['\'', '‘', '’']).nth(1)
}

pub fn names(text: &str) -> impl Iterator<Item = &str> {
    text.split(|symbol: char| !symbol.is_alphanumeric() && symbol != '_')
}
