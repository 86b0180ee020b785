/** In millimetres, upright. */
export const PAPERS = {
  a4: { name: "A4", width: 210, height: 297 },
  letter: { name: "Letter", width: 215.9, height: 279.4 },
} as const;

export type Paper = keyof typeof PAPERS;
