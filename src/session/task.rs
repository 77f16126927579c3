//! Work on another thread, whose result the window picks up when it is woken.

use crate::solver::cancel;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};

pub type Wake = Arc<dyn Fn() + Send + Sync>;

/// Dropping a task stops its work at the next [`cancel::checkpoint`], and discards whatever it still sends.
pub struct Task<T> {
    results: Receiver<T>,
    cancelled: Arc<AtomicBool>,
}

/// The worker's end of a [`Task`].
pub struct Progress<T> {
    results: Sender<T>,
    cancelled: Arc<AtomicBool>,
    wake: Wake,
}

impl<T> Progress<T> {
    pub fn send(&self, result: T) {
        if self.results.send(result).is_ok() {
            (self.wake)();
        }
    }

    pub fn is_cancelled(&self) -> bool {
        self.cancelled.load(Ordering::Relaxed)
    }
}

impl<T: Send + 'static> Task<T> {
    pub fn spawn(wake: &Wake, work: impl FnOnce() -> T + Send + 'static) -> Self {
        Self::streaming(wake, |progress| progress.send(work()))
    }

    /// For work that sends several results.
    pub fn streaming(wake: &Wake, work: impl FnOnce(&Progress<T>) + Send + 'static) -> Self {
        let (sender, results) = mpsc::channel();
        let cancelled = Arc::new(AtomicBool::new(false));
        let progress = Progress { results: sender, cancelled: cancelled.clone(), wake: wake.clone() };
        let flag = cancelled.clone();
        std::thread::spawn(move || cancel::run_until(move || flag.load(Ordering::Relaxed), || work(&progress)));
        Self { results, cancelled }
    }

    /// The next result, if one has come.
    pub fn take(&mut self) -> Option<T> {
        self.results.try_recv().ok()
    }

    /// The newest result, if any has come.
    pub fn latest(&mut self) -> Option<T> {
        self.results.try_iter().last()
    }
}

impl<T> Drop for Task<T> {
    fn drop(&mut self) {
        self.cancelled.store(true, Ordering::Relaxed);
    }
}
