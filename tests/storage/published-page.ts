import { bundle } from "../../scripts/bundle.mjs";

const script = bundle("src/storage/run-store.ts", { define: { "import.meta.env.PUBLISHED": "true" } });

/** The store of runs in a published page, whose world has this text. */
export async function publishedPage({ text, path, title }) {
  const open = new Function("document", "location", `${await script}\nreturn bundled;`);
  return open({ title, querySelector: () => ({ text }) }, { pathname: path });
}
