export interface TextSpan {
  readonly start: number;
  readonly end: number;
}

/** A text that ends with a line feed, and changes to it. Every offset is one in the text as it was given. */
export class SplicedText {
  private readonly splices: (TextSpan & { readonly text: string })[] = [];

  constructor(readonly text: string) {}

  result(): string {
    const parts: string[] = [];
    let reached = 0;
    for (const { start, end, text } of this.splices.toSorted((one, other) => one.start - other.start)) {
      parts.push(this.text.slice(reached, Math.max(reached, start)), text);
      reached = Math.max(reached, end);
    }
    return parts.join("") + this.text.slice(reached);
  }

  replace({ start, end }: TextSpan, text: string): void {
    this.splices.push({ start, end, text });
  }

  /** With the blank line that set them apart, so that no two are left together. */
  removeLines({ start, end }: TextSpan, isFirst: boolean): void {
    const [from, to] = [this.startOfLine(start), this.endOfLine(end) + 1];
    const isBlankAbove = this.text[from - 2] === "\n";
    const isBlankBelow = this.text[to] === "\n";
    const takesAbove = isBlankAbove && to === this.text.length;
    const takesBelow = isBlankBelow && (isBlankAbove || isFirst);
    this.replace({ start: from - Number(takesAbove), end: to + Number(takesBelow) }, "");
  }

  /** Below an entry, and below any comments that are indented as part of it. */
  addLinesAfter({ start, end }: TextSpan, lines: readonly string[]): void {
    const comments = new RegExp(`(?: {${this.columnOf(start) + 1},}#.*\\n)*`, "y");
    comments.lastIndex = this.endOfLine(end) + 1;
    comments.exec(this.text);
    this.replace({ start: comments.lastIndex, end: comments.lastIndex }, `${lines.join("\n")}\n`);
  }

  /** Copies the comment lines in a span to above its first line. */
  liftComments({ start, end }: TextSpan, column: number): void {
    const comments = this.text.slice(start, end).match(/(?<=\n *)#.*/g) ?? [];
    const above = this.startOfLine(start);
    this.replace(
      { start: above, end: above },
      comments.map((one) => `${" ".repeat(column)}${one}\n`).join(""),
    );
  }

  /** One that is indented further than `column`. */
  hasCommentBelow(offset: number, column: number): boolean {
    return this.indentBelow(offset) > column && /^\s*#/.test(this.text.slice(this.endOfLine(offset)));
  }

  private startOfLine(offset: number): number {
    return offset === 0 ? 0 : this.text.lastIndexOf("\n", offset - 1) + 1;
  }

  endOfLine(offset: number): number {
    return this.text.indexOf("\n", offset);
  }

  restOfLine(offset: number): string {
    return this.text.slice(offset, this.endOfLine(offset));
  }

  columnOf(offset: number): number {
    return offset - this.startOfLine(offset);
  }

  /** That of the next line that is not blank. */
  indentBelow(offset: number): number {
    const next = /\s*/y;
    next.lastIndex = this.endOfLine(offset);
    next.exec(this.text);
    return this.columnOf(next.lastIndex);
  }

  startsLine(offset: number): boolean {
    return this.text.slice(this.startOfLine(offset), offset).trim() === "";
  }

  /** Comments between the two do not count. */
  followsBlankLine(offset: number): boolean {
    let start = this.startOfLine(offset);
    while (start > 0) {
      start = this.startOfLine(start - 1);
      const line = this.restOfLine(start).trim();
      if (!line.startsWith("#")) return line === "";
    }
    return false;
  }

  /** To just after the last character before it that is not a space. */
  trimBack(offset: number): number {
    let end = offset;
    while (/\s/.test(this.text[end - 1] ?? "")) end--;
    return end;
  }
}
