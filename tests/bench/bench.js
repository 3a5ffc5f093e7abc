/** `npm run bench -- [name…] [--json] [--release folder]`. Each benchmark gives one object with a `ratio`, higher being better. */
import { parseArgs } from 'node:util';
import { installPackages } from '../../scripts/install-packages.js';
import { giveUp } from '../../scripts/run-program.js';
import { useBuiltRelease } from './release.js';

const BENCHMARKS = {
  frame: './frame/frame.js',
  horde: './frame/horde.js',
  stock: './frame/stock-physics.js',
  edit: './editor/edit.js',
  stroke: './editor/stroke.js',
  open: './editor/open.js',
  bots: './bots.js',
  validate: './validate.js',
  check: './balance-check.js',
  scale: './editor/scale.js',
  size: './size.js',
  memory: './memory/memory.js',
  restarts: './editor/restarts.js',
};

const options = { json: { type: 'boolean' }, release: { type: 'string' } };
const { values, positionals } = parseArgs({ options, allowPositionals: true, strict: false });
const unknown = [...positionals.filter((name) => !Object.hasOwn(BENCHMARKS, name)), ...Object.keys(values)].find(
  (name) => !Object.hasOwn(options, name),
);
if (unknown)
  giveUp(`There is no "${unknown}". Give --json, --release, or any of ${Object.keys(BENCHMARKS).join(', ')}.`);
if (values.release === true) giveUp('--release needs a folder.');
if (values.release) useBuiltRelease(values.release);

installPackages();
const results = {};
for (const name of positionals.length > 0 ? positionals : Object.keys(BENCHMARKS)) {
  console.error(`Measuring ${name}…`);
  results[name] = { name, ...(await (await import(BENCHMARKS[name])).measure()) };
}

const rounded = (_key, value) =>
  typeof value === 'number' && !Number.isInteger(value) ? Number(value.toPrecision(4)) : value;
const output = positionals.length === 1 ? results[positionals[0]] : results;
console.log(JSON.stringify(output, rounded, values.json ? undefined : 2));
