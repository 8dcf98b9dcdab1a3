<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>standee::Tr</name>
    <message numerus="yes">
        <source>%Ln asset(s)</source>
        <translation>
            <numerusform>%Ln asset</numerusform>
            <numerusform>%Ln assets</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln node(s)</source>
        <translation>
            <numerusform>%Ln node</numerusform>
            <numerusform>%Ln nodes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln problem(s)</source>
        <translation>
            <numerusform>%Ln problem</numerusform>
            <numerusform>%Ln problems</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln frame(s). Double-click to see them.</source>
        <translation>
            <numerusform>%Ln frame. Double-click to see it.</numerusform>
            <numerusform>%Ln frames. Double-click to see them.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Used %Ln time(s)</source>
        <translation>
            <numerusform>Used once</numerusform>
            <numerusform>Used %Ln times</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) found.</source>
        <translation>
            <numerusform>%Ln file found.</numerusform>
            <numerusform>%Ln files found.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) still missing.</source>
        <translation>
            <numerusform>%Ln file still missing.</numerusform>
            <numerusform>%Ln files still missing.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln asset(s) removed from the scene. No file was deleted.</source>
        <translation>
            <numerusform>%Ln asset removed from the scene. No file was deleted.</numerusform>
            <numerusform>%Ln assets removed from the scene. No file was deleted.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It is used by %Ln node(s). Select Where Used finds them, to delete or change first.</source>
        <translation>
            <numerusform>It is used by %Ln node. Select Where Used finds it, to delete or change first.</numerusform>
            <numerusform>It is used by %Ln nodes. Select Where Used finds them, to delete or change first.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln frame(s) from an image of %1 × %2</source>
        <translation>
            <numerusform>%Ln frame from an image of %1 × %2</numerusform>
            <numerusform>%Ln frames from an image of %1 × %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln direction(s)</source>
        <translation>
            <numerusform>%Ln direction</numerusform>
            <numerusform>%Ln directions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln shape(s) fitted. Every node that shows the same art has it.</source>
        <translation>
            <numerusform>%Ln shape fitted. Every node that shows the same art has it.</numerusform>
            <numerusform>%Ln shapes fitted. Every node that shows the same art has them.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more</source>
        <translation>
            <numerusform>%Ln more</numerusform>
            <numerusform>%Ln more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln item(s)</source>
        <translation>
            <numerusform>%Ln item</numerusform>
            <numerusform>%Ln items</numerusform>
        </translation>
    </message>
</context>
</TS>
