// Runs before a game's rules. It makes the clock and chance the room's, and gives the functions that Rust calls.
// An error named Mistake is worded here, so it holds no secret of the game's.

// biome-ignore lint/correctness/noUnusedVariables: Rust calls it
function prepare(draw, log) {
  const { keys, freeze } = Object;
  const { parse, stringify } = JSON;
  const { isArray } = Array;
  let rules;
  let now = 0;
  let finished;

  const mistake = (message) => Object.assign(new Error(message), { name: "Mistake" });

  const random = freeze({
    int(n) {
      if (!Number.isSafeInteger(n) || n < 1) throw mistake("`random.int` takes a whole number of 1 or more.");
      return Math.floor(draw() * n);
    },
    pick(list) {
      if (!(list?.length > 0)) throw mistake("`random.pick` takes a list that is not empty.");
      return list[random.int(list.length)];
    },
    shuffle(list) {
      if (!isArray(list)) throw mistake("`random.shuffle` takes a list.");
      for (let last = list.length - 1; last > 0; last--) {
        const other = random.int(last + 1);
        [list[last], list[other]] = [list[other], list[last]];
      }
      return list;
    },
  });

  function refuse(code, message = "That cannot be done.") {
    throw { name: "Refusal", code: String(code), message: String(message) };
  }

  /** Unlike `every`, it looks at a list's holes too. */
  function isListOf(list, fits) {
    if (!isArray(list)) return false;
    for (let at = 0; at < list.length; at++) if (!fits(list[at])) return false;
    return true;
  }

  function finish(result) {
    const { winners = [], scores = [] } = result ?? {};
    if (!isListOf(winners, isSeat) || !isListOf(scores, Number.isFinite)) {
      throw mistake("`finish` takes `winners` as a list of seats, or `scores` as a list of numbers.");
    }
    finished = stringify({ winners: result?.winners, scores: result?.scores });
  }

  const isSeat = (seat) => Number.isInteger(seat) && seat >= 0 && seat < 2 ** 31;

  function settled(value, name) {
    if (value instanceof Promise)
      throw mistake(`\`${name}\` gave a promise. Rules cannot be async, or wait for anything.`);
    return value;
  }

  /** An arrow function may return a part of the state by the way, but a copy of it was meant to replace it. */
  function inPlace(state, returned, name) {
    if (typeof settled(returned, name) !== "object" || !returned || returned === state || isArray(returned)) return;
    const isCopy = keys(state).length > 0 && keys(state).every((key) => key in returned && state[key] !== returned);
    if (isCopy) throw mistake(`\`${name}\` returned a new state, which is not used. Change \`state\` in place.`);
  }

  const SystemDate = Date;
  SystemDate.now = () => now;
  globalThis.Date = SystemDate.prototype.constructor = new Proxy(SystemDate, {
    construct: (target, given, subclass) => Reflect.construct(target, given.length ? given : [now], subclass),
    apply: () => new SystemDate(now).toString(),
  });
  Math.random = () => draw();
  globalThis.structuredClone = (value) => (value === undefined ? value : parse(stringify(value)));

  function shown(value) {
    try {
      return typeof value === "object" && !(value instanceof Error) ? stringify(value) : String(value);
    } catch {
      return "(cannot be shown)";
    }
  }
  const print = (...values) => log(values.map(shown).join(" "));
  globalThis.console = { log: print, info: print, warn: print, error: print, debug: print };

  const REQUIRED = ["setup", "view"];
  const OPTIONAL = ["turn", "you", "joined", "timeout", "left", "due", "wake", "bot"];

  return {
    plain: Object.prototype,

    /** Takes the module's default export, and describes it. */
    adopt(exported) {
      if (typeof exported !== "object" || !exported) throw mistake("rules.js needs `export default { … }`.");
      rules = exported;
      for (const name of [...REQUIRED, ...OPTIONAL.filter((name) => rules[name] !== undefined)]) {
        if (typeof rules[name] !== "function") throw mistake(`\`${name}\` must be a function.`);
      }
      if (!rules.due !== !rules.wake) throw mistake("`due` and `wake` go together.");
      const names = (field) => {
        const table = rules[field] ?? (field === "actions" ? null : {});
        if (typeof table !== "object" || !table) throw mistake(`\`${field}\` must be an object of functions.`);
        const odd = keys(table).find((name) => typeof table[name] !== "function");
        if (odd !== undefined) throw mistake(`\`${field}.${odd}\` must be a function.`);
        return keys(table);
      };
      const { kind, title, description, seats, moveSeconds, fields } = rules;
      const [actions, hostActions] = [names("actions"), names("hostActions")];
      const [hasBot, joinable] = [!!rules.bot, !!rules.joined];
      return stringify({
        kind,
        title,
        description,
        seats,
        moveSeconds,
        fields,
        actions,
        hostActions,
        hasBot,
        joinable,
        names: keys(rules).concat(isArray(fields) ? fields.flatMap((field) => keys(field ?? {})) : []),
      });
    },

    /** Gives the state after a call, or undefined if the rules have no such function. */
    run(call, name, state, given, [seat, seats, round, time]) {
      now = time;
      finished = undefined;
      const cx = { seat: seat ?? null, seats, round, now, random, refuse, finish };
      if (call === "setup") {
        cx.options = given;
        const first = settled(rules.setup(cx), call);
        if (typeof first !== "object" || !first) throw mistake("`setup` must return the state, as an object.");
        return first;
      }
      if (name !== undefined) inPlace(state, rules[call][name](state, given, cx), name);
      else if (call === "reload") return state;
      else if (rules[call]) inPlace(state, rules[call](state, cx), call);
      else return undefined;
      return state;
    },

    /** Gives how the last call finished the round, and the state's view, turn, due time and each seat's `you`. */
    show(state, seats, time) {
      now = time;
      const over = finished;
      finished = undefined;
      const view = settled(rules.view(state), "view");
      const turn = over ? [] : rules.turn && settled(rules.turn(state), "turn");
      if (rules.turn && !(turn?.length <= 1000 && isListOf(turn, isSeat))) {
        throw mistake("`turn` must give a list of seats, such as [0].");
      }
      const due = over ? null : (rules.due?.(state) ?? null);
      if (due !== null && !Number.isFinite(due))
        throw mistake("`due` must give a time in milliseconds since 1970, or null.");
      const yous = [];
      for (let seat = 0; rules.you && seat < seats; seat++) yous.push(settled(rules.you(state, seat), "you"));
      return [over, view, turn, due, yous];
    },

    bot(view, you, [seat, seats, , time]) {
      now = time;
      return settled(rules.bot({ view, you, seat, seats, random }), "bot");
    },
  };
}
