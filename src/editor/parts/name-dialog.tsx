import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Modal } from "./modal.tsx";

export interface NameRequest {
  readonly heading: string;
  /** What its button says. */
  readonly deed: string;
  readonly name?: string;
  readonly example?: string;
  /** Resolves to why it was not done, if it was not. */
  readonly use: (name: string) => Promise<string | undefined>;
}

/** Asks for a name, from which an id is made too. */
export function NameDialog({
  heading,
  deed,
  name,
  example,
  use,
  onClose,
}: NameRequest & { onClose: () => void }): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const isWorking = useRef(false);
  const [refusal, setRefusal] = useState<string>();
  useLayoutEffect(() => field.current?.select(), []);
  const submit = async (event: Event): Promise<void> => {
    event.preventDefault();
    if (isWorking.current) return;
    isWorking.current = true;
    const why = await use(field.current?.value ?? "");
    isWorking.current = false;
    if (why === undefined) onClose();
    else setRefusal(why);
  };
  return (
    <Modal heading={heading} onClose={onClose}>
      <form onSubmit={submit}>
        <label class="field">
          <span>Name</span>
          <input
            ref={field}
            defaultValue={name}
            placeholder={example}
            required
            pattern=".*\S.*"
            autocomplete="off"
          />
        </label>
        <p role="alert">{refusal}</p>
        <button type="submit" class="button primary">
          {deed}
        </button>
      </form>
    </Modal>
  );
}
