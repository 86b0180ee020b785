import { Box3, Matrix4, Vector3 } from "three";
import type { ItemModel } from "../../../world/kit.ts";
import { Sculpt } from "../../sculpting/sculpt.ts";
import type { Model } from "../model.ts";

/** An item's largest dimension. Those that are solid right through would look swollen at the usual size. */
const USUAL_METRES = 0.35;
const METRES: Partial<Record<ItemModel, number>> = {
  coin: 0.27,
  gem: 0.28,
  bun: 0.3,
  "lantern-burner": 0.3,
  apple: 0.28,
  egg: 0.28,
  ring: 0.28,
  nugget: 0.28,
  rod: 0.45,
  key: 0.4,
  "watering-can": 0.42,
  "great-lantern": 0.45,
};

/** Sizes a model that has no joints, and stands it on the origin. */
function fitted(model: Model, metres: number): Model {
  const bounds = model.geometry.boundingBox ?? new Box3();
  const scale = metres / Math.max(...bounds.getSize(new Vector3()).toArray());
  const foot = bounds.getCenter(new Vector3()).setY(bounds.min.y);
  const matrix = new Matrix4().makeScale(scale, scale, scale).setPosition(foot.multiplyScalar(-scale));
  model.geometry.applyMatrix4(matrix);
  const lights = model.lights.map((light) => ({
    ...light,
    at: new Vector3(...light.at).applyMatrix4(matrix).toArray(),
  }));
  return { ...model, lights };
}

/** Sculpts an item at any size and anywhere, and gives it at the size that suits it. */
export function sizedItem(name: ItemModel, make: (sculpt: Sculpt) => void): Model {
  const sculpt = new Sculpt();
  make(sculpt);
  return fitted(sculpt.finish(), METRES[name] ?? USUAL_METRES);
}
