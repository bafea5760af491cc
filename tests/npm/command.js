// Puts a call of the package to the command, and holds the two answers against each other.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';

/** The command has no such calls. */
const OWN = ['play', 'playBoard', 'hint', 'review'];
const WITHOUT_INPUT = ['generate', 'autoplay', 'puzzle', 'patterns'];

function flagsOf(options = {}) {
  return Object.entries(options).flatMap(([name, value]) => {
    const flag = name === 'bet' ? '--betting-amount' : `--${name.replace(/[A-Z]/, '-$&').toLowerCase()}`;
    if (value === true) return [flag];
    return [flag, ...(name === 'start' ? [value.join()] : [value].flat().map(String))];
  });
}

function run({ name, given }) {
  const [file, options] = WITHOUT_INPUT.includes(name) ? ['', ...given] : given;
  const words = { patterns: 'puzzle --list', 'scratch play': 'scratch' }[name] ?? name;
  const source = WITHOUT_INPUT.includes(name) ? [] : name.startsWith('scratch') ? ['--config', '-'] : ['-'];
  const input = typeof file === 'string' ? file : file.bytes ? Buffer.from(file.bytes) : JSON.stringify(file);
  return spawnSync(process.env.UNCOVER_COMMAND, [...words.split(' '), ...source, ...flagsOf(options)], { input });
}

export function checkAgainstCommand(call) {
  if (OWN.includes(call.name)) return;
  const { name, answer, error } = call;
  const { status, stdout, stderr } = run(call);
  const text = stdout.toString().trimEnd();
  if (error) {
    const spelt = error.replaceAll('Try uncover.', 'Try uncover ');
    return assert.deepEqual([status, stderr.toString().trimEnd().split('\n').at(-1)], [1, `uncover: ${spelt}`]);
  }
  assert.equal(status, 0, `${name}: ${stderr}`);
  if (answer.bytes) return assert.deepEqual(answer.bytes, [...stdout]);
  if (name === 'patterns') return assert.deepEqual(answer, text.split('\n'));
  if (name === 'scratch tune') return assert.equal(answer.config.trimEnd(), text);
  if (typeof answer === 'string') return assert.equal(answer.trimEnd(), text);
  assert.deepEqual(answer, Array.isArray(answer) ? text.split('\n').map((line) => JSON.parse(line)) : JSON.parse(text));
}
