/** What turns the editor's page into a site's, and lets a browser install it. */
import { blankPicture, fill, parseColour } from '../../engine/picture/pixel-buffer.ts';
import { encodePng } from '../../engine/picture/png.ts';
import { SITE_INDEX_ID, type SiteIndex } from '../../engine/site/site-index.ts';

export const ICON_SIZES = [192, 512];
const [BACKGROUND, ACCENT] = ['#1b1d24', '#7d8cff'];
/** The walls of a room with one door, on a grid of 16 whose edge a system may cut off. */
const ICON = [
  [4, 4, 8, 2],
  [4, 6, 2, 6],
  [10, 6, 2, 6],
  [6, 10, 1, 2],
  [9, 10, 1, 2],
];

/** It runs before any file is asked for. Some servers answer for a folder without adding the "/" that those need. */
const CHECK_ADDRESS = String.raw`
      if (location.protocol === 'file:') {
        const text = 'Roomwright needs a web server. Upload this folder to one, and open it there.';
        addEventListener('DOMContentLoaded', () => (document.body.textContent = text));
      } else if (!/\/(index(\.html)?)?$/.test(location.pathname)) {
        history.replaceState(null, '', location.pathname + '/' + location.search + location.hash);
      }
    `;

export function appIcon(size: number): Uint8Array {
  const picture = blankPicture(size, size);
  fill(picture, { x: 0, y: 0, width: size, height: size }, parseColour(BACKGROUND));
  for (const [x, y, width, height] of ICON.map((wall) => wall.map((cells) => (cells * size) / 16)))
    fill(picture, { x, y, width, height }, parseColour(ACCENT));
  return encodePng(picture);
}

export function webManifest(icons: readonly { size: number; src: string }[]): string {
  const manifest = {
    name: 'Roomwright',
    start_url: './',
    scope: './',
    display: 'standalone',
    background_color: BACKGROUND,
    theme_color: BACKGROUND,
    icons: icons.map(({ size, src }) => ({ src, sizes: `${size}x${size}`, type: 'image/png' })),
  };
  return `${JSON.stringify(manifest, null, 2)}\n`;
}

export function sitePage(editorPage: string, index: SiteIndex): string {
  const added = [
    `<script>${CHECK_ADDRESS}</script>`,
    '<link rel="manifest" href="./manifest.webmanifest" crossorigin="use-credentials" />',
    `<script type="application/json" id="${SITE_INDEX_ID}">${JSON.stringify(index).replaceAll('<', '\\u003c')}</script>`,
  ];
  return editorPage.replace('</title>', (title) => [title, ...added].join('\n    '));
}
