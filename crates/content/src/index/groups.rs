//! A list of values for each key.

use std::borrow::Borrow;
use std::collections::BTreeMap;

pub(super) struct Groups<K, V>(BTreeMap<K, Vec<V>>);

impl<K, V> Default for Groups<K, V> {
    fn default() -> Self {
        Self(BTreeMap::new())
    }
}

impl<V> Groups<String, V> {
    /// The lists of all the keys that begin with `prefix`.
    pub(super) fn under(&self, prefix: &str) -> Vec<&[V]> {
        let from_prefix = self.0.range(prefix.to_owned()..);
        from_prefix.map_while(|(key, values)| key.starts_with(prefix).then_some(values.as_slice())).collect()
    }
}

impl<K: Ord, V> Groups<K, V> {
    pub(super) fn add(&mut self, key: K, value: V) {
        self.0.entry(key).or_default().push(value);
    }

    pub(super) fn get<Q: Ord + ?Sized>(&self, key: &Q) -> &[V]
    where
        K: Borrow<Q>,
    {
        self.0.get(key).map_or(&[], Vec::as_slice)
    }

    pub(super) fn keys(&self) -> impl Iterator<Item = &K> {
        self.0.keys()
    }

    /// Puts each list in order, without repeats.
    pub(super) fn tidy(&mut self)
    where
        V: Ord,
    {
        for values in self.0.values_mut() {
            values.sort();
            values.dedup();
        }
    }
}
