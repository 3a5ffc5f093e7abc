import { expose } from 'comlink';
import { createTrialWorker } from '../../../engine/balance/worker-pool.ts';

expose(createTrialWorker());
