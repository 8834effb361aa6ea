//! Normalizes full-width and typographic characters to ASCII.

/// Replaces characters from Chinese and Japanese input methods and word processors with their ASCII
/// equivalents, and removes zero-width characters.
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
