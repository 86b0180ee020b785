import { Vector3 } from "three";
import { flatDistance, offset, type Point, stanceAt } from "../../plan/measures.ts";
import type { Doorway, Prop, RoomPlan } from "../../plan/room-plan.ts";
import type { Placard } from "../frame/draw.ts";
import type { Lettering } from "./room-draft.ts";
import { SIGN, signPlace } from "./signboards.ts";

/** Beyond this a sign could not be read, and shows as a bare board. */
const READING_METRES = 13;
const PICTURE = { width: 1, height: 0.8, up: 1.55, out: 0.065 } as const;

function onFront(
  prop: Prop,
  { width, height, up, out }: typeof PICTURE,
): Pick<Placard, "stance" | "width" | "height"> {
  return {
    width,
    height,
    stance: { ...offset(prop, out, 0, up), yaw: prop.yaw + Math.PI },
  };
}

/** The signs and the picture of a room that are near enough to be made out. */
export function placardsIn(
  room: RoomPlan,
  doorways: readonly Doorway[],
  letterings: readonly Lettering[],
  eye: Point,
  brightness: number,
): Placard[] {
  const placards = letterings.map(({ stance, ...lettering }): Placard => {
    const at = new Vector3().addVectors(stance, room.centre);
    return { ...lettering, kind: "sign", stance: stanceAt(at, stance.yaw), brightness };
  });
  for (const doorway of doorways) {
    if (doorway.sign === undefined) continue;
    placards.push({
      kind: "sign",
      content: doorway.sign,
      stance: signPlace(room, doorway),
      ...SIGN,
      brightness,
    });
  }
  for (const prop of room.props) {
    const { picture } = prop;
    if (picture !== undefined)
      placards.push({ kind: "picture", content: picture, ...onFront(prop, PICTURE), brightness });
  }
  return placards.filter(
    ({ kind, stance }) => kind === "picture" || flatDistance(stance, eye) < READING_METRES,
  );
}
