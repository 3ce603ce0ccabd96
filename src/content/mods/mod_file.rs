//! One file of a mod, wherever it lies: how it is listed, read and named in a message.

use std::{collections::BTreeSet, io, path::PathBuf, sync::Arc};

use super::{Layer, id_of};
use crate::{
    content::builtin_assets,
    logic::{formats, problem::Problem},
    platform::storage::Store,
};

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct ModFile {
    pub layer: Layer,
    /// From the layer's root, or for an opened file as the player gave it.
    pub path: PathBuf,
}

impl ModFile {
    /// The mods in one folder of a layer, each with its id. Of two with one id, the later counts.
    pub fn list(layer: Layer, folder: &str, store: &Store) -> Vec<(String, Self)> {
        let keys: Vec<String> = match layer {
            Layer::Embedded => builtin_assets::embedded_in(folder).map(Into::into).collect(),
            Layer::Shipped => builtin_assets::list(folder).into_iter().collect(),
            // In reverse, so that `a.ron` comes after `a.ron.txt`.
            Layer::Own => BTreeSet::from_iter(store.list(folder)).into_iter().rev().collect(),
            Layer::Opened => Vec::new(),
        };
        keys.into_iter().filter_map(|key| Some((id_of(&key)?.to_owned(), Self { layer, path: key.into() }))).collect()
    }

    pub fn read(&self, store: &Store) -> io::Result<Vec<u8>> {
        let key = self.path.to_string_lossy();
        match self.layer {
            Layer::Embedded => Ok(builtin_assets::embedded(&key).ok_or(io::ErrorKind::NotFound)?.into()),
            Layer::Shipped => builtin_assets::read(&key).map(Into::into),
            Layer::Own => store.read(&key),
            Layer::Opened => formats::read_file(&self.path),
        }
    }

    /// Parses what was read of it. A problem names the file as its owner would find it.
    pub fn parse<T>(
        &self,
        store: &Store,
        bytes: io::Result<Vec<u8>>,
        parse: impl Fn(&[u8], &str) -> Result<T, Problem>,
    ) -> Result<Arc<T>, Problem> {
        let key = self.path.to_string_lossy();
        let source = match self.layer {
            Layer::Shipped => builtin_assets::locate(&key),
            Layer::Own => store.locate(&key),
            Layer::Embedded | Layer::Opened => key.into(),
        };
        let parsed = bytes.map_err(|error| formats::unreadable(&error).into()).and_then(|bytes| parse(&bytes, &source));
        parsed.map(Arc::new).map_err(|problem| problem.within(source))
    }

    pub fn load<T>(&self, store: &Store, parse: impl Fn(&[u8], &str) -> Result<T, Problem>) -> Result<Arc<T>, Problem> {
        self.parse(store, self.read(store), parse)
    }
}
