/** What belongs at a place between the brackets of a function, in an expression that may be half-written. */
import { isQuestion, QUESTIONS, type Argument } from '../game/expression-questions.ts';

export interface CallArgument {
  call: string;
  takes: Argument | 'hitTag';
  /** The function's first value as written, if this is a later one. */
  subject?: string;
  /** What the function needs after this, if anything. */
  next?: Argument;
}

const HAS: { takes: readonly Argument[]; needs?: number } = { takes: ['thing', 'tag'] };
const TOKENS = /'(?:\\.|[^'\\])*'?|"(?:\\.|[^"\\])*"?|[\p{L}\p{M}\p{N}_]+|\S/gsu;

/** `before` is the text up to the place. Undefined outside `has` and the questions. */
export function callArgumentAfter(before: string): CallArgument | undefined {
  const tokens = before.match(TOKENS) ?? [];
  const open: { call: string; first: string; commas: number }[] = [];
  for (const [at, token] of tokens.entries()) {
    if (token === '(') open.push({ call: tokens[at - 1] ?? '', first: tokens[at + 1] ?? '', commas: 0 });
    else if (token === ')') open.pop();
    else if (token === ',' && open.length > 0) open[open.length - 1].commas++;
  }
  const { call = '', first, commas = 0 } = open.at(-1) ?? {};
  const signature = isQuestion(call) ? QUESTIONS[call] : call === 'has' ? HAS : undefined;
  const takes = signature?.takes.at(commas);
  if (!signature || !takes) return undefined;
  const subject = commas > 0 ? first : undefined;
  return {
    call,
    takes: takes === 'tag' && subject === 'event' ? 'hitTag' : takes,
    subject,
    next: signature.takes.slice(0, signature.needs).at(commas + 1),
  };
}
