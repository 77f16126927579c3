use super::arguments::{TournamentArguments, whole_number};
use super::sheet::paper;
use super::{Failure, complain};
use crate::print::{TournamentPages, write_pdf};
use crate::store::{StoreError, read_text, read_text_from, write_atomically};
use crate::text::{Language, tr};
use crate::tournament::{ClassList, Rounds, Tournament};
use std::fs;
use std::io::{self, Write};
use std::path::Path;

pub fn run(arguments: &TournamentArguments, language: Language, out: &mut impl Write) -> Result<(), Failure> {
    let paper = paper(arguments.paper.as_deref(), language)?;
    let rounds = whole_number("--rounds", arguments.rounds.as_deref(), 1..=Tournament::MAX_ROUNDS as u64, language)?;
    let list = &arguments.names;
    if fs::canonicalize(list).is_ok_and(|list| fs::canonicalize(&arguments.output).is_ok_and(|output| output == list)) {
        return Err(tr!(language, "tournament-same-file").into());
    }
    let text = if list == Path::new("-") {
        read_text_from(io::stdin().lock(), ClassList::MAX_BYTES).map_err(|fault| StoreError::new(list, fault))
    } else {
        read_text(list, ClassList::MAX_BYTES)
    };
    let text = text.map_err(|error| language.class_file_error(&error))?;
    let class = ClassList::read(&text).map_err(|error| language.class_list_error(&error))?;
    let tournament =
        Tournament::new(&class, rounds.map_or(Rounds::AllPlayAll, |rounds| Rounds::Exactly(rounds as usize)));
    let summary =
        tr!(language, "tournament-summary", players = class.names().len(), rounds = tournament.rounds().len());

    let pages = TournamentPages::new(tournament, language, paper);
    let pdf = write_pdf(pages.pages(), language).map_err(|error| error.worded(language))?;
    write_atomically(&arguments.output, &pdf).map_err(|error| language.store_error(&error))?;
    if let Some(warning) = pages.warning(language) {
        complain(&warning);
    }
    // The names as read, so that a title taken for a child is seen before the printing.
    for (number, name) in (1..).zip(class.names()) {
        writeln!(out, "{number:>2}. {name}")?;
    }
    Ok(writeln!(out, "{summary}")?)
}
