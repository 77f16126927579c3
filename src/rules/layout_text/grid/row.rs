//! A line split into fields.

use super::fields::{Field, Splitter};
use super::lines::Line;

pub struct Row<'a> {
    pub line: &'a Line,
    pub fields: Vec<Field<'a>>,
    /// [`Row::evenness`] from the start of the line up to each field.
    evenness: Vec<usize>,
    /// The fields that make a word with the next.
    wordy: Vec<usize>,
    /// The fields that are not blank.
    written: Vec<usize>,
}

impl<'a> Row<'a> {
    pub fn new(line: &'a Line, splitter: Splitter) -> Self {
        let fields = splitter.split(&line.body);
        let mut evenness = vec![0];
        let mut wordy = Vec::new();
        for (index, pair) in fields.windows(2).enumerate() {
            let is_even = pair[0].sign == pair[1].sign;
            evenness.push(evenness[index] + usize::from(is_even));
            if !is_even && pair.iter().all(|field| field.sign.contains(char::is_lowercase)) {
                wordy.push(index);
            }
        }
        let written = (0..fields.len()).filter(|&index| !fields[index].sign.is_empty()).collect();
        Self { line, fields, evenness, written, wordy }
    }

    pub fn is_empty(&self) -> bool {
        self.written.is_empty()
    }

    pub fn has_blanks(&self) -> bool {
        !self.is_empty() && self.written.len() < self.fields.len()
    }

    /// How many fields before this one are not blank.
    pub fn written_before(&self, index: usize) -> usize {
        self.written.partition_point(|&written| written < index)
    }

    pub fn has_words(&self, start: usize, columns: usize) -> bool {
        let before = |index: usize| self.wordy.partition_point(|&wordy| wordy < index);
        before(start + columns - 1) - before(start) > 1
    }

    /// Whether a label or a frame could stand just before this field.
    pub fn has_edge_before(&self, index: usize) -> bool {
        let last = self.written[..self.written_before(index)].last();
        last.is_some_and(|&last| index - last <= 4 && self.sign(last).chars().count() <= 2)
    }

    /// Past the end of the line, cells are blank.
    pub fn sign(&self, index: usize) -> &'a str {
        self.fields.get(index).map_or("", |field| field.sign)
    }

    /// How many of these cells are like the one before. Water makes it high in a grid, and it is
    /// next to nothing in prose, so it rules out most blocks at a glance.
    pub fn evenness(&self, start: usize, columns: usize) -> usize {
        let last = self.evenness.len() - 1;
        let up_to = |index: usize| self.evenness[index.min(last)] + index.saturating_sub(last);
        up_to(start + columns - 1) - up_to(start)
    }
}
