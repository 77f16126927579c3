//! Sharing a rectangle out among cards.

use egui::{Rect, vec2};

/// Between cards.
pub const GUTTER: f32 = 11.0;

/// Equal places, row by row.
pub fn grid(rect: Rect, columns: usize, rows: usize) -> impl Iterator<Item = Rect> {
    let step = (rect.size() + vec2(GUTTER, GUTTER)) / vec2(columns.max(1) as f32, rows.max(1) as f32);
    (0..columns * rows).map(move |index| {
        let corner = rect.min + step * vec2((index % columns) as f32, (index / columns) as f32);
        Rect::from_min_size(corner.round(), (step - vec2(GUTTER, GUTTER)).round())
    })
}

/// The middle of `rect`, no taller than `height`.
pub fn lowered(rect: Rect, height: f32) -> Rect {
    rect.shrink2(vec2(0.0, (rect.height() - height).max(0.0) / 2.0))
}

/// Cuts a strip and a gutter off the bottom of `rect`.
pub fn cut_row(rect: &mut Rect, height: f32) -> Rect {
    let row = super::page::cut_bottom(rect, height);
    rect.max.y -= GUTTER;
    row
}
