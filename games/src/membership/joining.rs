//! The ways in: a shared code, a personal one, an account, or a site's word.

use parlour_protocol::{
    Player, Refusal, code as shared, limits,
    membership::{Admission, Answer, Join, MemberId, code},
    text,
};

use super::{Event, Identity, Member, Roster, Ruling, new_code, vouch};
use crate::Context;

/// A game's own conditions on new members. Those who have a personal code are members already.
#[derive(Clone, Copy)]
pub struct Door {
    pub closed: bool,
    pub needs_name: bool,
}

fn joined(member: Option<MemberId>, event: Option<Event>) -> Result<Ruling, Refusal> {
    Ok(Ruling { event, answer: Some(Answer::Joined { member }) })
}

pub(super) fn bad_invite(why: &str) -> Refusal {
    Refusal::new(code::BAD_INVITE, why)
}

/// Trims a name and checks that it is safe to show and has `least` characters that can be seen.
pub(super) fn tidy_name(typed: &str, least: usize) -> Result<String, Refusal> {
    let name = text::line("A name", typed, limits::NAME_CHARS).map_err(|why| Refusal::new(shared::BAD_NAME, why))?;
    // Folding drops invisible characters, but also spells some letters out, as ß with two.
    if name.chars().count().min(text::fold(&name).chars().count()) < least {
        let why = if least == 1 { "A name cannot be empty." } else { "Please give a name of more than 2 characters." };
        return Err(Refusal::new(code::NAME_TOO_SHORT, why));
    }
    Ok(name)
}

pub(super) fn name_taken(name: &str) -> Refusal {
    Refusal::new(shared::NAME_TAKEN, format!("Another member is called “{name}”. Please use a different name."))
}

impl Roster {
    pub fn join(&self, by: &Player, join: Join, door: Door, cx: &mut Context) -> Result<Ruling, Refusal> {
        if let (Admission::Vouched, Some(token)) = (self.admission, &join.vouch) {
            return self.join_vouched(by, token, door, cx);
        }
        let invite = join.invite.as_deref().map(str::trim).filter(|invite| !invite.is_empty());
        let current = self.member_of(by.id).map(|member| member.id);
        let founders_code = invite == Some(&self.founder.code);
        if founders_code && !self.founder.is(by.id) {
            return joined(current.or(self.founder.member), Some(Event::Trusted { player: by.id }));
        }
        // The creator who only opens their own link has not asked to play.
        if current.is_some() || (founders_code && join.name.is_none()) {
            return joined(current, None);
        }
        if let Some(member) = invite.and_then(|invite| self.members.with_code(invite)) {
            return self.seating(by, member);
        }
        let shared_code = self.admission == Admission::Invite && invite == Some(&self.shared_code);
        if invite.is_some() && !shared_code && !founders_code {
            return Err(bad_invite("That link does not work, or has been replaced. Ask the organiser for a new one."));
        }
        let identity = self.admit(by, shared_code)?;
        if let Some(member) = identity.as_ref().and_then(|identity| self.members.known_as(identity)) {
            return self.seating(by, member);
        }
        let member = self.make_room(identity.as_ref(), door)?;
        let name = match (join.name.as_deref(), by.name.as_deref()) {
            (None, Some(account)) if self.admission == Admission::Accounts => {
                Some(self.members.free_name(account, None))
            }
            (None, _) if !door.needs_name => None,
            (typed, _) => Some(self.check_name(typed.unwrap_or_default())?),
        };
        let event = if self.founder.is(by.id) {
            Event::FounderJoined { member, name }
        } else {
            Event::Joined { member, name, code: new_code(cx), identity, player: by.id }
        };
        joined(Some(member), Some(event))
    }

    /// Checks a name that a member types: `name_too_short`, `name_taken` or `bad_name`.
    pub fn check_name(&self, typed: &str) -> Result<String, Refusal> {
        let name = tidy_name(typed, 3)?;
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
    fn join_vouched(&self, by: &Player, token: &str, door: Door, cx: &mut Context) -> Result<Ruling, Refusal> {
        let user = vouch::check(token, cx)?;
        let identity = Identity::Vouched(user.sub);
        if let Some(member) = self.members.known_as(&identity) {
            return self.seating(by, member);
        }
        let member = self.make_room(Some(&identity), door)?;
        let name = Some(self.members.free_name(&user.name, None));
        joined(
            Some(member),
            Some(Event::Joined { member, name, code: new_code(cx), identity: Some(identity), player: by.id }),
        )
    }

    fn seating(&self, by: &Player, member: &Member) -> Result<Ruling, Refusal> {
        let event = (!member.devices.contains(by.id)).then_some(Event::Seated { member: member.id, player: by.id });
        joined(Some(member.id), event)
    }

    /// The id of one more member, if there may be one.
    fn make_room(&self, identity: Option<&Identity>, door: Door) -> Result<MemberId, Refusal> {
        if identity.is_some_and(|identity| self.barred.contains(identity)) {
            return Err(bad_invite("An organiser removed you. Ask them for a personal link."));
        }
        if door.closed {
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
