import {
  type BufferGeometry,
  Color,
  LinearSRGBColorSpace,
  Mesh,
  PerspectiveCamera,
  Scene,
  WebGLRenderer,
  WebGLRenderTarget,
} from "three";
import type { Id } from "../../world/script.ts";
import { contextOf } from "../context.ts";
import type { Window } from "../frame/camera.ts";
import { type Frame, roomsIn } from "../frame/draw.ts";
import { GRADES, type Grade, type QualityLevel } from "../quality.ts";
import { MeshBuilder } from "../scenery/mesh-builder.ts";
import { BRIGHTEST } from "../shaders/light.ts";
import type { Pixels } from "../textures/layers.ts";
import { TextureSet } from "../textures/texture-set.ts";
import { Bloom } from "./bloom.ts";
import { Materials } from "./materials.ts";
import { castersOf, type DrawCall, passesOf, unitSquare } from "./passes.ts";
import { PlacardAtlas } from "./placard-atlas.ts";
import { ShadowAtlas } from "./shadow-atlas.ts";

export interface RenderStats {
  readonly calls: number;
  readonly triangles: number;
  /** How many things were in sight that the frame had no budget for. */
  readonly leftOut: number;
  /** The rooms that it drew. */
  readonly rooms: readonly Id[];
  readonly programs: number;
  readonly geometries: number;
  readonly textures: number;
}

const FLOAT_TARGETS = ["EXT_color_buffer_float", "EXT_color_buffer_half_float"];
const SOFTWARE = /swiftshader|llvmpipe|software|basic render/i;

/** Owns the graphics context, and puts frames on the canvas. */
export class Renderer {
  readonly atlas = new PlacardAtlas();
  /** High quality needs a multisampled picture, and float targets for its glow. */
  readonly bestLevel: QualityLevel;
  private readonly gl: WebGLRenderer;
  private readonly materials = new Materials();
  private readonly scene = new Scene();
  private readonly meshes: Mesh[] = [];
  private readonly cover = unitSquare();
  private readonly geometries = new Set<BufferGeometry>();
  private readonly bloom = new Bloom();
  private readonly shadows = new ShadowAtlas();
  private textures: TextureSet | undefined;
  private grade = GRADES.low;
  private last: Pick<RenderStats, "calls" | "triangles" | "leftOut" | "rooms"> = {
    calls: 0,
    triangles: 0,
    leftOut: 0,
    rooms: [],
  };

  /** Throws where there is no WebGL 2. */
  constructor(canvas: HTMLCanvasElement) {
    const context = contextOf(canvas);
    if (!context) throw new Error("This browser cannot draw with WebGL 2.");
    this.gl = new WebGLRenderer({ canvas, context });
    this.gl.outputColorSpace = LinearSRGBColorSpace;
    const hasFloats = FLOAT_TARGETS.some((name) => this.gl.extensions.has(name));
    this.bestLevel = hasFloats && this.gl.capabilities.maxSamples >= GRADES.high.samples ? "high" : "medium";
    // Asking for a shader's logs waits for the GPU four times. The browser still warns of one that cannot be used.
    this.gl.debug.checkShaderErrors = import.meta.env.DEV;
    this.gl.sortObjects = false;
    this.gl.info.autoReset = false;
    this.materials.uniforms.uAtlas.value = this.atlas.texture;
    this.scene.matrixWorldAutoUpdate = false;
  }

  get isLost(): boolean {
    return this.gl.getContext().isContextLost();
  }

  get isSoftware(): boolean {
    const context = this.gl.getContext();
    const named = String(context.getParameter(context.RENDERER));
    // Firefox names the renderer outright, and warns if it is asked for the extension.
    const details = named.startsWith("WebKit") ? context.getExtension("WEBGL_debug_renderer_info") : null;
    return SOFTWARE.test(details ? String(context.getParameter(details.UNMASKED_RENDERER_WEBGL)) : named);
  }

  setUp(grade: Grade, pixels: Pixels, width: number, height: number): void {
    const { gl, materials } = this;
    this.grade = grade;
    if (gl.domElement.width !== width || gl.domElement.height !== height) {
      gl.setSize(width, height, false);
    }
    if (grade.samples > 0) this.bloom.setSize(width, height);
    else this.bloom.dispose();
    if (grade.shadows) this.shadows.setSize(grade.shadows.pixels);
    else this.shadows.dispose();
    if (this.textures?.pixels === pixels && this.textures.anisotropy === grade.anisotropy) return;
    this.textures?.dispose();
    this.textures = new TextureSet(pixels, grade.anisotropy);
    materials.uniforms.uColours.value = this.textures.colour;
    materials.uniforms.uRelief.value = this.textures.relief;
  }

  /** 1 is as designed. More lifts the dusk further than the lamps, which would only burn out. */
  setBrightness(brightness: number): void {
    this.materials.uniforms.uGain.value.set(brightness ** 0.6, brightness ** 1.8);
  }

  /** Compiles every shader that some grades use, so that none is compiled during play. */
  compile(grades: readonly Grade[]): void {
    const materials = grades.flatMap((grade) => this.materials.usedAt(grade));
    this.arrange(materials.map((material) => ({ geometry: this.cover, material })));
    this.gl.compile(this.scene, new PerspectiveCamera());
  }

  /** A driver finishes a shader only when it is first drawn with. This lets it do so while the first rooms are built. */
  rehearse(grade: Grade): void {
    const builder = new MeshBuilder();
    builder.sheet({ layer: "plaster" }, [0, 1], [0, 1], (x, y) => [x, y, 0, x, y]);
    const geometry = builder.finish();
    this.arrange(this.materials.firstUsedAt(grade).map((material) => ({ geometry, material })));
    this.gl.setRenderTarget(grade.samples > 0 ? this.bloom.picture : null);
    this.gl.render(this.scene, new PerspectiveCamera());
    this.gl.clear();
    this.gl.getContext().flush();
    geometry.dispose();
  }

  draw(frame: Frame): void {
    const { gl, materials, bloom, shadows } = this;
    const finished = this.grade.samples > 0;
    gl.info.reset();
    for (const [index, map] of (frame.shadows ?? []).entries()) {
      this.arrange(castersOf(frame, map, materials));
      gl.setRenderTarget(shadows.targetFor(index));
      gl.render(this.scene, frame.camera.lens);
    }
    this.render(frame, finished ? bloom.picture : null, 1);
    if (finished) {
      gl.autoClear = false;
      bloom.finish(materials, (material, target) => {
        this.arrange([{ geometry: this.cover, material }]);
        gl.setRenderTarget(target);
        gl.render(this.scene, frame.camera.lens);
      });
      gl.autoClear = true;
    }
    const { calls, triangles } = gl.info.render;
    this.last = { calls, triangles, leftOut: frame.leftOut, rooms: roomsIn(frame) };
  }

  /** Draws a square off screen, on a clear ground. Rows run upward, and colours are premultiplied. */
  snapshot(frame: Frame, size: number): Uint8Array {
    const target = new WebGLRenderTarget(size, size, { samples: GRADES.high.samples });
    const bytes = new Uint8Array(size * size * 4);
    this.render(frame, target, 0);
    this.gl.readRenderTargetPixels(target, 0, 0, size, size, bytes);
    this.gl.setRenderTarget(null);
    target.dispose();
    return bytes;
  }

  private render(frame: Frame, target: WebGLRenderTarget | null, opacity: number): void {
    const { gl, materials } = this;
    const calls = passesOf(frame, materials, this.grade, this.cover);
    const batches = { ...frame.air?.batches, placards: this.atlas.lay(frame) };
    for (const name of ["placards", "night", "sprites", "glows"] as const) {
      const quads = batches[name];
      if (!quads?.count) continue;
      quads.seal();
      calls.push({ geometry: quads.geometry, material: materials[name] });
    }
    materials.loadFrame(frame);
    // With no maps in it, it has never been made, and the renderer's own empty one stands in.
    materials.uniforms.uShadows.value = frame.shadows?.length ? this.shadows.depths : null;
    const white = target === this.bloom.picture ? 1 / BRIGHTEST : 1;
    materials.uniforms.uWhite.value = white;
    this.arrange(calls);
    gl.setRenderTarget(target);
    gl.setClearColor(new Color(...frame.fog).multiplyScalar(white), opacity);
    gl.render(this.scene, frame.camera.lens);
  }

  private arrange(calls: readonly DrawCall[]): void {
    this.scene.children = calls.map(({ geometry, material, load, window }, index) => {
      this.track(geometry);
      const mesh = this.meshes[index] ?? new Mesh(geometry, material);
      this.meshes[index] = Object.assign(mesh, { geometry, material, frustumCulled: false });
      mesh.onBeforeRender = (): void => {
        load?.();
        material.uniformsNeedUpdate = true;
        if (window) this.confine(window);
      };
      mesh.onAfterRender = (): void => window && this.gl.setScissorTest(false);
      return mesh;
    });
  }

  /** Without a GPU a pixel is shaded even though it fails the depth or the stencil, but not if it is outside the scissors. */
  private confine({ left, right, bottom, top }: Window): void {
    const { width, height } = this.gl.domElement;
    const [x, y] = [Math.floor(((left + 1) * width) / 2), Math.floor(((bottom + 1) * height) / 2)];
    this.gl.setScissor(
      x,
      y,
      Math.ceil(((right + 1) * width) / 2) - x,
      Math.ceil(((top + 1) * height) / 2) - y,
    );
    this.gl.setScissorTest(true);
  }

  private track(geometry: BufferGeometry): void {
    if (this.geometries.has(geometry)) return;
    const forget = (): void => {
      this.geometries.delete(geometry);
      geometry.removeEventListener("dispose", forget);
    };
    this.geometries.add(geometry);
    geometry.addEventListener("dispose", forget);
  }

  /** Takes every mesh off the GPU. Any that is drawn again is sent again. */
  releaseMeshes(): void {
    for (const geometry of this.geometries) geometry.dispose();
  }

  /** Whatever is still held when a lost context returns would be deleted from the wrong one, with a warning. */
  releaseAll(): void {
    this.releaseMeshes();
    for (const part of [this.textures, this.bloom, this.shadows, this.materials, this.atlas.texture])
      part?.dispose();
    this.textures = undefined;
  }

  stats(): RenderStats {
    const { programs, memory } = this.gl.info;
    return {
      ...this.last,
      programs: programs?.length ?? 0,
      geometries: memory.geometries,
      textures: memory.textures,
    };
  }

  dispose(): void {
    this.releaseAll();
    this.gl.dispose();
  }
}
