/* What the students' own compilers forgive. The grader puts this file before every C and C++
 * source that it builds.
 *
 * A program is first built as it is. Each part below lists some names in its first comment.
 * A part marked LACKING is switched on only when the compiler complains about one of them. A
 * part marked USING is switched on when the source holds one of them.
 * To forgive something new, add a part. No other file needs to change.
 */

/* GCC 14 and clang 16 refuse old C that earlier versions only warn about. */
#ifndef __cplusplus
#pragma GCC diagnostic ignored "-Wpragmas"
#pragma GCC diagnostic warning "-Wimplicit-int"
#pragma GCC diagnostic warning "-Wimplicit-function-declaration"
#pragma GCC diagnostic warning "-Wint-conversion"
#pragma GCC diagnostic warning "-Wincompatible-pointer-types"
#pragma GCC diagnostic warning "-Wreturn-type"
#pragma GCC diagnostic warning "-Wreturn-mismatch"
#endif

/* The grader sets this variable when it runs a case again, for the output that a crash has lost.
 * On Linux the system's stdbuf does the same. */
#ifndef __linux__
#include <stdio.h>
#include <stdlib.h>
__attribute__((constructor)) static void forgiven_buffer(void) {
    if (getenv("UNBUFFERED")) setvbuf(stdout, NULL, _IONBF, 0);
}
#endif

/* ---- Standard headers that another header brings along on Windows ---- */

#ifdef LACKING_STDIO /* printf scanf puts getchar putchar fgets fflush sprintf sscanf fprintf
    fscanf fopen freopen setbuf setvbuf EOF FILE stdin stdout stderr */
#include <stdio.h>
#endif

#ifdef LACKING_STDLIB /* abs atoi atof calloc exit free malloc qsort rand realloc srand strtol
    system NULL */
#include <stdlib.h>
#endif

#ifdef LACKING_STRING /* memcmp memcpy memmove memset strcat strchr strcmp strcpy strdup strlen
    strncmp strncpy strstr strtok */
#include <string.h>
#endif

#ifdef LACKING_MATH /* ceil fabs floor pow sqrt */
#include <math.h>
#endif

#ifdef LACKING_SMALL_HEADERS /* isalpha isdigit islower isspace isupper tolower toupper time clock
    time_t INT_MAX INT_MIN assert setlocale LC_ALL int32_t int64_t uint8_t uint32_t uint64_t */
#include <assert.h>
#include <ctype.h>
#include <limits.h>
#include <locale.h>
#include <stdint.h>
#include <time.h>
#endif

#ifdef LACKING_BOOL /* bool true false */
#include <stdbool.h>
#endif

#ifdef LACKING_CPP_HEADERS /* bits/stdc++.h array basic_istringstream basic_ostringstream
    basic_stringstream count deque fill find function greater istringstream max max_element min
    min_element numeric_limits ostringstream random_shuffle remove_if reverse setw shared_ptr sort
    string stringstream swap tie tuple unique_ptr vector */
#ifdef __cplusplus
#include <algorithm>
#include <deque>
#include <functional>
#include <iomanip>
#include <iostream>
#include <limits>
#include <map>
#include <memory>
#include <queue>
#include <set>
#include <sstream>
#include <stack>
#include <string>
#include <vector>
#if __cplusplus >= 201103L
#include <array>
#include <random>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#endif
#endif
#endif

#ifdef LACKING_MIN_AND_MAX /* min max __min __max */
#define __min(a, b) ((a) < (b) ? (a) : (b))
#define __max(a, b) ((a) > (b) ? (a) : (b))
#ifdef __cplusplus
template <class A, class B> __typeof__(A() + B()) min(A a, B b) { return a < b ? a : b; }
template <class A, class B> __typeof__(A() + B()) max(A a, B b) { return a > b ? a : b; }
#else
#define min __min
#define max __max
#endif
#endif

/* ---- Names that are free on Windows, but that this system's headers have taken ---- */

#ifdef LACKING_FREE_NAMES /* index j0 j1 link random y0 y1 */
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#define index index_
#define j0 j0_
#define j1 j1_
#define link link_
#define random random_
#define y0 y0_
#define y1 y1_
#endif

#ifdef LACKING_OWN_GETLINE /* getline */
#ifndef __cplusplus
#include <stdio.h>
#define getline getline_
#endif
#endif

/* ---- Visual C++ ---- */

#ifdef LACKING_VISUAL_STUDIO_HEADERS /* stdafx.h pch.h targetver.h sdkddkver.h tchar.h io.h
    direct.h process.h malloc.h _TCHAR */
#include <stdio.h>
#ifndef _WIN32
typedef char _TCHAR, TCHAR;
#define _T(text) text
#define _tprintf printf
#endif
#endif

#ifdef LACKING_OLD_STREAMS /* iostream.h iomanip.h fstream.h */
#include <fstream>
#include <iomanip>
#include <iostream>
using std::cerr; using std::cin; using std::cout; using std::endl; using std::flush;
using std::ifstream; using std::ios; using std::ofstream; using std::setw;
#endif

#ifdef LACKING_SIZED_INTEGERS /* __int8 __int16 __int32 __int64 */
#define __int8 char
#define __int16 short
#define __int32 int
#define __int64 long long
#endif

#ifdef LACKING_SCANF_S /* scanf_s fscanf_s sscanf_s */
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
/* These take a size after each %s, %c and %[. So we read one value at a time, and skip it. */
static int forgiven_scan(FILE *file, const char *text, const char *format, ...) {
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
#define scanf_s(...) forgiven_scan(stdin, NULL, __VA_ARGS__)
#define fscanf_s(file, ...) forgiven_scan(file, NULL, __VA_ARGS__)
#define sscanf_s(text, ...) forgiven_scan(NULL, text, __VA_ARGS__)
#endif

#ifdef LACKING_GETS /* gets gets_s */
#include <stdio.h>
#include <string.h>
static char *forgiven_gets(char *line) {
    if (!fgets(line, 1 << 20, stdin)) return NULL;
    line[strcspn(line, "\n")] = 0;
    return line;
}
#define gets forgiven_gets
#define gets_s(line, ...) forgiven_gets(line)
#endif

#ifdef LACKING_SAFE_FUNCTIONS /* printf_s fprintf_s sprintf_s strcpy_s strcat_s strncpy_s strtok_s
    memcpy_s fopen_s freopen_s localtime_s errno_t _countof _snprintf */
#include <stdio.h>
#include <string.h>
#include <time.h>
typedef int errno_t;
#define printf_s printf
#define fprintf_s fprintf
#define _snprintf snprintf
#define strtok_s strtok_r
#define memcpy_s(to, room, from, size) memcpy(to, from, size)
#define fopen_s(file, name, mode) ((*(file) = fopen(name, mode)) == NULL)
#define freopen_s(file, name, mode, old) ((*(file) = freopen(name, mode, old)) == NULL)
#define localtime_s(result, when) (localtime_r(when, result) == NULL)
#define _countof(array) (sizeof(array) / sizeof *(array))
static int strcpy_s(char *to, size_t room, const char *from) { return !strcpy(to, from); }
static int strcat_s(char *to, size_t room, const char *from) { return !strcat(to, from); }
static int strncpy_s(char *to, size_t room, const char *from, size_t most) {
    return snprintf(to, most < room ? most + 1 : room, "%s", from) < 0;
}
#ifdef __cplusplus
/* In C++ the size of an array may be left out. */
static int strcpy_s(char *to, const char *from) { return !strcpy(to, from); }
static int strcat_s(char *to, const char *from) { return !strcat(to, from); }
static int forgiven_print(char *to, size_t room, const char *format, __builtin_va_list values) {
    return vsnprintf(to, room, format, values);
}
#define FORGIVEN_PRINT(room) { __builtin_va_list values; __builtin_va_start(values, format); \
                               return forgiven_print(to, room, format, values); }
static int sprintf_s(char *to, size_t room, const char *format, ...) FORGIVEN_PRINT(room)
static int sprintf_s(char *to, const char *format, ...) FORGIVEN_PRINT(1 << 20)
#else
#define sprintf_s snprintf
#endif
#endif

#ifdef LACKING_TEXT_FUNCTIONS /* itoa _itoa _itoa_s stricmp _stricmp strupr _strupr strlwr
    _strlwr _strdup */
#include <ctype.h>
#include <string.h>
static char *forgiven_itoa(int value, char *text, int base) {
    unsigned rest = value < 0 && base == 10 ? -(unsigned)value : (unsigned)value;
    char digits[34] = "", *first = digits + 33;
    do *--first = "0123456789abcdefghijklmnopqrstuvwxyz"[rest % base]; while (rest /= base);
    if (value < 0 && base == 10) *--first = '-';
    return strcpy(text, first);
}
static char *forgiven_case(char *text, int (*change)(int)) {
    char *at;
    for (at = text; *at; at++) *at = (char)change((unsigned char)*at);
    return text;
}
#define itoa forgiven_itoa
#define _itoa forgiven_itoa
#define _itoa_s(value, text, ...) (!forgiven_itoa(value, text, (__VA_ARGS__)))
#define stricmp strcasecmp
#define _stricmp strcasecmp
#define strupr(text) forgiven_case(text, toupper)
#define _strupr strupr
#define strlwr(text) forgiven_case(text, tolower)
#define _strlwr strlwr
#define _strdup strdup
#endif

#ifdef USING_WIDE_TEXT /* wprintf */
#ifndef _WIN32
#include <stdio.h>
#include <wchar.h>
/* Only Windows lets one program use both wprintf and printf. No reply needs more than ASCII. */
static int forgiven_wide(const wchar_t *format, ...) {
    static wchar_t text[4096];
    int at, count;
    __builtin_va_list values;
    __builtin_va_start(values, format);
    count = vswprintf(text, 4096, format, values);
    for (at = 0; at < count; at++) putchar(text[at] < 128 ? text[at] : '?');
    return count;
}
#ifdef __cplusplus
namespace std { using ::forgiven_wide; }
#endif
#define wprintf(...) forgiven_wide(__VA_ARGS__)
#endif
#endif

#ifdef USING_WIDE_STREAM /* wcout */
#if defined(__cplusplus) && !defined(_WIN32)
#include <iostream>
/* The same holds for wcout and cout. */
struct forgiven_narrowing : std::wstreambuf {
    int_type overflow(int_type symbol) {
        std::cout.put(symbol < 128 ? char(symbol) : '?');
        return 0;
    }
};
namespace std { static wostream forgiven_wcout(new forgiven_narrowing); }
#define wcout forgiven_wcout
#endif
#endif

/* ---- The Windows console. Nothing here changes an answer, so it all does nothing. ---- */

static __inline__ int forgiven_call(int first, ...) { return 1; }

#ifdef LACKING_WINDOWS /* windows.h mmsystem.h */
#include <stdlib.h>
#include <string.h>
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
       ENABLE_VIRTUAL_TERMINAL_PROCESSING = 4, MAX_PATH = 260 };
#define TRUE 1
#define FALSE 0
#define TEXT(text) text
#define INVALID_HANDLE_VALUE ((HANDLE)-1)
#define ZeroMemory(start, size) memset(start, 0, size)
#define FillMemory(start, size, byte) memset(start, byte, size)
#define CopyMemory memcpy
#define GetTickCount() ((DWORD)time(NULL) * 1000)
#define GetStdHandle(which) ((HANDLE)1)
#define GetConsoleCursorInfo(console, info) (!!memset(info, 0, sizeof(CONSOLE_CURSOR_INFO)))
#define GetConsoleScreenBufferInfo(console, info) \
    (!!memset(info, 0, sizeof(CONSOLE_SCREEN_BUFFER_INFO)))
#define GetConsoleMode(console, mode) (!(*(mode) = 0))
#define Beep(...) forgiven_call(0)
#define FillConsoleOutputAttribute(...) forgiven_call(0)
#define FillConsoleOutputCharacter(...) forgiven_call(0)
#define FillConsoleOutputCharacterA(...) forgiven_call(0)
#define MessageBeep(...) forgiven_call(0)
#define PlaySound(...) forgiven_call(0)
#define SetConsoleCP(...) forgiven_call(0)
#define SetConsoleCursorInfo(...) forgiven_call(0)
#define SetConsoleCursorPosition(...) forgiven_call(0)
#define SetConsoleMode(...) forgiven_call(0)
#define SetConsoleOutputCP(...) forgiven_call(0)
#define SetConsoleScreenBufferSize(...) forgiven_call(0)
#define SetConsoleTextAttribute(...) forgiven_call(0)
#define SetConsoleTitle(...) forgiven_call(0)
#define SetConsoleTitleA(...) forgiven_call(0)
#define SetConsoleTitleW(...) forgiven_call(0)
#define SetConsoleWindowInfo(...) forgiven_call(0)
#define Sleep(...) forgiven_call(0)
#endif

#ifdef LACKING_CONIO /* conio.h getch _getch getche _getche kbhit _kbhit _sleep */
#define FORGIVEN_KEYBOARD
#define clrscr() forgiven_call(0)
#define _sleep(...) forgiven_call(0)
#endif

/* On Windows the real functions are there, but they would use up the time or wait for a key. */
#ifdef USING_WAITS /* Sleep Beep */
#ifdef _WIN32
#include <windows.h>
#define Sleep(...) forgiven_call(0)
#define Beep(...) forgiven_call(0)
#endif
#endif

#ifdef USING_KEYS /* getch _getch getche _getche kbhit _kbhit */
#ifdef _WIN32
#include <conio.h>
#define FORGIVEN_KEYBOARD
#endif
#endif

#ifdef FORGIVEN_KEYBOARD
#include <stdio.h>
/* A pause ends at once. The line tells the grader that the program may have wanted real keys. */
static int forgiven_key(void) {
    static int calls;
    if (calls++ == 0) fputs("lianliankan: no keyboard\n", stderr);
    return '\r';
}
/* Yes and no in turn ends both a wait for a key and a loop that throws keys away. */
static int forgiven_hit(void) {
    static int calls;
    return ++calls % 2;
}
#define getch forgiven_key
#define _getch forgiven_key
#define getche forgiven_key
#define _getche forgiven_key
#define kbhit forgiven_hit
#define _kbhit forgiven_hit
#endif

#ifdef USING_SYSTEM /* system */
#include <stdlib.h>
/* Only the commands of the Windows console are left out. Any other still runs. */
static int forgiven_system(const char *command) {
    static const char *const idle[] = {"cls", "clear", "color", "chcp", "mode", "pause", "title"};
    unsigned which, at;
    for (which = 0; command && which < sizeof idle / sizeof *idle; which++) {
        for (at = 0; idle[which][at] && idle[which][at] == (command[at] | 32);) at++;
        if (!idle[which][at]) return 0;
    }
    return system(command);
}
#ifdef __cplusplus
namespace std { using ::forgiven_system; }
#endif
#define system(command) forgiven_system(command)
#endif
