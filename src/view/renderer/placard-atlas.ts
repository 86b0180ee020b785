import { CanvasTexture, Vector3 } from "three";
import { WHOLE_SCREEN } from "../frame/camera.ts";
import type { Frame, Placard } from "../frame/draw.ts";
import { Quads } from "../frame/quads.ts";

const SIZE_PIXELS = 1024;
const COLUMNS = 3;
const PATCH_WIDTH = 340;
/** Signs fill the top half of the atlas, and pictures the bottom. */
const BANDS = {
  sign: { top: 0, height: 85, patches: 18 },
  picture: { top: 512, height: 256, patches: 6 },
} as const;
const MOST_PLACARDS = BANDS.sign.patches + BANDS.picture.patches;
const BOARD = "#f1e2bc";
const INK = "#35210f";
const MOUNT = "#2b2118";
const FONT = 'Alegreya, Georgia, "Times New Roman", serif';

interface Patch {
  readonly x: number;
  readonly y: number;
  readonly height: number;
}

/** The lettering of the signs and the pictures that are in view, on one canvas. The least lately seen gives way. */
export class PlacardAtlas {
  private readonly canvas = Object.assign(document.createElement("canvas"), {
    width: SIZE_PIXELS,
    height: SIZE_PIXELS,
  });
  readonly texture = Object.assign(new CanvasTexture(this.canvas), { flipY: false, anisotropy: 4 });
  private readonly pen = this.canvas.getContext("2d", { alpha: false, willReadFrequently: true });
  private readonly quads = new Quads(MOST_PLACARDS);
  private readonly patches = { sign: new Map<string, Patch>(), picture: new Map<string, Patch>() };
  private pictures: ReadonlyMap<string, Blob> = new Map();

  reset(pictures: ReadonlyMap<string, Blob>): void {
    this.pictures = pictures;
    for (const patches of Object.values(this.patches)) patches.clear();
  }

  /** Lays out a frame's placards, which come nearest first, to be drawn in one call. */
  lay({ camera, placards = [] }: Frame): Quads {
    const room = { sign: BANDS.sign.patches, picture: BANDS.picture.patches };
    this.quads.count = 0;
    for (const placard of placards) {
      if (room[placard.kind]-- <= 0) continue;
      const { stance, width, height, brightness } = placard;
      const patch = this.patchFor(placard);
      const right = new Vector3(Math.cos(stance.yaw), 0, -Math.sin(stance.yaw)).multiplyScalar(width / 2);
      // A margin keeps the next patch from bleeding in.
      const [wide, tall] = [(PATCH_WIDTH / 2 - 2) / SIZE_PIXELS, (2 - patch.height / 2) / SIZE_PIXELS];
      const [u, v] = [(patch.x + PATCH_WIDTH / 2) / SIZE_PIXELS, (patch.y + patch.height / 2) / SIZE_PIXELS];
      const middle = new Vector3().subVectors(stance, camera.eye);
      this.quads.window = placard.window ?? WHOLE_SCREEN;
      this.quads.add(middle, right, new Vector3(0, height / 2, 0), [wide, tall, brightness], u, v);
    }
    return this.quads;
  }

  private patchFor({ kind, content }: Placard): Patch {
    const patches = this.patches[kind];
    const known = patches.get(content);
    const patch = known ?? this.vacate(kind);
    patches.delete(content);
    patches.set(content, patch);
    if (known) return patch;
    if (kind === "sign") this.letter(patch, content);
    else void this.hang(patch, content);
    return patch;
  }

  private vacate(kind: Placard["kind"]): Patch {
    const [patches, { top, height, patches: most }] = [this.patches[kind], BANDS[kind]];
    const [oldest] = patches;
    if (oldest && patches.size === most) {
      patches.delete(oldest[0]);
      return oldest[1];
    }
    const index = patches.size;
    return { x: (index % COLUMNS) * PATCH_WIDTH, y: top + Math.floor(index / COLUMNS) * height, height };
  }

  private fill({ x, y, height }: Patch, colour: string): void {
    if (!this.pen) return;
    this.pen.fillStyle = colour;
    this.pen.fillRect(x, y, PATCH_WIDTH, height);
    this.texture.needsUpdate = true;
  }

  /** A sign's way is written small, over the name of the place that it leads to. */
  private letter(patch: Patch, words: string): void {
    const { pen } = this;
    if (!pen) return;
    const [way = "", ...rest] = words.split(" · ");
    const write = (text: string, pixels: number, share: number): void => {
      pen.font = `700 ${pixels}px ${FONT}`;
      pen.fillText(text, patch.x + PATCH_WIDTH / 2, patch.y + patch.height * share, PATCH_WIDTH - 28);
    };
    this.fill(patch, BOARD);
    Object.assign(pen, { fillStyle: INK, textAlign: "center", textBaseline: "middle" });
    if (rest.length === 0) write(way, 50, 0.52);
    else {
      write(way.toUpperCase(), 23, 0.25);
      write(rest.join(" · "), 38, 0.66);
    }
  }

  /** A picture that cannot be decoded leaves its mount bare. */
  private async hang(patch: Patch, name: string): Promise<void> {
    this.fill(patch, MOUNT);
    const file = this.pictures.get(name);
    const image = file && (await createImageBitmap(file).catch(() => undefined));
    if (!image) return;
    if (this.patches.picture.get(name) === patch) {
      const scale = Math.min(PATCH_WIDTH / image.width, patch.height / image.height);
      const [width, height] = [image.width * scale, image.height * scale];
      this.pen?.drawImage(
        image,
        patch.x + (PATCH_WIDTH - width) / 2,
        patch.y + (patch.height - height) / 2,
        width,
        height,
      );
      this.texture.needsUpdate = true;
    }
    image.close();
  }
}
