@tool
extends Resource
## What Godot's own nodes cannot say about how a node is drawn and sorted. An export keeps one in the
## node's metadata under KEY, and equal nodes share it, so change it with StandeeStage.restyle.
## The public properties mean what the keys of the same names mean in a scene file.

enum Facing { FIXED, SCREEN, CAMERA, UPRIGHT, UPRIGHT_CAMERA }
enum Blend { ALPHA, ADD, CUTOUT }

const KEY := &"_standee_look"
## By facing: the nearest of Godot's billboards, which the export gives to the sprite.
const BILLBOARDS: Array[BaseMaterial3D.BillboardMode] = [
	BaseMaterial3D.BILLBOARD_DISABLED,
	BaseMaterial3D.BILLBOARD_ENABLED,
	BaseMaterial3D.BILLBOARD_ENABLED,
	BaseMaterial3D.BILLBOARD_FIXED_Y,
	BaseMaterial3D.BILLBOARD_FIXED_Y,
]

@export_group("Public")
@export var order := 0
@export var sort_offset := 0.0
@export var facing := Facing.FIXED
@export var tilt := 0.0
@export var roll := 0.0
@export var upright_depth := false
@export var blend := Blend.ALPHA
@export var alpha_cutoff := 0.5
@export var on_top := false
@export var unlit := false
@export var shadow := true
@export var glow := 0.0
@export var glow_color := Color.WHITE
## Only for a sprite with a clip. The fill of any other is the width of its region.
@export var fill := 1.0

@export_group("Written by the export")
## The layer in Standee. Without a name, it is that of the nearest look above.
@export var layer := 0
@export var layer_name := ""
## On a sort group, its layer.
@export var group_layer := -1
## The sprite is the child `Image` of the node whose picture it shows, and sorts as that node does.
@export var stands_for_parent := false
## How far above the origin the sort point is.
@export var sort_height := 0.0
@export var anchor := Vector2(0.5, 0.5)
@export var surface := false
@export var keep_coverage := false
@export var repeat := Vector2.ONE
## The axes of the format's "turn", in those of the node.
@export var turn := Basis.IDENTITY

## With a constant size: the size of a pixel, at depth 1, that the sprite's rectangle was made for.
@export var screen_pixel := 0.0
## The offset does not keep its size on the screen. These are the part of the rectangle's position
## that stands for it, and the offset itself.
@export var screen_shift := Vector2.ZERO
@export var offset := Vector2.ZERO

## A texture that has this many texels of border around its picture.
@export var bordered: Texture2D
@export var border := Vector2.ZERO

## With a clip: the size in texels and the pivot that the node's `offset` was made for.
@export var clip_size := Vector2.ZERO
@export var clip_pivot := Vector2.ZERO
## Every frame of the clip has that size, or that pivot, in place of its own.
@export var keeps_size := false
@export var keeps_pivot := false

## For each surface of a model: whether its filter is nearest, whether it has mipmaps, and how it
## wraps along u and v.
@export var samplers := PackedInt32Array()


## Takes over the sprite's `billboard` and `no_depth_test`, where they say something else.
func follow(sprite: SpriteBase3D) -> void:
	on_top = sprite.no_depth_test
	if BILLBOARDS[facing] != sprite.billboard:
		facing = maxi(BILLBOARDS.find(sprite.billboard), 0) as Facing


## With a clip: the rectangle of one of its frames, in texels from the corner of the first.
func box_of_frame(frame: Texture2D) -> Rect2:
	var size := clip_size if keeps_size else frame.get_size()
	var pivot: Vector2 = clip_pivot if keeps_pivot else frame.get_meta(&"pivot")
	return Rect2(clip_pivot * clip_size - pivot * size, size)


func agrees_with(sprite: SpriteBase3D) -> bool:
	return on_top == sprite.no_depth_test and BILLBOARDS[facing] == sprite.billboard
