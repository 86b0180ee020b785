import { Game } from "../../src/game/game.ts";
import { isMessage } from "../../src/world/geography.ts";
import type { Prose } from "../../src/world/script.ts";
import { Item } from "../../src/world/thing.ts";

export function start({ world, source }) {
  return new Game(world, source);
}

/** The rooms that a player can stand in. */
export function placesOf(world) {
  return [...world.rooms()].filter(({ spec }) => !isMessage(spec));
}

/** Sends each line, and returns those that were refused or met with a question. */
export function play(game, lines) {
  return lines.filter((line) => {
    const { paragraphs, question } = game.send(line);
    return question !== undefined || paragraphs.some(({ kind }) => kind === "refusal");
  });
}

/** A game in which the walkthrough has been played up to, but not including, the first such line. */
export function playedUntil(loaded, line) {
  const { walkthrough } = loaded.world.spec;
  if (!walkthrough.includes(line)) throw new Error(`The walkthrough has no "${line}".`);
  const game = start(loaded);
  play(game, walkthrough.slice(0, walkthrough.indexOf(line)));
  return game;
}

/** A line for each phrase that the room, or anything in it, has a response to, and that response. */
export function invitationsIn(world, room): [string, Prose][] {
  const owners = [
    { name: "", responses: room.spec.responses },
    ...(room.spec.details ?? []).map(({ names, responses }) => ({ name: names[0], responses })),
    ...world.startingContents(room.id).map((id) => world.entity(id).spec),
  ];
  return owners.flatMap(({ name, responses = {} }) =>
    Object.entries(responses).flatMap(([key, text]) =>
      key.split(", ").map((phrase) => [phrase.includes(" ") ? phrase : `${phrase} ${name}`, text]),
    ),
  );
}

/** A game whose player has been put in a room, with every light that can be carried, lit. */
export function gameIn(loaded, room: string) {
  const game = start(loaded);
  const { state, world } = game;
  state.place.set(state.player.id, room);
  for (const { id } of world.spec.things.filter((thing) => thing instanceof Item && thing.hasTag("light"))) {
    state.place.set(id, state.player.id);
    state.on.set(id, true);
  }
  return game;
}
