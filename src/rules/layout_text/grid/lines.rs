//! The ways to cut a text into what may be a grid's rows.

use super::fields::Splitter;
use crate::rules::Size;
use std::collections::HashSet;

/// What may part the rows of a grid that is written without line ends.
const ROW_ENDS: [char; 6] = ['\n', ';', '/', '|', ',', ' '];

const CLOSING: [char; 3] = [']', '}', ')'];
/// In lines, from one row to the next: a drawn line and two empty ones may lie between.
const WIDEST_STEP: usize = 4;
/// In lines, from a grid to the labels of its columns.
pub const FARTHEST_HEADER: usize = 6;

/// A possible row. Its cells are looked for in `body`, and its labels anywhere.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Line {
    /// The line of the text, from one.
    pub number: usize,
    pub before: String,
    pub body: String,
    pub after: String,
    /// Whether it was cut out of the text, and is not simply one of its lines.
    is_cut: bool,
}

impl Line {
    fn plain(number: usize, body: &str) -> Self {
        Self { number, body: body.to_owned(), ..Self::default() }
    }

    fn piece(number: usize, body: &str) -> Self {
        Self { is_cut: true, ..Self::plain(number, body) }
    }

    pub fn whole(&self) -> String {
        format!("{} {} {}", self.before, self.body, self.after)
    }

    /// Whether it has marked ends, so that no cell can have been trimmed off it.
    pub fn is_enclosed(&self) -> bool {
        self.is_cut || self.body.trim_start().starts_with(['[', '{', '('])
    }

    pub fn is_blank(&self) -> bool {
        !self.is_cut && self.body.trim().is_empty()
    }

    /// Whether it may be a drawn line. With dashes for water it may also be an empty row.
    pub fn is_ruled(&self) -> bool {
        let is_stroke = |sign: char| "-=_".contains(sign) || ('─'..='╿').contains(&sign);
        let mut signs = self.before.chars().chain(self.body.chars()).chain(self.after.chars());
        self.body.contains(is_stroke) && signs.all(|sign| is_stroke(sign) || "+|:,;#/> \t".contains(sign))
    }

    /// Whether it is a drawn line that is too long or too jointed for a row of dashes.
    pub fn is_border(&self, columns: usize) -> bool {
        let strokes = self.body.chars().filter(|sign| "-=_+".contains(*sign)).count();
        self.is_ruled() && (strokes > columns || self.body.contains(|sign| ('─'..='╿').contains(&sign)))
    }
}

/// Every different way to cut the text, or a part of it. The first is its own lines.
pub fn cuts(text: &str, size: Size) -> Vec<Vec<Line>> {
    let plain: Vec<Line> = (1..).zip(text.lines()).map(|(number, body)| Line::plain(number, body)).collect();
    let mut coarse = vec![plain.clone(), enclosed(text, &bracketed(text))];
    for quote in ['"', '\'', '`'] {
        coarse.push(enclosed(text, &quoted(text, quote)).iter().flat_map(string_lines).collect());
    }
    let mut cuts = vec![plain.clone(), html_rows(text), halved(&plain, size)];
    // Where a cut leaves the lines as they were, there is nothing new to find.
    let mut keep_changes =
        |cut: &[Line]| cuts.extend(stretches(cut, |line| line.is_cut).into_iter().map(<[Line]>::to_vec));
    keep_changes(&plain.iter().map(within_frame).collect::<Vec<_>>());
    for cut in &coarse {
        keep_changes(cut);
        for end in ROW_ENDS {
            keep_changes(&recut(cut, |line| parted(line, end, size)));
        }
        keep_changes(&recut(cut, |line| folded(line, size)));
    }
    let mut seen = HashSet::new();
    cuts.iter().filter(|&cut| !cut.is_empty() && seen.insert(cut)).cloned().collect()
}

/// The parts where enough lines for a grid stand close together, each with room for its labels.
pub fn stretches(lines: &[Line], may_be_row: impl Fn(&Line) -> bool) -> Vec<&[Line]> {
    let rows: Vec<usize> = (0..lines.len()).filter(|&index| may_be_row(&lines[index])).collect();
    let runs = rows.chunk_by(|one, next| next - one <= WIDEST_STEP).filter(|run| run.len() >= Size::MIN_SIDE);
    let with_room = |run: &[usize]| {
        let end = run[run.len() - 1] + 1 + FARTHEST_HEADER;
        &lines[run[0].saturating_sub(FARTHEST_HEADER)..end.min(lines.len())]
    };
    runs.map(with_room).collect()
}

fn within_frame(line: &Line) -> Line {
    match line.body.split('|').collect::<Vec<_>>()[..] {
        [before, body, after] => {
            Line { before: before.to_owned(), after: after.to_owned(), ..Line::piece(line.number, body) }
        }
        _ => line.clone(),
    }
}

/// Every second line of a drawing whose cells are two lines high.
fn halved(lines: &[Line], size: Size) -> Vec<Line> {
    let is_doubled = |run: &[Line]| run.chunks(2).all(|pair| !pair[0].is_blank() && pair[0].body == pair[1].body);
    let Some(top) = lines.windows(2 * size.rows()).position(is_doubled) else {
        return Vec::new();
    };
    let (above, rest) = lines.split_at(top);
    let (drawing, below) = rest.split_at(2 * size.rows());
    above.iter().chain(drawing.iter().step_by(2)).chain(below).cloned().collect()
}

type Span = std::ops::Range<usize>;

/// The insides of the innermost brackets that may hold a row.
fn bracketed(text: &str) -> Vec<Span> {
    let mut spans: Vec<Span> = Vec::new();
    let mut opened = Vec::new();
    for (at, sign) in text.char_indices() {
        if "[{(".contains(sign) {
            opened.push(at + 1);
        } else if CLOSING.contains(&sign)
            && let Some(start) = opened.pop()
            && spans.last().is_none_or(|inner| inner.end < start)
            && may_be_row(&text[start..at])
        {
            spans.push(start..at);
        }
    }
    spans
}

/// A name or two, as in `Some(Cruiser)` or `{"ship": true}`, are one cell.
fn may_be_row(inside: &str) -> bool {
    let signs = || inside.chars().take(1000);
    let is_divided = signs().filter(|sign| ",; ".contains(*sign)).count() + 1 >= Size::MIN_SIDE;
    let letters: HashSet<char> = signs().filter(|sign| sign.is_lowercase()).collect();
    is_divided || (signs().count() >= Size::MIN_SIDE && letters.len() < 4)
}

/// The insides of the strings that are long enough for a row, and are not keys.
fn quoted(text: &str, quote: char) -> Vec<Span> {
    // An apostrophe inside a word opens nothing.
    let is_in_word =
        |at: usize| text[..at].ends_with(char::is_alphabetic) && text[at + 1..].starts_with(char::is_alphabetic);
    let quotes: Vec<usize> = text.match_indices(quote).map(|(at, _)| at).filter(|&at| !is_in_word(at)).collect();
    let spans = quotes.chunks_exact(2).map(|pair| pair[0] + 1..pair[1]);
    spans
        .filter(|span| text[span.clone()].chars().count() >= Size::MIN_SIDE && !text[span.end + 1..].starts_with(':'))
        .collect()
}

/// A line for each span, with what stands beside it, and the other lines as they are.
fn enclosed(text: &str, spans: &[Span]) -> Vec<Line> {
    let mut lines: Vec<Line> = Vec::new();
    if spans.is_empty() {
        return lines;
    }
    let mut number = 1;
    let mut from = 0;
    for span in spans.iter().map(Some).chain([None]) {
        let gap = &text[from..span.map_or(text.len(), |span| span.start)];
        let mut between: Vec<&str> = gap.split('\n').collect();
        let before = if span.is_some() { between.pop() } else { None };
        for (index, piece) in between.into_iter().enumerate() {
            match lines.last_mut() {
                Some(last) if index == 0 => last.after = piece.to_owned(),
                _ => lines.push(Line::plain(number, piece)),
            }
            number += 1;
        }
        if let (Some(span), Some(before)) = (span, before) {
            // One array has ended, and another begins.
            if gap.matches(CLOSING).count() > 1 {
                lines.push(Line::plain(number, ""));
            }
            let body = &text[span.clone()];
            lines.push(Line { before: before.to_owned(), ..Line::piece(number, body) });
            number += body.matches('\n').count();
            from = span.end;
        }
    }
    lines
}

/// The lines of a string in a program, whether they are broken or written with `\n`.
fn string_lines(line: &Line) -> Vec<Line> {
    let body = line.body.replace("\\n\\\n", "\n").replace("\\r", "").replace("\\n", "\n").replace("\\t", "\t");
    if body.contains('\n') { in_pieces(line, body.lines().collect()) } else { vec![line.clone()] }
}

fn in_pieces(line: &Line, pieces: Vec<&str>) -> Vec<Line> {
    let step = usize::from(line.body.contains('\n') && !pieces.iter().any(|piece| piece.contains('\n')));
    let mut lines: Vec<Line> =
        pieces.into_iter().enumerate().map(|(index, body)| Line::piece(line.number + index * step, body)).collect();
    if let Some(first) = lines.first_mut() {
        first.before = line.before.clone();
    }
    if let Some(last) = lines.last_mut() {
        last.after = line.after.clone();
    }
    lines
}

/// Nothing, unless just a few lines are cut again: many long lines are rows already.
fn recut(lines: &[Line], cut: impl Fn(&Line) -> Option<Vec<Line>>) -> Vec<Line> {
    let pieces: Vec<Option<Vec<Line>>> = lines.iter().map(cut).collect();
    if !(1..Size::MIN_SIDE).contains(&pieces.iter().flatten().count()) {
        return Vec::new();
    }
    lines.iter().zip(pieces).flat_map(|(line, pieces)| pieces.unwrap_or_else(|| vec![line.clone()])).collect()
}

/// The rows of a whole grid on one line, such as `..#../.....`.
fn parted(line: &Line, end: char, size: Size) -> Option<Vec<Line>> {
    let pieces: Vec<&str> = line.body.split(end).collect();
    let long_enough = pieces.iter().filter(|piece| piece.chars().count() >= Size::MIN_SIDE).count();
    let is_whole =
        (Size::MIN_SIDE..=4 * Size::MAX_SIDE).contains(&long_enough) && line.body.len() >= size.cells().len();
    is_whole.then(|| in_pieces(line, pieces))
}

/// The rows of a grid that is one long run of cells.
fn folded(line: &Line, size: Size) -> Option<Vec<Line>> {
    // Where the rows are marked off, one that is too short must not borrow from the next.
    let ends_rows = |end: char| line.body.trim().matches(end).count().abs_diff(size.rows()) <= 1;
    if line.body.len() < size.cells().len() || "\n]});/|".chars().any(ends_rows) {
        return None;
    }
    let body = line.body.trim().trim_end_matches(',');
    let fields = [Splitter::Delimiter(","), Splitter::Boxes, Splitter::Words, Splitter::Signs(1)]
        .into_iter()
        .map(|splitter| splitter.split(body))
        .find(|fields| fields.len() == size.cells().len())?;
    let rows: Vec<String> = (fields.chunks(size.columns()))
        .map(|row| row.iter().map(|field| field.sign).collect::<Vec<_>>().join("\t"))
        .collect();
    Some(in_pieces(line, rows.iter().map(String::as_str).collect()))
}

/// The rows of a table in HTML, or in a forum's square brackets.
fn html_rows(text: &str) -> Vec<Line> {
    let mut text = text.to_ascii_lowercase();
    if text.contains("[/tr]") {
        text = text.replace('[', "<").replace(']', ">");
    }
    let mut lines = Vec::new();
    let mut number = 1;
    for (index, row) in text.split("<tr").enumerate() {
        let own = row.split("</tr").next().unwrap_or_default().replace("<th", "<td");
        let cells: Vec<String> = own.split("<td").skip(1).map(html_cell).collect();
        if index > 0 {
            lines.push(Line::piece(number, &cells.join("\t")));
        }
        number += row.matches('\n').count();
    }
    lines
}

/// A cell with no text is told by its picture, its colour or its class.
fn html_cell(cell: &str) -> String {
    let (_, inside) = cell.split_once('>').unwrap_or_default();
    let text: String = inside.split('<').map(|piece| piece.rsplit('>').next().unwrap_or_default().trim()).collect();
    let value = |attribute| cell.split_once(attribute)?.1.split(['"', '\'']).nth(1);
    let look = ["src=", "bgcolor=", "class=", "style="].into_iter().find_map(value);
    if text.is_empty() { look.unwrap_or_default().replace(' ', "_") } else { text }
}
