import { effect } from "@preact/signals";
import { render } from "preact";
import { App, type AppProps } from "./app.tsx";
import { keepAboveKeyboard } from "./visible-area.ts";
import "./styles/index.css";

/** Fills `root`, which lies over the canvas, with everything that is not the 3D picture. */
export function mountInterface(root: HTMLElement, props: AppProps): void {
  const { device, settings } = props.ui;
  if (matchMedia("(pointer: coarse)").matches) device.value = "touch";
  effect(() => root.style.setProperty("--text-size", String(settings.value.textSize)));
  root.classList.add("interface");
  keepAboveKeyboard(root);
  render(<App {...props} />, root);
}
