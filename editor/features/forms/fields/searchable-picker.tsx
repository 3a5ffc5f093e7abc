import { Command } from 'cmdk';
import { LayoutGrid, Plus } from 'lucide-react';
import { Popover } from 'radix-ui';
import { useRef, useState, type ReactNode } from 'react';
import type { Kind } from '../../../../schemas/kinds.ts';
import { Thumbnail } from '../../../base/controls/thumbnail.tsx';
import { openGallery } from '../../../base/navigation/open-gallery.ts';
import { asOneUndoStep } from '../undoable-field-edits.ts';
import { searchOptions, type PickerChoices } from '../picker-choices.ts';

const MOST_LISTED = 200;

interface PickerProps extends PickerChoices {
  label: string;
  className: string;
  help?: string;
  children: ReactNode;
  current?: string;
  onPick: (value: string) => void;
}

/** A button that opens a list to search and pick from. */
export function Picker(props: PickerProps): ReactNode {
  const [open, setOpen] = useState(false);
  const trigger = useRef<HTMLButtonElement>(null);
  function pick(value: string): void {
    setOpen(false);
    trigger.current?.focus();
    props.onPick(value);
  }
  function borrow(kind: Kind): void {
    setOpen(false);
    trigger.current?.focus();
    openGallery({ kind, onAdded: props.onPick });
  }
  const { borrows } = props;
  return (
    <Popover.Root open={open} onOpenChange={setOpen}>
      <Popover.Trigger
        ref={trigger}
        className={props.className}
        role={props.className === 'picked' ? 'combobox' : undefined}
        aria-label={props.label}
        aria-description={props.help}
      >
        {props.children}
      </Popover.Trigger>
      <Popover.Portal>
        <Popover.Content
          className="form-popup picker"
          aria-label={`Choices for ${props.label}`}
          align="start"
          sideOffset={3}
          collisionPadding={8}
          // Picking may have moved the focus to a new field, which should keep it.
          onCloseAutoFocus={(event) => document.activeElement !== document.body && event.preventDefault()}
        >
          <ChoiceList {...props} onPick={pick} />
          {borrows && (
            <button className="borrow" onClick={() => borrow(borrows)}>
              <LayoutGrid size={14} /> Borrow from the gallery…
            </button>
          )}
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
}

function ChoiceList({ options, offers, current, onPick }: PickerProps): ReactNode {
  const [typed, setTyped] = useState('');
  const { found, isExact } = searchOptions(options(), typed);
  const made = isExact ? [] : (offers?.(typed.trim()) ?? []);
  return (
    <Command label="Search" shouldFilter={false} defaultValue={current && `=${current}`} loop>
      <Command.Input
        placeholder={offers ? 'Search, or name a new one…' : 'Search…'}
        value={typed}
        onValueChange={setTyped}
      />
      <Command.List>
        {found.slice(0, MOST_LISTED).map(({ value, title = value, help, subject }) => (
          <Command.Item key={value} value={`=${value}`} data-current={value === current} onSelect={() => onPick(value)}>
            {subject && <Thumbnail {...subject} size={24} />}
            <span className={subject ? 'beside grow' : 'grow'}>
              <span>{title}</span> {help && <span className="help">{help}</span>}
            </span>
          </Command.Item>
        ))}
        {/* Enter takes the first row, and must not guess which kind of thing a new name is for. */}
        {found.length === 0 && made.length > 1 && (
          <Command.Item value="no match" className="muted">
            Nothing matches. To make it, choose its kind:
          </Command.Item>
        )}
        {made.map(({ title, value = typed.trim(), make }) => (
          <Command.Item key={title} value={title} onSelect={() => asOneUndoStep(() => (make(), onPick(value)))}>
            <Plus size={14} /> {title}
          </Command.Item>
        ))}
        {found.length + made.length === 0 && (
          <Command.Item disabled className="muted">
            {typed ? 'Nothing matches.' : 'There are none yet.'}
          </Command.Item>
        )}
      </Command.List>
    </Command>
  );
}
