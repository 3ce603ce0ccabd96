//! Work that is done away from the frames, and wakes the window when it has news.

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
};

use async_channel::{Receiver, Sender};

/// May be called from any thread.
pub type Wake = Arc<dyn Fn() + Send + Sync>;

/// Runs a task on a thread of its own, or in a browser between frames.
pub fn spawn<Task: Future<Output = ()> + 'static>(task: impl FnOnce() -> Task + Send + 'static) {
    cfg_select! {
        target_family = "wasm" => wasm_bindgen_futures::spawn_local(task()),
        _ => _ = std::thread::spawn(|| futures_lite::future::block_on(task())),
    }
}

enum Order<Job> {
    Do(Job),
    /// Dropped once all before it is done.
    Mark(#[allow(dead_code, reason = "only its dropping is awaited")] Sender<()>),
}

/// A task that takes jobs in their order, until it is dropped.
pub struct Worker<Job, Reply> {
    orders: Sender<Order<Job>>,
    replies: Receiver<Reply>,
    /// Keeps the replies back, as a slow machine would.
    #[cfg(test)]
    pub is_late: bool,
}

/// The worker's side of its queue.
pub struct Jobs<Job>(Receiver<Order<Job>>);

pub struct Replies<Reply> {
    sender: Sender<Reply>,
    wake: Wake,
}

impl<Job: Send + 'static, Reply: Send + 'static> Worker<Job, Reply> {
    pub fn start<Task: Future<Output = ()> + 'static>(
        wake: Wake,
        task: impl FnOnce(Jobs<Job>, Replies<Reply>) -> Task + Send + 'static,
    ) -> Self {
        let ((orders, jobs), (sender, replies)) = (async_channel::unbounded(), async_channel::unbounded());
        spawn(move || task(Jobs(jobs), Replies { sender, wake }));
        Self {
            orders,
            replies,
            #[cfg(test)]
            is_late: false,
        }
    }

    pub fn send(&self, job: Job) {
        _ = self.orders.try_send(Order::Do(job));
    }

    pub fn receive(&self) -> Option<Reply> {
        #[cfg(test)]
        if self.is_late {
            return None;
        }
        self.replies.try_recv().ok()
    }

    /// Once every job so far is done, whether there is something to receive.
    #[cfg(test)]
    pub fn has_replies(&self) -> bool {
        self.finish();
        !self.is_late && !self.replies.is_empty()
    }

    /// Whether its task has ended, and all that it said has been received.
    pub fn is_gone(&self) -> bool {
        self.orders.is_closed() && self.replies.is_empty()
    }

    /// Waits for every job so far.
    #[cfg(not(target_family = "wasm"))]
    pub fn finish(&self) {
        let (mark, reached) = async_channel::bounded(1);
        _ = self.orders.try_send(Order::Mark(mark));
        _ = reached.recv_blocking();
    }
}

impl<Job> Jobs<Job> {
    /// `None` once the worker has been dropped.
    pub async fn next(&self) -> Option<Job> {
        loop {
            if let Order::Do(job) = self.0.recv().await.ok()? {
                return Some(job);
            }
        }
    }
}

impl<Job> Drop for Jobs<Job> {
    /// Nobody must wait for a task that has ended.
    fn drop(&mut self) {
        self.0.close();
        while self.0.try_recv().is_ok() {}
    }
}

impl<Reply> Clone for Replies<Reply> {
    fn clone(&self) -> Self {
        Self { sender: self.sender.clone(), wake: self.wake.clone() }
    }
}

impl<Reply> Replies<Reply> {
    pub fn send(&self, reply: Reply) {
        _ = self.sender.try_send(reply);
        (self.wake)();
    }
}

/// Tells a task on another thread to stop. Clones share one flag.
#[derive(Clone, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    pub fn now(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    pub fn is_set(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}
