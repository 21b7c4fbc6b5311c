/** The manual's pictures: the steps to each, in the sample unless it names a project. */
import type { Page } from 'playwright-core';
import { type App, itemOpen, press, saved } from '../e2e/app.ts';
import { ownConvention, pdtbFile, rawDocument, rawSentences, simulatedTeam } from './projects.ts';

interface Picture {
  project?: () => string | Promise<string>;
  annotator?: string;
  steps: (app: App) => Promise<unknown>;
}

const go = (page: Page, name: string) => page.getByRole('navigation').getByRole('button', { name }).click();
const click = (page: Page, name: string | RegExp) => page.getByRole('button', { name }).last().click();
const tab = (page: Page, name: string) => page.getByRole('tab', { name }).click();
const shown = (page: Page, text: string | RegExp) => page.getByText(text).first().waitFor();
const amrDrawn = (page: Page) => page.locator('[data-graph="sample-1-amr"]').waitFor();

async function open(page: Page, id: string) {
  await page.getByTitle(id, { exact: true }).first().click();
  await itemOpen(page, id);
}

async function lead(page: Page, name: string) {
  await go(page, 'Team');
  await click(page, 'Lead this project');
  await tab(page, name);
}

export const pictures: Record<string, Picture> = {
  annotate: {
    async steps({ page }) {
      await amrDrawn(page);
      await page.getByRole('region', { name: 'AMR', exact: true }).getByRole('button', { name: 'Show it all' }).click();
    },
  },
  suggestion: {
    project: rawSentences,
    async steps({ page }) {
      await go(page, 'Models');
      await click(page, 'Pre-annotate the project');
      await shown(page, /^Suggested \d+ trees/);
      await click(page, 'Review the most doubtful first');
      await shown(page, 'Parse again');
      await press(page, 'd');
    },
  },
  learning: {
    project: ownConvention,
    async steps({ page }) {
      await go(page, 'Models');
      await tab(page, 'Train');
      await page.getByRole('checkbox', { name: /^imported/ }).check();
      await click(page, 'Learn now');
      await page.getByText(/learnt-en-1 makes the suggestions/).waitFor({ timeout: 120_000 });
    },
  },
  silver: {
    async steps({ page }) {
      await open(page, 'sample-6');
      await tab(page, 'Syntax');
      await click(page, 'Constituents');
    },
  },
  statistics: {
    async steps({ page }) {
      await go(page, 'Statistics');
      await shown(page, 'Clauses a sentence');
    },
  },
  graphs: {
    async steps({ page }) {
      await go(page, 'Graphs');
      await amrDrawn(page);
      await shown(page, 'replace :time with :condition');
    },
  },
  'graph-editing': {
    async steps({ page }) {
      await go(page, 'Graphs');
      await amrDrawn(page);
      await press(page, 'e');
      await page.getByLabel('PENMAN', { exact: true }).waitFor();
      await page.keyboard.type('l :cond');
      await page.getByRole('listbox').waitFor();
    },
  },
  'discourse-editor': {
    async steps({ page }) {
      await click(page, 'Documents');
      await open(page, 'street-trees');
      await press(page, 'n');
    },
  },
  'discourse-correcting': {
    project: rawDocument,
    async steps({ page }) {
      await page.getByLabel('Model', { exact: true }).waitFor();
      await press(page, 'Shift+T');
      await page.locator('[data-key="1"]').waitFor();
      await press(page, 's');
      await shown(page, 'paragraph 2 of 3');
      await page.locator('[data-unit="7"] p').click();
      await saved(page);
    },
  },
  'discourse-convert': {
    async steps({ page, choosing }) {
      await go(page, 'Convert');
      await choosing(pdtbFile(), () => click(page, 'Add files…'));
      await shown(page, 'source relations survive');
    },
  },
  agreement: {
    project: simulatedTeam,
    annotator: 'lead',
    async steps({ page }) {
      await lead(page, 'Agreement');
      await shown(page, 'All pairs');
    },
  },
  adjudication: {
    project: simulatedTeam,
    annotator: 'lead',
    async steps({ page }) {
      await lead(page, 'Adjudication');
      await page.locator('[data-dispute]').waitFor();
    },
  },
};
