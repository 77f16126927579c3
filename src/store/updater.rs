//! Changes a file of the data folder on a thread of its own, so that flushing it stalls no frame.

use super::{DataFile, SetAside, Store};
use crate::task::Wake;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

type Change<T> = Box<dyn FnOnce(&mut T) + Send>;

/// Makes the changes in order. Dropping it waits for the last.
pub struct Updater<T> {
    changes: Option<Sender<Change<T>>>,
    /// What went wrong with each change, which is mostly nothing.
    reports: Receiver<Vec<SetAside>>,
    worker: Option<JoinHandle<()>>,
}

impl<T: DataFile + 'static> Updater<T> {
    pub fn new(store: Store, wake: Wake) -> Self {
        let (changes, inbox) = mpsc::channel::<Change<T>>();
        let (outbox, reports) = mpsc::channel();
        let worker = thread::spawn(move || {
            for change in inbox {
                let mut trouble = Vec::new();
                if let Err(error) = store.update(&mut trouble, change) {
                    trouble.push(SetAside { error, moved_to: None });
                }
                let is_news = !trouble.is_empty();
                if outbox.send(trouble).is_ok() && is_news {
                    wake();
                }
            }
        });
        Self { changes: Some(changes), reports, worker: Some(worker) }
    }

    /// Waits at most `patience` for a report. A later one comes by [`Updater::trouble`].
    pub fn update(&self, change: impl FnOnce(&mut T) + Send + 'static, patience: Duration) -> Vec<SetAside> {
        if self.changes.as_ref().is_none_or(|changes| changes.send(Box::new(change)).is_err()) {
            log::error!("the thread that writes {} has stopped", T::FILE);
        }
        self.reports.recv_timeout(patience).unwrap_or_default()
    }

    pub fn trouble(&self) -> Vec<SetAside> {
        self.reports.try_iter().flatten().collect()
    }
}

impl<T> Updater<T> {
    /// Waits for every change, and takes no more.
    pub fn finish(&mut self) {
        self.changes = None;
        if let Some(worker) = self.worker.take() {
            worker.join().ok();
        }
    }
}

impl<T> Drop for Updater<T> {
    fn drop(&mut self) {
        self.finish();
    }
}
