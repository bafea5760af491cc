// Runs clang-tidy on the C++ files given, in parallel. A file that passed is not checked again until it, a project
// header that it includes, its flags or the linter change.
import { execFile, execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import path from 'node:path';
import { promisify } from 'node:util';

/** @typedef {{ file: string, command: string, folder: string }} Unit */

const root = path.resolve(import.meta.dirname, '..');
const passed = path.join(process.env.UNCOVER_CACHE ?? path.join(root, 'build'), 'tidy');
const clangTidy = process.env.CLANG_TIDY ?? 'clang-tidy';
const linter = execFileSync(clangTidy, ['--version'], { encoding: 'utf8' });

/** How each file is compiled; the first build that has it counts. @returns {Map<string, Unit>} */
function readUnits() {
  const units = new Map();
  for (const preset of ['lint', 'lint-web']) {
    const folder = path.join(root, 'build', preset);
    const database = path.join(folder, 'compile_commands.json');
    if (!existsSync(database)) continue;
    for (const { file, command } of JSON.parse(readFileSync(database, 'utf8'))) {
      if (!units.has(path.resolve(file))) units.set(path.resolve(file), { file: path.resolve(file), command, folder });
    }
  }
  return units;
}

/** @param {Unit} unit @returns {string} */
function fingerprint({ file, command }) {
  const hash = createHash('sha256').update(linter).update(command.replaceAll(root, ''));
  const folders = [...command.matchAll(/ -I(\S+)/g)].map((match) => match[1]);
  const inputs = new Set([path.join(root, '.clang-tidy'), path.join(root, 'environment.yml'), file]);
  for (const input of inputs) {
    const text = readFileSync(input, 'utf8');
    hash.update(text);
    for (const [, name] of text.matchAll(/^#include ["<](.+\.(?:hpp|inc))[">]/gm)) {
      const header = [path.dirname(input), ...folders].map((folder) => path.resolve(folder, name)).find(existsSync);
      if (header) inputs.add(header);
    }
  }
  return hash.digest('hex');
}

/** Emscripten's wrapper adds flags that the compilation database does not show. @param {Unit} unit */
function hiddenFlags({ command }) {
  if (!command.includes('em++')) return [];
  const flags = execFileSync('em++', ['--cflags', '-fwasm-exceptions'], { encoding: 'utf8' }).trim().split(/\s+/);
  // Options for LLVM itself only steer code generation.
  return flags
    .filter((flag, at) => flag !== '-mllvm' && flags[at - 1] !== '-mllvm')
    .map((flag) => `--extra-arg=${flag}`);
}

/** @param {Unit} unit */
async function check(unit) {
  const stamp = path.join(passed, fingerprint(unit));
  if (existsSync(stamp)) return;
  try {
    const options = ['--quiet', '-p', unit.folder, ...hiddenFlags(unit), unit.file];
    await promisify(execFile)(clangTidy, options, { maxBuffer: 1 << 26 });
    writeFileSync(stamp, '');
  } catch (error) {
    const { stdout, stderr } = /** @type {{ stdout: string, stderr: string }} */ (error);
    console.error(stdout || stderr);
    process.exitCode = 1;
  }
}

mkdirSync(passed, { recursive: true });
const units = readUnits();
const waiting = process.argv.slice(2).map((name) => {
  const unit = units.get(path.resolve(name));
  if (!unit) throw new Error(`${name} is in no configured build, so it cannot be checked.`);
  return unit;
});
const workers = Number(process.env.UNCOVER_JOBS ?? availableParallelism());
await Promise.all(
  Array.from({ length: workers }, async () => {
    for (let unit = waiting.pop(); unit; unit = waiting.pop()) await check(unit);
  }),
);
