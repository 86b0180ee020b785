import { Matrix4, Vector3 } from "three";
import { inverseOf, transformPoint } from "../../plan/transform.ts";
import type { Budget } from "../quality.ts";
import { type Candidate, withinBudget } from "./budget.ts";
import type { Camera } from "./camera.ts";
import type { Frame, ShadowMap } from "./draw.ts";
import { nearestFirst, type View } from "./view.ts";

/** The lantern's map takes in a little more than the eye does, since the two are not in the same place. */
const LANTERN_MAP = { near: 0.25, widening: 1.5 } as const;
/** The sun's reaches this far each way from the middle of a place, and this far toward the sun and away. */
const SUN_MAP = { half: 34, depth: 70 } as const;
const UP = new Vector3(0, 1, 0);

/** It looks as the eye does, from the lantern. */
function lanternMatrix(camera: Camera, view: View, { at, reach }: Frame["lantern"]): Matrix4 {
  const { near, widening } = LANTERN_MAP;
  const top = near * widening * Math.tan((camera.lens.fov * Math.PI) / 360);
  const right = top * camera.lens.aspect;
  const back = new Vector3().subVectors(
    camera.eyeIn(view.transform),
    transformPoint(inverseOf(view.transform), at),
  );
  return new Matrix4()
    .makePerspective(-right, right, top, -top, near, reach + 1)
    .multiply(camera.lens.matrixWorldInverse)
    .multiply(new Matrix4().makeRotationY(view.transform.yaw))
    .multiply(new Matrix4().makeTranslation(back));
}

/** It is fixed on the middle of the place, so that the edges of shadows do not crawl as the eye moves. */
function sunMatrix(fromMiddle: Vector3, sunward: Vector3): Matrix4 {
  const { half, depth } = SUN_MAP;
  return new Matrix4()
    .makeOrthographic(-half, half, half * 0.7, -half * 0.7, -depth, depth)
    .multiply(new Matrix4().lookAt(sunward, new Vector3(), UP).invert())
    .multiply(new Matrix4().makeTranslation(fromMiddle));
}

/**
 * A map of moving shadows for the eye's own view, and one for the view through the nearest portal, so that none appears
 * on going through. Under the sky they are the sun's or the moon's, and whatever is `unseen` casts them too.
 */
export function shadowMapsOf(
  { camera, lantern, draws, views = [] }: Frame,
  unseen: readonly Candidate[],
  budget: Budget,
): ShadowMap[] {
  const beyond = nearestFirst(views, camera.eye).find(({ depth }) => depth === 1);
  const isMapped = ({ view }: Pick<Candidate, "view">): boolean => view.depth === 0 || view === beyond;
  const seen = draws
    .filter(
      ({ inHand, opacity = 1, light, cutout }) => !inHand && opacity === 1 && !(light.openAir && cutout),
    )
    .map((draw) => ({ remoteness: 0, ...draw }));
  const casters = withinBudget([...seen, ...unseen].filter(isMapped), 0, budget);
  return [...new Set(casters.map(({ view }) => view))]
    .sort((one, other) => one.depth - other.depth)
    .map((view): ShadowMap => {
      const own = casters.filter((caster) => caster.view === view);
      const { openAir, origin } = (own[0] as Candidate).light;
      if (!openAir) return { view, isSun: false, matrix: lanternMatrix(camera, view, lantern), casters: own };
      const fromMiddle = new Vector3().subVectors(camera.eyeIn(view.transform), origin);
      return {
        view,
        isSun: true,
        matrix: sunMatrix(fromMiddle, new Vector3(...openAir.sunward)),
        casters: own,
      };
    });
}
