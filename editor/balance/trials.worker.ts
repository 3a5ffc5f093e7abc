import { expose } from 'comlink';
import { createTrialWorker } from '../../engine/playtest/balance/pool.ts';

expose(createTrialWorker());
