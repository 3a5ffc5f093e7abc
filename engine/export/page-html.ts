import { toBase64 } from '../game/base64.ts';
import { linkGame } from '../game/game.ts';
import { inLanguage } from '../game/list-stats-and-controls.ts';
import { packPlacements } from '../game/pack-placements.ts';
import { blankPicture, draw, enlarge } from '../picture/pixel-buffer.ts';
import { encodePng } from '../picture/png.ts';
import { placementPicture } from '../picture/draw-room.ts';
import { portrait } from '../picture/sprite-frame-pictures.ts';
import type { Content } from '../../schemas/content.ts';

const ICON_PIXELS = 64;

/** Escapes text for HTML. */
export function escapeHtml(text: string): string {
  return text.replaceAll(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** With no "<" left, nothing in it can end its element or start a comment. */
function asJson(value: unknown): string {
  return JSON.stringify(value).replaceAll('<', '\\u003c');
}

/** Minified code has these only in strings and regular expressions, where the escapes mean the same. */
function asScript(code: string): string {
  return code.replaceAll(/<\/(script)/gi, '<\\/$1').replaceAll('<!--', '<!\\x2d-');
}

function asComment(text: string): string {
  return text.replaceAll(/--(!?)>/g, '--$1 >').replaceAll('<!--', '<! --');
}

export function gameTitleOf({ game: { title, languages } }: Content): string {
  return inLanguage(title, languages) ?? '';
}

function iconUrl(content: Content): string {
  const game = linkGame(content);
  const { icon, hero } = content.game;
  const picture = icon === undefined ? placementPicture(game, { is: hero }).picture : portrait(game, icon, icon);
  const side = Math.max(picture.width, picture.height);
  const square = blankPicture(side, side);
  draw(square, picture, (side - picture.width) >> 1, (side - picture.height) >> 1);
  const png = encodePng(enlarge(square, Math.ceil(ICON_PIXELS / side)));
  return `data:image/png;base64,${toBase64(png)}`;
}

/** One page that plays the game, and needs no other file. */
export function pageHtml(content: Content, playerScript: string, licences: string): string {
  return `<!doctype html>
<html lang="${escapeHtml(content.game.languages[0])}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">
<meta name="generator" content="Roomwright">
<title>${escapeHtml(gameTitleOf(content))}</title>
<link rel="icon" type="image/png" href="${iconUrl(content)}">
<style>html, body, #game { width: 100%; height: 100%; margin: 0; overflow: hidden; overscroll-behavior: none; background: #000; color: #fff; }</style>
</head>
<body>
<main id="game"><noscript>This game needs JavaScript.</noscript></main>
<script type="application/json" id="roomwright-content">${asJson(packPlacements(content))}</script>
<script>${asScript(playerScript)}</script>
<!--
${asComment(licences)}-->
</body>
</html>
`;
}
