// Generated from the parlour-protocol crate by protocol/tests/typescript.rs. Do not edit.
import type { MemberId } from "../wire/membership.js";
import type { Named } from "../wire/membership.js";
export type * from "./membership.js";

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
vouch?: string,
/**
 * Stops being whichever member this device is now. Without it, a member stays who they are.
 */
switch?: boolean, };

/**
 * A change of membership in the public history. `by` is the organiser's name.
 */
export type MemberChange = { "type": "member_renamed", member: MemberId, was: string | null, name: string, by: string, } | { "type": "member_restored", member: MemberId, name: string | null, by: string, } | { "type": "member_joined", member: MemberId, name: string | null, } | { "type": "members_added", members: Array<Named>, by: string, } | { "type": "member_named", member: MemberId, name: string, } | { "type": "code_reissued", member: MemberId | null, by: string, } | { "type": "organiser_added", member: MemberId, name: string | null, by: string, } | { "type": "member_removed", member: MemberId, name: string | null, by: string, };

/**
 * Who the caller would become by joining with a code. For the shared code, `member` and `name` are null.
 */
export type Owner = { member: MemberId | null, name: string | null, organiser: boolean, };

/**
 * Organiser: corrects a member's name.
 */
export type Rename = { member: MemberId, name: string, };

/**
 * Asks whose a code is. It changes nothing.
 */
export type Whose = { invite: string, };
