//! The data folder as views use it: whatever goes wrong is told to the user.

use super::env::Env;
use super::view::Requests;
use crate::store::{DataFile, SetAside};

pub fn report(env: &Env, requests: &mut Requests, set_aside: &[SetAside]) {
    for file in set_aside {
        requests.warn(env.language.set_aside(file));
    }
}

pub fn read<T: DataFile>(env: &Env, requests: &mut Requests) -> T {
    let mut set_aside = Vec::new();
    let stored = env.around.store.read(&mut set_aside);
    report(env, requests, &set_aside);
    stored
}

/// `None` if it could not be written.
pub fn update<T: DataFile>(env: &Env, requests: &mut Requests, change: impl FnOnce(&mut T)) -> Option<T> {
    let mut set_aside = Vec::new();
    let stored = env.around.store.update(&mut set_aside, change);
    report(env, requests, &set_aside);
    if let Err(error) = &stored {
        requests.warn(env.language.store_error(error));
    }
    stored.ok()
}
