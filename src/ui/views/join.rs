//! The way into a network game: host one, or enter an invitation and accept the rules.

use super::NewGameView;
use crate::game::{Mode, Name, Secret};
use crate::net::{Invitation, InvitationError, split_address};
use crate::rules::LettersOn;
use crate::session::Joining;
use crate::text::tr;
use crate::ui::parts::controls::{button, entered, field, focus_by_default, main_button, name_field};
use crate::ui::parts::page;
use crate::ui::parts::words::{self, Remark, Tone};
use crate::ui::screen::Screen;
use crate::ui::shell::{Action, Shell};
use egui::Ui;

/// Where to connect, as a guest types it.
#[derive(Default)]
pub(super) struct Destination {
    invitation: String,
    address: String,
}

impl Destination {
    /// The two fields. Returns whether Enter was pressed in either.
    pub fn fields(&mut self, ui: &mut Ui, shell: &Shell, width: f32) -> bool {
        let (hint, other_hint) = (tr!(shell.language, "join-invitation"), tr!(shell.language, "join-address"));
        let invitation = ui.add(field(&mut self.invitation, &hint, 80).desired_width(width)).accessible_name(hint);
        let address =
            ui.add(field(&mut self.address, &other_hint, 260).desired_width(width)).accessible_name(other_hint);
        let sent = entered(ui, &invitation) || entered(ui, &address);
        if self.invitation.is_empty() && ui.layout().is_vertical() {
            focus_by_default(ui, shell, invitation.id);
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
    pub fn new(shell: &Shell) -> Self {
        Self {
            destination: Destination::default(),
            name: shell.settings.new_game.names.one.as_str().to_owned(),
            joining: None,
            remark: None,
        }
    }

    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let language = shell.language;
        self.joining.iter_mut().for_each(Joining::poll);
        let page = page::heading(ui, shell, &tr!(language, "start-network"), page::NARROW_WIDTH);
        page::scrolling(ui, page, "join", |ui| {
            ui.spacing_mut().item_spacing.y = 9.0;
            if self.joining.as_ref().is_some_and(|joining| joining.offer.is_some()) {
                return self.offer(ui, shell);
            }
            words::subtitle(ui, shell, &tr!(language, "join-host-title"));
            words::say(ui, shell, &tr!(language, "join-host-text"), Tone::Plain);
            if button(ui, shell, &tr!(language, "join-host")) {
                shell.ask(Action::Show(Screen::NewGame(NewGameView::new(shell, Some(Mode::Network)).into())));
            }
            ui.add_space(20.0);
            words::subtitle(ui, shell, &tr!(language, "join-title"));
            words::say(ui, shell, &tr!(language, "join-text"), Tone::Plain);
            let by_enter = self.destination.fields(ui, shell, 380.0);
            words::say(ui, shell, &tr!(language, "join-address-text"), Tone::Aside);
            if main_button(ui, shell, &tr!(language, "join"), true) || by_enter {
                self.connect(shell);
            }
            let progress = self.joining.as_ref().map(|joining| match &joining.fault {
                Some(fault) => Remark::new(&language.net_fault(fault), Tone::Bad),
                None => Remark::new(&tr!(language, "join-connecting"), Tone::Plain),
            });
            self.remark.iter().chain(&progress).for_each(|remark| remark.show(ui, shell));
        });
    }

    fn connect(&mut self, shell: &mut Shell) {
        (self.joining, self.remark) = (None, None);
        match self.destination.read() {
            Err(error) => self.remark = Some(Remark::new(&shell.language.invitation_error(error), Tone::Bad)),
            Ok((host, port, secret)) => match Joining::resume(&host, port, secret, &shell.around) {
                Some(resumed) => shell.ask(Action::Play(resumed.into())),
                None => self.joining = Some(Joining::new(host, port, secret, &shell.around)),
            },
        }
    }

    fn offer(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let language = shell.language;
        let Some(offer) = self.joining.as_ref().and_then(|joining| joining.offer.as_ref()) else { return };
        let host =
            if offer.host.is_empty() { tr!(language, "player-opponent") } else { offer.host.as_str().to_owned() };
        words::subtitle(ui, shell, &tr!(language, "join-offer", name = host));
        page::card(ui, shell, |ui| {
            language
                .rules_line(&offer.rules)
                .split(" · ")
                .for_each(|rule| drop(words::say(ui, shell, &words::capitalised(rule), Tone::Plain)));
            let letters: Vec<String> = offer.rules.notation().letters().iter().map(char::to_string).collect();
            let lettering = match offer.rules.notation().letters_on() {
                LettersOn::Columns => tr!(language, "join-column-letters", letters = letters.join(" ")),
                LettersOn::Rows => tr!(language, "join-row-letters", letters = letters.join(" ")),
            };
            words::say(ui, shell, &lettering, Tone::Plain);
        });
        words::line(ui, shell, &tr!(language, "new-your-name"), Tone::Strong);
        name_field(ui, &mut self.name, &tr!(language, "new-your-name"), 260.0);
        ui.horizontal(|ui| {
            if main_button(ui, shell, &tr!(language, "join-accept"), true) {
                let name = Name::clipped(&self.name);
                shell.set(|settings| settings.new_game.names.one = name.clone());
                let accepted = self.joining.take().and_then(|joining| joining.accept(name));
                shell.actions.extend(accepted.map(|session| Action::Play(Ok(session).into())));
            }
            if button(ui, shell, &tr!(language, "join-decline")) {
                self.joining = None;
            }
        });
    }
}
