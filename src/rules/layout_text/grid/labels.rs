//! The letters and numbers around a grid.

use super::cells::{self, MIN_CELLS, chunks, words};
use super::lines::Line;
use crate::rules::lettering::{latin_lookalike, to_upper};
use crate::rules::{LayoutError, Lettering, Size};
use std::collections::BTreeSet;
use std::ops::Range;

/// Labels in any of these orders only number the lines, so one alphabet can replace another.
const ALPHABETS: &str =
    "ABCDEFGHIJKLMNO ABCDEFGHJKLMNOP АБВГДЕЖЗИКЛМНОП АБВГДЕЖЗИЙКЛМНО АБВГДЕЁЖЗИЙКЛМН АБВГДЕЄЖЗИІКЛМН АБВГҐДЕЄЖЗИІЇЙК";

/// The letter or number in `7`, `07:`, `c]` and the like.
pub fn label(text: &str) -> Option<&str> {
    let text = text.strip_suffix([':', '.', ']']).or(text.strip_suffix(".0")).unwrap_or(text);
    let is_number = text.len() <= 2 && text.parse::<u8>().is_ok();
    (is_number || text.parse().is_ok_and(char::is_alphabetic)).then_some(text)
}

/// The labels along one side.
#[derive(Clone, PartialEq)]
pub enum Axis {
    Numbers(Vec<usize>),
    Letters(Vec<char>),
}

impl Axis {
    /// `None` unless the cells are different letters, or numbers of which most count up or down.
    pub fn read<'a>(cells: impl Iterator<Item = &'a str>) -> Option<Self> {
        let labels: Vec<&str> = cells.map(label).collect::<Option<_>>().filter(|labels: &Vec<_>| labels.len() > 2)?;
        if let Ok(mut numbers) = labels.iter().map(|label| label.parse()).collect::<Result<Vec<usize>, _>>() {
            if let [.., 9, ten @ 0] = &mut numbers[..] {
                *ten = 10;
            }
            let steps = |by| numbers.windows(2).filter(|pair| pair[1].checked_signed_diff(pair[0]) == Some(by)).count();
            return (steps(1).max(steps(-1)) * 3 >= (numbers.len() - 1) * 2).then_some(Self::Numbers(numbers));
        }
        let letters: Vec<char> = labels.concat().chars().filter(|sign| sign.is_alphabetic()).map(to_upper).collect();
        (BTreeSet::from_iter(&letters).len() == labels.len()).then_some(Self::Letters(letters))
    }

    /// Whether the labels run backwards. `line` maps a label's index to its line in the text, for errors.
    pub fn is_reversed(&self, board: &[char], line: impl Fn(usize) -> usize) -> Result<bool, LayoutError> {
        match self {
            Self::Numbers(numbers) => {
                let (last, lowest) = (numbers.len() - 1, usize::from(!numbers.contains(&0)));
                let is_reversed = numbers[0] > numbers[last];
                let wrong = (0..=last).find(|&at| numbers[at] != lowest + if is_reversed { last - at } else { at });
                wrong.map_or(Ok(is_reversed), |at| Err(LayoutError::GridLabels(line(at))))
            }
            Self::Letters(letters) if stands_for(letters, board) => Ok(false),
            Self::Letters(letters) if stands_for(&reversed(letters), board) => Ok(true),
            Self::Letters(letters) if are_same_letters(letters, board) => Err(LayoutError::GridOrder(line(0))),
            Self::Letters(letters) => Err(LayoutError::GridLetters(letters.iter().collect())),
        }
    }

    /// The known lettering that has just these letters, or else the word that they spell.
    pub fn lettering(&self, usual: &Lettering) -> Option<Lettering> {
        let Self::Letters(letters) = self else { return None };
        let named = Lettering::NAMED.map(|(_, lettering)| lettering);
        let mut known = [usual.clone()].into_iter().chain(named).chain([Lettering::ukrainian_respublika()]);
        let fits = |known: &Lettering| known.letters(letters.len()).is_ok_and(|own| are_same_letters(&own, letters));
        let word = if is_alphabet(&reversed(letters)) { reversed(letters) } else { letters.clone() };
        Some(known.find(fits).unwrap_or_else(|| Lettering::Word(word.into_iter().collect())))
    }
}

fn stands_for(letters: &[char], board: &[char]) -> bool {
    // With Ё among its letters, a grid's Ж is not the board's Ж.
    let keeps_names = letters.iter().zip(board).all(|(letter, own)| letter == own || !board.contains(letter));
    to_latin(letters) == to_latin(board) || (is_alphabet(letters) && is_alphabet(board) && keeps_names)
}

fn are_same_letters(one: &[char], other: &[char]) -> bool {
    BTreeSet::from_iter(to_latin(one)) == BTreeSet::from_iter(to_latin(other))
}

fn is_alphabet(letters: &[char]) -> bool {
    ALPHABETS.split(' ').any(|alphabet| to_latin(&Vec::from_iter(alphabet.chars())).starts_with(&to_latin(letters)))
}

fn to_latin(letters: &[char]) -> Vec<char> {
    letters.iter().copied().map(latin_lookalike).collect()
}

fn reversed(letters: &[char]) -> Vec<char> {
    letters.iter().rev().copied().collect()
}

/// A line of labels above or below a grid.
#[derive(Clone)]
pub struct Header {
    pub line: usize,
    pub text: String,
    pub axis: Axis,
    /// Which of the line's cells are the labels.
    pub labels: Range<usize>,
}

impl Header {
    /// A word without spaces is a title, unless it is an alphabet, or is in capitals and as wide as the board.
    pub fn read(line: &Line, columns: usize) -> Option<Self> {
        let word = line.text.trim_matches(|sign: char| !sign.is_alphanumeric());
        let is_run = word.chars().all(char::is_alphanumeric);
        // In `123456789101112`, the numbers after 9 have two digits.
        let (ones, tens) = word.split_at(word.find("89").map_or(word.len(), |eight| eight + 2));
        let cells = if is_run { [chunks(ones, 1), chunks(tens, 2)].concat() } else { cells::fields(&line.text) };
        let end = cells.iter().rposition(|cell| label(cell).is_some())? + 1;
        let read = |start: usize| Some((start..end, Axis::read(cells[start..end].iter().map(String::as_str))?));
        let (labels, axis) = (end.saturating_sub(2 * Size::MAX_SIDE)..end).find_map(read)?;
        let corners = cells.iter().filter(|cell| !cell.is_empty()).count() - labels.len();
        let is_title = matches!(&axis, Axis::Letters(letters) if !is_alphabet(letters))
            && (word.contains(char::is_lowercase) || labels.len() != columns);
        let is_header = labels.len() >= MIN_CELLS && if is_run { corners == 0 && !is_title } else { corners <= 3 };
        is_header.then(|| Self { line: line.number, text: line.text.clone(), axis, labels })
    }

    /// In a spreadsheet, the columns that have the labels.
    pub fn fields(&self) -> Option<Range<usize>> {
        cells::delimiter(&self.text).filter(|&delimiter| delimiter != '|').map(|_| self.labels.clone())
    }

    /// The row's own label, and what it has under each of these. `None` if a sign is under no label.
    pub fn cells_under(&self, row: &str) -> Option<Vec<String>> {
        let (label, is_run) = (words(row).next()?, cells::run(&self.text).is_some());
        let mut cells = vec![String::new(); self.labels.len()];
        let signs = row.chars().enumerate().filter(|&(_, sign)| !" |".contains(sign)).skip(label.chars().count());
        for (at, sign) in signs {
            let above: String = self.text.chars().take(at + 1).collect();
            // Numbers that crowd each other after 9 no longer stand over their cells.
            if above.chars().count() <= at || !above.ends_with(char::is_alphanumeric) || above.contains("9 10 1") {
                return None;
            }
            let passed = if is_run { above.matches(char::is_alphanumeric).count() } else { words(&above).count() };
            cells.get_mut(passed.checked_sub(self.labels.start + 1)?)?.extend(sign.to_lowercase());
        }
        Some([vec![label.to_owned()], cells].concat())
    }
}
