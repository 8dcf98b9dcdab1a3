import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { build, newFolder, root, run, standee } from '../../../resources/javascript/testing/support.js';

const folder = path.join(root, 'translations');
const names = fs.readdirSync(folder).filter((name) => name.endsWith('.ts'));

/** The translated forms of each message, by its context, source and comment. None for one that is unfinished. */
function messagesOf(file) {
  const messages = new Map();
  for (const [, context, body] of fs.readFileSync(file, 'utf8').matchAll(/<name>(.*?)<\/name>(.*?)<\/context>/gs))
    for (const [message] of body.matchAll(/<message.*?<\/message>/gs)) {
      const all = (tag) => [...message.matchAll(new RegExp(`<${tag}>([^<]+)</${tag}>`, 'g'))].map((match) => match[1]);
      const forms = message.includes('<translation type=') ? [] : [...all('translation'), ...all('numerusform')];
      messages.set([context, ...all('source'), ...all('comment')].join(' | '), { source: all('source')[0], forms });
    }
  return messages;
}

const fresh = newFolder();
for (const name of names) fs.copyFileSync(path.join(folder, name), path.join(fresh, name));
const lupdate = fs.readFileSync(path.join(build, 'lupdate-path.txt'), 'utf8');
run('cmake', [`-DLUPDATE=${lupdate}`, `-DFOLDER=${fresh}`, '-P', path.join(folder, 'Update.cmake')]);

for (const name of names) {
  const messages = messagesOf(path.join(folder, name));

  test(`${name} has the code's strings, and no others`, () => {
    const wanted = messagesOf(path.join(fresh, name));
    const lacking = (from, other) => [...from.keys()].filter((key) => !other.has(key));
    assert.ok(wanted.size > 0);
    assert.deepEqual(
      { missing: lacking(wanted, messages), stale: lacking(messages, wanted) },
      { missing: [], stale: [] },
    );
  });

  test(`${name} translates each, with the same arguments`, () => {
    const argumentsOf = (text) => [...new Set(text.match(/%L?[1-9]/g))].sort();
    for (const [key, { source, forms }] of messages) {
      assert.ok(forms.length > 0, `${key} is not translated`);
      for (const form of forms) assert.deepEqual(argumentsOf(form), argumentsOf(source), key);
    }
  });
}

test('the program speaks each language, in its own strings and in those of the libraries', () => {
  const help = (code) => standee('--language', code, '--help');
  const codes = names.map((name) => name.slice('standee_'.length, -'.ts'.length));
  assert.deepEqual(codes, ['en', 'it', 'ko', 'zh_CN']);
  assert.equal(new Set(codes.map(help)).size, codes.length);
  const sample = path.join(root, 'resources/samples/billboards.standee');
  const explained = (code) => standee('explain', sample, '--pixel', '1,1', '--language', code);
  assert.equal(new Set(codes.map(explained)).size, codes.length);
});
