// Runs steps of GDScript against an export's physics: in Godot 3, and in Godot 4 where there is one.

import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { assertNoComplaint, godot } from './godot3.js';
import * as four from './godot4.js';
import { exported } from './support.js';

export const godotTargets = four.hasGodot4 ? ['godot3', 'godot4'] : ['godot3'];
if (!four.hasGodot4) console.log('There is no Godot 4, so its cases were skipped.');

/** The hero is a capsule 1 high, of radius 0.3. `two(a, b)` gives what Godot 3 and Godot 4 call a thing. */
const probe = (steps, two) => `extends SceneTree

var level
var hero
var kept
var entered = []
var results = []
var frames = 0

func _initialize():
	level = load(ProjectSettings.get("application/run/main_scene")).${two('instance', 'instantiate')}()
	root.add_child(level)
	hero = ${two('KinematicBody', 'CharacterBody3D')}.new()
	var collision = ${two('CollisionShape', 'CollisionShape3D')}.new()
	collision.shape = ${two('CapsuleShape', 'CapsuleShape3D')}.new()
	collision.shape.radius = 0.3
	collision.shape.height = ${two(0.4, 1)}
	collision.rotation_degrees.x = ${two(90, 0)}
	hero.add_child(collision)
	hero.transform.origin = Vector3(500, 500, 500)
	root.add_child(hero)

func ${two('_iteration', '_physics_process')}(_delta):
	frames += 1
	if frames % 4 != 0:
		return false
	if results.size() < ${steps.length}:
		results.append(call("step%d" % results.size()))
		return false
	print("RESULTS ", ${two('to_json', 'JSON.stringify')}(results))
	quit()
	return true

func put(node, x, y, z):
	node.transform.origin = Vector3(x, y, z)

func list(v):
	return [v.x, v.y, v.z]

# Walks by \`way\` at 3 units a second. Gives where its feet end, and the name of the wall that stopped it.
func walk(from, way):
	var feet = Vector3(0, 0 if level.top_down else 0.5, 0)
	var wall = ""
	hero.transform.origin = from + feet * 1.02
	${two('', 'hero.motion_mode = 1 if level.top_down else 0')}
	for _frame in int(way.length() * 20):
		var velocity = way.normalized() * 3
		${two('hero.move_and_slide(velocity, Vector3.UP)', 'hero.velocity = velocity; hero.move_and_slide()')}
		for index in hero.${two('get_slide_count', 'get_slide_collision_count')}():
			var hit = hero.get_slide_collision(index)
			if hit.get_normal().dot(way.normalized()) < -0.7:
				wall = str(level.node_of_body(hit.get_collider()).name)
		if wall != "":
			break
		if not level.top_down:
			var drop = hero.move_and_collide(Vector3(0, -0.1, 0), ${two('true, true, true', 'true')})
			hero.transform.origin.y += drop.get_travel().y if drop else -0.1
	return list(hero.transform.origin - feet) + [wall]

# The names of the nodes whose bodies or areas hold the point.
func names_at(point):
	var query = ${two('PhysicsShapeQueryParameters', 'PhysicsShapeQueryParameters3D')}.new()
	var ball = ${two('SphereShape', 'SphereShape3D')}.new()
	ball.radius = 0.01
	query.set_shape(ball)
	query.transform = ${two('Transform', 'Transform3D')}(Basis(), point)
	query.collide_with_areas = true
	var names = {}
	for hit in level.${two('get_world', 'get_world_3d')}().direct_space_state.intersect_shape(query):
		names[str(level.node_of_body(hit.collider).name)] = true
	return names.keys()

func watch(area):
	area.connect("body_entered", ${two('self, "on_entered", [area]', 'on_entered.bind(area)')})

func on_entered(body, area):
	if body == hero:
		entered.append(str(area.name))
${steps.map((body, index) => `\nfunc step${index}():\n${body.replace(/^/gm, '\t')}\n`).join('')}`;

export const godot4 = (project, ...args) => four.godot4(['--headless', '--path', project, ...args]);

/** `steps` are bodies of GDScript functions by name, which run some physics frames apart. Gives their results by name. */
export function playInGodot(scene, target, steps) {
  const project = exported(scene, target);
  const two = (three, four) => (target === 'godot3' ? three : four);
  if (target === 'godot4') assertNoComplaint(godot4(project, '--import'));
  fs.writeFileSync(path.join(project, 'probe.gd'), probe(Object.values(steps), two));
  const output = target === 'godot3' ? godot(project, ['-s', 'probe.gd']) : godot4(project, '-s', 'probe.gd');
  assertNoComplaint(output);
  const results = JSON.parse(/^RESULTS (.*)/m.exec(output)?.[1] ?? assert.fail(output));
  return Object.fromEntries(Object.keys(steps).map((name, index) => [name, results[index]]));
}
