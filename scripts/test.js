import { installPackages } from './install-packages.js';
import { finish, playwrightTests, runLanes, unitTests } from './run-test-suites.js';

installPackages();
finish(await runLanes([[unitTests], [() => playwrightTests('browser')]]));
