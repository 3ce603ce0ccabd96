//! In a browser, a second copy of the game runs the jobs, in a worker. The page's side is `assets/web/solver_queue.js`.

use std::{
    any::type_name,
    collections::HashMap,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
};

use bevy::prelude::*;
use wasm_bindgen::closure::Closure;

use super::{JobReport, SampleGames, SharedInbox, SolverJob, jobs::*, puzzle_jobs::*};
use crate::{
    notices::Notices,
    platform::{background::Wake, web::page},
};

/// False in somebody else's app, whose page has no such worker. Jobs then run in the frame that starts them.
static HAS_PAGE: AtomicBool = AtomicBool::new(false);

/// Offers the page this copy's solver, and says whether that is all that this copy was started for.
pub fn serves_as_worker() -> bool {
    HAS_PAGE.store(true, Ordering::Relaxed);
    page::run_jobs_with(Closure::<dyn Fn(u32, String)>::new(run_sent_job).into_js_value())
}

/// `text` is the name of the job's type, a space, and the job as JSON.
fn run_sent_job(ticket: u32, text: String) {
    let (name, json) = text.split_once(' ').unwrap_or_default();
    macro_rules! run_any_of {
        ($($job:ty),*) => { $(if name == type_name::<$job>() { return run::<$job>(ticket, json); })* };
    }
    run_any_of!(
        FindDeal,
        FindOdds,
        FindHint,
        FindVerdict,
        PlanMoves,
        JudgeMove,
        CheckRoutes,
        ReviewGame,
        FindBestLine,
        ReviewClicks,
        ExplainMove,
        FindDrill,
        StudyPosition,
        AssessPuzzle,
        RefuseGuess,
        ChangeClues,
        SampleGames
    );
    give_report(ticket, JobReport::<()>::Panicked);
}

fn run<Job: SolverJob>(ticket: u32, json: &str) {
    let report_progress = |progress| give_report(ticket, JobReport::<()>::Progress(progress));
    let answer = serde_json::from_str::<Job>(json).map(|job| job.run(&report_progress));
    give_report(ticket, answer.map_or(JobReport::Panicked, JobReport::Done));
}

fn give_report(ticket: u32, report: JobReport<impl serde::Serialize>) {
    page::give_report(ticket, &serde_json::to_string(&report).unwrap_or_default());
}

/// Reads a report, and puts it into its job's inbox.
type Delivery = Box<dyn Fn(&str, &mut Notices) + Send + Sync>;

pub struct SolverWorker {
    last_ticket: u32,
    /// By ticket, each with a token that lives as long as its job is wanted.
    running: HashMap<u32, (std::sync::Weak<u32>, Delivery)>,
}

pub struct CancelOnDrop(Arc<u32>);

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        if HAS_PAGE.load(Ordering::Relaxed) {
            page::cancel_job(*self.0);
        }
    }
}

impl SolverWorker {
    /// The page wakes the game by itself.
    pub fn new(_: Wake) -> Self {
        Self { last_ticket: 0, running: HashMap::new() }
    }

    pub(super) fn start<Job: SolverJob>(&mut self, job: Job, inbox: SharedInbox<Job::Answer>) -> CancelOnDrop {
        self.last_ticket = self.last_ticket.wrapping_add(1);
        let ticket = Arc::new(self.last_ticket);
        if !HAS_PAGE.load(Ordering::Relaxed) {
            JobReport::Done(job.run(&drop)).deliver(&inbox, &mut default());
            return CancelOnDrop(ticket);
        }
        page::start_job(
            *ticket,
            &format!("{} {}", type_name::<Job>(), serde_json::to_string(&job).unwrap_or_default()),
        );
        let deliver = move |json: &str, notices: &mut Notices| {
            serde_json::from_str(json).unwrap_or(JobReport::Panicked).deliver(&inbox, notices);
        };
        self.running.insert(*ticket, (Arc::downgrade(&ticket), Box::new(deliver)));
        CancelOnDrop(ticket)
    }

    pub(super) fn deliver_reports(&mut self, notices: &mut Notices) {
        self.running.retain(|_, (token, _)| token.strong_count() > 0);
        while HAS_PAGE.load(Ordering::Relaxed)
            && let Some([ticket, report]) = page::take_report().as_deref()
        {
            if let Some((_, deliver)) = ticket.parse().ok().and_then(|ticket| self.running.get(&ticket)) {
                deliver(report, notices);
            }
        }
    }
}
