//! Sheets for paper play, and records of finished games, as PDF.

mod font;
mod layout;
mod page;
mod pdf;
mod puzzles;
mod record;
mod sheet;

pub use font::{BOLD_FONT, REGULAR_FONT};
pub use page::{Page, Paper};
pub use pdf::{PdfError, write_pdf};
pub use puzzles::{PuzzlePages, PuzzlesPerPage};
pub use record::record_pages;
pub use sheet::{Fleets, PerPage, SheetError, SheetOptions, Sheets};
