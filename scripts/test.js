import { installPackages } from './install.js';
import { finish, playwrightTests, runLanes, unitTests } from './test-suites.js';

installPackages();
finish(await runLanes([[unitTests], [() => playwrightTests('browser')]]));
