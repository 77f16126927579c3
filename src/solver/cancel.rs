//! Stops work whose result nobody wants any more.
//!
//! Long loops call [`checkpoint`]. Inside [`run_until`], a checkpoint that finds the work abandoned
//! unwinds to that call, without a panic message. So no function needs a parameter or an error for
//! it, and none can return half an answer. Anywhere else a checkpoint does nothing. A program that
//! calls [`run_until`] must not be built with `panic = "abort"`.

use std::cell::RefCell;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;

/// The work was abandoned before it had a result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cancelled;

/// Tells whether the work has been abandoned.
type Signal = Arc<dyn Fn() -> bool + Send + Sync>;

thread_local! {
    static CURRENT: RefCell<Option<Signal>> = const { RefCell::new(None) };
}

/// Does `work` on this thread, and gives it up at the first checkpoint where `abandoned` holds.
/// Whatever the work was changing is then left half changed.
pub fn run_until<T>(
    abandoned: impl Fn() -> bool + Send + Sync + 'static,
    work: impl FnOnce() -> T,
) -> Result<T, Cancelled> {
    let _scope = Scope::enter(Some(Arc::new(abandoned)));
    match panic::catch_unwind(AssertUnwindSafe(work)) {
        Ok(result) => Ok(result),
        Err(payload) if payload.is::<Cancelled>() => Err(Cancelled),
        Err(payload) => panic::resume_unwind(payload),
    }
}

/// Leaves the enclosing [`run_until`] if its work has been abandoned. It takes a few nanoseconds.
pub fn checkpoint() {
    if CURRENT.with_borrow(|signal| signal.as_ref().is_some_and(|abandoned| abandoned())) {
        panic::resume_unwind(Box::new(Cancelled));
    }
}

/// Wraps a closure for a parallel iterator, so that it stops with the work that this thread is
/// doing, on whichever thread it runs.
pub fn inherit<Item, T>(work: impl Fn(Item) -> T + Send + Sync) -> impl Fn(Item) -> T + Send + Sync {
    let signal = CURRENT.with_borrow(Clone::clone);
    move |item| {
        let _scope = Scope::enter(signal.clone());
        checkpoint();
        work(item)
    }
}

/// Puts the thread's earlier signal back when it is dropped.
struct Scope {
    outer: Option<Signal>,
}

impl Scope {
    fn enter(signal: Option<Signal>) -> Self {
        Self { outer: CURRENT.replace(signal) }
    }
}

impl Drop for Scope {
    fn drop(&mut self) {
        CURRENT.set(self.outer.take());
    }
}
