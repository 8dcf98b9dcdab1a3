tool
class_name StandeeModel
extends "res://addons/standee/node.gd"
# Holds no mesh or material: the StandeeScene above it draws it.

# A geometry.gd.
export var asset: Resource setget _set_asset
# generated properties: model
export var tint := Color("#ffffff") setget _set_tint
export var unlit := false setget _set_unlit
# end


func _init() -> void:
	_standee.kind = Link.Kind.MODEL


func _set_asset(value: Resource) -> void:
	asset = value
	_standee.mark_changed()


# generated setters: model
func _set_tint(value: Color) -> void:
	tint = value
	_standee.mark_changed()


func _set_unlit(value: bool) -> void:
	unlit = value
	_standee.mark_changed()
# end
