import { checkFacts } from "../formats/facts.ts";
import { RecordError } from "../formats/record.ts";
import { tidyEdit } from "../formats/save-state.ts";
import { Game } from "../game/game.ts";
import { Divergence, type RecordedTurn } from "../game/journal.ts";
import type { Fact } from "../rules/ledger.ts";
import type { Id } from "../world/script.ts";
import type { World } from "../world/world.ts";
import { followRenaming, type RoomOrder } from "./renaming.ts";

const PLACED = "The world has been edited, and the game goes on from where you were.";

export type WorldEdition = Pick<Game, "world" | "source">;

/** How far the player had got when they last made a move. */
interface Headway {
  readonly turns: readonly RecordedTurn[];
  readonly facts: readonly Fact[];
  /** The player, their room, and what they carry. None, if play has not begun. */
  readonly belongings: readonly Id[];
  /** The world in which these ids have their meaning. */
  readonly world: World;
}

function belongingsOf({ state }: Game): Id[] {
  const satchel = state.itemsIn(state.player.id).map(({ id }) => id);
  return [state.player.id, state.room.id, ...satchel.sort()];
}

/**
 * Carries a game over into each new edition of a world that is being edited. It goes back to the last move that
 * the player made, so an edition with a slip in it costs nothing once the slip is mended.
 */
export class CarryOver {
  private headway?: Headway;
  private last?: { readonly game: Game; readonly hash: string };

  into(edition: WorldEdition, before: Game): Game {
    const isOurs = before === this.last?.game;
    const hasMoved = !isOurs || before.state.hash !== this.last?.hash;
    const earlier = isOurs && before.edited ? this.headway?.turns : undefined;
    if (hasMoved || !this.headway) this.headway = headwayOf(before, earlier);
    const headway = renamed(this.headway, edition.world);
    const game =
      replayed(edition, headway) ?? placed(edition, headway) ?? new Game(edition.world, edition.source);
    Object.assign(game.counts, before.counts);
    this.last = { game, hash: game.state.hash };
    return game;
  }
}

function headwayOf(game: Game, earlier: readonly RecordedTurn[] = []): Headway {
  const { state, journal, world } = game;
  const { player } = state;
  const hasBegun = state.turn > 0 || game.edited;
  // The state lists only what has moved, and the edit may change where these began.
  const places = [player, ...state.itemsIn(player.id)].map(
    ({ id }): Fact => ["place", id, state.place.get(id)],
  );
  return {
    turns: [...earlier, ...journal.map(({ command, continues }) => ({ command, continues }))],
    facts: [...state.facts(), ...(hasBegun ? places : [])],
    belongings: hasBegun ? belongingsOf(game) : [],
    world,
  };
}

function orderOf({ atlas }: World): RoomOrder {
  return {
    indexOf: (id) => atlas.indexOf(id),
    at: (index) => (index < atlas.roomCount ? atlas.idAt(index) : undefined),
  };
}

function renamed(headway: Headway, world: World): Headway {
  const [before, after] = [orderOf(headway.world), orderOf(world)];
  const current = <Name>(id: Name): Name | Id =>
    typeof id === "string" ? followRenaming(id, before, after) : id;
  const facts = headway.facts.map(
    ([column, id, value]): Fact => [column, current(id), column === "place" ? current(value) : value],
  );
  return { ...headway, facts, belongings: headway.belongings.map(current) };
}

/** By the same moves, if they still lead to the same room and satchel. That is real play, which can be undone. */
function replayed({ world, source }: WorldEdition, { turns, belongings }: Headway): Game | undefined {
  return unlessRefused(() => {
    const game = new Game(world, source);
    game.resume(turns);
    return belongings.length === 0 || belongingsOf(game).join("\n") === belongings.join("\n")
      ? game
      : undefined;
  });
}

/** As an edited save would be, with every fact that the world still has a place for. */
function placed({ world, source }: WorldEdition, { facts }: Headway): Game | undefined {
  const checked = (some: readonly Fact[]): Fact[] =>
    checkFacts(
      world,
      some.map((fact) => ({ line: 1, fact })),
    );
  const kept = facts.flatMap((fact) => unlessRefused(() => checked([fact])) ?? []);
  return unlessRefused(() => new Game(world, source, tidyEdit(world, checked(kept), 1), PLACED));
}

function unlessRefused<Result>(attempt: () => Result): Result | undefined {
  try {
    return attempt();
  } catch (error) {
    if (error instanceof RecordError || error instanceof Divergence) return undefined;
    throw error;
  }
}
