// A user's project outside the checkout, with the packed file installed and a program that uses it.
import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';

export const root = path.resolve(import.meta.dirname, '../..');

/** Every sample of these kinds, as arrays of bytes. */
function samples(...kinds) {
  return kinds.flatMap((kind) => {
    const folder = path.join(root, 'tests/fuzz/seeds', kind);
    return readdirSync(folder).map((name) => [...readFileSync(path.join(folder, name))]);
  });
}

/** Returns its folder, the README's examples as one module, and what their comments say that they print. */
export function makeProject() {
  const folder = mkdtempSync(path.join(tmpdir(), 'uncover-npm-'));
  const write = (name, content) => writeFileSync(path.join(folder, name), content);
  write('package.json', '{ "private": true, "type": "module" }');
  const [packed] = readdirSync(path.join(root, 'dist/npm'));
  const options = ['--offline', '--no-audit', '--silent', '--cache', path.join(folder, 'cache')];
  execFileSync('npm', ['install', ...options, path.join(root, 'dist/npm', packed)], { cwd: folder });

  const readme = readFileSync(path.join(folder, 'node_modules/uncover-engine/README.md'), 'utf8');
  const examples = [...readme.matchAll(/^```js\n(.*?)^```/gms)].map(([, code]) => code).join('');
  const promised = [...examples.matchAll(/console\.log\(.*\); \/\/ (.*)/g)].map(([, value]) => JSON.parse(value));

  cpSync(path.join(import.meta.dirname, 'program'), folder, { recursive: true });
  write(
    'examples.js',
    `import { console } from './watched.js';\n${examples.replace('uncover-engine', './watched.js')}`,
  );
  const files = {
    boards: samples('formats', 'link'),
    replays: samples('avf', 'evf', 'evfs', 'mvf', 'rmv'),
    pictures: [[...readFileSync(path.join(root, 'tests/frontend/pictures/skin-classic-desktop_light.png'))]],
    configs: samples('scratch_config'),
  };
  write('samples.js', `export default ${JSON.stringify(files)};`);
  return { folder, examples, promised };
}
