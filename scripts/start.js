/** Opens the editor on Spell Keeper, with the other games to switch to. Arguments go to `roomwright edit`. */
import { join } from 'node:path';
import { ROOT } from '../cli/bundles.js';
import { installPackages } from './install-packages.js';

installPackages();
process.argv.splice(2, 0, 'edit', join(ROOT, 'content', 'spell-keeper'), join(ROOT, 'content'));
await import('../cli/bin.js');
