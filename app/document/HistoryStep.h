#pragma once

#include <QUndoStack>

namespace standee {

/// A step of undo that knows when it last ran. A level has a history, and so has the project's list of levels. Undo and
/// Redo take whichever of the two ran last, so that they feel like one.
class HistoryStep : public QUndoCommand {
public:
    explicit HistoryStep(const QString& name) : QUndoCommand(name) { noteRun(); }

    /// When the step at this index last ran, in steps since the program started. 0 if there is no such step.
    static uint64_t lastRunAt(const QUndoStack& history, int index) {
        const auto* step = dynamic_cast<const HistoryStep*>(history.command(index));
        return step ? step->m_lastRun : 0;
    }

protected:
    void noteRun() {
        static uint64_t runs = 0;
        m_lastRun = ++runs;
    }

private:
    uint64_t m_lastRun = 0;
};

} // namespace standee
