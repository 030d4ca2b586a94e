//! The loaded world: one immutable table for each kind.

use std::any::Any;
use std::collections::BTreeMap;
use std::ops::Index;
use std::sync::Arc;

use crate::{Files, Grid, Id, Kind};

/// A definition, or a table of them, whose kind is known only by its index.
pub(crate) type Erased = Arc<dyn Any + Send + Sync>;

struct Table<T> {
    by_slot: Vec<Option<Arc<T>>>,
    in_order: Vec<Id<T>>,
}

/// Every definition of a world. A reload makes a new one that shares whatever did not change.
#[derive(Clone, Default)]
pub struct Content {
    tables: Vec<Option<Erased>>,
    pub(crate) grid: Arc<Grid>,
    pub(crate) index: crate::index::Index,
    pub(crate) files: Arc<Files>,
}

impl Content {
    fn table<T: Kind>(&self) -> Option<&Table<T>> {
        self.tables.get(T::INDEX)?.as_ref()?.downcast_ref()
    }

    /// Where each room lies.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    pub fn files(&self) -> &Files {
        &self.files
    }

    pub fn get<T: Kind>(&self, id: Id<T>) -> Option<&Arc<T>> {
        self.table()?.by_slot.get(id.slot())?.as_ref()
    }

    pub fn has<T: Kind>(&self, id: Id<T>) -> bool {
        self.get(id).is_some()
    }

    /// The id of the definition with this name, if there is one. Safe for what players type.
    pub fn find<T: Kind>(&self, name: &str) -> Option<Id<T>> {
        Id::existing(name).filter(|&id| self.has(id))
    }

    /// The ids of one kind, in order.
    pub fn ids<T: Kind>(&self) -> &[Id<T>] {
        self.table().map_or(&[], |table| &table.in_order)
    }

    /// Every definition of one kind, in id order.
    pub fn all<T: Kind>(&self) -> impl DoubleEndedIterator<Item = (Id<T>, &Arc<T>)> + Clone {
        self.ids().iter().filter_map(|&id| Some((id, self.get(id)?)))
    }

    /// The ids that were added, edited or removed since `older`, in order.
    pub fn changed<T: Kind>(&self, older: &Content) -> Vec<Id<T>> {
        if self.table::<T>().map(std::ptr::from_ref) == older.table().map(std::ptr::from_ref) {
            return Vec::new();
        }
        let differs = |id: &Id<T>| self.get(*id).map(Arc::as_ptr) != older.get(*id).map(Arc::as_ptr);
        let removed = older.ids().iter().copied().filter(|&id| !self.has(id));
        let mut ids: Vec<_> = self.ids().iter().copied().filter(differs).chain(removed).collect();
        ids.sort();
        ids
    }

    /// Adds, replaces and (for `None`) removes definitions of one kind.
    pub(crate) fn update<T: Kind>(&mut self, changes: BTreeMap<Id<T>, Option<Arc<T>>>) {
        let mut by_slot = self.table().map_or_else(Vec::new, |table| table.by_slot.clone());
        let mut in_order = self.ids().to_vec();
        for (id, definition) in changes {
            if by_slot.len() <= id.slot() {
                by_slot.resize(id.slot() + 1, None);
            }
            if std::mem::replace(&mut by_slot[id.slot()], definition).is_none() {
                in_order.push(id);
            }
        }
        in_order.retain(|id| by_slot[id.slot()].is_some());
        in_order.sort();
        if self.tables.len() <= T::INDEX {
            self.tables.resize(T::INDEX + 1, None);
        }
        self.tables[T::INDEX] = Some(Arc::new(Table { by_slot, in_order }));
    }
}

impl<T: Kind> Index<Id<T>> for Content {
    type Output = T;

    /// The definition, or a placeholder if it is gone.
    ///
    /// # Panics
    /// If it is gone and its kind has no placeholder. Use `get` for those kinds.
    fn index(&self, id: Id<T>) -> &T {
        match self.get(id) {
            Some(definition) => definition,
            None => id.placeholder().unwrap_or_else(|| panic!("there is no {} `{id}`", T::NOUN)),
        }
    }
}
