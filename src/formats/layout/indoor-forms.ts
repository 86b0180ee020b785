import { placeBeyond, type RoomFinder } from "../../world/geography.ts";
import { type Feature, isRocky, type Rock } from "../../world/interiors.ts";
import { PROP_SPOTS, type PropModel } from "../../world/kit.ts";
import { type IndoorPlan, isIndoorPlan, type RoomSize } from "../../world/places.ts";
import type { RoomSpec } from "../../world/room.ts";
import type { Id } from "../../world/script.ts";
import type { CueReader } from "./cues.ts";
import { PROP_CUES } from "./dressing.ts";
import {
  BUILDING_FEATURE_CUES,
  BUILDING_PLAN_CUES,
  CAVE_FEATURE_CUES,
  CAVE_PLAN_CUES,
  ROCK_CUES,
  SIZE_CUES,
} from "./indoor-cues.ts";

type IndoorForm = Pick<RoomSpec, "plan" | "size" | "rock" | "features" | "dressing" | "staging">;

/** What a room is given when its words suggest nothing. */
const USUAL = {
  cavePlans: ["grotto", "cross", "round", "ell", "court"],
  housePlans: ["square", "ell", "octagon", "gallery"],
  buildingPlans: ["octagon", "cross", "square", "round", "dais", "ell", "court"],
  rocks: ["limestone", "slate", "sandstone", "chalk", "clay", "granite", "basalt"],
  stonework: ["columns", "dripstone", "flowstone"],
  formations: ["dripstone", "fungi", "boulders", "glowworms", "flowstone", "moss", "columns", "gems"],
} as const;
const MOST_FEATURES = 4;
/** A cave that has only these would still look bare. */
const SLIGHT_FEATURES: readonly Feature[] = ["mist", "skylight", "writing", "sand", "mud", "mirror"];
/** The furniture that comes with a feature. */
const FURNITURE: Partial<Record<Feature, readonly PropModel[]>> = {
  stalls: ["market-stall", "market-stall", "barrels", "market-stall", "market-stall", "market-stall"],
  timetable: ["bench", "bench", "crates", "bench"],
  millwork: ["sacks", "gears", "sacks"],
  pages: ["printing-press"],
  banquet: ["table", "armchair", "table"],
  quilts: ["bench", "spinning-wheel"],
};
/** A clause that says where something leads or lies is about another place. */
const ELSEWHERE = /\b(leads?|leading|exits?|continues?|to the (north|south|east|west)\w*)\b/i;
const PIT_BOTTOM = /\bbottom of\b[^.]*\b(pit|shaft|well)\b/i;

/** What a room's words say of the room itself. Its name and its first sentence say what kind of place it is. */
function wordsOf({ name, details = [] }: RoomSpec, text: string): { opening: string; all: string } {
  const [first = "", ...rest] = text.split(/(?<=[.!?])\s+/, 40);
  const [subject = "", ...asides] = first.split(/,|\bwith\b|\bbut\b/);
  const here = (clauses: string[]): string => clauses.filter((clause) => !ELSEWHERE.test(clause)).join(". ");
  const named = details.map(({ names }) => names[0]).join(". ");
  return { opening: subject, all: `${name}. ${subject}. ${here(asides)}. ${here(rest)}. ${named}` };
}

/** Gives a world's indoor rooms their forms, in turn, so that each can differ from the neighbours before it. */
export class IndoorForms {
  private readonly find: RoomFinder;
  private readonly approaches = new Map<Id, Id | undefined>();
  private readonly forms = new Map<Id, IndoorForm>();
  /** By each name and each description, the first room that had it. */
  private readonly firsts = new Map<string, IndoorForm>();

  constructor(rooms: readonly RoomSpec[]) {
    const byId = new Map(rooms.map((room) => [room.id, room]));
    this.find = (id) => byId.get(id);
    for (const first of rooms) {
      const queue = this.approaches.has(first.id) ? [] : [first];
      if (queue.length > 0) this.approaches.set(first.id, undefined);
      for (const room of queue) {
        for (const next of this.neighboursOf(room)) {
          if (this.approaches.has(next.id)) continue;
          this.approaches.set(next.id, room.id);
          queue.push(next);
        }
      }
    }
  }

  private neighboursOf({ passages }: RoomSpec): RoomSpec[] {
    return passages.flatMap((passage) => placeBeyond(this.find, passage) ?? []);
  }

  /**
   * What the author gave a room, or else what its words suggest. `room` has its scene and its dressing, and `own` are
   * the models of its fixtures.
   */
  formOf(room: RoomSpec, text: string, own: readonly PropModel[], ordinal: number): IndoorForm {
    const keys = [`name ${room.scene} ${room.name}`, `text ${room.scene} ${text || room.id}`];
    const twin = keys.map((key) => this.firsts.get(key)).find((form) => form !== undefined);
    const variant = twin?.staging?.variant ?? ordinal;
    const near = this.neighboursOf(room).map(({ id }) => this.forms.get(id));
    const varied = <Name>(names: readonly Name[], of: (form?: IndoorForm) => Name | undefined): Name => {
      const inTurn = names.map((_, index) => names[(variant + index) % names.length] as Name);
      return of(twin) ?? inTurn.find((name) => !near.map(of).includes(name)) ?? (inTurn[0] as Name);
    };
    const rocky = isRocky(room.scene);
    const { opening, all } = wordsOf(room, text);
    const said = <Name extends string>(cues: CueReader<Name>): Name[] =>
      cues.read(`${room.name}. ${opening}`);

    const features = room.features ?? featuresOf(room, all, variant);
    const dressing = dressingOf(room, all, features);
    const pictures = room.picture === undefined ? [] : (["picture"] as const);
    const spots = [...own, ...pictures, ...dressing].map((model) => PROP_SPOTS[model]);
    const usual = rocky ? USUAL.cavePlans : room.scene === "house" ? USUAL.housePlans : USUAL.buildingPlans;
    const suggested = plansSuggested(room, said(rocky ? CAVE_PLAN_CUES : BUILDING_PLAN_CUES), opening);
    const size = room.size ?? sizeOf(room, PIT_BOTTOM.test(opening) ? "small" : said(SIZE_CUES)[0]);
    const suits = (plan: IndoorPlan): boolean => suitsProps(plan, [...own, ...dressing]);
    const fitting = usual.filter((plan) => suits(plan) && (size !== "small" || !/court|dais/.test(plan)));
    const plan = isIndoorPlan(room.plan)
      ? room.plan
      : (suggested.find(suits) ?? varied<IndoorPlan>(fitting, planOf(suits)));
    const natural = room.scene === "crystal" ? "amethyst" : undefined;
    const rock = rocky
      ? (room.rock ?? ROCK_CUES.read(all)[0] ?? natural ?? varied<Rock>(USUAL.rocks, (form) => form?.rock))
      : undefined;

    const staging = { variant, spots, approach: this.approaches.get(room.id) };
    const form = { plan, size, rock, features, dressing, staging };
    this.forms.set(room.id, form);
    for (const key of keys) if (!this.firsts.has(key)) this.firsts.set(key, form);
    return form;
  }
}

function planOf(suits: (plan: IndoorPlan) => boolean): (form?: IndoorForm) => IndoorPlan | undefined {
  return (form) => (isIndoorPlan(form?.plan) && suits(form.plan) ? form.plan : undefined);
}

function sizeOf({ shape }: RoomSpec, said: RoomSize | undefined): RoomSize {
  if (shape === "hall") return "large";
  if (shape === "corridor") return "small";
  return said === undefined || (shape === "chamber" && said === "large") ? "medium" : said;
}

/** The likeliest first. A word for any passage or any cave counts for less than one for a kind of them. */
function plansSuggested(room: RoomSpec, said: IndoorPlan[], opening: string): IndoorPlan[] {
  const isVague = (plan: IndoorPlan): boolean => plan === "gallery" || plan === "grotto";
  const climbs = room.passages.some(({ word }) => word === "up" || word === "down");
  const isLow = isRocky(room.scene) && /\blow\b/i.test(opening) && said.includes("gallery");
  const plans = said.filter((plan) => plan !== "stair" || climbs);
  if (room.shape === "corridor") return [...plans.filter((plan) => /crawl|canyon|ell/.test(plan)), "gallery"];
  if (PIT_BOTTOM.test(opening)) return ["shaft"];
  const overlooks = plans.filter((plan) => plan === "balcony");
  const particular = plans.filter((plan) => !isVague(plan));
  return [...overlooks, ...particular, ...(isLow ? ["crawl" as const] : []), ...plans];
}

/** What stands in the middle needs a floor there, and what hangs there needs a level one and a roof to hang from. */
function suitsProps(plan: IndoorPlan, props: readonly PropModel[]): boolean {
  return props.every((model) => {
    const spot = PROP_SPOTS[model];
    if (spot === "overhead" || model === "turntable" || model === "rolling-cask")
      return ["square", "octagon", "round", "grotto", "gallery", "cross", "ell", "shaft"].includes(plan);
    if (spot === "centre") return !["pit", "crawl", "canyon"].includes(plan);
    return spot !== "flat" || plan !== "pit" || model === "pool" || model === "grate";
  });
}

function featuresOf({ scene }: RoomSpec, words: string, variant: number): Feature[] {
  if (!isRocky(scene)) return [...new Set(BUILDING_FEATURE_CUES.read(words))].slice(0, MOST_FEATURES);
  const cues = CAVE_FEATURE_CUES.read(words);
  // A stream that is spoken of with a lake runs into that.
  const apt = cues.filter((feature) => feature !== "stream" || !cues.includes("water"));
  const named = [...new Set(apt)].slice(0, MOST_FEATURES);
  const choices = named.length > 0 ? USUAL.stonework : USUAL.formations;
  const usual = scene === "crystal" ? "gems" : choices[variant % choices.length];
  return usual && named.every((feature) => SLIGHT_FEATURES.includes(feature)) ? [...named, usual] : named;
}

/** A cave is furnished by its features, so it keeps only the props that it mentions and they do not show. */
function dressingOf(
  { scene, dressing = [] }: RoomSpec,
  words: string,
  features: readonly Feature[],
): PropModel[] {
  if (!isRocky(scene)) return [...dressing, ...features.flatMap((feature) => FURNITURE[feature] ?? [])];
  const mentioned = PROP_CUES.read(words);
  return dressing.filter(
    (model) => mentioned.includes(model) && !(model === "grate" && features.includes("skylight")),
  );
}
