//! Lists of ships in the forms that people publish.

use crate::support::*;
use proptest::prelude::*;
use seabattle::rules::*;
use seabattle::solver;

const SHIPS: &str = "a2-a5 c2-e2 g4-i4 c4-c5 e6-e7 h9-i9 i2 a8 c10 g7";
const BOXED_SHIPS: &str = "b2-f2 a4-a7 b4-d4 h6-h8 i6-j6";
const BOXED_NAMES: [&str; 5] = ["Carrier", "Battleship", "Cruiser", "Submarine", "Destroyer"];

/// What a list may say of one ship.
struct Facts {
    number: usize,
    first: String,
    last: String,
    cells: Vec<String>,
    length: usize,
    is_across: bool,
}

impl Facts {
    fn way<'a>(&self, across: &'a str, down: &'a str) -> &'a str {
        if self.is_across { across } else { down }
    }

    fn name(&self) -> &str {
        BOXED_NAMES[self.number - 1]
    }
}

type Form = fn(&Facts) -> String;

fn write(ships: &[Ship], notation: &Notation, between: &str, form: Form) -> String {
    let facts = (1..).zip(ships).map(|(number, ship)| Facts {
        number,
        first: notation.name(ship.start()),
        last: notation.name(ship.end()),
        cells: ship.cells().iter().map(|cell| notation.name(cell)).collect(),
        length: ship.length().get(),
        is_across: ship.direction() == Direction::Across,
    });
    facts.map(|facts| form(&facts)).collect::<Vec<_>>().join(between)
}

fn boxed() -> Rules {
    latin(setup("10x10", "5,4,3,3,2", Spacing::Any))
}

fn read(text: &str, rules: &Rules) -> Result<Fleet, LayoutError> {
    read_layout(text, rules.setup(), rules.notation())
}

#[track_caller]
fn assert_reads(text: &str, rules: &Rules, names: &str) {
    assert_eq!(read(text, rules), Ok(fleet(rules.setup(), names)), "\n{text}");
}

fn number_first(name: &str) -> String {
    let mut signs = name.chars();
    let letter = signs.next().unwrap();
    format!("{}{letter}", signs.as_str())
}

fn apart(name: &str, between: &str) -> String {
    let mut signs = name.chars();
    let letter = signs.next().unwrap();
    format!("{letter}{between}{}", signs.as_str())
}

/// Forms that say all there is to say of a ship, under any rules.
const FORMS: [Form; 29] = [
    |ship| format!("{}-{}", number_first(&ship.first), number_first(&ship.last)),
    |ship| ship.cells.iter().map(|cell| number_first(cell)).collect::<Vec<_>>().join(" "),
    |ship| format!("{} {}", ship.first, ship.last),
    |ship| format!("{},{}", ship.first, ship.last),
    |ship| format!("({}, {})", ship.first, ship.last),
    |ship| format!("{}\t{}\t{}", ship.length, ship.first, ship.last),
    |ship| format!("| {} | {} | {} | {} |", ship.number, ship.first, ship.last, ship.length),
    |ship| format!("{}-{} ({})", ship.first, ship.last, ship.length),
    |ship| format!("{}-{} - {} cells", ship.first, ship.last, ship.length),
    |ship| format!("a {}-cell ship from {} to {}", ship.length, ship.first, ship.last),
    |ship| format!("{}-х палубный: с {} по {}", ship.length, ship.first, ship.last),
    |ship| format!("{} {}", ship.length, ship.cells.join(" ")),
    |ship| ship.cells.join("+"),
    |ship| format!("{:?}", ship.cells),
    |ship| format!("{} {} {}", ship.first, ship.way("H", "V"), ship.length),
    |ship| format!("{} {} {}", ship.length, ship.first, ship.way("across", "down")),
    |ship| format!("{}) {}, {}, {}", ship.number, ship.first, ship.length, ship.way("вправо", "вниз")),
    |ship| format!("{}:{}:{}", ship.first, ship.length, ship.way("h", "v")),
    |ship| format!("{} {} {}", ship.first, ship.way("→", "↓"), ship.length),
    |ship| format!("{} {} {}", ship.last, ship.way("left", "up"), ship.length),
    |ship| format!("{} {} at {}", ship.way("horizontal", "vertical"), ship.length, ship.first),
    |ship| format!("{} {}", apart(&ship.first, ","), apart(&ship.last, ",")),
    |ship| format!("{}{}{}", ship.length, ship.first, ship.way("H", "V")),
    |ship| format!("{} {} {}", ship.first, ship.way("waagerecht", "senkrecht"), ship.length),
    |ship| format!("{} {} {}", ship.first, ship.way("праворуч", "униз"), ship.length),
    |ship| format!("Ship {}: {} {} {}", ship.number, ship.first, ship.way("H", "V"), ship.length),
    |ship| format!("{}х-палубный: {}-{}", ship.length, ship.first, ship.last),
    |ship| ship.cells.iter().map(|cell| apart(cell, " ")).collect::<Vec<_>>().join(", "),
    |ship| format!("{} - {}", apart(&ship.first, " "), apart(&ship.last, " ")),
];

#[test]
fn every_form_reads_on_lines_or_on_one_line() {
    for (rules, names) in [(russian(), SHIPS), (Rules::default(), SHIPS), (boxed(), BOXED_SHIPS)] {
        for form in FORMS {
            for between in ["\n", "; "] {
                assert_reads(&write(&ships(names), rules.notation(), between, form), &rules, names);
            }
        }
    }
}

#[test]
fn a_name_gives_a_length() {
    let forms: [Form; 7] = [
        |ship| format!("{} - {} - {}", ship.name(), ship.first, ship.way("H", "V")),
        |ship| format!("Ship {}: {} {} {}", ship.number, ship.name(), ship.first, ship.way("H", "V")),
        |ship| format!("{};{};{}", ship.name(), ship.first, ship.way("horizontal", "vertical")),
        |ship| format!("{}: {} {}", ship.name(), ship.first.to_lowercase(), ship.way("r", "d")),
        |ship| format!("{} {} {}", ship.first, ship.way("H", "V"), ship.name()),
        |ship| format!("{}. {} at {} going {}", ship.number, ship.name(), ship.first, ship.way("east", "south")),
        |ship| format!("{},{},{}", ship.name(), apart(&ship.first, ","), ship.way("H", "V")),
    ];
    for form in forms {
        let text = write(&ships(BOXED_SHIPS), boxed().notation(), "\n", form);
        assert_reads(&text, &boxed(), BOXED_SHIPS);
        assert_reads(&format!("Ship,Start,Direction\n{text}\n"), &boxed(), BOXED_SHIPS);
    }
    let newer_box = "Patrol Boat I6 H\nDestroyer B4 H\nSubmarine H6 V\nBattleship A4 V\nAircraft carrier B2 H";
    assert_reads(newer_box, &boxed(), BOXED_SHIPS);
    let classic = "Линкор А2 вниз\nКрейсеры: В2 вправо, Ж4 вправо\nЭсминцы: В4 вниз, Д6 вниз, З9 вправо\n\
                   Катера: И2, А8, В10, Ж7";
    assert_reads(classic, &russian(), SHIPS);
}

#[test]
fn short_ways_to_name_a_run_of_cells() {
    assert_reads("A2,3,4,5\nC2 D2 E2\nG4 H4 I4\nC4,5\nE6,7\nH9 I9\nI2\nA8\nC10\nG7", &Rules::default(), SHIPS);
    assert_reads("А 2,3,4,5\nВ,Г,Д 2\nЖ,З,И 4\nВ 4,5\nД 6,7\nЗ,И 9\nИ2\nА8\nВ10\nЖ7", &russian(), SHIPS);
    assert_reads("А2-5   В,Г,Д 2   4ж-4и В4-5 Д6..Д7; З,И9 И2 А8 В10 Ж7", &russian(), SHIPS);
    assert_reads("2-5а 2в-д 4ж-и 4-5в 6-7д 9з-и 2и 8а 10в 7ж", &russian(), SHIPS);
    assert_reads("A2 A5\nC2 E2\nG4 I4\nC4 C5\nE6 E7\nH9 I9\nI2\nA8\nC10\nG7", &Rules::default(), SHIPS);
    assert_reads("1x4: a2-a5\n2x3: c2-e2 g4-i4\n3 x 2: c4-c5 e6-e7 h9-i9\n4x1: i2 a8 c10 g7", &Rules::default(), SHIPS);
}

#[test]
fn a_line_of_prose_never_adds_a_ship() {
    let nine = SHIPS.trim_end_matches(" g7");
    for remark in [
        "My first shot will be g7",
        "Plan G7",
        "First shot: g7",
        "Start at G7",
        "at g7",
        "g7?",
        "Я бью в G7",
        "~~g7~~",
        "g7 ❌",
    ] {
        let refusal = |line| Err(LayoutError::Prose { line, missing: Some(length(1)) });
        assert_eq!(read(&format!("{nine}\n{remark}"), &Rules::default()), refusal(2), "{remark}");
        assert_eq!(read(&format!("{remark}\n{nine}"), &Rules::default()), refusal(1), "{remark}");
        assert_reads(&format!("{remark}\n{SHIPS}\n{remark}"), &Rules::default(), SHIPS);
    }
    let story = format!("I always put mine on {SHIPS}");
    assert_eq!(read(&story, &Rules::default()), Err(LayoutError::Prose { line: 1, missing: None }));
}

#[test]
fn shots_and_other_senders_never_add_a_ship() {
    let nine = SHIPS.trim_end_matches(" g7");
    for after in ["\nMy shots:\ng7", "\nПромахи\n\ng7", "\n[12:42] Bob: g7", "\n[12:42] Bob: your turn\ng7"] {
        let refusal = LayoutError::Prose { line: after.lines().count(), missing: Some(length(1)) };
        assert_eq!(read(&format!("[12:41] Ann: {nine}{after}"), &Rules::default()), Err(refusal), "{after}");
        assert_reads(&format!("[12:41] Ann: {SHIPS}{after}"), &Rules::default(), SHIPS);
    }
    assert_reads(&format!("Shots:\nj1 j2\nIt takes few hits:\n{SHIPS}"), &Rules::default(), SHIPS);
    let both = format!("[12:41] Ann: {SHIPS}\n[12:42] Bob: {CLASSIC}");
    assert_eq!(read(&both, &Rules::default()), Err(LayoutError::SeveralFleets));
}

#[test]
fn a_list_is_found_among_prose() {
    let rules = Rules::default();
    for text in [
        format!(
            "My friend always opens with E5 and then F6, so on a 10x10 board I use:\n{SHIPS}\nIt wins 70% of games."
        ),
        format!("{}\n\nNever put anything on J10, everyone shoots there.", SHIPS.replace(' ', "\n")),
        format!("// {}", SHIPS.replace(' ', "\n// ")),
        format!("ships = {:?};", SHIPS.split(' ').collect::<Vec<_>>()),
        format!("**Fleet**\n* `{}`", SHIPS.replace(' ', "`\n* `")),
        format!("03.05.2024, 12:41 - Ann: {}", SHIPS.replace(' ', "\n[12:42, 03.05.2024] Ann: ")),
        format!("10 10\n5\n{SHIPS}\n# j10"),
        format!("The winning one: {SHIPS} // never lost"),
    ] {
        assert_reads(&text, &rules, SHIPS);
    }
}

#[test]
fn a_refusal_names_the_real_cause() {
    let classic = |text: &str| read(text, &Rules::default()).unwrap_err();
    let nine = SHIPS.trim_end_matches(" g7");
    let missing: LayoutError = FleetError::Missing(length(1)).into();
    assert_eq!(classic(&write(&ships(nine), Rules::default().notation(), "\n", FORMS[2])), missing);
    assert_eq!(classic(&write(&ships(nine), Rules::default().notation(), "\n", FORMS[0])), missing);
    assert_eq!(classic(&format!("{nine} g7-8")), FleetError::CornerContact(ship("g7-g8"), ship("h9-i9")).into());
    assert_eq!(classic(&format!("Ann: {SHIPS}\nBob: {CLASSIC}")), LayoutError::SeveralFleets);
    assert_eq!(classic("[(0, 1), (0, 2), (0, 3), (0, 4)], [(2, 1), (3, 1)]"), LayoutError::OnlyNumbers);
    assert_eq!(classic("{x: 0, y: 1, size: 4}\n{x: 2, y: 1, size: 3}"), LayoutError::OnlyNumbers);
    assert_eq!(classic("0 1 0 4\n2 1 4 1\n6 3 8 3"), LayoutError::OnlyNumbers);
    assert_eq!(classic("4 1 2 v\n3 3 2 h\n3 7 4 h"), LayoutError::OnlyNumbers);

    let refusal = |text: &str| read(text, &boxed()).unwrap_err();
    assert_eq!(refusal("B2 H\nA4 V\nB4 H\nH6 V\nI6 H"), LayoutError::NoLengths);
    assert_eq!(refusal("H2 H 5\nA4 V 4\nB4 H 3\nH6 V 3\nI6 H 2"), LayoutError::PastEdge(cell("h2")));
    assert_eq!(refusal("B2 H 5\nA4 4\nB4 H 3\nH6 V 3\nI6 H 2"), LayoutError::NoDirection(cell("a4")));
    assert_eq!(
        refusal("Carrier,B2,0\nBattleship,A4,1\nCruiser,C4,0\nSub,H6,1\nBoat,I9,0"),
        LayoutError::NoDirection(cell("b2"))
    );
    assert_eq!(refusal("B2 F3\nA4 A7\nB4 D4\nH6 H8\nI6 J6"), LayoutError::Bent(cell("b2"), cell("f3")));
    assert_eq!(refusal("Carrier B2 H\nBattleship A4 V\nCruiser B4 H\nSub H6 V"), FleetError::Missing(length(2)).into());
}

#[test]
fn the_lettering_is_told_by_the_cells_and_not_by_the_prose() {
    let with_usual = |text, usual| lettering_of(text, Size::CLASSIC, &usual).map(|(lettering, _)| lettering);
    let lettering = |text| with_usual(text, Lettering::Latin);
    assert_eq!(with_usual("А1-Г1 Ж3", Lettering::Ukrainian), Some(Lettering::Ukrainian));
    assert_eq!(lettering("Я поставил в углу: a1-d1 f3"), Some(Lettering::Latin));
    assert_eq!(lettering("I use A1\n10а-10г, 3б"), Some(Lettering::Russian));
    assert_eq!(lettering("A1-Г1 B3 K7"), Some(Lettering::Russian));
    assert_eq!(lettering("Р1-П1 У3 Л5"), Some(Lettering::Respublika));
    assert_eq!(lettering("Є1-З1 А3"), Some(Lettering::Ukrainian));
    assert_eq!(lettering("no ships"), None);
}

proptest! {
    #![proptest_config(cases(150))]

    #[test]
    fn any_fleet_in_any_form_reads_back(rules in any_rules(), form in 0..FORMS.len(), seed: u64) {
        let fleet = solver::random_fleet(rules.setup(), &mut rng(seed)).unwrap();
        let text = write(fleet.ships(), rules.notation(), "\n", FORMS[form]);
        prop_assert_eq!(read(&text, &rules), Ok(fleet), "\n{}", text);
    }

    #[test]
    fn a_list_with_a_ship_left_out_or_added_is_refused(form in 0..FORMS.len(), seed: u64, at in 0..10usize, adds: bool) {
        let rules = Rules::default();
        let mut ships = solver::random_fleet(rules.setup(), &mut rng(seed)).unwrap().ships().to_vec();
        if adds {
            ships.insert(at, solver::random_fleet(rules.setup(), &mut rng(!seed)).unwrap().ships()[at]);
        } else {
            ships.remove(at);
        }
        let text = write(&ships, rules.notation(), "\n", FORMS[form]);
        prop_assert!(read(&text, &rules).is_err(), "\n{}", text);
    }
}
