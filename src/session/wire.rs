//! A session's half of a network game.

use super::Session;
use crate::game::{Role, Verdict};
use crate::net::{self, Event, Fault, Invitation, Link, Report};
use std::io;
use std::net::SocketAddrV4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Contact {
    /// No connection, and why, if that is known.
    Apart(Option<Fault>),
    /// Connected, but the other side has not reported yet.
    Greeting,
    InStep,
}

pub struct Wire {
    pub contact: Contact,
    /// On the host, one for each of its addresses.
    pub invitations: Vec<Invitation>,
    pub peer_wants_rematch: bool,
    link: Link,
    sent: Option<Report>,
}

impl Wire {
    pub(super) fn new(link: Link, contact: Contact) -> Self {
        Self { contact, invitations: Vec::new(), peer_wants_rematch: false, link, sent: None }
    }
}

impl Session {
    /// Starts listening or dialling, unless the game has nothing left to exchange.
    pub(super) fn connect(&mut self) -> io::Result<()> {
        let settled = self.game.verdict().is_some_and(|verdict| verdict != Verdict::NotRevealed);
        let Some(pact) = self.game.pact.as_mut().filter(|pact| !settled || pact.wants_rematch) else {
            return Ok(());
        };
        let (around, secret) = (&self.around, pact.secret);
        self.wire = Some(match pact.role {
            Role::Guest => Wire::new(
                Link::join(pact.host.clone(), pact.port, secret, around.timing, around.wake.clone()),
                Contact::Apart(None),
            ),
            Role::Host => {
                let listen = |port| Link::host(around.listen, port, secret, around.timing, around.wake.clone());
                // The old port lets the guest find its way back; any other needs a new invitation.
                let (link, port) = listen(pact.port).or_else(|_| listen(0))?;
                pact.port = port;
                let invite = |ip| Invitation { address: SocketAddrV4::new(ip, port), secret };
                Wire {
                    invitations: net::own_addresses(around.listen).into_iter().map(invite).collect(),
                    ..Wire::new(link, Contact::Apart(None))
                }
            }
        });
        Ok(())
    }

    /// Looks for the host somewhere else, as a fresh invitation says.
    pub fn redirect(&mut self, host: String, port: u16) {
        if let Some(pact) = self.game.pact.as_mut().filter(|pact| pact.role == Role::Guest) {
            (pact.host, pact.port) = (host, port);
            // Only a host can fail to start.
            self.connect().ok();
            self.commit();
        }
    }

    pub(super) fn publish(&mut self) {
        let Some(wire) = self.wire.as_mut().filter(|_| self.unsaved.is_none()) else {
            return;
        };
        let report = Report::of(&self.game);
        if report != wire.sent {
            wire.sent.clone_from(&report);
            report.into_iter().for_each(|report| wire.link.send(report));
        }
    }

    pub(super) fn poll_wire(&mut self) {
        // A peer that never stops talking must not hold up the window.
        const EVENTS_AT_ONCE: usize = 64;
        for _ in 0..EVENTS_AT_ONCE {
            let Some(wire) = &mut self.wire else { return };
            match wire.link.poll() {
                None => break,
                Some(Event::Connected) => {
                    (wire.contact, wire.sent) = (Contact::Greeting, None);
                    self.publish();
                }
                Some(Event::Lost(fault)) => wire.contact = Contact::Apart(Some(fault)),
                Some(Event::Report(report)) => self.take_report(&report),
            }
        }
        let asked = self.game.pact.as_ref().is_some_and(|pact| pact.wants_rematch);
        if let Some(wire) = self.wire.as_mut().filter(|wire| asked && wire.peer_wants_rematch) {
            wire.peer_wants_rematch = false;
            self.begin_next_game();
        }
    }

    pub(super) fn take_report(&mut self, report: &Report) {
        let Some((round, asked)) = self.game.pact.as_ref().map(|pact| (pact.round, pact.wants_rematch)) else {
            return;
        };
        if report.round.checked_add(1) == Some(round) && report.rematch {
            return;
        }
        if asked && round.checked_add(1) == Some(report.round) {
            self.begin_next_game();
        }
        let Some(wire) = &mut self.wire else { return };
        match net::merge(&self.game, report) {
            Ok(merged) => {
                if !matches!(wire.contact, Contact::Apart(_)) {
                    wire.contact = Contact::InStep;
                }
                wire.peer_wants_rematch = report.rematch;
                if merged != self.game {
                    self.game = merged;
                    self.commit();
                }
            }
            Err(objection) => {
                wire.link.refuse(objection);
                wire.contact = Contact::Apart(Some(Fault::Objected(objection)));
            }
        }
    }
}
