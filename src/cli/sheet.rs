use super::Failure;
use super::arguments::{SheetArguments, whole_number};
use crate::print::{Fleets, Paper, PerPage, SheetOptions, Sheets, write_pdf};
use crate::rules::{LettersOn, excerpt};
use crate::store::write_atomically;
use crate::text::{Language, tr};

pub fn run(arguments: &SheetArguments, language: Language) -> Result<(), Failure> {
    let paper = paper(arguments.paper.as_deref(), language)?;
    let per_page = whole_number("--per-page", arguments.per_page.as_deref(), 1..=PerPage::ALL.len() as u64, language)?;
    let pages = whole_number("--pages", arguments.pages.as_deref(), 1..=Sheets::MAX_PAGES as u64, language)?;
    let letters_on = if arguments.letters_on_rows { LettersOn::Rows } else { LettersOn::Columns };
    let rules = arguments.board.rules(language.lettering(), letters_on, language)?;
    let options = SheetOptions {
        rules: rules.with_extra_shot(arguments.extra_shot).with_announced_length(arguments.announce_length),
        language,
        paper,
        per_page: per_page.map_or(PerPage::USUAL, |sheets| PerPage::ALL[sheets as usize - 1]),
        // A page with ships on it serves one player, and a game takes two.
        pages: pages.map_or(1 + usize::from(arguments.random_fleets), |pages| pages as usize),
        rules_line: !arguments.no_rules,
        legend: !arguments.no_legend,
        fleets: if arguments.random_fleets { Fleets::Random { seed: rand::random() } } else { Fleets::Blank },
    };
    let sheets = Sheets::new(options).map_err(|error| error.worded(language))?;
    let pdf = write_pdf(sheets.pages(), language).map_err(|error| error.worded(language))?;
    Ok(write_atomically(&arguments.output, &pdf).map_err(|error| language.store_error(&error))?)
}

/// The value of `--paper`.
pub fn paper(name: Option<&str>, language: Language) -> Result<Paper, String> {
    match name.map(str::to_lowercase).as_deref() {
        None => Ok(Paper::of_system()),
        Some("a4" | "а4") => Ok(Paper::A4),
        Some("letter") => Ok(Paper::Letter),
        Some(other) => Err(tr!(language, "rules-not-one-of", text = excerpt(other), choices = "a4, letter")),
    }
}
