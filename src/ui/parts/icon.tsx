import type { JSX } from "preact";

/** Strokes on a grid of 24. */
const ICON_PATHS = {
  close: "M6 6l12 12M18 6L6 18",
  plus: "M5 12h14M12 5v14",
  minus: "M5 12h14",
  centre: "M12 6a6 6 0 1 0 0 12 6 6 0 0 0 0-12M12 2v6M12 16v6M2 12h6M16 12h6",
  quill: "M4 21c2-7 6-11 11-14M7 15C6 8 12 3 21 3c-1 3-2 5-4 6l1 1c-2 4-6 6-11 5",
  map: "M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14",
  satchel: "M4 8h16v10a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2zM8 8a4 4.5 0 0 1 8 0M4 11c4 4 12 4 16 0M12 12.5V16",
  flame: "M12 3c1 5 6 7 6 12a6 6 0 0 1-12 0c0-5 5-7 6-12zM12 13c-3 3-2 5 0 5s3-2 0-5",
  swap: "M4 8h15l-4-4M20 16H5l4 4",
  hourglass: "M6 3h12M6 21h12M8 3c0 8 8 10 8 18M16 3c0 8-8 10-8 18",
  pause: "M9 5v14M15 5v14",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  link: "M9 15l6-6M11 6l1-1a5 5 0 0 1 7 7l-1 1M13 18l-1 1a5 5 0 0 1-7-7l1-1",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM12 9.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5",
  flag: "M5 21V4c5-3 9 3 14 0v9c-5 3-9-3-14 0",
  send: "M4 12h15M13 6l6 6-6 6",
} as const;

export type IconName = keyof typeof ICON_PATHS;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICON_PATHS[name]} />
    </svg>
  );
}
