//! A set of items with their quantities: an inventory, a bank or a chest.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use serde_json::{Map, Value};

use crate::prelude::*;

/// One entry for each kind of item, in order of arrival. Only a `Transfer` changes it.
#[derive(Clone, Default)]
pub struct Container(Vec<Stack>);

/// The inventory slots that a stack fills. Money takes none, nor does an item whose definition is gone.
pub fn slots_for(content: &Content, stack: Stack) -> u32 {
    match content.get(stack.item) {
        Some(_) if stack.item == ItemId::credits() => 0,
        Some(item) if item.stackable => stack.quantity.min(1),
        Some(_) => stack.quantity,
        None => 0,
    }
}

impl Container {
    pub fn iter(&self) -> impl ExactSizeIterator<Item = Stack> + Clone {
        self.0.iter().copied()
    }

    pub fn count(&self, item: ItemId) -> u32 {
        self.iter().find(|stack| stack.item == item).map_or(0, |stack| stack.quantity)
    }

    pub fn slots_used(&self, content: &Content) -> u32 {
        self.iter().fold(0, |used, stack| used.saturating_add(slots_for(content, stack)))
    }

    pub(super) fn set(&mut self, stack: Stack) {
        match (self.0.iter().position(|held| held.item == stack.item), stack.quantity) {
            (Some(at), 0) => _ = self.0.remove(at),
            (Some(at), _) => self.0[at] = stack,
            (None, 0) => {}
            (None, _) => self.0.push(stack),
        }
    }
}

impl Serialize for Container {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.iter().map(|stack| (stack.item.as_str(), stack.quantity)))
    }
}

impl<'de> Deserialize<'de> for Container {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut container = Self::default();
        for (item, quantity) in Map::<String, Value>::deserialize(deserializer)? {
            let quantity = u32::deserialize(quantity).map_err(|error| de::Error::custom(format!("{item}: {error}")))?;
            container.set(Stack::new(ItemId::intern(&item), quantity));
        }
        Ok(container)
    }
}
