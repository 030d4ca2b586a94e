//! Reading a document from the store, once however many are waiting for it.

use rustc_hash::FxHashMap;
use thoi_ports::{DocId, Document};

use crate::boundary::{Reply, Request};
use crate::world::World;

type Loaded = Result<Option<Document>, String>;
type Waiter = Box<dyn FnOnce(&mut World, Loaded)>;

#[derive(Default)]
pub struct Loads(FxHashMap<DocId, Vec<Waiter>>);

/// Two reads in flight could answer with different ages of one file, so they share one read.
/// An earlier waiter may have put the document to use; `then` must look for that first.
pub fn load(world: &mut World, doc: DocId, then: impl FnOnce(&mut World, Loaded) + 'static) {
    let waiters = world.loads.0.entry(doc.clone()).or_default();
    waiters.push(Box::new(then));
    if waiters.len() > 1 {
        return;
    }
    let asked = doc.clone();
    world.host.ask(
        |ticket| Request::Load(ticket, asked),
        move |world, reply| {
            let Reply::Loaded(loaded) = reply else { return };
            for waiter in world.loads.0.remove(&doc).unwrap_or_default() {
                waiter(world, loaded.clone());
            }
        },
    );
}

impl Loads {
    pub fn is_loading(&self, doc: &DocId) -> bool {
        self.0.contains_key(doc)
    }
}
