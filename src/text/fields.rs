//! Splits typed lines and spreadsheet rows into fields.

/// Field delimiters. Unlike spaces, consecutive delimiters produce an empty field.
pub const DELIMITERS: [char; 3] = [',', ';', '\t'];

/// Strips a `#` comment from the line, including one that a spreadsheet has quoted.
pub fn without_comment(line: &str) -> &str {
    match line.split_once('#') {
        Some((before, _)) if before.trim() == "\"" => "",
        Some((before, _)) => before,
        None => line,
    }
}

/// Returns `true` for an Excel directive such as `sep=;`, which only specifies the delimiter.
pub fn is_delimiter_note(line: &str) -> bool {
    matches!(line.strip_prefix("sep="), Some("," | ";" | "\t"))
}

/// Splits a row into fields and strips their quotes. Blank fields are returned as `""`.
pub fn fields(line: &str) -> Vec<&str> {
    let mut found = Vec::new();
    let (mut parts_are_cells, mut part_start, mut word_start) = (true, 0, 0);
    // One pass over the bytes is several times faster than nested `split`s in a debug build.
    for end in 0..line.len() + 1 {
        let ends_part = end == line.len() || matches!(line.as_bytes()[end], b',' | b';' | b'\t');
        if ends_part || line.as_bytes()[end] == b' ' {
            let word = without_quotes(&line[word_start..end]);
            if !word.is_empty() {
                found.push(word);
            }
            word_start = end + 1;
        }
        if ends_part {
            match found[part_start..] {
                [] => found.push(""),
                [word] if word.len() == 1 || is_number(word) => {}
                _ => parts_are_cells = false,
            }
            part_start = found.len();
        }
    }
    // If a field contains several cells (`ABBA` or `A B B A`), the delimiters are only padding.
    if parts_are_cells { found } else { without_padding(&found).to_vec() }
}

fn without_quotes(word: &str) -> &str {
    match word.as_bytes() {
        [b'"' | b'\'', ..] | [.., b'"' | b'\''] => word.trim_matches(['"', '\'']),
        _ => word,
    }
}

pub fn is_number(word: &str) -> bool {
    let digits = word.strip_prefix('-').unwrap_or(word);
    !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
}

/// Removes leading and trailing blank fields.
pub fn without_padding<'a, 'b>(mut fields: &'a [&'b str]) -> &'a [&'b str] {
    while let ["", rest @ ..] | [rest @ .., ""] = fields {
        fields = rest;
    }
    fields
}

/// Returns `true` if `byte` separates words or numbers in a command.
fn is_separator(byte: u8) -> bool {
    byte.is_ascii_whitespace()
        || matches!(byte, b',' | b';' | b'(' | b')' | b'[' | b']' | b'{' | b'}' | b'"' | b'\'')
}

/// Splits a command into words. For example, `(1, 2)` yields `1` and `2`.
pub fn words(line: &str) -> impl Iterator<Item = &str> {
    let pieces = line.split(|ch: char| u8::try_from(ch).is_ok_and(is_separator));
    pieces.filter(|word| !word.is_empty())
}

/// Strips ANSI escape sequences, such as those that set colors, clear the screen or set the title.
pub fn without_escape_codes(line: &str) -> String {
    let mut pieces = line.split('\x1B');
    let mut plain = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let after_code = match piece.as_bytes().first() {
            Some(b'[') => piece[1..].split_once(|ch| ('@'..='~').contains(&ch)),
            // A title sequence ends at BEL or at the next escape character.
            Some(b']') => piece.split_once('\x07'),
            _ => piece.split_once(|ch| ('0'..='~').contains(&ch)),
        };
        plain += after_code.map_or("", |(_, rest)| rest);
    }
    plain
}

/// Splits a command line at whitespace outside `quotes`. Backslashes have no special meaning, to
/// support Windows paths. Returns `None` if a quote is never closed.
pub fn split_arguments(line: &str, quotes: &[char]) -> Option<Vec<String>> {
    let (mut words, mut word, mut quote) = (Vec::new(), None, None);
    for ch in line.chars() {
        match quote {
            None if ch.is_whitespace() => words.extend(word.take()),
            None if quotes.contains(&ch) => {
                (quote, word) = (Some(ch), word.or(Some(String::new())))
            }
            Some(opening) if ch == opening => quote = None,
            _ => word.get_or_insert_default().push(ch),
        }
    }
    quote.is_none().then(|| words.into_iter().chain(word).collect())
}
