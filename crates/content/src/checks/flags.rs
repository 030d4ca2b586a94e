//! Flags that are read but never set.

use std::cell::LazyCell;

use rustc_hash::FxHashSet;

use super::Report;
use crate::diagnostic::{Code, Finding};
use crate::suggest::Speller;
use crate::{Kind, Scenario};

pub(super) fn check(report: &mut Report) {
    // What a test sets up is never set in play.
    let things = report.things.iter().filter(|(key, _)| key.0 != Scenario::INDEX);
    let versions = things.flat_map(|(_, thing)| thing.files.first().into_iter().chain(&thing.live));
    let uses = versions.flat_map(|file| &file.flags);
    let set: FxHashSet<(bool, &str)> =
        uses.filter(|flag| flag.sets).map(|flag| (flag.of_player, &*flag.name)).collect();
    let known = LazyCell::new(|| Speller::new(set.iter().map(|&(_, name)| name)));
    for file in report.files().filter(|file| file.kind.index != Scenario::INDEX) {
        for flag in file.flags.iter().filter(|flag| !set.contains(&(flag.of_player, &*flag.name))) {
            report.add(file, || {
                let (noun, setter, other) = match flag.of_player {
                    true => ("player flag", "set_player_flags", "it is set as a world flag: did you mean `flag:`?"),
                    false => ("world flag", "set_flags", "it is set as a player flag: did you mean `player_flag:`?"),
                };
                let hint = match known.closest(&flag.name) {
                    _ if set.contains(&(!flag.of_player, &*flag.name)) => other.into(),
                    Some(meant) => format!("did you mean `{meant}`?"),
                    None => format!("set it somewhere with `{setter}`"),
                };
                let message = format!("the {noun} `{}` is read but never set", flag.name);
                Finding::new(Code::UnsetFlag, flag.span.clone(), message).hint(hint)
            });
        }
    }
}
