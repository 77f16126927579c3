use crate::rules::Draft;

const MAX_UNDO_STEPS: usize = 500;

/// A draft with its earlier and undone states.
pub struct History {
    states: Vec<Draft>,
    current: usize,
}

impl History {
    pub fn new(draft: Draft) -> Self {
        Self { states: vec![draft], current: 0 }
    }

    pub fn current(&self) -> &Draft {
        &self.states[self.current]
    }

    pub fn push(&mut self, draft: Draft) {
        if draft != *self.current() {
            self.states.truncate(self.current + 1);
            self.states.drain(..self.states.len().saturating_sub(MAX_UNDO_STEPS));
            self.states.push(draft);
            self.current = self.states.len() - 1;
        }
    }

    pub fn can_undo(&self) -> bool {
        self.current > 0
    }

    pub fn can_redo(&self) -> bool {
        self.current + 1 < self.states.len()
    }

    pub fn undo(&mut self) {
        self.current = self.current.saturating_sub(1);
    }

    pub fn redo(&mut self) {
        self.current = (self.current + 1).min(self.states.len() - 1);
    }
}
