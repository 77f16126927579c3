use crate::game::Name;
use crate::rules::Fleet;

/// A fleet kept by name.
#[derive(Clone, Debug, PartialEq)]
pub struct KeptLayout {
    pub name: Name,
    pub fleet: Fleet,
    /// The shots that the Captain needs on average.
    pub rating: Option<f64>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Layouts {
    pub layouts: Vec<KeptLayout>,
}
