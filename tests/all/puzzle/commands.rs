use super::{EXAMPLE, TWO_WAYS};
use crate::cli::run;
use seabattle::puzzle::{Difficulty, grade, read_puzzles};

fn puzzle_command(arguments: &str, input: &str) -> Result<String, String> {
    run(tempfile::tempdir().unwrap().path(), &format!("puzzle {arguments} --lang en"), input)
}

#[test]
fn solve_and_count_print_a_line_for_each_puzzle() {
    assert_eq!(puzzle_command("solve -", &format!("{EXAMPLE}\n{EXAMPLE}")).unwrap(), "A1-C1 E3-E4 A4\n".repeat(2));
    assert_eq!(puzzle_command("solve - --letters russian", EXAMPLE).unwrap(), "А1-В1 Д3-Д4 А4\n");
    let three = format!("{EXAMPLE}\n{TWO_WAYS}\n{}", EXAMPLE.replace('<', "o"));
    assert_eq!(puzzle_command("count -", &three).unwrap(), "1\n2\n0\n");
    let refusal = puzzle_command("solve -", &three).unwrap_err();
    assert!(refusal.contains("Puzzle 2: This puzzle has several solutions."), "{refusal}");
    assert!(refusal.contains("Puzzle 3: This puzzle has no solution."), "{refusal}");
}

#[test]
fn new_puzzles_are_what_was_asked_and_the_same_for_a_seed() {
    let make = || puzzle_command("new --size 6x7 --fleet 3,2,2,1 --difficulty medium --count 3 --seed 5", "").unwrap();
    let text = make();
    assert_eq!(text, make());
    let puzzles = read_puzzles(&text).unwrap();
    assert_eq!(puzzles.iter().map(grade).collect::<Vec<_>>(), [Some(Difficulty::Medium); 3]);
    assert_eq!(puzzles[0].size().to_string(), "6x7");
    assert_eq!(puzzles[0].roster().to_string(), "3,2,2,1");
}

#[test]
fn new_puzzles_are_printed_with_their_answers_apart() {
    let folder = tempfile::tempdir().unwrap();
    run(folder.path(), "puzzle new --size 6 --count 3 --per-page 2 -o out.pdf --lang ru", "").unwrap();
    let pages = pdf_extract::extract_text_by_pages(folder.path().join("out.pdf")).unwrap();
    assert_eq!(pages.iter().map(|page| page.contains("Ответы")).collect::<Vec<_>>(), [false, false, true]);
}

#[test]
fn a_refusal_names_its_cause() {
    for (arguments, cause) in [
        ("new --difficulty fiendish", "easy, medium, hard"),
        ("new --size 16", "16"),
        ("new --size 5x5 --fleet 5,5,5,5", "cannot fit"),
        ("new --count 0", "--count"),
        ("new --per-page 7 -o out.pdf", "--per-page"),
        ("solve missing.txt", "missing.txt"),
        ("count -", "no puzzle"),
    ] {
        let refusal = puzzle_command(arguments, "").unwrap_err();
        assert!(refusal.contains(cause), "{arguments}: {refusal}");
    }
}
