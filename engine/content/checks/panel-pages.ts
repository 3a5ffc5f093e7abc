import type { Page } from '../../../schemas/panel.ts';
import { isCertain, isKind, type Definition } from '../build-definition.ts';
import type { Path } from '../json-paths.ts';
import { quote } from '../message-wording.ts';
import type { ValueProblem } from '../problem.ts';
import { oneOf } from './exactly-one-field.ts';

/** Every page of a panel can be reached, and every price can be paid in something. */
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
    if (page.next === name && page.if === true && !page.once && choices.length === 0 && !page.buys && !page.loot)
      yield warning([...at, 'next'], 'this page leads only to itself, so the panel never closes. Delete "next".');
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
