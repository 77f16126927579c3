//! Follows the window's size and state, so that it opens next time as it was left.

use egui::Vec2;
use winit::window::Window;

/// In seconds. A size that lasts less is a step on the way to or from full screen or maximised.
const SETTLED_AFTER: f64 = 0.7;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Geometry {
    /// In points, when the window is neither maximised nor full screen.
    pub size: (u16, u16),
    pub maximized: bool,
    pub fullscreen: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    Plain(Vec2),
    Maximized,
    Fullscreen,
}

impl Shape {
    /// `None` while the window is minimised. The window itself is asked, because on macOS egui reads
    /// "maximised" only once, at the start.
    pub fn of(window: &Window, size: Vec2) -> Option<Self> {
        if window.is_minimized() == Some(true) {
            None
        } else if window.fullscreen().is_some() {
            // Asking macOS whether a full-screen window is maximised would restyle it.
            Some(Self::Fullscreen)
        } else if window.is_maximized() {
            Some(Self::Maximized)
        } else {
            Some(Self::Plain(size.round()))
        }
    }
}

impl Geometry {
    fn with(self, shape: Shape) -> Self {
        match shape {
            Shape::Plain(size) => Self { size: (size.x as u16, size.y as u16), maximized: false, fullscreen: false },
            Shape::Maximized => Self { maximized: true, fullscreen: false, ..self },
            Shape::Fullscreen => Self { fullscreen: true, ..self },
        }
    }
}

pub struct GeometryTracker {
    settled: Geometry,
    /// The present shape, and the time at which it was first seen.
    latest: Option<(Shape, f64)>,
}

impl GeometryTracker {
    pub fn new(remembered: Geometry) -> Self {
        Self { settled: remembered, latest: None }
    }

    pub fn observe(&mut self, shape: Shape, now: f64) {
        if let Some((latest, since)) = self.latest {
            if latest == shape {
                return;
            }
            if now - since >= SETTLED_AFTER {
                self.settled = self.settled.with(latest);
            }
        }
        self.latest = Some((shape, now));
    }

    pub fn current(&self) -> Geometry {
        match self.latest {
            Some((shape, _)) => self.settled.with(shape),
            None => self.settled,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use egui::vec2;

    const START: Geometry = Geometry { size: (1024, 660), maximized: false, fullscreen: false };

    fn after(shapes: &[(f64, Shape)]) -> Geometry {
        let mut tracker = GeometryTracker::new(START);
        for &(time, shape) in shapes {
            tracker.observe(shape, time);
        }
        tracker.current()
    }

    fn plain(width: f32, height: f32) -> Shape {
        Shape::Plain(vec2(width, height))
    }

    #[test]
    fn the_sizes_that_a_window_grows_through_are_not_remembered() {
        let growing = [(0.0, plain(900.0, 700.0)), (5.0, plain(1200.0, 800.0)), (5.1, plain(1900.0, 1000.0))];
        let maximized = after(&[&growing[..], &[(5.2, Shape::Maximized)]].concat());
        assert_eq!(maximized, Geometry { size: (900, 700), maximized: true, fullscreen: false });
        let fullscreen = after(&[&growing[..], &[(5.2, Shape::Fullscreen)]].concat());
        assert_eq!(fullscreen, Geometry { size: (900, 700), maximized: false, fullscreen: true });
    }

    #[test]
    fn full_screen_keeps_what_lies_under_it() {
        let geometry = after(&[(0.0, Shape::Maximized), (5.0, Shape::Fullscreen)]);
        assert_eq!(geometry, Geometry { maximized: true, fullscreen: true, ..START });
    }

    #[test]
    fn the_last_size_counts_however_briefly_it_lasted() {
        let geometry = after(&[(0.0, Shape::Fullscreen), (5.0, plain(800.0, 600.0))]);
        assert_eq!(geometry, Geometry { size: (800, 600), ..START });
    }
}
