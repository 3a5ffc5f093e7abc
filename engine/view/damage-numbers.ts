import type { Picture } from '../picture/pixel-buffer.ts';
import { pictureOfRows } from '../picture/sprite-frame-pictures.ts';
import type { Thing } from '../sim/index.ts';
import type { ViewFrame } from './frame-context.ts';
import { outline } from './pixel-shape-pictures.ts';

interface DamageNumber {
  id: number;
  amount: number;
  glyphs: Picture[];
  colour: string;
  x: number;
  y: number;
  born: number;
}

const LASTS_MS = 650;
/** Hits on one thing this close together show as one number. */
const SUM_WITHIN_MS = 160;
const MOST_NUMBERS = 24;
const MOST_REMEMBERED = 256;
/** From here on, decimals would only crowd the screen. */
const WHOLE_FROM = 10;
const [DAMAGE, HERO_DAMAGE, OUTLINE] = ['#fff3c4', '#ff6b6b', '#0d0a16'];

const GLYPHS = new Map(
  Object.entries({
    0: '### #.# #.# #.# ###',
    1: '.#. ##. .#. .#. ###',
    2: '### ..# ### #.. ###',
    3: '### ..# .## ..# ###',
    4: '#.# #.# ### ..# ..#',
    5: '### #.. ### ..# ###',
    6: '### #.. ### #.# ###',
    7: '### ..# ..# .#. .#.',
    8: '### #.# ### #.# ###',
    9: '### #.# ### ..# ###',
    '-': '.. .. ## .. ..',
    '.': '. . . . #',
    ',': '.. .. .. .. .# #.',
    '+': '... .#. ### .#. ...',
    e: '... ### ### #.. ###',
    '∞': '..... ##.## #.#.# ##.## .....',
  }).map(([character, rows]) => [character, pictureOfRows(rows.split(' '), { '#': '#ffffff' })]),
);

/** A number as players see it: two decimals at most. */
export function numberForPlayers(value: number, decimalMark: string): string {
  return Number.isFinite(value) ? String(Math.round(value * 100) / 100).replace('.', () => decimalMark) : '∞';
}

/** The numbers that rise from what is hurt. As elements of the page, they would cost more than the rest of a frame. */
export class DamageNumbers {
  private decimalMark = '.';
  private live: DamageNumber[] = [];
  /** Quick hits make the same few numbers again and again. */
  private readonly written = new Map<number, Picture[]>();

  /** Only a comma and a point can be drawn. */
  set usesComma(uses: boolean) {
    this.decimalMark = uses ? ',' : '.';
    this.written.clear();
  }

  add(thing: Thing, lost: number, isHero: boolean, time: number): void {
    let recent: DamageNumber | undefined;
    const { live } = this;
    const { id } = thing;
    for (let at = 0; at < live.length; at++)
      if (live[at].id === id && time - live[at].born < SUM_WITHIN_MS) recent = live[at];
    // When hits come fast, replacing older numbers would leave none on screen long enough to read.
    if (!recent && !isHero && this.live.length >= MOST_NUMBERS) return;
    const amount = (recent?.amount ?? 0) + lost;
    // Quick hits add up in one number. On a big thing it goes to the side, so that it doesn't cover the face.
    const aside = thing.height > 20 && !isHero ? thing.width : recent ? 0 : Math.random() * 10 - 5;
    const glyphs = this.glyphsOf(amount < WHOLE_FROM ? amount : Math.round(amount), isHero);
    const colour = isHero ? HERO_DAMAGE : DAMAGE;
    const shown = recent ?? { id, amount, glyphs, colour, x: 0.5, y: 0.5, born: time };
    shown.amount = amount;
    shown.glyphs = glyphs;
    shown.x = thing.x + aside;
    shown.y = thing.y - 18;
    shown.born = time;
    if (!recent) this.live.push(shown);
  }

  clear(): void {
    this.live = [];
  }

  draw({ painter, time }: ViewFrame): void {
    this.live = this.live.filter(({ born }) => time - born < LASTS_MS);
    for (const { glyphs, colour, x, y, born } of this.live) {
      const left = 1 - (time - born) / LASTS_MS;
      const top = y - 14 * (1 - left ** 3);
      let at = x - glyphs.reduce((width, glyph) => width + glyph.width + 1, -1) / 2;
      for (const glyph of glyphs) {
        painter.setColour(4 * left, OUTLINE);
        painter.drawAt(outline(glyph), at, top, 1, 1);
        painter.setColour(4 * left, colour);
        painter.drawAt(glyph, at, top, 0, 0);
        at += glyph.width + 1;
      }
    }
  }

  private glyphsOf(amount: number, isLoss: boolean): Picture[] {
    let glyphs = this.written.get(amount);
    if (!glyphs) {
      if (this.written.size >= MOST_REMEMBERED) this.written.clear();
      glyphs = Array.from(numberForPlayers(amount, this.decimalMark), (character) => GLYPHS.get(character) as Picture);
      this.written.set(amount, glyphs);
    }
    return isLoss ? [GLYPHS.get('-') as Picture, ...glyphs] : glyphs;
  }
}
