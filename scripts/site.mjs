// Assembles dist/site from the shell and the WebAssembly build. Files are named by their content, because a static
// host caches them one by one and old script must never meet new WebAssembly.
import { initWasm, Resvg } from '@resvg/resvg-wasm';
import { build, transform } from 'esbuild';
import { createHash } from 'node:crypto';
import { globSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';

const root = path.resolve(import.meta.dirname, '..');
const site = path.join(root, 'dist/site');
/** @param {string} name */
const read = (name) => readFileSync(path.join(root, name));
/** @param {string | Uint8Array} content */
const digest = (content) => createHash('sha256').update(content).digest();

/** Each file's plain name, and the name it is served under. @type {Map<string, string>} */
const names = new Map();

/** @param {string} name @param {string | Uint8Array} content */
function addHashed(name, content) {
  const { name: stem, ext } = path.parse(name.replaceAll('/', '-'));
  const served = `${stem}-${digest(content).toString('hex').slice(0, 12)}${ext}`;
  names.set(name, served);
  writeFileSync(path.join(site, served), content);
}

/** @param {string} entry @param {Record<string, unknown>} [constants] @param {string} [core] The module that it runs. */
async function bundle(entry, constants = {}, core = 'uncover') {
  const { outputFiles } = await build({
    entryPoints: [path.join(root, 'shell', entry)],
    alias: { 'uncover-core': path.join(root, `build/web/bin/${core}.mjs`) },
    // The module is handed to Emscripten already compiled, so it never needs its own address.
    define: Object.fromEntries(
      Object.entries({ 'import.meta.url': 'about:blank', ...constants }).map(([name, value]) => [
        name,
        JSON.stringify(value),
      ]),
    ),
    bundle: true,
    minify: true,
    target: 'es2022',
    write: false,
  });
  return outputFiles[0].text.trim();
}

/** @param {string} name */
async function addWorker(name) {
  addHashed(`${name}.js`, await bundle('worker/worker.js', {}, name));
  addHashed(`${name}.wasm`, read(`build/web/bin/${name}.wasm`));
  return { script: names.get(`${name}.js`), wasm: names.get(`${name}.wasm`) };
}

/** Replaces each {{name}}. @param {string} template @param {Map<string, string>} values */
function fill(template, values) {
  return template.replace(/\{\{([\w.-]+)\}\}/g, (_, name) => values.get(name) ?? assertKnown(name));
}

/** @param {string} name @returns {never} */
function assertKnown(name) {
  throw new Error(`The shell refers to {{${name}}}, which the site does not have.`);
}

/**
 * Draws the picture that a link unfurls with, and returns its address. No player needs it, so it stays out of `names`
 * and thus out of the offline cache. The page has no og:url, which would send a shared link's reader to the home page.
 */
function addPreview() {
  const home = process.env.UNCOVER_SITE;
  if (home && !/^https?:\/\/[^\s"<>?#]+$/.test(home))
    throw new Error(`UNCOVER_SITE must be an address like https://example.org/uncover/, not "${home}".`);
  const fontBuffers = ['Regular', 'Bold'].map((weight) => read(`node_modules/inter-ui/web/Inter-${weight}.woff2`));
  const picture = new Resvg(read('assets/preview.svg'), { font: { fontBuffers } }).render().asPng();
  writeFileSync(path.join(site, 'preview.png'), picture);
  return home ? `${home.replace(/\/(index\.html)?$/, '')}/preview.png` : 'preview.png';
}

rmSync(site, { recursive: true, force: true });
mkdirSync(site, { recursive: true });

await initWasm(read('node_modules/@resvg/resvg-wasm/index_bg.wasm'));
addHashed('icon.svg', read('assets/icon.svg'));
for (const size of [192, 512]) {
  addHashed(
    `icon-${size}.png`,
    new Resvg(read('assets/icon.svg'), { fitTo: { mode: 'width', value: size } }).render().asPng(),
  );
}
const assets = globSync('*/*', { cwd: path.join(root, 'build/web/assets') }).sort();
for (const name of assets) addHashed(name, read(`build/web/assets/${name}`));
addHashed('uncover.wasm', read('build/web/bin/uncover-first.wasm'));
addHashed('later.wasm', read('build/web/bin/uncover-later.wasm'));
addHashed(
  'main.js',
  await bundle('src/main.js', {
    WASM_FILE: names.get('uncover.wasm'),
    LATER_WASM_FILE: names.get('later.wasm'),
    WORKER_FILES: { dealer: await addWorker('worker-dealer'), engine: await addWorker('worker-engine') },
    ASSET_FILES: Object.fromEntries(assets.map((name) => [name, names.get(name)])),
  }),
);

const guard = await bundle('src/guard.js');
const style = await transform(read('shell/style.css').toString(), { loader: 'css', minify: true });
const page = fill(
  read('shell/index.html').toString(),
  new Map([...names, ['preview', addPreview()], ['guard-hash', `sha256-${digest(guard).toString('base64')}`]]),
)
  .replace('<!-- style -->', () => `<style>${style.code.trim()}</style>`)
  .replace('<!-- guard -->', () => `<script>${guard}</script>`);
const manifest = fill(read('shell/manifest.webmanifest').toString(), names);
const notices = read('build/web/notices.txt');
const optional = [...names.values()].filter((file) => file.startsWith('languages-'));
const files = [...names.values(), 'manifest.webmanifest', 'notices.txt'].filter((file) => !optional.includes(file));
const id = digest(page + manifest + notices)
  .toString('hex')
  .slice(0, 12);

writeFileSync(path.join(site, 'index.html'), page);
writeFileSync(path.join(site, 'manifest.webmanifest'), manifest);
writeFileSync(path.join(site, 'notices.txt'), notices);
writeFileSync(
  path.join(site, 'service-worker.js'),
  await bundle('worker/service-worker.js', { 'globalThis.BUILD': { id, page, files, optional } }),
);
