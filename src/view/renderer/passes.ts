import {
  BufferAttribute,
  BufferGeometry,
  EqualStencilFunc,
  InvertStencilOp,
  KeepStencilOp,
  LessEqualStencilFunc,
  type Material,
  type RawShaderMaterial,
} from "three";
import { union, type Window } from "../frame/camera.ts";
import type { Draw, Frame, ShadowMap } from "../frame/draw.ts";
import { nearestFirst, type View } from "../frame/view.ts";
import type { Grade } from "../quality.ts";
import type { Materials } from "./materials.ts";

export interface DrawCall {
  readonly geometry: BufferGeometry;
  readonly material: RawShaderMaterial;
  /** Sets its uniforms and its stencil, just before it is drawn. */
  readonly load?: () => void;
  /** Nothing is drawn outside it. */
  readonly window?: Window;
}

/** From -1 to 1 each way. */
export function unitSquare(): BufferGeometry {
  const corners = new Float32Array([-1, -1, 0, 1, -1, 0, 1, 1, 0, -1, 1, 0]);
  return new BufferGeometry()
    .setAttribute("position", new BufferAttribute(corners, 3))
    .setIndex([0, 1, 2, 0, 2, 3]);
}

/** Keeps a material to the pixels of one view, or to those of it and every later view. With `flips`, it marks them as another's. */
function stencil(material: Material, id: number | undefined, { orLater = false, flips = 0 } = {}): void {
  material.stencilWrite = id !== undefined;
  material.stencilRef = id ?? 0;
  material.stencilFunc = orLater ? LessEqualStencilFunc : EqualStencilFunc;
  material.stencilWriteMask = flips;
  material.stencilZPass = flips ? InvertStencilOp : KeepStencilOp;
}

export function castersOf(frame: Frame, map: ShadowMap, materials: Materials): DrawCall[] {
  return map.casters.map((draw) => {
    const load = (): void => {
      draw.cutout?.select(true);
      materials.loadCaster(frame, map, draw);
    };
    return { geometry: draw.geometry, material: materials.caster, load };
  });
}

/**
 * A frame's surfaces and skies, in the order in which to draw them. What is round the eye comes first. Then, a depth
 * at a time, each portal marks the pixels that it still shows in, those are wiped, and its view is drawn there. The
 * depths are true throughout, so whatever is see-through can come last.
 */
export function passesOf(
  frame: Frame,
  materials: Materials,
  grade: Grade,
  square: BufferGeometry,
): DrawCall[] {
  const { draws, views = [], skies = [] } = frame;
  const isSolid = ({ opacity = 1 }: Draw): boolean => opacity === 1;
  const surface = (draw: Draw): DrawCall => {
    const material = materials.surfaceFor(draw, grade);
    const load = (): void => {
      draw.cutout?.select();
      materials.loadDraw(frame, draw, grade);
      stencil(material, draw.view.portal && draw.view.id, { orLater: !isSolid(draw) });
    };
    return { geometry: draw.geometry, material, load, window: draw.window };
  };
  const opening = ({ id, portal }: View): DrawCall[] => {
    if (!portal) return [];
    const load = (): void => {
      materials.loadPortal(frame, portal);
      stencil(materials.portal, portal.from.id, { flips: portal.from.id ^ id });
    };
    return [{ geometry: square, material: materials.portal, load }];
  };
  const wipe = (level: readonly View[]): DrawCall[] => {
    const [first] = level;
    if (!first) return [];
    const load = (): void => {
      materials.loadBackground(frame, first.transform, level.map(({ window }) => window).reduce(union));
      stencil(materials.wipe, first.id, { orLater: true });
    };
    return [{ geometry: square, material: materials.wipe, load }];
  };

  const calls: DrawCall[] = [];
  for (let depth = 0; depth <= (views.at(-1)?.depth ?? 0); depth++) {
    const level = views.filter((view) => view.depth === depth);
    // Of two portals in line, the nearer takes the pixels.
    calls.push(...nearestFirst(level, frame.camera.eye).flatMap(opening), ...wipe(level));
    calls.push(...draws.filter((draw) => draw.view.depth === depth && isSolid(draw)).map(surface));
  }
  for (const sky of skies) {
    const load = (): void => {
      materials.loadSky(frame, sky);
      stencil(materials.sky, views.length > 0 ? sky.view.id : undefined);
    };
    calls.push({ geometry: square, material: materials.sky, load });
  }
  return [...calls, ...draws.filter((draw) => !isSolid(draw)).map(surface)];
}
