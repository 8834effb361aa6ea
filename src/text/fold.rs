//! Turns the characters that look like ASCII into ASCII.

/// Replaces what Chinese and Japanese keyboards and word processors type with the
/// ASCII that was meant, and drops invisible marks.
pub fn fold(text: &str) -> String {
    text.chars().filter_map(fold_char).collect()
}

pub fn fold_char(typed: char) -> Option<char> {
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
