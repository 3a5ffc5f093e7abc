/**
 * Preloaded into a command. INTERRUPT is "<signal or error code> <n> <pattern>": just before the nth rename to a path
 * that matches, the process sends itself the signal, or that rename fails once with the code.
 */
const fs = require('node:fs');

const [what, nth, pattern] = (process.env.INTERRUPT ?? '').split(' ');
const { renameSync } = fs;
let count = 0;

/** @type {typeof renameSync} */
fs.renameSync = (from, to) => {
  if (new RegExp(pattern).test(String(to)) && ++count === Number(nth)) {
    if (!what.startsWith('SIG')) throw Object.assign(new Error(what), { code: what });
    fs.writeSync(2, `${what}\n`);
    process.kill(process.pid, what);
  }
  renameSync(from, to);
};
require('node:module').syncBuiltinESMExports();
