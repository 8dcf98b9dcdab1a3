@tool
extends RefCounted
## The light of a level in one frame, read from Godot's own nodes.

## How many lamps a camera draws at full strength, and how many more it draws dimmed.
const FULL_LAMPS := 64
const FADING_LAMPS := 8

## The sun's right, up and back.
var sun_axes := Basis.IDENTITY
var sun_color := Vector3.ZERO
var ambient := Vector3.ONE
var fog_color := Vector3.ZERO
var fog_start := 0.0
## For each unit of depth. 0 without fog.
var fog_growth := 0.0
## Every OmniLight3D in the level's world.
var lamps: Array[OmniLight3D] = []


## Godot adds its sun to the ambient in linear light. Ours is the colour that makes a face as bright.
func read_sun(sun: DirectionalLight3D, environment: Environment) -> void:
	var base := environment.ambient_light_color if environment else Color.BLACK
	var linear := base.srgb_to_linear() * (environment.ambient_light_energy if environment else 1.0)
	ambient = rgb_of(linear.linear_to_srgb())
	sun_color = Vector3.ZERO
	if not sun or not sun.is_visible_in_tree():
		return
	var full := linear + sun.light_color.srgb_to_linear() * sun.light_energy
	sun_color = rgb_of(full.linear_to_srgb()) - ambient
	var back := sun.global_basis.z.normalized()
	var across := Vector3.UP.cross(back)
	var right := Vector3.RIGHT if across.length() < 1e-4 else across.normalized()
	sun_axes = Basis(right, back.cross(right), back)


## The two rows that light.gdshaderinc reads for each lamp that the camera draws.
## "The limit on lamps" in the format's page gives the rule.
func lamp_rows(camera: Camera3D) -> PackedVector4Array:
	var shining: Array[OmniLight3D] = []
	for lamp in lamps:
		if lamp.is_visible_in_tree() and lamp.light_energy > 0.0 and lamp.light_color.v > 0.0:
			shining.append(lamp)
	var rows := PackedVector4Array()
	if shining.size() <= FULL_LAMPS:
		for lamp in shining:
			rows.append_array(_rows_of(lamp, 1.0))
		return rows
	var ranking := _ranking(shining, camera)
	var in_view := ranking.bsearch(Vector2.ZERO)
	var most := FULL_LAMPS + FADING_LAMPS
	var first_left_out := ranking[most].x if in_view > most else 0.0
	var span := ranking[FULL_LAMPS - 1].x - first_left_out
	for rank in clampi(in_view, FULL_LAMPS, most):
		var fade := 1.0 if rank < FULL_LAMPS else (ranking[rank].x - first_left_out) / span if span < 0.0 else 0.0
		rows.append_array(_rows_of(shining[int(ranking[rank].y)], fade))
	return rows


## Pairs of a value and an index, in ascending order. For a lamp that reaches into the view the value
## is its importance, negated. For any other it is how far its light stays outside.
static func _ranking(shining: Array[OmniLight3D], camera: Camera3D) -> PackedVector2Array:
	var frustum := camera.get_frustum()
	var to_view := camera.get_camera_transform().inverse()
	var counted := Vector3(1.0, 1.0, 0.0 if camera.projection == Camera3D.PROJECTION_ORTHOGONAL else 1.0)
	var ranking := PackedVector2Array()
	for lamp in shining:
		var place := lamp.global_position
		var gap := -lamp.omni_range
		for side in frustum:
			gap = maxf(gap, side.distance_to(place) - lamp.omni_range)
		var remoteness := (to_view * place * counted).length_squared() / (lamp.omni_range * lamp.omni_range)
		var importance := lamp.light_energy * lamp.light_color.v / (1.0 + remoteness)
		ranking.append(Vector2(gap if gap > 0.0 else -importance, ranking.size()))
	ranking.sort()
	return ranking


static func _rows_of(lamp: OmniLight3D, fade: float) -> PackedVector4Array:
	var color := rgb_of(lamp.light_color) * lamp.light_energy * fade
	return [row(lamp.global_position, 1.0 / maxf(lamp.omni_range * lamp.omni_range, 1e-30)), row(color, 0.0)]


static func row(vector: Vector3, last: float) -> Vector4:
	return Vector4(vector.x, vector.y, vector.z, last)


static func rgb_of(color: Color) -> Vector3:
	return Vector3(color.r, color.g, color.b)
