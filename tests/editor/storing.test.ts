import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { BrowserStore, deleteDraft, listDrafts } from "../../src/editor/storing/browser-store.ts";
import { EditedFiles } from "../../src/editor/storing/edited-files.ts";
import { FileSync } from "../../src/editor/storing/file-sync.ts";
import { mergeText } from "../../src/editor/storing/merge.ts";
import { StorageError } from "../../src/session/page-error.ts";
import { freshBrowser } from "../storage/browser.ts";

const LEVEL = "title: Mill\nrooms:\n  yard: A yard.\n  loft: A loft.\n";
const folderOf = (texts) => ({ texts: new Map(Object.entries(texts)), pictures: new Map() });
const textOf = (work) => work.texts.value.get("level.yaml");
const type = (work, old, typed, field) =>
  work.change(new Map(work.texts.value).set("level.yaml", textOf(work).replace(old, typed)), field);

describe("merging", () => {
  it("keeps both changes where they are on different lines, even the next", () => {
    expect(mergeText("a\nb\nc", "A\nb\nc\nours", "a\nB\nc")).toEqual({
      value: "A\nB\nc\nours",
      hasClashed: false,
    });
  });

  it("keeps both additions at one place, and one of two that are the same", () => {
    expect(mergeText("a\n", "a\nours\n", "a\ntheirs\n").value).toBe("a\ntheirs\nours\n");
    expect(mergeText("a\nb\nc\n", "A\nb\nC\n", "A\nb\nc\n").value).toBe("A\nb\nC\n");
  });

  it("does not give a room one field twice", () => {
    expect(mergeText("a:\n", "a:\n  name: Ours\n", "a:\n  name: Theirs\n").value).toMatch(
      /^a:\n {2}name: Theirs\n#.*\n# {3}name: Ours\n$/,
    );
  });

  it("lets theirs stand where both changed a line, and keeps ours as a comment", () => {
    const { value, hasClashed } = mergeText("a: 1\r\nb: 2", "a: ours\r\nb: 2", "a: theirs\r\nb: 2");
    expect(value).toMatch(/^a: theirs\r\nb: 2\r\n#.*\r\n# a: ours\r\n$/);
    expect(hasClashed).toBe(true);
  });
});

describe("undo", () => {
  it("takes back a run of typing in one field as one step, and leaves what came from elsewhere", () => {
    const work = new EditedFiles(folderOf({ "level.yaml": LEVEL }));
    type(work, "yard.", "yard, w", "yard");
    type(work, ", w", ", wet.", "yard");
    type(work, "Mill", "Barn", "title");
    work.texts.value = new Map([["level.yaml", textOf(work).replace("A loft", "Hay")]]);
    work.rewind("undo");
    expect(textOf(work)).toBe("title: Mill\nrooms:\n  yard: A yard, wet.\n  loft: Hay.\n");
    work.rewind("undo");
    expect(textOf(work)).toBe(LEVEL.replace("A loft", "Hay"));
    work.rewind("redo");
    expect(textOf(work)).toContain("wet");
    work.texts.value = new Map([["level.yaml", textOf(work).replace("wet", "wet and cold")]]);
    const theirs = textOf(work);
    expect([work.rewind("undo"), textOf(work)]).toEqual([false, theirs]);
  });
});

describe("a world in the browser", () => {
  const tabs = [];
  const stored = async () => (await new BrowserStore("w").read()).texts.get("level.yaml");
  async function openTab(files = undefined) {
    const store = new BrowserStore("w");
    const fileSync = new FileSync(store, await store.read(), files);
    tabs.push(fileSync);
    await fileSync.sync();
    return fileSync;
  }
  const fillStorage = () =>
    vi
      .spyOn(BrowserStore.prototype, "write")
      .mockRejectedValue(new StorageError(new DOMException("", "QuotaExceededError")));

  beforeEach(async () => {
    await freshBrowser();
    (await openTab(folderOf({ "level.yaml": LEVEL }))).close();
  });
  afterEach(() => {
    for (const tab of tabs.splice(0)) tab.close();
  });

  it("has the words of two tabs that type at once, and so do both tabs", async () => {
    const [one, other] = [await openTab(), await openTab()];
    type(one.work, "A yard", "Mud");
    type(other.work, "A loft", "Hay");
    type(one.work, "Mill", "One");
    type(other.work, "Mill", "Other");
    await vi.waitFor(async () => {
      const text = await stored();
      for (const words of ["Mud", "Hay", "One", "Other"]) expect(text).toContain(words);
      expect([textOf(one.work), textOf(other.work)]).toEqual([text, text]);
    }, 60_000);
    expect(one.clashes.value + other.clashes.value).toBe(1);
  });

  it("says when storage is full, and has its words again in the next tab", async () => {
    const tab = await openTab();
    const full = fillStorage();
    type(tab.work, "A yard", "Mud");
    await tab.sync();
    expect([tab.isKept.value, tab.failure.value]).toEqual([false, "This browser’s storage is full."]);
    tab.close();
    full.mockRestore();
    await openTab();
    expect(await stored()).toBe(LEVEL.replace("A yard", "Mud"));
    expect(Object.keys(localStorage)).toEqual([]);
  });

  it("does not let a page close unasked when nothing can be stored", async () => {
    const tab = await openTab();
    fillStorage();
    localStorage.setItem = () => {
      throw new DOMException("", "QuotaExceededError");
    };
    expect(tab.backUp()).toBe(true);
    type(tab.work, "A yard", "Mud");
    expect(tab.backUp()).toBe(false);
  });

  it("has the keystrokes of a tab that closed in the middle of a write, with no clash", async () => {
    const tab = await openTab();
    const { write } = BrowserStore.prototype;
    const written = new Promise((resolve) => {
      tab.store.write = (...change) => new Promise(() => write.apply(tab.store, change).then(resolve));
    });
    type(tab.work, "A yard", "M");
    type(tab.work, ": M.", ": Mud.");
    const edit = { kind: "set", fields: { author: "A" } };
    tab.pendingEdits = () => [edit];
    expect(tab.backUp()).toBe(true);
    tab.close();
    await written;
    expect((await openTab()).leftEdits).toEqual([edit]);
    expect(await stored()).toBe(LEVEL.replace("A yard", "Mud"));
  });

  it("is stored whole again, if it is deleted while another tab goes on with it", async () => {
    const tab = await openTab();
    await deleteDraft("w");
    tab.work.pictures.value = new Map([["a.png", new Uint8Array([1])]]);
    await tab.sync();
    expect(await listDrafts()).toHaveLength(1);
    expect(await stored()).toBe(LEVEL);
  });
});
