import type { JSX } from "preact";
import { IS_PUBLISHED } from "../../storage/published.ts";
import { Button, MenuItem } from "../parts/button.tsx";
import { Dialog } from "../parts/dialog.tsx";
import type { ScreenProps } from "../parts/run-props.ts";
import { startMaze } from "../services/mazes.ts";
import { savesOf } from "../services/saves.ts";

function publishedNames(): [heading: string, tagline: string] {
  const author = document.querySelector<HTMLMetaElement>("meta[name=author]")?.content;
  return [document.title, author ? `By ${author}` : "Made with Lampwalk"];
}

export function Title({ ui, services }: ScreenProps): JSX.Element {
  const saves = savesOf(ui);
  const textReason = ui.textReason.value;
  const isText = ui.view.value === "text";
  const [heading, tagline] = IS_PUBLISHED
    ? publishedNames()
    : ["Lampwalk", "A maze to walk, and a tale to type."];
  const play = (): Promise<unknown> => (IS_PUBLISHED ? services.openPublished() : startMaze(ui, {}));
  return (
    <Dialog ui={ui} kind="title" heading={heading} bare>
      <p class={IS_PUBLISHED ? "tagline credit" : "tagline"}>{tagline}</p>
      {textReason && <p class="aside text-reason">{textReason}</p>}
      <Button primary onPress={() => (saves.canContinue ? saves.continue() : play())}>
        {saves.canContinue ? "Continue" : "Play"}
      </Button>
      {IS_PUBLISHED ? (
        saves.canContinue && (
          <div class="menu">
            <MenuItem onPress={play}>New game</MenuItem>
          </div>
        )
      ) : (
        <div class="menu">
          <MenuItem onPress={() => ui.enter("new-maze")}>New maze</MenuItem>
          <MenuItem onPress={() => services.dailyMaze()}>Daily maze</MenuItem>
          <MenuItem onPress={() => ui.enter("worlds")}>Worlds</MenuItem>
          <MenuItem onPress={() => location.assign("?edit")}>Make a world</MenuItem>
        </div>
      )}
      <div class="menu lesser">
        <MenuItem onPress={() => ui.enter("saves")}>Saved games</MenuItem>
        {!IS_PUBLISHED && <MenuItem onPress={() => ui.enter("records")}>Mazes played</MenuItem>}
        <MenuItem onPress={() => ui.enter("settings")}>Settings</MenuItem>
        <MenuItem onPress={() => ui.enter("help")}>Help</MenuItem>
        {!textReason && (
          <MenuItem onPress={() => ui.settings.change({ view: isText ? "3d" : "text" })}>
            {isText ? "3D view" : "Text view"}
          </MenuItem>
        )}
      </div>
    </Dialog>
  );
}
