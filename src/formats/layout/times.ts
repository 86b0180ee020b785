import type { TimeOfDay } from "../../world/places.ts";
import { CueReader } from "./cues.ts";

/** "Night" and "day" alone are left out, since so much is told of one night or another day. */
const TIME_CUES = new CueReader<TimeOfDay>({
  dawn: "sunrise daybreak first_light is_dawn early_morning",
  day: "noon midday sunshine sunlit sunny daylight this_morning this_afternoon is_morning",
  dusk: "dusk sunset twilight sundown this_evening is_evening",
  night: "moonlight moonlit starlight starlit starry is_night is_midnight night_sky",
});

export const USUAL_TIME: TimeOfDay = "dusk";

/** The first time of day that a text speaks of. */
export function timeIn(text: string): TimeOfDay | undefined {
  return TIME_CUES.read(text)[0];
}
