import type { JSX } from "preact";
import { Modal } from "./parts/modal.tsx";

const DEEDS = [
  ["Add a room", "Press an empty square, and then its +", "Arrows, then Enter"],
  ["Describe a room", "Press it, and fill in its form", "Arrows, then Enter"],
  ["Join two rooms", "Drag one onto the other", "Space, arrows, Space"],
  ["Move a room", "Drag it to an empty square", "Space, arrows, Space"],
  ["Rename or delete it", "The buttons at the top of its form", "F2, Delete"],
  ["Go to another floor", "The arrows above the map", "Page Up, Page Down"],
  ["Undo or redo anything", "Undo, Redo", "Ctrl+Z, Ctrl+Y"],
] as const;

export function HelpDialog({ onClose }: { onClose: () => void }): JSX.Element {
  return (
    <Modal heading="How to make a world" onClose={onClose} wide>
      <table>
        <thead>
          <tr>
            <th scope="col">To</th>
            <th scope="col">By mouse or finger</th>
            <th scope="col">By keys, on the map</th>
          </tr>
        </thead>
        <tbody>
          {DEEDS.map(([deed, pointer, keys]) => (
            <tr key={deed}>
              <th scope="row">{deed}</th>
              <td>{pointer}</td>
              <td>{keys}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p>
        For a locked door, add a key under Things in one room, and choose it as the Door of an exit. For a
        goal, tick “Arriving here ends the game” in the last room. Then walk it, and publish it as one file to
        give away.
      </p>
      <p>
        The source is the whole world, and can say much more than the forms. Ctrl+Space lists what may come
        next, with its meaning. Ctrl+F searches, and Ctrl+] and Ctrl+[ indent. To see how a puzzle is made,
        open a level under Worlds.
      </p>
    </Modal>
  );
}
