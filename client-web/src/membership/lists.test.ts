import { expect, test } from "vitest";
import { linkTable, namesIn } from "./lists.ts";

test("names come one a line, or from one line with commas", () => {
  expect(namesIn(" ada \r\n\r\nMember,  3\nJo\tB\n")).toEqual(["ada", "Member, 3", "Jo B"]);
  expect(namesIn("ada, Jo;Member 3\n")).toEqual(["ada", "Jo", "Member 3"]);
});

test("a name stays text in the table of links", () => {
  const members = ["=1+1", '@a,"b"', null].map((name, member) => ({ member, name, invite: `C${member}` }));
  expect(linkTable({ url: "R" }, members, ",").split("\r\n")).toEqual([
    "Name,Link",
    "'=1+1,R#invite=C0",
    `"'@a,""b""",R#invite=C1`,
    "Member 2,R#invite=C2",
  ]);
});
