use super::{Participant, Who};

/// Someone at this screen. The program has their fleet, and answers for them.
pub struct Person;

impl Participant for Person {
    fn who(&self) -> Who {
        Who::Here
    }

    fn places_here(&self) -> bool {
        true
    }

    fn shoots_here(&self) -> bool {
        true
    }
}
