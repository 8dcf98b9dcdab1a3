tool
class_name StandeeText
extends "res://addons/standee/node.gd"
# Words that the game can change. Its child Glyphs holds a sprite for each glyph, and follows every
# change at once.

enum Align { CENTER, LEFT, RIGHT }
enum VerticalAlign { BOTTOM, MIDDLE, TOP }

const GlyphSprite := preload("sprite.gd")
const TextLayout := preload("text_layout.gd")
const MAX_NUMBER := 1000000000000000.0

export (String, MULTILINE) var text := "" setget _set_text
export var height := 1.0 setget _set_height
# Longer lines are wrapped. With 0, none is.
export var width := 0.0 setget _set_width
export var line_spacing := 1.0 setget _set_line_spacing
export (Align) var align := Align.CENTER setget _set_align
export (VerticalAlign) var vertical_align := VerticalAlign.BOTTOM setget _set_vertical_align
export var tint := Color("#ffffff") setget _set_tint
export var outline_color := Color("#000000") setget _set_outline_color
# The last two belong to the export. These are the properties that a new sprite starts with.
export var glyph_style := {}
# Its metadata "glyphs" is what text_layout.gd reads.
export var glyph_table: Resource


func _set_text(value: String) -> void:
	if value != text:
		text = value
		_replace_glyphs()


func _set_height(value: float) -> void:
	if value != height and _standee.check_range("height", value, 0.0, MAX_NUMBER, true):
		height = value
		_replace_glyphs()


func _set_width(value: float) -> void:
	if value != width and _standee.check_range("width", value, 0.0, MAX_NUMBER):
		width = value
		_replace_glyphs()


func _set_line_spacing(value: float) -> void:
	if value != line_spacing and _standee.check_range("line_spacing", value, 0.0, MAX_NUMBER, true):
		line_spacing = value
		_replace_glyphs()


func _set_align(value: int) -> void:
	if value != align and _standee.check_range("align", value, 0.0, 2.0):
		align = value
		_replace_glyphs()


func _set_vertical_align(value: int) -> void:
	if value != vertical_align and _standee.check_range("vertical_align", value, 0.0, 2.0):
		vertical_align = value
		_replace_glyphs()


func _set_tint(value: Color) -> void:
	tint = value
	_color_glyphs()


func _set_outline_color(value: Color) -> void:
	outline_color = value
	_color_glyphs()


func _set_order(value: int) -> void:
	._set_order(value)
	if has_node("Glyphs"):
		$Glyphs.order = order


func _set_sort_offset(value: float) -> void:
	._set_sort_offset(value)
	if has_node("Glyphs"):
		$Glyphs.sort_offset = sort_offset


# While a scene loads, the group is not there yet, and so the exported glyphs stay as they are.
func _replace_glyphs() -> void:
	if not has_node("Glyphs"):
		return
	for old in $Glyphs.get_children():
		old.free()
	for picture in TextLayout.pictures_of(self, glyph_table.get_meta("glyphs")):
		var sprite := GlyphSprite.new()
		for property in glyph_style:
			sprite.set(property, glyph_style[property])
		sprite.frame = picture.frame
		sprite.size = picture["size"] * height
		sprite.pivot = picture.pivot
		sprite.pivot_enabled = true
		$Glyphs.add_child(sprite)
		# Godot's editor saves only the nodes that have an owner.
		if Engine.editor_hint:
			sprite.owner = $Glyphs.owner
	_color_glyphs()


func _color_glyphs() -> void:
	if has_node("Glyphs"):
		for sprite in $Glyphs.get_children():
			sprite.tint = outline_color if sprite.frame.ends_with(" outline") else tint
