import { Popover } from 'radix-ui';
import { useId, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { pressedKey } from '../../../base/controls/normalise-key-event.ts';
import { useTypedText } from '../../../base/controls/use-text-box-state.ts';
import type { Completion } from '../expression-completion.ts';

const MOST_OFFERED = 60;

interface TypedProps {
  label: string;
  value: string;
  placeholder?: string;
  help?: string;
  /** Shown inside the box, after the text. */
  children?: ReactNode;
  look?: 'number' | 'code' | 'words' | 'key';
  /** Why a text cannot be taken. */
  problemOf?: (typed: string) => string | undefined;
  /** Whether a text is taken as soon as typing pauses. Any other waits for Enter, or for the field to be left. */
  isLive?: (typed: string) => boolean;
  /** Whether two texts stand for one value. */
  isSame?: (typed: string, value: string) => boolean;
  complete?: (beforeCaret: string) => Completion;
  /** The text after the up (1) or down (-1) key, or ten times as far with Shift. */
  nudge?: (typed: string, steps: number) => string;
  onCommit: (typed: string) => void;
  onFocus?: () => void;
}

/** A line of text that is as wide as what it holds. Esc takes back what is not yet taken. */
export function TextBox(props: TypedProps): ReactNode {
  const { label, placeholder = '', look = 'words' } = props;
  const [offer, setOffer] = useState<(Completion & { end: number; at: number }) | null>(null);
  const input = useRef<HTMLInputElement>(null);
  const listId = useId();
  const typing = useTypedText(props);
  const { shown, problem } = typing;

  function suggest(text: string, end: number): void {
    const found = props.complete?.(text.slice(0, end));
    const words = found?.words.slice(0, MOST_OFFERED) ?? [];
    // Only in code does Enter take the first word unasked: elsewhere a new word is as likely as a known one.
    setOffer(
      found && words.length > 0 ? { ...found, words, end, at: look === 'words' || found.start === end ? -1 : 0 } : null,
    );
  }

  function type(text: string, caret: number): void {
    typing.type(text);
    suggest(text, caret);
  }

  function finish(keep: boolean): void {
    setOffer(null);
    typing.finish(keep);
  }

  function accept(word: string): void {
    const element = input.current;
    if (!offer || !element) return;
    // A word brings its closing quote and bracket, which may be there already.
    const closing = /'?\)?$/.exec(word)?.[0] ?? '';
    const end = offer.end + (element.value.startsWith(closing, offer.end) ? closing.length : 0);
    element.setRangeText(word, offer.start, end, 'end');
    type(element.value, offer.start + word.length);
    if (look === 'words') props.onCommit(element.value);
  }

  function onKeyDown(event: KeyboardEvent<HTMLInputElement>): void {
    const key = pressedKey(event);
    const step = key === 'ArrowDown' ? 1 : key === 'ArrowUp' ? -1 : 0;
    const command = event.ctrlKey || event.metaKey;
    if (event.altKey) return;
    if (command && key === 'Z') return finish(true);
    if (command && key === ' ') suggest(shown, event.currentTarget.selectionStart ?? 0);
    else if (offer && step)
      setOffer({
        ...offer,
        at: (Math.max(offer.at, -Math.max(0, step)) + step + offer.words.length) % offer.words.length,
      });
    else if (offer && offer.at >= 0 && (key === 'Enter' || key === 'Tab')) accept(offer.words[offer.at]);
    else if (offer && key === 'Escape') setOffer(null);
    else if (step && props.nudge) type(props.nudge(shown, -step * (event.shiftKey ? 10 : 1)), 0);
    else if (key === 'Escape') finish(false);
    else if (key === 'Enter' && !command) {
      setOffer(null);
      typing.enter();
    } else return;
    event.preventDefault();
  }

  const combobox = props.complete && {
    role: 'combobox',
    'aria-expanded': offer !== null,
    'aria-controls': offer ? listId : undefined,
    'aria-activedescendant': offer && offer.at >= 0 ? `${listId}-${offer.at}` : undefined,
  };
  return (
    <Popover.Root open={offer !== null}>
      <Popover.Anchor className={`typed ${look}`} data-problem={problem} asChild>
        <label onFocus={props.onFocus}>
          <span className="sized" data-text={shown || placeholder}>
            <input
              ref={input}
              size={1}
              aria-label={label}
              aria-description={problem ?? props.help}
              aria-invalid={problem !== undefined}
              {...combobox}
              autoComplete="off"
              spellCheck={false}
              placeholder={placeholder}
              value={shown}
              onChange={({ target }) => type(target.value, target.selectionStart ?? 0)}
              onFocus={({ target }) =>
                shown === '' && look !== 'number' ? suggest('', 0) : look !== 'code' && target.select()
              }
              onBlur={() => finish(true)}
              onKeyDown={onKeyDown}
            />
          </span>
          {props.children}
        </label>
      </Popover.Anchor>
      <Popover.Portal>
        <Popover.Content
          id={listId}
          role="listbox"
          aria-label="Completions"
          className="form-popup completions"
          align="start"
          sideOffset={3}
          onOpenAutoFocus={(event) => event.preventDefault()}
          onCloseAutoFocus={(event) => event.preventDefault()}
          onMouseDown={(event) => event.preventDefault()}
        >
          {offer?.words.map((word, index) => (
            <div
              key={word}
              id={`${listId}-${index}`}
              ref={(element) => {
                if (index === offer.at) element?.scrollIntoView({ block: 'nearest' });
              }}
              role="option"
              aria-selected={index === offer.at}
              onClick={() => accept(word)}
            >
              {word} <span className="help">{offer.help?.get(word)}</span>
            </div>
          ))}
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
}
