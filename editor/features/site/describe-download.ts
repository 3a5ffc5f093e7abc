import type { GameRecord } from '../../base/game-storage/site/game-database.ts';

function dayAndTime(time: number): string {
  const year = new Date(time).getFullYear() === new Date().getFullYear() ? undefined : 'numeric';
  return new Date(time).toLocaleString('en-GB', {
    year,
    month: 'short',
    day: 'numeric',
    hour: '2-digit',
    minute: '2-digit',
  });
}

/** Such as "downloaded 3 May, 14:05, and changed since". */
export function describeDownload({ changedAt, downloadedAt }: GameRecord): string {
  if (downloadedAt === null) return 'never downloaded';
  return `downloaded ${dayAndTime(downloadedAt)}${(changedAt ?? 0) > downloadedAt ? ', and changed since' : ''}`;
}
