//! Everything that a player can do, as rules.
//!
//! It is hopeful where the data can't settle a matter: a condition with `not` passes, any fight can
//! be won in the end, and whoever has had an item or credits has enough of them for a single need.

mod creatures;
mod drops;
mod items;
mod places;
mod stories;
mod work;

use rustc_hash::FxHashMap;
use thoi_content::*;

use crate::fact::Fact;
use crate::logic::{ALWAYS, Claim, Logic};
use crate::rates::{Activity, Patches};

/// Items with quantities that may be averages.
pub type Goods = Vec<(ItemId, f64)>;

/// XP that can be earned only once.
pub struct Prize {
    pub when: Claim,
    pub skill: Skill,
    pub xp: Xp,
}

/// Goods swapped for others, as often as a player likes.
pub struct Trade {
    pub when: Claim,
    pub label: String,
    pub inputs: Goods,
    pub outputs: Goods,
}

/// Something that can be done without end, usually for XP.
pub struct Method<'a> {
    pub when: Claim,
    pub skill: Skill,
    pub label: String,
    /// What is worked on, made, used up or fought.
    pub subject: Owner,
    pub activity: Activity<'a>,
}

/// When something can be done at least once, and when without end.
#[derive(Clone, Copy)]
struct Doing {
    once: Claim,
    always: Claim,
}

pub struct Ways<'a> {
    pub(crate) content: &'a Content,
    pub(crate) logic: Logic,
    pub(crate) prizes: Vec<Prize>,
    pub(crate) trades: Vec<Trade>,
    pub methods: Vec<Method<'a>>,
    /// For each type of patch that a seed names.
    pub(crate) patches: FxHashMap<&'a str, Patches>,
    /// The average yield of one pick from each table.
    tables: FxHashMap<DropTableId, Goods>,
}

impl<'a> Ways<'a> {
    pub fn of(content: &'a Content, start_rooms: &[RoomId]) -> Self {
        let tables = drops::table_averages(content);
        let mut ways = Self {
            content,
            logic: Logic::new(),
            prizes: Vec::new(),
            trades: Vec::new(),
            methods: Vec::new(),
            patches: FxHashMap::default(),
            tables,
        };
        ways.logic.gives(ALWAYS, start_rooms.iter().map(|&room| Fact::Room(room)));
        content.all().for_each(|(id, room)| ways.room(id, room));
        content.all().for_each(|(id, object)| ways.object(id, object));
        content.all().for_each(|(id, mob)| ways.mob(id, mob));
        content.all().for_each(|(id, item)| ways.item(id, item));
        content.all().for_each(|(id, module)| ways.module(id, module));
        content.all().for_each(|(id, course)| ways.course(id, course));
        content.all().for_each(|(id, quest)| ways.quest(id, quest));
        ways
    }

    /// Doing something that uses up `inputs` each time.
    fn using(&mut self, when: Claim, inputs: impl IntoIterator<Item = ItemId>) -> Doing {
        let inputs: Vec<_> = inputs.into_iter().collect();
        Doing {
            once: self.logic.and(when, inputs.iter().copied().map(Fact::Item)),
            always: self.logic.and(when, inputs.into_iter().map(Fact::Supply)),
        }
    }

    fn yields(&mut self, doing: Doing, items: impl IntoIterator<Item = ItemId>) {
        for item in items {
            self.logic.gives(doing.once, [Fact::Item(item)]);
            self.logic.gives(doing.always, [Fact::Supply(item)]);
        }
    }

    /// As `yields`, for items that also count toward a quest's `gather` or `make` goal.
    fn yields_as(&mut self, deed: fn(ItemId) -> Fact, doing: Doing, items: impl IntoIterator<Item = ItemId>) {
        for item in items {
            self.yields(doing, [item]);
            self.logic.gives(doing.once, [deed(item)]);
        }
    }

    fn trains(&mut self, when: Claim, skill: Skill, xp: Xp, (verb, subject): (&str, Owner), activity: Activity<'a>) {
        self.logic.gives(when, (xp > Xp::ZERO).then_some(Fact::Training(skill)));
        let label = match activity {
            Activity::Blast(module, ..) => format!("{verb} {}", self.content[module].name),
            _ => format!("{verb} {}", subject.name(self.content)),
        };
        self.methods.push(Method { when, skill, label, subject, activity });
    }

    fn trade(&mut self, when: Claim, label: String, inputs: Goods, outputs: Goods) {
        if !inputs.is_empty() && !outputs.is_empty() {
            self.trades.push(Trade { when, label, inputs, outputs });
        }
    }

    /// Holds when `base` does, at this level, for a player who meets the condition.
    fn skilled(&mut self, base: Claim, skill: Skill, level: u32, condition: &Option<Box<Condition>>) -> Claim {
        let allowed = self.provided(base, condition);
        self.logic.and(allowed, [Fact::Level(skill, level)])
    }
}

fn goods(items: &Items, times: f64) -> Goods {
    items.iter().map(|count| (count.item, f64::from(count.quantity) * times)).collect()
}

fn credits(amount: f64) -> Goods {
    if amount > 0.0 { vec![(ItemId::credits(), amount)] } else { Vec::new() }
}
