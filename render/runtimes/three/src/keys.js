// Generated from the property tables by the build target format-reference.

/**
 * @typedef {object} SceneKeys
 * @property {number[]} resolution The size of the game's window.
 */

/**
 * @typedef {object} OrbitKeys
 * @property {number} from The least that the game turns its camera.
 * @property {number} to The most that the game turns its camera.
 * @property {number[]} around The camera turns about the vertical through this point.
 */

/**
 * @typedef {object} SceneLightKeys
 * @property {number[]} direction The way that the sun's light travels. It reaches models, terrain and lit layers.
 * @property {string} color The light on a face that is turned straight to it.
 * @property {string} ambient The light on every face.
 * @property {boolean} shadows Models, terrain and the sprites of lit layers cast shadows in the sun.
 */

/**
 * @typedef {object} FogKeys
 * @property {string} color The colour that distant things fade to.
 * @property {number} start Nothing nearer to the camera has any fog.
 * @property {number} end Anything farther from the camera has the fog's colour alone.
 */

/**
 * @typedef {object} LayerKeys
 * @property {number} id The layer's bit in every culling mask.
 * @property {string} name No two layers have the same name.
 * @property {'depth' | 'ground' | 'y' | 'manual'} sort Depth sorts along the camera's view, Ground along the ground, Y by height for top-down games, and Manual by the outliner.
 * @property {boolean} lit The sun, lamps, shadows and fog reach the layer's sprites and text.
 */

/**
 * @typedef {object} NodeKeys
 * @property {number} id The number by which the file and the game know this node.
 * @property {string} name The game can find the node by this name.
 * @property {string} class The name of the class that says which properties the node has.
 * @property {number | undefined} parent The id of the node whose transform this one follows.
 * @property {number | undefined} layer Decides which cameras see the node and when it is drawn. Without one, it is on its parent's layer.
 * @property {boolean} visible Off hides the node and all below it in the game.
 * @property {number[]} anchor On a child of an orthographic camera: the point of the view from which the position counts. 0, 1 is the top left corner.
 * @property {number[]} position Relative to the parent. +Y is up.
 * @property {number[]} rotation About Z first, then X, then Y.
 * @property {number[]} scale Along the node's own axes. Children are scaled too.
 * @property {number} order Within a layer a higher order is drawn later, whatever the distance.
 * @property {number} sortOffset Sorts the node as if it stood this much nearer.
 * @property {boolean} sortGroup Sorts the node and its descendants on the same layer as one item.
 * @property {boolean} shadow Off exempts a sprite or a model from casting a shadow. On any other node, it exempts all that is below.
 */

/**
 * @typedef {object} SpriteKeys
 * @property {string} asset With no image, the sprite is a plain rectangle of its tint.
 * @property {string} frame The frame of the sheet to show, unless a clip plays.
 * @property {string} clip The animation to play.
 * @property {number[] | undefined} size Width and height. Without them, the frame's texels divided by the image's pixels per unit.
 * @property {number[] | undefined} pivot The point of the image that stands at the position, from its bottom left. 0.5, 0 is the feet.
 * @property {number[]} offset Shifts the image within its own plane, so the shift turns with a billboard.
 * @property {boolean} flipX Mirrors left and right about the pivot.
 * @property {boolean} flipY Mirrors top and bottom about the pivot.
 * @property {number} fill Keeps this much of the image from the left, for bars.
 * @property {number[]} repeat How many times the image tiles across the sprite.
 * @property {string} tint Multiplies the image's colour and opacity.
 * @property {'alpha' | 'add' | 'cutout'} blend Alpha covers what is behind, Additive brightens it, and Cutout is either opaque or absent.
 * @property {number} alphaCutoff Pixels less opaque than this are dropped.
 * @property {'fixed' | 'screen' | 'camera' | 'upright' | 'uprightCamera'} facing Fixed follows the rotation. Screen lies parallel to the screen, and Camera points at the camera. The upright ones do the same, but turn only about their own Y.
 * @property {number} tilt How far an upright billboard may lean to face a camera above or below it.
 * @property {number} roll Turns a billboard counter-clockwise in its own plane.
 * @property {boolean} constantSize The billboard's size counts screen pixels, at any distance.
 * @property {boolean} uprightDepth Keeps a leaning billboard from sinking into the wall behind it.
 * @property {boolean} onTop Drawn last, through anything in front of it.
 * @property {'pivot' | 'heel' | 'middle'} sortPoint The height in the image by which the sprite is sorted.
 * @property {number} heel Texels from the bottom of the image to where it touches the ground.
 * @property {boolean} unlit Shows the colours as they are, without the scene's light.
 * @property {number} glow Texels that differ from the glow colour by less than this stay bright in the dark, as a window does. With 0, none does.
 * @property {string} glowColor The colour, in the image, of the part that glows.
 * @property {boolean} surface A fixed sprite is lit as a model's face is, on any layer. The bake sets this on a terrain's animated cells.
 * @property {string} intended The kinds of finding, with spaces between them, that the audit leaves out when all of their nodes list them. Runtimes ignore it.
 */

/**
 * @typedef {object} ModelKeys
 * @property {string} asset The model to show.
 * @property {string} tint Multiplies the model's colours. Its alpha fades only the parts whose material is translucent.
 * @property {boolean} unlit Shows the colours as they are, without the scene's light.
 * @property {string} intended The kinds of finding, with spaces between them, that the audit leaves out when all of their nodes list them. Runtimes ignore it.
 */

/**
 * @typedef {object} CameraKeys
 * @property {'perspective' | 'orthographic'} projection Under an orthographic camera, things keep their size at any distance.
 * @property {number} fov The angle from the bottom of the view to its top.
 * @property {'height' | 'pixels'} sizing Whether a larger window magnifies the view (Height) or shows more (Pixels).
 * @property {number} height The full height of the view.
 * @property {number} unitsPerPixel How much of the world one screen pixel covers.
 * @property {boolean} snap Draws the camera and its sprites at whole pixels, so that pixel art does not shimmer as it scrolls.
 * @property {number} near Nothing nearer is drawn. It may be 0 or less only when orthographic.
 * @property {number} far Nothing farther is drawn.
 * @property {number} priority A camera with a higher priority draws later, over the others.
 * @property {'color' | 'depth' | 'none'} clear What the camera wipes before it draws. A HUD camera clears only depth.
 * @property {string} background The colour that fills the viewport.
 * @property {number} cullingMask The layers that this camera draws.
 * @property {number[]} viewport The part of the frame to draw in: left, bottom, width and height.
 */

/**
 * @typedef {object} PathKeys
 * @property {number[][]} points The points that the path runs through, in the node's own space.
 * @property {boolean} closed Joins the last point to the first.
 */

/**
 * @typedef {object} ShapeKeys
 * @property {'box' | 'cylinder' | 'polygon' | 'heights'} form The outline on the ground. Only the bake of a terrain makes Heights.
 * @property {'solid' | 'trigger'} role A solid stops the player. A trigger tells the game when the player is in it.
 * @property {number[]} size Width, height and depth. Of a polygon, only the height counts.
 * @property {number[][]} points A polygon's corners, each as x and z.
 * @property {boolean} climbable The player can stand on top. Off stops it however low the shape is, as water does.
 * @property {string} cells For Heights: the heights of 16 × 16 cells, with - for one that does not exist.
 * @property {string} intended The kinds of finding, with spaces between them, that the audit leaves out when all of their nodes list them. Runtimes ignore it.
 */

/**
 * @typedef {object} TextKeys
 * @property {string} text The words, which the game can change.
 * @property {string} font A font asset. Without one, the built-in font.
 * @property {number} height The height of one line.
 * @property {string} tint The colour of the letters.
 * @property {'center' | 'left' | 'right'} align Which part of each line is at the node's position.
 * @property {'bottom' | 'middle' | 'top'} verticalAlign Which part of the whole text is at the node's position.
 * @property {number} width Longer lines are wrapped. With 0, none is.
 * @property {number} lineSpacing From one line to the next, in lines.
 * @property {number} outline The width of the line around the letters, as a share of the height.
 * @property {string} outlineColor The colour of the line around the letters.
 * @property {string} characters What the game may show here besides the characters that the scene uses.
 * @property {string} atlas In a bundle: the image that holds the glyphs.
 * @property {'fixed' | 'screen' | 'camera' | 'upright' | 'uprightCamera'} facing Fixed follows the rotation. Screen lies parallel to the screen, and Camera points at the camera. The upright ones do the same, but turn only about their own Y.
 * @property {number} tilt How far an upright billboard may lean to face a camera above or below it.
 * @property {number} roll Turns a billboard counter-clockwise in its own plane.
 * @property {boolean} constantSize The billboard's size counts screen pixels, at any distance.
 * @property {boolean} uprightDepth Keeps a leaning billboard from sinking into the wall behind it.
 * @property {number[]} offset Shifts the image within its own plane, so the shift turns with a billboard.
 * @property {boolean} onTop Drawn last, through anything in front of it.
 * @property {boolean} unlit Shows the colours as they are, without the scene's light.
 * @property {string} intended The kinds of finding, with spaces between them, that the audit leaves out when all of their nodes list them. Runtimes ignore it.
 */

/**
 * @typedef {object} LightKeys
 * @property {string} color The colour of the light.
 * @property {number} intensity Multiplies the colour.
 * @property {number} range The distance at which the light has faded to nothing.
 * @property {string} intended The kinds of finding, with spaces between them, that the audit leaves out when all of their nodes list them. Runtimes ignore it.
 */

/**
 * @typedef {object} ImageAssetKeys
 * @property {string} id The unique name by which nodes refer to this asset.
 * @property {string} path Relative to the scene file.
 * @property {number} pixelsPerUnit How many texels make one unit of the world.
 * @property {'linear' | 'nearest'} filter Nearest keeps pixel art sharp.
 * @property {boolean} mipmaps Keeps the image from shimmering when it is far away.
 * @property {boolean} keepCoverage Keeps the thin parts of a cut-out, such as leaves, from dissolving with distance.
 * @property {number[] | undefined} pivot The pivot of the sprites and frames that have none of their own.
 * @property {string} source The descriptor from which the frames and clips came. Runtimes ignore it.
 */

/**
 * @typedef {object} ModelAssetKeys
 * @property {string} id The unique name by which nodes refer to this asset.
 * @property {string} path Relative to the scene file.
 */

/**
 * @typedef {object} FrameKeys
 * @property {string} name The name by which sprites and clips refer to this frame.
 * @property {number[]} rect Left, top, width and height, as stored in the image.
 * @property {string} path The image that holds this frame, when it is not the asset's own.
 * @property {'none' | 'cw' | 'ccw'} turned How the packer turned the picture to store it.
 * @property {number[] | undefined} canvas The frame's size before it was trimmed.
 * @property {number[]} trim The upright picture's place in the canvas, from the top left.
 * @property {number[] | undefined} pivot The pivot of the sprites that show this frame and have none of their own.
 */

/**
 * @typedef {object} ClipKeys
 * @property {string} name The name by which sprites refer to this clip.
 * @property {boolean} loop Off leaves the last step showing.
 * @property {boolean} imported The clip came from the sheet, and changes with it. Runtimes ignore this.
 */

/**
 * @typedef {object} LabelKeys
 * @property {string} text The words. The editor draws them into an image, so the game needs no font.
 * @property {string} font The font family.
 * @property {number} size The height of the letters, in texels.
 * @property {boolean} bold Uses the font's bold weight.
 * @property {string} color The colour of the letters.
 * @property {number} outline The width of the line around the letters.
 * @property {string} outlineColor The colour of the line around the letters.
 */

/**
 * @typedef {object} ClassKeys
 * @property {string} name The name by which nodes and the game know this class.
 * @property {string} color The colour of its nodes' markers and arrows in the editor.
 * @property {string} icon The name of the icon that its nodes have in the editor.
 */

/**
 * @typedef {object} FieldKeys
 * @property {string} name The key of the field's value in a node's properties.
 * @property {'text' | 'integer' | 'number' | 'boolean' | 'color' | 'choice' | 'node' | 'asset'} type What the field holds.
 * @property {string[]} choices The values that a choice may have.
 * @property {boolean} list The field holds any number of values of its type.
 * @property {boolean} required A node that has no value for it, and no default, is an error.
 * @property {number | undefined} min The least number that is allowed.
 * @property {number | undefined} max The greatest number that is allowed.
 * @property {boolean} multiline Gives the text a box in which Enter starts a new line.
 */

/**
 * @typedef {object} PlayerKeys
 * @property {number} node The id of the node that walks.
 * @property {number} radius How far the player keeps from what is solid.
 * @property {number} step The highest step that the player climbs.
 * @property {number} height The player passes under what is at least this far above its feet.
 * @property {number} speed How many units the player walks in a second.
 * @property {string} walkClip The clip to play while walking. Without one, the first whose name has "walk" or "run" in it.
 * @property {number[] | undefined} cameraMin The least point that the camera follows the player to.
 * @property {number[] | undefined} cameraMax The greatest point that the camera follows the player to.
 */

/**
 * @typedef {object} AssetShapeKeys
 * @property {'box' | 'cylinder' | 'polygon'} form The outline on the ground. Only the bake of a terrain makes Heights.
 * @property {'solid' | 'trigger'} role A solid stops the player. A trigger tells the game when the player is in it.
 * @property {number[]} size Width, height and depth. Of a polygon, only the height counts.
 * @property {number[][]} points A polygon's corners, each as x and z.
 * @property {boolean} climbable The player can stand on top. Off stops it however low the shape is, as water does.
 * @property {number[]} position From the origin of the sprite or model, or from the middle of the tile.
 * @property {number[]} rotation About Z first, then X, then Y.
 */

/**
 * @typedef {object} GlyphsKeys
 * @property {number} ascent From the top of a line down to its baseline, where the line is 1 high.
 * @property {string} characters The characters that a game can show.
 * @property {number[]} advances For each of the characters, how far it moves the pen.
 * @property {number[][]} kerning Two code points, and what is added to the advance between them.
 */

/**
 * @typedef {object} BundleKeys
 * @property {boolean} baked An export wrote this scene, so every runtime can read it.
 * @property {boolean} topDown The player walks in XY, and heights do not count.
 */

export const formatVersion = 2;
export const maxNodes = 4000000;
export const maxParentLevels = 256;
export const maxNumber = 1000000000000000;

/** @typedef {'group' | 'sprite' | 'model' | 'camera' | 'path' | 'shape' | 'text' | 'light'} NodeType */
/**
 * The version that introduced each.
 * @type {Record<string, number>}
 */
// prettier-ignore
export const nodeTypes = {"group": 1, "sprite": 1, "model": 1, "camera": 1, "path": 2, "shape": 2, "text": 2, "light": 2};

/** @type {Record<string, Record<string, import('./read.js').Rule>>} */
// prettier-ignore
export const shapes = {
  scene: {
    resolution: {"kind": "integer", "count": 2, "range": [1, 16384], "open": false, "fallback": [1280, 720]},
  },
  orbit: {
    from: {"kind": "number", "count": 1, "fallback": 0},
    to: {"kind": "number", "count": 1, "fallback": 360},
    around: {"kind": "number", "count": 3, "fallback": [0, 0, 0]},
  },
  sceneLight: {
    direction: {"kind": "number", "count": 3, "fallback": [-1, -3, -2]},
    color: {"kind": "color", "fallback": "#999999"},
    ambient: {"kind": "color", "fallback": "#666666"},
    shadows: {"kind": "boolean", "since": 2, "fallback": false},
  },
  fog: {
    color: {"kind": "color", "fallback": "#c8d0d8"},
    start: {"kind": "number", "count": 1, "fallback": 10},
    end: {"kind": "number", "count": 1, "fallback": 60},
  },
  layer: {
    id: {"kind": "integer", "count": 1, "range": [0, 31], "open": false, "required": true},
    name: {"kind": "string", "required": true},
    sort: {"kind": "string", "choices": ["depth", "ground", "y", "manual"], "fallback": "depth"},
    lit: {"kind": "boolean", "since": 2, "fallback": false},
  },
  node: {
    id: {"kind": "integer", "count": 1, "range": [1, 9007199254740991], "open": false, "required": true},
    name: {"kind": "string", "fallback": ""},
    class: {"kind": "string", "since": 2, "fallback": ""},
    parent: {"kind": "integer", "count": 1, "range": [1, 9007199254740991], "open": false},
    layer: {"kind": "integer", "count": 1, "range": [0, 31], "open": false},
    visible: {"kind": "boolean", "fallback": true},
    anchor: {"kind": "number", "count": 2, "fallback": [0.5, 0.5]},
    position: {"kind": "number", "count": 3, "fallback": [0, 0, 0]},
    rotation: {"kind": "number", "count": 3, "fallback": [0, 0, 0]},
    scale: {"kind": "number", "count": 3, "fallback": [1, 1, 1]},
    order: {"kind": "integer", "count": 1, "range": [-2147483648, 2147483647], "open": false, "fallback": 0},
    sortOffset: {"kind": "number", "count": 1, "fallback": 0},
    sortGroup: {"kind": "boolean", "fallback": false},
    shadow: {"kind": "boolean", "since": 2, "fallback": true},
  },
  sprite: {
    asset: {"kind": "string", "fallback": ""},
    frame: {"kind": "string", "fallback": ""},
    clip: {"kind": "string", "fallback": ""},
    size: {"kind": "number", "count": 2, "range": [0, 1000000000000000], "open": false},
    pivot: {"kind": "number", "count": 2},
    offset: {"kind": "number", "count": 2, "fallback": [0, 0]},
    flipX: {"kind": "boolean", "fallback": false},
    flipY: {"kind": "boolean", "fallback": false},
    fill: {"kind": "number", "count": 1, "range": [0, 1], "open": false, "fallback": 1},
    repeat: {"kind": "number", "count": 2, "range": [0, 1000000000000000], "open": true, "fallback": [1, 1]},
    tint: {"kind": "color", "fallback": "#ffffff"},
    blend: {"kind": "string", "choices": ["alpha", "add", "cutout"], "fallback": "alpha"},
    alphaCutoff: {"kind": "number", "count": 1, "range": [0, 1], "open": false, "fallback": 0.5},
    facing: {"kind": "string", "choices": ["fixed", "screen", "camera", "upright", "uprightCamera"], "fallback": "fixed"},
    tilt: {"kind": "number", "count": 1, "range": [0, 90], "open": false, "fallback": 0},
    roll: {"kind": "number", "count": 1, "fallback": 0},
    constantSize: {"kind": "boolean", "fallback": false},
    uprightDepth: {"kind": "boolean", "fallback": false},
    onTop: {"kind": "boolean", "fallback": false},
    sortPoint: {"kind": "string", "choices": ["pivot", "heel", "middle"], "fallback": "pivot"},
    heel: {"kind": "number", "count": 1, "fallback": 0},
    unlit: {"kind": "boolean", "since": 2, "fallback": false},
    glow: {"kind": "number", "count": 1, "range": [0, 1], "open": false, "since": 2, "fallback": 0},
    glowColor: {"kind": "color", "since": 2, "fallback": "#ffffff"},
    surface: {"kind": "boolean", "since": 2, "fallback": false},
    intended: {"kind": "string", "fallback": ""},
  },
  model: {
    asset: {"kind": "string", "fallback": ""},
    tint: {"kind": "color", "fallback": "#ffffff"},
    unlit: {"kind": "boolean", "fallback": false},
    intended: {"kind": "string", "fallback": ""},
  },
  camera: {
    projection: {"kind": "string", "choices": ["perspective", "orthographic"], "fallback": "perspective"},
    fov: {"kind": "number", "count": 1, "range": [0, 180], "open": true, "fallback": 45},
    sizing: {"kind": "string", "choices": ["height", "pixels"], "fallback": "height"},
    height: {"kind": "number", "count": 1, "range": [0, 1000000000000000], "open": true, "fallback": 10},
    unitsPerPixel: {"kind": "number", "count": 1, "range": [0, 1000000000000000], "open": true, "fallback": 1},
    snap: {"kind": "boolean", "since": 2, "fallback": false},
    near: {"kind": "number", "count": 1, "fallback": 0.1},
    far: {"kind": "number", "count": 1, "fallback": 1000},
    priority: {"kind": "integer", "count": 1, "range": [-2147483648, 2147483647], "open": false, "fallback": 0},
    clear: {"kind": "string", "choices": ["color", "depth", "none"], "fallback": "color"},
    background: {"kind": "color", "fallback": "#000000"},
    cullingMask: {"kind": "integer", "count": 1, "range": [-2147483648, 4294967295], "open": false, "fallback": 4294967295},
    viewport: {"kind": "number", "count": 4, "range": [-16, 16], "open": false, "fallback": [0, 0, 1, 1]},
  },
  path: {
    points: {"kind": "number", "count": 3, "list": true, "fallback": []},
    closed: {"kind": "boolean", "fallback": false},
  },
  shape: {
    form: {"kind": "string", "choices": ["box", "cylinder", "polygon", "heights"], "fallback": "box"},
    role: {"kind": "string", "choices": ["solid", "trigger"], "fallback": "solid"},
    size: {"kind": "number", "count": 3, "range": [0, 1000000000000000], "open": false, "fallback": [1, 1, 1]},
    points: {"kind": "number", "count": 2, "list": true, "fallback": []},
    climbable: {"kind": "boolean", "fallback": true},
    cells: {"kind": "string", "fallback": ""},
    intended: {"kind": "string", "fallback": ""},
  },
  text: {
    text: {"kind": "string", "fallback": ""},
    font: {"kind": "string", "fallback": ""},
    height: {"kind": "number", "count": 1, "range": [0, 1000000000000000], "open": true, "fallback": 1},
    tint: {"kind": "color", "fallback": "#ffffff"},
    align: {"kind": "string", "choices": ["center", "left", "right"], "fallback": "center"},
    verticalAlign: {"kind": "string", "choices": ["bottom", "middle", "top"], "fallback": "bottom"},
    width: {"kind": "number", "count": 1, "range": [0, 1000000000000000], "open": false, "fallback": 0},
    lineSpacing: {"kind": "number", "count": 1, "range": [0, 1000000000000000], "open": true, "fallback": 1},
    outline: {"kind": "number", "count": 1, "range": [0, 0.5], "open": false, "fallback": 0},
    outlineColor: {"kind": "color", "fallback": "#000000"},
    characters: {"kind": "string", "fallback": ""},
    atlas: {"kind": "string", "fallback": ""},
    facing: {"kind": "string", "choices": ["fixed", "screen", "camera", "upright", "uprightCamera"], "fallback": "fixed"},
    tilt: {"kind": "number", "count": 1, "range": [0, 90], "open": false, "fallback": 0},
    roll: {"kind": "number", "count": 1, "fallback": 0},
    constantSize: {"kind": "boolean", "fallback": false},
    uprightDepth: {"kind": "boolean", "fallback": false},
    offset: {"kind": "number", "count": 2, "fallback": [0, 0]},
    onTop: {"kind": "boolean", "fallback": false},
    unlit: {"kind": "boolean", "since": 2, "fallback": false},
    intended: {"kind": "string", "fallback": ""},
  },
  light: {
    color: {"kind": "color", "fallback": "#ffffff"},
    intensity: {"kind": "number", "count": 1, "range": [0, 1000], "open": false, "fallback": 1},
    range: {"kind": "number", "count": 1, "range": [0, 1000000000000000], "open": true, "fallback": 5},
    intended: {"kind": "string", "fallback": ""},
  },
  imageAsset: {
    id: {"kind": "string", "required": true},
    path: {"kind": "string", "required": true},
    pixelsPerUnit: {"kind": "number", "count": 1, "range": [0, 1000000000000000], "open": true, "fallback": 100},
    filter: {"kind": "string", "choices": ["linear", "nearest"], "fallback": "linear"},
    mipmaps: {"kind": "boolean", "fallback": false},
    keepCoverage: {"kind": "boolean", "since": 2, "fallback": false},
    pivot: {"kind": "number", "count": 2},
    source: {"kind": "string", "fallback": ""},
  },
  modelAsset: {
    id: {"kind": "string", "required": true},
    path: {"kind": "string", "required": true},
  },
  frame: {
    name: {"kind": "string", "required": true},
    rect: {"kind": "integer", "count": 4, "range": [0, 16384], "open": false, "required": true},
    path: {"kind": "string", "fallback": ""},
    turned: {"kind": "string", "choices": ["none", "cw", "ccw"], "fallback": "none"},
    canvas: {"kind": "integer", "count": 2, "range": [1, 16384], "open": false},
    trim: {"kind": "integer", "count": 2, "range": [-16384, 16384], "open": false, "fallback": [0, 0]},
    pivot: {"kind": "number", "count": 2},
  },
  clip: {
    name: {"kind": "string", "required": true},
    loop: {"kind": "boolean", "fallback": true},
    imported: {"kind": "boolean", "fallback": false},
  },
  label: {
    text: {"kind": "string", "fallback": ""},
    font: {"kind": "string", "fallback": ""},
    size: {"kind": "integer", "count": 1, "range": [1, 512], "open": false, "fallback": 32},
    bold: {"kind": "boolean", "fallback": false},
    color: {"kind": "color", "fallback": "#ffffff"},
    outline: {"kind": "number", "count": 1, "range": [0, 64], "open": false, "fallback": 0},
    outlineColor: {"kind": "color", "fallback": "#000000"},
  },
  class: {
    name: {"kind": "string", "required": true},
    color: {"kind": "color", "fallback": "#4a9bff"},
    icon: {"kind": "string", "fallback": ""},
  },
  field: {
    name: {"kind": "string", "required": true},
    type: {"kind": "string", "choices": ["text", "integer", "number", "boolean", "color", "choice", "node", "asset"], "required": true},
    choices: {"kind": "string", "list": true, "fallback": []},
    list: {"kind": "boolean", "fallback": false},
    required: {"kind": "boolean", "fallback": false},
    min: {"kind": "number", "count": 1},
    max: {"kind": "number", "count": 1},
    multiline: {"kind": "boolean", "fallback": false},
  },
  player: {
    node: {"kind": "integer", "count": 1, "range": [1, 9007199254740991], "open": false, "required": true},
    radius: {"kind": "number", "count": 1, "range": [0, 1000000000000000], "open": true, "fallback": 0.3},
    step: {"kind": "number", "count": 1, "range": [0, 1000000000000000], "open": false, "fallback": 0.5},
    height: {"kind": "number", "count": 1, "range": [0, 1000000000000000], "open": true, "fallback": 1},
    speed: {"kind": "number", "count": 1, "range": [0, 1000000000000000], "open": true, "fallback": 4},
    walkClip: {"kind": "string", "fallback": ""},
    cameraMin: {"kind": "number", "count": 3},
    cameraMax: {"kind": "number", "count": 3},
  },
  assetShape: {
    form: {"kind": "string", "choices": ["box", "cylinder", "polygon"], "fallback": "box"},
    role: {"kind": "string", "choices": ["solid", "trigger"], "fallback": "solid"},
    size: {"kind": "number", "count": 3, "range": [0, 1000000000000000], "open": false, "fallback": [1, 1, 1]},
    points: {"kind": "number", "count": 2, "list": true, "fallback": []},
    climbable: {"kind": "boolean", "fallback": false},
    position: {"kind": "number", "count": 3, "fallback": [0, 0, 0]},
    rotation: {"kind": "number", "count": 3, "fallback": [0, 0, 0]},
  },
  glyphs: {
    ascent: {"kind": "number", "count": 1, "fallback": 1},
    characters: {"kind": "string", "fallback": ""},
    advances: {"kind": "number", "count": 1, "list": true, "fallback": []},
    kerning: {"kind": "number", "count": 3, "list": true, "fallback": []},
  },
  bundle: {
    baked: {"kind": "boolean", "since": 2, "fallback": false},
    topDown: {"kind": "boolean", "since": 2, "fallback": false},
  },
};
