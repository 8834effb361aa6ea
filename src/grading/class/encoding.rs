//! Makes source in any of the students' encodings fit for a compiler.

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Encoding {
    Utf8,
    Gbk,
    ShiftJis,
}

impl Encoding {
    /// Nearly all of Japanese text has a first byte below 0xA0 in Shift-JIS. Nearly none of
    /// Chinese text has one in GBK.
    pub fn of(bytes: &[u8]) -> Self {
        if str::from_utf8(bytes).is_ok() {
            return Self::Utf8;
        }
        let starts = Self::Gbk.pairs_in(bytes);
        let low = starts.iter().filter(|&&at| bytes[at] < 0xA0).count();
        if 3 * low > starts.len() { Self::ShiftJis } else { Self::Gbk }
    }

    /// Java and Python both know it by this name.
    pub fn name(self) -> &'static str {
        match self {
            Self::Utf8 => "UTF-8",
            Self::Gbk => "GB18030",
            Self::ShiftJis => "MS932",
        }
    }

    /// Where the characters of two bytes start.
    fn pairs_in(self, bytes: &[u8]) -> Vec<usize> {
        let (mut starts, mut at) = (Vec::new(), 0);
        while let Some(&[lead, trail]) = bytes.get(at..at + 2) {
            let is_small_katakana = self == Self::ShiftJis && (0xA1..=0xDF).contains(&lead);
            if self != Self::Utf8 && lead > 0x80 && trail >= 0x40 && !is_small_katakana {
                starts.push(at);
                at += 1;
            }
            at += 1;
        }
        starts
    }
}

/// The second byte of 表, 能 and some others is a backslash. To a C compiler that joins a
/// comment to the next line, or breaks a string. We change that one byte, so such a character
/// is printed as another of the same length.
pub fn without_false_backslashes(bytes: &[u8]) -> Vec<u8> {
    let mut safe = bytes.to_vec();
    for at in Encoding::of(bytes).pairs_in(bytes) {
        if safe[at + 1] == b'\\' {
            safe[at + 1] = b']';
        }
    }
    safe
}
