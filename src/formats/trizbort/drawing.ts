import { tokensOf } from "../courses/markup.ts";
import { placesIn, type TextFile } from "../files/text-file.ts";
import type { Place, Problems } from "../problems.ts";

/** An element of the file. Its attributes' names are in lower case. */
export interface Drawn {
  readonly place: Place;
  readonly attributes: ReadonlyMap<string, string>;
}

export interface DrawnRoom extends Drawn {
  objects: string;
}

export interface DrawnLine extends Drawn {
  /** Each `<dock>` and `<point>`. */
  readonly vertices: (Drawn & { readonly isDocked: boolean })[];
}

/** A Trizbort map, as it was written. */
export interface Drawing {
  readonly info: ReadonlyMap<string, string>;
  readonly rooms: readonly DrawnRoom[];
  readonly lines: readonly DrawnLine[];
}

/** Empty if it is not given. */
export function attribute({ attributes }: Drawn, name: string): string {
  return attributes.get(name.toLowerCase())?.trim() ?? "";
}

export function isSet(drawn: Drawn, name: string): boolean {
  return /^(yes|true)$/i.test(attribute(drawn, name));
}

export function readDrawing(file: TextFile, problems: Problems): Drawing {
  const placeAt = placesIn(file);
  const [info, rooms, lines] = [new Map<string, string>(), [] as DrawnRoom[], [] as DrawnLine[]];
  // The settings have elements called "room" and "line" too.
  let [section, tag, isWhole] = ["", "", false];
  for (const token of tokensOf(file.text, 0, "xml")) {
    if (token.type === "text") {
      const room = rooms.at(-1);
      if (section === "info") info.set(tag, (info.get(tag) ?? "") + token.text);
      if (section === "map" && tag === "objects" && room) room.objects += token.text;
      continue;
    }
    tag = token.type === "open" ? token.tag : "";
    if (token.tag === "info" || token.tag === "map") section = tag;
    isWhole ||= token.type === "close" && token.tag === "map";
    if (token.type === "close" || section !== "map") continue;
    const drawn = { place: placeAt(token.offset), attributes: token.attributes };
    if (tag === "room") rooms.push({ ...drawn, objects: "" });
    if (tag === "line") lines.push({ ...drawn, vertices: [] });
    if (tag === "dock" || tag === "point")
      lines.at(-1)?.vertices.push({ ...drawn, isDocked: tag === "dock" });
  }
  if (!isWhole && rooms.length > 0)
    problems.warn(
      placeAt(file.text.length),
      "The map stops short here, so part of it may be missing. Save it again.",
    );
  return { info, rooms, lines };
}
