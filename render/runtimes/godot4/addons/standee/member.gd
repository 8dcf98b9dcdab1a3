@tool
class_name StandeeMember
extends Node3D
## Public: makes its parent, and all that is drawn below that, join a layer of the level.
## A Sprite3D or an AnimatedSprite3D is then drawn and lit as the level's sprites are. Any other
## node keeps its own material, and is sorted among them.

const Look := preload("look.gd")
const GROUP := &"_standee_members"
const STAGES := &"_standee_stages"

enum Facing { AS_BILLBOARD = -1, FIXED, SCREEN, CAMERA, UPRIGHT, UPRIGHT_CAMERA }

## The layer's name in Standee. Without one, the layer of the level's nearest node above.
@export var layer := "":
	set(value):
		layer = value
		_announce()
## Within the layer a higher order is drawn later, whatever the distance.
@export var order := 0:
	set(value):
		order = value
		_announce()
## Sorts as if it stood this much nearer.
@export var sort_offset := 0.0:
	set(value):
		sort_offset = value
		_announce()
## Sorts everything as one item, at this node's position, in the order of the tree.
## Otherwise each part sorts by its own position.
@export var sort_group := true:
	set(value):
		sort_group = value
		_announce()
## How the sprites turn. By default each follows its own `billboard`.
@export var facing := Facing.AS_BILLBOARD:
	set(value):
		facing = value
		_announce()
## How far an upright sprite may lean to face a camera above or below it.
@export_range(0.0, 90.0, 0.1, "degrees") var tilt := 0.0:
	set(value):
		tilt = clampf(value, 0.0, 90.0)
		_announce()
## Keeps a leaning sprite from sinking into the wall behind it.
@export var upright_depth := false:
	set(value):
		upright_depth = value
		_announce()


func _enter_tree() -> void:
	add_to_group(GROUP)
	set_notify_local_transform(true)
	_announce()


func _exit_tree() -> void:
	_announce()


func _notification(what: int) -> void:
	if what == NOTIFICATION_LOCAL_TRANSFORM_CHANGED:
		_announce()


## The look of one of the nodes that join.
func look_for(node: GeometryInstance3D) -> Look:
	var look := Look.new()
	if not sort_group:
		look.order = order
		look.sort_offset = sort_offset
	look.shadow = node.cast_shadow != GeometryInstance3D.SHADOW_CASTING_SETTING_OFF
	var sprite := node as SpriteBase3D
	if not sprite:
		return look
	look.follow(sprite)
	if facing != Facing.AS_BILLBOARD:
		look.facing = int(facing) as Look.Facing
	look.tilt = tilt
	look.upright_depth = upright_depth
	if sprite.alpha_cut == SpriteBase3D.ALPHA_CUT_DISCARD:
		look.blend = Look.Blend.CUTOUT
		look.alpha_cutoff = sprite.alpha_scissor_threshold
	return look


func _announce() -> void:
	if is_inside_tree():
		get_tree().call_group(STAGES, &"refresh", get_parent())
