//! Notices that mods were saved.
//!
//! It polls. Editors save by writing, by renaming and by deleting first, and a folder may not exist
//! yet or lie on a network drive; comparing a few dozen time stamps treats all of these alike.

use std::{
    fs,
    path::{Path, PathBuf},
    sync::{
        Arc, Mutex, PoisonError,
        atomic::{AtomicBool, Ordering},
    },
    thread,
    time::{Duration, SystemTime},
};

const INTERVAL: Duration = Duration::from_millis(250);
/// A change is reported once it has stood this long, so that half a save is never read.
const SETTLING: Duration = Duration::from_millis(80);
const DEEPEST_FOLDER: u32 = 3;

type Stamps = Vec<(PathBuf, u64, Option<SystemTime>)>;

#[derive(Default)]
struct Shared {
    sources: Mutex<Vec<PathBuf>>,
    changed: AtomicBool,
}

pub struct FileWatcher(Arc<Shared>);

impl FileWatcher {
    /// Calls `wake` from another thread after each change, until the watcher is dropped.
    pub fn start(sources: Vec<PathBuf>, wake: impl Fn() + Send + 'static) -> Self {
        let shared = Arc::new(Shared { sources: Mutex::new(sources), ..Shared::default() });
        let (weak, mut reported) = (Arc::downgrade(&shared), shared.stamps());
        thread::spawn(move || {
            while let Some(shared) = weak.upgrade() {
                let seen = shared.stamps();
                thread::sleep(if seen == reported { INTERVAL } else { SETTLING });
                if seen != reported && seen == shared.stamps() {
                    reported = seen;
                    shared.changed.store(true, Ordering::Release);
                    wake();
                }
            }
        });
        Self(shared)
    }

    pub fn watch(&self, sources: Vec<PathBuf>) {
        *self.0.sources.lock().unwrap_or_else(PoisonError::into_inner) = sources;
    }

    pub fn take_change(&self) -> bool {
        self.0.changed.swap(false, Ordering::AcqRel)
    }
}

impl Shared {
    fn stamps(&self) -> Stamps {
        let sources = self.sources.lock().unwrap_or_else(PoisonError::into_inner).clone();
        let mut stamps = Vec::new();
        for source in sources {
            stamp(&source, 0, &mut stamps);
        }
        stamps.sort();
        stamps
    }
}

fn stamp(path: &Path, depth: u32, stamps: &mut Stamps) {
    let Ok(metadata) = fs::metadata(path) else { return };
    if !metadata.is_dir() {
        stamps.push((path.into(), metadata.len(), metadata.modified().ok()));
    } else if depth < DEEPEST_FOLDER {
        let entries = fs::read_dir(path).into_iter().flatten().flatten();
        for entry in entries.filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b".")) {
            stamp(&entry.path(), depth + 1, stamps);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn new_renamed_and_deleted_files_are_noticed_in_a_folder_made_later() {
        let home = tempfile::tempdir().unwrap();
        let folder = home.path().join("presets");
        let (sender, woken) = std::sync::mpsc::channel();
        let watcher = FileWatcher::start(vec![folder.clone()], move || _ = sender.send(()));
        let noticed = || woken.recv_timeout(Duration::from_secs(30)).is_ok() && watcher.take_change();

        fs::create_dir(&folder).unwrap();
        fs::write(folder.join("a.ron"), "1").unwrap();
        assert!(noticed());
        fs::write(folder.join(".draft"), "22").unwrap();
        fs::rename(folder.join(".draft"), folder.join("a.ron")).unwrap();
        assert!(noticed());
        fs::remove_file(folder.join("a.ron")).unwrap();
        assert!(noticed());
    }
}
