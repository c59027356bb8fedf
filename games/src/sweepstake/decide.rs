//! Hands each action to the rule that judges it.

use parlour_protocol::{
    Player, Refusal,
    sweepstake::{
        self as basic,
        latest::{Action, Outcome},
    },
};

use super::{Event, Sweep};
use crate::{
    Context, Decision,
    membership::{JoinRules, RosterDecision},
};

impl Sweep {
    pub(super) fn judge(&self, by: &Player, action: Action, cx: &mut Context) -> Result<Decision<Self>, Refusal> {
        let joined = |answer| Outcome::Basic(basic::Outcome::Membership(answer));
        let membership = |decided: RosterDecision| decided.decision(Event::Membership, joined);
        let reply = |outcome| Decision::nothing().answer(outcome);
        let row = |listed| self.member_row(listed);
        match action {
            Action::Spin { name } => self.spin(by, name.as_deref(), cx),
            Action::Stop { entropy } => self.stop(by, &entropy, cx),

            Action::DrawAll { entropy, count } => self.draw_all(by, &entropy, count, cx),
            Action::Close {} => self.close(by, cx),
            Action::Reopen { closes_at } => self.reopen(by, closes_at, cx),
            Action::Withdraw { runner, replacement, entropy } => self.withdraw(by, runner, replacement, &entropy, cx),
            Action::Reinstate { runner } => self.reinstate(by, runner),
            Action::SetTickets { member, tickets } => self.set_tickets(by, member, tickets, cx.now),
            Action::SetOut { runners, out } => self.set_out(by, runners, out),
            Action::Award { prize, runners } => self.award(by, &prize, runners),
            Action::Result(finish) => self.enter_result(by, finish),
            Action::Void {} => self.void(by, cx),
            Action::Resume {} => self.resume(by, cx),
            Action::SetPaid { member, paid } => self.set_paid(by, member, paid),
            Action::Edit(edit) => self.edit(by, *edit, cx),

            Action::Join(join) => {
                self.roster.join(by, join, JoinRules { closed: !self.is_open(), needs_name: false }, cx).map(membership)
            }
            Action::Leave {} => Ok(membership(self.roster.leave(by))),
            Action::AddMembers(add) => self.add_members(by, add, cx).map(membership),
            Action::Reissue(reissue) => self.roster.reissue(by, reissue, cx).map(membership),
            Action::AddOrganiser(whom) => self.roster.add_organiser(by, whom).map(membership),
            Action::RenameMember(rename) => self.roster.rename_member(by, rename).map(membership),
            Action::RemoveMember(whom) => self.remove_member(by, whom, cx.now),
            Action::RestoreMember(whom) => self.restore_member(by, whom, cx).map(membership),
            Action::Whose(ask) => Ok(reply(Outcome::Owned { owner: self.roster.whose(&ask)? })),
            Action::ListMembers(ask) => self.roster.list(by, ask, row).map(Outcome::Members).map(reply),
            Action::ListRemoved(ask) => self.roster.list_removed(by, ask, row).map(Outcome::Members).map(reply),
            Action::Dismiss(dismiss) => {
                let member = self.journal.member_with_news(by, &dismiss, &self.roster);
                let dismissed = member.map(|member| Event::Dismissed { member, through: dismiss.through });
                Ok(Decision::events(Vec::from_iter(dismissed)))
            }
            _ => Err(Refusal::bad_request("These rules do not know that action.")),
        }
    }
}
