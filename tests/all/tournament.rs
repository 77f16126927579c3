use seabattle::tournament::*;
use std::collections::BTreeSet;

const NAMES: [&str; 3] = ["Ann Lee", "Борис Ёлкин", "Zoë O'Neil-Smith"];

fn names(text: &str) -> Result<Vec<String>, ClassListError> {
    ClassList::read(text).map(|class| class.names().to_vec())
}

/// Each line is given a number, a whole name, a given name and a surname.
fn listed(line: impl Fn(usize, &str, &str, &str) -> String) -> String {
    let line = |(number, name): (usize, &str)| {
        let (given, family) = name.split_once(' ').unwrap();
        line(number, name, given, family) + "\n"
    };
    (1..).zip(NAMES).map(line).collect()
}

#[track_caller]
fn assert_reads(text: &str) {
    assert_eq!(names(text), Ok(NAMES.map(String::from).to_vec()), "\n{text}");
}

pub fn class_of(players: usize) -> ClassList {
    ClassList::read(&(1..=players).map(|number| format!("Player {number}\n")).collect::<String>()).unwrap()
}

#[test]
fn a_name_a_line_reads_numbered_or_not() {
    for list in [
        listed(|_, name, _, _| name.to_owned()),
        listed(|_, name, _, _| format!("  {}\u{a0}\r\n", name.replace(' ', "  "))),
        listed(|_, name, _, _| format!("\"{name}\",")),
        listed(|_, name, _, _| format!("- {name}")),
        listed(|number, name, _, _| format!("{number}. {name}")),
        listed(|number, name, _, _| format!("{number}){name}")),
        listed(|number, name, _, _| format!("{number:02} {name}")),
        listed(|number, name, _, _| format!("{number}.\t{name}")),
        listed(|number, name, _, _| format!("{number} – {name}")) + "4.\n5.\n",
    ] {
        for title in
            ["", "\u{feff}Name\n", "Список 3 «Б» класса\n\n", "Mrs Day's class\n=====\n", "3B, 2026\n\n", "Ф.И.О.\n"]
        {
            assert_reads(&format!("{title}{list}"));
        }
        assert_reads(&format!("{list}\nВсего: 3"));
    }
    assert_reads(&NAMES.join(", "));
    assert_reads(&format!("```text\n{}\n```", NAMES.join("\n")));
    assert_reads("1. Ann Lee\t3. Zoe\u{308} O'Neil-Smith\n2. Борис Ёлкин");
}

#[test]
fn the_names_are_found_among_a_spreadsheets_columns() {
    for delimiter in [",", ";", "\t", " | ", "   "] {
        let table = |header: &str, row: &dyn Fn(usize, &str, &str, &str) -> String| {
            format!("{header}\n{}", listed(row)).replace('~', delimiter)
        };
        for text in [
            table("No~Name~Age", &|number, name, _, _| format!("{number}~{name}~8")),
            table("№ п/п~ФИО родителя~ФИО ученика", &|number, name, _, _| {
                format!("{number}~Мама {number}~{name}")
            }),
            table("Student ID~Last name~First name~Email", &|n, _, given, family| {
                format!("S{n}~{family}~{given}~{n}@x")
            }),
            table("Фамилия~Имя~Отчество", &|_, _, given, family| format!("{family}~{given}~Ильич")),
            table("Name~Vorname", &|_, _, given, family| format!("{family}~{given}")),
            table("Student~Name", &|number, name, _, _| format!("{number}00~{name}")),
            table("Class 3B~~\n~~\nPupil~Born~Group", &|_, name, _, _| format!("{name}~01.02.2018~red")) + "Total: 3",
        ] {
            assert_reads(&text);
        }
    }
    assert_reads(&format!("sep=;\nName;Mark\n{};\n", listed(|_, name, _, _| format!("\"{name}\";4,5"))));
    assert_reads(&format!("| Name | Age |\n|---|---|\n{}", listed(|_, name, _, _| format!("| {name} | 8 |"))));
    assert_reads(&listed(|number, _, given, family| format!("{number};{given};{family};3B;01.02.2018")));
    assert_reads(&format!("Kid,Years\n{}", listed(|_, name, _, _| format!("{name},8"))));
}

#[test]
fn names_stay_text() {
    let odd = ["=1+1", "007", "NULL", "<b>Bo</b>", "{ $name }", "Ann \"Ace\" Lee", "1e5", "True", "Max 2"];
    assert_eq!(names(&odd.join("\n")).unwrap(), odd);
    assert_eq!(names("Lee, Ann\nDay, Bo").unwrap(), ["Lee, Ann", "Day, Bo"]);
    assert_eq!(names("Name,Age\n\"Lee, Ann\",8\n\"Day,\nBo\",9").unwrap(), ["Lee, Ann", "Day, Bo"]);
    assert_eq!(names("Ann\n\nBo\nCy").unwrap(), ["Ann", "Bo", "Cy"]);
    assert_eq!(names("Ann\nBo\u{202e}\u{7}\nAnn").unwrap(), ["Ann (1)", "Bo", "Ann (2)"]);
}

#[test]
fn a_refusal_names_its_cause() {
    assert_eq!(names(""), Err(ClassListError::Count(0)));
    assert_eq!(names("Age\n8\n9"), Err(ClassListError::WhichColumn(vec!["Age".into()])));
    assert_eq!(names("Name\nAnn"), Err(ClassListError::Count(1)));
    assert_eq!(names(&"Ann\n".repeat(41)), Err(ClassListError::Count(41)));
    assert_eq!(names(&"\n".repeat(ClassList::MAX_BYTES + 1)), Err(ClassListError::TooLarge));
    assert!(matches!(names(&format!("Ann\n{}", "a".repeat(61))), Err(ClassListError::LongName { line: 2, .. })));
    assert_eq!(names("No,Name,Age\n1,Ann,8\n\n2,,9\n3,Bo,8"), Err(ClassListError::NoName { line: 4 }));
    assert_eq!(names("Name,Age\nLee, Ann,8\nBo,9"), Err(ClassListError::ExtraColumns { line: 2 }));
    assert_eq!(
        names("Kid;Mum;Years\nAnn;Sue;8\nBo;Di;9"),
        Err(ClassListError::WhichColumn(vec!["Kid".into(), "Mum".into(), "Years".into()]))
    );
}

#[test]
fn all_play_all_once_and_share_the_first_shot() {
    for players in ClassList::NAMES {
        let tournament = Tournament::new(&class_of(players), Rounds::AllPlayAll);
        let games: Vec<Pairing> = tournament.rounds().iter().flat_map(|round| round.games.clone()).collect();
        let pairs: BTreeSet<_> = games.iter().map(|game| BTreeSet::from([game.first, game.second])).collect();
        assert_eq!(games.len(), players * (players - 1) / 2);
        assert_eq!(pairs.len(), games.len());
        for round in tournament.rounds() {
            let mut present: Vec<usize> = round.games.iter().flat_map(|game| [game.first, game.second]).collect();
            present.extend(round.resting);
            present.sort();
            assert_eq!(present, (0..players).collect::<Vec<_>>());
        }
        for player in 0..players {
            let firsts = games.iter().filter(|game| game.first == player).count();
            assert!((2 * firsts).abs_diff(players - 1) <= 1, "{player} of {players} starts {firsts} games");
        }
    }
}

#[test]
fn nobody_rests_twice_before_all_have_rested_once() {
    for players in [3, 7, 39] {
        for rounds in 1..=Tournament::MAX_ROUNDS {
            let tournament = Tournament::new(&class_of(players), Rounds::Exactly(rounds));
            assert_eq!(tournament.rounds().len(), rounds);
            for player in 0..players {
                let rests = tournament.rounds().iter().filter(|round| round.resting == Some(player)).count();
                assert!((rounds / players..=rounds.div_ceil(players)).contains(&rests));
            }
        }
    }
}
