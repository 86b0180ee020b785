export interface WorldFile {
  /** A path with forward slashes. Problems cite it as it is given. */
  readonly name: string;
  /** Asked for only when it is needed, so it may be a getter that reads the file. */
  readonly bytes: Uint8Array;
}

const BINARY =
  /^(png|jpe?g|gif|webp|bmp|svg|ico|pdf|docx?|xlsx?|pptx?|mp[34]|wav|ogg|mov|jar|class|exe|gz|zip|woff2?|ttf)$/;
/** Notes, programs and backups. */
const QUOTES_WORLDS = /^(md|rst|java|py|[cm]?js|tsx?|c|cpp|h|css|bak|orig)$|~$/;

/** With its final slash, or empty. */
export function folderOf(path: string): string {
  return path.slice(0, path.lastIndexOf("/") + 1);
}

export function baseNameOf(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

/** Notepad and TextEdit add ".txt" to a name such as "rooms.yaml", and then hide it. */
function intendedName(path: string): string {
  return baseNameOf(path).replace(/(?<=\.(?:ya?ml|json|txt|dat|html?|xml))\.txt$/i, "");
}

/** The name without its folder or extension. */
export function stemOf(path: string): string {
  return intendedName(path).replace(/\.[^.]*$/, "");
}

/** In lower case, without the dot. */
export function extensionOf(path: string): string {
  return /\.([^.]*)$/.exec(intendedName(path))?.[1]?.toLowerCase() ?? "";
}

/** What an operating system or an editor keeps for itself. */
export function isHidden(path: string): boolean {
  return /(^|\/)(__MACOSX\/|\.[^/]*$)/.test(path);
}

export function isBinary(path: string): boolean {
  return BINARY.test(extensionOf(path));
}

/** Any other file is opened only when it is asked for by name. */
export function mayBeWorld(path: string): boolean {
  return !isBinary(path) && !QUOTES_WORLDS.test(extensionOf(path));
}
