use thoi_content::*;

use crate::support::{lines, loader, room};

const WORLD: [(&str, &str); 8] = [
    ("rooms/1.yaml", "{name: Yard, landmarks: [Old Bank], objects: [rock, anvil], spawns: [ore]}"),
    ("objects/rock.yaml", "{name: rock, behavior: vein}"),
    ("objects/anvil.yaml", "{name: anvil, station_type: anvil}"),
    ("behaviors/vein.yaml", "{type: gather, skill: mining, level: 5, drops: [{table: ores}]}"),
    ("drops/ores.yaml", "entries: [ore]"),
    ("items/ore.yaml", "name: ore"),
    ("items/hammer.yaml", "{name: hammer, tool_type: hammer}"),
    ("items/bar.yaml", "{name: bar, craft: {type: smith, level: 3, inputs: ore, tools: hammer, station: anvil}}"),
];

#[test]
fn sources_uses_recipes_and_unlocks_follow_a_reload() {
    let [ore, hammer, bar] = ["ore", "hammer", "bar"].map(ItemId::intern);
    let sources = |content: &Content| content.sources(ore).map(|link| (link.kind, link.needs)).collect::<Vec<_>>();
    let mut loader = loader();
    let loaded = loader.load_files(WORLD);
    assert_eq!(lines(&loaded), "");
    let before = loaded.content;
    assert_eq!(sources(&before), [(SourceKind::Gathered, Some((Skill::Mining, 5))), (SourceKind::Spawned, None)]);
    assert_eq!(
        before.uses(hammer).map(|link| (link.kind, link.owner)).collect::<Vec<_>>(),
        [(UseKind::Tool, Owner::Item(bar))]
    );
    assert_eq!([before.recipes_combining(hammer, ore)[0].item, before.recipes_at("anvil")[0].item], [bar, bar]);
    assert_eq!(before.landmarks("OLD").collect::<Vec<_>>(), [("old bank", &[room(1)][..])]);

    let edits = [
        ("rooms/1.yaml", "name: Yard"),
        ("behaviors/vein.yaml", "{type: gather, skill: mining, level: 9, drops: [ore]}"),
    ];
    let after = loader.change_files(&edits.map(|(path, text)| (path.into(), Some(text.into())))).content;
    assert_eq!(sources(&after), [(SourceKind::Gathered, Some((Skill::Mining, 9)))]);
    assert_eq!([&before, &after].map(|content| content.unlocks(Skill::Mining)[0].level), [5, 9]);
    assert_eq!(after.rooms_with_object(Id::intern("rock")), []);
}
