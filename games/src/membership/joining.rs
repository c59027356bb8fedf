//! The ways to join: by a shared code, a personal one, an account, or a token from a site that vouches for its users.

use parlour_protocol::{
    Player, PlayerId, Refusal, code as shared,
    membership::{
        Admission, Answer, MemberId, code,
        latest::{Join, Owner, Whose},
    },
    text,
};

use super::{Event, Identity, Member, Roster, RosterDecision, new_code, vouch};
use crate::{Context, input};

/// A game's own conditions on new members. Those who have a personal code are members already.
#[derive(Clone, Copy)]
pub struct JoinRules {
    pub closed: bool,
    pub needs_name: bool,
}

fn joined(member: Option<MemberId>, events: impl IntoIterator<Item = Event>) -> Result<RosterDecision, Refusal> {
    Ok(RosterDecision::new(events, Some(Answer::Joined { member })))
}

pub(super) fn bad_invite(why: &str) -> Refusal {
    Refusal::new(code::BAD_INVITE, why)
}

fn dead_link() -> Refusal {
    bad_invite("That link does not work, or has been replaced. Ask the organiser for a new one.")
}

/// Trims a name, and checks that it is safe to show and can be seen.
pub(super) fn tidy_name(typed: &str) -> Result<String, Refusal> {
    let name = input::name(typed)?;
    if text::fold(&name).is_empty() {
        return Err(Refusal::new(code::NAME_TOO_SHORT, "A name cannot be empty."));
    }
    Ok(name)
}

pub(super) fn name_taken(name: &str) -> Refusal {
    Refusal::new(shared::NAME_TAKEN, format!("Another member is called “{name}”. Please use a different name."))
}

impl Roster {
    pub fn join(&self, by: &Player, join: Join, rules: JoinRules, cx: &mut Context) -> Result<RosterDecision, Refusal> {
        // A member is shown by name alone, so nothing would mark one as a bot.
        if by.id.is_bot() {
            return Err(Refusal::forbidden("A bot account cannot be a member."));
        }
        if let (Admission::Vouched, Some(token)) = (self.admission, &join.vouch) {
            return self.join_vouched(by, token, rules, cx);
        }
        let invite = join.invite.as_deref().map(str::trim).filter(|invite| !invite.is_empty());
        let current = self.member_of(by.id).map(|member| member.id).filter(|_| !join.switch);
        let founders_code = invite == Some(&self.founder.code);
        let asks_to_play = self.founder.is(by.id) && join.name.is_some() && self.founders_member().is_none();
        if founders_code && (current.is_some() || !asks_to_play) {
            return self.join_as_founder(by.id, current);
        }
        if current.is_some() {
            return joined(current, None);
        }
        if let Some(member) = invite.and_then(|invite| self.members.with_code(invite)) {
            let visits = join.switch && self.founder.is(by.id) && !member.devices.contains(by.id);
            let visited = Event::Visited { member: member.id, player: by.id };
            return if visits { joined(Some(member.id), [visited]) } else { self.sign_in(by, member) };
        }
        let shared_code = self.is_shared(invite);
        if invite.is_some() && !shared_code && !founders_code {
            return Err(dead_link());
        }
        let identity = self.admit(by, shared_code)?;
        if let Some(member) = identity.as_ref().and_then(|identity| self.members.known_as(identity)) {
            return self.sign_in(by, member);
        }
        let member = self.next_member_id(identity.as_ref(), rules)?;
        let name = match (join.name.as_deref(), by.name.as_deref()) {
            (None, Some(account)) if self.admission == Admission::Accounts => {
                Some(self.members.free_name(account, None))
            }
            (None, _) if !rules.needs_name => None,
            (typed, _) => Some(self.check_name(typed.unwrap_or_default())?),
        };
        let (player, is_founder) = (by.id, self.founder.is(by.id));
        if is_founder && !(join.switch && self.founders_member().is_some()) {
            return joined(
                Some(member),
                self.sign_out(player).into_iter().chain([Event::FounderJoined { member, name }]),
            );
        }
        let event = Event::Joined { member, name, code: new_code(cx), identity, player };
        joined(Some(member), [event].into_iter().chain(is_founder.then_some(Event::Visited { member, player })))
    }

    /// The creator's code gives their rights and, unless the device stays the `current` member, their own member.
    fn join_as_founder(&self, player: PlayerId, current: Option<MemberId>) -> Result<RosterDecision, Refusal> {
        let trusted = (!self.founder.is(player)).then_some(Event::Trusted { player });
        let own = current.or(self.founders_member());
        let seated = self.members.on_device(player).map(|member| member.id);
        let sign_in = match own {
            _ if own == seated => None,
            Some(member) if own != self.founder.member => Some(Event::Seated { member, player }),
            _ => self.sign_out(player),
        };
        joined(own, trusted.into_iter().chain(sign_in))
    }

    /// The member that the creator plays as: the one they joined as, or one whose personal link they took as theirs.
    fn founders_member(&self) -> Option<MemberId> {
        let devices = [self.founder.player].into_iter().chain(self.founder.devices.iter());
        let mut own = devices.filter(|device| !self.founder.visiting.contains(*device));
        self.founder.member.or_else(|| own.find_map(|device| Some(self.members.on_device(device)?.id)))
    }

    fn sign_out(&self, player: PlayerId) -> Option<Event> {
        self.members.on_device(player).map(|_| Event::Left { player, untrusted: false })
    }

    /// Ends an organiser's visit to another member, or else signs the device out.
    pub fn leave(&self, by: &Player) -> RosterDecision {
        let seated = self.members.on_device(by.id).is_some();
        let untrusted = !(seated && self.founder.visiting.contains(by.id));
        let changes = seated || self.founder.devices.contains(by.id);
        RosterDecision::new(changes.then_some(Event::Left { player: by.id, untrusted }), None)
    }

    pub fn whose(&self, ask: &Whose) -> Result<Owner, Refusal> {
        let invite = ask.invite.trim();
        let is_founder = invite == self.founder.code;
        let member = if is_founder {
            self.founders_member().and_then(|member| self.get(member))
        } else if self.is_shared(Some(invite)) {
            None
        } else {
            Some(self.members.with_code(invite).ok_or_else(dead_link)?)
        };
        let mut owner = Owner::default();
        owner.member = member.map(|member| member.id);
        owner.name = member.and_then(|member| member.name.clone());
        owner.organiser = is_founder || member.is_some_and(|member| member.organiser);
        Ok(owner)
    }

    fn is_shared(&self, invite: Option<&str>) -> bool {
        self.admission == Admission::Invite && invite == Some(&self.shared_code)
    }

    /// Checks a name that a member types: `name_too_short`, `name_taken` or `bad_name`.
    pub fn check_name(&self, typed: &str) -> Result<String, Refusal> {
        if !text::is_long_enough_for_a_name(typed.trim()) {
            return Err(Refusal::new(code::NAME_TOO_SHORT, "Please give a name of more than 2 characters."));
        }
        let name = tidy_name(typed)?;
        self.members.called(&name).map_or(Ok(()), |_| Err(name_taken(&name)))?;
        Ok(name)
    }

    /// Whether the room lets in someone with no personal code, and what it will know them by.
    fn admit(&self, by: &Player, shared_code: bool) -> Result<Option<Identity>, Refusal> {
        match self.admission {
            _ if shared_code || self.founder.is(by.id) => Ok(None),
            Admission::Accounts if by.guest => {
                Err(Refusal::new(shared::ACCOUNT_REQUIRED, "Log in or sign up to join."))
            }
            Admission::Accounts => Ok(Some(Identity::Account(by.id))),
            Admission::Vouched => Err(bad_invite("Join from the site that runs this, once you have logged in there.")),
            Admission::Invite | Admission::Listed => Err(bad_invite("Joining takes a link from the organiser.")),
        }
    }

    /// The token says who is at this device now, so it overrides whoever was before.
    fn join_vouched(
        &self,
        by: &Player,
        token: &str,
        rules: JoinRules,
        cx: &mut Context,
    ) -> Result<RosterDecision, Refusal> {
        let user = vouch::check(token, cx)?;
        let identity = Identity::Vouched(user.sub);
        if let Some(member) = self.members.known_as(&identity) {
            return self.sign_in(by, member);
        }
        let member = self.next_member_id(Some(&identity), rules)?;
        let name = Some(self.members.free_name(&user.name, None));
        joined(
            Some(member),
            Some(Event::Joined { member, name, code: new_code(cx), identity: Some(identity), player: by.id }),
        )
    }

    fn sign_in(&self, by: &Player, member: &Member) -> Result<RosterDecision, Refusal> {
        let event = (!member.devices.contains(by.id)).then_some(Event::Seated { member: member.id, player: by.id });
        joined(Some(member.id), event)
    }

    /// The id of one more member, if there may be one.
    fn next_member_id(&self, identity: Option<&Identity>, rules: JoinRules) -> Result<MemberId, Refusal> {
        if identity.is_some_and(|identity| self.barred.contains(identity)) {
            return Err(bad_invite("An organiser removed you. Ask them for a personal link."));
        }
        if rules.closed {
            return Err(Refusal::new(code::CLOSED, "It is too late to join."));
        }
        self.check_room_for(1)?;
        Ok(MemberId(self.last_id.0 + 1))
    }

    pub(super) fn check_room_for(&self, more: usize) -> Result<(), Refusal> {
        if self.count() as usize + more > self.max_members as usize {
            let why = format!("There is room for {} members, and {} have joined.", self.max_members, self.count());
            return Err(Refusal::new(code::FULL, why));
        }
        Ok(())
    }
}
