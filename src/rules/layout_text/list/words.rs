//! The English and Russian words that say something about a ship.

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
    let word = word.to_lowercase().replace('ё', "е");
    starts.iter().any(|start| word.starts_with(start))
}

fn is_any(word: &str, words: &[&str]) -> bool {
    words.contains(&word.to_lowercase().as_str())
}

/// The length that a word gives a ship in one of the known fleets.
pub fn length(word: &str, fleet: usize) -> Option<usize> {
    let named = NAMES.iter().find(|(names, _)| starts_with_any(word, names)).map(|(_, lengths)| lengths[fleet]);
    named.or_else(|| LENGTHS.iter().position(|starts| starts_with_any(word, starts)).map(|index| index + 1))
}

pub fn heading(word: &str) -> Option<Heading> {
    let is = |words: &[&str], starts: &[&str]| is_any(word, words) || starts_with_any(word, starts);
    if is(&["hor", "across", "right", "east", "гор", "вправо", "направо"], &["horiz", "ishoriz", "rightward", "гориз"])
    {
        Some(Heading::Right)
    } else if is(&["ver", "down", "south", "вер", "вниз"], &["vert", "isvert", "downward", "верт"]) {
        Some(Heading::Down)
    } else if is(&["left", "west", "влево", "налево"], &["leftward"]) {
        Some(Heading::Left)
    } else if is(&["up", "north", "вверх"], &["upward"]) {
        Some(Heading::Up)
    } else {
        None
    }
}

/// The sets of letters and signs that stand for right, down, left and up. A list keeps to one.
pub const HEADING_SIGNS: [&str; 8] = ["HV", "ГВ", "RDLU", "AD", "ESWN", "→↓←↑", "➡⬇⬅⬆", "↔↕"];

pub fn heading_of_sign(sign: char, signs: &str) -> Option<Heading> {
    let place = signs.chars().position(|own| sign.to_uppercase().eq([own]))?;
    Some([Heading::Right, Heading::Down, Heading::Left, Heading::Up][place])
}

/// Whether it stands between a ship's two ends.
pub fn joins(word: &str) -> bool {
    is_any(word, &["to", "through", "thru", "до", "по"])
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
