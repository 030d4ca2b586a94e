//! Values that can't be right, in every kind of file. One run finds them all.

use crate::support::{lines, load};

const SOUND: [(&str, &str); 3] = [
    ("items/wire.yaml", "name: wire"),
    ("objects/post.yaml", "name: post"),
    ("mobs/ghost.yaml", "{name: ghost, attackable: false}"),
];

macro_rules! refused {
    ($($test:ident: [$($path:literal => $text:literal),+ $(,)?])+) => {$(
        #[test]
        fn $test() {
            let files = [$(($path, $text)),+];
            let loaded = load(&[&SOUND[..], &files].concat());
            insta::assert_snapshot!(lines(&loaded));
            for (path, _) in files {
                assert!(loaded.diagnostics.iter().any(|diagnostic| diagnostic.file == path), "{path}");
            }
        }
    )+};
}

refused! {
    rooms: ["rooms/1.yaml" => "name: A
map_symbol: 日
mobs: [{id: ghost, wander_interval: 0}]
spawns: [{id: wire, quantity: 0, respawn_ticks: 0}]
objects:
  - {id: post, wander_interval: 5}
  - {name: ' '}
  - {name: sign, on_look: {give_item: wire}}
  - {id: post, description: Not a reference.}
triggers:
  - {event: said, action: {}}
  - {event: said, phrases: '?!', item: wire, action: {}}
  - {event: timer, every: 0.5, action: {}}
on_enter:
  - {message: B, condition: {}}
  - {message: B, condition: {value: 3}}
  - {message: B, delay: -1}
home: {craft: {type: cook, inputs: wire}}"]
    items: [
        "items/a.yaml" => "name: '{C4}a{/}'\nspeed: 0\ntool_speed: 3\nstats: {attack: 1}\nscrap_grade: 0",
        "items/b.yaml" => "name: b\ncraft:\n- {type: cook, level: 0, inputs: [], quantity: 0}\n- {type: cook, inputs: {wire: 0}, failure: {chance: 2, stops_at: 1}}",
        "items/c.yaml" => "name: c\npotion: {boosts: {attack: 500}}\ncompost: {protection_percent: 101}\nsalvage: {level: 100, xp: 1}",
        "items/d.yaml" => "name: d\nfarming: {patch: bed, grow_minutes: 5, produce: wire}\nfiremaking: {fire: post, tool_type: match}",
        "items/e.yaml" => "name: e\nequip_slot: weapon\nweapon_type: bow\nattack_type: ranged\nuse: {condition: {wearing: wire}, action: {}}",
        "drops/f.yaml" => "entries:\n- {item: wire, nothing: true}\n- {item: wire, weight: 0}\n- {item: wire, quantity: 5-2}\n- wire",
    ]
    objects: [
        "objects/a.yaml" => "name: a\ngather: {skill: mining, success: {base: 40}, nest_chance: 0, drops: [{item: wire, level: 5}]}",
        "objects/b.yaml" => "name: b\nobstacle: {verb: Jump over, fall_to: 1}\ntoggle: {cases: []}\nstorage: 5\nuse: {xp: 5}",
        "objects/c.yaml" => "name: c\nfurniture: {spot: stove, craft: {type: build, inputs: wire}}\npatch: {type: bed, plant_tool: spade}",
        "courses/d.yaml" => "name: d\nobstacles: [post]",
    ]
    mobs: [
        "mobs/a.yaml" => "name: a\nhitpoints: 0\nattack: 4000000000\nspeed: 0\ntask: {pay: 5}",
        "mobs/b.yaml" => "name: b\nshop:\n  buy_percentage: 120\n  items: [wire, wire, {id: credits, price: 3}]",
        "mobs/c.yaml" => "name: c\nshop: {currency: wire, items: [credits]}\nhandler: {contracts: [{mob: ghost, count: 5}]}",
        "mobs/d.yaml" => "name: d\nboss:\n  phases:\n  - at_percent: 50\n  - at_percent: 80\n  - {at_percent: 5, specials: [{warning: W, damage: 5, answer: {}}]}",
        "mobs/e.yaml" => "name: e\nhandler:\n  contracts: [{mob: ghost, count: 5}]\n  rewards: [{item: wire, cost: 1}, {item: wire, cost: 5}]",
    ]
    powers: [
        "modules/a.yaml" => "name: a\ntype: combat\nteleport: 1",
        "techs/b.yaml" => "name: b\ncategory: boost\ndrain: -1\nboosts: {mining: 5}",
        "hazards/c.yaml" => "name: c\nspeed: 0",
    ]
    stories: [
        "behaviors/a.yaml" => "type: talk\nnodes:\n  hello: {message: A, options: [{text: B}]}",
        "behaviors/b.yaml" => "type: talk\nnodes:\n  start: {message: A}\n  lost: {message: B}",
        "quests/c.yaml" => "name: c\nstages:\n- {id: a, journal: J, goals: [{kill: ghost, enter: 1}]}\n- {id: a, journal: J, until: {has_item: wire}, next: a}",
        "quests/d.yaml" => "name: d\non_skip: {}\nstages: [{id: a, journal: J, goals: [{hack: post}]}]",
        "tests/e.yaml" => "character: {skills: {mining: 0}}\nsteps: [{expect: ''}]",
    ]
}
