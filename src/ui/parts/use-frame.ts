import { useLayoutEffect } from "preact/hooks";
import type { Run } from "../../session/run.ts";
import type { UiState } from "../ui-state.ts";

/**
 * Calls `follow` on every frame, and whenever it is a new function, so it should be memoised. It is for parts that
 * move with the camera, which write to their own elements with no render.
 */
export function useFrame({ session }: UiState, follow: (run: Run) => void): void {
  useLayoutEffect(() => session.subscribe({ opened: follow, advanced: follow }), [session, follow]);
}
