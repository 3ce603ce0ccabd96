//! Work that is done away from the frames, and wakes the window when it has news.

use std::sync::Arc;
#[cfg(not(target_family = "wasm"))]
use std::sync::{Mutex, mpsc};

/// May be called from any thread.
pub type Wake = Arc<dyn Fn() + Send + Sync>;

/// A thread that does jobs in their order, until it is dropped.
#[cfg(not(target_family = "wasm"))]
pub struct Worker<Job, Reply> {
    /// A job, or somebody to tell when all before it are done.
    orders: mpsc::Sender<Result<Job, mpsc::Sender<()>>>,
    replies: Mutex<mpsc::Receiver<Reply>>,
}

#[cfg(not(target_family = "wasm"))]
impl<Job: Send + 'static, Reply: Send + 'static> Worker<Job, Reply> {
    pub fn start(wake: Wake, mut perform: impl FnMut(Job, &dyn Fn(Reply)) + Send + 'static) -> Self {
        let ((orders, inbox), (outbox, replies)) = (mpsc::channel(), mpsc::channel());
        std::thread::spawn(move || {
            for job in inbox.into_iter().flatten() {
                perform(job, &|reply| {
                    _ = outbox.send(reply);
                    wake();
                });
            }
        });
        Self { orders, replies: Mutex::new(replies) }
    }

    pub fn send(&self, job: Job) {
        _ = self.orders.send(Ok(job));
    }

    pub fn receive(&self) -> Option<Reply> {
        self.replies.lock().ok()?.try_recv().ok()
    }

    /// Waits for every job so far.
    pub fn finish(&self) {
        // The thread drops the sender when it gets that far.
        let (reached, wait) = mpsc::channel();
        _ = self.orders.send(Err(reached));
        _ = wait.recv();
    }
}
