use super::Failure;
use super::arguments::RateArguments;
use crate::coach::{Rater, Sample, advise};
use crate::rules::{Lettering, LettersOn, MAX_LAYOUT_BYTES, read_layout, write_layout};
use crate::store::{StoreError, read_text, read_text_from};
use crate::text::{Language, tr};
use indicatif::ProgressBar;
use std::cmp::Reverse;
use std::io::{self, Write};
use std::path::Path;

const USUAL_GAMES: usize = 200;
const BATCH: usize = 16;

pub fn run(arguments: &RateArguments, language: Language, out: &mut impl Write) -> Result<(), Failure> {
    let (games, seed) = (arguments.trials.games(USUAL_GAMES, language)?, arguments.trials.seed(language)?);
    let text = match &arguments.file {
        dash if dash == Path::new("-") => {
            read_text_from(io::stdin().lock(), MAX_LAYOUT_BYTES).map_err(|fault| StoreError::new(dash, fault))
        }
        file => read_text(file, MAX_LAYOUT_BYTES),
    };
    let text = text.map_err(|error| language.store_error(&error))?;
    let rules =
        arguments.board.rules(lettering_of(&text).unwrap_or(language.lettering()), LettersOn::Columns, language)?;
    let notation = rules.notation();
    let fleet = read_layout(&text, rules.setup(), notation).map_err(|error| language.layout_error(&error, notation))?;
    let mut by_name = fleet.ships().to_vec();
    by_name.sort_by_key(|ship| (Reverse(ship.length()), ship.start().column(), ship.start().row()));
    writeln!(out, "{}", write_layout(&by_name, notation))?;

    let mut rater = Rater::new(&fleet, rules.announces_length(), seed);
    let progress = ProgressBar::new(games as u64);
    while rater.rating().games() < games {
        progress.set_position(rater.play(BATCH.min(games - rater.rating().games())).games() as u64);
    }
    progress.finish_and_clear();

    let rating = rater.rating();
    writeln!(out, "\n{}", tr!(language, "rate-heading", games = games))?;
    let all_shots = || rating.shots.iter().flat_map(|(_, sample)| sample.values().iter().copied());
    let (low, high) = (all_shots().fold(f64::MAX, f64::min), all_shots().fold(0.0, f64::max));
    for (level, sample) in &rating.shots {
        writeln!(
            out,
            "  {:<9} {:<10} {low} {} {high}",
            language.level(*level),
            language.mean_and_spread(sample),
            bars(sample, low, high)
        )?;
    }
    let order: Vec<_> = rating
        .found_at
        .iter()
        .map(|(ship, sample)| format!("{} ({:.0})", notation.ship_name(*ship), sample.mean()))
        .collect();
    writeln!(
        out,
        "\n{}\n{}",
        language.standing(rating.standing()),
        tr!(language, "rate-found", ships = order.join(", "))
    )?;
    Ok(advise(&fleet, rating)
        .into_iter()
        .try_for_each(|advice| writeln!(out, "{}", language.advice(advice, notation)))?)
}

/// The alphabet that the text names its cells in, or labels its grid with.
fn lettering_of(text: &str) -> Option<Lettering> {
    let capitals = text.to_uppercase();
    let letters: Vec<char> =
        capitals.split(|c: char| !c.is_alphabetic()).filter_map(|word| word.parse().ok()).collect();
    // These cannot be a Latin look-alike, a sign for a ship, or a word of one letter.
    let has_any = |telling: &str| letters.iter().any(|&letter| telling.contains(letter));
    let count = |alphabet: &str| letters.iter().filter(|&&letter| alphabet.contains(letter)).count();
    match (count("АВЕК"), count("ABCEH")) {
        _ if has_any("БГДЖЗ") => Some(Lettering::Russian),
        _ if has_any("DFGJ") => Some(Lettering::Latin),
        (0, 0) => None,
        (cyrillic, latin) => Some(if cyrillic >= latin { Lettering::Russian } else { Lettering::Latin }),
    }
}

fn bars(sample: &Sample, low: f64, high: f64) -> String {
    const HEIGHTS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
    let counts = sample.histogram(low, high, ((high - low) as usize / 3).max(1));
    let tallest = counts.iter().copied().max().unwrap_or(0).max(1);
    counts.iter().map(|count| HEIGHTS[(count * 8).div_ceil(tallest)]).collect()
}
