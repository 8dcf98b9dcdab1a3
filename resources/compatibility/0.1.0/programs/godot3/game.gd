extends SceneTree
# Uses the whole interface of the Godot 3 add-on of release 0.1.0, in the export of level.standee.
# It prints "passed" only if every result is right.


class Hero:
	extends StandeeSprite

	var hearts := 3


var _failures := 0


func _initialize() -> void:
	yield(self, "idle_frame")
	var level: StandeeScene = load("res://standee/scene.tscn").instance()
	root.add_child(level)
	yield(_frames(), "completed")
	_same([_pixel(50, 25), _pixel(10, 15), _pixel(90, 90)], ["ff0000", "00ff00", "0000ff"])
	_use_scene(level)
	_use_cameras(level)
	_use_defaults()

	var hero: StandeeSprite = level.get_node("Party/Hero")
	var bar: StandeeSprite = hero.get_node("Bar")
	hero.play("hit")
	_same(hero.clip, "hit")
	hero.translation.y = -4
	bar.fill = 7
	_same(bar.fill, 1.0)
	bar.fill = 0.25
	var twin: StandeeSprite = bar.duplicate()
	twin.translation.y = 0
	twin.tint = Color.yellow
	hero.add_child(twin)
	level.get_node("HUD/Coin").free()
	yield(_frames(), "completed")
	_same([_pixel(42, 65), _pixel(55, 65), _pixel(42, 85), _pixel(10, 15)], ["ff0000", "0000ff", "ffff00", "0000ff"])
	level.free()
	if _failures == 0:
		print("passed")
	quit(_failures)


func _use_scene(level: StandeeScene) -> void:
	level.set_process(false)
	level.time = 2.0
	_same([level.layer_id("UI"), level.layer_id("None"), level.find_by_id(99)], [1, -1, null])
	var party: StandeeNode = level.get_node("Party")
	var hero: StandeeSprite = level.find_by_id(3)
	var crate: StandeeModel = level.get_node("Crate")
	_same([party.id, party.layer, hero.get_parent(), hero.size], [2, -1, party, Vector2(2, 2)])
	_same([hero.get_meta("speed"), hero.get_meta("says"), hero.get_meta("friendly")], [3.0, "hi", true])
	_same([hero.asset is Resource, crate.asset is Resource], [true, true])


func _use_cameras(level: StandeeScene) -> void:
	var hud: StandeeCamera = level.get_node("HUD")
	_same([hud.id, hud.layer, hud.priority, hud.clear], [7, 1, 1, StandeeCamera.Clear.DEPTH])
	_same([hud.projection, hud.near, hud.units_per_pixel], [Camera.PROJECTION_ORTHOGONAL, -100.0, 1.0])
	_same([hud.cull_mask & 0xfffff, hud.culling_mask, hud.culled_layers], [2, 2, 0xfffffffd])
	hud.culled_layers = 0x7ffffffd
	_same(hud.culling_mask, 0x80000002)
	hud.culling_mask = 2


# Each property has its default, and takes another value.
func _use_defaults() -> void:
	var shared := {
		"layer": [-1, 31], "order": [0, -5], "sort_offset": [0.0, 1.5], "sort_group": [false, true],
		"anchor": [Vector2(0.5, 0.5), Vector2(0, 1)],
	}
	_try(StandeeNode.new(), shared)
	_try(StandeeCamera.new(), shared)
	_try(StandeeCamera.new(), {
		"priority": [0, 2], "clear": [StandeeCamera.Clear.COLOR, StandeeCamera.Clear.NONE],
		"viewport_rect": [Rect2(0, 0, 1, 1), Rect2(0.5, 0, 0.5, 1)], "units_per_pixel": [0.0, 2.0],
	})
	_try(StandeeModel.new(), {"tint": [Color.white, Color.red], "unlit": [false, true]})
	_try(Hero.new(), {
		"hearts": [3, 2], "frame": ["", "b"], "clip": ["", "hit"], "size": [Vector2(-1, -1), Vector2(2, 3)],
		"pivot_enabled": [false, true], "pivot": [Vector2(0.5, 0), Vector2(0, 1)],
		"offset": [Vector2.ZERO, Vector2.ONE], "flip_x": [false, true], "flip_y": [false, true],
		"fill": [1.0, 0.0], "repeat": [Vector2.ONE, Vector2(2, 3)], "tint": [Color.white, Color.red],
		"blend": [StandeeSprite.Blend.ALPHA, StandeeSprite.Blend.ADD, StandeeSprite.Blend.CUTOUT],
		"alpha_cutoff": [0.5, 1.0], "tilt": [0.0, 90.0], "roll": [0.0, -400.0],
		"facing": [
			StandeeSprite.Facing.FIXED, StandeeSprite.Facing.SCREEN, StandeeSprite.Facing.CAMERA,
			StandeeSprite.Facing.UPRIGHT, StandeeSprite.Facing.UPRIGHT_CAMERA,
		],
		"constant_size": [false, true], "upright_depth": [false, true], "on_top": [false, true],
		"sort_point": [StandeeSprite.SortPoint.PIVOT, StandeeSprite.SortPoint.HEEL, StandeeSprite.SortPoint.MIDDLE],
		"heel": [0.0, 4.0],
	})


func _try(node: Node, values: Dictionary) -> void:
	for property in values:
		_same([property, node.get(property)], [property, values[property][0]])
		for value in values[property]:
			node.set(property, value)
			_same([property, node.get(property)], [property, value])
	node.free()


func _same(actual, expected) -> void:
	if str(actual) != str(expected):
		_failures += 1
		print("wrong: %s is not %s" % [actual, expected])


func _pixel(x: int, y: int) -> String:
	var image := root.get_texture().get_data()
	image.lock()
	return image.get_pixel(x, 99 - y).to_html(false)


func _frames() -> void:
	for _each in 3:
		yield(VisualServer, "frame_post_draw")
	yield(self, "idle_frame")
