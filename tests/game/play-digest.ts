import { createHash } from "node:crypto";
import { Game } from "../../src/game/game.ts";
import { solve } from "../../src/maze/solver.ts";

/** Fields that only say how something reads or looks. Any other counts, so a new one changes the digest. */
const WORDING = new Set([
  ...["name", "article", "aliases", "description", "presence", "text", "title", "nudge", "writing", "verbs"],
  ...["listensFor", "pronoun", "gait", "sound", "look", "pose", "post", "afar", "toward", "refusal", "label"],
  ...["side", "mouth", "brief", "details", "region", "landmark", "cell", "scene", "shape", "dressing"],
  ...["responses", "rule", "opens", "shuts", "labels", "setting"],
]);
/** That these are said matters to play, and not in what words. */
const SPEECH = new Set(["say", "tell", "refuse", "mechanism"]);

function playOf(value) {
  if (Array.isArray(value)) return value.map(playOf);
  if (typeof value !== "object" || value === null) return value;
  return Object.entries(value)
    .filter(([field, one]) => one !== undefined && !WORDING.has(field))
    .sort(([one], [other]) => (one < other ? -1 : 1))
    .map(([field, one]) => (SPEECH.has(field) ? [field] : [field, playOf(one)]));
}

function digestOf(value) {
  const text = JSON.stringify(playOf(value));
  return createHash("sha256").update(text).digest("hex").slice(0, 8);
}

/** All that a maze's play depends on, part by part, so that a difference names the part that changed. */
export function playDigest({ world, source }) {
  const game = new Game(world, source);
  for (const command of solve(game.state)) game.replay(command);
  const { hash, score, turn } = game.status();
  const rooms = [...world.rooms()].map(({ spec }) => {
    const { id, passages, dark, onEnter, onLeave, furnishings } = spec;
    return { id, passages, dark, onEnter, onLeave, furnishings };
  });
  return {
    solver: { hash, score, turn },
    rooms: digestOf(rooms),
    entities: world.listed.map(({ id, spec }) => `${id} ${digestOf(spec)}`).join(", "),
    awards: world.awards.map((award) => `${award.id} ${award.points} ${digestOf(award)}`).join(", "),
    errands: digestOf(world.spec.errands),
    endings: digestOf(world.spec.endings),
  };
}
