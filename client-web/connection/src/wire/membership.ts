// Generated from the parlour-protocol crate by protocol/tests/typescript.rs. Do not edit.

/**
 * Organiser: adds named members, each with a personal code. All or nothing.
 */
export type AddMembers = { names: Array<string>, };

/**
 * Who may join. A personal code works whichever it is.
 */
export type Admission = "listed" | "invite" | "accounts" | "vouched";

/**
 * The results of the other actions. In a game's own untagged `Outcome`, put it after the [`Page`].
 */
export type Answer = { members: Array<Invited>, } | { invite: string, } | { member: MemberId | null, };

/**
 * A change of membership in the public history. `by` is the organiser's name.
 */
export type Change = { "type": "member_joined", member: MemberId, name: string | null, } | { "type": "members_added", members: Array<Named>, by: string, } | { "type": "member_named", member: MemberId, name: string, } | { "type": "code_reissued", member: MemberId | null, by: string, } | { "type": "organiser_added", member: MemberId, name: string | null, by: string, } | { "type": "member_removed", member: MemberId, name: string | null, by: string, };

export type Invited = { member: MemberId, name: string, invite: string, };

/**
 * Makes the caller a member, or gives them the member or the organiser's rights that a personal code stands for.
 */
export type Join = {
/**
 * The shared code or a personal one.
 */
invite?: string, name?: string,
/**
 * An HS256 JWT of `{sub, name, room, exp}`, from a site that vouches for its users.
 */
vouch?: string, };

/**
 * Organiser: asks for a page of members with their codes. It changes nothing.
 */
export type ListMembers = {
/**
 * The `next` of the page before.
 */
after?: MemberId, };

/**
 * A member as organisers see them.
 */
export type Listed = { member: MemberId,
/**
 * Null until the member gives one.
 */
name: string | null,
/**
 * The member's personal code.
 */
invite: string, organiser: boolean,
/**
 * Whether any device holds this membership, which tells who has yet to open their link.
 */
joined: boolean, };

/**
 * A member of one room, numbered from 1 in the order added. A number is never used again.
 */
export type MemberId = number;

export type Named = { member: MemberId, name: string, };

/**
 * The result of `list_members`, in the order added. Each game adds its own fields to a [`Listed`] to make a row.
 */
export type Page<Row> = { members: Array<Row>, total: number,
/**
 * The `after` that gives the next page; null on the last.
 */
next: MemberId | null, };

/**
 * Organiser: replaces a member's code and signs their devices out, or without `member` replaces the shared code.
 */
export type Reissue = { member?: MemberId, };

/**
 * The member whom an organiser's action is about.
 */
export type Whom = { member: MemberId, };
