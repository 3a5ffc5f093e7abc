/** Where a panel's pages can lead, whichever way their conditions fall. Undefined stands for the panel closing. */
import type { Page, PanelChoice } from '../../schemas/panel.ts';

type Pages = Readonly<Record<string, Page>>;

/** Whether the page offers to be left, whatever else it offers. */
export function isLeavable(page: Page): boolean {
  return page.layout === 'list' || page.buys !== undefined || page.leave !== undefined;
}

export function pageAfter(page: Page, choice: PanelChoice | undefined): string | undefined {
  return choice?.closes ? undefined : (choice?.next ?? page.next);
}

function isAlwaysOpen(page: Page, choice: PanelChoice): boolean {
  return (
    choice.if === true &&
    choice.needs === true &&
    (choice.price ?? page.price ?? choice.stock ?? choice.item) === undefined
  );
}

function pagesAfter(pages: Pages, name: string): (string | undefined)[] {
  const names = Object.keys(pages);
  if (!names.includes(name)) return [undefined];
  const page = pages[name];
  const choices = Object.values(page.choices);
  const mustChoose = !isLeavable(page) && page.loot === undefined && choices.some((each) => isAlwaysOpen(page, each));
  return [
    ...(page.if !== true || page.once ? [names.at(names.indexOf(name) + 1)] : []),
    ...(mustChoose ? [] : [page.next]),
    ...choices.map((choice) => pageAfter(page, choice)),
  ];
}

/** Everywhere that turning to a page can lead, in one turn or more. */
export function pagesReachedFrom(pages: Pages, name: string): Set<string | undefined> {
  const reached = new Set(pagesAfter(pages, name));
  for (const each of reached) if (each !== undefined) for (const next of pagesAfter(pages, each)) reached.add(next);
  return reached;
}

export function canCloseFrom(pages: Pages, name: string): boolean {
  return pagesReachedFrom(pages, name).has(undefined);
}
