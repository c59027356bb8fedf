// Shows an organiser's Markdown. It builds elements and never HTML, so whatever is not Markdown stays text.

import { Lexer, type MarkedToken, type Token, type Tokens } from "marked";
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import "./markdown.css";

/** Deeper than this, quotes and lists are shown as they were typed. */
const DEEPEST = 12;
const HEADINGS = ["h2", "h3", "h4", "h5", "h6", "h6"] as const;

export function Markdown({ text }: { text: string }) {
  const content = useMemo(() => {
    try {
      return show(new Lexer({ gfm: true, breaks: true }).lex(text), 0);
    } catch {
      // The lexer recurses, so thousands of nested quotes overflow its stack.
      return <p>{text}</p>;
    }
  }, [text]);
  return <div class="markdown">{content}</div>;
}

function show(tokens: Token[], depth: number): ComponentChildren {
  return tokens.map((token) => (depth > DEEPEST ? token.raw : element(token as MarkedToken, depth + 1)));
}

function element(token: MarkedToken, depth: number): ComponentChildren {
  const inner = "tokens" in token && token.tokens ? show(token.tokens, depth) : null;
  switch (token.type) {
    case "space":
    case "def":
      return null;
    case "text":
      return inner ?? withoutEntities(token.text);
    case "escape":
      return token.text;
    case "paragraph":
      return <p>{inner}</p>;
    case "heading": {
      const Heading = HEADINGS[token.depth - 1] ?? "h6";
      return <Heading>{inner}</Heading>;
    }
    case "strong":
    case "em":
    case "del":
    case "blockquote":
      return <token.type>{inner}</token.type>;
    case "br":
    case "hr":
      return <token.type />;
    case "codespan":
      return <code>{token.text}</code>;
    case "code":
      return <pre>{token.text}</pre>;
    case "list": {
      const items = show(token.items, depth);
      return token.ordered ? <ol start={Number(token.start)}>{items}</ol> : <ul>{items}</ul>;
    }
    case "list_item":
      return <li>{inner}</li>;
    case "link":
      return /^(https?:\/\/|mailto:)/i.test(token.href) ? (
        <a href={withoutEntities(token.href)} target="_blank" rel="noreferrer nofollow ugc">
          {inner}
        </a>
      ) : (
        inner
      );
    case "image":
      return /^https:\/\//i.test(token.href) ? (
        <img src={withoutEntities(token.href)} alt={token.text} loading="lazy" referrerpolicy="no-referrer" />
      ) : (
        token.text
      );
    case "table":
      return table(token, depth);
    default:
      return token.raw;
  }
}

function table({ header, rows }: Tokens.Table, depth: number) {
  const row = (Cell: "th" | "td", cells: Tokens.TableCell[]) => (
    <tr>
      {cells.map((cell) => (
        <Cell style={{ textAlign: cell.align }}>{show(cell.tokens, depth)}</Cell>
      ))}
    </tr>
  );
  return (
    <table>
      <thead>{row("th", header)}</thead>
      <tbody>{rows.map((cells) => row("td", cells))}</tbody>
    </table>
  );
}

/** `&pound;` as `£`. The parser sees nothing but the entity itself. */
function withoutEntities(text: string): string {
  return text.replace(/&#?\w+;/g, (entity) => new DOMParser().parseFromString(entity, "text/html").body.textContent);
}
