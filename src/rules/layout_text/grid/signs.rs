//! Which of a grid's signs are ships, and which are water.

use crate::rules::layout_text::{LayoutError, group};
use crate::rules::{CellSet, Fleet, Setup, Ship};

/// Besides the water itself: misses, the cells around a wreck, a cursor.
const MOST_MARKS: usize = 3;
/// Choices of signs to try before a grid is given up.
const WORK: usize = 4_000;

/// What a sign usually stands for. The fleet decides the rest.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Usual {
    Ship,
    /// A ship that was hit, in most programs, but a miss in some.
    Cross,
    /// A ship in some programs, and a miss in others.
    Round,
    Water,
    /// The writer did not know, or the character was lost on the way.
    Doubt,
    Nothing,
}

fn usual(sign: &str) -> Usual {
    let lower = sign.to_lowercase();
    let is_among = |signs: &str, words: &[&str]| {
        words.contains(&lower.as_str()) || lower.chars().all(|part| lower.starts_with(part) && signs.contains(part))
    };
    if is_among(".,·•∙_-~≈0░m🟦🌊💦💧", &["м", "0.0", "false", "none", "null", "water", "empty", "miss", "мимо"])
    {
        Usual::Water
    } else if is_among("#sк■█▓◼🚢🛳⛴⛵🚤", &["ship", "true", "корабль"]) {
        Usual::Ship
    } else if is_among("xх×✕✖✗❌*💥🔥", &["hit", "sunk"]) {
        Usual::Cross
    } else if is_among("oо○◦⚪", &[]) {
        Usual::Round
    } else if is_among("?\u{fffd}", &[]) {
        Usual::Doubt
    } else {
        Usual::Nothing
    }
}

/// The cells that one sign is on.
pub struct Marked {
    pub sign: String,
    pub cells: CellSet,
    /// The first line of the text that has it.
    pub line: usize,
}

/// What a sign is allowed to be.
struct Choice {
    cells: CellSet,
    may_be_ship: bool,
    may_be_water: bool,
}

/// Every legal fleet that the signs can mean, or else what is wrong with their likeliest meaning.
/// The commonest sign comes first.
pub fn fleets(signs: &[Marked], setup: Setup) -> Result<Vec<Fleet>, LayoutError> {
    if let Some(doubt) = signs.iter().skip(1).find(|marked| usual(&marked.sign) == Usual::Doubt) {
        return Err(LayoutError::GridLine(doubt.line));
    }
    let choices: Vec<Choice> = (0..signs.len()).map(|index| choice(signs, index, setup)).collect();
    let mut search = Search { meanings: Vec::new(), work: WORK };
    search.choose(&choices, CellSet::EMPTY, setup.roster().cells(), MOST_MARKS + 1);
    if search.work == 0 {
        return Err(LayoutError::GridLine(signs[signs.len() - 1].line));
    }
    let mut found = Vec::new();
    let mut refusal = None;
    for cells in search.meanings {
        match to_fleet(signs, cells, setup) {
            Ok(fleet) => found.push(fleet),
            Err(LayoutError::Ambiguous) => return Err(LayoutError::Ambiguous),
            Err(error) => refusal = refusal.or(Some(error)),
        }
    }
    if !found.is_empty() {
        return Ok(found);
    }
    let likeliest = || to_fleet(signs, likeliest_ships(signs, setup), setup).err();
    Err(refusal.or_else(likeliest).unwrap_or(LayoutError::NoShips))
}

pub fn likeliest_ships(signs: &[Marked], setup: Setup) -> CellSet {
    let is_ship = |index: usize| {
        let choice = choice(signs, index, setup);
        choice.may_be_ship && (index > 0 || !choice.may_be_water)
    };
    (0..signs.len()).filter(|&index| is_ship(index)).map(|index| signs[index].cells).collect()
}

fn choice(signs: &[Marked], index: usize, setup: Setup) -> Choice {
    let Marked { sign, cells, .. } = &signs[index];
    let meaning = usual(sign);
    let is_roomy = signs[0].cells.len() * 3 >= setup.size().cells().len() * 2;
    if index == 0 {
        let has_water = signs.iter().any(|other| usual(&other.sign) == Usual::Water);
        let is_ship = matches!(meaning, Usual::Ship | Usual::Cross) && has_water && !is_roomy;
        return Choice { cells: *cells, may_be_ship: meaning != Usual::Water, may_be_water: !is_ship };
    }
    // Where each ship has a sign of its own, M is just another letter.
    let is_one_of_many = signs.len() > MOST_MARKS + 2 && Ship::from_cells(*cells).is_some();
    let is_alone = signs.len() == 2 && is_roomy;
    let has_ships = signs.iter().skip(1).any(|other| usual(&other.sign) == Usual::Ship);
    let may_be_ship = match meaning {
        Usual::Water => is_one_of_many || is_alone,
        Usual::Round => is_one_of_many || !has_ships,
        _ => true,
    };
    // An unknown sign that is drawn like a ship is one, and a lone word is no mark.
    let may_be_water = match meaning {
        Usual::Ship => false,
        Usual::Nothing if cells.len() == 1 => sign.chars().count() == 1 && !is_one_of_many,
        Usual::Nothing => Ship::from_cells(*cells).is_none(),
        _ => true,
    };
    Choice { cells: *cells, may_be_ship, may_be_water }
}

/// Lists the choices of signs that have as many cells as the fleet.
struct Search {
    meanings: Vec<CellSet>,
    work: usize,
}

impl Search {
    fn choose(&mut self, choices: &[Choice], ships: CellSet, lacking: usize, waters: usize) {
        if self.work == 0 {
            return;
        }
        self.work -= 1;
        let Some((choice, rest)) = choices.split_first() else {
            if lacking == 0 {
                self.meanings.push(ships);
            }
            return;
        };
        if choice.may_be_ship && choice.cells.len() <= lacking {
            self.choose(rest, ships | choice.cells, lacking - choice.cells.len(), waters);
        }
        if choice.may_be_water && waters > 0 {
            self.choose(rest, ships, lacking, waters - 1);
        }
    }
}

fn to_fleet(signs: &[Marked], cells: CellSet, setup: Setup) -> Result<Fleet, LayoutError> {
    let whole = group::into_fleet(setup, Vec::new(), &[cells]);
    let ships: Vec<&Marked> = signs.iter().filter(|marked| cells.covers(marked.cells)).collect();
    // Signs of their own tell touching ships apart, but hits do not.
    if whole != Err(LayoutError::Ambiguous) || ships.iter().any(|marked| usual(&marked.sign) == Usual::Cross) {
        return whole;
    }
    let parts: Vec<CellSet> = ships.iter().map(|marked| marked.cells).collect();
    group::into_fleet(setup, Vec::new(), &parts).or(whole)
}
