//! A layout that is drawn: rows of cells, perhaps with labels around them.

mod cells;
mod labels;
mod lines;
mod signs;
mod table;

use crate::rules::{CellSet, Fleet, LayoutError, Length, Lettering, LettersOn, Notation, Setup, Size};
use labels::{Axis, Header};
use lines::Line;
use std::collections::{BTreeMap, BTreeSet};
use table::Table;

/// Fewer rows in succession are not a grid.
const MIN_ROWS: usize = 3;

#[derive(Default)]
pub struct Grid {
    /// The line that each row is written on.
    lines: Vec<Line>,
    rows: Table,
    header: Option<Header>,
    side: Option<Axis>,
    /// A line between these rows and others, which was probably meant as a row.
    broken_row: Option<usize>,
}

/// Every grid in the text that has more than water in it.
pub fn find(text: &str, size: Size) -> Result<Vec<Grid>, LayoutError> {
    let mut lines = lines::lines(text, size.columns()).into_iter().peekable();
    let (mut grids, mut grid, mut unbroken) = (Vec::new(), Grid::default(), 0);
    while let Some(line) = lines.next() {
        let header = Header::read(&line, size.columns());
        let is_row = cells::is_row(&line.text) || (grid.header.is_some() && cells::is_labelled(&line.text));
        if is_row && header.is_none() {
            grid.lines.push(line);
            unbroken += 1;
        } else if !line.text.trim_matches(' ').is_empty() {
            let is_inside = header.is_none() && (unbroken > 0 || grid.header.is_some());
            let broken_row = lines.peek().filter(|next| is_inside && cells::is_row(&next.text)).map(|_| line.number);
            // Labels may stand under one grid or over the next.
            grid.header = grid.header.or(header.clone());
            grids.push(Grid { broken_row: broken_row.or(grid.broken_row), ..grid });
            (grid, unbroken) = (Grid { header, broken_row, ..Grid::default() }, 0);
        } else if std::mem::take(&mut unbroken) >= size.rows() {
            // Only a whole board ends at a blank line, so a double-spaced one reads too.
            grids.push(std::mem::take(&mut grid));
        }
    }
    grids.into_iter().chain([grid]).filter_map(|grid| grid.split(size.columns()).transpose()).collect()
}

/// Why a text with no grid and no list is refused, if it holds a drawing of some other kind.
pub fn unreadable_drawing(text: &str, size: Size) -> Option<LayoutError> {
    let is_scattered = |line: &&str| line.contains("  ") && BTreeSet::from_iter(line.chars()).len() == 2;
    if text.lines().filter(is_scattered).count() >= MIN_ROWS {
        return Some(LayoutError::GridEdges);
    }
    let rows = lines::lines(text, size.columns()).into_iter().filter(|line| cells::is_row(&line.text));
    let mut widths = rows.map(|line| (line.number, cells::cells(&line.text, 1).len()));
    let (line, found) = widths.find(|&(_, found)| found >= Size::MIN_SIDE.pow(2))?;
    Some(LayoutError::GridWidth { line, found })
}

/// Drops lines such as `---+---` or `*******`, unless the other rows use that stroke too.
fn without_dividers(mut rows: Vec<Line>) -> Vec<Line> {
    let drawn: String = rows.iter().map(|line| line.text.as_str()).filter(|text| stroke(text).is_none()).collect();
    rows.retain(|line| stroke(&line.text).is_none_or(|stroke| drawn.contains(stroke)));
    rows
}

/// The stroke that a line is ruled with, or its only sign if it is too long for a ship.
fn stroke(line: &str) -> Option<&str> {
    let is_only = |stroke: &str| line.chars().all(|sign| stroke.contains(sign) || "+|: \t".contains(sign));
    let ruled = ["--", "==", "__", "-", "=", "_"].into_iter().find(|stroke| line.contains(stroke) && is_only(stroke));
    let first = line.trim().matches(|sign: char| !sign.is_alphanumeric()).next();
    ruled.or(first.filter(|sign| line.matches(sign).count() > Length::MAX && line.trim().replace(sign, "").is_empty()))
}

impl Grid {
    /// Splits the lines into cells, and takes the labels off their ends. `None` if they draw no ships.
    fn split(mut self, columns: usize) -> Result<Option<Self>, LayoutError> {
        let lines = without_dividers(self.lines);
        if lines.len() < MIN_ROWS {
            return Ok(None);
        }
        let table = table::split(lines.iter().map(|line| line.text.clone()).collect(), self.header.as_ref(), columns)?;
        (self.lines, self.rows) = lines.into_iter().zip(table).filter(|(_, row)| !row.is_empty()).unzip();
        let left = Axis::read(self.rows.iter().map(|row| row[0].as_str()));
        let right = Axis::read(self.rows.iter().filter_map(|row| row[1..].last().map(String::as_str)));
        let right = right.filter(|right| left.as_ref().is_none_or(|left| left == right));
        for row in &mut self.rows {
            row.truncate(row.len() - usize::from(right.is_some()));
            row.drain(..row.len().min(left.is_some().into()));
        }
        Ok((BTreeSet::from_iter(self.rows.concat()).len() > 1).then_some(Self { side: left.or(right), ..self }))
    }

    /// The side of the drawing that has the letters, if the labels tell.
    fn letters_on(&self) -> Option<LettersOn> {
        match (self.header.as_ref().map(|header| &header.axis), &self.side) {
            (Some(Axis::Letters(_)), _) | (None, Some(Axis::Numbers(_))) => Some(LettersOn::Columns),
            (_, Some(Axis::Letters(_))) | (Some(Axis::Numbers(_)), None) => Some(LettersOn::Rows),
            (Some(Axis::Numbers(_)), Some(Axis::Numbers(_))) | (None, None) => None,
        }
    }

    /// Its lettering, and the side that a board of this size must have it on.
    pub fn lettering(&self, size: Size, usual: &Lettering) -> Option<(Lettering, LettersOn)> {
        let mut axes = self.header.iter().map(|header| &header.axis).chain(&self.side);
        let lettering = axes.find_map(|axis| axis.lettering(usual))?;
        let fits_as_drawn = size.columns() != size.rows() && self.rows.len() == size.rows();
        Some((lettering, self.letters_on().filter(|_| fits_as_drawn).unwrap_or_default()))
    }

    pub fn read(&self, setup: Setup, notation: &Notation) -> Result<Fleet, LayoutError> {
        let size = setup.size();
        let is_transposed = self.letters_on().is_some_and(|side| side != notation.letters_on());
        let (width, height) = if is_transposed { (size.rows(), size.columns()) } else { (size.columns(), size.rows()) };
        if let Some((line, row)) = self.lines.iter().zip(&self.rows).find(|(_, row)| row.len() != width) {
            return Err(LayoutError::GridWidth { line: line.number, found: row.len() });
        }
        if self.rows.len() != height {
            let broken_row = self.broken_row.filter(|_| self.rows.len() < height);
            return Err(broken_row.map_or(LayoutError::GridHeight(self.rows.len()), LayoutError::GridLine));
        }
        let is_mirrored = match (&self.header, &self.side) {
            (None, _) => false,
            (Some(Header { axis: Axis::Letters(_), line, .. }), Some(Axis::Letters(_))) => {
                return Err(LayoutError::GridLabels(*line));
            }
            (Some(header), _) if header.labels.len() != width => return Err(LayoutError::GridLabels(header.line)),
            (Some(header), _) => header.axis.is_reversed(notation.letters(), |_| header.line)?,
        };
        let side = self.side.as_ref().map(|side| side.is_reversed(notation.letters(), |y| self.lines[y].number));
        let is_upward = side.unwrap_or(Ok(false))?;
        let mut signs: BTreeMap<&str, CellSet> = BTreeMap::new();
        for cell in size.cells().iter() {
            let (x, y) = if is_transposed { (cell.row(), cell.column()) } else { (cell.column(), cell.row()) };
            let row = &self.rows[if is_upward { height - 1 - y } else { y }];
            signs.entry(&row[if is_mirrored { width - 1 - x } else { x }]).or_default().insert(cell);
        }
        signs::fleet(signs, setup)
    }
}
