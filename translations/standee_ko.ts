<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ko">
<context>
    <name>standee::Text</name>
    <message>
        <source>the pixel %1 is outside the frame, which is %2 × %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, drawn by %2
    %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: there is no node %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1. %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scene has no camera, so the game shows nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>say what to explain, with either --pixel X,Y or --node ID</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>two numbers, such as 400,300</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--node needs a node&apos;s id, such as 4, not &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 at %3°: %4 [%5]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--step needs a number of degrees from %1 up, not %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the sheet %1 has changed since it was read; open the scene in the editor and save it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 See standee %2 --help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the call is %1 [options]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the result cannot be written to standard output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a subcommand nor a scene; see standee --help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the editor opens one scene; see standee --help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--language needs one of %1, not &quot;%2&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--to needs one of %1, not &quot;%2&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>say where the export goes, with -o OUT</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 writes one file, so the name after -o must end in %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 already exists</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--frames needs a whole number from 1 to 1000000, not %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>say where the picture goes, with -o OUT.png</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>with several frames, -o needs {} where the number goes, as in &apos;turn/{}.png&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the picture is a PNG, so the name after -o must end in .png</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--convention needs gl, xna or d3d, not &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 needs %2, not &quot;%3&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a number, such as 1.5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>three numbers, such as 0,0,0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a width and a height, such as 800x600</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the camera &quot;%1&quot; is not visible, so it draws nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no camera named &quot;%1&quot;; the scene has none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no camera named &quot;%1&quot;; the scene has %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no camera is visible, so the frame is black</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nothing is merged, since %1 cannot be read:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the base</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>our side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>their side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>conflict in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your own property, which the game can read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a property needs a name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is already a property named &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the scene has more nodes than the limit of 4,000,000</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an asset needs a name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is already an asset named &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Converting %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Packing atlases</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writing %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be exported: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the asset &quot;%1&quot; is of an unknown type, so its file is left out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bundle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scene with PNG and GLB files, for the C++ runtime, three.js or your own loader.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 belongs to the scene that is being exported; export to another place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is your own, and is kept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has been changed since it was exported, and is kept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is in the way, and no earlier export wrote it; move it, or export to another place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be written: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a file, but this target writes a folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Converting nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>glTF has no layers, so their order and sorting are kept only in extras</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the light is kept only in extras, so the reader lights the models</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its parent is scaled unevenly, so it moves to the top level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>kept only in extras, which viewers ignore: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only the first picture of its clip is exported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is hidden only in readers that know KHR_node_visibility</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>glTF</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One still .glb file, for Blender and for engines that Standee has no runtime for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the game has been run on FNA, but not on MonoGame itself</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MonoGame or FNA</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A C# game with the scene and the sources of the library that draws it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this build of Standee has no three.js; install npm, and build it again in a new folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Web page (three.js)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A page that shows the scene in a browser, from a server or by a double click.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only the first %1 visible cameras draw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it keeps the depth of earlier cameras only as far as their view is its own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is additive, but partly covers what earlier cameras drew</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the mip levels of &quot;%1&quot; are not filtered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Godot 3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A project with an add-on that draws the scene by Standee&apos;s own rules.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it moves into a SubViewport, and no longer follows its parent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it cannot share the depth of earlier cameras, so it clears depth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Godot&apos;s editor does not show its layer, which is past the first %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its translucent meshes do not sort among the sprites</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Godot lights models in its own way, so their shading differs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its property &quot;%1&quot; is called &quot;%2&quot;, as Godot 4 wants an identifier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this export follows Godot 4&apos;s class reference and source, but has not been run in Godot 4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Godot 4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A project of Godot&apos;s own nodes, as near as they go. It has not been run in Godot 4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it sorts by its own position, not with its group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it sorts by its pivot, whatever its &quot;sortPoint&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Godot&apos;s 256 priorities do not reach its order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the layer &quot;%1&quot; keeps its present order when its sprites move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the layer &quot;%1&quot; sorts by distance from the camera, and ties in no set order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is ignored</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it faces the plane of the screen, not the camera&apos;s position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it turns about the world&apos;s vertical, not its own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its offset keeps its present size on the screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it blends, as Godot cannot sort a cutout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its clip keeps its present direction as the camera turns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>every frame of its clip is placed as the first is, though they differ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Godot forbids a character of its name, so there it is called &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Godot forbids equal names among siblings, so a number is put after this one (nodes so numbered: %1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Godot keeps the view&apos;s height between %1 and %2 units</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Godot keeps &quot;fov&quot; between %1 and %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is damaged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is Aseprite&apos;s own file; choose File → Export Sprite Sheet there, with JSON Data and Tags ticked, and import the .json</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is Photoshop&apos;s own file; export it as PNG, and import that</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is a drawing program&apos;s own file; export it as PNG, and import that</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its image %1 cannot be read: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the frame &quot;%1&quot; reaches outside the image %2, which is %3 × %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is not an image, a sprite sheet or a model in a format that Standee reads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be imported: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be %2 numbers with commas between them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an atlas does not allow comments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the key &quot;%1&quot; is repeated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the region &quot;%1&quot; needs &quot;bounds&quot;, or &quot;xy&quot; and &quot;size&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;rotate&quot; must be true, false, 0, 90 or 270; pack the atlas with rectangles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its page %1 has premultiplied alpha, which darkens soft edges; export it without</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the folder %1 holds no image, sprite sheet or model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the image is damaged: the file is cut off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is not an image in a format that Standee reads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the image is damaged: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only its first frame is shown, since frame %1 is damaged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only its first frame is shown, since the rest pass the limit of 16 MiB; export a sheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the sheet %1 of the asset &quot;%2&quot; cannot be read: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is JSON, but not a sprite sheet: it has no &quot;frames&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its frames are not in the order of their numbers, so its tags may play the wrong ones; export it again, and let no tool sort its keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be true or false</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a name is expected here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the tag &quot;%1&quot; runs from frame %2 to %3, but the last frame is %4; export again with empty frames kept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of Aseprite&apos;s directions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the model reader cannot be started: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>reading the model was stopped at the limit of %1 seconds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the model reader crashed on it, so the file is probably damaged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the converted model cannot be written to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the model is damaged, or of a kind that cannot be read: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the model has no triangles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its texture %1 is missing; put it beside the model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its texture %1 cannot be read; save it as PNG</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the name of a sheet ends in .json, .xml, .atlas or .atlas.txt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is not valid text; save it as UTF-8</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is a merge conflict marker; resolve the conflict first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the sheet has no frames</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1, column %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its image %1 is missing; put it beside the sheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its related sheet %1 is left out: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the frame &quot;%1&quot; has a place or a size below 0 or past the limit of 16,384</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is XML, but not a sprite sheet: it does not start with &lt;TextureAtlas&gt;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has no &lt;SubTexture&gt;; export it for Starling or Sparrow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an image can be replaced by an image or a sheet, and a model by a model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drawn by %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the export failed: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the clipboard holds no nodes that were copied in Standee</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the scene has no camera, so the game shows nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be written: there is not enough memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 already exists. Choose that file to replace its series.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the graphics driver gives no OpenGL 3.3 context</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No camera is visible. Add one from the Camera menu.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the image embedded in the asset &quot;%1&quot; cannot be read: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file %1 of the asset &quot;%2&quot; cannot be read: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the frame &quot;%1&quot; of the asset &quot;%2&quot; reaches outside its image, which is %3 × %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the built-in models are builtin:box and builtin:plane</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is compressed with %1; export a bundle, which converts it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is not a valid GLB file: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its texture &quot;%1&quot; cannot be read: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the model is damaged: its &quot;%1&quot; do not fit the rest of the file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the image is %1 × %2, past the limit of 16,384 texels a side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the image is damaged, or of a kind that cannot be read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the data: URI is not valid base64</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no such file, but %1 differs only in letter case</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is larger than the limit of 1 GiB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nodes cannot be nested deeper than %1 levels of parents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a node cannot be moved into itself</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a scene can have at most %1 layers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a layer needs a name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is already a layer named &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the layer &quot;%1&quot; is the default one, and cannot be deleted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the nodes of a deleted layer need another one to go to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file ends too early; it may have been cut off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>JSON does not allow comments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>JSON does not allow a trailing comma</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is more text after the end of the JSON</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a key in double quotes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a colon after the key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a comma or }</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a comma or ]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a string holds a bad escape or a line break; write a backslash as \\</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a string has no closing quote</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this text is not UTF-8; save the file as UTF-8</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this number is too large</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this number is incomplete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a JSON value: a finite number, text in double quotes, true, false, null, [ or {</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a string holds half of a surrogate pair, which is not a character</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the JSON is nested deeper than the limit of %1 levels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>null</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>true or false</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a string</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; has the wrong type: expected %2, found %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a list of %2 numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a colour, #rrggbb or #rrggbbaa, not &quot;%2&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a known &quot;%2&quot;; it acts as &quot;%3&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the key &quot;%1&quot; is missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the property &quot;%1&quot; must be a string, a number, true or false</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a duration must be 0 or more milliseconds, not %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the asset &quot;%1&quot; has two frames named &quot;%2&quot;; the first is used</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the clip &quot;%1&quot; names the frame &quot;%2&quot;, which the asset &quot;%3&quot; lacks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a known type of asset; it is kept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there are more layers than the limit of 32</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the layer id %1 is repeated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the layer name &quot;%1&quot; is repeated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>layer 0 must exist</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the asset id &quot;%1&quot; is repeated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>more problems are not listed: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a known type of node; it acts as a group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is on layer %2, which does not exist</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 uses the asset &quot;%2&quot;, which does not exist</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a sprite, but the asset &quot;%2&quot; is a model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a model, but the asset &quot;%2&quot; is an image</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 shows the frame &quot;%3&quot;, which the asset &quot;%2&quot; lacks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 plays the clip &quot;%3&quot;, which the asset &quot;%2&quot; lacks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is nested deeper than the limit of %2 levels of parents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the id of %1 is repeated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has the parent %2, which does not exist</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is in a loop of parents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not a Standee scene: it lacks &quot;format&quot;: &quot;standee&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the scene has version %1, which needs a newer Standee; this one reads up to version %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the scene needs a &quot;version&quot; that is a whole number, such as 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is not enough memory to read the scene</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a long value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, &quot;%2&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the default</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: both sides moved it in the order; it stays where ours has it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its deletion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: both sides changed it; ours is kept, %2, and theirs was %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the scene</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the layer &quot;%1&quot;: one side deleted it, but %2 is on it; it is kept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the asset &quot;%1&quot;: one side deleted it, but %2 shows it; it is kept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the layer &quot;%1&quot;: each side gave that name to another layer; theirs is now &quot;%2&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the scene: nothing of theirs is merged, since then %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>their new layer &quot;%1&quot; moved from bit %2 to bit %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>their new asset &quot;%1&quot; is now &quot;%2&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: ours changed it and theirs deleted it; it is kept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: ours deleted it and theirs changed it; it stays deleted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: the two sides give it different types; ours is kept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%2: the two changes do not go together, since %1; ours is kept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: theirs deleted it, but ours has %2 under it; it is kept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: theirs moved it under a node that is deleted; ours is kept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: the moves of the two sides would put it inside itself; ours is kept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: ours deleted it, but theirs added %2 under it, which moves up the tree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The unique name by which nodes refer to this asset.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Relative to the scene file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pixels per unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many texels make one unit of the world.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nearest keeps pixel art sharp.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Linear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nearest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mipmaps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keeps the image from shimmering when it is far away.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pivot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pivot of the sprites and frames that have none of their own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The descriptor from which the frames and clips came. Runtimes ignore it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name by which sprites and clips refer to this frame.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left, top, width and height, as stored in the image.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The image that holds this frame, when it is not the asset&apos;s own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How the packer turned the picture to store it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not turned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clockwise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counter-clockwise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Canvas</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The frame&apos;s size before it was trimmed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trim</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The upright picture&apos;s place in the canvas, from the top left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pivot of the sprites that show this frame and have none of their own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name by which sprites refer to this clip.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Off leaves the last step showing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Imported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clip came from the sheet, and changes with it. Runtimes ignore this.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The words. The editor draws them into an image, so the game needs no font.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Font</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The font family.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Font size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The height of the letters, in texels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Uses the font&apos;s bold weight.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The colour of the letters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The width of the line around the letters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outline colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The colour of the line around the letters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The layer&apos;s bit in every culling mask.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No two layers have the same name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sort</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Depth sorts along the camera&apos;s view, Ground along the ground, Y by height for top-down games, and Manual by the outliner.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Depth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ground</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Y</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Manual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Direction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The way that the light travels. It lights models, not sprites.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The light on a face that is turned straight to it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ambient</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The light on every face.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The least that the game turns its camera.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most that the game turns its camera.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Around</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The camera turns about the vertical through this point.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resolution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The size of the game&apos;s window.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Image</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Id</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number by which the file and the game know this node.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game can find the node by this name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The id of the node whose transform this one follows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decides which cameras see the node and when it is drawn. Without one, it is on its parent&apos;s layer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Visible</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Off hides the node and all below it in the game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On a child of an orthographic camera: the point of the view from which the position counts. 0, 1 is the top left corner.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Relative to the parent. +Y is up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About Z first, then X, then Y.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Along the node&apos;s own axes. Children are scaled too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Within a layer a higher order is drawn later, whatever the distance.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sort offset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sorts the node as if it stood this much nearer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sort group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sorts the node and its descendants on the same layer as one item.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Intended</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The kinds of finding, with spaces between them, that the audit leaves out when all of their nodes list them. Runtimes ignore it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With no image, the sprite is a plain rectangle of its tint.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The frame of the sheet to show, unless a clip plays.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The animation to play.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Width and height. Without them, the frame&apos;s texels divided by the image&apos;s pixels per unit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The point of the image that stands at the position, from its bottom left. 0.5, 0 is the feet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Offset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shifts the image within its own plane, so the shift turns with a billboard.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flip X</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mirrors left and right about the pivot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flip Y</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mirrors top and bottom about the pivot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keeps this much of the image from the left, for bars.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many times the image tiles across the sprite.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multiplies the image&apos;s colour and opacity.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blend</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alpha covers what is behind, Add brightens it, and Cutout is either opaque or absent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alpha</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Additive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cutout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alpha cutoff</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pixels less opaque than this are dropped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Facing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fixed follows the rotation. Screen lies parallel to the screen, and Camera points at the camera. The upright ones do the same, but turn only about their own Y.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Camera</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Upright</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Upright to camera</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tilt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far an upright billboard may lean to face a camera above or below it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roll</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turns a billboard counter-clockwise in its own plane.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Constant size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The billboard&apos;s size counts screen pixels, at any distance.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Upright depth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keeps a leaning billboard from sinking into the wall behind it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On top</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drawn last, through anything in front of it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sort point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The height in the image by which the sprite is sorted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Middle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Texels from the bottom of the image to where it touches the ground.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model to show.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multiplies the model&apos;s colours.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unlit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shows the colours as they are, without the scene&apos;s light.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Projection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Under an orthographic camera, things keep their size at any distance.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Perspective</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orthographic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Field of view</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The angle from the bottom of the view to its top.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sizing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether a larger window magnifies the view (Height) or shows more (Pixels).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The full height of the view.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Units per pixel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much of the world one screen pixel covers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Near</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing nearer is drawn. It may be 0 or less only when orthographic.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Far</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing farther is drawn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Priority</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A camera with a higher priority draws later, over the others.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the camera wipes before it draws. A HUD camera clears only depth.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour and depth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Depth only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Background</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The colour that fills the viewport.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Culling mask</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The layers that this camera draws.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Viewport</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The part of the frame to draw in: left, bottom, width and height.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sprite</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Transform</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Billboard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;near&quot; must be above 0 on a perspective camera, not %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;far&quot; (%1) must be greater than &quot;near&quot; (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be above %2 and below %3, not %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be from %2 to %3, not %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a whole number, not %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>node %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; (node %2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not see %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is hidden</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is hidden by its ancestor %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the camera is hidden</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the camera&apos;s viewport is empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its layer %1 is not in the camera&apos;s mask</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has no image or mesh of its own to draw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its fill is 0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>all of its image is below the alpha cutoff</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its image is fully transparent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its tint makes it fully transparent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its size or scale is 0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is %1 behind the camera</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is at depth %1, before the near plane at %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is at depth %1, past the far plane at %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is outside the view, to the left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is outside the view, to the right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is outside the view, below</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is outside the view, above</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is edge-on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>what is in view of it covers no pixel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 sees %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and others</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 sees %2, though %3% of it is behind %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the later camera %1 wipes it by clearing the colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is covered by %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the camera %1 does not clear the depth that %2 left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the camera %1 draws after %2, with the same priority and later in the outliner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the camera %1 draws after %2, with priority %3 against %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is solid, so depth decides, %2 nearer at this pixel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>both are solid and at the same depth, where the one drawn later wins, and may flicker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it lies on %1, which is solid, and the depth bias lets it win</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>both in the sort group %1, with the same order, and later in the outliner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>both in the sort group %1, order %2 against %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>both on %1, order %2 against %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sorted by depth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sorted along the ground</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sorted by Y</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sorted by hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>both on %1, %2, %3 lower</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>both on %1, %2, %3 nearer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>both on %1, %2, and later in the outliner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>both on %1, %2, equally far, and later in the outliner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, counting sort offsets of %2 and %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the layer %1 is drawn after the layer %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1; %2 sorts with its group %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is set to draw on top</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has only the background behind it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is in front of %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is drawn here, and no camera clears the colour, so it stays black</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is drawn here but the background of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2 swap order while they overlap by %3 pixels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cuts into %2, and loses %3 pixels in it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is seen edge-on, and shrinks to a sliver</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2 overlap in one plane, so %3 pixels may flicker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is on the layer %2, which is in no camera&apos;s mask</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move them apart, put them in one sort group, or narrow the scene&apos;s orbit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move them apart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn it to the camera, or narrow the scene&apos;s orbit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move one of them off the plane</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a camera, or make one visible</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1; it is the worst of %2 such cases</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, and mend the others likewise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>up by %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>by %1, %2, %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make %1 visible</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let %1 see the layer %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make the tint of %1 opaque</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set the near plane of %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set the far plane of %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let %1 clear only the depth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set the facing of %1 to upright</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set the facing of %1 to screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set the tilt of %1 to %2°</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make %1 a sort group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set the order of %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set the blend of %1 to cutout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set the blend of %1 to alpha</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn on upright depth for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move %1 %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move %1 %2 and turn on its upright depth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the graphics driver refused a shader: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OpenGL 3.3 is needed, and no graphics driver here offers it through EGL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the graphics driver cannot draw a frame of %1 × %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OpenGL 3.3 is needed, but the graphics driver is %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has no key &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no layer %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no image &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no model &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its image has no clip &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its image has no frame &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>that is not a value for &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no layer &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no asset &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a type of node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is not a %1 file; export a bundle, which converts it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>node %1 belongs to another scene</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no such node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>node %1 is not in the scene</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a camera</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>standee::Tr</name>
    <message>
        <source>Says what is at this pixel, from the top left, front to back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Says whether each camera sees this node, and why not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prints the answer as JSON.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Says why a pixel or a node looks as it does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sweeps the orbit and lists what goes wrong. It exits 1 when it finds something.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The turn between two looks. The default is 5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the sweep starts. The default is the scene&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where it ends. The default is the scene&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A point of the vertical line that it turns about. The default is the scene&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prints the findings as JSON.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The language of messages.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Standee is a scene editor for 2.5D games.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Usage:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opens the editor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prints the version.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each subcommand has --help, and runs with no display.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Usage: %1 [options]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Options:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prints this help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writes the scene for a game engine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder, or for gltf the .glb file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lists what the target would lose, and writes nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writes the starter scene. It refuses to overwrite a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writes the starter for a top-down 2D game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds each file, or all the art in a folder, with one node for each asset.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loads a scene and saves it in the standard layout.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saves here, with the paths kept working.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lists a scene&apos;s problems as file:line:column.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The PNG file. With --frames, {} in it becomes the frame&apos;s number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draws this many frames. Without -o they are discarded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orbits each frame this much further.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prints the frames&apos; times and counts as JSON.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draws what the game will show.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lists the nodes outside the view too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The engine&apos;s handedness and depth range: gl, xna or d3d.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prints the plan of a frame as JSON.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The frame&apos;s size. The default is the scene&apos;s resolution.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draws only this camera.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The time for clips. The default is 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turns the first camera drawn about a vertical line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A point of that line. The default is the scene&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Merges by id and key into OURS, as a merge driver for git.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has changed, and was read again. Save the scene for the game to see it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game&apos;s orbit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light on models</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Properties</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Health bar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Health</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name plate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ground</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Erase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stamp</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to move along %1. Ctrl snaps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to move along %1 and %2. Ctrl snaps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to turn about %1. Ctrl snaps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to roll the billboard in its own plane. Ctrl snaps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag right or up to scale evenly. Ctrl snaps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to scale along %1. Ctrl snaps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to scale in this plane. Ctrl snaps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move camera</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move camera to view</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag the pivot to the point of the image that stands at the position. Ctrl snaps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move pivot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag the heel line to where the sprite touches the ground: it sorts by that height.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move heel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag along the ground: the sprite sorts as if it stood on this line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change sort offset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change lens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to resize. Shift keeps or frees the shape, and Ctrl snaps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resize</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1°</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to change the height of the view.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to change the field of view.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Near %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to move the near plane.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Far %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to move the far plane.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nudge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop to surface</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl snaps. Esc cancels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select images in Assets, or nodes in the Outliner, to paint with.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to place. Ctrl+drag fills cells. Shift erases. Esc puts the stamp down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to scatter. Shift+drag erases. [ and ] change the radius.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to select, or drag a box. Middle drag or Alt+drag orbits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to slide. Alt+click reaches what is underneath.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag the sprite or a handle. Q shows its corners, pivot and sort line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Join into a Clip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace Asset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find Missing File</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) found.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) still missing.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>No file is missing. One that is damaged can be saved again, or replaced.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where is %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every asset is in use.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln asset(s) removed from the scene. No file was deleted.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It is used by %Ln node(s). Select Where Used finds them, to delete or change first.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Remove Asset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Slice…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cuts an image into a grid of frames.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit &amp;Clips…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Builds animations from a sheet&apos;s frames, with 1, 4 or 8 directions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Join into a Clip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes one asset that plays the selected images in turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select &amp;Where Used</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find &amp;Missing File…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Point at one file that has moved, and those that moved with it follow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re&amp;place…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shows another file wherever this asset is used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Takes the asset out of the scene. Its file stays.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove &amp;Unused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Takes out every asset that no node shows. The files stay.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove Unused Assets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A frame of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A clip of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln frame(s). Double-click to see them.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 × %2 texels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search assets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to all assets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Selects the nodes that show it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show &amp;Frames</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lists the sheet&apos;s clips and frames in Assets, to drag or paint with.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop images, sprite sheets, models or a folder here, or choose File → Import.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No asset, frame or clip has that in its name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not used</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Used %Ln time(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Clips of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Removes the clip. One that comes from the sheet changes only with the sheet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clips</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds a clip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name by which sprites refer to this clip.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With several, a sprite shows its side and back as the camera goes round it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Off leaves the last step showing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of the selected steps, or of all when none is selected.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves the step earlier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves the step later</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Removes the selected steps (Del)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add to Direction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Puts the selected frames at the end of the selected row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double-click a frame, or a whole clip, to add it to the selected row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>clip %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln direction(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>A clip needs a name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two clips are named &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs frames in the row &quot;%2&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit Clips</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Front</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Front, facing left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Facing left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back, facing left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back, facing right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Facing right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Front, facing right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From all sides</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From %L1°</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plays the direction that is selected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was imported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The art was imported, with warnings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not everything could be imported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking for art…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading %3 (%L1 of %L2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slice %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cell size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The width and height of a frame, in texels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Columns, rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sets the cell size so that this many fill the image.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Margin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Texels to the left of the first cell, and above it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Texels between the columns, and between the rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skip empty cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A cell in which nothing is drawn gets no frame.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make a clip of each row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For a sheet with one animation in each row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That makes more than %L1 frames. Choose larger cells.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln frame(s) from an image of %1 × %2</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Slice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag through the time of the clips</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Play or Pause Clips</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to the &amp;Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By a tenth of a second.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step &amp;Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step &amp;Forward</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select a node to learn whether each camera sees it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Point at the game view to learn what is there, and why. A click keeps the answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At pixel %1, %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>And %L1 more behind.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scene has no camera, so the game shows nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The engine or format to write.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only files that an earlier export wrote are replaced.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scene cannot be exported: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln node(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>standee export --dry-run lists the rest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This target cannot express all of the scene:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export To</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say where the export goes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was exported: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>E&amp;xport</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export &amp;Again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repeats the last export of this scene.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare Facings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far above the ground the camera is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click one to use it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Elevation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gives this facing to the selected sprites</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change facing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Standee Manual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find on this page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Welcome to Standee</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop images on the scene to begin.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Samples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (default)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (parent&apos;s)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Default</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draws no layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draws every layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln asset(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The scene. Select a node to edit it here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Property</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add property</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On or Off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds a property of your own, which the game can read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Property</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Folds or unfolds this part</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Top left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Top</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Top right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Middle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick a colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a colour. Type #rrggbb or #rrggbbaa.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename property</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset to the default</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete Layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move and Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds %2. Move its contents to:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reorder layers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw Earlier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw Later</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sort By</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set layer sort</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hide in the Editor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lock Layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show Alone in the Editor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The world&apos;s cameras will see it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename Layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete Layer…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move to layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move Selection to Layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select Layer&apos;s Nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The top one is drawn first, and so lies behind the others.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sprites and models on the layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sort</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The layers that camera &quot;%1&quot; draws</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, bit %2 of the masks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether %1 draws %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set culling mask</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a number nor a sum, such as 32*3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add camera</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Camera</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The new camera now fills the game view. Its Viewport, Priority and Visible decide how it shares the frame.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add health bar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add name plate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Health Bar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Puts a bar over the selected character. The game sets its fill.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Name Plate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Puts its name over the selected character.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Puts text on the HUD.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place Selected &amp;Assets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stands them in the middle of the view.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Sprite</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An image that follows its own rotation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sprite</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Billboard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An image that turns to face the camera.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Billboard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Group or Marker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>While it is empty it is a marker, such as a spawn point.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bo&amp;x</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Box</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>P&amp;lane</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plane</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It starts where the scene view looks from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Perspective Camera</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Orthographic Camera</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lay &amp;Flat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turns a sprite onto the ground, and puts it on the ground&apos;s layer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lay flat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Stand Up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes a sprite an upright billboard on its feet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stand up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use as ground</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use as Gr&amp;ound</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tiles the image over the ground.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Align</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Distribute</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To Least %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To Middle %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To Greatest %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Align</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Distribute</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Along %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ungroup</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrang&amp;e</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop to &amp;Surface</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lowers the selection onto what is under it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nudge Left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nudge Right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nudge Up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nudge Down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Camera</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Look Through</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looks through the selected camera, or the world&apos;s. Moving the view then moves the camera.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Move to View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves the selected camera, or the world&apos;s, to where the scene view looks from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select &amp;Next Camera</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Orbit Preview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save the Orbit…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As an animated GIF, a contact sheet or numbered PNGs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>O&amp;verlays</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare &amp;Facings…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shows the selected sprite in all five facings, orbiting together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Explain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Says why a node is not seen, and why one thing is in front of another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brings the assets and layers that the nodes need, from another window too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re&amp;name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel or Deselect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancels a drag, puts a brush down, leaves a camera, or selects nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Hide or Show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the editor only. The game goes by Visible.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Lock or Unlock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A locked node cannot be picked or moved in the views.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show and Unlock All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>La&amp;yers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A&amp;ssets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New 2.5D Scene</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flat art standing on a ground, under a perspective camera.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New &amp;Top-Down Scene</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A flat map, sorted by height, under an orthographic camera.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open Sa&amp;mple</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Village</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Billboards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>World and HUD</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Top-Down RPG</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reco&amp;ver Unsaved Work…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No crash has left unsaved work.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds art to Assets. Files can also be dropped on the window.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import &amp;Folder…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds all the art in a folder and its subfolders.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import Folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Welcome Page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;About Standee</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A scene editor for 2.5D games. The game shows what the editor showed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The log is in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tool</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shows a sprite&apos;s corners, pivot and sort line as handles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves along an axis or a plane.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turns about an axis.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stretches along an axis, or evenly.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each click places a copy of the selected asset or node.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paints a mix of the selected assets or nodes over the ground.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Axes and Snapping</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Local Axes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The handles follow the node&apos;s own axes, not the world&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snap to Grid and Angles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Holding Ctrl does the opposite.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snap to Surfaces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is dropped or slid stands on the model or floor under it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brush</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The brushes lay images flat on the ground, as floor tiles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The brushes remove copies of what is selected. Holding Shift does the opposite.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scatter mirrors half of its copies.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Larger Radius</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Smaller Radius</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other Side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By 0.1 radian. With nothing selected, the arrow alone does it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orbit Left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orbit Right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fills the view with the selection, or with the whole scene.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Reset View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looks from a little behind the game&apos;s camera.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Direction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Orthographic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;2D Mode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looks square on at the ground. Zoom in for the pixel grid.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Grid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw Ord&amp;er</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shows each sprite&apos;s sort point, and its place in the order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ga&amp;me View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>T&amp;ime</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find &amp;Action…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to turn the preview. The scene is not changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The angle of the preview, in degrees</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Play or Pause the Orbit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turns the view about the scene, to show what goes wrong from another side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Reset the Orbit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orbit the &amp;Game View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On, the game&apos;s camera turns. Off, the scene view does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orbit Se&amp;ttings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed, elevation, range and centre.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In degrees a second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Raises the view by this many degrees</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the preview starts, in degrees</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the preview ends, in degrees</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the preview turns about</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scene&apos;s point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The selection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Around</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, on layer %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, on layer %2. Hidden in the game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hide in the editor only (Ctrl+H)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lock against picking and moving (Ctrl+L)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move in outliner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop an image on the scene, or use the Add menu.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No node has such a name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Billboard &amp;Axes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shows each billboard&apos;s right in red, its up in green and its front in blue.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Overdraw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shows how many times each pixel is filled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour by &amp;Layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 or more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>General</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The system&apos;s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The language changes at the next start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the welcome page at the start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snapping</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Angle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Navigation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orbit speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flight speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Invert up and down when orbiting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Invert the wheel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preferences…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Theme, language, snapping, navigation and shortcuts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Action</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Menu</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find an action</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key was taken from %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click an action, then press its new key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No problems</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln problem(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Order pops at %L1°</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clipped at %L1°</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edge-on at %L1°</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Z-fighting at %L1°</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seen by no camera</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, intended</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lists what is wrong</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Audit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sweeps the scene&apos;s orbit and lists what goes wrong.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Cancel the Audit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mend</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Mend</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Does what the chosen finding suggests.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unmark as intended</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark as intended</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Intended</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes in the scene that the chosen finding is no fault.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Error: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not checked. F7 checks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Problems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The orbit was not saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drawing the orbit…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the Orbit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved the orbit as %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GIF images (*.gif)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PNG images (*.png)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game view, from %L1° to %L2°</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scene view, from %L1° to %L2°</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Animated GIF</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Contact sheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Numbered PNGs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frames</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Width of a frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overwrite the other version of %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another program has changed the file since it was opened or saved here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is no longer on the disk. Saving writes it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another program has changed %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reloading it loses the edits that you have not saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reload</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep Editing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>standee: the editor needs a display. The subcommands do not; see standee --help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Standee needs OpenGL 3.3, which this machine does not offer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A newer graphics driver may help. Mesa&apos;s llvmpipe needs no graphics card.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chec&amp;k</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outliner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layers × Cameras</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Explain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset Layout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unsaved work would not survive a crash, so save often. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recover the unsaved work on %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Standee stopped before it was saved. The last edit was made on %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recover</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Later</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Standee scenes (*.standee);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open Scene</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be opened.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The work cannot be recovered.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save Scene As</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scene was not saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They are lost if you do not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %L2 selected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>View camera %1, %2, %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The nodes in the scene</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the scene view looks from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the scene view drew last, and how long that took</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 drawn, %L2 ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tools</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The grid to which moves snap, in units.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The step to which turns snap, in degrees.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Radius</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The size of the brush, in units. [ and ] change it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No copy comes nearer than this to anything that stands.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scale ±%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much larger or smaller a copy may be.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orthographic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Perspective</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is what the game shows. Drop an image here to put it on the HUD.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop to put it on the HUD, anchored to the nearest corner.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill the View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fold Away</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tries the game at another size. The scene is not changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to resize</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Scene&apos;s Resolution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>W, A, S, D, Q and E fly. Shift goes faster.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking through %1. Esc leaves it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop to stand it on the ground here.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
