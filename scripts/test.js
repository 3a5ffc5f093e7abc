import { installPackages } from './install.js';
import { finish, runTests } from './suites.js';

installPackages();
finish(await runTests());
