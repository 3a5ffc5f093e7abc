import { isQuestion, QUESTIONS, type Argument } from '../game/questions.ts';

/** The names in an expression, each with its place. It reads half-written ones too. */
export interface ExpressionName {
  name: string;
  start: number;
  /** In `has(other, 'x') && guard.life < limit`: x is a tag, other and guard are things, life is a field, limit is bare. */
  role: 'bare' | 'thing' | 'field' | 'tag' | 'text';
  /** For a field, what stands before the dot. For a text, the name that it is compared with. */
  of?: string;
  /** For a text that a question is asked with, what it names: in `held('dash')`, a control. */
  names?: Argument;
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
      // Only a thing, which is one word, ever comes before a text.
      const [call = '', place] = near(-1) === '(' ? [near(-2), 0] : near(-1) === ',' ? [near(-4), 1] : ['', 0];
      const names = isQuestion(call) ? QUESTIONS[call].takes.at(place) : undefined;
      return [{ name: name.slice(1, -1), start: start + 1, role: near(-4) === 'has' ? 'tag' : 'text', of, names }];
    }
    if (!/^\p{L}/u.test(name) || near(1) === '(') return [];
    if (near(-1) === '.') return [{ name, start, role: 'field', of: near(-2) }];
    return [{ name, start, role: near(1) === '.' || (near(-2) === 'has' && near(-1) === '(') ? 'thing' : 'bare' }];
  });
}
