//! One walk over the blocks inside a definition, for the rules and the indexes.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;

use crate::*;

/// One step from a file's top toward a part of it.
#[derive(Clone, Copy)]
pub(crate) enum Step<'a> {
    Key(&'a str),
    Position(usize),
}

impl fmt::Display for Step<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Step::Key(key) => key.fmt(f),
            Step::Position(position) => position.fmt(f),
        }
    }
}

/// Calls `visit` on `root` and on every part inside it, outermost first.
pub(crate) fn each_part<'a>(root: &'a impl Walk, mut visit: impl FnMut(&[Step<'a>], Part<'a>)) {
    root.walk(&mut Walker { path: Vec::new(), visit: &mut visit });
}

pub(crate) struct Walker<'a, 'v> {
    path: Vec<Step<'a>>,
    visit: &'v mut dyn FnMut(&[Step<'a>], Part<'a>),
}

impl<'a> Walker<'a, '_> {
    fn enter(&mut self, step: Step<'a>, inner: &'a dyn Walk) {
        self.path.push(step);
        inner.walk(self);
        self.path.pop();
    }
}

pub(crate) trait Walk {
    fn walk<'a>(&'a self, walker: &mut Walker<'a, '_>);
}

/// Implements `Walk` for a type, given a body.
macro_rules! walk {
    ($(<$inner:ident>)? for $type:ty, |$this:ident, $walker:ident| $body:expr) => {
        impl$(<$inner: Walk>)? Walk for $type {
            fn walk<'a>(&'a self, $walker: &mut Walker<'a, '_>) {
                let $this = self;
                $body
            }
        }
    };
}

walk!(<T> for Box<T>, |boxed, walker| T::walk(boxed, walker));
walk!(<T> for Arc<T>, |shared, walker| T::walk(shared, walker));
walk!(<T> for OneOrMany<T>, |list, walker| list.0.walk(walker));
walk!(<T> for Option<T>, |maybe, walker| if let Some(inner) = maybe {
    inner.walk(walker);
});
walk!(<T> for Vec<T>, |list, walker| for (position, entry) in list.iter().enumerate() {
    walker.enter(Step::Position(position), entry);
});
walk!(<T> for BTreeMap<String, T>, |map, walker| for (key, entry) in map {
    walker.enter(Step::Key(key), entry);
});
walk!(for Exits, |exits, walker| for (direction, exit) in exits.iter() {
    walker.enter(Step::Key(direction.name()), exit);
});
walk!(for Description, |description, walker| description.variants.walk(walker));
walk!(for ObjectPlacement, |placement, walker| if let ObjectSource::Local(object) = &placement.source {
    object.walk(walker);
});
walk!(for Behavior, |behavior, walker| match behavior {
    Behavior::Gather(block) => block.walk(walker),
    Behavior::Use(block) => block.walk(walker),
    Behavior::Talk(block) => block.walk(walker),
    Behavior::Toggle(block) => block.walk(walker),
});

/// A field's name in files.
macro_rules! key {
    ($field:ident) => {
        stringify!($field)
    };
    ($field:ident $key:literal) => {
        $key
    };
}

/// Types that are only walked through, with the fields that hold parts.
macro_rules! containers {
    ($($type:ident { $($field:ident),* })*) => {$(
        walk!(for $type, |this, walker| {
            $(walker.enter(Step::Key(key!($field)), &this.$field);)*
        });
    )*};
}

/// Types that are visited, with the fields that hold more parts.
macro_rules! parts {
    ($($type:ident { $($field:ident $(as $key:literal)?),* })*) => {
        #[derive(Clone, Copy)]
        pub(crate) enum Part<'a> {
            $($type(&'a $type),)*
        }

        impl<'a> Part<'a> {
            pub(super) fn rules(self) -> &'a dyn super::rules::Rules {
                match self {
                    $(Part::$type(part) => part,)*
                }
            }
        }

        $(walk!(for $type, |this, walker| {
            (walker.visit)(&walker.path, Part::$type(this));
            $(walker.enter(Step::Key(key!($field $($key)?)), &this.$field);)*
        });)*
    };
}

containers! {
    Case { condition, action }
    EnterStep { condition }
    Exit { condition }
    Variant { condition }
    TalkNode { message, action, options }
}

parts! {
    Room { description, exits, objects, spawns, on_enter, triggers, home }
    Spawn {}
    HomeRoom { craft }
    Item { potion, uses as "use", craft, farming, compost, firemaking, salvage }
    Potion {}
    Recipe { inputs, byproducts, condition }
    Crop {}
    Compost {}
    Firemaking { success }
    Salvage {}
    Object {
        description, on_look, gather, station as "use", talk, toggle, steal, terminal, obstacle,
        use_interactions, triggers, rig, patch, furniture
    }
    Gather { success, drops, condition }
    Station { inputs, outputs, success, action, condition }
    Talk { nodes }
    TalkOption { condition }
    Toggle { cases }
    Steal { success, drops, condition }
    Terminal { on_win, condition }
    Obstacle { success, condition }
    UseInteraction { condition, action }
    Trigger { condition, action }
    Rig {}
    Patch {}
    Furniture { craft }
    Mob {
        description, condition, drops, always_drops, boss, handler, shop, steal, gather,
        station as "use", talk, toggle, triggers
    }
    Boss { phases }
    Phase { specials }
    Special { answer }
    Answer { condition }
    Handler {}
    Shop {}
    DropTable { entries }
    DropEntry {}
    Hazard {}
    Module { cost, condition, stim, action, converts }
    Conversion { inputs, outputs }
    Tech {}
    Course {}
    Quest { requirements, on_skip, stages, rewards }
    Stage { action, until }
    Help {}
    Scenario { character, steps }
    ScenarioCharacter { items }
    ScenarioStep { apply, check }
    Condition { has_item, all_of, any_of }
    Effects { take_item, give_item }
    Items {}
    Success {}
}

impl Content {
    /// As `each_part`, and then through the behaviour that the owner names.
    pub(crate) fn each_part_of<'a>(&'a self, owner: &'a (impl Walk + Behaves), mut visit: impl FnMut(Part<'a>)) {
        each_part(owner, |_, part| visit(part));
        if let Some(behavior) = owner.blocks().behavior.and_then(|id| self.get(id)) {
            each_part(behavior, |_, part| visit(part));
        }
    }
}
