import { CircleCheck, CircleHelp, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { pathOf } from '../../../engine/content/classify-file-paths.ts';
import { counted } from '../../../engine/game/plural.ts';
import { adviseOnSoftLock, describeSoftLock, listOf } from '../../../engine/route-search/results-in-words.ts';
import type { StuckPlace } from '../../../engine/route-search/soft-locks/stuck-places.ts';
import type { TopDownSoftLocks } from '../../../engine/route-search/soft-locks/top-down-soft-locks.ts';
import { Button } from '../../base/controls/button.tsx';
import { go, hrefOf } from '../../base/navigation/page-address.ts';
import { showInRoom } from '../../base/store/show-in-room.ts';

function show({ room, at }: StuckPlace): void {
  go(hrefOf({ kind: 'rooms', id: room }));
  showInRoom({ file: pathOf('rooms', room), at });
}

/** A top-down game is not played, so there is nothing to watch, and finding no soft-lock proves no way through. */
export function TopDownResults({ softLocks, notTried }: TopDownSoftLocks): ReactNode {
  const isClear = softLocks.length + notTried.length === 0;
  const Icon = softLocks.length > 0 ? TriangleAlert : isClear ? CircleCheck : CircleHelp;
  const rooms = [...new Set(softLocks.map(({ room }) => room))];
  const none = isClear ? 'No soft-lock found in this game' : 'No soft-lock found, but not everything was tried';
  const finding = rooms.length > 0 ? `${counted(softLocks.length, 'soft-lock')} found, in ${listOf(rooms)}` : none;
  return (
    <>
      <Icon size={15} data-proved={isClear} />
      <span className="grow clipped" role="status" title={finding}>
        {finding}
      </span>
      {softLocks.map((softLock) => (
        <Button
          key={describeSoftLock(softLock)}
          label={`Stuck at [${softLock.at.join(', ')}]`}
          tip={`Show where ${describeSoftLock(softLock)}. ${adviseOnSoftLock(softLock)}`}
          look="outline"
          onClick={() => show(softLock)}
        />
      ))}
      <NotTried phrases={notTried} />
    </>
  );
}

/** The list floats over the canvas, which would otherwise move each time that the search starts again. */
export function NotTried({ phrases }: { phrases: readonly string[] }): ReactNode {
  if (phrases.length === 0) return null;
  return (
    <details>
      <summary className="muted">{phrases.length} not tried</summary>
      <div>
        Looking for soft-locks, it did not try:
        <ul>
          {phrases.map((phrase) => (
            <li key={phrase}>{phrase}</li>
          ))}
        </ul>
      </div>
    </details>
  );
}
