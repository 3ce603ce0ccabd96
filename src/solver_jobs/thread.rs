//! On a desktop, a thread runs the jobs.

use std::panic::{self, AssertUnwindSafe};

use bevy::prelude::*;

use super::{JobReport, SharedInbox, SolverJob};
use crate::{
    logic::work,
    notices::Notices,
    platform::background::{Cancel, Replies, Wake, Worker},
};

/// Puts a report into its job's inbox, on the main thread.
type Delivery = Box<dyn FnOnce(&mut Notices) + Send>;
type ErasedJob = Box<dyn FnOnce(&Replies<Delivery>) + Send>;

pub struct SolverWorker(pub Worker<ErasedJob, Delivery>);

pub struct CancelOnDrop(Cancel);

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        self.0.now();
    }
}

impl SolverWorker {
    pub fn new(wake: Wake) -> Self {
        Self(Worker::<ErasedJob, _>::start(wake, |jobs, replies| async move {
            while let Some(job) = jobs.next().await {
                job(&replies);
            }
        }))
    }

    pub(super) fn start<Job: SolverJob>(&mut self, job: Job, inbox: SharedInbox<Job::Answer>) -> CancelOnDrop {
        let cancel = Cancel::default();
        let handle = CancelOnDrop(cancel.clone());
        self.0.send(Box::new(move |replies| {
            let send = |report: JobReport<Job::Answer>| {
                let inbox = inbox.clone();
                replies.send(Box::new(move |notices| report.deliver(&inbox, notices)));
            };
            let run = || job.run(&|progress| send(JobReport::Progress(progress)));
            match panic::catch_unwind(AssertUnwindSafe(|| work::cancellable(move || cancel.is_set(), run))) {
                Ok(Some(answer)) => send(JobReport::Done(answer)),
                Ok(None) => {}
                Err(_) => send(JobReport::Panicked),
            }
        }));
        handle
    }

    pub(super) fn deliver_reports(&mut self, notices: &mut Notices) {
        while let Some(deliver) = self.0.receive() {
            deliver(notices);
        }
    }
}
