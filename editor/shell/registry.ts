import type { ComponentType } from 'react';
import type { Kind } from '../../schemas/kinds.ts';
import { BlanksPage } from '../blanks/blanks-page.tsx';
import { FloorInspector } from '../floors/floor-inspector.tsx';
import { DefinitionInspector } from '../inspector/definition-inspector.tsx';
import { RoomInspector } from '../rooms/room-inspector.tsx';
import { RoomView } from '../rooms/room-view.tsx';
import { RoomsPage } from '../rooms/rooms-page.tsx';
import type { EditorState, Subject } from '../store/state.ts';
import { onDemand } from './on-demand.tsx';

export interface DocumentProps extends Subject {
  file: string;
}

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
  { id: 'rooms', title: 'Rooms', component: RoomsPage },
  { id: 'floors', title: 'Floors', component: onDemand(() => import('../floors/floors-page.tsx')) },
  { id: 'stats', title: 'Stats', component: onDemand(() => import('../stats/stats-page.tsx')) },
  { id: 'blanks', title: 'Blanks', component: BlanksPage, count: (state) => state.blanks.length },
  { id: 'art', title: 'Art', component: onDemand(() => import('../art/art-page.tsx')) },
  { id: 'playtests', title: 'Playtests', component: onDemand(() => import('../playtests/playtests-page.tsx')) },
  { id: 'texts', title: 'Texts', component: onDemand(() => import('../texts/texts-page.tsx')) },
  { id: 'balance', title: 'Balance', component: onDemand(() => import('../balance/balance-page.tsx')) },
];

/** The tabs of a document, at `#/<kind>/<id>/<view>`. The first that fits its kind opens by default. */
export const VIEWS: readonly (ForKinds & { id: string; title: string })[] = [
  { id: 'paint', title: 'Paint', kinds: ['rooms'], component: RoomView },
  { id: 'map', title: 'Map', kinds: ['floors'], component: onDemand(() => import('../floors/floor-view.tsx')) },
  { id: 'draw', title: 'Draw', kinds: ['sprites'], component: onDemand(() => import('../art/sprite/sprite-view.tsx')) },
  {
    id: 'tiles',
    title: 'Tiles',
    kinds: ['tilesets'],
    component: onDemand(() => import('../art/tileset/tileset-view.tsx')),
  },
  { id: 'tweak', title: 'Tweak', kinds: ['sounds'], component: onDemand(() => import('../art/sound/sound-view.tsx')) },
  { id: 'score', title: 'Score', kinds: ['music'], component: onDemand(() => import('../art/sound/music-view.tsx')) },
  { id: 'form', title: 'Form', component: onDemand(() => import('../forms/form-view.tsx')) },
  { id: 'json', title: 'JSON', component: onDemand(() => import('../text/text-view.tsx')) },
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
