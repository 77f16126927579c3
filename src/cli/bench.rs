//! Measures strength and speed on the classic rules.

use super::Failure;
use super::arguments::TrialArguments;
use crate::coach::{Rater, Sample, review_move};
use crate::game::{Game, Mode, PerSide, Plan, Side};
use crate::opponent::{Opponent, Style};
use crate::print::{Fleets, Paper, PerPage, SheetOptions, Sheets, write_pdf};
use crate::rules::{Fleet, Knowledge, Level, Rules, Setup};
use crate::solver::{self, Dice};
use crate::text::{Language, tr};
use indicatif::{ParallelProgressIterator, ProgressBar};
use rand::{RngExt, SeedableRng};
use rayon::prelude::*;
use std::io::{self, Write};
use std::time::{Duration, Instant};

const USUAL_GAMES: usize = 300;

struct Bench {
    games: usize,
    seed: u64,
    language: Language,
    progress: ProgressBar,
}

pub fn run(arguments: &TrialArguments, language: Language, out: &mut impl Write) -> Result<(), Failure> {
    let (games, seed) = (arguments.games(USUAL_GAMES, language)?, arguments.seed(language)?);
    let levels = Level::ALL.len();
    let progress = ProgressBar::new((games * (levels * Style::ALL.len() + levels * (levels - 1) / 2)) as u64);
    let bench = Bench { games, seed, language, progress };
    let (shooting, duels) = (bench.shooting(), bench.duels());
    bench.progress.finish_and_clear();
    writeln!(out, "{}", tr!(language, "bench-shots", games = games, seed = seed.to_string()))?;
    write_table(out, &shooting)?;
    writeln!(out, "\n{}", tr!(language, "bench-duels"))?;
    write_table(out, &duels)?;
    writeln!(out, "\n{}", tr!(language, "bench-timings", cores = rayon::current_num_threads()))?;
    let mut timings = bench.timings();
    for (what, time) in super::puzzle::timings(seed, language) {
        timings.push(vec![what, bench.milliseconds(time, 1)]);
    }
    Ok(write_table(out, &timings)?)
}

fn write_table(out: &mut impl Write, rows: &[Vec<String>]) -> io::Result<()> {
    let width = |column: usize| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0);
    rows.iter().try_for_each(|row| {
        let rest = (1..row.len()).map(|column| format!("  {:>1$}", row[column], width(column)));
        writeln!(out, "{:<2$}{}", row[0], rest.collect::<String>(), width(0))
    })
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let start = Instant::now();
    (work(), start.elapsed())
}

impl Bench {
    /// Plays every game, each with its own generator.
    fn play<T: Send>(&self, game: impl Fn(usize, &mut Dice) -> Option<T> + Sync) -> Vec<T> {
        let seeded = |number: usize| game(number, &mut Dice::seed_from_u64(self.seed.rotate_left(32) ^ number as u64));
        (0..self.games).into_par_iter().progress_with(self.progress.clone()).filter_map(seeded).collect()
    }

    fn milliseconds(&self, time: Duration, places: usize) -> String {
        tr!(self.language, "bench-milliseconds", time = self.language.decimal(time.as_secs_f64() * 1e3, places))
    }

    fn shooting(&self) -> Vec<Vec<String>> {
        let language = self.language;
        let styles = Style::ALL.map(|style| format!("{style:?}").to_lowercase());
        let mut rows = vec![
            [&[String::new()], &styles[..], &[tr!(language, "bench-mean-time"), tr!(language, "bench-worst-time")]]
                .concat(),
        ];
        for &level in Level::ALL {
            let (mut row, mut times) = (vec![language.level(level)], Vec::new());
            for style in Style::ALL {
                let games = self.play(|_, dice| {
                    Some(shot_times(&style.place(Setup::default(), dice)?, Opponent { level, seed: dice.random() }))
                });
                let shots: Sample = games.iter().map(|times| times.len() as f64).collect();
                row.push(format!("{} ± {}", language.decimal(shots.mean(), 1), language.decimal(shots.error(), 1)));
                times.extend(games.concat());
            }
            row.push(self.milliseconds(times.iter().sum::<Duration>() / times.len().max(1) as u32, 3));
            row.push(self.milliseconds(times.into_iter().max().unwrap_or_default(), 1));
            rows.push(row);
        }
        rows
    }

    fn duels(&self) -> Vec<Vec<String>> {
        let names = Level::ALL.iter().map(|&level| self.language.level(level));
        let mut rows: Vec<Vec<String>> = vec![std::iter::once(String::new()).chain(names.clone()).collect()];
        rows.extend(names.map(|name| std::iter::once(name).chain(Level::ALL.iter().map(|_| "-".to_owned())).collect()));
        for (row, &one) in Level::ALL.iter().enumerate() {
            for (column, &two) in Level::ALL[..row].iter().enumerate() {
                let wins = self
                    .play(|number, dice| duel(PerSide { one, two }, Side::BOTH[number % 2], dice)?.outcome()?.winner());
                let share =
                    wins.iter().filter(|&&winner| winner == Side::One).count() as f64 / wins.len().max(1) as f64;
                rows[row + 1][column + 1] = self.language.percent(share);
                rows[column + 1][row + 1] = self.language.percent(1.0 - share);
            }
        }
        rows
    }

    fn timings(&self) -> Vec<Vec<String>> {
        let (language, dice) = (self.language, &mut Dice::seed_from_u64(self.seed));
        let game = duel(PerSide { one: Level::Sailor, two: Level::Admiral }, Side::One, dice);
        let fleet = solver::random_fleet(Setup::default(), dice);
        let review =
            |game: &Game| (0..game.moves().len()).into_par_iter().filter_map(|at| review_move(game, at)).count();
        let rate =
            |games| timed(|| fleet.as_ref().map(|fleet| Rater::new(fleet, false, self.seed).play(games).games())).1;
        let sheets = SheetOptions {
            rules: Rules::default(),
            language,
            paper: Paper::A4,
            per_page: PerPage::USUAL,
            pages: 100,
            rules_line: true,
            legend: true,
            fleets: Fleets::Blank,
        };
        [
            (tr!(language, "bench-odds"), timed(|| solver::odds(&Knowledge::new(Setup::default()))).1),
            (tr!(language, "bench-first-rating", games = Rater::FIRST_GAMES), rate(Rater::FIRST_GAMES)),
            (tr!(language, "bench-full-rating", games = Rater::FULL_GAMES), rate(Rater::FULL_GAMES)),
            (tr!(language, "bench-review"), timed(|| game.as_ref().map(review)).1),
            (
                tr!(language, "bench-pdf"),
                timed(|| Sheets::new(sheets).map(|sheets| write_pdf(sheets.pages(), language))).1,
            ),
        ]
        .map(|(what, time)| vec![what, self.milliseconds(time, 0)])
        .into()
    }
}

fn shot_times(fleet: &Fleet, shooter: Opponent) -> Vec<Duration> {
    let mut known = Knowledge::new(fleet.setup());
    std::iter::from_fn(|| {
        let (shot, time) = timed(|| shooter.attack_once(fleet, false, &mut known));
        shot.map(|_| time)
    })
    .collect()
}

/// A whole game between two levels, each with a fleet of its own placing.
fn duel(levels: PerSide<Level>, starter: Side, dice: &mut Dice) -> Option<Game> {
    let players = PerSide::from_fn(|side| Opponent { level: levels[side], seed: dice.random() });
    let mut game = Game::new(Plan { starter: Some(starter), ..Plan::new(Mode::OneScreen, Rules::default()) }, 0);
    for side in Side::BOTH {
        game.place(side, &players[side].place(Setup::default())?).ok()?;
    }
    while let crate::game::Phase::Turn(side) = game.phase() {
        game.fire(players[side].shoot(game.known(side))?).ok()?;
    }
    Some(game)
}
