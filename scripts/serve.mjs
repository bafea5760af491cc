// A static server for dist/site on the loopback address, under a sub-path as on GitHub Pages.
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import path from 'node:path';
import { gzipSync } from 'node:zlib';

const BASE = '/uncover/';
/** @type {Record<string, string>} */
const types = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.wasm': 'application/wasm',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.txt': 'text/plain; charset=utf-8',
  '.webmanifest': 'application/manifest+json',
};

export const builtSite = path.resolve(import.meta.dirname, '../dist/site');

/**
 * @param {string} folder @param {number} port Zero for any that is free. @param {string} caching
 * @param {boolean} gzip As GitHub Pages does.
 * @returns {Promise<{ url: string, close: () => void }>}
 */
export function serve(folder, port = 0, caching = 'no-cache', gzip = false) {
  const server = createServer(async (request, response) => {
    const address = (request.url ?? '/').replace(/\?.*/s, '');
    if (!address.startsWith(BASE))
      return void response.writeHead(address === '/' ? 302 : 404, { Location: BASE }).end();
    // The site is one flat folder, so a name with a path in it is never looked up.
    const name = address.slice(BASE.length) || 'index.html';
    const body =
      name === path.basename(name) ? await readFile(path.join(folder, name)).catch(() => undefined) : undefined;
    if (!body) return void response.writeHead(404).end();
    response
      .writeHead(200, {
        'Content-Type': types[path.extname(name)] ?? 'application/octet-stream',
        'Cache-Control': caching,
        ...(gzip && { 'Content-Encoding': 'gzip' }),
      })
      .end(gzip ? gzipSync(body) : body);
  });
  return new Promise((resolve, reject) => {
    server.on('error', reject).listen(port, '127.0.0.1', () => {
      const address = /** @type {import('node:net').AddressInfo} */ (server.address());
      resolve({ url: `http://127.0.0.1:${address.port}${BASE}`, close: () => server.close().closeAllConnections() });
    });
  });
}

if (process.argv[1] === import.meta.filename) {
  // Boards are kept for one address, so the port never changes by itself.
  const port = Number(process.argv[2] ?? 8080);
  try {
    console.log(`Uncover is at ${(await serve(builtSite, port)).url} (Ctrl+C stops it)`);
  } catch (error) {
    console.error(`Cannot serve on port ${process.argv[2] ?? port}: ${error}. Try another: ./dev play 8081`);
    process.exitCode = 1;
  }
}
