use super::{Shelved, document::Document};
use crate::game::Name;
use crate::rules::{Fleet, Notation, Setup, Spacing, read_ships, write_layout};
use serde::{Deserialize, Serialize};

/// A fleet kept by name.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "WrittenLayout", into = "WrittenLayout")]
pub struct KeptLayout {
    pub name: Name,
    pub fleet: Fleet,
    /// The shots that the Captain needs on average.
    pub rating: Option<f64>,
}

#[derive(Serialize, Deserialize)]
struct WrittenLayout {
    name: Name,
    size: String,
    fleet: String,
    touching: Spacing,
    ships: String,
    rating: Option<f64>,
}

impl From<KeptLayout> for WrittenLayout {
    fn from(kept: KeptLayout) -> Self {
        let setup = kept.fleet.setup();
        Self {
            name: kept.name,
            size: setup.size().to_string(),
            fleet: setup.roster().to_string(),
            touching: setup.spacing(),
            ships: write_layout(kept.fleet.ships(), &Notation::latin(setup.size())),
            rating: kept.rating,
        }
    }
}

impl TryFrom<WrittenLayout> for KeptLayout {
    type Error = Box<dyn std::error::Error>;

    fn try_from(written: WrittenLayout) -> Result<Self, Self::Error> {
        let setup = Setup::new(written.size.parse()?, written.fleet.parse()?, written.touching)?;
        let fleet = Fleet::new(setup, read_ships(&written.ships, &Notation::latin(setup.size()))?)?;
        Ok(Self { name: written.name, fleet, rating: written.rating.filter(|shots| shots.is_finite()) })
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Layouts {
    pub layouts: Vec<KeptLayout>,
}

impl Document for Layouts {
    const FORMAT: &'static str = "seabattle-layouts";
    const VERSION: u64 = 1;
}

impl Shelved for Layouts {
    const FILE: &'static str = "layouts.ron";
}
