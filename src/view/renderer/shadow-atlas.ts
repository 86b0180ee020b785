import { DepthTexture, LessEqualCompare, LinearFilter, RedFormat, WebGLRenderTarget } from "three";
import { SHADOW_MAPS } from "../shaders/shadow.ts";

/** A frame's shadow maps, side by side in one depth texture. */
export class ShadowAtlas {
  readonly depths = Object.assign(new DepthTexture(1, 1), {
    compareFunction: LessEqualCompare,
    minFilter: LinearFilter,
    magFilter: LinearFilter,
  });
  private readonly target = new WebGLRenderTarget(1, 1, { format: RedFormat, depthTexture: this.depths });

  /** The side of each map, in pixels. */
  setSize(pixels: number): void {
    this.target.setSize(SHADOW_MAPS * pixels, pixels);
  }

  /** The target, with only one map open to be cleared and drawn. */
  targetFor(map: number): WebGLRenderTarget {
    const { target } = this;
    const { height } = target;
    target.viewport.set(map * height, 0, height, height);
    target.scissor.copy(target.viewport);
    target.scissorTest = true;
    return target;
  }

  dispose(): void {
    this.target.dispose();
  }
}
