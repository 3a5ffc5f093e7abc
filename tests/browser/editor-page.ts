import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test as base, expect, type Locator, type Page } from '@playwright/test';
import { readValue } from '../../engine/content/edit-json-text.ts';
import type { Player } from '../../engine/player/mount-player.ts';
import { startEditor, type EditorServer } from '../support/editor-server.ts';

export type Mounted = HTMLElement & { roomwright: Player };

/** The things in a running game, whether it is the preview or an export. */
export function thingsIn(game: Locator, list: 'things' | 'fallen' = 'things') {
  return game.evaluate(
    (element: Mounted, key) =>
      element.roomwright.world[key].map(({ id, is, x, y, stats }) => ({ id, is, x, y, life: stats.life })),
    list,
  );
}

function drive(page: Page, folder: string, servers: EditorServer[]) {
  const server = servers.at(-1)!;
  const room = page.getByLabel('Room', { exact: true });
  const preview = page.getByLabel('Preview', { exact: true });
  const text = (path: string) => readFileSync(join(folder, path), 'utf8');

  async function pointAt(column: number, row: number) {
    await expect(room).toHaveAttribute('data-camera');
    const [left, top, cell] = (await room.getAttribute('data-camera'))!.split(' ').map(Number);
    const box = (await room.boundingBox())!;
    await page.mouse.move(box.x + left + (column + 0.5) * cell, box.y + top + (row + 0.5) * cell);
  }

  return {
    folder,
    server,
    room,
    preview,
    text,
    pointAt,
    /** Serves a folder at the address of the stopped server, until the test ends. */
    async serveAgain(served = folder) {
      const again = await startEditor(served, { args: ['--port', new URL(server.url).port, '--no-open'] });
      servers.push(again);
      return again;
    },
    json: <T>(path: string) => readValue(text(path)) as T,
    lifeOf: async (id: string) => (await thingsIn(preview)).find(({ is }) => is === id)?.life,
    async drag(from: number[], to = from, button: 'left' | 'right' = 'left') {
      await pointAt(from[0], from[1]);
      await page.mouse.down({ button });
      await pointAt(to[0], to[1]);
      await page.mouse.up({ button });
    },
  };
}

/** `openEditor` serves a folder and opens it. Any error that the page doesn't catch fails the test. */
export const test = base.extend<{ openEditor: (folder: string, hash?: string) => Promise<ReturnType<typeof drive>> }>({
  async openEditor({ page }, use) {
    const servers: EditorServer[] = [];
    const errors: string[] = [];
    page.on('pageerror', (error) => errors.push(error.message));
    await use(async (folder, hash = '') => {
      const server = await startEditor(folder);
      servers.push(server);
      await page.goto(server.url + hash);
      const editor = drive(page, folder, servers);
      await expect(editor.preview).toHaveAttribute('data-screen');
      return editor;
    });
    // A worker that is still being fetched fails when its server stops, which is no fault of the page.
    page.removeAllListeners('pageerror');
    for (const server of servers) await server.stop();
    expect(errors).toEqual([]);
  },
});
