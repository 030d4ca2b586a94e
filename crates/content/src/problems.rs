//! How a definition reports its own mistakes. The loader turns field paths into lines and columns.

use std::fmt::Display;
use std::ops::Range;

use serde::Serialize;

use crate::diagnostic::{Code, Finding};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    Error,
    Warning,
}

/// One mistake, at a path of field names and list positions.
#[derive(Clone, Debug, PartialEq)]
pub struct Problem {
    pub path: Vec<String>,
    pub severity: Severity,
    pub code: Code,
    pub message: String,
    pub hint: Option<String>,
}

impl Problem {
    pub(crate) fn into_finding(self, span: Range<usize>) -> Finding {
        let Self { severity, code, message, hint, .. } = self;
        Finding { severity, code, span, message, hint }
    }

    /// Names the kind of mistake, which is otherwise a bad value or, for a warning, an ignored one.
    pub fn code(&mut self, code: Code) -> &mut Self {
        self.code = code;
        self
    }

    /// Adds the likely fix.
    pub fn hint(&mut self, hint: impl Into<String>) -> &mut Self {
        self.hint = Some(hint.into());
        self
    }

    /// Adds "did you mean" if one of `known` is close to `wrong`, or else lists them.
    pub fn suggest<'a>(&mut self, wrong: &str, known: impl IntoIterator<Item = &'a str>) -> &mut Self {
        self.hint = crate::suggest::choice(wrong, &known.into_iter().collect::<Vec<_>>());
        self
    }
}

/// Collects the problems of one file, at one place in it.
pub struct Problems<'a> {
    found: &'a mut Vec<Problem>,
    path: Vec<String>,
}

impl<'a> Problems<'a> {
    pub fn new(found: &'a mut Vec<Problem>) -> Self {
        Self { found, path: Vec::new() }
    }

    /// Moves deeper, by field names, map keys or list positions: `at(["objects"]).at([2])`.
    /// Steps that the file doesn't have are ignored, so a short form needs no special care.
    pub fn at(&mut self, steps: impl IntoIterator<Item = impl Display>) -> Problems<'_> {
        let mut path = self.path.clone();
        path.extend(steps.into_iter().map(|step| step.to_string()));
        Problems { found: self.found, path }
    }

    /// Moves to one entry of a list or map: `entry("objects", 2)`.
    pub fn entry(&mut self, field: &str, key: impl Display) -> Problems<'_> {
        self.at([&field as &dyn Display, &key])
    }

    pub fn error(&mut self, message: impl Into<String>) -> &mut Problem {
        self.report(Severity::Error, Code::BadValue, message.into())
    }

    pub fn warning(&mut self, message: impl Into<String>) -> &mut Problem {
        self.report(Severity::Warning, Code::Ignored, message.into())
    }

    /// Takes over a problem whose path starts here.
    pub(crate) fn adopt(&mut self, mut problem: Problem) {
        problem.path.splice(..0, self.path.iter().cloned());
        self.found.push(problem);
    }

    fn report(&mut self, severity: Severity, code: Code, message: String) -> &mut Problem {
        let path = self.path.clone();
        self.found.push_mut(Problem { path, severity, code, message, hint: None })
    }
}
