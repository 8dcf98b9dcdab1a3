<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>standee::Text</name>
    <message>
        <source>the pixel %1 is outside the frame, which is %2 × %3</source>
        <translation>像素 %1 在画面之外，画面大小为 %2 × %3</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>%1, drawn by %2
    %3.</source>
        <translation>%1，由 %2 绘制
    %3。</translation>
    </message>
    <message>
        <source>%1: there is no node %2</source>
        <translation>%1：没有节点 %2</translation>
    </message>
    <message>
        <source>%1. %2.</source>
        <translation>%1。%2。</translation>
    </message>
    <message>
        <source>The scene has no camera, so the game shows nothing.</source>
        <translation>场景中没有相机，因此游戏不会显示任何内容。</translation>
    </message>
    <message>
        <source>say what to explain, with either --pixel X,Y or --node ID</source>
        <translation>请用 --pixel X,Y 或 --node ID 之一指定要解释的对象</translation>
    </message>
    <message>
        <source>two numbers, such as 400,300</source>
        <translation>两个数字（如 400,300）</translation>
    </message>
    <message>
        <source>--node needs a node&apos;s id, such as 4, not &quot;%1&quot;</source>
        <translation>--node 需要节点 ID（如 4），而不是“%1”</translation>
    </message>
    <message>
        <source>%1: %2 at %3°: %4 [%5]</source>
        <translation>%1: %2，角度 %3°：%4 [%5]</translation>
    </message>
    <message>
        <source>--step needs a number of degrees from %1 up, not %2</source>
        <translation>--step 需要不小于 %1 的度数，而不是 %2</translation>
    </message>
    <message>
        <source>the sheet %1 has changed since it was read; open the scene in the editor and save it</source>
        <translation>精灵表 %1 在读取后已更改；请在编辑器中打开场景并保存</translation>
    </message>
    <message>
        <source>%1 See standee %2 --help.</source>
        <translation>%1 请参阅 standee %2 --help。</translation>
    </message>
    <message>
        <source>the call is %1 [options]</source>
        <translation>用法为 %1 [选项]</translation>
    </message>
    <message>
        <source>the result cannot be written to standard output</source>
        <translation>无法将结果写入标准输出</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a subcommand nor a scene; see standee --help</source>
        <translation>“%1”既不是子命令也不是场景；请参阅 standee --help</translation>
    </message>
    <message>
        <source>the editor opens one scene; see standee --help</source>
        <translation>编辑器一次只能打开一个场景；请参阅 standee --help</translation>
    </message>
    <message>
        <source>--language needs one of %1, not &quot;%2&quot;</source>
        <translation>--language 需要 %1 之一，而不是“%2”</translation>
    </message>
    <message>
        <source>--to needs one of %1, not &quot;%2&quot;</source>
        <translation>--to 需要 %1 之一，而不是“%2”</translation>
    </message>
    <message>
        <source>say where the export goes, with -o OUT</source>
        <translation>请用 -o OUT 指定导出位置</translation>
    </message>
    <message>
        <source>%1 writes one file, so the name after -o must end in %2</source>
        <translation>%1 只写入一个文件，因此 -o 后的名称必须以 %2 结尾</translation>
    </message>
    <message>
        <source>%1 already exists</source>
        <translation>%1 已存在</translation>
    </message>
    <message>
        <source>--frames needs a whole number from 1 to 1000000, not %1</source>
        <translation>--frames 需要 1 到 1000000 之间的整数，而不是 %1</translation>
    </message>
    <message>
        <source>say where the picture goes, with -o OUT.png</source>
        <translation>请用 -o OUT.png 指定图片的保存位置</translation>
    </message>
    <message>
        <source>with several frames, -o needs {} where the number goes, as in &apos;turn/{}.png&apos;</source>
        <translation>有多帧时，-o 中需要用 {} 标出编号的位置，如 &apos;turn/{}.png&apos;</translation>
    </message>
    <message>
        <source>the picture is a PNG, so the name after -o must end in .png</source>
        <translation>图片为 PNG 格式，因此 -o 后的名称必须以 .png 结尾</translation>
    </message>
    <message>
        <source>--convention needs gl, xna or d3d, not &quot;%1&quot;</source>
        <translation>--convention 需要 gl、xna 或 d3d，而不是“%1”</translation>
    </message>
    <message>
        <source>--%1 needs %2, not &quot;%3&quot;</source>
        <translation>--%1 需要%2，而不是“%3”</translation>
    </message>
    <message>
        <source>a number, such as 1.5</source>
        <translation>一个数字（如 1.5）</translation>
    </message>
    <message>
        <source>three numbers, such as 0,0,0</source>
        <translation>三个数字（如 0,0,0）</translation>
    </message>
    <message>
        <source>a width and a height, such as 800x600</source>
        <translation>宽度和高度（如 800x600）</translation>
    </message>
    <message>
        <source>the camera &quot;%1&quot; is not visible, so it draws nothing</source>
        <translation>相机“%1”不可见，因此不会绘制任何内容</translation>
    </message>
    <message>
        <source>there is no camera named &quot;%1&quot;; the scene has none</source>
        <translation>没有名为“%1”的相机；场景中没有任何相机</translation>
    </message>
    <message>
        <source>there is no camera named &quot;%1&quot;; the scene has %2</source>
        <translation>没有名为“%1”的相机；场景中有 %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>no camera is visible, so the frame is black</source>
        <translation>没有可见的相机，因此画面为黑色</translation>
    </message>
    <message>
        <source>nothing is merged, since %1 cannot be read:</source>
        <translation>无法读取%1，因此未合并任何内容：</translation>
    </message>
    <message>
        <source>the base</source>
        <translation>基础版本</translation>
    </message>
    <message>
        <source>our side</source>
        <translation>我方版本</translation>
    </message>
    <message>
        <source>their side</source>
        <translation>对方版本</translation>
    </message>
    <message>
        <source>conflict in %1</source>
        <translation>冲突：%1</translation>
    </message>
    <message>
        <source>Your own property, which the game can read.</source>
        <translation>自定义属性，可供游戏读取。</translation>
    </message>
    <message>
        <source>a property needs a name</source>
        <translation>属性名称不能为空</translation>
    </message>
    <message>
        <source>there is already a property named &quot;%1&quot;</source>
        <translation>已存在名为“%1”的属性</translation>
    </message>
    <message>
        <source>the scene has more nodes than the limit of 4,000,000</source>
        <translation>场景的节点数超过了 4,000,000 的上限</translation>
    </message>
    <message>
        <source>an asset needs a name</source>
        <translation>资源名称不能为空</translation>
    </message>
    <message>
        <source>there is already an asset named &quot;%1&quot;</source>
        <translation>已存在名为“%1”的资源</translation>
    </message>
    <message>
        <source>Converting %1</source>
        <translation>正在转换 %1</translation>
    </message>
    <message>
        <source>Packing atlases</source>
        <translation>正在打包图集</translation>
    </message>
    <message>
        <source>Writing %1</source>
        <translation>正在写入 %1</translation>
    </message>
    <message>
        <source>%1 cannot be exported: %2</source>
        <translation>无法导出 %1：%2</translation>
    </message>
    <message>
        <source>the asset &quot;%1&quot; is of an unknown type, so its file is left out</source>
        <translation>资源“%1”的类型未知，因此已略过其文件</translation>
    </message>
    <message>
        <source>Bundle</source>
        <translation>资源包</translation>
    </message>
    <message>
        <source>The scene with PNG and GLB files, for the C++ runtime, three.js or your own loader.</source>
        <translation>场景及其 PNG 和 GLB 文件，供 C++ 运行时、three.js 或自己编写的加载器使用。</translation>
    </message>
    <message>
        <source>%1 belongs to the scene that is being exported; export to another place</source>
        <translation>%1 属于正在导出的场景；请导出到其他位置</translation>
    </message>
    <message>
        <source>%1 is your own, and is kept</source>
        <translation>%1 是你自己的文件，已保留</translation>
    </message>
    <message>
        <source>%1 has been changed since it was exported, and is kept</source>
        <translation>%1 在导出后被修改过，已保留</translation>
    </message>
    <message>
        <source>%1 is in the way, and no earlier export wrote it; move it, or export to another place</source>
        <translation>%1 已存在，且不是之前的导出写入的；请将其移走，或导出到其他位置</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2</source>
        <translation>无法写入 %1：%2</translation>
    </message>
    <message>
        <source>%1 is a file, but this target writes a folder</source>
        <translation>%1 是文件，但此目标需要写入文件夹</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Converting nodes</source>
        <translation>正在转换节点</translation>
    </message>
    <message>
        <source>glTF has no layers, so their order and sorting are kept only in extras</source>
        <translation>glTF 没有图层，因此图层的顺序和排序方式仅保留在 extras 中</translation>
    </message>
    <message>
        <source>the light is kept only in extras, so the reader lights the models</source>
        <translation>光照仅保留在 extras 中，因此模型的光照由读取程序决定</translation>
    </message>
    <message>
        <source>its parent is scaled unevenly, so it moves to the top level</source>
        <translation>其父节点为非等比缩放，因此它会移到顶层</translation>
    </message>
    <message>
        <source>kept only in extras, which viewers ignore: %1</source>
        <translation>仅保留在 extras 中，查看器会将其忽略：%1</translation>
    </message>
    <message>
        <source>only the first picture of its clip is exported</source>
        <translation>仅导出其剪辑的第一帧</translation>
    </message>
    <message>
        <source>it is hidden only in readers that know KHR_node_visibility</source>
        <translation>它仅在支持 KHR_node_visibility 的读取程序中隐藏</translation>
    </message>
    <message>
        <source>glTF</source>
        <translation>glTF</translation>
    </message>
    <message>
        <source>One still .glb file, for Blender and for engines that Standee has no runtime for.</source>
        <translation>单个静态 .glb 文件，用于 Blender 以及 Standee 未提供运行时的引擎。</translation>
    </message>
    <message>
        <source>MonoGame or FNA</source>
        <translation>MonoGame 或 FNA</translation>
    </message>
    <message>
        <source>A C# game with the scene and the sources of the library that draws it.</source>
        <translation>一个 C# 游戏，包含场景及其绘制库的源代码。</translation>
    </message>
    <message>
        <source>this build of Standee has no three.js; install npm, and build it again in a new folder</source>
        <translation>此 Standee 构建不含 three.js；请安装 npm，然后在新文件夹中重新构建</translation>
    </message>
    <message>
        <source>Web page (three.js)</source>
        <translation>网页（three.js）</translation>
    </message>
    <message>
        <source>A page that shows the scene in a browser, from a server or by a double click.</source>
        <translation>在浏览器中显示场景的页面，可通过服务器访问或双击打开。</translation>
    </message>
    <message>
        <source>only the first %1 visible cameras draw</source>
        <translation>只有前 %1 个可见相机会进行绘制</translation>
    </message>
    <message>
        <source>it keeps the depth of earlier cameras only as far as their view is its own</source>
        <translation>只有与先前相机的视图一致时，它才能沿用这些相机的深度</translation>
    </message>
    <message>
        <source>it is additive, but partly covers what earlier cameras drew</source>
        <translation>它使用相加混合，但会部分遮盖先前相机绘制的内容</translation>
    </message>
    <message>
        <source>the mip levels of &quot;%1&quot; are not filtered</source>
        <translation>“%1”的 Mipmap 层级不会被过滤</translation>
    </message>
    <message>
        <source>Godot 3</source>
        <translation>Godot 3</translation>
    </message>
    <message>
        <source>A project with an add-on that draws the scene by Standee&apos;s own rules.</source>
        <translation>带有插件的项目，该插件按 Standee 自己的规则绘制场景。</translation>
    </message>
    <message>
        <source>Godot&apos;s editor does not show its layer, which is past the first %1</source>
        <translation>其图层不在前 %1 个之内，Godot 编辑器不会显示该图层</translation>
    </message>
    <message>
        <source>its property &quot;%1&quot; is called &quot;%2&quot;, as Godot 4 wants an identifier</source>
        <translation>其属性“%1”改名为“%2”，因为 Godot 4 要求名称是标识符</translation>
    </message>
    <message>
        <source>Godot 4</source>
        <translation>Godot 4</translation>
    </message>
    <message>
        <source>Godot forbids a character of its name, so there it is called &quot;%1&quot;</source>
        <translation>其名称含有 Godot 禁用的字符，因此在 Godot 中名为“%1”</translation>
    </message>
    <message>
        <source>Godot keeps the view&apos;s height between %1 and %2 units</source>
        <translation>Godot 会将视图高度限制在 %1 到 %2 个单位之间</translation>
    </message>
    <message>
        <source>%1 cannot be read</source>
        <translation>无法读取 %1</translation>
    </message>
    <message>
        <source>%1 is damaged</source>
        <translation>%1 已损坏</translation>
    </message>
    <message>
        <source>it is Photoshop&apos;s own file; export it as PNG, and import that</source>
        <translation>这是 Photoshop 的专有文件；请先导出为 PNG 再导入</translation>
    </message>
    <message>
        <source>it is a drawing program&apos;s own file; export it as PNG, and import that</source>
        <translation>这是绘图软件的专有文件；请先导出为 PNG 再导入</translation>
    </message>
    <message>
        <source>its image %1 cannot be read: %2</source>
        <translation>无法读取其图像 %1：%2</translation>
    </message>
    <message>
        <source>the frame &quot;%1&quot; reaches outside the image %2, which is %3 × %4</source>
        <translation>帧“%1”超出了图像 %2 的范围（%3 × %4）</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>文件为空</translation>
    </message>
    <message>
        <source>it is not an image, a sprite sheet or a model in a format that Standee reads</source>
        <translation>它不是 Standee 能读取的图像、精灵表或模型格式</translation>
    </message>
    <message>
        <source>%1 cannot be imported: %2</source>
        <translation>无法导入 %1：%2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a number</source>
        <translation>“%1”必须是数字</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be %2 numbers with commas between them</source>
        <translation>“%1”必须是用逗号分隔的 %2 个数字</translation>
    </message>
    <message>
        <source>an atlas does not allow comments</source>
        <translation>图集不允许使用注释</translation>
    </message>
    <message>
        <source>the key &quot;%1&quot; is repeated</source>
        <translation>键“%1”重复</translation>
    </message>
    <message>
        <source>the region &quot;%1&quot; needs &quot;bounds&quot;, or &quot;xy&quot; and &quot;size&quot;</source>
        <translation>区域“%1”需要“bounds”，或者“xy”和“size”</translation>
    </message>
    <message>
        <source>&quot;rotate&quot; must be true, false, 0, 90 or 270; pack the atlas with rectangles</source>
        <translation>“rotate”必须是 true、false、0、90 或 270；请用矩形方式打包图集</translation>
    </message>
    <message>
        <source>its page %1 has premultiplied alpha, which darkens soft edges; export it without</source>
        <translation>其页面 %1 使用了预乘 Alpha，会使柔和的边缘变暗；请关闭预乘后重新导出</translation>
    </message>
    <message>
        <source>the folder %1 holds no image, sprite sheet or model</source>
        <translation>文件夹 %1 中没有图像、精灵表或模型</translation>
    </message>
    <message>
        <source>the image is damaged: the file is cut off</source>
        <translation>图像已损坏：文件不完整</translation>
    </message>
    <message>
        <source>it is not an image in a format that Standee reads</source>
        <translation>它不是 Standee 能读取的图像格式</translation>
    </message>
    <message>
        <source>the image is damaged: %1</source>
        <translation>图像已损坏：%1</translation>
    </message>
    <message>
        <source>the sheet %1 of the asset &quot;%2&quot; cannot be read: %3</source>
        <translation>无法读取资源“%2”的精灵表 %1：%3</translation>
    </message>
    <message>
        <source>it is JSON, but not a sprite sheet: it has no &quot;frames&quot;</source>
        <translation>它是 JSON，但不是精灵表：缺少“frames”</translation>
    </message>
    <message>
        <source>its frames are not in the order of their numbers, so its tags may play the wrong ones; export it again, and let no tool sort its keys</source>
        <translation>其帧未按编号排列，因此标签可能会播放错误的帧；请重新导出，且不要让任何工具对键排序</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing here</source>
        <translation>此处缺少“%1”</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be true or false</source>
        <translation>“%1”必须是 true 或 false</translation>
    </message>
    <message>
        <source>a name is expected here</source>
        <translation>此处应为名称</translation>
    </message>
    <message>
        <source>the tag &quot;%1&quot; runs from frame %2 to %3, but the last frame is %4; export again with empty frames kept</source>
        <translation>标签“%1”从第 %2 帧到第 %3 帧，但最后一帧是第 %4 帧；请保留空帧并重新导出</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of Aseprite&apos;s directions</source>
        <translation>“%1”不是 Aseprite 的播放方向</translation>
    </message>
    <message>
        <source>the model reader cannot be started: %1</source>
        <translation>无法启动模型读取器：%1</translation>
    </message>
    <message>
        <source>reading the model was stopped at the limit of %1 seconds</source>
        <translation>读取模型达到 %1 秒的时限，已停止</translation>
    </message>
    <message>
        <source>the model reader crashed on it, so the file is probably damaged</source>
        <translation>模型读取器在读取时崩溃，文件可能已损坏</translation>
    </message>
    <message>
        <source>the converted model cannot be written to %1</source>
        <translation>无法将转换后的模型写入 %1</translation>
    </message>
    <message>
        <source>the model is damaged, or of a kind that cannot be read: %1</source>
        <translation>模型已损坏，或属于无法读取的类型：%1</translation>
    </message>
    <message>
        <source>the model has no triangles</source>
        <translation>模型不含三角形</translation>
    </message>
    <message>
        <source>its texture %1 is missing; put it beside the model</source>
        <translation>缺少其纹理 %1；请将纹理放在模型所在的文件夹中</translation>
    </message>
    <message>
        <source>its texture %1 cannot be read; save it as PNG</source>
        <translation>无法读取其纹理 %1；请将纹理另存为 PNG</translation>
    </message>
    <message>
        <source>the name of a sheet ends in .json, .xml, .atlas or .atlas.txt</source>
        <translation>精灵表的文件名应以 .json、.xml、.atlas 或 .atlas.txt 结尾</translation>
    </message>
    <message>
        <source>the file is not valid text; save it as UTF-8</source>
        <translation>文件不是有效的文本；请以 UTF-8 编码保存</translation>
    </message>
    <message>
        <source>this is a merge conflict marker; resolve the conflict first</source>
        <translation>这是合并冲突标记；请先解决冲突</translation>
    </message>
    <message>
        <source>the sheet has no frames</source>
        <translation>精灵表中没有帧</translation>
    </message>
    <message>
        <source>line %1, column %2: %3</source>
        <translation>第 %1 行，第 %2 列：%3</translation>
    </message>
    <message>
        <source>its image %1 is missing; put it beside the sheet</source>
        <translation>缺少其图像 %1；请将图像放在精灵表所在的文件夹中</translation>
    </message>
    <message>
        <source>its related sheet %1 is left out: %2</source>
        <translation>已略过其关联的精灵表 %1：%2</translation>
    </message>
    <message>
        <source>the frame &quot;%1&quot; has a place or a size below 0 or past the limit of 16,384</source>
        <translation>帧“%1”的位置或大小小于 0，或超过了 16,384 的上限</translation>
    </message>
    <message>
        <source>it is XML, but not a sprite sheet: it does not start with &lt;TextureAtlas&gt;</source>
        <translation>它是 XML，但不是精灵表：未以 &lt;TextureAtlas&gt; 开头</translation>
    </message>
    <message>
        <source>it has no &lt;SubTexture&gt;; export it for Starling or Sparrow</source>
        <translation>其中没有 &lt;SubTexture&gt;；请以 Starling 或 Sparrow 格式导出</translation>
    </message>
    <message>
        <source>Drawn by %1</source>
        <translation>由 %1 绘制</translation>
    </message>
    <message>
        <source>the clipboard holds no nodes that were copied in Standee</source>
        <translation>剪贴板中没有从 Standee 复制的节点</translation>
    </message>
    <message>
        <source>the scene has no camera, so the game shows nothing</source>
        <translation>场景中没有相机，因此游戏不会显示任何内容</translation>
    </message>
    <message>
        <source>%1 cannot be written: there is not enough memory</source>
        <translation>无法写入 %1：内存不足</translation>
    </message>
    <message>
        <source>%1 already exists. Choose that file to replace its series.</source>
        <translation>%1 已存在。要替换整个序列，请选择该文件。</translation>
    </message>
    <message>
        <source>the graphics driver gives no OpenGL 3.3 context</source>
        <translation>显卡驱动程序未提供 OpenGL 3.3 上下文</translation>
    </message>
    <message>
        <source>No camera is visible. Add one from the Camera menu.</source>
        <translation>没有可见的相机。请从“相机”菜单添加一个。</translation>
    </message>
    <message>
        <source>the image embedded in the asset &quot;%1&quot; cannot be read: %2</source>
        <translation>无法读取资源“%1”中内嵌的图像：%2</translation>
    </message>
    <message>
        <source>the file %1 of the asset &quot;%2&quot; cannot be read: %3</source>
        <translation>无法读取资源“%2”的文件 %1：%3</translation>
    </message>
    <message>
        <source>the frame &quot;%1&quot; of the asset &quot;%2&quot; reaches outside its image, which is %3 × %4</source>
        <translation>资源“%2”的帧“%1”超出了其图像的范围（%3 × %4）</translation>
    </message>
    <message>
        <source>the built-in models are builtin:box and builtin:plane</source>
        <translation>内置模型只有 builtin:box 和 builtin:plane</translation>
    </message>
    <message>
        <source>it is compressed with %1; export a bundle, which converts it</source>
        <translation>它使用 %1 压缩；请导出资源包，导出时会进行转换</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>文件不存在</translation>
    </message>
    <message>
        <source>the image is %1 × %2, past the limit of 16,384 texels a side</source>
        <translation>图像大小为 %1 × %2，超过了每边 16,384 纹素的上限</translation>
    </message>
    <message>
        <source>the image is damaged, or of a kind that cannot be read</source>
        <translation>图像已损坏，或属于无法读取的类型</translation>
    </message>
    <message>
        <source>the data: URI is not valid base64</source>
        <translation>data: URI 不是有效的 base64</translation>
    </message>
    <message>
        <source>there is no such file, but %1 differs only in letter case</source>
        <translation>文件不存在，但 %1 与其仅有大小写之差</translation>
    </message>
    <message>
        <source>the file is larger than the limit of 1 GiB</source>
        <translation>文件大小超过了 1 GiB 的上限</translation>
    </message>
    <message>
        <source>nodes cannot be nested deeper than %1 levels of parents</source>
        <translation>节点的嵌套不能超过 %1 层</translation>
    </message>
    <message>
        <source>a node cannot be moved into itself</source>
        <translation>不能将节点移入其自身</translation>
    </message>
    <message>
        <source>a scene can have at most %1 layers</source>
        <translation>一个场景最多只能有 %1 个图层</translation>
    </message>
    <message>
        <source>a layer needs a name</source>
        <translation>图层名称不能为空</translation>
    </message>
    <message>
        <source>there is already a layer named &quot;%1&quot;</source>
        <translation>已存在名为“%1”的图层</translation>
    </message>
    <message>
        <source>the layer &quot;%1&quot; is the default one, and cannot be deleted</source>
        <translation>图层“%1”是默认图层，无法删除</translation>
    </message>
    <message>
        <source>the nodes of a deleted layer need another one to go to</source>
        <translation>删除图层时，需要另一个图层来接收其节点</translation>
    </message>
    <message>
        <source>the file ends too early; it may have been cut off</source>
        <translation>文件意外结束；可能已被截断</translation>
    </message>
    <message>
        <source>JSON does not allow comments</source>
        <translation>JSON 不允许使用注释</translation>
    </message>
    <message>
        <source>JSON does not allow a trailing comma</source>
        <translation>JSON 不允许末尾有多余的逗号</translation>
    </message>
    <message>
        <source>there is more text after the end of the JSON</source>
        <translation>JSON 结束后还有多余的文本</translation>
    </message>
    <message>
        <source>expected a key in double quotes</source>
        <translation>应为用双引号括起的键</translation>
    </message>
    <message>
        <source>expected a colon after the key</source>
        <translation>键后应为冒号</translation>
    </message>
    <message>
        <source>expected a comma or }</source>
        <translation>应为逗号或 }</translation>
    </message>
    <message>
        <source>expected a comma or ]</source>
        <translation>应为逗号或 ]</translation>
    </message>
    <message>
        <source>a string holds a bad escape or a line break; write a backslash as \\</source>
        <translation>字符串含有无效的转义或换行；反斜杠应写作 \\</translation>
    </message>
    <message>
        <source>a string has no closing quote</source>
        <translation>字符串缺少结束引号</translation>
    </message>
    <message>
        <source>this text is not UTF-8; save the file as UTF-8</source>
        <translation>此文本不是 UTF-8；请以 UTF-8 编码保存文件</translation>
    </message>
    <message>
        <source>this number is too large</source>
        <translation>此数字过大</translation>
    </message>
    <message>
        <source>this number is incomplete</source>
        <translation>此数字不完整</translation>
    </message>
    <message>
        <source>expected a JSON value: a finite number, text in double quotes, true, false, null, [ or {</source>
        <translation>应为 JSON 值：有限的数字、用双引号括起的文本、true、false、null、[ 或 {</translation>
    </message>
    <message>
        <source>a string holds half of a surrogate pair, which is not a character</source>
        <translation>字符串只含有代理对的一半，不构成字符</translation>
    </message>
    <message>
        <source>the JSON is nested deeper than the limit of %1 levels</source>
        <translation>JSON 的嵌套超过了 %1 层的上限</translation>
    </message>
    <message>
        <source>null</source>
        <translation>空值（null）</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>布尔值（true 或 false）</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>a string</source>
        <translation>字符串</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>列表</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has the wrong type: expected %2, found %3</source>
        <translation>“%1”的类型错误：应为%2，实为%3</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a list of %2 numbers</source>
        <translation>“%1”必须是包含 %2 个数字的列表</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a colour, #rrggbb or #rrggbbaa, not &quot;%2&quot;</source>
        <translation>“%1”必须是颜色（#rrggbb 或 #rrggbbaa），而不是“%2”</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a known &quot;%2&quot;; it acts as &quot;%3&quot;</source>
        <translation>“%1”不是“%2”的已知取值；将按“%3”处理</translation>
    </message>
    <message>
        <source>the key &quot;%1&quot; is missing</source>
        <translation>缺少键“%1”</translation>
    </message>
    <message>
        <source>the property &quot;%1&quot; must be a string, a number, true or false</source>
        <translation>属性“%1”必须是字符串、数字、true 或 false</translation>
    </message>
    <message>
        <source>the asset &quot;%1&quot; has two frames named &quot;%2&quot;; the first is used</source>
        <translation>资源“%1”有两个名为“%2”的帧；将使用第一个</translation>
    </message>
    <message>
        <source>the clip &quot;%1&quot; names the frame &quot;%2&quot;, which the asset &quot;%3&quot; lacks</source>
        <translation>剪辑“%1”引用了帧“%2”，但资源“%3”中没有该帧</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a known type of asset; it is kept</source>
        <translation>“%1”不是已知的资源类型；已保留</translation>
    </message>
    <message>
        <source>there are more layers than the limit of 32</source>
        <translation>图层数超过了 32 的上限</translation>
    </message>
    <message>
        <source>the layer id %1 is repeated</source>
        <translation>图层 ID %1 重复</translation>
    </message>
    <message>
        <source>the layer name &quot;%1&quot; is repeated</source>
        <translation>图层名称“%1”重复</translation>
    </message>
    <message>
        <source>layer 0 must exist</source>
        <translation>图层 0 必须存在</translation>
    </message>
    <message>
        <source>the asset id &quot;%1&quot; is repeated</source>
        <translation>资源 ID“%1”重复</translation>
    </message>
    <message>
        <source>more problems are not listed: %1</source>
        <translation>另有 %1 个问题未列出</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a known type of node; it acts as a group</source>
        <translation>“%1”不是已知的节点类型；将按组处理</translation>
    </message>
    <message>
        <source>%1 is on layer %2, which does not exist</source>
        <translation>%1 位于图层 %2，但该图层不存在</translation>
    </message>
    <message>
        <source>%1 uses the asset &quot;%2&quot;, which does not exist</source>
        <translation>%1 使用了资源“%2”，但该资源不存在</translation>
    </message>
    <message>
        <source>%1 shows the frame &quot;%3&quot;, which the asset &quot;%2&quot; lacks</source>
        <translation>%1 显示帧“%3”，但资源“%2”中没有该帧</translation>
    </message>
    <message>
        <source>%1 plays the clip &quot;%3&quot;, which the asset &quot;%2&quot; lacks</source>
        <translation>%1 播放剪辑“%3”，但资源“%2”中没有该剪辑</translation>
    </message>
    <message>
        <source>%1 is nested deeper than the limit of %2 levels of parents</source>
        <translation>%1 的嵌套超过了 %2 层的上限</translation>
    </message>
    <message>
        <source>the id of %1 is repeated</source>
        <translation>%1 的 ID 重复</translation>
    </message>
    <message>
        <source>%1 has the parent %2, which does not exist</source>
        <translation>%1 的父节点 %2 不存在</translation>
    </message>
    <message>
        <source>%1 is in a loop of parents</source>
        <translation>%1 的父子关系构成了循环</translation>
    </message>
    <message>
        <source>this is not a Standee scene: it lacks &quot;format&quot;: &quot;standee&quot;</source>
        <translation>这不是 Standee 场景：缺少 &quot;format&quot;: &quot;standee&quot;</translation>
    </message>
    <message>
        <source>the scene has version %1, which needs a newer Standee; this one reads up to version %2</source>
        <translation>场景版本为 %1，需要更新版本的 Standee；当前程序最高支持版本 %2</translation>
    </message>
    <message>
        <source>the scene needs a &quot;version&quot; that is a whole number, such as 1</source>
        <translation>场景需要一个值为整数（如 1）的“version”</translation>
    </message>
    <message>
        <source>there is not enough memory to read the scene</source>
        <translation>内存不足，无法读取场景</translation>
    </message>
    <message>
        <source>a long value</source>
        <translation>一个较长的值</translation>
    </message>
    <message>
        <source>%1, &quot;%2&quot;</source>
        <translation>%1，“%2”</translation>
    </message>
    <message>
        <source>the default</source>
        <translation>默认值</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>%1: both sides moved it in the order; it stays where ours has it</source>
        <translation>%1：双方都调整了它的顺序；保留我方的位置</translation>
    </message>
    <message>
        <source>its deletion</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>%1: both sides changed it; ours is kept, %2, and theirs was %3</source>
        <translation>%1：双方都作了更改；保留我方的（%2），舍弃对方的（%3）</translation>
    </message>
    <message>
        <source>the scene</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>the layer &quot;%1&quot;: one side deleted it, but %2 is on it; it is kept</source>
        <translation>图层“%1”：一方删除了它，但 %2 位于该图层；已保留</translation>
    </message>
    <message>
        <source>the asset &quot;%1&quot;: one side deleted it, but %2 shows it; it is kept</source>
        <translation>资源“%1”：一方删除了它，但 %2 正在显示它；已保留</translation>
    </message>
    <message>
        <source>the layer &quot;%1&quot;: each side gave that name to another layer; theirs is now &quot;%2&quot;</source>
        <translation>图层“%1”：双方将此名称给了不同的图层；对方的图层现名为“%2”</translation>
    </message>
    <message>
        <source>the scene: nothing of theirs is merged, since then %1</source>
        <translation>场景：未合并对方的任何内容，否则会出现以下问题：%1</translation>
    </message>
    <message>
        <source>their new layer &quot;%1&quot; moved from bit %2 to bit %3</source>
        <translation>对方的新图层“%1”已从位 %2 移到位 %3</translation>
    </message>
    <message>
        <source>their new asset &quot;%1&quot; is now &quot;%2&quot;</source>
        <translation>对方的新资源“%1”现名为“%2”</translation>
    </message>
    <message>
        <source>%1: ours changed it and theirs deleted it; it is kept</source>
        <translation>%1：我方更改了它，对方删除了它；已保留</translation>
    </message>
    <message>
        <source>%1: ours deleted it and theirs changed it; it stays deleted</source>
        <translation>%1：我方删除了它，对方更改了它；维持删除</translation>
    </message>
    <message>
        <source>%1: theirs deleted it, but ours has %2 under it; it is kept</source>
        <translation>%1：对方删除了它，但我方在其下有 %2；已保留</translation>
    </message>
    <message>
        <source>%1: ours deleted it, but theirs added %2 under it, which moves up the tree</source>
        <translation>%1：我方删除了它，但对方在其下添加了 %2，后者已移到上级</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>The unique name by which nodes refer to this asset.</source>
        <translation>节点引用此资源时使用的唯一名称。</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Relative to the scene file.</source>
        <translation>相对于场景文件。</translation>
    </message>
    <message>
        <source>Pixels per unit</source>
        <translation>每单位像素数</translation>
    </message>
    <message>
        <source>How many texels make one unit of the world.</source>
        <translation>世界中的一个单位对应多少纹素。</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>过滤</translation>
    </message>
    <message>
        <source>Nearest keeps pixel art sharp.</source>
        <translation>“最近邻”可使像素画保持清晰。</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>线性</translation>
    </message>
    <message>
        <source>Nearest</source>
        <translation>最近邻</translation>
    </message>
    <message>
        <source>Mipmaps</source>
        <translation>Mipmap</translation>
    </message>
    <message>
        <source>Keeps the image from shimmering when it is far away.</source>
        <translation>防止图像在远处闪烁。</translation>
    </message>
    <message>
        <source>Pivot</source>
        <translation>轴心</translation>
    </message>
    <message>
        <source>The pivot of the sprites and frames that have none of their own.</source>
        <translation>未单独设置轴心的精灵和帧所用的轴心。</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>精灵表</translation>
    </message>
    <message>
        <source>The descriptor from which the frames and clips came. Runtimes ignore it.</source>
        <translation>提供帧和剪辑的描述文件。运行时会忽略此项。</translation>
    </message>
    <message>
        <source>The name by which sprites and clips refer to this frame.</source>
        <translation>精灵和剪辑引用此帧时使用的名称。</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>矩形</translation>
    </message>
    <message>
        <source>Left, top, width and height, as stored in the image.</source>
        <translation>在图像中存储时的左、上、宽、高。</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>The image that holds this frame, when it is not the asset&apos;s own.</source>
        <translation>此帧不在资源自身的图像中时，它所在的图像。</translation>
    </message>
    <message>
        <source>Turned</source>
        <translation>打包旋转</translation>
    </message>
    <message>
        <source>How the packer turned the picture to store it.</source>
        <translation>打包工具存储图片时所做的旋转。</translation>
    </message>
    <message>
        <source>Not turned</source>
        <translation>未旋转</translation>
    </message>
    <message>
        <source>Clockwise</source>
        <translation>顺时针</translation>
    </message>
    <message>
        <source>Counter-clockwise</source>
        <translation>逆时针</translation>
    </message>
    <message>
        <source>Canvas</source>
        <translation>画布</translation>
    </message>
    <message>
        <source>The frame&apos;s size before it was trimmed.</source>
        <translation>帧在裁剪前的大小。</translation>
    </message>
    <message>
        <source>Trim</source>
        <translation>裁剪</translation>
    </message>
    <message>
        <source>The upright picture&apos;s place in the canvas, from the top left.</source>
        <translation>转正后的图片在画布中的位置，从左上角算起。</translation>
    </message>
    <message>
        <source>The pivot of the sprites that show this frame and have none of their own.</source>
        <translation>显示此帧且未单独设置轴心的精灵所用的轴心。</translation>
    </message>
    <message>
        <source>The name by which sprites refer to this clip.</source>
        <translation>精灵引用此剪辑时使用的名称。</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>循环</translation>
    </message>
    <message>
        <source>Off leaves the last step showing.</source>
        <translation>关闭后会停在最后一步。</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>已导入</translation>
    </message>
    <message>
        <source>The clip came from the sheet, and changes with it. Runtimes ignore this.</source>
        <translation>此剪辑来自精灵表，并随之更新。运行时会忽略此项。</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>The words. The editor draws them into an image, so the game needs no font.</source>
        <translation>文字内容。编辑器会将其绘制成图像，因此游戏无需字体。</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>字体</translation>
    </message>
    <message>
        <source>The font family.</source>
        <translation>字体系列。</translation>
    </message>
    <message>
        <source>Font size</source>
        <translation>字号</translation>
    </message>
    <message>
        <source>The height of the letters, in texels.</source>
        <translation>文字的高度，以纹素为单位。</translation>
    </message>
    <message>
        <source>Bold</source>
        <translation>粗体</translation>
    </message>
    <message>
        <source>Uses the font&apos;s bold weight.</source>
        <translation>使用字体的粗体字重。</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>The colour of the letters.</source>
        <translation>文字的颜色。</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>描边</translation>
    </message>
    <message>
        <source>The width of the line around the letters.</source>
        <translation>文字描边的宽度。</translation>
    </message>
    <message>
        <source>Outline colour</source>
        <translation>描边颜色</translation>
    </message>
    <message>
        <source>The colour of the line around the letters.</source>
        <translation>文字描边的颜色。</translation>
    </message>
    <message>
        <source>Bit</source>
        <translation>位</translation>
    </message>
    <message>
        <source>The layer&apos;s bit in every culling mask.</source>
        <translation>此图层在各剔除遮罩中对应的位。</translation>
    </message>
    <message>
        <source>No two layers have the same name.</source>
        <translation>图层不能重名。</translation>
    </message>
    <message>
        <source>Sort</source>
        <translation>排序</translation>
    </message>
    <message>
        <source>Depth sorts along the camera&apos;s view, Ground along the ground, Y by height for top-down games, and Manual by the outliner.</source>
        <translation>“深度”沿相机视线排序，“地面”沿地面排序，“Y”按高度排序（用于俯视角游戏），“手动”按大纲排序。</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>深度</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>地面</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>手动</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>The light on a face that is turned straight to it.</source>
        <translation>正对光源的面所受的光照。</translation>
    </message>
    <message>
        <source>Ambient</source>
        <translation>环境光</translation>
    </message>
    <message>
        <source>The light on every face.</source>
        <translation>所有面都会受到的光照。</translation>
    </message>
    <message>
        <source>From</source>
        <translation>起始角度</translation>
    </message>
    <message>
        <source>The least that the game turns its camera.</source>
        <translation>游戏转动相机的最小角度。</translation>
    </message>
    <message>
        <source>To</source>
        <translation>结束角度</translation>
    </message>
    <message>
        <source>The most that the game turns its camera.</source>
        <translation>游戏转动相机的最大角度。</translation>
    </message>
    <message>
        <source>Around</source>
        <translation>中心</translation>
    </message>
    <message>
        <source>The camera turns about the vertical through this point.</source>
        <translation>相机绕通过此点的竖直线转动。</translation>
    </message>
    <message>
        <source>Resolution</source>
        <translation>分辨率</translation>
    </message>
    <message>
        <source>The size of the game&apos;s window.</source>
        <translation>游戏窗口的大小。</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>The number by which the file and the game know this node.</source>
        <translation>文件和游戏用来识别此节点的编号。</translation>
    </message>
    <message>
        <source>The game can find the node by this name.</source>
        <translation>游戏可以通过此名称查找节点。</translation>
    </message>
    <message>
        <source>Parent</source>
        <translation>父节点</translation>
    </message>
    <message>
        <source>The id of the node whose transform this one follows.</source>
        <translation>此节点跟随其变换的那个节点的 ID。</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>图层</translation>
    </message>
    <message>
        <source>Decides which cameras see the node and when it is drawn. Without one, it is on its parent&apos;s layer.</source>
        <translation>决定哪些相机能看到此节点，以及何时绘制。未设置时使用父节点的图层。</translation>
    </message>
    <message>
        <source>Visible</source>
        <translation>可见</translation>
    </message>
    <message>
        <source>Off hides the node and all below it in the game.</source>
        <translation>关闭后，此节点及其所有后代节点都会在游戏中隐藏。</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>锚点</translation>
    </message>
    <message>
        <source>On a child of an orthographic camera: the point of the view from which the position counts. 0, 1 is the top left corner.</source>
        <translation>用于正交相机的子节点：位置从视图中的这一点算起。0, 1 为左上角。</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Relative to the parent. +Y is up.</source>
        <translation>相对于父节点。+Y 朝上。</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>About Z first, then X, then Y.</source>
        <translation>依次绕 Z、X、Y 轴旋转。</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>Along the node&apos;s own axes. Children are scaled too.</source>
        <translation>沿节点自身的轴缩放。子节点也会随之缩放。</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>顺序</translation>
    </message>
    <message>
        <source>Within a layer a higher order is drawn later, whatever the distance.</source>
        <translation>在同一图层内，顺序值越大越晚绘制，与距离无关。</translation>
    </message>
    <message>
        <source>Sort offset</source>
        <translation>排序偏移</translation>
    </message>
    <message>
        <source>Sorts the node as if it stood this much nearer.</source>
        <translation>排序时，视作节点靠近了这么多。</translation>
    </message>
    <message>
        <source>Sort group</source>
        <translation>排序组</translation>
    </message>
    <message>
        <source>Sorts the node and its descendants on the same layer as one item.</source>
        <translation>将此节点及其位于同一图层的后代节点作为整体排序。</translation>
    </message>
    <message>
        <source>Intended</source>
        <translation>有意为之</translation>
    </message>
    <message>
        <source>The kinds of finding, with spaces between them, that the audit leaves out when all of their nodes list them. Runtimes ignore it.</source>
        <translation>问题类型，以空格分隔。若某个问题涉及的所有节点都列出了其类型，审查就会略过它。运行时会忽略此项。</translation>
    </message>
    <message>
        <source>With no image, the sprite is a plain rectangle of its tint.</source>
        <translation>没有图像时，精灵是以其色调填充的纯色矩形。</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>The frame of the sheet to show, unless a clip plays.</source>
        <translation>未播放剪辑时要显示的精灵表帧。</translation>
    </message>
    <message>
        <source>Clip</source>
        <translation>剪辑</translation>
    </message>
    <message>
        <source>The animation to play.</source>
        <translation>要播放的动画。</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Width and height. Without them, the frame&apos;s texels divided by the image&apos;s pixels per unit.</source>
        <translation>宽度和高度。未设置时，为帧的纹素数除以图像的每单位像素数。</translation>
    </message>
    <message>
        <source>The point of the image that stands at the position, from its bottom left. 0.5, 0 is the feet.</source>
        <translation>图像上与节点位置重合的点，从左下角算起。0.5, 0 为脚底。</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>偏移</translation>
    </message>
    <message>
        <source>Shifts the image within its own plane, so the shift turns with a billboard.</source>
        <translation>在图像自身的平面内平移图像，因此偏移会随公告板一起转动。</translation>
    </message>
    <message>
        <source>Flip X</source>
        <translation>X 翻转</translation>
    </message>
    <message>
        <source>Mirrors left and right about the pivot.</source>
        <translation>以轴心为中心左右镜像。</translation>
    </message>
    <message>
        <source>Flip Y</source>
        <translation>Y 翻转</translation>
    </message>
    <message>
        <source>Mirrors top and bottom about the pivot.</source>
        <translation>以轴心为中心上下镜像。</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>填充</translation>
    </message>
    <message>
        <source>Keeps this much of the image from the left, for bars.</source>
        <translation>从左侧起按此比例保留图像，用于血条等。</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>重复</translation>
    </message>
    <message>
        <source>How many times the image tiles across the sprite.</source>
        <translation>图像在精灵上平铺的次数。</translation>
    </message>
    <message>
        <source>Tint</source>
        <translation>色调</translation>
    </message>
    <message>
        <source>Multiplies the image&apos;s colour and opacity.</source>
        <translation>与图像的颜色和不透明度相乘。</translation>
    </message>
    <message>
        <source>Blend</source>
        <translation>混合</translation>
    </message>
    <message>
        <source>Alpha</source>
        <translation>Alpha</translation>
    </message>
    <message>
        <source>Additive</source>
        <translation>相加</translation>
    </message>
    <message>
        <source>Cutout</source>
        <translation>镂空</translation>
    </message>
    <message>
        <source>Alpha cutoff</source>
        <translation>Alpha 阈值</translation>
    </message>
    <message>
        <source>Pixels less opaque than this are dropped.</source>
        <translation>不透明度低于此值的像素会被丢弃。</translation>
    </message>
    <message>
        <source>Facing</source>
        <translation>朝向</translation>
    </message>
    <message>
        <source>Fixed follows the rotation. Screen lies parallel to the screen, and Camera points at the camera. The upright ones do the same, but turn only about their own Y.</source>
        <translation>“固定”遵循节点的旋转。“屏幕”与屏幕平行，“相机”指向相机。两种直立朝向与这两者相同，但只绕自身的 Y 轴转动。</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>固定</translation>
    </message>
    <message>
        <source>Screen</source>
        <translation>屏幕</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>相机</translation>
    </message>
    <message>
        <source>Upright</source>
        <translation>直立</translation>
    </message>
    <message>
        <source>Upright to camera</source>
        <translation>直立朝向相机</translation>
    </message>
    <message>
        <source>Tilt</source>
        <translation>倾斜</translation>
    </message>
    <message>
        <source>How far an upright billboard may lean to face a camera above or below it.</source>
        <translation>直立公告板为朝向上方或下方的相机而可以倾斜的最大角度。</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>滚转</translation>
    </message>
    <message>
        <source>Turns a billboard counter-clockwise in its own plane.</source>
        <translation>使公告板在自身平面内逆时针旋转。</translation>
    </message>
    <message>
        <source>Constant size</source>
        <translation>恒定大小</translation>
    </message>
    <message>
        <source>The billboard&apos;s size counts screen pixels, at any distance.</source>
        <translation>无论距离远近，公告板的大小都以屏幕像素计。</translation>
    </message>
    <message>
        <source>Upright depth</source>
        <translation>直立深度</translation>
    </message>
    <message>
        <source>Keeps a leaning billboard from sinking into the wall behind it.</source>
        <translation>防止倾斜的公告板陷入身后的墙壁。</translation>
    </message>
    <message>
        <source>On top</source>
        <translation>置顶</translation>
    </message>
    <message>
        <source>Drawn last, through anything in front of it.</source>
        <translation>最后绘制，不会被前方的任何物体遮挡。</translation>
    </message>
    <message>
        <source>Sort point</source>
        <translation>排序点</translation>
    </message>
    <message>
        <source>The height in the image by which the sprite is sorted.</source>
        <translation>精灵排序时所依据的图像内高度。</translation>
    </message>
    <message>
        <source>Heel</source>
        <translation>落脚线</translation>
    </message>
    <message>
        <source>Middle</source>
        <translation>中间</translation>
    </message>
    <message>
        <source>Texels from the bottom of the image to where it touches the ground.</source>
        <translation>从图像底部到触地处的纹素数。</translation>
    </message>
    <message>
        <source>The model to show.</source>
        <translation>要显示的模型。</translation>
    </message>
    <message>
        <source>Unlit</source>
        <translation>无光照</translation>
    </message>
    <message>
        <source>Shows the colours as they are, without the scene&apos;s light.</source>
        <translation>按原样显示颜色，不受场景光照影响。</translation>
    </message>
    <message>
        <source>Projection</source>
        <translation>投影</translation>
    </message>
    <message>
        <source>Under an orthographic camera, things keep their size at any distance.</source>
        <translation>在正交相机下，物体的大小不随距离变化。</translation>
    </message>
    <message>
        <source>Perspective</source>
        <translation>透视</translation>
    </message>
    <message>
        <source>Orthographic</source>
        <translation>正交</translation>
    </message>
    <message>
        <source>Field of view</source>
        <translation>视野</translation>
    </message>
    <message>
        <source>The angle from the bottom of the view to its top.</source>
        <translation>从视图底部到顶部的角度。</translation>
    </message>
    <message>
        <source>Sizing</source>
        <translation>大小模式</translation>
    </message>
    <message>
        <source>Whether a larger window magnifies the view (Height) or shows more (Pixels).</source>
        <translation>窗口变大时，是放大视图（高度）还是显示更多内容（像素）。</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>像素</translation>
    </message>
    <message>
        <source>The full height of the view.</source>
        <translation>视图的完整高度。</translation>
    </message>
    <message>
        <source>Units per pixel</source>
        <translation>每像素单位数</translation>
    </message>
    <message>
        <source>How much of the world one screen pixel covers.</source>
        <translation>一个屏幕像素覆盖的世界范围。</translation>
    </message>
    <message>
        <source>Near</source>
        <translation>近平面</translation>
    </message>
    <message>
        <source>Nothing nearer is drawn. It may be 0 or less only when orthographic.</source>
        <translation>不绘制比这更近的物体。仅在正交时可以小于或等于 0。</translation>
    </message>
    <message>
        <source>Far</source>
        <translation>远平面</translation>
    </message>
    <message>
        <source>Nothing farther is drawn.</source>
        <translation>不绘制比这更远的物体。</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>优先级</translation>
    </message>
    <message>
        <source>A camera with a higher priority draws later, over the others.</source>
        <translation>优先级越高的相机越晚绘制，会覆盖在其他相机之上。</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>What the camera wipes before it draws. A HUD camera clears only depth.</source>
        <translation>相机在绘制前清除的内容。HUD 相机只清除深度。</translation>
    </message>
    <message>
        <source>Colour and depth</source>
        <translation>颜色和深度</translation>
    </message>
    <message>
        <source>Depth only</source>
        <translation>仅深度</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>不清除</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>背景</translation>
    </message>
    <message>
        <source>The colour that fills the viewport.</source>
        <translation>填充视口的颜色。</translation>
    </message>
    <message>
        <source>Culling mask</source>
        <translation>剔除遮罩</translation>
    </message>
    <message>
        <source>The layers that this camera draws.</source>
        <translation>此相机绘制的图层。</translation>
    </message>
    <message>
        <source>Viewport</source>
        <translation>视口</translation>
    </message>
    <message>
        <source>The part of the frame to draw in: left, bottom, width and height.</source>
        <translation>在画面中绘制的区域：左、下、宽、高。</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>组</translation>
    </message>
    <message>
        <source>Sprite</source>
        <translation>精灵</translation>
    </message>
    <message>
        <source>Transform</source>
        <translation>变换</translation>
    </message>
    <message>
        <source>Billboard</source>
        <translation>公告板</translation>
    </message>
    <message>
        <source>Lens</source>
        <translation>镜头</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Draw order</source>
        <translation>绘制顺序</translation>
    </message>
    <message>
        <source>&quot;near&quot; must be above 0 on a perspective camera, not %1</source>
        <translation>透视相机的“near”必须大于 0，而不是 %1</translation>
    </message>
    <message>
        <source>&quot;far&quot; (%1) must be greater than &quot;near&quot; (%2)</source>
        <translation>“far”（%1）必须大于“near”（%2）</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be above %2 and below %3, not %4</source>
        <translation>“%1”必须大于 %2 且小于 %3，而不是 %4</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be from %2 to %3, not %4</source>
        <translation>“%1”必须在 %2 到 %3 之间，而不是 %4</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a whole number, not %2</source>
        <translation>“%1”必须是整数，而不是 %2</translation>
    </message>
    <message>
        <source>node %1</source>
        <translation>节点 %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; (node %2)</source>
        <translation>“%1”（节点 %2）</translation>
    </message>
    <message>
        <source>%1 does not see %2: %3</source>
        <translation>%1 看不到 %2：%3</translation>
    </message>
    <message>
        <source>it is hidden</source>
        <translation>它已隐藏</translation>
    </message>
    <message>
        <source>it is hidden by its ancestor %1</source>
        <translation>它随祖先节点 %1 一起隐藏了</translation>
    </message>
    <message>
        <source>the camera is hidden</source>
        <translation>相机已隐藏</translation>
    </message>
    <message>
        <source>the camera&apos;s viewport is empty</source>
        <translation>相机的视口为空</translation>
    </message>
    <message>
        <source>its layer %1 is not in the camera&apos;s mask</source>
        <translation>其图层 %1 不在相机的遮罩中</translation>
    </message>
    <message>
        <source>it has no image or mesh of its own to draw</source>
        <translation>它自身没有可绘制的图像或网格</translation>
    </message>
    <message>
        <source>its fill is 0</source>
        <translation>其填充为 0</translation>
    </message>
    <message>
        <source>all of its image is below the alpha cutoff</source>
        <translation>其整幅图像都低于 Alpha 阈值</translation>
    </message>
    <message>
        <source>its image is fully transparent</source>
        <translation>其图像完全透明</translation>
    </message>
    <message>
        <source>its tint makes it fully transparent</source>
        <translation>其色调使它完全透明</translation>
    </message>
    <message>
        <source>its size or scale is 0</source>
        <translation>其大小或缩放为 0</translation>
    </message>
    <message>
        <source>it is %1 behind the camera</source>
        <translation>它位于相机后方 %1 处</translation>
    </message>
    <message>
        <source>it is at depth %1, before the near plane at %2</source>
        <translation>其深度为 %1，比位于 %2 的近平面更近</translation>
    </message>
    <message>
        <source>it is at depth %1, past the far plane at %2</source>
        <translation>其深度为 %1，比位于 %2 的远平面更远</translation>
    </message>
    <message>
        <source>it is outside the view, to the left</source>
        <translation>它在视图左侧之外</translation>
    </message>
    <message>
        <source>it is outside the view, to the right</source>
        <translation>它在视图右侧之外</translation>
    </message>
    <message>
        <source>it is outside the view, below</source>
        <translation>它在视图下方之外</translation>
    </message>
    <message>
        <source>it is outside the view, above</source>
        <translation>它在视图上方之外</translation>
    </message>
    <message>
        <source>it is edge-on</source>
        <translation>它以侧边对着相机</translation>
    </message>
    <message>
        <source>%1 sees %2</source>
        <translation>%1 能看到 %2</translation>
    </message>
    <message>
        <source>%1 and others</source>
        <translation>%1 等节点</translation>
    </message>
    <message>
        <source>%1 sees %2, though %3% of it is behind %4</source>
        <translation>%1 能看到 %2，但其 %3% 的部分位于 %4 后方</translation>
    </message>
    <message>
        <source>the later camera %1 wipes it by clearing the colour</source>
        <translation>之后绘制的相机 %1 在清除颜色时将它抹掉了</translation>
    </message>
    <message>
        <source>it is covered by %1</source>
        <translation>它被 %1 遮挡</translation>
    </message>
    <message>
        <source>the camera %1 does not clear the depth that %2 left</source>
        <translation>相机 %1 未清除 %2 留下的深度</translation>
    </message>
    <message>
        <source>the camera %1 draws after %2, with the same priority and later in the outliner</source>
        <translation>相机 %1 在 %2 之后绘制，两者优先级相同，而前者在大纲中更靠后</translation>
    </message>
    <message>
        <source>the camera %1 draws after %2, with priority %3 against %4</source>
        <translation>相机 %1 在 %2 之后绘制，优先级分别为 %3 和 %4</translation>
    </message>
    <message>
        <source>%1 is solid, so depth decides, %2 nearer at this pixel</source>
        <translation>%1 是实体，因此由深度决定，在此像素处近了 %2</translation>
    </message>
    <message>
        <source>both are solid and at the same depth, where the one drawn later wins, and may flicker</source>
        <translation>两者都是实体且深度相同，此时后绘制的在前，并且可能闪烁</translation>
    </message>
    <message>
        <source>it lies on %1, which is solid, and the depth bias lets it win</source>
        <translation>它贴在实体 %1 上，深度偏移使它显示在前</translation>
    </message>
    <message>
        <source>both in the sort group %1, with the same order, and later in the outliner</source>
        <translation>两者都在排序组 %1 中，顺序相同，而前者在大纲中更靠后</translation>
    </message>
    <message>
        <source>both in the sort group %1, order %2 against %3</source>
        <translation>两者都在排序组 %1 中，顺序分别为 %2 和 %3</translation>
    </message>
    <message>
        <source>both on %1, order %2 against %3</source>
        <translation>两者都在图层 %1 上，顺序分别为 %2 和 %3</translation>
    </message>
    <message>
        <source>sorted by depth</source>
        <translation>按深度排序</translation>
    </message>
    <message>
        <source>sorted along the ground</source>
        <translation>沿地面排序</translation>
    </message>
    <message>
        <source>sorted by Y</source>
        <translation>按 Y 排序</translation>
    </message>
    <message>
        <source>sorted by hand</source>
        <translation>手动排序</translation>
    </message>
    <message>
        <source>both on %1, %2, %3 lower</source>
        <translation>两者都在图层 %1 上，%2，前者低了 %3</translation>
    </message>
    <message>
        <source>both on %1, %2, %3 nearer</source>
        <translation>两者都在图层 %1 上，%2，前者近了 %3</translation>
    </message>
    <message>
        <source>both on %1, %2, and later in the outliner</source>
        <translation>两者都在图层 %1 上，%2，而前者在大纲中更靠后</translation>
    </message>
    <message>
        <source>both on %1, %2, equally far, and later in the outliner</source>
        <translation>两者都在图层 %1 上，%2，距离相同，而前者在大纲中更靠后</translation>
    </message>
    <message>
        <source>%1, counting sort offsets of %2 and %3</source>
        <translation>%1（已计入排序偏移 %2 和 %3）</translation>
    </message>
    <message>
        <source>the layer %1 is drawn after the layer %2</source>
        <translation>图层 %1 在图层 %2 之后绘制</translation>
    </message>
    <message>
        <source>%1; %2 sorts with its group %3</source>
        <translation>%1；%2 随其所在的组 %3 排序</translation>
    </message>
    <message>
        <source>it is set to draw on top</source>
        <translation>它被设为置顶绘制</translation>
    </message>
    <message>
        <source>%1 has only the background behind it</source>
        <translation>%1 的后方只有背景</translation>
    </message>
    <message>
        <source>%1 is in front of %2: %3</source>
        <translation>%1 在 %2 前方：%3</translation>
    </message>
    <message>
        <source>Nothing is drawn here, and no camera clears the colour, so it stays black</source>
        <translation>此处未绘制任何内容，也没有相机清除颜色，因此保持黑色</translation>
    </message>
    <message>
        <source>Nothing is drawn here but the background of %1</source>
        <translation>此处只绘制了 %1 的背景</translation>
    </message>
    <message>
        <source>%1 and %2 swap order while they overlap by %3 pixels</source>
        <translation>%1 和 %2 在重叠 %3 个像素时交换了顺序</translation>
    </message>
    <message>
        <source>%1 cuts into %2, and loses %3 pixels in it</source>
        <translation>%1 穿入 %2，有 %3 个像素陷在其中</translation>
    </message>
    <message>
        <source>%1 is seen edge-on, and shrinks to a sliver</source>
        <translation>%1 以侧边对着相机，缩成了一条细线</translation>
    </message>
    <message>
        <source>%1 and %2 overlap in one plane, so %3 pixels may flicker</source>
        <translation>%1 和 %2 在同一平面内重叠，因此有 %3 个像素可能闪烁</translation>
    </message>
    <message>
        <source>%1 is on the layer %2, which is in no camera&apos;s mask</source>
        <translation>%1 位于图层 %2，而该图层不在任何相机的遮罩中</translation>
    </message>
    <message>
        <source>Move them apart, put them in one sort group, or narrow the scene&apos;s orbit</source>
        <translation>将它们分开、放入同一个排序组，或缩小场景的环绕范围</translation>
    </message>
    <message>
        <source>Move them apart</source>
        <translation>将它们分开</translation>
    </message>
    <message>
        <source>Turn it to the camera, or narrow the scene&apos;s orbit</source>
        <translation>将它转向相机，或缩小场景的环绕范围</translation>
    </message>
    <message>
        <source>Move one of them off the plane</source>
        <translation>将其中一个移出该平面</translation>
    </message>
    <message>
        <source>Add a camera, or make one visible</source>
        <translation>添加相机，或将某个相机设为可见</translation>
    </message>
    <message>
        <source>%1; it is the worst of %2 such cases</source>
        <translation>%1；这是 %2 处同类问题中最严重的一处</translation>
    </message>
    <message>
        <source>up by %1</source>
        <translation>上移 %1</translation>
    </message>
    <message>
        <source>by %1, %2, %3</source>
        <translation>移动 (%1, %2, %3)</translation>
    </message>
    <message>
        <source>Make %1 visible</source>
        <translation>将 %1 设为可见</translation>
    </message>
    <message>
        <source>Let %1 see the layer %2</source>
        <translation>让 %1 看到图层 %2</translation>
    </message>
    <message>
        <source>Make the tint of %1 opaque</source>
        <translation>将 %1 的色调设为不透明</translation>
    </message>
    <message>
        <source>Set the near plane of %1 to %2</source>
        <translation>将 %1 的近平面设为 %2</translation>
    </message>
    <message>
        <source>Set the far plane of %1 to %2</source>
        <translation>将 %1 的远平面设为 %2</translation>
    </message>
    <message>
        <source>Let %1 clear only the depth</source>
        <translation>让 %1 仅清除深度</translation>
    </message>
    <message>
        <source>Set the facing of %1 to upright</source>
        <translation>将 %1 的朝向设为“直立”</translation>
    </message>
    <message>
        <source>Set the facing of %1 to screen</source>
        <translation>将 %1 的朝向设为“屏幕”</translation>
    </message>
    <message>
        <source>Set the tilt of %1 to %2°</source>
        <translation>将 %1 的倾斜设为 %2°</translation>
    </message>
    <message>
        <source>Make %1 a sort group</source>
        <translation>将 %1 设为排序组</translation>
    </message>
    <message>
        <source>Set the order of %1 to %2</source>
        <translation>将 %1 的顺序设为 %2</translation>
    </message>
    <message>
        <source>Set the blend of %1 to cutout</source>
        <translation>将 %1 的混合设为“镂空”</translation>
    </message>
    <message>
        <source>Set the blend of %1 to alpha</source>
        <translation>将 %1 的混合设为“Alpha”</translation>
    </message>
    <message>
        <source>Turn on upright depth for %1</source>
        <translation>为 %1 开启直立深度</translation>
    </message>
    <message>
        <source>Move %1 %2</source>
        <translation>将 %1 %2</translation>
    </message>
    <message>
        <source>Move %1 %2 and turn on its upright depth</source>
        <translation>将 %1 %2 并开启其直立深度</translation>
    </message>
    <message>
        <source>the graphics driver refused a shader: %1</source>
        <translation>显卡驱动程序拒绝了一个着色器：%1</translation>
    </message>
    <message>
        <source>OpenGL 3.3 is needed, and no graphics driver here offers it through EGL</source>
        <translation>需要 OpenGL 3.3，但本机没有显卡驱动程序通过 EGL 提供支持</translation>
    </message>
    <message>
        <source>the graphics driver cannot draw a frame of %1 × %2</source>
        <translation>显卡驱动程序无法绘制 %1 × %2 的画面</translation>
    </message>
    <message>
        <source>OpenGL 3.3 is needed, but the graphics driver is %1</source>
        <translation>需要 OpenGL 3.3，但显卡驱动程序为 %1</translation>
    </message>
    <message>
        <source>it has no key &quot;%1&quot;</source>
        <translation>它没有键“%1”</translation>
    </message>
    <message>
        <source>there is no layer %1</source>
        <translation>没有图层 %1</translation>
    </message>
    <message>
        <source>its image has no clip &quot;%1&quot;</source>
        <translation>其图像没有剪辑“%1”</translation>
    </message>
    <message>
        <source>its image has no frame &quot;%1&quot;</source>
        <translation>其图像没有帧“%1”</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be set</source>
        <translation>无法设置“%1”</translation>
    </message>
    <message>
        <source>that is not a value for &quot;%1&quot;</source>
        <translation>这不是“%1”的有效值</translation>
    </message>
    <message>
        <source>there is no layer &quot;%1&quot;</source>
        <translation>没有图层“%1”</translation>
    </message>
    <message>
        <source>there is no asset &quot;%1&quot;</source>
        <translation>没有资源“%1”</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a type of node</source>
        <translation>“%1”不是节点类型</translation>
    </message>
    <message>
        <source>it is not a %1 file; export a bundle, which converts it</source>
        <translation>它不是 %1 文件；请导出资源包，导出时会进行转换</translation>
    </message>
    <message>
        <source>node %1 belongs to another scene</source>
        <translation>节点 %1 属于另一个场景</translation>
    </message>
    <message>
        <source>there is no such node</source>
        <translation>节点不存在</translation>
    </message>
    <message>
        <source>node %1 is not in the scene</source>
        <translation>节点 %1 不在场景中</translation>
    </message>
    <message>
        <source>%1 is not a camera</source>
        <translation>%1 不是相机</translation>
    </message>
    <message>
        <source>Alpha covers what is behind, Additive brightens it, and Cutout is either opaque or absent.</source>
        <translation>“Alpha”遮盖后方内容，“相加”使其变亮，“镂空”则要么不透明、要么完全透明。</translation>
    </message>
    <message>
        <source>it is too small to cover a pixel, or only its clear edge is in view</source>
        <translation>它小到盖不住一个像素，或只有透明的边缘在视野内</translation>
    </message>
    <message>
        <source>the parts of %1 are nested deeper than the limit of %2 levels of parents</source>
        <translation>%1 的部件嵌套超过了 %2 层父级的上限</translation>
    </message>
    <message>
        <source>the scene would bake to more nodes than the limit of 4,000,000; %1 makes the most</source>
        <translation>场景烘焙后的节点数将超过 4,000,000 的上限；生成最多的是 %1</translation>
    </message>
    <message>
        <source>%1, in its part %2</source>
        <translation>%1 的部件 %2</translation>
    </message>
    <message>
        <source>a group</source>
        <translation>组</translation>
    </message>
    <message>
        <source>a sprite</source>
        <translation>精灵</translation>
    </message>
    <message>
        <source>a model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>a camera</source>
        <translation>相机</translation>
    </message>
    <message>
        <source>an image</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>%1 is %3, but the asset &quot;%2&quot; is %4</source>
        <translation>%1 是%3，但资源“%2”是%4</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a reference to a node, such as {&quot;node&quot;: 4}</source>
        <translation>“%1”必须是对节点的引用，例如 {&quot;node&quot;: 4}</translation>
    </message>
    <message>
        <source>Directions</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>One list of frame names for each direction, starting with the front.</source>
        <translation>每个方向一个帧名列表，从正面开始。</translation>
    </message>
    <message>
        <source>Durations</source>
        <translation>时长</translation>
    </message>
    <message>
        <source>How long each step lasts, in milliseconds.</source>
        <translation>每一步的时长，单位为毫秒。</translation>
    </message>
    <message>
        <source>%1, and fix the others likewise</source>
        <translation>%1，并以同样方式修复其余各项</translation>
    </message>
    <message>
        <source>there is no %1 &quot;%2&quot;</source>
        <translation>没有 %1“%2”</translation>
    </message>
    <message>
        <source>%1 is a part of %2.</source>
        <translation>%1 是 %2 的部件。</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%2 中的 %1</translation>
    </message>
    <message>
        <source>%1 is a project, and this subcommand needs a level</source>
        <translation>%1 是项目，而此子命令需要一个关卡</translation>
    </message>
    <message>
        <source>%1 is a project, and this subcommand needs one of its levels: %2</source>
        <translation>%1 是项目，而此子命令需要它的某个关卡：%2</translation>
    </message>
    <message>
        <source>this export replaces that of &quot;%1&quot; in %2</source>
        <translation>此次导出将替换 %2 中“%1”的导出</translation>
    </message>
    <message>
        <source>new writes a scene, which the editor can then make a project of; %1 is a project&apos;s name</source>
        <translation>new 写出的是场景，之后可在编辑器中将其转为项目；%1 是项目的文件名</translation>
    </message>
    <message>
        <source>the project %1 can no longer be read</source>
        <translation>已无法读取项目 %1</translation>
    </message>
    <message>
        <source>there is already a level named &quot;%1&quot;</source>
        <translation>已存在名为“%1”的关卡</translation>
    </message>
    <message>
        <source>a level that was removed is named &quot;%1&quot;</source>
        <translation>有一个已移除的关卡名为“%1”</translation>
    </message>
    <message>
        <source>a level needs a name</source>
        <translation>关卡需要名称</translation>
    </message>
    <message>
        <source>a level&apos;s name is the name of its file, so it cannot start or end with a dot, or hold any of %1</source>
        <translation>关卡名称即其文件名，因此不能以点开头或结尾，也不能包含 %1 中的任何字符</translation>
    </message>
    <message>
        <source>%1 lists no levels</source>
        <translation>%1 未列出任何关卡</translation>
    </message>
    <message>
        <source>%1 already exists. Rename the level, and save again.</source>
        <translation>%1 已存在。请重命名关卡后再保存。</translation>
    </message>
    <message>
        <source>%1 already exists. Choose another folder for the project.</source>
        <translation>%1 已存在。请为项目选择其他文件夹。</translation>
    </message>
    <message>
        <source>the project %1 has no levels, so there is no game to export</source>
        <translation>项目 %1 没有关卡，因此没有可导出的游戏</translation>
    </message>
    <message>
        <source>%1; nothing uses it, so it is left out</source>
        <translation>%1；它未被使用，因此已略去</translation>
    </message>
    <message>
        <source>%1 of the prefab &quot;%2&quot;</source>
        <translation>预制体“%2”的 %1</translation>
    </message>
    <message>
        <source>it is a project; import one of its scenes to use that as a prefab</source>
        <translation>这是项目；请导入其中的某个场景作为预制体</translation>
    </message>
    <message>
        <source>the names of the levels %1 and %2 are the same on some systems; rename one of the files</source>
        <translation>关卡 %1 和 %2 的名称在某些系统上相同；请重命名其中一个文件</translation>
    </message>
    <message>
        <source>an image can be replaced by an image or a sheet, a model by a model, and a prefab by a scene</source>
        <translation>图像只能替换为图像或精灵表，模型只能替换为模型，预制体只能替换为场景</translation>
    </message>
    <message>
        <source>%1, through %2</source>
        <translation>%1，经由 %2</translation>
    </message>
    <message>
        <source>the level %1 belongs to another project, %2</source>
        <translation>关卡 %1 属于另一个项目 %2</translation>
    </message>
    <message>
        <source>the level %1 is a lone scene; to belong to this project it needs &quot;project&quot;: &quot;%2&quot;</source>
        <translation>关卡 %1 是独立场景；要属于此项目，需要 &quot;project&quot;: &quot;%2&quot;</translation>
    </message>
    <message>
        <source>the level %1 cannot be read: %2</source>
        <translation>无法读取关卡 %1：%2</translation>
    </message>
    <message>
        <source>%1 (it needs &quot;version&quot;: %2)</source>
        <translation>%1（需要 &quot;version&quot;: %2）</translation>
    </message>
    <message>
        <source>a scene of a project has the project&apos;s layers, and no &quot;layers&quot; of its own</source>
        <translation>项目中的场景使用项目的图层，不能有自己的 &quot;layers&quot;</translation>
    </message>
    <message>
        <source>&quot;project&quot; must be the path of a project&apos;s file</source>
        <translation>&quot;project&quot; 必须是项目文件的路径</translation>
    </message>
    <message>
        <source>an instance needs the id of a prefab as its &quot;asset&quot;</source>
        <translation>实例的 &quot;asset&quot; 必须是预制体的 ID</translation>
    </message>
    <message>
        <source>an override cannot set &quot;%1&quot;</source>
        <translation>覆盖不能设置“%1”</translation>
    </message>
    <message>
        <source>an override is named by its part&apos;s id, such as &quot;3&quot; or &quot;5/2&quot;, not &quot;%1&quot;</source>
        <translation>覆盖应以其部件的 ID 命名，例如 &quot;3&quot; 或 &quot;5/2&quot;，而不是“%1”</translation>
    </message>
    <message>
        <source>this is not a Standee project: it lacks &quot;format&quot;: &quot;standee-project&quot;</source>
        <translation>这不是 Standee 项目：缺少 &quot;format&quot;: &quot;standee-project&quot;</translation>
    </message>
    <message>
        <source>the project has version %1, which needs a newer Standee; this one reads up to version %2</source>
        <translation>项目版本为 %1，需要更新的 Standee；当前程序最高可读取版本 %2</translation>
    </message>
    <message>
        <source>the project needs a &quot;version&quot; that is a whole number, such as 1</source>
        <translation>项目需要一个整数 &quot;version&quot;，例如 1</translation>
    </message>
    <message>
        <source>a level needs the path of a file, not &quot;%1&quot;</source>
        <translation>关卡需要文件路径，而不是“%1”</translation>
    </message>
    <message>
        <source>the levels %1 and %2 are both named &quot;%3&quot;; rename one of the files</source>
        <translation>关卡 %1 和 %2 都名为“%3”；请重命名其中一个文件</translation>
    </message>
    <message>
        <source>an instance</source>
        <translation>实例</translation>
    </message>
    <message>
        <source>a prefab</source>
        <translation>预制体</translation>
    </message>
    <message>
        <source>this is a project, and a scene or one of its levels is needed here</source>
        <translation>这是项目，而此处需要场景或它的某个关卡</translation>
    </message>
    <message>
        <source>both this scene and the project %1 have an asset &quot;%2&quot;; rename or remove one</source>
        <translation>此场景和项目 %1 都有资源“%2”；请重命名或移除其中一个</translation>
    </message>
    <message>
        <source>the project %1 cannot be read: %2</source>
        <translation>无法读取项目 %1：%2</translation>
    </message>
    <message>
        <source>the project</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>the project: nothing of theirs is merged, since then %1</source>
        <translation>项目：未合并对方的任何更改，否则%1</translation>
    </message>
    <message>
        <source>%1 is a part of a prefab, and cannot be moved in the tree; edit the prefab, or unpack the instance</source>
        <translation>%1 是预制体的部件，不能在树中移动；请编辑预制体或解包实例</translation>
    </message>
    <message>
        <source>%1 cannot be moved out of its prefab; cut it, and paste it outside</source>
        <translation>不能将 %1 移出其预制体；请剪切后粘贴到外部</translation>
    </message>
    <message>
        <source>%1 is a camera, which cannot be a part of a prefab</source>
        <translation>%1 是相机，不能作为预制体的部件</translation>
    </message>
    <message>
        <source>the prefab of %1 cannot be read</source>
        <translation>无法读取 %1 的预制体</translation>
    </message>
    <message>
        <source>a prefab needs a name and at least one node</source>
        <translation>预制体需要名称和至少一个节点</translation>
    </message>
    <message>
        <source>%1 is a camera, which cannot be replaced with a prefab</source>
        <translation>%1 是相机，不能替换为预制体</translation>
    </message>
    <message>
        <source>a prefab contains itself: %1</source>
        <translation>预制体包含了自身：%1</translation>
    </message>
    <message>
        <source>prefabs are nested deeper than the limit of %1 levels</source>
        <translation>预制体嵌套超过了 %1 层的上限</translation>
    </message>
    <message>
        <source>the scene has no room for the layer &quot;%1&quot; of the prefab %2</source>
        <translation>场景中没有空位容纳预制体 %2 的图层“%1”</translation>
    </message>
    <message>
        <source>the prefab %1 cannot be read: %2</source>
        <translation>无法读取预制体 %1：%2</translation>
    </message>
    <message>
        <source>in the prefab %1, %2</source>
        <translation>在预制体 %1 中，%2</translation>
    </message>
    <message>
        <source>it overrides the part %1, which the prefab &quot;%2&quot; does not have; the override is kept</source>
        <translation>它覆盖了预制体“%2”中不存在的部件 %1；该覆盖会被保留</translation>
    </message>
    <message>
        <source>that kind of node has no such key</source>
        <translation>该类节点没有此键</translation>
    </message>
    <message>
        <source>the asset &quot;%1&quot; is of another type</source>
        <translation>资源“%1”的类型不符</translation>
    </message>
    <message>
        <source>its override of &quot;%1&quot; on %2 has no effect: %3</source>
        <translation>它对 %2 的“%1”的覆盖无效：%3</translation>
    </message>
    <message>
        <source>Prefab</source>
        <translation>预制体</translation>
    </message>
    <message>
        <source>The prefab of which this is a copy.</source>
        <translation>此副本所源自的预制体。</translation>
    </message>
    <message>
        <source>Instance</source>
        <translation>实例</translation>
    </message>
    <message>
        <source>there is no prefab &quot;%1&quot;</source>
        <translation>没有预制体“%1”</translation>
    </message>
    <message>
        <source>the prefab &quot;%1&quot;: %2</source>
        <translation>预制体“%1”：%2</translation>
    </message>
    <message>
        <source>the project has no levels</source>
        <translation>项目没有关卡</translation>
    </message>
    <message>
        <source>&quot;levels&quot; must be a list of one or more names, none with a &quot;/&quot;</source>
        <translation>&quot;levels&quot; 必须是包含一个或多个名称的列表，且名称不能含有 &quot;/&quot;</translation>
    </message>
    <message>
        <source>there is no level &quot;%1&quot;; the levels are %2</source>
        <translation>没有关卡“%1”；现有关卡为 %2</translation>
    </message>
    <message>
        <source>nothing was changed, because then %1</source>
        <translation>未作任何更改，否则%1</translation>
    </message>
    <message>
        <source>for the nodes that it bakes to: %1</source>
        <translation>对于它烘焙出的节点：%1</translation>
    </message>
    <message>
        <source>a key of &quot;tiles&quot; must be a whole number from 0 to %1, not &quot;%2&quot;</source>
        <translation>&quot;tiles&quot; 的键必须是 0 到 %1 的整数，而不是 &quot;%2&quot;</translation>
    </message>
    <message>
        <source>no cell has the mask %1, since a corner counts only with both sides beside it; %2 may be meant</source>
        <translation>没有单元格的掩码会是 %1，因为只有相邻两边都在时角才算数；也许应为 %2</translation>
    </message>
    <message>
        <source>the auto-tile name &quot;%1&quot; is repeated</source>
        <translation>自动图块名称 &quot;%1&quot; 重复</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must have a count of 1 or more after its *</source>
        <translation>&quot;%1&quot; 的 * 之后必须是不小于 1 的个数</translation>
    </message>
    <message>
        <source>there are more than the %1 cells of a chunk</source>
        <translation>超过了一个区块的 %1 个单元格</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a height: a whole number, or four with / between them</source>
        <translation>&quot;%1&quot; 不是高度：应为一个整数，或用 / 分隔的四个整数</translation>
    </message>
    <message>
        <source>the height %1 is beyond the limit of %2 steps</source>
        <translation>高度 %1 超出了 %2 级的上限</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the number of a tile in the palette</source>
        <translation>&quot;%1&quot; 不是图块板中的图块编号</translation>
    </message>
    <message>
        <source>there is no tile %1, since the palette has %2</source>
        <translation>没有图块 %1，图块板中只有 %2 个</translation>
    </message>
    <message>
        <source>the auto-tile &quot;%1&quot; names the frame &quot;%2&quot;, which the asset &quot;%3&quot; lacks</source>
        <translation>自动图块 &quot;%1&quot; 引用了帧 &quot;%2&quot;，但资源 &quot;%3&quot; 没有此帧</translation>
    </message>
    <message>
        <source>a terrain</source>
        <translation>地形</translation>
    </message>
    <message>
        <source>a path</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>%1 has a tile of the asset &quot;%2&quot;, which is not an image</source>
        <translation>%1 含有资源 &quot;%2&quot; 的图块，但该资源不是图像</translation>
    </message>
    <message>
        <source>a tile needs the id of an image as its &quot;asset&quot;</source>
        <translation>图块的 &quot;asset&quot; 必须是图像的 ID</translation>
    </message>
    <message>
        <source>a tile has only one of &quot;frame&quot;, &quot;clip&quot; and &quot;autotile&quot;</source>
        <translation>图块只能有 &quot;frame&quot;、&quot;clip&quot; 和 &quot;autotile&quot; 之一</translation>
    </message>
    <message>
        <source>in the &quot;cells&quot; of the chunk at %1, %2: %3</source>
        <translation>位于 %1, %2 的区块的 &quot;cells&quot; 中：%3</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has more chunks than the limit of %2</source>
        <translation>&quot;%1&quot; 的区块数超过了上限 %2</translation>
    </message>
    <message>
        <source>the chunk at %1, %2 is repeated</source>
        <translation>位于 %1, %2 的区块重复</translation>
    </message>
    <message>
        <source>there are more tile layers than the limit of %1</source>
        <translation>图块图层数超过了上限 %1</translation>
    </message>
    <message>
        <source>&quot;side&quot; must be north, east, south or west</source>
        <translation>&quot;side&quot; 必须是 north、east、south 或 west</translation>
    </message>
    <message>
        <source>two entries of &quot;walls&quot; have the same side and row</source>
        <translation>&quot;walls&quot; 中有两项的侧面和行相同</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 及另外 %2 个</translation>
    </message>
    <message>
        <source>%1: both sides changed the cell %2; ours is kept</source>
        <translation>%1：双方都修改了单元格 %2；保留我方的</translation>
    </message>
    <message>
        <source>%1: both sides changed the cells %2; ours are kept</source>
        <translation>%1：双方都修改了单元格 %2；保留我方的</translation>
    </message>
    <message>
        <source>%1, the tile layer &quot;%2&quot;</source>
        <translation>%1，图块图层 &quot;%2&quot;</translation>
    </message>
    <message>
        <source>%1: both sides renamed it; ours is kept, and theirs was &quot;%2&quot;</source>
        <translation>%1：双方都重命名了它；保留我方的，对方的是 &quot;%2&quot;</translation>
    </message>
    <message>
        <source>%1, the walls (%2, row %3)</source>
        <translation>%1，墙面（%2，第 %3 行）</translation>
    </message>
    <message>
        <source>%1, the walls (%2)</source>
        <translation>%1，墙面（%2）</translation>
    </message>
    <message>
        <source>%1, the heights</source>
        <translation>%1，高度</translation>
    </message>
    <message>
        <source>a path needs two points; delete the path itself instead</source>
        <translation>路径至少需要两个点；请改为删除路径本身</translation>
    </message>
    <message>
        <source>it shows the frame &quot;%1&quot;, which the asset &quot;%2&quot; lacks</source>
        <translation>它显示帧 &quot;%1&quot;，但资源 &quot;%2&quot; 没有此帧</translation>
    </message>
    <message>
        <source>it plays the clip &quot;%1&quot;, which the asset &quot;%2&quot; lacks</source>
        <translation>它播放剪辑 &quot;%1&quot;，但资源 &quot;%2&quot; 没有此剪辑</translation>
    </message>
    <message>
        <source>%1 is a part of a prefab, and one copy cannot have tiles or heights of its own; edit the prefab, or unpack the instance</source>
        <translation>%1 是预制体的部件，单个副本不能有自己的图块或高度；请编辑预制体，或解包该实例</translation>
    </message>
    <message>
        <source>The name by which tiles refer to this auto-tile.</source>
        <translation>图块引用此自动图块时使用的名称。</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>种类</translation>
    </message>
    <message>
        <source>Blob has a frame for each arrangement of a cell&apos;s neighbours, Corner draws on the corners of the grid, and Quarters puts a cell together from four frames.</source>
        <translation>“团块”为相邻单元格的每种排列各备一帧，“角点”画在网格的角上，“四分块”用四帧拼成一个单元格。</translation>
    </message>
    <message>
        <source>Blob</source>
        <translation>团块</translation>
    </message>
    <message>
        <source>Corner</source>
        <translation>角点</translation>
    </message>
    <message>
        <source>Quarters</source>
        <translation>四分块</translation>
    </message>
    <message>
        <source>Cell size</source>
        <translation>单元格大小</translation>
    </message>
    <message>
        <source>The side of one cell.</source>
        <translation>一个单元格的边长。</translation>
    </message>
    <message>
        <source>Height step</source>
        <translation>高度步长</translation>
    </message>
    <message>
        <source>Every height is a whole number of these.</source>
        <translation>每个高度都是它的整数倍。</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>平面</translation>
    </message>
    <message>
        <source>For 2D maps. The terrain has no heights, and is sorted among the sprites, so that a roof can cover them.</source>
        <translation>用于 2D 地图。地形没有高度，并与精灵一起排序，因此屋顶可以遮住它们。</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>点</translation>
    </message>
    <message>
        <source>The points that the path runs through, in the node&apos;s own space.</source>
        <translation>路径经过的点，位于节点自身的空间中。</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>闭合</translation>
    </message>
    <message>
        <source>Joins the last point to the first.</source>
        <translation>将最后一点与第一点相连。</translation>
    </message>
    <message>
        <source>Art</source>
        <translation>美术素材</translation>
    </message>
    <message>
        <source>The image, model or prefab that stands along the path.</source>
        <translation>沿路径摆放的图像、模型或预制体。</translation>
    </message>
    <message>
        <source>Arrangement</source>
        <translation>排列</translation>
    </message>
    <message>
        <source>Joined</source>
        <translation>相连</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>副本</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>间距</translation>
    </message>
    <message>
        <source>About how far it is from one piece of art to the next. Without it, an image&apos;s width, or else 1.</source>
        <translation>相邻两件素材之间的大致距离。未设置时为图像的宽度，否则为 1。</translation>
    </message>
    <message>
        <source>Art scale</source>
        <translation>素材缩放</translation>
    </message>
    <message>
        <source>Scales each piece of art, and not the path.</source>
        <translation>缩放每件素材，而不缩放路径。</translation>
    </message>
    <message>
        <source>The facing of the copies of an image. Fixed turns them along the path.</source>
        <translation>图像副本的朝向。“固定”使它们顺着路径转向。</translation>
    </message>
    <message>
        <source>Multiplies the colours of an image or a model.</source>
        <translation>与图像或模型的颜色相乘。</translation>
    </message>
    <message>
        <source>Follow the ground</source>
        <translation>贴合地面</translation>
    </message>
    <message>
        <source>Stands the art on the terrain that is above or below the path.</source>
        <translation>把素材立在路径上方或下方的地形上。</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>地形</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>The image that the tile comes from.</source>
        <translation>图块所在的图像。</translation>
    </message>
    <message>
        <source>The frame of the sheet to show.</source>
        <translation>要显示的精灵表帧。</translation>
    </message>
    <message>
        <source>Auto-tile</source>
        <translation>自动图块</translation>
    </message>
    <message>
        <source>The auto-tile that chooses the frame from the neighbouring cells.</source>
        <translation>根据相邻单元格选择帧的自动图块。</translation>
    </message>
    <message>
        <source>Flip diagonally</source>
        <translation>对角翻转</translation>
    </message>
    <message>
        <source>Swaps the picture&apos;s x and y, before the other flips.</source>
        <translation>在其他翻转之前交换图片的 x 和 y。</translation>
    </message>
    <message>
        <source>Mirrors left and right.</source>
        <translation>左右镜像。</translation>
    </message>
    <message>
        <source>Mirrors top and bottom.</source>
        <translation>上下镜像。</translation>
    </message>
    <message>
        <source>The name by which the editor lists the tile layer, and a merge matches it.</source>
        <translation>编辑器列出图块图层以及合并时匹配它所用的名称。</translation>
    </message>
    <message>
        <source>Off leaves the tile layer out, in the game too.</source>
        <translation>关闭后不使用该图块图层，游戏中也一样。</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>侧面</translation>
    </message>
    <message>
        <source>The side of the higher cell on which the wall is. North is −Z.</source>
        <translation>墙面位于较高单元格的哪一侧。北是 −Z。</translation>
    </message>
    <message>
        <source>North</source>
        <translation>北</translation>
    </message>
    <message>
        <source>East</source>
        <translation>东</translation>
    </message>
    <message>
        <source>South</source>
        <translation>南</translation>
    </message>
    <message>
        <source>West</source>
        <translation>西</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>行</translation>
    </message>
    <message>
        <source>The row to draw over, where 0 is the top one. Without it, the tile fills the whole wall.</source>
        <translation>要叠加绘制的行，0 为最上一行。未设置时图块铺满整面墙。</translation>
    </message>
    <message>
        <source>an auto-tile needs a name</source>
        <translation>自动图块需要名称</translation>
    </message>
    <message>
        <source>&quot;%1&quot; already has an auto-tile named &quot;%2&quot;</source>
        <translation>&quot;%1&quot; 已有名为 &quot;%2&quot; 的自动图块</translation>
    </message>
    <message>
        <source>3 × 3 with inner corners</source>
        <translation>3 × 3，带内角</translation>
    </message>
    <message>
        <source>3 × 3</source>
        <translation>3 × 3</translation>
    </message>
    <message>
        <source>RPG Maker A2</source>
        <translation>RPG Maker A2</translation>
    </message>
    <message>
        <source>RPG Maker A4, with its wall</source>
        <translation>RPG Maker A4，带墙面</translation>
    </message>
    <message>
        <source>RPG Maker wall</source>
        <translation>RPG Maker 墙面</translation>
    </message>
    <message>
        <source>Dual grid</source>
        <translation>双网格</translation>
    </message>
    <message>
        <source>Tilesetter corners</source>
        <translation>Tilesetter 角点</translation>
    </message>
    <message>
        <source>Wang blob</source>
        <translation>Wang 团块</translation>
    </message>
    <message>
        <source>Godot blob</source>
        <translation>Godot 团块</translation>
    </message>
    <message>
        <source>Tilesetter blob</source>
        <translation>Tilesetter 团块</translation>
    </message>
    <message>
        <source>the cell %1, %2 is bent, so its animated tile stands still; a clip plays only on a level cell or an even slope</source>
        <translation>单元格 %1, %2 是弯折的，因此其动画图块静止不动；剪辑只在水平单元格或均匀斜坡上播放</translation>
    </message>
    <message>
        <source>it has tiles of &quot;%1&quot;, and there is no such image</source>
        <translation>它含有 &quot;%1&quot; 的图块，但没有这个图像</translation>
    </message>
    <message>
        <source>a tile shows the frame &quot;%1&quot;, which the asset &quot;%2&quot; lacks</source>
        <translation>有图块显示帧 &quot;%1&quot;，但资源 &quot;%2&quot; 没有此帧</translation>
    </message>
    <message>
        <source>a tile plays the clip &quot;%1&quot;, which the asset &quot;%2&quot; lacks</source>
        <translation>有图块播放剪辑 &quot;%1&quot;，但资源 &quot;%2&quot; 没有此剪辑</translation>
    </message>
    <message>
        <source>a tile has the auto-tile &quot;%1&quot;, which the asset &quot;%2&quot; lacks</source>
        <translation>有图块使用自动图块 &quot;%1&quot;，但资源 &quot;%2&quot; 没有它</translation>
    </message>
    <message>
        <source>no visible tile layer of it has a tile</source>
        <translation>它的可见图块图层中都没有图块</translation>
    </message>
    <message>
        <source>%1 (one of its copies)</source>
        <translation>%1（其副本之一）</translation>
    </message>
    <message>
        <source>row %3 of the north wall of cell %1, %2</source>
        <translation>单元格 %1, %2 北墙的第 %3 行</translation>
    </message>
    <message>
        <source>row %3 of the east wall of cell %1, %2</source>
        <translation>单元格 %1, %2 东墙的第 %3 行</translation>
    </message>
    <message>
        <source>row %3 of the south wall of cell %1, %2</source>
        <translation>单元格 %1, %2 南墙的第 %3 行</translation>
    </message>
    <message>
        <source>row %3 of the west wall of cell %1, %2</source>
        <translation>单元格 %1, %2 西墙的第 %3 行</translation>
    </message>
    <message>
        <source>cell %1, %2</source>
        <translation>单元格 %1, %2</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>%1: %2: %3 [%4]</source>
        <translation>%1: %2: %3 [%4]</translation>
    </message>
    <message>
        <source>it is not a TrueType or OpenType font, or it is damaged</source>
        <translation>它不是 TrueType 或 OpenType 字体，或已损坏</translation>
    </message>
    <message>
        <source>it is a bitmap font; use a TrueType or OpenType font that has outlines</source>
        <translation>它是位图字体；请使用带轮廓的 TrueType 或 OpenType 字体</translation>
    </message>
    <message>
        <source>the name &quot;%1&quot; is taken</source>
        <translation>名称 &quot;%1&quot; 已被占用</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is used in %2</source>
        <translation>&quot;%1&quot; 在 %2 中被使用</translation>
    </message>
    <message>
        <source>glTF has no collision, so shapes are kept only in extras</source>
        <translation>glTF 没有碰撞，因此形状只保存在 extras 中</translation>
    </message>
    <message>
        <source>glTF has no paths, so their points are kept only in extras</source>
        <translation>glTF 没有路径，因此路径的点只保存在 extras 中</translation>
    </message>
    <message>
        <source>a text is exported as its glyphs, so a game cannot change it</source>
        <translation>文本以字形导出，因此游戏无法更改它</translation>
    </message>
    <message>
        <source>classes, their fields and the player are kept only in extras</source>
        <translation>类、类的字段和玩家只保存在 extras 中</translation>
    </message>
    <message>
        <source>the class &quot;%1&quot; has other fields than in an earlier level, whose fields are the ones that are declared</source>
        <translation>类 &quot;%1&quot; 的字段与之前某个关卡中的不同，声明采用的是之前关卡的字段</translation>
    </message>
    <message>
        <source>it is scaled to nothing along an axis, so it gets no body</source>
        <translation>它在某个轴上被缩放为零，因此没有物理体</translation>
    </message>
    <message>
        <source>its property &quot;%1&quot; is called &quot;%2&quot;, as the export needs that name</source>
        <translation>它的属性 &quot;%1&quot; 改名为 &quot;%2&quot;，因为导出需要该名称</translation>
    </message>
    <message>
        <source>it points into the level &quot;%1&quot;, which cannot be read</source>
        <translation>它指向关卡 &quot;%1&quot;，但该关卡无法读取</translation>
    </message>
    <message>
        <source>it has no player</source>
        <translation>它没有玩家</translation>
    </message>
    <message>
        <source>its player, node %1, does not exist</source>
        <translation>它的玩家（节点 %1）不存在</translation>
    </message>
    <message>
        <source>its player, %1, is a camera or hangs from one</source>
        <translation>它的玩家 %1 是相机，或挂在相机下</translation>
    </message>
    <message>
        <source>no camera shows its world</source>
        <translation>没有相机显示它的世界</translation>
    </message>
    <message>
        <source>it has no node %1</source>
        <translation>它没有节点 %1</translation>
    </message>
    <message>
        <source>a polygon needs at least three points</source>
        <translation>多边形至少需要三个点</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number</source>
        <translation>&quot;%1&quot; 不是数字</translation>
    </message>
    <message>
        <source>type it as the file has it, such as [1, 2] or [&quot;a&quot;, &quot;b&quot;]</source>
        <translation>请按文件中的写法输入，例如 [1, 2] 或 [&quot;a&quot;, &quot;b&quot;]</translation>
    </message>
    <message>
        <source>its minimum is greater than its maximum</source>
        <translation>它的最小值大于最大值</translation>
    </message>
    <message>
        <source>Limit camera</source>
        <translation>限制相机</translation>
    </message>
    <message>
        <source>The camera follows the player only within a box.</source>
        <translation>相机只在一个方框范围内跟随玩家。</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>the project has no such level</source>
        <translation>项目中没有这个关卡</translation>
    </message>
    <message>
        <source>the name must not be empty</source>
        <translation>名称不能为空</translation>
    </message>
    <message>
        <source>its default is wrong: %1</source>
        <translation>它的默认值有误：%1</translation>
    </message>
    <message>
        <source>it is required, but has no value</source>
        <translation>它是必填的，但没有值</translation>
    </message>
    <message>
        <source>it must be text, a number, true or false, a reference to a node, or a list of those</source>
        <translation>它必须是文本、数字、true 或 false、节点引用，或这些值的列表</translation>
    </message>
    <message>
        <source>the field &quot;%1&quot; of %2: %3</source>
        <translation>%2 的字段 &quot;%1&quot;：%3</translation>
    </message>
    <message>
        <source>%1 has the class &quot;%2&quot;, which does not exist</source>
        <translation>%1 的类 &quot;%2&quot; 不存在</translation>
    </message>
    <message>
        <source>the property &quot;%1&quot; of %2: %3</source>
        <translation>%2 的属性 &quot;%1&quot;：%3</translation>
    </message>
    <message>
        <source>it points into the level &quot;%1&quot;, but the scene belongs to no project</source>
        <translation>它指向关卡 &quot;%1&quot;，但该场景不属于任何项目</translation>
    </message>
    <message>
        <source>it points into the level &quot;%1&quot;, which the project does not have</source>
        <translation>它指向关卡 &quot;%1&quot;，但项目中没有此关卡</translation>
    </message>
    <message>
        <source>it points at node %1, which does not exist</source>
        <translation>它指向节点 %1，但该节点不存在</translation>
    </message>
    <message>
        <source>it points at node %1, which the level &quot;%2&quot; does not have</source>
        <translation>它指向节点 %1，但关卡 &quot;%2&quot; 没有此节点</translation>
    </message>
    <message>
        <source>the field &quot;%1&quot; of the class &quot;%2&quot;: %3</source>
        <translation>类 &quot;%2&quot; 的字段 &quot;%1&quot;：%3</translation>
    </message>
    <message>
        <source>the player is node %1, which does not exist</source>
        <translation>玩家是节点 %1，但该节点不存在</translation>
    </message>
    <message>
        <source>it must be %1, not %2</source>
        <translation>它必须是%1，而不是 %2</translation>
    </message>
    <message>
        <source>it must be at least %1, not %2</source>
        <translation>它必须至少为 %1，而不是 %2</translation>
    </message>
    <message>
        <source>it must be at most %1, not %2</source>
        <translation>它必须至多为 %1，而不是 %2</translation>
    </message>
    <message>
        <source>text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>整数</translation>
    </message>
    <message>
        <source>a colour, #rrggbb or #rrggbbaa</source>
        <translation>颜色（#rrggbb 或 #rrggbbaa）</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>%1 之一</translation>
    </message>
    <message>
        <source>a reference to a node, such as {&quot;node&quot;: 4}</source>
        <translation>节点引用，例如 {&quot;node&quot;: 4}</translation>
    </message>
    <message>
        <source>the id of an asset</source>
        <translation>资源的 ID</translation>
    </message>
    <message>
        <source>item %1: %2</source>
        <translation>第 %1 项：%2</translation>
    </message>
    <message>
        <source>the field name &quot;%1&quot; is repeated</source>
        <translation>字段名 &quot;%1&quot; 重复</translation>
    </message>
    <message>
        <source>the class name &quot;%1&quot; is repeated</source>
        <translation>类名 &quot;%1&quot; 重复</translation>
    </message>
    <message>
        <source>a shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>a text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>a font</source>
        <translation>字体</translation>
    </message>
    <message>
        <source>a polygon needs at least 3 &quot;points&quot; to enclose anything</source>
        <translation>多边形至少需要 3 个 &quot;points&quot; 才能围出区域</translation>
    </message>
    <message>
        <source>in &quot;cells&quot;: %1</source>
        <translation>&quot;cells&quot; 中：%1</translation>
    </message>
    <message>
        <source>the class &quot;%1&quot;: one side deleted it, but %2 has it; it is kept</source>
        <translation>类 &quot;%1&quot;：一方删除了它，但 %2 仍在使用；予以保留</translation>
    </message>
    <message>
        <source>that kind of node has another type of value there</source>
        <translation>该种节点在此处的值是另一种类型</translation>
    </message>
    <message>
        <source>The name by which nodes and the game know this class.</source>
        <translation>节点和游戏用来识别此类的名称。</translation>
    </message>
    <message>
        <source>The colour of its nodes&apos; markers and arrows in the editor.</source>
        <translation>其节点在编辑器中的标记和箭头的颜色。</translation>
    </message>
    <message>
        <source>Icon</source>
        <translation>图标</translation>
    </message>
    <message>
        <source>The name of the icon that its nodes have in the editor.</source>
        <translation>其节点在编辑器中所用图标的名称。</translation>
    </message>
    <message>
        <source>The key of the field&apos;s value in a node&apos;s properties.</source>
        <translation>该字段的值在节点属性中的键。</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>What the field holds.</source>
        <translation>字段存放的内容。</translation>
    </message>
    <message>
        <source>Whole number</source>
        <translation>整数</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>Yes or no</source>
        <translation>是或否</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Asset</source>
        <translation>资源</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>The values that a choice may have.</source>
        <translation>选项可取的值。</translation>
    </message>
    <message>
        <source>List</source>
        <translation>列表</translation>
    </message>
    <message>
        <source>The field holds any number of values of its type.</source>
        <translation>字段可存放任意多个该类型的值。</translation>
    </message>
    <message>
        <source>Required</source>
        <translation>必填</translation>
    </message>
    <message>
        <source>A node that has no value for it, and no default, is an error.</source>
        <translation>节点既没有值也没有默认值时即为错误。</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>最小值</translation>
    </message>
    <message>
        <source>The least number that is allowed.</source>
        <translation>允许的最小数。</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>最大值</translation>
    </message>
    <message>
        <source>The greatest number that is allowed.</source>
        <translation>允许的最大数。</translation>
    </message>
    <message>
        <source>Several lines</source>
        <translation>多行</translation>
    </message>
    <message>
        <source>Gives the text a box in which Enter starts a new line.</source>
        <translation>为文本提供一个可用 Enter 换行的输入框。</translation>
    </message>
    <message>
        <source>The id of the node that walks.</source>
        <translation>行走的节点的 ID。</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>How far the player keeps from what is solid.</source>
        <translation>玩家与实体保持的距离。</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>台阶高度</translation>
    </message>
    <message>
        <source>The highest step that the player climbs.</source>
        <translation>玩家能登上的最高台阶。</translation>
    </message>
    <message>
        <source>The player passes under what is at least this far above its feet.</source>
        <translation>高出脚下至少这么多的东西，玩家可从其下方通过。</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>How many units the player walks in a second.</source>
        <translation>玩家每秒行走多少单位。</translation>
    </message>
    <message>
        <source>Walking clip</source>
        <translation>行走剪辑</translation>
    </message>
    <message>
        <source>The clip to play while walking. Without one, the first whose name has &quot;walk&quot; or &quot;run&quot; in it.</source>
        <translation>行走时播放的剪辑。未设置时，取名称含 &quot;walk&quot; 或 &quot;run&quot; 的第一个。</translation>
    </message>
    <message>
        <source>Camera from</source>
        <translation>相机起点</translation>
    </message>
    <message>
        <source>The least point that the camera follows the player to.</source>
        <translation>相机跟随玩家可到的最小点。</translation>
    </message>
    <message>
        <source>Camera to</source>
        <translation>相机终点</translation>
    </message>
    <message>
        <source>The greatest point that the camera follows the player to.</source>
        <translation>相机跟随玩家可到的最大点。</translation>
    </message>
    <message>
        <source>From the origin of the sprite or model, or from the middle of the tile.</source>
        <translation>相对于精灵或模型的原点，或图块的中心。</translation>
    </message>
    <message>
        <source>Ascent</source>
        <translation>上伸高度</translation>
    </message>
    <message>
        <source>From the top of a line down to its baseline, where the line is 1 high.</source>
        <translation>行高为 1 时，从行顶到基线的距离。</translation>
    </message>
    <message>
        <source>Characters</source>
        <translation>字符</translation>
    </message>
    <message>
        <source>The characters that a game can show.</source>
        <translation>游戏可以显示的字符。</translation>
    </message>
    <message>
        <source>Advances</source>
        <translation>步进宽度</translation>
    </message>
    <message>
        <source>For each of the characters, how far it moves the pen.</source>
        <translation>每个字符使笔位前进的距离。</translation>
    </message>
    <message>
        <source>Kerning</source>
        <translation>字偶间距</translation>
    </message>
    <message>
        <source>Two code points, and what is added to the advance between them.</source>
        <translation>两个码位，以及加在它们之间步进宽度上的值。</translation>
    </message>
    <message>
        <source>Baked</source>
        <translation>已烘焙</translation>
    </message>
    <message>
        <source>An export wrote this scene, so every runtime can read it.</source>
        <translation>此场景由导出写成，因此每个运行时都能读取。</translation>
    </message>
    <message>
        <source>Top-down</source>
        <translation>俯视</translation>
    </message>
    <message>
        <source>The player walks in XY, and heights do not count.</source>
        <translation>玩家在 XY 平面行走，高度不起作用。</translation>
    </message>
    <message>
        <source>How many texels high one line is drawn.</source>
        <translation>一行绘制为多少纹素高。</translation>
    </message>
    <message>
        <source>More characters</source>
        <translation>更多字符</translation>
    </message>
    <message>
        <source>What the game may show in this font besides the characters that the scene uses.</source>
        <translation>除场景所用字符外，游戏可用此字体显示的字符。</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>类</translation>
    </message>
    <message>
        <source>The name of the class that says which properties the node has.</source>
        <translation>规定节点有哪些属性的类的名称。</translation>
    </message>
    <message>
        <source>Joined stretches the art to meet end to end, as in a fence. Copies sets it out at a spacing, as in an avenue. Ribbon joins it in the XY plane, for a top-down map.</source>
        <translation>“相连”拉伸素材使其首尾相接，如围栏。“副本”按间距摆放，如林荫道。“条带”在 XY 平面内连接，用于俯视地图。</translation>
    </message>
    <message>
        <source>Ribbon</source>
        <translation>条带</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>实体</translation>
    </message>
    <message>
        <source>Joined art stops the player, as a fence does.</source>
        <translation>相连的素材像围栏一样挡住玩家。</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>形式</translation>
    </message>
    <message>
        <source>The outline on the ground. Only the bake of a terrain makes Heights.</source>
        <translation>在地面上的轮廓。“高度场”只由地形烘焙生成。</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>方盒</translation>
    </message>
    <message>
        <source>Cylinder</source>
        <translation>圆柱</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation>多边形</translation>
    </message>
    <message>
        <source>Heights</source>
        <translation>高度场</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>作用</translation>
    </message>
    <message>
        <source>A solid stops the player. A trigger tells the game when the player is in it.</source>
        <translation>实体会挡住玩家。触发器在玩家位于其中时通知游戏。</translation>
    </message>
    <message>
        <source>Trigger</source>
        <translation>触发器</translation>
    </message>
    <message>
        <source>Width, height and depth. Of a polygon, only the height counts.</source>
        <translation>宽、高和深。多边形只看高度。</translation>
    </message>
    <message>
        <source>A polygon&apos;s corners, each as x and z.</source>
        <translation>多边形的顶点，每个为 x 和 z。</translation>
    </message>
    <message>
        <source>Climbable</source>
        <translation>可攀登</translation>
    </message>
    <message>
        <source>The player can stand on top. Off stops it however low the shape is, as water does.</source>
        <translation>玩家可以站在上面。关闭后无论形状多矮都会挡住玩家，就像水一样。</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>单元格</translation>
    </message>
    <message>
        <source>For Heights: the heights of 16 × 16 cells, with - for one that does not exist.</source>
        <translation>用于高度场：16 × 16 个单元格的高度，不存在的写作 -。</translation>
    </message>
    <message>
        <source>The words, which the game can change.</source>
        <translation>文字内容，游戏可以更改。</translation>
    </message>
    <message>
        <source>A font asset. Without one, the built-in font.</source>
        <translation>字体资源。未设置时使用内置字体。</translation>
    </message>
    <message>
        <source>The height of one line.</source>
        <translation>一行的高度。</translation>
    </message>
    <message>
        <source>Alignment</source>
        <translation>对齐</translation>
    </message>
    <message>
        <source>Which part of each line is at the node&apos;s position.</source>
        <translation>每一行的哪个部位位于节点的位置。</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>居中</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>Vertical alignment</source>
        <translation>垂直对齐</translation>
    </message>
    <message>
        <source>Which part of the whole text is at the node&apos;s position.</source>
        <translation>整段文本的哪个部位位于节点的位置。</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>底部</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>顶部</translation>
    </message>
    <message>
        <source>Wrap at</source>
        <translation>换行宽度</translation>
    </message>
    <message>
        <source>Longer lines are wrapped. With 0, none is.</source>
        <translation>更长的行会换行。为 0 时不换行。</translation>
    </message>
    <message>
        <source>Line spacing</source>
        <translation>行距</translation>
    </message>
    <message>
        <source>From one line to the next, in lines.</source>
        <translation>从一行到下一行的距离，以行为单位。</translation>
    </message>
    <message>
        <source>The width of the line around the letters, as a share of the height.</source>
        <translation>文字描边的宽度，按高度的比例计。</translation>
    </message>
    <message>
        <source>What the game may show here besides the characters that the scene uses.</source>
        <translation>除场景所用字符外，游戏可在此显示的字符。</translation>
    </message>
    <message>
        <source>Glyphs</source>
        <translation>字形</translation>
    </message>
    <message>
        <source>In a bundle: the image that holds the glyphs.</source>
        <translation>在资源包中：存放字形的图像。</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>the built-in font lacks %1; import a font that has them all</source>
        <translation>内置字体缺少 %1；请导入包含全部字符的字体</translation>
    </message>
    <message>
        <source>the font &quot;%1&quot; lacks %2</source>
        <translation>字体 &quot;%1&quot; 缺少 %2</translation>
    </message>
    <message>
        <source>it is a path without art, which only the game&apos;s code reads</source>
        <translation>它是不带素材的路径，只有游戏代码会读取</translation>
    </message>
    <message>
        <source>shapes are never drawn, and this one is hidden, so it does not collide either</source>
        <translation>形状从不绘制，而且这个已隐藏，所以也不参与碰撞</translation>
    </message>
    <message>
        <source>shapes are never drawn; this one is a trigger, which the player can enter</source>
        <translation>形状从不绘制；这个是触发器，玩家可以进入</translation>
    </message>
    <message>
        <source>shapes are never drawn; this one is solid, and stops the player</source>
        <translation>形状从不绘制；这个是实体，会挡住玩家</translation>
    </message>
    <message>
        <source>its text is empty, or has only spaces</source>
        <translation>它的文本为空，或只有空格</translation>
    </message>
    <message>
        <source>%1 The same goes for more nodes, %2 of them.</source>
        <translation>%1 另有 %2 个节点也是如此。</translation>
    </message>
    <message>
        <source>%1 There are more such places, %2 of them.</source>
        <translation>%1 这样的地方还有 %2 处。</translation>
    </message>
    <message>
        <source>x %1, y %2</source>
        <translation>x %1, y %2</translation>
    </message>
    <message>
        <source>x %1, z %2</source>
        <translation>x %1, z %2</translation>
    </message>
    <message>
        <source>a cliff of %1</source>
        <translation>%1 的悬崖</translation>
    </message>
    <message>
        <source>a solid tile of %1</source>
        <translation>%1 的实体图块</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%2 的 %1</translation>
    </message>
    <message>
        <source>%1 is in the way at %2</source>
        <translation>%1 在 %2 处挡住了去路</translation>
    </message>
    <message>
        <source>%1, and rises %2 where the player&apos;s step is %3</source>
        <translation>%1，它高出 %2，而玩家的台阶高度是 %3</translation>
    </message>
    <message>
        <source>the nearest that it gets is %1</source>
        <translation>它最近只能到 %1</translation>
    </message>
    <message>
        <source>it is %1 above the ground there, and the player is %2 high</source>
        <translation>它在那里高出地面 %1，而玩家高 %2</translation>
    </message>
    <message>
        <source>it lies %1 below the ground there</source>
        <translation>它在那里低于地面 %1</translation>
    </message>
    <message>
        <source>%1 cannot walk to %2 without leaving the map: %3. Open a way, or move it.</source>
        <translation>%1 不离开地图就无法走到 %2：%3。请开出一条路，或移动它。</translation>
    </message>
    <message>
        <source>%1 cannot walk to %2: %3. Open a way, or move it.</source>
        <translation>%1 无法走到 %2：%3。请开出一条路，或移动它。</translation>
    </message>
    <message>
        <source>%1 can walk off the map at %2, where about %3 units of its edge are open. Close them with solid shapes, solid tiles or a fence.</source>
        <translation>%1 可以在 %2 处走出地图，那里约有 %3 个单位的边缘是敞开的。请用实体形状、实体图块或围栏封住。</translation>
    </message>
    <message>
        <source>the bundle has no glyph for %1; add it to the &quot;characters&quot; of the text</source>
        <translation>资源包中没有 %1 的字形；请把它加入文本的 &quot;characters&quot;</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is fixed when a text is exported</source>
        <translation>&quot;%1&quot; 在导出文本时即已固定</translation>
    </message>
    <message>
        <source>%1 has no glyphs; clone a text of the bundle instead</source>
        <translation>%1 没有字形；请改为克隆资源包中的文本</translation>
    </message>
    <message>
        <source>%1 is a text, which needs a font; export a bundle, which carries its glyphs</source>
        <translation>%1 是文本，需要字体；请导出资源包，其中带有它的字形</translation>
    </message>
    <message>
        <source>a position and a step must be finite</source>
        <translation>位置和位移必须是有限值</translation>
    </message>
    <message>
        <source>a body&apos;s radius, step and height must be 0 or more</source>
        <translation>物体的半径、台阶高度和高度必须不小于 0</translation>
    </message>
    <message>
        <source>%1 is not a path</source>
        <translation>%1 不是路径</translation>
    </message>
    <message>
        <source>a body that moves needs a radius above 0</source>
        <translation>移动的物体的半径必须大于 0</translation>
    </message>
    <message>
        <source>in &quot;terrainShapes&quot;: %1</source>
        <translation>&quot;terrainShapes&quot; 中：%1</translation>
    </message>
    <message>
        <source>the player</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>%1 cannot hand the lighting to the engine</source>
        <translation>%1 无法将光照交给引擎</translation>
    </message>
    <message>
        <source>%1 has no folder to choose</source>
        <translation>%1 没有可选择的文件夹</translation>
    </message>
    <message>
        <source>the folder must be a path inside the project, such as levels/town, that is neither hidden nor the add-on&apos;s, and &quot;%1&quot; is not</source>
        <translation>文件夹必须是项目内的路径（如 levels/town），且不能是隐藏文件夹或插件的文件夹，而“%1”不符合</translation>
    </message>
    <message>
        <source>lamps are kept only in extras</source>
        <translation>灯只保留在 extras 中</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is gone, so what %2 adds to it or changes in it is orphaned</source>
        <translation>“%1”已不存在，因此 %2 对它的添加或修改将失去依附</translation>
    </message>
    <message>
        <source>its path in Godot changes from &quot;%1&quot; to &quot;%2&quot;, so what %3 adds to it or changes in it is orphaned</source>
        <translation>它在 Godot 中的路径从“%1”变为“%2”，因此 %3 对它的添加或修改将失去依附</translation>
    </message>
    <message>
        <source>its path in Godot changes from &quot;%1&quot; to &quot;%2&quot;, so a script that uses the old path will not find it</source>
        <translation>它在 Godot 中的路径从“%1”变为“%2”，因此使用旧路径的脚本将找不到它</translation>
    </message>
    <message>
        <source>A project of Godot&apos;s own nodes, with an add-on that draws them by Standee&apos;s rules.</source>
        <translation>由 Godot 自带节点组成的项目，附带按 Standee 规则绘制它们的插件。</translation>
    </message>
    <message>
        <source>the fog is baked as the first camera sees it, and stays where it is when the camera moves</source>
        <translation>雾按第一个相机所见烘焙，相机移动时雾留在原处</translation>
    </message>
    <message>
        <source>the player casts no shadow, since a baked one would stay behind</source>
        <translation>玩家不投射阴影，因为烘焙的阴影会留在原处</translation>
    </message>
    <message>
        <source>some sprites show a relit copy of their image, which may lack the frames that they do not show</source>
        <translation>部分精灵显示其图像的带光照副本，副本可能缺少它们未显示的帧</translation>
    </message>
    <message>
        <source>%1 is too large to bake in full detail, so some light is only a tint or vertex colours</source>
        <translation>%1 太大，无法烘焙全部细节，因此部分光照只是着色或顶点颜色</translation>
    </message>
    <message>
        <source>%1 has too many faces to bake, so its farthest models get only the sun and the ambient light</source>
        <translation>%1 需要烘焙的面太多，因此最远的模型只受太阳和环境光照射</translation>
    </message>
    <message>
        <source>light and shadow are baked for the scene as it stands: lamps and the sun cannot change, and what moves keeps its light and leaves its shadow behind</source>
        <translation>光照和阴影按场景当前的样子烘焙：灯和太阳无法改变，移动的物体保持原有光照，其阴影留在原处</translation>
    </message>
    <message>
        <source>a prefab that the game spawns gets only the sun and the ambient light</source>
        <translation>游戏生成的预制体只受太阳和环境光照射</translation>
    </message>
    <message>
        <source>Baking light</source>
        <translation>正在烘焙光照</translation>
    </message>
    <message>
        <source>The light on %1</source>
        <translation>%1 受到的光照</translation>
    </message>
    <message>
        <source>Aim</source>
        <translation>方位</translation>
    </message>
    <message>
        <source>The sky from above, with the game&apos;s camera at the bottom. Drag the sun: it is overhead in the middle, and low at the rim.</source>
        <translation>从上方看到的天空，游戏相机在底部。拖动太阳：中间是正上方，边缘是低空。</translation>
    </message>
    <message>
        <source>Fog</source>
        <translation>雾</translation>
    </message>
    <message>
        <source>Models, terrain and lit layers fade to one colour with distance. The game view shows it, and the scene view only while it looks through a camera.</source>
        <translation>模型、地形和受光图层随距离渐变为一种颜色。游戏视图会显示它，场景视图仅在透过相机观察时显示。</translation>
    </message>
    <message>
        <source>only a prefab has this layer; open the prefab&apos;s file to change it</source>
        <translation>只有预制体有此图层；请打开预制体的文件进行更改</translation>
    </message>
    <message>
        <source>Make the layer %1 lit</source>
        <translation>让图层 %1 受光照</translation>
    </message>
    <message>
        <source>a lamp</source>
        <translation>灯</translation>
    </message>
    <message>
        <source>both sides changed the fog, and together %1; ours is kept</source>
        <translation>双方都修改了雾，合并后%1；已保留我方的</translation>
    </message>
    <message>
        <source>Keep coverage</source>
        <translation>保持覆盖率</translation>
    </message>
    <message>
        <source>Keeps the thin parts of a cut-out, such as leaves, from dissolving with distance.</source>
        <translation>防止镂空图像的细小部分（如树叶）随距离消失。</translation>
    </message>
    <message>
        <source>Lit</source>
        <translation>光照</translation>
    </message>
    <message>
        <source>The sun, lamps, shadows and fog reach the layer&apos;s sprites and text.</source>
        <translation>太阳、灯、阴影和雾会作用于该图层的精灵和文本。</translation>
    </message>
    <message>
        <source>The way that the sun&apos;s light travels. It reaches models, terrain and lit layers.</source>
        <translation>阳光传播的方向。它会照到模型、地形和受光图层。</translation>
    </message>
    <message>
        <source>Shadows</source>
        <translation>阴影</translation>
    </message>
    <message>
        <source>Models, terrain and the sprites of lit layers cast shadows in the sun.</source>
        <translation>模型、地形和受光图层的精灵在阳光下投射阴影。</translation>
    </message>
    <message>
        <source>The colour that distant things fade to.</source>
        <translation>远处物体逐渐变成的颜色。</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>Nothing nearer to the camera has any fog.</source>
        <translation>比这更靠近相机的物体没有雾。</translation>
    </message>
    <message>
        <source>End</source>
        <translation>终点</translation>
    </message>
    <message>
        <source>Anything farther from the camera has the fog&apos;s colour alone.</source>
        <translation>比这离相机更远的物体只呈现雾的颜色。</translation>
    </message>
    <message>
        <source>the fog&apos;s &quot;end&quot; (%1) must be greater than its &quot;start&quot; (%2)</source>
        <translation>雾的 &quot;end&quot;（%1）必须大于其 &quot;start&quot;（%2）</translation>
    </message>
    <message>
        <source>Casts a shadow</source>
        <translation>投射阴影</translation>
    </message>
    <message>
        <source>Off exempts a sprite or a model from casting a shadow. On any other node, it exempts all that is below.</source>
        <translation>关闭后，精灵或模型不投射阴影。用于其他节点时，对其下的所有内容生效。</translation>
    </message>
    <message>
        <source>Glow</source>
        <translation>发光</translation>
    </message>
    <message>
        <source>Texels that differ from the glow colour by less than this stay bright in the dark, as a window does. With 0, none does.</source>
        <translation>与发光颜色之差小于此值的纹素会像窗户一样在黑暗中保持明亮。为 0 时都不发光。</translation>
    </message>
    <message>
        <source>Glow colour</source>
        <translation>发光颜色</translation>
    </message>
    <message>
        <source>The colour, in the image, of the part that glows.</source>
        <translation>图像中发光部分的颜色。</translation>
    </message>
    <message>
        <source>Surface</source>
        <translation>表面</translation>
    </message>
    <message>
        <source>A fixed sprite is lit as a model&apos;s face is, on any layer. The bake sets this on a terrain&apos;s animated cells.</source>
        <translation>固定精灵在任何图层上都像模型的面一样受光。烘焙时会为地形的动画单元格设置此项。</translation>
    </message>
    <message>
        <source>The colour of the light.</source>
        <translation>光的颜色。</translation>
    </message>
    <message>
        <source>Intensity</source>
        <translation>强度</translation>
    </message>
    <message>
        <source>Multiplies the colour.</source>
        <translation>与颜色相乘。</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>The distance at which the light has faded to nothing.</source>
        <translation>光完全消失的距离。</translation>
    </message>
    <message>
        <source>Snap to pixels</source>
        <translation>对齐到像素</translation>
    </message>
    <message>
        <source>Draws the camera and its sprites at whole pixels, so that pixel art does not shimmer as it scrolls.</source>
        <translation>在整像素位置绘制相机及其精灵，使像素画滚动时不会闪烁。</translation>
    </message>
    <message>
        <source>Lamp</source>
        <translation>灯</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>光照</translation>
    </message>
    <message>
        <source>less than 0.01</source>
        <translation>不足 0.01</translation>
    </message>
    <message>
        <source>%1 red, %2 green, %3 blue</source>
        <translation>红 %1、绿 %2、蓝 %3</translation>
    </message>
    <message>
        <source>It keeps its own colours, because it is additive</source>
        <translation>它是叠加混合，因此保持原色</translation>
    </message>
    <message>
        <source>It keeps its own colours, because it is set to Unlit</source>
        <translation>它被设为不受光照，因此保持原色</translation>
    </message>
    <message>
        <source>It keeps its own colours, because the layer %1 is not lit</source>
        <translation>图层 %1 不受光照，因此它保持原色</translation>
    </message>
    <message>
        <source>The sun gives none: it is black, or has no direction</source>
        <translation>没有阳光：太阳是黑色的，或没有方向</translation>
    </message>
    <message>
        <source>The sun gives none: this face is turned away from it</source>
        <translation>没有阳光：这个面背对太阳</translation>
    </message>
    <message>
        <source>The sun gives none: a sprite needs it to shine downward</source>
        <translation>没有阳光：精灵只接受向下照射的阳光</translation>
    </message>
    <message>
        <source>The sun gives none: this is in the shadow of %1</source>
        <translation>没有阳光：这里处于 %1 的阴影中</translation>
    </message>
    <message>
        <source>The sun gives %1</source>
        <translation>太阳提供 %1</translation>
    </message>
    <message>
        <source>The lamp %1 gives none: it is behind this face</source>
        <translation>灯 %1 不提供光：它在这个面的背后</translation>
    </message>
    <message>
        <source>The lamp %1, %2 away, gives %3, dimmed because too many lamps are in view</source>
        <translation>灯 %1 距离 %2，提供 %3，因视野中的灯过多而变暗</translation>
    </message>
    <message>
        <source>The lamp %1, %2 away, gives %3</source>
        <translation>灯 %1 距离 %2，提供 %3</translation>
    </message>
    <message>
        <source>Other lamps give %1</source>
        <translation>其他灯提供 %1</translation>
    </message>
    <message>
        <source>There is no ambient light</source>
        <translation>没有环境光</translation>
    </message>
    <message>
        <source>Ambient light gives %1</source>
        <translation>环境光提供 %1</translation>
    </message>
    <message>
        <source>It glows here, so its light is at least %1</source>
        <translation>此处发光，因此光照至少为 %1</translation>
    </message>
    <message>
        <source>In all, its colour is multiplied by %1</source>
        <translation>合计，它的颜色乘以 %1</translation>
    </message>
    <message>
        <source>At depth %1, fog replaces %2% of that colour</source>
        <translation>在深度 %1 处，雾取代该颜色的 %2%</translation>
    </message>
    <message>
        <source>this one gives no light, because it is black or its intensity is 0</source>
        <translation>这盏灯是黑色的或强度为 0，因此不发光</translation>
    </message>
    <message>
        <source>nothing that this camera draws is lit</source>
        <translation>此相机绘制的内容都不受光照</translation>
    </message>
    <message>
        <source>this one&apos;s range does not reach into the view</source>
        <translation>这盏灯的范围达不到视野</translation>
    </message>
    <message>
        <source>this one lights what is within %1 of it</source>
        <translation>这盏灯照亮距离 %1 以内的物体</translation>
    </message>
    <message>
        <source>this one has %1% of its strength, because %2 lamps are in view and the limit is %3</source>
        <translation>这盏灯只有 %1% 的强度，因为视野中有 %2 盏灯，而上限为 %3</translation>
    </message>
    <message>
        <source>lamps are never drawn; %1</source>
        <translation>灯从不绘制；%1</translation>
    </message>
    <message>
        <source>Turn Unlit off on what it should light</source>
        <translation>请对应受光照的物体关闭“不受光照”</translation>
    </message>
    <message>
        <source>%1, and %2 too</source>
        <translation>%1，%2 也一样</translation>
    </message>
    <message>
        <source>The lamp %1 lights nothing, because no sprite, model or terrain is lit</source>
        <translation>没有精灵、模型或地形受光照，因此灯 %1 照不到任何东西</translation>
    </message>
    <message>
        <source>%1 and the other lamps light nothing, because no sprite, model or terrain is lit</source>
        <translation>没有精灵、模型或地形受光照，因此 %1 和其他灯照不到任何东西</translation>
    </message>
    <message>
        <source>%1 has %2 lamps in view and draws only %3 at full strength, so the least important, such as %4, fade out. Remove some, or shorten their range or the camera&apos;s far plane.</source>
        <translation>%1 的视野中有 %2 盏灯，但只有 %3 盏以全强度绘制，因此 %4 等最不重要的灯会淡出。请删除一些，或缩短灯的范围或相机的远平面。</translation>
    </message>
    <message>
        <source>STANDEE_SPRITE_PATH must be gpu or software, not &quot;%1&quot;</source>
        <translation>STANDEE_SPRITE_PATH 必须是 gpu 或 software，而不是 &quot;%1&quot;</translation>
    </message>
    <message>
        <source>the red, green and blue of &quot;%1&quot; must be from 0 to 1</source>
        <translation>&quot;%1&quot; 的红、绿、蓝必须在 0 到 1 之间</translation>
    </message>
    <message>
        <source>OpenGL 3.3 is needed, and no graphics driver here offers it</source>
        <translation>需要 OpenGL 3.3，但本机没有显卡驱动程序提供支持</translation>
    </message>
    <message>
        <source>--%1 needs --from MAP</source>
        <translation>--%1 需要 --from MAP</translation>
    </message>
    <message>
        <source>%1 and %2 exclude each other</source>
        <translation>%1 与 %2 不能同时使用</translation>
    </message>
    <message>
        <source>the runtime that can be written is &quot;three&quot;, not &quot;%1&quot;</source>
        <translation>可以写出的运行时是“three”，而不是“%1”</translation>
    </message>
    <message>
        <source>say where the package goes, with -o FOLDER</source>
        <translation>请用 -o FOLDER 指定包的位置</translation>
    </message>
    <message>
        <source>the data ends too early; the file is cut off or damaged</source>
        <translation>数据过早结束；文件被截断或已损坏</translation>
    </message>
    <message>
        <source>byte %1: %2</source>
        <translation>第 %1 字节：%2</translation>
    </message>
    <message>
        <source>frame %1, byte %2: %3</source>
        <translation>第 %1 帧，第 %2 字节：%3</translation>
    </message>
    <message>
        <source>its frames and layers expand past the limit of %1 MiB</source>
        <translation>其帧和图层展开后超过了 %1 MiB 的上限</translation>
    </message>
    <message>
        <source>it does not start as an Aseprite file does</source>
        <translation>其开头不像 Aseprite 文件</translation>
    </message>
    <message>
        <source>the sprite has no frames, or no size</source>
        <translation>精灵没有帧或没有尺寸</translation>
    </message>
    <message>
        <source>the colour depth %1 is not known</source>
        <translation>未知的颜色深度 %1</translation>
    </message>
    <message>
        <source>no frame starts here; the file is damaged</source>
        <translation>此处不是帧的开头；文件已损坏</translation>
    </message>
    <message>
        <source>the layer &quot;%1&quot; is out of place; the file is damaged</source>
        <translation>图层“%1”的位置不对；文件已损坏</translation>
    </message>
    <message>
        <source>the layer &quot;%1&quot; has a type or a blend mode that Standee does not know; hide it, or export a sheet</source>
        <translation>图层“%1”的类型或混合模式是 Standee 不认识的；请将其隐藏，或导出为精灵表</translation>
    </message>
    <message>
        <source>a cel belongs to no layer; the file is damaged</source>
        <translation>有一个 cel 不属于任何图层；文件已损坏</translation>
    </message>
    <message>
        <source>the tileset of the layer &quot;%1&quot; is not in this file</source>
        <translation>图层“%1”的图块集不在此文件中</translation>
    </message>
    <message>
        <source>a cel of the layer &quot;%1&quot; is linked to frame %2, which has none</source>
        <translation>图层“%1”的一个 cel 链接到第 %2 帧，但该帧没有 cel</translation>
    </message>
    <message>
        <source>a cel of the layer &quot;%1&quot; has a type that Standee does not know</source>
        <translation>图层“%1”的一个 cel 的类型是 Standee 不认识的</translation>
    </message>
    <message>
        <source>the tileset &quot;%1&quot; is damaged</source>
        <translation>图块集“%1”已损坏</translation>
    </message>
    <message>
        <source>frame %1, layer &quot;%2&quot;: %3</source>
        <translation>第 %1 帧，图层“%2”：%3</translation>
    </message>
    <message>
        <source>its compressed pixels are damaged or cut off</source>
        <translation>其压缩的像素已损坏或被截断</translation>
    </message>
    <message>
        <source>its compressed pixels expand to more than the %1 bytes that its size needs</source>
        <translation>其压缩的像素展开后超过了其尺寸所需的 %1 字节</translation>
    </message>
    <message>
        <source>the cell %1, %2 shows the tile %3, which its tileset does not have</source>
        <translation>单元格 %1, %2 显示图块 %3，但其图块集中没有该图块</translation>
    </message>
    <message>
        <source>it has %1 frames, past the limit of %2</source>
        <translation>它有 %1 帧，超过了 %2 帧的上限</translation>
    </message>
    <message>
        <source>its %1 frames of %2 × %3 expand past the limit of %4 MiB; make it smaller, or export a sheet</source>
        <translation>其 %1 个 %2 × %3 的帧展开后超过了 %4 MiB 的上限；请将其缩小，或导出为精灵表</translation>
    </message>
    <message>
        <source>frame %1 is damaged or cut off</source>
        <translation>第 %1 帧已损坏或被截断</translation>
    </message>
    <message>
        <source>the image expands past the limit of %1 MiB; save it with 8 bits a channel</source>
        <translation>图像展开后超过了 %1 MiB 的上限；请以每通道 8 位保存</translation>
    </message>
    <message>
        <source>it is from a newer Blender than Standee reads; choose File → Export → glTF 2.0 there, and import the .glb</source>
        <translation>它来自较新版本的 Blender，Standee 无法读取；请在 Blender 中选择“文件 → 导出 → glTF 2.0”，再导入 .glb 文件</translation>
    </message>
    <message>
        <source>it is still being converted</source>
        <translation>仍在转换中</translation>
    </message>
    <message>
        <source>%1 had been changed since it was exported, and is replaced; your version is now %2</source>
        <translation>%1 在导出后被更改过，现已替换；你的版本现为 %2</translation>
    </message>
    <message>
        <source>glTF has no drawing order, so what overlaps in one plane is moved slightly apart, and extras keep its position</source>
        <translation>glTF 没有绘制顺序，因此在同一平面上重叠的对象会被稍微分开，其原位置保留在 extras 中</translation>
    </message>
    <message>
        <source>the reader makes the mip levels, so Keep coverage has no effect</source>
        <translation>Mip 级别由读取方生成，因此“保持覆盖率”不起作用</translation>
    </message>
    <message>
        <source>%1 holds something else; give the package a folder of its own</source>
        <translation>%1 中已有其他内容；请为该包指定单独的文件夹</translation>
    </message>
    <message>
        <source>the add-on cannot snap to pixels, so pixel art may shimmer as it scrolls</source>
        <translation>插件无法对齐到像素，像素画在滚动时可能会闪烁</translation>
    </message>
    <message>
        <source>Godot keeps the field of view between %1 and %2</source>
        <translation>Godot 将视野限制在 %1 到 %2 之间</translation>
    </message>
    <message>
        <source>its frames would add more than %1 MiB to the scene; export a sheet</source>
        <translation>其帧会使场景增大超过 %1 MiB；请导出为精灵表</translation>
    </message>
    <message>
        <source>its pixels have the ratio %1:%2, and are shown square; scale its sprites to match</source>
        <translation>其像素比例为 %1:%2，但会显示为正方形；请相应地缩放精灵</translation>
    </message>
    <message>
        <source>only its first frame is shown: %1</source>
        <translation>仅显示第一帧：%1</translation>
    </message>
    <message>
        <source>with &quot;%1&quot;, its untrimmed frames expand past the limit of %2 MiB</source>
        <translation>加上“%1”后，其未裁剪的帧超过了 %2 MiB 的上限</translation>
    </message>
    <message>
        <source>sheets for Cocos2D are not read; export it as JSON</source>
        <translation>无法读取 Cocos2D 的精灵表；请导出为 JSON</translation>
    </message>
    <message>
        <source>its frames are numbered from %1, so its tags may play the wrong ones; export it again without Ignore Empty, and with frames numbered from 0</source>
        <translation>其帧从 %1 开始编号，因此标签可能会播放错误的帧；请关闭 Ignore Empty，并让帧从 0 开始编号后重新导出</translation>
    </message>
    <message>
        <source>it does not say which of its sprites each tag belongs to, so its tags give no clips; export it with the tag name format {title} {tag}</source>
        <translation>它没有说明各标签属于哪个精灵，因此标签不会生成剪辑；请以 {title} {tag} 作为标签名称格式导出</translation>
    </message>
    <message>
        <source>the tag &quot;%1&quot; runs past the last frame; unless the rest are empty, export all frames, or the tags play the wrong ones</source>
        <translation>标签“%1”超出了最后一帧；除非其余帧为空，否则请导出所有帧，不然标签会播放错误的帧</translation>
    </message>
    <message>
        <source>it does not say which frames each slice belongs to, so their pivots are not used</source>
        <translation>它没有说明各切片属于哪些帧，因此不会使用其轴心</translation>
    </message>
    <message>
        <source>a folder gives only its art, so these files were skipped: %1</source>
        <translation>文件夹只导入美术资源，因此跳过了这些文件：%1</translation>
    </message>
    <message>
        <source>%1 was skipped: %2</source>
        <translation>已跳过 %1：%2</translation>
    </message>
    <message>
        <source>its name is not valid UTF-8; rename it</source>
        <translation>其名称不是有效的 UTF-8；请重命名</translation>
    </message>
    <message>
        <source>it is neither a file nor a folder</source>
        <translation>它既不是文件也不是文件夹</translation>
    </message>
    <message>
        <source>it is a texture atlas of Adobe Animate, which holds a figure&apos;s parts; choose Generate Sprite Sheet there, with JSON or Starling as the data format</source>
        <translation>这是 Adobe Animate 的纹理图集，存放的是角色的各个部件；请在其中选择“生成 Sprite 表”，并将数据格式设为 JSON 或 Starling</translation>
    </message>
    <message>
        <source>it is packed as polygons, so a frame may show parts of its neighbours; pack it with rectangles</source>
        <translation>它以多边形方式打包，因此帧中可能出现相邻帧的一部分；请以矩形方式打包</translation>
    </message>
    <message>
        <source>it is neither a Tiled map nor an LDtk project</source>
        <translation>它既不是 Tiled 地图也不是 LDtk 项目</translation>
    </message>
    <message>
        <source>the tileset has no tiles</source>
        <translation>图块集中没有图块</translation>
    </message>
    <message>
        <source>not kept: %1</source>
        <translation>未保留：%1</translation>
    </message>
    <message>
        <source>with the tag &quot;%1&quot;, its clips pass the limit of %2 steps</source>
        <translation>加上标签“%1”后，其剪辑超过了 %2 步的上限</translation>
    </message>
    <message>
        <source>these tags have no frames here, and give no clip: %1</source>
        <translation>以下标签在此没有帧，不会生成剪辑：%1</translation>
    </message>
    <message>
        <source>the slices &quot;%1&quot; and &quot;%2&quot; have different pivots, so none is used; name the one that is meant &quot;pivot&quot;</source>
        <translation>切片“%1”和“%2”的轴心不同，因此都不会使用；请将要用的那个命名为“pivot”</translation>
    </message>
    <message>
        <source>two levels have the file %1</source>
        <translation>两个关卡使用了同一文件 %1</translation>
    </message>
    <message>
        <source>the level&apos;s file %1 cannot be read: %2</source>
        <translation>无法读取关卡文件 %1：%2</translation>
    </message>
    <message>
        <source>there is no layer with the uid %1</source>
        <translation>没有 uid 为 %1 的图层</translation>
    </message>
    <message>
        <source>the layer &quot;%1&quot;, whose type &quot;%2&quot; is not known</source>
        <translation>图层 &quot;%1&quot;，其类型 &quot;%2&quot; 未知</translation>
    </message>
    <message>
        <source>the parallax of the layer &quot;%1&quot;</source>
        <translation>图层 &quot;%1&quot; 的视差</translation>
    </message>
    <message>
        <source>the rules of the layer &quot;%1&quot;; the tiles that they have placed are kept</source>
        <translation>图层 &quot;%1&quot; 的规则；规则已放置的图块会保留</translation>
    </message>
    <message>
        <source>it is one level of an LDtk project; use the project&apos;s .ldtk file, and choose the level</source>
        <translation>这是 LDtk 项目中的一个关卡；请使用项目的 .ldtk 文件并选择关卡</translation>
    </message>
    <message>
        <source>it is not an LDtk project, which has &quot;defs&quot; and &quot;levels&quot;</source>
        <translation>这不是 LDtk 项目，LDtk 项目应有 &quot;defs&quot; 和 &quot;levels&quot;</translation>
    </message>
    <message>
        <source>the icon of &quot;%1&quot;, which has no image file</source>
        <translation>&quot;%1&quot; 的图标，它没有图像文件</translation>
    </message>
    <message>
        <source>how the picture of &quot;%1&quot; repeats; it is stretched</source>
        <translation>&quot;%1&quot; 图片的重复方式；改为拉伸</translation>
    </message>
    <message>
        <source>there is no entity with the uid %1</source>
        <translation>没有 uid 为 %1 的实体</translation>
    </message>
    <message>
        <source>the name of the field &quot;%1&quot; is empty or repeated</source>
        <translation>字段 &quot;%1&quot; 的名称为空或重复</translation>
    </message>
    <message>
        <source>the pattern or the length that the field &quot;%1&quot; of &quot;%2&quot; must have</source>
        <translation>&quot;%2&quot; 的字段 &quot;%1&quot; 必须满足的模式或长度</translation>
    </message>
    <message>
        <source>it points at no entity of the levels that were read</source>
        <translation>它未指向已读取关卡中的任何实体</translation>
    </message>
    <message>
        <source>it is empty, or of a kind that a property cannot hold</source>
        <translation>它为空，或是属性无法容纳的类型</translation>
    </message>
    <message>
        <source>a value of the field &quot;%1&quot; of &quot;%2&quot;: %3</source>
        <translation>&quot;%2&quot; 的字段 &quot;%1&quot; 的一个值：%3</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must have %2 items, not %3</source>
        <translation>&quot;%1&quot; 必须有 %2 项，而不是 %3 项</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be %2</source>
        <translation>&quot;%1&quot; 必须是%2</translation>
    </message>
    <message>
        <source>the tileset &quot;%1&quot; has no tile %2</source>
        <translation>图块集 &quot;%1&quot; 中没有图块 %2</translation>
    </message>
    <message>
        <source>the tiles of the layer &quot;%1&quot;, whose tileset has no image file</source>
        <translation>图层 &quot;%1&quot; 的图块，其图块集没有图像文件</translation>
    </message>
    <message>
        <source>the tiles of the layer &quot;%1&quot; that lie outside the level</source>
        <translation>图层 &quot;%1&quot; 中位于关卡之外的图块</translation>
    </message>
    <message>
        <source>the unused tileset &quot;%1&quot;, whose image cannot be read</source>
        <translation>未使用的图块集 &quot;%1&quot;，其图像无法读取</translation>
    </message>
    <message>
        <source>the enum tags of the tileset &quot;%1&quot;</source>
        <translation>图块集 &quot;%1&quot; 的枚举标签</translation>
    </message>
    <message>
        <source>the custom data of the tileset &quot;%1&quot;</source>
        <translation>图块集 &quot;%1&quot; 的自定义数据</translation>
    </message>
    <message>
        <source>there are more tilesets and backgrounds than the limit of %1</source>
        <translation>图块集和背景的数量超过了上限 %1</translation>
    </message>
    <message>
        <source>there is no tileset with the uid %1</source>
        <translation>没有 uid 为 %1 的图块集</translation>
    </message>
    <message>
        <source>the tile at %1, %2 lies outside the image of &quot;%3&quot;, which is %4 × %5</source>
        <translation>位于 %1, %2 的图块超出了 &quot;%3&quot; 的图像，该图像为 %4 × %5</translation>
    </message>
    <message>
        <source>the reference &quot;%1&quot; of %2, which points at nothing</source>
        <translation>%2 的引用 &quot;%1&quot;，它没有指向任何对象</translation>
    </message>
    <message>
        <source>the type of the field &quot;%1&quot; of the class &quot;%2&quot;, which the value of %3 does not fit</source>
        <translation>类 &quot;%2&quot; 的字段 &quot;%1&quot; 的类型，%3 的值与之不符</translation>
    </message>
    <message>
        <source>heights for those tiles of the layer &quot;%1&quot; that do not fit the terrain&apos;s cells, and lie flat</source>
        <translation>图层 &quot;%1&quot; 中不适合地形单元格而平放的图块的高度</translation>
    </message>
    <message>
        <source>the map&apos;s size as the resolution, which is at most %1 pixels</source>
        <translation>以地图大小作为分辨率（分辨率最大为 %1 像素）</translation>
    </message>
    <message>
        <source>the map would have more than the limit of %1 nodes</source>
        <translation>地图的节点数将超过 %1 个的上限</translation>
    </message>
    <message>
        <source>the layer &quot;%1&quot; has more than the limit of %2 chunks</source>
        <translation>图层 &quot;%1&quot; 的区块数超过了 %2 个的上限</translation>
    </message>
    <message>
        <source>the tinted and translucent tiles of &quot;%1&quot; do not fit in an image</source>
        <translation>&quot;%1&quot; 的着色图块和半透明图块无法放入一张图像</translation>
    </message>
    <message>
        <source>the collision of tile %1 of &quot;%2&quot;, which has more than one shape</source>
        <translation>&quot;%2&quot; 的图块 %1 的碰撞，它有多个形状</translation>
    </message>
    <message>
        <source>the drawing offset of the tileset &quot;%1&quot;</source>
        <translation>图块集 &quot;%1&quot; 的绘制偏移</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be %2, not %3</source>
        <translation>&quot;%1&quot; 必须是%2，而不是 %3</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>从 %1 到 %2 的数字</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>从 %1 到 %2 的整数</translation>
    </message>
    <message>
        <source>a colour, as #RRGGBB or #AARRGGBB</source>
        <translation>#RRGGBB 或 #AARRGGBB 形式的颜色</translation>
    </message>
    <message>
        <source>the map&apos;s skew puts all of its cells on one line</source>
        <translation>地图的倾斜使所有单元格都落在一条直线上</translation>
    </message>
    <message>
        <source>each %1 must be a JSON object</source>
        <translation>每个 %1 都必须是 JSON 对象</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a list</source>
        <translation>&quot;%1&quot; 必须是列表</translation>
    </message>
    <message>
        <source>point %1 must be two numbers, x and y</source>
        <translation>点 %1 必须是两个数字：x 和 y</translation>
    </message>
    <message>
        <source>the template %1 is a part of itself</source>
        <translation>模板 %1 是它自身的一部分</translation>
    </message>
    <message>
        <source>the template %1 cannot be read: %2</source>
        <translation>无法读取模板 %1：%2</translation>
    </message>
    <message>
        <source>a Tiled template</source>
        <translation>Tiled 模板</translation>
    </message>
    <message>
        <source>the font &quot;%1&quot;; its text has the built-in one</source>
        <translation>字体 &quot;%1&quot;；其文本改用内置字体</translation>
    </message>
    <message>
        <source>the text style &quot;%1&quot;</source>
        <translation>文本样式 &quot;%1&quot;</translation>
    </message>
    <message>
        <source>the object types of %1, which is missing</source>
        <translation>%1 中的对象类型，该文件不存在</translation>
    </message>
    <message>
        <source>the class &quot;%1&quot; contains itself</source>
        <translation>类 &quot;%1&quot; 包含它自身</translation>
    </message>
    <message>
        <source>the default of the field &quot;%1&quot; of the class &quot;%2&quot;</source>
        <translation>类 &quot;%2&quot; 的字段 &quot;%1&quot; 的默认值</translation>
    </message>
    <message>
        <source>the classes and lists inside the list &quot;%1&quot;</source>
        <translation>列表 &quot;%1&quot; 中的类和列表</translation>
    </message>
    <message>
        <source>the value of the property &quot;%1&quot; must be a number</source>
        <translation>属性 &quot;%1&quot; 的值必须是数字</translation>
    </message>
    <message>
        <source>the embedded image cannot be read: %1</source>
        <translation>无法读取内嵌图像：%1</translation>
    </message>
    <message>
        <source>the image %1 cannot be read: %2</source>
        <translation>无法读取图像 %1：%2</translation>
    </message>
    <message>
        <source>the map&apos;s tiles, images and objects would take more than the limit of 1 GiB</source>
        <translation>地图的图块、图像和对象将超过 1 GiB 的上限</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in %2, which Standee does not know</source>
        <translation>%2 中的 &quot;%1&quot;，Standee 无法识别</translation>
    </message>
    <message>
        <source>it is not %1</source>
        <translation>它不是 %1</translation>
    </message>
    <message>
        <source>the tile data holds more than the %1 tiles that its width and height call for</source>
        <translation>图块数据多于其宽度和高度所需的 %1 个图块</translation>
    </message>
    <message>
        <source>the compressed tile data is damaged: %1</source>
        <translation>压缩的图块数据已损坏：%1</translation>
    </message>
    <message>
        <source>item %1 of the tile data is not a tile&apos;s id</source>
        <translation>图块数据的第 %1 项不是图块 ID</translation>
    </message>
    <message>
        <source>the compressed tile data is cut off</source>
        <translation>压缩的图块数据被截断</translation>
    </message>
    <message>
        <source>the data is not valid base64</source>
        <translation>数据不是有效的 base64</translation>
    </message>
    <message>
        <source>the tile data holds only %1 of the %2 tiles that its width and height call for</source>
        <translation>图块数据只有其宽度和高度所需的 %2 个图块中的 %1 个</translation>
    </message>
    <message>
        <source>%1 × %2 cells are more than the limit of %3 in a layer</source>
        <translation>%1 × %2 个单元格超过了每个图层 %3 个的上限</translation>
    </message>
    <message>
        <source>the blend mode &quot;%1&quot; of the layer &quot;%2&quot;</source>
        <translation>图层 &quot;%2&quot; 的混合模式 &quot;%1&quot;</translation>
    </message>
    <message>
        <source>in the cell %1, %2 of the layer &quot;%3&quot;, %4</source>
        <translation>在图层 &quot;%3&quot; 的单元格 %1, %2 中，%4</translation>
    </message>
    <message>
        <source>a Tiled map</source>
        <translation>Tiled 地图</translation>
    </message>
    <message>
        <source>a Tiled tileset</source>
        <translation>Tiled 图块集</translation>
    </message>
    <message>
        <source>the tileset %1 cannot be read: %2</source>
        <translation>无法读取图块集 %1：%2</translation>
    </message>
    <message>
        <source>the class and properties of the tileset &quot;%1&quot;</source>
        <translation>图块集 &quot;%1&quot; 的类和属性</translation>
    </message>
    <message>
        <source>the map has more than the limit of %1 tilesets and image layers</source>
        <translation>地图的图块集和图像图层超过了 %1 个的上限</translation>
    </message>
    <message>
        <source>the image would have %1 tiles, and the limit is %2</source>
        <translation>图像将有 %1 个图块，而上限为 %2 个</translation>
    </message>
    <message>
        <source>the tile lies outside its image</source>
        <translation>图块位于其图像之外</translation>
    </message>
    <message>
        <source>the points, names, classes and properties in the tile collision of &quot;%1&quot;</source>
        <translation>&quot;%1&quot; 的图块碰撞中的点、名称、类和属性</translation>
    </message>
    <message>
        <source>the classes and properties of the tiles of &quot;%1&quot;, except on objects: %2</source>
        <translation>&quot;%1&quot; 的图块的类和属性（用于对象时除外）：%2</translation>
    </message>
    <message>
        <source>the tile id %1 is out of range: no tileset has it</source>
        <translation>图块 ID %1 超出范围：没有图块集包含它</translation>
    </message>
    <message>
        <source>the tile id %1 is out of range: %2</source>
        <translation>图块 ID %1 超出范围：%2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must list %2 terrains by their numbers</source>
        <translation>&quot;%1&quot; 必须按编号列出 %2 个地形</translation>
    </message>
    <message>
        <source>the rules of &quot;%1&quot; for tiles where three terrains meet</source>
        <translation>&quot;%1&quot; 中关于三种地形交汇处图块的规则</translation>
    </message>
    <message>
        <source>the terrain &quot;%1&quot;, which has no tiles that suit an auto-tile</source>
        <translation>地形 &quot;%1&quot;，它没有适合自动图块的图块</translation>
    </message>
    <message>
        <source>the probabilities of the tiles of the terrain set &quot;%1&quot;</source>
        <translation>地形集 &quot;%1&quot; 的图块概率</translation>
    </message>
    <message>
        <source>the classes and properties of the terrain set &quot;%1&quot;</source>
        <translation>地形集 &quot;%1&quot; 的类和属性</translation>
    </message>
    <message>
        <source>the flips and turns that the terrain sets of &quot;%1&quot; may use</source>
        <translation>&quot;%1&quot; 的地形集可使用的翻转和旋转</translation>
    </message>
    <message>
        <source>the file is cut off</source>
        <translation>文件被截断</translation>
    </message>
    <message>
        <source>the XML is damaged: %1</source>
        <translation>XML 已损坏：%1</translation>
    </message>
    <message>
        <source>the XML is nested deeper than the limit of %1 levels</source>
        <translation>XML 的嵌套超过了 %1 层的上限</translation>
    </message>
    <message>
        <source>it declares XML entities, which Tiled never writes</source>
        <translation>它声明了 XML 实体，而 Tiled 从不写入这些内容</translation>
    </message>
    <message>
        <source>%1 (at %2, %3, %4)</source>
        <translation>%1（位于 %2, %3, %4）</translation>
    </message>
    <message>
        <source>the model is damaged: the file is cut off</source>
        <translation>模型已损坏：文件不完整</translation>
    </message>
    <message>
        <source>the model is damaged: its JSON has an error at line and column %1</source>
        <translation>模型已损坏：其 JSON 在 %1（行:列）处有错误</translation>
    </message>
    <message>
        <source>the model is damaged: %1 is missing, or does not fit the rest of the file</source>
        <translation>模型已损坏：%1 缺失，或与文件的其余部分不符</translation>
    </message>
    <message>
        <source>it is not a file of glTF 2</source>
        <translation>它不是 glTF 2 文件</translation>
    </message>
    <message>
        <source>it needs the glTF extension %1, which Standee does not read; export it without that</source>
        <translation>它需要 glTF 扩展 %1，而 Standee 无法读取该扩展；请在不使用该扩展的情况下导出</translation>
    </message>
    <message>
        <source>its data file %1 is missing; put it beside the model</source>
        <translation>缺少其数据文件 %1；请将该文件放在模型所在的文件夹中</translation>
    </message>
    <message>
        <source>the model expands to more than the limit of 1 GiB</source>
        <translation>模型展开后超过了 1 GiB 的上限</translation>
    </message>
    <message>
        <source>some triangles of %1 name vertices that do not exist</source>
        <translation>%1 的部分三角形引用了不存在的顶点</translation>
    </message>
    <message>
        <source>it has unlit materials; to show it without shading, tick Unlit on its nodes</source>
        <translation>它含有无光照材质；若要不带明暗地显示，请在其节点上勾选“无光照”</translation>
    </message>
    <message>
        <source>the emission of its material %1 is left out, because it is not mapped as the base colour is</source>
        <translation>其材质 %1 的自发光已被略去，因为它的映射方式与基础颜色不同</translation>
    </message>
    <message>
        <source>it has several scenes, and only %1 is shown</source>
        <translation>它含有多个场景，只显示 %1</translation>
    </message>
    <message>
        <source>its shader nodes and most modifiers are not read; to keep them, choose File → Export → glTF 2.0 in Blender, and import that</source>
        <translation>其着色器节点和大多数修改器不会被读取；若要保留，请在 Blender 中选择“文件 → 导出 → glTF 2.0”，再导入该文件</translation>
    </message>
    <message>
        <source>the alpha of its tint has no effect, since the model has no translucent material; to see through something, use a sprite or such a material</source>
        <translation>模型没有半透明材质，因此其色调的 Alpha 不起作用；如需透视效果，请使用精灵或半透明材质</translation>
    </message>
    <message>
        <source>%1 has more digits than a number holds, so a game reads %2; put it in quotes</source>
        <translation>%1 的位数超出数字所能容纳的范围，游戏会读作 %2；请给它加上引号</translation>
    </message>
    <message>
        <source>%1: ours deleted it and theirs changed it; it stays deleted, without %2</source>
        <translation>%1：我方删除了它，对方更改了它；维持删除，未采用 %2</translation>
    </message>
    <message>
        <source>the layer &quot;%1&quot; is now &quot;%2&quot;, also for the nodes that the other side has put on it</source>
        <translation>图层“%1”现为“%2”，另一方放在其上的节点也是如此</translation>
    </message>
    <message>
        <source>%1: the two sides give it different types; ours is kept, without %2</source>
        <translation>%1：双方给出的类型不同；保留我方，未采用 %2</translation>
    </message>
    <message>
        <source>%1: the two sides place it under different parents; ours is kept, without %2</source>
        <translation>%1：双方将它放在不同的父节点下；保留我方，未采用 %2</translation>
    </message>
    <message>
        <source>%1: the two sides give it different art; ours is kept, without %2</source>
        <translation>%1：双方为它指定了不同的素材；保留我方，未采用 %2</translation>
    </message>
    <message>
        <source>%1: the two changes do not go together, since %2; ours is kept, without %3</source>
        <translation>%1：两项更改不能并存，因为%2；保留我方，未采用 %3</translation>
    </message>
    <message>
        <source>%1, with the whole of %2</source>
        <translation>%1，连同整个 %2</translation>
    </message>
    <message>
        <source>%1: theirs moved it under a node that is deleted; ours is kept, without %2</source>
        <translation>%1：对方将它移到了已删除的节点下；保留我方，未采用 %2</translation>
    </message>
    <message>
        <source>%1: the moves of the two sides would put it inside itself; ours is kept, without %2</source>
        <translation>%1：双方的移动会使它位于自身之内；保留我方，未采用 %2</translation>
    </message>
    <message>
        <source>%1: one side deleted it, but %2 points at it; it is kept</source>
        <translation>%1：一方删除了它，但 %2 指向它；已保留</translation>
    </message>
    <message>
        <source>%1: one side pointed it at a part of a prefab, and the other deleted instances, such as %2; validate says whether the part is still there</source>
        <translation>%1：一方让它指向预制体的部件，另一方删除了实例（如 %2）；validate 可以检查该部件是否仍然存在</translation>
    </message>
    <message>
        <source>%1: one side has &quot;%2&quot; in its place, and the other used or changed it; that is taken as a new one, not as a new name</source>
        <translation>%1：一方在其位置上是“%2”，另一方使用或更改了它；这被视为新项，而不是新名称</translation>
    </message>
    <message>
        <source>the layer &quot;%1&quot;: one side replaced it with &quot;%2&quot;, and the other put nodes on it; no bit is free to keep both</source>
        <translation>图层“%1”：一方将它替换为“%2”，另一方在其上放置了节点；没有空闲的位可同时保留两者</translation>
    </message>
    <message>
        <source>the layer &quot;%1&quot;</source>
        <translation>图层“%1”</translation>
    </message>
    <message>
        <source>the asset &quot;%1&quot;</source>
        <translation>资源“%1”</translation>
    </message>
    <message>
        <source>the class &quot;%1&quot;</source>
        <translation>类“%1”</translation>
    </message>
    <message>
        <source>the field &quot;%1&quot; of the class &quot;%2&quot;: one side changed or removed it, but %3 has a value that needs it as it was; it is kept</source>
        <translation>类“%2”的字段“%1”：一方更改或移除了它，但 %3 的值需要原来的字段；已保留</translation>
    </message>
    <message>
        <source>&quot;%1&quot; of the asset &quot;%2&quot;: one side deleted it, but %3 shows it; it is kept</source>
        <translation>资源“%2”的“%1”：一方删除了它，但 %3 正在显示它；已保留</translation>
    </message>
    <message>
        <source>it is a linked map; export a bundle, which converts it</source>
        <translation>这是链接的地图；请导出资源包以转换它</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a linked map, which is never written to; change it in its own editor, or unpack it</source>
        <translation>&quot;%1&quot; 是链接的地图，绝不会被写入；请在其原编辑器中修改，或将其解包</translation>
    </message>
    <message>
        <source>Nearest keeps pixel-art textures sharp. Auto goes by the model&apos;s file and its textures.</source>
        <translation>“最近邻”可使像素画纹理保持清晰。“自动”取决于模型文件及其纹理。</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>Which level of a linked LDtk project is shown. Empty for the first.</source>
        <translation>显示链接的 LDtk 项目中的哪个关卡。留空表示第一个。</translation>
    </message>
    <message>
        <source>Stand up</source>
        <translation>立起</translation>
    </message>
    <message>
        <source>The tile layers of a linked map lie on the ground, and its objects stand on them.</source>
        <translation>链接地图的图块图层平铺在地面，其对象立于其上。</translation>
    </message>
    <message>
        <source>Multiplies the model&apos;s colours. Its alpha fades only the parts whose material is translucent.</source>
        <translation>与模型的颜色相乘。其 Alpha 只对材质为半透明的部分起作用。</translation>
    </message>
    <message>
        <source>%1 lies in the plane of %2, which is drawn over all of it</source>
        <translation>%1 与 %2 位于同一平面，被后者完全覆盖</translation>
    </message>
    <message>
        <source>No quick fix makes this better; if it is meant, mark it as intended</source>
        <translation>没有能改善此问题的快速修复；如果是有意的，请标记为有意为之</translation>
    </message>
    <message>
        <source>a list can hold no list, and no empty value</source>
        <translation>列表不能包含列表或空值</translation>
    </message>
    <message>
        <source>a property&apos;s number must be finite</source>
        <translation>属性的数值必须是有限值</translation>
    </message>
    <message>
        <source>the function that reads files is empty</source>
        <translation>读取文件的函数为空</translation>
    </message>
    <message>
        <source>it plays no clip</source>
        <translation>它没有播放剪辑</translation>
    </message>
    <message>
        <source>the other level has no room for the layer &quot;%1&quot;</source>
        <translation>另一个关卡中没有空位容纳图层“%1”</translation>
    </message>
    <message>
        <source>a scene cannot be changed, planned or drawn while it is being drawn</source>
        <translation>场景正在绘制时，不能更改、规划或绘制该场景</translation>
    </message>
    <message>
        <source>%1 is another editor&apos;s file, which Standee does not overwrite</source>
        <translation>%1 是其他编辑器的文件，Standee 不会覆盖它</translation>
    </message>
    <message>
        <source>the collision of what is hidden in the layer &quot;%1&quot;, until it is shown</source>
        <translation>图层“%1”中隐藏内容的碰撞，直到它显示为止</translation>
    </message>
    <message>
        <source>the collision of the map&apos;s tiles would have more than the limit of %1 points</source>
        <translation>地图图块的碰撞将超过 %1 个点的上限</translation>
    </message>
    <message>
        <source>the collision of the polylines in the layer &quot;%1&quot;, which become paths; close them into polygons</source>
        <translation>图层“%1”中折线的碰撞，它们会变成路径；请将其闭合为多边形</translation>
    </message>
    <message>
        <source>the classes of a project that cannot be read: %1</source>
        <translation>无法读取的项目中的类：%1</translation>
    </message>
</context>
<context>
    <name>standee::Tr</name>
    <message>
        <source>Says what is at this pixel, from the top left, front to back.</source>
        <translation>从前到后列出此像素处的内容，坐标从左上角算起。</translation>
    </message>
    <message>
        <source>Says whether each camera sees this node, and why not.</source>
        <translation>说明各相机能否看到此节点，以及看不到的原因。</translation>
    </message>
    <message>
        <source>Prints the answer as JSON.</source>
        <translation>以 JSON 格式输出结果。</translation>
    </message>
    <message>
        <source>Says why a pixel or a node looks as it does.</source>
        <translation>解释某个像素或节点为何这样显示。</translation>
    </message>
    <message>
        <source>Sweeps the orbit and lists what goes wrong. It exits 1 when it finds something.</source>
        <translation>扫描环绕范围并列出问题。发现问题时退出码为 1。</translation>
    </message>
    <message>
        <source>Where the sweep starts. The default is the scene&apos;s.</source>
        <translation>扫描的起始角度。默认使用场景的设置。</translation>
    </message>
    <message>
        <source>Where it ends. The default is the scene&apos;s.</source>
        <translation>扫描的结束角度。默认使用场景的设置。</translation>
    </message>
    <message>
        <source>A point of the vertical line that it turns about. The default is the scene&apos;s.</source>
        <translation>环绕所绕竖直线上的一点。默认使用场景的设置。</translation>
    </message>
    <message>
        <source>Prints the findings as JSON.</source>
        <translation>以 JSON 格式输出发现的问题。</translation>
    </message>
    <message>
        <source>The language of messages.</source>
        <translation>消息所用的语言。</translation>
    </message>
    <message>
        <source>One of %1.</source>
        <translation>可选值：%1。</translation>
    </message>
    <message>
        <source>Standee is a scene editor for 2.5D games.</source>
        <translation>Standee 是一款 2.5D 游戏场景编辑器。</translation>
    </message>
    <message>
        <source>Usage:</source>
        <translation>用法：</translation>
    </message>
    <message>
        <source>Opens the editor.</source>
        <translation>打开编辑器。</translation>
    </message>
    <message>
        <source>Prints the version.</source>
        <translation>输出版本号。</translation>
    </message>
    <message>
        <source>Each subcommand has --help, and runs with no display.</source>
        <translation>每个子命令都支持 --help，且无需图形显示环境即可运行。</translation>
    </message>
    <message>
        <source>Usage: %1 [options]</source>
        <translation>用法：%1 [选项]</translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>选项：</translation>
    </message>
    <message>
        <source>Prints this help.</source>
        <translation>输出此帮助。</translation>
    </message>
    <message>
        <source>The folder, or for gltf the .glb file.</source>
        <translation>输出文件夹；目标为 gltf 时则是 .glb 文件。</translation>
    </message>
    <message>
        <source>Lists what the target would lose, and writes nothing.</source>
        <translation>列出导出到该目标会丢失的内容，不写入任何文件。</translation>
    </message>
    <message>
        <source>Writes the starter for a top-down 2D game.</source>
        <translation>写入俯视角 2D 游戏的初始场景。</translation>
    </message>
    <message>
        <source>Adds each file, or all the art in a folder, with one node for each asset.</source>
        <translation>添加各个文件或文件夹中的所有素材，并为每个资源创建一个节点。</translation>
    </message>
    <message>
        <source>Loads a scene and saves it in the standard layout.</source>
        <translation>加载场景并以标准格式保存。</translation>
    </message>
    <message>
        <source>Saves here, with the paths kept working.</source>
        <translation>保存到此处，并保持各路径有效。</translation>
    </message>
    <message>
        <source>The PNG file. With --frames, {} in it becomes the frame&apos;s number.</source>
        <translation>PNG 文件。使用 --frames 时，其中的 {} 会替换为帧编号。</translation>
    </message>
    <message>
        <source>Draws this many frames. Without -o they are discarded.</source>
        <translation>绘制指定数量的帧。未指定 -o 时会将其丢弃。</translation>
    </message>
    <message>
        <source>Orbits each frame this much further.</source>
        <translation>每帧再环绕这么多角度。</translation>
    </message>
    <message>
        <source>Prints the frames&apos; times and counts as JSON.</source>
        <translation>以 JSON 格式输出各帧的耗时和计数。</translation>
    </message>
    <message>
        <source>Draws what the game will show.</source>
        <translation>绘制游戏将显示的画面。</translation>
    </message>
    <message>
        <source>Lists the nodes outside the view too.</source>
        <translation>同时列出视图之外的节点。</translation>
    </message>
    <message>
        <source>The engine&apos;s handedness and depth range: gl, xna or d3d.</source>
        <translation>引擎的坐标系手性和深度范围：gl、xna 或 d3d。</translation>
    </message>
    <message>
        <source>Prints the plan of a frame as JSON.</source>
        <translation>以 JSON 格式输出一帧的绘制计划。</translation>
    </message>
    <message>
        <source>The frame&apos;s size. The default is the scene&apos;s resolution.</source>
        <translation>画面大小。默认为场景的分辨率。</translation>
    </message>
    <message>
        <source>Draws only this camera.</source>
        <translation>仅绘制此相机。</translation>
    </message>
    <message>
        <source>The time for clips. The default is 0.</source>
        <translation>剪辑的播放时间点。默认为 0。</translation>
    </message>
    <message>
        <source>Turns the first camera drawn about a vertical line.</source>
        <translation>使最先绘制的相机绕一条竖直线转动。</translation>
    </message>
    <message>
        <source>A point of that line. The default is the scene&apos;s.</source>
        <translation>该竖直线上的一点。默认使用场景的设置。</translation>
    </message>
    <message>
        <source>Merges by id and key into OURS, as a merge driver for git.</source>
        <translation>作为 git 的合并驱动，按 ID 和键合并到 OURS。</translation>
    </message>
    <message>
        <source>%1 has changed, and was read again. Save the scene for the game to see it.</source>
        <translation>%1 已更改，并已重新读取。保存场景后才会在游戏中生效。</translation>
    </message>
    <message>
        <source>The game&apos;s orbit</source>
        <translation>游戏环绕范围</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Health bar</source>
        <translation>血条</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>生命值</translation>
    </message>
    <message>
        <source>Name plate</source>
        <translation>名牌</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>地面</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>擦除</translation>
    </message>
    <message>
        <source>Stamp</source>
        <translation>图章</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>散布</translation>
    </message>
    <message>
        <source>Drag to move along %1. Ctrl snaps.</source>
        <translation>拖动以沿 %1 轴移动。按住 Ctrl 吸附。</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Drag to move along %1 and %2. Ctrl snaps.</source>
        <translation>拖动以沿 %1 轴和 %2 轴移动。按住 Ctrl 吸附。</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>Drag to turn about %1. Ctrl snaps.</source>
        <translation>拖动以绕 %1 轴旋转。按住 Ctrl 吸附。</translation>
    </message>
    <message>
        <source>Drag to roll the billboard in its own plane. Ctrl snaps.</source>
        <translation>拖动以使公告板在自身平面内滚转。按住 Ctrl 吸附。</translation>
    </message>
    <message>
        <source>Drag right or up to scale evenly. Ctrl snaps.</source>
        <translation>向右或向上拖动以等比缩放。按住 Ctrl 吸附。</translation>
    </message>
    <message>
        <source>Drag to scale along %1. Ctrl snaps.</source>
        <translation>拖动以沿 %1 轴缩放。按住 Ctrl 吸附。</translation>
    </message>
    <message>
        <source>Drag to scale in this plane. Ctrl snaps.</source>
        <translation>拖动以在此平面内缩放。按住 Ctrl 吸附。</translation>
    </message>
    <message>
        <source>Move camera</source>
        <translation>移动相机</translation>
    </message>
    <message>
        <source>Move camera to view</source>
        <translation>将相机移到当前视角</translation>
    </message>
    <message>
        <source>Drag the pivot to the point of the image that stands at the position. Ctrl snaps.</source>
        <translation>将轴心拖到图像上应与节点位置重合的点。按住 Ctrl 吸附。</translation>
    </message>
    <message>
        <source>Move pivot</source>
        <translation>移动轴心</translation>
    </message>
    <message>
        <source>Drag the heel line to where the sprite touches the ground: it sorts by that height.</source>
        <translation>将落脚线拖到精灵的触地处：精灵将按该高度排序。</translation>
    </message>
    <message>
        <source>Move heel</source>
        <translation>移动落脚线</translation>
    </message>
    <message>
        <source>Drag along the ground: the sprite sorts as if it stood on this line.</source>
        <translation>沿地面拖动：排序时视作精灵站在这条线上。</translation>
    </message>
    <message>
        <source>Change sort offset</source>
        <translation>更改排序偏移</translation>
    </message>
    <message>
        <source>Change lens</source>
        <translation>更改镜头</translation>
    </message>
    <message>
        <source>Drag to resize. Shift keeps or frees the shape, and Ctrl snaps.</source>
        <translation>拖动以调整大小。按住 Shift 锁定或解锁比例，按住 Ctrl 吸附。</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>调整大小</translation>
    </message>
    <message>
        <source>Height %1</source>
        <translation>高度 %1</translation>
    </message>
    <message>
        <source>%1°</source>
        <translation>%1°</translation>
    </message>
    <message>
        <source>Drag to change the height of the view.</source>
        <translation>拖动以更改视图高度。</translation>
    </message>
    <message>
        <source>Drag to change the field of view.</source>
        <translation>拖动以更改视野。</translation>
    </message>
    <message>
        <source>Near %1</source>
        <translation>近平面 %1</translation>
    </message>
    <message>
        <source>Drag to move the near plane.</source>
        <translation>拖动以移动近平面。</translation>
    </message>
    <message>
        <source>Far %1</source>
        <translation>远平面 %1</translation>
    </message>
    <message>
        <source>Drag to move the far plane.</source>
        <translation>拖动以移动远平面。</translation>
    </message>
    <message>
        <source>Nudge</source>
        <translation>微移</translation>
    </message>
    <message>
        <source>Drop to surface</source>
        <translation>落到表面</translation>
    </message>
    <message>
        <source>Ctrl snaps. Esc cancels.</source>
        <translation>按住 Ctrl 吸附。按 Esc 取消。</translation>
    </message>
    <message>
        <source>Select images in Assets, or nodes in the Outliner, to paint with.</source>
        <translation>请在“资源”中选择图像，或在“大纲”中选择节点，用来绘制。</translation>
    </message>
    <message>
        <source>Click to place. Ctrl+drag fills cells. Shift erases. Esc puts the stamp down.</source>
        <translation>单击放置。Ctrl+拖动填充单元格。按住 Shift 擦除。按 Esc 退出图章。</translation>
    </message>
    <message>
        <source>Drag to scatter. Shift+drag erases. %1 and %2 change the radius.</source>
        <translation>拖动以散布。Shift+拖动擦除。按 %1 和 %2 调整半径。</translation>
    </message>
    <message>
        <source>Click to select, or drag a box. Middle drag or Alt+drag orbits.</source>
        <translation>单击选择，或拖动框选。中键拖动或 Alt+拖动环绕。</translation>
    </message>
    <message>
        <source>Drag to slide. Alt+click reaches what is underneath.</source>
        <translation>拖动以滑动。Alt+单击选择下层的对象。</translation>
    </message>
    <message>
        <source>Drag the sprite or a handle. %1 shows its corners, pivot and sort line.</source>
        <translation>拖动精灵或手柄。按 %1 显示其四角、轴心和排序线。</translation>
    </message>
    <message>
        <source>Join into a Clip</source>
        <translation>合并为剪辑</translation>
    </message>
    <message>
        <source>Replace Asset</source>
        <translation>替换资源</translation>
    </message>
    <message>
        <source>Replace %1</source>
        <translation>替换 %1</translation>
    </message>
    <message>
        <source>Find Missing File</source>
        <translation>查找缺失文件</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) found.</source>
        <translation>
            <numerusform>已找到 %Ln 个文件。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) still missing.</source>
        <translation>
            <numerusform>仍缺失 %Ln 个文件。</numerusform>
        </translation>
    </message>
    <message>
        <source>No file is missing. One that is damaged can be saved again, or replaced.</source>
        <translation>没有缺失的文件。损坏的文件可以重新保存或替换。</translation>
    </message>
    <message>
        <source>Where is %1?</source>
        <translation>%1 在哪里？</translation>
    </message>
    <message>
        <source>Every asset is in use.</source>
        <translation>所有资源都在使用中。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln asset(s) removed from the scene. No file was deleted.</source>
        <translation>
            <numerusform>已从场景中移除 %Ln 个资源。未删除任何文件。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It is used by %Ln node(s). Select Where Used finds them, to delete or change first.</source>
        <translation>
            <numerusform>有 %Ln 个节点正在使用它。请先用“选择使用它的节点”找到它们，将其删除或更改。</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove Asset</source>
        <translation>移除资源</translation>
    </message>
    <message>
        <source>&amp;Slice…</source>
        <translation>切片(&amp;S)…</translation>
    </message>
    <message>
        <source>Cuts an image into a grid of frames.</source>
        <translation>将图像按网格切分为帧。</translation>
    </message>
    <message>
        <source>Edit &amp;Clips…</source>
        <translation>编辑剪辑(&amp;C)…</translation>
    </message>
    <message>
        <source>Builds animations from a sheet&apos;s frames, with 1, 4 or 8 directions.</source>
        <translation>用精灵表的帧制作动画，可有 1、4 或 8 个方向。</translation>
    </message>
    <message>
        <source>&amp;Join into a Clip</source>
        <translation>合并为剪辑(&amp;J)</translation>
    </message>
    <message>
        <source>Makes one asset that plays the selected images in turn.</source>
        <translation>生成一个依次播放所选图像的资源。</translation>
    </message>
    <message>
        <source>Select &amp;Where Used</source>
        <translation>选择使用它的节点(&amp;W)</translation>
    </message>
    <message>
        <source>Find &amp;Missing File…</source>
        <translation>查找缺失文件(&amp;M)…</translation>
    </message>
    <message>
        <source>Point at one file that has moved, and those that moved with it follow.</source>
        <translation>指定一个已移动的文件，即可找回随它一起移动的其他文件。</translation>
    </message>
    <message>
        <source>Re&amp;place…</source>
        <translation>替换(&amp;P)…</translation>
    </message>
    <message>
        <source>Shows another file wherever this asset is used.</source>
        <translation>在所有使用此资源的地方改为显示另一个文件。</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>移除(&amp;R)</translation>
    </message>
    <message>
        <source>Takes the asset out of the scene. Its file stays.</source>
        <translation>从场景中移除此资源。其文件会保留。</translation>
    </message>
    <message>
        <source>Remove &amp;Unused</source>
        <translation>移除未使用项(&amp;U)</translation>
    </message>
    <message>
        <source>Takes out every asset that no node shows. The files stay.</source>
        <translation>移除所有未被节点使用的资源。文件会保留。</translation>
    </message>
    <message>
        <source>Remove Unused Assets</source>
        <translation>移除未使用的资源</translation>
    </message>
    <message>
        <source>A frame of %1</source>
        <translation>%1 的帧</translation>
    </message>
    <message>
        <source>A clip of %1</source>
        <translation>%1 的剪辑</translation>
    </message>
    <message numerus="yes">
        <source>%Ln frame(s). Double-click to see them.</source>
        <translation>
            <numerusform>%Ln 帧。双击查看。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 × %2 texels</source>
        <translation>%1 × %2 纹素</translation>
    </message>
    <message>
        <source>Search assets</source>
        <translation>搜索资源</translation>
    </message>
    <message>
        <source>Back to all assets</source>
        <translation>返回所有资源</translation>
    </message>
    <message>
        <source>Selects the nodes that show it</source>
        <translation>选择显示它的节点</translation>
    </message>
    <message>
        <source>Show &amp;Frames</source>
        <translation>显示帧(&amp;F)</translation>
    </message>
    <message>
        <source>Lists the sheet&apos;s clips and frames in Assets, to drag or paint with.</source>
        <translation>在“资源”中列出精灵表的剪辑和帧，以便拖动或用来绘制。</translation>
    </message>
    <message>
        <source>Drop images, sprite sheets, models or a folder here, or choose File → Import.</source>
        <translation>将图像、精灵表、模型或文件夹拖放到此处，或选择“文件 → 导入”。</translation>
    </message>
    <message>
        <source>No asset, frame or clip has that in its name.</source>
        <translation>没有名称匹配的资源、帧或剪辑。</translation>
    </message>
    <message>
        <source>Not used</source>
        <translation>未使用</translation>
    </message>
    <message numerus="yes">
        <source>Used %Ln time(s)</source>
        <translation>
            <numerusform>已使用 %Ln 次</numerusform>
        </translation>
    </message>
    <message>
        <source>Clips of %1</source>
        <translation>%1 的剪辑</translation>
    </message>
    <message>
        <source>Removes the clip. One that comes from the sheet changes only with the sheet.</source>
        <translation>移除此剪辑。来自精灵表的剪辑只随精灵表变化。</translation>
    </message>
    <message>
        <source>Clips</source>
        <translation>剪辑</translation>
    </message>
    <message>
        <source>Adds a clip</source>
        <translation>添加剪辑</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> 毫秒</translation>
    </message>
    <message>
        <source>The name by which sprites refer to this clip.</source>
        <translation>精灵引用此剪辑时使用的名称。</translation>
    </message>
    <message>
        <source>With several, a sprite shows its side and back as the camera goes round it.</source>
        <translation>有多个方向时，精灵会随相机环绕显示侧面和背面。</translation>
    </message>
    <message>
        <source>Off leaves the last step showing.</source>
        <translation>关闭后会停在最后一步。</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>时长</translation>
    </message>
    <message>
        <source>Of the selected steps, or of all when none is selected.</source>
        <translation>所选各步的时长；未选择时作用于全部。</translation>
    </message>
    <message>
        <source>Moves the step earlier</source>
        <translation>将此步前移</translation>
    </message>
    <message>
        <source>Moves the step later</source>
        <translation>将此步后移</translation>
    </message>
    <message>
        <source>Removes the selected steps (Del)</source>
        <translation>移除所选的步（Del）</translation>
    </message>
    <message>
        <source>Add to Direction</source>
        <translation>添加到方向</translation>
    </message>
    <message>
        <source>Puts the selected frames at the end of the selected row.</source>
        <translation>将所选帧添加到所选行的末尾。</translation>
    </message>
    <message>
        <source>Double-click a frame, or a whole clip, to add it to the selected row.</source>
        <translation>双击一帧或整个剪辑，将其添加到所选行。</translation>
    </message>
    <message>
        <source>clip %1</source>
        <translation>剪辑 %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln direction(s)</source>
        <translation>
            <numerusform>%Ln 个方向</numerusform>
        </translation>
    </message>
    <message>
        <source>A clip needs a name.</source>
        <translation>剪辑名称不能为空。</translation>
    </message>
    <message>
        <source>Two clips are named &quot;%1&quot;.</source>
        <translation>有两个剪辑都名为“%1”。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs frames in the row &quot;%2&quot;.</source>
        <translation>“%1”的“%2”行中还没有帧。</translation>
    </message>
    <message>
        <source>Edit Clips</source>
        <translation>编辑剪辑</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>循环</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>正面</translation>
    </message>
    <message>
        <source>Front, facing left</source>
        <translation>正面朝左</translation>
    </message>
    <message>
        <source>Facing left</source>
        <translation>朝左</translation>
    </message>
    <message>
        <source>Back, facing left</source>
        <translation>背面朝左</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>背面</translation>
    </message>
    <message>
        <source>Back, facing right</source>
        <translation>背面朝右</translation>
    </message>
    <message>
        <source>Facing right</source>
        <translation>朝右</translation>
    </message>
    <message>
        <source>Front, facing right</source>
        <translation>正面朝右</translation>
    </message>
    <message>
        <source>From all sides</source>
        <translation>所有方向</translation>
    </message>
    <message>
        <source>From %L1°</source>
        <translation>%L1° 方向</translation>
    </message>
    <message>
        <source>%L1 ms</source>
        <translation>%L1 毫秒</translation>
    </message>
    <message>
        <source>Plays the direction that is selected</source>
        <translation>播放所选的方向</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Nothing was imported.</source>
        <translation>未导入任何内容。</translation>
    </message>
    <message>
        <source>The art was imported, with warnings.</source>
        <translation>素材已导入，但有警告。</translation>
    </message>
    <message>
        <source>Not everything could be imported.</source>
        <translation>部分内容无法导入。</translation>
    </message>
    <message>
        <source>Looking for art…</source>
        <translation>正在查找素材…</translation>
    </message>
    <message>
        <source>Reading %3 (%L1 of %L2)</source>
        <translation>正在读取 %3（%L1/%L2）</translation>
    </message>
    <message>
        <source>Slice %1</source>
        <translation>切片：%1</translation>
    </message>
    <message>
        <source>Cell size</source>
        <translation>单元格大小</translation>
    </message>
    <message>
        <source>The width and height of a frame, in texels.</source>
        <translation>每帧的宽度和高度，以纹素为单位。</translation>
    </message>
    <message>
        <source>Columns, rows</source>
        <translation>列数、行数</translation>
    </message>
    <message>
        <source>Sets the cell size so that this many fill the image.</source>
        <translation>设置单元格大小，使这些列和行正好铺满图像。</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>边距</translation>
    </message>
    <message>
        <source>Texels to the left of the first cell, and above it.</source>
        <translation>第一个单元格左侧和上方的纹素数。</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>间距</translation>
    </message>
    <message>
        <source>Texels between the columns, and between the rows.</source>
        <translation>列与列、行与行之间的纹素数。</translation>
    </message>
    <message>
        <source>Skip empty cells</source>
        <translation>跳过空单元格</translation>
    </message>
    <message>
        <source>A cell in which nothing is drawn gets no frame.</source>
        <translation>没有内容的单元格不会生成帧。</translation>
    </message>
    <message>
        <source>Make a clip of each row</source>
        <translation>每行生成一个剪辑</translation>
    </message>
    <message>
        <source>For a sheet with one animation in each row.</source>
        <translation>适用于每行一个动画的精灵表。</translation>
    </message>
    <message>
        <source>That makes more than %L1 frames. Choose larger cells.</source>
        <translation>这样会生成超过 %L1 帧。请选择更大的单元格。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln frame(s) from an image of %1 × %2</source>
        <translation>
            <numerusform>从 %1 × %2 的图像中切出 %Ln 帧</numerusform>
        </translation>
    </message>
    <message>
        <source>Slice</source>
        <translation>切片</translation>
    </message>
    <message>
        <source>Drag through the time of the clips</source>
        <translation>拖动以调整剪辑的播放时间</translation>
    </message>
    <message>
        <source>&amp;Play or Pause Clips</source>
        <translation>播放/暂停剪辑(&amp;P)</translation>
    </message>
    <message>
        <source>Back to the &amp;Start</source>
        <translation>回到开头(&amp;S)</translation>
    </message>
    <message>
        <source>By a tenth of a second.</source>
        <translation>每次 0.1 秒。</translation>
    </message>
    <message>
        <source>Step &amp;Back</source>
        <translation>后退一步(&amp;B)</translation>
    </message>
    <message>
        <source>Step &amp;Forward</source>
        <translation>前进一步(&amp;F)</translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translation>%L1 秒</translation>
    </message>
    <message>
        <source>Select a node to learn whether each camera sees it.</source>
        <translation>选择一个节点，查看各相机能否看到它。</translation>
    </message>
    <message>
        <source>Point at the game view to learn what is there, and why. A click keeps the answer.</source>
        <translation>将指针移到游戏视图上，查看该处的内容及原因。单击可固定结果。</translation>
    </message>
    <message>
        <source>At pixel %1, %2</source>
        <translation>像素 %1, %2 处</translation>
    </message>
    <message>
        <source>And %L1 more behind.</source>
        <translation>后方还有 %L1 个。</translation>
    </message>
    <message>
        <source>The scene has no camera, so the game shows nothing.</source>
        <translation>场景中没有相机，因此游戏不会显示任何内容。</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>The engine or format to write.</source>
        <translation>要导出到的引擎或格式。</translation>
    </message>
    <message>
        <source>Only files that an earlier export wrote are replaced.</source>
        <translation>只会替换之前的导出写入的文件。</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>浏览…</translation>
    </message>
    <message>
        <source>&amp;Target</source>
        <translation>目标(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Folder</source>
        <translation>文件夹(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>The scene cannot be exported: %1</source>
        <translation>无法导出场景：%1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln node(s)</source>
        <translation>
            <numerusform>%Ln 个节点</numerusform>
        </translation>
    </message>
    <message>
        <source>standee export --dry-run lists the rest.</source>
        <translation>可用 standee export --dry-run 列出其余各项。</translation>
    </message>
    <message>
        <source>Nothing is lost.</source>
        <translation>不会丢失任何内容。</translation>
    </message>
    <message>
        <source>This target cannot express all of the scene:</source>
        <translation>此目标无法完整表达该场景：</translation>
    </message>
    <message>
        <source>Export To</source>
        <translation>导出到</translation>
    </message>
    <message>
        <source>Say where the export goes.</source>
        <translation>请指定导出位置。</translation>
    </message>
    <message>
        <source>Nothing was exported: %1</source>
        <translation>未导出任何内容：%1</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>已导出到 %1</translation>
    </message>
    <message>
        <source>E&amp;xport</source>
        <translation>导出(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>导出(&amp;E)…</translation>
    </message>
    <message>
        <source>Export &amp;Again</source>
        <translation>再次导出(&amp;A)</translation>
    </message>
    <message>
        <source>Compare Facings</source>
        <translation>比较朝向</translation>
    </message>
    <message>
        <source>Click one to use it.</source>
        <translation>单击其中一个即可采用。</translation>
    </message>
    <message>
        <source>Elevation</source>
        <translation>仰角</translation>
    </message>
    <message>
        <source>Gives this facing to the selected sprites</source>
        <translation>将此朝向应用于所选精灵</translation>
    </message>
    <message>
        <source>Change facing</source>
        <translation>更改朝向</translation>
    </message>
    <message>
        <source>Standee Manual</source>
        <translation>Standee 手册</translation>
    </message>
    <message>
        <source>Find on this page</source>
        <translation>在本页中查找</translation>
    </message>
    <message>
        <source>Welcome to Standee</source>
        <translation>欢迎使用 Standee</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Drop images on the scene to begin.</source>
        <translation>将图像拖放到场景中即可开始。</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>最近的文件</translation>
    </message>
    <message>
        <source>%1 (default)</source>
        <translation>%1（默认）</translation>
    </message>
    <message>
        <source>%1 (parent&apos;s)</source>
        <translation>%1（继承）</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>First</source>
        <translation>第一帧</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>默认</translation>
    </message>
    <message>
        <source>Draws no layer</source>
        <translation>不绘制任何图层</translation>
    </message>
    <message>
        <source>Draws every layer</source>
        <translation>绘制所有图层</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message numerus="yes">
        <source>%Ln asset(s)</source>
        <translation>
            <numerusform>%Ln 个资源</numerusform>
        </translation>
    </message>
    <message>
        <source>The scene. Select a node to edit it here.</source>
        <translation>当前为场景。选择节点后可在此编辑。</translation>
    </message>
    <message>
        <source>&amp;Property</source>
        <translation>属性(&amp;P)</translation>
    </message>
    <message>
        <source>Add property</source>
        <translation>添加属性</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>On or Off</source>
        <translation>开关</translation>
    </message>
    <message>
        <source>Adds a property of your own, which the game can read.</source>
        <translation>添加可供游戏读取的自定义属性。</translation>
    </message>
    <message>
        <source>Add Property</source>
        <translation>添加属性</translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>左上</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>顶部</translation>
    </message>
    <message>
        <source>Top right</source>
        <translation>右上</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左侧</translation>
    </message>
    <message>
        <source>Middle</source>
        <translation>中间</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右侧</translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation>左下</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>底部</translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation>右下</translation>
    </message>
    <message>
        <source>Pick a colour</source>
        <translation>选择颜色</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a colour. Type #rrggbb or #rrggbbaa.</source>
        <translation>“%1”不是颜色。请输入 #rrggbb 或 #rrggbbaa。</translation>
    </message>
    <message>
        <source>Rename property</source>
        <translation>重命名属性</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Reset to the default</source>
        <translation>重置为默认值</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>移除“%1”</translation>
    </message>
    <message>
        <source>Reset %1</source>
        <translation>重置“%1”</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>设置“%1”</translation>
    </message>
    <message>
        <source>Delete layer</source>
        <translation>删除图层</translation>
    </message>
    <message>
        <source>Delete Layer</source>
        <translation>删除图层</translation>
    </message>
    <message>
        <source>Move and Delete</source>
        <translation>移动并删除</translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds %2. Move its contents to:</source>
        <translation>“%1”包含 %2。将其内容移到：</translation>
    </message>
    <message>
        <source>Reorder layers</source>
        <translation>调整图层顺序</translation>
    </message>
    <message>
        <source>Draw Earlier</source>
        <translation>提前绘制</translation>
    </message>
    <message>
        <source>Draw Later</source>
        <translation>推后绘制</translation>
    </message>
    <message>
        <source>Sort By</source>
        <translation>排序方式</translation>
    </message>
    <message>
        <source>Set layer sort</source>
        <translation>设置图层排序方式</translation>
    </message>
    <message>
        <source>Hide in the Editor</source>
        <translation>在编辑器中隐藏</translation>
    </message>
    <message>
        <source>Lock Layer</source>
        <translation>锁定图层</translation>
    </message>
    <message>
        <source>Add layer</source>
        <translation>添加图层</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>图层</translation>
    </message>
    <message>
        <source>Add Layer</source>
        <translation>添加图层</translation>
    </message>
    <message>
        <source>The world&apos;s cameras will see it.</source>
        <translation>世界相机将能看到它。</translation>
    </message>
    <message>
        <source>Rename Layer</source>
        <translation>重命名图层</translation>
    </message>
    <message>
        <source>Delete Layer…</source>
        <translation>删除图层…</translation>
    </message>
    <message>
        <source>Move to layer</source>
        <translation>移到图层</translation>
    </message>
    <message>
        <source>Move Selection to Layer</source>
        <translation>将所选项移到图层</translation>
    </message>
    <message>
        <source>Select Layer&apos;s Nodes</source>
        <translation>选择图层中的节点</translation>
    </message>
    <message>
        <source>Rename layer</source>
        <translation>重命名图层</translation>
    </message>
    <message>
        <source>The top one is drawn first, and so lies behind the others.</source>
        <translation>最上面的图层最先绘制，因此位于其他图层后方。</translation>
    </message>
    <message>
        <source>The sprites and models on the layer</source>
        <translation>图层上的精灵和模型</translation>
    </message>
    <message>
        <source>Sort</source>
        <translation>排序</translation>
    </message>
    <message>
        <source>The layers that camera &quot;%1&quot; draws</source>
        <translation>相机“%1”绘制的图层</translation>
    </message>
    <message>
        <source>%1, bit %2 of the masks</source>
        <translation>%1，对应遮罩的位 %2</translation>
    </message>
    <message>
        <source>Whether %1 draws %2</source>
        <translation>%1 是否绘制 %2</translation>
    </message>
    <message>
        <source>Set culling mask</source>
        <translation>设置剔除遮罩</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a number nor a sum, such as 32*3.</source>
        <translation>“%1”既不是数字，也不是算式（如 32*3）。</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>添加%1</translation>
    </message>
    <message>
        <source>Add camera</source>
        <translation>添加相机</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>相机</translation>
    </message>
    <message>
        <source>The new camera now fills the game view. Its Viewport, Priority and Visible decide how it shares the frame.</source>
        <translation>新相机现已占满游戏视图。它的“视口”“优先级”和“可见”决定了如何与其他相机共用画面。</translation>
    </message>
    <message>
        <source>Add health bar</source>
        <translation>添加血条</translation>
    </message>
    <message>
        <source>Add name plate</source>
        <translation>添加名牌</translation>
    </message>
    <message>
        <source>&amp;Health Bar</source>
        <translation>血条(&amp;H)</translation>
    </message>
    <message>
        <source>Puts a bar over the selected character. The game sets its fill.</source>
        <translation>在所选角色上方放置血条。其填充值由游戏设置。</translation>
    </message>
    <message>
        <source>&amp;Name Plate</source>
        <translation>名牌(&amp;N)</translation>
    </message>
    <message>
        <source>Puts its name over the selected character.</source>
        <translation>在所选角色上方显示其名称。</translation>
    </message>
    <message>
        <source>Add text</source>
        <translation>添加文本</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>添加(&amp;A)</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>放置</translation>
    </message>
    <message>
        <source>Place Selected &amp;Assets</source>
        <translation>放置所选资源(&amp;A)</translation>
    </message>
    <message>
        <source>Stands them in the middle of the view.</source>
        <translation>将它们立在视图中央。</translation>
    </message>
    <message>
        <source>&amp;Sprite</source>
        <translation>精灵(&amp;S)</translation>
    </message>
    <message>
        <source>An image that follows its own rotation.</source>
        <translation>朝向由自身旋转决定的图像。</translation>
    </message>
    <message>
        <source>Sprite</source>
        <translation>精灵</translation>
    </message>
    <message>
        <source>&amp;Billboard</source>
        <translation>公告板(&amp;B)</translation>
    </message>
    <message>
        <source>An image that turns to face the camera.</source>
        <translation>会转向相机的图像。</translation>
    </message>
    <message>
        <source>Billboard</source>
        <translation>公告板</translation>
    </message>
    <message>
        <source>&amp;Group or Marker</source>
        <translation>组或标记(&amp;G)</translation>
    </message>
    <message>
        <source>While it is empty it is a marker, such as a spawn point.</source>
        <translation>为空时即是标记，例如出生点。</translation>
    </message>
    <message>
        <source>Add group</source>
        <translation>添加组</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>组</translation>
    </message>
    <message>
        <source>Bo&amp;x</source>
        <translation>立方体(&amp;X)</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>立方体</translation>
    </message>
    <message>
        <source>P&amp;lane</source>
        <translation>平面(&amp;L)</translation>
    </message>
    <message>
        <source>Plane</source>
        <translation>平面</translation>
    </message>
    <message>
        <source>It starts where the scene view looks from.</source>
        <translation>初始位置为场景视图的当前视角。</translation>
    </message>
    <message>
        <source>&amp;Perspective Camera</source>
        <translation>透视相机(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Orthographic Camera</source>
        <translation>正交相机(&amp;O)</translation>
    </message>
    <message>
        <source>Lay &amp;Flat</source>
        <translation>平放(&amp;F)</translation>
    </message>
    <message>
        <source>Turns a sprite onto the ground, and puts it on the ground&apos;s layer.</source>
        <translation>将精灵平放在地面上，并移到地面所在的图层。</translation>
    </message>
    <message>
        <source>Lay flat</source>
        <translation>平放</translation>
    </message>
    <message>
        <source>&amp;Stand Up</source>
        <translation>立起(&amp;S)</translation>
    </message>
    <message>
        <source>Makes a sprite an upright billboard on its feet.</source>
        <translation>将精灵变为以脚底站立的直立公告板。</translation>
    </message>
    <message>
        <source>Stand up</source>
        <translation>立起</translation>
    </message>
    <message>
        <source>Use as ground</source>
        <translation>用作地面</translation>
    </message>
    <message>
        <source>Use as Gr&amp;ound</source>
        <translation>用作地面(&amp;O)</translation>
    </message>
    <message>
        <source>Tiles the image over the ground.</source>
        <translation>将图像平铺在地面上。</translation>
    </message>
    <message>
        <source>&amp;Align</source>
        <translation>对齐(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Distribute</source>
        <translation>分布(&amp;D)</translation>
    </message>
    <message>
        <source>To Middle %1</source>
        <translation>到 %1 中点</translation>
    </message>
    <message>
        <source>Align</source>
        <translation>对齐</translation>
    </message>
    <message>
        <source>Distribute</source>
        <translation>分布</translation>
    </message>
    <message>
        <source>Along %1</source>
        <translation>沿 %1 轴</translation>
    </message>
    <message>
        <source>Ungroup</source>
        <translation>取消编组</translation>
    </message>
    <message>
        <source>&amp;Group</source>
        <translation>编组(&amp;G)</translation>
    </message>
    <message>
        <source>Arrang&amp;e</source>
        <translation>排列(&amp;E)</translation>
    </message>
    <message>
        <source>Drop to &amp;Surface</source>
        <translation>落到表面(&amp;S)</translation>
    </message>
    <message>
        <source>Lowers the selection onto what is under it.</source>
        <translation>使所选项落到其下方的物体上。</translation>
    </message>
    <message>
        <source>Nudge Left</source>
        <translation>向左微移</translation>
    </message>
    <message>
        <source>Nudge Right</source>
        <translation>向右微移</translation>
    </message>
    <message>
        <source>Nudge Up</source>
        <translation>向上微移</translation>
    </message>
    <message>
        <source>Nudge Down</source>
        <translation>向下微移</translation>
    </message>
    <message>
        <source>&amp;Camera</source>
        <translation>相机(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Look Through</source>
        <translation>进入相机视角(&amp;L)</translation>
    </message>
    <message>
        <source>Looks through the selected camera, or the world&apos;s. Moving the view then moves the camera.</source>
        <translation>通过所选相机或世界相机观察。此时移动视图即会移动相机。</translation>
    </message>
    <message>
        <source>&amp;Move to View</source>
        <translation>移到当前视角(&amp;M)</translation>
    </message>
    <message>
        <source>Moves the selected camera, or the world&apos;s, to where the scene view looks from.</source>
        <translation>将所选相机或世界相机移到场景视图的当前视角。</translation>
    </message>
    <message>
        <source>Select &amp;Next Camera</source>
        <translation>选择下一个相机(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Orbit Preview</source>
        <translation>环绕预览(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Save the Orbit…</source>
        <translation>保存环绕预览(&amp;S)…</translation>
    </message>
    <message>
        <source>As an animated GIF, a contact sheet or numbered PNGs.</source>
        <translation>保存为 GIF 动画、缩略图总览或 PNG 序列。</translation>
    </message>
    <message>
        <source>O&amp;verlays</source>
        <translation>叠加层(&amp;V)</translation>
    </message>
    <message>
        <source>Compare &amp;Facings…</source>
        <translation>比较朝向(&amp;F)…</translation>
    </message>
    <message>
        <source>Shows the selected sprite in all five facings, orbiting together.</source>
        <translation>以全部五种朝向显示所选精灵，并同步环绕。</translation>
    </message>
    <message>
        <source>&amp;Explain</source>
        <translation>解释(&amp;E)</translation>
    </message>
    <message>
        <source>Says why a node is not seen, and why one thing is in front of another.</source>
        <translation>说明节点为何看不到，以及一个物体为何在另一个前方。</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>撤销%1(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>重做%1(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>剪切</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>剪切(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
        <source>Brings the assets and layers that the nodes need, from another window too.</source>
        <translation>一并带入节点所需的资源和图层，也可跨窗口粘贴。</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>创建副本</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>创建副本(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>删除(&amp;D)</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Re&amp;name</source>
        <translation>重命名(&amp;N)</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>全选(&amp;A)</translation>
    </message>
    <message>
        <source>Cancel or Deselect</source>
        <translation>取消操作或选择</translation>
    </message>
    <message>
        <source>&amp;Hide or Show</source>
        <translation>隐藏/显示(&amp;H)</translation>
    </message>
    <message>
        <source>In the editor only. The game goes by Visible.</source>
        <translation>仅在编辑器中生效。游戏以“可见”属性为准。</translation>
    </message>
    <message>
        <source>&amp;Lock or Unlock</source>
        <translation>锁定/解锁(&amp;L)</translation>
    </message>
    <message>
        <source>A locked node cannot be picked or moved in the views.</source>
        <translation>锁定的节点无法在视图中点选或移动。</translation>
    </message>
    <message>
        <source>Show and Unlock All</source>
        <translation>全部显示并解锁</translation>
    </message>
    <message>
        <source>La&amp;yers</source>
        <translation>图层(&amp;Y)</translation>
    </message>
    <message>
        <source>A&amp;ssets</source>
        <translation>资源(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;New 2.5D Scene</source>
        <translation>新建 2.5D 场景(&amp;N)</translation>
    </message>
    <message>
        <source>Flat art standing on a ground, under a perspective camera.</source>
        <translation>平面素材立在地面上，使用透视相机。</translation>
    </message>
    <message>
        <source>New &amp;Top-Down Scene</source>
        <translation>新建俯视角场景(&amp;T)</translation>
    </message>
    <message>
        <source>A flat map, sorted by height, under an orthographic camera.</source>
        <translation>按高度排序的平面地图，使用正交相机。</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>打开最近的文件(&amp;R)</translation>
    </message>
    <message>
        <source>Open Sa&amp;mple</source>
        <translation>打开示例(&amp;M)</translation>
    </message>
    <message>
        <source>Village</source>
        <translation>村庄</translation>
    </message>
    <message>
        <source>Billboards</source>
        <translation>公告板</translation>
    </message>
    <message>
        <source>World and HUD</source>
        <translation>世界与 HUD</translation>
    </message>
    <message>
        <source>Top-Down RPG</source>
        <translation>俯视角 RPG</translation>
    </message>
    <message>
        <source>Reco&amp;ver Unsaved Work…</source>
        <translation>恢复未保存的工作(&amp;V)…</translation>
    </message>
    <message>
        <source>No crash has left unsaved work.</source>
        <translation>没有因崩溃而遗留的未保存工作。</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>导入(&amp;I)…</translation>
    </message>
    <message>
        <source>Import &amp;Folder…</source>
        <translation>导入文件夹(&amp;F)…</translation>
    </message>
    <message>
        <source>Adds all the art in a folder and its subfolders.</source>
        <translation>添加文件夹及其子文件夹中的所有素材。</translation>
    </message>
    <message>
        <source>Import Folder</source>
        <translation>导入文件夹</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>手册(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Welcome Page</source>
        <translation>欢迎页(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;About Standee</source>
        <translation>关于 Standee(&amp;A)</translation>
    </message>
    <message>
        <source>A scene editor for 2.5D games. The game shows what the editor showed.</source>
        <translation>2.5D 游戏场景编辑器。编辑器中所见，即游戏中所得。</translation>
    </message>
    <message>
        <source>The log is in %1</source>
        <translation>日志位于 %1</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>选择</translation>
    </message>
    <message>
        <source>Shows a sprite&apos;s corners, pivot and sort line as handles.</source>
        <translation>将精灵的四角、轴心和排序线显示为手柄。</translation>
    </message>
    <message>
        <source>Moves along an axis or a plane.</source>
        <translation>沿轴或平面移动。</translation>
    </message>
    <message>
        <source>Turns about an axis.</source>
        <translation>绕轴旋转。</translation>
    </message>
    <message>
        <source>Stretches along an axis, or evenly.</source>
        <translation>沿轴拉伸或等比缩放。</translation>
    </message>
    <message>
        <source>Each click places a copy of the selected asset or node.</source>
        <translation>每次单击放置一个所选资源或节点的副本。</translation>
    </message>
    <message>
        <source>Paints a mix of the selected assets or nodes over the ground.</source>
        <translation>在地面上混合绘制所选的资源或节点。</translation>
    </message>
    <message>
        <source>Axes and Snapping</source>
        <translation>坐标轴与吸附</translation>
    </message>
    <message>
        <source>Local Axes</source>
        <translation>局部坐标轴</translation>
    </message>
    <message>
        <source>The handles follow the node&apos;s own axes, not the world&apos;s.</source>
        <translation>手柄跟随节点自身的坐标轴，而不是世界坐标轴。</translation>
    </message>
    <message>
        <source>Snap to Grid and Angles</source>
        <translation>吸附到网格和角度</translation>
    </message>
    <message>
        <source>Holding Ctrl does the opposite.</source>
        <translation>按住 Ctrl 则效果相反。</translation>
    </message>
    <message>
        <source>Snap to Surfaces</source>
        <translation>吸附到表面</translation>
    </message>
    <message>
        <source>What is dropped or slid stands on the model or floor under it.</source>
        <translation>拖放或滑动的对象会立在其下方的模型或地板上。</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>平放</translation>
    </message>
    <message>
        <source>The brushes lay images flat on the ground, as floor tiles.</source>
        <translation>笔刷会将图像像地砖一样平放在地面上。</translation>
    </message>
    <message>
        <source>The brushes remove copies of what is selected. Holding Shift does the opposite.</source>
        <translation>笔刷会移除所选项的副本。按住 Shift 则效果相反。</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>翻转</translation>
    </message>
    <message>
        <source>Scatter mirrors half of its copies.</source>
        <translation>散布时将一半的副本镜像。</translation>
    </message>
    <message>
        <source>Larger Radius</source>
        <translation>增大半径</translation>
    </message>
    <message>
        <source>Smaller Radius</source>
        <translation>减小半径</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>侧面</translation>
    </message>
    <message>
        <source>Other Side</source>
        <translation>另一侧面</translation>
    </message>
    <message>
        <source>By 0.1 radian. With nothing selected, the arrow alone does it.</source>
        <translation>每次 0.1 弧度。未选择任何对象时，只按方向键即可。</translation>
    </message>
    <message>
        <source>Orbit Left</source>
        <translation>向左环绕</translation>
    </message>
    <message>
        <source>Orbit Right</source>
        <translation>向右环绕</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Frame</source>
        <translation>聚焦(&amp;F)</translation>
    </message>
    <message>
        <source>Fills the view with the selection, or with the whole scene.</source>
        <translation>使所选项或整个场景充满视图。</translation>
    </message>
    <message>
        <source>&amp;Reset View</source>
        <translation>重置视图(&amp;R)</translation>
    </message>
    <message>
        <source>Looks from a little behind the game&apos;s camera.</source>
        <translation>从游戏相机的稍后方观察。</translation>
    </message>
    <message>
        <source>&amp;Direction</source>
        <translation>方向(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Orthographic</source>
        <translation>正交(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;2D Mode</source>
        <translation>2D 模式(&amp;2)</translation>
    </message>
    <message>
        <source>Looks square on at the ground. Zoom in for the pixel grid.</source>
        <translation>正对地面观察。放大可显示像素网格。</translation>
    </message>
    <message>
        <source>&amp;Grid</source>
        <translation>网格(&amp;G)</translation>
    </message>
    <message>
        <source>Draw Ord&amp;er</source>
        <translation>绘制顺序(&amp;E)</translation>
    </message>
    <message>
        <source>Shows each sprite&apos;s sort point, and its place in the order.</source>
        <translation>显示每个精灵的排序点及其绘制次序。</translation>
    </message>
    <message>
        <source>Ga&amp;me View</source>
        <translation>游戏视图(&amp;M)</translation>
    </message>
    <message>
        <source>T&amp;ime</source>
        <translation>时间(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation>面板(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>主题(&amp;T)</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Find &amp;Action…</source>
        <translation>查找操作(&amp;A)…</translation>
    </message>
    <message>
        <source>Drag to turn the preview. The scene is not changed.</source>
        <translation>拖动以转动预览。不会更改场景。</translation>
    </message>
    <message>
        <source>The angle of the preview, in degrees</source>
        <translation>预览的角度，以度为单位</translation>
    </message>
    <message>
        <source>&amp;Play or Pause the Orbit</source>
        <translation>播放/暂停环绕(&amp;P)</translation>
    </message>
    <message>
        <source>Turns the view about the scene, to show what goes wrong from another side.</source>
        <translation>使视图绕场景转动，以发现从其他角度看才会出现的问题。</translation>
    </message>
    <message>
        <source>&amp;Reset the Orbit</source>
        <translation>重置环绕(&amp;R)</translation>
    </message>
    <message>
        <source>Orbit the &amp;Game View</source>
        <translation>环绕游戏视图(&amp;G)</translation>
    </message>
    <message>
        <source>On, the game&apos;s camera turns. Off, the scene view does.</source>
        <translation>开启时转动游戏相机，关闭时转动场景视图。</translation>
    </message>
    <message>
        <source>Orbit Se&amp;ttings</source>
        <translation>环绕设置(&amp;T)</translation>
    </message>
    <message>
        <source>Speed, elevation, range and centre.</source>
        <translation>速度、仰角、范围和中心。</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>In degrees a second</source>
        <translation>以度/秒为单位</translation>
    </message>
    <message>
        <source>Raises the view by this many degrees</source>
        <translation>将视角抬高的度数</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>Where the preview starts, in degrees</source>
        <translation>预览的起始角度，以度为单位</translation>
    </message>
    <message>
        <source>Where the preview ends, in degrees</source>
        <translation>预览的结束角度，以度为单位</translation>
    </message>
    <message>
        <source>What the preview turns about</source>
        <translation>预览环绕的中心</translation>
    </message>
    <message>
        <source>The scene&apos;s point</source>
        <translation>场景设定的点</translation>
    </message>
    <message>
        <source>The selection</source>
        <translation>所选项</translation>
    </message>
    <message>
        <source>This point</source>
        <translation>指定点</translation>
    </message>
    <message>
        <source>Around</source>
        <translation>中心</translation>
    </message>
    <message>
        <source>%1, on layer %2</source>
        <translation>%1，位于图层 %2</translation>
    </message>
    <message>
        <source>%1, on layer %2. Hidden in the game.</source>
        <translation>%1，位于图层 %2。在游戏中隐藏。</translation>
    </message>
    <message>
        <source>Hide in the editor only (%1)</source>
        <translation>仅在编辑器中隐藏（%1）</translation>
    </message>
    <message>
        <source>Lock against picking and moving (%1)</source>
        <translation>锁定以防点选和移动（%1）</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Move in outliner</source>
        <translation>在大纲中移动</translation>
    </message>
    <message>
        <source>Drop an image on the scene, or use the Add menu.</source>
        <translation>将图像拖放到场景中，或使用“添加”菜单。</translation>
    </message>
    <message>
        <source>No node has such a name.</source>
        <translation>没有名称匹配的节点。</translation>
    </message>
    <message>
        <source>Search nodes</source>
        <translation>搜索节点</translation>
    </message>
    <message>
        <source>Billboard &amp;Axes</source>
        <translation>公告板坐标轴(&amp;A)</translation>
    </message>
    <message>
        <source>Shows each billboard&apos;s right in red, its up in green and its front in blue.</source>
        <translation>用红、绿、蓝分别显示每个公告板的右方、上方和前方。</translation>
    </message>
    <message>
        <source>&amp;Overdraw</source>
        <translation>过度绘制(&amp;O)</translation>
    </message>
    <message>
        <source>Shows how many times each pixel is filled.</source>
        <translation>显示每个像素被填充的次数。</translation>
    </message>
    <message>
        <source>Colour by &amp;Layer</source>
        <translation>按图层着色(&amp;L)</translation>
    </message>
    <message>
        <source>%1 or more</source>
        <translation>%1 及以上</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>首选项</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>General</source>
        <translation>常规</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>The system&apos;s</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Show the welcome page at the start</source>
        <translation>启动时显示欢迎页</translation>
    </message>
    <message>
        <source>Snapping</source>
        <translation>吸附</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步长</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>Navigation</source>
        <translation>导航</translation>
    </message>
    <message>
        <source>Orbit speed</source>
        <translation>环绕速度</translation>
    </message>
    <message>
        <source>Zoom speed</source>
        <translation>缩放速度</translation>
    </message>
    <message>
        <source>Flight speed</source>
        <translation>飞行速度</translation>
    </message>
    <message>
        <source>Invert up and down when orbiting</source>
        <translation>环绕时反转上下方向</translation>
    </message>
    <message>
        <source>Invert the wheel</source>
        <translation>反转滚轮方向</translation>
    </message>
    <message>
        <source>Preferences…</source>
        <translation>首选项…</translation>
    </message>
    <message>
        <source>Theme, language, snapping, navigation and shortcuts.</source>
        <translation>主题、语言、吸附、导航和快捷键。</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>菜单</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>Find an action</source>
        <translation>查找操作</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>Reset All</source>
        <translation>全部重置</translation>
    </message>
    <message>
        <source>The key was taken from %1.</source>
        <translation>该按键原属于“%1”，现已重新分配。</translation>
    </message>
    <message>
        <source>Click an action, then press its new key.</source>
        <translation>单击一项操作，然后按下新的按键。</translation>
    </message>
    <message>
        <source>No problems</source>
        <translation>没有问题</translation>
    </message>
    <message numerus="yes">
        <source>%Ln problem(s)</source>
        <translation>
            <numerusform>%Ln 个问题</numerusform>
        </translation>
    </message>
    <message>
        <source>Order pops at %L1°</source>
        <translation>%L1° 时顺序跳变</translation>
    </message>
    <message>
        <source>Clipped at %L1°</source>
        <translation>%L1° 时穿模</translation>
    </message>
    <message>
        <source>Edge-on at %L1°</source>
        <translation>%L1° 时侧边朝向相机</translation>
    </message>
    <message>
        <source>Z-fighting at %L1°</source>
        <translation>%L1° 时深度冲突</translation>
    </message>
    <message>
        <source>Seen by no camera</source>
        <translation>没有相机能看到</translation>
    </message>
    <message>
        <source>%1, intended</source>
        <translation>%1（有意为之）</translation>
    </message>
    <message>
        <source>Lists what is wrong</source>
        <translation>列出存在的问题</translation>
    </message>
    <message>
        <source>&amp;Audit</source>
        <translation>审查(&amp;A)</translation>
    </message>
    <message>
        <source>Sweeps the scene&apos;s orbit and lists what goes wrong.</source>
        <translation>扫描场景的环绕范围并列出问题。</translation>
    </message>
    <message>
        <source>&amp;Cancel the Audit</source>
        <translation>取消审查(&amp;C)</translation>
    </message>
    <message>
        <source>Does what the chosen finding suggests.</source>
        <translation>执行所选问题的修复建议。</translation>
    </message>
    <message>
        <source>Unmark as intended</source>
        <translation>取消“有意为之”标记</translation>
    </message>
    <message>
        <source>Mark as intended</source>
        <translation>标记为有意为之</translation>
    </message>
    <message>
        <source>&amp;Intended</source>
        <translation>有意为之(&amp;I)</translation>
    </message>
    <message>
        <source>Notes in the scene that the chosen finding is no fault.</source>
        <translation>在场景中注明所选问题并非错误。</translation>
    </message>
    <message>
        <source>Error: %1</source>
        <translation>错误：%1</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>警告：%1</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
    <message>
        <source>Not checked. %1 checks.</source>
        <translation>尚未检查。按 %1 检查。</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>The orbit was not saved.</source>
        <translation>未能保存环绕预览。</translation>
    </message>
    <message>
        <source>Drawing the orbit…</source>
        <translation>正在绘制环绕预览…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Save the Orbit</source>
        <translation>保存环绕预览</translation>
    </message>
    <message>
        <source>Saved the orbit as %1.</source>
        <translation>已将环绕预览保存为 %1。</translation>
    </message>
    <message>
        <source>GIF images (*.gif)</source>
        <translation>GIF 图像 (*.gif)</translation>
    </message>
    <message>
        <source>PNG images (*.png)</source>
        <translation>PNG 图像 (*.png)</translation>
    </message>
    <message>
        <source>The game view, from %L1° to %L2°</source>
        <translation>游戏视图，从 %L1° 到 %L2°</translation>
    </message>
    <message>
        <source>The scene view, from %L1° to %L2°</source>
        <translation>场景视图，从 %L1° 到 %L2°</translation>
    </message>
    <message>
        <source>Animated GIF</source>
        <translation>GIF 动画</translation>
    </message>
    <message>
        <source>Contact sheet</source>
        <translation>缩略图总览</translation>
    </message>
    <message>
        <source>Numbered PNGs</source>
        <translation>PNG 序列</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>保存为</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>帧数</translation>
    </message>
    <message>
        <source>Width of a frame</source>
        <translation>每帧宽度</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Overwrite the other version of %1?</source>
        <translation>要覆盖 %1 的另一个版本吗？</translation>
    </message>
    <message>
        <source>Another program has changed the file since it was opened or saved here.</source>
        <translation>自上次在此打开或保存以来，该文件已被其他程序更改。</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>覆盖</translation>
    </message>
    <message>
        <source>%1 is no longer on the disk. Saving writes it again.</source>
        <translation>%1 已不在磁盘上。保存时会重新写入。</translation>
    </message>
    <message>
        <source>Another program has changed %1.</source>
        <translation>%1 已被其他程序更改。</translation>
    </message>
    <message>
        <source>Reloading it loses the edits that you have not saved.</source>
        <translation>重新加载会丢失尚未保存的更改。</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>重新加载</translation>
    </message>
    <message>
        <source>Keep Editing</source>
        <translation>继续编辑</translation>
    </message>
    <message>
        <source>standee: the editor needs a display. The subcommands do not; see standee --help</source>
        <translation>standee: 编辑器需要图形显示环境，子命令则不需要；请参阅 standee --help</translation>
    </message>
    <message>
        <source>Standee needs OpenGL 3.3, which this machine does not offer.</source>
        <translation>Standee 需要 OpenGL 3.3，但本机不支持。</translation>
    </message>
    <message>
        <source>A newer graphics driver may help. Mesa&apos;s llvmpipe needs no graphics card.</source>
        <translation>更新显卡驱动程序或许能解决。Mesa 的 llvmpipe 无需显卡即可运行。</translation>
    </message>
    <message>
        <source>Chec&amp;k</source>
        <translation>检查(&amp;K)</translation>
    </message>
    <message>
        <source>Outliner</source>
        <translation>大纲</translation>
    </message>
    <message>
        <source>Assets</source>
        <translation>资源</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>检查器</translation>
    </message>
    <message>
        <source>Layers × Cameras</source>
        <translation>图层 × 相机</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>解释</translation>
    </message>
    <message>
        <source>Reset Layout</source>
        <translation>重置布局</translation>
    </message>
    <message>
        <source>Unsaved work would not survive a crash, so save often. %1</source>
        <translation>一旦崩溃，未保存的工作将无法恢复，请经常保存。%1</translation>
    </message>
    <message>
        <source>Recover the unsaved work on %1?</source>
        <translation>要恢复 %1 中未保存的工作吗？</translation>
    </message>
    <message>
        <source>Standee stopped before it was saved. The last edit was made on %1.</source>
        <translation>Standee 在保存前意外停止。最后一次编辑的时间为 %1。</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>稍后</translation>
    </message>
    <message>
        <source>Standee scenes (*.standee);;All files (*)</source>
        <translation>Standee 场景 (*.standee);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Open Scene</source>
        <translation>打开场景</translation>
    </message>
    <message>
        <source>%1 cannot be opened.</source>
        <translation>无法打开 %1。</translation>
    </message>
    <message>
        <source>The work cannot be recovered.</source>
        <translation>无法恢复未保存的工作。</translation>
    </message>
    <message>
        <source>Save Scene As</source>
        <translation>场景另存为</translation>
    </message>
    <message>
        <source>The scene was not saved.</source>
        <translation>未能保存场景。</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>要保存对 %1 的更改吗？</translation>
    </message>
    <message>
        <source>They are lost if you do not.</source>
        <translation>如果不保存，这些更改将会丢失。</translation>
    </message>
    <message>
        <source>%1, %L2 selected</source>
        <translation>%1，已选择 %L2 个</translation>
    </message>
    <message>
        <source>View camera %1, %2, %3</source>
        <translation>视图相机 %1, %2, %3</translation>
    </message>
    <message>
        <source>The nodes in the scene</source>
        <translation>场景中的节点数</translation>
    </message>
    <message>
        <source>Where the scene view looks from</source>
        <translation>场景视图的观察位置</translation>
    </message>
    <message>
        <source>What the scene view drew last, and how long that took</source>
        <translation>场景视图上一次绘制的数量及耗时</translation>
    </message>
    <message>
        <source>%L1 drawn, %L2 ms</source>
        <translation>已绘制 %L1 个，%L2 毫秒</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>The grid to which moves snap, in units.</source>
        <translation>移动时吸附的网格间距，以世界单位计。</translation>
    </message>
    <message>
        <source>The step to which turns snap, in degrees.</source>
        <translation>旋转时吸附的步长，以度为单位。</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>The size of the brush, in units.</source>
        <translation>笔刷的大小，以世界单位计。</translation>
    </message>
    <message>
        <source>No copy comes nearer than this to anything that stands.</source>
        <translation>副本与任何立着的物体之间的最小距离。</translation>
    </message>
    <message>
        <source>Scale ±%</source>
        <translation>缩放 ±%</translation>
    </message>
    <message>
        <source>How much larger or smaller a copy may be.</source>
        <translation>副本可以放大或缩小的幅度。</translation>
    </message>
    <message>
        <source>Orthographic</source>
        <translation>正交</translation>
    </message>
    <message>
        <source>Perspective</source>
        <translation>透视</translation>
    </message>
    <message>
        <source>This is what the game shows. Drop an image here to put it on the HUD.</source>
        <translation>这是游戏显示的画面。将图像拖放到此处即可放到 HUD 上。</translation>
    </message>
    <message>
        <source>Drop to put it on the HUD, anchored to the nearest corner.</source>
        <translation>松开即可放到 HUD 上，并锚定到最近的角。</translation>
    </message>
    <message>
        <source>Tries the game at another size. The scene is not changed.</source>
        <translation>以其他大小预览游戏。不会更改场景。</translation>
    </message>
    <message>
        <source>Drag to resize</source>
        <translation>拖动以调整大小</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>The Scene&apos;s Resolution</source>
        <translation>场景分辨率</translation>
    </message>
    <message>
        <source>W, A, S, D, Q and E fly. Shift goes faster.</source>
        <translation>按 W、A、S、D、Q、E 飞行。按住 Shift 加速。</translation>
    </message>
    <message>
        <source>Looking through %1. Esc leaves it.</source>
        <translation>正在使用 %1 的视角。按 Esc 退出。</translation>
    </message>
    <message>
        <source>Drop to stand it on the ground here.</source>
        <translation>松开即可将它立在此处的地面上。</translation>
    </message>
    <message>
        <source>How steeply the camera looks down</source>
        <translation>相机俯视的角度</translation>
    </message>
    <message>
        <source>Group</source>
        <comment>verb</comment>
        <translation>编组</translation>
    </message>
    <message>
        <source>Front</source>
        <comment>view</comment>
        <translation>前视图</translation>
    </message>
    <message>
        <source>Top</source>
        <comment>view</comment>
        <translation>顶视图</translation>
    </message>
    <message>
        <source>Back</source>
        <comment>view</comment>
        <translation>后视图</translation>
    </message>
    <message>
        <source>Bottom</source>
        <comment>view</comment>
        <translation>底视图</translation>
    </message>
    <message>
        <source>%L1 to %L2</source>
        <translation>%L1 至 %L2</translation>
    </message>
    <message>
        <source>Opening %1</source>
        <translation>正在打开 %1</translation>
    </message>
    <message>
        <source>Saving %1</source>
        <translation>正在保存 %1</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>丢弃</translation>
    </message>
    <message>
        <source>Do&amp;n&apos;t Save</source>
        <translation>不保存(&amp;N)</translation>
    </message>
    <message>
        <source>The rows differ in length, so the animation can jump as the camera turns.</source>
        <translation>各行长度不同，相机转动时动画可能跳变。</translation>
    </message>
    <message>
        <source>Reset every shortcut?</source>
        <translation>要重置所有快捷键吗？</translation>
    </message>
    <message>
        <source>The keys that you chose will be forgotten.</source>
        <translation>自定义的按键将被清除。</translation>
    </message>
    <message>
        <source>The angle between the views that are checked. The default is 5.</source>
        <translation>所检查的各视角之间的角度。默认值为 5。</translation>
    </message>
    <message>
        <source>Lists a scene&apos;s errors and warnings as file:line:column.</source>
        <translation>以 文件:行:列 的形式列出场景的错误和警告。</translation>
    </message>
    <message>
        <source>Collapses or expands this section</source>
        <translation>折叠或展开此部分</translation>
    </message>
    <message>
        <source>Solo in the Editor</source>
        <translation>在编辑器中单独显示</translation>
    </message>
    <message>
        <source>To Minimum %1</source>
        <translation>对齐到 %1 最小值</translation>
    </message>
    <message>
        <source>To Maximum %1</source>
        <translation>对齐到 %1 最大值</translation>
    </message>
    <message>
        <source>Tool Options</source>
        <translation>工具选项</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>修复</translation>
    </message>
    <message>
        <source>Fi&amp;x</source>
        <translation>修复(&amp;X)</translation>
    </message>
    <message>
        <source>Maximise</source>
        <translation>最大化</translation>
    </message>
    <message>
        <source>Collapse</source>
        <translation>折叠</translation>
    </message>
    <message>
        <source>Writes a scene, or all levels of a project, for a game engine.</source>
        <translation>为游戏引擎写出场景或项目的所有关卡。</translation>
    </message>
    <message>
        <source>%1 prefab</source>
        <translation>%1 预制体</translation>
    </message>
    <message>
        <source>Make prefab</source>
        <translation>创建预制体</translation>
    </message>
    <message>
        <source>The prefab &quot;%1&quot; is now in Assets. Double-click any copy to change them all.</source>
        <translation>预制体“%1”已加入资源。双击任一副本即可更改全部副本。</translation>
    </message>
    <message>
        <source>Replace with %1</source>
        <translation>替换为 %1</translation>
    </message>
    <message>
        <source>Unpack</source>
        <translation>解包</translation>
    </message>
    <message>
        <source>Edit Prefab</source>
        <translation>编辑预制体</translation>
    </message>
    <message>
        <source>Apply to prefab</source>
        <translation>应用到预制体</translation>
    </message>
    <message>
        <source>Revert to prefab</source>
        <translation>还原为预制体</translation>
    </message>
    <message>
        <source>Rename Level</source>
        <translation>重命名关卡</translation>
    </message>
    <message>
        <source>Add Level</source>
        <translation>添加关卡</translation>
    </message>
    <message>
        <source>Duplicate Level</source>
        <translation>复制关卡</translation>
    </message>
    <message>
        <source>Remove Level</source>
        <translation>移除关卡</translation>
    </message>
    <message>
        <source>%1 is no longer a level of the project. Its file stays.</source>
        <translation>%1 不再是项目的关卡。其文件仍会保留。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is now &quot;%2&quot;, here and in %3.</source>
        <translation>此处及 %3 中的“%1”已改为“%2”。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has lost frames or clips that are used in %2.</source>
        <translation>“%1”失去了 %2 中使用的帧或剪辑。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; stays in the project, because it is used in %2.</source>
        <translation>“%1”在 %2 中被使用，因此保留在项目中。</translation>
    </message>
    <message>
        <source>Missing prefab: %1</source>
        <translation>缺少预制体：%1</translation>
    </message>
    <message>
        <source>A change to this part overrides this copy alone. Double-click it to change every copy.</source>
        <translation>对此部件的更改只覆盖此副本。双击可更改所有副本。</translation>
    </message>
    <message>
        <source>Drag to slide. Click again to select a part, or double-click to edit the prefab.</source>
        <translation>拖动以移动。再次单击可选择部件，双击可编辑预制体。</translation>
    </message>
    <message>
        <source>What you change or add here goes into the prefab. Esc leaves it.</source>
        <translation>在此更改或添加的内容会写入预制体。按 Esc 退出。</translation>
    </message>
    <message>
        <source>Main folder</source>
        <translation>主文件夹</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>内置</translation>
    </message>
    <message>
        <source>Export All Levels of %1</source>
        <translation>导出 %1 的所有关卡</translation>
    </message>
    <message>
        <source>The project cannot be exported: %1</source>
        <translation>无法导出项目：%1</translation>
    </message>
    <message>
        <source>that place holds the export of &quot;%1&quot;</source>
        <translation>该位置已有“%1”的导出</translation>
    </message>
    <message>
        <source>Replace the export of &quot;%1&quot;?</source>
        <translation>要替换“%1”的导出吗？</translation>
    </message>
    <message>
        <source>%1 holds the export of another scene or project. To keep both, export to another place. Scenes that are levels of one project are exported together.</source>
        <translation>%1 中已有另一个场景或项目的导出。若要同时保留，请导出到其他位置。同一项目的关卡会一起导出。</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>替换(&amp;R)</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%2 中的 %1</translation>
    </message>
    <message>
        <source>The scene is now the first level of %1. Add more in the Levels panel.</source>
        <translation>此场景现在是 %1 的第一个关卡。可在关卡面板中添加更多。</translation>
    </message>
    <message>
        <source>Save Project As</source>
        <translation>项目另存为</translation>
    </message>
    <message>
        <source>Standee projects (*.standee-project)</source>
        <translation>Standee 项目 (*.standee-project)</translation>
    </message>
    <message>
        <source>Not all of the project was saved.</source>
        <translation>项目未能全部保存。</translation>
    </message>
    <message>
        <source>%1, a part of %2. Changes apply to this copy alone.</source>
        <translation>%1，%2 的部件。更改仅应用于此副本。</translation>
    </message>
    <message>
        <source>%1, in the prefab %2. Changes apply to every copy.</source>
        <translation>%1，位于预制体 %2 中。更改会应用于所有副本。</translation>
    </message>
    <message>
        <source>Overrides</source>
        <translation>覆盖</translation>
    </message>
    <message>
        <source>Missing part %1</source>
        <translation>缺少的部件 %1</translation>
    </message>
    <message>
        <source>And %L1 more.</source>
        <translation>另有 %L1 项。</translation>
    </message>
    <message>
        <source>Revert</source>
        <translation>还原</translation>
    </message>
    <message>
        <source>Apply to Prefab</source>
        <translation>应用到预制体</translation>
    </message>
    <message>
        <source>This copy overrides the prefab. Click to revert or apply.</source>
        <translation>此副本覆盖了预制体。单击可还原或应用。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds %2 here, and is used in %3. Move all of its contents to:</source>
        <translation>“%1”在此包含 %2，并在 %3 中被使用。将其全部内容移到：</translation>
    </message>
    <message>
        <source>Close Tab</source>
        <translation>关闭标签页</translation>
    </message>
    <message>
        <source>%1 (not a level)</source>
        <translation>%1（不是关卡）</translation>
    </message>
    <message>
        <source>&amp;Add Level</source>
        <translation>添加关卡(&amp;A)</translation>
    </message>
    <message>
        <source>An empty level with the cameras of this one.</source>
        <translation>带有当前关卡相机的空关卡。</translation>
    </message>
    <message>
        <source>&amp;Duplicate Level</source>
        <translation>复制关卡(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Rename Level</source>
        <translation>重命名关卡(&amp;R)</translation>
    </message>
    <message>
        <source>Renames its file too, at the next save.</source>
        <translation>下次保存时也会重命名其文件。</translation>
    </message>
    <message>
        <source>Re&amp;move Level</source>
        <translation>移除关卡(&amp;M)</translation>
    </message>
    <message>
        <source>Takes the level out of the project. Its file stays.</source>
        <translation>将关卡移出项目。其文件仍会保留。</translation>
    </message>
    <message>
        <source>Add &amp;This Scene as a Level</source>
        <translation>将此场景添加为关卡(&amp;T)</translation>
    </message>
    <message>
        <source>Brings back a level that was removed from the project, once its file is open.</source>
        <translation>打开已从项目移除的关卡文件后，将其重新加入。</translation>
    </message>
    <message>
        <source>&amp;Next Tab</source>
        <translation>下一个标签页(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Previous Tab</source>
        <translation>上一个标签页(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Close Tab</source>
        <translation>关闭标签页(&amp;C)</translation>
    </message>
    <message>
        <source>The level keeps its unsaved edits and its history.</source>
        <translation>关卡会保留未保存的编辑和历史记录。</translation>
    </message>
    <message>
        <source>The part is hidden in this copy. To remove it from every copy, edit the prefab.</source>
        <translation>该部件已在此副本中隐藏。若要从所有副本中移除，请编辑预制体。</translation>
    </message>
    <message>
        <source>Cancels a drag, puts a brush down, leaves a camera or a prefab, or selects nothing.</source>
        <translation>取消拖动、放下笔刷、退出相机或预制体，或取消选择。</translation>
    </message>
    <message>
        <source>Repeats the last export of this scene or project.</source>
        <translation>重复此场景或项目的上一次导出。</translation>
    </message>
    <message>
        <source>Save A&amp;ll</source>
        <translation>全部保存(&amp;L)</translation>
    </message>
    <message>
        <source>Saves the project, and every level and prefab that has changed.</source>
        <translation>保存项目以及所有已更改的关卡和预制体。</translation>
    </message>
    <message>
        <source>Make &amp;Project</source>
        <translation>创建项目(&amp;P)</translation>
    </message>
    <message>
        <source>Makes this scene the first level of a project, whose levels share their assets and layers.</source>
        <translation>将此场景设为项目的第一个关卡，项目的各关卡共享资源和图层。</translation>
    </message>
    <message>
        <source>L&amp;evels</source>
        <translation>关卡(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Edit Prefab</source>
        <translation>编辑预制体(&amp;E)</translation>
    </message>
    <message>
        <source>Edits the prefab in place, and every copy follows. A double click does the same.</source>
        <translation>就地编辑预制体，所有副本随之更新。双击效果相同。</translation>
    </message>
    <message>
        <source>&amp;Finish Editing</source>
        <translation>完成编辑(&amp;F)</translation>
    </message>
    <message>
        <source>Leaves the prefab, and keeps the changes. Esc does the same.</source>
        <translation>退出预制体并保留更改。按 Esc 效果相同。</translation>
    </message>
    <message>
        <source>Re&amp;vert All</source>
        <translation>全部还原(&amp;V)</translation>
    </message>
    <message>
        <source>Drops every override of the selected parts or instances.</source>
        <translation>丢弃所选部件或实例的所有覆盖。</translation>
    </message>
    <message>
        <source>&amp;Apply All to Prefab</source>
        <translation>全部应用到预制体(&amp;A)</translation>
    </message>
    <message>
        <source>Moves the selection&apos;s overrides into the prefab, so that every copy gets them.</source>
        <translation>将所选内容的覆盖移入预制体，使所有副本都获得这些更改。</translation>
    </message>
    <message>
        <source>&amp;Prefab</source>
        <translation>预制体(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Make Prefab</source>
        <translation>创建预制体(&amp;M)</translation>
    </message>
    <message>
        <source>Turns the selection into an asset whose copies all change together.</source>
        <translation>将所选内容变为资源，其所有副本会一起更改。</translation>
    </message>
    <message>
        <source>Select All &amp;Instances</source>
        <translation>选择所有实例(&amp;I)</translation>
    </message>
    <message>
        <source>Selects every copy of the same prefab.</source>
        <translation>选择同一预制体的所有副本。</translation>
    </message>
    <message>
        <source>&amp;Replace With…</source>
        <translation>替换为(&amp;R)…</translation>
    </message>
    <message>
        <source>Puts an instance of a prefab in the place of each selected node.</source>
        <translation>用预制体的实例替换每个所选节点。</translation>
    </message>
    <message>
        <source>&amp;Unpack</source>
        <translation>解包(&amp;U)</translation>
    </message>
    <message>
        <source>Turns an instance into a group of ordinary nodes, which no longer follow the prefab.</source>
        <translation>将实例变为一组普通节点，不再跟随预制体。</translation>
    </message>
    <message>
        <source>An instance of %1</source>
        <translation>%1 的实例</translation>
    </message>
    <message>
        <source>A part of %1, with overrides</source>
        <translation>%1 的部件，带有覆盖</translation>
    </message>
    <message>
        <source>A part of %1</source>
        <translation>%1 的部件</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>Every copy follows.</source>
        <translation>所有副本随之更新。</translation>
    </message>
    <message>
        <source>Editing %1</source>
        <translation>正在编辑 %1</translation>
    </message>
    <message>
        <source>The same choice applies to %1.</source>
        <translation>此选择同样适用于 %1。</translation>
    </message>
    <message>
        <source>The prefab %1 cannot be read: %2. Its copies show a placeholder, and keep their overrides.</source>
        <translation>无法读取预制体 %1：%2。其副本将显示占位符，并保留各自的覆盖。</translation>
    </message>
    <message>
        <source>%1 has changed, and was sliced again. Save the scene for the game to see it.</source>
        <translation>%1 已更改，并已重新切片。保存场景后游戏才能看到。</translation>
    </message>
    <message>
        <source>Same Tile</source>
        <translation>相同图块</translation>
    </message>
    <message>
        <source>Scatter keeps to the kind of tile on which the stroke began.</source>
        <translation>只在笔画起点那种图块上散布。</translation>
    </message>
    <message>
        <source>Drag a point to move it, or a small knob to add one. Shift+click removes a point.</source>
        <translation>拖动点可移动它，拖动小手柄可添加点。Shift+单击移除点。</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>Path of %1</source>
        <translation>%1 路径</translation>
    </message>
    <message>
        <source>Remove point</source>
        <translation>移除点</translation>
    </message>
    <message>
        <source>Move point</source>
        <translation>移动点</translation>
    </message>
    <message>
        <source>Click to remove this point.</source>
        <translation>单击以移除此点。</translation>
    </message>
    <message>
        <source>Drag the point, or click to draw on from it. Shift+click removes it.</source>
        <translation>拖动该点，或单击以从它继续绘制。Shift+单击将其移除。</translation>
    </message>
    <message>
        <source>Drag the point. Ctrl snaps, and Shift+click removes it.</source>
        <translation>拖动该点。Ctrl 吸附，Shift+单击将其移除。</translation>
    </message>
    <message>
        <source>Add point</source>
        <translation>添加点</translation>
    </message>
    <message>
        <source>Click or drag to add a point here.</source>
        <translation>单击或拖动以在此添加点。</translation>
    </message>
    <message>
        <source>Draws a fence, a row or a route by clicks, with the selected asset as its art.</source>
        <translation>以所选资源为素材，通过单击绘制围栏、队列或路线。</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>副本</translation>
    </message>
    <message>
        <source>A new path sets out copies of its art, as in an avenue, instead of joining it.</source>
        <translation>新路径像林荫道那样摆放素材的副本，而不是把它连起来。</translation>
    </message>
    <message>
        <source>Remove Points</source>
        <translation>移除点</translation>
    </message>
    <message>
        <source>A click on a point of the selected path removes it, as Shift+click always does.</source>
        <translation>单击所选路径上的点即可移除它，与 Shift+单击相同。</translation>
    </message>
    <message>
        <source>Finish Path</source>
        <translation>完成路径</translation>
    </message>
    <message>
        <source>Draw path</source>
        <translation>绘制路径</translation>
    </message>
    <message>
        <source>Close path</source>
        <translation>闭合路径</translation>
    </message>
    <message>
        <source>A path cannot be drawn on the HUD.</source>
        <translation>不能在 HUD 上绘制路径。</translation>
    </message>
    <message>
        <source>Click a point of the selected path to remove it.</source>
        <translation>单击所选路径上的点以移除它。</translation>
    </message>
    <message>
        <source>Click to add a point. Double-click or Enter finishes, and the first point closes.</source>
        <translation>单击添加点。双击或 Enter 完成，单击第一点则闭合。</translation>
    </message>
    <message>
        <source>Click to add a point. Double-click or Enter finishes. Ctrl snaps.</source>
        <translation>单击添加点。双击或 Enter 完成。Ctrl 吸附。</translation>
    </message>
    <message>
        <source>Click to start a bare path. For a fence, first select its art in Assets.</source>
        <translation>单击开始一条不带素材的路径。若要围栏，请先在“资源”中选择素材。</translation>
    </message>
    <message>
        <source>Click to start a path of %1. Ctrl snaps.</source>
        <translation>单击开始一条 %1 路径。Ctrl 吸附。</translation>
    </message>
    <message>
        <source>Eyedropper</source>
        <translation>吸管</translation>
    </message>
    <message>
        <source>Takes tiles from the terrain to paint with. A right click does so with any tool.</source>
        <translation>从地形上拾取用于绘制的图块。使用任何工具时右击也可以。</translation>
    </message>
    <message>
        <source>Click to pick a tile, or drag to pick a block.</source>
        <translation>单击拾取图块，或拖动拾取一整块。</translation>
    </message>
    <message>
        <source>Select Cells</source>
        <translation>选择单元格</translation>
    </message>
    <message>
        <source>Marks cells to move, copy or delete, with all their layers, heights and walls.</source>
        <translation>标记要移动、复制或删除的单元格，连同其所有图层、高度和墙面。</translation>
    </message>
    <message>
        <source>Click to put the cells down. Esc cancels.</source>
        <translation>单击放下单元格。Esc 取消。</translation>
    </message>
    <message>
        <source>Drag to select cells.</source>
        <translation>拖动以选择单元格。</translation>
    </message>
    <message>
        <source>Drag the cells to move them, with Ctrl a copy. Shift+drag selects more. %1 copies, %2 deletes.</source>
        <translation>拖动单元格以移动，按住 Ctrl 则移动副本。Shift+拖动可加选。%1 复制，%2 删除。</translation>
    </message>
    <message>
        <source>Paste cells</source>
        <translation>粘贴单元格</translation>
    </message>
    <message>
        <source>Copy cells</source>
        <translation>复制单元格</translation>
    </message>
    <message>
        <source>Move cells</source>
        <translation>移动单元格</translation>
    </message>
    <message>
        <source>The copied cells have tiles of &quot;%1&quot;. Import that image first.</source>
        <translation>复制的单元格含有 &quot;%1&quot; 的图块。请先导入该图像。</translation>
    </message>
    <message>
        <source>A flat terrain, as in a top-down scene, has no heights.</source>
        <translation>平面地形（如俯视场景中的）没有高度。</translation>
    </message>
    <message>
        <source>Pick a tile in the Tiles panel for the top of the ground.</source>
        <translation>请在“图块”面板中为地面顶部选一个图块。</translation>
    </message>
    <message>
        <source>Plateau</source>
        <translation>高台</translation>
    </message>
    <message>
        <source>Mark a footprint, and drag it up or down.</source>
        <translation>标记一片区域，再上下拖动它。</translation>
    </message>
    <message>
        <source>Drag to mark a footprint, or click a plateau to mark all of it.</source>
        <translation>拖动以标记区域，或单击高台以标记其全部。</translation>
    </message>
    <message>
        <source>Drag the footprint up or down. Shift+drag adds to it, and a drag beside it marks another.</source>
        <translation>上下拖动该区域。Shift+拖动可扩大它，在旁边拖动则另标一片。</translation>
    </message>
    <message>
        <source>Drag up or down</source>
        <translation>上下拖动</translation>
    </message>
    <message>
        <source>Lower ground</source>
        <translation>降低地面</translation>
    </message>
    <message>
        <source>Raise ground</source>
        <translation>抬高地面</translation>
    </message>
    <message>
        <source>Height %L1</source>
        <translation>高度 %L1</translation>
    </message>
    <message>
        <source>How many cells the brush is across.</source>
        <translation>笔刷有多少个单元格宽。</translation>
    </message>
    <message>
        <source>%1 and %2 change the size.</source>
        <translation>%1 和 %2 调整大小。</translation>
    </message>
    <message>
        <source>Drag to raise the ground to one step above where you begin. Shift lowers.</source>
        <translation>拖动以把地面抬到比起点高一级。Shift 降低。</translation>
    </message>
    <message>
        <source>Drag to lower the ground to one step below where you begin. Shift raises.</source>
        <translation>拖动以把地面降到比起点低一级。Shift 抬高。</translation>
    </message>
    <message>
        <source>Drag to bring the ground to the height at which you begin.</source>
        <translation>拖动以把地面调到起点的高度。</translation>
    </message>
    <message>
        <source>Click or drag to heap up a smooth hill. Shift digs a hollow.</source>
        <translation>单击或拖动以堆出平缓的山丘。Shift 挖出洼地。</translation>
    </message>
    <message>
        <source>Shape ground</source>
        <translation>塑造地面</translation>
    </message>
    <message>
        <source>Drag from the edge of one level to another level. Drag sideways too, to make it wider.</source>
        <translation>从一层的边缘拖到另一层。同时横向拖动可加宽。</translation>
    </message>
    <message>
        <source>Both ends are on one level. Drag from a plateau to the ground.</source>
        <translation>两端在同一层。请从高台拖到地面。</translation>
    </message>
    <message>
        <source>Stairs need levels that are two steps apart or more.</source>
        <translation>楼梯要求两层相差至少两级。</translation>
    </message>
    <message>
        <source>Build stairs</source>
        <translation>建造楼梯</translation>
    </message>
    <message>
        <source>Build ramp</source>
        <translation>建造斜坡</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>随机</translation>
    </message>
    <message>
        <source>Each cell gets one of the picked tiles, by chance.</source>
        <translation>每个单元格随机得到所选图块之一。</translation>
    </message>
    <message>
        <source>Stand Up</source>
        <translation>立起</translation>
    </message>
    <message>
        <source>A click stands the picked block up as one sprite, such as a tree.</source>
        <translation>单击可把所选的块作为一个精灵立起来，例如一棵树。</translation>
    </message>
    <message>
        <source>Pick a tile in the Tiles panel to paint with.</source>
        <translation>请在“图块”面板中选一个用于绘制的图块。</translation>
    </message>
    <message>
        <source>Click to stand the block up on a cell.</source>
        <translation>单击把该块立在单元格上。</translation>
    </message>
    <message>
        <source>Drag to erase from this tile layer, or from a wall. Shift+drag is a line, Ctrl+drag a rectangle.</source>
        <translation>拖动以从此图块图层或墙面上擦除。Shift+拖动为直线，Ctrl+拖动为矩形。</translation>
    </message>
    <message>
        <source>Drag to paint cells or walls. Shift+drag is a line, Ctrl+drag a rectangle. Right click picks. %1 turns.</source>
        <translation>拖动以绘制单元格或墙面。Shift+拖动为直线，Ctrl+拖动为矩形。右击拾取。%1 旋转。</translation>
    </message>
    <message>
        <source>Drag to paint a line. On walls it keeps to one row.</source>
        <translation>拖动以绘制直线。在墙面上只画一行。</translation>
    </message>
    <message>
        <source>Drag to paint a rectangle. On walls it paints their whole height.</source>
        <translation>拖动以绘制矩形。在墙面上会画满整个高度。</translation>
    </message>
    <message>
        <source>Click to fill up to %L1 like cells, or a whole cliff. Shift+click fills one row of a cliff.</source>
        <translation>单击以填充最多 %L1 个相同单元格，或整面悬崖。Shift+单击填充悬崖的一行。</translation>
    </message>
    <message>
        <source>Nothing was filled: the area has no edge, or more than %L1 cells. Paint a rectangle, or a border around it.</source>
        <translation>未填充：该区域没有边界，或超过 %L1 个单元格。请绘制矩形，或在它周围画一圈边界。</translation>
    </message>
    <message>
        <source>Erase tiles</source>
        <translation>擦除图块</translation>
    </message>
    <message>
        <source>Paint tiles</source>
        <translation>绘制图块</translation>
    </message>
    <message>
        <source>Stand up tiles</source>
        <translation>立起图块</translation>
    </message>
    <message>
        <source>The flat ground would cover the hollow, so it is no longer Visible.</source>
        <translation>平坦的地面会盖住洼地，因此已关闭它的“可见”。</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>地形</translation>
    </message>
    <message>
        <source>A terrain cannot be painted on the HUD.</source>
        <translation>不能在 HUD 上绘制地形。</translation>
    </message>
    <message>
        <source>%1 is hidden or locked.</source>
        <translation>%1 已隐藏或已锁定。</translation>
    </message>
    <message>
        <source>The tile layer &quot;%1&quot; is hidden.</source>
        <translation>图块图层 &quot;%1&quot; 已隐藏。</translation>
    </message>
    <message>
        <source>Esc cancels.</source>
        <translation>Esc 取消。</translation>
    </message>
    <message>
        <source>Pencil</source>
        <translation>铅笔</translation>
    </message>
    <message>
        <source>Paints each cell or wall that you drag over.</source>
        <translation>绘制拖动经过的每个单元格或墙面。</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>直线</translation>
    </message>
    <message>
        <source>Paints a straight line of cells.</source>
        <translation>绘制一条直线上的单元格。</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>矩形</translation>
    </message>
    <message>
        <source>Paints a rectangle of cells.</source>
        <translation>绘制一个矩形内的单元格。</translation>
    </message>
    <message>
        <source>Bucket</source>
        <translation>油漆桶</translation>
    </message>
    <message>
        <source>Fills the like cells that touch, or a cliff.</source>
        <translation>填充相连的相同单元格，或一面悬崖。</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>橡皮擦</translation>
    </message>
    <message>
        <source>Erases tiles from the current tile layer, or from walls.</source>
        <translation>从当前图块图层或墙面上擦除图块。</translation>
    </message>
    <message>
        <source>Raise</source>
        <translation>抬高</translation>
    </message>
    <message>
        <source>Raises the ground by one step.</source>
        <translation>把地面抬高一级。</translation>
    </message>
    <message>
        <source>Lower</source>
        <translation>降低</translation>
    </message>
    <message>
        <source>Lowers the ground by one step.</source>
        <translation>把地面降低一级。</translation>
    </message>
    <message>
        <source>Flatten</source>
        <translation>整平</translation>
    </message>
    <message>
        <source>Spreads the height at which the stroke begins.</source>
        <translation>把笔画起点的高度延展开。</translation>
    </message>
    <message>
        <source>Hill</source>
        <translation>山丘</translation>
    </message>
    <message>
        <source>Makes smooth hills and hollows, with no cliffs.</source>
        <translation>做出没有悬崖的平缓山丘和洼地。</translation>
    </message>
    <message>
        <source>Ramp</source>
        <translation>斜坡</translation>
    </message>
    <message>
        <source>Joins two levels with a slope.</source>
        <translation>用斜坡连接两层。</translation>
    </message>
    <message>
        <source>Stairs</source>
        <translation>楼梯</translation>
    </message>
    <message>
        <source>Joins two levels with steps.</source>
        <translation>用台阶连接两层。</translation>
    </message>
    <message>
        <source>&amp;Continue</source>
        <translation>继续(&amp;C)</translation>
    </message>
    <message>
        <source>The next clicks add points to the end of the selected path.</source>
        <translation>接下来的单击会在所选路径末端添加点。</translation>
    </message>
    <message>
        <source>Reverse path</source>
        <translation>反转路径</translation>
    </message>
    <message>
        <source>&amp;Reverse</source>
        <translation>反转(&amp;R)</translation>
    </message>
    <message>
        <source>Swaps the two ends of the path, which also turns its art to the other side.</source>
        <translation>交换路径的两端，素材也会随之转向另一侧。</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>图块</translation>
    </message>
    <message>
        <source>Click the one that looks right to make an auto-tile:</source>
        <translation>单击看起来正确的那个以创建自动图块：</translation>
    </message>
    <message>
        <source>&amp;Auto-tiles</source>
        <translation>自动图块(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Make Auto-tile</source>
        <translation>创建自动图块(&amp;M)</translation>
    </message>
    <message>
        <source>Takes the best guess for the block that is marked in the Tiles panel.</source>
        <translation>为“图块”面板中标记的块采用最可能的布局。</translation>
    </message>
    <message>
        <source>&amp;Rename Auto-tile</source>
        <translation>重命名自动图块(&amp;R)</translation>
    </message>
    <message>
        <source>The cells that are painted with it follow.</source>
        <translation>用它绘制的单元格会随之更新。</translation>
    </message>
    <message>
        <source>Delete auto-tile</source>
        <translation>删除自动图块</translation>
    </message>
    <message>
        <source>&amp;Delete Auto-tile</source>
        <translation>删除自动图块(&amp;D)</translation>
    </message>
    <message>
        <source>The cells that are painted with it keep its middle tile.</source>
        <translation>用它绘制的单元格会保留它的中央图块。</translation>
    </message>
    <message>
        <source>An auto-tile finds its own edges and corners. Double click to rename it.</source>
        <translation>自动图块会自行选择边和角。双击可重命名。</translation>
    </message>
    <message>
        <source>A clip paints animated tiles.</source>
        <translation>剪辑用于绘制动画图块。</translation>
    </message>
    <message>
        <source>Click to make this auto-tile, and to paint with it.</source>
        <translation>单击以创建此自动图块并用它绘制。</translation>
    </message>
    <message>
        <source>Make auto-tile</source>
        <translation>创建自动图块</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Rename auto-tile</source>
        <translation>重命名自动图块</translation>
    </message>
    <message>
        <source>Click a tile, or drag over a block. Ctrl+click adds to a random mix. Ctrl+wheel zooms.</source>
        <translation>单击图块，或拖过一整块。Ctrl+单击加入随机混合。Ctrl+滚轮缩放。</translation>
    </message>
    <message>
        <source>&amp;Paint Tiles</source>
        <translation>绘制图块(&amp;P)</translation>
    </message>
    <message>
        <source>Paints the ground from a sheet of tiles. The first stroke makes a terrain.</source>
        <translation>用图块精灵表绘制地面。第一笔会创建地形。</translation>
    </message>
    <message>
        <source>&amp;Shape Ground</source>
        <translation>塑造地面(&amp;S)</translation>
    </message>
    <message>
        <source>Makes plateaus, hills, ramps and stairs.</source>
        <translation>制作高台、山丘、斜坡和楼梯。</translation>
    </message>
    <message>
        <source>&amp;Tile Tools</source>
        <translation>图块工具(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Height Tools</source>
        <translation>高度工具(&amp;H)</translation>
    </message>
    <message>
        <source>Changes the picked tiles before they are painted.</source>
        <translation>在绘制之前变换所选图块。</translation>
    </message>
    <message>
        <source>Flip Tiles Horizontally</source>
        <translation>水平翻转图块</translation>
    </message>
    <message>
        <source>Flip Tiles Vertically</source>
        <translation>垂直翻转图块</translation>
    </message>
    <message>
        <source>Turn Tiles Left</source>
        <translation>向左旋转图块</translation>
    </message>
    <message>
        <source>Turn Tiles Right</source>
        <translation>向右旋转图块</translation>
    </message>
    <message>
        <source>Use for All Walls</source>
        <translation>用于所有墙面</translation>
    </message>
    <message>
        <source>The picked tile covers every wall that is not painted.</source>
        <translation>所选图块覆盖所有未绘制的墙面。</translation>
    </message>
    <message>
        <source>Use for the Top of Walls</source>
        <translation>用于墙面顶部</translation>
    </message>
    <message>
        <source>The picked tile is drawn over the top row of every wall.</source>
        <translation>所选图块叠加在每面墙的最上一行。</translation>
    </message>
    <message>
        <source>Cut cells</source>
        <translation>剪切单元格</translation>
    </message>
    <message>
        <source>Delete cells</source>
        <translation>删除单元格</translation>
    </message>
    <message>
        <source>T&amp;errain</source>
        <translation>地形(&amp;E)</translation>
    </message>
    <message>
        <source>Add terrain</source>
        <translation>添加地形</translation>
    </message>
    <message>
        <source>Another ground to paint, such as a bridge. It lies where its first stroke begins.</source>
        <translation>另一块可绘制的地面，例如桥。它位于第一笔开始的地方。</translation>
    </message>
    <message>
        <source>Layer %1</source>
        <translation>图层 %1</translation>
    </message>
    <message>
        <source>The terrain that is painted</source>
        <translation>正在绘制的地形</translation>
    </message>
    <message>
        <source>Click the tile layer to paint on. A double click renames it, and its box hides it.</source>
        <translation>单击要绘制的图块图层。双击可重命名，复选框可隐藏它。</translation>
    </message>
    <message>
        <source>Tile layers</source>
        <translation>图块图层</translation>
    </message>
    <message>
        <source>Tile &amp;Layers</source>
        <translation>图块图层(&amp;L)</translation>
    </message>
    <message>
        <source>Add tile layer</source>
        <translation>添加图块图层</translation>
    </message>
    <message>
        <source>Move tile layer</source>
        <translation>移动图块图层</translation>
    </message>
    <message>
        <source>Hide or show tile layer</source>
        <translation>隐藏或显示图块图层</translation>
    </message>
    <message>
        <source>Delete tile layer</source>
        <translation>删除图块图层</translation>
    </message>
    <message>
        <source>&amp;Add Tile Layer</source>
        <translation>添加图块图层(&amp;A)</translation>
    </message>
    <message>
        <source>Its tiles are drawn over those of the current one.</source>
        <translation>它的图块绘制在当前图层之上。</translation>
    </message>
    <message>
        <source>&amp;Rename Tile Layer</source>
        <translation>重命名图块图层(&amp;R)</translation>
    </message>
    <message>
        <source>A double click on it does the same.</source>
        <translation>双击它效果相同。</translation>
    </message>
    <message>
        <source>Move Tile Layer &amp;Up</source>
        <translation>上移图块图层(&amp;U)</translation>
    </message>
    <message>
        <source>It is then drawn over the one that was above it.</source>
        <translation>之后它会画在原先位于其上的图层之上。</translation>
    </message>
    <message>
        <source>Move Tile Layer &amp;Down</source>
        <translation>下移图块图层(&amp;D)</translation>
    </message>
    <message>
        <source>It is then drawn under the one that was below it.</source>
        <translation>之后它会画在原先位于其下的图层之下。</translation>
    </message>
    <message>
        <source>&amp;Hide or Show Tile Layer</source>
        <translation>隐藏或显示图块图层(&amp;H)</translation>
    </message>
    <message>
        <source>A hidden tile layer is left out of the game too.</source>
        <translation>隐藏的图块图层在游戏中也不会出现。</translation>
    </message>
    <message>
        <source>D&amp;elete Tile Layer</source>
        <translation>删除图块图层(&amp;E)</translation>
    </message>
    <message>
        <source>Removes it with all its tiles.</source>
        <translation>连同其所有图块一起移除。</translation>
    </message>
    <message>
        <source>Rename tile layer</source>
        <translation>重命名图块图层</translation>
    </message>
    <message>
        <source>The image whose tiles are shown</source>
        <translation>显示其图块的图像</translation>
    </message>
    <message>
        <source>Ctrl+wheel over the sheet zooms too, and a middle drag pans.</source>
        <translation>在精灵表上 Ctrl+滚轮也可缩放，中键拖动可平移。</translation>
    </message>
    <message>
        <source>Zoom Out of the Sheet</source>
        <translation>缩小精灵表</translation>
    </message>
    <message>
        <source>Zoom In on the Sheet</source>
        <translation>放大精灵表</translation>
    </message>
    <message>
        <source>This image is one tile. If it holds several, slice it first.</source>
        <translation>此图像是一个图块。如果它包含多个，请先切片。</translation>
    </message>
    <message>
        <source>The ground is painted from a sheet of tiles. Drop one here, or import it.</source>
        <translation>地面用图块精灵表绘制。把精灵表拖到这里，或导入它。</translation>
    </message>
    <message>
        <source>Slice into Tiles…</source>
        <translation>切片为图块…</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>导入…</translation>
    </message>
    <message>
        <source>There is nothing to fit a shape to: the asset is transparent, or cannot be read.</source>
        <translation>没有可供拟合形状的内容：资源是透明的，或无法读取。</translation>
    </message>
    <message>
        <source>Fit shape</source>
        <translation>拟合形状</translation>
    </message>
    <message numerus="yes">
        <source>%Ln shape(s) fitted. Every node that shows the same art has it.</source>
        <translation>
            <numerusform>已拟合 %Ln 个形状。显示相同素材的每个节点都会有它。</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove shape</source>
        <translation>移除形状</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>类</translation>
    </message>
    <message>
        <source>Add class</source>
        <translation>添加类</translation>
    </message>
    <message>
        <source>Rename class</source>
        <translation>重命名类</translation>
    </message>
    <message>
        <source>Rename field</source>
        <translation>重命名字段</translation>
    </message>
    <message>
        <source>Rename choice</source>
        <translation>重命名选项</translation>
    </message>
    <message>
        <source>Delete class</source>
        <translation>删除类</translation>
    </message>
    <message>
        <source>The player&apos;s node is gone, so the level has no player now.</source>
        <translation>玩家的节点已不存在，因此关卡现在没有玩家。</translation>
    </message>
    <message>
        <source>Missing node</source>
        <translation>缺失的节点</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more</source>
        <translation>
            <numerusform>另外 %Ln 个</numerusform>
        </translation>
    </message>
    <message>
        <source>The node that this points at does not exist.</source>
        <translation>它指向的节点不存在。</translation>
    </message>
    <message>
        <source>Play cannot go to the level %1: %2.</source>
        <translation>试玩无法前往关卡 %1：%2。</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>no</source>
        <translation>否</translation>
    </message>
    <message>
        <source>the level %1</source>
        <translation>关卡 %1</translation>
    </message>
    <message>
        <source>a node that does not exist</source>
        <translation>不存在的节点</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>门</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>钥匙</translation>
    </message>
    <message>
        <source>Chest</source>
        <translation>宝箱</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>人物</translation>
    </message>
    <message>
        <source>Skull</source>
        <translation>骷髅</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>心形</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>星形</translation>
    </message>
    <message>
        <source>Coin</source>
        <translation>金币</translation>
    </message>
    <message>
        <source>Speech</source>
        <translation>对话</translation>
    </message>
    <message>
        <source>Bolt</source>
        <translation>闪电</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>旗帜</translation>
    </message>
    <message>
        <source>Drag to change the height. Ctrl snaps.</source>
        <translation>拖动以改变高度。Ctrl 吸附。</translation>
    </message>
    <message>
        <source>Drag to resize. Shift changes which part stays, and Ctrl snaps.</source>
        <translation>拖动以调整大小。Shift 改变保持不动的部位，Ctrl 吸附。</translation>
    </message>
    <message>
        <source>Resize shape</source>
        <translation>调整形状大小</translation>
    </message>
    <message>
        <source>Drag to move the shape, for every node that shows this art.</source>
        <translation>拖动以移动形状，对显示此素材的每个节点都生效。</translation>
    </message>
    <message>
        <source>Move shape</source>
        <translation>移动形状</translation>
    </message>
    <message>
        <source>Draw shape</source>
        <translation>绘制形状</translation>
    </message>
    <message>
        <source>Collision Shape</source>
        <translation>碰撞形状</translation>
    </message>
    <message>
        <source>Draws a box, a cylinder or a polygon that stops the player, or that it can enter.</source>
        <translation>绘制挡住玩家或可供其进入的方盒、圆柱或多边形。</translation>
    </message>
    <message>
        <source>Drag from corner to corner.</source>
        <translation>从一角拖到对角。</translation>
    </message>
    <message>
        <source>Cylinder</source>
        <translation>圆柱</translation>
    </message>
    <message>
        <source>Drag from the middle outward.</source>
        <translation>从中心向外拖动。</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation>多边形</translation>
    </message>
    <message>
        <source>Click each corner.</source>
        <translation>单击每个顶点。</translation>
    </message>
    <message>
        <source>Trigger</source>
        <translation>触发器</translation>
    </message>
    <message>
        <source>New shapes do not stop the player, and tell the game when it is in them.</source>
        <translation>新形状不会挡住玩家，而是在玩家位于其中时通知游戏。</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Of new shapes, in units.</source>
        <translation>用于新形状，以单位计。</translation>
    </message>
    <message>
        <source>Finish Polygon</source>
        <translation>完成多边形</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>实体</translation>
    </message>
    <message>
        <source>%L1 × %L2</source>
        <translation>%L1 × %L2</translation>
    </message>
    <message>
        <source>A shape cannot be drawn on the HUD.</source>
        <translation>不能在 HUD 上绘制形状。</translation>
    </message>
    <message>
        <source>Drag on the ground from corner to corner. Shift makes a square, and Ctrl snaps.</source>
        <translation>在地面上从一角拖到对角。Shift 为正方形，Ctrl 吸附。</translation>
    </message>
    <message>
        <source>Drag on the ground from the middle outward. Ctrl snaps.</source>
        <translation>在地面上从中心向外拖动。Ctrl 吸附。</translation>
    </message>
    <message>
        <source>Click each corner. Ctrl snaps.</source>
        <translation>单击每个顶点。Ctrl 吸附。</translation>
    </message>
    <message>
        <source>Click to add a corner. Double-click or Enter finishes.</source>
        <translation>单击添加顶点。双击或 Enter 完成。</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>类</translation>
    </message>
    <message>
        <source>Adds a class</source>
        <translation>添加一个类</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>Adds a field</source>
        <translation>添加一个字段</translation>
    </message>
    <message>
        <source>Add field</source>
        <translation>添加字段</translation>
    </message>
    <message>
        <source>field</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>Remove field</source>
        <translation>移除字段</translation>
    </message>
    <message>
        <source>Move field</source>
        <translation>移动字段</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Icon</source>
        <translation>图标</translation>
    </message>
    <message>
        <source>Prefab</source>
        <translation>预制体</translation>
    </message>
    <message>
        <source>A class is a kind of thing in your game, such as a door or a chest.
Add one with +, and give it the fields that its nodes should have.</source>
        <translation>类是游戏中的一种事物，例如门或宝箱。
用 + 添加一个，再为它设置其节点应有的字段。</translation>
    </message>
    <message>
        <source>Nothing points at the selection.</source>
        <translation>没有任何东西指向所选内容。</translation>
    </message>
    <message>
        <source>Pointed at by %1.</source>
        <translation>被 %1 引用。</translation>
    </message>
    <message>
        <source>&amp;Edit Classes…</source>
        <translation>编辑类(&amp;E)…</translation>
    </message>
    <message>
        <source>Defines the kinds of thing in the game, and their fields.</source>
        <translation>定义游戏中各种事物及其字段。</translation>
    </message>
    <message>
        <source>&amp;New Class…</source>
        <translation>新建类(&amp;N)…</translation>
    </message>
    <message>
        <source>Adds a class, and gives it to the selected nodes.</source>
        <translation>添加一个类，并把它赋给所选节点。</translation>
    </message>
    <message>
        <source>&amp;Set Class…</source>
        <translation>设置类(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Pick Reference</source>
        <translation>拾取引用(&amp;P)</translation>
    </message>
    <message>
        <source>Points a field of the selected node at the next node that is clicked.</source>
        <translation>让所选节点的一个字段指向接下来单击的节点。</translation>
    </message>
    <message>
        <source>&amp;Follow Reference</source>
        <translation>跟随引用(&amp;F)</translation>
    </message>
    <message>
        <source>Goes to the node that the selected one points at.</source>
        <translation>前往所选节点指向的节点。</translation>
    </message>
    <message>
        <source>Select &amp;What Points Here</source>
        <translation>选择指向此处的节点(&amp;W)</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>No</source>
        <translation>否</translation>
    </message>
    <message>
        <source>%1, list</source>
        <translation>%1，列表</translation>
    </message>
    <message>
        <source>The value of a node that has none of its own.</source>
        <translation>没有自己的值的节点所用的值。</translation>
    </message>
    <message>
        <source>choice</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>Adds a choice</source>
        <translation>添加一个选项</translation>
    </message>
    <message>
        <source>Rename (F2)</source>
        <translation>重命名（F2）</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>The level to pick from</source>
        <translation>要从中拾取的关卡</translation>
    </message>
    <message>
        <source>Click the node for &quot;%1&quot;, in the view or the outliner.</source>
        <translation>在视图或大纲中单击要用于 &quot;%1&quot; 的节点。</translation>
    </message>
    <message>
        <source>Change tiles&apos; collision</source>
        <translation>更改图块碰撞</translation>
    </message>
    <message>
        <source>Place it in the scene first, to drag its shape there.</source>
        <translation>请先把它放入场景，才能在那里拖动它的形状。</translation>
    </message>
    <message>
        <source>Collision</source>
        <translation>碰撞</translation>
    </message>
    <message>
        <source>&amp;Fit Shape</source>
        <translation>拟合形状(&amp;F)</translation>
    </message>
    <message>
        <source>Makes the image or model solid wherever it is used, with a shape around its foot.</source>
        <translation>在图像或模型的底部加上形状，使它在任何用到的地方都是实体。</translation>
    </message>
    <message>
        <source>&amp;Edit Shape</source>
        <translation>编辑形状(&amp;E)</translation>
    </message>
    <message>
        <source>Shows the handles of the shape that the image or model has.</source>
        <translation>显示图像或模型所带形状的手柄。</translation>
    </message>
    <message>
        <source>&amp;Remove Shape</source>
        <translation>移除形状(&amp;R)</translation>
    </message>
    <message>
        <source>The image or model no longer collides.</source>
        <translation>图像或模型不再参与碰撞。</translation>
    </message>
    <message>
        <source>&amp;Solid Tile</source>
        <translation>实体图块(&amp;S)</translation>
    </message>
    <message>
        <source>The player cannot enter a cell that has this tile, as with water or a wall.</source>
        <translation>玩家无法进入带有此图块的单元格，如水或墙。</translation>
    </message>
    <message>
        <source>&amp;Walkable Tile</source>
        <translation>可行走图块(&amp;W)</translation>
    </message>
    <message>
        <source>The player can cross this tile even where it lies over a solid one, as a bridge.</source>
        <translation>即使它盖在实体图块上，玩家也能通过，如桥。</translation>
    </message>
    <message>
        <source>Player: %1</source>
        <translation>玩家：%1</translation>
    </message>
    <message>
        <source>Shape of the asset</source>
        <translation>资源的形状</translation>
    </message>
    <message>
        <source>Built-in</source>
        <translation>内置</translation>
    </message>
    <message>
        <source>A value is required.</source>
        <translation>需要一个值。</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>There is no class &quot;%1&quot;.</source>
        <translation>没有类 &quot;%1&quot;。</translation>
    </message>
    <message>
        <source>Picks the node by a click</source>
        <translation>通过单击拾取节点</translation>
    </message>
    <message>
        <source>Pick…</source>
        <translation>拾取…</translation>
    </message>
    <message>
        <source>Goes to %1</source>
        <translation>前往 %1</translation>
    </message>
    <message>
        <source>Adds an item</source>
        <translation>添加一项</translation>
    </message>
    <message numerus="yes">
        <source>%Ln item(s)</source>
        <translation>
            <numerusform>%Ln 项</numerusform>
        </translation>
    </message>
    <message>
        <source>Node</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>移动 %1</translation>
    </message>
    <message>
        <source>&amp;Text on the HUD</source>
        <translation>HUD 上的文本(&amp;T)</translation>
    </message>
    <message>
        <source>Words that the game can change, such as a score.</source>
        <translation>游戏可以更改的文字，例如得分。</translation>
    </message>
    <message>
        <source>Text in the &amp;World</source>
        <translation>世界中的文本(&amp;W)</translation>
    </message>
    <message>
        <source>Words that stand in the middle of the view.</source>
        <translation>立在视图中央的文字。</translation>
    </message>
    <message>
        <source>A picture of words on the HUD, in any font of this computer. The game cannot change them.</source>
        <translation>HUD 上的文字图片，可用本机的任何字体。游戏无法更改。</translation>
    </message>
    <message>
        <source>Add label</source>
        <translation>添加标签</translation>
    </message>
    <message>
        <source>What was removed is still pointed at by %1. Undo brings it back.</source>
        <translation>被移除的内容仍被 %1 引用。撤销可将其恢复。</translation>
    </message>
    <message>
        <source>The built-in font is DejaVu Sans, © 2003 Bitstream, Inc., with changes that are in the public domain.</source>
        <translation>内置字体是 DejaVu Sans，© 2003 Bitstream, Inc.，其改动部分属于公有领域。</translation>
    </message>
    <message>
        <source>References</source>
        <translation>引用</translation>
    </message>
    <message>
        <source>Draws an arrow from each node to those that its fields point at.</source>
        <translation>从每个节点向其字段指向的节点画箭头。</translation>
    </message>
    <message>
        <source>&amp;Collision</source>
        <translation>碰撞(&amp;C)</translation>
    </message>
    <message>
        <source>Shows all that the player collides with or can enter.</source>
        <translation>显示玩家会碰到或可以进入的一切。</translation>
    </message>
    <message>
        <source>Class: %1</source>
        <translation>类：%1</translation>
    </message>
    <message>
        <source>No node has such a name and class.</source>
        <translation>没有节点具有这样的名称和类。</translation>
    </message>
    <message>
        <source>Lists only the nodes of one class</source>
        <translation>只列出某个类的节点</translation>
    </message>
    <message>
        <source>Filter the &amp;Outliner by Class…</source>
        <translation>按类筛选大纲(&amp;O)…</translation>
    </message>
    <message>
        <source>All nodes</source>
        <translation>所有节点</translation>
    </message>
    <message>
        <source>Pla&amp;y</source>
        <translation>试玩(&amp;Y)</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>试玩(&amp;P)</translation>
    </message>
    <message>
        <source>Walks the player through the level, which is not changed. Esc stops.</source>
        <translation>让玩家在关卡中行走，关卡不会被更改。Esc 停止。</translation>
    </message>
    <message>
        <source>P&amp;ause</source>
        <translation>暂停(&amp;A)</translation>
    </message>
    <message>
        <source>Holds the frame, so that a click explains any pixel. Space does the same.</source>
        <translation>定格画面，单击即可解释任意像素。空格键效果相同。</translation>
    </message>
    <message>
        <source>Ma&amp;ke Player</source>
        <translation>设为玩家(&amp;K)</translation>
    </message>
    <message>
        <source>The selected node becomes the one that walks in Play.</source>
        <translation>所选节点成为试玩时行走的节点。</translation>
    </message>
    <message>
        <source>&amp;Select Player</source>
        <translation>选择玩家(&amp;S)</translation>
    </message>
    <message>
        <source>Remove player</source>
        <translation>移除玩家</translation>
    </message>
    <message>
        <source>&amp;Remove Player</source>
        <translation>移除玩家(&amp;R)</translation>
    </message>
    <message>
        <source>The level has no player any more. The node stays.</source>
        <translation>关卡不再有玩家。节点保留。</translation>
    </message>
    <message>
        <source>This level cannot be played: %1.</source>
        <translation>此关卡无法试玩：%1。</translation>
    </message>
    <message>
        <source>This level has no player. Select the character that should walk, and play again.</source>
        <translation>此关卡没有玩家。请选择要行走的角色，然后再试玩。</translation>
    </message>
    <message>
        <source>Make %1 the player?</source>
        <translation>要把 %1 设为玩家吗？</translation>
    </message>
    <message>
        <source>This level has no player yet. To play as another node, select it first.</source>
        <translation>此关卡还没有玩家。若要用其他节点试玩，请先选择它。</translation>
    </message>
    <message>
        <source>Make Player and Play</source>
        <translation>设为玩家并试玩</translation>
    </message>
    <message>
        <source>Make player</source>
        <translation>设为玩家</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Paused. Click a pixel to learn what is there, and why. Space resumes. Esc stops.</source>
        <translation>已暂停。单击像素可了解那里是什么以及原因。空格键继续。Esc 停止。</translation>
    </message>
    <message>
        <source>Arrows or W, A, S and D walk. Space pauses. Esc stops.</source>
        <translation>方向键或 W、A、S、D 行走。空格键暂停。Esc 停止。</translation>
    </message>
    <message>
        <source>Arrows or W, A, S and D walk. Q, E or a drag orbit. Space pauses. Esc stops.</source>
        <translation>方向键或 W、A、S、D 行走。Q、E 或拖动可环绕。空格键暂停。Esc 停止。</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Out of the player&apos;s reach</source>
        <translation>玩家无法到达</translation>
    </message>
    <message>
        <source>A way off the map</source>
        <translation>可走出地图的缺口</translation>
    </message>
    <message>
        <source>Text as an &amp;Image</source>
        <translation>图像形式的文本(&amp;I)</translation>
    </message>
    <message>
        <source>For Godot: the folder in the project that gets the scenes, in place of standee.</source>
        <translation>用于 Godot：项目中存放场景的文件夹，代替 standee。</translation>
    </message>
    <message>
        <source>For Godot 4: uses Godot&apos;s own lights, shadows and fog.</source>
        <translation>用于 Godot 4：使用 Godot 自带的灯光、阴影和雾。</translation>
    </message>
    <message>
        <source>Drag the ring to change how far the light reaches. Ctrl snaps.</source>
        <translation>拖动圆环以改变光照范围。按 Ctrl 吸附。</translation>
    </message>
    <message>
        <source>Change range</source>
        <translation>更改范围</translation>
    </message>
    <message>
        <source>Range %1</source>
        <translation>范围 %1</translation>
    </message>
    <message>
        <source>&amp;Scenes in</source>
        <translation>场景位置(&amp;S)</translation>
    </message>
    <message>
        <source>Use Godot&apos;s own &amp;lights, shadows and fog</source>
        <translation>使用 Godot 自带的灯光、阴影和雾(&amp;L)</translation>
    </message>
    <message>
        <source>The folder inside the Godot project. Give each export its own, to keep several in one project.</source>
        <translation>Godot 项目内的文件夹。为每次导出指定各自的文件夹，即可在一个项目中保留多个导出。</translation>
    </message>
    <message>
        <source>The picture then differs from the editor&apos;s, and follows Godot&apos;s environment.</source>
        <translation>这样画面将与编辑器不同，并遵循 Godot 的环境。</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>太阳</translation>
    </message>
    <message>
        <source>Fog</source>
        <translation>雾</translation>
    </message>
    <message>
        <source>%L1° high. Drag the sun.</source>
        <translation>高度 %L1°。拖动太阳。</translation>
    </message>
    <message>
        <source>Below the horizon</source>
        <translation>在地平线以下</translation>
    </message>
    <message>
        <source>Switch the layer&apos;s light</source>
        <translation>切换图层光照</translation>
    </message>
    <message>
        <source>Lit</source>
        <comment>a narrow column</comment>
        <translation>光照</translation>
    </message>
    <message>
        <source>Pick glow</source>
        <translation>拾取发光色</translation>
    </message>
    <message>
        <source>Pick the Glow</source>
        <translation>拾取发光色</translation>
    </message>
    <message>
        <source>Point at a colour to see what would glow, and click to choose it.</source>
        <translation>指向一种颜色可预览发光部分，点击即可选择。</translation>
    </message>
    <message>
        <source>Set the light to %1</source>
        <translation>将光照设为%1</translation>
    </message>
    <message>
        <source>&amp;Noon</source>
        <translation>正午(&amp;N)</translation>
    </message>
    <message>
        <source>A high sun, short shadows and a blue sky.</source>
        <translation>太阳高悬，阴影短，天空蔚蓝。</translation>
    </message>
    <message>
        <source>&amp;Evening</source>
        <translation>傍晚(&amp;E)</translation>
    </message>
    <message>
        <source>A low, warm sun and long shadows.</source>
        <translation>低垂的暖阳和长长的阴影。</translation>
    </message>
    <message>
        <source>N&amp;ight</source>
        <translation>夜晚(&amp;I)</translation>
    </message>
    <message>
        <source>Blue moonlight, in which lamps stand out.</source>
        <translation>蓝色月光，灯光格外醒目。</translation>
    </message>
    <message>
        <source>&amp;Mist</source>
        <translation>薄雾(&amp;M)</translation>
    </message>
    <message>
        <source>A pale light, and a fog that swallows the distance.</source>
        <translation>苍白的光线，以及吞没远景的雾。</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>光照(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Aim the Sun</source>
        <translation>调整太阳方向(&amp;A)</translation>
    </message>
    <message>
        <source>Shows the dial in the Inspector in which you drag the sun.</source>
        <translation>在检查器中显示用于拖动太阳的圆盘。</translation>
    </message>
    <message>
        <source>&amp;Shadows</source>
        <translation>阴影(&amp;S)</translation>
    </message>
    <message>
        <source>Models, terrain and the sprites of lit layers cast shadows in the sun.</source>
        <translation>模型、地形和受光图层的精灵在阳光下投射阴影。</translation>
    </message>
    <message>
        <source>Switch shadows</source>
        <translation>切换阴影</translation>
    </message>
    <message>
        <source>&amp;Fog</source>
        <translation>雾(&amp;F)</translation>
    </message>
    <message>
        <source>Models, terrain and lit layers fade to one colour with distance.</source>
        <translation>模型、地形和受光图层随距离渐变为一种颜色。</translation>
    </message>
    <message>
        <source>Switch fog</source>
        <translation>切换雾</translation>
    </message>
    <message>
        <source>Pick the &amp;Glow…</source>
        <translation>拾取发光色(&amp;G)…</translation>
    </message>
    <message>
        <source>Click the part of the sprite&apos;s picture that stays bright in the dark.</source>
        <translation>点击精灵图片中在黑暗里保持明亮的部分。</translation>
    </message>
    <message>
        <source>Lamp</source>
        <translation>灯</translation>
    </message>
    <message>
        <source>Add lamp</source>
        <translation>添加灯</translation>
    </message>
    <message>
        <source>Lit is now on for %1, so that lamps reach the sprites there. Light → Night shows them best.</source>
        <translation>已为 %1 开启光照，使灯能照到其中的精灵。“光照 → 夜晚”下效果最明显。</translation>
    </message>
    <message>
        <source>La&amp;mp</source>
        <translation>灯(&amp;M)</translation>
    </message>
    <message>
        <source>A point of light, such as a torch or a lantern.</source>
        <translation>点光源，例如火把或灯笼。</translation>
    </message>
    <message>
        <source>Harbour</source>
        <translation>海港</translation>
    </message>
    <message>
        <source>&amp;Unlit</source>
        <translation>无光照(&amp;U)</translation>
    </message>
    <message>
        <source>Shows the scene view without light, shadow or fog. The game keeps them.</source>
        <translation>场景视图不显示光照、阴影和雾。游戏中仍然保留。</translation>
    </message>
    <message>
        <source>How sprites are handed to OpenGL. It changes the speed, and Automatic suits nearly every computer.</source>
        <translation>精灵提交给 OpenGL 的方式。它影响速度，“自动”适合几乎所有电脑。</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Graphics card</source>
        <translation>显卡</translation>
    </message>
    <message>
        <source>Software rasteriser</source>
        <translation>软件光栅化器</translation>
    </message>
    <message>
        <source>Sprite drawing</source>
        <translation>精灵绘制</translation>
    </message>
    <message>
        <source>These two change at the next start.</source>
        <translation>这两项将在下次启动时生效。</translation>
    </message>
    <message>
        <source>Too many lamps at %L1°</source>
        <translation>%L1° 处灯过多</translation>
    </message>
    <message>
        <source>Lamps light nothing</source>
        <translation>灯照不到任何东西</translation>
    </message>
    <message>
        <source>exported to %1; waiting for a change</source>
        <translation>已导出到 %1；正在等待更改</translation>
    </message>
    <message>
        <source>%1 is as it was; waiting for a change</source>
        <translation>%1 保持原样；正在等待更改</translation>
    </message>
    <message>
        <source>Exports again whenever one of its sources changes, until it is stopped.</source>
        <translation>每当任一源文件更改时重新导出，直到被停止。</translation>
    </message>
    <message>
        <source>Writes the starter scene, or the scene of a map. It refuses to overwrite a file.</source>
        <translation>写出起始场景或地图的场景。不会覆盖已有文件。</translation>
    </message>
    <message>
        <source>Converts a Tiled map or an LDtk level. If SCENE is a .standee-project, it gets every level.</source>
        <translation>转换 Tiled 地图或 LDtk 关卡。若 SCENE 是 .standee-project，则包含所有关卡。</translation>
    </message>
    <message>
        <source>The level of an LDtk project. The default is the first.</source>
        <translation>LDtk 项目中的关卡。默认为第一个。</translation>
    </message>
    <message>
        <source>Stands the map up in 2.5D: tile layers lie on the ground, and objects stand on it.</source>
        <translation>将地图立起为 2.5D：图块图层平铺在地面，对象立于其上。</translation>
    </message>
    <message>
        <source>Keeps the map linked, as a prefab that follows its file.</source>
        <translation>保持地图链接，作为跟随其文件的预制体。</translation>
    </message>
    <message>
        <source>Stands a map up in 2.5D, which is the default in a 2.5D scene.</source>
        <translation>将地图立起为 2.5D，这是 2.5D 场景中的默认行为。</translation>
    </message>
    <message>
        <source>Keeps a map flat, as its own editor shows it.</source>
        <translation>保持地图为平面，与其原编辑器中的显示一致。</translation>
    </message>
    <message>
        <source>Writes the runtime for three.js, as a package that npm installs.</source>
        <translation>将 three.js 运行时写出为可用 npm 安装的包。</translation>
    </message>
    <message>
        <source>The package&apos;s folder.</source>
        <translation>包所在的文件夹。</translation>
    </message>
    <message>
        <source>it is a pipe or a device</source>
        <translation>它是管道或设备</translation>
    </message>
    <message>
        <source>Painted %1</source>
        <translation>绘制的 %1</translation>
    </message>
    <message>
        <source>Changes nothing (Esc)</source>
        <translation>不作任何更改 (Esc)</translation>
    </message>
    <message>
        <source>What this target loses has changed. Export ▸ Export… lists it.</source>
        <translation>此目标丢失的内容已改变。可在“导出 ▸ 导出…”中查看。</translation>
    </message>
    <message>
        <source>Converting Models</source>
        <translation>正在转换模型</translation>
    </message>
    <message>
        <source>Continue in Background</source>
        <translation>在后台继续</translation>
    </message>
    <message>
        <source>Scenes, projects and maps (*.standee *.standee-project *.tmx *.tmj *.ldtk);;All files (*)</source>
        <translation>场景、项目和地图 (*.standee *.standee-project *.tmx *.tmj *.ldtk);;所有文件 (*)</translation>
    </message>
    <message>
        <source>%1 can no longer be read. The editor keeps the version that it had, and saving writes that.</source>
        <translation>%1 已无法读取。编辑器保留其原有版本，保存时会写入该版本。</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Tile layers become ground that can be raised, and objects stand on it.</source>
        <translation>图块图层变为可抬高的地面，对象立于其上。</translation>
    </message>
    <message>
        <source>The map follows its file, and is edited in its own editor until it is unpacked.</source>
        <translation>地图跟随其文件，在解包之前请在其原编辑器中编辑。</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>Not kept from %1</source>
        <translation>%1 中未保留的内容</translation>
    </message>
    <message>
        <source>Not kept:</source>
        <translation>未保留：</translation>
    </message>
    <message>
        <source>Show All %L1…</source>
        <translation>显示全部 %L1 项…</translation>
    </message>
    <message>
        <source>Stand up in 2.5D</source>
        <translation>立起为 2.5D</translation>
    </message>
    <message>
        <source>Keep linked to the file</source>
        <translation>保持与文件的链接</translation>
    </message>
    <message>
        <source>Change Map</source>
        <translation>更改地图</translation>
    </message>
    <message>
        <source>Export on Every &amp;Save</source>
        <translation>每次保存时导出(&amp;S)</translation>
    </message>
    <message>
        <source>Repeats the last export after each save, so that a running game can follow.</source>
        <translation>每次保存后重复上次导出，使运行中的游戏随之更新。</translation>
    </message>
    <message>
        <source>Adds art, a tileset or a map. Files can also be dropped on the window.</source>
        <translation>添加美术资源、图块集或地图。也可以把文件拖放到窗口上。</translation>
    </message>
    <message>
        <source>Set parent</source>
        <translation>设置父节点</translation>
    </message>
    <message>
        <source>Click the new parent, in the view or the outliner.</source>
        <translation>请在视图或大纲中点击新的父节点。</translation>
    </message>
    <message>
        <source>To move nodes to another level, cut and paste them.</source>
        <translation>要将节点移到其他关卡，请剪切并粘贴。</translation>
    </message>
    <message>
        <source>Set &amp;Parent…</source>
        <translation>设置父节点(&amp;P)…</translation>
    </message>
    <message>
        <source>Puts the selection under the node that you click next. It stays where it is in the world.</source>
        <translation>将所选内容放到接下来点击的节点下。它在世界中的位置不变。</translation>
    </message>
    <message>
        <source>&amp;Clear Parent</source>
        <translation>清除父节点(&amp;C)</translation>
    </message>
    <message>
        <source>Moves the selection to the top level. It stays where it is in the world.</source>
        <translation>将所选内容移到顶层。它在世界中的位置不变。</translation>
    </message>
    <message>
        <source>Replace %1?</source>
        <translation>要替换 %1 吗？</translation>
    </message>
    <message>
        <source>A file of that name is already in this folder.</source>
        <translation>此文件夹中已有同名文件。</translation>
    </message>
    <message>
        <source>Marker</source>
        <translation>标记</translation>
    </message>
</context>
</TS>
