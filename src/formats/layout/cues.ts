/** For each name in the kit, the words that suggest it, with spaces between and `_` inside a phrase. */
export type Cues<Name extends string> = Readonly<Partial<Record<Name, string>>>;

/** No more of a text than this is read for cues. */
const LONGEST_TEXT = 2000;

/** Finds the kit's names by the words that suggest them. */
export class CueReader<Name extends string> {
  private readonly names = new Map<string, Name>();

  constructor(cues: Cues<Name>) {
    for (const [name, words] of Object.entries(cues) as [Name, string][]) {
      for (const word of words.split(/\s+/)) this.names.set(word, name);
    }
  }

  /** One name for each cue in the text, in order. A phrase wins over its words, and plurals count. */
  read(text: string): Name[] {
    const words =
      text
        .slice(0, LONGEST_TEXT)
        .toLowerCase()
        .match(/[a-z]+/g) ?? [];
    const found: Name[] = [];
    for (let index = 0; index < words.length; index++) {
      const phrase = this.nameFor(`${words[index]}_${words[index + 1]}`);
      const name = phrase ?? this.nameFor(words[index] ?? "");
      if (name) found.push(name);
      if (phrase) index++;
    }
    return found;
  }

  private nameFor(word: string): Name | undefined {
    return this.names.get(word) ?? (word.endsWith("s") ? this.names.get(word.slice(0, -1)) : undefined);
  }
}
