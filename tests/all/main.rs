//! One test program, so that everything is linked once.

mod cancel;
mod cli;
mod coach;
mod coach_words;
mod engine;
mod formats;
mod game;
mod keeping;
mod layout_text;
mod lines;
mod memory;
mod network;
mod opponent;
mod packaging;
mod print;
mod puzzle;
mod released;
mod rules;
mod salvo;
mod saves;
mod session;
mod solver;
mod support;
mod text;
mod window;
mod writing;
