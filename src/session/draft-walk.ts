import type { Level } from "../formats/level/schema.ts";
import { sourceOf } from "../formats/open-world.ts";
import { RecordError } from "../formats/record.ts";
import { tidyEdit } from "../formats/save-state.ts";
import { type WorldData, worldFrom } from "../formats/world-data.ts";
import { Game } from "../game/game.ts";
import type { Id } from "../world/script.ts";
import { CarryOver, type WorldEdition } from "./carry-over.ts";
import type { Session } from "./session.ts";

/** A world as it stands in the editor. */
export interface DraftEdition {
  readonly world: WorldData;
  readonly level: Level;
  readonly pictures: ReadonlyMap<string, Blob>;
  /** Play starts afresh in this room. Otherwise it goes on. */
  readonly from?: Id;
}

function gameFrom({ world, source }: WorldEdition, room: Id): Game {
  const game = new Game(world, source);
  if (room === game.state.room.id || !world.isRoom(room)) return game;
  try {
    const facts = tidyEdit(world, [...game.state.facts(), ["place", world.hero.id, room]], 1);
    return new Game(world, source, facts, "You start here, with the world as it is at the beginning.");
  } catch (error) {
    // Nobody can stay in a room that only sends its visitors on.
    if (error instanceof RecordError) return game;
    throw error;
  }
}

/** Walks each edition of a world that is being edited, and keeps the author's place from one to the next. */
export class DraftWalk {
  private carryOver = new CarryOver();

  constructor(private readonly session: Session) {}

  show({ world: data, level, pictures, from }: DraftEdition): void {
    const edition = { world: worldFrom(data), source: sourceOf(level) };
    const origin = { pictures, isDraft: true };
    const { own } = this.session;
    if (from === undefined && own?.origin.isDraft) {
      this.session.play(this.carryOver.into(edition, own.game), { origin, pose: own.body?.avatar.pose });
      return;
    }
    this.carryOver = new CarryOver();
    this.session.play(gameFrom(edition, from ?? edition.world.start), { origin });
  }
}
