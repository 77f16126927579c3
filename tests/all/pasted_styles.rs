//! Any fleet, drawn in any style, reads back; and no spoiled drawing is taken for a fleet.

use crate::pasted_grids::{Cells, read, signs_of, transposed};
use crate::support::*;
use proptest::prelude::*;
use seabattle::rules::*;
use seabattle::solver;

/// One of the many ways to write a grid down.
#[derive(Clone, Debug)]
struct Style {
    signs: (&'static str, &'static str),
    between: &'static str,
    is_labelled: bool,
    is_turned: bool,
    is_upward: bool,
    margin: &'static str,
    prose: bool,
}

fn any_style() -> impl Strategy<Value = Style> {
    let pairs = vec![("X", "."), ("#", "~"), ("1", "0"), ("■", "□"), ("🚢", "🌊"), ("O", "-"), ("S", "·"), ("*", "_")];
    let betweens = vec!["", " ", "  ", ",", ", ", ";", "\t", " | "];
    let margins = vec!["", "    ", "// ", "> "];
    let choices = (prop::sample::select(pairs), prop::sample::select(betweens), prop::sample::select(margins));
    (choices, any::<[bool; 4]>()).prop_map(|((signs, between, margin), [is_labelled, is_turned, is_upward, prose])| {
        Style {
            signs,
            between,
            is_labelled,
            is_turned: is_turned && is_labelled,
            is_upward: is_upward && is_labelled,
            margin,
            prose,
        }
    })
}

impl Style {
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
        let gap = if self.between.is_empty() { " " } else { self.between };
        let mut text = if self.prose { "Here is mine, it won 3 games out of 4:\n\n" } else { "" }.to_owned();
        if self.is_labelled {
            text += &format!("{}  {gap}{}\n", self.margin, top.join(self.between));
        }
        for (label, row) in side.iter().zip(&cells) {
            let label = if self.is_labelled { format!("{label:>2}{gap}") } else { String::new() };
            text += &format!("{}{label}{}\n", self.margin, row.join(self.between));
        }
        text + if self.prose { "\nGood luck!" } else { "" }
    }
}

proptest! {
    #![proptest_config(cases(60))]

    #[test]
    fn any_fleet_in_any_style_reads_back(rules in any_rules(), style in any_style(), seed: u64) {
        let fleet = solver::random_fleet(rules.setup(), &mut dice(seed)).unwrap();
        let text = style.write(fleet.cells(), rules.notation(), |_| {});
        match read_layout(&text, rules.setup(), rules.notation()) {
            Err(LayoutError::Ambiguous) => prop_assert_eq!(rules.setup().spacing(), Spacing::Any),
            read => prop_assert_eq!(read, Ok(fleet), "{:?}\n{}", rules.setup(), text),
        }
    }

    #[test]
    fn a_spoiled_grid_is_refused(style in any_style(), seed: u64, x in 0..10usize, y in 0..10usize, fault in 0..4) {
        let fleet = solver::random_fleet(Setup::default(), &mut dice(seed)).unwrap();
        let (ship, water) = style.signs;
        let text = style.write(fleet.cells(), &Notation::latin(Size::CLASSIC), |cells| match fault {
            0 => cells[y][x] = if cells[y][x] == ship { water } else { ship }.to_owned(),
            1 => _ = cells[y].remove(x),
            2 => cells[y].insert(x, water.to_owned()),
            _ => _ = cells.remove(y),
        });
        prop_assert!(read(&text).is_err(), "\n{}", text);
    }
}
