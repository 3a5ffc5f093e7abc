import type { ComponentType } from 'react';
import { THING_KINDS, type Kind } from '../../schemas/kinds.ts';
import { BlanksPage } from '../features/blanks/blanks-page.tsx';
import { FloorInspector } from '../features/floors/floor-inspector.tsx';
import { DefinitionInspector } from '../features/inspector/definition-inspector.tsx';
import { RoomInspector } from '../features/rooms/room-inspector.tsx';
import { RoomView } from '../features/rooms/room-view.tsx';
import { RoomsPage } from '../features/rooms/rooms-page.tsx';
import type { DocumentProps, EditorState } from '../base/store/editor-state.ts';
import { lazyComponent } from '../base/controls/lazy-component.tsx';

interface Page {
  id: string;
  title: string;
  component: ComponentType;
  count?: (state: EditorState) => number;
}

interface ForKinds {
  /** The kinds of file that it is for. If it is left out, it is for all. */
  kinds?: readonly (Kind | 'game')[];
  component: ComponentType<DocumentProps>;
}

/** The pages of the top bar, at `#/<id>`. */
export const PAGES: readonly Page[] = [
  { id: 'design', title: 'Design', component: lazyComponent(() => import('../features/design/design-page.tsx')) },
  { id: 'rooms', title: 'Rooms', component: RoomsPage },
  { id: 'floors', title: 'Floors', component: lazyComponent(() => import('../features/floors/floors-page.tsx')) },
  { id: 'stats', title: 'Stats', component: lazyComponent(() => import('../features/stats/stats-page.tsx')) },
  { id: 'blanks', title: 'Blanks', component: BlanksPage, count: (state) => state.blanks.length },
  { id: 'art', title: 'Art', component: lazyComponent(() => import('../features/art/art-page.tsx')) },
  {
    id: 'playtests',
    title: 'Playtests',
    component: lazyComponent(() => import('../features/playtests/playtests-page.tsx')),
  },
  { id: 'texts', title: 'Texts', component: lazyComponent(() => import('../features/texts/translations-page.tsx')) },
  { id: 'balance', title: 'Balance', component: lazyComponent(() => import('../features/balance/balance-page.tsx')) },
];

/** The tabs of a document, at `#/<kind>/<id>/<view>`. The first that fits its kind opens by default. */
export const VIEWS: readonly (ForKinds & { id: string; title: string })[] = [
  { id: 'paint', title: 'Paint', kinds: ['rooms'], component: RoomView },
  {
    id: 'map',
    title: 'Map',
    kinds: ['floors'],
    component: lazyComponent(() => import('../features/floors/floor-view.tsx')),
  },
  {
    id: 'draw',
    title: 'Draw',
    kinds: ['sprites'],
    component: lazyComponent(() => import('../features/art/sprite/sprite-view.tsx')),
  },
  {
    id: 'tiles',
    title: 'Tiles',
    kinds: ['tilesets'],
    component: lazyComponent(() => import('../features/art/tileset/tileset-view.tsx')),
  },
  {
    id: 'tweak',
    title: 'Tweak',
    kinds: ['sounds'],
    component: lazyComponent(() => import('../features/art/sound/sound-view.tsx')),
  },
  {
    id: 'score',
    title: 'Score',
    kinds: ['music'],
    component: lazyComponent(() => import('../features/art/sound/music-view.tsx')),
  },
  {
    id: 'script',
    title: 'Script',
    kinds: ['panels'],
    component: lazyComponent(() => import('../features/script/script-view.tsx')),
  },
  { id: 'form', title: 'Form', component: lazyComponent(() => import('../features/forms/file-form-tab.tsx')) },
  {
    id: 'states',
    title: 'States',
    kinds: THING_KINDS,
    component: lazyComponent(() => import('../features/states/states-view.tsx')),
  },
  { id: 'json', title: 'JSON', component: lazyComponent(() => import('../features/json-view/json-view.tsx')) },
];

/** The first that fits the subject's kind fills the inspector. */
export const INSPECTORS: readonly ForKinds[] = [
  { kinds: ['rooms'], component: RoomInspector },
  { kinds: ['floors'], component: FloorInspector },
  { component: DefinitionInspector },
];

export function fitting<T extends ForKinds>(table: readonly T[], kind: Kind | 'game'): T[] {
  return table.filter(({ kinds }) => !kinds || kinds.includes(kind));
}
