// Packs dist/npm/uncover-engine-VERSION.tgz from frontend/js/package and the WebAssembly build.
import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';

const root = path.resolve(import.meta.dirname, '..');
const staged = path.join(root, 'build/npm');
const packed = path.join(root, 'dist/npm');
/** @param {string} name */
const read = (name) => readFileSync(path.join(root, name), 'utf8');

const version = read('CMakeLists.txt').match(/^project\(uncover VERSION ([\d.]+)/m)?.[1];
if (!version) throw new Error('CMakeLists.txt gives no version.');
const manifest = JSON.parse(read('frontend/js/package/package.json'));

const files = {
  'package.json': `${JSON.stringify({ name: manifest.name, version, ...manifest }, null, 2)}\n`,
  'module.js': read('build/web/bin/uncover-engine.mjs'),
  // The other pages of the manual are not in the package, so links to them become their names.
  'README.md': read('docs/javascript.md').replace(/\[([^\]]+)\]\((\w+\.md)[^)]*\)/g, "$1 (Uncover's `docs/$2`)"),
  LICENSE: read('LICENSE'),
  // The page's notices, without those of what only draws it.
  'notices.txt': read('build/web/notices.txt')
    .split(/^(?==+\n.+\n=+\n\n)/m)
    .filter((section) => !/^=+\n(.*ImGui|Inter|SDL2)\n/.test(section))
    .join(''),
};

for (const folder of [staged, packed]) {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
}
cpSync(path.join(root, 'frontend/js/package'), staged, { recursive: true });
rmSync(path.join(staged, 'module.d.ts'));
for (const [name, content] of Object.entries(files)) writeFileSync(path.join(staged, name), content);
execFileSync('npm', ['pack', '--offline', '--silent', '--pack-destination', packed], { cwd: staged });
