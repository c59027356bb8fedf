//! What happens to a roster, how it is applied, and what the public history says of it.

use parlour_protocol::{
    PlayerId,
    membership::{Change, Invited, MemberId, Named},
};
use serde::{Deserialize, Serialize};

use super::{Devices, Identity, Member, Roster, Signature};

/// Some hold codes, so an event cannot be printed.
#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    Joined {
        member: MemberId,
        name: Option<String>,
        code: String,
        identity: Option<Identity>,
        player: PlayerId,
    },
    /// The creator became a member, with the code that they had already.
    FounderJoined {
        member: MemberId,
        name: Option<String>,
    },
    Added {
        members: Vec<Invited>,
        by: Signature,
    },
    /// A player showed that they are this member.
    Seated {
        member: MemberId,
        player: PlayerId,
    },
    /// A player showed the creator's code.
    Trusted {
        player: PlayerId,
    },
    Named {
        member: MemberId,
        name: String,
    },
    /// The member's account was deleted, and this is their neutral name. They may have been removed.
    Forgotten {
        member: MemberId,
        name: String,
    },
    /// Without a member, it is the shared code.
    Reissued {
        member: Option<MemberId>,
        code: String,
        by: Signature,
    },
    Promoted {
        member: MemberId,
        name: Option<String>,
        by: Signature,
    },
    Removed {
        member: MemberId,
        name: Option<String>,
        by: Signature,
    },
    Resized {
        max_members: u32,
    },
}

impl Event {
    pub fn chronicle(&self) -> Option<Change> {
        Some(match self.clone() {
            Self::Joined { member, name, .. } | Self::FounderJoined { member, name } => {
                Change::MemberJoined { member, name }
            }
            Self::Added { members, by } => {
                let members = members.into_iter().map(|Invited { member, name, .. }| Named { member, name }).collect();
                Change::MembersAdded { members, by: by.into() }
            }
            Self::Named { member, name } | Self::Forgotten { member, name } => Change::MemberNamed { member, name },
            Self::Reissued { member, by, .. } => Change::CodeReissued { member, by: by.into() },
            Self::Promoted { member, name, by } => Change::OrganiserAdded { member, name, by: by.into() },
            Self::Removed { member, name, by } => Change::MemberRemoved { member, name, by: by.into() },
            Self::Seated { .. } | Self::Trusted { .. } | Self::Resized { .. } => return None,
        })
    }
}

impl Roster {
    pub fn apply(&mut self, event: &Event) {
        match event.clone() {
            Event::Joined { member, name, code, identity, player } => {
                self.enrol(member, name, code, identity);
                self.seat(member, player);
            }
            Event::FounderJoined { member, name } => {
                self.enrol(member, name, self.founder.code.clone(), None);
                self.members.change(member, |member| member.organiser = true);
                self.founder.member = Some(member);
            }
            Event::Added { members, .. } => {
                for Invited { member, name, invite } in members {
                    self.enrol(member, Some(name), invite, None);
                }
            }
            Event::Seated { member, player } => self.seat(member, player),
            Event::Trusted { player } => self.founder.devices.add(player),
            Event::Named { member, name } => self.members.change(member, |member| member.name = Some(name)),
            Event::Forgotten { member, name } => {
                self.aliases.insert(member, name.clone());
                self.members.change(member, |member| member.name = Some(name));
            }
            Event::Reissued { member: None, code, .. } => self.shared_code = code,
            Event::Reissued { member: Some(member), code, .. } => {
                if self.founder.member == Some(member) {
                    (self.founder.code, self.founder.devices) = (code.clone(), Devices::default());
                }
                self.members.change(member, |member| (member.code, member.devices) = (code, Devices::default()));
            }
            Event::Promoted { member, .. } => self.members.change(member, |member| member.organiser = true),
            Event::Removed { member, .. } => {
                self.note_removal(member);
                self.founder.member.take_if(|own| *own == member);
                self.barred.extend(self.members.remove(member).and_then(|member| member.identity));
            }
            Event::Resized { max_members } => self.max_members = max_members,
        }
    }

    fn enrol(&mut self, id: MemberId, name: Option<String>, code: String, identity: Option<Identity>) {
        self.members.insert(Member { id, name, code, organiser: false, identity, devices: Devices::default() });
        self.last_id = id;
    }

    /// A device is one member at a time.
    fn seat(&mut self, member: MemberId, player: PlayerId) {
        if let Some(before) = self.members.on_device(player).map(|member| member.id) {
            self.members.change(before, |before| before.devices.retain(|device| device != player));
        }
        self.members.change(member, |member| member.devices.add(player));
    }
}
