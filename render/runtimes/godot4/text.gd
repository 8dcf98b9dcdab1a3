extends Node3D
## Words that the game can change. Its child Glyphs holds a Sprite3D for each glyph, and follows
## every change at once. The properties mean what the keys of the same names mean in a scene file.

enum Align { CENTER, LEFT, RIGHT }
enum VerticalAlign { BOTTOM, MIDDLE, TOP }

const TextLayout := preload("text_layout.gd")

@export_multiline var text := "":
	set(value):
		text = value
		_refresh()
@export var height := 1.0:
	set(value):
		height = value if _is_allowed("height", value > 0.0) else height
		_refresh()
## Longer lines are wrapped. With 0, none is.
@export var width := 0.0:
	set(value):
		width = value if _is_allowed("width", value >= 0.0) else width
		_refresh()
@export var line_spacing := 1.0:
	set(value):
		line_spacing = value if _is_allowed("line_spacing", value > 0.0) else line_spacing
		_refresh()
@export var align := Align.CENTER:
	set(value):
		align = value
		_refresh()
@export var vertical_align := VerticalAlign.BOTTOM:
	set(value):
		vertical_align = value
		_refresh()
@export var tint := Color.WHITE:
	set(value):
		tint = value
		_refresh()
@export var outline_color := Color.BLACK:
	set(value):
		outline_color = value
		_refresh()

@export_group("Written by the export")
## The properties that a new Sprite3D starts with.
@export var glyph_style := {}
## Its metadata "glyphs" is what text_layout.gd reads.
@export var glyph_table: Resource
## {"scale", "offset", "growth"}: what turns a height into the sprites' units, their shift in those,
## and how far a constant size may magnify them.
@export var glyph_placement := {}

## What the sprites were last laid out for.
var _laid_out := _layout_keys()


func _layout_keys() -> Array:
	return [text, height, width, line_spacing, align, vertical_align]


func _is_allowed(property: String, is_in_range: bool) -> bool:
	if not is_in_range:
		push_error('%s: that is not a value for "%s"' % [name, property])
	return is_in_range


# While a scene loads, the group is not there yet, and so the exported glyphs stay as they are.
func _refresh() -> void:
	var needs_layout := _laid_out != _layout_keys()
	_laid_out = _layout_keys()
	if not has_node("Glyphs"):
		return
	var glyphs: Dictionary = glyph_table.get_meta("glyphs")
	if needs_layout:
		for old in $Glyphs.get_children():
			old.free()
		for picture: Dictionary in TextLayout.pictures_of(self, glyphs):
			$Glyphs.add_child(_sprite_of(picture))
	# The first half of the sprites are the outlines of the second.
	var outlines := $Glyphs.get_child_count() >> 1 if glyphs.outlines else 0
	for sprite: Sprite3D in $Glyphs.get_children():
		sprite.modulate = outline_color if sprite.get_index() < outlines else tint


func _sprite_of(picture: Dictionary) -> Sprite3D:
	var sprite := Sprite3D.new()
	for property: String in glyph_style:
		sprite.set(property, glyph_style[property])
	var texels: Vector2 = picture.region.size
	sprite.texture = picture.texture
	sprite.region_rect = picture.region
	sprite.pixel_size = picture["size"].y * height * glyph_placement.scale / texels.y
	sprite.offset = glyph_placement.offset / sprite.pixel_size - picture.pivot * texels
	var reach := (sprite.offset.length() + texels.length()) * sprite.pixel_size
	sprite.extra_cull_margin = reach * (1.0 + glyph_placement.growth)
	return sprite
