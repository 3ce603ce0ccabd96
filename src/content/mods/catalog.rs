//! Mods of one kind by id, each from the nearest place that has a good version of it.

use std::{collections::BTreeMap, sync::Arc};

use crate::logic::problem::Problem;

/// Where a mod comes from. A later layer overrides an earlier one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Layer {
    /// Inside the binary.
    Embedded,
    /// In the `assets` folder.
    Shipped,
    /// In the player's folder.
    Own,
    /// A file named on the command line or dropped on the window.
    Opened,
}

struct CatalogEntry<T> {
    last_good: Option<Arc<T>>,
    problem: Option<Problem>,
}

pub struct Catalog<T>(BTreeMap<String, BTreeMap<Layer, CatalogEntry<T>>>);

impl<T> Default for Catalog<T> {
    fn default() -> Self {
        Self(BTreeMap::new())
    }
}

impl<T> Catalog<T> {
    /// Replaces all of a layer. A file that has broken keeps its last good version.
    pub fn replace_layer(&mut self, layer: Layer, files: impl IntoIterator<Item = (String, Result<Arc<T>, Problem>)>) {
        let mut before: BTreeMap<_, _> =
            self.0.iter_mut().filter_map(|(id, layers)| Some((id.clone(), layers.remove(&layer)?))).collect();
        for (id, file) in files {
            let last_good = file.clone().ok().or_else(|| before.remove(&id)?.last_good);
            self.0.entry(id).or_default().insert(layer, CatalogEntry { last_good, problem: file.err() });
        }
    }

    /// The good versions of `id`, the one that counts first.
    pub fn versions(&self, id: &str) -> impl Iterator<Item = (Layer, &Arc<T>)> + use<'_, T> {
        let layers = self.0.get(id).into_iter().flatten().rev();
        layers.filter_map(|(&layer, entry)| Some((layer, entry.last_good.as_ref()?)))
    }

    pub fn get(&self, id: &str) -> Option<&Arc<T>> {
        self.versions(id).next().map(|(_, item)| item)
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &Arc<T>)> {
        self.0.keys().filter_map(|id| Some((id.as_str(), self.get(id)?)))
    }

    pub fn ids(&self) -> impl Iterator<Item = &str> {
        self.iter().map(|(id, _)| id)
    }

    /// What is wrong with the file that should count for `id`.
    pub fn problem(&self, id: &str) -> Option<&Problem> {
        self.0.get(id)?.values().next_back()?.problem.as_ref()
    }

    pub fn problems(&self) -> impl Iterator<Item = &Problem> {
        self.0.values().flat_map(BTreeMap::values).filter_map(|entry| entry.problem.as_ref())
    }
}
