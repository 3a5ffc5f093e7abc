import { isKind, type Definition } from '../build-definition.ts';
import type { ValueProblem } from '../problem.ts';
import { keysAt } from '../names-in-scope.ts';
import { quote } from '../message-wording.ts';
import { strangeCharacters } from './rectangular-grids.ts';

export function* checkPalette(definition: Definition): Iterable<ValueProblem> {
  if (!isKind(definition, 'sprites')) return;
  const characters = keysAt(definition, ['palette'], definition.value.palette);
  if (!characters) return;
  const known = new Set(['.', ...characters]);
  const explain = (character: string): string =>
    `${quote(character)} is not in the palette. Give it a colour in "palette", or use "." for transparent.`;
  for (const [name, frame] of Object.entries(definition.value.frames)) {
    if (Array.isArray(frame)) yield* strangeCharacters(frame, ['frames', name], known, explain);
  }
}
