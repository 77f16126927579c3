use super::{Participant, Who};

/// Someone with a sheet of paper. All that they call and answer is entered for them.
pub struct Paper;

impl Participant for Paper {
    fn who(&self) -> Who {
        Who::OnPaper
    }

    fn shoots_here(&self) -> bool {
        true
    }

    fn answers_by_hand(&self) -> bool {
        true
    }
}
