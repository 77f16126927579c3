//! Which of a grid's signs are ships.

use crate::rules::shading::into_fleet;
use crate::rules::{CellSet, Fleet, LayoutError, Setup, Spacing};
use std::collections::BTreeMap;

const WATER: &str = ". · • ∙ ~ ≈ - _ 0 □ ░ ⬜ 🌊 🟦 false null none nil water empty вода";
const MISSES: &str = "m t м ⚪ 💦 miss мимо";
const HITS: &str = "x х h × ✕ ✖ ❌ 💥 🔥 hit sunk";
/// People use these for ships and for misses alike.
const AMBIGUOUS: &str = "o о *";
const SHIP_WORDS: &str = "ship true корабль";
const ENDS: &str = "< ^ ◀ ▲";

fn is_in(list: &str, sign: &str) -> bool {
    list.split(' ').any(|known| known == sign)
}

pub fn is_water(sign: &str) -> bool {
    sign.is_empty() || is_in(WATER, sign)
}

pub fn is_known(word: &str) -> bool {
    [WATER, MISSES, HITS, SHIP_WORDS].iter().any(|list| is_in(list, word))
}

/// `signs` maps each sign to the cells that have it, and covers the whole board.
pub fn fleet(mut signs: BTreeMap<&str, CellSet>, setup: Setup) -> Result<Fleet, LayoutError> {
    let (roster, wanted) = (setup.roster(), setup.roster().cells());
    // The commonest sign is water, unless the fleet covers half of the board.
    let is_crowded = 2 * wanted >= setup.size().cells().len();
    let candidates = signs.iter().filter(|(sign, _)| !is_crowded || is_water(sign));
    let (&water, _) = candidates.max_by_key(|(_, cells)| cells.len()).ok_or(LayoutError::GridSigns)?;
    signs.remove(water);
    let others = signs.len();
    signs.retain(|sign, _| others == 1 || !is_water(sign));
    let has = |list: &str| signs.keys().any(|sign| is_in(list, sign));
    let is_plain = |sign: &str| ![MISSES, HITS, AMBIGUOUS].iter().any(|list| is_in(list, sign));
    let plain = signs.keys().filter(|sign| is_plain(sign)).count();
    let all: CellSet = signs.values().copied().collect();
    if others == 1 || (all.len() == wanted && has(ENDS)) {
        return into_fleet(setup, Vec::new(), &[all]);
    }

    let is_one_kind = |cells: &CellSet| {
        let mut kinds = roster.kinds().map(|length| (length.get(), roster.count(length)));
        kinds.any(|(length, ships)| cells.len().is_multiple_of(length) && cells.len() <= length * ships)
    };
    let is_one_each = signs.len() == roster.ships() && !has(HITS);
    if all.len() == wanted && (plain > 2 || ((plain == signs.len() || is_one_each) && signs.values().all(is_one_kind)))
    {
        let parts = if setup.spacing() == Spacing::Any { signs.into_values().collect() } else { vec![all] };
        return into_fleet(setup, Vec::new(), &parts);
    }

    let sure = signs.iter().filter(|(sign, _)| is_plain(sign) || is_in(HITS, sign));
    let mut ships: CellSet = sure.map(|(_, &cells)| cells).collect();
    if (plain == 2 && ships.len() >= wanted) || (plain == 3 && ships.len() > wanted) {
        return Err(LayoutError::GridSigns);
    }
    for &cells in AMBIGUOUS.split(' ').filter_map(|sign| signs.get(sign)) {
        if ships.len() + cells.len() <= wanted {
            // A miss must not make up for a ship that was forgotten.
            if cells.len() < ships.len() && signs.len() == others && !has(MISSES) {
                return Err(LayoutError::GridSigns);
            }
            ships |= cells;
        }
    }
    into_fleet(setup, Vec::new(), &[ships])
}
