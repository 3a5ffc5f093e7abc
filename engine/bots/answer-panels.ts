/** Replies, purchases and cards. Each answer is tried on a fork that draws other random numbers, and the best is given. */
import {
  canLeave,
  forkWorld,
  hashText,
  heroOf,
  LEAVE,
  makeChoice,
  readLine,
  shownPanel,
  type Choice,
  type ShownPanel,
  type World,
} from '../sim/index.ts';
import { fixedRandom, type Perception } from './perception.ts';
import { isHarmful, worthOfOutcome } from './trials/compare-outcomes.ts';
import { unlessBroken } from './trials/fork-for-trial.ts';
import { outcomeOfAnswer } from './trials/try-answer.ts';

/** He thinks this many pages ahead, and tries at most so many answers in all to choose one. */
const PAGES_AHEAD = 4;
const MOST_TRIED = 60;
/** After this many answers or lines in a row, the simulation closes the panel in its usual way. */
const MOST_ANSWERS = 100;
const MOST_LINES = 1000;
/** What a reply that he has not given yet is worth, and what each giving of it takes off. */
const CURIOSITY = 0.01;
/** After so many ticks without progress, each earlier giving takes off a little, so he tries like answers in turn. */
const [VARIES_AFTER, HABIT] = [1800, 1e-6];
/** What a new answer is worth that sends a signal, if he can't see what comes of that. */
const UNSEEN = 0.3;

/** Reads on to the next page that wants an answer. */
function nextQuestion({ game }: Perception, world: World): ShownPanel | undefined {
  for (let line = 0; line < MOST_LINES && shownPanel(game, world)?.open.waitsFor === 'reading'; line++)
    readLine(game, world);
  const shown = shownPanel(game, world);
  return shown?.open.waitsFor === 'choice' ? shown : undefined;
}

function answersOf(shown: ShownPanel): string[] {
  const open = shown.open.offers.filter(({ refusal }) => refusal === null).map(({ name }) => name);
  return canLeave(shown) ? [LEAVE, ...open] : open;
}

function pageOf({ open }: ShownPanel): string {
  return `${open.panel}/${open.page}`;
}

export function keyOfAnswer(shown: ShownPanel, what: string): string {
  return `${pageOf(shown)} ${what}`;
}

interface Search {
  /** The world before the first answer. */
  start: World;
  tried: number;
  /** Whether he has never given the first answer. */
  isNew: boolean;
}

/** The worth of an answer, with the best answers to the pages that follow it. */
function worthOfAnswer(view: Perception, search: Search, from: World, what: string, pages: readonly string[]): number {
  const world = forkWorld(from);
  search.tried += 1;
  makeChoice(view.game, world, { do: 'choose', what });
  const next = nextQuestion(view, world);
  if (next && !pages.includes(pageOf(next)) && pages.length < PAGES_AHEAD && search.tried < MOST_TRIED) {
    const further = [...pages, pageOf(next)];
    return Math.max(...answersOf(next).map((answer) => worthOfAnswer(view, search, world, answer, further)));
  }
  const to = world.leavingFor?.floor;
  const travels = to === undefined ? 0 : to !== null && !view.floorsSeen.has(to) ? 0.1 : -0.1;
  const { start, isNew } = search;
  const outcome = outcomeOfAnswer(view, start, world);
  const worth = worthOfOutcome(view, heroOf(start), outcome);
  const isUnseen = isNew && world.signals.length > start.signals.length && worth <= 0 && !isHarmful(outcome);
  return travels + worth + (isUnseen ? UNSEEN : 0);
}

function bestAnswer(view: Perception, world: World, shown: ShownPanel, given: ReadonlyMap<string, number>): string {
  const start = forkWorld({ ...world, seed: view.salt, random: new Map(), panels: world.panels.slice(0, 1) });
  const page = pageOf(shown);
  const habit = view.world.tick > view.learned.gotOnAt + VARIES_AFTER ? HABIT : 0;
  const appealOf = (what: string): number => {
    const key = keyOfAnswer(shown, what);
    const [times, ever] = [given.get(key) ?? 0, view.learned.answers.get(key) ?? 0];
    const search = { start, tried: 0, isNew: times + ever === 0 };
    const worth = unlessBroken(() => worthOfAnswer(view, search, start, what, [page]), 0) - ever * habit;
    if (what === LEAVE) return worth - times * CURIOSITY;
    // A list stays open, so there an answer must be worth something. Tastes differ, so that every card gets tried.
    const taste = 1 + view.skill.whims * (fixedRandom(view, hashText(what, 0), world.tick) - 0.5);
    return worth * taste + (shown.page.layout === 'list' ? -1 : 1 - 2 * times) * CURIOSITY;
  };
  const answers = answersOf(shown);
  if (answers.length === 1) return answers[0];
  const appeals = answers.map(appealOf);
  return answers[Math.max(0, appeals.indexOf(Math.max(...appeals)))];
}

/** His answers to the panels that are open. He sees each page only once he has answered the one before. */
export function answerPanels(
  view: Perception,
  world: World,
  onPage?: (shown: ShownPanel, what: string) => void,
): Choice[] {
  const screen = forkWorld(world);
  const choices: Choice[] = [];
  const given = new Map<string, number>();
  return unlessBroken(() => {
    for (let shown = nextQuestion(view, screen); shown && choices.length < MOST_ANSWERS;) {
      const what = bestAnswer(view, screen, shown, given);
      const key = keyOfAnswer(shown, what);
      given.set(key, (given.get(key) ?? 0) + 1);
      onPage?.(shown, what);
      choices.push({ do: 'choose', what });
      makeChoice(view.game, screen, { do: 'choose', what });
      shown = nextQuestion(view, screen);
    }
    return choices;
  }, choices);
}
