# Lays out a text that the game has changed. "Text" in the format's page gives the rule. Lengths are
# in lines. The export for Godot 4 has this file too, so it keeps to what both versions can read.
#
# `glyphs` comes from the export: {"ascent", "advances", "kerning", "outlines", "fills"}. The last
# four are keyed by a character, or a pair of them. An empty string stands for the replacement.

# Keeps a line that fits exactly from being wrapped by a rounding error.
const WRAP_SLACK := 0.000001
# By the values of `align`, and of `vertical_align`.
const SHARES_BEFORE := [0.5, 0.0, 1.0]
const SHARES_ABOVE := [1.0, 0.5, 0.0]


# Gives the pictures to show, outlines first. Each is an entry of "outlines" or "fills", with
# "is_outline", and with the "pivot" that puts it in its place.
static func pictures_of(text: Node, glyphs: Dictionary) -> Array:
	var placed := _lay_out(text, glyphs)
	var pictures := []
	for kind in ["outlines", "fills"]:
		for glyph in placed:
			if glyphs[kind].has(glyph.character):
				var picture: Dictionary = glyphs[kind][glyph.character].duplicate()
				picture["pivot"] -= glyph.pen / picture["size"]
				picture["is_outline"] = kind == "outlines"
				pictures.append(picture)
	return pictures


static func _lay_out(text: Node, glyphs: Dictionary) -> Array:
	var width: float = text.get("width")
	var limit: float = width / text.get("height") if width > 0.0 else INF
	var lines := []
	for paragraph in text.get("text").split("\n"):
		lines += _wrap(_steps_of(paragraph, glyphs), limit)
	var spacing: float = text.get("line_spacing")
	var whole_height := 1.0 + (lines.size() - 1) * spacing
	var baseline: float = SHARES_ABOVE[text.get("vertical_align")] * whole_height - glyphs.ascent
	var placed := []
	for line in lines:
		var starts := []
		var end := 0.0
		for step in line:
			end += step.kerning if starts.size() > 0 else 0.0
			starts.append(end)
			end += step.advance
		var left: float = -SHARES_BEFORE[text.get("align")] * end
		for at in line.size():
			var pen := Vector2(left + starts[at], baseline)
			placed.append({"character": line[at].character, "pen": pen})
		baseline -= spacing
	return placed


# A step's kerning comes before it, unless it starts a line.
static func _steps_of(paragraph: String, glyphs: Dictionary) -> Array:
	var steps := []
	var previous := ""
	for written in paragraph.replace("\t", " "):
		if written < " ":
			continue
		var shown: String = written if glyphs.advances.has(written) else ""
		if shown == "":
			_warn_once(written, glyphs)
		var kerning: float = glyphs.kerning.get(previous + shown, 0.0)
		steps.append({"character": shown, "advance": glyphs.advances[shown], "kerning": kerning})
		previous = shown
	return steps


static func _warn_once(character: String, glyphs: Dictionary) -> void:
	var key := "warned of " + character
	if not glyphs.has(key):
		glyphs[key] = true
		var advice := 'add it to the "characters" of the text'
		push_warning('The export has no glyph for "%s"; %s' % [character, advice])


# At least one line. None has spaces at its end.
static func _wrap(steps: Array, limit: float) -> Array:
	var lines := []
	var begin := 0
	while lines.size() == 0 or begin < steps.size():
		var next := _end_of_line(steps, begin, limit)
		var line := []
		for at in range(begin, next):
			line.append(steps[at])
		while line.size() > 0 and line.back().character == " ":
			line.pop_back()
		lines.append(line)
		begin = next
	return lines


static func _end_of_line(steps: Array, begin: int, limit: float) -> int:
	var pen := 0.0
	var word_start := begin
	var has_ink := false
	for at in range(begin, steps.size()):
		var step: Dictionary = steps[at]
		pen += step.advance + (step.kerning if at > begin else 0.0)
		if step.character == " ":
			word_start = at + 1 if has_ink else begin
		elif has_ink and step.advance > 0.0 and pen > limit + WRAP_SLACK:
			return word_start if word_start > begin else at
		else:
			has_ink = true
	return steps.size()
