import { closeSync, openSync } from "node:fs";
import { devNull } from "node:os";
import { isatty } from "node:tty";
import { codeOf } from "./failure.ts";

const STANDARD_STREAMS = [0, 1, 2];

/** The terminal has been closed, or a reader such as `head` has closed the pipe. Neither is a fault. */
export function isHangUp(error: unknown): boolean {
  const code = codeOf(error);
  return code === "EPIPE" || (code === "EIO" && process.stdout.isTTY === true);
}

/** As it exits, Node restores each terminal that it started with, and aborts if one has been closed. */
export function outliveTerminal(): void {
  const terminals = STANDARD_STREAMS.filter(isatty);
  // If standard error is gone, there is nowhere to say so.
  process.stderr.on("error", () => undefined);
  process.on("exit", () => {
    for (const descriptor of terminals.filter((one) => !isatty(one))) {
      closeSync(descriptor);
      // Fills the gap, or else a file that is opened next would be taken for the terminal.
      openSync(devNull, "r+");
    }
  });
}
