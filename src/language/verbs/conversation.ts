import type { CONVERSATION } from "../../rules/actions/conversation.ts";
import { holds, playerRoles } from "../../rules/conditions.ts";
import { Actor, Adventurer } from "../../world/actor.ts";
import { Thing } from "../../world/thing.ts";
import { strangersFirst } from "../company.ts";
import { act, decline, likeliest, type ParsedIntent, remark } from "../intent.ts";
import { subject } from "../names.ts";
import { FIT, fitOf } from "../referent.ts";
import { ANNOUNCING, ANY_TOPIC, askAbout, passwordIn, pointingTo, topicIn } from "../topics.ts";
import { passageSpelled } from "../vocabulary.ts";
import { significant } from "../words.ts";
import { CARRYING_WORDS } from "./carrying.ts";
import { type FilledSlots, help, type Meaning, onEntities, onTarget } from "./entry.ts";
import { propose, type RefusalLine, type WordsFor } from "./verb.ts";
import { wonderAloud } from "./whereabouts.ts";

function ask({ scope, target, text }: FilledSlots): ParsedIntent {
  const word = target.entity ? topicIn(scope, target.entity, text.split(" ")) : ANY_TOPIC;
  const pointing = target.entity && pointingTo(scope, target.entity, text.split(" "));
  return pointing ?? onEntities([target], (id) => ({ verb: "ask", target: id, word }));
}

function askFor(parts: FilledSlots): ParsedIntent {
  const { scope, target, text } = parts;
  const phrase = significant(text.split(" "));
  const wanted = scope.nearby.find(
    (one) => scope.state.place.get(one.id) === target.id && fitOf(one, phrase) > FIT.none,
  );
  return wanted && target.entity instanceof Adventurer
    ? act({ verb: "take", target: wanted.id })
    : ask(parts);
}

/** Put to someone, it is a question for them. */
function wonder(parts: FilledSlots): ParsedIntent {
  const { scope } = parts;
  const asked = scope.isOrder ? scope.nearby.find(({ id }) => id === scope.actor) : undefined;
  return asked ? ask({ ...parts, target: asked }) : wonderAloud(parts);
}

function askWhoever(parts: FilledSlots): ParsedIntent {
  const [target] = parts.scope.company.toSorted(strangersFirst(parts.scope));
  return target ? ask({ ...parts, target }) : decline("There is nobody here to ask.");
}

const talk = onTarget("talk");

function greet(parts: FilledSlots): ParsedIntent {
  const { scope } = parts;
  const others = scope.entities.filter(({ id }) => id !== scope.actor);
  others.sort(strangersFirst(scope));
  const talks = others.map(({ id }) => ({ verb: "talk", target: id }) as const);
  return likeliest(scope, talks) ?? decline("Your greeting echoes away. Nobody answers.");
}

function say(parts: FilledSlots): ParsedIntent {
  const { scope, text } = parts;
  const words = text.split(" ");
  const password = passwordIn(scope, words);
  const way = passageSpelled(scope.state.room, words);
  if (password === undefined && way !== undefined) return act({ verb: "go", way });
  const isAimed = parts.target.entity !== scope.state.player;
  if (password === undefined && /^(hello|hi)$/.test(text)) return isAimed ? talk(parts) : greet(parts);
  if (password === undefined && /^(thanks|thank you|goodbye|bye|sorry)$/.test(text)) return pleasantry(parts);
  return act({ verb: "say", word: password ?? text });
}

/** Only what something here is listening for, or has been offered as an answer. */
function guess(parts: FilledSlots): ParsedIntent {
  const { scope, text } = parts;
  const word = text.replace(ANNOUNCING, "");
  const isOffered = scope.entities.some(
    (one) => one instanceof Thing && one.spec.listensFor?.words.includes(word),
  );
  const isAnswer = isOffered || passwordIn(scope, word.split(" ")) !== undefined;
  return isAnswer ? say({ ...parts, text: word }) : decline("Nothing here is waiting to hear that.");
}

function pleasantry({ scope, target, said }: FilledSlots): ParsedIntent {
  const hearer = target.entity === scope.state.player ? scope.company[0] : target;
  if (!hearer) return remark("It is kindly meant, though there is nobody to hear it.");
  if (!(hearer.entity instanceof Actor)) return remark("Your manners do you credit.");
  const who = subject(scope.state, hearer.id);
  if (/bye|farewell/.test(said.join())) return remark(`${who.does("bid")} you goodbye.`);
  return remark(
    /sorry|apolog/.test(said.join()) ? `${who.does("bear")} no grudge.` : `${who.does("look")} pleased.`,
  );
}

function handOver(verb: "give" | "show"): Meaning {
  return ({ scope, item, target }) => {
    const intent = onEntities([item, target], (id, receiver) => ({ verb, item: id, target: receiver }));
    const isGadget = verb === "give" && intent.type === "act" && !(target.entity instanceof Actor);
    const put = isGadget ? likeliest(scope, [{ verb: "put", item: item.id, target: target.id }]) : undefined;
    return put ?? intent;
  };
}

const toYourself: RefusalLine = () => "You talk to yourself for a bit, but learn nothing new.";

export const CONVERSATION_WORDS: WordsFor<typeof CONVERSATION> = {
  talk: {
    grammar: [
      {
        patterns: [
          "talk|speak|chat to|with {someone}",
          "talk {someone}",
          "greet {someone}",
          "say hello|hi {recipient}",
          "shake hands with {someone}",
          "hello|hi|hey there? {recipient}",
          "good morning|afternoon|evening|day {recipient}",
        ],
        mean: talk,
        help: help("talk to SOMEONE", "hear what they have to say", "talk to Wren"),
      },
      {
        patterns: [
          "hello|hi|hey there?",
          "excuse me",
          "who are you",
          "introduce myself",
          "good morning|afternoon|evening|day",
        ],
        mean: greet,
      },
      {
        patterns: ["help|wake up? {recipient}", "help|wake {recipient} {text}"],
        mean: talk,
        isTentative: true,
      },
      {
        patterns: [
          "thank you",
          "thank you {recipient}",
          "thank|thanks|goodbye|bye|farewell|sorry|good {recipient}",
          "goodbye|bye|farewell|apologise|apologize",
          "apologise|apologize|goodbye|bye|thanks to {recipient}",
        ],
        mean: pleasantry,
      },
    ],
    phrase: ({ target }, { names }) => names(target).map((name) => `talk to ${name}`),
    tell: () => undefined,
    refusals: {
      "no-answer": ({ thing }) => `${thing.does("have")} nothing to say just now.`,
      yourself: toYourself,
    },
    offers: {
      aimed: (_, target) =>
        propose(target instanceof Actor ? "company" : "greeting", `talk to ${target.definiteName}`, {
          verb: "talk",
          target: target.id,
        }),
    },
  },

  ask: {
    grammar: [
      {
        patterns: ["ask|question|tell {someone} about {text}", "talk|speak to|with {someone} about {text}"],
        mean: ask,
        help: help("ask SOMEONE about TOPIC", "ask about one thing", "ask Wren about the lantern"),
      },
      {
        patterns: [
          "where|who|what is|are {text}",
          "where can|do|could|might|would|should i|we find|get|buy {text}",
          "which|what way is|to|are {text}",
          "what is the way to {text}",
          "where did i|we leave|put|drop|see {text}",
          "how do|can i|we get back? to {text}",
          "tell me more? about {text}",
        ],
        mean: wonder,
      },
      { patterns: ["ask {someone} for {text}"], mean: askFor },
      { patterns: ["ask|question {someone}"], mean: talk },
      { patterns: ["ask about|for {text}"], mean: askWhoever },
      {
        patterns: ["ask|tell {recipient} {text}"],
        mean: ({ scope, target, text }) => askAbout(scope, target, text.split(" ")),
      },
    ],
    phrase: ({ target, word }, { names }) => names(target).map((name) => `ask ${name} about ${word}`),
    tell: () => undefined,
    refusals: {
      "no-answer": ({ thing }) => `${thing.does("have")} nothing to say about that.`,
      yourself: toYourself,
    },
  },

  give: {
    grammar: [
      {
        patterns: [
          "give|offer|hand|pass|feed|deliver|pay {held} back|over? to {someone}",
          "give|offer|hand|pass|feed|pay {recipient} {held}",
        ],
        mean: handOver("give"),
        help: help("give THINGS to SOMEONE", "hand them over", "give the bun to Wren"),
      },
    ],
    phrase: ({ item, target }, { pairs }) =>
      pairs(item, target).map(([name, whom]) => `give ${name} to ${whom}`),
    tell: ({ item, target }, { who, the }) => `${who.does("give")} ${the(item)} to ${the(target)}.`,
    refusals: {
      unwanted: ({ thing, other }) => `${thing.does("don't")} want ${other.name}.`,
      "hands-full": CARRYING_WORDS.take.refusals["hands-full"],
    },
    offers: {
      between(_, { item, target, awaited }) {
        const label = `give ${item.definiteName} to ${target.definiteName}`;
        const command = { verb: "give", item: item.id, target: target.id } as const;
        if (awaited.includes("give")) return propose("awaited", label, command);
        return target instanceof Adventurer ? propose("stowing", label, command) : [];
      },
    },
  },

  show: {
    grammar: [
      {
        patterns: ["show|present {held} to {someone}", "show {recipient} {held}"],
        mean: handOver("show"),
        help: help("show THING to SOMEONE", "see what they make of it", "show the coin to Wren"),
      },
    ],
    phrase: ({ item, target }, { pairs }) =>
      pairs(item, target).map(([name, whom]) => `show ${name} to ${whom}`),
    tell: ({ item, target }, { who, the }) => `${who.does("show")} ${the(item)} to ${the(target)}.`,
    refusals: { unwanted: ({ thing, other }) => `${thing.does("glance")} at ${other.name}, politely.` },
  },

  say: {
    grammar: [
      {
        patterns: [
          "say|answer|shout|whisper|speak {text}",
          "say|answer|shout|whisper {text} to|into {thing}",
        ],
        mean: say,
        help: help("say WORD", "speak aloud", "say abracadabra"),
      },
      { patterns: ["open sesame"], mean: (parts) => say({ ...parts, text: "open sesame" }) },
      {
        patterns: [
          "try|guess|enter|type {text}",
          "call out? {text}",
          "tell {thing} {text}",
          "open|unlock {thing} with {text}",
        ],
        mean: guess,
        isTentative: true,
      },
    ],
    phrase: ({ word }) => [`say ${word}`, word],
    tell: ({ word }, { who }) => `${who.does("say")}, "${word}."`,
    refusals: { unheard: () => "The words echo a little, and nothing answers." },
    offers: {
      aimed(state, target) {
        const listensFor = target instanceof Thing ? target.spec.listensFor : undefined;
        if (!listensFor || !holds(state, listensFor.if, playerRoles(state, target.id))) return [];
        return listensFor.words.flatMap((word) =>
          propose("answering", `say "${word}"`, { verb: "say", word }),
        );
      },
    },
  },
};
