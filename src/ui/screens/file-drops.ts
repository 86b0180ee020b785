import { useEffect, useState } from "preact/hooks";

export interface Dropped {
  readonly entries: readonly FileSystemEntry[];
  readonly files: readonly File[];
}

/** The whole page takes dropped files. Gives whether some are being held over it. */
export function useFileDrops(receive: (dropped: Dropped) => void): boolean {
  const [hovering, setHovering] = useState(false);
  useEffect(() => {
    const lifetime = new AbortController();
    const onDrag = (event: DragEvent): void => {
      const { type, dataTransfer, relatedTarget } = event;
      if (!dataTransfer?.types.includes("Files")) return;
      // Nor may a field under the pointer paste them in.
      event.stopPropagation();
      event.preventDefault();
      setHovering(type === "dragover" || (type === "dragleave" && relatedTarget !== null));
      if (type !== "drop") return;
      // The browser empties the transfer once this event is over.
      const entries = [...dataTransfer.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
      receive({ entries, files: [...dataTransfer.files] });
    };
    for (const type of ["dragover", "dragleave", "drop"] as const)
      window.addEventListener(type, onDrag, { capture: true, signal: lifetime.signal });
    return () => lifetime.abort();
  }, []);
  return hovering;
}
