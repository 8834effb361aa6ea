//! The bugs that a compiler, a sanitizer or a runtime can point to, and how to recognize them.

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

/// A tool's message that contains one of these strings indicates this cause.
type Pattern = (&'static [&'static str], Cause);

/// Only the warnings that are nearly always bugs, in the words of GCC and of clang.
pub const WARNINGS: [Pattern; 9] = [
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
    (&["is used uninitialized", "is uninitialized when"], Uninitialized),
    (&["-Wmisleading-indentation", "-Wempty-body"], MisleadingIndentation),
    (&["has no effect", "comparison result unused"], NoEffect),
    (&["-Wsizeof-", "-Wmemset-"], WrongSize),
    (&["control reaches end", "no return statement", "does not return a value"], MissingReturn),
];

/// It starts each sample of the stack, in the files named `checks`.
pub const STOPPED: &str = "lianliankan: stopped";

/// The errors of a sanitizer, of Java, of Python and of our own checks.
pub const ERRORS: [Pattern; 12] = [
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
    (&[STOPPED], StillRunning),
    (&["AddressSanitizer", "Error", "Exception"], OtherError),
];

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            AssignmentAsCondition => t!("a condition assigns with =, where == would compare"),
            ChainedComparison => t!("a < b < c does not test a range; that is a < b && b < c"),
            FormatMismatch => t!("an argument is missing, or does not fit its % format; check its type, and any &"),
            ConstantOverflow => t!("a constant is too large for its type, as RAND_MAX + 1 is with this compiler"),
            Uninitialized => t!("a variable is read before it is set"),
            MisleadingIndentation => t!("a statement seems to belong to an if or a loop, but it does not; check ; and braces"),
            NoEffect => t!("a statement, or a part of one, has no effect"),
            WrongSize => t!("a size in bytes is not the size of the whole array"),
            NegativeIndex => t!("an index is negative, and Python counts that from the end of the list"),
            SharedRows => t!("* makes every row one and the same list, so a change to one row shows in all"),
            OutOfBounds => t!("an index is outside its array"),
            DivisionByZero => t!("a number is divided by zero"),
            NumberFormat => t!("text that is no number is read as one"),
            EndOfInput => t!("the program reads on after the end of its input"),
            NoSuchElement => t!("a Scanner or a collection is asked for more, and has no more"),
            NullReference => t!("a value is used that is null or None"),
            InvalidAccess => t!("the program uses memory that is not its own"),
            MissingReturn => t!("the function that ends here can reach its end without a return"),
            StillRunning => t!("the program was still running here when it was stopped"),
            OtherError => t!("the program stops with an error"),
            EndlessRecursion => t!("the recursion never ends, or goes too deep for the stack"),
            StackFull => t!("the stack is full; a large array should be global"),
        })
    }
}
