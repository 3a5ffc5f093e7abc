import { Undo2, X } from 'lucide-react';
import { Popover } from 'radix-ui';
import type { ReactNode } from 'react';
import { partsFor, picturesFor, type Choice } from '../../../engine/design/make-game/propose-parts.ts';
import {
  FINDING_KINDS,
  STATS,
  type FindingKind,
  type FoundNumber,
  type Stat,
} from '../../../engine/design/read/finding.ts';
import { wordsIn } from '../../../engine/design/read/outline/phrase.ts';
import type { Game } from '../../../engine/game/game.ts';
import { inLanguage } from '../../../engine/game/list-stats-and-controls.ts';
import type { Part } from '../../../engine/parts/list-library-parts.ts';
import type { Text } from '../../../schemas/fields.ts';
import { Button } from '../../base/controls/button.tsx';
import { Thumbnail } from '../../base/controls/thumbnail.tsx';
import { keyOf, KIND_NAMES, STAT_NAMES, type Row } from './review-rows.ts';

interface ProposalCardProps {
  row: Row;
  choice: Choice;
  parts: readonly Part[];
  /** The library of the starter's view, which has the pictures. */
  library: Game;
  isChosen: boolean;
  onChoose: () => void;
  onChange: (change: Partial<Row>) => void;
  onKind: (kind: FindingKind) => void;
  onForget: (stat: Stat) => void;
}

function english(text: Text | undefined): string {
  return inLanguage(text, ['en']) ?? '';
}

function shown(stat: Stat, { value }: FoundNumber): string {
  return typeof value !== 'number' ? 'open' : stat === 'delayMs' ? `${value} ms` : String(value);
}

function PicturePicker({ choice, parts, library, onChange }: ProposalCardProps): ReactNode {
  const pictures = picturesFor(choice.kind, parts, library.settings.view);
  const kind = pictures.find(({ id }) => id === choice.picture)?.kind ?? 'enemies';
  return (
    <Popover.Root>
      <Popover.Trigger
        className="review-picture"
        aria-label={`Picture of ${choice.name}`}
        title="Choose another picture"
      >
        <Thumbnail from={library} kind={kind} id={choice.picture} size={48} />
      </Popover.Trigger>
      <Popover.Content
        className="popup review-pictures"
        aria-label="Pictures"
        side="left"
        align="start"
        sideOffset={8}
        collisionPadding={16}
      >
        {pictures.map((part) => (
          <Popover.Close
            key={part.id}
            aria-label={english(part.name)}
            title={english(part.name)}
            aria-pressed={part.id === choice.picture}
            onClick={() => onChange({ picture: part.id })}
          >
            <Thumbnail from={library} kind={part.kind} id={part.id} size={40} />
          </Popover.Close>
        ))}
      </Popover.Content>
    </Popover.Root>
  );
}

export function ProposalCard(props: ProposalCardProps): ReactNode {
  const { row, choice, parts, library, isChosen, onChoose, onChange, onKind, onForget } = props;
  const { name, kind, numbers } = choice;
  const marks = { 'aria-label': name, 'data-row': keyOf(row), 'data-kind': kind, 'data-chosen': isChosen };
  if (row.isDropped)
    return (
      <li className="review-card dropped" {...marks}>
        <del className="clipped grow muted">{name}</del>
        <Button icon={Undo2} label={`Keep ${name}`} onClick={() => onChange({ isDropped: false })} />
      </li>
    );
  const candidates = partsFor(kind, parts, library.settings.view);
  return (
    <li className="review-card" {...marks}>
      <PicturePicker {...props} />
      <div className="grow">
        <div className="review-line">
          <button type="button" className="review-name clipped" title="Show it in the document" onClick={onChoose}>
            {name}
          </button>
          <select
            aria-label={`Kind of ${name}`}
            value={kind}
            onChange={({ target }) => onKind(FINDING_KINDS[target.selectedIndex])}
          >
            {FINDING_KINDS.map((one) => (
              <option key={one} value={one}>
                {KIND_NAMES[one].one}
              </option>
            ))}
          </select>
          <select
            className="review-part"
            title="The library part that it is made from"
            aria-label={`Part for ${name}`}
            value={choice.part}
            onChange={({ target }) => onChange({ part: target.value })}
          >
            {candidates.map((part) => (
              <option key={part.id} value={part.id} title={english(part.description)}>
                {wordsIn(part.id)}
              </option>
            ))}
          </select>
          <Button icon={X} label={`Drop ${name}`} onClick={() => onChange({ isDropped: true })} />
        </div>
        <p className="muted">{english(candidates.find(({ id }) => id === choice.part)?.description)}</p>
        <div className="review-numbers">
          {STATS.map((stat) => {
            const found = numbers[stat];
            return (
              found && (
                <button
                  key={stat}
                  type="button"
                  data-open={typeof found.value !== 'number'}
                  title="Forget this number"
                  onClick={() => onForget(stat)}
                >
                  {STAT_NAMES[stat]} <strong>{shown(stat, found)}</strong> <X size={11} aria-label="forget" />
                </button>
              )
            );
          })}
        </div>
      </div>
    </li>
  );
}
