/** The verbs that a world's transitions declare. */
import type { Command } from "../../rules/command.ts";
import { declaredBy, isDone, toolsWanted, waysToDo } from "../../rules/own-verbs.ts";
import { listed } from "../../world/wording.ts";
import { act, decline, likeliest, type ParsedIntent, remark } from "../intent.ts";
import type { Referent } from "../referent.ts";
import { NOTHING_HAPPENS } from "../refusals.ts";
import type { ParserScope } from "../scope.ts";
import { tokenise } from "../words.ts";
import { type FilledSlots, sceneryAmong, type WorldEntry } from "./entry.ts";

/** All the ways to type a verb: its particle on either side of the noun, with a tool or none, or by itself. */
export function ownEntries(word: string): WorldEntry[] {
  const words = tokenise(word);
  const verb = words.join(" ");
  const [first, ...particles] = words;
  const aimed = [
    `${verb} {thing}`,
    ...(particles.length > 0 ? [`${first} {thing} ${particles.join(" ")}`] : []),
  ];

  const suits = ({ state, actor }: ParserScope, { entity }: Referent): boolean =>
    entity !== undefined &&
    entity.id !== actor &&
    [...waysToDo(state, actor, entity.id, word), ...toolsWanted(state, actor, entity.id, word)].length > 0;

  const mean = ({ scope, item, target }: FilledSlots): ParsedIntent => {
    const { state, actor } = scope;
    if (!suits(scope, target)) {
      const isApt = !!target.entity && declaredBy(state, target.id).some((one) => one.words?.includes(word));
      const text =
        isApt && isDone(state, target.id, word)
          ? "That has been done already."
          : `You try to ${word} ${target.title}, but nothing comes of it.`;
      return { type: "decline", text, isApt };
    }
    const command: Command = { verb: "use", target: target.id, word };
    if (item.entity !== state.player) return sceneryAmong([item]) ?? act({ ...command, item: item.id });
    return likeliest(scope, waysToDo(state, actor, target.id, word)) ?? act(command);
  };

  /** With no noun it is for the room, or else for the one thing here that it suits. */
  const alone = (parts: FilledSlots): ParsedIntent => {
    const { scope } = parts;
    const [own] = waysToDo(scope.state, scope.actor, scope.actor, word);
    const suitors = scope.nearby.filter((one) => suits(scope, one));
    if (own) return act(own);
    const [target, other] = suitors;
    if (other)
      return remark(
        `Say what to ${word}: ${listed(
          suitors.map(({ title }) => title),
          "or",
        )}.`,
      );
    return target ? mean({ ...parts, target }) : decline(NOTHING_HAPPENS);
  };

  return [
    { patterns: [verb, `${verb} with|using {tool}`], mean: alone },
    {
      patterns: [
        ...aimed.map((pattern) => pattern.replace("{thing}", "{things}")),
        `${verb} in|into|at|on|up {thing}`,
        ...aimed.map((pattern) => `${pattern} with|using {tool}`),
        `${verb} in|into|at|on|up {thing} with|using {tool}`,
        `${verb} {tool} on|onto|in|into|at|to|over {thing}`,
      ],
      mean,
      suits,
      isOffered: true,
    },
  ];
}
