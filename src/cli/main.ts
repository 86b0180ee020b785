#!/usr/bin/env node
import { CommanderError } from "commander";
import { plain } from "../language/text.ts";
import { EXIT, Failure, isFailure } from "./failure.ts";
import { isHangUp, outliveTerminal } from "./hang-up.ts";
import { buildProgram } from "./program.ts";

function report(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.success : EXIT.wrongCall;
  const message = error instanceof Error ? error.message : String(error);
  console.error(isFailure(error) ? message : `Lampwalk could not go on: ${plain(message)}`);
  return error instanceof Failure ? error.status : EXIT.badInput;
}

outliveTerminal();
process.stdout.on("error", (error) => process.exit(isHangUp(error) ? undefined : report(error)));

try {
  await buildProgram().parseAsync();
} catch (error) {
  process.exitCode = report(error);
}
