import type { Locator, Page } from 'playwright-core'

/** Opens Settings with every section unfolded, and gives the button of each page. */
export async function unfoldSettings(page: Page): Promise<Locator> {
  await page.getByRole('button', { name: /^(设置|Settings)$/ }).click()
  const navigation = page.getByRole('navigation', { name: /^(设置|Settings)$/ })
  await navigation.waitFor()
  const folded = navigation.getByRole('button', { expanded: false }).and(page.locator('[aria-expanded]'))
  while ((await folded.count()) > 0) await folded.first().click()
  return navigation.locator('button:not([aria-expanded])')
}
