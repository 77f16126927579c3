//! A line split into fields.

use super::fields::{Field, Splitter};
use super::lines::Line;

pub struct Row<'a> {
    pub line: &'a Line,
    pub fields: Vec<Field<'a>>,
    /// [`Row::evenness`] from the start of the line up to each field.
    evenness: Vec<isize>,
}

impl<'a> Row<'a> {
    /// How many like neighbours two letters of a word outweigh.
    const WORDINESS: isize = 6;

    pub fn new(line: &'a Line, splitter: Splitter) -> Self {
        let fields = splitter.split(&line.body);
        let is_lettered = |field: &Field<'_>| field.sign.contains(char::is_lowercase);
        let mut evenness = vec![0];
        let mut sum = 0;
        for pair in fields.windows(2) {
            if pair[0].sign == pair[1].sign {
                sum += 1;
            } else if splitter.counts_places() && pair.iter().all(is_lettered) {
                sum -= Self::WORDINESS;
            }
            evenness.push(sum);
        }
        Self { line, fields, evenness }
    }

    pub fn is_empty(&self) -> bool {
        self.fields.iter().all(|field| field.sign.is_empty())
    }

    /// Past the end of the line, cells are blank.
    pub fn sign(&self, index: usize) -> &'a str {
        self.fields.get(index).map_or("", |field| field.sign)
    }

    /// How many of these cells are like the one before. Water makes it high in a grid, and it is
    /// next to nothing in prose, so it rules out most blocks at a glance.
    pub fn evenness(&self, start: usize, columns: usize) -> isize {
        let last = self.evenness.len() - 1;
        let up_to = |index: usize| self.evenness[index.min(last)] + index.saturating_sub(last) as isize;
        up_to(start + columns - 1) - up_to(start)
    }
}
