import { Keyboard, X } from 'lucide-react';
import { Dialog } from 'radix-ui';
import { useState, type ReactNode } from 'react';
import { PIXEL_TOOLS } from '../features/art/sprite/pixel-tool-list.ts';
import { Button } from '../base/controls/button.tsx';
import { gameKeys } from '../features/preview/list-game-controls.ts';
import { TOOLS } from '../features/rooms/tools/tool-list.ts';
import { useEditor } from '../base/store/editor-instance.ts';
import { useKeys } from '../base/controls/use-shortcuts.ts';

type Groups = Record<string, [keys: string, does: string][]>;

const ROOM: Groups = {
  Tools: [
    ...Object.values(TOOLS).map(({ key, title }): [string, string] => [key, title]),
    ['Alt+click', 'Pick with any tool'],
    ['Right-drag', 'Erase with any tool'],
    ['M', 'Mirror left and right'],
    ['Shift+M', 'Mirror top and bottom'],
    ['P', 'Play from the pointer'],
    ['Shift+F10', 'Menu of the cell'],
  ],
  Canvas: [
    ['Space+drag', 'Pan, as the middle button does'],
    ['Wheel', 'Zoom at the pointer'],
    ['Shift+wheel', 'Pan sideways'],
    ['+ − 0', 'Zoom in, out, to fit'],
    ['G', 'Show the grid'],
    ['Arrows', 'Move the cursor or selection'],
    ['Enter', 'Use the tool at the cursor'],
    ['Shift+drag', 'Move by quarter cells'],
    ['Ctrl+A', 'Select all'],
    ['Ctrl+C X V', 'Copy, cut, paste'],
    ['Ctrl+D', 'Duplicate the selection'],
    ['Delete', 'Delete the selection'],
    ['X Y', 'Flip the selection'],
  ],
};

const SPRITE: Groups = {
  Tools: [
    ...Object.values(PIXEL_TOOLS).map(({ key, title }): [string, string] => [key, title]),
    ['Alt+click', 'Pick with any tool'],
    ['Right-drag', 'Erase with any tool'],
    ['M', 'Mirror left and right'],
  ],
  Frames: [
    ['N', 'Add an empty frame'],
    ['Ctrl+D', 'Duplicate the frame'],
    [', .', 'Previous, next frame'],
    ['O', 'Show the frame before'],
    ['X Y', 'Flip the selection or frame'],
    ['Delete', 'Clear the selection'],
    ['+ − 0', 'Zoom in, out, to fit'],
    ['Arrows', 'Move the cursor'],
    ['Enter', 'Use the tool at the cursor'],
  ],
};

const SHEET: Groups = {
  Selecting: [
    ['Arrows', 'Move'],
    ['Shift+arrows', 'Select as you move'],
    ['Ctrl+arrows', 'Go to the edge'],
    ['Home End', 'Go to the ends of the row'],
    ['PgUp PgDn', 'Go up or down a page'],
    ['Ctrl+Space', 'Select the column'],
    ['Shift+Space', 'Select the row'],
    ['Ctrl+A', 'Select all'],
    ['Alt+↑ ↓', 'Sort by the column'],
  ],
  Editing: [
    ['Enter', 'Edit the cells, or open the id'],
    ['+10% *2', 'Change each by so much'],
    ['__', 'Leave them blank'],
    ['Tab', 'Finish, and go right'],
    ['Delete', 'Inherit again'],
    ['Ctrl+C V', 'Copy, paste'],
  ],
};

const STATES: Groups = {
  Graph: [
    ['N', 'Add a state'],
    ['W', 'Add a way from the state'],
    ['Drag', 'Draw a way from a box'],
    ['Tab', 'Go to the next box or arrow'],
    ['Enter', 'Edit it in the form'],
    ['F2', 'Rename the state'],
    ['Delete', 'Delete the state or the way'],
  ],
};

const PREVIEW: Groups = {
  Preview: [
    ['F8', 'Pause the game, or go on'],
    ['F9', 'Play one tick'],
    ['Alt+click', 'Inspect a thing in the game'],
  ],
};

const EVERYWHERE: Groups = {
  Everywhere: [
    ['Ctrl+Z', 'Undo'],
    ['Ctrl+Shift+Z', 'Redo'],
    ['Ctrl+K', 'Find a command or a file'],
    ['Ctrl+Enter', 'Play'],
    ['Esc', 'Leave the game, or cancel a drag'],
    ['/', 'Search the files'],
    ['F2', 'Rename the open file'],
    ['Shift+F2', 'Find its usages'],
    ['P', 'Play the open sound'],
    ['Ctrl+Space', 'Complete an expression, or JSON'],
    ['Ctrl+M', 'Let Tab leave the JSON'],
    ['?', 'This list'],
  ],
};

export function KeyList(): ReactNode {
  const [open, setOpen] = useState(false);
  useKeys({ '?': () => setOpen(true) });
  return (
    <Dialog.Root open={open} onOpenChange={setOpen}>
      <Button icon={Keyboard} label="Keys" keys="?" onClick={() => setOpen(true)} />
      <Dialog.Portal>
        <Dialog.Overlay className="veil" />
        <Dialog.Content className="key-list" aria-describedby={undefined}>
          <Sections />
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}

/** The lists of keys. The one for the current page is shown first. */
function Sections(): ReactNode {
  const { page, view } = useEditor((state) => state.route);
  const game = useEditor((state) => state.game);
  const places = {
    Rooms: ROOM,
    Sprites: SPRITE,
    Stats: SHEET,
    States: STATES,
    Playing: { 'This game': game ? gameKeys(game) : [], ...PREVIEW },
  };
  const [place, setPlace] = useState<keyof typeof places>(
    view === 'states'
      ? 'States'
      : page === 'stats'
        ? 'Stats'
        : page === 'sprites' || page === 'art'
          ? 'Sprites'
          : 'Rooms',
  );
  return (
    <>
      <header>
        <Dialog.Title className="grow">Keys</Dialog.Title>
        <Dialog.Close className="button icon-only" aria-label="Close">
          <X size={15} />
        </Dialog.Close>
        {(Object.keys(places) as (keyof typeof places)[]).map((title) => (
          <Button key={title} label={title} pressed={title === place} onClick={() => setPlace(title)} />
        ))}
      </header>
      {Object.entries({ ...places[place], ...EVERYWHERE }).map(([title, rows]) => (
        <section key={title}>
          <h3 className="caption">{title}</h3>
          {rows.map(([keys, does]) => (
            <p key={keys + does}>
              {does} <kbd>{keys}</kbd>
            </p>
          ))}
        </section>
      ))}
    </>
  );
}
