import { callArgumentAfter, type CallArgument } from './expected-call-argument.ts';

/** The names in an expression, each with its place. It reads half-written ones too. */
export interface ExpressionName {
  name: string;
  start: number;
  /** In `has(other, 'x') && guard.life < limit`: x is a tag, other and guard are things, life is a field, limit is bare. */
  role: 'bare' | 'thing' | 'field' | 'tag' | 'text';
  /** For a field, what stands before the dot. For a text, the name that it is compared with. */
  of?: string;
  /** What a text names, if it is more than a tag in `has`: in `held('dash')`, a control. */
  names?: CallArgument['takes'] | 'state';
  /** The thing that a text is asked of, as `link` is in `link.state == 'open'` and `variable(link, 'on')`. */
  thing?: string;
}

const TOKENS =
  /'(?:\\.|[^'\\])*'|"(?:\\.|[^"\\])*"|(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?|[\p{L}\p{M}\p{N}_$]+|[=!]=|\S/gisu;

export function namesInExpression(source: string): ExpressionName[] {
  const tokens = [...source.matchAll(TOKENS)];
  return tokens.flatMap(({ 0: name, index: start }, at): ExpressionName[] => {
    const near = (step: number): string | undefined => tokens[at + step]?.[0];
    const compares = (step: number): boolean => near(step) === '==' || near(step) === '!=';
    if (/^(['"]).*\1$/s.test(name)) {
      const of = compares(-1) ? near(-2) : compares(1) ? near(2) : undefined;
      const text = { name: name.slice(1, -1), start: start + 1 };
      const dot = compares(-1) ? -3 : compares(1) ? 3 : 0;
      if (near(dot) === '.' && near(dot + 1) === 'state')
        return [{ ...text, role: 'text', names: 'state', thing: near(dot - 1) }];
      const { call, takes, subject } = callArgumentAfter(source.slice(0, start)) ?? {};
      const names = call === 'has' && takes === 'tag' ? undefined : takes;
      return [{ ...text, role: call === 'has' ? 'tag' : 'text', of, names, thing: subject }];
    }
    if (!/^\p{L}/u.test(name) || near(1) === '(') return [];
    if (near(-1) === '.') return [{ name, start, role: 'field', of: near(-2) }];
    const isThing = near(1) === '.' || callArgumentAfter(source.slice(0, start))?.takes === 'thing';
    return [{ name, start, role: isThing ? 'thing' : 'bare' }];
  });
}
