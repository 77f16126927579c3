//! The words that say something about a ship.

/// Which way a ship runs from the cell that is named.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heading {
    Right,
    Down,
    Left,
    Up,
}

/// How many fleets [`NAMES`] knows.
pub const FLEETS: usize = 4;

/// The start of a ship's name, and its length in the classic fleet, in the two fleets of the
/// boxed game, and in the German one.
const NAMES: [(&[&str], [usize; FLEETS]); 6] = [
    (&["carrier", "авианос"], [5, 5, 5, 6]),
    (&["battleship", "линкор"], [4, 4, 4, 5]),
    (&["cruiser", "крейсер"], [3, 3, 3, 4]),
    (&["destroyer", "эсмин"], [2, 2, 3, 3]),
    (&["sub", "подлод", "подвод", "субмарин"], [1, 3, 3, 2]),
    (&["patrol", "boat", "катер", "торпед", "шлюпк"], [1, 2, 2, 2]),
];

/// The starts of the words for lengths from one up.
const LENGTHS: [&[&str]; 6] = [
    &["single", "однопалуб", "однотруб", "одноклет", "одиноч", "однушк"],
    &["double", "двухпалуб", "двухтруб", "двухклет", "двушк"],
    &["triple", "трехпалуб", "трехтруб", "трехклет", "трешк"],
    &["quad", "четырехпалуб", "четырехтруб", "четырехклет"],
    &["пятипалуб", "пятиклет"],
    &["шестипалуб", "шестиклет"],
];

fn starts_with_any(word: &str, starts: &[&str]) -> bool {
    starts.iter().any(|start| word.starts_with(start))
}

fn is_any(word: &str, words: &[&str]) -> bool {
    words.contains(&word.to_lowercase().as_str())
}

/// The length that a word gives a ship in one of the known fleets.
pub fn length(word: &str, fleet: usize) -> Option<usize> {
    let word = &word.to_lowercase().replace('ё', "е");
    let named = NAMES.iter().find(|(names, _)| starts_with_any(word, names)).map(|(_, lengths)| lengths[fleet]);
    named.or_else(|| LENGTHS.iter().position(|starts| starts_with_any(word, starts)).map(|index| index + 1))
}

/// For each direction, its words and the starts of its words, in the game's languages.
const HEADINGS: [(Heading, &[&str], &[&str]); 4] = [
    (
        Heading::Right,
        &[
            "hor",
            "across",
            "right",
            "east",
            "гор",
            "вправо",
            "направо",
            "праворуч",
            "rechts",
            "droite",
            "derecha",
            "prawo",
        ],
        &["horiz", "ishoriz", "rightward", "гориз", "waag", "poziom"],
    ),
    (
        Heading::Down,
        &["ver", "down", "south", "вер", "вниз", "униз", "unten", "bas", "abajo", "dół"],
        &["vert", "isvert", "downward", "верт", "senkr", "pionow"],
    ),
    (
        Heading::Left,
        &["left", "west", "влево", "налево", "вліво", "ліворуч", "links", "gauche", "izquierda", "lewo"],
        &["leftward"],
    ),
    (Heading::Up, &["up", "north", "вверх", "вгору", "угору", "oben", "haut", "arriba", "górę"], &["upward"]),
];

pub fn heading(word: &str) -> Option<Heading> {
    let word = word.to_lowercase();
    let is_meant = |words: &[&str], starts: &[&str]| {
        words.contains(&word.as_str()) || starts.iter().any(|start| word.starts_with(start))
    };
    HEADINGS.iter().find(|(_, words, starts)| is_meant(words, starts)).map(|&(heading, ..)| heading)
}

/// The one word for "left to right" and the like.
pub fn heading_between(from: &str, to: &str) -> Option<&'static str> {
    const WAYS: [[&str; 3]; 4] =
        [["left", "right", "right"], ["right", "left", "left"], ["top", "bottom", "down"], ["bottom", "top", "up"]];
    WAYS.iter().find(|way| from.eq_ignore_ascii_case(way[0]) && to.eq_ignore_ascii_case(way[1])).map(|way| way[2])
}

/// The sets of letters and signs that stand for right, down, left and up. A list keeps to one.
pub const HEADING_SIGNS: [&str; 9] = ["HV", "ГВ", "RDLU", "AD", "ESWN", "→↓←↑", "➡⬇⬅⬆", "↔↕", ">V<^"];

pub fn heading_of_sign(sign: char, signs: &str) -> Option<Heading> {
    let place = signs.chars().position(|own| sign.to_uppercase().eq([own]))?;
    Some([Heading::Right, Heading::Down, Heading::Left, Heading::Up][place])
}

/// Whether it stands between a ship's two ends.
pub fn joins(word: &str) -> bool {
    is_any(word, &["to", "through", "thru", "до", "по", "bis", "do"])
}

pub fn denies(word: &str) -> bool {
    is_any(word, &["false", "no", "нет", "0"])
}

pub fn is_axis(word: &str) -> bool {
    is_any(word, &["row", "col", "column", "number", "строка", "ряд", "столбец"])
}

/// Whether a letter is also a word.
pub fn is_short_word(letter: char) -> bool {
    "aAIавВикКсСоуУ".contains(letter)
}
