tool
extends Resource
# A model asset. Its colours are sRGB values, and its textures are premultiplied.

export var bounds := AABB()
# Each is {"vertices", "normals", "uvs", "colors", "indices", "color", "texture", "clamped",
# "cutoff", "translucent"}. "clamped" has a flag for u and v; "cutoff" is negative for no cutout.
export var surfaces := []

var _meshes := {}


func has_surfaces(translucent: bool) -> bool:
	for surface in surfaces:
		if surface.translucent == translucent:
			return true
	return false


# The radius of a bounding sphere around the model's origin, once it is transformed.
func bounding_radius(basis: Basis) -> float:
	var farthest := (bounds.position + bounds.size / 2.0).abs() + bounds.size / 2.0
	return (basis.x.abs() * farthest.x + basis.y.abs() * farthest.y + basis.z.abs() * farthest.z).length()


func mesh(index: int) -> ArrayMesh:
	if not _meshes.has(index):
		var surface: Dictionary = surfaces[index]
		var arrays := []
		arrays.resize(Mesh.ARRAY_MAX)
		arrays[Mesh.ARRAY_VERTEX] = surface.vertices
		arrays[Mesh.ARRAY_NORMAL] = surface.normals
		arrays[Mesh.ARRAY_TEX_UV] = surface.uvs
		arrays[Mesh.ARRAY_COLOR] = surface.colors
		arrays[Mesh.ARRAY_INDEX] = surface.indices
		_meshes[index] = ArrayMesh.new()
		_meshes[index].add_surface_from_arrays(Mesh.PRIMITIVE_TRIANGLES, arrays, [], 0)
	return _meshes[index]
