import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import { type RecipeFields, readRecipe, writeRecipe } from "../../maze/recipe.ts";
import { Button } from "../parts/button.tsx";
import { Dialog } from "../parts/dialog.tsx";
import type { RunProps } from "../parts/run-props.ts";
import { freshSeed, startMaze } from "../services/mazes.ts";
import { CardGroup } from "./card-group.tsx";
import { CUSTOM, MAZE_KINDS } from "./maze-sizes.tsx";

/** It opens on the kind and size of the maze in play, so that another like it is one press away. */
export function NewMaze({ ui, run }: RunProps): JSX.Element {
  const { source } = run.game;
  const inPlay = "recipe" in source ? source.recipe : undefined;
  const [form, setForm] = useState<RecipeFields>(() => ({
    ...(inPlay ?? writeRecipe(readRecipe({}, freshSeed))),
    seed: freshSeed(inPlay?.seed),
  }));
  const kind = MAZE_KINDS.find(({ fields }) => fields.challenge === form.challenge) ?? MAZE_KINDS[0];
  const [size, setSize] = useState(
    kind.sizes.find(({ fields }) => fields?.size === form.size && fields.floors === form.floors) ?? CUSTOM,
  );
  const [problem, setProblem] = useState<string>();
  const formId = useId();
  const change = (fields?: Partial<RecipeFields>): void => {
    setForm({ ...form, ...fields });
    setProblem(undefined);
  };
  const field = (name: "seed" | "size" | "floors", label: string): JSX.Element => (
    <label class="field">
      <span class="eyebrow">{label}</span>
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
        id={formId}
        class="body"
        onSubmit={async (event) => {
          event.preventDefault();
          if (!ui.progress.value) setProblem(await startMaze(ui, form));
        }}
      >
        <CardGroup
          label="Kind"
          options={MAZE_KINDS}
          chosen={kind}
          onChoose={({ fields, sizes }) => {
            const like = sizes.find(({ name }) => name === size.name) ?? CUSTOM;
            setSize(like);
            change({ ...fields, ...like.fields });
          }}
        />
        <CardGroup
          label="Size"
          options={kind.sizes}
          chosen={size}
          onChoose={(chosen) => {
            setSize(chosen);
            change(chosen.fields);
          }}
        />
        {size === CUSTOM && (
          <div class="row fields">
            {field("size", "Rooms")}
            {field("floors", "Floors")}
          </div>
        )}
        <div class="row fields">
          {field("seed", "Seed")}
          <Button onPress={() => change({ seed: freshSeed(inPlay?.seed) })}>Shuffle</Button>
          <p class="aside">
            Any words will do. The same seed, kind and size make the same maze for everyone.
          </p>
        </div>
      </form>
      <div class="row foot">
        <p class="problem" role="alert">
          {problem}
        </p>
        <button type="submit" form={formId} class="button primary" data-first>
          Begin
        </button>
      </div>
    </Dialog>
  );
}
