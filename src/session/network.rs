//! What the player here can do about the other machine.

use super::{Remote, Session};
use crate::game::MoveError;
use crate::protocol::{Phrase, Role};
use std::io;

impl Session {
    /// The other machine, in a network game.
    pub fn remote(&self) -> Option<&Remote> {
        self.seats.two.as_remote()
    }

    fn remote_as(&mut self, role: Role) -> Result<&mut Remote, MoveError> {
        self.seats.two.as_remote_mut().filter(|remote| remote.state().role == role).ok_or(MoveError::NotAllowed)
    }

    /// Looks for the host somewhere else, as a fresh invitation says.
    pub fn redirect(&mut self, host: String, port: u16) -> Result<(), MoveError> {
        self.remote_as(Role::Guest)?.redirect(host, port);
        self.reconnect();
        Ok(())
    }

    /// Listens on another port, or stays where it is.
    pub fn listen_on(&mut self, port: u16) -> io::Result<()> {
        let config = &self.config;
        let host = self.seats.two.as_remote_mut().filter(|remote| remote.state().role == Role::Host);
        host.ok_or(io::ErrorKind::Unsupported)?.listen_on(
            port,
            &self.game,
            config.listen,
            config.timing,
            &config.wake,
        )?;
        self.commit();
        Ok(())
    }

    /// Makes another code, in place of one that too many have guessed at.
    pub fn renew_code(&mut self) -> Result<(), MoveError> {
        self.remote_as(Role::Host)?.renew_code();
        Ok(())
    }

    pub fn say(&mut self, phrase: Phrase) -> Result<(), MoveError> {
        self.seats.two.as_remote_mut().filter(|remote| remote.can_chat()).ok_or(MoveError::NotAllowed)?.say(phrase);
        self.follow_saver();
        Ok(())
    }

    pub(super) fn reconnect(&mut self) {
        let config = &self.config;
        if let Some(remote) = self.seats.two.as_remote_mut()
            && let Err(error) = remote.connect(&self.game, config.listen, config.timing, &config.wake)
        {
            log::warn!("{error}");
        }
        self.commit();
    }
}
