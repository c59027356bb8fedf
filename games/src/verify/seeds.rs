//! Follows a room from commitment to commitment, and recomputes each seed's draws when it is revealed.

use parlour_protocol::{
    Seq,
    fair::{Fair, Hex32, Proof, Revealed},
};

use super::{Report, Run, ensure};
use crate::fair;

#[derive(Default)]
pub struct Seeds {
    opened: bool,
    /// The commitment in force, once the history has shown one.
    live: Option<Hex32>,
    /// Its draws so far.
    draws: Vec<(Seq, Proof)>,
    checked: Vec<Run>,
}

impl Seeds {
    pub fn open(&mut self, seq: Seq, commitment: Hex32) -> Result<(), String> {
        ensure!(seq == Seq(0), "the room is opened a second time");
        (self.opened, self.live) = (true, Some(commitment));
        Ok(())
    }

    /// Takes the next draw, which the history says was among `among`.
    pub fn draw(&mut self, seq: Seq, proof: Proof, among: usize) -> Result<(), String> {
        self.expect(proof.commitment)?;
        let (nonce, next) = (proof.nonce, self.draws.len() as u64);
        ensure!(nonce <= next, "a draw was skipped: this is draw {nonce} of its seed, and draw {next} is missing");
        ensure!(nonce == next, "draw {nonce} of its seed is made a second time");
        ensure!(
            proof.among as usize == among,
            "the draw was among {}, but there were {among} to draw from",
            proof.among
        );
        ensure!(proof.choice < proof.among, "the draw chose number {} of only {among}", proof.choice);
        self.draws.push((seq, proof));
        Ok(())
    }

    pub fn reveal(&mut self, Revealed { commitment, seed }: Revealed, draws: u64, next: Hex32) -> Result<(), String> {
        self.expect(commitment)?;
        ensure!(fair::commitment(&seed) == commitment, "wrong seed: its SHA-256 is not the commitment {commitment}");
        let shown = self.draws.len();
        ensure!(draws == shown as u64, "a draw was skipped: the seed made {draws}, and the history shows {shown}");
        for (seq, Proof { entropy, nonce, among, choice, .. }) in &self.draws {
            let fair = fair::choose(&seed, entropy, *nonce, *among);
            ensure!(
                fair == *choice,
                "the draw in entry {seq} was altered: it says {choice}, and this seed gives {fair}"
            );
        }
        self.checked.extend(self.live_run());
        self.live = Some(next);
        self.draws.clear();
        Ok(())
    }

    /// Whether a view shows the seeds that the history does.
    pub fn agree_with(&self, fair: &Fair) -> Result<(), String> {
        ensure!(
            self.live.is_none_or(|live| live == fair.commitment),
            "the room shows a commitment that its history does not"
        );
        Ok(())
    }

    pub fn report(self) -> Report {
        let unchecked = self.live_run().filter(|run| run.draws > 0);
        Report { checked: self.checked, unchecked, inferred_opening: !self.opened }
    }

    fn expect(&mut self, commitment: Hex32) -> Result<(), String> {
        let live = *self.live.get_or_insert(commitment);
        ensure!(commitment == live, "wrong seed: the room had committed to {live}, not {commitment}");
        Ok(())
    }

    fn live_run(&self) -> Option<Run> {
        let entries = self.draws.first().zip(self.draws.last()).map(|(first, last)| (first.0, last.0));
        Some(Run { commitment: self.live?, draws: self.draws.len() as u64, entries })
    }
}
