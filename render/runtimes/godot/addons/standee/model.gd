tool
class_name StandeeModel
extends "res://addons/standee/node.gd"
# Holds no mesh or material: the StandeeScene above it draws it.

# A geometry.gd.
export var asset: Resource setget _set_asset
export var tint := Color.white setget _set_tint
export var unlit := false setget _set_unlit


func _init() -> void:
	_standee.kind = Link.Kind.MODEL


func _set_asset(value: Resource) -> void:
	asset = value
	_standee.touch()


func _set_tint(value: Color) -> void:
	tint = value
	_standee.touch()


func _set_unlit(value: bool) -> void:
	unlit = value
	_standee.touch()
