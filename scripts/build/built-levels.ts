import { dirname, resolve } from "node:path";
import { uneval } from "devalue";
import type { Plugin } from "vite";
import { filesAt } from "../../src/cli/levels/disk.ts";
import { openWorld } from "../../src/formats/open-world.ts";
import { describeProblem } from "../../src/formats/problems.ts";
import { dataOf } from "../../src/formats/world-data.ts";
import type { BuiltLevel } from "../../src/storage/files/shipped.ts";

/** Importing a level's main file with `?built` gives the whole level, already read and laid out. */
export const builtLevels: Plugin = {
  name: "built-levels",
  load: {
    filter: { id: /\.yaml\?built$/ },
    handler(id) {
      const files = filesAt(dirname(id))?.files ?? [];
      for (const { name } of files) this.addWatchFile(resolve(name));
      const { loaded, problems } = openWorld(files);
      if (!loaded) return this.error(problems.map(describeProblem).join("\n"));
      const { world, source, revision, pictures } = loaded;
      const built: BuiltLevel = { world: dataOf(world), source: { level: source.level }, revision, pictures };
      return { code: `export default ${uneval(built)};`, moduleType: "js" };
    },
  },
};
