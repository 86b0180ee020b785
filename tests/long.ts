/** Set by `npm run test:long`. */
export const IS_LONG = process.env.LAMPWALK_TESTS === "long";

/** How much of a seeded sweep is run: a share in `npm test`, and all of it in `npm run test:long`. */
export const sweep = (share, whole) => (IS_LONG ? whole : share);
