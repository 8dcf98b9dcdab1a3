import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { built, env, hasDotnet } from '../../../resources/javascript/testing/dotnet.js';
import { assertNoComplaint, godot } from '../../../resources/javascript/testing/godot3.js';
import * as support from '../../../resources/javascript/testing/support.js';

const { attempt, exported, filesIn, newFolder, packages, run, sceneFile } = support;

const trick = '"\\ */ ??/ `${x}` {{title}} %s\n\t扉 é 😀';
const hostile = [
  ...'class int new default string operator errno EOF NULL linux std self script var func min range pass'.split(' '),
  ...'properties className fieldNames ToString Reference Classes Array System Node Json constructor'.split(' '),
  ...['max hp', 'max-hp', 'maxHp', 'MAX_HP', 'max hp 2', '2nd', '扉', '鍵', 'été', '', '!', '?', trick],
];
const door = {
  name: 'Door',
  fields: [
    { name: 'to', type: 'node', required: true },
    { name: 'key', type: 'choice', choices: ['red', trick], default: 'red' },
    { name: 'uses', type: 'integer' },
    { name: 'weight', type: 'number', default: 1.5 },
    { name: 'open', type: 'boolean' },
    { name: 'tint', type: 'color' },
    { name: 'skin', type: 'asset' },
    { name: 'lines', type: 'text', list: true },
  ],
};
const classes = [
  door,
  { name: 'Door Key' },
  { name: 'Odd', fields: [...hostile, 'Odd'].map((name) => ({ name, type: 'integer' })) },
  {
    name: 'Picks',
    fields: [hostile, []].map((choices, at) => ({ name: `p${at}`, type: 'choice', list: true, choices })),
  },
  ...hostile.map((name) => ({ name, fields: [{ name, type: 'choice', choices: [name] }] })),
];
const properties = { to: { node: 1 }, key: trick, uses: 3, lines: ['a'] };
const scene = sceneFile({ version: 2, classes, nodes: [{ id: 1, type: 'group', class: 'Door', properties }] });
const bundle = exported(scene, 'bundle');
const baked = JSON.stringify(
  JSON.parse(fs.readFileSync(path.join(bundle, 'scene.standee'), 'utf8')).nodes[0].properties,
);

/** A new folder with the bundle's declarations and these files. */
function besideDeclarations(files) {
  const folder = newFolder();
  fs.cpSync(path.join(bundle, 'classes'), folder, { recursive: true });
  for (const [name, text] of Object.entries(files)) fs.writeFileSync(path.join(folder, name), text);
  return folder;
}

test('each target has the declarations in its language, and only when there are classes', () => {
  const declarationsIn = (file, target) =>
    filesIn(exported(file, target)).filter((name) => /(^|\/)classes\./i.test(name));
  const expected = {
    bundle: ['classes/Classes.cs', 'classes/classes.d.ts', 'classes/classes.gd', 'classes/classes.h'],
    web: ['classes.d.ts'],
    monogame: ['Classes.cs'],
    godot3: ['standee/classes.gd'],
    godot4: ['standee/classes.gd'],
  };
  for (const [target, names] of Object.entries(expected)) {
    assert.deepEqual(declarationsIn(scene, target), names);
    assert.deepEqual(declarationsIn(sceneFile({}), target), []);
  }
  const again = exported(sceneFile({}), 'bundle', exported(scene, 'bundle'));
  assert.deepEqual(filesIn(again), ['scene.standee']);
});

test('TypeScript takes the baked values, and refuses a wrong choice', () => {
  const check = (values) => {
    const main = `import type { Classes } from './classes';\nexport const door: Classes['Door'] = ${values};\n`;
    const cwd = besideDeclarations({ 'main.ts': `${main}export type Odd = Classes[${JSON.stringify(trick)}];\n` });
    return attempt(path.join(packages, '.bin/tsc'), ['--strict', '--noEmit', '--lib', 'es2020', 'main.ts'], { cwd });
  };
  const { status, stdout } = check(baked);
  assert.deepEqual([status, stdout], [0, '']);
  assert.match(check('{ to: { node: 1 }, weight: 1, key: "green" }').stdout, /"green"' is not assignable/);
});

test('C++ compiles without a warning, and keeps the text', () => {
  const cwd = besideDeclarations({
    'main.cpp': `#include <cerrno>\n#include <cstdio>\n#include "classes.h"\nusing namespace standee_classes;
int main() {
  const Door door{.to = {1, "mill"}, .key = DoorKey_2::Red, .uses = 3, .weight = 1, .open = {}, .tint = {}, .skin = {}, .lines = {}};
  std::fputs(std::string(doorKey2Choices.at(static_cast<size_t>(door.key) + 1)).c_str(), stdout);
}`,
  });
  run('g++', ['-std=gnu++20', '-Wall', '-Wextra', '-Werror', 'main.cpp', '-o', 'main'], { cwd });
  assert.equal(run(path.join(cwd, 'main'), []), trick);
});

test('C# reads and writes the baked values', { skip: !hasDotnet }, () => {
  const folder = besideDeclarations({
    'Game.csproj': `<Project Sdk="Microsoft.NET.Sdk"><PropertyGroup><OutputType>Exe</OutputType>
<TargetFramework>net8.0</TargetFramework><RollForward>Major</RollForward>
<TreatWarningsAsErrors>true</TreatWarningsAsErrors></PropertyGroup></Project>`,
    'Main.cs': `var door = System.Text.Json.JsonSerializer.Deserialize<StandeeClasses.Door>(args[0])!;
System.Console.Write(System.Text.Json.JsonSerializer.Serialize(new object[] { door.To.Node, door.Key, (int)door.Key, door.Weight }));`,
  });
  const output = run('dotnet', [built(path.join(folder, 'Game.csproj')), baked], { env });
  assert.deepEqual(JSON.parse(output), [1, trick, 1, 1.5]);
});

test('Godot 3 loads the GDScript, and reads the baked values', () => {
  const project = besideDeclarations({
    'project.godot': 'config_version=4\n',
    'values.json': baked,
    'main.gd': `extends SceneTree
const Classes = preload("classes.gd")
func _init():
\tvar file = File.new()
\tfile.open("res://values.json", File.READ)
\tvar door = Classes.DoorFields.new(parse_json(file.get_as_text()))
\tClasses.OddFields.new()
\tprint("read ", to_json([door.to.node, door.key == door.KEY_CHOICES[1], door.uses, door.weight, door.lines]))
\tquit()
`,
  });
  const output = godot(project, ['-s', 'main.gd']);
  assertNoComplaint(output);
  assert.deepEqual(JSON.parse(output.match(/^read (.*)/m)[1]), [1, true, 3, 1.5, ['a']]);
});
