// Solves a printed puzzle as a child would: from what is drawn and the rules printed under it, and nothing else.

const SIDES = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];

function pointsIn(path) {
  return [...path.matchAll(/([ML])(-?[\d.]+) (-?[\d.]+)/g)].map(([, pen, x, y]) => ({ pen, x: +x, y: +y }));
}

function marksIn(svg, kind) {
  const pattern = new RegExp(`<g class="${kind}" transform="translate\\((\\S+) (\\S+)\\)">(.*)`, "g");
  return [...svg.matchAll(pattern)].map(([, x, y, inside]) => ({
    x: +x,
    y: +y,
    text: />(\w+)<\/text>/.exec(inside)?.[1],
    degrees: Number(/rotate\((-?\d+)\)/.exec(inside)?.[1]),
  }));
}

export class Pencil {
  constructor(svg) {
    const ends = pointsIn(/class="walls".* d="(.*?)"/.exec(svg)[1]);
    const strokes = ends.flatMap((end, at) => (end.pen === "L" ? [[ends[at - 1], end]] : []));
    this.svg = svg;
    this.walls = strokes.map(([one, other]) => ({ x: (one.x + other.x) / 2, y: (one.y + other.y) / 2 }));
    this.square = Math.abs(strokes[0][0].x - strokes[0][1].x + strokes[0][0].y - strokes[0][1].y);
    for (const kind of ["start", "finish", "star", "key", "gate", "jump", "one-way"])
      this[kind] = marksIn(svg, kind);
  }

  within(marks, spot, share) {
    const reach = this.square * share;
    return marks.filter(({ x, y }) => Math.abs(x - spot.x) < reach && Math.abs(y - spot.y) < reach);
  }

  /** The middle of the square that a spot is in, measured from the nearest wall that runs each way. */
  middleOf(spot) {
    const corners = pointsIn(/class="walls".* d="(.*?)"/.exec(this.svg)[1]);
    const [corner] = corners.sort(
      (a, b) => Math.hypot(a.x - spot.x, a.y - spot.y) - Math.hypot(b.x - spot.x, b.y - spot.y),
    );
    const snap = (axis) =>
      corner[axis] + (Math.floor((spot[axis] - corner[axis]) / this.square) + 0.5) * this.square;
    return { x: snap("x"), y: snap("y") };
  }

  /** Where the pencil may go from the middle of a square, holding these keys. */
  movesFrom(spot, keys) {
    const steps = SIDES.flatMap(([x, y]) => {
      const edge = { x: spot.x + (x * this.square) / 2, y: spot.y + (y * this.square) / 2 };
      const at = (marks) => this.within(marks, edge, 0.1);
      const isAgainst = ({ degrees }) =>
        ((Math.atan2(y, x) * 180) / Math.PI) % 360 !== degrees &&
        (Math.atan2(y, x) * 180) / Math.PI + 360 !== degrees;
      const isShut = at(this.gate).some(({ text }) => !keys.has(text)) || at(this["one-way"]).some(isAgainst);
      return isShut || at([...this.walls, ...this.finish]).length > 0
        ? []
        : [{ x: spot.x + x * this.square, y: spot.y + y * this.square }];
    });
    const numbers = this.within(this.jump, spot, 0.5).map(({ text }) => text);
    return [
      ...steps,
      ...this.jump.filter(({ text }) => numbers.includes(text)).map((end) => this.middleOf(end)),
    ];
  }

  isAtFinish(spot) {
    return this.within(this.finish, spot, 0.6).length > 0;
  }

  /** Goes always to the nearest key or star that it lacks, and at last to the finish. */
  canSolve({ takesKeys = true } = {}) {
    const [keys, left] = [new Set(), new Set([...this.star, ...(takesKeys ? this.key : [])])];
    for (let here = this.middleOf(this.start[0]); here; ) {
      for (const mark of this.within([...left], here, 0.5)) {
        left.delete(mark);
        keys.add(mark.text);
      }
      const reached = [here];
      for (const spot of reached) {
        if (reached.length > 5000) throw new Error("The pencil has left the maze.");
        reached.push(
          ...this.movesFrom(spot, keys).filter((next) => this.within(reached, next, 0.3).length === 0),
        );
      }
      if (!this.star.some((star) => left.has(star))) return reached.some((spot) => this.isAtFinish(spot));
      here = reached.find((spot) => this.within([...left], spot, 0.5).length > 0);
    }
    return false;
  }

  /** Whether the line on an answer sheet keeps the rules, from the start through every star to the finish. */
  isAnswered() {
    const paths = [...this.svg.matchAll(/class="answer".*? d="(.*?)"/g)].map(([, path]) => path);
    const [first, ...rest] = pointsIn(paths.join(""))
      .slice(0, -1)
      .map((spot) => this.middleOf(spot));
    const [keys, stars] = [new Set(), new Set()];
    let here = first;
    for (const next of [first, ...rest]) {
      if (this.within([here, ...this.movesFrom(here, keys)], next, 0.3).length === 0) return false;
      here = next;
      for (const { text } of this.within(this.key, here, 0.5)) keys.add(text);
      for (const star of this.within(this.star, here, 0.5)) stars.add(star);
    }
    return (
      this.within(this.start, first, 0.5).length > 0 &&
      stars.size === this.star.length &&
      this.isAtFinish(here)
    );
  }
}
