import { startGame } from "./game-page.ts";
import { keepForOffline } from "./offline.ts";

const NO_EDITOR = "The editor could not be downloaded. Check your connection, and reload the page.";

const canvas = document.querySelector<HTMLCanvasElement>("#view");
const root = document.querySelector<HTMLElement>("#interface");
if (!canvas || !root) throw new Error("The page lacks its canvas or its interface.");

// Spelt out, so that a published page is built without so much as reading the editor.
if (!import.meta.env.PUBLISHED && new URLSearchParams(location.search).has("edit")) {
  canvas.remove();
  import("../editor/editor-page.tsx").then(
    ({ startEditor }) => startEditor(root).then(() => import.meta.env.PROD && keepForOffline()),
    () => Object.assign(root, { className: "too-old", textContent: NO_EDITOR }),
  );
} else startGame(canvas, root);
