@tool
extends RefCounted
## Prepares textures as Standee samples them: premultiplied, and with its own mip levels.

var _prepared := {}


## Null for a texture that may change, such as a viewport's. `border` texels are cut from each side.
func prepared(source: Texture2D, border: Vector2i, mipmaps: bool, keep_coverage: bool) -> Texture2D:
	var key := [source, border, mipmaps, keep_coverage]
	if not _prepared.has(key):
		var is_loaded := source.resource_path != "" and source is not ViewportTexture
		var image := source.get_image() if is_loaded and not source.is_class("AnimatedTexture") else null
		_prepared[key] = _texture_from(image, border, mipmaps, keep_coverage) if image else null
	return _prepared[key]


static func _texture_from(whole: Image, border: Vector2i, mipmaps: bool, keep_coverage: bool) -> Texture2D:
	if whole.is_compressed() and whole.decompress() != OK:
		return null
	var image := whole.get_region(Rect2i(border, whole.get_size() - 2 * border))
	image.convert(Image.FORMAT_RGBA8)
	image.premultiply_alpha()
	if mipmaps and image.generate_mipmaps() == OK and keep_coverage:
		image = _with_coverage_kept(image)
	return ImageTexture.create_from_image(image)


## "Sharp art" in the format's page gives the rule.
static func _with_coverage_kept(image: Image) -> Image:
	var bytes := image.get_data()
	var ends: Array[int] = []
	for level in image.get_mipmap_count():
		ends.append(image.get_mipmap_offset(level + 1))
	ends.append(bytes.size())
	var covered := 0
	for at in range(3, ends[0], 4):
		covered += bytes[at] >> 7
	for level in range(1, ends.size()):
		var start := ends[level - 1]
		var wanted := roundi(float(covered) * (ends[level] - start) / ends[0])
		var alphas := PackedByteArray()
		for at in range(start + 3, ends[level], 4):
			alphas.append(bytes[at])
		alphas.sort()
		var least := alphas[-wanted] if wanted > 0 else 0
		if least == 0 or least >= 128:
			continue
		for at in range(start, ends[level], 4):
			var factor := minf(128.0 / least, 255.0 / maxi(bytes[at + 3], 1))
			for channel in 4:
				bytes[at + channel] = mini(roundi(bytes[at + channel] * factor), 255)
	return Image.create_from_data(image.get_width(), image.get_height(), true, Image.FORMAT_RGBA8, bytes)
