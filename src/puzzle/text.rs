//! Puzzles as text: written in one form, and read as people type, paste and save them.

use super::{Line, Piece, Puzzle};
use crate::rules::{Cell, Roster, RulesError, Setup, Size, Spacing, excerpt};
use std::collections::BTreeMap;
use std::fmt;
use unicode_normalization::UnicodeNormalization;

/// The most text that is read: some thousands of puzzles.
pub const MAX_PUZZLE_BYTES: usize = 4 << 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TextError {
    NoPuzzle,
    TooLarge,
    /// The line is counted from one.
    AtLine(usize, TextFault),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TextFault {
    UnknownSign(char),
    /// The row does not end with its number.
    NoRowNumber,
    RowLength {
        found: usize,
        expected: usize,
    },
    /// The rows end here, and the columns' numbers do not follow.
    NoColumnNumbers,
    ColumnCount {
        found: usize,
        expected: usize,
    },
    /// The number is more than its line has cells.
    NumberTooLarge {
        number: String,
        cells: usize,
    },
    /// A `fleet:` line that no puzzle takes.
    SpareFleet,
    Rules(RulesError),
}

/// Each piece's sign as it is written, then others that are read as it.
const SIGNS: [(Option<Piece>, &str); 8] = [
    (None, ".·•∙"),
    (Some(Piece::Water), "~≈∼"),
    (Some(Piece::Single), "oOоО○●"),
    (Some(Piece::Left), "<◀◄‹"),
    (Some(Piece::Right), ">▶►›"),
    (Some(Piece::Top), "^▲ˆ"),
    (Some(Piece::Bottom), "vV▼"),
    (Some(Piece::Middle), "#■"),
];
const FLEET_WORDS: [&str; 4] = ["fleet", "ships", "флот", "корабли"];
const NOT_GIVEN: &str = "?";

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let size = self.size();
        let number = |line| self.number(line).map_or(NOT_GIVEN.to_owned(), |number| number.to_string());
        writeln!(f, "fleet: {}", self.roster())?;
        for row in (0..size.rows()).map(Line::Row) {
            for cell in row.cells(size).iter() {
                let signs = SIGNS.iter().find(|(piece, _)| *piece == self.piece(cell));
                write!(f, "{} ", signs.map_or(".", |(_, signs)| &signs[..1]))?;
            }
            writeln!(f, "{}", number(row))?;
        }
        let columns: Vec<String> = (0..size.columns()).map(|column| number(Line::Column(column))).collect();
        writeln!(f, "{}", columns.join(" "))
    }
}

/// Every puzzle in the text, of which there is at least one.
pub fn read_puzzles(text: &str) -> Result<Vec<Puzzle>, TextError> {
    if text.len() > MAX_PUZZLE_BYTES {
        return Err(TextError::TooLarge);
    }
    // This undoes what an editor makes of three dots, and of wide digits.
    let text: String = text.replace("\r\n", "\n").nfkc().collect();
    let mut reader = Reader::default();
    for (line, number) in text.split(['\n', '\r', '\u{85}', '\u{2028}', '\u{2029}']).zip(1..) {
        reader.read(line, number)?;
    }
    reader.finish()
}

#[derive(Clone, Copy, PartialEq)]
enum Token<'a> {
    Sign(Option<Piece>),
    /// Digits, or a question mark.
    Number(&'a str),
    Other(char),
}

fn is_separator(c: char) -> bool {
    c.is_whitespace() || ",;:=|│┃\"'`[]()\u{feff}\u{200b}".contains(c)
}

fn tokens(line: &str) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    let mut rest = line;
    while let Some(first) = rest.chars().next() {
        let digits = rest.find(|c: char| !c.is_ascii_digit()).unwrap_or(rest.len());
        let (word, later) = rest.split_at(digits.max(first.len_utf8()));
        rest = later;
        if digits > 0 || word == NOT_GIVEN {
            tokens.push(Token::Number(word));
            // A spreadsheet may write 2 as 2.0.
            rest =
                rest.strip_prefix(".0").filter(|after| after.chars().next().is_none_or(is_separator)).unwrap_or(rest);
        } else if let Some(&(piece, _)) = SIGNS.iter().find(|(_, signs)| signs.contains(first)) {
            tokens.push(Token::Sign(piece));
        } else if !is_separator(first) {
            tokens.push(Token::Other(first));
        }
    }
    tokens
}

/// A spreadsheet's row, in which a cell that is not shown was left empty.
fn tokens_with_gaps(line: &str) -> Option<Vec<Token<'_>>> {
    let separator = ['\t', ';', ',', '|'].into_iter().find(|&separator| line.contains(separator))?;
    let line = line.trim_end_matches(is_separator);
    let fields: Vec<_> = line.strip_prefix('|').unwrap_or(line).split(separator).map(tokens).collect();
    let (last, cells) = fields.split_last()?;
    let cell = |field: &Vec<Token<'_>>| match field[..] {
        [] => Some(Token::Sign(None)),
        [Token::Sign(Some(piece))] => Some(Token::Sign(Some(piece))),
        _ => None,
    };
    let mut row: Vec<Token<'_>> = cells.iter().map(cell).collect::<Option<_>>()?;
    row.extend(last);
    (cells.len() >= Size::MIN_SIDE && matches!(last[..], [Token::Number(_)])).then_some(row)
}

/// The lengths, if this is a `fleet:` line.
fn fleet_text(line: &str) -> Option<String> {
    let line = line.trim_start_matches(is_separator).to_lowercase();
    let rest = FLEET_WORDS.iter().find_map(|word| line.strip_prefix(word))?;
    let lengths = rest.replace(|c| is_separator(c) || "-–—+.".contains(c), " ");
    // "Fleet puzzle 3" is a title.
    let is_list = lengths.chars().all(|c| c.is_ascii_digit() || c == ' ') && !lengths.trim().is_empty();
    (is_list || rest.trim_start().starts_with(':')).then_some(lengths)
}

/// Whether a line outside a puzzle is its first row, perhaps mistyped, and not a title.
fn starts_a_puzzle(line: &str, tokens: &[Token<'_>]) -> bool {
    let signs = tokens.iter().filter(|token| matches!(token, Token::Sign(_))).count();
    let others = tokens.iter().filter(|token| matches!(token, Token::Other(_))).count();
    let is_banner = ["###", "~~~", "^^^"].iter().any(|run| line.trim().starts_with(run) && line.trim().ends_with(run));
    signs >= Size::MIN_SIDE - 2 && signs > others && signs + others >= Size::MIN_SIDE - 1 && !is_banner
}

/// Nothing, or only a table's ruling.
fn is_empty(tokens: &[Token<'_>]) -> bool {
    tokens.iter().all(|token| matches!(token, Token::Other('-' | '+' | '_' | '–' | '—' | '─'..='╿')))
}

fn read_number(text: &str, cells: usize) -> Result<Option<usize>, TextFault> {
    match text.parse() {
        _ if text == NOT_GIVEN => Ok(None),
        Ok(number) if number <= cells => Ok(Some(number)),
        _ => Err(TextFault::NumberTooLarge { number: excerpt(text), cells }),
    }
}

/// A puzzle as far as it has been read.
#[derive(Default)]
struct Draft {
    fleet: Option<(Roster, usize)>,
    cells: Vec<Vec<Option<Piece>>>,
    rows: Vec<Option<usize>>,
    columns: Vec<Option<usize>>,
    last_line: usize,
}

impl Draft {
    fn add_row(&mut self, mut tokens: &[Token<'_>]) -> Result<(), TextFault> {
        if let [Token::Number(label), rest @ ..] = tokens
            && label.parse() == Ok(self.rows.len() + 1)
            && matches!(rest.last(), Some(Token::Number(_)))
        {
            tokens = rest;
        }
        let [signs @ .., Token::Number(number)] = tokens else {
            return Err(TextFault::NoRowNumber);
        };
        let piece = |token: &Token<'_>| match *token {
            Token::Sign(piece) => Ok(piece),
            Token::Number(text) => Err(TextFault::UnknownSign(text.chars().next().unwrap_or('?'))),
            Token::Other(sign) => Err(TextFault::UnknownSign(sign)),
        };
        let row: Vec<_> = signs.iter().map(piece).collect::<Result<_, _>>()?;
        if let Some(first) = self.cells.first()
            && first.len() != row.len()
        {
            return Err(TextFault::RowLength { found: row.len(), expected: first.len() });
        }
        self.rows.push(read_number(number, row.len())?);
        self.cells.push(row);
        Ok(())
    }

    fn add_columns(&mut self, mut numbers: Vec<&str>) -> Result<(), TextFault> {
        let expected = self.cells[0].len();
        // Written with no spaces, each digit is a number.
        if numbers.len() < expected && numbers.concat().len() == expected {
            numbers = numbers.iter().flat_map(|digits| digits.split_inclusive(|_| true)).collect();
        }
        if numbers.len() != expected {
            return Err(TextFault::ColumnCount { found: numbers.len(), expected });
        }
        self.columns = numbers.iter().map(|number| read_number(number, self.rows.len())).collect::<Result<_, _>>()?;
        Ok(())
    }

    fn into_puzzle(self) -> Result<Puzzle, TextError> {
        let refused = |line| move |error| TextError::AtLine(line, TextFault::Rules(error));
        let size = Size::new(self.columns.len(), self.rows.len()).map_err(refused(self.last_line))?;
        let (roster, fleet_line) = self.fleet.unwrap_or((Roster::CLASSIC, self.last_line));
        let setup = Setup::new(size, roster, Spacing::Never).map_err(refused(fleet_line))?;
        let piece = |cell: Cell| Some((cell, self.cells[cell.row()][cell.column()]?));
        let shown: BTreeMap<Cell, Piece> = size.cells().iter().filter_map(piece).collect();
        let number = |line| match line {
            Line::Row(row) => self.rows[row],
            Line::Column(column) => self.columns[column],
        };
        Ok(Puzzle::new(setup, number, shown))
    }
}

#[derive(Default)]
struct Reader {
    done: Vec<Draft>,
    draft: Draft,
}

impl Reader {
    fn read(&mut self, line: &str, number: usize) -> Result<(), TextError> {
        let here = |fault| TextError::AtLine(number, fault);
        let tokens = tokens_with_gaps(line).unwrap_or_else(|| tokens(line));
        let has_begun = !self.draft.rows.is_empty();
        if is_empty(&tokens) {
            // A fleet with a puzzle right above it and a gap below belongs to that puzzle.
            let last_line = self.done.last().map(|above| above.last_line);
            if !has_begun && self.draft.fleet.map(|(_, line)| line - 1) == last_line {
                self.give_fleet_to_the_last();
            }
            return Ok(());
        }
        if let Some(lengths) = fleet_text(line) {
            if has_begun {
                return Err(self.unfinished());
            }
            let roster = lengths.parse().map_err(|error| here(TextFault::Rules(error)))?;
            self.give_fleet_to_the_last();
            return match self.draft.fleet.replace((roster, number)) {
                Some((_, spare)) => Err(TextError::AtLine(spare, TextFault::SpareFleet)),
                None => Ok(()),
            };
        }
        let as_number = |token| if let Token::Number(text) = token { Some(text) } else { None };
        let numbers: Option<Vec<&str>> = tokens.iter().copied().map(as_number).collect();
        let is_row = starts_a_puzzle(line, &tokens);
        match numbers {
            Some(numbers) if has_begun => {
                self.draft.add_columns(numbers).map_err(here)?;
                self.draft.last_line = number;
                self.done.push(std::mem::take(&mut self.draft));
            }
            _ if is_row || (has_begun && matches!(tokens[0], Token::Sign(_))) => {
                self.draft.add_row(&tokens).map_err(here)?;
                self.draft.last_line = number;
            }
            _ if has_begun => {
                let stray = tokens.iter().find_map(|token| if let Token::Other(c) = *token { Some(c) } else { None });
                let is_next_line = number == self.draft.last_line + 1;
                return Err(match stray {
                    Some(sign) if is_next_line => here(TextFault::UnknownSign(sign)),
                    _ => self.unfinished(),
                });
            }
            _ => {}
        }
        Ok(())
    }

    /// Where the last puzzle has none of its own.
    fn give_fleet_to_the_last(&mut self) {
        if let Some(last) = self.done.last_mut().filter(|last| last.fleet.is_none()) {
            last.fleet = self.draft.fleet.take();
        }
    }

    fn unfinished(&self) -> TextError {
        TextError::AtLine(self.draft.last_line, TextFault::NoColumnNumbers)
    }

    fn finish(mut self) -> Result<Vec<Puzzle>, TextError> {
        if !self.draft.rows.is_empty() {
            return Err(self.unfinished());
        }
        if self.done.is_empty() {
            return Err(TextError::NoPuzzle);
        }
        self.give_fleet_to_the_last();
        if let Some((_, line)) = self.draft.fleet {
            return Err(TextError::AtLine(line, TextFault::SpareFleet));
        }
        self.done.into_iter().map(Draft::into_puzzle).collect()
    }
}
