import { isKind, type Definition } from '../build-definition.ts';
import { own, valueAt, type Path } from '../json-paths.ts';
import { constantOf } from '../references-in-file.ts';
import type { ValueProblem } from '../problem.ts';
import { roomIn } from '../names-in-scope.ts';
import { nameOfField } from '../load-stages/schema-error-messages.ts';
import { quote } from '../message-wording.ts';

/** A tick is 16.7 ms, which people round either way. */
const TICK_MS = 16;
/** Nobody reads a message, or wins a fight, in less. */
const MOMENT_MS = 100;

/** No time is so short that it must have been meant in seconds. */
export function* checkTimes(definition: Definition): Iterable<ValueProblem> {
  const vars = own(roomIn(definition)?.room ?? definition.value, 'vars');
  for (const { schema, path, value } of definition.sites) {
    if (schema.field?.is !== 'number' || schema.field.unit !== 'ms') continue;
    const variable = typeof value === 'string' ? own(vars, value.trim()) : undefined;
    const ms = variable ?? (typeof value === 'string' ? constantOf(value) : value);
    if (typeof ms !== 'number' || ms <= 0 || !isTooShort(definition, path, ms)) continue;
    const subject = variable === undefined ? nameOfField(path) : `${nameOfField(path)}, and so ${quote(value)},`;
    const isSound = isKind(definition, 'sounds', 'music');
    yield inSeconds(path, subject, ms, isSound || ms >= TICK_MS ? '' : ' For a single tick, write 17.');
  }
  if (!isKind(definition, 'targets') || !definition.value.measure.by.endsWith('Ms')) return;
  const { measure, min, max } = definition.value;
  for (const [end, ms = 0] of Object.entries({ min, max }))
    if (ms > 0 && ms < MOMENT_MS) yield inSeconds([end], quote(measure.by), ms, '');
}

function isTooShort({ kind, value }: Definition, path: Path, ms: number): boolean {
  // Sound does not go by ticks, and a click of a few whole milliseconds is usual.
  if (kind === 'sounds' || kind === 'music') return ms < 10 && !Number.isInteger(ms);
  // Drawing programs offer frames as short as 10 ms.
  if (kind === 'sprites') return ms < 10;
  // In a playtest's own times, 1 is the usual way to say "one tick".
  if (kind === 'playtests' && path[0] !== 'room' && ms === 1) return false;
  return ms < (valueAt(value, [...path.slice(0, -1), 'do']) === 'say' ? MOMENT_MS : TICK_MS);
}

function inSeconds(path: Path, subject: string, ms: number, more: string): ValueProblem {
  const meant = `For ${ms} ${ms === 1 ? 'second' : 'seconds'}, write ${Math.round(ms * 1000)}.`;
  const message = `${subject} is in milliseconds, and ${ms} ms is too short to notice. ${meant}${more}`;
  return { severity: 'warning', path, message };
}
