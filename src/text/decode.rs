//! From the bytes of one line to characters, and from look-alikes to ASCII.

use std::char::REPLACEMENT_CHARACTER as UNKNOWN;

/// Reads bytes that are not UTF-8 as GBK or Shift-JIS. It knows their full-width forms, which
/// hardly overlap, so it need not know which of the two it has. Other characters become U+FFFD.
pub fn decode_legacy(mut bytes: &[u8]) -> String {
    // Western Windows writes a no-break space as this one byte.
    if bytes.iter().all(|&byte| byte.is_ascii() || byte == 0xA0) {
        return bytes.iter().map(|&byte| char::from(byte)).collect();
    }
    let mut symbols = Vec::new();
    loop {
        let (symbol, length) = match *bytes {
            [] => return without_false_letters(symbols),
            [byte @ 0..=0x7F, ..] => (char::from(byte), 1),
            // GB18030 has characters of four bytes, and two of those bytes are digits.
            [0x81..=0xFE, b'0'..=b'9', 0x81..=0xFE, b'0'..=b'9', ..] => (UNKNOWN, 4),
            // Take a pair together, because its second byte alone can look like a letter.
            [lead, trail @ 0x40..=0xFF, ..] => (double_byte(lead, trail), 2),
            _ => (UNKNOWN, 1),
        };
        symbols.push(symbol);
        bytes = &bytes[length..];
    }
}

/// The bytes of a small letter in Shift-JIS are a Chinese character in GBK: `ｃ` is 們.
/// Beside other text that we cannot read, such a letter is part of that text.
fn without_false_letters(mut symbols: Vec<char>) -> String {
    for _ in ["forwards", "backwards"] {
        for at in 1..symbols.len() {
            if symbols[at - 1] == UNKNOWN && ('ａ'..='ｚ').contains(&symbols[at]) {
                symbols[at] = UNKNOWN;
            }
        }
        symbols.reverse();
    }
    String::from_iter(symbols)
}

fn double_byte(lead: u8, trail: u8) -> char {
    let counted_from = |first: char, first_trail: u8| {
        char::from_u32(u32::from(first) + u32::from(trail - first_trail)).unwrap_or(UNKNOWN)
    };
    let looked_up = |symbols: &str, first_trail: u8| {
        let symbol = symbols.chars().nth(usize::from(trail - first_trail));
        symbol.unwrap_or(UNKNOWN)
    };
    match (lead, trail) {
        (0xA1, 0xA1..) => looked_up(GBK_SYMBOLS, 0xA1),
        (0xA3, 0xA1..=0xFE) => counted_from('！', 0xA1),
        (0x81, 0x40..) => looked_up(SHIFT_JIS_SYMBOLS, 0x40),
        (0x82, 0x4F..=0x58) => counted_from('０', 0x4F),
        (0x82, 0x60..=0x79) => counted_from('Ａ', 0x60),
        (0x82, 0x81..=0x9A) => counted_from('ａ', 0x81),
        _ => UNKNOWN,
    }
}

const GBK_SYMBOLS: &str = "\u{3000}、。·ˉˇ¨〃々—～‖…‘’“”〔〕〈〉《》「」『』〖〗【】";
const SHIFT_JIS_SYMBOLS: &str = "\u{3000}、。，．・：；？！゛゜´｀¨＾￣＿ヽヾゝゞ〃仝々〆〇ー―‐／＼\
    ～∥｜…‥‘’“”（）〔〕［］｛｝〈〉《》「」『』【】＋－±×\u{FFFD}\
    ÷＝≠＜＞≦≧∞∴♂♀°′″℃￥＄￠￡％＃＆＊＠";

/// Replaces what Chinese and Japanese keyboards and word processors type with the
/// ASCII that was meant, and drops invisible marks.
pub fn fold(text: &str) -> String {
    text.chars().filter_map(fold_char).collect()
}

fn fold_char(typed: char) -> Option<char> {
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    match typed {
        '\u{FEFF}' | '\u{200B}'..='\u{200F}' | '\u{2060}' => None,
        '！'..='～' => char::from_u32(u32::from(typed) - FULL_WIDTH_OFFSET),
        '\u{2010}'..='\u{2015}' | '−' | 'ー' | 'ｰ' => Some('-'),
        '、' | '､' => Some(','),
        '。' | '｡' => Some('.'),
        '“' | '”' => Some('"'),
        '‘' | '’' => Some('\''),
        '【' | '「' | '〔' => Some('['),
        '】' | '」' | '〕' => Some(']'),
        _ if typed.is_whitespace() && typed != '\t' => Some(' '),
        _ => Some(typed),
    }
}
