// A test that imports this can draw written worlds as well as mazes.
import { addWrittenKit } from "../../src/view/kit.ts";
import { WRITTEN_KIT } from "../../src/view/written-kit.ts";

addWrittenKit(WRITTEN_KIT);
