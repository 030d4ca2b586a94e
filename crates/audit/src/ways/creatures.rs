//! Fighting mobs, and dealing with them.

use thoi_content::*;

use super::{Ways, credits};
use crate::fact::Fact;
use crate::logic::{ALWAYS, Claim};
use crate::rates::{Activity, Site};

impl<'a> Ways<'a> {
    pub(super) fn mob(&mut self, id: MobId, mob: &'a Mob) {
        let here = self.logic.claim(Fact::Mob(id));
        self.behaviors(here, mob, Owner::Mob(id), self.site_of(id));
        self.triggers(here, &mob.triggers, &[id], &mob.name);
        mob.steal.iter().for_each(|steal| self.steal(here, steal, Owner::Mob(id), self.site_of(id)));
        mob.shop.iter().for_each(|shop| self.shop(here, shop, id));
        mob.handler.iter().for_each(|handler| self.handler(here, handler));
        if mob.attackable {
            let killed = self.kill(here, id, mob);
            match &mob.task {
                Some(task) if mob.is_task() => self.task(killed, id, task),
                _ if mob.is_task() => {}
                _ => self.fight(killed, id),
            }
        }
    }

    fn site_of(&self, id: MobId) -> Site {
        let count = |room: &RoomId| self.content[*room].mobs.iter().filter(|placed| placed.id == id).count();
        Site { together: self.content.rooms_with_mob(id).iter().map(count).max().unwrap_or(1) }
    }

    fn kill(&mut self, here: Claim, id: MobId, mob: &Mob) -> Claim {
        let allowed = self.provided(here, &mob.condition);
        let levels = mob.task.iter().flat_map(|task| &task.requirements);
        let mut killed = self.logic.and(allowed, levels.map(|(&skill, &level)| Fact::Level(skill, level)));
        if let Some(target) = &mob.assassin {
            let finisher = target
                .finishing_item
                .map(|item| if self.content[item].stackable { Fact::Supply(item) } else { Fact::Item(item) });
            killed = self.logic.and(killed, [Fact::Level(Skill::Assassin, target.level)].into_iter().chain(finisher));
            if !target.equipment.is_empty() {
                killed = self.logic.and_any(killed, target.equipment.iter().copied().map(Fact::Usable));
            }
        }
        let loot = self.content.possible_drops(mob.drops.iter().chain(&mob.always_drops));
        let summoned = mob.boss.iter().flat_map(|boss| &boss.phases).flat_map(|phase| &phase.summon);
        self.logic.gives(
            killed,
            loot.into_iter().map(Fact::Supply).chain(summoned.copied().map(Fact::Mob)).chain([Fact::Killed(id)]),
        );
        killed
    }

    fn task(&mut self, done: Claim, id: MobId, task: &Task) {
        let mob = &self.content[id];
        self.logic.gives(done, (task.pay.max > 0).then(|| Fact::Supply(ItemId::credits())));
        for (&skill, &xp) in &task.xp {
            self.trains(done, skill, xp, ("work on", Owner::Mob(id)), Activity::Task(mob, self.site_of(id), xp));
        }
    }

    fn fight(&mut self, killed: Claim, id: MobId) {
        use Skill::*;
        let (mob, site) = (&self.content[id], self.site_of(id));
        let xp = Xp::whole(mob.hitpoints.into());
        let [armed_to_shoot, armed_with_science] =
            [AttackType::Ranged, AttackType::Science].map(|kind| self.logic.and(killed, [Fact::Armed(kind)]));
        let melee = [Attack, Strength, Defense, Hitpoints].map(|skill| (skill, killed));
        for (skill, when) in melee.into_iter().chain([(Ranged, armed_to_shoot), (Science, armed_with_science)]) {
            self.trains(when, skill, xp, ("fight", Owner::Mob(id)), Activity::Fight(mob, site));
        }
        // Whether salvage trains at all is the component's to say; a kill only sets the pace.
        self.trains(killed, Technology, Xp::ZERO, ("salvage from", Owner::Mob(id)), Activity::Fight(mob, site));
        for (module_id, module) in self.content.all::<Module>().filter(|(_, it)| it.kind == ModuleType::Combat) {
            let fired = self.can_fire(module).always;
            let (when, xp) = (self.logic.all([killed, fired]), module.xp + Xp::whole(module.max_hit.into()));
            self.trains(when, Science, xp, ("trigger", Owner::Mob(id)), Activity::Blast(module_id, mob, site));
        }
    }

    /// Notes the kind of attack that a weapon allows, given ammo if it shoots.
    pub(super) fn weapon(&mut self, usable: Claim, item: &Item) {
        let Some(kind) = item.attack_type else { return };
        let mut armed = usable;
        if kind == AttackType::Ranged {
            let ammo = item.weapon_type.iter().flat_map(|family| self.content.ammo_for(family));
            let loaded: Vec<_> =
                ammo.map(|&ammo| self.logic.and(usable, [Fact::Supply(ammo), Fact::Usable(ammo)])).collect();
            armed = self.logic.any(loaded);
        }
        self.logic.gives(armed, [Fact::Armed(kind)]);
    }

    fn handler(&mut self, here: Claim, handler: &Handler) {
        let accepted = self.skilled(here, Skill::Assassin, handler.level, &None);
        for contract in &handler.contracts {
            let mob = &self.content[contract.mob];
            let done = self.logic.and(accepted, [Fact::Killed(contract.mob)]);
            self.logic.gives(done, (handler.points > 0).then_some(Fact::Points));
            let activity = Activity::Fight(mob, self.site_of(contract.mob));
            self.trains(
                done,
                Skill::Assassin,
                Xp::whole(mob.hitpoints.into()),
                ("hunt", Owner::Mob(contract.mob)),
                activity,
            );
        }
        let with_points = self.logic.and(here, [Fact::Points]);
        self.logic.gives(with_points, handler.rewards.iter().map(|reward| Fact::Supply(reward.item)));
    }

    fn shop(&mut self, here: Claim, shop: &Shop, keeper: MobId) {
        let for_credits = shop.currency == ItemId::credits();
        let paying = self.using(here, [shop.currency]);
        for line in shop.items.iter().filter(|line| line.stock > 0) {
            let price = line.price.filter(|_| !for_credits).unwrap_or(self.content[line.id].value);
            let buying = if price == 0 { self.using(here, []) } else { paying };
            self.yields(buying, [line.id]);
            self.trade(
                buying.once,
                format!("buy `{}` from `{keeper}`", line.id),
                vec![(shop.currency, price.into())],
                vec![(line.id, 1.0)],
            );
        }
        let wanted =
            |item: &ItemId| for_credits && (shop.buys_anything || shop.items.iter().any(|line| line.id == *item));
        let (mut once, mut always) = (Vec::new(), Vec::new());
        for item in self.tradeable().filter(wanted) {
            let payment = credits(shop.pays(self.content[item].value, 0) as f64);
            if !payment.is_empty() {
                let held = self.using(ALWAYS, [item]);
                once.push(held.once);
                always.push(held.always);
                self.trade(here, format!("sell `{item}` to `{keeper}`"), vec![(item, 1.0)], payment);
            }
        }
        let [once, always] = [once, always].map(|goods| {
            let something = self.logic.any(goods);
            self.logic.all([here, something])
        });
        self.yields(super::Doing { once, always }, [ItemId::credits()]);
    }
}
