//! Finds the preset that each preset `extends`, among all that have been read.

use std::sync::Arc;

use super::Layer;
use crate::logic::{
    message::say,
    preset::{Preset, ReadPreset},
    problem::{Problem, excerpt},
};

const MAX_ANCESTORS: usize = 16;

/// A preset's id, what its file gave, and the file's layer.
pub type ReadFile = (String, Result<Arc<ReadPreset>, Problem>, Layer);

/// The preset of each file. Of two files of one layer with one id, the later counts.
pub fn resolve_all(files: &[ReadFile]) -> Vec<Result<Arc<Preset>, Problem>> {
    let mut resolver = Resolver { files, done: vec![None; files.len()], waiting: Vec::new() };
    (0..files.len()).map(|index| resolver.resolve(index)).collect()
}

struct Resolver<'a> {
    files: &'a [ReadFile],
    /// Each with the number of its ancestors.
    done: Vec<Option<(Result<Arc<Preset>, Problem>, usize)>>,
    /// The files that wait for the one that is being resolved.
    waiting: Vec<usize>,
}

impl Resolver<'_> {
    fn resolve(&mut self, index: usize) -> Result<Arc<Preset>, Problem> {
        if let Some((preset, _)) = &self.done[index] {
            return preset.clone();
        }
        self.waiting.push(index);
        let mut ancestors = 0;
        let preset = self.lay_over_base(index, &mut ancestors);
        self.waiting.pop();
        self.done[index] = Some((preset.clone(), ancestors));
        preset
    }

    fn lay_over_base(&mut self, index: usize, ancestors: &mut usize) -> Result<Arc<Preset>, Problem> {
        let (own_id, file, own_layer) = &self.files[index];
        let (id, draft) = match &**file.as_ref().map_err(Problem::clone)? {
            ReadPreset::Whole(preset) => return Ok(preset.clone()),
            ReadPreset::Extending(id, draft) => (id, draft),
        };
        // A preset that extends its own id means the one that it replaces.
        let is_base = |&(_, (other, _, layer)): &(usize, &ReadFile)| other == id && (id != own_id || layer < own_layer);
        let Some((base, _)) = self.files.iter().enumerate().filter(is_base).max_by_key(|(_, file)| file.2) else {
            let known = self.files.iter().map(|file| file.0.as_str()).filter(|other| other != own_id);
            return Err(draft.blame_base(super::unknown_preset(id, std::collections::BTreeSet::from_iter(known))));
        };
        let too_deep = || draft.blame_base(say!("extends-too-deep", limit = MAX_ANCESTORS));
        if self.waiting.contains(&base) {
            return Err(draft.blame_base(say!("extends-circle", id = excerpt(id))));
        } else if self.waiting.len() > 4 * MAX_ANCESTORS {
            return Err(too_deep());
        }
        let preset = self.resolve(base).map_err(|_| draft.blame_base(say!("extends-broken", id = excerpt(id))))?;
        *ancestors = 1 + self.done[base].as_ref().map_or(0, |&(_, ancestors)| ancestors);
        if *ancestors > MAX_ANCESTORS { Err(too_deep()) } else { draft.over(&preset.file).map(Arc::new) }
    }
}

/// The files beside `path` that it extends, directly or through one another, by their ids.
#[cfg(not(target_family = "wasm"))]
pub fn bases_beside(path: &std::path::Path) -> std::collections::BTreeMap<String, std::path::PathBuf> {
    use std::path::{Path, PathBuf};

    use super::{id_of, id_of_opened};
    let folder = super::folder_of(path);
    let base_of = |path: &Path| {
        let bytes = path.is_file().then(|| crate::logic::formats::read_file(path).ok())??;
        let ReadPreset::Extending(id, _) = ReadPreset::parse(&bytes, "").ok()? else { return None };
        let mut beside = crate::platform::storage::Store::at(folder.into()).list(".").into_iter();
        let key = beside.find(|key| id_of(key) == Some(&id) && id != id_of_opened(&path.to_string_lossy()))?;
        Some((id, folder.join(&key[2..])))
    };
    std::iter::successors(base_of(path), |(_, path): &(_, PathBuf)| base_of(path)).take(MAX_ANCESTORS + 1).collect()
}
