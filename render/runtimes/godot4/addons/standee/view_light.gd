@tool
extends RefCounted
## Hands the light in one view to its materials, as one row of a texture that they share.
## light.gdshaderinc lists what is where.

const SceneLight := preload("scene_light.gd")
const ShadowMaps := preload("shadow_maps.gd")
const FIRST_LAMP := 6 + 2 * ShadowMaps.MOST_MAPS
const WIDTH := FIRST_LAMP + 2 * (SceneLight.FULL_LAMPS + SceneLight.FADING_LAMPS)

## Null in a view without shadows.
var maps: ShadowMaps

var _texture := ImageTexture.create_from_image(Image.create_empty(WIDTH, 1, false, Image.FORMAT_RGBAF))
var _rows := PackedVector4Array()


func shader_parameters() -> Dictionary:
	var parameters := maps.shader_parameters() if maps else {}
	parameters[&"view_data"] = _texture
	return parameters


## `pullback` is how far the camera stands behind its place in Standee. `pixel_ratio` is how many
## pixels of the window make one of the scene's, where the project stretches its content.
func update(light: SceneLight, lamps: PackedVector4Array, pullback: float, pixel_ratio: float) -> void:
	var map_rows := maps.rows if maps else PackedVector4Array()
	var rows: PackedVector4Array = [
		SceneLight.row(light.sun_axes.z, lamps.size() / 2.0),
		SceneLight.row(light.sun_axes.x, map_rows.size() / 2.0),
		SceneLight.row(light.sun_axes.y, pixel_ratio),
		SceneLight.row(light.sun_color, light.fog_start + pullback),
		SceneLight.row(light.ambient, light.fog_growth),
		SceneLight.row(light.fog_color, maps.depth_scale if maps else 0.0),
	]
	rows.append_array(map_rows)
	rows.resize(FIRST_LAMP)
	rows.append_array(lamps)
	rows.resize(WIDTH)
	if rows != _rows:
		_rows = rows
		_texture.update(Image.create_from_data(WIDTH, 1, false, Image.FORMAT_RGBAF, rows.to_byte_array()))
