use super::{Align, Area, Ink, Pen, Picture, Point, Shape, Stroke, Weight};
use crate::rules::{Cell, CellSet, Knowledge, LettersOn, Mark, Notation, Ship, Size};

/// Where a board's cells are.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Grid {
    /// The top left corner of the first cell.
    pub origin: Point,
    pub cell: f32,
    pub size: Size,
}

impl Grid {
    /// The room that the labels take, above and at the left, in cells.
    pub const LABELS: f32 = 0.85;

    /// `corner` is the top left of the labels.
    pub fn labelled(corner: Point, cell: f32, size: Size) -> Self {
        Self { origin: corner.shifted(Self::LABELS * cell, Self::LABELS * cell), cell, size }
    }

    /// The largest cell with which a board and its labels fit.
    pub fn cell_to_fit(size: Size, width: f32, height: f32) -> f32 {
        (width / (size.columns() as f32 + Self::LABELS)).min(height / (size.rows() as f32 + Self::LABELS))
    }

    pub fn pen(self) -> Pen {
        Pen { cell: self.cell }
    }

    pub fn area(self) -> Area {
        Area::new(self.origin, self.size.columns() as f32 * self.cell, self.size.rows() as f32 * self.cell)
    }

    /// The square at a column and row, which may be off the board.
    pub fn square(self, column: isize, row: isize) -> Area {
        Area::new(self.origin.shifted(column as f32 * self.cell, row as f32 * self.cell), self.cell, self.cell)
    }

    pub fn cell_area(self, cell: Cell) -> Area {
        self.square(cell.column() as isize, cell.row() as isize)
    }

    pub fn ship_area(self, ship: Ship) -> Area {
        Area { min: self.cell_area(ship.start()).min, max: self.cell_area(ship.end()).max }
    }

    /// The column and row under a point, on the board or off it.
    pub fn locate(self, point: Point) -> (isize, isize) {
        (
            ((point.x - self.origin.x) / self.cell).floor() as isize,
            ((point.y - self.origin.y) / self.cell).floor() as isize,
        )
    }

    pub fn fill(self, picture: &mut Picture, cells: CellSet, ink: Ink) {
        for cell in cells.iter() {
            picture.add(Shape::Fill { area: self.cell_area(cell), radius: 0.0, ink });
        }
    }

    pub fn rule(self, picture: &mut Picture) {
        let area = self.area();
        let stroke = Stroke { ink: Ink::Ruling, width: self.cell * 0.028 };
        for column in 1..self.size.columns() {
            let x = area.min.x + column as f32 * self.cell;
            picture.add(Shape::Rule(Point::new(x, area.min.y), Point::new(x, area.max.y), stroke));
        }
        for row in 1..self.size.rows() {
            let y = area.min.y + row as f32 * self.cell;
            picture.add(Shape::Rule(Point::new(area.min.x, y), Point::new(area.max.x, y), stroke));
        }
        picture.add(Shape::Frame { area, radius: 0.0, stroke: self.pen().stroke(Ink::Pen) });
    }

    /// The letters and numbers. Those of `marked` stand out.
    pub fn label(self, picture: &mut Picture, notation: &Notation, size: f32, marked: Option<Cell>) {
        let letter_or_number = |side: LettersOn, index: usize| match notation.letters_on() == side {
            true => notation.letters()[index].to_string(),
            false => (index + 1).to_string(),
        };
        let style = |is_marked: bool| if is_marked { (Weight::Bold, Ink::Accent) } else { (Weight::Regular, Ink::Pen) };
        for column in 0..self.size.columns() {
            let at = self.origin.shifted((column as f32 + 0.5) * self.cell, -0.42 * self.cell);
            let (weight, ink) = style(marked.is_some_and(|cell| cell.column() == column));
            picture.write(letter_or_number(LettersOn::Columns, column), at, Align::Centre, size, weight, ink);
        }
        for row in 0..self.size.rows() {
            let at = self.origin.shifted(-0.18 * self.cell, (row as f32 + 0.5) * self.cell);
            let (weight, ink) = style(marked.is_some_and(|cell| cell.row() == row));
            picture.write(letter_or_number(LettersOn::Rows, row), at, Align::Right, size, weight, ink);
        }
    }

    pub fn ship(self, picture: &mut Picture, ship: Ship, ink: Ink) {
        self.pen().hull(picture, self.ship_area(ship), ink);
    }

    /// The ships, and over them the marks of `known`. The last shot's mark, and the rings that it
    /// brought, are drawn as far as `progress`, from 0 to 1.
    pub fn battle(self, picture: &mut Picture, ships: &[Ship], known: &Knowledge, rings: bool, progress: f32) {
        let last = known.shots().last().map(|shot| shot.cell).filter(|_| progress < 1.0);
        let mut fresh = last.map_or(CellSet::EMPTY, CellSet::from);
        let is_sunk = |ship: &Ship| known.struck().covers(ship.cells());
        for &ship in ships.iter().filter(|ship| !is_sunk(ship)) {
            self.ship(picture, ship, Ink::Pen);
        }
        // Where the ships are not shown, only what the answers gave away is outlined.
        let wrecks: Vec<Ship> =
            if ships.is_empty() { known.outlines().to_vec() } else { ships.iter().copied().filter(is_sunk).collect() };
        for wreck in wrecks {
            self.ship(picture, wreck, Ink::Damage);
            if last.is_some_and(|cell| wreck.cells().contains(cell)) {
                fresh |= known.setup().zone(wreck.cells()) - known.fired();
            }
        }
        let ringed = if rings { known.rings() } else { CellSet::EMPTY };
        for cell in (known.fired() | ringed).iter() {
            let mark = match (known.struck().contains(cell), ringed.contains(cell)) {
                (true, _) => Mark::Hit,
                (_, true) => Mark::Ring,
                _ => Mark::Miss,
            };
            self.pen().mark(
                picture,
                self.cell_area(cell).centre(),
                mark,
                if fresh.contains(cell) { progress } else { 1.0 },
            );
        }
    }

    /// A ship of any shape, for showing a bent one: its straight runs, joined into one hull.
    pub fn shape(self, picture: &mut Picture, cells: CellSet, ink: Ink) {
        let ends =
            cells.iter().flat_map(|one| cells.iter().filter(move |&other| other >= one).map(move |other| (one, other)));
        let runs: Vec<Ship> =
            ends.filter_map(|(one, other)| Ship::between(one, other)).filter(|run| cells.covers(run.cells())).collect();
        let is_longest = |run: &&Ship| runs.iter().all(|other| other == *run || !other.cells().covers(run.cells()));
        let areas: Vec<Area> = runs.iter().filter(is_longest).map(|&run| self.ship_area(run)).collect();
        self.pen().joined_hull(picture, &areas, ink);
    }
}
