import { learnLayout } from "../input/key-names.ts";
import { doWithout } from "../session/page-error.ts";
import { Session } from "../session/session.ts";
import { fileFormats } from "../storage/file-formats.ts";
import { IS_PUBLISHED } from "../storage/published.ts";
import { SettingsStore } from "../storage/settings-store.ts";
import { menus } from "../ui/lazy-menus.ts";
import { mountInterface } from "../ui/mount.tsx";
import { nextPaint } from "../ui/next-paint.ts";
import { readLink } from "../ui/services/link.ts";
import { Services } from "../ui/services/services.ts";
import { loadFonts } from "../ui/styles/fonts.ts";
import { letterMaps, UiState } from "../ui/ui-state.ts";
import { followInAddressBar, markedRun } from "./address-bar.ts";
import { connectDevices } from "./devices.ts";
import { FrameLoop } from "./frame-loop.ts";
import { createHandle } from "./handle.ts";
import { keepForOffline } from "./offline.ts";
import { connectSound } from "./sound.ts";
import { ViewSwitch } from "./view-switch.ts";

/** Connects the parts of the game, and opens what the address asks for. */
export function startGame(canvas: HTMLCanvasElement, root: HTMLElement): void {
  const link = readLink(location.search, location.hash);
  const isInEditor = !IS_PUBLISHED && parent !== window && new URLSearchParams(location.search).has("draft");
  const session = new Session();
  const settings = new SettingsStore(link.settings);
  const ui = new UiState(session, settings);
  const services = new Services(ui);
  const devices = connectDevices(ui, connectSound(ui));
  const views = new ViewSwitch(canvas, ui, devices);
  const loop = new FrameLoop((seconds, isScripted) => {
    if (isScripted) views.view?.pacer.wake();
    devices.poll(seconds);
    session.advance(seconds, views.view?.steer(seconds), ui.isPaused.value);
  });
  mountInterface(root, { ui, hud: views.hud, services });

  // A linked game does not wait for the menus or the fonts. The title screen is little else.
  const isTitle = !(link.recipe ?? link.level ?? link.run ?? link.world ?? (link.served || isInEditor));
  const loadMenus = (): Promise<unknown> => Promise.all([menus.load().catch(doWithout), loadFonts()]);
  if (isTitle || navigator.serviceWorker?.controller) void loadMenus();

  const opening = isInEditor
    ? import("./draft-frame.ts").then(({ walkDrafts }) => walkDrafts(ui, root))
    : services.follow(link, markedRun(), history.state?.carried);
  if (!isInEditor) followInAddressBar(ui);
  const ready = Promise.all([views.start(opening), learnLayout()]).then(() => loop.start());
  const complete = ready.then(nextPaint).then(() => {
    const parts = [views.complete(), services.saves(), fileFormats.load(), letterMaps.load()];
    return Promise.all([loadMenus(), ...parts.map((part) => part.catch(doWithout))]);
  });
  window.lampwalk = createHandle({ ui, views, loop, ready, complete });
  // Copying the whole site would hold up the first frame, and what follows it.
  if (import.meta.env.PROD && !IS_PUBLISHED) void complete.then(keepForOffline);

  addEventListener("storage", () => settings.reread());
  addEventListener("pagehide", () => services.flush());
  document.addEventListener("visibilitychange", () => document.hidden && services.flush());
  // A run's or a world's link pasted over another differs only in its fragment, so the page is not loaded again.
  addEventListener("hashchange", () => {
    const { run, world } = readLink("", location.hash);
    if (run !== undefined) void services.follow({ run });
    else if (world !== undefined) void services.follow({ world }, markedRun());
  });
}
