/** The guess at a map, and the controls that correct it. */
import { useCallback, useState, type ReactNode } from 'react';
import { MARKER, placeableIn, START } from '../../../engine/import/guess/guess-objects.ts';
import type { TerrainChoice } from '../../../engine/import/guess/guess-terrain.ts';
import { mergeMappings, NO_CORRECTIONS } from '../../../engine/import/guess/designer-corrections.ts';
import { TERRAINS } from '../../../engine/import/write/terrain-tileset.ts';
import { ownEntry } from '../../../engine/picture/sprite-frame-pictures.ts';
import { MEANINGS, type Mapping, type Meaning } from '../../../schemas/import-metadata.ts';
import { EmptyState } from '../../base/controls/empty-state.tsx';
import { useEditor } from '../../base/store/editor-instance.ts';
import type { DroppedFiles } from './list-dropped-files.ts';
import { colourOfMeaning, GuessPicture } from './map-guess-picture.tsx';
import type { FileToImport } from './import.worker.ts';
import type { GuessPreview, LevelPreview } from './map-guess-preview-data.ts';
import { useWorkerResult, type ImportWorker, type WorkerCall } from './use-import-worker.ts';

interface Props {
  worker: ImportWorker | undefined;
  dropped: DroppedFiles;
  order: FileToImport;
  /** Their names. */
  levels: string[];
  onCorrect: (corrections: Mapping) => void;
}

/** The rows that each list shows at first, and adds when asked. */
const ROWS = 40;
const SORTS: Readonly<Record<string, string>> = {
  layer: 'layer',
  auto: 'auto layer',
  value: 'value',
  tiles: 'tiles',
  tile: 'tile',
  shapes: 'objects',
};

function Rows<T>({ all, row }: { all: readonly T[]; row: (one: T) => ReactNode }): ReactNode {
  const [shown, setShown] = useState(ROWS);
  return (
    <>
      {all.slice(0, shown).map(row)}
      {all.length > shown && (
        <button className="link padded" onClick={() => setShown(shown + ROWS)}>
          Show more of {all.length}
        </button>
      )}
    </>
  );
}

function TerrainRow({ choice, onChange }: { choice: TerrainChoice; onChange: (meaning: Meaning) => void }): ReactNode {
  const { key, meaning, cells } = choice;
  const [sort, name] = [SORTS[key.slice(0, key.indexOf(':'))], key.slice(key.indexOf(':') + 1)];
  return (
    <p className="import-row">
      <span className="import-swatch" style={{ background: colourOfMeaning(meaning) }} />
      <span className="grow clipped" title={`${name}: ${cells} cells`}>
        {name} <span className="muted">{sort}</span>
      </span>
      <select
        aria-label={`Terrain of ${sort} ${name}`}
        value={meaning}
        onChange={(event) => onChange(MEANINGS[event.target.selectedIndex])}
      >
        {MEANINGS.map((option) => (
          <option key={option} value={option}>
            {option === 'none' ? 'No effect' : TERRAINS[option].entry.name}
          </option>
        ))}
      </select>
    </p>
  );
}

export function MapGuess({ worker, dropped, order, levels, onCorrect }: Props): ReactNode {
  const { path, corrections } = order;
  const game = useEditor((state) => state.game);
  const [index, setIndex] = useState(0);
  const [shown, setShown] = useState(true);
  const [pickedCell, setPickedCell] = useState(-1);
  const [aside, setAside] = useState<ReadonlySet<string>>(new Set());
  const askLevel = useCallback<WorkerCall<LevelPreview | undefined>>((api) => api.level(path, index), [path, index]);
  const askGuess = useCallback<WorkerCall<{ index: number; guess?: GuessPreview }>>(
    async (api) => ({ index, guess: await api.guess(order, index) }),
    [order, index, game],
  );
  const { current: level } = useWorkerResult(worker, dropped, askLevel);
  // The last guess stays on show while a correction is worked out, so that its row keeps the focus.
  const { last } = useWorkerResult(worker, dropped, askGuess);
  const guess = last?.index === index ? last.guess : undefined;

  const correct = (part: Partial<Mapping>): void =>
    onCorrect(mergeMappings(corrections, { ...NO_CORRECTIONS, ...part }));
  const terrainRow = (choice: TerrainChoice): ReactNode => (
    <TerrainRow
      key={choice.key}
      choice={{ ...choice, meaning: ownEntry(corrections.terrain, choice.key) ?? choice.meaning }}
      onChange={(meaning) => {
        if (isAside(choice)) setAside(new Set(aside).add(choice.key));
        correct({ terrain: { [choice.key]: meaning } });
      }}
    />
  );
  const { choices = [], objectLayers = [], groups = [] } = guess ?? {};
  const isTile = ({ key }: TerrainChoice): boolean => key.startsWith('tile:');
  // A row stays in its list once it is corrected, so that it keeps the focus.
  const isAside = ({ key, of, meaning }: TerrainChoice): boolean =>
    (of === 'shapes' || objectLayers.includes(key)) &&
    (aside.has(key) || (meaning === 'none' && !Object.hasOwn(corrections.terrain, key)));
  const tiles = choices.filter(isTile).sort((a, b) => b.cells - a.cells);
  const picked = choices[guess?.topmost[pickedCell] ?? -1];
  const placeable = (game ? placeableIn(game) : []).map(([kind, ids]) => (
    <optgroup key={kind} label={kind} hidden={ids.length === 0}>
      {ids.map((id) => (
        <option key={id}>{id}</option>
      ))}
    </optgroup>
  ));

  return (
    <div className="import-body">
      <div className="stack grow">
        <div className="bar">
          {levels.length > 1 && (
            <select aria-label="Level" value={index} onChange={(event) => setIndex(Number(event.target.value))}>
              {levels.map((name, number) => (
                <option key={number} value={number}>
                  {name}
                </option>
              ))}
            </select>
          )}
          <span className="grow clipped muted">
            {level && `${level.width} × ${level.height} tiles of ${level.tileSize} px`}
            {game && level && game.settings.tileSize !== level.tileSize && `, fitted to ${game.settings.tileSize} px`}
          </span>
          <label className="check">
            <input type="checkbox" checked={shown} onChange={() => setShown(!shown)} /> Show the guess
          </label>
        </div>
        {level ? (
          <GuessPicture level={level} guess={shown ? guess : undefined} onPick={setPickedCell} />
        ) : (
          <EmptyState title="Drawing…" />
        )}
      </div>
      <div className="import-choices">
        <div className="import-picked">
          {picked ? terrainRow(picked) : <p className="import-row muted">Click a tile to correct all like it.</p>}
        </div>
        <h3 className="caption">Terrain</h3>
        <Rows all={choices.filter((choice) => !isTile(choice) && !isAside(choice))} row={terrainRow} />
        {choices.some(isAside) && (
          <details>
            <summary className="muted">Objects that could be terrain</summary>
            <Rows all={choices.filter(isAside)} row={terrainRow} />
          </details>
        )}
        {tiles.length > 0 && (
          <details>
            <summary className="muted">Single tiles, commonest first</summary>
            <Rows all={tiles} row={terrainRow} />
          </details>
        )}
        {groups.length > 0 && <h3 className="caption">Objects</h3>}
        <Rows
          all={groups}
          row={({ key, id, count, areTerrain }) => (
            <p key={key} className="import-row">
              <span className={id === MARKER ? 'dot muted' : 'dot import-matched'} />
              <span className="grow clipped" title={key}>
                {key.replace(/^layer:/, '')} <span className="muted">× {count}</span>
              </span>
              <select
                aria-label={`Object ${key}`}
                value={ownEntry(corrections.objects, key) ?? id}
                onChange={(event) => correct({ objects: { [key]: event.target.value } })}
              >
                <option value={MARKER}>{areTerrain ? 'Terrain' : 'A marker'}</option>
                <option value={START}>The hero&rsquo;s start</option>
                {placeable}
              </select>
            </p>
          )}
        />
      </div>
    </div>
  );
}
