#include "app/tools/terrain/TerrainTools.h"

#include "app/tools/terrain/CellTools.h"
#include "app/tools/terrain/HeightTools.h"
#include "app/tools/terrain/PaintTool.h"

namespace standee {

std::vector<std::unique_ptr<Tool>> terrainTools(TerrainSettings& settings) {
    std::vector<std::unique_ptr<Tool>> tools;
    const auto addPainter = [&](ToolInfo info, PaintShape shape, bool erases = false) {
        tools.push_back(std::make_unique<PaintTool>(std::move(info), settings, shape, erases));
    };
    addPainter({"tile-pencil", Tr::tr("Pencil"), {}, Qt::Key_M, Tr::tr("Paints each cell or wall that you drag over.")},
               PaintShape::Freehand);
    addPainter({"tile-line", Tr::tr("Line"), {}, Qt::SHIFT | Qt::Key_M, Tr::tr("Paints a straight line of cells.")},
               PaintShape::Line);
    addPainter({"tile-rectangle", Tr::tr("Rectangle"), {}, Qt::Key_U, Tr::tr("Paints a rectangle of cells.")},
               PaintShape::Rectangle);
    addPainter({"tile-bucket", Tr::tr("Bucket"), {}, Qt::Key_J, Tr::tr("Fills the like cells that touch, or a cliff.")},
               PaintShape::Fill);
    addPainter({"tile-eraser", Tr::tr("Eraser"), "erase", Qt::SHIFT | Qt::Key_E,
                Tr::tr("Erases tiles from the current tile layer, or from walls.")},
               PaintShape::Freehand, true);
    tools.push_back(std::make_unique<EyedropperTool>(settings));
    tools.push_back(std::make_unique<SelectCellsTool>(settings));

    tools.push_back(std::make_unique<PlateauTool>(settings));
    const auto addBrush = [&](ToolInfo info, HeightBrushKind kind) {
        tools.push_back(std::make_unique<HeightBrush>(std::move(info), settings, kind));
    };
    addBrush({"raise-ground", Tr::tr("Raise"), {}, {}, Tr::tr("Raises the ground by one step.")},
             HeightBrushKind::Raise);
    addBrush({"lower-ground", Tr::tr("Lower"), {}, {}, Tr::tr("Lowers the ground by one step.")},
             HeightBrushKind::Lower);
    addBrush({"flatten-ground", Tr::tr("Flatten"), {}, {}, Tr::tr("Spreads the height at which the stroke begins.")},
             HeightBrushKind::Flatten);
    addBrush({"hill", Tr::tr("Hill"), {}, {}, Tr::tr("Makes smooth hills and hollows, with no cliffs.")},
             HeightBrushKind::Hill);
    tools.push_back(std::make_unique<InclineTool>(
        ToolInfo{"ramp", Tr::tr("Ramp"), {}, {}, Tr::tr("Joins two levels with a slope.")}, settings, false));
    tools.push_back(std::make_unique<InclineTool>(
        ToolInfo{"stairs", Tr::tr("Stairs"), {}, Qt::SHIFT | Qt::Key_V, Tr::tr("Joins two levels with steps.")},
        settings, true));
    return tools;
}

bool paintsWithBrush(const Tool& tool) {
    const auto* painter = dynamic_cast<const PaintTool*>(&tool);
    return painter && !painter->erases();
}

} // namespace standee
