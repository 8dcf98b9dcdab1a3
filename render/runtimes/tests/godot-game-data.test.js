import assert from 'node:assert/strict';
import { test } from 'node:test';
import { godotTargets, playInGodot } from '../../../resources/javascript/testing/godotPhysics.js';
import { sceneFile } from '../../../resources/javascript/testing/support.js';
import { oddClass, oddWords, yardProject } from '../../../resources/javascript/testing/yard.js';

const radius = 0.3;
const quoted = JSON.stringify;
const walk = (from, length = 8) => `return walk(Vector3(${from}), Vector3(${length}, 0, 0))`;

/** A walk's result is where the feet ended, and then the wall that it met. */
function assertEnds(result, expected, wall, what) {
  const isNear = expected.every((value, axis) => Math.abs(result[axis] - value) < 0.06);
  assert.ok(isNear && wall.test(result[3]), `${what} ends at ${result}, not at ${expected} by ${wall}`);
}

/** Each is [from, to, the wall that stops it]. */
const walks = {
  'a house': [[1, 0, -2], [4 - radius, 0, -2], /House/],
  "a tree's low shape": [[1, 0, -6], [4.5 - radius, 0, -6], /Oak/],
  'a scaled and flipped tree': [[1, 0, -9], [4.4 - radius, 0, -9], /Elm/],
  'a hidden tree': [[1, 0, -12], [9, 0, -12], /^$/],
  'a fence': [[1, 0, -14.5], [4.95 - radius, 0, -14.5], /Shape/],
  'a concave polygon': [[1, 0, -20], [5 - radius, 0, -20], /Pen/],
  'a mirrored and stretched model': [[1, 0, -24], [3 - radius, 0, -24], /Crate/],
  "a flipped sprite's shape beside it": [[1, 0, -27], [4.5 - radius, 0, -27], /Sign/],
  'a trigger': [[1, 0, -30], [9, 0, -30], /^$/],
  "the player's own shape": [[1, 0, -33], [9, 0, -33], /^$/],
  "an instance's part": [[1, 0, -36], [4.9 - radius, 0, -36], /Bars/],
  'a cliff': [[1, 0, 4.5], [5 - radius, 0, 4.5], /Heights/],
  water: [[1, 0, 9.5], [5 - radius, 0, 9.5], /Shape/],
  'a bridge over water': [[3.5, 0.1, 11.5], [11.5, 0, 11.5], /^$/],
  'a cliff below 0 on the edge of a chunk': [[13, -2, 15], [16 - radius, -2, 15], /Heights/],
};

const yardSteps = {
  ...Object.fromEntries(Object.entries(walks).map(([name, [from]]) => [name, walk(from)])),
  ramp: walk([1, 0, 6.5]),
  slope: walk([1, 0, -43], 6),
  shown: 'level.get_node("Hidden").show()\nlevel.get_node("House").hide()',
  shownTree: walk([1, 0, -12]),
  hiddenHouse: walk([1, 0, -2]),
  beside: 'watch(level.get_node("Door"))\nput(hero, 3.6, 0.6, -30)',
  inside: 'put(hero, 3.8, 0.6, -30)\nreturn entered.duplicate()',
  entered: 'return entered',
  types: `var types = []
for each in ["House", "Door", "Patrol", "Oak/Body"]:
	types.append(level.get_node(each).get_class().replace("3D", ""))
return types`,
  shapes: `var shapes = []
for each in ["Oak", "Elm"]:
	shapes.append(level.body_of(level.get_node(each)).get_child(0).shape)
return [shapes[0] == shapes[1], level.body_of(level.get_node("Patrol"))]`,
  curve: `var curve = level.get_node("Patrol").curve
return [curve.get_point_count(), list(curve.get_point_position(2)), round(curve.get_baked_length())]`,
  classes: `var door = level.get_node("Door")
var doors = [door, level.get_node("Bare")]
var named = ${quoted(oddClass)}
return [level.class_of(door), level.class_of(hero), Array(level.nodes_of_class(named)) == doors, Array(get_nodes_in_group(named)) == doors]`,
  fields: `var f = level.fields_of(level.get_node("Door"))
var types = [typeof(f["hit points"]), typeof(f.weight), typeof(f.rolls[1]), typeof(f.to.node)]
return [types == [TYPE_INT, typeof(0.5), TYPE_INT, TYPE_INT], f["hit points"], f.weight, f.glow.r8, f.glow.a8, f.key, f.says, f.rolls]`,
  declared: `var classes = load("res://standee/classes.gd")
var lamp = classes.LampFields.new(level.fields_of(level.get_node("Lamp")))
return [str(lamp.lights.name), lamp.glow.a8, lamp.watts, lamp.label]`,
  references: `var f = level.fields_of(level.get_node("Door"))
var next = level.load_level(f.to.level)
var names = [str(f.guards[0].name), str(f.guards[1].name), str(next.find_by_id(f.to.node).name)]
next.free()
f.guards[0].free()
return names + [level.fields_of(level.get_node("Door")).guards[0]]`,
  bare: 'var f = level.fields_of(level.get_node("Bare"))\nreturn [f.to, f.rolls, f.guards, f["_standee"]]',
  player: `var p = level.player
return [str(level.find_player().name), p.speed, round(p.radius * 10), list(p.camera_max), is_inf(p.camera_min.x), level.top_down]`,
  spawn: 'kept = level.spawn("gate")\nput(kept, 6, 0, -39)',
  spawned: walk([1, 0, -39]),
  levers: `var own = []
for lever in level.nodes_of_class("Lever"):
	own.append(level.fields_of(lever).opens == lever.get_parent().get_node("Bars"))
return own`,
};

/** These come after the steps above. `calls` is the node that has `find_all`, and `move` reparents. */
const changeSteps = (calls, move) => ({
  named: `level.spawn("gate")
var counts = []
for each in ["gate", "Bars", "Bars2", "Ba*"]:
	counts.append(${calls}.find_all(each).size())
return counts + [${calls}.find_all("Bars", kept) == [kept.get_node("Bars")]]`,
  properties: `var door = level.get_node("Door")
var other = load(ProjectSettings.get("application/run/main_scene"))
other = other.call("instantiate" if other.has_method("instantiate") else "instance")
level.set_property(door, "hit points", 9)
level.set_property(door, "new one", "x")
level.set_property(door, "guards", [hero])
level.set_property(door, "says", null)
level.set_property(level.get_node("Patrol"), "speed", 2)
level.set_property(level.get_node("Patrol"), "gone", 2)
level.set_property(level.get_node("Patrol"), "gone", null)
var f = level.fields_of(door)
var fresh = other.fields_of(other.get_node("Door"))
other.free()
return [f["hit points"], f["new one"], f.guards == [hero], f.says, f.weight, level.fields_of(level.get_node("Patrol")), fresh["hit points"], fresh.has("new one")]`,
  duplicated: `var house = level.get_node("House")
var lamp = level.get_node("Lamp")
var lone = lamp.duplicate()
level.add_child(lone)
${move('lamp', 'house')}
var twin = house.duplicate()
level.add_child(twin)
level.move_child(twin, 0)
var gate = kept.duplicate()
level.add_child(gate)
var found = [level.find_by_id(4) == house, level.fields_of(lamp).lights == house, level.fields_of(lone).lights == house]
return found + [level.fields_of(twin.get_node("Lamp")).lights == twin, level.fields_of(gate.get_node("Lever")).opens == gate.get_node("Bars")]`,
  moved: `var next = level.load_level("map")
root.add_child(next)
put(next, 100, 0, 0)
var house = level.get_node("House")
var lever = kept.get_node("Lever")
var elm = level.get_node("Elm")
var sign_of_map = next.find_by_id(4)
house.show()
for each in [house, lever, elm]:
	${move('each', 'next')}
var lamp = house.get_node("Lamp")
var left = level.nodes_of_class("Lamp")[-1]
kept = next
return [
	[next.find_by_id(4) == sign_of_map, next.find_by_id(6) == elm, level.find_by_id(4), level.find_by_id(6)],
	[next.fields_of(lamp).lights == house, next.fields_of(lever).opens, level.fields_of(left).lights],
	[next.nodes_of_class("Lamp").size(), list(house.global_transform.origin)],
]`,
  movedBody: `level.free()
level = kept
var lamp = level.nodes_of_class("Lamp")[0]
return [names_at(Vector3(5, 1, -2)).has("House"), level.fields_of(lamp).lights == lamp.get_parent()]`,
});
const changeStepsIn = {
  godot3: changeSteps('level', (node, parent) => `level.reparent(${node}, ${parent})`),
  godot4: changeSteps('level.get_node("Standee")', (node, parent) => `${node}.reparent(${parent})`),
};

/** Seeded shapes under turned, stretched and mirrored groups, with points that are well inside or outside them. */
function randomShapes() {
  let seed = 7;
  const between = (low, high) => low + ((high - low) * (seed = (seed * 48271) % 2147483647)) / 2147483647;
  const pick = (...choices) => choices[Math.floor(between(0, choices.length))];
  const pose = () => ({
    rotation: [pick(0, 0, 25), pick(0, 90, 35), 0],
    scale: pick([1, 1, 1], [2, 2, 2], [-1, 1, 1], [2, 1, -0.8], [1, -1.5, 1]),
  });
  const turned = (a, b, degrees) => {
    const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
    return [a * cos - b * sin, a * sin + b * cos];
  };
  const placed = ({ position = [0, 0, 0], rotation, scale }, point) => {
    let [x, y, z] = point.map((value, axis) => value * scale[axis]);
    [y, z] = turned(y, z, rotation[0]);
    [z, x] = turned(z, x, rotation[1]);
    return [x, y, z].map((value, axis) => value + position[axis]);
  };
  const outline = (...numbers) => numbers.flatMap((z, at) => (at % 2 ? [[numbers[at - 1], z]] : []));
  const forms = [
    [{ form: 'box' }, (x, z) => Math.max(Math.abs(x), Math.abs(z)) < 1],
    [{ form: 'cylinder' }, (x, z) => Math.hypot(x, z) < 1],
    [
      { form: 'polygon', points: outline(-1, -1, 1, -1, 1, 0, 0, 0, 0, 1, -1, 1) },
      (x, z) => Math.max(Math.abs(x), Math.abs(z)) < 1 && (x < 0 || z < 0),
    ],
    [
      { form: 'polygon', points: outline(-1, -1, 1, 1, 1, -1, -1, 1) },
      (x, z) => Math.abs(x) < 1 && Math.abs(z) < Math.abs(x),
    ],
  ];
  const [nodes, points] = [[], []];
  for (let index = 0; index < 40; index++) {
    const [keys, holds] = forms[index % forms.length];
    const id = 3 * index + 1;
    const group = { id, type: 'group', position: [(index % 8) * 20, 0, Math.floor(index / 8) * 20], ...pose() };
    const shape = { id: id + 1, parent: id, type: 'shape', name: `s${index}`, size: [2, 1, 2], ...keys, ...pose() };
    nodes.push(group, { ...shape, role: pick('solid', 'trigger') });
    if (pick(true, false)) nodes.push({ id: id + 2, parent: id + 1, type: 'group' });
    const isInside = ([x, y, z]) => y > 0 && y < 1 && holds(x, z);
    for (let tried = 0; tried < 60; tried++) {
      const point = [between(-1.3, 1.3), between(-0.3, 1.3), between(-1.3, 1.3)];
      const around = [0, 1, 2, 3, 4, 5, 6, 7].map((bits) =>
        point.map((at, axis) => at + (bits & (1 << axis) ? 0.1 : -0.1)),
      );
      if (around.every((each) => isInside(each) === isInside(point)))
        points.push([placed(group, placed(shape, point)), isInside(point) ? [shape.name] : []]);
    }
  }
  return { nodes, points };
}

for (const target of godotTargets) {
  test(`${target} plays the yard`, async (t) => {
    const seen = playInGodot(yardProject(), target, { ...yardSteps, ...changeStepsIn[target] });
    for (const [name, [, to, wall]] of Object.entries(walks))
      await t.test(`a character meets ${name}`, () => assertEnds(seen[name], to, wall, name));
    await t.test('a character climbs the ramp of a terrain, and a leaning box', () => {
      assert.ok(seen.ramp[0] > 7 && Math.abs(seen.ramp[1] - 1) < 0.06, `${seen.ramp}`);
      const [x, y] = seen.slope;
      assert.ok(x > 6.3 && Math.abs(y - (x - 5) * Math.tan(Math.PI / 9)) < 0.1, `${seen.slope}`);
    });
    await t.test('a body collides while its node is visible', () => {
      assertEnds(seen.shownTree, [4.5 - radius, 0, -12], /Hidden/, 'shown');
      assertEnds(seen.hiddenHouse, [9, 0, -2], /^$/, 'hidden');
    });
    await t.test('an area reports who enters it', () => assert.deepEqual([seen.inside, seen.entered], [[], ['Door']]));
    await t.test("shapes and paths are Godot's own nodes, and an asset's copies share a shape", () => {
      assert.deepEqual(seen.types, ['StaticBody', 'Area', 'Path', 'StaticBody']);
      assert.deepEqual(seen.shapes, [true, null]);
      assert.deepEqual(seen.curve, [4, [3, 0, 4], 12]);
    });
    await t.test('nodes are found by class', () => assert.deepEqual(seen.classes, [oddClass, '', true, true]));
    await t.test('fields have their types and defaults, and text stays text', () => {
      assert.deepEqual(seen.fields, [true, 3, 2, 255, 0x33, 'red', oddWords, [1, 20]]);
      assert.deepEqual(seen.bare, [null, [], [], 'mine']);
    });
    await t.test('the declarations take those fields', () => assert.deepEqual(seen.declared, ['House', 0x33, 0, '']));
    await t.test('references lead to nodes, also in another level, and to null once those are gone', () =>
      assert.deepEqual(seen.references, ['Oak', 'House', 'Hut', null]),
    );
    await t.test('the player has its settings', () =>
      assert.deepEqual(seen.player, ['Hero', 5, 3, [1, 2, 3], true, false]),
    );
    await t.test('a spawned prefab is solid, and its references stay within it', () => {
      assertEnds(seen.spawned, [5.9 - radius, 0, -39], /Bars/, 'spawned');
      assert.deepEqual(seen.levers, [true, true]);
    });
    await t.test('nodes are found by their names in Standee, however Godot has numbered them', () =>
      assert.deepEqual(seen.named, [2, 3, 0, 0, true]),
    );
    await t.test('one property is changed, added or removed, in one copy of the level', () =>
      assert.deepEqual(seen.properties, [9, 'x', true, null, 2, { speed: 2 }, 3, false]),
    );
    await t.test(
      "a duplicate does not take the original's id, and nodes that are duplicated together refer to each other",
      () => assert.deepEqual(seen.duplicated, [true, true, true, true, true]),
    );
    await t.test('nodes move into another level with their ids, classes, bodies and the references among them', () => {
      assert.deepEqual(seen.moved, [
        [true, true, null, null],
        [true, null, null],
        [1, [5, 0, -2]],
      ]);
      assert.deepEqual(seen.movedBody, [true, true]);
    });
  });

  test(`in ${target}, the shapes of a top-down level count by their outlines, whatever their z`, () => {
    const seen = playInGodot(yardProject('map'), target, {
      hut: walk([1, 2, 0]),
      sign: walk([1, 5.5, 0]),
      water: walk([1, -10, 0]),
      grass: walk([1, -4, 0]),
      well: 'return [names_at(Vector3(5.4, 9, 0)), names_at(Vector3(5.45, 9.45, 0)), level.top_down, level.player]',
    });
    assertEnds(seen.hut, [4 - radius, 2, 0], /Hut/, 'hut');
    assertEnds(seen.sign, [4.5 - radius, 5.5, 0], /Sign/, 'sign');
    assertEnds(seen.water, [5 - radius, -10, 0], /Shape/, 'water');
    assertEnds(seen.grass, [9, -4, 0], /^$/, 'grass');
    assert.deepEqual(seen.well, [['Well'], [], true, null]);
  });

  test(`in ${target}, a shape holds the same points however it is turned, stretched and mirrored`, () => {
    const { nodes, points } = randomShapes();
    assert.ok(points.filter(([, names]) => names.length > 0).length > 100);
    const { found } = playInGodot(sceneFile({ version: 2, nodes }), target, {
      found: `var found = []
for p in ${quoted(points.map(([point]) => point))}:
	found.append(names_at(Vector3(p[0], p[1], p[2])))
return found`,
    });
    assert.deepEqual(
      points.filter(([, names], index) => quoted(names) !== quoted(found[index])),
      [],
    );
  });
}
