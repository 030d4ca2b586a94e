//! Rules for rooms and objects.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Rules, rewards};
use crate::index::Vocabulary;
use crate::*;

impl Rules for Room {
    fn validate(&self, problems: &mut Problems) {
        problems.name(&self.name);
        if let Some(symbol) = self.map_symbol {
            let fits = !symbol.is_control()
                && !symbol.is_whitespace()
                && thoi_text::cells(symbol.encode_utf8(&mut [0; 4])) == 1;
            problems.require(
                fits,
                "map_symbol",
                "a map symbol must fill exactly one cell",
                "use a letter, a digit or a narrow sign",
            );
        }
        for (position, mob) in self.mobs.iter().enumerate().filter(|(_, mob)| mob.wander_interval.is_some()) {
            problems.entry("mobs", position).pace("wander_interval", mob.wander_interval);
        }
        for (position, object) in self.objects.iter().enumerate() {
            if object.wander_interval.is_some() || object.has_ignored_id {
                object.validate(&mut problems.entry("objects", position));
            }
        }
        self.validate_local_names(problems);
    }

    fn check(&self, content: &Content, problems: &mut Problems) {
        self.check_shared_names(content, problems);
        rewards::in_triggers(content, &self.triggers, problems);
    }
}

impl ObjectPlacement {
    fn validate(&self, problems: &mut Problems) {
        problems.pace("wander_interval", self.wander_interval);
        problems.unused(
            self.wander_interval.is_some() && self.wander_rooms.is_empty(),
            "wander_interval",
            "for an object with no `wander_rooms`",
        );
        if self.has_ignored_id {
            let hint = "remove it; or, to place the object from objects/, keep only the `id`";
            problems.at(["id"]).warning("the `id` of a local object is ignored").hint(hint);
        }
    }
}

impl Room {
    fn validate_local_names(&self, problems: &mut Problems) {
        if self.objects.len() < 2 {
            return;
        }
        let ids: FxHashSet<&str> = self.objects.iter().filter_map(ObjectPlacement::id).map(Id::as_str).collect();
        let mut names = FxHashSet::default();
        for (position, local) in self.objects.iter().enumerate().filter(|(_, object)| object.id().is_none()) {
            let name = local.key();
            if ids.contains(name.as_str()) {
                collision(problems, position, format!("`{name}` is also the id of an object in this room"));
            } else if let Some(name) = names.replace(name) {
                collision(problems, position, format!("two objects in this room are called `{name}`"));
            }
        }
    }

    fn check_shared_names(&self, content: &Content, problems: &mut Problems) {
        if self.objects.len() < 2 {
            return;
        }
        let mut firsts = FxHashMap::default();
        for (position, placed) in self.objects.iter().enumerate() {
            let Some(object) = placed.object(content) else {
                continue;
            };
            if *firsts.entry(name_key(&object.name)).or_insert(placed.id()) != placed.id() {
                let name = name_key(&object.name);
                collision(problems, position, format!("two objects in this room are called `{name}`"));
            }
        }
    }
}

fn collision(problems: &mut Problems, position: usize, message: String) {
    let mut entry = problems.entry("objects", position);
    entry.at(["name"]).error(message).code(Code::NameCollision).hint("rename one, so that players can tell them apart");
}

impl Rules for Spawn {
    fn validate(&self, problems: &mut Problems) {
        problems.positive("quantity", self.quantity);
        problems.pace("respawn_ticks", self.respawn_ticks);
    }
}

impl Rules for Object {
    fn validate(&self, problems: &mut Problems) {
        problems.name(&self.name);
        if let Some(field) = self.on_look.as_ref().and_then(|effects| effects.first_active_field()) {
            let hint = "move it to `use`, `toggle` or `talk`";
            problems
                .at(["on_look", field])
                .error(format!("`on_look` can only print and set flags, so it can't `{field}`"))
                .hint(hint);
        }
        problems.positive("storage", self.storage);
        problems.unused(self.storage.is_some() && self.furniture.is_none(), "storage", "without `furniture`");
    }

    fn check(&self, content: &Content, problems: &mut Problems) {
        problems.behavior(content, self);
        rewards::in_interactions(content, &self.use_interactions, problems);
        rewards::in_triggers(content, &self.triggers, problems);
    }
}

impl Rules for HomeRoom {
    fn validate(&self, problems: &mut Problems) {
        self.craft.iter().for_each(|recipe| built(recipe, problems));
    }
}

impl Rules for Furniture {
    fn validate(&self, problems: &mut Problems) {
        built(&self.craft, problems);
    }

    fn check(&self, content: &Content, problems: &mut Problems) {
        problems.known(content, "spot", [&self.spot], Vocabulary::Spots);
    }
}

fn built(recipe: &Recipe, problems: &mut Problems) {
    let is_built = recipe.kind == RecipeType::Build;
    problems.at(["craft"]).require(is_built, "type", "the parts of a home are built", "write `type: build`");
}
