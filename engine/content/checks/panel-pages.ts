import type { Page } from '../../../schemas/panel.ts';
import { pagesReachedFrom } from '../../game/panel-routes.ts';
import { isCertain, isKind, type Definition } from '../build-definition.ts';
import type { Path } from '../json-paths.ts';
import { quote } from '../message-wording.ts';
import type { ValueProblem } from '../problem.ts';
import { oneOf } from './exactly-one-field.ts';

/** Every page of a panel can be reached and left, and every price can be paid in something. */
export function* checkPanel(definition: Definition): Iterable<ValueProblem> {
  if (!isKind(definition, 'panels') || !isCertain(definition)) return;
  const { pages, currency } = definition.value;
  const checkCurrency = (path: Path): ValueProblem[] => oneOf(definition, path, 'a currency', ['stat', 'gameVar']);
  const unpaid = (path: Path, field: string = 'price'): ValueProblem => ({
    path: [...path, field],
    message: 'this price is in nothing. Give the panel a currency, such as "currency": { "stat": "coins" }.',
  });
  if (currency) yield* checkCurrency(['currency']);
  if (Object.keys(pages).length === 0) yield warning(['pages'], 'this panel shows nothing. Add a page.');
  yield* circles(pages);
  yield* reopenings(definition.id, pages);
  const reached = reachedPages(pages);
  for (const [name, page] of Object.entries(pages)) {
    const at = ['pages', name];
    const choices = Object.entries(page.choices);
    if (!reached.has(name))
      yield warning(
        at,
        `nothing leads to the page ${quote(name)}. Name it as a "next", or give the pages before it an "if".`,
      );
    if (page.price !== undefined && !currency) yield unpaid(at);
    if (page.buys && !currency) yield unpaid(at, 'buys');
    if (page.buys) for (const rival of ['loot', 'count']) yield* oneOf(definition, at, 'a page', ['buys', rival], true);
    for (const field of ['count', 'price', 'leave'] as const)
      if (page[field] !== undefined && choices.length === 0 && (page.loot ?? page.buys) === undefined)
        yield warning([...at, field], `"${field}" does nothing here: this page has no "choices" and no "loot".`);
    for (const [key, choice] of choices) {
      const path = [...at, 'choices', key];
      if (choice.currency) yield* checkCurrency([...path, 'currency']);
      else if (choice.price !== undefined && !currency) yield unpaid(path);
      if (choice.lockedText !== undefined && choice.needs === true)
        yield warning([...path, 'lockedText'], '"lockedText" does nothing here: this choice has no "needs".');
      if (choice.closes) yield* oneOf(definition, path, 'a choice', ['next', 'closes'], true);
    }
  }
}

function warning(path: Path, message: string): ValueProblem {
  return { severity: 'warning', path, part: 'key', message };
}

function reachedPages(pages: Record<string, Page>): Set<string | undefined> {
  const names = Object.keys(pages);
  const reached = new Set([names.at(0)]);
  for (const name of reached) {
    if (name === undefined || !names.includes(name)) continue;
    const page = pages[name];
    if (page.if !== true || page.once) reached.add(names.at(names.indexOf(name) + 1));
    for (const { next } of [page, ...Object.values(page.choices)]) reached.add(next);
  }
  return reached;
}

/** Names the last page of a circle that has no way out. */
function* circles(pages: Record<string, Page>): Iterable<ValueProblem> {
  const name = Object.keys(pages).findLast((each) => {
    const reached = pagesReachedFrom(pages, each);
    return reached.has(each) && !reached.has(undefined);
  });
  if (name === undefined) return;
  const advice = Object.keys(pages[name].choices).length > 0 ? 'Add a choice that "closes"' : 'Delete "next"';
  yield warning(
    ['pages', name, ...(pages[name].next === undefined ? [] : ['next'])],
    `this page always leads back to itself, so the panel never closes as it should. ${advice}.`,
  );
}

function* reopenings(id: string, pages: Record<string, Page>): Iterable<ValueProblem> {
  const [name, page] = Object.entries(pages).at(0) ?? [];
  if (name === undefined || page?.if !== true || page.once) return;
  for (const [at, part] of [
    [[], page] as const,
    ...page.lines.map((line, index) => [['lines', index], line] as const),
  ]) {
    if (part.if !== true || ('weight' in part && part.weight !== undefined)) continue;
    const index = part.then.findIndex(
      (action) => action.do === 'show' && action.panel === id && action.if === true && action.weight === undefined,
    );
    if (index >= 0)
      yield {
        path: ['pages', name, ...at, 'then', index],
        message:
          'this shows the panel again each time that it opens, so play never goes on. Delete it, or give it an "if".',
      };
  }
}
