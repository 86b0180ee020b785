import { isPunctuation, JOINS, type Words } from "./words.ts";

function phrases(list: string): Words[] {
  const all = list.split(/,\s*/).map((phrase) => phrase.split(" "));
  return all.sort((one, other) => other.length - one.length);
}

export const INTERJECTIONS =
  `ah aha alright awesome brilliant cool excellent fine good great ha hm hmm hmmm hooray huh
  interesting lovely nice oh ooh perfect phew sorry ugh uh um whoops wow yay`.split(/\s+/);

/** These may come anywhere in a command, and change nothing. */
const ADVERBS = `please, kindly, now, just, also, first, next, finally, quickly, slowly, carefully, gently, quietly,
  softly, loudly, firmly, politely, nicely, closely, more closely, more carefully, thoroughly, cautiously, bravely,
  boldly, silently, stealthily, sneakily, swiftly, briskly, quick, properly, casually, happily, simply, really, actually, maybe, perhaps, instead, anyway`;

/** What may come before a command. */
const LEAD_INS =
  phrases(`${INTERJECTIONS.join(", ")}, ${ADVERBS}, ok, okay, so, well, hey, hello, hi, excuse me, all right, right then,
  thanks, thank you, never mind, after that, this time, go ahead and, come and, time to, it's time to,
  let's, let's see, lets, let us, let me, try to, try and, attempt to, want to, wanna, need to, have to, better, like to,
  love to, ready to, about to, here goes, might as well, may as well, had better, best, guess, going to, gonna, i, we, i'll, we'll, i'd, we'd, i'm, im, we're, i am, we are, i will, we will, i shall,
  i would, we would, i should, we should, i must, we must, i can, we can, i could, we could, i think, i guess,
  i suppose, i wish to, can i, can we, could i, could we, may i, shall i, shall we, should i, should we, can you,
  could you, would you, will you, you should, you can, you must, want you to, need you to, like you to,
  why not, why don't we, why don't you, what if`);

/** What may come before a verb that ends in -ing. */
const BEFORE_GERUNDS = phrases("try, keep, keep on, start, continue, carry on, how about, what about, mind");

/** What may come after the verb. They are passed over only in a command that makes no sense with them. */
const ASIDES =
  phrases(`${ADVERBS}, again, too, as well, once, once more, one more time, right now, right away,
  for now, for me, for us, with me, with us, along with me, a bit, a little, a while, a moment, for a bit, for a while,
  for a moment, for a minute, for a second, some more, here, there, right here, over there, in here, from here,
  around here, lying here, hard, harder, aloud, out loud, clockwise, anticlockwise, counterclockwise, all the way,
  in order, in this order, in that order, in the order, in turn, in sequence, in detail, up close, it is, direction, if you can,
  if i can, if possible, will you, would you, shall we, thanks, thank you, ok, okay`);

/** What begins a reason, which runs to the end of the sentence. */
const REASONS =
  phrases(`to see, and see, to find out, to check, so that, so i, so we, so it, so you, because, while,
  until, in case, in order to, before`);

function lengthAt(table: readonly Words[], words: Words, at: number): number {
  return table.find((phrase) => phrase.every((word, index) => words[at + index] === word))?.length ?? 0;
}

/** What "opening", "taking" and "putting" may each be a form of. */
function stemsOf(word: string): string[] {
  const [, stem] = /^(.{2,})ing$/.exec(word) ?? [];
  return stem === undefined ? [] : [`${stem}e`, stem, stem.replace(/(.)\1$/, "$1")];
}

/** Where the words from `at` go on after one lead-in, if they begin with one and it is not all of them. */
function afterLeadIn(words: Words, at: number): number | undefined {
  // Without the comma, what follows "oops" is a correction.
  if (words[at] === "oops" && /^[,!.]$/.test(words[at + 1] ?? "") && at + 2 < words.length) return at + 2;
  const before = lengthAt(BEFORE_GERUNDS, words, at);
  let next =
    at + (before > 0 && words[at + before]?.endsWith("ing") ? before : lengthAt(LEAD_INS, words, at));
  const isParted = (): boolean => isPunctuation(words[next] ?? "") || JOINS.has(words[next] ?? "");
  // In "i, then north" the "i" is the inventory.
  if (next === at || (words[next - 1] === "i" && isParted())) return undefined;
  while (isParted()) next++;
  // "Let's go", "keep going" and "now what" are whole as they stand.
  const isBare =
    /^(go|going|moving|walking|what)$/.test(words[next] ?? "") && isPunctuation(words[next + 1] ?? ".");
  return next < words.length && !isBare ? next : undefined;
}

/** Nobody says more than this before coming to the point. */
const MOST_LEAD_INS = 8;

/** "Okay, let's try opening the door" is "open the door". `opens` says whether some words begin a command. */
export function withoutLeadIn(words: Words, opens: (words: Words) => boolean): Words {
  const starts = [0];
  for (let at = afterLeadIn(words, 0); at && starts.length <= MOST_LEAD_INS; at = afterLeadIn(words, at))
    starts.unshift(at);
  const readings = starts.flatMap((at) => {
    const [first = "", ...rest] = words.slice(at);
    return [first, ...(at > 0 ? stemsOf(first) : [])].map((verb) => [verb, ...rest]);
  });
  const found = readings.find(opens);
  // A lone "i" opens a command, but "I love it" has nothing to do with the inventory.
  return found && (starts.length === 1 || found.length < words.length || words[0] !== "i")
    ? found
    : (readings[0] ?? words);
}

function withoutAsides(words: Words): Words {
  const kept = words.slice(0, 1);
  for (let at = 1; at < words.length && lengthAt(REASONS, words, at) === 0; ) {
    const length = lengthAt(ASIDES, words, at);
    if (length === 0) kept.push(words[at] ?? "");
    at += length || 1;
  }
  return kept.slice(0, kept.findLastIndex((word) => word !== ",") + 1);
}

const OWN = "(?:(?:my|our|the|a|an|another|some) )?";
const WAY = "((?:north|south)(?:east|west)?|east|west|up|down|left|right)(?:ern|wards?)?";
const PATH =
  "(?:exit|way|path|passage|passageway|corridor|road|lane|tunnel|doorway|door|opening|stairs|steps|staircase)";
const FOLLOW =
  "(?:take|try|use|follow|explore|climb|leave|exit|(?:go|walk|head|leave|exit) (?:through|down|along|out|by))";
/** Verbs for getting from here to there. */
export const GOING =
  `go walk move run head step travel proceed continue wander hurry venture crawl tiptoe sneak creep stroll
  dash sprint rush march jog scurry scramble trot amble saunter trudge dart nip flee`.split(/\s+/);
const MOVE = `(?:${GOING.join("|")}|duck|slip|hop|skip|jump|climb|cross|wade|swim|paddle|row|sail|ride|squeeze|follow|lead|return|leave|exit)`;
const COMPASS = "((?:north|south)(?:east|west)?|east|west)(?:wards?)?";
const SHOW =
  "(?:show|give|tell|check|open|see|view|list|display|read|get|need|want|like|have|use|consult|study|unfold|examine|x|look|look at|(?:have|take) a look at)";

/** Turns of phrase, and the commands that they come to. The first that fits is used. */
const REWORDINGS: readonly (readonly [RegExp, string])[] = (
  [
    [
      `(?:let me )?${SHOW} (?:me )?${OWN}(map|inventory|score|hint|clue|goal|quest|objective|exits|help|commands)`,
      "$1",
    ],
    [
      `(?:${SHOW}|look in|search) (?:me )?${OWN}(?:bag|pockets?|satchel|items|stuff|things|belongings)`,
      "inventory",
    ],
    [
      "(?:have|take|get) (?:a|another) (?:good |quick |close |closer |proper )?(?:look|peek|glance)(.*)",
      "look$1",
    ],
    [
      "(?:have|take) a (?:\\w+ )?(sip|drink|bite|sniff|taste|nap|rest|swim|paddle|listen|bow|curtsey|ride|rummage|read|dance)(?: of| from)?((?: .+)?)",
      "$1$2",
    ],
    [
      "(?:have|take|make|pour|drink) (?:myself )?(?:(?:a|some) (?:nice )?(?:(?:cup|pot|glass) of .+|cuppa|tea))",
      "drink",
    ],
    ["(?:have|take) a (?:break|breather)|stand aside|(?:pass|skip) (?:a turn|the time)|do nothing", "wait"],
    ["make (?:a |another )?wish (.+)", "wish $1"],
    ["(?:stick|put|poke|pop) (?:my head(?: and .+)?|myself) (?:in|into|through) (.+)", "enter $1"],
    ["(?:stick|put|poke|slip) my (?:hand|arm|finger)s? (?:in|into|down|through) (.+)", "search $1"],
    [
      "(?:i've |have )?(?:brought|got|found) you (.+)|(?:i've |have )?(?:brought|got|found|have) (.+) for you",
      "give $1$2",
    ],
    ["(?:i've|have) (?:brought|got|found) (.+)", "show $1"],
    [
      "(?:go and |go )?(?:get|fetch|find|bring) (?:.+ for you|you .+)|be (?:right )?back.*|will do|on my way",
      "thank you",
    ],
    ["(?:good (?:job|work)|well done|done|high five)(?: ,)?(.*)", "thanks$1"],
    ["(?:is|are) there .+|(?:check|search|explore) (?:the|this) room for .+|look a?round for .+", "look"],
    ["where am i .+", "map"],
    ["remind me.*|check (?:my|our) progress", "goal"],
    ["listen (?:out )?for .+", "listen"],
    ["double back|(?:try|go) the other way", "back"],
    ["(?:(?:head|make) for|(?:on|onwards?|off) to|pop into) (.+)", "go to $1"],
    ["(?:go|walk|step) through", "go through it"],
    ["(?:go|walk|step) (in|out) for .+", "go $1"],
    ["(?:admire|enjoy|look at) the (?:view|scenery)", "look"],
    ["(?:put|turn|set) (.+) back (?:the way|how|as) it was", "reset $1"],
    ["(?:get|step) off .+", "go away"],
    ["take over (?:as|from) (.+)", "switch to $1"],
    ["weigh (?:down )?(.+?)(?: down)? with (.+)", "put $2 on $1"],
    ["weigh (?:down )?(.+?)(?: down)?", "stand on $1"],
    ["put (.+?) (?:back )?(?:on|to|at) the (left|right)", "move $1 $2"],
    ["(roll|push|shove) (.+) (?:on|onto|into) .+", "$1 $2"],
    [`(?:check|see|scout) (?:.+ )?${COMPASS}`, "look $1"],
    [`(?:back|onwards?|further|off we go|one more \\w+) ${COMPASS}`, "go $1"],
    ["see you.*|good night|goodnight|cheerio", "goodbye"],
    ["(?:trace|track|chase) (.+)|(?:go|walk|head) where (.+) (?:goes|leads|points)", "follow $1$2"],
    [
      "(?:shine|redirect|direct|send|bounce|reflect|aim|point) the (?:beam|light)(.*)",
      "turn mirror so it goes$1",
    ],
    ["make (.+) (?:show|face|point) (.+)", "turn $1 to $2"],
    ["(?:have|take) a seat(.*)", "sit$1"],
    [
      `${FOLLOW} (?:the ${PATH} |${PATH} )?(?:back |going |leading |to |on )?(?:the )?${WAY}(?: ${PATH})?`,
      "go $1",
    ],
    [`${MOVE} (?:(?:back|on|off|out|over|away|further) )?${COMPASS} .+`, "go $1"],
    [`${MOVE} (?:.+ )?${COMPASS}`, "go $1"],
    [`(?:${MOVE} .+?|take the (?:\\w+ )?(?:${PATH}|street)) (?:to|towards?|into) (.+)`, "go to $1"],
    ["(?:get|(?:take|lead) (?:me|us)|make (?:my|our) way) ((?:back )?to .+)", "go $1"],
    [`(?:(?:set|head|go|move) off|(?:carry|press) on|how about|what about|go in the) ${WAY}`, "go $1"],
    [
      "(?:leave|exit|(?:go|get|step|walk) out(?: of)?) (?:the |this )?(?:hut|house|shop|building|mill|cave|place|door)",
      "out",
    ],
    ["(?:put|add|pop) (.+) (?:in|into|to) (?:my |the )?(?:bag|pocket|satchel|inventory)", "take $1"],
    ["pickup (.+)", "take $1"],
    ["let (.+) (?:out|free)", "release $1"],
    ["(?:trade|swap|exchange|offer|give) (.+?) (?:in exchange )?for .+", "give $1"],
    ["go and (.+)", "$1"],
    ["(?:trade|swap|exchange) (.+) with (.+)", "give $1 to $2"],
    ["(?:here is|here's|here , have) (.+)", "give $1"],
    ["(?:tempt|lure|distract|bribe|feed|coax) (.+) with (.+)", "give $2 to $1"],
    ["(?:share|sell) (.+) (?:with|to) (.+)", "give $1 to $2"],
    ["(?:share|sell) (.+)", "give $1"],
    ["(?:trap|capture|net|have) (?!a word|a chat|you )(.+)", "take $1"],
    ["take (?:out|off) (.+)", "take $1"],
    ["take (?:what is|what's|whatever is) (?:inside|in it)", "take it"],
    ["(?:put|drop|insert|turn) (.+) (?:in|into) the (?:slot|hole|hollow|gap|lock|keyhole)", "use $1"],
    ["(?:put|drop|lower|send) (.+) down (.+)", "put $1 in $2"],
    ["(kick|break|smash) (.+) (?:open|down|in)", "$1 $2"],
    ["(?:found|brought) (.+)", "show $1"],
    ["give (.+) (?:a drink|some water|water)", "water $1"],
    ["(?:pour|empty|tip) (.+) (?:on|onto|over|into) (.+)", "use $1 on $2"],
    ["bury (.+)", "plant $1"],
    ["(?:flip|flick|leaf|page) through (.+)", "read $1"],
    ["(?:squeeze|duck|slip) (through|into) (.+)", "go $1 $2"],
    ["(?:go|get|walk|push|squeeze|sneak|creep|tiptoe|slip) past (.+)", "$1 , let me pass"],
    ["(?:yell|scream|cry|chant|recite) (.+)", "say $1"],
    ["wave (goodbye|bye|hello)", "$1"],
    ["(?:combine|join|assemble|sew) (.+) into .+", "assemble $1"],
    ["(?:switch|swap|change) (?:characters?|players?|places)", "switch"],
    ["(?:start|begin) (?:over|again)|new game", "restart"],
    ["(?:exit|end|stop|leave) (?:the )?game|stop playing", "quit"],
    ["ask (?:the way|for (?:directions|help))", "ask about directions"],
    ["have a (?:word|chat) (with .+)", "talk $1"],
    [
      "give (.+) (?:a|another|one more) (?:good |little |quarter )?(turn|spin|push|shove|roll|pull|tug|shake|ring|pat|stroke|hug|kick|try|wind|lift)",
      "$2 $1",
    ],
    ["(?:peer|peek|peep|glance|gaze|stare|squint)(.*)", "look$1"],
    [
      "(?:let me see|see|view|observe|investigate|explore|check out|look over|look around) (.+)",
      "examine $1",
    ],
    ["(?:look|check) (.+) (?:over|out)", "examine $1"],
    ["what does (.+) say", "read $1"],
    ["(?:look|search) for (.+)", "where is $1"],
    ["search (.+) for .+", "search $1"],
    ["(?:need|want|like) ((?:the|that|a|my) .+)", "take $1"],
    ["(?:need|want) (?:some )?(.+)", "where is $1"],
    ["(?:pick|scoop|gather|snatch) up (.+?)(?: (?:from|off) .+)?", "take $1"],
    ["(?:take|bring) (.+) (?:along|back|out)", "take $1"],
    ["(?:drop|leave|put|set|lay) (.+?) (?:down |behind )?(?:on the (?:floor|ground)|behind)", "drop $1"],
    ["(open|close|shut|fill|fix|light|eat|drink) (?:up (.+)|(.+) up)", "$1 $2$3"],
    ["use (.+?) to (\\S+) (?:up )?(.+)", "$2 $3 with $1"],
    ["(undo|repeat|restart|quit) (?:that|it|this|(?:my|the|this) .+)", "$1"],
    ["(?:do|try) (?:it|that)|try", "again"],
    ["take (?:it|that) back", "undo"],
  ] as const
).map(([pattern, command]) => [new RegExp(`^(?:${pattern})$`), command]);

function reworded(words: Words): Words {
  const line = words.join(" ");
  const [pattern, command = ""] = REWORDINGS.find(([one]) => one.test(line)) ?? [];
  return pattern ? line.replace(pattern, command).split(" ") : words;
}

const ANDS = / (?:as well as|along with(?! me)|together with|plus|[&+]) /g;

/** No turn of phrase is longer than this. */
export const LONGEST_CHATTER = 40;

/** What a sentence that made no sense may come to in fewer words, the nearest to it first. */
export function plainerWordings(words: Words): Words[] {
  if (words.length > LONGEST_CHATTER) return [];
  const bare = withoutAsides(words.join(" ").replace(ANDS, " and ").split(" "));
  const wordings = new Map([words, bare, reworded(bare), reworded(words)].map((one) => [one.join(" "), one]));
  return [...wordings.values()].slice(1).filter(({ length }) => length > 0);
}
