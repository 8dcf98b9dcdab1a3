// node script.mjs STANDEE, in a copy of the folder of level.standee.
// Uses every subcommand, option, exit status and JSON key of release 0.1.0. The words of messages are not public.

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';

function standee(line, wanted = 0) {
  const result = spawnSync(process.argv[2], line.split(' '), { encoding: 'utf8' });
  assert.equal(result.status, wanted, `standee ${line}\n${result.stderr}`);
  return result;
}
const json = (line, status) =>
  JSON.parse(standee(line, status).stdout, (_, each) => (typeof each === 'number' ? +each.toFixed(4) + 0 : each));
const read = (file) => JSON.parse(fs.readFileSync(file, 'utf8'));
const same = assert.deepEqual;
const typesOf = (object, ...keys) => keys.map((key) => typeof object[key]);
function edited(file, edit) {
  const scene = read('level.standee');
  edit(scene.nodes);
  fs.writeFileSync(file, JSON.stringify(scene));
}

for (const name of ['new', 'import', 'format', 'validate', 'render', 'inspect', 'explain', 'audit', 'export', 'merge'])
  assert.ok(standee(`${name} --help`).stdout.includes(name));
standee('inspect -h');
standee('inspect level.standee --no-such-option', 2);

standee('new a.standee');
standee('new a.standee', 1);
standee('new b.standee --top-down --language en');
standee('import a.standee strip.png');
assert.ok(read('a.standee').assets.some(({ path }) => path === 'strip.png'));
standee('format a.standee');
fs.mkdirSync('moved');
standee('format level.standee -o moved/a.standee');
standee('format level.standee --output moved/b.standee');
same(read('moved/b.standee').assets[0].path, '../strip.png');
standee('validate moved/a.standee');
edited('bad.standee', (nodes) => (nodes[2].fill = 5));
const refusal = standee('validate bad.standee', 1);
assert.match(refusal.stdout + refusal.stderr, /^bad\.standee:1:\d+: error: /m);
edited('odd.standee', (nodes) => (nodes[2].facing = 'no such facing'));
const warning = standee('validate odd.standee');
assert.match(warning.stdout + warning.stderr, /^odd\.standee:1:\d+: warning: /m);

const frame = '--size 200x100 --camera Main --time 1 --orbit 180 --around 0,0,0';
standee(`render level.standee ${frame} -o one.png`);
same(fs.readFileSync('one.png').readUInt32BE(16), 200);
const stats = json('render level.standee --frames 2 --step 10 --output turn{}.png --stats');
assert.ok(fs.existsSync('turn0000.png') && fs.existsSync('turn0001.png') && stats.loadMs > 0);
same(typesOf(stats.frames[1], 'wallMs', 'cpuMs', 'planMs', 'drawn', 'drawCalls'), Array(5).fill('number'));

const plan = json('inspect level.standee');
const { id, name, viewport, cullingMask, culledLayers, view, projection, draws } = plan.cameras[0];
same([plan.size, id, name, viewport], [[100, 100], 1, 'Main', [0, 0, 100, 100]]);
same([cullingMask, culledLayers, view[14], projection[0]], [1, 0xfffffffe, -10, 0.2]);
same(draws.map((draw) => `${draw.id} ${draw.pass}`), ['5 solid', '6 sorted', '3 sorted', '4 sorted']);
same([draws[0].bounds[1], draws[2].frame], [[3.5, 1, 0.5], 'a']);
same([draws[3].corners[2], draws[3].zOrder, draws[3].layerDepth], [[1, 3, 1], 0.3, 0.8]);
same(json('inspect level.standee --all --convention d3d').cameras[0].draws[3].corners[2], [1, 3, -1]);
for (const convention of ['gl', 'xna'])
  same(json(`inspect level.standee ${frame} --convention ${convention}`).cameras.map((each) => each.view[0]), [-1]);

const [hit] = json(`explain level.standee ${frame} --pixel 100,25 --json`).hits;
same([hit.id, hit.camera, typeof hit.reason], [4, 1, 'string']);
const { cameras } = json('explain level.standee --node 4 --json');
same(cameras.map((each) => `${each.id} ${each.seen} ${typeof each.reason}`), ['1 true string', '7 false string']);
assert.ok(standee('explain level.standee --node 4').stdout.includes('Bar'));

same(json('audit level.standee --from 0 --to 10 --step 5 --around 0,0,0 --json').findings, []);
const finding = json('audit level.standee --from 0 --to 180 --json', 1).findings.find(({ nodes }) => nodes.includes(4));
same([finding.kind, typeof finding.orbit, typeof finding.message], ['edge-on', 'number', 'string']);

const written = {
  bundle: ['scene.standee'],
  web: ['index.html'],
  godot3: ['project.godot', 'standee/scene.tscn', 'addons/standee/plugin.cfg'],
  godot4: ['project.godot', 'standee/scene.tscn'],
  monogame: ['Game.csproj', 'SceneGame.cs', 'Content/Standee/scene.standee', 'Standee/Core', 'Standee/Xna'],
};
for (const [target, files] of Object.entries(written)) {
  standee(`export level.standee --to ${target} -o ${target}`);
  for (const file of files) assert.ok(fs.existsSync(`${target}/${file}`), `${target}/${file}`);
}
standee('export level.standee --to gltf --output level.glb');
same(fs.readFileSync('level.glb', 'latin1').slice(0, 4), 'glTF');
standee('export level.standee --to godot4 -o dry --dry-run');
assert.ok(!fs.existsSync('dry'));

edited('ours.standee', (nodes) => (nodes[2].fill = 0.5));
edited('theirs.standee', (nodes) => (nodes[2].order = 2));
standee('merge level.standee ours.standee theirs.standee');
same([read('ours.standee').nodes[2].fill, read('ours.standee').nodes[2].order], [0.5, 2]);
edited('theirs.standee', (nodes) => (nodes[2].fill = 0.25));
standee('merge level.standee ours.standee theirs.standee', 1);
