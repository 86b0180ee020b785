import { BufferAttribute, type Vector3 } from "three";

const FIRST_LENGTH = 3072;

/** One attribute of a mesh that is being built. It is several times quicker to fill than a plain array. */
export class AttributeBuffer {
  /** Only the first `length` are in use, and a longer array takes its place as it fills. */
  values = new Float64Array(FIRST_LENGTH);
  length = 0;

  constructor(private readonly size: 2 | 3 = 3) {}

  /** Adds one vertex. */
  push(x: number, y: number, z = 0): void {
    const at = this.length;
    if (at + 3 > this.values.length) {
      const longer = new Float64Array(this.values.length * 2);
      longer.set(this.values);
      this.values = longer;
    }
    this.values[at] = x;
    this.values[at + 1] = y;
    this.values[at + 2] = z;
    this.length = at + this.size;
  }

  /** A vector's own `fromArray` and `toArray` see every kind of array, which makes them slow. */
  read(vertex: number, into: Vector3): Vector3 {
    const { values } = this;
    return into.set(values[3 * vertex] ?? 0, values[3 * vertex + 1] ?? 0, values[3 * vertex + 2] ?? 0);
  }

  write(vertex: number, { x, y, z }: Vector3): void {
    this.values[3 * vertex] = x;
    this.values[3 * vertex + 1] = y;
    this.values[3 * vertex + 2] = z;
  }

  toAttribute(): BufferAttribute {
    return new BufferAttribute(new Float32Array(this.values.subarray(0, this.length)), this.size);
  }
}
