#pragma once

#include "app/document/Document.h"

#include <QTabBar>

namespace standee {

/// One tab for each open level of a project. It is hidden for a lone scene.
class LevelTabs : public QTabBar {
public:
    explicit LevelTabs(Document& document);

protected:
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    void fill();

    Document& m_document;
    std::vector<Level*> m_levels;
};

/// The levels that have a tab, in the order of the tabs.
std::vector<Level*> levelsWithTabs(const OpenProject& project);
/// The level's name, marked if it is unsaved.
QString levelTitle(const OpenProject& project, const Level& level);

} // namespace standee
