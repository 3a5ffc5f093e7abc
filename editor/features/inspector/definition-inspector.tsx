import { useDeferredValue, useMemo, type ReactNode } from 'react';
import type { Blank } from '../../../engine/content/list-blanks-and-drafts.ts';
import { parentIdOf } from '../../../engine/content/follow-extends.ts';
import { readValue } from '../../../engine/content/edit-json-text.ts';
import { valueAt } from '../../../engine/content/json-paths.ts';
import type { Text } from '../../../schemas/fields.ts';
import { NumberRow } from '../blanks/number-row.tsx';
import { numbersOf } from '../blanks/draft-edits.ts';
import { usagesOf, type DefinitionId } from '../refactor/find-id-usages.ts';
import { UsageList } from '../refactor/usage-list.tsx';
import { hrefOf } from '../../base/navigation/page-address.ts';
import type { DocumentProps } from '../../base/store/editor-state.ts';
import { definitionOf, fileOf, wordsOf } from '../../base/store/definition-ids-and-names.ts';
import { useEditor } from '../../base/store/editor-instance.ts';
import type { Subject } from '../../base/store/editor-state.ts';
import { InspectorHead, InspectorSection } from '../../base/controls/inspector-parts.tsx';

const MOST_ROWS = 60;

export function DefinitionInspector({ kind, id, file }: DocumentProps): ReactNode {
  const subject = { kind, id };
  const text = useEditor((state) => state.texts.get(file));
  const about = useEditor(({ game }) =>
    wordsOf(game, valueAt(definitionOf(game, subject), ['description']) as Text | undefined),
  );
  const parent = useMemo(() => parentIdOf(readValue(text ?? '')), [text]);
  const hasMain = numbersOf(file, text).some(isMain);
  return (
    <>
      <InspectorHead subject={subject}>
        {about ?? file}
        {parent !== undefined && (
          <>
            {' · extends '}
            <a className="link underlined" href={hrefOf({ kind, id: parent })}>
              {parent}
            </a>
          </>
        )}
      </InspectorHead>
      <NumberSections subject={subject} title="Numbers" only="main" />
      <NumberSections subject={subject} title={hasMain ? 'More numbers' : 'Numbers'} only="rest" />
      {kind !== 'game' && <UsedBy kind={kind} id={id} />}
    </>
  );
}

function UsedBy({ kind, id }: DefinitionId): ReactNode {
  // Deferred, so that searching a large game never holds up a slider.
  const texts = useDeferredValue(useEditor((state) => state.texts));
  const usages = useMemo(
    () => usagesOf(texts, { kind, id }).filter(({ file }) => file !== fileOf({ kind, id })),
    [texts, kind, id],
  );
  const firsts = [...new Map(usages.toReversed().map((usage) => [usage.file, usage])).values()].reverse();
  return (
    firsts.length > 0 && (
      <InspectorSection title="Used by">
        <UsageList usages={firsts} atFirst={6} />
      </InspectorSection>
    )
  );
}

/** Stats, and an item's attack, keep their place whether they are open or settled, so that no row jumps. */
function isMain({ pointer }: Blank): boolean {
  return /^\/(stats|vars|modifiers|attack\/(damage|delayMs|durationMs|cost|gain))(\/|$)/.test(pointer);
}

/** The numbers written in a definition, as sliders and fields. */
export function NumberSections(props: { subject: Subject; title: string; only: 'main' | 'rest' }): ReactNode {
  const file = fileOf(props.subject);
  const text = useEditor((state) => state.texts.get(file));
  const onBlanksPage = useEditor((state) => state.route.page === 'blanks');
  const numbers = numbersOf(file, text).filter((number) => isMain(number) === (props.only === 'main'));
  if (numbers.length === 0) return null;
  return (
    <InspectorSection title={props.title}>
      {numbers.slice(0, MOST_ROWS).map((number) => (
        <NumberRow key={number.pointer} number={number} implied={!onBlanksPage && number.state !== 'settled'} />
      ))}
    </InspectorSection>
  );
}
