import { WORLD_MIGRATIONS } from '../../sim/index.ts';
import {
  isRecord,
  isString,
  StoredValue,
  type StorageProblem,
  type StoredFormat,
  type TextStorage,
} from './versioned-value.ts';

/** Encoded worlds: where the run is, and where its floor began if a death goes back there. */
export interface SavedRun {
  world: string;
  floorStart: string | null;
  /** The floor that it was begun on, if one was picked. */
  from: string | null;
  /** A hash of the content that it was played on. */
  content: string | null;
}

interface RunRecord {
  run: SavedRun | null;
  /** Different in every write, so that a tab can tell whether another has written since it last looked. */
  stamp: string | null;
}

function stringOrNull(value: unknown): string | null {
  return isString(value) ? value : null;
}

const RUN: StoredFormat<RunRecord> = {
  // A run has the version of its worlds, so that one with a newer world is never written over. Worlds are migrated
  // as they are decoded.
  migrations: WORLD_MIGRATIONS.map(() => (saved) => saved),
  empty: { run: null, stamp: null },
  read: ({ run, stamp }) => {
    if (run === null) return { run, stamp: stringOrNull(stamp) };
    if (!isRecord(run) || !isString(run.world)) return undefined;
    const [floorStart, from, content] = [run.floorStart, run.from, run.content].map(stringOrNull);
    return { run: { world: run.world, floorStart, from, content }, stamp: stringOrNull(stamp) };
  },
};

/** The one saved run that all tabs share. A tab may write only over a save that it wrote or has shown its player. */
export class RunSlot {
  private readonly stored: StoredValue<RunRecord>;
  private known: string | null;

  constructor(store: () => TextStorage, key: string) {
    this.stored = new StoredValue(store, key, RUN);
    this.known = this.stored.read().stamp;
  }

  get problem(): StorageProblem | null {
    return this.stored.problem;
  }

  /** Whether another tab has saved since this one last looked or wrote. Storage that was emptied is free to take. */
  get changedElsewhere(): boolean {
    const { run, stamp } = this.stored.read();
    return stamp !== this.known && (run !== null || stamp !== null);
  }

  /** Reads the run for the player to continue or give up, after which this tab may write over it. */
  look(): SavedRun | null {
    const { run, stamp } = this.stored.read();
    this.known = stamp;
    return run;
  }

  /** Returns false, and writes nothing, if the save has changed elsewhere. */
  write(run: SavedRun | null): boolean {
    if (this.changedElsewhere) return false;
    this.known = crypto.getRandomValues(new Uint32Array(2)).join('-');
    this.stored.replace({ run, stamp: this.known });
    return true;
  }
}
