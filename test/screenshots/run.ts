/** `npm run screenshots [-- NAME…]` makes the manual's pictures, each from a new project. */
import { join } from 'node:path';
import { startApp, startServer } from '../e2e/app.ts';
import { scratch } from '../support/cli.ts';
import { root } from '../support/data.ts';
import { pictures } from './pictures.ts';

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(pictures);
const unknown = names.filter((name) => !Object.hasOwn(pictures, name));
if (unknown.length > 0) {
  console.error(`No picture is called ${unknown.join(' or ')}. There are: ${Object.keys(pictures).join(', ')}.`);
  process.exit(2);
}

const app = await startApp({ browser: true });
const { page } = app;
page.setDefaultTimeout(20_000);
await page.emulateMedia({ reducedMotion: 'reduce' });

async function take(name: string) {
  const { project, annotator = 'annotator-1', steps } = pictures[name];
  const home = scratch({ 'settings.json': JSON.stringify({ annotator }) });
  const server = await startServer(await project?.(), home, 0);
  try {
    await page.goto(server.url);
    await page.locator('[data-item]').waitFor();
    await steps(app);
    await page.mouse.move(640, 719);
    await page.locator('[popover][role=alert]:not(.error)').waitFor({ state: 'detached' });
    // Drawings are laid out in a worker and then fitted to their panes.
    await page.waitForTimeout(1500);
    if (app.errors.length > 0) throw new Error(app.errors.splice(0).join('\n'));
    await page.screenshot({ path: join(root, 'docs/images', `${name}.png`) });
    console.log(`docs/images/${name}.png`);
  } finally {
    await page.goto('about:blank');
    await server.stop();
  }
}

for (const name of names) {
  await take(name).catch((error) => {
    console.error(`${name}: ${error.message}`);
    process.exitCode = 1;
  });
}
await app.close();
