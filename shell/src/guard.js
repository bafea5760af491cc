// Inlined in the page, so that even a script that never arrives leaves a message instead of an endless wait.
addEventListener(
  'error',
  (event) => {
    const splash = document.getElementById('splash');
    const text = document.getElementById('splash-text');
    if (!splash || !text || !(event.target instanceof HTMLScriptElement)) return;
    splash.classList.add('failed');
    text.setAttribute('role', 'alert');
    text.textContent = 'Uncover could not start: its script did not load. Check your connection, then reload the page.';
  },
  true,
);
