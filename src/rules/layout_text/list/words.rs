//! The words that a list may have in it. A line with any other is prose.

use super::tokens::Token::{self, Heading, Name, Preposition, Ship, Shots, Sign, To, Unit};
use crate::rules::Heading::{Down, Left, Right, Up};
use crate::rules::{Length, Roster};

const PATROL_BOAT: Token = Name([1, 2, 2, 2]);

/// A trailing `*` matches any ending.
const WORDS: &[(Token, &str)] = &[
    (Heading(Right), "h r г → ➡ ↔ hor horiz* across right* east гор гориз* вправо направо праворуч"),
    (Heading(Right), "waag* rechts droite derecha prawo poziom*"),
    (Heading(Down), "v d в ↓ ⬇ ↕ ver vert* down* south вер верт* вниз униз senkr* unten bas abajo dół pionow*"),
    (Heading(Left), "l ← ⬅ left* west влево налево вліво ліворуч links gauche izquierda lewo"),
    (Heading(Up), "u ↑ ⬆ up upward* north вверх вгору угору oben haut arriba górę"),
    (Name([5, 5, 5, 6]), "carrier* авианос*"),
    (Name([4, 4, 4, 5]), "battleship* линкор*"),
    (Name([3, 3, 3, 4]), "cruiser* крейсер*"),
    (Name([2, 2, 3, 3]), "destroyer* эсмин*"),
    (Name([1, 3, 3, 2]), "sub subs submarine* подлод* подводн* субмарин*"),
    (PATROL_BOAT, "patrol катер* торпедн* шлюпк*"),
    (Name([1; 4]), "single* однопалуб* однотруб* одноклет* одиноч* однушк* единичк*"),
    (Name([2; 4]), "double* двухпалуб* двухтруб* двухклет* двушк* двойк*"),
    (Name([3; 4]), "triple* трехпалуб* трехтруб* трехклет* трешк* тройк*"),
    (Name([4; 4]), "quad* четырехпалуб* четырехтруб* четырехклет* четверк*"),
    (Name([5; 4]), "пятипалуб* пятиклет*"),
    (Name([6; 4]), "шестипалуб* шестиклет*"),
    (Ship, "ship* boat* fleet layout aircraft расстановка корабл* корабел* флот лодка лінкор* есмін* statek statki"),
    (Ship, "schiff* schlachtschiff* kreuzer zerstörer boot* bateau* navire* porte avions croiseur* contre torpilleur*"),
    (Ship, "sous marin* barco* portaaviones acorazado* crucero* submarino* destructor*"),
    (Unit, "cell* square* deck* long length size палуб* клет* длин* кліт* feld* cases casilla* maszt*"),
    (
        Shots,
        "shot* miss* hit hits move* выстрел* промах* мимо попадан* ход ходы постріл* schüsse tirs disparos strzały",
    ),
    (To, "to through thru до по bis do à al"),
    (Sign('&'), "and und et и і y i"),
    (Preposition, "a at on from the my going facing с з w на от від мой моя мои von nach de vers hacia en od"),
];

pub fn word(letters: &[char]) -> Option<Token> {
    let text = String::from_iter(letters).to_lowercase().replace('ё', "е");
    let matches = |known: &str| known.strip_suffix('*').map_or(known == text, |start| text.starts_with(start));
    WORDS.iter().find(|(_, known)| known.split(' ').any(matches)).map(|&(word, _)| word)
}

/// The index into a [`Name`]'s lengths: 0 for the classic fleet, 1 for the boxed game, 2 for the newer box
/// with its patrol boat, 3 for the German fleet.
pub fn fleet_index(roster: Roster, tokens: &[Token]) -> usize {
    match roster.count(Length::SINGLE) {
        0 if roster.ships() > 5 => 3,
        0 if tokens.contains(&PATROL_BOAT) => 2,
        0 => 1,
        _ => 0,
    }
}
