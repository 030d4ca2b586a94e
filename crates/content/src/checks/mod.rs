//! Checks that need more than one file. None of them changes what is loaded.

mod cycles;
mod flags;
mod goals;
mod layout;
mod reachable;
mod references;

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use crate::diagnostic::{Code, Finding, MOST_PER_FILE, place_all};
use crate::load::{Key, Things, WorldFile};
use crate::{Content, Diagnostic, Id, Kind, Options, Problem, Problems};

/// They run side by side.
const CHECKS: &[fn(&mut Report)] =
    &[reachable::check, references::check, flags::check, definitions, cycles::check, goals::check, layout::check];

pub(crate) fn run(content: &Content, things: &Things, options: &Options) -> Vec<Diagnostic> {
    let blank = || Report { content, things, options, notes: FxHashMap::default() };
    let run_one = |check: &fn(&mut Report)| {
        let mut report = blank();
        check(&mut report);
        report
    };
    let mut diagnostics = CHECKS.par_iter().map(run_one).reduce(blank, Report::merge).finish();
    diagnostics.extend(reachable::missing_roots(things, &options.root_rooms));
    for thing in things.values() {
        diagnostics.extend(thing.files.iter().flat_map(|file| &file.diagnostics).cloned());
        diagnostics.extend(thing.files.iter().skip(1).map(|copy| duplicate(&thing.files[0], copy)));
    }
    diagnostics
}

/// What the checks have found in one file.
#[derive(Default)]
struct Notes {
    findings: Vec<Finding>,
    problems: Vec<Problem>,
}

struct Report<'a> {
    content: &'a Content,
    things: &'a Things,
    options: &'a Options,
    notes: FxHashMap<Key, Notes>,
}

impl<'a> Report<'a> {
    /// The file that counts for each id, as it is now.
    fn files(&self) -> impl Iterator<Item = &'a WorldFile> + use<'a> {
        self.things.values().filter_map(|thing| Some(&**thing.files.first()?))
    }

    /// Notes a finding in one of `files`. It is not even made if the file has too many to show.
    fn add(&mut self, file: &WorldFile, finding: impl FnOnce() -> Finding) {
        let findings = &mut self.notes.entry((file.kind.index, file.name.slot)).or_default().findings;
        if findings.len() <= MOST_PER_FILE {
            findings.push(finding());
        }
    }

    fn problems<T: Kind>(&mut self, id: Id<T>) -> Problems<'_> {
        Problems::new(&mut self.notes.entry((T::INDEX, id.slot())).or_default().problems)
    }

    fn merge(mut self, other: Self) -> Self {
        for (key, more) in other.notes {
            let notes = self.notes.entry(key).or_default();
            notes.findings.extend(more.findings);
            notes.problems.extend(more.problems);
        }
        self
    }

    fn finish(self) -> Vec<Diagnostic> {
        let place = |(key, Notes { mut findings, mut problems }): (Key, Notes)| {
            let thing = self.things.get(&key)?;
            // Problems with a last good version have no place in the file as it is now.
            if let Some(file) = thing.current().filter(|_| !problems.is_empty()) {
                problems.sort_by_key(|problem| problem.severity);
                problems.truncate(MOST_PER_FILE + 1);
                findings.extend(file.locate(problems));
            }
            let file = thing.files.first()?;
            Some(place_all(findings, &file.path, &file.text))
        };
        self.notes.into_par_iter().filter_map(place).flatten_iter().collect()
    }
}

/// Runs each definition's own `check`.
fn definitions(report: &mut Report) {
    let check = |file: &WorldFile| {
        let mut problems = Vec::new();
        (file.kind.check)(report.content, file.name, &mut Problems::new(&mut problems));
        (!problems.is_empty()).then_some(((file.kind.index, file.name.slot), problems))
    };
    let found: Vec<_> = report.things.par_iter().filter_map(|(_, thing)| check(thing.current()?)).collect();
    for (key, problems) in found {
        report.notes.entry(key).or_default().problems.extend(problems);
    }
}

fn duplicate(first: &WorldFile, copy: &WorldFile) -> Diagnostic {
    let message = format!("{} `{}` is already defined in {}", first.kind.noun, first.name.text, first.path);
    Finding::new(Code::DuplicateId, 0..0, message)
        .hint("rename or remove one of the two: subfolders don't make ids different")
        .place(&copy.path, &copy.text)
}
