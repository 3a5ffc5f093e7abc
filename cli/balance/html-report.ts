/** A report as one page that needs no script and no other file. */
import { escapeHtml, gameTitleOf } from '../../engine/export/page-html.ts';
import type { Game } from '../../engine/game/game.ts';
import { counted } from '../../engine/game/plural.ts';
import { encodePng } from '../../engine/picture/png.ts';
import { roomPicture } from '../../engine/picture/draw-room.ts';
import { barOf, heatOf, LEAD_KEY, leadsOf, scaleOfTable } from '../../engine/balance/bar-and-heat-map-scales.ts';
import type { Deaths, Report } from '../../engine/balance/build-report.ts';
import { relicNotes } from '../../engine/balance/relics/relic-findings.ts';
import { TOPICS } from '../../engine/balance/trials-to-samples.ts';
import type { Figure, ReportTable } from '../../engine/balance/samples-to-tables.ts';
import type { TargetVerdict } from '../../engine/balance/target-verdict.ts';
import * as words from '../../engine/balance/figures-in-words.ts';
import { measuredText, statusText, verdictNotes } from './terminal-report.ts';

const MOST_DEATH_MAPS = 12;
/** In cells. A larger room's picture would make the file too large. */
const LARGEST_MAP = 128 * 128;

const STYLE = `
:root { color-scheme: light dark; --muted: light-dark(#5b6175, #a3a9ba); --line: light-dark(#dfe2ea, #2c2f3a); --accent: light-dark(#4b58dd, #98a4ff); }
body { max-width: 1100px; margin: 32px auto; padding: 0 20px; background: light-dark(#fff, #1b1d24); color: light-dark(#1d2030, #e3e5ec); font: 14px/1.45 system-ui, sans-serif; font-variant-numeric: tabular-nums; }
h2 { margin: 32px 0 0; font-size: 17px; } p { margin: 4px 0 10px; } p, small, thead { color: var(--muted); }
.wide { overflow-x: auto; } table { border-collapse: collapse; } th { font-weight: 500; text-align: left; }
th, td { padding: 4px 14px 4px 0; border-bottom: 1px solid var(--line); white-space: nowrap; }
.heat td { min-width: 56px; padding: 3px 5px; text-align: center; } .heat small { display: block; color: inherit; font-size: 10.5px; }
.heat thead th { padding: 0 0 6px; writing-mode: sideways-lr; }
.bar { position: relative; display: inline-block; width: 110px; height: 10px; margin-right: 8px; background: var(--line); }
.bar i { position: absolute; inset-block: 0; background: var(--accent); opacity: .4; } .bar b { position: absolute; inset-block: -2px; width: 2px; background: var(--accent); }
.maps { display: grid; grid-template-columns: repeat(auto-fill, minmax(320px, 1fr)); gap: 16px; } figure { margin: 0; } image { image-rendering: pixelated; }
circle { fill: #ff3b4e; fill-opacity: .75; stroke: #fff; }`;

function cellHtml(table: ReportTable, span: [number, number], figure: Figure | null, lead?: string): string {
  if (!figure) return '<td></td>';
  const { unit } = TOPICS[table.topic];
  const { estimate, watch, change } = figure;
  const tip = watch ? ` title="${escapeHtml(words.trialText(watch.trial))}"` : '';
  if (table.skill) {
    const value = estimate ? words.valueText(estimate.value, unit) : '';
    const notes = [
      estimate && words.intervalText(estimate, unit),
      words.leftOutText(figure),
      change && words.changeText(change, unit),
    ];
    const small = notes.map((note) => (note ? `<small>${escapeHtml(note)}</small>` : '')).join('');
    return `<td${tip} style="background:${heatOf(figure, span)}">${lead ? `${lead} ` : ''}${value}${small}</td>`;
  }
  const bar = barOf(figure, span);
  const marks = bar ? `<i style="left:${bar.from};width:${bar.width}"></i><b style="left:${bar.at}"></b>` : '';
  return `<td${tip}><span class="bar">${marks}</span>${escapeHtml(words.figureText(figure, unit))}</td>`;
}

function notesHtml(notes: readonly string[]): string {
  return notes.map((note) => `<p>${escapeHtml(note)}</p>`).join('');
}

function tableHtml(table: ReportTable): string {
  const span = scaleOfTable(table);
  const leads = table.skill && leadsOf(table);
  const head = table.columns.map((column) => `<th scope="col">${escapeHtml(column)}</th>`).join('');
  const rows = table.rows.map((row) => {
    const cells = row.cells
      .map((figure) => cellHtml(table, span, figure, figure ? leads?.get(figure) : undefined))
      .join('');
    return `<tr><th scope="row"><small>${words.rankText(row)}</small> ${escapeHtml(row.id)}</th>${cells}</tr>`;
  });
  return `<h2>${escapeHtml(words.tableTitle(table))}</h2><p>${escapeHtml(TOPICS[table.topic].about)}${leads?.size ? ` ${LEAD_KEY}` : ''}</p>
<div class="wide"><table${table.skill ? ' class="heat"' : ''}><thead><tr><td></td>${head}</tr></thead><tbody>${rows.join('\n')}</tbody></table></div>${notesHtml(table.notes)}`;
}

function deathsHtml(game: Game, { room: id, places }: Deaths): string {
  const room = game.rooms.get(id);
  if (!room || room.terrain.length * room.terrain[0].length > LARGEST_MAP) return '';
  const picture = roomPicture(game, room);
  const size = game.settings.tileSize;
  const dots = places.map(({ at: [column, row], killer, watch }) => {
    const tip = escapeHtml(`${killer}: ${words.trialText(watch.trial)}`);
    return `<circle cx="${(column + 0.5) * size}" cy="${(row + 0.5) * size}" r="${size / 4}"><title>${tip}</title></circle>`;
  });
  const caption = escapeHtml(`${id}: ${counted(places.length, 'death')}`);
  const source = `data:image/png;base64,${Buffer.from(encodePng(picture)).toString('base64')}`;
  return `<figure><svg role="img" aria-label="${caption}" viewBox="0 0 ${picture.width} ${picture.height}"><image href="${source}"/>${dots.join('')}</svg><figcaption>${caption}</figcaption></figure>`;
}

function page(game: Game, parts: string[]): string {
  const title = `${escapeHtml(gameTitleOf(game.content))}: balance`;
  return `<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title><style>${STYLE}</style></head>
<body><main><h1>${title}</h1><p>${escapeHtml(words.CAVEAT)} Each figure has its 95% interval, and "=" marks a tie.</p>
${parts.join('\n')}
</main></body></html>
`;
}

export function reportHtml(game: Game, report: Report): string {
  const findings = report.findings.map(({ message }) => `<li>${escapeHtml(message)}</li>`).join('');
  const maps = report.deaths.slice(0, MOST_DEATH_MAPS).map((deaths) => deathsHtml(game, deaths));
  return page(game, [
    report.runs > 0 ? `<strong>${words.summaryText(report)}</strong>` : '',
    findings && `<h2>Findings</h2><ul>${findings}</ul>`,
    ...report.relics.flatMap(relicNotes).map((note) => `<p>${escapeHtml(note)}</p>`),
    ...report.tables.map(tableHtml),
    maps.length > 0
      ? `<h2>Where deaths happen</h2><p>The deadliest rooms.</p><div class="maps">${maps.join('\n')}</div>`
      : '',
  ]);
}

export function verdictsHtml(game: Game, verdicts: readonly TargetVerdict[]): string {
  const row = (cells: string[], tag: string): string =>
    `<tr>${cells.map((cell) => `<${tag}>${escapeHtml(cell)}</${tag}>`).join('')}</tr>`;
  const rows = verdicts.map((one) =>
    row([statusText(one), one.says, words.targetRangeText(one), measuredText(one)], 'td'),
  );
  return page(game, [
    `<h2>${words.heldText(verdicts)}</h2><div class="wide"><table><thead>${row(['Status', 'Target', 'Wanted', 'Measured'], 'th')}</thead>`,
    `<tbody>${rows.join('\n')}</tbody></table></div>`,
    notesHtml(verdictNotes(verdicts)),
  ]);
}
