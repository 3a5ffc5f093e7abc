import { expect, type Page } from '@playwright/test';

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
    /** Makes an empty file from the list of files, and waits for its form. */
    async add(noun: string, id: string) {
      const files = page.getByRole('navigation', { name: 'Files' });
      await files.getByRole('button', { name: `Add ${noun}`, exact: true }).click();
      await page.getByRole('button', { name: `Empty ${noun}` }).click();
      await page.getByLabel('Id', { exact: true }).fill(id);
      await page.getByRole('button', { name: 'Create', exact: true }).click();
      await expect(form).toContainText(`/${id}.json`);
    },
    async pick(label: string, option: string) {
      await field(label).click();
      await page.getByRole('option').getByText(option, { exact: true }).click();
    },
  };
}
