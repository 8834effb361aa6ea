//! The language of everything that is written for a person.
//!
//! The English sentence stays where it is used: `t!("{tile} is an empty cell", tile)`. It is
//! also the key to its translation in `zh.txt` and `ja.txt`. A file is read only when its
//! language is first needed, so English costs nothing.
//!
//! `{count|tile}` gives "1 tile" or "2 tiles". A translation writes just `{count}`.

use std::collections::HashMap;
use std::fmt::{self, Display, Write};
use std::sync::OnceLock;

#[cfg(test)]
mod tests;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    English,
    Chinese,
    Japanese,
}

pub const CODES: [(&str, Language); 3] =
    [("en", Language::English), ("zh", Language::Chinese), ("ja", Language::Japanese)];

static CHOSEN: OnceLock<Language> = OnceLock::new();

/// Sets the language for the rest of the run. It is English until this is called.
pub fn choose(language: Language) {
    _ = CHOSEN.set(language);
}

pub fn chosen() -> Language {
    CHOSEN.get().copied().unwrap_or(Language::English)
}

impl Language {
    /// The first language that we speak in a list of names such as `zh_CN.UTF-8`.
    pub fn first_of(names: &[String]) -> Self {
        let known = |name: &String| {
            let code = name.split(['_', '-', '.', '@']).next()?;
            CODES.iter().find(|(known, _)| *known == code)
        };
        names.iter().find_map(known).map_or(Self::English, |&(_, language)| language)
    }

    pub fn code(self) -> &'static str {
        CODES[self as usize].0
    }

    fn file(self) -> &'static str {
        match self {
            Self::English => "",
            Self::Chinese => include_str!("zh.txt"),
            Self::Japanese => include_str!("ja.txt"),
        }
    }

    /// Each English sentence of the file, with the translation on the line below it.
    fn entries(self) -> impl Iterator<Item = (&'static str, &'static str)> {
        let pairs = self.file().lines().zip(self.file().lines().skip(1));
        pairs.filter_map(move |(first, second)| {
            let translation = second.strip_prefix(self.code())?.strip_prefix(':')?;
            Some((first.strip_prefix("en:")?.trim(), translation.trim()))
        })
    }
}

fn translated(english: &'static str) -> &'static str {
    static TABLE: OnceLock<HashMap<&str, &str>> = OnceLock::new();
    if chosen() == Language::English {
        return english;
    }
    TABLE.get_or_init(|| chosen().entries().collect()).get(english).unwrap_or(&english)
}

/// A sentence in a constant table. It is translated when it is shown.
///
/// It has no `PartialEq`, because no logic may depend on wording.
#[derive(Clone, Copy, Debug)]
pub struct Phrase(pub &'static str);

impl Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(translated(self.0))
    }
}

/// Translates a sentence, and puts the named values in its placeholders.
macro_rules! t {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($english:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::lang::fill($english, &[$((stringify!($name), &t!(@value $name $($value)?))),*])
    };
}
pub(crate) use t;

/// The work behind [`t!`].
pub fn fill(english: &'static str, values: &[(&str, &dyn Display)]) -> String {
    let mut rest = translated(english);
    let mut text = String::with_capacity(2 * rest.len());
    while let Some((before, after)) = rest.split_once('{')
        && let Some((placeholder, after)) = after.split_once('}')
    {
        text += before;
        let (name, noun) = placeholder.split_once('|').unwrap_or((placeholder, ""));
        let start = text.len();
        if let Some((_, value)) = values.iter().find(|(known, _)| *known == name) {
            // Writing to a `String` cannot fail.
            _ = write!(text, "{value}");
        }
        if !noun.is_empty() {
            let plural = if &text[start..] == "1" { "" } else { "s" };
            text.extend([" ", noun, plural]);
        }
        rest = after;
    }
    text + rest
}
