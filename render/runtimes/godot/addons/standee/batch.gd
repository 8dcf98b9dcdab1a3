tool
extends Reference
# Sprites that follow one another in a plan and go in one draw call.

const Facing := preload("facing.gd")
const Link := preload("link.gd")
const Quad := preload("quad.gd")
const Shaders := preload("shaders.gd")
const SpriteNode := preload("sprite.gd")
const View := preload("view.gd")

# Keeps the vertex count within the range of 16-bit indices.
const MOST_VERTICES := 64000

var adds: bool
var textures := []

var _vertices := []
var _normals := []
var _colors := []
var _uvs := []
var _styles := []
var _indices := []


func _init(additive: bool) -> void:
	adds = additive


func accepts(additive: bool, texture: Texture) -> bool:
	var has_slot := textures.size() < Shaders.TEXTURES_IN_BATCH or textures.has(texture)
	return additive == adds and has_slot and _vertices.size() < MOST_VERTICES


func add(link: Link, frame: Dictionary, view: View) -> void:
	var sprite := link.node as SpriteNode
	var texture: Texture = frame.texture
	if not textures.has(texture):
		textures.append(texture)
	var cutoff := sprite.alpha_cutoff if sprite.blend == SpriteNode.Blend.CUTOUT else -1.0
	var style := Vector2(textures.find(texture), cutoff)

	var texel := Vector2.ONE / texture.get_size() if texture else Vector2.ONE
	var region: Rect2 = frame.region
	var uv_start := Vector2(region.position.x, region.end.y) * texel
	var uv_size := Vector2(region.size.x, -region.size.y) * sprite.repeat * texel
	if texture and not texture.flags & Texture.FLAG_FILTER:
		# A pixel centre that lies exactly between two texels takes the same one on every driver.
		uv_start += texel / 1024.0
	var inset := Shaders.inset_of(texture, sprite.repeat.x <= 1.0, sprite.repeat.y <= 1.0)
	var upright := Vector3.ZERO
	if sprite.upright_depth and sprite.facing != SpriteNode.Facing.FIXED:
		upright = Facing.upright_normal(link.origin, link.turn.y, view)

	var first := _vertices.size()
	for index in [0, 1, 2, 0, 2, 3]:
		_indices.append(first + index)
	var to_world := Quad.image_to_world(link, frame, view)
	for at in [Vector2.ZERO, Vector2(sprite.fill, 0), Vector2(sprite.fill, 1), Vector2(0, 1)]:
		var point: Vector3 = to_world * Vector3(at.x, at.y, 0)
		var gain := Facing.upright_gain(point, link.origin, upright, view) if upright else 0.0
		_vertices.append(point)
		_normals.append(Vector3(inset.x, inset.y, gain))
		_colors.append(sprite.tint)
		_uvs.append(uv_start + uv_size * at)
		_styles.append(style)


func write_to(mesh: ArrayMesh) -> void:
	var arrays := []
	arrays.resize(Mesh.ARRAY_MAX)
	arrays[Mesh.ARRAY_VERTEX] = PoolVector3Array(_vertices)
	arrays[Mesh.ARRAY_NORMAL] = PoolVector3Array(_normals)
	arrays[Mesh.ARRAY_COLOR] = PoolColorArray(_colors)
	arrays[Mesh.ARRAY_TEX_UV] = PoolVector2Array(_uvs)
	arrays[Mesh.ARRAY_TEX_UV2] = PoolVector2Array(_styles)
	arrays[Mesh.ARRAY_INDEX] = PoolIntArray(_indices)
	if mesh.get_surface_count() > 0:
		mesh.surface_remove(0)
	mesh.add_surface_from_arrays(Mesh.PRIMITIVE_TRIANGLES, arrays, [], 0)
