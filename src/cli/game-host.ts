import { paragraph } from "../language/paragraph.ts";
import { plain } from "../language/text.ts";
import type { GameState, HostReply, HostRequest, Paragraph, TextGame } from "../library/index.ts";
import { Failure, isFailure } from "./failure.ts";
import type { Recorder } from "./recorder.ts";
import { expandHome } from "./run-files.ts";
import type { Claim } from "./safe-write.ts";
import { SaveFiles } from "./save-files.ts";

const YES_OR_NO = /^(y|yes|n|no|q|quit)\W*$/i;

export type Exchange = Pick<HostReply, "input" | "paragraphs">;

export interface HostOptions {
  /** Only a person at the keyboard is asked anything: a script's `quit` means quit. */
  readonly isTyped: boolean;
  readonly saves?: SaveFiles;
  readonly recorder?: Recorder;
}

function isUnplayed({ turn, undos, edited }: GameState): boolean {
  return turn === 0 && undos === 0 && !edited;
}

/** Takes a step towards a save. Its failure says what that means for the player. */
function saving<T>(step: () => T): T {
  try {
    return step();
  } catch (error) {
    throw isFailure(error) ? new Failure(`${error.message}\nNothing was saved.`) : error;
  }
}

/** Does for a game in a terminal what the library leaves to its host: saving, loading, recording and quitting. */
export class GameHost {
  hasQuit = false;
  /** As it stood after the last line. */
  state: GameState;
  /** What could not be read or written as it was asked. */
  readonly failures: string[] = [];
  private readonly isTyped: boolean;
  private readonly saves: SaveFiles;
  private readonly recorder?: Recorder;
  /** Of the state that could be had again, by loading or by starting afresh. */
  private safeHash: string;
  private question?: { readonly about: "quit" } | { readonly about: "replace"; readonly claim: Claim };

  constructor(
    public game: TextGame,
    { isTyped, saves = new SaveFiles(), recorder }: HostOptions,
  ) {
    this.isTyped = isTyped;
    this.saves = saves;
    this.recorder = recorder;
    this.state = game.state;
    this.safeHash = this.state.hash;
  }

  send(line: string): Exchange {
    const { question, game, state: before } = this;
    this.question = undefined;
    const answer = question && YES_OR_NO.exec(line.trim())?.[1];
    if (answer && (question.about === "quit" || !/^q/i.test(answer))) {
      const isYes = /^y/i.test(answer);
      const deed = () =>
        question.about === "quit" ? this.leave(isYes) : this.replace(question.claim, isYes);
      return { input: answer, paragraphs: this.attempt(deed) };
    }
    const warnings = this.record((recorder) => recorder.prepareForRestart(game, before));
    const { input, paragraphs, requests } = game.respond(line);
    this.state = game.state;
    return {
      input,
      paragraphs: [
        ...warnings,
        ...paragraphs,
        ...this.follow(before),
        ...requests.flatMap((request) => this.attempt(() => this.grant(request))),
      ],
    };
  }

  /** Ctrl-C or Ctrl-D is `quit`, and a second one declines the offer to save. */
  interrupt(): Exchange {
    return this.send(this.question?.about === "quit" ? "no" : "/quit");
  }

  /** Keeps the record, and a person's unsaved moves if they had no chance to say `quit`. */
  finish(isPerson: boolean): void {
    const { game, state } = this;
    if (isPerson && !this.hasQuit && state.hash !== this.safeHash && state.ending !== "won") {
      this.attempt(() => {
        console.error(plain(`Saved to ${this.saves.rescue(game)}.`));
        return [];
      });
    }
    this.record((recorder) => recorder.keep(game));
  }

  /** A file that cannot be read or written is no reason to stop the game. */
  private attempt(deed: () => readonly Paragraph[]): readonly Paragraph[] {
    try {
      return deed();
    } catch (error) {
      if (!isFailure(error)) throw error;
      this.failures.push(error.message);
      return [paragraph("refusal", `${error.message}\nThe game goes on.`)];
    }
  }

  private record(deed: (recorder: Recorder) => void): readonly Paragraph[] {
    return this.attempt(() => {
      if (this.recorder) deed(this.recorder);
      return [];
    });
  }

  /** Notices a restart, and records a finished run before it can be undone. */
  private follow(before: GameState): readonly Paragraph[] {
    const { game, state } = this;
    if (isUnplayed(state) && !isUnplayed(before)) {
      this.saves.forgetGame();
      this.safeHash = state.hash;
      return this.record((recorder) => recorder.restarted(game));
    }
    const hasFinished = !before.ending && state.ending !== null && state.ending !== "lost";
    return this.isTyped && hasFinished ? this.record((recorder) => recorder.keep(game)) : [];
  }

  private grant(request: HostRequest): readonly Paragraph[] {
    if (request.type === "quit") return this.quit();
    const path = request.name === undefined ? undefined : expandHome(request.name);
    return request.type === "save" ? this.save(path) : this.load(path);
  }

  private load(named?: string): readonly Paragraph[] {
    const path = named ?? this.saves.defaultPath();
    const givenUp = this.game;
    this.game = this.saves.load(path);
    this.state = this.game.state;
    this.safeHash = this.state.hash;
    return [
      ...this.record((recorder) => recorder.loaded(this.game, givenUp)),
      ...(named === undefined ? [paragraph("reply", `Loaded ${path}.`)] : []),
      ...this.game.reply.paragraphs,
    ];
  }

  private save(path?: string): Paragraph[] {
    const { game, saves } = this;
    if (path === undefined) return [this.write(saving(() => saves.claimFree(game)))];
    const claim = saving(() => saves.claim(game, path));
    if (!claim.isTaken) return [this.write(claim)];
    if (this.isTyped) {
      this.question = { about: "replace", claim };
      return [paragraph("question", `${path} holds another game. Replace it? (yes or no)`)];
    }
    // A script cannot be asked, so both games are kept.
    const spare = saving(() => saves.claimFree(game, path));
    this.write(spare);
    throw new Failure(
      `${path}: This save holds another game, so it was left alone. This one is in ${spare.path}.`,
    );
  }

  private replace(claim: Claim, isAgreed: boolean): Paragraph[] {
    return [isAgreed ? this.write(claim) : paragraph("reply", "Nothing was saved. Save under another name.")];
  }

  private write(claim: Claim): Paragraph {
    saving(() => this.saves.write(claim, this.game));
    this.safeHash = this.state.hash;
    return paragraph("reply", `Saved to ${claim.path}.`);
  }

  private quit(): Paragraph[] {
    if (this.question) return [paragraph("notice", '(Not done: "quit". Answer that first.)')];
    if (!this.isTyped || this.state.ending || this.state.hash === this.safeHash) return this.leave(false);
    this.question = { about: "quit" };
    return [paragraph("question", "Save first? (yes or no)")];
  }

  private leave(isSaving: boolean): Paragraph[] {
    const saved = isSaving ? this.save() : [];
    this.hasQuit = true;
    return [...saved, paragraph("reply", "Goodbye.")];
  }
}
