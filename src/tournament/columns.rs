//! Finds the names among a spreadsheet's columns.

use super::class_list::{ClassListError, Entry, is_total, number_of, title_lines};
use crate::rules::excerpt;

const DELIMITERS: [u8; 4] = *b"\t;|,";
/// Rows of titles that may stand above the header.
const TITLE_ROWS: usize = 12;

const GIVEN: [&str; 9] = ["first", "firstname", "given", "forename", "vorname", "prénom", "imię", "имя", "імя"];
const FAMILY: [&str; 12] = [
    "last",
    "lastname",
    "surname",
    "family",
    "nachname",
    "familienname",
    "apellido",
    "apellidos",
    "nazwisko",
    "фамилия",
    "прізвище",
    "famille",
];
const WHOLE: [&str; 9] = ["name", "names", "fullname", "nom", "nombre", "фио", "фи", "піб", "имена"];
const PERSON: [&str; 27] = [
    "student",
    "students",
    "pupil",
    "pupils",
    "player",
    "players",
    "child",
    "children",
    "participant",
    "participants",
    "ученик",
    "ученики",
    "ученика",
    "учащийся",
    "учащиеся",
    "учащегося",
    "обучающегося",
    "участник",
    "участники",
    "игрок",
    "игроки",
    "ребенка",
    "учень",
    "schüler",
    "élève",
    "alumno",
    "uczeń",
];
const FILLERS: [&str; 12] = ["full", "and", "of", "the", "и", "полное", "отчество", "та", "de", "y", "i", "und"];

/// What a header says that its column holds.
#[derive(Clone, Copy, PartialEq)]
enum Holds {
    Given,
    Family,
    Name,
    /// Perhaps a name, perhaps a number.
    Person,
}

struct Row {
    line: usize,
    cells: Vec<String>,
}

impl Row {
    fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    fn filled(&self) -> impl Iterator<Item = &String> {
        self.cells.iter().filter(|cell| !cell.is_empty())
    }

    fn joined(&self, columns: &[usize], between: &str) -> Entry {
        let parts: Vec<&str> =
            columns.iter().map(|&column| self.cell(column)).filter(|part| !part.is_empty()).collect();
        Entry { line: self.line, name: parts.join(between) }
    }
}

/// In lower case. `Ф.И.О.` is one word, and so is `ім'я`.
pub fn words(text: &str) -> Vec<String> {
    let plain = text.to_lowercase().replace('ё', "е").replace(['.', '\'', '’', 'ʼ'], "").replace("ф и о", "фио");
    plain.split(|sign: char| !sign.is_alphabetic()).filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

fn holds(header: &str) -> Option<Holds> {
    let words = words(header);
    let has = |known: &[&str]| words.iter().any(|word| known.contains(&word.as_str()));
    let is_known = |word: &String| [&GIVEN[..], &FAMILY, &WHOLE, &PERSON, &FILLERS].concat().contains(&word.as_str());
    // "Parent's name" is another column, and "Player 1" is a name.
    if !words.iter().all(is_known)
        || !header.chars().all(|sign| sign.is_alphabetic() || " .,:;-_/()*'’\"\t".contains(sign))
    {
        return None;
    }
    match (has(&GIVEN), has(&FAMILY)) {
        (true, false) => Some(Holds::Given),
        (false, true) => Some(Holds::Family),
        (true, true) => Some(Holds::Name),
        _ if has(&WHOLE) => Some(Holds::Name),
        _ => has(&PERSON).then_some(Holds::Person),
    }
}

pub fn is_header(text: &str) -> bool {
    holds(text).is_some()
}

/// `None` if the text has no columns.
pub fn read(text: &str) -> Result<Option<Vec<Entry>>, ClassListError> {
    let mut tables: Vec<(u8, Vec<Row>)> =
        DELIMITERS.iter().map(|&delimiter| (delimiter, rows(text, delimiter))).collect();
    let aligned = rows(&tabbed(text), b'\t');
    let headed = tables.iter().map(|(_, rows)| rows).chain([&aligned]).filter_map(|rows| {
        let has_names = |row: &Row| row.cells.iter().any(|cell| is_header(cell));
        // "Teacher's name, Ann Lee" may stand above the real header, which is wider.
        let candidates = rows.iter().take(TITLE_ROWS).enumerate().filter(|(_, row)| has_names(row));
        let (at, _) = candidates.min_by_key(|(_, row)| std::cmp::Reverse(row.filled().count()))?;
        Some(&rows[at..])
    });
    if let Some(table) = headed.min_by_key(|table| std::cmp::Reverse(table[0].cells.len())) {
        return if table[0].cells.len() > 1 { under_header(&table[0], &table[1..]).map(Some) } else { Ok(None) };
    }
    let is_table =
        |rows: &[Row]| rows.len() > 1 && rows.iter().filter(|row| row.filled().count() > 1).count() * 2 >= rows.len();
    tables.retain(|(_, rows)| is_table(rows));
    let Some((delimiter, rows)) = tables.into_iter().next() else {
        return Ok(None);
    };
    // "Lee, Ann" is one name as it stands.
    without_header(rows, if delimiter == b',' && text.contains(", ") { ", " } else { " " }).map(Some)
}

/// Columns that are lined up with spaces.
fn tabbed(text: &str) -> String {
    let cells =
        |line: &str| line.split("  ").map(str::trim).filter(|cell| !cell.is_empty()).collect::<Vec<_>>().join("\t");
    text.lines().map(cells).collect::<Vec<_>>().join("\n")
}

fn rows(text: &str, delimiter: u8) -> Vec<Row> {
    let mut reader =
        csv::ReaderBuilder::new().delimiter(delimiter).has_headers(false).flexible(true).from_reader(text.as_bytes());
    let line_starts: Vec<usize> = text.match_indices('\n').map(|(at, _)| at + 1).collect();
    let mut rows = Vec::new();
    for record in reader.records().flatten() {
        // A record's position is before the empty lines that lead up to it.
        let start = record.position().map_or(0, |position| position.byte() as usize);
        let start = start + text.as_bytes()[start..].iter().take_while(|&&byte| byte == b'\n').count();
        let cells: Vec<String> = record.iter().map(|cell| cell.trim().to_owned()).collect();
        let is_rule = cells.iter().all(|cell| cell.chars().all(|sign| "-=:+ ".contains(sign)));
        if !is_rule && !cells[0].starts_with("sep=") {
            rows.push(Row { line: 1 + line_starts.partition_point(|&line| line <= start), cells });
        }
    }
    rows
}

fn under_header(header: &Row, rows: &[Row]) -> Result<Vec<Entry>, ClassListError> {
    let find = |kind| (0..header.cells.len()).find(|&column| holds(header.cell(column)) == Some(kind));
    let whole = find(Holds::Name).or(find(Holds::Person).filter(|&column| is_wordy(rows, column)));
    // Beside a surname, "Name" is the given name, and beside a given name it is the surname.
    let is_short = |column: &usize| rows.iter().filter(|row| row.cell(*column).contains(' ')).count() * 2 < rows.len();
    let columns: Vec<usize> = match (find(Holds::Given), find(Holds::Family), whole) {
        (Some(given), Some(family), _) => vec![given, family],
        (None, Some(family), Some(name)) if is_short(&name) => vec![name, family],
        (Some(given), None, Some(name)) if is_short(&name) => vec![given, name],
        (given, family, name) => name.or(given).or(family).into_iter().collect(),
    };
    if columns.is_empty() {
        return Err(which_column(header));
    }
    let mut entries = Vec::new();
    for row in rows {
        if row.cells == header.cells || row.filled().next().is_some_and(|first| is_total(first)) {
            continue;
        }
        if row.cells.iter().skip(header.cells.len()).any(|cell| !cell.is_empty()) {
            return Err(ClassListError::ExtraColumns { line: row.line });
        }
        let entry = row.joined(&columns, " ");
        // A note under the table fills only its first cell.
        let is_note = row.cells.len() == 1 && header.cells.len() > 2 && entry.name.split(' ').count() > 3;
        if entry.name.is_empty() && row.filled().count() > 1 {
            return Err(ClassListError::NoName { line: row.line });
        }
        if !entry.name.is_empty() && !is_note {
            entries.push(entry);
        }
    }
    Ok(entries)
}

fn which_column(row: &Row) -> ClassListError {
    ClassListError::WhichColumn(row.filled().take(8).map(|cell| excerpt(cell)).collect())
}

/// Numbers, dates, marks, classes such as 3B and addresses are not names.
fn may_be_name(cell: &str) -> bool {
    let name = number_of(cell).map_or(cell, |(_, name)| name);
    name.chars().filter(|sign| sign.is_alphabetic()).count() > 1
        && !name.contains(|sign: char| sign.is_ascii_digit() || sign == '@')
}

fn is_wordy(rows: &[Row], column: usize) -> bool {
    rows.iter().filter(|row| may_be_name(row.cell(column))).count() * 2 > rows.len()
}

fn without_header(mut rows: Vec<Row>, between: &str) -> Result<Vec<Entry>, ClassListError> {
    let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let all: Vec<usize> = (0..width).collect();
    let narrow = rows.iter().take_while(|row| row.filled().count() == 1).count();
    let above: Vec<Entry> = rows[..narrow].iter().map(|row| row.joined(&all, " ")).collect();
    let is_counted = rows[narrow..].iter().all(|row| row.cell(0).trim_end_matches('.').parse::<usize>().is_ok());
    rows.drain(..if is_counted { narrow } else { title_lines(&above) });

    // A numbered list that is set in two columns.
    let cells = rows.iter().flat_map(|row| row.filled().map(|cell| (row.line, cell)));
    let numbered = cells.map(|(line, cell)| {
        let (number, _) = number_of(cell).filter(|(_, name)| may_be_name(name))?;
        Some((number, Entry { line, name: cell.clone() }))
    });
    if let Some(mut numbered) = numbered.collect::<Option<Vec<_>>>() {
        numbered.sort_by_key(|(number, _)| *number);
        return Ok(numbered.into_iter().map(|(_, entry)| entry).collect());
    }

    let is_alike =
        |column: usize| rows.len() > 2 && rows[1..].iter().all(|row| row.cell(column) == rows[1].cell(column));
    let names: Vec<usize> =
        all.iter().copied().filter(|&column| is_wordy(&rows, column) && !is_alike(column)).collect();
    // A word above a column of numbers is a header, though not one that is known.
    let heads = |&column: &usize| {
        !names.contains(&column)
            && may_be_name(rows[0].cell(column))
            && rows[0].cell(column) != rows[rows.len() - 1].cell(column)
    };
    let has_header = all.iter().any(heads);
    let is_one_name =
        names.windows(2).all(|pair| pair[1] == pair[0] + 1) && names.len() <= if has_header { 1 } else { 3 };
    let is_split = |&column: &usize| rows.iter().filter(|row| row.cell(column).contains(' ')).count() * 2 <= rows.len();
    if names.is_empty() || !is_one_name || (names.len() > 1 && !names.iter().all(is_split)) {
        return Err(which_column(&rows[0]));
    }
    let entries = rows.iter().skip(usize::from(has_header)).map(|row| row.joined(&names, between));
    Ok(entries.filter(|entry| !entry.name.is_empty()).collect())
}
