/** The lines that were sent, for the up and down arrows to bring back. */
export class History {
  /** What the field held when it was last put away. */
  unsent = "";
  private readonly lines: string[] = [];
  private position = 0;
  /** What was being typed before going back, which coming forward again restores. */
  private draft = "";

  add(line: string): void {
    if (line !== this.lines.at(-1)) this.lines.push(line);
    this.position = this.lines.length;
  }

  /** What the field should hold after one step from `current`: -1 is older. */
  step(direction: -1 | 1, current: string): string {
    if (this.position === this.lines.length) this.draft = current;
    this.position = Math.max(0, Math.min(this.lines.length, this.position + direction));
    return this.lines[this.position] ?? this.draft;
  }
}
