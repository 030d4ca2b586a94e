//! Drop tables that lead back to themselves.

use rustc_hash::FxHashMap;

use super::Report;
use crate::diagnostic::{Code, Finding};
use crate::load::WorldFile;
use crate::{DropTable, Kind};

/// A longer loop is shown by its beginning.
const MOST_NAMED: usize = 8;

/// A depth-first walk with its own stack, as a chain of tables may be any length.
pub(super) fn check(report: &mut Report) {
    let things = report.things;
    let table = |slot| things.get(&(DropTable::INDEX, slot)).and_then(|thing| thing.files.first());
    // A table's depth while it is on the path, and `None` once it is done with.
    let mut depths: FxHashMap<usize, Option<usize>> = FxHashMap::default();
    for start in report.content.ids::<DropTable>().iter().filter_map(|id| table(id.slot())) {
        if depths.contains_key(&start.name.slot) {
            continue;
        }
        depths.insert(start.name.slot, Some(0));
        let mut path: Vec<(&WorldFile, usize)> = vec![(start, 0)];
        while let Some((file, next)) = path.pop() {
            let Some(to) = file.references.get(next) else {
                depths.insert(file.name.slot, None);
                continue;
            };
            path.push((file, next + 1));
            let Some(inner) = table(to.name.slot).filter(|_| to.kind.index == DropTable::INDEX) else {
                continue;
            };
            match depths.get(&to.name.slot) {
                Some(&Some(depth)) => report.add(file, || {
                    Finding::new(Code::DropCycle, to.span.clone(), describe(&path[depth..]))
                        .hint("remove one of these `table:` entries")
                }),
                Some(None) => {}
                None => {
                    depths.insert(to.name.slot, Some(path.len()));
                    path.push((inner, 0));
                }
            }
        }
    }
}

fn describe(cycle: &[(&WorldFile, usize)]) -> String {
    let mut names: Vec<_> = cycle.iter().take(MOST_NAMED).map(|(file, _)| file.name.text).collect();
    if cycle.len() > MOST_NAMED {
        names.push("...");
    }
    format!("drop tables form a loop: {} -> {}", names.join(" -> "), names[0])
}
