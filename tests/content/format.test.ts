import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readValue, setValue } from '../../engine/content/edit-json-text.ts';
import { formatText, formatValue, UnreadableText } from '../../engine/content/format-json-text.ts';
import { valueAt } from '../../engine/content/json-paths.ts';
import { EXAMPLES } from './examples.ts';
import { changedLines, commentsOf, jsonObject, pathsIn, typedText } from './json-texts.ts';

describe('the formatter', () => {
  it('puts small objects on one line', () => {
    expect(formatValue(readValue(EXAMPLES['enemies/slime.json']))).toBe(`{
  "name": { "en": "Slime", "es": "Limo" },
  "stats": { "life": { "draft": 10 }, "speed": { "draft": 30 } },
  "move": { "by": "chase" },
  "attacks": {
    "slam": {
      "range": 20,
      "delayMs": 1500,
      "windUpMs": 350,
      "damage": 1,
      "strike": { "shape": "slash", "reach": 20 }
    }
  },
  "loot": { "table": "commonDrops", "chance": 0.3 },
  "rules": { "split": { "on": "death", "then": [{ "do": "spawn", "what": "childSlime", "count": 3 }] } }
}
`);
  });

  it('gives each row of a grid and each thing a line, however small', () => {
    const room = { terrain: ['#', '.'], layers: [{ tiles: ['a'] }], things: [{ is: 'a', at: [0, 0] }] };
    expect(formatValue({ room })).toBe(`{
  "room": {
    "terrain": [
      "#",
      "."
    ],
    "layers": [
      {
        "tiles": [
          "a"
        ]
      }
    ],
    "things": [
      { "is": "a", "at": [0, 0] }
    ]
  }
}
`);
    expect(formatValue({ frames: { a: ['x'] }, animations: { idle: { frames: ['a'] } } })).toBe(
      '{\n  "frames": {\n    "a": [\n      "x"\n    ]\n  },\n  "animations": { "idle": { "frames": ["a"] } }\n}\n',
    );
  });

  it('leaves comments beside what they are about, and values as they are spelt', () => {
    expect(formatText('// top\n{"2":1.50, // two\n// one\n"1":{"a":"\\u00e9" /* e */},}')).toBe(
      '// top\n{\n  "2": 1.50, // two\n  // one\n  "1": {\n    "a": "\\u00e9" /* e */\n  }\n}\n',
    );
  });

  it('refuses a text that it cannot read, rather than lose part of it', () => {
    expect(() => formatText('{ "a": 1 "b": 2 }')).toThrow(UnreadableText);
    expect(() => formatText('{ "a": 1,\n"a": 2 }')).toThrow('line 2, column 1');
  });

  it('keeps the value, the comments and the line endings, and is idempotent', () => {
    fc.assert(
      fc.property(typedText, (text) => {
        const formatted = formatText(text);
        expect(JSON.stringify(readValue(formatted))).toBe(JSON.stringify(readValue(text)));
        expect(commentsOf(formatted)).toEqual(commentsOf(text));
        expect(formatted).not.toMatch(text.includes('\r') ? /(?<!\r)\n/ : /\r/);
        expect(formatText(formatted)).toBe(formatted);
      }),
      { seed: 1, numRuns: 1000 },
    );
  });

  it('changes one line when one value changes, or is opened as a draft', () => {
    const replacement = fc.constantFrom(0, 123456.789, '__', 'self.life * 2 + '.repeat(9), {
      draft: 1,
      min: 0,
      max: 100,
    });
    fc.assert(
      fc.property(jsonObject, fc.nat(), replacement, (value, at, next) => {
        const paths = pathsIn(value).filter(
          (path) => typeof valueAt(value, path) === 'number' && typeof path.at(-1) === 'string',
        );
        fc.pre(paths.length > 0);
        const text = formatValue(value);
        const edited = readValue(setValue(text, paths[at % paths.length], next));
        expect(changedLines(text, formatValue(edited))).toBeLessThanOrEqual(1);
      }),
      { seed: 1, numRuns: 500 },
    );
  });
});
