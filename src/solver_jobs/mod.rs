//! Runs the solver away from the frames: on a thread, or on the web in a worker. No frame waits for an answer.

mod jobs;
mod puzzle_jobs;
mod sample_games;
mod snapshot;
#[cfg(test)]
mod tests;
#[cfg(not(target_family = "wasm"))]
mod thread;
#[cfg(target_family = "wasm")]
mod web_worker;

use std::sync::{Arc, Mutex};

use bevy::prelude::*;
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::{
    frame_order::FrameSet,
    logic::message::say,
    notices::Notices,
    platform::{background::Wake, redraw::Waker},
};

pub use self::{jobs::*, puzzle_jobs::*, sample_games::SampleGames, snapshot::Snapshot};

#[cfg(not(target_family = "wasm"))]
use self::thread::{CancelOnDrop, SolverWorker};
#[cfg(target_family = "wasm")]
pub use self::web_worker::serves_as_worker;
#[cfg(target_family = "wasm")]
use self::web_worker::{CancelOnDrop, SolverWorker};

/// A piece of work for the solver. It carries all that it needs, since a web worker shares no memory.
pub trait SolverJob: Serialize + DeserializeOwned + Send + 'static {
    /// A job that panics gives the default.
    type Answer: Default + Serialize + DeserializeOwned + Send + 'static;

    /// A long job calls `report_progress` with a share from 0 to 1.
    fn run(&self, report_progress: &dyn Fn(f32)) -> Self::Answer;

    /// The answer, where it belongs in the very frame of a move and takes only a moment.
    fn try_quickly(&self) -> Option<Self::Answer> {
        None
    }
}

/// What a worker sends back about a job.
#[derive(Deserialize, Serialize)]
enum JobReport<Answer> {
    Progress(f32),
    Done(Answer),
    Panicked,
}

/// Where a job's reports arrive.
struct Inbox<Answer> {
    progress: f32,
    answer: Option<Answer>,
}

type SharedInbox<Answer> = Arc<Mutex<Inbox<Answer>>>;

impl<Answer: Default> JobReport<Answer> {
    fn deliver(self, inbox: &SharedInbox<Answer>, notices: &mut Notices) {
        let Ok(mut inbox) = inbox.lock() else { return };
        match self {
            Self::Progress(progress) => inbox.progress = progress,
            Self::Done(answer) => inbox.answer = Some(answer),
            Self::Panicked => {
                inbox.answer = Some(default());
                notices.tell(say!("solver-failed"));
            }
        }
    }
}

/// A job that has been started. Dropping it stops the work.
pub struct Pending<Answer> {
    inbox: SharedInbox<Answer>,
    _running: Option<CancelOnDrop>,
}

impl<Answer> Pending<Answer> {
    /// Gives the answer once. Answers arrive as a frame begins, and wake the window.
    pub fn take_answer(&self) -> Option<Answer> {
        self.inbox.lock().ok()?.answer.take()
    }

    pub fn progress(&self) -> f32 {
        self.inbox.lock().map_or(0.0, |inbox| inbox.progress)
    }
}

/// Runs jobs one at a time, in the order in which they were started.
#[derive(Resource)]
pub struct SolverQueue {
    pub worker: SolverWorker,
}

impl SolverQueue {
    pub fn new(wake: Wake) -> Self {
        Self { worker: SolverWorker::new(wake) }
    }

    pub fn start<Job: SolverJob>(&mut self, job: Job) -> Pending<Job::Answer> {
        let answer = job.try_quickly();
        let needs_worker = answer.is_none();
        let inbox = Arc::new(Mutex::new(Inbox { progress: 0.0, answer }));
        Pending { _running: needs_worker.then(|| self.worker.start(job, inbox.clone())), inbox }
    }
}

pub fn plugin(app: &mut App) {
    let wake = app.world().resource::<Waker>().0.clone();
    app.insert_resource(SolverQueue::new(wake)).add_systems(PreUpdate, deliver_reports.in_set(FrameSet::Receive));
}

fn deliver_reports(mut solver: ResMut<SolverQueue>, mut notices: ResMut<Notices>) {
    solver.worker.deliver_reports(&mut notices);
}
