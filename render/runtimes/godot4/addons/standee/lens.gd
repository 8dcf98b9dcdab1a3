@tool
extends Resource
## What a Camera3D cannot say about an exported camera. It is in the camera's metadata under KEY.

const KEY := &"_standee_lens"

## Godot needs a positive near plane, so the camera stands this far behind its place in Standee.
@export var pullback := 0.0
@export var snap := false
## Above 0 when a larger window shows more.
@export var units_per_pixel := 0.0
## The view's size in units, for which the camera's anchored children were placed.
@export var view_size := Vector2.ZERO
## The camera clears nothing.
@export var keeps_depth := false
