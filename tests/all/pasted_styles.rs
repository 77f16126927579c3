//! Any fleet, drawn in any style at the right size or a wrong one, reads as drawn or is refused.

use crate::pasted_grids::{Cells, read, signs_of, transposed};
use crate::support::*;
use proptest::prelude::*;
use seabattle::rules::*;
use seabattle::solver;

/// How the cells of a row are put together.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Row {
    Joined(&'static str),
    /// What opens the row, stands between its cells, and closes it.
    Enclosed(&'static str, &'static str, &'static str),
    Doubled,
}

/// One of the many ways to write a grid down.
#[derive(Clone, Debug)]
struct Style {
    signs: (&'static str, &'static str),
    row: Row,
    is_labelled: bool,
    labels_right: bool,
    is_turned: bool,
    is_upward: bool,
    margin: &'static str,
    prose: bool,
}

const SIGNS: [(&str, &str); 8] =
    [("X", "."), ("#", "~"), ("1", "0"), ("■", "□"), ("🚢", "🌊"), ("O", "-"), ("S", "·"), ("*", "_")];
const DRAWN_ROWS: [Row; 6] =
    [Row::Joined(""), Row::Joined(" "), Row::Joined("  "), Row::Joined(" | "), Row::Joined(", "), Row::Doubled];
/// Those in which water can be left blank.
const BOUNDED_ROWS: [Row; 9] = [
    Row::Joined(","),
    Row::Joined(";"),
    Row::Joined("\t"),
    Row::Enclosed("|", "", "|"),
    Row::Enclosed("|", " ", "|"),
    Row::Enclosed("| ", " ", " |"),
    Row::Enclosed("| ", " | ", " |"),
    Row::Enclosed("[", "][", "]"),
    Row::Enclosed("(", ") (", ")"),
];
const ARRAY_ROWS: [Row; 3] =
    [Row::Enclosed("['", "', '", "'],"), Row::Enclosed("{", ",", "},"), Row::Enclosed("\"", "", "\",")];

fn any_style() -> impl Strategy<Value = Style> {
    let rows = [&DRAWN_ROWS[..], &BOUNDED_ROWS, &ARRAY_ROWS].concat();
    let margins = vec!["", "    ", "// ", "/// ", "> ", "# ", "% ", " * ", "-- "];
    let choices = (prop::sample::select(SIGNS.to_vec()), prop::sample::select(rows), prop::sample::select(margins));
    (choices, any::<[bool; 6]>()).prop_map(|((signs, row, margin), [labels, right, turned, upward, prose, blank])| {
        let is_labelled = labels && !ARRAY_ROWS.contains(&row) && row != Row::Doubled;
        let is_under_labels = is_labelled && !right && DRAWN_ROWS[..3].contains(&row);
        let is_bounded = BOUNDED_ROWS.contains(&row) || row == ARRAY_ROWS[0] || row == ARRAY_ROWS[2];
        // An emoji is wider than the label over it.
        let is_blank = blank && (is_bounded || (is_under_labels && signs.0 != "🚢"));
        Style {
            signs: if is_blank { (signs.0, " ") } else { signs },
            row,
            is_labelled,
            labels_right: right && is_labelled,
            is_turned: turned && is_labelled,
            is_upward: upward && is_labelled,
            margin,
            prose,
        }
    })
}

impl Style {
    fn line(&self, label: &str, cells: &[String]) -> String {
        let (gap, row) = match self.row {
            Row::Joined("") => (" ", cells.concat()),
            Row::Joined(between) => (between, cells.join(between)),
            Row::Enclosed(open, between, close) => (" ", format!("{open}{}{close}", cells.join(between))),
            Row::Doubled => (" ", cells.iter().map(|cell| cell.repeat(2)).collect()),
        };
        match (self.is_labelled, self.labels_right) {
            (false, _) => format!("{}{row}\n", self.margin),
            (true, false) => format!("{}{label:>2}{gap}{row}\n", self.margin),
            (true, true) => format!("{}{row}{gap}{label}\n", self.margin),
        }
    }

    /// `spoil` may change the rows of cells once they are in their written order.
    fn write(&self, ships: CellSet, notation: &Notation, spoil: impl Fn(&mut Cells)) -> String {
        let mut cells = signs_of(notation.size(), ships, self.signs.0, self.signs.1);
        if self.is_turned {
            cells = transposed(&cells);
        }
        let letters: Vec<String> = notation.letters().iter().map(char::to_string).collect();
        let numbers = |count: usize| (1..=count).map(|number| number.to_string()).collect::<Vec<_>>();
        let letters_on_top = (notation.letters_on() == LettersOn::Columns) != self.is_turned;
        let (top, mut side) =
            if letters_on_top { (letters, numbers(cells.len())) } else { (numbers(cells[0].len()), letters) };
        if self.is_upward {
            cells.reverse();
            side.reverse();
        }
        spoil(&mut cells);
        let mut text = if self.prose { "Here is mine, it won 3 games out of 4:\n\n" } else { "" }.to_owned();
        if self.is_labelled {
            text += &self.line("", &top);
        }
        for (label, row) in side.iter().zip(&cells) {
            text += &self.line(label, row);
        }
        text + if self.prose { "\nGood luck, and mind B2!" } else { "" }
    }
}

proptest! {
    #![proptest_config(cases(400))]

    #[test]
    fn any_fleet_in_any_style_reads_as_drawn(rules in any_rules(), style in any_style(), seed: u64) {
        let fleet = solver::random_fleet(rules.setup(), &mut rng(seed)).unwrap();
        let text = style.write(fleet.cells(), rules.notation(), |_| {});
        if let Ok(read) = read_layout(&text, rules.setup(), rules.notation()) {
            prop_assert_eq!(read, fleet, "\n{}", text);
        }
    }

    #[test]
    fn a_classic_fleet_in_any_style_is_never_refused(style in any_style(), seed: u64) {
        let fleet = solver::random_fleet(Setup::default(), &mut rng(seed)).unwrap();
        let text = style.write(fleet.cells(), &Notation::latin(Size::CLASSIC), |_| {});
        prop_assert_eq!(read(&text), Ok(fleet), "\n{}", text);
    }

    /// The ships lie on a board one line smaller, so cropping or padding the drawing would make them fit.
    #[test]
    fn a_grid_of_another_size_is_refused(
        style in any_style(),
        seed: u64,
        side in 7..=12usize,
        (more_columns, more_rows) in (-1..=1isize, -1..=1isize),
        at_far_edge: bool,
    ) {
        prop_assume!((more_columns, more_rows) != (0, 0));
        let board = |columns: usize, rows: usize| setup(&format!("{columns}x{rows}"), "3,2,2,1", Spacing::Never);
        let drawn = board(side.strict_add_signed(more_columns), side.strict_add_signed(more_rows)).size();
        let ships = solver::random_fleet(board(side - 1, side - 1), &mut rng(seed)).unwrap().cells();
        let (right, down) = if at_far_edge { (more_columns + 1, more_rows + 1) } else { (0, 0) };
        let ships = ships.iter().map(|cell| cell.offset(right, down).unwrap()).collect();
        let text = style.write(ships, &Notation::latin(drawn), |_| {});
        let wanted = board(side, side);
        prop_assert!(read_layout(&text, wanted, &Notation::latin(wanted.size())).is_err(), "\n{}", text);
    }

    #[test]
    fn a_spoiled_grid_is_refused(style in any_style(), seed: u64, x in 0..10usize, y in 0..10usize, fault in 0..4) {
        let fleet = solver::random_fleet(Setup::default(), &mut rng(seed)).unwrap();
        let (ship, water) = style.signs;
        // Where a row has no end, a space more or less only draws another fleet.
        prop_assume!(water != " " || !DRAWN_ROWS.contains(&style.row) || !matches!(fault, 1 | 2));
        let text = style.write(fleet.cells(), &Notation::latin(Size::CLASSIC), |cells| match fault {
            0 => cells[y][x] = if cells[y][x] == ship { water } else { ship }.to_owned(),
            1 => _ = cells[y].remove(x),
            2 => cells[y].insert(x, water.to_owned()),
            _ => _ = cells.remove(y),
        });
        prop_assert!(read(&text).is_err(), "\n{}", text);
    }
}
