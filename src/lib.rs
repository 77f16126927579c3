//! Sea Battle (Морской бой, Battleship).
//!
//! [`rules`] and [`solver`] are the library's public face, and stay compatible from one release
//! to the next. The hidden modules are public only for the program and its tests.

#[warn(missing_docs)]
pub mod rules;
#[warn(missing_docs)]
pub mod solver;

#[doc(hidden)]
pub mod cli;
#[doc(hidden)]
pub mod coach;
#[doc(hidden)]
pub mod draw;
#[doc(hidden)]
pub mod formats;
#[doc(hidden)]
pub mod game;
mod language;
#[doc(hidden)]
pub mod net;
#[doc(hidden)]
pub mod opponent;
#[doc(hidden)]
pub mod print;
#[doc(hidden)]
pub mod progress;
#[doc(hidden)]
pub mod protocol;
#[doc(hidden)]
pub mod puzzle;
#[doc(hidden)]
pub mod seats;
#[doc(hidden)]
pub mod session;
#[doc(hidden)]
pub mod store;
#[doc(hidden)]
pub mod task;
#[doc(hidden)]
pub mod text;
#[doc(hidden)]
pub mod tournament;
#[doc(hidden)]
pub mod ui;
#[doc(hidden)]
pub mod userdata;
