//! The letters and numbers around a grid, and the cells that they name.

use crate::rules::layout_text::LayoutError;
use crate::rules::lettering::capital;
use crate::rules::{Cell, Lettering, LettersOn, Notation, latin_twin};
use std::collections::BTreeSet;

/// Letters in these orders count the lines, so one alphabet can stand for another.
const ALPHABETS: [&str; 7] = [
    "ABCDEFGHIJKLMNO",
    "ABCDEFGHJKLMNOP",
    "АБВГДЕЖЗИКЛМНОП",
    "АБВГДЕЖЗИЙКЛМНО",
    "АБВГДЕЁЖЗИЙКЛМН",
    "АБВГДЕЁЖЗИКЛМНО",
    "АБВГДЕЄЖЗИІКЛМН",
];

/// What the lines along one side of a grid are called.
#[derive(Clone, Debug, PartialEq)]
pub enum Labels {
    Letters(Vec<char>),
    /// Numbers from one, as the places that they name.
    Numbers(Vec<usize>),
    /// Numbers from zero, as a program counts. They give an order, but are no part of a name.
    Indices(Vec<usize>),
}

/// The runs of letters and the runs of digits.
pub fn tokens(text: &str) -> Vec<&str> {
    let mut tokens = Vec::new();
    let mut rest = text;
    while let Some(start) = rest.find(char::is_alphanumeric) {
        rest = &rest[start..];
        let is_number = rest.starts_with(char::is_numeric);
        let end = rest.find(|sign: char| !sign.is_alphanumeric() || sign.is_numeric() != is_number);
        let (token, after) = rest.split_at(end.unwrap_or(rest.len()));
        tokens.push(token);
        rest = after;
    }
    tokens
}

fn letter(token: &str) -> Option<char> {
    token.parse().ok().filter(|sign: &char| sign.is_alphabetic()).map(capital)
}

pub fn is_label(token: &str) -> bool {
    letter(token).is_some() || token.parse::<usize>().is_ok()
}

/// Whether most of so many lines have a label of their own.
pub fn are_mostly_different<'a>(labels: impl IntoIterator<Item = &'a str>, lines: usize) -> bool {
    labels.into_iter().collect::<BTreeSet<_>>().len() * 10 >= lines * 7
}

fn twins(letters: impl IntoIterator<Item = char>) -> Vec<char> {
    letters.into_iter().map(latin_twin).collect()
}

fn is_alphabet(letters: &[char]) -> bool {
    let letters = twins(letters.iter().copied());
    ALPHABETS.iter().any(|alphabet| twins(alphabet.chars()).starts_with(&letters))
}

fn reversed<T: Clone>(items: &[T]) -> Vec<T> {
    items.iter().rev().cloned().collect()
}

/// The lettering that has just these letters, in any order.
fn named_lettering(letters: &[char]) -> Option<Lettering> {
    let written: BTreeSet<char> = twins(letters.iter().copied()).into_iter().collect();
    let has_them = |lettering: &Lettering| {
        lettering.letters(letters.len()).is_ok_and(|own| twins(own).into_iter().collect::<BTreeSet<_>>() == written)
    };
    Lettering::NAMED.into_iter().map(|(_, lettering)| lettering).find(has_them)
}

impl Labels {
    /// One token for each line.
    pub fn of(tokens: &[&str]) -> Option<Self> {
        if let Some(letters) = tokens.iter().map(|token| letter(token)).collect::<Option<Vec<char>>>() {
            let different: BTreeSet<char> = twins(letters.iter().copied()).into_iter().collect();
            return (different.len() == letters.len()).then_some(Self::Letters(letters));
        }
        let numbers: Vec<usize> = tokens.iter().map(|token| token.parse().ok()).collect::<Option<_>>()?;
        let rising: Vec<usize> = (0..numbers.len()).collect();
        for places in [rising.clone(), reversed(&rising)] {
            // Ten is often written as 0, to keep one character to a label.
            let counts_from = |first: usize| {
                let mut pairs = numbers.iter().zip(&places);
                pairs.all(|(&number, place)| number == place + first || number == (place + first) % 10)
            };
            if counts_from(1) {
                return Some(Self::Numbers(places));
            }
            if counts_from(0) {
                return Some(Self::Indices(places));
            }
        }
        let places: Vec<usize> = numbers.iter().map(|number| number.checked_sub(1)).collect::<Option<_>>()?;
        rising.iter().all(|place| places.contains(place)).then_some(Self::Numbers(places))
    }

    /// Like [`Labels::of`], where a row or two may have lost their numbers.
    pub fn with_gaps(tokens: &[&str]) -> Option<Self> {
        let fits = |(number, token): (usize, &&str)| token.is_empty() || token.parse() == Ok(number);
        let is_counted = (1..).zip(tokens).all(fits) && are_mostly_different(tokens.iter().copied(), tokens.len());
        if is_counted { Some(Self::Numbers((0..tokens.len()).collect())) } else { Self::of(tokens) }
    }

    /// The labels of so many columns in a line above or below them, and the first as it is written.
    /// `is_aligned` allows any word with its letters run together, which could otherwise be a title.
    pub fn in_header(line: &str, columns: usize, is_aligned: bool) -> Option<(Self, String)> {
        let tokens = tokens(line);
        let runs = tokens.windows(columns).filter_map(|run| Some((Self::of(run)?, run[0].to_owned())));
        let runs: Vec<_> = runs.collect();
        // A sign in the corner, or a second board's labels, make runs that start in the wrong place.
        let known = runs.iter().find(|(labels, _)| labels.is_usual()).or_else(|| {
            let is_repeated = tokens.len() >= 2 * columns;
            if is_repeated { runs.first() } else { runs.last() }
        });
        known.cloned().or_else(|| Self::run_together(&tokens, columns, is_aligned))
    }

    fn run_together(tokens: &[&str], columns: usize, is_aligned: bool) -> Option<(Self, String)> {
        let digits: String = tokens.iter().filter(|token| token.starts_with(char::is_numeric)).copied().collect();
        let counted: Vec<String> = (1..=columns).map(|number| number.to_string()).collect();
        for numbers in [counted.clone(), reversed(&counted)] {
            if digits.starts_with(&numbers.concat()) {
                let labels = Self::of(&numbers.iter().map(String::as_str).collect::<Vec<_>>())?;
                return Some((labels, digits[..1].to_owned()));
            }
        }
        tokens.iter().filter(|word| word.chars().count() == columns).find_map(|word| {
            let signs: Vec<&str> = word.split_inclusive(|_| true).collect();
            let labels = Self::of(&signs)?;
            let is_shouted = is_aligned && tokens.len() == 1 && word.chars().all(char::is_uppercase);
            let is_header = is_shouted || labels.is_usual() || matches!(labels, Self::Indices(_));
            is_header.then(|| (labels, signs[0].to_owned()))
        })
    }

    fn is_usual(&self) -> bool {
        match self {
            Self::Letters(letters) => {
                is_alphabet(letters) || is_alphabet(&reversed(letters)) || named_lettering(letters).is_some()
            }
            Self::Numbers(places) => places.is_sorted() || reversed(places).is_sorted(),
            Self::Indices(_) => false,
        }
    }

    pub fn lettering(&self) -> Option<Lettering> {
        let Self::Letters(letters) = self else {
            return None;
        };
        let in_order = if is_alphabet(&reversed(letters)) { reversed(letters) } else { letters.clone() };
        Some(named_lettering(letters).unwrap_or_else(|| Lettering::Word(in_order.into_iter().collect())))
    }

    /// The place on the board of each line.
    fn places(&self, board: &[char]) -> Result<Vec<usize>, LayoutError> {
        let letters = match self {
            Self::Numbers(places) | Self::Indices(places) => return Ok(places.clone()),
            Self::Letters(letters) => letters,
        };
        let place_of = |letter: char| board.iter().position(|&own| latin_twin(own) == latin_twin(letter));
        if let Some(places) = letters.iter().map(|&letter| place_of(letter)).collect() {
            return Ok(places);
        }
        let rising: Vec<usize> = (0..letters.len()).collect();
        let counted = if is_alphabet(letters) {
            Some(rising)
        } else {
            is_alphabet(&reversed(letters)).then(|| reversed(&rising))
        };
        // With Ё among its letters, a grid's Ж is not the board's Ж.
        let keeps_names = |places: &Vec<usize>| {
            let mut lines = letters.iter().zip(places);
            lines.all(|(letter, place)| !board.contains(letter) || board.get(*place) == Some(letter))
        };
        let counted = counted.filter(|places| is_alphabet(board) && keeps_names(places));
        counted.ok_or_else(|| LayoutError::GridLetters(letters.iter().collect()))
    }
}

/// The labels of a grid that has so many columns and rows.
#[derive(Clone, Debug, PartialEq)]
pub struct Axes {
    pub columns: usize,
    pub rows: usize,
    pub across: Option<Labels>,
    pub down: Option<Labels>,
    /// The line of the text that has the first label.
    pub line: usize,
}

impl Axes {
    /// The side that has the letters, or that the numbers leave for them.
    pub fn letters_on(&self) -> Option<LettersOn> {
        match (&self.across, &self.down) {
            (Some(Labels::Letters(_)), _) | (None, Some(Labels::Numbers(_))) => Some(LettersOn::Columns),
            (_, Some(Labels::Letters(_))) | (Some(Labels::Numbers(_)), None) => Some(LettersOn::Rows),
            _ => None,
        }
    }

    pub fn lettering(&self) -> Option<Lettering> {
        [&self.across, &self.down].into_iter().flatten().find_map(Labels::lettering)
    }

    /// The board's cell for each of the grid's, row by row.
    pub fn cells(&self, notation: &Notation) -> Result<Vec<Cell>, LayoutError> {
        let size = notation.size();
        let has_letters = self.lettering().is_some();
        let fits_turned = (self.rows, self.columns) == (size.columns(), size.rows());
        let is_turned =
            self.letters_on().is_some_and(|side| side != notation.letters_on()) && (has_letters || fits_turned);
        let places = |labels: &Option<Labels>, other: &Option<Labels>, lines: usize| {
            let Some(labels) = labels else {
                return Ok((0..lines).collect());
            };
            let places = labels.places(notation.letters())?;
            // Letters that run backwards may mean a board upside down, and only numbers can tell.
            let is_doubtful = other.is_none() && matches!(labels, Labels::Letters(_)) && !places.is_sorted();
            if is_doubtful { Err(LayoutError::GridOrder(self.line)) } else { Ok(places) }
        };
        let across: Vec<usize> = places(&self.across, &self.down, self.columns)?;
        let down: Vec<usize> = places(&self.down, &self.across, self.rows)?;
        let cell = |column: usize, row: usize| if is_turned { size.cell(row, column) } else { size.cell(column, row) };
        let cells = down.iter().flat_map(|&row| across.iter().map(move |&column| cell(column, row)));
        let wrong_way = if is_turned { LayoutError::GridLabels(self.line) } else { LayoutError::GridHeight(self.rows) };
        cells.collect::<Option<_>>().ok_or(wrong_way)
    }
}
