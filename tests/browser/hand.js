// Real input events that carry their own times, so that a gesture is as quick on a loaded machine as on an idle one.
export const shifted = ({ x, y }, across, down = 0) => ({ x: x + across, y: y + down });

export async function middleOf(locator) {
  await locator.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

export class Hand {
  /** When the next event happens, in milliseconds since 1970. Unset, each happens as it is sent. */
  time;

  static async on(page) {
    const touches = await page.evaluate(() => navigator.maxTouchPoints > 0);
    return Object.assign(new Hand(), { touches, session: await page.context().newCDPSession(page) });
  }

  #send(method, event) {
    return this.session.send(`Input.${method}`, { ...event, timestamp: this.time && this.time / 1000 });
  }

  /** With the fingers that are down after the event. */
  touch(type, ...fingers) {
    const touchPoints = fingers.map((at, id) => ({ ...at, id }));
    return this.#send('dispatchTouchEvent', { type: `touch${type}`, touchPoints });
  }

  down(at) {
    if (this.touches) return this.touch('Start', at);
    return this.#send('dispatchMouseEvent', { type: 'mousePressed', ...at, button: 'left', clickCount: 1 });
  }

  up(at) {
    if (this.touches) return this.touch('End');
    return this.#send('dispatchMouseEvent', { type: 'mouseReleased', ...at, button: 'left', clickCount: 1 });
  }

  /** A click or a tap of 60 ms, at that time. */
  press(at, time) {
    this.time = time;
    const down = this.down(at);
    this.time += 60;
    return Promise.all([down, this.up(at)]);
  }
}
