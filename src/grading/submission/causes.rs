//! Bugs that a compiler, sanitizer or runtime can detect, and the messages that identify them.

use crate::lang::t;
use Cause::*;
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    AssignmentAsCondition,
    ChainedComparison,
    FormatMismatch,
    ConstantOverflow,
    Uninitialized,
    MisleadingIndentation,
    NoEffect,
    WrongSize,
    MaybeUninitialized,
    ConstantCondition,
    FlushesInput,
    AbsolutePath,
    IntegerOverflow,
    NegativeIndex,
    SharedRows,
    OutOfBounds,
    DivisionByZero,
    NumberFormat,
    EndOfInput,
    NoSuchElement,
    NullReference,
    InvalidAccess,
    MissingReturn,
    StillRunning,
    OtherError,
    EndlessRecursion,
    StackFull,
}

/// A cause, and the substrings that identify it in a tool's message.
type Pattern = (&'static [&'static str], Cause);

/// The GCC and clang warnings that almost always indicate a bug.
pub const WARNINGS: [Pattern; 11] = [
    (&["used as truth value", "assignment as a condition"], AssignmentAsCondition),
    (&["X<=Y<=Z", "chained comparison"], ChainedComparison),
    (
        &[
            "expects argument of type",
            "expects a matching",
            "format specifies type",
            "more '%' conv",
        ],
        FormatMismatch,
    ),
    (&["overflow in expression"], ConstantOverflow),
    (
        &["is used uninitialized [", "is used uninitialized in", "is uninitialized when"],
        Uninitialized,
    ),
    (&["-Wmisleading-indentation", "-Wempty-body"], MisleadingIndentation),
    (&["has no effect", "comparison result unused"], NoEffect),
    (&["-Wsizeof-", "-Wmemset-"], WrongSize),
    (&["control reaches end", "no return statement", "does not return a value"], MissingReturn),
    (
        &["exclusive tests is always", "exhaustive tests is always", "overlapping comparisons"],
        ConstantCondition,
    ),
    (&["may be used uninitialized", "is used uninitialized whenever"], MaybeUninitialized),
];

/// The line that `checks.c`, `checks.java` and `checks.py` print before each stack sample.
pub const STOPPED: &str = "lianliankan: stopped";

/// The sanitizer's message about an overflow, which does not stop the program by default.
pub const OVERFLOW: &str = "runtime error: signed integer overflow";

/// Error messages from the sanitizers, Java, Python and the grader's own checks.
pub const ERRORS: [Pattern; 13] = [
    (&["lianliankan: negative index"], NegativeIndex),
    (&["lianliankan: shared rows"], SharedRows),
    (&["stack-overflow", "StackOverflowError", "RecursionError"], EndlessRecursion),
    (
        &[
            "out of bounds",
            "buffer-overflow",
            "buffer-underflow",
            "OutOfBounds",
            "IndexError",
            "size()' failed",
            "out_of_range",
        ],
        OutOfBounds,
    ),
    (&["division by zero", "/ by zero", "ZeroDivisionError"], DivisionByZero),
    (&["NumberFormat", "InputMismatch", "invalid literal", "invalid_argument"], NumberFormat),
    (&["EOFError"], EndOfInput),
    (&["NoSuchElement"], NoSuchElement),
    (&["NullPointer", "NoneType"], NullReference),
    (&["AddressSanitizer: SEGV", "use-after-"], InvalidAccess),
    (&[OVERFLOW], IntegerOverflow),
    (&[STOPPED], StillRunning),
    (&["AddressSanitizer", "Error", "Exception"], OtherError),
];

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            AssignmentAsCondition => t!("assignment (=) used as a condition; use == to compare"),
            ChainedComparison => t!("a < b < c is not a range check; write a < b && b < c"),
            FormatMismatch => {
                t!("an argument is missing or does not match its % format specifier; \
                 check its type and whether it needs &")
            }
            ConstantOverflow => {
                t!("integer overflow in a constant, such as RAND_MAX + 1 with this compiler")
            }
            Uninitialized => t!("use of an uninitialized variable"),
            MisleadingIndentation => {
                t!("a statement looks like part of an if or a loop, but is not; \
                 check the semicolons and braces")
            }
            NoEffect => t!("a statement, or part of one, has no effect"),
            WrongSize => t!("the size in bytes is not the size of the whole array"),
            MaybeUninitialized => t!("a variable may be used before it is initialized"),
            ConstantCondition => {
                t!("this condition is always true or always false; check && and ||")
            }
            FlushesInput => t!(
                "fflush(stdin) is undefined behavior in standard C. It discards the rest of \
                 the line only for keyboard input on some Windows systems; read and discard \
                 the remaining characters instead"
            ),
            AbsolutePath => t!(
                "this absolute path refers to your own computer; use the file name alone to open \
                 a file in the working directory"
            ),
            IntegerOverflow => t!("integer overflow: the result is too large for its type"),
            NegativeIndex => t!("negative index, which Python counts from the end of the list"),
            SharedRows => {
                t!("* makes every row refer to the same list, so changing one row changes them all")
            }
            OutOfBounds => t!("array index out of bounds"),
            DivisionByZero => t!("division by zero"),
            NumberFormat => {
                t!("invalid number format: the program tried to parse text that is not a number")
            }
            EndOfInput => t!("the program tried to read past the end of the input"),
            NoSuchElement => t!(
                "the program requested an element from a Scanner or collection that has none left"
            ),
            NullReference => t!("use of a null or None value"),
            InvalidAccess => t!("invalid memory access (segmentation fault or dangling pointer)"),
            MissingReturn => t!(
                "missing return: the function that ends here can finish without returning a value"
            ),
            StillRunning => t!("the program was executing this line when it was stopped"),
            OtherError => t!("the program stopped with an error"),
            EndlessRecursion => t!("stack overflow: the recursion is infinite or too deep"),
            StackFull => t!("stack overflow; check the sizes of the local arrays, and make very large ones global"),
        })
    }
}
