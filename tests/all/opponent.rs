use crate::support::*;
use proptest::prelude::*;
use seabattle::coach::Sample;
use seabattle::opponent::{Opponent, Style};
use seabattle::rules::*;
use seabattle::solver;
use std::collections::HashSet;

fn shots_against(level: Level, style: Style, games: u64) -> Sample {
    let game = |seed| Opponent { level, seed }.attack(&style.place(Setup::default(), &mut dice(seed)).unwrap(), false);
    (0..games).map(|seed| game(seed).shots().len() as f64).collect()
}

#[test]
fn shots_are_the_same_for_two_fleets_that_give_the_same_answers() {
    let hidden = fleet(Setup::default(), CLASSIC);
    for &level in Level::ALL {
        let opponent = Opponent { level, seed: 11 };
        let mut seen = Knowledge::new(Setup::default());
        (0..25).for_each(|_| _ = opponent.attack_once(&hidden, false, &mut seen));
        let twin = solver::sample(&seen, 5, 1).unwrap().into_iter().find(|twin| *twin != hidden).unwrap();
        assert_eq!(opponent.attack(&twin, false).shots()[..25], *seen.shots(), "{level}");
    }
}

#[test]
fn the_levels_need_their_usual_number_of_shots() {
    for (level, usual) in [(Level::Cadet, 74.0..78.0), (Level::Sailor, 64.5..67.5), (Level::Captain, 56.0..58.3)] {
        let mean = shots_against(level, Style::Uniform, 600).mean();
        assert!(usual.contains(&mean), "{level} needs {mean}");
    }
}

#[test]
fn the_admiral_reads_a_style_that_fools_the_captain() {
    for style in [Style::Edges, Style::Packed] {
        let lead = shots_against(Level::Captain, style, 80).lead_over(&shots_against(Level::Admiral, style, 80));
        assert!(lead.is_some_and(|shots| shots > 3.0), "{style:?}: {lead:?}");
    }
}

#[test]
fn the_captain_and_the_admiral_never_fire_where_no_ship_can_be() {
    for (seed, level) in (0..30).zip([Level::Captain, Level::Admiral].into_iter().cycle()) {
        let hidden = solver::random_fleet(Setup::default(), &mut dice(seed)).unwrap();
        let mut known = Knowledge::new(Setup::default());
        for &shot in (Opponent { level, seed }).attack(&hidden, false).shots() {
            let could_be = |answer| {
                let mut guess = known.clone();
                guess.record(Shot { answer, ..shot }).is_ok() && solver::fit(&guess) != solver::Fit::Cannot
            };
            assert!(could_be(Answer::Hit) || could_be(Answer::Sunk(None)), "{level} at {shot:?} after {known:?}");
            known.record(shot).unwrap();
        }
    }
}

#[test]
fn the_admiral_varies_its_fleets_and_its_openings() {
    let admirals = || (0..300).map(|seed| Opponent { level: Level::Admiral, seed });
    let fleets: Vec<Fleet> = admirals().map(|admiral| admiral.place(Setup::default()).unwrap()).collect();
    assert_eq!(fleets.iter().map(Fleet::ships).collect::<HashSet<_>>().len(), fleets.len());
    assert!(
        Size::CLASSIC
            .cells()
            .iter()
            .all(|cell| fleets.iter().filter(|fleet| fleet.cells().contains(cell)).count() <= 180)
    );
    assert!(
        admirals().map(|admiral| admiral.shoot(&Knowledge::new(Setup::default()))).collect::<HashSet<_>>().len() >= 8
    );
}

proptest! {
    #![proptest_config(cases(16))]

    #[test]
    fn every_level_places_and_sinks_under_any_rules(rules in any_rules(), seed: u64) {
        for &level in Level::ALL {
            let opponent = Opponent { level, seed };
            let own = opponent.place(rules.setup()).unwrap();
            let known = opponent.attack(&own, rules.announces_length());
            prop_assert!(known.all_sunk() && known.struck() == own.cells());
        }
    }
}
