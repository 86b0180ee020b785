import { isOutdoors, type Scene } from "../../world/kit.ts";
import { isIndoorPlan, isOutdoorPlan, type PlanName } from "../../world/places.ts";
import { CueReader } from "./cues.ts";
import { SCENE_OF_PLAN } from "./outdoor-forms.ts";

const SCENE_CUES = new CueReader<Scene>({
  road: "road lane highway pike path trail crossroads hill hilltop route track bridge gate",
  field: "field farm meadow pasture barnyard prairie plain lawn park grass farmyard yard desert beach",
  forest: "forest wood woodland grove jungle tree thicket clearing orchard",
  stream: "stream river creek brook valley streambed lake pond shore riverbank gully depression",
  street: "street town village city square market avenue plaza alley courtyard campus",
  house:
    "house kitchen bedroom cottage inside hut cabin shop tavern inn parlour parlor office classroom attic living_room bathroom store home apartment",
  hall: "ballroom throne palace castle temple chapel lobby museum theatre theater gym auditorium hallway corridor great_hall foyer",
  cave: "cave cavern tunnel grotto crawl canyon pit passage stalactite stalagmite fissure underground chamber cobble debris mist mine lair dead_end maze",
  cellar: "cellar dungeon basement crypt vault prison",
  library: "library study archive bookshelf bookshelves",
  crystal: "crystal glittering gemstone",
  garden: "garden hedge greenhouse",
  clockwork: "factory workshop engine machinery laboratory lab clockwork",
});

/** A word in a room's name counts this many times a word in its description. */
const NAME_WEIGHT = 3;
/** The scene of the room before counts as this much, so that a cave's Hall of Kings is still in the cave. */
const NEIGHBOUR_WEIGHT = 1.5;
const DEFAULT_SCENE = "hall";

/** The scene that a room's words suggest most strongly, among those that its plan can have. */
export function sceneOf(
  name: string,
  description: string,
  neighbours: Scene | undefined,
  plan?: PlanName,
): Scene {
  const scores = new Map<Scene, number>(neighbours ? [[neighbours, NEIGHBOUR_WEIGHT]] : []);
  const count = (text: string, weight: number): void => {
    for (const scene of SCENE_CUES.read(text)) scores.set(scene, (scores.get(scene) ?? 0) + weight);
  };
  count(name, NAME_WEIGHT);
  count(description, 1);
  const suits = (scene: Scene): boolean => !plan || (isOutdoors(scene) ? isOutdoorPlan : isIndoorPlan)(plan);
  const [best] = [...scores].filter(([scene]) => suits(scene)).sort((one, other) => other[1] - one[1]);
  return best?.[0] ?? (isOutdoorPlan(plan) && !isIndoorPlan(plan) ? SCENE_OF_PLAN[plan] : DEFAULT_SCENE);
}
