import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { newFolder, program, root, run, standee } from '../../../resources/javascript/testing/support.js';

const docs = path.join(root, 'resources/docs');
const readme = path.join(root, 'README.md');
const names = fs.readdirSync(docs).filter((name) => name.endsWith('.md'));
const pages = [readme, ...names.map((name) => path.join(docs, name))];
const textOf = (page) => fs.readFileSync(page, 'utf8');
const allOf = (pattern, page) => [...textOf(page).matchAll(pattern)].map((match) => match[1]);

/** The lines of its code blocks, fenced or indented, that call a subcommand. */
const commandsOf = (page) =>
  allOf(/^(```sh\n[^`]*|(?: {4}.*\n)+)/gm, page).flatMap(
    (block) => block.match(/(?<=^ *(\$ )?)standee [a-z-]+ .*/gm) ?? [],
  );

/** The reader's folder: the samples, and the level that the tutorial has them save. */
function workFolder() {
  const folder = newFolder();
  fs.cpSync(path.join(root, 'resources/samples'), folder, { recursive: true });
  fs.copyFileSync(path.join(folder, 'world-and-hud.standee'), path.join(folder, 'level.standee'));
  fs.symlinkSync(path.join(root, 'resources'), path.join(folder, 'resources'));
  return folder;
}

/** A command that watches never ends, so it is stopped after its first export, which must have worked. */
const thatEnds = (command) =>
  command.includes('--watch')
    ? `coproc ${command} 2>&1; said=$(grep -m1 waiting <&"$COPROC"); kill $COPROC_PID; [[ $said == *'exported to'* ]]`
    : command;

for (const page of pages.filter((each) => commandsOf(each).length > 0))
  test(`the commands of ${path.basename(page)} work`, () => {
    const options = {
      cwd: workFolder(),
      env: { ...process.env, PATH: `${path.dirname(program)}:${process.env.PATH}` },
    };
    for (const command of commandsOf(page)) run('bash', ['-c', thatEnds(command)], options);
  });

test('commands are found in both kinds of block', () => {
  for (const name of ['tutorial.md', 'command-line.md']) assert.ok(commandsOf(path.join(docs, name)).length > 0, name);
});

test('the whole scenes that it prints are valid', () => {
  const scenes = pages.flatMap((page) => allOf(/^```json\n(\{\s*"format": "standee"[^`]*)/gm, page));
  assert.ok(scenes.length >= 2);
  const folder = workFolder();
  fs.copyFileSync(path.join(folder, 'art/oak.png'), path.join(folder, 'art/tree.png'));
  for (const scene of scenes) {
    fs.writeFileSync(path.join(folder, 'printed.standee'), scene);
    standee('validate', path.join(folder, 'printed.standee'));
  }
});

test('every link and picture leads somewhere', () => {
  const anchorOf = (heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-');
  for (const page of pages)
    for (const link of allOf(/\]\((?!https?:)([^ )]+)\)/g, page)) {
      const [file, anchor] = link.split('#');
      const target = file ? path.join(path.dirname(page), file) : page;
      assert.ok(fs.existsSync(target), `${page}: ${link}`);
      if (anchor)
        assert.ok(
          allOf(/^#+ (.*)/gm, target)
            .map(anchorOf)
            .includes(anchor),
          `${page}: ${link}`,
        );
    }
});

test("the README's table lists every page", () => {
  assert.deepEqual(allOf(/^\| \[.*?\]\(resources\/docs\/(.*?)\)/gm, readme).sort(), names.sort());
});
