//! The ways to split a row into cells.

use std::ops::Range;
use unicode_segmentation::UnicodeSegmentation;

/// A cell, or something that stands beside the cells.
#[derive(Clone, Debug)]
pub struct Field<'a> {
    /// Without spaces, quotes or emphasis. It is empty for a blank cell.
    pub sign: &'a str,
    pub span: Range<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Splitter {
    /// `X,,X`
    Delimiter(char),
    /// `| X |   | X |`
    Table,
    /// `X . X`
    Words,
    /// `[X][ ][X]`
    Boxes,
    /// `X.X`, with so many characters to a cell.
    Signs(usize),
    /// `X   X`: a cell is known by its place on the line, so spaces can be water.
    Columns { width: usize, indent: usize },
}

impl Splitter {
    const WIDEST_COLUMN: usize = 4;

    pub fn all() -> Vec<Self> {
        let mut all = vec![Self::Table];
        all.extend(['\t', '|', ';', ',', '&'].map(Self::Delimiter));
        all.extend([Self::Boxes, Self::Words, Self::Signs(1), Self::Signs(2), Self::Signs(3)]);
        for width in 1..=Self::WIDEST_COLUMN {
            all.extend((0..width).map(|indent| Self::Columns { width, indent }));
        }
        all
    }

    pub fn counts_places(self) -> bool {
        matches!(self, Self::Columns { .. })
    }

    /// Whether an editor may have trimmed blank cells off the ends of its rows.
    pub fn may_be_trimmed(self) -> bool {
        matches!(self, Self::Columns { .. } | Self::Delimiter('\t' | ',' | ';'))
    }

    pub fn split(self, line: &str) -> Vec<Field<'_>> {
        let spans = match self {
            Self::Delimiter(delimiter) => between(line, |sign| sign == delimiter),
            Self::Table => table(line),
            Self::Words => words(line, "|:,;"),
            Self::Boxes => boxes(line),
            Self::Signs(width) => {
                let words = words(line, if width == 1 { "" } else { "|,;" });
                words.into_iter().flat_map(|word| signs(line, word, width)).collect()
            }
            Self::Columns { width, indent } => columns(line, width, indent),
        };
        let is_dressed = !matches!(self, Self::Signs(_) | Self::Columns { .. });
        let field = |span: Range<usize>| {
            let written = line[span.clone()].trim();
            Field { sign: if is_dressed { undressed(written) } else { written }, span }
        };
        spans.into_iter().map(field).collect()
    }
}

fn between(line: &str, is_delimiter: impl Fn(char) -> bool) -> Vec<Range<usize>> {
    let mut spans = Vec::new();
    let mut start = 0;
    for (at, delimiter) in line.match_indices(is_delimiter) {
        spans.push(start..at);
        start = at + delimiter.len();
    }
    spans.push(start..line.len());
    spans
}

fn table(line: &str) -> Vec<Range<usize>> {
    let mut spans = between(line, |sign| sign == '|');
    spans.pop();
    if spans.first().is_some_and(|first| line[first.clone()].trim().is_empty()) {
        spans.remove(0);
    }
    spans
}

fn words(line: &str, separators: &str) -> Vec<Range<usize>> {
    let mut spans = between(line, |sign| sign.is_whitespace() || separators.contains(sign));
    spans.retain(|span| !span.is_empty());
    spans
}

fn boxes(line: &str) -> Vec<Range<usize>> {
    let mut spans = Vec::new();
    let mut opened = None;
    for (at, sign) in line.char_indices() {
        if "[({<".contains(sign) {
            opened = Some(at);
        } else if "])}>".contains(sign)
            && let Some(start) = opened.take()
        {
            spans.push(start..at + 1);
        }
    }
    spans
}

fn signs(line: &str, word: Range<usize>, width: usize) -> Vec<Range<usize>> {
    let written = &line[word.clone()];
    let is_label = written.len() == 2 && written.parse::<u8>().is_ok();
    if is_label {
        return vec![word];
    }
    let width = if written.graphemes(true).count().is_multiple_of(width) { width } else { 1 };
    let starts: Vec<usize> = written.grapheme_indices(true).map(|(at, _)| word.start + at).step_by(width).collect();
    spans_from(&starts, word.end)
}

fn columns(line: &str, width: usize, indent: usize) -> Vec<Range<usize>> {
    let places = line.grapheme_indices(true).enumerate();
    let starts: Vec<usize> =
        places.filter(|(place, _)| *place == 0 || place % width == indent).map(|(_, (at, _))| at).collect();
    spans_from(&starts, line.len())
}

fn spans_from(starts: &[usize], end: usize) -> Vec<Range<usize>> {
    let ends = starts.iter().copied().skip(1).chain([end]);
    starts.iter().zip(ends).map(|(&start, end)| start..end).collect()
}

/// `X` for `'X'`, `**X**`, `[X]` and the like.
fn undressed(mut sign: &str) -> &str {
    const PAIRS: [(&str, &str); 9] =
        [("\"", "\""), ("'", "'"), ("`", "`"), ("[", "]"), ("(", ")"), ("{", "}"), ("<", ">"), ("“", "”"), ("‘", "’")];
    // The end of a row in LaTeX.
    sign = sign.split("\\\\").next().unwrap_or(sign).trim();
    while let Some(inside) = PAIRS.iter().find_map(|(open, close)| sign.strip_prefix(open)?.strip_suffix(close)) {
        sign = inside.trim();
    }
    // An array's brackets cling to its first and last cells.
    let plain = sign.trim_matches(['*', '_', '[', ']', '{', '}', '"']);
    if plain.is_empty() { sign } else { plain }
}
