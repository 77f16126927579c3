//! A guest between entering an invitation and accepting the host's rules.

use super::{Contact, OpenError, Session, Surroundings, Wire};
use crate::game::{Game, Mode, Name, Pact, PerSide, Plan, Role, Secret};
use crate::net::{Event, Fault, Link, Objection, Report};
use crate::rules::Rules;
use crate::solver;

pub struct Offer {
    pub host: Name,
    pub rules: Rules,
    report: Box<Report>,
}

pub struct Joining {
    pub offer: Option<Offer>,
    /// Why the last try failed. Trying goes on unless it is final.
    pub fault: Option<Fault>,
    link: Link,
    pact: Pact,
    around: Surroundings,
}

impl Joining {
    /// The unfinished game that this secret belongs to, if this machine has one, now looking for
    /// the host at this address.
    pub fn resume(host: &str, port: u16, secret: Secret, around: &Surroundings) -> Option<Result<Session, OpenError>> {
        let ours = |pact: &Pact| pact.role == Role::Guest && pact.secret == secret;
        let saved = around
            .store
            .autosaves(&mut Vec::new())
            .into_iter()
            .find(|saved| saved.game.pact.as_ref().is_some_and(ours))?;
        Some(around.store.resume(&saved.name).map_err(OpenError::Store).map(|(slot, game)| {
            let mut session = Session::new(game, Some(slot), around);
            session.redirect(host.to_owned(), port);
            session
        }))
    }

    pub fn new(host: String, port: u16, secret: Secret, around: &Surroundings) -> Self {
        Self {
            offer: None,
            fault: None,
            link: Link::join(host.clone(), port, secret, around.timing, around.wake.clone()),
            pact: Pact::new(Role::Guest, host, port, secret),
            around: around.clone(),
        }
    }

    pub fn poll(&mut self) {
        while let Some(event) = self.link.poll() {
            match event {
                Event::Connected => self.fault = None,
                Event::Lost(fault) => (self.fault, self.offer) = (Some(fault), None),
                Event::Report(report) => match offer(report) {
                    Ok(offer) => self.offer = Some(offer),
                    Err(objection) => {
                        self.link.refuse(objection);
                        (self.fault, self.offer) = (Some(Fault::Objected(objection)), None);
                    }
                },
            }
        }
    }

    /// `None` if there is no offer to accept.
    pub fn accept(self, name: Name) -> Option<Session> {
        let Offer { host, rules, report } = self.offer?;
        let plan = Plan { mode: Mode::Network, rules, names: PerSide { one: name, two: host }, starter: None };
        let mut game = Game::new(plan, rand::random());
        game.pact = Some(Pact { round: report.round, ..self.pact });
        let mut session = Session::new(game, None, &self.around);
        session.wire = Some(Wire::new(self.link, Contact::Greeting));
        session.take_report(&report);
        Some(session)
    }
}

fn offer(report: Box<Report>) -> Result<Offer, Objection> {
    if report.lot.is_some() || report.resignation.is_some() {
        return Err(Objection::OtherGame);
    }
    let rules = report.rules.check().map_err(|_| Objection::Illegal)?;
    solver::check_playable(rules.setup()).map_err(|_| Objection::Illegal)?;
    Ok(Offer { host: report.name.clone(), rules, report })
}
