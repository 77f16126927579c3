//! Finds the blocks of a text that have the board's shape.

use super::block::{Block, Found, Hold, WIDEST_MARGIN};
use super::fields::Splitter;
use super::labels::Axes;
use super::lines::{Line, stretches};
use super::row::Row;
use crate::rules::Size;
use crate::rules::layout_text::LayoutError;
use std::ops::RangeInclusive;

/// How many fields may stand before a grid on its line: enough for another board and its labels.
const FARTHEST: usize = 64;
/// What a search may spend before the text is given up. Splitting a byte costs one.
const WORK: usize = 4_000_000;
/// What it may still spend on the rest of a text, once it has a grid.
const WORK_FOR_ANOTHER: usize = WORK / 20;
const LINE_COST: usize = 10;
const GLANCE_COST: usize = 5;
const BLOCK_COST: usize = 500;
const MOST_GRIDS: usize = 100;

/// The end of a row from which its first cell is counted.
#[derive(Clone, Copy)]
enum Offset {
    FromLeft(usize),
    FromRight(usize),
}

/// Every grid in the text, found by every way of cutting and splitting it.
pub fn grids(cuts: &[Vec<Line>], size: Size) -> Result<Vec<Found>, LayoutError> {
    let mut search = Search { size, found: Vec::new(), loose: Vec::new(), taken: Vec::new(), work: WORK };
    for splitters in Splitter::by_plainness() {
        let plainer = search.found.len();
        if let Err(error) = search.split_all(cuts, &splitters) {
            // A part of the readings proves nothing, but the plainer grids stand.
            search.found.truncate(plainer);
            return if search.taken.is_empty() { Err(error) } else { Ok(search.settled()) };
        }
        search.taken = search.found.iter().filter(|grid| grid.has_ships()).map(|grid| grid.lines.clone()).collect();
        if !search.taken.is_empty() {
            search.work = search.work.min(WORK_FOR_ANOTHER);
        }
    }
    // So many loose blocks are a text's stray signs, and no reading of a part of them could be trusted.
    if search.loose.len() <= MOST_GRIDS {
        search.found.append(&mut search.loose);
    }
    Ok(search.settled())
}

/// The lines that may be rows: all of them, or all but the empty ones, the drawn ones, or both.
fn selections(lines: &[Line], columns: usize) -> Vec<Vec<usize>> {
    let drawn: [&dyn Fn(&Line) -> bool; 3] = [&|_| false, &|line| line.is_border(columns), &Line::is_ruled];
    let mut selections = Vec::new();
    for is_drawn in drawn {
        for keeps_blank in [true, false] {
            let is_kept = |line: &Line| !is_drawn(line) && (keeps_blank || !line.is_blank());
            let selection: Vec<usize> = (0..lines.len()).filter(|&index| is_kept(&lines[index])).collect();
            if !selections.contains(&selection) {
                selections.push(selection);
            }
        }
    }
    selections
}

/// Rules out prose, and the empty space after the ends of its lines.
fn may_be_among_spaces(rows: &[Row<'_>], chosen: &[usize], start: usize, columns: usize) -> bool {
    let rows = || chosen.iter().map(|&index| &rows[index]);
    let is_near_edge =
        rows().all(|row| row.written_before(start) <= WIDEST_MARGIN) || rows().all(|row| row.has_edge_before(start));
    is_near_edge
        && !rows().any(|row| row.has_words(start, columns))
        && rows().any(|row| row.written_before(start + columns) > row.written_before(start))
}

struct Search {
    size: Size,
    found: Vec<Found>,
    /// Blocks with blank water and nothing around them.
    loose: Vec<Found>,
    /// The lines of the grids that a plainer splitter has found.
    taken: Vec<RangeInclusive<usize>>,
    work: usize,
}

impl Search {
    fn spend(&mut self, work: usize) -> Result<(), LayoutError> {
        self.work = self.work.checked_sub(work).ok_or(LayoutError::TooMuchText)?;
        Ok(())
    }

    fn is_free(&self, line: &Line) -> bool {
        !self.taken.iter().any(|lines| lines.contains(&line.number))
    }

    /// Where spaces are water, a block can slide. One that something holds in place is the grid.
    fn settled(&self) -> Vec<Found> {
        let is_outdone = |grid: &Found| {
            let outdoes = |other: &Found| other.hold > grid.hold && other.has_ships() && other.overlaps(grid);
            grid.has_blanks() && self.found.iter().any(outdoes)
        };
        self.found.iter().filter(|grid| !is_outdone(grid)).cloned().collect()
    }

    fn split_all(&mut self, cuts: &[Vec<Line>], splitters: &[Splitter]) -> Result<(), LayoutError> {
        for lines in cuts {
            for &splitter in splitters {
                self.spend(lines.len())?;
                for stretch in stretches(lines, |line| self.is_free(line) && splitter.may_find_row(&line.body)) {
                    self.split(stretch, splitter)?;
                }
            }
        }
        Ok(())
    }

    fn split(&mut self, lines: &[Line], splitter: Splitter) -> Result<(), LayoutError> {
        let mut shapes = vec![(self.size.columns(), self.size.rows()), (self.size.rows(), self.size.columns())];
        shapes.dedup();
        self.spend(lines.iter().map(|line| LINE_COST + line.body.len()).sum())?;
        let rows: Vec<Row<'_>> = lines.iter().map(|line| Row::new(line, splitter)).collect();
        for selection in selections(lines, self.size.columns()) {
            for &(columns, height) in &shapes {
                self.scan(&rows, &selection, splitter, columns, height)?;
            }
        }
        Ok(())
    }

    fn keep(&mut self, grid: Found) -> Result<(), LayoutError> {
        // A grid may lie on its side only if its labels say so.
        let is_upright = |axes: &Axes| axes.columns == self.size.columns() || axes.letters_on().is_some();
        if !grid.axes.as_ref().map_or(true, is_upright) {
            return Ok(());
        }
        let kept = if grid.hold == Hold::Nothing { &mut self.loose } else { &mut self.found };
        if kept.len() <= MOST_GRIDS && !kept.contains(&grid) {
            kept.push(grid);
        }
        if self.found.len() > MOST_GRIDS { Err(LayoutError::TooMuchText) } else { Ok(()) }
    }

    fn scan(
        &mut self,
        rows: &[Row<'_>],
        selection: &[usize],
        splitter: Splitter,
        columns: usize,
        height: usize,
    ) -> Result<(), LayoutError> {
        let may_be_row = |&index: &usize| rows[index].fields.len() >= columns || splitter.may_be_trimmed();
        for (top, chosen) in selection.windows(height).enumerate() {
            if !chosen.iter().all(may_be_row) || chosen.iter().all(|&index| rows[index].is_empty()) {
                continue;
            }
            if !chosen.iter().all(|&index| self.is_free(rows[index].line)) {
                continue;
            }
            let widths = || chosen.iter().map(|&index| rows[index].fields.len());
            let (narrowest, widest) = (widths().min().unwrap_or(0), widths().max().unwrap_or(0));
            // Rows may lose the blanks at their ends, but then they have others.
            let last = match splitter {
                Splitter::Delimiter(_)
                    if narrowest < columns && !chosen.iter().any(|&index| rows[index].has_blanks()) =>
                {
                    continue;
                }
                _ if splitter.may_be_trimmed() => widest.saturating_sub(1),
                _ => narrowest - columns,
            };
            let mut offsets: Vec<Offset> = (0..=last.min(FARTHEST)).map(Offset::FromLeft).collect();
            // Labels of one and two digits, or a lost one, leave only the right edge straight.
            if narrowest < widest && narrowest >= columns && !splitter.counts_places() {
                offsets.extend((0..=(narrowest - columns).min(FARTHEST)).map(Offset::FromRight));
            }
            self.spend(offsets.len() * GLANCE_COST)?;
            for offset in offsets {
                let start = |index: usize| match offset {
                    Offset::FromLeft(skipped) => skipped,
                    Offset::FromRight(skipped) => rows[index].fields.len() - skipped - columns,
                };
                if splitter.counts_places() && !may_be_among_spaces(rows, chosen, start(chosen[0]), columns) {
                    continue;
                }
                let evenness: usize = chosen.iter().map(|&index| rows[index].evenness(start(index), columns)).sum();
                // A crowded board has few like neighbours, but its lines end where it does.
                let is_snug = !splitter.counts_places()
                    && chosen.iter().all(|&index| rows[index].fields.len() == start(index) + columns);
                if evenness * 5 < height * (columns - 1) && !(is_snug && widest <= columns + 4) {
                    continue;
                }
                self.spend(BLOCK_COST)?;
                let starts = chosen.iter().map(|&index| start(index)).collect();
                let block = Block { rows, selection, top, starts, columns, splitter };
                if let Some(grid) = block.to_grid() {
                    self.keep(grid)?;
                }
            }
        }
        Ok(())
    }
}
