//! A layout drawn as a grid of characters, or pasted from a spreadsheet.

use super::LayoutError;
use crate::rules::{CellSet, Size};

const SHIP: &str = "#XxХх×✕✖*@+SsKkКк■█▓▪◼⬛●🚢🟥123456";
const WATER: &str = ".·•_-~=0□▢░◻⬜🟦🌊";
/// These are water beside any other ship sign, and ships otherwise.
const ROUND: &str = "OoОо○";
const DELIMITERS: [char; 5] = ['\t', '|', '│', ';', ','];
/// Fewer drawn lines than this are a list with some decoration.
const FEWEST_ROWS: usize = 3;

struct Row {
    line: usize,
    signs: Vec<char>,
}

/// The cells drawn as ships, or `None` if the text is not a grid.
pub fn read(text: &str, size: Size) -> Option<Result<CellSet, LayoutError>> {
    let mut rows = Vec::new();
    let mut strays = Vec::new();
    for (line, content) in (1..).zip(text.lines()) {
        match signs(content, size.columns()) {
            _ if is_border(content, size.columns()) || is_header(content) => {}
            Some(signs) if signs.len() >= Size::MIN_SIDE - 1 => rows.push(Row { line, signs }),
            _ if content.trim().is_empty() => {}
            _ => strays.push(line),
        }
    }
    let drawn = |row: &Row| row.signs.iter().any(|&sign| sign != ' ');
    (rows.iter().filter(|row| drawn(row)).count() >= FEWEST_ROWS
        || (rows.len() >= size.rows() && rows.iter().any(drawn)))
    .then(|| cells(rows, &strays, size))
}

fn cells(mut rows: Vec<Row>, strays: &[usize], size: Size) -> Result<CellSet, LayoutError> {
    if rows.len() > size.rows() {
        rows.retain(|row| !row.signs.iter().all(|sign| "-=_".contains(*sign)));
    }
    if let Some(row) = rows.iter().find(|row| row.signs.len() != size.columns()) {
        return Err(LayoutError::GridWidth { line: row.line, found: row.signs.len() });
    }
    if rows.len() != size.rows() {
        let inside =
            |line: &&usize| rows.iter().any(|row| row.line < **line) && rows.iter().any(|row| row.line > **line);
        return Err(strays
            .iter()
            .find(inside)
            .map_or(LayoutError::GridHeight(rows.len()), |&line| LayoutError::GridLine(line)));
    }
    let has_ship_sign = rows.iter().flat_map(|row| &row.signs).any(|&sign| SHIP.contains(sign));
    let ship_signs = if has_ship_sign { SHIP } else { ROUND };
    Ok(size.cells().iter().filter(|cell| ship_signs.contains(rows[cell.row()].signs[cell.column()])).collect())
}

fn is_border(line: &str, columns: usize) -> bool {
    let line = line.trim();
    let ruled = |c: char| "-=+|: ".contains(c) || ('─'..='╿').contains(&c);
    let strokes = line.chars().filter(|c| "-=─═".contains(*c)).count();
    let joints = line.chars().filter(|&c| c == '+').count();
    line.chars().all(ruled) && strokes > 0 && (strokes + joints > columns || line.contains(['─', '═']))
}

/// The numbers along the top, where the letters are on the rows.
fn is_header(line: &str) -> bool {
    line.chars().filter(char::is_ascii_digit).take(5).eq("12345".chars()) && !line.contains(['.', '#'])
}

/// One sign for each cell of a drawn row, without its labels. An empty field is a space.
fn signs(line: &str, columns: usize) -> Option<Vec<char>> {
    let line = line.replace("][", "|").replace(['[', ']', '"', '{', '}'], "");
    let delimiter = DELIMITERS.into_iter().find(|&delimiter| line.trim_matches(' ').matches(delimiter).count() >= 3);
    let mut fields: Vec<String> = match delimiter {
        Some(delimiter) => delimited(&line, delimiter, columns),
        None => {
            let bare = line.replace(DELIMITERS, " ");
            let words: Vec<&str> = bare.split_whitespace().collect();
            if words.len() > 3 { words.into_iter().map(str::to_owned).collect() } else { run_together(&words, columns) }
        }
    };
    let is_label = |field: &String| {
        let label = field.trim_end_matches(['.', ':', ')']);
        let is_number = label.parse::<usize>().is_ok_and(|number| (1..=Size::MAX_SIDE).contains(&number));
        is_number || (label.chars().count() == 1 && label.chars().all(char::is_alphabetic))
    };
    if fields.len() > columns && fields.last().is_some_and(is_label) && fields.len() == columns + 2 {
        fields.pop();
    }
    if fields.first().is_some_and(|first| is_label(first) && (fields.len() > columns || sign(first).is_none())) {
        fields.remove(0);
    }
    fields.iter().map(|field| sign(field)).collect()
}

fn delimited(line: &str, delimiter: char, columns: usize) -> Vec<String> {
    let mut fields: Vec<String> = line.split(delimiter).map(|field| field.trim().to_owned()).collect();
    let framed = matches!(delimiter, '|' | '│');
    if fields.len() > columns && fields[0].is_empty() && (framed || fields.last().is_some_and(|last| !last.is_empty()))
    {
        fields.remove(0);
    }
    let labelled = fields.len() == columns + 1
        && !fields[0].is_empty()
        && (sign(&fields[0]).is_none()
            || fields.iter().filter(|field| field.is_empty()).count() > 1
            || !fields[columns].is_empty());
    if fields.len() > columns && fields.last().is_some_and(String::is_empty) && (framed || !labelled) {
        fields.pop();
    }
    fields
}

/// Splits `10 ..##......` or `10..##......` into a label and single signs.
fn run_together(words: &[&str], columns: usize) -> Vec<String> {
    let Some(longest) = words.iter().max_by_key(|word| word.chars().count()) else {
        return Vec::new();
    };
    let mut signs: Vec<String> = longest.chars().map(String::from).collect();
    let extra = signs.len().saturating_sub(columns);
    if words.len() == 1 && (1..=2).contains(&extra) && longest.chars().take(extra).all(char::is_alphanumeric) {
        signs.drain(..extra);
    }
    let others_are_labels = words.iter().all(|word| word == longest || word.chars().count() <= 3);
    if others_are_labels { signs } else { Vec::new() }
}

fn sign(field: &str) -> Option<char> {
    let mut characters = field.chars();
    let Some(first) = characters.next() else {
        return Some(' ');
    };
    let known = [SHIP, WATER, ROUND].iter().any(|signs| signs.contains(first));
    // Two characters a cell keep a drawing square.
    (known && field.chars().count() <= 2 && characters.all(|c| c == first)).then_some(first)
}
