import type { Page } from 'playwright-core';

/**
 * Adds to the page's array `name` the time from each key's own time stamp to the end of the first frame in which
 * `picture`, an expression about the element `watched`, has changed.
 */
export function startStopwatch(page: Page, name: string, selector: string, picture: string) {
  return page.evaluate(`{
    const watched = document.querySelector(${JSON.stringify(selector)});
    const picture = () => ${picture};
    let pressed, before;
    window.${name} = [];
    addEventListener('keydown', ({ timeStamp }) => ([pressed, before] = [timeStamp, picture()]), true);
    new MutationObserver(() => {
      if (pressed === undefined || picture() === before) return;
      const start = pressed;
      pressed = undefined;
      requestAnimationFrame(() => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => window.${name}.push(performance.now() - start);
        port2.postMessage(0);
      });
    }).observe(watched, { subtree: true, childList: true, characterData: true, attributes: true });
  }`);
}
