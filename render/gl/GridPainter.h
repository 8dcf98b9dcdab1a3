#pragma once

#include "render/gl/GlObjects.h"
#include "render/plan/View.h"

#include "render/gl/Grid.h"

namespace standee {

class GridPainter {
public:
    static Result<GridPainter> create();
    void draw(const Grid& grid, const View& view) const;

private:
    explicit GridPainter(GlObject program) : m_program(std::move(program)) {}

    GlObject m_program;
    GlObject m_vertexArray{GlKind::VertexArray};
};

} // namespace standee
