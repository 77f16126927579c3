use crate::game::{MoveError, Side};
use crate::rules::{CellError, LayoutError, Notation, RulesError};
use std::io;
use std::path::{Path, PathBuf};

#[derive(Debug)]
pub struct StoreError {
    pub path: PathBuf,
    pub fault: Box<Fault>,
}

#[derive(Debug)]
pub enum Fault {
    Read(io::Error),
    Write(io::Error),
    /// Over this many bytes.
    TooLarge(usize),
    Empty,
    /// Not text, or not this kind of file.
    Foreign,
    /// Written in this later version of the format.
    Newer(u64),
    TooDeep,
    CutOff {
        line: usize,
    },
    Syntax {
        line: usize,
        column: usize,
        flaw: Flaw,
    },
    Rules(RulesError),
    Fleet(Side, LayoutError, Notation),
    /// A secret fleet is damaged or illegal. Saying how would give it away.
    SecretFleet(Side),
    /// A move, by index, names no cell of the board.
    MoveCell(usize, CellError, Notation),
    Move(usize, MoveError, Notation),
    /// This field does not go with the rest of the game.
    Mismatch(&'static str),
}

#[derive(Debug)]
pub enum Flaw {
    MissingField(String),
    RepeatedField(String),
    UnknownWord(String),
    NameTooLong,
    Other,
}

impl StoreError {
    pub fn new(path: &Path, fault: Fault) -> Self {
        Self { path: path.to_owned(), fault: Box::new(fault) }
    }

    pub fn writing(path: &Path, error: io::Error) -> Self {
        Self::new(path, Fault::Write(error))
    }

    pub(super) fn is_missing(&self) -> bool {
        matches!(&*self.fault, Fault::Read(error) if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory))
    }
}
