/** The guess at a map, and the controls that correct it. */
import { useMemo, useState, type ReactNode } from 'react';
import { Effort } from '../../engine/import/effort.ts';
import { guesser, type Guess } from '../../engine/import/guess/guess.ts';
import { keyOf, MARKER, placeableIn, START } from '../../engine/import/guess/objects.ts';
import type { TerrainChoice } from '../../engine/import/guess/terrain.ts';
import { merged, NO_CORRECTIONS } from '../../engine/import/mapping.ts';
import { ImportRefusal } from '../../engine/import/refusal.ts';
import type { MapSource } from '../../engine/import/source.ts';
import { TERRAINS } from '../../engine/import/tileset.ts';
import { MEANINGS, type Mapping, type Meaning } from '../../schemas/imported.ts';
import { useEditor } from '../store/editor.ts';
import { colourOf, GuessPicture } from './guess-picture.tsx';

interface Props {
  source: MapSource;
  /** The corrections of earlier imports. */
  memory: Mapping;
  corrections: Mapping;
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
      <span className="import-swatch" style={{ background: colourOf(meaning) }} />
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

interface Sort {
  id: string;
  count: number;
  /** Whether they all became terrain. */
  shapes: boolean;
}

function sortsOf(guess: Guess | undefined): [key: string, Sort][] {
  const sorts = new Map<string, Sort>();
  for (const [object, id] of guess?.matches ?? []) {
    const { count = 0, shapes = true } = sorts.get(keyOf(object)) ?? {};
    sorts.set(keyOf(object), { id, count: count + 1, shapes: shapes && guess?.terrain.shapes.has(object) === true });
  }
  return [...sorts];
}

export function MapGuess({ source: { file, levels }, memory, corrections, onCorrect }: Props): ReactNode {
  const game = useEditor((state) => state.game);
  const [index, setIndex] = useState(0);
  const [shown, setShown] = useState(true);
  const [pickedCell, setPickedCell] = useState(-1);
  const [aside, setAside] = useState<ReadonlySet<string>>(new Set());
  const level = levels[index] ?? levels[0];
  const guess = useMemo(() => {
    try {
      return game ? guesser(game, merged(memory, corrections), new Effort(file))(level) : undefined;
    } catch (error) {
      // The plan meets the same limit, and says so.
      if (error instanceof ImportRefusal) return undefined;
      throw error;
    }
  }, [game, level, memory, corrections]);

  const correct = (part: Partial<Mapping>): void => onCorrect(merged(corrections, { ...NO_CORRECTIONS, ...part }));
  const terrainRow = (choice: TerrainChoice): ReactNode => (
    <TerrainRow
      key={choice.key}
      choice={choice}
      onChange={(meaning) => {
        if (isAside(choice)) setAside(new Set(aside).add(choice.key));
        correct({ terrain: { [choice.key]: meaning } });
      }}
    />
  );
  const choices = guess?.terrain.choices ?? [];
  const isTile = ({ key }: TerrainChoice): boolean => key.startsWith('tile:');
  const objectLayers = level.layers.flatMap((layer) => (layer.is === 'objects' ? `layer:${layer.name}` : []));
  // A row stays in its list once it is corrected, so that it keeps the focus.
  const isAside = ({ key, of, meaning }: TerrainChoice): boolean =>
    (of === 'shapes' || objectLayers.includes(key)) &&
    (aside.has(key) || (meaning === 'none' && !Object.hasOwn(corrections.terrain, key)));
  const tiles = choices.filter(isTile).sort((a, b) => b.cells - a.cells);
  const picked = choices.find(({ key }) => key === guess?.terrain.clueAt(pickedCell)?.key);
  const objects = sortsOf(guess);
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
              {levels.map(({ name }, number) => (
                <option key={number} value={number}>
                  {name}
                </option>
              ))}
            </select>
          )}
          <span className="grow clipped muted">
            {level.width} × {level.height} tiles of {level.tileWidth} px
            {game && game.settings.tileSize !== level.tileWidth && `, fitted to ${game.settings.tileSize} px`}
          </span>
          <label className="check">
            <input type="checkbox" checked={shown} onChange={() => setShown(!shown)} /> Show the guess
          </label>
        </div>
        <GuessPicture level={level} guess={shown ? guess : undefined} onPick={setPickedCell} />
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
        {objects.length > 0 && <h3 className="caption">Objects</h3>}
        <Rows
          all={objects}
          row={([key, { id, count, shapes }]) => (
            <p key={key} className="import-row">
              <span className={id === MARKER ? 'dot muted' : 'dot import-matched'} />
              <span className="grow clipped" title={key}>
                {key.replace(/^layer:/, '')} <span className="muted">× {count}</span>
              </span>
              <select
                aria-label={`Object ${key}`}
                value={id}
                onChange={(event) => correct({ objects: { [key]: event.target.value } })}
              >
                <option value={MARKER}>{shapes ? 'Terrain' : 'A marker'}</option>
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
