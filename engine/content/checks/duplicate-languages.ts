import { isKind, type Definition } from '../build-definition.ts';
import { standardLanguage } from '../language-codes.ts';
import type { ValueProblem } from '../problem.ts';
import { quote } from '../message-wording.ts';

export function* checkLanguages(definition: Definition): Iterable<ValueProblem> {
  if (!isKind(definition, 'game')) return;
  const seen = new Map<string, string>();
  for (const [index, code] of definition.value.languages.entries()) {
    const earlier = seen.get(standardLanguage(code));
    if (earlier === undefined) seen.set(standardLanguage(code), code);
    else {
      const message = `${quote(code)} is the same language as ${quote(earlier)}, so players would be offered it twice. Remove one.`;
      yield { path: ['languages', index], severity: 'warning', message };
    }
  }
}
