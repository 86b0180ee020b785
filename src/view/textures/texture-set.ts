import {
  DataArrayTexture,
  LinearFilter,
  LinearMipmapLinearFilter,
  LinearMipmapNearestFilter,
  RepeatWrapping,
} from "three";
import { LAYERS, type Pixels } from "./layers.ts";

/** The colour and relief arrays on the GPU. Colours stay as painted: the shaders work in display values. */
export class TextureSet {
  readonly colour: DataArrayTexture;
  readonly relief: DataArrayTexture;

  /** An anisotropy of 1 also picks the cheapest filter between mipmaps. */
  constructor(
    readonly pixels: Pixels,
    readonly anisotropy: number,
  ) {
    this.colour = this.arrayOf(pixels.colour, anisotropy);
    // Relief that is seen at a slant would only shimmer if it were kept sharp.
    this.relief = this.arrayOf(pixels.relief, 1);
  }

  private arrayOf(bytes: Uint8Array<ArrayBuffer>, anisotropy: number): DataArrayTexture {
    const texture = new DataArrayTexture(bytes, this.pixels.size, this.pixels.size, LAYERS.length);
    texture.wrapS = texture.wrapT = RepeatWrapping;
    texture.magFilter = LinearFilter;
    texture.minFilter = anisotropy > 1 ? LinearMipmapLinearFilter : LinearMipmapNearestFilter;
    texture.anisotropy = anisotropy;
    texture.generateMipmaps = true;
    texture.needsUpdate = true;
    return texture;
  }

  dispose(): void {
    this.colour.dispose();
    this.relief.dispose();
  }
}
