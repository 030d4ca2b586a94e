//! The audit's methods and the world's shops, as things to do with needs and results.

use thoi_audit::{Activity, Goods, Method, Ways};
use thoi_content::*;

/// An index into the list of jobs.
pub type JobId = usize;

#[derive(Clone, Copy)]
pub enum Work<'a> {
    Train(&'a Method<'a>),
    Buy(&'a ShopItem),
    PickUp(&'a Spawn),
}

/// Quantities are the averages for one go: one success, kill, planting or purchase.
pub struct Job<'a> {
    pub work: Work<'a>,
    pub label: String,
    pub subject: Owner,
    /// Where it can be done. `None` for anywhere.
    pub sites: Option<Vec<RoomId>>,
    pub condition: Option<&'a Condition>,
    pub tools: Vec<&'a str>,
    pub inputs: Goods,
    pub outputs: Goods,
}

impl<'a> Job<'a> {
    fn new(content: &Content, work: Work<'a>, label: String, subject: Owner) -> Self {
        let sites = Some(subject.rooms(content).to_vec());
        Self { work, label, subject, sites, condition: None, tools: vec![], inputs: vec![], outputs: vec![] }
    }

    pub fn method(&self) -> Option<&'a Method<'a>> {
        match self.work {
            Work::Train(method) => Some(method),
            _ => None,
        }
    }

    pub fn activity(&self) -> Option<Activity<'a>> {
        self.method().map(|method| method.activity)
    }

    /// The mob that is fought or worked on.
    pub fn foe(&self) -> Option<&'a Mob> {
        match self.activity()? {
            Activity::Fight(mob, _) | Activity::Task(mob, ..) | Activity::Blast(_, mob, _) => Some(mob),
            _ => None,
        }
    }
}

/// The methods that the bot can follow, then all that it can buy or pick up.
pub fn all<'a>(content: &'a Content, ways: &'a Ways<'a>) -> Vec<Job<'a>> {
    let mut jobs: Vec<_> = ways.methods.iter().filter_map(|method| from_method(content, ways, method)).collect();
    for (id, keeper) in content.all::<Mob>() {
        for line in keeper.shop.iter().filter(|shop| shop.currency == ItemId::credits()).flat_map(|shop| &shop.items) {
            let label = format!("buy {} from {}", content[line.id].name, keeper.name);
            let (inputs, outputs) = (vec![(ItemId::credits(), content[line.id].value.into())], vec![(line.id, 1.0)]);
            let job = Job { inputs, outputs, ..Job::new(content, Work::Buy(line), label, Owner::Mob(id)) };
            jobs.extend((line.stock > 0).then_some(job));
        }
    }
    for (id, room) in content.all::<Room>() {
        jobs.extend(room.spawns.iter().map(|spawn| {
            let label = format!("pick up {} at {}", content[spawn.id].name, room.name);
            Job { outputs: vec![(spawn.id, 1.0)], ..Job::new(content, Work::PickUp(spawn), label, Owner::Room(id)) }
        }));
    }
    jobs
}

fn goods(items: &Items) -> Goods {
    items.iter().map(|count| (count.item, count.quantity.into())).collect()
}

fn rooms_with<'a>(content: &Content, objects: impl IntoIterator<Item = &'a ObjectId>) -> Vec<RoomId> {
    objects.into_iter().flat_map(|&object| content.rooms_with_object(object)).copied().collect()
}

/// `None` for the few kinds of method that the bot leaves alone.
fn from_method<'a>(content: &'a Content, ways: &Ways, method: &'a Method<'a>) -> Option<Job<'a>> {
    let mut job = Job::new(content, Work::Train(method), method.label.clone(), method.subject);
    match (method.activity, method.subject) {
        (Activity::Gather(gather, _), _) => {
            job.condition = gather.condition.as_deref();
            job.tools.extend(gather.tool_type.as_deref());
            job.inputs.extend(gather.bait.map(|bait| (bait, 1.0)));
            job.outputs = ways.average_pick(gather.drops.iter().filter(|drop| drop.level <= Some(gather.level)));
        }
        (Activity::Steal(steal, _), _) => {
            job.condition = steal.condition.as_deref();
            job.tools.extend(steal.tool_type.as_deref());
            job.outputs = ways.average_pick(&steal.drops);
        }
        (Activity::Make(recipe), product) => {
            job.condition = recipe.condition.as_deref();
            job.tools.extend(recipe.tools.iter().map(String::as_str));
            job.inputs = goods(&recipe.inputs);
            let stations = recipe.station.iter().flat_map(|kind| content.stations_of_type(kind));
            job.sites = (!recipe.station.is_empty()).then(|| rooms_with(content, stations));
            match product {
                Owner::Item(item) => job.outputs.push((item, recipe.quantity.into())),
                Owner::Object(object) => {
                    let spot = &content[object].furniture.as_ref()?.spot;
                    let has_spot = |&room: &RoomId| content[room].home.iter().any(|home| home.spots.contains(spot));
                    job.sites = Some(content.home_rooms().iter().copied().filter(has_spot).collect());
                }
                _ => return None,
            }
            job.outputs.extend(goods(&recipe.byproducts));
        }
        (Activity::Use(station), _) if !station.inputs.is_empty() => {
            job.condition = station.condition.as_deref();
            (job.inputs, job.outputs) = (goods(&station.inputs), goods(&station.outputs));
        }
        (Activity::Grow(crop), Owner::Item(seed)) => {
            let patches = content.patches_of_type(&crop.patch);
            let patch = content[*patches.first()?].patch.as_ref()?;
            job.tools.extend(
                [&patch.plant_tool, &patch.water_tool, &patch.harvest_tool].into_iter().flatten().map(String::as_str),
            );
            job.sites = Some(rooms_with(content, patches));
            (job.inputs, job.outputs) = (vec![(seed, crop.seeds.into())], vec![(crop.produce, crop.quantity.mean())]);
        }
        (Activity::Steady { .. }, Owner::Item(fuel)) => {
            job.tools.extend(content[fuel].firemaking.as_ref()?.tool_type.as_deref());
            (job.sites, job.inputs) = (None, vec![(fuel, 1.0)]);
        }
        (Activity::Steady { .. }, Owner::Module(id)) => {
            let module = &content[id];
            (job.sites, job.condition, job.inputs) = (None, module.condition.as_deref(), goods(&module.cost));
            if module.kind != ModuleType::Utility {
                let conversion = module.converts.first()?;
                job.inputs.extend(goods(&conversion.inputs));
                job.outputs = goods(&conversion.outputs);
            }
        }
        (Activity::Hack(terminal), _) => job.condition = terminal.condition.as_deref(),
        (Activity::Lap(_), _) => {}
        (Activity::Fight(mob, _) | Activity::Task(mob, ..) | Activity::Blast(_, mob, _), _) if mob.boss.is_none() => {
            job.condition = mob.condition.as_deref();
            job.inputs.extend(mob.assassin.iter().filter_map(|needs| Some((needs.finishing_item?, 1.0))));
            if let Activity::Blast(module, ..) = method.activity {
                job.inputs.extend(goods(&content[module].cost));
            } else if method.skill == Skill::Attack || mob.is_task() {
                job.outputs = ways.average_loot(mob);
                job.outputs.extend(mob.task.iter().map(|task| (ItemId::credits(), task.pay.mean())));
            }
        }
        _ => return None,
    }
    job.outputs.retain(|&(_, quantity)| quantity > 0.0);
    Some(job)
}
