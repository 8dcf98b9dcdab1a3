#pragma once

#include <QFrame>

class QLabel;

namespace standee {

class Actions;
class Document;
class Workspace;

/// Floats at the top of the scene view while a prefab is edited in place. It names the prefab, and leads back out.
class PrefabBar : public QFrame {
public:
    PrefabBar(Workspace& workspace, const Actions& actions, QWidget* sceneView);

    void refresh();
    /// How far down other widgets at the top of the view must move to stay clear of the bar, in pixels.
    static int clearance(const Document& document);

private:
    const Document& m_document;
    QLabel* m_title;
};

} // namespace standee
