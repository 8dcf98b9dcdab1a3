<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ko">
<context>
    <name>standee::Text</name>
    <message>
        <source>the pixel %1 is outside the frame, which is %2 × %3</source>
        <translation>픽셀 %1은(는) 프레임(%2 × %3) 밖에 있습니다</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>%1, drawn by %2
    %3.</source>
        <translation>%1, 그린 카메라: %2
    %3.</translation>
    </message>
    <message>
        <source>%1: there is no node %2</source>
        <translation>%1: %2번 노드가 없습니다</translation>
    </message>
    <message>
        <source>%1. %2.</source>
        <translation>%1. 해결 방법: %2.</translation>
    </message>
    <message>
        <source>The scene has no camera, so the game shows nothing.</source>
        <translation>씬에 카메라가 없어 게임에 아무것도 표시되지 않습니다.</translation>
    </message>
    <message>
        <source>say what to explain, with either --pixel X,Y or --node ID</source>
        <translation>설명할 대상을 --pixel X,Y 또는 --node ID 중 하나로 지정하세요</translation>
    </message>
    <message>
        <source>two numbers, such as 400,300</source>
        <translation>숫자 두 개(예: 400,300)</translation>
    </message>
    <message>
        <source>--node needs a node&apos;s id, such as 4, not &quot;%1&quot;</source>
        <translation>--node에는 노드 ID(예: 4)가 필요합니다(입력한 값: &quot;%1&quot;)</translation>
    </message>
    <message>
        <source>%1: %2 at %3°: %4 [%5]</source>
        <translation>%1: %3°에서 %2: %4 [%5]</translation>
    </message>
    <message>
        <source>--step needs a number of degrees from %1 up, not %2</source>
        <translation>--step에는 %1도 이상의 각도가 필요합니다(입력한 값: %2)</translation>
    </message>
    <message>
        <source>the sheet %1 has changed since it was read; open the scene in the editor and save it</source>
        <translation>%1 시트가 읽은 뒤에 변경되었습니다. 에디터에서 씬을 열고 저장하세요</translation>
    </message>
    <message>
        <source>%1 See standee %2 --help.</source>
        <translation>%1 standee %2 --help를 참고하세요.</translation>
    </message>
    <message>
        <source>the call is %1 [options]</source>
        <translation>사용법: %1 [옵션]</translation>
    </message>
    <message>
        <source>the result cannot be written to standard output</source>
        <translation>결과를 표준 출력에 쓸 수 없습니다</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a subcommand nor a scene; see standee --help</source>
        <translation>&quot;%1&quot;은(는) 하위 명령도 씬도 아닙니다. standee --help를 참고하세요</translation>
    </message>
    <message>
        <source>the editor opens one scene; see standee --help</source>
        <translation>에디터는 씬을 하나만 엽니다. standee --help를 참고하세요</translation>
    </message>
    <message>
        <source>--language needs one of %1, not &quot;%2&quot;</source>
        <translation>--language에는 %1 중 하나가 필요합니다(입력한 값: &quot;%2&quot;)</translation>
    </message>
    <message>
        <source>--to needs one of %1, not &quot;%2&quot;</source>
        <translation>--to에는 %1 중 하나가 필요합니다(입력한 값: &quot;%2&quot;)</translation>
    </message>
    <message>
        <source>say where the export goes, with -o OUT</source>
        <translation>내보낼 위치를 -o OUT으로 지정하세요</translation>
    </message>
    <message>
        <source>%1 writes one file, so the name after -o must end in %2</source>
        <translation>%1 대상은 파일 하나를 쓰므로 -o 뒤의 이름이 %2(으)로 끝나야 합니다</translation>
    </message>
    <message>
        <source>%1 already exists</source>
        <translation>%1이(가) 이미 있습니다</translation>
    </message>
    <message>
        <source>--frames needs a whole number from 1 to 1000000, not %1</source>
        <translation>--frames에는 1부터 1000000까지의 정수가 필요합니다(입력한 값: %1)</translation>
    </message>
    <message>
        <source>say where the picture goes, with -o OUT.png</source>
        <translation>이미지를 저장할 위치를 -o OUT.png로 지정하세요</translation>
    </message>
    <message>
        <source>with several frames, -o needs {} where the number goes, as in &apos;turn/{}.png&apos;</source>
        <translation>프레임이 여러 개이면 &apos;turn/{}.png&apos;처럼 -o의 번호 자리에 {}를 넣어야 합니다</translation>
    </message>
    <message>
        <source>the picture is a PNG, so the name after -o must end in .png</source>
        <translation>이미지는 PNG이므로 -o 뒤의 이름이 .png로 끝나야 합니다</translation>
    </message>
    <message>
        <source>--convention needs gl, xna or d3d, not &quot;%1&quot;</source>
        <translation>--convention에는 gl, xna, d3d 중 하나가 필요합니다(입력한 값: &quot;%1&quot;)</translation>
    </message>
    <message>
        <source>--%1 needs %2, not &quot;%3&quot;</source>
        <translation>--%1에는 %2가 필요합니다(입력한 값: &quot;%3&quot;)</translation>
    </message>
    <message>
        <source>a number, such as 1.5</source>
        <translation>숫자 하나(예: 1.5)</translation>
    </message>
    <message>
        <source>three numbers, such as 0,0,0</source>
        <translation>숫자 세 개(예: 0,0,0)</translation>
    </message>
    <message>
        <source>a width and a height, such as 800x600</source>
        <translation>너비와 높이(예: 800x600)</translation>
    </message>
    <message>
        <source>the camera &quot;%1&quot; is not visible, so it draws nothing</source>
        <translation>&quot;%1&quot; 카메라는 표시가 꺼져 있어 아무것도 그리지 않습니다</translation>
    </message>
    <message>
        <source>there is no camera named &quot;%1&quot;; the scene has none</source>
        <translation>이름이 &quot;%1&quot;인 카메라가 없습니다. 씬에 카메라가 하나도 없습니다</translation>
    </message>
    <message>
        <source>there is no camera named &quot;%1&quot;; the scene has %2</source>
        <translation>이름이 &quot;%1&quot;인 카메라가 없습니다. 씬에 있는 카메라: %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>no camera is visible, so the frame is black</source>
        <translation>표시가 켜진 카메라가 없어 프레임이 검은색입니다</translation>
    </message>
    <message>
        <source>nothing is merged, since %1 cannot be read:</source>
        <translation>%1을 읽을 수 없어 아무것도 병합하지 않았습니다:</translation>
    </message>
    <message>
        <source>the base</source>
        <translation>베이스 파일</translation>
    </message>
    <message>
        <source>our side</source>
        <translation>우리 쪽 파일</translation>
    </message>
    <message>
        <source>their side</source>
        <translation>상대 쪽 파일</translation>
    </message>
    <message>
        <source>conflict in %1</source>
        <translation>충돌: %1</translation>
    </message>
    <message>
        <source>Your own property, which the game can read.</source>
        <translation>게임에서 읽을 수 있는 사용자 속성입니다.</translation>
    </message>
    <message>
        <source>a property needs a name</source>
        <translation>속성에는 이름이 필요합니다</translation>
    </message>
    <message>
        <source>there is already a property named &quot;%1&quot;</source>
        <translation>이름이 &quot;%1&quot;인 속성이 이미 있습니다</translation>
    </message>
    <message>
        <source>the scene has more nodes than the limit of 4,000,000</source>
        <translation>씬의 노드 수가 한도인 4,000,000개를 넘습니다</translation>
    </message>
    <message>
        <source>an asset needs a name</source>
        <translation>에셋에는 이름이 필요합니다</translation>
    </message>
    <message>
        <source>there is already an asset named &quot;%1&quot;</source>
        <translation>이름이 &quot;%1&quot;인 에셋이 이미 있습니다</translation>
    </message>
    <message>
        <source>Converting %1</source>
        <translation>%1 변환 중</translation>
    </message>
    <message>
        <source>Packing atlases</source>
        <translation>아틀라스 패킹 중</translation>
    </message>
    <message>
        <source>Writing %1</source>
        <translation>%1 쓰는 중</translation>
    </message>
    <message>
        <source>%1 cannot be exported: %2</source>
        <translation>%1을(를) 내보낼 수 없습니다: %2</translation>
    </message>
    <message>
        <source>the asset &quot;%1&quot; is of an unknown type, so its file is left out</source>
        <translation>&quot;%1&quot; 에셋의 유형을 알 수 없어 해당 파일을 제외합니다</translation>
    </message>
    <message>
        <source>Bundle</source>
        <translation>번들</translation>
    </message>
    <message>
        <source>The scene with PNG and GLB files, for the C++ runtime, three.js or your own loader.</source>
        <translation>PNG 및 GLB 파일이 포함된 씬입니다. C++ 런타임, three.js 또는 자체 로더에서 사용합니다.</translation>
    </message>
    <message>
        <source>%1 belongs to the scene that is being exported; export to another place</source>
        <translation>%1은(는) 내보내는 중인 씬에 속한 파일입니다. 다른 위치로 내보내세요</translation>
    </message>
    <message>
        <source>%1 is your own, and is kept</source>
        <translation>%1은(는) 사용자의 파일이므로 유지됩니다</translation>
    </message>
    <message>
        <source>%1 has been changed since it was exported, and is kept</source>
        <translation>%1은(는) 내보낸 뒤에 변경되었으므로 유지됩니다</translation>
    </message>
    <message>
        <source>%1 is in the way, and no earlier export wrote it; move it, or export to another place</source>
        <translation>%1이(가) 이미 있으며 이전 내보내기에서 만든 것이 아닙니다. 옮기거나 다른 위치로 내보내세요</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2</source>
        <translation>%1을(를) 쓸 수 없습니다: %2</translation>
    </message>
    <message>
        <source>%1 is a file, but this target writes a folder</source>
        <translation>%1은(는) 파일이지만 이 대상은 폴더로 내보냅니다</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>완료</translation>
    </message>
    <message>
        <source>Converting nodes</source>
        <translation>노드 변환 중</translation>
    </message>
    <message>
        <source>glTF has no layers, so their order and sorting are kept only in extras</source>
        <translation>glTF에는 레이어가 없어 레이어의 순서와 정렬은 extras에만 보존됩니다</translation>
    </message>
    <message>
        <source>the light is kept only in extras, so the reader lights the models</source>
        <translation>조명은 extras에만 보존되므로 모델의 조명은 읽는 프로그램이 처리합니다</translation>
    </message>
    <message>
        <source>its parent is scaled unevenly, so it moves to the top level</source>
        <translation>부모의 스케일이 균일하지 않아 최상위로 옮겨집니다</translation>
    </message>
    <message>
        <source>kept only in extras, which viewers ignore: %1</source>
        <translation>뷰어가 무시하는 extras에만 보존됩니다: %1</translation>
    </message>
    <message>
        <source>only the first picture of its clip is exported</source>
        <translation>클립의 첫 이미지만 내보냅니다</translation>
    </message>
    <message>
        <source>it is hidden only in readers that know KHR_node_visibility</source>
        <translation>KHR_node_visibility를 지원하는 프로그램에서만 숨겨집니다</translation>
    </message>
    <message>
        <source>glTF</source>
        <translation>glTF</translation>
    </message>
    <message>
        <source>One still .glb file, for Blender and for engines that Standee has no runtime for.</source>
        <translation>애니메이션이 없는 .glb 파일 하나입니다. Blender나 Standee 런타임이 없는 엔진에서 사용합니다.</translation>
    </message>
    <message>
        <source>MonoGame or FNA</source>
        <translation>MonoGame 또는 FNA</translation>
    </message>
    <message>
        <source>A C# game with the scene and the sources of the library that draws it.</source>
        <translation>씬과 그 씬을 그리는 라이브러리의 소스가 포함된 C# 게임입니다.</translation>
    </message>
    <message>
        <source>this build of Standee has no three.js; install npm, and build it again in a new folder</source>
        <translation>이 Standee 빌드에는 three.js가 없습니다. npm을 설치하고 새 폴더에서 다시 빌드하세요</translation>
    </message>
    <message>
        <source>Web page (three.js)</source>
        <translation>웹 페이지(three.js)</translation>
    </message>
    <message>
        <source>A page that shows the scene in a browser, from a server or by a double click.</source>
        <translation>브라우저에 씬을 표시하는 페이지입니다. 서버에서 열거나 더블 클릭으로 열 수 있습니다.</translation>
    </message>
    <message>
        <source>only the first %1 visible cameras draw</source>
        <translation>표시가 켜진 카메라 중 처음 %1개만 그립니다</translation>
    </message>
    <message>
        <source>it keeps the depth of earlier cameras only as far as their view is its own</source>
        <translation>앞선 카메라의 깊이는 그 뷰가 이 카메라의 뷰와 같은 경우에만 유지됩니다</translation>
    </message>
    <message>
        <source>it is additive, but partly covers what earlier cameras drew</source>
        <translation>가산 블렌드이지만 앞선 카메라가 그린 내용을 일부 가립니다</translation>
    </message>
    <message>
        <source>the mip levels of &quot;%1&quot; are not filtered</source>
        <translation>&quot;%1&quot;의 밉 레벨은 필터링되지 않습니다</translation>
    </message>
    <message>
        <source>Godot 3</source>
        <translation>Godot 3</translation>
    </message>
    <message>
        <source>A project with an add-on that draws the scene by Standee&apos;s own rules.</source>
        <translation>Standee의 규칙대로 씬을 그리는 애드온이 포함된 프로젝트입니다.</translation>
    </message>
    <message>
        <source>Godot&apos;s editor does not show its layer, which is past the first %1</source>
        <translation>레이어가 처음 %1개를 벗어나므로 Godot 에디터에 표시되지 않습니다</translation>
    </message>
    <message>
        <source>its property &quot;%1&quot; is called &quot;%2&quot;, as Godot 4 wants an identifier</source>
        <translation>Godot 4에서는 식별자가 필요하므로 &quot;%1&quot; 속성의 이름이 &quot;%2&quot;(으)로 바뀝니다</translation>
    </message>
    <message>
        <source>Godot 4</source>
        <translation>Godot 4</translation>
    </message>
    <message>
        <source>Godot forbids a character of its name, so there it is called &quot;%1&quot;</source>
        <translation>이름에 Godot가 허용하지 않는 문자가 있어 Godot에서는 이름이 &quot;%1&quot;(으)로 바뀝니다</translation>
    </message>
    <message>
        <source>Godot keeps the view&apos;s height between %1 and %2 units</source>
        <translation>Godot는 뷰의 높이를 %1~%2유닛으로 제한합니다</translation>
    </message>
    <message>
        <source>%1 cannot be read</source>
        <translation>%1을(를) 읽을 수 없습니다</translation>
    </message>
    <message>
        <source>%1 is damaged</source>
        <translation>%1이(가) 손상되었습니다</translation>
    </message>
    <message>
        <source>it is Photoshop&apos;s own file; export it as PNG, and import that</source>
        <translation>Photoshop 전용 파일입니다. PNG로 내보낸 뒤 가져오세요</translation>
    </message>
    <message>
        <source>it is a drawing program&apos;s own file; export it as PNG, and import that</source>
        <translation>그리기 프로그램의 전용 파일입니다. PNG로 내보낸 뒤 가져오세요</translation>
    </message>
    <message>
        <source>its image %1 cannot be read: %2</source>
        <translation>%1 이미지를 읽을 수 없습니다: %2</translation>
    </message>
    <message>
        <source>the frame &quot;%1&quot; reaches outside the image %2, which is %3 × %4</source>
        <translation>&quot;%1&quot; 프레임이 %2 이미지(%3 × %4)를 벗어납니다</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>파일이 비어 있습니다</translation>
    </message>
    <message>
        <source>it is not an image, a sprite sheet or a model in a format that Standee reads</source>
        <translation>Standee가 읽을 수 있는 형식의 이미지, 스프라이트 시트 또는 모델이 아닙니다</translation>
    </message>
    <message>
        <source>%1 cannot be imported: %2</source>
        <translation>%1을(를) 가져올 수 없습니다: %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a number</source>
        <translation>&quot;%1&quot; 값은 숫자여야 합니다</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be %2 numbers with commas between them</source>
        <translation>&quot;%1&quot; 값은 쉼표로 구분한 숫자 %2개여야 합니다</translation>
    </message>
    <message>
        <source>an atlas does not allow comments</source>
        <translation>아틀라스에는 주석을 쓸 수 없습니다</translation>
    </message>
    <message>
        <source>the key &quot;%1&quot; is repeated</source>
        <translation>&quot;%1&quot; 키가 중복됩니다</translation>
    </message>
    <message>
        <source>the region &quot;%1&quot; needs &quot;bounds&quot;, or &quot;xy&quot; and &quot;size&quot;</source>
        <translation>&quot;%1&quot; 영역에는 &quot;bounds&quot;가 있거나 &quot;xy&quot;와 &quot;size&quot;가 있어야 합니다</translation>
    </message>
    <message>
        <source>&quot;rotate&quot; must be true, false, 0, 90 or 270; pack the atlas with rectangles</source>
        <translation>&quot;rotate&quot; 값은 true, false, 0, 90, 270 중 하나여야 합니다. 아틀라스를 사각형으로 패킹하세요</translation>
    </message>
    <message>
        <source>its page %1 has premultiplied alpha, which darkens soft edges; export it without</source>
        <translation>%1 페이지에 프리멀티플라이드 알파가 적용되어 부드러운 가장자리가 어두워집니다. 이 옵션을 끄고 내보내세요</translation>
    </message>
    <message>
        <source>the folder %1 holds no image, sprite sheet or model</source>
        <translation>%1 폴더에 이미지, 스프라이트 시트 또는 모델이 없습니다</translation>
    </message>
    <message>
        <source>the image is damaged: the file is cut off</source>
        <translation>이미지가 손상되었습니다: 파일이 잘려 있습니다</translation>
    </message>
    <message>
        <source>it is not an image in a format that Standee reads</source>
        <translation>Standee가 읽을 수 있는 형식의 이미지가 아닙니다</translation>
    </message>
    <message>
        <source>the image is damaged: %1</source>
        <translation>이미지가 손상되었습니다: %1</translation>
    </message>
    <message>
        <source>the sheet %1 of the asset &quot;%2&quot; cannot be read: %3</source>
        <translation>&quot;%2&quot; 에셋의 %1 시트를 읽을 수 없습니다: %3</translation>
    </message>
    <message>
        <source>it is JSON, but not a sprite sheet: it has no &quot;frames&quot;</source>
        <translation>JSON이지만 스프라이트 시트가 아닙니다: &quot;frames&quot;가 없습니다</translation>
    </message>
    <message>
        <source>its frames are not in the order of their numbers, so its tags may play the wrong ones; export it again, and let no tool sort its keys</source>
        <translation>프레임이 번호순이 아니어서 태그가 엉뚱한 프레임을 재생할 수 있습니다. 다시 내보내고, 다른 도구가 키를 정렬하지 않게 하세요</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing here</source>
        <translation>여기에 &quot;%1&quot; 항목이 없습니다</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be true or false</source>
        <translation>&quot;%1&quot; 값은 true 또는 false여야 합니다</translation>
    </message>
    <message>
        <source>a name is expected here</source>
        <translation>여기에는 이름이 와야 합니다</translation>
    </message>
    <message>
        <source>the tag &quot;%1&quot; runs from frame %2 to %3, but the last frame is %4; export again with empty frames kept</source>
        <translation>&quot;%1&quot; 태그는 %2번부터 %3번 프레임까지이지만 마지막 프레임은 %4번입니다. 빈 프레임을 유지하여 다시 내보내세요</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of Aseprite&apos;s directions</source>
        <translation>&quot;%1&quot;은(는) Aseprite의 재생 방향이 아닙니다</translation>
    </message>
    <message>
        <source>the model reader cannot be started: %1</source>
        <translation>모델 리더를 시작할 수 없습니다: %1</translation>
    </message>
    <message>
        <source>reading the model was stopped at the limit of %1 seconds</source>
        <translation>제한 시간 %1초가 지나 모델 읽기를 중단했습니다</translation>
    </message>
    <message>
        <source>the model reader crashed on it, so the file is probably damaged</source>
        <translation>모델 리더가 비정상 종료되었습니다. 파일이 손상된 것 같습니다</translation>
    </message>
    <message>
        <source>the converted model cannot be written to %1</source>
        <translation>변환한 모델을 %1에 쓸 수 없습니다</translation>
    </message>
    <message>
        <source>the model is damaged, or of a kind that cannot be read: %1</source>
        <translation>모델이 손상되었거나 읽을 수 없는 종류입니다: %1</translation>
    </message>
    <message>
        <source>the model has no triangles</source>
        <translation>모델에 삼각형이 없습니다</translation>
    </message>
    <message>
        <source>its texture %1 is missing; put it beside the model</source>
        <translation>%1 텍스처가 없습니다. 모델과 같은 폴더에 두세요</translation>
    </message>
    <message>
        <source>its texture %1 cannot be read; save it as PNG</source>
        <translation>%1 텍스처를 읽을 수 없습니다. PNG로 저장하세요</translation>
    </message>
    <message>
        <source>the name of a sheet ends in .json, .xml, .atlas or .atlas.txt</source>
        <translation>시트의 이름은 .json, .xml, .atlas 또는 .atlas.txt로 끝나야 합니다</translation>
    </message>
    <message>
        <source>the file is not valid text; save it as UTF-8</source>
        <translation>올바른 텍스트 파일이 아닙니다. UTF-8로 저장하세요</translation>
    </message>
    <message>
        <source>this is a merge conflict marker; resolve the conflict first</source>
        <translation>병합 충돌 표시입니다. 먼저 충돌을 해결하세요</translation>
    </message>
    <message>
        <source>the sheet has no frames</source>
        <translation>시트에 프레임이 없습니다</translation>
    </message>
    <message>
        <source>line %1, column %2: %3</source>
        <translation>%1행 %2열: %3</translation>
    </message>
    <message>
        <source>its image %1 is missing; put it beside the sheet</source>
        <translation>%1 이미지가 없습니다. 시트와 같은 폴더에 두세요</translation>
    </message>
    <message>
        <source>its related sheet %1 is left out: %2</source>
        <translation>연결된 %1 시트를 제외합니다: %2</translation>
    </message>
    <message>
        <source>the frame &quot;%1&quot; has a place or a size below 0 or past the limit of 16,384</source>
        <translation>&quot;%1&quot; 프레임의 위치나 크기가 0보다 작거나 한도인 16,384를 넘습니다</translation>
    </message>
    <message>
        <source>it is XML, but not a sprite sheet: it does not start with &lt;TextureAtlas&gt;</source>
        <translation>XML이지만 스프라이트 시트가 아닙니다: &lt;TextureAtlas&gt;로 시작하지 않습니다</translation>
    </message>
    <message>
        <source>it has no &lt;SubTexture&gt;; export it for Starling or Sparrow</source>
        <translation>&lt;SubTexture&gt;가 없습니다. Starling 또는 Sparrow용으로 내보내세요</translation>
    </message>
    <message>
        <source>Drawn by %1</source>
        <translation>그린 카메라: %1</translation>
    </message>
    <message>
        <source>the clipboard holds no nodes that were copied in Standee</source>
        <translation>클립보드에 Standee에서 복사한 노드가 없습니다</translation>
    </message>
    <message>
        <source>the scene has no camera, so the game shows nothing</source>
        <translation>씬에 카메라가 없어 게임에 아무것도 표시되지 않습니다</translation>
    </message>
    <message>
        <source>%1 cannot be written: there is not enough memory</source>
        <translation>%1을(를) 쓸 수 없습니다: 메모리가 부족합니다</translation>
    </message>
    <message>
        <source>%1 already exists. Choose that file to replace its series.</source>
        <translation>%1이(가) 이미 있습니다. 해당 연속 파일을 교체하려면 그 파일을 선택하세요.</translation>
    </message>
    <message>
        <source>the graphics driver gives no OpenGL 3.3 context</source>
        <translation>그래픽 드라이버가 OpenGL 3.3 컨텍스트를 제공하지 않습니다</translation>
    </message>
    <message>
        <source>No camera is visible. Add one from the Camera menu.</source>
        <translation>표시가 켜진 카메라가 없습니다. 카메라 메뉴에서 추가하세요.</translation>
    </message>
    <message>
        <source>the image embedded in the asset &quot;%1&quot; cannot be read: %2</source>
        <translation>&quot;%1&quot; 에셋에 내장된 이미지를 읽을 수 없습니다: %2</translation>
    </message>
    <message>
        <source>the file %1 of the asset &quot;%2&quot; cannot be read: %3</source>
        <translation>&quot;%2&quot; 에셋의 %1 파일을 읽을 수 없습니다: %3</translation>
    </message>
    <message>
        <source>the frame &quot;%1&quot; of the asset &quot;%2&quot; reaches outside its image, which is %3 × %4</source>
        <translation>&quot;%2&quot; 에셋의 &quot;%1&quot; 프레임이 이미지(%3 × %4)를 벗어납니다</translation>
    </message>
    <message>
        <source>the built-in models are builtin:box and builtin:plane</source>
        <translation>내장 모델은 builtin:box와 builtin:plane입니다</translation>
    </message>
    <message>
        <source>it is compressed with %1; export a bundle, which converts it</source>
        <translation>%1 방식으로 압축되어 있습니다. 번들로 내보내면 변환됩니다</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>해당 파일이 없습니다</translation>
    </message>
    <message>
        <source>the image is %1 × %2, past the limit of 16,384 texels a side</source>
        <translation>이미지가 %1 × %2 크기로, 한 변의 한도인 16,384텍셀을 넘습니다</translation>
    </message>
    <message>
        <source>the image is damaged, or of a kind that cannot be read</source>
        <translation>이미지가 손상되었거나 읽을 수 없는 종류입니다</translation>
    </message>
    <message>
        <source>the data: URI is not valid base64</source>
        <translation>data: URI가 올바른 base64가 아닙니다</translation>
    </message>
    <message>
        <source>there is no such file, but %1 differs only in letter case</source>
        <translation>해당 파일은 없지만 대소문자만 다른 %1 파일이 있습니다</translation>
    </message>
    <message>
        <source>the file is larger than the limit of 1 GiB</source>
        <translation>파일이 한도인 1 GiB보다 큽니다</translation>
    </message>
    <message>
        <source>nodes cannot be nested deeper than %1 levels of parents</source>
        <translation>노드는 부모 %1단계보다 깊게 중첩할 수 없습니다</translation>
    </message>
    <message>
        <source>a node cannot be moved into itself</source>
        <translation>노드를 자기 자신 안으로 옮길 수 없습니다</translation>
    </message>
    <message>
        <source>a scene can have at most %1 layers</source>
        <translation>씬의 레이어는 최대 %1개입니다</translation>
    </message>
    <message>
        <source>a layer needs a name</source>
        <translation>레이어에는 이름이 필요합니다</translation>
    </message>
    <message>
        <source>there is already a layer named &quot;%1&quot;</source>
        <translation>이름이 &quot;%1&quot;인 레이어가 이미 있습니다</translation>
    </message>
    <message>
        <source>the layer &quot;%1&quot; is the default one, and cannot be deleted</source>
        <translation>&quot;%1&quot; 레이어는 기본 레이어이므로 삭제할 수 없습니다</translation>
    </message>
    <message>
        <source>the nodes of a deleted layer need another one to go to</source>
        <translation>삭제할 레이어의 노드를 옮길 다른 레이어가 필요합니다</translation>
    </message>
    <message>
        <source>the file ends too early; it may have been cut off</source>
        <translation>파일이 너무 일찍 끝납니다. 중간에 잘렸을 수 있습니다</translation>
    </message>
    <message>
        <source>JSON does not allow comments</source>
        <translation>JSON에는 주석을 쓸 수 없습니다</translation>
    </message>
    <message>
        <source>JSON does not allow a trailing comma</source>
        <translation>JSON에서는 마지막 항목 뒤에 쉼표를 쓸 수 없습니다</translation>
    </message>
    <message>
        <source>there is more text after the end of the JSON</source>
        <translation>JSON이 끝난 뒤에 텍스트가 더 있습니다</translation>
    </message>
    <message>
        <source>expected a key in double quotes</source>
        <translation>큰따옴표로 묶은 키가 와야 합니다</translation>
    </message>
    <message>
        <source>expected a colon after the key</source>
        <translation>키 뒤에 콜론이 와야 합니다</translation>
    </message>
    <message>
        <source>expected a comma or }</source>
        <translation>쉼표 또는 }가 와야 합니다</translation>
    </message>
    <message>
        <source>expected a comma or ]</source>
        <translation>쉼표 또는 ]가 와야 합니다</translation>
    </message>
    <message>
        <source>a string holds a bad escape or a line break; write a backslash as \\</source>
        <translation>문자열에 잘못된 이스케이프나 줄 바꿈이 있습니다. 백슬래시는 \\로 쓰세요</translation>
    </message>
    <message>
        <source>a string has no closing quote</source>
        <translation>문자열에 닫는 따옴표가 없습니다</translation>
    </message>
    <message>
        <source>this text is not UTF-8; save the file as UTF-8</source>
        <translation>이 텍스트는 UTF-8이 아닙니다. 파일을 UTF-8로 저장하세요</translation>
    </message>
    <message>
        <source>this number is too large</source>
        <translation>숫자가 너무 큽니다</translation>
    </message>
    <message>
        <source>this number is incomplete</source>
        <translation>숫자가 완전하지 않습니다</translation>
    </message>
    <message>
        <source>expected a JSON value: a finite number, text in double quotes, true, false, null, [ or {</source>
        <translation>JSON 값이 와야 합니다: 유한한 숫자, 큰따옴표로 묶은 텍스트, true, false, null, [ 또는 {</translation>
    </message>
    <message>
        <source>a string holds half of a surrogate pair, which is not a character</source>
        <translation>문자열에 서로게이트 쌍의 한쪽만 있어 문자가 되지 않습니다</translation>
    </message>
    <message>
        <source>the JSON is nested deeper than the limit of %1 levels</source>
        <translation>JSON이 한도인 %1단계보다 깊게 중첩되어 있습니다</translation>
    </message>
    <message>
        <source>null</source>
        <translation>null</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true 또는 false</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>숫자</translation>
    </message>
    <message>
        <source>a string</source>
        <translation>문자열</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>목록</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>객체</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has the wrong type: expected %2, found %3</source>
        <translation>&quot;%1&quot;의 유형이 잘못되었습니다(필요: %2, 실제: %3)</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a list of %2 numbers</source>
        <translation>&quot;%1&quot; 값은 숫자 %2개의 목록이어야 합니다</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a colour, #rrggbb or #rrggbbaa, not &quot;%2&quot;</source>
        <translation>&quot;%1&quot; 값은 #rrggbb 또는 #rrggbbaa 형식의 색상이어야 합니다(현재 값: &quot;%2&quot;)</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a known &quot;%2&quot;; it acts as &quot;%3&quot;</source>
        <translation>&quot;%1&quot;은(는) 알 수 없는 &quot;%2&quot; 값이므로 &quot;%3&quot;(으)로 처리됩니다</translation>
    </message>
    <message>
        <source>the key &quot;%1&quot; is missing</source>
        <translation>&quot;%1&quot; 키가 없습니다</translation>
    </message>
    <message>
        <source>the property &quot;%1&quot; must be a string, a number, true or false</source>
        <translation>&quot;%1&quot; 속성은 문자열, 숫자, true 또는 false여야 합니다</translation>
    </message>
    <message>
        <source>the asset &quot;%1&quot; has two frames named &quot;%2&quot;; the first is used</source>
        <translation>&quot;%1&quot; 에셋에 이름이 &quot;%2&quot;인 프레임이 두 개 있어 첫 번째를 사용합니다</translation>
    </message>
    <message>
        <source>the clip &quot;%1&quot; names the frame &quot;%2&quot;, which the asset &quot;%3&quot; lacks</source>
        <translation>&quot;%1&quot; 클립이 &quot;%3&quot; 에셋에 없는 &quot;%2&quot; 프레임을 참조합니다</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a known type of asset; it is kept</source>
        <translation>&quot;%1&quot;은(는) 알 수 없는 에셋 유형입니다. 그대로 유지됩니다</translation>
    </message>
    <message>
        <source>there are more layers than the limit of 32</source>
        <translation>레이어 수가 한도인 32개를 넘습니다</translation>
    </message>
    <message>
        <source>the layer id %1 is repeated</source>
        <translation>레이어 ID가 중복됩니다: %1</translation>
    </message>
    <message>
        <source>the layer name &quot;%1&quot; is repeated</source>
        <translation>레이어 이름이 중복됩니다: &quot;%1&quot;</translation>
    </message>
    <message>
        <source>layer 0 must exist</source>
        <translation>0번 레이어가 있어야 합니다</translation>
    </message>
    <message>
        <source>the asset id &quot;%1&quot; is repeated</source>
        <translation>에셋 ID가 중복됩니다: &quot;%1&quot;</translation>
    </message>
    <message>
        <source>more problems are not listed: %1</source>
        <translation>목록에 표시하지 않은 문제가 더 있습니다: %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a known type of node; it acts as a group</source>
        <translation>&quot;%1&quot;은(는) 알 수 없는 노드 유형이므로 그룹으로 처리됩니다</translation>
    </message>
    <message>
        <source>%1 is on layer %2, which does not exist</source>
        <translation>%1이(가) 존재하지 않는 %2번 레이어에 있습니다</translation>
    </message>
    <message>
        <source>%1 uses the asset &quot;%2&quot;, which does not exist</source>
        <translation>%1이(가) 존재하지 않는 &quot;%2&quot; 에셋을 사용합니다</translation>
    </message>
    <message>
        <source>%1 shows the frame &quot;%3&quot;, which the asset &quot;%2&quot; lacks</source>
        <translation>%1이(가) &quot;%2&quot; 에셋에 없는 &quot;%3&quot; 프레임을 표시합니다</translation>
    </message>
    <message>
        <source>%1 plays the clip &quot;%3&quot;, which the asset &quot;%2&quot; lacks</source>
        <translation>%1이(가) &quot;%2&quot; 에셋에 없는 &quot;%3&quot; 클립을 재생합니다</translation>
    </message>
    <message>
        <source>%1 is nested deeper than the limit of %2 levels of parents</source>
        <translation>%1이(가) 한도인 부모 %2단계보다 깊게 중첩되어 있습니다</translation>
    </message>
    <message>
        <source>the id of %1 is repeated</source>
        <translation>%1의 ID가 중복됩니다</translation>
    </message>
    <message>
        <source>%1 has the parent %2, which does not exist</source>
        <translation>%1의 부모인 %2번 노드가 없습니다</translation>
    </message>
    <message>
        <source>%1 is in a loop of parents</source>
        <translation>%1의 부모 관계가 순환합니다</translation>
    </message>
    <message>
        <source>this is not a Standee scene: it lacks &quot;format&quot;: &quot;standee&quot;</source>
        <translation>Standee 씬이 아닙니다: &quot;format&quot;: &quot;standee&quot;가 없습니다</translation>
    </message>
    <message>
        <source>the scene has version %1, which needs a newer Standee; this one reads up to version %2</source>
        <translation>씬의 버전이 %1이므로 더 최신의 Standee가 필요합니다. 이 Standee는 버전 %2까지 읽습니다</translation>
    </message>
    <message>
        <source>the scene needs a &quot;version&quot; that is a whole number, such as 1</source>
        <translation>씬에는 1과 같은 정수 값의 &quot;version&quot;이 필요합니다</translation>
    </message>
    <message>
        <source>there is not enough memory to read the scene</source>
        <translation>메모리가 부족하여 씬을 읽을 수 없습니다</translation>
    </message>
    <message>
        <source>a long value</source>
        <translation>긴 값</translation>
    </message>
    <message>
        <source>%1, &quot;%2&quot;</source>
        <translation>%1, &quot;%2&quot;</translation>
    </message>
    <message>
        <source>the default</source>
        <translation>기본값</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1: both sides moved it in the order; it stays where ours has it</source>
        <translation>%1: 양쪽 모두 순서를 옮겼습니다. 우리 쪽 위치를 유지합니다</translation>
    </message>
    <message>
        <source>its deletion</source>
        <translation>삭제</translation>
    </message>
    <message>
        <source>%1: both sides changed it; ours is kept, %2, and theirs was %3</source>
        <translation>%1: 양쪽 모두 변경했습니다. 우리 쪽을 유지합니다(우리 쪽: %2, 상대 쪽: %3)</translation>
    </message>
    <message>
        <source>the scene</source>
        <translation>씬</translation>
    </message>
    <message>
        <source>the layer &quot;%1&quot;: one side deleted it, but %2 is on it; it is kept</source>
        <translation>&quot;%1&quot; 레이어: 한쪽에서 삭제했지만 %2이(가) 이 레이어에 있어 유지합니다</translation>
    </message>
    <message>
        <source>the asset &quot;%1&quot;: one side deleted it, but %2 shows it; it is kept</source>
        <translation>&quot;%1&quot; 에셋: 한쪽에서 삭제했지만 %2이(가) 사용하고 있어 유지합니다</translation>
    </message>
    <message>
        <source>the layer &quot;%1&quot;: each side gave that name to another layer; theirs is now &quot;%2&quot;</source>
        <translation>&quot;%1&quot; 레이어: 양쪽이 서로 다른 레이어에 이 이름을 붙였습니다. 상대 쪽 이름은 이제 &quot;%2&quot;입니다</translation>
    </message>
    <message>
        <source>the scene: nothing of theirs is merged, since then %1</source>
        <translation>씬: 병합하면 다음 문제가 생기므로 상대 쪽 내용을 전혀 병합하지 않았습니다: %1</translation>
    </message>
    <message>
        <source>their new layer &quot;%1&quot; moved from bit %2 to bit %3</source>
        <translation>상대 쪽의 새 레이어 &quot;%1&quot;의 비트를 %2번에서 %3번으로 옮겼습니다</translation>
    </message>
    <message>
        <source>their new asset &quot;%1&quot; is now &quot;%2&quot;</source>
        <translation>상대 쪽의 새 에셋 &quot;%1&quot;의 이름은 이제 &quot;%2&quot;입니다</translation>
    </message>
    <message>
        <source>%1: ours changed it and theirs deleted it; it is kept</source>
        <translation>%1: 우리 쪽은 변경하고 상대 쪽은 삭제했습니다. 그대로 유지합니다</translation>
    </message>
    <message>
        <source>%1: ours deleted it and theirs changed it; it stays deleted</source>
        <translation>%1: 우리 쪽은 삭제하고 상대 쪽은 변경했습니다. 삭제된 상태로 둡니다</translation>
    </message>
    <message>
        <source>%1: theirs deleted it, but ours has %2 under it; it is kept</source>
        <translation>%1: 상대 쪽에서 삭제했지만 우리 쪽에는 그 아래에 %2이(가) 있어 유지합니다</translation>
    </message>
    <message>
        <source>%1: ours deleted it, but theirs added %2 under it, which moves up the tree</source>
        <translation>%1: 우리 쪽에서 삭제했지만 상대 쪽에서 그 아래에 %2을(를) 추가했습니다. 추가된 노드는 트리의 상위로 옮깁니다</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>The unique name by which nodes refer to this asset.</source>
        <translation>노드가 이 에셋을 참조할 때 쓰는 고유한 이름입니다.</translation>
    </message>
    <message>
        <source>File</source>
        <translation>파일</translation>
    </message>
    <message>
        <source>Relative to the scene file.</source>
        <translation>씬 파일 기준의 상대 경로입니다.</translation>
    </message>
    <message>
        <source>Pixels per unit</source>
        <translation>유닛당 픽셀</translation>
    </message>
    <message>
        <source>How many texels make one unit of the world.</source>
        <translation>월드의 1유닛에 해당하는 텍셀 수입니다.</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>필터</translation>
    </message>
    <message>
        <source>Nearest keeps pixel art sharp.</source>
        <translation>최근접 필터는 픽셀 아트를 선명하게 유지합니다.</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>선형</translation>
    </message>
    <message>
        <source>Nearest</source>
        <translation>최근접</translation>
    </message>
    <message>
        <source>Mipmaps</source>
        <translation>밉맵</translation>
    </message>
    <message>
        <source>Keeps the image from shimmering when it is far away.</source>
        <translation>멀리 있을 때 이미지가 자글거리지 않게 합니다.</translation>
    </message>
    <message>
        <source>Pivot</source>
        <translation>피벗</translation>
    </message>
    <message>
        <source>The pivot of the sprites and frames that have none of their own.</source>
        <translation>자체 피벗이 없는 스프라이트와 프레임에 쓰이는 피벗입니다.</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>시트</translation>
    </message>
    <message>
        <source>The descriptor from which the frames and clips came. Runtimes ignore it.</source>
        <translation>프레임과 클립을 가져온 시트 정의 파일입니다. 런타임에서는 무시됩니다.</translation>
    </message>
    <message>
        <source>The name by which sprites and clips refer to this frame.</source>
        <translation>스프라이트와 클립이 이 프레임을 참조할 때 쓰는 이름입니다.</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>영역</translation>
    </message>
    <message>
        <source>Left, top, width and height, as stored in the image.</source>
        <translation>이미지에 저장된 그대로의 왼쪽, 위쪽, 너비, 높이입니다.</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>페이지</translation>
    </message>
    <message>
        <source>The image that holds this frame, when it is not the asset&apos;s own.</source>
        <translation>이 프레임이 에셋 자체의 이미지에 없을 때, 프레임이 들어 있는 이미지입니다.</translation>
    </message>
    <message>
        <source>Turned</source>
        <translation>패킹 회전</translation>
    </message>
    <message>
        <source>How the packer turned the picture to store it.</source>
        <translation>패커가 이미지를 저장할 때 회전한 방향입니다.</translation>
    </message>
    <message>
        <source>Not turned</source>
        <translation>회전 없음</translation>
    </message>
    <message>
        <source>Clockwise</source>
        <translation>시계 방향</translation>
    </message>
    <message>
        <source>Counter-clockwise</source>
        <translation>반시계 방향</translation>
    </message>
    <message>
        <source>Canvas</source>
        <translation>캔버스</translation>
    </message>
    <message>
        <source>The frame&apos;s size before it was trimmed.</source>
        <translation>트림하기 전의 프레임 크기입니다.</translation>
    </message>
    <message>
        <source>Trim</source>
        <translation>트림</translation>
    </message>
    <message>
        <source>The upright picture&apos;s place in the canvas, from the top left.</source>
        <translation>바로 세운 이미지의 캔버스 내 위치입니다. 왼쪽 위가 기준입니다.</translation>
    </message>
    <message>
        <source>The pivot of the sprites that show this frame and have none of their own.</source>
        <translation>이 프레임을 표시하면서 자체 피벗이 없는 스프라이트에 쓰이는 피벗입니다.</translation>
    </message>
    <message>
        <source>The name by which sprites refer to this clip.</source>
        <translation>스프라이트가 이 클립을 참조할 때 쓰는 이름입니다.</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>루프</translation>
    </message>
    <message>
        <source>Off leaves the last step showing.</source>
        <translation>끄면 마지막 스텝에서 멈춥니다.</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>가져옴</translation>
    </message>
    <message>
        <source>The clip came from the sheet, and changes with it. Runtimes ignore this.</source>
        <translation>시트에서 가져온 클립이며 시트와 함께 바뀝니다. 런타임에서는 이 값이 무시됩니다.</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>텍스트</translation>
    </message>
    <message>
        <source>The words. The editor draws them into an image, so the game needs no font.</source>
        <translation>표시할 글입니다. 에디터가 이미지로 그려 두므로 게임에는 글꼴이 필요 없습니다.</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>글꼴</translation>
    </message>
    <message>
        <source>The font family.</source>
        <translation>글꼴 패밀리입니다.</translation>
    </message>
    <message>
        <source>Font size</source>
        <translation>글꼴 크기</translation>
    </message>
    <message>
        <source>The height of the letters, in texels.</source>
        <translation>글자의 높이(텍셀)입니다.</translation>
    </message>
    <message>
        <source>Bold</source>
        <translation>굵게</translation>
    </message>
    <message>
        <source>Uses the font&apos;s bold weight.</source>
        <translation>굵은 글꼴을 사용합니다.</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>색상</translation>
    </message>
    <message>
        <source>The colour of the letters.</source>
        <translation>글자의 색상입니다.</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>윤곽선</translation>
    </message>
    <message>
        <source>The width of the line around the letters.</source>
        <translation>글자를 둘러싼 선의 두께입니다.</translation>
    </message>
    <message>
        <source>Outline colour</source>
        <translation>윤곽선 색상</translation>
    </message>
    <message>
        <source>The colour of the line around the letters.</source>
        <translation>글자를 둘러싼 선의 색상입니다.</translation>
    </message>
    <message>
        <source>Bit</source>
        <translation>비트</translation>
    </message>
    <message>
        <source>The layer&apos;s bit in every culling mask.</source>
        <translation>모든 컬링 마스크에서 이 레이어를 나타내는 비트입니다.</translation>
    </message>
    <message>
        <source>No two layers have the same name.</source>
        <translation>레이어 이름은 서로 달라야 합니다.</translation>
    </message>
    <message>
        <source>Sort</source>
        <translation>정렬</translation>
    </message>
    <message>
        <source>Depth sorts along the camera&apos;s view, Ground along the ground, Y by height for top-down games, and Manual by the outliner.</source>
        <translation>&apos;깊이&apos;는 카메라의 시선을 따라, &apos;지면&apos;은 지면을 따라, &apos;Y&apos;는 탑다운 게임용으로 높이에 따라, &apos;수동&apos;은 아웃라이너 순서대로 정렬합니다.</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>깊이</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>지면</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>수동</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>방향</translation>
    </message>
    <message>
        <source>The light on a face that is turned straight to it.</source>
        <translation>빛을 정면으로 받는 면에 닿는 빛입니다.</translation>
    </message>
    <message>
        <source>Ambient</source>
        <translation>주변광</translation>
    </message>
    <message>
        <source>The light on every face.</source>
        <translation>모든 면에 닿는 빛입니다.</translation>
    </message>
    <message>
        <source>From</source>
        <translation>시작</translation>
    </message>
    <message>
        <source>The least that the game turns its camera.</source>
        <translation>게임에서 카메라가 회전하는 최소 각도입니다.</translation>
    </message>
    <message>
        <source>To</source>
        <translation>끝</translation>
    </message>
    <message>
        <source>The most that the game turns its camera.</source>
        <translation>게임에서 카메라가 회전하는 최대 각도입니다.</translation>
    </message>
    <message>
        <source>Around</source>
        <translation>중심</translation>
    </message>
    <message>
        <source>The camera turns about the vertical through this point.</source>
        <translation>카메라는 이 점을 지나는 수직축을 중심으로 회전합니다.</translation>
    </message>
    <message>
        <source>Resolution</source>
        <translation>해상도</translation>
    </message>
    <message>
        <source>The size of the game&apos;s window.</source>
        <translation>게임 창의 크기입니다.</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>이미지</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>모델</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>The number by which the file and the game know this node.</source>
        <translation>파일과 게임에서 이 노드를 식별하는 번호입니다.</translation>
    </message>
    <message>
        <source>The game can find the node by this name.</source>
        <translation>게임에서 이 이름으로 노드를 찾을 수 있습니다.</translation>
    </message>
    <message>
        <source>Parent</source>
        <translation>부모</translation>
    </message>
    <message>
        <source>The id of the node whose transform this one follows.</source>
        <translation>이 노드가 트랜스폼을 따르는 노드의 ID입니다.</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>레이어</translation>
    </message>
    <message>
        <source>Decides which cameras see the node and when it is drawn. Without one, it is on its parent&apos;s layer.</source>
        <translation>노드가 어느 카메라에 보이고 언제 그려질지 정합니다. 지정하지 않으면 부모의 레이어를 따릅니다.</translation>
    </message>
    <message>
        <source>Visible</source>
        <translation>표시</translation>
    </message>
    <message>
        <source>Off hides the node and all below it in the game.</source>
        <translation>끄면 게임에서 이 노드와 모든 하위 노드를 숨깁니다.</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>앵커</translation>
    </message>
    <message>
        <source>On a child of an orthographic camera: the point of the view from which the position counts. 0, 1 is the top left corner.</source>
        <translation>직교 카메라의 자식일 때 위치의 기준이 되는 뷰의 지점입니다. 0, 1은 왼쪽 위 모서리입니다.</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>위치</translation>
    </message>
    <message>
        <source>Relative to the parent. +Y is up.</source>
        <translation>부모 기준입니다. +Y가 위쪽입니다.</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>회전</translation>
    </message>
    <message>
        <source>About Z first, then X, then Y.</source>
        <translation>Z, X, Y축 순서로 회전합니다.</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>스케일</translation>
    </message>
    <message>
        <source>Along the node&apos;s own axes. Children are scaled too.</source>
        <translation>노드 자체의 축 기준입니다. 자식에도 적용됩니다.</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>순서</translation>
    </message>
    <message>
        <source>Within a layer a higher order is drawn later, whatever the distance.</source>
        <translation>같은 레이어에서는 거리와 관계없이 순서 값이 클수록 나중에 그려집니다.</translation>
    </message>
    <message>
        <source>Sort offset</source>
        <translation>정렬 오프셋</translation>
    </message>
    <message>
        <source>Sorts the node as if it stood this much nearer.</source>
        <translation>노드가 이만큼 더 가까이 있는 것처럼 정렬합니다.</translation>
    </message>
    <message>
        <source>Sort group</source>
        <translation>정렬 그룹</translation>
    </message>
    <message>
        <source>Sorts the node and its descendants on the same layer as one item.</source>
        <translation>노드와 같은 레이어에 있는 하위 노드를 하나로 묶어 정렬합니다.</translation>
    </message>
    <message>
        <source>Intended</source>
        <translation>의도됨</translation>
    </message>
    <message>
        <source>The kinds of finding, with spaces between them, that the audit leaves out when all of their nodes list them. Runtimes ignore it.</source>
        <translation>진단에서 제외할 문제 종류를 공백으로 구분해 적습니다. 해당 문제의 모든 노드에 적혀 있어야 제외됩니다. 런타임에서는 무시됩니다.</translation>
    </message>
    <message>
        <source>With no image, the sprite is a plain rectangle of its tint.</source>
        <translation>이미지가 없으면 스프라이트는 틴트 색상의 단색 사각형이 됩니다.</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>프레임</translation>
    </message>
    <message>
        <source>The frame of the sheet to show, unless a clip plays.</source>
        <translation>클립을 재생하지 않을 때 표시할 시트의 프레임입니다.</translation>
    </message>
    <message>
        <source>Clip</source>
        <translation>클립</translation>
    </message>
    <message>
        <source>The animation to play.</source>
        <translation>재생할 애니메이션입니다.</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>크기</translation>
    </message>
    <message>
        <source>Width and height. Without them, the frame&apos;s texels divided by the image&apos;s pixels per unit.</source>
        <translation>너비와 높이입니다. 지정하지 않으면 프레임의 텍셀 수를 이미지의 유닛당 픽셀로 나눈 값입니다.</translation>
    </message>
    <message>
        <source>The point of the image that stands at the position, from its bottom left. 0.5, 0 is the feet.</source>
        <translation>노드의 위치에 놓이는 이미지의 지점입니다. 왼쪽 아래가 기준이며 0.5, 0은 발밑입니다.</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>오프셋</translation>
    </message>
    <message>
        <source>Shifts the image within its own plane, so the shift turns with a billboard.</source>
        <translation>이미지를 자체 평면 안에서 옮깁니다. 따라서 빌보드와 함께 회전합니다.</translation>
    </message>
    <message>
        <source>Flip X</source>
        <translation>X 반전</translation>
    </message>
    <message>
        <source>Mirrors left and right about the pivot.</source>
        <translation>피벗을 기준으로 좌우를 반전합니다.</translation>
    </message>
    <message>
        <source>Flip Y</source>
        <translation>Y 반전</translation>
    </message>
    <message>
        <source>Mirrors top and bottom about the pivot.</source>
        <translation>피벗을 기준으로 상하를 반전합니다.</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>채우기</translation>
    </message>
    <message>
        <source>Keeps this much of the image from the left, for bars.</source>
        <translation>이미지를 왼쪽부터 이만큼만 남깁니다. 게이지 바에 사용합니다.</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>반복</translation>
    </message>
    <message>
        <source>How many times the image tiles across the sprite.</source>
        <translation>스프라이트에 이미지를 타일로 반복하는 횟수입니다.</translation>
    </message>
    <message>
        <source>Tint</source>
        <translation>틴트</translation>
    </message>
    <message>
        <source>Multiplies the image&apos;s colour and opacity.</source>
        <translation>이미지의 색상과 불투명도에 곱합니다.</translation>
    </message>
    <message>
        <source>Blend</source>
        <translation>블렌드</translation>
    </message>
    <message>
        <source>Alpha</source>
        <translation>알파</translation>
    </message>
    <message>
        <source>Additive</source>
        <translation>가산</translation>
    </message>
    <message>
        <source>Cutout</source>
        <translation>컷아웃</translation>
    </message>
    <message>
        <source>Alpha cutoff</source>
        <translation>알파 컷오프</translation>
    </message>
    <message>
        <source>Pixels less opaque than this are dropped.</source>
        <translation>불투명도가 이보다 낮은 픽셀은 그리지 않습니다.</translation>
    </message>
    <message>
        <source>Facing</source>
        <translation>바라보기</translation>
    </message>
    <message>
        <source>Fixed follows the rotation. Screen lies parallel to the screen, and Camera points at the camera. The upright ones do the same, but turn only about their own Y.</source>
        <translation>&apos;고정&apos;은 회전 값을 따릅니다. &apos;화면&apos;은 화면과 평행하고, &apos;카메라&apos;는 카메라를 향합니다. 직립 방식도 같지만 자체 Y축으로만 회전합니다.</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>고정</translation>
    </message>
    <message>
        <source>Screen</source>
        <translation>화면</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>카메라</translation>
    </message>
    <message>
        <source>Upright</source>
        <translation>직립</translation>
    </message>
    <message>
        <source>Upright to camera</source>
        <translation>직립(카메라)</translation>
    </message>
    <message>
        <source>Tilt</source>
        <translation>기울기</translation>
    </message>
    <message>
        <source>How far an upright billboard may lean to face a camera above or below it.</source>
        <translation>직립 빌보드가 위나 아래의 카메라를 바라보려고 기울 수 있는 최대 각도입니다.</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>롤</translation>
    </message>
    <message>
        <source>Turns a billboard counter-clockwise in its own plane.</source>
        <translation>빌보드를 자체 평면 안에서 반시계 방향으로 회전합니다.</translation>
    </message>
    <message>
        <source>Constant size</source>
        <translation>고정 크기</translation>
    </message>
    <message>
        <source>The billboard&apos;s size counts screen pixels, at any distance.</source>
        <translation>빌보드의 크기를 거리와 관계없이 화면 픽셀 단위로 정합니다.</translation>
    </message>
    <message>
        <source>Upright depth</source>
        <translation>직립 깊이</translation>
    </message>
    <message>
        <source>Keeps a leaning billboard from sinking into the wall behind it.</source>
        <translation>기울어진 빌보드가 뒤쪽 벽에 파묻히지 않게 합니다.</translation>
    </message>
    <message>
        <source>On top</source>
        <translation>항상 위</translation>
    </message>
    <message>
        <source>Drawn last, through anything in front of it.</source>
        <translation>맨 나중에 그려져 앞에 무엇이 있어도 보입니다.</translation>
    </message>
    <message>
        <source>Sort point</source>
        <translation>정렬 기준점</translation>
    </message>
    <message>
        <source>The height in the image by which the sprite is sorted.</source>
        <translation>스프라이트를 정렬할 때 기준이 되는 이미지 내 높이입니다.</translation>
    </message>
    <message>
        <source>Heel</source>
        <translation>접지선</translation>
    </message>
    <message>
        <source>Middle</source>
        <translation>가운데</translation>
    </message>
    <message>
        <source>Texels from the bottom of the image to where it touches the ground.</source>
        <translation>이미지 아래쪽 끝에서 지면에 닿는 곳까지의 텍셀 수입니다.</translation>
    </message>
    <message>
        <source>The model to show.</source>
        <translation>표시할 모델입니다.</translation>
    </message>
    <message>
        <source>Unlit</source>
        <translation>조명 무시</translation>
    </message>
    <message>
        <source>Shows the colours as they are, without the scene&apos;s light.</source>
        <translation>씬의 조명 없이 색상을 그대로 표시합니다.</translation>
    </message>
    <message>
        <source>Projection</source>
        <translation>투영</translation>
    </message>
    <message>
        <source>Under an orthographic camera, things keep their size at any distance.</source>
        <translation>직교 카메라에서는 거리와 관계없이 크기가 일정합니다.</translation>
    </message>
    <message>
        <source>Perspective</source>
        <translation>원근</translation>
    </message>
    <message>
        <source>Orthographic</source>
        <translation>직교</translation>
    </message>
    <message>
        <source>Field of view</source>
        <translation>시야각</translation>
    </message>
    <message>
        <source>The angle from the bottom of the view to its top.</source>
        <translation>뷰의 아래쪽 끝에서 위쪽 끝까지의 각도입니다.</translation>
    </message>
    <message>
        <source>Sizing</source>
        <translation>크기 기준</translation>
    </message>
    <message>
        <source>Whether a larger window magnifies the view (Height) or shows more (Pixels).</source>
        <translation>창이 커질 때 뷰를 확대할지(높이), 더 넓게 보여 줄지(픽셀) 정합니다.</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>높이</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>픽셀</translation>
    </message>
    <message>
        <source>The full height of the view.</source>
        <translation>뷰의 전체 높이입니다.</translation>
    </message>
    <message>
        <source>Units per pixel</source>
        <translation>픽셀당 유닛</translation>
    </message>
    <message>
        <source>How much of the world one screen pixel covers.</source>
        <translation>화면의 1픽셀에 해당하는 월드의 크기입니다.</translation>
    </message>
    <message>
        <source>Near</source>
        <translation>근거리</translation>
    </message>
    <message>
        <source>Nothing nearer is drawn. It may be 0 or less only when orthographic.</source>
        <translation>이보다 가까운 것은 그리지 않습니다. 직교일 때만 0 이하로 설정할 수 있습니다.</translation>
    </message>
    <message>
        <source>Far</source>
        <translation>원거리</translation>
    </message>
    <message>
        <source>Nothing farther is drawn.</source>
        <translation>이보다 먼 것은 그리지 않습니다.</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>우선순위</translation>
    </message>
    <message>
        <source>A camera with a higher priority draws later, over the others.</source>
        <translation>우선순위가 높은 카메라가 나중에, 다른 카메라 위에 그립니다.</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>클리어</translation>
    </message>
    <message>
        <source>What the camera wipes before it draws. A HUD camera clears only depth.</source>
        <translation>카메라가 그리기 전에 지울 대상입니다. HUD 카메라는 깊이만 클리어합니다.</translation>
    </message>
    <message>
        <source>Colour and depth</source>
        <translation>색상과 깊이</translation>
    </message>
    <message>
        <source>Depth only</source>
        <translation>깊이만</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>안 함</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>배경</translation>
    </message>
    <message>
        <source>The colour that fills the viewport.</source>
        <translation>뷰포트를 채우는 색상입니다.</translation>
    </message>
    <message>
        <source>Culling mask</source>
        <translation>컬링 마스크</translation>
    </message>
    <message>
        <source>The layers that this camera draws.</source>
        <translation>이 카메라가 그리는 레이어입니다.</translation>
    </message>
    <message>
        <source>Viewport</source>
        <translation>뷰포트</translation>
    </message>
    <message>
        <source>The part of the frame to draw in: left, bottom, width and height.</source>
        <translation>프레임에서 그릴 영역입니다. 왼쪽, 아래쪽, 너비, 높이 순입니다.</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>그룹</translation>
    </message>
    <message>
        <source>Sprite</source>
        <translation>스프라이트</translation>
    </message>
    <message>
        <source>Transform</source>
        <translation>트랜스폼</translation>
    </message>
    <message>
        <source>Billboard</source>
        <translation>빌보드</translation>
    </message>
    <message>
        <source>Lens</source>
        <translation>렌즈</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>출력</translation>
    </message>
    <message>
        <source>Draw order</source>
        <translation>그리기 순서</translation>
    </message>
    <message>
        <source>&quot;near&quot; must be above 0 on a perspective camera, not %1</source>
        <translation>원근 카메라의 &quot;near&quot; 값은 0보다 커야 합니다(현재 값: %1)</translation>
    </message>
    <message>
        <source>&quot;far&quot; (%1) must be greater than &quot;near&quot; (%2)</source>
        <translation>&quot;far&quot; 값(%1)은 &quot;near&quot; 값(%2)보다 커야 합니다</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be above %2 and below %3, not %4</source>
        <translation>&quot;%1&quot; 값은 %2보다 크고 %3보다 작아야 합니다(현재 값: %4)</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be from %2 to %3, not %4</source>
        <translation>&quot;%1&quot; 값은 %2 이상 %3 이하여야 합니다(현재 값: %4)</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a whole number, not %2</source>
        <translation>&quot;%1&quot; 값은 정수여야 합니다(현재 값: %2)</translation>
    </message>
    <message>
        <source>node %1</source>
        <translation>노드 %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; (node %2)</source>
        <translation>&quot;%1&quot;(노드 %2)</translation>
    </message>
    <message>
        <source>%1 does not see %2: %3</source>
        <translation>%1에 %2이(가) 보이지 않습니다: %3</translation>
    </message>
    <message>
        <source>it is hidden</source>
        <translation>숨겨져 있습니다</translation>
    </message>
    <message>
        <source>it is hidden by its ancestor %1</source>
        <translation>상위 노드 %1 때문에 숨겨져 있습니다</translation>
    </message>
    <message>
        <source>the camera is hidden</source>
        <translation>카메라가 숨겨져 있습니다</translation>
    </message>
    <message>
        <source>the camera&apos;s viewport is empty</source>
        <translation>카메라의 뷰포트가 비어 있습니다</translation>
    </message>
    <message>
        <source>its layer %1 is not in the camera&apos;s mask</source>
        <translation>노드가 속한 %1 레이어가 카메라의 마스크에 없습니다</translation>
    </message>
    <message>
        <source>it has no image or mesh of its own to draw</source>
        <translation>그릴 자체 이미지나 메시가 없습니다</translation>
    </message>
    <message>
        <source>its fill is 0</source>
        <translation>채우기 값이 0입니다</translation>
    </message>
    <message>
        <source>all of its image is below the alpha cutoff</source>
        <translation>이미지 전체가 알파 컷오프 미만입니다</translation>
    </message>
    <message>
        <source>its image is fully transparent</source>
        <translation>이미지가 완전히 투명합니다</translation>
    </message>
    <message>
        <source>its tint makes it fully transparent</source>
        <translation>틴트 때문에 완전히 투명합니다</translation>
    </message>
    <message>
        <source>its size or scale is 0</source>
        <translation>크기 또는 스케일이 0입니다</translation>
    </message>
    <message>
        <source>it is %1 behind the camera</source>
        <translation>카메라보다 %1만큼 뒤에 있습니다</translation>
    </message>
    <message>
        <source>it is at depth %1, before the near plane at %2</source>
        <translation>깊이 %1에 있어 근거리 평면(%2)보다 가깝습니다</translation>
    </message>
    <message>
        <source>it is at depth %1, past the far plane at %2</source>
        <translation>깊이 %1에 있어 원거리 평면(%2)보다 멉니다</translation>
    </message>
    <message>
        <source>it is outside the view, to the left</source>
        <translation>뷰의 왼쪽으로 벗어나 있습니다</translation>
    </message>
    <message>
        <source>it is outside the view, to the right</source>
        <translation>뷰의 오른쪽으로 벗어나 있습니다</translation>
    </message>
    <message>
        <source>it is outside the view, below</source>
        <translation>뷰의 아래쪽으로 벗어나 있습니다</translation>
    </message>
    <message>
        <source>it is outside the view, above</source>
        <translation>뷰의 위쪽으로 벗어나 있습니다</translation>
    </message>
    <message>
        <source>it is edge-on</source>
        <translation>옆면이 카메라를 향하고 있습니다</translation>
    </message>
    <message>
        <source>%1 sees %2</source>
        <translation>%1에 %2이(가) 보입니다</translation>
    </message>
    <message>
        <source>%1 and others</source>
        <translation>%1 등</translation>
    </message>
    <message>
        <source>%1 sees %2, though %3% of it is behind %4</source>
        <translation>%1에 %2이(가) 보이지만 %3%는 %4에 가려져 있습니다</translation>
    </message>
    <message>
        <source>the later camera %1 wipes it by clearing the colour</source>
        <translation>나중에 그리는 %1 카메라가 색상을 클리어하여 지워집니다</translation>
    </message>
    <message>
        <source>it is covered by %1</source>
        <translation>%1에 가려져 있습니다</translation>
    </message>
    <message>
        <source>the camera %1 does not clear the depth that %2 left</source>
        <translation>%2 카메라가 남긴 깊이를 %1 카메라가 클리어하지 않습니다</translation>
    </message>
    <message>
        <source>the camera %1 draws after %2, with the same priority and later in the outliner</source>
        <translation>%1 카메라는 우선순위가 같고 아웃라이너에서 더 아래에 있어 %2보다 나중에 그립니다</translation>
    </message>
    <message>
        <source>the camera %1 draws after %2, with priority %3 against %4</source>
        <translation>%1 카메라(우선순위 %3)는 %2 카메라(우선순위 %4)보다 나중에 그립니다</translation>
    </message>
    <message>
        <source>%1 is solid, so depth decides, %2 nearer at this pixel</source>
        <translation>%1이(가) 솔리드여서 깊이로 결정되며, 이 픽셀에서 %2만큼 더 가깝습니다</translation>
    </message>
    <message>
        <source>both are solid and at the same depth, where the one drawn later wins, and may flicker</source>
        <translation>둘 다 솔리드이고 깊이가 같아 나중에 그린 쪽이 앞에 오며, 깜빡일 수 있습니다</translation>
    </message>
    <message>
        <source>it lies on %1, which is solid, and the depth bias lets it win</source>
        <translation>솔리드인 %1 위에 놓여 있고 깊이 바이어스 때문에 앞에 옵니다</translation>
    </message>
    <message>
        <source>both in the sort group %1, with the same order, and later in the outliner</source>
        <translation>둘 다 %1 정렬 그룹에 있고 순서 값이 같으며, 아웃라이너에서 더 아래에 있습니다</translation>
    </message>
    <message>
        <source>both in the sort group %1, order %2 against %3</source>
        <translation>둘 다 %1 정렬 그룹에 있고 순서 값이 %2 대 %3입니다</translation>
    </message>
    <message>
        <source>both on %1, order %2 against %3</source>
        <translation>둘 다 %1 레이어에 있고 순서 값이 %2 대 %3입니다</translation>
    </message>
    <message>
        <source>sorted by depth</source>
        <translation>깊이 정렬</translation>
    </message>
    <message>
        <source>sorted along the ground</source>
        <translation>지면 정렬</translation>
    </message>
    <message>
        <source>sorted by Y</source>
        <translation>Y 정렬</translation>
    </message>
    <message>
        <source>sorted by hand</source>
        <translation>수동 정렬</translation>
    </message>
    <message>
        <source>both on %1, %2, %3 lower</source>
        <translation>둘 다 %1 레이어(%2)에 있으며 %3만큼 더 낮습니다</translation>
    </message>
    <message>
        <source>both on %1, %2, %3 nearer</source>
        <translation>둘 다 %1 레이어(%2)에 있으며 %3만큼 더 가깝습니다</translation>
    </message>
    <message>
        <source>both on %1, %2, and later in the outliner</source>
        <translation>둘 다 %1 레이어(%2)에 있으며 아웃라이너에서 더 아래에 있습니다</translation>
    </message>
    <message>
        <source>both on %1, %2, equally far, and later in the outliner</source>
        <translation>둘 다 %1 레이어(%2)에 있고 거리가 같으며, 아웃라이너에서 더 아래에 있습니다</translation>
    </message>
    <message>
        <source>%1, counting sort offsets of %2 and %3</source>
        <translation>%1(정렬 오프셋 %2 및 %3 반영)</translation>
    </message>
    <message>
        <source>the layer %1 is drawn after the layer %2</source>
        <translation>%1 레이어가 %2 레이어보다 나중에 그려집니다</translation>
    </message>
    <message>
        <source>%1; %2 sorts with its group %3</source>
        <translation>%1. %2은(는) 소속된 %3 그룹과 함께 정렬됩니다</translation>
    </message>
    <message>
        <source>it is set to draw on top</source>
        <translation>항상 위에 그리도록 설정되어 있습니다</translation>
    </message>
    <message>
        <source>%1 has only the background behind it</source>
        <translation>%1 뒤에는 배경만 있습니다</translation>
    </message>
    <message>
        <source>%1 is in front of %2: %3</source>
        <translation>%1이(가) %2보다 앞에 있습니다: %3</translation>
    </message>
    <message>
        <source>Nothing is drawn here, and no camera clears the colour, so it stays black</source>
        <translation>여기에는 아무것도 그려지지 않고 색상을 클리어하는 카메라도 없어 검은색으로 남습니다</translation>
    </message>
    <message>
        <source>Nothing is drawn here but the background of %1</source>
        <translation>여기에는 %1의 배경만 그려집니다</translation>
    </message>
    <message>
        <source>%1 and %2 swap order while they overlap by %3 pixels</source>
        <translation>%1 및 %2의 순서가 %3픽셀 겹친 상태에서 뒤바뀝니다</translation>
    </message>
    <message>
        <source>%1 cuts into %2, and loses %3 pixels in it</source>
        <translation>%1이(가) %2에 파묻혀 %3픽셀이 잘립니다</translation>
    </message>
    <message>
        <source>%1 is seen edge-on, and shrinks to a sliver</source>
        <translation>%1이(가) 옆에서 보여 선처럼 가늘어집니다</translation>
    </message>
    <message>
        <source>%1 and %2 overlap in one plane, so %3 pixels may flicker</source>
        <translation>%1 및 %2이(가) 같은 평면에서 겹쳐 %3픽셀이 깜빡일 수 있습니다</translation>
    </message>
    <message>
        <source>%1 is on the layer %2, which is in no camera&apos;s mask</source>
        <translation>%1이(가) 어느 카메라의 마스크에도 없는 %2 레이어에 있습니다</translation>
    </message>
    <message>
        <source>Move them apart, put them in one sort group, or narrow the scene&apos;s orbit</source>
        <translation>서로 떨어뜨리거나, 한 정렬 그룹에 넣거나, 씬의 궤도 범위 좁히기</translation>
    </message>
    <message>
        <source>Move them apart</source>
        <translation>서로 떨어뜨리기</translation>
    </message>
    <message>
        <source>Turn it to the camera, or narrow the scene&apos;s orbit</source>
        <translation>카메라 쪽으로 돌리거나 씬의 궤도 범위 좁히기</translation>
    </message>
    <message>
        <source>Move one of them off the plane</source>
        <translation>둘 중 하나를 평면 밖으로 이동</translation>
    </message>
    <message>
        <source>Add a camera, or make one visible</source>
        <translation>카메라를 추가하거나 카메라의 표시 켜기</translation>
    </message>
    <message>
        <source>%1; it is the worst of %2 such cases</source>
        <translation>%1(비슷한 %2건 중 가장 심한 경우)</translation>
    </message>
    <message>
        <source>up by %1</source>
        <translation>위로 %1만큼</translation>
    </message>
    <message>
        <source>by %1, %2, %3</source>
        <translation>(%1, %2, %3)만큼</translation>
    </message>
    <message>
        <source>Make %1 visible</source>
        <translation>%1의 표시 켜기</translation>
    </message>
    <message>
        <source>Let %1 see the layer %2</source>
        <translation>%1에 %2 레이어가 보이게 하기</translation>
    </message>
    <message>
        <source>Make the tint of %1 opaque</source>
        <translation>%1의 틴트를 불투명하게 설정</translation>
    </message>
    <message>
        <source>Set the near plane of %1 to %2</source>
        <translation>%1의 근거리 평면을 %2(으)로 설정</translation>
    </message>
    <message>
        <source>Set the far plane of %1 to %2</source>
        <translation>%1의 원거리 평면을 %2(으)로 설정</translation>
    </message>
    <message>
        <source>Let %1 clear only the depth</source>
        <translation>%1에서 깊이만 클리어하도록 설정</translation>
    </message>
    <message>
        <source>Set the facing of %1 to upright</source>
        <translation>%1의 바라보기를 직립으로 설정</translation>
    </message>
    <message>
        <source>Set the facing of %1 to screen</source>
        <translation>%1의 바라보기를 화면으로 설정</translation>
    </message>
    <message>
        <source>Set the tilt of %1 to %2°</source>
        <translation>%1의 기울기를 %2°로 설정</translation>
    </message>
    <message>
        <source>Make %1 a sort group</source>
        <translation>%1을(를) 정렬 그룹으로 설정</translation>
    </message>
    <message>
        <source>Set the order of %1 to %2</source>
        <translation>%1의 순서를 %2(으)로 설정</translation>
    </message>
    <message>
        <source>Set the blend of %1 to cutout</source>
        <translation>%1의 블렌드를 컷아웃으로 설정</translation>
    </message>
    <message>
        <source>Set the blend of %1 to alpha</source>
        <translation>%1의 블렌드를 알파로 설정</translation>
    </message>
    <message>
        <source>Turn on upright depth for %1</source>
        <translation>%1의 직립 깊이 켜기</translation>
    </message>
    <message>
        <source>Move %1 %2</source>
        <translation>%1을(를) %2 이동</translation>
    </message>
    <message>
        <source>Move %1 %2 and turn on its upright depth</source>
        <translation>%1을(를) %2 이동하고 직립 깊이 켜기</translation>
    </message>
    <message>
        <source>the graphics driver refused a shader: %1</source>
        <translation>그래픽 드라이버가 셰이더를 거부했습니다: %1</translation>
    </message>
    <message>
        <source>OpenGL 3.3 is needed, and no graphics driver here offers it through EGL</source>
        <translation>OpenGL 3.3이 필요하지만 EGL로 이를 제공하는 그래픽 드라이버가 없습니다</translation>
    </message>
    <message>
        <source>the graphics driver cannot draw a frame of %1 × %2</source>
        <translation>그래픽 드라이버가 %1 × %2 크기의 프레임을 그릴 수 없습니다</translation>
    </message>
    <message>
        <source>OpenGL 3.3 is needed, but the graphics driver is %1</source>
        <translation>OpenGL 3.3이 필요하지만 그래픽 드라이버는 %1입니다</translation>
    </message>
    <message>
        <source>it has no key &quot;%1&quot;</source>
        <translation>&quot;%1&quot; 키가 없습니다</translation>
    </message>
    <message>
        <source>there is no layer %1</source>
        <translation>%1번 레이어가 없습니다</translation>
    </message>
    <message>
        <source>its image has no clip &quot;%1&quot;</source>
        <translation>이미지에 &quot;%1&quot; 클립이 없습니다</translation>
    </message>
    <message>
        <source>its image has no frame &quot;%1&quot;</source>
        <translation>이미지에 &quot;%1&quot; 프레임이 없습니다</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be set</source>
        <translation>&quot;%1&quot; 값은 설정할 수 없습니다</translation>
    </message>
    <message>
        <source>that is not a value for &quot;%1&quot;</source>
        <translation>&quot;%1&quot;에 쓸 수 없는 값입니다</translation>
    </message>
    <message>
        <source>there is no layer &quot;%1&quot;</source>
        <translation>&quot;%1&quot; 레이어가 없습니다</translation>
    </message>
    <message>
        <source>there is no asset &quot;%1&quot;</source>
        <translation>&quot;%1&quot; 에셋이 없습니다</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a type of node</source>
        <translation>&quot;%1&quot;은(는) 노드 유형이 아닙니다</translation>
    </message>
    <message>
        <source>it is not a %1 file; export a bundle, which converts it</source>
        <translation>%1 파일이 아닙니다. 번들로 내보내면 변환됩니다</translation>
    </message>
    <message>
        <source>node %1 belongs to another scene</source>
        <translation>%1번 노드는 다른 씬에 속해 있습니다</translation>
    </message>
    <message>
        <source>there is no such node</source>
        <translation>해당 노드가 없습니다</translation>
    </message>
    <message>
        <source>node %1 is not in the scene</source>
        <translation>%1번 노드가 씬에 없습니다</translation>
    </message>
    <message>
        <source>%1 is not a camera</source>
        <translation>%1은(는) 카메라가 아닙니다</translation>
    </message>
    <message>
        <source>Alpha covers what is behind, Additive brightens it, and Cutout is either opaque or absent.</source>
        <translation>&apos;알파&apos;는 뒤에 있는 것을 덮고, &apos;가산&apos;은 밝게 하며, &apos;컷아웃&apos;은 불투명하게 그리거나 아예 그리지 않습니다.</translation>
    </message>
    <message>
        <source>it is too small to cover a pixel, or only its clear edge is in view</source>
        <translation>픽셀 하나도 덮지 못할 만큼 작거나 투명한 가장자리만 시야에 있습니다</translation>
    </message>
    <message>
        <source>the parts of %1 are nested deeper than the limit of %2 levels of parents</source>
        <translation>%1의 구성 요소가 부모 단계 한도인 %2단계보다 깊게 중첩되어 있습니다</translation>
    </message>
    <message>
        <source>the scene would bake to more nodes than the limit of 4,000,000; %1 makes the most</source>
        <translation>씬을 베이크하면 노드 수가 한도인 4,000,000개를 넘습니다. 가장 많이 만드는 것은 %1입니다</translation>
    </message>
    <message>
        <source>%1, in its part %2</source>
        <translation>%1의 구성 요소 %2</translation>
    </message>
    <message>
        <source>a group</source>
        <translation>그룹</translation>
    </message>
    <message>
        <source>a sprite</source>
        <translation>스프라이트</translation>
    </message>
    <message>
        <source>a model</source>
        <translation>모델</translation>
    </message>
    <message>
        <source>a camera</source>
        <translation>카메라</translation>
    </message>
    <message>
        <source>an image</source>
        <translation>이미지</translation>
    </message>
    <message>
        <source>%1 is %3, but the asset &quot;%2&quot; is %4</source>
        <translation>%1은(는) %3이지만 에셋 &quot;%2&quot;은(는) %4입니다</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a reference to a node, such as {&quot;node&quot;: 4}</source>
        <translation>&quot;%1&quot;은(는) {&quot;node&quot;: 4}와 같은 노드 참조여야 합니다</translation>
    </message>
    <message>
        <source>Directions</source>
        <translation>방향</translation>
    </message>
    <message>
        <source>One list of frame names for each direction, starting with the front.</source>
        <translation>정면부터 시작하여 방향마다 하나씩 있는 프레임 이름 목록입니다.</translation>
    </message>
    <message>
        <source>Durations</source>
        <translation>지속 시간</translation>
    </message>
    <message>
        <source>How long each step lasts, in milliseconds.</source>
        <translation>각 단계의 지속 시간(밀리초)입니다.</translation>
    </message>
    <message>
        <source>%1, and fix the others likewise</source>
        <translation>%1, 나머지도 같은 방법으로 수정</translation>
    </message>
    <message>
        <source>there is no %1 &quot;%2&quot;</source>
        <translation>%1 &quot;%2&quot;이(가) 없습니다</translation>
    </message>
    <message>
        <source>%1 is a part of %2.</source>
        <translation>%1은(는) %2의 구성 요소입니다.</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%2의 %1</translation>
    </message>
    <message>
        <source>%1 is a project, and this subcommand needs a level</source>
        <translation>%1은(는) 프로젝트이며, 이 하위 명령에는 레벨이 필요합니다</translation>
    </message>
    <message>
        <source>%1 is a project, and this subcommand needs one of its levels: %2</source>
        <translation>%1은(는) 프로젝트이며, 이 하위 명령에는 그 레벨 중 하나가 필요합니다: %2</translation>
    </message>
    <message>
        <source>this export replaces that of &quot;%1&quot; in %2</source>
        <translation>이번 내보내기가 %2에 있는 &quot;%1&quot;의 내보내기를 대체합니다</translation>
    </message>
    <message>
        <source>new writes a scene, which the editor can then make a project of; %1 is a project&apos;s name</source>
        <translation>new는 씬을 만들며, 에디터에서 이를 프로젝트로 바꿀 수 있습니다. %1은(는) 프로젝트의 이름입니다</translation>
    </message>
    <message>
        <source>the project %1 can no longer be read</source>
        <translation>프로젝트 %1을(를) 더 이상 읽을 수 없습니다</translation>
    </message>
    <message>
        <source>there is already a level named &quot;%1&quot;</source>
        <translation>이름이 &quot;%1&quot;인 레벨이 이미 있습니다</translation>
    </message>
    <message>
        <source>a level that was removed is named &quot;%1&quot;</source>
        <translation>제거된 레벨의 이름이 &quot;%1&quot;입니다</translation>
    </message>
    <message>
        <source>a level needs a name</source>
        <translation>레벨에는 이름이 필요합니다</translation>
    </message>
    <message>
        <source>a level&apos;s name is the name of its file, so it cannot start or end with a dot, or hold any of %1</source>
        <translation>레벨 이름은 파일 이름이므로 점으로 시작하거나 끝날 수 없고 %1 문자를 포함할 수 없습니다</translation>
    </message>
    <message>
        <source>%1 lists no levels</source>
        <translation>%1에 레벨이 없습니다</translation>
    </message>
    <message>
        <source>%1 already exists. Rename the level, and save again.</source>
        <translation>%1이(가) 이미 있습니다. 레벨 이름을 바꾸고 다시 저장하세요.</translation>
    </message>
    <message>
        <source>%1 already exists. Choose another folder for the project.</source>
        <translation>%1이(가) 이미 있습니다. 프로젝트를 저장할 다른 폴더를 선택하세요.</translation>
    </message>
    <message>
        <source>the project %1 has no levels, so there is no game to export</source>
        <translation>프로젝트 %1에 레벨이 없어 내보낼 게임이 없습니다</translation>
    </message>
    <message>
        <source>%1; nothing uses it, so it is left out</source>
        <translation>%1. 사용하는 곳이 없어 제외합니다</translation>
    </message>
    <message>
        <source>%1 of the prefab &quot;%2&quot;</source>
        <translation>프리팹 &quot;%2&quot;의 %1</translation>
    </message>
    <message>
        <source>it is a project; import one of its scenes to use that as a prefab</source>
        <translation>프로젝트입니다. 프리팹으로 쓰려면 그 안의 씬을 가져오세요</translation>
    </message>
    <message>
        <source>the names of the levels %1 and %2 are the same on some systems; rename one of the files</source>
        <translation>일부 시스템에서는 레벨 %1와(과) %2의 이름이 같습니다. 파일 하나의 이름을 바꾸세요</translation>
    </message>
    <message>
        <source>an image can be replaced by an image or a sheet, a model by a model, and a prefab by a scene</source>
        <translation>이미지는 이미지나 시트로, 모델은 모델로, 프리팹은 씬으로만 교체할 수 있습니다</translation>
    </message>
    <message>
        <source>%1, through %2</source>
        <translation>%1 (경로: %2)</translation>
    </message>
    <message>
        <source>the level %1 belongs to another project, %2</source>
        <translation>레벨 %1은(는) 다른 프로젝트 %2에 속합니다</translation>
    </message>
    <message>
        <source>the level %1 is a lone scene; to belong to this project it needs &quot;project&quot;: &quot;%2&quot;</source>
        <translation>레벨 %1은(는) 단독 씬입니다. 이 프로젝트에 속하려면 &quot;project&quot;: &quot;%2&quot;이(가) 필요합니다</translation>
    </message>
    <message>
        <source>the level %1 cannot be read: %2</source>
        <translation>레벨 %1을(를) 읽을 수 없습니다: %2</translation>
    </message>
    <message>
        <source>%1 (it needs &quot;version&quot;: %2)</source>
        <translation>%1 (&quot;version&quot;: %2 필요)</translation>
    </message>
    <message>
        <source>a scene of a project has the project&apos;s layers, and no &quot;layers&quot; of its own</source>
        <translation>프로젝트의 씬은 프로젝트의 레이어를 쓰며 자체 &quot;layers&quot;를 가질 수 없습니다</translation>
    </message>
    <message>
        <source>&quot;project&quot; must be the path of a project&apos;s file</source>
        <translation>&quot;project&quot;는 프로젝트 파일의 경로여야 합니다</translation>
    </message>
    <message>
        <source>an instance needs the id of a prefab as its &quot;asset&quot;</source>
        <translation>인스턴스의 &quot;asset&quot;에는 프리팹의 ID가 필요합니다</translation>
    </message>
    <message>
        <source>an override cannot set &quot;%1&quot;</source>
        <translation>오버라이드는 &quot;%1&quot;을(를) 설정할 수 없습니다</translation>
    </message>
    <message>
        <source>an override is named by its part&apos;s id, such as &quot;3&quot; or &quot;5/2&quot;, not &quot;%1&quot;</source>
        <translation>오버라이드의 이름은 &quot;%1&quot;이(가) 아니라 &quot;3&quot;이나 &quot;5/2&quot;처럼 구성 요소의 ID여야 합니다</translation>
    </message>
    <message>
        <source>this is not a Standee project: it lacks &quot;format&quot;: &quot;standee-project&quot;</source>
        <translation>Standee 프로젝트가 아닙니다: &quot;format&quot;: &quot;standee-project&quot;가 없습니다</translation>
    </message>
    <message>
        <source>the project has version %1, which needs a newer Standee; this one reads up to version %2</source>
        <translation>프로젝트 버전이 %1이므로 더 새로운 Standee가 필요합니다. 이 프로그램은 버전 %2까지 읽습니다</translation>
    </message>
    <message>
        <source>the project needs a &quot;version&quot; that is a whole number, such as 1</source>
        <translation>프로젝트에는 1과 같은 정수 &quot;version&quot;이 필요합니다</translation>
    </message>
    <message>
        <source>a level needs the path of a file, not &quot;%1&quot;</source>
        <translation>레벨에는 &quot;%1&quot;이(가) 아닌 파일 경로가 필요합니다</translation>
    </message>
    <message>
        <source>the levels %1 and %2 are both named &quot;%3&quot;; rename one of the files</source>
        <translation>레벨 %1와(과) %2의 이름이 모두 &quot;%3&quot;입니다. 파일 하나의 이름을 바꾸세요</translation>
    </message>
    <message>
        <source>an instance</source>
        <translation>인스턴스</translation>
    </message>
    <message>
        <source>a prefab</source>
        <translation>프리팹</translation>
    </message>
    <message>
        <source>this is a project, and a scene or one of its levels is needed here</source>
        <translation>프로젝트입니다. 여기에는 씬이나 프로젝트의 레벨이 필요합니다</translation>
    </message>
    <message>
        <source>both this scene and the project %1 have an asset &quot;%2&quot;; rename or remove one</source>
        <translation>이 씬과 프로젝트 %1 모두에 에셋 &quot;%2&quot;이(가) 있습니다. 하나의 이름을 바꾸거나 제거하세요</translation>
    </message>
    <message>
        <source>the project %1 cannot be read: %2</source>
        <translation>프로젝트 %1을(를) 읽을 수 없습니다: %2</translation>
    </message>
    <message>
        <source>the project</source>
        <translation>프로젝트</translation>
    </message>
    <message>
        <source>the project: nothing of theirs is merged, since then %1</source>
        <translation>프로젝트: 상대의 변경을 병합하지 않았습니다. 병합하면 다음 문제가 생깁니다: %1</translation>
    </message>
    <message>
        <source>%1 is a part of a prefab, and cannot be moved in the tree; edit the prefab, or unpack the instance</source>
        <translation>%1은(는) 프리팹의 구성 요소이므로 트리에서 옮길 수 없습니다. 프리팹을 편집하거나 인스턴스를 언팩하세요</translation>
    </message>
    <message>
        <source>%1 cannot be moved out of its prefab; cut it, and paste it outside</source>
        <translation>%1을(를) 프리팹 밖으로 옮길 수 없습니다. 잘라내어 바깥에 붙여넣으세요</translation>
    </message>
    <message>
        <source>%1 is a camera, which cannot be a part of a prefab</source>
        <translation>%1은(는) 카메라이므로 프리팹의 구성 요소가 될 수 없습니다</translation>
    </message>
    <message>
        <source>the prefab of %1 cannot be read</source>
        <translation>%1의 프리팹을 읽을 수 없습니다</translation>
    </message>
    <message>
        <source>a prefab needs a name and at least one node</source>
        <translation>프리팹에는 이름과 하나 이상의 노드가 필요합니다</translation>
    </message>
    <message>
        <source>%1 is a camera, which cannot be replaced with a prefab</source>
        <translation>%1은(는) 카메라이므로 프리팹으로 교체할 수 없습니다</translation>
    </message>
    <message>
        <source>a prefab contains itself: %1</source>
        <translation>프리팹이 자기 자신을 포함합니다: %1</translation>
    </message>
    <message>
        <source>prefabs are nested deeper than the limit of %1 levels</source>
        <translation>프리팹이 한도인 %1단계보다 깊게 중첩되어 있습니다</translation>
    </message>
    <message>
        <source>the scene has no room for the layer &quot;%1&quot; of the prefab %2</source>
        <translation>씬에 프리팹 %2의 레이어 &quot;%1&quot;을(를) 넣을 자리가 없습니다</translation>
    </message>
    <message>
        <source>the prefab %1 cannot be read: %2</source>
        <translation>프리팹 %1을(를) 읽을 수 없습니다: %2</translation>
    </message>
    <message>
        <source>in the prefab %1, %2</source>
        <translation>프리팹 %1에서 %2</translation>
    </message>
    <message>
        <source>it overrides the part %1, which the prefab &quot;%2&quot; does not have; the override is kept</source>
        <translation>프리팹 &quot;%2&quot;에 없는 구성 요소 %1을(를) 오버라이드합니다. 오버라이드는 유지됩니다</translation>
    </message>
    <message>
        <source>that kind of node has no such key</source>
        <translation>그 종류의 노드에는 이 키가 없습니다</translation>
    </message>
    <message>
        <source>the asset &quot;%1&quot; is of another type</source>
        <translation>에셋 &quot;%1&quot;은(는) 유형이 다릅니다</translation>
    </message>
    <message>
        <source>its override of &quot;%1&quot; on %2 has no effect: %3</source>
        <translation>%2의 &quot;%1&quot; 오버라이드는 효과가 없습니다: %3</translation>
    </message>
    <message>
        <source>Prefab</source>
        <translation>프리팹</translation>
    </message>
    <message>
        <source>The prefab of which this is a copy.</source>
        <translation>이 복사본의 원본 프리팹입니다.</translation>
    </message>
    <message>
        <source>Instance</source>
        <translation>인스턴스</translation>
    </message>
    <message>
        <source>there is no prefab &quot;%1&quot;</source>
        <translation>프리팹 &quot;%1&quot;이(가) 없습니다</translation>
    </message>
    <message>
        <source>the prefab &quot;%1&quot;: %2</source>
        <translation>프리팹 &quot;%1&quot;: %2</translation>
    </message>
    <message>
        <source>the project has no levels</source>
        <translation>프로젝트에 레벨이 없습니다</translation>
    </message>
    <message>
        <source>&quot;levels&quot; must be a list of one or more names, none with a &quot;/&quot;</source>
        <translation>&quot;levels&quot;는 &quot;/&quot;가 없는 이름 하나 이상의 목록이어야 합니다</translation>
    </message>
    <message>
        <source>there is no level &quot;%1&quot;; the levels are %2</source>
        <translation>레벨 &quot;%1&quot;이(가) 없습니다. 레벨 목록: %2</translation>
    </message>
    <message>
        <source>nothing was changed, because then %1</source>
        <translation>아무것도 바꾸지 않았습니다. 바꾸면 다음 문제가 생깁니다: %1</translation>
    </message>
    <message>
        <source>for the nodes that it bakes to: %1</source>
        <translation>베이크되어 생기는 노드: %1</translation>
    </message>
    <message>
        <source>a key of &quot;tiles&quot; must be a whole number from 0 to %1, not &quot;%2&quot;</source>
        <translation>&quot;tiles&quot;의 키는 &quot;%2&quot;이(가) 아니라 0부터 %1까지의 정수여야 합니다</translation>
    </message>
    <message>
        <source>no cell has the mask %1, since a corner counts only with both sides beside it; %2 may be meant</source>
        <translation>모서리는 양옆 변이 모두 있어야 계산되므로 마스크가 %1인 셀은 없습니다. %2을(를) 뜻한 것일 수 있습니다</translation>
    </message>
    <message>
        <source>the auto-tile name &quot;%1&quot; is repeated</source>
        <translation>오토타일 이름 &quot;%1&quot;이(가) 중복됩니다</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must have a count of 1 or more after its *</source>
        <translation>&quot;%1&quot;의 * 뒤에는 1 이상의 개수가 와야 합니다</translation>
    </message>
    <message>
        <source>there are more than the %1 cells of a chunk</source>
        <translation>청크 하나의 셀 수인 %1개보다 많습니다</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a height: a whole number, or four with / between them</source>
        <translation>&quot;%1&quot;은(는) 높이가 아닙니다. 정수 하나 또는 /로 구분한 정수 넷이어야 합니다</translation>
    </message>
    <message>
        <source>the height %1 is beyond the limit of %2 steps</source>
        <translation>높이 %1이(가) 한도인 %2단을 넘습니다</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the number of a tile in the palette</source>
        <translation>&quot;%1&quot;은(는) 팔레트의 타일 번호가 아닙니다</translation>
    </message>
    <message>
        <source>there is no tile %1, since the palette has %2</source>
        <translation>팔레트에는 %2개뿐이므로 타일 %1은(는) 없습니다</translation>
    </message>
    <message>
        <source>the auto-tile &quot;%1&quot; names the frame &quot;%2&quot;, which the asset &quot;%3&quot; lacks</source>
        <translation>오토타일 &quot;%1&quot;이(가) 가리키는 프레임 &quot;%2&quot;이(가) 에셋 &quot;%3&quot;에 없습니다</translation>
    </message>
    <message>
        <source>a terrain</source>
        <translation>지형</translation>
    </message>
    <message>
        <source>a path</source>
        <translation>경로</translation>
    </message>
    <message>
        <source>%1 has a tile of the asset &quot;%2&quot;, which is not an image</source>
        <translation>%1에 이미지가 아닌 에셋 &quot;%2&quot;의 타일이 있습니다</translation>
    </message>
    <message>
        <source>a tile needs the id of an image as its &quot;asset&quot;</source>
        <translation>타일의 &quot;asset&quot;에는 이미지의 ID가 필요합니다</translation>
    </message>
    <message>
        <source>a tile has only one of &quot;frame&quot;, &quot;clip&quot; and &quot;autotile&quot;</source>
        <translation>타일에는 &quot;frame&quot;, &quot;clip&quot;, &quot;autotile&quot; 중 하나만 쓸 수 있습니다</translation>
    </message>
    <message>
        <source>in the &quot;cells&quot; of the chunk at %1, %2: %3</source>
        <translation>%1, %2 청크의 &quot;cells&quot;: %3</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has more chunks than the limit of %2</source>
        <translation>&quot;%1&quot;의 청크가 한도인 %2개보다 많습니다</translation>
    </message>
    <message>
        <source>the chunk at %1, %2 is repeated</source>
        <translation>%1, %2 청크가 중복됩니다</translation>
    </message>
    <message>
        <source>there are more tile layers than the limit of %1</source>
        <translation>타일 레이어가 한도인 %1개보다 많습니다</translation>
    </message>
    <message>
        <source>&quot;side&quot; must be north, east, south or west</source>
        <translation>&quot;side&quot;는 north, east, south, west 중 하나여야 합니다</translation>
    </message>
    <message>
        <source>two entries of &quot;walls&quot; have the same side and row</source>
        <translation>&quot;walls&quot;의 두 항목이 같은 면과 행을 가리킵니다</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 외 %2개</translation>
    </message>
    <message>
        <source>%1: both sides changed the cell %2; ours is kept</source>
        <translation>%1: 양쪽 모두 셀 %2을(를) 바꿨습니다. 우리 쪽을 유지합니다</translation>
    </message>
    <message>
        <source>%1: both sides changed the cells %2; ours are kept</source>
        <translation>%1: 양쪽 모두 셀 %2을(를) 바꿨습니다. 우리 쪽을 유지합니다</translation>
    </message>
    <message>
        <source>%1, the tile layer &quot;%2&quot;</source>
        <translation>%1, 타일 레이어 &quot;%2&quot;</translation>
    </message>
    <message>
        <source>%1: both sides renamed it; ours is kept, and theirs was &quot;%2&quot;</source>
        <translation>%1: 양쪽 모두 이름을 바꿨습니다. 우리 쪽을 유지하며, 상대 쪽은 &quot;%2&quot;이었습니다</translation>
    </message>
    <message>
        <source>%1, the walls (%2, row %3)</source>
        <translation>%1, 벽(%2, %3행)</translation>
    </message>
    <message>
        <source>%1, the walls (%2)</source>
        <translation>%1, 벽(%2)</translation>
    </message>
    <message>
        <source>%1, the heights</source>
        <translation>%1, 높이</translation>
    </message>
    <message>
        <source>a path needs two points; delete the path itself instead</source>
        <translation>경로에는 점이 두 개 필요합니다. 대신 경로 자체를 삭제하세요</translation>
    </message>
    <message>
        <source>it shows the frame &quot;%1&quot;, which the asset &quot;%2&quot; lacks</source>
        <translation>에셋 &quot;%2&quot;에 없는 프레임 &quot;%1&quot;을(를) 표시합니다</translation>
    </message>
    <message>
        <source>it plays the clip &quot;%1&quot;, which the asset &quot;%2&quot; lacks</source>
        <translation>에셋 &quot;%2&quot;에 없는 클립 &quot;%1&quot;을(를) 재생합니다</translation>
    </message>
    <message>
        <source>%1 is a part of a prefab, and one copy cannot have tiles or heights of its own; edit the prefab, or unpack the instance</source>
        <translation>%1은(는) 프리팹의 구성 요소이며, 사본 하나만 타일이나 높이를 따로 가질 수는 없습니다. 프리팹을 편집하거나 인스턴스를 언팩하세요</translation>
    </message>
    <message>
        <source>The name by which tiles refer to this auto-tile.</source>
        <translation>타일이 이 오토타일을 가리킬 때 쓰는 이름입니다.</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>종류</translation>
    </message>
    <message>
        <source>Blob has a frame for each arrangement of a cell&apos;s neighbours, Corner draws on the corners of the grid, and Quarters puts a cell together from four frames.</source>
        <translation>블롭은 이웃 셀의 배치마다 프레임이 있고, 모서리는 격자의 모서리에 그리며, 4분할은 프레임 네 개로 셀을 조합합니다.</translation>
    </message>
    <message>
        <source>Blob</source>
        <translation>블롭</translation>
    </message>
    <message>
        <source>Corner</source>
        <translation>모서리</translation>
    </message>
    <message>
        <source>Quarters</source>
        <translation>4분할</translation>
    </message>
    <message>
        <source>Cell size</source>
        <translation>셀 크기</translation>
    </message>
    <message>
        <source>The side of one cell.</source>
        <translation>셀 한 변의 길이입니다.</translation>
    </message>
    <message>
        <source>Height step</source>
        <translation>높이 단위</translation>
    </message>
    <message>
        <source>Every height is a whole number of these.</source>
        <translation>모든 높이는 이 값의 정수배입니다.</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>평면</translation>
    </message>
    <message>
        <source>For 2D maps. The terrain has no heights, and is sorted among the sprites, so that a roof can cover them.</source>
        <translation>2D 맵용입니다. 지형에 높이가 없고 스프라이트와 함께 정렬되므로 지붕이 스프라이트를 가릴 수 있습니다.</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>점</translation>
    </message>
    <message>
        <source>The points that the path runs through, in the node&apos;s own space.</source>
        <translation>경로가 지나는 점이며, 노드 자체의 공간 기준입니다.</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>닫힘</translation>
    </message>
    <message>
        <source>Joins the last point to the first.</source>
        <translation>마지막 점을 첫 점에 잇습니다.</translation>
    </message>
    <message>
        <source>Art</source>
        <translation>아트</translation>
    </message>
    <message>
        <source>The image, model or prefab that stands along the path.</source>
        <translation>경로를 따라 세울 이미지, 모델 또는 프리팹입니다.</translation>
    </message>
    <message>
        <source>Arrangement</source>
        <translation>배치</translation>
    </message>
    <message>
        <source>Joined</source>
        <translation>연결</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>사본</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>간격</translation>
    </message>
    <message>
        <source>About how far it is from one piece of art to the next. Without it, an image&apos;s width, or else 1.</source>
        <translation>아트 사이의 대략적인 거리입니다. 없으면 이미지의 너비, 그 밖에는 1입니다.</translation>
    </message>
    <message>
        <source>Art scale</source>
        <translation>아트 배율</translation>
    </message>
    <message>
        <source>Scales each piece of art, and not the path.</source>
        <translation>경로가 아니라 각 아트의 크기를 조절합니다.</translation>
    </message>
    <message>
        <source>The facing of the copies of an image. Fixed turns them along the path.</source>
        <translation>이미지 사본이 향하는 방식입니다. 고정은 경로를 따라 돌립니다.</translation>
    </message>
    <message>
        <source>Multiplies the colours of an image or a model.</source>
        <translation>이미지나 모델의 색에 곱합니다.</translation>
    </message>
    <message>
        <source>Follow the ground</source>
        <translation>지면 따라가기</translation>
    </message>
    <message>
        <source>Stands the art on the terrain that is above or below the path.</source>
        <translation>경로 위나 아래에 있는 지형에 아트를 세웁니다.</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>지형</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>경로</translation>
    </message>
    <message>
        <source>The image that the tile comes from.</source>
        <translation>타일을 가져오는 이미지입니다.</translation>
    </message>
    <message>
        <source>The frame of the sheet to show.</source>
        <translation>표시할 시트의 프레임입니다.</translation>
    </message>
    <message>
        <source>Auto-tile</source>
        <translation>오토타일</translation>
    </message>
    <message>
        <source>The auto-tile that chooses the frame from the neighbouring cells.</source>
        <translation>이웃 셀을 보고 프레임을 고르는 오토타일입니다.</translation>
    </message>
    <message>
        <source>Flip diagonally</source>
        <translation>대각선 뒤집기</translation>
    </message>
    <message>
        <source>Swaps the picture&apos;s x and y, before the other flips.</source>
        <translation>다른 뒤집기보다 먼저 그림의 x와 y를 맞바꿉니다.</translation>
    </message>
    <message>
        <source>Mirrors left and right.</source>
        <translation>좌우를 뒤집습니다.</translation>
    </message>
    <message>
        <source>Mirrors top and bottom.</source>
        <translation>상하를 뒤집습니다.</translation>
    </message>
    <message>
        <source>The name by which the editor lists the tile layer, and a merge matches it.</source>
        <translation>편집기가 타일 레이어를 표시하고 병합이 대응시킬 때 쓰는 이름입니다.</translation>
    </message>
    <message>
        <source>Off leaves the tile layer out, in the game too.</source>
        <translation>끄면 게임에서도 이 타일 레이어를 뺍니다.</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>면</translation>
    </message>
    <message>
        <source>The side of the higher cell on which the wall is. North is −Z.</source>
        <translation>더 높은 셀에서 벽이 있는 면입니다. 북쪽은 −Z입니다.</translation>
    </message>
    <message>
        <source>North</source>
        <translation>북</translation>
    </message>
    <message>
        <source>East</source>
        <translation>동</translation>
    </message>
    <message>
        <source>South</source>
        <translation>남</translation>
    </message>
    <message>
        <source>West</source>
        <translation>서</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>행</translation>
    </message>
    <message>
        <source>The row to draw over, where 0 is the top one. Without it, the tile fills the whole wall.</source>
        <translation>덧그릴 행이며 0이 맨 위입니다. 없으면 타일이 벽 전체를 채웁니다.</translation>
    </message>
    <message>
        <source>an auto-tile needs a name</source>
        <translation>오토타일에는 이름이 필요합니다</translation>
    </message>
    <message>
        <source>&quot;%1&quot; already has an auto-tile named &quot;%2&quot;</source>
        <translation>&quot;%1&quot;에는 이미 &quot;%2&quot; 오토타일이 있습니다</translation>
    </message>
    <message>
        <source>3 × 3 with inner corners</source>
        <translation>3 × 3, 안쪽 모서리 포함</translation>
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
        <translation>RPG Maker A4, 벽 포함</translation>
    </message>
    <message>
        <source>RPG Maker wall</source>
        <translation>RPG Maker 벽</translation>
    </message>
    <message>
        <source>Dual grid</source>
        <translation>듀얼 그리드</translation>
    </message>
    <message>
        <source>Tilesetter corners</source>
        <translation>Tilesetter 모서리</translation>
    </message>
    <message>
        <source>Wang blob</source>
        <translation>Wang 블롭</translation>
    </message>
    <message>
        <source>Godot blob</source>
        <translation>Godot 블롭</translation>
    </message>
    <message>
        <source>Tilesetter blob</source>
        <translation>Tilesetter 블롭</translation>
    </message>
    <message>
        <source>the cell %1, %2 is bent, so its animated tile stands still; a clip plays only on a level cell or an even slope</source>
        <translation>셀 %1, %2이(가) 꺾여 있어 애니메이션 타일이 멈춰 있습니다. 클립은 평평한 셀이나 고른 경사에서만 재생됩니다</translation>
    </message>
    <message>
        <source>it has tiles of &quot;%1&quot;, and there is no such image</source>
        <translation>&quot;%1&quot;의 타일이 있지만 그런 이미지가 없습니다</translation>
    </message>
    <message>
        <source>a tile shows the frame &quot;%1&quot;, which the asset &quot;%2&quot; lacks</source>
        <translation>타일이 에셋 &quot;%2&quot;에 없는 프레임 &quot;%1&quot;을(를) 표시합니다</translation>
    </message>
    <message>
        <source>a tile plays the clip &quot;%1&quot;, which the asset &quot;%2&quot; lacks</source>
        <translation>타일이 에셋 &quot;%2&quot;에 없는 클립 &quot;%1&quot;을(를) 재생합니다</translation>
    </message>
    <message>
        <source>a tile has the auto-tile &quot;%1&quot;, which the asset &quot;%2&quot; lacks</source>
        <translation>타일이 에셋 &quot;%2&quot;에 없는 오토타일 &quot;%1&quot;을(를) 씁니다</translation>
    </message>
    <message>
        <source>no visible tile layer of it has a tile</source>
        <translation>보이는 타일 레이어에 타일이 하나도 없습니다</translation>
    </message>
    <message>
        <source>%1 (one of its copies)</source>
        <translation>%1(사본 중 하나)</translation>
    </message>
    <message>
        <source>row %3 of the north wall of cell %1, %2</source>
        <translation>셀 %1, %2 북쪽 벽의 %3행</translation>
    </message>
    <message>
        <source>row %3 of the east wall of cell %1, %2</source>
        <translation>셀 %1, %2 동쪽 벽의 %3행</translation>
    </message>
    <message>
        <source>row %3 of the south wall of cell %1, %2</source>
        <translation>셀 %1, %2 남쪽 벽의 %3행</translation>
    </message>
    <message>
        <source>row %3 of the west wall of cell %1, %2</source>
        <translation>셀 %1, %2 서쪽 벽의 %3행</translation>
    </message>
    <message>
        <source>cell %1, %2</source>
        <translation>셀 %1, %2</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1(%2)</translation>
    </message>
    <message>
        <source>%1: %2: %3 [%4]</source>
        <translation>%1: %2: %3 [%4]</translation>
    </message>
    <message>
        <source>it is not a TrueType or OpenType font, or it is damaged</source>
        <translation>TrueType이나 OpenType 글꼴이 아니거나 손상되었습니다</translation>
    </message>
    <message>
        <source>it is a bitmap font; use a TrueType or OpenType font that has outlines</source>
        <translation>비트맵 글꼴입니다. 윤곽선이 있는 TrueType이나 OpenType 글꼴을 쓰세요</translation>
    </message>
    <message>
        <source>the name &quot;%1&quot; is taken</source>
        <translation>이름 &quot;%1&quot;은(는) 이미 쓰이고 있습니다</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is used in %2</source>
        <translation>&quot;%1&quot;은(는) %2에서 쓰입니다</translation>
    </message>
    <message>
        <source>glTF has no collision, so shapes are kept only in extras</source>
        <translation>glTF에는 충돌이 없으므로 셰이프는 extras에만 남습니다</translation>
    </message>
    <message>
        <source>glTF has no paths, so their points are kept only in extras</source>
        <translation>glTF에는 경로가 없으므로 그 점은 extras에만 남습니다</translation>
    </message>
    <message>
        <source>a text is exported as its glyphs, so a game cannot change it</source>
        <translation>텍스트는 글리프로 내보내므로 게임에서 바꿀 수 없습니다</translation>
    </message>
    <message>
        <source>classes, their fields and the player are kept only in extras</source>
        <translation>클래스와 그 필드, 플레이어는 extras에만 남습니다</translation>
    </message>
    <message>
        <source>the class &quot;%1&quot; has other fields than in an earlier level, whose fields are the ones that are declared</source>
        <translation>클래스 &quot;%1&quot;의 필드가 앞선 레벨과 다릅니다. 선언되는 것은 앞선 레벨의 필드입니다</translation>
    </message>
    <message>
        <source>it is scaled to nothing along an axis, so it gets no body</source>
        <translation>한 축의 배율이 0이므로 바디가 생기지 않습니다</translation>
    </message>
    <message>
        <source>its property &quot;%1&quot; is called &quot;%2&quot;, as the export needs that name</source>
        <translation>내보내기에 그 이름이 필요하므로 속성 &quot;%1&quot;은(는) &quot;%2&quot;이(가) 됩니다</translation>
    </message>
    <message>
        <source>it points into the level &quot;%1&quot;, which cannot be read</source>
        <translation>읽을 수 없는 레벨 &quot;%1&quot;을(를) 가리킵니다</translation>
    </message>
    <message>
        <source>it has no player</source>
        <translation>플레이어가 없습니다</translation>
    </message>
    <message>
        <source>its player, node %1, does not exist</source>
        <translation>플레이어인 노드 %1이(가) 없습니다</translation>
    </message>
    <message>
        <source>its player, %1, is a camera or hangs from one</source>
        <translation>플레이어 %1이(가) 카메라이거나 카메라에 딸려 있습니다</translation>
    </message>
    <message>
        <source>no camera shows its world</source>
        <translation>월드를 보여 주는 카메라가 없습니다</translation>
    </message>
    <message>
        <source>it has no node %1</source>
        <translation>노드 %1이(가) 없습니다</translation>
    </message>
    <message>
        <source>a polygon needs at least three points</source>
        <translation>다각형에는 점이 세 개 이상 필요합니다</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number</source>
        <translation>&quot;%1&quot;은(는) 숫자가 아닙니다</translation>
    </message>
    <message>
        <source>type it as the file has it, such as [1, 2] or [&quot;a&quot;, &quot;b&quot;]</source>
        <translation>[1, 2]나 [&quot;a&quot;, &quot;b&quot;]처럼 파일에 쓰는 대로 입력하세요</translation>
    </message>
    <message>
        <source>its minimum is greater than its maximum</source>
        <translation>최솟값이 최댓값보다 큽니다</translation>
    </message>
    <message>
        <source>Limit camera</source>
        <translation>카메라 제한</translation>
    </message>
    <message>
        <source>The camera follows the player only within a box.</source>
        <translation>카메라가 상자 안에서만 플레이어를 따라갑니다.</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>the project has no such level</source>
        <translation>프로젝트에 그런 레벨이 없습니다</translation>
    </message>
    <message>
        <source>the name must not be empty</source>
        <translation>이름은 비워 둘 수 없습니다</translation>
    </message>
    <message>
        <source>its default is wrong: %1</source>
        <translation>기본값이 잘못되었습니다: %1</translation>
    </message>
    <message>
        <source>it is required, but has no value</source>
        <translation>필수이지만 값이 없습니다</translation>
    </message>
    <message>
        <source>it must be text, a number, true or false, a reference to a node, or a list of those</source>
        <translation>텍스트, 숫자, true나 false, 노드 참조 또는 그 목록이어야 합니다</translation>
    </message>
    <message>
        <source>the field &quot;%1&quot; of %2: %3</source>
        <translation>%2의 필드 &quot;%1&quot;: %3</translation>
    </message>
    <message>
        <source>%1 has the class &quot;%2&quot;, which does not exist</source>
        <translation>%1의 클래스 &quot;%2&quot;이(가) 없습니다</translation>
    </message>
    <message>
        <source>the property &quot;%1&quot; of %2: %3</source>
        <translation>%2의 속성 &quot;%1&quot;: %3</translation>
    </message>
    <message>
        <source>it points into the level &quot;%1&quot;, but the scene belongs to no project</source>
        <translation>레벨 &quot;%1&quot;을(를) 가리키지만 씬이 어느 프로젝트에도 속하지 않습니다</translation>
    </message>
    <message>
        <source>it points into the level &quot;%1&quot;, which the project does not have</source>
        <translation>프로젝트에 없는 레벨 &quot;%1&quot;을(를) 가리킵니다</translation>
    </message>
    <message>
        <source>it points at node %1, which does not exist</source>
        <translation>없는 노드 %1을(를) 가리킵니다</translation>
    </message>
    <message>
        <source>it points at node %1, which the level &quot;%2&quot; does not have</source>
        <translation>레벨 &quot;%2&quot;에 없는 노드 %1을(를) 가리킵니다</translation>
    </message>
    <message>
        <source>the field &quot;%1&quot; of the class &quot;%2&quot;: %3</source>
        <translation>클래스 &quot;%2&quot;의 필드 &quot;%1&quot;: %3</translation>
    </message>
    <message>
        <source>the player is node %1, which does not exist</source>
        <translation>플레이어인 노드 %1이(가) 없습니다</translation>
    </message>
    <message>
        <source>it must be %1, not %2</source>
        <translation>%2이(가) 아니라 %1이어야 합니다</translation>
    </message>
    <message>
        <source>it must be at least %1, not %2</source>
        <translation>%2이(가) 아니라 %1 이상이어야 합니다</translation>
    </message>
    <message>
        <source>it must be at most %1, not %2</source>
        <translation>%2이(가) 아니라 %1 이하여야 합니다</translation>
    </message>
    <message>
        <source>text</source>
        <translation>텍스트</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>정수</translation>
    </message>
    <message>
        <source>a colour, #rrggbb or #rrggbbaa</source>
        <translation>색(#rrggbb 또는 #rrggbbaa)</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>%1 중 하나</translation>
    </message>
    <message>
        <source>a reference to a node, such as {&quot;node&quot;: 4}</source>
        <translation>{&quot;node&quot;: 4} 같은 노드 참조</translation>
    </message>
    <message>
        <source>the id of an asset</source>
        <translation>에셋의 ID</translation>
    </message>
    <message>
        <source>item %1: %2</source>
        <translation>항목 %1: %2</translation>
    </message>
    <message>
        <source>the field name &quot;%1&quot; is repeated</source>
        <translation>필드 이름 &quot;%1&quot;이(가) 중복됩니다</translation>
    </message>
    <message>
        <source>the class name &quot;%1&quot; is repeated</source>
        <translation>클래스 이름 &quot;%1&quot;이(가) 중복됩니다</translation>
    </message>
    <message>
        <source>a shape</source>
        <translation>셰이프</translation>
    </message>
    <message>
        <source>a text</source>
        <translation>텍스트</translation>
    </message>
    <message>
        <source>a font</source>
        <translation>글꼴</translation>
    </message>
    <message>
        <source>a polygon needs at least 3 &quot;points&quot; to enclose anything</source>
        <translation>다각형이 영역을 둘러싸려면 &quot;points&quot;가 3개 이상 필요합니다</translation>
    </message>
    <message>
        <source>in &quot;cells&quot;: %1</source>
        <translation>&quot;cells&quot;: %1</translation>
    </message>
    <message>
        <source>the class &quot;%1&quot;: one side deleted it, but %2 has it; it is kept</source>
        <translation>클래스 &quot;%1&quot;: 한쪽이 삭제했지만 %2이(가) 쓰고 있어 유지합니다</translation>
    </message>
    <message>
        <source>that kind of node has another type of value there</source>
        <translation>그 종류의 노드는 거기에 다른 형식의 값을 가집니다</translation>
    </message>
    <message>
        <source>The name by which nodes and the game know this class.</source>
        <translation>노드와 게임이 이 클래스를 부르는 이름입니다.</translation>
    </message>
    <message>
        <source>The colour of its nodes&apos; markers and arrows in the editor.</source>
        <translation>편집기에서 이 클래스 노드의 마커와 화살표 색입니다.</translation>
    </message>
    <message>
        <source>Icon</source>
        <translation>아이콘</translation>
    </message>
    <message>
        <source>The name of the icon that its nodes have in the editor.</source>
        <translation>편집기에서 이 클래스 노드에 붙는 아이콘의 이름입니다.</translation>
    </message>
    <message>
        <source>The key of the field&apos;s value in a node&apos;s properties.</source>
        <translation>노드의 속성에서 이 필드 값의 키입니다.</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>형식</translation>
    </message>
    <message>
        <source>What the field holds.</source>
        <translation>필드에 담는 것입니다.</translation>
    </message>
    <message>
        <source>Whole number</source>
        <translation>정수</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>숫자</translation>
    </message>
    <message>
        <source>Yes or no</source>
        <translation>예/아니요</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>선택지</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>노드</translation>
    </message>
    <message>
        <source>Asset</source>
        <translation>에셋</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>선택지</translation>
    </message>
    <message>
        <source>The values that a choice may have.</source>
        <translation>선택지가 가질 수 있는 값입니다.</translation>
    </message>
    <message>
        <source>List</source>
        <translation>목록</translation>
    </message>
    <message>
        <source>The field holds any number of values of its type.</source>
        <translation>필드에 그 형식의 값을 몇 개든 담습니다.</translation>
    </message>
    <message>
        <source>Required</source>
        <translation>필수</translation>
    </message>
    <message>
        <source>A node that has no value for it, and no default, is an error.</source>
        <translation>값도 기본값도 없는 노드는 오류입니다.</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>최솟값</translation>
    </message>
    <message>
        <source>The least number that is allowed.</source>
        <translation>허용되는 가장 작은 수입니다.</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>최댓값</translation>
    </message>
    <message>
        <source>The greatest number that is allowed.</source>
        <translation>허용되는 가장 큰 수입니다.</translation>
    </message>
    <message>
        <source>Several lines</source>
        <translation>여러 줄</translation>
    </message>
    <message>
        <source>Gives the text a box in which Enter starts a new line.</source>
        <translation>Enter로 줄을 바꿀 수 있는 입력란을 씁니다.</translation>
    </message>
    <message>
        <source>The id of the node that walks.</source>
        <translation>걷는 노드의 ID입니다.</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>반지름</translation>
    </message>
    <message>
        <source>How far the player keeps from what is solid.</source>
        <translation>플레이어가 고체에서 떨어져 있는 거리입니다.</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>턱 높이</translation>
    </message>
    <message>
        <source>The highest step that the player climbs.</source>
        <translation>플레이어가 오를 수 있는 가장 높은 턱입니다.</translation>
    </message>
    <message>
        <source>The player passes under what is at least this far above its feet.</source>
        <translation>발에서 이만큼 이상 높이 있는 것은 플레이어가 밑으로 지나갑니다.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>속도</translation>
    </message>
    <message>
        <source>How many units the player walks in a second.</source>
        <translation>플레이어가 1초에 걷는 유닛 수입니다.</translation>
    </message>
    <message>
        <source>Walking clip</source>
        <translation>걷기 클립</translation>
    </message>
    <message>
        <source>The clip to play while walking. Without one, the first whose name has &quot;walk&quot; or &quot;run&quot; in it.</source>
        <translation>걸을 때 재생할 클립입니다. 없으면 이름에 &quot;walk&quot;나 &quot;run&quot;이 든 첫 클립입니다.</translation>
    </message>
    <message>
        <source>Camera from</source>
        <translation>카메라 시작</translation>
    </message>
    <message>
        <source>The least point that the camera follows the player to.</source>
        <translation>카메라가 플레이어를 따라가는 최소 지점입니다.</translation>
    </message>
    <message>
        <source>Camera to</source>
        <translation>카메라 끝</translation>
    </message>
    <message>
        <source>The greatest point that the camera follows the player to.</source>
        <translation>카메라가 플레이어를 따라가는 최대 지점입니다.</translation>
    </message>
    <message>
        <source>From the origin of the sprite or model, or from the middle of the tile.</source>
        <translation>스프라이트나 모델의 원점, 또는 타일의 가운데가 기준입니다.</translation>
    </message>
    <message>
        <source>Ascent</source>
        <translation>어센트</translation>
    </message>
    <message>
        <source>From the top of a line down to its baseline, where the line is 1 high.</source>
        <translation>줄 높이가 1일 때 줄의 맨 위에서 기준선까지입니다.</translation>
    </message>
    <message>
        <source>Characters</source>
        <translation>문자</translation>
    </message>
    <message>
        <source>The characters that a game can show.</source>
        <translation>게임이 표시할 수 있는 문자입니다.</translation>
    </message>
    <message>
        <source>Advances</source>
        <translation>전진 폭</translation>
    </message>
    <message>
        <source>For each of the characters, how far it moves the pen.</source>
        <translation>각 문자가 펜을 옮기는 거리입니다.</translation>
    </message>
    <message>
        <source>Kerning</source>
        <translation>커닝</translation>
    </message>
    <message>
        <source>Two code points, and what is added to the advance between them.</source>
        <translation>코드 포인트 두 개와 그 사이 전진 폭에 더하는 값입니다.</translation>
    </message>
    <message>
        <source>Baked</source>
        <translation>베이크됨</translation>
    </message>
    <message>
        <source>An export wrote this scene, so every runtime can read it.</source>
        <translation>내보내기가 쓴 씬이므로 모든 런타임이 읽을 수 있습니다.</translation>
    </message>
    <message>
        <source>Top-down</source>
        <translation>탑다운</translation>
    </message>
    <message>
        <source>The player walks in XY, and heights do not count.</source>
        <translation>플레이어가 XY에서 걷고 높이는 따지지 않습니다.</translation>
    </message>
    <message>
        <source>How many texels high one line is drawn.</source>
        <translation>한 줄을 몇 텍셀 높이로 그릴지입니다.</translation>
    </message>
    <message>
        <source>More characters</source>
        <translation>추가 문자</translation>
    </message>
    <message>
        <source>What the game may show in this font besides the characters that the scene uses.</source>
        <translation>씬에서 쓰는 문자 외에 게임이 이 글꼴로 표시할 수 있는 문자입니다.</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>클래스</translation>
    </message>
    <message>
        <source>The name of the class that says which properties the node has.</source>
        <translation>노드가 어떤 속성을 갖는지 정하는 클래스의 이름입니다.</translation>
    </message>
    <message>
        <source>Joined stretches the art to meet end to end, as in a fence. Copies sets it out at a spacing, as in an avenue. Ribbon joins it in the XY plane, for a top-down map.</source>
        <translation>연결은 울타리처럼 끝과 끝이 맞닿게 아트를 늘입니다. 사본은 가로수처럼 간격을 두고 놓습니다. 리본은 탑다운 맵용으로 XY 평면에서 잇습니다.</translation>
    </message>
    <message>
        <source>Ribbon</source>
        <translation>리본</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>고체</translation>
    </message>
    <message>
        <source>Joined art stops the player, as a fence does.</source>
        <translation>연결된 아트가 울타리처럼 플레이어를 막습니다.</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>형태</translation>
    </message>
    <message>
        <source>The outline on the ground. Only the bake of a terrain makes Heights.</source>
        <translation>지면에서의 윤곽입니다. 높이 맵은 지형을 베이크할 때만 생깁니다.</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>상자</translation>
    </message>
    <message>
        <source>Cylinder</source>
        <translation>원기둥</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation>다각형</translation>
    </message>
    <message>
        <source>Heights</source>
        <translation>높이 맵</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>역할</translation>
    </message>
    <message>
        <source>A solid stops the player. A trigger tells the game when the player is in it.</source>
        <translation>고체는 플레이어를 막습니다. 트리거는 플레이어가 들어오면 게임에 알립니다.</translation>
    </message>
    <message>
        <source>Trigger</source>
        <translation>트리거</translation>
    </message>
    <message>
        <source>Width, height and depth. Of a polygon, only the height counts.</source>
        <translation>너비, 높이, 깊이입니다. 다각형은 높이만 씁니다.</translation>
    </message>
    <message>
        <source>A polygon&apos;s corners, each as x and z.</source>
        <translation>다각형의 꼭짓점이며 각각 x와 z입니다.</translation>
    </message>
    <message>
        <source>Climbable</source>
        <translation>오를 수 있음</translation>
    </message>
    <message>
        <source>The player can stand on top. Off stops it however low the shape is, as water does.</source>
        <translation>플레이어가 위에 설 수 있습니다. 끄면 물처럼 아무리 낮아도 막습니다.</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>셀</translation>
    </message>
    <message>
        <source>For Heights: the heights of 16 × 16 cells, with - for one that does not exist.</source>
        <translation>높이 맵용: 16 × 16 셀의 높이이며, 없는 셀은 -입니다.</translation>
    </message>
    <message>
        <source>The words, which the game can change.</source>
        <translation>게임에서 바꿀 수 있는 글입니다.</translation>
    </message>
    <message>
        <source>A font asset. Without one, the built-in font.</source>
        <translation>글꼴 에셋입니다. 없으면 내장 글꼴을 씁니다.</translation>
    </message>
    <message>
        <source>The height of one line.</source>
        <translation>한 줄의 높이입니다.</translation>
    </message>
    <message>
        <source>Alignment</source>
        <translation>정렬</translation>
    </message>
    <message>
        <source>Which part of each line is at the node&apos;s position.</source>
        <translation>각 줄의 어느 부분이 노드 위치에 오는지입니다.</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>가운데</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>왼쪽</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>오른쪽</translation>
    </message>
    <message>
        <source>Vertical alignment</source>
        <translation>세로 정렬</translation>
    </message>
    <message>
        <source>Which part of the whole text is at the node&apos;s position.</source>
        <translation>텍스트 전체의 어느 부분이 노드 위치에 오는지입니다.</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>아래</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>위</translation>
    </message>
    <message>
        <source>Wrap at</source>
        <translation>줄 바꿈 너비</translation>
    </message>
    <message>
        <source>Longer lines are wrapped. With 0, none is.</source>
        <translation>이보다 긴 줄은 바꿉니다. 0이면 바꾸지 않습니다.</translation>
    </message>
    <message>
        <source>Line spacing</source>
        <translation>줄 간격</translation>
    </message>
    <message>
        <source>From one line to the next, in lines.</source>
        <translation>한 줄에서 다음 줄까지의 거리이며 줄 단위입니다.</translation>
    </message>
    <message>
        <source>The width of the line around the letters, as a share of the height.</source>
        <translation>글자 둘레 선의 두께이며 높이에 대한 비율입니다.</translation>
    </message>
    <message>
        <source>What the game may show here besides the characters that the scene uses.</source>
        <translation>씬에서 쓰는 문자 외에 게임이 여기에 표시할 수 있는 문자입니다.</translation>
    </message>
    <message>
        <source>Glyphs</source>
        <translation>글리프</translation>
    </message>
    <message>
        <source>In a bundle: the image that holds the glyphs.</source>
        <translation>번들에서 글리프를 담은 이미지입니다.</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>셰이프</translation>
    </message>
    <message>
        <source>the built-in font lacks %1; import a font that has them all</source>
        <translation>내장 글꼴에 %1이(가) 없습니다. 모두 들어 있는 글꼴을 가져오세요</translation>
    </message>
    <message>
        <source>the font &quot;%1&quot; lacks %2</source>
        <translation>글꼴 &quot;%1&quot;에 %2이(가) 없습니다</translation>
    </message>
    <message>
        <source>it is a path without art, which only the game&apos;s code reads</source>
        <translation>아트가 없는 경로이며 게임 코드만 읽습니다</translation>
    </message>
    <message>
        <source>shapes are never drawn, and this one is hidden, so it does not collide either</source>
        <translation>셰이프는 그려지지 않으며, 이것은 숨겨져 있어 충돌도 하지 않습니다</translation>
    </message>
    <message>
        <source>shapes are never drawn; this one is a trigger, which the player can enter</source>
        <translation>셰이프는 그려지지 않습니다. 이것은 플레이어가 들어갈 수 있는 트리거입니다</translation>
    </message>
    <message>
        <source>shapes are never drawn; this one is solid, and stops the player</source>
        <translation>셰이프는 그려지지 않습니다. 이것은 고체이며 플레이어를 막습니다</translation>
    </message>
    <message>
        <source>its text is empty, or has only spaces</source>
        <translation>텍스트가 비어 있거나 공백뿐입니다</translation>
    </message>
    <message>
        <source>%1 The same goes for more nodes, %2 of them.</source>
        <translation>%1 다른 노드 %2개도 마찬가지입니다.</translation>
    </message>
    <message>
        <source>%1 There are more such places, %2 of them.</source>
        <translation>%1 이런 곳이 %2군데 더 있습니다.</translation>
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
        <translation>%1의 절벽</translation>
    </message>
    <message>
        <source>a solid tile of %1</source>
        <translation>%1의 고체 타일</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%2의 %1</translation>
    </message>
    <message>
        <source>%1 is in the way at %2</source>
        <translation>%2에서 %1이(가) 가로막습니다</translation>
    </message>
    <message>
        <source>%1, and rises %2 where the player&apos;s step is %3</source>
        <translation>%1. 높이는 %2인데 플레이어의 턱 높이는 %3입니다</translation>
    </message>
    <message>
        <source>the nearest that it gets is %1</source>
        <translation>가장 가까이 갈 수 있는 곳은 %1입니다</translation>
    </message>
    <message>
        <source>it is %1 above the ground there, and the player is %2 high</source>
        <translation>그곳 지면보다 %1 위에 있고 플레이어의 높이는 %2입니다</translation>
    </message>
    <message>
        <source>it lies %1 below the ground there</source>
        <translation>그곳 지면보다 %1 아래에 있습니다</translation>
    </message>
    <message>
        <source>%1 cannot walk to %2 without leaving the map: %3. Open a way, or move it.</source>
        <translation>%1은(는) 맵을 벗어나지 않고는 %2까지 걸어갈 수 없습니다: %3. 길을 내거나 옮기세요.</translation>
    </message>
    <message>
        <source>%1 cannot walk to %2: %3. Open a way, or move it.</source>
        <translation>%1은(는) %2까지 걸어갈 수 없습니다: %3. 길을 내거나 옮기세요.</translation>
    </message>
    <message>
        <source>%1 can walk off the map at %2, where about %3 units of its edge are open. Close them with solid shapes, solid tiles or a fence.</source>
        <translation>%1은(는) %2에서 맵 밖으로 나갈 수 있습니다. 가장자리가 약 %3유닛 열려 있습니다. 고체 셰이프, 고체 타일 또는 울타리로 막으세요.</translation>
    </message>
    <message>
        <source>the bundle has no glyph for %1; add it to the &quot;characters&quot; of the text</source>
        <translation>번들에 %1의 글리프가 없습니다. 텍스트의 &quot;characters&quot;에 추가하세요</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is fixed when a text is exported</source>
        <translation>&quot;%1&quot;은(는) 텍스트를 내보낼 때 고정됩니다</translation>
    </message>
    <message>
        <source>%1 has no glyphs; clone a text of the bundle instead</source>
        <translation>%1에는 글리프가 없습니다. 대신 번들의 텍스트를 복제하세요</translation>
    </message>
    <message>
        <source>%1 is a text, which needs a font; export a bundle, which carries its glyphs</source>
        <translation>%1은(는) 글꼴이 필요한 텍스트입니다. 글리프가 담긴 번들을 내보내세요</translation>
    </message>
    <message>
        <source>a position and a step must be finite</source>
        <translation>위치와 이동량은 유한해야 합니다</translation>
    </message>
    <message>
        <source>a body&apos;s radius, step and height must be 0 or more</source>
        <translation>바디의 반지름, 턱 높이, 높이는 0 이상이어야 합니다</translation>
    </message>
    <message>
        <source>%1 is not a path</source>
        <translation>%1은(는) 경로가 아닙니다</translation>
    </message>
    <message>
        <source>a body that moves needs a radius above 0</source>
        <translation>움직이는 바디의 반지름은 0보다 커야 합니다</translation>
    </message>
    <message>
        <source>in &quot;terrainShapes&quot;: %1</source>
        <translation>&quot;terrainShapes&quot;: %1</translation>
    </message>
    <message>
        <source>the player</source>
        <translation>플레이어</translation>
    </message>
    <message>
        <source>%1 cannot hand the lighting to the engine</source>
        <translation>%1은(는) 조명을 엔진에 맡길 수 없습니다</translation>
    </message>
    <message>
        <source>%1 has no folder to choose</source>
        <translation>%1에는 선택할 폴더가 없습니다</translation>
    </message>
    <message>
        <source>the folder must be a path inside the project, such as levels/town, that is neither hidden nor the add-on&apos;s, and &quot;%1&quot; is not</source>
        <translation>폴더는 levels/town처럼 프로젝트 안의 경로여야 하며 숨김 폴더나 애드온 폴더일 수 없습니다. &quot;%1&quot;은(는) 그렇지 않습니다</translation>
    </message>
    <message>
        <source>lamps are kept only in extras</source>
        <translation>램프는 extras에만 보존됩니다</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is gone, so what %2 adds to it or changes in it is orphaned</source>
        <translation>&quot;%1&quot;이(가) 없어져 %2에서 그 노드에 추가하거나 바꾼 내용의 연결이 끊어집니다</translation>
    </message>
    <message>
        <source>its path in Godot changes from &quot;%1&quot; to &quot;%2&quot;, so what %3 adds to it or changes in it is orphaned</source>
        <translation>Godot에서의 경로가 &quot;%1&quot;에서 &quot;%2&quot;(으)로 바뀌어 %3에서 그 노드에 추가하거나 바꾼 내용의 연결이 끊어집니다</translation>
    </message>
    <message>
        <source>its path in Godot changes from &quot;%1&quot; to &quot;%2&quot;, so a script that uses the old path will not find it</source>
        <translation>Godot에서의 경로가 &quot;%1&quot;에서 &quot;%2&quot;(으)로 바뀌어 이전 경로를 쓰는 스크립트는 이 노드를 찾지 못합니다</translation>
    </message>
    <message>
        <source>A project of Godot&apos;s own nodes, with an add-on that draws them by Standee&apos;s rules.</source>
        <translation>Godot 자체 노드로 된 프로젝트이며, 애드온이 Standee의 규칙대로 그립니다.</translation>
    </message>
    <message>
        <source>the fog is baked as the first camera sees it, and stays where it is when the camera moves</source>
        <translation>안개는 첫 번째 카메라에서 보이는 대로 베이크되며, 카메라가 움직여도 제자리에 남습니다</translation>
    </message>
    <message>
        <source>the player casts no shadow, since a baked one would stay behind</source>
        <translation>베이크된 그림자는 제자리에 남기 때문에 플레이어는 그림자를 드리우지 않습니다</translation>
    </message>
    <message>
        <source>some sprites show a relit copy of their image, which may lack the frames that they do not show</source>
        <translation>일부 스프라이트는 조명을 입힌 이미지 사본을 표시하며, 이 사본에는 표시하지 않는 프레임이 없을 수 있습니다</translation>
    </message>
    <message>
        <source>%1 is too large to bake in full detail, so some light is only a tint or vertex colours</source>
        <translation>%1은(는) 너무 커서 세부까지 베이크할 수 없으므로 일부 빛은 색조나 정점 색상으로만 표현됩니다</translation>
    </message>
    <message>
        <source>%1 has too many faces to bake, so its farthest models get only the sun and the ambient light</source>
        <translation>%1에는 베이크할 면이 너무 많아 가장 먼 모델은 태양과 주변광만 받습니다</translation>
    </message>
    <message>
        <source>light and shadow are baked for the scene as it stands: lamps and the sun cannot change, and what moves keeps its light and leaves its shadow behind</source>
        <translation>빛과 그림자는 현재 상태의 장면에 맞춰 베이크됩니다. 램프와 태양은 바꿀 수 없으며, 움직이는 것은 받은 빛을 그대로 유지하고 그림자는 제자리에 남습니다</translation>
    </message>
    <message>
        <source>a prefab that the game spawns gets only the sun and the ambient light</source>
        <translation>게임이 생성하는 프리팹은 태양과 주변광만 받습니다</translation>
    </message>
    <message>
        <source>Baking light</source>
        <translation>조명 베이크 중</translation>
    </message>
    <message>
        <source>The light on %1</source>
        <translation>%1이(가) 받는 빛</translation>
    </message>
    <message>
        <source>Aim</source>
        <translation>위치</translation>
    </message>
    <message>
        <source>The sky from above, with the game&apos;s camera at the bottom. Drag the sun: it is overhead in the middle, and low at the rim.</source>
        <translation>위에서 본 하늘이며 게임 카메라는 아래쪽에 있습니다. 태양을 끄세요. 가운데는 머리 위, 가장자리는 낮은 위치입니다.</translation>
    </message>
    <message>
        <source>Fog</source>
        <translation>안개</translation>
    </message>
    <message>
        <source>Models, terrain and lit layers fade to one colour with distance. The game view shows it, and the scene view only while it looks through a camera.</source>
        <translation>모델, 지형, 조명 레이어가 멀어질수록 한 색으로 흐려집니다. 게임 뷰에 표시되며, 씬 뷰에는 카메라로 볼 때만 표시됩니다.</translation>
    </message>
    <message>
        <source>only a prefab has this layer; open the prefab&apos;s file to change it</source>
        <translation>이 레이어는 프리팹에만 있습니다. 바꾸려면 프리팹 파일을 여세요</translation>
    </message>
    <message>
        <source>Make the layer %1 lit</source>
        <translation>%1 레이어에 조명 켜기</translation>
    </message>
    <message>
        <source>a lamp</source>
        <translation>램프</translation>
    </message>
    <message>
        <source>both sides changed the fog, and together %1; ours is kept</source>
        <translation>양쪽이 모두 안개를 바꿨고, 합치면 다음 문제가 생깁니다: %1. 우리 쪽 값을 유지합니다</translation>
    </message>
    <message>
        <source>Keep coverage</source>
        <translation>커버리지 유지</translation>
    </message>
    <message>
        <source>Keeps the thin parts of a cut-out, such as leaves, from dissolving with distance.</source>
        <translation>나뭇잎처럼 컷아웃의 가는 부분이 멀어져도 사라지지 않게 합니다.</translation>
    </message>
    <message>
        <source>Lit</source>
        <translation>조명</translation>
    </message>
    <message>
        <source>The sun, lamps, shadows and fog reach the layer&apos;s sprites and text.</source>
        <translation>태양, 램프, 그림자, 안개가 이 레이어의 스프라이트와 텍스트에 적용됩니다.</translation>
    </message>
    <message>
        <source>The way that the sun&apos;s light travels. It reaches models, terrain and lit layers.</source>
        <translation>햇빛이 나아가는 방향입니다. 모델, 지형, 조명을 받는 레이어에 닿습니다.</translation>
    </message>
    <message>
        <source>Shadows</source>
        <translation>그림자</translation>
    </message>
    <message>
        <source>Models, terrain and the sprites of lit layers cast shadows in the sun.</source>
        <translation>모델, 지형, 조명 레이어의 스프라이트가 태양 그림자를 드리웁니다.</translation>
    </message>
    <message>
        <source>The colour that distant things fade to.</source>
        <translation>멀리 있는 것이 점점 가까워지는 색입니다.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>시작</translation>
    </message>
    <message>
        <source>Nothing nearer to the camera has any fog.</source>
        <translation>카메라에 이보다 가까운 것에는 안개가 없습니다.</translation>
    </message>
    <message>
        <source>End</source>
        <translation>끝</translation>
    </message>
    <message>
        <source>Anything farther from the camera has the fog&apos;s colour alone.</source>
        <translation>카메라에서 이보다 먼 것은 안개 색으로만 보입니다.</translation>
    </message>
    <message>
        <source>the fog&apos;s &quot;end&quot; (%1) must be greater than its &quot;start&quot; (%2)</source>
        <translation>안개의 &quot;end&quot;(%1)는 &quot;start&quot;(%2)보다 커야 합니다</translation>
    </message>
    <message>
        <source>Casts a shadow</source>
        <translation>그림자 드리우기</translation>
    </message>
    <message>
        <source>Off exempts a sprite or a model from casting a shadow. On any other node, it exempts all that is below.</source>
        <translation>끄면 스프라이트나 모델이 그림자를 드리우지 않습니다. 다른 노드에서는 그 아래의 모든 것에 적용됩니다.</translation>
    </message>
    <message>
        <source>Glow</source>
        <translation>발광</translation>
    </message>
    <message>
        <source>Texels that differ from the glow colour by less than this stay bright in the dark, as a window does. With 0, none does.</source>
        <translation>발광 색과의 차이가 이 값보다 작은 텍셀은 창문처럼 어둠 속에서도 밝게 남습니다. 0이면 아무것도 빛나지 않습니다.</translation>
    </message>
    <message>
        <source>Glow colour</source>
        <translation>발광 색</translation>
    </message>
    <message>
        <source>The colour, in the image, of the part that glows.</source>
        <translation>이미지에서 빛나는 부분의 색입니다.</translation>
    </message>
    <message>
        <source>Surface</source>
        <translation>표면</translation>
    </message>
    <message>
        <source>A fixed sprite is lit as a model&apos;s face is, on any layer. The bake sets this on a terrain&apos;s animated cells.</source>
        <translation>고정 스프라이트가 어느 레이어에서든 모델의 면처럼 조명을 받습니다. 베이크할 때 지형의 애니메이션 셀에 설정됩니다.</translation>
    </message>
    <message>
        <source>The colour of the light.</source>
        <translation>빛의 색입니다.</translation>
    </message>
    <message>
        <source>Intensity</source>
        <translation>세기</translation>
    </message>
    <message>
        <source>Multiplies the colour.</source>
        <translation>색에 곱해집니다.</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>범위</translation>
    </message>
    <message>
        <source>The distance at which the light has faded to nothing.</source>
        <translation>빛이 완전히 사라지는 거리입니다.</translation>
    </message>
    <message>
        <source>Snap to pixels</source>
        <translation>픽셀에 맞추기</translation>
    </message>
    <message>
        <source>Draws the camera and its sprites at whole pixels, so that pixel art does not shimmer as it scrolls.</source>
        <translation>카메라와 스프라이트를 정수 픽셀에 그려, 스크롤할 때 픽셀 아트가 떨리지 않게 합니다.</translation>
    </message>
    <message>
        <source>Lamp</source>
        <translation>램프</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>조명</translation>
    </message>
    <message>
        <source>less than 0.01</source>
        <translation>0.01 미만</translation>
    </message>
    <message>
        <source>%1 red, %2 green, %3 blue</source>
        <translation>빨강 %1, 초록 %2, 파랑 %3</translation>
    </message>
    <message>
        <source>It keeps its own colours, because it is additive</source>
        <translation>가산 혼합이므로 원래 색을 유지합니다</translation>
    </message>
    <message>
        <source>It keeps its own colours, because it is set to Unlit</source>
        <translation>조명 없음으로 설정되어 원래 색을 유지합니다</translation>
    </message>
    <message>
        <source>It keeps its own colours, because the layer %1 is not lit</source>
        <translation>%1 레이어에 조명이 꺼져 있어 원래 색을 유지합니다</translation>
    </message>
    <message>
        <source>The sun gives none: it is black, or has no direction</source>
        <translation>태양광이 없습니다: 색이 검거나 방향이 없습니다</translation>
    </message>
    <message>
        <source>The sun gives none: this face is turned away from it</source>
        <translation>태양광이 없습니다: 이 면이 태양을 등지고 있습니다</translation>
    </message>
    <message>
        <source>The sun gives none: a sprite needs it to shine downward</source>
        <translation>태양광이 없습니다: 스프라이트는 아래로 비치는 빛만 받습니다</translation>
    </message>
    <message>
        <source>The sun gives none: this is in the shadow of %1</source>
        <translation>태양광이 없습니다: %1의 그림자 안입니다</translation>
    </message>
    <message>
        <source>The sun gives %1</source>
        <translation>태양광: %1</translation>
    </message>
    <message>
        <source>The lamp %1 gives none: it is behind this face</source>
        <translation>램프 %1의 빛이 없습니다: 이 면의 뒤에 있습니다</translation>
    </message>
    <message>
        <source>The lamp %1, %2 away, gives %3, dimmed because too many lamps are in view</source>
        <translation>%2 거리의 램프 %1: %3 (시야에 램프가 너무 많아 어두워짐)</translation>
    </message>
    <message>
        <source>The lamp %1, %2 away, gives %3</source>
        <translation>%2 거리의 램프 %1: %3</translation>
    </message>
    <message>
        <source>Other lamps give %1</source>
        <translation>그 밖의 램프: %1</translation>
    </message>
    <message>
        <source>There is no ambient light</source>
        <translation>주변광이 없습니다</translation>
    </message>
    <message>
        <source>Ambient light gives %1</source>
        <translation>주변광: %1</translation>
    </message>
    <message>
        <source>It glows here, so its light is at least %1</source>
        <translation>이 부분은 발광하므로 빛이 최소 %1입니다</translation>
    </message>
    <message>
        <source>In all, its colour is multiplied by %1</source>
        <translation>색에 곱해지는 빛의 합계: %1</translation>
    </message>
    <message>
        <source>At depth %1, fog replaces %2% of that colour</source>
        <translation>깊이 %1에서 안개가 그 색의 %2%를 대체합니다</translation>
    </message>
    <message>
        <source>this one gives no light, because it is black or its intensity is 0</source>
        <translation>이 램프는 색이 검거나 세기가 0이라 빛을 내지 않습니다</translation>
    </message>
    <message>
        <source>nothing that this camera draws is lit</source>
        <translation>이 카메라가 그리는 것 중 조명을 받는 것이 없습니다</translation>
    </message>
    <message>
        <source>this one&apos;s range does not reach into the view</source>
        <translation>이 램프의 범위가 시야에 닿지 않습니다</translation>
    </message>
    <message>
        <source>this one lights what is within %1 of it</source>
        <translation>이 램프는 %1 이내를 비춥니다</translation>
    </message>
    <message>
        <source>this one has %1% of its strength, because %2 lamps are in view and the limit is %3</source>
        <translation>시야에 램프가 %2개 있고 한도는 %3개이므로 이 램프의 세기는 %1%입니다</translation>
    </message>
    <message>
        <source>lamps are never drawn; %1</source>
        <translation>램프는 그려지지 않습니다. %1</translation>
    </message>
    <message>
        <source>Turn Unlit off on what it should light</source>
        <translation>빛을 받아야 할 대상의 조명 없음을 끄세요</translation>
    </message>
    <message>
        <source>%1, and %2 too</source>
        <translation>%1, %2도 마찬가지</translation>
    </message>
    <message>
        <source>The lamp %1 lights nothing, because no sprite, model or terrain is lit</source>
        <translation>조명을 받는 스프라이트, 모델, 지형이 없어 램프 %1이(가) 아무것도 비추지 않습니다</translation>
    </message>
    <message>
        <source>%1 and the other lamps light nothing, because no sprite, model or terrain is lit</source>
        <translation>조명을 받는 스프라이트, 모델, 지형이 없어 %1 및 다른 램프가 아무것도 비추지 않습니다</translation>
    </message>
    <message>
        <source>%1 has %2 lamps in view and draws only %3 at full strength, so the least important, such as %4, fade out. Remove some, or shorten their range or the camera&apos;s far plane.</source>
        <translation>%1의 시야에 램프가 %2개 있지만 %3개만 온전한 세기로 그리므로 %4 등 덜 중요한 램프가 흐려집니다. 일부를 없애거나 램프의 범위 또는 카메라의 원거리 평면을 줄이세요.</translation>
    </message>
    <message>
        <source>STANDEE_SPRITE_PATH must be gpu or software, not &quot;%1&quot;</source>
        <translation>STANDEE_SPRITE_PATH는 &quot;%1&quot;이(가) 아니라 gpu 또는 software여야 합니다</translation>
    </message>
    <message>
        <source>the red, green and blue of &quot;%1&quot; must be from 0 to 1</source>
        <translation>&quot;%1&quot;의 빨강, 초록, 파랑은 0에서 1 사이여야 합니다</translation>
    </message>
    <message>
        <source>OpenGL 3.3 is needed, and no graphics driver here offers it</source>
        <translation>OpenGL 3.3이 필요하지만 이를 제공하는 그래픽 드라이버가 없습니다</translation>
    </message>
    <message>
        <source>--%1 needs --from MAP</source>
        <translation>--%1에는 --from MAP이 필요합니다</translation>
    </message>
    <message>
        <source>%1 and %2 exclude each other</source>
        <translation>%1과(와) %2은(는) 함께 쓸 수 없습니다</translation>
    </message>
    <message>
        <source>the runtime that can be written is &quot;three&quot;, not &quot;%1&quot;</source>
        <translation>내보낼 수 있는 런타임은 &quot;%1&quot;이(가) 아니라 &quot;three&quot;입니다</translation>
    </message>
    <message>
        <source>say where the package goes, with -o FOLDER</source>
        <translation>패키지를 쓸 위치를 -o FOLDER로 지정하세요</translation>
    </message>
    <message>
        <source>the data ends too early; the file is cut off or damaged</source>
        <translation>데이터가 너무 일찍 끝납니다. 파일이 잘렸거나 손상되었습니다</translation>
    </message>
    <message>
        <source>byte %1: %2</source>
        <translation>%1번째 바이트: %2</translation>
    </message>
    <message>
        <source>frame %1, byte %2: %3</source>
        <translation>%1번 프레임, %2번째 바이트: %3</translation>
    </message>
    <message>
        <source>its frames and layers expand past the limit of %1 MiB</source>
        <translation>압축을 푼 프레임과 레이어가 한도인 %1 MiB를 넘습니다</translation>
    </message>
    <message>
        <source>it does not start as an Aseprite file does</source>
        <translation>시작 부분이 Aseprite 파일과 다릅니다</translation>
    </message>
    <message>
        <source>the sprite has no frames, or no size</source>
        <translation>스프라이트에 프레임이나 크기가 없습니다</translation>
    </message>
    <message>
        <source>the colour depth %1 is not known</source>
        <translation>색 심도 %1은(는) 알 수 없습니다</translation>
    </message>
    <message>
        <source>no frame starts here; the file is damaged</source>
        <translation>여기서 시작하는 프레임이 없습니다. 파일이 손상되었습니다</translation>
    </message>
    <message>
        <source>the layer &quot;%1&quot; is out of place; the file is damaged</source>
        <translation>&quot;%1&quot; 레이어의 위치가 잘못되었습니다. 파일이 손상되었습니다</translation>
    </message>
    <message>
        <source>the layer &quot;%1&quot; has a type or a blend mode that Standee does not know; hide it, or export a sheet</source>
        <translation>&quot;%1&quot; 레이어의 유형이나 블렌드 모드를 Standee가 알지 못합니다. 레이어를 숨기거나 시트로 내보내세요</translation>
    </message>
    <message>
        <source>a cel belongs to no layer; the file is damaged</source>
        <translation>어느 레이어에도 속하지 않는 셀이 있습니다. 파일이 손상되었습니다</translation>
    </message>
    <message>
        <source>the tileset of the layer &quot;%1&quot; is not in this file</source>
        <translation>&quot;%1&quot; 레이어의 타일셋이 이 파일에 없습니다</translation>
    </message>
    <message>
        <source>a cel of the layer &quot;%1&quot; is linked to frame %2, which has none</source>
        <translation>&quot;%1&quot; 레이어의 셀이 셀이 없는 %2번 프레임에 연결되어 있습니다</translation>
    </message>
    <message>
        <source>a cel of the layer &quot;%1&quot; has a type that Standee does not know</source>
        <translation>&quot;%1&quot; 레이어에 Standee가 알지 못하는 유형의 셀이 있습니다</translation>
    </message>
    <message>
        <source>the tileset &quot;%1&quot; is damaged</source>
        <translation>&quot;%1&quot; 타일셋이 손상되었습니다</translation>
    </message>
    <message>
        <source>frame %1, layer &quot;%2&quot;: %3</source>
        <translation>%1번 프레임, &quot;%2&quot; 레이어: %3</translation>
    </message>
    <message>
        <source>its compressed pixels are damaged or cut off</source>
        <translation>압축된 픽셀이 손상되었거나 잘렸습니다</translation>
    </message>
    <message>
        <source>its compressed pixels expand to more than the %1 bytes that its size needs</source>
        <translation>압축을 푼 픽셀이 크기에 필요한 %1바이트를 넘습니다</translation>
    </message>
    <message>
        <source>the cell %1, %2 shows the tile %3, which its tileset does not have</source>
        <translation>셀 %1, %2에 타일셋에 없는 %3번 타일이 있습니다</translation>
    </message>
    <message>
        <source>it has %1 frames, past the limit of %2</source>
        <translation>프레임이 %1개로 한도인 %2개를 넘습니다</translation>
    </message>
    <message>
        <source>its %1 frames of %2 × %3 expand past the limit of %4 MiB; make it smaller, or export a sheet</source>
        <translation>%2 × %3 크기의 프레임 %1개는 압축을 풀면 한도인 %4 MiB를 넘습니다. 크기를 줄이거나 시트로 내보내세요</translation>
    </message>
    <message>
        <source>frame %1 is damaged or cut off</source>
        <translation>%1번 프레임이 손상되었거나 잘렸습니다</translation>
    </message>
    <message>
        <source>the image expands past the limit of %1 MiB; save it with 8 bits a channel</source>
        <translation>압축을 푼 이미지가 한도인 %1 MiB를 넘습니다. 채널당 8비트로 저장하세요</translation>
    </message>
    <message>
        <source>it is from a newer Blender than Standee reads; choose File → Export → glTF 2.0 there, and import the .glb</source>
        <translation>Standee가 읽을 수 있는 것보다 새로운 Blender에서 만든 파일입니다. Blender에서 파일 → 내보내기 → glTF 2.0을 선택하고 .glb 파일을 가져오세요</translation>
    </message>
    <message>
        <source>it is still being converted</source>
        <translation>아직 변환 중입니다</translation>
    </message>
    <message>
        <source>%1 had been changed since it was exported, and is replaced; your version is now %2</source>
        <translation>%1은(는) 내보낸 뒤에 변경되었으며 대체됩니다. 변경한 버전은 이제 %2입니다</translation>
    </message>
    <message>
        <source>glTF has no drawing order, so what overlaps in one plane is moved slightly apart, and extras keep its position</source>
        <translation>glTF에는 그리기 순서가 없으므로 한 평면에서 겹치는 것은 약간 떨어뜨려 놓고, 원래 위치는 extras에 보존됩니다</translation>
    </message>
    <message>
        <source>the reader makes the mip levels, so Keep coverage has no effect</source>
        <translation>밉 레벨은 읽는 쪽에서 만들므로 커버리지 유지가 적용되지 않습니다</translation>
    </message>
    <message>
        <source>%1 holds something else; give the package a folder of its own</source>
        <translation>%1에 다른 내용이 있습니다. 패키지 전용 폴더를 지정하세요</translation>
    </message>
    <message>
        <source>the add-on cannot snap to pixels, so pixel art may shimmer as it scrolls</source>
        <translation>애드온은 픽셀에 스냅할 수 없어 스크롤할 때 픽셀 아트가 떨릴 수 있습니다</translation>
    </message>
    <message>
        <source>Godot keeps the field of view between %1 and %2</source>
        <translation>Godot은 시야각을 %1에서 %2 사이로 제한합니다</translation>
    </message>
    <message>
        <source>its frames would add more than %1 MiB to the scene; export a sheet</source>
        <translation>프레임 때문에 씬이 %1 MiB 넘게 커집니다. 시트로 내보내세요</translation>
    </message>
    <message>
        <source>its pixels have the ratio %1:%2, and are shown square; scale its sprites to match</source>
        <translation>픽셀 비율이 %1:%2이지만 정사각형으로 표시됩니다. 스프라이트의 스케일을 맞추세요</translation>
    </message>
    <message>
        <source>only its first frame is shown: %1</source>
        <translation>첫 프레임만 표시됩니다: %1</translation>
    </message>
    <message>
        <source>with &quot;%1&quot;, its untrimmed frames expand past the limit of %2 MiB</source>
        <translation>&quot;%1&quot;까지 더하면 잘라내기 전의 프레임이 한도인 %2 MiB를 넘습니다</translation>
    </message>
    <message>
        <source>sheets for Cocos2D are not read; export it as JSON</source>
        <translation>Cocos2D용 시트는 읽을 수 없습니다. JSON으로 내보내세요</translation>
    </message>
    <message>
        <source>its frames are numbered from %1, so its tags may play the wrong ones; export it again without Ignore Empty, and with frames numbered from 0</source>
        <translation>프레임 번호가 %1부터 시작하여 태그가 엉뚱한 프레임을 재생할 수 있습니다. Ignore Empty를 끄고 프레임 번호가 0부터 시작하도록 다시 내보내세요</translation>
    </message>
    <message>
        <source>it does not say which of its sprites each tag belongs to, so its tags give no clips; export it with the tag name format {title} {tag}</source>
        <translation>각 태그가 어느 스프라이트의 것인지 알 수 없어 태그로 클립을 만들지 않습니다. 태그 이름 형식을 {title} {tag}로 하여 내보내세요</translation>
    </message>
    <message>
        <source>the tag &quot;%1&quot; runs past the last frame; unless the rest are empty, export all frames, or the tags play the wrong ones</source>
        <translation>&quot;%1&quot; 태그가 마지막 프레임을 넘어갑니다. 나머지가 빈 프레임이 아니라면 모든 프레임을 내보내세요. 그러지 않으면 태그가 엉뚱한 프레임을 재생합니다</translation>
    </message>
    <message>
        <source>it does not say which frames each slice belongs to, so their pivots are not used</source>
        <translation>각 슬라이스가 어느 프레임의 것인지 알 수 없어 피벗을 사용하지 않습니다</translation>
    </message>
    <message>
        <source>a folder gives only its art, so these files were skipped: %1</source>
        <translation>폴더에서는 아트만 가져오므로 다음 파일은 건너뛰었습니다: %1</translation>
    </message>
    <message>
        <source>%1 was skipped: %2</source>
        <translation>%1을(를) 건너뛰었습니다: %2</translation>
    </message>
    <message>
        <source>its name is not valid UTF-8; rename it</source>
        <translation>이름이 올바른 UTF-8이 아닙니다. 이름을 바꾸세요</translation>
    </message>
    <message>
        <source>it is neither a file nor a folder</source>
        <translation>파일도 폴더도 아닙니다</translation>
    </message>
    <message>
        <source>it is a texture atlas of Adobe Animate, which holds a figure&apos;s parts; choose Generate Sprite Sheet there, with JSON or Starling as the data format</source>
        <translation>캐릭터의 부위를 담은 Adobe Animate 텍스처 아틀라스입니다. Animate에서 스프라이트 시트 생성을 선택하고 데이터 형식을 JSON이나 Starling으로 지정하세요</translation>
    </message>
    <message>
        <source>it is packed as polygons, so a frame may show parts of its neighbours; pack it with rectangles</source>
        <translation>폴리곤으로 패킹되어 프레임에 이웃 프레임의 일부가 보일 수 있습니다. 사각형으로 패킹하세요</translation>
    </message>
    <message>
        <source>it is neither a Tiled map nor an LDtk project</source>
        <translation>Tiled 맵도 LDtk 프로젝트도 아닙니다</translation>
    </message>
    <message>
        <source>the tileset has no tiles</source>
        <translation>타일셋에 타일이 없습니다</translation>
    </message>
    <message>
        <source>not kept: %1</source>
        <translation>유지되지 않음: %1</translation>
    </message>
    <message>
        <source>with the tag &quot;%1&quot;, its clips pass the limit of %2 steps</source>
        <translation>&quot;%1&quot; 태그까지 더하면 클립이 한도인 %2단계를 넘습니다</translation>
    </message>
    <message>
        <source>these tags have no frames here, and give no clip: %1</source>
        <translation>다음 태그는 프레임이 없어 클립을 만들지 않습니다: %1</translation>
    </message>
    <message>
        <source>the slices &quot;%1&quot; and &quot;%2&quot; have different pivots, so none is used; name the one that is meant &quot;pivot&quot;</source>
        <translation>&quot;%1&quot; 슬라이스와 &quot;%2&quot; 슬라이스의 피벗이 달라 어느 것도 사용하지 않습니다. 원하는 슬라이스의 이름을 &quot;pivot&quot;으로 지정하세요</translation>
    </message>
    <message>
        <source>two levels have the file %1</source>
        <translation>두 레벨이 같은 파일 %1을(를) 씁니다</translation>
    </message>
    <message>
        <source>the level&apos;s file %1 cannot be read: %2</source>
        <translation>레벨 파일 %1을(를) 읽을 수 없습니다: %2</translation>
    </message>
    <message>
        <source>there is no layer with the uid %1</source>
        <translation>uid가 %1인 레이어가 없습니다</translation>
    </message>
    <message>
        <source>the layer &quot;%1&quot;, whose type &quot;%2&quot; is not known</source>
        <translation>알 수 없는 유형 &quot;%2&quot;의 레이어 &quot;%1&quot;</translation>
    </message>
    <message>
        <source>the parallax of the layer &quot;%1&quot;</source>
        <translation>레이어 &quot;%1&quot;의 시차</translation>
    </message>
    <message>
        <source>the rules of the layer &quot;%1&quot;; the tiles that they have placed are kept</source>
        <translation>레이어 &quot;%1&quot;의 규칙. 규칙이 배치한 타일은 유지됩니다</translation>
    </message>
    <message>
        <source>it is one level of an LDtk project; use the project&apos;s .ldtk file, and choose the level</source>
        <translation>LDtk 프로젝트의 레벨 하나입니다. 프로젝트의 .ldtk 파일을 쓰고 레벨을 고르세요</translation>
    </message>
    <message>
        <source>it is not an LDtk project, which has &quot;defs&quot; and &quot;levels&quot;</source>
        <translation>&quot;defs&quot;와 &quot;levels&quot;가 있는 LDtk 프로젝트가 아닙니다</translation>
    </message>
    <message>
        <source>the icon of &quot;%1&quot;, which has no image file</source>
        <translation>이미지 파일이 없는 &quot;%1&quot;의 아이콘</translation>
    </message>
    <message>
        <source>how the picture of &quot;%1&quot; repeats; it is stretched</source>
        <translation>&quot;%1&quot; 그림의 반복 방식. 대신 늘려서 표시합니다</translation>
    </message>
    <message>
        <source>there is no entity with the uid %1</source>
        <translation>uid가 %1인 엔티티가 없습니다</translation>
    </message>
    <message>
        <source>the name of the field &quot;%1&quot; is empty or repeated</source>
        <translation>필드 &quot;%1&quot;의 이름이 비었거나 중복됩니다</translation>
    </message>
    <message>
        <source>the pattern or the length that the field &quot;%1&quot; of &quot;%2&quot; must have</source>
        <translation>&quot;%2&quot;의 필드 &quot;%1&quot;이(가) 지켜야 할 패턴 또는 길이</translation>
    </message>
    <message>
        <source>it points at no entity of the levels that were read</source>
        <translation>읽은 레벨의 어떤 엔티티도 가리키지 않습니다</translation>
    </message>
    <message>
        <source>it is empty, or of a kind that a property cannot hold</source>
        <translation>비어 있거나 속성에 담을 수 없는 종류입니다</translation>
    </message>
    <message>
        <source>a value of the field &quot;%1&quot; of &quot;%2&quot;: %3</source>
        <translation>&quot;%2&quot;의 필드 &quot;%1&quot;의 값: %3</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must have %2 items, not %3</source>
        <translation>&quot;%1&quot;의 항목은 %3개가 아니라 %2개여야 합니다</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be %2</source>
        <translation>&quot;%1&quot;은(는) %2이어야 합니다</translation>
    </message>
    <message>
        <source>the tileset &quot;%1&quot; has no tile %2</source>
        <translation>타일셋 &quot;%1&quot;에 타일 %2이(가) 없습니다</translation>
    </message>
    <message>
        <source>the tiles of the layer &quot;%1&quot;, whose tileset has no image file</source>
        <translation>타일셋에 이미지 파일이 없는 레이어 &quot;%1&quot;의 타일</translation>
    </message>
    <message>
        <source>the tiles of the layer &quot;%1&quot; that lie outside the level</source>
        <translation>레벨 밖에 있는 레이어 &quot;%1&quot;의 타일</translation>
    </message>
    <message>
        <source>the unused tileset &quot;%1&quot;, whose image cannot be read</source>
        <translation>이미지를 읽을 수 없는 미사용 타일셋 &quot;%1&quot;</translation>
    </message>
    <message>
        <source>the enum tags of the tileset &quot;%1&quot;</source>
        <translation>타일셋 &quot;%1&quot;의 열거형 태그</translation>
    </message>
    <message>
        <source>the custom data of the tileset &quot;%1&quot;</source>
        <translation>타일셋 &quot;%1&quot;의 사용자 데이터</translation>
    </message>
    <message>
        <source>there are more tilesets and backgrounds than the limit of %1</source>
        <translation>타일셋과 배경이 한도 %1개를 넘습니다</translation>
    </message>
    <message>
        <source>there is no tileset with the uid %1</source>
        <translation>uid가 %1인 타일셋이 없습니다</translation>
    </message>
    <message>
        <source>the tile at %1, %2 lies outside the image of &quot;%3&quot;, which is %4 × %5</source>
        <translation>%1, %2의 타일이 &quot;%3&quot;의 이미지(%4 × %5) 밖에 있습니다</translation>
    </message>
    <message>
        <source>the reference &quot;%1&quot; of %2, which points at nothing</source>
        <translation>아무것도 가리키지 않는 %2의 참조 &quot;%1&quot;</translation>
    </message>
    <message>
        <source>the type of the field &quot;%1&quot; of the class &quot;%2&quot;, which the value of %3 does not fit</source>
        <translation>%3의 값과 맞지 않는 클래스 &quot;%2&quot;의 필드 &quot;%1&quot;의 유형</translation>
    </message>
    <message>
        <source>heights for those tiles of the layer &quot;%1&quot; that do not fit the terrain&apos;s cells, and lie flat</source>
        <translation>지형의 셀에 맞지 않아 평평하게 놓이는 레이어 &quot;%1&quot; 타일의 높이</translation>
    </message>
    <message>
        <source>the map&apos;s size as the resolution, which is at most %1 pixels</source>
        <translation>해상도로서의 맵 크기(해상도는 최대 %1픽셀)</translation>
    </message>
    <message>
        <source>the map would have more than the limit of %1 nodes</source>
        <translation>맵의 노드가 한도인 %1개를 넘게 됩니다</translation>
    </message>
    <message>
        <source>the layer &quot;%1&quot; has more than the limit of %2 chunks</source>
        <translation>레이어 &quot;%1&quot;의 청크가 한도인 %2개를 넘습니다</translation>
    </message>
    <message>
        <source>the tinted and translucent tiles of &quot;%1&quot; do not fit in an image</source>
        <translation>&quot;%1&quot;의 색조가 있거나 반투명한 타일이 이미지 하나에 들어가지 않습니다</translation>
    </message>
    <message>
        <source>the collision of tile %1 of &quot;%2&quot;, which has more than one shape</source>
        <translation>도형이 둘 이상인 &quot;%2&quot;의 타일 %1의 충돌</translation>
    </message>
    <message>
        <source>the drawing offset of the tileset &quot;%1&quot;</source>
        <translation>타일셋 &quot;%1&quot;의 그리기 오프셋</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be %2, not %3</source>
        <translation>&quot;%1&quot;은(는) %3이(가) 아니라 %2이어야 합니다</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>%1에서 %2 사이의 숫자</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>%1에서 %2 사이의 정수</translation>
    </message>
    <message>
        <source>a colour, as #RRGGBB or #AARRGGBB</source>
        <translation>#RRGGBB 또는 #AARRGGBB 형식의 색상</translation>
    </message>
    <message>
        <source>the map&apos;s skew puts all of its cells on one line</source>
        <translation>맵의 기울기 때문에 모든 셀이 한 직선 위에 놓입니다</translation>
    </message>
    <message>
        <source>each %1 must be a JSON object</source>
        <translation>각 %1은(는) JSON 객체여야 합니다</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a list</source>
        <translation>&quot;%1&quot;은(는) 목록이어야 합니다</translation>
    </message>
    <message>
        <source>point %1 must be two numbers, x and y</source>
        <translation>점 %1은(는) x와 y 두 숫자여야 합니다</translation>
    </message>
    <message>
        <source>the template %1 is a part of itself</source>
        <translation>템플릿 %1이(가) 자기 자신의 일부입니다</translation>
    </message>
    <message>
        <source>the template %1 cannot be read: %2</source>
        <translation>템플릿 %1을(를) 읽을 수 없습니다: %2</translation>
    </message>
    <message>
        <source>a Tiled template</source>
        <translation>Tiled 템플릿</translation>
    </message>
    <message>
        <source>the font &quot;%1&quot;; its text has the built-in one</source>
        <translation>글꼴 &quot;%1&quot;(해당 텍스트는 내장 글꼴을 사용)</translation>
    </message>
    <message>
        <source>the text style &quot;%1&quot;</source>
        <translation>텍스트 스타일 &quot;%1&quot;</translation>
    </message>
    <message>
        <source>the object types of %1, which is missing</source>
        <translation>존재하지 않는 %1의 오브젝트 유형</translation>
    </message>
    <message>
        <source>the class &quot;%1&quot; contains itself</source>
        <translation>클래스 &quot;%1&quot;이(가) 자기 자신을 포함합니다</translation>
    </message>
    <message>
        <source>the default of the field &quot;%1&quot; of the class &quot;%2&quot;</source>
        <translation>클래스 &quot;%2&quot;의 필드 &quot;%1&quot;의 기본값</translation>
    </message>
    <message>
        <source>the classes and lists inside the list &quot;%1&quot;</source>
        <translation>목록 &quot;%1&quot; 안의 클래스와 목록</translation>
    </message>
    <message>
        <source>the value of the property &quot;%1&quot; must be a number</source>
        <translation>속성 &quot;%1&quot;의 값은 숫자여야 합니다</translation>
    </message>
    <message>
        <source>the embedded image cannot be read: %1</source>
        <translation>포함된 이미지를 읽을 수 없습니다: %1</translation>
    </message>
    <message>
        <source>the image %1 cannot be read: %2</source>
        <translation>이미지 %1을(를) 읽을 수 없습니다: %2</translation>
    </message>
    <message>
        <source>the map&apos;s tiles, images and objects would take more than the limit of 1 GiB</source>
        <translation>맵의 타일, 이미지, 오브젝트가 한도인 1 GiB를 넘게 됩니다</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in %2, which Standee does not know</source>
        <translation>Standee가 알지 못하는 %2의 &quot;%1&quot;</translation>
    </message>
    <message>
        <source>it is not %1</source>
        <translation>%1이(가) 아닙니다</translation>
    </message>
    <message>
        <source>the tile data holds more than the %1 tiles that its width and height call for</source>
        <translation>타일 데이터에 너비와 높이가 요구하는 %1개보다 많은 타일이 있습니다</translation>
    </message>
    <message>
        <source>the compressed tile data is damaged: %1</source>
        <translation>압축된 타일 데이터가 손상되었습니다: %1</translation>
    </message>
    <message>
        <source>item %1 of the tile data is not a tile&apos;s id</source>
        <translation>타일 데이터의 %1번째 항목이 타일 ID가 아닙니다</translation>
    </message>
    <message>
        <source>the compressed tile data is cut off</source>
        <translation>압축된 타일 데이터가 잘려 있습니다</translation>
    </message>
    <message>
        <source>the data is not valid base64</source>
        <translation>데이터가 올바른 base64가 아닙니다</translation>
    </message>
    <message>
        <source>the tile data holds only %1 of the %2 tiles that its width and height call for</source>
        <translation>타일 데이터에 너비와 높이가 요구하는 타일 %2개 중 %1개만 있습니다</translation>
    </message>
    <message>
        <source>%1 × %2 cells are more than the limit of %3 in a layer</source>
        <translation>%1 × %2 셀은 레이어당 한도인 %3개를 넘습니다</translation>
    </message>
    <message>
        <source>the blend mode &quot;%1&quot; of the layer &quot;%2&quot;</source>
        <translation>레이어 &quot;%2&quot;의 혼합 모드 &quot;%1&quot;</translation>
    </message>
    <message>
        <source>in the cell %1, %2 of the layer &quot;%3&quot;, %4</source>
        <translation>레이어 &quot;%3&quot;의 셀 %1, %2에서 %4</translation>
    </message>
    <message>
        <source>a Tiled map</source>
        <translation>Tiled 맵</translation>
    </message>
    <message>
        <source>a Tiled tileset</source>
        <translation>Tiled 타일셋</translation>
    </message>
    <message>
        <source>the tileset %1 cannot be read: %2</source>
        <translation>타일셋 %1을(를) 읽을 수 없습니다: %2</translation>
    </message>
    <message>
        <source>the class and properties of the tileset &quot;%1&quot;</source>
        <translation>타일셋 &quot;%1&quot;의 클래스와 속성</translation>
    </message>
    <message>
        <source>the map has more than the limit of %1 tilesets and image layers</source>
        <translation>맵의 타일셋과 이미지 레이어가 한도인 %1개를 넘습니다</translation>
    </message>
    <message>
        <source>the image would have %1 tiles, and the limit is %2</source>
        <translation>이미지의 타일이 %1개가 되지만 한도는 %2개입니다</translation>
    </message>
    <message>
        <source>the tile lies outside its image</source>
        <translation>타일이 이미지 밖에 있습니다</translation>
    </message>
    <message>
        <source>the points, names, classes and properties in the tile collision of &quot;%1&quot;</source>
        <translation>&quot;%1&quot;의 타일 충돌에 있는 점, 이름, 클래스, 속성</translation>
    </message>
    <message>
        <source>the classes and properties of the tiles of &quot;%1&quot;, except on objects: %2</source>
        <translation>&quot;%1&quot; 타일의 클래스와 속성(오브젝트에 쓰인 경우 제외): %2</translation>
    </message>
    <message>
        <source>the tile id %1 is out of range: no tileset has it</source>
        <translation>타일 ID %1이(가) 범위를 벗어났습니다: 어느 타일셋에도 없습니다</translation>
    </message>
    <message>
        <source>the tile id %1 is out of range: %2</source>
        <translation>타일 ID %1이(가) 범위를 벗어났습니다: %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must list %2 terrains by their numbers</source>
        <translation>&quot;%1&quot;에는 지형 %2개를 번호로 나열해야 합니다</translation>
    </message>
    <message>
        <source>the rules of &quot;%1&quot; for tiles where three terrains meet</source>
        <translation>세 지형이 만나는 타일에 대한 &quot;%1&quot;의 규칙</translation>
    </message>
    <message>
        <source>the terrain &quot;%1&quot;, which has no tiles that suit an auto-tile</source>
        <translation>오토타일에 맞는 타일이 없는 지형 &quot;%1&quot;</translation>
    </message>
    <message>
        <source>the probabilities of the tiles of the terrain set &quot;%1&quot;</source>
        <translation>지형 세트 &quot;%1&quot;의 타일 확률</translation>
    </message>
    <message>
        <source>the classes and properties of the terrain set &quot;%1&quot;</source>
        <translation>지형 세트 &quot;%1&quot;의 클래스와 속성</translation>
    </message>
    <message>
        <source>the flips and turns that the terrain sets of &quot;%1&quot; may use</source>
        <translation>&quot;%1&quot;의 지형 세트가 사용할 수 있는 뒤집기와 회전</translation>
    </message>
    <message>
        <source>the file is cut off</source>
        <translation>파일이 잘려 있습니다</translation>
    </message>
    <message>
        <source>the XML is damaged: %1</source>
        <translation>XML이 손상되었습니다: %1</translation>
    </message>
    <message>
        <source>the XML is nested deeper than the limit of %1 levels</source>
        <translation>XML이 한도인 %1단계보다 깊게 중첩되어 있습니다</translation>
    </message>
    <message>
        <source>it declares XML entities, which Tiled never writes</source>
        <translation>Tiled가 쓰지 않는 XML 엔티티를 선언합니다</translation>
    </message>
    <message>
        <source>%1 (at %2, %3, %4)</source>
        <translation>%1(위치 %2, %3, %4)</translation>
    </message>
    <message>
        <source>the model is damaged: the file is cut off</source>
        <translation>모델이 손상되었습니다: 파일이 잘려 있습니다</translation>
    </message>
    <message>
        <source>the model is damaged: its JSON has an error at line and column %1</source>
        <translation>모델이 손상되었습니다: JSON의 %1(줄:열)에 오류가 있습니다</translation>
    </message>
    <message>
        <source>the model is damaged: %1 is missing, or does not fit the rest of the file</source>
        <translation>모델이 손상되었습니다: %1 항목이 없거나 파일의 나머지 부분과 맞지 않습니다</translation>
    </message>
    <message>
        <source>it is not a file of glTF 2</source>
        <translation>glTF 2 파일이 아닙니다</translation>
    </message>
    <message>
        <source>it needs the glTF extension %1, which Standee does not read; export it without that</source>
        <translation>Standee가 읽지 못하는 glTF 확장 %1이(가) 필요합니다. 이 확장 없이 내보내세요</translation>
    </message>
    <message>
        <source>its data file %1 is missing; put it beside the model</source>
        <translation>%1 데이터 파일이 없습니다. 모델과 같은 폴더에 두세요</translation>
    </message>
    <message>
        <source>the model expands to more than the limit of 1 GiB</source>
        <translation>모델을 펼치면 한도인 1 GiB를 넘습니다</translation>
    </message>
    <message>
        <source>some triangles of %1 name vertices that do not exist</source>
        <translation>%1의 일부 삼각형이 존재하지 않는 정점을 가리킵니다</translation>
    </message>
    <message>
        <source>it has unlit materials; to show it without shading, tick Unlit on its nodes</source>
        <translation>조명을 받지 않는 머티리얼이 있습니다. 음영 없이 표시하려면 해당 노드에서 조명 무시를 선택하세요</translation>
    </message>
    <message>
        <source>the emission of its material %1 is left out, because it is not mapped as the base colour is</source>
        <translation>%1 머티리얼의 발광은 기본 색상과 매핑이 달라서 제외됩니다</translation>
    </message>
    <message>
        <source>it has several scenes, and only %1 is shown</source>
        <translation>씬이 여러 개 있으며 %1만 표시됩니다</translation>
    </message>
    <message>
        <source>its shader nodes and most modifiers are not read; to keep them, choose File → Export → glTF 2.0 in Blender, and import that</source>
        <translation>셰이더 노드와 대부분의 모디파이어는 읽지 않습니다. 유지하려면 Blender에서 파일 → 내보내기 → glTF 2.0을 선택하고 그 파일을 가져오세요</translation>
    </message>
    <message>
        <source>the alpha of its tint has no effect, since the model has no translucent material; to see through something, use a sprite or such a material</source>
        <translation>모델에 반투명 머티리얼이 없어 틴트의 알파가 적용되지 않습니다. 비쳐 보이게 하려면 스프라이트나 반투명 머티리얼을 사용하세요</translation>
    </message>
    <message>
        <source>%1 has more digits than a number holds, so a game reads %2; put it in quotes</source>
        <translation>%1은(는) 숫자가 담을 수 있는 자릿수보다 길어 게임에서는 %2(으)로 읽힙니다. 따옴표로 묶으세요</translation>
    </message>
    <message>
        <source>%1: ours deleted it and theirs changed it; it stays deleted, without %2</source>
        <translation>%1: 우리 쪽은 삭제하고 상대 쪽은 변경했습니다. 삭제된 상태로 둡니다. 제외된 변경: %2</translation>
    </message>
    <message>
        <source>the layer &quot;%1&quot; is now &quot;%2&quot;, also for the nodes that the other side has put on it</source>
        <translation>&quot;%1&quot; 레이어는 이제 &quot;%2&quot;입니다. 다른 쪽에서 이 레이어에 둔 노드도 마찬가지입니다</translation>
    </message>
    <message>
        <source>%1: the two sides give it different types; ours is kept, without %2</source>
        <translation>%1: 양쪽의 유형이 다릅니다. 우리 쪽을 유지합니다. 제외된 변경: %2</translation>
    </message>
    <message>
        <source>%1: the two sides place it under different parents; ours is kept, without %2</source>
        <translation>%1: 양쪽이 서로 다른 부모 아래에 배치했습니다. 우리 쪽을 유지합니다. 제외된 변경: %2</translation>
    </message>
    <message>
        <source>%1: the two sides give it different art; ours is kept, without %2</source>
        <translation>%1: 양쪽이 서로 다른 아트를 지정했습니다. 우리 쪽을 유지합니다. 제외된 변경: %2</translation>
    </message>
    <message>
        <source>%1: the two changes do not go together, since %2; ours is kept, without %3</source>
        <translation>%1: 두 변경을 함께 적용할 수 없습니다(%2). 우리 쪽을 유지합니다. 제외된 변경: %3</translation>
    </message>
    <message>
        <source>%1, with the whole of %2</source>
        <translation>%1(%2 전체 포함)</translation>
    </message>
    <message>
        <source>%1: theirs moved it under a node that is deleted; ours is kept, without %2</source>
        <translation>%1: 상대 쪽에서 삭제된 노드 아래로 옮겼습니다. 우리 쪽을 유지합니다. 제외된 변경: %2</translation>
    </message>
    <message>
        <source>%1: the moves of the two sides would put it inside itself; ours is kept, without %2</source>
        <translation>%1: 양쪽의 이동을 합치면 자기 자신 안에 들어가게 됩니다. 우리 쪽을 유지합니다. 제외된 변경: %2</translation>
    </message>
    <message>
        <source>%1: one side deleted it, but %2 points at it; it is kept</source>
        <translation>%1: 한쪽에서 삭제했지만 %2이(가) 가리키고 있어 유지합니다</translation>
    </message>
    <message>
        <source>%1: one side pointed it at a part of a prefab, and the other deleted instances, such as %2; validate says whether the part is still there</source>
        <translation>%1: 한쪽은 프리팹의 일부를 가리키게 했고 다른 쪽은 %2 등의 인스턴스를 삭제했습니다. 그 부분이 남아 있는지는 validate로 확인하세요</translation>
    </message>
    <message>
        <source>%1: one side has &quot;%2&quot; in its place, and the other used or changed it; that is taken as a new one, not as a new name</source>
        <translation>%1: 한쪽은 그 자리에 &quot;%2&quot;이(가) 있고 다른 쪽은 이를 사용하거나 변경했습니다. 새 이름이 아닌 새 항목으로 간주합니다</translation>
    </message>
    <message>
        <source>the layer &quot;%1&quot;: one side replaced it with &quot;%2&quot;, and the other put nodes on it; no bit is free to keep both</source>
        <translation>&quot;%1&quot; 레이어: 한쪽은 &quot;%2&quot;(으)로 대체했고 다른 쪽은 노드를 배치했습니다. 둘 다 유지할 빈 비트가 없습니다</translation>
    </message>
    <message>
        <source>the layer &quot;%1&quot;</source>
        <translation>&quot;%1&quot; 레이어</translation>
    </message>
    <message>
        <source>the asset &quot;%1&quot;</source>
        <translation>&quot;%1&quot; 에셋</translation>
    </message>
    <message>
        <source>the class &quot;%1&quot;</source>
        <translation>&quot;%1&quot; 클래스</translation>
    </message>
    <message>
        <source>the field &quot;%1&quot; of the class &quot;%2&quot;: one side changed or removed it, but %3 has a value that needs it as it was; it is kept</source>
        <translation>&quot;%2&quot; 클래스의 &quot;%1&quot; 필드: 한쪽에서 변경하거나 제거했지만 %3의 값에 원래 필드가 필요하여 유지합니다</translation>
    </message>
    <message>
        <source>&quot;%1&quot; of the asset &quot;%2&quot;: one side deleted it, but %3 shows it; it is kept</source>
        <translation>&quot;%2&quot; 에셋의 &quot;%1&quot;: 한쪽에서 삭제했지만 %3이(가) 사용하고 있어 유지합니다</translation>
    </message>
    <message>
        <source>it is a linked map; export a bundle, which converts it</source>
        <translation>연결된 맵입니다. 번들로 내보내면 변환됩니다</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a linked map, which is never written to; change it in its own editor, or unpack it</source>
        <translation>&quot;%1&quot;은(는) 연결된 맵이라 여기서 쓰지 않습니다. 원래 에디터에서 바꾸거나 언팩하세요</translation>
    </message>
    <message>
        <source>Nearest keeps pixel-art textures sharp. Auto goes by the model&apos;s file and its textures.</source>
        <translation>최근접 필터는 픽셀 아트 텍스처를 선명하게 유지합니다. 자동은 모델 파일과 텍스처에 따릅니다.</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>자동</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>레벨</translation>
    </message>
    <message>
        <source>Which level of a linked LDtk project is shown. Empty for the first.</source>
        <translation>연결된 LDtk 프로젝트에서 표시할 레벨입니다. 비워 두면 첫 번째 레벨입니다.</translation>
    </message>
    <message>
        <source>Stand up</source>
        <translation>세우기</translation>
    </message>
    <message>
        <source>The tile layers of a linked map lie on the ground, and its objects stand on them.</source>
        <translation>연결된 맵의 타일 레이어는 바닥에 눕고 오브젝트는 그 위에 섭니다.</translation>
    </message>
    <message>
        <source>Multiplies the model&apos;s colours. Its alpha fades only the parts whose material is translucent.</source>
        <translation>모델의 색에 곱합니다. 알파는 머티리얼이 반투명한 부분에만 적용됩니다.</translation>
    </message>
    <message>
        <source>%1 lies in the plane of %2, which is drawn over all of it</source>
        <translation>%1이(가) %2과(와) 같은 평면에 있어 완전히 가려집니다</translation>
    </message>
    <message>
        <source>No quick fix makes this better; if it is meant, mark it as intended</source>
        <translation>이를 개선할 빠른 수정이 없습니다. 의도한 것이라면 의도됨으로 표시하세요</translation>
    </message>
    <message>
        <source>a list can hold no list, and no empty value</source>
        <translation>목록에는 다른 목록이나 빈 값을 넣을 수 없습니다</translation>
    </message>
    <message>
        <source>a property&apos;s number must be finite</source>
        <translation>속성의 숫자는 유한해야 합니다</translation>
    </message>
    <message>
        <source>the function that reads files is empty</source>
        <translation>파일을 읽는 함수가 비어 있습니다</translation>
    </message>
    <message>
        <source>it plays no clip</source>
        <translation>재생 중인 클립이 없습니다</translation>
    </message>
    <message>
        <source>the other level has no room for the layer &quot;%1&quot;</source>
        <translation>다른 레벨에 레이어 &quot;%1&quot;을(를) 넣을 자리가 없습니다</translation>
    </message>
    <message>
        <source>a scene cannot be changed, planned or drawn while it is being drawn</source>
        <translation>씬을 그리는 동안에는 씬을 변경하거나 계획하거나 그릴 수 없습니다</translation>
    </message>
    <message>
        <source>%1 is another editor&apos;s file, which Standee does not overwrite</source>
        <translation>%1은(는) 다른 편집기의 파일이므로 Standee가 덮어쓰지 않습니다</translation>
    </message>
    <message>
        <source>the collision of what is hidden in the layer &quot;%1&quot;, until it is shown</source>
        <translation>레이어 &quot;%1&quot;에서 숨겨진 항목의 충돌(표시될 때까지)</translation>
    </message>
    <message>
        <source>the collision of the map&apos;s tiles would have more than the limit of %1 points</source>
        <translation>맵 타일의 충돌이 한도인 점 %1개를 넘게 됩니다</translation>
    </message>
    <message>
        <source>the collision of the polylines in the layer &quot;%1&quot;, which become paths; close them into polygons</source>
        <translation>레이어 &quot;%1&quot;에 있는 폴리라인의 충돌(경로가 됩니다. 닫아서 다각형으로 만드세요)</translation>
    </message>
    <message>
        <source>the classes of a project that cannot be read: %1</source>
        <translation>읽을 수 없는 프로젝트의 클래스: %1</translation>
    </message>
</context>
<context>
    <name>standee::Tr</name>
    <message>
        <source>Says what is at this pixel, from the top left, front to back.</source>
        <translation>이 픽셀(왼쪽 위 기준)에 있는 것을 앞에서 뒤 순서로 알려 줍니다.</translation>
    </message>
    <message>
        <source>Says whether each camera sees this node, and why not.</source>
        <translation>각 카메라에 이 노드가 보이는지, 보이지 않으면 그 이유를 알려 줍니다.</translation>
    </message>
    <message>
        <source>Prints the answer as JSON.</source>
        <translation>답을 JSON으로 출력합니다.</translation>
    </message>
    <message>
        <source>Says why a pixel or a node looks as it does.</source>
        <translation>픽셀이나 노드가 그렇게 보이는 이유를 알려 줍니다.</translation>
    </message>
    <message>
        <source>Sweeps the orbit and lists what goes wrong. It exits 1 when it finds something.</source>
        <translation>궤도를 돌며 문제를 나열합니다. 문제를 찾으면 종료 코드는 1입니다.</translation>
    </message>
    <message>
        <source>Where the sweep starts. The default is the scene&apos;s.</source>
        <translation>검사를 시작할 각도입니다. 기본값은 씬의 설정입니다.</translation>
    </message>
    <message>
        <source>Where it ends. The default is the scene&apos;s.</source>
        <translation>검사를 끝낼 각도입니다. 기본값은 씬의 설정입니다.</translation>
    </message>
    <message>
        <source>A point of the vertical line that it turns about. The default is the scene&apos;s.</source>
        <translation>회전 중심이 되는 수직선 위의 한 점입니다. 기본값은 씬의 설정입니다.</translation>
    </message>
    <message>
        <source>Prints the findings as JSON.</source>
        <translation>찾은 문제를 JSON으로 출력합니다.</translation>
    </message>
    <message>
        <source>The language of messages.</source>
        <translation>메시지의 언어입니다.</translation>
    </message>
    <message>
        <source>One of %1.</source>
        <translation>%1 중 하나입니다.</translation>
    </message>
    <message>
        <source>Standee is a scene editor for 2.5D games.</source>
        <translation>Standee는 2.5D 게임용 씬 에디터입니다.</translation>
    </message>
    <message>
        <source>Usage:</source>
        <translation>사용법:</translation>
    </message>
    <message>
        <source>Opens the editor.</source>
        <translation>에디터를 엽니다.</translation>
    </message>
    <message>
        <source>Prints the version.</source>
        <translation>버전을 출력합니다.</translation>
    </message>
    <message>
        <source>Each subcommand has --help, and runs with no display.</source>
        <translation>모든 하위 명령은 --help를 지원하며 디스플레이 없이 실행됩니다.</translation>
    </message>
    <message>
        <source>Usage: %1 [options]</source>
        <translation>사용법: %1 [옵션]</translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>옵션:</translation>
    </message>
    <message>
        <source>Prints this help.</source>
        <translation>이 도움말을 출력합니다.</translation>
    </message>
    <message>
        <source>The folder, or for gltf the .glb file.</source>
        <translation>폴더입니다. gltf의 경우에는 .glb 파일입니다.</translation>
    </message>
    <message>
        <source>Lists what the target would lose, and writes nothing.</source>
        <translation>이 대상에서 손실될 내용을 나열하며 아무것도 쓰지 않습니다.</translation>
    </message>
    <message>
        <source>Writes the starter for a top-down 2D game.</source>
        <translation>탑다운 2D 게임용 기본 씬을 만듭니다.</translation>
    </message>
    <message>
        <source>Adds each file, or all the art in a folder, with one node for each asset.</source>
        <translation>각 파일 또는 폴더의 모든 아트를 추가하고 에셋마다 노드를 하나씩 만듭니다.</translation>
    </message>
    <message>
        <source>Loads a scene and saves it in the standard layout.</source>
        <translation>씬을 불러와 표준 서식으로 저장합니다.</translation>
    </message>
    <message>
        <source>Saves here, with the paths kept working.</source>
        <translation>경로가 깨지지 않도록 조정하여 여기에 저장합니다.</translation>
    </message>
    <message>
        <source>The PNG file. With --frames, {} in it becomes the frame&apos;s number.</source>
        <translation>PNG 파일입니다. --frames와 함께 쓰면 이름의 {}가 프레임 번호로 바뀝니다.</translation>
    </message>
    <message>
        <source>Draws this many frames. Without -o they are discarded.</source>
        <translation>이 개수만큼 프레임을 그립니다. -o가 없으면 저장하지 않습니다.</translation>
    </message>
    <message>
        <source>Orbits each frame this much further.</source>
        <translation>프레임마다 이만큼씩 더 궤도 회전합니다.</translation>
    </message>
    <message>
        <source>Prints the frames&apos; times and counts as JSON.</source>
        <translation>프레임의 소요 시간과 개수 통계를 JSON으로 출력합니다.</translation>
    </message>
    <message>
        <source>Draws what the game will show.</source>
        <translation>게임에 표시될 화면을 그립니다.</translation>
    </message>
    <message>
        <source>Lists the nodes outside the view too.</source>
        <translation>뷰 밖의 노드도 나열합니다.</translation>
    </message>
    <message>
        <source>The engine&apos;s handedness and depth range: gl, xna or d3d.</source>
        <translation>엔진의 좌표계(왼손/오른손)와 깊이 범위입니다: gl, xna 또는 d3d.</translation>
    </message>
    <message>
        <source>Prints the plan of a frame as JSON.</source>
        <translation>프레임의 그리기 계획을 JSON으로 출력합니다.</translation>
    </message>
    <message>
        <source>The frame&apos;s size. The default is the scene&apos;s resolution.</source>
        <translation>프레임의 크기입니다. 기본값은 씬의 해상도입니다.</translation>
    </message>
    <message>
        <source>Draws only this camera.</source>
        <translation>이 카메라만 그립니다.</translation>
    </message>
    <message>
        <source>The time for clips. The default is 0.</source>
        <translation>클립의 시간입니다. 기본값은 0입니다.</translation>
    </message>
    <message>
        <source>Turns the first camera drawn about a vertical line.</source>
        <translation>처음 그리는 카메라를 수직선을 중심으로 회전합니다.</translation>
    </message>
    <message>
        <source>A point of that line. The default is the scene&apos;s.</source>
        <translation>그 수직선 위의 한 점입니다. 기본값은 씬의 설정입니다.</translation>
    </message>
    <message>
        <source>Merges by id and key into OURS, as a merge driver for git.</source>
        <translation>git 병합 드라이버로서 ID와 키를 기준으로 OURS에 병합합니다.</translation>
    </message>
    <message>
        <source>%1 has changed, and was read again. Save the scene for the game to see it.</source>
        <translation>%1이(가) 변경되어 다시 읽었습니다. 게임에 반영하려면 씬을 저장하세요.</translation>
    </message>
    <message>
        <source>The game&apos;s orbit</source>
        <translation>게임의 궤도</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>텍스트</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>속성</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Health bar</source>
        <translation>체력 바</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>체력</translation>
    </message>
    <message>
        <source>Name plate</source>
        <translation>이름표</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>지면</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>지우기</translation>
    </message>
    <message>
        <source>Stamp</source>
        <translation>스탬프</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>흩뿌리기</translation>
    </message>
    <message>
        <source>Drag to move along %1. Ctrl snaps.</source>
        <translation>드래그하여 %1축을 따라 이동합니다. Ctrl: 스냅.</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>이동</translation>
    </message>
    <message>
        <source>Drag to move along %1 and %2. Ctrl snaps.</source>
        <translation>드래그하여 %1축과 %2축을 따라 이동합니다. Ctrl: 스냅.</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>회전</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>스케일</translation>
    </message>
    <message>
        <source>Drag to turn about %1. Ctrl snaps.</source>
        <translation>드래그하여 %1축을 중심으로 회전합니다. Ctrl: 스냅.</translation>
    </message>
    <message>
        <source>Drag to roll the billboard in its own plane. Ctrl snaps.</source>
        <translation>드래그하여 빌보드를 자체 평면 안에서 회전합니다. Ctrl: 스냅.</translation>
    </message>
    <message>
        <source>Drag right or up to scale evenly. Ctrl snaps.</source>
        <translation>오른쪽이나 위로 드래그하여 스케일을 균일하게 조절합니다. Ctrl: 스냅.</translation>
    </message>
    <message>
        <source>Drag to scale along %1. Ctrl snaps.</source>
        <translation>드래그하여 %1축 스케일을 조절합니다. Ctrl: 스냅.</translation>
    </message>
    <message>
        <source>Drag to scale in this plane. Ctrl snaps.</source>
        <translation>드래그하여 이 평면에서 스케일을 조절합니다. Ctrl: 스냅.</translation>
    </message>
    <message>
        <source>Move camera</source>
        <translation>카메라 이동</translation>
    </message>
    <message>
        <source>Move camera to view</source>
        <translation>카메라를 현재 뷰로 이동</translation>
    </message>
    <message>
        <source>Drag the pivot to the point of the image that stands at the position. Ctrl snaps.</source>
        <translation>노드의 위치에 놓일 이미지의 지점으로 피벗을 드래그하세요. Ctrl: 스냅.</translation>
    </message>
    <message>
        <source>Move pivot</source>
        <translation>피벗 이동</translation>
    </message>
    <message>
        <source>Drag the heel line to where the sprite touches the ground: it sorts by that height.</source>
        <translation>스프라이트가 지면에 닿는 곳으로 접지선을 드래그하세요. 그 높이를 기준으로 정렬됩니다.</translation>
    </message>
    <message>
        <source>Move heel</source>
        <translation>접지선 이동</translation>
    </message>
    <message>
        <source>Drag along the ground: the sprite sorts as if it stood on this line.</source>
        <translation>지면을 따라 드래그하세요. 스프라이트가 이 선 위에 서 있는 것처럼 정렬됩니다.</translation>
    </message>
    <message>
        <source>Change sort offset</source>
        <translation>정렬 오프셋 변경</translation>
    </message>
    <message>
        <source>Change lens</source>
        <translation>렌즈 변경</translation>
    </message>
    <message>
        <source>Drag to resize. Shift keeps or frees the shape, and Ctrl snaps.</source>
        <translation>드래그하여 크기를 조절합니다. Shift: 비율 고정/해제, Ctrl: 스냅.</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>크기 조절</translation>
    </message>
    <message>
        <source>Height %1</source>
        <translation>높이 %1</translation>
    </message>
    <message>
        <source>%1°</source>
        <translation>%1°</translation>
    </message>
    <message>
        <source>Drag to change the height of the view.</source>
        <translation>드래그하여 뷰의 높이를 바꿉니다.</translation>
    </message>
    <message>
        <source>Drag to change the field of view.</source>
        <translation>드래그하여 시야각을 바꿉니다.</translation>
    </message>
    <message>
        <source>Near %1</source>
        <translation>근거리 %1</translation>
    </message>
    <message>
        <source>Drag to move the near plane.</source>
        <translation>드래그하여 근거리 평면을 옮깁니다.</translation>
    </message>
    <message>
        <source>Far %1</source>
        <translation>원거리 %1</translation>
    </message>
    <message>
        <source>Drag to move the far plane.</source>
        <translation>드래그하여 원거리 평면을 옮깁니다.</translation>
    </message>
    <message>
        <source>Nudge</source>
        <translation>미세 이동</translation>
    </message>
    <message>
        <source>Drop to surface</source>
        <translation>표면에 내려놓기</translation>
    </message>
    <message>
        <source>Ctrl snaps. Esc cancels.</source>
        <translation>Ctrl: 스냅. Esc: 취소.</translation>
    </message>
    <message>
        <source>Select images in Assets, or nodes in the Outliner, to paint with.</source>
        <translation>칠할 이미지를 에셋에서 선택하거나 노드를 아웃라이너에서 선택하세요.</translation>
    </message>
    <message>
        <source>Click to place. Ctrl+drag fills cells. Shift erases. Esc puts the stamp down.</source>
        <translation>클릭: 배치. Ctrl+드래그: 셀 채우기. Shift: 지우기. Esc: 스탬프 종료.</translation>
    </message>
    <message>
        <source>Drag to scatter. Shift+drag erases. %1 and %2 change the radius.</source>
        <translation>드래그: 흩뿌리기. Shift+드래그: 지우기. %1 및 %2: 반경 변경.</translation>
    </message>
    <message>
        <source>Click to select, or drag a box. Middle drag or Alt+drag orbits.</source>
        <translation>클릭하거나 영역을 드래그하여 선택합니다. 가운데 버튼 드래그 또는 Alt+드래그: 궤도 회전.</translation>
    </message>
    <message>
        <source>Drag to slide. Alt+click reaches what is underneath.</source>
        <translation>드래그하여 밀어 옮깁니다. Alt+클릭: 아래에 가려진 대상 선택.</translation>
    </message>
    <message>
        <source>Drag the sprite or a handle. %1 shows its corners, pivot and sort line.</source>
        <translation>스프라이트나 핸들을 드래그하세요. %1: 모서리, 피벗, 정렬선 표시.</translation>
    </message>
    <message>
        <source>Join into a Clip</source>
        <translation>클립으로 합치기</translation>
    </message>
    <message>
        <source>Replace Asset</source>
        <translation>에셋 교체</translation>
    </message>
    <message>
        <source>Replace %1</source>
        <translation>%1 교체</translation>
    </message>
    <message>
        <source>Find Missing File</source>
        <translation>누락된 파일 찾기</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) found.</source>
        <translation>
            <numerusform>파일 %Ln개를 찾았습니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) still missing.</source>
        <translation>
            <numerusform>파일 %Ln개가 아직 누락되어 있습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>No file is missing. One that is damaged can be saved again, or replaced.</source>
        <translation>누락된 파일이 없습니다. 손상된 파일은 다시 저장하거나 교체할 수 있습니다.</translation>
    </message>
    <message>
        <source>Where is %1?</source>
        <translation>%1의 위치 찾기</translation>
    </message>
    <message>
        <source>Every asset is in use.</source>
        <translation>모든 에셋이 사용 중입니다.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln asset(s) removed from the scene. No file was deleted.</source>
        <translation>
            <numerusform>씬에서 에셋 %Ln개를 제거했습니다. 파일은 삭제하지 않았습니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It is used by %Ln node(s). Select Where Used finds them, to delete or change first.</source>
        <translation>
            <numerusform>노드 %Ln개가 사용 중입니다. &apos;사용 중인 노드 선택&apos;으로 찾아 먼저 삭제하거나 변경하세요.</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove Asset</source>
        <translation>에셋 제거</translation>
    </message>
    <message>
        <source>&amp;Slice…</source>
        <translation>슬라이스(&amp;S)…</translation>
    </message>
    <message>
        <source>Cuts an image into a grid of frames.</source>
        <translation>이미지를 그리드로 잘라 프레임을 만듭니다.</translation>
    </message>
    <message>
        <source>Edit &amp;Clips…</source>
        <translation>클립 편집(&amp;C)…</translation>
    </message>
    <message>
        <source>Builds animations from a sheet&apos;s frames, with 1, 4 or 8 directions.</source>
        <translation>시트의 프레임으로 1, 4 또는 8방향 애니메이션을 만듭니다.</translation>
    </message>
    <message>
        <source>&amp;Join into a Clip</source>
        <translation>클립으로 합치기(&amp;J)</translation>
    </message>
    <message>
        <source>Makes one asset that plays the selected images in turn.</source>
        <translation>선택한 이미지를 차례로 재생하는 에셋 하나를 만듭니다.</translation>
    </message>
    <message>
        <source>Select &amp;Where Used</source>
        <translation>사용 중인 노드 선택(&amp;W)</translation>
    </message>
    <message>
        <source>Find &amp;Missing File…</source>
        <translation>누락된 파일 찾기(&amp;M)…</translation>
    </message>
    <message>
        <source>Point at one file that has moved, and those that moved with it follow.</source>
        <translation>옮겨진 파일 하나를 지정하면 함께 옮겨진 파일도 찾습니다.</translation>
    </message>
    <message>
        <source>Re&amp;place…</source>
        <translation>교체(&amp;P)…</translation>
    </message>
    <message>
        <source>Shows another file wherever this asset is used.</source>
        <translation>이 에셋이 쓰인 모든 곳에 다른 파일을 표시합니다.</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>제거(&amp;R)</translation>
    </message>
    <message>
        <source>Takes the asset out of the scene. Its file stays.</source>
        <translation>씬에서 에셋을 제거합니다. 파일은 남습니다.</translation>
    </message>
    <message>
        <source>Remove &amp;Unused</source>
        <translation>미사용 에셋 제거(&amp;U)</translation>
    </message>
    <message>
        <source>Takes out every asset that no node shows. The files stay.</source>
        <translation>어느 노드도 사용하지 않는 에셋을 모두 제거합니다. 파일은 남습니다.</translation>
    </message>
    <message>
        <source>Remove Unused Assets</source>
        <translation>미사용 에셋 제거</translation>
    </message>
    <message>
        <source>A frame of %1</source>
        <translation>%1의 프레임</translation>
    </message>
    <message>
        <source>A clip of %1</source>
        <translation>%1의 클립</translation>
    </message>
    <message numerus="yes">
        <source>%Ln frame(s). Double-click to see them.</source>
        <translation>
            <numerusform>프레임 %Ln개. 더블 클릭하면 볼 수 있습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 × %2 texels</source>
        <translation>%1 × %2텍셀</translation>
    </message>
    <message>
        <source>Search assets</source>
        <translation>에셋 검색</translation>
    </message>
    <message>
        <source>Back to all assets</source>
        <translation>전체 에셋으로 돌아가기</translation>
    </message>
    <message>
        <source>Selects the nodes that show it</source>
        <translation>이 에셋을 사용하는 노드를 선택합니다</translation>
    </message>
    <message>
        <source>Show &amp;Frames</source>
        <translation>프레임 보기(&amp;F)</translation>
    </message>
    <message>
        <source>Lists the sheet&apos;s clips and frames in Assets, to drag or paint with.</source>
        <translation>시트의 클립과 프레임을 드래그하거나 칠할 수 있도록 에셋 패널에 나열합니다.</translation>
    </message>
    <message>
        <source>Drop images, sprite sheets, models or a folder here, or choose File → Import.</source>
        <translation>이미지, 스프라이트 시트, 모델 또는 폴더를 여기에 끌어다 놓거나 파일 → 가져오기를 선택하세요.</translation>
    </message>
    <message>
        <source>No asset, frame or clip has that in its name.</source>
        <translation>이름이 일치하는 에셋, 프레임 또는 클립이 없습니다.</translation>
    </message>
    <message>
        <source>Not used</source>
        <translation>사용 안 됨</translation>
    </message>
    <message numerus="yes">
        <source>Used %Ln time(s)</source>
        <translation>
            <numerusform>%Ln곳에서 사용</numerusform>
        </translation>
    </message>
    <message>
        <source>Clips of %1</source>
        <translation>%1의 클립</translation>
    </message>
    <message>
        <source>Removes the clip. One that comes from the sheet changes only with the sheet.</source>
        <translation>클립을 제거합니다. 시트에서 가져온 클립은 시트가 바뀔 때만 바뀝니다.</translation>
    </message>
    <message>
        <source>Clips</source>
        <translation>클립</translation>
    </message>
    <message>
        <source>Adds a clip</source>
        <translation>클립을 추가합니다</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> ms</translation>
    </message>
    <message>
        <source>The name by which sprites refer to this clip.</source>
        <translation>스프라이트가 이 클립을 참조할 때 쓰는 이름입니다.</translation>
    </message>
    <message>
        <source>With several, a sprite shows its side and back as the camera goes round it.</source>
        <translation>방향이 여러 개이면 카메라가 주위를 돌 때 스프라이트의 옆모습과 뒷모습이 보입니다.</translation>
    </message>
    <message>
        <source>Off leaves the last step showing.</source>
        <translation>끄면 마지막 스텝에서 멈춥니다.</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>지속 시간</translation>
    </message>
    <message>
        <source>Of the selected steps, or of all when none is selected.</source>
        <translation>선택한 스텝에 적용됩니다. 선택한 스텝이 없으면 전체에 적용됩니다.</translation>
    </message>
    <message>
        <source>Moves the step earlier</source>
        <translation>스텝을 앞으로 옮깁니다</translation>
    </message>
    <message>
        <source>Moves the step later</source>
        <translation>스텝을 뒤로 옮깁니다</translation>
    </message>
    <message>
        <source>Removes the selected steps (Del)</source>
        <translation>선택한 스텝을 제거합니다(Del)</translation>
    </message>
    <message>
        <source>Add to Direction</source>
        <translation>방향에 추가</translation>
    </message>
    <message>
        <source>Puts the selected frames at the end of the selected row.</source>
        <translation>선택한 프레임을 선택한 행의 끝에 넣습니다.</translation>
    </message>
    <message>
        <source>Double-click a frame, or a whole clip, to add it to the selected row.</source>
        <translation>프레임이나 클립을 더블 클릭하면 선택한 행에 추가됩니다.</translation>
    </message>
    <message>
        <source>clip %1</source>
        <translation>클립 %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln direction(s)</source>
        <translation>
            <numerusform>%Ln방향</numerusform>
        </translation>
    </message>
    <message>
        <source>A clip needs a name.</source>
        <translation>클립에는 이름이 필요합니다.</translation>
    </message>
    <message>
        <source>Two clips are named &quot;%1&quot;.</source>
        <translation>이름이 &quot;%1&quot;인 클립이 두 개 있습니다.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs frames in the row &quot;%2&quot;.</source>
        <translation>&quot;%1&quot;의 &quot;%2&quot; 행에 프레임이 필요합니다.</translation>
    </message>
    <message>
        <source>Edit Clips</source>
        <translation>클립 편집</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>루프</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>정면</translation>
    </message>
    <message>
        <source>Front, facing left</source>
        <translation>정면, 왼쪽 보기</translation>
    </message>
    <message>
        <source>Facing left</source>
        <translation>왼쪽 보기</translation>
    </message>
    <message>
        <source>Back, facing left</source>
        <translation>후면, 왼쪽 보기</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>후면</translation>
    </message>
    <message>
        <source>Back, facing right</source>
        <translation>후면, 오른쪽 보기</translation>
    </message>
    <message>
        <source>Facing right</source>
        <translation>오른쪽 보기</translation>
    </message>
    <message>
        <source>Front, facing right</source>
        <translation>정면, 오른쪽 보기</translation>
    </message>
    <message>
        <source>From all sides</source>
        <translation>모든 방향</translation>
    </message>
    <message>
        <source>From %L1°</source>
        <translation>%L1° 방향</translation>
    </message>
    <message>
        <source>%L1 ms</source>
        <translation>%L1 ms</translation>
    </message>
    <message>
        <source>Plays the direction that is selected</source>
        <translation>선택한 방향을 재생합니다</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>추가</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>가져오기</translation>
    </message>
    <message>
        <source>Nothing was imported.</source>
        <translation>아무것도 가져오지 않았습니다.</translation>
    </message>
    <message>
        <source>The art was imported, with warnings.</source>
        <translation>아트를 가져왔지만 경고가 있습니다.</translation>
    </message>
    <message>
        <source>Not everything could be imported.</source>
        <translation>일부를 가져오지 못했습니다.</translation>
    </message>
    <message>
        <source>Looking for art…</source>
        <translation>아트 찾는 중…</translation>
    </message>
    <message>
        <source>Reading %3 (%L1 of %L2)</source>
        <translation>%3 읽는 중(%L1/%L2)</translation>
    </message>
    <message>
        <source>Slice %1</source>
        <translation>%1 슬라이스</translation>
    </message>
    <message>
        <source>Cell size</source>
        <translation>셀 크기</translation>
    </message>
    <message>
        <source>The width and height of a frame, in texels.</source>
        <translation>프레임의 너비와 높이(텍셀)입니다.</translation>
    </message>
    <message>
        <source>Columns, rows</source>
        <translation>열, 행</translation>
    </message>
    <message>
        <source>Sets the cell size so that this many fill the image.</source>
        <translation>이 개수로 이미지가 채워지도록 셀 크기를 정합니다.</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>여백</translation>
    </message>
    <message>
        <source>Texels to the left of the first cell, and above it.</source>
        <translation>첫 셀의 왼쪽과 위쪽 여백(텍셀)입니다.</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>간격</translation>
    </message>
    <message>
        <source>Texels between the columns, and between the rows.</source>
        <translation>열 사이와 행 사이의 간격(텍셀)입니다.</translation>
    </message>
    <message>
        <source>Skip empty cells</source>
        <translation>빈 셀 건너뛰기</translation>
    </message>
    <message>
        <source>A cell in which nothing is drawn gets no frame.</source>
        <translation>아무것도 그려지지 않은 셀은 프레임으로 만들지 않습니다.</translation>
    </message>
    <message>
        <source>Make a clip of each row</source>
        <translation>행마다 클립 만들기</translation>
    </message>
    <message>
        <source>For a sheet with one animation in each row.</source>
        <translation>한 행에 애니메이션이 하나씩 있는 시트에 사용합니다.</translation>
    </message>
    <message>
        <source>That makes more than %L1 frames. Choose larger cells.</source>
        <translation>프레임이 %L1개를 넘습니다. 셀 크기를 키우세요.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln frame(s) from an image of %1 × %2</source>
        <translation>
            <numerusform>%1 × %2 이미지에서 프레임 %Ln개</numerusform>
        </translation>
    </message>
    <message>
        <source>Slice</source>
        <translation>슬라이스</translation>
    </message>
    <message>
        <source>Drag through the time of the clips</source>
        <translation>드래그하여 클립의 시간을 탐색합니다</translation>
    </message>
    <message>
        <source>&amp;Play or Pause Clips</source>
        <translation>클립 재생/일시 정지(&amp;P)</translation>
    </message>
    <message>
        <source>Back to the &amp;Start</source>
        <translation>처음으로(&amp;S)</translation>
    </message>
    <message>
        <source>By a tenth of a second.</source>
        <translation>0.1초씩 이동합니다.</translation>
    </message>
    <message>
        <source>Step &amp;Back</source>
        <translation>조금 뒤로(&amp;B)</translation>
    </message>
    <message>
        <source>Step &amp;Forward</source>
        <translation>조금 앞으로(&amp;F)</translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translation>%L1초</translation>
    </message>
    <message>
        <source>Select a node to learn whether each camera sees it.</source>
        <translation>노드를 선택하면 각 카메라에 보이는지 알 수 있습니다.</translation>
    </message>
    <message>
        <source>Point at the game view to learn what is there, and why. A click keeps the answer.</source>
        <translation>게임 뷰를 가리키면 그곳에 무엇이 왜 보이는지 알 수 있습니다. 클릭하면 결과가 고정됩니다.</translation>
    </message>
    <message>
        <source>At pixel %1, %2</source>
        <translation>픽셀 %1, %2</translation>
    </message>
    <message>
        <source>And %L1 more behind.</source>
        <translation>뒤에 %L1개가 더 있습니다.</translation>
    </message>
    <message>
        <source>The scene has no camera, so the game shows nothing.</source>
        <translation>씬에 카메라가 없어 게임에 아무것도 표시되지 않습니다.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>내보내기</translation>
    </message>
    <message>
        <source>The engine or format to write.</source>
        <translation>내보낼 엔진 또는 형식입니다.</translation>
    </message>
    <message>
        <source>Only files that an earlier export wrote are replaced.</source>
        <translation>이전 내보내기에서 만든 파일만 교체됩니다.</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>찾아보기…</translation>
    </message>
    <message>
        <source>&amp;Target</source>
        <translation>대상(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Folder</source>
        <translation>폴더(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>파일(&amp;F)</translation>
    </message>
    <message>
        <source>The scene cannot be exported: %1</source>
        <translation>씬을 내보낼 수 없습니다: %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln node(s)</source>
        <translation>
            <numerusform>노드 %Ln개</numerusform>
        </translation>
    </message>
    <message>
        <source>standee export --dry-run lists the rest.</source>
        <translation>나머지는 standee export --dry-run으로 볼 수 있습니다.</translation>
    </message>
    <message>
        <source>Nothing is lost.</source>
        <translation>손실되는 내용이 없습니다.</translation>
    </message>
    <message>
        <source>This target cannot express all of the scene:</source>
        <translation>이 대상은 씬의 일부를 표현할 수 없습니다:</translation>
    </message>
    <message>
        <source>Export To</source>
        <translation>내보낼 위치</translation>
    </message>
    <message>
        <source>Say where the export goes.</source>
        <translation>내보낼 위치를 지정하세요.</translation>
    </message>
    <message>
        <source>Nothing was exported: %1</source>
        <translation>아무것도 내보내지 않았습니다: %1</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>%1에 내보냈습니다</translation>
    </message>
    <message>
        <source>E&amp;xport</source>
        <translation>내보내기(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>내보내기(&amp;E)…</translation>
    </message>
    <message>
        <source>Export &amp;Again</source>
        <translation>다시 내보내기(&amp;A)</translation>
    </message>
    <message>
        <source>Compare Facings</source>
        <translation>바라보기 비교</translation>
    </message>
    <message>
        <source>Click one to use it.</source>
        <translation>사용할 방식을 클릭하세요.</translation>
    </message>
    <message>
        <source>Elevation</source>
        <translation>고도각</translation>
    </message>
    <message>
        <source>Gives this facing to the selected sprites</source>
        <translation>선택한 스프라이트에 이 바라보기 방식을 적용합니다</translation>
    </message>
    <message>
        <source>Change facing</source>
        <translation>바라보기 변경</translation>
    </message>
    <message>
        <source>Standee Manual</source>
        <translation>Standee 매뉴얼</translation>
    </message>
    <message>
        <source>Find on this page</source>
        <translation>이 페이지에서 찾기</translation>
    </message>
    <message>
        <source>Welcome to Standee</source>
        <translation>Standee에 오신 것을 환영합니다</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>닫기</translation>
    </message>
    <message>
        <source>Drop images on the scene to begin.</source>
        <translation>씬에 이미지를 끌어다 놓아 시작하세요.</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>샘플</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>최근 파일</translation>
    </message>
    <message>
        <source>%1 (default)</source>
        <translation>%1(기본값)</translation>
    </message>
    <message>
        <source>%1 (parent&apos;s)</source>
        <translation>%1(부모와 같음)</translation>
    </message>
    <message>
        <source>None</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>First</source>
        <translation>첫 프레임</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>기본값</translation>
    </message>
    <message>
        <source>Draws no layer</source>
        <translation>어떤 레이어도 그리지 않습니다</translation>
    </message>
    <message>
        <source>Draws every layer</source>
        <translation>모든 레이어를 그립니다</translation>
    </message>
    <message>
        <source>All</source>
        <translation>모두</translation>
    </message>
    <message numerus="yes">
        <source>%Ln asset(s)</source>
        <translation>
            <numerusform>에셋 %Ln개</numerusform>
        </translation>
    </message>
    <message>
        <source>The scene. Select a node to edit it here.</source>
        <translation>씬의 설정입니다. 노드를 선택하면 여기에서 편집할 수 있습니다.</translation>
    </message>
    <message>
        <source>&amp;Property</source>
        <translation>속성(&amp;P)</translation>
    </message>
    <message>
        <source>Add property</source>
        <translation>속성 추가</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>숫자</translation>
    </message>
    <message>
        <source>On or Off</source>
        <translation>켜기/끄기</translation>
    </message>
    <message>
        <source>Adds a property of your own, which the game can read.</source>
        <translation>게임에서 읽을 수 있는 사용자 속성을 추가합니다.</translation>
    </message>
    <message>
        <source>Add Property</source>
        <translation>속성 추가</translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>왼쪽 위</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>위쪽</translation>
    </message>
    <message>
        <source>Top right</source>
        <translation>오른쪽 위</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>왼쪽</translation>
    </message>
    <message>
        <source>Middle</source>
        <translation>가운데</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>오른쪽</translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation>왼쪽 아래</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>아래쪽</translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation>오른쪽 아래</translation>
    </message>
    <message>
        <source>Pick a colour</source>
        <translation>색상 선택</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a colour. Type #rrggbb or #rrggbbaa.</source>
        <translation>&quot;%1&quot;은(는) 색상이 아닙니다. #rrggbb 또는 #rrggbbaa 형식으로 입력하세요.</translation>
    </message>
    <message>
        <source>Rename property</source>
        <translation>속성 이름 바꾸기</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>제거</translation>
    </message>
    <message>
        <source>Reset to the default</source>
        <translation>기본값으로 초기화</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 제거</translation>
    </message>
    <message>
        <source>Reset %1</source>
        <translation>%1 초기화</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>%1 설정</translation>
    </message>
    <message>
        <source>Delete layer</source>
        <translation>레이어 삭제</translation>
    </message>
    <message>
        <source>Delete Layer</source>
        <translation>레이어 삭제</translation>
    </message>
    <message>
        <source>Move and Delete</source>
        <translation>옮기고 삭제</translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds %2. Move its contents to:</source>
        <translation>&quot;%1&quot;에 %2가 있습니다. 옮길 레이어:</translation>
    </message>
    <message>
        <source>Reorder layers</source>
        <translation>레이어 순서 변경</translation>
    </message>
    <message>
        <source>Draw Earlier</source>
        <translation>먼저 그리기</translation>
    </message>
    <message>
        <source>Draw Later</source>
        <translation>나중에 그리기</translation>
    </message>
    <message>
        <source>Sort By</source>
        <translation>정렬 기준</translation>
    </message>
    <message>
        <source>Set layer sort</source>
        <translation>레이어 정렬 설정</translation>
    </message>
    <message>
        <source>Hide in the Editor</source>
        <translation>에디터에서 숨기기</translation>
    </message>
    <message>
        <source>Lock Layer</source>
        <translation>레이어 잠금</translation>
    </message>
    <message>
        <source>Add layer</source>
        <translation>레이어 추가</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>레이어</translation>
    </message>
    <message>
        <source>Add Layer</source>
        <translation>레이어 추가</translation>
    </message>
    <message>
        <source>The world&apos;s cameras will see it.</source>
        <translation>새 레이어는 월드의 카메라에 보입니다.</translation>
    </message>
    <message>
        <source>Rename Layer</source>
        <translation>레이어 이름 바꾸기</translation>
    </message>
    <message>
        <source>Delete Layer…</source>
        <translation>레이어 삭제…</translation>
    </message>
    <message>
        <source>Move to layer</source>
        <translation>레이어로 이동</translation>
    </message>
    <message>
        <source>Move Selection to Layer</source>
        <translation>선택 항목을 레이어로 이동</translation>
    </message>
    <message>
        <source>Select Layer&apos;s Nodes</source>
        <translation>레이어의 노드 선택</translation>
    </message>
    <message>
        <source>Rename layer</source>
        <translation>레이어 이름 바꾸기</translation>
    </message>
    <message>
        <source>The top one is drawn first, and so lies behind the others.</source>
        <translation>맨 위의 레이어가 먼저 그려지므로 다른 레이어 뒤에 놓입니다.</translation>
    </message>
    <message>
        <source>The sprites and models on the layer</source>
        <translation>레이어에 있는 스프라이트와 모델</translation>
    </message>
    <message>
        <source>Sort</source>
        <translation>정렬</translation>
    </message>
    <message>
        <source>The layers that camera &quot;%1&quot; draws</source>
        <translation>&quot;%1&quot; 카메라가 그리는 레이어</translation>
    </message>
    <message>
        <source>%1, bit %2 of the masks</source>
        <translation>%1, 마스크의 %2번 비트</translation>
    </message>
    <message>
        <source>Whether %1 draws %2</source>
        <translation>%1 카메라가 %2 레이어를 그릴지 여부</translation>
    </message>
    <message>
        <source>Set culling mask</source>
        <translation>컬링 마스크 설정</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a number nor a sum, such as 32*3.</source>
        <translation>&quot;%1&quot;은(는) 숫자도, 32*3 같은 수식도 아닙니다.</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 추가</translation>
    </message>
    <message>
        <source>Add camera</source>
        <translation>카메라 추가</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>카메라</translation>
    </message>
    <message>
        <source>The new camera now fills the game view. Its Viewport, Priority and Visible decide how it shares the frame.</source>
        <translation>새 카메라가 게임 뷰를 가득 채웁니다. 프레임을 나눠 쓰는 방식은 뷰포트, 우선순위, 표시 속성으로 정합니다.</translation>
    </message>
    <message>
        <source>Add health bar</source>
        <translation>체력 바 추가</translation>
    </message>
    <message>
        <source>Add name plate</source>
        <translation>이름표 추가</translation>
    </message>
    <message>
        <source>&amp;Health Bar</source>
        <translation>체력 바(&amp;H)</translation>
    </message>
    <message>
        <source>Puts a bar over the selected character. The game sets its fill.</source>
        <translation>선택한 캐릭터 위에 바를 붙입니다. 채우기 값은 게임에서 설정합니다.</translation>
    </message>
    <message>
        <source>&amp;Name Plate</source>
        <translation>이름표(&amp;N)</translation>
    </message>
    <message>
        <source>Puts its name over the selected character.</source>
        <translation>선택한 캐릭터 위에 이름을 표시합니다.</translation>
    </message>
    <message>
        <source>Add text</source>
        <translation>텍스트 추가</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>추가(&amp;A)</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>배치</translation>
    </message>
    <message>
        <source>Place Selected &amp;Assets</source>
        <translation>선택한 에셋 배치(&amp;A)</translation>
    </message>
    <message>
        <source>Stands them in the middle of the view.</source>
        <translation>뷰의 가운데에 세웁니다.</translation>
    </message>
    <message>
        <source>&amp;Sprite</source>
        <translation>스프라이트(&amp;S)</translation>
    </message>
    <message>
        <source>An image that follows its own rotation.</source>
        <translation>자신의 회전 값을 따르는 이미지입니다.</translation>
    </message>
    <message>
        <source>Sprite</source>
        <translation>스프라이트</translation>
    </message>
    <message>
        <source>&amp;Billboard</source>
        <translation>빌보드(&amp;B)</translation>
    </message>
    <message>
        <source>An image that turns to face the camera.</source>
        <translation>카메라를 바라보도록 회전하는 이미지입니다.</translation>
    </message>
    <message>
        <source>Billboard</source>
        <translation>빌보드</translation>
    </message>
    <message>
        <source>&amp;Group or Marker</source>
        <translation>그룹 또는 마커(&amp;G)</translation>
    </message>
    <message>
        <source>While it is empty it is a marker, such as a spawn point.</source>
        <translation>비어 있으면 스폰 지점 같은 마커가 됩니다.</translation>
    </message>
    <message>
        <source>Add group</source>
        <translation>그룹 추가</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>그룹</translation>
    </message>
    <message>
        <source>Bo&amp;x</source>
        <translation>박스(&amp;X)</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>박스</translation>
    </message>
    <message>
        <source>P&amp;lane</source>
        <translation>평면(&amp;L)</translation>
    </message>
    <message>
        <source>Plane</source>
        <translation>평면</translation>
    </message>
    <message>
        <source>It starts where the scene view looks from.</source>
        <translation>씬 뷰의 현재 시점에 만들어집니다.</translation>
    </message>
    <message>
        <source>&amp;Perspective Camera</source>
        <translation>원근 카메라(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Orthographic Camera</source>
        <translation>직교 카메라(&amp;O)</translation>
    </message>
    <message>
        <source>Lay &amp;Flat</source>
        <translation>눕히기(&amp;F)</translation>
    </message>
    <message>
        <source>Turns a sprite onto the ground, and puts it on the ground&apos;s layer.</source>
        <translation>스프라이트를 지면에 눕히고 지면 레이어로 옮깁니다.</translation>
    </message>
    <message>
        <source>Lay flat</source>
        <translation>눕히기</translation>
    </message>
    <message>
        <source>&amp;Stand Up</source>
        <translation>세우기(&amp;S)</translation>
    </message>
    <message>
        <source>Makes a sprite an upright billboard on its feet.</source>
        <translation>스프라이트를 발밑을 기준으로 선 직립 빌보드로 만듭니다.</translation>
    </message>
    <message>
        <source>Stand up</source>
        <translation>세우기</translation>
    </message>
    <message>
        <source>Use as ground</source>
        <translation>지면으로 사용</translation>
    </message>
    <message>
        <source>Use as Gr&amp;ound</source>
        <translation>지면으로 사용(&amp;O)</translation>
    </message>
    <message>
        <source>Tiles the image over the ground.</source>
        <translation>이미지를 지면에 타일로 깝니다.</translation>
    </message>
    <message>
        <source>&amp;Align</source>
        <translation>맞춤(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Distribute</source>
        <translation>균등 배치(&amp;D)</translation>
    </message>
    <message>
        <source>To Middle %1</source>
        <translation>%1 가운데에</translation>
    </message>
    <message>
        <source>Align</source>
        <translation>맞춤</translation>
    </message>
    <message>
        <source>Distribute</source>
        <translation>균등 배치</translation>
    </message>
    <message>
        <source>Along %1</source>
        <translation>%1축을 따라</translation>
    </message>
    <message>
        <source>Ungroup</source>
        <translation>그룹 해제</translation>
    </message>
    <message>
        <source>&amp;Group</source>
        <translation>그룹으로 묶기(&amp;G)</translation>
    </message>
    <message>
        <source>Arrang&amp;e</source>
        <translation>배치(&amp;E)</translation>
    </message>
    <message>
        <source>Drop to &amp;Surface</source>
        <translation>표면에 내려놓기(&amp;S)</translation>
    </message>
    <message>
        <source>Lowers the selection onto what is under it.</source>
        <translation>선택 항목을 아래에 있는 물체 위로 내립니다.</translation>
    </message>
    <message>
        <source>Nudge Left</source>
        <translation>왼쪽으로 미세 이동</translation>
    </message>
    <message>
        <source>Nudge Right</source>
        <translation>오른쪽으로 미세 이동</translation>
    </message>
    <message>
        <source>Nudge Up</source>
        <translation>위로 미세 이동</translation>
    </message>
    <message>
        <source>Nudge Down</source>
        <translation>아래로 미세 이동</translation>
    </message>
    <message>
        <source>&amp;Camera</source>
        <translation>카메라(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Look Through</source>
        <translation>카메라 시점으로 보기(&amp;L)</translation>
    </message>
    <message>
        <source>Looks through the selected camera, or the world&apos;s. Moving the view then moves the camera.</source>
        <translation>선택한 카메라 또는 월드 카메라의 시점으로 봅니다. 이때 뷰를 움직이면 카메라도 움직입니다.</translation>
    </message>
    <message>
        <source>&amp;Move to View</source>
        <translation>현재 뷰로 이동(&amp;M)</translation>
    </message>
    <message>
        <source>Moves the selected camera, or the world&apos;s, to where the scene view looks from.</source>
        <translation>선택한 카메라 또는 월드 카메라를 씬 뷰의 현재 시점으로 옮깁니다.</translation>
    </message>
    <message>
        <source>Select &amp;Next Camera</source>
        <translation>다음 카메라 선택(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Orbit Preview</source>
        <translation>궤도 미리보기(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Save the Orbit…</source>
        <translation>궤도 저장(&amp;S)…</translation>
    </message>
    <message>
        <source>As an animated GIF, a contact sheet or numbered PNGs.</source>
        <translation>애니메이션 GIF, 콘택트 시트 또는 번호를 붙인 PNG로 저장합니다.</translation>
    </message>
    <message>
        <source>O&amp;verlays</source>
        <translation>오버레이(&amp;V)</translation>
    </message>
    <message>
        <source>Compare &amp;Facings…</source>
        <translation>바라보기 비교(&amp;F)…</translation>
    </message>
    <message>
        <source>Shows the selected sprite in all five facings, orbiting together.</source>
        <translation>선택한 스프라이트를 다섯 가지 바라보기 방식으로 함께 궤도 회전하며 보여 줍니다.</translation>
    </message>
    <message>
        <source>&amp;Explain</source>
        <translation>설명(&amp;E)</translation>
    </message>
    <message>
        <source>Says why a node is not seen, and why one thing is in front of another.</source>
        <translation>노드가 보이지 않는 이유와 어떤 것이 다른 것보다 앞에 있는 이유를 알려 줍니다.</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>붙여넣기</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>실행 취소(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>다시 실행(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>실행 취소(&amp;U): %1</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>다시 실행(&amp;R): %1</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>편집(&amp;E)</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>잘라내기</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>잘라내기(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>복사(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>붙여넣기(&amp;P)</translation>
    </message>
    <message>
        <source>Brings the assets and layers that the nodes need, from another window too.</source>
        <translation>노드에 필요한 에셋과 레이어도 함께 가져옵니다. 다른 창에서 복사한 경우도 같습니다.</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>복제</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>복제(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>삭제(&amp;D)</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>삭제</translation>
    </message>
    <message>
        <source>Re&amp;name</source>
        <translation>이름 바꾸기(&amp;N)</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>모두 선택(&amp;A)</translation>
    </message>
    <message>
        <source>Cancel or Deselect</source>
        <translation>취소 또는 선택 해제</translation>
    </message>
    <message>
        <source>&amp;Hide or Show</source>
        <translation>숨기기/보이기(&amp;H)</translation>
    </message>
    <message>
        <source>In the editor only. The game goes by Visible.</source>
        <translation>에디터에만 적용됩니다. 게임은 표시 속성을 따릅니다.</translation>
    </message>
    <message>
        <source>&amp;Lock or Unlock</source>
        <translation>잠금/잠금 해제(&amp;L)</translation>
    </message>
    <message>
        <source>A locked node cannot be picked or moved in the views.</source>
        <translation>잠긴 노드는 뷰에서 선택하거나 옮길 수 없습니다.</translation>
    </message>
    <message>
        <source>Show and Unlock All</source>
        <translation>모두 보이기 및 잠금 해제</translation>
    </message>
    <message>
        <source>La&amp;yers</source>
        <translation>레이어(&amp;Y)</translation>
    </message>
    <message>
        <source>A&amp;ssets</source>
        <translation>에셋(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;New 2.5D Scene</source>
        <translation>새 2.5D 씬(&amp;N)</translation>
    </message>
    <message>
        <source>Flat art standing on a ground, under a perspective camera.</source>
        <translation>지면에 세운 평면 아트를 원근 카메라로 봅니다.</translation>
    </message>
    <message>
        <source>New &amp;Top-Down Scene</source>
        <translation>새 탑다운 씬(&amp;T)</translation>
    </message>
    <message>
        <source>A flat map, sorted by height, under an orthographic camera.</source>
        <translation>높이로 정렬한 평면 맵을 직교 카메라로 봅니다.</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>열기(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>최근 파일 열기(&amp;R)</translation>
    </message>
    <message>
        <source>Open Sa&amp;mple</source>
        <translation>샘플 열기(&amp;M)</translation>
    </message>
    <message>
        <source>Village</source>
        <translation>마을</translation>
    </message>
    <message>
        <source>Billboards</source>
        <translation>빌보드</translation>
    </message>
    <message>
        <source>World and HUD</source>
        <translation>월드와 HUD</translation>
    </message>
    <message>
        <source>Top-Down RPG</source>
        <translation>탑다운 RPG</translation>
    </message>
    <message>
        <source>Reco&amp;ver Unsaved Work…</source>
        <translation>저장하지 않은 작업 복구(&amp;V)…</translation>
    </message>
    <message>
        <source>No crash has left unsaved work.</source>
        <translation>비정상 종료로 저장되지 않은 작업이 없습니다.</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>저장(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>다른 이름으로 저장(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>가져오기(&amp;I)…</translation>
    </message>
    <message>
        <source>Import &amp;Folder…</source>
        <translation>폴더 가져오기(&amp;F)…</translation>
    </message>
    <message>
        <source>Adds all the art in a folder and its subfolders.</source>
        <translation>폴더와 하위 폴더의 모든 아트를 추가합니다.</translation>
    </message>
    <message>
        <source>Import Folder</source>
        <translation>폴더 가져오기</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>종료(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>도움말(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>매뉴얼(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Welcome Page</source>
        <translation>시작 페이지(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;About Standee</source>
        <translation>Standee 정보(&amp;A)</translation>
    </message>
    <message>
        <source>A scene editor for 2.5D games. The game shows what the editor showed.</source>
        <translation>2.5D 게임용 씬 에디터입니다. 에디터에서 본 그대로 게임에 표시됩니다.</translation>
    </message>
    <message>
        <source>The log is in %1</source>
        <translation>로그 위치: %1</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>도구</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>선택</translation>
    </message>
    <message>
        <source>Shows a sprite&apos;s corners, pivot and sort line as handles.</source>
        <translation>스프라이트의 모서리, 피벗, 정렬선을 핸들로 표시합니다.</translation>
    </message>
    <message>
        <source>Moves along an axis or a plane.</source>
        <translation>축이나 평면을 따라 이동합니다.</translation>
    </message>
    <message>
        <source>Turns about an axis.</source>
        <translation>축을 중심으로 회전합니다.</translation>
    </message>
    <message>
        <source>Stretches along an axis, or evenly.</source>
        <translation>축을 따라 또는 균일하게 늘입니다.</translation>
    </message>
    <message>
        <source>Each click places a copy of the selected asset or node.</source>
        <translation>클릭할 때마다 선택한 에셋이나 노드의 복사본을 배치합니다.</translation>
    </message>
    <message>
        <source>Paints a mix of the selected assets or nodes over the ground.</source>
        <translation>선택한 에셋이나 노드를 섞어 지면에 칠합니다.</translation>
    </message>
    <message>
        <source>Axes and Snapping</source>
        <translation>축과 스냅</translation>
    </message>
    <message>
        <source>Local Axes</source>
        <translation>로컬 축</translation>
    </message>
    <message>
        <source>The handles follow the node&apos;s own axes, not the world&apos;s.</source>
        <translation>핸들이 월드 축 대신 노드 자체의 축을 따릅니다.</translation>
    </message>
    <message>
        <source>Snap to Grid and Angles</source>
        <translation>그리드와 각도에 스냅</translation>
    </message>
    <message>
        <source>Holding Ctrl does the opposite.</source>
        <translation>Ctrl을 누르고 있으면 반대로 동작합니다.</translation>
    </message>
    <message>
        <source>Snap to Surfaces</source>
        <translation>표면에 스냅</translation>
    </message>
    <message>
        <source>What is dropped or slid stands on the model or floor under it.</source>
        <translation>끌어다 놓거나 밀어 옮긴 것이 아래에 있는 모델이나 바닥 위에 섭니다.</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>눕히기</translation>
    </message>
    <message>
        <source>The brushes lay images flat on the ground, as floor tiles.</source>
        <translation>브러시가 이미지를 바닥 타일처럼 지면에 눕혀 놓습니다.</translation>
    </message>
    <message>
        <source>The brushes remove copies of what is selected. Holding Shift does the opposite.</source>
        <translation>브러시가 선택한 항목의 복사본을 지웁니다. Shift를 누르고 있으면 반대로 동작합니다.</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>반전</translation>
    </message>
    <message>
        <source>Scatter mirrors half of its copies.</source>
        <translation>흩뿌릴 때 복사본의 절반을 좌우 반전합니다.</translation>
    </message>
    <message>
        <source>Larger Radius</source>
        <translation>반경 늘리기</translation>
    </message>
    <message>
        <source>Smaller Radius</source>
        <translation>반경 줄이기</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>측면</translation>
    </message>
    <message>
        <source>Other Side</source>
        <translation>반대쪽 측면</translation>
    </message>
    <message>
        <source>By 0.1 radian. With nothing selected, the arrow alone does it.</source>
        <translation>0.1라디안씩 회전합니다. 선택한 항목이 없으면 화살표 키만 눌러도 됩니다.</translation>
    </message>
    <message>
        <source>Orbit Left</source>
        <translation>왼쪽으로 궤도 회전</translation>
    </message>
    <message>
        <source>Orbit Right</source>
        <translation>오른쪽으로 궤도 회전</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>보기(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Frame</source>
        <translation>화면에 맞추기(&amp;F)</translation>
    </message>
    <message>
        <source>Fills the view with the selection, or with the whole scene.</source>
        <translation>선택 항목 또는 씬 전체가 뷰에 가득 차게 합니다.</translation>
    </message>
    <message>
        <source>&amp;Reset View</source>
        <translation>뷰 초기화(&amp;R)</translation>
    </message>
    <message>
        <source>Looks from a little behind the game&apos;s camera.</source>
        <translation>게임 카메라의 조금 뒤에서 봅니다.</translation>
    </message>
    <message>
        <source>&amp;Direction</source>
        <translation>방향(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Orthographic</source>
        <translation>직교(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;2D Mode</source>
        <translation>2D 모드(&amp;2)</translation>
    </message>
    <message>
        <source>Looks square on at the ground. Zoom in for the pixel grid.</source>
        <translation>지면을 똑바로 마주 봅니다. 확대하면 픽셀 그리드가 보입니다.</translation>
    </message>
    <message>
        <source>&amp;Grid</source>
        <translation>그리드(&amp;G)</translation>
    </message>
    <message>
        <source>Draw Ord&amp;er</source>
        <translation>그리기 순서(&amp;E)</translation>
    </message>
    <message>
        <source>Shows each sprite&apos;s sort point, and its place in the order.</source>
        <translation>각 스프라이트의 정렬 기준점과 그려지는 순번을 표시합니다.</translation>
    </message>
    <message>
        <source>Ga&amp;me View</source>
        <translation>게임 뷰(&amp;M)</translation>
    </message>
    <message>
        <source>T&amp;ime</source>
        <translation>시간(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation>패널(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>테마(&amp;T)</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>어둡게</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>밝게</translation>
    </message>
    <message>
        <source>Find &amp;Action…</source>
        <translation>명령 찾기(&amp;A)…</translation>
    </message>
    <message>
        <source>Drag to turn the preview. The scene is not changed.</source>
        <translation>드래그하여 미리보기를 회전합니다. 씬은 바뀌지 않습니다.</translation>
    </message>
    <message>
        <source>The angle of the preview, in degrees</source>
        <translation>미리보기 각도(도)</translation>
    </message>
    <message>
        <source>&amp;Play or Pause the Orbit</source>
        <translation>궤도 재생/일시 정지(&amp;P)</translation>
    </message>
    <message>
        <source>Turns the view about the scene, to show what goes wrong from another side.</source>
        <translation>뷰를 씬 주위로 회전하여 다른 방향에서 생기는 문제를 보여 줍니다.</translation>
    </message>
    <message>
        <source>&amp;Reset the Orbit</source>
        <translation>궤도 초기화(&amp;R)</translation>
    </message>
    <message>
        <source>Orbit the &amp;Game View</source>
        <translation>게임 뷰 궤도 회전(&amp;G)</translation>
    </message>
    <message>
        <source>On, the game&apos;s camera turns. Off, the scene view does.</source>
        <translation>켜면 게임 카메라가, 끄면 씬 뷰가 회전합니다.</translation>
    </message>
    <message>
        <source>Orbit Se&amp;ttings</source>
        <translation>궤도 설정(&amp;T)</translation>
    </message>
    <message>
        <source>Speed, elevation, range and centre.</source>
        <translation>속도, 고도각, 범위, 중심을 설정합니다.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>속도</translation>
    </message>
    <message>
        <source>In degrees a second</source>
        <translation>초당 회전 각도(도)</translation>
    </message>
    <message>
        <source>Raises the view by this many degrees</source>
        <translation>시점을 이 각도만큼 올립니다</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>범위</translation>
    </message>
    <message>
        <source>Where the preview starts, in degrees</source>
        <translation>미리보기 시작 각도(도)</translation>
    </message>
    <message>
        <source>Where the preview ends, in degrees</source>
        <translation>미리보기 끝 각도(도)</translation>
    </message>
    <message>
        <source>What the preview turns about</source>
        <translation>미리보기의 회전 중심</translation>
    </message>
    <message>
        <source>The scene&apos;s point</source>
        <translation>씬의 중심점</translation>
    </message>
    <message>
        <source>The selection</source>
        <translation>선택 항목</translation>
    </message>
    <message>
        <source>This point</source>
        <translation>지정한 점</translation>
    </message>
    <message>
        <source>Around</source>
        <translation>중심</translation>
    </message>
    <message>
        <source>%1, on layer %2</source>
        <translation>%1, %2 레이어</translation>
    </message>
    <message>
        <source>%1, on layer %2. Hidden in the game.</source>
        <translation>%1, %2 레이어. 게임에서 숨겨집니다.</translation>
    </message>
    <message>
        <source>Hide in the editor only (%1)</source>
        <translation>에디터에서만 숨기기(%1)</translation>
    </message>
    <message>
        <source>Lock against picking and moving (%1)</source>
        <translation>선택 및 이동 잠금(%1)</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>이름 바꾸기</translation>
    </message>
    <message>
        <source>Move in outliner</source>
        <translation>아웃라이너에서 이동</translation>
    </message>
    <message>
        <source>Drop an image on the scene, or use the Add menu.</source>
        <translation>씬에 이미지를 끌어다 놓거나 추가 메뉴를 사용하세요.</translation>
    </message>
    <message>
        <source>No node has such a name.</source>
        <translation>이름이 일치하는 노드가 없습니다.</translation>
    </message>
    <message>
        <source>Search nodes</source>
        <translation>노드 검색</translation>
    </message>
    <message>
        <source>Billboard &amp;Axes</source>
        <translation>빌보드 축(&amp;A)</translation>
    </message>
    <message>
        <source>Shows each billboard&apos;s right in red, its up in green and its front in blue.</source>
        <translation>각 빌보드의 오른쪽을 빨간색, 위쪽을 초록색, 정면을 파란색으로 표시합니다.</translation>
    </message>
    <message>
        <source>&amp;Overdraw</source>
        <translation>오버드로(&amp;O)</translation>
    </message>
    <message>
        <source>Shows how many times each pixel is filled.</source>
        <translation>각 픽셀이 몇 번 그려지는지 표시합니다.</translation>
    </message>
    <message>
        <source>Colour by &amp;Layer</source>
        <translation>레이어별 색상(&amp;L)</translation>
    </message>
    <message>
        <source>%1 or more</source>
        <translation>%1 이상</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>환경 설정</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>단축키</translation>
    </message>
    <message>
        <source>General</source>
        <translation>일반</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>테마</translation>
    </message>
    <message>
        <source>The system&apos;s</source>
        <translation>시스템 설정</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>언어</translation>
    </message>
    <message>
        <source>Show the welcome page at the start</source>
        <translation>시작할 때 시작 페이지 표시</translation>
    </message>
    <message>
        <source>Snapping</source>
        <translation>스냅</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>스텝</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>각도</translation>
    </message>
    <message>
        <source>Navigation</source>
        <translation>뷰 조작</translation>
    </message>
    <message>
        <source>Orbit speed</source>
        <translation>궤도 회전 속도</translation>
    </message>
    <message>
        <source>Zoom speed</source>
        <translation>확대/축소 속도</translation>
    </message>
    <message>
        <source>Flight speed</source>
        <translation>비행 속도</translation>
    </message>
    <message>
        <source>Invert up and down when orbiting</source>
        <translation>궤도 회전 시 상하 반전</translation>
    </message>
    <message>
        <source>Invert the wheel</source>
        <translation>휠 방향 반전</translation>
    </message>
    <message>
        <source>Preferences…</source>
        <translation>환경 설정…</translation>
    </message>
    <message>
        <source>Theme, language, snapping, navigation and shortcuts.</source>
        <translation>테마, 언어, 스냅, 뷰 조작, 단축키를 설정합니다.</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>명령</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>메뉴</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>키</translation>
    </message>
    <message>
        <source>Find an action</source>
        <translation>명령 찾기</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>초기화</translation>
    </message>
    <message>
        <source>Reset All</source>
        <translation>모두 초기화</translation>
    </message>
    <message>
        <source>The key was taken from %1.</source>
        <translation>%1에 지정되어 있던 키를 가져왔습니다.</translation>
    </message>
    <message>
        <source>Click an action, then press its new key.</source>
        <translation>명령을 클릭한 다음 새 키를 누르세요.</translation>
    </message>
    <message>
        <source>No problems</source>
        <translation>문제 없음</translation>
    </message>
    <message numerus="yes">
        <source>%Ln problem(s)</source>
        <translation>
            <numerusform>문제 %Ln개</numerusform>
        </translation>
    </message>
    <message>
        <source>Order pops at %L1°</source>
        <translation>%L1°에서 순서 뒤바뀜</translation>
    </message>
    <message>
        <source>Clipped at %L1°</source>
        <translation>%L1°에서 잘림</translation>
    </message>
    <message>
        <source>Edge-on at %L1°</source>
        <translation>%L1°에서 옆면만 보임</translation>
    </message>
    <message>
        <source>Z-fighting at %L1°</source>
        <translation>%L1°에서 Z-파이팅</translation>
    </message>
    <message>
        <source>Seen by no camera</source>
        <translation>어느 카메라에도 안 보임</translation>
    </message>
    <message>
        <source>%1, intended</source>
        <translation>%1, 의도됨</translation>
    </message>
    <message>
        <source>Lists what is wrong</source>
        <translation>문제를 나열합니다</translation>
    </message>
    <message>
        <source>&amp;Audit</source>
        <translation>진단(&amp;A)</translation>
    </message>
    <message>
        <source>Sweeps the scene&apos;s orbit and lists what goes wrong.</source>
        <translation>씬의 궤도를 돌며 문제를 나열합니다.</translation>
    </message>
    <message>
        <source>&amp;Cancel the Audit</source>
        <translation>진단 취소(&amp;C)</translation>
    </message>
    <message>
        <source>Does what the chosen finding suggests.</source>
        <translation>선택한 문제에 제안된 해결 방법을 적용합니다.</translation>
    </message>
    <message>
        <source>Unmark as intended</source>
        <translation>의도됨 표시 해제</translation>
    </message>
    <message>
        <source>Mark as intended</source>
        <translation>의도됨으로 표시</translation>
    </message>
    <message>
        <source>&amp;Intended</source>
        <translation>의도됨(&amp;I)</translation>
    </message>
    <message>
        <source>Notes in the scene that the chosen finding is no fault.</source>
        <translation>선택한 문제가 결함이 아님을 씬에 기록합니다.</translation>
    </message>
    <message>
        <source>Error: %1</source>
        <translation>오류: %1</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>경고: %1</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>검사 중…</translation>
    </message>
    <message>
        <source>Not checked. %1 checks.</source>
        <translation>검사하지 않았습니다. %1 키로 검사하세요.</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>문제</translation>
    </message>
    <message>
        <source>The orbit was not saved.</source>
        <translation>궤도를 저장하지 못했습니다.</translation>
    </message>
    <message>
        <source>Drawing the orbit…</source>
        <translation>궤도 그리는 중…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>Save the Orbit</source>
        <translation>궤도 저장</translation>
    </message>
    <message>
        <source>Saved the orbit as %1.</source>
        <translation>궤도를 %1 파일로 저장했습니다.</translation>
    </message>
    <message>
        <source>GIF images (*.gif)</source>
        <translation>GIF 이미지 (*.gif)</translation>
    </message>
    <message>
        <source>PNG images (*.png)</source>
        <translation>PNG 이미지 (*.png)</translation>
    </message>
    <message>
        <source>The game view, from %L1° to %L2°</source>
        <translation>게임 뷰, %L1°부터 %L2°까지</translation>
    </message>
    <message>
        <source>The scene view, from %L1° to %L2°</source>
        <translation>씬 뷰, %L1°부터 %L2°까지</translation>
    </message>
    <message>
        <source>Animated GIF</source>
        <translation>애니메이션 GIF</translation>
    </message>
    <message>
        <source>Contact sheet</source>
        <translation>콘택트 시트</translation>
    </message>
    <message>
        <source>Numbered PNGs</source>
        <translation>번호를 붙인 PNG</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>저장 형식</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>프레임 수</translation>
    </message>
    <message>
        <source>Width of a frame</source>
        <translation>프레임 너비</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>저장…</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>다른 이름으로 저장…</translation>
    </message>
    <message>
        <source>Overwrite the other version of %1?</source>
        <translation>%1의 다른 버전을 덮어쓸까요?</translation>
    </message>
    <message>
        <source>Another program has changed the file since it was opened or saved here.</source>
        <translation>여기에서 열거나 저장한 뒤에 다른 프로그램이 파일을 변경했습니다.</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>덮어쓰기</translation>
    </message>
    <message>
        <source>%1 is no longer on the disk. Saving writes it again.</source>
        <translation>%1이(가) 더 이상 디스크에 없습니다. 저장하면 다시 만들어집니다.</translation>
    </message>
    <message>
        <source>Another program has changed %1.</source>
        <translation>다른 프로그램이 %1 파일을 변경했습니다.</translation>
    </message>
    <message>
        <source>Reloading it loses the edits that you have not saved.</source>
        <translation>다시 불러오면 저장하지 않은 편집 내용이 사라집니다.</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>다시 불러오기</translation>
    </message>
    <message>
        <source>Keep Editing</source>
        <translation>계속 편집</translation>
    </message>
    <message>
        <source>standee: the editor needs a display. The subcommands do not; see standee --help</source>
        <translation>standee: 에디터에는 디스플레이가 필요합니다. 하위 명령에는 필요하지 않습니다. standee --help를 참고하세요</translation>
    </message>
    <message>
        <source>Standee needs OpenGL 3.3, which this machine does not offer.</source>
        <translation>Standee에는 OpenGL 3.3이 필요하지만 이 컴퓨터에서는 지원되지 않습니다.</translation>
    </message>
    <message>
        <source>A newer graphics driver may help. Mesa&apos;s llvmpipe needs no graphics card.</source>
        <translation>그래픽 드라이버를 업데이트하면 해결될 수 있습니다. Mesa의 llvmpipe는 그래픽 카드 없이도 동작합니다.</translation>
    </message>
    <message>
        <source>Chec&amp;k</source>
        <translation>검사(&amp;K)</translation>
    </message>
    <message>
        <source>Outliner</source>
        <translation>아웃라이너</translation>
    </message>
    <message>
        <source>Assets</source>
        <translation>에셋</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>인스펙터</translation>
    </message>
    <message>
        <source>Layers × Cameras</source>
        <translation>레이어 × 카메라</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>설명</translation>
    </message>
    <message>
        <source>Reset Layout</source>
        <translation>레이아웃 초기화</translation>
    </message>
    <message>
        <source>Unsaved work would not survive a crash, so save often. %1</source>
        <translation>비정상 종료 시 저장하지 않은 작업을 복구할 수 없으니 자주 저장하세요. %1</translation>
    </message>
    <message>
        <source>Recover the unsaved work on %1?</source>
        <translation>%1의 저장하지 않은 작업을 복구할까요?</translation>
    </message>
    <message>
        <source>Standee stopped before it was saved. The last edit was made on %1.</source>
        <translation>저장하기 전에 Standee가 종료되었습니다. 마지막 편집: %1.</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>복구</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>나중에</translation>
    </message>
    <message>
        <source>Standee scenes (*.standee);;All files (*)</source>
        <translation>Standee 씬 (*.standee);;모든 파일 (*)</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>제목 없음</translation>
    </message>
    <message>
        <source>Open Scene</source>
        <translation>씬 열기</translation>
    </message>
    <message>
        <source>%1 cannot be opened.</source>
        <translation>%1을(를) 열 수 없습니다.</translation>
    </message>
    <message>
        <source>The work cannot be recovered.</source>
        <translation>작업을 복구할 수 없습니다.</translation>
    </message>
    <message>
        <source>Save Scene As</source>
        <translation>다른 이름으로 씬 저장</translation>
    </message>
    <message>
        <source>The scene was not saved.</source>
        <translation>씬을 저장하지 못했습니다.</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>%1의 변경 사항을 저장할까요?</translation>
    </message>
    <message>
        <source>They are lost if you do not.</source>
        <translation>저장하지 않으면 변경 사항이 사라집니다.</translation>
    </message>
    <message>
        <source>%1, %L2 selected</source>
        <translation>%1, %L2개 선택됨</translation>
    </message>
    <message>
        <source>View camera %1, %2, %3</source>
        <translation>뷰 카메라 %1, %2, %3</translation>
    </message>
    <message>
        <source>The nodes in the scene</source>
        <translation>씬에 있는 노드</translation>
    </message>
    <message>
        <source>Where the scene view looks from</source>
        <translation>씬 뷰의 시점 위치</translation>
    </message>
    <message>
        <source>What the scene view drew last, and how long that took</source>
        <translation>씬 뷰가 마지막으로 그린 개수와 걸린 시간</translation>
    </message>
    <message>
        <source>%L1 drawn, %L2 ms</source>
        <translation>그리기 %L1개, %L2 ms</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>도구</translation>
    </message>
    <message>
        <source>The grid to which moves snap, in units.</source>
        <translation>이동할 때 스냅되는 그리드 간격(유닛)입니다.</translation>
    </message>
    <message>
        <source>The step to which turns snap, in degrees.</source>
        <translation>회전할 때 스냅되는 각도 간격(도)입니다.</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>반경</translation>
    </message>
    <message>
        <source>The size of the brush, in units.</source>
        <translation>브러시의 크기(유닛)입니다.</translation>
    </message>
    <message>
        <source>No copy comes nearer than this to anything that stands.</source>
        <translation>복사본은 서 있는 물체에 이 거리보다 가까이 놓이지 않습니다.</translation>
    </message>
    <message>
        <source>Scale ±%</source>
        <translation>스케일 ±%</translation>
    </message>
    <message>
        <source>How much larger or smaller a copy may be.</source>
        <translation>복사본이 커지거나 작아질 수 있는 정도입니다.</translation>
    </message>
    <message>
        <source>Orthographic</source>
        <translation>직교</translation>
    </message>
    <message>
        <source>Perspective</source>
        <translation>원근</translation>
    </message>
    <message>
        <source>This is what the game shows. Drop an image here to put it on the HUD.</source>
        <translation>게임에 표시되는 화면입니다. 이미지를 여기에 끌어다 놓으면 HUD에 배치됩니다.</translation>
    </message>
    <message>
        <source>Drop to put it on the HUD, anchored to the nearest corner.</source>
        <translation>놓으면 HUD에 배치되고 가장 가까운 모서리에 고정됩니다.</translation>
    </message>
    <message>
        <source>Tries the game at another size. The scene is not changed.</source>
        <translation>게임을 다른 크기로 확인합니다. 씬은 바뀌지 않습니다.</translation>
    </message>
    <message>
        <source>Drag to resize</source>
        <translation>드래그하여 크기 조절</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>게임</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>크기</translation>
    </message>
    <message>
        <source>The Scene&apos;s Resolution</source>
        <translation>씬의 해상도</translation>
    </message>
    <message>
        <source>W, A, S, D, Q and E fly. Shift goes faster.</source>
        <translation>W, A, S, D, Q, E: 비행. Shift: 더 빠르게.</translation>
    </message>
    <message>
        <source>Looking through %1. Esc leaves it.</source>
        <translation>%1 시점으로 보는 중입니다. Esc: 나가기.</translation>
    </message>
    <message>
        <source>Drop to stand it on the ground here.</source>
        <translation>놓으면 이곳의 지면에 세워집니다.</translation>
    </message>
    <message>
        <source>How steeply the camera looks down</source>
        <translation>카메라가 내려다보는 각도</translation>
    </message>
    <message>
        <source>Group</source>
        <comment>verb</comment>
        <translation>그룹으로 묶기</translation>
    </message>
    <message>
        <source>Front</source>
        <comment>view</comment>
        <translation>정면</translation>
    </message>
    <message>
        <source>Top</source>
        <comment>view</comment>
        <translation>윗면</translation>
    </message>
    <message>
        <source>Back</source>
        <comment>view</comment>
        <translation>후면</translation>
    </message>
    <message>
        <source>Bottom</source>
        <comment>view</comment>
        <translation>아랫면</translation>
    </message>
    <message>
        <source>%L1 to %L2</source>
        <translation>%L1~%L2</translation>
    </message>
    <message>
        <source>Opening %1</source>
        <translation>%1 여는 중</translation>
    </message>
    <message>
        <source>Saving %1</source>
        <translation>%1 저장 중</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>버리기</translation>
    </message>
    <message>
        <source>Do&amp;n&apos;t Save</source>
        <translation>저장 안 함(&amp;N)</translation>
    </message>
    <message>
        <source>The rows differ in length, so the animation can jump as the camera turns.</source>
        <translation>행의 길이가 서로 달라 카메라가 돌 때 애니메이션이 튈 수 있습니다.</translation>
    </message>
    <message>
        <source>Reset every shortcut?</source>
        <translation>모든 단축키를 초기화할까요?</translation>
    </message>
    <message>
        <source>The keys that you chose will be forgotten.</source>
        <translation>직접 지정한 키가 지워집니다.</translation>
    </message>
    <message>
        <source>The angle between the views that are checked. The default is 5.</source>
        <translation>검사하는 시점 사이의 각도입니다. 기본값은 5입니다.</translation>
    </message>
    <message>
        <source>Lists a scene&apos;s errors and warnings as file:line:column.</source>
        <translation>씬의 오류와 경고를 파일:줄:열 형식으로 나열합니다.</translation>
    </message>
    <message>
        <source>Collapses or expands this section</source>
        <translation>이 섹션을 접거나 펼칩니다</translation>
    </message>
    <message>
        <source>Solo in the Editor</source>
        <translation>에디터에서 단독 표시</translation>
    </message>
    <message>
        <source>To Minimum %1</source>
        <translation>%1 최솟값으로</translation>
    </message>
    <message>
        <source>To Maximum %1</source>
        <translation>%1 최댓값으로</translation>
    </message>
    <message>
        <source>Tool Options</source>
        <translation>도구 옵션</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>수정</translation>
    </message>
    <message>
        <source>Fi&amp;x</source>
        <translation>수정(&amp;X)</translation>
    </message>
    <message>
        <source>Maximise</source>
        <translation>최대화</translation>
    </message>
    <message>
        <source>Collapse</source>
        <translation>접기</translation>
    </message>
    <message>
        <source>Writes a scene, or all levels of a project, for a game engine.</source>
        <translation>씬 또는 프로젝트의 모든 레벨을 게임 엔진용으로 내보냅니다.</translation>
    </message>
    <message>
        <source>%1 prefab</source>
        <translation>%1 프리팹</translation>
    </message>
    <message>
        <source>Make prefab</source>
        <translation>프리팹 만들기</translation>
    </message>
    <message>
        <source>The prefab &quot;%1&quot; is now in Assets. Double-click any copy to change them all.</source>
        <translation>프리팹 &quot;%1&quot;이(가) 에셋에 추가되었습니다. 복사본을 두 번 클릭하면 모두 바꿀 수 있습니다.</translation>
    </message>
    <message>
        <source>Replace with %1</source>
        <translation>%1(으)로 교체</translation>
    </message>
    <message>
        <source>Unpack</source>
        <translation>언팩</translation>
    </message>
    <message>
        <source>Edit Prefab</source>
        <translation>프리팹 편집</translation>
    </message>
    <message>
        <source>Apply to prefab</source>
        <translation>프리팹에 적용</translation>
    </message>
    <message>
        <source>Revert to prefab</source>
        <translation>프리팹 값으로 되돌리기</translation>
    </message>
    <message>
        <source>Rename Level</source>
        <translation>레벨 이름 바꾸기</translation>
    </message>
    <message>
        <source>Add Level</source>
        <translation>레벨 추가</translation>
    </message>
    <message>
        <source>Duplicate Level</source>
        <translation>레벨 복제</translation>
    </message>
    <message>
        <source>Remove Level</source>
        <translation>레벨 제거</translation>
    </message>
    <message>
        <source>%1 is no longer a level of the project. Its file stays.</source>
        <translation>%1은(는) 더 이상 프로젝트의 레벨이 아닙니다. 파일은 그대로 남습니다.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is now &quot;%2&quot;, here and in %3.</source>
        <translation>여기와 %3에서 &quot;%1&quot;이(가) &quot;%2&quot;(으)로 바뀌었습니다.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has lost frames or clips that are used in %2.</source>
        <translation>%2에서 사용하는 &quot;%1&quot;의 프레임이나 클립이 사라졌습니다.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; stays in the project, because it is used in %2.</source>
        <translation>&quot;%1&quot;은(는) %2에서 사용하므로 프로젝트에 남습니다.</translation>
    </message>
    <message>
        <source>Missing prefab: %1</source>
        <translation>프리팹 없음: %1</translation>
    </message>
    <message>
        <source>A change to this part overrides this copy alone. Double-click it to change every copy.</source>
        <translation>이 구성 요소의 변경은 이 복사본에만 적용됩니다. 모든 복사본을 바꾸려면 두 번 클릭하세요.</translation>
    </message>
    <message>
        <source>Drag to slide. Click again to select a part, or double-click to edit the prefab.</source>
        <translation>드래그하여 옮깁니다. 다시 클릭하면 구성 요소를 선택하고, 두 번 클릭하면 프리팹을 편집합니다.</translation>
    </message>
    <message>
        <source>What you change or add here goes into the prefab. Esc leaves it.</source>
        <translation>여기서 바꾸거나 추가한 내용은 프리팹에 들어갑니다. Esc로 나갑니다.</translation>
    </message>
    <message>
        <source>Main folder</source>
        <translation>기본 폴더</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>내장</translation>
    </message>
    <message>
        <source>Export All Levels of %1</source>
        <translation>%1의 모든 레벨 내보내기</translation>
    </message>
    <message>
        <source>The project cannot be exported: %1</source>
        <translation>프로젝트를 내보낼 수 없습니다: %1</translation>
    </message>
    <message>
        <source>that place holds the export of &quot;%1&quot;</source>
        <translation>그 위치에는 &quot;%1&quot;의 내보내기가 있습니다</translation>
    </message>
    <message>
        <source>Replace the export of &quot;%1&quot;?</source>
        <translation>&quot;%1&quot;의 내보내기를 대체할까요?</translation>
    </message>
    <message>
        <source>%1 holds the export of another scene or project. To keep both, export to another place. Scenes that are levels of one project are exported together.</source>
        <translation>%1에는 다른 씬이나 프로젝트의 내보내기가 있습니다. 둘 다 유지하려면 다른 위치로 내보내세요. 한 프로젝트의 레벨은 함께 내보내집니다.</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>대체(&amp;R)</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%2의 %1</translation>
    </message>
    <message>
        <source>The scene is now the first level of %1. Add more in the Levels panel.</source>
        <translation>이 씬은 이제 %1의 첫 레벨입니다. 레벨 패널에서 더 추가하세요.</translation>
    </message>
    <message>
        <source>Save Project As</source>
        <translation>프로젝트를 다른 이름으로 저장</translation>
    </message>
    <message>
        <source>Standee projects (*.standee-project)</source>
        <translation>Standee 프로젝트 (*.standee-project)</translation>
    </message>
    <message>
        <source>Not all of the project was saved.</source>
        <translation>프로젝트의 일부가 저장되지 않았습니다.</translation>
    </message>
    <message>
        <source>%1, a part of %2. Changes apply to this copy alone.</source>
        <translation>%1, %2의 구성 요소. 변경은 이 복사본에만 적용됩니다.</translation>
    </message>
    <message>
        <source>%1, in the prefab %2. Changes apply to every copy.</source>
        <translation>%1, 프리팹 %2 안. 변경은 모든 복사본에 적용됩니다.</translation>
    </message>
    <message>
        <source>Overrides</source>
        <translation>오버라이드</translation>
    </message>
    <message>
        <source>Missing part %1</source>
        <translation>없는 구성 요소 %1</translation>
    </message>
    <message>
        <source>And %L1 more.</source>
        <translation>외 %L1개.</translation>
    </message>
    <message>
        <source>Revert</source>
        <translation>되돌리기</translation>
    </message>
    <message>
        <source>Apply to Prefab</source>
        <translation>프리팹에 적용</translation>
    </message>
    <message>
        <source>This copy overrides the prefab. Click to revert or apply.</source>
        <translation>이 복사본은 프리팹을 오버라이드합니다. 클릭하여 되돌리거나 적용하세요.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds %2 here, and is used in %3. Move all of its contents to:</source>
        <translation>&quot;%1&quot;에는 여기에 %2이(가) 있고 %3에서도 사용합니다. 모든 내용을 옮길 곳:</translation>
    </message>
    <message>
        <source>Close Tab</source>
        <translation>탭 닫기</translation>
    </message>
    <message>
        <source>%1 (not a level)</source>
        <translation>%1 (레벨 아님)</translation>
    </message>
    <message>
        <source>&amp;Add Level</source>
        <translation>레벨 추가(&amp;A)</translation>
    </message>
    <message>
        <source>An empty level with the cameras of this one.</source>
        <translation>현재 레벨의 카메라를 가진 빈 레벨입니다.</translation>
    </message>
    <message>
        <source>&amp;Duplicate Level</source>
        <translation>레벨 복제(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Rename Level</source>
        <translation>레벨 이름 바꾸기(&amp;R)</translation>
    </message>
    <message>
        <source>Renames its file too, at the next save.</source>
        <translation>다음에 저장할 때 파일 이름도 바뀝니다.</translation>
    </message>
    <message>
        <source>Re&amp;move Level</source>
        <translation>레벨 제거(&amp;M)</translation>
    </message>
    <message>
        <source>Takes the level out of the project. Its file stays.</source>
        <translation>레벨을 프로젝트에서 뺍니다. 파일은 그대로 남습니다.</translation>
    </message>
    <message>
        <source>Add &amp;This Scene as a Level</source>
        <translation>이 씬을 레벨로 추가(&amp;T)</translation>
    </message>
    <message>
        <source>Brings back a level that was removed from the project, once its file is open.</source>
        <translation>프로젝트에서 제거한 레벨의 파일을 연 뒤 다시 넣습니다.</translation>
    </message>
    <message>
        <source>&amp;Next Tab</source>
        <translation>다음 탭(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Previous Tab</source>
        <translation>이전 탭(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Close Tab</source>
        <translation>탭 닫기(&amp;C)</translation>
    </message>
    <message>
        <source>The level keeps its unsaved edits and its history.</source>
        <translation>레벨의 저장하지 않은 편집과 기록은 유지됩니다.</translation>
    </message>
    <message>
        <source>The part is hidden in this copy. To remove it from every copy, edit the prefab.</source>
        <translation>이 복사본에서 구성 요소를 숨겼습니다. 모든 복사본에서 제거하려면 프리팹을 편집하세요.</translation>
    </message>
    <message>
        <source>Cancels a drag, puts a brush down, leaves a camera or a prefab, or selects nothing.</source>
        <translation>드래그를 취소하거나, 브러시를 내려놓거나, 카메라나 프리팹에서 나가거나, 선택을 해제합니다.</translation>
    </message>
    <message>
        <source>Repeats the last export of this scene or project.</source>
        <translation>이 씬이나 프로젝트의 마지막 내보내기를 반복합니다.</translation>
    </message>
    <message>
        <source>Save A&amp;ll</source>
        <translation>모두 저장(&amp;L)</translation>
    </message>
    <message>
        <source>Saves the project, and every level and prefab that has changed.</source>
        <translation>프로젝트와 변경된 모든 레벨 및 프리팹을 저장합니다.</translation>
    </message>
    <message>
        <source>Make &amp;Project</source>
        <translation>프로젝트 만들기(&amp;P)</translation>
    </message>
    <message>
        <source>Makes this scene the first level of a project, whose levels share their assets and layers.</source>
        <translation>이 씬을 프로젝트의 첫 레벨로 만듭니다. 프로젝트의 레벨은 에셋과 레이어를 공유합니다.</translation>
    </message>
    <message>
        <source>L&amp;evels</source>
        <translation>레벨(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Edit Prefab</source>
        <translation>프리팹 편집(&amp;E)</translation>
    </message>
    <message>
        <source>Edits the prefab in place, and every copy follows. A double click does the same.</source>
        <translation>프리팹을 제자리에서 편집하며 모든 복사본이 따라 바뀝니다. 두 번 클릭해도 됩니다.</translation>
    </message>
    <message>
        <source>&amp;Finish Editing</source>
        <translation>편집 마치기(&amp;F)</translation>
    </message>
    <message>
        <source>Leaves the prefab, and keeps the changes. Esc does the same.</source>
        <translation>변경을 유지한 채 프리팹에서 나갑니다. Esc를 눌러도 됩니다.</translation>
    </message>
    <message>
        <source>Re&amp;vert All</source>
        <translation>모두 되돌리기(&amp;V)</translation>
    </message>
    <message>
        <source>Drops every override of the selected parts or instances.</source>
        <translation>선택한 구성 요소나 인스턴스의 오버라이드를 모두 버립니다.</translation>
    </message>
    <message>
        <source>&amp;Apply All to Prefab</source>
        <translation>프리팹에 모두 적용(&amp;A)</translation>
    </message>
    <message>
        <source>Moves the selection&apos;s overrides into the prefab, so that every copy gets them.</source>
        <translation>선택 항목의 오버라이드를 프리팹으로 옮겨 모든 복사본에 적용합니다.</translation>
    </message>
    <message>
        <source>&amp;Prefab</source>
        <translation>프리팹(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Make Prefab</source>
        <translation>프리팹 만들기(&amp;M)</translation>
    </message>
    <message>
        <source>Turns the selection into an asset whose copies all change together.</source>
        <translation>선택 항목을 모든 복사본이 함께 바뀌는 에셋으로 만듭니다.</translation>
    </message>
    <message>
        <source>Select All &amp;Instances</source>
        <translation>모든 인스턴스 선택(&amp;I)</translation>
    </message>
    <message>
        <source>Selects every copy of the same prefab.</source>
        <translation>같은 프리팹의 모든 복사본을 선택합니다.</translation>
    </message>
    <message>
        <source>&amp;Replace With…</source>
        <translation>다음으로 교체(&amp;R)…</translation>
    </message>
    <message>
        <source>Puts an instance of a prefab in the place of each selected node.</source>
        <translation>선택한 각 노드 자리에 프리팹의 인스턴스를 놓습니다.</translation>
    </message>
    <message>
        <source>&amp;Unpack</source>
        <translation>언팩(&amp;U)</translation>
    </message>
    <message>
        <source>Turns an instance into a group of ordinary nodes, which no longer follow the prefab.</source>
        <translation>인스턴스를 더 이상 프리팹을 따르지 않는 일반 노드의 그룹으로 바꿉니다.</translation>
    </message>
    <message>
        <source>An instance of %1</source>
        <translation>%1의 인스턴스</translation>
    </message>
    <message>
        <source>A part of %1, with overrides</source>
        <translation>%1의 구성 요소, 오버라이드 있음</translation>
    </message>
    <message>
        <source>A part of %1</source>
        <translation>%1의 구성 요소</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>레벨</translation>
    </message>
    <message>
        <source>Every copy follows.</source>
        <translation>모든 복사본이 따라 바뀝니다.</translation>
    </message>
    <message>
        <source>Editing %1</source>
        <translation>%1 편집 중</translation>
    </message>
    <message>
        <source>The same choice applies to %1.</source>
        <translation>같은 선택이 %1에도 적용됩니다.</translation>
    </message>
    <message>
        <source>The prefab %1 cannot be read: %2. Its copies show a placeholder, and keep their overrides.</source>
        <translation>프리팹 %1을(를) 읽을 수 없습니다: %2. 복사본은 자리 표시자로 표시되며 오버라이드는 유지됩니다.</translation>
    </message>
    <message>
        <source>%1 has changed, and was sliced again. Save the scene for the game to see it.</source>
        <translation>%1이(가) 바뀌어 다시 슬라이스했습니다. 게임에 반영하려면 씬을 저장하세요.</translation>
    </message>
    <message>
        <source>Same Tile</source>
        <translation>같은 타일</translation>
    </message>
    <message>
        <source>Scatter keeps to the kind of tile on which the stroke began.</source>
        <translation>스트로크를 시작한 종류의 타일 위에만 흩뿌립니다.</translation>
    </message>
    <message>
        <source>Drag a point to move it, or a small knob to add one. Shift+click removes a point.</source>
        <translation>점을 끌어 옮기거나 작은 손잡이를 끌어 점을 추가하세요. Shift+클릭은 점을 제거합니다.</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>경로</translation>
    </message>
    <message>
        <source>Path of %1</source>
        <translation>%1 경로</translation>
    </message>
    <message>
        <source>Remove point</source>
        <translation>점 제거</translation>
    </message>
    <message>
        <source>Move point</source>
        <translation>점 이동</translation>
    </message>
    <message>
        <source>Click to remove this point.</source>
        <translation>클릭하면 이 점을 제거합니다.</translation>
    </message>
    <message>
        <source>Drag the point, or click to draw on from it. Shift+click removes it.</source>
        <translation>점을 끌거나, 클릭해서 이어 그리세요. Shift+클릭은 제거합니다.</translation>
    </message>
    <message>
        <source>Drag the point. Ctrl snaps, and Shift+click removes it.</source>
        <translation>점을 끄세요. Ctrl은 스냅하고 Shift+클릭은 제거합니다.</translation>
    </message>
    <message>
        <source>Add point</source>
        <translation>점 추가</translation>
    </message>
    <message>
        <source>Click or drag to add a point here.</source>
        <translation>클릭하거나 끌어서 여기에 점을 추가하세요.</translation>
    </message>
    <message>
        <source>Draws a fence, a row or a route by clicks, with the selected asset as its art.</source>
        <translation>선택한 에셋을 아트로 삼아 클릭으로 울타리, 줄 또는 이동 경로를 그립니다.</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>사본</translation>
    </message>
    <message>
        <source>A new path sets out copies of its art, as in an avenue, instead of joining it.</source>
        <translation>새 경로가 아트를 잇지 않고 가로수처럼 사본을 놓습니다.</translation>
    </message>
    <message>
        <source>Remove Points</source>
        <translation>점 제거</translation>
    </message>
    <message>
        <source>A click on a point of the selected path removes it, as Shift+click always does.</source>
        <translation>선택한 경로의 점을 클릭하면 Shift+클릭처럼 제거합니다.</translation>
    </message>
    <message>
        <source>Finish Path</source>
        <translation>경로 끝내기</translation>
    </message>
    <message>
        <source>Draw path</source>
        <translation>경로 그리기</translation>
    </message>
    <message>
        <source>Close path</source>
        <translation>경로 닫기</translation>
    </message>
    <message>
        <source>A path cannot be drawn on the HUD.</source>
        <translation>HUD에는 경로를 그릴 수 없습니다.</translation>
    </message>
    <message>
        <source>Click a point of the selected path to remove it.</source>
        <translation>선택한 경로의 점을 클릭해 제거하세요.</translation>
    </message>
    <message>
        <source>Click to add a point. Double-click or Enter finishes, and the first point closes.</source>
        <translation>클릭해서 점을 추가하세요. 두 번 클릭이나 Enter는 끝내고, 첫 점은 경로를 닫습니다.</translation>
    </message>
    <message>
        <source>Click to add a point. Double-click or Enter finishes. Ctrl snaps.</source>
        <translation>클릭해서 점을 추가하세요. 두 번 클릭이나 Enter는 끝냅니다. Ctrl은 스냅합니다.</translation>
    </message>
    <message>
        <source>Click to start a bare path. For a fence, first select its art in Assets.</source>
        <translation>클릭하면 아트 없는 경로를 시작합니다. 울타리라면 먼저 에셋에서 아트를 선택하세요.</translation>
    </message>
    <message>
        <source>Click to start a path of %1. Ctrl snaps.</source>
        <translation>클릭하면 %1 경로를 시작합니다. Ctrl은 스냅합니다.</translation>
    </message>
    <message>
        <source>Eyedropper</source>
        <translation>스포이트</translation>
    </message>
    <message>
        <source>Takes tiles from the terrain to paint with. A right click does so with any tool.</source>
        <translation>칠할 타일을 지형에서 집습니다. 어떤 도구에서든 오른쪽 클릭으로도 됩니다.</translation>
    </message>
    <message>
        <source>Click to pick a tile, or drag to pick a block.</source>
        <translation>클릭해서 타일을, 끌어서 블록을 집으세요.</translation>
    </message>
    <message>
        <source>Select Cells</source>
        <translation>셀 선택</translation>
    </message>
    <message>
        <source>Marks cells to move, copy or delete, with all their layers, heights and walls.</source>
        <translation>옮기거나 복사하거나 삭제할 셀을 레이어, 높이, 벽과 함께 표시합니다.</translation>
    </message>
    <message>
        <source>Click to put the cells down. Esc cancels.</source>
        <translation>클릭해서 셀을 내려놓으세요. Esc는 취소합니다.</translation>
    </message>
    <message>
        <source>Drag to select cells.</source>
        <translation>끌어서 셀을 선택하세요.</translation>
    </message>
    <message>
        <source>Drag the cells to move them, with Ctrl a copy. Shift+drag selects more. %1 copies, %2 deletes.</source>
        <translation>셀을 끌어 옮기고, Ctrl을 누르면 사본을 옮깁니다. Shift+끌기는 더 선택합니다. %1은(는) 복사, %2은(는) 삭제입니다.</translation>
    </message>
    <message>
        <source>Paste cells</source>
        <translation>셀 붙여넣기</translation>
    </message>
    <message>
        <source>Copy cells</source>
        <translation>셀 복사</translation>
    </message>
    <message>
        <source>Move cells</source>
        <translation>셀 이동</translation>
    </message>
    <message>
        <source>The copied cells have tiles of &quot;%1&quot;. Import that image first.</source>
        <translation>복사한 셀에 &quot;%1&quot;의 타일이 있습니다. 먼저 그 이미지를 가져오세요.</translation>
    </message>
    <message>
        <source>A flat terrain, as in a top-down scene, has no heights.</source>
        <translation>탑다운 씬에서와 같은 평면 지형에는 높이가 없습니다.</translation>
    </message>
    <message>
        <source>Pick a tile in the Tiles panel for the top of the ground.</source>
        <translation>타일 패널에서 지면 윗면에 쓸 타일을 고르세요.</translation>
    </message>
    <message>
        <source>Plateau</source>
        <translation>고원</translation>
    </message>
    <message>
        <source>Mark a footprint, and drag it up or down.</source>
        <translation>영역을 표시하고 위나 아래로 끄세요.</translation>
    </message>
    <message>
        <source>Drag to mark a footprint, or click a plateau to mark all of it.</source>
        <translation>끌어서 영역을 표시하거나, 고원을 클릭해 전체를 표시하세요.</translation>
    </message>
    <message>
        <source>Drag the footprint up or down. Shift+drag adds to it, and a drag beside it marks another.</source>
        <translation>영역을 위나 아래로 끄세요. Shift+끌기는 영역을 넓히고, 옆에서 끌면 새 영역을 표시합니다.</translation>
    </message>
    <message>
        <source>Drag up or down</source>
        <translation>위나 아래로 끌기</translation>
    </message>
    <message>
        <source>Lower ground</source>
        <translation>지면 낮추기</translation>
    </message>
    <message>
        <source>Raise ground</source>
        <translation>지면 높이기</translation>
    </message>
    <message>
        <source>Height %L1</source>
        <translation>높이 %L1</translation>
    </message>
    <message>
        <source>How many cells the brush is across.</source>
        <translation>브러시의 너비(셀 수)입니다.</translation>
    </message>
    <message>
        <source>%1 and %2 change the size.</source>
        <translation>%1과(와) %2(으)로 크기를 바꿉니다.</translation>
    </message>
    <message>
        <source>Drag to raise the ground to one step above where you begin. Shift lowers.</source>
        <translation>끌어서 지면을 시작 지점보다 한 단 높이세요. Shift는 낮춥니다.</translation>
    </message>
    <message>
        <source>Drag to lower the ground to one step below where you begin. Shift raises.</source>
        <translation>끌어서 지면을 시작 지점보다 한 단 낮추세요. Shift는 높입니다.</translation>
    </message>
    <message>
        <source>Drag to bring the ground to the height at which you begin.</source>
        <translation>끌어서 지면을 시작 지점의 높이로 맞추세요.</translation>
    </message>
    <message>
        <source>Click or drag to heap up a smooth hill. Shift digs a hollow.</source>
        <translation>클릭하거나 끌어서 완만한 언덕을 쌓으세요. Shift는 웅덩이를 팝니다.</translation>
    </message>
    <message>
        <source>Shape ground</source>
        <translation>지면 다듬기</translation>
    </message>
    <message>
        <source>Drag from the edge of one level to another level. Drag sideways too, to make it wider.</source>
        <translation>한 층의 가장자리에서 다른 층으로 끄세요. 옆으로도 끌면 넓어집니다.</translation>
    </message>
    <message>
        <source>Both ends are on one level. Drag from a plateau to the ground.</source>
        <translation>양 끝이 같은 층에 있습니다. 고원에서 지면으로 끄세요.</translation>
    </message>
    <message>
        <source>Stairs need levels that are two steps apart or more.</source>
        <translation>계단을 놓으려면 층 사이가 두 단 이상이어야 합니다.</translation>
    </message>
    <message>
        <source>Build stairs</source>
        <translation>계단 만들기</translation>
    </message>
    <message>
        <source>Build ramp</source>
        <translation>경사로 만들기</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>무작위</translation>
    </message>
    <message>
        <source>Each cell gets one of the picked tiles, by chance.</source>
        <translation>각 셀에 고른 타일 중 하나를 무작위로 칠합니다.</translation>
    </message>
    <message>
        <source>Stand Up</source>
        <translation>세우기</translation>
    </message>
    <message>
        <source>A click stands the picked block up as one sprite, such as a tree.</source>
        <translation>클릭하면 고른 블록을 나무처럼 스프라이트 하나로 세웁니다.</translation>
    </message>
    <message>
        <source>Pick a tile in the Tiles panel to paint with.</source>
        <translation>타일 패널에서 칠할 타일을 고르세요.</translation>
    </message>
    <message>
        <source>Click to stand the block up on a cell.</source>
        <translation>클릭해서 셀 위에 블록을 세우세요.</translation>
    </message>
    <message>
        <source>Drag to erase from this tile layer, or from a wall. Shift+drag is a line, Ctrl+drag a rectangle.</source>
        <translation>끌어서 이 타일 레이어나 벽에서 지우세요. Shift+끌기는 선, Ctrl+끌기는 사각형입니다.</translation>
    </message>
    <message>
        <source>Drag to paint cells or walls. Shift+drag is a line, Ctrl+drag a rectangle. Right click picks. %1 turns.</source>
        <translation>끌어서 셀이나 벽을 칠하세요. Shift+끌기는 선, Ctrl+끌기는 사각형입니다. 오른쪽 클릭은 집기, %1은(는) 회전입니다.</translation>
    </message>
    <message>
        <source>Drag to paint a line. On walls it keeps to one row.</source>
        <translation>끌어서 선을 칠하세요. 벽에서는 한 행만 칠합니다.</translation>
    </message>
    <message>
        <source>Drag to paint a rectangle. On walls it paints their whole height.</source>
        <translation>끌어서 사각형을 칠하세요. 벽에서는 전체 높이를 칠합니다.</translation>
    </message>
    <message>
        <source>Click to fill up to %L1 like cells, or a whole cliff. Shift+click fills one row of a cliff.</source>
        <translation>클릭해서 같은 셀을 최대 %L1개 또는 절벽 전체를 채우세요. Shift+클릭은 절벽의 한 행을 채웁니다.</translation>
    </message>
    <message>
        <source>Nothing was filled: the area has no edge, or more than %L1 cells. Paint a rectangle, or a border around it.</source>
        <translation>채우지 않았습니다. 영역에 경계가 없거나 셀이 %L1개를 넘습니다. 사각형을 칠하거나 둘레에 테두리를 칠하세요.</translation>
    </message>
    <message>
        <source>Erase tiles</source>
        <translation>타일 지우기</translation>
    </message>
    <message>
        <source>Paint tiles</source>
        <translation>타일 칠하기</translation>
    </message>
    <message>
        <source>Stand up tiles</source>
        <translation>타일 세우기</translation>
    </message>
    <message>
        <source>The flat ground would cover the hollow, so it is no longer Visible.</source>
        <translation>평평한 지면이 웅덩이를 가리므로 표시를 껐습니다.</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>지형</translation>
    </message>
    <message>
        <source>A terrain cannot be painted on the HUD.</source>
        <translation>HUD에는 지형을 칠할 수 없습니다.</translation>
    </message>
    <message>
        <source>%1 is hidden or locked.</source>
        <translation>%1이(가) 숨겨져 있거나 잠겨 있습니다.</translation>
    </message>
    <message>
        <source>The tile layer &quot;%1&quot; is hidden.</source>
        <translation>타일 레이어 &quot;%1&quot;이(가) 숨겨져 있습니다.</translation>
    </message>
    <message>
        <source>Esc cancels.</source>
        <translation>Esc는 취소합니다.</translation>
    </message>
    <message>
        <source>Pencil</source>
        <translation>연필</translation>
    </message>
    <message>
        <source>Paints each cell or wall that you drag over.</source>
        <translation>끌고 지나가는 셀이나 벽을 칠합니다.</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>선</translation>
    </message>
    <message>
        <source>Paints a straight line of cells.</source>
        <translation>셀을 직선으로 칠합니다.</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>사각형</translation>
    </message>
    <message>
        <source>Paints a rectangle of cells.</source>
        <translation>셀을 사각형으로 칠합니다.</translation>
    </message>
    <message>
        <source>Bucket</source>
        <translation>페인트 통</translation>
    </message>
    <message>
        <source>Fills the like cells that touch, or a cliff.</source>
        <translation>맞닿은 같은 셀이나 절벽을 채웁니다.</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>지우개</translation>
    </message>
    <message>
        <source>Erases tiles from the current tile layer, or from walls.</source>
        <translation>현재 타일 레이어나 벽에서 타일을 지웁니다.</translation>
    </message>
    <message>
        <source>Raise</source>
        <translation>높이기</translation>
    </message>
    <message>
        <source>Raises the ground by one step.</source>
        <translation>지면을 한 단 높입니다.</translation>
    </message>
    <message>
        <source>Lower</source>
        <translation>낮추기</translation>
    </message>
    <message>
        <source>Lowers the ground by one step.</source>
        <translation>지면을 한 단 낮춥니다.</translation>
    </message>
    <message>
        <source>Flatten</source>
        <translation>평탄화</translation>
    </message>
    <message>
        <source>Spreads the height at which the stroke begins.</source>
        <translation>스트로크를 시작한 높이를 넓힙니다.</translation>
    </message>
    <message>
        <source>Hill</source>
        <translation>언덕</translation>
    </message>
    <message>
        <source>Makes smooth hills and hollows, with no cliffs.</source>
        <translation>절벽 없는 완만한 언덕과 웅덩이를 만듭니다.</translation>
    </message>
    <message>
        <source>Ramp</source>
        <translation>경사로</translation>
    </message>
    <message>
        <source>Joins two levels with a slope.</source>
        <translation>두 층을 경사로 잇습니다.</translation>
    </message>
    <message>
        <source>Stairs</source>
        <translation>계단</translation>
    </message>
    <message>
        <source>Joins two levels with steps.</source>
        <translation>두 층을 계단으로 잇습니다.</translation>
    </message>
    <message>
        <source>&amp;Continue</source>
        <translation>계속(&amp;C)</translation>
    </message>
    <message>
        <source>The next clicks add points to the end of the selected path.</source>
        <translation>이후 클릭은 선택한 경로의 끝에 점을 추가합니다.</translation>
    </message>
    <message>
        <source>Reverse path</source>
        <translation>경로 뒤집기</translation>
    </message>
    <message>
        <source>&amp;Reverse</source>
        <translation>뒤집기(&amp;R)</translation>
    </message>
    <message>
        <source>Swaps the two ends of the path, which also turns its art to the other side.</source>
        <translation>경로의 양 끝을 맞바꾸며, 아트도 반대쪽을 향하게 됩니다.</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>타일</translation>
    </message>
    <message>
        <source>Click the one that looks right to make an auto-tile:</source>
        <translation>맞아 보이는 것을 클릭해 오토타일을 만드세요:</translation>
    </message>
    <message>
        <source>&amp;Auto-tiles</source>
        <translation>오토타일(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Make Auto-tile</source>
        <translation>오토타일 만들기(&amp;M)</translation>
    </message>
    <message>
        <source>Takes the best guess for the block that is marked in the Tiles panel.</source>
        <translation>타일 패널에 표시한 블록에 가장 맞는 배치를 씁니다.</translation>
    </message>
    <message>
        <source>&amp;Rename Auto-tile</source>
        <translation>오토타일 이름 바꾸기(&amp;R)</translation>
    </message>
    <message>
        <source>The cells that are painted with it follow.</source>
        <translation>그것으로 칠한 셀도 함께 바뀝니다.</translation>
    </message>
    <message>
        <source>Delete auto-tile</source>
        <translation>오토타일 삭제</translation>
    </message>
    <message>
        <source>&amp;Delete Auto-tile</source>
        <translation>오토타일 삭제(&amp;D)</translation>
    </message>
    <message>
        <source>The cells that are painted with it keep its middle tile.</source>
        <translation>그것으로 칠한 셀에는 가운데 타일이 남습니다.</translation>
    </message>
    <message>
        <source>An auto-tile finds its own edges and corners. Double click to rename it.</source>
        <translation>오토타일은 가장자리와 모서리를 스스로 고릅니다. 두 번 클릭하면 이름을 바꿉니다.</translation>
    </message>
    <message>
        <source>A clip paints animated tiles.</source>
        <translation>클립은 애니메이션 타일을 칠합니다.</translation>
    </message>
    <message>
        <source>Click to make this auto-tile, and to paint with it.</source>
        <translation>클릭하면 이 오토타일을 만들고 그것으로 칠합니다.</translation>
    </message>
    <message>
        <source>Make auto-tile</source>
        <translation>오토타일 만들기</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>자동</translation>
    </message>
    <message>
        <source>Rename auto-tile</source>
        <translation>오토타일 이름 바꾸기</translation>
    </message>
    <message>
        <source>Click a tile, or drag over a block. Ctrl+click adds to a random mix. Ctrl+wheel zooms.</source>
        <translation>타일을 클릭하거나 블록 위를 끄세요. Ctrl+클릭은 무작위 조합에 추가합니다. Ctrl+휠은 확대/축소합니다.</translation>
    </message>
    <message>
        <source>&amp;Paint Tiles</source>
        <translation>타일 칠하기(&amp;P)</translation>
    </message>
    <message>
        <source>Paints the ground from a sheet of tiles. The first stroke makes a terrain.</source>
        <translation>타일 시트로 지면을 칠합니다. 첫 스트로크가 지형을 만듭니다.</translation>
    </message>
    <message>
        <source>&amp;Shape Ground</source>
        <translation>지면 다듬기(&amp;S)</translation>
    </message>
    <message>
        <source>Makes plateaus, hills, ramps and stairs.</source>
        <translation>고원, 언덕, 경사로, 계단을 만듭니다.</translation>
    </message>
    <message>
        <source>&amp;Tile Tools</source>
        <translation>타일 도구(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Height Tools</source>
        <translation>높이 도구(&amp;H)</translation>
    </message>
    <message>
        <source>Changes the picked tiles before they are painted.</source>
        <translation>고른 타일을 칠하기 전에 바꿉니다.</translation>
    </message>
    <message>
        <source>Flip Tiles Horizontally</source>
        <translation>타일 좌우 뒤집기</translation>
    </message>
    <message>
        <source>Flip Tiles Vertically</source>
        <translation>타일 상하 뒤집기</translation>
    </message>
    <message>
        <source>Turn Tiles Left</source>
        <translation>타일 왼쪽으로 돌리기</translation>
    </message>
    <message>
        <source>Turn Tiles Right</source>
        <translation>타일 오른쪽으로 돌리기</translation>
    </message>
    <message>
        <source>Use for All Walls</source>
        <translation>모든 벽에 사용</translation>
    </message>
    <message>
        <source>The picked tile covers every wall that is not painted.</source>
        <translation>고른 타일이 칠하지 않은 모든 벽을 덮습니다.</translation>
    </message>
    <message>
        <source>Use for the Top of Walls</source>
        <translation>벽 맨 위에 사용</translation>
    </message>
    <message>
        <source>The picked tile is drawn over the top row of every wall.</source>
        <translation>고른 타일을 모든 벽의 맨 위 행에 덧그립니다.</translation>
    </message>
    <message>
        <source>Cut cells</source>
        <translation>셀 잘라내기</translation>
    </message>
    <message>
        <source>Delete cells</source>
        <translation>셀 삭제</translation>
    </message>
    <message>
        <source>T&amp;errain</source>
        <translation>지형(&amp;E)</translation>
    </message>
    <message>
        <source>Add terrain</source>
        <translation>지형 추가</translation>
    </message>
    <message>
        <source>Another ground to paint, such as a bridge. It lies where its first stroke begins.</source>
        <translation>다리처럼 따로 칠할 지면입니다. 첫 스트로크를 시작한 곳에 놓입니다.</translation>
    </message>
    <message>
        <source>Layer %1</source>
        <translation>레이어 %1</translation>
    </message>
    <message>
        <source>The terrain that is painted</source>
        <translation>칠할 지형</translation>
    </message>
    <message>
        <source>Click the tile layer to paint on. A double click renames it, and its box hides it.</source>
        <translation>칠할 타일 레이어를 클릭하세요. 두 번 클릭하면 이름을 바꾸고, 확인란으로 숨깁니다.</translation>
    </message>
    <message>
        <source>Tile layers</source>
        <translation>타일 레이어</translation>
    </message>
    <message>
        <source>Tile &amp;Layers</source>
        <translation>타일 레이어(&amp;L)</translation>
    </message>
    <message>
        <source>Add tile layer</source>
        <translation>타일 레이어 추가</translation>
    </message>
    <message>
        <source>Move tile layer</source>
        <translation>타일 레이어 이동</translation>
    </message>
    <message>
        <source>Hide or show tile layer</source>
        <translation>타일 레이어 숨기기/표시</translation>
    </message>
    <message>
        <source>Delete tile layer</source>
        <translation>타일 레이어 삭제</translation>
    </message>
    <message>
        <source>&amp;Add Tile Layer</source>
        <translation>타일 레이어 추가(&amp;A)</translation>
    </message>
    <message>
        <source>Its tiles are drawn over those of the current one.</source>
        <translation>이 레이어의 타일은 현재 레이어 위에 그려집니다.</translation>
    </message>
    <message>
        <source>&amp;Rename Tile Layer</source>
        <translation>타일 레이어 이름 바꾸기(&amp;R)</translation>
    </message>
    <message>
        <source>A double click on it does the same.</source>
        <translation>두 번 클릭해도 됩니다.</translation>
    </message>
    <message>
        <source>Move Tile Layer &amp;Up</source>
        <translation>타일 레이어 위로(&amp;U)</translation>
    </message>
    <message>
        <source>It is then drawn over the one that was above it.</source>
        <translation>위에 있던 레이어 위에 그려지게 됩니다.</translation>
    </message>
    <message>
        <source>Move Tile Layer &amp;Down</source>
        <translation>타일 레이어 아래로(&amp;D)</translation>
    </message>
    <message>
        <source>It is then drawn under the one that was below it.</source>
        <translation>아래에 있던 레이어 밑에 그려지게 됩니다.</translation>
    </message>
    <message>
        <source>&amp;Hide or Show Tile Layer</source>
        <translation>타일 레이어 숨기기/표시(&amp;H)</translation>
    </message>
    <message>
        <source>A hidden tile layer is left out of the game too.</source>
        <translation>숨긴 타일 레이어는 게임에서도 빠집니다.</translation>
    </message>
    <message>
        <source>D&amp;elete Tile Layer</source>
        <translation>타일 레이어 삭제(&amp;E)</translation>
    </message>
    <message>
        <source>Removes it with all its tiles.</source>
        <translation>모든 타일과 함께 제거합니다.</translation>
    </message>
    <message>
        <source>Rename tile layer</source>
        <translation>타일 레이어 이름 바꾸기</translation>
    </message>
    <message>
        <source>The image whose tiles are shown</source>
        <translation>타일을 표시할 이미지</translation>
    </message>
    <message>
        <source>Ctrl+wheel over the sheet zooms too, and a middle drag pans.</source>
        <translation>시트 위에서 Ctrl+휠로도 확대/축소하고, 가운데 버튼으로 끌면 이동합니다.</translation>
    </message>
    <message>
        <source>Zoom Out of the Sheet</source>
        <translation>시트 축소</translation>
    </message>
    <message>
        <source>Zoom In on the Sheet</source>
        <translation>시트 확대</translation>
    </message>
    <message>
        <source>This image is one tile. If it holds several, slice it first.</source>
        <translation>이 이미지는 타일 하나입니다. 여러 개가 들어 있다면 먼저 슬라이스하세요.</translation>
    </message>
    <message>
        <source>The ground is painted from a sheet of tiles. Drop one here, or import it.</source>
        <translation>지면은 타일 시트로 칠합니다. 여기에 끌어다 놓거나 가져오세요.</translation>
    </message>
    <message>
        <source>Slice into Tiles…</source>
        <translation>타일로 슬라이스…</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>가져오기…</translation>
    </message>
    <message>
        <source>There is nothing to fit a shape to: the asset is transparent, or cannot be read.</source>
        <translation>셰이프를 맞출 대상이 없습니다. 에셋이 투명하거나 읽을 수 없습니다.</translation>
    </message>
    <message>
        <source>Fit shape</source>
        <translation>셰이프 맞추기</translation>
    </message>
    <message numerus="yes">
        <source>%Ln shape(s) fitted. Every node that shows the same art has it.</source>
        <translation>
            <numerusform>셰이프 %Ln개를 맞췄습니다. 같은 아트를 쓰는 모든 노드에 적용됩니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove shape</source>
        <translation>셰이프 제거</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>클래스</translation>
    </message>
    <message>
        <source>Add class</source>
        <translation>클래스 추가</translation>
    </message>
    <message>
        <source>Rename class</source>
        <translation>클래스 이름 바꾸기</translation>
    </message>
    <message>
        <source>Rename field</source>
        <translation>필드 이름 바꾸기</translation>
    </message>
    <message>
        <source>Rename choice</source>
        <translation>선택지 이름 바꾸기</translation>
    </message>
    <message>
        <source>Delete class</source>
        <translation>클래스 삭제</translation>
    </message>
    <message>
        <source>The player&apos;s node is gone, so the level has no player now.</source>
        <translation>플레이어 노드가 없어져 이제 레벨에 플레이어가 없습니다.</translation>
    </message>
    <message>
        <source>Missing node</source>
        <translation>없는 노드</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more</source>
        <translation>
            <numerusform>외 %Ln개</numerusform>
        </translation>
    </message>
    <message>
        <source>The node that this points at does not exist.</source>
        <translation>이것이 가리키는 노드가 없습니다.</translation>
    </message>
    <message>
        <source>Play cannot go to the level %1: %2.</source>
        <translation>플레이가 레벨 %1(으)로 갈 수 없습니다: %2.</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>예</translation>
    </message>
    <message>
        <source>no</source>
        <translation>아니요</translation>
    </message>
    <message>
        <source>the level %1</source>
        <translation>레벨 %1</translation>
    </message>
    <message>
        <source>a node that does not exist</source>
        <translation>없는 노드</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>태그</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>문</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>열쇠</translation>
    </message>
    <message>
        <source>Chest</source>
        <translation>보물 상자</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>사람</translation>
    </message>
    <message>
        <source>Skull</source>
        <translation>해골</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>하트</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>별</translation>
    </message>
    <message>
        <source>Coin</source>
        <translation>동전</translation>
    </message>
    <message>
        <source>Speech</source>
        <translation>말풍선</translation>
    </message>
    <message>
        <source>Bolt</source>
        <translation>번개</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>깃발</translation>
    </message>
    <message>
        <source>Drag to change the height. Ctrl snaps.</source>
        <translation>끌어서 높이를 바꾸세요. Ctrl은 스냅합니다.</translation>
    </message>
    <message>
        <source>Drag to resize. Shift changes which part stays, and Ctrl snaps.</source>
        <translation>끌어서 크기를 바꾸세요. Shift는 고정되는 부분을 바꾸고 Ctrl은 스냅합니다.</translation>
    </message>
    <message>
        <source>Resize shape</source>
        <translation>셰이프 크기 조절</translation>
    </message>
    <message>
        <source>Drag to move the shape, for every node that shows this art.</source>
        <translation>끌어서 셰이프를 옮기세요. 이 아트를 쓰는 모든 노드에 적용됩니다.</translation>
    </message>
    <message>
        <source>Move shape</source>
        <translation>셰이프 이동</translation>
    </message>
    <message>
        <source>Draw shape</source>
        <translation>셰이프 그리기</translation>
    </message>
    <message>
        <source>Collision Shape</source>
        <translation>충돌 셰이프</translation>
    </message>
    <message>
        <source>Draws a box, a cylinder or a polygon that stops the player, or that it can enter.</source>
        <translation>플레이어를 막거나 플레이어가 들어갈 수 있는 상자, 원기둥, 다각형을 그립니다.</translation>
    </message>
    <message>
        <source>Drag from corner to corner.</source>
        <translation>모서리에서 모서리로 끄세요.</translation>
    </message>
    <message>
        <source>Cylinder</source>
        <translation>원기둥</translation>
    </message>
    <message>
        <source>Drag from the middle outward.</source>
        <translation>가운데에서 바깥으로 끄세요.</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation>다각형</translation>
    </message>
    <message>
        <source>Click each corner.</source>
        <translation>꼭짓점마다 클릭하세요.</translation>
    </message>
    <message>
        <source>Trigger</source>
        <translation>트리거</translation>
    </message>
    <message>
        <source>New shapes do not stop the player, and tell the game when it is in them.</source>
        <translation>새 셰이프는 플레이어를 막지 않고, 플레이어가 들어오면 게임에 알립니다.</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>높이</translation>
    </message>
    <message>
        <source>Of new shapes, in units.</source>
        <translation>새 셰이프의 높이(유닛)입니다.</translation>
    </message>
    <message>
        <source>Finish Polygon</source>
        <translation>다각형 끝내기</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>고체</translation>
    </message>
    <message>
        <source>%L1 × %L2</source>
        <translation>%L1 × %L2</translation>
    </message>
    <message>
        <source>A shape cannot be drawn on the HUD.</source>
        <translation>HUD에는 셰이프를 그릴 수 없습니다.</translation>
    </message>
    <message>
        <source>Drag on the ground from corner to corner. Shift makes a square, and Ctrl snaps.</source>
        <translation>지면에서 모서리에서 모서리로 끄세요. Shift는 정사각형, Ctrl은 스냅입니다.</translation>
    </message>
    <message>
        <source>Drag on the ground from the middle outward. Ctrl snaps.</source>
        <translation>지면에서 가운데부터 바깥으로 끄세요. Ctrl은 스냅합니다.</translation>
    </message>
    <message>
        <source>Click each corner. Ctrl snaps.</source>
        <translation>꼭짓점마다 클릭하세요. Ctrl은 스냅합니다.</translation>
    </message>
    <message>
        <source>Click to add a corner. Double-click or Enter finishes.</source>
        <translation>클릭해서 꼭짓점을 추가하세요. 두 번 클릭이나 Enter는 끝냅니다.</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>클래스</translation>
    </message>
    <message>
        <source>Adds a class</source>
        <translation>클래스를 추가합니다</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>필드</translation>
    </message>
    <message>
        <source>Adds a field</source>
        <translation>필드를 추가합니다</translation>
    </message>
    <message>
        <source>Add field</source>
        <translation>필드 추가</translation>
    </message>
    <message>
        <source>field</source>
        <translation>필드</translation>
    </message>
    <message>
        <source>Remove field</source>
        <translation>필드 제거</translation>
    </message>
    <message>
        <source>Move field</source>
        <translation>필드 이동</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>색</translation>
    </message>
    <message>
        <source>Icon</source>
        <translation>아이콘</translation>
    </message>
    <message>
        <source>Prefab</source>
        <translation>프리팹</translation>
    </message>
    <message>
        <source>A class is a kind of thing in your game, such as a door or a chest.
Add one with +, and give it the fields that its nodes should have.</source>
        <translation>클래스는 문이나 보물 상자처럼 게임에 나오는 것의 종류입니다.
+로 추가하고, 그 노드가 가질 필드를 정하세요.</translation>
    </message>
    <message>
        <source>Nothing points at the selection.</source>
        <translation>선택 항목을 가리키는 것이 없습니다.</translation>
    </message>
    <message>
        <source>Pointed at by %1.</source>
        <translation>%1이(가) 가리킵니다.</translation>
    </message>
    <message>
        <source>&amp;Edit Classes…</source>
        <translation>클래스 편집(&amp;E)…</translation>
    </message>
    <message>
        <source>Defines the kinds of thing in the game, and their fields.</source>
        <translation>게임에 나오는 것의 종류와 그 필드를 정의합니다.</translation>
    </message>
    <message>
        <source>&amp;New Class…</source>
        <translation>새 클래스(&amp;N)…</translation>
    </message>
    <message>
        <source>Adds a class, and gives it to the selected nodes.</source>
        <translation>클래스를 추가하고 선택한 노드에 지정합니다.</translation>
    </message>
    <message>
        <source>&amp;Set Class…</source>
        <translation>클래스 지정(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Pick Reference</source>
        <translation>참조 고르기(&amp;P)</translation>
    </message>
    <message>
        <source>Points a field of the selected node at the next node that is clicked.</source>
        <translation>선택한 노드의 필드가 다음에 클릭하는 노드를 가리키게 합니다.</translation>
    </message>
    <message>
        <source>&amp;Follow Reference</source>
        <translation>참조 따라가기(&amp;F)</translation>
    </message>
    <message>
        <source>Goes to the node that the selected one points at.</source>
        <translation>선택한 노드가 가리키는 노드로 갑니다.</translation>
    </message>
    <message>
        <source>Select &amp;What Points Here</source>
        <translation>이것을 가리키는 노드 선택(&amp;W)</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>예</translation>
    </message>
    <message>
        <source>No</source>
        <translation>아니요</translation>
    </message>
    <message>
        <source>%1, list</source>
        <translation>%1, 목록</translation>
    </message>
    <message>
        <source>The value of a node that has none of its own.</source>
        <translation>자기 값이 없는 노드가 쓰는 값입니다.</translation>
    </message>
    <message>
        <source>choice</source>
        <translation>선택지</translation>
    </message>
    <message>
        <source>Adds a choice</source>
        <translation>선택지를 추가합니다</translation>
    </message>
    <message>
        <source>Rename (F2)</source>
        <translation>이름 바꾸기(F2)</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>위로 이동</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>아래로 이동</translation>
    </message>
    <message>
        <source>The level to pick from</source>
        <translation>고를 대상이 있는 레벨</translation>
    </message>
    <message>
        <source>Click the node for &quot;%1&quot;, in the view or the outliner.</source>
        <translation>뷰나 아웃라이너에서 &quot;%1&quot;에 넣을 노드를 클릭하세요.</translation>
    </message>
    <message>
        <source>Change tiles&apos; collision</source>
        <translation>타일 충돌 바꾸기</translation>
    </message>
    <message>
        <source>Place it in the scene first, to drag its shape there.</source>
        <translation>셰이프를 끌어 고치려면 먼저 씬에 놓으세요.</translation>
    </message>
    <message>
        <source>Collision</source>
        <translation>충돌</translation>
    </message>
    <message>
        <source>&amp;Fit Shape</source>
        <translation>셰이프 맞추기(&amp;F)</translation>
    </message>
    <message>
        <source>Makes the image or model solid wherever it is used, with a shape around its foot.</source>
        <translation>밑동 둘레에 셰이프를 붙여, 이미지나 모델이 어디에 쓰이든 고체가 되게 합니다.</translation>
    </message>
    <message>
        <source>&amp;Edit Shape</source>
        <translation>셰이프 편집(&amp;E)</translation>
    </message>
    <message>
        <source>Shows the handles of the shape that the image or model has.</source>
        <translation>이미지나 모델이 가진 셰이프의 핸들을 표시합니다.</translation>
    </message>
    <message>
        <source>&amp;Remove Shape</source>
        <translation>셰이프 제거(&amp;R)</translation>
    </message>
    <message>
        <source>The image or model no longer collides.</source>
        <translation>이미지나 모델이 더는 충돌하지 않습니다.</translation>
    </message>
    <message>
        <source>&amp;Solid Tile</source>
        <translation>고체 타일(&amp;S)</translation>
    </message>
    <message>
        <source>The player cannot enter a cell that has this tile, as with water or a wall.</source>
        <translation>물이나 벽처럼, 이 타일이 있는 셀에는 플레이어가 들어갈 수 없습니다.</translation>
    </message>
    <message>
        <source>&amp;Walkable Tile</source>
        <translation>걸을 수 있는 타일(&amp;W)</translation>
    </message>
    <message>
        <source>The player can cross this tile even where it lies over a solid one, as a bridge.</source>
        <translation>다리처럼, 고체 타일 위에 있어도 플레이어가 건널 수 있습니다.</translation>
    </message>
    <message>
        <source>Player: %1</source>
        <translation>플레이어: %1</translation>
    </message>
    <message>
        <source>Shape of the asset</source>
        <translation>에셋의 셰이프</translation>
    </message>
    <message>
        <source>Built-in</source>
        <translation>내장</translation>
    </message>
    <message>
        <source>A value is required.</source>
        <translation>값이 필요합니다.</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>There is no class &quot;%1&quot;.</source>
        <translation>클래스 &quot;%1&quot;이(가) 없습니다.</translation>
    </message>
    <message>
        <source>Picks the node by a click</source>
        <translation>클릭으로 노드를 고릅니다</translation>
    </message>
    <message>
        <source>Pick…</source>
        <translation>고르기…</translation>
    </message>
    <message>
        <source>Goes to %1</source>
        <translation>%1(으)로 갑니다</translation>
    </message>
    <message>
        <source>Adds an item</source>
        <translation>항목을 추가합니다</translation>
    </message>
    <message numerus="yes">
        <source>%Ln item(s)</source>
        <translation>
            <numerusform>항목 %Ln개</numerusform>
        </translation>
    </message>
    <message>
        <source>Node</source>
        <translation>노드</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>%1 이동</translation>
    </message>
    <message>
        <source>&amp;Text on the HUD</source>
        <translation>HUD 텍스트(&amp;T)</translation>
    </message>
    <message>
        <source>Words that the game can change, such as a score.</source>
        <translation>점수처럼 게임에서 바꿀 수 있는 글입니다.</translation>
    </message>
    <message>
        <source>Text in the &amp;World</source>
        <translation>월드 텍스트(&amp;W)</translation>
    </message>
    <message>
        <source>Words that stand in the middle of the view.</source>
        <translation>뷰 가운데에 세우는 글입니다.</translation>
    </message>
    <message>
        <source>A picture of words on the HUD, in any font of this computer. The game cannot change them.</source>
        <translation>이 컴퓨터의 글꼴로 HUD에 그린 글 그림입니다. 게임에서는 바꿀 수 없습니다.</translation>
    </message>
    <message>
        <source>Add label</source>
        <translation>레이블 추가</translation>
    </message>
    <message>
        <source>What was removed is still pointed at by %1. Undo brings it back.</source>
        <translation>제거한 것을 아직 %1이(가) 가리킵니다. 실행 취소로 되돌릴 수 있습니다.</translation>
    </message>
    <message>
        <source>The built-in font is DejaVu Sans, © 2003 Bitstream, Inc., with changes that are in the public domain.</source>
        <translation>내장 글꼴은 DejaVu Sans(© 2003 Bitstream, Inc.)이며, 변경 사항은 퍼블릭 도메인입니다.</translation>
    </message>
    <message>
        <source>References</source>
        <translation>참조</translation>
    </message>
    <message>
        <source>Draws an arrow from each node to those that its fields point at.</source>
        <translation>각 노드에서 그 필드가 가리키는 노드로 화살표를 그립니다.</translation>
    </message>
    <message>
        <source>&amp;Collision</source>
        <translation>충돌(&amp;C)</translation>
    </message>
    <message>
        <source>Shows all that the player collides with or can enter.</source>
        <translation>플레이어가 부딪히거나 들어갈 수 있는 것을 모두 표시합니다.</translation>
    </message>
    <message>
        <source>Class: %1</source>
        <translation>클래스: %1</translation>
    </message>
    <message>
        <source>No node has such a name and class.</source>
        <translation>그런 이름과 클래스를 가진 노드가 없습니다.</translation>
    </message>
    <message>
        <source>Lists only the nodes of one class</source>
        <translation>한 클래스의 노드만 표시합니다</translation>
    </message>
    <message>
        <source>Filter the &amp;Outliner by Class…</source>
        <translation>아웃라이너를 클래스로 필터링(&amp;O)…</translation>
    </message>
    <message>
        <source>All nodes</source>
        <translation>모든 노드</translation>
    </message>
    <message>
        <source>Pla&amp;y</source>
        <translation>플레이(&amp;Y)</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>플레이(&amp;P)</translation>
    </message>
    <message>
        <source>Walks the player through the level, which is not changed. Esc stops.</source>
        <translation>레벨을 바꾸지 않고 플레이어로 걸어 봅니다. Esc는 멈춥니다.</translation>
    </message>
    <message>
        <source>P&amp;ause</source>
        <translation>일시 정지(&amp;A)</translation>
    </message>
    <message>
        <source>Holds the frame, so that a click explains any pixel. Space does the same.</source>
        <translation>프레임을 멈추므로 클릭으로 어떤 픽셀이든 설명을 볼 수 있습니다. Space도 같습니다.</translation>
    </message>
    <message>
        <source>Ma&amp;ke Player</source>
        <translation>플레이어로 지정(&amp;K)</translation>
    </message>
    <message>
        <source>The selected node becomes the one that walks in Play.</source>
        <translation>선택한 노드가 플레이에서 걷는 노드가 됩니다.</translation>
    </message>
    <message>
        <source>&amp;Select Player</source>
        <translation>플레이어 선택(&amp;S)</translation>
    </message>
    <message>
        <source>Remove player</source>
        <translation>플레이어 해제</translation>
    </message>
    <message>
        <source>&amp;Remove Player</source>
        <translation>플레이어 해제(&amp;R)</translation>
    </message>
    <message>
        <source>The level has no player any more. The node stays.</source>
        <translation>레벨에 더는 플레이어가 없습니다. 노드는 남습니다.</translation>
    </message>
    <message>
        <source>This level cannot be played: %1.</source>
        <translation>이 레벨은 플레이할 수 없습니다: %1.</translation>
    </message>
    <message>
        <source>This level has no player. Select the character that should walk, and play again.</source>
        <translation>이 레벨에는 플레이어가 없습니다. 걸을 캐릭터를 선택하고 다시 플레이하세요.</translation>
    </message>
    <message>
        <source>Make %1 the player?</source>
        <translation>%1을(를) 플레이어로 지정할까요?</translation>
    </message>
    <message>
        <source>This level has no player yet. To play as another node, select it first.</source>
        <translation>이 레벨에는 아직 플레이어가 없습니다. 다른 노드로 플레이하려면 먼저 그것을 선택하세요.</translation>
    </message>
    <message>
        <source>Make Player and Play</source>
        <translation>플레이어로 지정하고 플레이</translation>
    </message>
    <message>
        <source>Make player</source>
        <translation>플레이어로 지정</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>멈춤</translation>
    </message>
    <message>
        <source>Paused. Click a pixel to learn what is there, and why. Space resumes. Esc stops.</source>
        <translation>일시 정지됨. 픽셀을 클릭하면 무엇이 왜 있는지 알려 줍니다. Space는 재개, Esc는 멈춤입니다.</translation>
    </message>
    <message>
        <source>Arrows or W, A, S and D walk. Space pauses. Esc stops.</source>
        <translation>화살표나 W, A, S, D로 걷습니다. Space는 일시 정지, Esc는 멈춤입니다.</translation>
    </message>
    <message>
        <source>Arrows or W, A, S and D walk. Q, E or a drag orbit. Space pauses. Esc stops.</source>
        <translation>화살표나 W, A, S, D로 걷습니다. Q, E나 끌기로 궤도 회전합니다. Space는 일시 정지, Esc는 멈춤입니다.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>재개</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>일시 정지</translation>
    </message>
    <message>
        <source>Out of the player&apos;s reach</source>
        <translation>플레이어가 닿을 수 없음</translation>
    </message>
    <message>
        <source>A way off the map</source>
        <translation>맵 밖으로 나가는 길</translation>
    </message>
    <message>
        <source>Text as an &amp;Image</source>
        <translation>이미지로 된 텍스트(&amp;I)</translation>
    </message>
    <message>
        <source>For Godot: the folder in the project that gets the scenes, in place of standee.</source>
        <translation>Godot용: standee 대신 장면을 넣을 프로젝트 안의 폴더입니다.</translation>
    </message>
    <message>
        <source>For Godot 4: uses Godot&apos;s own lights, shadows and fog.</source>
        <translation>Godot 4용: Godot 자체의 조명, 그림자, 안개를 사용합니다.</translation>
    </message>
    <message>
        <source>Drag the ring to change how far the light reaches. Ctrl snaps.</source>
        <translation>고리를 끌어 빛이 닿는 거리를 바꿉니다. Ctrl은 스냅합니다.</translation>
    </message>
    <message>
        <source>Change range</source>
        <translation>범위 변경</translation>
    </message>
    <message>
        <source>Range %1</source>
        <translation>범위 %1</translation>
    </message>
    <message>
        <source>&amp;Scenes in</source>
        <translation>장면 위치(&amp;S)</translation>
    </message>
    <message>
        <source>Use Godot&apos;s own &amp;lights, shadows and fog</source>
        <translation>Godot 자체의 조명, 그림자, 안개 사용(&amp;L)</translation>
    </message>
    <message>
        <source>The folder inside the Godot project. Give each export its own, to keep several in one project.</source>
        <translation>Godot 프로젝트 안의 폴더입니다. 한 프로젝트에 여러 개를 두려면 내보내기마다 다른 폴더를 지정하세요.</translation>
    </message>
    <message>
        <source>The picture then differs from the editor&apos;s, and follows Godot&apos;s environment.</source>
        <translation>그러면 화면이 편집기와 달라지고 Godot의 환경을 따릅니다.</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>태양</translation>
    </message>
    <message>
        <source>Fog</source>
        <translation>안개</translation>
    </message>
    <message>
        <source>%L1° high. Drag the sun.</source>
        <translation>고도 %L1°. 태양을 끄세요.</translation>
    </message>
    <message>
        <source>Below the horizon</source>
        <translation>지평선 아래</translation>
    </message>
    <message>
        <source>Switch the layer&apos;s light</source>
        <translation>레이어 조명 전환</translation>
    </message>
    <message>
        <source>Lit</source>
        <comment>a narrow column</comment>
        <translation>조명</translation>
    </message>
    <message>
        <source>Pick glow</source>
        <translation>발광 색 선택</translation>
    </message>
    <message>
        <source>Pick the Glow</source>
        <translation>발광 색 선택</translation>
    </message>
    <message>
        <source>Point at a colour to see what would glow, and click to choose it.</source>
        <translation>색을 가리키면 발광할 부분이 보이고, 클릭하면 선택됩니다.</translation>
    </message>
    <message>
        <source>Set the light to %1</source>
        <translation>조명을 %1(으)로 설정</translation>
    </message>
    <message>
        <source>&amp;Noon</source>
        <translation>한낮(&amp;N)</translation>
    </message>
    <message>
        <source>A high sun, short shadows and a blue sky.</source>
        <translation>높은 태양, 짧은 그림자, 푸른 하늘입니다.</translation>
    </message>
    <message>
        <source>&amp;Evening</source>
        <translation>저녁(&amp;E)</translation>
    </message>
    <message>
        <source>A low, warm sun and long shadows.</source>
        <translation>낮고 따뜻한 태양과 긴 그림자입니다.</translation>
    </message>
    <message>
        <source>N&amp;ight</source>
        <translation>밤(&amp;I)</translation>
    </message>
    <message>
        <source>Blue moonlight, in which lamps stand out.</source>
        <translation>램프가 돋보이는 푸른 달빛입니다.</translation>
    </message>
    <message>
        <source>&amp;Mist</source>
        <translation>박무(&amp;M)</translation>
    </message>
    <message>
        <source>A pale light, and a fog that swallows the distance.</source>
        <translation>희미한 빛과 먼 곳을 삼키는 안개입니다.</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>조명(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Aim the Sun</source>
        <translation>태양 방향 조정(&amp;A)</translation>
    </message>
    <message>
        <source>Shows the dial in the Inspector in which you drag the sun.</source>
        <translation>태양을 끌어 옮기는 다이얼을 인스펙터에 표시합니다.</translation>
    </message>
    <message>
        <source>&amp;Shadows</source>
        <translation>그림자(&amp;S)</translation>
    </message>
    <message>
        <source>Models, terrain and the sprites of lit layers cast shadows in the sun.</source>
        <translation>모델, 지형, 조명 레이어의 스프라이트가 태양 그림자를 드리웁니다.</translation>
    </message>
    <message>
        <source>Switch shadows</source>
        <translation>그림자 전환</translation>
    </message>
    <message>
        <source>&amp;Fog</source>
        <translation>안개(&amp;F)</translation>
    </message>
    <message>
        <source>Models, terrain and lit layers fade to one colour with distance.</source>
        <translation>모델, 지형, 조명 레이어가 멀어질수록 한 색으로 흐려집니다.</translation>
    </message>
    <message>
        <source>Switch fog</source>
        <translation>안개 전환</translation>
    </message>
    <message>
        <source>Pick the &amp;Glow…</source>
        <translation>발광 색 선택(&amp;G)…</translation>
    </message>
    <message>
        <source>Click the part of the sprite&apos;s picture that stays bright in the dark.</source>
        <translation>스프라이트 그림에서 어둠 속에서도 밝게 남을 부분을 클릭하세요.</translation>
    </message>
    <message>
        <source>Lamp</source>
        <translation>램프</translation>
    </message>
    <message>
        <source>Add lamp</source>
        <translation>램프 추가</translation>
    </message>
    <message>
        <source>Lit is now on for %1, so that lamps reach the sprites there. Light → Night shows them best.</source>
        <translation>램프가 스프라이트를 비추도록 %1에 조명을 켰습니다. 조명 → 밤에서 가장 잘 보입니다.</translation>
    </message>
    <message>
        <source>La&amp;mp</source>
        <translation>램프(&amp;M)</translation>
    </message>
    <message>
        <source>A point of light, such as a torch or a lantern.</source>
        <translation>횃불이나 등불 같은 점 광원입니다.</translation>
    </message>
    <message>
        <source>Harbour</source>
        <translation>항구</translation>
    </message>
    <message>
        <source>&amp;Unlit</source>
        <translation>조명 없음(&amp;U)</translation>
    </message>
    <message>
        <source>Shows the scene view without light, shadow or fog. The game keeps them.</source>
        <translation>씬 뷰를 빛, 그림자, 안개 없이 표시합니다. 게임에는 그대로 남습니다.</translation>
    </message>
    <message>
        <source>How sprites are handed to OpenGL. It changes the speed, and Automatic suits nearly every computer.</source>
        <translation>스프라이트를 OpenGL에 넘기는 방식입니다. 속도가 달라지며 거의 모든 컴퓨터에는 자동이 알맞습니다.</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>자동</translation>
    </message>
    <message>
        <source>Graphics card</source>
        <translation>그래픽 카드</translation>
    </message>
    <message>
        <source>Software rasteriser</source>
        <translation>소프트웨어 래스터라이저</translation>
    </message>
    <message>
        <source>Sprite drawing</source>
        <translation>스프라이트 그리기</translation>
    </message>
    <message>
        <source>These two change at the next start.</source>
        <translation>이 두 항목은 다음에 시작할 때 바뀝니다.</translation>
    </message>
    <message>
        <source>Too many lamps at %L1°</source>
        <translation>%L1°에서 램프가 너무 많음</translation>
    </message>
    <message>
        <source>Lamps light nothing</source>
        <translation>램프가 아무것도 비추지 않음</translation>
    </message>
    <message>
        <source>exported to %1; waiting for a change</source>
        <translation>%1(으)로 내보냈습니다. 변경을 기다리는 중</translation>
    </message>
    <message>
        <source>%1 is as it was; waiting for a change</source>
        <translation>%1은(는) 그대로입니다. 변경을 기다리는 중</translation>
    </message>
    <message>
        <source>Exports again whenever one of its sources changes, until it is stopped.</source>
        <translation>중지할 때까지 원본 파일이 바뀔 때마다 다시 내보냅니다.</translation>
    </message>
    <message>
        <source>Writes the starter scene, or the scene of a map. It refuses to overwrite a file.</source>
        <translation>시작 씬 또는 맵의 씬을 씁니다. 파일을 덮어쓰지 않습니다.</translation>
    </message>
    <message>
        <source>Converts a Tiled map or an LDtk level. If SCENE is a .standee-project, it gets every level.</source>
        <translation>Tiled 맵이나 LDtk 레벨을 변환합니다. SCENE이 .standee-project이면 모든 레벨이 들어갑니다.</translation>
    </message>
    <message>
        <source>The level of an LDtk project. The default is the first.</source>
        <translation>LDtk 프로젝트의 레벨입니다. 기본값은 첫 번째 레벨입니다.</translation>
    </message>
    <message>
        <source>Stands the map up in 2.5D: tile layers lie on the ground, and objects stand on it.</source>
        <translation>맵을 2.5D로 세웁니다. 타일 레이어는 바닥에 눕고 오브젝트는 그 위에 섭니다.</translation>
    </message>
    <message>
        <source>Keeps the map linked, as a prefab that follows its file.</source>
        <translation>맵을 파일을 따라가는 프리팹으로 연결해 둡니다.</translation>
    </message>
    <message>
        <source>Stands a map up in 2.5D, which is the default in a 2.5D scene.</source>
        <translation>맵을 2.5D로 세웁니다. 2.5D 씬에서는 기본값입니다.</translation>
    </message>
    <message>
        <source>Keeps a map flat, as its own editor shows it.</source>
        <translation>맵을 원래 에디터에서 보이는 대로 평평하게 둡니다.</translation>
    </message>
    <message>
        <source>Writes the runtime for three.js, as a package that npm installs.</source>
        <translation>three.js용 런타임을 npm으로 설치할 수 있는 패키지로 내보냅니다.</translation>
    </message>
    <message>
        <source>The package&apos;s folder.</source>
        <translation>패키지의 폴더입니다.</translation>
    </message>
    <message>
        <source>it is a pipe or a device</source>
        <translation>파이프 또는 장치입니다</translation>
    </message>
    <message>
        <source>Painted %1</source>
        <translation>칠한 %1</translation>
    </message>
    <message>
        <source>Changes nothing (Esc)</source>
        <translation>아무것도 바꾸지 않습니다(Esc)</translation>
    </message>
    <message>
        <source>What this target loses has changed. Export ▸ Export… lists it.</source>
        <translation>이 대상에서 손실되는 내용이 바뀌었습니다. 내보내기 ▸ 내보내기…에서 확인하세요.</translation>
    </message>
    <message>
        <source>Converting Models</source>
        <translation>모델 변환 중</translation>
    </message>
    <message>
        <source>Continue in Background</source>
        <translation>백그라운드에서 계속</translation>
    </message>
    <message>
        <source>Scenes, projects and maps (*.standee *.standee-project *.tmx *.tmj *.ldtk);;All files (*)</source>
        <translation>씬, 프로젝트, 맵 (*.standee *.standee-project *.tmx *.tmj *.ldtk);;모든 파일 (*)</translation>
    </message>
    <message>
        <source>%1 can no longer be read. The editor keeps the version that it had, and saving writes that.</source>
        <translation>%1을(를) 더 이상 읽을 수 없습니다. 에디터가 가지고 있던 버전을 유지하며, 저장하면 그 버전이 기록됩니다.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>완료</translation>
    </message>
    <message>
        <source>Tile layers become ground that can be raised, and objects stand on it.</source>
        <translation>타일 레이어는 높일 수 있는 바닥이 되고 오브젝트는 그 위에 섭니다.</translation>
    </message>
    <message>
        <source>The map follows its file, and is edited in its own editor until it is unpacked.</source>
        <translation>맵은 파일을 따라가며, 언팩하기 전까지는 원래 에디터에서 편집합니다.</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>레벨</translation>
    </message>
    <message>
        <source>Not kept from %1</source>
        <translation>%1에서 유지되지 않은 항목</translation>
    </message>
    <message>
        <source>Not kept:</source>
        <translation>유지되지 않음:</translation>
    </message>
    <message>
        <source>Show All %L1…</source>
        <translation>%L1개 모두 보기…</translation>
    </message>
    <message>
        <source>Stand up in 2.5D</source>
        <translation>2.5D로 세우기</translation>
    </message>
    <message>
        <source>Keep linked to the file</source>
        <translation>파일에 연결해 두기</translation>
    </message>
    <message>
        <source>Change Map</source>
        <translation>맵 변경</translation>
    </message>
    <message>
        <source>Export on Every &amp;Save</source>
        <translation>저장할 때마다 내보내기(&amp;S)</translation>
    </message>
    <message>
        <source>Repeats the last export after each save, so that a running game can follow.</source>
        <translation>실행 중인 게임에 반영되도록 저장할 때마다 마지막 내보내기를 반복합니다.</translation>
    </message>
    <message>
        <source>Adds art, a tileset or a map. Files can also be dropped on the window.</source>
        <translation>아트, 타일셋 또는 맵을 추가합니다. 파일을 창에 끌어다 놓아도 됩니다.</translation>
    </message>
    <message>
        <source>Set parent</source>
        <translation>부모 설정</translation>
    </message>
    <message>
        <source>Click the new parent, in the view or the outliner.</source>
        <translation>뷰나 아웃라이너에서 새 부모를 클릭하세요.</translation>
    </message>
    <message>
        <source>To move nodes to another level, cut and paste them.</source>
        <translation>노드를 다른 레벨로 옮기려면 잘라내어 붙여 넣으세요.</translation>
    </message>
    <message>
        <source>Set &amp;Parent…</source>
        <translation>부모 설정(&amp;P)…</translation>
    </message>
    <message>
        <source>Puts the selection under the node that you click next. It stays where it is in the world.</source>
        <translation>다음에 클릭하는 노드 아래에 선택 항목을 넣습니다. 월드에서의 위치는 그대로입니다.</translation>
    </message>
    <message>
        <source>&amp;Clear Parent</source>
        <translation>부모 해제(&amp;C)</translation>
    </message>
    <message>
        <source>Moves the selection to the top level. It stays where it is in the world.</source>
        <translation>선택 항목을 최상위로 옮깁니다. 월드에서의 위치는 그대로입니다.</translation>
    </message>
    <message>
        <source>Replace %1?</source>
        <translation>%1을(를) 대체할까요?</translation>
    </message>
    <message>
        <source>A file of that name is already in this folder.</source>
        <translation>이 폴더에 같은 이름의 파일이 이미 있습니다.</translation>
    </message>
    <message>
        <source>Marker</source>
        <translation>마커</translation>
    </message>
</context>
</TS>
