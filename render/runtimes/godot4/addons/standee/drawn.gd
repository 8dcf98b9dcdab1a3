@tool
extends Node3D
## One node that a stage draws. It is an internal child of that node, so it hears when the node moves,
## hides or leaves, and the node stays free to have a script of the user's.

signal moved
## The texture, the clip or its step has changed.
signal picture_changed
signal left

## A foreign node keeps its own material.
enum Kind { SPRITE, MODEL, FOREIGN }

const Clips := preload("clips.gd")
const Look := preload("look.gd")
## The units of a sort distance, to which it is rounded.
const STEPS_PER_UNIT := 1024.0
## A cull margin for what has no bounds in the world.
const EVERYWHERE := 1e6

var node: GeometryInstance3D
var kind := Kind.FOREIGN
var look: Look
var layer := 0
## The sort groups that it is in, from the outermost, and then its own node. Each has its order.
var chain: Array[Node] = []
var orders := PackedInt64Array()
## What the outermost of those is sorted by.
var sort_root: Node3D
var sort_height := 0.0
var sort_offset := 0.0
## For a model: the index, within its look's samplers, of this mesh's first surface.
var first_surface := 0

var is_claimed := false
var placement := Transform3D.IDENTITY
## The product with a direction (x, y, z, 1) of length STEPS_PER_UNIT, rounded down, is its distance.
var sort_point := Vector4.ZERO
## A box in the world that holds it however it is turned.
var bounds := AABB()
## How many directions the present clip has, and how often it has looped.
var directions := 1
var laps := 0
var cull_margin := 0.0
## The further instances of its mesh, for other cameras and for shadows.
var _copies: Array[RID] = []


func _ready() -> void:
	set_process(false)


func _process(_delta: float) -> void:
	picture_changed.emit()


func _notification(what: int) -> void:
	if not is_claimed:
		return
	if what == NOTIFICATION_TRANSFORM_CHANGED and global_transform != placement:
		_measure()
		for copy in _copies:
			RenderingServer.instance_set_transform(copy, placement)
		moved.emit()
	elif what == NOTIFICATION_VISIBILITY_CHANGED:
		for copy in _copies:
			RenderingServer.instance_set_visible(copy, is_visible_in_tree())
		moved.emit()
	elif what == NOTIFICATION_EXIT_TREE:
		left.emit()


## Call it once the description above has been filled in.
func claim() -> void:
	is_claimed = true
	set_notify_transform(true)
	_measure()
	if kind == Kind.SPRITE:
		_listen_to(&"texture_changed", _on_picture_changed)
		_listen_to(&"frame_changed", _on_picture_changed)
		_listen_to(&"sprite_frames_changed", _on_clip_changed)
		_listen_to(&"animation_changed", _on_clip_changed)
		_listen_to(&"animation_looped", _on_clip_looped)
	_read_clip()
	cull_margin = node.extra_cull_margin
	if look.screen_pixel > 0.0:
		cull_margin = EVERYWHERE
	elif cull_margin == 0.0 and look.facing != Look.Facing.FIXED:
		cull_margin = 2.0 * _reach()
	RenderingServer.instance_set_extra_visibility_margin(node.get_instance(), cull_margin)


## Leaves the node to draw as Godot would.
func release() -> void:
	is_claimed = false
	set_notify_transform(false)
	set_process(false)
	for own_signal: Signal in [moved, picture_changed, left]:
		for connection: Dictionary in own_signal.get_connections():
			var listener: Callable = connection.callable
			own_signal.disconnect(listener)
	for copy in _copies:
		RenderingServer.free_rid(copy)
	_copies.clear()
	var instance := node.get_instance()
	RenderingServer.instance_set_layer_mask(instance, node.layers)
	RenderingServer.instance_set_extra_visibility_margin(instance, node.extra_cull_margin)
	RenderingServer.instance_set_pivot_data(instance, node.sorting_offset, node.sorting_use_aabb_center)
	node.cast_shadow = node.cast_shadow
	node.material_override = node.material_override
	if kind == Kind.MODEL:
		var mesh := node as MeshInstance3D
		for surface in mesh.get_surface_override_material_count():
			mesh.set_surface_override_material(surface, mesh.get_surface_override_material(surface))


## Another instance of its mesh, which follows it until it is released.
func add_copy(scenario: RID, layer_mask: int) -> RID:
	var copy := RenderingServer.instance_create2(node.get_base(), scenario)
	RenderingServer.instance_set_transform(copy, placement)
	RenderingServer.instance_set_visible(copy, is_visible_in_tree())
	RenderingServer.instance_set_layer_mask(copy, layer_mask)
	RenderingServer.instance_set_extra_visibility_margin(copy, cull_margin)
	RenderingServer.instance_geometry_set_cast_shadows_setting(copy, RenderingServer.SHADOW_CASTING_SETTING_OFF)
	_copies.append(copy)
	return copy


## The direction of its clip that is seen from `toward`. `up` is the camera's.
func direction_seen(toward: Vector3, up: Vector3) -> int:
	return Clips.direction_seen(directions, placement.basis * look.turn, toward, up)


func is_shadow_caster(is_layer_lit: bool) -> bool:
	if not look.shadow:
		return false
	if kind == Kind.SPRITE:
		return look.blend != Look.Blend.ADD and look.screen_pixel == 0.0 and (is_layer_lit or is_surface())
	var mesh := node as MeshInstance3D
	if kind == Kind.MODEL or not mesh or not mesh.mesh or mesh.skin:
		return kind == Kind.MODEL
	var material := mesh.get_active_material(0)
	var standard := material as BaseMaterial3D
	return not material or (standard and standard.transparency == BaseMaterial3D.TRANSPARENCY_DISABLED)


func is_lit(is_layer_lit: bool) -> bool:
	if kind == Kind.FOREIGN or look.unlit or look.blend == Look.Blend.ADD:
		return false
	return is_layer_lit or is_surface()


## Whether it is lit as a face is, on any layer.
func is_surface() -> bool:
	return kind == Kind.MODEL or (look.surface and look.facing == Look.Facing.FIXED)


func is_in_sort_group() -> bool:
	return chain.size() > 1


func _measure() -> void:
	placement = global_transform
	# A member that has left is still the root until the next frame.
	var has_root := is_instance_valid(sort_root) and sort_root.is_inside_tree()
	var point := (sort_root.global_position if has_root else placement.origin) + Vector3.UP * sort_height
	sort_point = Vector4(point.x, point.y, point.z, 0.5 - sort_offset * STEPS_PER_UNIT)
	if kind != Kind.SPRITE:
		bounds = placement * node.get_aabb()
		return
	var x := placement.basis.x
	var y := placement.basis.y
	var half := x * x + y * y
	if look.facing == Look.Facing.FIXED:
		half = Vector3(sqrt(half.x), sqrt(half.y), sqrt(half.z)) * _reach()
	else:
		half = Vector3.ONE * maxf(x.length(), y.length()) * _reach()
	bounds = AABB(placement.origin - half, 2.0 * half)


## How far the sprite's farthest corner is from its origin, in its own units.
func _reach() -> float:
	var sprite := node as SpriteBase3D
	var rectangle := sprite.get_item_rect()
	return rectangle.position.abs().max(rectangle.end.abs()).length() * sprite.pixel_size


func _listen_to(signal_name: StringName, listener: Callable) -> void:
	if node.has_signal(signal_name) and not node.is_connected(signal_name, listener):
		node.connect(signal_name, listener)


func _read_clip() -> void:
	var animated := node as AnimatedSprite3D
	var lengths := Clips.lengths_of(animated) if animated and kind == Kind.SPRITE else PackedInt32Array()
	directions = maxi(lengths.size(), 1)
	laps = 0
	# Directions of unequal lengths change their steps at times that the sprite does not signal.
	set_process(directions > 1 and lengths.count(lengths[0]) < directions)


func _on_clip_changed() -> void:
	if is_claimed:
		_read_clip()
		_on_picture_changed()


func _on_clip_looped() -> void:
	laps += 1


func _on_picture_changed() -> void:
	if is_claimed:
		for copy in _copies:
			if node.get_base().is_valid():
				RenderingServer.instance_set_base(copy, node.get_base())
		picture_changed.emit()
