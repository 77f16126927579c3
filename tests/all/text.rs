use seabattle::text::{Language, tr};
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

fn contents(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(entries) => entries.map(|entry| contents(&entry.unwrap().path())).collect(),
        Err(_) => fs::read_to_string(path).unwrap(),
    }
}

fn in_project(folder: &str) -> String {
    contents(&Path::new(env!("CARGO_MANIFEST_DIR")).join(folder))
}

/// Each message's key with the variables that it uses, but for `$who`, which not every language needs.
fn messages(language: Language) -> BTreeMap<String, BTreeSet<String>> {
    let source = in_project(&format!("assets/locales/{}", language.code())).replace("\n ", " ");
    let source = source.replace("$who ", "");
    let variable = |rest: &str| rest.chars().take_while(|&c| c.is_ascii_lowercase() || c == '_').collect();
    let entries = source.lines().filter_map(|line| line.split_once(" ="));
    entries.map(|(key, value)| (key.to_owned(), value.split('$').skip(1).map(variable).collect())).collect()
}

#[test]
fn both_languages_have_exactly_the_messages_that_the_code_uses() {
    assert_eq!(messages(Language::Russian), messages(Language::English));
    let code: String = in_project("src").lines().filter(|line| !line.trim_start().starts_with("//")).collect();
    let used: BTreeSet<String> = code
        .replace("include_str!", "")
        .split("tr!(")
        .skip(1)
        .map(|call| call.split('"').nth(1).unwrap().to_owned())
        .collect();
    assert_eq!(used, messages(Language::English).into_keys().collect());
}

#[test]
fn every_message_can_be_said() {
    for language in Language::ALL {
        for (key, variables) in messages(language) {
            let names = variables.iter().map(String::as_str).chain(["who"]);
            let said = language.say(&key, Some(&names.map(|name| (name, 2)).collect()));
            assert!(said != key && !said.contains(['{', '$']), "{key}: {said}");
        }
    }
}

#[test]
fn plurals_are_right() {
    let waiting = |language: Language, ships: usize| tr!(language, "harbour-title", ships = ships);
    for (ships, noun) in [(1, "корабль"), (2, "корабля"), (5, "кораблей"), (11, "кораблей"), (21, "корабль")]
    {
        assert_eq!(waiting(Language::Russian, ships), format!("В гавани {ships} {noun}"));
    }
    assert!(waiting(Language::English, 1).starts_with("1 ship is"));
    assert!(waiting(Language::English, 2).starts_with("2 ships are"));
}

#[test]
fn russian_declines_an_opponent_and_builds_a_sentence_around_a_name() {
    let ships = |who: &str, name: &str| tr!(Language::Russian, "board-ships-of", who = who, name = name);
    assert_eq!(ships("cadet", "Юнга"), "Корабли Юнги");
    assert_eq!(ships("named", "Маша"), "Флотом командует Маша");
}
