import type { WorldTexts } from "../files/folder.ts";
import type { Problems } from "../problems.ts";
import { readObjectsFile, readSynonymsFile } from "./companions.ts";
import type { Course, CourseSynonym } from "./course.ts";
import { readRoomsFile } from "./rooms-file.ts";
import { readSixExitObjects, readSixExitRooms } from "./six-exit.ts";
import { readTabbed } from "./tabbed.ts";

function synonymsOf({ synonyms }: WorldTexts, problems: Problems): CourseSynonym[] {
  return synonyms ? readSynonymsFile(synonyms, problems) : [];
}

export function readTabbedCourse(texts: WorldTexts, problems: Problems): Course {
  return { dialect: "tabbed", ...readTabbed(texts.main, problems), synonyms: synonymsOf(texts, problems) };
}

export function readSixExitCourse(texts: WorldTexts, problems: Problems): Course {
  const { main, objects } = texts;
  if (!objects) {
    const mend = "Put one beside this file, with the same start to its name.";
    problems.warn(
      { file: main.name, line: 1 },
      `No objects file was found, so the game cannot be won. ${mend}`,
    );
  }
  return {
    dialect: "six-exit",
    rooms: readSixExitRooms(main, problems),
    objects: objects ? readSixExitObjects(objects, problems) : [],
    synonyms: synonymsOf(texts, problems),
  };
}

/** It is numbered or named, which only reading it all can tell. */
export function readRoomsCourse(texts: WorldTexts, problems: Problems): Course {
  const { rooms, isNamed } = readRoomsFile(texts.main, problems);
  return {
    dialect: isNamed ? "named" : "numbered",
    rooms,
    objects: texts.objects ? readObjectsFile(texts.objects, rooms, problems) : [],
    synonyms: synonymsOf(texts, problems),
  };
}
