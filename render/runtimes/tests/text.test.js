// Text in the bundle, and the cases of resources/conformance/text in JavaScript, C# and Godot.

import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { parseScene } from '../three/src/index.js';
import { assertPlan } from '../../../resources/javascript/testing/conformance.js';
import { built, env, hasDotnet, testProject } from '../../../resources/javascript/testing/dotnet.js';
import { drive, godot } from '../../../resources/javascript/testing/godot3.js';
import { godot4, godotTargets } from '../../../resources/javascript/testing/godotPhysics.js';
import * as support from '../../../resources/javascript/testing/support.js';

const { assertSamePicture, exported, rendered, sceneFile } = support;
const texts = path.join(support.conformance, 'text/texts.standee');
const { cases } = JSON.parse(fs.readFileSync(path.join(support.conformance, 'text/cases.json'), 'utf8'));

const load = (file) =>
  parseScene(
    fs.readFileSync(file, 'utf8'),
    (name) => fs.promises.readFile(path.join(path.dirname(file), name)),
    async (bytes) => support.readPng(Buffer.from(bytes)),
  );
const bundleOf = (scene) => path.join(exported(scene, 'bundle'), 'scene.standee');

/** `glyphs` are `{frame, size, pivot, tint}`. */
function assertCase({ glyphs, warnings }, expected) {
  const { about, set, warns = [] } = expected;
  const height = set.height ?? 1;
  const pen = ({ size, pivot }) => pivot.map((share, axis) => (0.25 - share) * size[axis]);
  const placed = glyphs.map((glyph) => [glyph.frame, ...pen(glyph), glyph.tint]);
  assertPlan(placed, expected.glyphs, about);
  for (const { size } of glyphs) assertPlan(size, [height / 2, height], about);
  const named = warnings.map((warning) => /"(.)"/u.exec(warning)[1]);
  assert.deepEqual(named, warns, about);
}

test('JavaScript passes the cases', async (t) => {
  t.mock.method(console, 'warn', () => {});
  for (const each of cases) {
    const scene = await load(texts);
    const text = scene.find(each.node);
    for (const [key, value] of Object.entries(each.set)) text.set({ [key]: value });
    const keysOf = (sprite) => Object.fromEntries(['frame', 'size', 'pivot', 'tint'].map((k) => [k, sprite.get(k)]));
    assertCase({ glyphs: text.children[0].children.map(keysOf), warnings: scene.warnings }, each);
  }
});

test('C# passes the cases', { skip: !hasDotnet && !process.env.STANDEE_REQUIRE_DOTNET }, () => {
  const input = JSON.stringify([{ path: texts, change: 'texts' }]);
  const [answers] = JSON.parse(support.run('dotnet', [built(testProject('Plans'))], { env, input }));
  cases.forEach((each, index) => assertCase(answers[index], each));
});

/** Prints a line before each case, and its glyphs after it. `two(a, b)` gives what Godot 3 and Godot 4 call a thing. */
const probe = (two) => `extends SceneTree

func _initialize():
	for each in ${JSON.stringify(cases.map(({ node, set }) => ({ node, changes: Object.entries(set).map(inGodot) })))}:
		print("CASE")
		var level = load(ProjectSettings.get("application/run/main_scene")).${two('instance', 'instantiate')}()
		root.add_child(level)
		var text = level.get_node(each.node)
		for change in each.changes:
			text.set(change[0], Color(change[1]) if change[0] in ["tint", "outline_color"] else change[1])
		var glyphs = []
		for sprite in text.get_node("Glyphs").get_children():
			var size = ${two('sprite.size', 'sprite.region_rect.size * sprite.pixel_size')}
			var pivot = ${two('sprite.pivot', '-sprite.offset / sprite.region_rect.size')}
			var tint = "#" + sprite.${two('tint', 'modulate')}.to_html(false)
			glyphs.append({"frame": ${two('sprite.frame', 'frame_of(text, sprite)')}, "size": [size.x, size.y], "pivot": [pivot.x, pivot.y], "tint": tint})
		print("GLYPHS ", ${two('to_json', 'JSON.stringify')}(glyphs))
		level.free()
	quit()
${two('', frameOfSprite3D)}`;

/** A Sprite3D has no frame, so its name is found from its region. */
const frameOfSprite3D = `
func frame_of(text, sprite):
	var table = text.glyph_table.get_meta("glyphs")
	for kind in ["outlines", "fills"]:
		for character in table[kind]:
			if table[kind][character].region == sprite.region_rect:
				return str(character.unicode_at(0) if character else 65533) + (" outline" if kind == "outlines" else "")
	return "glyph 7"
`;

function inGodot([key, value]) {
  const choices = { align: ['center', 'left', 'right'], verticalAlign: ['bottom', 'middle', 'top'] };
  return [key.replace(/[A-Z]/g, '_$&').toLowerCase(), choices[key]?.indexOf(value) ?? value];
}

for (const target of godotTargets)
  test(`${target} passes the cases`, () => {
    const project = exported(texts, target);
    const two = (three, four) => (target === 'godot3' ? three : four);
    if (target === 'godot4') godot4(project, '--import');
    fs.writeFileSync(path.join(project, 'probe.gd'), probe(two));
    const output = target === 'godot3' ? godot(project, ['-s', 'probe.gd']) : godot4(project, '-s', 'probe.gd');
    assert.doesNotMatch(output, /SCRIPT ERROR/);
    const answers = output.match(/(?<=^GLYPHS ).*/gm)?.map((line) => JSON.parse(line)) ?? assert.fail(output);
    const warnings = output.match(/no glyph for .*/g) ?? [];
    cases.forEach((each, index) => assertCase({ glyphs: answers[index], warnings: each.warns ? warnings : [] }, each));
  });

const camera = { id: 1, type: 'camera', position: [1, 2, 9], rotation: [-10, 5, 0], background: '#406080' };
const sign = { id: 2, type: 'text', name: 'Sign', text: 'مرحبا fine', outline: 0.08, facing: 'upright', roll: 10 };
const signScene = (changes) =>
  sceneFile({ version: 2, resolution: [480, 270], nodes: [camera, { ...sign, ...changes }] });
const changes = { text: 'A way To\nthe Vale, 12 miles', width: 5, align: 'left', tint: '#ffe080' };

test('a bundle draws its text as the scene does, is the same each time, and can be exported again', (t) => {
  const scene = signScene();
  const bundle = bundleOf(scene);
  assertSamePicture(t, rendered(bundle), rendered(scene), 0);
  assertSamePicture(t, rendered(bundleOf(bundle)), rendered(scene), 0);
  assert.equal(fs.readFileSync(bundleOf(scene), 'utf8'), fs.readFileSync(bundle, 'utf8'));
});

test('a bundle carries the characters of its scene, its prefabs and its fonts in one image, and no font', () => {
  const folder = support.newFolder();
  const source = '/usr/share/fonts/truetype/dejavu/DejaVuSerif.ttf';
  fs.copyFileSync(source, path.join(folder, 'serif.ttf'));
  const font = { id: 'serif', type: 'font', path: 'serif.ttf', characters: 'ß' };
  const text = (id, keys) => ({ id, type: 'text', font: 'serif', ...keys });
  sceneFile({ version: 2, assets: [font], nodes: [text(1, { text: 'Ж', outline: 0.1 })] }, 'sign.standee', folder);
  const assets = [font, { id: 'sign', type: 'prefab', path: 'sign.standee' }];
  const scene = sceneFile(
    { version: 2, assets, nodes: [text(1, { text: 'é', characters: '€' })] },
    'a.standee',
    folder,
  );
  const bundle = bundleOf(scene);
  assert.deepEqual(support.filesIn(path.dirname(bundle)), ['glyphs.png', 'scene.standee']);
  const json = JSON.parse(fs.readFileSync(bundle, 'utf8'));
  const ascii = String.fromCharCode(...Array.from({ length: 95 }, (_, index) => 32 + index));
  const carried = json.assets.map(({ glyphs }) => glyphs.characters);
  assert.deepEqual(carried, Array(2).fill(`${ascii}ßéЖ€\ufffd`));
  const ids = json.assets.map(({ id }) => id);
  assert.deepEqual([json.nodes[0].atlas, json.prefabs[0].nodes[0].atlas], ids);
});

test('JavaScript plans a changed text as the editor would', async () => {
  const scene = await load(bundleOf(signScene()));
  scene.find('Sign').set(changes);
  const drawn = ({ cameras }) => cameras[0].draws.map(({ frame, corners }) => ({ frame, corners }));
  assertPlan(drawn(scene.plan()), drawn(JSON.parse(support.standee('inspect', signScene(changes), '--all'))));
  assert.throws(() => scene.find('Sign').set({ outline: 0 }), /"outline" is fixed/);
});

test('Godot 3 draws a text, and a changed one, as the editor would', (t) => {
  const steps = Object.entries(changes)
    .map(inGodot)
    .map(([key, value]) => [key, key === 'tint' ? `Color("${value}")` : JSON.stringify(value)])
    .map(([key, value]) => `\tscene.get_node("Sign").${key} = ${value}`);
  const [before, after] = drive(exported(signScene(), 'godot3'), [{ picture: true }, { steps, picture: true }]);
  assertSamePicture(t, before.picture, rendered(signScene()), 0.5);
  assertSamePicture(t, after.picture, rendered(signScene(changes)), 0.5);
});
