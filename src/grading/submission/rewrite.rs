//! Rewrites C and C++ source to apply fixes that a header cannot. Line numbers are preserved.

use super::entry_point::{
    closing, global_mains, is_definition, opens_class_or_namespace, opens_lambda,
};
use super::tokens::{Source, Token, TokenType};
use crate::text::charset::Charset;

/// The prefix of the warnings that report compatibility fixes.
const MARK: &str = "compatibility fix: ";

/// Tokenized source, with the replacement text for each token.
pub struct Rewrite<'a> {
    /// The tokens, excluding whitespace and comments.
    pub tokens: Vec<Token<'a>>,
    words: Vec<&'a [u8]>,
    pub pieces: Vec<Vec<u8>>,
    /// The whitespace and comments before each token, and after the last one.
    gaps: Vec<Vec<u8>>,
    directive_mask: Vec<bool>,
}

impl<'a> Rewrite<'a> {
    pub fn new(source: &'a Source<'_>) -> Self {
        let (tokens, words, pieces, gaps) = Default::default();
        let directive_mask = source.directive_mask();
        let (mut text, mut gap) =
            (Self { tokens, words, pieces, gaps, directive_mask }, Vec::new());
        for token in source.tokens() {
            let is_wide = gap.is_empty() && text.words.last() == Some(&&b"L"[..]);
            let piece = match source.encoding {
                Charset::Utf8 => token.bytes.to_vec(),
                encoding => spelled_in_ascii(&token, encoding, is_wide),
            };
            if token.kind == TokenType::Blank {
                gap.extend(piece);
            } else {
                text.tokens.push(token);
                text.words.push(token.bytes);
                text.pieces.push(piece);
                text.gaps.push(std::mem::take(&mut gap));
            }
        }
        text.gaps.push(gap);
        text
    }

    pub fn into_text(self) -> Vec<u8> {
        let pieces = self.pieces.into_iter().chain([b"\n".to_vec()]);
        self.gaps.into_iter().zip(pieces).flat_map(|(gap, piece)| [gap, piece]).flatten().collect()
    }

    /// Prepends the prefix returned by `prefix_of`, if any, to each identifier.
    pub fn rename(&mut self, prefix_of: impl Fn(&[u8]) -> Option<&'static str>) {
        let renamed = |name: &[u8]| [prefix_of(name).unwrap_or_default().as_bytes(), name].concat();
        for at in 0..self.words.len() {
            if self.tokens[at].kind == TokenType::Word {
                // A word may be a chain of names, such as `dog.sleep`.
                let names = self.pieces[at].split(|&byte| byte == b'.');
                let word = names.map(renamed).collect::<Vec<_>>().join(&b'.');
                if word != self.pieces[at] {
                    self.leave_std(at);
                }
                self.pieces[at] = word;
            }
        }
    }

    /// Removes the `std` qualifier from a renamed identifier, since shims are in the global
    /// namespace.
    fn leave_std(&mut self, at: usize) {
        let length = match self.words[..at] {
            [.., b"std", b":", b":", b"this_thread", b":", b":"] => 6,
            [.., b"std" | b"this_thread", b":", b":"] => 3,
            _ => return,
        };
        self.pieces[at - length..at - 2].fill(Vec::new());
    }

    /// Inserts a warning that reports a fix at this token. Code disabled by `#if` reports nothing.
    fn mark(&mut self, at: usize, what: &str) {
        self.pieces[at].extend(format!(" COMPAT(\"{MARK}{what}\") ").bytes());
    }

    /// Replaces Microsoft format specifiers such as `%I64d` with standard ones such as `%lld`.
    pub fn use_standard_formats(&mut self) {
        for at in 0..self.words.len() {
            if self.words[at].starts_with(b"\"")
                && let Ok(text) = str::from_utf8(&self.pieces[at])
                && let (standard, Some(letter)) = standard_format(text)
            {
                self.pieces[at] = standard.into();
                self.mark(at, &format!("%I64{letter}"));
            }
        }
    }

    /// Disables calls such as `freopen("in.txt", "r", stdin)`, which students often leave in after
    /// testing. A call is kept if `is_asked_for` returns `true`, because an assignment may require
    /// it. The callback receives the file name if it is a string literal.
    pub fn ignore_redirection(&mut self, is_asked_for: impl Fn(Option<&[u8]>) -> bool) {
        for at in 0..self.words.len() {
            let [b"freopen" | b"freopen_s", b"(", rest @ ..] = &self.words[at..] else { continue };
            let call = rest.split(|word| *word == b";").next().unwrap_or_default();
            let is_end = |end: &[&[u8]]| matches!(end, [b",", b"stdin" | b"stdout", b")"]);
            let Some(comma) = call.windows(3).position(is_end) else { continue };
            let name = match call[..comma] {
                [.., name, b",", _] => name.strip_prefix(b"\"").and_then(|n| n.strip_suffix(b"\"")),
                _ => None,
            };
            if !is_asked_for(name) {
                let stream = String::from_utf8_lossy(call[comma + 1]);
                self.pieces[at] = [b"ignored_", self.words[at]].concat();
                self.leave_std(at);
                self.mark(at + 2 + comma, &format!("freopen({stream})"));
            }
        }
    }

    /// Replaces C++ locale names such as `"chs"`, which throw an exception if the locale is
    /// missing.
    pub fn use_available_locale(&mut self) {
        for at in 0..self.words.len() {
            if let [.., b"(" | b":" | b"=", b"locale", b"("] | [.., b"locale", _, b"("] =
                self.words[..at]
                && let [[b'"', ..], b")", ..] = self.words[at..]
                && self.words[at] != b"\"C\""
            {
                self.pieces[at] = "COMPAT_LOCALE".into();
            }
        }
    }

    /// Visual C++ accepts `void main`, which exits with code 0, and old C accepts `main` without
    /// a return type. Prototypes change together with the definition. Returns the fix to report.
    pub fn make_main_return_int(&mut self) -> Option<&'static str> {
        let mains = global_mains(&self.words);
        let defines_main =
            mains.iter().any(|&at| self.words[at] == b"main" && is_definition(&self.words, at));
        let mut fix = None;
        for at in mains {
            if !defines_main {
                self.pieces[at] = b"main".to_vec();
            } else if self.words[at] != b"main" {
                continue;
            }
            fix = self.fix_return_type(at).or(fix);
        }
        fix
    }

    /// Writes `signed` rather than `int`, because many programs have `#define int long long`.
    fn fix_return_type(&mut self, main: usize) -> Option<&'static str> {
        let is_defined = is_definition(&self.words, main);
        let previous =
            (0..main).rev().find(|&at| self.directive_mask[at] == self.directive_mask[main]);
        let fix = match previous.map(|at| (at, self.words[at])) {
            Some((at, b"void")) => {
                self.pieces[at] = b"signed".to_vec();
                "void main()"
            }
            None | Some((_, b";" | b"}")) if is_defined => {
                self.pieces[main] = b"signed main".to_vec();
                "main()"
            }
            _ => return None,
        };
        if is_defined {
            self.fix_returns(main, fix == "void main()");
        }
        Some(fix)
    }

    /// Gives each `return` in `main` a value. Those in lambdas and local classes do not change.
    fn fix_returns(&mut self, main: usize, was_void: bool) {
        let words = &self.words;
        let Some(body) = (main..words.len()).find(|&at| words[at] == b"{") else { return };
        let (mut at, end) = (body + 1, closing(words, body).unwrap_or(words.len()));
        while at < end {
            match words[at..] {
                [b"{", ..] if opens_lambda(words, at) || opens_class_or_namespace(words, at) => {
                    at = closing(words, at).unwrap_or(end);
                }
                [b"return", b";", ..] => self.pieces[at].extend(b" 0"),
                // The called function may return `void`, so supply the value with a comma operator.
                [b"return", _, b"(", ..] if was_void => {
                    if let Some(last) = closing(words, at + 2)
                        && matches!(words[last + 1..], [b";", ..])
                    {
                        self.pieces[last].extend(b", 0");
                    }
                }
                _ => {}
            }
            at += 1;
        }
    }
}

/// Extracts the description that [`Rewrite::mark`] embedded in a warning.
pub fn marked_in(warning: &str) -> Option<&str> {
    warning.split_once(&format!("warning: {MARK}"))?.1.split(' ').next()
}

/// Escapes GBK or Shift-JIS text, in which a compiler could mistake a trail byte for a backslash.
fn spelled_in_ascii(token: &Token<'_>, encoding: Charset, is_wide: bool) -> Vec<u8> {
    // Store the bytes in a private-use code point, which `compat.h` converts back when printing.
    let wide = |character: &[u8]| match *character {
        [byte] if byte.is_ascii() => vec![byte],
        [first, second] => format!("\\U000F{first:02X}{second:02X}").into(),
        _ => format!("\\U000F00{:02X}", character[0]).into(),
    };
    match token.kind {
        // Raw strings do not process escapes, so they can stay unchanged.
        TokenType::Quoted if token.bytes[0].is_ascii_alphabetic() => token.bytes.to_vec(),
        TokenType::Quoted if is_wide => encoding.characters(token.bytes).flat_map(wide).collect(),
        // Strings keep their exact bytes, and distinct identifiers remain distinct.
        TokenType::Quoted => token.in_ascii(|byte| format!("\\{byte:o}")),
        _ => token.in_ascii(|byte| format!("_{byte:x}")),
    }
}

/// Replaces `I64` with `ll` in format specifiers. Also returns the last conversion letter found.
fn standard_format(text: &str) -> (String, Option<char>) {
    let (mut parts, mut letter) = (text.split("I64"), None);
    let mut standard = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let before = standard.trim_end_matches(|symbol| "-+ #*.0123456789".contains(symbol));
        let percent_signs = before.len() - before.trim_end_matches('%').len();
        let is_format = percent_signs % 2 == 1 && part.starts_with(['d', 'i', 'u', 'o', 'x', 'X']);
        if is_format {
            letter = part.chars().next();
        }
        standard += if is_format { "ll" } else { "I64" };
        standard += part;
    }
    (standard, letter)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Checks rows of source and expected text. An empty expected text means no change.
    fn assert_rewrites(change: impl Fn(&mut Rewrite<'_>), rows: &[(&str, &str)]) {
        let failure = |&(text, expected): &(&str, &str)| {
            let source = Source::new(text.as_bytes());
            let mut rewrite = Rewrite::new(&source);
            change(&mut rewrite);
            let actual = String::from_utf8(rewrite.into_text()).unwrap();
            let expected = if expected.is_empty() { text } else { expected };
            (actual.trim_end() != expected).then(|| format!("expected {expected}, got {actual}"))
        };
        let failures: Vec<_> = rows.iter().filter_map(failure).collect();
        assert!(failures.is_empty(), "{failures:#?}");
    }

    #[test]
    fn only_the_global_main_changes_its_return_type() {
        let rows = [
            ("void main(); void main() { return; }", "signed main(); signed main() { return 0; }"),
            ("void main(); void f() { return; }", "signed main(); void f() { return; }"),
            ("void f() { void main(); main(); }", "void f() { signed main(); main(); }"),
            ("#define int long\nmain() {}", "#define int long\nsigned main() {}"),
            ("void main() { return f(1); }", "signed main() { return f(1), 0; }"),
            ("main() { f([](int) { return; }); }", "signed main() { f([](int) { return; }); }"),
            ("main() { if (a[0]) { return; } }", "signed main() { if (a[0]) { return 0; } }"),
            ("int _tmain() {}", "int main() {}"),
            ("void _tmain() {} int main() { _tmain(); }", ""),
            ("struct Game { void main(); }; void Game::main() { return; } int main() {}", ""),
            ("namespace game { void main() {} }", ""),
            ("int32_t\nmain() {}", ""),
            ("void f() { g();\nmain(); }", ""),
        ];
        assert_rewrites(|text| _ = text.make_main_return_int(), &rows);
    }

    #[test]
    fn renaming_skips_strings_and_comments_and_drops_std() {
        let rows = [
            ("sleep(1); dog.sleep();", "my_sleep(1); dog.my_sleep();"),
            ("std::this_thread::sleep(1);", "::my_sleep(1);"),
            ("asleep(\"sleep\"); // sleep", ""),
        ];
        assert_rewrites(|text| text.rename(|name| (name == b"sleep").then_some("my_")), &rows);
    }

    #[test]
    fn only_i64_in_a_conversion_is_replaced() {
        assert_eq!(standard_format("%-9I64u"), ("%-9llu".into(), Some('u')));
        assert_eq!(standard_format("%%I64d I64d"), ("%%I64d I64d".into(), None));
    }

    #[test]
    fn legacy_encodings_become_escape_sequences() {
        let source = Source::new(b"\"\x95\x5C\"");
        assert_eq!(Rewrite::new(&source).into_text(), b"\"\\225\\134\"\n");
    }
}
