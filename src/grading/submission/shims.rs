//! The table of C and C++ compatibility shims. Their code is in `compat.h`.

use Enabled::{WhenMissing, WhenUsed};

pub const HEADER: &str = include_str!("compat.h");
/// The prefix of each replacement that the header defines.
pub const SHIM_PREFIX: &str = "shim_";

/// One `#ifdef` section of the header.
pub struct Shim {
    /// The macro that enables the section.
    pub switch: &'static str,
    pub enabled: Enabled,
    /// The identifiers and header names that enable the shim. Any one of them is enough.
    pub triggers: &'static [&'static str],
    /// The identifiers that get the [`SHIM_PREFIX`] prefix in the source while the shim is enabled.
    pub replaces: &'static [&'static str],
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Enabled {
    /// After the compiler reports that a trigger is undeclared or cannot be found.
    WhenMissing,
    /// Whenever the source contains a trigger, even if it would compile without the shim.
    WhenUsed,
}

/// Returns `true` if a shim can supply this identifier or header when it is missing.
pub fn can_supply(name: &str) -> bool {
    SHIMS.iter().any(|shim| shim.enabled == WhenMissing && shim.triggers.contains(&name))
}

/// All shims, in the same order as in the header.
#[rustfmt::skip]
pub const SHIMS: &[Shim] = &[
    Shim {
        switch: "MISSING_STDIO",
        enabled: WhenMissing,
        triggers: &[
            "printf", "scanf", "puts", "getchar", "putchar", "fgets", "fflush", "sprintf", "sscanf",
            "fprintf", "fscanf", "fopen", "freopen", "setbuf", "setvbuf", "EOF", "FILE", "stdin",
            "stdout", "stderr",
        ],
        replaces: &[],
    },
    Shim {
        switch: "MISSING_STDLIB",
        enabled: WhenMissing,
        triggers: &[
            "abs", "atoi", "atof", "calloc", "exit", "free", "malloc", "qsort", "rand", "realloc",
            "srand", "strtol", "system", "NULL",
        ],
        replaces: &[],
    },
    Shim {
        switch: "MISSING_STRING",
        enabled: WhenMissing,
        triggers: &[
            "memcmp", "memcpy", "memmove", "memset", "strcat", "strchr", "strcmp", "strcpy",
            "strdup", "strlen", "strncmp", "strncpy", "strstr", "strtok",
        ],
        replaces: &[],
    },
    Shim {
        switch: "MISSING_MATH",
        enabled: WhenMissing,
        triggers: &["ceil", "fabs", "floor", "pow", "sqrt"],
        replaces: &[],
    },
    Shim {
        switch: "MISSING_SMALL_HEADERS",
        enabled: WhenMissing,
        triggers: &[
            "isalpha", "isdigit", "islower", "isspace", "isupper", "tolower", "toupper", "time",
            "clock", "time_t", "INT_MAX", "INT_MIN", "assert", "setlocale", "LC_ALL", "int32_t",
            "int64_t", "uint8_t", "uint32_t", "uint64_t",
        ],
        replaces: &[],
    },
    Shim {
        switch: "MISSING_BOOL",
        enabled: WhenMissing,
        triggers: &["bool", "true", "false"],
        replaces: &[],
    },
    Shim {
        switch: "MISSING_ALGORITHM",
        enabled: WhenMissing,
        triggers: &[
            "bits/stdc++.h", "count", "fill", "find", "max", "max_element", "min", "min_element",
            "random_shuffle", "remove_if", "reverse", "sort", "swap",
        ],
        replaces: &[],
    },
    Shim {
        switch: "MISSING_CPP_TEXT",
        enabled: WhenMissing,
        triggers: &[
            "bits/stdc++.h", "istringstream", "numeric_limits", "ostringstream", "setw", "string",
            "stringstream",
        ],
        replaces: &[],
    },
    Shim {
        switch: "MISSING_VECTOR",
        enabled: WhenMissing,
        triggers: &["bits/stdc++.h", "deque", "vector"],
        replaces: &[],
    },
    Shim {
        switch: "MISSING_UTILITIES",
        enabled: WhenMissing,
        triggers: &[
            "bits/stdc++.h", "array", "function", "greater", "shared_ptr", "tie", "tuple",
            "unique_ptr",
        ],
        replaces: &[],
    },
    Shim {
        switch: "MISSING_CONTAINERS",
        enabled: WhenMissing,
        triggers: &["bits/stdc++.h"],
        replaces: &[],
    },
    Shim {
        switch: "MISSING_MIN_AND_MAX",
        enabled: WhenMissing,
        triggers: &["min", "max", "__min", "__max"],
        replaces: &[],
    },
    Shim {
        switch: "MISSING_VISUAL_STUDIO_HEADERS",
        enabled: WhenMissing,
        triggers: &[
            "stdafx.h", "pch.h", "targetver.h", "sdkddkver.h", "tchar.h", "io.h", "direct.h",
            "process.h", "malloc.h", "_TCHAR",
        ],
        replaces: &[],
    },
    Shim {
        switch: "MISSING_OLD_STREAMS",
        enabled: WhenMissing,
        triggers: &["iostream.h", "iomanip.h", "fstream.h"],
        replaces: &[],
    },
    Shim {
        switch: "MISSING_SIZED_INTEGERS",
        enabled: WhenMissing,
        triggers: &["__int8", "__int16", "__int32", "__int64"],
        replaces: &[],
    },
    Shim {
        switch: "MISSING_SCANF_S",
        enabled: WhenMissing,
        triggers: &["scanf_s", "fscanf_s", "sscanf_s"],
        replaces: &["fscanf_s", "scanf_s", "sscanf_s"],
    },
    Shim {
        switch: "MISSING_GETS",
        enabled: WhenMissing,
        triggers: &["gets", "gets_s"],
        replaces: &["gets", "gets_s"],
    },
    Shim {
        switch: "MISSING_SAFE_FUNCTIONS",
        enabled: WhenMissing,
        triggers: &[
            "printf_s", "fprintf_s", "sprintf_s", "strcpy_s", "strcat_s", "strncpy_s", "strtok_s",
            "memcpy_s", "fopen_s", "freopen_s", "localtime_s", "errno_t", "_countof", "_snprintf",
            "_TRUNCATE",
        ],
        replaces: &[
            "_TRUNCATE", "_countof", "_snprintf", "errno_t", "fopen_s", "fprintf_s", "freopen_s",
            "localtime_s", "memcpy_s", "printf_s", "sprintf_s", "strcat_s", "strcpy_s", "strncpy_s",
            "strtok_s",
        ],
    },
    Shim {
        switch: "MISSING_TEXT_FUNCTIONS",
        enabled: WhenMissing,
        triggers: &[
            "itoa", "_itoa", "_itoa_s", "stricmp", "_stricmp", "strupr", "_strupr", "strlwr",
            "_strlwr", "_strdup",
        ],
        replaces: &[
            "_itoa", "_itoa_s", "_strdup", "_stricmp", "_strlwr", "_strupr", "itoa", "stricmp",
            "strlwr", "strupr",
        ],
    },
    Shim {
        switch: "USING_REDIRECTION",
        enabled: WhenUsed,
        triggers: &["freopen", "freopen_s"],
        replaces: &[],
    },
    Shim {
        switch: "USING_LOCALE",
        enabled: WhenUsed,
        triggers: &["setlocale"],
        replaces: &["setlocale"],
    },
    Shim {
        switch: "USING_WIDE_TEXT",
        enabled: WhenUsed,
        triggers: &[
            "wprintf", "wprintf_s", "fwprintf", "putwchar", "putwc", "fputwc", "fputws", "wcout",
            "_setmode",
        ],
        replaces: &[
            "_setmode", "fputwc", "fputws", "fwprintf", "putwc", "putwchar", "wprintf", "wprintf_s",
        ],
    },
    Shim {
        switch: "USING_WIDE_STREAM",
        enabled: WhenUsed,
        triggers: &["wcout"],
        replaces: &["fputwc", "wcout"],
    },
    Shim {
        switch: "MISSING_WINDOWS",
        enabled: WhenMissing,
        triggers: &["windows.h", "mmsystem.h"],
        replaces: &[
            "FillConsoleOutputAttribute", "FillConsoleOutputCharacter",
            "FillConsoleOutputCharacterA", "GetTickCount", "MessageBeep", "PlaySound",
            "SetConsoleCP", "SetConsoleCursorInfo", "SetConsoleCursorPosition", "SetConsoleMode",
            "SetConsoleOutputCP", "SetConsoleScreenBufferSize", "SetConsoleTextAttribute",
            "SetConsoleTitle", "SetConsoleTitleA", "SetConsoleTitleW", "SetConsoleWindowInfo",
        ],
    },
    Shim {
        switch: "MISSING_CONIO",
        enabled: WhenMissing,
        triggers: &["conio.h", "clrscr"],
        replaces: &["clrscr"],
    },
    Shim {
        switch: "USING_KEYS",
        enabled: WhenUsed,
        triggers: &["getch", "_getch", "getche", "_getche", "kbhit", "_kbhit"],
        replaces: &["_getch", "_getche", "_kbhit", "getch", "getche", "kbhit"],
    },
    Shim {
        switch: "USING_THREADS",
        enabled: WhenUsed,
        triggers: &[
            "pthread_create", "thrd_create", "thread", "jthread", "async", "fork", "omp",
            "CreateThread", "_beginthread", "_beginthreadex",
        ],
        replaces: &[],
    },
    Shim {
        switch: "USING_PAUSES",
        enabled: WhenUsed,
        triggers: &["Sleep", "_sleep", "sleep", "usleep", "sleep_for", "Beep"],
        replaces: &["Beep", "Sleep", "_sleep", "sleep", "sleep_for", "usleep"],
    },
    Shim {
        switch: "USING_SYSTEM",
        enabled: WhenUsed,
        triggers: &["system"],
        replaces: &["system"],
    },
];

#[cfg(test)]
mod tests {
    use super::super::compiler_messages::names;
    use super::*;
    use std::collections::BTreeSet;

    /// Returns the macro that enables each header section, with the names that the section
    /// replaces.
    fn sections() -> Vec<(&'static str, BTreeSet<&'static str>)> {
        let mut sections = Vec::new();
        for line in HEADER.lines() {
            // Skip compiler-defined macros such as `_WIN32` and `__cplusplus`.
            if let Some(switch) = line.strip_prefix("#ifdef ").and_then(|rest| names(rest).next())
                && !switch.starts_with('_')
            {
                sections.push((switch, BTreeSet::new()));
            } else if let Some((_, shims)) = sections.last_mut() {
                shims.extend(names(line).filter_map(|name| name.strip_prefix(SHIM_PREFIX)));
            }
        }
        sections
    }

    #[test]
    fn the_table_and_the_header_agree() {
        let row = |shim: &Shim| (shim.switch, shim.replaces.iter().copied().collect());
        assert_eq!(Vec::from_iter(SHIMS.iter().map(row)), sections());
    }

    #[test]
    fn each_shim_has_triggers_and_is_named_for_when_it_is_enabled() {
        let is_invalid = |shim: &&Shim| {
            let prefix = if shim.enabled == WhenUsed { "USING_" } else { "MISSING_" };
            shim.triggers.is_empty() || !shim.switch.starts_with(prefix)
        };
        let invalid = Vec::from_iter(SHIMS.iter().filter(is_invalid).map(|shim| shim.switch));
        assert!(invalid.is_empty(), "{invalid:?}");
    }
}
