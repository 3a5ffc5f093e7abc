#!/usr/bin/env node
import { pathToFileURL } from 'node:url';
import { bundlePath } from './bundles.js';

try {
  const { main } = await import(pathToFileURL(await bundlePath('cli')).href);
  // Setting the code rather than calling exit() lets a pipe take all of a large output.
  process.exitCode = await main(process.argv.slice(2), bundlePath);
} catch (error) {
  const message = error instanceof Error ? error.message : String(error);
  console.error(`roomwright: ${message}`);
  if (process.argv.includes('--json')) console.log(JSON.stringify({ error: message }));
  process.exitCode = 1;
}
