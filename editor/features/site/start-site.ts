/** What a site does once its game is open. */
import { openGame } from '../../base/game-storage/page-storage.ts';
import type { SiteStorage } from '../../base/game-storage/site/site-storage.ts';
import { preferences } from '../../base/store/preferences.ts';
import { openZip, showNoticeAfterSwitch } from './game-in-and-out.ts';
import { keepForOffline } from './offline-and-updates.ts';

function lastGameKey(site: SiteStorage): string {
  return `last-game:${site.recoveryIdOf('')}`;
}

/** The site's bare address goes on to the game that was open last. Says whether the page is leaving. */
export function goToLastGame(site: SiteStorage): boolean {
  const last = preferences.getItem(lastGameKey(site));
  if (!last || last === openGame.id() || new URLSearchParams(location.search).has('game') || location.hash)
    return false;
  location.replace(site.addressOf(last));
  return true;
}

/** It listens in the capture phase, since any other drop opens the import dialog. */
function openDroppedZips(site: SiteStorage): void {
  const onDrop = (event: DragEvent): void => {
    const [file, ...others] = event.dataTransfer?.files ?? [];
    if (!file || others.length > 0 || !/\.zip$/i.test(file.name)) return;
    event.preventDefault();
    event.stopPropagation();
    void openZip(site, file);
  };
  addEventListener('drop', onDrop, true);
}

export function startSite(site: SiteStorage): void {
  const id = openGame.id()!;
  history.replaceState(null, '', site.addressOf(id) + location.hash);
  preferences.setItem(lastGameKey(site), id);
  showNoticeAfterSwitch();
  openDroppedZips(site);
  keepForOffline();
}
