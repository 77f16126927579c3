//! Suppose one thing, follow the easy steps, and see whether a rule breaks.

use super::breach::contradiction;
use super::deduce::easy_steps;
use super::{Fill, Marks, Puzzle, Reason, Step};
use crate::rules::Cell;

/// How many rounds of easy steps may follow a supposition. A round takes every step then in sight.
#[derive(Clone, Copy)]
pub(super) struct Depth(usize);

impl Depth {
    /// As far as a person sees without a pencil.
    pub const FEW_STEPS: Self = Self(3);
    pub const UNLIMITED: Self = Self(usize::MAX);
}

/// A step for each supposition that fails.
pub(super) fn steps(puzzle: &Puzzle, marks: Marks, depth: Depth) -> impl Iterator<Item = Step> {
    let blank = marks.blank(puzzle.size());
    let suppositions =
        [Fill::Ship, Fill::Water].into_iter().flat_map(move |fill| blank.iter().zip(std::iter::repeat(fill)));
    suppositions.filter_map(move |(cell, fill)| refute(puzzle, marks, cell, fill, depth))
}

fn refute(puzzle: &Puzzle, start: Marks, cell: Cell, fill: Fill, depth: Depth) -> Option<Step> {
    let mut marks = start;
    marks.set(cell.into(), Some(fill));
    let mut taken: Vec<Step> = Vec::new();
    let mut rounds = 0;
    let breach = loop {
        if let Some(breach) = contradiction(puzzle, marks) {
            break breach;
        }
        let before = marks;
        if rounds < depth.0 {
            for step in easy_steps(puzzle, before) {
                taken.push(Step { found: step.found.within(marks.blank(puzzle.size())), ..step });
                marks.add(step.found);
            }
        }
        if marks == before {
            return None;
        }
        rounds += 1;
    };
    // Only the marks that the breach rests on are worth showing.
    let mut needed = breach.evidence(marks, puzzle.size()) | cell.into();
    for step in taken.iter().rev() {
        if step.found.cells().intersects(needed) {
            needed |= step.evidence;
        }
    }
    let chain = marks.within(needed - start.cells());
    Some(Step {
        reason: Reason::Suppose { cell, fill, chain, breach },
        found: Marks::of(cell.into(), fill.opposite()),
        evidence: breach.cells(puzzle.size()),
    })
}
