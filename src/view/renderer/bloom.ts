import {
  HalfFloatType,
  type RawShaderMaterial,
  type Texture,
  type TextureDataType,
  WebGLRenderTarget,
} from "three";
import { GRADES } from "../quality.ts";
import { BRIGHTEST } from "../shaders/light.ts";
import type { Materials } from "./materials.ts";

/** The first level of the glow is this many times smaller than the picture, and each of the rest half the last. */
const FIRST_SHRINKING = 4;
const LEVELS = 4;
/** Only what is brighter than white glows. Each wider level adds this share of itself to the one before. */
const GLOW = { least: 1 / BRIGHTEST, gain: 1.3 * BRIGHTEST, widening: 0.95 } as const;

/** Fills a target, or the canvas, with a material. */
type Cover = (material: RawShaderMaterial, target: WebGLRenderTarget | null) => void;

/** A multisampled picture that can hold more than white, and the glow that is made from its highlights. */
export class Bloom {
  readonly picture = new WebGLRenderTarget(1, 1, {
    // Ten bits a colour take half the memory of half floats. three.js has no constant for them, but takes WebGL's name.
    internalFormat: "RGB10_A2",
    type: "UNSIGNED_INT_2_10_10_10_REV" as unknown as TextureDataType,
    samples: GRADES.high.samples,
    stencilBuffer: true,
    resolveDepthBuffer: false,
    resolveStencilBuffer: false,
  });
  private readonly levels = Array.from(
    { length: LEVELS },
    () => new WebGLRenderTarget(1, 1, { type: HalfFloatType, depthBuffer: false }),
  );

  setSize(width: number, height: number): void {
    this.picture.setSize(width, height);
    for (const [index, level] of this.levels.entries()) {
      const shrinking = FIRST_SHRINKING * 2 ** index;
      level.setSize(Math.ceil(width / shrinking), Math.ceil(height / shrinking));
    }
  }

  /** Blurs the highlights down through the levels and adds them up again, and then puts it all on the canvas. */
  finish({ uniforms, shrinking, widening, finish }: Materials, cover: Cover): void {
    let from: Texture = this.picture.texture;
    const blur = (
      material: RawShaderMaterial,
      into: WebGLRenderTarget,
      least: number,
      gain: number,
    ): void => {
      uniforms.uPicture.value = from;
      uniforms.uGlow.value.set(least, gain);
      cover(material, into);
      from = into.texture;
    };
    for (const [index, level] of this.levels.entries())
      blur(shrinking, level, index === 0 ? GLOW.least : 0, index === 0 ? GLOW.gain : 1);
    for (const level of this.levels.toReversed().slice(1)) blur(widening, level, 0, GLOW.widening);
    uniforms.uBloom.value = from;
    uniforms.uPicture.value = this.picture.texture;
    cover(finish, null);
  }

  dispose(): void {
    for (const target of [this.picture, ...this.levels]) target.dispose();
  }
}
