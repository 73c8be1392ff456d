/** For tests that play with motion on. */
import { expect } from './browser.ts';

export const WITH_MOTION = { reducedMotion: 'no-preference', settings: { coaching: false, pace: 'brisk' } };

/** From now on, notes every animation that a script starts: its target's place, and what it changes. */
export async function watchMotion(page) {
  await page.evaluate(() => {
    window.motions = [];
    const { animate } = Element.prototype;
    Element.prototype.animate = function (frames, ...rest) {
      const properties = [...new Set(frames.flatMap(Object.keys))].filter((key) => !['offset', 'easing'].includes(key));
      window.motions.push({ place: this.dataset.place, tag: this.localName, text: this.textContent, properties });
      return animate.call(this, frames, ...rest);
    };
  });
  return () => page.evaluate(() => window.motions);
}

/** Nothing is left in flight or hidden, and nothing but transform and opacity was animated. */
export async function expectSettled(page) {
  await expect(page.locator('body > [aria-hidden]')).toHaveCount(0);
  await expect.poll(() => page.evaluate(() => document.getAnimations().length)).toBe(0);
  const properties = await page.evaluate(() => window.motions.flatMap((motion) => motion.properties));
  expect(properties.filter((each) => !['transform', 'translate', 'opacity'].includes(each))).toEqual([]);
}

/** With the mouse, from near a card's left edge, which a fan leaves showing. */
export async function drag(card, target) {
  const { mouse } = card.page();
  const [from, to] = [await card.boundingBox(), await target.boundingBox()];
  await mouse.move(from.x + 24, from.y + from.height / 2);
  await mouse.down();
  await mouse.move(to.x + to.width / 2, to.y + to.height / 2, { steps: 4 });
  await mouse.up();
}

/** A tap on nothing finishes what is in flight, so that the screen shows the choice at hand. */
export function finishMotion(page) {
  return page.evaluate(() => document.body.click());
}
