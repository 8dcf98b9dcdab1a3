#pragma once

#include "app/tests/window/Yard.h"

#include <QtWidgets>

namespace standee::test {

/// A window whose message boxes a test answers.
class AskingWindow : public Yard {
protected:
    static QMessageBox& awaitBox() {
        waitFor([] { return qobject_cast<QMessageBox*>(QApplication::activeModalWidget()) != nullptr; });
        return dynamic_cast<QMessageBox&>(*QApplication::activeModalWidget());
    }

    void answer(const QString& words) {
        const QMessageBox& box = awaitBox();
        waitFor([&box] { return box.windowHandle()->isExposed(); });
        for (const QAbstractButton* button : box.buttons())
            if (button->text() == words)
                return click(button);
        FAIL() << "no button says " << words.toStdString() << " in " << box.text().toStdString();
    }
};

} // namespace standee::test
