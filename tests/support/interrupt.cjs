/**
 * Preloaded into a command. INTERRUPT is "<signal or error code> <n> <pattern>": just before the nth rename to a path
 * that matches, the process sends itself the signal, or that rename fails once with the code. With "HOLD" it
 * stands still until the file named by RELEASE exists. Unlike SIGSTOP, no stray SIGCONT ends that.
 */
const fs = require('node:fs');

const [what, nth, pattern] = (process.env.INTERRUPT ?? '').split(' ');
const { renameSync } = fs;
let count = 0;

function holdUntilReleased() {
  const never = new Int32Array(new SharedArrayBuffer(4));
  while (!fs.existsSync(process.env.RELEASE ?? '')) Atomics.wait(never, 0, 0, 20);
}

/** @type {typeof renameSync} */
fs.renameSync = (from, to) => {
  if (new RegExp(pattern).test(String(to)) && ++count === Number(nth)) {
    if (what !== 'HOLD' && !what.startsWith('SIG')) throw Object.assign(new Error(what), { code: what });
    fs.writeSync(2, `${what}\n`);
    if (what === 'HOLD') holdUntilReleased();
    else process.kill(process.pid, what);
  }
  renameSync(from, to);
};
require('node:module').syncBuiltinESMExports();
