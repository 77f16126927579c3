use crate::formats::{Fault, Format, v1};
use crate::rules::{Fleet, Notation, Setup, read_ships, write_layout};
use crate::userdata::{KeptLayout, Layouts};

impl Format for Layouts {
    const NAME: &'static str = "seabattle-layouts";
    const VERSION: u64 = 1;
    type Stored = v1::Layouts;

    fn to_stored(&self) -> v1::Layouts {
        v1::Layouts { layouts: self.layouts.iter().map(write_kept).collect() }
    }

    fn from_stored(stored: v1::Layouts) -> Result<Self, Fault> {
        Ok(Self { layouts: stored.layouts.into_iter().map(read_kept).collect::<Result<_, _>>()? })
    }
}

fn write_kept(kept: &KeptLayout) -> v1::Layout {
    let setup = kept.fleet.setup();
    v1::Layout {
        name: kept.name.clone().into(),
        size: setup.size().to_string(),
        fleet: setup.roster().to_string(),
        touching: setup.spacing().into(),
        ships: write_layout(kept.fleet.ships(), &Notation::latin(setup.size())),
        rating: kept.rating,
    }
}

fn read_kept(stored: v1::Layout) -> Result<KeptLayout, Fault> {
    let setup = Setup::new(stored.size.parse()?, stored.fleet.parse()?, stored.touching.into())?;
    let ships = read_ships(&stored.ships, &Notation::latin(setup.size())).map_err(|_| Fault::Mismatch("ships"))?;
    Ok(KeptLayout {
        name: stored.name.try_into()?,
        fleet: Fleet::new(setup, ships).map_err(|_| Fault::Mismatch("ships"))?,
        rating: stored.rating.filter(|shots| shots.is_finite()),
    })
}
