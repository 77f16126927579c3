//! A network game's invitation, and what is shown while the two machines are apart.

use crate::draw::Weight;
use crate::net::Invitation;
use crate::protocol::Role;
use crate::session::{Contact, Remote, Session};
use crate::text::tr;
use crate::ui::env::Env;
use crate::ui::parts::buttons::button;
use crate::ui::parts::controls::chips;
use crate::ui::parts::page;
use crate::ui::parts::words::{self, Remark, Tone};
use crate::ui::theme::{BODY, CONTROL_HEIGHT, GAP, font};
use crate::ui::view::Requests;
use crate::ui::views::join::Destination;
use egui::{Rect, RichText, Ui};

#[derive(Default)]
pub struct Connection {
    /// Which of the host's addresses the invitation is for.
    address: usize,
    fresh: Destination,
    remark: Option<Remark>,
}

impl Connection {
    /// The host, before a guest has accepted.
    pub fn lobby(&mut self, ui: &mut Ui, env: &Env, requests: &mut Requests, rect: Rect, session: &Session) {
        let language = env.language;
        let Some(remote) = session.remote() else { return };
        page::scrolling(ui, rect.with_min_y(rect.top() + rect.height() * 0.12), "lobby", |ui| {
            ui.spacing_mut().item_spacing.y = GAP * 1.5;
            words::title(ui, env, &tr!(language, "lobby-title"));
            words::say(ui, env, &tr!(language, "lobby-text"), Tone::Plain);
            let Some(invitation) = self.invitation(remote) else { return };
            page::card(ui, env, |ui| {
                ui.vertical_centered(|ui| {
                    ui.label(RichText::new(invitation.to_string()).font(font(38.0, Weight::Bold)))
                })
            });
            ui.horizontal(|ui| {
                copy_button(ui, env, requests, invitation);
                words::line(
                    ui,
                    env,
                    &tr!(language, "lobby-address", address = invitation.address.to_string()),
                    Tone::Aside,
                );
            });
            if remote.invitations.len() > 1 {
                words::say(ui, env, &tr!(language, "lobby-other-address"), Tone::Aside);
                chips(
                    ui,
                    env,
                    &mut self.address,
                    remote.invitations.iter().map(|invitation| invitation.address.ip().to_string()).enumerate(),
                );
            }
            match &remote.contact {
                Contact::Apart(Some(fault)) => Remark::new(&language.net_fault(fault), Tone::Bad),
                Contact::Apart(None) => Remark::new(&tr!(language, "lobby-waiting"), Tone::Plain),
                Contact::Greeting | Contact::InStep => Remark::new(&tr!(language, "lobby-guest-reading"), Tone::Good),
            }
            .show(ui, env);
        });
    }

    fn invitation(&self, remote: &Remote) -> Option<Invitation> {
        remote.invitations.get(self.address % remote.invitations.len().max(1)).copied()
    }

    /// Takes a strip from the foot of `rect` while the game is waiting for a connection, and tells whether it did.
    pub fn strip(
        &mut self,
        ui: &mut Ui,
        env: &Env,
        requests: &mut Requests,
        rect: &mut Rect,
        session: &mut Session,
    ) -> bool {
        let (language, game) = (env.language, session.game());
        let Some(remote) = session.remote() else { return false };
        let has_business = remote.is_needed(game);
        let fault = match &remote.contact {
            Contact::Apart(fault) if has_business => {
                fault.as_ref().map(|fault| language.net_fault(fault)).unwrap_or_default()
            }
            _ => return false,
        };
        let remark = self
            .remark
            .clone()
            .unwrap_or_else(|| Remark::new(tr!(language, "apart-waiting", cause = fault).trim(), Tone::Bad));
        let advice = match remote.state().role {
            Role::Host => tr!(language, "apart-host"),
            Role::Guest => tr!(language, "apart-guest"),
        };
        let text_height =
            remark.height(ui, env, rect.width()) + words::height(ui, env, &advice, Tone::Aside, rect.width());
        let (strip, mut redirect) = (page::cut_bottom(rect, text_height + CONTROL_HEIGHT + GAP), false);
        page::within(ui, strip, "apart", |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            ui.spacing_mut().interact_size.y = CONTROL_HEIGHT;
            remark.show(ui, env);
            words::say(ui, env, &advice, Tone::Aside);
            ui.horizontal(|ui| match (remote.state().role, self.invitation(remote)) {
                (Role::Host, Some(invitation)) => {
                    ui.label(RichText::new(invitation.to_string()).font(font(BODY, Weight::Bold)));
                    copy_button(ui, env, requests, invitation);
                    if remote.invitations.len() > 1 && button(ui, env, &invitation.address.ip().to_string()) {
                        self.address += 1;
                    }
                }
                _ => redirect = self.fresh.fields(ui, env, 205.0) | button(ui, env, &tr!(language, "join")),
            });
        });
        if redirect {
            self.remark = match self.fresh.read() {
                Err(error) => Some(Remark::new(&language.invitation_error(error), Tone::Bad)),
                Ok((.., secret)) if secret != remote.state().secret => {
                    Some(Remark::new(&tr!(language, "apart-other-game"), Tone::Bad))
                }
                Ok((host, port, _)) => session
                    .redirect(host, port)
                    .err()
                    .map(|_| Remark::new(&tr!(language, "apart-other-game"), Tone::Bad)),
            };
        }
        true
    }
}

fn copy_button(ui: &mut Ui, env: &Env, requests: &mut Requests, invitation: Invitation) {
    if button(ui, env, &tr!(env.language, "copy")) {
        ui.ctx().copy_text(invitation.to_string());
        requests.tell(tr!(env.language, "lobby-copied"));
    }
}
