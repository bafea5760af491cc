// Timers, the address bar, the tab's visibility, and the page around this one.

/** @param {import('./bridge.js').Bridge} bridge */
export function connectBrowser(bridge) {
  // A timeout of zero is stretched to milliseconds, and in a hidden tab to a second, which is too late for a save.
  const soon = new MessageChannel();
  soon.port1.onmessage = ({ data }) => bridge.done(data);

  /** @param {'pushState' | 'replaceState'} method @param {string} fragment */
  function showRoute(method, fragment) {
    try {
      history[method](null, '', fragment);
    } catch {
      // Safari refuses more than a few changes a second. The game goes on under the old address.
    }
  }

  bridge.handle({
    after(_, [token, milliseconds]) {
      if (milliseconds <= 0) soon.port2.postMessage(token);
      else setTimeout(() => bridge.done(token), Math.ceil(milliseconds));
    },
    visible: () => Number(!document.hidden),
    utcOffset: (_, [time]) => -new Date(time).getTimezoneOffset(),
    pushRoute: (fragment) => showRoute('pushState', fragment),
    replaceRoute: (fragment) => showRoute('replaceState', fragment),
    siteAddress: () => void bridge.give(location.origin + location.pathname),
    // Any site may embed a game, and the message holds nothing private.
    tellParent: (message) => void (parent !== window && parent.postMessage(JSON.parse(message), '*')),
  });

  addEventListener('popstate', () => bridge.give(location.hash)._route_changed());
  // A hidden tab gets no frames, so it must be told directly.
  document.addEventListener('visibilitychange', () => document.hidden && bridge.core._hidden());
}
