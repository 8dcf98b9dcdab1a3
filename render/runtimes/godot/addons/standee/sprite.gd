tool
class_name StandeeSprite
extends "res://addons/standee/node.gd"
# Holds no mesh or material: the StandeeScene above it draws it.

# Public: a clip that does not loop has reached its end. It is emitted once for each start.
# warning-ignore:unused_signal
signal clip_finished(clip_name)

# A sheet.gd. With none, the sprite is one white texel.
export var asset: Resource setget _set_asset
# While this is off, the frame's pivot is used in place of `pivot`.
export var pivot_enabled := false setget _set_pivot_enabled
# While `size` is negative, the size comes from the frame.
# generated properties: sprite
enum Blend { ALPHA, ADD, CUTOUT }
enum Facing { FIXED, SCREEN, CAMERA, UPRIGHT, UPRIGHT_CAMERA }
enum SortPoint { PIVOT, HEEL, MIDDLE }
export var frame := "" setget _set_frame
export var clip := "" setget _set_clip
export var size := Vector2(-1, -1) setget _set_size
export var pivot := Vector2(0.5, 0) setget _set_pivot
export var offset := Vector2(0, 0) setget _set_offset
export var flip_x := false setget _set_flip_x
export var flip_y := false setget _set_flip_y
export (float, 0, 1) var fill := 1.0 setget _set_fill
export var repeat := Vector2(1, 1) setget _set_repeat
export var tint := Color("#ffffff") setget _set_tint
export (Blend) var blend := Blend.ALPHA setget _set_blend
export (float, 0, 1) var alpha_cutoff := 0.5 setget _set_alpha_cutoff
export (Facing) var facing := Facing.FIXED setget _set_facing
export (float, 0, 90) var tilt := 0.0 setget _set_tilt
export var roll := 0.0 setget _set_roll
export var constant_size := false setget _set_constant_size
export var upright_depth := false setget _set_upright_depth
export var on_top := false setget _set_on_top
export (SortPoint) var sort_point := SortPoint.PIVOT setget _set_sort_point
export var heel := 0.0 setget _set_heel
# end


func _init() -> void:
	_standee.kind = Link.Kind.SPRITE


# Public: starts a clip from its first step, in the next frame. "" stops it.
# Setting `clip` instead plays it as if it had started at the scene's time 0.
# For a clip that the asset lacks it logs an error, and nothing changes.
func play(clip_name: String) -> void:
	if not asset or asset.call("check_clip", clip_name, self):
		clip = clip_name
		_standee.start_clip(true)


# Public: the seconds that one pass of the clip takes, by default of the present one. With no clip it
# is 0, and for one that the asset lacks it logs an error too.
func clip_length(clip_name := "") -> float:
	var wanted := clip_name if clip_name else clip
	if wanted and not asset:
		push_error('%s: there is no clip "%s", as the sprite has no asset' % [name, wanted])
	elif wanted and asset.call("check_clip", wanted, self):
		return asset.call("milliseconds_of", asset.get("clips")[wanted]) / 1000.0
	return 0.0


func _set_clip(value: String) -> void:
	if value != clip:
		clip = value
		_standee.start_clip(false)


func _set_asset(value: Resource) -> void:
	asset = value
	_standee.mark_picture_changed()


func _set_pivot_enabled(value: bool) -> void:
	pivot_enabled = value
	_standee.mark_changed()


# generated setters: sprite
func _set_frame(value: String) -> void:
	frame = value
	_standee.mark_changed()


func _set_size(value: Vector2) -> void:
	size = value
	_standee.mark_changed()


func _set_pivot(value: Vector2) -> void:
	if not _standee.check_range("pivot", value, -1000000000000000.0, 1000000000000000.0):
		return
	pivot = value
	_standee.mark_changed()


func _set_offset(value: Vector2) -> void:
	if not _standee.check_range("offset", value, -1000000000000000.0, 1000000000000000.0):
		return
	offset = value
	_standee.mark_changed()


func _set_flip_x(value: bool) -> void:
	flip_x = value
	_standee.mark_changed()


func _set_flip_y(value: bool) -> void:
	flip_y = value
	_standee.mark_changed()


func _set_fill(value: float) -> void:
	fill = clamp(value, 0.0, 1.0)
	_standee.mark_changed()


func _set_repeat(value: Vector2) -> void:
	if not _standee.check_range("repeat", value, 0.0, 1000000000000000.0, true):
		return
	repeat = value
	_standee.mark_changed()


func _set_tint(value: Color) -> void:
	tint = value
	_standee.mark_changed()


func _set_blend(value: int) -> void:
	if not _standee.check_range("blend", value, 0.0, 2.0):
		return
	blend = value
	_standee.mark_changed()


func _set_alpha_cutoff(value: float) -> void:
	if not _standee.check_range("alpha_cutoff", value, 0.0, 1.0):
		return
	alpha_cutoff = value
	_standee.mark_changed()


func _set_facing(value: int) -> void:
	if not _standee.check_range("facing", value, 0.0, 4.0):
		return
	facing = value
	_standee.mark_changed()


func _set_tilt(value: float) -> void:
	if not _standee.check_range("tilt", value, 0.0, 90.0):
		return
	tilt = value
	_standee.mark_changed()


func _set_roll(value: float) -> void:
	if not _standee.check_range("roll", value, -1000000000000000.0, 1000000000000000.0):
		return
	roll = value
	_standee.mark_changed()


func _set_constant_size(value: bool) -> void:
	constant_size = value
	_standee.mark_changed()


func _set_upright_depth(value: bool) -> void:
	upright_depth = value
	_standee.mark_changed()


func _set_on_top(value: bool) -> void:
	on_top = value
	_standee.mark_changed()


func _set_sort_point(value: int) -> void:
	if not _standee.check_range("sort_point", value, 0.0, 2.0):
		return
	sort_point = value
	_standee.mark_changed()


func _set_heel(value: float) -> void:
	if not _standee.check_range("heel", value, -1000000000000000.0, 1000000000000000.0):
		return
	heel = value
	_standee.mark_changed()
# end
