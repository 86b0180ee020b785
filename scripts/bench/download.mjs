// What is downloaded before the game can be played.
import { countDownload } from "../download.mjs";
import { inFreshBrowser } from "./visit.mjs";

const TARGET_KILOBYTES = { "3d": 480, text: 200 };

export async function benchDownload(site) {
  for (const [view, target] of Object.entries(TARGET_KILOBYTES)) {
    const { files, bytes } = await inFreshBrowser((page) =>
      countDownload(page, `${site}?seed=quiet-badger&gen=2&view=${view}`),
    );
    console.log(`Download with view=${view}: ${(bytes / 1000).toFixed(1)} KB (target ${target})`);
    for (const [address, size] of files) {
      console.log(`  ${(size / 1000).toFixed(1).padStart(5)} ${new URL(address).pathname}`);
    }
  }
}
