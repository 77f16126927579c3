//! A layout drawn as a grid of characters, or pasted from a spreadsheet.

use super::LayoutError;
use crate::rules::{CellSet, Notation, Size, latin_twin};

const SHIP: &str = "#XxХх×✕✖*@+SsKkКк■█▓▪◼⬛●🚢🟥123456";
const WATER: &str = ".·•_-~=0□▢░◻⬜🟦🌊";
/// These are water beside any other ship sign, and ships otherwise.
const ROUND: &str = "OoОо○";
const DELIMITERS: [char; 5] = ['\t', '|', '│', ';', ','];
/// Fewer drawn lines than this are a list with some decoration.
const FEWEST_ROWS: usize = 3;

/// A line of the text, split into cells and perhaps labels.
struct Row {
    line: usize,
    fields: Vec<String>,
}

impl Row {
    fn is_blank(&self) -> bool {
        self.fields.iter().all(String::is_empty)
    }

    /// Whether it is made of signs, apart from its labels and a slip of the pen.
    fn is_drawn(&self, columns: usize) -> bool {
        let (fields, signs) = (self.fields.len(), self.fields.iter().filter_map(|field| sign(field)).count());
        let has_title = self.fields.first().is_some_and(|first| first.chars().count() > 3 && sign(first).is_none());
        let slips = if fields >= columns { 2 } else { 0 };
        fields >= Size::MIN_SIDE - 1 && fields - signs <= slips && !has_title
    }
}

/// The cells drawn as ships, or `None` if the text is not a grid.
pub fn read(text: &str, notation: &Notation) -> Option<Result<CellSet, LayoutError>> {
    let (size, columns) = (notation.size(), notation.size().columns());
    let lines = (1..).zip(text.lines()).filter(|(_, content)| !is_border(content, columns) && !is_header(content));
    let rows: Vec<Row> = lines
        .map(|(line, content)| Row { line, fields: split(content, columns) })
        .filter(|row| row.is_drawn(columns))
        .collect();
    let drawn = rows.iter().filter(|row| !row.is_blank()).count();
    (drawn >= FEWEST_ROWS || (drawn > 0 && rows.len() >= size.rows()))
        .then(|| check_letter_order(text, notation).and_then(|()| cells(rows, size)))
}

/// Cells are read by their place, which is only right if the letters above them are in order.
fn check_letter_order(text: &str, notation: &Notation) -> Result<(), LayoutError> {
    let own: Vec<char> = notation.letters().iter().map(|&letter| latin_twin(letter)).collect();
    let is_shuffled = |line: &str| {
        let capitals = line.to_uppercase();
        let letters: Vec<char> =
            capitals.split(|c: char| !c.is_alphabetic()).filter_map(|word| word.parse().ok()).map(latin_twin).collect();
        letters != own && letters.len() == own.len() && own.iter().all(|letter| letters.contains(letter))
    };
    text.lines().position(is_shuffled).map_or(Ok(()), |index| Err(LayoutError::GridOrder(index + 1)))
}

fn cells(mut rows: Vec<Row>, size: Size) -> Result<CellSet, LayoutError> {
    let is_spacer = |row: &Row| row.fields.iter().all(|field| field.chars().all(|c| "-=_".contains(c)));
    if rows.iter().filter(|row| !is_spacer(row)).count() == size.rows() {
        rows.retain(|row| !is_spacer(row));
    }
    drop_margins(&mut rows, size.columns());
    let mut signs: Vec<Vec<char>> = Vec::new();
    for Row { line, fields } in &rows {
        if fields.len() != size.columns() {
            return Err(LayoutError::GridWidth { line: *line, found: fields.len() });
        }
        signs.push(fields.iter().map(|field| sign(field)).collect::<Option<_>>().ok_or(LayoutError::GridLine(*line))?);
    }
    if rows.len() != size.rows() {
        return Err(LayoutError::GridHeight(rows.len()));
    }
    let ship_signs = if signs.iter().flatten().any(|&sign| SHIP.contains(sign)) { SHIP } else { ROUND };
    Ok(size.cells().iter().filter(|cell| ship_signs.contains(signs[cell.row()][cell.column()])).collect())
}

/// Takes off the labels and empty columns beside the board. The grid is judged as a whole, so
/// that one odd row cannot slide sideways.
fn drop_margins(rows: &mut [Row], columns: usize) {
    let labelled = |rows: &[Row], side: fn(&Row) -> Option<&String>| {
        let is_label = |(number, row): &(usize, &Row)| {
            let label = side(row).map_or("", |field| field.trim_end_matches(['.', ':', ')']));
            label.parse() == Ok(*number)
                || (label.chars().count() == 1 && label.chars().all(char::is_alphabetic) && sign(label).is_none())
        };
        2 * (1..).zip(rows).filter(is_label).count() > rows.len()
    };
    let is_wide = |row: &&mut Row| row.fields.len() > columns;
    let empty = |rows: &[Row], side: fn(&Row) -> Option<&String>| {
        rows.iter().all(|row| row.fields.len() <= columns || side(row).is_some_and(String::is_empty))
    };
    let [first, last]: [fn(&Row) -> Option<&String>; 2] = [|row| row.fields.first(), |row| row.fields.last()];
    let has_labels = labelled(rows, first);
    // With an empty column on both sides and no labels, either could be the board's own.
    if has_labels || (empty(rows, first) && !empty(rows, last)) {
        rows.iter_mut().filter(|row| has_labels || is_wide(row)).for_each(|row| drop(row.fields.remove(0)));
    }
    if labelled(rows, last) || (empty(rows, last) && (has_labels || !empty(rows, first))) {
        rows.iter_mut().filter(is_wide).for_each(|row| drop(row.fields.pop()));
    }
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

fn split(line: &str, columns: usize) -> Vec<String> {
    let line = line.replace("][", "|").replace(['[', ']', '"', '{', '}'], "");
    let line = line.trim_matches(' ');
    let unframed = line.strip_prefix(['|', '│']).and_then(|rest| rest.strip_suffix(['|', '│'])).unwrap_or(line);
    if let Some(delimiter) = DELIMITERS.into_iter().find(|&delimiter| unframed.matches(delimiter).count() >= 3) {
        return unframed.split(delimiter).map(|field| field.trim().to_owned()).collect();
    }
    let bare = unframed.replace(DELIMITERS, " ");
    let words: Vec<&str> = bare.split_whitespace().collect();
    if words.len() > 3 { words.into_iter().map(str::to_owned).collect() } else { run_together(&words, columns) }
}

/// The single signs of `10 ..##......` or `10..##......`, without the label.
fn run_together(words: &[&str], columns: usize) -> Vec<String> {
    let Some(longest) = words.iter().max_by_key(|word| word.chars().count()) else {
        return Vec::new();
    };
    let mut signs: Vec<String> = longest.chars().map(String::from).collect();
    let extra = signs.len().saturating_sub(columns);
    // In a row of ones and zeros, a label could not be told from a cell too many.
    let has_label =
        longest.chars().take(extra).all(char::is_alphanumeric) && !longest.chars().all(char::is_alphanumeric);
    if words.len() == 1
        && extra <= 2
        && has_label
        && signs.iter().take(extra).all(|field| sign(field).is_none_or(|sign| sign.is_ascii_digit()))
    {
        signs.drain(..extra);
    }
    let others_are_labels = words.iter().all(|word| word == longest || word.chars().count() <= 3);
    if others_are_labels { signs } else { Vec::new() }
}

/// An empty field is a space.
fn sign(field: &str) -> Option<char> {
    // A spreadsheet may write 1 as 1.0.
    let field = field.strip_suffix(".0").filter(|whole| whole.len() == 1).unwrap_or(field);
    let mut characters = field.chars();
    let Some(first) = characters.next() else {
        return Some(' ');
    };
    let known = [SHIP, WATER, ROUND].iter().any(|signs| signs.contains(first));
    // Two characters a cell keep a drawing square.
    (known && field.chars().count() <= 2 && characters.all(|c| c == first)).then_some(first)
}
