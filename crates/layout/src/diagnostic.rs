//! Errors and warnings, with the place that each is about.

use std::collections::BTreeSet;
use std::fmt;

use unicode_width::UnicodeWidthStr;

use crate::source::{Sources, Span};

/// One run stops looking after this many errors, or warnings.
const MAX_PROBLEMS: usize = 1000;
/// How many characters of a long line are shown on each side of the place.
const CONTEXT: usize = 100;

/// Whether a problem stops a layout from loading.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    /// It does.
    Error,
    /// It does not.
    Warning,
}

/// Collects problems while a layout is read. One that a component repeats is kept once.
#[derive(Debug, Default)]
pub struct Report {
    errors: BTreeSet<(Span, String)>,
    warnings: BTreeSet<(Span, String)>,
}

impl Report {
    /// Notes an error.
    #[cold]
    pub fn error(&mut self, span: Span, message: impl Into<String>) {
        if !self.is_full() {
            self.errors.insert((span, message.into()));
        }
    }

    /// Notes a warning.
    #[cold]
    pub fn warning(&mut self, span: Span, message: impl Into<String>) {
        if self.warnings.len() < MAX_PROBLEMS {
            self.warnings.insert((span, message.into()));
        }
    }

    /// Whether any error was noted.
    pub fn has_errors(&self) -> bool {
        !self.errors.is_empty()
    }

    /// Whether an error was noted at exactly this place.
    pub fn has_error_at(&self, span: Span) -> bool {
        self.errors.range((span, String::new())..).next().is_some_and(|(at, _)| *at == span)
    }

    /// Whether there are so many errors that looking for more is no help.
    pub fn is_full(&self) -> bool {
        self.errors.len() >= MAX_PROBLEMS
    }

    /// Finds each problem's line and column. Errors come first, in file order.
    #[cold]
    pub fn finish(self, sources: &Sources) -> Diagnostics {
        let errors = self.errors.into_iter().map(|problem| (Severity::Error, problem));
        let warnings = self.warnings.into_iter().map(|problem| (Severity::Warning, problem));
        let mut cursor = Cursor::default();
        let locate = |(severity, (span, message))| Diagnostic {
            severity,
            message,
            location: Some(cursor.locate(sources, span)),
        };
        Diagnostics(errors.chain(warnings).map(locate).collect())
    }
}

/// Counts lines and columns onwards from the last place, so that many places cost one scan.
#[derive(Default)]
struct Cursor {
    at: Span,
    line: usize,
    column: usize,
}

impl Cursor {
    fn locate(&mut self, sources: &Sources, span: Span) -> Location {
        if span.file != self.at.file || span.start < self.at.start {
            *self = Self { at: span.file.span(0..0), line: 0, column: 0 };
        }
        let text = sources.text(span.file);
        let start = text.floor_char_boundary(span.start as usize);
        let passed = &text[self.at.start as usize..start];
        self.line += passed.matches('\n').count();
        self.column = match passed.rsplit_once('\n') {
            Some((_, last_line)) => last_line.chars().count(),
            None => self.column + passed.chars().count(),
        };
        self.at = span.file.span(start..start);

        let in_line = |character: &char| !matches!(character, '\n' | '\r');
        let printable = |character: char| if character.is_control() { ' ' } else { character };
        let mut before: Vec<_> =
            text[..start].chars().rev().take_while(in_line).take(CONTEXT).map(printable).collect();
        before.reverse();
        let before = String::from_iter(before).trim_start().to_owned();
        let after: String =
            text[start..].chars().take_while(in_line).take(CONTEXT).map(printable).collect();
        let marked = after.floor_char_boundary(span.end.saturating_sub(span.start) as usize);
        Location {
            file: sources.path(span.file).to_string(),
            line: self.line + 1,
            column: self.column + 1,
            marked: before.len()..before.len() + marked,
            excerpt: before + &after,
        }
    }
}

/// A place in a file, as people count it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Location {
    /// The file's path.
    pub file: String,
    /// The line, from 1.
    pub line: usize,
    /// The column in characters, from 1.
    pub column: usize,
    excerpt: String,
    marked: std::ops::Range<usize>,
}

impl Location {
    /// Where `span` is.
    pub fn of(span: Span, sources: &Sources) -> Self {
        Cursor::default().locate(sources, span)
    }
}

impl fmt::Display for Location {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}:{}:{}", self.file, self.line, self.column)
    }
}

/// One error or warning.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic {
    /// Whether it stops the layout from loading.
    pub severity: Severity,
    /// What is wrong, and what to do.
    pub message: String,
    /// Where, unless it is about no place in a file.
    pub location: Option<Location>,
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let severity = match self.severity {
            Severity::Error => "error",
            Severity::Warning => "warning",
        };
        let Some(location @ Location { line, excerpt, marked, .. }) = &self.location else {
            return write!(formatter, "{severity}: {}", self.message);
        };
        let indent = " ".repeat(excerpt[..marked.start].width());
        let marks = "^".repeat(excerpt[marked.clone()].width().max(1));
        writeln!(formatter, "{location}: {severity}: {}", self.message)?;
        write!(formatter, "{line:>5} | {}\n      | {indent}{marks}", excerpt.trim_end())
    }
}

/// Everything that one run found.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Diagnostics(pub Vec<Diagnostic>);

impl Diagnostics {
    /// One error that is about no place in a file.
    pub fn error(message: impl Into<String>) -> Self {
        Self(vec![Diagnostic {
            severity: Severity::Error,
            message: message.into(),
            location: None,
        }])
    }

    /// Whether any is an error.
    pub fn has_errors(&self) -> bool {
        self.0.iter().any(|diagnostic| diagnostic.severity == Severity::Error)
    }
}

impl fmt::Display for Diagnostics {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, diagnostic) in self.0.iter().enumerate() {
            write!(formatter, "{}{diagnostic}", if index == 0 { "" } else { "\n" })?;
        }
        Ok(())
    }
}

/// `unwrap` and `main` print with `Debug`, and their readers want the same text.
impl fmt::Debug for Diagnostics {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}

impl std::error::Error for Diagnostics {}
