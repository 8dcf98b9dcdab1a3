tool
extends Reference
# Where a node stands in the world. Godot's global transform is not enough: it knows no anchors,
# and does not keep rotation and scale apart.

# A sine or cosine below this is treated as zero: it is only 32-bit rounding error.
const NOISE := 2e-7

var origin := Vector3.ZERO
var basis := Basis.IDENTITY
# The product of the rotations alone.
var turn := Basis.IDENTITY
# The product of the scales, component by component.
var stretch := Vector3.ONE
# The width and height that an orthogonal camera sees, to which its children are anchored.
var extent := Vector2.ZERO


# `parent` is a placement too.
func place(spatial: Spatial, parent: Reference, anchor: Vector2) -> void:
	var local := spatial.transform
	if parent.extent:
		local.origin += parent.anchor_shift(anchor)
	origin = parent.origin + parent.basis * local.origin
	basis = parent.basis
	turn = parent.turn
	stretch = parent.stretch
	if local.basis != Basis.IDENTITY:
		var scale := spatial.scale
		var rotation := _rotation_of(spatial)
		basis *= rotation * Basis.IDENTITY.scaled(scale)
		turn *= rotation
		stretch *= scale
	if spatial is Camera:
		basis = turn
		stretch = Vector3.ONE


# What an anchor adds to the position of a child.
func anchor_shift(anchor: Vector2) -> Vector3:
	return Vector3((anchor.x - 0.5) * extent.x, (anchor.y - 0.5) * extent.y, 0)


# Uses the basis when possible, because Euler angles lose precision when looking straight down.
static func _rotation_of(spatial: Spatial) -> Basis:
	var scale := spatial.scale
	var rotation := spatial.transform.basis
	if scale.x * scale.y * scale.z == 0.0:
		rotation = Basis(spatial.rotation)
	else:
		rotation = Basis(rotation.x / scale.x, rotation.y / scale.y, rotation.z / scale.z)
	return Basis(_snap_near_zero(rotation.x), _snap_near_zero(rotation.y), _snap_near_zero(rotation.z))


static func _snap_near_zero(axis: Vector3) -> Vector3:
	return Vector3(
		axis.x if abs(axis.x) > NOISE else 0.0,
		axis.y if abs(axis.y) > NOISE else 0.0,
		axis.z if abs(axis.z) > NOISE else 0.0
	)
