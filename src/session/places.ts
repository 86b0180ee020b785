import { Lazy } from "./lazy.ts";

/** The layout of written worlds, which no maze needs. It is loaded with whatever can read such a world. */
export const places = new Lazy(() => import("../plan/places/layout.ts"));

export async function withPlaces<Module>(download: Promise<Module>): Promise<Module> {
  const [module] = await Promise.all([download, places.load()]);
  return module;
}
