//! Whose turn it is, and how many shots it has.

use super::{Game, PerSide, Side};

/// The shots that one side names together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Turn {
    pub side: Side,
    /// The index of its first move.
    pub start: usize,
    pub shots: usize,
}

impl Game {
    /// The turn that the next move belongs to. `None` until it is known who starts.
    pub(super) fn turn(&self) -> Option<Turn> {
        let first = self.first?;
        let made = self.moves.len();
        if let Some(head_start) = self.plan.head_start.filter(|head_start| made < head_start.shots()) {
            return Some(Turn { side: head_start.side(), start: made, shots: 1 });
        }
        if made == self.head_start_shots() {
            return Some(self.new_turn(first));
        }
        let latest = *self.turns.last()?;
        if made < latest.start + latest.shots && !self.known[latest.side].all_sunk() {
            return Some(latest);
        }
        let earns_another = self.rules().gives_extra_shot() && self.moves.last()?.shot.answer.struck();
        Some(self.new_turn(if earns_another { latest.side } else { latest.side.other() }))
    }

    fn new_turn(&self, side: Side) -> Turn {
        let ships = self.rules().setup().roster().ships();
        let counted_until = match self.turns.last() {
            Some(opening) if self.rules().gives_last_reply() && self.opens_round(*opening) => opening.start,
            _ => self.moves.len(),
        };
        let lost = self.moves[..counted_until].iter().filter(|made| made.by != side && made.shot.answer.sank());
        let afloat = ships.saturating_sub(lost.count());
        let shots = self.rules().salvo().map_or(1, |salvo| salvo.shots(afloat));
        Turn { side, start: self.moves.len(), shots: shots.min(self.known[side].unfired().len()) }
    }

    fn opens_round(&self, turn: Turn) -> bool {
        Some(turn.side) == self.first && turn.start >= self.head_start_shots()
    }

    /// Whether the side to fire has lost its fleet in this round, and has shots enough to make it a draw.
    pub fn is_last_reply(&self) -> bool {
        let Some(reply) = self.turn().filter(|turn| self.rules().gives_last_reply() && Some(turn.side) != self.first)
        else {
            return false;
        };
        let known = &self.known[reply.side];
        let is_owed = self.known[reply.side.other()].all_sunk() && self.moves.len() > self.head_start_shots();
        let hits_in_reply = self.moves[reply.start..].iter().filter(|made| made.shot.answer.struck()).count();
        let hits_needed = (known.setup().roster().cells() + hits_in_reply).saturating_sub(known.struck().len());
        is_owed && !known.all_sunk() && hits_needed <= reply.shots && self.stop.is_none() && !self.impossible_answer
    }

    fn head_start_shots(&self) -> usize {
        self.plan.head_start.map_or(0, |head_start| head_start.shots())
    }

    /// The shots of the head start that are still to be fired.
    pub fn head_start_left(&self) -> usize {
        self.head_start_shots().saturating_sub(self.moves.len())
    }

    /// How many shots of this turn have no answer yet: 1, or the rest of a salvo. 0 outside the battle.
    pub fn shots_due(&self) -> usize {
        match (self.shooter(), self.turn()) {
            (Ok(_), Some(turn)) => turn.start + turn.shots - self.moves.len(),
            _ => 0,
        }
    }

    /// How many moves had been answered when this one was named. Outside a salvo, all before it.
    pub fn turn_start(&self, at: usize) -> usize {
        let turn =
            if at < self.moves.len() { self.turns.iter().copied().rfind(|turn| turn.start <= at) } else { self.turn() };
        turn.map_or(at, |turn| turn.start)
    }

    /// The moves, by index, as the lines of a two-column list. A salvo stands beside the one it replies to.
    pub fn move_rows(&self) -> Vec<PerSide<Option<usize>>> {
        let mut rows: Vec<PerSide<Option<usize>>> = Vec::new();
        let mut reply_row = None;
        for (index, turn) in self.turns.iter().enumerate() {
            let opens_row = Some(turn.side) == self.first || turn.start < self.head_start_shots();
            let top = if opens_row { rows.len() } else { reply_row.unwrap_or(rows.len()) };
            reply_row = self.opens_round(*turn).then_some(top);
            let end = self.turns.get(index + 1).map_or(self.moves.len(), |next| next.start);
            for (row, at) in (top..).zip(turn.start..end) {
                if row == rows.len() {
                    rows.push(PerSide::default());
                }
                rows[row][turn.side] = Some(at);
            }
        }
        rows
    }

    /// The number that every list of moves shows beside a move.
    pub fn row_number(&self, at: usize) -> usize {
        let rows = self.move_rows();
        rows.iter().position(|row| row.one == Some(at) || row.two == Some(at)).unwrap_or(rows.len()) + 1
    }
}
