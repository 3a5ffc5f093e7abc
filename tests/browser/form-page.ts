import type { Page } from '@playwright/test';

/** Works the form in the middle of the window, by the names that its fields show. */
export function formOf(page: Page) {
  const form = page.getByRole('main');
  const field = (label: string) => form.getByLabel(label, { exact: true });
  return {
    form,
    field,
    click: (name: string) => form.getByRole('button', { name, exact: true }).click(),
    async fill(label: string, text: string) {
      await field(label).fill(text);
      await field(label).press('Enter');
    },
    async pick(label: string, option: string) {
      await field(label).click();
      await page.getByRole('option').getByText(option, { exact: true }).click();
    },
  };
}
