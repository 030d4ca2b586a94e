use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::*;
use proptest::sample::{Index, select};
use thoi_content::{Content, Direction, Id, Room};

use crate::manual::examples;
use crate::support::{lines, load, loader, room, seeded};

const NOISE: [&str; 24] = [
    "\n",
    "\r\n",
    "\t",
    "  ",
    ": ",
    "- ",
    ",",
    "{",
    "}",
    "[",
    "]",
    "\"",
    "'",
    "#",
    "&a ",
    "*a",
    "!x ",
    "|",
    "---\n",
    "é日",
    "0",
    "-1",
    "99999999999",
    "~",
];

/// The rooms, with what they hold and how they are indexed.
fn summary(content: &Content) -> String {
    let rooms: Vec<_> = content.all::<Room>().map(|(id, room)| (id, room, content.grid().cell(id))).collect();
    format!("{rooms:?} {:?}", content.rooms_with_mob(Id::intern("rat")))
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_mangled_file_gives_diagnostics_that_point_into_it(file in select(examples()), cuts in prop::collection::vec((any::<Index>(), 0..12usize, select(&NOISE)), 1..4)) {
        let (path, mut text) = file;
        for (at, length, noise) in cuts {
            let start = text.floor_char_boundary(at.index(text.len()));
            text.replace_range(start..text.floor_char_boundary(start + length), noise);
        }
        let loaded = load(&[(&path, &text)]);
        for diagnostic in loaded.diagnostics.iter().filter(|diagnostic| diagnostic.file == path) {
            prop_assert!(diagnostic.line <= text.split(['\n', '\r']).count(), "{diagnostic}");
            prop_assert!(diagnostic.column <= diagnostic.source_line.chars().count() + 1, "{diagnostic}");
            prop_assert!(diagnostic.render(false).contains(&path));
        }
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn reloading_step_by_step_ends_where_a_fresh_load_does(steps in prop::collection::vec((1..6u32, prop::option::weighted(0.8, (0..6usize, 1..6u32, any::<bool>()))), 1..12)) {
        let (mut running, mut files) = (loader(), BTreeMap::new());
        for (number, contents) in steps {
            let text = contents.map(|(way, to, rat)| format!("name: R\nexits: {{{}: {to}}}\nmobs: [{}]", Direction::ALL[way], if rat { "rat" } else { "" }));
            files.insert(format!("rooms/{number}.yaml"), text.clone());
            running.change_files(&[(format!("rooms/{number}.yaml"), text)]);
        }
        let fresh = loader().load_files(files.iter().filter_map(|(path, text)| Some((path, text.as_ref()?))));
        prop_assert_eq!(lines(running.loaded()), lines(&fresh));
        prop_assert_eq!(summary(&running.loaded().content), summary(&fresh.content));
    }

    #[test]
    fn rooms_dug_on_a_grid_are_laid_out_as_they_were_dug(walk in prop::collection::vec((0..4usize, any::<bool>()), 1..60)) {
        let (mut numbers, mut exits, mut at) = (BTreeMap::from([((0, 0), 1)]), BTreeSet::new(), (0, 0));
        for (way, both_ways) in walk {
            let (way, from) = (Direction::ALL[way], numbers[&at]);
            let (step, next) = (way.offset().unwrap(), numbers.len() as u32 + 1);
            at = (at.0 + step.0, at.1 + step.1);
            let to = *numbers.entry(at).or_insert(next);
            exits.extend([(from, way, to)].into_iter().chain(both_ways.then_some((to, way.opposite(), from))));
        }
        let file = |&number: &u32| {
            let own = exits.iter().filter(|exit| exit.0 == number).map(|(_, way, to)| format!("\n  {way}: {to}"));
            (format!("rooms/{number}.yaml"), format!("name: R\nexits:{}", own.collect::<String>()))
        };
        let loaded = loader().load_files(numbers.values().map(file));
        prop_assert_eq!(lines(&loaded), "");
        for (place, number) in numbers {
            prop_assert_eq!(loaded.content.grid().cell(room(number)).map(|cell| (cell.x, cell.y)), Some(place));
        }
    }
}
