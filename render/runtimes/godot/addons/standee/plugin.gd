tool
extends EditorPlugin
# Loads the add-on before the editor starts to make thumbnails. That loads scripts on a second
# thread, and a scene that opens at the same moment then fails to compile its own.

const SCRIPTS := [preload("scene.gd"), preload("model.gd"), preload("member.gd")]
