//! Reads a class list as a teacher saves it: a name a line, or a spreadsheet's columns.

use super::columns::{self, words};
use crate::rules::excerpt;
use std::ops::RangeInclusive;
use unicode_normalization::UnicodeNormalization;

/// A first line with one of these words is the list's title.
const TITLE_WORDS: [&str; 24] = [
    "class",
    "grade",
    "list",
    "roster",
    "register",
    "tournament",
    "school",
    "group",
    "battleship",
    "класс",
    "класса",
    "список",
    "турнир",
    "школа",
    "группа",
    "группы",
    "клас",
    "класу",
    "klasse",
    "klassenliste",
    "classe",
    "clase",
    "klasa",
    "lista",
];
/// A line that starts with one of these and has a number sums the list up.
const TOTAL_WORDS: [&str; 8] = ["total", "count", "всего", "итого", "усього", "разом", "gesamt", "razem"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ClassListError {
    TooLarge,
    /// There are this many names, which is too few or too many.
    Count(usize),
    LongName {
        line: usize,
        start: String,
    },
    /// A row of the table has other things in it, but no name.
    NoName {
        line: usize,
    },
    /// A row has more columns than the header, so its name may be in the wrong one.
    ExtraColumns {
        line: usize,
    },
    /// Several columns could be the names. These are the first row's cells.
    WhichColumn(Vec<String>),
}

/// From 2 to 40 names, no two alike.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ClassList(Vec<String>);

/// A name, and the line that it is on.
pub(super) struct Entry {
    pub line: usize,
    pub name: String,
}

impl ClassList {
    pub const MAX_BYTES: usize = 64 * 1024;
    pub const NAMES: RangeInclusive<usize> = 2..=40;
    /// In characters: enough for a surname, a name and a patronymic.
    pub const LONGEST_NAME: usize = 60;

    pub fn read(text: &str) -> Result<Self, ClassListError> {
        if text.len() > Self::MAX_BYTES {
            return Err(ClassListError::TooLarge);
        }
        let text = tidy(text);
        let mut entries = match columns::read(&text)? {
            Some(entries) => entries,
            None => by_lines(&text),
        };
        entries.retain(|entry| !is_total(&entry.name));
        strip_numbers(&mut entries);
        if let [header, numbers @ ..] = &entries[..]
            && numbers.len() > 1
            && header.name.contains(char::is_alphabetic)
            && numbers.iter().all(|entry| !entry.name.contains(char::is_alphabetic))
        {
            return Err(ClassListError::WhichColumn(vec![excerpt(&header.name)]));
        }
        let mut names = Vec::new();
        for Entry { line, name } in entries {
            let name = name.split_whitespace().collect::<Vec<_>>().join(" ");
            if name.chars().count() > Self::LONGEST_NAME {
                return Err(ClassListError::LongName { line, start: excerpt(&name) });
            }
            names.push(name);
        }
        if !Self::NAMES.contains(&names.len()) {
            return Err(ClassListError::Count(names.len()));
        }
        Ok(Self(told_apart(&names)))
    }

    pub fn names(&self) -> &[String] {
        &self.0
    }
}

/// Lines keep their numbers. Control and direction characters could disguise the text around a name.
fn tidy(text: &str) -> String {
    let is_hidden = |sign: char| matches!(sign, '\u{feff}' | '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}');
    let plain = |sign: char| match sign {
        '\n' | '\t' => sign,
        '\r' | '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        _ if sign.is_control() || sign.is_whitespace() => ' ',
        _ => sign,
    };
    let text: String = text.replace("\r\n", "\n").nfc().filter(|&sign| !is_hidden(sign)).map(plain).collect();
    // A messenger puts a fence around a list.
    text.lines().map(|line| if line.starts_with("```") { "" } else { line }).collect::<Vec<_>>().join("\n")
}

fn by_lines(text: &str) -> Vec<Entry> {
    let mut entries = Vec::new();
    for (line, written) in (1..).zip(text.lines()) {
        let name = unquoted(written.trim_matches([' ', '\t', ',', ';']));
        let name = ["- ", "* ", "– ", "— ", "•"].iter().find_map(|bullet| name.strip_prefix(bullet)).unwrap_or(&name);
        let is_rule = name.chars().all(|sign| "-=_*~ ".contains(sign));
        if !is_rule && !name.starts_with("# ") {
            entries.push(Entry { line, name: name.trim().to_owned() });
        }
    }
    entries.drain(..title_lines(&entries));
    entries.retain(|entry| !columns::is_header(&entry.name));
    if let [only] = &entries[..] {
        let names = only.name.split([',', ';', '\t']).map(|name| unquoted(name.trim())).filter(|name| !name.is_empty());
        return names.map(|name| Entry { line: only.line, name }).collect();
    }
    entries
}

/// A spreadsheet puts quotes around a cell that has a comma or a quote in it.
fn unquoted(cell: &str) -> String {
    match cell.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
        Some(inside) if !inside.replace("\"\"", "").contains('"') => inside.replace("\"\"", "\""),
        _ => cell.to_owned(),
    }
}

/// How many of the first lines are not names.
pub(super) fn title_lines(entries: &[Entry]) -> usize {
    const MOST: usize = 6;
    let is_title = |entry: &Entry| {
        entry.name.ends_with(':')
            || columns::is_header(&entry.name)
            || words(&entry.name).iter().any(|word| TITLE_WORDS.contains(&word.as_str()))
    };
    if is_numbered(entries) {
        return entries
            .iter()
            .position(|entry| number_of(&entry.name).is_some_and(|(number, _)| number <= 1))
            .unwrap_or(0);
    }
    // A line such as "3B, 2026" is a title where a gap sets it apart from names without digits.
    let has_digits = |entry: &Entry| entry.name.contains(|sign: char| sign.is_ascii_digit());
    let ends_title = |index: usize| {
        let is_set_apart = entries.get(index + 1).is_some_and(|next| next.line > entries[index].line + 1);
        columns::is_header(&entries[index].name)
            || entries[..=index].iter().all(is_title)
            || (is_set_apart
                && entries[..=index].iter().all(|entry| has_digits(entry) || is_title(entry))
                && !entries[index + 1..].iter().any(has_digits))
    };
    let first_header = entries.iter().take(MOST).position(|entry| columns::is_header(&entry.name));
    first_header.or_else(|| (0..entries.len().min(MOST)).rfind(|&index| ends_title(index))).map_or(0, |last| last + 1)
}

pub(super) fn is_total(text: &str) -> bool {
    let words = words(text);
    let has_more = text.contains(|sign: char| sign.is_ascii_digit()) || words.len() == 1;
    has_more && words.first().is_some_and(|word| TOTAL_WORDS.contains(&word.as_str()))
}

/// The number in `7. Ann`, `7) Ann` or `7 Ann`, and the rest.
pub(super) fn number_of(text: &str) -> Option<(usize, &str)> {
    let text = text.trim_start_matches(['#', '№', '(']).trim_start();
    let after = text.trim_start_matches(|sign: char| sign.is_ascii_digit());
    let rest = after.trim_start_matches(['.', ')', ':', '-', '–', '—', ' ', '\t']);
    let number = text[..text.len() - after.len()].parse().ok().filter(|&number| number < 1000)?;
    (rest.len() < after.len()).then_some((number, rest))
}

fn is_numbered(entries: &[Entry]) -> bool {
    entries.iter().filter(|entry| number_of(&entry.name).is_some()).count() * 2 > entries.len()
}

/// A number with nothing after it is a place that nobody has taken.
fn strip_numbers(entries: &mut Vec<Entry>) {
    if !is_numbered(entries) {
        return;
    }
    for entry in entries.iter_mut() {
        if let Some((_, name)) = number_of(&entry.name) {
            entry.name = name.to_owned();
        }
    }
    entries.retain(|entry| !entry.name.is_empty() && entry.name.parse::<usize>().is_err());
}

/// Children who share a name get a number after it.
fn told_apart(names: &[String]) -> Vec<String> {
    let mut apart: Vec<String> = Vec::new();
    for name in names {
        let is_shared = names.iter().filter(|other| *other == name).count() > 1;
        let mut numbered = (1..).map(|number| format!("{name} ({number})"));
        let free = numbered.find(|numbered| !apart.contains(numbered) && !names.contains(numbered));
        apart.push(free.filter(|_| is_shared).unwrap_or_else(|| name.clone()));
    }
    apart
}
