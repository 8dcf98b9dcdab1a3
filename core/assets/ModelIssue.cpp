#include "core/assets/ModelIssue.h"

namespace standee {

Text ModelIssue::text() const {
    switch (kind) {
    case Kind::NoTriangles:
        break;
    case Kind::Unreadable:
        return Text::tr("the model is damaged, or of a kind that cannot be read: %1").arg(subject);
    case Kind::CutOff:
        return Text::tr("the model is damaged: the file is cut off");
    case Kind::BadJson:
        return Text::tr("the model is damaged: its JSON has an error at line and column %1").arg(subject);
    case Kind::BadValue:
        return Text::tr("the model is damaged: %1 is missing, or does not fit the rest of the file").arg(subject);
    case Kind::OtherGltfVersion:
        return Text::tr("it is not a file of glTF 2");
    case Kind::UnknownExtension:
        return Text::tr("it needs the glTF extension %1, which Standee does not read; export it without that")
            .arg(subject);
    case Kind::NeedsConverting:
        return Text::tr("it is compressed with %1; export a bundle, which converts it").arg(subject);
    case Kind::MissingBuffer:
        return Text::tr("its data file %1 is missing; put it beside the model").arg(subject);
    case Kind::TooLarge:
        return Text::tr("the model expands to more than the limit of 1 GiB");
    case Kind::MissingTexture:
        return Text::tr("its texture %1 is missing; put it beside the model").arg(subject);
    case Kind::UnreadableTexture:
        return Text::tr("its texture %1 cannot be read; save it as PNG").arg(subject);
    case Kind::BadIndices:
        return Text::tr("some triangles of %1 name vertices that do not exist").arg(subject);
    case Kind::Unlit:
        return Text::tr("it has unlit materials; to show it without shading, tick Unlit on its nodes");
    case Kind::EmissionLeftOut:
        return Text::tr("the emission of its material %1 is left out, because it is not mapped as the base colour is")
            .arg(subject);
    case Kind::OtherScenes:
        return Text::tr("it has several scenes, and only %1 is shown").arg(subject);
    case Kind::BlenderNodes:
        return Text::tr("its shader nodes and most modifiers are not read; to keep them, choose File → Export → "
                        "glTF 2.0 in Blender, and import that");
    }
    return Text::tr("the model has no triangles");
}

} // namespace standee
