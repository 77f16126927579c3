//! The way into a network game: host one, or enter an invitation and accept the rules.

use super::NewGameView;
use crate::game::{Mode, Name};
use crate::net::{Invitation, InvitationError, split_address};
use crate::protocol::Secret;
use crate::rules::LettersOn;
use crate::session::Joining;
use crate::text::tr;
use crate::ui::env::Env;
use crate::ui::parts::buttons::{button, focus_by_default, main_button};
use crate::ui::parts::controls::{entered, field, name_field};
use crate::ui::parts::page;
use crate::ui::parts::words::{self, Remark, Tone};
use crate::ui::view::{Request, Requests, View};
use egui::Ui;

/// Where to connect, as a guest types it.
#[derive(Default)]
pub(super) struct Destination {
    invitation: String,
    address: String,
}

impl Destination {
    /// The two fields. Returns whether Enter was pressed in either.
    pub fn fields(&mut self, ui: &mut Ui, env: &Env, width: f32) -> bool {
        let (hint, other_hint) = (tr!(env.language, "join-invitation"), tr!(env.language, "join-address"));
        let invitation = ui.add(field(&mut self.invitation, &hint, 80).desired_width(width)).accessible_name(hint);
        let address =
            ui.add(field(&mut self.address, &other_hint, 260).desired_width(width)).accessible_name(other_hint);
        let sent = entered(ui, &invitation) || entered(ui, &address);
        if self.invitation.is_empty() && ui.layout().is_vertical() {
            focus_by_default(ui, env, invitation.id);
        }
        sent
    }

    pub fn read(&self) -> Result<(String, u16, Secret), InvitationError> {
        let Invitation { address, secret } = self.invitation.parse()?;
        let (host, port) = if self.address.trim().is_empty() {
            (address.ip().to_string(), None)
        } else {
            split_address(&self.address)?
        };
        Ok((host, port.unwrap_or(address.port()), secret))
    }
}

pub struct Join {
    destination: Destination,
    name: String,
    joining: Option<Joining>,
    remark: Option<Remark>,
}

impl Join {
    pub fn new(env: &Env) -> Self {
        Self {
            destination: Destination::default(),
            name: env.settings.new_game.names.one.as_str().to_owned(),
            joining: None,
            remark: None,
        }
    }

    fn connect(&mut self, env: &Env, requests: &mut Requests) {
        (self.joining, self.remark) = (None, None);
        match self.destination.read() {
            Err(error) => self.remark = Some(Remark::new(&env.language.invitation_error(error), Tone::Bad)),
            Ok((host, port, secret)) => match Joining::resume(&host, port, secret, &env.around) {
                Some(resumed) => requests.push(Request::Play(resumed.into())),
                None => self.joining = Some(Joining::new(host, port, secret, &env.around)),
            },
        }
    }

    fn offer(&mut self, ui: &mut Ui, env: &Env, requests: &mut Requests) {
        let language = env.language;
        let Some(offer) = self.joining.as_ref().and_then(|joining| joining.offer.as_ref()) else { return };
        let host =
            if offer.host.is_empty() { tr!(language, "player-opponent") } else { offer.host.as_str().to_owned() };
        words::subtitle(ui, env, &tr!(language, "join-offer", name = host));
        page::card(ui, env, |ui| {
            language
                .rules_line(&offer.rules)
                .split(" · ")
                .for_each(|rule| drop(words::say(ui, env, &words::capitalised(rule), Tone::Plain)));
            let letters: Vec<String> = offer.rules.notation().letters().iter().map(char::to_string).collect();
            let lettering = match offer.rules.notation().letters_on() {
                LettersOn::Columns => tr!(language, "join-column-letters", letters = letters.join(" ")),
                LettersOn::Rows => tr!(language, "join-row-letters", letters = letters.join(" ")),
            };
            words::say(ui, env, &lettering, Tone::Plain);
        });
        words::line(ui, env, &tr!(language, "new-your-name"), Tone::Strong);
        name_field(ui, &mut self.name, &tr!(language, "new-your-name"), 260.0);
        ui.horizontal(|ui| {
            if main_button(ui, env, &tr!(language, "join-accept"), true) {
                let name = Name::clipped(&self.name);
                let kept = name.clone();
                requests.change_settings(move |settings| settings.new_game.names.one = kept.clone());
                if let Some(session) = self.joining.take().and_then(|joining| joining.accept(name)) {
                    requests.push(Request::Play(Ok(session).into()));
                }
            }
            if button(ui, env, &tr!(language, "join-decline")) {
                self.joining = None;
            }
        });
    }
}

impl View for Join {
    fn show(&mut self, ui: &mut Ui, env: &Env, requests: &mut Requests) {
        let language = env.language;
        self.joining.iter_mut().for_each(Joining::poll);
        let page = page::heading(ui, env, requests, &tr!(language, "start-network"), page::NARROW_WIDTH);
        page::scrolling(ui, page, "join", |ui| {
            ui.spacing_mut().item_spacing.y = 9.0;
            if self.joining.as_ref().is_some_and(|joining| joining.offer.is_some()) {
                return self.offer(ui, env, requests);
            }
            words::subtitle(ui, env, &tr!(language, "join-host-title"));
            words::say(ui, env, &tr!(language, "join-host-text"), Tone::Plain);
            if button(ui, env, &tr!(language, "join-host")) {
                requests.open(NewGameView::new(env, Some(Mode::Network)));
            }
            ui.add_space(20.0);
            words::subtitle(ui, env, &tr!(language, "join-title"));
            words::say(ui, env, &tr!(language, "join-text"), Tone::Plain);
            let by_enter = self.destination.fields(ui, env, 380.0);
            words::say(ui, env, &tr!(language, "join-address-text"), Tone::Aside);
            if main_button(ui, env, &tr!(language, "join"), true) || by_enter {
                self.connect(env, requests);
            }
            let progress = self.joining.as_ref().map(|joining| match &joining.fault {
                Some(fault) => Remark::new(&language.net_fault(fault), Tone::Bad),
                None => Remark::new(&tr!(language, "join-connecting"), Tone::Plain),
            });
            self.remark.iter().chain(&progress).for_each(|remark| remark.show(ui, env));
        });
    }
}
