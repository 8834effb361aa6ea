/* Compatibility shims for code written for other compilers. The grader includes this header before
 * every C and C++ source file.
 *
 * Each shim is an #ifdef section. The table in shims.rs says when the grader enables it. Where a
 * shim defines shim_NAME, the grader replaces NAME with shim_NAME in the source, so the
 * definition cannot conflict with a system header. A name that the program itself defines does
 * not enable a shim, and is not replaced.
 *
 * To add a shim, add a section here and a row to that table. A unit test checks that they agree.
 */

/* GCC 14 and clang 16 reject legacy C constructs that earlier versions only warn about. */
#ifndef __cplusplus
#pragma GCC diagnostic ignored "-Wpragmas"
#pragma GCC diagnostic ignored "-Wunknown-warning-option"
#pragma GCC diagnostic warning "-Wimplicit-int"
#pragma GCC diagnostic warning "-Wimplicit-function-declaration"
#pragma GCC diagnostic warning "-Wint-conversion"
#pragma GCC diagnostic warning "-Wincompatible-pointer-types"
#pragma GCC diagnostic warning "-Wreturn-type"
#pragma GCC diagnostic warning "-Wreturn-mismatch"
#pragma GCC diagnostic warning "-Wdeclaration-missing-parameter-type"
#endif

/* GCC 15 and later reject errors in templates that are never instantiated. */
#if defined(__cplusplus) && __GNUC__ >= 15
#pragma GCC diagnostic ignored "-Wtemplate-body"
#endif

/* They also enable the C++ library's assertions in unoptimized builds. The debug build keeps
 * them, because its _GLIBCXX_ASSERTIONS takes precedence. */
#define _GLIBCXX_NO_ASSERTIONS 1

/* Visual Studio still provides std::random_shuffle, which was removed in C++17. */
#define _LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE

/* The grader sets UNBUFFERED when it reruns a test case to recover output lost in a crash. On
 * Linux, it uses stdbuf instead. */
#ifndef __linux__
#include <stdio.h>
#include <stdlib.h>
__attribute__((constructor)) static void compat_buffer(void) {
    if (getenv("UNBUFFERED")) setvbuf(stdout, NULL, _IONBF, 0);
}
#endif

/* Reports a compatibility fix as a compiler warning, so fixes in disabled code are not reported. */
#define COMPAT_PRAGMA(words) _Pragma(#words)
#define COMPAT(what) COMPAT_PRAGMA(GCC warning what)

/* Defines a no-op function that accepts any arguments and reports success. */
#if defined(__cplusplus) || __STDC_VERSION__ > 201710L
#define COMPAT_IDLE(name) static int name(...) { return 1; }
#else
#define COMPAT_IDLE(name) static int name() { return 1; }
#endif

/* Suppress warnings about unused functions in this header. */
#pragma GCC system_header

/* ---- Standard headers that are included transitively on Windows ---- */

#ifdef MISSING_STDIO /* Input and output */
#include <stdio.h>
#endif

#ifdef MISSING_STDLIB /* General utilities */
#include <stdlib.h>
#endif

#ifdef MISSING_STRING /* C strings */
#include <string.h>
#endif

#ifdef MISSING_MATH /* Math functions */
#include <math.h>
#endif

#ifdef MISSING_SMALL_HEADERS /* Other C headers */
#include <assert.h>
#include <ctype.h>
#include <limits.h>
#include <locale.h>
#include <stdint.h>
#include <time.h>
#endif

#ifdef MISSING_BOOL /* The bool type in C */
#include <stdbool.h>
#endif

/* These sections are small because <map> or <array> could conflict with a program's own names. */
#ifdef MISSING_ALGORITHM /* C++ algorithms */
#ifdef __cplusplus
#include <algorithm>
#endif
#endif

#ifdef MISSING_CPP_TEXT /* C++ strings and streams */
#ifdef __cplusplus
#include <iomanip>
#include <iostream>
#include <limits>
#include <sstream>
#include <string>
#endif
#endif

#ifdef MISSING_VECTOR /* Sequence containers */
#ifdef __cplusplus
#include <deque>
#include <vector>
#endif
#endif

#ifdef MISSING_UTILITIES /* C++ utilities */
#ifdef __cplusplus
#include <functional>
#include <memory>
#if __cplusplus >= 201103L
#include <array>
#include <tuple>
#endif
#endif
#endif

#ifdef MISSING_CONTAINERS /* The rest of <bits/stdc++.h> */
#ifdef __cplusplus
#include <map>
#include <queue>
#include <set>
#include <stack>
#if __cplusplus >= 201103L
#include <random>
#include <unordered_map>
#include <unordered_set>
#endif
#endif
#endif

/* ---- Visual C++ ---- */

#ifdef MISSING_MIN_AND_MAX /* Microsoft's min and max macros */
#define __min(a, b) ((a) < (b) ? (a) : (b))
#define __max(a, b) ((a) > (b) ? (a) : (b))
#ifdef __cplusplus
template <class A, class B> __decltype(1 ? A() : B()) min(A a, B b) { return a < b ? a : b; }
template <class A, class B> __decltype(1 ? A() : B()) max(A a, B b) { return a > b ? a : b; }
#else
#define min(a, b) __min(a, b)
#define max(a, b) __max(a, b)
#endif
#endif

#ifdef MISSING_VISUAL_STUDIO_HEADERS /* Headers from project templates */
#include <stdio.h>
#ifdef _WIN32
#include <tchar.h>
#else
typedef char _TCHAR, TCHAR;
#define _T(text) text
#define _tprintf printf
#endif
#endif

#ifdef MISSING_OLD_STREAMS /* Pre-standard stream headers */
#ifdef __cplusplus
#include <fstream>
#include <iomanip>
#include <iostream>
using std::cerr; using std::cin; using std::cout; using std::endl; using std::flush;
using std::ifstream; using std::ios; using std::ofstream; using std::setw;
#endif
#endif

#ifdef MISSING_SIZED_INTEGERS /* Microsoft's fixed-width integers */
#ifndef _WIN32
#define __int8 char
#define __int16 short
#define __int32 int
#define __int64 long long
#endif
#endif

#ifdef MISSING_SCANF_S /* Bounds-checked input */
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
/* The _s variants take a size after each %s, %c and %[. Scan one value at a time to skip it. */
static int compat_scan(FILE *file, const char *text, const char *format, ...) {
    va_list values;
    int count = 0;
    va_start(values, format);
    while (*format) {
        char part[256];
        const char *start = format + strcspn(format, "%");
        const char *end = *start ? start + 1 + strspn(start + 1, "*0123456789hlLjzt") : start;
        int stores = *start && start[1] != '*' && *end != '%';
        int has_size = stores && strchr("sc[", *end), used = -1, result;
        void *value = stores ? va_arg(values, void *) : &used;
        if (has_size) (void)va_arg(values, unsigned);
        if (*end == '[') end += strcspn(end, "]");
        if (*end) end++;
        snprintf(part, sizeof part, "%.*s%%n", (int)(end - format), format);
        result = file ? fscanf(file, part, value, &used) : sscanf(text, part, value, &used);
        if (result == EOF && count == 0) count = EOF;
        if (used < 0) break;
        if (!file) text += used;
        count += stores;
        format = end;
    }
    va_end(values);
    return count;
}
#define shim_scanf_s(...) compat_scan(stdin, NULL, __VA_ARGS__)
#define shim_fscanf_s(file, ...) compat_scan(file, NULL, __VA_ARGS__)
#define shim_sscanf_s(text, ...) compat_scan(NULL, text, __VA_ARGS__)
#endif

#ifdef MISSING_GETS /* Line input that C11 removed */
#include <stdio.h>
static char *shim_gets(char *line) {
    int symbol, length = 0;
    while ((symbol = getchar()) != EOF && symbol != '\n') line[length++] = (char)symbol;
    if (symbol == EOF && length == 0) return NULL;
    line[length] = 0;
    return line;
}
#define shim_gets_s(line, ...) shim_gets(line)
#endif

#ifdef MISSING_SAFE_FUNCTIONS /* Other bounds-checked functions */
#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <time.h>
typedef int shim_errno_t;
#define shim__TRUNCATE ((size_t)-1)
#define shim__countof(array) (sizeof(array) / sizeof *(array))
#define shim_printf_s printf
#define shim_fprintf_s fprintf
#define shim__snprintf snprintf
#define shim_strtok_s strtok_r
/* These functions return 0 on success and an error code on failure. */
#define shim_fopen_s(file, name, mode) ((*(file) = fopen(name, mode)) ? 0 : errno)
#define shim_freopen_s(file, name, mode, old) ((*(file) = freopen(name, mode, old)) ? 0 : errno)
static int shim_localtime_s(struct tm *result, const time_t *when) {
    return *when < 0 ? EINVAL : (*result = *localtime(when), 0);
}
static int shim_memcpy_s(void *to, size_t room, const void *from, size_t size) {
    return size > room ? (memset(to, 0, room), ERANGE) : (memcpy(to, from, size), 0);
}
static int shim_strncpy_s(char *to, size_t room, const char *from, size_t most) {
    enum { WAS_CUT = 80 };
    size_t length = 0;
    while (length < most && from[length]) length++;
    if (room == 0) return EINVAL;
    if (length >= room && most != shim__TRUNCATE) return *to = 0, ERANGE;
    memmove(to, from, length < room ? length : room - 1);
    to[length < room ? length : room - 1] = 0;
    return length < room ? 0 : WAS_CUT;
}
static int shim_strcpy_s(char *to, size_t room, const char *from) {
    return shim_strncpy_s(to, room, from, strlen(from));
}
static int shim_strcat_s(char *to, size_t room, const char *from) {
    size_t used = strlen(to);
    return used + strlen(from) >= room ? (*to = 0, ERANGE) : (strcat(to, from), 0);
}
#define COMPAT_PRINT { va_list values; int length; va_start(values, format); \
    length = vsnprintf(to, room, format, values); va_end(values); \
    return (size_t)length < room ? length : (*to = 0, -1); }
static int shim_sprintf_s(char *to, size_t room, const char *format, ...) COMPAT_PRINT
#ifdef __cplusplus
/* The C++ overloads deduce the size of the array. */
template <size_t room>
int shim_sprintf_s(char (&to)[room], const char *format, ...) COMPAT_PRINT
template <size_t room> int shim_strncpy_s(char (&to)[room], const char *from, size_t most) {
    return shim_strncpy_s(to, room, from, most);
}
template <size_t room> int shim_strcpy_s(char (&to)[room], const char *from) {
    return shim_strcpy_s(to, room, from);
}
template <size_t room> int shim_strcat_s(char (&to)[room], const char *from) {
    return shim_strcat_s(to, room, from);
}
#endif
#endif

#ifdef MISSING_TEXT_FUNCTIONS /* Nonstandard string functions */
#include <ctype.h>
#include <string.h>
static char *shim_itoa(int value, char *text, int base) {
    unsigned rest = value < 0 && base == 10 ? -(unsigned)value : (unsigned)value;
    char digits[34] = "", *first = digits + 33;
    do *--first = "0123456789abcdefghijklmnopqrstuvwxyz"[rest % base]; while (rest /= base);
    if (value < 0 && base == 10) *--first = '-';
    return strcpy(text, first);
}
static char *compat_case(char *text, int (*change)(int)) {
    char *at;
    for (at = text; *at; at++) *at = (char)change((unsigned char)*at);
    return text;
}
#define shim__itoa shim_itoa
#define shim__itoa_s(value, text, ...) (!shim_itoa(value, text, (__VA_ARGS__)))
#define shim_stricmp strcasecmp
#define shim__stricmp strcasecmp
#define shim_strupr(text) compat_case(text, toupper)
#define shim__strupr shim_strupr
#define shim_strlwr(text) compat_case(text, tolower)
#define shim__strlwr shim_strlwr
#define shim__strdup strdup
#endif

/* ---- Files and wide text ---- */

/* These replace freopen calls that would redirect the test case's input or output. */
#ifdef USING_REDIRECTION /* Redirected standard streams */
#include <stdio.h>
static FILE *ignored_freopen(const char *name, const char *mode, FILE *old) { return old; }
static int ignored_freopen_s(FILE **file, const char *name, const char *mode, FILE *old) {
    return *file = old, 0;
}
#endif

/* Replaces the name in C++ calls such as locale("chs"). The C++ library supports the grader's UTF-8
 * locale only on Linux. */
#ifdef __linux__
#define COMPAT_LOCALE ""
#else
#define COMPAT_LOCALE "C"
#endif

#ifdef USING_LOCALE /* Windows locale names */
#include <locale.h>
/* Windows names such as "chs" may not exist here. Fall back to the grader's UTF-8 locale. */
static char *shim_setlocale(int category, const char *name) {
    char *result = setlocale(category, name);
    return result ? result : setlocale(category, "");
}
#endif

/* Only Windows allows mixing wide and narrow output, so wide text is printed as bytes. */
#ifdef USING_WIDE_TEXT /* Wide output in C */
#include <stdarg.h>
#include <stdio.h>
#include <wchar.h>
static wint_t shim_fputwc(wchar_t symbol, FILE *file) {
    static unsigned first_half;
    unsigned code = symbol, more;
    if (file != stdout) return fputwc(symbol, file);
    /* On Windows, code points above U+FFFF arrive as surrogate pairs. */
    if (code >> 10 == 0x36) return first_half = code;
    if (code >> 10 == 0x37) code = 0x10000 + (first_half % 1024 << 10) + code % 1024;
    /* The grader stores the bytes of a GBK or Shift-JIS character in a private-use code point. */
    if (code >> 16 == 0xF) {
        if (code & 0xFF00) putchar(code >> 8 & 0xFF);
        return putchar(code & 0xFF), symbol;
    }
    more = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    putchar("\0\xC0\xE0\xF0"[more] | code >> 6 * more);
    while (more--) putchar(0x80 | (code >> 6 * more & 0x3F));
    return symbol;
}
static int shim_fputws(const wchar_t *text, FILE *file) {
    while (*text) shim_fputwc(*text++, file);
    return 0;
}
/* In Microsoft's wprintf, %s and %c are wide and %S and %C are narrow. Make the sizes explicit. */
static int shim_fwprintf(FILE *file, const wchar_t *format, ...) {
    static wchar_t spelled[1 << 16], text[1 << 20];
    wchar_t *end = spelled;
    int is_after_percent = 0, length;
    va_list values;
    for (; *format && end < spelled + (1 << 16) - 2; format++) {
        int has_no_size = is_after_percent && wcschr(L"scSC", *format);
        if (has_no_size) *end++ = *format >= 'a' ? 'l' : 'h';
        *end++ = has_no_size ? *format | 32 : *format;
        is_after_percent = is_after_percent ? !!wcschr(L"-+ #*.0123456789", *format) : *format == '%';
    }
    *end = 0;
    va_start(values, format);
    length = vswprintf(text, 1 << 20, spelled, values);
    va_end(values);
    if (length > 0) shim_fputws(text, file);
    return length;
}
#define shim_wprintf(...) shim_fwprintf(stdout, __VA_ARGS__)
#define shim_wprintf_s shim_wprintf
#define shim_putwc shim_fputwc
#define shim_putwchar(symbol) shim_fputwc(symbol, stdout)
static int compat_old_mode(void) { return 0; }
#define shim__setmode(file, mode) compat_old_mode()
#endif

#ifdef USING_WIDE_STREAM /* Wide output in C++; requires USING_WIDE_TEXT */
#ifdef __cplusplus
#include <iostream>
struct compat_bytes : std::wstreambuf {
    int_type overflow(int_type symbol) { return shim_fputwc(symbol, stdout); }
};
static std::wostream shim_wcout(new compat_bytes);
#endif
#endif

/* ---- The Windows console. These calls do not affect the answer, so most are no-ops. ---- */

#ifdef MISSING_WINDOWS /* A subset of the Windows API */
#include <stdlib.h>
#include <string.h>
#include <sys/time.h>
#include <time.h>
typedef int BOOL, INT;
typedef char CHAR;
typedef short SHORT;
typedef long LONG;
typedef unsigned char BYTE;
typedef unsigned short WORD;
typedef unsigned UINT;
typedef unsigned long DWORD;
typedef void *HANDLE, *HWND;
typedef struct _COORD { SHORT X, Y; } COORD;
typedef struct _SMALL_RECT { SHORT Left, Top, Right, Bottom; } SMALL_RECT;
typedef struct _CONSOLE_CURSOR_INFO { DWORD dwSize; BOOL bVisible; } CONSOLE_CURSOR_INFO;
typedef struct _CONSOLE_SCREEN_BUFFER_INFO {
    COORD dwSize, dwCursorPosition;
    WORD wAttributes;
    SMALL_RECT srWindow;
    COORD dwMaximumWindowSize;
} CONSOLE_SCREEN_BUFFER_INFO;
enum { FOREGROUND_BLUE = 1, FOREGROUND_GREEN = 2, FOREGROUND_RED = 4, FOREGROUND_INTENSITY = 8,
       BACKGROUND_BLUE = 16, BACKGROUND_GREEN = 32, BACKGROUND_RED = 64, BACKGROUND_INTENSITY = 128,
       STD_INPUT_HANDLE = -10, STD_OUTPUT_HANDLE = -11, STD_ERROR_HANDLE = -12, CP_UTF8 = 65001,
       ENABLE_VIRTUAL_TERMINAL_PROCESSING = 4, MAX_PATH = 260,
       SND_SYNC = 0, SND_ASYNC = 1, SND_LOOP = 8, SND_FILENAME = 0x20000, MB_OK = 0 };
#define TRUE 1
#define FALSE 0
#define TEXT(text) text
#define INVALID_HANDLE_VALUE ((HANDLE)-1)
#define ZeroMemory(start, size) memset(start, 0, size)
#define FillMemory(start, size, byte) memset(start, byte, size)
#define CopyMemory memcpy
#define GetStdHandle(which) ((HANDLE)1)
#define GetConsoleMode(console, mode) (!(*(mode) = 0))
#define GetConsoleCursorInfo(console, info) (!!memset(info, 0, sizeof *(info)))
#define GetConsoleScreenBufferInfo GetConsoleCursorInfo
static DWORD shim_GetTickCount(void) {
    struct timeval now;
    gettimeofday(&now, NULL);
    /* Programs often store this count in an int, so wrap around before it would overflow. */
    return now.tv_sec % (1 << 21) * 1000 + now.tv_usec / 1000;
}
COMPAT_IDLE(shim_FillConsoleOutputAttribute)
COMPAT_IDLE(shim_FillConsoleOutputCharacter)
COMPAT_IDLE(shim_FillConsoleOutputCharacterA)
COMPAT_IDLE(shim_MessageBeep)
COMPAT_IDLE(shim_PlaySound)
COMPAT_IDLE(shim_SetConsoleCP)
COMPAT_IDLE(shim_SetConsoleCursorInfo)
COMPAT_IDLE(shim_SetConsoleCursorPosition)
COMPAT_IDLE(shim_SetConsoleMode)
COMPAT_IDLE(shim_SetConsoleOutputCP)
COMPAT_IDLE(shim_SetConsoleScreenBufferSize)
COMPAT_IDLE(shim_SetConsoleTextAttribute)
COMPAT_IDLE(shim_SetConsoleTitle)
COMPAT_IDLE(shim_SetConsoleTitleA)
COMPAT_IDLE(shim_SetConsoleTitleW)
COMPAT_IDLE(shim_SetConsoleWindowInfo)
#ifdef __cplusplus
/* A braced argument such as {0, 0} needs a parameter with a declared type. */
static int shim_FillConsoleOutputAttribute(HANDLE, WORD, DWORD, COORD, void *) { return 1; }
static int shim_FillConsoleOutputCharacter(HANDLE, int, DWORD, COORD, void *) { return 1; }
static int shim_FillConsoleOutputCharacterA(HANDLE, CHAR, DWORD, COORD, void *) { return 1; }
static int shim_SetConsoleCP(UINT) { return 1; }
static int shim_SetConsoleCursorInfo(HANDLE, const CONSOLE_CURSOR_INFO *) { return 1; }
static int shim_SetConsoleCursorPosition(HANDLE, COORD) { return 1; }
static int shim_SetConsoleMode(HANDLE, DWORD) { return 1; }
static int shim_SetConsoleOutputCP(UINT) { return 1; }
static int shim_SetConsoleScreenBufferSize(HANDLE, COORD) { return 1; }
static int shim_SetConsoleTextAttribute(HANDLE, WORD) { return 1; }
static int shim_SetConsoleTitle(const char *) { return 1; }
static int shim_SetConsoleTitleA(const char *) { return 1; }
static int shim_SetConsoleTitleW(const wchar_t *) { return 1; }
static int shim_SetConsoleWindowInfo(HANDLE, BOOL, const SMALL_RECT *) { return 1; }
#endif
#endif

#ifdef MISSING_CONIO /* Clearing the screen */
COMPAT_IDLE(shim_clrscr)
#endif

#ifdef USING_KEYS /* Keyboard polling */
/* Return immediately, as if Enter had been pressed. */
static int shim_getch(void) { return '\r'; }
/* Alternating the result terminates both loops that wait for a key and loops that drain keys. */
static int shim_kbhit(void) {
    static int is_hit;
    return is_hit = !is_hit;
}
#define shim__getch shim_getch
#define shim_getche shim_getch
#define shim__getche shim_getch
#define shim__kbhit shim_kbhit
#endif

#ifdef USING_THREADS /* Concurrent programs keep their pauses */
#define COMPAT_THREADS
#endif

#ifdef USING_PAUSES /* Sleeping and beeping */
#ifdef _WIN32
#include <stdlib.h>
#define COMPAT_WAIT(milliseconds) _sleep(milliseconds)
#else
#include <poll.h>
#define COMPAT_WAIT(milliseconds) poll(0, 0, milliseconds)
#endif
/* Skip short pauses, which are only cosmetic, unless threads may rely on them for ordering. */
static int compat_pause(double seconds) {
#ifndef COMPAT_THREADS
    if (seconds < 10) return 0;
#endif
    COMPAT_WAIT(seconds < 1e6 ? (int)(seconds * 1000 + 0.999) : 1000000000);
    return 0;
}
static unsigned shim_sleep(unsigned seconds) { return compat_pause(seconds); }
static int shim_usleep(unsigned microseconds) { return compat_pause(microseconds / 1e6); }
static void shim_Sleep(unsigned milliseconds) { compat_pause(milliseconds / 1e3); }
#define shim__sleep shim_Sleep
COMPAT_IDLE(shim_Beep)
#ifdef __cplusplus
template <class Time> void shim_sleep_for(Time time) {
    compat_pause(1.0 * time.count() * Time::period::num / Time::period::den);
}
#endif
#endif

#ifdef USING_SYSTEM /* Shell commands */
#include <stdlib.h>
/* Ignore Windows console commands such as cls and pause. Other commands still run. */
static int shim_system(const char *command) {
    static const char *const idle[] = {"cls", "clear", "color", "chcp", "mode", "pause", "title"};
    unsigned which, at;
    for (which = 0; command && which < sizeof idle / sizeof *idle; which++) {
        for (at = 0; idle[which][at] && idle[which][at] == (command[at] | 32);) at++;
        if (!idle[which][at] && (command[at] < 'A' || command[at] == '|')) return 0;
    }
    return system(command);
}
#endif
