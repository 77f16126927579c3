//! One file for each game in progress. A running copy holds a lock on the one it plays.

use super::{Fault, SetAside, Store, StoreError, load, move_aside, open_lock, save};
use crate::game::Game;
use std::fs::{self, File, TryLockError};
use std::io;
use std::path::PathBuf;
use std::time::SystemTime;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SlotName(PathBuf);

impl SlotName {
    fn lock_path(&self) -> PathBuf {
        self.0.with_extension("lock")
    }
}

pub struct Autosaved {
    pub name: SlotName,
    pub game: Game,
    pub modified: SystemTime,
    /// Whether some window is playing it now.
    pub in_use: bool,
}

/// The right to write one autosave. The system takes it back if the program is killed.
pub struct Slot {
    name: SlotName,
    _lock: File,
}

impl Slot {
    /// `None` if it is taken.
    fn claim(name: SlotName) -> Result<Option<Self>, StoreError> {
        let lock = open_lock(&name.lock_path()).map_err(|error| StoreError::writing(&name.0, error))?;
        match lock.try_lock() {
            Err(TryLockError::WouldBlock) => Ok(None),
            // Some network drives have no locks, and the game is still worth saving there.
            Ok(()) | Err(TryLockError::Error(_)) => Ok(Some(Self { name, _lock: lock })),
        }
    }

    pub fn name(&self) -> &SlotName {
        &self.name
    }

    pub fn write(&self, game: &Game) -> Result<(), StoreError> {
        save(game, &self.name.0)
    }

    pub fn discard(self) -> Result<(), StoreError> {
        let name = self.name.clone();
        let removed = fs::remove_file(&name.0);
        drop(self);
        fs::remove_file(name.lock_path()).ok();
        match removed {
            Err(error) if error.kind() != io::ErrorKind::NotFound => Err(StoreError::writing(&name.0, error)),
            _ => Ok(()),
        }
    }
}

impl Store {
    fn games_folder(&self) -> PathBuf {
        self.folder.join("games")
    }

    pub fn new_slot(&self) -> Result<Slot, StoreError> {
        let path = self.games_folder().join(format!("{:016x}.ron", rand::random::<u64>()));
        Slot::claim(SlotName(path.clone()))?
            .ok_or_else(|| StoreError::writing(&path, io::ErrorKind::ResourceBusy.into()))
    }

    /// Takes over an autosave, unless another window is playing it.
    pub fn resume(&self, name: &SlotName) -> Result<(Slot, Game), StoreError> {
        let busy = || StoreError::new(&name.0, Fault::Read(io::ErrorKind::ResourceBusy.into()));
        let slot = Slot::claim(name.clone())?.ok_or_else(busy)?;
        Ok((slot, load(&name.0)?))
    }

    /// The autosaved games, latest first.
    pub fn autosaves(&self, set_aside: &mut Vec<SetAside>) -> Vec<Autosaved> {
        let files = fs::read_dir(self.games_folder()).into_iter().flatten().flatten().map(|entry| entry.path());
        let mut games = Vec::new();
        for path in files.filter(|path| path.extension().is_some_and(|extension| extension == "ron")) {
            match load(&path) {
                Ok(game) => {
                    let modified =
                        fs::metadata(&path).and_then(|file| file.modified()).unwrap_or(SystemTime::UNIX_EPOCH);
                    let name = SlotName(path);
                    let in_use = File::open(name.lock_path())
                        .is_ok_and(|lock| matches!(lock.try_lock_shared(), Err(TryLockError::WouldBlock)));
                    games.push(Autosaved { name, game, modified, in_use });
                }
                Err(error) if error.is_missing() => {}
                Err(error) => set_aside.push(move_aside(error)),
            }
        }
        games.sort_by_key(|saved| std::cmp::Reverse(saved.modified));
        games
    }
}
