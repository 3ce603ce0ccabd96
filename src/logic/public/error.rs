//! The library's one error.

use std::fmt;

use crate::logic::problem::Problem;

/// Why rules, a move, a position or a file cannot be used. It shows as a sentence, whose wording may change.
///
/// ```
/// let error = surefoot::logic::Rules::from_ron("(name: \"A\", widht: 9)").unwrap_err();
/// assert_eq!(error.line_and_column(), Some((1, 13)));
/// assert_eq!(error.to_string(), "1:13: there is no field `widht`. Did you mean `width`?");
/// ```
#[derive(Clone, PartialEq)]
pub struct Error(Problem);

impl Error {
    /// Not a `From`, which would be public.
    pub(crate) fn new(problem: impl Into<Problem>) -> Self {
        Self(problem.into())
    }

    /// Where the mistake is, if it is in a text. Both count from 1.
    pub fn line_and_column(&self) -> Option<(usize, usize)> {
        self.0.place
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        if let Some((line, column)) = self.0.place {
            write!(out, "{line}:{column}: ")?;
        }
        self.0.cause.fmt(out)
    }
}

/// It has the sentence, since this is what `unwrap` and a failing `main` print.
impl fmt::Debug for Error {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.debug_tuple("Error").field(&self.to_string()).finish()
    }
}

impl std::error::Error for Error {}
