use crate::support::*;
use seabattle::rules::*;

fn letters(lettering: Lettering, size: &str) -> Result<String, RulesError> {
    Ok(Notation::new(size.parse().unwrap(), lettering, LettersOn::Columns)?.letters().iter().collect())
}

#[test]
fn letterings_have_the_agreed_letters() {
    assert_eq!(letters(Lettering::Russian, "10x10").unwrap(), "АБВГДЕЖЗИК");
    assert_eq!(letters(Lettering::Russian, "15x5").unwrap(), "АБВГДЕЖЗИКЛМНОП");
    assert_eq!(letters(Lettering::Ukrainian, "15x5").unwrap(), "АБВГДЕЄЖЗИІКЛМН");
    assert_eq!(letters(Lettering::Snegurochka, "10x10").unwrap(), "СНЕГУРОЧКА");
    assert_eq!(letters("Respublika".parse().unwrap(), "10x10").unwrap(), "РЕСПУБЛИКА");
    assert_eq!(letters("морской бой".parse().unwrap(), "7x7").unwrap(), "МОРСКЙБ");
    assert!(matches!(
        letters(Lettering::Respublika, "11x11"),
        Err(RulesError::TooFewLetters { found: 10, needed: 11, .. })
    ));
    assert_eq!(letters(Lettering::Word("ab1cde".into()), "5x5"), Err(RulesError::NotALetter('1')));
    // A Latin and a Cyrillic A could not be told apart on the board.
    assert!(letters(Lettering::Word("AАbcd".into()), "5x5").is_err());
}

#[test]
fn a_cell_is_read_in_any_case_with_spaces_and_look_alikes() {
    let rules = russian();
    for typed in ["В4", "в4", " в 4 ", "B4", "b4", "В04"] {
        assert_eq!(rules.notation().read(typed), Ok(Cell::new(2, 3).unwrap()), "{typed}");
    }
    assert_eq!(Rules::default().notation().read("с4"), Ok(cell("c4")));
    assert_eq!(rules.notation().name(cell("j10")), "К10");
}

#[test]
fn anything_else_is_refused_and_never_guessed() {
    let rules = russian();
    let read = |typed| rules.notation().read(typed).unwrap_err();
    assert_eq!(read("Й9"), CellError::UnknownLetter('Й'));
    assert_eq!(read("d4"), CellError::UnknownLetter('D'));
    assert_eq!(read("К11"), CellError::UnknownNumber("11".into()));
    assert_eq!(read("а0"), CellError::UnknownNumber("0".into()));
    assert_eq!(read("39"), CellError::NoLetter { text: "39".into(), perhaps: Some(cell("h9")) });
    assert_eq!(read("в"), CellError::NoNumber('В'));
    assert_eq!(read(" "), CellError::Empty);
    for typed in ["4в", "вв4", "в4в", "в-4", "и\u{306}4"] {
        assert!(matches!(read(typed), CellError::Malformed(_)), "{typed}");
    }
}

#[test]
fn letters_can_be_on_the_rows() {
    let notation = Notation::new("12x6".parse().unwrap(), Lettering::Respublika, LettersOn::Rows).unwrap();
    assert_eq!(notation.read("е12"), Ok(Cell::new(11, 1).unwrap()));
    assert_eq!(notation.name(Cell::new(0, 5).unwrap()), "Б1");
    assert_eq!(notation.read("л1"), Err(CellError::UnknownLetter('Л')));
}

#[test]
fn boards_and_fleets_have_limits() {
    assert_eq!("4x10".parse::<Size>(), Err(RulesError::BoardSize { columns: 4, rows: 10 }));
    assert!("10x16".parse::<Size>().is_err());
    assert!("ten".parse::<Size>().is_err());
    assert_eq!("15 × 5".parse(), Size::new(15, 5));
    assert_eq!(Roster::new(&[1; 21]), Err(RulesError::ShipCount(21)));
    assert_eq!(Roster::new(&[7]), Err(RulesError::ShipLength(7)));
    assert_eq!(
        Setup::new("5x5".parse().unwrap(), "6".parse().unwrap(), Spacing::Any),
        Err(RulesError::ShipTooLong(length(6)))
    );
    assert_eq!(Roster::CLASSIC.to_string().as_str(), "4,3,3,2,2,2,1,1,1,1");
    assert_eq!(Roster::CLASSIC.ships(), 10);
    assert_eq!(Roster::CLASSIC.cells(), 20);
}

#[test]
fn a_ship_is_straight() {
    assert_eq!(Ship::new(cell("b2"), length(3), Direction::Down).unwrap().cells(), cells("b2 b3 b4"));
    assert_eq!(Ship::between(cell("b2"), cell("c3")), None);
    assert_eq!(Ship::between(cell("b4"), cell("b2")), Some(ship("b2-b4")));
}

#[test]
fn each_spacing_rule_refuses_what_it_should_and_names_the_other_ship() {
    let first = ship("b2-d2");
    let check = |spacing, name| Draft::with_ships(setup("10x10", "3,2", spacing), [first]).unwrap().check(ship(name));
    for spacing in Spacing::ALL {
        assert_eq!(check(spacing, "d2-d3"), Err(FleetError::Overlap(ship("d2-d3"), first)));
        assert_eq!(check(spacing, "j1-k1"), Err(FleetError::OffBoard(ship("j1-k1"))));
        assert_eq!(check(spacing, "j9-j10"), Ok(()));
    }
    assert_eq!(check(Spacing::Never, "e3-e4"), Err(FleetError::CornerContact(ship("e3-e4"), first)));
    assert_eq!(check(Spacing::Corners, "e3-e4"), Ok(()));
    assert_eq!(check(Spacing::Corners, "d3-d4"), Err(FleetError::SideContact(ship("d3-d4"), first)));
    assert_eq!(check(Spacing::Any, "d3-d4"), Ok(()));
}

#[test]
fn ships_at_opposite_edges_of_the_largest_board_do_not_touch() {
    assert!(Fleet::new(setup("15x15", "2,2,1,1", Spacing::Never), ships("o7-o8 a8-a9 o15 a1")).is_ok());
}

#[test]
fn only_a_whole_fleet_is_a_fleet() {
    let classic = |names: &str| Fleet::new(Setup::default(), ships(names));
    assert_eq!(classic(CLASSIC.trim_end_matches(" g7")), Err(FleetError::Missing(length(1))));
    assert_eq!(classic(&format!("{CLASSIC} j10")), Err(FleetError::Extra(ship("j10"))));
}

#[test]
fn nothing_is_marked_around_a_wounded_ship_and_rings_go_around_a_sunk_one() {
    let mut known = known(Setup::default(), "b2 miss, a1 hit");
    assert!(known.rings().is_empty());
    assert!(known.outlines().is_empty());
    known.record(shot("b1 sunk")).unwrap();
    assert_eq!(known.outlines(), &[ship("a1-b1")][..]);
    assert_eq!(known.rings(), cells("c1 a2 c2"));
    assert_eq!([known.mark(cell("b2")), known.mark(cell("a2"))], [Some(Mark::Miss), Some(Mark::Ring)]);
    assert_eq!(known.afloat().to_string(), "4,3,3,2,2,1,1,1,1");
    assert_eq!(known.check(cell("a2")), Ok(()));
    assert_eq!(known.check(cell("b2")), Err(ShotError::Repeated(cell("b2"))));
}

#[test]
fn rings_follow_the_spacing_rule() {
    let rings = |spacing| known(setup("5x5", "1,1", spacing), "b2 sunk").rings();
    assert_eq!(rings(Spacing::Never).len(), 8);
    assert_eq!(rings(Spacing::Corners), cells("b1 a2 c2 b3"));
    assert!(rings(Spacing::Any).is_empty());
}

#[test]
fn touching_ships_are_outlined_only_once_the_answers_give_them_away() {
    let touching = setup("6x6", "4,3,2", Spacing::Any);
    let unsure = known(touching, "a1 hit, b1 hit, c1 sunk");
    assert_eq!(unsure.outlines().len(), 0);
    assert_eq!(unsure.sunk(), 1);
    assert_eq!(unsure.afloat(), touching.roster());
    assert_eq!(known(touching, "a1 hit, b1 hit, c1 sunk 2").outlines(), [ship("b1-c1")]);
    assert_eq!(known(touching, "a1 hit, b1 hit, c1 sunk, e5 hit, e6 sunk").outlines(), ships("e5-e6 a1-c1"));
}
