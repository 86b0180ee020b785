/** The body has its physics from the start. */
export const PHYSICS = {};

export type Physics = typeof PHYSICS;
