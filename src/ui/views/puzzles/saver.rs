//! Writes the puzzle to the data folder after every change, on a thread of its own.

use crate::game::PlayerId;
use crate::puzzle::Attempt;
use crate::store::{SetAside, StoreError};
use crate::ui::env::Env;
use crate::ui::stored;
use crate::ui::view::Requests;
use crate::userdata::PuzzleBooks;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};

type Report = (Vec<SetAside>, Option<StoreError>);

/// Dropping it waits for the last write.
pub struct Saver {
    /// `None` stops the thread.
    changes: Sender<Option<Attempt>>,
    reports: Receiver<Report>,
    thread: Option<JoinHandle<()>>,
    is_failing: bool,
}

impl Saver {
    pub fn new(env: &Env, player: PlayerId) -> Self {
        let (changes, to_save) = mpsc::channel();
        let (reporter, reports) = mpsc::channel();
        let store = env.around.store.clone();
        let wake = env.around.wake.clone();
        let thread = thread::spawn(move || {
            while let Ok(first) = to_save.recv() {
                let batch: Vec<Option<Attempt>> = std::iter::once(first).chain(to_save.try_iter()).collect();
                if batch.iter().any(Option::is_some) {
                    let mut set_aside = Vec::new();
                    let written = store.update(&mut set_aside, |books: &mut PuzzleBooks| {
                        for attempt in batch.iter().flatten() {
                            books.of_mut(player).note(attempt);
                        }
                    });
                    let is_news = written.is_err() || !set_aside.is_empty();
                    if reporter.send((set_aside, written.err())).is_ok() && is_news {
                        wake();
                    }
                }
                if batch.contains(&None) {
                    return;
                }
            }
        });
        Self { changes, reports, thread: Some(thread), is_failing: false }
    }

    pub fn save(&self, attempt: &Attempt) {
        self.changes.send(Some(attempt.without_history())).ok();
    }

    /// Tells of a failure once, and not again at every mark.
    pub fn report(&mut self, env: &Env, requests: &mut Requests) {
        for (set_aside, error) in self.reports.try_iter() {
            stored::report(env, requests, &set_aside);
            if let Some(error) = error.as_ref().filter(|_| !self.is_failing) {
                requests.warn(env.language.store_error(error));
            }
            self.is_failing = error.is_some();
        }
    }
}

impl Drop for Saver {
    fn drop(&mut self) {
        self.changes.send(None).ok();
        if let Some(thread) = self.thread.take() {
            thread.join().ok();
        }
    }
}
