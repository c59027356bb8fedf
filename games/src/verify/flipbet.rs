//! Replays a FlipBet history: each coin must be its draw, and each balance must follow from the one before.

use parlour_protocol::{
    Seq,
    flipbet::{Entry, Flip, View},
};

use super::{Replay, Seeds, ensure};
use crate::flipbet::{Purse, Settled, coin};

pub struct FlipBetReplay {
    purse: Purse,
    last: Option<Flip>,
}

impl Default for FlipBetReplay {
    fn default() -> Self {
        Self { purse: Purse::OPENING, last: None }
    }
}

impl Replay for FlipBetReplay {
    type Entry = Entry;
    type View = View;

    fn follow(&mut self, seq: Seq, entry: Entry, seeds: &mut Seeds) -> Result<(), String> {
        match entry {
            Entry::Opened { balance, commitment } => {
                ensure!(balance == Purse::OPENING.balance, "nobody starts with ${balance}");
                seeds.open(seq, commitment)
            }
            Entry::Revealed { revealed, draws, commitment } => seeds.reveal(revealed, draws, commitment),
            Entry::Flipped { flip, proofs } => {
                let [proof] = proofs.try_into().map_err(|_| "a flip needs exactly one proof")?;
                ensure!(flip.coin == coin(&proof), "the flip was altered: its coin is not the side that was drawn");
                seeds.draw(seq, proof, 2)?;
                let next = self.last.map_or(1, |last| last.number + 1);
                ensure!(flip.number == next, "this is bet {}, where bet {next} should be", flip.number);
                ensure!(flip.won == (flip.coin == flip.side), "the flip was altered: the coin does not decide the bet");
                let purse = Purse { balance: flip.balance, streak: flip.streak };
                let claimed = Settled { purse, change: flip.change, rescued: flip.rescued };
                ensure!(
                    self.purse.settle(flip.amount, flip.won) == Some(claimed),
                    "the balance does not follow from the bet"
                );
                (self.purse, self.last) = (purse, Some(flip));
                Ok(())
            }
        }
    }

    fn finish(&self, view: Option<View>, seeds: &Seeds) -> Result<(), String> {
        let Some(view) = view else { return Ok(()) };
        let same = view.recent.last() == self.last.as_ref() && view.balance == self.purse.balance;
        ensure!(same, "the room's last bet or balance is not the one in its history");
        seeds.agree_with(&view.fair)
    }
}
