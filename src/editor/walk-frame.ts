import { signal } from "@preact/signals";
import { transfer } from "comlink";
import type { WalkOrder, WalkReport } from "../session/walk-messages.ts";
import type { Id } from "../world/script.ts";
import type { Editor } from "./editor.ts";

/** The game, in a frame of the editor. It is not downloaded until it is first asked for. */
export class WalkFrame {
  /** The frame's address, while there is one. */
  readonly address = signal<string | undefined>(undefined);
  readonly report = signal<WalkReport>({});
  frame: HTMLIFrameElement | null = null;
  private from: Id | undefined;
  private isConnected = false;
  /** For a frame that is not ready for it yet. */
  private order: WalkOrder | undefined;

  constructor(private readonly editor: Editor) {}

  /** Starts afresh in the chosen room. Call it once the editor has settled. */
  async start(): Promise<void> {
    const { editor } = this;
    this.from = editor.chosen.peek()?.id;
    if (this.isConnected) await editor.reader.ask((reader) => reader.sendEdition(this.from));
    const given = [...new URLSearchParams(location.search)].filter(
      ([name]) => name === "view" || name === "quality",
    );
    this.address.value ??= `?${new URLSearchParams([["draft", ""], ...given])}`;
  }

  stop(): void {
    this.isConnected = false;
    void this.editor.reader.ask((reader) => reader.connect(undefined));
    this.address.value = undefined;
    this.report.value = {};
  }

  send(order: WalkOrder): void {
    if (this.report.peek().view) this.frame?.contentWindow?.postMessage(order, location.origin);
    else this.order = order;
  }

  readonly hear = ({ source, origin, data, ports: [port] }: MessageEvent<WalkReport>): void => {
    if (source !== this.frame?.contentWindow || origin !== location.origin) return;
    this.report.value = data;
    if (port) {
      this.isConnected = true;
      void this.editor.reader.ask(async (reader) => {
        await reader.connect(transfer(port, [port]));
        await reader.sendEdition(this.from);
      });
    } else if (this.order) {
      this.send(this.order);
      this.order = undefined;
    }
  };
}
