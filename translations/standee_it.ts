<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it">
<context>
    <name>standee::Text</name>
    <message>
        <source>the pixel %1 is outside the frame, which is %2 × %3</source>
        <translation>il pixel %1 è fuori dal frame, che misura %2 × %3</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>%1, drawn by %2
    %3.</source>
        <translation>%1, disegnato da %2
    %3.</translation>
    </message>
    <message>
        <source>%1: there is no node %2</source>
        <translation>%1: il nodo %2 non esiste</translation>
    </message>
    <message>
        <source>%1. %2.</source>
        <translation>%1. %2.</translation>
    </message>
    <message>
        <source>The scene has no camera, so the game shows nothing.</source>
        <translation>La scena non ha telecamere, quindi il gioco non mostra nulla.</translation>
    </message>
    <message>
        <source>say what to explain, with either --pixel X,Y or --node ID</source>
        <translation>indica che cosa spiegare, con --pixel X,Y oppure con --node ID</translation>
    </message>
    <message>
        <source>two numbers, such as 400,300</source>
        <translation>due numeri, come 400,300</translation>
    </message>
    <message>
        <source>--node needs a node&apos;s id, such as 4, not &quot;%1&quot;</source>
        <translation>--node richiede l&apos;id di un nodo, come 4, non &quot;%1&quot;</translation>
    </message>
    <message>
        <source>%1: %2 at %3°: %4 [%5]</source>
        <translation>%1: %2 a %3°: %4 [%5]</translation>
    </message>
    <message>
        <source>--step needs a number of degrees from %1 up, not %2</source>
        <translation>--step richiede un numero di gradi da %1 in su, non %2</translation>
    </message>
    <message>
        <source>the sheet %1 has changed since it was read; open the scene in the editor and save it</source>
        <translation>lo sprite sheet %1 è cambiato dall&apos;ultima lettura; apri la scena nell&apos;editor e salvala</translation>
    </message>
    <message>
        <source>%1 See standee %2 --help.</source>
        <translation>%1 Vedi standee %2 --help.</translation>
    </message>
    <message>
        <source>the call is %1 [options]</source>
        <translation>la sintassi è %1 [opzioni]</translation>
    </message>
    <message>
        <source>the result cannot be written to standard output</source>
        <translation>impossibile scrivere il risultato sullo standard output</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a subcommand nor a scene; see standee --help</source>
        <translation>&quot;%1&quot; non è né un sottocomando né una scena; vedi standee --help</translation>
    </message>
    <message>
        <source>the editor opens one scene; see standee --help</source>
        <translation>l&apos;editor apre una sola scena; vedi standee --help</translation>
    </message>
    <message>
        <source>--language needs one of %1, not &quot;%2&quot;</source>
        <translation>--language richiede un valore tra %1, non &quot;%2&quot;</translation>
    </message>
    <message>
        <source>--to needs one of %1, not &quot;%2&quot;</source>
        <translation>--to richiede un valore tra %1, non &quot;%2&quot;</translation>
    </message>
    <message>
        <source>say where the export goes, with -o OUT</source>
        <translation>indica dove esportare, con -o OUT</translation>
    </message>
    <message>
        <source>%1 writes one file, so the name after -o must end in %2</source>
        <translation>%1 scrive un solo file, quindi il nome dopo -o deve terminare con %2</translation>
    </message>
    <message>
        <source>%1 already exists</source>
        <translation>%1 esiste già</translation>
    </message>
    <message>
        <source>--frames needs a whole number from 1 to 1000000, not %1</source>
        <translation>--frames richiede un numero intero da 1 a 1000000, non %1</translation>
    </message>
    <message>
        <source>say where the picture goes, with -o OUT.png</source>
        <translation>indica dove salvare l&apos;immagine, con -o OUT.png</translation>
    </message>
    <message>
        <source>with several frames, -o needs {} where the number goes, as in &apos;turn/{}.png&apos;</source>
        <translation>con più frame, -o richiede {} al posto del numero, come in &apos;turn/{}.png&apos;</translation>
    </message>
    <message>
        <source>the picture is a PNG, so the name after -o must end in .png</source>
        <translation>l&apos;immagine è un PNG, quindi il nome dopo -o deve terminare con .png</translation>
    </message>
    <message>
        <source>--convention needs gl, xna or d3d, not &quot;%1&quot;</source>
        <translation>--convention richiede gl, xna o d3d, non &quot;%1&quot;</translation>
    </message>
    <message>
        <source>--%1 needs %2, not &quot;%3&quot;</source>
        <translation>--%1 richiede %2, non &quot;%3&quot;</translation>
    </message>
    <message>
        <source>a number, such as 1.5</source>
        <translation>un numero, come 1.5</translation>
    </message>
    <message>
        <source>three numbers, such as 0,0,0</source>
        <translation>tre numeri, come 0,0,0</translation>
    </message>
    <message>
        <source>a width and a height, such as 800x600</source>
        <translation>una larghezza e un&apos;altezza, come 800x600</translation>
    </message>
    <message>
        <source>the camera &quot;%1&quot; is not visible, so it draws nothing</source>
        <translation>la telecamera &quot;%1&quot; non è visibile, quindi non disegna nulla</translation>
    </message>
    <message>
        <source>there is no camera named &quot;%1&quot;; the scene has none</source>
        <translation>non esiste una telecamera di nome &quot;%1&quot;; la scena non ne ha</translation>
    </message>
    <message>
        <source>there is no camera named &quot;%1&quot;; the scene has %2</source>
        <translation>non esiste una telecamera di nome &quot;%1&quot;; la scena ha %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>no camera is visible, so the frame is black</source>
        <translation>nessuna telecamera è visibile, quindi il frame è nero</translation>
    </message>
    <message>
        <source>nothing is merged, since %1 cannot be read:</source>
        <translation>non viene unito nulla, perché è impossibile leggere %1:</translation>
    </message>
    <message>
        <source>the base</source>
        <translation>la versione di base</translation>
    </message>
    <message>
        <source>our side</source>
        <translation>la nostra versione</translation>
    </message>
    <message>
        <source>their side</source>
        <translation>la loro versione</translation>
    </message>
    <message>
        <source>conflict in %1</source>
        <translation>conflitto: %1</translation>
    </message>
    <message>
        <source>Your own property, which the game can read.</source>
        <translation>Una tua proprietà, che il gioco può leggere.</translation>
    </message>
    <message>
        <source>a property needs a name</source>
        <translation>una proprietà deve avere un nome</translation>
    </message>
    <message>
        <source>there is already a property named &quot;%1&quot;</source>
        <translation>esiste già una proprietà di nome &quot;%1&quot;</translation>
    </message>
    <message>
        <source>the scene has more nodes than the limit of 4,000,000</source>
        <translation>la scena supera il limite di 4.000.000 di nodi</translation>
    </message>
    <message>
        <source>an asset needs a name</source>
        <translation>un asset deve avere un nome</translation>
    </message>
    <message>
        <source>there is already an asset named &quot;%1&quot;</source>
        <translation>esiste già un asset di nome &quot;%1&quot;</translation>
    </message>
    <message>
        <source>Converting %1</source>
        <translation>Conversione di %1</translation>
    </message>
    <message>
        <source>Packing atlases</source>
        <translation>Creazione degli atlas</translation>
    </message>
    <message>
        <source>Writing %1</source>
        <translation>Scrittura di %1</translation>
    </message>
    <message>
        <source>%1 cannot be exported: %2</source>
        <translation>impossibile esportare %1: %2</translation>
    </message>
    <message>
        <source>the asset &quot;%1&quot; is of an unknown type, so its file is left out</source>
        <translation>l&apos;asset &quot;%1&quot; è di tipo sconosciuto, quindi il suo file viene escluso</translation>
    </message>
    <message>
        <source>Bundle</source>
        <translation>Bundle</translation>
    </message>
    <message>
        <source>The scene with PNG and GLB files, for the C++ runtime, three.js or your own loader.</source>
        <translation>La scena con file PNG e GLB, per il runtime C++, three.js o un tuo loader.</translation>
    </message>
    <message>
        <source>%1 belongs to the scene that is being exported; export to another place</source>
        <translation>%1 appartiene alla scena che stai esportando; esporta altrove</translation>
    </message>
    <message>
        <source>%1 is your own, and is kept</source>
        <translation>%1 è un tuo file e viene mantenuto</translation>
    </message>
    <message>
        <source>%1 has been changed since it was exported, and is kept</source>
        <translation>%1 è stato modificato dopo l&apos;esportazione e viene mantenuto</translation>
    </message>
    <message>
        <source>%1 is in the way, and no earlier export wrote it; move it, or export to another place</source>
        <translation>%1 esiste già e non proviene da un&apos;esportazione precedente; spostalo o esporta altrove</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2</source>
        <translation>impossibile scrivere %1: %2</translation>
    </message>
    <message>
        <source>%1 is a file, but this target writes a folder</source>
        <translation>%1 è un file, ma questo formato scrive una cartella</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fatto</translation>
    </message>
    <message>
        <source>Converting nodes</source>
        <translation>Conversione dei nodi</translation>
    </message>
    <message>
        <source>glTF has no layers, so their order and sorting are kept only in extras</source>
        <translation>glTF non ha livelli, quindi la loro sequenza e il loro ordinamento restano solo in extras</translation>
    </message>
    <message>
        <source>the light is kept only in extras, so the reader lights the models</source>
        <translation>la luce resta solo in extras, quindi i modelli sono illuminati dal programma che li legge</translation>
    </message>
    <message>
        <source>its parent is scaled unevenly, so it moves to the top level</source>
        <translation>il genitore ha una scala non uniforme, quindi il nodo viene spostato alla radice</translation>
    </message>
    <message>
        <source>kept only in extras, which viewers ignore: %1</source>
        <translation>dati che restano solo in extras, ignorati dai visualizzatori: %1</translation>
    </message>
    <message>
        <source>only the first picture of its clip is exported</source>
        <translation>viene esportata solo la prima immagine della sua clip</translation>
    </message>
    <message>
        <source>it is hidden only in readers that know KHR_node_visibility</source>
        <translation>è nascosto solo nei programmi che supportano KHR_node_visibility</translation>
    </message>
    <message>
        <source>glTF</source>
        <translation>glTF</translation>
    </message>
    <message>
        <source>One still .glb file, for Blender and for engines that Standee has no runtime for.</source>
        <translation>Un solo file .glb statico, per Blender e per i motori per cui Standee non ha un runtime.</translation>
    </message>
    <message>
        <source>MonoGame or FNA</source>
        <translation>MonoGame o FNA</translation>
    </message>
    <message>
        <source>A C# game with the scene and the sources of the library that draws it.</source>
        <translation>Un gioco in C# con la scena e i sorgenti della libreria che la disegna.</translation>
    </message>
    <message>
        <source>this build of Standee has no three.js; install npm, and build it again in a new folder</source>
        <translation>questa build di Standee non include three.js; installa npm e ricompila in una nuova cartella</translation>
    </message>
    <message>
        <source>Web page (three.js)</source>
        <translation>Pagina web (three.js)</translation>
    </message>
    <message>
        <source>A page that shows the scene in a browser, from a server or by a double click.</source>
        <translation>Una pagina che mostra la scena nel browser, da un server o con un doppio clic.</translation>
    </message>
    <message>
        <source>only the first %1 visible cameras draw</source>
        <translation>disegnano solo le prime %1 telecamere visibili</translation>
    </message>
    <message>
        <source>it keeps the depth of earlier cameras only as far as their view is its own</source>
        <translation>mantiene la profondità delle telecamere precedenti solo dove la loro vista coincide con la sua</translation>
    </message>
    <message>
        <source>it is additive, but partly covers what earlier cameras drew</source>
        <translation>è additivo, ma copre in parte ciò che hanno disegnato le telecamere precedenti</translation>
    </message>
    <message>
        <source>the mip levels of &quot;%1&quot; are not filtered</source>
        <translation>i livelli mip di &quot;%1&quot; non vengono filtrati</translation>
    </message>
    <message>
        <source>Godot 3</source>
        <translation>Godot 3</translation>
    </message>
    <message>
        <source>A project with an add-on that draws the scene by Standee&apos;s own rules.</source>
        <translation>Un progetto con un add-on che disegna la scena secondo le regole di Standee.</translation>
    </message>
    <message>
        <source>Godot&apos;s editor does not show its layer, which is past the first %1</source>
        <translation>l&apos;editor di Godot non mostra il suo livello, che è oltre i primi %1</translation>
    </message>
    <message>
        <source>its property &quot;%1&quot; is called &quot;%2&quot;, as Godot 4 wants an identifier</source>
        <translation>la sua proprietà &quot;%1&quot; diventa &quot;%2&quot;, perché Godot 4 richiede un identificatore</translation>
    </message>
    <message>
        <source>Godot 4</source>
        <translation>Godot 4</translation>
    </message>
    <message>
        <source>Godot forbids a character of its name, so there it is called &quot;%1&quot;</source>
        <translation>Godot vieta un carattere del suo nome, quindi lì si chiama &quot;%1&quot;</translation>
    </message>
    <message>
        <source>Godot keeps the view&apos;s height between %1 and %2 units</source>
        <translation>Godot limita l&apos;altezza della vista tra %1 e %2 unità</translation>
    </message>
    <message>
        <source>%1 cannot be read</source>
        <translation>impossibile leggere %1</translation>
    </message>
    <message>
        <source>%1 is damaged</source>
        <translation>%1 è danneggiato</translation>
    </message>
    <message>
        <source>it is Photoshop&apos;s own file; export it as PNG, and import that</source>
        <translation>è un file nativo di Photoshop; esportalo in PNG e importa quello</translation>
    </message>
    <message>
        <source>it is a drawing program&apos;s own file; export it as PNG, and import that</source>
        <translation>è un file nativo di un programma di disegno; esportalo in PNG e importa quello</translation>
    </message>
    <message>
        <source>its image %1 cannot be read: %2</source>
        <translation>impossibile leggere la sua immagine %1: %2</translation>
    </message>
    <message>
        <source>the frame &quot;%1&quot; reaches outside the image %2, which is %3 × %4</source>
        <translation>il frame &quot;%1&quot; esce dall&apos;immagine %2, che misura %3 × %4</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>il file è vuoto</translation>
    </message>
    <message>
        <source>it is not an image, a sprite sheet or a model in a format that Standee reads</source>
        <translation>non è un&apos;immagine, uno sprite sheet o un modello in un formato che Standee può leggere</translation>
    </message>
    <message>
        <source>%1 cannot be imported: %2</source>
        <translation>impossibile importare %1: %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a number</source>
        <translation>&quot;%1&quot; deve essere un numero</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be %2 numbers with commas between them</source>
        <translation>&quot;%1&quot; deve contenere %2 numeri separati da virgole</translation>
    </message>
    <message>
        <source>an atlas does not allow comments</source>
        <translation>un atlas non ammette commenti</translation>
    </message>
    <message>
        <source>the key &quot;%1&quot; is repeated</source>
        <translation>la chiave &quot;%1&quot; è ripetuta</translation>
    </message>
    <message>
        <source>the region &quot;%1&quot; needs &quot;bounds&quot;, or &quot;xy&quot; and &quot;size&quot;</source>
        <translation>la regione &quot;%1&quot; richiede &quot;bounds&quot;, oppure &quot;xy&quot; e &quot;size&quot;</translation>
    </message>
    <message>
        <source>&quot;rotate&quot; must be true, false, 0, 90 or 270; pack the atlas with rectangles</source>
        <translation>&quot;rotate&quot; deve essere true, false, 0, 90 o 270; impacchetta l&apos;atlas a rettangoli</translation>
    </message>
    <message>
        <source>its page %1 has premultiplied alpha, which darkens soft edges; export it without</source>
        <translation>la sua pagina %1 ha l&apos;alfa premoltiplicato, che scurisce i bordi sfumati; esportala senza</translation>
    </message>
    <message>
        <source>the folder %1 holds no image, sprite sheet or model</source>
        <translation>la cartella %1 non contiene immagini, sprite sheet o modelli</translation>
    </message>
    <message>
        <source>the image is damaged: the file is cut off</source>
        <translation>l&apos;immagine è danneggiata: il file è troncato</translation>
    </message>
    <message>
        <source>it is not an image in a format that Standee reads</source>
        <translation>non è un&apos;immagine in un formato che Standee può leggere</translation>
    </message>
    <message>
        <source>the image is damaged: %1</source>
        <translation>l&apos;immagine è danneggiata: %1</translation>
    </message>
    <message>
        <source>the sheet %1 of the asset &quot;%2&quot; cannot be read: %3</source>
        <translation>impossibile leggere lo sprite sheet %1 dell&apos;asset &quot;%2&quot;: %3</translation>
    </message>
    <message>
        <source>it is JSON, but not a sprite sheet: it has no &quot;frames&quot;</source>
        <translation>è JSON, ma non uno sprite sheet: manca &quot;frames&quot;</translation>
    </message>
    <message>
        <source>its frames are not in the order of their numbers, so its tags may play the wrong ones; export it again, and let no tool sort its keys</source>
        <translation>i frame non sono in ordine numerico, quindi i tag potrebbero riprodurre quelli sbagliati; esportalo di nuovo, senza che alcuno strumento ne riordini le chiavi</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing here</source>
        <translation>qui manca &quot;%1&quot;</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be true or false</source>
        <translation>&quot;%1&quot; deve essere true o false</translation>
    </message>
    <message>
        <source>a name is expected here</source>
        <translation>qui è atteso un nome</translation>
    </message>
    <message>
        <source>the tag &quot;%1&quot; runs from frame %2 to %3, but the last frame is %4; export again with empty frames kept</source>
        <translation>il tag &quot;%1&quot; va dal frame %2 al %3, ma l&apos;ultimo frame è %4; esporta di nuovo mantenendo i frame vuoti</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of Aseprite&apos;s directions</source>
        <translation>&quot;%1&quot; non è una delle direzioni di Aseprite</translation>
    </message>
    <message>
        <source>the model reader cannot be started: %1</source>
        <translation>impossibile avviare il lettore di modelli: %1</translation>
    </message>
    <message>
        <source>reading the model was stopped at the limit of %1 seconds</source>
        <translation>la lettura del modello è stata interrotta al limite di %1 secondi</translation>
    </message>
    <message>
        <source>the model reader crashed on it, so the file is probably damaged</source>
        <translation>il lettore di modelli è andato in crash, quindi il file è probabilmente danneggiato</translation>
    </message>
    <message>
        <source>the converted model cannot be written to %1</source>
        <translation>impossibile scrivere il modello convertito in %1</translation>
    </message>
    <message>
        <source>the model is damaged, or of a kind that cannot be read: %1</source>
        <translation>il modello è danneggiato o di un tipo non leggibile: %1</translation>
    </message>
    <message>
        <source>the model has no triangles</source>
        <translation>il modello non ha triangoli</translation>
    </message>
    <message>
        <source>its texture %1 is missing; put it beside the model</source>
        <translation>manca la sua texture %1; mettila accanto al modello</translation>
    </message>
    <message>
        <source>its texture %1 cannot be read; save it as PNG</source>
        <translation>impossibile leggere la sua texture %1; salvala in PNG</translation>
    </message>
    <message>
        <source>the name of a sheet ends in .json, .xml, .atlas or .atlas.txt</source>
        <translation>il nome di uno sprite sheet termina con .json, .xml, .atlas o .atlas.txt</translation>
    </message>
    <message>
        <source>the file is not valid text; save it as UTF-8</source>
        <translation>il file non contiene testo valido; salvalo in UTF-8</translation>
    </message>
    <message>
        <source>this is a merge conflict marker; resolve the conflict first</source>
        <translation>questo è un marcatore di conflitto di merge; risolvi prima il conflitto</translation>
    </message>
    <message>
        <source>the sheet has no frames</source>
        <translation>lo sprite sheet non ha frame</translation>
    </message>
    <message>
        <source>line %1, column %2: %3</source>
        <translation>riga %1, colonna %2: %3</translation>
    </message>
    <message>
        <source>its image %1 is missing; put it beside the sheet</source>
        <translation>manca la sua immagine %1; mettila accanto allo sprite sheet</translation>
    </message>
    <message>
        <source>its related sheet %1 is left out: %2</source>
        <translation>lo sprite sheet collegato %1 viene escluso: %2</translation>
    </message>
    <message>
        <source>the frame &quot;%1&quot; has a place or a size below 0 or past the limit of 16,384</source>
        <translation>il frame &quot;%1&quot; ha una posizione o una dimensione minore di 0 o oltre il limite di 16.384</translation>
    </message>
    <message>
        <source>it is XML, but not a sprite sheet: it does not start with &lt;TextureAtlas&gt;</source>
        <translation>è XML, ma non uno sprite sheet: non inizia con &lt;TextureAtlas&gt;</translation>
    </message>
    <message>
        <source>it has no &lt;SubTexture&gt;; export it for Starling or Sparrow</source>
        <translation>non contiene alcun &lt;SubTexture&gt;; esportalo per Starling o Sparrow</translation>
    </message>
    <message>
        <source>Drawn by %1</source>
        <translation>Disegnato da %1</translation>
    </message>
    <message>
        <source>the clipboard holds no nodes that were copied in Standee</source>
        <translation>gli appunti non contengono nodi copiati in Standee</translation>
    </message>
    <message>
        <source>the scene has no camera, so the game shows nothing</source>
        <translation>la scena non ha telecamere, quindi il gioco non mostra nulla</translation>
    </message>
    <message>
        <source>%1 cannot be written: there is not enough memory</source>
        <translation>impossibile scrivere %1: memoria insufficiente</translation>
    </message>
    <message>
        <source>%1 already exists. Choose that file to replace its series.</source>
        <translation>%1 esiste già. Scegli quel file per sostituirne la serie.</translation>
    </message>
    <message>
        <source>the graphics driver gives no OpenGL 3.3 context</source>
        <translation>il driver grafico non fornisce un contesto OpenGL 3.3</translation>
    </message>
    <message>
        <source>No camera is visible. Add one from the Camera menu.</source>
        <translation>Nessuna telecamera è visibile. Aggiungine una dal menu Telecamera.</translation>
    </message>
    <message>
        <source>the image embedded in the asset &quot;%1&quot; cannot be read: %2</source>
        <translation>impossibile leggere l&apos;immagine incorporata nell&apos;asset &quot;%1&quot;: %2</translation>
    </message>
    <message>
        <source>the file %1 of the asset &quot;%2&quot; cannot be read: %3</source>
        <translation>impossibile leggere il file %1 dell&apos;asset &quot;%2&quot;: %3</translation>
    </message>
    <message>
        <source>the frame &quot;%1&quot; of the asset &quot;%2&quot; reaches outside its image, which is %3 × %4</source>
        <translation>il frame &quot;%1&quot; dell&apos;asset &quot;%2&quot; esce dalla sua immagine, che misura %3 × %4</translation>
    </message>
    <message>
        <source>the built-in models are builtin:box and builtin:plane</source>
        <translation>i modelli integrati sono builtin:box e builtin:plane</translation>
    </message>
    <message>
        <source>it is compressed with %1; export a bundle, which converts it</source>
        <translation>è compresso con %1; esporta un bundle, che lo converte</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>il file non esiste</translation>
    </message>
    <message>
        <source>the image is %1 × %2, past the limit of 16,384 texels a side</source>
        <translation>l&apos;immagine misura %1 × %2, oltre il limite di 16.384 texel per lato</translation>
    </message>
    <message>
        <source>the image is damaged, or of a kind that cannot be read</source>
        <translation>l&apos;immagine è danneggiata o di un tipo non leggibile</translation>
    </message>
    <message>
        <source>the data: URI is not valid base64</source>
        <translation>l&apos;URI data: non è in base64 valido</translation>
    </message>
    <message>
        <source>there is no such file, but %1 differs only in letter case</source>
        <translation>il file non esiste, ma %1 differisce solo per maiuscole e minuscole</translation>
    </message>
    <message>
        <source>the file is larger than the limit of 1 GiB</source>
        <translation>il file supera il limite di 1 GiB</translation>
    </message>
    <message>
        <source>nodes cannot be nested deeper than %1 levels of parents</source>
        <translation>i nodi non si possono annidare oltre %1 livelli di genitori</translation>
    </message>
    <message>
        <source>a node cannot be moved into itself</source>
        <translation>un nodo non può essere spostato dentro sé stesso</translation>
    </message>
    <message>
        <source>a scene can have at most %1 layers</source>
        <translation>una scena può avere al massimo %1 livelli</translation>
    </message>
    <message>
        <source>a layer needs a name</source>
        <translation>un livello deve avere un nome</translation>
    </message>
    <message>
        <source>there is already a layer named &quot;%1&quot;</source>
        <translation>esiste già un livello di nome &quot;%1&quot;</translation>
    </message>
    <message>
        <source>the layer &quot;%1&quot; is the default one, and cannot be deleted</source>
        <translation>il livello &quot;%1&quot; è quello predefinito e non può essere eliminato</translation>
    </message>
    <message>
        <source>the nodes of a deleted layer need another one to go to</source>
        <translation>i nodi di un livello eliminato devono passare a un altro livello</translation>
    </message>
    <message>
        <source>the file ends too early; it may have been cut off</source>
        <translation>il file finisce troppo presto; potrebbe essere troncato</translation>
    </message>
    <message>
        <source>JSON does not allow comments</source>
        <translation>JSON non ammette commenti</translation>
    </message>
    <message>
        <source>JSON does not allow a trailing comma</source>
        <translation>JSON non ammette una virgola finale</translation>
    </message>
    <message>
        <source>there is more text after the end of the JSON</source>
        <translation>c&apos;è altro testo dopo la fine del JSON</translation>
    </message>
    <message>
        <source>expected a key in double quotes</source>
        <translation>è attesa una chiave tra virgolette doppie</translation>
    </message>
    <message>
        <source>expected a colon after the key</source>
        <translation>sono attesi i due punti dopo la chiave</translation>
    </message>
    <message>
        <source>expected a comma or }</source>
        <translation>è attesa una virgola o }</translation>
    </message>
    <message>
        <source>expected a comma or ]</source>
        <translation>è attesa una virgola o ]</translation>
    </message>
    <message>
        <source>a string holds a bad escape or a line break; write a backslash as \\</source>
        <translation>una stringa contiene un escape non valido o un a capo; scrivi la barra rovesciata come \\</translation>
    </message>
    <message>
        <source>a string has no closing quote</source>
        <translation>a una stringa mancano le virgolette di chiusura</translation>
    </message>
    <message>
        <source>this text is not UTF-8; save the file as UTF-8</source>
        <translation>questo testo non è UTF-8; salva il file in UTF-8</translation>
    </message>
    <message>
        <source>this number is too large</source>
        <translation>questo numero è troppo grande</translation>
    </message>
    <message>
        <source>this number is incomplete</source>
        <translation>questo numero è incompleto</translation>
    </message>
    <message>
        <source>expected a JSON value: a finite number, text in double quotes, true, false, null, [ or {</source>
        <translation>è atteso un valore JSON: un numero finito, testo tra virgolette doppie, true, false, null, [ o {</translation>
    </message>
    <message>
        <source>a string holds half of a surrogate pair, which is not a character</source>
        <translation>una stringa contiene metà di una coppia surrogata, che non è un carattere</translation>
    </message>
    <message>
        <source>the JSON is nested deeper than the limit of %1 levels</source>
        <translation>il JSON è annidato oltre il limite di %1 livelli</translation>
    </message>
    <message>
        <source>null</source>
        <translation>null</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true o false</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>un numero</translation>
    </message>
    <message>
        <source>a string</source>
        <translation>una stringa</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>una lista</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>un oggetto</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has the wrong type: expected %2, found %3</source>
        <translation>&quot;%1&quot; ha il tipo sbagliato: serve %2, ma c&apos;è %3</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a list of %2 numbers</source>
        <translation>&quot;%1&quot; deve essere una lista di %2 numeri</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a colour, #rrggbb or #rrggbbaa, not &quot;%2&quot;</source>
        <translation>&quot;%1&quot; deve essere un colore, #rrggbb o #rrggbbaa, non &quot;%2&quot;</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a known &quot;%2&quot;; it acts as &quot;%3&quot;</source>
        <translation>&quot;%1&quot; non è un valore noto di &quot;%2&quot;; viene trattato come &quot;%3&quot;</translation>
    </message>
    <message>
        <source>the key &quot;%1&quot; is missing</source>
        <translation>manca la chiave &quot;%1&quot;</translation>
    </message>
    <message>
        <source>the property &quot;%1&quot; must be a string, a number, true or false</source>
        <translation>la proprietà &quot;%1&quot; deve essere una stringa, un numero, true o false</translation>
    </message>
    <message>
        <source>the asset &quot;%1&quot; has two frames named &quot;%2&quot;; the first is used</source>
        <translation>l&apos;asset &quot;%1&quot; ha due frame di nome &quot;%2&quot;; viene usato il primo</translation>
    </message>
    <message>
        <source>the clip &quot;%1&quot; names the frame &quot;%2&quot;, which the asset &quot;%3&quot; lacks</source>
        <translation>la clip &quot;%1&quot; cita il frame &quot;%2&quot;, che manca nell&apos;asset &quot;%3&quot;</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a known type of asset; it is kept</source>
        <translation>&quot;%1&quot; non è un tipo di asset noto; viene mantenuto</translation>
    </message>
    <message>
        <source>there are more layers than the limit of 32</source>
        <translation>i livelli superano il limite di 32</translation>
    </message>
    <message>
        <source>the layer id %1 is repeated</source>
        <translation>l&apos;id di livello %1 è ripetuto</translation>
    </message>
    <message>
        <source>the layer name &quot;%1&quot; is repeated</source>
        <translation>il nome di livello &quot;%1&quot; è ripetuto</translation>
    </message>
    <message>
        <source>layer 0 must exist</source>
        <translation>il livello 0 deve esistere</translation>
    </message>
    <message>
        <source>the asset id &quot;%1&quot; is repeated</source>
        <translation>l&apos;id di asset &quot;%1&quot; è ripetuto</translation>
    </message>
    <message>
        <source>more problems are not listed: %1</source>
        <translation>altri problemi non elencati: %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a known type of node; it acts as a group</source>
        <translation>&quot;%1&quot; non è un tipo di nodo noto; viene trattato come un gruppo</translation>
    </message>
    <message>
        <source>%1 is on layer %2, which does not exist</source>
        <translation>%1 è sul livello %2, che non esiste</translation>
    </message>
    <message>
        <source>%1 uses the asset &quot;%2&quot;, which does not exist</source>
        <translation>%1 usa l&apos;asset &quot;%2&quot;, che non esiste</translation>
    </message>
    <message>
        <source>%1 shows the frame &quot;%3&quot;, which the asset &quot;%2&quot; lacks</source>
        <translation>%1 mostra il frame &quot;%3&quot;, che manca nell&apos;asset &quot;%2&quot;</translation>
    </message>
    <message>
        <source>%1 plays the clip &quot;%3&quot;, which the asset &quot;%2&quot; lacks</source>
        <translation>%1 riproduce la clip &quot;%3&quot;, che manca nell&apos;asset &quot;%2&quot;</translation>
    </message>
    <message>
        <source>%1 is nested deeper than the limit of %2 levels of parents</source>
        <translation>%1 è annidato oltre il limite di %2 livelli di genitori</translation>
    </message>
    <message>
        <source>the id of %1 is repeated</source>
        <translation>l&apos;id di %1 è ripetuto</translation>
    </message>
    <message>
        <source>%1 has the parent %2, which does not exist</source>
        <translation>%1 ha come genitore %2, che non esiste</translation>
    </message>
    <message>
        <source>%1 is in a loop of parents</source>
        <translation>%1 è in un ciclo di genitori</translation>
    </message>
    <message>
        <source>this is not a Standee scene: it lacks &quot;format&quot;: &quot;standee&quot;</source>
        <translation>questa non è una scena di Standee: manca &quot;format&quot;: &quot;standee&quot;</translation>
    </message>
    <message>
        <source>the scene has version %1, which needs a newer Standee; this one reads up to version %2</source>
        <translation>la scena ha la versione %1, che richiede uno Standee più recente; questo legge fino alla versione %2</translation>
    </message>
    <message>
        <source>the scene needs a &quot;version&quot; that is a whole number, such as 1</source>
        <translation>la scena richiede una &quot;version&quot; che sia un numero intero, come 1</translation>
    </message>
    <message>
        <source>there is not enough memory to read the scene</source>
        <translation>memoria insufficiente per leggere la scena</translation>
    </message>
    <message>
        <source>a long value</source>
        <translation>un valore lungo</translation>
    </message>
    <message>
        <source>%1, &quot;%2&quot;</source>
        <translation>%1, &quot;%2&quot;</translation>
    </message>
    <message>
        <source>the default</source>
        <translation>il valore predefinito</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1: both sides moved it in the order; it stays where ours has it</source>
        <translation>%1: entrambe le versioni ne hanno cambiato il posto nell&apos;ordine; resta dov&apos;è nella nostra</translation>
    </message>
    <message>
        <source>its deletion</source>
        <translation>l&apos;eliminazione</translation>
    </message>
    <message>
        <source>%1: both sides changed it; ours is kept, %2, and theirs was %3</source>
        <translation>%1: modifiche in entrambe le versioni; resta la nostra, %2, mentre la loro era %3</translation>
    </message>
    <message>
        <source>the scene</source>
        <translation>la scena</translation>
    </message>
    <message>
        <source>the layer &quot;%1&quot;: one side deleted it, but %2 is on it; it is kept</source>
        <translation>il livello &quot;%1&quot;: una versione lo ha eliminato, ma vi si trova %2; viene mantenuto</translation>
    </message>
    <message>
        <source>the asset &quot;%1&quot;: one side deleted it, but %2 shows it; it is kept</source>
        <translation>l&apos;asset &quot;%1&quot;: una versione lo ha eliminato, ma %2 lo mostra; viene mantenuto</translation>
    </message>
    <message>
        <source>the layer &quot;%1&quot;: each side gave that name to another layer; theirs is now &quot;%2&quot;</source>
        <translation>il livello &quot;%1&quot;: le due versioni hanno dato questo nome a livelli diversi; il loro ora è &quot;%2&quot;</translation>
    </message>
    <message>
        <source>the scene: nothing of theirs is merged, since then %1</source>
        <translation>la scena: non viene unito nulla della loro versione, perché ne risulterebbe che %1</translation>
    </message>
    <message>
        <source>their new layer &quot;%1&quot; moved from bit %2 to bit %3</source>
        <translation>il loro nuovo livello &quot;%1&quot; è passato dal bit %2 al bit %3</translation>
    </message>
    <message>
        <source>their new asset &quot;%1&quot; is now &quot;%2&quot;</source>
        <translation>il loro nuovo asset &quot;%1&quot; ora è &quot;%2&quot;</translation>
    </message>
    <message>
        <source>%1: ours changed it and theirs deleted it; it is kept</source>
        <translation>%1: la nostra versione lo ha modificato e la loro lo ha eliminato; viene mantenuto</translation>
    </message>
    <message>
        <source>%1: ours deleted it and theirs changed it; it stays deleted</source>
        <translation>%1: la nostra versione lo ha eliminato e la loro lo ha modificato; resta eliminato</translation>
    </message>
    <message>
        <source>%1: theirs deleted it, but ours has %2 under it; it is kept</source>
        <translation>%1: la loro versione lo ha eliminato, ma nella nostra contiene %2; viene mantenuto</translation>
    </message>
    <message>
        <source>%1: ours deleted it, but theirs added %2 under it, which moves up the tree</source>
        <translation>%1: la nostra versione lo ha eliminato, ma la loro vi ha aggiunto %2, che sale nella gerarchia</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>The unique name by which nodes refer to this asset.</source>
        <translation>Il nome univoco con cui i nodi fanno riferimento a questo asset.</translation>
    </message>
    <message>
        <source>File</source>
        <translation>File</translation>
    </message>
    <message>
        <source>Relative to the scene file.</source>
        <translation>Relativo al file della scena.</translation>
    </message>
    <message>
        <source>Pixels per unit</source>
        <translation>Pixel per unità</translation>
    </message>
    <message>
        <source>How many texels make one unit of the world.</source>
        <translation>Quanti texel formano un&apos;unità del mondo.</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filtro</translation>
    </message>
    <message>
        <source>Nearest keeps pixel art sharp.</source>
        <translation>Più vicino mantiene nitida la pixel art.</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>Lineare</translation>
    </message>
    <message>
        <source>Nearest</source>
        <translation>Più vicino</translation>
    </message>
    <message>
        <source>Mipmaps</source>
        <translation>Mipmap</translation>
    </message>
    <message>
        <source>Keeps the image from shimmering when it is far away.</source>
        <translation>Evita che l&apos;immagine sfarfalli quando è lontana.</translation>
    </message>
    <message>
        <source>Pivot</source>
        <translation>Pivot</translation>
    </message>
    <message>
        <source>The pivot of the sprites and frames that have none of their own.</source>
        <translation>Il pivot degli sprite e dei frame che non ne hanno uno proprio.</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Sprite sheet</translation>
    </message>
    <message>
        <source>The descriptor from which the frames and clips came. Runtimes ignore it.</source>
        <translation>Il descrittore da cui provengono frame e clip. I runtime lo ignorano.</translation>
    </message>
    <message>
        <source>The name by which sprites and clips refer to this frame.</source>
        <translation>Il nome con cui sprite e clip fanno riferimento a questo frame.</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Rettangolo</translation>
    </message>
    <message>
        <source>Left, top, width and height, as stored in the image.</source>
        <translation>Sinistra, alto, larghezza e altezza, così come è memorizzato nell&apos;immagine.</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Pagina</translation>
    </message>
    <message>
        <source>The image that holds this frame, when it is not the asset&apos;s own.</source>
        <translation>L&apos;immagine che contiene questo frame, se non è quella dell&apos;asset.</translation>
    </message>
    <message>
        <source>Turned</source>
        <translation>Ruotato</translation>
    </message>
    <message>
        <source>How the packer turned the picture to store it.</source>
        <translation>Come il packer ha ruotato l&apos;immagine per memorizzarla.</translation>
    </message>
    <message>
        <source>Not turned</source>
        <translation>Non ruotato</translation>
    </message>
    <message>
        <source>Clockwise</source>
        <translation>Senso orario</translation>
    </message>
    <message>
        <source>Counter-clockwise</source>
        <translation>Senso antiorario</translation>
    </message>
    <message>
        <source>Canvas</source>
        <translation>Tela</translation>
    </message>
    <message>
        <source>The frame&apos;s size before it was trimmed.</source>
        <translation>La dimensione del frame prima della rifilatura.</translation>
    </message>
    <message>
        <source>Trim</source>
        <translation>Rifilatura</translation>
    </message>
    <message>
        <source>The upright picture&apos;s place in the canvas, from the top left.</source>
        <translation>La posizione dell&apos;immagine raddrizzata nella tela, dall&apos;angolo in alto a sinistra.</translation>
    </message>
    <message>
        <source>The pivot of the sprites that show this frame and have none of their own.</source>
        <translation>Il pivot degli sprite che mostrano questo frame e non ne hanno uno proprio.</translation>
    </message>
    <message>
        <source>The name by which sprites refer to this clip.</source>
        <translation>Il nome con cui gli sprite fanno riferimento a questa clip.</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>Loop</translation>
    </message>
    <message>
        <source>Off leaves the last step showing.</source>
        <translation>Se disattivato, resta visibile l&apos;ultimo passo.</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>Importata</translation>
    </message>
    <message>
        <source>The clip came from the sheet, and changes with it. Runtimes ignore this.</source>
        <translation>La clip proviene dallo sprite sheet e cambia con esso. I runtime ignorano questo dato.</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Testo</translation>
    </message>
    <message>
        <source>The words. The editor draws them into an image, so the game needs no font.</source>
        <translation>Le parole. L&apos;editor le disegna in un&apos;immagine, così al gioco non serve alcun font.</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>Font</translation>
    </message>
    <message>
        <source>The font family.</source>
        <translation>La famiglia del font.</translation>
    </message>
    <message>
        <source>Font size</source>
        <translation>Dim. font</translation>
    </message>
    <message>
        <source>The height of the letters, in texels.</source>
        <translation>L&apos;altezza delle lettere, in texel.</translation>
    </message>
    <message>
        <source>Bold</source>
        <translation>Grassetto</translation>
    </message>
    <message>
        <source>Uses the font&apos;s bold weight.</source>
        <translation>Usa il grassetto del font.</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Colore</translation>
    </message>
    <message>
        <source>The colour of the letters.</source>
        <translation>Il colore delle lettere.</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>Contorno</translation>
    </message>
    <message>
        <source>The width of the line around the letters.</source>
        <translation>Lo spessore della linea attorno alle lettere.</translation>
    </message>
    <message>
        <source>Outline colour</source>
        <translation>Colore contorno</translation>
    </message>
    <message>
        <source>The colour of the line around the letters.</source>
        <translation>Il colore della linea attorno alle lettere.</translation>
    </message>
    <message>
        <source>Bit</source>
        <translation>Bit</translation>
    </message>
    <message>
        <source>The layer&apos;s bit in every culling mask.</source>
        <translation>Il bit del livello in ogni maschera di culling.</translation>
    </message>
    <message>
        <source>No two layers have the same name.</source>
        <translation>Due livelli non possono avere lo stesso nome.</translation>
    </message>
    <message>
        <source>Sort</source>
        <translation>Ordina</translation>
    </message>
    <message>
        <source>Depth sorts along the camera&apos;s view, Ground along the ground, Y by height for top-down games, and Manual by the outliner.</source>
        <translation>Profondità ordina lungo la visuale della telecamera, Terreno lungo il terreno, Y per altezza nei giochi top-down e Manuale secondo la gerarchia.</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Profondità</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>Terreno</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Manuale</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Direzione</translation>
    </message>
    <message>
        <source>The light on a face that is turned straight to it.</source>
        <translation>La luce su una faccia rivolta direttamente verso di essa.</translation>
    </message>
    <message>
        <source>Ambient</source>
        <translation>Ambiente</translation>
    </message>
    <message>
        <source>The light on every face.</source>
        <translation>La luce su tutte le facce.</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Da</translation>
    </message>
    <message>
        <source>The least that the game turns its camera.</source>
        <translation>L&apos;angolo minimo a cui il gioco ruota la telecamera.</translation>
    </message>
    <message>
        <source>To</source>
        <translation>A</translation>
    </message>
    <message>
        <source>The most that the game turns its camera.</source>
        <translation>L&apos;angolo massimo a cui il gioco ruota la telecamera.</translation>
    </message>
    <message>
        <source>Around</source>
        <translation>Attorno a</translation>
    </message>
    <message>
        <source>The camera turns about the vertical through this point.</source>
        <translation>La telecamera ruota attorno alla verticale che passa per questo punto.</translation>
    </message>
    <message>
        <source>Resolution</source>
        <translation>Risoluzione</translation>
    </message>
    <message>
        <source>The size of the game&apos;s window.</source>
        <translation>La dimensione della finestra del gioco.</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Immagine</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modello</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>Id</translation>
    </message>
    <message>
        <source>The number by which the file and the game know this node.</source>
        <translation>Il numero con cui il file e il gioco identificano questo nodo.</translation>
    </message>
    <message>
        <source>The game can find the node by this name.</source>
        <translation>Il gioco può trovare il nodo con questo nome.</translation>
    </message>
    <message>
        <source>Parent</source>
        <translation>Genitore</translation>
    </message>
    <message>
        <source>The id of the node whose transform this one follows.</source>
        <translation>L&apos;id del nodo di cui questo segue la trasformazione.</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Livello</translation>
    </message>
    <message>
        <source>Decides which cameras see the node and when it is drawn. Without one, it is on its parent&apos;s layer.</source>
        <translation>Decide quali telecamere vedono il nodo e quando viene disegnato. Se manca, il nodo è sul livello del genitore.</translation>
    </message>
    <message>
        <source>Visible</source>
        <translation>Visibile</translation>
    </message>
    <message>
        <source>Off hides the node and all below it in the game.</source>
        <translation>Se disattivato, nasconde nel gioco il nodo e tutti i suoi discendenti.</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>Ancoraggio</translation>
    </message>
    <message>
        <source>On a child of an orthographic camera: the point of the view from which the position counts. 0, 1 is the top left corner.</source>
        <translation>Per un figlio di una telecamera ortografica: il punto della vista da cui si misura la posizione. 0, 1 è l&apos;angolo in alto a sinistra.</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Posizione</translation>
    </message>
    <message>
        <source>Relative to the parent. +Y is up.</source>
        <translation>Relativa al genitore. +Y è verso l&apos;alto.</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>Rotazione</translation>
    </message>
    <message>
        <source>About Z first, then X, then Y.</source>
        <translation>Prima attorno a Z, poi a X, poi a Y.</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Scala</translation>
    </message>
    <message>
        <source>Along the node&apos;s own axes. Children are scaled too.</source>
        <translation>Lungo gli assi del nodo. Vengono scalati anche i figli.</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Ordine</translation>
    </message>
    <message>
        <source>Within a layer a higher order is drawn later, whatever the distance.</source>
        <translation>In un livello, un ordine più alto viene disegnato dopo, a qualunque distanza.</translation>
    </message>
    <message>
        <source>Sort offset</source>
        <translation>Offset d&apos;ordine</translation>
    </message>
    <message>
        <source>Sorts the node as if it stood this much nearer.</source>
        <translation>Ordina il nodo come se fosse più vicino di questa distanza.</translation>
    </message>
    <message>
        <source>Sort group</source>
        <translation>Gruppo d&apos;ordine</translation>
    </message>
    <message>
        <source>Sorts the node and its descendants on the same layer as one item.</source>
        <translation>Ordina come un unico elemento il nodo e i suoi discendenti sullo stesso livello.</translation>
    </message>
    <message>
        <source>Intended</source>
        <translation>Voluto</translation>
    </message>
    <message>
        <source>The kinds of finding, with spaces between them, that the audit leaves out when all of their nodes list them. Runtimes ignore it.</source>
        <translation>I tipi di segnalazione, separati da spazi, che l&apos;analisi tralascia quando tutti i nodi coinvolti li elencano. I runtime lo ignorano.</translation>
    </message>
    <message>
        <source>With no image, the sprite is a plain rectangle of its tint.</source>
        <translation>Senza immagine, lo sprite è un semplice rettangolo della sua tinta.</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Frame</translation>
    </message>
    <message>
        <source>The frame of the sheet to show, unless a clip plays.</source>
        <translation>Il frame dello sprite sheet da mostrare, se non c&apos;è una clip in riproduzione.</translation>
    </message>
    <message>
        <source>Clip</source>
        <translation>Clip</translation>
    </message>
    <message>
        <source>The animation to play.</source>
        <translation>L&apos;animazione da riprodurre.</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Dimensione</translation>
    </message>
    <message>
        <source>Width and height. Without them, the frame&apos;s texels divided by the image&apos;s pixels per unit.</source>
        <translation>Larghezza e altezza. Se mancano, i texel del frame divisi per i pixel per unità dell&apos;immagine.</translation>
    </message>
    <message>
        <source>The point of the image that stands at the position, from its bottom left. 0.5, 0 is the feet.</source>
        <translation>Il punto dell&apos;immagine che coincide con la posizione, dall&apos;angolo in basso a sinistra. 0.5, 0 sono i piedi.</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>Offset</translation>
    </message>
    <message>
        <source>Shifts the image within its own plane, so the shift turns with a billboard.</source>
        <translation>Sposta l&apos;immagine nel suo piano, così lo spostamento ruota con il billboard.</translation>
    </message>
    <message>
        <source>Flip X</source>
        <translation>Rifletti X</translation>
    </message>
    <message>
        <source>Mirrors left and right about the pivot.</source>
        <translation>Scambia sinistra e destra rispetto al pivot.</translation>
    </message>
    <message>
        <source>Flip Y</source>
        <translation>Rifletti Y</translation>
    </message>
    <message>
        <source>Mirrors top and bottom about the pivot.</source>
        <translation>Scambia alto e basso rispetto al pivot.</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Riempimento</translation>
    </message>
    <message>
        <source>Keeps this much of the image from the left, for bars.</source>
        <translation>Mantiene questa parte dell&apos;immagine a partire da sinistra, per le barre.</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>Ripetizioni</translation>
    </message>
    <message>
        <source>How many times the image tiles across the sprite.</source>
        <translation>Quante volte l&apos;immagine si ripete sullo sprite.</translation>
    </message>
    <message>
        <source>Tint</source>
        <translation>Tinta</translation>
    </message>
    <message>
        <source>Multiplies the image&apos;s colour and opacity.</source>
        <translation>Moltiplica il colore e l&apos;opacità dell&apos;immagine.</translation>
    </message>
    <message>
        <source>Blend</source>
        <translation>Fusione</translation>
    </message>
    <message>
        <source>Alpha</source>
        <translation>Alfa</translation>
    </message>
    <message>
        <source>Additive</source>
        <translation>Additiva</translation>
    </message>
    <message>
        <source>Cutout</source>
        <translation>Ritaglio</translation>
    </message>
    <message>
        <source>Alpha cutoff</source>
        <translation>Soglia alfa</translation>
    </message>
    <message>
        <source>Pixels less opaque than this are dropped.</source>
        <translation>I pixel meno opachi di così vengono scartati.</translation>
    </message>
    <message>
        <source>Facing</source>
        <translation>Orientamento</translation>
    </message>
    <message>
        <source>Fixed follows the rotation. Screen lies parallel to the screen, and Camera points at the camera. The upright ones do the same, but turn only about their own Y.</source>
        <translation>Fisso segue la rotazione. Schermo è parallelo allo schermo e Telecamera punta verso la telecamera. Quelli verticali fanno lo stesso, ma ruotano solo attorno al proprio asse Y.</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>Fisso</translation>
    </message>
    <message>
        <source>Screen</source>
        <translation>Schermo</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Telecamera</translation>
    </message>
    <message>
        <source>Upright</source>
        <translation>Verticale</translation>
    </message>
    <message>
        <source>Upright to camera</source>
        <translation>Verticale, telecamera</translation>
    </message>
    <message>
        <source>Tilt</source>
        <translation>Inclinazione</translation>
    </message>
    <message>
        <source>How far an upright billboard may lean to face a camera above or below it.</source>
        <translation>Di quanto un billboard verticale può inclinarsi verso una telecamera posta sopra o sotto.</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Rollio</translation>
    </message>
    <message>
        <source>Turns a billboard counter-clockwise in its own plane.</source>
        <translation>Ruota un billboard in senso antiorario nel suo piano.</translation>
    </message>
    <message>
        <source>Constant size</source>
        <translation>Dim. costante</translation>
    </message>
    <message>
        <source>The billboard&apos;s size counts screen pixels, at any distance.</source>
        <translation>La dimensione del billboard è in pixel dello schermo, a qualunque distanza.</translation>
    </message>
    <message>
        <source>Upright depth</source>
        <translation>Prof. verticale</translation>
    </message>
    <message>
        <source>Keeps a leaning billboard from sinking into the wall behind it.</source>
        <translation>Evita che un billboard inclinato affondi nel muro che ha dietro.</translation>
    </message>
    <message>
        <source>On top</source>
        <translation>Sopra tutto</translation>
    </message>
    <message>
        <source>Drawn last, through anything in front of it.</source>
        <translation>Disegnato per ultimo, attraverso tutto ciò che ha davanti.</translation>
    </message>
    <message>
        <source>Sort point</source>
        <translation>Punto d&apos;ordine</translation>
    </message>
    <message>
        <source>The height in the image by which the sprite is sorted.</source>
        <translation>L&apos;altezza nell&apos;immagine in base a cui lo sprite viene ordinato.</translation>
    </message>
    <message>
        <source>Heel</source>
        <translation>Appoggio</translation>
    </message>
    <message>
        <source>Middle</source>
        <translation>Centro</translation>
    </message>
    <message>
        <source>Texels from the bottom of the image to where it touches the ground.</source>
        <translation>I texel dal bordo inferiore dell&apos;immagine al punto in cui tocca terra.</translation>
    </message>
    <message>
        <source>The model to show.</source>
        <translation>Il modello da mostrare.</translation>
    </message>
    <message>
        <source>Unlit</source>
        <translation>Senza luce</translation>
    </message>
    <message>
        <source>Shows the colours as they are, without the scene&apos;s light.</source>
        <translation>Mostra i colori così come sono, senza la luce della scena.</translation>
    </message>
    <message>
        <source>Projection</source>
        <translation>Proiezione</translation>
    </message>
    <message>
        <source>Under an orthographic camera, things keep their size at any distance.</source>
        <translation>Con una telecamera ortografica, gli oggetti mantengono la loro dimensione a qualunque distanza.</translation>
    </message>
    <message>
        <source>Perspective</source>
        <translation>Prospettica</translation>
    </message>
    <message>
        <source>Orthographic</source>
        <translation>Ortografica</translation>
    </message>
    <message>
        <source>Field of view</source>
        <translation>Campo visivo</translation>
    </message>
    <message>
        <source>The angle from the bottom of the view to its top.</source>
        <translation>L&apos;angolo tra il bordo inferiore e quello superiore della vista.</translation>
    </message>
    <message>
        <source>Sizing</source>
        <translation>Misura</translation>
    </message>
    <message>
        <source>Whether a larger window magnifies the view (Height) or shows more (Pixels).</source>
        <translation>Se una finestra più grande ingrandisce la vista (Altezza) o mostra di più (Pixel).</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Altezza</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>Pixel</translation>
    </message>
    <message>
        <source>The full height of the view.</source>
        <translation>L&apos;altezza totale della vista.</translation>
    </message>
    <message>
        <source>Units per pixel</source>
        <translation>Unità per pixel</translation>
    </message>
    <message>
        <source>How much of the world one screen pixel covers.</source>
        <translation>Quanta parte del mondo copre un pixel dello schermo.</translation>
    </message>
    <message>
        <source>Near</source>
        <translation>Vicino</translation>
    </message>
    <message>
        <source>Nothing nearer is drawn. It may be 0 or less only when orthographic.</source>
        <translation>Ciò che è più vicino non viene disegnato. Può essere 0 o meno solo in proiezione ortografica.</translation>
    </message>
    <message>
        <source>Far</source>
        <translation>Lontano</translation>
    </message>
    <message>
        <source>Nothing farther is drawn.</source>
        <translation>Ciò che è più lontano non viene disegnato.</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>Priorità</translation>
    </message>
    <message>
        <source>A camera with a higher priority draws later, over the others.</source>
        <translation>Una telecamera con priorità più alta disegna dopo, sopra le altre.</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Cancella</translation>
    </message>
    <message>
        <source>What the camera wipes before it draws. A HUD camera clears only depth.</source>
        <translation>Ciò che la telecamera cancella prima di disegnare. Quella di un HUD cancella solo la profondità.</translation>
    </message>
    <message>
        <source>Colour and depth</source>
        <translation>Colore e profondità</translation>
    </message>
    <message>
        <source>Depth only</source>
        <translation>Solo profondità</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Niente</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Sfondo</translation>
    </message>
    <message>
        <source>The colour that fills the viewport.</source>
        <translation>Il colore che riempie la viewport.</translation>
    </message>
    <message>
        <source>Culling mask</source>
        <translation>Maschera culling</translation>
    </message>
    <message>
        <source>The layers that this camera draws.</source>
        <translation>I livelli che questa telecamera disegna.</translation>
    </message>
    <message>
        <source>Viewport</source>
        <translation>Viewport</translation>
    </message>
    <message>
        <source>The part of the frame to draw in: left, bottom, width and height.</source>
        <translation>La parte del frame in cui disegnare: sinistra, basso, larghezza e altezza.</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppo</translation>
    </message>
    <message>
        <source>Sprite</source>
        <translation>Sprite</translation>
    </message>
    <message>
        <source>Transform</source>
        <translation>Trasformazione</translation>
    </message>
    <message>
        <source>Billboard</source>
        <translation>Billboard</translation>
    </message>
    <message>
        <source>Lens</source>
        <translation>Obiettivo</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Output</translation>
    </message>
    <message>
        <source>Draw order</source>
        <translation>Ordine di disegno</translation>
    </message>
    <message>
        <source>&quot;near&quot; must be above 0 on a perspective camera, not %1</source>
        <translation>&quot;near&quot; deve essere maggiore di 0 in una telecamera prospettica, non %1</translation>
    </message>
    <message>
        <source>&quot;far&quot; (%1) must be greater than &quot;near&quot; (%2)</source>
        <translation>&quot;far&quot; (%1) deve essere maggiore di &quot;near&quot; (%2)</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be above %2 and below %3, not %4</source>
        <translation>&quot;%1&quot; deve essere maggiore di %2 e minore di %3, non %4</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be from %2 to %3, not %4</source>
        <translation>&quot;%1&quot; deve essere tra %2 e %3, non %4</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a whole number, not %2</source>
        <translation>&quot;%1&quot; deve essere un numero intero, non %2</translation>
    </message>
    <message>
        <source>node %1</source>
        <translation>nodo %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; (node %2)</source>
        <translation>&quot;%1&quot; (nodo %2)</translation>
    </message>
    <message>
        <source>%1 does not see %2: %3</source>
        <translation>%1 non vede %2: %3</translation>
    </message>
    <message>
        <source>it is hidden</source>
        <translation>è nascosto</translation>
    </message>
    <message>
        <source>it is hidden by its ancestor %1</source>
        <translation>è nascosto dal suo antenato %1</translation>
    </message>
    <message>
        <source>the camera is hidden</source>
        <translation>la telecamera è nascosta</translation>
    </message>
    <message>
        <source>the camera&apos;s viewport is empty</source>
        <translation>la viewport della telecamera è vuota</translation>
    </message>
    <message>
        <source>its layer %1 is not in the camera&apos;s mask</source>
        <translation>il suo livello %1 non è nella maschera della telecamera</translation>
    </message>
    <message>
        <source>it has no image or mesh of its own to draw</source>
        <translation>non ha un&apos;immagine o una mesh propria da disegnare</translation>
    </message>
    <message>
        <source>its fill is 0</source>
        <translation>il suo riempimento è 0</translation>
    </message>
    <message>
        <source>all of its image is below the alpha cutoff</source>
        <translation>tutta la sua immagine è sotto la soglia alfa</translation>
    </message>
    <message>
        <source>its image is fully transparent</source>
        <translation>la sua immagine è del tutto trasparente</translation>
    </message>
    <message>
        <source>its tint makes it fully transparent</source>
        <translation>la sua tinta lo rende del tutto trasparente</translation>
    </message>
    <message>
        <source>its size or scale is 0</source>
        <translation>la sua dimensione o la sua scala è 0</translation>
    </message>
    <message>
        <source>it is %1 behind the camera</source>
        <translation>è dietro la telecamera, a distanza %1</translation>
    </message>
    <message>
        <source>it is at depth %1, before the near plane at %2</source>
        <translation>è a profondità %1, prima del piano vicino, che è a %2</translation>
    </message>
    <message>
        <source>it is at depth %1, past the far plane at %2</source>
        <translation>è a profondità %1, oltre il piano lontano, che è a %2</translation>
    </message>
    <message>
        <source>it is outside the view, to the left</source>
        <translation>è fuori dalla vista, a sinistra</translation>
    </message>
    <message>
        <source>it is outside the view, to the right</source>
        <translation>è fuori dalla vista, a destra</translation>
    </message>
    <message>
        <source>it is outside the view, below</source>
        <translation>è fuori dalla vista, in basso</translation>
    </message>
    <message>
        <source>it is outside the view, above</source>
        <translation>è fuori dalla vista, in alto</translation>
    </message>
    <message>
        <source>it is edge-on</source>
        <translation>è di taglio</translation>
    </message>
    <message>
        <source>%1 sees %2</source>
        <translation>%1 vede %2</translation>
    </message>
    <message>
        <source>%1 and others</source>
        <translation>%1 e altri</translation>
    </message>
    <message>
        <source>%1 sees %2, though %3% of it is behind %4</source>
        <translation>%1 vede %2, anche se è in parte (%3%) dietro %4</translation>
    </message>
    <message>
        <source>the later camera %1 wipes it by clearing the colour</source>
        <translation>la telecamera successiva %1 lo fa sparire cancellando il colore</translation>
    </message>
    <message>
        <source>it is covered by %1</source>
        <translation>è coperto da %1</translation>
    </message>
    <message>
        <source>the camera %1 does not clear the depth that %2 left</source>
        <translation>la telecamera %1 non cancella la profondità lasciata da %2</translation>
    </message>
    <message>
        <source>the camera %1 draws after %2, with the same priority and later in the outliner</source>
        <translation>la telecamera %1 disegna dopo %2: ha la stessa priorità e viene dopo nella gerarchia</translation>
    </message>
    <message>
        <source>the camera %1 draws after %2, with priority %3 against %4</source>
        <translation>la telecamera %1 disegna dopo %2, con priorità %3 contro %4</translation>
    </message>
    <message>
        <source>%1 is solid, so depth decides, %2 nearer at this pixel</source>
        <translation>%1 è solido, quindi decide la profondità: in questo pixel il primo è più vicino di %2</translation>
    </message>
    <message>
        <source>both are solid and at the same depth, where the one drawn later wins, and may flicker</source>
        <translation>sono entrambi solidi e alla stessa profondità, dove vince quello disegnato dopo, e possono sfarfallare</translation>
    </message>
    <message>
        <source>it lies on %1, which is solid, and the depth bias lets it win</source>
        <translation>poggia su %1, che è solido, e il bias di profondità lo fa prevalere</translation>
    </message>
    <message>
        <source>both in the sort group %1, with the same order, and later in the outliner</source>
        <translation>entrambi nel gruppo d&apos;ordine %1, con lo stesso ordine, e il primo viene dopo nella gerarchia</translation>
    </message>
    <message>
        <source>both in the sort group %1, order %2 against %3</source>
        <translation>entrambi nel gruppo d&apos;ordine %1, ordine %2 contro %3</translation>
    </message>
    <message>
        <source>both on %1, order %2 against %3</source>
        <translation>entrambi su %1, ordine %2 contro %3</translation>
    </message>
    <message>
        <source>sorted by depth</source>
        <translation>ordinati per profondità</translation>
    </message>
    <message>
        <source>sorted along the ground</source>
        <translation>ordinati lungo il terreno</translation>
    </message>
    <message>
        <source>sorted by Y</source>
        <translation>ordinati per Y</translation>
    </message>
    <message>
        <source>sorted by hand</source>
        <translation>ordinati a mano</translation>
    </message>
    <message>
        <source>both on %1, %2, %3 lower</source>
        <translation>entrambi su %1, %2, e il primo è più in basso di %3</translation>
    </message>
    <message>
        <source>both on %1, %2, %3 nearer</source>
        <translation>entrambi su %1, %2, e il primo è più vicino di %3</translation>
    </message>
    <message>
        <source>both on %1, %2, and later in the outliner</source>
        <translation>entrambi su %1, %2, e il primo viene dopo nella gerarchia</translation>
    </message>
    <message>
        <source>both on %1, %2, equally far, and later in the outliner</source>
        <translation>entrambi su %1, %2, a pari distanza, e il primo viene dopo nella gerarchia</translation>
    </message>
    <message>
        <source>%1, counting sort offsets of %2 and %3</source>
        <translation>%1, contando gli offset d&apos;ordine di %2 e %3</translation>
    </message>
    <message>
        <source>the layer %1 is drawn after the layer %2</source>
        <translation>il livello %1 viene disegnato dopo il livello %2</translation>
    </message>
    <message>
        <source>%1; %2 sorts with its group %3</source>
        <translation>%1; %2 viene ordinato con il suo gruppo %3</translation>
    </message>
    <message>
        <source>it is set to draw on top</source>
        <translation>è impostato per essere disegnato sopra tutto</translation>
    </message>
    <message>
        <source>%1 has only the background behind it</source>
        <translation>%1 ha dietro solo lo sfondo</translation>
    </message>
    <message>
        <source>%1 is in front of %2: %3</source>
        <translation>%1 è davanti a %2: %3</translation>
    </message>
    <message>
        <source>Nothing is drawn here, and no camera clears the colour, so it stays black</source>
        <translation>Qui non viene disegnato nulla e nessuna telecamera cancella il colore, quindi resta nero</translation>
    </message>
    <message>
        <source>Nothing is drawn here but the background of %1</source>
        <translation>Qui viene disegnato solo lo sfondo di %1</translation>
    </message>
    <message>
        <source>%1 and %2 swap order while they overlap by %3 pixels</source>
        <translation>%1 e %2 si scambiano d&apos;ordine mentre si sovrappongono per %3 pixel</translation>
    </message>
    <message>
        <source>%1 cuts into %2, and loses %3 pixels in it</source>
        <translation>%1 compenetra %2 e vi perde %3 pixel</translation>
    </message>
    <message>
        <source>%1 is seen edge-on, and shrinks to a sliver</source>
        <translation>%1 è visto di taglio e si riduce a una striscia</translation>
    </message>
    <message>
        <source>%1 and %2 overlap in one plane, so %3 pixels may flicker</source>
        <translation>%1 e %2 si sovrappongono sullo stesso piano, quindi %3 pixel possono sfarfallare</translation>
    </message>
    <message>
        <source>%1 is on the layer %2, which is in no camera&apos;s mask</source>
        <translation>%1 è sul livello %2, che non è nella maschera di alcuna telecamera</translation>
    </message>
    <message>
        <source>Move them apart, put them in one sort group, or narrow the scene&apos;s orbit</source>
        <translation>Allontanali, mettili in un unico gruppo d&apos;ordine o restringi l&apos;orbita della scena</translation>
    </message>
    <message>
        <source>Move them apart</source>
        <translation>Allontanali</translation>
    </message>
    <message>
        <source>Turn it to the camera, or narrow the scene&apos;s orbit</source>
        <translation>Giralo verso la telecamera o restringi l&apos;orbita della scena</translation>
    </message>
    <message>
        <source>Move one of them off the plane</source>
        <translation>Spostane uno fuori dal piano</translation>
    </message>
    <message>
        <source>Add a camera, or make one visible</source>
        <translation>Aggiungi una telecamera o rendine visibile una</translation>
    </message>
    <message>
        <source>%1; it is the worst of %2 such cases</source>
        <translation>%1; è il peggiore di %2 casi simili</translation>
    </message>
    <message>
        <source>up by %1</source>
        <translation>in alto di %1</translation>
    </message>
    <message>
        <source>by %1, %2, %3</source>
        <translation>di %1, %2, %3</translation>
    </message>
    <message>
        <source>Make %1 visible</source>
        <translation>Rendi visibile %1</translation>
    </message>
    <message>
        <source>Let %1 see the layer %2</source>
        <translation>Fai vedere a %1 il livello %2</translation>
    </message>
    <message>
        <source>Make the tint of %1 opaque</source>
        <translation>Rendi opaca la tinta di %1</translation>
    </message>
    <message>
        <source>Set the near plane of %1 to %2</source>
        <translation>Imposta il piano vicino di %1 a %2</translation>
    </message>
    <message>
        <source>Set the far plane of %1 to %2</source>
        <translation>Imposta il piano lontano di %1 a %2</translation>
    </message>
    <message>
        <source>Let %1 clear only the depth</source>
        <translation>Fai cancellare a %1 solo la profondità</translation>
    </message>
    <message>
        <source>Set the facing of %1 to upright</source>
        <translation>Imposta l&apos;orientamento di %1 su Verticale</translation>
    </message>
    <message>
        <source>Set the facing of %1 to screen</source>
        <translation>Imposta l&apos;orientamento di %1 su Schermo</translation>
    </message>
    <message>
        <source>Set the tilt of %1 to %2°</source>
        <translation>Imposta l&apos;inclinazione di %1 a %2°</translation>
    </message>
    <message>
        <source>Make %1 a sort group</source>
        <translation>Rendi %1 un gruppo d&apos;ordine</translation>
    </message>
    <message>
        <source>Set the order of %1 to %2</source>
        <translation>Imposta l&apos;ordine di %1 a %2</translation>
    </message>
    <message>
        <source>Set the blend of %1 to cutout</source>
        <translation>Imposta la fusione di %1 su Ritaglio</translation>
    </message>
    <message>
        <source>Set the blend of %1 to alpha</source>
        <translation>Imposta la fusione di %1 su Alfa</translation>
    </message>
    <message>
        <source>Turn on upright depth for %1</source>
        <translation>Attiva la profondità verticale per %1</translation>
    </message>
    <message>
        <source>Move %1 %2</source>
        <translation>Sposta %1 %2</translation>
    </message>
    <message>
        <source>Move %1 %2 and turn on its upright depth</source>
        <translation>Sposta %1 %2 e attivane la profondità verticale</translation>
    </message>
    <message>
        <source>the graphics driver refused a shader: %1</source>
        <translation>il driver grafico ha rifiutato uno shader: %1</translation>
    </message>
    <message>
        <source>OpenGL 3.3 is needed, and no graphics driver here offers it through EGL</source>
        <translation>serve OpenGL 3.3, e qui nessun driver grafico lo offre tramite EGL</translation>
    </message>
    <message>
        <source>the graphics driver cannot draw a frame of %1 × %2</source>
        <translation>il driver grafico non può disegnare un frame di %1 × %2</translation>
    </message>
    <message>
        <source>OpenGL 3.3 is needed, but the graphics driver is %1</source>
        <translation>serve OpenGL 3.3, ma il driver grafico è %1</translation>
    </message>
    <message>
        <source>it has no key &quot;%1&quot;</source>
        <translation>non ha la chiave &quot;%1&quot;</translation>
    </message>
    <message>
        <source>there is no layer %1</source>
        <translation>il livello %1 non esiste</translation>
    </message>
    <message>
        <source>its image has no clip &quot;%1&quot;</source>
        <translation>la sua immagine non ha la clip &quot;%1&quot;</translation>
    </message>
    <message>
        <source>its image has no frame &quot;%1&quot;</source>
        <translation>la sua immagine non ha il frame &quot;%1&quot;</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be set</source>
        <translation>impossibile impostare &quot;%1&quot;</translation>
    </message>
    <message>
        <source>that is not a value for &quot;%1&quot;</source>
        <translation>non è un valore valido per &quot;%1&quot;</translation>
    </message>
    <message>
        <source>there is no layer &quot;%1&quot;</source>
        <translation>il livello &quot;%1&quot; non esiste</translation>
    </message>
    <message>
        <source>there is no asset &quot;%1&quot;</source>
        <translation>l&apos;asset &quot;%1&quot; non esiste</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a type of node</source>
        <translation>&quot;%1&quot; non è un tipo di nodo</translation>
    </message>
    <message>
        <source>it is not a %1 file; export a bundle, which converts it</source>
        <translation>non è un file %1; esporta un bundle, che lo converte</translation>
    </message>
    <message>
        <source>node %1 belongs to another scene</source>
        <translation>il nodo %1 appartiene a un&apos;altra scena</translation>
    </message>
    <message>
        <source>there is no such node</source>
        <translation>il nodo non esiste</translation>
    </message>
    <message>
        <source>node %1 is not in the scene</source>
        <translation>il nodo %1 non è nella scena</translation>
    </message>
    <message>
        <source>%1 is not a camera</source>
        <translation>%1 non è una telecamera</translation>
    </message>
    <message>
        <source>Alpha covers what is behind, Additive brightens it, and Cutout is either opaque or absent.</source>
        <translation>Alfa copre ciò che sta dietro, Additiva lo schiarisce e Ritaglio è opaco oppure assente.</translation>
    </message>
    <message>
        <source>it is too small to cover a pixel, or only its clear edge is in view</source>
        <translation>è troppo piccolo per coprire un pixel, oppure è inquadrato solo il suo bordo trasparente</translation>
    </message>
    <message>
        <source>the parts of %1 are nested deeper than the limit of %2 levels of parents</source>
        <translation>le parti di %1 sono annidate oltre il limite di %2 livelli di genitori</translation>
    </message>
    <message>
        <source>the scene would bake to more nodes than the limit of 4,000,000; %1 makes the most</source>
        <translation>una volta espansa, la scena supererebbe il limite di 4.000.000 di nodi; %1 ne genera più di tutti</translation>
    </message>
    <message>
        <source>%1, in its part %2</source>
        <translation>%1, nella sua parte %2</translation>
    </message>
    <message>
        <source>a group</source>
        <translation>un gruppo</translation>
    </message>
    <message>
        <source>a sprite</source>
        <translation>uno sprite</translation>
    </message>
    <message>
        <source>a model</source>
        <translation>un modello</translation>
    </message>
    <message>
        <source>a camera</source>
        <translation>una telecamera</translation>
    </message>
    <message>
        <source>an image</source>
        <translation>un&apos;immagine</translation>
    </message>
    <message>
        <source>%1 is %3, but the asset &quot;%2&quot; is %4</source>
        <translation>%1 è %3, ma l&apos;asset &quot;%2&quot; è %4</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a reference to a node, such as {&quot;node&quot;: 4}</source>
        <translation>&quot;%1&quot; deve essere un riferimento a un nodo, come {&quot;node&quot;: 4}</translation>
    </message>
    <message>
        <source>Directions</source>
        <translation>Direzioni</translation>
    </message>
    <message>
        <source>One list of frame names for each direction, starting with the front.</source>
        <translation>Un elenco di nomi di frame per ogni direzione, a partire da quella frontale.</translation>
    </message>
    <message>
        <source>Durations</source>
        <translation>Durate</translation>
    </message>
    <message>
        <source>How long each step lasts, in milliseconds.</source>
        <translation>Quanto dura ogni passo, in millisecondi.</translation>
    </message>
    <message>
        <source>%1, and fix the others likewise</source>
        <translation>%1 e correggi gli altri allo stesso modo</translation>
    </message>
    <message>
        <source>there is no %1 &quot;%2&quot;</source>
        <translation>non esiste alcun %1 &quot;%2&quot;</translation>
    </message>
    <message>
        <source>%1 is a part of %2.</source>
        <translation>%1 è una parte di %2.</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 in %2</translation>
    </message>
    <message>
        <source>%1 is a project, and this subcommand needs a level</source>
        <translation>%1 è un progetto, mentre questo sottocomando richiede un livello di gioco</translation>
    </message>
    <message>
        <source>%1 is a project, and this subcommand needs one of its levels: %2</source>
        <translation>%1 è un progetto, mentre questo sottocomando richiede uno dei suoi livelli di gioco: %2</translation>
    </message>
    <message>
        <source>this export replaces that of &quot;%1&quot; in %2</source>
        <translation>questa esportazione sostituisce quella di &quot;%1&quot; in %2</translation>
    </message>
    <message>
        <source>new writes a scene, which the editor can then make a project of; %1 is a project&apos;s name</source>
        <translation>new scrive una scena, che l&apos;editor può poi trasformare in un progetto; %1 è il nome di un progetto</translation>
    </message>
    <message>
        <source>the project %1 can no longer be read</source>
        <translation>il progetto %1 non è più leggibile</translation>
    </message>
    <message>
        <source>there is already a level named &quot;%1&quot;</source>
        <translation>esiste già un livello di gioco chiamato &quot;%1&quot;</translation>
    </message>
    <message>
        <source>a level that was removed is named &quot;%1&quot;</source>
        <translation>un livello di gioco rimosso si chiama &quot;%1&quot;</translation>
    </message>
    <message>
        <source>a level needs a name</source>
        <translation>un livello di gioco deve avere un nome</translation>
    </message>
    <message>
        <source>a level&apos;s name is the name of its file, so it cannot start or end with a dot, or hold any of %1</source>
        <translation>il nome di un livello di gioco è quello del suo file, quindi non può iniziare o finire con un punto né contenere %1</translation>
    </message>
    <message>
        <source>%1 lists no levels</source>
        <translation>%1 non elenca alcun livello di gioco</translation>
    </message>
    <message>
        <source>%1 already exists. Rename the level, and save again.</source>
        <translation>%1 esiste già. Rinomina il livello di gioco e salva di nuovo.</translation>
    </message>
    <message>
        <source>%1 already exists. Choose another folder for the project.</source>
        <translation>%1 esiste già. Scegli un&apos;altra cartella per il progetto.</translation>
    </message>
    <message>
        <source>the project %1 has no levels, so there is no game to export</source>
        <translation>il progetto %1 non ha livelli di gioco, quindi non c&apos;è nulla da esportare</translation>
    </message>
    <message>
        <source>%1; nothing uses it, so it is left out</source>
        <translation>%1; non è usato, quindi viene omesso</translation>
    </message>
    <message>
        <source>%1 of the prefab &quot;%2&quot;</source>
        <translation>%1 del prefab &quot;%2&quot;</translation>
    </message>
    <message>
        <source>it is a project; import one of its scenes to use that as a prefab</source>
        <translation>è un progetto; importa una delle sue scene per usarla come prefab</translation>
    </message>
    <message>
        <source>the names of the levels %1 and %2 are the same on some systems; rename one of the files</source>
        <translation>su alcuni sistemi i nomi dei livelli di gioco %1 e %2 coincidono; rinomina uno dei file</translation>
    </message>
    <message>
        <source>an image can be replaced by an image or a sheet, a model by a model, and a prefab by a scene</source>
        <translation>un&apos;immagine può essere sostituita da un&apos;immagine o un foglio, un modello da un modello e un prefab da una scena</translation>
    </message>
    <message>
        <source>%1, through %2</source>
        <translation>%1, tramite %2</translation>
    </message>
    <message>
        <source>the level %1 belongs to another project, %2</source>
        <translation>il livello di gioco %1 appartiene a un altro progetto, %2</translation>
    </message>
    <message>
        <source>the level %1 is a lone scene; to belong to this project it needs &quot;project&quot;: &quot;%2&quot;</source>
        <translation>il livello di gioco %1 è una scena a sé; per far parte di questo progetto richiede &quot;project&quot;: &quot;%2&quot;</translation>
    </message>
    <message>
        <source>the level %1 cannot be read: %2</source>
        <translation>impossibile leggere il livello di gioco %1: %2</translation>
    </message>
    <message>
        <source>%1 (it needs &quot;version&quot;: %2)</source>
        <translation>%1 (richiede &quot;version&quot;: %2)</translation>
    </message>
    <message>
        <source>a scene of a project has the project&apos;s layers, and no &quot;layers&quot; of its own</source>
        <translation>una scena di un progetto usa i livelli del progetto e non ha &quot;layers&quot; propri</translation>
    </message>
    <message>
        <source>&quot;project&quot; must be the path of a project&apos;s file</source>
        <translation>&quot;project&quot; deve essere il percorso del file di un progetto</translation>
    </message>
    <message>
        <source>an instance needs the id of a prefab as its &quot;asset&quot;</source>
        <translation>un&apos;istanza richiede l&apos;id di un prefab come &quot;asset&quot;</translation>
    </message>
    <message>
        <source>an override cannot set &quot;%1&quot;</source>
        <translation>un override non può impostare &quot;%1&quot;</translation>
    </message>
    <message>
        <source>an override is named by its part&apos;s id, such as &quot;3&quot; or &quot;5/2&quot;, not &quot;%1&quot;</source>
        <translation>un override è indicato dall&apos;id della sua parte, come &quot;3&quot; o &quot;5/2&quot;, non &quot;%1&quot;</translation>
    </message>
    <message>
        <source>this is not a Standee project: it lacks &quot;format&quot;: &quot;standee-project&quot;</source>
        <translation>questo non è un progetto di Standee: manca &quot;format&quot;: &quot;standee-project&quot;</translation>
    </message>
    <message>
        <source>the project has version %1, which needs a newer Standee; this one reads up to version %2</source>
        <translation>il progetto ha la versione %1, che richiede uno Standee più recente; questo legge fino alla versione %2</translation>
    </message>
    <message>
        <source>the project needs a &quot;version&quot; that is a whole number, such as 1</source>
        <translation>il progetto richiede una &quot;version&quot; che sia un numero intero, come 1</translation>
    </message>
    <message>
        <source>a level needs the path of a file, not &quot;%1&quot;</source>
        <translation>un livello di gioco richiede il percorso di un file, non &quot;%1&quot;</translation>
    </message>
    <message>
        <source>the levels %1 and %2 are both named &quot;%3&quot;; rename one of the files</source>
        <translation>i livelli di gioco %1 e %2 si chiamano entrambi &quot;%3&quot;; rinomina uno dei file</translation>
    </message>
    <message>
        <source>an instance</source>
        <translation>un&apos;istanza</translation>
    </message>
    <message>
        <source>a prefab</source>
        <translation>un prefab</translation>
    </message>
    <message>
        <source>this is a project, and a scene or one of its levels is needed here</source>
        <translation>questo è un progetto, mentre qui serve una scena o uno dei suoi livelli di gioco</translation>
    </message>
    <message>
        <source>both this scene and the project %1 have an asset &quot;%2&quot;; rename or remove one</source>
        <translation>sia questa scena sia il progetto %1 hanno un asset &quot;%2&quot;; rinominane o rimuovine uno</translation>
    </message>
    <message>
        <source>the project %1 cannot be read: %2</source>
        <translation>impossibile leggere il progetto %1: %2</translation>
    </message>
    <message>
        <source>the project</source>
        <translation>il progetto</translation>
    </message>
    <message>
        <source>the project: nothing of theirs is merged, since then %1</source>
        <translation>il progetto: nessuna delle loro modifiche viene unita, perché altrimenti %1</translation>
    </message>
    <message>
        <source>%1 is a part of a prefab, and cannot be moved in the tree; edit the prefab, or unpack the instance</source>
        <translation>%1 è una parte di un prefab e non può essere spostato nella gerarchia; modifica il prefab o scomponi l&apos;istanza</translation>
    </message>
    <message>
        <source>%1 cannot be moved out of its prefab; cut it, and paste it outside</source>
        <translation>%1 non può essere spostato fuori dal suo prefab; taglialo e incollalo all&apos;esterno</translation>
    </message>
    <message>
        <source>%1 is a camera, which cannot be a part of a prefab</source>
        <translation>%1 è una telecamera, che non può far parte di un prefab</translation>
    </message>
    <message>
        <source>the prefab of %1 cannot be read</source>
        <translation>impossibile leggere il prefab di %1</translation>
    </message>
    <message>
        <source>a prefab needs a name and at least one node</source>
        <translation>un prefab richiede un nome e almeno un nodo</translation>
    </message>
    <message>
        <source>%1 is a camera, which cannot be replaced with a prefab</source>
        <translation>%1 è una telecamera, che non può essere sostituita con un prefab</translation>
    </message>
    <message>
        <source>a prefab contains itself: %1</source>
        <translation>un prefab contiene sé stesso: %1</translation>
    </message>
    <message>
        <source>prefabs are nested deeper than the limit of %1 levels</source>
        <translation>i prefab sono annidati oltre il limite di %1 livelli</translation>
    </message>
    <message>
        <source>the scene has no room for the layer &quot;%1&quot; of the prefab %2</source>
        <translation>la scena non ha spazio per il livello &quot;%1&quot; del prefab %2</translation>
    </message>
    <message>
        <source>the prefab %1 cannot be read: %2</source>
        <translation>impossibile leggere il prefab %1: %2</translation>
    </message>
    <message>
        <source>in the prefab %1, %2</source>
        <translation>nel prefab %1, %2</translation>
    </message>
    <message>
        <source>it overrides the part %1, which the prefab &quot;%2&quot; does not have; the override is kept</source>
        <translation>ha un override della parte %1, che il prefab &quot;%2&quot; non contiene; l&apos;override viene conservato</translation>
    </message>
    <message>
        <source>that kind of node has no such key</source>
        <translation>quel tipo di nodo non ha questa chiave</translation>
    </message>
    <message>
        <source>the asset &quot;%1&quot; is of another type</source>
        <translation>l&apos;asset &quot;%1&quot; è di un altro tipo</translation>
    </message>
    <message>
        <source>its override of &quot;%1&quot; on %2 has no effect: %3</source>
        <translation>il suo override di &quot;%1&quot; su %2 non ha effetto: %3</translation>
    </message>
    <message>
        <source>Prefab</source>
        <translation>Prefab</translation>
    </message>
    <message>
        <source>The prefab of which this is a copy.</source>
        <translation>Il prefab di cui questa è una copia.</translation>
    </message>
    <message>
        <source>Instance</source>
        <translation>Istanza</translation>
    </message>
    <message>
        <source>there is no prefab &quot;%1&quot;</source>
        <translation>non esiste alcun prefab &quot;%1&quot;</translation>
    </message>
    <message>
        <source>the prefab &quot;%1&quot;: %2</source>
        <translation>il prefab &quot;%1&quot;: %2</translation>
    </message>
    <message>
        <source>the project has no levels</source>
        <translation>il progetto non ha livelli di gioco</translation>
    </message>
    <message>
        <source>&quot;levels&quot; must be a list of one or more names, none with a &quot;/&quot;</source>
        <translation>&quot;levels&quot; deve essere un elenco di uno o più nomi, senza &quot;/&quot;</translation>
    </message>
    <message>
        <source>there is no level &quot;%1&quot;; the levels are %2</source>
        <translation>non esiste il livello di gioco &quot;%1&quot;; i livelli di gioco sono %2</translation>
    </message>
    <message>
        <source>nothing was changed, because then %1</source>
        <translation>non è stato modificato nulla, perché altrimenti %1</translation>
    </message>
    <message>
        <source>for the nodes that it bakes to: %1</source>
        <translation>per i nodi che genera: %1</translation>
    </message>
    <message>
        <source>a key of &quot;tiles&quot; must be a whole number from 0 to %1, not &quot;%2&quot;</source>
        <translation>una chiave di &quot;tiles&quot; deve essere un intero da 0 a %1, non &quot;%2&quot;</translation>
    </message>
    <message>
        <source>no cell has the mask %1, since a corner counts only with both sides beside it; %2 may be meant</source>
        <translation>nessuna cella ha la maschera %1, perché un angolo conta solo con entrambi i lati accanto; forse si intende %2</translation>
    </message>
    <message>
        <source>the auto-tile name &quot;%1&quot; is repeated</source>
        <translation>il nome di autotile &quot;%1&quot; è ripetuto</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must have a count of 1 or more after its *</source>
        <translation>&quot;%1&quot; deve avere dopo * un numero pari ad almeno 1</translation>
    </message>
    <message>
        <source>there are more than the %1 cells of a chunk</source>
        <translation>ci sono più delle %1 celle di un chunk</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a height: a whole number, or four with / between them</source>
        <translation>&quot;%1&quot; non è un&apos;altezza: un intero, oppure quattro separati da /</translation>
    </message>
    <message>
        <source>the height %1 is beyond the limit of %2 steps</source>
        <translation>l&apos;altezza %1 supera il limite di %2 gradini</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the number of a tile in the palette</source>
        <translation>&quot;%1&quot; non è il numero di un tile della tavolozza</translation>
    </message>
    <message>
        <source>there is no tile %1, since the palette has %2</source>
        <translation>il tile %1 non esiste, perché la tavolozza ne ha %2</translation>
    </message>
    <message>
        <source>the auto-tile &quot;%1&quot; names the frame &quot;%2&quot;, which the asset &quot;%3&quot; lacks</source>
        <translation>l&apos;autotile &quot;%1&quot; indica il fotogramma &quot;%2&quot;, che manca nell&apos;asset &quot;%3&quot;</translation>
    </message>
    <message>
        <source>a terrain</source>
        <translation>un terreno</translation>
    </message>
    <message>
        <source>a path</source>
        <translation>un tracciato</translation>
    </message>
    <message>
        <source>%1 has a tile of the asset &quot;%2&quot;, which is not an image</source>
        <translation>%1 ha un tile dell&apos;asset &quot;%2&quot;, che non è un&apos;immagine</translation>
    </message>
    <message>
        <source>a tile needs the id of an image as its &quot;asset&quot;</source>
        <translation>un tile richiede come &quot;asset&quot; l&apos;id di un&apos;immagine</translation>
    </message>
    <message>
        <source>a tile has only one of &quot;frame&quot;, &quot;clip&quot; and &quot;autotile&quot;</source>
        <translation>un tile ha solo uno tra &quot;frame&quot;, &quot;clip&quot; e &quot;autotile&quot;</translation>
    </message>
    <message>
        <source>in the &quot;cells&quot; of the chunk at %1, %2: %3</source>
        <translation>in &quot;cells&quot; del chunk in %1, %2: %3</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has more chunks than the limit of %2</source>
        <translation>&quot;%1&quot; ha più chunk del limite di %2</translation>
    </message>
    <message>
        <source>the chunk at %1, %2 is repeated</source>
        <translation>il chunk in %1, %2 è ripetuto</translation>
    </message>
    <message>
        <source>there are more tile layers than the limit of %1</source>
        <translation>ci sono più livelli di tile del limite di %1</translation>
    </message>
    <message>
        <source>&quot;side&quot; must be north, east, south or west</source>
        <translation>&quot;side&quot; deve essere north, east, south o west</translation>
    </message>
    <message>
        <source>two entries of &quot;walls&quot; have the same side and row</source>
        <translation>due voci di &quot;walls&quot; hanno lo stesso lato e la stessa riga</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 e altre %2</translation>
    </message>
    <message>
        <source>%1: both sides changed the cell %2; ours is kept</source>
        <translation>%1: entrambe le parti hanno cambiato la cella %2; resta la nostra</translation>
    </message>
    <message>
        <source>%1: both sides changed the cells %2; ours are kept</source>
        <translation>%1: entrambe le parti hanno cambiato le celle %2; restano le nostre</translation>
    </message>
    <message>
        <source>%1, the tile layer &quot;%2&quot;</source>
        <translation>%1, il livello di tile &quot;%2&quot;</translation>
    </message>
    <message>
        <source>%1: both sides renamed it; ours is kept, and theirs was &quot;%2&quot;</source>
        <translation>%1: entrambe le parti l&apos;hanno rinominato; resta il nostro nome, il loro era &quot;%2&quot;</translation>
    </message>
    <message>
        <source>%1, the walls (%2, row %3)</source>
        <translation>%1, le pareti (%2, riga %3)</translation>
    </message>
    <message>
        <source>%1, the walls (%2)</source>
        <translation>%1, le pareti (%2)</translation>
    </message>
    <message>
        <source>%1, the heights</source>
        <translation>%1, le altezze</translation>
    </message>
    <message>
        <source>a path needs two points; delete the path itself instead</source>
        <translation>un tracciato richiede due punti; elimina invece il tracciato stesso</translation>
    </message>
    <message>
        <source>it shows the frame &quot;%1&quot;, which the asset &quot;%2&quot; lacks</source>
        <translation>mostra il fotogramma &quot;%1&quot;, che manca nell&apos;asset &quot;%2&quot;</translation>
    </message>
    <message>
        <source>it plays the clip &quot;%1&quot;, which the asset &quot;%2&quot; lacks</source>
        <translation>riproduce la clip &quot;%1&quot;, che manca nell&apos;asset &quot;%2&quot;</translation>
    </message>
    <message>
        <source>%1 is a part of a prefab, and one copy cannot have tiles or heights of its own; edit the prefab, or unpack the instance</source>
        <translation>%1 è una parte di un prefab, e una singola copia non può avere tile o altezze propri; modifica il prefab o scomponi l&apos;istanza</translation>
    </message>
    <message>
        <source>The name by which tiles refer to this auto-tile.</source>
        <translation>Il nome con cui i tile indicano questo autotile.</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Genere</translation>
    </message>
    <message>
        <source>Blob has a frame for each arrangement of a cell&apos;s neighbours, Corner draws on the corners of the grid, and Quarters puts a cell together from four frames.</source>
        <translation>Blob ha un fotogramma per ogni disposizione delle celle vicine, Angolo disegna sugli angoli della griglia e Quarti compone una cella da quattro fotogrammi.</translation>
    </message>
    <message>
        <source>Blob</source>
        <translation>Blob</translation>
    </message>
    <message>
        <source>Corner</source>
        <translation>Angolo</translation>
    </message>
    <message>
        <source>Quarters</source>
        <translation>Quarti</translation>
    </message>
    <message>
        <source>Cell size</source>
        <translation>Dimensione cella</translation>
    </message>
    <message>
        <source>The side of one cell.</source>
        <translation>Il lato di una cella.</translation>
    </message>
    <message>
        <source>Height step</source>
        <translation>Gradino</translation>
    </message>
    <message>
        <source>Every height is a whole number of these.</source>
        <translation>Ogni altezza è un multiplo intero di questo valore.</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>Piatto</translation>
    </message>
    <message>
        <source>For 2D maps. The terrain has no heights, and is sorted among the sprites, so that a roof can cover them.</source>
        <translation>Per le mappe 2D. Il terreno non ha altezze ed è ordinato tra gli sprite, così un tetto può coprirli.</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punti</translation>
    </message>
    <message>
        <source>The points that the path runs through, in the node&apos;s own space.</source>
        <translation>I punti per cui passa il tracciato, nello spazio del nodo.</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>Chiuso</translation>
    </message>
    <message>
        <source>Joins the last point to the first.</source>
        <translation>Unisce l&apos;ultimo punto al primo.</translation>
    </message>
    <message>
        <source>Art</source>
        <translation>Grafica</translation>
    </message>
    <message>
        <source>The image, model or prefab that stands along the path.</source>
        <translation>L&apos;immagine, il modello o il prefab disposto lungo il tracciato.</translation>
    </message>
    <message>
        <source>Arrangement</source>
        <translation>Disposizione</translation>
    </message>
    <message>
        <source>Joined</source>
        <translation>Unita</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>Copie</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>Spaziatura</translation>
    </message>
    <message>
        <source>About how far it is from one piece of art to the next. Without it, an image&apos;s width, or else 1.</source>
        <translation>La distanza approssimativa tra un elemento e il successivo. Se manca, la larghezza dell&apos;immagine, altrimenti 1.</translation>
    </message>
    <message>
        <source>Art scale</source>
        <translation>Scala della grafica</translation>
    </message>
    <message>
        <source>Scales each piece of art, and not the path.</source>
        <translation>Ridimensiona ogni elemento grafico, non il tracciato.</translation>
    </message>
    <message>
        <source>The facing of the copies of an image. Fixed turns them along the path.</source>
        <translation>L&apos;orientamento delle copie di un&apos;immagine. Fisso le gira lungo il tracciato.</translation>
    </message>
    <message>
        <source>Multiplies the colours of an image or a model.</source>
        <translation>Moltiplica i colori di un&apos;immagine o di un modello.</translation>
    </message>
    <message>
        <source>Follow the ground</source>
        <translation>Segui il suolo</translation>
    </message>
    <message>
        <source>Stands the art on the terrain that is above or below the path.</source>
        <translation>Poggia la grafica sul terreno che sta sopra o sotto il tracciato.</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Terreno</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Tracciato</translation>
    </message>
    <message>
        <source>The image that the tile comes from.</source>
        <translation>L&apos;immagine da cui proviene il tile.</translation>
    </message>
    <message>
        <source>The frame of the sheet to show.</source>
        <translation>Il fotogramma del foglio da mostrare.</translation>
    </message>
    <message>
        <source>Auto-tile</source>
        <translation>Autotile</translation>
    </message>
    <message>
        <source>The auto-tile that chooses the frame from the neighbouring cells.</source>
        <translation>L&apos;autotile che sceglie il fotogramma in base alle celle vicine.</translation>
    </message>
    <message>
        <source>Flip diagonally</source>
        <translation>Rifletti in diagonale</translation>
    </message>
    <message>
        <source>Swaps the picture&apos;s x and y, before the other flips.</source>
        <translation>Scambia x e y dell&apos;immagine, prima delle altre riflessioni.</translation>
    </message>
    <message>
        <source>Mirrors left and right.</source>
        <translation>Scambia sinistra e destra.</translation>
    </message>
    <message>
        <source>Mirrors top and bottom.</source>
        <translation>Scambia alto e basso.</translation>
    </message>
    <message>
        <source>The name by which the editor lists the tile layer, and a merge matches it.</source>
        <translation>Il nome con cui l&apos;editor elenca il livello di tile, e con cui un&apos;unione lo riconosce.</translation>
    </message>
    <message>
        <source>Off leaves the tile layer out, in the game too.</source>
        <translation>Se disattivato esclude il livello di tile, anche dal gioco.</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Lato</translation>
    </message>
    <message>
        <source>The side of the higher cell on which the wall is. North is −Z.</source>
        <translation>Il lato della cella più alta su cui sta la parete. Il nord è −Z.</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Nord</translation>
    </message>
    <message>
        <source>East</source>
        <translation>Est</translation>
    </message>
    <message>
        <source>South</source>
        <translation>Sud</translation>
    </message>
    <message>
        <source>West</source>
        <translation>Ovest</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Riga</translation>
    </message>
    <message>
        <source>The row to draw over, where 0 is the top one. Without it, the tile fills the whole wall.</source>
        <translation>La riga su cui disegnare; 0 è quella in alto. Se manca, il tile riempie tutta la parete.</translation>
    </message>
    <message>
        <source>an auto-tile needs a name</source>
        <translation>un autotile richiede un nome</translation>
    </message>
    <message>
        <source>&quot;%1&quot; already has an auto-tile named &quot;%2&quot;</source>
        <translation>&quot;%1&quot; ha già un autotile di nome &quot;%2&quot;</translation>
    </message>
    <message>
        <source>3 × 3 with inner corners</source>
        <translation>3 × 3 con angoli interni</translation>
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
        <translation>RPG Maker A4, con la parete</translation>
    </message>
    <message>
        <source>RPG Maker wall</source>
        <translation>Parete di RPG Maker</translation>
    </message>
    <message>
        <source>Dual grid</source>
        <translation>Griglia duale</translation>
    </message>
    <message>
        <source>Tilesetter corners</source>
        <translation>Angoli di Tilesetter</translation>
    </message>
    <message>
        <source>Wang blob</source>
        <translation>Blob di Wang</translation>
    </message>
    <message>
        <source>Godot blob</source>
        <translation>Blob di Godot</translation>
    </message>
    <message>
        <source>Tilesetter blob</source>
        <translation>Blob di Tilesetter</translation>
    </message>
    <message>
        <source>the cell %1, %2 is bent, so its animated tile stands still; a clip plays only on a level cell or an even slope</source>
        <translation>la cella %1, %2 è piegata, quindi il suo tile animato resta fermo; una clip si riproduce solo su una cella piana o su una pendenza uniforme</translation>
    </message>
    <message>
        <source>it has tiles of &quot;%1&quot;, and there is no such image</source>
        <translation>ha tile di &quot;%1&quot;, ma questa immagine non esiste</translation>
    </message>
    <message>
        <source>a tile shows the frame &quot;%1&quot;, which the asset &quot;%2&quot; lacks</source>
        <translation>un tile mostra il fotogramma &quot;%1&quot;, che manca nell&apos;asset &quot;%2&quot;</translation>
    </message>
    <message>
        <source>a tile plays the clip &quot;%1&quot;, which the asset &quot;%2&quot; lacks</source>
        <translation>un tile riproduce la clip &quot;%1&quot;, che manca nell&apos;asset &quot;%2&quot;</translation>
    </message>
    <message>
        <source>a tile has the auto-tile &quot;%1&quot;, which the asset &quot;%2&quot; lacks</source>
        <translation>un tile ha l&apos;autotile &quot;%1&quot;, che manca nell&apos;asset &quot;%2&quot;</translation>
    </message>
    <message>
        <source>no visible tile layer of it has a tile</source>
        <translation>nessuno dei suoi livelli di tile visibili ha un tile</translation>
    </message>
    <message>
        <source>%1 (one of its copies)</source>
        <translation>%1 (una delle sue copie)</translation>
    </message>
    <message>
        <source>row %3 of the north wall of cell %1, %2</source>
        <translation>riga %3 della parete nord della cella %1, %2</translation>
    </message>
    <message>
        <source>row %3 of the east wall of cell %1, %2</source>
        <translation>riga %3 della parete est della cella %1, %2</translation>
    </message>
    <message>
        <source>row %3 of the south wall of cell %1, %2</source>
        <translation>riga %3 della parete sud della cella %1, %2</translation>
    </message>
    <message>
        <source>row %3 of the west wall of cell %1, %2</source>
        <translation>riga %3 della parete ovest della cella %1, %2</translation>
    </message>
    <message>
        <source>cell %1, %2</source>
        <translation>cella %1, %2</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1: %2: %3 [%4]</source>
        <translation>%1: %2: %3 [%4]</translation>
    </message>
    <message>
        <source>it is not a TrueType or OpenType font, or it is damaged</source>
        <translation>non è un font TrueType o OpenType, oppure è danneggiato</translation>
    </message>
    <message>
        <source>it is a bitmap font; use a TrueType or OpenType font that has outlines</source>
        <translation>è un font bitmap; usa un font TrueType o OpenType vettoriale</translation>
    </message>
    <message>
        <source>the name &quot;%1&quot; is taken</source>
        <translation>il nome &quot;%1&quot; è già in uso</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is used in %2</source>
        <translation>&quot;%1&quot; è usato in %2</translation>
    </message>
    <message>
        <source>glTF has no collision, so shapes are kept only in extras</source>
        <translation>glTF non ha collisioni, quindi le forme restano solo in extras</translation>
    </message>
    <message>
        <source>glTF has no paths, so their points are kept only in extras</source>
        <translation>glTF non ha tracciati, quindi i loro punti restano solo in extras</translation>
    </message>
    <message>
        <source>a text is exported as its glyphs, so a game cannot change it</source>
        <translation>un testo è esportato come glifi, quindi il gioco non può cambiarlo</translation>
    </message>
    <message>
        <source>classes, their fields and the player are kept only in extras</source>
        <translation>le classi, i loro campi e il giocatore restano solo in extras</translation>
    </message>
    <message>
        <source>the class &quot;%1&quot; has other fields than in an earlier level, whose fields are the ones that are declared</source>
        <translation>la classe &quot;%1&quot; ha campi diversi da quelli di un livello di gioco precedente, che sono quelli dichiarati</translation>
    </message>
    <message>
        <source>it is scaled to nothing along an axis, so it gets no body</source>
        <translation>ha scala zero su un asse, quindi non riceve un corpo</translation>
    </message>
    <message>
        <source>its property &quot;%1&quot; is called &quot;%2&quot;, as the export needs that name</source>
        <translation>la sua proprietà &quot;%1&quot; si chiama &quot;%2&quot;, perché quel nome serve all&apos;esportazione</translation>
    </message>
    <message>
        <source>it points into the level &quot;%1&quot;, which cannot be read</source>
        <translation>punta al livello di gioco &quot;%1&quot;, che non si può leggere</translation>
    </message>
    <message>
        <source>it has no player</source>
        <translation>non ha un giocatore</translation>
    </message>
    <message>
        <source>its player, node %1, does not exist</source>
        <translation>il suo giocatore, il nodo %1, non esiste</translation>
    </message>
    <message>
        <source>its player, %1, is a camera or hangs from one</source>
        <translation>il suo giocatore, %1, è una telecamera o dipende da una</translation>
    </message>
    <message>
        <source>no camera shows its world</source>
        <translation>nessuna telecamera ne mostra il mondo</translation>
    </message>
    <message>
        <source>it has no node %1</source>
        <translation>non ha il nodo %1</translation>
    </message>
    <message>
        <source>a polygon needs at least three points</source>
        <translation>un poligono richiede almeno tre punti</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number</source>
        <translation>&quot;%1&quot; non è un numero</translation>
    </message>
    <message>
        <source>type it as the file has it, such as [1, 2] or [&quot;a&quot;, &quot;b&quot;]</source>
        <translation>scrivilo come nel file, ad esempio [1, 2] o [&quot;a&quot;, &quot;b&quot;]</translation>
    </message>
    <message>
        <source>its minimum is greater than its maximum</source>
        <translation>il suo minimo è maggiore del massimo</translation>
    </message>
    <message>
        <source>Limit camera</source>
        <translation>Limita la telecamera</translation>
    </message>
    <message>
        <source>The camera follows the player only within a box.</source>
        <translation>La telecamera segue il giocatore solo entro un riquadro.</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>the project has no such level</source>
        <translation>il progetto non ha questo livello di gioco</translation>
    </message>
    <message>
        <source>the name must not be empty</source>
        <translation>il nome non può essere vuoto</translation>
    </message>
    <message>
        <source>its default is wrong: %1</source>
        <translation>il suo valore predefinito è errato: %1</translation>
    </message>
    <message>
        <source>it is required, but has no value</source>
        <translation>è obbligatorio, ma non ha un valore</translation>
    </message>
    <message>
        <source>it must be text, a number, true or false, a reference to a node, or a list of those</source>
        <translation>deve essere un testo, un numero, true o false, un riferimento a un nodo o un elenco di questi</translation>
    </message>
    <message>
        <source>the field &quot;%1&quot; of %2: %3</source>
        <translation>il campo &quot;%1&quot; di %2: %3</translation>
    </message>
    <message>
        <source>%1 has the class &quot;%2&quot;, which does not exist</source>
        <translation>%1 ha la classe &quot;%2&quot;, che non esiste</translation>
    </message>
    <message>
        <source>the property &quot;%1&quot; of %2: %3</source>
        <translation>la proprietà &quot;%1&quot; di %2: %3</translation>
    </message>
    <message>
        <source>it points into the level &quot;%1&quot;, but the scene belongs to no project</source>
        <translation>punta al livello di gioco &quot;%1&quot;, ma la scena non appartiene a un progetto</translation>
    </message>
    <message>
        <source>it points into the level &quot;%1&quot;, which the project does not have</source>
        <translation>punta al livello di gioco &quot;%1&quot;, che il progetto non ha</translation>
    </message>
    <message>
        <source>it points at node %1, which does not exist</source>
        <translation>punta al nodo %1, che non esiste</translation>
    </message>
    <message>
        <source>it points at node %1, which the level &quot;%2&quot; does not have</source>
        <translation>punta al nodo %1, che il livello di gioco &quot;%2&quot; non ha</translation>
    </message>
    <message>
        <source>the field &quot;%1&quot; of the class &quot;%2&quot;: %3</source>
        <translation>il campo &quot;%1&quot; della classe &quot;%2&quot;: %3</translation>
    </message>
    <message>
        <source>the player is node %1, which does not exist</source>
        <translation>il giocatore è il nodo %1, che non esiste</translation>
    </message>
    <message>
        <source>it must be %1, not %2</source>
        <translation>deve essere %1, non %2</translation>
    </message>
    <message>
        <source>it must be at least %1, not %2</source>
        <translation>deve essere almeno %1, non %2</translation>
    </message>
    <message>
        <source>it must be at most %1, not %2</source>
        <translation>deve essere al massimo %1, non %2</translation>
    </message>
    <message>
        <source>text</source>
        <translation>un testo</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>un numero intero</translation>
    </message>
    <message>
        <source>a colour, #rrggbb or #rrggbbaa</source>
        <translation>un colore, #rrggbb o #rrggbbaa</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>uno tra %1</translation>
    </message>
    <message>
        <source>a reference to a node, such as {&quot;node&quot;: 4}</source>
        <translation>un riferimento a un nodo, come {&quot;node&quot;: 4}</translation>
    </message>
    <message>
        <source>the id of an asset</source>
        <translation>l&apos;id di un asset</translation>
    </message>
    <message>
        <source>item %1: %2</source>
        <translation>elemento %1: %2</translation>
    </message>
    <message>
        <source>the field name &quot;%1&quot; is repeated</source>
        <translation>il nome di campo &quot;%1&quot; è ripetuto</translation>
    </message>
    <message>
        <source>the class name &quot;%1&quot; is repeated</source>
        <translation>il nome di classe &quot;%1&quot; è ripetuto</translation>
    </message>
    <message>
        <source>a shape</source>
        <translation>una forma</translation>
    </message>
    <message>
        <source>a text</source>
        <translation>un testo</translation>
    </message>
    <message>
        <source>a font</source>
        <translation>un font</translation>
    </message>
    <message>
        <source>a polygon needs at least 3 &quot;points&quot; to enclose anything</source>
        <translation>un poligono richiede almeno 3 &quot;points&quot; per racchiudere qualcosa</translation>
    </message>
    <message>
        <source>in &quot;cells&quot;: %1</source>
        <translation>in &quot;cells&quot;: %1</translation>
    </message>
    <message>
        <source>the class &quot;%1&quot;: one side deleted it, but %2 has it; it is kept</source>
        <translation>la classe &quot;%1&quot;: una parte l&apos;ha eliminata, ma %2 la usa; viene mantenuta</translation>
    </message>
    <message>
        <source>that kind of node has another type of value there</source>
        <translation>quel tipo di nodo ha lì un altro tipo di valore</translation>
    </message>
    <message>
        <source>The name by which nodes and the game know this class.</source>
        <translation>Il nome con cui i nodi e il gioco conoscono questa classe.</translation>
    </message>
    <message>
        <source>The colour of its nodes&apos; markers and arrows in the editor.</source>
        <translation>Il colore dei marcatori e delle frecce dei suoi nodi nell&apos;editor.</translation>
    </message>
    <message>
        <source>Icon</source>
        <translation>Icona</translation>
    </message>
    <message>
        <source>The name of the icon that its nodes have in the editor.</source>
        <translation>Il nome dell&apos;icona che i suoi nodi hanno nell&apos;editor.</translation>
    </message>
    <message>
        <source>The key of the field&apos;s value in a node&apos;s properties.</source>
        <translation>La chiave del valore del campo nelle proprietà di un nodo.</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>What the field holds.</source>
        <translation>Che cosa contiene il campo.</translation>
    </message>
    <message>
        <source>Whole number</source>
        <translation>Numero intero</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Numero</translation>
    </message>
    <message>
        <source>Yes or no</source>
        <translation>Sì o no</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>Scelta</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>Nodo</translation>
    </message>
    <message>
        <source>Asset</source>
        <translation>Asset</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>Scelte</translation>
    </message>
    <message>
        <source>The values that a choice may have.</source>
        <translation>I valori che una scelta può avere.</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Elenco</translation>
    </message>
    <message>
        <source>The field holds any number of values of its type.</source>
        <translation>Il campo contiene un numero qualsiasi di valori del suo tipo.</translation>
    </message>
    <message>
        <source>Required</source>
        <translation>Obbligatorio</translation>
    </message>
    <message>
        <source>A node that has no value for it, and no default, is an error.</source>
        <translation>Un nodo senza un valore, e senza un predefinito, è un errore.</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>Minimo</translation>
    </message>
    <message>
        <source>The least number that is allowed.</source>
        <translation>Il numero più piccolo ammesso.</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>Massimo</translation>
    </message>
    <message>
        <source>The greatest number that is allowed.</source>
        <translation>Il numero più grande ammesso.</translation>
    </message>
    <message>
        <source>Several lines</source>
        <translation>Più righe</translation>
    </message>
    <message>
        <source>Gives the text a box in which Enter starts a new line.</source>
        <translation>Dà al testo una casella in cui Invio va a capo.</translation>
    </message>
    <message>
        <source>The id of the node that walks.</source>
        <translation>L&apos;id del nodo che cammina.</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Raggio</translation>
    </message>
    <message>
        <source>How far the player keeps from what is solid.</source>
        <translation>A quale distanza il giocatore resta da ciò che è solido.</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Gradino</translation>
    </message>
    <message>
        <source>The highest step that the player climbs.</source>
        <translation>Il gradino più alto che il giocatore sale.</translation>
    </message>
    <message>
        <source>The player passes under what is at least this far above its feet.</source>
        <translation>Il giocatore passa sotto ciò che sta almeno a questa altezza dai suoi piedi.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocità</translation>
    </message>
    <message>
        <source>How many units the player walks in a second.</source>
        <translation>Quante unità il giocatore percorre in un secondo.</translation>
    </message>
    <message>
        <source>Walking clip</source>
        <translation>Clip di camminata</translation>
    </message>
    <message>
        <source>The clip to play while walking. Without one, the first whose name has &quot;walk&quot; or &quot;run&quot; in it.</source>
        <translation>La clip da riprodurre camminando. Se manca, la prima che ha &quot;walk&quot; o &quot;run&quot; nel nome.</translation>
    </message>
    <message>
        <source>Camera from</source>
        <translation>Telecamera da</translation>
    </message>
    <message>
        <source>The least point that the camera follows the player to.</source>
        <translation>Il punto minimo fino a cui la telecamera segue il giocatore.</translation>
    </message>
    <message>
        <source>Camera to</source>
        <translation>Telecamera a</translation>
    </message>
    <message>
        <source>The greatest point that the camera follows the player to.</source>
        <translation>Il punto massimo fino a cui la telecamera segue il giocatore.</translation>
    </message>
    <message>
        <source>From the origin of the sprite or model, or from the middle of the tile.</source>
        <translation>Dall&apos;origine dello sprite o del modello, o dal centro del tile.</translation>
    </message>
    <message>
        <source>Ascent</source>
        <translation>Ascendente</translation>
    </message>
    <message>
        <source>From the top of a line down to its baseline, where the line is 1 high.</source>
        <translation>Dalla cima di una riga alla sua linea di base, con la riga alta 1.</translation>
    </message>
    <message>
        <source>Characters</source>
        <translation>Caratteri</translation>
    </message>
    <message>
        <source>The characters that a game can show.</source>
        <translation>I caratteri che un gioco può mostrare.</translation>
    </message>
    <message>
        <source>Advances</source>
        <translation>Avanzamenti</translation>
    </message>
    <message>
        <source>For each of the characters, how far it moves the pen.</source>
        <translation>Per ogni carattere, di quanto sposta la penna.</translation>
    </message>
    <message>
        <source>Kerning</source>
        <translation>Crenatura</translation>
    </message>
    <message>
        <source>Two code points, and what is added to the advance between them.</source>
        <translation>Due punti di codice, e quanto si aggiunge all&apos;avanzamento tra loro.</translation>
    </message>
    <message>
        <source>Baked</source>
        <translation>Precalcolata</translation>
    </message>
    <message>
        <source>An export wrote this scene, so every runtime can read it.</source>
        <translation>Questa scena è stata scritta da un&apos;esportazione, quindi ogni runtime può leggerla.</translation>
    </message>
    <message>
        <source>Top-down</source>
        <translation>Dall&apos;alto</translation>
    </message>
    <message>
        <source>The player walks in XY, and heights do not count.</source>
        <translation>Il giocatore cammina in XY e le altezze non contano.</translation>
    </message>
    <message>
        <source>How many texels high one line is drawn.</source>
        <translation>Con quanti texel di altezza è disegnata una riga.</translation>
    </message>
    <message>
        <source>More characters</source>
        <translation>Altri caratteri</translation>
    </message>
    <message>
        <source>What the game may show in this font besides the characters that the scene uses.</source>
        <translation>Ciò che il gioco può mostrare con questo font oltre ai caratteri usati dalla scena.</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Classe</translation>
    </message>
    <message>
        <source>The name of the class that says which properties the node has.</source>
        <translation>Il nome della classe che stabilisce le proprietà del nodo.</translation>
    </message>
    <message>
        <source>Joined stretches the art to meet end to end, as in a fence. Copies sets it out at a spacing, as in an avenue. Ribbon joins it in the XY plane, for a top-down map.</source>
        <translation>Unita allunga la grafica perché si congiunga, come in una staccionata. Copie la dispone a intervalli, come in un viale. Nastro la unisce nel piano XY, per una mappa vista dall&apos;alto.</translation>
    </message>
    <message>
        <source>Ribbon</source>
        <translation>Nastro</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>Solido</translation>
    </message>
    <message>
        <source>Joined art stops the player, as a fence does.</source>
        <translation>La grafica unita ferma il giocatore, come una staccionata.</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>Sagoma</translation>
    </message>
    <message>
        <source>The outline on the ground. Only the bake of a terrain makes Heights.</source>
        <translation>Il contorno al suolo. Altezze è generata solo da un terreno.</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Scatola</translation>
    </message>
    <message>
        <source>Cylinder</source>
        <translation>Cilindro</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation>Poligono</translation>
    </message>
    <message>
        <source>Heights</source>
        <translation>Altezze</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Ruolo</translation>
    </message>
    <message>
        <source>A solid stops the player. A trigger tells the game when the player is in it.</source>
        <translation>Un solido ferma il giocatore. Un trigger avvisa il gioco quando il giocatore è al suo interno.</translation>
    </message>
    <message>
        <source>Trigger</source>
        <translation>Trigger</translation>
    </message>
    <message>
        <source>Width, height and depth. Of a polygon, only the height counts.</source>
        <translation>Larghezza, altezza e profondità. Di un poligono conta solo l&apos;altezza.</translation>
    </message>
    <message>
        <source>A polygon&apos;s corners, each as x and z.</source>
        <translation>I vertici di un poligono, ciascuno come x e z.</translation>
    </message>
    <message>
        <source>Climbable</source>
        <translation>Calpestabile</translation>
    </message>
    <message>
        <source>The player can stand on top. Off stops it however low the shape is, as water does.</source>
        <translation>Il giocatore può starci sopra. Se disattivato lo ferma per quanto bassa sia la forma, come l&apos;acqua.</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>Celle</translation>
    </message>
    <message>
        <source>For Heights: the heights of 16 × 16 cells, with - for one that does not exist.</source>
        <translation>Per Altezze: le altezze di 16 × 16 celle, con - per una che non esiste.</translation>
    </message>
    <message>
        <source>The words, which the game can change.</source>
        <translation>Le parole, che il gioco può cambiare.</translation>
    </message>
    <message>
        <source>A font asset. Without one, the built-in font.</source>
        <translation>Un asset font. Se manca, il font incorporato.</translation>
    </message>
    <message>
        <source>The height of one line.</source>
        <translation>L&apos;altezza di una riga.</translation>
    </message>
    <message>
        <source>Alignment</source>
        <translation>Allineamento</translation>
    </message>
    <message>
        <source>Which part of each line is at the node&apos;s position.</source>
        <translation>Quale parte di ogni riga sta nella posizione del nodo.</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Centro</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Sinistra</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Destra</translation>
    </message>
    <message>
        <source>Vertical alignment</source>
        <translation>Allineamento verticale</translation>
    </message>
    <message>
        <source>Which part of the whole text is at the node&apos;s position.</source>
        <translation>Quale parte dell&apos;intero testo sta nella posizione del nodo.</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>Basso</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Alto</translation>
    </message>
    <message>
        <source>Wrap at</source>
        <translation>A capo a</translation>
    </message>
    <message>
        <source>Longer lines are wrapped. With 0, none is.</source>
        <translation>Le righe più lunghe vanno a capo. Con 0, nessuna.</translation>
    </message>
    <message>
        <source>Line spacing</source>
        <translation>Interlinea</translation>
    </message>
    <message>
        <source>From one line to the next, in lines.</source>
        <translation>Da una riga alla successiva, in righe.</translation>
    </message>
    <message>
        <source>The width of the line around the letters, as a share of the height.</source>
        <translation>Lo spessore del contorno delle lettere, come frazione dell&apos;altezza.</translation>
    </message>
    <message>
        <source>What the game may show here besides the characters that the scene uses.</source>
        <translation>Ciò che il gioco può mostrare qui oltre ai caratteri usati dalla scena.</translation>
    </message>
    <message>
        <source>Glyphs</source>
        <translation>Glifi</translation>
    </message>
    <message>
        <source>In a bundle: the image that holds the glyphs.</source>
        <translation>In un bundle: l&apos;immagine che contiene i glifi.</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Forma</translation>
    </message>
    <message>
        <source>the built-in font lacks %1; import a font that has them all</source>
        <translation>nel font incorporato manca %1; importa un font che li abbia tutti</translation>
    </message>
    <message>
        <source>the font &quot;%1&quot; lacks %2</source>
        <translation>nel font &quot;%1&quot; manca %2</translation>
    </message>
    <message>
        <source>it is a path without art, which only the game&apos;s code reads</source>
        <translation>è un tracciato senza grafica, che legge solo il codice del gioco</translation>
    </message>
    <message>
        <source>shapes are never drawn, and this one is hidden, so it does not collide either</source>
        <translation>le forme non sono mai disegnate, e questa è nascosta, quindi non collide nemmeno</translation>
    </message>
    <message>
        <source>shapes are never drawn; this one is a trigger, which the player can enter</source>
        <translation>le forme non sono mai disegnate; questa è un trigger, in cui il giocatore può entrare</translation>
    </message>
    <message>
        <source>shapes are never drawn; this one is solid, and stops the player</source>
        <translation>le forme non sono mai disegnate; questa è solida e ferma il giocatore</translation>
    </message>
    <message>
        <source>its text is empty, or has only spaces</source>
        <translation>il suo testo è vuoto o ha solo spazi</translation>
    </message>
    <message>
        <source>%1 The same goes for more nodes, %2 of them.</source>
        <translation>%1 Lo stesso vale per altri nodi: %2.</translation>
    </message>
    <message>
        <source>%1 There are more such places, %2 of them.</source>
        <translation>%1 Ci sono altri punti simili: %2.</translation>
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
        <translation>un dirupo di %1</translation>
    </message>
    <message>
        <source>a solid tile of %1</source>
        <translation>un tile solido di %1</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 di %2</translation>
    </message>
    <message>
        <source>%1 is in the way at %2</source>
        <translation>%1 sbarra la strada in %2</translation>
    </message>
    <message>
        <source>%1, and rises %2 where the player&apos;s step is %3</source>
        <translation>%1, e sale di %2 mentre il gradino del giocatore è %3</translation>
    </message>
    <message>
        <source>the nearest that it gets is %1</source>
        <translation>il punto più vicino che raggiunge è %1</translation>
    </message>
    <message>
        <source>it is %1 above the ground there, and the player is %2 high</source>
        <translation>lì si trova %1 sopra il suolo, e il giocatore è alto %2</translation>
    </message>
    <message>
        <source>it lies %1 below the ground there</source>
        <translation>lì si trova %1 sotto il suolo</translation>
    </message>
    <message>
        <source>%1 cannot walk to %2 without leaving the map: %3. Open a way, or move it.</source>
        <translation>%1 non può raggiungere %2 senza uscire dalla mappa: %3. Apri un passaggio, o spostalo.</translation>
    </message>
    <message>
        <source>%1 cannot walk to %2: %3. Open a way, or move it.</source>
        <translation>%1 non può raggiungere %2: %3. Apri un passaggio, o spostalo.</translation>
    </message>
    <message>
        <source>%1 can walk off the map at %2, where about %3 units of its edge are open. Close them with solid shapes, solid tiles or a fence.</source>
        <translation>%1 può uscire dalla mappa in %2, dove circa %3 unità del bordo sono aperte. Chiudile con forme solide, tile solidi o una staccionata.</translation>
    </message>
    <message>
        <source>the bundle has no glyph for %1; add it to the &quot;characters&quot; of the text</source>
        <translation>il bundle non ha un glifo per %1; aggiungilo ai &quot;characters&quot; del testo</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is fixed when a text is exported</source>
        <translation>&quot;%1&quot; è fissato quando un testo viene esportato</translation>
    </message>
    <message>
        <source>%1 has no glyphs; clone a text of the bundle instead</source>
        <translation>%1 non ha glifi; clona invece un testo del bundle</translation>
    </message>
    <message>
        <source>%1 is a text, which needs a font; export a bundle, which carries its glyphs</source>
        <translation>%1 è un testo, che richiede un font; esporta un bundle, che ne contiene i glifi</translation>
    </message>
    <message>
        <source>a position and a step must be finite</source>
        <translation>una posizione e un passo devono essere finiti</translation>
    </message>
    <message>
        <source>a body&apos;s radius, step and height must be 0 or more</source>
        <translation>raggio, gradino e altezza di un corpo devono essere 0 o più</translation>
    </message>
    <message>
        <source>%1 is not a path</source>
        <translation>%1 non è un tracciato</translation>
    </message>
    <message>
        <source>a body that moves needs a radius above 0</source>
        <translation>un corpo che si muove richiede un raggio maggiore di 0</translation>
    </message>
    <message>
        <source>in &quot;terrainShapes&quot;: %1</source>
        <translation>in &quot;terrainShapes&quot;: %1</translation>
    </message>
    <message>
        <source>the player</source>
        <translation>il giocatore</translation>
    </message>
    <message>
        <source>%1 cannot hand the lighting to the engine</source>
        <translation>%1 non può affidare l&apos;illuminazione al motore</translation>
    </message>
    <message>
        <source>%1 has no folder to choose</source>
        <translation>%1 non ha una cartella da scegliere</translation>
    </message>
    <message>
        <source>the folder must be a path inside the project, such as levels/town, that is neither hidden nor the add-on&apos;s, and &quot;%1&quot; is not</source>
        <translation>la cartella deve essere un percorso interno al progetto, come levels/town, che non sia nascosto né quello dell&apos;add-on, e &quot;%1&quot; non lo è</translation>
    </message>
    <message>
        <source>lamps are kept only in extras</source>
        <translation>le lampade sono conservate solo negli extras</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is gone, so what %2 adds to it or changes in it is orphaned</source>
        <translation>&quot;%1&quot; non c&apos;è più, quindi ciò che %2 vi aggiunge o vi modifica resta orfano</translation>
    </message>
    <message>
        <source>its path in Godot changes from &quot;%1&quot; to &quot;%2&quot;, so what %3 adds to it or changes in it is orphaned</source>
        <translation>il suo percorso in Godot passa da &quot;%1&quot; a &quot;%2&quot;, quindi ciò che %3 vi aggiunge o vi modifica resta orfano</translation>
    </message>
    <message>
        <source>its path in Godot changes from &quot;%1&quot; to &quot;%2&quot;, so a script that uses the old path will not find it</source>
        <translation>il suo percorso in Godot passa da &quot;%1&quot; a &quot;%2&quot;, quindi uno script che usa il vecchio percorso non lo troverà</translation>
    </message>
    <message>
        <source>A project of Godot&apos;s own nodes, with an add-on that draws them by Standee&apos;s rules.</source>
        <translation>Un progetto di nodi propri di Godot, con un add-on che li disegna secondo le regole di Standee.</translation>
    </message>
    <message>
        <source>the fog is baked as the first camera sees it, and stays where it is when the camera moves</source>
        <translation>la nebbia è precalcolata come la vede la prima telecamera, e resta dov&apos;è quando la telecamera si muove</translation>
    </message>
    <message>
        <source>the player casts no shadow, since a baked one would stay behind</source>
        <translation>il giocatore non proietta ombra, perché un&apos;ombra precalcolata resterebbe indietro</translation>
    </message>
    <message>
        <source>some sprites show a relit copy of their image, which may lack the frames that they do not show</source>
        <translation>alcuni sprite mostrano una copia illuminata della loro immagine, a cui possono mancare i fotogrammi che non mostrano</translation>
    </message>
    <message>
        <source>%1 is too large to bake in full detail, so some light is only a tint or vertex colours</source>
        <translation>%1 è troppo grande per un precalcolo in ogni dettaglio, quindi parte della luce è solo una tinta o colori dei vertici</translation>
    </message>
    <message>
        <source>%1 has too many faces to bake, so its farthest models get only the sun and the ambient light</source>
        <translation>%1 ha troppe facce da precalcolare, quindi i suoi modelli più lontani ricevono solo il sole e la luce ambientale</translation>
    </message>
    <message>
        <source>light and shadow are baked for the scene as it stands: lamps and the sun cannot change, and what moves keeps its light and leaves its shadow behind</source>
        <translation>luce e ombre sono precalcolate per la scena così com&apos;è: le lampade e il sole non possono cambiare, e ciò che si muove mantiene la sua luce e lascia indietro la sua ombra</translation>
    </message>
    <message>
        <source>a prefab that the game spawns gets only the sun and the ambient light</source>
        <translation>un prefab generato dal gioco riceve solo il sole e la luce ambientale</translation>
    </message>
    <message>
        <source>Baking light</source>
        <translation>Precalcolo della luce</translation>
    </message>
    <message>
        <source>The light on %1</source>
        <translation>La luce su %1</translation>
    </message>
    <message>
        <source>Aim</source>
        <translation>Posizione</translation>
    </message>
    <message>
        <source>The sky from above, with the game&apos;s camera at the bottom. Drag the sun: it is overhead in the middle, and low at the rim.</source>
        <translation>Il cielo dall&apos;alto, con la telecamera del gioco in basso. Trascina il sole: è a picco al centro, e basso sul bordo.</translation>
    </message>
    <message>
        <source>Fog</source>
        <translation>Nebbia</translation>
    </message>
    <message>
        <source>Models, terrain and lit layers fade to one colour with distance. The game view shows it, and the scene view only while it looks through a camera.</source>
        <translation>Modelli, terreno e livelli illuminati sfumano in un colore con la distanza. La vista di gioco la mostra; la vista della scena solo mentre guarda da una telecamera.</translation>
    </message>
    <message>
        <source>only a prefab has this layer; open the prefab&apos;s file to change it</source>
        <translation>solo un prefab ha questo livello; apri il file del prefab per cambiarlo</translation>
    </message>
    <message>
        <source>Make the layer %1 lit</source>
        <translation>Rendi illuminato il livello %1</translation>
    </message>
    <message>
        <source>a lamp</source>
        <translation>una lampada</translation>
    </message>
    <message>
        <source>both sides changed the fog, and together %1; ours is kept</source>
        <translation>entrambe le parti hanno modificato la nebbia e, insieme, %1; viene mantenuta la nostra</translation>
    </message>
    <message>
        <source>Keep coverage</source>
        <translation>Mantieni la copertura</translation>
    </message>
    <message>
        <source>Keeps the thin parts of a cut-out, such as leaves, from dissolving with distance.</source>
        <translation>Evita che le parti sottili di un ritaglio, come le foglie, si dissolvano con la distanza.</translation>
    </message>
    <message>
        <source>Lit</source>
        <translation>Luce</translation>
    </message>
    <message>
        <source>The sun, lamps, shadows and fog reach the layer&apos;s sprites and text.</source>
        <translation>Sole, lampade, ombre e nebbia raggiungono gli sprite e il testo del livello.</translation>
    </message>
    <message>
        <source>The way that the sun&apos;s light travels. It reaches models, terrain and lit layers.</source>
        <translation>La direzione in cui viaggia la luce del sole. Raggiunge modelli, terreno e livelli illuminati.</translation>
    </message>
    <message>
        <source>Shadows</source>
        <translation>Ombre</translation>
    </message>
    <message>
        <source>Models, terrain and the sprites of lit layers cast shadows in the sun.</source>
        <translation>Modelli, terreno e sprite dei livelli illuminati proiettano ombre al sole.</translation>
    </message>
    <message>
        <source>The colour that distant things fade to.</source>
        <translation>Il colore verso cui sfumano le cose lontane.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Inizio</translation>
    </message>
    <message>
        <source>Nothing nearer to the camera has any fog.</source>
        <translation>Nulla di più vicino alla telecamera ha nebbia.</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Fine</translation>
    </message>
    <message>
        <source>Anything farther from the camera has the fog&apos;s colour alone.</source>
        <translation>Tutto ciò che è più lontano dalla telecamera ha solo il colore della nebbia.</translation>
    </message>
    <message>
        <source>the fog&apos;s &quot;end&quot; (%1) must be greater than its &quot;start&quot; (%2)</source>
        <translation>il valore &quot;end&quot; della nebbia (%1) deve essere maggiore del suo &quot;start&quot; (%2)</translation>
    </message>
    <message>
        <source>Casts a shadow</source>
        <translation>Proietta un&apos;ombra</translation>
    </message>
    <message>
        <source>Off exempts a sprite or a model from casting a shadow. On any other node, it exempts all that is below.</source>
        <translation>Se disattivato, uno sprite o un modello non proietta ombra. Su ogni altro nodo vale per tutto ciò che sta sotto.</translation>
    </message>
    <message>
        <source>Glow</source>
        <translation>Bagliore</translation>
    </message>
    <message>
        <source>Texels that differ from the glow colour by less than this stay bright in the dark, as a window does. With 0, none does.</source>
        <translation>I texel che differiscono dal colore del bagliore meno di questo valore restano luminosi al buio, come una finestra. Con 0, nessuno.</translation>
    </message>
    <message>
        <source>Glow colour</source>
        <translation>Colore del bagliore</translation>
    </message>
    <message>
        <source>The colour, in the image, of the part that glows.</source>
        <translation>Il colore, nell&apos;immagine, della parte che brilla.</translation>
    </message>
    <message>
        <source>Surface</source>
        <translation>Superficie</translation>
    </message>
    <message>
        <source>A fixed sprite is lit as a model&apos;s face is, on any layer. The bake sets this on a terrain&apos;s animated cells.</source>
        <translation>Uno sprite fisso è illuminato come la faccia di un modello, su qualsiasi livello. Il bake lo imposta sulle celle animate di un terreno.</translation>
    </message>
    <message>
        <source>The colour of the light.</source>
        <translation>Il colore della luce.</translation>
    </message>
    <message>
        <source>Intensity</source>
        <translation>Intensità</translation>
    </message>
    <message>
        <source>Multiplies the colour.</source>
        <translation>Moltiplica il colore.</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Portata</translation>
    </message>
    <message>
        <source>The distance at which the light has faded to nothing.</source>
        <translation>La distanza a cui la luce svanisce del tutto.</translation>
    </message>
    <message>
        <source>Snap to pixels</source>
        <translation>Aggancia ai pixel</translation>
    </message>
    <message>
        <source>Draws the camera and its sprites at whole pixels, so that pixel art does not shimmer as it scrolls.</source>
        <translation>Disegna la telecamera e i suoi sprite su pixel interi, così la pixel art non sfarfalla durante lo scorrimento.</translation>
    </message>
    <message>
        <source>Lamp</source>
        <translation>Lampada</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Luce</translation>
    </message>
    <message>
        <source>less than 0.01</source>
        <translation>meno di 0,01</translation>
    </message>
    <message>
        <source>%1 red, %2 green, %3 blue</source>
        <translation>rosso %1, verde %2, blu %3</translation>
    </message>
    <message>
        <source>It keeps its own colours, because it is additive</source>
        <translation>Mantiene i propri colori, perché è additivo</translation>
    </message>
    <message>
        <source>It keeps its own colours, because it is set to Unlit</source>
        <translation>Mantiene i propri colori, perché è impostato come non illuminato</translation>
    </message>
    <message>
        <source>It keeps its own colours, because the layer %1 is not lit</source>
        <translation>Mantiene i propri colori, perché il livello %1 non è illuminato</translation>
    </message>
    <message>
        <source>The sun gives none: it is black, or has no direction</source>
        <translation>Il sole non dà luce: è nero, o non ha direzione</translation>
    </message>
    <message>
        <source>The sun gives none: this face is turned away from it</source>
        <translation>Il sole non dà luce: questa faccia è rivolta dall&apos;altra parte</translation>
    </message>
    <message>
        <source>The sun gives none: a sprite needs it to shine downward</source>
        <translation>Il sole non dà luce: per uno sprite deve splendere verso il basso</translation>
    </message>
    <message>
        <source>The sun gives none: this is in the shadow of %1</source>
        <translation>Il sole non dà luce: qui cade l&apos;ombra di %1</translation>
    </message>
    <message>
        <source>The sun gives %1</source>
        <translation>Il sole dà %1</translation>
    </message>
    <message>
        <source>The lamp %1 gives none: it is behind this face</source>
        <translation>La lampada %1 non dà luce: è dietro questa faccia</translation>
    </message>
    <message>
        <source>The lamp %1, %2 away, gives %3, dimmed because too many lamps are in view</source>
        <translation>La lampada %1, a distanza %2, dà %3, attenuata perché ci sono troppe lampade in vista</translation>
    </message>
    <message>
        <source>The lamp %1, %2 away, gives %3</source>
        <translation>La lampada %1, a distanza %2, dà %3</translation>
    </message>
    <message>
        <source>Other lamps give %1</source>
        <translation>Le altre lampade danno %1</translation>
    </message>
    <message>
        <source>There is no ambient light</source>
        <translation>Non c&apos;è luce ambiente</translation>
    </message>
    <message>
        <source>Ambient light gives %1</source>
        <translation>La luce ambiente dà %1</translation>
    </message>
    <message>
        <source>It glows here, so its light is at least %1</source>
        <translation>Qui brilla, quindi la sua luce è almeno %1</translation>
    </message>
    <message>
        <source>In all, its colour is multiplied by %1</source>
        <translation>In tutto, il suo colore è moltiplicato per %1</translation>
    </message>
    <message>
        <source>At depth %1, fog replaces %2% of that colour</source>
        <translation>A profondità %1, la nebbia sostituisce il %2% di quel colore</translation>
    </message>
    <message>
        <source>this one gives no light, because it is black or its intensity is 0</source>
        <translation>questa non dà luce, perché è nera o ha intensità 0</translation>
    </message>
    <message>
        <source>nothing that this camera draws is lit</source>
        <translation>nulla di ciò che questa telecamera disegna è illuminato</translation>
    </message>
    <message>
        <source>this one&apos;s range does not reach into the view</source>
        <translation>la portata di questa non raggiunge la vista</translation>
    </message>
    <message>
        <source>this one lights what is within %1 of it</source>
        <translation>questa illumina ciò che si trova entro %1</translation>
    </message>
    <message>
        <source>this one has %1% of its strength, because %2 lamps are in view and the limit is %3</source>
        <translation>questa ha il %1% della sua forza, perché ci sono %2 lampade in vista e il limite è %3</translation>
    </message>
    <message>
        <source>lamps are never drawn; %1</source>
        <translation>le lampade non vengono mai disegnate; %1</translation>
    </message>
    <message>
        <source>Turn Unlit off on what it should light</source>
        <translation>Disattiva Non illuminato su ciò che deve ricevere luce</translation>
    </message>
    <message>
        <source>%1, and %2 too</source>
        <translation>%1, e anche %2</translation>
    </message>
    <message>
        <source>The lamp %1 lights nothing, because no sprite, model or terrain is lit</source>
        <translation>La lampada %1 non illumina nulla, perché nessuno sprite, modello o terreno è illuminato</translation>
    </message>
    <message>
        <source>%1 and the other lamps light nothing, because no sprite, model or terrain is lit</source>
        <translation>%1 e le altre lampade non illuminano nulla, perché nessuno sprite, modello o terreno è illuminato</translation>
    </message>
    <message>
        <source>%1 has %2 lamps in view and draws only %3 at full strength, so the least important, such as %4, fade out. Remove some, or shorten their range or the camera&apos;s far plane.</source>
        <translation>%1 ha %2 lampade in vista e ne disegna solo %3 a piena forza, quindi le meno importanti, come %4, svaniscono. Rimuovine alcune, o riduci la loro portata o il piano lontano della telecamera.</translation>
    </message>
    <message>
        <source>STANDEE_SPRITE_PATH must be gpu or software, not &quot;%1&quot;</source>
        <translation>STANDEE_SPRITE_PATH deve essere gpu o software, non &quot;%1&quot;</translation>
    </message>
    <message>
        <source>the red, green and blue of &quot;%1&quot; must be from 0 to 1</source>
        <translation>il rosso, il verde e il blu di &quot;%1&quot; devono essere tra 0 e 1</translation>
    </message>
    <message>
        <source>OpenGL 3.3 is needed, and no graphics driver here offers it</source>
        <translation>serve OpenGL 3.3, e qui nessun driver grafico lo offre</translation>
    </message>
    <message>
        <source>--%1 needs --from MAP</source>
        <translation>--%1 richiede --from MAP</translation>
    </message>
    <message>
        <source>%1 and %2 exclude each other</source>
        <translation>%1 e %2 si escludono a vicenda</translation>
    </message>
    <message>
        <source>the runtime that can be written is &quot;three&quot;, not &quot;%1&quot;</source>
        <translation>il runtime che si può scrivere è &quot;three&quot;, non &quot;%1&quot;</translation>
    </message>
    <message>
        <source>say where the package goes, with -o FOLDER</source>
        <translation>indica dove scrivere il pacchetto, con -o FOLDER</translation>
    </message>
    <message>
        <source>the data ends too early; the file is cut off or damaged</source>
        <translation>i dati finiscono troppo presto; il file è troncato o danneggiato</translation>
    </message>
    <message>
        <source>byte %1: %2</source>
        <translation>byte %1: %2</translation>
    </message>
    <message>
        <source>frame %1, byte %2: %3</source>
        <translation>frame %1, byte %2: %3</translation>
    </message>
    <message>
        <source>its frames and layers expand past the limit of %1 MiB</source>
        <translation>i frame e i livelli decompressi superano il limite di %1 MiB</translation>
    </message>
    <message>
        <source>it does not start as an Aseprite file does</source>
        <translation>non inizia come un file di Aseprite</translation>
    </message>
    <message>
        <source>the sprite has no frames, or no size</source>
        <translation>lo sprite non ha frame o non ha dimensioni</translation>
    </message>
    <message>
        <source>the colour depth %1 is not known</source>
        <translation>la profondità di colore %1 è sconosciuta</translation>
    </message>
    <message>
        <source>no frame starts here; the file is damaged</source>
        <translation>qui non inizia alcun frame; il file è danneggiato</translation>
    </message>
    <message>
        <source>the layer &quot;%1&quot; is out of place; the file is damaged</source>
        <translation>il livello &quot;%1&quot; è fuori posto; il file è danneggiato</translation>
    </message>
    <message>
        <source>the layer &quot;%1&quot; has a type or a blend mode that Standee does not know; hide it, or export a sheet</source>
        <translation>il livello &quot;%1&quot; ha un tipo o un metodo di fusione che Standee non conosce; nascondilo o esporta uno sprite sheet</translation>
    </message>
    <message>
        <source>a cel belongs to no layer; the file is damaged</source>
        <translation>un cel non appartiene ad alcun livello; il file è danneggiato</translation>
    </message>
    <message>
        <source>the tileset of the layer &quot;%1&quot; is not in this file</source>
        <translation>il tileset del livello &quot;%1&quot; non è in questo file</translation>
    </message>
    <message>
        <source>a cel of the layer &quot;%1&quot; is linked to frame %2, which has none</source>
        <translation>un cel del livello &quot;%1&quot; è collegato al frame %2, che non ne ha</translation>
    </message>
    <message>
        <source>a cel of the layer &quot;%1&quot; has a type that Standee does not know</source>
        <translation>un cel del livello &quot;%1&quot; ha un tipo che Standee non conosce</translation>
    </message>
    <message>
        <source>the tileset &quot;%1&quot; is damaged</source>
        <translation>il tileset &quot;%1&quot; è danneggiato</translation>
    </message>
    <message>
        <source>frame %1, layer &quot;%2&quot;: %3</source>
        <translation>frame %1, livello &quot;%2&quot;: %3</translation>
    </message>
    <message>
        <source>its compressed pixels are damaged or cut off</source>
        <translation>i pixel compressi sono danneggiati o troncati</translation>
    </message>
    <message>
        <source>its compressed pixels expand to more than the %1 bytes that its size needs</source>
        <translation>i pixel decompressi superano i %1 byte richiesti dalle sue dimensioni</translation>
    </message>
    <message>
        <source>the cell %1, %2 shows the tile %3, which its tileset does not have</source>
        <translation>la cella %1, %2 mostra il tile %3, che non è nel suo tileset</translation>
    </message>
    <message>
        <source>it has %1 frames, past the limit of %2</source>
        <translation>ha %1 frame, oltre il limite di %2</translation>
    </message>
    <message>
        <source>its %1 frames of %2 × %3 expand past the limit of %4 MiB; make it smaller, or export a sheet</source>
        <translation>i suoi %1 frame di %2 × %3 superano, decompressi, il limite di %4 MiB; riducilo o esporta uno sprite sheet</translation>
    </message>
    <message>
        <source>frame %1 is damaged or cut off</source>
        <translation>il frame %1 è danneggiato o troncato</translation>
    </message>
    <message>
        <source>the image expands past the limit of %1 MiB; save it with 8 bits a channel</source>
        <translation>l&apos;immagine decompressa supera il limite di %1 MiB; salvala con 8 bit per canale</translation>
    </message>
    <message>
        <source>it is from a newer Blender than Standee reads; choose File → Export → glTF 2.0 there, and import the .glb</source>
        <translation>proviene da un Blender più recente di quelli che Standee legge; scegli lì File → Esporta → glTF 2.0, e importa il file .glb</translation>
    </message>
    <message>
        <source>it is still being converted</source>
        <translation>la conversione è ancora in corso</translation>
    </message>
    <message>
        <source>%1 had been changed since it was exported, and is replaced; your version is now %2</source>
        <translation>%1 era stato modificato dopo l&apos;esportazione e viene sostituito; la tua versione ora è %2</translation>
    </message>
    <message>
        <source>glTF has no drawing order, so what overlaps in one plane is moved slightly apart, and extras keep its position</source>
        <translation>glTF non ha un ordine di disegno, quindi ciò che si sovrappone su uno stesso piano viene leggermente distanziato e gli extras ne conservano la posizione</translation>
    </message>
    <message>
        <source>the reader makes the mip levels, so Keep coverage has no effect</source>
        <translation>i livelli mip li crea il lettore, quindi Mantieni la copertura non ha effetto</translation>
    </message>
    <message>
        <source>%1 holds something else; give the package a folder of its own</source>
        <translation>%1 contiene altro; assegna al pacchetto una cartella tutta sua</translation>
    </message>
    <message>
        <source>the add-on cannot snap to pixels, so pixel art may shimmer as it scrolls</source>
        <translation>l&apos;add-on non può agganciarsi ai pixel, quindi la pixel art può tremolare durante lo scorrimento</translation>
    </message>
    <message>
        <source>Godot keeps the field of view between %1 and %2</source>
        <translation>Godot mantiene il campo visivo tra %1 e %2</translation>
    </message>
    <message>
        <source>its frames would add more than %1 MiB to the scene; export a sheet</source>
        <translation>i suoi frame aggiungerebbero più di %1 MiB alla scena; esporta uno sprite sheet</translation>
    </message>
    <message>
        <source>its pixels have the ratio %1:%2, and are shown square; scale its sprites to match</source>
        <translation>i suoi pixel hanno proporzioni %1:%2 e sono mostrati quadrati; scala gli sprite di conseguenza</translation>
    </message>
    <message>
        <source>only its first frame is shown: %1</source>
        <translation>viene mostrato solo il primo frame: %1</translation>
    </message>
    <message>
        <source>with &quot;%1&quot;, its untrimmed frames expand past the limit of %2 MiB</source>
        <translation>con &quot;%1&quot;, i frame non ritagliati superano il limite di %2 MiB</translation>
    </message>
    <message>
        <source>sheets for Cocos2D are not read; export it as JSON</source>
        <translation>gli sprite sheet per Cocos2D non vengono letti; esportalo come JSON</translation>
    </message>
    <message>
        <source>its frames are numbered from %1, so its tags may play the wrong ones; export it again without Ignore Empty, and with frames numbered from 0</source>
        <translation>i frame sono numerati da %1, quindi i tag potrebbero riprodurre quelli sbagliati; esportalo di nuovo senza Ignore Empty e con i frame numerati da 0</translation>
    </message>
    <message>
        <source>it does not say which of its sprites each tag belongs to, so its tags give no clips; export it with the tag name format {title} {tag}</source>
        <translation>non indica a quale sprite appartiene ogni tag, quindi i tag non producono clip; esportalo con il formato {title} {tag} per i nomi dei tag</translation>
    </message>
    <message>
        <source>the tag &quot;%1&quot; runs past the last frame; unless the rest are empty, export all frames, or the tags play the wrong ones</source>
        <translation>il tag &quot;%1&quot; va oltre l&apos;ultimo frame; a meno che i restanti siano vuoti, esporta tutti i frame, altrimenti i tag riproducono quelli sbagliati</translation>
    </message>
    <message>
        <source>it does not say which frames each slice belongs to, so their pivots are not used</source>
        <translation>non indica a quali frame appartiene ogni slice, quindi i loro pivot non vengono usati</translation>
    </message>
    <message>
        <source>a folder gives only its art, so these files were skipped: %1</source>
        <translation>da una cartella si prende solo la grafica, quindi questi file sono stati saltati: %1</translation>
    </message>
    <message>
        <source>%1 was skipped: %2</source>
        <translation>%1 è stato saltato: %2</translation>
    </message>
    <message>
        <source>its name is not valid UTF-8; rename it</source>
        <translation>il suo nome non è UTF-8 valido; rinominalo</translation>
    </message>
    <message>
        <source>it is neither a file nor a folder</source>
        <translation>non è né un file né una cartella</translation>
    </message>
    <message>
        <source>it is a texture atlas of Adobe Animate, which holds a figure&apos;s parts; choose Generate Sprite Sheet there, with JSON or Starling as the data format</source>
        <translation>è un atlante di texture di Adobe Animate, che contiene le parti di una figura; scegli lì Genera foglio sprite, con JSON o Starling come formato dei dati</translation>
    </message>
    <message>
        <source>it is packed as polygons, so a frame may show parts of its neighbours; pack it with rectangles</source>
        <translation>è impacchettato a poligoni, quindi un frame potrebbe mostrare parti di quelli vicini; impacchettalo a rettangoli</translation>
    </message>
    <message>
        <source>it is neither a Tiled map nor an LDtk project</source>
        <translation>non è né una mappa di Tiled né un progetto LDtk</translation>
    </message>
    <message>
        <source>the tileset has no tiles</source>
        <translation>il tileset non ha tile</translation>
    </message>
    <message>
        <source>not kept: %1</source>
        <translation>non mantenuto: %1</translation>
    </message>
    <message>
        <source>with the tag &quot;%1&quot;, its clips pass the limit of %2 steps</source>
        <translation>con il tag &quot;%1&quot;, le clip superano il limite di %2 passi</translation>
    </message>
    <message>
        <source>these tags have no frames here, and give no clip: %1</source>
        <translation>questi tag non hanno frame qui e non producono clip: %1</translation>
    </message>
    <message>
        <source>the slices &quot;%1&quot; and &quot;%2&quot; have different pivots, so none is used; name the one that is meant &quot;pivot&quot;</source>
        <translation>le slice &quot;%1&quot; e &quot;%2&quot; hanno pivot diversi, quindi non ne viene usato nessuno; chiama &quot;pivot&quot; quella desiderata</translation>
    </message>
    <message>
        <source>two levels have the file %1</source>
        <translation>due livelli di gioco hanno il file %1</translation>
    </message>
    <message>
        <source>the level&apos;s file %1 cannot be read: %2</source>
        <translation>impossibile leggere il file %1 del livello di gioco: %2</translation>
    </message>
    <message>
        <source>there is no layer with the uid %1</source>
        <translation>non esiste un livello con uid %1</translation>
    </message>
    <message>
        <source>the layer &quot;%1&quot;, whose type &quot;%2&quot; is not known</source>
        <translation>il livello &quot;%1&quot;, il cui tipo &quot;%2&quot; è sconosciuto</translation>
    </message>
    <message>
        <source>the parallax of the layer &quot;%1&quot;</source>
        <translation>la parallasse del livello &quot;%1&quot;</translation>
    </message>
    <message>
        <source>the rules of the layer &quot;%1&quot;; the tiles that they have placed are kept</source>
        <translation>le regole del livello &quot;%1&quot;; le tile che hanno posato restano</translation>
    </message>
    <message>
        <source>it is one level of an LDtk project; use the project&apos;s .ldtk file, and choose the level</source>
        <translation>è un livello di gioco di un progetto LDtk; usa il file .ldtk del progetto e scegli il livello di gioco</translation>
    </message>
    <message>
        <source>it is not an LDtk project, which has &quot;defs&quot; and &quot;levels&quot;</source>
        <translation>non è un progetto LDtk, che ha &quot;defs&quot; e &quot;levels&quot;</translation>
    </message>
    <message>
        <source>the icon of &quot;%1&quot;, which has no image file</source>
        <translation>l&apos;icona di &quot;%1&quot;, che non ha un file immagine</translation>
    </message>
    <message>
        <source>how the picture of &quot;%1&quot; repeats; it is stretched</source>
        <translation>come si ripete l&apos;immagine di &quot;%1&quot;; viene stirata</translation>
    </message>
    <message>
        <source>there is no entity with the uid %1</source>
        <translation>non esiste un&apos;entità con uid %1</translation>
    </message>
    <message>
        <source>the name of the field &quot;%1&quot; is empty or repeated</source>
        <translation>il nome del campo &quot;%1&quot; è vuoto o ripetuto</translation>
    </message>
    <message>
        <source>the pattern or the length that the field &quot;%1&quot; of &quot;%2&quot; must have</source>
        <translation>lo schema o la lunghezza che il campo &quot;%1&quot; di &quot;%2&quot; deve avere</translation>
    </message>
    <message>
        <source>it points at no entity of the levels that were read</source>
        <translation>non punta a nessuna entità dei livelli di gioco letti</translation>
    </message>
    <message>
        <source>it is empty, or of a kind that a property cannot hold</source>
        <translation>è vuoto, o di un tipo che una proprietà non può contenere</translation>
    </message>
    <message>
        <source>a value of the field &quot;%1&quot; of &quot;%2&quot;: %3</source>
        <translation>un valore del campo &quot;%1&quot; di &quot;%2&quot;: %3</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must have %2 items, not %3</source>
        <translation>&quot;%1&quot; deve avere %2 elementi, non %3</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be %2</source>
        <translation>&quot;%1&quot; deve essere %2</translation>
    </message>
    <message>
        <source>the tileset &quot;%1&quot; has no tile %2</source>
        <translation>il tileset &quot;%1&quot; non ha la tile %2</translation>
    </message>
    <message>
        <source>the tiles of the layer &quot;%1&quot;, whose tileset has no image file</source>
        <translation>le tile del livello &quot;%1&quot;, il cui tileset non ha un file immagine</translation>
    </message>
    <message>
        <source>the tiles of the layer &quot;%1&quot; that lie outside the level</source>
        <translation>le tile del livello &quot;%1&quot; che stanno fuori dal livello di gioco</translation>
    </message>
    <message>
        <source>the unused tileset &quot;%1&quot;, whose image cannot be read</source>
        <translation>il tileset inutilizzato &quot;%1&quot;, la cui immagine non è leggibile</translation>
    </message>
    <message>
        <source>the enum tags of the tileset &quot;%1&quot;</source>
        <translation>i tag enum del tileset &quot;%1&quot;</translation>
    </message>
    <message>
        <source>the custom data of the tileset &quot;%1&quot;</source>
        <translation>i dati personalizzati del tileset &quot;%1&quot;</translation>
    </message>
    <message>
        <source>there are more tilesets and backgrounds than the limit of %1</source>
        <translation>i tileset e gli sfondi superano il limite di %1</translation>
    </message>
    <message>
        <source>there is no tileset with the uid %1</source>
        <translation>non esiste un tileset con uid %1</translation>
    </message>
    <message>
        <source>the tile at %1, %2 lies outside the image of &quot;%3&quot;, which is %4 × %5</source>
        <translation>la tile in %1, %2 è fuori dall&apos;immagine di &quot;%3&quot;, che misura %4 × %5</translation>
    </message>
    <message>
        <source>the reference &quot;%1&quot; of %2, which points at nothing</source>
        <translation>il riferimento &quot;%1&quot; di %2, che non punta a nulla</translation>
    </message>
    <message>
        <source>the type of the field &quot;%1&quot; of the class &quot;%2&quot;, which the value of %3 does not fit</source>
        <translation>il tipo del campo &quot;%1&quot; della classe &quot;%2&quot;, a cui il valore di %3 non si adatta</translation>
    </message>
    <message>
        <source>heights for those tiles of the layer &quot;%1&quot; that do not fit the terrain&apos;s cells, and lie flat</source>
        <translation>le altezze per le tile del livello &quot;%1&quot; che non si adattano alle celle del terreno e restano piatte</translation>
    </message>
    <message>
        <source>the map&apos;s size as the resolution, which is at most %1 pixels</source>
        <translation>la dimensione della mappa come risoluzione, che è al massimo di %1 pixel</translation>
    </message>
    <message>
        <source>the map would have more than the limit of %1 nodes</source>
        <translation>la mappa supererebbe il limite di %1 nodi</translation>
    </message>
    <message>
        <source>the layer &quot;%1&quot; has more than the limit of %2 chunks</source>
        <translation>il livello &quot;%1&quot; supera il limite di %2 blocchi</translation>
    </message>
    <message>
        <source>the tinted and translucent tiles of &quot;%1&quot; do not fit in an image</source>
        <translation>le tile colorate e traslucide di &quot;%1&quot; non entrano in un&apos;immagine</translation>
    </message>
    <message>
        <source>the collision of tile %1 of &quot;%2&quot;, which has more than one shape</source>
        <translation>la collisione della tile %1 di &quot;%2&quot;, che ha più di una forma</translation>
    </message>
    <message>
        <source>the drawing offset of the tileset &quot;%1&quot;</source>
        <translation>lo scostamento di disegno del tileset &quot;%1&quot;</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be %2, not %3</source>
        <translation>&quot;%1&quot; deve essere %2, non %3</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>un numero da %1 a %2</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>un numero intero da %1 a %2</translation>
    </message>
    <message>
        <source>a colour, as #RRGGBB or #AARRGGBB</source>
        <translation>un colore, come #RRGGBB o #AARRGGBB</translation>
    </message>
    <message>
        <source>the map&apos;s skew puts all of its cells on one line</source>
        <translation>l&apos;inclinazione della mappa mette tutte le celle su una sola linea</translation>
    </message>
    <message>
        <source>each %1 must be a JSON object</source>
        <translation>ogni %1 deve essere un oggetto JSON</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a list</source>
        <translation>&quot;%1&quot; deve essere un elenco</translation>
    </message>
    <message>
        <source>point %1 must be two numbers, x and y</source>
        <translation>il punto %1 deve essere due numeri, x e y</translation>
    </message>
    <message>
        <source>the template %1 is a part of itself</source>
        <translation>il template %1 fa parte di se stesso</translation>
    </message>
    <message>
        <source>the template %1 cannot be read: %2</source>
        <translation>impossibile leggere il template %1: %2</translation>
    </message>
    <message>
        <source>a Tiled template</source>
        <translation>un template di Tiled</translation>
    </message>
    <message>
        <source>the font &quot;%1&quot;; its text has the built-in one</source>
        <translation>il font &quot;%1&quot;; il suo testo usa quello integrato</translation>
    </message>
    <message>
        <source>the text style &quot;%1&quot;</source>
        <translation>lo stile di testo &quot;%1&quot;</translation>
    </message>
    <message>
        <source>the object types of %1, which is missing</source>
        <translation>i tipi di oggetto di %1, che manca</translation>
    </message>
    <message>
        <source>the class &quot;%1&quot; contains itself</source>
        <translation>la classe &quot;%1&quot; contiene se stessa</translation>
    </message>
    <message>
        <source>the default of the field &quot;%1&quot; of the class &quot;%2&quot;</source>
        <translation>il valore predefinito del campo &quot;%1&quot; della classe &quot;%2&quot;</translation>
    </message>
    <message>
        <source>the classes and lists inside the list &quot;%1&quot;</source>
        <translation>le classi e gli elenchi dentro l&apos;elenco &quot;%1&quot;</translation>
    </message>
    <message>
        <source>the value of the property &quot;%1&quot; must be a number</source>
        <translation>il valore della proprietà &quot;%1&quot; deve essere un numero</translation>
    </message>
    <message>
        <source>the embedded image cannot be read: %1</source>
        <translation>impossibile leggere l&apos;immagine incorporata: %1</translation>
    </message>
    <message>
        <source>the image %1 cannot be read: %2</source>
        <translation>impossibile leggere l&apos;immagine %1: %2</translation>
    </message>
    <message>
        <source>the map&apos;s tiles, images and objects would take more than the limit of 1 GiB</source>
        <translation>le tile, le immagini e gli oggetti della mappa supererebbero il limite di 1 GiB</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in %2, which Standee does not know</source>
        <translation>&quot;%1&quot; in %2, che Standee non conosce</translation>
    </message>
    <message>
        <source>it is not %1</source>
        <translation>non è %1</translation>
    </message>
    <message>
        <source>the tile data holds more than the %1 tiles that its width and height call for</source>
        <translation>i dati delle tile contengono più delle %1 tile richieste da larghezza e altezza</translation>
    </message>
    <message>
        <source>the compressed tile data is damaged: %1</source>
        <translation>i dati compressi delle tile sono danneggiati: %1</translation>
    </message>
    <message>
        <source>item %1 of the tile data is not a tile&apos;s id</source>
        <translation>l&apos;elemento %1 dei dati delle tile non è l&apos;id di una tile</translation>
    </message>
    <message>
        <source>the compressed tile data is cut off</source>
        <translation>i dati compressi delle tile sono troncati</translation>
    </message>
    <message>
        <source>the data is not valid base64</source>
        <translation>i dati non sono base64 valido</translation>
    </message>
    <message>
        <source>the tile data holds only %1 of the %2 tiles that its width and height call for</source>
        <translation>i dati delle tile contengono solo %1 delle %2 tile richieste da larghezza e altezza</translation>
    </message>
    <message>
        <source>%1 × %2 cells are more than the limit of %3 in a layer</source>
        <translation>%1 × %2 celle superano il limite di %3 per livello</translation>
    </message>
    <message>
        <source>the blend mode &quot;%1&quot; of the layer &quot;%2&quot;</source>
        <translation>la modalità di fusione &quot;%1&quot; del livello &quot;%2&quot;</translation>
    </message>
    <message>
        <source>in the cell %1, %2 of the layer &quot;%3&quot;, %4</source>
        <translation>nella cella %1, %2 del livello &quot;%3&quot;, %4</translation>
    </message>
    <message>
        <source>a Tiled map</source>
        <translation>una mappa di Tiled</translation>
    </message>
    <message>
        <source>a Tiled tileset</source>
        <translation>un tileset di Tiled</translation>
    </message>
    <message>
        <source>the tileset %1 cannot be read: %2</source>
        <translation>impossibile leggere il tileset %1: %2</translation>
    </message>
    <message>
        <source>the class and properties of the tileset &quot;%1&quot;</source>
        <translation>la classe e le proprietà del tileset &quot;%1&quot;</translation>
    </message>
    <message>
        <source>the map has more than the limit of %1 tilesets and image layers</source>
        <translation>la mappa supera il limite di %1 tileset e livelli immagine</translation>
    </message>
    <message>
        <source>the image would have %1 tiles, and the limit is %2</source>
        <translation>l&apos;immagine avrebbe %1 tile, e il limite è %2</translation>
    </message>
    <message>
        <source>the tile lies outside its image</source>
        <translation>la tile è fuori dalla sua immagine</translation>
    </message>
    <message>
        <source>the points, names, classes and properties in the tile collision of &quot;%1&quot;</source>
        <translation>i punti, i nomi, le classi e le proprietà nella collisione delle tile di &quot;%1&quot;</translation>
    </message>
    <message>
        <source>the classes and properties of the tiles of &quot;%1&quot;, except on objects: %2</source>
        <translation>le classi e le proprietà delle tile di &quot;%1&quot;, tranne che sugli oggetti: %2</translation>
    </message>
    <message>
        <source>the tile id %1 is out of range: no tileset has it</source>
        <translation>l&apos;id di tile %1 è fuori intervallo: nessun tileset lo contiene</translation>
    </message>
    <message>
        <source>the tile id %1 is out of range: %2</source>
        <translation>l&apos;id di tile %1 è fuori intervallo: %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must list %2 terrains by their numbers</source>
        <translation>&quot;%1&quot; deve elencare %2 terreni con i loro numeri</translation>
    </message>
    <message>
        <source>the rules of &quot;%1&quot; for tiles where three terrains meet</source>
        <translation>le regole di &quot;%1&quot; per le tile in cui si incontrano tre terreni</translation>
    </message>
    <message>
        <source>the terrain &quot;%1&quot;, which has no tiles that suit an auto-tile</source>
        <translation>il terreno &quot;%1&quot;, che non ha tile adatte a un autotile</translation>
    </message>
    <message>
        <source>the probabilities of the tiles of the terrain set &quot;%1&quot;</source>
        <translation>le probabilità delle tile del set di terreni &quot;%1&quot;</translation>
    </message>
    <message>
        <source>the classes and properties of the terrain set &quot;%1&quot;</source>
        <translation>le classi e le proprietà del set di terreni &quot;%1&quot;</translation>
    </message>
    <message>
        <source>the flips and turns that the terrain sets of &quot;%1&quot; may use</source>
        <translation>i ribaltamenti e le rotazioni che i set di terreni di &quot;%1&quot; possono usare</translation>
    </message>
    <message>
        <source>the file is cut off</source>
        <translation>il file è troncato</translation>
    </message>
    <message>
        <source>the XML is damaged: %1</source>
        <translation>l&apos;XML è danneggiato: %1</translation>
    </message>
    <message>
        <source>the XML is nested deeper than the limit of %1 levels</source>
        <translation>l&apos;XML è annidato oltre il limite di %1 livelli</translation>
    </message>
    <message>
        <source>it declares XML entities, which Tiled never writes</source>
        <translation>dichiara entità XML, che Tiled non scrive mai</translation>
    </message>
    <message>
        <source>%1 (at %2, %3, %4)</source>
        <translation>%1 (in %2, %3, %4)</translation>
    </message>
    <message>
        <source>the model is damaged: the file is cut off</source>
        <translation>il modello è danneggiato: il file è troncato</translation>
    </message>
    <message>
        <source>the model is damaged: its JSON has an error at line and column %1</source>
        <translation>il modello è danneggiato: il suo JSON ha un errore a riga e colonna %1</translation>
    </message>
    <message>
        <source>the model is damaged: %1 is missing, or does not fit the rest of the file</source>
        <translation>il modello è danneggiato: %1 manca, o non corrisponde al resto del file</translation>
    </message>
    <message>
        <source>it is not a file of glTF 2</source>
        <translation>non è un file glTF 2</translation>
    </message>
    <message>
        <source>it needs the glTF extension %1, which Standee does not read; export it without that</source>
        <translation>richiede l&apos;estensione glTF %1, che Standee non legge; esportalo senza di essa</translation>
    </message>
    <message>
        <source>its data file %1 is missing; put it beside the model</source>
        <translation>manca il suo file di dati %1; mettilo accanto al modello</translation>
    </message>
    <message>
        <source>the model expands to more than the limit of 1 GiB</source>
        <translation>una volta espanso, il modello supera il limite di 1 GiB</translation>
    </message>
    <message>
        <source>some triangles of %1 name vertices that do not exist</source>
        <translation>alcuni triangoli di %1 indicano vertici che non esistono</translation>
    </message>
    <message>
        <source>it has unlit materials; to show it without shading, tick Unlit on its nodes</source>
        <translation>ha materiali senza luce; per mostrarlo senza ombreggiatura, spunta Senza luce nei suoi nodi</translation>
    </message>
    <message>
        <source>the emission of its material %1 is left out, because it is not mapped as the base colour is</source>
        <translation>l&apos;emissione del suo materiale %1 è omessa, perché non è mappata come il colore di base</translation>
    </message>
    <message>
        <source>it has several scenes, and only %1 is shown</source>
        <translation>ha più scene, e viene mostrata solo %1</translation>
    </message>
    <message>
        <source>its shader nodes and most modifiers are not read; to keep them, choose File → Export → glTF 2.0 in Blender, and import that</source>
        <translation>i suoi nodi shader e la maggior parte dei modificatori non vengono letti; per conservarli, scegli File → Esporta → glTF 2.0 in Blender, e importa quel file</translation>
    </message>
    <message>
        <source>the alpha of its tint has no effect, since the model has no translucent material; to see through something, use a sprite or such a material</source>
        <translation>l&apos;alfa della sua tinta non ha effetto, perché il modello non ha materiali traslucidi; per vedere attraverso qualcosa, usa uno sprite o un materiale del genere</translation>
    </message>
    <message>
        <source>%1 has more digits than a number holds, so a game reads %2; put it in quotes</source>
        <translation>%1 ha più cifre di quante ne contenga un numero, quindi un gioco legge %2; mettilo tra virgolette</translation>
    </message>
    <message>
        <source>%1: ours deleted it and theirs changed it; it stays deleted, without %2</source>
        <translation>%1: la nostra versione lo ha eliminato e la loro lo ha modificato; resta eliminato, senza %2</translation>
    </message>
    <message>
        <source>the layer &quot;%1&quot; is now &quot;%2&quot;, also for the nodes that the other side has put on it</source>
        <translation>il livello &quot;%1&quot; ora è &quot;%2&quot;, anche per i nodi che vi ha messo l&apos;altra versione</translation>
    </message>
    <message>
        <source>%1: the two sides give it different types; ours is kept, without %2</source>
        <translation>%1: le due versioni gli danno tipi diversi; viene mantenuta la nostra, senza %2</translation>
    </message>
    <message>
        <source>%1: the two sides place it under different parents; ours is kept, without %2</source>
        <translation>%1: le due versioni lo collocano sotto genitori diversi; viene mantenuta la nostra, senza %2</translation>
    </message>
    <message>
        <source>%1: the two sides give it different art; ours is kept, without %2</source>
        <translation>%1: le due versioni gli danno una grafica diversa; viene mantenuta la nostra, senza %2</translation>
    </message>
    <message>
        <source>%1: the two changes do not go together, since %2; ours is kept, without %3</source>
        <translation>%1: le due modifiche sono incompatibili, perché %2; viene mantenuta la nostra, senza %3</translation>
    </message>
    <message>
        <source>%1, with the whole of %2</source>
        <translation>%1, con tutto %2</translation>
    </message>
    <message>
        <source>%1: theirs moved it under a node that is deleted; ours is kept, without %2</source>
        <translation>%1: la loro versione lo ha spostato sotto un nodo eliminato; viene mantenuta la nostra, senza %2</translation>
    </message>
    <message>
        <source>%1: the moves of the two sides would put it inside itself; ours is kept, without %2</source>
        <translation>%1: gli spostamenti delle due versioni lo metterebbero dentro sé stesso; viene mantenuta la nostra, senza %2</translation>
    </message>
    <message>
        <source>%1: one side deleted it, but %2 points at it; it is kept</source>
        <translation>%1: una versione lo ha eliminato, ma %2 vi fa riferimento; viene mantenuto</translation>
    </message>
    <message>
        <source>%1: one side pointed it at a part of a prefab, and the other deleted instances, such as %2; validate says whether the part is still there</source>
        <translation>%1: una versione lo ha fatto puntare a una parte di un prefab e l&apos;altra ha eliminato delle istanze, come %2; validate dice se la parte esiste ancora</translation>
    </message>
    <message>
        <source>%1: one side has &quot;%2&quot; in its place, and the other used or changed it; that is taken as a new one, not as a new name</source>
        <translation>%1: una versione ha &quot;%2&quot; al suo posto e l&apos;altra lo ha usato o modificato; viene considerato un nuovo elemento, non un nuovo nome</translation>
    </message>
    <message>
        <source>the layer &quot;%1&quot;: one side replaced it with &quot;%2&quot;, and the other put nodes on it; no bit is free to keep both</source>
        <translation>il livello &quot;%1&quot;: una versione lo ha sostituito con &quot;%2&quot; e l&apos;altra vi ha messo dei nodi; non c&apos;è un bit libero per mantenerli entrambi</translation>
    </message>
    <message>
        <source>the layer &quot;%1&quot;</source>
        <translation>il livello &quot;%1&quot;</translation>
    </message>
    <message>
        <source>the asset &quot;%1&quot;</source>
        <translation>l&apos;asset &quot;%1&quot;</translation>
    </message>
    <message>
        <source>the class &quot;%1&quot;</source>
        <translation>la classe &quot;%1&quot;</translation>
    </message>
    <message>
        <source>the field &quot;%1&quot; of the class &quot;%2&quot;: one side changed or removed it, but %3 has a value that needs it as it was; it is kept</source>
        <translation>il campo &quot;%1&quot; della classe &quot;%2&quot;: una versione lo ha modificato o rimosso, ma %3 ha un valore che lo richiede com&apos;era; viene mantenuto</translation>
    </message>
    <message>
        <source>&quot;%1&quot; of the asset &quot;%2&quot;: one side deleted it, but %3 shows it; it is kept</source>
        <translation>&quot;%1&quot; dell&apos;asset &quot;%2&quot;: una versione lo ha eliminato, ma %3 lo mostra; viene mantenuto</translation>
    </message>
    <message>
        <source>it is a linked map; export a bundle, which converts it</source>
        <translation>è una mappa collegata; esporta un bundle, che la converte</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a linked map, which is never written to; change it in its own editor, or unpack it</source>
        <translation>&quot;%1&quot; è una mappa collegata, che non viene mai scritta; modificala nel suo editor o scomponila</translation>
    </message>
    <message>
        <source>Nearest keeps pixel-art textures sharp. Auto goes by the model&apos;s file and its textures.</source>
        <translation>Più vicino mantiene nitide le texture in pixel art. Automatico segue il file del modello e le sue texture.</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>Automatico</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Livello di gioco</translation>
    </message>
    <message>
        <source>Which level of a linked LDtk project is shown. Empty for the first.</source>
        <translation>Quale livello di gioco di un progetto LDtk collegato viene mostrato. Vuoto per il primo.</translation>
    </message>
    <message>
        <source>Stand up</source>
        <translation>Alza</translation>
    </message>
    <message>
        <source>The tile layers of a linked map lie on the ground, and its objects stand on them.</source>
        <translation>I livelli di tile di una mappa collegata giacciono sul suolo, e i suoi oggetti vi stanno in piedi.</translation>
    </message>
    <message>
        <source>Multiplies the model&apos;s colours. Its alpha fades only the parts whose material is translucent.</source>
        <translation>Moltiplica i colori del modello. Il suo alfa sfuma solo le parti con un materiale traslucido.</translation>
    </message>
    <message>
        <source>%1 lies in the plane of %2, which is drawn over all of it</source>
        <translation>%1 giace nel piano di %2, che lo copre del tutto</translation>
    </message>
    <message>
        <source>No quick fix makes this better; if it is meant, mark it as intended</source>
        <translation>Nessuna correzione rapida migliora le cose; se è voluto, contrassegnalo come tale</translation>
    </message>
    <message>
        <source>a list can hold no list, and no empty value</source>
        <translation>un elenco non può contenere elenchi né valori vuoti</translation>
    </message>
    <message>
        <source>a property&apos;s number must be finite</source>
        <translation>il numero di una proprietà deve essere finito</translation>
    </message>
    <message>
        <source>the function that reads files is empty</source>
        <translation>la funzione che legge i file è vuota</translation>
    </message>
    <message>
        <source>it plays no clip</source>
        <translation>non riproduce alcuna clip</translation>
    </message>
    <message>
        <source>the other level has no room for the layer &quot;%1&quot;</source>
        <translation>l&apos;altra scena non ha spazio per il livello &quot;%1&quot;</translation>
    </message>
    <message>
        <source>a scene cannot be changed, planned or drawn while it is being drawn</source>
        <translation>una scena non può essere modificata, pianificata o disegnata mentre viene disegnata</translation>
    </message>
    <message>
        <source>%1 is another editor&apos;s file, which Standee does not overwrite</source>
        <translation>%1 è un file di un altro editor, che Standee non sovrascrive</translation>
    </message>
    <message>
        <source>the collision of what is hidden in the layer &quot;%1&quot;, until it is shown</source>
        <translation>la collisione di ciò che è nascosto nel livello &quot;%1&quot;, finché non viene mostrato</translation>
    </message>
    <message>
        <source>the collision of the map&apos;s tiles would have more than the limit of %1 points</source>
        <translation>la collisione dei tile della mappa supererebbe il limite di %1 punti</translation>
    </message>
    <message>
        <source>the collision of the polylines in the layer &quot;%1&quot;, which become paths; close them into polygons</source>
        <translation>la collisione delle polilinee nel livello &quot;%1&quot;, che diventano tracciati; chiudile in poligoni</translation>
    </message>
    <message>
        <source>the classes of a project that cannot be read: %1</source>
        <translation>le classi di un progetto che non può essere letto: %1</translation>
    </message>
</context>
<context>
    <name>standee::Tr</name>
    <message>
        <source>Says what is at this pixel, from the top left, front to back.</source>
        <translation>Dice che cosa c&apos;è in questo pixel (origine in alto a sinistra), dal primo piano al fondo.</translation>
    </message>
    <message>
        <source>Says whether each camera sees this node, and why not.</source>
        <translation>Dice se ogni telecamera vede questo nodo e, se no, perché.</translation>
    </message>
    <message>
        <source>Prints the answer as JSON.</source>
        <translation>Stampa la risposta in JSON.</translation>
    </message>
    <message>
        <source>Says why a pixel or a node looks as it does.</source>
        <translation>Dice perché un pixel o un nodo appare così.</translation>
    </message>
    <message>
        <source>Sweeps the orbit and lists what goes wrong. It exits 1 when it finds something.</source>
        <translation>Percorre l&apos;orbita ed elenca ciò che non va. Esce con 1 se trova qualcosa.</translation>
    </message>
    <message>
        <source>Where the sweep starts. The default is the scene&apos;s.</source>
        <translation>Dove inizia il percorso. Predefinito: quello della scena.</translation>
    </message>
    <message>
        <source>Where it ends. The default is the scene&apos;s.</source>
        <translation>Dove finisce. Predefinito: quello della scena.</translation>
    </message>
    <message>
        <source>A point of the vertical line that it turns about. The default is the scene&apos;s.</source>
        <translation>Un punto della verticale attorno a cui ruota. Predefinito: quello della scena.</translation>
    </message>
    <message>
        <source>Prints the findings as JSON.</source>
        <translation>Stampa le segnalazioni in JSON.</translation>
    </message>
    <message>
        <source>The language of messages.</source>
        <translation>La lingua dei messaggi.</translation>
    </message>
    <message>
        <source>One of %1.</source>
        <translation>Un valore tra %1.</translation>
    </message>
    <message>
        <source>Standee is a scene editor for 2.5D games.</source>
        <translation>Standee è un editor di scene per giochi 2.5D.</translation>
    </message>
    <message>
        <source>Usage:</source>
        <translation>Uso:</translation>
    </message>
    <message>
        <source>Opens the editor.</source>
        <translation>Apre l&apos;editor.</translation>
    </message>
    <message>
        <source>Prints the version.</source>
        <translation>Stampa la versione.</translation>
    </message>
    <message>
        <source>Each subcommand has --help, and runs with no display.</source>
        <translation>Ogni sottocomando ha --help e funziona senza display.</translation>
    </message>
    <message>
        <source>Usage: %1 [options]</source>
        <translation>Uso: %1 [opzioni]</translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>Opzioni:</translation>
    </message>
    <message>
        <source>Prints this help.</source>
        <translation>Stampa questo aiuto.</translation>
    </message>
    <message>
        <source>The folder, or for gltf the .glb file.</source>
        <translation>La cartella o, per gltf, il file .glb.</translation>
    </message>
    <message>
        <source>Lists what the target would lose, and writes nothing.</source>
        <translation>Elenca ciò che andrebbe perso nel formato scelto, senza scrivere nulla.</translation>
    </message>
    <message>
        <source>Writes the starter for a top-down 2D game.</source>
        <translation>Scrive la scena iniziale per un gioco 2D top-down.</translation>
    </message>
    <message>
        <source>Adds each file, or all the art in a folder, with one node for each asset.</source>
        <translation>Aggiunge ogni file, o tutta la grafica di una cartella, con un nodo per asset.</translation>
    </message>
    <message>
        <source>Loads a scene and saves it in the standard layout.</source>
        <translation>Carica una scena e la salva con la formattazione standard.</translation>
    </message>
    <message>
        <source>Saves here, with the paths kept working.</source>
        <translation>Salva qui, mantenendo validi i percorsi.</translation>
    </message>
    <message>
        <source>The PNG file. With --frames, {} in it becomes the frame&apos;s number.</source>
        <translation>Il file PNG. Con --frames, {} nel nome diventa il numero del frame.</translation>
    </message>
    <message>
        <source>Draws this many frames. Without -o they are discarded.</source>
        <translation>Disegna questo numero di frame. Senza -o vengono scartati.</translation>
    </message>
    <message>
        <source>Orbits each frame this much further.</source>
        <translation>Fa avanzare l&apos;orbita di questo angolo a ogni frame.</translation>
    </message>
    <message>
        <source>Prints the frames&apos; times and counts as JSON.</source>
        <translation>Stampa tempi e conteggi dei frame in JSON.</translation>
    </message>
    <message>
        <source>Draws what the game will show.</source>
        <translation>Disegna ciò che mostrerà il gioco.</translation>
    </message>
    <message>
        <source>Lists the nodes outside the view too.</source>
        <translation>Elenca anche i nodi fuori dalla vista.</translation>
    </message>
    <message>
        <source>The engine&apos;s handedness and depth range: gl, xna or d3d.</source>
        <translation>Il verso degli assi e l&apos;intervallo di profondità del motore: gl, xna o d3d.</translation>
    </message>
    <message>
        <source>Prints the plan of a frame as JSON.</source>
        <translation>Stampa in JSON il piano di disegno di un frame.</translation>
    </message>
    <message>
        <source>The frame&apos;s size. The default is the scene&apos;s resolution.</source>
        <translation>La dimensione del frame. Predefinita: la risoluzione della scena.</translation>
    </message>
    <message>
        <source>Draws only this camera.</source>
        <translation>Disegna solo questa telecamera.</translation>
    </message>
    <message>
        <source>The time for clips. The default is 0.</source>
        <translation>Il tempo delle clip. Predefinito: 0.</translation>
    </message>
    <message>
        <source>Turns the first camera drawn about a vertical line.</source>
        <translation>Ruota attorno a una verticale la prima telecamera che disegna.</translation>
    </message>
    <message>
        <source>A point of that line. The default is the scene&apos;s.</source>
        <translation>Un punto di quella verticale. Predefinito: quello della scena.</translation>
    </message>
    <message>
        <source>Merges by id and key into OURS, as a merge driver for git.</source>
        <translation>Unisce per id e chiave in OURS, come merge driver per git.</translation>
    </message>
    <message>
        <source>%1 has changed, and was read again. Save the scene for the game to see it.</source>
        <translation>%1 è cambiato ed è stato riletto. Salva la scena perché il gioco lo veda.</translation>
    </message>
    <message>
        <source>The game&apos;s orbit</source>
        <translation>Orbita del gioco</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Testo</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>Proprietà</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Health bar</source>
        <translation>Barra della vita</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Vita</translation>
    </message>
    <message>
        <source>Name plate</source>
        <translation>Targhetta</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>Terreno</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Cancella</translation>
    </message>
    <message>
        <source>Stamp</source>
        <translation>Timbra</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>Spargi</translation>
    </message>
    <message>
        <source>Drag to move along %1. Ctrl snaps.</source>
        <translation>Trascina per spostare lungo %1. Ctrl aggancia.</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Sposta</translation>
    </message>
    <message>
        <source>Drag to move along %1 and %2. Ctrl snaps.</source>
        <translation>Trascina per spostare lungo %1 e %2. Ctrl aggancia.</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Ruota</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Scala</translation>
    </message>
    <message>
        <source>Drag to turn about %1. Ctrl snaps.</source>
        <translation>Trascina per ruotare attorno a %1. Ctrl aggancia.</translation>
    </message>
    <message>
        <source>Drag to roll the billboard in its own plane. Ctrl snaps.</source>
        <translation>Trascina per ruotare il billboard nel suo piano. Ctrl aggancia.</translation>
    </message>
    <message>
        <source>Drag right or up to scale evenly. Ctrl snaps.</source>
        <translation>Trascina a destra o in alto per scalare in modo uniforme. Ctrl aggancia.</translation>
    </message>
    <message>
        <source>Drag to scale along %1. Ctrl snaps.</source>
        <translation>Trascina per scalare lungo %1. Ctrl aggancia.</translation>
    </message>
    <message>
        <source>Drag to scale in this plane. Ctrl snaps.</source>
        <translation>Trascina per scalare su questo piano. Ctrl aggancia.</translation>
    </message>
    <message>
        <source>Move camera</source>
        <translation>Sposta telecamera</translation>
    </message>
    <message>
        <source>Move camera to view</source>
        <translation>Porta telecamera alla vista</translation>
    </message>
    <message>
        <source>Drag the pivot to the point of the image that stands at the position. Ctrl snaps.</source>
        <translation>Trascina il pivot sul punto dell&apos;immagine che deve coincidere con la posizione. Ctrl aggancia.</translation>
    </message>
    <message>
        <source>Move pivot</source>
        <translation>Sposta pivot</translation>
    </message>
    <message>
        <source>Drag the heel line to where the sprite touches the ground: it sorts by that height.</source>
        <translation>Trascina la linea d&apos;appoggio dove lo sprite tocca terra: viene ordinato in base a quell&apos;altezza.</translation>
    </message>
    <message>
        <source>Move heel</source>
        <translation>Sposta appoggio</translation>
    </message>
    <message>
        <source>Drag along the ground: the sprite sorts as if it stood on this line.</source>
        <translation>Trascina lungo il terreno: lo sprite viene ordinato come se stesse su questa linea.</translation>
    </message>
    <message>
        <source>Change sort offset</source>
        <translation>Cambia offset d&apos;ordine</translation>
    </message>
    <message>
        <source>Change lens</source>
        <translation>Cambia obiettivo</translation>
    </message>
    <message>
        <source>Drag to resize. Shift keeps or frees the shape, and Ctrl snaps.</source>
        <translation>Trascina per ridimensionare. Maiusc blocca o libera le proporzioni, Ctrl aggancia.</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Ridimensiona</translation>
    </message>
    <message>
        <source>Height %1</source>
        <translation>Altezza %1</translation>
    </message>
    <message>
        <source>%1°</source>
        <translation>%1°</translation>
    </message>
    <message>
        <source>Drag to change the height of the view.</source>
        <translation>Trascina per cambiare l&apos;altezza della vista.</translation>
    </message>
    <message>
        <source>Drag to change the field of view.</source>
        <translation>Trascina per cambiare il campo visivo.</translation>
    </message>
    <message>
        <source>Near %1</source>
        <translation>Vicino %1</translation>
    </message>
    <message>
        <source>Drag to move the near plane.</source>
        <translation>Trascina per spostare il piano vicino.</translation>
    </message>
    <message>
        <source>Far %1</source>
        <translation>Lontano %1</translation>
    </message>
    <message>
        <source>Drag to move the far plane.</source>
        <translation>Trascina per spostare il piano lontano.</translation>
    </message>
    <message>
        <source>Nudge</source>
        <translation>Sposta di un passo</translation>
    </message>
    <message>
        <source>Drop to surface</source>
        <translation>Posa sulla superficie</translation>
    </message>
    <message>
        <source>Ctrl snaps. Esc cancels.</source>
        <translation>Ctrl aggancia. Esc annulla.</translation>
    </message>
    <message>
        <source>Select images in Assets, or nodes in the Outliner, to paint with.</source>
        <translation>Seleziona le immagini in Asset, o i nodi nella Gerarchia, con cui dipingere.</translation>
    </message>
    <message>
        <source>Click to place. Ctrl+drag fills cells. Shift erases. Esc puts the stamp down.</source>
        <translation>Clic per posizionare. Ctrl+trascina riempie le celle. Maiusc cancella. Esc posa il timbro.</translation>
    </message>
    <message>
        <source>Drag to scatter. Shift+drag erases. %1 and %2 change the radius.</source>
        <translation>Trascina per spargere. Maiusc+trascina cancella. %1 e %2 cambiano il raggio.</translation>
    </message>
    <message>
        <source>Click to select, or drag a box. Middle drag or Alt+drag orbits.</source>
        <translation>Clic per selezionare, o trascina un riquadro. Trascina col tasto centrale o con Alt per orbitare.</translation>
    </message>
    <message>
        <source>Drag to slide. Alt+click reaches what is underneath.</source>
        <translation>Trascina per far scorrere. Alt+clic raggiunge ciò che sta sotto.</translation>
    </message>
    <message>
        <source>Drag the sprite or a handle. %1 shows its corners, pivot and sort line.</source>
        <translation>Trascina lo sprite o una maniglia. %1 ne mostra angoli, pivot e linea d&apos;ordine.</translation>
    </message>
    <message>
        <source>Join into a Clip</source>
        <translation>Unisci in una clip</translation>
    </message>
    <message>
        <source>Replace Asset</source>
        <translation>Sostituisci asset</translation>
    </message>
    <message>
        <source>Replace %1</source>
        <translation>Sostituisci %1</translation>
    </message>
    <message>
        <source>Find Missing File</source>
        <translation>Trova file mancante</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) found.</source>
        <translation>
            <numerusform>%Ln file trovato.</numerusform>
            <numerusform>%Ln file trovati.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) still missing.</source>
        <translation>
            <numerusform>Manca ancora %Ln file.</numerusform>
            <numerusform>Mancano ancora %Ln file.</numerusform>
        </translation>
    </message>
    <message>
        <source>No file is missing. One that is damaged can be saved again, or replaced.</source>
        <translation>Non manca alcun file. Un file danneggiato si può salvare di nuovo o sostituire.</translation>
    </message>
    <message>
        <source>Where is %1?</source>
        <translation>Dov&apos;è %1?</translation>
    </message>
    <message>
        <source>Every asset is in use.</source>
        <translation>Tutti gli asset sono in uso.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln asset(s) removed from the scene. No file was deleted.</source>
        <translation>
            <numerusform>%Ln asset rimosso dalla scena. Nessun file è stato eliminato.</numerusform>
            <numerusform>%Ln asset rimossi dalla scena. Nessun file è stato eliminato.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It is used by %Ln node(s). Select Where Used finds them, to delete or change first.</source>
        <translation>
            <numerusform>È usato da %Ln nodo. Trovalo con Seleziona dove è usato, per eliminarlo o modificarlo prima.</numerusform>
            <numerusform>È usato da %Ln nodi. Trovali con Seleziona dove è usato, per eliminarli o modificarli prima.</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove Asset</source>
        <translation>Rimuovi asset</translation>
    </message>
    <message>
        <source>&amp;Slice…</source>
        <translation>&amp;Suddividi…</translation>
    </message>
    <message>
        <source>Cuts an image into a grid of frames.</source>
        <translation>Taglia un&apos;immagine in una griglia di frame.</translation>
    </message>
    <message>
        <source>Edit &amp;Clips…</source>
        <translation>Modifica &amp;clip…</translation>
    </message>
    <message>
        <source>Builds animations from a sheet&apos;s frames, with 1, 4 or 8 directions.</source>
        <translation>Crea animazioni dai frame di uno sprite sheet, con 1, 4 o 8 direzioni.</translation>
    </message>
    <message>
        <source>&amp;Join into a Clip</source>
        <translation>&amp;Unisci in una clip</translation>
    </message>
    <message>
        <source>Makes one asset that plays the selected images in turn.</source>
        <translation>Crea un unico asset che riproduce in sequenza le immagini selezionate.</translation>
    </message>
    <message>
        <source>Select &amp;Where Used</source>
        <translation>Seleziona &amp;dove è usato</translation>
    </message>
    <message>
        <source>Find &amp;Missing File…</source>
        <translation>Trova file &amp;mancante…</translation>
    </message>
    <message>
        <source>Point at one file that has moved, and those that moved with it follow.</source>
        <translation>Indica un file che è stato spostato: quelli spostati con esso vengono ritrovati da soli.</translation>
    </message>
    <message>
        <source>Re&amp;place…</source>
        <translation>S&amp;ostituisci…</translation>
    </message>
    <message>
        <source>Shows another file wherever this asset is used.</source>
        <translation>Mostra un altro file ovunque sia usato questo asset.</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Rimuovi</translation>
    </message>
    <message>
        <source>Takes the asset out of the scene. Its file stays.</source>
        <translation>Toglie l&apos;asset dalla scena. Il suo file resta.</translation>
    </message>
    <message>
        <source>Remove &amp;Unused</source>
        <translation>Rimuovi &amp;inutilizzati</translation>
    </message>
    <message>
        <source>Takes out every asset that no node shows. The files stay.</source>
        <translation>Toglie tutti gli asset che nessun nodo mostra. I file restano.</translation>
    </message>
    <message>
        <source>Remove Unused Assets</source>
        <translation>Rimuovi asset inutilizzati</translation>
    </message>
    <message>
        <source>A frame of %1</source>
        <translation>Un frame di %1</translation>
    </message>
    <message>
        <source>A clip of %1</source>
        <translation>Una clip di %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln frame(s). Double-click to see them.</source>
        <translation>
            <numerusform>%Ln frame. Doppio clic per vederlo.</numerusform>
            <numerusform>%Ln frame. Doppio clic per vederli.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 × %2 texels</source>
        <translation>%1 × %2 texel</translation>
    </message>
    <message>
        <source>Search assets</source>
        <translation>Cerca asset</translation>
    </message>
    <message>
        <source>Back to all assets</source>
        <translation>Torna a tutti gli asset</translation>
    </message>
    <message>
        <source>Selects the nodes that show it</source>
        <translation>Seleziona i nodi che lo mostrano</translation>
    </message>
    <message>
        <source>Show &amp;Frames</source>
        <translation>Mostra &amp;frame</translation>
    </message>
    <message>
        <source>Lists the sheet&apos;s clips and frames in Assets, to drag or paint with.</source>
        <translation>Elenca in Asset le clip e i frame dello sprite sheet, per trascinarli o usarli per dipingere.</translation>
    </message>
    <message>
        <source>Drop images, sprite sheets, models or a folder here, or choose File → Import.</source>
        <translation>Trascina qui immagini, sprite sheet, modelli o una cartella, oppure scegli File → Importa.</translation>
    </message>
    <message>
        <source>No asset, frame or clip has that in its name.</source>
        <translation>Nessun asset, frame o clip ha questo testo nel nome.</translation>
    </message>
    <message>
        <source>Not used</source>
        <translation>Non usato</translation>
    </message>
    <message numerus="yes">
        <source>Used %Ln time(s)</source>
        <translation>
            <numerusform>Usato %Ln volta</numerusform>
            <numerusform>Usato %Ln volte</numerusform>
        </translation>
    </message>
    <message>
        <source>Clips of %1</source>
        <translation>Clip di %1</translation>
    </message>
    <message>
        <source>Removes the clip. One that comes from the sheet changes only with the sheet.</source>
        <translation>Rimuove la clip. Quelle che provengono dallo sprite sheet cambiano solo con esso.</translation>
    </message>
    <message>
        <source>Clips</source>
        <translation>Clip</translation>
    </message>
    <message>
        <source>Adds a clip</source>
        <translation>Aggiunge una clip</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> ms</translation>
    </message>
    <message>
        <source>The name by which sprites refer to this clip.</source>
        <translation>Il nome con cui gli sprite fanno riferimento a questa clip.</translation>
    </message>
    <message>
        <source>With several, a sprite shows its side and back as the camera goes round it.</source>
        <translation>Con più direzioni, uno sprite mostra il fianco e il retro quando la telecamera gli gira attorno.</translation>
    </message>
    <message>
        <source>Off leaves the last step showing.</source>
        <translation>Se disattivato, resta visibile l&apos;ultimo passo.</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Durata</translation>
    </message>
    <message>
        <source>Of the selected steps, or of all when none is selected.</source>
        <translation>Dei passi selezionati, o di tutti se nessuno è selezionato.</translation>
    </message>
    <message>
        <source>Moves the step earlier</source>
        <translation>Anticipa il passo</translation>
    </message>
    <message>
        <source>Moves the step later</source>
        <translation>Posticipa il passo</translation>
    </message>
    <message>
        <source>Removes the selected steps (Del)</source>
        <translation>Rimuove i passi selezionati (Canc)</translation>
    </message>
    <message>
        <source>Add to Direction</source>
        <translation>Aggiungi a direzione</translation>
    </message>
    <message>
        <source>Puts the selected frames at the end of the selected row.</source>
        <translation>Mette i frame selezionati in fondo alla riga selezionata.</translation>
    </message>
    <message>
        <source>Double-click a frame, or a whole clip, to add it to the selected row.</source>
        <translation>Fai doppio clic su un frame, o su un&apos;intera clip, per aggiungerlo alla riga selezionata.</translation>
    </message>
    <message>
        <source>clip %1</source>
        <translation>clip %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln direction(s)</source>
        <translation>
            <numerusform>%Ln direzione</numerusform>
            <numerusform>%Ln direzioni</numerusform>
        </translation>
    </message>
    <message>
        <source>A clip needs a name.</source>
        <translation>Una clip deve avere un nome.</translation>
    </message>
    <message>
        <source>Two clips are named &quot;%1&quot;.</source>
        <translation>Due clip si chiamano &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs frames in the row &quot;%2&quot;.</source>
        <translation>&quot;%1&quot; non ha frame nella riga &quot;%2&quot;.</translation>
    </message>
    <message>
        <source>Edit Clips</source>
        <translation>Modifica clip</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>Loop</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>Fronte</translation>
    </message>
    <message>
        <source>Front, facing left</source>
        <translation>Fronte, verso sinistra</translation>
    </message>
    <message>
        <source>Facing left</source>
        <translation>Verso sinistra</translation>
    </message>
    <message>
        <source>Back, facing left</source>
        <translation>Retro, verso sinistra</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retro</translation>
    </message>
    <message>
        <source>Back, facing right</source>
        <translation>Retro, verso destra</translation>
    </message>
    <message>
        <source>Facing right</source>
        <translation>Verso destra</translation>
    </message>
    <message>
        <source>Front, facing right</source>
        <translation>Fronte, verso destra</translation>
    </message>
    <message>
        <source>From all sides</source>
        <translation>Da ogni lato</translation>
    </message>
    <message>
        <source>From %L1°</source>
        <translation>Da %L1°</translation>
    </message>
    <message>
        <source>%L1 ms</source>
        <translation>%L1 ms</translation>
    </message>
    <message>
        <source>Plays the direction that is selected</source>
        <translation>Riproduce la direzione selezionata</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Aggiungi</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importa</translation>
    </message>
    <message>
        <source>Nothing was imported.</source>
        <translation>Non è stato importato nulla.</translation>
    </message>
    <message>
        <source>The art was imported, with warnings.</source>
        <translation>La grafica è stata importata, con avvisi.</translation>
    </message>
    <message>
        <source>Not everything could be imported.</source>
        <translation>Non è stato possibile importare tutto.</translation>
    </message>
    <message>
        <source>Looking for art…</source>
        <translation>Ricerca della grafica…</translation>
    </message>
    <message>
        <source>Reading %3 (%L1 of %L2)</source>
        <translation>Lettura di %3 (%L1 di %L2)</translation>
    </message>
    <message>
        <source>Slice %1</source>
        <translation>Suddividi %1</translation>
    </message>
    <message>
        <source>Cell size</source>
        <translation>Dim. cella</translation>
    </message>
    <message>
        <source>The width and height of a frame, in texels.</source>
        <translation>La larghezza e l&apos;altezza di un frame, in texel.</translation>
    </message>
    <message>
        <source>Columns, rows</source>
        <translation>Colonne, righe</translation>
    </message>
    <message>
        <source>Sets the cell size so that this many fill the image.</source>
        <translation>Imposta la dimensione delle celle in modo che tante colonne e righe riempiano l&apos;immagine.</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>Margine</translation>
    </message>
    <message>
        <source>Texels to the left of the first cell, and above it.</source>
        <translation>I texel a sinistra della prima cella e sopra di essa.</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>Distanza</translation>
    </message>
    <message>
        <source>Texels between the columns, and between the rows.</source>
        <translation>I texel tra le colonne e tra le righe.</translation>
    </message>
    <message>
        <source>Skip empty cells</source>
        <translation>Salta le celle vuote</translation>
    </message>
    <message>
        <source>A cell in which nothing is drawn gets no frame.</source>
        <translation>Una cella in cui non è disegnato nulla non diventa un frame.</translation>
    </message>
    <message>
        <source>Make a clip of each row</source>
        <translation>Crea una clip per ogni riga</translation>
    </message>
    <message>
        <source>For a sheet with one animation in each row.</source>
        <translation>Per uno sprite sheet con un&apos;animazione per riga.</translation>
    </message>
    <message>
        <source>That makes more than %L1 frames. Choose larger cells.</source>
        <translation>Così i frame sono più di %L1. Scegli celle più grandi.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln frame(s) from an image of %1 × %2</source>
        <translation>
            <numerusform>%Ln frame da un&apos;immagine di %1 × %2</numerusform>
            <numerusform>%Ln frame da un&apos;immagine di %1 × %2</numerusform>
        </translation>
    </message>
    <message>
        <source>Slice</source>
        <translation>Suddividi</translation>
    </message>
    <message>
        <source>Drag through the time of the clips</source>
        <translation>Trascina per scorrere il tempo delle clip</translation>
    </message>
    <message>
        <source>&amp;Play or Pause Clips</source>
        <translation>&amp;Riproduci o sospendi le clip</translation>
    </message>
    <message>
        <source>Back to the &amp;Start</source>
        <translation>&amp;Torna all&apos;inizio</translation>
    </message>
    <message>
        <source>By a tenth of a second.</source>
        <translation>Di un decimo di secondo.</translation>
    </message>
    <message>
        <source>Step &amp;Back</source>
        <translation>Passo &amp;indietro</translation>
    </message>
    <message>
        <source>Step &amp;Forward</source>
        <translation>Passo &amp;avanti</translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translation>%L1 s</translation>
    </message>
    <message>
        <source>Select a node to learn whether each camera sees it.</source>
        <translation>Seleziona un nodo per sapere quali telecamere lo vedono.</translation>
    </message>
    <message>
        <source>Point at the game view to learn what is there, and why. A click keeps the answer.</source>
        <translation>Punta sulla vista di gioco per sapere che cosa c&apos;è lì, e perché. Un clic fissa la risposta.</translation>
    </message>
    <message>
        <source>At pixel %1, %2</source>
        <translation>Al pixel %1, %2</translation>
    </message>
    <message>
        <source>And %L1 more behind.</source>
        <translation>Dietro, ancora %L1.</translation>
    </message>
    <message>
        <source>The scene has no camera, so the game shows nothing.</source>
        <translation>La scena non ha telecamere, quindi il gioco non mostra nulla.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Esporta</translation>
    </message>
    <message>
        <source>The engine or format to write.</source>
        <translation>Il motore o il formato da scrivere.</translation>
    </message>
    <message>
        <source>Only files that an earlier export wrote are replaced.</source>
        <translation>Vengono sostituiti solo i file scritti da un&apos;esportazione precedente.</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Sfoglia…</translation>
    </message>
    <message>
        <source>&amp;Target</source>
        <translation>F&amp;ormato</translation>
    </message>
    <message>
        <source>&amp;Folder</source>
        <translation>&amp;Cartella</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;File</translation>
    </message>
    <message>
        <source>The scene cannot be exported: %1</source>
        <translation>Impossibile esportare la scena: %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln node(s)</source>
        <translation>
            <numerusform>%Ln nodo</numerusform>
            <numerusform>%Ln nodi</numerusform>
        </translation>
    </message>
    <message>
        <source>standee export --dry-run lists the rest.</source>
        <translation>standee export --dry-run elenca il resto.</translation>
    </message>
    <message>
        <source>Nothing is lost.</source>
        <translation>Nulla va perso.</translation>
    </message>
    <message>
        <source>This target cannot express all of the scene:</source>
        <translation>Questo formato non può rappresentare tutta la scena:</translation>
    </message>
    <message>
        <source>Export To</source>
        <translation>Esporta in</translation>
    </message>
    <message>
        <source>Say where the export goes.</source>
        <translation>Indica dove esportare.</translation>
    </message>
    <message>
        <source>Nothing was exported: %1</source>
        <translation>Non è stato esportato nulla: %1</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>Esportato in %1</translation>
    </message>
    <message>
        <source>E&amp;xport</source>
        <translation>&amp;Esporta</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Esporta…</translation>
    </message>
    <message>
        <source>Export &amp;Again</source>
        <translation>Esporta di &amp;nuovo</translation>
    </message>
    <message>
        <source>Compare Facings</source>
        <translation>Confronta orientamenti</translation>
    </message>
    <message>
        <source>Click one to use it.</source>
        <translation>Fai clic su quello da usare.</translation>
    </message>
    <message>
        <source>Elevation</source>
        <translation>Elevazione</translation>
    </message>
    <message>
        <source>Gives this facing to the selected sprites</source>
        <translation>Assegna questo orientamento agli sprite selezionati</translation>
    </message>
    <message>
        <source>Change facing</source>
        <translation>Cambia orientamento</translation>
    </message>
    <message>
        <source>Standee Manual</source>
        <translation>Manuale di Standee</translation>
    </message>
    <message>
        <source>Find on this page</source>
        <translation>Trova nella pagina</translation>
    </message>
    <message>
        <source>Welcome to Standee</source>
        <translation>Ti diamo il benvenuto in Standee</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Chiudi</translation>
    </message>
    <message>
        <source>Drop images on the scene to begin.</source>
        <translation>Trascina delle immagini sulla scena per iniziare.</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Esempi</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>File recenti</translation>
    </message>
    <message>
        <source>%1 (default)</source>
        <translation>%1 (predefinito)</translation>
    </message>
    <message>
        <source>%1 (parent&apos;s)</source>
        <translation>%1 (del genitore)</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Niente</translation>
    </message>
    <message>
        <source>First</source>
        <translation>Primo</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Predefinito</translation>
    </message>
    <message>
        <source>Draws no layer</source>
        <translation>Non disegna alcun livello</translation>
    </message>
    <message>
        <source>Draws every layer</source>
        <translation>Disegna tutti i livelli</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Tutto</translation>
    </message>
    <message numerus="yes">
        <source>%Ln asset(s)</source>
        <translation>
            <numerusform>%Ln asset</numerusform>
            <numerusform>%Ln asset</numerusform>
        </translation>
    </message>
    <message>
        <source>The scene. Select a node to edit it here.</source>
        <translation>La scena. Seleziona un nodo per modificarlo qui.</translation>
    </message>
    <message>
        <source>&amp;Property</source>
        <translation>P&amp;roprietà</translation>
    </message>
    <message>
        <source>Add property</source>
        <translation>Aggiungi proprietà</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Numero</translation>
    </message>
    <message>
        <source>On or Off</source>
        <translation>Sì o no</translation>
    </message>
    <message>
        <source>Adds a property of your own, which the game can read.</source>
        <translation>Aggiunge una tua proprietà, che il gioco può leggere.</translation>
    </message>
    <message>
        <source>Add Property</source>
        <translation>Aggiungi proprietà</translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>In alto a sinistra</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Alto</translation>
    </message>
    <message>
        <source>Top right</source>
        <translation>In alto a destra</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Sinistra</translation>
    </message>
    <message>
        <source>Middle</source>
        <translation>Centro</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Destra</translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation>In basso a sinistra</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>Basso</translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation>In basso a destra</translation>
    </message>
    <message>
        <source>Pick a colour</source>
        <translation>Scegli un colore</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a colour. Type #rrggbb or #rrggbbaa.</source>
        <translation>&quot;%1&quot; non è un colore. Digita #rrggbb o #rrggbbaa.</translation>
    </message>
    <message>
        <source>Rename property</source>
        <translation>Rinomina proprietà</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Rimuovi</translation>
    </message>
    <message>
        <source>Reset to the default</source>
        <translation>Reimposta al valore predefinito</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Rimuovi %1</translation>
    </message>
    <message>
        <source>Reset %1</source>
        <translation>Reimposta %1</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>Imposta %1</translation>
    </message>
    <message>
        <source>Delete layer</source>
        <translation>Elimina livello</translation>
    </message>
    <message>
        <source>Delete Layer</source>
        <translation>Elimina livello</translation>
    </message>
    <message>
        <source>Move and Delete</source>
        <translation>Sposta ed elimina</translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds %2. Move its contents to:</source>
        <translation>&quot;%1&quot; contiene %2. Sposta il contenuto in:</translation>
    </message>
    <message>
        <source>Reorder layers</source>
        <translation>Riordina livelli</translation>
    </message>
    <message>
        <source>Draw Earlier</source>
        <translation>Disegna prima</translation>
    </message>
    <message>
        <source>Draw Later</source>
        <translation>Disegna dopo</translation>
    </message>
    <message>
        <source>Sort By</source>
        <translation>Ordina per</translation>
    </message>
    <message>
        <source>Set layer sort</source>
        <translation>Imposta ordinamento livello</translation>
    </message>
    <message>
        <source>Hide in the Editor</source>
        <translation>Nascondi nell&apos;editor</translation>
    </message>
    <message>
        <source>Lock Layer</source>
        <translation>Blocca livello</translation>
    </message>
    <message>
        <source>Add layer</source>
        <translation>Aggiungi livello</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Livello</translation>
    </message>
    <message>
        <source>Add Layer</source>
        <translation>Aggiungi livello</translation>
    </message>
    <message>
        <source>The world&apos;s cameras will see it.</source>
        <translation>Le telecamere del mondo lo vedranno.</translation>
    </message>
    <message>
        <source>Rename Layer</source>
        <translation>Rinomina livello</translation>
    </message>
    <message>
        <source>Delete Layer…</source>
        <translation>Elimina livello…</translation>
    </message>
    <message>
        <source>Move to layer</source>
        <translation>Sposta sul livello</translation>
    </message>
    <message>
        <source>Move Selection to Layer</source>
        <translation>Sposta la selezione sul livello</translation>
    </message>
    <message>
        <source>Select Layer&apos;s Nodes</source>
        <translation>Seleziona i nodi del livello</translation>
    </message>
    <message>
        <source>Rename layer</source>
        <translation>Rinomina livello</translation>
    </message>
    <message>
        <source>The top one is drawn first, and so lies behind the others.</source>
        <translation>Quello in cima viene disegnato per primo, quindi sta dietro gli altri.</translation>
    </message>
    <message>
        <source>The sprites and models on the layer</source>
        <translation>Gli sprite e i modelli sul livello</translation>
    </message>
    <message>
        <source>Sort</source>
        <translation>Ordina</translation>
    </message>
    <message>
        <source>The layers that camera &quot;%1&quot; draws</source>
        <translation>I livelli disegnati dalla telecamera &quot;%1&quot;</translation>
    </message>
    <message>
        <source>%1, bit %2 of the masks</source>
        <translation>%1, bit %2 delle maschere</translation>
    </message>
    <message>
        <source>Whether %1 draws %2</source>
        <translation>Indica se %1 disegna %2</translation>
    </message>
    <message>
        <source>Set culling mask</source>
        <translation>Imposta maschera di culling</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a number nor a sum, such as 32*3.</source>
        <translation>&quot;%1&quot; non è né un numero né un&apos;espressione come 32*3.</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>Aggiungi %1</translation>
    </message>
    <message>
        <source>Add camera</source>
        <translation>Aggiungi telecamera</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Telecamera</translation>
    </message>
    <message>
        <source>The new camera now fills the game view. Its Viewport, Priority and Visible decide how it shares the frame.</source>
        <translation>La nuova telecamera ora riempie la vista di gioco. Viewport, Priorità e Visibile decidono come condivide il frame.</translation>
    </message>
    <message>
        <source>Add health bar</source>
        <translation>Aggiungi barra della vita</translation>
    </message>
    <message>
        <source>Add name plate</source>
        <translation>Aggiungi targhetta</translation>
    </message>
    <message>
        <source>&amp;Health Bar</source>
        <translation>Barra &amp;vita</translation>
    </message>
    <message>
        <source>Puts a bar over the selected character. The game sets its fill.</source>
        <translation>Mette una barra sopra il personaggio selezionato. Il gioco ne imposta il riempimento.</translation>
    </message>
    <message>
        <source>&amp;Name Plate</source>
        <translation>Targ&amp;hetta</translation>
    </message>
    <message>
        <source>Puts its name over the selected character.</source>
        <translation>Mette sopra il personaggio selezionato il suo nome.</translation>
    </message>
    <message>
        <source>Add text</source>
        <translation>Aggiungi testo</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Aggiungi</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Posiziona</translation>
    </message>
    <message>
        <source>Place Selected &amp;Assets</source>
        <translation>Posiziona gli &amp;asset selezionati</translation>
    </message>
    <message>
        <source>Stands them in the middle of the view.</source>
        <translation>Li mette in piedi al centro della vista.</translation>
    </message>
    <message>
        <source>&amp;Sprite</source>
        <translation>&amp;Sprite</translation>
    </message>
    <message>
        <source>An image that follows its own rotation.</source>
        <translation>Un&apos;immagine che segue la propria rotazione.</translation>
    </message>
    <message>
        <source>Sprite</source>
        <translation>Sprite</translation>
    </message>
    <message>
        <source>&amp;Billboard</source>
        <translation>&amp;Billboard</translation>
    </message>
    <message>
        <source>An image that turns to face the camera.</source>
        <translation>Un&apos;immagine che si gira verso la telecamera.</translation>
    </message>
    <message>
        <source>Billboard</source>
        <translation>Billboard</translation>
    </message>
    <message>
        <source>&amp;Group or Marker</source>
        <translation>&amp;Gruppo o marcatore</translation>
    </message>
    <message>
        <source>While it is empty it is a marker, such as a spawn point.</source>
        <translation>Finché è vuoto è un marcatore, ad esempio un punto di spawn.</translation>
    </message>
    <message>
        <source>Add group</source>
        <translation>Aggiungi gruppo</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppo</translation>
    </message>
    <message>
        <source>Bo&amp;x</source>
        <translation>&amp;Cubo</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Cubo</translation>
    </message>
    <message>
        <source>P&amp;lane</source>
        <translation>P&amp;iano</translation>
    </message>
    <message>
        <source>Plane</source>
        <translation>Piano</translation>
    </message>
    <message>
        <source>It starts where the scene view looks from.</source>
        <translation>Parte dal punto di osservazione della vista della scena.</translation>
    </message>
    <message>
        <source>&amp;Perspective Camera</source>
        <translation>Telecamera &amp;prospettica</translation>
    </message>
    <message>
        <source>&amp;Orthographic Camera</source>
        <translation>Telecamera &amp;ortografica</translation>
    </message>
    <message>
        <source>Lay &amp;Flat</source>
        <translation>&amp;Stendi</translation>
    </message>
    <message>
        <source>Turns a sprite onto the ground, and puts it on the ground&apos;s layer.</source>
        <translation>Stende uno sprite sul terreno e lo mette sul livello del terreno.</translation>
    </message>
    <message>
        <source>Lay flat</source>
        <translation>Stendi a terra</translation>
    </message>
    <message>
        <source>&amp;Stand Up</source>
        <translation>&amp;Metti in piedi</translation>
    </message>
    <message>
        <source>Makes a sprite an upright billboard on its feet.</source>
        <translation>Trasforma uno sprite in un billboard verticale, poggiato sui piedi.</translation>
    </message>
    <message>
        <source>Stand up</source>
        <translation>Metti in piedi</translation>
    </message>
    <message>
        <source>Use as ground</source>
        <translation>Usa come terreno</translation>
    </message>
    <message>
        <source>Use as Gr&amp;ound</source>
        <translation>Usa come &amp;terreno</translation>
    </message>
    <message>
        <source>Tiles the image over the ground.</source>
        <translation>Ripete l&apos;immagine su tutto il terreno.</translation>
    </message>
    <message>
        <source>&amp;Align</source>
        <translation>&amp;Allinea</translation>
    </message>
    <message>
        <source>&amp;Distribute</source>
        <translation>&amp;Distribuisci</translation>
    </message>
    <message>
        <source>To Middle %1</source>
        <translation>Al centro di %1</translation>
    </message>
    <message>
        <source>Align</source>
        <translation>Allinea</translation>
    </message>
    <message>
        <source>Distribute</source>
        <translation>Distribuisci</translation>
    </message>
    <message>
        <source>Along %1</source>
        <translation>Lungo %1</translation>
    </message>
    <message>
        <source>Ungroup</source>
        <translation>Separa</translation>
    </message>
    <message>
        <source>&amp;Group</source>
        <translation>Ra&amp;ggruppa</translation>
    </message>
    <message>
        <source>Arrang&amp;e</source>
        <translation>&amp;Disponi</translation>
    </message>
    <message>
        <source>Drop to &amp;Surface</source>
        <translation>&amp;Posa sulla superficie</translation>
    </message>
    <message>
        <source>Lowers the selection onto what is under it.</source>
        <translation>Abbassa la selezione fino a ciò che sta sotto.</translation>
    </message>
    <message>
        <source>Nudge Left</source>
        <translation>Un passo a sinistra</translation>
    </message>
    <message>
        <source>Nudge Right</source>
        <translation>Un passo a destra</translation>
    </message>
    <message>
        <source>Nudge Up</source>
        <translation>Un passo in su</translation>
    </message>
    <message>
        <source>Nudge Down</source>
        <translation>Un passo in giù</translation>
    </message>
    <message>
        <source>&amp;Camera</source>
        <translation>&amp;Telecamera</translation>
    </message>
    <message>
        <source>&amp;Look Through</source>
        <translation>&amp;Guarda attraverso</translation>
    </message>
    <message>
        <source>Looks through the selected camera, or the world&apos;s. Moving the view then moves the camera.</source>
        <translation>Guarda attraverso la telecamera selezionata, o quella del mondo. Muovendo la vista si muove anche la telecamera.</translation>
    </message>
    <message>
        <source>&amp;Move to View</source>
        <translation>Porta alla &amp;vista</translation>
    </message>
    <message>
        <source>Moves the selected camera, or the world&apos;s, to where the scene view looks from.</source>
        <translation>Porta la telecamera selezionata, o quella del mondo, nel punto di osservazione della vista della scena.</translation>
    </message>
    <message>
        <source>Select &amp;Next Camera</source>
        <translation>&amp;Seleziona telecamera successiva</translation>
    </message>
    <message>
        <source>&amp;Orbit Preview</source>
        <translation>Anteprima &amp;orbita</translation>
    </message>
    <message>
        <source>&amp;Save the Orbit…</source>
        <translation>&amp;Salva l&apos;orbita…</translation>
    </message>
    <message>
        <source>As an animated GIF, a contact sheet or numbered PNGs.</source>
        <translation>Come GIF animata, foglio di provini o PNG numerati.</translation>
    </message>
    <message>
        <source>O&amp;verlays</source>
        <translation>So&amp;vrapposizioni</translation>
    </message>
    <message>
        <source>Compare &amp;Facings…</source>
        <translation>Con&amp;fronta orientamenti…</translation>
    </message>
    <message>
        <source>Shows the selected sprite in all five facings, orbiting together.</source>
        <translation>Mostra lo sprite selezionato in tutti e cinque gli orientamenti, in orbita insieme.</translation>
    </message>
    <message>
        <source>&amp;Explain</source>
        <translation>&amp;Spiega</translation>
    </message>
    <message>
        <source>Says why a node is not seen, and why one thing is in front of another.</source>
        <translation>Dice perché un nodo non si vede e perché un oggetto è davanti a un altro.</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Incolla</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Annulla</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Ripeti</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>&amp;Annulla: %1</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>&amp;Ripeti: %1</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Modifica</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Taglia</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>&amp;Taglia</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copia</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Incolla</translation>
    </message>
    <message>
        <source>Brings the assets and layers that the nodes need, from another window too.</source>
        <translation>Porta con sé gli asset e i livelli necessari ai nodi, anche da un&apos;altra finestra.</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplica</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>D&amp;uplica</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Elimina</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Elimina</translation>
    </message>
    <message>
        <source>Re&amp;name</source>
        <translation>Ri&amp;nomina</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>Seleziona tutt&amp;o</translation>
    </message>
    <message>
        <source>Cancel or Deselect</source>
        <translation>Interrompi o deseleziona</translation>
    </message>
    <message>
        <source>&amp;Hide or Show</source>
        <translation>Nascondi o &amp;mostra</translation>
    </message>
    <message>
        <source>In the editor only. The game goes by Visible.</source>
        <translation>Solo nell&apos;editor. Per il gioco conta Visibile.</translation>
    </message>
    <message>
        <source>&amp;Lock or Unlock</source>
        <translation>&amp;Blocca o sblocca</translation>
    </message>
    <message>
        <source>A locked node cannot be picked or moved in the views.</source>
        <translation>Un nodo bloccato non si può selezionare né spostare nelle viste.</translation>
    </message>
    <message>
        <source>Show and Unlock All</source>
        <translation>Mostra e sblocca tutto</translation>
    </message>
    <message>
        <source>La&amp;yers</source>
        <translation>&amp;Livelli</translation>
    </message>
    <message>
        <source>A&amp;ssets</source>
        <translation>A&amp;sset</translation>
    </message>
    <message>
        <source>&amp;New 2.5D Scene</source>
        <translation>&amp;Nuova scena 2.5D</translation>
    </message>
    <message>
        <source>Flat art standing on a ground, under a perspective camera.</source>
        <translation>Grafica piatta in piedi su un terreno, con una telecamera prospettica.</translation>
    </message>
    <message>
        <source>New &amp;Top-Down Scene</source>
        <translation>Nuova scena &amp;top-down</translation>
    </message>
    <message>
        <source>A flat map, sorted by height, under an orthographic camera.</source>
        <translation>Una mappa piatta, ordinata per altezza, con una telecamera ortografica.</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Apri…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Apri &amp;recenti</translation>
    </message>
    <message>
        <source>Open Sa&amp;mple</source>
        <translation>Apri ese&amp;mpio</translation>
    </message>
    <message>
        <source>Village</source>
        <translation>Villaggio</translation>
    </message>
    <message>
        <source>Billboards</source>
        <translation>Billboard</translation>
    </message>
    <message>
        <source>World and HUD</source>
        <translation>Mondo e HUD</translation>
    </message>
    <message>
        <source>Top-Down RPG</source>
        <translation>GdR top-down</translation>
    </message>
    <message>
        <source>Reco&amp;ver Unsaved Work…</source>
        <translation>Recupera la&amp;voro non salvato…</translation>
    </message>
    <message>
        <source>No crash has left unsaved work.</source>
        <translation>Nessun crash ha lasciato lavoro non salvato.</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Salva</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Salva c&amp;on nome…</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Importa…</translation>
    </message>
    <message>
        <source>Import &amp;Folder…</source>
        <translation>Importa &amp;cartella…</translation>
    </message>
    <message>
        <source>Adds all the art in a folder and its subfolders.</source>
        <translation>Aggiunge tutta la grafica di una cartella e delle sue sottocartelle.</translation>
    </message>
    <message>
        <source>Import Folder</source>
        <translation>Importa cartella</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Esci</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;iuto</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Manuale</translation>
    </message>
    <message>
        <source>&amp;Welcome Page</source>
        <translation>Pagina di &amp;benvenuto</translation>
    </message>
    <message>
        <source>&amp;About Standee</source>
        <translation>&amp;Informazioni su Standee</translation>
    </message>
    <message>
        <source>A scene editor for 2.5D games. The game shows what the editor showed.</source>
        <translation>Un editor di scene per giochi 2.5D. Il gioco mostra ciò che mostrava l&apos;editor.</translation>
    </message>
    <message>
        <source>The log is in %1</source>
        <translation>Il log è in %1</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>Strumento</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Seleziona</translation>
    </message>
    <message>
        <source>Shows a sprite&apos;s corners, pivot and sort line as handles.</source>
        <translation>Mostra come maniglie gli angoli, il pivot e la linea d&apos;ordine di uno sprite.</translation>
    </message>
    <message>
        <source>Moves along an axis or a plane.</source>
        <translation>Sposta lungo un asse o un piano.</translation>
    </message>
    <message>
        <source>Turns about an axis.</source>
        <translation>Ruota attorno a un asse.</translation>
    </message>
    <message>
        <source>Stretches along an axis, or evenly.</source>
        <translation>Scala lungo un asse o in modo uniforme.</translation>
    </message>
    <message>
        <source>Each click places a copy of the selected asset or node.</source>
        <translation>Ogni clic posiziona una copia dell&apos;asset o del nodo selezionato.</translation>
    </message>
    <message>
        <source>Paints a mix of the selected assets or nodes over the ground.</source>
        <translation>Dipinge sul terreno un misto degli asset o dei nodi selezionati.</translation>
    </message>
    <message>
        <source>Axes and Snapping</source>
        <translation>Assi e aggancio</translation>
    </message>
    <message>
        <source>Local Axes</source>
        <translation>Assi locali</translation>
    </message>
    <message>
        <source>The handles follow the node&apos;s own axes, not the world&apos;s.</source>
        <translation>Le maniglie seguono gli assi del nodo, non quelli del mondo.</translation>
    </message>
    <message>
        <source>Snap to Grid and Angles</source>
        <translation>Aggancia a griglia e angoli</translation>
    </message>
    <message>
        <source>Holding Ctrl does the opposite.</source>
        <translation>Tieni premuto Ctrl per fare il contrario.</translation>
    </message>
    <message>
        <source>Snap to Surfaces</source>
        <translation>Aggancia alle superfici</translation>
    </message>
    <message>
        <source>What is dropped or slid stands on the model or floor under it.</source>
        <translation>Ciò che rilasci o fai scorrere poggia sul modello o sul pavimento sottostante.</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>A terra</translation>
    </message>
    <message>
        <source>The brushes lay images flat on the ground, as floor tiles.</source>
        <translation>I pennelli stendono le immagini sul terreno, come piastrelle.</translation>
    </message>
    <message>
        <source>The brushes remove copies of what is selected. Holding Shift does the opposite.</source>
        <translation>I pennelli rimuovono le copie di ciò che è selezionato. Tieni premuto Maiusc per fare il contrario.</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Rifletti</translation>
    </message>
    <message>
        <source>Scatter mirrors half of its copies.</source>
        <translation>Spargi riflette metà delle copie.</translation>
    </message>
    <message>
        <source>Larger Radius</source>
        <translation>Aumenta raggio</translation>
    </message>
    <message>
        <source>Smaller Radius</source>
        <translation>Riduci raggio</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Lato</translation>
    </message>
    <message>
        <source>Other Side</source>
        <translation>Lato opposto</translation>
    </message>
    <message>
        <source>By 0.1 radian. With nothing selected, the arrow alone does it.</source>
        <translation>Di 0,1 radianti. Senza selezione basta la sola freccia.</translation>
    </message>
    <message>
        <source>Orbit Left</source>
        <translation>Orbita a sinistra</translation>
    </message>
    <message>
        <source>Orbit Right</source>
        <translation>Orbita a destra</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Vista</translation>
    </message>
    <message>
        <source>&amp;Frame</source>
        <translation>&amp;Inquadra</translation>
    </message>
    <message>
        <source>Fills the view with the selection, or with the whole scene.</source>
        <translation>Riempie la vista con la selezione o con l&apos;intera scena.</translation>
    </message>
    <message>
        <source>&amp;Reset View</source>
        <translation>&amp;Reimposta vista</translation>
    </message>
    <message>
        <source>Looks from a little behind the game&apos;s camera.</source>
        <translation>Guarda da poco dietro la telecamera del gioco.</translation>
    </message>
    <message>
        <source>&amp;Direction</source>
        <translation>&amp;Direzione</translation>
    </message>
    <message>
        <source>&amp;Orthographic</source>
        <translation>&amp;Ortografica</translation>
    </message>
    <message>
        <source>&amp;2D Mode</source>
        <translation>Modalità &amp;2D</translation>
    </message>
    <message>
        <source>Looks square on at the ground. Zoom in for the pixel grid.</source>
        <translation>Guarda il terreno perpendicolarmente. Ingrandisci per vedere la griglia dei pixel.</translation>
    </message>
    <message>
        <source>&amp;Grid</source>
        <translation>&amp;Griglia</translation>
    </message>
    <message>
        <source>Draw Ord&amp;er</source>
        <translation>Ordin&amp;e di disegno</translation>
    </message>
    <message>
        <source>Shows each sprite&apos;s sort point, and its place in the order.</source>
        <translation>Mostra il punto d&apos;ordine di ogni sprite e il suo posto nell&apos;ordine.</translation>
    </message>
    <message>
        <source>Ga&amp;me View</source>
        <translation>&amp;Vista di gioco</translation>
    </message>
    <message>
        <source>T&amp;ime</source>
        <translation>Te&amp;mpo</translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation>&amp;Pannelli</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Tema</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Scuro</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Chiaro</translation>
    </message>
    <message>
        <source>Find &amp;Action…</source>
        <translation>Trova &amp;azione…</translation>
    </message>
    <message>
        <source>Drag to turn the preview. The scene is not changed.</source>
        <translation>Trascina per ruotare l&apos;anteprima. La scena non viene modificata.</translation>
    </message>
    <message>
        <source>The angle of the preview, in degrees</source>
        <translation>L&apos;angolo dell&apos;anteprima, in gradi</translation>
    </message>
    <message>
        <source>&amp;Play or Pause the Orbit</source>
        <translation>&amp;Avvia o sospendi l&apos;orbita</translation>
    </message>
    <message>
        <source>Turns the view about the scene, to show what goes wrong from another side.</source>
        <translation>Ruota la vista attorno alla scena, per mostrare ciò che non va da un altro lato.</translation>
    </message>
    <message>
        <source>&amp;Reset the Orbit</source>
        <translation>&amp;Reimposta l&apos;orbita</translation>
    </message>
    <message>
        <source>Orbit the &amp;Game View</source>
        <translation>Fai orbitare la vista di &amp;gioco</translation>
    </message>
    <message>
        <source>On, the game&apos;s camera turns. Off, the scene view does.</source>
        <translation>Se attivo, ruota la telecamera del gioco. Altrimenti ruota la vista della scena.</translation>
    </message>
    <message>
        <source>Orbit Se&amp;ttings</source>
        <translation>&amp;Impostazioni dell&apos;orbita</translation>
    </message>
    <message>
        <source>Speed, elevation, range and centre.</source>
        <translation>Velocità, elevazione, intervallo e centro.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocità</translation>
    </message>
    <message>
        <source>In degrees a second</source>
        <translation>In gradi al secondo</translation>
    </message>
    <message>
        <source>Raises the view by this many degrees</source>
        <translation>Alza la vista di questi gradi</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Intervallo</translation>
    </message>
    <message>
        <source>Where the preview starts, in degrees</source>
        <translation>Dove inizia l&apos;anteprima, in gradi</translation>
    </message>
    <message>
        <source>Where the preview ends, in degrees</source>
        <translation>Dove finisce l&apos;anteprima, in gradi</translation>
    </message>
    <message>
        <source>What the preview turns about</source>
        <translation>Attorno a che cosa ruota l&apos;anteprima</translation>
    </message>
    <message>
        <source>The scene&apos;s point</source>
        <translation>Punto della scena</translation>
    </message>
    <message>
        <source>The selection</source>
        <translation>Selezione</translation>
    </message>
    <message>
        <source>This point</source>
        <translation>Questo punto</translation>
    </message>
    <message>
        <source>Around</source>
        <translation>Attorno a</translation>
    </message>
    <message>
        <source>%1, on layer %2</source>
        <translation>%1, sul livello %2</translation>
    </message>
    <message>
        <source>%1, on layer %2. Hidden in the game.</source>
        <translation>%1, sul livello %2. Nascosto nel gioco.</translation>
    </message>
    <message>
        <source>Hide in the editor only (%1)</source>
        <translation>Nascondi solo nell&apos;editor (%1)</translation>
    </message>
    <message>
        <source>Lock against picking and moving (%1)</source>
        <translation>Blocca selezione e spostamento (%1)</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Rinomina</translation>
    </message>
    <message>
        <source>Move in outliner</source>
        <translation>Sposta nella gerarchia</translation>
    </message>
    <message>
        <source>Drop an image on the scene, or use the Add menu.</source>
        <translation>Trascina un&apos;immagine sulla scena o usa il menu Aggiungi.</translation>
    </message>
    <message>
        <source>No node has such a name.</source>
        <translation>Nessun nodo ha questo nome.</translation>
    </message>
    <message>
        <source>Search nodes</source>
        <translation>Cerca nodi</translation>
    </message>
    <message>
        <source>Billboard &amp;Axes</source>
        <translation>&amp;Assi dei billboard</translation>
    </message>
    <message>
        <source>Shows each billboard&apos;s right in red, its up in green and its front in blue.</source>
        <translation>Mostra per ogni billboard la destra in rosso, l&apos;alto in verde e il fronte in blu.</translation>
    </message>
    <message>
        <source>&amp;Overdraw</source>
        <translation>&amp;Overdraw</translation>
    </message>
    <message>
        <source>Shows how many times each pixel is filled.</source>
        <translation>Mostra quante volte viene riempito ogni pixel.</translation>
    </message>
    <message>
        <source>Colour by &amp;Layer</source>
        <translation>Colora per &amp;livello</translation>
    </message>
    <message>
        <source>%1 or more</source>
        <translation>%1 o più</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Preferenze</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>Scorciatoie</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Generale</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>The system&apos;s</source>
        <translation>Di sistema</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Lingua</translation>
    </message>
    <message>
        <source>Show the welcome page at the start</source>
        <translation>Mostra la pagina di benvenuto all&apos;avvio</translation>
    </message>
    <message>
        <source>Snapping</source>
        <translation>Aggancio</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Passo</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Angolo</translation>
    </message>
    <message>
        <source>Navigation</source>
        <translation>Navigazione</translation>
    </message>
    <message>
        <source>Orbit speed</source>
        <translation>Velocità orbita</translation>
    </message>
    <message>
        <source>Zoom speed</source>
        <translation>Velocità zoom</translation>
    </message>
    <message>
        <source>Flight speed</source>
        <translation>Velocità volo</translation>
    </message>
    <message>
        <source>Invert up and down when orbiting</source>
        <translation>Inverti alto e basso durante l&apos;orbita</translation>
    </message>
    <message>
        <source>Invert the wheel</source>
        <translation>Inverti la rotellina</translation>
    </message>
    <message>
        <source>Preferences…</source>
        <translation>Preferenze…</translation>
    </message>
    <message>
        <source>Theme, language, snapping, navigation and shortcuts.</source>
        <translation>Tema, lingua, aggancio, navigazione e scorciatoie.</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Azione</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasti</translation>
    </message>
    <message>
        <source>Find an action</source>
        <translation>Trova un&apos;azione</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Reimposta</translation>
    </message>
    <message>
        <source>Reset All</source>
        <translation>Reimposta tutto</translation>
    </message>
    <message>
        <source>The key was taken from %1.</source>
        <translation>Il tasto è stato tolto a %1.</translation>
    </message>
    <message>
        <source>Click an action, then press its new key.</source>
        <translation>Fai clic su un&apos;azione, poi premi il nuovo tasto.</translation>
    </message>
    <message>
        <source>No problems</source>
        <translation>Nessun problema</translation>
    </message>
    <message numerus="yes">
        <source>%Ln problem(s)</source>
        <translation>
            <numerusform>%Ln problema</numerusform>
            <numerusform>%Ln problemi</numerusform>
        </translation>
    </message>
    <message>
        <source>Order pops at %L1°</source>
        <translation>Salto d&apos;ordine a %L1°</translation>
    </message>
    <message>
        <source>Clipped at %L1°</source>
        <translation>Compenetrazione a %L1°</translation>
    </message>
    <message>
        <source>Edge-on at %L1°</source>
        <translation>Di taglio a %L1°</translation>
    </message>
    <message>
        <source>Z-fighting at %L1°</source>
        <translation>Z-fighting a %L1°</translation>
    </message>
    <message>
        <source>Seen by no camera</source>
        <translation>Nessuna telecamera lo vede</translation>
    </message>
    <message>
        <source>%1, intended</source>
        <translation>%1 (voluto)</translation>
    </message>
    <message>
        <source>Lists what is wrong</source>
        <translation>Elenca ciò che non va</translation>
    </message>
    <message>
        <source>&amp;Audit</source>
        <translation>&amp;Analizza</translation>
    </message>
    <message>
        <source>Sweeps the scene&apos;s orbit and lists what goes wrong.</source>
        <translation>Percorre l&apos;orbita della scena ed elenca ciò che non va.</translation>
    </message>
    <message>
        <source>&amp;Cancel the Audit</source>
        <translation>A&amp;nnulla l&apos;analisi</translation>
    </message>
    <message>
        <source>Does what the chosen finding suggests.</source>
        <translation>Fa ciò che suggerisce la segnalazione scelta.</translation>
    </message>
    <message>
        <source>Unmark as intended</source>
        <translation>Segna come non voluto</translation>
    </message>
    <message>
        <source>Mark as intended</source>
        <translation>Segna come voluto</translation>
    </message>
    <message>
        <source>&amp;Intended</source>
        <translation>Vol&amp;uto</translation>
    </message>
    <message>
        <source>Notes in the scene that the chosen finding is no fault.</source>
        <translation>Annota nella scena che la segnalazione scelta non è un difetto.</translation>
    </message>
    <message>
        <source>Error: %1</source>
        <translation>Errore: %1</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>Avviso: %1</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Verifica in corso…</translation>
    </message>
    <message>
        <source>Not checked. %1 checks.</source>
        <translation>Non verificata. Premi %1.</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Problemi</translation>
    </message>
    <message>
        <source>The orbit was not saved.</source>
        <translation>L&apos;orbita non è stata salvata.</translation>
    </message>
    <message>
        <source>Drawing the orbit…</source>
        <translation>Disegno dell&apos;orbita…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annulla</translation>
    </message>
    <message>
        <source>Save the Orbit</source>
        <translation>Salva l&apos;orbita</translation>
    </message>
    <message>
        <source>Saved the orbit as %1.</source>
        <translation>Orbita salvata come %1.</translation>
    </message>
    <message>
        <source>GIF images (*.gif)</source>
        <translation>Immagini GIF (*.gif)</translation>
    </message>
    <message>
        <source>PNG images (*.png)</source>
        <translation>Immagini PNG (*.png)</translation>
    </message>
    <message>
        <source>The game view, from %L1° to %L2°</source>
        <translation>La vista di gioco, da %L1° a %L2°</translation>
    </message>
    <message>
        <source>The scene view, from %L1° to %L2°</source>
        <translation>La vista della scena, da %L1° a %L2°</translation>
    </message>
    <message>
        <source>Animated GIF</source>
        <translation>GIF animata</translation>
    </message>
    <message>
        <source>Contact sheet</source>
        <translation>Foglio di provini</translation>
    </message>
    <message>
        <source>Numbered PNGs</source>
        <translation>PNG numerati</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>Salva come</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Frame</translation>
    </message>
    <message>
        <source>Width of a frame</source>
        <translation>Larghezza frame</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Salva…</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Salva con nome…</translation>
    </message>
    <message>
        <source>Overwrite the other version of %1?</source>
        <translation>Sovrascrivere l&apos;altra versione di %1?</translation>
    </message>
    <message>
        <source>Another program has changed the file since it was opened or saved here.</source>
        <translation>Un altro programma ha modificato il file dopo che è stato aperto o salvato qui.</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>Sovrascrivi</translation>
    </message>
    <message>
        <source>%1 is no longer on the disk. Saving writes it again.</source>
        <translation>%1 non è più sul disco. Salvando verrà riscritto.</translation>
    </message>
    <message>
        <source>Another program has changed %1.</source>
        <translation>Un altro programma ha modificato %1.</translation>
    </message>
    <message>
        <source>Reloading it loses the edits that you have not saved.</source>
        <translation>Ricaricandolo perderai le modifiche non salvate.</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Ricarica</translation>
    </message>
    <message>
        <source>Keep Editing</source>
        <translation>Continua a modificare</translation>
    </message>
    <message>
        <source>standee: the editor needs a display. The subcommands do not; see standee --help</source>
        <translation>standee: l&apos;editor richiede un display. I sottocomandi no; vedi standee --help</translation>
    </message>
    <message>
        <source>Standee needs OpenGL 3.3, which this machine does not offer.</source>
        <translation>Standee richiede OpenGL 3.3, che questo computer non offre.</translation>
    </message>
    <message>
        <source>A newer graphics driver may help. Mesa&apos;s llvmpipe needs no graphics card.</source>
        <translation>Un driver grafico più recente potrebbe aiutare. llvmpipe di Mesa non richiede una scheda grafica.</translation>
    </message>
    <message>
        <source>Chec&amp;k</source>
        <translation>Ve&amp;rifica</translation>
    </message>
    <message>
        <source>Outliner</source>
        <translation>Gerarchia</translation>
    </message>
    <message>
        <source>Assets</source>
        <translation>Asset</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Ispettore</translation>
    </message>
    <message>
        <source>Layers × Cameras</source>
        <translation>Livelli × Telecamere</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>Spiega</translation>
    </message>
    <message>
        <source>Reset Layout</source>
        <translation>Reimposta layout</translation>
    </message>
    <message>
        <source>Unsaved work would not survive a crash, so save often. %1</source>
        <translation>Il lavoro non salvato andrebbe perso in un crash, quindi salva spesso. %1</translation>
    </message>
    <message>
        <source>Recover the unsaved work on %1?</source>
        <translation>Recuperare il lavoro non salvato su %1?</translation>
    </message>
    <message>
        <source>Standee stopped before it was saved. The last edit was made on %1.</source>
        <translation>Standee si è chiuso prima del salvataggio. Ultima modifica: %1.</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Recupera</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Più tardi</translation>
    </message>
    <message>
        <source>Standee scenes (*.standee);;All files (*)</source>
        <translation>Scene di Standee (*.standee);;Tutti i file (*)</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Senza titolo</translation>
    </message>
    <message>
        <source>Open Scene</source>
        <translation>Apri scena</translation>
    </message>
    <message>
        <source>%1 cannot be opened.</source>
        <translation>Impossibile aprire %1.</translation>
    </message>
    <message>
        <source>The work cannot be recovered.</source>
        <translation>Impossibile recuperare il lavoro.</translation>
    </message>
    <message>
        <source>Save Scene As</source>
        <translation>Salva scena con nome</translation>
    </message>
    <message>
        <source>The scene was not saved.</source>
        <translation>La scena non è stata salvata.</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>Salvare le modifiche a %1?</translation>
    </message>
    <message>
        <source>They are lost if you do not.</source>
        <translation>Altrimenti andranno perse.</translation>
    </message>
    <message>
        <source>%1, %L2 selected</source>
        <translation>%1, selezionati: %L2</translation>
    </message>
    <message>
        <source>View camera %1, %2, %3</source>
        <translation>Punto di vista %1, %2, %3</translation>
    </message>
    <message>
        <source>The nodes in the scene</source>
        <translation>I nodi della scena</translation>
    </message>
    <message>
        <source>Where the scene view looks from</source>
        <translation>Il punto di osservazione della vista della scena</translation>
    </message>
    <message>
        <source>What the scene view drew last, and how long that took</source>
        <translation>Che cosa ha disegnato per ultimo la vista della scena, e in quanto tempo</translation>
    </message>
    <message>
        <source>%L1 drawn, %L2 ms</source>
        <translation>Disegnati: %L1, %L2 ms</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Strumenti</translation>
    </message>
    <message>
        <source>The grid to which moves snap, in units.</source>
        <translation>La griglia a cui si agganciano gli spostamenti, in unità.</translation>
    </message>
    <message>
        <source>The step to which turns snap, in degrees.</source>
        <translation>Il passo a cui si agganciano le rotazioni, in gradi.</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Raggio</translation>
    </message>
    <message>
        <source>The size of the brush, in units.</source>
        <translation>La dimensione del pennello, in unità.</translation>
    </message>
    <message>
        <source>No copy comes nearer than this to anything that stands.</source>
        <translation>Nessuna copia si avvicina più di così a ciò che sta in piedi.</translation>
    </message>
    <message>
        <source>Scale ±%</source>
        <translation>Scala ±%</translation>
    </message>
    <message>
        <source>How much larger or smaller a copy may be.</source>
        <translation>Quanto più grande o più piccola può essere una copia.</translation>
    </message>
    <message>
        <source>Orthographic</source>
        <translation>Ortografica</translation>
    </message>
    <message>
        <source>Perspective</source>
        <translation>Prospettica</translation>
    </message>
    <message>
        <source>This is what the game shows. Drop an image here to put it on the HUD.</source>
        <translation>Questo è ciò che mostra il gioco. Trascina qui un&apos;immagine per metterla sull&apos;HUD.</translation>
    </message>
    <message>
        <source>Drop to put it on the HUD, anchored to the nearest corner.</source>
        <translation>Rilascia per mettere sull&apos;HUD, con ancoraggio all&apos;angolo più vicino.</translation>
    </message>
    <message>
        <source>Tries the game at another size. The scene is not changed.</source>
        <translation>Prova il gioco con un&apos;altra dimensione. La scena non viene modificata.</translation>
    </message>
    <message>
        <source>Drag to resize</source>
        <translation>Trascina per ridimensionare</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Gioco</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Dimensione</translation>
    </message>
    <message>
        <source>The Scene&apos;s Resolution</source>
        <translation>Risoluzione della scena</translation>
    </message>
    <message>
        <source>W, A, S, D, Q and E fly. Shift goes faster.</source>
        <translation>W, A, S, D, Q ed E per volare. Maiusc accelera.</translation>
    </message>
    <message>
        <source>Looking through %1. Esc leaves it.</source>
        <translation>Stai guardando attraverso %1. Esc per uscire.</translation>
    </message>
    <message>
        <source>Drop to stand it on the ground here.</source>
        <translation>Rilascia per mettere in piedi sul terreno, qui.</translation>
    </message>
    <message>
        <source>How steeply the camera looks down</source>
        <translation>Quanto la telecamera guarda verso il basso</translation>
    </message>
    <message>
        <source>Group</source>
        <comment>verb</comment>
        <translation>Raggruppa</translation>
    </message>
    <message>
        <source>Front</source>
        <comment>view</comment>
        <translation>Frontale</translation>
    </message>
    <message>
        <source>Top</source>
        <comment>view</comment>
        <translation>Dall&apos;alto</translation>
    </message>
    <message>
        <source>Back</source>
        <comment>view</comment>
        <translation>Posteriore</translation>
    </message>
    <message>
        <source>Bottom</source>
        <comment>view</comment>
        <translation>Dal basso</translation>
    </message>
    <message>
        <source>%L1 to %L2</source>
        <translation>Da %L1 a %L2</translation>
    </message>
    <message>
        <source>Opening %1</source>
        <translation>Apertura di %1</translation>
    </message>
    <message>
        <source>Saving %1</source>
        <translation>Salvataggio di %1</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Scarta</translation>
    </message>
    <message>
        <source>Do&amp;n&apos;t Save</source>
        <translation>&amp;Non salvare</translation>
    </message>
    <message>
        <source>The rows differ in length, so the animation can jump as the camera turns.</source>
        <translation>Le righe hanno lunghezze diverse: l&apos;animazione può saltare quando la telecamera gira.</translation>
    </message>
    <message>
        <source>Reset every shortcut?</source>
        <translation>Reimpostare tutte le scorciatoie?</translation>
    </message>
    <message>
        <source>The keys that you chose will be forgotten.</source>
        <translation>I tasti che hai scelto andranno persi.</translation>
    </message>
    <message>
        <source>The angle between the views that are checked. The default is 5.</source>
        <translation>L&apos;angolo tra le viste controllate. Il valore predefinito è 5.</translation>
    </message>
    <message>
        <source>Lists a scene&apos;s errors and warnings as file:line:column.</source>
        <translation>Elenca gli errori e gli avvisi di una scena come file:riga:colonna.</translation>
    </message>
    <message>
        <source>Collapses or expands this section</source>
        <translation>Comprime o espande questa sezione</translation>
    </message>
    <message>
        <source>Solo in the Editor</source>
        <translation>Isola nell&apos;editor</translation>
    </message>
    <message>
        <source>To Minimum %1</source>
        <translation>Al minimo di %1</translation>
    </message>
    <message>
        <source>To Maximum %1</source>
        <translation>Al massimo di %1</translation>
    </message>
    <message>
        <source>Tool Options</source>
        <translation>Opzioni dello strumento</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>Correggi</translation>
    </message>
    <message>
        <source>Fi&amp;x</source>
        <translation>Corre&amp;ggi</translation>
    </message>
    <message>
        <source>Maximise</source>
        <translation>Ingrandisci</translation>
    </message>
    <message>
        <source>Collapse</source>
        <translation>Comprimi</translation>
    </message>
    <message>
        <source>Writes a scene, or all levels of a project, for a game engine.</source>
        <translation>Scrive una scena, o tutti i livelli di gioco di un progetto, per un motore di gioco.</translation>
    </message>
    <message>
        <source>%1 prefab</source>
        <translation>Prefab %1</translation>
    </message>
    <message>
        <source>Make prefab</source>
        <translation>Crea prefab</translation>
    </message>
    <message>
        <source>The prefab &quot;%1&quot; is now in Assets. Double-click any copy to change them all.</source>
        <translation>Il prefab &quot;%1&quot; è ora in Asset. Fai doppio clic su una copia per modificarle tutte.</translation>
    </message>
    <message>
        <source>Replace with %1</source>
        <translation>Sostituisci con %1</translation>
    </message>
    <message>
        <source>Unpack</source>
        <translation>Scomponi</translation>
    </message>
    <message>
        <source>Edit Prefab</source>
        <translation>Modifica prefab</translation>
    </message>
    <message>
        <source>Apply to prefab</source>
        <translation>Applica al prefab</translation>
    </message>
    <message>
        <source>Revert to prefab</source>
        <translation>Ripristina dal prefab</translation>
    </message>
    <message>
        <source>Rename Level</source>
        <translation>Rinomina livello di gioco</translation>
    </message>
    <message>
        <source>Add Level</source>
        <translation>Aggiungi livello di gioco</translation>
    </message>
    <message>
        <source>Duplicate Level</source>
        <translation>Duplica livello di gioco</translation>
    </message>
    <message>
        <source>Remove Level</source>
        <translation>Rimuovi livello di gioco</translation>
    </message>
    <message>
        <source>%1 is no longer a level of the project. Its file stays.</source>
        <translation>%1 non è più un livello di gioco del progetto. Il suo file rimane.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is now &quot;%2&quot;, here and in %3.</source>
        <translation>&quot;%1&quot; ora è &quot;%2&quot;, qui e in %3.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has lost frames or clips that are used in %2.</source>
        <translation>&quot;%1&quot; ha perso frame o clip usati in %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; stays in the project, because it is used in %2.</source>
        <translation>&quot;%1&quot; resta nel progetto perché è usato in %2.</translation>
    </message>
    <message>
        <source>Missing prefab: %1</source>
        <translation>Prefab mancante: %1</translation>
    </message>
    <message>
        <source>A change to this part overrides this copy alone. Double-click it to change every copy.</source>
        <translation>Una modifica a questa parte vale solo per questa copia. Fai doppio clic per modificare ogni copia.</translation>
    </message>
    <message>
        <source>Drag to slide. Click again to select a part, or double-click to edit the prefab.</source>
        <translation>Trascina per spostare. Fai di nuovo clic per selezionare una parte, o doppio clic per modificare il prefab.</translation>
    </message>
    <message>
        <source>What you change or add here goes into the prefab. Esc leaves it.</source>
        <translation>Ciò che modifichi o aggiungi qui va nel prefab. Esc per uscire.</translation>
    </message>
    <message>
        <source>Main folder</source>
        <translation>Cartella principale</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>Integrati</translation>
    </message>
    <message>
        <source>Export All Levels of %1</source>
        <translation>Esporta tutti i livelli di gioco di %1</translation>
    </message>
    <message>
        <source>The project cannot be exported: %1</source>
        <translation>Impossibile esportare il progetto: %1</translation>
    </message>
    <message>
        <source>that place holds the export of &quot;%1&quot;</source>
        <translation>quella posizione contiene l&apos;esportazione di &quot;%1&quot;</translation>
    </message>
    <message>
        <source>Replace the export of &quot;%1&quot;?</source>
        <translation>Sostituire l&apos;esportazione di &quot;%1&quot;?</translation>
    </message>
    <message>
        <source>%1 holds the export of another scene or project. To keep both, export to another place. Scenes that are levels of one project are exported together.</source>
        <translation>%1 contiene l&apos;esportazione di un&apos;altra scena o di un altro progetto. Per conservarle entrambe, esporta altrove. I livelli di gioco di uno stesso progetto vengono esportati insieme.</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Sostituisci</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 in %2</translation>
    </message>
    <message>
        <source>The scene is now the first level of %1. Add more in the Levels panel.</source>
        <translation>La scena è ora il primo livello di gioco di %1. Aggiungine altri nel pannello Livelli di gioco.</translation>
    </message>
    <message>
        <source>Save Project As</source>
        <translation>Salva progetto con nome</translation>
    </message>
    <message>
        <source>Standee projects (*.standee-project)</source>
        <translation>Progetti di Standee (*.standee-project)</translation>
    </message>
    <message>
        <source>Not all of the project was saved.</source>
        <translation>Il progetto non è stato salvato per intero.</translation>
    </message>
    <message>
        <source>%1, a part of %2. Changes apply to this copy alone.</source>
        <translation>%1, una parte di %2. Le modifiche valgono solo per questa copia.</translation>
    </message>
    <message>
        <source>%1, in the prefab %2. Changes apply to every copy.</source>
        <translation>%1, nel prefab %2. Le modifiche valgono per ogni copia.</translation>
    </message>
    <message>
        <source>Overrides</source>
        <translation>Override</translation>
    </message>
    <message>
        <source>Missing part %1</source>
        <translation>Parte mancante %1</translation>
    </message>
    <message>
        <source>And %L1 more.</source>
        <translation>E altri %L1.</translation>
    </message>
    <message>
        <source>Revert</source>
        <translation>Ripristina</translation>
    </message>
    <message>
        <source>Apply to Prefab</source>
        <translation>Applica al prefab</translation>
    </message>
    <message>
        <source>This copy overrides the prefab. Click to revert or apply.</source>
        <translation>Questa copia ha un override del prefab. Fai clic per ripristinare o applicare.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds %2 here, and is used in %3. Move all of its contents to:</source>
        <translation>&quot;%1&quot; contiene %2 qui ed è usato in %3. Sposta tutto il suo contenuto in:</translation>
    </message>
    <message>
        <source>Close Tab</source>
        <translation>Chiudi scheda</translation>
    </message>
    <message>
        <source>%1 (not a level)</source>
        <translation>%1 (non è un livello di gioco)</translation>
    </message>
    <message>
        <source>&amp;Add Level</source>
        <translation>&amp;Aggiungi livello di gioco</translation>
    </message>
    <message>
        <source>An empty level with the cameras of this one.</source>
        <translation>Un livello di gioco vuoto con le telecamere di questo.</translation>
    </message>
    <message>
        <source>&amp;Duplicate Level</source>
        <translation>&amp;Duplica livello di gioco</translation>
    </message>
    <message>
        <source>&amp;Rename Level</source>
        <translation>&amp;Rinomina livello di gioco</translation>
    </message>
    <message>
        <source>Renames its file too, at the next save.</source>
        <translation>Rinomina anche il suo file, al prossimo salvataggio.</translation>
    </message>
    <message>
        <source>Re&amp;move Level</source>
        <translation>Ri&amp;muovi livello di gioco</translation>
    </message>
    <message>
        <source>Takes the level out of the project. Its file stays.</source>
        <translation>Toglie il livello di gioco dal progetto. Il suo file rimane.</translation>
    </message>
    <message>
        <source>Add &amp;This Scene as a Level</source>
        <translation>Aggiungi &amp;questa scena come livello di gioco</translation>
    </message>
    <message>
        <source>Brings back a level that was removed from the project, once its file is open.</source>
        <translation>Reinserisce un livello di gioco rimosso dal progetto, dopo averne aperto il file.</translation>
    </message>
    <message>
        <source>&amp;Next Tab</source>
        <translation>Scheda &amp;successiva</translation>
    </message>
    <message>
        <source>&amp;Previous Tab</source>
        <translation>Scheda &amp;precedente</translation>
    </message>
    <message>
        <source>&amp;Close Tab</source>
        <translation>&amp;Chiudi scheda</translation>
    </message>
    <message>
        <source>The level keeps its unsaved edits and its history.</source>
        <translation>Il livello di gioco conserva le modifiche non salvate e la cronologia.</translation>
    </message>
    <message>
        <source>The part is hidden in this copy. To remove it from every copy, edit the prefab.</source>
        <translation>La parte è nascosta in questa copia. Per toglierla da ogni copia, modifica il prefab.</translation>
    </message>
    <message>
        <source>Cancels a drag, puts a brush down, leaves a camera or a prefab, or selects nothing.</source>
        <translation>Annulla un trascinamento, posa un pennello, esce da una telecamera o da un prefab, oppure deseleziona tutto.</translation>
    </message>
    <message>
        <source>Repeats the last export of this scene or project.</source>
        <translation>Ripete l&apos;ultima esportazione di questa scena o di questo progetto.</translation>
    </message>
    <message>
        <source>Save A&amp;ll</source>
        <translation>Salva &amp;tutto</translation>
    </message>
    <message>
        <source>Saves the project, and every level and prefab that has changed.</source>
        <translation>Salva il progetto e ogni livello di gioco e prefab modificato.</translation>
    </message>
    <message>
        <source>Make &amp;Project</source>
        <translation>Crea &amp;progetto</translation>
    </message>
    <message>
        <source>Makes this scene the first level of a project, whose levels share their assets and layers.</source>
        <translation>Rende questa scena il primo livello di gioco di un progetto, le cui scene condividono asset e livelli.</translation>
    </message>
    <message>
        <source>L&amp;evels</source>
        <translation>Livelli di &amp;gioco</translation>
    </message>
    <message>
        <source>&amp;Edit Prefab</source>
        <translation>&amp;Modifica prefab</translation>
    </message>
    <message>
        <source>Edits the prefab in place, and every copy follows. A double click does the same.</source>
        <translation>Modifica il prefab sul posto, e ogni copia si aggiorna. Un doppio clic fa lo stesso.</translation>
    </message>
    <message>
        <source>&amp;Finish Editing</source>
        <translation>&amp;Termina modifica</translation>
    </message>
    <message>
        <source>Leaves the prefab, and keeps the changes. Esc does the same.</source>
        <translation>Esce dal prefab e conserva le modifiche. Esc fa lo stesso.</translation>
    </message>
    <message>
        <source>Re&amp;vert All</source>
        <translation>&amp;Ripristina tutto</translation>
    </message>
    <message>
        <source>Drops every override of the selected parts or instances.</source>
        <translation>Elimina ogni override delle parti o delle istanze selezionate.</translation>
    </message>
    <message>
        <source>&amp;Apply All to Prefab</source>
        <translation>&amp;Applica tutto al prefab</translation>
    </message>
    <message>
        <source>Moves the selection&apos;s overrides into the prefab, so that every copy gets them.</source>
        <translation>Sposta nel prefab gli override della selezione, così che ogni copia li riceva.</translation>
    </message>
    <message>
        <source>&amp;Prefab</source>
        <translation>&amp;Prefab</translation>
    </message>
    <message>
        <source>&amp;Make Prefab</source>
        <translation>&amp;Crea prefab</translation>
    </message>
    <message>
        <source>Turns the selection into an asset whose copies all change together.</source>
        <translation>Trasforma la selezione in un asset le cui copie cambiano tutte insieme.</translation>
    </message>
    <message>
        <source>Select All &amp;Instances</source>
        <translation>Seleziona tutte le &amp;istanze</translation>
    </message>
    <message>
        <source>Selects every copy of the same prefab.</source>
        <translation>Seleziona ogni copia dello stesso prefab.</translation>
    </message>
    <message>
        <source>&amp;Replace With…</source>
        <translation>&amp;Sostituisci con…</translation>
    </message>
    <message>
        <source>Puts an instance of a prefab in the place of each selected node.</source>
        <translation>Mette un&apos;istanza di un prefab al posto di ogni nodo selezionato.</translation>
    </message>
    <message>
        <source>&amp;Unpack</source>
        <translation>Sc&amp;omponi</translation>
    </message>
    <message>
        <source>Turns an instance into a group of ordinary nodes, which no longer follow the prefab.</source>
        <translation>Trasforma un&apos;istanza in un gruppo di nodi normali, che non seguono più il prefab.</translation>
    </message>
    <message>
        <source>An instance of %1</source>
        <translation>Un&apos;istanza di %1</translation>
    </message>
    <message>
        <source>A part of %1, with overrides</source>
        <translation>Una parte di %1, con override</translation>
    </message>
    <message>
        <source>A part of %1</source>
        <translation>Una parte di %1</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Livelli di gioco</translation>
    </message>
    <message>
        <source>Every copy follows.</source>
        <translation>Ogni copia si aggiorna.</translation>
    </message>
    <message>
        <source>Editing %1</source>
        <translation>Modifica di %1</translation>
    </message>
    <message>
        <source>The same choice applies to %1.</source>
        <translation>La stessa scelta vale per %1.</translation>
    </message>
    <message>
        <source>The prefab %1 cannot be read: %2. Its copies show a placeholder, and keep their overrides.</source>
        <translation>Impossibile leggere il prefab %1: %2. Le sue copie mostrano un segnaposto e conservano i loro override.</translation>
    </message>
    <message>
        <source>%1 has changed, and was sliced again. Save the scene for the game to see it.</source>
        <translation>%1 è cambiato ed è stato suddiviso di nuovo. Salva la scena perché il gioco lo veda.</translation>
    </message>
    <message>
        <source>Same Tile</source>
        <translation>Stesso tile</translation>
    </message>
    <message>
        <source>Scatter keeps to the kind of tile on which the stroke began.</source>
        <translation>La distribuzione resta sul tipo di tile su cui è iniziato il tratto.</translation>
    </message>
    <message>
        <source>Drag a point to move it, or a small knob to add one. Shift+click removes a point.</source>
        <translation>Trascina un punto per spostarlo, o un pomello piccolo per aggiungerne uno. Maiusc+clic rimuove un punto.</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Tracciato</translation>
    </message>
    <message>
        <source>Path of %1</source>
        <translation>Tracciato di %1</translation>
    </message>
    <message>
        <source>Remove point</source>
        <translation>Rimuovi punto</translation>
    </message>
    <message>
        <source>Move point</source>
        <translation>Sposta punto</translation>
    </message>
    <message>
        <source>Click to remove this point.</source>
        <translation>Fai clic per rimuovere questo punto.</translation>
    </message>
    <message>
        <source>Drag the point, or click to draw on from it. Shift+click removes it.</source>
        <translation>Trascina il punto, o fai clic per proseguire da lì. Maiusc+clic lo rimuove.</translation>
    </message>
    <message>
        <source>Drag the point. Ctrl snaps, and Shift+click removes it.</source>
        <translation>Trascina il punto. Ctrl aggancia e Maiusc+clic lo rimuove.</translation>
    </message>
    <message>
        <source>Add point</source>
        <translation>Aggiungi punto</translation>
    </message>
    <message>
        <source>Click or drag to add a point here.</source>
        <translation>Fai clic o trascina per aggiungere qui un punto.</translation>
    </message>
    <message>
        <source>Draws a fence, a row or a route by clicks, with the selected asset as its art.</source>
        <translation>Disegna a clic una staccionata, una fila o un percorso, con l&apos;asset selezionato come grafica.</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>Copie</translation>
    </message>
    <message>
        <source>A new path sets out copies of its art, as in an avenue, instead of joining it.</source>
        <translation>Un nuovo tracciato dispone copie della grafica, come in un viale, invece di unirla.</translation>
    </message>
    <message>
        <source>Remove Points</source>
        <translation>Rimuovi punti</translation>
    </message>
    <message>
        <source>A click on a point of the selected path removes it, as Shift+click always does.</source>
        <translation>Un clic su un punto del tracciato selezionato lo rimuove, come fa sempre Maiusc+clic.</translation>
    </message>
    <message>
        <source>Finish Path</source>
        <translation>Termina tracciato</translation>
    </message>
    <message>
        <source>Draw path</source>
        <translation>Disegna tracciato</translation>
    </message>
    <message>
        <source>Close path</source>
        <translation>Chiudi tracciato</translation>
    </message>
    <message>
        <source>A path cannot be drawn on the HUD.</source>
        <translation>Non si può disegnare un tracciato sull&apos;HUD.</translation>
    </message>
    <message>
        <source>Click a point of the selected path to remove it.</source>
        <translation>Fai clic su un punto del tracciato selezionato per rimuoverlo.</translation>
    </message>
    <message>
        <source>Click to add a point. Double-click or Enter finishes, and the first point closes.</source>
        <translation>Fai clic per aggiungere un punto. Doppio clic o Invio termina, il primo punto chiude.</translation>
    </message>
    <message>
        <source>Click to add a point. Double-click or Enter finishes. Ctrl snaps.</source>
        <translation>Fai clic per aggiungere un punto. Doppio clic o Invio termina. Ctrl aggancia.</translation>
    </message>
    <message>
        <source>Click to start a bare path. For a fence, first select its art in Assets.</source>
        <translation>Fai clic per iniziare un tracciato senza grafica. Per una staccionata, seleziona prima la grafica in Asset.</translation>
    </message>
    <message>
        <source>Click to start a path of %1. Ctrl snaps.</source>
        <translation>Fai clic per iniziare un tracciato di %1. Ctrl aggancia.</translation>
    </message>
    <message>
        <source>Eyedropper</source>
        <translation>Contagocce</translation>
    </message>
    <message>
        <source>Takes tiles from the terrain to paint with. A right click does so with any tool.</source>
        <translation>Preleva dal terreno i tile con cui dipingere. Il clic destro lo fa con ogni strumento.</translation>
    </message>
    <message>
        <source>Click to pick a tile, or drag to pick a block.</source>
        <translation>Fai clic per prelevare un tile, o trascina per un blocco.</translation>
    </message>
    <message>
        <source>Select Cells</source>
        <translation>Seleziona celle</translation>
    </message>
    <message>
        <source>Marks cells to move, copy or delete, with all their layers, heights and walls.</source>
        <translation>Segna le celle da spostare, copiare o eliminare, con livelli, altezze e pareti.</translation>
    </message>
    <message>
        <source>Click to put the cells down. Esc cancels.</source>
        <translation>Fai clic per posare le celle. Esc annulla.</translation>
    </message>
    <message>
        <source>Drag to select cells.</source>
        <translation>Trascina per selezionare le celle.</translation>
    </message>
    <message>
        <source>Drag the cells to move them, with Ctrl a copy. Shift+drag selects more. %1 copies, %2 deletes.</source>
        <translation>Trascina le celle per spostarle, con Ctrl una copia. Maiusc+trascina ne seleziona altre. %1 copia, %2 elimina.</translation>
    </message>
    <message>
        <source>Paste cells</source>
        <translation>Incolla celle</translation>
    </message>
    <message>
        <source>Copy cells</source>
        <translation>Copia celle</translation>
    </message>
    <message>
        <source>Move cells</source>
        <translation>Sposta celle</translation>
    </message>
    <message>
        <source>The copied cells have tiles of &quot;%1&quot;. Import that image first.</source>
        <translation>Le celle copiate hanno tile di &quot;%1&quot;. Importa prima quell&apos;immagine.</translation>
    </message>
    <message>
        <source>A flat terrain, as in a top-down scene, has no heights.</source>
        <translation>Un terreno piatto, come in una scena vista dall&apos;alto, non ha altezze.</translation>
    </message>
    <message>
        <source>Pick a tile in the Tiles panel for the top of the ground.</source>
        <translation>Scegli nel pannello Tile un tile per la superficie del suolo.</translation>
    </message>
    <message>
        <source>Plateau</source>
        <translation>Altopiano</translation>
    </message>
    <message>
        <source>Mark a footprint, and drag it up or down.</source>
        <translation>Segna un&apos;area e trascinala in su o in giù.</translation>
    </message>
    <message>
        <source>Drag to mark a footprint, or click a plateau to mark all of it.</source>
        <translation>Trascina per segnare un&apos;area, o fai clic su un altopiano per segnarlo tutto.</translation>
    </message>
    <message>
        <source>Drag the footprint up or down. Shift+drag adds to it, and a drag beside it marks another.</source>
        <translation>Trascina l&apos;area in su o in giù. Maiusc+trascina la amplia, e trascinando accanto ne segni un&apos;altra.</translation>
    </message>
    <message>
        <source>Drag up or down</source>
        <translation>Trascina in su o in giù</translation>
    </message>
    <message>
        <source>Lower ground</source>
        <translation>Abbassa suolo</translation>
    </message>
    <message>
        <source>Raise ground</source>
        <translation>Alza suolo</translation>
    </message>
    <message>
        <source>Height %L1</source>
        <translation>Altezza %L1</translation>
    </message>
    <message>
        <source>How many cells the brush is across.</source>
        <translation>Quante celle è largo il pennello.</translation>
    </message>
    <message>
        <source>%1 and %2 change the size.</source>
        <translation>%1 e %2 cambiano la dimensione.</translation>
    </message>
    <message>
        <source>Drag to raise the ground to one step above where you begin. Shift lowers.</source>
        <translation>Trascina per alzare il suolo a un gradino sopra il punto di partenza. Maiusc abbassa.</translation>
    </message>
    <message>
        <source>Drag to lower the ground to one step below where you begin. Shift raises.</source>
        <translation>Trascina per abbassare il suolo a un gradino sotto il punto di partenza. Maiusc alza.</translation>
    </message>
    <message>
        <source>Drag to bring the ground to the height at which you begin.</source>
        <translation>Trascina per portare il suolo all&apos;altezza del punto di partenza.</translation>
    </message>
    <message>
        <source>Click or drag to heap up a smooth hill. Shift digs a hollow.</source>
        <translation>Fai clic o trascina per formare una collina dolce. Maiusc scava una conca.</translation>
    </message>
    <message>
        <source>Shape ground</source>
        <translation>Modella suolo</translation>
    </message>
    <message>
        <source>Drag from the edge of one level to another level. Drag sideways too, to make it wider.</source>
        <translation>Trascina dal bordo di un piano a un altro piano. Trascina anche di lato per allargare.</translation>
    </message>
    <message>
        <source>Both ends are on one level. Drag from a plateau to the ground.</source>
        <translation>Le due estremità sono sullo stesso piano. Trascina da un altopiano al suolo.</translation>
    </message>
    <message>
        <source>Stairs need levels that are two steps apart or more.</source>
        <translation>Le scale richiedono piani distanti almeno due gradini.</translation>
    </message>
    <message>
        <source>Build stairs</source>
        <translation>Costruisci scale</translation>
    </message>
    <message>
        <source>Build ramp</source>
        <translation>Costruisci rampa</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Casuale</translation>
    </message>
    <message>
        <source>Each cell gets one of the picked tiles, by chance.</source>
        <translation>Ogni cella riceve a caso uno dei tile scelti.</translation>
    </message>
    <message>
        <source>Stand Up</source>
        <translation>Metti in piedi</translation>
    </message>
    <message>
        <source>A click stands the picked block up as one sprite, such as a tree.</source>
        <translation>Un clic mette in piedi il blocco scelto come un solo sprite, ad esempio un albero.</translation>
    </message>
    <message>
        <source>Pick a tile in the Tiles panel to paint with.</source>
        <translation>Scegli nel pannello Tile un tile con cui dipingere.</translation>
    </message>
    <message>
        <source>Click to stand the block up on a cell.</source>
        <translation>Fai clic per mettere in piedi il blocco su una cella.</translation>
    </message>
    <message>
        <source>Drag to erase from this tile layer, or from a wall. Shift+drag is a line, Ctrl+drag a rectangle.</source>
        <translation>Trascina per cancellare da questo livello di tile o da una parete. Maiusc+trascina fa una linea, Ctrl+trascina un rettangolo.</translation>
    </message>
    <message>
        <source>Drag to paint cells or walls. Shift+drag is a line, Ctrl+drag a rectangle. Right click picks. %1 turns.</source>
        <translation>Trascina per dipingere celle o pareti. Maiusc+trascina fa una linea, Ctrl+trascina un rettangolo. Il clic destro preleva. %1 ruota.</translation>
    </message>
    <message>
        <source>Drag to paint a line. On walls it keeps to one row.</source>
        <translation>Trascina per dipingere una linea. Sulle pareti resta su una riga.</translation>
    </message>
    <message>
        <source>Drag to paint a rectangle. On walls it paints their whole height.</source>
        <translation>Trascina per dipingere un rettangolo. Sulle pareti ne dipinge tutta l&apos;altezza.</translation>
    </message>
    <message>
        <source>Click to fill up to %L1 like cells, or a whole cliff. Shift+click fills one row of a cliff.</source>
        <translation>Fai clic per riempire fino a %L1 celle simili, o un intero dirupo. Maiusc+clic riempie una riga del dirupo.</translation>
    </message>
    <message>
        <source>Nothing was filled: the area has no edge, or more than %L1 cells. Paint a rectangle, or a border around it.</source>
        <translation>Non è stato riempito nulla: l&apos;area non ha un bordo o supera %L1 celle. Dipingi un rettangolo, o un bordo attorno.</translation>
    </message>
    <message>
        <source>Erase tiles</source>
        <translation>Cancella tile</translation>
    </message>
    <message>
        <source>Paint tiles</source>
        <translation>Dipingi tile</translation>
    </message>
    <message>
        <source>Stand up tiles</source>
        <translation>Metti in piedi i tile</translation>
    </message>
    <message>
        <source>The flat ground would cover the hollow, so it is no longer Visible.</source>
        <translation>Il suolo piatto coprirebbe la conca, quindi non è più Visibile.</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Terreno</translation>
    </message>
    <message>
        <source>A terrain cannot be painted on the HUD.</source>
        <translation>Non si può dipingere un terreno sull&apos;HUD.</translation>
    </message>
    <message>
        <source>%1 is hidden or locked.</source>
        <translation>%1 è nascosto o bloccato.</translation>
    </message>
    <message>
        <source>The tile layer &quot;%1&quot; is hidden.</source>
        <translation>Il livello di tile &quot;%1&quot; è nascosto.</translation>
    </message>
    <message>
        <source>Esc cancels.</source>
        <translation>Esc annulla.</translation>
    </message>
    <message>
        <source>Pencil</source>
        <translation>Matita</translation>
    </message>
    <message>
        <source>Paints each cell or wall that you drag over.</source>
        <translation>Dipinge ogni cella o parete su cui trascini.</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Linea</translation>
    </message>
    <message>
        <source>Paints a straight line of cells.</source>
        <translation>Dipinge una linea retta di celle.</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Rettangolo</translation>
    </message>
    <message>
        <source>Paints a rectangle of cells.</source>
        <translation>Dipinge un rettangolo di celle.</translation>
    </message>
    <message>
        <source>Bucket</source>
        <translation>Secchiello</translation>
    </message>
    <message>
        <source>Fills the like cells that touch, or a cliff.</source>
        <translation>Riempie le celle simili che si toccano, o un dirupo.</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Gomma</translation>
    </message>
    <message>
        <source>Erases tiles from the current tile layer, or from walls.</source>
        <translation>Cancella i tile dal livello di tile corrente o dalle pareti.</translation>
    </message>
    <message>
        <source>Raise</source>
        <translation>Alza</translation>
    </message>
    <message>
        <source>Raises the ground by one step.</source>
        <translation>Alza il suolo di un gradino.</translation>
    </message>
    <message>
        <source>Lower</source>
        <translation>Abbassa</translation>
    </message>
    <message>
        <source>Lowers the ground by one step.</source>
        <translation>Abbassa il suolo di un gradino.</translation>
    </message>
    <message>
        <source>Flatten</source>
        <translation>Spiana</translation>
    </message>
    <message>
        <source>Spreads the height at which the stroke begins.</source>
        <translation>Estende l&apos;altezza a cui inizia il tratto.</translation>
    </message>
    <message>
        <source>Hill</source>
        <translation>Collina</translation>
    </message>
    <message>
        <source>Makes smooth hills and hollows, with no cliffs.</source>
        <translation>Crea colline e conche dolci, senza dirupi.</translation>
    </message>
    <message>
        <source>Ramp</source>
        <translation>Rampa</translation>
    </message>
    <message>
        <source>Joins two levels with a slope.</source>
        <translation>Unisce due piani con una pendenza.</translation>
    </message>
    <message>
        <source>Stairs</source>
        <translation>Scale</translation>
    </message>
    <message>
        <source>Joins two levels with steps.</source>
        <translation>Unisce due piani con dei gradini.</translation>
    </message>
    <message>
        <source>&amp;Continue</source>
        <translation>&amp;Continua</translation>
    </message>
    <message>
        <source>The next clicks add points to the end of the selected path.</source>
        <translation>I prossimi clic aggiungono punti alla fine del tracciato selezionato.</translation>
    </message>
    <message>
        <source>Reverse path</source>
        <translation>Inverti tracciato</translation>
    </message>
    <message>
        <source>&amp;Reverse</source>
        <translation>&amp;Inverti</translation>
    </message>
    <message>
        <source>Swaps the two ends of the path, which also turns its art to the other side.</source>
        <translation>Scambia le due estremità del tracciato, il che gira anche la grafica dall&apos;altra parte.</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Tile</translation>
    </message>
    <message>
        <source>Click the one that looks right to make an auto-tile:</source>
        <translation>Fai clic su quello che sembra giusto per creare un autotile:</translation>
    </message>
    <message>
        <source>&amp;Auto-tiles</source>
        <translation>&amp;Autotile</translation>
    </message>
    <message>
        <source>&amp;Make Auto-tile</source>
        <translation>&amp;Crea autotile</translation>
    </message>
    <message>
        <source>Takes the best guess for the block that is marked in the Tiles panel.</source>
        <translation>Usa la disposizione più probabile per il blocco segnato nel pannello Tile.</translation>
    </message>
    <message>
        <source>&amp;Rename Auto-tile</source>
        <translation>&amp;Rinomina autotile</translation>
    </message>
    <message>
        <source>The cells that are painted with it follow.</source>
        <translation>Le celle dipinte con esso si adeguano.</translation>
    </message>
    <message>
        <source>Delete auto-tile</source>
        <translation>Elimina autotile</translation>
    </message>
    <message>
        <source>&amp;Delete Auto-tile</source>
        <translation>&amp;Elimina autotile</translation>
    </message>
    <message>
        <source>The cells that are painted with it keep its middle tile.</source>
        <translation>Le celle dipinte con esso mantengono il suo tile centrale.</translation>
    </message>
    <message>
        <source>An auto-tile finds its own edges and corners. Double click to rename it.</source>
        <translation>Un autotile trova da sé bordi e angoli. Doppio clic per rinominarlo.</translation>
    </message>
    <message>
        <source>A clip paints animated tiles.</source>
        <translation>Una clip dipinge tile animati.</translation>
    </message>
    <message>
        <source>Click to make this auto-tile, and to paint with it.</source>
        <translation>Fai clic per creare questo autotile e dipingere con esso.</translation>
    </message>
    <message>
        <source>Make auto-tile</source>
        <translation>Crea autotile</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>Rename auto-tile</source>
        <translation>Rinomina autotile</translation>
    </message>
    <message>
        <source>Click a tile, or drag over a block. Ctrl+click adds to a random mix. Ctrl+wheel zooms.</source>
        <translation>Fai clic su un tile o trascina su un blocco. Ctrl+clic aggiunge a un misto casuale. Ctrl+rotella ingrandisce.</translation>
    </message>
    <message>
        <source>&amp;Paint Tiles</source>
        <translation>&amp;Dipingi tile</translation>
    </message>
    <message>
        <source>Paints the ground from a sheet of tiles. The first stroke makes a terrain.</source>
        <translation>Dipinge il suolo da un foglio di tile. Il primo tratto crea un terreno.</translation>
    </message>
    <message>
        <source>&amp;Shape Ground</source>
        <translation>&amp;Modella suolo</translation>
    </message>
    <message>
        <source>Makes plateaus, hills, ramps and stairs.</source>
        <translation>Crea altopiani, colline, rampe e scale.</translation>
    </message>
    <message>
        <source>&amp;Tile Tools</source>
        <translation>Strumenti per i &amp;tile</translation>
    </message>
    <message>
        <source>&amp;Height Tools</source>
        <translation>Strumenti per l&apos;alte&amp;zza</translation>
    </message>
    <message>
        <source>Changes the picked tiles before they are painted.</source>
        <translation>Cambia i tile scelti prima che vengano dipinti.</translation>
    </message>
    <message>
        <source>Flip Tiles Horizontally</source>
        <translation>Rifletti i tile in orizzontale</translation>
    </message>
    <message>
        <source>Flip Tiles Vertically</source>
        <translation>Rifletti i tile in verticale</translation>
    </message>
    <message>
        <source>Turn Tiles Left</source>
        <translation>Ruota i tile a sinistra</translation>
    </message>
    <message>
        <source>Turn Tiles Right</source>
        <translation>Ruota i tile a destra</translation>
    </message>
    <message>
        <source>Use for All Walls</source>
        <translation>Usa per tutte le pareti</translation>
    </message>
    <message>
        <source>The picked tile covers every wall that is not painted.</source>
        <translation>Il tile scelto copre ogni parete non dipinta.</translation>
    </message>
    <message>
        <source>Use for the Top of Walls</source>
        <translation>Usa per la cima delle pareti</translation>
    </message>
    <message>
        <source>The picked tile is drawn over the top row of every wall.</source>
        <translation>Il tile scelto è disegnato sulla riga in alto di ogni parete.</translation>
    </message>
    <message>
        <source>Cut cells</source>
        <translation>Taglia celle</translation>
    </message>
    <message>
        <source>Delete cells</source>
        <translation>Elimina celle</translation>
    </message>
    <message>
        <source>T&amp;errain</source>
        <translation>Te&amp;rreno</translation>
    </message>
    <message>
        <source>Add terrain</source>
        <translation>Aggiungi terreno</translation>
    </message>
    <message>
        <source>Another ground to paint, such as a bridge. It lies where its first stroke begins.</source>
        <translation>Un altro suolo da dipingere, ad esempio un ponte. Si trova dove inizia il suo primo tratto.</translation>
    </message>
    <message>
        <source>Layer %1</source>
        <translation>Livello %1</translation>
    </message>
    <message>
        <source>The terrain that is painted</source>
        <translation>Il terreno che viene dipinto</translation>
    </message>
    <message>
        <source>Click the tile layer to paint on. A double click renames it, and its box hides it.</source>
        <translation>Fai clic sul livello di tile su cui dipingere. Un doppio clic lo rinomina e la sua casella lo nasconde.</translation>
    </message>
    <message>
        <source>Tile layers</source>
        <translation>Livelli di tile</translation>
    </message>
    <message>
        <source>Tile &amp;Layers</source>
        <translation>&amp;Livelli di tile</translation>
    </message>
    <message>
        <source>Add tile layer</source>
        <translation>Aggiungi livello di tile</translation>
    </message>
    <message>
        <source>Move tile layer</source>
        <translation>Sposta livello di tile</translation>
    </message>
    <message>
        <source>Hide or show tile layer</source>
        <translation>Nascondi o mostra livello di tile</translation>
    </message>
    <message>
        <source>Delete tile layer</source>
        <translation>Elimina livello di tile</translation>
    </message>
    <message>
        <source>&amp;Add Tile Layer</source>
        <translation>&amp;Aggiungi livello di tile</translation>
    </message>
    <message>
        <source>Its tiles are drawn over those of the current one.</source>
        <translation>I suoi tile sono disegnati sopra quelli del livello corrente.</translation>
    </message>
    <message>
        <source>&amp;Rename Tile Layer</source>
        <translation>&amp;Rinomina livello di tile</translation>
    </message>
    <message>
        <source>A double click on it does the same.</source>
        <translation>Un doppio clic su di esso fa lo stesso.</translation>
    </message>
    <message>
        <source>Move Tile Layer &amp;Up</source>
        <translation>Sposta livello di tile &amp;su</translation>
    </message>
    <message>
        <source>It is then drawn over the one that was above it.</source>
        <translation>Viene così disegnato sopra quello che gli stava sopra.</translation>
    </message>
    <message>
        <source>Move Tile Layer &amp;Down</source>
        <translation>Sposta livello di tile &amp;giù</translation>
    </message>
    <message>
        <source>It is then drawn under the one that was below it.</source>
        <translation>Viene così disegnato sotto quello che gli stava sotto.</translation>
    </message>
    <message>
        <source>&amp;Hide or Show Tile Layer</source>
        <translation>&amp;Nascondi o mostra livello di tile</translation>
    </message>
    <message>
        <source>A hidden tile layer is left out of the game too.</source>
        <translation>Un livello di tile nascosto è escluso anche dal gioco.</translation>
    </message>
    <message>
        <source>D&amp;elete Tile Layer</source>
        <translation>&amp;Elimina livello di tile</translation>
    </message>
    <message>
        <source>Removes it with all its tiles.</source>
        <translation>Lo rimuove con tutti i suoi tile.</translation>
    </message>
    <message>
        <source>Rename tile layer</source>
        <translation>Rinomina livello di tile</translation>
    </message>
    <message>
        <source>The image whose tiles are shown</source>
        <translation>L&apos;immagine di cui sono mostrati i tile</translation>
    </message>
    <message>
        <source>Ctrl+wheel over the sheet zooms too, and a middle drag pans.</source>
        <translation>Anche Ctrl+rotella sul foglio ingrandisce, e il trascinamento col tasto centrale sposta.</translation>
    </message>
    <message>
        <source>Zoom Out of the Sheet</source>
        <translation>Riduci il foglio</translation>
    </message>
    <message>
        <source>Zoom In on the Sheet</source>
        <translation>Ingrandisci il foglio</translation>
    </message>
    <message>
        <source>This image is one tile. If it holds several, slice it first.</source>
        <translation>Questa immagine è un solo tile. Se ne contiene più di uno, prima suddividila.</translation>
    </message>
    <message>
        <source>The ground is painted from a sheet of tiles. Drop one here, or import it.</source>
        <translation>Il suolo si dipinge da un foglio di tile. Trascinane uno qui, o importalo.</translation>
    </message>
    <message>
        <source>Slice into Tiles…</source>
        <translation>Suddividi in tile…</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importa…</translation>
    </message>
    <message>
        <source>There is nothing to fit a shape to: the asset is transparent, or cannot be read.</source>
        <translation>Non c&apos;è nulla a cui adattare una forma: l&apos;asset è trasparente o non si può leggere.</translation>
    </message>
    <message>
        <source>Fit shape</source>
        <translation>Adatta forma</translation>
    </message>
    <message numerus="yes">
        <source>%Ln shape(s) fitted. Every node that shows the same art has it.</source>
        <translation>
            <numerusform>%Ln forma adattata. Ce l&apos;ha ogni nodo che mostra la stessa grafica.</numerusform>
            <numerusform>%Ln forme adattate. Le ha ogni nodo che mostra la stessa grafica.</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove shape</source>
        <translation>Rimuovi forma</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Classe</translation>
    </message>
    <message>
        <source>Add class</source>
        <translation>Aggiungi classe</translation>
    </message>
    <message>
        <source>Rename class</source>
        <translation>Rinomina classe</translation>
    </message>
    <message>
        <source>Rename field</source>
        <translation>Rinomina campo</translation>
    </message>
    <message>
        <source>Rename choice</source>
        <translation>Rinomina scelta</translation>
    </message>
    <message>
        <source>Delete class</source>
        <translation>Elimina classe</translation>
    </message>
    <message>
        <source>The player&apos;s node is gone, so the level has no player now.</source>
        <translation>Il nodo del giocatore non c&apos;è più, quindi ora il livello di gioco non ha un giocatore.</translation>
    </message>
    <message>
        <source>Missing node</source>
        <translation>Nodo mancante</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more</source>
        <translation>
            <numerusform>%Ln altro</numerusform>
            <numerusform>altri %Ln</numerusform>
        </translation>
    </message>
    <message>
        <source>The node that this points at does not exist.</source>
        <translation>Il nodo a cui punta non esiste.</translation>
    </message>
    <message>
        <source>Play cannot go to the level %1: %2.</source>
        <translation>La prova non può passare al livello di gioco %1: %2.</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>sì</translation>
    </message>
    <message>
        <source>no</source>
        <translation>no</translation>
    </message>
    <message>
        <source>the level %1</source>
        <translation>il livello di gioco %1</translation>
    </message>
    <message>
        <source>a node that does not exist</source>
        <translation>un nodo che non esiste</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>Etichetta</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>Porta</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Chiave</translation>
    </message>
    <message>
        <source>Chest</source>
        <translation>Forziere</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Persona</translation>
    </message>
    <message>
        <source>Skull</source>
        <translation>Teschio</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>Cuore</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>Stella</translation>
    </message>
    <message>
        <source>Coin</source>
        <translation>Moneta</translation>
    </message>
    <message>
        <source>Speech</source>
        <translation>Fumetto</translation>
    </message>
    <message>
        <source>Bolt</source>
        <translation>Fulmine</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Bandiera</translation>
    </message>
    <message>
        <source>Drag to change the height. Ctrl snaps.</source>
        <translation>Trascina per cambiare l&apos;altezza. Ctrl aggancia.</translation>
    </message>
    <message>
        <source>Drag to resize. Shift changes which part stays, and Ctrl snaps.</source>
        <translation>Trascina per ridimensionare. Maiusc cambia la parte che resta ferma, Ctrl aggancia.</translation>
    </message>
    <message>
        <source>Resize shape</source>
        <translation>Ridimensiona forma</translation>
    </message>
    <message>
        <source>Drag to move the shape, for every node that shows this art.</source>
        <translation>Trascina per spostare la forma, per ogni nodo che mostra questa grafica.</translation>
    </message>
    <message>
        <source>Move shape</source>
        <translation>Sposta forma</translation>
    </message>
    <message>
        <source>Draw shape</source>
        <translation>Disegna forma</translation>
    </message>
    <message>
        <source>Collision Shape</source>
        <translation>Forma di collisione</translation>
    </message>
    <message>
        <source>Draws a box, a cylinder or a polygon that stops the player, or that it can enter.</source>
        <translation>Disegna una scatola, un cilindro o un poligono che ferma il giocatore, o in cui può entrare.</translation>
    </message>
    <message>
        <source>Drag from corner to corner.</source>
        <translation>Trascina da un angolo all&apos;altro.</translation>
    </message>
    <message>
        <source>Cylinder</source>
        <translation>Cilindro</translation>
    </message>
    <message>
        <source>Drag from the middle outward.</source>
        <translation>Trascina dal centro verso l&apos;esterno.</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation>Poligono</translation>
    </message>
    <message>
        <source>Click each corner.</source>
        <translation>Fai clic su ogni vertice.</translation>
    </message>
    <message>
        <source>Trigger</source>
        <translation>Trigger</translation>
    </message>
    <message>
        <source>New shapes do not stop the player, and tell the game when it is in them.</source>
        <translation>Le nuove forme non fermano il giocatore e avvisano il gioco quando è al loro interno.</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Altezza</translation>
    </message>
    <message>
        <source>Of new shapes, in units.</source>
        <translation>Delle nuove forme, in unità.</translation>
    </message>
    <message>
        <source>Finish Polygon</source>
        <translation>Termina poligono</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>Solido</translation>
    </message>
    <message>
        <source>%L1 × %L2</source>
        <translation>%L1 × %L2</translation>
    </message>
    <message>
        <source>A shape cannot be drawn on the HUD.</source>
        <translation>Non si può disegnare una forma sull&apos;HUD.</translation>
    </message>
    <message>
        <source>Drag on the ground from corner to corner. Shift makes a square, and Ctrl snaps.</source>
        <translation>Trascina sul suolo da un angolo all&apos;altro. Maiusc fa un quadrato, Ctrl aggancia.</translation>
    </message>
    <message>
        <source>Drag on the ground from the middle outward. Ctrl snaps.</source>
        <translation>Trascina sul suolo dal centro verso l&apos;esterno. Ctrl aggancia.</translation>
    </message>
    <message>
        <source>Click each corner. Ctrl snaps.</source>
        <translation>Fai clic su ogni vertice. Ctrl aggancia.</translation>
    </message>
    <message>
        <source>Click to add a corner. Double-click or Enter finishes.</source>
        <translation>Fai clic per aggiungere un vertice. Doppio clic o Invio termina.</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Classi</translation>
    </message>
    <message>
        <source>Adds a class</source>
        <translation>Aggiunge una classe</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>Campi</translation>
    </message>
    <message>
        <source>Adds a field</source>
        <translation>Aggiunge un campo</translation>
    </message>
    <message>
        <source>Add field</source>
        <translation>Aggiungi campo</translation>
    </message>
    <message>
        <source>field</source>
        <translation>campo</translation>
    </message>
    <message>
        <source>Remove field</source>
        <translation>Rimuovi campo</translation>
    </message>
    <message>
        <source>Move field</source>
        <translation>Sposta campo</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Colore</translation>
    </message>
    <message>
        <source>Icon</source>
        <translation>Icona</translation>
    </message>
    <message>
        <source>Prefab</source>
        <translation>Prefab</translation>
    </message>
    <message>
        <source>A class is a kind of thing in your game, such as a door or a chest.
Add one with +, and give it the fields that its nodes should have.</source>
        <translation>Una classe è un genere di cosa del tuo gioco, come una porta o un forziere.
Aggiungine una con + e dalle i campi che i suoi nodi devono avere.</translation>
    </message>
    <message>
        <source>Nothing points at the selection.</source>
        <translation>Nulla punta alla selezione.</translation>
    </message>
    <message>
        <source>Pointed at by %1.</source>
        <translation>Riferimenti da %1.</translation>
    </message>
    <message>
        <source>&amp;Edit Classes…</source>
        <translation>&amp;Modifica classi…</translation>
    </message>
    <message>
        <source>Defines the kinds of thing in the game, and their fields.</source>
        <translation>Definisce i generi di cose del gioco e i loro campi.</translation>
    </message>
    <message>
        <source>&amp;New Class…</source>
        <translation>&amp;Nuova classe…</translation>
    </message>
    <message>
        <source>Adds a class, and gives it to the selected nodes.</source>
        <translation>Aggiunge una classe e la assegna ai nodi selezionati.</translation>
    </message>
    <message>
        <source>&amp;Set Class…</source>
        <translation>&amp;Imposta classe…</translation>
    </message>
    <message>
        <source>&amp;Pick Reference</source>
        <translation>&amp;Scegli riferimento</translation>
    </message>
    <message>
        <source>Points a field of the selected node at the next node that is clicked.</source>
        <translation>Fa puntare un campo del nodo selezionato al prossimo nodo su cui fai clic.</translation>
    </message>
    <message>
        <source>&amp;Follow Reference</source>
        <translation>Se&amp;gui riferimento</translation>
    </message>
    <message>
        <source>Goes to the node that the selected one points at.</source>
        <translation>Va al nodo a cui punta quello selezionato.</translation>
    </message>
    <message>
        <source>Select &amp;What Points Here</source>
        <translation>Seleziona ciò che &amp;punta qui</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sì</translation>
    </message>
    <message>
        <source>No</source>
        <translation>No</translation>
    </message>
    <message>
        <source>%1, list</source>
        <translation>%1, elenco</translation>
    </message>
    <message>
        <source>The value of a node that has none of its own.</source>
        <translation>Il valore di un nodo che non ne ha uno proprio.</translation>
    </message>
    <message>
        <source>choice</source>
        <translation>scelta</translation>
    </message>
    <message>
        <source>Adds a choice</source>
        <translation>Aggiunge una scelta</translation>
    </message>
    <message>
        <source>Rename (F2)</source>
        <translation>Rinomina (F2)</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Sposta su</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Sposta giù</translation>
    </message>
    <message>
        <source>The level to pick from</source>
        <translation>Il livello di gioco da cui scegliere</translation>
    </message>
    <message>
        <source>Click the node for &quot;%1&quot;, in the view or the outliner.</source>
        <translation>Fai clic sul nodo per &quot;%1&quot;, nella vista o nella gerarchia.</translation>
    </message>
    <message>
        <source>Change tiles&apos; collision</source>
        <translation>Cambia collisione dei tile</translation>
    </message>
    <message>
        <source>Place it in the scene first, to drag its shape there.</source>
        <translation>Mettilo prima nella scena, per trascinarne lì la forma.</translation>
    </message>
    <message>
        <source>Collision</source>
        <translation>Collisione</translation>
    </message>
    <message>
        <source>&amp;Fit Shape</source>
        <translation>&amp;Adatta forma</translation>
    </message>
    <message>
        <source>Makes the image or model solid wherever it is used, with a shape around its foot.</source>
        <translation>Rende solido il modello o l&apos;immagine ovunque sia usato, con una forma attorno alla base.</translation>
    </message>
    <message>
        <source>&amp;Edit Shape</source>
        <translation>&amp;Modifica forma</translation>
    </message>
    <message>
        <source>Shows the handles of the shape that the image or model has.</source>
        <translation>Mostra le maniglie della forma dell&apos;immagine o del modello.</translation>
    </message>
    <message>
        <source>&amp;Remove Shape</source>
        <translation>&amp;Rimuovi forma</translation>
    </message>
    <message>
        <source>The image or model no longer collides.</source>
        <translation>L&apos;immagine o il modello non collide più.</translation>
    </message>
    <message>
        <source>&amp;Solid Tile</source>
        <translation>Tile &amp;solido</translation>
    </message>
    <message>
        <source>The player cannot enter a cell that has this tile, as with water or a wall.</source>
        <translation>Il giocatore non può entrare in una cella con questo tile, come per l&apos;acqua o un muro.</translation>
    </message>
    <message>
        <source>&amp;Walkable Tile</source>
        <translation>Tile &amp;percorribile</translation>
    </message>
    <message>
        <source>The player can cross this tile even where it lies over a solid one, as a bridge.</source>
        <translation>Il giocatore può attraversare questo tile anche sopra uno solido, come un ponte.</translation>
    </message>
    <message>
        <source>Player: %1</source>
        <translation>Giocatore: %1</translation>
    </message>
    <message>
        <source>Shape of the asset</source>
        <translation>Forma dell&apos;asset</translation>
    </message>
    <message>
        <source>Built-in</source>
        <translation>Incorporato</translation>
    </message>
    <message>
        <source>A value is required.</source>
        <translation>Serve un valore.</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>There is no class &quot;%1&quot;.</source>
        <translation>La classe &quot;%1&quot; non esiste.</translation>
    </message>
    <message>
        <source>Picks the node by a click</source>
        <translation>Sceglie il nodo con un clic</translation>
    </message>
    <message>
        <source>Pick…</source>
        <translation>Scegli…</translation>
    </message>
    <message>
        <source>Goes to %1</source>
        <translation>Va a %1</translation>
    </message>
    <message>
        <source>Adds an item</source>
        <translation>Aggiunge un elemento</translation>
    </message>
    <message numerus="yes">
        <source>%Ln item(s)</source>
        <translation>
            <numerusform>%Ln elemento</numerusform>
            <numerusform>%Ln elementi</numerusform>
        </translation>
    </message>
    <message>
        <source>Node</source>
        <translation>Nodo</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>Sposta %1</translation>
    </message>
    <message>
        <source>&amp;Text on the HUD</source>
        <translation>&amp;Testo sull&apos;HUD</translation>
    </message>
    <message>
        <source>Words that the game can change, such as a score.</source>
        <translation>Parole che il gioco può cambiare, come un punteggio.</translation>
    </message>
    <message>
        <source>Text in the &amp;World</source>
        <translation>Testo nel mon&amp;do</translation>
    </message>
    <message>
        <source>Words that stand in the middle of the view.</source>
        <translation>Parole poste al centro della vista.</translation>
    </message>
    <message>
        <source>A picture of words on the HUD, in any font of this computer. The game cannot change them.</source>
        <translation>Un&apos;immagine di parole sull&apos;HUD, in un font qualsiasi di questo computer. Il gioco non può cambiarle.</translation>
    </message>
    <message>
        <source>Add label</source>
        <translation>Aggiungi etichetta</translation>
    </message>
    <message>
        <source>What was removed is still pointed at by %1. Undo brings it back.</source>
        <translation>%1 punta ancora a ciò che è stato rimosso. Annulla lo ripristina.</translation>
    </message>
    <message>
        <source>The built-in font is DejaVu Sans, © 2003 Bitstream, Inc., with changes that are in the public domain.</source>
        <translation>Il font incorporato è DejaVu Sans, © 2003 Bitstream, Inc., con modifiche di pubblico dominio.</translation>
    </message>
    <message>
        <source>References</source>
        <translation>Riferimenti</translation>
    </message>
    <message>
        <source>Draws an arrow from each node to those that its fields point at.</source>
        <translation>Disegna una freccia da ogni nodo a quelli a cui puntano i suoi campi.</translation>
    </message>
    <message>
        <source>&amp;Collision</source>
        <translation>&amp;Collisioni</translation>
    </message>
    <message>
        <source>Shows all that the player collides with or can enter.</source>
        <translation>Mostra tutto ciò con cui il giocatore collide o in cui può entrare.</translation>
    </message>
    <message>
        <source>Class: %1</source>
        <translation>Classe: %1</translation>
    </message>
    <message>
        <source>No node has such a name and class.</source>
        <translation>Nessun nodo ha questo nome e questa classe.</translation>
    </message>
    <message>
        <source>Lists only the nodes of one class</source>
        <translation>Elenca solo i nodi di una classe</translation>
    </message>
    <message>
        <source>Filter the &amp;Outliner by Class…</source>
        <translation>&amp;Filtra la gerarchia per classe…</translation>
    </message>
    <message>
        <source>All nodes</source>
        <translation>Tutti i nodi</translation>
    </message>
    <message>
        <source>Pla&amp;y</source>
        <translation>&amp;Gioca</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Gioca</translation>
    </message>
    <message>
        <source>Walks the player through the level, which is not changed. Esc stops.</source>
        <translation>Fa camminare il giocatore nel livello di gioco, che non viene modificato. Esc ferma.</translation>
    </message>
    <message>
        <source>P&amp;ause</source>
        <translation>P&amp;ausa</translation>
    </message>
    <message>
        <source>Holds the frame, so that a click explains any pixel. Space does the same.</source>
        <translation>Ferma l&apos;immagine, così un clic spiega qualsiasi pixel. Spazio fa lo stesso.</translation>
    </message>
    <message>
        <source>Ma&amp;ke Player</source>
        <translation>&amp;Rendi giocatore</translation>
    </message>
    <message>
        <source>The selected node becomes the one that walks in Play.</source>
        <translation>Il nodo selezionato diventa quello che cammina in Gioca.</translation>
    </message>
    <message>
        <source>&amp;Select Player</source>
        <translation>&amp;Seleziona giocatore</translation>
    </message>
    <message>
        <source>Remove player</source>
        <translation>Rimuovi giocatore</translation>
    </message>
    <message>
        <source>&amp;Remove Player</source>
        <translation>Ri&amp;muovi giocatore</translation>
    </message>
    <message>
        <source>The level has no player any more. The node stays.</source>
        <translation>Il livello di gioco non ha più un giocatore. Il nodo resta.</translation>
    </message>
    <message>
        <source>This level cannot be played: %1.</source>
        <translation>Questo livello di gioco non si può giocare: %1.</translation>
    </message>
    <message>
        <source>This level has no player. Select the character that should walk, and play again.</source>
        <translation>Questo livello di gioco non ha un giocatore. Seleziona il personaggio che deve camminare e riprova.</translation>
    </message>
    <message>
        <source>Make %1 the player?</source>
        <translation>Rendere %1 il giocatore?</translation>
    </message>
    <message>
        <source>This level has no player yet. To play as another node, select it first.</source>
        <translation>Questo livello di gioco non ha ancora un giocatore. Per giocare con un altro nodo, selezionalo prima.</translation>
    </message>
    <message>
        <source>Make Player and Play</source>
        <translation>Rendi giocatore e gioca</translation>
    </message>
    <message>
        <source>Make player</source>
        <translation>Rendi giocatore</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Ferma</translation>
    </message>
    <message>
        <source>Paused. Click a pixel to learn what is there, and why. Space resumes. Esc stops.</source>
        <translation>In pausa. Fai clic su un pixel per sapere che cosa c&apos;è, e perché. Spazio riprende. Esc ferma.</translation>
    </message>
    <message>
        <source>Arrows or W, A, S and D walk. Space pauses. Esc stops.</source>
        <translation>Le frecce o W, A, S e D camminano. Spazio mette in pausa. Esc ferma.</translation>
    </message>
    <message>
        <source>Arrows or W, A, S and D walk. Q, E or a drag orbit. Space pauses. Esc stops.</source>
        <translation>Le frecce o W, A, S e D camminano. Q, E o il trascinamento orbitano. Spazio mette in pausa. Esc ferma.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Riprendi</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Out of the player&apos;s reach</source>
        <translation>Fuori dalla portata del giocatore</translation>
    </message>
    <message>
        <source>A way off the map</source>
        <translation>Una via fuori dalla mappa</translation>
    </message>
    <message>
        <source>Text as an &amp;Image</source>
        <translation>Testo come &amp;immagine</translation>
    </message>
    <message>
        <source>For Godot: the folder in the project that gets the scenes, in place of standee.</source>
        <translation>Per Godot: la cartella del progetto che riceve le scene, al posto di standee.</translation>
    </message>
    <message>
        <source>For Godot 4: uses Godot&apos;s own lights, shadows and fog.</source>
        <translation>Per Godot 4: usa le luci, le ombre e la nebbia di Godot.</translation>
    </message>
    <message>
        <source>Drag the ring to change how far the light reaches. Ctrl snaps.</source>
        <translation>Trascina l&apos;anello per cambiare la portata della luce. Ctrl aggancia.</translation>
    </message>
    <message>
        <source>Change range</source>
        <translation>Cambia portata</translation>
    </message>
    <message>
        <source>Range %1</source>
        <translation>Portata %1</translation>
    </message>
    <message>
        <source>&amp;Scenes in</source>
        <translation>&amp;Scene in</translation>
    </message>
    <message>
        <source>Use Godot&apos;s own &amp;lights, shadows and fog</source>
        <translation>Usa &amp;luci, ombre e nebbia di Godot</translation>
    </message>
    <message>
        <source>The folder inside the Godot project. Give each export its own, to keep several in one project.</source>
        <translation>La cartella dentro il progetto Godot. Assegnane una a ogni esportazione, per tenerne diverse in un solo progetto.</translation>
    </message>
    <message>
        <source>The picture then differs from the editor&apos;s, and follows Godot&apos;s environment.</source>
        <translation>L&apos;immagine allora differisce da quella dell&apos;editor e segue l&apos;ambiente di Godot.</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>Sole</translation>
    </message>
    <message>
        <source>Fog</source>
        <translation>Nebbia</translation>
    </message>
    <message>
        <source>%L1° high. Drag the sun.</source>
        <translation>Alto %L1°. Trascina il sole.</translation>
    </message>
    <message>
        <source>Below the horizon</source>
        <translation>Sotto l&apos;orizzonte</translation>
    </message>
    <message>
        <source>Switch the layer&apos;s light</source>
        <translation>Attiva o disattiva la luce del livello</translation>
    </message>
    <message>
        <source>Lit</source>
        <comment>a narrow column</comment>
        <translation>Luce</translation>
    </message>
    <message>
        <source>Pick glow</source>
        <translation>Scegli bagliore</translation>
    </message>
    <message>
        <source>Pick the Glow</source>
        <translation>Scegli il bagliore</translation>
    </message>
    <message>
        <source>Point at a colour to see what would glow, and click to choose it.</source>
        <translation>Punta un colore per vedere che cosa brillerebbe, e fai clic per sceglierlo.</translation>
    </message>
    <message>
        <source>Set the light to %1</source>
        <translation>Imposta la luce su %1</translation>
    </message>
    <message>
        <source>&amp;Noon</source>
        <translation>&amp;Giorno</translation>
    </message>
    <message>
        <source>A high sun, short shadows and a blue sky.</source>
        <translation>Sole alto, ombre corte e cielo azzurro.</translation>
    </message>
    <message>
        <source>&amp;Evening</source>
        <translation>&amp;Sera</translation>
    </message>
    <message>
        <source>A low, warm sun and long shadows.</source>
        <translation>Un sole basso e caldo, e ombre lunghe.</translation>
    </message>
    <message>
        <source>N&amp;ight</source>
        <translation>&amp;Notte</translation>
    </message>
    <message>
        <source>Blue moonlight, in which lamps stand out.</source>
        <translation>Un chiaro di luna azzurro, in cui le lampade risaltano.</translation>
    </message>
    <message>
        <source>&amp;Mist</source>
        <translation>&amp;Foschia</translation>
    </message>
    <message>
        <source>A pale light, and a fog that swallows the distance.</source>
        <translation>Una luce pallida, e una nebbia che inghiotte la distanza.</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Luce</translation>
    </message>
    <message>
        <source>&amp;Aim the Sun</source>
        <translation>&amp;Punta il sole</translation>
    </message>
    <message>
        <source>Shows the dial in the Inspector in which you drag the sun.</source>
        <translation>Mostra nell&apos;Ispettore il quadrante in cui trascinare il sole.</translation>
    </message>
    <message>
        <source>&amp;Shadows</source>
        <translation>&amp;Ombre</translation>
    </message>
    <message>
        <source>Models, terrain and the sprites of lit layers cast shadows in the sun.</source>
        <translation>Modelli, terreno e sprite dei livelli illuminati proiettano ombre al sole.</translation>
    </message>
    <message>
        <source>Switch shadows</source>
        <translation>Attiva o disattiva le ombre</translation>
    </message>
    <message>
        <source>&amp;Fog</source>
        <translation>N&amp;ebbia</translation>
    </message>
    <message>
        <source>Models, terrain and lit layers fade to one colour with distance.</source>
        <translation>Modelli, terreno e livelli illuminati sfumano in un colore con la distanza.</translation>
    </message>
    <message>
        <source>Switch fog</source>
        <translation>Attiva o disattiva la nebbia</translation>
    </message>
    <message>
        <source>Pick the &amp;Glow…</source>
        <translation>Scegli il &amp;bagliore…</translation>
    </message>
    <message>
        <source>Click the part of the sprite&apos;s picture that stays bright in the dark.</source>
        <translation>Fai clic sulla parte dell&apos;immagine dello sprite che resta luminosa al buio.</translation>
    </message>
    <message>
        <source>Lamp</source>
        <translation>Lampada</translation>
    </message>
    <message>
        <source>Add lamp</source>
        <translation>Aggiungi lampada</translation>
    </message>
    <message>
        <source>Lit is now on for %1, so that lamps reach the sprites there. Light → Night shows them best.</source>
        <translation>Illuminato è ora attivo per %1, così le lampade ne raggiungono gli sprite. Luce → Notte le fa risaltare.</translation>
    </message>
    <message>
        <source>La&amp;mp</source>
        <translation>&amp;Lampada</translation>
    </message>
    <message>
        <source>A point of light, such as a torch or a lantern.</source>
        <translation>Un punto di luce, come una torcia o una lanterna.</translation>
    </message>
    <message>
        <source>Harbour</source>
        <translation>Porto</translation>
    </message>
    <message>
        <source>&amp;Unlit</source>
        <translation>&amp;Senza luce</translation>
    </message>
    <message>
        <source>Shows the scene view without light, shadow or fog. The game keeps them.</source>
        <translation>Mostra la vista della scena senza luce, ombre o nebbia. Il gioco le mantiene.</translation>
    </message>
    <message>
        <source>How sprites are handed to OpenGL. It changes the speed, and Automatic suits nearly every computer.</source>
        <translation>Come gli sprite vengono passati a OpenGL. Cambia la velocità, e Automatico va bene per quasi ogni computer.</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatico</translation>
    </message>
    <message>
        <source>Graphics card</source>
        <translation>Scheda grafica</translation>
    </message>
    <message>
        <source>Software rasteriser</source>
        <translation>Rasterizzatore software</translation>
    </message>
    <message>
        <source>Sprite drawing</source>
        <translation>Disegno degli sprite</translation>
    </message>
    <message>
        <source>These two change at the next start.</source>
        <translation>Queste due cambiano al prossimo avvio.</translation>
    </message>
    <message>
        <source>Too many lamps at %L1°</source>
        <translation>Troppe lampade a %L1°</translation>
    </message>
    <message>
        <source>Lamps light nothing</source>
        <translation>Le lampade non illuminano nulla</translation>
    </message>
    <message>
        <source>exported to %1; waiting for a change</source>
        <translation>esportato in %1; in attesa di una modifica</translation>
    </message>
    <message>
        <source>%1 is as it was; waiting for a change</source>
        <translation>%1 è rimasto com&apos;era; in attesa di una modifica</translation>
    </message>
    <message>
        <source>Exports again whenever one of its sources changes, until it is stopped.</source>
        <translation>Esporta di nuovo ogni volta che cambia una delle sorgenti, finché non viene fermato.</translation>
    </message>
    <message>
        <source>Writes the starter scene, or the scene of a map. It refuses to overwrite a file.</source>
        <translation>Scrive la scena iniziale, o la scena di una mappa. Non sovrascrive alcun file.</translation>
    </message>
    <message>
        <source>Converts a Tiled map or an LDtk level. If SCENE is a .standee-project, it gets every level.</source>
        <translation>Converte una mappa di Tiled o un livello di gioco di LDtk. Se SCENE è un .standee-project, riceve tutti i livelli di gioco.</translation>
    </message>
    <message>
        <source>The level of an LDtk project. The default is the first.</source>
        <translation>Il livello di gioco di un progetto LDtk. Il predefinito è il primo.</translation>
    </message>
    <message>
        <source>Stands the map up in 2.5D: tile layers lie on the ground, and objects stand on it.</source>
        <translation>Alza la mappa in 2.5D: i livelli di tile giacciono sul suolo e gli oggetti vi stanno in piedi.</translation>
    </message>
    <message>
        <source>Keeps the map linked, as a prefab that follows its file.</source>
        <translation>Mantiene la mappa collegata, come prefab che segue il suo file.</translation>
    </message>
    <message>
        <source>Stands a map up in 2.5D, which is the default in a 2.5D scene.</source>
        <translation>Alza una mappa in 2.5D, come avviene di norma in una scena 2.5D.</translation>
    </message>
    <message>
        <source>Keeps a map flat, as its own editor shows it.</source>
        <translation>Lascia una mappa piatta, come la mostra il suo editor.</translation>
    </message>
    <message>
        <source>Writes the runtime for three.js, as a package that npm installs.</source>
        <translation>Scrive il runtime per three.js, come pacchetto installabile con npm.</translation>
    </message>
    <message>
        <source>The package&apos;s folder.</source>
        <translation>La cartella del pacchetto.</translation>
    </message>
    <message>
        <source>it is a pipe or a device</source>
        <translation>è una pipe o un dispositivo</translation>
    </message>
    <message>
        <source>Painted %1</source>
        <translation>Pennellate: %1</translation>
    </message>
    <message>
        <source>Changes nothing (Esc)</source>
        <translation>Non cambia nulla (Esc)</translation>
    </message>
    <message>
        <source>What this target loses has changed. Export ▸ Export… lists it.</source>
        <translation>Ciò che questa destinazione perde è cambiato. Esporta ▸ Esporta… lo elenca.</translation>
    </message>
    <message>
        <source>Converting Models</source>
        <translation>Conversione dei modelli</translation>
    </message>
    <message>
        <source>Continue in Background</source>
        <translation>Continua in background</translation>
    </message>
    <message>
        <source>Scenes, projects and maps (*.standee *.standee-project *.tmx *.tmj *.ldtk);;All files (*)</source>
        <translation>Scene, progetti e mappe (*.standee *.standee-project *.tmx *.tmj *.ldtk);;Tutti i file (*)</translation>
    </message>
    <message>
        <source>%1 can no longer be read. The editor keeps the version that it had, and saving writes that.</source>
        <translation>%1 non è più leggibile. L&apos;editor mantiene la versione che aveva, e il salvataggio scrive quella.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fatto</translation>
    </message>
    <message>
        <source>Tile layers become ground that can be raised, and objects stand on it.</source>
        <translation>I livelli di tile diventano suolo che si può sollevare, e gli oggetti vi stanno in piedi.</translation>
    </message>
    <message>
        <source>The map follows its file, and is edited in its own editor until it is unpacked.</source>
        <translation>La mappa segue il suo file e si modifica nel suo editor finché non viene scomposta.</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Livello di gioco</translation>
    </message>
    <message>
        <source>Not kept from %1</source>
        <translation>Non mantenuto da %1</translation>
    </message>
    <message>
        <source>Not kept:</source>
        <translation>Non mantenuto:</translation>
    </message>
    <message>
        <source>Show All %L1…</source>
        <translation>Mostra tutti e %L1…</translation>
    </message>
    <message>
        <source>Stand up in 2.5D</source>
        <translation>Alza in 2.5D</translation>
    </message>
    <message>
        <source>Keep linked to the file</source>
        <translation>Mantieni collegata al file</translation>
    </message>
    <message>
        <source>Change Map</source>
        <translation>Cambia mappa</translation>
    </message>
    <message>
        <source>Export on Every &amp;Save</source>
        <translation>Esporta a ogni &amp;salvataggio</translation>
    </message>
    <message>
        <source>Repeats the last export after each save, so that a running game can follow.</source>
        <translation>Ripete l&apos;ultima esportazione dopo ogni salvataggio, così un gioco in esecuzione può seguirla.</translation>
    </message>
    <message>
        <source>Adds art, a tileset or a map. Files can also be dropped on the window.</source>
        <translation>Aggiunge grafica, un tileset o una mappa. I file si possono anche trascinare sulla finestra.</translation>
    </message>
    <message>
        <source>Set parent</source>
        <translation>Imposta genitore</translation>
    </message>
    <message>
        <source>Click the new parent, in the view or the outliner.</source>
        <translation>Fai clic sul nuovo genitore, nella vista o nella Gerarchia.</translation>
    </message>
    <message>
        <source>To move nodes to another level, cut and paste them.</source>
        <translation>Per spostare i nodi in un altro livello di gioco, tagliali e incollali.</translation>
    </message>
    <message>
        <source>Set &amp;Parent…</source>
        <translation>Imposta &amp;genitore…</translation>
    </message>
    <message>
        <source>Puts the selection under the node that you click next. It stays where it is in the world.</source>
        <translation>Mette la selezione sotto il prossimo nodo su cui fai clic. Resta dov&apos;è nel mondo.</translation>
    </message>
    <message>
        <source>&amp;Clear Parent</source>
        <translation>&amp;Rimuovi genitore</translation>
    </message>
    <message>
        <source>Moves the selection to the top level. It stays where it is in the world.</source>
        <translation>Sposta la selezione al primo livello della gerarchia. Resta dov&apos;è nel mondo.</translation>
    </message>
    <message>
        <source>Replace %1?</source>
        <translation>Sostituire %1?</translation>
    </message>
    <message>
        <source>A file of that name is already in this folder.</source>
        <translation>In questa cartella esiste già un file con quel nome.</translation>
    </message>
    <message>
        <source>Marker</source>
        <translation>Marcatore</translation>
    </message>
</context>
</TS>
