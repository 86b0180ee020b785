import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { CloseButton } from "../../ui/parts/button.tsx";

interface ModalProps {
  readonly heading: string;
  readonly wide?: boolean;
  readonly onClose: () => void;
  readonly children: ComponentChildren;
}

/** It is open for as long as it is drawn, and gives the focus back afterwards. */
export function Modal({ heading, wide, onClose, children }: ModalProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const headingId = useId();
  useLayoutEffect(() => {
    const { current } = dialog;
    current?.showModal();
    return () => current?.close();
  }, []);
  return (
    <dialog ref={dialog} class={wide ? "modal wide" : "modal"} aria-labelledby={headingId} onCancel={onClose}>
      <h2 id={headingId}>{heading}</h2>
      {children}
      <CloseButton label="Close" onPress={onClose} />
    </dialog>
  );
}
