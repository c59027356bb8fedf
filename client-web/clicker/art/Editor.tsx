// The editor that floats over the desk. Each tap types a few more characters of a program that never ends.

import * as paint from "./palette.ts";
import { At, Line, WhenTall } from "./parts.tsx";

const PROGRAM = `print("Hello, world!")
// TODO: everything else
let plan = null
while (awake) {
  coffee.refill()
  write(1, "more line")
}
// no idea why this works
if (bug) call("feature")
try { ship() }
catch { blame("the cache") }
let final_v2 = final.copy()
duck.explain(problem)
// the duck was right
for (tab of tabs) keep(tab)
return estimate * 3
// temporary, since 1998
if (friday) deploy(never)
let temp2 = temp + 1 - 1
test("passes", () => true)
sleep(500) // fixes it
commit("small change", 9000)
while (true) learn()
// here be dragons
return 42`.split("\n");

const KEYS_PER_TAP = 4;
const ROWS = 4;
const LENGTH = PROGRAM.join("\n").length + 1;
/** In the order of the groups in `TOKEN`. */
const COLOURS = ["#a3adcc", paint.MINT, paint.PINK, paint.YELLOW, paint.CYAN, paint.WHITE];
const TOKEN = /(\/\/.*)|("[^"]*"?)|\b(let|while|if|try|catch|for|of|return)\b|\b(\d+|null|true)\b|(\w+(?=\())|(\w+|.)/g;

/** The last rows typed, with their numbers. */
function typed(taps: number): { number: number; text: string }[] {
  const keys = taps * KEYS_PER_TAP;
  const passes = Math.floor(keys / LENGTH);
  const rows = [
    ...(passes ? PROGRAM : []),
    ...PROGRAM.join("\n")
      .slice(0, keys % LENGTH)
      .split("\n"),
  ];
  const before = Math.max(0, passes - 1) * PROGRAM.length;
  return rows.map((text, row) => ({ number: before + row + 1, text })).slice(-ROWS);
}

export function Editor({ taps, title }: { taps: number; title: string }) {
  const rows = typed(taps);
  return (
    <At x={88} y={58}>
      <WhenTall x={-56} y={-134} size={1.5}>
        <rect y="5" width="224" height="96" rx="10" fill={paint.INK} opacity=".25" />
        <rect width="224" height="96" rx="10" fill={paint.INK} stroke={paint.STEEL} stroke-opacity=".6" />
        <Line d="M12 11h0" colour={paint.CORAL} width={6.5} />
        <Line d="M22 11h0" colour={paint.YELLOW} width={6.5} />
        <Line d="M32 11h0" colour={paint.MINT} width={6.5} />
        <Line d="M1 22h222" colour={paint.STEEL} width={1} opacity={0.3} />
        <text x="126" y="15" text-anchor="middle" font-size="10" fill={COLOURS[0]}>
          {title}
        </text>
        {rows.map(({ number, text }, row) => (
          <g key={number} transform={`translate(0 ${38 + row * 16})`}>
            <text x="20" text-anchor="end" font-size="9" fill={paint.STEEL}>
              {number % 100}
            </text>
            <text x="27" font-size="11" class="code">
              {[...text.matchAll(TOKEN)].map((token) => (
                <tspan key={token.index} fill={COLOURS[token.slice(1).findIndex(Boolean)]}>
                  {token[0]}
                </tspan>
              ))}
              {row === rows.length - 1 && <tspan fill={paint.YELLOW}>_</tspan>}
              {taps === 0 && <tspan fill={COLOURS[0]}> tap anywhere to code</tspan>}
            </text>
          </g>
        ))}
      </WhenTall>
    </At>
  );
}
