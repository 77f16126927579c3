//! A shell in the air, and what it does where it lands. Each is drawn from its progress alone.

use crate::rules::{Cell, CellSet, Mark, Ship};
use crate::ui::art::{Sprite, effects};
use crate::ui::env::Env;
use crate::ui::motion::{hump, part};
use crate::ui::parts::sea::{Sea, ship_sprite, wreck_sprite};
use egui::emath::easing;
use egui::{Painter, Pos2, Rect, Stroke, Vec2, vec2};

fn square(centre: Pos2, side: f32) -> Rect {
    Rect::from_center_size(centre, Vec2::splat(side))
}

/// An arc with a dotted trail. `cell` is the side of one.
pub fn shell(painter: &Painter, env: &Env, [from, to]: [Pos2; 2], cell: f32, progress: f32) {
    const DOTS: u8 = 26;
    let headroom = (from.y + to.y) / 2.0 - painter.clip_rect().top() - cell;
    let height = (from.distance(to) * 0.3).min(headroom).max(0.0);
    let along = |share: f32| from.lerp(to, share) - vec2(0.0, height * hump(share));
    for share in (0..DOTS).map(|dot| f32::from(dot) / f32::from(DOTS)).take_while(|&share| share < progress) {
        painter.circle_filled(along(share), 1.8, env.palette.damage.gamma_multiply(1.0 - (progress - share)));
    }
    let puff = part(progress, 0.0, 0.6);
    Sprite::new(effects::SMOKE, square(from, cell)).scaled(0.4 + 0.6 * puff).opacity(1.0 - puff).paint(painter, env);
    let ball = Sprite::new(effects::SHELL, square(along(progress), (cell * 0.62).max(16.0)));
    ball.scaled(0.65 + 0.35 * hump(progress)).paint(painter, env);
}

/// What lies under a mark as it appears: a splash or a burst.
pub fn under_mark(sea: &Sea<'_>, cell: Cell, struck: bool, progress: f32) {
    let (centre, side) = (sea.cell_rect(cell).center(), sea.grid.cell.max(24.0));
    let grown = easing::back_out(part(progress, 0.0, 0.3));
    let left = 1.0 - part(progress, 0.5, 0.9);
    if struck {
        let burst = Sprite::new(effects::BURST, square(centre, side * 1.75));
        burst.scaled(0.3 + 0.7 * grown).turned(0.3 * progress).opacity(left).paint(sea.painter, sea.env);
        let rise = part(progress, 0.25, 1.0);
        let smoke =
            Sprite::new(effects::SMOKE, square(centre + vec2(0.35 + 0.2 * rise, -0.6 - 0.5 * rise) * side, side));
        smoke.scaled(0.5 + 0.6 * rise).opacity(1.6 * hump(rise)).paint(sea.painter, sea.env);
    } else {
        let ripple = Stroke::new(2.0, sea.env.palette.ruling.gamma_multiply(1.0 - progress));
        sea.painter.circle_stroke(centre, side * (0.2 + 0.7 * easing::cubic_out(progress)), ripple);
        // The drawing's foot is below its middle, and stays on the cell as it grows.
        let splash = Sprite::new(effects::SPLASH, square(centre - vec2(0.0, 0.38 * side * grown), side * 1.6));
        splash.scaled(grown).opacity(left).paint(sea.painter, sea.env);
    }
}

/// The ship tilts and goes under, and its wreck is left.
pub fn sinking(sea: &Sea<'_>, ship: Ship, progress: f32) {
    let rect = sea.ship_rect(ship);
    let under = easing::quadratic_in(part(progress, 0.1, 0.9));
    wreck_sprite(ship.length(), rect).opacity(part(progress, 0.4, 1.0)).paint(sea.painter, sea.env);
    let going = ship_sprite(ship.length(), rect.translate(vec2(0.0, sea.grid.cell * 0.3 * under)));
    let tilt = 0.6 / ship.length().get() as f32;
    going.turned(tilt * under).scaled(1.0 - 0.3 * under).opacity(1.0 - under).paint(sea.painter, sea.env);
    for (index, cell) in ship.cells().iter().enumerate() {
        let rise = part(progress, 0.3 + 0.05 * (index % 3) as f32, 1.0);
        let sway = if index % 2 == 0 { -0.3 } else { 0.3 };
        let centre = sea.cell_rect(cell).center() + vec2(sway, -0.2 - 0.7 * rise) * sea.grid.cell;
        let bubble = Sprite::new(effects::BUBBLE, square(centre, sea.grid.cell * 0.4)).plain();
        bubble.scaled(0.5 + 0.5 * rise).opacity(1.5 * hump(rise)).paint(sea.painter, sea.env);
    }
}

/// The rings appear in a wave from the cell that sank the ship.
pub fn spreading_rings(sea: &Sea<'_>, rings: CellSet, from: Cell, progress: f32) {
    let distance = |cell| sea.cell_rect(cell).center().distance(sea.cell_rect(from).center());
    let farthest = rings.iter().map(distance).fold(1.0, f32::max);
    for cell in rings.iter() {
        let start = 0.2 + 0.45 * distance(cell) / farthest;
        let grown = part(progress, start, start + 0.35);
        sea.growing_mark(cell, Mark::Ring, grown + 0.9 * hump(grown));
    }
}
