#pragma once

#include "app/ui/workspace/Workspace.h"

#include <QFrame>
#include <QTimer>

class QComboBox;
class QLabel;

namespace standee {

/// The bar that shows while a reference is being picked. The next node that is selected, in whichever panel or level,
/// is the target. The level and the selection then go back to what they were.
class ReferencePicker : public QFrame {
public:
    using OnPicked = std::function<void(const NodeReference&)>;

    explicit ReferencePicker(Workspace& workspace);

    void start(const QString& field, OnPicked onPicked);
    /// Offers no choice of level.
    void startWithPrompt(const QString& prompt, OnPicked onPicked);
    /// Selects the node that the reference points at, and brings it into view.
    void follow(const NodeReference& reference);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void listLevels();
    void takeSelection();
    /// Returns what was to be called with the target.
    OnPicked stop();
    /// Also goes back to where the picking started.
    OnPicked stopAndReturn();

    Workspace& m_workspace;
    Document& m_document;
    QLabel* m_prompt;
    QComboBox* m_levels;
    /// Waits for the mouse button to come up, since a press selects before its click is over.
    QTimer m_waiting;
    /// Null unless a reference is being picked.
    OnPicked m_onPicked;
    Level* m_origin = nullptr;
    NodeIds m_selection;
    NodeId m_openInstance = 0;
    bool m_isChangingLevel = false;
};

} // namespace standee
