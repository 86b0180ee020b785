import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { RecipeFields } from "../../maze/recipe.ts";
import { Button } from "../parts/button.tsx";
import { Dialog } from "../parts/dialog.tsx";
import type { RunProps } from "../parts/run-props.ts";
import { freshSeed, startMaze } from "../services/mazes.ts";
import { CLASSIC } from "./presets.ts";

type MazeForm = Pick<RecipeFields, "seed" | "size" | "floors">;

export function NewMaze({ ui, run }: RunProps): JSX.Element {
  const [form, setForm] = useState<MazeForm>(() => {
    const { size, floors } = "recipe" in run.game.source ? run.game.source.recipe : CLASSIC;
    return { size, floors, seed: freshSeed() };
  });
  const [problem, setProblem] = useState<string>();
  const change = (fields: Partial<MazeForm>): void => {
    setForm({ ...form, ...fields });
    setProblem(undefined);
  };
  const field = (name: keyof MazeForm, label: string): JSX.Element => (
    <label class={`field field-${name}`}>
      {label}
      <input
        type="text"
        value={form[name]}
        inputmode={name === "floors" ? "numeric" : "text"}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        onInput={({ currentTarget }) => change({ [name]: currentTarget.value })}
      />
    </label>
  );
  return (
    <Dialog ui={ui} kind="new-maze" heading="New maze">
      <form
        class="body"
        onSubmit={async (event) => {
          event.preventDefault();
          if (!ui.progress.value) setProblem(await startMaze(ui, form));
        }}
      >
        <p class="aside">Any words make a seed. The same seed and size make the same maze for everyone.</p>
        <div class="fields">
          {field("seed", "Seed")}
          {field("size", "Size")}
          {field("floors", "Floors")}
        </div>
        <p class="problem" role="alert">
          {problem}
        </p>
        <div class="row">
          <button type="submit" class="button primary" data-first>
            Begin
          </button>
          <Button onPress={() => change({ seed: freshSeed() })}>Shuffle</Button>
        </div>
      </form>
    </Dialog>
  );
}
