import type { Box3, BufferGeometry, Matrix4, Plane } from "three";
import type { Point, Stance } from "../../plan/measures.ts";
import type { Id } from "../../world/script.ts";
import type { Daylight } from "../light/daylight.ts";
import type { RoomLight } from "../light/room-light.ts";
import type { ModelInstance, Triple } from "../models/model.ts";
import type { Air } from "./air.ts";
import type { Camera, Window } from "./camera.ts";
import type { View } from "./view.ts";

/** The part of a mesh that is in view. */
export interface Cutout {
  /** At most. */
  readonly triangles: number;
  /** Leaves the rest out of the mesh, until another cutout is selected. What faces away is kept only to cast shadows. */
  readonly select: (isCasting?: boolean) => void;
}

/** One draw call: a mesh of scenery, or a model. */
export interface Draw {
  readonly geometry: BufferGeometry;
  readonly cutout?: Cutout;
  readonly light: RoomLight;
  /** What holds it, measured as its light is. A lamp that cannot reach this is left out. */
  readonly bounds?: Box3;
  /** Its light and its model are given in the coordinates of this view's rooms. */
  readonly view: View;
  /** The part of the screen that it can show in. */
  readonly window?: Window;
  /** For something that reaches to the near side of its view's portal: where to cut it, measured as its mesh is. */
  readonly clip?: Plane;
  readonly showing?: ModelInstance;
  /** For scenery: the rooms that it is the inside of. */
  readonly rooms?: readonly Id[];
  /** For scenery: how far its baked shadows have grown, from 0 to 1. */
  readonly baked?: number;
  /** Drawn in front of everything else. */
  readonly inHand?: boolean;
  /** It is never darker than this, from 0 to 1, so that what matters is not lost in the dusk. */
  readonly leastLight?: number;
  /** Below 1 for a ghost, and for a model in open country that is fading into the distance. */
  readonly opacity?: number;
  /** How far it has taken on the colour of the haze, from 0 to 1. */
  readonly veil?: number;
}

/** A sign or a picture: a flat panel whose middle is at `stance`, facing +z as a model does. */
export interface Placard {
  readonly kind: "sign" | "picture";
  /** The sign's words, or the name of the picture's file. */
  readonly content: string;
  readonly stance: Stance;
  readonly width: number;
  readonly height: number;
  readonly brightness: number;
  readonly window?: Window;
}

/** The sky of open country, over whatever else a view shows. */
export interface Sky {
  readonly view: View;
  /** The part of the view that the land does not cover. */
  readonly window: Window;
  readonly daylight: Daylight;
  readonly brightness: number;
}

/** The shadows that move in one view: the sun's under the sky, and elsewhere the lantern's. */
export interface ShadowMap {
  readonly view: View;
  readonly isSun: boolean;
  /** Takes points of the view, measured from the eye, to the map. */
  readonly matrix: Matrix4;
  readonly casters: readonly Draw[];
}

/** Everything that the renderer needs to make one picture. */
export interface Frame {
  readonly camera: Camera;
  readonly draws: readonly Draw[];
  /** Those beyond portals, the least deep first. */
  readonly views?: readonly View[];
  readonly skies?: readonly Sky[];
  readonly shadows?: readonly ShadowMap[];
  /** How many things were in sight that there was no budget for. */
  readonly leftOut: number;
  readonly air?: Air;
  readonly placards?: readonly Placard[];
  readonly fog: Triple;
  readonly lantern: {
    readonly at: Point;
    readonly colour: Triple;
    readonly reach: number;
    readonly core?: number;
  };
  readonly time: number;
}

export function trianglesIn({ index }: BufferGeometry): number {
  return (index?.count ?? 0) / 3;
}

export function roomsIn({ draws }: Frame): Id[] {
  return [...new Set(draws.flatMap(({ rooms = [] }) => rooms))];
}
