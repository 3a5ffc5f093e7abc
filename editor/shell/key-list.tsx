import { Keyboard, X } from 'lucide-react';
import { Dialog } from 'radix-ui';
import { useState, type ReactNode } from 'react';
import { Button } from '../controls/button.tsx';
import { TOOLS } from '../rooms/tools/tools.ts';
import { useKeys } from './keys.ts';

const GROUPS: Record<string, [keys: string, does: string][]> = {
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
  Everywhere: [
    ['Ctrl+Z', 'Undo'],
    ['Ctrl+Shift+Z', 'Redo'],
    ['Ctrl+K', 'Find a command or a file'],
    ['Ctrl+Enter', 'Play'],
    ['F8', 'Pause the game, or go on'],
    ['F9', 'Play one tick'],
    ['Alt+click', 'Inspect a thing in the game'],
    ['Esc', 'Leave the game, or cancel a drag'],
    ['/', 'Search the files'],
    ['F2', 'Rename the open file'],
    ['Shift+F2', 'Find its usages'],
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
          <header>
            <Dialog.Title>Keys</Dialog.Title>
            <Dialog.Close className="button icon-only" aria-label="Close">
              <X size={15} />
            </Dialog.Close>
          </header>
          {Object.entries(GROUPS).map(([title, rows]) => (
            <section key={title}>
              <h3 className="caption">{title}</h3>
              {rows.map(([keys, does]) => (
                <p key={keys}>
                  {does} <kbd>{keys}</kbd>
                </p>
              ))}
            </section>
          ))}
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
