//! Parses a test case's optional files: `NAME.args` and `NAME.status`.

use crate::error::{Error, Result};
use crate::lang::t;
use crate::text::decode::decode;
use crate::text::fields::split_arguments;
use crate::text::numbers::number_within;
use crate::text::{fold, without_byte_order_mark};

/// The size limit of either file. Windows limits a whole command line to 32 KiB.
pub const MAX_SIZE: usize = 16 << 10;

pub fn arguments(bytes: &[u8]) -> Result<Vec<Vec<u8>>> {
    let text = text_of(bytes);
    if text.contains('\0') {
        return Err(Error::Input(t!("the file contains a null byte; save it as UTF-8 text")));
    }
    let words = split_arguments(&text, &['"']);
    let words = words.ok_or_else(|| Error::Input(t!("a double quote is never closed")))?;
    Ok(words.into_iter().map(String::into_bytes).collect())
}

/// Parses an exit code. Negative values wrap around as they do on Unix, so -1 becomes 255.
pub fn exit_code(bytes: &[u8]) -> Result<u8> {
    let code: i32 = number_within(fold(&text_of(bytes)).trim(), &t!("the exit code"), -128..=255)?;
    Ok(code as u8)
}

fn text_of(bytes: &[u8]) -> String {
    const CTRL_Z: char = '\x1A';
    decode(&without_byte_order_mark(bytes)).trim_end_matches(CTRL_Z).to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn arguments_are_split_at_whitespace_and_grouped_by_double_quotes() {
        let words = arguments(b"\xEF\xBB\xBF-n  \"a b\"c\r\n\"\" it's $HOME *\n").unwrap();
        assert_eq!(words, ["-n", "a bc", "", "it's", "$HOME", "*"].map(str::as_bytes));
        assert!(arguments(b"\"a").is_err() && arguments(b"a\0").is_err());
    }

    #[test]
    fn an_exit_code_is_one_small_integer() {
        let texts = ["1\r\n", "\u{FEFF}２", "-1", "", "256", "1 2"];
        let codes = texts.map(|text| exit_code(text.as_bytes()).ok());
        assert_eq!(codes, [Some(1), Some(2), Some(255), None, None, None]);
    }
}
