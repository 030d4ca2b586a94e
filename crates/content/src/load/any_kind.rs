//! The operations of a kind, for code that handles every kind alike.

use std::collections::BTreeMap;
use std::sync::Arc;

use schemars::generate::SchemaSettings;

use crate::content::Erased;
use crate::id::{Name, Names};
use crate::yaml::Reading;
use crate::{Content, Id, Kind, Problems};

/// A new definition for an id, or its removal.
pub(crate) type Change = (&'static Name, Option<Erased>);

pub(crate) struct AnyKind {
    pub index: usize,
    pub folder: &'static str,
    pub noun: &'static str,
    pub numbered: bool,
    pub names: fn() -> &'static Names,
    pub read: fn(&mut Reading) -> Option<Erased>,
    pub check: fn(&Content, &'static Name, &mut Problems),
    pub has: fn(&Content, &'static Name) -> bool,
    pub ids: fn(&Content) -> Vec<&'static str>,
    pub install: fn(&mut Content, Vec<Change>),
    pub schema: fn() -> serde_json::Value,
}

impl AnyKind {
    pub const fn of<T: Kind>() -> Self {
        Self {
            index: T::INDEX,
            folder: T::FOLDER,
            noun: T::NOUN,
            numbered: T::NUMBERED,
            names: T::names,
            read: |reading| Some(Arc::new(reading.salvage(T::FOLDER, T::validate)?)),
            check: |content, name, problems| {
                if let Some(definition) = content.get(Id::<T>::from_name(name)) {
                    definition.check(content, problems);
                }
            },
            has: |content, name| content.has(Id::<T>::from_name(name)),
            ids: |content| content.ids::<T>().iter().map(|id| id.as_str()).collect(),
            install: install::<T>,
            schema: || SchemaSettings::draft07().into_generator().into_root_schema_for::<T>().to_value(),
        }
    }

    pub fn by_folder(folder: &str) -> Option<&'static AnyKind> {
        crate::kinds::KINDS.iter().find(|kind| kind.folder == folder)
    }

    pub fn intern(&self, id: &str) -> &'static Name {
        (self.names)().intern(&crate::id::canonical(id, self.numbered), self.numbered)
    }
}

fn install<T: Kind>(content: &mut Content, changes: Vec<Change>) {
    let typed =
        |(name, definition): Change| (Id::from_name(name), definition.and_then(|erased| erased.downcast().ok()));
    let mut changes: BTreeMap<Id<T>, Option<Arc<T>>> = changes.into_iter().map(typed).collect();
    for (id, built_in) in T::built_in() {
        if changes.get(&id).map_or(!content.has(id), Option::is_none) {
            changes.insert(id, Some(Arc::new(built_in)));
        }
    }
    if !changes.is_empty() {
        content.update(changes);
    }
}
