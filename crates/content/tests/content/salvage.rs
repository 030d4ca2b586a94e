//! What is kept of a broken file at start-up.

use thoi_content::{Direction, Item, Object, Room};

use crate::support::{codes, load, room};

#[test]
fn a_room_loses_only_its_broken_parts() {
    let text = "name: A\ndescription: A {C4}red room.\ncolor: 999\nexits: {east: 2, west: attic}\nmobs: [{id: rat, wander: 1}, rat]\nflavour: x";
    let loaded = load(&[("rooms/1.yaml", text), ("rooms/2.yaml", "name: B"), ("mobs/rat.yaml", "name: rat")]);
    assert_eq!(loaded.errors().count(), 5);
    let kept = &loaded.content[room(1)];
    assert_eq!(kept.description.variants[0].text.plain(), "A {C4}red room.");
    assert_eq!((kept.color, kept.exits.iter().len(), kept.mobs.len()), (None, 1, 1));
}

#[test]
fn a_broken_lock_never_leaves_a_door_open() {
    for lock in [
        "condition: {has_itme: key}",
        "conditon: {min_credits: 5}",
        "condition: {}",
        "condition: {skills: {mining: 500}}",
        "condition: key",
    ] {
        let text = format!("name: A\nexits:\n  east: {{room: 2, {lock}}}\n  up: 2");
        let loaded = load(&[("rooms/1.yaml", &text), ("rooms/2.yaml", "name: B")]);
        let exits: Vec<_> = loaded.content[room(1)].exits.iter().map(|(way, _)| way).collect();
        assert_eq!((exits, loaded.errors().count()), (vec![Direction::Up], 1), "{lock}");
    }
}

#[test]
fn a_broken_price_or_requirement_takes_the_reward_with_it() {
    let lever = "name: lever\ntoggle: {cases: [{action: {take_credits: lots, give_item: sword}}]}";
    let loaded = load(&[("objects/lever.yaml", lever), ("items/sword.yaml", "name: sword\nrequirements: {atack: 50}")]);
    let content = &loaded.content;
    assert!(content[content.find::<Object>("lever").unwrap()].toggle.is_none());
    assert!(content.find::<Item>("sword").is_none());
    assert_eq!(codes(&loaded), ["bad-value", "bad-value"]);
}

#[test]
fn no_room_is_left_out_for_a_neighbour_or_for_the_grid() {
    let loaded = load(&[
        ("rooms/1.yaml", "name: A\nexits: {east: 2, west: 2, north: 3, south: 4}"),
        ("rooms/2.yaml", "name: B"),
        ("rooms/3.yaml", "name: ["),
    ]);
    assert_eq!(codes(&loaded), ["twist", "dangling", "syntax"]);
    assert_eq!(loaded.content.ids::<Room>(), [room(1), room(2)]);
}
