// Renders assets/catalogue: a small picture of each scene and model, or of those that match a pattern such as item/.
// node scripts/catalogue.mjs [pattern]
import { mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { bytesOf, withGallery } from "./gallery/browser.mjs";

const wanted = new RegExp(process.argv[2] ?? "");

/** Chromium puts 464 bytes in each file, straight after its header, to say that it is sRGB. That goes without saying. */
function withoutColourProfile(webp) {
  const [flagsAt, profileAt, hasProfile] = [20, 30, 0x20];
  if (!(webp[flagsAt] & hasProfile)) return webp;
  const end = profileAt + 8 + webp.readUInt32LE(profileAt + 4);
  const bare = Buffer.concat([webp.subarray(0, profileAt), webp.subarray(end + (end % 2))]);
  bare[flagsAt] &= ~hasProfile;
  bare.writeUInt32LE(bare.length - 8, 4);
  return bare;
}

await withGallery(async (page) => {
  for (const [kind, names] of Object.entries(await page.evaluate(() => window.gallery.CATALOGUE))) {
    const folder = fileURLToPath(new URL(`../assets/catalogue/${kind}`, import.meta.url));
    mkdirSync(folder, { recursive: true });
    const chosen = names.filter((name) => wanted.test(`${kind}/${name}`));
    for (const name of chosen) {
      const picture = await page
        .evaluate((entry) => window.gallery.cataloguePicture(...entry), [kind, name])
        .catch((cause) => {
          throw new Error(`${kind}/${name} could not be drawn.`, { cause });
        });
      writeFileSync(join(folder, `${name}.webp`), withoutColourProfile(bytesOf(picture)));
    }
    const stale = readdirSync(folder).filter((file) => !names.includes(file.replace(/\.webp$/, "")));
    for (const file of stale) rmSync(join(folder, file));
    console.log(`${kind}: ${chosen.length} drawn, ${stale.length} removed`);
  }
});
