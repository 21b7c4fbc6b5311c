// Starts a real packed app, whose executable CLAUSEWORKS_APP names. Its fuses keep Playwright's launcher out, so the
// page is reached through Chromium's debugging port.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { chromium } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { itemOpen } from '../e2e/app.ts';
import { scratch } from '../support/cli.ts';
import { resultsOf, suggestSample } from './steps.ts';

const executable = process.env.CLAUSEWORKS_APP;

test.runIf(executable)('the packed app shows the sample, and runs its models natively', async () => {
  const home = scratch({ 'settings.json': '{ "annotator": "annotator-a" }' });
  const flags = ['--remote-debugging-port=0', ...(process.platform === 'linux' ? ['--no-sandbox'] : [])];
  const app = spawn(executable!, flags, { env: { ...process.env, CLAUSEWORKS_HOME: home } });
  const exit = once(app, 'exit');
  onTestFinished(async () => void (app.kill(), await exit));
  const address = await new Promise<string>((resolve, reject) => {
    createInterface(app.stderr).on('line', (line) =>
      /ws:\/\//.test(line) ? resolve(/ws:\S+/.exec(line)![0]) : console.error(line),
    );
    void exit.then(() => reject(new Error('The app ended')), reject);
  });
  const [context] = (await chromium.connectOverCDP(address)).contexts();
  const page = context.pages().at(0) ?? (await context.waitForEvent('page'));
  await itemOpen(page);
  const call = resultsOf((...args) => page.evaluate(([name, params]) => window.clauseworks.call(name, params), args));
  expect(await suggestSample(call)).toBe('CPU');
});
