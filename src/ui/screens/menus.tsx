import type { JSX } from "preact";
import { MapScreen } from "../map/map-screen.tsx";
import { Choices } from "../parts/choices.tsx";
import type { ScreenProps } from "../parts/run-props.ts";
import type { Screen } from "../screen.ts";
import { adoptStyles } from "../styles/adopt.ts";
import styles from "../styles/menus/index.css?inline";
import { Ending } from "./ending.tsx";
import { Help } from "./help.tsx";
import { Inventory } from "./inventory.tsx";
import { LinkScreen } from "./link-screen.tsx";
import { MarkingScreen } from "./marking.tsx";
import { NewMaze } from "./new-maze.tsx";
import { Pause } from "./pause.tsx";
import { PrintScreen } from "./print.tsx";
import { RecordsScreen } from "./records.tsx";
import { ReportScreen } from "./report.tsx";
import { SavesScreen } from "./saves.tsx";
import { SettingsScreen } from "./settings-screen.tsx";
import { ShareScreen } from "./share.tsx";
import { Title } from "./title.tsx";
import { WorldsScreen } from "./worlds.tsx";

export { Minimap } from "../map/minimap.tsx";
export { SideMap } from "../map/side-map.tsx";
export { PadMenus } from "../pad/pad-menus.tsx";
export { ReplayBar } from "./replay-bar.tsx";

adoptStyles(styles);

const SCREENS = {
  title: Title,
  "new-maze": NewMaze,
  worlds: WorldsScreen,
  saves: SavesScreen,
  records: RecordsScreen,
  share: ShareScreen,
  print: PrintScreen,
  settings: SettingsScreen,
  help: Help,
  pause: Pause,
  map: MapScreen,
  inventory: Inventory,
  ending: Ending,
};

type MenuProps = ScreenProps & { readonly screen: Exclude<Screen, { name: "command" }> };

export function Menu({ screen, ...props }: MenuProps): JSX.Element {
  if (screen.name === "choices") return <Choices ui={props.ui} {...screen} />;
  if (screen.name === "report") return <ReportScreen ui={props.ui} report={screen.report} />;
  if (screen.name === "marking") return <MarkingScreen ui={props.ui} picked={screen.picked} />;
  if (screen.name === "link") return <LinkScreen ui={props.ui} {...screen} />;
  const Content = SCREENS[screen.name];
  return <Content {...props} />;
}
