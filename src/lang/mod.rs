//! Localization of user-facing messages.
//!
//! Messages are written inline in English, as in `t!("{tile} is an empty cell", tile)`. The English
//! text is also the key for the translations in `zh.txt` and `ja.txt`. These files are parsed
//! lazily, so English output has no lookup overhead.
//!
//! `{count|tile}` expands to "1 tile" or "2 tiles". Translations use plain `{count}` instead.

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

/// Sets the language for the rest of the process. The default is English.
pub fn choose(language: Language) {
    _ = CHOSEN.set(language);
}

pub fn chosen() -> Language {
    CHOSEN.get().copied().unwrap_or(Language::English)
}

impl Language {
    /// Returns the first supported language in a list of locale names such as `zh_CN.UTF-8`, or
    /// English if there is none.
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

    /// Returns the `(English, translation)` pairs in this language's file.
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

/// A message that can be stored in a constant and is translated when displayed.
///
/// It deliberately does not implement `PartialEq`, so that no logic can depend on its wording.
#[derive(Clone, Copy, Debug)]
pub struct Phrase(pub &'static str);

impl Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(translated(self.0))
    }
}

/// Translates a message and substitutes the named values for its placeholders.
macro_rules! t {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($english:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::lang::fill($english, &[$((stringify!($name), &t!(@value $name $($value)?))),*])
    };
}
pub(crate) use t;

/// The implementation of [`t!`].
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
