// Runs clang-tidy on the C++ files given, in parallel. A file that passed is not checked again until it, a project
// header that it includes, its flags or the linter change.
//
// Nearly all of a file's time goes into the standard headers, so the files of a folder that need checking are pasted
// into one. Including them would not do, as some checks look only at the main file.
import { execFile, execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import path from 'node:path';
import { promisify } from 'node:util';

/** @typedef {{ file: string, command: string, directory: string }} Unit */

const root = path.resolve(import.meta.dirname, '..');
const passed = path.join(process.env.UNCOVER_CACHE ?? path.join(root, 'build'), 'tidy');
const clangTidy = process.env.CLANG_TIDY ?? 'clang-tidy';
const linter = execFileSync(clangTidy, ['--version'], { encoding: 'utf8' });

/** How each file is compiled; the first build that has it counts. @returns {Map<string, Unit>} */
function readUnits() {
  const units = new Map();
  for (const preset of ['lint', 'lint-web']) {
    const database = path.join(root, 'build', preset, 'compile_commands.json');
    if (!existsSync(database)) continue;
    for (const unit of JSON.parse(readFileSync(database, 'utf8'))) {
      if (!units.has(path.resolve(unit.file))) units.set(path.resolve(unit.file), unit);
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
const stampOf = (unit) => path.join(passed, fingerprint(unit));

/** Equal for the files that can be checked as one: it has their folder, their target and their flags. @param {Unit} unit */
const groupOf = ({ file, command }) => command.replaceAll(path.basename(file), '');

/** Writes the units as one file with its own compilation database. @param {Unit[]} units */
function paste(units) {
  const [{ file: first, command, directory }] = units;
  const folder = path.join(root, 'build/tidy-groups', createHash('sha256').update(command).digest('hex'));
  const file = path.join(folder, 'group.cpp');
  const texts = units.map((unit) => readFileSync(unit.file, 'utf8'));
  mkdirSync(folder, { recursive: true });
  writeFileSync(file, texts.join(''));
  writeFileSync(
    path.join(folder, 'compile_commands.json'),
    JSON.stringify([{ file, directory, command: command.replace(first, `-iquote ${path.dirname(first)} ${file}`) }]),
  );
  const places = texts.flatMap((text, index) =>
    Array.from(text.matchAll(/\n/g), (_, line) => `${units[index].file}:${line + 1}`),
  );
  /** @param {string} report */
  const withRealPlaces = (report) => report.replace(/\S+\/group\.cpp:(\d+)/g, (_, line) => places[line - 1]);
  return { file, folder, withRealPlaces };
}

/** @param {Unit[]} units */
async function check(units) {
  const stamps = units.map(stampOf);
  const { file, folder, withRealPlaces } = paste(units);
  try {
    await promisify(execFile)(clangTidy, ['--quiet', '-p', folder, ...hiddenFlags(units[0]), file], {
      maxBuffer: 1 << 26,
    });
    for (const stamp of stamps) writeFileSync(stamp, '');
  } catch (error) {
    const { stdout, stderr } = /** @type {{ stdout: string, stderr: string }} */ (error);
    console.error(withRealPlaces(stdout || stderr));
    process.exitCode = 1;
  }
}

mkdirSync(passed, { recursive: true });
const units = readUnits();
const given = process.argv.slice(2).map((name) => {
  const unit = units.get(path.resolve(name));
  if (!unit) throw new Error(`${name} is in no configured build, so it cannot be checked.`);
  return unit;
});
const waiting = [
  ...Map.groupBy(
    given.filter((unit) => !existsSync(stampOf(unit))),
    groupOf,
  ).values(),
];
const workers = Number(process.env.UNCOVER_JOBS ?? availableParallelism());
await Promise.all(
  Array.from({ length: workers }, async () => {
    for (let group = waiting.pop(); group; group = waiting.pop()) await check(group);
  }),
);
