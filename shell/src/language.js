// Which language the browser and the address ask for, and the page's own marks of the one that is shown.
import { setCellLabel } from './grid.js';

const PARAMETER = 'lang';

/** @param {import('./bridge.js').Bridge} bridge */
export function connectLanguage(bridge) {
  bridge.handle({
    systemLanguages: () => void bridge.give(navigator.languages.join()),
    askedLanguage: () => void bridge.give(new URLSearchParams(location.search).get(PARAMETER) ?? ''),
    dropAskedLanguage() {
      const address = new URL(location.href);
      address.searchParams.delete(PARAMETER);
      history.replaceState(null, '', address);
    },
    setLanguage: (tag) => void (document.documentElement.lang = tag),
    setCellLabel,
  });
}
