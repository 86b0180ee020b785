import { Actor } from "../../world/actor.ts";
import { Door, Thing } from "../../world/thing.ts";
import { capitalised } from "../../world/wording.ts";
import { act, decline, likeliest, type ParsedIntent, remark, SENSE, senseOf } from "../intent.ts";
import type { FilledSlots, GrammarEntry } from "./entry.ts";

/** In each line `{it}` is the thing. */
interface StockLines {
  readonly alone?: string;
  readonly thing?: string;
  /** For an actor, where the line for a thing would be rude. */
  readonly actor?: string;
}

function lineFor({ scope, target }: FilledSlots, { alone, thing, actor }: StockLines): string {
  const isSelf = target.entity === scope.state.player;
  if (isSelf) return alone ?? "You think better of it.";
  const line = (target.entity instanceof Actor ? actor : undefined) ?? thing ?? "";
  return capitalised(line.replace("{it}", () => target.title));
}

/** Verbs that do nothing in any world, unless a thing there claims one as its own or has a response to it. */
function everyday(verbs: string, lines: StockLines, prepositions = ""): GrammarEntry {
  const withThing =
    lines.thing === undefined ? [] : [`${verbs} ${prepositions && `${prepositions}? `}{thing}`];
  return {
    patterns: [...(lines.alone === undefined ? [] : [verbs]), ...withThing],
    mean: (parts) => decline(lineFor(parts, lines)),
  };
}

/** A verb for working a gadget is taken kindly, even when it is not quite the gadget's own. */
function handling(verbs: string, lines: StockLines, prepositions = ""): GrammarEntry {
  const mean = (parts: FilledSlots): ParsedIntent => {
    const { entity, id } = parts.target;
    const opens = entity instanceof Door && /^(push|pull)$/.test(parts.verb);
    if (opens) return act({ verb: parts.scope.state.open.get(id) ? "close" : "open", target: id });
    const used = entity instanceof Thing ? likeliest(parts.scope, [{ verb: "use", target: id }]) : undefined;
    return used ?? decline(lineFor(parts, lines));
  };
  return { ...everyday(verbs, lines, prepositions), mean };
}

function stand({ scope }: FilledSlots): ParsedIntent {
  return scope.isOrder ? act({ verb: "stay" }) : decline("You would rather keep both feet on the floor.");
}

function sit(parts: FilledSlots): ParsedIntent {
  const alone = "You rest your feet for a moment, and feel the better for it.";
  const lines = { alone, thing: "You would not be comfortable for long.", actor: UNKIND };
  return parts.scope.isOrder ? stand(parts) : decline(lineFor(parts, lines));
}

function board(parts: FilledSlots): ParsedIntent {
  const { kind, id } = parts.target;
  if (kind === "way") return act({ verb: "go", way: id });
  return decline(lineFor(parts, { thing: "{it} would not get you far.", actor: UNKIND }));
}

function knock(parts: FilledSlots): ParsedIntent {
  const { scope, target } = parts;
  const answered =
    target.entity instanceof Thing ? likeliest(scope, [{ verb: "talk", target: target.id }]) : undefined;
  const lines = {
    alone: "You rap on the nearest wall. It is solid.",
    thing: "You knock on {it}. Nobody answers.",
  };
  return answered ?? decline(lineFor(parts, { ...lines, actor: UNKIND }));
}

/** What cannot simply be taken says why not. */
function steal(parts: FilledSlots): ParsedIntent {
  const { entity, id } = parts.target;
  const taking = act({ verb: "take", target: id });
  if (entity instanceof Thing && senseOf(parts.scope, taking) !== SENSE.sound) return taking;
  const thing = entity ? 'If it can be spared, you need only "take" it.' : "You had better leave {it} be.";
  return decline(lineFor(parts, { thing, actor: UNKIND }));
}

const UNKIND = "{it} would not care for that.";

export const EVERYDAY_GRAMMAR: readonly GrammarEntry[] = [
  handling(
    "push|press|shove|shift",
    { thing: "You give {it} a push. Nothing comes of it.", actor: UNKIND },
    "on",
  ),
  handling("pull|tug|drag", { thing: "You give {it} a tug. Nothing comes of it.", actor: UNKIND }, "on"),
  handling(
    "turn|spin|twist|rotate|wind|crank",
    { thing: "Turning {it} gets you nowhere.", actor: UNKIND },
    "on|up",
  ),
  handling(
    "ring|strike|hit|play|pump|shake",
    { thing: "You get nothing out of {it} that way.", actor: UNKIND },
    "with",
  ),
  { patterns: ["stand|step|stay|wait on {thing}"], mean: stand },
  everyday("stand", { alone: "You are on your feet already." }),
  everyday("touch|feel|rub|pat|pet|stroke|hug|cuddle|tickle|scratch|polish|clean|wash", {
    thing: "You run a hand over {it}, and learn nothing new.",
    actor: "{it} takes that in good part.",
  }),
  everyday("smell|sniff", {
    alone: "The air smells much as you would expect.",
    thing: "You sniff {it}. No surprises there.",
    actor: "That would be a little forward.",
  }),
  everyday(
    "listen",
    { thing: "You listen to {it}, but learn nothing.", actor: 'Try "talk to {it}".' },
    "to|at",
  ),
  everyday("eat|taste|lick|bite|chew|nibble|suck|swallow", {
    alone: "You are too busy to be hungry.",
    thing: "You are not as hungry as all that.",
    actor: UNKIND,
  }),
  everyday("drink|sip", { alone: "You are not thirsty.", thing: "You are not that thirsty." }, "from"),
  everyday(
    "attack|shoo|chase|kick|fight|kill|punch|break|smash|cut|burn|tear|destroy",
    {
      alone: "There is nobody here to quarrel with.",
      thing: "Nothing here is ever solved by force.",
      actor: "{it} has done you no harm, and kindness will get you further.",
    },
    "down|open",
  ),
  everyday("throw|toss", { thing: "Things last longer when they are dropped, or given." }),
  {
    patterns: ["throw|toss {tool} at|to|in|into|down {thing}"],
    mean: () => decline("You would only have to fetch it back."),
  },
  everyday(
    "jump|hop|skip|leap|bounce",
    { alone: "You jump on the spot. It is good to know you can.", thing: "Walking round is safer." },
    "on|over",
  ),
  { patterns: ["knock|tap", "knock|tap|thump|bang on|at? {thing}"], mean: knock },
  everyday("lock|bolt", { thing: "Better not. You may want to come this way again." }),
  everyday("light|kindle", { thing: "It needs no match of yours.", actor: UNKIND }),
  {
    patterns: [
      "wear|don {thing}",
      "put|try on {thing}",
      "put|try {thing} on",
      "put|place {thing} on my head",
    ],
    mean: (parts) => decline(lineFor(parts, { thing: "It would not suit you." })),
  },
  { patterns: ["sit|lie down?", "sit|lie|perch down? on|in|at|by|under? {thing}"], mean: sit },
  {
    patterns: ["board|mount|drive|row|sail {thing}", "get|go|hop|climb|ride|slide on|onto|aboard {thing}"],
    mean: board,
  },
  { patterns: ["borrow|steal {thing}"], mean: steal },
  {
    patterns: ["tell {thing} {text}"],
    mean: (parts) =>
      decline(
        lineFor(parts, { thing: "You tell {it}, and it goes no further.", actor: 'Try "talk to {it}".' }),
      ),
  },
  everyday(
    "salute|bow|curtsey|curtsy|nod",
    {
      alone: "You do it very smartly. It is a pity that nobody was looking.",
      thing: "You pay your respects to {it}.",
      actor: "{it} returns the compliment.",
    },
    "to|at",
  ),
  everyday(
    "smile|laugh|clap|cheer|wink",
    {
      alone: "It does you good.",
      thing: "It is the most attention that {it} ever had.",
      actor: "{it} brightens.",
    },
    "at",
  ),
  {
    patterns: ["wish", "make a? wish", "wish {text}"],
    mean: () => decline("You wish hard. These things take time."),
  },
  {
    patterns: ["what time|day|year is it", "check the time"],
    mean: () => decline("There is as much time as you need."),
  },
  {
    patterns: [
      "hide|duck|crouch|lurk down?",
      "hide|duck|crouch|lurk behind|in|under|among|by|from|until|here {text}",
    ],
    mean: () =>
      remark(
        'Nothing here would hide you. To keep out of someone\'s way, keep out of their room, and "wait".',
      ),
  },
  {
    patterns: ["read|tell myself? a bedtime|good|nice? story"],
    mean: () => decline("Stories are for when the work is done."),
  },
  everyday("yawn|sneeze|cough", { alone: "You remember to put your hand up." }),
  { patterns: ["sleep|nap", "go to sleep"], mean: () => decline("Not with so much still to see.") },
  everyday(
    "wake|awaken",
    {
      alone: "You are wide awake.",
      thing: "You will get no response from {it}.",
    },
    "up",
  ),
  everyday(
    "sing|hum|whistle",
    {
      alone: "You try a verse. The echo takes the second part.",
      thing: "You sing to {it}, and are not interrupted.",
      actor: "{it} hears you out.",
    },
    "to|at",
  ),
  everyday(
    "dance",
    { alone: "You dance a few steps, with nobody to mind.", thing: "Perhaps when the work is done." },
    "with",
  ),
  everyday("shout|yell|scream", {
    alone: "Your voice goes off into the distance, and comes back smaller.",
  }),
  {
    patterns: ["shout|yell|call at|down|into {thing}"],
    mean: (parts) => decline(lineFor(parts, { thing: "You get no answer from {it}.", actor: UNKIND })),
  },
  everyday(
    "wave",
    { alone: "You wave.", thing: "It makes no difference.", actor: "{it} looks pleased to be noticed." },
    "at|to",
  ),
  everyday("kiss|thank|thanks", {
    alone: "You are very welcome.",
    thing: "Your feelings do you credit.",
    actor: "{it} looks pleased.",
  }),
  everyday(
    "swim|dive|paddle|wade|bathe|splash",
    { alone: "There is nowhere here to swim.", thing: "This is no time for a dip." },
    "in|into|across",
  ),
  everyday("dig", { alone: 'The ground is too hard. To look for something hidden, "search" a thing.' }),
  everyday("xyzzy|plugh|abracadabra", { alone: "Nothing happens." }),
];
