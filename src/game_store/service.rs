//! Runs the game store in the background, with exports and imports each on a task of its own.

use std::{
    io::{self, Write},
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering},
    },
};

use super::{GameStore, Imported, StoreCommand, StoreReply, export, import, import_replays};
use crate::{
    content::settings::Settings,
    logic::{
        formats::{EXPORT_EXTENSION, unwritable},
        message::{Phrase, say},
        problem::Problem,
    },
    platform::{
        background::{self, Cancel, Wake, Worker},
        calendar,
        storage::{Download, GameFiles, Store, Upload, WriteQueue},
    },
};

#[derive(Clone, Debug)]
pub enum Transfer {
    Export(Box<Settings>),
    Import(Upload),
    /// With a count of those that have been read.
    Replays(Vec<Upload>, Arc<AtomicUsize>),
}

pub enum ServiceJob {
    Command(StoreCommand),
    Transfer(Transfer, Cancel),
}

pub enum ServiceReply {
    Store(StoreReply),
    /// An export or an import is over: what to tell the player, and whether the settings' file has changed.
    Transferred {
        notices: Vec<Phrase>,
        took_settings: bool,
    },
}

impl Cancel {
    fn check(&self) -> io::Result<()> {
        if self.is_set() { Err(io::Error::other("cancelled")) } else { Ok(()) }
    }
}

struct Cancellable<'a>(&'a mut Download, &'a Cancel);

impl Write for Cancellable<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.1.check().and_then(|()| self.0.write(bytes))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

/// Ends a transfer however its task does, so that nobody waits for it for ever.
struct TransferReport {
    replies: background::Replies<ServiceReply>,
    notices: Vec<Phrase>,
    took_settings: bool,
}

impl TransferReport {
    fn take(&mut self, imported: Imported, source: &str, cancel: &Cancel) {
        self.took_settings = imported.took_settings;
        self.notices.extend(imported.notices.iter().cloned().chain(imported.summary()));
        let failure = imported.failure.map(|it| if cancel.is_set() { say!("import-cancelled").into() } else { it });
        self.notices.extend(failure.map(|problem: Problem| problem.within(source).into()));
    }
}

impl Drop for TransferReport {
    fn drop(&mut self) {
        self.replies.send(ServiceReply::Transferred {
            notices: std::mem::take(&mut self.notices),
            took_settings: self.took_settings,
        });
    }
}

pub fn start(store: Store, wake: Wake) -> Worker<ServiceJob, ServiceReply> {
    Worker::start(wake, |jobs, replies| async move {
        let store_replies = replies.clone();
        let files = WriteQueue::new(GameFiles::new(&store), store);
        let mut games = GameStore::open(files, move |reply| store_replies.send(ServiceReply::Store(reply)));
        while let Some(job) = jobs.next().await {
            match job {
                ServiceJob::Command(command) => games.handle(command).await,
                ServiceJob::Transfer(transfer, cancel) => {
                    // The copy has the writes that wait, so an export holds those games too.
                    let (files, report) = (
                        games.files.clone(),
                        TransferReport { replies: replies.clone(), notices: Vec::new(), took_settings: false },
                    );
                    background::spawn(move || carry_out(transfer, files, cancel, report));
                }
            }
        }
    })
}

async fn carry_out(transfer: Transfer, mut files: WriteQueue<GameFiles>, cancel: Cancel, mut report: TransferReport) {
    match transfer {
        Transfer::Export(settings) => match download(&files, &settings, &cancel, &mut report.notices).await {
            Err(_) if cancel.check().is_err() => {}
            Err(cause) => report.notices.push(say!("export-failed", cause = cause)),
            Ok(notice) => report.notices.extend(notice),
        },
        Transfer::Import(upload) => {
            let imported = match upload.open() {
                Ok(mut next) => import(&mut files, async || cancel.check().and(next().await)).await,
                Err(cause) => Imported { failure: Some(cause.into()), ..Imported::default() },
            };
            report.take(imported, &upload.name(), &cancel);
        }
        Transfer::Replays(uploads, read) => {
            let count = || cancel.check().map(|()| _ = read.fetch_add(1, Ordering::Relaxed));
            report.take(import_replays(&mut files, uploads, count).await, "", &cancel);
        }
    }
}

async fn download(
    files: &WriteQueue<GameFiles>,
    settings: &Settings,
    cancel: &Cancel,
    notices: &mut Vec<Phrase>,
) -> Result<Option<Phrase>, Phrase> {
    let name = format!("surefoot-{}.{EXPORT_EXTENSION}", calendar::today());
    let mut file = Download::begin(&files.store, &name).map_err(unwritable)?;
    export(files, settings, &mut Cancellable(&mut file, cancel), notices).await?;
    file.finish().map_err(unwritable)
}
