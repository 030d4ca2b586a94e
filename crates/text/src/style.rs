//! How styles attach to stretches of a text.

use std::ops::Range;

use crate::{ColorSpec, Role, Theme};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Style {
    pub role: Option<Role>,
    /// Applies on top of the role's colour.
    pub spec: ColorSpec,
    /// Where in the text's links its command is.
    pub link: Option<Range<usize>>,
    /// Keeps every line it touches from being wrapped.
    pub preformatted: bool,
}

impl Style {
    pub fn sets_color(&self) -> bool {
        self.role.is_some() || self.spec.foreground.is_some()
    }

    /// Fills in what this style leaves unsaid from the one around it.
    pub fn inherit(&mut self, outer: &Style) {
        let mut base = outer.spec;
        if self.role.is_some() {
            (base.foreground, base.fade_to) = (None, None);
        }
        self.role = self.role.or(outer.role);
        self.spec = self.spec.over(base);
        self.link = self.link.take().or(outer.link.clone());
        self.preformatted |= outer.preformatted;
    }

    pub fn resolve(&self, theme: &Theme) -> ColorSpec {
        match self.role {
            Some(role) => self.spec.over(theme.get(role)),
            None => self.spec,
        }
    }
}

/// A styled range of bytes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Run {
    pub bytes: Range<usize>,
    /// How many bytes painted along with this run come before and after it, so that a
    /// gradient carries on across line breaks and nested styles.
    pub margins: (usize, usize),
    pub style: Style,
}

impl Run {
    /// The part of the run within `bounds`, which must overlap it.
    pub fn clip(&self, bounds: &Range<usize>) -> Range<usize> {
        self.bytes.start.max(bounds.start)..self.bytes.end.min(bounds.end)
    }
}

/// The runs that overlap `bounds`.
pub(crate) fn runs_within<'a>(runs: &'a [Run], bounds: &Range<usize>) -> &'a [Run] {
    if bounds.is_empty() {
        return &[];
    }
    let runs = &runs[runs.partition_point(|run| run.bytes.end <= bounds.start)..];
    &runs[..runs.partition_point(|run| run.bytes.start < bounds.end)]
}
