import { plain } from "../language/text.ts";
import { InputError } from "../library/index.ts";

export const EXIT = { success: 0, badInput: 1, wrongCall: 2 } as const;

/** Something wrong with what the user gave. Its message says how to mend it, and it needs no stack trace. */
export class Failure extends Error {
  constructor(
    message: string,
    readonly status: number = EXIT.badInput,
  ) {
    super(plain(message));
  }
}

const FILE_TROUBLES = new Map([
  ["ENOENT", "There is no such file or folder. Check the path."],
  ["ENOTDIR", "Part of the path is not a folder. Check the path."],
  ["EISDIR", "This is a folder. Name a file."],
  ["EACCES", "Permission is denied. Choose another path, or change its permissions."],
  ["EROFS", "This disk is read-only. Choose another path."],
  ["ENOSPC", "The disk is full. Make room, or choose another path."],
  ["EDQUOT", "Your share of the disk is used up. Make room, or choose another path."],
  ["EFBIG", "The file would be larger than the system allows. Raise its limit, or choose another disk."],
  ["EPERM", "The system does not permit this. Choose another path."],
  ["ENAMETOOLONG", "The name is too long. Choose a shorter one."],
  ["ELOOP", "The path's links lead round in a circle. Check the path."],
]);

/** What the user can mend, as against a fault in the program. */
export function isFailure(error: unknown): error is Failure | InputError {
  return error instanceof Failure || error instanceof InputError;
}

export function codeOf(error: unknown): string | undefined {
  return error instanceof Error && "code" in error ? String(error.code) : undefined;
}

/** Does something to a file, and reports the system's refusal against its path. */
export function atPath<T>(path: string, deed: () => T): T {
  try {
    return deed();
  } catch (error) {
    const code = codeOf(error);
    if (code === undefined) throw error;
    throw new Failure(`${path}: ${FILE_TROUBLES.get(code) ?? (error as Error).message}`);
  }
}
